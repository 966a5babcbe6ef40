#include "chain/codec/Rlp.h"
#include "chain/wallet/Keychain.h"
#include "chain/wallet/Keystore.h"
#include "chain/wallet/Transaction.h"
#include "chain/wallet/Wallet.h"
#include "tests/support/ChainHelpers.h"
#include "tests/support/SampleAccount.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace lifechain;
using namespace lifechain::test;

/// Keys and keystores, on a computer without a keychain.
class KeyTest : public QObject
{
    Q_OBJECT

    Result<SecretKey> open(const QByteArray& keystore, const QByteArray& password, std::stop_token stop = {})
    {
        return readKeystore(saved(m_folder.filePath("keystore"), keystore),
                            saved(m_folder.filePath("password"), password), stop);
    }

    static QByteArray asUtf16(const QString& text)
    {
        return QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
    }

    QTemporaryDir m_folder;

private slots:
    void keysAsPeoplePasteThem()
    {
        const std::string key = sampleKey;
        for (const std::string& text :
             {key, "0x" + key, "\ufeff0X" + key + "\r\n", " \"0x" + key + "\"\u00a0"}) {
            const auto parsed = SecretKey::parse(secret(text));
            VERIFY_OK(parsed);
            QCOMPARE(parsed->address().toString(), sampleAddress);
        }
    }

