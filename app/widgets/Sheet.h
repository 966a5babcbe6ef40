#pragma once

#include "app/workspace/Notice.h"
#include "core/base/Result.h"

#include <QDialog>

class QGridLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QVBoxLayout;

namespace lifechain {

class SecretField;

/// A small dialog for one decision, which deletes itself. Fill it from top to bottom, then `offer` it.
class Sheet : public QDialog
{
    Q_OBJECT

public:
    Sheet(QWidget* parent, const char* name, const QString& title);

    /// Goes at the right of the title.
    void addBadge(QWidget* badge);
    void add(QWidget* widget);
    QLabel* addParagraph(const char* name, const QString& text);
    /// A line of a card of facts. It returns the label of the value.
    QLabel* addFact(const QString& caption, const char* name, const QString& value = {});
    /// A captioned field, with the unit after it if there is one.
    QLineEdit* addField(const QString& caption, const char* name, const QString& placeholder,
                        const QString& unit = {});
    SecretField* addSecretField(const QString& caption, const char* name);

    /// Adds the buttons and opens the sheet. It closes once `act` succeeds, and otherwise shows the error.
    /// With the role "danger", Enter means Cancel.
    QPushButton* offer(const QString& verb, std::function<Result<>()> act, const char* role = "primary");

    /// Like `offer`, for a sheet that only shows something.
    void offerToClose();

private:
    QVBoxLayout* m_layout;
    QWidget* m_titleRow;
    /// The card that `addFact` is filling, until something else is added.
    QGridLayout* m_facts = nullptr;
    QLineEdit* m_firstField = nullptr;
    QList<QLabel*> m_units;
    int m_unitWidth = 0;
};

} // namespace lifechain
