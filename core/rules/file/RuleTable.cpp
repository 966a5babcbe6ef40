#include "core/rules/file/RuleTable.h"

#include <bit>

namespace lifechain {
namespace {

class PlainMatcher
{
public:
    PlainMatcher(const RuleTable& table, const StateSquare& cells)
        : m_table(table)
        , m_cells(cells)
    {
    }

    bool matches(const RuleTable::Terms& terms, const RuleTable::Symmetry& symmetry) const
    {
        if (!admits(terms[0], 0))
            return false;
        if (symmetry.permutes)
            return matchesInAnyOrder(terms);
        for (int image = 0; image < symmetry.images(); ++image) {
            if (matchesInOrder(symmetry.imageOf(terms, m_table.neighbours(), image)))
                return true;
        }
        return false;
    }

    bool admits(RuleTable::Term term, int cell) const
    {
        return m_table.variables[term].set[m_cells[m_table.places[cell]]];
    }

private:
    bool matchesInOrder(const RuleTable::Terms& terms) const
    {
        for (int cell = 1; cell <= m_table.neighbours(); ++cell) {
            if (!admits(terms[cell], cell))
                return false;
        }
        return true;
    }

    /// Finds each subset of the terms that the first few neighbours can use up between them.
    bool matchesInAnyOrder(const RuleTable::Terms& terms) const
    {
        const unsigned all = (1U << m_table.neighbours()) - 1;
        std::bitset<256> usable = 1;
        for (unsigned used = 0; used < all; ++used) {
            for (int term = 0; usable[used] && term < m_table.neighbours(); ++term) {
                if (admits(terms[term + 1], std::popcount(used) + 1))
                    usable.set(used | 1U << term);
            }
        }
        return usable[all];
    }

    const RuleTable& m_table;
    const StateSquare& m_cells;
};

} // namespace

RuleTable::Terms RuleTable::Symmetry::imageOf(const Terms& terms, int neighbours, int image) const
{
    const int shift = image % turns * (neighbours / turns);
    Terms moved = terms;
    for (int index = 0; index < neighbours; ++index)
        moved[1 + index] = terms[1 + (shift + (image < turns ? index : neighbours - index)) % neighbours];
    return moved;
}

bool RuleTable::matchesInAnyOrder(const Terms& terms, const StateSquare& cells) const
{
    return PlainMatcher(*this, cells).matches(terms, {.permutes = true});
}

std::optional<RuleTable::Match> RuleTable::match(const StateSquare& cells) const
{
    const PlainMatcher matcher(*this, cells);
    std::optional<Match> found;
    for (const Transition& transition : transitions) {
        const auto tryBinding = [&](const Terms& terms) {
            if (matcher.matches(terms, transition.symmetry))
                found = {transition.line, static_cast<State>(terms[places.size()])};
            return !found;
        };
        if (matcher.admits(transition.terms[0], 0) && !forEachBinding(transition, tryBinding))
            break;
    }
    return found;
}

} // namespace lifechain
