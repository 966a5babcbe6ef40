#include "tests/app/window/Monkey.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>

namespace lifechain::test {
namespace {

const QStringList monkeyTexts{"",
                              "0",
                              "1",
                              "7",
                              "-3",
                              "0.01",
                              "300",
                              "1e12",
                              "2^40",
                              "B36/S23",
                              "B2/S/C4",
                              "B2/S34H",
                              "B0/S8",
                              "B2-a/S12",
                              "3D4,5/5",
                              "W110",
                              "64",
                              "Sphere 20",
                              "Plane",
                              "glider",
                              "<b>ü</b> %1 \U0001F642",
                              "3o$o$bo!",
                              "xq4_153",
                              "alice",
                              "x = 2, y = 2, rule = B3/S23:T8,8\n2o$2o!",
                              "0x9d8A62f656a8d1615C1294fd71e9CFb3E4855A4F",
                              "lifechain://v1/world"};

constexpr std::array monkeyKeys{Qt::Key_Return,   Qt::Key_Space,  Qt::Key_Tab,         Qt::Key_Backspace,
                                Qt::Key_Escape,   Qt::Key_Delete, Qt::Key_Left,        Qt::Key_Right,
                                Qt::Key_Up,       Qt::Key_Down,   Qt::Key_BracketLeft, Qt::Key_BracketRight,
                                Qt::Key_Plus,     Qt::Key_Minus,  Qt::Key_Home,        Qt::Key_End,
                                Qt::Key_PageDown, Qt::Key_F6,     Qt::Key_X,           Qt::Key_Greater};

/// Keys and clicks go through the window, as real ones do, and the press may close it.
void tapKey(const QPointer<QWindow>& window, Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    for (const auto type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        if (window)
            QTest::simulateEvent(window, type == QEvent::KeyPress, key, modifiers, {}, false);
    }
}

QString describe(const char* deed, const QObject& object)
{
    return QString("%1 %2 %3").arg(deed, object.metaObject()->className(), object.objectName());
}

} // namespace

Monkey::Monkey(App& app, unsigned seed)
    : m_app(app)
    , m_random(seed)
{
    writeFile(m_folder, "a.rle", "bo$2bo$3o!");
    writeFile(m_folder, "bad.rle", "x = 3, y = \n?");
}

int Monkey::below(qsizetype limit)
{
    return static_cast<int>(m_random() % std::max<qsizetype>(limit, 1));
}

QPoint Monkey::placeIn(const QWidget& widget)
{
    return {below(widget.width()), below(widget.height())};
}

QWidget& Monkey::front() const
{
    if (QWidget* popup = QApplication::activePopupWidget())
        return *popup;
    QWidget* dialog = QApplication::activeModalWidget();
    return dialog ? *dialog : m_app.window();
}

QWidget* Monkey::anyControl()
{
    QList<QWidget*> controls;
    for (QWidget* widget : front().findChildren<QWidget*>() + QList{&front()}) {
        const bool responds =
            widget->focusPolicy() != Qt::NoFocus || widget->inherits("QAbstractButton") || widget->isWindow();
        if (responds && widget->isEnabled() && widget->isVisible() && !widget->visibleRegion().isEmpty()) {
            auto* area = qobject_cast<QAbstractScrollArea*>(widget);
            controls << (area ? area->viewport() : widget);
        }
    }
    return controls.isEmpty() ? nullptr : oneOf(controls);
}

QString Monkey::act()
{
    constexpr int mostTabs = 8;
    if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget()))
        return answerFileDialog(*dialog);
    // It is Qt's own, and leads to real printers and to files outside the monkey's folder.
    if (QWidget& dialog = front(); dialog.inherits("QPrintDialog")) {
        dialog.close();
        return "cancel the printer's dialog";
    }
    const bool isBare = &front() == &m_app.window();
    if (isBare && m_app.tabs().size() > mostTabs) {
        m_app.showTab(below(mostTabs));
        m_app.trigger("closeTab");
        return "close a tab";
    }
    if (isBare && m_app.model().network.state() == NetworkModel::State::Offline) {
        m_app.trigger("devnetAction");
        return "start the devnet";
    }
    const int choice = below(100);
    if (isBare && choice < 25)
        return chooseAction();
    if (choice >= 85)
        return pressKey();
    const bool onGrid =
        isBare && m_app.model().workspace.currentGrid() && below(4) == 0 && m_app.grid().isVisible();
    QWidget* widget = onGrid ? &m_app.grid() : anyControl();
    if (!widget)
        return pressKey();
    if (widget->inherits("QLineEdit") || widget->findChild<QLineEdit*>({}, Qt::FindDirectChildrenOnly))
        return type(*widget);
    if (widget->inherits("QAbstractButton") || choice < 65)
        return click(*widget);
    return choice < 78 ? drag(*widget) : turnWheel(*widget);
}

