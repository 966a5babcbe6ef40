#include "core/base/Text.h"
#include "core/formats/Formats.h"
#include "core/formats/RuleText.h"
#include "core/formats/volume/VolumeFormats.h"
#include "core/platform/Decoding.h"
#include "tests/fuzz/Fuzzer.h"

#include <sstream>

namespace lifechain::fuzz {
namespace {

/// Whatever is read must be a sound pattern that every format gives back as far as it promises to.
void checkRoundTrips(const Pattern& pattern)
{
    const Rect box = pattern.cells().bounds().value_or(Rect{});
    require(pattern.generation >= 0 && pattern.cells().highestState() < pattern.rule().states());
    if (const auto extent = pattern.rule().grid().extent(); extent && !pattern.cells().empty())
        require(extent->contains(box));

    for (const Format& format : formatsFor({})) {
        // A few bytes can describe more than could be listed in a fuzzer's time.
        const bool tooLong = format.extension == ".cells"
                                 ? box.width * box.height > 1 << 16
                                 : format.extension != ".mc" && pattern.cells().population() > 1 << 12;
        std::ostringstream out;
        const bool losesRule = carriedFileOf(pattern.rule()) && !format.holds.ruleFile;
        if (tooLong || losesRule || !format.write(pattern, out, {}))
            continue;
        const auto again = readPatternBytes(out.view());
        require(again.has_value());
        const Pattern& read = again->pattern;
        require((format.holds.position ? read.cells() : read.cells().translated(box.left, box.top)) ==
                pattern.cells());
        require(!format.holds.ruleAndStates || read.rule() == pattern.rule());
        require(!format.holds.generation || read.generation == pattern.generation);
    }
}

void checkVolumeRoundTrips(const Pattern& pattern)
{
    const Volume& volume = *pattern.volume();
    require(pattern.generation >= 0);
    require(volume.cells == volume.cells.wrappedBy(volume.rule));
    const VoxelBox box = volume.cells.bounds().value_or(VoxelBox());
    for (int axis = 0; axis < mostDimensions; ++axis) {
        const std::int32_t farthest = axis < volume.rule.dimensions ? limits::voxelCoordinate : 0;
        require(box.least[axis] >= -farthest && box.most[axis] <= farthest);
    }
    if (pattern.population() > 1 << 12)
        return;
    for (const Format& format : formatsFor(pattern)) {
        std::ostringstream out;
        require(format.write(pattern, out, {}).has_value());
        const auto again = readPatternBytes(out.view());
        require(again && again->pattern.content == pattern.content &&
                again->pattern.generation == pattern.generation);
    }
}

/// A long run is honest work for the reader, and would leave the fuzzer time for nothing else.
/// Longer ones than these are refused at once.
bool hasSlowCount(std::string_view text, bool skipsComments)
{
    // A count goes on across line breaks, whole lines of comment, and a forum's fences.
    int digits = 0;
    bool inComment = false;
    char previous = '\n';
    for (const char character : text) {
        if (previous == '\n' || previous == '\r')
            inComment = skipsComments && character == '#';
        previous = character;
        if (inComment)
            continue;
        if (character >= '0' && character <= '9') {
            digits += digits > 0 || character != '0' ? 1 : 0;
        } else if (character > ' ' && character != '`' && character != '~') {
            const bool isCell =
                (character >= 'A' && character <= 'X') || (character >= 'a' && character <= 'z');
            if (isCell && character != 'b' && digits > 4 && digits < 10)
                return true;
            digits = 0;
        }
    }
    return false;
}

/// MCell keeps its cells in lines that are comments to RLE, and in dblife a count ends with its line.
bool hasSlowCount(std::string_view text)
{
    for (std::string_view rest = text; !rest.empty();) {
        if (hasSlowCount(lifechain::text::takeLine(rest), false))
            return true;
    }
    return hasSlowCount(text, true) || hasSlowCount(text, false);
}

} // namespace

void patterns(std::string_view input)
{
    if (hasSlowCount(input))
        return;
    // The input's length decides whether another rule takes the place of the file's.
    static const std::array<std::optional<Rule>, 4> replacements{std::nullopt, std::nullopt, std::nullopt,
                                                                 *parseRule("345/2/4:T0,40")};
    if (const auto loaded = readPatternBytes(input, {}, replacements[input.size() % replacements.size()]))
        loaded->pattern.volume() ? checkVolumeRoundTrips(loaded->pattern) : checkRoundTrips(loaded->pattern);
}

/// The text is tried both as a rule and as a file, which is then taken to other dimensions.
void volumes(std::string_view input)
{
    if (const auto rule = parseVolumeRule(input, static_cast<int>(input.size() % (mostDimensions + 1)))) {
        const auto again = parseVolumeRule(rule->toString());
        require(again && *again == *rule);
    }
    // The other fuzzer has the plane's formats, which would take most of this one's time.
    if (hasSlowCount(input) || !(isLifeNd(input) || isRle3(input)))
        return;
    const auto loaded = readPatternBytes(input);
    if (!loaded || !loaded->pattern.volume())
        return;
    checkVolumeRoundTrips(loaded->pattern);
    static const std::array others{*parseVolumeRule("W30:T70"), *parseVolumeRule("4D2,3/3:T5,6,7,8")};
    const auto moved = underVolumeRule(loaded->pattern, others[input.size() % others.size()]);
    require(moved.has_value());
    checkVolumeRoundTrips(moved->pattern);
}

} // namespace lifechain::fuzz
