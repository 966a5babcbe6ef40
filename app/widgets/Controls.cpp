#include "app/widgets/Controls.h"

#include "app/widgets/Icons.h"

#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QMenu>
#include <QSpinBox>
#include <QStyledItemDelegate>
#include <QWheelEvent>

namespace lifechain::controls {
namespace {

/// Ignores the wheel, so that scrolling a panel past the box does not change the choice.
class SteadyComboBox : public QComboBox
{
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QBoxLayout* fill(QBoxLayout* layout, Items items, int spacing, const QMargins& margins)
{
    layout->setContentsMargins(margins);
    layout->setSpacing(spacing);
    for (const auto& [widget, stretch] : items) {
        if (widget)
            layout->addWidget(widget, stretch);
        else
            layout->addStretch();
    }
    return layout;
}

} // namespace

QLabel* label(const char* name, const char* role, const QString& text)
{
    auto* made = new QLabel;
    made->setObjectName(name);
    made->setProperty("role", role);
    made->setTextFormat(Qt::PlainText);
    made->setText(text);
    return made;
}

QLabel* wrappedLabel(const char* name, const char* role, const QString& text)
{
    QLabel* wrapped = label(name, role, text);
    wrapped->setWordWrap(true);
    return wrapped;
}

QLabel* paragraph(const char* name, const QString& text)
{
    return wrappedLabel(name, "muted", text);
}

QPushButton* button(const char* name, const QString& text, std::function<void()> clicked, const char* role)
{
    auto* made = new QPushButton(text);
    made->setObjectName(name);
    made->setProperty("role", role);
    // Let Enter press the button, as Space does.
    made->setAutoDefault(true);
    // A click leaves the focus on the grid.
    made->setFocusPolicy(Qt::TabFocus);
    QObject::connect(made, &QPushButton::clicked, made, std::move(clicked));
    return made;
}

QPushButton* primaryButton(const char* name, const QString& text, std::function<void()> clicked)
{
    return button(name, text, std::move(clicked), "primary");
}

QPushButton* link(const char* name, const QString& text, std::function<void()> clicked)
{
    return button(name, text, std::move(clicked), "link");
}

QPushButton* segment(const char* name, const QString& text, std::function<void()> clicked)
{
    QPushButton* made = button(name, text, std::move(clicked), "segment");
    made->setCheckable(true);
    return made;
}

QToolButton* iconButton(const char* name, const char* icon, const QString& description,
                        std::function<void()> clicked)
{
    auto* made = new QToolButton;
    made->setObjectName(name);
    made->setIcon(lineIcon(icon));
    made->setIconSize({18, 18});
    made->setToolTip(description);
    made->setAccessibleName(description);
    made->setFocusPolicy(Qt::TabFocus);
    QObject::connect(made, &QToolButton::clicked, made, std::move(clicked));
    return made;
}

QLineEdit* field(const char* name, const QString& accessibleName, const QString& placeholder)
{
    auto* made = new QLineEdit;
    made->setObjectName(name);
    made->setAccessibleName(accessibleName);
    made->setPlaceholderText(placeholder);
    return made;
}

QComboBox* choice(const char* name, const QString& accessibleName)
{
    auto* made = new SteadyComboBox;
    made->setFocusPolicy(Qt::StrongFocus);
    made->setObjectName(name);
    made->setAccessibleName(accessibleName);
    made->setToolTip(accessibleName);
    // The default delegate ignores the style sheet.
    made->setItemDelegate(new QStyledItemDelegate(made));
    made->setMaxVisibleItems(16);
    made->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return made;
}

QSpinBox* number(const char* name, const QString& accessibleName)
{
    auto* made = new QSpinBox;
    made->setObjectName(name);
    made->setAccessibleName(accessibleName);
    made->setToolTip(accessibleName);
    made->setKeyboardTracking(false);
    return made;
}

QProgressBar* progressBar(const QString& accessibleName, int maximum)
{
    auto* made = new QProgressBar;
    made->setAccessibleName(accessibleName);
    made->setRange(0, maximum);
    made->setTextVisible(false);
    return made;
}

QMenu* contextMenu(const char* name, QWidget* parent)
{
    auto* menu = new QMenu(parent);
    menu->setObjectName(name);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

QFileDialog* fileDialog(QWidget* parent, const QString& title, const QString& start, const QString& filters)
{
    auto* dialog = new QFileDialog(parent, title, start, filters);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // Without a native dialog, Qt's own is too small and truncates the type and date columns.
    if (auto* columns = dialog->findChild<QHeaderView*>()) {
        dialog->resize(860, 520);
        columns->setStretchLastSection(false);
        columns->setSectionResizeMode(QHeaderView::ResizeToContents);
        columns->setSectionResizeMode(0, QHeaderView::Stretch);
    }
    return dialog;
}

QMessageBox* question(QWidget* parent, const QString& title, const QString& text)
{
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(title);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    return box;
}

void confirm(QWidget* parent, const QString& title, const QString& text, QMessageBox::StandardButton yes,
             const QString& yesText, QObject* context, std::function<void()> proceed)
{
    QMessageBox* box = question(parent, title, text);
    box->setStandardButtons(yes | QMessageBox::Cancel);
    box->setDefaultButton(QMessageBox::Cancel);
    box->button(yes)->setText(yesText);
    QObject::connect(box, &QDialog::finished, context, [yes, proceed = std::move(proceed)](int answer) {
        if (answer == static_cast<int>(yes))
            proceed();
    });
    box->open();
}

QWidget* row(Items items, int spacing, const QMargins& margins)
{
    return fillRow(new QWidget, items, spacing, margins)->parentWidget();
}

QWidget* column(Items items, int spacing, const QMargins& margins)
{
    return fillColumn(new QWidget, items, spacing, margins)->parentWidget();
}

QBoxLayout* fillRow(QWidget* holder, Items items, int spacing, const QMargins& margins)
{
    return fill(new QHBoxLayout(holder), items, spacing, margins);
}

QBoxLayout* fillColumn(QWidget* holder, Items items, int spacing, const QMargins& margins)
{
    return fill(new QVBoxLayout(holder), items, spacing, margins);
}

QPoint arrowDirection(int key)
{
    return {int{key == Qt::Key_Right} - int{key == Qt::Key_Left},
            int{key == Qt::Key_Down} - int{key == Qt::Key_Up}};
}

} // namespace lifechain::controls
