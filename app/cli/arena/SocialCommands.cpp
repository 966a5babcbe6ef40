#include "app/cli/arena/ArenaSession.h"

#include "chain/arena/Community.h"
#include "chain/sending/orders/CallWorkflow.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace lifechain::cli {
namespace {

void addProfiles(Report& report, const QString& key, const QString& label,
                 const std::vector<Profile>& profiles)
{
    QStringList labels;
    for (const Profile& profile : profiles)
        labels << profile.label();
    report.add(key, QJsonArray::fromStringList(labels), label,
               labels.isEmpty() ? tr("nobody") : labels.join(", "));
}

Result<> postComment(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(text, cleanComment(arguments.text("TEXT")));
    LIFECHAIN_TRY(session, ArenaSession::open(arguments, console, {"SUBJECT"}));
    LIFECHAIN_TRY(subject, session.subject());
    LIFECHAIN_TRY(arena, session.arenaOf(subject));
    LIFECHAIN_CHECK(arena.comment(0, subject.thread, text));
    LIFECHAIN_TRY(author, session.ownProfile(arena));
    LIFECHAIN_TRY(
        receipt,
        session.chain().transact(
            arena.comment(author.id, subject.thread, text).value(),
            tr("Publish a comment on %1 as %2.").arg(subject.thread.contract.toString(), author.label())));
    session.chain().conclude({}, receipt);
    return {};
}

Result<> showComments(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(session, ArenaSession::open(arguments, console, {"SUBJECT"}));
    LIFECHAIN_TRY(subject, session.subject());
    LIFECHAIN_TRY(arena, session.arenaOf(subject));
    LIFECHAIN_TRY(comments, arena.comments(subject.thread, console.stop()));
    LIFECHAIN_TRY(followers, Community(arena).followersOf(subject.thread.contract, console.stop()));
    Report report;
    addProfiles(report, "followers", tr("Followed by"), followers);
    report.addLine(tr("Comments"), QString::number(comments.size()));
    addComments(report, comments);
    console.print(report);
    return {};
}

Result<> follow(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(link, linkArgument(arguments, "FOLLOWED"));
    // No handle is as long as an address.
    const bool isProfile = link ? link->kind == Link::Kind::Profile
                                : !arguments.text("FOLLOWED")
                                       .trimmed()
                                       .contains(QRegularExpression("^0x.{30}|^[0-9a-fA-F]{40}$"));
    LIFECHAIN_TRY(
        session, ArenaSession::open(arguments, console, isProfile ? QStringList() : QStringList{"FOLLOWED"}));
    LIFECHAIN_TRY(subject, isProfile ? Subject() : session.subject("FOLLOWED"));
    LIFECHAIN_TRY(arena, session.arenaOf(subject));
    LIFECHAIN_TRY(followed, isProfile ? session.profile(arena, "FOLLOWED") : Profile());
    const Community community(arena);
    if (!isProfile)
        LIFECHAIN_CHECK(community.checkVersion());
    LIFECHAIN_TRY(follower, session.ownProfile(arena));
    const bool follows = !arguments.has("--undo");
    const QString action = follows ? tr("Follow %1 as %2.") : tr("Stop following %1 as %2.");
    const auto order = std::make_shared<CallWorkflow>([&](std::stop_token stop) {
        return isProfile ? arena.followIfNeeded(follower.id, followed.id, follows, stop)
                         : community.follow(follower.id, subject.thread.contract, follows, stop);
    });
    LIFECHAIN_CHECK(session.chain().run(
        order,
        {action.arg(isProfile ? followed.label() : subject.thread.contract.toString(), follower.label())}));
    Report report;
    report.addKey("changed", order->receipt().has_value());
    if (order->receipt())
        session.chain().costs().addReceipt(report, *order->receipt());
    else
        report.add("transaction", "", tr("Transaction"), tr("none, since that is so already"));
    session.chain().conclude(report);
    return {};
}

Result<> showNews(const Arguments& arguments, Console& console)
{
    constexpr std::array actions{"create", "list", "comment", "follow profile", "follow"};
    LIFECHAIN_TRY(session, ArenaSession::open(arguments, console));
    LIFECHAIN_TRY(arena, session.arena());
    std::optional<Profile> reader;
    if (arguments.has("HANDLE")) {
        LIFECHAIN_TRY(named, session.profile(arena, "HANDLE"));
        reader = named;
    } else {
        LIFECHAIN_TRY(own, session.existingProfile(arena));
        reader = own;
    }
    LIFECHAIN_TRY(news, Community(arena).newsFor(reader ? reader->id : 0, console.stop()));
    Report report;
    report.addLine(tr("News"), QString::number(news.size()));
    QJsonArray all;
    for (const NewsItem& item : news) {
        const QString time = item.time.toString(Qt::ISODate);
        const QString subject = item.action == NewsItem::Action::FollowedProfile
                                    ? item.followed.label()
                                    : item.subject.contract.toString();
        const QString action = actions.at(static_cast<std::size_t>(item.action));
        all.append(QJsonObject{{"profile", item.actor.label()},
                               {"action", action},
                               {"subject", subject},
                               {"match", item.subject.match ? QJsonValue(*item.subject.match) : QJsonValue()},
                               {"time", time},
                               {"text", item.text}});
        report.addLine(time,
                       QStringList{item.actor.label(), action, subject, item.text}.join("  ").trimmed());
    }
    report.addKey("news", all);
    console.print(report);
    return {};
}

Result<> showProfile(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(session, ArenaSession::open(arguments, console));
    LIFECHAIN_TRY(arena, session.arena());
    LIFECHAIN_TRY(profile,
                  arguments.has("HANDLE") ? session.profile(arena, "HANDLE") : session.ownProfile(arena));
    LIFECHAIN_TRY(follows, arena.follows(profile.id, console.stop()));
    LIFECHAIN_TRY(state, arena.read(console.monitor(tr("Reading"))));

    Report report;
    report.add("profile", tr("Profile"), profile.label());
    report.add("id", tr("Number"), QString::number(profile.id));
    report.add("owner", tr("Owner"), profile.owner.toString());
    addProfiles(report, "following", tr("Follows"), follows.following);
    addProfiles(report, "followers", tr("Followed by"), follows.followers);
    LIFECHAIN_TRY(subjects, Community(arena).subjectsOf(profile.id, console.stop()));
    QJsonArray contracts;
    for (const Address& subject : subjects) {
        contracts.append(subject.toString());
        report.addLine(tr("Follows"), subject.toString());
    }
    report.addKey("following_contracts", contracts);
    QJsonArray challenges;
    for (const ChallengeSummary& each : state.challenges) {
        if (each.owner != profile.id)
            continue;
        challenges.append(QJsonObject{{"challenge", each.address.toString()}, {"name", each.name}});
        report.addLine(tr("Challenge"), each.address.toString() + "  " + each.name);
    }
    QJsonArray strategies;
    for (const ListedStrategy& each : state.strategies) {
        if (each.owner != profile.id)
            continue;
        strategies.append(QJsonObject{{"bot", each.bot.toString()}, {"name", each.name}});
        report.addLine(tr("Strategy"), each.bot.toString() + "  " + each.name);
    }
    report.addKey("challenges", challenges);
    report.addKey("strategies", strategies);
    session.chain().conclude(report);
    return {};
}

} // namespace

