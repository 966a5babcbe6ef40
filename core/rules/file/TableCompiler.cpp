#include "core/rules/file/TableCompiler.h"

#include "core/rules/file/Conditions.h"
#include "core/rules/file/DiagramBuilder.h"
#include "core/rules/file/RuleFileError.h"
#include "core/rules/file/StatePartition.h"
#include "core/rules/file/TablePainter.h"
#include "core/rules/file/TableScanner.h"

#include <algorithm>
#include <cstring>
#include <memory_resource>
#include <numeric>
#include <ranges>

namespace lifechain {
namespace {

class TableCompiler
{
public:
    TableCompiler(const RuleTable& table, std::int64_t mostSteps, std::stop_token stop)
        : m_table(table)
        , m_mostSteps(mostSteps)
        , m_stop(std::move(stop))
        , m_conditions(table.states)
        , m_partition(m_conditions, table.states)
        , m_builder(table.states, table.places)
        , m_depths(table.places.size())
    {
    }

    Result<DecisionDiagram> compile() &&
    {
        std::vector<Row> rows = allRows();
        const std::uint32_t root = m_givenUp ? 0 : rootFor(tidied(rows));
        if (m_stop.stop_requested())
            return fail(CommonError::Cancelled);
        if (m_givenUp)
            return fail(RuleFileError::TooIntricate, field::LimitMiB{limits::diagramBytes >> 20});
        return std::move(m_builder).finish(root);
    }

private:
    /// A condition in the high 24 bits, which `limits::compilingBytes` keeps it within, and a result.
    using Row = std::uint32_t;
    static Row rowOf(Conditions::Id condition, std::uint32_t result) { return condition << 8 | result; }
    static Conditions::Id conditionOf(Row row) { return row >> 8; }
    static State resultOf(Row row) { return static_cast<State>(row); }

    /// What some things cost, in steps of a few nanoseconds: a look-up in a large hash table, a new
    /// condition, a row's move, and what remains of a row for one class.
    static constexpr std::int64_t lookUpSteps = 32;
    static constexpr std::int64_t conditionSteps = 100;
    static constexpr std::int64_t rowSteps = 6;
    static constexpr std::int64_t remainderSteps = 3;

    /// Up to this product of rows and states, `paintedNode` is quicker than finding classes.
    static constexpr std::int64_t mostToPaint = 256;

    struct Depth {
        /// The node for each list of rows that has been met, by the list's bytes.
        boost::unordered_flat_map<std::string_view, std::uint32_t, std::hash<std::string_view>> nodes;
        /// For the node being made, the class of each state, and the rows that follow from each class: `rows`
        /// from `starts` to `ends`.
        int classes = 0;
        std::array<State, 256> classOf{};
        std::vector<Row> rows;
        std::array<std::size_t, 257> starts{};
        std::array<std::size_t, 256> ends{};
    };

    std::vector<Row> allRows()
    {
        std::vector<Conditions::SetId> setOfTerm;
        for (const RuleTable::Variable& variable : m_table.variables) {
            setOfTerm.push_back(m_conditions.idOf(variable.set));
            m_steps += 8 * lookUpSteps;
        }
        std::vector<Row> rows;
        for (const RuleTable::Transition& transition : m_table.transitions) {
            const auto addRows = [&](const RuleTable::Terms& terms) {
                RuleTable::Terms sets{};
                std::ranges::transform(terms, sets.begin(), [&](auto term) { return setOfTerm[term]; });
                for (int image = 0; image < transition.symmetry.images(); ++image)
                    rows.push_back(
                        rowOf(conditionFor(sets, transition.symmetry, image), terms[m_table.places.size()]));
                return spend(lookUpSteps * transition.symmetry.images() * m_table.neighbours());
            };
            if (!m_table.forEachBinding(transition, addRows))
                break;
        }
        // A cell that no line matches stays as it is, so no list is ever empty.
        for (int state = 0; state < m_table.states; ++state)
            rows.push_back(rowOf(m_conditions.sequence(setOfTerm[state], Conditions::met), state));
        return rows;
    }

