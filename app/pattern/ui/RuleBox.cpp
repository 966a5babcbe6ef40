#include "app/pattern/ui/RuleBox.h"

#include "app/pattern/model/PatternDocument.h"
#include "app/pattern/ui/RuleEditor.h"
#include "app/text/RuleText.h"
#include "app/text/ToolTip.h"
#include "app/text/VolumeText.h"
#include "app/widgets/Controls.h"
#include "app/widgets/Look.h"
#include "core/platform/RuleFolders.h"
#include "core/rules/NamedRules.h"
#include "core/rules/builtin/BuiltInRules.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QToolButton>

namespace lifechain {
namespace {

QString textOf(std::string_view text)
{
    return QString::fromUtf8(QByteArrayView(text));
}

} // namespace

RuleBox::RuleBox(Workspace& workspace, QAction* openEditor)
    : m_workspace(workspace)
    , m_rule(makeBox("rule", tr("Rule: pick one, or type any such as B36/S23"), &RuleBox::applyRule))
    , m_grid(makeBox("gridShape", tr("Grid: pick one, or type any such as 80×50 or Klein 30×20"),
                     &RuleBox::applyGrid))
    , m_openEditor(openEditor)
{
    listRules(0);

    auto* button = new QToolButton;
    button->setObjectName("editRuleButton");
    button->setDefaultAction(openEditor);
    button->setIconSize({20, 20});
    button->setFocusPolicy(Qt::TabFocus);
    connect(openEditor, &QAction::triggered, this, &RuleBox::showEditor);

    controls::fillRow(this, {{m_rule, 4}, {m_grid, 3}, button}, 4, {2, 0, 0, 0});
    setMaximumWidth(440);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);

    connect(&workspace, &Workspace::currentChanged, this, [this] {
        m_shown.reset();
        if (m_editor)
            m_editor->close();
    });
    connect(&workspace, &Workspace::currentFrameChanged, this, &RuleBox::showRule);
}

void RuleBox::listRules(int dimensions)
{
    if (std::exchange(m_listed, dimensions) == dimensions)
        return;
    m_rule->clear();
    m_grid->clear();
    const auto offer = [this](const QString& name, const QString& notation) {
        if (m_rule->findData(notation) < 0)
            m_rule->addItem(name + " · " + notation, notation);
    };
    if (dimensions == 0) {
        for (const NamedRule& named : namedRules())
            offer(textOf(named.name), textOf(named.notation));
        for (const std::string_view name : builtInRuleNames())
            m_rule->addItem(textOf(name), textOf(name));
        m_rule->addItem("LifeHistory", "LifeHistory");
        m_grid->addItem(RuleText::label({}));
        for (const int side : {32, 64, 128, 256, 1024})
            m_grid->addItem(RuleText::label(Grid::torus(side, side)));
    } else {
        for (const VolumeText::Known& known : VolumeText::knownRules(dimensions))
            offer(known.name, textOf(known.rule.toString()));
        offer(tr("Back to the plane"), "Life");
        m_grid->addItems(VolumeText::usualGrids(dimensions));
    }
    for (QComboBox* box : {m_rule, m_grid})
        box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 32);
}

QComboBox* RuleBox::makeBox(const char* name, const QString& description, void (RuleBox::*submit)())
{
    QComboBox* box = controls::choice(name, description);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCompleter(nullptr);
    // Otherwise Enter on a listed text would count as picking it too, and apply it twice.
    box->setDuplicatesEnabled(true);
    box->setMinimumContentsLength(9);
    connect(box, &QComboBox::activated, this, submit);
    connect(box->lineEdit(), &QLineEdit::returnPressed, this, submit);
    connect(box->lineEdit(), &QLineEdit::textEdited, box, [box] { setStyleProperty(box, "invalid", false); });
    // Discard unsubmitted text when the focus leaves, so that it is not taken for the active rule.
    connect(qApp, &QApplication::focusChanged, box, [this, box](const QWidget* from, const QWidget* to) {
        if (from == box && to && !box->isAncestorOf(to) && to != box->view() &&
            std::exchange(m_shown, std::nullopt))
            showRule();
        if (to == box)
            m_justEntered = QApplication::mouseButtons().testFlag(Qt::LeftButton);
    });
    box->lineEdit()->installEventFilter(this);
    return box;
}

/// The click that enters a box selects its text, so that typing replaces it.
bool RuleBox::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonRelease && std::exchange(m_justEntered, false)) {
        if (auto* field = static_cast<QLineEdit*>(watched); !field->hasSelectedText())
            field->selectAll();
    }
    return false;
}

void RuleBox::resizeEvent(QResizeEvent* /*event*/)
{
    // Refit the text to the new width, unless the user is typing.
    if (!isAncestorOf(QApplication::focusWidget()) && std::exchange(m_shown, std::nullopt))
        showRule();
}

void RuleBox::showEditor()
{
    if (!m_editor) {
        m_editor = new RuleEditor(window());
        connect(m_editor, &RuleEditor::closed, this, &RuleBox::finished);
    }
    // A narrow window hides this box, so the editor then opens under the toolbar.
    m_editor->edit(*m_workspace.currentPattern(), isVisible() ? *this : *parentWidget());
}

