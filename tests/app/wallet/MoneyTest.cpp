#include "app/world/model/WorldDocument.h"
#include "chain/rpc/Credits.h"
#include "chain/rpc/HttpTransport.h"
#include "chain/sending/SafeBlock.h"
#include "chain/wallet/Phrase.h"
#include "tests/app/App.h"
#include "tests/support/TestChain.h"

#include <QAccessible>
#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>

using namespace lifechain;
using namespace lifechain::test;

/// The real window and a real keyring, on an Anvil that poses as Ethereum. The functions share one
/// account and one world.
class MoneyTest : public QObject
{
    Q_OBJECT

    /// Sends what is meant for Infura to the node on loopback, and adds up what Infura would charge.
    struct Meter : Transport {
        QString nodeUrl;
        std::atomic<int> credits = 0;
        HttpTransport http;

        Result<HttpReply> post(const Endpoint& /*endpoint*/, const QByteArray& json,
                               std::stop_token stop) override
        {
            credits += creditsFor(json);
            return http.post(*Endpoint::parse(nodeUrl), json, stop);
        }
    };

    std::uint64_t sentSoFar() const { return m_chain.rpc().minedCount(m_account).value(); }
    WorldMirror& mirror() const { return m_app->model().worlds.current()->mirror(); }
    void awaitConfirmation() const
    {
        const auto isOpen = [this] {
            return std::ranges::any_of(m_app->window().findChildren<QWidget*>("confirmation"),
                                       &QWidget::isVisible);
        };
        QVERIFY(QTest::qWaitFor(isOpen, patience));
    }
    void fill(const char* field, const QString& text) const { m_app->find<QLineEdit>(field).setText(text); }
    void choose(const char* action) const { m_app->window().findChild<QAction*>(action)->trigger(); }
    void launch(const NetworkOptions& options = {})
    {
        m_app.reset();
        m_app = std::make_unique<App>(QStringList(), options);
    }

    TestChain m_chain{{"--chain-id=1"}};
    std::unique_ptr<App> m_app;
    Address m_account;

private slots:
    void initTestCase() { launch(); }
    void cleanupTestCase() { m_app.reset(); }

    void aNewAccountShowsItsPhraseOnce()
    {
        m_app->click("createKey");
        m_app->click("showPhrase");
        QStringList words;
        const auto spoken = [](QWidget* word) {
            return QAccessible::queryAccessibleInterface(word)->text(QAccessible::Name);
        };
        for (QWidget* word : m_app->window().findChildren<QWidget*>("phraseWord"))
            words << spoken(word);
        const QAction* another = m_app->window().findChild<QAction*>("newAccountAction");
        QVERIFY(!another->isEnabled() && another->text().contains("phrase first"));
        m_account = *m_app->model().account.address();
        QVERIFY(keyOfPhrase(secret(words.join(' ').toStdString()))->address() == m_account);
        m_app->click("phraseWritten");
        QVERIFY(!m_app->shows("phraseCard") && spoken(&m_app->find("phraseWord")).isEmpty());
        QVERIFY(another->isEnabled() && another->text() == "&New Account");
        QVERIFY(!App::storedBytes().contains(words.join(' ').toUtf8()));
        m_chain.fund(m_account);
    }

