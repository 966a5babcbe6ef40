#include "core/games/Evolution.h"

#include "core/games/GameError.h"

#include <numeric>
#include <random>

namespace lifechain {
namespace {

PayoffMatrix withoutLosses(PayoffMatrix matrix)
{
    const std::int64_t lowest = std::min<std::int64_t>(std::ranges::min(matrix.payoffs), 0);
    for (std::int64_t& payoff : matrix.payoffs)
        payoff -= lowest;
    return matrix;
}

void stepEcology(const PayoffMatrix& matrix, std::vector<double>& shares)
{
    std::vector<double> next(shares.size());
    for (int own = 0; own < matrix.strategies(); ++own) {
        for (int other = 0; other < matrix.strategies(); ++other)
            next[own] += shares[other] * static_cast<double>(matrix.earned(own, other));
        next[own] *= shares[own];
    }
    // Where nobody earns anything, nothing changes.
    if (const double total = std::accumulate(next.begin(), next.end(), 0.0); total > 0)
        std::ranges::transform(next, shares.begin(), [total](double share) { return share / total; });
}

class MoranProcess
{
public:
    MoranProcess(const PayoffMatrix& matrix, int members, std::uint64_t seed)
        : m_matrix(matrix)
        , m_size(members * matrix.strategies())
        , m_members(matrix.strategies(), members)
        , m_earnings(matrix.strategies())
        , m_weights(matrix.strategies())
        , m_random(seed)
    {
        for (int own = 0; own < matrix.strategies(); ++own) {
            m_earnings[own] = -matrix.earned(own, own);
            for (int other = 0; other < matrix.strategies(); ++other)
                m_earnings[own] += members * matrix.earned(own, other);
        }
    }

    void step(std::vector<double>& shares, const std::stop_token& stop)
    {
        for (int birth = 0; birth < m_size && std::ranges::max(m_members) < m_size && !stop.stop_requested();
             ++birth)
            replaceOne();
        std::ranges::transform(m_members, shares.begin(), [this](double count) { return count / m_size; });
    }

private:
    void replaceOne()
    {
        for (std::size_t own = 0; own < m_weights.size(); ++own)
            m_weights[own] = m_members[own] * static_cast<double>(m_earnings[own]);
        const int parent = draw(std::ranges::max(m_weights) > 0 ? m_weights : m_members);
        const int dead = draw(m_members);
        ++m_members[parent];
        --m_members[dead];
        for (int own = 0; own < m_matrix.strategies(); ++own)
            m_earnings[own] += m_matrix.earned(own, parent) - m_matrix.earned(own, dead);
    }

    /// The standard distributions differ between libraries, and a seed must mean the same everywhere.
    int draw(const std::vector<double>& weights)
    {
        double left = std::accumulate(weights.begin(), weights.end(), 0.0) *
                      (static_cast<double>(m_random() >> 11) * 0x1p-53);
        int chosen = 0;
        for (int index = 0; index < std::ssize(weights) && left >= 0; ++index) {
            chosen = weights[index] > 0 ? index : chosen;
            left -= weights[index];
        }
        return chosen;
    }

    const PayoffMatrix& m_matrix;
    int m_size;
    std::vector<double> m_members;
    /// What one member of each strategy earns from all the other members.
    std::vector<std::int64_t> m_earnings;
    std::vector<double> m_weights;
    std::mt19937_64 m_random;
};

} // namespace

Result<> Evolution::check(int strategies) const
{
    if (generations < 0 || generations > mostGenerations)
        return fail(GameError::TooManyGenerations, field::Limit{mostGenerations});
    const int mostMembers = largestPopulation / std::max(strategies, 1);
    if (members < 1 || members > mostMembers)
        return fail(GameError::BadPopulation, field::Least{1}, field::Limit{mostMembers});
    return {};
}

Result<std::vector<double>> Evolution::run(const PayoffMatrix& matrix, const Observer& observe,
                                           const Monitor& monitor) const
{
    LIFECHAIN_CHECK(check(matrix.strategies()));
    if (matrix.names.empty())
        return std::vector<double>();
    const PayoffMatrix fitness = withoutLosses(matrix);
    std::vector<double> shares(matrix.strategies(), 1.0 / matrix.strategies());
    MoranProcess moran(fitness, members, seed);
    for (int generation = 0;; ++generation) {
        if (!monitor.proceed(static_cast<double>(generation) / std::max(generations, 1)))
            return fail(CommonError::Cancelled);
        if (observe)
            observe(generation, shares);
        if (generation == generations)
            return shares;
        if (model == Model::Moran)
            moran.step(shares, monitor.stop);
        else
            stepEcology(fitness, shares);
    }
}

} // namespace lifechain
