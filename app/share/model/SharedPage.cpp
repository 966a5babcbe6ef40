#include "app/share/model/SharedPage.h"

#include "app/text/Language.h"
#include "app/text/NetworkName.h"
#include "app/text/errors/ErrorText.h"
#include "core/platform/PatternFile.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QResource>

namespace lifechain {
namespace {

QByteArray pagePart(const QString& name)
{
    return QResource(":/page/" + name).uncompressedData();
}

QJsonObject pageWords()
{
    QJsonObject words = QJsonDocument::fromJson(pagePart("words.json")).object();
    for (QJsonValueRef word : words)
        word = QCoreApplication::translate("SharedPage", word.toString().toUtf8().constData());
    return words;
}

/// The browser then runs no script but ours, and loads nothing. The node's URL is the visitor's choice.
QString securityPolicy(const QByteArray& style, const QByteArray& script)
{
    const auto hashOf = [](const QByteArray& text) {
        return QString(QCryptographicHash::hash(text, QCryptographicHash::Sha256).toBase64());
    };
    return QString("default-src 'none'; style-src 'sha256-%1'; script-src 'sha256-%2'; img-src data:; "
                   "connect-src http: https:; form-action 'none'; base-uri 'none'")
        .arg(hashOf(style), hashOf(script));
}

} // namespace

bool SharedPage::isNameOfOne(const QString& path)
{
    return path.endsWith(".html", Qt::CaseInsensitive) || path.endsWith(".htm", Qt::CaseInsensitive);
}

Result<> SharedPage::write(const QString& path) const
{
    QJsonObject held = content;
    held["words"] = pageWords();
    held["subject"] = QJsonObject{{"about", about + " · " + networkName(network)},
                                  {"link", link.toString()},
                                  {"address", link.subject.toString()},
                                  {"code", toHex(code)},
                                  {"block", static_cast<qint64>(block)},
                                  {"chain", QJsonObject{{"id", QString::number(network.chainId)},
                                                        {"coin", network.coin},
                                                        {"isLocal", network.isLocal()}}}};
    // A "</script>" in a stranger's name would otherwise end the element that holds the JSON.
    const QString json = QJsonDocument(held).toJson(QJsonDocument::Compact).replace('<', "\\u003c");
    const QByteArray style = pagePart("page.css");
    const QByteArray script = pagePart("page.js");
    // One call fills every place, so a "%1" in a name is never taken for one.
    const QString html =
        QString(pagePart("page.html"))
            .arg(currentLanguage(), securityPolicy(style, script), printable(title).toHtmlEscaped(),
                 QString(pagePart("lifechain.svg").toBase64()), QString(style), json, QString(script));
    return replaceFile(path, html.toUtf8());
}

} // namespace lifechain
