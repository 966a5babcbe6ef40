#include "app/widgets/Section.h"

#include "app/widgets/Icons.h"
#include "app/widgets/NoticeView.h"
#include "app/widgets/SecretField.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTimer>
#include <QToolButton>

namespace lifechain {

void Section::setHeading(const QString& title, std::initializer_list<QWidget*> links)
{
    setProperty("role", "section");
    setAccessibleName(title);
    QLabel* heading = controls::label("", "heading", title.toUpper());
    heading->setMinimumHeight(22);
    QWidget* line = controls::row({heading, nullptr}, 0);
    for (QWidget* link : links)
        line->layout()->addWidget(link);
    m_layout = controls::fillColumn(this, {line}, 5, {16, 6, 16, 8});
}

void Section::add(controls::Items items)
{
    for (const auto& [widget, stretch] : items)
        m_layout->addWidget(widget, stretch);
}

void Section::keepAsForm(QWidget* form)
{
    form->hide();
    m_forms << form;
}

bool Section::closeForms()
{
    const bool anyWasOpen = std::ranges::any_of(m_forms, &QWidget::isVisible);
    for (QWidget* form : std::as_const(m_forms)) {
        form->hide();
        for (SecretField* field : form->findChildren<SecretField*>())
            field->setText({});
    }
    return anyWasOpen;
}

void Section::addNoticeOf(PanelModel& model, const char* name)
{
    auto* view = new NoticeView(name);
    add({view});
    view->setNotice(model.notice());
    connect(&model, &PanelModel::changed, view, [view, &model] { view->setNotice(model.notice()); });
    connect(view, &NoticeView::dismissed, &model, [&model] { model.setNotice({}); });
}

QToolButton* Section::iconButton(const char* name, const char* icon, const QString& description)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(lineIcon(icon, &Colours::muted));
    button->setToolTip(description);
    button->setAccessibleName(description);
    button->setFocusPolicy(Qt::TabFocus);
    button->setStyleSheet("QToolButton { padding: 1px; } QToolButton::menu-indicator { image: none; }");
    return button;
}

QWidget* Section::copyButton(const char* name, const QString& description, std::function<QString()> text,
                             const char* icon)
{
    QToolButton* button = iconButton(name, icon, description);
    connect(button, &QToolButton::clicked, button, [button, icon, text = std::move(text)] {
        QGuiApplication::clipboard()->setText(text());
        button->setIcon(lineIcon("tick", &Colours::accent));
        QTimer::singleShot(1200, button,
                           [button, icon] { button->setIcon(lineIcon(icon, &Colours::muted)); });
    });
    return button;
}

} // namespace lifechain
