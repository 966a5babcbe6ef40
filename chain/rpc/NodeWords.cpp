#include "chain/rpc/NodeWords.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace lifechain {
namespace {

/// The first message in a value, or in a field where servers put one. Hex data does not count.
QString sentenceIn(const QJsonValue& value)
{
    static const QRegularExpression hexData(R"(\A0x[0-9a-fA-F]*\z)");
    if (value.isString())
        return value.toString().contains(hexData) ? QString() : value.toString();
    if (value.isArray())
        return sentenceIn(value[0]);
    if (!value.isObject())
        return {};
    for (const char* field : {"message", "reason", "error", "details", "detail", "originalError", "data"}) {
        if (QString sentence = sentenceIn(value[field]); !sentence.isEmpty())
            return sentence;
    }
    return {};
}

} // namespace

QString NodeWords::text() const
{
    return message.isEmpty() || detail.isEmpty() ? message + detail : message + ": " + detail;
}

QString NodeWords::quoted(const Endpoint& endpoint) const
{
    constexpr qsizetype longest = 300;
    // Scrub before shortening, since a truncated secret would no longer match.
    return endpoint.scrubbed(text()).simplified().left(longest);
}

std::optional<NodeWords> errorIn(const QJsonObject& envelope)
{
    // Some of Infura's errors have no envelope.
    const bool isBare =
        envelope.contains("code") && !envelope.contains("error") && !envelope.contains("result");
    const QJsonValue error = isBare ? envelope : envelope["error"];
    NodeWords words{error.isString() ? error.toString() : error["message"].toString(),
                    {},
                    error["code"].toInteger(),
                    error["data"]};
    QJsonObject rest = error.isString() ? envelope : error.toObject();
    rest.remove(error.isString() ? "error" : "message");
    if (const QString more = sentenceIn(rest); !words.message.contains(more, Qt::CaseInsensitive))
        words.detail = more;
    // Some servers send an empty error beside their result.
    return words.code != 0 || !words.text().isEmpty() ? std::optional(words) : std::nullopt;
}

NodeWords wordsOfPage(const QByteArray& body, const Endpoint& endpoint)
{
    if (const QJsonDocument json = QJsonDocument::fromJson(body); !json.isNull()) {
        const QString sentence = json.isArray() ? sentenceIn(json.array()) : sentenceIn(json.object());
        return {sentence.isEmpty() ? QString(json.toJson(QJsonDocument::Compact)) : sentence};
    }
    static const QRegularExpression title("<title>([^<]+)</title>",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression tag("<[^<>]*>");
    // Scrub before removing tags, since a secret may itself look like a tag.
    QString page = endpoint.scrubbed(QString::fromUtf8(body));
    if (const auto found = title.match(page); found.hasMatch())
        return {found.captured(1)};
    return {page.replace(tag, " ")};
}

} // namespace lifechain
