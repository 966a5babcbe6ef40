#include "core/session/Editing.h"

#include "core/pattern/Marks.h"
#include "core/pattern/Seeding.h"
#include "core/pattern/Trees.h"

#include <random>

namespace lifechain::editing {
namespace {

constexpr int largestPlaneSoup = 4096;

/// All of a finite grid. Otherwise the middle of the view, with room around it to see the soup spread,
/// and from edge to edge across a strip that is endless one way.
Rect soupArea(const Grid& grid, const Rect& visible)
{
    if (const auto area = grid.area())
        return *area;
    const auto span = [](const BigInt& start, const BigInt& seen, std::int64_t side) {
        const BigInt length = std::clamp<BigInt>(side > 0 ? BigInt(side) : seen * 3 / 4, 1, largestPlaneSoup);
        const BigInt first = start + (seen - length) / 2;
        return std::pair(side > 0 ? std::clamp<BigInt>(first, -(side / 2), side - side / 2 - length) : first,
                         length);
    };
    const auto [left, width] = span(visible.left, visible.width, grid.width);
    const auto [top, height] = span(visible.top, visible.height, grid.height);
    return {left, top, width, height};
}

/// A cube in the middle, or all of a torus that is not far larger.
Voxels randomVoxels(const VolumeRule& rule, double density, std::uint64_t seed)
{
    constexpr std::array cubeSides{0, 200, 48, 20, 8, 6, 5};
    constexpr std::array torusSides{0, 1 << 20, 4096, 256, 64, 28, 16};
    const bool fillsTorus = rule.isTorus() && std::ranges::max(rule.torus) <= torusSides[rule.dimensions];
    Voxel lengths = rule.torus;
    for (int axis = 0; axis < rule.dimensions && !fillsTorus; ++axis)
        lengths[axis] =
            std::min(cubeSides[rule.dimensions], rule.isTorus() ? lengths[axis] : limits::voxelCoordinate);
    return randomVoxelsIn(*Volume{rule.on(lengths)}.torusBox(), density, seed);
}

/// Under a rule file or a game no state is more alive than another, so each cell of a soup gets any of them.
Cells inRandomStates(const Cells& soup, const Rule& rule, std::uint64_t seed)
{
    if (!rule.as<FileRule>() && !rule.as<SpatialRule>())
        return soup;
    std::mt19937_64 random(seed);
    return {soup.origin(), withBlocksChanged(soup.root(), 1, [&](Block& block) {
                for (int y = 0; y < blockSide; ++y) {
                    for (std::uint32_t cells = block.low[y]; cells != 0; cells &= cells - 1)
                        block.fill(y, cells & -cells, static_cast<State>(1 + random() % (rule.states() - 1)));
                }
            })};
}

Result<Cells> soupOf(const Symmetry& symmetry, const Rule& rule, double density, std::uint64_t seed,
                     const Monitor& monitor)
{
    const auto soup = randomSoup(symmetry.area, density, seed, monitor);
    LIFECHAIN_CHECK(soup);
    return symmetry.imposedOn(inRandomStates(*soup, rule, seed), monitor);
}

/// It does nothing if the area holds other cells than those `expected`.
Result<> clearArea(Session& session, const Rect& area, const std::optional<Cells>& expected)
{
    const Selection selection = session.selection();
    if (const auto* floating =
            selection.area == area ? selection.floatingOver(session.canvas().cells()) : nullptr) {
        LIFECHAIN_CHECK(session.setCanvas(floating->beneath));
        session.restoreSelection({area});
        return {};
    }
    return session.change([&](const Pattern& canvas, const Monitor&) -> Result<Cells> {
        if (expected && canvas.cells().clipped(area) != *expected)
            return fail(CommonError::Cancelled);
        return without(canvas.cells(), area);
    });
}

} // namespace

void selectAll(Session& session)
{
    const Pattern& pattern = session.pattern();
    const auto area = pattern.volume()          ? session.extent()
                      : pattern.cells().empty() ? pattern.rule().grid().area()
                                                : pattern.cells().bounds();
    session.select(area);
    if (!area)
        session.note(EditNote::NothingToSelect);
}

void shrinkSelection(Session& session)
{
    const auto bounds = session.selection().area ? selected(session).cells().bounds() : std::nullopt;
    const auto floating = session.selection().floating;
    if (!floating || floating->lifted.empty()) {
        session.select(bounds);
    } else if (bounds) {
        const auto shrunk = std::make_shared<FloatingSelection>(*floating);
        shrunk->outline = Outline(floating->offGrid > 0 ? *floating->lifted.bounds() : *bounds);
        session.restoreSelection({shrunk->outline.bounds(), false, shrunk});
    }
}

Pattern selected(Session& session)
{
    const Selection& selection = session.selection();
    if (!selection.area)
        return session.pattern();
    Pattern part = session.canvas();
    const Cells all = part.cells();
    const FloatingSelection* floating = selection.floatingOver(all);
    part.cells() = (floating ? floating->lifted : all).clipped(*selection.area);
    if (part.population() != all.population())
        part.metadata = {};
    return part;
}

Pattern copied(Session& session)
{
    const Pattern part = selected(session);
    const Selection& selection = session.selection();
    const bool hidesCells = selection.floating && selection.floating->lastWhole;
    const Pattern& whole = session.pattern();
    const bool isWhole = selection.isAllSlices || (!hidesCells && part.population() == whole.population());
    return whole.volume() && isWhole ? whole : part;
}

Pattern subject(Session& session)
{
    const auto area = session.selection().area;
    if (!session.scene() || !area)
        return selected(session);
    Pattern part = session.pattern();
    if (const Atlas& atlas = session.scene()->atlas(); atlas.isSliced())
        part.volume()->cells = atlas.gathered(session.canvas().cells().clipped(*area));
    return part;
}

Result<> cut(Session& session, const Rect& area, const Pattern& copy)
{
    if (!copy.volume())
        return clearArea(session, area, copy.cells());
    Pattern rest = session.pattern();
    if (!rest.volume())
        return fail(CommonError::Cancelled);
    rest.volume()->cells = rest.volume()->cells.changed(copy.volume()->cells, {});
    session.replace(std::move(rest));
    return {};
}

Result<> clearInside(Session& session)
{
    const auto area = session.selection().area;
    if (!area)
        return fail(CommonError::Cancelled);
    return session.selection().isAllSlices ? cut(session, *area, Pattern(session.pattern()))
                                           : clearArea(session, *area, {});
}

Result<> clearOutside(Session& session)
{
    const auto area = session.selection().area;
    if (!area)
        return fail(CommonError::Cancelled);
    return session.change(
        [&area](const Pattern& canvas, const Monitor&) { return canvas.cells().clipped(*area); });
}

void clearAll(Session& session)
{
    const Volume* volume = session.pattern().volume();
    session.replace(volume ? Pattern(Volume{volume->rule}) : Pattern(session.planeRule()));
}

Result<AnyRule> ruleWithHistory(Session& session, bool keepsHistory)
{
    const Rule present = session.planeRule();
    Rule wanted = withoutMarks(present);
    if (keepsHistory) {
        const auto* base = wanted.as<TableRule>();
        if (session.scene() || !base || !MarkedRule::canMark(*base))
            return fail(EditNote::NoHistory);
        wanted = Rule(MarkedRule(*base, MarkedRule::Marking::History), present.grid());
    }
    if (wanted == present)
        return fail(CommonError::Cancelled);
    return AnyRule(wanted);
}

Result<> fillSelection(Session& session, double density, std::uint64_t seed, const Monitor& monitor,
                       Symmetry::Group group)
{
    const auto area = session.selection().area;
    if (!area)
        return fail(CommonError::Cancelled);
    if (area->width * area->height > mostFilled)
        return fail(EditError::FillTooLarge, field::Limit{mostFilled});
    const auto soup =
        soupOf(Symmetry::about(group, *area), session.planeRule(), density, seed, monitor.part(0, 0.9));
    LIFECHAIN_CHECK(soup);
    return session.change(
        [&](const Pattern& canvas, const Monitor& rest) {
            return pasted(canvas.cells(), {*soup, *area}, PasteMode::Copy, rest);
        },
        monitor.part(0.9, 1));
}

Result<> randomise(Session& session, const Rect& visible, double density, std::uint64_t seed,
                   const Monitor& monitor, Symmetry::Group group)
{
    if (const Volume* volume = session.pattern().volume()) {
        session.replace(Volume{volume->rule, randomVoxels(volume->rule, density, seed)});
        return {};
    }
    const auto soup = soupOf(Symmetry::about(group, soupArea(session.planeRule().grid(), visible)),
                             session.planeRule(), density, seed, monitor);
    LIFECHAIN_CHECK(soup);
    session.replace({session.planeRule(), *soup});
    return {};
}

Result<> addGliders(Session& session, const Rect& visible, std::uint64_t seed)
{
    if (session.scene())
        return fail(EditNote::GlidersNeedPlane);
    const Rect room = session.planeRule().grid().extent().value_or(visible).intersected(visible);
    return session.change([&](const Pattern& canvas, const Monitor&) {
        const auto gliders = scatterGliders(canvas.cells(), room, 5, seed);
        if (gliders.empty())
            session.note(EditWarning::NoRoomForGlider);
        return canvas.cells().edited(gliders);
    });
}

} // namespace lifechain::editing
