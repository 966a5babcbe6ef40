// Runs lifechain-cli and bgolly in turn on the same fresh soups. `docs/performance.md` has the method.

#include "core/base/Count.h"
#include "core/engines/kernel/Kernels.h"
#include "core/formats/Formats.h"
#include "core/pattern/Seeding.h"
#include "core/rules/RuleParser.h"
#include "tests/bench/Measure.h"

#include <fmt/core.h>
#include <hwy/targets.h>

#include <fstream>
#include <iostream>
#include <random>

#include <unistd.h>

namespace lifechain::bench {
namespace {

struct Workload {
    std::string_view name;
    std::string_view rule;
    int side;
    int generations;
    /// The step at which QuickLife does best. On a bounded grid it can take no other than 1.
    int gollyStep;
};

constexpr std::array workloads{
    Workload{"4096² soup on a torus", "B3/S23:T4096,4096", 4096, 512, 1},
    Workload{"2048² soup", "B3/S23", 2048, 8192, 8192},
    Workload{"2048² soup, B36/S23", "B36/S23", 2048, 8192, 8192},
};

struct Settings {
    std::uint64_t seed = std::random_device()();
    std::int64_t runs = 3;
    std::string bgolly = "bgolly";
};

std::optional<Settings> parseSettings(std::span<char*> arguments)
{
    Settings settings;
    for (; arguments.size() >= 2; arguments = arguments.subspan(2)) {
        const std::string_view name = arguments[0];
        const auto number = parseCount(arguments[1]);
        if (name == "--bgolly")
            settings.bgolly = arguments[1];
        else if (name == "--seed" && number)
            settings.seed = saturate(*number);
        else if (name == "--runs" && number && *number > 0)
            settings.runs = saturate(*number);
        else
            return std::nullopt;
    }
    return arguments.empty() ? std::optional(settings) : std::nullopt;
}

void writeSoup(const Workload& workload, std::uint64_t seed, const std::filesystem::path& path)
{
    const Rect area{-workload.side / 2, -workload.side / 2, workload.side, workload.side};
    const Pattern soup{parseRule(workload.rule).value(), randomSoup(area, 0.5, seed).value()};
    std::ofstream file(path);
    if (!rleFormat().write(soup, file, {}))
        throw std::runtime_error("Cannot write " + path.string());
}

/// The number after the last `label`, without its commas.
std::string numberAfter(const std::string& output, const std::string& label)
{
    const std::size_t found = output.rfind(label);
    if (found == output.npos)
        throw std::runtime_error("No population in:\n" + output);
    std::string digits = output.substr(found + label.size());
    digits.resize(std::min(digits.find_first_not_of("0123456789,"), digits.size()));
    std::erase(digits, ',');
    return digits;
}

void compare(const Workload& workload, const Settings& settings, const std::filesystem::path& folder)
{
    const std::string soup = folder / "soup.rle";
    const std::filesystem::path scratch = folder / "output";
    writeSoup(workload, settings.seed, soup);
    const std::string generations = std::to_string(workload.generations);
    const std::vector<std::string> ours{LIFECHAIN_CLI, "run",       soup, "-g",
                                        generations,   "--threads", "1",  "--json"};
    std::vector<std::string> golly{settings.bgolly,
                                   "-a",
                                   "QuickLife",
                                   "-M",
                                   "4000",
                                   "-m",
                                   generations,
                                   "-i",
                                   std::to_string(workload.gollyStep),
                                   soup};

    // Golly counts cells only when it prints them, so that run is not one of those timed.
    const std::string population = numberAfter(measure(golly, scratch).output, ": ");
    golly.insert(golly.begin() + 1, {"-q", "-q"});

    std::vector<Measurement> ourRuns;
    std::vector<Measurement> gollyRuns;
    for (std::int64_t run = 0; run < settings.runs; ++run) {
        ourRuns.push_back(measure(ours, scratch));
        gollyRuns.push_back(measure(golly, scratch));
        if (const auto found = numberAfter(ourRuns.back().output, R"("population":")"); found != population)
            throw std::runtime_error(
                fmt::format("{}: the population is {}, but {} in Golly", workload.name, found, population));
    }
    const Measurement our = std::ranges::min(ourRuns, {}, &Measurement::seconds);
    const Measurement their = std::ranges::min(gollyRuns, {}, &Measurement::seconds);
    std::cout
        << fmt::format(
               "| {:<21} | {:>11} | {:>10} | {:>9.3f} s | {:>6.2f} s | {:>6.1f}× | {:>13.0f} | {:>10.0f} |\n",
               workload.name, generations, population, our.seconds, their.seconds,
               their.seconds / our.seconds, our.peakMebibytes, their.peakMebibytes)
        << std::flush;
}

int compareAll(const Settings& settings)
{
    std::string folder = std::filesystem::temp_directory_path() / "lifechain-bench-XXXXXX";
    if (!::mkdtemp(folder.data())) {
        std::cerr << "Cannot create " << folder << '\n';
        return 1;
    }
    std::cout << fmt::format("Seed {}, {} kernel, CPU time of the whole process, best of {}.\n\n",
                             settings.seed, hwy::TargetName(kernel::bestKernels().target), settings.runs)
              << "| Workload              | Generations | Population |   Lifechain |   bgolly |   Ratio "
                 "| Lifechain MiB | bgolly MiB |\n"
                 "|-----------------------|------------:|-----------:|------------:|---------:|--------:"
                 "|--------------:|-----------:|\n"
              << std::flush;
    int status = 0;
    try {
        for (const Workload& workload : workloads)
            compare(workload, settings, folder);
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        status = 1;
    }
    std::filesystem::remove_all(folder);
    return status;
}

} // namespace
} // namespace lifechain::bench

int main(int argc, char** argv)
{
    const auto settings = lifechain::bench::parseSettings(std::span(argv, argc).subspan(1));
    if (!settings) {
        std::cerr << "Usage: lifechain-bench [--seed N] [--runs N] [--bgolly PATH]\n";
        return 2;
    }
    return lifechain::bench::compareAll(*settings);
}
