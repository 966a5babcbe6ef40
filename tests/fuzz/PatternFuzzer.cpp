#include "core/formats/Formats.h"
#include "tests/fuzz/Fuzzer.h"

#include <sstream>

namespace lifechain {
namespace {

/// Whatever is read must be a sound pattern that every format gives back as far as it promises to.
void checkRoundTrips(const Pattern& pattern)
{
    const Rect box = pattern.cells.bounds().value_or(Rect{});
    require(pattern.generation >= 0 && pattern.cells.highestState() < pattern.rule.states());
    if (const auto extent = pattern.rule.grid().extent(); extent && !pattern.cells.empty())
        require(extent->contains(box));

    for (const Format& format : formats()) {
        // A few bytes can describe more than could be listed in a fuzzer's time.
        const bool tooLong = format.extension == ".cells"
                                 ? box.width * box.height > 1 << 16
                                 : format.extension != ".mc" && pattern.cells.population() > 1 << 12;
        std::ostringstream out;
        if (tooLong || !format.write(pattern, out, {}))
            continue;
        const auto again = readPattern(out.view());
        require(again.has_value());
        const Pattern& read = again->pattern;
        require((format.holds.position ? read.cells : read.cells.translated(box.left, box.top)) ==
                pattern.cells);
        require(!format.holds.ruleAndStates || read.rule == pattern.rule);
        require(!format.holds.generation || read.generation == pattern.generation);
    }
}

/// A long run is honest work for the reader, and would leave the fuzzer time for nothing else.
/// Longer ones than these are refused at once.
bool hasSlowCount(std::string_view text)
{
    int digits = 0;
    for (const char character : text) {
        if (character >= '0' && character <= '9') {
            ++digits;
        } else if (character > ' ') {
            const bool isCell =
                (character >= 'A' && character <= 'X') || (character >= 'a' && character <= 'z');
            if (isCell && character != 'b' && digits > 4 && digits < 10)
                return true;
            digits = 0;
        }
    }
    return false;
}

} // namespace

void fuzz(std::string_view input)
{
    if (hasSlowCount(input))
        return;
    // The input's length decides whether another rule takes the place of the file's.
    static const std::array<std::optional<WrittenRule>, 4> replacements{
        std::nullopt, std::nullopt, std::nullopt, *parseWrittenRule("345/2/4:T0,40")};
    if (const auto loaded = readPattern(input, {}, replacements[input.size() % replacements.size()]))
        checkRoundTrips(loaded->pattern);
}

} // namespace lifechain