    void nothingIsSentUntilItIsConfirmed()
    {
        QVERIFY(m_app->connectTo(m_chain.node.url()));
        QCOMPARE(m_app->text("networkBadge"), "Real money");
        QVERIFY(!m_app->shows("fundAccount"));
        m_app->click("showDeploy");
        m_app->click("deployWorld");
        awaitConfirmation();
        QVERIFY(m_app->text("confirmNetwork").startsWith("Ethereum") &&
                m_app->text("confirmAction").startsWith("Deploy a 32×32"));
        // Enter is the safe answer.
        QTest::keyClick(&m_app->find("confirmation"), Qt::Key_Return);
        EVENTUALLY_SAYS(m_app->transactions().first(), "Not sent");
        QCOMPARE(m_app->model().transactions.entry(0).state, TransactionEntry::State::Declined);
        QCOMPARE(sentSoFar(), 0U);

        m_app->click("showDeploy");
        m_app->click("deployWorld");
        awaitConfirmation();
        const Wei greatest = parseAmount(m_app->text("confirmGreatest").section(' ', 0, 0)).value();
        EVENTUALLY(m_app->find("sheetAccept").isEnabled(), true);
        fill("coinPrice", "3,000");
        QVERIFY(m_app->text("coinPriceProblem").contains("ambiguous") &&
                !m_app->find("sheetAccept").isEnabled());
        fill("coinPrice", "2000,5");
        QVERIFY(!m_app->shows("coinPriceProblem"));
        QVERIFY(m_app->text("confirmGreatest").endsWith("≈ " + worthAt(greatest, *parseAmount(u"2000.5"))));
        m_app->agree();
        EVENTUALLY(m_app->text("worldGeneration"), "Generation 0");
        const Wei signedFor =
            Journal(m_chain.connection.network()).latest(m_account, 1)->front().greatestCost;
        QVERIFY(!(greatest < signedFor) && greatest * 98 < signedFor * 100);
    }

