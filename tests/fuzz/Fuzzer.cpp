#include "tests/fuzz/Fuzzer.h"

#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
    lifechain::fuzz({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
