#include "chain/arena/ArenaContract.h"

#include "chain/arena/Profiles.h"
#include "chain/codec/Revert.h"
#include "chain/contracts/arena/Embedded.h"
#include "chain/rpc/Reply.h"
#include "chain/world/WorldError.h"

namespace lifechain {
namespace {

/// One of the contracts' custom errors, and our code for it.
template <typename... Fields>
struct RevertMeaning {
    std::string_view signature;
    CodeWith<Fields...> code;
};

constexpr RevertMeaning<> plainReverts[] = {
    {"AlreadyPlayed()", MatchError::AlreadyPlayed},
    {"NoSuchMatch()", MatchError::NoSuchMatch},
    {"NotDeployable()", MatchError::NotDeployable},
    {"NotEnoughGas()", MatchError::NotEnoughGas},
    {"NotPlayed()", MatchError::NotPlayed},
    {"FollowsItself()", ProfileError::FollowsItself},
    {"Closed()", MatchError::Closed},
    {"SenderHasCode()", MatchError::SenderHasCode},
};
constexpr RevertMeaning<field::Contract> revertsAboutAContract[] = {
    {"AlreadyEntered(address)", MatchError::AlreadyEntered},
    {"AlreadyListed(address)", MatchError::AlreadyListed},
    {"HasPlayed(address)", MatchError::HasPlayed},
    {"NotAStrategy(address)", MatchError::NotAStrategy},
    {"NotAgreed(address)", MatchError::NotAgreed},
    {"NotEntered(address)", MatchError::NotEntered},
    {"WrongGame(address)", MatchError::WrongGame},
    {"UnknownSubject(address)", ArenaError::UnknownSubject},
};
constexpr RevertMeaning<field::Limit> revertsAboutALimit[] = {
    {"ChallengeFull(uint256)", MatchError::ChallengeFull},
    {"TooManyEntries(uint256)", MatchError::TooManyEntries},
    {"BadComment(uint256)", ArenaError::BadComment},
    {"BadName(uint256)", ArenaError::BadName},
};

} // namespace

std::optional<Error> explainArenaRevert(ByteView data)
{
    for (const auto& [signature, code] : plainReverts) {
        if (abiDecodeCall(signature, data))
            return makeError(code);
    }
    for (const auto& [signature, code] : revertsAboutAContract) {
        if (const auto values = abiDecodeCall(signature, data))
            return makeError(code, field::Contract{values->front().address()});
    }
    for (const auto& [signature, code] : revertsAboutALimit) {
        if (const auto values = abiDecodeCall(signature, data))
            return makeError(code, field::Limit{values->front().number});
    }
    if (const auto values = abiDecodeCall("HandleTaken(string,address)", data))
        return makeError(ProfileError::HandleTaken,
                         field::Name{textFromAbi(values->front()).left(Profiles::longestHandle)},
                         field::Account{values->back().address()});
    if (const auto values = abiDecodeCall("NotProfileOwner(uint256,address)", data))
        return makeError(ProfileError::NotOwner, field::Id{values->front().number},
                         field::Account{values->back().address()});
    if (const auto values = abiDecodeCall("UnknownProfile(uint256)", data))
        return makeError(ProfileError::UnknownProfile, field::Id{values->front().number});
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
    LIFECHAIN_TRY(answer, rpc.call(question, {}, block, stop));
    if (auto values = abiDecode(results, answer))
        return values;
    LIFECHAIN_TRY(code, rpc.code(address, stop));
    if (code.empty())
        return fail(WorldError::NoContract, field::Contract{address});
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
        LIFECHAIN_TRY(page, ask(signature, paged, results, monitor.stop, block));
        if (page.front().items.size() != count)
            return fail(badAnswer());
        std::ranges::move(page.front().items, std::back_inserter(items));
    }
    return items;
}

Result<int> ArenaContract::identify(std::string_view kind, CodeWith<field::Contract> otherwise,
                                    std::stop_token stop) const
{
    const auto identity = ask("identity()", {}, "(bytes32,uint16)", stop);
    if (!identity && (isRefusal(identity.error()) || identity.error().is(ArenaError::BadAnswer)))
        return fail(otherwise, field::Contract{address});
    LIFECHAIN_CHECK(identity);
    Bytes expected(kind.begin(), kind.end());
    expected.resize(sizeof(Word));
    if (identity->front().bytes != expected)
        return fail(otherwise, field::Contract{address});
    if (identity->back().number > newestVersion)
        return fail(ArenaError::TooNew, field::Contract{address}, field::Version{identity->back().number},
                    field::Limit{newestVersion});
    return static_cast<int>(identity->back().number);
}

Error ArenaContract::badAnswer() const
{
    return makeError(ArenaError::BadAnswer, field::Contract{address});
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

std::string rulesAbiType(int version)
{
    return std::string("(uint8,uint16,uint24,uint64,int32,int32,int32,int32") +
           (version > 1 ? ",bool,uint16,uint16,uint32)" : ")");
}

AbiValue rulesToAbi(const ChallengeRules& rules, int version)
{
    const auto& [reward, sucker, temptation, punishment] = rules.payoffs;
    const auto number = &AbiValue::ofNumber;
    AbiValues fields{number(static_cast<int>(rules.game)),
                     number(rules.turns),
                     number(rules.gasPerMove),
                     number(rules.seed),
                     number(reward),
                     number(sucker),
                     number(temptation),
                     number(punishment)};
    if (version > 1)
        fields.insert(fields.end(),
                      {number(rules.savesGas && rules.game == Game::Dilemma ? 1 : 0), number(rules.noise),
                       number(rules.entriesPerProfile), number(rules.openFor.count())});
    return AbiValue::ofItems(std::move(fields));
}

std::optional<ChallengeRules> rulesFromAbi(const AbiValue& value)
{
    // Version 1 lacks the last four.
    const auto wide = [&value](std::size_t index) {
        return index < value.items.size() ? value.items[index].number : 0;
    };
    const auto field = [&wide](std::size_t index) { return static_cast<int>(wide(index)); };
    const ChallengeRules rules{.game = field(0) == 0 ? Game::Dilemma : Game::Duel,
                               .turns = field(1),
                               .gasPerMove = field(2),
                               .payoffs = {field(4), field(5), field(6), field(7)},
                               .seed = static_cast<std::uint64_t>(wide(3)),
                               .noise = field(9),
                               .savesGas = field(0) != 0 || field(8) != 0,
                               .entriesPerProfile = field(10),
                               .openFor = std::chrono::seconds(static_cast<std::int64_t>(wide(11)))};
    return field(0) <= 1 && rules.check() ? std::optional(rules) : std::nullopt;
}

} // namespace lifechain
