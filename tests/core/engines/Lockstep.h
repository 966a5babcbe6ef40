#pragma once

#include "core/engines/Engine.h"
#include "tests/core/Patterns.h"
#include "tests/support/Pictures.h"
#include "tests/support/Reference.h"
#include "tests/support/Test.h"

#include <hwy/targets.h>

namespace lifechain::test {

/// Each engine that suits the grid, for each instruction set that this CPU has, in step with the reference.
/// Each call returns the first disagreement, or an empty string.
class Lockstep
{
public:
    explicit Lockstep(const Pattern& pattern)
        : m_rule(pattern.rule())
        , m_reference(pattern)
    {
        int threads = 0;
        m_engines.emplace_back("auto", makeEngine(pattern).value());
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            const auto add = [&](const char* name, EngineKind kind) {
                m_engines.emplace_back(
                    QString("%1 on %2").arg(name, hwy::TargetName(target)),
                    makeEngine(pattern, {.kind = kind, .threads = ++threads % 3 + 1}).value());
            };
            if (pattern.rule().grid().extent()) {
                add("dense", EngineKind::Dense);
            } else {
                add("tiles", EngineKind::Tiles);
                add("hashlife", EngineKind::HashLife);
                add("streamlife", EngineKind::StreamLife);
            }
            hwy::SetSupportedTargetsForTest(0);
        }
    }

    const Cells& cells() const { return m_reference.cells(); }

    QString advance(int generations, int step = std::numeric_limits<int>::max())
    {
        m_reference.advance(generations);
        return compare([&](Engine& engine) -> Result<> {
            for (int left = generations; left > 0; left -= std::min(left, step))
                LIFECHAIN_CHECK(engine.advance(std::min(left, step)));
            return {};
        });
    }

    QString edit(const std::vector<CellEdit>& edits)
    {
        m_reference.edit(edits);
        return compare([&](Engine& engine) { return engine.edit(edits); });
    }

private:
    QString compare(const std::function<Result<>(Engine&)>& action)
    {
        const std::string expected = rleOf({m_rule, cells(), m_reference.generation(), {}});
        for (const auto& [target, engine] : m_engines) {
            const QString where =
                QString("%1, %2, generation %3: ")
                    .arg(target, m_rule.toString().c_str(), m_reference.generation().str().c_str());
            if (const auto done = action(*engine); !done)
                return where + whyNot(done);
            if (engine->population() != cells().population())
                return where + "the population differs";
            if (engine->bounds() != cells().bounds())
                return where + "the bounds differ";
            if (rleOf({m_rule, engine->cells(), engine->generation(), {}}) != expected)
                return where + "the cells or the generation differ";
        }
        return {};
    }

    Rule m_rule;
    Reference m_reference;
    std::vector<std::pair<QString, std::unique_ptr<Engine>>> m_engines;
};

inline void addSeedRows(int count)
{
    QTest::addColumn<int>("seed");
    for (int seed = 1; seed <= count; ++seed)
        QTest::addRow("seed %d", seed) << seed;
}

} // namespace lifechain::test

#define VERIFY_AGREES(disagreement) QCOMPARE(disagreement, QString())
