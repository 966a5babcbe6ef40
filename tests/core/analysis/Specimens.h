#pragma once

#include "core/analysis/AnalysisError.h"
#include "core/analysis/Census.h"
#include "core/analysis/objects/Shape.h"
#include "core/engines/Engine.h"
#include "tests/core/Patterns.h"
#include "tests/support/Pictures.h"

#include <QStringList>

/// Patterns for the analysis to look at.
namespace lifechain::test {

inline constexpr std::string_view rPentominoPicture = ".oo/oo./.o.";
inline constexpr std::string_view blockPicture = "oo/oo";
inline constexpr std::string_view gosperGunRle = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$"
                                                 "2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

inline void expectDone(const Result<>& result)
{
    if (!result)
        throw std::logic_error("a step that a test builds on failed");
}

inline Cells cellsIn(std::string_view rle)
{
    return readPattern(rle).value().pattern.cells();
}

inline Pattern inLife(const Cells& cells)
{
    return patternOf("B3/S23", cells);
}

inline Cells together(const Cells& first, const Cells& second)
{
    return first.edited(second.list());
}

inline Pattern ranOn(const Pattern& pattern, int generations)
{
    const auto engine = makeEngine(pattern).value();
    expectDone(engine->advance(generations));
    return {pattern.rule(), engine->cells(), engine->generation(), {}};
}

/// In one of the eight orientations, about (0, 0).
inline Cells oriented(const Cells& cells, int orientation)
{
    analysis::Shape shape = analysis::shapeOf(cells, {}).value();
    for (auto& [x, y] : shape) {
        x = (orientation & 1) != 0 ? -x : x;
        y = (orientation & 2) != 0 ? -y : y;
        if ((orientation & 4) != 0)
            std::swap(x, y);
    }
    return analysis::cellsOf(shape);
}

/// Such as "4 xp2_7, 1 xs4_33", or why there is no census.
inline QString censusOf(const Pattern& pattern)
{
    const auto census = analysis::takeCensus(pattern);
    QStringList parts;
    for (const analysis::CensusEntry& entry : census ? census->entries : std::vector<analysis::CensusEntry>())
        parts << QString("%1 %2").arg(entry.places.size()).arg(entry.apgcode.c_str());
    return census ? parts.join(", ") : QString("no census");
}

} // namespace lifechain::test
