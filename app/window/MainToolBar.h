#pragma once

#include "app/window/Actions.h"
#include "app/workspace/AppModel.h"

#include <QTimer>
#include <QToolBar>

class QToolButton;

namespace lifechain {

class DocumentTabs;

/// The menus' commonest actions, the speed and the rule.
class MainToolBar : public QToolBar
{
    Q_OBJECT

public:
    MainToolBar(const Actions& actions, AppModel& model, DocumentTabs& tabs, QAction* walletShown);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Takes the words off these buttons if the rule would not fit otherwise, as with large text.
    void fitWords();

    QList<QToolButton*> m_worded;
    QTimer m_refit;
    /// The buttons above the grid that give their room to the tabs when it is narrow.
    QList<QToolButton*> m_spare;
    /// It gives up only its word.
    QToolButton* m_explain = nullptr;
};

} // namespace lifechain
