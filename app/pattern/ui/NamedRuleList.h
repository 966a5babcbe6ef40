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

    /// Marks its row, if it has one.
    void setRule(const Rule& rule);

signals:
    /// On the unbounded plane.
    void chosen(const lifechain::Rule& rule);

protected:
    void focusInEvent(QFocusEvent* event) override;
};

} // namespace lifechain
