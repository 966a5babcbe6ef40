#include "chain/arena/Strategies.h"

#include "chain/arena/Arena.h"
#include "chain/contracts/arena/Embedded.h"

#include <QRegularExpression>

namespace lifechain {
namespace {

constexpr std::string_view builtInFolder = "strategies/";

constexpr BuiltInStrategy allBuiltIns[] = {
    {"cooperator", "Cooperator", "Cooperator", Game::Dilemma},
    {"defector", "Defector", "Defector", Game::Dilemma},
    {"tit-for-tat", "Tit For Tat", "TitForTat", Game::Dilemma},
    {"suspicious-tit-for-tat", "Suspicious Tit For Tat", "SuspiciousTitForTat", Game::Dilemma},
    {"grudger", "Grudger", "Grudger", Game::Dilemma},
    {"win-stay-lose-shift", "Win-Stay Lose-Shift", "WinStayLoseShift", Game::Dilemma},
    {"tit-for-2-tats", "Tit For 2 Tats", "TitForTwoTats", Game::Dilemma},
    {"two-tits-for-tat", "Two Tits For Tat", "TwoTitsForTat", Game::Dilemma},
    {"alternator", "Alternator", "Alternator", Game::Dilemma},
    {"prober", "Prober", "Prober", Game::Dilemma},
    {"gradual", "Gradual", "Gradual", Game::Dilemma},
    {"hard-go-by-majority", "Hard Go By Majority", "HardGoByMajority", Game::Dilemma},
    {"mind-reader", "Mind Reader", "MindReader", Game::Dilemma},
    {"duel-random", "Duel Random", "DuelRandom", Game::Duel},
    {"duel-greedy", "Duel Greedy", "DuelGreedy", Game::Duel},
    {"duel-planner", "Duel Planner", "DuelPlanner", Game::Duel},
};

QString lettersAndDigits(const QString& name)
{
    static const QRegularExpression separators("[-_\\s]");
    return name.toLower().remove(separators);
}

} // namespace

Bytes BuiltInStrategy::code() const
{
    return arenaCode(contract);
}

QString BuiltInStrategy::source() const
{
    const std::string path = std::string(builtInFolder) + contract + ".sol";
    const auto* found = std::ranges::find(embedded::arenaSources, path, &embedded::NamedText::name);
    return QString::fromUtf8(found->text).replace("from \"../", "from \"");
}

std::span<const BuiltInStrategy> builtInStrategies()
{
    return allBuiltIns;
}

std::vector<BuiltInStrategy> builtInStrategies(Game game)
{
    std::vector<BuiltInStrategy> found;
    std::ranges::copy_if(allBuiltIns, std::back_inserter(found),
                         [game](const BuiltInStrategy& strategy) { return strategy.game == game; });
    return found;
}

Result<BuiltInStrategy> findBuiltIn(const QString& typed)
{
    static const QMap<QString, QString> otherNames{{"alwayscooperate", "cooperator"},
                                                   {"alwaysdefect", "defector"}};
    const QString wanted = otherNames.value(lettersAndDigits(typed), lettersAndDigits(typed));
    QStringList ids;
    for (const BuiltInStrategy& strategy : allBuiltIns) {
        if (wanted == lettersAndDigits(strategy.id) || wanted == lettersAndDigits(strategy.contract))
            return strategy;
        ids << strategy.id;
    }
    return fail(MatchError::UnknownBuiltIn, field::Name{typed.left(60)}, field::Choices{ids.join(", ")});
}

QString exampleStrategy()
{
    return R"(pragma solidity ^0.8.0;

import "Bot.sol";

contract Forgiver is Bot {
    constructor(uint256 ownerProfile, string memory name)
        Bot(ownerProfile, name) {}

    // Return true to defect, and false to cooperate.
    // The lists hold the earlier turns, oldest first.
    function play(
        address /* opponent */,
        bool[] calldata opponentMoves,
        bool[] calldata ownMoves
    ) external pure override returns (bool) {
        uint256 turn = ownMoves.length;
        if (turn == 0) return false;
        // Answer in kind, but forgive every tenth turn.
        return opponentMoves[turn - 1] && turn % 10 != 0;
    }
}
)";
}

QMap<QString, QString> importableSources()
{
    QMap<QString, QString> sources;
    for (const auto& [name, text] : embedded::arenaSources)
        sources.insert(QString::fromLatin1(name), QString::fromUtf8(text));
    return sources;
}

Result<Game> gameOf(const Compilation& compilation)
{
    LIFECHAIN_CHECK(compilation.check());
    const QStringList& functions = compilation.functions;
    const bool isDuel = functions.contains("lifechainGame");
    if (!functions.contains("getOwnerprofile") || !functions.contains(isDuel ? "move" : "play"))
        return fail(MatchError::LacksBase, field::Name{compilation.contract});
    if (compilation.constructorTypes != "uint256,string")
        return fail(MatchError::NotDeployable);
    return isDuel ? Game::Duel : Game::Dilemma;
}

Result<Call> strategyDeployment(ByteView creationCode, ProfileId owner, const QString& name)
{
    LIFECHAIN_TRY(clean, cleanArenaName(name));
    Bytes data(creationCode.begin(), creationCode.end());
    append(data, abiEncode("(uint256,string)", {AbiValue::ofNumber(owner), textToAbi(clean)}).value());
    return Call{.data = std::move(data)};
}

} // namespace lifechain
