#pragma once

#include "app/arena/model/ArenaModel.h"

class QWidget;

namespace lifechain {

/// The dialogs that lead to a request to Lens. Each returns at once.
class LensSheets
{
    Q_DECLARE_TR_FUNCTIONS(LensSheets)

public:
    /// Has the user choose and prove a Lens account for their profile, then calls `then` if `parent` still
    /// exists.
    static void link(QWidget* parent, ArenaModel& arena, const std::function<void()>& then = {});
    static void unlink(ArenaModel& arena);
    /// For the current page. It first asks for a profile and its link, if the user has none.
    static void post(QWidget* parent, ArenaModel& arena);

private:
    static void chooseAccount(QWidget* parent, ArenaModel& arena, const std::vector<LensAccount>& accounts,
                              const std::function<void()>& then);
    static void confirmPost(QWidget* parent, ArenaModel& arena, const Link& subject,
                            const QString& suggestion);
    static QString suggestedText(const ArenaPageData& page);
};

} // namespace lifechain
