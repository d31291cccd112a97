#include "pipeline/spec/building_keys.hpp"

namespace bitumen {

void read_building_keys(const TomlValue& table, BuildingRules& /*rules*/) { table.allow_keys({"none"}); }

}  // namespace bitumen
