#pragma once

#include "app/pattern/model/FloatingSelection.h"
#include "app/render/Frame.h"
#include "app/render/GridTheme.h"
#include "app/workspace/Mark.h"
#include "app/workspace/Notice.h"
#include "app/workspace/Speed.h"
#include "core/base/Monitor.h"
#include "core/base/Result.h"

#include <QDateTime>
#include <QMap>
#include <QObject>
#include <QUndoStack>

#include <functional>
#include <span>

namespace lifechain {

/// What a view wants of frames besides their dots.
struct CloseLook {
    /// Frames then hold `cells`, at the cost of a copy each.
    bool wantsCells = false;
    /// Given the bounds of the cells, the region to show. It is called on any thread, just before a frame is
    /// made, so a view can keep up with a pattern however far it moves in a step.
    std::function<Region(const Rect&)> track;
    /// For a solid view, which is drawn off the GUI thread.
    QSize canvas;
    GridTheme theme;
};

/// What one tab holds: a local pattern, a world on a chain, or the arena. The grid and the toolbar drive them
/// through this. Everything is for the GUI thread and returns at once; results arrive as signals.
class Document : public QObject
{
    Q_OBJECT

public:
    Document();
    ~Document() override;

    /// Plain text.
    virtual QString title() const = 0;
    /// False for the arena, which has no cells to show, edit or export.
    virtual bool hasGrid() const { return true; }
    /// The file that it was opened from or last exported to, if any.
    const QString& path() const { return m_path; }
    /// By path, the `fileVersion` of each file when this last read or wrote it.
    const QMap<QString, QString>& fileVersions() const { return m_fileVersions; }
    void noteFileVersion(const QString& path, const QString& version) { m_fileVersions[path] = version; }
    const QDateTime& openedAt() const { return m_openedAt; }
    /// True if closing would lose something that the user made.
    virtual bool hasUnsavedWork() const = 0;
    /// Hands over the pattern as shown, with a function to call once that has been saved to a file.
    using Saved = std::function<void(const QString& path)>;
    virtual void snapshot(std::function<void(const Pattern&, const Saved&)> receive) = 0;
    /// The same with only the selected cells, or with all of them if nothing is selected.
    /// The name and the comments go with all of the cells, and not with a part.
    /// In other dimensions a selection is a pattern of the plane, as the slices show it.
    void snapshotSelection(std::function<void(const Pattern&)> receive);
    /// The same, but a selection of every cell in other dimensions is the pattern itself.
    void snapshotCopy(std::function<void(const Pattern&)> receive);
    /// What an analysis is about: the selection, which stays in the pattern's dimensions.
    void snapshotSubject(std::function<void(const Pattern&)> receive);

    /// The newest frame; never null.
    virtual FramePtr frame() const = 0;
    virtual void setRegion(const Region& region) = 0;
    virtual void setCloseLook(const CloseLook& /*look*/) {}
    /// Hands over what a view must cover to show everything, unless there is nothing.
    virtual void extent(std::function<void(const Rect&)> receive) = 0;
    /// Asks the view to bring `area` to its middle, as large as fits.
    void showArea(const Rect& area) { emit areaWanted(area); }
    /// Replaces what the caller, which is known by `layer`, has marked. Marks stay until then.
    void setMarks(const QString& layer, std::vector<Mark> marks);
    const QMap<QString, std::vector<Mark>>& marks() const { return m_marks; }

    const std::optional<Rect>& selection() const { return m_selection; }
    /// What lies off a bounded grid is left out. A selection that floats is put down, unless `floating` says
    /// that this is its new place.
    void select(std::optional<Rect> area, FloatingSelectionPtr floating = {});
    /// In other dimensions, a selection of all the slices stands for the whole pattern, and follows them.
    bool selectsAllSlices() const { return m_selectsAllSlices; }
    /// Null unless the selection floats.
    const FloatingSelectionPtr& floatingSelection() const { return m_floating; }
    /// Asks the view to hold the pattern under the pointer until it is put down.
    /// `area` is the rectangle that it was copied with, if that is known.
    void floatPattern(const Pattern& pattern, const std::optional<Rect>& area = {})
    {
        emit floatWanted(pattern, area);
    }

