#pragma once

#include "core/formats/FormatError.h"
#include "core/formats/Formats.h"

namespace lifechain {

/// A pattern while a format reads it. It keeps comments and warnings within bounds on any input.
class PatternDraft
{
public:
    /// `source` is the whole text being read.
    explicit PatternDraft(std::string_view source)
        : m_source(source)
    {
    }

    Pattern& pattern() { return m_loaded.pattern; }
    void addComment(std::string_view comment);
    /// The first name and the first author count; later ones become comments.
    void addName(std::string_view name) { addField(pattern().metadata.name, name); }
    void addAuthor(std::string_view author) { addField(pattern().metadata.author, author); }

    /// Only the first warning of each kind is kept.
    template <typename... Details>
    void warn(FormatWarning code, const Details&... details)
    {
        if (!hasWarned(code))
            m_loaded.warnings.push_back(makeError(code, details...));
    }

    /// `place` is a part of the source; its line becomes the first detail.
    template <typename... Details>
    void warnAt(std::string_view place, FormatWarning code, const Details&... details)
    {
        if (!hasWarned(code))
            warn(code, lineOf(place), details...);
    }

    template <typename... Details>
    tl::unexpected<Error> failAt(std::string_view place, FormatError code, const Details&... details) const
    {
        return fail(code, lineOf(place), details...);
    }

    std::int64_t lineOf(std::string_view place) const;

    /// Drops the cells outside a bounded grid, with a warning.
    LoadedPattern finish() &&;

private:
    bool hasWarned(FormatWarning code) const;
    void addField(std::string& field, std::string_view value);

    std::string_view m_source;
    LoadedPattern m_loaded;
    std::int64_t m_commentBytes = 0;
};

/// The pattern under another rule. Cells that lie off its grid are centred on it, and those that
/// still do not fit are dropped; either gives a warning.
LoadedPattern underRule(Pattern pattern, const Rule& rule);

} // namespace lifechain
