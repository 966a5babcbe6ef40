#include "app/wallet/ui/PhraseWord.h"

#include "app/widgets/Look.h"

#include <QAccessibleWidget>
#include <QPainter>

namespace lifechain {
namespace {

class SpokenPhraseWord : public QAccessibleWidget
{
public:
    explicit SpokenPhraseWord(PhraseWord* word)
        : QAccessibleWidget(word, QAccessible::StaticText)
    {
    }

    static QAccessibleInterface* make(const QString& /*className*/, QObject* object)
    {
        auto* word = qobject_cast<PhraseWord*>(object);
        return word ? new SpokenPhraseWord(word) : nullptr;
    }

    QString text(QAccessible::Text which) const override
    {
        if (which != QAccessible::Name)
            return QAccessibleWidget::text(which);
        return QString::fromLatin1(charsOf(static_cast<PhraseWord*>(widget())->word().bytes()));
    }
};

} // namespace

PhraseWord::PhraseWord()
{
    // Repeating this is harmless: Qt ignores a factory that is already installed.
    QAccessible::installFactory(SpokenPhraseWord::make);
    setObjectName("phraseWord");
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
}

void PhraseWord::setWord(Secret word)
{
    m_word = std::move(word);
    updateGeometry();
    update();
}

QFont PhraseWord::wordFont() const
{
    QFont heavier = font();
    heavier.setWeight(QFont::DemiBold);
    return heavier;
}

QSize PhraseWord::sizeHint() const
{
    const QFontMetrics metrics(wordFont());
    int width = 1;
    for (const char letter : m_word.text())
        width += metrics.horizontalAdvance(QLatin1Char(letter));
    return {width, metrics.height()};
}

void PhraseWord::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setFont(wordFont());
    painter.setPen(colours().text);
    const QFontMetrics metrics(wordFont());
    int left = 0;
    for (const char letter : m_word.text()) {
        const QChar character = QLatin1Char(letter);
        painter.drawText(left, metrics.ascent(), QString::fromRawData(&character, 1));
        left += metrics.horizontalAdvance(character);
    }
}

} // namespace lifechain
