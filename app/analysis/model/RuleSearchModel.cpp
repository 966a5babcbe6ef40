#include "app/analysis/model/RuleSearchModel.h"

#include "app/pattern/model/PatternDocument.h"
#include "app/text/AnalysisText.h"
#include "core/platform/PatternFile.h"

#include <QElapsedTimer>
#include <QFileInfo>

namespace lifechain {

void RuleSearchModel::begin(const analysis::RuleSearchOptions& options)
{
    takeSubject([this, options](const Subject& subject) { search(subject.pattern, options); });
}

void RuleSearchModel::clear()
{
    abandon();
    m_findings.reset();
    setNotice({});
}

void RuleSearchModel::search(const Pattern& pattern, const analysis::RuleSearchOptions& options)
{
    constexpr int showEveryMs = 400;
    const ActivityPtr running = workspace().activities().begin(tr("Searching rules"));
    // The model owns the runner and outlives its jobs, so the job may capture `this`.
    const auto show = [this, running, &jobs = runner()](const FindingsPtr& recent) {
        jobs.report([=, this] {
            if (activity() != running.get())
                return;
            m_findings = recent;
            emit changed();
        });
    };
    const auto work = [pattern, options, show](const Monitor& monitor) -> Result<FindingsPtr> {
        auto planned = analysis::RuleSearch::plan(pattern, options, monitor.stop);
        LIFECHAIN_CHECK(planned);
        const auto findings = [&planned](std::size_t most) {
            return std::make_shared<const Findings>(Findings{planned->range(), planned->rulesTried(),
                                                             planned->findCount(), planned->ranked(most)});
        };
        QElapsedTimer sinceShown;
        const auto onProgress = [&](double fraction) {
            monitor.proceed(fraction);
            if (sinceShown.isValid() && !sinceShown.hasExpired(showEveryMs))
                return;
            show(findings(mostListed));
            sinceShown.start();
        };
        if (const auto ran = planned->run({monitor.stop, onProgress});
            !ran && !ran.error().is(CommonError::Cancelled))
            return fail(ran.error());
        return findings(planned->findCount());
    };
    m_findings.reset();
    start(running, work, [this](FindingsPtr whole) { m_findings = std::move(whole); });
}

void RuleSearchModel::open(std::size_t index)
{
    const analysis::RuleFind find = m_findings->best.at(index);
    workspace().demonstrate({find.rule, find.cells, 0, {AnalysisText::headline(find).toStdString()}});
}

void RuleSearchModel::saveFile(const QString& path)
{
    const auto write = [findings = m_findings](std::ostream& out) {
        out << "period,dx,dy,population,rule,apgcode\n";
        for (const analysis::RuleFind& find : findings->best)
            out << find.period << ',' << find.distance[0] << ',' << find.distance[1] << ','
                << find.cells.population() << ',' << find.rule.toString() << ',' << find.apgcode << '\n';
        return Result<>();
    };
    runner().run(
        this, [path, write](const std::stop_token&) { return replaceFile(path, write); },
        [this, path, findings = m_findings](const Result<>& saved) {
            if (saved)
                m_saved = findings;
            setNotice(saved ? Notice::info(tr("Saved as “%1”.").arg(printable(QFileInfo(path).fileName())))
                            : Notice::of(saved.error()));
        });
}

} // namespace lifechain
