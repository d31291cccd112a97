#include "pipeline/fetch/fetch.hpp"

#include <fmt/core.h>
#include <httplib.h>

#include <catch2/catch.hpp>
#include <future>

#include "pipeline/osm/extract.hpp"
#include "pipeline/osm/limits.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/terrarium.hpp"

namespace bitumen {
namespace {

using namespace std::chrono_literals;
using Catch::Contains;
using httplib::Request;
using httplib::Response;

constexpr GeoBounds kBox{7, 50, 7.002, 50.002};
const std::string kMapStart = R"(<?xml version="1.0"?><osm version="0.6"><meta osm_base="2024-03-22T14:09:45Z"/>
<way id="3" user="a_contributor" uid="7"><nd ref="2"/><nd ref="1"/><tag k="highway" v="primary"/></way>
<node id="2" lat="50.0015" lon="7.0015" user="a_contributor"/><node id="1" lat="50.0005" lon="7.0005"/>
<relation id="4"><member type="way" ref="3" role="from"/><tag k="type" v="restriction"/></relation>)";
const std::string kMap = kMapStart + "</osm>";

using Behaviour = httplib::Server::Handler;

Behaviour answer(int status, const std::string& body = "", const httplib::Headers& headers = {}) {
  return [=](const Request& /*request*/, Response& response) {
    response.status = status;
    response.headers = headers;
    response.set_content(body, "text/plain");
  };
}

/// A server on loopback that plays its behaviours in turn, and repeats the last.
class Replay {
 public:
  explicit Replay(std::vector<Behaviour> behaviours) : behaviours_(std::move(behaviours)) {
    setenv("no_proxy", "*", 1);
    const Behaviour next = [this](const Request& request, Response& response) {
      const std::scoped_lock lock(mutex_);
      requests_.push_back(request);
      behaviours_[std::min(requests_.size(), behaviours_.size()) - 1](request, response);
    };
    server_.Get(".*", next).Post(".*", next);
    const std::string host = fmt::format("http://127.0.0.1:{}", server_.bind_to_any_port("127.0.0.1"));
    settings = {.endpoint = host + "/map", .terrain_endpoint = host + "/tiles"};
    settings.http.wait = [this](std::string_view, std::chrono::seconds time) { waits.push_back(time.count()); };
    thread_ = std::thread([this] { server_.listen_after_bind(); });
    while (!server_.is_running()) std::this_thread::yield();
  }
  Replay(const Replay&) = delete;
  Replay& operator=(const Replay&) = delete;
  ~Replay() {
    server_.stop();
    thread_.join();
  }

  std::vector<Request> requests() {
    const std::scoped_lock lock(mutex_);
    return requests_;
  }
  void fetch(const GeoBounds& box = kBox) const { fetch_extract(box, file, settings); }

  /// Runs the program in the scratch folder against this server, and returns its exit status and output.
  [[nodiscard]] std::pair<int, std::string> run(std::string_view arguments) const {
    setenv("BITUMEN_ENDPOINT", settings.endpoint.c_str(), 1);
    setenv("BITUMEN_TERRAIN_ENDPOINT", settings.terrain_endpoint.c_str(), 1);
    setenv("PROJECT", scratch.folder().c_str(), 1);
    setenv("PROGRAM", BITUMEN_PROGRAM, 1);
    unsetenv("OSM_CACHE");
    const int status = std::system(fmt::format(R"(cd "$PROJECT" && "$PROGRAM" {} >log 2>&1)", arguments).c_str());
    return {WEXITSTATUS(status), read_file(scratch.folder() / "log", 1 << 20)};
  }

  Scratch scratch;
  std::filesystem::path file = scratch.folder() / "level.osm.pbf";
  FetchSettings settings;
  std::vector<long> waits;

