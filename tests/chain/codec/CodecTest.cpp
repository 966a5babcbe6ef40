#include "chain/codec/Abi.h"
#include "chain/codec/Revert.h"
#include "chain/codec/Rlp.h"
#include "chain/codec/Wei.h"
#include "tests/support/ChainHelpers.h"
#include "tests/support/SampleAccount.h"

using namespace lifechain;
using namespace lifechain::test;

class CodecTest : public QObject
{
    Q_OBJECT

    static Bytes words(std::initializer_list<BigInt> numbers)
    {
        Bytes bytes;
        for (const BigInt& number : numbers)
            append(bytes, toWord(number));
        return bytes;
    }

private slots:
    void hexAndQuantities()
    {
        QCOMPARE(toHex(hex("0X00fF")), "0x00ff");
        for (const char* bad : {"0x1", "zz", "0x 1", "0x１１"})
            QVERIFY2(!fromHex(QString(bad)), bad);
        QCOMPARE(toQuantity(0), "0x0");
        QCOMPARE(toQuantity(0x4ab), "0x4ab");
        QCOMPARE(*fromQuantity(QString("0x" + QString(64, 'f'))), (BigInt(1) << 256) - 1);
        for (const QString& bad :
             {QString("0x"), QString("12"), QString("0x-1"), QString("0x1" + QString(64, '0'))})
            QVERIFY2(!fromQuantity(bad), qPrintable(bad));
    }

    void keccakIsNotSha3()
    {
        QCOMPARE(toHex(keccak({})), "0xc5d2460186f7233c927e7db2dcc703c0e500b653ca82273b7bfad8045d85a470");
    }

    void addressesAsPeoplePasteThem()
    {
        const QString clean = sampleAddress;
        for (const QString& text :
             QStringList{clean, clean.toLower(), clean.toUpper(), clean.mid(2), "\ufeff " + clean + "\r\n"}) {
            const auto address = Address::parse(text);
            VERIFY_OK(address);
            QCOMPARE(address->toString(), clean);
        }
        QCOMPARE(Address::parse(clean)->toShortString(), "0x19E7…ff2A");
    }

    void badAddresses()
    {
        VERIFY_SAYS(Address::parse(u" "), "empty");
        VERIFY_SAYS(Address::parse(QString(sampleAddress).chopped(1)), "39 hex digits");
        VERIFY_SAYS(Address::parse(u"0x12g4"), "character 5");
        VERIFY_SAYS(Address::parse(QString(sampleAddress).replace("19E7", "19e7")), "checksum");
        const auto keyByMistake = Address::parse(QString(sampleKey));
        VERIFY_SAYS(keyByMistake, "64 hex digits");
        QVERIFY(!said(keyByMistake).contains("1111"));
    }

