#include "app/model/Universe.h"

namespace lifechain {

using namespace std::chrono_literals;

Universe::Universe(Pattern pattern)
    : m_pattern(std::move(pattern))
{
    beginEra();
}

void Universe::load(Pattern pattern)
{
    m_pattern = std::move(pattern);
    m_engine.reset();
    m_engineAhead = false;
}

void Universe::setEngineOptions(const EngineOptions& options)
{
    load(pattern());
    m_options = options;
    m_checkpoints.setMemory(options.memoryBytes / 4);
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

BigInt Universe::generation() const
{
    return m_engineAhead ? m_engine->generation() : m_pattern.generation;
}

BigInt Universe::population() const
{
    return m_engineAhead ? m_engine->population() : m_pattern.cells.population();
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
    return {.sample = sample(region),
            .rule = m_pattern.rule,
            .generation = generation(),
            .population = m_population,
            .course = m_course,
            .earliest = std::min(m_checkpoints.earliest(*m_course), generation())};
}

Result<> Universe::edit(std::vector<CellEdit> edits)
{
    if (const auto area = m_pattern.rule.grid().extent())
        std::erase_if(edits, [&area](const CellEdit& edit) { return !area->contains(edit.at); });
    if (m_engine)
        LIFECHAIN_CHECK(m_engine->edit(edits));
    if (!m_engineAhead)
        m_pattern.cells = m_pattern.cells.edited(edits);
    beginEra();
    return {};
}

void Universe::rewrite(Pattern pattern)
{
    load(std::move(pattern));
    beginEra();
}

void Universe::restore(Pattern pattern, CoursePtr course)
{
    load(std::move(pattern));
    m_course = std::move(course);
    m_population = population();
}

void Universe::beginEra()
{
    const BigInt now = generation();
    m_population = population();
    Course course = *m_course;
    const BigInt earliest = m_checkpoints.earliest(course);
    course.forgetAfter(now);
    std::erase_if(course.eras, [&](const Course::Era& era) {
        return era.first == now || (era.id != m_course->eraAt(earliest).id && era.first < earliest);
    });
    course.eras.push_back({++m_lastEra, now});
    course.note(now, static_cast<double>(m_population));
    m_course = std::make_shared<Course>(std::move(course));
}

/// An era's first checkpoint waits until the pattern is about to move, because a stroke is many edits.
void Universe::secureEra()
{
    if (!m_checkpoints.before(*m_course, generation()))
        keepCheckpoint();
}

void Universe::keepCheckpoint()
{
    const auto started = Clock::now();
    m_checkpoints.keep(*m_course, pattern());
    m_checkpointCost = Clock::now() - started;
    m_runSinceCheckpoint = {};
}

void Universe::keepUp(bool hurry)
{
    // Checkpoints take a twentieth of a run's time at most.
    const Clock::duration enough = std::max<Clock::duration>(20ms, 20 * m_checkpointCost);
    if (m_runSinceCheckpoint > (hurry ? enough + 10s : enough))
        keepCheckpoint();
}

Result<> Universe::run(const BigInt& generations, const Monitor& monitor)
{
    if (!m_engine) {
        auto engine = makeEngine(m_pattern, m_options, monitor.stop);
        LIFECHAIN_CHECK(engine);
        m_engine = std::move(*engine);
    }
    m_engineAhead = true;
    const auto started = Clock::now();
    Result<> outcome = m_engine->run(generations, monitor);
    m_runSinceCheckpoint += Clock::now() - started;

    m_population = population();
    Course course = *m_course;
    course.note(generation(), static_cast<double>(m_population));
    m_course = std::make_shared<Course>(std::move(course));
    return outcome;
}

Result<> Universe::advance(const BigInt& generations, const Monitor& monitor)
{
    if (m_course->eras.back().first > generation()) {
        Course course = *m_course;
        course.forgetAfter(generation());
        m_course = std::make_shared<Course>(std::move(course));
    }
    secureEra();
    return run(generations, monitor);
}

Result<> Universe::seek(BigInt target, const Monitor& monitor)
{
    secureEra();
    target =
        std::clamp(target, std::min(m_checkpoints.earliest(*m_course), generation()), m_course->furthest);
    const Pattern* const from = m_checkpoints.before(*m_course, target);
    if (!from)
        return {};
    if (generation() < from->generation || generation() > target) {
        load({from->rule, from->cells, from->generation, m_pattern.metadata});
        m_population = population();
        m_runSinceCheckpoint = {};
    }
    // Checkpoints just short of the target make the next steps back cheap.
    for (const int shortBy : {64, 8}) {
        if (target - shortBy <= generation())
            continue;
        LIFECHAIN_CHECK(run(target - shortBy - generation(), monitor));
        if (m_runSinceCheckpoint > 5ms)
            keepCheckpoint();
    }
    return target > generation() ? run(target - generation(), monitor) : Result<>();
}

std::vector<Pattern> Universe::eraStarts()
{
    secureEra();
    const BigInt earliest = m_checkpoints.earliest(*m_course);
    std::vector<Pattern> starts;
    for (const Course::Era& era : m_course->eras) {
        const BigInt first = std::max(era.first, earliest);
        if (const Pattern* start = m_checkpoints.before(*m_course, first);
            start && m_course->eraAt(first).id == era.id)
            starts.push_back(*start);
    }
    return starts;
}

} // namespace lifechain
