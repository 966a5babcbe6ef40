#include "chain/codec/Abi.h"
#include "chain/codec/AbiType.h"
#include "chain/codec/Rlp.h"
#include "chain/wallet/Keystore.h"
#include "chain/wallet/Transaction.h"
#include "tests/support/ChainHelpers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace lifechain;
using namespace lifechain::test;

/// The known answers published by ethereum/tests, the EIPs and ethers.js.
class EthereumVectorsTest : public QObject
{
    Q_OBJECT

    static QJsonDocument document(const QString& file)
    {
        return QJsonDocument::fromJson(contentOf(outsideData("ethereum-vectors/" + file)));
    }

    /// The cases of a file, whether it lists them or names them.
    static QList<QJsonValue> cases(const QString& file)
    {
        const QJsonDocument json = document(file);
        QList<QJsonValue> all;
        for (const QJsonValue entry : json.array())
            all << entry;
        for (const QJsonValue entry : json.object())
            all << entry;
        if (all.isEmpty())
            qFatal("%s is missing or empty", qPrintable(file));
        return all;
    }

    static BigInt number(const QJsonValue& json)
    {
        const QString text = json.toString();
        if (text.startsWith("0x"))
            return fromQuantity(text).value_or(0);
        return json.isString() ? parseInteger(text.toStdString()).value() : BigInt(json.toInteger());
    }

    static Address address(const QJsonValue& json) { return Address::parse(json.toString()).value(); }

    static Rlp rlpValue(const QJsonValue& json)
    {
        if (json.isDouble())
            return Rlp::number(number(json));
        if (json.isString()) {
            const QString text = json.toString();
            return text.startsWith('#') ? Rlp::number(number(text.mid(1)))
                                        : Rlp::string(bytesOf(text.toStdString()));
        }
        Rlp list = Rlp::list({});
        for (const QJsonValue item : json.toArray())
            list.items.push_back(rlpValue(item));
        return list;
    }

    static AbiValue abiValue(const AbiType& type, const QJsonValue& json)
    {
        if (json.isArray()) {
            AbiValue sequence;
            for (const QJsonValue item : json.toArray()) {
                const std::size_t member = type.kind == AbiType::Kind::Tuple ? sequence.items.size() : 0;
                sequence.items.push_back(abiValue(type.members.at(member), item));
            }
            return sequence;
        }
        const QString text = json.toString();
        if (type.name == "string" || (type.name.starts_with("bytes") && !text.startsWith("0x")))
            return AbiValue::ofBytes(bytesOf(text.toStdString()));
        if (type.name.starts_with("bytes"))
            return AbiValue::ofBytes(hex(text));
        return AbiValue::ofNumber(json.isBool() ? BigInt(json.toBool() ? 1 : 0) : number(json));
    }

    static void checkAbi(const QString& typeList, const QJsonValue& arguments, const QString& encoded)
    {
        const std::string types = '(' + typeList.toStdString() + ')';
        const AbiValues values = abiValue(AbiType::parse(types).value(), arguments).items;
        QCOMPARE(toHex(abiEncode(types, values).value()), toHex(hex(encoded)));
        QVERIFY2(abiDecode(types, hex(encoded)).value() == values, types.c_str());
    }

    static Transaction legacyTransaction(const QJsonValue& json)
    {
        return {.chainId = static_cast<std::uint64_t>(number(json["chainId"])),
                .nonce = static_cast<std::uint64_t>(number(json["nonce"])),
                .gasLimit = static_cast<std::uint64_t>(number(json["gasLimit"])),
                .maxFee = {number(json["gasPrice"])},
                .to = json["to"].isString() ? std::optional(address(json["to"])) : std::nullopt,
                .value = {number(json["value"])},
                .data = hex(json["data"].toString())};
    }

private slots:
    void initTestCase() { SKIP_WITHOUT_OUTSIDE_DATA(); }

    void rlp()
    {
        for (const QJsonValue& entry : cases("rlp/rlptest.json")) {
            const Bytes encoded = hex(entry["out"].toString());
            QCOMPARE(toHex(rlpValue(entry["in"]).encode()), toHex(encoded));
            QVERIFY(Rlp::decode(encoded).value() == rlpValue(entry["in"]));
        }
        for (const QJsonValue& entry : cases("rlp/invalidRLPTest.json"))
            VERIFY_FAILS(Rlp::decode(hex(entry["out"].toString())), CodecError::BadRlp);
    }

