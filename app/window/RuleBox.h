#pragma once

#include "app/model/Workspace.h"

#include <QWidget>

class QComboBox;

namespace lifechain {

/// The rule of the document in front, and its grid. Each can be picked from a list or typed.
class RuleBox : public QWidget
{
    Q_OBJECT

public:
    explicit RuleBox(Workspace& workspace);

signals:
    /// A rule was accepted, so the keys can go back to the grid.
    void finished();

private:
    QComboBox* makeBox(const char* name, const QString& description, void (RuleBox::*submit)());
    void showRule();
    void applyRule();
    void applyGrid();
    void apply(const Result<Rule>& rule, QComboBox* source);
    void refuse(const Notice& notice, QComboBox* source);
    static QString gridText(const Grid& grid);

    Workspace& m_workspace;
    QComboBox* m_rule;
    QComboBox* m_grid;
    /// Nothing makes the next frame show its rule.
    std::optional<Rule> m_shown;
};

} // namespace lifechain
