#pragma once

#include "chain/arena/source/Compiler.h"

#include <QPlainTextEdit>

namespace lifechain {

class SolidityColours;

/// A Solidity editor with line numbers, syntax highlighting and inline compiler messages.
class CodeEditor : public QPlainTextEdit
{
    Q_OBJECT

public:
    CodeEditor();

    /// The marks move with the text as it is edited.
    void setMessages(const std::vector<CompilerMessage>& messages);
    /// Both count from 1.
    void goTo(int line, int column);
    /// Replaces all the text as one undo step.
    void replaceText(const QString& text);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QTextCursor cursorAt(int line, int column) const;
    /// Moves the selected lines, or the cursor's, by one level.
    void indent(bool inwards);
    void placeGutter();
    void paintGutter();

    QWidget* m_gutter;
    SolidityColours* m_colours;
};

} // namespace lifechain
