#include "core/analysis/objects/Lineage.h"

#include <boost/container/static_vector.hpp>

#include <numeric>

namespace lifechain::analysis {
namespace {

/// The cells of a square that have one label.
struct Party {
    std::uint32_t label;
    unsigned cells;
};

using Parties = boost::container::static_vector<Party, 9>;

class Lineage
{
public:
    Lineage(Shape shape, const Dynamics& dynamics)
        : m_dynamics(dynamics)
        , m_shape(std::move(shape))
        , m_labels(m_shape.size())
        , m_labelCount(m_shape.size())
    {
        std::iota(m_labels.begin(), m_labels.end(), 0);
        m_partition.reset(m_labelCount);
        forEachContact(0, [this](const Square& at, const Parties& parties) {
            if ((at.cells & square::Centre) != 0)
                uniteAll(parties);
        });
    }

    void step(std::int64_t generation)
    {
        const Transitions& table = m_dynamics.table(generation);
        Shape next;
        std::vector<std::uint32_t> labels;
        forEachContact(generation, [&](const Square& at, const Parties& parties) {
            const bool lives = table[at.cells];
            if (parties.size() > 1) {
                // With three or more labels, a suppressed birth may involve only some. `groups` decides.
                if ((at.cells & square::Centre) != 0 ||
                    ((lives || parties.size() == 2) && !addsUp(parties, table)))
                    uniteAll(parties);
                else if (parties.size() > 2)
                    m_crowds.emplace_back(parties, &table);
            }
            if (lives) {
                const auto parent =
                    std::ranges::find_if(parties, [&](Party party) { return table[party.cells]; });
                next.push_back(at.centre);
                labels.push_back((parent == parties.end() ? parties.front() : *parent).label);
            }
        });
        m_shape = std::move(next);
        m_labels = std::move(labels);
    }

    std::vector<Shape> groups()
    {
        // Repeat, since merged labels can cause a birth that neither caused alone.
        while (uniteOneCrowdOrMore()) {
        }
        for (std::uint32_t& label : m_labels)
            label = m_partition.find(label);
        Clusters clusters;
        clusters.gather(m_shape, m_labels, m_labelCount);
        return clusters.shapes();
    }

private:
    static bool addsUp(const Parties& parties, const Transitions& table)
    {
        unsigned all = 0;
        int births = 0;
        for (const Party party : parties) {
            all |= party.cells;
            births += table[party.cells] ? 1 : 0;
        }
        return births == (table[all] ? 1 : 0);
    }

    void add(Parties& parties, std::uint32_t label, unsigned cells)
    {
        label = m_partition.find(label);
        const auto known = std::ranges::find(parties, label, &Party::label);
        if (known == parties.end())
            parties.push_back({label, cells});
        else
            known->cells |= cells;
    }

    void uniteAll(const Parties& parties)
    {
        for (const Party party : parties)
            m_partition.unite(parties.front().label, party.label);
    }

    template <typename Visit>
    void forEachContact(std::int64_t generation, Visit visit)
    {
        const Topology& topology = m_dynamics.topology();
        const Topology::Padded padded = topology.isPlane() ? Topology::Padded() : topology.padded(m_shape);
        const Shape& shape = topology.isPlane() ? m_shape : padded.shape;
        forEachSquare(shape, [&](const Square& at) {
            if (!m_dynamics.stirring(generation)[at.cells] || !topology.contains(at.centre))
                return;
            Parties parties;
            auto ends = at.ends;
            for (unsigned rest = at.cells; rest != 0; rest &= rest - 1) {
                const int bit = std::countr_zero(rest);
                const auto index = --ends[2 - bit / 3] - shape.data();
                if ((m_dynamics.reach() >> bit & 1U) != 0)
                    add(parties, m_labels[topology.isPlane() ? index : padded.sources[index]], 1U << bit);
            }
            visit(at, parties);
        });
    }

    bool uniteOneCrowdOrMore()
    {
        bool united = false;
        for (const auto& [before, table] : m_crowds) {
            Parties parties;
            for (const Party party : before)
                add(parties, party.label, party.cells);
            if (addsUp(parties, *table))
                continue;
            united = true;
            if (!uniteTwoOf(parties, *table))
                uniteAll(parties);
        }
        return united;
    }

    bool uniteTwoOf(const Parties& parties, const Transitions& table)
    {
        for (std::size_t second = 1; second < parties.size(); ++second) {
            for (std::size_t first = 0; first < second; ++first) {
                Parties fewer = parties;
                fewer[first].cells |= std::exchange(fewer[second].cells, 0);
                if (addsUp(fewer, table))
                    return m_partition.unite(parties[first].label, parties[second].label);
            }
        }
        return false;
    }

    const Dynamics& m_dynamics;
    Shape m_shape;
    std::vector<std::uint32_t> m_labels;
    std::size_t m_labelCount;
    Partition m_partition;
    std::vector<std::pair<Parties, const Transitions*>> m_crowds;
};

} // namespace

std::vector<Shape> independentGroups(Shape shape, const Dynamics& dynamics, std::int64_t generations,
                                     const std::stop_token& stop)
{
    Lineage lineage(std::move(shape), dynamics);
    for (std::int64_t generation = 0; generation < generations; ++generation) {
        if (stop.stop_requested())
            return {};
        lineage.step(generation);
    }
    return lineage.groups();
}

} // namespace lifechain::analysis
