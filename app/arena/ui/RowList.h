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
        /// Shown at the right of the row, such as a score.
        QString figure;
        /// The seed of its picture, unless it has an icon.
        QByteArray avatar;
        QString icon;
        /// 0 means unranked.
        int rank = 0;
        /// If set, the filled fraction of a bar drawn under the row.
        std::optional<double> bar;
        /// Text that wraps under the title, shown instead of `detail`.
        QString body;
        bool isOwn = false;

        bool operator==(const Row&) const = default;
    };

    enum class Look { Lines, Cards };

    /// `whenEmpty` is shown while there are no rows.
    RowList(const char* name, const QString& accessibleName, QString whenEmpty, Look look = Look::Lines);

    /// Keeps the scroll position.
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