    void aKeystoreMayHaveASignByte()
    {
        const auto withKey = [this](const char* ciphertext, const char* mac) {
            const QString keystore = R"({"version": 3, "crypto": {"ciphertext": "%1", "mac": "%2",
                "cipher": "aes-128-ctr", "cipherparams": {"iv": "09090909090909090909090909090909"},
                "kdf": "pbkdf2", "kdfparams": {"c": 2, "prf": "hmac-sha256", "salt": "0707070707070707"}}})";
            return open(keystore.arg(ciphertext, mac).toUtf8(), "pw");
        };
        // 00, and then 32 times c4.
        const auto key = withKey("33613a6bbac7f51d3c45a3222ed9e8e4fa96eff52d30dd2317e81e5b40e226449a",
                                 "1d3ebe542c3180ecd246566a955d3bf080f66b5bbac981d3ed4a199d609abc31");
        VERIFY_OK(key);
        QVERIFY(key->address() == keyFrom(QString("c4").repeated(32)).address());
        // The same after 01.
        VERIFY_FAILS(withKey("32613a6bbac7f51d3c45a3222ed9e8e4fa96eff52d30dd2317e81e5b40e226449a",
                             "39047cc3619622869736038c85ad860a9752ff851fe1c88accd74aa1a71a3032"),
                     WalletError::KeyOutOfRange);
    }

    void badKeysAreNamedButNotRepeated()
    {
        const std::string key = sampleKey;
        const std::map<std::string, QString> refusals{{" ", "empty"},
                                                      {key.substr(1), "63 hex digits"},
                                                      {"0x" + key.substr(1) + "g", "character 66"},
                                                      {std::string(64, '0'), "zero"},
                                                      {std::string(64, 'f'), "too large"}};
        for (const auto& [text, words] : refusals) {
            VERIFY_SAYS(SecretKey::parse(secret(text)), words);
            QVERIFY(!said(SecretKey::parse(secret(text))).contains("1111"));
        }
    }

    void generatedKeysDiffer()
    {
        QVERIFY(SecretKey::generate().address() != SecretKey::generate().address());
    }

    void signaturesAreEncodedAsIntegers()
    {
        const SecretKey key = keyFrom(sampleKey);
        int shortOnes = 0;
        for (std::uint64_t nonce = 0; nonce < 400; ++nonce) {
            const Rlp fields =
                Rlp::decode(encodeSigned({.chainId = 1337, .nonce = nonce}, key).bytes).value();
            QCOMPARE(fields.items.size(), 9U);
            QCOMPARE((fromBigEndian(fields.items[6].bytes) - 35) / 2, BigInt(1337));
            for (const Bytes& half : {fields.items[7].bytes, fields.items[8].bytes}) {
                QVERIFY(half.front() != 0);
                shortOnes += half.size() < 32 ? 1 : 0;
            }
        }
        QVERIFY(shortOnes > 0);
    }

    void keystoresAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("keystore");
        QTest::addColumn<QByteArray>("password");
        const QByteArray keystore = sampleKeystore;
        const QByteArray password = samplePassword;
        QTest::newRow("clean") << keystore << password;
        QTest::newRow("newline") << keystore + '\n' << password + '\n';
        QTest::newRow("Notepad") << "\ufeff" + QByteArray(keystore).replace("\n", "\r\n")
                                 << "\ufeff" + password + "\r\n";
        QTest::newRow("PowerShell") << asUtf16(keystore) << asUtf16(password + "\r\n");
        QTest::newRow("cmd's echo") << keystore << '"' + password + "\" \r\n";
        QTest::newRow("blank lines") << "\n " + keystore << "\n" + password + "\n\n";
        QTest::newRow("decomposed accent") << keystore << QByteArray("open se\u0301same");
        QTest::newRow("Crypto") << QByteArray(keystore).replace("crypto", "Crypto") << password;
        QTest::newRow("0x") << QByteArray(keystore).replace("mac\": \"", "mac\": \"0x") << password;
        QTest::newRow("no address") << QByteArray(keystore).replace("address", "other") << password;
    }

    void keystoresAsPeopleSaveThem()
    {
        QFETCH(QByteArray, keystore);
        QFETCH(QByteArray, password);
        const auto key = open(keystore, password);
        VERIFY_OK(key);
        QCOMPARE(key->address().toString(), sampleAddress);
    }

    void badKeystores_data()
    {
        QTest::addColumn<QByteArray>("keystore");
        const auto changed = [](const char* from, const char* to) {
            return QByteArray(sampleKeystore).replace(from, to);
        };
        QTest::newRow("not a keystore: it is not valid JSON") << QByteArray(sampleKey);
        QTest::newRow("not valid JSON") << QByteArray(sampleKeystore).chopped(9);
        QTest::newRow("larger than 1024 KiB") << QByteArray(2 << 20, ' ');
        QTest::newRow("version 1") << changed("\"version\": 3", "\"version\": 1");
        QTest::newRow("“aes-128-cbc”") << changed("ctr", "cbc");
        QTest::newRow("“argon2”") << changed("scrypt", "argon2");
        QTest::newRow("“salt” is missing") << changed("salt", "sale");
        QTest::newRow("“n” is missing or malformed") << changed("\"n\": 1024", "\"n\": 1000");
        QTest::newRow("far more memory") << changed("\"n\": 1024", "\"n\": 1073741824");
        QTest::newRow("or work") << changed("\"p\": 1", "\"p\": 1000000");
        QTest::newRow("but holds the key of") << changed("19e7e376", "29e7e376");
    }

    void badKeystores()
    {
        QFETCH(QByteArray, keystore);
        VERIFY_SAYS(open(keystore, samplePassword), QTest::currentDataTag());
    }

    void badPasswords()
    {
        VERIFY_SAYS(open(sampleKeystore, "open barley"), "password is wrong");
        VERIFY_SAYS(open(sampleKeystore, ""), "password is wrong");
        VERIFY_SAYS(open(sampleKeystore, QByteArray(1 << 17, 'x')), "larger than 64 KiB");
    }

    void aSecretGivenAsAPathIsNotRepeated()
    {
        QCOMPARE(said(readKeystore(saved(m_folder.filePath("keystore"), sampleKeystore), "hunter2")),
                 "Cannot read the password file: No such file or directory.");
        QCOMPARE(said(readKeystore(sampleKey, "hunter2")),
                 "Cannot read the keystore …: No such file or directory.");
    }

    void decryptingCanBeCancelled()
    {
        std::stop_source source;
        source.request_stop();
        VERIFY_FAILS(open(sampleKeystore, samplePassword, source.get_token()), CommonError::Cancelled);
    }

    void withoutAKeychainNoAccountIsRecorded()
    {
        Keychain keychain;
        Wallet wallet(keychain);
        VERIFY_FAILS(answerTo<Address>([&](const auto& done) { wallet.addKey(SecretKey::generate(), done); }),
                     WalletError::NoKeychain);
        QVERIFY(wallet.accounts().value().all.empty());
    }

    void accountsOfVersionOneOpen()
    {
        const QByteArray address = sampleAddress;
        const QString file = saved(m_folder.filePath("accounts.json"),
                                   "{\"version\": 1, \"current\": \"" + address +
                                       "\", \"accounts\": [{\"address\": \"" + address + "\"}]}");
        QCOMPARE(readAccounts(file).value().current->toString(), sampleAddress);
    }

    void accountsThatAreNotUnderstoodAreLeftAlone()
    {
        const std::map<QByteArray, QString> refusals{{"{\"version\": 2}", "newer Lifechain"},
                                                     {"{\"version\": 1, \"accounts\": [7]}", "damaged"},
                                                     {"{\"vers", "damaged"}};
        for (const auto& [content, words] : refusals) {
            const QString file = saved(m_folder.filePath("accounts.json"), content);
            VERIFY_SAYS(readAccounts(file), words);
            VERIFY_SAYS(recordAccount(file, Address()), words);
            QCOMPARE(contentOf(file), content);
        }
    }
};

LIFECHAIN_TEST(KeyTest)
#include "KeyTest.moc"
