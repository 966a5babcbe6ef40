#include "app/arena/model/ArenaText.h"
#include "app/arena/model/EditorModel.h"
#include "app/arena/model/FaultText.h"
#include "app/arena/ui/ArenaPages.h"
#include "app/arena/ui/ArenaSheets.h"
#include "app/arena/ui/CodeEditor.h"
#include "app/arena/ui/FindBar.h"
#include "app/text/NumberText.h"
#include "app/widgets/Controls.h"
#include "app/widgets/Icons.h"
#include "app/widgets/NoticeView.h"

#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QRegularExpression>
#include <QShortcut>

namespace lifechain {
namespace {

class EditorPage : public ArenaPage
{
    Q_DECLARE_TR_FUNCTIONS(EditorPage)

public:
    EditorPage(ArenaModel& model, EditorModel& editorModel)
        : ArenaPage(model)
        , m_editorModel(editorModel)
    {
        m_game->addItems({ArenaText::game(Game::Dilemma), ArenaText::game(Game::Duel)});
        m_game->setMinimumContentsLength(15);
        m_compile->setToolTip(QKeySequence("Ctrl+B").toString(QKeySequence::NativeText));
        new QShortcut(QKeySequence("Ctrl+B"), this, [&editorModel] { editorModel.compile(); });
        m_problems->setObjectName("compilerMessages");
        m_problems->setAccessibleName(tr("Errors and warnings"));
        m_problems->setProperty("role", "objects");
        m_problems->setWordWrap(true);
        m_problems->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_problems->setFixedHeight(fontMetrics().height() * 5);
        setFocusProxy(m_editor);
        m_find->serve(*this);
        m_publish->setObjectName("publishSource");
        m_anvil->setToolTip(tr("With Anvil, sparring takes seconds, and shows logs and every fault's line"));

        QWidget* left = controls::column(
            {controls::row({m_game,
                            controls::link("showTemplates", tr("Start from…"), [this] { offerTemplates(); }),
                            controls::link("openSource", tr("Open…"),
                                           [this] { ArenaSheets::openSource(this, m_editorModel); }),
                            controls::link("saveSource", tr("Save as…"),
                                           [this] { ArenaSheets::saveSource(this, m_editorModel); }),
                            nullptr, m_compile}),
             m_find, m_editor, m_problems, m_notice,
             controls::row({m_status, m_cancel, nullptr, m_install})});
        QWidget* right = controls::column(
            {{titled(tr("Sparring"), {m_bouts, m_place, m_spar, m_sparEntrants, m_anvil}, {m_total}), 1},
             titled(tr("On the chain"), {m_name, m_target, m_publish, m_deploy})});
        arrange(nullptr, {{left, 7}, {right, 3}});
        connectParts();
        showSource();
    }

    void arrive() override { m_editorModel.suggestTarget(); }

    void refresh() override
    {
        const bool isIdle = m_editorModel.task().isEmpty();
        const bool isOffline = arena().network().state() == NetworkModel::State::Offline;
        const auto& compilation = m_editorModel.compilation();
        const bool isSound = m_editorModel.isCurrent() && compilation->check();
        m_status->setText(!isIdle ? m_editorModel.task()
                          : isSound
                              ? tr("%1 compiles to %2 bytes.")
                                    .arg(compilation->contract, numberText(compilation->bytecode.size()))
                          : m_editorModel.isCurrent() ? tr("It does not compile.")
                                                      : tr("What you type is kept, also when you quit."));
        setStyleProperty(m_status, "role",
                         !isIdle || !m_editorModel.isCurrent() ? "muted"
                         : isSound                             ? "good"
                                                               : "bad");
        m_notice->setNotice(m_editorModel.notice());
        m_cancel->setVisible(!isIdle);
        m_install->setVisible(m_editorModel.offersInstall());
        m_compile->setEnabled(isIdle);
        const bool hasAnvil = Sparring::hasScratchNode();
        m_spar->setText(isOffline && !hasAnvil ? tr("Start the devnet and spar")
                                               : tr("Spar with the built-ins"));
        m_spar->setEnabled(isIdle && (hasAnvil || isOffline || arena().reader()));
        m_sparEntrants->setVisible(m_editorModel.target() && m_editorModel.target()->competitors() > 0);
        m_sparEntrants->setEnabled(isIdle);
        m_anvil->setVisible(!hasAnvil && isIdle);
        m_publish->setEnabled(!arena().pageData()->arena || arena().pageData()->arena->version() > 1);
        m_name->setPlaceholderText(isSound ? compilation->contract : tr("Its name"));
        m_deploy->setText(!arena().reader()        ? tr("Connect to a chain to deploy")
                          : m_editorModel.target() ? tr("Deploy and register")
                                                   : tr("Deploy"));
        m_deploy->setEnabled(isIdle && arena().isIdle());
        listTargets();
        listBouts();
    }

private:
    void connectParts()
    {
        connect(m_editor, &QPlainTextEdit::textChanged, this,
                [this] { m_editorModel.setSource(m_editor->toPlainText()); });
        connect(m_game, &QComboBox::activated, this,
                [this](int index) { m_editorModel.setGame(static_cast<Game>(index)); });
        connect(m_target, &QComboBox::activated, this,
                [this](int index) { m_editorModel.aimAt(m_targets.at(index)); });
        const auto reveal = [this](const QListWidgetItem* item) {
            if (const QPoint place = item->data(Qt::UserRole).toPoint(); place.y() > 0)
                m_editor->goTo(place.y(), place.x());
        };
        connect(m_problems, &QListWidget::itemClicked, this, reveal);
        connect(m_problems, &QListWidget::itemActivated, this, reveal);
        connect(m_notice, &NoticeView::dismissed, this, [this] { m_editorModel.setNotice({}); });
        connect(&m_editorModel, &EditorModel::loaded, m_editor, &CodeEditor::replaceText);
        connect(&m_editorModel, &EditorModel::revealed, this, [this](int line) { m_editor->goTo(line, 1); });
        connect(&m_editorModel, &EditorModel::replaced, this, &EditorPage::showSource);
        connect(&m_editorModel, &PanelModel::changed, this, &EditorPage::refresh);
    }

