#include "app/model/Universe.h"

namespace lifechain {

Universe::Universe(Pattern pattern)
    : m_pattern(std::move(pattern))
{
}

void Universe::replace(Pattern pattern)
{
    m_pattern = std::move(pattern);
    m_engine.reset();
    m_engineAhead = false;
}

void Universe::setEngineOptions(const EngineOptions& options)
{
    replace(pattern());
    m_options = options;
}

const Pattern& Universe::pattern()
{
    if (m_engineAhead) {
        m_pattern.cells = m_engine->cells();
        m_pattern.generation = m_engine->generation();
        m_engineAhead = false;
    }
    return m_pattern;
}

Sample Universe::sample(const Region& region) const
{
    return m_engineAhead ? m_engine->sample(region) : Sampler::sample(m_pattern.cells, region);
}

State Universe::at(const Point& cell) const
{
    return sample({cell, 1, 1, 0}).at(0, 0);
}

Frame Universe::frame(const Region& region) const
{
    if (m_engineAhead)
        return {sample(region), {}, m_pattern.rule, m_engine->generation(), m_engine->population()};
    return {sample(region), {}, m_pattern.rule, m_pattern.generation, m_pattern.cells.population()};
}

Result<> Universe::edit(std::vector<CellEdit> edits)
{
    if (const auto area = m_pattern.rule.grid().extent())
        std::erase_if(edits, [&area](const CellEdit& edit) { return !area->contains(edit.at); });
    if (m_engine)
        LIFECHAIN_CHECK(m_engine->edit(edits));
    if (!m_engineAhead)
        m_pattern.cells = m_pattern.cells.edited(edits);
    return {};
}

Result<> Universe::advance(const BigInt& generations, std::stop_token stop)
{
    if (!m_engine) {
        auto engine = makeEngine(m_pattern, m_options, stop);
        LIFECHAIN_CHECK(engine);
        m_engine = std::move(*engine);
    }
    m_engineAhead = true;
    return m_engine->advance(generations, stop);
}

} // namespace lifechain
