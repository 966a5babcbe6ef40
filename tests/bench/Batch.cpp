#include "core/session/Batch.h"
#include "tests/bench/Tables.h"

#include <fmt/core.h>

#include <random>

namespace lifechain::bench {

void compareBatch(const Plan& plan)
{
    constexpr int edits = 1'000'000;
    printHeading("A million single cells, set at random places in a square.",
                 {"Side", "In a batch", "One by one", "Ratio"});
    for (const unsigned side : {1'000, 10'000}) {
        const auto secondsFor = [&](bool isBatched) {
            std::mt19937 random(plan.seed);
            Session session(Pattern{});
            Batch batch(session);
            const auto started = std::chrono::steady_clock::now();
            for (int edit = 0; edit < edits; ++edit) {
                const auto x = static_cast<std::int64_t>(random() % side);
                const auto y = static_cast<std::int64_t>(random() % side);
                if (isBatched)
                    batch.set(x, y, 1);
                else
                    std::ignore = session.edit({{{x, y}, 1}});
            }
            if (!batch.commit() || session.population() < edits / 2)
                throw std::runtime_error("The cells were not set.");
            return std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
        };
        const double batched = secondsFor(true);
        const double single = secondsFor(false);
        printRow({std::to_string(side), fmt::format("{:.2f} s", batched), fmt::format("{:.2f} s", single),
                  fmt::format("{:.1f}×", single / batched)});
    }
}

} // namespace lifechain::bench
