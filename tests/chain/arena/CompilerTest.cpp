#include "chain/arena/source/Compiler.h"

#include "chain/arena/source/Artifact.h"
#include "chain/rpc/Waiting.h"
#include "tests/chain/arena/TestArena.h"

#include <QDir>
#include <QJsonDocument>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace lifechain;

class CompilerTest : public QObject
{
    Q_OBJECT

    static Result<Compilation> compile(const QByteArray& source, std::stop_token stop = {})
    {
        LIFECHAIN_TRY(text, sourceText(source));
        SourceBundle bundle = SourceBundle::of(text);
        bundle.files["Base.sol"] = "pragma solidity 0.8.17; abstract contract Base {}";
        return compileStrategy(bundle, stop);
    }

private slots:
    void itGivesTheLastContractAndItsWarnings()
    {
        const auto compiled =
            compile("\xef\xbb\xbfpragma solidity ^0.8.0;\r\n"
                    "import \"./Base.sol\";\r\nimport \"./Base.sol\";\r\n"
                    "contract Zebra is Base {}\r\n"
                    "contract Middle is Base { /* żółw */ constructor(uint256, string memory) "
                    "{ uint idle; } }\r\n"
                    "contract Aardvark is Middle { constructor(uint a) Middle(a, \"\") {} }\r\n"
                    "interface Later {}\r\n");
        VERIFY_OK(compiled);
        VERIFY_OK(compiled->check());
        QCOMPARE(compiled->contract, "Aardvark");
        QCOMPARE(compiled->constructorTypes, "uint256");
        QVERIFY(compiled->messages ==
                std::vector({CompilerMessage{false, 5, 76, 9, "Unused local variable."}}));
    }

