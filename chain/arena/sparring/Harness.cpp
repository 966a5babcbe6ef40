#include "chain/arena/sparring/Harness.h"

#include "chain/arena/Challenge.h"
#include "chain/rpc/Reply.h"

namespace lifechain {
namespace {

// These mirror `Sparring.sol`.
constexpr int wordsInNote = 11;
constexpr std::string_view twoContenders = "(bytes,address),(bytes,address)";

Address harnessAddress()
{
    return Address::fromWord(keccak(bytesOf("Lifechain sparring")));
}

AbiValue contenderToAbi(const Contender& contender, ByteView otherCode = {})
{
    const ByteView code = otherCode.empty() ? ByteView(contender.creationCode) : otherCode;
    return AbiValue::ofItems(
        {AbiValue::ofBytes(contender.address ? Bytes() : strategyDeployment(code, 1, "Sparring")->data),
         AbiValue::ofAddress(contender.address.value_or(Address()))});
}

Harness::Note noteFromAbi(std::span<const AbiValue> words, int turn)
{
    const auto field = [&words](int index) {
        return static_cast<std::uint32_t>(words[0].number >> (64 * index) & 0xffffffffU);
    };
    // The contract's figure includes the call itself, which can take it past what was offered.
    Harness::Note note{{turn, static_cast<int>(field(3)), static_cast<int>(std::min(field(2), field(3)))},
                       field(1) != 0};
    for (std::size_t index = 1; index < words.size() && note.data.size() < field(0); ++index)
        append(note.data, toWord(words[index].number));
    note.data.resize(std::min<std::size_t>(note.data.size(), field(0)));
    return note;
}

/// `words` has a note for each possible move, from the last to the first.
std::vector<Harness::Note> notesOf(const Battle& battle, int side, std::span<const AbiValue> words)
{
    std::vector<Harness::Note> notes;
    const auto add = [&](int move, bool isFault) -> Harness::Note& {
        notes.push_back(noteFromAbi(
            words.last(static_cast<std::size_t>(move + 1) * wordsInNote).first(wordsInNote), move + 1));
        notes.back().isFault = isFault;
        return notes.back();
    };
    for (int turn = 0; turn < std::ssize(battle.turns); ++turn)
        add(turn, battle.turns[turn].faulted[side]);
    for (const DuelRecord& game : battle.games) {
        const int player = side ^ game.firstSide;
        for (int made = player; made < std::ssize(game.moves); made += 2) {
            const DuelGame& position = game.positions[made];
            const auto& cells = position.board().cells;
            add(game.firstSide * battle.rules.turns + made / 2, game.moves[made].isFault).question =
                abiEncodeCall(moveSignature(Game::Duel),
                              {duelCellsToAbi(cells[player]), duelCellsToAbi(cells[1 - player]),
                               AbiValue::ofNumber(position.movesLeft())})
                    .value();
        }
    }
    return notes;
}

} // namespace

Harness::Harness(Rpc rpc, const Contender& a, const Contender& b, bool copies)
    : m_rpc(std::move(rpc))
    , m_a(a)
    , m_b(b)
    , m_copies(copies)
{
}

QJsonObject Harness::overrides() const
{
    const Bytes code = arenaCode(m_a.game == Game::Dilemma ? "DilemmaSparring" : "DuelSparring");
    QJsonObject accounts{{toHex(harnessAddress().bytes), QJsonObject{{"code", toHex(code)}}}};
    for (const Contender* contender : {&m_a, &m_b}) {
        if (!m_copies || !contender->address)
            continue;
        QJsonObject storage;
        for (const auto& [slot, value] : contender->storage)
            storage[toHex(toWord(slot))] = toHex(value);
        accounts[toHex(contender->address->bytes)] =
            QJsonObject{{"code", toHex(contender->deployedCode)}, {"stateDiff", storage}};
    }
    return accounts;
}

Result<Harness::Played> Harness::play(const ChallengeRules& rules, int match, int watchedSide,
                                      std::stop_token stop) const
{
    const int moves = rules.turns * (rules.game == Game::Duel ? 2 : 1);
    const auto number = &AbiValue::ofNumber;
    const Call call = ArenaContract{m_rpc, harnessAddress()}.call(
        "spar(" + std::string(twoContenders) + ',' + rulesAbiType() + ",uint256,uint8,uint256)",
        {contenderToAbi(m_a), contenderToAbi(m_b), rulesToAbi(rules), number(match), number(watchedSide),
         number(moves)});
    const auto answer = m_rpc.callWith(overrides(), call, stop);
    // A constructor that burns all its gas leaves too little to revert with a reason.
    if (!answer && (isRefusal(answer.error()) || answer.error().is(MatchError::NotEnoughGas)) &&
        !(m_a.address && m_b.address))
        return fail(MatchError::NotDeployable);
    LIFECHAIN_CHECK(answer);

    auto senseless =
        fail(RpcError::BadReply, field::Host{m_rpc.endpoint().host()}, field::Method{"eth_call"});
    const auto fields = abiDecode("(uint256,uint256[],address)", *answer);
    if (!fields || std::ssize(fields->at(1).items) != rules.recordWords() + moves * wordsInNote + 1)
        return senseless;
    const AbiValues& words = fields->at(1).items;
    auto battle = Battle::replay(rules, Match::unpack(match, fields->front().number),
                                 {words.begin(), words.begin() + rules.recordWords()});
    if (!battle)
        return senseless;
    std::vector<Note> notes = notesOf(*battle, watchedSide, std::span(words).first(words.size() - 1));
    return Played{std::move(*battle), std::move(notes), fields->back().address()};
}

Bytes Harness::questionOf(const Played& played, const Note& note)
{
    if (!note.question.empty())
        return note.question;
    // Encoded by hand, since `abiEncode` is slow over so many histories.
    const std::size_t length = note.gas.turn - 1;
    const std::size_t history = sizeof(Word) * (1 + length);
    Bytes question = abiSelector(moveSignature(Game::Dilemma));
    append(question, toWord(fromBigEndian(played.opponent.bytes)));
    append(question, toWord(3 * sizeof(Word)));
    append(question, toWord(3 * sizeof(Word) + history));
    for (const int side : {1, 0}) {
        append(question, toWord(length));
        for (const DilemmaTurn& turn : std::span(played.battle.turns).first(length)) {
            question.resize(question.size() + sizeof(Word));
            question.back() = turn.defected[side] ? 1 : 0;
        }
    }
    return question;
}

Result<QJsonValue> Harness::trace(const Played& played, std::span<const Note> moves, ByteView code,
                                  int gasFactor, QJsonObject tracer, std::stop_token stop) const
{
    AbiValues questions;
    AbiValues allowances;
    for (const Note& move : moves) {
        questions.push_back(AbiValue::ofBytes(questionOf(played, move)));
        allowances.push_back(AbiValue::ofNumber(move.gas.offered * gasFactor));
    }
    const Bytes data =
        abiEncodeCall("repeat(" + std::string(twoContenders) + ",bytes[],uint256[])",
                      {contenderToAbi(m_a, code), contenderToAbi(m_b),
                       AbiValue::ofItems(std::move(questions)), AbiValue::ofItems(std::move(allowances))})
            .value();
    tracer["stateOverrides"] = overrides();
    const QJsonObject call{{"to", toHex(harnessAddress().bytes)}, {"data", toHex(data)}};
    auto traced = m_rpc.request("debug_traceCall", {call, "latest", tracer}, stop);
    // The match has been played, so a trace that cannot be had only leaves it without lines or logs.
    return traced || traced.error().is(CommonError::Cancelled) ? traced : QJsonValue();
}

Result<> Harness::traceCalls(const Played& played, std::span<const Note> moves,
                             const std::function<bool(const Note&, const QJsonValue& call)>& visit,
                             std::stop_token stop) const
{
    // Anvil takes requests of 2 MB, and a turn adds 128 hex digits to a question.
    constexpr int turnsOfHistoryInRequest = 8'000;
    while (!moves.empty()) {
        qsizetype count = 0;
        for (int turns = 0; count < std::ssize(moves) && turns < turnsOfHistoryInRequest; ++count)
            turns += moves[count].gas.turn;
        LIFECHAIN_TRY(traced, trace(played, moves.first(count), {}, 1, {{"tracer", "callTracer"}}, stop));
        // The deployments come before the moves.
        const QJsonArray calls = traced["calls"].toArray();
        for (qsizetype move = 0; move < count; ++move) {
            if (calls.size() < count || !visit(moves[move], calls[calls.size() - count + move]))
                return {};
        }
        moves = moves.subspan(count);
    }
    return {};
}

} // namespace lifechain
