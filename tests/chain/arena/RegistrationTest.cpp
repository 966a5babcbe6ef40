#include "tests/chain/arena/TestArena.h"

using namespace lifechain;
using namespace lifechain::test;

class RegistrationTest : public QObject, TestArena
{
    Q_OBJECT

    Call selfRegistration(const Address& bot, const Challenge& challenge,
                          std::string_view function = "register(address)") const
    {
        return callOf(bot, function, {AbiValue::ofAddress(challenge.address())});
    }

    Call sneak(const Address& bot, const Challenge& challenge, const Address& asker,
               std::uint64_t nonce) const
    {
        return callOf(bot, "sneak(address,address,uint256)",
                      {AbiValue::ofAddress(challenge.address()), AbiValue::ofAddress(asker),
                       AbiValue::ofNumber(nonce)});
    }

    Address strangersBot(ByteView creationCode, ProfileId claimed) const
    {
        return *must(trySend(must(strategyDeployment(creationCode, claimed, "Foreign")), m_stranger))
                    .deployed;
    }

    Bytes m_honestCode = must(findBuiltIn("cooperator")).code();
    SecretKey m_stranger = fundedKey();
    ProfileId m_strangersProfile = newProfile("stranger", m_stranger);

private slots:
    void onlyTheOwnerRegistersAndOnlyOnce()
    {
        const Challenge challenge = newChallenge(dilemma());
        const Address bot = newBot(m_honestCode, "Dove");
        VERIFY_FAILS(trySend(challenge.enter(bot), m_stranger), ProfileError::NotOwner);
        VERIFY_FAILS(trySend(arena.listStrategy(bot), m_stranger), ProfileError::NotOwner);
        VERIFY_FAILS(trySend(selfRegistration(bot, challenge), m_stranger), MatchError::NotAgreed);
        send(challenge.enter(bot));
        VERIFY_FAILS(trySend(challenge.enter(bot), key), MatchError::AlreadyEntered);
        VERIFY_FAILS(trySend(selfRegistration(bot, challenge), key), MatchError::AlreadyEntered);
        VERIFY_FAILS(trySend(arena.listStrategy(bot), key), MatchError::AlreadyListed);
        VERIFY_FAILS(trySend(selfRegistration(bot, newChallenge(dilemma())), m_stranger),
                     ProfileError::NotOwner);

        const Entrant entrant = must(challenge.read()).entrants.at(0);
        QCOMPARE(entrant.name, "Dove");
        QCOMPARE(entrant.owner, profile);
        QCOMPARE(textFromAbi(view(bot, "getName()", "(string)")), "Dove");
        QCOMPARE(must(arena.read()).strategies.back().bot, bot);
    }

