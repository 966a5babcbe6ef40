#include "chain/world/World.h"
#include "chain/codec/Abi.h"
#include "chain/devnet/Funding.h"
#include "chain/devnet/Ganache.h"
#include "core/engines/Engine.h"
#include "core/pattern/Seeding.h"
#include "tests/support/ChainHelpers.h"
#include "tests/support/Pictures.h"
#include "tests/support/TestNode.h"
#include "tests/support/TestSender.h"

using namespace lifechain;
using namespace lifechain::test;

/// The contract and its client, on a real Ganache.
class WorldTest : public QObject
{
    Q_OBJECT

    static Rule life() { return Rule().on(Grid::torus(32, 32)); }
    static Cells glider(const Point& at = {}) { return picture(".o./..o/ooo", at); }
    static Cells soup(double density, int seed)
    {
        return randomSoup(*life().grid().area(), density, seed).value();
    }

    static Cells advanced(const Cells& cells, const BigInt& generations)
    {
        const auto engine = makeEngine({life(), cells}).value();
        if (!engine->advance(generations))
            qFatal("The engine failed");
        return engine->cells();
    }

    Receipt send(const Call& call)
    {
        const auto receipt = TestSender(*m_chain).transact(call, m_owner);
        if (!receipt)
            qFatal("%s", whyNot(receipt).constData());
        return *receipt;
    }

    World deploy(bool open = false)
    {
        return World::open(*m_chain, *send(World::deployment(open)).deployed).value();
    }
    static QString board(const World& world) { return listed(world.read().value().pattern.cells()); }

    /// A contract whose whole code is these few bytes.
    Address deployCode(const QString& code)
    {
        const QString size = toHex(Bytes{static_cast<std::uint8_t>(code.size() / 2)}).mid(2);
        return *send({.data = hex("60" + size + "600c60003960" + size + "6000f3" + code)}).deployed;
    }

    TestNode m_node;
    std::optional<Connection> m_chain;
    std::optional<World> m_world;
    SecretKey m_owner = SecretKey::generate();
    SecretKey m_stranger = SecretKey::generate();

private slots:
    void initTestCase()
    {
        const auto connection = m_node.connect();
        VERIFY_OK(connection);
        m_chain = *connection;
        VERIFY_OK(fundAccount(*m_chain, m_owner.address()));
        VERIFY_OK(fundAccount(*m_chain, m_stranger.address()));
        m_world = deploy();
    }

    void theArtifactsMatchTheSources()
    {
        QCOMPARE(QProcess::execute(findGanache()->node,
                                   {LIFECHAIN_SOURCE_DIR "/chain/contracts/compile.js", "--check", "worlds"}),
                 0);
        const QByteArray committed = contentOf(LIFECHAIN_SOURCE_DIR "/chain/contracts/artifacts/World.hex");
        QCOMPARE(toHex(World::deployment().data), "0x" + committed.trimmed() + QString(64, '0'));
    }

    void aNewWorldHasGlidersThatFlyForEver()
    {
        const Receipt receipt = send(World::deployment());
        qInfo("Deployment: %llu gas", qulonglong{receipt.gasUsed});
        const World world = World::open(*m_chain, *receipt.deployed).value();
        QCOMPARE(world.version(), 3);
        QCOMPARE(world.rule().toString(), "B3/S23:T32,32");
        QCOMPARE(world.firstBlock(), receipt.block);

        const WorldState state = world.read().value();
        QVERIFY(state.owner == m_owner.address() && !state.open);
        QCOMPARE(state.pattern.generation, BigInt(0));
        QCOMPARE(state.pattern.cells().population(), BigInt(20));
        QVERIFY(advanced(state.pattern.cells(), 4) != state.pattern.cells());
        QVERIFY(advanced(state.pattern.cells(), 128) == state.pattern.cells());
        QVERIFY(world.boardAfter(receipt) == state.pattern);
        QVERIFY(!m_world->boardAfter(receipt));
    }

