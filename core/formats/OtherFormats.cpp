#include "core/formats/OtherFormats.h"

#include "core/formats/Text.h"

#include <algorithm>

namespace lifechain {
namespace {

std::string_view firstLine(std::string_view source)
{
    source.remove_prefix(std::min(source.find_first_not_of(" \t\n"), source.size()));
    return text::takeLine(source);
}

bool isApgcode(std::string_view word)
{
    const std::size_t bar = word.find('_');
    return (word.starts_with("xs") || word.starts_with("xp") || word.starts_with("xq")) && bar != word.npos &&
           bar > 2 && text::madeOf(word.substr(2, bar - 2), "0123456789") &&
           text::madeOf(word.substr(bar + 1), "0123456789abcdefghijklmnopqrstuvwxyz");
}

} // namespace

std::optional<std::string_view> archiveName(std::string_view bytes)
{
    if (bytes.starts_with("\x1f\x8b"))
        return "gzip";
    if (bytes.starts_with("PK\x03\x04"))
        return "zip";
    return std::nullopt;
}

std::optional<std::string_view> declaredFormatName(std::string_view cleanText)
{
    static constexpr std::pair<std::string_view, std::string_view> signs[] = {
        {"[m2]", "macrocell"}, {"#life 1.05", "Life 1.05"}, {"#life 1.06", "Life 1.06"},
        {"#mcell", "MCell"},   {"#life nd", "Life ND"},     {"3d version", "RLE3"},
    };
    const std::string_view line = firstLine(cleanText);
    for (const auto& [sign, name] : signs) {
        if (text::startsWithAnyCase(line, sign))
            return name;
    }
    return std::nullopt;
}

std::optional<std::string_view> apparentFormatName(std::string_view cleanText)
{
    if (isApgcode(firstLine(cleanText)))
        return "apgcode";
    bool hasBlocks = false;
    bool hasRows = false;
    while (!cleanText.empty()) {
        const std::string_view line = text::takeLine(cleanText);
        hasBlocks = hasBlocks || line.starts_with("#P");
        if (line.empty() || line.starts_with('#') || line.starts_with('!'))
            continue;
        if (!text::madeOf(line, ".Oo*"))
            return std::nullopt;
        hasRows = true;
    }
    if (!hasRows)
        return std::nullopt;
    return hasBlocks ? "Life 1.05" : "plaintext";
}

} // namespace lifechain
