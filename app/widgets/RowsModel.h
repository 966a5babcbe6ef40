#pragma once

#include <QAbstractListModel>

#include <vector>

namespace lifechain {

/// A list whose rows are replaced all at once, without a reset, so that its view keeps its place.
template <typename Row>
class RowsModel : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    const std::vector<Row>& all() const { return m_all; }
    const Row& at(const QModelIndex& index) const { return m_all.at(index.row()); }
    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_all.size());
    }

    void replace(std::vector<Row> rows)
    {
        const int before = rowCount({});
        const int after = static_cast<int>(rows.size());
        if (after > before)
            beginInsertRows({}, before, after - 1);
        else if (after < before)
            beginRemoveRows({}, after, before - 1);
        m_all = std::move(rows);
        if (after > before)
            endInsertRows();
        else if (after < before)
            endRemoveRows();
        if (after > 0)
            emit dataChanged(index(0), index(after - 1));
    }

private:
    std::vector<Row> m_all;
};

} // namespace lifechain
