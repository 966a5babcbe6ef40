#pragma once

#include "core/rules/Rule.h"

#include <QListWidget>

namespace lifechain {

/// The well-known rules, each once, with its notation beside it.
class NamedRuleList : public QListWidget
{
    Q_OBJECT

public:
    NamedRuleList();

    /// Selects the rule's row, if it is listed.
    void setRule(const Rule& rule);

signals:
    /// The rule's grid is always the unbounded plane.
    void chosen(const lifechain::Rule& rule);

protected:
    void focusInEvent(QFocusEvent* event) override;
};

} // namespace lifechain
