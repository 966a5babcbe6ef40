#pragma once

#include "app/arena/ui/ArenaPage.h"

namespace lifechain {

class DuelTable;
class EditorModel;

// Each page is private to the file of its name.
ArenaPage* makeHomePage(ArenaModel& arena);
/// Replaces any page that cannot be shown yet, and says why.
ArenaPage* makeWelcomePage(ArenaModel& arena);
ArenaPage* makeChallengePage(ArenaModel& arena, EditorModel& editorModel);
ArenaPage* makeStrategyPage(ArenaModel& arena, DuelTable& table);
ArenaPage* makeProfilePage(ArenaModel& arena);
ArenaPage* makeWorldPage(ArenaModel& arena);
/// The battle page also shows the editor's sparring matches.
ArenaPage* makeBattlePage(ArenaModel& arena, EditorModel& editorModel);
ArenaPage* makeEditorPage(ArenaModel& arena, EditorModel& editorModel);
ArenaPage* makeSourcePage(ArenaModel& arena, EditorModel& editorModel);
ArenaPage* makeDuelPage(ArenaModel& arena, DuelTable& table);

} // namespace lifechain
