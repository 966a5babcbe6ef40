#pragma once

#include "app/workspace/GridDocument.h"

#include <QCoreApplication>

namespace lifechain {

/// Drops shapes on a document, turned at random, where there is room in `visible`. Each call is one undo.
class Scattering
{
    Q_DECLARE_TR_FUNCTIONS(Scattering)

public:
    static void addOne(GridDocument& document, const Rect& visible, const Cells& shape);
    /// Adds a few of the library's small shapes; more in a larger view.
    static void addRandomShapes(GridDocument& document, const Rect& visible);

private:
    static void add(GridDocument& document, const Rect& visible, std::vector<Cells> shapes, int count);
};

} // namespace lifechain
