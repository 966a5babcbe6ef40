#pragma once

#include "core/base/Monitor.h"
#include "core/base/Result.h"

#include <cstdlib>
#include <iosfwd>
#include <memory>

namespace lifechain {

struct Unpacked {
    struct Free {
        void operator()(char* memory) const { std::free(memory); }
    };

    /// From `realloc`, which unlike a string grows a large buffer without holding two copies of it.
    std::unique_ptr<char, Free> bytes;
    std::size_t size = 0;
    /// Something other than padding came after the packed data.
    bool hadMore = false;

    std::string_view view() const { return {bytes.get(), size}; }
};

bool isGzip(std::string_view bytes);
/// Joins the members of a gzip file, and gives up as soon as they exceed `mostBytes` or `limits::gzipRatio`.
Result<Unpacked> gunzip(std::string_view packed, std::int64_t mostBytes, const Monitor& monitor);
/// Gives `read` the unpacked bytes of one gzip member as a stream, so there is no limit to their number. It
/// fails unless `read` takes them all and the checksum agrees.
Result<> readGzip(std::istream& in, const std::function<Result<>(std::istream&)>& read);

enum class Packing {
    Small,
    /// Looks only for runs of one byte, which suits bitmaps.
    Fast,
};

/// Packs into `out` whatever `write` writes. If that fails at once, `out` gets nothing.
Result<> writeGzip(std::ostream& out, const std::function<Result<>(std::ostream&)>& write,
                   Packing packing = Packing::Small);

} // namespace lifechain
