#include "chain/arena/Arena.h"

#include "chain/arena/code/KnownCode.h"

namespace lifechain {
namespace {

AbiValues subjectToAbi(const CommentSubject& subject)
{
    return {AbiValue::ofAddress(subject.contract),
            AbiValue::ofNumber(subject.match ? BigInt(std::max(*subject.match, 0)) + 1 : 0)};
}

std::uint64_t smallNumber(const AbiValue& value)
{
    return static_cast<std::uint64_t>(value.number);
}

ListedStrategy listingFromAbi(const AbiValue& listing)
{
    const AbiValues& fields = listing.items;
    return {fields[0].address(), textFromAbi(fields[3]), smallNumber(fields[1]),
            fields[2].number == 0 ? Game::Dilemma : Game::Duel};
}

} // namespace

Arena::Arena(ArenaContract contract, int version, Profiles profiles)
    : m_contract(std::move(contract))
    , m_version(version)
    , m_profiles(std::move(profiles))
{
}

Result<Arena> Arena::open(const Connection& connection, const Address& address, std::stop_token stop)
{
    const ArenaContract contract{connection.rpc(), address};
    LIFECHAIN_TRY(version, contract.identify("Lifechain arena", ArenaError::NotAnArena, stop));
    LIFECHAIN_CHECK(checkArenaCode(contract.rpc, address, stop));
    LIFECHAIN_TRY(profiles, Profiles::ofArena(connection, address, stop));
    return Arena(contract, version, profiles);
}

Result<ArenaState> Arena::read(const Monitor& monitor) const
{
    LIFECHAIN_TRY(block, m_contract.rpc.blockNumber(monitor.stop));
    LIFECHAIN_TRY(counts, m_contract.ask("counts()", {}, "(uint32,uint32)", monitor.stop, block));
    LIFECHAIN_TRY(summaries, m_contract.askPages(
                                 "challenges(uint256,uint256)", {}, '(' + summaryAbiType(m_version) + "[])",
                                 smallNumber(counts.front()), 100, monitor.part(0, 0.5), block));
    LIFECHAIN_TRY(listings,
                  m_contract.askPages("strategies(uint256,uint256)", {}, "((address,uint64,uint8,string)[])",
                                      smallNumber(counts.back()), 200, monitor.part(0.5, 1), block));

    ArenaState state{.block = block};
    std::vector<ProfileId> owners;
    for (const AbiValue& value : summaries) {
        const auto summary = summaryFromAbi(value);
        if (!summary)
            return fail(m_contract.badAnswer());
        owners.push_back(state.challenges.emplace_back(*summary).owner);
    }
    for (const AbiValue& listing : listings)
        owners.push_back(state.strategies.emplace_back(listingFromAbi(listing)).owner);
    LIFECHAIN_TRY(described, m_profiles.describe(std::move(owners), monitor.stop));
    state.profiles = std::move(described);
    return state;
}

Result<std::vector<ArenaComment>> Arena::comments(const CommentSubject& subject, std::stop_token stop) const
{
    LIFECHAIN_TRY(count,
                  m_contract.ask("commentCount(address,uint256)", subjectToAbi(subject), "(uint32)", stop));
    LIFECHAIN_TRY(items,
                  m_contract.askPages("comments(address,uint256,uint256,uint256)", subjectToAbi(subject),
                                      "((uint64,uint40,string)[])", smallNumber(count.front()), 50, {stop}));
    std::vector<ProfileId> authors;
    authors.reserve(items.size());
    for (const AbiValue& item : items)
        authors.push_back(smallNumber(item.items[0]));
    LIFECHAIN_TRY(described, m_profiles.describe(authors, stop));
    std::vector<ArenaComment> thread;
    thread.reserve(items.size());
    for (const AbiValue& item : items)
        thread.push_back({described.at(smallNumber(item.items[0])),
                          QDateTime::fromSecsSinceEpoch(static_cast<qint64>(item.items[1].number), Qt::UTC),
                          textFromAbi(item.items[2])});
    return thread;
}

Result<Follows> Arena::follows(ProfileId profile, std::stop_token stop) const
{
    // These lists can shrink, so read every page at the same block.
    LIFECHAIN_TRY(block, m_contract.rpc.blockNumber(stop));
    const AbiValues whose{AbiValue::ofNumber(profile)};
    LIFECHAIN_TRY(counts, m_contract.ask("followCounts(uint64)", whose, "(uint32,uint32)", stop, block));
    Follows found;
    for (const bool outward : {true, false}) {
        LIFECHAIN_TRY(items, m_contract.askPages(outward ? "following(uint64,uint256,uint256)"
                                                         : "followers(uint64,uint256,uint256)",
                                                 whose, "(uint64[])",
                                                 smallNumber(outward ? counts.front() : counts.back()), 1'000,
                                                 {stop}, block));
        std::vector<ProfileId> ids;
        std::ranges::transform(items, std::back_inserter(ids), smallNumber);
        LIFECHAIN_TRY(described, m_profiles.describe(ids, stop));
        for (const ProfileId id : ids)
            (outward ? found.following : found.followers).push_back(described.at(id));
    }
    return found;
}

Result<ListedStrategy> Arena::listingOf(const Address& bot, std::stop_token stop) const
{
    LIFECHAIN_TRY(listing, m_contract.ask("listingOf(address)", {AbiValue::ofAddress(bot)},
                                          "((address,uint64,uint8,string))", stop));
    return listingFromAbi(listing.front());
}

Result<Bytes> Arena::publishedSource(const Address& bot, std::stop_token stop) const
{
    if (m_version < 2)
        return Bytes();
    LIFECHAIN_TRY(answer,
                  m_contract.ask("sourceBlock(address)", {AbiValue::ofAddress(bot)}, "(uint64)", stop));
    const std::uint64_t block = smallNumber(answer.front());
    if (block == 0)
        return Bytes();
    LIFECHAIN_TRY(logs, m_contract.rpc.logs(address(), {keccak(bytesOf("SourcePublished(address,bytes)"))},
                                            block, block, stop));
    std::ranges::reverse(logs);
    for (const auto& log : logs) {
        if (const auto source = abiDecode("(bytes)", log.data);
            source && log.topics.size() == 2 && Address::fromWord(log.topics[1]) == bot)
            return source->front().bytes;
    }
    return fail(RpcError::HistoryPruned, field::Host{m_contract.rpc.endpoint().host()});
}

Result<Call> Arena::publishSource(const Address& bot, ByteView source) const
{
    if (m_version < 2)
        return fail(ArenaError::NeedsNewArena, field::Contract{address()});
    return m_contract.call("publishSource(address,bytes)",
                           {AbiValue::ofAddress(bot), AbiValue::ofBytes(source)});
}

Result<Call> Arena::createChallenge(ProfileId owner, const QString& name, const ChallengeRules& rules) const
{
    LIFECHAIN_CHECK(rules.check());
    LIFECHAIN_TRY(clean, cleanArenaName(name));
    if (m_version < 2 && rules.needsVersion2())
        return fail(ArenaError::NeedsNewArena, field::Contract{address()});
    return m_contract.call("createChallenge(uint64,string," + rulesAbiType(m_version) + ')',
                           {AbiValue::ofNumber(owner), textToAbi(clean), rulesToAbi(rules, m_version)});
}

Call Arena::listStrategy(const Address& bot) const
{
    return m_contract.call("listStrategy(address)", {AbiValue::ofAddress(bot)});
}

Result<Call> Arena::comment(ProfileId author, const CommentSubject& subject, const QString& text) const
{
    LIFECHAIN_TRY(clean, cleanComment(text));
    if (m_version < 2 && subject.isWorld)
        return fail(ArenaError::NeedsNewArena, field::Contract{address()});
    const AbiValues about = subjectToAbi(subject);
    return m_contract.call("comment(uint64,address,uint256,string)",
                           {AbiValue::ofNumber(author), about[0], about[1], textToAbi(clean)});
}

Result<std::optional<Call>> Arena::followIfNeeded(ProfileId follower, ProfileId followed, bool follows,
                                                  std::stop_token stop) const
{
    LIFECHAIN_TRY(present, this->follows(follower, stop));
    const bool isFollowing = std::ranges::count(present.following, followed, &Profile::id) > 0;
    return isFollowing == follows ? std::nullopt : std::optional(follow(follower, followed, follows));
}

Call Arena::follow(ProfileId follower, ProfileId followed, bool follows) const
{
    return m_contract.call(
        "follow(uint64,uint64,bool)",
        {AbiValue::ofNumber(follower), AbiValue::ofNumber(followed), AbiValue::ofNumber(follows ? 1 : 0)});
}

Result<Address> Arena::challengeCreatedIn(const Receipt& receipt) const
{
    const Word topic = keccak(bytesOf("ChallengeCreated(address,uint64)"));
    for (const EventLog& log : receipt.logs) {
        if (log.contract == address() && log.topics.size() == 3 && log.topics[0] == topic)
            return Address::fromWord(log.topics[1]);
    }
    return fail(m_contract.badAnswer());
}

ChallengeRules withUsualLimits(ChallengeRules rules, const Network& network, int arenaVersion)
{
    if (!network.isLocal() && arenaVersion > 1) {
        rules.entriesPerProfile = 3;
        rules.openFor = std::chrono::days(14);
    }
    return rules;
}

Result<QString> cleanArenaName(const QString& typed)
{
    if (const qsizetype size = typed.trimmed().toUtf8().size(); size == 0 || size > Arena::longestName)
        return fail(ArenaError::BadName, field::Limit{Arena::longestName});
    return typed.trimmed();
}

Result<QString> cleanComment(const QString& typed)
{
    if (const qsizetype size = typed.trimmed().toUtf8().size(); size == 0 || size > Arena::longestComment)
        return fail(ArenaError::BadComment, field::Limit{Arena::longestComment});
    return typed.trimmed();
}

Result<Address> deployedIn(const Receipt& receipt, const Network& network)
{
    if (!receipt.deployed)
        return fail(RpcError::BadReply, field::Host{network.host},
                    field::Method{"eth_getTransactionReceipt"});
    return *receipt.deployed;
}

} // namespace lifechain
