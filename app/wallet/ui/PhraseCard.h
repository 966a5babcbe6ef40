#pragma once

#include "app/wallet/model/AccountModel.h"
#include "app/widgets/Controls.h"

#include <QFrame>

namespace lifechain {

class PhraseWord;

/// A new account's recovery phrase, hidden until it is asked for, and gone once it is written down.
/// The warning stays for as long as the account needs a backup.
class PhraseCard : public QFrame
{
    Q_OBJECT

public:
    explicit PhraseCard(AccountModel& account);

private:
    void reveal();
    void conceal();
    void refresh();

    AccountModel& m_account;
    QPushButton* m_reveal;
    QLabel* m_warning{controls::label("notBackedUp", "draft", tr("Not backed up"))};
    QWidget* m_phraseGone{controls::paragraph(
        "phraseGone", tr("Its phrase can no longer be shown. Export a keystore from the account's menu."))};
    QWidget* m_open;
    std::array<PhraseWord*, 12> m_words{};
};

} // namespace lifechain
