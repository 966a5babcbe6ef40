#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

#include <functional>

class QComboBox;
class QFileDialog;
class QSpinBox;

/// Makers of the small widgets that panels are put together from. `name` is the object name, and
/// `role` one of those in `resources/style.qss`.
namespace lifechain::controls {

/// Always plain text, whatever it is later given.
QLabel* label(const char* name, const char* role = "", const QString& text = {});
QLabel* wrappedLabel(const char* name, const char* role = "", const QString& text = {});
/// A muted label that wraps.
QLabel* paragraph(const char* name, const QString& text = {});
QPushButton* button(const char* name, const QString& text, std::function<void()> clicked,
                    const char* role = "");
QPushButton* primaryButton(const char* name, const QString& text, std::function<void()> clicked);
QPushButton* link(const char* name, const QString& text, std::function<void()> clicked);
/// A checkable button, as one of a row of choices.
QPushButton* segment(const char* name, const QString& text, std::function<void()> clicked);
/// `icon` is a name in `resources/icons`.
QToolButton* iconButton(const char* name, const char* icon, const QString& description,
                        std::function<void()> clicked);
QLineEdit* field(const char* name, const QString& accessibleName, const QString& placeholder);
QComboBox* choice(const char* name, const QString& accessibleName);
/// Its value changes when typing is finished, and not with each digit.
QSpinBox* number(const char* name, const QString& accessibleName);
/// A `maximum` of 0 shows work of unknown length.
QProgressBar* progressBar(const QString& accessibleName, int maximum = 100);
/// A menu for a right click, which deletes itself when it is closed.
QMenu* contextMenu(const char* name, QWidget* parent);
/// It deletes itself when it is closed.
QFileDialog* fileDialog(QWidget* parent, const QString& title, const QString& start = {},
                        const QString& filters = {});
/// The box deletes itself when it is closed, and shows its text as plain text.
QMessageBox* question(QWidget* parent, const QString& title, const QString& text);

/// Asks whether to go on, with Cancel as the default. `proceed` is called on a yes, if `context` still lives.
void confirm(QWidget* parent, const QString& title, const QString& text, QMessageBox::StandardButton yes,
             const QString& yesText, QObject* context, std::function<void()> proceed);

/// A widget, and its share of the spare room in a row or a column. A null pointer is an empty stretch.
struct Item {
    Item(QWidget* shown, int share = 0)
        : widget(shown)
        , stretch(share)
    {
    }

    QWidget* widget;
    int stretch;
};
using Items = std::initializer_list<Item>;

QWidget* row(Items items, int spacing = 7, const QMargins& margins = {});
QWidget* column(Items items, int spacing = 7, const QMargins& margins = {});
/// Like `row` and `column`, but in a widget that exists. A spacing of -1 is the style's own.
QBoxLayout* fillRow(QWidget* holder, Items items, int spacing, const QMargins& margins = {});
QBoxLayout* fillColumn(QWidget* holder, Items items, int spacing, const QMargins& margins = {});

/// The direction of an arrow key, or (0, 0) for any other key.
QPoint arrowDirection(int key);

} // namespace lifechain::controls
