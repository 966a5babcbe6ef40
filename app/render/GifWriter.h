#pragma once

#include "core/base/Result.h"

#include <QImage>

#include <iosfwd>

struct GifFileType;

namespace lifechain {

/// An animation that loops for ever. Each frame stores only the rectangle in which it differs from the last.
class GifWriter
{
public:
    GifWriter(std::ostream& out, QSize size, int framesPerSecond);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;
    ~GifWriter();

    void add(const QImage& picture);
    /// Does not report stream errors. The caller must check the stream.
    Result<> finish();

private:
    void note(int status);

    GifFileType* m_file;
    int m_framesPerSecond;
    int m_frames = 0;
    QImage m_last;
    bool m_failed = false;
};

} // namespace lifechain
