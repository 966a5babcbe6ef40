#pragma once

#include "app/arena/model/Replay.h"
#include "app/workspace/Document.h"

namespace lifechain {

/// The Arena tab. It has no grid, and its playback controls replay a battle.
class ArenaDocument : public Document
{
    Q_OBJECT

public:
    explicit ArenaDocument(Replay& replay)
        : m_replay(replay)
    {
        connect(&replay, &Replay::changed, this, &Document::changed);
    }

    QString title() const override { return tr("Arena"); }
    QString icon() const override { return "arena"; }
    /// Always false, because the editor saves its draft as it is typed.
    bool hasUnsavedWork() const override { return false; }
    Playback* playback() override { return &m_replay; }

private:
    Replay& m_replay;
};

} // namespace lifechain
