#pragma once

#include "app/pattern/model/PatternDocument.h"
#include "app/render/Ages.h"
#include "app/render/GridTheme.h"
#include "app/render/Viewport.h"
#include "core/platform/Terminal.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QElapsedTimer>

namespace lifechain::cli {

/// Shows a document on the terminal and answers its keys. The document computes on a thread of its own, as it
/// does for the window, so no pattern can hold up a key.
class Watcher : public QObject
{
    Q_DECLARE_TR_FUNCTIONS(Watcher)

public:
    /// `start` is the pattern that Reset restores.
    Watcher(PatternDocument& document, Pattern start, Terminal& terminal, const QString& themeName);

    /// Runs an event loop until the user quits or a stop is requested.
    void watch(const std::stop_token& stop);

private:
    /// Returns false if the key means quit.
    bool press(char32_t key);
    void pressForView(char32_t key);
    void restart();
    void add(const QString& id);
    void setTheme(const QString& name);
    void say(const QString& message);

    void takeFrame();
    void matchSize();
    void fit();
    void viewChanged();
    static int pictureRows();

    void draw();
    void drawPicture();

    PatternDocument& m_document;
    Pattern m_start;
    Terminal& m_terminal;
    QString m_themeName;
    GridTheme m_theme;
    Viewport m_viewport;
    FramePtr m_frame;
    Ages m_ages;
    QElapsedTimer m_clock;
    /// The clock of the twinkle animation.
    int m_tick = 0;
    QString m_message;
    QDeadlineTimer m_messageExpiry;
    bool m_showsKeys = false;
    bool m_isStale = true;
};

} // namespace lifechain::cli
