#pragma once

#include "app/arena/model/Route.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;
class QStackedWidget;
class QToolButton;

namespace lifechain {

class ArenaModel;
class ArenaPage;
class DuelTable;
class NoticeView;
class EditorModel;

/// The Arena tab's widget: the navigation bar, the running task's progress, and the current page.
class ArenaView : public QWidget
{
    Q_OBJECT

public:
    ArenaView(ArenaModel& arena, EditorModel& editorModel, DuelTable& table);

private:
    QWidget* makeBar();
    QWidget* makeBanners();
    void refresh();
    void showBar();
    bool canShowPlace() const;
    ArenaPage* pageOf(Route::Kind kind);

    ArenaModel& m_arena;
    EditorModel& m_editorModel;
    DuelTable& m_table;
    QToolButton* m_back = nullptr;
    std::vector<std::pair<Route::Kind, QPushButton*>> m_sections;
    QPushButton* m_me = nullptr;
    QWidget* m_task = nullptr;
    QLabel* m_taskText = nullptr;
    QProgressBar* m_progress = nullptr;
    QPushButton* m_stop = nullptr;
    QWidget* m_visit = nullptr;
    QLabel* m_visitText = nullptr;
    NoticeView* m_notice = nullptr;
    QStackedWidget* m_stack;
    ArenaPage* m_welcome;
    /// Pages are created on first use.
    std::map<Route::Kind, ArenaPage*> m_pages;
    /// The route for which `ArenaPage::arrive` was last called.
    std::optional<Route> m_shown;
};

} // namespace lifechain
