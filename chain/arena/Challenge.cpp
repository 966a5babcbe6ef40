#include "chain/arena/Challenge.h"

#include "chain/arena/code/KnownCode.h"
#include "chain/sending/fees/GasLimit.h"

namespace lifechain {
namespace {

Entrant entrantFromAbi(const AbiValue& row)
{
    const AbiValues& totals = row.items[0].items;
    return {.bot = totals[0].address(),
            .name = textFromAbi(row.items[2]),
            .owner = static_cast<ProfileId>(row.items[1].number),
            .score = static_cast<std::int64_t>(totals[1].number),
            .played = static_cast<int>(totals[2].number),
            .faults = static_cast<int>(totals[3].number),
            .isExcluded = totals.size() > 4 && totals[5].number != 0,
            .codePin = totals.size() > 4 ? totals[4].bytes : Bytes()};
}

Result<ChallengeSummary> readSummary(const ArenaContract& contract, int version, std::stop_token stop,
                                     BlockTag block)
{
    LIFECHAIN_TRY(answer, contract.ask("summary()", {}, '(' + summaryAbiType(version) + ')', stop, block));
    const auto found = summaryFromAbi(answer.front());
    if (!found || found->address != contract.address)
        return fail(contract.badAnswer());
    return *found;
}

} // namespace

AbiValue duelCellsToAbi(const DuelCells& cells)
{
    AbiValue word;
    for (int cell = 0; cell < duelCellCount; ++cell) {
        if (cells[cell])
            bit_set(word.number, cell);
    }
    return word;
}

std::string summaryAbiType(int version)
{
    return "(address,string,uint64," + rulesAbiType(version) + ",uint16,uint24" +
           (version > 1 ? ",uint16,uint40)" : ")");
}

std::optional<ChallengeSummary> summaryFromAbi(const AbiValue& value)
{
    const AbiValues& fields = value.items;
    const auto rules = rulesFromAbi(fields[3]);
    if (!rules || fields[4].number > Challenge::mostEntrants)
        return std::nullopt;
    ChallengeSummary summary{.address = fields[0].address(),
                             .name = textFromAbi(fields[1]),
                             .owner = static_cast<ProfileId>(fields[2].number),
                             .rules = *rules,
                             .entrants = static_cast<int>(fields[4].number),
                             .played = static_cast<int>(fields[5].number)};
    if (fields.size() > 6) {
        summary.excluded = static_cast<int>(fields[6].number);
        if (fields[7].number != 0)
            summary.closesAt = QDateTime::fromSecsSinceEpoch(static_cast<qint64>(fields[7].number), Qt::UTC);
    }
    return summary.competitors() >= 0 && summary.outstanding() >= 0 ? std::optional(summary) : std::nullopt;
}

std::optional<int> ChallengeState::entrantAt(const Address& bot) const
{
    const auto found = std::ranges::find(entrants, bot, &Entrant::bot);
    return found == entrants.end() ? std::nullopt : std::optional<int>(found - entrants.begin());
}

bool ChallengeState::isOutstanding(const Match& match) const
{
    return !match.played && !entrants[match.entrants[0]].isExcluded &&
           !entrants[match.entrants[1]].isExcluded;
}

std::vector<Standing> ChallengeState::standings() const
{
    std::vector<Standing> table;
    for (int entrant = 0; entrant < std::ssize(entrants); ++entrant) {
        if (!entrants[entrant].isExcluded)
            table.push_back({0, entrant});
    }
    // Entrants who have not played come last. With negative payoffs their 0 would otherwise lead. The means
    // are compared as products, which are exact.
    const auto isAhead = [this](const Standing& first, const Standing& second) {
        const Entrant& one = entrants[first.entrant];
        const Entrant& other = entrants[second.entrant];
        return one.played > 0 && (other.played == 0 || one.score * other.played > other.score * one.played);
    };
    std::ranges::stable_sort(table, isAhead);
    for (int place = 0; place < std::ssize(table); ++place) {
        const bool ties = place > 0 && !isAhead(table[place - 1], table[place]);
        table[place].rank = ties ? table[place - 1].rank : place + 1;
    }
    return table;
}

Challenge::Challenge(ArenaContract contract, int version, const Address& arena, const ChallengeRules& rules,
                     Profiles profiles)
    : m_contract(std::move(contract))
    , m_version(version)
    , m_arena(arena)
    , m_rules(rules)
    , m_profiles(std::move(profiles))
{
}

Result<Challenge> Challenge::open(const Connection& connection, const Address& address, std::stop_token stop)
{
    const ArenaContract contract{connection.rpc(), address};
    LIFECHAIN_TRY(version, contract.identify("Lifechain challenge", ArenaError::NotAChallenge, stop));
    const auto summary = readSummary(contract, version, stop, {});
    // This is the template that an arena's challenges are cloned from, which has no rules.
    if (!summary && summary.error().is(ArenaError::BadAnswer))
        return fail(ArenaError::NotAChallenge, field::Contract{address});
    LIFECHAIN_CHECK(summary);
    LIFECHAIN_CHECK(checkChallengeCode(contract.rpc, address, stop));
    LIFECHAIN_TRY(named, contract.ask("arena()", {}, "(address)", stop));
    const ArenaContract arena{contract.rpc, named.front().address()};
    LIFECHAIN_CHECK(checkArenaCode(arena.rpc, arena.address, stop));
    LIFECHAIN_TRY(isListed,
                  arena.ask("isChallenge(address)", {AbiValue::ofAddress(address)}, "(bool)", stop));
    if (isListed.front().number == 0)
        return fail(ArenaError::NotAChallenge, field::Contract{address});
    LIFECHAIN_TRY(profiles, Profiles::ofArena(connection, arena.address, stop));
    return Challenge(contract, version, arena.address, summary->rules, profiles);
}

Result<ChallengeSummary> Challenge::summary(std::stop_token stop, BlockTag block) const
{
    return readSummary(m_contract, m_version, stop, block);
}

Result<ChallengeState> Challenge::read(const Monitor& monitor) const
{
    LIFECHAIN_TRY(block, m_contract.rpc.blockNumber(monitor.stop));
    LIFECHAIN_TRY(head, summary(monitor.stop, block));
    LIFECHAIN_TRY(rows, m_contract.askPages(
                            "entrants(uint256,uint256)", {},
                            m_version > 1 ? "(((address,int56,uint16,uint24,bytes31,bool),uint64,string)[])"
                                          : "(((address,int56,uint16,uint24),uint64,string)[])",
                            head.entrants, 200, monitor.part(0, 0.3), block));
    LIFECHAIN_TRY(outcomes,
                  m_contract.askPages("outcomes(uint256,uint256)", {}, "(uint256[])",
                                      matchNumber(0, head.entrants), 1'000, monitor.part(0.3, 1), block));

    ChallengeState state{.summary = head, .block = block};
    std::vector<ProfileId> owners{head.owner};
    for (const AbiValue& row : rows)
        owners.push_back(state.entrants.emplace_back(entrantFromAbi(row)).owner);
    for (const AbiValue& outcome : outcomes)
        state.matches.push_back(Match::unpack(static_cast<int>(state.matches.size()), outcome.number));
    LIFECHAIN_TRY(described, m_profiles.describe(std::move(owners), monitor.stop));
    state.profiles = std::move(described);
    return state;
}

Result<Battle> Challenge::battle(int match, std::stop_token stop) const
{
    if (match < 0)
        return fail(MatchError::NoSuchMatch);
    return battleFrom(m_contract.call("battle(uint256)", {AbiValue::ofNumber(match)}), match, stop);
}

Result<Battle> Challenge::rehearse(const Address& a, const Address& b, int match, std::stop_token stop) const
{
    if (match < 0)
        return fail(MatchError::NoSuchMatch);
    Call question =
        m_contract.call("rehearse(address,address,uint256)",
                        {AbiValue::ofAddress(a), AbiValue::ofAddress(b), AbiValue::ofNumber(match)});
    question.runsLong = true;
    return battleFrom(question, match, stop);
}

Result<Battle> Challenge::battleFrom(const Call& question, int match, std::stop_token stop) const
{
    LIFECHAIN_TRY(answer, m_contract.answerTo(question, "(uint256,uint256[])", stop));
    ChallengeRules rules = m_rules;
    if (rules.noise != 0) {
        LIFECHAIN_TRY(present, summary(stop));
        rules = present.rules;
    }
    auto found = Battle::replay(rules, Match::unpack(match, answer.front().number), answer.back().items);
    if (!found)
        return fail(m_contract.badAnswer());
    return std::move(*found);
}

Result<DuelMove> Challenge::askMove(const Address& bot, const DuelGame& game, std::stop_token stop) const
{
    if (m_rules.game != Game::Duel)
        return fail(MatchError::WrongGame, field::Contract{bot});
    const auto& cells = game.board().cells;
    LIFECHAIN_TRY(answer, m_contract.ask("moveOf(address,uint256,uint256,uint256)",
                                         {AbiValue::ofAddress(bot), duelCellsToAbi(cells[game.mover()]),
                                          duelCellsToAbi(cells[1 - game.mover()]),
                                          AbiValue::ofNumber(game.movesLeft())},
                                         "(uint32)", stop));
    const DuelMove move = unpackDuelMove(static_cast<std::uint32_t>(answer.front().number));
    if (!game.isLegal(move))
        return fail(m_contract.badAnswer());
    return move;
}

Call Challenge::enter(const Address& bot) const
{
    return m_contract.call("enter(address)", {AbiValue::ofAddress(bot)});
}

Result<Call> Challenge::exclude(const Address& bot) const
{
    if (m_version < 2)
        return fail(ArenaError::NeedsNewArena, field::Contract{m_arena});
    return m_contract.call("exclude(address)", {AbiValue::ofAddress(bot)});
}

Call Challenge::play(std::span<const int> matches) const
{
    AbiValues numbers;
    for (const int match : matches)
        numbers.push_back(AbiValue::ofNumber(match));
    Call call = m_contract.call("play(uint256[])", {AbiValue::ofItems(std::move(numbers))});
    call.runsLong = true;
    // A strategy that reads the block may fill record slots that stayed empty in the estimate.
    call.spareGas = (storageWriteGas + newSlotGas) * m_rules.recordWords();
    call.gasLimit = (m_rules.matchGas() + m_rules.matchStateGas()) * matches.size();
    return call;
}

Call Challenge::playWithMostGas(std::span<const int> matches) const
{
    Call call = play(matches);
    call.spareGas = *call.gasLimit;
    return call;
}

std::vector<PlayedMatch> Challenge::playedIn(const Receipt& receipt) const
{
    static const Word topic = keccak(bytesOf("Played(uint256,address,address,uint256,uint256)"));
    std::vector<PlayedMatch> played;
    std::uint64_t measured = 0;
    for (const EventLog& log : receipt.logs) {
        if (log.contract != address() || log.topics.size() != 4 || log.topics[0] != topic)
            continue;
        const BigInt number = fromBigEndian(log.topics[1]);
        const auto fields = abiDecode("(uint256,uint32)", log.data);
        if (!fields || number >= matchNumber(0, mostEntrants))
            continue;
        played.push_back({Match::unpack(static_cast<int>(number), fields->front().number),
                          static_cast<std::uint64_t>(fields->back().number)});
        measured += played.back().gasUsed;
    }
    // The contract cannot measure intrinsic gas or refunds, so share those out in proportion.
    std::uint64_t left = receipt.gasUsed;
    for (PlayedMatch& match : played) {
        const std::uint64_t share = measured == 0 ? left : left * match.gasUsed / measured;
        measured -= std::exchange(match.gasUsed, share);
        left -= share;
    }
    return played;
}

} // namespace lifechain
