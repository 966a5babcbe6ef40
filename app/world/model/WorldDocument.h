#pragma once

#include "app/workspace/GridDocument.h"
#include "app/world/model/Draft.h"
#include "app/world/model/WorldHistory.h"
#include "app/world/model/WorldJump.h"
#include "app/world/model/WorldRun.h"
#include "chain/arena/Link.h"

namespace lifechain {

/// A world on a chain. Edits are a draft until they are sent, and each step is a transaction.
class WorldDocument : public GridDocument, public Playback
{
    Q_OBJECT

public:
    WorldDocument(ChainLink& link, World world, WorldState state);

    WorldMirror& mirror() { return m_mirror; }
    WorldHistory& history() { return m_history; }
    const WorldRun& run() const { return m_run; }
    WorldJump& jump() { return m_jump; }
    /// Stops a run first.
    void jumpBy(const BigInt& generations);
    /// How many cells sending the draft would change.
    int editedCells() const { return m_editedCells; }
    bool canSend() const;
    /// Whether the board has changed since the draft was begun, and the user has not been told.
    /// `send` then tells them, and sends only when it is called again.
    bool isDraftStale() const;
    void send();
    /// Why the account in use may not edit this world, if it may not.
    std::optional<Error> whyNotEditable() const;
    /// Asks for a new world that holds what is shown, draft and all.
    void copyToNewWorld();
    /// Asks for a local copy of what is shown.
    void copyToTab();
    Link link() const { return {Link::Kind::World, m_mirror.network().chainId, {}, m_mirror.address()}; }

    QString title() const override;
    QString icon() const override { return "world"; }
    bool hasUnsavedWork() const override;
    Playback* playback() override { return this; }
    void snapshot(std::function<void(const Pattern&, const Saved&)> receive) override;

    FramePtr frame() const override { return m_frame; }
    void setView(const Region& region, const FrameOptions& options = {}) override;

    void beginStroke(const Point& cell) override;
    void extendStroke(std::vector<Point> cells) override;
    void edit(const QString& name, Edit work) override;
    void randomise(const Rect& visible, double density, std::uint64_t seed) override;
    void addGliders(const Rect& visible) override;
    void clear() override;
    bool take(const Pattern& pattern) override;

    bool canRun() const override { return m_mirror.isOnline() && !m_jump.isUnderWay(); }
    bool isRunning() const override { return m_run.isRunning(); }
    void setRunning(bool running) override;
    bool canStep() const override;
    void step() override;
    bool stepsAreFree() const override { return false; }
    /// Stepping back only views the history. It does not change the chain.
    bool canStepBack() const override;
    void stepBack() override;
    /// A chain cannot go back, so Reset discards the draft.
    bool canReset() const override { return m_editedCells > 0; }
    void reset() override;
    std::span<const Speed> speeds() const override;
    int speedIndex() const override { return m_speedIndex; }
    void setSpeedIndex(int index) override;

signals:
    void copyWanted(const lifechain::Pattern& pattern);
    /// The pattern cannot go in this world, for that reason.
    void newWorldWanted(const lifechain::Pattern& pattern, const std::optional<lifechain::Error>& reason);

protected:
    void runOnSession(Command command) override;

private:
    enum class Sending { No, AfterSteps, Now };

    const Cells& board() const { return m_mirror.state().pattern.cells(); }
    Rect area() const { return *m_mirror.state().pattern.rule().grid().area(); }
    Pattern shown() const;
    void report(const Error& error);
    void reportSpentBudget();
    void recordUndo(const QString& name);
    void replaceBoard(const QString& name, const Cells& cells);
    void mirrorChanged();
    void noteEdits();
    void warnOfStaleDraft();
    void draftSent(const Cells& sent, const Cells& before);
    void remindOfDraft();
    void finishEdit();
    void update();

    WorldMirror m_mirror;
    WorldHistory m_history{m_mirror};
    WorldRun m_run{m_mirror};
    WorldJump m_jump{m_mirror};
    Draft m_draft;
    /// A world is small, so each command gets a new session. Only the selection is kept between them.
    Selection m_selected;
    /// The board as it was when the draft was begun.
    Cells m_drawnOver;
    bool m_toldOfMove = false;
    /// The mirror's board before its last change.
    Pattern m_lastBoard;
    int m_editedCells = 0;
    /// The cells last exported with a draft in them, which closing would not lose.
    std::optional<Cells> m_exported;
    Sending m_sending = Sending::No;
    State m_ink = 0;
    Region m_region;
    FramePtr m_frame;
    int m_speedIndex = 0;
};

} // namespace lifechain