    void showSource()
    {
        if (std::exchange(m_shownGame, m_editorModel.game()) != m_editorModel.game()) {
            m_game->setCurrentIndex(static_cast<int>(m_editorModel.game()));
            const QString draft = m_editorModel.source();
            m_editor->setPlainText(draft.isEmpty() ? EditorModel::templateFor(m_editorModel.game()) : draft);
        }
        const auto messages = m_editorModel.compilation().value_or(Compilation()).messages;
        m_editor->setMessages(messages);
        m_problems->clear();
        m_problems->setVisible(!messages.empty());
        for (const CompilerMessage& message : messages) {
            const QString text = printable(message.text);
            auto* item = new QListWidgetItem(
                message.isError ? lineIcon("failure", &Colours::failure)
                                : lineIcon("warning", &Colours::warning),
                message.line == 0 ? text : FaultText::place({message.file, message.line}) + ": " + text,
                m_problems);
            item->setData(Qt::UserRole, QPoint(message.column, message.file.isEmpty() ? message.line : 0));
        }
    }

    void listTargets()
    {
        std::vector<std::optional<Address>> targets{std::nullopt};
        QStringList names{tr("In no challenge yet")};
        for (const ChallengeSummary& challenge : arena().pageData()->state.challenges) {
            if (challenge.rules.game == m_editorModel.game()) {
                targets.emplace_back(challenge.address);
                names << ArenaText::joined(
                    {tr("In %1").arg(ArenaText::name(challenge.name)),
                     ArenaText::handle(arena().pageData()->profileOf(challenge.owner))});
            }
        }
        if (std::exchange(m_targets, targets) != targets) {
            m_target->clear();
            m_target->addItems(names);
        }
        const ChallengeSummary* target = m_editorModel.target();
        m_target->setCurrentIndex(
            target ? static_cast<int>(std::ranges::find(targets, std::optional(target->address)) -
                                      targets.begin())
                   : 0);
    }

    void listBouts()
    {
        std::vector<RowList::Row> rows;
        std::int64_t total = 0;
        for (const Bout& bout : m_editorModel.bouts()) {
            const Match& match = bout.battle.match;
            total += match.scores[0];
            rows.push_back({.place = {.kind = Route::Kind::Sparring, .bout = static_cast<int>(rows.size())},
                            .title = ArenaText::name(bout.opponent),
                            .detail = ArenaText::outcome(match, 0),
                            .figure = ArenaText::score(match.scores[0], match.scores[1]),
                            .avatar = avatarOf(bout)});
        }
        const QString label = m_editorModel.boutsAreCurrent() ? tr("Total %1") : tr("Out of date: %1");
        m_total->setText(rows.empty() ? QString() : label.arg(numberText(total)));
        const SparringResult& sparred = m_editorModel.sparred();
        m_place->setText(tr("It would place %1 of %2.").arg(sparred.place).arg(sparred.among));
        m_place->setVisible(sparred.among > 0);
        m_bouts->setRows(std::move(rows));
    }

