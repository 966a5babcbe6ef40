#include "app/arena/model/ArenaReader.h"

namespace lifechain {

ArenaReader::ArenaReader(ChainLink& link, Settings& settings)
    : m_link(link)
    , m_settings(settings)
{
    m_soon.setSingleShot(true);
    m_soon.setInterval(std::chrono::milliseconds(1500));
    connect(&m_soon, &QTimer::timeout, this, [this] { m_isReading ? m_soon.start() : read(); });
    connect(&link, &ChainLink::newBlock, this, [this] {
        if (m_route && !m_soon.isActive())
            m_soon.start();
    });
    connect(&link.account(), &AccountModel::addressChanged, this, &ArenaReader::read);
}

void ArenaReader::look(const std::optional<Route>& place)
{
    if (std::exchange(m_route, place) != place)
        read();
}

void ArenaReader::visit(const std::optional<Address>& arena)
{
    if (std::exchange(m_visited, arena) == arena)
        return;
    m_pageData = std::make_shared<ArenaPageData>();
    m_hasRead = false;
    read();
}

QString ArenaReader::profilesKey() const
{
    return QString("arenaProfiles/%1-%2")
        .arg(toHex(m_link.network().genesis), m_link.account().address().value_or(Address()).toString());
}

void ArenaReader::chooseProfile(const Address& arena, ProfileId profile)
{
    QStringList chosen = m_settings.value(profilesKey()).toStringList();
    chosen.removeIf([&arena](const QString& one) { return one.startsWith(arena.toString()); });
    chosen.prepend(arena.toString() + ':' + QString::number(profile));
    m_settings.store(profilesKey(), chosen);
}

void ArenaReader::refresh(std::function<void()> then)
{
    if (then)
        m_waiting.push_back(std::move(then));
    read();
}

void ArenaReader::read()
{
    m_soon.stop();
    m_reading.request_stop();
    m_reading = {};
    m_failure.reset();
    m_isReading = m_route || !m_waiting.empty();
    if (!m_isReading)
        return;
    const PageRequest request{m_link.connection(),
                              m_route.value_or(m_pageData->place),
                              m_visited,
                              m_link.account().address(),
                              m_settings.value(profilesKey()).toStringList(),
                              m_pageData};
    const auto take = [this, reading = m_reading.get_token()](const Result<PageDataPtr>& pageData) {
        if (reading.stop_requested())
            return;
        m_isReading = false;
        if (pageData) {
            m_pageData = *pageData;
            m_hasRead = true;
            if (m_pageData->isVisit)
                m_visited = m_pageData->arena->address();
        } else {
            m_failure = pageData.error();
        }
        emit changed();
        for (const auto& then : std::exchange(m_waiting, {}))
            then();
    };
    m_jobs.run(
        this, [request](std::stop_token stop) { return readPageData(request, stop); }, take, m_reading);
}

} // namespace lifechain
