#include "app/window/TypingWatch.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace lifechain {
namespace {

bool isField(const QObject* receiver)
{
    return receiver->inherits("QLineEdit") || receiver->inherits("QPlainTextEdit") ||
           receiver->inherits("QComboBox") || receiver->inherits("QAbstractSpinBox");
}

bool editsText(const QKeyEvent& key)
{
    return key.key() == Qt::Key_Backspace || key.key() == Qt::Key_Delete ||
           (!key.text().isEmpty() && key.text().front().isPrint());
}

} // namespace

TypingWatch::TypingWatch(Workspace& workspace, QWidget* window)
    : QObject(window)
    , m_workspace(workspace)
{
    qApp->installEventFilter(this);
}

bool TypingWatch::eventFilter(QObject* receiver, QEvent* event)
{
    switch (event->type()) {
    case QEvent::KeyPress:
        // Modifier keys have no text, and neither start nor end typing.
        if (const auto& key = *static_cast<QKeyEvent*>(event); !key.text().isEmpty() && isField(receiver))
            m_workspace.setUserIsTyping(editsText(key));
        break;
    case QEvent::InputMethod:
        if (!static_cast<QInputMethodEvent*>(event)->preeditString().isEmpty())
            m_workspace.setUserIsTyping(true);
        break;
    case QEvent::MouseButtonPress:
    case QEvent::Shortcut:
    case QEvent::FocusOut:
        m_workspace.setUserIsTyping(false);
        break;
    default:
        break;
    }
    return false;
}

} // namespace lifechain
