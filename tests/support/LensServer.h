#pragma once

#include "chain/codec/Address.h"
#include "chain/devnet/Packages.h"
#include "chain/rpc/Endpoint.h"
#include "chain/rpc/HttpTransport.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace lifechain::test {

/// `lens-server.js`, which stands in for Lens on loopback.
class LensServer
{
public:
    LensServer()
    {
        m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_process.start("node", {LIFECHAIN_SOURCE_DIR "/tests/support/lens-server.js",
                                 solcPackage().defaultFolders().front()});
        if (!m_process.waitForReadyRead(120'000))
            qFatal("The stand-in for Lens did not start");
        m_url = "http://127.0.0.1:" + m_process.readLine().trimmed();
    }
    ~LensServer()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    /// The address of a made-up account, and its entry in the scene's `accounts`.
    static Address address(int number) { return Address::fromWord(toWord(0xabcdef00U + number)); }
    static QJsonObject account(int number, const Address& owner, const QString& name)
    {
        return {{"address", address(number).toString()}, {"owner", owner.toString()}, {"name", name}};
    }

    const QString& url() const { return m_url; }
    /// Changes the script's `scene`, and returns what it has `seen`.
    QJsonObject control(const QJsonObject& changes = {}) const
    {
        const auto reply = HttpTransport().post(Endpoint::parse(m_url + "/control").value(),
                                                QJsonDocument(changes).toJson(), {});
        return QJsonDocument::fromJson(reply.value().body).object();
    }
    int count(const char* what) const { return control().value(what).toInt(); }
    QStringList list(const char* what) const { return control().value(what).toVariant().toStringList(); }

private:
    QProcess m_process;
    QString m_url;
};

} // namespace lifechain::test
