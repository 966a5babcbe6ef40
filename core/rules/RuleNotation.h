#pragma once

#include "core/rules/Rule.h"

#include <string_view>

/// How rules are spelt. `RuleParser.h` reads what this writes, and much more.
namespace lifechain {

/// `B2/S345/C4` or `345/2/4`.
enum class GenerationsOrder { BirthFirst, SurvivalFirst };

std::string spell(const Rule& rule, GenerationsOrder order);

/// A MAP rule lists the next state for each arrangement of the centre and its neighbours, six to a digit.
inline constexpr std::string_view mapDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
std::size_t mapDigitCount(Neighbourhood neighbourhood);
/// The place of a square in that list. Golly runs a hexagonal list upside down unless a number of
/// states or a marked rule's suffix follows it, and patterns were made that way.
unsigned mapIndex(unsigned cells, Neighbourhood neighbourhood, bool hasSuffix);

} // namespace lifechain
