#include "chain/arena/source/Compiler.h"

#include "core/platform/ChildProcess.h"
#include "core/platform/Decoding.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace lifechain {
namespace {

constexpr std::chrono::seconds compilePatience(180);

/// Reads {source, imports} and writes {contract, bytecode, constructorTypes, functions, messages}. The syntax
/// tree, which alone tells the order of the contracts, is too deep for Qt's JSON reader.
constexpr auto compileScript = R"js(
const { source, imports } = JSON.parse(require("fs").readFileSync(0, "utf8"));
const settings = {
    evmVersion: "shanghai",
    viaIR: true,
    optimizer: { enabled: true, runs: 1000000 },
    metadata: { bytecodeHash: "none" },
    outputSelection: { source: { "": ["ast"], "*": ["abi", "evm.bytecode.object"] } },
};
const find = (name) => Object.hasOwn(imports, name)
    ? { contents: imports[name] }
    : { error: `only these can be imported: ${Object.keys(imports).join(", ")}` };
const input = JSON.stringify({ language: "Solidity", sources: { source: { content: source } }, settings });
const output = JSON.parse(require(process.argv[1]).compile(input, { import: find }));

const noLicence = "1878";
const own = (place) => place?.file === "source" && place.start >= 0;
const messages = (output.errors ?? [])
    .filter((one) => one.severity === "error" || (own(one.sourceLocation) && one.errorCode !== noLicence))
    .map((one) => ({
        isError: one.severity === "error",
        text: one.message,
        ...[one.sourceLocation, ...(one.secondarySourceLocations ?? [])].find(own),
    }));
const contract = output.sources?.source?.ast?.nodes.findLast((n) => n.contractKind === "contract" && !n.abstract);
const built = output.contracts?.source?.[contract?.name];
const parameters = built?.abi.find((entry) => entry.type === "constructor")?.inputs ?? [];
process.stdout.write(JSON.stringify({
    contract: contract?.name,
    bytecode: built?.evm?.bytecode.object,
    constructorTypes: parameters.map((parameter) => parameter.type).join(),
    functions: built?.abi.filter((entry) => entry.type === "function").map((entry) => entry.name),
    messages,
}));
)js";

/// Converts solc's positions, which count UTF-8 bytes, to lines and columns.
CompilerMessage placed(const QJsonObject& said, const QByteArray& source)
{
    CompilerMessage message{.isError = said["isError"].toBool(), .text = said["text"].toString()};
    if (!said.contains("start"))
        return message;
    const int start = said["start"].toInt();
    const QString before = QString::fromUtf8(source.left(start));
    message.line = static_cast<int>(before.count('\n')) + 1;
    message.column = static_cast<int>(before.size() - before.lastIndexOf('\n'));
    message.length =
        static_cast<int>(QString::fromUtf8(source.mid(start, said["end"].toInt() - start)).size());
    return message;
}

Compilation compilationFrom(const QJsonObject& output, const QByteArray& source)
{
    Compilation compilation;
    for (const auto& said : output["messages"].toArray())
        compilation.messages.push_back(placed(said.toObject(), source));
    const QString code = output["bytecode"].toString();
    const auto bytecode = fromHex(code);
    // For an unlinked library, solc leaves a placeholder in the hex and reports no error.
    if (!bytecode) {
        compilation.messages.push_back(
            {.isError = true,
             .text = QCoreApplication::translate(
                 "Compiler", "A library cannot be linked. Make its functions internal.")});
    }
    std::ranges::stable_sort(compilation.messages, {}, [](const CompilerMessage& message) {
        return std::tuple(!message.isError, message.line, message.column);
    });
    if (bytecode && !bytecode->empty()) {
        compilation.contract = output["contract"].toString();
        compilation.bytecode = *bytecode;
        compilation.constructorTypes = output["constructorTypes"].toString();
        compilation.functions = output["functions"].toVariant().toStringList();
    }
    return compilation;
}

Result<QByteArray> runCompiler(const QStringList& packageFolders, const QByteArray& input,
                               std::stop_token stop)
{
    const QString node = QStandardPaths::findExecutable("node");
    if (node.isEmpty())
        return fail(CompilerError::NoNode);
    const auto solc = solcPackage().findIn(packageFolders);
    if (!solc)
        return fail(CompilerError::NotInstalled);

    // This thread outlives the child process, so it need not be the main thread.
    ChildProcess process([] {});
    process.start(node, {"--eval", compileScript, "--", *solc});
    process.write(input);
    process.closeWriteChannel();
    const QDeadlineTimer deadline(compilePatience);
    while (process.state() != QProcess::NotRunning) {
        if (stop.stop_requested())
            return fail(CommonError::Cancelled);
        if (deadline.hasExpired())
            return fail(CompilerError::TimedOut, field::Seconds{compilePatience.count()});
        process.waitForFinished(30);
    }
    if (!process.succeeded())
        return fail(CompilerError::Crashed, field::Reason{process.failureSummary()});
    return process.readAllStandardOutput();
}

} // namespace

Result<> Compilation::check() const
{
    if (!messages.empty() && messages.front().isError) {
        const CompilerMessage& first = messages.front();
        if (first.line <= 0)
            return fail(CompilerError::Refused, field::Reason{first.text});
        return fail(CompilerError::RefusedAt, field::Line{first.line}, field::Position{first.column},
                    field::Reason{first.text});
    }
    if (bytecode.empty())
        return fail(CompilerError::NoContract);
    return {};
}

Result<QString> sourceText(const QByteArray& bytes)
{
    if (bytes.size() > qsizetype{mostSourceKibibytes} * 1024)
        return fail(CompilerError::TooLong, field::LimitKiB{mostSourceKibibytes});
    QString text = decodeText(bytes);
    if (text.contains(QChar::Null))
        return fail(CompilerError::NotText);
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

Result<Compilation> compileSolidity(const QByteArray& source, const QMap<QString, QString>& imports,
                                    std::stop_token stop, const QStringList& packageFolders)
{
    LIFECHAIN_TRY(text, sourceText(source));
    QJsonObject importable;
    for (auto one = imports.begin(); one != imports.end(); ++one)
        importable[one.key()] = one.value();
    const QJsonDocument input(QJsonObject{{"source", text}, {"imports", importable}});
    LIFECHAIN_TRY(output, runCompiler(packageFolders, input.toJson(QJsonDocument::Compact), stop));
    const QJsonDocument answer = QJsonDocument::fromJson(output);
    if (!answer.isObject())
        return fail(CompilerError::Crashed, field::Reason{output.left(200)});
    return compilationFrom(answer.object(), text.toUtf8());
}

} // namespace lifechain