QString Monkey::answerFileDialog(QFileDialog& dialog)
{
    if (below(4) == 0) {
        dialog.reject();
        return "cancel a file dialog";
    }
    QString name = oneOf(QStringList{"a.rle", "bad.rle"});
    if (dialog.fileMode() == QFileDialog::Directory)
        name.clear();
    else if (dialog.acceptMode() == QFileDialog::AcceptSave)
        name = QString::number(m_random());
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(m_folder.filePath(name));
    static_cast<QDialog&>(dialog).accept();
    return "name the file " + name;
}

QString Monkey::chooseAction()
{
    QList<QAction*> actions;
    for (const QMenu* menu : m_app.window().menuWidget()->findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (action->isEnabled() && action->isVisible() && !action->isSeparator() && !action->menu() &&
                action->objectName() != "quit")
                actions << action;
        }
    }
    if (below(5) == 0)
        QApplication::clipboard()->setText(oneOf(monkeyTexts));
    QAction* action = oneOf(actions);
    QString deed = "choose " + action->text();
    action->trigger();
    return deed;
}

QString Monkey::click(QWidget& widget)
{
    QString deed = describe("click", widget);
    const bool isButton = widget.inherits("QAbstractButton");
    const QPoint place = isButton ? QPoint(8, widget.height() / 2) : placeIn(widget);
    if (const auto* menu = qobject_cast<QMenu*>(&widget);
        menu && menu->actionAt(place) && menu->actionAt(place)->objectName() == "quit")
        return "think of quitting";
    const QPointer window = widget.window()->windowHandle();
    const QPoint inWindow = widget.mapTo(widget.window(), place);
    const auto button = isButton || below(6) > 0 ? Qt::LeftButton : Qt::RightButton;
    QTest::mousePress(window, button, {}, inWindow);
    if (window)
        QTest::mouseRelease(window, button, {}, inWindow);
    return deed;
}

QString Monkey::drag(QWidget& widget)
{
    QString deed = describe("drag in", widget);
    const QPointer window = widget.window()->windowHandle();
    const auto button = oneOf(std::array{Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton});
    const QPoint from = widget.mapTo(widget.window(), placeIn(widget));
    const QPoint to = widget.mapTo(widget.window(), placeIn(widget));
    QTest::mousePress(window, button, {}, from);
    for (const QPoint place : {(from + to) / 2, to}) {
        if (window)
            QTest::mouseMove(window, place);
    }
    if (window)
        QTest::mouseRelease(window, button, {}, to);
    return deed;
}

QString Monkey::turnWheel(QWidget& widget)
{
    QString deed = describe("scroll", widget);
    const QPoint place = placeIn(widget);
    QWheelEvent wheel(place, widget.mapToGlobal(place), {}, {0, 120 * (below(9) - 4)}, {}, {},
                      Qt::NoScrollPhase, false);
    QApplication::sendEvent(&widget, &wheel);
    return deed;
}

QString Monkey::type(QWidget& widget)
{
    auto* field = widget.inherits("QLineEdit") ? qobject_cast<QLineEdit*>(&widget)
                                               : widget.findChild<QLineEdit*>({}, Qt::FindDirectChildrenOnly);
    const QString text = oneOf(monkeyTexts);
    QString deed = describe("type in", widget) + ": " + text;
    const QPointer window = widget.window()->windowHandle();
    widget.setFocus();
    field->selectAll();
    field->insert(text);
    if (below(2) == 0)
        tapKey(window, Qt::Key_Return);
    return deed;
}

QString Monkey::pressKey()
{
    const Qt::Key key = oneOf(monkeyKeys);
    if (front().inherits("QMenu"))
        QTest::keyClick(&front(), Qt::Key_Escape);
    else
        tapKey(front().windowHandle(), key, below(8) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
    return "press " + QKeySequence(key).toString();
}

} // namespace lifechain::test