    void aRunWaitsForFeesAndEndsWithItsBudget()
    {
        const Wei before = m_chain.balance(m_account);
        m_chain.setBaseFee(Wei::gwei(30));
        m_app->document().playback()->setSpeedIndex(99);
        m_app->click("runButton");
        awaitConfirmation();
        EVENTUALLY(m_app->find("sheetAccept").isEnabled(), true);
        fill("runBudget", "1,000");
        QVERIFY(m_app->text("runBudgetProblem").contains("ambiguous") &&
                !m_app->find("sheetAccept").isEnabled());
        fill("runBudget", "0,0005");
        fill("runCeiling", "3");
        m_app->agree();
        EVENTUALLY_SAYS(m_app->text("worldStatus"), "above the ceiling of 3.0 gwei");
        m_chain.setBaseFee(Wei::gwei(1));
        EVENTUALLY_SAYS(m_app->text("gridNotice"), "budget cannot cover");
        QCOMPARE(m_app->text("runButton"), "Start");

        const Wei paid{before.amount - m_chain.balance(m_account).amount};
        QVERIFY(paid < Wei::gwei(500'000) && mirror().state().pattern.generation > 2);
        EVENTUALLY(m_app->text("runSpent"), "Spent " + paid.toShortString() + " of 0.0005 ETH");
        m_app->click("runButton");
        awaitConfirmation();
        QCOMPARE(m_app->text("runReach"), "That does not cover another step.");
        m_app->decline();
    }

    void aRunWaitsOutASpikeThatTheAccountCannotAfford()
    {
        const BigInt generation = mirror().state().pattern.generation;
        m_chain.setBaseFee(Wei::gwei(1'000'000));
        m_app->click("runButton");
        awaitConfirmation();
        fill("runBudget", "1");
        m_app->agree();
        EVENTUALLY_SAYS(m_app->text("worldStatus"), "Waiting: Gas is too dear for the account");
        QCOMPARE(m_app->text("runButton"), "Stop");
        // The row has room for all the lines of its reason.
        const auto& list = m_app->find<QListView>("transactions");
        const QRect row = list.visualRect(list.model()->index(0, 0));
        const int reasonWidth =
            list.fontMetrics().horizontalAdvance(m_app->transactions().first().section("Not sent, ", 1));
        QVERIFY(row.height() > (2 + reasonWidth / list.width()) * list.fontMetrics().height());
        QTRY_VERIFY(list.viewport()->height() >= row.height());
        QCOMPARE(mirror().state().pattern.generation, generation);
        m_chain.setBaseFee(Wei::gwei(1));
        EVENTUALLY(mirror().state().pattern.generation > generation, true);
        m_app->click("runButton");
        EVENTUALLY(mirror().isBusy(), false);
    }

    void aLongJumpIsConfirmedOnceAndSplit()
    {
        const auto capGas = [this](int gas) {
            m_chain.ask("evm_setBlockGasLimit", {toQuantity(gas)});
            m_chain.ask("evm_mine");
        };
        capGas(257'000);
        const auto restore = qScopeGuard([&] { capGas(30'000'000); });
        const BigInt generation = mirror().state().pattern.generation;
        const std::uint64_t before = sentSoFar();
        const Wei held = m_chain.balance(m_account);
        m_app->enter("jumpCount", "300");
        awaitConfirmation();
        QVERIFY(m_app->text("confirmAction").contains("by 300. That takes 3 transactions"));
        const int quoted =
            m_app->text("confirmGas").section(" at", 0, 0).remove(QRegularExpression("\\D")).toInt();
        const Wei greatest = parseAmount(m_app->text("confirmGreatest").section(' ', 0, 0)).value();
        QCOMPARE(sentSoFar(), before);
        m_app->agree();
        EVENTUALLY(m_app->shows("jumpProgress"), false);
        QCOMPARE(mirror().state().pattern.generation, BigInt(generation + 300));
        QCOMPARE(sentSoFar(), before + 3);
        QVERIFY(held < m_chain.balance(m_account) + greatest);
        const auto parts = Journal(m_chain.connection.network()).latest(m_account, 3).value();
        QVERIFY(std::abs(int(parts[0].gasUsed + parts[1].gasUsed + parts[2].gasUsed) - quoted) < quoted / 20);

        m_chain.node.setMining(false);
        m_app->enter("jumpCount", "300");
        m_app->agree();
        m_app->click("stopJump");
        EVENTUALLY_SAYS(m_app->transactions().first(), "Pending");
        m_chain.ask("evm_mine");
        m_chain.node.setMining(true);
        EVENTUALLY_SAYS(m_app->text("gridNotice"), "Only 133 of the 300");
        QCOMPARE(sentSoFar(), before + 4);

        launch();
        QVERIFY(m_app->connectTo(m_chain.node.url()));
        EVENTUALLY(m_app->shows("resumeJump"), true);
        QCOMPARE(m_app->text("jumpProgress"), "Jumped 133 of 300");
        m_app->click("resumeJump");
        awaitConfirmation();
        QVERIFY(m_app->text("confirmAction").contains("cut short after 133"));
        m_app->agree();
        EVENTUALLY(mirror().state().pattern.generation, BigInt(generation + 600));
        EVENTUALLY(m_app->shows("jumpProgress"), false);
        QCOMPARE(sentSoFar(), before + 6);
    }

    void aRunDoesNotPassToAnotherAccount()
    {
        m_app->click("runButton");
        awaitConfirmation();
        fill("runBudget", "1");
        m_app->agree();
        EVENTUALLY(m_app->text("runButton"), "Stop");
        m_app->model().account.import(secret(std::string(64, '2')));
        EVENTUALLY_SAYS(m_app->text("gridNotice"), "confirmed for another account");
        m_app->model().account.remove(*m_app->model().account.address());
        EVENTUALLY(m_app->text("accountAddress"), m_account.toShortString());
    }

    void aStuckStepIsCancelledAndAnotherOutlivesTheWindow()
    {
        const BigInt generation = mirror().state().pattern.generation;
        m_chain.node.setMining(false);
        m_app->click("stepButton");
        m_app->agree();
        m_app->click("cancelTransaction");
        m_app->agree();
        EVENTUALLY(Journal(m_chain.connection.network()).unsettled(m_account)->size(), 2U);
        EVENTUALLY(m_app->shows("speedUp"), true);
        m_chain.node.setMining(true);
        EVENTUALLY_SAYS(m_app->transactions().first(), "Cancelled");

        m_chain.node.setMining(false);
        m_app->click("stepButton");
        m_app->agree();
        EVENTUALLY_SAYS(m_app->transactions().first(), "Pending");
        launch();
        m_chain.ask("anvil_dropAllTransactions");
        m_chain.node.setMining(true);
        const std::uint64_t before = sentSoFar();
        QVERIFY(m_app->connectTo(m_chain.node.url()));
        EVENTUALLY_SAYS(m_app->transactions().value(0), "Dropped");
        m_app->click("resendTransaction");
        awaitConfirmation();
        QCOMPARE(sentSoFar(), before);
        m_app->agree();
        EVENTUALLY(m_app->text("worldGeneration"), QString("Generation %1").arg(int(generation) + 1));
        EVENTUALLY_SAYS(m_app->transactions().first(), "Included");
        QVERIFY(!m_app->shows("resendTransaction"));
        // Whoever repeats a step that was cut short is told once that it has been made.
        m_app->click("stepButton");
        EVENTUALLY_SAYS(m_app->text("gridNotice"), "cut short earlier");
        QCOMPARE(sentSoFar(), before + 1);
    }

    void anIncludedStepIsWatchedUntilItsBlockIsSafe()
    {
        const QJsonValue beforeStep = m_chain.ask("evm_snapshot");
        const auto step = [this] {
            const std::uint64_t before = sentSoFar();
            m_app->click("stepButton");
            m_app->agree();
            EVENTUALLY(sentSoFar(), before + 1);
            EVENTUALLY_SAYS(m_app->transactions().first(), "Included");
        };
        step();
        m_chain.ask("evm_revert", {beforeStep});
        m_chain.ask("anvil_mine", {2});
        EVENTUALLY_SAYS(m_app->transactions().first(), "Dropped");
        step();
        QVERIFY(m_app->transactions().at(1).contains("Replaced"));
        m_chain.ask("anvil_mine", {64});
        EVENTUALLY_SAYS(m_app->transactions().first(), "Mined");
    }

    void aWorldIsEndowedAndTheRestTakenBack()
    {
        m_app->click("showEndow");
        fill("endowAmount", "5000000");
        QVERIFY(m_app->text("endowWarning").startsWith("The account holds only"));
        QVERIFY(m_app->text("endowKind").contains("you can take it back"));
        fill("endowAmount", "0,5");
        fill("endowReward", "0.6");
        QVERIFY(m_app->text("endowWarning").contains("more than the fund will hold, 0.5 ETH"));
        fill("endowReward", "0.1");
        fill("endowInterval", "0");
        QVERIFY(m_app->text("endowWarning").contains("whole number of seconds"));
        QVERIFY(!m_app->text("endowCost").contains("does not cover"));
        fill("endowInterval", "60");
        QVERIFY(!m_app->shows("endowWarning"));
        m_app->agree();
        awaitConfirmation();
        QVERIFY(m_app->text("confirmValue").startsWith("0.5 ETH"));
        m_app->agree();
        EVENTUALLY(m_app->text("worldFund"), "Its fund holds 0.5 ETH. A step earns 0.1 once in 60 s.");
        m_app->click("stepButton");
        m_app->agree();
        EVENTUALLY_SAYS(m_app->text("worldFund"), "holds 0.4 ETH");
        m_app->click("showWithdraw");
        m_app->click("withdrawAll");
        m_app->agree();
        m_app->agree();
        EVENTUALLY(m_app->text("worldFund"), "No fund pays for its steps.");
    }

    void aPaymentThatWasCutShortIsRefusedOnce()
    {
        const Address to{{9}};
        const auto pay = [&] { return m_app->model().network.pay(to, Wei::gwei(5)); };
        m_chain.node.setMining(false);
        VERIFY_OK(pay());
        m_app->agree();
        EVENTUALLY_SAYS(m_app->transactions().first(), "Pending");
        launch();
        m_chain.ask("evm_mine");
        m_chain.node.setMining(true);
        QVERIFY(m_app->connectTo(m_chain.node.url()));
        EVENTUALLY_SAYS(m_app->transactions().value(0), "0x0900…0000, Included");
        VERIFY_OK(pay());
        EVENTUALLY_SAYS(m_app->transactions().first(), "Not sent");
        QVERIFY(m_chain.balance(to) == Wei::gwei(5));
        VERIFY_OK(pay());
        m_app->agree();
        EVENTUALLY_SAYS(m_app->transactions().first(), "Included");
        QVERIFY(m_chain.balance(to) == Wei::gwei(10));
    }

    void aDayOfStepsFitsInfurasFreeQuota()
    {
        const auto meter = std::make_shared<Meter>();
        meter->nodeUrl = m_chain.node.url();
        launch({{}, meter});
        m_app->click("showConnectForm");
        m_app->find<QComboBox>("nodeKind").setCurrentIndex(1);
        auto& networks = m_app->find<QComboBox>("infuraNetwork");
        networks.setCurrentIndex(networks.findData("mainnet"));
        m_app->enter("infuraKey", "0123456789abcdef");
        EVENTUALLY_SAYS(m_app->text("worldCheck"), "match the local engine");
        ChainLink& link = *m_app->model().network.link();
        const auto creditsOf = [&](const std::function<void()>& act) {
            const int before = meter->credits;
            act();
            for (int seen = -1; std::exchange(seen, meter->credits) != meter->credits || mirror().isBusy();)
                QTest::qWait(400);
            return meter->credits - before;
        };
        creditsOf([] {});

        const auto stepOnce = [this] {
            m_app->click("stepButton");
            m_app->agree();
        };
        // The connection's first step also looks for a fee oracle.
        creditsOf(stepOnce);
        // A step brings a poll with it, and starts the polls' clock anew.
        const int step = creditsOf(stepOnce);
        m_chain.ask("evm_mine");
        const int poll = creditsOf([&] { link.refresh(); });
        // Here the first look finds the receipt. With Ethereum's twelve-second blocks the third does.
        const int furtherLooks = 2 * creditsFor("");
        const int furtherPolls = std::chrono::minutes(1) / ChainLink::farPollInterval - 1;
        const int safeBlocks = std::chrono::hours(24) / SafeBlock::keptFor;
        const int day = 24 * 60 * (step + furtherLooks + furtherPolls * poll) + safeBlocks * creditsFor("");
        qInfo("A step: %d credits; a poll: %d; a day: %d", step, poll, day);
        // Infura's free plan.
        constexpr int freeCreditsADay = 3'000'000;
        QVERIFY(poll > 0 && day < freeCreditsADay);
    }

    void theAccountIsEmptiedBackedUpRemovedAndRestored()
    {
        const Address heir{{7}};
        choose("payAction");
        fill("payTo", heir.toString());
        m_app->click("payAll");
        m_app->agree();
        m_app->agree();
        EVENTUALLY_SAYS(m_app->transactions().first(), "Pay " + heir.toShortString() + ", Included");
        QVERIFY(Wei::coins(9) < m_chain.balance(heir) && m_chain.balance(m_account) < Wei::gwei(100'000));

        const QTemporaryDir folder;
        choose("exportKeystoreAction");
        m_app->nameFile(folder.filePath("key.json"));
        for (const char* again : {"other", "hush"}) {
            fill("keystorePassword", "hush");
            fill("keystorePasswordAgain", again);
            m_app->agree();
        }
        EVENTUALLY_SAYS(m_app->text("accountNotice"), "Exported");

        choose("removeAccountAction");
        QVERIFY(m_app->text("removalBalance").endsWith(" ETH"));
        QVERIFY(!m_app->find("sheetAccept").isEnabled());
        m_app->click("removalSure");
        m_app->agree();
        EVENTUALLY(m_app->shows("accountAddress"), false);

        choose("importKeystoreAction");
        m_app->nameFile(folder.filePath("key.json"));
        fill("keystorePassword", "hush");
        m_app->agree();
        EVENTUALLY(m_app->text("accountAddress"), m_account.toShortString());
    }

    void anAccountWithoutABackupIsNotLeftInSilence()
    {
        launch();
        m_app->model().account.create();
        EVENTUALLY(m_app->shows("showPhrase"), true);
        QVERIFY(m_app->model().account.atRisk().empty());
        QVERIFY(m_app->connectTo(m_chain.node.url()));
        QVERIFY(!m_app->window().close());
        m_app->answer(QMessageBox::Cancel);
        QVERIFY(!m_app->window().close());
        m_app->answer(QMessageBox::Discard);
        EVENTUALLY(m_app->window().isVisible(), false);

        launch();
        QVERIFY(m_app->shows("notBackedUp") && m_app->shows("phraseGone") && !m_app->shows("showPhrase"));
        const QTemporaryDir folder;
        AccountModel& account = m_app->model().account;
        QCOMPARE(account.atRisk().size(), 1U);
        account.exportKeystore(*account.address(), folder.filePath("key.json"), secret("hush"));
        EVENTUALLY(m_app->shows("phraseCard"), false);
        QVERIFY(m_app->window().close());
    }
};

LIFECHAIN_TEST(MoneyTest)
#include "MoneyTest.moc"
