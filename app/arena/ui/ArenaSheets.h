#pragma once

#include "app/arena/model/EditorModel.h"

class QWidget;

namespace lifechain {

/// The arena's dialogs. Each returns at once.
class ArenaSheets
{
    Q_DECLARE_TR_FUNCTIONS(ArenaSheets)

public:
    /// Has the user choose a profile if there is none, then calls `then` if `parent` still exists.
    static void withProfile(QWidget* parent, ArenaModel& arena, const std::function<void()>& then);
    static void chooseProfile(QWidget* parent, ArenaModel& arena, const std::function<void()>& then = {});
    static void createChallenge(QWidget* parent, ArenaModel& arena);
    static void join(QWidget* parent, ArenaModel& arena);
    static void deployNewArena(QWidget* parent, ArenaModel& arena);
    static void exclude(QWidget* parent, ArenaModel& arena, const Challenge& challenge,
                        const Entrant& entrant);
    static void exportCsv(QWidget* parent, ArenaModel& arena);
    static void openSource(QWidget* parent, EditorModel& editorModel);
    static void saveSource(QWidget* parent, EditorModel& editorModel);
};

} // namespace lifechain
