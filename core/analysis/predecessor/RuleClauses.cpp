#include "core/analysis/predecessor/RuleClauses.h"

#include <algorithm>

namespace lifechain::analysis {
namespace {

struct Cube {
    Implication implication;
    /// The 3×3 squares that the implication covers.
    Transitions squares;
};

/// The prime implicants: every implication that holds, and that would not with one cell fewer.
std::vector<Cube> primeCubes(const Transitions& table)
{
    constexpr unsigned all = square::count - 1;
    const auto outcome = [&](unsigned alive, unsigned dead) {
        const unsigned open = all & ~(alive | dead);
        for (unsigned part = open; part != 0; part = (part - 1) & open) {
            if (table[alive | part] != table[alive])
                return false;
        }
        return true;
    };
    std::vector<Cube> cubes;
    for (unsigned fixed = 0; fixed <= all; ++fixed) {
        for (unsigned alive = 0; alive <= fixed; ++alive) {
            const unsigned dead = fixed & ~alive;
            bool isPrime = (alive & ~fixed) == 0 && outcome(alive, dead);
            for (unsigned rest = fixed; rest != 0 && isPrime; rest &= rest - 1)
                isPrime = !outcome(alive & ~(rest & -rest), dead & ~(rest & -rest));
            if (!isPrime)
                continue;
            Cube& cube = cubes.emplace_back(Cube{{alive, dead, table[alive]}, {}});
            for (unsigned cells = 0; cells <= all; ++cells)
                cube.squares[cells] = (cells & fixed) == alive;
        }
    }
    return cubes;
}

} // namespace

std::vector<Implication> implicationsOf(const Transitions& table)
{
    const std::vector<Cube> cubes = primeCubes(table);
    std::vector<Implication> chosen;
    for (Transitions left = ~Transitions(); left.any();) {
        const Cube& best = *std::ranges::max_element(
            cubes, {}, [&](const Cube& cube) { return (cube.squares & left).count(); });
        chosen.push_back(best.implication);
        left &= ~best.squares;
    }
    return chosen;
}

} // namespace lifechain::analysis
