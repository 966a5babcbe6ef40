#include "chain/world/World.h"

#include "chain/codec/Revert.h"
#include "chain/rpc/Reply.h"
#include "chain/sending/fees/GasLimit.h"
#include "chain/world/WorldCode.h"
#include "chain/world/WorldImplementation.h"
#include "chain/world/WorldName.h"

#include <ranges>

namespace lifechain {
namespace {

std::optional<Error> explainWorldRevert(const QString& coin, ByteView data)
{
    const auto coins = [&coin](const AbiValues& values) { return amountIn({values.front().number}, coin); };
    if (const auto owner = abiDecodeCall("NotOwner(address)", data)) {
        const Address account = owner->front().address();
        return account == Address() ? WorldError::Ownerless
                                    : makeError(WorldError::NotOwner, field::Account{account});
    }
    if (const auto owner = abiDecodeCall("OwnersFund(address)", data))
        return makeError(WorldError::OwnersFund, field::Account{owner->front().address()});
    if (const auto generation = abiDecodeCall("BoardMoved(uint64)", data))
        return makeError(WorldError::BoardMoved, field::Generation{generation->front().number});
    if (const auto offered = abiDecodeCall("RewardTooLow(uint256)", data))
        return makeError(WorldError::RewardTooLow, field::Reward{coins(*offered)});
    if (const auto fund = abiDecodeCall("FundTooSmall(uint256)", data))
        return makeError(WorldError::FundTooSmall, field::Funds{coins(*fund)});
    if (abiDecodeCall("OwnableUnauthorizedAccount(address)", data))
        return WorldError::NotOffered;
    if (abiDecodeCall("FundIsLocked()", data))
        return WorldError::FundIsLocked;
    if (abiDecodeCall("NoReward()", data))
        return WorldError::NoReward;
    if (abiDecodeCall("NoGenerations()", data))
        return WorldError::NoGenerations;
    if (abiDecodeCall("NoInterval()", data))
        return WorldError::BadInterval;
    if (abiDecodeCall("PaymentRefused()", data))
        return WorldError::PaymentRefused;
    return std::nullopt;
}

Error notAWorld(const Address& address)
{
    return makeError(WorldError::NotAWorld, field::Contract{address});
}

bool isWorldSide(const BigInt& side)
{
    return side == 32 || side == 64 || side == 128 || side == 256;
}

WorldContract contractFor(const Rule& rule, int side)
{
    return side == 32 && rule.on({}) == Rule() ? WorldContract::Standard : WorldContract::Custom;
}

const std::vector<Word>& boardEventTopics()
{
    static const std::vector<Word> topics{keccak(bytesOf("Stepped(uint64,uint256[])")),
                                          keccak(bytesOf("Edited(uint64,address,uint256[])"))};
    return topics;
}

AbiValues wordsToAbi(const BoardWords& words)
{
    AbiValues values;
    for (const BigInt& word : words)
        values.push_back(AbiValue::ofNumber(word));
    return values;
}

} // namespace

std::optional<Rule> worldRuleOf(const BigInt& side, const BigInt& birth, const BigInt& survival)
{
    if (!isWorldSide(side) || (birth | survival) >> 9 != 0)
        return std::nullopt;
    const int length = static_cast<int>(side);
    return Rule(static_cast<Counts>(birth), static_cast<Counts>(survival), Grid::torus(length, length));
}

World::World(const WorldImplementation& implementation, Rpc rpc, const Address& address)
    : m_implementation(&implementation)
    , m_rpc(std::move(rpc))
    , m_address(address)
{
}

Call World::deployment(bool openToAll)
{
    Bytes data = creationCode(WorldContract::Standard);
    append(data, toWord(openToAll ? 1 : 0));
    return {.data = std::move(data)};
}

Result<Call> World::deployment(const Rule& rule, const BigInt& side, bool openToAll)
{
    if (!isWorldSide(side))
        return fail(WorldError::UnsupportedSize, field::Side{side});
    if (!rule.isLifeLike())
        return fail(WorldError::UnsupportedRule, field::Rule{rule});
    const int length = static_cast<int>(side);
    if (rule.grid() != Grid() && rule.grid() != Grid::torus(length, length))
        return fail(WorldError::UnsupportedGrid, field::Grid{rule.grid()}, field::Side{side});
    if (contractFor(rule, length) == WorldContract::Standard)
        return deployment(openToAll);
    Bytes data = creationCode(WorldContract::Custom);
    for (const int argument :
         {openToAll ? 1 : 0, length, int{rule.table().birth()}, int{rule.table().survival()}})
        append(data, toWord(argument));
    return Call{.data = std::move(data), .runsLong = true};
}

Result<World> World::open(const Connection& connection, const Address& address, std::stop_token stop)
{
    World world(WorldImplementation::versioned(), connection.rpc(), address);
    world.m_coin = connection.network().coin;
    const auto identified = world.identify(stop);
    if (identified)
        return world;
    if (!identified.error().is(WorldError::NotAWorld))
        return fail(identified.error());

    World original(WorldImplementation::original(), connection.rpc(), address);
    original.m_coin = world.m_coin;
    original.m_rule = Rule().on({Grid::Kind::Plane, 32, 32});
    LIFECHAIN_CHECK(original.read(stop));
    return original;
}

World World::listed(const Connection& connection, const Address& address, const Rule& rule,
                    std::uint64_t firstBlock)
{
    World world(WorldImplementation::versioned(), connection.rpc(), address);
    world.m_coin = connection.network().coin;
    world.m_version = newestVersion;
    world.m_rule = rule;
    world.m_firstBlock = firstBlock;
    return world;
}

Result<> World::identify(std::stop_token stop)
{
    LIFECHAIN_TRY(version, ask("version()", "(uint16)", {}, stop));
    // Many contracts have a version(), so it counts only once a size and a rule have come back too.
    LIFECHAIN_TRY(size, ask("size()", "(uint16)", {}, stop));
    LIFECHAIN_TRY(rule, ask("rule()", "(uint16,uint16)", {}, stop));

    m_version = static_cast<int>(version.front().number);
    if (m_version > newestVersion)
        return fail(WorldError::TooNew, field::Contract{m_address}, field::Version{m_version},
                    field::Limit{newestVersion});
    const auto found = worldRuleOf(size.front().number, rule.front().number, rule.back().number);
    if (m_version == 0 || !found)
        return fail(notAWorld(m_address));
    m_rule = *found;

    LIFECHAIN_TRY(firstBlock, ask("firstBlock()", "(uint56)", {}, stop));
    m_firstBlock = static_cast<std::uint64_t>(firstBlock.front().number);
    return {};
}

Call World::call(std::string_view signature, const AbiValues& arguments) const
{
    Call made{m_address, abiEncodeCall(signature, arguments).value(),
              {},        std::bind_front(explainWorldRevert, m_coin),
              false,     0,
              true};
    m_implementation->allowFor(*this, made);
    return made;
}

Result<> World::checkHasHistory() const
{
    return m_implementation->checkHasHistory();
}

bool World::mayHaveStepped(const WorldState& state) const
{
    return m_implementation->mayHaveStepped(state);
}

std::optional<Error> World::caveat() const
{
    return m_implementation->caveat();
}

std::optional<Rect> World::livingArea() const
{
    const auto grid = m_implementation->livingGrid();
    return grid ? grid->area() : std::nullopt;
}

Pattern World::portable(Pattern board) const
{
    const auto grid = m_implementation->livingGrid();
    if (!grid || warnOfBorder(board.cells()))
        return board;
    Pattern inner{m_rule.on(*grid), board.cells(), board.generation};
    inner.metadata = board.metadata;
    return inner;
}

std::optional<Error> World::warnOfBorder(const Cells& cells) const
{
    const auto area = livingArea();
    const BigInt outside = area ? cells.population() - cells.clipped(*area).population() : 0;
    if (outside == 0)
        return std::nullopt;
    return makeError(WorldError::InDeadBorder, field::Cells{outside});
}

QByteArray World::abi() const
{
    return worldAbi(contractFor(m_rule, side()), m_version);
}

Error World::boardMoved(const BigInt& generation) const
{
    return m_implementation->boardMoved(generation);
}

Result<AbiValues> World::ask(std::string_view signature, std::string_view results, BlockTag block,
                             std::stop_token stop) const
{
    const auto answer = m_rpc.call({m_address, abiSelector(signature)}, {}, block, stop);
    if (!answer &&
        (answer.error().as<RevertError>() || nodeSaid(answer.error(), {"vm exception", "out of gas"})))
        return fail(notAWorld(m_address));
    LIFECHAIN_CHECK(answer);
    if (auto values = abiDecode(results, *answer))
        return values;

    LIFECHAIN_TRY(code, m_rpc.code(m_address, stop));
    if (code.empty())
        return fail(WorldError::NoContract, field::Contract{m_address});
    // The block asked about, or the node that answered, is from before the deployment.
    if (answer->empty() && m_firstBlock != 0)
        return fail(RpcError::NodeBehind, field::Host{m_rpc.endpoint().host()});
    return fail(notAWorld(m_address));
}

Result<WorldState> World::read(std::stop_token stop, BlockTag block) const
{
    const Result<std::uint64_t> number = block ? Result<std::uint64_t>(*block) : m_rpc.blockNumber(stop);
    LIFECHAIN_CHECK(number);
    const std::uint64_t at = block ? *number : std::max(*number, m_firstBlock);
    LIFECHAIN_TRY(fields, m_implementation->snapshot(*this, at, stop));
    const AbiValues& values = fields;
    const auto board = toBoard(values[3], values[0].number);
    if (!board)
        return fail(notAWorld(m_address));
    WorldState state{*board, values[1].address(), values[2].number != 0, at};
    if (m_version >= 3) {
        state.changedAt = static_cast<std::uint64_t>(values[4].number);
        state.name = shownWorldName(values[5].bytes);
        state.pendingOwner = values[6].address();
    }
    return state;
}

Result<std::vector<WorldEvent>> World::events(std::uint64_t from, std::uint64_t to,
                                              std::stop_token stop) const
{
    LIFECHAIN_TRY(logs, m_rpc.logs(m_address, boardEventTopics(), from, to, stop));
    std::vector<WorldEvent> found;
    for (const EventLog& log : logs) {
        if (auto event = eventIn(log))
            found.push_back(std::move(*event));
    }
    return found;
}

Call World::setCells(const Cells& cells, const std::optional<Cells>& expected, const BigInt& generation) const
{
    return m_implementation->setBoard(*this, wordsToAbi(toWords(cells, generation)),
                                      expected ? std::optional(fingerprint(*expected, generation))
                                               : std::nullopt);
}

Result<Call> World::replaceBoard(const Pattern& seen, const Cells& cells, std::stop_token stop) const
{
    LIFECHAIN_CHECK(m_implementation->checkUnmoved(*this, seen.cells(), stop));
    return setCells(cells, seen.cells(), seen.generation);
}

Hash World::fingerprint(const Cells& cells, const BigInt& generation) const
{
    return keccak(boardBytes(toWords(cells, generation)));
}

Result<Call> World::step(const BigInt& generations) const
{
    if (generations < 1)
        return fail(WorldError::NoGenerations);
    if (const int longest = m_implementation->longestStep(*this, transactionGasCap); generations > longest)
        return fail(WorldError::TooManyGenerations, field::Count{generations}, field::Limit{longest});
    if (generations == 1)
        return call("step()");
    Call jump = call("step(uint256)", {AbiValue::ofNumber(generations)});
    jump.runsLong = jump.runsLong || generations * words() > 400;
    return jump;
}

Result<std::vector<int>> World::splitJump(const BigInt& generations, std::uint64_t gasCap) const
{
    const int longest = m_implementation->longestStep(*this, gasCap);
    if (generations < 1)
        return fail(WorldError::NoGenerations);
    if (generations > longest * mostParts)
        return fail(WorldError::JumpTooLong, field::Count{generations}, field::Transactions{mostParts},
                    field::Limit{longest * mostParts});
    std::vector<int> parts;
    for (int left = static_cast<int>(generations); left > 0; left -= parts.back())
        parts.push_back(std::min(left, longest));
    return parts;
}

std::optional<WorldEvent> World::lastEventIn(const Receipt& receipt) const
{
    for (const EventLog& log : std::views::reverse(receipt.logs)) {
        if (auto event = eventIn(log))
            return event;
    }
    return std::nullopt;
}

std::optional<Pattern> World::boardAfter(const Receipt& receipt) const
{
    const auto event = lastEventIn(receipt);
    return event ? std::optional(event->board) : std::nullopt;
}

Result<Pattern> World::boardLeftBy(const Receipt& receipt, std::stop_token stop) const
{
    if (const auto board = boardAfter(receipt))
        return *board;
    LIFECHAIN_TRY(state, read(stop, receipt.block));
    return state.pattern;
}

std::optional<WorldEvent> World::eventIn(const EventLog& log) const
{
    const std::vector<Word>& topics = boardEventTopics();
    if (log.contract != m_address || log.topics.size() < 2 || std::ranges::count(topics, log.topics[0]) == 0)
        return std::nullopt;
    const auto fields = abiDecode("(uint256[])", log.data);
    const auto board = fields ? toBoard(fields->front(), fromBigEndian(log.topics[1])) : std::nullopt;
    if (!board)
        return std::nullopt;
    WorldEvent event{log.topics[0] == topics[1], *board, log.block, log.blockHash, log.index};
    if (event.isEdit && log.topics.size() > 2)
        event.editor = AbiValue::ofNumber(fromBigEndian(log.topics[2])).address();
    // The link follows the array's offset, its length and its words.
    if (m_version >= 3 && log.data.size() == sizeof(Word) * (words() + 3))
        event.previousBlock = static_cast<std::uint64_t>(
            std::min(fromBigEndian(ByteView(log.data).last(sizeof(Word))), BigInt(log.block)));
    return event;
}

BoardWords World::toWords(const Cells& cells, const BigInt& generation) const
{
    return againstBackground(packBoard(cells, side()), m_rule, generation);
}

std::optional<Pattern> World::toBoard(const AbiValue& list, const BigInt& generation) const
{
    if (std::ssize(list.items) != words())
        return std::nullopt;
    BoardWords board;
    for (const AbiValue& word : list.items)
        board.push_back(word.number);
    return Pattern{m_rule, unpackBoard(againstBackground(board, m_rule, generation), side()), generation};
}

} // namespace lifechain
