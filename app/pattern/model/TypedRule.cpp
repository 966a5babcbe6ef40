#include "app/pattern/model/TypedRule.h"

#include "app/text/RuleText.h"
#include "app/text/SpaceText.h"
#include "core/rules/RuleParser.h"

namespace lifechain {
namespace {

template <typename Kind>
Result<AnyRule> asAnyRule(const Result<Kind>& rule)
{
    LIFECHAIN_CHECK(rule);
    return AnyRule(*rule);
}

Result<SpaceRule> typedInSpace(const std::string& typed, const SpaceRule& present)
{
    if (present.isTorus() && typed.find(':') == std::string::npos) {
        const std::string whole = present.toString();
        if (auto onTorus = parseSpaceRule(typed + whole.substr(whole.find(':')), present.dimensions))
            return onTorus;
    }
    return parseSpaceRule(typed, present.dimensions);
}

Result<AnyRule> spaceRuleTypedOnPlane(const std::string& typed, const Grid& grid)
{
    const auto rule = parseSpaceRule(typed, 2);
    LIFECHAIN_CHECK(rule);
    const auto flat = SpaceText::onPlane(*rule);
    return flat ? AnyRule(flat->on(grid)) : AnyRule(*rule);
}

} // namespace

Result<AnyRule> typedRule(const QString& typed, const AnyRule& present)
{
    const std::string text = typed.toStdString();
    const auto* inSpace = std::get_if<SpaceRule>(&present);
    const Grid grid = inSpace ? Grid() : std::get<Rule>(present).grid();
    const auto rule = parseRule(text);
    // A name, such as Life, leads back to the plane.
    const bool isName = rule && !typed.contains('/') && !rule->elementaryNumber();
    const bool isOfSpace = namesDimensions(text) || (!rule && typed.startsWith('x', Qt::CaseInsensitive));
    if (inSpace && (isOfSpace || !isName))
        return asAnyRule(typedInSpace(text, *inSpace));
    if (isOfSpace)
        return spaceRuleTypedOnPlane(text, grid);
    LIFECHAIN_CHECK(rule);
    return AnyRule(typed.contains(':') ? *rule : rule->on(grid));
}

std::optional<Result<AnyRule>> typedGrid(const QString& typed, const AnyRule& present)
{
    const auto* inSpace = std::get_if<SpaceRule>(&present);
    const auto notation = inSpace ? SpaceText::gridNotation(typed) : RuleText::gridNotation(typed);
    if (!notation)
        return std::nullopt;
    if (inSpace)
        return asAnyRule(
            parseSpaceRule(inSpace->on({}).toString() + notation->toStdString(), inSpace->dimensions));
    const std::string suffix = notation->isEmpty() ? "" : ':' + notation->toStdString();
    return asAnyRule(parseRule(std::get<Rule>(present).on({}).toString() + suffix));
}

} // namespace lifechain