void RuleBox::showRule()
{
    const GridDocument* document = m_workspace.currentGrid();
    const FramePtr frame = document ? document->frame() : std::make_shared<Frame>();
    const Rule& rule = frame->rule;
    const auto& space = frame->volume;
    const auto inVolume = space ? std::optional(space->atlas.rule) : std::nullopt;
    setEnabled(m_workspace.currentPattern() && !m_workspace.currentPattern()->isLocked());
    m_openEditor->setEnabled(isEnabled() && !inVolume);
    if (rule == m_shown && inVolume == m_shownInVolume)
        return;
    m_shown = rule;
    m_shownInVolume = inVolume;
    listRules(inVolume ? inVolume->dimensions : 0);
    if (inVolume) {
        showVolumeRule(*inVolume);
        return;
    }
    m_rule->setToolTip(wrappedToolTip(RuleText::describe(rule)));
    m_grid->setToolTip(wrappedToolTip(RuleText::describe(rule.grid())));
    const auto show = [](QComboBox* box, int index, const QString& otherwise) {
        box->setCurrentIndex(index);
        box->setEditText(index < 0 ? otherwise : box->itemText(index));
        box->lineEdit()->setCursorPosition(0);
        setStyleProperty(box, "invalid", false);
    };
    const QString notation = QString::fromStdString(rule.on({}).toString());
    // A truncated rule or size would read as a different one.
    const auto isTooLong = [](const QComboBox* box, const QString& text) {
        return box->fontMetrics().horizontalAdvance(text) > box->lineEdit()->width();
    };
    show(m_rule, m_rule->findData(notation), notation);
    if (isTooLong(m_rule, m_rule->currentText()))
        show(m_rule, -1, m_rule->currentText().section(" · ", 0, 0));
    QString grid = RuleText::label(rule.grid());
    if (m_grid->findText(grid) < 0 && isTooLong(m_grid, grid))
        grid = rule.grid().kind == Grid::Kind::Torus ? grid.section(' ', -1)
                                                     : QString::fromStdString(rule.grid().toString());
    show(m_grid, m_grid->findText(grid), grid);
}

void RuleBox::showVolumeRule(const VolumeRule& rule)
{
    m_rule->setToolTip(
        wrappedToolTip(VolumeText::describe(rule)) +
        wrappedToolTip(tr("Two numbers also make a rule: with X=4 Y=5, a cell survives with X to Y "
                          "neighbours and is born with exactly Y.")));
    m_grid->setToolTip(tr("Unbounded, or a torus such as 32 or 32×32×8"));
    for (const auto& [box, text] :
         {std::pair(m_rule, textOf(rule.on({}).toString())), {m_grid, VolumeText::gridLabel(rule)}}) {
        box->setCurrentIndex(box == m_rule ? box->findData(text) : box->findText(text));
        box->setEditText(text);
        box->lineEdit()->setCursorPosition(0);
        setStyleProperty(box, "invalid", false);
    }
}

AnyRule RuleBox::shownRule() const
{
    return m_shownInVolume ? AnyRule(*m_shownInVolume) : AnyRule(*m_shown);
}

void RuleBox::applyRule()
{
    // A listed rule reads "name · notation". Use the notation, which the user may have edited.
    const QString typed = m_rule->currentText().section("·", -1).trimmed();
    // A rule file must be found and compiled, which is no work for this thread.
    const auto rule = typedRule(typed.toStdString(), shownRule(), RuleFinder::refusing());
    if (rule || !rule.error().is(CommonError::Cancelled))
        return applyTyped(typed, rule);

    const QPointer document(m_workspace.currentPattern());
    const ActivityPtr activity = m_workspace.activities().begin(tr("Reading the rule"));
    const auto lookUp = [typed, present = shownRule(), path = document->path()](const std::stop_token& stop) {
        const RuleFinder finder = standardRuleFinder().stoppedBy(stop);
        return typedRule(typed.toStdString(), present, path.isEmpty() ? finder : besidePattern(finder, path));
    };
    const auto take = [this, typed, document, activity](const Result<AnyRule>& found) {
        if (document && document == m_workspace.currentPattern() && m_shown)
            applyTyped(typed, found);
        else if (document && found)
            document->setRule(*found);
    };
    m_lookUps.run(this, lookUp, take, activity->stopSource());
}

void RuleBox::applyTyped(const QString& typed, const Result<AnyRule>& rule)
{
    apply(rule, m_rule);
    if (const auto position = rule ? std::nullopt : rule.error().field<field::Position>())
        m_rule->lineEdit()->setSelection(static_cast<int>(m_rule->currentText().lastIndexOf(typed)) +
                                             static_cast<int>(position->value) - 1,
                                         1);
}

void RuleBox::applyGrid()
{
    const QString typed = m_grid->currentText().trimmed();
    if (const auto grid = m_shownInVolume ? VolumeText::gridNotation(typed) : RuleText::gridNotation(typed)) {
        apply(onTypedGrid(grid->toStdString(), shownRule()), m_grid);
    } else {
        const QString refusal =
            m_shownInVolume ? tr("“%1” is not a grid for other dimensions. Write Unbounded, or the size of a "
                                 "torus such as 32.")
                            : tr("“%1” is not a grid. Write Plane, the size of a torus such as 80×50, or "
                                 "Bounded, Klein, Cross or Sphere and a size.");
        refuse(Notice::failure(refusal.arg(printable(typed.left(40)))), m_grid);
    }
}

void RuleBox::apply(const Result<AnyRule>& rule, QComboBox* source)
{
    if (!rule) {
        refuse(Notice::of(rule.error()), source);
        return;
    }
    if (*rule != shownRule())
        m_workspace.currentPattern()->setRule(*rule);
    m_shown.reset();
    showRule();
    emit finished();
}

void RuleBox::refuse(const Notice& notice, QComboBox* source)
{
    setStyleProperty(source, "invalid", true);
    m_workspace.current()->tell(notice);
}

} // namespace lifechain
