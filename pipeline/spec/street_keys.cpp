#include "pipeline/spec/street_keys.hpp"

namespace bitumen {

void read_street_keys(const TomlValue& table, StreetRules& /*rules*/) { table.allow_keys({"none"}); }

}  // namespace bitumen
