#include "chain/arena/code/KnownCode.h"

#include "chain/contracts/arena/Embedded.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>

namespace lifechain {
namespace {

std::optional<KnownCode> matchFingerprint(const QJsonObject& fingerprint, ByteView code)
{
    if (std::ssize(code) != fingerprint["length"].toInt())
        return std::nullopt;
    KnownCode known{fingerprint["contract"].toString()};
    std::vector<int> places;
    const QJsonObject immutables = fingerprint["immutables"].toObject();
    for (const QString& name : immutables.keys()) {
        for (const QJsonValue place : immutables[name].toArray()) {
            Word value;
            std::copy_n(code.begin() + places.emplace_back(place.toInt()), value.size(), value.begin());
            // No constructor gives one variable two values.
            if (known.immutables.value(name, value) != value)
                return std::nullopt;
            known.immutables[name] = value;
        }
    }
    const Bytes blanked = withoutImmutables(code, places);
    const QByteArray hash = QCryptographicHash::hash(charsOf(blanked), QCryptographicHash::Sha256).toHex();
    return hash == fingerprint["sha256"].toString().toLatin1() ? std::optional(known) : std::nullopt;
}

/// `whole` is the contract that the user asked for, of which this one is a part.
Result<KnownCode> expectCode(const Rpc& rpc, const Address& part, const QStringList& contracts,
                             const Address& whole, std::stop_token stop)
{
    LIFECHAIN_TRY(code, rpc.code(part, stop));
    const auto known = recogniseCode(code);
    if (!known || !contracts.contains(known->contract))
        return fail(ArenaError::ForeignCode, field::Contract{whole});
    return *known;
}

} // namespace

Bytes withoutImmutables(ByteView code, std::span<const int> places)
{
    Bytes blanked(code.begin(), code.end());
    for (const int place : places) {
        if (place + sizeof(Word) <= blanked.size())
            std::fill_n(blanked.begin() + place, sizeof(Word), 0);
    }
    return blanked;
}

std::optional<KnownCode> recogniseCode(ByteView code)
{
    static const QJsonArray fingerprints =
        QJsonDocument::fromJson('[' + QByteArray(embedded::arenaFingerprints).trimmed().replace('\n', ',') +
                                ']')
            .array();
    for (const QJsonValue fingerprint : fingerprints) {
        if (auto known = matchFingerprint(fingerprint.toObject(), code))
            return known;
    }
    return std::nullopt;
}

Result<> checkArenaCode(const Rpc& rpc, const Address& arena, std::stop_token stop)
{
    LIFECHAIN_TRY(known, expectCode(rpc, arena, {"Arena"}, arena, stop));
    const auto expectPart = [&](const char* variable, const char* contract) {
        return expectCode(rpc, Address::fromWord(known.immutables.value(variable)), {contract}, arena, stop);
    };
    LIFECHAIN_CHECK(expectPart("_dilemma", "DilemmaChallenge"));
    LIFECHAIN_CHECK(expectPart("_duel", "DuelChallenge"));
    if (known.immutables.value("hasOwnProfiles") != Word())
        LIFECHAIN_CHECK(expectPart("profiles", "Profiles"));
    return {};
}

Result<> checkChallengeCode(const Rpc& rpc, const Address& challenge, std::stop_token stop)
{
    // EIP-1167 fixes the code around the address of what a clone runs.
    static const Bytes before = *fromHex(u"363d3d373d3d3d363d73");
    static const Bytes after = *fromHex(u"5af43d82803e903d91602b57fd5bf3");
    LIFECHAIN_TRY(code, rpc.code(challenge, stop));
    Address game;
    if (code.size() != before.size() + game.bytes.size() + after.size() ||
        !std::ranges::equal(ByteView(code).first(before.size()), before) ||
        !std::ranges::equal(ByteView(code).last(after.size()), after))
        return fail(ArenaError::ForeignCode, field::Contract{challenge});
    std::copy_n(code.begin() + std::ssize(before), game.bytes.size(), game.bytes.begin());
    LIFECHAIN_CHECK(expectCode(rpc, game, {"DilemmaChallenge", "DuelChallenge"}, challenge, stop));
    return {};
}

} // namespace lifechain
