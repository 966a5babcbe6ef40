#include "core/formats/rle/RleWriter.h"

#include "core/base/Limits.h"
#include "core/formats/FormatError.h"
#include "core/formats/Text.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <ostream>

namespace lifechain::rle {
namespace {

/// Joins live cells, given in reading order, into whole tokens on lines of at most 70 columns.
class RunWriter
{
public:
    explicit RunWriter(std::ostream& out)
        : m_out(out)
    {
    }

    /// The live cells among the 32 from (x, y) rightwards.
    void addRow(std::int64_t x, std::int64_t y, std::uint32_t bits)
    {
        while (bits != 0) {
            const int start = std::countr_zero(bits);
            addRun(x + start, y, std::countr_one(bits >> start));
            bits &= bits + (1U << start);
        }
    }

    void flush()
    {
        m_out << m_text;
        m_text.clear();
    }

    void finish()
    {
        addToken(m_pending, 'o');
        addToken(1, '!');
        m_text += '\n';
        flush();
    }

private:
    void addRun(std::int64_t x, std::int64_t y, int length)
    {
        if (y != m_y || x != m_x) {
            addToken(std::exchange(m_pending, 0), 'o');
            addToken(y - m_y, '$');
            addToken(y == m_y ? x - m_x : x, 'b');
        }
        m_pending += length;
        m_x = x + length;
        m_y = y;
    }

    void addToken(std::int64_t count, char symbol)
    {
        constexpr std::size_t lineWidth = 70;
        constexpr std::size_t bufferBytes = 1 << 16;
        if (count == 0)
            return;
        std::array<char, 24> token{};
        char* end = count > 1 ? std::to_chars(token.data(), &token.back(), count).ptr : token.data();
        *end++ = symbol;
        const auto length = static_cast<std::size_t>(end - token.data());
        if (m_column + length > lineWidth) {
            m_text += '\n';
            m_column = 0;
            if (m_text.size() >= bufferBytes)
                flush();
        }
        for (std::size_t index = 0; index < length; ++index)
            m_text += token[index];
        m_column += length;
    }

    std::ostream& m_out;
    std::string m_text;
    std::size_t m_column = 0;
    /// The cell after the last live one, and the live cells before it that are not yet written.
    std::int64_t m_x = 0;
    std::int64_t m_y = 0;
    std::int64_t m_pending = 0;
};

/// Golly reads the tail of a very long line as cells, so such a remark continues as a comment.
void writeRemark(std::ostream& out, std::string_view tag, std::string_view remark)
{
    constexpr std::size_t longest = 16'000;
    do {
        const std::string_view line = remark.substr(0, remark.substr(0, longest + 1).find_first_of("\r\n"));
        const std::string_view piece = text::wholeCharacters(line, longest);
        out << tag << (piece.empty() ? "" : " ") << piece << '\n';
        remark.remove_prefix(
            std::min(piece.size() + (piece == line || piece.empty() ? 1 : 0), remark.size()));
        tag = "#C";
    } while (!remark.empty());
}

void writePreamble(const Pattern& pattern, const Rect& box, std::ostream& out)
{
    // Golly reads this line only at the very top.
    out << "#CXRLE Pos=" << box.left.str() << ',' << box.top.str();
    if (pattern.generation != 0)
        out << " Gen=" << pattern.generation.str();
    out << '\n';
    if (!pattern.metadata.name.empty())
        writeRemark(out, "#N", pattern.metadata.name);
    if (!pattern.metadata.author.empty())
        writeRemark(out, "#O", pattern.metadata.author);
    for (const std::string& comment : pattern.metadata.comments)
        writeRemark(out, "#C", comment);
    out << "x = " << box.width.str() << ", y = " << box.height.str() << ", rule = " << pattern.rule.toString()
        << '\n';
}

} // namespace

Result<> writeRle(const Pattern& pattern, std::ostream& out, const Monitor& monitor)
{
    const auto list = pattern.cells.blocks();
    if (!list)
        return fail(FormatError::TooLargeToWrite, limits::rleSpanBits, limits::blocks);
    const std::vector<PlacedBlock>& blocks = list->blocks;
    if (std::ranges::any_of(blocks, [](const PlacedBlock& placed) { return !placed.block->high.empty(); }))
        return fail(FormatError::StatesToWrite);
    const Rect box = pattern.cells.bounds().value_or(Rect{});
    if (((abs(box.left) | abs(box.top) | pattern.generation) >> limits::numberBits) != 0)
        return fail(FormatError::TooFarToWrite, limits::numberBits);

    writePreamble(pattern, box, out);
    const std::int64_t left = saturate(box.left - list->origin.x);
    const std::int64_t top = saturate(box.top - list->origin.y);
    RunWriter writer(out);
    for (auto band = blocks.begin(); band != blocks.end() && out;) {
        const auto end = std::ranges::upper_bound(band, blocks.end(), band->row, {}, &PlacedBlock::row);
        if (!monitor.proceed(static_cast<double>(band - blocks.begin()) / static_cast<double>(blocks.size())))
            return fail(CommonError::Cancelled);
        for (int y = 0; y < blockSide; ++y) {
            if (monitor.stop.stop_requested())
                return fail(CommonError::Cancelled);
            for (const PlacedBlock& placed : std::span(band, end))
                writer.addRow(placed.column * blockSide - left, placed.row * blockSide + y - top,
                              placed.block->low[y]);
        }
        band = end;
    }
    writer.finish();
    if (!out.flush())
        return fail(FormatError::StreamFailed);
    return {};
}

} // namespace lifechain::rle
