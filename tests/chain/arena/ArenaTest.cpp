#include "chain/arena/ChallengePayoffs.h"
#include "chain/arena/Community.h"
#include "chain/arena/Demonstration.h"
#include "chain/arena/KnownArenas.h"
#include "chain/arena/ResultsCsv.h"
#include "chain/arena/sparring/Sparring.h"
#include "chain/world/WorldError.h"
#include "tests/chain/arena/TestArena.h"

using namespace lifechain;
using namespace lifechain::test;

/// Profiles, follows, comments, and what is kept or exported.
class ArenaTest : public QObject, TestArena
{
    Q_OBJECT

    SecretKey m_guest = fundedKey();
    ProfileId m_guestsProfile = newProfile(" @Guest_1 ", m_guest);
    QTemporaryDir m_folder;

private slots:
    void aDemonstrationsProfilesAreNeverTheDefault()
    {
        const Address owner = must(Address::parse(u"0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A"));
        std::vector<Profile> owned{{1, owner, "classics-19e7e3"}, {2, owner, "duellists-19e7e3"}};
        QVERIFY(!Demonstration::usualProfile(owned));
        owned.push_back({3, owner, "ada"});
        QCOMPARE(Demonstration::usualProfile(owned)->handle, "ada");
    }

    void aHandleHasOneFormAndOneOwner()
    {
        const Profiles& profiles = arena.profiles();
        QCOMPARE(must(profiles.find("GUEST_1"))->owner, m_guest.address());
        QCOMPARE(must(profiles.find("#2"))->handle, "guest_1");
        QVERIFY(!must(profiles.find("nobody")) && !must(profiles.find("#99")));
        VERIFY_SAYS(trySend(must(profiles.create("guest_1")), key), m_guest.address().toString());
        for (const QString& bad : QStringList{"", "a b", "<b>", "h\u043est", "a\nb", QString(32, 'a')}) {
            VERIFY_FAILS(profiles.create(bad), ProfileError::BadHandle);
            VERIFY_SAYS(trySend(callOf(profiles.address(), "create(string)", {textToAbi(bad)}), key),
                        toHex(abiSelector("BadHandle(string)")));
        }
        newProfile(QString(31, 'z'), m_guest);
        const std::vector<Profile> owned = must(profiles.ownedBy(m_guest.address()));
        QCOMPARE(owned.size(), 2);
        QCOMPARE(owned[0].id, m_guestsProfile);
        VERIFY_FAILS(trySend(must(arena.createChallenge(profile, "Theirs", dilemma())), m_guest),
                     ProfileError::NotOwner);
    }

    void profilesFollowEachOther()
    {
        VERIFY_FAILS(trySend(arena.follow(profile, m_guestsProfile), m_guest), ProfileError::NotOwner);
        VERIFY_FAILS(trySend(arena.follow(profile, profile), key), ProfileError::FollowsItself);
        VERIFY_FAILS(trySend(arena.follow(profile, 99), key), ProfileError::UnknownProfile);
        send(arena.follow(profile, m_guestsProfile));
        send(arena.follow(profile, m_guestsProfile));
        const Follows follows = must(arena.follows(m_guestsProfile));
        QCOMPARE(follows.followers.size(), 1);
        QCOMPARE(follows.followers[0].handle, "host");
        QVERIFY(follows.following.empty());
        QCOMPARE(must(arena.follows(profile)).following.at(0).handle, "guest_1");
        send(arena.follow(profile, m_guestsProfile, false));
        QVERIFY(must(arena.follows(m_guestsProfile)).followers.empty());
    }

