#include "chain/arena/Strategies.h"
#include "chain/devnet/Ganache.h"
#include "tests/support/TestChain.h"

using namespace lifechain;
using namespace lifechain::test;

class ArenaArtifactsTest : public QObject
{
    Q_OBJECT

private slots:
    void theArtifactsMatchTheSources()
    {
        QCOMPARE(QProcess::execute(findGanache()->node,
                                   {LIFECHAIN_SOURCE_DIR "/chain/contracts/compile.js", "--check", "arena"}),
                 0);
        for (const BuiltInStrategy& strategy : builtInStrategies()) {
            const QString contract = strategy.contract;
            QVERIFY(strategy.code() ==
                    TestChain::code("chain/contracts/artifacts/arena/" + contract + ".hex"));
            QVERIFY(strategy.source().contains("contract " + contract + " is"));
        }
    }

    void whateverAStrategyImportsIsEmbedded()
    {
        const QMap<QString, QString> importable = importableSources();
        QStringList sources = importable.values();
        for (const BuiltInStrategy& strategy : builtInStrategies())
            sources << strategy.source();
        const QRegularExpression import("^import .*\"(?:[.][.]?/)?(.*)\";",
                                        QRegularExpression::MultilineOption);
        int found = 0;
        for (auto each = import.globalMatch(sources.join('\n')); each.hasNext(); ++found) {
            const QString name = each.next().captured(1);
            QVERIFY2(importable.contains(name), qPrintable(name));
        }
        QVERIFY(found > 16);
    }
};

LIFECHAIN_TEST(ArenaArtifactsTest)

#include "ArenaArtifactsTest.moc"
