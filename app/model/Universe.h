#pragma once

#include "app/render/Frame.h"
#include "core/engines/Engine.h"

namespace lifechain {

/// A pattern that can be edited and run, for one thread at a time. It makes an engine only when it
/// first advances, and copies cells out of it only when asked, so edits to a pattern at rest share
/// their memory with the undo history, and a pattern that no engine can run still shows.
class Universe
{
public:
    explicit Universe(Pattern pattern);

    /// Starts again from another pattern.
    void replace(Pattern pattern);
    void setEngineOptions(const EngineOptions& options);

    const Pattern& pattern();
    State at(const Point& cell) const;
    Frame frame(const Region& region) const;

    /// Edits outside a bounded grid are ignored.
    Result<> edit(std::vector<CellEdit> edits);
    Result<> advance(const BigInt& generations, std::stop_token stop);

private:
    Sample sample(const Region& region) const;

    Pattern m_pattern;
    EngineOptions m_options;
    std::unique_ptr<Engine> m_engine;
    /// True while the engine's cells and generation are newer than m_pattern's.
    bool m_engineAhead = false;
};

} // namespace lifechain
