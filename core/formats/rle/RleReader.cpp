#include "core/base/Text.h"
#include "core/formats/Readers.h"
#include "core/formats/rle/RleBody.h"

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
        hasLife = hasLife || text::hasAny(runs, "oOA");
        hasMarks = hasMarks || text::hasAny(runs, "0123456789$");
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
            draft.addRemark(line);
        else if (!line.empty())
            draft.addComment(line);
    }
}

} // namespace

bool isRle(std::string_view source)
{
    return rle::findHeader(source) || isBareRuns(source);
}

Result<> readRle(PatternDraft& draft, const Monitor& monitor)
{
    const auto preamble = rle::readPreamble(draft);
    LIFECHAIN_CHECK(preamble);
    const auto commentary = rle::readBody(*preamble, draft, monitor);
    LIFECHAIN_CHECK(commentary);
    readCommentary(*commentary, draft);
    return {};
}

} // namespace lifechain
