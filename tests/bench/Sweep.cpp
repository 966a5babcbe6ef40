// Runs whole collections beside Golly, to find the patterns on which Lifechain is slowest.

#include "tests/bench/Duel.h"
#include "tests/bench/SweepCases.h"
#include "tests/bench/Tables.h"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <iostream>

namespace lifechain::bench {
namespace {

constexpr std::int64_t shortRun = 128;
constexpr std::int64_t longestRun = std::int64_t{1} << 31;
/// Each run is this many times as long as the one before.
constexpr std::int64_t lengthening = 8;
/// How many seconds Golly gets for a first run.
constexpr double firstPatience = 60;

/// One of Golly's ways to run a pattern.
struct Method {
    std::string algorithm;
    /// How many steps it cuts a run into.
    std::int64_t steps;
    double seconds = 0;
};

struct Subject {
    std::string name;
    std::string file;
    std::int64_t firstGeneration = 0;
    /// Those that can load the pattern and are still in the race, the fastest first.
    std::vector<Method> methods{{"HashLife", 1},         {"HashLife", 16},    {"QuickLife", 1},
                                {"Generations", 1},      {"Generations", 16}, {"Super", 1},
                                {"Super", 16},           {"JvN", 1},          {"JvN", 16},
                                {"Larger than Life", 1}, {"RuleLoader", 1},   {"RuleLoader", 16}};
};

struct Outcome {
    std::string name;
    std::int64_t generations;
    std::string algorithm;
    /// Less each program's start-up.
    double seconds;
    double gollySeconds;
    double mebibytes;
    double gollyMebibytes;
    bool ranOutOfTime;
    std::string population;

    double ratio() const { return (gollySeconds + noiseSeconds) / (seconds + noiseSeconds); }
};

std::string jsonText(const std::string& output, const std::string& key)
{
    const std::size_t start = output.find('"' + key + "\":\"") + key.size() + 4;
    return output.substr(start, output.find('"', start) - start);
}

class Sweep
{
public:
    explicit Sweep(const Plan& plan)
        : m_plan(plan)
        , m_scratch(plan.folder / "output")
        , m_rules(rulesBeside(plan.collections.empty() ? plan.patterns : plan.collections.front()))
        , m_cell{"", plan.folder / "cell.rle"}
    {
        std::ofstream(m_cell.file) << "x = 1, y = 1\no!\n";
    }

    void runFile(const std::string& name, const std::filesystem::path& file)
    {
        auto subject = opened(name, file);
        if (!subject)
            return;
        const Outcome first = compare(*subject, shortRun);
        std::int64_t generations = shortRun;
        while (subject->methods.front().seconds < m_plan.longSeconds && generations < longestRun &&
               race(*subject, generations * lengthening, 100 * m_plan.longSeconds))
            generations *= lengthening;
        if (generations > shortRun)
            noteGrowth(first, compare(*subject, generations), static_cast<double>(generations) / shortRun);
    }

    void runPair(const SparsePair& pair)
    {
        auto small = opened(pair.small.name, pair.small.file, pair.small.generations);
        auto large = opened(pair.large.name, pair.large.file, pair.large.generations);
        if (!small || !large)
            throw std::runtime_error("Cannot run " + pair.small.name);
        const Outcome first = compare(*small, pair.small.generations);
        noteGrowth(first, compare(*large, pair.large.generations), 10);
    }

    static void printOutcomeHeading(std::string_view title)
    {
        printHeading(title, {"Pattern", "Generations", "Population", "Lifechain", "Golly", "With", "Ratio"});
    }

    void finish()
    {
        std::ranges::sort(m_outcomes, {}, &Outcome::ratio);
        printOutcomeHeading("The worst ratios.");
        std::ranges::for_each(std::span(m_outcomes).first(std::min<std::size_t>(20, m_outcomes.size())),
                              print);
        printHeading("Times that grew faster than both the job and Golly's time.",
                     {"Pattern", "Job", "Lifechain", "Golly"});
        std::ranges::for_each(m_steepRows, printRow);
        if (!m_outcomes.empty()) {
            const auto slower = std::ranges::count_if(
                m_outcomes, [](const Outcome& run) { return run.ratio() * tolerated < 1; });
            std::cout << fmt::format(
                "\n{} runs: median {:.2f}×, worst {:.2f}×, {} slower by more than a fifth.\n",
                m_outcomes.size(), m_outcomes[m_outcomes.size() / 2].ratio(), m_outcomes.front().ratio(),
                slower);
        }
        const auto runs = static_cast<double>(std::max<std::size_t>(m_outcomes.size(), 1));
        std::cout << fmt::format("{} files left out, whose rule or format one of the programs lacks.\n"
                                 "Start-up, which is not counted: {:.3f} s, and Golly's {:.3f} s.\n",
                                 m_leftOut, m_startUp / runs, m_gollyStartUp / runs);
        if (!m_disagreements.empty())
            throw std::runtime_error("The populations differ:\n" + m_disagreements);
    }

private:
    Command ours(const Subject& subject, std::int64_t generations) const
    {
        return withOption(lifechainRun(subject.file, generations), "--rules", m_rules);
    }

    Command golly(const Subject& subject, const Method& method, std::int64_t generations) const
    {
        const bool divides = generations % method.steps == 0;
        return withOption(gollyRun(m_plan.peers.front(), subject.file, method.algorithm,
                                   subject.firstGeneration + generations,
                                   divides ? generations / method.steps : generations),
                          "-s", m_rules);
    }