    void itReadsNoFile()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("Near.sol"));
        QVERIFY(file.open(QFile::WriteOnly) && file.write("contract Near {}") > 0 && file.flush());
        const auto compiled =
            compile("pragma solidity ^0.8.0;\n  import \"" + file.fileName().toUtf8() + "\";");
        VERIFY_OK(compiled);
        const QByteArray why = test::whyNot(compiled->check());
        QVERIFY2(why.contains("Line 2, column 3") && why.contains("Near.sol") && why.contains("own folder"),
                 why);
    }

    void aPastedStrategyHasErrorsAtItsOwnLines()
    {
        const auto compiled = compile(test::pastedStrategy("return own.length > turn;").toUtf8());
        VERIFY_OK(compiled);
        QCOMPARE(compiled->messages.size(), 1U);
        QCOMPARE(compiled->messages[0].line, 4);
        QCOMPARE(compiled->messages[0].column, 21);
    }

    void aMissingFileIsNamedAndABuiltInIsFoundAsInFoundry()
    {
        const auto compiled =
            compile("import {Grudger} from 'lifechain/strategies/Grudger.sol';\nimport './lib/Gone.sol';");
        QCOMPARE(compiled.value().messages.size(), 1U);
        QVERIFY(compiled->messages[0].text.contains("“lib/Gone.sol”: there is no such file"));
    }

    void aProbeInAViewIsToldWhatToChange()
    {
        const auto compiled =
            compile("contract P { function ask(Bot other, bool[] calldata moves) external view "
                    "{ other.play(address(this), moves, moves); } }");
        QVERIFY(compiled.value().messages.at(0).text.contains("leave out “view”"));
    }

    void importsStayWithinTheStrategysFolder()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath("own/lib"));
        const QString secret = test::saved(folder.filePath("Outside.sol"), "contract Outside {}");
        QVERIFY(QFile::link(secret, folder.filePath("own/Link.sol")));
        test::saved(folder.filePath("own/lib/A.sol"),
                    "pragma solidity >=0.8.20 <0.8.25;\r\nimport '../B.sol';");
        test::saved(folder.filePath("own/B.sol"), "import './lib/A.sol';\n\nuint constant b = oops;");
        const QString path = folder.filePath("own/Main.sol");
        const SourceBundle bundle = SourceBundle::at(path, "import {b} from \"./lib/A.sol\";").value();
        QCOMPARE(bundle.files.keys(), QStringList({"B.sol", "Main.sol", "lib/A.sol"}));
        const CompilerMessage message = compileStrategy(bundle).value().messages.at(0);
        QCOMPARE(message.file, "B.sol");
        QCOMPARE(message.line, 3);
        QCOMPARE(SourceBundle::at(path, "import '../Outside.sol'; import './Link.sol';").value().files.size(),
                 1);
    }

    void aFalseArtifactIsRefused()
    {
        const auto artifact = [](const Bytes& code, const Bytes& deployed) {
            QJsonArray abi{QJsonObject{
                {"type", "constructor"},
                {"inputs", QJsonArray{QJsonObject{{"type", "uint256"}}, QJsonObject{{"type", "string"}}}}}};
            for (const char* name : {"play", "getName", "getOwnerprofile"})
                abi.append(QJsonObject{{"type", "function"}, {"name", name}});
            const QJsonObject parts{{"abi", abi},
                                    {"bytecode", QJsonObject{{"object", toHex(code)}}},
                                    {"deployedBytecode", QJsonObject{{"object", toHex(deployed)}}}};
            return readArtifact(QJsonDocument(parts).toJson(), "out/Own.json");
        };
        const Bytes real = findBuiltIn("grudger")->code();
        QCOMPARE(test::TestChain::must(artifact(real, {})).contract, "Own");
        VERIFY_FAILS(artifact(real, findBuiltIn("prober")->code()), CompilerError::FalseArtifact);
        VERIFY_FAILS(artifact({0x60, 0x00}, {}), CompilerError::FalseArtifact);
        const auto withCode = [](const char* code) {
            return QJsonDocument(QJsonObject{{"abi", QJsonArray()}, {"bytecode", code}}).toJson();
        };
        for (const QByteArray& text : QByteArrayList{"{}", "[1]", withCode("0xzz"), "{"})
            VERIFY_FAILS(readArtifact(text, "a.json"), CompilerError::NotAnArtifact);
        VERIFY_FAILS(readArtifact(withCode("0x60__$a$__"), "a.json"), CompilerError::Unlinked);
        VERIFY_FAILS(readArtifact(withCode("0x"), "a.json"), CompilerError::AbstractArtifact);
        VERIFY_FAILS(readArtifact(withCode("0x6000"), "a.json"), CompilerError::ForeignArtifact);
    }

    void aPublishedSourceOfVersion1IsRead()
    {
        const QByteArray json =
            test::contentOf(LIFECHAIN_SOURCE_DIR "/tests/chain/arena/samples/source-1.json");
        const SourceBundle bundle = SourceBundle::fromJson(json).value();
        QCOMPARE(bundle.main, "Late.sol");
        QCOMPARE(bundle.files.value("lib/Turns.sol"), "uint256 constant LAST = 199;\n");
        QVERIFY(SourceBundle::fromJson(bundle.toJson()).value() == bundle);
        VERIFY_FAILS(SourceBundle::fromJson(json.left(40)), CompilerError::BadPublication);
    }

    void anEmptySourceHasNoContract()
    {
        VERIFY_FAILS(compile("").value().check(), CompilerError::NoContract);
    }

    void everyWayOfSavingGivesTheSameText()
    {
        const QString text = "// café\ncontract A {}\n";
        const QString windows = QString(text).replace('\n', "\r\n");
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE})
            QCOMPARE(sourceText(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(windows)).value(),
                     text);
        QCOMPARE(sourceText(windows.toUtf8()).value(), text);
        QCOMPARE(sourceText(windows.toLatin1()).value(),
                 QString(text).replace(u'é', QChar::ReplacementCharacter));
    }

    void whatCannotBeCompiledIsRefused()
    {
        VERIFY_FAILS(compile(QByteArray(mostSourceKibibytes * 1024 + 1, ' ')), CompilerError::TooLong);
        VERIFY_FAILS(compile(QByteArray("\x7f"
                                        "ELF\0\0",
                                        6)),
                     CompilerError::NotText);
        VERIFY_FAILS(compileStrategy(SourceBundle::of(""), {}, {}), CompilerError::NotInstalled);
    }

    void itCanBeCancelled()
    {
        runForAtMost(std::chrono::milliseconds(10), {}, [](std::stop_token stop) {
            VERIFY_FAILS(compile("contract A {}", stop), CommonError::Cancelled);
        });
    }
};

LIFECHAIN_TEST(CompilerTest)
#include "CompilerTest.moc"
