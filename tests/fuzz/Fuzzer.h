#pragma once

#include <cstdlib>
#include <string_view>

namespace lifechain {

/// Each fuzzer defines this, and libFuzzer calls it with every input that it makes.
void fuzz(std::string_view input);

/// libFuzzer reports an abort with its stack and the input.
inline void require(bool holds)
{
    if (!holds)
        std::abort();
}

} // namespace lifechain
