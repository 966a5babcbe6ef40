#pragma once

#include <QDockWidget>

#include <functional>

class QHBoxLayout;
class QPushButton;
class QStackedWidget;

namespace lifechain {

/// The panel left of the grid, which shows one of its pages at a time.
class SidePanel : public QDockWidget
{
    Q_OBJECT

public:
    SidePanel();

    /// `make` is called when the page is first wanted, so that it costs nothing at launch. The page's button
    /// is named `name` + "PageButton", and its action, which `pageActions` lists for a menu, `name` + "Page".
    void addPage(const QString& name, const QString& title, const QKeySequence& key,
                 std::function<QWidget*()> make);
    QList<QAction*> pageActions() const;

    /// Opens the panel at that page, and gives the page; null if there is none of that name.
    QWidget* showPage(const QString& name);
    /// The page that is in front, or will be once the panel is shown.
    const QString& currentPage() const { return m_current; }
    void setCurrentPage(const QString& name);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Page {
        QString name;
        QAction* action;
        QPushButton* button;
        std::function<QWidget*()> make;
        QWidget* widget = nullptr;
    };

    QWidget* bringForward();

    QHBoxLayout* m_buttons;
    QStackedWidget* m_stack;
    std::vector<Page> m_pages;
    QString m_current;
};

} // namespace lifechain
