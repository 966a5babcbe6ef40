#pragma once

#include "core/base/Error.h"

namespace lifechain {

/// Why a game cannot evolve, or be played on a grid. `Rule`, `Symbol` and `Position` are as in `RuleError`.
enum class GameError {
    Unexpected = with<field::Rule, field::Symbol, field::Position>(),
    Unfinished = with<field::Rule>(),
    BadRow = with<field::Rule, field::Index, field::Count, field::Expected>(),
    PayoffTooLarge = with<field::Rule, field::Symbol, field::Position, field::Limit>(),
    UnsupportedGrid = with<field::Rule>(),
    BadStrategyCount = with<field::Count, field::Limit>(),
    TooManyGenerations = with<field::Limit>(),
    BadPopulation = with<field::Least, field::Limit>(),
};

} // namespace lifechain