    void theOriginalSelectorsAndLayoutHold()
    {
        Bytes setCells = hex("f2f098eb");
        // Row 0, column 1; row 9, column 2; nothing; row 31, column 31.
        const std::vector<BigInt> words{2, BigInt(1) << 34, 0, BigInt(1) << 255};
        Bytes getCells = hex(QString(62, '0') + "20" + QString(62, '0') + "04");
        for (const BigInt& word : words) {
            append(setCells, toWord(word));
            append(getCells, toWord(word));
        }
        send({m_world->address(), setCells});
        QCOMPARE(board(*m_world), "-15,-16 -14,-7 15,15");
        QCOMPARE(toHex(m_chain->rpc().call({m_world->address(), hex("374aed97")}, {}, {}).value()),
                 toHex(getCells));
        send({m_world->address(), hex("e25fe175")});
        QCOMPARE(board(*m_world), "");
    }

    void randomBoardsAgreeWithTheEngine()
    {
        BigInt generation = m_world->read().value().pattern.generation;
        for (int seed = 0; seed <= 10; ++seed) {
            Cells cells = soup(seed / 10.0, seed);
            QVERIFY(m_world->boardAfter(send(m_world->setCells(cells))) ==
                    (Pattern{life(), cells, generation}));
            for (const int generations : {1, 2 + 3 * seed}) {
                const Receipt receipt = send(m_world->step(generations).value());
                cells = advanced(cells, generations);
                generation += generations;
                QCOMPARE(board(*m_world), listed(cells));
                QVERIFY(m_world->boardAfter(receipt) == (Pattern{life(), cells, generation}));
            }
        }
        QCOMPARE(m_world->read().value().pattern.generation, generation);
    }

    void aGliderCrossesEveryEdgeAndComesBack()
    {
        const std::uint64_t block = send(m_world->setCells(glider({13, 13}))).block;
        send(m_world->step(12).value());
        QCOMPARE(board(*m_world), listed(glider({-16, -16})));
        QCOMPARE(listed(m_world->read({}, block).value().pattern.cells()), listed(glider({13, 13})));
        send(m_world->step(116).value());
        QCOMPARE(board(*m_world), listed(glider({13, 13})));
    }

