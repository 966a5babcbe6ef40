#include "chain/sending/fees/GasLimit.h"
#include "chain/world/Endowment.h"
#include "chain/world/WorldCode.h"
#include "core/pattern/Seeding.h"
#include "core/rules/RuleParser.h"
#include "tests/support/Pictures.h"
#include "tests/support/Reference.h"
#include "tests/support/TestChain.h"

#include <QJsonDocument>

#include <random>

using namespace lifechain;
using namespace lifechain::test;

/// Other sizes and rules, and older contracts, on an Anvil that holds to Ethereum's cap on gas.
class CustomWorldTest : public QObject
{
    Q_OBJECT

    World deploy(const Rule& rule, int side) const
    {
        return m_chain.deploy(World::deployment(rule, side, false).value());
    }

    static Cells soupFor(const World& world, double density, int seed)
    {
        return randomSoup(*world.rule().grid().area(), density, seed).value();
    }

    void compareWithReference(const World& world, double density, int seed) const
    {
        const Pattern start{world.rule(), soupFor(world, density, seed), world.read()->pattern.generation};
        QVERIFY(world.boardAfter(m_chain.send(world.setCells(start.cells(), world.read()->pattern.cells(),
                                                             start.generation))) == start);
        Reference reference(start);
        for (const int generations : {1, 2}) {
            const Receipt receipt = m_chain.send(world.step(generations).value());
            reference.advance(generations);
            const Pattern expected{world.rule(), reference.cells(), reference.generation()};
            QVERIFY2(world.read()->pattern == expected, world.rule().toString().c_str());
            QVERIFY(world.boardAfter(receipt) == expected);
        }
    }

    TestChain m_chain{{"--hardfork=osaka", "--enable-tx-gas-limit"}};

private slots:
    void lifeIsRightAndCheapAtEverySize_data()
    {
        QTest::addColumn<int>("side");
        QTest::addColumn<int>("mostGas");
        QTest::newRow("32") << 32 << 51'000;
        QTest::newRow("64") << 64 << 125'000;
        QTest::newRow("128") << 128 << 400'000;
        QTest::newRow("256") << 256 << 1'500'000;
    }

    void lifeIsRightAndCheapAtEverySize()
    {
        QFETCH(int, side);
        QFETCH(int, mostGas);
        const Receipt deployment = m_chain.send(World::deployment(Rule(), side, false).value());
        const World world = World::open(m_chain.connection, *deployment.deployed).value();
        QCOMPARE(world.read()->pattern.cells().population(), BigInt(20));
        compareWithReference(world, 0.4, side);

        // A soup changes every word, which is the dearest that a step can be.
        const qulonglong edit =
            m_chain.send(world.setCells(soupFor(world, 0.4, 1), world.read()->pattern.cells())).gasUsed;
        const qulonglong one = m_chain.send(world.step().value()).gasUsed;
        const qulonglong two = m_chain.send(world.step(2).value()).gasUsed;
        const qulonglong six = m_chain.send(world.step(6).value()).gasUsed;
        qInfo("Deployment %llu, edit %llu, step %llu, each further generation %llu",
              qulonglong{deployment.gasUsed}, edit, one, (six - two) / 4);
        QVERIFY(one <= qulonglong(mostGas));
        // Words that were empty, and fill, cost no more.
        m_chain.send(world.setCells(picture(std::string(side, 'o'), {-side / 2, -side / 2 + 256 / side})));
        QVERIFY(m_chain.send(world.step().value()).gasUsed <= one);
    }

    void anyRuleAgreesWithTheReference()
    {
        std::mt19937 random(5);
        // B0 with and without S8, the extremes, and then rules at random.
        std::vector<Rule> rules{parseRule("B0123478/S01234678").value(),
                                parseRule("B017/S1").value(),
                                Rule(0, 0),
                                Rule(0x1fe, 0x1ff),
                                Rule(1 << 8, 0xff),
                                parseRule("HighLife").value()};
        for (int more = 0; more < 10; ++more)
            rules.emplace_back(random() % 512, random() % 512);
        for (int index = 0; const Rule& rule : rules) {
            const World world = deploy(rule, index < 8 ? 32 << index % 4 : 32);
            QVERIFY(world.rule().on({}) == rule);
            for (const double density : {0.25, 0.8})
                compareWithReference(world, density, index);
            ++index;
        }
    }

