#include "chain/arena/sparring/ConsoleLog.h"

#include "chain/rpc/Reply.h"

#include <QRegularExpression>

namespace lifechain {
namespace {

/// The parameter types of each function of Hardhat's and Foundry's consoles, by its selector.
const std::map<Bytes, QStringList>& consoleFunctions()
{
    static const auto functions = [] {
        constexpr int mostParameters = 4;
        std::vector<QStringList> lists{{}};
        for (std::size_t shorter = 0; lists[shorter].size() < mostParameters; ++shorter) {
            for (const char* type : {"uint256", "string", "bool", "address"})
                lists.push_back(lists[shorter] + QStringList{type});
        }
        lists.insert(lists.end(), {{"int256"}, {"bytes"}, {"bytes32"}, {"string", "int256"}});
        std::map<Bytes, QStringList> found;
        for (const QStringList& types : lists)
            found[abiSelector("log(" + types.join(',').toStdString() + ')')] = types;
        return found;
    }();
    return functions;
}

QString loggedText(const QString& type, const AbiValue& value)
{
    if (type == "string")
        return textFromAbi(value);
    if (type == "bool")
        return value.number != 0 ? "true" : "false";
    if (type == "address")
        return value.address().toString();
    return type.startsWith("bytes") ? toHex(value.bytes) : QString::fromStdString(value.number.str());
}

} // namespace

std::optional<QString> consoleMessage(ByteView call)
{
    constexpr std::size_t selectorSize = 4;
    constexpr qsizetype longest = 1'000;
    static const QRegularExpression placeholder("%[sdi]");
    const auto function =
        consoleFunctions().find({call.begin(), call.begin() + std::min(call.size(), selectorSize)});
    if (function == consoleFunctions().end())
        return std::nullopt;
    const QStringList& types = function->second;
    const auto values = abiDecode('(' + types.join(',').toStdString() + ')', call.subspan(selectorSize));
    if (!values)
        return std::nullopt;
    QString format = types.value(0) == "string" ? textFromAbi(values->front()) : QString();
    QString text;
    for (qsizetype index = types.value(0) == "string" ? 1 : 0; index < types.size(); ++index) {
        const qsizetype at = format.indexOf(placeholder);
        text += at >= 0 ? format.left(at) : format + (index > 0 ? " " : "");
        text += loggedText(types[index], values->at(index));
        format = at >= 0 ? format.mid(at + 2) : QString();
    }
    return QString(text + format).left(longest);
}

Result<std::vector<LogLine>> traceLogs(const Harness& harness, const Harness::Played& played,
                                       std::stop_token stop)
{
    constexpr std::size_t mostLines = 5'000;
    std::vector<LogLine> lines;
    const auto collect = [&lines](const Harness::Note& note, const QJsonValue& move) {
        for (const QJsonValue call : move["calls"].toArray()) {
            const auto text = addressFromJson(call["to"]) == consoleAddress()
                                  ? consoleMessage(bytesFromJson(call["input"]).value_or(Bytes()))
                                  : std::nullopt;
            if (text)
                lines.push_back({note.gas.turn, *text});
        }
        return lines.size() < mostLines;
    };
    LIFECHAIN_CHECK(harness.traceCalls(played, played.notes, collect, stop));
    return lines;
}

} // namespace lifechain
