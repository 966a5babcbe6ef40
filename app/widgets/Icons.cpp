#include "app/widgets/Icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace lifechain {
namespace {

class TintedIconEngine : public QIconEngine
{
public:
    TintedIconEngine(QString name, QColor Colours::* colour)
        : m_name(std::move(name))
        , m_colour(colour)
    {
    }

    QIconEngine* clone() const override { return new TintedIconEngine(m_name, m_colour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const QColor tint = mode == QIcon::Disabled ? colours().faint
                            : state == QIcon::On    ? colours().accent
                                                    : colours().*m_colour;
        const QString key = m_name + tint.name() + QString::number(size.width());
        QPixmap drawing;
        if (QPixmapCache::find(key, &drawing))
            return drawing;
        drawing = QPixmap(size);
        drawing.fill(Qt::transparent);
        QPainter painter(&drawing);
        QSvgRenderer(":/icons/" + m_name + ".svg").render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(drawing.rect(), tint);
        painter.end();
        QPixmapCache::insert(key, drawing);
        return drawing;
    }

private:
    QString m_name;
    QColor Colours::* m_colour;
};

} // namespace

QIcon lineIcon(const QString& name, QColor Colours::* colour)
{
    return QIcon(new TintedIconEngine(name, colour));
}

} // namespace lifechain
