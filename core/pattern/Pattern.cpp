#include "core/pattern/Pattern.h"

namespace lifechain {

BigInt Pattern::population() const
{
    return volume ? BigInt(volume->cells.population()) : cells.population();
}

std::string Pattern::ruleText() const
{
    return volume ? volume->rule.toString() : rule.toString();
}

Result<> checkIsPlane(const Pattern& pattern)
{
    if (pattern.volume)
        return fail(CommonError::PlaneOnly, pattern.volume->rule.dimensions);
    return {};
}

} // namespace lifechain
