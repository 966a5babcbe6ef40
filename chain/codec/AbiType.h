#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lifechain {

/// A Solidity type, as far as its encoding goes.
struct AbiType {
    enum class Kind { Unsigned, Signed, FixedBytes, DynamicBytes, FixedArray, DynamicArray, Tuple };

    Kind kind = Kind::Tuple;
    /// Bits of an integer (1 for a bool, 160 for an address), bytes of FixedBytes, items of a FixedArray.
    std::size_t size = 0;
    /// An array's one item type, or a tuple's members.
    std::vector<AbiType> members;
    std::string name;

    static std::optional<AbiType> parse(std::string_view text);

    /// Whether the value lies in the tail of its tuple, with an offset in its place.
    bool isDynamic() const;
    /// The bytes it takes in the head of its tuple.
    std::size_t headSize() const;
};

} // namespace lifechain
