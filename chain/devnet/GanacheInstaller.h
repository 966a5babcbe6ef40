#pragma once

#include "chain/devnet/Ganache.h"

#include <QObject>

#include <memory>

namespace lifechain {

/// Installs the pinned Ganache with npm. For the main thread, which it never blocks. An install that
/// fails or is cancelled leaves nothing that `findGanache` would take for Ganache.
class GanacheInstaller : public QObject
{
    Q_OBJECT

public:
    explicit GanacheInstaller(QString folder = userPackageFolder(), QObject* parent = nullptr);
    ~GanacheInstaller() override;

    bool isRunning() const { return m_job != nullptr; }

    /// Leads to `installed` or `failed`, from the event loop. Ignored while it is running.
    void start();
    /// Leads to `failed` with `CommonError::Cancelled`.
    void cancel();

signals:
    void installed();
    void failed(const lifechain::Error& error);

private:
    struct Job;

    Result<> launch();
    Result<> moveIntoPlace();
    void finish(const Result<>& outcome);

    QString m_folder;
    std::unique_ptr<Job> m_job;
};

} // namespace lifechain
