#include "app/library/model/Scattering.h"

#include "app/library/model/Catalogue.h"
#include "core/pattern/Seeding.h"

#include <QRandomGenerator>

namespace lifechain {

void Scattering::addOne(GridDocument& document, const Rect& visible, const Cells& shape)
{
    add(document, visible, {shape}, 1);
}

void Scattering::addRandomShapes(GridDocument& document, const Rect& visible)
{
    constexpr int cellsPerShape = 250;
    const Rect room = document.frame()->rule.grid().extent().value_or(visible).intersected(visible);
    const BigInt count = std::clamp<BigInt>(room.width * room.height / cellsPerShape, 5, 40);
    add(document, visible, Catalogue::smallShapes(), static_cast<int>(count));
}

void Scattering::add(GridDocument& document, const Rect& visible, std::vector<Cells> shapes, int count)
{
    const quint64 seed = QRandomGenerator::global()->generate64();
    document.edit(tr("Add Shapes"), [=, shapes = std::move(shapes)](Session& session, const Monitor&) {
        return session.change([&](const Pattern& canvas, const Monitor&) {
            const Rect room = canvas.rule().grid().extent().value_or(visible).intersected(visible);
            const auto added = scatterShapes(canvas.cells(), room, shapes, count, seed);
            if (added.empty())
                session.note(EditWarning::NoRoomForShape);
            return canvas.cells().edited(added);
        });
    });
}

} // namespace lifechain
