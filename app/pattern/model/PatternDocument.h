#pragma once

#include "app/pattern/model/PatternTimeline.h"
#include "app/pattern/model/RuleFileWatch.h"
#include "app/workspace/GridDocument.h"

namespace lifechain {

/// A pattern that runs on this computer. Its `Session` lives on the thread of a `Simulation`.
class PatternDocument : public GridDocument
{
    Q_OBJECT

public:
    /// What a script has made of the document so far.
    struct Preview {
        /// Null while the pattern is the document's own.
        std::shared_ptr<const Pattern> pattern;
        std::optional<Rect> selection;
        Styling styling;
    };

    /// `path` is the file it came from, or empty. Past `undoBytes` the oldest undo steps are forgotten.
    PatternDocument(Pattern pattern, const QString& path, Activities& activities,
                    std::size_t undoBytes = std::size_t{1} << 30);

    QString title() const override;
    bool hasUnsavedWork() const override { return m_history.hasUnsavedWork(); }
    bool isLocked() const override { return m_preview.has_value(); }
    PatternTimeline* playback() override { return &m_timeline; }
    PatternTimeline* timeline() override { return &m_timeline; }

    /// True for a new document in which nothing has been done.
    bool isBlank() const
    {
        return m_startedEmpty && !m_history.wasEverEdited() && path().isEmpty() && !isLocked();
    }
    /// The pattern that it opened with, unless it has been edited.
    std::optional<Pattern> untouchedPattern() const;
    bool isUntitled() const { return path().isEmpty() && m_history.name().isEmpty(); }
    /// The N of "Untitled N". The first is 1.
    int untitledNumber() const { return m_untitledNumber; }
    void setUntitledNumber(int number) { m_untitledNumber = number; }
    void setEngineOptions(const EngineOptions& options);

    /// A title that lasts until the pattern is saved or replaced.
    void setTitle(const QString& title);
    /// Starts the run if the pattern's viewer commands say AUTOSTART.
    void autoStart();

    /// For a recovered document, whose content is in no file.
    void markUnsaved();
    /// For cells that the program generated and can generate again, so closing need not ask.
    void markSaved() { m_history.markSaved(m_history.revision()); }
    /// Crash recovery: moves the current pattern into Undo as dropped edits, and continues with `next`.
    void resumeAfterDroppedEdits(const Pattern& next);
    /// Crash recovery: makes the current pattern the run's start, and continues with `later`.
    void resumeAt(const Pattern& later, bool wasEdited);

    /// Stops any run and locks the document, which shows `preview` until `unlock`. The session, the undo
    /// history, exports and autosave know nothing of a preview.
    void showPreview(Preview preview);
    void unlock();
    /// Unlocks, and keeps `outcome` as one undo step. `generationsOn` is how far that has moved the pattern
    /// in time, or nullopt if it is another pattern.
    void keep(const QString& name, const Preview& outcome, const std::optional<BigInt>& generationsOn);

    void extent(std::function<void(const Rect&)> receive) override;
    Styling styling() const override { return m_preview ? m_preview->styling : m_history.styling(); }
    const std::optional<Rect>& selection() const override
    {
        return m_preview ? m_preview->selection : GridDocument::selection();
    }
    FramePtr frame() const override { return m_simulation.frame(); }
    void setView(const Region& region, const FrameOptions& options = {}) override
    {
        m_simulation.setView(region, options);
    }
    void snapshot(std::function<void(const Pattern&, const Saved&)> receive) override;
    /// Whether Save writes the start of the run. It does unless a later generation was edited or saved.
    bool savesStart() const { return m_history.savesStart(); }
    /// The generation that its file holds, if it has one.
    const BigInt& savedGeneration() const { return m_savedGeneration; }
    /// Only if it has run.
    void snapshotOfStart(std::function<void(const Pattern&, const Saved&)> receive);
    void snapshotForRecovery(std::function<void(const RecoveryData&)> receive) override;

    void edit(const QString& name, Edit work) override;
    void beginStroke(const Point& cell) override;
    void extendStroke(std::vector<Point> cells) override;
    void paste(const Paste& held, PasteMode mode) override;
    void randomise(const Rect& visible, double density, std::uint64_t seed) override;
    void addGliders(const Rect& visible) override;
    void clear() override;
    /// Replaces the pattern as one undo step. Reset and the timeline then start from `pattern`.
    void replace(const QString& name, const Pattern& pattern);
    void setRule(const AnyRule& rule);
    void setRuleOnSameGrid(const Rule& rule);
    /// Turns History on over the present rule, or takes any marks off.
    void setHistory(bool keepsHistory);
    void setGeneration(const BigInt& generation);
    void setMetadata(const Metadata& metadata);

protected:
    void runOnSession(Command command) override;

private:
    void changeRule(const QString& name, std::function<Result<AnyRule>(Session&)> choose);
    Saved whenSaved(int revision, const BigInt& generation, bool isStart, bool lacksEdits);
    void finishEdit();
    void startAfresh(const std::string& name = {});
    void resume(const Pattern& pattern);

    bool m_startedEmpty;
    /// Kept only for a pattern that has no file.
    std::optional<Pattern> m_untouched;
    BigInt m_savedGeneration;
    int m_untitledNumber = 1;
    /// The state that the present stroke paints. It belongs to the simulation's thread.
    State m_ink = 0;
    std::optional<Preview> m_preview;
    EditHistory m_history;
    PatternTimeline m_timeline;
    RuleFileWatch m_ruleWatch{*this};
    /// Declared last, so that its thread ends before the members that its commands use are destroyed.
    Simulation m_simulation;
};

} // namespace lifechain
