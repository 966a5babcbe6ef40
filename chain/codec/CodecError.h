#pragma once

namespace lifechain {

/// An error never quotes text that is not an address, since it may be a key pasted in the wrong field.
enum class CodecError {
    AddressEmpty,
    AddressLength,    ///< 1: how many digits it has
    AddressNotHex,    ///< 1: the position of the first bad character, from 1
    AddressChecksum,  ///< 1: the text
    BadAmount,        ///< 1: the text
    AmountTooPrecise, ///< 1: the text; 2: the most decimals
    AmountAmbiguous,  ///< 1: the text; 2: how to write it as thousands; 3: as decimals
    AmountZero,
    BadRlp,
    BadAbiType,  ///< 1: the type
    BadAbiValue, ///< 1: the type that the value does not fit
    BadAbiData,
};

} // namespace lifechain
