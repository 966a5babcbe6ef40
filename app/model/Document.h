#pragma once

#include "app/model/Notice.h"
#include "app/render/Frame.h"
#include "core/pattern/Pattern.h"

#include <QObject>
#include <QUndoStack>

#include <functional>
#include <span>

namespace lifechain {

/// What one tab holds: a local pattern or a world on a chain. The grid and the toolbar drive both
/// through this. Everything is for the GUI thread and returns at once; results arrive as signals.
class Document : public QObject
{
    Q_OBJECT

public:
    Document() { connect(&m_undoStack, &QUndoStack::indexChanged, this, &Document::noticeOutdated); }
    ~Document() override { m_undoStack.disconnect(this); }

    /// Plain text.
    virtual QString title() const = 0;
    /// The file that it was opened from or last exported to, if any.
    const QString& path() const { return m_path; }
    /// True if closing would lose something that the user made.
    virtual bool hasUnsavedWork() const = 0;
    /// Hands over the pattern as shown, with a function to call once that has been saved to a file.
    using Saved = std::function<void(const QString& path)>;
    virtual void snapshot(std::function<void(const Pattern&, const Saved&)> receive) = 0;

    /// The newest frame; never null.
    virtual FramePtr frame() const = 0;
    virtual void setRegion(const Region& region) = 0;
    /// Hands over what a view must cover to show everything, unless there is nothing.
    virtual void extent(std::function<void(const Rect&)> receive) = 0;

    QUndoStack* undoStack() { return &m_undoStack; }
    /// Toggles `cell`. The rest of the stroke takes its new state, and the whole is one undo.
    virtual void beginStroke(const Point& cell) = 0;
    virtual void extendStroke(std::vector<Point> cells) = 0;
    /// `visible` says where to put the cells when the grid has no bounds of its own.
    virtual void randomise(const Rect& visible) = 0;
    virtual void addGliders(const Rect& visible) = 0;
    virtual void clear() = 0;
    /// True if a pasted or dropped pattern goes into this document, by `take`, and not into a new tab.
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
    virtual bool canReset() const = 0;
    virtual void reset() = 0;
    /// The speeds on offer in generations a second, slowest first, and the index of the chosen one.
    virtual std::span<const double> speeds() const = 0;
    virtual int speedIndex() const = 0;
    virtual void setSpeedIndex(int index) = 0;

    void tell(const Notice& notice) { emit noticed(notice); }

signals:
    void frameChanged();
    /// Anything else that a getter answers has changed.
    void changed();
    void noticed(const lifechain::Notice& notice);
    /// The user has gone on to the next thing.
    void noticeOutdated();

protected:
    void setPath(const QString& path) { m_path = path; }

private:
    QUndoStack m_undoStack;
    QString m_path;
};

} // namespace lifechain
