#pragma once

#include "app/window/Actions.h"
#include "app/workspace/AppModel.h"

class QFileDialog;
class QMenu;

namespace lifechain {

/// Save, Save As and Export, with their dialogs.
class SaveActions : public QObject
{
    Q_OBJECT

public:
    using Purpose = PatternSaver::Purpose;

    /// `folder` is where dialogs start, and follows the user's choices.
    SaveActions(QMenu* menu, Actions& actions, AppModel& model, QString& folder, QWidget* window);

    /// Saves to the document's own file, or asks for one. `prepare` takes the document to the generation to
    /// save, once the file is known.
    void save(GridDocument& document, Purpose purpose, std::function<void()> saved = {},
              std::function<void()> prepare = {});

private:
    void saveCurrent();
    void askToReplace(PatternDocument& document);
    void writeCurrent(Purpose purpose);
    void nameActions(Actions& actions);
    void chooseFile(GridDocument& document, Purpose purpose, std::function<void()> written = {},
                    std::function<void()> prepare = {});
    static void offerFormats(QFileDialog& dialog, std::span<const Format> offered,
                             const QString& suggestedName);

    AppModel& m_model;
    QString& m_folder;
    QWidget* m_window;
};

} // namespace lifechain
