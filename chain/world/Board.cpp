#include "chain/world/Board.h"
#include "core/formats/Formats.h"
#include "core/pattern/Marks.h"

#include "core/pattern/CellsBuilder.h"

#include <QtGlobal>

namespace lifechain {
namespace {

constexpr int cellsInWord = 256;

} // namespace

BoardWords packBoard(const Cells& cells, int side)
{
    const Rect area = *Grid::torus(side, side).area();
    Q_ASSERT(cells.empty() || area.contains(*cells.bounds()));
    BoardWords words(side * side / cellsInWord);
    for (const CellEdit& cell : cells.clipped(area).list()) {
        const int position = static_cast<int>((cell.at.y - area.top) * side + (cell.at.x - area.left));
        bit_set(words[position / cellsInWord], position % cellsInWord);
    }
    return words;
}

Cells unpackBoard(const BoardWords& words, int side)
{
    Q_ASSERT(std::ssize(words) == side * side / cellsInWord);
    CellsBuilder builder;
    for (int position = 0; position < side * side; ++position) {
        if (bit_test(words[position / cellsInWord], position % cellsInWord))
            builder.fillRun(position % side, position / side, 1, 1);
    }
    return builder.finish(Grid::torus(side, side).area()->topLeft());
}

Bytes boardBytes(const BoardWords& words)
{
    Bytes bytes;
    for (const BigInt& word : words)
        append(bytes, toWord(word));
    return bytes;
}

BoardWords boardWords(ByteView bytes)
{
    BoardWords words;
    for (; bytes.size() >= sizeof(Word); bytes = bytes.subspan(sizeof(Word)))
        words.push_back(fromBigEndian(bytes.first(sizeof(Word))));
    return words;
}

BoardWords againstBackground(BoardWords words, const Rule& rule, const BigInt& generation)
{
    const bool fullBoardSurvives = (rule.table().survival() >> 8 & 1) != 0;
    if (rule.table().hasB0() && (fullBoardSurvives || bit_test(generation, 0))) {
        const BigInt all = (BigInt(1) << cellsInWord) - 1;
        for (BigInt& word : words)
            word ^= all;
    }
    return words;
}

Result<FittedPattern> fitToWorld(const Pattern& given, const Rule& worldRule)
{
    LIFECHAIN_CHECK(checkIsPlane(given));
    // A world holds only the live cells of a marked pattern.
    const LoadedPattern live = underRule(given, withoutMarks(given.rule()));
    const Pattern& pattern = live.pattern;
    if (!pattern.rule().isLifeLike())
        return fail(WorldError::NotLifeLike, field::Rule{given.rule().on({})});
    const Rect area = *worldRule.grid().area();
    FittedPattern fitted{pattern.cells(), live.warnings};
    const auto bounds = pattern.cells().bounds();
    if (bounds && (bounds->width > area.width || bounds->height > area.height))
        return fail(WorldError::PatternTooLarge, field::Width{bounds->width}, field::Height{bounds->height},
                    field::Side{area.width});

    if (pattern.rule().on({}) != worldRule.on({})) {
        fitted.warnings.push_back(makeError(WorldError::OtherRule, field::Rule{pattern.rule().on({})},
                                            field::OtherRule{worldRule.on({})}));
    }
    if (bounds && !area.contains(*bounds)) {
        fitted.cells = pattern.cells().movedInto(area);
        fitted.warnings.emplace_back(WorldError::Centred);
    }
    return fitted;
}

Result<Rule> worldRuleFor(const Pattern& pattern)
{
    constexpr std::array sides{32, 64, 128, 256};
    // Cells at opposite edges would be neighbours.
    constexpr int margin = 2;
    LIFECHAIN_TRY(fitted, fitToWorld(pattern, Rule().on(Grid::torus(sides.back(), sides.back()))));
    Rule rule = withoutMarks(pattern.rule());
    const auto bounds = fitted.cells.bounds();
    const BigInt extent = bounds ? std::max(bounds->width, bounds->height) : BigInt(0);
    if (std::ranges::any_of(sides, [&rule](int side) { return rule.grid() == Grid::torus(side, side); }))
        return rule;
    const auto* roomy = std::ranges::find_if(sides, [&](int side) { return extent + 2 * margin <= side; });
    const int side = roomy == sides.end() ? sides.back() : *roomy;
    return rule.on(Grid::torus(side, side));
}

} // namespace lifechain