 private:
  std::vector<Behaviour> behaviours_;
  std::mutex mutex_;
  std::vector<Request> requests_;
  httplib::Server server_;
  std::thread thread_;
};

struct Saved : Extract {
  explicit Saved(const std::filesystem::path& file) : Extract(kMaxObjects) { read_elements(file, *this); }
  void date(std::string_view text) override { timestamp = text; }
  std::string timestamp;
};

TEST_CASE("An Overpass reply is saved with its box and date") {
  Replay replay({answer(200, kMap)});
  replay.fetch();
  const Request request = replay.requests().at(0);
  CHECK_THAT(request.get_header_value("User-Agent"), Catch::StartsWith("bitumen/"));
  CHECK_THAT(request.get_param_value("data"), Contains("way(50.0000000,7.0000000,50.0020000,7.0020000)"));
  const Saved saved(replay.file);
  CHECK(saved.timestamp == "2024-03-22T14:09:45Z");
  CHECK(saved.header_bounds().value().east == Approx(kBox.east).margin(1e-7).epsilon(0));
  CHECK(saved.ways().size() == 1);
  CHECK(saved.relations().size() == 1);

  // The file is compressed, so a name would show only as a difference.
  std::string renamed = kMap;
  Replay other({answer(200, renamed.replace(renamed.find("a_contributor"), 1, "another"))});
  other.fetch();
  CHECK(read_file(other.file, 1 << 20) == read_file(replay.file, 1 << 20));
}

TEST_CASE("A busy server is given time") {
  Replay replay({answer(429), answer(504), answer(509, "", {{"Retry-After", "7"}}), answer(200, kMap)});
  replay.fetch();
  CHECK(replay.waits == std::vector<long>{30, 10, 7});
  CHECK(exists(replay.file));
}

void cut_off(const Request& /*request*/, Response& response) {
  response.set_content_provider(kMap.size(), "text/xml", [](size_t, size_t, httplib::DataSink& sink) {
    sink.write(kMapStart.data(), kMapStart.size());
    return false;
  });
}

TEST_CASE("A bad download names the server and the cause, and leaves the good extract") {
  const auto [behaviour, cause] = GENERATE(table<Behaviour, std::string>({
      {answer(200, kMapStart + "<remark>runtime error: Query timed out</remark></osm>"),
       "\"runtime error: Query timed out\""},
      {answer(200, kMapStart + "<error>Database error</error></osm>"), "\"Database error\""},
      {answer(200, "<!DOCTYPE html><html><body>Sign in</body></html>"), "starts with <html>"},
      {answer(200, kMapStart), "is cut off"},
      {cut_off, "is cut off"},
      {answer(200), "is empty"},
      {answer(200, kMap + std::string(2'000'000, ' ')), "over 1 MB"},
      {answer(400, "<html>parse error</html>"), "answers 400"},
      {answer(406, "no\nagent"), "406, \"no agent\""},
      {answer(504), "still busy after 4 tries"},
      {answer(509, "", {{"Retry-After", "3600"}}), "try again in 3600 s"},
  }));
  CAPTURE(cause);
  Replay replay({behaviour});
  replay.settings.http.most_bytes = HttpSettings::kMegabyte;
  write_file(replay.file, "good");
  CHECK_THROWS_WITH(replay.fetch(), Contains(replay.settings.endpoint) && Contains(cause) && !Contains("\n"));
  CHECK(read_file(replay.file, 100) == "good");
  CHECK(std::distance(std::filesystem::directory_iterator(replay.scratch.folder()), {}) == 1);
}

TEST_CASE("A silent server is given up on") {
  std::promise<void> given_up;
  Replay replay({[&](const Request&, Response&) { given_up.get_future().wait(); }});
  replay.settings.http.timeout = 1s;
  CHECK_THROWS_WITH(replay.fetch(), Contains("silent for 1 s"));
  given_up.set_value();
}

TEST_CASE("A box that is swapped or absurd is refused") {
  Replay replay({answer(200, "<osm/>")});
  CHECK_THROWS_WITH(replay.fetch({-27.48, 153.01, -27.47, 153.02}), Contains("longitude first"));
  CHECK_THROWS_WITH(replay.fetch({0, 40, 10, 50}), Contains("past the limit"));
  CHECK(replay.requests().empty());
  CHECK_THROWS_WITH(replay.fetch({50, 7, 50.002, 7.002}), Contains("swapped"));
  CHECK_FALSE(exists(replay.file));
}

TEST_CASE("The OSM API is asked for quarters of a box that it refuses") {
  const Behaviour too_big = answer(400, "", {{"Error", "You requested too many nodes (limit is 50000)."}});
  Replay replay({too_big, answer(200, kMap)});
  replay.settings.source = OsmSource::Api;
  replay.fetch();
  REQUIRE(replay.requests().size() == 5);
  CHECK(replay.requests().back().get_param_value("bbox") == "7.0000000,50.0000000,7.0010000,50.0010000");
  CHECK(Saved(replay.file).ways().size() == 1);

  Replay endless({too_big});
  endless.settings.source = OsmSource::Api;
  CHECK_THROWS_WITH(endless.fetch(), Contains("use Overpass"));
}

TEST_CASE("Terrain tiles are checked, and downloaded once") {
  Replay replay({answer(200, "<html/>"), answer(200, terrarium_png([](double) { return 5; }))});
  const auto fetch = [&] { return fetch_terrain(kBox, replay.scratch.folder(), replay.settings); };
  CHECK_THROWS_WITH(fetch(), Contains("/tiles/13/4255/2778.png: is not a whole PNG"));
  CHECK(is_empty(replay.scratch.folder()));
  CHECK(fetch() == 1);
  CHECK(fetch() == 0);
  CHECK(replay.requests().size() == 2);
}

TEST_CASE("A level goes from a box to a build") {
  Replay replay({[](const Request& request, Response& response) {
    response.set_content(request.path == "/map" ? kMap : terrarium_png([](double x) { return x * 50; }), "text/plain");
  }});
  replay.scratch.write("specs/hill.toml", "bbox = [7, 50, 7.002, 50.002]\nfetch_terrain = true\n");
  CHECK_THAT(replay.run("build hill").second, Contains("bitumen fetch hill"));
  CHECK(replay.requests().empty());
  CHECK(replay.run("build hill --fetch").first == 0);
  CHECK(exists(replay.scratch.folder() / "out/levels/hill/level.glb"));
  CHECK(replay.requests().size() == 2);

  replay.scratch.write("specs/bad.toml", "bbox = 1\n");
  replay.scratch.write("specs/plain.toml", "bbox = [7, 50, 7.002, 50.002]\n");
  const auto [status, output] = replay.run("fetch --all");
  CHECK(status == 1);
  CHECK_THAT(output, Contains("bad.toml") && Contains("saved osm_cache/plain.osm.pbf"));
  CHECK(replay.requests().size() == 3);
  CHECK(replay.run("fetch hill").first == 0);
  CHECK(replay.requests().size() == 4);
}

}  // namespace
}  // namespace bitumen
