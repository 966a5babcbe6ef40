#include "app/pattern/ui/RuleEditor.h"

#include "app/pattern/ui/ArrangementRow.h"
#include "app/pattern/ui/GridEditor.h"
#include "app/pattern/ui/NamedRuleList.h"
#include "app/pattern/ui/RuleButtons.h"
#include "app/text/RuleText.h"
#include "app/text/ToolTip.h"
#include "app/widgets/NoticeView.h"
#include "core/rules/RuleParser.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QGridLayout>
#include <QRandomGenerator>
#include <QScreen>
#include <QSpinBox>

namespace lifechain {
namespace {

constexpr int smallestUsualSide = 64;

/// A power of two with room for the pattern to grow, as far as a square grid can be that large.
int sideAround(const Rect& bounds)
{
    constexpr std::int64_t largest = 1 << 15;
    const std::int64_t wanted = saturate(std::max(bounds.width, bounds.height) * 3 / 2);
    return static_cast<int>(
        std::bit_ceil(static_cast<unsigned>(std::clamp<std::int64_t>(wanted, smallestUsualSide, largest))));
}

QLabel* editorHeading(const QString& text, int indent)
{
    QLabel* heading = controls::label("", "heading", text.toUpper());
    heading->setIndent(indent);
    return heading;
}

} // namespace

RuleEditor::RuleEditor(QWidget* parent)
    : QFrame(parent, Qt::Popup)
    , m_named(new NamedRuleList)
    , m_letters(new ArrangementRow)
    , m_neighbourhoods(new QButtonGroup(this))
    , m_strip(new StateStrip)
    , m_grid(new GridEditor)
    , m_notice(new NoticeView("ruleNotice", this))
{
    setObjectName("ruleEditor");
    setAccessibleName(tr("Rule editor"));
    // A click on the button that opened it must close it, and not open it again.
    setAttribute(Qt::WA_NoMouseReplay);
    m_title->setIndent(2);
    m_sentence->setIndent(2);
    m_sentence->setAlignment(Qt::AlignTop);

    auto* details = new QFrame;
    details->setObjectName("ruleDetails");
    QBoxLayout* column = controls::fillColumn(
        details, {controls::row({m_title, nullptr, m_notation}), m_sentence}, 10, {16, 16, 16, 16});
    m_cellControls->setLayout(makeCellControls());
    column->addWidget(m_cellControls);
    column->addWidget(makeHops());
    column->addSpacing(9);
    column->addWidget(editorHeading(tr("Grid"), 2));
    column->addWidget(m_grid);
    column->addWidget(m_notice);
    column->addStretch();

    QBoxLayout* layout = controls::fillRow(this, {}, 0);
    layout->addLayout(makeNamedRules());
    layout->addWidget(details);

    connect(m_grid, &GridEditor::chosen, this, [this](const Grid& grid) { chooseOn(m_rule, grid); });
    connect(m_notice, &NoticeView::dismissed, this, &RuleEditor::showRule);
}

QLayout* RuleEditor::makeNamedRules()
{
    m_named->setFixedWidth(m_named->fontMetrics().averageCharWidth() * 31);
    connect(m_named, &NamedRuleList::chosen, this,
            [this](const Rule& rule) { chooseOn(rule, m_rule.grid()); });
    auto* column = new QVBoxLayout;
    column->setContentsMargins(8, 18, 8, 8);
    column->setSpacing(6);
    column->addWidget(editorHeading(tr("Named rules"), 10));
    column->addWidget(m_named);
    return column;
}

QWidget* RuleEditor::makeHops()
{
    const auto seed = [] { return QRandomGenerator::global()->generate64(); };
    QPushButton* random = controls::button("editorRandomRule", tr("Random rule"),
                                           [this, seed] { choose(randomRule(m_rule, seed())); });
    m_neighbouring = controls::button("editorNeighbouringRule", tr("Neighbouring rule"),
                                      [this, seed] { choose(neighbouringRule(m_rule, seed())); });
    m_neighbouring->setToolTip(tr("Switch one case of the rule, chosen at random"));
    return controls::row({{random, 1}, {m_neighbouring, 1}}, 6, {2, 0, 2, 0});
}

QLayout* RuleEditor::makeCellControls()
{
    m_states->setRange(2, Rule::mostStates);
    m_states->setFixedWidth(66);
    connect(m_states, &QSpinBox::valueChanged, this,
            [this](int states) { chooseTable(editedTable()->withStates(states)); });
    auto* states = new QHBoxLayout;
    states->setContentsMargins(2, 0, 0, 0);
    states->setSpacing(6);
    states->addWidget(m_states);
    states->addWidget(m_strip);

    auto* table = new QGridLayout;
    table->setContentsMargins({});
    table->setHorizontalSpacing(12);
    table->setVerticalSpacing(6);
    table->setColumnStretch(1, 1);
    const auto addRow = [table](const QString& caption, QLayout* content) {
        const int row = table->count() / 2;
        QLabel* label = controls::label("", "", caption);
        label->setIndent(2);
        table->addWidget(label, row, 0);
        table->addLayout(content, row, 1);
    };
    addRow(tr("Birth"), makeCountBoxes(false));
    addRow(tr("Survival"), makeCountBoxes(true));
    connect(m_letters, &ArrangementRow::chosen, this, &RuleEditor::chooseTable);
    table->addWidget(m_letters->countChoice(), 2, 0);
    table->addWidget(m_letters, 2, 1);
    addRow(tr("Neighbours"), makeNeighbourhoods());
    addRow(tr("States"), states);
    return table;
}

QLayout* RuleEditor::makeCountBoxes(bool alive)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (int count = 0; count <= neighbourCount(Neighbourhood::Moore); ++count) {
        auto* box = new CountBox(count);
        box->setObjectName((alive ? "survival" : "birth") + QString::number(count));
        box->setAccessibleName(alive ? tr("Survival with %n live neighbour(s)", "", count)
                                     : tr("Birth with %n live neighbour(s)", "", count));
        QSizePolicy policy(QSizePolicy::MinimumExpanding, QSizePolicy::Fixed);
        policy.setRetainSizeWhenHidden(true);
        box->setSizePolicy(policy);
        connect(box, &QCheckBox::clicked, this, [this, alive, count](bool ticked) {
            m_letters->showCount(alive, count);
            chooseTable(editedTable()->withCount(alive, count, ticked));
        });
        m_counts[alive ? 1 : 0].push_back(box);
        row->addWidget(box);
    }
    return row;
}

