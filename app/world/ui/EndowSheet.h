#pragma once

#include "app/widgets/Sheet.h"
#include "app/world/model/WorldMirror.h"

namespace lifechain {

/// Asks what to add to a world's fund, and its owner for the reward. It says which kind of fund it is, what a
/// step costs, and how long the fund will last.
class EndowSheet : public Sheet
{
    Q_OBJECT

public:
    /// The world must be online, and its endowment known.
    EndowSheet(QWidget* parent, WorldMirror& mirror);

private:
    Result<Wei> amount() const;
    /// Gives nullopt if the reward is to stay as it is.
    Result<std::optional<RewardTerms>> terms() const;
    void takeStepCost(const Wei& cost);
    void useSuggestion();
    void showOutlook();
    QString warning(const Wei& added, const std::optional<RewardTerms>& newTerms) const;

    WorldMirror& m_mirror;
    QLineEdit* m_amount = nullptr;
    /// Both are null unless this account may set the reward.
    QLineEdit* m_reward = nullptr;
    QLineEdit* m_interval = nullptr;
    QLabel* m_kind = nullptr;
    QLabel* m_cost = nullptr;
    QPushButton* m_suggest = nullptr;
    QLabel* m_life = nullptr;
    QLabel* m_warning = nullptr;
    std::optional<Wei> m_stepCost;
};

} // namespace lifechain
