#include "app/widgets/SecretField.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>

namespace lifechain {
namespace {

/// A noncharacter, so that it cannot be mistaken for input. The echo mode draws it as a dot.
constexpr QChar secretStandIn(0xFDD0);

bool beginsCharacter(std::uint8_t byte)
{
    return (byte & 0xC0) != 0x80;
}

qsizetype charactersIn(ByteView utf8)
{
    return std::ranges::count_if(utf8, beginsCharacter);
}

std::size_t offsetOfCharacter(ByteView utf8, qsizetype index)
{
    for (std::size_t at = 0; at < utf8.size(); ++at) {
        if (beginsCharacter(utf8[at]) && --index < 0)
            return at;
    }
    return utf8.size();
}

/// Wipes the text in place, so that the copies shared with Qt's event queue are wiped too.
void wipeTextOf(const QKeyEvent& event)
{
    const QString text = event.text();
    // A literal has no capacity, and cannot be written to.
    if (text.capacity() > 0)
        std::fill_n(const_cast<QChar*>(text.constData()), text.size(), QChar());
}

bool typesText(const QKeyEvent& event)
{
    const QString text = event.text();
    // Ctrl with Alt is AltGr on some systems.
    const bool isShortcut =
        event.modifiers().testFlag(Qt::ControlModifier) && !event.modifiers().testFlag(Qt::AltModifier);
    return !text.isEmpty() && !isShortcut && text.front().category() != QChar::Other_Control;
}

} // namespace

SecretField::SecretField(const char* name, const QString& accessibleName, const QString& placeholder)
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setPlaceholderText(placeholder);
    setEchoMode(Password);
    setAcceptDrops(false);
    connect(this, &QLineEdit::textChanged, this, &SecretField::followEdit);
}

Secret SecretField::take()
{
    Secret taken = std::exchange(m_secret, Secret());
    setText({});
    return taken;
}

void SecretField::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Paste)) {
        const bool wantsSelection =
            event->key() == Qt::Key_Insert && event->modifiers().testFlag(Qt::ControlModifier);
        pasteFrom(wantsSelection ? QClipboard::Selection : QClipboard::Clipboard);
    } else if (typesText(*event)) {
        type(Secret::take(event->text().toUtf8()));
        wipeTextOf(*event);
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void SecretField::keyReleaseEvent(QKeyEvent* event)
{
    if (typesText(*event))
        wipeTextOf(*event);
    else
        QLineEdit::keyReleaseEvent(event);
}

void SecretField::inputMethodEvent(QInputMethodEvent* event)
{
    if (!event->commitString().isEmpty())
        type(Secret::take(event->commitString().toUtf8()));
}

void SecretField::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::MiddleButton)
        pasteFrom(QClipboard::Selection);
    else
        QLineEdit::mouseReleaseEvent(event);
}

void SecretField::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("&Paste"), this, [this] { pasteFrom(QClipboard::Clipboard); });
    menu->addAction(tr("C&lear"), this, &QLineEdit::clear);
    menu->popup(event->globalPos());
}

void SecretField::pasteFrom(QClipboard::Mode mode)
{
    type(Secret::take(QGuiApplication::clipboard()->text(mode)));
}

void SecretField::type(const Secret& characters)
{
    const qsizetype length = text().size();
    const qsizetype front = hasSelectedText() ? selectionStart() : cursorPosition();
    const qsizetype back = length - front - selectionLength();
    if (front + charactersIn(characters.bytes()) + back <= maxLength())
        splice(front, back, characters);
}

void SecretField::splice(qsizetype front, qsizetype back, const Secret& middle)
{
    const ByteView old = m_secret.bytes();
    const ByteView head = old.first(offsetOfCharacter(old, front));
    const ByteView tail = old.subspan(offsetOfCharacter(old, charactersIn(old) - back));
    Secret joined(head.size() + middle.bytes().size() + tail.size());
    auto end = joined.writableBytes().begin();
    for (const ByteView piece : {head, middle.bytes(), tail})
        end = std::ranges::copy(piece, end).out;
    m_secret = std::move(joined);

    const qsizetype length = charactersIn(m_secret.bytes());
    setText(QString(length, secretStandIn));
    setCursorPosition(static_cast<int>(length - back));
}

void SecretField::followEdit(const QString& shown)
{
    const auto isInput = [](QChar character) { return character != secretStandIn; };
    const qsizetype front = std::find_if(shown.begin(), shown.end(), isInput) - shown.begin();
    if (front < shown.size()) {
        // An assistive tool sets the line edit's text itself.
        const qsizetype back = std::find_if(shown.rbegin(), shown.rend(), isInput) - shown.rbegin();
        splice(front, back, Secret::take(shown.sliced(front, shown.size() - front - back)));
    } else if (shown.size() < charactersIn(m_secret.bytes())) {
        // Every kind of deletion leaves the cursor at the gap.
        splice(cursorPosition(), shown.size() - cursorPosition(), {});
    }
}

} // namespace lifechain
