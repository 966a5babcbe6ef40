#pragma once

#include "core/base/Result.h"

#include <QSize>
#include <QString>

#include <cstdio>
#include <memory>
#include <optional>

struct screen;

namespace lifechain {

/// The whole terminal, through ncurses, until it is destroyed and puts back what was there. It follows
/// resizes, and gives the terminal back while Ctrl+Z has the program stopped. At most one may exist.
class Terminal
{
public:
    /// 0xRRGGBB.
    using Rgb = unsigned;
    /// Keys that are not characters. Any other key is its character.
    enum Key : char32_t { Left = 0x110000, Right, Up, Down, Backspace, Resized, Quit };

    /// One pixel of a picture. What is not `lit` is drawn only in colour, as a background.
    struct Pixel {
        Rgb colour = 0;
        bool lit = false;
    };

    /// Fails before anything is drawn if there is no terminal to draw on.
    static Result<> check();
    static Result<std::unique_ptr<Terminal>> open();
    ~Terminal();
    Q_DISABLE_COPY_MOVE(Terminal)

    /// The size in characters.
    static QSize size();
    bool hasColour() const { return m_colours > 0; }
    /// Returns nullopt at once if no key is waiting.
    static std::optional<char32_t> nextKey();

    /// A character holds two pixels, one above the other.
    void drawPixels(int column, int row, const Pixel& upper, const Pixel& lower, Rgb ground) const;
    /// Draws a whole row, and clips text that does not fit. Without colour, `strong` is reverse video.
    void drawLine(int row, const QString& text, Rgb ink, Rgb paper, bool strong) const;
    static void flush();

private:
    Terminal(screen* opened, std::FILE* keys);

    int pairOf(Rgb ink, Rgb paper) const;

    screen* m_screen;
    std::FILE* m_keys;
    int m_colours = 0;
    bool m_unicode;
};

} // namespace lifechain
