#include "app/pattern/model/PatternDocument.h"
#include "app/text/NumberText.h"
#include "core/formats/space/SpaceFormats.h"
#include "core/pattern/Seeding.h"
#include "core/pattern/Transforms.h"

namespace lifechain {

void PatternDocument::setSight(const SpaceSight& sight)
{
    if (std::exchange(m_sight, sight) == sight)
        return;
    m_simulation.post([sight](Universe& universe, std::stop_token) -> Result<> {
        universe.setSight(sight);
        return {};
    });
    emit changed();
}

void PatternDocument::setSpaceRule(const SpaceRule& rule)
{
    rewrite(tr("Change Rule"), [this, rule](Pattern& pattern, const Monitor&) -> Result<> {
        auto changed = underSpaceRule(pattern, rule);
        LIFECHAIN_CHECK(changed);
        pattern = std::move(changed->pattern);
        for (const Error& warning : changed->warnings)
            tellLater(Notice::warning(tr("%1 Undo brings them back.").arg(errorText(warning))));
        return {};
    });
}

void PatternDocument::paste(const Volume& stamp, PasteMode mode)
{
    rewrite(tr("Paste"), [this, stamp, mode](Pattern& pattern, const Monitor&) -> Result<> {
        LIFECHAIN_CHECK(pattern.volume ? Result<>() : fail(CommonError::Cancelled));
        Voxels& cells = pattern.volume->cells;
        const auto box = stamp.cells.bounds();
        std::vector<Voxel> covered;
        if (mode == PasteMode::Copy && box) {
            cells.forEach([&](const Voxel& cell) {
                if (box->contains(cell))
                    covered.push_back(cell);
            });
        }
        cells = mode == PasteMode::Xor ? cells.changed(stamp.cells, stamp.cells.changed(cells, {}))
                                       : cells.changed(Voxels::of(covered), stamp.cells);
        if (const SpaceRule here = pattern.volume->rule.on({}); here != stamp.rule.on({}))
            tellLater(Notice::info(tr("That pattern was made for %1, and here the rule is %2.")
                                       .arg(stamp.rule.on({}).toString().c_str(), here.toString().c_str())));
        return {};
    });
}

void PatternDocument::changeVolume(const QString& name, VolumeChange makeCells)
{
    rewrite(name, [makeCells = std::move(makeCells)](Pattern& pattern, const Monitor& monitor) -> Result<> {
        LIFECHAIN_CHECK(pattern.volume ? Result<>() : fail(CommonError::Cancelled));
        auto cells = makeCells(*pattern.volume, monitor);
        LIFECHAIN_CHECK(cells);
        pattern.volume->cells = std::move(*cells);
        return {};
    });
}

/// The gaps between slices are no edge of the grid, so no cell is dropped into them.
void PatternDocument::land(const FloatingSelectionPtr& floating)
{
    if (!floating->atlas)
        return;
    m_simulation.post([this, floating](Universe& universe, std::stop_token) -> Result<> {
        if (!floating->layers || floating->layers->offGrid == 0)
            return {};
        Pattern whole = floating->withNoCellLost(universe.pattern());
        if (whole.volume == universe.pattern().volume)
            return {};
        universe.rewrite(std::move(whole));
        tellLater(Notice::warning(
            tr("Part of the selection lay on no slice, so it went back to where it last fitted.")));
        return {};
    });
}

void PatternDocument::leaveSpace(Pattern& pattern)
{
    LoadedPattern flat = ontoPlane(std::move(pattern));
    pattern = std::move(flat.pattern);
    for (const Error& warning : flat.warnings)
        tellLater(Notice::warning(tr("%1 Undo brings them back.").arg(errorText(warning))));
}

void PatternDocument::changeSlices(const QString& name, CellChange makeCells)
{
    if (!frame()->space->atlas.isSliced()) {
        tell(Notice::info(tr("Cells are edited in the slices.")));
        return;
    }
    postEdit(
        name,
        [this, makeCells = std::move(makeCells)](Universe& universe, const Monitor& monitor) -> Result<> {
            Pattern pattern = universe.pattern();
            LIFECHAIN_CHECK(pattern.volume ? Result<>() : fail(CommonError::Cancelled));
            const Atlas atlas = universe.scene()->atlas();
            Voxels& cells = pattern.volume->cells;
            const Cells before = atlas.laidOut(cells);
            const auto after = makeCells({{}, before}, monitor);
            LIFECHAIN_CHECK(after);
            const auto difference = pasted(before, Stamp::of(*after), PasteMode::Xor, monitor);
            LIFECHAIN_CHECK(difference);
            const Voxels toggled = atlas.gathered(*difference);
            if (const BigInt lost = difference->population() - toggled.population(); lost > 0)
                tellLater(Notice::warning(
                    tr("Cells that lay on no slice were dropped: %1.").arg(numberText(lost))));
            cells = cells.changed(toggled, toggled.changed(cells, {}));
            universe.rewrite(std::move(pattern));
            return {};
        });
}

/// A cube in the middle, or all of a torus that is not far larger.
Voxels PatternDocument::randomVoxels(const SpaceRule& rule, double density, std::uint64_t seed)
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

} // namespace lifechain
