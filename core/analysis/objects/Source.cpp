#include "core/analysis/objects/Source.h"

#include "core/analysis/objects/Lineage.h"

#include <cmath>
#include <map>

namespace lifechain::analysis {
namespace {

/// Long enough for the parts of the usual spaceships to show that they belong together.
constexpr std::int64_t shortestWindow = 96;
/// Machinery that turns or mirrors itself can take this many population periods to repeat its cells.
constexpr std::int64_t mostGuessesInPeriod = 4;
constexpr std::int64_t slowestAsh = 15;
constexpr double longestEncounter = 2000;

std::span<const Spot> rowPart(const Shape& shape, Spot first, Spot last)
{
    const auto from = std::lower_bound(shape.begin(), shape.end(), first);
    return {from, std::upper_bound(from, shape.end(), last)};
}

/// Whether `later` has, `move` further on, just what `now` has within two cells of `part`.
bool reappears(const Shape& part, const Shape& now, const Shape& later, Spot move)
{
    const auto isSameAround = [&](Spot spot) {
        for (int down = -2; down <= 2; ++down) {
            const Spot first = spot + Spot{-2, down};
            const Spot last = spot + Spot{2, down};
            if (!std::ranges::equal(rowPart(now, first, last), rowPart(later, first + move, last + move),
                                    [move](Spot before, Spot after) { return before + move == after; }))
                return false;
        }
        return true;
    };
    return std::ranges::all_of(part, [&](Spot spot) { return holds(later, spot + move); }) &&
           std::ranges::all_of(part, isSameAround);
}

std::vector<Shape> partsOf(const Shape& shape)
{
    Clusters clusters;
    clusters.cut(shape, 8);
    return clusters.shapes();
}

/// The displacements with which `part` reappears in `later`, shortest first.
std::vector<Spot> movesOf(const Shape& part, const Shape& now, const Shape& later, std::int64_t period)
{
    const Spot reach = Spot{1, 1} * period;
    std::vector<Spot> moves;
    for (const Spot target : rowPart(later, part.front() - reach, part.front() + reach)) {
        const Spot move = target - part.front();
        if (move.length() <= period && reappears(part, now, later, move))
            moves.push_back(move);
    }
    std::ranges::stable_sort(moves, {}, &Spot::length);
    return moves;
}

class SourceFinder
{
public:
    SourceFinder(const Shape& shape, std::int64_t guess, Separator& separator, const std::stop_token& stop)
        : m_dynamics(separator.dynamics())
        , m_stop(stop)
        , m_guessedPeriod(commonPeriod(guess, m_dynamics.beat(), 2 * guess))
    {
        const std::int64_t window = std::max(shortestWindow, m_guessedPeriod + m_guessedPeriod % 2);
        auto groups = independentGroups(shape, m_dynamics, window, stop);
        m_future[0] = joined(groups);
        for (Shape& group : groups) {
            if (!separator.addObjectsOf(group, window, m_objects, stop))
                m_machinery.push_back(std::move(group));
        }
    }

    std::optional<Source> find()
    {
        if (const auto source = findPeriod())
            return source;
        if (m_machinery.empty())
            return std::nullopt;
        const Shape largest = std::ranges::max(partsOf(joined(m_machinery)), {}, &Shape::size);
        // A wickstretcher is joined to its growing wick, so only its working ends can reappear.
        m_machinery = changingParts();
        const auto source = findPeriod();
        if (!source || source->move == Spot{})
            return std::nullopt;
        // The moving part may be only a reaction that a slide gun pushes further and further away.
        const auto period = periodAsGun(largest);
        return period ? Source{*period, {}, source->products} : source;
    }

private:
    /// The part's period, if it repeats in place and more slowly than ash or a wick would.
    std::optional<std::int64_t> periodAsGun(const Shape& part)
    {
        for (std::int64_t period = m_dynamics.beat(); period <= m_guessedPeriod;
             period += m_dynamics.beat()) {
            if (m_guessedPeriod % period == 0 && reappears(part, future(0), future(period), {}))
                return period > slowestAsh ? std::optional(period) : std::nullopt;
        }
        return std::nullopt;
    }

    const Shape& future(std::int64_t generation)
    {
        const auto& [from, known] = *std::prev(m_future.upper_bound(generation));
        Shape shape = known;
        for (std::int64_t at = from; at < generation && !m_stop.stop_requested(); ++at)
            shape = m_dynamics.next(shape, at);
        return m_future.try_emplace(generation, std::move(shape)).first->second;
    }

    std::vector<Shape> changingParts()
    {
        const Shape& later = future(m_guessedPeriod);
        Shape changing = joined(m_machinery);
        std::erase_if(changing, [&](Spot spot) { return reappears({spot}, future(0), later, {}); });
        return partsOf(changing);
    }

    std::optional<Source> findPeriod()
    {
        const int beat = m_dynamics.beat();
        for (std::int64_t period = beat; period <= mostGuessesInPeriod * m_guessedPeriod; period += beat) {
            if (m_machinery.empty() || m_stop.stop_requested())
                break;
            // The population's period can also be a multiple of this, through what the machinery makes.
            if (12 * m_guessedPeriod % period != 0)
                continue;
            if (const auto moves = movesIn(period))
                return willMeetNothing(*moves, period) ? sourceOf(*moves, period) : std::nullopt;
        }
        return std::nullopt;
    }

