#include "core/engines/RuleCircuits.h"

#include "core/engines/kernel/Kernels.h"

#include <bit>

namespace lifechain {
namespace {

kernel::Circuit totalisticCircuit(unsigned birth, unsigned survival)
{
    kernel::Circuit circuit;
    circuit.kind =
        birth == 0b1000 && survival == 0b1100 ? kernel::Circuit::Life : kernel::Circuit::Totalistic;
    auto& terms = circuit.terms;
    // Start with the next state for each total of the 3×3 square.
    for (std::size_t total = 0; total < terms.size(); ++total)
        terms[total] = ((birth >> total) & 1U) | ((survival << 1 >> total) & 1U) << 1;
    // The Möbius transform then turns them into the polynomial's coefficients.
    for (std::size_t bit = 1; bit < terms.size(); bit *= 2) {
        for (std::size_t index = 0; index < terms.size(); ++index) {
            if ((index & bit) != 0)
                terms[index] ^= terms[index ^ bit];
        }
    }
    return circuit;
}

kernel::Circuit tableCircuit(const Transitions& transitions, Effort effort)
{
    kernel::Circuit circuit{.kind = kernel::Circuit::Table};
    if (!kernel::bestKernels().hasQuickLookup)
        circuit.program = synthesise(transitions, effort);
    static constexpr std::array<unsigned, 8> westFirst{0, 4, 2, 6, 1, 5, 3, 7};
    for (unsigned cells = 0; cells < square::count; ++cells) {
        const unsigned lives = transitions[cells] ? 1 : 0;
        const unsigned above = cells / 64;
        const unsigned middle = cells / 8 % 8;
        const unsigned below = cells % 8;
        circuit.table[above + 8 * below] |= lives << middle;
        circuit.pairTables[0][westFirst[middle] + 8 * westFirst[below]] |= lives << westFirst[above];
        circuit.pairTables[1][westFirst[above] + 8 * westFirst[middle]] |= lives << westFirst[below];
    }
    return circuit;
}

kernel::Circuit circuitOf(const TableRule& rule, Effort effort)
{
    kernel::Circuit circuit = rule.withStates(2).isLifeLike()
                                  ? totalisticCircuit(rule.birth(), rule.survival())
                                  : tableCircuit(rule.transitions(), effort);
    circuit.states = rule.states();
    circuit.layers = 1 + static_cast<int>(std::bit_width(static_cast<unsigned>(rule.states() - 2)));
    return circuit;
}

} // namespace

RuleCircuits::RuleCircuits(const TableRule& rule, Effort effort)
{
    const TableRule fromEven = rule.steppingFrom(false);
    m_circuits.push_back(circuitOf(fromEven, effort));
    if (const TableRule fromOdd = rule.steppingFrom(true); fromOdd != fromEven)
        m_circuits.push_back(circuitOf(fromOdd, effort));
}

} // namespace lifechain
