#pragma once

#include "core/base/Monitor.h"
#include "core/base/Result.h"
#include "core/pattern/Pattern.h"

#include <iosfwd>
#include <span>
#include <string_view>
#include <vector>

namespace lifechain {

/// A pattern as it was read, and whatever was dropped or guessed on the way.
struct LoadedPattern {
    Pattern pattern;
    std::vector<Error> warnings;
};

/// One file format. Formats keep no state, so any thread may use them.
class Format
{
public:
    virtual ~Format() = default;

    virtual std::string_view name() const = 0;
    /// With its dot, as in ".rle". It chooses the format to write, never the one to read.
    virtual std::string_view extension() const = 0;

    /// `text` is UTF-8 with LF line ends, and free of forum tags and code fences.
    virtual bool recognises(std::string_view text) const = 0;
    virtual Result<LoadedPattern> read(std::string_view text, const Monitor& monitor) const = 0;
    /// A pattern that the format cannot hold is refused before anything is written.
    virtual Result<> write(const Pattern& pattern, std::ostream& out, const Monitor& monitor) const = 0;
};

/// The registry, in the order in which formats are tried.
std::span<const Format* const> formats();
const Format& rleFormat();
/// The format that a file of this name is written in.
Result<const Format*> formatForFileName(std::string_view fileName);

/// Reads a file's bytes or pasted text, in whichever format and encoding it turns out to be.
Result<LoadedPattern> readPattern(std::string_view bytes, const Monitor& monitor = {});

} // namespace lifechain