    void eachSubjectHasItsOwnThread()
    {
        const Address bot = builtIn("prober");
        const Challenge challenge = challengeOf(dilemma(5), {bot, builtIn("grudger")});
        const CommentSubject battle{challenge.address(), 0};
        const auto say = [&](const CommentSubject& subject, const QString& text) {
            return trySend(must(arena.comment(m_guestsProfile, subject, text)), m_guest);
        };
        VERIFY_FAILS(say(battle, "Early"), MatchError::NotPlayed);
        VERIFY_FAILS(say({key.address()}, "Who?"), ArenaError::UnknownSubject);
        VERIFY_FAILS(say({bot, 0}, "Which?"), ArenaError::UnknownSubject);
        VERIFY_FAILS(trySend(must(arena.comment(profile, {bot}, "Forged")), m_guest), ProfileError::NotOwner);
        VERIFY_FAILS(arena.comment(profile, {bot}, " \n"), ArenaError::BadComment);
        VERIFY_FAILS(arena.comment(profile, {bot}, QString(501, QChar(0xe9))), ArenaError::BadComment);
        playAll(challenge);
        const QString text = "<b>Schön</b>\n%1 " + QString(980, 'x');
        VERIFY_OK(say(battle, text));
        VERIFY_OK(say({bot}, "A strategy"));
        for (int count = 0; count < 51; ++count)
            arrange(must(arena.comment(profile, {challenge.address()}, QString::number(count))));

        const std::vector<ArenaComment> thread = must(arena.comments(battle));
        QCOMPARE(thread.size(), 1);
        QCOMPARE(thread[0].text, text);
        QCOMPARE(thread[0].author.handle, "guest_1");
        QVERIFY(std::abs(thread[0].time.secsTo(QDateTime::currentDateTimeUtc())) < 3'600);
        QCOMPARE(must(arena.comments({bot})).at(0).text, "A strategy");
        QCOMPARE(must(arena.comments({challenge.address()})).at(50).text, "50");
    }

    /// The release of version 1 deployed such an arena for `--lens`, with the hub as its argument.
    void anArenaOnLenssOldHubStillWorks()
    {
        const TestChain polygon({"--chain-id=137"});
        const LensContracts lens = *LensContracts::on(137);
        const Bytes standIn =
            must(polygon.rpc().code(*polygon.send({.data = fixture("LensStandIn")}).deployed));
        const AbiValue me = AbiValue::ofAddress(polygon.key.address());
        for (const Address& contract : {lens.hub, lens.handles, lens.handleRegistry}) {
            polygon.ask("anvil_setCode", {contract.toString(), toHex(standIn)});
            for (const auto& [id, name] : {std::pair(5, "ada"), std::pair(6, ""), std::pair(0, "unlinked")})
                polygon.send(callOf(contract, "set(uint256,address,string)",
                                    {AbiValue::ofNumber(id), me, textToAbi(name)}));
        }
        Bytes released = code("tests/chain/arena/samples/Arena-1.hex");
        append(released, toWord(fromBigEndian(lens.hub.bytes)));
        const Arena onLens =
            must(Arena::open(polygon.connection, *polygon.send({.data = released}).deployed));
        VERIFY_FAILS(Community(onLens).linkLens(5, lens.hub), ArenaError::NeedsNewArena);
        VERIFY_FAILS(onLens.comment(5, {.contract = lens.hub, .isWorld = true}, "Hi"),
                     ArenaError::NeedsNewArena);
        QVERIFY(must(Community(onLens).newsFor(5)).empty() &&
                must(Community(onLens).lensAccounts({5})).empty());
        const Profiles& profiles = onLens.profiles();
        QCOMPARE(profiles.kind(), Profiles::Kind::Lens);
        QCOMPARE(must(profiles.find("lens/@ada"))->id, 5);
        QCOMPARE(must(profiles.find("#6"))->label(), "#6");
        for (const char* absent : {"unlinked", "unknown", "#7"})
            QVERIFY(!must(profiles.find(absent)));
        VERIFY_FAILS(profiles.create("new"), ProfileError::ForeignProfiles);

        const Call creation = must(onLens.createChallenge(5, "On Lens", dilemma()));
        VERIFY_FAILS(polygon.trySend(creation, polygon.fundedKey()), ProfileError::NotOwner);
        VERIFY_FAILS(polygon.trySend(must(onLens.createChallenge(7, "Nobody's", dilemma())), polygon.key),
                     ProfileError::UnknownProfile);
        const Challenge challenge = must(
            Challenge::open(polygon.connection, must(onLens.challengeCreatedIn(polygon.send(creation)))));
        const Call deployment = must(strategyDeployment(must(findBuiltIn("prober")).code(), 6, "Prober"));
        polygon.send(challenge.enter(*polygon.send(deployment).deployed));
        const ChallengeState state = must(challenge.read());
        QCOMPARE(state.profiles.at(5).handle, "lens/@ada");
        QCOMPARE(state.profiles.at(state.entrants.at(0).owner).owner, polygon.key.address());
    }

    void aLinkToLensIsItsOwnersChoiceAndDoesNotTravel()
    {
        const Community community(arena);
        const ProfileId gift = newProfile("gift", m_guest);
        const Address account = SecretKey::generate().address();
        VERIFY_FAILS(trySend(must(community.linkLens(profile, account)), m_guest), ProfileError::NotOwner);
        VERIFY_OK(trySend(must(community.linkLens(gift, account)), m_guest));
        QVERIFY(must(community.lensAccounts({profile, gift, 99})) ==
                (std::map<ProfileId, Address>{{gift, account}}));

        const AbiValues transfer{AbiValue::ofAddress(m_guest.address()), AbiValue::ofAddress(key.address()),
                                 AbiValue::ofNumber(gift)};
        VERIFY_OK(trySend(
            callOf(arena.profiles().address(), "transferFrom(address,address,uint256)", transfer), m_guest));
        QVERIFY(must(community.lensAccounts({gift})).empty());
        arrange(must(community.linkLens(gift, account)));
        QCOMPARE(must(community.lensAccounts({gift})).size(), 1);
        arrange(must(community.linkLens(gift, std::nullopt)));
        QVERIFY(must(community.lensAccounts({gift})).empty());
    }

    void newsComesFromWhatIsFollowed()
    {
        using Action = NewsItem::Action;
        const Community community(arena);
        const ProfileId reader = newProfile("reader", key);
        const ProfileId writer = newProfile("writer", key);
        const Address world = deploy().address();
        const auto later = [this](const Call& call) {
            ask("evm_increaseTime", {2});
            return arrange(call);
        };
        VERIFY_FAILS(trySend(*must(community.follow(reader, key.address(), true)), key),
                     ArenaError::UnknownSubject);
        VERIFY_FAILS(trySend(*must(community.follow(reader, world, true)), m_guest), ProfileError::NotOwner);
        arrange(*must(community.follow(reader, world, true)));
        QVERIFY(!must(community.follow(reader, world, true)));
        arrange(arena.follow(reader, writer));

        const Address challenge =
            must(arena.challengeCreatedIn(later(must(arena.createChallenge(writer, "New", dilemma())))));
        later(must(arena.comment(profile, {world}, "From a stranger")));
        later(must(arena.comment(writer, {world}, "From both sources")));
        later(must(arena.comment(reader, {world}, "My own")));
        later(arena.follow(writer, profile));
        later(*must(community.follow(writer, world, true)));
        const Address bot =
            *arrange(must(strategyDeployment(must(findBuiltIn("prober")).code(), writer, "Prober"))).deployed;
        later(arena.listStrategy(bot));

        const std::vector<NewsItem> news = must(community.newsFor(reader));
        QCOMPARE(news.size(), 6);
        QVERIFY(news[0].action == Action::ListedStrategy && news[0].subject.contract == bot);
        QVERIFY(news[1].action == Action::FollowedSubject && news[1].subject.contract == world);
        QVERIFY(news[2].action == Action::FollowedProfile && news[2].followed.handle == "host");
        QVERIFY(news[3].text == "From both sources" && news[3].actor.handle == "writer");
        QVERIFY(news[4].text == "From a stranger" && news[4].actor.handle == "host");
        QVERIFY(news[5].action == Action::CreatedChallenge && news[5].subject.contract == challenge);
        QCOMPARE(must(arena.comments({world})).size(), 3);
        QCOMPARE(must(community.followersOf(world)).size(), 2);

        arrange(*must(community.follow(reader, world, false)));
        for (int count = 0; count < 11; ++count)
            arrange(must(arena.comment(writer, {challenge}, QString::number(count))));
        const std::vector<NewsItem> latest = must(community.newsFor(reader));
        QVERIFY(latest.size() == 10 && latest.front().text == "10" && latest.back().text == "1");
        QCOMPARE(must(community.followersOf(world)).at(0).handle, "writer");
    }

    void otherContractsAreToldApart()
    {
        const Address challenge = newChallenge(dilemma()).address();
        VERIFY_FAILS(Arena::open(connection, key.address()), WorldError::NoContract);
        VERIFY_FAILS(Arena::open(connection, challenge), ArenaError::NotAnArena);
        VERIFY_FAILS(Arena::open(connection, deploy().address()), ArenaError::NotAnArena);
        VERIFY_FAILS(Challenge::open(connection, arena.address()), ArenaError::NotAChallenge);
        // The game that challenges are cloned from was the account's second contract.
        VERIFY_FAILS(Challenge::open(connection, contractAddress(key.address(), 1)),
                     ArenaError::NotAChallenge);
        // This code answers everything with the arena's name and the version 3.
        const QString name = toHex(bytesOf("Lifechain arena")).mid(2).leftJustified(64, '0');
        const Address future = SecretKey::generate().address();
        ask("anvil_setCode", {future.toString(), "0x7f" + name + "5f52600360205260405ff3"});
        VERIFY_FAILS(Arena::open(connection, future), ArenaError::TooNew);
    }

    void theSampleOfVersion2Opens()
    {
        const QString folder = "tests/chain/arena/samples/arena-2/";
        Bytes last = code(folder + "Arena.hex");
        for (const char* part : {"Profiles", "DilemmaChallenge", "DuelChallenge", "Community"})
            append(last,
                   toWord(fromBigEndian(arrange({.data = code(folder + part + ".hex")}).deployed->bytes)));
        const Arena kept = must(Arena::open(connection, *arrange({.data = last}).deployed));
        QCOMPARE(kept.version(), 2);
        arrange(must(kept.profiles().create("host")));
        const Receipt made = arrange(must(kept.createChallenge(1, "Kept", dilemma())));
        QCOMPARE(must(Challenge::open(connection, must(kept.challengeCreatedIn(made)))).version(), 2);
    }

    /// The sample is the creation code of the release that had that version.
    void anArenaOfVersion1StillWorks()
    {
        Bytes first = code("tests/chain/arena/samples/Arena-1.hex");
        append(first, toWord(0));
        const Arena old = must(Arena::open(connection, *arrange({.data = first}).deployed));
        arrange(must(old.profiles().create("host")));
        for (const Game game : {Game::Dilemma, Game::Duel}) {
            const Receipt made = arrange(must(old.createChallenge(1, "Old", ChallengeRules::usual(game, 2))));
            const Challenge challenge = must(Challenge::open(connection, must(old.challengeCreatedIn(made))));
            for (const int index : {0, 1})
                arrange(challenge.enter(builtIn(builtInStrategies(game)[index].id)));
            QCOMPARE(playAll(challenge).size(), 1);
            QCOMPARE(must(challenge.battle(0)).match.faults, (std::array{0, 0}));
            arrange(must(old.comment(1, {challenge.address(), 0}, "Still here")));
            QCOMPARE(must(old.comments({challenge.address(), 0})).at(0).author.handle, "host");
        }
        QCOMPARE(must(old.read()).strategies.size(), 4);
        QCOMPARE(old.version(), 1);

        const Receipt made = arrange(must(old.createChallenge(1, "Long", dilemma())));
        const Challenge challenge = must(Challenge::open(connection, must(old.challengeCreatedIn(made))));
        const Address defector = builtIn("defector");
        for (const Address& bot : {defector, builtIn("tit-for-tat"), rogue("reverts")})
            arrange(challenge.enter(bot));
        QCOMPARE(playAll(challenge).size(), 3);
        const ChallengeState state = must(challenge.read());
        QCOMPARE(state.match(0, 1).scores, (std::array<std::int64_t, 2>{204, 199}));
        QCOMPARE(state.entrants[2].faults, 400);
        QCOMPARE(must(explainFaults(rpc(), state, must(challenge.battle(1))))[1].size(), 200);
        QCOMPARE(must(ChallengePayoffs::read(connection, challenge, state)).matrix.earned(1, 1), 600);

        ChallengeRules noisy = dilemma();
        noisy.noise = 100;
        VERIFY_FAILS(old.createChallenge(1, "Noisy", noisy), ArenaError::NeedsNewArena);
        VERIFY_FAILS(challenge.exclude(defector), ArenaError::NeedsNewArena);
    }

    void eachChainsArenaIsRemembered()
    {
        const QString file = m_folder.filePath("new/arenas.json");
        const KnownArenas known(file);
        QVERIFY(!must(known.open(connection)));
        VERIFY_FAILS(known.join(connection, arena.profiles().address()), ArenaError::NotAnArena);
        VERIFY_OK(known.join(connection, arena.address()));
        QCOMPARE(must(KnownArenas(file).open(connection))->address(), arena.address());
        Network reset = connection.network();
        ++reset.genesis[0];
        QVERIFY(!must(known.find(reset)));
        VERIFY_OK(known.remember(reset, key.address()));
        QCOMPARE(must(known.find(connection.network())), arena.address());
        // A local chain that was rolled back has lost its arena.
        VERIFY_OK(known.remember(connection.network(), key.address()));
        QVERIFY(!must(known.open(connection)));

        const Network sepolia{.kind = NetworkKind::Test, .chainId = 11'155'111};
        const KnownArenas firstVersion(LIFECHAIN_SOURCE_DIR "/tests/chain/arena/samples/arenas-1.json");
        QCOMPARE(must(firstVersion.find(sepolia))->toString(), "0x5FbDB2315678afecb367f032d93F642f64180aa3");
        for (const auto& [content, code] : {std::pair("{\"version\": 2}", ArenaError::ListTooNew),
                                            std::pair("{\"vers", ArenaError::ListUnusable)}) {
            saved(file, content);
            VERIFY_FAILS(known.remember(sepolia, arena.address()), code);
            QCOMPARE(contentOf(file), content);
        }
    }

    void namesStayTextInCsv_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("field");
        QTest::newRow("plain") << "Win-Stay, \"Lose\"" << "\"Win-Stay, \"\"Lose\"\"\"";
        QTest::newRow("formula") << "=1+1" << "\"'=1+1\"";
        QTest::newRow("signs") << "-2;+3;@A1" << "\"'-2;'+3;'@A1\"";
        QTest::newRow("hidden") << "\t=A1" << "\"' =A1\"";
        QTest::newRow("lines") << "a\r\n\x1b[2J\u202e" << "\"a   [2J \"";
    }
    void namesStayTextInCsv()
    {
        QFETCH(QString, name);
        QFETCH(QString, field);
        ChallengeState state{.entrants = {{.name = name, .owner = 1, .score = -3, .played = 1},
                                          {.name = "B", .owner = 1, .played = 1},
                                          {.name = "Unplayed", .owner = 1}},
                             .matches = {{.entrants = {0, 1}, .played = true, .scores = {-3, 0}, .block = 9}},
                             .profiles = {{1, {1, {}, "-x"}}}};
        const QString zero = Address().toString();
        QCOMPARE(QString::fromUtf8(standingsCsv(state)).split("\r\n"),
                 QStringList({"rank,bot,name,owner,score,played,faults", "1," + zero + ",\"B\",\"'-x\",0,1,0",
                              "2," + zero + ',' + field + ",\"'-x\",-3,1,0",
                              "3," + zero + ",\"Unplayed\",\"'-x\",0,0,0", ""}));
        QCOMPARE(QString::fromUtf8(matchesCsv(state)).split("\r\n").at(1),
                 "0," + zero + ',' + field + ',' + zero + ",\"B\",-3,0,0,0,9");
    }
};

LIFECHAIN_TEST(ArenaTest)

#include "ArenaTest.moc"
