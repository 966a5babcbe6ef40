#include "app/library/model/Scattering.h"

#include "app/library/model/Catalogue.h"
#include "core/pattern/Seeding.h"

#include <QRandomGenerator>

namespace lifechain {

void Scattering::addOne(Document& document, const Rect& visible, const Cells& shape)
{
    add(document, visible, {shape}, 1);
}

void Scattering::addRandomShapes(Document& document, const Rect& visible)
{
    constexpr int cellsPerShape = 250;
    const Rect room = document.frame()->rule.grid().extent().value_or(visible).intersected(visible);
    const BigInt count = std::clamp<BigInt>(room.width * room.height / cellsPerShape, 5, 40);
    add(document, visible, Catalogue::smallShapes(), static_cast<int>(count));
}

void Scattering::add(Document& document, const Rect& visible, std::vector<Cells> shapes, int count)
{
    const quint64 seed = QRandomGenerator::global()->generate64();
    document.change(
        tr("Add Shapes"), [=, &document, shapes = std::move(shapes)](const Pattern& pattern, const Monitor&) {
            const Rect room = pattern.rule.grid().extent().value_or(visible).intersected(visible);
            const auto added = scatterShapes(pattern.cells, room, shapes, count, seed);
            if (added.empty())
                document.tellLater(Notice::warning(tr("There is no room for another shape in view.")));
            return pattern.cells.edited(added);
        });
}

} // namespace lifechain
