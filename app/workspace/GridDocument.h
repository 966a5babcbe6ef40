#pragma once

#include "app/render/Frame.h"
#include "app/workspace/Document.h"
#include "app/workspace/Mark.h"
#include "app/workspace/RecoveryData.h"
#include "core/session/Paste.h"

namespace lifechain {

/// A document that has cells. They live in a `Session`, which may be on another thread, so it is only reached
/// through `edit` and `query`. Those run in the order in which they are called.
class GridDocument : public Document
{
    Q_OBJECT

public:
    using Edit = std::function<Result<>(Session&, const Monitor&)>;
    /// To be called once a snapshot has been saved to a file.
    using Saved = std::function<void(const QString& path)>;

    GridDocument();

    GridDocument* grid() final { return this; }

    /// The newest frame; never null. It is for showing, and decisions belong in an `edit`.
    virtual FramePtr frame() const = 0;
    virtual void setView(const Region& region, const FrameOptions& options = {}) = 0;
    const VolumeView& volumeView() const { return m_volumeView; }
    void setVolumeView(const VolumeView& volumeView);
    /// Hands over what a view must cover to show everything, unless there is nothing.
    void extent(std::function<void(const Rect&)> receive);
    /// Asks the view to bring `area` to its middle, as large as fits.
    void showArea(const Rect& area) { emit areaWanted(area); }
    /// Replaces what the caller, which is known by `layer`, has marked. Marks stay until then.
    void setMarks(const QString& layer, std::vector<Mark> marks);
    const QMap<QString, std::vector<Mark>>& marks() const { return m_marks; }

    /// `receive` gets what `ask(session)` gives, on the GUI thread, if the document still lives.
    template <typename Ask, typename Receive>
    void query(Ask ask, Receive receive)
    {
        post([ask, receive](Session& session) -> Answer {
            return [receive, found = ask(session)] { receive(found); };
        });
    }
    /// Hands over the pattern as shown.
    virtual void snapshot(std::function<void(const Pattern&, const Saved&)> receive) = 0;
    virtual void snapshotForRecovery(std::function<void(const RecoveryData&)> receive);

    /// The session's, as last heard. After `select` it is the new one at once.
    const std::optional<Rect>& selection() const { return m_selection; }
    void select(const std::optional<Rect>& area);
    /// For what only changes the selection, and so needs no undo.
    void reselect(void (*choose)(Session&));

    /// One undo, or none if it fails.
    virtual void edit(const QString& name, Edit work) = 0;
    void change(const QString& name, Session::CellChange makeCells);
    /// Toggles `cell`. The rest of the stroke takes its new state, and the whole is one undo.
    virtual void beginStroke(const Point& cell) = 0;
    virtual void extendStroke(std::vector<Point> cells) = 0;
    void moveSelection(const Point& by, bool leavesCopy = false);
    void turn(Turn turn);
    /// Stops a run that would change the cells under the hand, unless each of its steps is paid for.
    void holdStill();
    /// Asks the view to hold the pattern under the pointer until it is put down.
    /// `area` is the rectangle that it was copied with, if that is known.
    void floatPattern(const Pattern& pattern, const std::optional<Rect>& area = {})
    {
        emit floatWanted(pattern, area);
    }
    virtual void paste(const Paste& held, PasteMode mode);
    /// Fills the selection, or else replaces the pattern.
    void fillRandomly(const Rect& visible, double density, std::uint64_t seed);
    virtual void randomise(const Rect& visible, double density, std::uint64_t seed) = 0;
    virtual void addGliders(const Rect& visible) = 0;
    virtual void clear() = 0;
    /// False, with nothing done, unless a dropped pattern goes into this document and not into a new tab.
    virtual bool take(const Pattern& /*pattern*/) { return false; }

signals:
    void frameChanged();
    void marksChanged();
    void areaWanted(const lifechain::Rect& area);
    void floatWanted(const lifechain::Pattern& pattern, const std::optional<lifechain::Rect>& area);

protected:
    /// What is to be done on the GUI thread afterwards.
    using Answer = std::function<void()>;
    using Command = std::function<Answer(Session&)>;

    virtual void runOnSession(Command command) = 0;
    /// Also brings back the session's selection and notes.
    void post(Command command = {});

private:
    void showSelection(const std::optional<Rect>& area, bool isAllSlices);

    std::optional<Rect> m_selection;
    bool m_selectsAllSlices = false;
    /// Counts the calls of `select`, so that an older answer does not undo one.
    int m_selectCount = 0;
    VolumeView m_volumeView;
    QMap<QString, std::vector<Mark>> m_marks;
};

} // namespace lifechain
