#pragma once

#include "core/rules/file/RuleTable.h"

#include <boost/unordered/unordered_flat_map.hpp>

#include <span>

namespace lifechain {

/// What a line of a table asks of the cells that have not been read yet: a list of sets of states, to be met
/// either in order or in any order. Equal conditions have the same number.
class Conditions
{
public:
    using Id = std::uint32_t;
    using SetId = std::uint32_t;

    /// The condition that any cells meet.
    static constexpr Id met = 0;

    /// If the next cell is in `set`, then `rest` is what remains to be met.
    struct Move {
        SetId set;
        Id rest;
    };

    explicit Conditions(int states);

    SetId idOf(const StateSet& set);
    /// The result outlasts the adding of other sets.
    std::span<const State> statesIn(SetId set) const { return m_members[set]; }

    /// The next cell is in `first`, and the others meet `rest`.
    Id sequence(SetId first, Id rest) { return link(first, rest, false); }
    /// Each of the remaining cells is in a different one of `sets`, which this sorts.
    Id anyOrder(std::span<SetId> sets);

    /// A cell may allow several moves, and the condition is met if what remains after any of them is. The
    /// result lasts until the next call.
    std::span<const Move> movesOf(Id condition)
    {
        const Link& link = m_links[condition];
        return link.inAnyOrder ? movesInAnyOrder(condition) : std::span(&link.head, 1);
    }

    std::size_t count() const { return m_links.size(); }
    /// An estimate of the memory in use.
    std::int64_t bytes() const;

private:
    /// It is first among the sets, so that a sorted list ends with it only if there is no other.
    static constexpr SetId anyState = 0;

    struct Link {
        Move head;
        bool inAnyOrder = false;
        /// For a list in any order, its place in `m_moves` once they are known.
        std::uint8_t moveCount = 0;
        std::uint32_t firstMove = 0;
    };

    Id link(SetId first, Id rest, bool inAnyOrder);
    std::span<const Move> movesInAnyOrder(Id condition);
    void findMoves(Id condition);

    std::vector<StateSet> m_sets;
    std::vector<std::vector<State>> m_members;
    boost::unordered_flat_map<StateSet, SetId, std::hash<StateSet>> m_setIds;
    std::int64_t m_setBytes = 0;
    std::vector<Link> m_links{Link{{anyState, met}}};
    boost::unordered_flat_map<std::uint64_t, Id> m_linkIds;
    std::vector<Move> m_moves;
};

} // namespace lifechain
