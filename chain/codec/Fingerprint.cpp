#include "chain/codec/Fingerprint.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace lifechain {

std::vector<Fingerprint> Fingerprint::parseAll(const QByteArray& lines)
{
    std::vector<Fingerprint> all;
    for (const QByteArray& line : lines.split('\n')) {
        const QJsonObject fields = QJsonDocument::fromJson(line).object();
        if (fields.isEmpty())
            continue;
        Fingerprint parsed{fields["contract"].toString(), fields["length"].toInt(),
                           fromHex(fields["sha256"].toString()).value()};
        const QJsonObject immutables = fields["immutables"].toObject();
        for (const QString& name : immutables.keys()) {
            for (const QJsonValue place : immutables[name].toArray())
                parsed.immutables[name].push_back(place.toInt());
        }
        all.push_back(std::move(parsed));
    }
    return all;
}

std::vector<int> Fingerprint::places() const
{
    std::vector<int> all;
    for (const std::vector<int>& some : immutables)
        all.insert(all.end(), some.begin(), some.end());
    std::ranges::sort(all);
    return all;
}

std::optional<Fingerprint::Immutables> Fingerprint::match(ByteView code) const
{
    if (std::ssize(code) != length)
        return std::nullopt;
    Immutables values;
    for (const QString& name : immutables.keys()) {
        for (const int place : immutables[name]) {
            Word value;
            std::copy_n(code.begin() + place, value.size(), value.begin());
            // No constructor gives one variable two values.
            if (values.value(name, value) != value)
                return std::nullopt;
            values[name] = value;
        }
    }
    const Bytes blanked = withoutImmutables(code, places());
    if (QCryptographicHash::hash(charsOf(blanked), QCryptographicHash::Sha256) != charsOf(sha256))
        return std::nullopt;
    return values;
}

Bytes withoutImmutables(ByteView code, std::span<const int> places)
{
    Bytes blanked(code.begin(), code.end());
    for (const int place : places) {
        if (place + sizeof(Word) <= blanked.size())
            std::fill_n(blanked.begin() + place, sizeof(Word), 0);
    }
    return blanked;
}

} // namespace lifechain
