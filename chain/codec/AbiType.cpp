#include "chain/codec/AbiType.h"

#include <algorithm>
#include <charconv>

namespace lifechain {
namespace {

constexpr std::size_t longestAbiType = 1024;
constexpr std::size_t largestAbiHead = std::size_t{1} << 24;

bool skipSymbol(std::string_view& rest, std::string_view symbol)
{
    if (!rest.starts_with(symbol))
        return false;
    rest.remove_prefix(symbol.size());
    return true;
}

/// The number at the front of `rest`, if there is one.
std::optional<std::size_t> takeTypeSize(std::string_view& rest)
{
    std::uint32_t size = 0;
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), size);
    if (error != std::errc())
        return std::nullopt;
    rest.remove_prefix(end - rest.data());
    return size;
}

std::optional<AbiType> takeElementaryType(std::string_view& rest)
{
    using enum AbiType::Kind;
    if (skipSymbol(rest, "bool"))
        return AbiType{Unsigned, 1};
    if (skipSymbol(rest, "address"))
        return AbiType{Unsigned, 160};
    if (skipSymbol(rest, "string"))
        return AbiType{DynamicBytes};
    if (skipSymbol(rest, "bytes")) {
        const auto size = takeTypeSize(rest);
        if (!size)
            return AbiType{DynamicBytes};
        return *size >= 1 && *size <= 32 ? std::optional(AbiType{FixedBytes, *size}) : std::nullopt;
    }
    const bool isUnsigned = skipSymbol(rest, "u");
    if (!skipSymbol(rest, "int"))
        return std::nullopt;
    const std::size_t bits = takeTypeSize(rest).value_or(256);
    if (bits == 0 || bits > 256 || bits % 8 != 0)
        return std::nullopt;
    return AbiType{isUnsigned ? Unsigned : Signed, bits};
}

std::optional<AbiType> takeType(std::string_view& rest);

std::optional<AbiType> takeTupleMembers(std::string_view& rest)
{
    AbiType tuple;
    do {
        auto member = takeType(rest);
        if (!member)
            return std::nullopt;
        tuple.members.push_back(std::move(*member));
    } while (skipSymbol(rest, ","));
    return skipSymbol(rest, ")") ? std::optional(tuple) : std::nullopt;
}

std::optional<AbiType> takeType(std::string_view& rest)
{
    const std::string_view start = rest;
    auto type = skipSymbol(rest, "(") ? takeTupleMembers(rest) : takeElementaryType(rest);
    while (type && type->headSize() <= largestAbiHead) {
        type->name = start.substr(0, start.size() - rest.size());
        if (!skipSymbol(rest, "["))
            return type;
        const auto count = takeTypeSize(rest);
        if (count == 0U || !skipSymbol(rest, "]"))
            break;
        const auto kind = count ? AbiType::Kind::FixedArray : AbiType::Kind::DynamicArray;
        type = AbiType{kind, count.value_or(0), {*type}};
    }
    return std::nullopt;
}

} // namespace

std::optional<AbiType> AbiType::parse(std::string_view text)
{
    // Solidity has no empty struct, so only a whole parameter list can be empty.
    if (text == "()")
        return AbiType{Kind::Tuple, 0, {}, "()"};
    if (text.size() > longestAbiType)
        return std::nullopt;
    auto type = takeType(text);
    return text.empty() ? type : std::nullopt;
}

bool AbiType::isDynamic() const
{
    return kind == Kind::DynamicBytes || kind == Kind::DynamicArray ||
           std::ranges::any_of(members, &AbiType::isDynamic);
}

std::size_t AbiType::headSize() const
{
    if (members.empty() || isDynamic())
        return 32;
    std::size_t sum = 0;
    for (const AbiType& member : members)
        sum += member.headSize();
    return kind == Kind::FixedArray ? sum * size : sum;
}

} // namespace lifechain
