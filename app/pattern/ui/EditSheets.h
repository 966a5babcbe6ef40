#pragma once

#include "app/workspace/AppModel.h"

#include <QCoreApplication>

namespace lifechain {

class PatternDocument;

/// The Edit menu's dialogs.
class EditSheets
{
    Q_DECLARE_TR_FUNCTIONS(EditSheets)

public:
    /// Fills the selection or, without one, replaces the pattern.
    static void fillRandomly(Document& document, const Rect& visible, double density, std::uint64_t seed);
    static void askForFill(QWidget* parent, Document& document, GridOptions& options, const Rect& visible);
    static void askForDetails(QWidget* parent, PatternDocument& document);
};

} // namespace lifechain
