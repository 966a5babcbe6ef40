#pragma once

namespace lifechain::test {

/// A throwaway account, as a key and as a keystore with a low scrypt cost.
inline constexpr auto sampleKey = "1111111111111111111111111111111111111111111111111111111111111111";
inline constexpr auto sampleAddress = "0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A";
inline constexpr auto samplePassword = "open sésame";
inline constexpr auto sampleKeystore = R"({
  "version": 3,
  "address": "19e7e376e7c213b7e7e7e46cc70a5dd086daff2a",
  "crypto": {
    "cipher": "aes-128-ctr",
    "cipherparams": {
      "iv": "9d0c2a51e7b93974e4c5d4af93e029fb"
    },
    "ciphertext": "787e14abcd118005c7752c2ebf5f77e70eb9d4679a5f8ed96821378bed1fa795",
    "kdf": "scrypt",
    "kdfparams": {
      "dklen": 32,
      "n": 1024,
      "r": 8,
      "p": 1,
      "salt": "523e1e5b99f5127e58c9b27d16262226fdfbb9c920e1281f3aba7187c0537400"
    },
    "mac": "958fa5d4f757b05bf0adba84a98a69a18965a2abe75eb85c795597dc81760c53"
  }
})";

} // namespace lifechain::test
