#include "core/rules/file/DecisionDiagram.h"

#include "core/rules/file/TableScanner.h"

#include <boost/unordered/unordered_flat_set.hpp>

namespace lifechain {

State DecisionDiagram::next(const StateSquare& cells) const
{
    if (scanner)
        return scanner->next(cells);
    std::uint32_t at = root;
    for (const std::uint8_t place : order)
        at = entries[at + cells[place]];
    return static_cast<State>(at);
}

bool DecisionDiagram::operator==(const DecisionDiagram& other) const
{
    if (scanner || other.scanner)
        return scanner && other.scanner && scanner->table() == other.scanner->table();
    return states == other.states && order == other.order && root == other.root && entries == other.entries;
}

bool DecisionDiagram::keepsEmptyCells() const
{
    if (scanner)
        return false;
    boost::unordered_flat_set<std::uint32_t> reached{root};
    for (const std::uint8_t place : order) {
        for (const std::uint32_t node : std::exchange(reached, {}))
            reached.insert(&entries[node], &entries[node] + (place == squareCentre ? 1 : states));
    }
    return reached.size() == 1 && reached.contains(0);
}

} // namespace lifechain
