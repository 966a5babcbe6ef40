#pragma once

#include "app/model/AppModel.h"

#include <QMainWindow>

namespace lifechain {

class FileActions;

/// Puts the parts of the window together.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// The model outlives the window and has no documents yet. `files` open paused; without any,
    /// a glider gun runs.
    explicit MainWindow(AppModel& model, const QStringList& files = {});

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    FileActions* m_files = nullptr;
};

} // namespace lifechain
