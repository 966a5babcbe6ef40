#pragma once

#include <array>
#include <cstdint>

namespace lifechain {

/// The timings from which `auto` chooses an engine. All times are in seconds, and it reads no clock.
class CostModel
{
public:
    /// `blocks` are the pattern's occupied 32×32 squares, on which the cost of moving it depends.
    void start(double blocks, double population);
    /// For tiles that hold a byte a cell. They are slower, so HashLife is more likely to repay a long trial.
    void favourHashLife() { m_favoursHashLife = true; }
    /// How many times as long as under Life a tile is guessed to take, until tiles have been timed.
    void setSlowness(double times) { m_slowness = times; }
    bool startedCrowded() const { return m_startedCrowded; }
    void setSize(double blocks) { m_blocks = blocks; }
    /// The caller has asked for more generations.
    void beginCall() { m_generationsOfEarlierCalls = m_generations; }

    void tilesRan(double generations, double seconds);
    /// The most generations that tiles should run before the next decision.
    std::int64_t tileSlice() const { return m_slice; }
    bool hashLifeIsWorthATry(double generationsLeft) const;
    /// For losses under conditions that no longer hold.
    void forgiveHashLife() { m_lostBefore = m_lastTurnLost = 0; }
    void movedToHashLife(double seconds);

    /// How long a HashLife step may take before tiles would have been the better choice.
    double patienceFor(double generations, double generationsLeft) const;
    void hashLifeRan(double generations, double seconds);
    bool hashLifeHasLost(double generationsLeft) const { return patienceFor(0, generationsLeft) < 0; }
    void movedToTiles(double seconds);

    bool tilesAreWorthMeasuring(double generationsLeft) const;
    /// How long to run a copy of the pattern on tiles, to measure them.
    double measuringTime() const;
    /// `secondsEach` is per generation, or infinite if tiles cannot run it. `seconds` is the total time.
    void measuredTiles(double secondsEach, double seconds);
    /// Estimates the tiles' speed, for a pattern that is too large to be worth measuring yet.
    void guessTiles();

private:
    bool hasGrown() const { return m_blocks > 3 * m_firstBlocks && m_generations > 0; }
    /// The time that tiles would take for the next generations, allowing for growth since they were timed.
    double tileTimeFor(double generations) const;
    /// The time that tiles would take for the rest of the run.
    double tileTimeAhead(double generationsLeft) const;
    void noteTileCost(double secondsEach);
    double moveCost() const;
    /// The time to move the pattern and run it just long enough for a measurement.
    double trialCost() const;
    double credit(double generationsLeft) const;

    double m_blocks = 0;
    double m_firstBlocks = 0;
    bool m_startedCrowded = false;
    bool m_favoursHashLife = false;
    double m_slowness = 1;
    double m_elapsed = 0;
    double m_generations = 0;
    double m_generationsOfEarlierCalls = 0;

    /// The seconds that tiles take for one generation.
    double m_tileCost = 0;
    double m_timedAtGeneration = 0;
    /// Two earlier such timings, the first at least twice as early as the second.
    struct Timing {
        double generation = 0;
        double cost = 0;
    };
    std::array<Timing, 2> m_earlier;
    /// The tiles' cost is taken to grow as this power of the generation.
    double m_growth = 0;
    std::int64_t m_slice = 2;
    bool m_tilesAreNew = true;
    /// Recent runs of tiles, the older ones counting for less.
    double m_recentGenerations = 0;
    double m_recentSeconds = 0;

    /// Time that HashLife has lost against tiles: in earlier turns, and in this one since it was last ahead.
    double m_lostBefore = 0;
    double m_lostNow = 0;
    /// Another turn of HashLife needs credit for half of this. It starts with what the last turn learned.
    double m_lastTurnLost = 0;

    /// The time that tiles were assumed to need for what HashLife has run since they were timed.
    double m_assumed = 0;

    double m_turn = 0;
    double m_sinceMeasured = 0;
    double m_measuringInterval = 0;
};

} // namespace lifechain
