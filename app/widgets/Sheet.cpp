#include "app/widgets/Sheet.h"

#include "app/widgets/Controls.h"
#include "app/widgets/NoticeView.h"
#include "app/widgets/SecretField.h"

namespace lifechain {

Sheet::Sheet(QWidget* parent, const char* name, const QString& title)
    : QDialog(parent->window())
    , m_layout(new QVBoxLayout(this))
    , m_titleRow(controls::row({controls::label("", "sheetTitle", title), nullptr}))
{
    setObjectName(name);
    setProperty("role", "sheet");
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    m_layout->setContentsMargins(24, 20, 24, 20);
    m_layout->setSpacing(12);
    m_layout->addStrut(fontMetrics().averageCharWidth() * 64);
    m_layout->setSizeConstraint(QLayout::SetFixedSize);
    m_layout->addWidget(m_titleRow);
}

void Sheet::addBadge(QWidget* badge)
{
    m_titleRow->layout()->addWidget(badge);
}

void Sheet::add(QWidget* widget)
{
    m_facts = nullptr;
    m_layout->addWidget(widget);
}

QLabel* Sheet::addParagraph(const char* name, const QString& text)
{
    QLabel* paragraph = controls::paragraph(name, text);
    add(paragraph);
    return paragraph;
}

QLabel* Sheet::addFact(const QString& caption, const char* name, const QString& value)
{
    if (!m_facts) {
        auto* card = new QFrame;
        card->setProperty("role", "card");
        add(card);
        m_facts = new QGridLayout(card);
        m_facts->setContentsMargins(14, 11, 14, 11);
        m_facts->setSpacing(8);
        m_facts->setColumnStretch(1, 1);
    }
    const int row = m_facts->count() / 2;
    QLabel* shown = controls::label(name, "", value);
    shown->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    shown->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_facts->addWidget(controls::label("", "muted", caption), row, 0);
    m_facts->addWidget(shown, row, 1);
    return shown;
}

QLineEdit* Sheet::addField(const QString& caption, const char* name, const QString& placeholder,
                           const QString& unit)
{
    QLineEdit* field = controls::field(name, caption, placeholder);
    QLabel* captionLabel = controls::label("", "muted", caption);
    const int letter = fontMetrics().averageCharWidth();
    if (unit.isEmpty()) {
        add(controls::column({captionLabel, field}));
    } else {
        QLabel* unitLabel = controls::label("", "muted", unit);
        // Give all unit labels one width, so that the fields line up.
        m_units << unitLabel;
        m_unitWidth = std::max({m_unitWidth, letter * 8, unitLabel->sizeHint().width()});
        for (QLabel* each : std::as_const(m_units))
            each->setMinimumWidth(m_unitWidth);
        field->setFixedWidth(letter * 22);
        field->setAlignment(Qt::AlignRight);
        add(controls::row({captionLabel, nullptr, field, unitLabel}));
    }
    if (!m_firstField)
        m_firstField = field;
    return field;
}

SecretField* Sheet::addSecretField(const QString& caption, const char* name)
{
    auto* field = new SecretField(name, caption);
    add(controls::column({controls::label("", "muted", caption), field}));
    if (!m_firstField)
        m_firstField = field;
    return field;
}

QPushButton* Sheet::offer(const QString& verb, std::function<Result<>()> act, const char* role)
{
    auto* notice = new NoticeView("sheetNotice");
    const auto attempt = [this, notice, act = std::move(act)] {
        if (const Result<> done = act())
            accept();
        else
            notice->setNotice(Notice::of(done.error()));
    };
    for (const QLineEdit* field : findChildren<QLineEdit*>())
        connect(field, &QLineEdit::textChanged, notice, [notice] { notice->setNotice({}); });
    QPushButton* cancel = controls::button("sheetCancel", tr("Cancel"), [this] { reject(); });
    QPushButton* proceed = controls::button("sheetAccept", verb, attempt, role);
    for (QPushButton* button : {cancel, proceed})
        button->setMinimumSize(96, 34);
    add(notice);
    m_layout->addSpacing(2);
    add(controls::row({nullptr, cancel, proceed}));

    QPushButton* usual = std::string_view(role) == "danger" ? cancel : proceed;
    usual->setDefault(true);
    (m_firstField ? static_cast<QWidget*>(m_firstField) : usual)->setFocus();
    open();
    return proceed;
}

void Sheet::offerToClose()
{
    QPushButton* close = controls::button("sheetCancel", tr("Close"), [this] { reject(); });
    close->setMinimumSize(96, 34);
    add(controls::row({nullptr, close}));
    close->setDefault(true);
    close->setFocus();
    open();
}

} // namespace lifechain
