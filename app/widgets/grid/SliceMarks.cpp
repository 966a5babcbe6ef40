#include "app/widgets/grid/SliceMarks.h"

#include "app/text/VolumeText.h"

namespace lifechain {

void paintSliceLabels(GridPainter& painter, const Atlas& atlas)
{
    constexpr int mostLabelled = 400;
    const Rect seen = atlas.isLine() ? Rect() : atlas.slicesIn(painter.view().visibleCells());
    if (!atlas.isSliced() || atlas.rule.dimensions < 3 || seen.width * seen.height > mostLabelled)
        return;
    const GridTheme& theme = painter.theme();
    const double height = painter.fontMetrics().height();
    const auto label = [&atlas](int place, const BigInt& index) {
        const int axis = atlas.volumeView.axes[place];
        return VolumeText::axisName(axis) + ' ' + QString::number(atlas.box.least[axis] + saturate(index));
    };
    const auto boxOf = [&](const BigInt& column, const BigInt& row) {
        return painter.outlineOf(atlas.sliceAt(saturate(column), saturate(row))).boundingRect();
    };
    painter.setPen(QColor(blend(theme.ground, theme.pointer, 0.7)));
    // Where a row has wrapped, each of its lines is labelled, if the gaps have room.
    const bool labelsEachRow =
        atlas.rule.dimensions == 3 && painter.view().dotPixels() * Atlas::gap >= height * 0.7;
    double free = -1e9;
    for (BigInt row = seen.top; row < (labelsEachRow ? seen.bottom() : seen.top + 1); ++row, free = -1e9) {
        for (BigInt column = seen.left; column < seen.right(); ++column) {
            const QRectF box = boxOf(column, row);
            const auto slice = atlas.offsetsOf(saturate(column), saturate(row));
            if (!slice || box.left() < free)
                continue;
            const QString text = label(2, slice->first);
            painter.drawText(QPointF(std::max(box.left(), 2.0), std::max(box.top() - height / 6, height)),
                             text);
            free = box.left() + painter.fontMetrics().horizontalAdvance(text) + height / 2;
        }
    }
    for (BigInt row = seen.top; row < seen.bottom() && atlas.count(1) > 1 && !labelsEachRow; ++row) {
        const QRectF box = boxOf(seen.left, row);
        const QString text =
            atlas.rule.dimensions == 3 ? label(2, row * atlas.count(0) + seen.left) : label(3, row);
        if (box.top() < free)
            continue;
        const double left = box.left() - painter.fontMetrics().horizontalAdvance(text) - height / 3;
        painter.drawText(QPointF(std::max(left, 2.0), box.center().y() + height / 3), text);
        free = box.top() + height;
    }
}

void paintNeighbours(GridPainter& painter, const VolumeFrame& frame, const Voxel& cell, bool explains)
{
    const Atlas& atlas = frame.atlas;
    const GridTheme& theme = painter.theme();
    const auto areaOf = [](const Point& place) { return Rect{place.x, place.y, 1, 1}; };
    QColor wash(theme.selection);
    wash.setAlphaF(0.38F);
    for (const Voxel& offset : atlas.rule.offsets()) {
        if (const auto place = atlas.placeOf(atlas.rule.neighbour(cell, offset)))
            painter.fillRect(painter.boxOf(*place), wash);
    }
    const Point place = *atlas.placeOf(cell);
    painter.drawArea(areaOf(place), theme.pointer, 0, 1.5);
    if (!explains)
        return;
    const Volume volume{atlas.rule, frame.cells};
    painter.drawCallout(painter.outlineOf({place.x - 1, place.y - 1, 3, 3}).boundingRect(),
                        VolumeText::verdict(volume, cell), VolumeText::describe(atlas.rule),
                        volume.isAliveNext(cell) ? theme.live : theme.pointer);
}

} // namespace lifechain
