#pragma once

#include "core/pattern/CellsBuilder.h"
#include "core/rules/RuleNotation.h"
#include "core/rules/RuleParser.h"

#include <random>

namespace lifechain::test {

/// Seeded random rules, grids and cells.
class Dice
{
public:
    static constexpr int families = 8;
    static constexpr int grids = 13;

    explicit Dice(std::uint64_t seed)
        : m_random(seed)
    {
    }

    int between(int least, int most) { return least + static_cast<int>(m_random() % (most - least + 1)); }

    /// Life, B/S, isotropic, nearly totalistic, hexagonal, von Neumann, MAP or Wolfram. Of those that
    /// can be, a third are Generations rules and a quarter of the rest have B0.
    Rule rule(int family)
    {
        if (family == 0)
            return {};
        if (family == 7)
            return Rule(TableRule::elementary(2 * between(0, 127)));
        const int states = between(0, 2) == 0 ? std::array{3, 4, 5, 6, 9, 17, 129, 256}[between(0, 7)] : 2;
        const Rule drawn = family == 6 ? map()
                                       : parseRule("B" + counts(family) + "/S" + counts(family) +
                                                   std::array{"", "", "", "", "H", "V"}[family])
                                             .value();
        return Rule(drawn.table().withCount(false, 0, states == 2 && between(0, 3) == 0).withStates(states));
    }

    Rule rule() { return rule(between(0, families - 1)); }

    /// Each kind of finite grid, then the four that are endless one way.
    Grid grid(int kind, int width, int height)
    {
        const std::string w = std::to_string(width);
        const std::string h = std::to_string(height);
        const std::string shift = (between(0, 1) == 0 ? "+" : "-") + std::to_string(between(1, 99));
        const std::array<std::string, grids> texts{"T" + w + "," + h,
                                                   "P" + w + "," + h,
                                                   "T" + w + shift + "," + h,
                                                   "T" + w + "," + h + shift,
                                                   "K" + w + "*," + h,
                                                   "K" + w + "," + h + "*",
                                                   "K" + w + "*+1," + h,
                                                   "K" + w + "," + h + "*+1",
                                                   "C" + w + "," + h,
                                                   "S" + w,
                                                   "T0," + h,
                                                   "P" + w + ",0",
                                                   between(0, 1) == 0 ? "T" + w + ",0" : "P0," + h};
        return parseRule("Life:" + texts[kind])->grid();
    }

    /// Live with the given chance, and otherwise now and then dying.
    Cells soup(const Rect& area, int states, int percent = 50)
    {
        CellsBuilder builder;
        for (int y = 0; y < area.height; ++y) {
            for (int x = 0; x < area.width; ++x) {
                if (between(0, 99) < percent)
                    builder.fillRun(x, y, 1, 1);
                else if (states > 2 && between(0, 3) == 0)
                    builder.fillRun(
                        x, y, 1,
                        static_cast<State>(between(0, 1) == 0 ? between(2, states - 1) : states - 1));
            }
        }
        return builder.finish(area.topLeft());
    }

    /// A few clumps of cells in any state, in and around `area`.
    std::vector<CellEdit> edits(const Rect& area, int states = 2)
    {
        std::vector<CellEdit> made;
        for (int clumps = between(1, 3); clumps > 0; --clumps) {
            const BigInt x = area.left + between(-8, static_cast<int>(saturate(area.width)) + 8);
            const BigInt y = area.top + between(-8, static_cast<int>(saturate(area.height)) + 8);
            for (int cells = between(1, 20); cells > 0; --cells) {
                const int state = between(0, between(0, 2) == 0 ? states - 1 : 1);
                made.push_back({{x + between(0, 4), y + between(0, 4)}, static_cast<State>(state)});
            }
        }
        return made;
    }

private:
    std::string counts(int family)
    {
        std::string text;
        for (int count = 0; count <= std::array{8, 8, 8, 8, 6, 4}[family]; ++count) {
            if (between(0, 1) == 0)
                continue;
            text += static_cast<char>('0' + count);
            const bool lettered = family == 2 || (family == 3 && between(0, 3) == 0);
            for (const char letter : lettered ? henselLetters(count) : "") {
                if (between(0, 1) == 0)
                    text += letter;
            }
        }
        return text;
    }

    Rule map()
    {
        std::string text = "MAP";
        for (auto digits = mapDigitCount(static_cast<Neighbourhood>(between(0, 2))); digits > 0; --digits)
            text += mapDigits[between(0, 63)];
        return parseRule(text).value();
    }

    std::mt19937_64 m_random;
};

} // namespace lifechain::test
