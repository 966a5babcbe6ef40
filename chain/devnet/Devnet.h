#pragma once

#include "chain/devnet/DevnetAccess.h"
#include "chain/devnet/DevnetError.h"
#include "chain/devnet/DevnetNode.h"
#include "chain/devnet/Ganache.h"

#include <QObject>

#include <memory>

namespace lifechain {

struct DevnetOptions {
    /// Where the chain is kept between launches. Empty means `Devnet::defaultFolder()`.
    QString folder;
    /// 0 picks the port of the last launch if that is free, and otherwise any.
    std::uint16_t port = 0;
    /// Where to look for Ganache.
    QStringList packageFolders = ganachePackage().defaultFolders();
    /// Unset means the node of the last launch, which at first is Ganache.
    std::optional<DevnetNode> node;
    QStringList anvilFolders = anvilPackage().defaultFolders();
};

/// The local chain: Ganache or Anvil as a child process on 127.0.0.1, which ends with this object or this
/// process, however that ends. For the main thread, which it never blocks. Signals come from the
/// event loop, never from inside a call.
class Devnet : public QObject
{
    Q_OBJECT

public:
    enum class State { Stopped, Starting, Running, Stopping };

    explicit Devnet(DevnetOptions options = {}, QObject* parent = nullptr);
    ~Devnet() override;

    /// Under the XDG data folder.
    static QString defaultFolder();
    /// The devnet that this or another Lifechain process runs in `folder`, or `NotRunning`.
    static Result<DevnetAccess> findRunning(const QString& folder = defaultFolder());

    /// The node that the next start runs.
    DevnetNode node() const;
    void setNode(DevnetNode node) { m_options.node = node; }
    /// Fails with `NoNode`, `NoGanache` or `NoAnvil` if a start would.
    Result<> checkInstalled() const;

    State state() const { return m_state; }
    /// Set while it is Running.
    std::optional<DevnetAccess> access() const;

    /// Emits `started` or `failed` later, the latter with an error such as `NoNode`, `NoGanache` or
    /// `FolderInUse`. Ignored unless the state is Stopped.
    void start();
    /// Emits `stopped` later, and cancels a start. Ignored unless the state is Starting or Running.
    void stop();

signals:
    void started();
    void stopped();
    /// The node could not start, or exited by itself. The state is Stopped again.
    void failed(const lifechain::Error& error);

private:
    struct Launch;

    QString folder() const;
    Result<> launch();
    Result<> spawn();
    Result<QStringList> startAnvil();
    void abandon(const Error& error);
    void readOutput();
    void processEnded();
    void finish(const std::optional<Error>& error);

    DevnetOptions m_options;
    State m_state = State::Stopped;
    std::unique_ptr<Launch> m_launch;
};

} // namespace lifechain
