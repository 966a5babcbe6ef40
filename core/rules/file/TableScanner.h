#pragma once

#include "core/rules/file/RuleTable.h"

#include <atomic>
#include <memory>
#include <stop_token>

namespace lifechain {

/// Runs a table that tells too many cases apart for a decision diagram. A row is a line with its variables
/// bound and its neighbours turned. Each state of each cell has a bit for every row that admits it, so 64
/// rows are tried at once. The latest answers are remembered. Any threads may use it together.
class TableScanner
{
public:
    /// Whether the table's bits are within `limits::scanningBytes`.
    static bool canHold(const RuleTable& table);

    /// It is of no use if a stop was requested.
    TableScanner(std::shared_ptr<const RuleTable> table, const std::stop_token& stop);

    State next(const StateSquare& cells) const;
    const RuleTable& table() const { return *m_table; }

private:
    struct Row {
        RuleTable::Terms terms;
        bool permutes;
    };

    void addRow(const Row& row);
    /// The first of the words for one state of the cell `RuleTable::places[cell]`.
    std::size_t wordsOf(std::size_t cell, State state) const
    {
        return (cell * m_table->states + state) * m_words;
    }
    State scan(const StateSquare& cells) const;

    std::shared_ptr<const RuleTable> m_table;
    std::vector<Row> m_rows;
    std::size_t m_words;
    std::vector<std::uint64_t> m_admitting;
    mutable std::vector<std::atomic<std::uint64_t>> m_answers;
};

} // namespace lifechain
