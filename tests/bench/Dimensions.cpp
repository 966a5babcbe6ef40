#include "app/render/volume/Solid.h"
#include "core/engines/Engine.h"
#include "core/pattern/Seeding.h"
#include "tests/bench/Tables.h"
#include "tests/support/VolumeReference.h"

#include <fmt/format.h>

#include <chrono>

namespace lifechain::bench {
namespace {

/// The least time on the clock that `work` takes on what `prepare` gives.
template <typename Prepare, typename Work>
double leastSeconds(const Plan& plan, Prepare prepare, Work work)
{
    double least = std::numeric_limits<double>::infinity();
    for (int run = 0; run < plan.runs; ++run) {
        auto subject = prepare();
        const auto started = std::chrono::steady_clock::now();
        work(subject);
        least = std::min(least,
                         std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count());
    }
    return least;
}

double secondsToRun(const Plan& plan, const Pattern& pattern, int warmUp, int generations,
                    const EngineOptions& options)
{
    const auto advance = [](Runner& runner, int count) {
        if (!runner.advance(count))
            throw std::runtime_error("An engine failed.");
    };
    const auto prepare = [&] {
        auto runner = std::move(makeRunner(pattern, options).value());
        advance(*runner, warmUp);
        return runner;
    };
    return leastSeconds(plan, prepare, [&](const auto& runner) { advance(*runner, generations); });
}

Pattern soupUnder(std::string_view rule, double density, std::uint64_t seed)
{
    Volume volume{parseVolumeRule(rule).value()};
    volume.cells = randomVoxelsIn(*volume.torusBox(), density, seed);
    return {volume};
}

void compareWithThePlane(const Plan& plan)
{
    constexpr double cells = 1 << 24;
    constexpr int generations = 40;
    const Pattern soup = soupUnder("4555:T256", 0.2, plan.seed);
    const Pattern flat{Rule().on(Grid::torus(4096, 4096)),
                       randomSoup({-2048, -2048, 4096, 4096}, 0.5, plan.seed).value()};

    std::optional<test::VolumeReference> reference;
    const double plain = leastSeconds(
        {.runs = 1}, [&] { return &reference.emplace(*soup.volume(), *soup.volume()->torusBox()); },
        [](auto* twin) { twin->advance(); });
    Pattern next = soup;
    const auto runner = makeRunner(soup);
    std::ignore = (*runner)->advance(1);
    (*runner)->update(next);
    if (next.volume()->cells != reference->cells())
        throw std::runtime_error("The engine and the plain reference disagree.");

    const double dense =
        secondsToRun(plan, flat, 2, generations, {.kind = EngineKind::Dense, .threads = 1}) / generations;
    printHeading(
        fmt::format(
            "A 256³ torus, generations 3 to {} of a 20% soup. The dense engine does {:.1f} billion cells a "
            "second on a 4096² torus.",
            generations + 2, cells / dense / 1e9),
        {"Rule", "Billion cells a second", "÷ dense engine", "× plain reference", "Two threads ÷ one"});
    // A soup under 4555 thins out, and empty space is skipped. One under the second rule never does.
    for (const char* rule : {"4555:T256", "3D4..9/5..8:T256"}) {
        const Pattern pattern = soupUnder(rule, 0.2, plan.seed);
        const double one = secondsToRun(plan, pattern, 2, generations, {.threads = 1}) / generations;
        const double two = secondsToRun(plan, pattern, 2, generations, {.threads = 2}) / generations;
        printRow({pattern.volume()->rule.on({}).toString(), fmt::format("{:.1f}", cells / one / 1e9),
                  fmt::format("{:.2f}", dense / one), fmt::format("{:.0f}", plain / one),
                  fmt::format("{:.2f}", one / two)});
    }
}

} // namespace

void compareDimensions(const Plan& plan)
{
    compareWithThePlane(plan);
    printHeading("Other work in other dimensions, on one thread.", {"Work", "Time"});
    const auto print = [](const std::string& work, double seconds) {
        printRow({work, fmt::format("{:.0f} ms", seconds * 1000)});
    };
    const Voxels glider = Voxels::of(std::array<Voxel, 5>{{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}}});
    print("A flat glider under 6D2,3/3, for 6 generations",
          secondsToRun(plan, {Volume{parseVolumeRule("6D2,3/3").value(), glider}}, 0, 6, {.threads = 1}));
    print("Rule 30 from one cell, for 10,000 generations",
          secondsToRun(plan, {Volume{VolumeRule::wolfram(30), Voxels::of(std::vector<Voxel>{Voxel{}})}}, 0,
                       10'000, {.threads = 1}));
    const Volume volume = *soupUnder("4555:T64", 0.39, plan.seed).volume();
    for (const double zoom : {1.0, 4.0}) {
        const VolumeFrame frame{
            {volume.rule, {.kind = VolumeView::Kind::Solid, .zoom = zoom}, *volume.torusBox()}, volume.cells};
        print(
            fmt::format("A solid view of {} cells at 1920×1080, zoomed {}×", volume.cells.population(), zoom),
            leastSeconds(
                plan, [] { return QImage(); },
                [&frame](QImage& image) { image = renderSolid(frame, {1920, 1080}, {}); }));
    }
}

} // namespace lifechain::bench
