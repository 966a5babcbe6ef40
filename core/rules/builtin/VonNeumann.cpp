#include "core/rules/builtin/VonNeumann.h"

#include "core/rules/builtin/JvnCell.h"
#include "core/rules/file/DiagramBuilder.h"

#include <boost/container/static_vector.hpp>
#include <fmt/core.h>

namespace lifechain::jvn {
namespace {

/// Builds the diagram of a rule, trying at each side only the states that give different signals.
class SignalDiagram
{
public:
    using Next = State (*)(Cell, const Signals&);

    SignalDiagram(State states, Next next)
        : m_states(states)
        , m_next(next)
        , m_builder(states, {squareCentre, 5, 1, 3, 7})
    {
    }

    DecisionDiagram build() &&
    {
        DiagramBuilder::Entries entries;
        for (State state = 0; state < m_states; ++state) {
            groupNeighbours({state});
            entries[state] = nodeFor({state}, {}, 0);
        }
        const std::uint32_t root = m_builder.add(0, entries);
        return std::move(m_builder).finish(root);
    }

private:
    using Outcomes = boost::container::static_vector<std::uint32_t, 32>;

    /// The neighbours on one side of the present centre, in classes that give the same signals.
    struct Side {
        boost::container::static_vector<State, 32> firstOfClass;
        std::array<std::size_t, 32> classOf{};
        /// The nodes made so far, after what follows from each class. They are few.
        std::vector<std::pair<Outcomes, std::uint32_t>> nodes;
    };

    void groupNeighbours(Cell centre)
    {
        for (int side = 0; Side & here : m_sides) {
            here.firstOfClass.clear();
            here.nodes.clear();
            boost::container::static_vector<Signals, 32> classes;
            for (State state = 0; state < m_states; ++state) {
                Signals signals = Signals().with(centre, side, {state}).heededBy(centre);
                // Only Hutton's rule asks what an arrow points at, which makes far more cases to try.
                if (m_next != nextUnderHutton32)
                    signals.ahead = 0;
                here.classOf[state] = std::ranges::find(classes, signals) - classes.begin();
                if (here.classOf[state] == classes.size()) {
                    classes.push_back(signals);
                    here.firstOfClass.push_back(state);
                }
            }
            ++side;
        }
    }

    std::uint32_t nodeFor(Cell centre, const Signals& around, int side)
    {
        Side& here = m_sides[side];
        Outcomes outcomes;
        for (const State state : here.firstOfClass) {
            const Signals more = around.with(centre, side, {state});
            outcomes.push_back(side == 3 ? m_next(centre, more) : nodeFor(centre, more, side + 1));
        }
        for (const auto& [known, node] : here.nodes) {
            if (known == outcomes)
                return node;
        }
        DiagramBuilder::Entries entries;
        for (State state = 0; state < m_states; ++state)
            entries[state] = outcomes[here.classOf[state]];
        return here.nodes.emplace_back(outcomes, m_builder.add(side + 1, entries)).second;
    }

    State m_states;
    Next m_next;
    DiagramBuilder m_builder;
    std::array<Side, 4> m_sides;
};

std::string styleText(int states)
{
    static constexpr std::array<std::string_view, 4> ways{"east", "north", "west", "south"};
    static constexpr std::array<std::string_view, 4> arrowKinds{"ordinary arrow", "excited ordinary arrow",
                                                                "special arrow", "excited special arrow"};
    static constexpr std::array<std::string_view, 4> arrowColours{"90 110 255", "60 230 90", "230 70 70",
                                                                  "240 110 240"};
    std::string names = "@NAMES\n0 blank\n25 confluent\n26 confluent, fires next\n27 confluent, firing\n"
                        "28 confluent, firing now and next\n";
    std::string colours = "@COLORS\n25 0 190 150\n26 240 140 40\n27 250 210 60\n28 255 250 170\n";
    std::string shapes = "@SHAPES\n25 diamond\n26 diamond\n27 diamond\n28 diamond\n";
    std::string turns = "@TURNS\n";
    for (int state = 1; state <= Cell::lastSensitised; ++state) {
        names += fmt::format("{0} under construction, {0:b}\n", state);
        colours += fmt::format("{} 255 {} 60\n", state, 70 + 20 * state);
        shapes += fmt::format("{} circle\n", state);
    }
    for (int state = Cell::ordinaryArrow; state < Cell::confluent; ++state) {
        const int kind = (state - Cell::ordinaryArrow) / 4;
        const int way = Cell{static_cast<State>(state)}.direction();
        names += fmt::format("{} {}, {}\n", state, arrowKinds[kind], ways[way]);
        colours += fmt::format("{} {}\n", state, arrowColours[kind]);
        shapes += fmt::format("{} arrow {}\n", state, "ENWS"[way]);
        if (way == East)
            turns += fmt::format("turn {0} {1} {2} {3}\nflip {0} {2}\n", state, state + South, state + West,
                                 state + North);
    }
    if (states > Cell::firesEastWest) {
        names += "29 crossing, firing east and west\n30 crossing, firing north and south\n"
                 "31 crossing, firing both ways\n";
        colours += "29 130 230 255\n30 130 230 255\n31 220 250 255\n";
        shapes += "29 bar E\n30 bar N\n31 cross\n";
        turns += "turn 29 30\n";
    }
    return fmt::format("{}\n{}\n{}\n{}", names, colours, shapes, turns);
}

RuleFilePtr makeRule(std::string_view name, State states, SignalDiagram::Next next)
{
    return std::make_shared<const RuleFile>(RuleFile{
        .name = std::string(name),
        .diagram = SignalDiagram(states, next).build(),
        .source = {.text = fmt::format("@RULE {}\n\n{}", name, styleText(states)), .isBuiltIn = true}});
}

} // namespace
} // namespace lifechain::jvn

namespace lifechain {

RuleFilePtr vonNeumannRule(std::string_view name)
{
    if (name == "JvN29")
        return jvn::makeRule(name, 29, jvn::nextUnderJvn29);
    if (name == "Nobili32")
        return jvn::makeRule(name, 32, jvn::nextUnderNobili32);
    if (name == "Hutton32")
        return jvn::makeRule(name, 32, jvn::nextUnderHutton32);
    return nullptr;
}

} // namespace lifechain
