#include "chain/explorer/Decoding.h"

#include "chain/codec/Abi.h"
#include "chain/explorer/Embedded.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <map>

namespace lifechain {
namespace {

QString tupleType(const QJsonArray& parameters)
{
    QStringList types;
    for (const QJsonValue parameter : parameters) {
        QString type = parameter["type"].toString();
        types << (type.startsWith("tuple")
                      ? type.replace("tuple", tupleType(parameter["components"].toArray()))
                      : type);
    }
    return '(' + types.join(',') + ')';
}

/// Functions by their selectors, and events by their topics.
const std::map<Bytes, QJsonObject>& abiEntries()
{
    static const auto entries = [] {
        std::map<Bytes, QJsonObject> found;
        for (const char* abi : embedded::contractAbis) {
            for (const QJsonValue entry : QJsonDocument::fromJson(abi).array()) {
                const QString signature = entry["name"].toString() + tupleType(entry["inputs"].toArray());
                const Hash hash = keccak(bytesOf(signature.toStdString()));
                if (entry["type"] == "function" || entry["type"] == "event")
                    found.emplace(Bytes(hash.begin(), hash.begin() + (entry["type"] == "event" ? 32 : 4)),
                                  entry.toObject());
            }
        }
        return found;
    }();
    return entries;
}

/// Only a board or a hash is this large, and those read better in hex.
bool readsBetterInHex(const AbiValue& value)
{
    return value.number > (BigInt(1) << 128);
}

QString abiValueText(const QString& type, const QJsonArray& components, const AbiValue& value)
{
    QStringList parts;
    if (type.endsWith(']')) {
        const QString itemType = type.left(type.lastIndexOf('['));
        const bool isBoard = itemType == "uint256" && std::ranges::any_of(value.items, readsBetterInHex);
        for (const AbiValue& item : value.items)
            parts << (isBoard ? toQuantity(item.number) : abiValueText(itemType, components, item));
        return '[' + parts.join(", ") + ']';
    }
    if (type == "tuple") {
        for (qsizetype at = 0; at < components.size(); ++at) {
            const QJsonValue member = components[at];
            parts << member["name"].toString() + ": " +
                         abiValueText(member["type"].toString(), member["components"].toArray(),
                                      value.items[at]);
        }
        return '(' + parts.join(", ") + ')';
    }
    if (type == "string")
        return '"' + QString::fromUtf8(charsOf(value.bytes)) + '"';
    if (type.startsWith("bytes"))
        return toHex(value.bytes);
    if (type == "address")
        return value.address().toString();
    if (type == "bool")
        return value.number == 0 ? "false" : "true";
    return readsBetterInHex(value) ? toQuantity(value.number) : QString::fromStdString(value.number.str());
}

/// `topics` holds the indexed arguments, and `data` the others.
std::optional<Decoded> decodeArguments(const QJsonValue& entry, std::span<const Word> topics, ByteView data)
{
    const QJsonArray inputs = entry["inputs"].toArray();
    QJsonArray inData;
    for (const QJsonValue input : inputs) {
        if (!input["indexed"].toBool())
            inData.append(input);
    }
    const auto values = inData.empty() ? AbiValues() : abiDecode(tupleType(inData).toStdString(), data);
    if (!values || std::ssize(topics) != inputs.size() - inData.size())
        return std::nullopt;

    Decoded decoded{entry["name"].toString()};
    auto value = values->begin();
    auto topic = topics.begin();
    for (const QJsonValue input : inputs) {
        const bool isIndexed = input["indexed"].toBool();
        const auto word =
            isIndexed ? abiDecode(tupleType(QJsonArray{input}).toStdString(), *topic) : AbiValues{*value++};
        // An indexed string or list is only its hash.
        decoded.arguments.emplace_back(
            input["name"].toString(),
            word ? abiValueText(input["type"].toString(), input["components"].toArray(), word->front())
                 : toHex(*topic));
        topic += isIndexed ? 1 : 0;
    }
    return decoded;
}

std::optional<Decoded> decodeEntry(ByteView key, std::span<const Word> topics, ByteView data)
{
    const auto entry = abiEntries().find(Bytes(key.begin(), key.end()));
    return entry == abiEntries().end() ? std::nullopt : decodeArguments(entry->second, topics, data);
}

} // namespace

std::optional<Decoded> decodeError(const QJsonArray& abi, ByteView data)
{
    for (const QJsonValue entry : abi) {
        const QString signature = entry["name"].toString() + tupleType(entry["inputs"].toArray());
        if (entry["type"] == "error" && data.size() >= 4 &&
            std::ranges::equal(data.first(4), abiSelector(signature.toStdString())))
            return decodeArguments(entry, {}, data.subspan(4))
                .value_or(Decoded{entry["name"].toString(), {{{}, "…"}}});
    }
    return std::nullopt;
}

QString Decoded::toString() const
{
    QStringList parts;
    for (const auto& [argument, value] : arguments)
        parts << (argument.isEmpty() ? value : argument + ": " + value);
    return name + '(' + parts.join(", ") + ')';
}

std::optional<Decoded> decodeCall(ByteView data)
{
    return data.size() < 4 ? std::nullopt : decodeEntry(data.first(4), {}, data.subspan(4));
}

std::optional<Decoded> decodeEvent(const EventLog& log)
{
    return log.topics.empty() ? std::nullopt
                              : decodeEntry(log.topics.front(), std::span(log.topics).subspan(1), log.data);
}

} // namespace lifechain
