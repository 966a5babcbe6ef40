#pragma once

#include "chain/codec/Bytes.h"

#include <string_view>

namespace lifechain {

/// Bytes that are wiped on destruction: a key, a password or an API key.
class Secret
{
public:
    Secret() = default;
    explicit Secret(std::size_t size);
    explicit Secret(ByteView bytes);
    /// From the system's random source.
    static Secret random(std::size_t size);
    /// Both wipe their argument. Copies that Qt made of it earlier are out of reach.
    static Secret take(QByteArray&& bytes);
    static Secret take(QString&& text);

    Secret(Secret&& other) noexcept = default;
    Secret& operator=(Secret&& other) noexcept;
    ~Secret();

    ByteView bytes() const { return m_bytes; }
    std::span<std::uint8_t> writableBytes() { return m_bytes; }
    std::string_view text() const;
    /// The text without a byte order mark, quotes or white space around it, as pasting leaves them.
    std::string_view trimmedText() const;

    bool operator==(const Secret& other) const;

private:
    Bytes m_bytes;
};

} // namespace lifechain
