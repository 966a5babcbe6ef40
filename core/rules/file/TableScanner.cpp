#include "core/rules/file/TableScanner.h"

#include "core/rules/file/RuleFileError.h"

#include <bit>

namespace lifechain {
namespace {

/// With more than 16, a word has room for the rest of a square's 72 bits, its answer, and a bit that says so.
constexpr int slotBits = 17;

/// The table's reader has refused any that has more than `limits::tableRows`.
std::size_t wordsFor(const RuleTable& table)
{
    std::size_t rows = 0;
    for (const RuleTable::Transition& transition : table.transitions) {
        std::size_t bindings = 1;
        for (const RuleTable::Term variable : transition.bound)
            bindings *= table.variables[variable].values.size();
        rows += bindings * transition.symmetry.images();
    }
    return rows / 64 + 1;
}

} // namespace

bool TableScanner::canHold(const RuleTable& table)
{
    return wordsFor(table) * sizeof(std::uint64_t) * table.places.size() * table.states <=
           limits::scanningBytes;
}

TableScanner::TableScanner(std::shared_ptr<const RuleTable> table, const std::stop_token& stop)
    : m_table(std::move(table))
    , m_words(wordsFor(*m_table))
    , m_admitting(m_words * m_table->places.size() * m_table->states)
    , m_answers(1U << slotBits)
{
    for (const RuleTable::Transition& transition : m_table->transitions) {
        const RuleTable::Symmetry& symmetry = transition.symmetry;
        m_table->forEachBinding(transition, [&](const RuleTable::Terms& terms) {
            for (int image = 0; image < symmetry.images(); ++image)
                addRow({symmetry.imageOf(terms, m_table->neighbours(), image), symmetry.permutes});
            return !stop.stop_requested();
        });
    }
}

void TableScanner::addRow(const Row& row)
{
    // In any order, a neighbour may be whatever one of them may be. `scan` then takes a closer look.
    StateSet anyNeighbour;
    for (std::size_t cell = 1; row.permutes && cell < m_table->places.size(); ++cell)
        anyNeighbour |= m_table->variables[row.terms[cell]].set;
    for (std::size_t cell = 0; cell < m_table->places.size(); ++cell) {
        const StateSet& set =
            row.permutes && cell > 0 ? anyNeighbour : m_table->variables[row.terms[cell]].set;
        for (int state = 0; state < m_table->states; ++state)
            m_admitting[wordsOf(cell, state) + m_rows.size() / 64] |= std::uint64_t{set[state]}
                                                                      << m_rows.size() % 64;
    }
    m_rows.push_back(row);
}

State TableScanner::next(const StateSquare& cells) const
{
    std::uint64_t neighbours = 0;
    for (std::size_t cell = 1; cell < m_table->places.size(); ++cell)
        neighbours = neighbours << 8 | cells[m_table->places[cell]];
    // An odd factor loses nothing, so the slot and the tag together tell the square from every other.
    const std::uint64_t centre = cells[squareCentre];
    const std::uint64_t mixed = (neighbours * 0x9e37'79b9'7f4a'7c15 + centre) * 0xd6e8'feb8'6659'fd93;
    const std::uint64_t tag = mixed << slotBits >> 8 | centre << 1 | 1;
    std::atomic<std::uint64_t>& slot = m_answers[mixed >> (64 - slotBits)];
    if (const std::uint64_t held = slot.load(std::memory_order_relaxed); held >> 8 == tag)
        return static_cast<State>(held);
    const State answer = scan(cells);
    slot.store(tag << 8 | answer, std::memory_order_relaxed);
    return answer;
}

State TableScanner::scan(const StateSquare& cells) const
{
    const std::size_t count = m_table->places.size();
    std::array<const std::uint64_t*, 9> words{};
    // A small neighbourhood reads some cells twice, so that the loop below has one length.
    for (std::size_t cell = 0; cell < words.size(); ++cell)
        words[cell] = &m_admitting[wordsOf(cell % count, cells[m_table->places[cell % count]])];
    for (std::size_t word = 0; word < m_words; ++word) {
        std::uint64_t rows = ~std::uint64_t{0};
        for (const std::uint64_t* admitting : words)
            rows &= admitting[word];
        for (; rows != 0; rows &= rows - 1) {
            const Row& row = m_rows[64 * word + std::countr_zero(rows)];
            if (!row.permutes || m_table->matchesInAnyOrder(row.terms, cells))
                return static_cast<State>(row.terms[count]);
        }
    }
    return cells[squareCentre];
}

} // namespace lifechain
