// Seen from infinitely far, every cube has the same outline and the same three faces. So one cube is drawn
// once, as a sprite of shades, and the cells are sorted by depth and stamped from front to back. A bit for
// each pixel says whether it is covered, so that no pixel is written twice and a hidden row of a cube costs
// one or two word operations.
#include "app/render/volume/Solid.h"

#include <QPainter>
#include <QVector3D>

#include <cmath>
#include <numeric>

namespace lifechain {
namespace {

constexpr int fogLevels = 32;
/// One for transparent, three for the faces, and three for those faces' edges.
constexpr int cubeShades = 7;
constexpr int depthBuckets = 8192;

/// Where a step along each of the three axes goes: right, down, and towards the eye.
std::array<QVector3D, 3> stepsOf(const VolumeView& volumeView)
{
    const auto turned = [&volumeView](double x, double y, double z) {
        const double across = x * std::cos(volumeView.yaw) - z * std::sin(volumeView.yaw);
        const double near = x * std::sin(volumeView.yaw) + z * std::cos(volumeView.yaw);
        return QVector3D(
            static_cast<float>(across),
            static_cast<float>(y * std::cos(volumeView.pitch) + near * std::sin(volumeView.pitch)),
            static_cast<float>(near * std::cos(volumeView.pitch) - y * std::sin(volumeView.pitch)));
    };
    return {turned(1, 0, 0), turned(0, 1, 0), turned(0, 0, 1)};
}

struct CubeSprite {
    /// Each pixel is a shade index. The cube is centred in the image.
    QImage shades;
    /// The first pixel of each row, and the one after its last.
    std::vector<std::pair<int, int>> spans;
    std::array<double, cubeShades> brightness{};
};

CubeSprite cubeSprite(const std::array<QVector3D, 3>& steps, double side)
{
    const int reach = static_cast<int>(std::ceil(side * 0.87));
    CubeSprite sprite{QImage(2 * reach + 1, 2 * reach + 1, QImage::Format_RGB32)};
    sprite.shades.fill(Qt::black);
    QPainter painter(&sprite.shades);
    const QVector3D light = QVector3D(-0.35F, -0.75F, 0.55F).normalized();
    for (int face = 0; face < 3; ++face) {
        const QVector3D normal = steps[face].z() < 0 ? -steps[face] : steps[face];
        sprite.brightness[1 + face] = 0.62 + 0.42 * QVector3D::dotProduct(normal, light);
        sprite.brightness[4 + face] = sprite.brightness[1 + face] * (side >= 7 ? 0.62 : 1);
        QPolygonF corners;
        for (const auto& [one, other] : {std::pair(-1.F, -1.F), {1.F, -1.F}, {1.F, 1.F}, {-1.F, 1.F}})
            corners << (normal + steps[(face + 1) % 3] * one + steps[(face + 2) % 3] * other).toPointF() *
                           (side / 2);
        painter.setBrush(QColor(0, 0, 1 + face));
        painter.setPen(QColor(0, 0, 4 + face));
        painter.drawPolygon(corners.translated(reach, reach));
    }
    painter.end();
    for (int y = 0; y < sprite.shades.height(); ++y) {
        const std::span line(reinterpret_cast<const QRgb*>(sprite.shades.constScanLine(y)),
                             sprite.shades.width());
        const auto isCube = [](QRgb pixel) { return qBlue(pixel) != 0; };
        const auto first = std::ranges::find_if(line, isCube);
        sprite.spans.emplace_back(first - line.begin(),
                                  std::find_if(first, line.end(), std::not_fn(isCube)) - line.begin());
    }
    return sprite;
}

class SolidPainter
{
public:
    SolidPainter(const VolumeFrame& frame, QSize size, const GridTheme& theme)
        : m_atlas(frame.atlas)
        , m_theme(theme)
        , m_steps(stepsOf(m_atlas.volumeView))
        , m_image(size, QImage::Format_RGB32)
        , m_words(size.width() / 64 + 1)
        , m_covered(static_cast<std::size_t>(m_words) * size.height())
    {
        const auto length = [this](int place) { return static_cast<double>(m_atlas.length(place)); };
        m_radius = std::hypot(length(0), length(1), length(2)) / 2;
        m_side = std::min(m_atlas.volumeView.zoom * std::min(size.width(), size.height()) * 0.49 / m_radius,
                          400.0);
    }

    QImage paint(const Voxels& cells) &&
    {
        m_image.fill(m_theme.ground);
        drawBox(false);
        const CubeSprite sprite = cubeSprite(m_steps, std::max(m_side, 1.0));
        std::array<std::array<QRgb, cubeShades>, fogLevels> colours{};
        for (int fog = 0; fog < fogLevels; ++fog) {
            const double far = fog / (fogLevels - 1.0);
            const QRgb base = blend(blend(m_theme.live, m_theme.dying, far), m_theme.ground, 0.35 * far);
            for (int shade = 1; shade < cubeShades; ++shade)
                colours[fog][shade] =
                    blend(qRgb(0, 0, 0), base, std::clamp(sprite.brightness[shade], 0.0, 1.0));
        }
        const std::vector<Cube> cubes = cubesOf(cells, sprite.shades.width());
        const int nearest = cubes.empty() ? 0 : cubes.front().bucket;
        const int spread = cubes.empty() ? 1 : cubes.back().bucket - nearest + 1;
        for (const Cube& cube : cubes)
            stamp(sprite, cube.corner, colours[(cube.bucket - nearest) * fogLevels / spread]);
        drawBox(true);
        return std::move(m_image);
    }

private:
    struct Cube {
        QPoint corner;
        int bucket;
    };

