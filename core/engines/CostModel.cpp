#include "core/engines/CostModel.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace lifechain {
namespace {

// Rough costs, used only to judge what is worth measuring.
constexpr double moveCostOfAnyPattern = 100e-6;
constexpr double moveCostOfBlock = 0.6e-6;
constexpr double stepCostOfBlock = 6e-9;
constexpr double stepCostOfUncachedBlock = 24e-9;
constexpr double blocksInCache = 16384;

constexpr double longestSlice = 0.05;

constexpr double shareOfTimeSpent = 0.06;
constexpr double shareOfTimeAhead = 0.1;
constexpr double shareOfTimeAheadIfFavoured = 0.25;
/// Any pattern gets the larger share up to this time, which is too short for its loss to be noticed.
constexpr double briefTrial = 1e-3;
/// A crowded pattern is likely to cool, and need far less time than its speed suggests.
constexpr double shareOfTimeAheadIfCrowded = 0.007;
constexpr double cellsOfCrowdedBlock = 100;
constexpr double mostGrowth = 16;

} // namespace

double CostModel::moveCost() const
{
    return moveCostOfAnyPattern + m_blocks * moveCostOfBlock;
}

double CostModel::tileTimeFor(double generations) const
{
    const double growth =
        m_growth == 0 ? 1
                      : std::pow((m_generations + generations / 2 + 1) / (m_timedAtGeneration + 1), m_growth);
    return generations > 0 ? generations * m_tileCost * std::min(growth, mostGrowth) : 0;
}

double CostModel::tileTimeAhead(double generationsLeft) const
{
    // Assume that a run requested in pieces will go on for as long again.
    return tileTimeFor(std::max(generationsLeft, m_generationsOfEarlierCalls));
}

void CostModel::noteTileCost(double secondsEach)
{
    m_tileCost = secondsEach;
    m_timedAtGeneration = m_generations;
    m_assumed = 0;
    if (std::isinf(secondsEach))
        return;
    // Timings of a few tiles swing too much to show a trend.
    constexpr double noise = 1e-6;
    const Timing now{m_generations + 1, secondsEach + noise};
    if (now.generation >= 2 * m_earlier[1].generation)
        m_earlier = {m_earlier[1], now};
    const Timing& first = m_earlier[0];
    m_growth = hasGrown() && first.generation > 0
                   ? std::clamp(std::log(now.cost / first.cost) / std::log(now.generation / first.generation),
                                0.0, 2.0)
                   : 0;
}

double CostModel::trialCost() const
{
    return moveCost() + (std::isinf(m_tileCost) ? 0 : 8 * m_tileCost);
}

void CostModel::start(double blocks, double population)
{
    m_blocks = blocks;
    // Later sizes are mostly tile counts, and tiles are smaller than blocks and have empty neighbours.
    m_firstBlocks = 1.3 * blocks + 8;
    m_startedCrowded = population > cellsOfCrowdedBlock * blocks;
    guessTiles();
}

double CostModel::credit(double generationsLeft) const
{
    const double ahead = tileTimeAhead(generationsLeft);
    const double favoured = shareOfTimeAheadIfFavoured * ahead;
    const double usual =
        m_favoursHashLife ? favoured : std::max(shareOfTimeAhead * ahead, std::min(favoured, briefTrial));
    return shareOfTimeSpent * m_elapsed - m_lostBefore +
           (m_startedCrowded && !hasGrown() ? shareOfTimeAheadIfCrowded * ahead : usual);
}

void CostModel::tilesRan(double generations, double seconds)
{
    m_elapsed += seconds;
    m_generations += generations;
    // Do not time the first slice of a turn, which also wakes every tile.
    if (std::exchange(m_tilesAreNew, false))
        return;
    const double memory = std::exp(-seconds / moveCost());
    m_recentGenerations = m_recentGenerations * memory + generations;
    m_recentSeconds = m_recentSeconds * memory + seconds;
    noteTileCost(std::min(m_recentSeconds / m_recentGenerations, seconds / generations));

    const double wanted = std::min(std::max(moveCost(), m_elapsed / 32), longestSlice);
    if (generations >= static_cast<double>(m_slice) && seconds < wanted)
        m_slice = std::min(2 * m_slice, std::int64_t{1} << 60);
    else if (seconds > 4 * wanted)
        m_slice = std::max<std::int64_t>(2, m_slice / 2);
}

bool CostModel::hashLifeIsWorthATry(double generationsLeft) const
{
    // Near the end of a run, HashLife has no time to repay what it takes to learn.
    return m_recentSeconds > moveCost() / 2 && tileTimeAhead(generationsLeft) > m_elapsed / 2 &&
           credit(generationsLeft) > std::max((m_slowness > 1 ? 2 : 5) * trialCost(), m_lastTurnLost / 2);
}

void CostModel::movedToHashLife(double seconds)
{
    m_elapsed += seconds;
    m_lostNow = seconds;
    m_turn = 0;
    m_sinceMeasured = 0;
    m_measuringInterval = 0;
}

double CostModel::patienceFor(double generations, double generationsLeft) const
{
    if (std::isinf(m_tileCost))
        return m_tileCost;
    // Time lost in earlier turns does not end a turn that is going well.
    const double allowed = std::max(credit(generationsLeft), 3 * moveCost() + shareOfTimeSpent * m_turn);
    // A step that is given up is lost whole, so it may take a little longer than the tiles would.
    return allowed - m_lostNow + 1.2 * tileTimeFor(generations);
}

void CostModel::hashLifeRan(double generations, double seconds)
{
    m_elapsed += seconds;
    const double saved = tileTimeFor(generations);
    m_generations += generations;
    m_turn += seconds;
    m_sinceMeasured += seconds;
    m_assumed += saved;
    m_lostNow = std::max(0.0, m_lostNow + seconds - saved);
}

void CostModel::movedToTiles(double seconds)
{
    m_elapsed += seconds;
    m_lastTurnLost = m_lostNow + seconds;
    m_lostBefore += m_lastTurnLost;
    m_lostNow = 0;
    m_recentGenerations = m_recentSeconds = 0;
    m_slice = 2;
    m_tilesAreNew = true;
}

bool CostModel::tilesAreWorthMeasuring(double generationsLeft) const
{
    // Leaving HashLife discards its cache, so do not switch on a stale measurement of the tiles.
    if (hashLifeHasLost(generationsLeft))
        return m_sinceMeasured > 10 * trialCost();
    return m_sinceMeasured > std::max(m_measuringInterval, 40 * trialCost());
}

double CostModel::measuringTime() const
{
    return moveCost() / 2;
}

void CostModel::measuredTiles(double secondsEach, double seconds)
{
    m_elapsed += seconds;
    // HashLife lost less than it seemed to, if the tiles were getting slower meanwhile.
    const double needed = (m_generations - m_timedAtGeneration) * (m_tileCost + secondsEach) / 2;
    if (std::isfinite(needed) && needed > m_assumed)
        m_lostNow = std::max(0.0, m_lostNow - (needed - m_assumed));
    noteTileCost(secondsEach);
    m_measuringInterval = std::max(2 * m_sinceMeasured, 20 * seconds);
    m_sinceMeasured = 0;
}

void CostModel::guessTiles()
{
    m_timedAtGeneration = m_generations;
    m_assumed = 0;
    m_tileCost = m_blocks * std::max(m_slowness * stepCostOfBlock,
                                     m_blocks > blocksInCache ? stepCostOfUncachedBlock : 0);
}

} // namespace lifechain
