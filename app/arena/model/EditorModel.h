#pragma once

#include "app/arena/model/ArenaModel.h"
#include "chain/arena/Compiler.h"
#include "chain/arena/Sparring.h"

namespace lifechain {

/// The editor's state: a draft for each game, kept in the settings as it is typed, and what the compiler and
/// the sparring partners made of it.
class EditorModel : public PanelModel
{
    Q_OBJECT

public:
    explicit EditorModel(ArenaModel& arena);
    ~EditorModel() override;

    Game game() const { return m_game; }
    void setGame(Game game);
    const QString& source() const { return m_source; }
    void setSource(const QString& source);
    static QString templateFor(Game game);
    /// Both lead to `loaded`.
    void load(const QString& source);
    void openFile(const QString& path);
    void saveFile(const QString& path);
    /// What another launch had stored for this game when this one stored its own. Usually empty.
    QString displacedDraft() const;
    /// False if the settings cannot be written, and a draft is in no file either.
    bool secureDrafts();

    /// The challenge whose rules sparring follows, and where the strategy is to be registered.
    const ChallengeSummary* target() const;
    void aimAt(const std::optional<Address>& challenge);
    /// Until the user chooses, the target is the challenge that was the newest when this was last called.
    /// It never follows the chain, where a stranger could put one in the way.
    void suggestTarget();

    /// Of the source as it was last compiled, which `isCurrent` if nothing has been typed since.
    const std::optional<Compilation>& compilation() const { return m_compilation; }
    bool isCurrent() const { return m_compilation && m_compiled == m_source; }
    const std::vector<SparringBout>& bouts() const { return m_bouts; }
    /// Whether they were fought by this source, under the target's rules.
    bool boutsAreCurrent() const;
    /// The contract that fought them.
    const QString& sparrer() const { return m_sparrer; }

    /// What is being waited for; empty when nothing is.
    const QString& task() const { return m_task; }
    void cancel();
    /// True after a compilation that failed only for want of solc.
    bool offersInstall() const { return m_offersInstall; }
    void installCompiler();

    /// `then` follows if there is a strategy to deploy.
    void compile(const std::function<void()>& then = {});
    /// Compiles, and plays every built-in strategy for nothing. It starts the devnet if nothing is connected.
    void spar();

signals:
    void loaded(const QString& source);
    /// The source or the compilation is another.
    void replaced();

private:
    void readDraft();
    void storeDraft();
    void save();
    void begin(const QString& task);
    void end(const std::optional<Notice>& notice = {});
    ChallengeRules sparringRules() const;
    void conclude(const std::function<void()>& then);
    void sparWith(std::size_t opponent, const Bytes& code);
    JobRunner& jobs();

    ArenaModel& m_arena;
    Game m_game = Game::Dilemma;
    QString m_source;
    /// The draft as this launch last read or stored it.
    QString m_stored;
    QStringList m_sourcesInFiles;
    QTimer m_unsaved;
    /// Unset until the user has chosen. It then holds nothing for "no challenge".
    std::optional<std::optional<Address>> m_target;
    std::optional<Address> m_suggested;
    QString m_compiled;
    std::optional<Compilation> m_compilation;
    std::vector<SparringBout> m_bouts;
    QString m_sparrer;
    QString m_sparredSource;
    ChallengeRules m_sparredRules;
    QString m_task;
    bool m_offersInstall = false;
    PackageInstaller m_installer{solcPackage()};
    std::stop_source m_work;
    std::unique_ptr<JobRunner> m_jobs;
};

} // namespace lifechain