    /// Returns nullopt unless both programs can run the file. It has then been raced for `generations`.
    std::optional<Subject> opened(const std::string& name, const std::filesystem::path& file,
                                  std::int64_t generations = shortRun)
    {
        Subject subject{name, file};
        try {
            const std::string report = measure(ours(subject, 0), m_scratch).output;
            subject.firstGeneration = std::stoll(jsonText(report, "generation"));
            // Golly would take a pattern in other dimensions for a plane one.
            if (report.find("corner") == report.npos && race(subject, generations, firstPatience))
                return subject;
        } catch (const std::runtime_error&) { // NOLINT(bugprone-empty-catch): counted below.
        }
        ++m_leftOut;
        return std::nullopt;
    }

    /// Times Golly's methods, and drops those that fail or fall far behind. Changes nothing, and returns
    /// false, if none finishes within `patience` seconds.
    bool race(Subject& subject, std::int64_t generations, double patience) const
    {
        constexpr double farBehind = 4;
        std::vector<Method> able;
        for (Method method : subject.methods) {
            // The later algorithms also take some rules of the earlier ones, but are never the best at them.
            if (method.algorithm != "HashLife" && method.algorithm != "QuickLife" && !able.empty() &&
                able[0].algorithm != method.algorithm)
                continue;
            Command command = golly(subject, method, generations);
            command.patienceSeconds = patience;
            try {
                const Measurement measured = measure(command, m_scratch);
                method.seconds = measured.seconds;
                patience = std::min(patience, farBehind * measured.wallSeconds + 0.1);
                if (!measured.ranOutOfTime)
                    able.push_back(method);
            } catch (const std::runtime_error&) {
                continue;
            }
        }
        if (able.empty())
            return false;
        std::ranges::stable_sort(able, {}, &Method::seconds);
        subject.methods = std::move(able);
        return true;
    }

    Outcome compare(const Subject& subject, std::int64_t generations)
    {
        const Method& method = subject.methods.front();
        Command ourRun = ours(subject, generations);
        ourRun.patienceSeconds = 10 * method.seconds + 2;
        Command gollysRun = golly(subject, method, generations);
        const auto [we, they] =
            duel({{{ourRun, ours(m_cell, 1)}, {gollysRun, golly(m_cell, m_cell.methods[2], 1)}}}, m_plan.runs,
                 m_scratch);
        std::erase(gollysRun.words, "-q");
        const std::string population = populationIn(measure(gollysRun, m_scratch).output);
        if (!we.first.ranOutOfTime && populationIn(we.first.output) != population) {
            m_disagreements += fmt::format("{} after {}: {}, and Golly has {}\n", subject.name, generations,
                                           populationIn(we.first.output), population);
        }
        m_startUp += we.startUpSeconds;
        m_gollyStartUp += they.startUpSeconds;
        m_outcomes.push_back({subject.name, generations, method.algorithm, we.seconds, they.seconds,
                              we.first.peakMebibytes, they.first.peakMebibytes, we.first.ranOutOfTime,
                              population});
        print(m_outcomes.back());
        return m_outcomes.back();
    }

    void noteGrowth(const Outcome& small, const Outcome& large, double job)
    {
        const double growth = (large.seconds + noiseSeconds) / (small.seconds + noiseSeconds);
        const double gollyGrowth = (large.gollySeconds + noiseSeconds) / (small.gollySeconds + noiseSeconds);
        if (growth > tolerated * std::max(job, gollyGrowth)) {
            m_steepRows.push_back({large.name, fmt::format("{:.0f}×", job), fmt::format("{:.1f}×", growth),
                                   fmt::format("{:.1f}×", gollyGrowth)});
        }
    }

    static void print(const Outcome& run)
    {
        printRow({run.name, std::to_string(run.generations), run.population,
                  fmt::format("{}{:.4f} s, {:.0f} MiB", run.ranOutOfTime ? "over " : "", run.seconds,
                              run.mebibytes),
                  fmt::format("{:.4f} s, {:.0f} MiB", run.gollySeconds, run.gollyMebibytes), run.algorithm,
                  fmt::format("{:.2f}×", run.ratio())});
    }

    const Plan& m_plan;
    std::filesystem::path m_scratch;
    std::string m_rules;
    Subject m_cell;
    /// Summed over the outcomes.
    double m_startUp = 0;
    double m_gollyStartUp = 0;
    std::vector<Outcome> m_outcomes;
    std::vector<Row> m_steepRows;
    std::string m_disagreements;
    int m_leftOut = 0;
};

} // namespace

void sweepCollections(const Plan& plan)
{
    Sweep sweep(plan);
    Sweep::printOutcomeHeading(
        "Every pattern beside Golly, on one thread: CPU time less start-up, and peak memory.");
    for (const std::filesystem::path& collection :
         plan.collections.empty() ? std::vector{plan.patterns} : plan.collections) {
        std::vector<std::filesystem::path> files;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(collection)) {
            // bgolly cannot open an archive.
            if (entry.is_regular_file() && entry.path().extension() != ".zip" &&
                entry.path().string().find(plan.only) != std::string::npos)
                files.push_back(entry.path());
        }
        std::ranges::sort(files);
        for (const std::filesystem::path& file : files)
            sweep.runFile(file.lexically_relative(collection), file);
    }
    for (const SparsePair& pair : writeSparseCases(plan.folder, plan.seed)) {
        if (pair.small.name.find(plan.only) != std::string::npos)
            sweep.runPair(pair);
    }
    sweep.finish();
}

} // namespace lifechain::bench
