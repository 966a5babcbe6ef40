#include "app/cli/Commands.h"

#include "app/cli/arena/ArenaSession.h"
#include "app/cli/chain/InWallet.h"
#include "app/cli/chain/Prompt.h"
#include "app/text/errors/ChainCommandError.h"
#include "chain/arena/Community.h"
#include "chain/lens/LensPosting.h"
#include "chain/lens/LensThread.h"

#include <QJsonArray>

namespace lifechain::cli {
namespace {

Result<LensApi> chosenLens(const Arguments& arguments)
{
    return LensApi::open(arguments.has("--lens-testnet"));
}

Result<LensLogin> savedLogin(const LensApi& api, const Address& account, const ChainSession& chain,
                             Console& console)
{
    LIFECHAIN_TRY(saved, inWallet<Secret>(console.stop(), [&](Wallet& wallet, const auto& done) {
                      wallet.loadLensLogin(chain.sharedKey()->address(), done);
                  }));
    return LensLogin(api, account, chain.sharedKey(), saved);
}

void keepLogin(const LensLogin& login, Console& console)
{
    if (!login.hasChanged())
        return;
    const auto stored = inWallet<void>(console.stop(), [&](Wallet& wallet, const auto& done) {
        wallet.storeLensLogin(login.key().address(), login.save(), done);
    });
    if (!stored)
        console.warn(makeError(LensError::LoginNotKept).causedBy(stored.error()));
}

/// The account that the profile has chosen. Lens has not been asked whether that is true.
Result<Address> linkedAccount(const Arena& arena, const Profile& profile, Console& console)
{
    const Community community(arena);
    LIFECHAIN_CHECK(community.checkVersion());
    LIFECHAIN_TRY(linked, community.lensAccounts({profile.id}, console.stop()));
    if (!linked.contains(profile.id))
        return fail(LensError::NotLinked, field::Name{profile.label()});
    return linked.at(profile.id);
}

Result<Profile> actingProfile(ArenaSession& session, const Arena& arena, const Arguments& arguments)
{
    LIFECHAIN_TRY(profile, session.existingProfile(arena));
    if (!profile)
        return fail(
            LensError::NotLinked,
            field::Name{arguments.text("--profile", session.chain().sharedKey()->address().toString())});
    return *profile;
}

Report lensAccountReport(const Profile& profile, const LensAccount& account)
{
    Report report;
    report.add("profile", tr("Profile"), profile.label());
    report.add("account", tr("Lens account"), account.address.toString());
    report.add("name", tr("Name"), account.name);
    return report;
}

Result<> listLensAccounts(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(api, chosenLens(arguments));
    LIFECHAIN_TRY(owner,
                  arguments.has("OWNER") ? addressArgument(arguments, "OWNER") : keychainAccount(arguments));
    LIFECHAIN_TRY(owned, lensAccountsOwnedBy(api, owner, console.stop()));
    Report report;
    QJsonArray all;
    for (const LensAccount& account : owned) {
        all.append(QJsonObject{{"account", account.address.toString()}, {"name", account.name}});
        report.addLine(account.address.toString(), account.name);
    }
    report.addKey("accounts", all);
    console.print(report);
    return {};
}

Result<> linkLensAccount(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(api, chosenLens(arguments));
    LIFECHAIN_TRY(session, ArenaSession::open(arguments, console));
    LIFECHAIN_TRY(arena, session.arena());
    const Community community(arena);
    LIFECHAIN_CHECK(community.checkVersion());
    LIFECHAIN_TRY(key, session.chain().signer());
    LIFECHAIN_TRY(owned, lensAccountsOwnedBy(api, key->address(), console.stop()));
    const QString typed = arguments.text("LENS_ACCOUNT").trimmed().toLower().remove('@');
    const auto account = std::ranges::find_if(owned, [&typed](const LensAccount& one) {
        return toHex(one.address.bytes) == typed || one.label().toLower() == typed ||
               one.name.toLower() == "lens/" + typed;
    });
    if (account == owned.end())
        return fail(LensError::NotOwned, field::Name{typed.left(42)}, field::Account{key->address()});

    LensLogin login(api, account->address, session.chain().sharedKey());
    if (!arguments.has("--dry-run"))
        LIFECHAIN_CHECK(login.logIn(console.stop()));
    LIFECHAIN_TRY(profile, session.ownProfile(arena));
    LIFECHAIN_TRY(receipt, session.chain().transact(community.linkLens(profile.id, account->address).value(),
                                                    tr("Link the profile “%1” to %2 on Lens, for all to see.")
                                                        .arg(profile.label(), account->label())));
    keepLogin(login, console);
    session.chain().conclude(lensAccountReport(profile, *account), receipt);
    return {};
}

Result<> unlinkLensAccount(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(session, ArenaSession::open(arguments, console));
    LIFECHAIN_TRY(arena, session.arena());
    LIFECHAIN_TRY(profile, actingProfile(session, arena, arguments));
    LIFECHAIN_CHECK(linkedAccount(arena, profile, console));
    LIFECHAIN_TRY(receipt, session.chain().transact(
                               Community(arena).linkLens(profile.id, std::nullopt).value(),
                               tr("Remove the link from the profile “%1” to Lens.").arg(profile.label())));
    const auto removed = inWallet<void>(console.stop(), [&](Wallet& wallet, const auto& done) {
        wallet.removeLensLogin(profile.owner, done);
    });
    if (!removed && !removed.error().is(WalletError::NoKeychain))
        console.warn(removed.error());
    session.chain().conclude({}, receipt);
    return {};
}

Result<> showLensAccount(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(api, chosenLens(arguments));
    LIFECHAIN_TRY(session, ArenaSession::open(arguments, console));
    LIFECHAIN_TRY(arena, session.arena());
    LIFECHAIN_TRY(profile, session.profile(arena, "HANDLE"));
    LIFECHAIN_TRY(claimed, linkedAccount(arena, profile, console));
    LIFECHAIN_TRY(verdicts,
                  checkLensClaims(api, std::array{LensClaim{claimed, profile.owner}}, console.stop()));
    if (!verdicts.front())
        return fail(LensError::NotOwned, field::Name{claimed}, field::Account{profile.owner});
    console.print(lensAccountReport(profile, *verdicts.front()));
    return {};
}

/// A post is public whatever the chain, so it is confirmed on the devnet too.
Result<> confirmPost(const LensDraft& draft, const Address& account, const ChainSession& chain,
                     const Arguments& arguments, Console& console)
{
    if (chain.network().isSandbox())
        console.warn(LensError::LocalLink);
    if (arguments.has("--dry-run")) {
        Report report;
        report.add("content", tr("Post"), draft.content);
        console.print(report);
        return fail(ChainCommandError::DryRun);
    }
    if (arguments.has("--yes"))
        return {};
    if (!chain.asks())
        return fail(ChainCommandError::NeedsYes);
    console.note(tr("Post this on Lens, in public and for ever, as %1:").arg(account.toString()));
    for (const QString& line : draft.content.split('\n'))
        console.note("    " + line);
    LIFECHAIN_TRY(answer, askLine(tr("Post it? [y/N]"), console.stop()));
    return answer == tr("y") || answer == tr("yes") ? Result<>() : fail(ChainCommandError::Declined);
}

Result<Hash> payForPost(const UnpaidPost& post, const ChainSession& chain, const Arguments& arguments)
{
    // `--yes` agreed to a post, which is usually free, and not to spending on another chain.
    if (!chain.asks() && !arguments.has("--pay"))
        return fail(LensError::NotSponsored);
    ChainSession onLens = chain.on(post.connection);
    LIFECHAIN_TRY(receipt, onLens.transact(post.call, tr("Pay for a post that Lens does not sponsor.")));
    onLens.markReported();
    return receipt.transaction;
}

Result<> postToLens(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(api, chosenLens(arguments));
    LIFECHAIN_TRY(session, ArenaSession::open(arguments, console, {"SUBJECT"}));
    LIFECHAIN_TRY(subject, session.subject());
    LIFECHAIN_TRY(draft, LensDraft::about(subject.link, arguments.text("TEXT")));
    LIFECHAIN_TRY(arena, session.arenaOf(subject));
    LIFECHAIN_TRY(profile, actingProfile(session, arena, arguments));
    LIFECHAIN_TRY(account, linkedAccount(arena, profile, console));
    LIFECHAIN_CHECK(confirmPost(draft, account, session.chain(), arguments, console));

    LIFECHAIN_TRY(login, savedLogin(api, account, session.chain(), console));
    const auto submitted = submitLensPost(login, draft, console.stop());
    keepLogin(login, console);
    LIFECHAIN_CHECK(submitted);
    const auto* unpaid = std::get_if<UnpaidPost>(&*submitted);
    LIFECHAIN_TRY(hash, unpaid ? payForPost(*unpaid, session.chain(), arguments)
                               : Result<Hash>(std::get<Hash>(*submitted)));
    LIFECHAIN_TRY(id, awaitLensPost(api, hash, console.stop()));
    Report report;
    report.add("post", tr("Post"), id);
    report.add("transaction", tr("Transaction"), toHex(hash));
    report.add("link", tr("About"), subject.link.toString());
    console.print(report);
    return {};
}

Result<> readLensThread(const Arguments& arguments, Console& console)
{
    LIFECHAIN_TRY(api, chosenLens(arguments));
    LIFECHAIN_TRY(session, ArenaSession::open(arguments, console, {"SUBJECT"}));
    LIFECHAIN_TRY(subject, session.subject());
    LIFECHAIN_TRY(tag, lensTagOf(subject.link));
    LensThread thread(tag);
    for (BigInt pages = arguments.number("--pages", 1); pages > 0 && thread.hasMore(); --pages)
        LIFECHAIN_CHECK(thread.readMore(api, console.stop()));

    Report report;
    report.addLine(tr("Posts"), QString::number(thread.posts().size()));
    QJsonArray all;
    for (const LensPost& post : thread.posts()) {
        const QString time = post.time.toString(Qt::ISODate);
        all.append(QJsonObject{{"post", post.id},
                               {"reply_to", post.parent.isEmpty() ? QJsonValue() : post.parent},
                               {"account", post.author.address.toString()},
                               {"name", post.author.name},
                               {"time", time},
                               {"text", post.text}});
        report.addLine(time,
                       QString(post.parent.isEmpty() ? "" : "  ↳ ") + post.author.label() + ": " + post.text);
    }
    report.addKey("posts", all);
    report.addKey("more", thread.hasMore());
    if (thread.hasMore())
        report.addLine({}, tr("There are more. Raise --pages to read them."));
    console.print(report);
    return {};
}

} // namespace

Command lensCommand()
{
    using Kind = Option::Kind;
    const Option testnet{"--lens-testnet", {}, tr("Use Lens's test network"), Kind::Flag};
    const Option subject{
        "SUBJECT", {}, tr("The address or link of a challenge or a world, or a battle's link")};
    return {
        "lens",
        tr("Link a profile to Lens, post there, and read the replies"),
        {},
        {},
        {
            {"accounts",
             tr("List the Lens accounts that an address owns"),
             {{.names = "OWNER",
               .help = tr("The address (default: the account that signs)"),
               .mayBeOmitted = true},
              testnet},
             listLensAccounts},
            ArenaSession::sending(
                "link", tr("Prove that you own a Lens account, and link your profile to it"),
                {{"LENS_ACCOUNT", {}, tr("Its name or address")}, testnet}, linkLensAccount),
            ArenaSession::sending("unlink", tr("Remove your profile's link, and the login"), {},
                                  unlinkLensAccount),
            ArenaSession::reading("whois", tr("Show a profile's Lens account, if Lens bears the link out"),
                                  {{"HANDLE", {}, tr("The profile's handle, or # and its number")}, testnet},
                                  showLensAccount),
            ArenaSession::sending(
                "post", tr("Post a challenge, a battle or a world to Lens"),
                {subject,
                 {"TEXT", {}, tr("What to say. The link is added")},
                 matchOption(),
                 {"--pay", {}, tr("With --yes: pay the fee if Lens does not sponsor the post"), Kind::Flag},
                 testnet},
                postToLens),
            ArenaSession::reading(
                "read", tr("Show the posts about one, and their replies"),
                {subject,
                 matchOption(),
                 {"--pages", "N", tr("How many pages to read (default 1)"), Kind::PositiveCount},
                 testnet},
                readLensThread),
        }};
}

} // namespace lifechain::cli
