#include <expat.h>
#include <fmt/core.h>

#include <charconv>
#include <exception>
#include <memory>
#include <utility>

#include "formats/error.hpp"
#include "pipeline/osm/ids.hpp"
#include "pipeline/osm/limits.hpp"
#include "pipeline/osm/text_formats.hpp"
#include "pipeline/osm/values.hpp"

// libosmium's XML reader keeps deleted objects and ignores a server's error remark, so this one drives expat itself.
namespace bitumen {
namespace {

class Attributes {
 public:
  explicit Attributes(const XML_Char** pairs) : pairs_(pairs) {}

  /// Empty if absent.
  std::string_view operator[](const char* name) const {
    for (const XML_Char** pair = pairs_; *pair != nullptr; pair += 2) {
      if (**pair == *name && std::string_view(*pair) == name) return pair[1];
    }
    return {};
  }

  template <class Number>
  [[nodiscard]] std::optional<Number> optional(const char* name) const {
    const std::string_view text = trimmed((*this)[name]);
    if (text.empty()) return std::nullopt;
    Number number{};
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (error != std::errc() || end != text.end()) {
      throw DataError(fmt::format("{}=\"{}\" is not a number", name, clean_text(text)));
    }
    return number;
  }

  template <class Number>
  [[nodiscard]] Number required(const char* name) const {
    if (const std::optional<Number> number = optional<Number>(name)) return *number;
    throw DataError(fmt::format("the attribute \"{}\" is missing", name));
  }

  [[nodiscard]] std::optional<Location> location() const {
    const std::optional<double> lat = optional<double>("lat");
    if (!lat) return std::nullopt;
    return Location::of({required<double>("lon"), *lat});
  }

 private:
  const XML_Char** pairs_;
};

/// Turns XML elements into OSM objects.
class Document {
 public:
  explicit Document(ElementSink& sink) : sink_(sink) {}

  void start(std::string_view name, Attributes attributes) {
    if (++depth_ > kMaxNesting) throw DataError(nested_too_deep());
    if (depth_ == kRoot) check_root(name);
    if (depth_ == kObject) start_object(name, attributes);
    if (depth_ == kDetail && type_) start_detail(name, attributes);
    if (depth_ == kMemberPoint && type_ == OsmType::Relation && name == "nd") add_node(attributes);
  }

  void end(std::string_view name) {
    if (depth_ == kDetail && type_ == OsmType::Relation && name == "member") end_member();
    if (depth_ == kObject) end_object();
    --depth_;
  }

  void text(std::string_view piece) {
    if (remark_) remark_->append(piece);
  }

  /// Whether an object has ended since the last call.
  bool take_progress() { return std::exchange(progress_, false); }

 private:
  static constexpr int kRoot = 1;
  static constexpr int kObject = 2;
  static constexpr int kDetail = 3;
  static constexpr int kMemberPoint = 4;

  static void check_root(std::string_view name) {
    if (name == "osm") return;
    if (name == "osmChange") throw DataError("is a change file, not an extract");
    throw DataError(fmt::format("is not OpenStreetMap data: it starts with <{}>, not <osm>", clean_text(name)));
  }

  void start_object(std::string_view name, Attributes attributes) {
    type_ = type_named(name);
    if (!type_) return start_header(name, attributes);
    if (attributes["action"] == "delete" || attributes["visible"] == "false") return type_.reset();
    element_ = {attributes.required<std::int64_t>("id"), attributes.optional<std::uint32_t>("version").value_or(0)};
    if (type_ == OsmType::Node) at_ = attributes.location();
    tags_.clear();
    nodes_.clear();
    members_.clear();
  }

  void start_header(std::string_view name, Attributes attributes) {
    if (name == "remark" || name == "error") remark_.emplace();
    if (name == "meta") sink_.date(attributes["osm_base"]);
    if (name == "bounds") {
      sink_.bounds({attributes.required<double>("minlon"), attributes.required<double>("minlat"),
                    attributes.required<double>("maxlon"), attributes.required<double>("maxlat")});
    }
  }

  void start_detail(std::string_view name, Attributes attributes) {
    if (name == "nd" && type_ == OsmType::Way) add_node(attributes);
    if (name == "tag") append_tag(tags_, attributes["k"], attributes["v"]);
    if (name == "member") {
      members_.push_back({{member_type(attributes["type"]), attributes.required<std::int64_t>("ref")},
                          std::string(attributes["role"])});
    }
  }

