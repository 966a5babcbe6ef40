#include "app/widgets/SecretField.h"
#include "tests/support/Test.h"

#include <QApplication>

using namespace lifechain;

class SecretFieldTest : public QObject
{
    Q_OBJECT

    static QString taken(SecretField& field) { return QString::fromUtf8(charsOf(field.take().bytes())); }

private slots:
    void theLineEditNeverHoldsWhatIsTypedOrPasted()
    {
        SecretField field("key", "Key");
        QString seen;
        connect(&field, &QLineEdit::textChanged, this, [&seen](const QString& text) { seen += text; });
        QTest::keyClicks(&field, "abc ");
        QApplication::clipboard()->setText("déf");
        QTest::keyClick(&field, Qt::Key_V, Qt::ControlModifier);
        QInputMethodEvent composed;
        composed.setCommitString("語");
        QApplication::sendEvent(&field, &composed);
        QCOMPARE(field.displayText().size(), 8);
        QCOMPARE(seen.count(seen.front()), seen.size());
        QCOMPARE(taken(field), "abc déf語");
        QVERIFY(field.text().isEmpty() && field.take().bytes().empty());
        QCOMPARE(QApplication::clipboard()->text(), "déf");
    }

    void aKeysTextIsWiped()
    {
        SecretField field("key", "Key");
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            const QString queued(QChar('q'));
            QKeyEvent event(type, Qt::Key_Q, {}, queued);
            QApplication::sendEvent(&field, &event);
            QCOMPARE(queued, QString(QChar()));
        }
        QCOMPARE(taken(field), "q");
    }

    void itIsEditedLikeAnyField()
    {
        SecretField field("key", "Key");
        field.setText("aé😀bcd");
        QTest::keyClick(&field, Qt::Key_Home);
        QTest::keyClick(&field, Qt::Key_Right);
        QTest::keyClick(&field, Qt::Key_Delete);
        QTest::keyClicks(&field, "xy");
        QTest::keyClick(&field, Qt::Key_Backspace);
        QTest::keyClick(&field, Qt::Key_End);
        QTest::keyClick(&field, Qt::Key_Left);
        QTest::keyClick(&field, Qt::Key_Left, Qt::ShiftModifier);
        QTest::keyClicks(&field, "Z");
        QCOMPARE(taken(field), "ax😀bZd");

        QTest::keyClicks(&field, "old");
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&field, "new");
        QCOMPARE(taken(field), "new");
    }
};

LIFECHAIN_TEST(SecretFieldTest)
#include "SecretFieldTest.moc"
