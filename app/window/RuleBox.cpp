#include "app/window/RuleBox.h"

#include "app/look/Controls.h"
#include "app/look/Look.h"
#include "core/rules/NamedRules.h"
#include "core/rules/RuleParser.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QRegularExpression>

namespace lifechain {
namespace {

QString textOf(std::string_view text)
{
    return QString::fromUtf8(QByteArrayView(text));
}

} // namespace

RuleBox::RuleBox(Workspace& workspace)
    : m_workspace(workspace)
    , m_rule(makeBox("rule", tr("Rule: pick one, or type any such as B36/S23"), &RuleBox::applyRule))
    , m_grid(makeBox("gridShape", tr("Grid: the plane, or a torus of any size such as 80×50"),
                     &RuleBox::applyGrid))
{
    for (const NamedRule& named : namedRules()) {
        if (m_rule->findData(textOf(named.notation)) < 0)
            m_rule->addItem(textOf(named.name) + " · " + textOf(named.notation), textOf(named.notation));
    }
    m_grid->addItem(gridText({}));
    for (const int side : {32, 64, 128, 256, 1024})
        m_grid->addItem(gridText(Grid::torus(side, side)));
    for (QComboBox* box : {m_rule, m_grid})
        box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 32);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(2, 0, 0, 0);
    layout->addWidget(m_rule, 6);
    layout->addWidget(m_grid, 5);
    setMaximumWidth(400);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);

    connect(&workspace, &Workspace::currentChanged, this, [this] { m_shown.reset(); });
    connect(&workspace, &Workspace::currentFrameChanged, this, &RuleBox::showRule);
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
    // Text that was typed and left must not pass for the rule in force.
    connect(qApp, &QApplication::focusChanged, box, [this, box](const QWidget* from, const QWidget* to) {
        if (from == box && to && !box->isAncestorOf(to) && to != box->view() &&
            std::exchange(m_shown, std::nullopt))
            showRule();
    });
    return box;
}

void RuleBox::showRule()
{
    const Document& document = *m_workspace.current();
    const Rule rule = document.frame()->rule;
    if (rule == m_shown)
        return;
    m_shown = rule;
    setEnabled(document.canSetRule());
    const auto show = [](QComboBox* box, int index, const QString& otherwise) {
        box->setCurrentIndex(index);
        box->setEditText(index < 0 ? otherwise : box->itemText(index));
        box->lineEdit()->setCursorPosition(0);
        setStyleProperty(box, "invalid", false);
    };
    const QString notation = QString::fromStdString(rule.on({}).toString());
    show(m_rule, m_rule->findData(notation), notation);
    // A size cut short would read as another size.
    QString grid = gridText(rule.grid());
    if (m_grid->findText(grid) < 0 &&
        m_grid->fontMetrics().horizontalAdvance(grid) > m_grid->lineEdit()->width() - 6)
        grid = QStringLiteral("%1×%2").arg(rule.grid().width).arg(rule.grid().height);
    show(m_grid, m_grid->findText(grid), grid);
}

void RuleBox::applyRule()
{
    // After a name from the list comes its notation, which may have been edited.
    const QString typed = m_rule->currentText().section("·", -1).trimmed();
    auto rule = parseRule(typed.toStdString());
    if (rule && !typed.contains(':'))
        rule = rule->on(m_shown->grid());
    apply(rule, m_rule);
}

void RuleBox::applyGrid()
{
    static const QRegularExpression torus(R"(^\D*?(\d+)(?:\s*[x×,* ]\s*(\d+))?\s*$)",
                                          QRegularExpression::CaseInsensitiveOption);
    const QString typed = m_grid->currentText().trimmed();
    const auto sides = torus.match(typed);
    if (typed.isEmpty() || typed.compare(gridText({}), Qt::CaseInsensitive) == 0) {
        apply(m_shown->on({}), m_grid);
    } else if (sides.hasMatch() && !typed.contains('-')) {
        const QString suffix = ":T" + sides.captured(1) + ',' + sides.captured(sides.lastCapturedIndex());
        apply(parseRule(m_shown->on({}).toString() + suffix.toStdString()), m_grid);
    } else {
        refuse(Notice::failure(tr("“%1” is not a grid. Write Plane, or the size of a torus such as 80×50.")
                                   .arg(printable(typed.left(40)))),
               m_grid);
    }
}

void RuleBox::apply(const Result<Rule>& rule, QComboBox* source)
{
    if (!rule) {
        refuse(Notice::of(rule.error()), source);
        return;
    }
    if (*rule != m_shown)
        m_workspace.current()->setRule(*rule);
    m_shown.reset();
    showRule();
    emit finished();
}

void RuleBox::refuse(const Notice& notice, QComboBox* source)
{
    setStyleProperty(source, "invalid", true);
    m_workspace.current()->tell(notice);
}

QString RuleBox::gridText(const Grid& grid)
{
    return grid.area() ? tr("Torus %1×%2").arg(grid.width).arg(grid.height) : tr("Plane");
}

} // namespace lifechain
