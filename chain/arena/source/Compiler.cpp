#include "chain/arena/source/Compiler.h"

#include "chain/arena/Strategies.h"
#include "chain/arena/code/CodeScan.h"
#include "chain/contracts/arena/Embedded.h"
#include "core/platform/ChildProcess.h"

#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace lifechain {
namespace {

constexpr std::chrono::seconds compilePatience(180);

/// Converts solc's positions, which count UTF-8 bytes, to lines and columns.
CompilerMessage placed(const QJsonObject& said, const SourceBundle& bundle)
{
    CompilerMessage message{.isError = said["isError"].toBool(), .text = said["text"].toString()};
    if (!said.contains("start"))
        return message;
    const QString file = said["file"].toString();
    const QByteArray source = bundle.files.value(file).toUtf8();
    const int start = said["start"].toInt();
    const QString before = QString::fromUtf8(source.left(start));
    message.file = file == bundle.main ? QString() : file;
    message.line = static_cast<int>(before.count('\n')) + 1;
    message.column = static_cast<int>(before.size() - before.lastIndexOf('\n'));
    message.length =
        static_cast<int>(QString::fromUtf8(source.mid(start, said["end"].toInt() - start)).size());
    return message;
}

DebugBuild debugBuildFrom(const QJsonValue& built, const SourceBundle& bundle)
{
    DebugBuild debug{fromHex(built["code"].toString()).value_or(Bytes()),
                     fromHex(built["deployed"].toString()).value_or(Bytes())};
    QMap<QString, std::vector<int>> lineEnds;
    for (auto file = bundle.files.begin(); file != bundle.files.end(); ++file) {
        const QByteArray text = file.value().toUtf8();
        for (qsizetype end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1))
            lineEnds[file.key()].push_back(static_cast<int>(end));
    }
    for (const QJsonValue place : built["places"].toArray()) {
        const QString file = place[1].toString();
        const std::vector<int>& ends = lineEnds[file];
        const auto line =
            static_cast<int>(std::ranges::lower_bound(ends, place[2].toInt()) - ends.begin()) + 1;
        debug.lines[place[0].toInt()] = {file == bundle.main ? QString() : file, file.isEmpty() ? 0 : line};
    }
    return debug;
}

/// The compiler accepts a move that is not `view`, so that it can probe. Only the code tells whether it
/// writes.
void warnOfWrites(Compilation& compilation)
{
    const auto game = gameOf(compilation);
    if (!game)
        return;
    for (const std::vector<int>& places : CodeScan::of(compilation.debug.deployedCode, *game).writes) {
        const auto [file, line] = compilation.debug.lineOfFirst(places);
        const QString text = compilation.source.files.value(file.isEmpty() ? compilation.source.main : file)
                                 .section('\n', line - 1, line - 1);
        const CompilerMessage warning{
            .line = line,
            .column = line == 0 ? 0 : static_cast<int>(text.indexOf(text.trimmed())) + 1,
            .length = line == 0 ? 0 : static_cast<int>(text.trimmed().size()),
            .text = QString("A move cannot write to state. Each one that does is a fault."),
            .file = file};
        if (std::ranges::count(compilation.messages, warning) == 0)
            compilation.messages.push_back(warning);
    }
}

Compilation compilationFrom(const QJsonObject& output, const SourceBundle& bundle)
{
    Compilation compilation{.source = {bundle.main}};
    for (const QString& used : output["used"].toVariant().toStringList() + QStringList{bundle.main}) {
        if (bundle.files.contains(used))
            compilation.source.files[used] = bundle.files[used];
    }
    for (const auto& said : output["messages"].toArray())
        compilation.messages.push_back(placed(said.toObject(), bundle));
    const auto bytecode = fromHex(output["bytecode"]["object"].toString());
    // For an unlinked library, solc leaves a placeholder in the hex and reports no error.
    if (!bytecode) {
        compilation.messages.push_back(
            {.isError = true, .text = QString("A library cannot be linked. Make its functions internal.")});
    }
    if (bytecode && !bytecode->empty()) {
        const QJsonValue deployed = output["deployedBytecode"];
        compilation.contract = output["contract"].toString();
        compilation.bytecode = *bytecode;
        compilation.deployedCode = fromHex(deployed["object"].toString()).value_or(Bytes());
        for (const QJsonValue variable : deployed["immutableReferences"].toObject()) {
            for (const QJsonValue place : variable.toArray())
                compilation.immutables.push_back(place["start"].toInt());
        }
        compilation.readAbi(output["abi"].toArray());
        compilation.debug = debugBuildFrom(output["debug"], bundle);
        warnOfWrites(compilation);
    }
    std::ranges::stable_sort(compilation.messages, {}, [](const CompilerMessage& message) {
        return std::tuple(!message.isError, message.file, message.line, message.column);
    });
    return compilation;
}

QJsonObject textsToJson(const QMap<QString, QString>& texts)
{
    QJsonObject json;
    for (auto one = texts.begin(); one != texts.end(); ++one)
        json[one.key()] = one.value();
    return json;
}

QString parameterTypes(const QJsonValue& parameters)
{
    QStringList types;
    for (const QJsonValue parameter : parameters.toArray()) {
        const QString type = parameter["type"].toString();
        types << (type.startsWith("tuple") ? '(' + parameterTypes(parameter["components"]) + ')' + type.mid(5)
                                           : type);
    }
    return types.join(',');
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
    process.start(node, {"--eval", embedded::compileStrategyScript, "--", *solc, embedded::solcSettings});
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

SourceLine DebugBuild::lineOfFirst(std::span<const int> places) const
{
    for (const int place : places) {
        if (const auto after = lines.upper_bound(place);
            after != lines.begin() && std::prev(after)->second.line > 0)
            return std::prev(after)->second;
    }
    return {};
}

void Compilation::readAbi(const QJsonArray& abi)
{
    for (const QJsonValue entry : abi) {
        if (entry["type"] == "constructor")
            constructorTypes = parameterTypes(entry["inputs"]);
        else if (entry["type"] == "function")
            functions << entry["name"].toString();
        else if (entry["type"] == "error")
            errors << entry;
    }
}

Result<> Compilation::check() const
{
    if (!messages.empty() && messages.front().isError) {
        const CompilerMessage& first = messages.front();
        if (!first.file.isEmpty())
            return fail(CompilerError::Refused,
                        field::Reason{first.file + QString(":%1: ").arg(first.line) + first.text});
        if (first.line <= 0)
            return fail(CompilerError::Refused, field::Reason{first.text});
        return fail(CompilerError::RefusedAt, field::Line{first.line}, field::Position{first.column},
                    field::Reason{first.text});
    }
    if (bytecode.empty())
        return fail(CompilerError::NoContract);
    return {};
}

Result<Compilation> compileStrategy(const SourceBundle& source, std::stop_token stop,
                                    const QStringList& packageFolders)
{
    LIFECHAIN_CHECK(sourceText(source.mainText().toUtf8()));
    const QJsonDocument input(QJsonObject{{"main", source.main},
                                          {"files", textsToJson(source.files)},
                                          {"library", textsToJson(importableSources())}});
    LIFECHAIN_TRY(output, runCompiler(packageFolders, input.toJson(QJsonDocument::Compact), stop));
    const QJsonDocument answer = QJsonDocument::fromJson(output);
    if (!answer.isObject())
        return fail(CompilerError::Crashed, field::Reason{output.left(200)});
    return compilationFrom(answer.object(), source);
}

} // namespace lifechain
