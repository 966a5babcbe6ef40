#pragma once

#include "app/arena/model/ArenaModel.h"
#include "app/arena/ui/RowList.h"

#include <QWidget>

class QLabel;

namespace lifechain {

class ArenaPage : public QWidget
{
    Q_OBJECT

public:
    explicit ArenaPage(ArenaModel& arena);

    /// Called when the user navigates to this page, before `refresh`.
    virtual void arrive() {}
    /// Called whenever the model changes while the page is shown.
    virtual void refresh() = 0;

    /// A column under a heading, with `links` at the heading's right. The first widget takes the spare
    /// height.
    static QWidget* titled(const QString& title, std::initializer_list<QWidget*> widgets,
                           std::initializer_list<QWidget*> links = {});

protected:
    ArenaModel& arena() const { return m_arena; }
    /// Shows a notice if `begun` holds an error.
    void report(const Result<>& begun) const;

    /// Makes a list whose rows navigate to their routes when clicked.
    RowList* makeList(const char* name, const QString& title, const QString& whenEmpty,
                      RowList::Look look = RowList::Look::Lines) const;
    /// Fills the page with `top`, if there is one, and under it columns that share the width as given.
    void arrange(QWidget* top, std::initializer_list<std::pair<QWidget*, int>> columns);

    RowList::Row rowOf(const ChallengeSummary& challenge) const;
    RowList::Row rowOf(const ListedStrategy& strategy) const;
    RowList::Row rowOf(const Profile& profile) const;
    /// For a challenge, a strategy, or else a world.
    RowList::Row rowOf(const Address& subject) const;

private:
    ArenaModel& m_arena;
};

/// The seeds of avatars.
QByteArray avatarOf(const Address& bot);
QByteArray avatarOf(const Profile& profile);
/// That of its opponent.
QByteArray avatarOf(const Bout& bout);

/// Escapes untrusted text for a button or menu, where "&" would mark a mnemonic.
QString buttonText(const QString& text);

/// A label of one line that is cut to fit, and never widens the window.
QLabel* cutLabel(const char* name, const char* role);

} // namespace lifechain
