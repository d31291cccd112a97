#pragma once

#include "pipeline/osm/text_formats.hpp"

namespace bitumen {

/// Cuts a JSON object into small ones, so that a parser of whole documents never has the whole file in memory. A cut
/// falls after an object in one of the root's lists, and the next part has the rest of that list under an empty key.
/// The parts are all valid just if the text is.
class JsonParts {
 public:
  /// Keeps a reference to the source.
  explicit JsonParts(const TextSource& source) : source_(source) {}

  /// Moves on to the next part, if there is one. Throws `DataError` for text that is past a limit.
  bool advance();
  [[nodiscard]] const std::string& part() const { return part_; }

  /// Throws `DataError` with the place in the text of this part's first error of syntax or, if it has none, with
  /// `cause`.
  [[noreturn]] void refuse(const std::string& cause) const;

 private:
  /// Follows strings and brackets to the end of the part. Returns the last place where it can be cut, or else 0.
  size_t scan();

  const TextSource& source_;
  std::string part_;
  std::string next_;    ///< what has been read of the next part
  size_t skipped_ = 0;  ///< turns a place in the part into one in the text
  size_t scanned_ = 0;  ///< of the part
  int depth_ = 0;
  bool in_string_ = false;
  bool in_list_ = false;  ///< whether the root's latest member is one
  bool ended_ = false;
};

}  // namespace bitumen
