#include "app/wallet/ui/PhraseCard.h"

#include "app/wallet/ui/PhraseWord.h"

namespace lifechain {

PhraseCard::PhraseCard(AccountModel& account)
    : m_account(account)
    , m_reveal(controls::link("showPhrase", tr("Show phrase"), [this] { reveal(); }))
{
    constexpr int columns = 3;
    setObjectName("phraseCard");
    setProperty("role", "card");
    auto* words = new QWidget;
    auto* grid = new QGridLayout(words);
    grid->setContentsMargins({});
    grid->setSpacing(5);
    for (int at = 0; at < std::ssize(m_words); ++at) {
        QLabel* number = controls::label("", "muted", QString::number(at + 1));
        number->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        m_words[at] = new PhraseWord;
        grid->addWidget(number, at / columns, 2 * (at % columns));
        grid->addWidget(m_words[at], at / columns, 2 * (at % columns) + 1);
        grid->setColumnStretch(2 * (at % columns) + 1, 1);
    }
    m_open = controls::column({
        controls::paragraph(
            "", tr("Write these words down. Whoever has them has the account, and they are stored "
                   "nowhere.")),
        words,
        controls::button("phraseWritten", tr("I have written them down"),
                         [&account] { account.forgetPhrase(); }),
    });
    controls::fillColumn(this, {controls::row({m_warning, nullptr, m_reveal}), m_open, m_phraseGone}, -1,
                         {10, 5, 6, 6});
    m_open->hide();

    connect(&account, &PanelModel::changed, this, &PhraseCard::refresh);
    connect(&account, &AccountModel::phraseWanted, this, &PhraseCard::reveal);
    connect(&account, &AccountModel::addressChanged, this, [this] {
        conceal();
        refresh();
    });
    refresh();
}

void PhraseCard::reveal()
{
    std::string_view rest = m_account.newPhrase()->text();
    for (PhraseWord* word : m_words) {
        const std::size_t length = std::min(rest.find(' '), rest.size());
        word->setWord(Secret(bytesOf(rest.substr(0, length))));
        rest.remove_prefix(std::min(length + 1, rest.size()));
    }
    m_open->show();
    refresh();
}

void PhraseCard::conceal()
{
    m_open->hide();
    for (PhraseWord* word : m_words)
        word->setWord({});
}

void PhraseCard::refresh()
{
    const bool hasPhrase = m_account.newPhrase() != nullptr;
    if (!hasPhrase)
        conceal();
    setVisible(m_account.needsBackup() || !m_open->isHidden());
    m_warning->setVisible(m_account.needsBackup());
    m_phraseGone->setVisible(!hasPhrase);
    m_reveal->setVisible(hasPhrase && m_open->isHidden());
}

} // namespace lifechain
