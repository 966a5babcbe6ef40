#include "chain/arena/Community.h"

namespace lifechain {
namespace {

constexpr std::uint64_t wholeList = std::numeric_limits<std::uint64_t>::max();

/// Its profiles have only their ids.
NewsItem newsFromAbi(const AbiValues& fields)
{
    NewsItem item{.actor = {static_cast<ProfileId>(fields[0].number)},
                  .action = static_cast<NewsItem::Action>(static_cast<int>(fields[1].number)),
                  .time = QDateTime::fromSecsSinceEpoch(static_cast<qint64>(fields[2].number), Qt::UTC),
                  .text = textFromAbi(fields[5])};
    if (item.action == NewsItem::Action::FollowedProfile)
        item.followed.id = static_cast<ProfileId>(fields[3].number);
    else
        item.subject.contract = fields[3].address();
    if (fields[4].number != 0)
        item.subject.match = static_cast<int>(fields[4].number) - 1;
    return item;
}

} // namespace

Community::Community(Arena arena)
    : m_arena(std::move(arena))
{
}

Result<> Community::checkVersion() const
{
    if (m_arena.version() < 2)
        return fail(ArenaError::NeedsNewArena, field::Contract{m_arena.address()});
    return {};
}

Result<AbiValues> Community::list(std::string_view counter, std::string_view pager, const AbiValue& key,
                                  std::string_view results, std::uint64_t pageSize, std::uint64_t most,
                                  std::stop_token stop) const
{
    if (!checkVersion())
        return AbiValues();
    // These lists can shrink, so read every page at the same block.
    const ArenaContract& contract = m_arena.contract();
    LIFECHAIN_TRY(block, contract.rpc.blockNumber(stop));
    LIFECHAIN_TRY(count, contract.ask(counter, {key}, "(uint32)", stop, block));
    return contract.askPages(pager, {key}, results,
                             std::min(static_cast<std::uint64_t>(count.front().number), most), pageSize,
                             {stop}, block);
}

Result<std::vector<Profile>> Community::followersOf(const Address& subject, std::stop_token stop) const
{
    LIFECHAIN_TRY(items, list("subjectFollowerCount(address)", "subjectFollowers(address,uint256,uint256)",
                              AbiValue::ofAddress(subject), "(uint64[])", 1'000, wholeList, stop));
    std::vector<ProfileId> ids;
    ids.reserve(items.size());
    for (const AbiValue& item : items)
        ids.push_back(static_cast<ProfileId>(item.number));
    LIFECHAIN_TRY(described, m_arena.profiles().describe(ids, stop));
    std::vector<Profile> followers;
    followers.reserve(ids.size());
    for (const ProfileId id : ids)
        followers.push_back(described.at(id));
    return followers;
}

Result<std::vector<Address>> Community::subjectsOf(ProfileId profile, std::stop_token stop) const
{
    LIFECHAIN_TRY(items, list("subjectCount(uint64)", "subjects(uint64,uint256,uint256)",
                              AbiValue::ofNumber(profile), "(address[])", 1'000, wholeList, stop));
    std::vector<Address> subjects;
    std::ranges::transform(items, std::back_inserter(subjects), &AbiValue::address);
    return subjects;
}

Result<std::vector<NewsItem>> Community::newsFor(ProfileId profile, std::stop_token stop) const
{
    // Ten of the longest comments cost about 800,000 gas to read, so this many sources fit any node's call.
    constexpr std::uint64_t sourcesInPage = 15;
    LIFECHAIN_TRY(
        sources, list("sourceCount(uint64)", "news(uint64,uint256,uint256)", AbiValue::ofNumber(profile),
                      "((uint64,uint8,uint40,uint160,uint24,string)[][])", sourcesInPage, mostSources, stop));
    std::vector<NewsItem> news;
    std::vector<ProfileId> people;
    std::vector<const AbiValue*> earlier;
    for (const AbiValue& source : sources) {
        for (const AbiValue& fields : source.items) {
            // A followed profile's comment on a followed world comes from both.
            const auto isSame = [&fields](const AbiValue* other) { return *other == fields; };
            if (fields.items[0].number == profile || std::ranges::any_of(earlier, isSame))
                continue;
            const NewsItem& item = news.emplace_back(newsFromAbi(fields.items));
            people.insert(people.end(), {item.actor.id, item.followed.id});
        }
        for (const AbiValue& fields : source.items)
            earlier.push_back(&fields);
    }
    LIFECHAIN_TRY(described, m_arena.profiles().describe(people, stop));
    for (NewsItem& item : news) {
        item.actor = described.at(item.actor.id);
        item.followed = described.at(item.followed.id);
    }
    std::ranges::stable_sort(news, std::greater(), &NewsItem::time);
    return news;
}

Result<std::map<ProfileId, Address>> Community::lensAccounts(const std::vector<ProfileId>& profiles,
                                                             std::stop_token stop) const
{
    constexpr std::size_t inPage = 500;
    std::map<ProfileId, Address> linked;
    for (std::size_t start = 0; checkVersion() && start < profiles.size(); start += inPage) {
        AbiValues ids;
        for (const ProfileId id :
             std::span(profiles).subspan(start, std::min(inPage, profiles.size() - start)))
            ids.push_back(AbiValue::ofNumber(id));
        LIFECHAIN_TRY(page, m_arena.contract().ask("lensAccounts(uint64[])", {AbiValue::ofItems(ids)},
                                                   "(address[])", stop));
        const AbiValues& accounts = page.front().items;
        if (accounts.size() != ids.size())
            return fail(m_arena.contract().badAnswer());
        for (std::size_t at = 0; at < accounts.size(); ++at) {
            if (accounts[at].number != 0)
                linked[profiles[start + at]] = accounts[at].address();
        }
    }
    return linked;
}

Result<std::optional<Call>> Community::follow(ProfileId follower, const Address& subject, bool follows,
                                              std::stop_token stop) const
{
    LIFECHAIN_CHECK(checkVersion());
    LIFECHAIN_TRY(followed, subjectsOf(follower, stop));
    if ((std::ranges::count(followed, subject) > 0) == follows)
        return std::optional<Call>();
    return std::optional(m_arena.contract().call(
        "followSubject(uint64,address,bool)",
        {AbiValue::ofNumber(follower), AbiValue::ofAddress(subject), AbiValue::ofNumber(follows ? 1 : 0)}));
}

Result<Call> Community::linkLens(ProfileId profile, const std::optional<Address>& account) const
{
    LIFECHAIN_CHECK(checkVersion());
    return m_arena.contract().call(
        "linkLens(uint64,address)",
        {AbiValue::ofNumber(profile), AbiValue::ofAddress(account.value_or(Address()))});
}

} // namespace lifechain
