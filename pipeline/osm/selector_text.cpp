#include "pipeline/osm/selector_text.hpp"

#include <fmt/core.h>

#include "formats/json_text.hpp"

namespace bitumen {

std::string words_for(const Selector& selector) {
  if (selector.by == Selector::By::Id) return fmt::format("the id {}", selector.text);
  if (selector.by == Selector::By::Tag)
    return fmt::format("the tag {}", json_string(selector.key + "=" + selector.text));
  return fmt::format("{} {}", selector.by == Selector::By::Name ? "the name" : "a name that starts",
                     json_string(selector.text));
}

}  // namespace bitumen
