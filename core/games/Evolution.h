#pragma once

#include "core/base/Monitor.h"
#include "core/base/Result.h"
#include "core/games/PayoffMatrix.h"

#include <span>

namespace lifechain {

/// How a population of strategies changes, when each has offspring in proportion to what it earns. If any
/// payoff is negative, all are raised until the lowest is 0.
struct Evolution {
    enum class Model {
        /// An endless population. A share is multiplied by its mean payoff against all, itself included.
        Ecological,
        /// A finite one. A member chosen by fitness replaces one chosen blindly, as often in a generation as
        /// there are members.
        Moran,
    };

    static constexpr int mostGenerations = 1'000'000;
    static constexpr int largestPopulation = 1'000'000;

    Model model = Model::Ecological;
    int generations = 1'000;
    /// For the Moran process: the members that each strategy starts with, and what chance is drawn from.
    int members = 20;
    std::uint64_t seed = 0;

    using Observer = std::function<void(int generation, std::span<const double> shares)>;

    /// Fails with `TooManyGenerations` or `BadPopulation`.
    Result<> check(int strategies) const;
    /// Starts from equal shares and returns the last ones. `observe` gets every generation, from 0.
    Result<std::vector<double>> run(const PayoffMatrix& matrix, const Observer& observe = {},
                                    const Monitor& monitor = {}) const;

    bool operator==(const Evolution&) const = default;
};

} // namespace lifechain
