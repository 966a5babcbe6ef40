#include "chain/sending/fees/Pricing.h"
#include "tests/support/InfuraProxy.h"
#include "tests/support/TestChain.h"

using namespace lifechain;
using namespace lifechain::test;

/// What is offered for gas, on Anvil with other chains' ids and a proxy that speaks for their nodes.
class FeeTest : public QObject
{
    Q_OBJECT

    using Request = InfuraProxy::Request;
    using Forward = InfuraProxy::Forward;

    struct Stage {
        explicit Stage(int chainId)
            : chain({"--chain-id=" + QString::number(chainId)})
        {
        }
        /// The node gives these results, and answers all else itself.
        void answer(const QJsonObject& results)
        {
            proxy.meddle([results](const Request& request, const Forward& forward) {
                return results.contains(request.method) ? request.result(results[request.method]) : forward();
            });
        }
        Result<PreparedTransaction> prepare(const Call& call, const FeeLimits& limits = {}) const
        {
            return connection.prepare(call, chain.key.address(), {}, limits);
        }

        TestChain chain;
        InfuraProxy proxy{chain.node.url()};
        Connection connection = TestChain::must(proxy.connect());
    };

    static QString gwei(int count) { return toQuantity(Wei::gwei(count).amount); }
    static QJsonObject historyOf(const QString& baseFee, const QString& tip)
    {
        return {{"baseFeePerGas", QJsonArray{baseFee, baseFee}},
                {"reward", QJsonArray{QJsonArray{tip}, QJsonArray{tip}}}};
    }

    Call m_gift{.to = Address{{1}}};

private slots:
    void aWildTipIsCutDownToRecentBlocks()
    {
        Stage stage(1);
        stage.answer({{"eth_maxPriorityFeePerGas", gwei(100'000)}});
        QVERIFY(!(Wei::gwei(3) < *stage.prepare(World::deployment())->transaction.tip));
        stage.answer(
            {{"eth_maxPriorityFeePerGas", gwei(100'000)}, {"eth_feeHistory", historyOf(gwei(1), gwei(10))}});
        QVERIFY(stage.prepare(m_gift)->transaction.tip == Wei::gwei(30));
        stage.answer(
            {{"eth_maxPriorityFeePerGas", gwei(12)}, {"eth_feeHistory", historyOf(gwei(1), gwei(10))}});
        QVERIFY(stage.prepare(m_gift)->transaction.tip == Wei::gwei(12));
        stage.answer({{"eth_maxPriorityFeePerGas", gwei(100'000)}, {"eth_feeHistory", "none"}});
        QVERIFY(stage.prepare(m_gift)->transaction.tip == Wei::gwei(2));
        QVERIFY(stage.prepare(m_gift, {.tip = Wei::gwei(40)})->transaction.tip == Wei::gwei(40));
    }

    void soIsAWildPriceOnAChainWithoutABaseFee()
    {
        Stage stage(61);
        const auto price = [&stage] {
            return marketPrice(stage.connection.rpc(), stage.connection.network(), {}, {}, {}).value().maxFee;
        };
        stage.answer({{"eth_gasPrice", gwei(40'000)}, {"eth_feeHistory", historyOf("0x0", gwei(5))}});
        QVERIFY(price() == Wei::gwei(15));
        stage.answer({{"eth_gasPrice", gwei(40'000)}, {"eth_feeHistory", "none"}});
        QVERIFY(price() == Wei::gwei(100));
    }

    void noFeeIsAboveOneCoin()
    {
        Stage stage(1);
        const Call deployment = World::deployment();
        const std::uint64_t gas = stage.prepare(deployment)->transaction.gasLimit;
        const Wei priceOfOneCoin{Wei::coins(1).amount / gas};
        // The price fits and twice the price does not, so the fee cap gives way.
        stage.chain.setBaseFee({priceOfOneCoin.amount * 3 / 4});
        QVERIFY(stage.prepare(deployment)->transaction.maxFee == priceOfOneCoin);

        stage.chain.setBaseFee(priceOfOneCoin * 2);
        VERIFY_SAYS(stage.prepare(deployment), "above the ceiling of 1.0 ETH");
        PreparedTransaction dear = stage.prepare(deployment, {.perTransaction = Wei::coins(5)}).value();
        dear.confirmed = true;
        VERIFY_OK(stage.connection.sign(dear, stage.chain.key));
        dear.feeCeiling = FeeLimits().perTransaction;
        VERIFY_FAILS(stage.connection.sign(dear, stage.chain.key), ChainError::FeeAboveCeiling);

        // A node that lies about its history too gets no further.
        stage.chain.setBaseFee(Wei::gwei(1));
        stage.answer({{"eth_maxPriorityFeePerGas", gwei(100'000)},
                      {"eth_feeHistory", historyOf(gwei(1), gwei(100'000))}});
        VERIFY_FAILS(stage.prepare(deployment), ChainError::FeeAboveCeiling);
    }

    void lineaIsPricedByItsOwnCall()
    {
        Stage linea(59144);
        QVERIFY(linea.prepare(m_gift)->transaction.tip == Wei::gwei(1));
        linea.proxy.meddle([](const Request& request, const Forward& forward) {
            if (request.method != "linea_estimateGas")
                return forward();
            const bool isLarge = request.parameters[0]["data"].toString().size() > 1000;
            return request.result(QJsonObject{{"baseFeePerGas", "0x7"},
                                              {"gasLimit", "0x5208"},
                                              {"priorityFeePerGas", isLarge ? gwei(9) : "0x100"}});
        });
        QVERIFY(linea.prepare(m_gift)->transaction.tip == Wei{256});
        QVERIFY(linea.prepare(World::deployment())->transaction.tip == Wei::gwei(9));
    }

    void anOracleIsFoundOnAnyChain_data()
    {
        QTest::addColumn<QString>("oracle");
        QTest::newRow("OP stack") << "0x420000000000000000000000000000000000000F";
        QTest::newRow("Scroll") << "0x5300000000000000000000000000000000000002";
    }

    void anOracleIsFoundOnAnyChain()
    {
        QFETCH(QString, oracle);
        const Stage rollup(7'777'777);
        QVERIFY(rollup.prepare(m_gift)->isCostCapped);
        const Wei l1Fee = Wei::gwei(40'000);
        rollup.chain.ask("anvil_setCode",
                         {oracle, "0x7f" + toHex(toWord(l1Fee.amount)).mid(2) + "60005260206000f3"});
        const PreparedTransaction prepared = rollup.prepare(m_gift).value();
        QVERIFY(!prepared.isCostCapped && prepared.l1Fee == l1Fee);

        const Sender sender(rollup.connection);
        VERIFY_OK(sender.journal().setBudget("tight", prepared.greatestCost() + l1Fee * 9));
        VERIFY_FAILS(sender.start(prepared, rollup.chain.key, {{}, "tight"}), ChainError::BudgetSpent);
    }

    void calmIsEachChainsOwn()
    {
        Stage stage(1);
        const Transaction spiked{.chainId = 1, .maxFee = Wei::gwei(5'000), .tip = Wei::gwei(50)};
        stage.answer({{"eth_feeHistory", historyOf("0x100", "0x1")}});
        QVERIFY(calmFeeCap(stage.connection.rpc(), spiked, {}).value() == Wei{513});
        stage.answer({{"eth_feeHistory", historyOf(gwei(200), gwei(30))}});
        QVERIFY(calmFeeCap(stage.connection.rpc(), spiked, {}).value() == Wei::gwei(430));
    }
};

LIFECHAIN_TEST(FeeTest)
#include "FeeTest.moc"
