#include "chain/wallet/Phrase.h"
#include "tests/support/ChainHelpers.h"

#include <QJsonDocument>

using namespace lifechain;
using namespace lifechain::test;

/// BIP-39 and BIP-32 against the known answers of python-mnemonic and ethers.js.
class PhraseVectorsTest : public QObject
{
    Q_OBJECT

    static QJsonDocument vectors(const QString& name)
    {
        return QJsonDocument::fromJson(contentOf(outsideData("ethereum-vectors/" + name)));
    }
    static Secret secretIn(const QJsonValue& digits) { return Secret(hex(digits.toString())); }

private slots:
    void initTestCase() { SKIP_WITHOUT_OUTSIDE_DATA(); }

    void phrasesAndSeeds()
    {
        const QJsonArray rows = vectors("bip39/vectors-english.json")["english"].toArray();
        QCOMPARE(rows.size(), 24);
        for (const QJsonValue row : rows) {
            const Secret phrase = phraseOf(secretIn(row[0]));
            QCOMPARE(std::string(phrase.text()), row[1].toString().toStdString());
            QVERIFY(seedOf(phrase, secret("TREZOR")).value() == secretIn(row[2]));
        }
    }

    void derivedKeys()
    {
        int checked = 0;
        for (const QJsonValue row : vectors("bip32/ethers-mnemonics-english.json").array()) {
            const Secret seed = seedOf(secretIn(row["phrase"]), secretIn(row["password"])).value();
            QVERIFY(seed == secretIn(row["seed"]));
            for (const QJsonValue node : row["nodes"].toArray()) {
                std::vector<std::uint32_t> path;
                for (QString step : node["path"].toString().split('/').mid(1)) {
                    const std::uint32_t hardening = step.endsWith('\'') ? hardenedStep : 0;
                    path.push_back(step.remove('\'').toUInt() + hardening);
                }
                QVERIFY(deriveKey(seed, path)->secret() == secretIn(node["privateKey"]));
                ++checked;
            }
        }
        QCOMPARE(checked, 120);
    }
};

LIFECHAIN_TEST(PhraseVectorsTest)
#include "PhraseVectorsTest.moc"
