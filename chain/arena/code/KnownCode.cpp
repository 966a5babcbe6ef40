#include "chain/arena/code/KnownCode.h"

#include "chain/contracts/arena/Embedded.h"

namespace lifechain {
namespace {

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

const std::vector<Fingerprint>& arenaFingerprints()
{
    static const auto fingerprints = Fingerprint::parseAll(embedded::arenaFingerprints);
    return fingerprints;
}

std::optional<KnownCode> recogniseCode(ByteView code)
{
    for (const Fingerprint& fingerprint : arenaFingerprints()) {
        if (const auto immutables = fingerprint.match(code))
            return KnownCode{fingerprint.contract, *immutables};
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
    if (known.immutables.contains("_community"))
        LIFECHAIN_CHECK(expectPart("_community", "Community"));
    // Only version 1 has this variable, and could take its profiles from elsewhere.
    if (known.immutables.value("hasOwnProfiles", toWord(1)) != Word())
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