    QUndoStack* undoStack() { return &m_undoStack; }
    /// Toggles `cell`. The rest of the stroke takes its new state, and the whole is one undo.
    virtual void beginStroke(const Point& cell) = 0;
    virtual void extendStroke(std::vector<Point> cells) = 0;
    /// One undo that puts what `makeCells` gives, on any thread, in place of the cells. What the grid or the
    /// rule cannot hold is dropped, with a warning. `Editing` has the usual ones.
    using CellChange = std::function<Result<Cells>(const Pattern&, const Monitor&)>;
    virtual void change(const QString& name, CellChange makeCells) = 0;
    /// A `change` that deals with the layers of a floating selection itself, and so does not put it down.
    void changeFloating(const QString& name, CellChange makeCells);
    /// `visible` says where to put the cells when the grid has no bounds of its own.
    virtual void randomise(const Rect& visible, double density, std::uint64_t seed) = 0;
    virtual void addGliders(const Rect& visible) = 0;
    virtual void clear() = 0;
    /// True if a dropped pattern goes into this document, by `take`, and not into a new tab.
    virtual bool takesPatterns() const { return false; }
    virtual void take(const Pattern& /*pattern*/) {}
    virtual bool canSetRule() const = 0;
    virtual void setRule(const Rule& rule) = 0;

    virtual bool canRun() const = 0;
    virtual bool isRunning() const = 0;
    virtual void setRunning(bool running) = 0;
    virtual bool canStep() const = 0;
    virtual void step() = 0;
    /// False where each step is paid for.
    virtual bool stepsAreFree() const { return true; }
    virtual bool canStepBack() const = 0;
    virtual void stepBack() = 0;
    virtual bool canReset() const = 0;
    virtual void reset() = 0;
    /// The speeds on offer, slowest first, and the index of the chosen one.
    virtual std::span<const Speed> speeds() const = 0;
    virtual int speedIndex() const = 0;
    virtual void setSpeedIndex(int index) = 0;

    void tell(const Notice& notice) { emit noticed(notice); }
    /// For a `CellChange`, which may run on another thread.
    virtual void tellLater(const Notice& notice) { tell(notice); }

signals:
    void frameChanged();
    /// Anything else that a getter answers has changed.
    void changed();
    void marksChanged();
    void noticed(const lifechain::Notice& notice);
    /// The user has gone on to the next thing.
    void noticeOutdated();
    void areaWanted(const lifechain::Rect& area);
    void floatWanted(const lifechain::Pattern& pattern, const std::optional<lifechain::Rect>& area);

protected:
    void setPath(const QString& path) { m_path = path; }
    void putSelectionDown();
    /// Answers for the cells that lie off the grid as a selection is put down.
    virtual void land(const FloatingSelectionPtr& floating);
    /// For undo, which puts nothing down.
    void restoreSelection(std::optional<Rect> area, FloatingSelectionPtr floating, bool allSlices);
    /// Drops from changed cells what the pattern's grid and rule cannot hold, and gives the warning, if any.
    static std::optional<Notice> dropMisfits(Pattern& pattern);

private:
    void followSlices();

    QUndoStack m_undoStack;
    QString m_path;
    QMap<QString, QString> m_fileVersions;
    QDateTime m_openedAt = QDateTime::currentDateTimeUtc();
    std::optional<Rect> m_selection;
    FloatingSelectionPtr m_floating;
    bool m_isChangingFloating = false;
    bool m_selectsAllSlices = false;
    QMap<QString, std::vector<Mark>> m_marks;
};

} // namespace lifechain
