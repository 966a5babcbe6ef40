#include "chain/arena/Battle.h"
#include "chain/arena/Link.h"
#include "chain/codec/Revert.h"
#include "chain/codec/Rlp.h"
#include "chain/wallet/Transaction.h"
#include "tests/fuzz/Fuzzer.h"

namespace lifechain::fuzz {
namespace {

/// A contract's answer to `battle`, whose length decides the turns. Only its true outcome replays.
void replayAsBattle(const AbiValues& answer)
{
    const AbiValues& record = answer.back().items;
    const int words = static_cast<int>(record.size());
    for (const auto& rules : {ChallengeRules::usual(Game::Dilemma, 64 * words - 56),
                              ChallengeRules::usual(Game::Duel, 2 * words)}) {
        if (!rules.check())
            continue;
        const auto battle = Battle::replay(rules, Match::unpack(0, answer.front().number), record);
        if (battle && rules.game == Game::Dilemma)
            require(battle->turns.back().totals == battle->match.scores);
        else if (battle)
            require(battle->match.scores[0] + battle->match.scores[1] == 4);
    }
}

} // namespace

/// The input is a line of types, and then the data. What is decoded must survive being encoded.
void abi(std::string_view input)
{
    const std::string_view types = input.substr(0, input.find('\n'));
    const ByteView data = bytesOf(input.substr(std::min(types.size() + 1, input.size())));
    require(decodeRevert(data).as<RevertError>().has_value());
    const auto values = abiDecode(types, data);
    if (!values)
        return;
    const auto encoded = abiEncode(types, *values);
    require(encoded.has_value());
    const auto again = abiDecode(types, *encoded);
    require(again && *again == *values);
    if (types == "(uint256,uint256[])")
        replayAsBattle(*values);
}

/// A value has one encoding. The journal's signed transactions are read through the same decoder.
void rlp(std::string_view input)
{
    const ByteView bytes = bytesOf(input);
    if (const auto value = Rlp::decode(bytes))
        require(std::ranges::equal(value->encode(), bytes));
    if (const auto transaction = decodeSigned(bytes)) {
        const Bytes payload = transaction->signingPayload();
        require(Rlp::decode(ByteView(payload).subspan(transaction->tip ? 1 : 0)).has_value());
        require(transaction->greatestCost().amount >= transaction->value.amount);
    }
}

/// A link that is read comes back from its spelling, and held nothing that could name a node.
void links(std::string_view input)
{
    const QString text = QString::fromUtf8(input);
    const auto link = Link::parse(text);
    if (!link) {
        require(Link::resembles(text) != link.error().is(LinkError::NotALink));
        return;
    }
    const auto again = Link::parse(link->toString());
    require(again && *again == *link && link->chainId != 0);
    require(text.count(':') == 1 && input.find_first_of("?#@%") == std::string_view::npos);
}

} // namespace lifechain::fuzz
