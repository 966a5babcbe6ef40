#include "tests/bench/Duel.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace lifechain::bench {
namespace {

constexpr std::size_t mostRounds = 300;
constexpr double mostSeconds = 20;
constexpr double standardErrorsToBeClear = 3;
/// A few rounds may agree by chance, so each time is taken to swing by at least this share.
constexpr double leastSwing = 0.15;

/// `margins` has, for each round, by how much Lifechain was within the tolerated time.
bool isClear(const std::vector<double>& margins, const std::array<Score, 2>& sums)
{
    const auto rounds = static_cast<double>(margins.size());
    double leastVariance = 0;
    for (const Score& sum : sums) {
        for (const double seconds : {sum.seconds + sum.startUpSeconds, sum.startUpSeconds})
            leastVariance += std::pow(leastSwing * seconds / rounds, 2);
    }
    const double mean = std::reduce(margins.begin(), margins.end()) / rounds;
    const double variance =
        std::transform_reduce(margins.begin(), margins.end(), margins.begin(), 0.0) / rounds - mean * mean;
    return std::abs(mean) > standardErrorsToBeClear * std::sqrt(std::max(variance, leastVariance) / rounds);
}

} // namespace

std::array<Score, 2> duel(const std::array<Contestant, 2>& contestants, int leastRounds,
                          const std::filesystem::path& scratch)
{
    std::array<Score, 2> scores;
    std::vector<double> margins;
    for (double spent = 0;
         margins.empty() || std::ssize(margins) < leastRounds ||
         (margins.size() < mostRounds && spent < mostSeconds && !isClear(margins, scores));) {
        std::array<double, 2> seconds{};
        for (std::size_t side = 0; side < 2; ++side) {
            const Measurement run = measure(contestants[side].run, scratch);
            const Measurement startUp = measure(contestants[side].startUp, scratch);
            seconds[side] = run.seconds - startUp.seconds;
            scores[side].seconds += seconds[side];
            scores[side].startUpSeconds += startUp.seconds;
            spent += run.wallSeconds + startUp.wallSeconds;
            if (margins.empty())
                scores[side].first = run;
        }
        margins.push_back(tolerated * (seconds[1] + noiseSeconds) - (seconds[0] + noiseSeconds));
        if (scores[0].first.ranOutOfTime)
            break;
    }
    for (Score& score : scores) {
        score.seconds = std::max(0.0, score.seconds / static_cast<double>(margins.size()));
        score.startUpSeconds /= static_cast<double>(margins.size());
    }
    return scores;
}

} // namespace lifechain::bench