    void aStrategyRegistersItselfWhateverNonceDeployedIt()
    {
        const Challenge challenge = newChallenge(dilemma());
        const SecretKey owner = fundedKey();
        const ProfileId own = newProfile("veteran", key);
        const auto deployedWith = [&](int nonce) {
            ask("anvil_setNonce", {owner.address().toString(), toQuantity(nonce)});
            return *must(trySend(must(strategyDeployment(m_honestCode, own, "Old")), owner)).deployed;
        };
        // Profiles are tokens, and their strategies go with them.
        send(callOf(arena.profiles().address(), "transferFrom(address,address,uint256)",
                    {AbiValue::ofAddress(key.address()), AbiValue::ofAddress(owner.address()),
                     AbiValue::ofNumber(own)}));
        for (const int nonce : {0, 127, 255, 4'000})
            VERIFY_OK(
                trySend(selfRegistration(deployedWith(nonce), challenge, "register_on(address)"), owner));
        const Address late = deployedWith(5'000);
        VERIFY_FAILS(trySend(selfRegistration(late, challenge), owner), MatchError::NotAgreed);
        VERIFY_OK(trySend(arena.listStrategy(late), owner));
        VERIFY_OK(trySend(selfRegistration(late, challenge), owner));
        VERIFY_FAILS(trySend(newChallenge(dilemma()).enter(late), key), ProfileError::NotOwner);
    }

    void aStrategyThatLiesAboutItsOwnerIsRefused()
    {
        const Challenge challenge = newChallenge(dilemma());
        const std::uint64_t nonce = must(rpc().nextNonce(m_stranger.address()));
        const Address liar = strangersBot(fixture("Rogue"), profile);
        VERIFY_FAILS(trySend(challenge.enter(liar), m_stranger), ProfileError::NotOwner);
        VERIFY_FAILS(trySend(sneak(liar, challenge, m_stranger.address(), nonce), m_stranger),
                     ProfileError::NotOwner);
        VERIFY_FAILS(trySend(sneak(liar, challenge, key.address(), nonce), m_stranger),
                     MatchError::NotAgreed);
        // Nor does it help to lure the owner into calling it, which makes the owner the origin.
        VERIFY_FAILS(trySend(sneak(liar, challenge, key.address(), nonce), key), MatchError::NotAgreed);
        VERIFY_FAILS(trySend(selfRegistration(strangersBot(m_honestCode, profile), challenge), key),
                     MatchError::NotAgreed);
        const Call forged = callOf(arena.address(), "listEntrant(address,uint64,uint8)",
                                   {AbiValue::ofAddress(liar), AbiValue::ofNumber(profile), {}});
        VERIFY_FAILS(trySend(forged, m_stranger), ArenaError::UnknownSubject);
        QCOMPARE(must(challenge.summary()).entrants, 0);
    }

    void aStrategyCannotChangeItsStory()
    {
        const Address bot = strangersBot(fixture("Rogue"), m_strangersProfile);
        VERIFY_OK(trySend(arena.listStrategy(bot), m_stranger));
        send(callOf(bot, "pose(uint256,uint256)", {AbiValue::ofNumber(profile), {}}));
        const Challenge challenge = newChallenge(dilemma());
        VERIFY_FAILS(trySend(sneak(bot, challenge, key.address(), 0), key), ProfileError::NotOwner);
        VERIFY_OK(trySend(challenge.enter(bot), m_stranger));
        const Entrant entrant = must(challenge.read()).entrants.at(0);
        QCOMPARE(entrant.owner, m_strangersProfile);
        QCOMPARE(entrant.name.size(), Arena::longestName);
    }

    void aStrangerCannotUseABackDoorInTheOwnersStrategy()
    {
        const Challenge challenge = newChallenge(dilemma());
        const std::uint64_t nonce = must(rpc().nextNonce(key.address()));
        const Call call = sneak(rogue("careless"), challenge, key.address(), nonce);
        VERIFY_FAILS(trySend(call, m_stranger), MatchError::NotAgreed);
        VERIFY_OK(trySend(call, key));
    }

    void onlyStrategiesOfTheGameEnter()
    {
        const Challenge challenge = newChallenge(dilemma());
        VERIFY_FAILS(trySend(challenge.enter(m_stranger.address()), key), MatchError::NotAStrategy);
        VERIFY_FAILS(trySend(challenge.enter(arena.address()), key), MatchError::NotAStrategy);
        VERIFY_FAILS(trySend(challenge.enter(challenge.address()), key), MatchError::NotAStrategy);
        VERIFY_FAILS(trySend(arena.listStrategy(challenge.address()), key), MatchError::NotAStrategy);
        VERIFY_FAILS(trySend(challenge.enter(builtIn("duel-greedy")), key), MatchError::WrongGame);
        for (const ProfileId nobody : {0, 999})
            VERIFY_FAILS(trySend(challenge.enter(strangersBot(m_honestCode, nobody)), m_stranger),
                         ProfileError::UnknownProfile);
        const Call again =
            callOf(challenge.address(), "initialise(address,uint64,string," + rulesAbiType() + ')',
                   {AbiValue::ofAddress(arena.profiles().address()), AbiValue::ofNumber(profile),
                    textToAbi("Mine"), rulesToAbi(dilemma(1))});
        VERIFY_SAYS(trySend(again, key), toHex(abiSelector("NotArena()")));
    }

    void theHundredthCostsWhatTheSecondDid()
    {
        const Challenge direct = newChallenge(dilemma());
        const Challenge itself = newChallenge(dilemma());
        std::vector<std::pair<std::uint64_t, std::uint64_t>> gas;
        for (int count = 0; count < 100; ++count) {
            const Address bot = newBot(m_honestCode, "Dove");
            // A zero byte of call data is 12 gas cheaper than another.
            const std::uint64_t discount = 12 * std::ranges::count(bot.bytes, 0);
            const std::uint64_t first = arrange(direct.enter(bot)).gasUsed + discount;
            gas.emplace_back(first, arrange(selfRegistration(bot, itself)).gasUsed);
        }
        qInfo("%llu gas with its listing, and then %llu", static_cast<unsigned long long>(gas[1].first),
              static_cast<unsigned long long>(gas[1].second));
        QCOMPARE(gas[99], gas[1]);
    }
};

LIFECHAIN_TEST(RegistrationTest)

#include "RegistrationTest.moc"
