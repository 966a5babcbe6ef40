#include "app/arena/model/LensModel.h"

#include "app/text/Language.h"
#include "chain/lens/LensPosting.h"

#include <QTimer>

namespace lifechain {
namespace {

QString claimKey(const LensClaim& claim)
{
    return toHex(claim.account.bytes) + toHex(claim.owner.bytes);
}

} // namespace

LensModel::LensModel(Settings& settings, QString server)
    : m_settings(settings)
    , m_server(std::move(server))
{
}

Result<LensApi> LensModel::api() const
{
    return LensApi::open(usesTestNetwork(), m_server);
}

bool LensModel::usesTestNetwork() const
{
    return m_settings.value("arena/lensTestnet").toBool();
}

void LensModel::setUsesTestNetwork(bool uses)
{
    m_settings.store("arena/lensTestnet", uses);
    m_thread.reset();
    forget();
}

bool LensModel::isOn() const
{
    return m_settings.value("arena/lensNames").toBool();
}

void LensModel::setOn(bool on)
{
    m_settings.store("arena/lensNames", on);
    forget();
}

void LensModel::forget()
{
    m_asking.request_stop();
    m_asking = {};
    m_names.clear();
    m_wanted.clear();
    m_rest = {};
    m_isReading = false;
    emit changed();
}

QString LensModel::nameOf(const std::optional<LensClaim>& claim)
{
    if (!claim)
        return {};
    if (m_rest.hasExpired() && isOn())
        lookUp(*claim);
    return m_names.value(claimKey(*claim)).value_or(QString());
}

bool LensModel::hasAskedAbout(const LensClaim& claim) const
{
    return m_names.contains(claimKey(claim));
}

bool LensModel::isRefuted(const LensClaim& claim) const
{
    return m_names.value(claimKey(claim)) == QString();
}

void LensModel::lookUp(const LensClaim& claim)
{
    if (hasAskedAbout(claim))
        return;
    m_names.insert(claimKey(claim), std::nullopt);
    m_wanted.push_back(claim);
    // Deferred, so that all the claims on a page go in one request.
    if (m_wanted.size() == 1)
        QTimer::singleShot(0, this, &LensModel::ask);
}

void LensModel::ask()
{
    using Checked = Result<std::vector<std::optional<LensAccount>>>;
    if (m_wanted.empty())
        return;
    const auto claims = std::exchange(m_wanted, {});
    const auto work = [api = api(), claims](std::stop_token stop) -> Checked {
        LIFECHAIN_CHECK(api);
        return checkLensClaims(*api, claims, stop);
    };
    const auto take = [this, claims, asking = m_asking.get_token()](const Checked& accounts) {
        if (asking.stop_requested())
            return;
        for (std::size_t at = 0; at < claims.size(); ++at) {
            if (!accounts)
                m_names.remove(claimKey(claims[at]));
            else
                m_names[claimKey(claims[at])] =
                    (*accounts)[at] ? printable((*accounts)[at]->label()) : QString();
        }
        if (!accounts) {
            m_rest.setRemainingTime(std::chrono::minutes(1));
            emit noticed(Notice::warning(
                joinSentences({errorText(accounts.error()), tr("The arena works without its names.")})));
        }
        emit changed();
    };
    m_jobs.run(this, work, take, m_asking);
}

const LensThread* LensModel::threadOf(const Link& subject) const
{
    return m_thread && lensTagOf(subject).value_or(QString()) == m_tag ? &*m_thread : nullptr;
}

void LensModel::read(const Link& subject)
{
    if (const auto tag = lensTagOf(subject))
        readPage(LensThread(*tag), *tag);
}

void LensModel::readMore()
{
    if (m_thread && !m_isReading)
        readPage(*m_thread, m_tag);
}

void LensModel::readPage(const LensThread& thread, const QString& tag)
{
    const auto work = [api = api(), longer = thread](std::stop_token stop) mutable -> Result<LensThread> {
        LIFECHAIN_CHECK(api);
        LIFECHAIN_CHECK(longer.readMore(*api, stop));
        return longer;
    };
    const auto take = [this, tag, asking = m_asking.get_token()](const Result<LensThread>& longer) {
        if (asking.stop_requested())
            return;
        m_isReading = false;
        if (longer) {
            m_thread = *longer;
            m_tag = tag;
        } else {
            emit noticed(Notice::of(longer.error()));
        }
        emit changed();
    };
    m_isReading = true;
    m_jobs.run(this, work, take, m_asking);
    emit changed();
}

} // namespace lifechain