    Conditions::Id conditionFor(const RuleTable::Terms& sets, const RuleTable::Symmetry& symmetry, int image)
    {
        RuleTable::Terms moved = symmetry.imageOf(sets, m_table.neighbours(), image);
        if (symmetry.permutes)
            return m_conditions.sequence(
                moved[0], m_conditions.anyOrder(std::span(moved).subspan(1, m_table.neighbours())));
        Conditions::Id condition = Conditions::met;
        for (int index = m_table.neighbours(); index >= 0; --index)
            condition = m_conditions.sequence(moved[index], condition);
        return condition;
    }

    /// Drops the rows that can make no difference, and sorts those whose order makes none.
    std::span<Row> tidied(std::span<Row> rows)
    {
        m_lastSeen.resize(m_conditions.count());
        ++m_listNumber;
        std::size_t count = 0;
        for (const Row row : rows) {
            if (std::exchange(m_lastSeen[conditionOf(row)], m_listNumber) != m_listNumber)
                rows[count++] = row;
            if (conditionOf(row) != Conditions::met)
                continue;
            while (count > 0 && resultOf(rows[count - 1]) == resultOf(row))
                --count;
            rows[count++] = row;
            break;
        }
        for (std::size_t start = 0, end = 0; start < count; start = end) {
            while (end < count && resultOf(rows[end]) == resultOf(rows[start]))
                ++end;
            if (end - start > 1) {
                std::ranges::sort(rows.subspan(start, end - start));
                m_steps += static_cast<std::int64_t>((end - start) * std::bit_width(end - start));
            }
        }
        return rows.first(count);
    }

    /// Finds the classes of the next cell's states that `rows` tell apart.
    bool classify(std::span<const Row> rows, Depth& depth)
    {
        m_partition.clear();
        for (const Row row : rows) {
            const std::size_t known = m_conditions.count();
            const auto moves = m_conditions.movesOf(conditionOf(row));
            for (const Conditions::Move& move : moves)
                m_partition.add(move.set);
            const auto made = static_cast<std::int64_t>(m_conditions.count() - known);
            if (!spend(rowSteps * std::ssize(moves) + 2 * lookUpSteps * made))
                return false;
        }
        const std::int64_t steps = m_partition.finish();
        depth.classes = m_partition.classes();
        for (int state = 0; state < m_table.states; ++state)
            depth.classOf[state] = m_partition.classOf(state);
        return spend(steps);
    }

    /// Sorts what remains of `rows` by the class of the next cell.
    bool distribute(std::span<const Row> rows, Depth& depth)
    {
        const auto forEachRemainder = [&](auto visit) {
            for (const Row row : rows) {
                for (const Conditions::Move& move : m_conditions.movesOf(conditionOf(row))) {
                    for (const State each : m_partition.classesIn(move.set))
                        visit(each, rowOf(move.rest, resultOf(row)));
                }
            }
        };
        const auto starts = std::span(depth.starts).first(depth.classes + 1);
        std::ranges::fill(starts, 0);
        forEachRemainder([&starts](State each, Row) { ++starts[each + 1]; });
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        m_steps += remainderSteps * static_cast<std::int64_t>(starts.back());
        if (starts.back() > depth.rows.size()) {
            m_bytes += static_cast<std::int64_t>((starts.back() - depth.rows.size()) * sizeof(Row));
            if (!checkLimits())
                return false;
            depth.rows = std::vector<Row>();
            depth.rows.resize(starts.back());
        }
        std::copy_n(starts.begin(), depth.classes, depth.ends.begin());
        forEachRemainder([&depth](State each, Row row) { depth.rows[depth.ends[each]++] = row; });
        return true;
    }

    std::uint32_t rootFor(std::span<const Row> rows)
    {
        TablePainter painter(m_conditions, m_table.states, m_depths.size());
        if (!painter.suits(rows.size()))
            return nodeFor(0, rows);
        for (const Row row : std::views::reverse(rows)) {
            if (!painter.paint(conditionOf(row), resultOf(row)))
                return nodeFor(0, rows);
        }
        return painter.rootIn(m_builder);
    }

