#pragma once

#include "tests/app/App.h"

#include <random>

class QFileDialog;

namespace lifechain::test {

/// Does at random what a person could do with the window, short of quitting. It names files only in its
/// own folder.
class Monkey
{
public:
    Monkey(App& app, unsigned seed);

    /// One action, described. A menu's own event loop may call this again before it returns.
    QString act();

private:
    int below(qsizetype limit);
    template <typename List>
    auto oneOf(const List& list)
    {
        return list[below(std::ssize(list))];
    }
    QPoint placeIn(const QWidget& widget);
    /// The pop-up or dialog that takes input now, or else the window.
    QWidget& front() const;
    /// Null if nothing in front is enabled.
    QWidget* anyControl();

    QString answerFileDialog(QFileDialog& dialog);
    QString chooseAction();
    QString click(QWidget& widget);
    QString drag(QWidget& widget);
    QString turnWheel(QWidget& widget);
    QString type(QWidget& widget);
    QString pressKey();

    App& m_app;
    std::mt19937 m_random;
    QTemporaryDir m_folder;
};

} // namespace lifechain::test
