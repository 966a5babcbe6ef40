#include "core/formats/Formats.h"

#include "core/formats/CleanText.h"
#include "core/formats/Gzip.h"
#include "core/formats/Readers.h"
#include "core/formats/Writers.h"
#include "core/formats/space/SpaceFormats.h"

#include <ostream>

namespace lifechain {
namespace {

struct Reader {
    bool (*recognises)(std::string_view);
    Result<> (*read)(PatternDraft&, const Monitor&);
};

/// In the order in which they are tried: those that declare themselves come first.
constexpr auto readers = std::to_array<Reader>({
    {isMacrocell, readMacrocell},
    {isLifeNd, readLifeNd},
    {isRle3, readRle3},
    {isLife, readLife},
    {isMCell, readMCell},
    {isRle, readRle},
    {isApgcode, readApgcode},
    {isPlaintext, readPlaintext},
});

constexpr auto writtenFormats = std::to_array<Format>({
    {"RLE", ".rle", {}, {true, true, true, true}, writeRle},
    {"macrocell", ".mc", {}, {true, true, true, true}, writeMacrocell},
    {"plaintext", ".cells", {}, {.remarks = true}, writePlaintext},
    {"Life 1.06", ".lif", ".life", {.position = true}, writeLife106},
    {"RLE3", ".rle3", {}, {true, true, true, true}, writeRle3, 3},
    {"Life ND", ".lifn", {}, {true, true, true, true}, writeLifeNd, Format::anyDimension},
});
constexpr std::size_t planeFormats = 4;

/// Formats that Lifechain does not read, known well enough to be refused by name.
std::optional<std::string_view> otherArchiveName(std::string_view bytes)
{
    static constexpr std::pair<std::string_view, std::string_view> signs[] = {
        {"PK\x03\x04", "zip"},
        {"BZh91AY", "bzip2"},
        {"\375"
         "7zXZ",
         "xz"},
        {"7z\xbc\xaf", "7z"},
        {"\x28\xb5\x2f\xfd", "zstd"},
    };
    const auto* found =
        std::ranges::find_if(signs, [bytes](const auto& sign) { return bytes.starts_with(sign.first); });
    return found != std::end(signs) ? std::optional(found->second) : std::nullopt;
}

std::optional<std::string_view> otherFormatName(std::string_view source)
{
    const std::string_view line = text::takeLine(source);
    if (line.starts_with("@RULE"))
        return "rule table";
    return std::nullopt;
}

Error whyUnrecognised(std::string_view source)
{
    bool hasComments = false;
    for (std::string_view rest = source; !rest.empty();) {
        const std::string_view line = text::takeLine(rest);
        if (line.starts_with('#') || line.starts_with('!'))
            hasComments = true;
        else if (!line.empty())
            return makeError(FormatError::Unrecognised, text::lineOf(source, line), text::excerpt(line));
    }
    return hasComments ? FormatError::OnlyComments : FormatError::Empty;
}

Result<LoadedPattern> readClean(std::string_view source, const Monitor& monitor,
                                const std::optional<WrittenRule>& rule)
{
    if (const auto name = otherFormatName(source))
        return fail(FormatError::OtherFormat, *name);
    for (const Reader& reader : readers) {
        if (monitor.stop.stop_requested())
            return fail(CommonError::Cancelled);
        if (reader.recognises(source)) {
            PatternDraft draft(source, rule);
            LIFECHAIN_CHECK(reader.read(draft, monitor));
            return std::move(draft).finish();
        }
    }
    return fail(whyUnrecognised(source));
}

Result<LoadedPattern> readText(std::string_view bytes, const Monitor& monitor,
                               const std::optional<WrittenRule>& rule)
{
    if (const auto name = otherArchiveName(bytes))
        return fail(FormatError::OtherFormat, *name);
    const auto clean = CleanText::from(bytes, monitor.stop);
    LIFECHAIN_CHECK(clean);
    auto loaded = readClean(clean->view(), monitor, rule);
    // Most formats have no end mark, so they cannot tell the rest of a post from their own lines.
    if (!loaded && !clean->codeBlock().empty()) {
        auto block = readClean(clean->codeBlock(), {monitor.stop, {}}, rule);
        if (block && !block->pattern.cells.empty()) {
            loaded = std::move(block);
            loaded->warnings.emplace_back(FormatWarning::OutsideCodeBlock);
        }
    }
    if (loaded && clean->guessedLatin1())
        loaded->warnings.emplace_back(FormatWarning::Latin1);
    return loaded;
}

Result<LoadedPattern> readPacked(std::string_view bytes, const Monitor& monitor,
                                 const std::optional<WrittenRule>& rule)
{
    constexpr double unpackingShare = 0.4;
    auto unpacked = gunzip(bytes, limits::fileBytes, monitor.part(0, unpackingShare));
    // A server may pack a packed file again on its way.
    if (unpacked && isGzip(unpacked->view()))
        unpacked =
            gunzip(unpacked->view(), limits::fileBytes - std::ssize(unpacked->view()), {monitor.stop, {}});
    LIFECHAIN_CHECK(unpacked);
    auto loaded = readText(unpacked->view(), monitor.part(unpackingShare, 1), rule);
    if (loaded && unpacked->hadMore)
        loaded->warnings.emplace_back(FormatWarning::AfterGzip);
    return loaded;
}

} // namespace

Result<LoadedPattern> readPattern(std::string_view bytes, const Monitor& monitor,
                                  const std::optional<WrittenRule>& rule)
{
    if (std::ssize(bytes) > limits::fileBytes)
        return fail(FormatError::TooManyBytes, limits::fileBytes >> 20);
    try {
        return isGzip(bytes) ? readPacked(bytes, monitor, rule) : readText(bytes, monitor, rule);
    } catch (const std::bad_alloc&) {
        return fail(CommonError::OutOfMemory);
    }
}

Result<LoadedPattern> readOwnText(std::string_view text, const Monitor& monitor)
{
    return readText(text, monitor, {});
}

bool reportsDroppedContent(const Error& warning)
{
    using enum FormatWarning;
    // Any other warning counts, so that a new one errs on the side of asking.
    constexpr std::array harmless{
        Latin1,  TextAboveHeader, NoHeader,      HalfRule,  Capitals,    DanglingCount,    MissingEnd,
        Centred, SpacesAsDead,    SpacesSkipped, StrayLine, ApgcodeRule, ApgcodePopulation};
    return std::ranges::none_of(harmless, [&warning](FormatWarning code) { return warning.is(code); });
}

std::vector<Error> Format::losses(const Pattern& pattern) const
{
    std::vector<Error> found;
    if (pattern.volume)
        return found;
    const Cells& cells = pattern.cells;
    if (!holds.ruleAndStates && cells.highestState() > 1)
        found.push_back(
            makeError(FormatLoss::States, name, cells.population() - cells.withStatesBelow(2).population()));
    if (!holds.ruleAndStates && pattern.rule != Rule())
        found.push_back(makeError(FormatLoss::Rule, name, pattern.rule.toString()));
    if (!holds.generation && pattern.generation != 0)
        found.push_back(makeError(FormatLoss::Generation, name, pattern.generation));
    if (!holds.position && cells.bounds().value_or(Rect{}).topLeft() != Point{})
        found.push_back(makeError(FormatLoss::Position, name));
    if (!holds.remarks && pattern.metadata != Metadata{})
        found.push_back(makeError(FormatLoss::Remarks, name));
    // Golly reads macrocell only into HashLife, which cannot run a background that flashes.
    if (writeText == writeMacrocell && pattern.rule.steppingFrom(false) != pattern.rule.steppingFrom(true))
        found.push_back(makeError(FormatLoss::ClosedToGolly, name));
    return found;
}

Result<> Format::checkSpaceOf(const Pattern& pattern) const
{
    if (!pattern.volume)
        return dimensions == 0 ? Result<>() : fail(SpaceFormatError::SpaceFormat, name);
    const int wanted = pattern.volume->rule.dimensions;
    if (dimensions == 0)
        return fail(SpaceFormatError::PlaneFormat, name, wanted);
    return dimensions == anyDimension || dimensions == wanted ? Result<>()
                                                              : fail(SpaceFormatError::Only3D, wanted);
}

Result<> Format::write(const Pattern& pattern, std::ostream& out, const Monitor& monitor, bool gzip,
                       int cubeSize) const
{
    LIFECHAIN_CHECK(checkSpaceOf(pattern));
    if (pattern.cells.highestState() >= pattern.rule.states())
        return fail(WriteError::StatesToWrite);
    if (pattern.cells.highestState() > 1 && !holds.ruleAndStates)
        return fail(WriteError::TwoStatesOnly, name);
    const auto writeTo = [&](std::ostream& stream) {
        return writeText == writeRle3 ? writeRle3InCube(pattern, cubeSize, stream, monitor)
                                      : writeText(pattern, stream, monitor);
    };
    LIFECHAIN_CHECK(gzip ? writeGzip(out, writeTo) : writeTo(out));
    if (!out.flush())
        return fail(WriteError::StreamFailed);
    return {};
}

std::span<const Format> formats()
{
    return std::span(writtenFormats).first(planeFormats);
}

std::span<const Format> formatsFor(const Pattern& pattern)
{
    if (!pattern.volume)
        return formats();
    return std::span(writtenFormats).subspan(planeFormats + (pattern.volume->rule.dimensions == 3 ? 0 : 1));
}

const Format& rleFormat()
{
    return writtenFormats.front();
}

std::vector<std::string_view> patternExtensions()
{
    std::vector<std::string_view> extensions;
    for (const Format& format : writtenFormats)
        extensions.insert(extensions.end(), {format.extension, format.otherExtension});
    // MCell is only read.
    extensions.emplace_back(".mcl");
    std::erase(extensions, "");
    return extensions;
}

Result<FileKind> kindForFileName(std::string_view fileName)
{
    constexpr std::string_view gzipExtension = ".gz";
    std::string name = text::lowered(fileName);
    const bool gzip = name.ends_with(gzipExtension);
    name.resize(name.size() - (gzip ? gzipExtension.size() : 0));
    std::string extensions;
    for (const Format& format : writtenFormats) {
        if (name.ends_with(format.extension) ||
            (!format.otherExtension.empty() && name.ends_with(format.otherExtension)))
            return FileKind{&format, gzip};
        extensions.append(extensions.empty() ? "" : ", ").append(format.extension);
    }
    if (gzip)
        return FileKind{&rleFormat(), true};
    return fail(WriteError::UnknownExtension, fileName, extensions);
}

} // namespace lifechain
