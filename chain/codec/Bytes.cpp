#include "chain/codec/Bytes.h"

#include <QCryptographicHash>

#include <algorithm>

namespace lifechain {

ByteView bytesOf(std::string_view text)
{
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

QByteArrayView charsOf(ByteView bytes)
{
    return {bytes.data(), std::ssize(bytes)};
}

void append(Bytes& bytes, ByteView more)
{
    bytes.insert(bytes.end(), more.begin(), more.end());
}

int hexDigitValue(char32_t character)
{
    if (character >= '0' && character <= '9')
        return static_cast<int>(character - '0');
    const char32_t lower = character | 0x20;
    return lower >= 'a' && lower <= 'f' ? static_cast<int>(lower - 'a') + 10 : -1;
}

QString toHex(ByteView bytes)
{
    return "0x" + QString::fromLatin1(charsOf(bytes).toByteArray().toHex());
}

std::optional<Bytes> fromHex(QStringView text)
{
    if (text.startsWith(u"0x", Qt::CaseInsensitive))
        text = text.sliced(2);
    if (text.size() % 2 != 0)
        return std::nullopt;
    Bytes bytes;
    bytes.reserve(text.size() / 2);
    for (qsizetype at = 0; at < text.size(); at += 2) {
        const int high = hexDigitValue(text[at].unicode());
        const int low = hexDigitValue(text[at + 1].unicode());
        if (high < 0 || low < 0)
            return std::nullopt;
        bytes.push_back(high * 16 + low);
    }
    return bytes;
}

QString toQuantity(const BigInt& number)
{
    return "0x" + QString::fromStdString(number.str(0, std::ios::hex)).toLower();
}

std::optional<BigInt> fromQuantity(QStringView text)
{
    if (!text.startsWith(u"0x") || text.size() < 3 || text.size() > 66)
        return std::nullopt;
    BigInt number;
    for (const QChar character : text.sliced(2)) {
        const int digit = hexDigitValue(character.unicode());
        if (digit < 0)
            return std::nullopt;
        number = number * 16 + digit;
    }
    return number;
}

Bytes toBigEndian(const BigInt& number)
{
    Q_ASSERT(number >= 0);
    Bytes bytes;
    if (number != 0)
        export_bits(number, std::back_inserter(bytes), 8);
    return bytes;
}

BigInt fromBigEndian(ByteView bytes)
{
    BigInt number;
    if (!bytes.empty())
        import_bits(number, bytes.begin(), bytes.end(), 8);
    return number;
}

Word toWord(const BigInt& number)
{
    const Bytes bytes = toBigEndian(number);
    Word word{};
    Q_ASSERT(bytes.size() <= word.size());
    std::copy_n(bytes.rbegin(), std::min(bytes.size(), word.size()), word.rbegin());
    return word;
}

Hash keccak(ByteView bytes)
{
    const QByteArray digest = QCryptographicHash::hash(charsOf(bytes), QCryptographicHash::Keccak_256);
    Hash hash{};
    std::ranges::copy(digest, hash.begin());
    return hash;
}

} // namespace lifechain
