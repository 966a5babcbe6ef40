#include "core/formats/Text.h"
#include "core/formats/rle/RleBody.h"
#include "core/formats/rle/RleWriter.h"

namespace lifechain {
namespace {

/// Whether text without a header is runs of cells, as opposed to prose or a picture: only the usual
/// symbols, some cell alive, and something that only RLE has.
bool isBareRuns(std::string_view source)
{
    bool hasLife = false;
    bool hasMarks = false;
    while (!source.empty()) {
        const std::string_view line = text::takeLine(source);
        if (line.starts_with('#'))
            continue;
        const std::size_t end = line.find('!');
        const std::string_view runs = line.substr(0, end);
        if (!text::madeOf(runs, "bo0123456789$BOA. \t"))
            return false;
        hasLife = hasLife || runs.find_first_of("oOA") != runs.npos;
        hasMarks = hasMarks || runs.find_first_of("0123456789$") != runs.npos;
        // In a picture, `!` opens a comment line; and "Boo!" is a word.
        if (end != line.npos)
            return hasLife && (hasMarks || (end > 0 && text::madeOf(line, "bo!")));
    }
    return hasLife && hasMarks;
}

/// Text after the cells is kept as comments, unless it holds another pattern.
void readCommentary(std::string_view commentary, PatternDraft& draft)
{
    for (std::string_view rest = commentary; !rest.empty();) {
        const std::string_view line = text::takeLine(rest);
        const bool isHeader = rle::isHeader(line) && line.find_first_of("yY") != line.npos;
        if (isHeader || (line.find('$') != line.npos && isBareRuns(line))) {
            draft.warnAt(line, FormatWarning::SecondPattern);
            return;
        }
    }
    while (!commentary.empty()) {
        const std::string_view line = text::takeLine(commentary);
        if (line.starts_with('#'))
            rle::readRemark(line, draft);
        else if (!line.empty())
            draft.addComment(line);
    }
}

class RleFormat final : public Format
{
public:
    std::string_view name() const override { return "RLE"; }
    std::string_view extension() const override { return ".rle"; }

    bool recognises(std::string_view source) const override
    {
        return rle::findHeader(source) || isBareRuns(source);
    }

    Result<LoadedPattern> read(std::string_view source, const Monitor& monitor) const override
    {
        PatternDraft draft(source);
        const auto preamble = rle::readPreamble(source, draft);
        LIFECHAIN_CHECK(preamble);
        const auto commentary = rle::readBody(*preamble, draft, monitor);
        LIFECHAIN_CHECK(commentary);
        readCommentary(*commentary, draft);
        return std::move(draft).finish();
    }

    Result<> write(const Pattern& pattern, std::ostream& out, const Monitor& monitor) const override
    {
        return rle::writeRle(pattern, out, monitor);
    }
};

} // namespace

const Format& rleFormat()
{
    static const RleFormat format;
    return format;
}

} // namespace lifechain
