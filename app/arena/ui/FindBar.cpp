#include "app/arena/ui/FindBar.h"

#include "app/widgets/Controls.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPlainTextEdit>

namespace lifechain {

FindBar::FindBar(QPlainTextEdit& editor)
    : m_editor(editor)
    , m_field(controls::field("findText", tr("Find in the source"), tr("Find")))
    , m_count(controls::label("findCount", "muted"))
{
    controls::fillRow(this,
                      {{m_field, 1},
                       m_count,
                       controls::link("findPrevious", tr("Previous"), [this] { search(Step::Previous); }),
                       controls::link("findNext", tr("Next"), [this] { search(Step::Next); }),
                       controls::link("closeFind", tr("Close"),
                                      [this] {
                                          hide();
                                          m_editor.setFocus();
                                      })},
                      7);
    connect(m_field, &QLineEdit::textChanged, this, [this] { search(Step::Here); });
    hide();
}

void FindBar::serve(QWidget& page)
{
    m_page = &page;
    // The focus may be anywhere in the window, or on nothing.
    qApp->installEventFilter(this);
}

bool FindBar::eventFilter(QObject* watched, QEvent* event)
{
    const bool isKey = event->type() == QEvent::KeyPress;
    if ((!isKey && event->type() != QEvent::ShortcutOverride) || !m_page->isVisible() ||
        !watched->isWidgetType() || static_cast<QWidget*>(watched)->window() != window())
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool isEnter = watched == m_field && (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter);
    const bool goesOn = isEnter || (key->key() == Qt::Key_F3 && isVisible());
    const bool closes = watched == m_field && key->key() == Qt::Key_Escape;
    if (!goesOn && !closes && !key->matches(QKeySequence::Find))
        return false;
    event->accept();
    if (isKey && goesOn) {
        search(key->modifiers().testFlag(Qt::ShiftModifier) ? Step::Previous : Step::Next);
    } else if (isKey && closes) {
        m_editor.setFocus();
        hide();
    } else if (isKey) {
        open();
    }
    return true;
}

void FindBar::open()
{
    if (const QString chosen = m_editor.textCursor().selectedText();
        !chosen.isEmpty() && !chosen.contains(QChar::ParagraphSeparator))
        m_field->setText(chosen);
    show();
    m_field->selectAll();
    m_field->setFocus();
}

void FindBar::search(Step step)
{
    const QString text = m_editor.toPlainText();
    const QString wanted = m_field->text();
    std::vector<qsizetype> found;
    for (qsizetype at = 0; !wanted.isEmpty() && (at = text.indexOf(wanted, at, Qt::CaseInsensitive)) >= 0;
         at += wanted.size())
        found.push_back(at);
    if (found.empty()) {
        m_count->setText(wanted.isEmpty() ? QString() : tr("Not found"));
        return;
    }
    QTextCursor cursor = m_editor.textCursor();
    const auto next =
        std::ranges::lower_bound(found, step == Step::Next ? cursor.selectionEnd() : cursor.selectionStart());
    const auto index =
        (next - found.begin() + std::ssize(found) - (step == Step::Previous ? 1 : 0)) % std::ssize(found);
    cursor.setPosition(static_cast<int>(found[index]));
    cursor.setPosition(static_cast<int>(found[index] + wanted.size()), QTextCursor::KeepAnchor);
    m_editor.setTextCursor(cursor);
    m_count->setText(tr("%1 of %2").arg(index + 1).arg(found.size()));
}

} // namespace lifechain
