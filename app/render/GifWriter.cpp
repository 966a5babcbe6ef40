#include "app/render/GifWriter.h"

#include <QHash>

#include <gif_lib.h>

#include <ostream>

namespace lifechain {
namespace {

constexpr int gifColours = 256;

int writeToStream(GifFileType* file, const GifByteType* bytes, int count)
{
    static_cast<std::ostream*>(file->UserData)->write(reinterpret_cast<const char*>(bytes), count);
    return count;
}

std::span<const QRgb> lineOf(const QImage& picture, int y)
{
    return {reinterpret_cast<const QRgb*>(picture.constScanLine(y)),
            static_cast<std::size_t>(picture.width())};
}

/// The rectangle in which the images differ. At least one pixel, because a GIF frame cannot be empty.
QRect changedPart(const QImage& before, const QImage& after)
{
    if (before.isNull())
        return after.rect();
    QRect part;
    for (int y = 0; y < after.height(); ++y) {
        const auto was = lineOf(before, y);
        const auto now = lineOf(after, y);
        const auto left = static_cast<int>(std::ranges::mismatch(was, now).in1 - was.begin());
        if (left == after.width())
            continue;
        const auto right =
            static_cast<int>(was.rend() - std::mismatch(was.rbegin(), was.rend(), now.rbegin()).first);
        part |= QRect(left, y, right - left, 1);
    }
    return part.isNull() ? QRect(0, 0, 1, 1) : part;
}

/// Only antialiased edges ever exceed a GIF's palette, and they get the nearest colour in it.
QList<QRgb> commonestColours(const QImage& picture)
{
    QHash<QRgb, int> runs;
    for (int y = 0; y < picture.height(); ++y) {
        QRgb last = 0;
        for (const QRgb pixel : lineOf(picture, y)) {
            if (std::exchange(last, pixel) != pixel)
                ++runs[pixel];
        }
    }
    QList<QRgb> colours = runs.keys();
    std::ranges::sort(colours, {}, [&runs](QRgb colour) { return std::pair(-runs[colour], colour); });
    return colours.mid(0, gifColours);
}

} // namespace

GifWriter::GifWriter(std::ostream& out, QSize size, int framesPerSecond)
    : m_file(EGifOpen(&out, writeToStream, nullptr))
    , m_framesPerSecond(framesPerSecond)
{
    if (!m_file)
        throw std::bad_alloc();
    constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
    EGifSetGifVersion(m_file, true);
    note(EGifPutScreenDesc(m_file, size.width(), size.height(), 8, 0, nullptr));
    note(EGifPutExtensionLeader(m_file, APPLICATION_EXT_FUNC_CODE));
    note(EGifPutExtensionBlock(m_file, 11, "NETSCAPE2.0"));
    note(EGifPutExtensionBlock(m_file, forEver.size(), forEver.data()));
    note(EGifPutExtensionTrailer(m_file));
}

GifWriter::~GifWriter()
{
    std::ignore = finish();
}

void GifWriter::add(const QImage& picture)
{
    const QRect part = changedPart(m_last, picture);
    m_last = picture;
    const QImage changed = picture.copy(part);
    const QList<QRgb> colours = commonestColours(changed);
    QImage indexed = changed.convertToFormat(QImage::Format_Indexed8, colours);

    std::array<GifColorType, gifColours> table{};
    std::ranges::transform(colours, table.begin(), [](QRgb colour) {
        return GifColorType(qRed(colour), qGreen(colour), qBlue(colour));
    });
    const int bits = GifBitSize(static_cast<int>(colours.size()));
    const ColorMapObject map{1 << bits, bits, false, table.data()};

    // Delays are whole hundredths of a second, so the rounding is spread over the frames.
    const auto hundredthsAt = [this](int frame) { return frame * 100 / m_framesPerSecond; };
    const GraphicsControlBlock control{
        DISPOSE_DO_NOT, false, hundredthsAt(m_frames + 1) - hundredthsAt(m_frames), NO_TRANSPARENT_COLOR};
    ++m_frames;
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    note(EGifPutExtension(m_file, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    note(EGifPutImageDesc(m_file, part.x(), part.y(), part.width(), part.height(), false, &map));
    for (int y = 0; y < indexed.height(); ++y)
        note(EGifPutLine(m_file, indexed.scanLine(y), indexed.width()));
}

Result<> GifWriter::finish()
{
    if (m_file)
        note(EGifCloseFile(std::exchange(m_file, nullptr), nullptr));
    if (m_failed)
        return fail(CommonError::OutOfMemory);
    return {};
}

void GifWriter::note(int status)
{
    m_failed = m_failed || status != GIF_OK;
}

} // namespace lifechain
