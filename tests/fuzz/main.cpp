#include "tests/fuzz/Fuzzer.h"

#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
    lifechain::fuzz::LIFECHAIN_FUZZ_SUBJECT({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
