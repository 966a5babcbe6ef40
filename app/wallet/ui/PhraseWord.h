#pragma once

#include "chain/wallet/Secret.h"

#include <QWidget>

namespace lifechain {

/// Shows one word of a recovery phrase. It is drawn a letter at a time, so that no string of Qt's holds
/// it, unless a screen reader asks for it.
class PhraseWord : public QWidget
{
    Q_OBJECT

public:
    PhraseWord();

    /// `word` must be ASCII.
    void setWord(Secret word);
    const Secret& word() const { return m_word; }

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QFont wordFont() const;

    Secret m_word;
};

} // namespace lifechain