    /// The node for the rows that remain after `read` cells. It means nothing once `m_givenUp` is set.
    std::uint32_t nodeFor(std::size_t read, std::span<const Row> rows)
    {
        Depth& depth = m_depths[read];
        const std::string_view key(reinterpret_cast<const char*>(rows.data()), rows.size_bytes());
        if (!spend(lookUpSteps))
            return 0;
        if (const auto known = depth.nodes.find(key); known != depth.nodes.end())
            return known->second;
        if (!classify(rows, depth) || !distribute(rows, depth))
            return 0;

        DiagramBuilder::Entries byClass;
        for (int each = 0; each < depth.classes && !m_givenUp; ++each) {
            const std::span<Row> rest(depth.rows.data() + depth.starts[each],
                                      depth.rows.data() + depth.ends[each]);
            if (read + 1 == m_depths.size())
                byClass[each] = resultOf(rest.front());
            else if (read + 2 == m_depths.size() && std::ssize(rest) * m_table.states <= mostToPaint)
                byClass[each] = paintedNode(rest);
            else
                byClass[each] = nodeFor(read + 1, tidied(rest));
        }
        if (!spend(3 * lookUpSteps + m_table.states))
            return 0;
        DiagramBuilder::Entries entries;
        for (int state = 0; state < m_table.states; ++state)
            entries[state] = byClass[depth.classOf[state]];
        return depth.nodes[kept(key)] = m_builder.add(read, entries);
    }

    /// The node for the last cell, made by writing each row's result over those of the rows below it.
    std::uint32_t paintedNode(std::span<const Row> rows)
    {
        DiagramBuilder::Entries entries;
        std::int64_t steps = 2 * lookUpSteps;
        for (const Row row : std::views::reverse(rows)) {
            for (const Conditions::Move& move : m_conditions.movesOf(conditionOf(row))) {
                for (const State state : m_conditions.statesIn(move.set))
                    entries[state] = resultOf(row);
                steps += rowSteps + std::ssize(m_conditions.statesIn(move.set)) / 4;
            }
        }
        return spend(steps) ? m_builder.add(m_depths.size() - 1, entries) : 0;
    }

    std::string_view kept(std::string_view key)
    {
        constexpr std::int64_t overhead = 80;
        m_bytes += overhead + std::ssize(key);
        void* const copy = std::memcpy(m_keys.allocate(key.size(), 1), key.data(), key.size());
        return {static_cast<const char*>(copy), key.size()};
    }

    bool spend(std::int64_t steps)
    {
        m_steps += steps;
        return m_steps < m_nextCheck ? !m_givenUp : checkLimits();
    }

    bool checkLimits()
    {
        m_nextCheck = m_steps + (1 << 14);
        const std::int64_t steps = m_steps + conditionSteps * static_cast<std::int64_t>(m_conditions.count());
        m_givenUp = m_givenUp || m_stop.stop_requested() || steps > m_mostSteps ||
                    m_builder.bytes() > limits::diagramBytes ||
                    m_bytes + m_conditions.bytes() > limits::compilingBytes;
        return !m_givenUp;
    }

    const RuleTable& m_table;
    std::int64_t m_mostSteps;
    std::stop_token m_stop;
    Conditions m_conditions;
    StatePartition m_partition;
    DiagramBuilder m_builder;
    std::pmr::monotonic_buffer_resource m_keys;
    std::vector<Depth> m_depths;
    /// For each condition, the number of the last list in which `tidied` met it.
    std::vector<std::uint32_t> m_lastSeen;
    std::uint32_t m_listNumber = 0;

    std::int64_t m_steps = 0;
    std::int64_t m_nextCheck = 0;
    std::int64_t m_bytes = 0;
    bool m_givenUp = false;
};

} // namespace

Result<DecisionDiagram> compileTable(const std::shared_ptr<const RuleTable>& table,
                                     const std::stop_token& stop)
{
    const bool canScan = TableScanner::canHold(*table);
    auto diagram =
        TableCompiler(*table, canScan ? limits::quickCompilingSteps : limits::compilingSteps, stop).compile();
    if (diagram || !canScan || diagram.error().is(CommonError::Cancelled))
        return diagram;
    auto scanner = std::make_shared<const TableScanner>(table, stop);
    if (stop.stop_requested())
        return fail(CommonError::Cancelled);
    return DecisionDiagram{.states = table->states, .order = table->places, .scanner = std::move(scanner)};
}

} // namespace lifechain
