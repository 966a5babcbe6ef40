#pragma once

#include "core/rules/State.h"

#include <bitset>
#include <optional>
#include <vector>

namespace lifechain {

using StateSet = std::bitset<256>;

/// The transitions of a `@TABLE`, as they were written. The first that matches decides a cell, and a cell
/// that none matches stays as it is.
struct RuleTable {
    /// An index into `variables`. The first 256 of those are the states themselves.
    using Term = std::uint32_t;
    /// The centre, the neighbours and the result, of which a small neighbourhood uses only the first few.
    using Terms = std::array<Term, 10>;
    static constexpr Term firstVariable = 256;

    struct Variable {
        /// In the order of their declaration, which is their priority when the variable is bound.
        std::vector<State> values;
        StateSet set;

        bool operator==(const Variable&) const = default;
    };

    struct Symmetry {
        /// The neighbours may be shifted by any multiple of their number divided by this.
        int turns = 1;
        bool reflects = false;
        bool permutes = false;

        int images() const { return reflects ? 2 * turns : turns; }
        /// The terms with their neighbours turned and reflected. `image` is less than `images`.
        Terms imageOf(const Terms& terms, int neighbours, int image) const;

        bool operator==(const Symmetry&) const = default;
    };

    struct Transition {
        Terms terms{};
        /// The variables that the line names more than once, in alphabetical order.
        std::vector<Term> bound;
        Symmetry symmetry;
        std::int64_t line = 0;

        bool operator==(const Transition&) const = default;
    };

    struct Match {
        std::int64_t line;
        State result;
    };

    int states = 0;
    /// The places in a `StateSquare` of the centre and the neighbours, in the order of a line.
    std::vector<std::uint8_t> places;
    std::vector<Variable> variables;
    std::vector<Transition> transitions;

    int neighbours() const { return static_cast<int>(places.size()) - 1; }

    /// Gives `visit` the line's terms with states in place of its bound variables, for each of their values
    /// in order of priority, while it returns true. Returns false if `visit` did.
    template <typename Visit>
    bool forEachBinding(const Transition& transition, Visit visit) const
    {
        for (std::size_t binding = 0;; ++binding) {
            Terms terms = transition.terms;
            std::size_t rest = binding;
            for (const Term variable : transition.bound) {
                const std::vector<State>& values = variables[variable].values;
                for (Term& term : terms)
                    term = term == variable ? values[rest % values.size()] : term;
                rest /= values.size();
            }
            if (rest > 0 || !visit(terms))
                return rest > 0;
        }
    }

    /// Tries every line in turn. It is slow, and is the reference for the compiled table.
    std::optional<Match> match(const StateSquare& cells) const;
    /// Whether the cells fit a `permute` line, in which states stand for the bound variables.
    bool matchesInAnyOrder(const Terms& terms, const StateSquare& cells) const;

    bool operator==(const RuleTable&) const = default;
};

} // namespace lifechain
