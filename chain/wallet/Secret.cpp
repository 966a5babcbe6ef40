#include "chain/wallet/Secret.h"

#include "core/platform/System.h"

#include <cryptopp/misc.h>
#include <cryptopp/osrng.h>

namespace lifechain {

Secret::Secret(std::size_t size)
    : m_bytes(size)
{
    // Secrets can share a memory page, so pages are never unlocked.
    lockInMemory(m_bytes);
}

Secret::Secret(ByteView bytes)
    : Secret(bytes.size())
{
    std::ranges::copy(bytes, m_bytes.begin());
}

Secret Secret::random(std::size_t size)
{
    Secret drawn(size);
    CryptoPP::OS_GenerateRandomBlock(false, drawn.m_bytes.data(), size);
    return drawn;
}

Secret Secret::take(QByteArray&& bytes)
{
    Secret secret(bytesOf({bytes.constData(), static_cast<std::size_t>(bytes.size())}));
    CryptoPP::SecureWipeArray(bytes.data(), bytes.size());
    bytes.clear();
    return secret;
}

Secret Secret::take(QString&& text)
{
    // QString::toUtf8 on a const string leaves no copy behind but the one it returns.
    Secret secret = take(std::as_const(text).toUtf8());
    CryptoPP::SecureWipeArray(reinterpret_cast<char16_t*>(text.data()), text.size());
    text.clear();
    return secret;
}

Secret& Secret::operator=(Secret&& other) noexcept
{
    // The old bytes are wiped when `old` is destroyed.
    Secret old(std::move(other));
    m_bytes.swap(old.m_bytes);
    return *this;
}

Secret::~Secret()
{
    CryptoPP::SecureWipeArray(m_bytes.data(), m_bytes.size());
}

std::string_view Secret::text() const
{
    return {reinterpret_cast<const char*>(m_bytes.data()), m_bytes.size()};
}

std::string_view Secret::trimmedText() const
{
    // The last three are a byte order mark, a no-break space and a zero-width space.
    static constexpr std::array<std::string_view, 9> litter{" ", "\t",     "\r",     "\n",    "\"",
                                                            "'", "\ufeff", "\u00a0", "\u200b"};
    std::string_view rest = text();
    for (std::size_t before = 0; before != rest.size();) {
        before = rest.size();
        for (const std::string_view piece : litter) {
            if (rest.starts_with(piece))
                rest.remove_prefix(piece.size());
            if (rest.ends_with(piece))
                rest.remove_suffix(piece.size());
        }
    }
    return rest;
}

bool Secret::operator==(const Secret& other) const
{
    return m_bytes.size() == other.m_bytes.size() &&
           (m_bytes.empty() ||
            CryptoPP::VerifyBufsEqual(m_bytes.data(), other.m_bytes.data(), m_bytes.size()));
}

} // namespace lifechain
