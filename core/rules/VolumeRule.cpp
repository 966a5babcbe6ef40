#include "core/rules/VolumeRule.h"

#include <fmt/format.h>

namespace lifechain {
namespace {

/// Three or more consecutive counts are written as a range.
std::string countsText(const VolumeRule::CountSet& counts)
{
    std::vector<std::string> parts;
    for (std::size_t first = 0; first < counts.size(); ++first) {
        if (!counts[first])
            continue;
        std::size_t last = first;
        while (last + 1 < counts.size() && counts[last + 1])
            ++last;
        parts.push_back(last - first >= 2 ? fmt::format("{}..{}", first, last) : std::to_string(first));
        first = last - first >= 2 ? last : first;
    }
    return fmt::format("{}", fmt::join(parts, ","));
}

} // namespace

VolumeRule VolumeRule::on(const Voxel& lengths) const
{
    VolumeRule rule = *this;
    rule.torus = lengths;
    return rule;
}

std::vector<Voxel> VolumeRule::offsets() const
{
    std::vector<Voxel> all{Voxel{}};
    for (int axis = 0; axis < dimensions; ++axis) {
        for (Voxel offset : std::vector(all)) {
            for (const int step : {-1, 1}) {
                offset[axis] = step;
                all.push_back(offset);
            }
        }
    }
    std::erase_if(all, [this](const Voxel& offset) {
        const auto differing = mostDimensions - std::ranges::count(offset, 0);
        return differing == 0 ||
               (neighbours != Neighbours::Moore && differing != static_cast<int>(neighbours));
    });
    return all;
}

Voxel VolumeRule::wrapped(Voxel place) const
{
    for (int axis = 0; isTorus() && axis < dimensions; ++axis) {
        const std::int64_t length = torus[axis];
        place[axis] =
            static_cast<std::int32_t>(((place[axis] + length / 2) % length + length) % length - length / 2);
    }
    return place;
}

Voxel VolumeRule::neighbour(Voxel cell, const Voxel& offset) const
{
    std::ranges::transform(cell, offset, cell.begin(), std::plus());
    return wrapped(cell);
}

std::string VolumeRule::toString() const
{
    constexpr std::array letters{"", "F", "E", "C"};
    const std::string grid =
        isTorus() ? fmt::format(":T{}", fmt::join(torus.begin(), torus.begin() + dimensions, ",")) : "";
    if (elementary)
        return fmt::format("W{}{}", *elementary, grid);
    return fmt::format("{}D{}/{}{}{}", dimensions, countsText(survival), countsText(birth),
                       letters[static_cast<std::size_t>(neighbours)], grid);
}

} // namespace lifechain
