#pragma once

#include "core/base/Result.h"
#include "core/pattern/Cells.h"

#include <compare>

/// Patterns as lists of cells. Objects are small and far apart, and a list costs nothing for the space
/// between them.
namespace lifechain::analysis {

/// A cell's position, or an offset between two. Positions are ordered row by row.
struct Spot {
    std::int32_t x = 0;
    std::int32_t y = 0;

    std::int64_t rank() const { return (std::int64_t{y} << 32) + x; }
    /// The Chebyshev length, in king's moves.
    int length() const { return std::max(std::abs(x), std::abs(y)); }

    Spot operator+(Spot other) const { return {x + other.x, y + other.y}; }
    Spot operator-(Spot other) const { return {x - other.x, y - other.y}; }
    Spot operator-() const { return {-x, -y}; }
    Spot operator*(std::int64_t times) const
    {
        return {static_cast<std::int32_t>(x * times), static_cast<std::int32_t>(y * times)};
    }
    bool operator==(const Spot&) const = default;
    std::strong_ordering operator<=>(const Spot& other) const { return rank() <=> other.rank(); }
};

inline std::size_t hash_value(Spot spot) // NOLINT(readability-identifier-naming): Boost's name
{
    return static_cast<std::size_t>(spot.rank());
}

/// Live cells, sorted row by row.
using Shape = std::vector<Spot>;

/// A rectangle that includes both its corners.
struct Box {
    Spot first;
    Spot last;

    std::int64_t width() const { return last.x - first.x + 1; }
    std::int64_t height() const { return last.y - first.y + 1; }
    std::int64_t area() const { return width() * height(); }
    bool contains(Spot spot) const
    {
        return spot.x >= first.x && spot.x <= last.x && spot.y >= first.y && spot.y <= last.y;
    }
    Box grown(int margin) const { return {first - Spot{margin, margin}, last + Spot{margin, margin}}; }
    Box united(const Box& other) const;
    Rect from(const Point& origin) const
    {
        return {origin.x + first.x, origin.y + first.y, width(), height()};
    }

    bool operator==(const Box&) const = default;
};

/// `cells` must not be empty, and need not be sorted.
Box boundsOf(std::span<const Spot> cells);
bool holds(const Shape& shape, Spot spot);
Shape moved(Shape shape, Spot by);
Shape joined(std::span<const Shape> shapes);

/// The cells relative to `origin`. Fails if they exceed the limits in `AnalysisError.h`.
Result<Shape> shapeOf(const Cells& cells, const Point& origin);
Cells cellsOf(const Shape& shape, const Point& origin = {});

/// Union-find over the numbers below some count. Each set is represented by its least number.
class Partition
{
public:
    void reset(std::size_t count);
    std::uint32_t find(std::uint32_t member)
    {
        while (m_parents[member] != member)
            member = m_parents[member] = m_parents[m_parents[member]];
        return member;
    }
    /// False if they were in one set already.
    bool unite(std::uint32_t first, std::uint32_t second)
    {
        first = find(first);
        second = find(second);
        m_parents[std::max(first, second)] = std::min(first, second);
        return first != second;
    }

private:
    std::vector<std::uint32_t> m_parents;
};

/// Cuts shapes into clusters, and reuses its buffers from one shape to the next.
class Clusters
{
public:
    /// Cells up to `reach` king's moves apart belong together.
    void cut(const Shape& shape, int reach);
    /// Cells with one label belong together. Labels are below `labelCount`.
    void gather(const Shape& shape, std::span<const std::uint32_t> labels, std::size_t labelCount);

    std::size_t count() const { return m_starts.size() - 1; }
    std::span<const Spot> operator[](std::size_t index) const
    {
        return std::span(m_cells).subspan(m_starts[index], m_starts[index + 1] - m_starts[index]);
    }
    std::vector<Shape> shapes() const;

private:
    Partition m_partition;
    std::vector<std::uint32_t> m_labels;
    std::vector<std::uint32_t> m_places;
    std::vector<std::uint32_t> m_starts{0};
    std::vector<Spot> m_cells;
};

} // namespace lifechain::analysis
