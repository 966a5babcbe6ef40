#pragma once

#include "app/arena/model/Route.h"
#include "app/widgets/ClickList.h"

namespace lifechain {

/// A list of things in the arena, each of which leads to its page. All text is plain.
class RowList : public ClickList
{
    Q_OBJECT

public:
    struct Row {
        Route place;
        QString title;
        QString detail;
        /// At the right, as a score is.
        QString figure;
        /// The seed of its picture, unless it has an icon.
        QByteArray avatar;
        QString icon;
        /// 0 for none.
        int rank = 0;
        /// How much of a bar under it is filled, if it has one.
        std::optional<double> bar;
        /// It wraps under the title, in place of the detail.
        QString body;
        bool isOwn = false;

        bool operator==(const Row&) const = default;
    };

    enum class Look { Lines, Cards };

    /// `whenEmpty` is shown while there are no rows.
    RowList(const char* name, const QString& accessibleName, QString whenEmpty, Look look = Look::Lines);

    /// The view stays where it is.
    void setRows(std::vector<Row> rows);

signals:
    void chosen(const lifechain::Route& place);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    class Rows;
    class Delegate;

    Rows* m_rows;
    QString m_whenEmpty;
};

} // namespace lifechain