    /// A displacement for each part of the machinery, the same for all if possible.
    std::optional<std::vector<Spot>> movesIn(std::int64_t period)
    {
        const Shape& now = m_future[0];
        std::vector<std::vector<Spot>> choices;
        for (const Shape& part : m_machinery) {
            if (choices.emplace_back(movesOf(part, now, future(period), period)).empty())
                return std::nullopt;
        }
        const Shape& twice = future(2 * period);
        for (std::size_t index = 0; index < choices.size(); ++index) {
            std::erase_if(choices[index],
                          [&](Spot move) { return !reappears(m_machinery[index], now, twice, move * 2); });
            if (choices[index].empty())
                return std::nullopt;
        }
        for (const Spot move : choices.front()) {
            if (std::ranges::all_of(
                    choices, [move](const auto& moves) { return std::ranges::count(moves, move) > 0; }))
                return std::vector(choices.size(), move);
        }
        std::vector<Spot> moves(choices.size());
        std::ranges::transform(choices, moves.begin(), [](const auto& own) { return own.front(); });
        return moves;
    }

    /// Whether the object follows one from a period earlier, or is consumed and remade by the machinery.
    bool isRoutine(const Piece& object, const std::set<Spot>& moves, std::int64_t period)
    {
        const auto holdsAll = [](const Shape& whole, const Shape& part, Spot move) {
            return std::ranges::all_of(part, [&](Spot spot) { return holds(whole, spot + move); });
        };
        const Shape later = object.after(period, m_dynamics);
        const bool lasts = holdsAll(future(period), later, {});
        return std::ranges::any_of(moves, [&](Spot move) {
            return lasts ? holdsAll(future(0), later, -move)
                         : holdsAll(future(period), object.after(0, m_dynamics), move);
        });
    }

    bool passUnharmed(const Piece& first, const Piece& second) const
    {
        const auto meeting = first.track().meeting(second.track());
        if (!meeting || first.track().keepsPaceWith(second.track()))
            return true;
        if (meeting->second - meeting->first > longestEncounter || meeting->first > 1e8)
            return false;
        const std::int64_t from = static_cast<std::int64_t>(meeting->first) / 2 * 2;
        const std::int64_t until = std::llround(meeting->second) + 2;
        const std::array both{first, second};
        return m_dynamics.after(shapeAfter(both, from, m_dynamics), until - from) ==
               shapeAfter(both, until, m_dynamics);
    }

    bool willMeetNothing(const std::vector<Spot>& moves, std::int64_t period)
    {
        std::vector<Track> tracks;
        tracks.reserve(moves.size());
        for (std::size_t index = 0; index < moves.size(); ++index)
            tracks.push_back(Track::of(boundsOf(m_machinery[index]), moves[index], period));
        const std::set<Spot> distinct(moves.begin(), moves.end());
        return std::ranges::all_of(m_objects, [&](const Piece& object) {
            if (isRoutine(object, distinct, period)) {
                m_routine.insert(object.specimen->apgcode);
                return true;
            }
            m_pioneers.push_back(object);
            return std::ranges::none_of(
                       tracks, [&](const Track& track) { return !!track.meeting(object.track()); }) &&
                   std::ranges::all_of(m_objects,
                                       [&](const Piece& other) { return passUnharmed(object, other); });
        });
    }

    std::optional<Source> sourceOf(const std::vector<Spot>& moves, std::int64_t period) const
    {
        // With several parts, the source's displacement is that of the largest moving one.
        std::size_t main = 0;
        const auto weight = [&](std::size_t index) {
            return std::pair(moves[index] != Spot{}, m_machinery[index].size());
        };
        for (std::size_t index = 0; index < moves.size(); ++index)
            main = weight(index) > weight(main) ? index : main;

        Source source{period, moves[main], {}};
        // A product needs both a pioneer (so it leaves the machinery) and followers (so it is made again).
        for (const Piece& object : m_pioneers) {
            const std::string& apgcode = object.specimen->apgcode;
            if (m_routine.contains(apgcode))
                source.products.insert(apgcode);
        }
        return source.move != Spot{} || !source.products.empty() ? std::optional(source) : std::nullopt;
    }

    const Dynamics& m_dynamics;
    const std::stop_token& m_stop;
    std::int64_t m_guessedPeriod;
    /// The whole shape, keyed by generations from now.
    std::map<std::int64_t, Shape> m_future;
    std::vector<Shape> m_machinery;
    std::vector<Piece> m_objects;
    /// The apgcodes of the objects that are `isRoutine`, and the other objects: the pioneers.
    std::set<std::string_view> m_routine;
    std::vector<Piece> m_pioneers;
};

} // namespace

std::optional<Source> findSource(const Shape& shape, std::int64_t guess, Separator& separator,
                                 const std::stop_token& stop)
{
    return SourceFinder(shape, guess, separator, stop).find();
}

} // namespace lifechain::analysis
