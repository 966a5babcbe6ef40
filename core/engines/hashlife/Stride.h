#pragma once

#include "core/base/BigInt.h"

namespace lifechain::hashlife {

/// Chooses the lengths of HashLife's steps. Short ones spend their time on the upper levels, which every step
/// must go through. But each new length forgets the partial results, so all that is still is stepped anew.
class Stride
{
public:
    /// A machine under a rule file is mostly still, so its steps lengthen only when that is worth its cost.
    explicit Stride(bool isMachine);

    /// The next step of a run of `generations`, of which `left` are still to go.
    BigInt next(const BigInt& generations, const BigInt& left) const;
    /// A step has ended, for which so many results had to be found.
    void took(const BigInt& length, std::uint64_t solved);
    /// Whether the first steps of what was taken for a machine show a large pattern of which little is still.
    bool isAllInMotion() const;
    /// A step of this length did not fit in memory.
    void shortenFrom(const BigInt& length);
    /// Goes on with steps as long as those that the other has reached.
    void catchUpWith(const Stride& other) { m_longest = other.m_longest; }

private:
    bool isWorthRepeating(const BigInt& left) const;

    bool m_isMachine;
    /// A power of 2.
    BigInt m_longest;
    int m_stepsBeforeGrowth;

    BigInt m_lastLength;
    /// In results found: the last step, the first of that length, and those after the first.
    std::uint64_t m_lastCost = 0;
    std::uint64_t m_firstCost = 0;
    std::uint64_t m_repeatedCost = 0;
};

} // namespace lifechain::hashlife
