#include "core/engines/hashlife/Stepper.h"

namespace lifechain::hashlife {

Stepper::Stepper(const EngineSetup& setup, NodeStore& store)
    : m_leafStep(std::visit([&setup](const auto& kind) { return leafStepOf(kind, setup); }, setup.kind))
    , m_store(store)
{
}

Id Stepper::advance(Id root, int level, const BigInt& generations, Clock::time_point deadline)
{
    m_deadline = deadline;
    if (generations != m_generations)
        forgetPartialResults();
    if (generations != m_generations || level >= std::ssize(m_levels))
        plan(generations, level);
    return resultsOf<Length::Partial>(std::array{root}, level)[0];
}

void Stepper::plan(const BigInt& generations, int level)
{
    m_levels.assign(level + 1, {});
    m_generations = generations;
    m_leafGenerations = (generations % kernel::leafGenerations).convert_to<int>();
    const auto lowestBit = static_cast<int>(lsb(generations));
    for (int bit = lowestBit; bit <= level - 3; ++bit) {
        if (bit_test(generations, bit))
            m_levels[bit + 3].stages = bit == lowestBit ? Stages::FullOnly : Stages::FullThenPartial;
    }
}

void Stepper::forgetPartialResults()
{
    m_generations = 0;
    for (Id id = 1; m_manyPartials && id < m_store.nodeCount(); ++id) {
        if (id % (1 << 16) == 0)
            m_store.checkForStop();
        m_store.node(id).partial = unknown;
    }
    for (const Id id : m_partials)
        m_store.node(id).partial = unknown;
    m_partials.clear();
    m_manyPartials = false;
}

std::vector<Id> Stepper::unfinished() const
{
    std::vector<Id> ids;
    for (const Level& level : m_levels) {
        ids.insert(ids.end(), level.first.begin(), level.first.end());
        ids.insert(ids.end(), level.second.begin(), level.second.end());
    }
    return ids;
}

void Stepper::abandon()
{
    for (Level& level : m_levels)
        level = {level.stages};
    m_partials.clear();
    m_manyPartials = true;
}

void Stepper::checkIn()
{
    m_untilCheckIn = 512;
    m_store.checkForStop();
    if (Clock::now() > m_deadline)
        throw Interruption::TimeUp;
}

template <Stepper::Length L, std::size_t Count>
std::array<Id, Count> Stepper::resultsOf(const std::array<Id, Count>& ids, int level)
{
    std::array<Id, Count> results;
    for (std::size_t index = 0; index < Count; ++index) {
        const Node& node = m_store.node(ids[index]);
        const Id known = L == Length::Full ? node.full : node.partial;
        results[index] = known != unknown ? known : compute<L>(ids[index], level);
    }
    return results;
}

template <Stepper::Length L>
Id Stepper::compute(Id id, int level)
{
    if (--m_untilCheckIn < 0) [[unlikely]]
        checkIn();
    Node& node = m_store.node(id);
    const Id result =
        level == leafLevel + 1
            ? stepLeaves(node.children, L == Length::Full ? kernel::leafGenerations : m_leafGenerations)
            : combine<L>(node.children, level);
    if constexpr (L == Length::Full)
        return node.full = result;
    if (!m_manyPartials) {
        m_partials.push_back(id);
        m_manyPartials = m_partials.size() > std::min<std::size_t>(m_store.nodeCount() / 16, 1 << 20);
    }
    return node.partial = result;
}

template <Stepper::Length L>
Id Stepper::combine(const Quad& children, int level)
{
    const Quad& nw = m_store.node(children[0]).children;
    const Quad& ne = m_store.node(children[1]).children;
    const Quad& sw = m_store.node(children[2]).children;
    const Quad& se = m_store.node(children[3]).children;
    const auto between = m_store.joinAll<5>({{{nw[1], ne[0], nw[3], ne[2]},
                                              {nw[2], nw[3], sw[0], sw[1]},
                                              {nw[3], ne[2], sw[1], se[0]},
                                              {ne[2], ne[3], se[0], se[1]},
                                              {sw[1], se[0], sw[3], se[2]}}});
    Level& here = m_levels[level];
    here.first = {children[0], between[0],  children[1], between[1], between[2],
                  between[3],  children[2], between[4],  children[3]};
    const auto r = L == Length::Partial && here.stages == Stages::PartialOnly
                       ? resultsOf<Length::Partial>(here.first, level - 1)
                       : resultsOf<Length::Full>(here.first, level - 1);

    const std::array<Quad, 4> quads{{{r[0], r[1], r[3], r[4]},
                                     {r[1], r[2], r[4], r[5]},
                                     {r[3], r[4], r[6], r[7]},
                                     {r[4], r[5], r[7], r[8]}}};
    if (L == Length::Partial && here.stages != Stages::FullThenPartial)
        return m_store.join(centresOf(quads, level - 1));
    here.second = m_store.joinAll(quads);
    return m_store.join(resultsOf<L>(here.second, level - 1));
}

/// The central halves, as they are now, of four squares of this level.
Quad Stepper::centresOf(const std::array<Quad, 4>& quads, int level)
{
    if (level == leafLevel + 1)
        return {stepLeaves(quads[0], 0), stepLeaves(quads[1], 0), stepLeaves(quads[2], 0),
                stepLeaves(quads[3], 0)};
    std::array<Quad, 4> centres;
    for (std::size_t index = 0; index < 4; ++index)
        centres[index] = m_store.centreOf(quads[index]);
    return m_store.joinAll(centres);
}

Id Stepper::stepLeaves(const Quad& leaves, int generations)
{
    const Id any = leaves[0] | leaves[1] | leaves[2] | leaves[3];
    if (any == 0)
        return 0;
    const bool odd = (any & oddFlag) != 0;
    alignas(64) std::array<std::uint32_t, std::size_t{kernel::leafSide} * kernel::mostLayers> centre;
    const auto step = [&](const auto& rule) {
        return rule({m_store.leaf(leaves[0]), m_store.leaf(leaves[1]), m_store.leaf(leaves[2]),
                     m_store.leaf(leaves[3])},
                    centre.data(), generations, odd);
    };
    const bool oddAfter = std::visit(step, m_leafStep);
    return m_store.leafOf(centre.data(), oddAfter ? oddFlag : 0);
}

} // namespace lifechain::hashlife
