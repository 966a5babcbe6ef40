#pragma once

#include "app/arena/model/Replay.h"
#include "app/workspace/Document.h"

namespace lifechain {

/// The Arena tab. It has no cells to edit, and what runs a pattern elsewhere replays a battle here.
class ArenaDocument : public Document
{
    Q_OBJECT

public:
    explicit ArenaDocument(Replay& replay)
        : m_replay(replay)
    {
        connect(&replay, &Replay::changed, this, &Document::changed);
        connect(&replay, &Replay::changed, this, &Document::frameChanged);
    }

    QString title() const override { return tr("Arena"); }
    bool hasGrid() const override { return false; }
    /// The editor saves as it goes.
    bool hasUnsavedWork() const override { return false; }
    void snapshot(std::function<void(const Pattern&, const Saved&)> /*receive*/) override {}

    FramePtr frame() const override { return m_frame; }
    void setRegion(const Region& /*region*/) override {}
    void extent(std::function<void(const Rect&)> /*receive*/) override {}

    void beginStroke(const Point& /*cell*/) override {}
    void extendStroke(std::vector<Point> /*cells*/) override {}
    void change(const QString& /*name*/, CellChange /*makeCells*/) override {}
    void randomise(const Rect& /*visible*/, double /*density*/, std::uint64_t /*seed*/) override {}
    void addGliders(const Rect& /*visible*/) override {}
    void clear() override {}
    bool canSetRule() const override { return false; }
    void setRule(const Rule& /*rule*/) override {}

    bool canRun() const override { return m_replay.length() > 0; }
    bool isRunning() const override { return m_replay.isRunning(); }
    void setRunning(bool running) override { m_replay.setRunning(running); }
    bool canStep() const override { return m_replay.position() < m_replay.length(); }
    void step() override { m_replay.seek(m_replay.position() + 1); }
    bool canStepBack() const override { return m_replay.position() > 0; }
    void stepBack() override { m_replay.seek(m_replay.position() - 1); }
    bool canReset() const override { return canStepBack(); }
    void reset() override { m_replay.seek(0); }
    std::span<const Speed> speeds() const override { return Replay::speeds(); }
    int speedIndex() const override { return m_replay.speedIndex(); }
    void setSpeedIndex(int index) override { m_replay.setSpeedIndex(index); }

private:
    Replay& m_replay;
    FramePtr m_frame = std::make_shared<Frame>();
};

} // namespace lifechain
