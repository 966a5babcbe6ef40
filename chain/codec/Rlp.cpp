#include "chain/codec/Rlp.h"

// An item begins with one byte. Below 0x80 that is the whole item. Otherwise it is 0x80 for a string
// or 0xc0 for a list, plus either the content's length, up to 55, or 55 and the size of a length that
// follows.

namespace lifechain {
namespace {

constexpr std::uint8_t rlpString = 0x80;
constexpr std::uint8_t rlpList = 0xc0;
constexpr std::size_t longestShortRlp = 55;
constexpr int deepestRlp = 64;

/// Takes one item off the front of `rest`.
std::optional<Rlp> takeRlp(ByteView& rest, int depth)
{
    if (rest.empty() || depth > deepestRlp)
        return std::nullopt;
    const ByteView first = rest.first(1);
    rest = rest.subspan(1);
    if (first[0] < rlpString)
        return Rlp::string(first);

    const bool isList = first[0] >= rlpList;
    std::uint64_t length = first[0] - (isList ? rlpList : rlpString);
    if (length > longestShortRlp) {
        const std::size_t lengthSize = length - longestShortRlp;
        if (rest.size() < lengthSize || rest[0] == 0)
            return std::nullopt;
        length = static_cast<std::uint64_t>(fromBigEndian(rest.first(lengthSize)));
        rest = rest.subspan(lengthSize);
        if (length <= longestShortRlp)
            return std::nullopt;
    }
    if (rest.size() < length)
        return std::nullopt;
    ByteView content = rest.first(length);
    rest = rest.subspan(length);

    if (!isList)
        return length == 1 && content[0] < rlpString ? std::nullopt : std::optional(Rlp::string(content));
    std::vector<Rlp> items;
    while (!content.empty()) {
        auto item = takeRlp(content, depth + 1);
        if (!item)
            return std::nullopt;
        items.push_back(std::move(*item));
    }
    return Rlp::list(std::move(items));
}

} // namespace

Result<Rlp> Rlp::decode(ByteView encoded)
{
    auto item = takeRlp(encoded, 0);
    if (!item || !encoded.empty())
        return fail(CodecError::BadRlp);
    return std::move(*item);
}

Bytes Rlp::encode() const
{
    if (!isList && bytes.size() == 1 && bytes[0] < rlpString)
        return bytes;
    Bytes content = bytes;
    for (const Rlp& item : items)
        append(content, item.encode());

    const std::uint8_t base = isList ? rlpList : rlpString;
    Bytes encoded;
    if (content.size() <= longestShortRlp) {
        encoded.push_back(base + content.size());
    } else {
        const Bytes length = toBigEndian(content.size());
        encoded.push_back(base + longestShortRlp + length.size());
        append(encoded, length);
    }
    append(encoded, content);
    return encoded;
}

} // namespace lifechain
