#include "app/window/MenuActions.h"

#include "app/widgets/Icons.h"

#include <QApplication>
#include <QFile>
#include <QKeyEvent>
#include <QRegularExpression>

namespace lifechain {
namespace {

class PlainKeyClaim : public QObject
{
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride ||
            !(qobject_cast<QMenu*>(QApplication::activePopupWidget()) ||
              qobject_cast<QMenuBar*>(QApplication::focusWidget())))
            return false;
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool isPlain = !key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
        event->setAccepted(isPlain);
        return isPlain;
    }
};

} // namespace

void givePlainKeysToOpenMenus(QMenuBar& bar)
{
    QCoreApplication::instance()->installEventFilter(new PlainKeyClaim(&bar));
}

QString withoutMnemonic(QString text)
{
    static const QRegularExpression mnemonic(R"(\(&\w\)|&(?=\S))");
    return text.remove(mnemonic);
}

QAction* addAction(QMenu* menu, const ActionSpec& spec, std::function<void()> triggered)
{
    QAction* action = menu->addAction(spec.text);
    action->setObjectName(spec.name);
    action->setShortcuts(spec.keys);
    action->setIconVisibleInMenu(false);
    // Qt would leave the "(N)" of a Chinese "新建(&N)" on buttons and in tool tips.
    const auto nameButtons = [action] { action->setIconText(withoutMnemonic(action->text())); };
    nameButtons();
    QObject::connect(action, &QAction::changed, action, nameButtons);
    if (QFile::exists(QStringLiteral(":/icons/%1.svg").arg(spec.name)))
        action->setIcon(lineIcon(spec.name));
    const QString key =
        spec.keys.empty() ? QString() : " (" + spec.keys.front().toString(QKeySequence::NativeText) + ')';
    action->setToolTip((spec.help.isEmpty() ? action->iconText() : spec.help) + key);
    QObject::connect(action, &QAction::triggered, action, std::move(triggered));
    return action;
}

} // namespace lifechain
