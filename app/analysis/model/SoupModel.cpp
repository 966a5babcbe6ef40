#include "app/analysis/model/SoupModel.h"

#include "app/analysis/files/SearchFile.h"
#include "app/pattern/model/PatternDocument.h"
#include "core/analysis/Census.h"
#include "core/platform/Folders.h"

#include <QDir>
#include <QElapsedTimer>
#include <QRandomGenerator>

namespace lifechain {

using analysis::SoupSearch;

QString SoupModel::storePath()
{
    return dataFolder() + "/soup-search.json";
}

void SoupModel::restore()
{
    if (!m_search && !activity() && QFile::exists(storePath()))
        openFile(storePath());
}

void SoupModel::openFile(const QString& path)
{
    start(
        std::make_shared<Activity>(tr("Reading")), [path](const Monitor&) { return readSearchFile(path); },
        [this](SoupSearch search) { m_search = std::make_shared<SoupSearch>(std::move(search)); });
}

void SoupModel::saveFile(const QString& path)
{
    runner().run(
        this, [search = m_search, path](const std::stop_token&) { return writeSearchFile(*search, path); },
        [this, path](const Result<>& saved) {
            setNotice(saved ? Notice::info(tr("Saved as “%1”.").arg(printable(QFileInfo(path).fileName())))
                            : Notice::of(saved.error()));
        });
}

void SoupModel::begin(const QString& seed, std::int64_t soups, const analysis::SoupSymmetry& symmetry)
{
    const QString chosen =
        seed.isEmpty() ? QString::number(QRandomGenerator::global()->generate(), 36) : seed;
    const FramePtr frame = workspace().currentGrid() ? workspace().currentGrid()->frame() : nullptr;
    if (const Atlas* atlas = frame ? frame->atlas() : nullptr) {
        setNotice(Notice::of(makeError(CommonError::PlaneOnly, field::Dimensions{atlas->rule.dimensions})));
        return;
    }
    run({frame ? frame->rule.on({}) : Rule(), chosen.toStdString(), soups, symmetry});
}

void SoupModel::resume()
{
    SoupSearch search = *m_search;
    if (search.soupsLeft() == 0)
        search.soups = std::min(2 * search.soups, SoupSearch::mostSoups);
    run(std::move(search));
}

void SoupModel::putAside()
{
    abandon();
    m_search.reset();
    const auto move = [path = storePath()](const std::stop_token&) -> Result<QString> {
        const QString aside = QFileInfo(path).dir().filePath("soup-search-before.json");
        if (QFile::exists(path))
            QFile::remove(aside);
        return QFile::rename(path, aside) ? aside : QString();
    };
    // Run on the worker, so that the rename follows a running search's last save.
    runner().run(this, move, [this](const Result<QString>& aside) {
        if (aside && !aside->isEmpty() && !activity())
            setNotice(Notice::info(
                tr("The last search is kept as “%1” in the data folder.").arg(QFileInfo(*aside).fileName())));
    });
    setNotice({});
}

void SoupModel::run(SoupSearch search)
{
    constexpr int showEveryMs = 250;
    constexpr int saveEveryMs = 10'000;
    const auto running = std::make_shared<Activity>(tr("Searching"));
    // The model owns the runner and outlives its jobs, so the job may capture `this`.
    const auto show = [this, running, &jobs = runner()](const SearchPtr& copy, double rate) {
        jobs.report([=, this] {
            if (activity() != running.get())
                return;
            m_search = copy;
            m_soupsPerSecond = rate;
            emit changed();
        });
    };
    const auto work = [search = std::move(search), show,
                       path = storePath()](const Monitor& monitor) mutable -> Result<SearchPtr> {
        QDir().mkpath(QFileInfo(path).path());
        const std::int64_t doneBefore = search.soupsDone();
        QElapsedTimer clock;
        clock.start();
        qint64 nextShow = 0;
        qint64 nextSave = saveEveryMs;
        const auto onProgress = [&](double fraction) {
            monitor.proceed(fraction);
            const qint64 now = clock.elapsed() + 1;
            if (now >= nextShow) {
                nextShow = now + showEveryMs;
                show(std::make_shared<SoupSearch>(search),
                     1000.0 * static_cast<double>(search.soupsDone() - doneBefore) /
                         static_cast<double>(now));
            }
            // A failure is ignored here: the final save will report it.
            if (now >= nextSave && writeSearchFile(search, path))
                nextSave = now + saveEveryMs;
        };
        if (const auto ran = analysis::runSearch(search, 0, {monitor.stop, onProgress});
            !ran && !ran.error().is(CommonError::Cancelled))
            return fail(ran.error());
        auto whole = std::make_shared<const SoupSearch>(search);
        show(whole, 0);
        LIFECHAIN_CHECK(writeSearchFile(search, path));
        return whole;
    };
    m_soupsPerSecond = 0;
    start(running, work, [this](SearchPtr whole) { m_search = std::move(whole); });
}

void SoupModel::openObject(const std::string& apgcode, const QString& title)
{
    if (const Cells cells = analysis::objectPicture(apgcode); !cells.empty())
        workspace().addPattern({m_search->rule, cells, 0, {title.toStdString(), {}, {apgcode}}});
    else
        openSoup(m_search->tally.objects.at(apgcode).firstSoup, title);
}

void SoupModel::openSoup(std::int64_t number, const QString& title)
{
    Pattern soup = m_search->soup(number);
    soup.metadata.name = tr("Soup %1").arg(number).toStdString();
    soup.metadata.comments = {title.toStdString(), tr("From the search with the seed %1.")
                                                       .arg(printable(QString::fromStdString(m_search->seed)))
                                                       .toStdString()};
    workspace().addPattern(std::move(soup));
}

} // namespace lifechain
