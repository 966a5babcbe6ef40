#include "core/pattern/NextState.h"

#include "core/pattern/Sampler.h"

namespace lifechain {
namespace {

/// `area` and a rim of one cell, which shows what lies across a grid's joined edges.
Sample sampleWithRim(const Pattern& pattern, const Rect& area)
{
    const Region region{
        {area.left - 1, area.top - 1}, static_cast<int>(area.width) + 2, static_cast<int>(area.height) + 2};
    Sample sample = Sampler::sample(pattern.cells(), region);
    const auto extent = pattern.rule().grid().extent();
    for (int y = 0; extent && y < region.height; ++y) {
        const int stride = y == 0 || y == region.height - 1 ? 1 : region.width - 1;
        for (int x = 0; x < region.width; x += stride) {
            const auto seen = cellSeenAt(pattern.rule().grid(), {region.topLeft.x + x, region.topLeft.y + y});
            sample.dots[static_cast<std::size_t>(y) * region.width + x] =
                seen ? pattern.cells().at(*seen) : 0;
        }
    }
    return sample;
}

NextState fateIn(const Sample& sample, int x, int y, const Rule& rule)
{
    unsigned alive = 0;
    for (int down = -1; down <= 1; ++down) {
        for (int across = -1; across <= 1; ++across)
            alive = alive << 1 | (sample.at(x + across, y + down) == 1 ? 1U : 0U);
    }
    const State state = sample.at(x, y);
    int next = state == 0 ? 0 : (state + 1) % rule.states();
    if (state <= 1 && rule.table().transitions()[alive])
        next = 1;
    return {state, static_cast<State>(next), alive & neighbourBits(rule.table().neighbourhood())};
}

} // namespace

Rule comingRule(const Pattern& pattern)
{
    return Rule(pattern.rule().table().steppingFrom(bit_test(pattern.generation, 0)), pattern.rule().grid());
}

NextState nextStateOf(const Pattern& pattern, const Point& cell)
{
    return fateIn(sampleWithRim(pattern, {cell.x, cell.y, 1, 1}), 1, 1, comingRule(pattern));
}

std::optional<Point> cellSeenAt(const Grid& grid, const Point& place)
{
    const auto extent = grid.extent();
    if (!extent || extent->contains(place))
        return place;
    if (grid.kind == Grid::Kind::Plane)
        return std::nullopt;
    if (!grid.area()) {
        return Point{extent->left + (place.x - extent->left + extent->width) % extent->width,
                     extent->top + (place.y - extent->top + extent->height) % extent->height};
    }
    const auto seen = grid.seenAt({saturate(place.x - extent->left), saturate(place.y - extent->top)});
    return Point{extent->left + seen->column, extent->top + seen->row};
}

std::vector<CellEdit> comingChanges(const Pattern& pattern, const Rect& area)
{
    const Rect shown = pattern.rule().grid().extent().value_or(area).intersected(area);
    std::vector<CellEdit> changes;
    if (shown.width <= 0 || shown.height <= 0)
        return changes;
    const Sample sample = sampleWithRim(pattern, shown);
    const Rule rule = comingRule(pattern);
    for (int y = 1; y < sample.region.height - 1; ++y) {
        for (int x = 1; x < sample.region.width - 1; ++x) {
            if (const NextState nextState = fateIn(sample, x, y, rule); nextState.next != nextState.state)
                changes.push_back({{shown.left + x - 1, shown.top + y - 1}, nextState.next});
        }
    }
    return changes;
}

} // namespace lifechain
