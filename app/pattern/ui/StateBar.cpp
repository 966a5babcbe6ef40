#include "app/pattern/ui/StateBar.h"

#include "app/render/FrameRenderer.h"
#include "app/text/NumberText.h"
#include "app/text/StateText.h"
#include "app/text/ToolTip.h"
#include "app/widgets/Controls.h"
#include "app/widgets/grid/GridCanvas.h"

#include <QColorDialog>
#include <QListWidget>

namespace lifechain {
namespace {

constexpr int swatchSide = 18;
/// The state's number and name, without its population.
constexpr int captionRole = Qt::UserRole;

} // namespace

StateBar::StateBar(const GridCanvas& grid, GridOptions& options, QList<QAction*> actions, QWidget* parent)
    : QFrame(parent)
    , m_grid(grid)
    , m_document(grid.document())
    , m_options(options)
    , m_actions(std::move(actions))
{
    setObjectName("stateBar");
    setProperty("role", "section");
    // Let the list scroll, so that the bar never widens the window.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(&m_document, &GridDocument::frameChanged, this, &StateBar::refresh);
    connect(&options, &GridOptions::changed, this, [this] {
        m_listed.reset();
        refresh();
    });
    connect(&m_document, &GridDocument::drawingStateChosen, this, [this] {
        showChoice();
        if (m_options.tool() != GridOptions::Tool::Line)
            m_options.setTool(GridOptions::Tool::Draw);
    });
    refresh();
}

void StateBar::build()
{
    m_states = new QListWidget;
    m_states->setObjectName("states");
    m_states->setAccessibleName(tr("State to draw"));
    m_states->setFlow(QListView::LeftToRight);
    m_states->setIconSize({swatchSide, swatchSide});
    m_states->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_states->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_states, &QListWidget::currentRowChanged, this,
            [this](int state) { m_document.chooseDrawingState(state); });
    connect(m_states, &QListWidget::clicked, this, &StateBar::finished);

    QBoxLayout* row = controls::fillRow(this, {{m_states, 1}}, 2, {6, 3, 6, 0});
    // The style sheet gives the rows their padding, which they need before they are laid out.
    m_states->ensurePolished();
    for (QAction* action : std::as_const(m_actions)) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setIconSize({swatchSide, swatchSide});
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button, 0, Qt::AlignTop);
    }
    row->addWidget(controls::iconButton("stateColour", "stateColour", tr("Change this state's colour"),
                                        [this] { askForColour(m_document.drawingState()); }),
                   0, Qt::AlignTop);
}

void StateBar::refresh()
{
    const FramePtr frame = m_document.frame();
    setHidden(frame->rule.states() <= 2);
    if (isHidden())
        return;
    if (!m_states)
        build();
    if (!m_listed || m_listed->rule != frame->rule || m_listed->style != frame->style ||
        m_listed->script != frame->script)
        listStates(*(m_listed = frame));
    showCaptions();
}

void StateBar::listStates(const Frame& frame)
{
    const QSignalBlocker quiet(m_states);
    // The rows are kept, because this may run within a click on one.
    while (m_states->count() > frame.rule.states())
        delete m_states->takeItem(m_states->count() - 1);
    const std::vector<QImage> swatches =
        stateSwatches(frame, m_grid.theme(), qRound(swatchSide * devicePixelRatioF()));
    for (int state = 0; state < frame.rule.states(); ++state) {
        QListWidgetItem* item =
            state < m_states->count() ? m_states->item(state) : new QListWidgetItem(m_states);
        const QString name = StateText::name(frame.rule, frame.style.get(), state);
        item->setData(
            captionRole,
            (QString::number(state) + ' ' + fontMetrics().elidedText(name, Qt::ElideRight, 170)).trimmed());
        item->setToolTip(plainToolTip(StateText::label(frame.rule, frame.style.get(), state)));
        // A selected icon would otherwise be tinted, and so show another colour.
        QIcon icon(QPixmap::fromImage(swatches[state]));
        icon.addPixmap(QPixmap::fromImage(swatches[state]), QIcon::Selected);
        item->setIcon(icon);
    }
    showChoice();
}

/// Where there is no room for every name, only the chosen state has its own. A spatial game cannot be
/// followed without its strategies' names, so there they wrap onto a few rows instead.
void StateBar::showCaptions()
{
    if (!m_states || isHidden())
        return;
    const FramePtr frame = m_document.frame();
    const bool isKey = frame->rule.as<SpatialRule>() != nullptr;
    const auto area = frame->rule.grid().area();
    const auto captionOf = [&](int state, bool isNamed) {
        QString text = isNamed ? m_states->item(state)->data(captionRole).toString() : QString::number(state);
        const auto& populations = frame->populationsByState;
        if (populations.empty() || (state == 0 && !(isKey && area)))
            return text;
        if (state == 0)
            return tr("%1: %2").arg(text, numberText(area->width * area->height - frame->population));
        return tr("%1: %2").arg(text, numberText(state < std::ssize(populations) ? populations[state] : 0));
    };
    int room = m_states->width();
    for (int state = 0; !isKey && state < m_states->count() && room >= 0; ++state)
        room -= fontMetrics().horizontalAdvance(captionOf(state, true)) + 2 * swatchSide + 4;
    bool hasChanged = false;
    for (int state = 0; state < m_states->count(); ++state) {
        const QString caption = captionOf(state, room >= 0 || state == m_states->currentRow());
        hasChanged = hasChanged || caption != m_states->item(state)->text();
        m_states->item(state)->setText(caption);
    }
    // A list does not make room for a longer text by itself.
    if (hasChanged)
        m_states->doItemsLayout();
    fitRows(isKey);
}

void StateBar::fitRows(bool wraps)
{
    constexpr int mostRows = 5;
    if (m_states->isWrapping() != wraps) {
        m_states->setWrapping(wraps);
        m_states->setVerticalScrollBarPolicy(wraps ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    }
    const int oneRow = std::max(swatchSide, fontMetrics().height()) + 20;
    const QRect first = m_states->visualItemRect(m_states->item(0));
    const QRect last = m_states->visualItemRect(m_states->item(m_states->count() - 1));
    m_states->setFixedHeight(oneRow + std::min(last.top() - first.top(), (mostRows - 1) * first.height()));
}

void StateBar::showChoice()
{
    if (!m_states)
        return;
    const QSignalBlocker quiet(m_states);
    m_states->setCurrentRow(m_document.drawingState());
    showCaptions();
    m_states->scrollToItem(m_states->currentItem());
}

void StateBar::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_states)
        m_states->doItemsLayout();
    showCaptions();
}

void StateBar::askForColour(int state)
{
    const FramePtr frame = m_document.frame();
    const Palette palette(*frame, m_options.theme());
    auto* dialog = new QColorDialog(QColor(palette.colours()[palette.lookOfState(state)]), window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(StateText::label(frame->rule, frame->style.get(), state));
    connect(dialog, &QColorDialog::colorSelected, this, [this, frame, state](const QColor& colour) {
        if (state == 0)
            m_options.setGroundColour(colour);
        else
            m_options.setStateColour(frame->rule, state, colour);
    });
    dialog->open();
}

} // namespace lifechain
