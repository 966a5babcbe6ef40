#include "core/analysis/objects/Names.h"

#include "core/base/Text.h"
#include "core/formats/Apgcode.h"

#include <fmt/core.h>

#include <map>

namespace lifechain::analysis {
namespace {

/// No named object has a longer period, and no named seed more cells.
constexpr std::int64_t longestNamedPeriod = 512;
constexpr std::size_t largestSeed = 64;
constexpr std::int64_t longestSourceRun = 2000;

const std::map<std::string_view, std::string_view>& nameTable()
{
    static const auto table = [] {
        std::string_view rest =
#include "names.inc"
            ;
        std::map<std::string_view, std::string_view> names;
        while (!rest.empty()) {
            const std::string_view line = text::takeLine(rest);
            const std::size_t gap = line.find(' ');
            if (gap != line.npos && !line.starts_with('#'))
                names.emplace(line.substr(0, gap), line.substr(gap + 1));
        }
        return names;
    }();
    return table;
}

std::string_view listedName(std::string_view key)
{
    const auto found = nameTable().find(key);
    return found == nameTable().end() ? std::string_view() : found->second;
}

const Dynamics& lifeDynamics()
{
    static const Dynamics life{Rule()};
    return life;
}

bool isLife(const Dynamics& dynamics)
{
    return dynamics.beat() == 1 && dynamics.table(0) == lifeDynamics().table(0);
}

Shape shapeOfStrips(std::string_view key)
{
    return shapeOf(decodeStrips(key.substr(key.find('_') + 1)).value_or(Cells()), {}).value_or(Shape());
}

} // namespace

Shape shapeOfCode(std::string_view code)
{
    return code.starts_with('x') ? shapeOfStrips(code) : Shape();
}

std::string_view nameOfCode(std::string_view code, const Dynamics& dynamics)
{
    if (isLife(dynamics))
        return listedName(code);
    // The code may differ from Life's if the rule has other symmetries, so it is worked out again.
    Shape phase = shapeOfCode(code);
    const auto inLife =
        Orbit::of(phase, lifeDynamics(), phase.size() <= 4 * largestSeed ? longestNamedPeriod : 0);
    if (!inLife || dynamics.beat() != 1)
        return {};
    for (std::int64_t generation = 0; generation < inLife->period; ++generation) {
        const Shape before = std::exchange(phase, lifeDynamics().next(phase, 0));
        if (dynamics.onPlane().next(before, 0) != phase)
            return {};
    }
    return listedName(apgcodeOf(*inLife, lifeDynamics()));
}

std::string_view nameOfSeed(const Shape& shape, const Dynamics& dynamics)
{
    if (!isLife(dynamics) || shape.size() > largestSeed || boundsOf(shape).area() > 1 << 20)
        return {};
    return listedName("seed_" + canonicalStrips(shape, dynamics));
}

std::string_view nameOfSource(const Shape& shape, std::int64_t period, const Dynamics& dynamics)
{
    if (!isLife(dynamics))
        return {};
    const std::string prefix = fmt::format("source{}_", period);
    std::string strips;
    for (auto entry = nameTable().lower_bound(prefix);
         entry != nameTable().end() && entry->first.starts_with(prefix); ++entry) {
        Shape phase = shapeOfStrips(entry->first);
        for (std::int64_t generation = 0;
             generation < longestSourceRun && phase.size() < 2 * shape.size() + 200; ++generation) {
            if (phase.size() == shape.size() && strips.empty())
                strips = canonicalStrips(shape, dynamics);
            if (phase.size() == shape.size() && canonicalStrips(phase, dynamics) == strips)
                return entry->second;
            phase = lifeDynamics().next(phase, 0);
        }
    }
    return {};
}

} // namespace lifechain::analysis
