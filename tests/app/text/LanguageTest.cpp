#include "app/arena/model/ArenaText.h"
#include "app/learn/model/Syllabus.h"
#include "app/text/NumberText.h"
#include "app/text/StateText.h"
#include "app/text/errors/ErrorText.h"
#include "chain/world/WorldError.h"
#include "core/rules/RuleParser.h"
#include "core/rules/builtin/BuiltInRules.h"
#include "tests/app/App.h"

#include "app/text/Language.h"

#include <QApplication>
#include <QComboBox>
#include <QMenuBar>
#include <QRegularExpression>
#include <QThread>
#include <QTranslator>

using namespace lifechain;
using namespace lifechain::test;

class LanguageTest : public QObject
{
    Q_OBJECT

    /// Qt asks the newest catalogue first, so one that is installed before the rest hears only of misses.
    struct Misses : QTranslator {
        bool isEmpty() const override { return false; }
        QString translate(const char* context, const char* source, const char* /*comment*/,
                          int /*count*/) const override
        {
            if (context[0] != 'Q' && QThread::currentThread() == thread())
                heard << QString("%1: %2").arg(context, source);
            return {};
        }
        mutable QStringList heard;
    };

    static QStringList clashesIn(const QWidget& menu)
    {
        QStringList clashes;
        QSet<QKeySequence> taken;
        QString letters;
        for (const QAction* action : menu.actions())
            letters += QKeySequence::mnemonic(action->text()).toString().right(1);
        for (const QAction* action : menu.actions()) {
            const QKeySequence key = QKeySequence::mnemonic(action->text());
            if (!key.isEmpty() && taken.contains(key))
                clashes << action->text() + " among " + letters;
            taken << key;
            if (action->menu())
                clashes += clashesIn(*action->menu());
        }
        return clashes;
    }

private slots:
    void init() { App::forgetEverything(); }

    void builtInStatesAreNamedInTheLanguage()
    {
        const auto restore = qScopeGuard([] { useLanguage("en"); });
        std::vector<std::string_view> names{"LifeHistory", "LifeSuper", "LifeInvestigator"};
        std::ranges::copy(builtInRuleNames(), std::back_inserter(names));
        useLanguage("zh-CN");
        for (const std::string_view name : names) {
            const Rule rule = parseRule(name).value();
            const RuleStyle style = styleOf(rule);
            for (int state = 0; state < rule.states(); ++state) {
                const QString shown = StateText::name(rule, &style, state);
                QVERIFY2(!shown.contains(QRegularExpression("[a-z]")), qPrintable(shown));
            }
        }
        useLanguage("de");
        const Rule arrows = parseRule("JvN29").value();
        RuleStyle style = styleOf(arrows);
        QCOMPARE(StateText::name(arrows, &style, 9), "gewöhnlicher Pfeil, Osten");
        QCOMPARE(StateText::name(arrows, &style, 5), "im Bau, 101");
        style.states[9].name = "my arrow, east";
        QCOMPARE(StateText::name(arrows, &style, 9), "my arrow, east");
    }

    void noMenuHasAMnemonicTwice()
    {
        App app;
        const QStringList clashes = clashesIn(*app.window().menuBar());
        QVERIFY2(clashes.empty(), qPrintable(clashes.join('\n')));
    }

    void theSettingTakesHoldAtTheNextLaunch_data()
    {
        QTest::addColumn<QString>("tag");
        QTest::addColumn<QString>("random");
        QTest::addColumn<QString>("lesson");
        QTest::addColumn<QString>("cancel");
        QTest::newRow("German") << "de" << "Zufall" << "Ein Spiel ohne Spieler" << "Abbrechen";
        QTest::newRow("Chinese") << "zh-CN" << "随机" << "没有玩家的游戏" << "取消";
    }