QLayout* RuleEditor::makeNeighbourhoods()
{
    const std::array captions{tr("Moore"), tr("Hexagonal"), tr("Von Neumann")};
    const std::array objectNames{"moore", "hexagonal", "vonNeumann"};
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (int index = 0; index < std::ssize(captions); ++index) {
        auto* button = new DiagramButton(static_cast<Neighbourhood>(index), captions[index]);
        button->setObjectName(objectNames[index]);
        m_neighbourhoods->addButton(button, index);
        row->addWidget(button);
    }
    connect(m_neighbourhoods, &QButtonGroup::idClicked, this, [this](int index) {
        if (const auto chosen = static_cast<Neighbourhood>(index); chosen != editedTable()->neighbourhood())
            chooseTable(TableRule(editedTable()->birth(), editedTable()->survival(), chosen)
                            .withStates(editedTable()->states()));
    });
    return row;
}

void RuleEditor::edit(PatternDocument& document, const QWidget& anchor)
{
    m_document = &document;
    m_rule = document.frame()->rule;
    m_grid->setUsualSide(smallestUsualSide);
    document.extent([grid = QPointer(m_grid)](const Rect& bounds) {
        if (grid)
            grid->setUsualSide(sideAround(bounds));
    });
    // The popup may cover the place where the document shows its notices.
    connect(&document, &Document::noticed, this, &RuleEditor::showNotice);
    ensurePolished();
    m_notice->setNotice({});
    showRule();

    moveWithin(*anchor.screen(), anchor.mapToGlobal(anchor.rect().bottomRight()) + QPoint(1 - width(), 7));
    show();
    m_named->setFocus();
}

