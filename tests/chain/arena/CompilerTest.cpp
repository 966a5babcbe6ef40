#include "chain/arena/source/Compiler.h"

#include "chain/rpc/Waiting.h"
#include "tests/support/Test.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace lifechain;

class CompilerTest : public QObject
{
    Q_OBJECT

    static Result<Compilation> compile(const QByteArray& source, std::stop_token stop = {})
    {
        return compileSolidity(source, {{"Base.sol", "pragma solidity ^0.8.0; abstract contract Base {}"}},
                               stop);
    }

private slots:
    void itGivesTheLastContractAndItsWarnings()
    {
        const auto compiled =
            compile("\xef\xbb\xbfpragma solidity ^0.8.0;\r\n"
                    "import \"Base.sol\";\r\nimport \"./Base.sol\";\r\n"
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
        QVERIFY2(why.contains("Line 2, column 3") && why.contains("only these can be imported: Base.sol"),
                 why);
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
        VERIFY_FAILS(compileSolidity("", {}, {}, {}), CompilerError::NotInstalled);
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
