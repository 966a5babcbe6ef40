#pragma once

#include "app/arena/ui/DuelGrid.h"
#include "app/arena/ui/HeatMap.h"
#include "tests/app/App.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QPlainTextEdit>

namespace lifechain::test {

/// The things that a person does in the Arena tab.
class ArenaApp : public App
{
public:
    using App::App;

    bool isShown(const char* name)
    {
        return std::ranges::any_of(window().findChildren<QWidget*>(name), &QWidget::isVisible);
    }
    /// As `text`, for a widget whose page may not have been made yet.
    QString says(const char* name) { return isShown(name) ? text(name) : QString(); }
    bool settle()
    {
        return QTest::qWaitFor([this] { return model().arena.isIdle() && model().arena.seesPlace(); },
                               patience);
    }

    /// A visible list's rows, one a line.
    QString rows(const char* list, int role = Qt::DisplayRole)
    {
        QStringList lines;
        const QAbstractItemModel* all = isShown(list) ? find<QListView>(list).model() : nullptr;
        for (int row = 0; all && row < all->rowCount(); ++row)
            lines << all->index(row, 0).data(role).toString();
        return lines.join('\n');
    }

    /// Clicks the first row that says `part`, once there is one.
    void pickRow(const char* list, const QString& part)
    {
        EVENTUALLY_SAYS(rows(list), part);
        auto& view = find<QListView>(list);
        const QModelIndex row =
            view.model()
                ->match(view.model()->index(0, 0), Qt::DisplayRole, part, 1, Qt::MatchContains)
                .front();
        view.scrollTo(row);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(row).center());
    }

    void pickSquare(QPoint square)
    {
        auto& map = find<HeatMap>("heatMap");
        QTest::mouseClick(map.viewport(), Qt::LeftButton, {}, map.squareAt(square).center());
    }

    void pickCell(int cell)
    {
        auto& board = find<DuelGrid>("duelGrid");
        QTest::mouseClick(&board, Qt::LeftButton, {}, board.placeOf(cell).center().toPoint());
    }

    void enterStrategy(const QString& name)
    {
        click("enterStrategy");
        auto& menu = find<QMenu>("strategyMenu");
        const auto actions = menu.actions();
        const auto action = std::ranges::find(actions, name, &QAction::text);
        QVERIFY2(action != actions.end(), qPrintable(name));
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(*action).center());
    }

    /// Fills a field of the sheet that is open, or is about to be.
    void fill(const char* name, const QString& text)
    {
        EVENTUALLY(isShown(name), true);
        QWidget& widget = find(name);
        auto* field = widget.inherits("QLineEdit") ? &find<QLineEdit>(name) : widget.findChild<QLineEdit*>();
        field->selectAll();
        field->insert(text);
    }

    void write(const QString& source)
    {
        find<QPlainTextEdit>("strategySource").selectAll();
        find<QPlainTextEdit>("strategySource").insertPlainText(source);
    }

    QString copied(const char* button)
    {
        click(button);
        return QApplication::clipboard()->text();
    }

    /// No label may guess at HTML, and no control may lack a name or reach out of the tab.
    void verifyUsable()
    {
        const QWidget& view = find("arenaView");
        QApplication::processEvents();
        for (const QWidget* widget : view.findChildren<QWidget*>()) {
            const auto* label = qobject_cast<const QLabel*>(widget);
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            const QByteArray name = widget->objectName().toUtf8();
            if (!widget->isVisible() || name.isEmpty() || name.startsWith("qt_"))
                continue;
            QVERIFY2(!label || label->textFormat() == Qt::PlainText, name);
            QVERIFY2(!widget->toolTip().contains("<b>"), name);
            QVERIFY2((widget->focusPolicy() & Qt::TabFocus) == 0 || !widget->accessibleName().isEmpty() ||
                         (button && !button->text().isEmpty()),
                     name);
            QVERIFY2(view.rect().contains(widget->mapTo(&view, widget->rect().bottomRight())), name);
        }
    }
};

} // namespace lifechain::test
