#include "chain/devnet/PackageInstaller.h"

#include "chain/devnet/Embedded.h"
#include "core/platform/ChildProcess.h"
#include "core/platform/Folders.h"

#include <QDir>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QThreadPool>
#include <QTimer>

namespace lifechain {
namespace {

bool writeNewFile(const QString& path, const QByteArray& contents)
{
    QFile file(path);
    return file.open(QFile::WriteOnly) && file.write(contents) == contents.size() && file.flush();
}

/// Writes an npm project that depends only on this package, beside our full lock file. `npm ci` then takes
/// the versions and hashes of the package and its dependencies, and leaves out the rest.
bool writeNpmProject(const QString& folder, const NpmPackage& package)
{
    const QJsonObject manifest{{"private", true},
                               {"dependencies", QJsonObject{{package.name, package.version}}}};
    return writeNewFile(folder + "/package.json", QJsonDocument(manifest).toJson()) &&
           writeNewFile(folder + "/package-lock.json", embedded::packageLock);
}

} // namespace

struct PackageInstaller::Job {
    ~Job()
    {
        npm.reset();
        // Thousands of files are too many to delete on the GUI thread.
        if (!staging.isEmpty())
            QThreadPool::globalInstance()->start([folder = staging] { QDir(folder).removeRecursively(); });
    }

    /// npm fills this folder, and only a finished install is moved out of it.
    QString staging;
    std::unique_ptr<ChildProcess> npm;
    bool cancelled = false;
};

PackageInstaller::PackageInstaller(NpmPackage package, const QString& folder)
    : m_package(std::move(package))
    , m_folder(folder.isEmpty() ? m_package.userFolder() : folder)
{
}

PackageInstaller::~PackageInstaller() = default;

void PackageInstaller::start()
{
    if (m_job)
        return;
    m_job = std::make_unique<Job>();
    QTimer::singleShot(0, this, [this] {
        if (const auto launched = launch(); !launched)
            finish(launched);
    });
}

void PackageInstaller::cancel()
{
    if (!m_job)
        return;
    m_job->cancelled = true;
    if (m_job->npm)
        m_job->npm->kill();
}

Result<> PackageInstaller::launch()
{
    if (m_job->cancelled)
        return fail(CommonError::Cancelled);
    if (QStandardPaths::findExecutable("node").isEmpty())
        return fail(DevnetError::NoNode);
    const QString npm = QStandardPaths::findExecutable("npm");
    if (npm.isEmpty())
        return fail(DevnetError::NoNpm, field::Name{m_package.title});

    QDir().mkpath(m_folder);
    QTemporaryDir staging(QDir(m_folder).absoluteFilePath("installing-XXXXXX"));
    if (!staging.isValid() || !writeNpmProject(staging.path(), m_package))
        return fail(DevnetError::FolderUnwritable, field::Path{m_folder},
                    field::Reason{whyUnwritable(m_folder)});
    staging.setAutoRemove(false);
    m_job->staging = staging.path();

    m_job->npm = std::make_unique<ChildProcess>([this] { finish(moveIntoPlace()); });
    m_job->npm->setWorkingDirectory(m_job->staging);
    m_job->npm->setStandardOutputFile(QProcess::nullDevice());
    m_job->npm->start(npm, {"ci", "--prefix", m_job->staging, "--ignore-scripts", "--no-audit", "--no-fund",
                            "--loglevel=error"});
    return {};
}

Result<> PackageInstaller::moveIntoPlace()
{
    if (m_job->cancelled)
        return fail(CommonError::Cancelled);
    if (!m_job->npm->succeeded() || !m_package.findIn({m_job->staging}))
        return fail(DevnetError::InstallFailed, field::Reason{m_job->npm->failureSummary()},
                    field::Name{m_package.title});
    const QString target = m_folder + "/node_modules";
    // What an earlier install left is deleted with the staging folder.
    QDir().rename(target, m_job->staging + "/replaced");
    if (!QDir().rename(m_job->staging + "/node_modules", target))
        return fail(DevnetError::FolderUnwritable, field::Path{m_folder},
                    field::Reason{whyUnwritable(m_folder)});
    return {};
}

void PackageInstaller::finish(const Result<>& outcome)
{
    m_job.reset();
    if (outcome)
        emit installed();
    else
        emit failed(outcome.error());
}

} // namespace lifechain
