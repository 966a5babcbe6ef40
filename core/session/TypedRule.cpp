#include "core/session/TypedRule.h"

#include "core/base/Text.h"
#include "core/formats/volume/VolumeFormats.h"

namespace lifechain {
namespace {

template <typename Kind>
Result<AnyRule> asAnyRule(const Result<Kind>& rule)
{
    LIFECHAIN_CHECK(rule);
    return AnyRule(*rule);
}

std::optional<Rule> onPlane(const SpaceRule& rule)
{
    if (rule.dimensions != 2 || rule.neighbours != SpaceRule::Neighbours::Moore || rule.isTorus())
        return std::nullopt;
    return Rule(static_cast<Counts>(rule.birth.to_ulong()), static_cast<Counts>(rule.survival.to_ulong()));
}

AnyRule onPlaneIfItCanBe(const AnyRule& rule)
{
    const auto* inSpace = std::get_if<SpaceRule>(&rule);
    const auto flat = inSpace ? onPlane(*inSpace) : std::nullopt;
    return flat ? AnyRule(*flat) : rule;
}

} // namespace

Result<AnyRule> interpretRule(std::string_view text, int dimensions)
{
    const auto planar = parseRule(text);
    // A name, such as Life, leads back to the plane.
    const bool isName = planar && text.find('/') == text.npos && !planar->table().elementaryNumber();
    if (namesDimensions(text) || (dimensions > 0 && !isName))
        return asAnyRule(parseSpaceRule(text, dimensions));
    if (planar || !text::startsWithAnyCase(text, "x"))
        return asAnyRule(planar);
    const auto twoNumbers = parseSpaceRule(text, 2);
    LIFECHAIN_CHECK(twoNumbers);
    return onPlaneIfItCanBe(*twoNumbers);
}

Result<AnyRule> typedRule(const std::string& text, const AnyRule& present)
{
    const auto* inSpace = std::get_if<SpaceRule>(&present);
    const auto meant = interpretRule(text, inSpace ? inSpace->dimensions : 0);
    const bool keepsGrid = text.find(':') == text.npos;
    if (inSpace && inSpace->isTorus() && keepsGrid && !(meant && std::holds_alternative<Rule>(*meant))) {
        const std::string whole = inSpace->toString();
        if (const auto onTorus = parseSpaceRule(text + whole.substr(whole.find(':')), inSpace->dimensions))
            return AnyRule(*onTorus);
    }
    if (!meant || inSpace)
        return meant;
    const AnyRule rule = onPlaneIfItCanBe(*meant);
    const auto* planar = std::get_if<Rule>(&rule);
    return planar && keepsGrid ? AnyRule(planar->on(std::get<Rule>(present).grid())) : rule;
}

Result<AnyRule> onTypedGrid(const std::string& grid, const AnyRule& present)
{
    const std::string suffix = grid.empty() || grid.starts_with(':') ? grid : ':' + grid;
    if (const auto* inSpace = std::get_if<SpaceRule>(&present))
        return asAnyRule(parseSpaceRule(inSpace->on({}).toString() + suffix, inSpace->dimensions));
    return asAnyRule(parseRule(std::get<Rule>(present).on({}).toString() + suffix));
}

Result<LoadedPattern> underAnyRule(Pattern pattern, const AnyRule& rule)
{
    if (const auto* inSpace = std::get_if<SpaceRule>(&rule))
        return underSpaceRule(std::move(pattern), *inSpace);
    LoadedPattern flat = ontoPlane(std::move(pattern));
    LoadedPattern changed = underRule(std::move(flat.pattern), std::get<Rule>(rule));
    changed.warnings.insert(changed.warnings.begin(), flat.warnings.begin(), flat.warnings.end());
    return changed;
}

} // namespace lifechain