    void amountsAreExact()
    {
        QCOMPARE(Wei{1}.toString(), "0.000000000000000001");
        QCOMPARE((Wei::coins(100) + Wei::gwei(5)).toString(), "100.000000005");
        QCOMPARE(Wei{Wei::coins(1000).amount - 1}.toShortString(), "999.9999");
        QCOMPARE(Wei::gwei(49'876).toShortString(), "0.000049");
        QCOMPARE(Wei().toShortString(), "0.0");
        QCOMPARE(*parseUnits(u" 010.50 ", 9), BigInt(10'500'000'000));
        QCOMPARE(*parseUnits(u"1.0000", 0), BigInt(1));
        VERIFY_FAILS(parseUnits(u"0.0000000001", 9), CodecError::AmountTooPrecise);
        for (const char* bad : {"", ".", "-", "1e3", "1,000", "1.2.3", "0x10"})
            VERIFY_FAILS(parseUnits(QString(bad), 18), CodecError::BadAmount);
    }

    void rlpRoundTrips()
    {
        const Rlp value = Rlp::list({Rlp::number(0), Rlp::number(127), Rlp::number(128), Rlp::list({})});
        QCOMPARE(toHex(value.encode()), "0xc5807f8180c0");
        const Rlp longer = Rlp::list({value, Rlp::string(Bytes(56, 7))});
        QCOMPARE(toHex(longer.encode()).left(22), "0xf840c5807f8180c0b838");
        QVERIFY(Rlp::decode(longer.encode()).value() == longer);
    }

    void badRlp()
    {
        for (const char* bad : {"", "8105", "8080", "b80100", "c28100", "83ffff", "bfffffffffffffffff"})
            VERIFY_FAILS(Rlp::decode(hex(bad)), CodecError::BadRlp);
        Rlp deep;
        for (int depth = 0; depth < 100; ++depth)
            deep = Rlp::list({deep});
        VERIFY_FAILS(Rlp::decode(deep.encode()), CodecError::BadRlp);
    }

    void abiLayout()
    {
        const AbiValues values{AbiValue::ofNumber(-2),
                               AbiValue::ofItems({AbiValue::ofNumber(7), AbiValue::ofNumber(8)}),
                               AbiValue::ofBytes(bytesOf("A"))};
        const Bytes expected = words({(BigInt(1) << 256) - 2, 0x60, 0xc0, 2, 7, 8, 1, BigInt('A') << 248});
        QCOMPARE(toHex(abiEncode("(int8,uint256[],string)", values).value()), toHex(expected));
        QVERIFY(abiDecode("(int8,uint256[],string)", expected).value() == values);
        QCOMPARE(toHex(abiEncodeCall("step()").value()), "0xe25fe175");
    }

    void abiRefusesWhatDoesNotFit()
    {
        for (const char* type :
             {"uint8", "(uint7)", "(bytes33)", "(bool[0])", "(bool", "(())", "(bool)x", "(bool[99999999])"})
            VERIFY_FAILS(abiEncode(type, {}), CodecError::BadAbiType);
        VERIFY_SAYS(abiEncode("(uint8)", {AbiValue::ofNumber(256)}), "uint8");
        VERIFY_FAILS(abiEncode("(int8)", {AbiValue::ofNumber(128)}), CodecError::BadAbiValue);
        VERIFY_FAILS(abiEncode("(uint256)", {AbiValue::ofNumber(-1)}), CodecError::BadAbiValue);
        VERIFY_FAILS(abiEncode("(bool,bool)", {AbiValue()}), CodecError::BadAbiValue);

        VERIFY_FAILS(abiDecode("(bool)", words({2})), CodecError::BadAbiData);
        VERIFY_FAILS(abiDecode("(uint256)", Bytes(31)), CodecError::BadAbiData);
        VERIFY_FAILS(abiDecode("(bytes)", words({0x20, BigInt(1) << 255})), CodecError::BadAbiData);
        VERIFY_FAILS(abiDecode("(uint256[])", words({0x20, 2, 1})), CodecError::BadAbiData);
        // Two offsets that point at the same array.
        VERIFY_FAILS(abiDecode("(uint256[],uint256[])", words({0x40, 0x40, 1, 5})), CodecError::BadAbiData);
    }

    void reverts()
    {
        const auto text = [](const Result<Bytes>& data) { return errorText(decodeRevert(data.value())); };
        QCOMPARE(text(abiEncodeCall("Error(string)", {AbiValue::ofBytes(bytesOf("no\n\x1b[2J"))})),
                 "The contract reverted, saying “no \ufffd[2J”.");
        QVERIFY(
            text(abiEncodeCall("Panic(uint256)", {AbiValue::ofNumber(0x11)})).contains("panic code 0x11"));
        QVERIFY(text(hex("08c379a0ff")).contains("0x08c379a0"));
        QVERIFY(text(Bytes()).contains("without giving a reason"));
    }
};

LIFECHAIN_TEST(CodecTest)
#include "CodecTest.moc"
