#include "core/games/SpatialGame.h"

#include "core/base/Text.h"
#include "core/games/GameError.h"
#include "core/pattern/CellsBuilder.h"

#include <cmath>
#include <numeric>
#include <random>

namespace lifechain {

SpatialGame SpatialGame::nowakMay()
{
    return {{{"Cooperator", "Defector"}, {100, 0, 185, 0}}};
}

Result<SpatialGame> SpatialGame::from(PayoffMatrix matrix)
{
    constexpr std::size_t most = Rule::mostStates;
    if (const std::size_t count = matrix.strategies(); count < 2 || count > most)
        return fail(GameError::BadStrategyCount, field::Limit{most}, field::Count{count});
    for (std::string& name : matrix.names) {
        std::ranges::replace(name, ' ', '_');
        std::erase_if(name, [](char character) { return !isNameCharacter(character); });
        name.resize(std::min(name.size(), longestName));
    }
    std::int64_t largest = 0;
    std::int64_t divisor = 0;
    for (const std::int64_t payoff : matrix.payoffs) {
        largest = std::max(largest, std::abs(payoff));
        divisor = std::gcd(divisor, payoff);
    }
    if (largest > largestPayoff) {
        const double scale =
            std::max(static_cast<double>(divisor), static_cast<double>(largest) / largestPayoff);
        for (std::int64_t& payoff : matrix.payoffs)
            payoff = std::llround(static_cast<double>(payoff) / scale);
    }
    return SpatialGame{std::move(matrix)};
}

bool SpatialGame::isNameCharacter(char character)
{
    return ((character | 0x20) >= 'a' && (character | 0x20) <= 'z') || text::isDigit(character) ||
           character == '_' || character == '-';
}

bool SpatialGame::runsOn(const Grid& grid)
{
    using enum Grid::Kind;
    return grid.kind == Unbounded || ((grid.kind == Plane || grid.kind == Torus) && grid.area() &&
                                      grid.shiftX == 0 && grid.shiftY == 0);
}

SpatialGame::Verdict SpatialGame::judge(const Square& cells) const
{
    constexpr std::array around{-6, -5, -4, -1, 0, 1, 4, 5, 6};
    constexpr int centre = 12;
    const auto scoreAt = [&](int place) {
        std::int64_t score = 0;
        for (const int step : around)
            score += earned(cells[place], cells[place + step]);
        return static_cast<int>(score);
    };
    Verdict verdict{cells[centre], scoreAt(centre), scoreAt(centre)};
    for (const int step : around) {
        const int score = scoreAt(centre + step);
        const bool winsTie = score == verdict.bestScore && cells[centre + step] < verdict.next;
        if (score > verdict.ownScore && (score > verdict.bestScore || winsTie)) {
            verdict.next = cells[centre + step];
            verdict.bestScore = score;
        }
    }
    return verdict;
}

std::string SpatialGame::notation() const
{
    if (*this == nowakMay())
        return "NowakMay";
    std::string written = "Game";
    for (int own = 0; own < strategies(); ++own) {
        written += '/' + names[own];
        for (int other = 0; other < strategies(); ++other)
            written += (other == 0 ? '(' : ',') + std::to_string(earned(own, other));
        written += ')';
    }
    return written;
}

Pattern SpatialGame::soup(int side, std::uint64_t seed) const
{
    const Grid grid = Grid::torus(side, side);
    std::mt19937_64 random(seed);
    CellsBuilder builder;
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            if (const auto state = static_cast<State>(random() % strategies()); state != 0)
                builder.fillRun(x, y, 1, state);
        }
    }
    return {Rule(SpatialRule(*this), grid), builder.finish(grid.area()->topLeft())};
}

std::uint32_t strategyColour(int strategy)
{
    // State 0 is the ground of the whole view, so it is the calmest.
    constexpr auto colours = std::to_array<std::uint32_t>(
        {0x24457a, 0xf0524f, 0x3ecf8e, 0xffc933, 0xb07cff, 0x35c4e8, 0xff8f3d, 0xff8fc7, 0x9ccc3c, 0x6f86ff,
         0xb5835a, 0x178f82, 0xc9ced6, 0xb8337f, 0x7a7f26, 0x8a4bb8});
    // Each later round of the list is tinted differently.
    const auto round = static_cast<std::uint32_t>(strategy / std::ssize(colours));
    return colours[strategy % colours.size()] ^ (round * 0x1d2b17U & 0x3f3f3fU);
}

} // namespace lifechain
