#include "app/gallery/model/GalleryRows.h"

#include "app/text/Language.h"
#include "app/text/NumberText.h"
#include "app/text/RuleText.h"
#include "app/text/ToolTip.h"

#include <map>

namespace lifechain {

GalleryCard GalleryCard::of(const WorldPreview& preview)
{
    constexpr int pixels = 256;
    const int side = preview.world.side();
    const int pitch = pixels / side;
    const int filled = pitch >= 4 ? pitch - 1 : pitch;
    QImage picture(pixels, pixels, QImage::Format_MonoLSB);
    picture.fill(0);
    for (const CellEdit& cell : preview.cells.list()) {
        const int left = (static_cast<int>(cell.at.x) + side / 2) * pitch;
        const int top = (static_cast<int>(cell.at.y) + side / 2) * pitch;
        // The pitch divides eight, so a cell's pixels in one line share a byte.
        for (int y = top; y < top + filled; ++y)
            picture.scanLine(y)[left / 8] |= ((1 << filled) - 1) << left % 8;
    }
    return {preview.world, picture};
}

int GalleryRows::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

QString GalleryRows::ruleText(const ListedWorld& world)
{
    return QString("%1×%1 · %2").arg(world.side()).arg(QString::fromStdString(world.rule.on({}).toString()));
}

QString GalleryRows::generationText(const ListedWorld& world) const
{
    return tr("Generation %1").arg(numberText(world.generation));
}

QString GalleryRows::fundText(const ListedWorld& world) const
{
    const Endowment& endowment = world.endowment;
    if (endowment.fund == Wei())
        return tr("No fund");
    return (endowment.isLocked ? tr("%1 %2, locked") : tr("%1 %2, not locked"))
        .arg(localDecimal(endowment.fund.toShortString()), m_coin);
}

QString GalleryRows::verdictText(const ListedWorld& world) const
{
    if (world.endowment.nextReward() == Wei())
        return tr("A step earns nothing");
    return world.pays() ? tr("Pays more than it costs") : tr("Pays less than it costs");
}

QVariant GalleryRows::data(const QModelIndex& index, int role) const
{
    const ListedWorld& world = cardAt(index.row()).world;
    if (role == Qt::DisplayRole)
        return world.name;
    if (role == Qt::AccessibleDescriptionRole)
        return QStringList{ruleText(world), generationText(world), fundText(world), verdictText(world)}.join(
            ", ");
    if (role != Qt::ToolTipRole)
        return {};
    QStringList lines{world.name, world.address.toString(), QString::fromStdString(world.rule.toString())};
    if (world.endowment.nextReward() != Wei())
        lines << tr("A step earns %1 %2 once in %3 s, and costs about %4 %2.")
                     .arg(localDecimal(world.endowment.nextReward().toShortString(6)), m_coin,
                          numberText(world.endowment.interval),
                          localDecimal(world.stepCost.toShortString(6)));
    return plainToolTip(lines.join('\n'));
}

std::vector<int> GalleryRows::arrange(const std::vector<GalleryCard>& cards) const
{
    const auto matches = [this](const ListedWorld& world) {
        return m_words.isEmpty() || world.name.contains(m_words, Qt::CaseInsensitive) ||
               QString::fromStdString(world.rule.toString()).startsWith(m_words, Qt::CaseInsensitive) ||
               RuleText::title(world.rule).startsWith(m_words, Qt::CaseInsensitive) ||
               toHex(world.address.bytes).startsWith(m_words, Qt::CaseInsensitive);
    };
    std::vector<int> rows;
    // The cards are oldest first, and the newest are to win a tie.
    for (int place = static_cast<int>(cards.size()) - 1; place >= 0; --place) {
        if (matches(cards[place].world) && (!m_onlyPaying || cards[place].world.pays()))
            rows.push_back(place);
    }
    std::ranges::stable_sort(rows, std::greater(), [&](int place) -> BigInt {
        const ListedWorld& world = cards[place].world;
        return m_order == Order::Fund           ? world.endowment.fund.amount
               : m_order == Order::Generations  ? world.generation
               : m_order == Order::LatestChange ? BigInt(world.changedAt)
                                                : BigInt(world.firstBlock);
    });
    return rows;
}

void GalleryRows::show(std::vector<GalleryCard> cards)
{
    std::vector<int> rows = arrange(cards);
    const bool isSameOrder = std::ranges::equal(rows, m_shown, [&](int now, int before) {
        return cards[now].world.address == m_cards[before].world.address;
    });
    if (!isSameOrder)
        beginResetModel();
    m_cards = std::move(cards);
    m_shown = std::move(rows);
    if (!isSameOrder)
        endResetModel();
    else if (!m_shown.empty())
        emit dataChanged(index(0), index(rowCount() - 1));
}

void GalleryRows::setWorlds(const std::vector<ListedWorld>& worlds, const QString& coin)
{
    std::map<decltype(Address::bytes), QImage> pictures;
    for (const GalleryCard& card : m_cards)
        pictures[card.world.address.bytes] = card.thumbnail;
    std::vector<GalleryCard> cards;
    cards.reserve(worlds.size());
    for (const ListedWorld& world : worlds)
        cards.push_back({world, pictures[world.address.bytes]});
    m_coin = coin;
    show(std::move(cards));
}

void GalleryRows::update(const std::vector<GalleryCard>& cards)
{
    for (const GalleryCard& card : cards) {
        const auto known = std::ranges::find(m_cards, card.world.address,
                                             [](const GalleryCard& each) { return each.world.address; });
        if (known != m_cards.end())
            *known = card;
    }
    if (!m_shown.empty())
        emit dataChanged(index(0), index(rowCount() - 1));
}

void GalleryRows::setFilter(const QString& words, bool onlyPaying)
{
    m_words = words.simplified();
    m_onlyPaying = onlyPaying;
    show(m_cards);
}

void GalleryRows::setOrder(Order order)
{
    m_order = order;
    show(m_cards);
}

} // namespace lifechain