    void offerTemplates()
    {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(tr("The Template"), this,
                        [this] { m_editorModel.load(EditorModel::templateFor(m_editorModel.game())); });
        const QStringList drafts = m_editorModel.earlierDrafts();
        QMenu* earlier = drafts.isEmpty() ? nullptr : menu->addMenu(tr("Earlier Drafts"));
        for (int index = 0; index < drafts.size(); ++index) {
            static const QRegularExpression contract(R"(^\s*contract\s+(\w{1,40})(?![\s\S]*^\s*contract\s))",
                                                     QRegularExpression::MultilineOption);
            const QString name = ArenaText::name(contract.match(drafts[index]).captured(1));
            const int lines = static_cast<int>(drafts[index].trimmed().count('\n')) + 1;
            earlier->addAction(ArenaText::joined({name, tr("%n line(s)", "", lines)}), this,
                               [this, index] { m_editorModel.restore(index); });
        }
        menu->addSeparator();
        for (const BuiltInStrategy& builtIn : builtInStrategies(m_editorModel.game()))
            menu->addAction(builtIn.name, this, [this, builtIn] { m_editorModel.load(builtIn.source()); });
        menu->popup(m_game->mapToGlobal(m_game->rect().bottomRight()));
    }

    void deploy()
    {
        m_editorModel.compile([this, self = QPointer(this)] {
            if (!self)
                return;
            const Compilation& compilation = *m_editorModel.compilation();
            const QString typed = m_name->text().trimmed();
            const Candidate candidate{typed.isEmpty() ? compilation.contract : typed,
                                      {},
                                      compilation.bytecode,
                                      m_publish->isChecked() && m_publish->isEnabled()
                                          ? std::make_shared<Compilation>(compilation)
                                          : nullptr};
            const auto challenge =
                m_editorModel.target() ? std::optional(m_editorModel.target()->address) : std::nullopt;
            ArenaSheets::withProfile(this, arena(),
                                     [=, this] { report(arena().orders()->enter(candidate, challenge)); });
        });
    }

    EditorModel& m_editorModel;
    std::optional<Game> m_shownGame;
    std::vector<std::optional<Address>> m_targets;
    QComboBox* m_game{controls::choice("strategyGame", tr("Game"))};
    CodeEditor* m_editor = new CodeEditor;
    FindBar* m_find = new FindBar(*m_editor);
    QLabel* m_place = controls::label("sparringPlace", "value");
    QCheckBox* m_publish = new QCheckBox(tr("Publish its source"));
    QListWidget* m_problems = new QListWidget;
    NoticeView* m_notice = new NoticeView("editorNotice");
    QLabel* m_status = cutLabel("editorStatus", "muted");
    QLabel* m_total = controls::label("sparringTotal", "value");
    QLineEdit* m_name{controls::field("strategyName", tr("The strategy's name"), {})};
    QComboBox* m_target{controls::choice("strategyChallenge", tr("The challenge to register for"))};
    QPushButton* m_compile{
        controls::button("compileStrategy", tr("Compile"), [this] { m_editorModel.compile(); })};
    QPushButton* m_spar =
        controls::button("sparStrategy", {}, [this] { m_editorModel.spar(EditorModel::Opponents::BuiltIn); });
    QPushButton* m_sparEntrants{
        controls::button("sparEntrants", tr("Spar with the challenge's entrants"),
                         [this] { m_editorModel.spar(EditorModel::Opponents::Entrants); })};
    QPushButton* m_anvil{controls::link("installAnvil", tr("Install Anvil with npm"),
                                        [this] { m_editorModel.installAnvil(); })};
    QPushButton* m_cancel{controls::link("cancelWorkshop", tr("Cancel"), [this] { m_editorModel.cancel(); })};
    QPushButton* m_install{controls::button("installCompiler", tr("Install solc with npm"),
                                            [this] { m_editorModel.installCompiler(); })};
    QPushButton* m_deploy = controls::primaryButton("deployStrategy", {}, [this] { deploy(); });
    RowList* m_bouts{makeList(
        "sparringResults", tr("Sparring results"),
        tr("Try it against every built-in strategy. That is free, and leaves nothing on the chain."))};
};

} // namespace

ArenaPage* makeEditorPage(ArenaModel& arena, EditorModel& editorModel)
{
    return new EditorPage(arena, editorModel);
}

} // namespace lifechain
