#include "chain/gallery/Gallery.h"
#include "chain/arena/ArenaDeployment.h"
#include "chain/rpc/Credits.h"
#include "core/pattern/Seeding.h"
#include "core/rules/RuleParser.h"
#include "tests/support/GlamsterdamProxy.h"
#include "tests/support/InfuraProxy.h"
#include "tests/support/TestGallery.h"

using namespace lifechain;
using namespace lifechain::test;

/// Listing worlds and arenas, and finding them with only a node.
class GalleryTest : public QObject
{
    Q_OBJECT

    static QStringList namesOn(const TestChain& chain)
    {
        QStringList names;
        for (const ListedWorld& world : TestChain::must(readListedWorlds(chain.rpc())))
            names << world.name;
        return names;
    }

    static constexpr auto withoutFactory = "--disable-default-create2-deployer";

private slots:
    // Every copy of Lifechain must look in the same two places, for ever.
    void theDirectorysAddressesNeverChange()
    {
        const Rpc nowhere(Endpoint::parse("http://127.0.0.1:1").value());
        QCOMPARE(Directory(nowhere, Directory::factories().front()).address().toString(),
                 "0x778b66BD6B2a2E8484a00956bDdFe1E5FF17E26D");
        QCOMPARE(Directory(nowhere, Directory::factories().back()).address().toString(),
                 "0x9502a168101a6d415dEB8C9ef6487A1232439d12");
        QCOMPARE(toHex(keccak(Directory::factoryCreationCode())).left(18), "0x95ca980c878568a5");
    }

    void aWorldIsListedWhileItHasAName()
    {
        const TestChain chain;
        QCOMPARE(namesOn(chain), QStringList());
        const World unnamed = deployNamed(chain, "");
        QCOMPARE(chain.rpc().minedCount(chain.key.address()).value(), 1U);
        const Rule highLife = parseRule("B36/S23:T64,64").value();
        const World large = deployNamed(chain, "Large", World::deployment(highLife, 64, true).value());
        chain.send(large.step(5).value());
        QCOMPARE(namesOn(chain), QStringList{"Large"});
        const auto listed = readListedWorlds(chain.rpc()).value();
        QVERIFY(listed[0].address == large.address() && listed[0].rule == highLife &&
                listed[0].generation == 5);
        QVERIFY(previewWorlds(chain.rpc(), listed).value().at(0).cells == large.read()->pattern.cells());

        const auto rename = [&](const QString& name, const SecretKey& key) {
            return runListing(chain.connection, key, ListingWorkflow::ofWorld(unnamed, name).value());
        };
        VERIFY_FAILS(rename("Mine", chain.fundedKey()), WorldError::NotOwner);
        QCOMPARE(rename("Small", chain.key).value()->transactions, 2);
        QCOMPARE(namesOn(chain), (QStringList{"Small", "Large"}));
        QVERIFY(!rename("Small", chain.key).value());
        QCOMPARE(rename("", chain.key).value()->transactions, 1);
        QCOMPARE(namesOn(chain), QStringList{"Large"});
    }

    void falseEntriesAreNeverShown()
    {
        const TestChain chain;
        const World honest = deployNamed(chain, "Honest");
        const World swapped = deployNamed(chain, "Swapped");
        const Directory directory(chain.rpc(), Directory::factories().front());
        Bytes code = chain.rpc().code(swapped.address()).value();
        code.back() ^= 1;
        chain.ask("anvil_setCode", {swapped.address().toString(), toHex(code)});
        QCOMPARE(swapped.read()->name, "Swapped");
        QCOMPARE(namesOn(chain), QStringList{"Honest"});

        // Listing the lookalike, anything else, or a world twice, adds nothing either.
        for (const Address& entry : {swapped.address(), honest.address()})
            chain.send(directory.list(entry, worldFingerprints().front()));
        chain.send(directory.list(directory.address(), {}));
        QCOMPARE(namesOn(chain), QStringList{"Honest"});
        VERIFY_FAILS(
            runListing(chain.connection, chain.key, ListingWorkflow::ofWorld(swapped, "Swapped").value()),
            WorldError::NotListable);
        VERIFY_FAILS(runListing(chain.connection, chain.key, ListingWorkflow::ofArena(honest.address())),
                     WorldError::NotListable);
    }

    void aChainWithoutAFactoryGetsOneAtItsOwnPrices()
    {
        const TestChain chain({withoutFactory, "--gas-limit=60000000", "--chain-id=1"});
        GlamsterdamProxy proxy(chain.node.url());
        const Wei before = chain.balance(chain.key.address());
        const auto listing = ListingWorkflow::ofNewWorld(World::deployment(), "First").value();
        const auto quote = runListing(proxy.connect(), chain.key, listing);
        VERIFY_OK(quote);
        QCOMPARE((*quote)->transactions, 5);
        QVERIFY((*quote)->isBounded &&
                !((*quote)->allowance() + chain.balance(chain.key.address()) < before));
        QCOMPARE(namesOn(chain), QStringList{"First"});
        QVERIFY(readListedWorlds(chain.rpc())->front().factory == Directory::factories().back());

        // The usual factory comes later, and someone deploys a directory through it too.
        chain.ask("anvil_setCode", {Directory::factories().front().toString(),
                                    toHex(chain.rpc().code(Directory::factories().back()).value())});
        chain.send(Directory(chain.rpc(), Directory::factories().front()).deployment());
        deployNamed(chain, "Second");
        QCOMPARE(namesOn(chain), (QStringList{"First", "Second"}));
    }

