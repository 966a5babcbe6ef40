#pragma once

#include "chain/rpc/HttpTransport.h"
#include "chain/sending/Connection.h"
#include "tests/support/FakeNode.h"

#include <QTemporaryDir>

#include <mutex>

namespace lifechain::test {

/// HTTPS on loopback in front of a real node, with Infura's URLs, its key check, and faults on demand.
class InfuraProxy
{
public:
    using Request = FakeNode::Request;
    /// Passes the request to the node.
    using Forward = std::function<HttpReply()>;
    /// Runs on the proxy's thread for each request that has the right key. Status 0 hangs up.
    using Meddler = std::function<HttpReply(const Request&, const Forward&)>;

    static constexpr auto apiKey = "00112233445566778899aabbccddeeff";

    /// Its certificate is made for the address `certifiedFor`.
    explicit InfuraProxy(const QString& nodeUrl, const QString& certifiedFor = "127.0.0.1");

    /// With the key.
    QString url() const;
    QString certificateFile() const { return m_folder.filePath("certificate.pem"); }
    Result<Connection> connect() const;

    void useGzip() { m_server.useGzip(); }
    /// Waits for the request under way. Without a meddler, all is passed on.
    void meddle(Meddler meddler = {});

    /// The replies that Infura documents, or that its users report, for "not now".
    static std::vector<HttpReply> passingFaults();
    /// The words with which other clients than geth turn a transaction away, and some that none is known to
    /// use.
    static QStringList refusals();
    /// What a node a block or so behind would say, or nothing if that is the same.
    static std::optional<HttpReply> staleAnswer(const Request& request, const Forward& forward);

private:
    QSslConfiguration makeCertificate(const QString& address) const;
    HttpReply answer(const Request& request);

    QTemporaryDir m_folder;
    Endpoint m_node;
    HttpTransport m_http;
    std::mutex m_mutex;
    Meddler m_meddler;
    FakeNode m_server;
};

} // namespace lifechain::test