    void abi()
    {
        for (const QJsonValue& entry : cases("abi/basic_abi_tests.json"))
            checkAbi(entry["types"].toVariant().toStringList().join(','), entry["args"],
                     entry["result"].toString());
        for (const QJsonValue& entry : cases("abi/ethers-abi.json")) {
            QJsonArray arguments;
            arguments.append(entry["value"]);
            checkAbi(entry["type"].toString(), arguments, entry["encoded"].toString());
        }
    }

    void eip155Example()
    {
        const QJsonValue example = document("tx/eip155-example.json").object();
        const Transaction transaction = legacyTransaction(example);
        QCOMPARE(toHex(transaction.signingPayload()), example["signingData"].toString());
        QCOMPARE(toHex(encodeSigned(transaction, keyFrom(example["privateKey"].toString())).bytes),
                 example["signed"].toString());
    }

    void transactions()
    {
        for (const QJsonValue& entry : cases("tx/ethers-transactions.json")) {
            const SecretKey key = keyFrom(entry["privateKey"].toString());
            const QJsonValue fields = entry["transaction"];
            Transaction transaction = legacyTransaction(fields);
            QCOMPARE(toHex(transaction.signingPayload()), entry["unsignedEip155"].toString());
            QCOMPARE(toHex(encodeSigned(transaction, key).bytes), entry["signedEip155"].toString());

            transaction.maxFee = {number(fields["maxFeePerGas"])};
            transaction.tip = Wei{number(fields["maxPriorityFeePerGas"])};
            for (const QJsonValue access : fields["accessList"].toArray()) {
                transaction.accessList.push_back({address(access["address"])});
                for (const QJsonValue slot : access["storageKeys"].toArray())
                    transaction.accessList.back().slotKeys.push_back(toWord(number(slot)));
            }
            QCOMPARE(toHex(transaction.signingPayload()), entry["unsignedLondon"].toString());
            QCOMPARE(toHex(encodeSigned(transaction, key).bytes), entry["signedLondon"].toString());
        }
    }

    void keystores()
    {
        for (const QJsonValue& entry : cases("keystore/basic_tests.json")) {
            const auto key = decryptKeystore(QJsonDocument(entry["json"].toObject()).toJson(),
                                             secret(entry["password"].toString().toStdString()));
            VERIFY_OK(key);
            QVERIFY(key->secret() == keyFrom(entry["priv"].toString()).secret());
        }
        for (const QJsonValue& entry : cases("keystore/ethers-wallets.json")) {
            const auto key = decryptKeystore(entry["content"].toString().toUtf8(),
                                             Secret(hex(entry["password"].toString())));
            VERIFY_OK(key);
            QCOMPARE(key->address().toString(), entry["address"].toString());
        }
    }

    void addresses()
    {
        for (const QJsonValue& entry : cases("address/eip55.json")) {
            VERIFY_OK(Address::parse(entry.toString()));
            QCOMPARE(address(entry.toString().toLower()).toString(), entry.toString());
        }
        for (const QJsonValue& entry : cases("address/ethers-accounts.json"))
            QCOMPARE(keyFrom(entry["privateKey"].toString()).address().toString(),
                     entry["address"].toString());
        for (const QJsonValue& entry : cases("address/ethers-create.json")) {
            for (const QJsonValue created : entry["creates"].toArray()) {
                QCOMPARE(contractAddress(address(entry["sender"]), created["nonce"].toInteger()).toString(),
                         created["address"].toString());
            }
        }
    }

    void units()
    {
        const std::map<QString, int> decimals{{"kwei", 3},   {"mwei", 6},    {"satoshi", 8}, {"gwei", 9},
                                              {"szabo", 12}, {"finney", 15}, {"ether", 18}};
        for (const QJsonValue& entry : cases("units/ethers-units.json")) {
            const BigInt wei = number(entry["wei"]);
            for (const QString& field : entry.toObject().keys()) {
                if (field == "name" || field == "wei")
                    continue;
                const int places = decimals.at(field.section('_', 0, 0));
                if (field.endsWith("_format"))
                    QCOMPARE(formatUnits(wei, places), entry[field].toString());
                else
                    QCOMPARE(parseUnits(entry[field].toString(), places).value(), wei);
            }
        }
    }
};

LIFECHAIN_TEST(EthereumVectorsTest)
#include "EthereumVectorsTest.moc"
