#include "chain/arena/sparring/Contender.h"

#include "chain/arena/Arena.h"
#include "chain/rpc/Reply.h"
#include "chain/world/WorldError.h"

namespace lifechain {
namespace {

/// Each slot takes a request. A strategy that reads more plays on its own chain.
constexpr std::size_t mostSlotsCopied = 64;

/// Returns nullopt if the contract gives no such answer.
Result<std::optional<AbiValue>> askIfItCan(const ArenaContract& bot, std::string_view signature,
                                           std::string_view result, std::stop_token stop)
{
    const auto answer = bot.ask(signature, {}, result, stop);
    if (!answer && (isRefusal(answer.error()) || answer.error().is(ArenaError::BadAnswer)))
        return std::optional<AbiValue>();
    LIFECHAIN_CHECK(answer);
    return std::optional(answer->front());
}

Result<> introduce(Contender& contender, const ArenaContract& bot, std::stop_token stop)
{
    LIFECHAIN_TRY(game, askIfItCan(bot, "lifechainGame()", "(uint256)", stop));
    LIFECHAIN_TRY(name, askIfItCan(bot, "getName()", "(string)", stop));
    LIFECHAIN_TRY(owner, askIfItCan(bot, "getOwnerprofile()", "(uint64)", stop));
    // A challenge of version 1 names an owner too.
    LIFECHAIN_TRY(identity, askIfItCan(bot, "identity()", "(bytes32,uint16)", stop));
    if (!owner || identity)
        return fail(MatchError::NotAStrategy, field::Contract{bot.address});
    contender.game = game && game->number == static_cast<int>(Game::Duel) ? Game::Duel : Game::Dilemma;
    contender.name = textFromAbi(name.value_or(AbiValue())).left(Arena::longestName);
    return {};
}

} // namespace

Contender Contender::of(const BuiltInStrategy& builtIn)
{
    return {builtIn.name, builtIn.id, builtIn.game, builtIn.code()};
}

Result<Contender> Contender::of(const Compilation& compilation)
{
    LIFECHAIN_TRY(game, gameOf(compilation));
    return Contender{.name = compilation.contract.left(Arena::longestName),
                     .game = game,
                     .creationCode = compilation.bytecode,
                     .deployedCode = compilation.deployedCode,
                     .scan = CodeScan::of(compilation.deployedCode, game),
                     .compilation = std::make_shared<Compilation>(compilation)};
}

Result<Contender> Contender::at(const Rpc& rpc, const Address& bot, std::optional<Game> game,
                                std::stop_token stop)
{
    LIFECHAIN_TRY(code, rpc.code(bot, stop));
    Contender contender{.game = game.value_or(Game::Dilemma), .address = bot, .deployedCode = code};
    if (!game && code.empty())
        return fail(WorldError::NoContract, field::Contract{bot});
    if (!game)
        LIFECHAIN_CHECK(introduce(contender, {rpc, bot}, stop));
    CodeScan& scan = contender.scan = CodeScan::of(code, contender.game);
    scan.isSelfContained = scan.isSelfContained && scan.slotsRead.size() <= mostSlotsCopied;
    for (const BigInt& slot : scan.isSelfContained ? scan.slotsRead : std::set<BigInt>()) {
        LIFECHAIN_TRY(
            answer, rpc.request("eth_getStorageAt", {toHex(bot.bytes), toHex(toWord(slot)), "latest"}, stop));
        // Ganache gives an empty slot as "0x".
        contender.storage[slot] = toWord(fromQuantity(answer.toString()).value_or(0));
    }
    return contender;
}

} // namespace lifechain
