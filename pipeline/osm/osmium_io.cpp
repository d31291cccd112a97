#include "pipeline/osm/osmium_io.hpp"

#include <fmt/core.h>
#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <osmium/builder/osm_object_builder.hpp>
#include <osmium/io/bzip2_compression.hpp>
#include <osmium/io/gzip_compression.hpp>
#include <osmium/io/pbf_input.hpp>
#include <osmium/io/pbf_output.hpp>

#include "formats/error.hpp"
#include "pipeline/osm/tags.hpp"

namespace bitumen {
namespace {

constexpr const char* kDateKey = "osmosis_replication_timestamp";
constexpr size_t kFirstBufferBytes = 1 << 20;

template <class Step>
auto reading(const Step& step) {
  try {
    return step();
  } catch (const DataError&) {
    throw;
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    throw DataError(fmt::format("is cut off or damaged ({})", error.what()));
  }
}

int thread_count() {
  const size_t allowed = tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
  return std::min(tbb::this_task_arena::max_concurrency(), static_cast<int>(allowed));
}

Element element_of(const osmium::OSMObject& object) {
  const osmium::TagList& tags = object.tags();
  const char* text = reinterpret_cast<const char*>(tags.data()) + sizeof(osmium::TagList);
  return {object.id(), object.version(), {text, tags.byte_size() - sizeof(osmium::TagList)}};
}

OsmType type_of(const osmium::RelationMember& member) {
  return static_cast<OsmType>(osmium::item_type_to_nwr_index(member.type()));
}

void pass_on(const osmium::io::Header& header, ElementSink& sink) {
  if (header.has_multiple_object_versions()) {
    throw DataError("is a history file; make a snapshot of it with `osmium time-filter`");
  }
  for (const osmium::Box& box : header.boxes()) {
    const osmium::Location low = box.bottom_left();
    const osmium::Location high = box.top_right();
    if (box.valid()) sink.bounds({low.lon(), low.lat(), high.lon(), high.lat()});
  }
  sink.date(header.get(kDateKey));
}

void pass_on(const osmium::Way& way, std::vector<std::int64_t>& nodes, ElementSink& sink) {
  nodes.clear();
  for (const osmium::NodeRef& node : way.nodes()) {
    nodes.push_back(node.ref());
    if (node.location().valid()) sink.node({.id = node.ref()}, {node.x(), node.y()});
  }
  sink.way(element_of(way), nodes);
}

void pass_on(const osmium::Relation& relation, ElementSink& sink) {
  std::vector<Member> members;
  members.reserve(relation.members().size());
  for (const osmium::RelationMember& member : relation.members()) {
    members.push_back({{type_of(member), member.ref()}, member.role()});
  }
  sink.relation(element_of(relation), members);
}

void pass_on(const osmium::memory::Buffer& buffer, ElementSink& sink) {
  std::vector<std::int64_t> nodes;
  for (const osmium::OSMObject& object : buffer.select<osmium::OSMObject>()) {
    if (object.type() == osmium::item_type::node) {
      const osmium::Location at = static_cast<const osmium::Node&>(object).location();
      if (at.valid()) sink.node(element_of(object), {at.x(), at.y()});
    } else if (object.type() == osmium::item_type::way) {
      pass_on(static_cast<const osmium::Way&>(object), nodes, sink);
    } else {
      pass_on(static_cast<const osmium::Relation&>(object), sink);
    }
  }
}

std::shared_ptr<osmium::io::Decompressor> decompressor(int descriptor, Packing packing) {
  if (packing == Packing::Gzip) return std::make_shared<osmium::io::GzipDecompressor>(descriptor);
  if (packing == Packing::Bzip2) return std::make_shared<osmium::io::Bzip2Decompressor>(descriptor);
  return std::make_shared<osmium::io::NoDecompressor>(descriptor);
}

/// Adds an object to a buffer. `fill` gives its builder what is particular to its type.
template <class Builder, class Fill>
void build(osmium::memory::Buffer& buffer, const Element& element, const Fill& fill) {
  reading([&] {
    Builder builder(buffer);
    builder.set_id(element.id);
    fill(builder);
    osmium::builder::TagListBuilder tags(builder);
    for (const auto& [key, value] : Tags(element.tags))
      tags.add_tag(key.data(), key.size(), value.data(), value.size());
  });
  buffer.commit();
}

/// By type and id, each once.
std::vector<const osmium::OSMObject*> in_order(const osmium::memory::Buffer& buffer) {
  std::vector<const osmium::OSMObject*> objects;
  for (const osmium::OSMObject& object : buffer.select<osmium::OSMObject>()) objects.push_back(&object);
  const auto key = [](const osmium::OSMObject* object) { return std::pair(object->type(), object->id()); };
  // Of two copies, the one with tags is the larger.
  std::stable_sort(objects.begin(), objects.end(), [&](const osmium::OSMObject* a, const osmium::OSMObject* b) {
    return key(a) != key(b) ? key(a) < key(b) : a->byte_size() > b->byte_size();
  });
  objects.erase(std::unique(objects.begin(), objects.end(), [&](auto* a, auto* b) { return key(a) == key(b); }),
                objects.end());
  return objects;
}

}  // namespace

void read_pbf(const std::filesystem::path& file, ElementSink& sink) {
  reading([&] {
    osmium::thread::Pool pool(thread_count());
    // libosmium would run curl on a relative name that starts like a URL.
    osmium::io::Reader reader(osmium::io::File(absolute(file).string(), "pbf"), pool, osmium::io::read_meta::no);
    pass_on(reader.header(), sink);
    while (const osmium::memory::Buffer buffer = reader.read()) pass_on(buffer, sink);
    reader.close();
  });
}

TextSource open_text(const std::filesystem::path& file, Packing packing) {
  const auto source =
      reading([&] { return decompressor(osmium::io::detail::open_for_reading(absolute(file).string()), packing); });
  return [source] { return reading([&] { return source->read(); }); };
}

struct PbfWriter::Objects {
  osmium::memory::Buffer buffer{kFirstBufferBytes};
  osmium::Timestamp date{std::time(nullptr)};
};

PbfWriter::PbfWriter() : objects_(std::make_unique<Objects>()) {}
PbfWriter::~PbfWriter() = default;

void PbfWriter::date(std::string_view timestamp) {
  try {
    objects_->date = osmium::Timestamp(std::string(timestamp));
  } catch (const std::invalid_argument&) {
    // A private server may not know its date, and that is no reason to refuse its data.
    return;
  }
}

void PbfWriter::node(const Element& element, Location at) {
  build<osmium::builder::NodeBuilder>(objects_->buffer, element, [&](osmium::builder::NodeBuilder& node) {
    node.set_location(osmium::Location(at.x, at.y));
  });
}

void PbfWriter::way(const Element& element, std::span<const std::int64_t> nodes) {
  build<osmium::builder::WayBuilder>(objects_->buffer, element, [&](osmium::builder::WayBuilder& way) {
    osmium::builder::WayNodeListBuilder list(way);
    for (const std::int64_t node : nodes) list.add_node_ref(node);
  });
}

void PbfWriter::relation(const Element& element, std::span<const Member> members) {
  build<osmium::builder::RelationBuilder>(objects_->buffer, element, [&](osmium::builder::RelationBuilder& relation) {
    osmium::builder::RelationMemberListBuilder list(relation);
    for (const Member& member : members) {
      list.add_member(osmium::nwr_index_to_item_type(static_cast<unsigned>(member.id.type)), member.id.number,
                      member.role);
    }
  });
}

void PbfWriter::write(const std::filesystem::path& file, const GeoBounds& box) {
  osmium::io::Header header;
  header.add_box({box.west, box.south, box.east, box.north});
  header.set("generator", "bitumen");
  header.set("sorting", "Type_then_ID");
  header.set(kDateKey, objects_->date.to_iso());
  try {
    osmium::io::Writer writer(osmium::io::File(absolute(file).string(), "pbf,add_metadata=false"), header,
                              osmium::io::overwrite::allow, osmium::io::fsync::yes);
    for (const osmium::OSMObject* object : in_order(objects_->buffer)) writer(*object);
    writer.close();
  } catch (const std::system_error& error) {
    throw DataError(fmt::format("{}: cannot write: {}", file.string(), error.code().message()));
  }
}

}  // namespace bitumen
