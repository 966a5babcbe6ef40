#pragma once

#include "core/pattern/Pattern.h"

#include <span>
#include <vector>

namespace lifechain::test {

/// The plain twin of the engines: a byte a cell, and each square looked up in the rule's table. It shares
/// no stepping code with them, and under B0 it really does turn the background on and off.
/// Only for patterns a few hundred cells across.
class Reference
{
public:
    explicit Reference(const Pattern& pattern);

    void edit(std::span<const CellEdit> edits);
    void advance(int generations);

    /// As an engine gives them: the cells that differ from the background.
    const Cells& cells() const { return m_cells; }
    const BigInt& generation() const { return m_generation; }

private:
    Rule m_rule;
    Cells m_cells;
    BigInt m_generation;
};

} // namespace lifechain::test
