#include "pipeline/terrain/filters.hpp"

#include <numeric>

#include "pipeline/parallel/parallel.hpp"

namespace bitumen {
namespace {

constexpr double kKernelDeviations = 3;

bool is_void(float height) { return std::isnan(height); }

/// Half as many nodes each way, each the mean of the known heights among four.
Terrain halved(const Terrain& fine) {
  const glm::ivec2 size = glm::max((fine.size() + 1) / 2, 2);
  Terrain coarse(fine.position({0, 0}) + fine.spacing() / 2, fine.spacing() * 2, size.x,
                 std::vector<float>(static_cast<size_t>(size.x) * size.y));
  std::vector<float> counts(coarse.heights().size());
  for (glm::ivec2 node(0); node.y < fine.size().y; ++node.y) {
    for (node.x = 0; node.x < fine.size().x; ++node.x) {
      if (is_void(fine.at(node))) continue;
      coarse.at(node / 2) += fine.at(node);
      ++counts[coarse.index(node / 2)];
    }
  }
  for (size_t i = 0; i < counts.size(); ++i)
    coarse.heights()[i] = counts[i] > 0 ? coarse.heights()[i] / counts[i] : NAN;
  return coarse;
}

void fill_from(const Terrain& coarse, Terrain& fine) {
  for (glm::ivec2 node(0); node.y < fine.size().y; ++node.y) {
    for (node.x = 0; node.x < fine.size().x; ++node.x) {
      if (is_void(fine.at(node))) fine.at(node) = static_cast<float>(coarse.height(fine.position(node)));
    }
  }
}

std::vector<float> gaussian_kernel(double deviation) {
  const int radius = static_cast<int>(std::ceil(deviation * kKernelDeviations));
  std::vector<float> weights;
  for (int i = -radius; i <= radius; ++i) {
    weights.push_back(static_cast<float>(std::exp(-i * i / (2 * deviation * deviation))));
  }
  const float total = std::accumulate(weights.begin(), weights.end(), 0.0F);
  for (float& weight : weights) weight /= total;
  return weights;
}

/// Blurs one row or column. Past each end, the line is mirrored through that end's point.
void blur_line(Terrain& terrain, int axis, int line, std::span<const float> kernel) {
  const int last = terrain.size()[axis] - 1;
  const int radius = static_cast<int>(kernel.size() / 2);
  const auto at = [&](int i) -> float& { return terrain.at(axis == 0 ? glm::ivec2(i, line) : glm::ivec2(line, i)); };
  std::vector<float> padded;
  padded.reserve(last + kernel.size());
  for (int i = radius; i > 0; --i) padded.push_back(2 * at(0) - at(std::min(i, last)));
  for (int i = 0; i <= last; ++i) padded.push_back(at(i));
  for (int i = 1; i <= radius; ++i) padded.push_back(2 * at(last) - at(std::max(last - i, 0)));
  for (int i = 0; i <= last; ++i) at(i) = std::inner_product(kernel.begin(), kernel.end(), padded.begin() + i, 0.0F);
}

}  // namespace

void fill_voids(Terrain& terrain) {
  const auto has_voids = [](const Terrain& grid) { return std::ranges::any_of(grid.heights(), is_void); };
  std::vector<Terrain> pyramid;
  pyramid.push_back(std::move(terrain));
  while (has_voids(pyramid.back()) && pyramid.back().heights().size() > 4) pyramid.push_back(halved(pyramid.back()));
  const std::span<float> top = pyramid.back().heights();
  const float known = *std::ranges::find_if_not(top, is_void);
  std::ranges::replace_if(top, is_void, known);
  for (size_t i = pyramid.size() - 1; i > 0; --i) fill_from(pyramid[i], pyramid[i - 1]);
  terrain = std::move(pyramid.front());
}

void smooth(Terrain& terrain, double metres) {
  if (metres <= 0) return;
  const std::vector<float> kernel = gaussian_kernel(metres / terrain.spacing());
  // Neighbouring columns share cache lines, so each job takes a block of lines.
  constexpr int kLinesPerJob = 64;
  for (int axis = 0; axis < 2; ++axis) {
    const int lines = terrain.size()[1 - axis];
    for_each_in_parallel((lines + kLinesPerJob - 1) / kLinesPerJob, [&](size_t job) {
      const int first = static_cast<int>(job) * kLinesPerJob;
      for (int line = first; line < std::min(lines, first + kLinesPerJob); ++line)
        blur_line(terrain, axis, line, kernel);
    });
  }
}

}  // namespace bitumen
