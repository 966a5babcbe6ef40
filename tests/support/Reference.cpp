#include "tests/support/Reference.h"

#include "core/pattern/CellsBuilder.h"

namespace lifechain::test {
namespace {

bool nextState(const Rule& rule, bool alive, int neighbours)
{
    return (((alive ? rule.survival() : rule.birth()) >> neighbours) & 1U) != 0;
}

bool backgroundAt(const Rule& rule, const BigInt& generation)
{
    return nextState(rule, false, 0) && (nextState(rule, true, 8) || generation % 2 == 1);
}

/// A torus. One that is wide enough stands in for the plane.
struct ByteTorus {
    std::int64_t width;
    std::int64_t height;
    std::vector<std::uint8_t> alive;

    void step(const Rule& rule)
    {
        const std::vector<std::uint8_t> before = alive;
        for (std::int64_t y = 0; y < height; ++y) {
            const std::array rows{(y + height - 1) % height, y, (y + 1) % height};
            for (std::int64_t x = 0; x < width; ++x) {
                const std::array columns{(x == 0 ? width : x) - 1, x, x + 1 == width ? 0 : x + 1};
                int neighbours = -before[y * width + x];
                for (const std::int64_t row : rows) {
                    for (const std::int64_t column : columns)
                        neighbours += before[row * width + column];
                }
                alive[y * width + x] = nextState(rule, before[y * width + x] != 0, neighbours) ? 1 : 0;
            }
        }
    }
};

} // namespace

Reference::Reference(const Pattern& pattern)
    : m_rule(pattern.rule)
    , m_cells(pattern.cells)
    , m_generation(pattern.generation)
{
}

void Reference::edit(std::span<const CellEdit> edits)
{
    m_cells = m_cells.edited(edits);
    if (const auto area = m_rule.grid().area())
        m_cells = m_cells.clipped(*area);
}

void Reference::advance(int generations)
{
    // No cell can travel further than one cell a generation.
    const Rect box = m_cells.bounds().value_or(Rect{});
    const int margin = generations + 1;
    const Rect area = m_rule.grid().area().value_or(
        Rect{box.left - margin, box.top - margin, box.width + 2 * margin, box.height + 2 * margin});

    ByteTorus torus{saturate(area.width), saturate(area.height), {}};
    torus.alive.assign(torus.width * torus.height, backgroundAt(m_rule, m_generation) ? 1 : 0);
    for (const CellEdit& cell : m_cells.list())
        torus.alive[saturate((cell.at.y - area.top) * torus.width + cell.at.x - area.left)] ^= 1U;
    for (int done = 0; done < generations; ++done)
        torus.step(m_rule);
    m_generation += generations;

    const bool background = backgroundAt(m_rule, m_generation);
    CellsBuilder builder;
    for (std::int64_t index = 0; index < std::ssize(torus.alive); ++index) {
        if ((torus.alive[index] != 0) != background)
            builder.fillRun(index % torus.width, index / torus.width, 1, 1);
    }
    m_cells = builder.finish(area.topLeft());
}

} // namespace lifechain::test