void addComments(Report& report, const std::vector<ArenaComment>& comments)
{
    QJsonArray thread;
    for (const ArenaComment& comment : comments) {
        const QString time = comment.time.toString(Qt::ISODate);
        thread.append(
            QJsonObject{{"profile", comment.author.label()}, {"time", time}, {"text", comment.text}});
        report.addLine(time, comment.author.label() + ": " + comment.text);
    }
    report.addKey("comments", thread);
}

std::vector<Command> socialCommands()
{
    const Option subject{
        "SUBJECT", {}, tr("The address or link of a challenge, a strategy or a world, or a battle's link")};
    const Option match = matchOption();
    const Option followed{
        "FOLLOWED",
        {},
        tr("A profile's handle or # and its number, a world's or challenge's address, or a link")};
    Option anyHandle{"HANDLE", {}, tr("The profile's handle, or # and its number (default: your own)")};
    anyHandle.mayBeOmitted = true;
    return {
        ArenaSession::sending(
            "comment", tr("Comment on a challenge, a strategy, a battle or a world"),
            {subject, {"TEXT", {}, tr("The comment, which stays on the chain for ever")}, match},
            postComment),
        ArenaSession::reading("comments", tr("Show the comments on one, and its followers"), {subject, match},
                              showComments),
        ArenaSession::sending("follow", tr("Follow a profile, a world or a challenge"),
                              {followed, {"--undo", {}, tr("Stop following it"), Option::Kind::Flag}},
                              follow),
        ArenaSession::reading(
            "news", tr("Show what the profiles that you follow did, and comments on what you follow"),
            {anyHandle}, showNews),
        ArenaSession::sending("profile", tr("Show a profile, or create your own"), {anyHandle}, showProfile),
    };
}

} // namespace lifechain::cli
