#pragma once

#include "core/rules/file/Conditions.h"
#include "core/rules/file/DiagramBuilder.h"

namespace lifechain {

/// Compiles a table by writing down the result for every neighbourhood. That is the quicker way if the table
/// has many lines for few states, as those of the self-replicating loops do.
class TablePainter
{
public:
    TablePainter(Conditions& conditions, int states, std::size_t places);

    /// Whether painting is likely to be quicker for so many rows. If so, they may be painted, last first.
    bool suits(std::size_t rows);
    /// Gives `result` to the neighbourhoods that meet the condition. Returns false once painting has taken
    /// longer than it can save.
    bool paint(Conditions::Id condition, State result);
    std::uint32_t rootIn(DiagramBuilder& builder) const;

private:
    void paint(Conditions::Id condition, State result, std::span<State> results);

    Conditions& m_conditions;
    std::size_t m_states;
    std::size_t m_places;
    /// By neighbourhood, as a number whose first digit is the first cell's state.
    std::vector<State> m_results;
    std::int64_t m_stepsLeft = 0;
};

} // namespace lifechain
