#pragma once

#include <boost/preprocessor/repetition/enum_params.hpp>
#include <boost/preprocessor/repetition/repeat_from_to.hpp>
#include <cereal/archives/binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/common.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/utility.hpp>
#include <cereal/types/vector.hpp>
#include <cstring>
#include <glm/vec4.hpp>
#include <sstream>

#include "pipeline/level/digest.hpp"

/// Any plain struct as bytes, through cereal, with no code for its fields. A class with private members needs a
/// `serialize` of its own. The bytes hold no padding, and only the same program can read them.
namespace bitumen {
namespace archive {

struct AnyField {
  template <class Field>
  operator Field() const;  // NOLINT(google-explicit-constructor): it stands for a field of any type
};

template <class Struct, class... Fields>
consteval size_t count_fields() {
  if constexpr (requires { Struct{Fields{}..., AnyField{}}; }) {
    return count_fields<Struct, Fields..., AnyField>();
  } else {
    return sizeof...(Fields);
  }
}

template <size_t>
struct FieldCount {};

// NOLINTBEGIN(bugprone-macro-parentheses)
#define BITUMEN_VISIT_FIELDS(unused_z, count, unused_data)                \
  template <class Archive, class Struct>                                  \
  void visit_fields(Archive& archive, Struct& value, FieldCount<count>) { \
    auto& [BOOST_PP_ENUM_PARAMS(count, field)] = value;                   \
    archive(BOOST_PP_ENUM_PARAMS(count, field));                          \
  }
// NOLINTEND(bugprone-macro-parentheses)
BOOST_PP_REPEAT_FROM_TO(1, 40, BITUMEN_VISIT_FIELDS, )
#undef BITUMEN_VISIT_FIELDS

/// Not `std::array`, which cereal knows.
template <class Type>
concept PlainStruct = std::is_aggregate_v<Type> && std::is_class_v<Type> && !std::ranges::range<Type>;

/// Writes what `cereal::BinaryInputArchive` reads, several times as fast as a stream takes a number at a time.
class Writer : public cereal::OutputArchive<Writer, cereal::AllowEmptyClassElision> {
 public:
  Writer() : OutputArchive(this) {}

  [[gnu::always_inline]] void add(const void* data, size_t count) {
    if (count == 0) return;
    if (size_ + count > bytes_.size()) grow(count);
    std::memcpy(&bytes_[size_], data, count);
    size_ += count;
  }
  std::string take() {
    bytes_.resize(size_);
    return std::move(bytes_);
  }

 private:
  /// Apart from `add`, so that a number is added with no call.
  [[gnu::noinline]] void grow(size_t count) { bytes_.resize(2 * (size_ + count)); }

  std::string bytes_;
  size_t size_ = 0;
};

template <class Number>
requires std::is_arithmetic_v<Number>
void save(Writer& writer, const Number& number) { writer.add(&number, sizeof number); }
template <class Data>
void save(Writer& writer, const cereal::BinaryData<Data>& block) {
  writer.add(block.data, block.size);
}
template <class Size>
void save(Writer& writer, const cereal::SizeTag<Size>& tag) {
  writer(tag.size);
}
template <class Value>
void save(Writer& writer, const cereal::NameValuePair<Value>& pair) {
  writer(pair.value);
}

}  // namespace archive

template <class... Values>
std::string to_bytes(const Values&... values) {
  archive::Writer writer;
  writer(values...);
  return writer.take();
}

template <class Value>
Value from_bytes(std::string bytes) {
  std::istringstream stream(std::move(bytes));
  Value value;
  cereal::BinaryInputArchive{stream}(value);
  return value;
}

/// The same for equal values, and in practice for no others.
template <class... Values>
Digest key_of(const Values&... values) {
  return digest_of_bytes(to_bytes(values...));
}

}  // namespace bitumen

namespace cereal {

template <class Archive, bitumen::archive::PlainStruct Struct>
void serialize(Archive& archive, Struct& value) {
  using bitumen::archive::count_fields, bitumen::archive::FieldCount;
  visit_fields(archive, value, FieldCount<count_fields<Struct>()>());
}

template <class Archive, glm::length_t Length, class Number, glm::qualifier Qualifier>
void serialize(Archive& archive, glm::vec<Length, Number, Qualifier>& vector) {
  archive(binary_data(&vector, sizeof vector));
}

}  // namespace cereal
