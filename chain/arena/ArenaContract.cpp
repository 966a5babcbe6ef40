#include "chain/arena/ArenaContract.h"

#include "chain/arena/Profiles.h"
#include "chain/codec/Revert.h"
#include "chain/contracts/arena/Embedded.h"
#include "chain/rpc/Reply.h"
#include "chain/world/WorldError.h"

namespace lifechain {
namespace {

/// Maps a contract's custom error to ours. Its arguments become our details, in order.
struct RevertMeaning {
    std::string_view signature;
    Error error;
};

const std::vector<RevertMeaning>& revertMeanings()
{
    static const std::vector<RevertMeaning> meanings{
        {"AlreadyEntered(address)", MatchError::AlreadyEntered},
        {"AlreadyListed(address)", MatchError::AlreadyListed},
        {"AlreadyPlayed()", MatchError::AlreadyPlayed},
        {"ChallengeFull(uint256)", MatchError::ChallengeFull},
        {"NoSuchMatch()", MatchError::NoSuchMatch},
        {"NotAStrategy(address)", MatchError::NotAStrategy},
        {"NotAgreed(address)", MatchError::NotAgreed},
        {"NotDeployable()", MatchError::NotDeployable},
        {"NotEnoughGas()", MatchError::NotEnoughGas},
        {"NotEntered(address)", MatchError::NotEntered},
        {"NotPlayed()", MatchError::NotPlayed},
        {"WrongGame(address)", MatchError::WrongGame},
        {"BadComment(uint256)", ArenaError::BadComment},
        {"BadName(uint256)", ArenaError::BadName},
        {"UnknownSubject(address)", ArenaError::UnknownSubject},
        {"FollowsItself()", ProfileError::FollowsItself},
        {"HandleTaken(string,address)", ProfileError::HandleTaken},
        {"NotProfileOwner(uint256,address)", ProfileError::NotOwner},
        {"UnknownProfile(uint256)", ProfileError::UnknownProfile},
    };
    return meanings;
}

std::vector<ErrorDetail> revertDetails(std::string_view signature, const AbiValues& arguments)
{
    const QStringList types = QString::fromLatin1(signature).chopped(1).section('(', 1).split(',');
    std::vector<ErrorDetail> details;
    for (int index = 0; index < std::ssize(arguments); ++index) {
        const AbiValue& argument = arguments[index];
        if (types[index] == "address")
            details.push_back(errorDetail(argument.address()));
        else if (types[index] == "string")
            details.push_back(errorDetail(textFromAbi(argument).left(Profiles::longestHandle)));
        else
            details.push_back(errorDetail(argument.number));
    }
    return details;
}

} // namespace

std::optional<Error> explainArenaRevert(ByteView data)
{
    for (const auto& [signature, error] : revertMeanings()) {
        auto arguments = abiDecodeCall(signature, data);
        if (!arguments)
            continue;
        auto details = revertDetails(signature, *arguments);
        if (const auto code = error.as<MatchError>())
            return Error(*code, std::move(details));
        if (const auto code = error.as<ArenaError>())
            return Error(*code, std::move(details));
        return Error(*error.as<ProfileError>(), std::move(details));
    }
    return std::nullopt;
}

Call ArenaContract::call(std::string_view signature, const AbiValues& arguments) const
{
    return {.to = address,
            .data = abiEncodeCall(signature, arguments).value(),
            .explainRevert = explainArenaRevert,
            .toKnownContract = true};
}

Result<AbiValues> ArenaContract::ask(std::string_view signature, const AbiValues& arguments,
                                     std::string_view results, std::stop_token stop, BlockTag block) const
{
    return answerTo(call(signature, arguments), results, stop, block);
}

Result<AbiValues> ArenaContract::answerTo(const Call& question, std::string_view results,
                                          std::stop_token stop, BlockTag block) const
{
    const auto answer = rpc.call(question, {}, block, stop);
    LIFECHAIN_CHECK(answer);
    if (auto values = abiDecode(results, *answer))
        return values;
    const auto code = rpc.code(address, stop);
    LIFECHAIN_CHECK(code);
    if (code->empty())
        return fail(WorldError::NoContract, address);
    return fail(badAnswer());
}

Result<AbiValues> ArenaContract::askPages(std::string_view signature, const AbiValues& arguments,
                                          std::string_view results, std::uint64_t total,
                                          std::uint64_t pageSize, const Monitor& monitor,
                                          BlockTag block) const
{
    AbiValues items;
    while (items.size() < total) {
        if (!monitor.proceed(static_cast<double>(items.size()) / static_cast<double>(total)))
            return fail(CommonError::Cancelled);
        const std::uint64_t count = std::min<std::uint64_t>(pageSize, total - items.size());
        AbiValues paged = arguments;
        paged.insert(paged.end(), {AbiValue::ofNumber(items.size()), AbiValue::ofNumber(count)});
        auto page = ask(signature, paged, results, monitor.stop, block);
        LIFECHAIN_CHECK(page);
        if (page->front().items.size() != count)
            return fail(badAnswer());
        std::ranges::move(page->front().items, std::back_inserter(items));
    }
    return items;
}

Result<> ArenaContract::identify(std::string_view kind, ArenaError otherwise, std::stop_token stop) const
{
    const auto identity = ask("identity()", {}, "(bytes32,uint16)", stop);
    if (!identity && (isRefusal(identity.error()) || identity.error().is(ArenaError::BadAnswer)))
        return fail(otherwise, address);
    LIFECHAIN_CHECK(identity);
    Bytes expected(kind.begin(), kind.end());
    expected.resize(sizeof(Word));
    if (identity->front().bytes != expected)
        return fail(otherwise, address);
    if (identity->back().number > newestVersion)
        return fail(ArenaError::TooNew, address, identity->back().number, newestVersion);
    return {};
}

Error ArenaContract::badAnswer() const
{
    return makeError(ArenaError::BadAnswer, address);
}

bool isRefusal(const Error& error)
{
    return error.as<RevertError>() || nodeSaid(error, {"vm exception", "out of gas", "evm error"});
}

Bytes arenaCode(std::string_view contract)
{
    const auto* found = std::ranges::find(embedded::arenaBytecodes, contract, &embedded::NamedText::name);
    Q_ASSERT(found != std::end(embedded::arenaBytecodes));
    return *fromHex(QString::fromLatin1(found->text));
}

AbiValue textToAbi(const QString& text)
{
    return AbiValue::ofBytes(bytesOf(text.toStdString()));
}

QString textFromAbi(const AbiValue& value)
{
    return QString::fromUtf8(charsOf(value.bytes));
}

AbiValue rulesToAbi(const ChallengeRules& rules)
{
    const auto& [reward, sucker, temptation, punishment] = rules.payoffs;
    const auto number = &AbiValue::ofNumber;
    return AbiValue::ofItems({number(static_cast<int>(rules.game)), number(rules.turns),
                              number(rules.gasPerMove), number(rules.seed), number(reward), number(sucker),
                              number(temptation), number(punishment)});
}

std::optional<ChallengeRules> rulesFromAbi(const AbiValue& value)
{
    const auto field = [&value](int index) { return static_cast<int>(value.items[index].number); };
    const ChallengeRules rules{.game = field(0) == 0 ? Game::Dilemma : Game::Duel,
                               .turns = field(1),
                               .gasPerMove = field(2),
                               .payoffs = {field(4), field(5), field(6), field(7)},
                               .seed = static_cast<std::uint64_t>(value.items[3].number)};
    return field(0) <= 1 && rules.check() ? std::optional(rules) : std::nullopt;
}

} // namespace lifechain
