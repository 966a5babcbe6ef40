#include "core/session/TypedRule.h"

#include "core/base/Text.h"
#include "core/formats/RuleText.h"
#include "core/formats/volume/VolumeFormats.h"

namespace lifechain {
namespace {

template <typename Kind>
Result<AnyRule> asAnyRule(const Result<Kind>& rule)
{
    LIFECHAIN_CHECK(rule);
    return AnyRule(*rule);
}

std::optional<Rule> onPlane(const VolumeRule& rule)
{
    if (rule.dimensions != 2 || rule.neighbours != VolumeRule::Neighbours::Moore || rule.isTorus())
        return std::nullopt;
    return Rule(static_cast<Counts>(rule.birth.to_ulong()), static_cast<Counts>(rule.survival.to_ulong()));
}

AnyRule onPlaneIfItCanBe(const AnyRule& rule)
{
    const auto* inVolume = std::get_if<VolumeRule>(&rule);
    const auto flat = inVolume ? onPlane(*inVolume) : std::nullopt;
    return flat ? AnyRule(*flat) : rule;
}

} // namespace

Result<AnyRule> interpretRule(std::string_view text, int dimensions, const RuleFinder& finder)
{
    const auto planar = parseRule(text, finder);
    if (planar && planar->as<FileRule>())
        return AnyRule(*planar);
    // A rule's name, such as Life, always means the plane's rule.
    const auto* table = planar ? planar->as<TableRule>() : nullptr;
    const bool isName = planar && (!table || (text.find('/') == text.npos && !table->elementaryNumber()));
    if (namesDimensions(text) || (dimensions > 0 && !isName))
        return asAnyRule(parseVolumeRule(text, dimensions));
    if (planar || !text::startsWithAnyCase(text, "x") ||
        (planar.error().cause() && text.find('=') == text.npos))
        return asAnyRule(planar);
    const auto twoNumbers = parseVolumeRule(text, 2);
    LIFECHAIN_CHECK(twoNumbers);
    return onPlaneIfItCanBe(*twoNumbers);
}

Result<AnyRule> typedRule(const std::string& text, const AnyRule& present, const RuleFinder& finder)
{
    const auto* inVolume = std::get_if<VolumeRule>(&present);
    const RuleFile* carried = inVolume ? nullptr : carriedFileOf(std::get<Rule>(present));
    auto meant = interpretRule(
        text, inVolume ? inVolume->dimensions : 0,
        carried ? finder.carrying({{ruleFileStem(carried->name) + ".rule", carried->source}}) : finder);
    const bool keepsGrid = text.find(':') == text.npos;
    if (inVolume && inVolume->isTorus() && keepsGrid && !(meant && std::holds_alternative<Rule>(*meant))) {
        const std::string whole = inVolume->toString();
        if (const auto onTorus = parseVolumeRule(text + whole.substr(whole.find(':')), inVolume->dimensions))
            return AnyRule(*onTorus);
    }
    if (!meant || inVolume)
        return meant;
    AnyRule rule = onPlaneIfItCanBe(*meant);
    const auto* planar = std::get_if<Rule>(&rule);
    if (!planar || !keepsGrid)
        return rule;
    const Rule placed = planar->on(std::get<Rule>(present).grid());
    // Not every grid suits a long-range rule or a game, and the parser says why.
    return placed.as<RangeRule>() || placed.as<SpatialRule>() ? asAnyRule(parseRule(placed.toString()))
                                                              : AnyRule(placed);
}

Result<AnyRule> onTypedGrid(const std::string& grid, const AnyRule& present)
{
    const std::string suffix = grid.empty() || grid.starts_with(':') ? grid : ':' + grid;
    if (const auto* inVolume = std::get_if<VolumeRule>(&present))
        return asAnyRule(parseVolumeRule(inVolume->on({}).toString() + suffix, inVolume->dimensions));
    return asAnyRule(onWrittenGrid(std::get<Rule>(present), suffix.substr(suffix.empty() ? 0 : 1)));
}

Result<LoadedPattern> underAnyRule(Pattern pattern, const AnyRule& rule)
{
    if (const auto* inVolume = std::get_if<VolumeRule>(&rule))
        return underVolumeRule(std::move(pattern), *inVolume);
    LoadedPattern flat = ontoPlane(std::move(pattern));
    LoadedPattern changed = underRule(std::move(flat.pattern), std::get<Rule>(rule));
    changed.warnings.insert(changed.warnings.begin(), flat.warnings.begin(), flat.warnings.end());
    return changed;
}

} // namespace lifechain