    void theLongestPartOfAJumpFitsTheCap()
    {
        for (const int side : {32, 64, 128, 256}) {
            for (const Rule& rule : {Rule(), parseRule("HighLife").value()}) {
                const World world = deploy(rule, side);
                m_chain.send(world.setCells(soupFor(world, 0.4, 2)));
                const qulonglong one = m_chain.send(world.step().value()).gasUsed;
                const int longest = world.splitJump(14'001, transactionGasCap)->front();
                const qulonglong gas = m_chain.send(world.step(longest).value()).gasUsed;
                qInfo("%s: step %llu; %d generations, %llu", world.rule().toString().c_str(), one, longest,
                      gas);
                QVERIFY(gas > transactionGasCap / 4 * 3);
                VERIFY_FAILS(world.step(longest + 1), WorldError::TooManyGenerations);
            }
        }
        const World world = m_chain.deploy();
        QCOMPARE(world.splitJump(33'000, transactionGasCap).value(), (std::vector{14'000, 14'000, 5'000}));
        QVERIFY(world.splitJump(25'000, 5'000'000)->front() * 1'100 < 5'000'000);
    }

    void whatTheContractCannotRunIsRefused()
    {
        for (const char* rule : {"B2/S345/C4", "B3/S2-i34q", "B2/S34H", "W110"}) {
            VERIFY_FAILS(World::deployment(parseRule(rule).value(), 32, false), WorldError::UnsupportedRule);
            VERIFY_FAILS(fitToWorld({parseRule(rule).value(), picture("o")}, Rule().on(Grid::torus(32, 32))),
                         WorldError::NotLifeLike);
        }
        VERIFY_FAILS(World::deployment(Rule().on(Grid::torus(64, 64)), 32, false),
                     WorldError::UnsupportedGrid);
        VERIFY_FAILS(World::deployment(Rule(), 512, false), WorldError::UnsupportedSize);

        Call oddSize = World::deployment(Rule(), 64, false).value();
        oddSize.data[oddSize.data.size() - 65] = 48;
        VERIFY_SAYS(m_chain.trySend(oddSize, m_chain.key), toHex(abiSelector("UnsupportedSize()")));
        const Call fourWords =
            deploy(Rule(), 64).call("setCells(uint256,uint256,uint256,uint256)", AbiValues(4));
        VERIFY_SAYS(m_chain.trySend(fourWords, m_chain.key), toHex(abiSelector("WrongWordCount(uint256)")));
    }

    void worldsOfVersion2StillWork()
    {
        const Bytes present = World::deployment(Rule(), 64, false)->data;
        Bytes custom = TestChain::code("tests/chain/world/samples/CustomWorld-2.hex");
        append(custom, ByteView(present).subspan(creationCode(WorldContract::Custom).size()));
        for (const World& world : {m_chain.deploy({.data = custom}), m_chain.deployRelease(2)}) {
            QCOMPARE(world.version(), 2);
            compareWithReference(world, 0.4, 1);
            m_chain.send(endowWorld(world, Wei::coins(1), RewardTerms{Wei::gwei(7), 60}).value());
            QVERIFY(rewardIn(world, m_chain.send(stepForAnyReward(world, 1, {}).value())) == Wei::gwei(7));
            QVERIFY(!readEndowment(world).value().isLocked);
            VERIFY_FAILS(lockFund(world), WorldError::OlderWorld);
            VERIFY_OK(m_chain.trySend(world.step(world.splitJump(14'000, transactionGasCap)->front()).value(),
                                      m_chain.key));
        }
    }

    void theSamplesOfVersion3OpenAndTakeAFund()
    {
        const Bytes present = World::deployment(Rule(), 64, false)->data;
        Bytes custom = TestChain::code("tests/chain/world/samples/CustomWorld-3.hex");
        append(custom, ByteView(present).subspan(creationCode(WorldContract::Custom).size()));
        for (const World& world : {m_chain.deploy({.data = custom}), m_chain.deployRelease(3)}) {
            QCOMPARE(world.version(), 3);
            m_chain.send(endowWorld(world, Wei::coins(1), RewardTerms{Wei::gwei(7), 60}).value());
            m_chain.send(lockFund(world).value());
            QVERIFY(readEndowment(world).value().isLocked);
        }
    }

    void theAbiOfEachVersionNamesOnlyWhatItHas()
    {
        const World original =
            m_chain.deploy({.data = TestChain::code("chain/contracts/artifacts/ThreeFunctions.hex")});
        const std::vector<std::pair<World, int>> worlds{{original, 3},
                                                        {m_chain.deployRelease(1), 14},
                                                        {m_chain.deployRelease(2), 19},
                                                        {m_chain.deploy(), 27},
                                                        {deploy(Rule(), 64), 27}};
        for (const auto& [world, expected] : worlds) {
            const Bytes code = m_chain.rpc().code(world.address()).value();
            int functions = 0;
            for (const QJsonValue item : QJsonDocument::fromJson(world.abi()).array()) {
                if (item["type"] != "function")
                    continue;
                QStringList inputs;
                for (const QJsonValue input : item["inputs"].toArray())
                    inputs << input["type"].toString();
                const QString signature = item["name"].toString() + '(' + inputs.join(',') + ')';
                QVERIFY2(std::ranges::search(code, abiSelector(signature.toStdString())),
                         qPrintable(signature));
                ++functions;
                if (item["name"] == "snapshot")
                    QCOMPARE(item["outputs"].toArray().size(), world.version() < 3 ? 4 : 7);
            }
            QCOMPARE(functions, expected);
        }
    }

    void aWorldOfVersion1StillWorks()
    {
        const World world = m_chain.deployRelease(1);
        QCOMPARE(world.version(), 1);
        QVERIFY(world.read()->pattern == m_chain.deploy().read()->pattern);
        compareWithReference(world, 0.4, 3);
        QCOMPARE(stepForAnyReward(world, 1, {})->data, abiSelector("step()"));
        VERIFY_FAILS(endowWorld(world, Wei::coins(1), {}), WorldError::NoEndowment);
    }

    void theOriginalsThreeFunctionsAreEnough()
    {
        const World world =
            m_chain.deploy({.data = TestChain::code("chain/contracts/artifacts/ThreeFunctions.hex")});
        VERIFY_FAILS(world.checkHasHistory(), WorldError::NoEvents);
        QVERIFY(world.read()->open);
        // The block lies in the border, which this contract erases.
        m_chain.send(world.setCells(picture("ooo").edited(picture("oo/oo", {-16, -16}).list())));
        QCOMPARE(listed(world.boardLeftBy(m_chain.send(world.step().value()))->cells()), "1,-1 1,0 1,1");
        QCOMPARE(world.splitJump(3, transactionGasCap).value(), (std::vector{1, 1, 1}));
    }

    void theOriginalsBoardRunsElsewhereAsItDoesThere()
    {
        const World world =
            m_chain.deploy({.data = TestChain::code("chain/contracts/artifacts/ThreeFunctions.hex")});
        m_chain.send(world.setCells(soupFor(world, 0.4, 1)));
        const Pattern full = world.read()->pattern;
        QVERIFY(world.warnOfBorder(full.cells()) && world.portable(full) == full);

        const Pattern inner = world.portable(world.boardLeftBy(m_chain.send(world.step().value())).value());
        QCOMPARE(inner.rule().toString(), "B3/S23:P24,24");
        Reference reference(inner);
        for (int step = 0; step < 12; ++step) {
            reference.advance(1);
            QVERIFY(world.boardLeftBy(m_chain.send(world.step().value()))->cells() == reference.cells());
        }
    }

    void onArbitrumTheFirstBlockIsArbitrumsOwn()
    {
        const TestChain rollup;
        // In place of ArbSys, code that answers 1 to everything.
        rollup.ask("anvil_setCode", {"0x0000000000000000000000000000000000000064", "0x600160005260206000f3"});
        QCOMPARE(rollup.deploy().firstBlock(), 1U);
    }
};

LIFECHAIN_TEST(CustomWorldTest)
#include "CustomWorldTest.moc"
