#pragma once

#include "app/wallet/model/AccountModel.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace lifechain {

class PhraseWord;

/// A new account's recovery phrase, hidden until it is asked for, and gone once it is written down.
/// The warning stays until the account has a backup.
class PhraseCard : public QFrame
{
    Q_OBJECT

public:
    explicit PhraseCard(AccountModel& account);

private:
    void reveal();
    void refresh();

    AccountModel& m_account;
    QPushButton* m_reveal;
    QLabel* m_warning;
    QWidget* m_phraseGone;
    QWidget* m_open;
    std::array<PhraseWord*, 12> m_words{};
};

} // namespace lifechain
