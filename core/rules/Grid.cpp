#include "core/rules/Grid.h"

#include "core/base/Limits.h"

#include <fmt/core.h>

#include <algorithm>

namespace lifechain {
namespace {

/// -1 before a range of `length` cells, 1 after it, and 0 within it.
int sideOfRange(std::int64_t place, std::int64_t length)
{
    return static_cast<int>(place >= length) - static_cast<int>(place < 0);
}

std::int64_t wrappedInto(std::int64_t place, std::int64_t length)
{
    return (place % length + length) % length;
}

} // namespace

std::optional<Rect> Grid::area() const
{
    return width > 0 && height > 0 ? extent() : std::nullopt;
}

std::optional<Rect> Grid::extent() const
{
    if (kind == Kind::Unbounded)
        return std::nullopt;
    const auto length = [](std::int64_t side) {
        return side > 0 ? BigInt(side) : BigInt(1) << (limits::numberBits + 8);
    };
    return Rect{-(length(width) / 2), -(length(height) / 2), length(width), length(height)};
}

std::optional<GridCell> Grid::seenAt(GridCell place) const
{
    const int across = sideOfRange(place.column, width);
    const int down = sideOfRange(place.row, height);
    if (across == 0 && down == 0)
        return place;
    if (kind == Kind::Plane)
        return std::nullopt;

    const GridCell nearest{std::clamp<std::int64_t>(place.column, 0, width - 1),
                           std::clamp<std::int64_t>(place.row, 0, height - 1)};
    if (across != 0 && down != 0 && (kind == Kind::CrossSurface || kind == Kind::Sphere))
        return nearest;
    if (kind == Kind::Sphere)
        return GridCell{nearest.row, nearest.column};

    const bool flipsColumns = kind == Kind::CrossSurface || (kind == Kind::Klein && twistX);
    const bool flipsRows = kind == Kind::CrossSurface || (kind == Kind::Klein && !twistX);
    if (down != 0)
        place.column = flipsColumns ? width - 1 - shiftX - place.column : place.column + down * shiftX;
    if (across != 0)
        place.row = flipsRows ? height - 1 - shiftY - place.row : place.row + across * shiftY;
    return GridCell{wrappedInto(place.column, width), wrappedInto(place.row, height)};
}

std::string Grid::toString() const
{
    if (kind == Kind::Unbounded)
        return {};
    if (kind == Kind::Sphere)
        return fmt::format("S{}", width);
    const auto side = [this](std::int64_t length, bool twisted, std::int64_t shift) {
        return fmt::format("{}{}{}", length, kind == Kind::Klein && twisted ? "*" : "",
                           shift != 0 ? fmt::format("{:+}", shift) : "");
    };
    return fmt::format("{}{},{}", " PTKC"[static_cast<int>(kind)], side(width, twistX, shiftX),
                       side(height, !twistX, shiftY));
}

} // namespace lifechain