    /// Projects a position, given relative to the box's centre, to a pixel.
    QPointF pixelOf(const std::array<double, 3>& place) const
    {
        QPointF pixel(m_image.width() / 2.0, m_image.height() / 2.0);
        for (int axis = 0; axis < 3; ++axis)
            pixel += m_steps[axis].toPointF() * (place[axis] * m_side);
        return pixel;
    }

    double fromMiddle(int place, double coordinate) const
    {
        const int axis = m_atlas.volumeView.axes[place];
        return coordinate - m_atlas.box.least[axis] / 2.0 - m_atlas.box.most[axis] / 2.0;
    }

    /// The cubes in view, nearest first.
    std::vector<Cube> cubesOf(const Voxels& cells, int spriteSide) const
    {
        const VolumeView& volumeView = m_atlas.volumeView;
        const QRectF view = QRectF(m_image.rect()).adjusted(-spriteSide, -spriteSide, spriteSide, spriteSide);
        std::vector<Cube> cubes;
        std::vector<int> starts(depthBuckets + 1);
        cells.forEach([&](const Voxel& cell) {
            for (int place = 3; place < m_atlas.rule.dimensions; ++place) {
                if (cell[volumeView.axes[place]] != volumeView.fixed[volumeView.axes[place]])
                    return;
            }
            const std::array place{fromMiddle(0, cell[volumeView.axes[0]]),
                                   fromMiddle(1, cell[volumeView.axes[1]]),
                                   fromMiddle(2, cell[volumeView.axes[2]])};
            const QPointF pixel = pixelOf(place);
            if ((volumeView.cut && cell[volumeView.axes[2]] > *volumeView.cut) || !view.contains(pixel))
                return;
            const double near =
                m_steps[0].z() * place[0] + m_steps[1].z() * place[1] + m_steps[2].z() * place[2];
            const int bucket =
                std::clamp(static_cast<int>((0.5 - near / m_radius / 2) * depthBuckets), 0, depthBuckets - 1);
            cubes.push_back({pixel.toPoint() - QPoint(spriteSide / 2, spriteSide / 2), bucket});
            ++starts[bucket + 1];
        });
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        std::vector<Cube> sorted(cubes.size());
        for (const Cube& cube : cubes)
            sorted[starts[cube.bucket]++] = cube;
        return sorted;
    }

    void stamp(const CubeSprite& sprite, QPoint corner, const std::array<QRgb, cubeShades>& colours)
    {
        const int rows = std::min(static_cast<int>(sprite.spans.size()), m_image.height() - corner.y());
        for (int row = std::max(0, -corner.y()); row < rows; ++row) {
            const int y = corner.y() + row;
            const int end = std::min(corner.x() + sprite.spans[row].second, m_image.width());
            for (int x = std::max(corner.x() + sprite.spans[row].first, 0); x < end; x = (x | 63) + 1) {
                const int count = std::min(end, (x | 63) + 1) - x;
                std::uint64_t& covered = m_covered[static_cast<std::size_t>(y) * m_words + x / 64];
                std::uint64_t fresh = ~std::uint64_t{0} >> (64 - count) << (x & 63) & ~covered;
                if (fresh == 0)
                    continue;
                covered |= fresh;
                auto* const line = reinterpret_cast<QRgb*>(m_image.scanLine(y));
                const auto* const shades = reinterpret_cast<const QRgb*>(sprite.shades.constScanLine(row));
                for (; fresh != 0; fresh &= fresh - 1) {
                    const int column = (x & -64) + std::countr_zero(fresh);
                    line[column] = colours[qBlue(shades[column - corner.x()])];
                }
            }
        }
    }

    /// Draws the box's edges behind the cubes or, with `inFront`, its front edges and the cutting plane.
    void drawBox(bool inFront)
    {
        QPainter painter(&m_image);
        painter.setRenderHint(QPainter::Antialiasing);
        const auto half = [this](int place) { return static_cast<double>(m_atlas.length(place)) / 2; };
        for (int edge = 0; edge < 12; ++edge) {
            const int along = edge / 4;
            std::array<double, 3> from{};
            bool bordersAFaceInView = false;
            for (const int side : {1, 2}) {
                const int axis = (along + side) % 3;
                from[axis] = (edge & side) != 0 ? half(axis) : -half(axis);
                bordersAFaceInView = bordersAFaceInView || from[axis] * m_steps[axis].z() > 0;
            }
            std::array to = from;
            from[along] = -half(along);
            to[along] = half(along);
            painter.setPen(QPen(QColor(m_theme.edge), 1, inFront ? Qt::SolidLine : Qt::DotLine));
            if (bordersAFaceInView == inFront)
                painter.drawLine(pixelOf(from), pixelOf(to));
        }
        if (!inFront || !m_atlas.volumeView.cut)
            return;
        const double depth = std::clamp(fromMiddle(2, *m_atlas.volumeView.cut + 0.5), -half(2), half(2));
        painter.setPen(QPen(QColor(m_theme.draft), 1.5));
        painter.drawPolygon(QPolygonF{pixelOf({-half(0), -half(1), depth}),
                                      pixelOf({half(0), -half(1), depth}), pixelOf({half(0), half(1), depth}),
                                      pixelOf({-half(0), half(1), depth})});
    }

    const Atlas& m_atlas;
    const GridTheme& m_theme;
    std::array<QVector3D, 3> m_steps;
    /// The box's radius in cells, and a cube's side in pixels.
    double m_radius = 1;
    double m_side = 1;
    QImage m_image;
    int m_words;
    std::vector<std::uint64_t> m_covered;
};

} // namespace

QImage renderSolid(const VolumeFrame& frame, QSize size, const GridTheme& theme)
{
    return size.isEmpty() ? QImage() : SolidPainter(frame, size, theme).paint(frame.cells);
}

} // namespace lifechain
