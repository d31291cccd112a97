#include "runtime/sim/sector_solids.hpp"

#include <algorithm>
#include <future>
#include <map>
#include <mutex>

#include "formats/level_folder.hpp"

namespace bitumen::sim {
namespace {

constexpr float kCellMetres = 256;
/// A sector that so many searches have passed by is dropped. A busy street makes them in about ten seconds.
constexpr std::uint64_t kStaleSearches = 100'000;

class SectorSolids : public Solids::Sectors {
 public:
  SectorSolids(std::filesystem::path folder, std::span<const SectorEntry> sectors)
      : folder_(std::move(folder)), sectors_(sectors.begin(), sectors.end()) {
    std::vector<Bounds> boxes(sectors.size());
    std::ranges::transform(sectors, boxes.begin(), bounds_of);
    grid_ = Grid(std::move(boxes), kCellMetres);
  }

  [[nodiscard]] Bounds extent() const override { return grid_.extent(); }

  void each_in(const Bounds& query, const std::function<void(const Solids::Patch&)>& visit) override {
    grid_.each_in(query, [&](size_t sector) { visit(request(sector, std::launch::deferred).get()); });
  }

  void prepare(const Bounds& query) override {
    grid_.each_in(query, [&](size_t sector) { request(sector, std::launch::async); });
  }

  [[nodiscard]] size_t count_loaded() override {
    const std::scoped_lock lock(mutex_);
    return loaded_.size();
  }

 private:
  using Reading = std::shared_future<Solids::Patch>;
  struct Loaded {
    Reading patch;
    std::uint64_t last_search = 0;
  };

  Reading request(size_t sector, std::launch when) {
    const std::scoped_lock lock(mutex_);
    Loaded& loaded = loaded_[sector];
    loaded.last_search = ++searches_;
    if (!loaded.patch.valid()) {
      loaded.patch = std::async(
          when, [this, sector] { return patch_of(read_sector(folder_, sectors_[sector], AssetDetail::Outline)); });
      std::erase_if(loaded_, [&](const auto& other) { return searches_ - other.second.last_search > kStaleSearches; });
    }
    return loaded.patch;
  }

  std::filesystem::path folder_;
  std::vector<SectorEntry> sectors_;
  Grid grid_;
  std::mutex mutex_;
  std::uint64_t searches_ = 0;
  std::map<size_t, Loaded> loaded_;  ///< last, since it waits for threads that read the rest
};

}  // namespace

std::shared_ptr<Solids::Sectors> stream_solids(const std::filesystem::path& folder,
                                               std::span<const SectorEntry> sectors) {
  return sectors.empty() ? nullptr : std::make_shared<SectorSolids>(folder, sectors);
}

}  // namespace bitumen::sim
