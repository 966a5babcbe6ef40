#include "core/engines/hashlife/Stride.h"

namespace lifechain::hashlife {
namespace {

/// A step that finds nothing new takes about as long as so many results do.
constexpr std::uint64_t costOfAnyStep = 30;
constexpr std::uint64_t costOfLargePattern = 5000;

} // namespace

Stride::Stride(bool isMachine)
    : m_isMachine(isMachine)
    , m_longest(isMachine ? 8 : 256)
    , m_stepsBeforeGrowth(isMachine ? 8 : 0)
{
}

BigInt Stride::next(const BigInt& generations, const BigInt& left) const
{
    if (left <= m_longest && left == generations)
        return left;
    if (m_isMachine && isWorthRepeating(left))
        return m_lastLength;
    // Step the remainder first, while the pattern is young and steps are short anyway.
    const BigInt odd = left & (m_longest - 1);
    return odd != 0 ? odd : m_longest;
}

bool Stride::isWorthRepeating(const BigInt& left) const
{
    if (4 * m_lastLength < m_longest || m_lastLength > m_longest || left % m_lastLength != 0)
        return false;
    // A remainder would be one more new length.
    if (left % m_longest != 0 || 4 * m_repeatedCost < m_firstCost)
        return true;
    return m_repeatedCost + m_lastCost * (left / m_lastLength) < 2 * m_firstCost;
}

void Stride::took(const BigInt& length, std::uint64_t solved)
{
    const std::uint64_t cost = solved + (m_isMachine ? costOfAnyStep : 0);
    const bool isRepeat = std::exchange(m_lastLength, length) == length;
    // While longer steps cost hardly more, it is their number that takes the time.
    const bool isFlat = 2 * cost < 3 * (m_isMachine ? m_firstCost : m_lastCost);
    m_lastCost = cost;
    m_firstCost = isRepeat ? m_firstCost : cost;
    m_repeatedCost = isRepeat ? m_repeatedCost + cost : 0;

    // Steps that the caller kept short say nothing about long ones.
    if (m_stepsBeforeGrowth > 0)
        --m_stepsBeforeGrowth;
    else if (m_isMachine ? 2 * length > m_longest : 4 * length >= m_longest)
        m_longest *= isFlat && !(m_isMachine && isRepeat) ? 4 : 2;
}

bool Stride::isAllInMotion() const
{
    return m_stepsBeforeGrowth > 0 && m_repeatedCost > costOfLargePattern && 4 * m_lastCost > 3 * m_firstCost;
}

void Stride::shortenFrom(const BigInt& length)
{
    m_longest = BigInt(1) << (std::max<std::size_t>(msb(length), 2) - 2);
}

} // namespace lifechain::hashlife
