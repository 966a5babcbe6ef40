#include "chain/wallet/Phrase.h"
#include "chain/codec/Rlp.h"
#include "chain/wallet/Keystore.h"
#include "tests/support/SampleAccount.h"
#include "tests/support/TestChain.h"

#include <QJsonDocument>

using namespace lifechain;
using namespace lifechain::test;

/// Recovery phrases, exported keystores and signatures, with Anvil as the second opinion.
class PhraseTest : public QObject
{
    Q_OBJECT

    static QString textOf(const Secret& phrase) { return QString::fromUtf8(charsOf(phrase.bytes())); }
    static Result<SecretKey> keyOf(const QString& phrase)
    {
        return keyOfPhrase(secret(phrase.toStdString()));
    }

    const QString m_known = QString("abandon ").repeated(11) + "about";

private slots:
    void aNewPhraseGivesTheAccountsThatAnvilDerives()
    {
        const Secret phrase = generatePhrase();
        QCOMPARE(textOf(phrase).split(' ').size(), 12);
        QVERIFY(phrase != generatePhrase());
        // This phrase is thrown away with the node.
        const TestChain chain({"--mnemonic", textOf(phrase)});
        const std::vector<Address> accounts = chain.rpc().unlockedAccounts().value();
        for (const std::uint32_t index : {0U, 1U, 9U})
            QVERIFY(keyOfPhrase(phrase, {}, index)->address() == accounts.at(index));
    }

    void aPathLeadsToLedgerLivesAccounts()
    {
        const Secret phrase = generatePhrase();
        // Anvil adds the last step.
        const TestChain chain({"--mnemonic", textOf(phrase), "--derivation-path", "m/44'/60'/2'/0/"});
        const Address third = chain.rpc().unlockedAccounts().value().front();
        for (const char* path : {"m/44'/60'/2'/0/0", " M/44h/60H/2’/0/0 "})
            QVERIFY(keyOfTyped(phrase, path)->address() == third);
        for (const char* path : {"m", "44'/60'", "m/44'/", "m/-1", "m/2147483648", "m/0''"})
            VERIFY_FAILS(keyOfTyped(phrase, path), WalletError::BadPath);
        // A key in hex has no other accounts, and must not pass for one.
        VERIFY_FAILS(keyOfTyped(secret(std::string(64, 'a')), "m/0"), WalletError::PhraseLength);
    }

    void aPhraseIsReadAsPeopleWriteIt()
    {
        QString numbered;
        for (int at = 0; at < 12; ++at)
            numbered += QString("%1. %2\r\n").arg(at + 1).arg(m_known.section(' ', at, at));
        for (const QString& typed :
             {m_known, m_known.toUpper(), QString(m_known).replace(' ', ",  "), numbered}) {
            QVERIFY(looksLikePhrase(secret(typed.toStdString())));
            QCOMPARE(keyOf(typed)->address().toString(), "0x9858EfFD232B4033E47d90003D41EC34EcaEda94");
        }
        QVERIFY(!looksLikePhrase(secret(" 0x" + std::string(64, 'a') + '\n')));
    }

    void aBadPhraseIsExplainedAndNotRepeated()
    {
        VERIFY_SAYS(keyOf(m_known.section(' ', 1)), "11 words");
        VERIFY_FAILS(keyOf(QString("abandon ").repeated(12)), WalletError::PhraseChecksum);
        const auto misspelt = keyOf(QString(m_known).replace("about", "abuot"));
        VERIFY_SAYS(misspelt, "Word 12");
        QVERIFY(!said(misspelt).contains("abuot"));
    }

    void anExportedKeystoreOpensAndReplacesNothing()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("key.json");
        const SecretKey key = keyFrom(sampleKey);
        VERIFY_FAILS(writeKeystore(path, key, {}), WalletError::PasswordEmpty);
        VERIFY_OK(writeKeystore(path, key, secret(samplePassword)));
        const QByteArray written = contentOf(path);
        QVERIFY(!written.contains(sampleKey));
        QVERIFY(!QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
        QCOMPARE(QJsonDocument::fromJson(written)["crypto"]["kdfparams"]["n"].toInt(), 262'144);
        QVERIFY(readKeystore(path, secret(samplePassword))->secret() == key.secret());

        VERIFY_FAILS(writeKeystore(path, SecretKey::generate(), secret("other")),
                     WalletError::KeystoreExists);
        QCOMPARE(contentOf(path), written);
    }

    // As in gakonst/ethers-rs#377, where nodes refused one signature in 85.
    void aSignatureWithALeadingZeroIsAccepted()
    {
        const TestChain chain;
        Transaction transaction =
            chain.connection.prepare({.to = Address{{1}}}, chain.key.address())->transaction;
        for (const bool isLegacy : {false, true}) {
            if (isLegacy)
                transaction.tip.reset();
            for (const int fromEnd : {2, 1}) {
                const auto isShort = [&](const Bytes& bytes) {
                    return (Rlp::decode(ByteView(bytes).subspan(isLegacy ? 0 : 1))->items.end() - fromEnd)
                               ->bytes.size() < 32;
                };
                for (int tries = 0; !isShort(encodeSigned(transaction, chain.key).bytes); ++tries) {
                    QVERIFY(tries < 10'000);
                    ++transaction.value.amount;
                }
                const SignedTransaction made = encodeSigned(transaction, chain.key);
                QCOMPARE(decodeSigned(made.bytes)->signingPayload(), transaction.signingPayload());
                VERIFY_OK(chain.rpc().sendRaw(made.bytes));
                QVERIFY(chain.connection.waitForReceipt(made.hash)->succeeded);
                ++transaction.nonce;
            }
        }
    }
};

LIFECHAIN_TEST(PhraseTest)
#include "PhraseTest.moc"
