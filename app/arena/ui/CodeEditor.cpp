#include "app/arena/ui/CodeEditor.h"

#include "app/arena/ui/SolidityColours.h"
#include "app/text/ToolTip.h"
#include "app/text/errors/ErrorText.h"
#include "app/widgets/Look.h"

#include <QFontDatabase>
#include <QPainter>
#include <QTextBlock>
#include <QToolTip>

namespace lifechain {
namespace {

constexpr int indentWidth = 4;
constexpr int isErrorProperty = QTextFormat::UserProperty;

} // namespace

CodeEditor::CodeEditor()
    : m_gutter(new QWidget(this))
    , m_colours(new SolidityColours(document()))
{
    setObjectName("strategySource");
    setAccessibleName(tr("The strategy's Solidity source"));
    setAccessibleDescription(tr("Tab indents, and Shift+Tab outdents. Esc leaves the editor."));
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(font().pointSizeF());
    setFont(fixed);
    setTabStopDistance(fontMetrics().horizontalAdvance(' ') * indentWidth);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::placeGutter);
}

QTextCursor CodeEditor::cursorAt(int line, int column) const
{
    const QTextBlock block = document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1);
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + std::clamp(column, 1, block.length()) - 1);
    return cursor;
}

void CodeEditor::setMessages(const std::vector<CompilerMessage>& messages)
{
    QList<QTextEdit::ExtraSelection> marks;
    for (const CompilerMessage& message : messages) {
        if (message.line == 0 || !message.file.isEmpty())
            continue;
        QTextEdit::ExtraSelection mark{cursorAt(message.line, message.column), {}};
        // A message about a whole function marks only its first line.
        const int room = mark.cursor.block().length() - 1 - mark.cursor.positionInBlock();
        mark.cursor.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor,
                                 std::min(room, std::max(message.length, 1)));
        QColor colour = message.isError ? colours().failure : colours().warning;
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(colour);
        colour.setAlpha(45);
        mark.format.setBackground(colour);
        mark.format.setToolTip(printable(message.text));
        mark.format.setProperty(isErrorProperty, message.isError);
        marks << mark;
    }
    setExtraSelections(marks);
    m_gutter->update();
}

void CodeEditor::goTo(int line, int column)
{
    setTextCursor(cursorAt(line, column));
    setFocus();
}

void CodeEditor::replaceText(const QString& text)
{
    QTextCursor all(document());
    all.select(QTextCursor::Document);
    all.insertText(text);
    moveCursor(QTextCursor::Start);
}

void CodeEditor::indent(bool inwards)
{
    const QTextCursor chosen = textCursor();
    // A selection that ends at the start of a line leaves that line alone.
    const int end = std::max(chosen.selectionStart(), chosen.selectionEnd() - 1);
    const int last = document()->findBlock(end).blockNumber();
    QTextCursor edit(document());
    edit.beginEditBlock();
    for (QTextBlock block = document()->findBlock(chosen.selectionStart());
         block.isValid() && block.blockNumber() <= last; block = block.next()) {
        edit.setPosition(block.position());
        const QString start = block.text().left(indentWidth);
        const auto spaces = std::ranges::find_if(start, [](QChar c) { return c != ' '; }) - start.begin();
        edit.movePosition(QTextCursor::Right, QTextCursor::KeepAnchor,
                          inwards                  ? 0
                          : start.startsWith('\t') ? 1
                                                   : static_cast<int>(spaces));
        edit.insertText(QString(inwards && !start.isEmpty() ? indentWidth : 0, ' '));
    }
    edit.endEditBlock();
}

void CodeEditor::placeGutter()
{
    const int width = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 10))) + 22;
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(viewport()->x() - width, viewport()->y(), width, viewport()->height());
}

void CodeEditor::paintGutter()
{
    QPainter painter(m_gutter);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto marks = extraSelections();
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line(0, blockBoundingGeometry(block).translated(contentOffset()).top(),
                          m_gutter->width() - 8, fontMetrics().height());
        if (line.top() > m_gutter->height())
            break;
        const auto mark = std::ranges::find(marks, block, [](const auto& one) { return one.cursor.block(); });
        painter.setPen(mark == marks.end() ? colours().faint : mark->format.underlineColor());
        painter.drawText(line, Qt::AlignRight, QString::number(block.blockNumber() + 1));
        if (mark == marks.end())
            continue;
        painter.setBrush(mark->format.boolProperty(isErrorProperty) ? painter.pen().brush() : Qt::NoBrush);
        painter.drawEllipse(QPointF(5, line.center().y()), 3, 3);
    }
}

bool CodeEditor::event(QEvent* event)
{
    const bool handled = QPlainTextEdit::event(event);
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(m_colours, &QSyntaxHighlighter::rehighlight, Qt::QueuedConnection);
    else if (event->type() == QEvent::Resize || event->type() == QEvent::Show)
        placeGutter();
    return handled;
}

bool CodeEditor::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QStringList said;
    for (const QTextEdit::ExtraSelection& mark : extraSelections()) {
        if (mark.cursor.block() == cursorForPosition(help->pos()).block())
            said << mark.format.toolTip();
    }
    QToolTip::showText(help->globalPos(), plainToolTip(said.join('\n')), this);
    return true;
}

bool CodeEditor::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Paint && watched == m_gutter)
        paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeEditor::keyPressEvent(QKeyEvent* event)
{
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isReadOnly()) {
        QPlainTextEdit::keyPressEvent(event);
        return;
    }
    if (event->key() == Qt::Key_Backtab || (event->key() == Qt::Key_Tab && textCursor().hasSelection())) {
        indent(event->key() == Qt::Key_Tab);
    } else if (event->text() == "}" && before.trimmed().isEmpty() && !textCursor().hasSelection()) {
        indent(false);
        insertPlainText("}");
    } else if (event->key() == Qt::Key_Tab) {
        insertPlainText(QString(indentWidth - before.size() % indentWidth, ' '));
    } else if (isEnter) {
        const auto depth =
            std::ranges::find_if_not(before, [](QChar c) { return c.isSpace(); }) - before.begin();
        insertPlainText('\n' + before.left(depth) + QString(before.endsWith('{') ? indentWidth : 0, ' '));
        ensureCursorVisible();
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

} // namespace lifechain
