#include "core/analysis/objects/Separator.h"

#include "core/analysis/objects/Lineage.h"

#include <map>
#include <numeric>

namespace lifechain::analysis {
namespace {

/// Enough for nearly all ash, and quick to rule out for a cluster that is still active.
constexpr std::int64_t longestQuickPeriod = 8;
constexpr std::int64_t longestJointPeriod = 1 << 16;
/// A spaceship's exhaust can take this many periods to fade.
constexpr std::int64_t mostPeriodsOfExhaust = 8;
constexpr std::size_t mostRemembered = 1 << 14;

} // namespace

Shape shapeAfter(std::span<const Piece> pieces, std::int64_t generations, const Dynamics& dynamics)
{
    std::map<const Specimen*, Shape> phases;
    Shape all;
    for (const Piece& piece : pieces) {
        Shape& phase = phases[piece.specimen];
        if (phase.empty())
            phase = piece.specimen->orbit.after(generations, dynamics);
        for (const Spot spot : phase)
            all.push_back(spot + piece.at);
    }
    std::sort(all.begin(), all.end());
    return all;
}

std::int64_t commonPeriod(std::int64_t first, std::int64_t second, std::int64_t most)
{
    const std::int64_t factor = first / std::gcd(first, second);
    return factor > most / second ? most + 1 : factor * second;
}

Separator::Verdict Separator::separate(const Shape& shape)
{
    m_pieces.clear();
    m_groups.clear();
    m_clusters.cut(shape, 2);
    for (std::size_t index = 0; index < m_clusters.count(); ++index) {
        if (!addGroup(m_clusters[index], longestQuickPeriod, {}))
            return Verdict::Active;
    }
    return judge({});
}

Separator::Verdict Separator::separateAfter(const Shape& shape, std::int64_t window,
                                            const std::stop_token& stop)
{
    m_pieces.clear();
    m_groups.clear();
    for (const Shape& group : independentGroups(shape, m_dynamics, window, stop)) {
        if (!addGroup(group, window, stop))
            return Verdict::Active;
    }
    return stop.stop_requested() ? Verdict::Active : judge(stop);
}

bool Separator::addGroup(std::span<const Spot> cells, std::int64_t longest, const std::stop_token& stop)
{
    const auto first = static_cast<std::uint32_t>(m_pieces.size());
    const bool comesBack = addObjectsOf(cells, longest, m_pieces, stop);
    m_groups.resize(m_pieces.size(), first);
    return comesBack;
}

bool Separator::addObjectsOf(std::span<const Spot> cluster, std::int64_t longest, std::vector<Piece>& pieces,
                             const std::stop_token& stop)
{
    const Spot anchor = cluster.front();
    m_key.resize(cluster.size());
    std::ranges::transform(cluster, m_key.begin(), [anchor](Spot spot) { return spot - anchor; });
    auto known = m_knownClusters.find(m_key);
    if (known == m_knownClusters.end()) {
        const auto orbit = Orbit::of(m_key, m_dynamics, longest, stop);
        if (!orbit)
            return false;
        Cluster found{orbit->period, partsOf(*orbit, stop)};
        if (stop.stop_requested())
            return false;
        known = m_knownClusters.emplace(m_key, std::move(found)).first;
    }
    if (known->second.period > longest)
        return false;
    for (const Piece& piece : known->second.pieces)
        pieces.push_back({piece.specimen, piece.at + anchor});
    return true;
}

std::vector<Piece> Separator::partsOf(const Orbit& orbit, const std::stop_token& stop)
{
    // A spark joins the object that makes it anew, so the parts are read off after whole periods.
    for (std::int64_t periods = 2; periods <= mostPeriodsOfExhaust; periods *= 2) {
        const auto groups = independentGroups(orbit.shape, m_dynamics, periods * orbit.period, stop);
        if (groups.size() <= 1)
            break;
        std::vector<Piece> parts;
        for (const Shape& group : groups) {
            auto part = Orbit::of(moved(group, orbit.move * -periods), m_dynamics, orbit.period, stop);
            if (!part || !part->track.keepsPaceWith(orbit.track))
                break;
            parts.push_back(pieceOf(std::move(*part)));
        }
        if (parts.size() == groups.size())
            return parts;
    }
    return {pieceOf(orbit)};
}

Piece Separator::pieceOf(Orbit orbit)
{
    const Spot anchor = orbit.shape.front();
    orbit.shape = moved(std::move(orbit.shape), -anchor);
    orbit.track = orbit.track.moved(-anchor);
    const Specimen*& specimen = m_knownSpecimens[orbit.shape];
    if (!specimen) {
        std::string apgcode = apgcodeOf(orbit, m_dynamics);
        specimen = &m_specimens.emplace_back(Specimen{std::move(orbit), std::move(apgcode)});
    }
    return {specimen, anchor};
}

std::optional<bool> Separator::rerunCloseGroups(const std::stop_token& stop)
{
    m_tracks.clear();
    for (std::uint32_t index = 0; index < m_pieces.size(); ++index)
        m_tracks.emplace_back(m_pieces[index].track(), index);
    std::ranges::sort(m_tracks, {}, [](const auto& entry) { return entry.first.left; });

    m_partition.reset(m_pieces.size());
    std::vector<std::uint32_t> close;
    for (auto one = m_tracks.begin(); one != m_tracks.end(); ++one) {
        for (auto other = one + 1; other != m_tracks.end() && other->first.left < one->first.right + 3;
             ++other) {
            // Two still lifes are already known not to interact.
            const bool bothStill = m_pieces[one->second].specimen->orbit.heat == 0 &&
                                   m_pieces[other->second].specimen->orbit.heat == 0;
            if (!bothStill && one->first.keepsPaceWith(other->first) && one->first.meeting(other->first) &&
                m_partition.unite(m_groups[one->second], m_groups[other->second]))
                close.push_back(m_groups[one->second]);
        }
    }
    if (close.empty())
        return false;

    std::map<std::uint32_t, std::vector<Piece>> merged;
    for (const std::uint32_t group : close)
        merged.try_emplace(m_partition.find(group));
    std::uint32_t kept = 0;
    for (std::uint32_t index = 0, start = 0; index < m_pieces.size(); ++index) {
        if (const auto found = merged.find(m_partition.find(m_groups[index])); found != merged.end()) {
            found->second.push_back(m_pieces[index]);
            continue;
        }
        start = m_groups[index] == index ? kept : start;
        m_pieces[kept] = m_pieces[index];
        m_groups[kept++] = start;
    }
    m_pieces.resize(kept);
    m_groups.resize(kept);
    for (const auto& [root, pieces] : merged) {
        std::int64_t period = 1;
        std::vector<Spot> cells;
        for (const Piece& piece : pieces) {
            period = commonPeriod(period, piece.specimen->orbit.period, longestJointPeriod);
            for (const Spot spot : piece.specimen->orbit.shape)
                cells.push_back(spot + piece.at);
        }
        std::sort(cells.begin(), cells.end());
        if (!addGroup(cells, period, stop))
            return std::nullopt;
    }
    return true;
}

Separator::Verdict Separator::judge(const std::stop_token& stop)
{
    // Objects that interact may reach further together, so repeat until no groups are close.
    std::optional<bool> reran = true;
    while (reran == true)
        reran = rerunCloseGroups(stop);
    if (!reran)
        return Verdict::Active;

    for (const auto& [track, index] : m_tracks) {
        if (!m_pieces[index].moves())
            continue;
        if (stop.stop_requested())
            return Verdict::Active;
        for (const auto& other : m_tracks) {
            if (!track.keepsPaceWith(other.first) && track.meeting(other.first))
                return Verdict::WillMeet;
        }
    }
    return Verdict::Settled;
}

void Separator::forgetIfFull()
{
    if (m_knownClusters.size() + m_specimens.size() < mostRemembered)
        return;
    m_pieces.clear();
    m_knownClusters.clear();
    m_knownSpecimens.clear();
    m_specimens.clear();
}

} // namespace lifechain::analysis
