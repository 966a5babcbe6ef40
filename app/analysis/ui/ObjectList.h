#pragma once

#include "app/widgets/ClickList.h"
#include "core/pattern/Cells.h"

namespace lifechain {

/// Objects or soups, each with a picture, two lines of plain text and a figure.
class ObjectList : public ClickList
{
    Q_OBJECT

public:
    struct Row {
        Cells picture;
        QString title;
        QString detail;
        QString figure;
    };

    ObjectList(const char* name, const QString& accessibleName);

    /// Keeps the scroll position.
    void setRows(std::vector<Row> rows);

signals:
    /// Emitted on a click, Enter or Space.
    void chosen(int row);

private:
    class Rows;
    class Delegate;

    Rows* m_rows;
};

} // namespace lifechain
