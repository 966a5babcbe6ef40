#include "tests/app/window/Monkey.h"
#include "tests/support/FakeNode.h"

#include <QApplication>
#include <QTimer>

#include <condition_variable>
#include <thread>

using namespace lifechain;
using namespace lifechain::test;

namespace {

/// Stands for every node but the devnet, so that nothing that the monkey types is contacted.
class Nowhere : public Transport
{
    Result<HttpReply> post(const Endpoint&, const QByteArray&, std::stop_token) override
    {
        return HttpReply{404, {}};
    }
};

/// Ends the process if the GUI thread stops counting.
std::jthread watchForHang(const std::atomic<int>& count)
{
    return std::jthread([&count](const std::stop_token& stop) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        for (int seen = -1; !stop.stop_requested();) {
            if (std::exchange(seen, count) == count)
                qFatal("The window hangs after action %d", seen);
            std::condition_variable_any().wait_for(lock, stop, std::chrono::milliseconds(patience),
                                                   [] { return false; });
        }
    });
}

int fromEnvironment(const char* name, int otherwise)
{
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : otherwise;
}

} // namespace

class MonkeyTest : public QObject
{
    Q_OBJECT

    static void letLoose(App& app, std::atomic<int>& done)
    {
        const int actions = fromEnvironment("LIFECHAIN_MONKEY_ACTIONS", 400);
        const bool tells = qEnvironmentVariableIsSet("LIFECHAIN_MONKEY_TELLS");
        Monkey monkey(app, fromEnvironment("LIFECHAIN_MONKEY_SEED", 1));
        QEventLoop loop;
        const auto closeEverything = [] {
            while (QWidget* popup = QApplication::activePopupWidget())
                popup->close();
        };
        // Each action has a timer of its own, so that they go on inside a menu's event loop.
        int underWay = 0;
        std::function<void()> act = [&] {
            if (underWay > 0 && !QApplication::activePopupWidget()) {
                QTimer::singleShot(5, &loop, act);
                return;
            }
            if (++done > actions) {
                closeEverything();
                loop.quit();
                return;
            }
            QTimer::singleShot(5, &loop, act);
            ++underWay;
            const QString deed = monkey.act();
            --underWay;
            if (tells)
                qInfo("%d %s", done.load(), qPrintable(deed));
        };
        QTimer::singleShot(0, &loop, act);
        loop.exec();
    }

private slots:
    void randomActionsCauseNoCrashHangOrLeak()
    {
        const FakeNode lens([](const FakeNode::Request&) { return HttpReply{503, {}}; });
        std::atomic<int> done = 0;
        {
            App app({}, {.transport = std::make_shared<Nowhere>(), .lensUrl = lens.url()});
            QVERIFY(app.startDevnet());
            app.model().workspace.setEngineOptions({.memoryBytes = 128 << 20});
            const std::jthread watchdog = watchForHang(done);
            letLoose(app, done);

            app.model().workspace.addBlank();
            app.drop("3o!");
            EVENTUALLY(app.cells(), "0,0 1,0 2,0");
        }
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QStringList left;
        for (const QWidget* widget : QApplication::allWidgets()) {
            if (!widget->parent() && widget->windowType() != Qt::Desktop &&
                widget->windowType() != Qt::ToolTip)
                left << widget->metaObject()->className();
        }
        QCOMPARE(left.join(' '), "");
    }
};

LIFECHAIN_TEST(MonkeyTest)
#include "MonkeyTest.moc"
