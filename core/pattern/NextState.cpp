#include "core/pattern/NextState.h"

#include "core/games/SpatialGame.h"
#include "core/pattern/Marks.h"
#include "core/pattern/RangeSum.h"
#include "core/pattern/Sampler.h"
#include "core/rules/file/DecisionDiagram.h"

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

unsigned liveSquareOf(const StateSquare& cells)
{
    unsigned alive = 0;
    for (const State state : cells)
        alive = alive << 1 | (state == 1 ? 1U : 0U);
    return alive;
}

State nextUnder(const TableRule& rule, const StateSquare& cells)
{
    const State state = cells[squareCentre];
    if (state <= 1 && rule.transitions()[liveSquareOf(cells)])
        return 1;
    return state == 0 ? 0 : (state + 1) % rule.states();
}

NextState nextStateIn(const Sample& sample, int x, int y, const Rule& rule)
{
    NextState found;
    for (int place = 0; place < std::ssize(found.cells); ++place)
        found.cells[place] = sample.at(x + place % 3 - 1, y + place / 3 - 1);
    found.next = found.state = found.cells[squareCentre];
    if (const auto* table = rule.as<TableRule>()) {
        found.next = nextUnder(*table, found.cells);
        found.neighbours = liveSquareOf(found.cells) & neighbourBits(table->neighbourhood());
    } else if (const auto* marked = rule.as<MarkedRule>()) {
        found.next = marked->next(found.cells);
        found.neighbours = marked->countedIn(found.cells) & neighbourBits(marked->base().neighbourhood());
    } else if (const auto* fromFile = rule.as<FileRule>()) {
        found.next = fromFile->diagram().next(found.cells);
    }
    return found;
}

NextState nextStateInGame(const Pattern& pattern, const SpatialGame& game, const Point& cell)
{
    SpatialGame::Square cells{};
    for (int place = 0; place < std::ssize(cells); ++place) {
        if (const auto seen =
                cellSeenAt(pattern.rule().grid(), {cell.x + place % 5 - 2, cell.y + place / 5 - 2}))
            cells[place] = pattern.cells().at(*seen);
    }
    const SpatialGame::Verdict verdict = game.judge(cells);
    return {.state = cells[cells.size() / 2],
            .next = verdict.next,
            .sum = verdict.ownScore,
            .bestScore = verdict.bestScore};
}

} // namespace

Rule comingRule(const Pattern& pattern)
{
    const auto* table = pattern.rule().as<TableRule>();
    return table ? Rule(table->steppingFrom(bit_test(pattern.generation, 0)), pattern.rule().grid())
                 : pattern.rule();
}

NextState nextStateOf(const Pattern& pattern, const Point& cell)
{
    if (pattern.rule().as<RangeRule>()) {
        const RangeSum found =
            rangeSumOf(pattern.rule(), pattern.cells(), cell, bit_test(pattern.generation, 0));
        return {.state = found.state, .next = found.next, .sum = found.sum};
    }
    if (const auto* spatial = pattern.rule().as<SpatialRule>())
        return nextStateInGame(pattern, spatial->game(), cell);
    return nextStateIn(sampleWithRim(pattern, {cell.x, cell.y, 1, 1}), 1, 1, comingRule(pattern));
}

bool isNeighbour(const Rule& rule, const Point& cell, int x, int y)
{
    if ((x == 0 && y == 0) || std::max(std::abs(x), std::abs(y)) > rule.range())
        return false;
    if (rule.as<RangeRule>())
        return rangeWeightOf(rule, cell, x, y) != 0;
    if (rule.as<SpatialRule>())
        return true;
    const int place = 3 * y + x + 4;
    if (const auto* fromFile = rule.as<FileRule>())
        return std::ranges::count(fromFile->diagram().order, place) > 0;
    const Rule base = withoutMarks(rule);
    const auto* table = base.as<TableRule>();
    if (table && table->elementaryNumber())
        return y < 0;
    return table != nullptr && (neighbourBits(table->neighbourhood()) & square::NW >> place) != 0;
}

std::optional<Point> cellSeenAt(const Grid& grid, const Point& place)
{
    const auto extent = grid.extent();
    if (!extent || extent->contains(place))
        return place;
    if (grid.kind == Grid::Kind::Plane)
        return std::nullopt;
    // A long range reaches further across the edges of a torus than `seenAt` does.
    if (grid.kind == Grid::Kind::Torus && grid.shiftX == 0 && grid.shiftY == 0) {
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
    if (shown.width <= 0 || shown.height <= 0 || pattern.rule().as<RangeRule>() ||
        pattern.rule().as<SpatialRule>())
        return changes;
    const Sample sample = sampleWithRim(pattern, shown);
    const Rule rule = comingRule(pattern);
    for (int y = 1; y < sample.region.height - 1; ++y) {
        for (int x = 1; x < sample.region.width - 1; ++x) {
            if (const NextState nextState = nextStateIn(sample, x, y, rule);
                nextState.next != nextState.state)
                changes.push_back({{shown.left + x - 1, shown.top + y - 1}, nextState.next});
        }
    }
    return changes;
}

} // namespace lifechain
