#pragma once

#include "chain/devnet/Packages.h"
#include "chain/rpc/Endpoint.h"
#include "chain/rpc/HttpTransport.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

namespace lifechain::test {

/// `lens-server.js`, which runs queries against Lens's official schema on loopback.
class LensServer
{
public:
    /// Each account is as the API has it: {"owner": …, "username": {"value": …}}.
    explicit LensServer(const QJsonArray& accounts)
    {
        m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_process.start("node", {LIFECHAIN_SOURCE_DIR "/tests/support/lens-server.js",
                                 solcPackage().defaultFolders().front(), QJsonDocument(accounts).toJson()});
        m_process.waitForReadyRead();
        m_base = "http://127.0.0.1:" + m_process.readLine().trimmed();
    }

    ~LensServer()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    /// `faults` are the statuses of its first answers at that URL, as in "503,429".
    QString url(const QString& faults = "sound") const { return m_base + '/' + faults + "/graphql"; }
    Endpoint endpoint(const QString& faults = "sound") const { return Endpoint::parse(url(faults)).value(); }
    int requests() const
    {
        return HttpTransport()
            .post(Endpoint::parse(m_base + "/count").value(), "{}", {})
            .value()
            .body.toInt();
    }

private:
    QProcess m_process;
    QString m_base;
};

} // namespace lifechain::test
