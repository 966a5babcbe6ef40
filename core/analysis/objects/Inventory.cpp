#include "core/analysis/objects/Inventory.h"

#include "core/analysis/objects/Lineage.h"
#include "core/analysis/objects/Names.h"

#include <map>

namespace lifechain::analysis {
namespace {

/// On a grid, objects are watched for at least and at most this long to see which belong together.
constexpr std::int64_t shortestWatch = 16;
constexpr std::int64_t longestWatch = 1024;

class Inventory
{
public:
    Inventory(const Evolution& evolution, const std::stop_token& stop)
        : m_evolution(evolution)
        , m_separator(*evolution.separator)
        , m_stop(stop)
    {
    }

    std::vector<CensusEntry> take()
    {
        const std::int64_t back = *m_evolution.settlesAfter - m_evolution.seenAfter;
        if (!m_evolution.cycle)
            addPieces(m_evolution.pieces, back);
        else if (m_evolution.dynamics.topology().isPlane())
            addPieces(piecesOf(*m_evolution.cycle), back);
        else
            addGrid(*m_evolution.cycle);

        std::vector<CensusEntry> entries;
        for (auto& [apgcode, found] : m_found) {
            std::ranges::sort(found.boxes, {}, &Box::first);
            CensusEntry entry{
                apgcode, std::string(nameOfCode(apgcode, m_separator.dynamics())), found.picture, {}};
            for (const Box& box : found.boxes)
                entry.places.push_back(box.from(m_evolution.origin));
            entries.push_back(std::move(entry));
        }
        std::ranges::stable_sort(entries, std::greater(),
                                 [](const CensusEntry& entry) { return entry.places.size(); });
        return entries;
    }

private:
    struct Found {
        Cells picture;
        std::vector<Box> boxes;
    };

    std::vector<Piece> piecesOf(const Orbit& whole)
    {
        if (m_separator.separate(whole.shape) == Separator::Verdict::Settled)
            return m_separator.pieces();
        std::vector<Piece> pieces;
        m_separator.addObjectsOf(whole.shape, whole.period, pieces, m_stop);
        return pieces;
    }

    void add(const std::string& apgcode, const Shape& shape)
    {
        Found& found = m_found[apgcode];
        const Box box = boundsOf(shape);
        if (found.boxes.empty())
            found.picture = cellsOf(moved(shape, -box.first));
        found.boxes.push_back(box);
    }

    void addPieces(std::span<const Piece> pieces, std::int64_t generations)
    {
        const Topology& topology = m_evolution.dynamics.topology();
        for (const Piece& piece : pieces) {
            const Shape shape = piece.specimen->orbit.after(generations, m_separator.dynamics());
            add(piece.specimen->apgcode, topology.unwrapped(topology.moved(shape, piece.at)));
        }
    }

    /// The groups are found on the grid, and then each is tried alone on the plane.
    void addGrid(const Orbit& whole)
    {
        const Dynamics& dynamics = m_evolution.dynamics;
        const std::int64_t watch = std::clamp(2 * whole.period, shortestWatch, longestWatch);
        // Groups are read off at an even generation, so an odd one is reached from the one before.
        const std::int64_t odd = *m_evolution.settlesAfter % dynamics.beat();
        const Shape earlier = m_evolution.shapeAt(*m_evolution.settlesAfter - odd - watch);
        for (const Shape& group : independentGroups(earlier, dynamics, watch, m_stop)) {
            const Shape shape = dynamics.topology().unwrapped(group);
            std::vector<Piece> pieces;
            if (m_separator.addObjectsOf(shape, watch / 2, pieces, m_stop))
                addPieces(pieces, odd);
            else
                add(std::string(edgeLabel), shape);
        }
    }

    const Evolution& m_evolution;
    Separator& m_separator;
    const std::stop_token& m_stop;
    std::map<std::string, Found> m_found;
};

} // namespace

std::vector<CensusEntry> inventoryOf(const Evolution& evolution, const std::stop_token& stop)
{
    return Inventory(evolution, stop).take();
}

} // namespace lifechain::analysis
