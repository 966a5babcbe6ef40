#include "chain/clients/World.h"

#include "chain/codec/Abi.h"
#include "chain/codec/Revert.h"
#include "chain/contracts/Embedded.h"
#include "chain/rpc/Reply.h"

namespace lifechain {
namespace {

constexpr int newestWorldVersion = 1;

std::optional<Error> explainWorldRevert(ByteView data)
{
    if (const auto owner = abiDecodeCall("NotOwner(address)", data))
        return makeError(WorldError::NotOwner, owner->front().address().toString().toStdString());
    if (const auto generation = abiDecodeCall("BoardMoved(uint64)", data))
        return makeError(WorldError::BoardMoved, generation->front().number);
    if (abiDecodeCall("NoGenerations()", data))
        return WorldError::NoGenerations;
    return std::nullopt;
}

/// The arguments are this file's own, so they always fit the signature.
Call worldCall(const Address& world, std::string_view signature, const AbiValues& arguments = {})
{
    return {world, abiEncodeCall(signature, arguments).value(), {}, explainWorldRevert};
}

Error notAWorld(const Address& address)
{
    return makeError(WorldError::NotAWorld, address.toString().toStdString());
}

/// A view function's results. Code that refuses it, or answers in another shape, is not a World.
Result<AbiValues> askWorld(const Rpc& rpc, const Address& world, std::string_view signature,
                           std::string_view results, BlockTag block, std::stop_token stop)
{
    const auto answer = rpc.call({world, abiSelector(signature)}, {}, block, stop);
    if (!answer &&
        (answer.error().as<RevertError>() || nodeSaid(answer.error(), {"vm exception", "out of gas"})))
        return fail(notAWorld(world));
    LIFECHAIN_CHECK(answer);
    if (auto values = abiDecode(results, *answer))
        return values;

    const auto code = rpc.code(world, stop);
    LIFECHAIN_CHECK(code);
    if (code->empty())
        return fail(WorldError::NoContract, world.toString().toStdString());
    return fail(notAWorld(world));
}

AbiValue boardToAbi(const Cells& cells, int side)
{
    AbiValue list;
    for (const BigInt& word : packBoard(cells, side))
        list.items.push_back(AbiValue::ofNumber(word));
    return list;
}

std::optional<Cells> boardFromAbi(const AbiValue& list, int side)
{
    if (std::ssize(list.items) * 256 != std::int64_t{side} * side)
        return std::nullopt;
    BoardWords words;
    for (const AbiValue& word : list.items)
        words.push_back(word.number);
    return unpackBoard(words, side);
}

} // namespace

World::World(Rpc rpc, const Address& address)
    : m_rpc(std::move(rpc))
    , m_address(address)
{
}

Call World::deployment(bool openToAll)
{
    Bytes data = *fromHex(QString::fromLatin1(embedded::worldBytecode));
    append(data, toWord(openToAll ? 1 : 0));
    return {.data = std::move(data)};
}

Result<World> World::open(const Connection& connection, const Address& address, std::stop_token stop)
{
    const auto ask = [&](std::string_view signature, std::string_view results) {
        return askWorld(connection.rpc(), address, signature, results, {}, stop);
    };
    const auto version = ask("version()", "(uint16)");
    LIFECHAIN_CHECK(version);
    // Many contracts have a version(), so it counts only once a size and a rule have come back too.
    const auto size = ask("size()", "(uint16)");
    LIFECHAIN_CHECK(size);
    const auto rule = ask("rule()", "(uint16,uint16)");
    LIFECHAIN_CHECK(rule);

    World world(connection.rpc(), address);
    world.m_version = static_cast<int>(version->front().number);
    if (world.m_version > newestWorldVersion)
        return fail(WorldError::TooNew, address.toString().toStdString(), world.m_version,
                    newestWorldVersion);
    const int side = static_cast<int>(size->front().number);
    const auto birth = static_cast<Counts>(rule->front().number);
    const auto survival = static_cast<Counts>(rule->back().number);
    const bool isKnownSize = side == 32 || side == 64 || side == 128 || side == 256;
    if (world.m_version == 0 || !isKnownSize || (birth | survival) >> 9 != 0)
        return fail(notAWorld(address));
    world.m_rule = Rule(birth, survival, Grid::torus(side, side));

    const auto firstBlock = ask("firstBlock()", "(uint64)");
    LIFECHAIN_CHECK(firstBlock);
    world.m_firstBlock = static_cast<std::uint64_t>(firstBlock->front().number);
    return world;
}

Result<WorldState> World::read(std::stop_token stop, BlockTag block) const
{
    const Result<std::uint64_t> number = block ? Result<std::uint64_t>(*block) : m_rpc.blockNumber(stop);
    LIFECHAIN_CHECK(number);
    const auto snapshot =
        askWorld(m_rpc, m_address, "snapshot()", "(uint64,address,bool,uint256[])", *number, stop);
    LIFECHAIN_CHECK(snapshot);
    const AbiValues& fields = *snapshot;
    const auto cells = boardFromAbi(fields[3], side());
    if (!cells)
        return fail(notAWorld(m_address));
    return WorldState{
        {m_rule, *cells, fields[0].number}, fields[1].address(), fields[2].number != 0, *number};
}

Call World::setCells(const Cells& cells, const std::optional<Cells>& expected) const
{
    if (!expected)
        return worldCall(m_address, "setBoard(uint256[])", {boardToAbi(cells, side())});
    Bytes seen;
    for (const BigInt& word : packBoard(*expected, side()))
        append(seen, toWord(word));
    return worldCall(m_address, "setBoardIf(bytes32,uint256[])",
                     {AbiValue::ofBytes(keccak(seen)), boardToAbi(cells, side())});
}

Result<Call> World::step(const BigInt& generations) const
{
    if (generations < 1)
        return fail(WorldError::NoGenerations);
    if (generations > longestStep)
        return fail(WorldError::TooManyGenerations, generations, longestStep);
    if (generations == 1)
        return worldCall(m_address, "step()");
    Call jump = worldCall(m_address, "step(uint256)", {AbiValue::ofNumber(generations)});
    jump.runsLong = generations > 200;
    return jump;
}

std::optional<Pattern> World::boardAfter(const Receipt& receipt) const
{
    static const Hash stepped = keccak(bytesOf("Stepped(uint64,uint256[])"));
    static const Hash edited = keccak(bytesOf("Edited(uint64,address,uint256[])"));
    std::optional<Pattern> board;
    for (const EventLog& log : receipt.logs) {
        if (log.contract != m_address || log.topics.size() < 2 ||
            (log.topics[0] != stepped && log.topics[0] != edited))
            continue;
        const auto fields = abiDecode("(uint256[])", log.data);
        if (const auto cells = fields ? boardFromAbi(fields->front(), side()) : std::nullopt)
            board = Pattern{m_rule, *cells, fromBigEndian(log.topics[1])};
    }
    return board;
}

} // namespace lifechain