  void add_node(Attributes attributes) {
    nodes_.add(attributes.optional<std::int64_t>("ref"), attributes.location(), sink_);
  }

  void end_member() {
    if (!nodes_.ids().empty()) sink_.way({.id = members_.back().id.number}, nodes_.ids());
    nodes_.clear();
  }

  void end_object() {
    element_.tags = tags_;
    if (type_ == OsmType::Node && at_) sink_.node(element_, *at_);
    if (type_ == OsmType::Way) sink_.way(element_, nodes_.ids());
    if (type_ == OsmType::Relation) sink_.relation(element_, members_);
    if (remark_) check_remark(*remark_);
    remark_.reset();
    progress_ = true;
  }

  ElementSink& sink_;
  int depth_ = 0;
  bool progress_ = false;
  std::optional<OsmType> type_;  ///< of the object being read, unless it is deleted
  Element element_;
  std::optional<Location> at_;
  std::string tags_;
  NodeList nodes_;
  std::vector<Member> members_;
  std::optional<std::string> remark_;
};

/// Feeds a `Document` from expat, carrying exceptions around that C library.
class Parser {
 public:
  explicit Parser(ElementSink& sink) : document_(sink) {
    XML_SetUserData(expat_.get(), this);
    XML_SetElementHandler(expat_.get(), on_start, on_end);
    XML_SetCharacterDataHandler(expat_.get(), on_text);
    XML_SetEntityDeclHandler(expat_.get(), [](void* self, auto... /*declaration*/) {
      guard(self, [](Document& /*document*/) { throw DataError("declares XML entities, which OSM files never do"); });
    });
  }

  /// An empty piece ends the text.
  void feed(std::string_view piece) {
    const XML_Status status = XML_Parse(expat_.get(), piece.data(), static_cast<int>(piece.size()), piece.empty());
    if (failure_) rethrow_with_line();
    if (status != XML_STATUS_OK) {
      if (piece.empty()) throw DataError(fmt::format("is cut off at line {}", line()));
      const char* cause = XML_ErrorString(XML_GetErrorCode(expat_.get()));
      throw DataError(fmt::format("is not valid OSM XML: {} at line {}", cause, line()));
    }
    object_bytes_ = document_.take_progress() ? 0 : object_bytes_ + piece.size();
    if (object_bytes_ > kMaxObjectBytes) {
      throw DataError(fmt::format("{} at line {}", object_too_large(), line()));
    }
  }

 private:
  template <class Step>
  static void guard(void* self, const Step& step) {
    Parser& parser = *static_cast<Parser*>(self);
    if (parser.failure_) return;
    try {
      step(parser.document_);
    } catch (...) {
      parser.failure_ = std::current_exception();
      XML_StopParser(parser.expat_.get(), XML_FALSE);
    }
  }
  static void on_start(void* self, const XML_Char* name, const XML_Char** attributes) {
    guard(self, [&](Document& document) { document.start(name, Attributes(attributes)); });
  }
  static void on_end(void* self, const XML_Char* name) {
    guard(self, [&](Document& document) { document.end(name); });
  }
  static void on_text(void* self, const XML_Char* text, int size) {
    guard(self, [&](Document& document) { document.text({text, static_cast<size_t>(size)}); });
  }

  [[nodiscard]] XML_Size line() const { return XML_GetCurrentLineNumber(expat_.get()); }

  [[noreturn]] void rethrow_with_line() const {
    try {
      std::rethrow_exception(failure_);
    } catch (const TooManyObjects&) {
      throw;
    } catch (const DataError& error) {
      throw DataError(fmt::format("{} (line {})", error.what(), line()));
    }
  }

  std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> expat_{XML_ParserCreate(nullptr), XML_ParserFree};
  Document document_;
  std::exception_ptr failure_;
  size_t object_bytes_ = 0;
};

}  // namespace

void read_xml(const TextSource& source, ElementSink& sink) {
  Parser parser(sink);
  for (std::string piece = source(); !piece.empty(); piece = source()) parser.feed(piece);
  parser.feed("");
}

}  // namespace bitumen