    void gasStaysWithinItsBudget()
    {
        const World world = deploy();
        const qulonglong first = send(world.step().value()).gasUsed;
        qInfo("First step(): %llu gas", first);
        QVERIFY(first <= 51'000);

        // The glider is about to enter a word that is empty.
        const std::map<std::string, Cells> boards{
            {"empty", {}}, {"glider", glider({0, -3})}, {"soup", soup(0.4, 1)}, {"full", soup(1, 1)}};
        for (const auto& [name, cells] : boards) {
            const auto gasFor = [&, &start = cells](int generations) -> qulonglong {
                send(world.setCells(start));
                return send({world.address(),
                             abiEncodeCall("step(uint256)", {AbiValue::ofNumber(generations)}).value()})
                    .gasUsed;
            };
            const qulonglong one = gasFor(1);
            const qulonglong many = gasFor(65);
            qInfo("%s: %llu gas for step(1), %llu for step(65)", name.c_str(), one, many);
            QVERIFY(one <= 51'000);
            QVERIFY(many <= 51'000 + 64 * 1'400);
            // Only a soup rewrites all four words both times, which leaves just the generations to differ.
            if (name == "soup")
                QVERIFY(many - one <= 64ULL * 1'400);
        }
        const Call edit = world.setCells(soup(0.5, 2), world.read().value().pattern.cells());
        qInfo("Edit: %llu gas", qulonglong{send(edit).gasUsed});
    }

    void theEstimateSurvivesAChangeOfBoard()
    {
        send(m_world->setCells({}));
        const Call step = m_world->step().value();
        const PreparedTransaction prepared = m_chain->prepare(step, m_stranger.address()).value();
        send(m_world->setCells(soup(0.4, 3)));
        const auto receipt = TestSender(*m_chain).submit(step, prepared, m_stranger);
        VERIFY_OK(receipt);
        QVERIFY(receipt->gasUsed > prepared.estimatedGas);
    }

    void onlyTheOwnerEditsUnlessItIsOpen()
    {
        Bytes original = hex("f2f098eb");
        original.resize(4 + 4 * 32);
        const Cells present = m_world->read().value().pattern.cells();
        VERIFY_SAYS(TestSender(*m_chain).transact(m_world->setCells(glider()), m_stranger),
                    "only its owner, " + m_owner.address().toString());
        VERIFY_FAILS(TestSender(*m_chain).transact(m_world->setCells(glider(), present), m_stranger),
                     WorldError::NotOwner);
        VERIFY_SAYS(TestSender(*m_chain).transact({m_world->address(), original}, m_stranger),
                    toHex(abiSelector("NotOwner(address)")));

        // The original's client names no sender when it estimates an edit.
        const Call edit{m_world->address(), original};
        QVERIFY(m_chain->rpc().estimateGas(edit, Address()).value() >=
                m_chain->rpc().estimateGas(edit, m_owner.address()).value());

        const World open = deploy(true);
        VERIFY_OK(TestSender(*m_chain).transact(open.setCells(glider()), m_stranger));
        QCOMPARE(board(open), listed(glider()));
        QVERIFY(open.read().value().open);
    }

    void aDraftDoesNotOverwriteABoardThatMoved()
    {
        send(m_world->setCells(glider()));
        send(m_world->step().value());
        const Cells moved = advanced(glider(), 1);
        VERIFY_FAILS(TestSender(*m_chain).transact(m_world->setCells({}, glider()), m_owner),
                     WorldError::BoardMoved);
        QCOMPARE(board(*m_world), listed(moved));
        send(m_world->setCells({}, moved));
        QCOMPARE(board(*m_world), "");
    }

    void badCalls()
    {
        VERIFY_FAILS(m_world->step(0), WorldError::NoGenerations);
        VERIFY_SAYS(m_world->step(BigInt(1) << 300), "at most 14000");
        const auto call = [&](const char* signature) {
            return TestSender(*m_chain).transact(
                {m_world->address(), abiEncodeCall(signature, {AbiValue()}).value()}, m_owner);
        };
        VERIFY_SAYS(call("step(uint256)"), toHex(abiSelector("NoGenerations()")));
        VERIFY_SAYS(call("setBoard(uint256[])"), toHex(abiSelector("WrongWordCount(uint256)")));
    }

    void otherAddressesAreNotWorlds()
    {
        VERIFY_FAILS(World::open(*m_chain, m_owner.address()), WorldError::NoContract);
        // Code that stops, reverts, is invalid, and answers 1, 1 to everything.
        for (const char* code : {"00", "60006000fd", "fe", "6001600052600160205260406000f3"})
            VERIFY_FAILS(World::open(*m_chain, deployCode(code)), WorldError::NotAWorld);
        // And 32, 32.
        VERIFY_SAYS(World::open(*m_chain, deployCode("6020600052602060205260406000f3")), "has version 32");
    }

    void patternsAreFittedAndNeverClipped()
    {
        const FittedPattern inPlace = fitToWorld({Rule(), glider({13, -16})}, life()).value();
        QCOMPARE(listed(inPlace.cells), listed(glider({13, -16})));
        QVERIFY(inPlace.warnings.empty());

        const FittedPattern moved =
            fitToWorld({Rule(1 << 2, 0), glider({BigInt(1) << 100, 14})}, life()).value();
        QCOMPARE(listed(moved.cells), listed(glider({-1, -1})));
        QVERIFY(errorText(moved.warnings.at(0)).contains("B2/S, but the world runs B3/S23"));
        QVERIFY(moved.warnings.at(1).is(WorldError::Centred));

        QVERIFY(fitToWorld({Rule(), soup(1, 1).translated(16, 16)}, life()).value().cells == soup(1, 1));
        VERIFY_SAYS(fitToWorld({Rule(), picture(std::string(33, 'o') + "/o")}, life()),
                    "33×2 cells, too large for this world of 32×32");
    }
};

LIFECHAIN_TEST(WorldTest)
#include "WorldTest.moc"
