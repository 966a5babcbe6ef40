#include "core/formats/PatternDraft.h"

#include "core/formats/Text.h"

#include <algorithm>

namespace lifechain {

void PatternDraft::addComment(std::string_view comment)
{
    auto& comments = pattern().metadata.comments;
    m_commentBytes += std::ssize(comment);
    if (std::ssize(comments) < limits::commentLines && m_commentBytes <= limits::commentBytes)
        comments.emplace_back(comment);
    else
        warn(FormatWarning::CommentsCut, limits::commentLines, limits::commentBytes >> 20);
}

void PatternDraft::addField(std::string& field, std::string_view value)
{
    if (field.empty() && std::ssize(value) <= limits::commentBytes)
        field = value;
    else
        addComment(value);
}

bool PatternDraft::hasWarned(FormatWarning code) const
{
    return std::ranges::any_of(m_loaded.warnings, [code](const Error& warning) { return warning.is(code); });
}

std::int64_t PatternDraft::lineOf(std::string_view place) const
{
    return text::lineOf(m_source, place);
}

LoadedPattern PatternDraft::finish() &&
{
    if (const auto area = pattern().rule.grid().area()) {
        Cells inside = pattern().cells.clipped(*area);
        if (const BigInt dropped = pattern().cells.population() - inside.population(); dropped > 0) {
            warn(FormatWarning::Clipped, dropped, area->width, area->height);
            pattern().cells = std::move(inside);
        }
    }
    return std::move(m_loaded);
}

LoadedPattern underRule(Pattern pattern, const Rule& rule)
{
    PatternDraft draft({});
    const auto area = rule.grid().area();
    const auto box = pattern.cells.bounds();
    if (area && box && !area->contains(*box)) {
        pattern.cells = pattern.cells.movedInto(*area);
        draft.warn(FormatWarning::Centred, area->width, area->height);
    }
    pattern.rule = rule;
    draft.pattern() = std::move(pattern);
    return std::move(draft).finish();
}

} // namespace lifechain