    void aSpoiltDeployerCostsNoMoreThanTheListing()
    {
        const TestChain chain({withoutFactory});
        chain.ask("anvil_setNonce", {Directory::factoryDeployer().address().toString(), "0x1"});
        const auto listing = ListingWorkflow::ofNewWorld(World::deployment(), "Alone").value();
        QCOMPARE(runListing(chain.connection, chain.key, listing).value()->transactions, 2);
        QVERIFY(listing->warning()->is(WorldError::NoFactory));
        QCOMPARE(World::open(chain.connection, *listing->contract())->read()->name, "Alone");
    }

    void anInterruptedListingDeploysNoSecondWorld()
    {
        const TestChain chain;
        const auto first = ListingWorkflow::ofNewWorld(World::deployment(), "Once").value();
        {
            OrderRunner runner(Sender(chain.connection), chain.key.address(), first, {.blocks = true});
            const auto stopOnceDeployed = [&runner](const OrderEvent& event) {
                if (event.kind == OrderEvent::Kind::Resting)
                    runner.abandon(CommonError::Cancelled);
            };
            VERIFY_FAILS(runOrder(
                             runner, chain.key, [](const OrderQuote&) { return Terms(); }, stopOnceDeployed),
                         WorldError::ListingCutShort);
        }
        QVERIFY(deployNamed(chain, "Once").address() == first->contract());
        QCOMPARE(namesOn(chain), QStringList{"Once"});
    }

    void anArenaIsListedUnlessItsPartsAreForeign()
    {
        const TestChain chain;
        const auto listing = ListingWorkflow::ofNewArena(std::make_shared<ArenaDeployment>());
        VERIFY_OK(runListing(chain.connection, chain.key, listing));
        QVERIFY(readListedArenas(chain.rpc()).value().at(0).address == listing->contract());
        chain.ask("anvil_setCode", {contractAddress(chain.key.address(), 1).toString(), "0x00"});
        QVERIFY(readListedArenas(chain.rpc()).value().empty());
    }

    void theUsualGasIsNearTheTruth()
    {
        const TestChain chain;
        for (const char* name : {"B3/S23:T32,32", "B3/S23:T128,128", "B36/S23:T32,32", "B36/S23:T128,128"}) {
            const Rule rule = parseRule(name).value();
            const World world = chain.deploy(World::deployment(rule, rule.grid().width, false).value());
            chain.send(world.setCells(randomSoup(*rule.grid().area(), 0.4, 1).value()));
            chain.send(endowWorld(world, Wei::coins(1), RewardTerms{Wei::gwei(1), 1}).value());
            const std::uint64_t used = chain.send(stepForReward(world, 1, Wei::gwei(1)).value()).gasUsed;
            QVERIFY2(used <= usualStepGas(rule) && usualStepGas(rule) < used * 21 / 20,
                     qPrintable(QString::number(used)));
        }
        QVERIFY(suggestedReward({617'001}) == Wei{1'300'000});
    }

    void aThousandWorldsTakeAFewRequests()
    {
        const TestChain chain({roomForACrowd});
        deployNamed(chain, "World 0");
        listCrowd(chain, 999);
        InfuraProxy proxy(chain.node.url());
        const Connection connection = proxy.connect().value();
        int credits = 0;
        qint64 gasCap = 50'000'000;
        proxy.meddle([&](const InfuraProxy::Request& request, const InfuraProxy::Forward& forward) {
            credits += creditsFor(request.body);
            if (request.method != "eth_call")
                return forward();
            QJsonObject call = request.parameters[0].toObject();
            call["gas"] = toQuantity(gasCap);
            const auto answer = chain.rpc().request("eth_call", {call, "latest"});
            return answer ? request.result(*answer) : request.error(-32000, "out of gas");
        });

        auto worlds = readListedWorlds(connection.rpc()).value();
        StepCosts costs;
        VERIFY_OK(priceSteps(connection, costs, worlds));
        VERIFY_OK(readListedArenas(connection.rpc()));
        QCOMPARE(worlds.size(), 1'000U);
        QCOMPARE(worlds.back().name, "World 999");
        const int forTheList = std::exchange(credits, 0);
        QCOMPARE(previewWorlds(connection.rpc(), std::span(worlds).last(60)).value().size(), 60U);
        qInfo("The list: %d credits. Sixty boards: %d", forTheList, credits);
        QVERIFY(forTheList <= 1'200);
        QCOMPARE(credits, usualCredits);

        // A node that allows a call less gas gets shorter pages, and no world goes missing.
        gasCap = 5'000'000;
        QCOMPARE(readListedWorlds(connection.rpc()).value().size(), 1'000U);
    }
};

LIFECHAIN_TEST(GalleryTest)
#include "GalleryTest.moc"
