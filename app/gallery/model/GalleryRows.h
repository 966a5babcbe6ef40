#pragma once

#include "chain/gallery/Gallery.h"

#include <QAbstractListModel>
#include <QImage>

namespace lifechain {

/// A listed world, and its picture once that has been fetched.
struct GalleryCard {
    ListedWorld world;
    /// One bit a pixel, set where a cell is alive.
    QImage thumbnail;

    /// Draws the thumbnail. Any thread may call it.
    static GalleryCard of(const WorldPreview& preview);
};

/// The gallery's worlds, as the user has filtered and sorted them.
class GalleryRows : public QAbstractListModel
{
    Q_OBJECT

public:
    enum class Order { Fund, Newest, LatestChange, Generations };

    int rowCount(const QModelIndex& parent = {}) const override;
    /// The text is for screen readers and for typing to find a row.
    QVariant data(const QModelIndex& index, int role) const override;

    const GalleryCard& cardAt(int row) const { return m_cards[m_shown[row]]; }
    /// The number of worlds before filtering.
    int total() const { return static_cast<int>(m_cards.size()); }
    static QString ruleText(const ListedWorld& world);
    QString generationText(const ListedWorld& world) const;
    QString fundText(const ListedWorld& world) const;
    /// Whether a step pays more than it costs, in words.
    QString verdictText(const ListedWorld& world) const;

    /// Worlds that were there before keep their pictures.
    void setWorlds(const std::vector<ListedWorld>& worlds, const QString& coin);
    /// Changes cards in place, so that none moves under the pointer.
    void update(const std::vector<GalleryCard>& cards);
    /// `words` are looked for in the name, the rule and the address.
    void setFilter(const QString& words, bool onlyPaying);
    void setOrder(Order order);

private:
    std::vector<int> arrange(const std::vector<GalleryCard>& cards) const;
    void show(std::vector<GalleryCard> cards);

    std::vector<GalleryCard> m_cards;
    /// For each row, its place in `m_cards`.
    std::vector<int> m_shown;
    QString m_coin;
    QString m_words;
    bool m_onlyPaying = false;
    Order m_order = Order::Fund;
};

} // namespace lifechain
