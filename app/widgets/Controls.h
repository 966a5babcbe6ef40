#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

#include <functional>

class QComboBox;
class QFileDialog;
class QMessageBox;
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
/// `icon` is a name in `resources/icons`.
QToolButton* iconButton(const char* name, const char* icon, const QString& description,
                        std::function<void()> clicked);
QLineEdit* field(const char* name, const QString& accessibleName, const QString& placeholder);
QComboBox* choice(const char* name, const QString& accessibleName);
/// Its value changes when typing is finished, and not with each digit.
QSpinBox* number(const char* name, const QString& accessibleName);
/// It deletes itself when it is closed.
QFileDialog* fileDialog(QWidget* parent, const QString& title, const QString& start = {},
                        const QString& filters = {});
/// The box deletes itself when it is closed, and shows its text as plain text.
QMessageBox* question(QWidget* parent, const QString& title, const QString& text);

/// Side by side. A null pointer is a stretch.
QWidget* row(std::initializer_list<QWidget*> widgets);
QWidget* column(std::initializer_list<QWidget*> widgets);

/// Escapes text for a tool tip, which Qt might otherwise read as HTML.
QString plainToolTip(const QString& text);

/// The direction of an arrow key, or (0, 0) for any other key.
QPoint arrowDirection(int key);

} // namespace lifechain::controls