    void theSettingTakesHoldAtTheNextLaunch()
    {
        QFETCH(const QString, tag);
        {
            App app;
            app.trigger("preferences");
            auto& choices = app.find<QComboBox>("language");
            choices.setCurrentIndex(choices.findData(tag));
            QVERIFY(app.text("languageRemark").contains("next started"));
            QCOMPARE(app.text("languageRemark").count('\n'), 1);
        }
        Misses misses;
        QApplication::installTranslator(&misses);
        App app;
        QTEST(app.text("randomButton"), "random");
        QTEST(QApplication::translate("QPlatformTheme", "Cancel"), "cancel");
        const QStringList clashes = clashesIn(*app.window().menuBar());
        QVERIFY2(clashes.empty(), qPrintable(clashes.join('\n')));

        for (const char* page : {"libraryPage", "analysisPage", "learnPage"})
            app.trigger(page);
        QTEST(Syllabus({currentLanguage()}).page("automata")->text.title, "lesson");
        app.trigger("arenaAction");
        app.click("showEditor");
        app.click("showDuel");
        app.trigger("preferences");
        QCOMPARE(app.find<QComboBox>("language").currentData(), tag);
        // These would be strings that lupdate files under another context than the program asks for.
        QCOMPARE(misses.heard, QStringList());
    }

    void theSystemsFirstKnownLanguageIsTaken()
    {
        QCOMPARE(bestLanguage({"fr-FR", "de-AT", "en"}), "de");
        QCOMPARE(bestLanguage({"en-GB", "de"}), "en");
        QCOMPARE(bestLanguage({"zh-Hans-SG"}), "zh-CN");
        QCOMPARE(bestLanguage({"zh-TW"}), "en");
        QCOMPARE(useLanguage("no such language"), "en");
    }

    void onlyChineseSentencesMeetWithoutASpace()
    {
        QCOMPARE(joinSentences({"", "One.", "", "Zwei."}), "One. Zwei.");
        QCOMPARE(joinSentences({"已取消。", "Gas 不足。", "一个", "细胞", "B3"}),
                 "已取消。Gas 不足。一个细胞 B3");
        useLanguage("zh-CN");
        QCOMPARE(errorText(Error(CommonError::Cancelled).causedBy(CommonError::Cancelled)),
                 "已取消。已取消。");
    }

    void pluralsAndNumbersAreTheLanguages()
    {
        const auto counts = [] { return ArenaText::faults(1) + '|' + ArenaText::faults(1204); };
        useLanguage("en");
        QCOMPARE(counts(), "1 fault|1,204 faults");
        useLanguage("zh-CN");
        QCOMPARE(counts(), "1 次失误|1,204 次失误");
        useLanguage("de");
        QCOMPARE(counts(), "1 Fehlzug|1.204 Fehlzüge");
        QCOMPARE(typedCount(" 1.000").value_or(0), BigInt(1000));
        QCOMPARE(typedCount("12 000 000").value_or(0), BigInt(12'000'000));
        VERIFY_FAILS(typedCount("0.500"), CommonError::BadCount);
        VERIFY_FAILS(typedCount("1.5"), CommonError::BadCount);
        QCOMPARE(pluralOf((BigInt(1) << 64) * 1'000'000 + 1), 1'000'001);

        QCOMPARE(localDecimal(parseAmount(u"1,234")->toString()), "1,234");
        VERIFY_FAILS(parseAmount(u"1.234"), CodecError::AmountAmbiguous);
        QVERIFY(errorText(makeError(CodecError::AmountTooPrecise, field::Text{"1.25"}, field::Limit{1}))
                    .contains("„1.25“"));
        QCOMPARE(errorText(makeError(WorldError::FundTooSmall, field::Funds{Amount{"1.25"}})),
                 "Der Fonds enthält nur 1,25.");
        QCOMPARE(errorText(makeError(WorldError::FundTooSmall, field::Funds{Wei::gwei(1'250'000'000)})),
                 "Der Fonds enthält nur 1,25.");
        QCOMPARE(errorText(makeError(WorldError::FundTooSmall,
                                     field::Funds{amountIn(Wei::gwei(500'000'000), "ETH")})),
                 "Der Fonds enthält nur 0,5 ETH.");
    }
};

LIFECHAIN_TEST(LanguageTest)
#include "LanguageTest.moc"
