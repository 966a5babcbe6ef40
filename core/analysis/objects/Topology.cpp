#include "core/analysis/objects/Topology.h"

namespace lifechain::analysis {
namespace {

std::int32_t wrappedAlong(std::int32_t place, std::int64_t side)
{
    return side == 0 ? place : static_cast<std::int32_t>((place % side + side) % side);
}

void unwrapAlong(Shape& shape, std::int32_t Spot::* axis, std::int64_t side)
{
    if (side == 0)
        return;
    std::vector<std::int32_t> places;
    for (const Spot spot : shape)
        places.push_back(spot.*axis);
    std::sort(places.begin(), places.end());
    std::int64_t widest = places.front() + side - places.back();
    std::int32_t afterGap = 0;
    for (std::size_t index = 1; index < places.size(); ++index) {
        if (places[index] - places[index - 1] > widest) {
            widest = places[index] - places[index - 1];
            afterGap = places[index];
        }
    }
    for (Spot& spot : shape)
        spot.*axis += spot.*axis < afterGap ? static_cast<std::int32_t>(side) : 0;
}

} // namespace

bool Topology::isPlainTorus() const
{
    return m_grid.kind == Grid::Kind::Torus && m_grid.shiftX == 0 && m_grid.shiftY == 0;
}

Spot Topology::wrapped(Spot spot) const
{
    return {wrappedAlong(spot.x, m_grid.width), wrappedAlong(spot.y, m_grid.height)};
}

Point Topology::originFor(const Rect& bounds) const
{
    return {m_grid.width > 0 ? BigInt(-(m_grid.width / 2)) : bounds.left,
            m_grid.height > 0 ? BigInt(-(m_grid.height / 2)) : bounds.top};
}

bool Topology::contains(Spot spot) const
{
    return (m_grid.width == 0 || (spot.x >= 0 && spot.x < m_grid.width)) &&
           (m_grid.height == 0 || (spot.y >= 0 && spot.y < m_grid.height));
}

std::optional<Spot> Topology::seenAt(Spot place) const
{
    if (contains(place))
        return place;
    if (isPlainTorus())
        return wrapped(place);
    if (m_grid.kind == Grid::Kind::Plane)
        return std::nullopt;
    const GridCell cell = m_grid.seenAt({place.x, place.y}).value();
    return Spot{static_cast<std::int32_t>(cell.column), static_cast<std::int32_t>(cell.row)};
}

Topology::Padded Topology::padded(const Shape& shape) const
{
    std::vector<std::pair<Spot, std::uint32_t>> cells;
    const auto copyTo = [&](Spot place) {
        const auto seen = contains(place) ? std::nullopt : seenAt(place);
        const auto found = seen ? std::lower_bound(shape.begin(), shape.end(), *seen) : shape.end();
        if (found != shape.end() && *found == *seen)
            cells.emplace_back(place, found - shape.begin());
    };
    const auto width = static_cast<std::int32_t>(m_grid.width);
    const auto height = static_cast<std::int32_t>(m_grid.height);
    bool touchesEdge = false;
    for (const Spot spot : shape) {
        if (contains(spot - Spot{1, 1}) && contains(spot + Spot{1, 1}))
            continue;
        touchesEdge = true;
        for (int copy = 0; copy < 9 && isPlainTorus(); ++copy) {
            const Spot place = spot + Spot{(copy % 3 - 1) * width, (copy / 3 - 1) * height};
            if ((width == 0 || (place.x >= -1 && place.x <= width)) &&
                (height == 0 || (place.y >= -1 && place.y <= height)))
                copyTo(place);
        }
    }
    if (touchesEdge && !isPlainTorus() && m_grid.kind != Grid::Kind::Plane) {
        for (std::int32_t x = -1; x <= width; ++x) {
            copyTo({x, -1});
            copyTo({x, height});
        }
        for (std::int32_t y = 0; y < height; ++y) {
            copyTo({-1, y});
            copyTo({width, y});
        }
    }
    std::sort(cells.begin(), cells.end());
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    const auto copies = std::ssize(cells);
    for (std::uint32_t index = 0; index < shape.size(); ++index)
        cells.emplace_back(shape[index], index);
    std::inplace_merge(cells.begin(), cells.begin() + copies, cells.end());

    Padded result;
    for (const auto& [spot, source] : cells) {
        result.shape.push_back(spot);
        result.sources.push_back(source);
    }
    return result;
}

Shape Topology::moved(const Shape& shape, Spot by) const
{
    Shape result = analysis::moved(shape, by);
    if (isPlainTorus() && by != Spot{}) {
        for (Spot& spot : result)
            spot = wrapped(spot);
        std::sort(result.begin(), result.end());
    }
    return result;
}

std::optional<Spot> Topology::moveBetween(const Shape& from, const Shape& to, std::int64_t farthest) const
{
    if (from.size() != to.size())
        return std::nullopt;
    if (from == to)
        return Spot{};
    if (!isPlainTorus()) {
        const Spot move = to.front() - from.front();
        const bool keepsGrid = (move.x == 0 || m_grid.width == 0) && (move.y == 0 || m_grid.height == 0);
        const bool fits = keepsGrid && move.length() <= farthest &&
                          std::equal(from.begin(), from.end(), to.begin(),
                                     [move](Spot before, Spot after) { return before + move == after; });
        return fits ? std::optional(move) : std::nullopt;
    }
    const Spot half{static_cast<std::int32_t>(m_grid.width / 2),
                    static_cast<std::int32_t>(m_grid.height / 2)};
    std::optional<Spot> shortest;
    for (const Spot target : to) {
        const Spot move = wrapped(target - from.front() + half) - half;
        if (move.length() <= farthest &&
            std::ranges::all_of(from, [&](Spot spot) { return holds(to, wrapped(spot + move)); })) {
            shortest = move;
            farthest = move.length() - 1;
        }
    }
    return shortest;
}

Shape Topology::unwrapped(Shape shape) const
{
    if (isPlainTorus() && !shape.empty()) {
        unwrapAlong(shape, &Spot::x, m_grid.width);
        unwrapAlong(shape, &Spot::y, m_grid.height);
        std::sort(shape.begin(), shape.end());
    }
    return shape;
}

} // namespace lifechain::analysis
