#pragma once

#include "core/base/Monitor.h"
#include "core/base/Result.h"

#include <optional>
#include <string>
#include <string_view>

namespace lifechain {

/// A file's bytes as the text that formats read: UTF-8 with LF line ends and plain spaces, without
/// byte-order marks, forum tags or code fences. Bytes that need no change are not copied, so they
/// must outlive it.
class CleanText
{
public:
    static Result<CleanText> from(std::string_view bytes, const std::stop_token& stop = {});

    std::string_view view() const { return m_copy ? *m_copy : m_original; }
    /// The part of the view that stood in the first code block, if there was one.
    std::string_view codeBlock() const { return view().substr(m_blockStart, m_blockLength); }
    /// The bytes were neither UTF-8 nor UTF-16, and were taken for Latin-1.
    bool guessedLatin1() const { return m_guessedLatin1; }

private:
    std::string_view m_original;
    std::optional<std::string> m_copy;
    std::size_t m_blockStart = 0;
    std::size_t m_blockLength = 0;
    bool m_guessedLatin1 = false;
};

} // namespace lifechain