void RuleEditor::moveWithin(const QScreen& screen, QPoint corner)
{
    const QRect room = screen.availableGeometry();
    move(std::max(room.left(), std::min(corner.x(), room.right() - width())),
         std::max(room.top(), std::min(corner.y(), room.bottom() - height())));
}

void RuleEditor::resizeEvent(QResizeEvent*)
{
    if (isVisible())
        moveWithin(*screen(), pos());
}

void RuleEditor::hideEvent(QHideEvent*)
{
    if (m_document)
        m_document->disconnect(this);
    m_document.clear();
    emit closed();
}

void RuleEditor::choose(const Rule& rule)
{
    if (m_document && rule != m_rule) {
        m_rule = rule;
        m_notice->setNotice({});
        m_document->setRule(rule);
    }
    showRule();
}

const TableRule* RuleEditor::editedTable() const
{
    return tableOf(m_rule);
}

void RuleEditor::chooseTable(const TableRule& table)
{
    choose(withTable(m_rule, table));
}

void RuleEditor::chooseOn(const Rule& wanted, const Grid& grid)
{
    // Go through the parser, which checks the limits and normalises equivalent shifts.
    const auto rule = onWrittenGrid(wanted, grid.toString());
    if (rule)
        choose(*rule);
    else
        showNotice(Notice::of(rule.error()));
}

void RuleEditor::showNotice(const std::optional<Notice>& notice)
{
    m_notice->setNotice(notice);
    showRule();
}

void RuleEditor::showTable(const TableRule& table)
{
    const int neighbours = neighbourCount(table.neighbourhood());
    for (const bool alive : {false, true}) {
        for (int count = 0; CountBox * box : m_counts[alive ? 1 : 0]) {
            box->setVisible(count <= neighbours);
            box->setShare(table.share(alive, count++));
            box->setToolTip(box->checkState() == Qt::PartiallyChecked ? tr("Only in certain arrangements")
                                                                      : QString());
        }
    }
    m_neighbourhoods->button(static_cast<int>(table.neighbourhood()))->setChecked(true);

    const QString conflict = tr("Birth with 0 neighbours goes only with two states.");
    m_counts[0][0]->setEnabled(!table.isGenerations());
    if (table.isGenerations())
        m_counts[0][0]->setToolTip(conflict);
    m_states->setEnabled(!table.hasB0() && !table.elementaryNumber());
    m_states->setToolTip(table.hasB0() ? conflict : m_states->accessibleName());
    {
        const QSignalBlocker quiet(m_states);
        m_states->setValue(table.states());
    }
    m_strip->setStates(table.states());
    m_letters->setTable(table);
}

void RuleEditor::showRule()
{
    const QString notation = QString::fromStdString(m_rule.toString());
    m_named->setRule(m_rule);
    m_title->setText(RuleText::title(m_rule));
    m_notation->setText(m_notation->fontMetrics().elidedText(notation, Qt::ElideMiddle, 280));
    m_notation->setToolTip(plainToolTip(notation));
    m_sentence->setText(RuleText::describe(m_rule));
    // Room for the usual sentences, so that the boxes below stay under the pointer.
    m_sentence->setMinimumHeight(3 * m_sentence->fontMetrics().lineSpacing() + 4);

    m_cellControls->setVisible(editedTable() != nullptr);
    m_neighbouring->parentWidget()->setEnabled(editedTable() != nullptr);
    if (editedTable())
        showTable(*editedTable());
    m_grid->setGrid(m_rule.grid());

    layout()->activate();
    const int wide = isVisible() ? width() : minimumSizeHint().width();
    resize(wide, heightForWidth(wide));
}

} // namespace lifechain
