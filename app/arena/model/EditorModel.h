#pragma once

#include "app/arena/model/ArenaModel.h"
#include "chain/arena/source/Compiler.h"
#include "chain/arena/sparring/Sparring.h"

namespace lifechain {

/// The strategy editor's state: a draft for each game, saved in the settings as it is typed, and the results
/// of compiling and sparring.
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
    /// These replace the draft, and emit `loaded`. The user's own text joins the earlier drafts.
    void load(const QString& source);
    /// Loads the main file, and keeps the others for it to import.
    void fork(const SourceBundle& source, Game game);
    void restore(int earlierDraft);
    void openFile(const QString& path);
    void saveFile(const QString& path);
    /// The drafts for this game that were replaced, here or by another running instance. The latest is first.
    QStringList earlierDrafts() const;
    /// Saves the drafts now. False if the settings cannot be written and a draft is in no file either.
    bool secureDrafts();

    /// The challenge whose rules sparring follows, and where the strategy is to be registered.
    const ChallengeSummary* target() const;
    void aimAt(const std::optional<Address>& challenge);
    /// Makes the newest challenge the target until the user chooses one. The target never updates by itself,
    /// or a stranger could redirect it by creating a challenge.
    void suggestTarget();

    /// The last compilation. `isCurrent` is true if the source has not changed since.
    const std::optional<Compilation>& compilation() const { return m_compilation; }
    bool isCurrent() const { return m_compilation && m_compiled == m_source; }
    const std::vector<Bout>& bouts() const { return m_sparred.bouts; }
    const SparringResult& sparred() const { return m_sparred; }
    /// Whether the sparring results are for the current source and the target's rules.
    bool boutsAreCurrent() const;
    /// The name of the contract that played the sparring matches.
    const QString& sparrer() const { return m_sparrer; }

    /// What is being waited for; empty when nothing is.
    const QString& task() const { return m_task; }
    void cancel();
    /// True if the last compilation failed only because solc is not installed.
    bool offersInstall() const { return m_offersInstall; }
    void installCompiler();
    void installAnvil();

    /// Calls `then` if the source compiles to a deployable strategy.
    void compile(const std::function<void()>& then = {});
    enum class Opponents { BuiltIn, Entrants };
    /// Compiles, then plays every built-in strategy, or the target's entrants, at no cost. Without Anvil it
    /// starts the devnet if nothing is connected.
    void spar(Opponents opponents);

signals:
    void loaded(const QString& source);
    /// The source or the compilation has been replaced.
    void replaced();
    /// Asks the editor to show that line.
    void revealed(int line);

private:
    void readDraft();
    void storeDraft();
    void save();
    void begin(const QString& task);
    void end(const std::optional<Notice>& notice = {});
    ChallengeRules sparringRules() const;
    void conclude(const std::function<void()>& then);
    void sparNow(const std::optional<Address>& challenge);
    void shelve(const QString& source);
    void replaceDraft(const QString& source, const QString& path, const QString& forked);

    ArenaModel& m_arena;
    Game m_game = Game::Dilemma;
    QString m_source;
    /// The draft as this launch last read or stored it.
    QString m_stored;
    QStringList m_sourcesInFiles;
    QTimer m_unsaved;
    /// Unset until the user chooses. An inner nullopt means that they chose "no challenge".
    std::optional<std::optional<Address>> m_target;
    std::optional<Address> m_suggested;
    QString m_compiled;
    std::optional<Compilation> m_compilation;
    SparringResult m_sparred;
    QString m_sparrer;
    QString m_sparredSource;
    ChallengeRules m_sparredRules;
    QString m_task;
    bool m_offersInstall = false;
    PackageInstaller m_installer{solcPackage()};
    PackageInstaller m_anvilInstaller{anvilPackage()};
    std::stop_source m_work;
    JobRunner m_jobs;
};

} // namespace lifechain
