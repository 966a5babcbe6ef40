#pragma once

#include "chain/wallet/Secret.h"

#include <QClipboard>
#include <QLineEdit>

namespace lifechain {

/// A field for a key, a phrase or a password. The characters go into a `Secret`, and the line edit
/// holds only a dot for each, which it needs for its cursor and selection.
class SecretField : public QLineEdit
{
    Q_OBJECT

public:
    SecretField(const char* name, const QString& accessibleName, const QString& placeholder = {});

    /// Returns the text in UTF-8, and empties the field.
    Secret take();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void pasteFrom(QClipboard::Mode mode);
    void type(const Secret& characters);
    /// Keeps the first `front` and last `back` characters, and replaces the rest with `middle`.
    void splice(qsizetype front, qsizetype back, const Secret& middle);
    void followEdit(const QString& shown);

    Secret m_secret;
};

} // namespace lifechain
