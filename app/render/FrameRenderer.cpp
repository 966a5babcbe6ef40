#include "app/render/FrameRenderer.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace lifechain {
namespace {

/// What a dot shows when it is one cell. Dying states share the shades from `FirstShade` on.
enum Look : std::uint8_t { Dead, Live, DraftLive, DraftDead, FirstShade, LookCount = FirstShade + 28 };

int shadeCount(int states)
{
    return std::min(states - 2, LookCount - FirstShade);
}

/// How far a shade has faded, from 0 to 1. One that stands alone is halfway.
double fadeOf(int look, int states)
{
    return shadeCount(states) > 1 ? (look - FirstShade) / (shadeCount(states) - 1.0) : 0.5;
}

std::uint8_t lookOf(int state, int states)
{
    if (state < 2 || states == 2)
        return state == 0 ? Dead : Live;
    return FirstShade + (std::min(state, states - 1) - 2) * shadeCount(states) / (states - 2);
}

constexpr int smallestSprite = 4;
/// Pixels are copied this many at a time, which is one instruction.
constexpr int copyUnit = 4;

QRgb blend(QRgb from, QRgb to, double share)
{
    const auto channel = [share](int a, int b) { return static_cast<int>(std::lround(a + (b - a) * share)); };
    return qRgb(channel(qRed(from), qRed(to)), channel(qGreen(from), qGreen(to)),
                channel(qBlue(from), qBlue(to)));
}

std::array<QRgb, 256> flatColours(const Region& region, int states, const GridTheme& theme)
{
    std::array<QRgb, 256> colours{theme.ground, theme.live, theme.draft,
                                  blend(theme.ground, theme.draft, 0.3)};
    for (int look = FirstShade; look < FirstShade + shadeCount(states); ++look)
        colours[look] = blend(theme.dying, theme.faded, fadeOf(look, states));
    if (region.shift > 0) {
        // Even one cell in a dot must stand out from the ground, and thin ash from a dense soup.
        for (int density = 1; density < 256; ++density)
            colours[density] =
                blend(theme.ground, theme.live, std::min(1.0, 0.4 + 0.8 * std::sqrt(density / 255.0)));
    }
    return colours;
}

/// One cell with the hairline along its right and bottom. Drafts and dying cells differ in shape as well
/// as colour.
QImage cellSprite(Look look, int states, int side, const GridTheme& theme)
{
    QImage sprite(side + copyUnit, side, QImage::Format_RGB32);
    sprite.fill(side >= 8 ? theme.line : theme.ground);
    QPainter painter(&sprite);
    painter.fillRect(0, 0, side - 1, side - 1, QColor(theme.ground));
    painter.setRenderHint(QPainter::Antialiasing, side >= 8);
    painter.setPen(Qt::NoPen);

    const double margin = std::floor(side / 24.0);
    const QRectF face = QRectF(0, 0, side - 1, side - 1).adjusted(margin, margin, -margin, -margin);
    if (look == Live) {
        const double radius = side >= 12 ? side / 7.0 : 0;
        painter.setBrush(QColor(theme.live));
        painter.drawRoundedRect(face, radius, radius);
    } else if (look >= FirstShade) {
        const double fade = fadeOf(look, states);
        const double inset = side >= 8 ? side * (0.06 + 0.14 * fade) : 0;
        const double radius = side >= 12 ? side / 7.0 : 0;
        painter.setBrush(QColor(blend(theme.dying, theme.faded, fade)));
        painter.drawRoundedRect(face.adjusted(inset, inset, -inset, -inset), radius, radius);
    } else if (look == DraftLive) {
        painter.setBrush(QColor(theme.draft));
        painter.drawEllipse(face);
    } else if (look == DraftDead) {
        const double inset = side / 4.0;
        const QRectF cross = face.adjusted(inset, inset, -inset, -inset);
        painter.setPen(QPen(QColor(blend(theme.ground, theme.draft, 0.7)), std::max(1.0, side / 12.0),
                            Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(cross.topLeft(), cross.bottomRight());
        painter.drawLine(cross.topRight(), cross.bottomLeft());
    }
    return sprite;
}

/// Row `y` of the frame as Looks, or as densities when zoomed out.
void readRow(const Frame& frame, int y, const std::array<std::uint8_t, 256>& looks,
             std::vector<std::uint8_t>& row)
{
    const Region& region = frame.sample.region;
    const std::uint8_t* const dots = &frame.sample.dots[static_cast<std::size_t>(y) * region.width];
    if (region.shift > 0)
        std::copy_n(dots, region.width, row.begin());
    else
        std::transform(dots, dots + region.width, row.begin(),
                       [&looks](std::uint8_t dot) { return looks[dot]; });
    for (int x = 0; region.shift == 0 && frame.baseline && x < region.width; ++x) {
        if (frame.baseline->at(x, y) != dots[x])
            row[x] = dots[x] != 0 ? DraftLive : DraftDead;
    }
}

/// `count` pixels of a row of dots that are `side` wide, from `skipped` pixels into the first.
/// `pixelsOf(dot)` gives that many pixels, and `copyUnit` more that may be read and written in vain.
template <typename PixelsOf>
void drawLine(QRgb* line, int count, const std::uint8_t* dots, int side, int skipped, PixelsOf pixelsOf)
{
    QRgb* const end = line + count;
    line = std::copy_n(pixelsOf(*dots++) + skipped, std::min(side - skipped, count), line);
    for (; end - line >= side + copyUnit; line += side) {
        const QRgb* const pixels = pixelsOf(*dots++);
        for (int done = 0; done < side; done += copyUnit)
            std::memcpy(line + done, pixels + done, copyUnit * sizeof(QRgb));
    }
    while (line != end)
        line = std::copy_n(pixelsOf(*dots++), std::min<std::ptrdiff_t>(side, end - line), line);
}

void drawDots(QImage& canvas, const Frame& frame, const Placement& placement, const GridTheme& theme)
{
    const Region& region = frame.sample.region;
    const int side = placement.dotPixels;
    const QRect shown = canvas.rect() & QRect(placement.corner, QSize(region.width, region.height) * side);
    const int states = frame.rule.states();
    const auto colours = flatColours(region, states, theme);
    std::array<std::uint8_t, 256> looks{};
    for (int state = 0; state < std::ssize(looks); ++state)
        looks[state] = lookOf(state, states);
    std::array<QImage, LookCount> sprites;
    const bool useSprites = region.shift == 0 && side >= smallestSprite;
    const int spriteCount = useSprites ? FirstShade + shadeCount(states) : 0;
    for (int look = 0; look < spriteCount; ++look)
        sprites[look] = cellSprite(static_cast<Look>(look), states, side, theme);

    std::vector<QRgb> flatRows;
    for (std::size_t dot = 0; !useSprites && dot < colours.size(); ++dot)
        flatRows.insert(flatRows.end(), side + copyUnit, colours[dot]);

    for (const QRect& part : QRegion(canvas.rect()).subtracted(shown)) {
        for (int y = part.top(); y <= part.bottom(); ++y)
            std::fill_n(reinterpret_cast<QRgb*>(canvas.scanLine(y)) + part.left(), part.width(),
                        theme.ground);
    }
    std::vector<std::uint8_t> row(region.width);
    for (int y = shown.top(); y <= shown.bottom(); ++y) {
        const int down = y - placement.corner.y();
        if (down % side == 0 || y == shown.top())
            readRow(frame, down / side, looks, row);
        QRgb* const line = reinterpret_cast<QRgb*>(canvas.scanLine(y)) + shown.left();
        const int across = shown.left() - placement.corner.x();
        const std::uint8_t* const dots = &row[across / side];
        if (side == 1) {
            std::transform(dots, dots + shown.width(), line,
                           [&colours](std::uint8_t dot) { return colours[dot]; });
        } else if (useSprites) {
            std::array<const QRgb*, LookCount> spriteRows{};
            for (int look = 0; look < spriteCount; ++look)
                spriteRows[look] = reinterpret_cast<const QRgb*>(sprites[look].constScanLine(down % side));
            drawLine(line, shown.width(), dots, side, across % side,
                     [&spriteRows](std::uint8_t dot) { return spriteRows[dot]; });
        } else {
            drawLine(line, shown.width(), dots, side, across % side,
                     [&](std::uint8_t dot) { return &flatRows[std::size_t{dot} * (side + copyUnit)]; });
        }
    }
}

void drawBeyond(QImage& canvas, const Rect& area, const Region& region, const Placement& placement,
                const GridTheme& theme)
{
    const auto pixel = [&](const BigInt& cells, int corner, int limit) {
        const BigInt exact = (cells >> region.shift) * placement.dotPixels + corner;
        return static_cast<int>(std::clamp<std::int64_t>(saturate(exact), -2, limit + 2));
    };
    const BigInt roundUp = (BigInt(1) << region.shift) - 1;
    const QRect inside(
        QPoint(pixel(area.left - region.topLeft.x, placement.corner.x(), canvas.width()),
               pixel(area.top - region.topLeft.y, placement.corner.y(), canvas.height())),
        QPoint(pixel(area.right() + roundUp - region.topLeft.x, placement.corner.x(), canvas.width()) - 1,
               pixel(area.bottom() + roundUp - region.topLeft.y, placement.corner.y(), canvas.height()) - 1));
    QPainter painter(&canvas);
    for (const QRect& part : QRegion(canvas.rect()).subtracted(inside))
        painter.fillRect(part, QColor(theme.outside));
    painter.setPen(QColor(theme.edge));
    painter.drawRect(inside.adjusted(-1, -1, 0, 0));
}

} // namespace

QRgb stateColour(int state, int states, const GridTheme& theme)
{
    const int look = lookOf(state, states);
    return look == Live ? theme.live : blend(theme.dying, theme.faded, fadeOf(look, states));
}

void renderFrame(QImage& canvas, const Frame& frame, const Placement& placement, const GridTheme& theme)
{
    drawDots(canvas, frame, placement, theme);
    if (const auto extent = frame.rule.grid().extent())
        drawBeyond(canvas, *extent, frame.sample.region, placement, theme);
}

} // namespace lifechain
