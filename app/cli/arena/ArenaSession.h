#pragma once

#include "app/cli/chain/ChainSession.h"
#include "chain/arena/Arena.h"
#include "chain/arena/code/StrategyFlags.h"
#include "chain/arena/sparring/Bout.h"
#include "chain/arena/sparring/Contender.h"

namespace lifechain::cli {

/// What a comment or a post is about.
struct Subject {
    CommentSubject thread;
    Link link;
    /// Unset for a world, which belongs to no arena.
    std::optional<Arena> arena;
};

/// What the `arena` commands share on top of a ChainSession: finding the arena, the challenge and the
/// profile.
class ArenaSession
{
public:
    using Run = std::function<Result<>(const Arguments&, Console&)>;

    // Build a read-only or a sending command, with the chain's options plus `--arena` and `--profile`.
    static Command reading(const QString& name, const QString& help, std::vector<Option> own, Run run);
    static Command sending(const QString& name, const QString& help, std::vector<Option> own, Run run);
    static Option challengeArgument();

    /// Checks the form of the named arguments that are addresses, connects, and joins any `--arena`.
    /// Without one it uses the arena that a link names, and does not remember it.
    static Result<ArenaSession> open(const Arguments& arguments, Console& console,
                                     const QStringList& addresses = {});

    ChainSession& chain() { return m_chain; }
    const Connection& connection() const { return m_chain.connection(); }
    /// The value of an address argument that `open` has validated.
    Address address(const QString& argument) const;

    /// The arena that `--arena` names, or else the one saved for this chain.
    Result<Arena> arena() const;
    /// Like `arena`, but deploys an arena if none is known or `--new-arena` asks for one.
    Result<Arena> arenaOrNew();
    /// The world, challenge, strategy or battle that the argument names, with `--match`.
    Result<Subject> subject(const QString& argument = "SUBJECT") const;
    /// The subject's own arena, or for a world `arena()`.
    Result<Arena> arenaOf(const Subject& subject) const;
    /// The profile that the argument names, by its handle, its number or a link.
    Result<Profile> profile(const Arena& arena, const QString& argument) const;
    /// Like `ownProfile`, but gives nullopt in place of creating one.
    Result<std::optional<Profile>> existingProfile(const Arena& arena);
    /// Opens the challenge that the argument names.
    Result<Challenge> challenge(const QString& argument = "CHALLENGE") const;
    /// The signer's profile that `--profile` names, or else its first. Creates it if it does not exist.
    Result<Profile> ownProfile(const Arena& arena);

private:
    ArenaSession(const Arguments& arguments, Console& console, ChainSession chain);

    Result<Profile> createProfile(const Profiles& profiles, const QString& handle);

    const Arguments& m_arguments;
    Console& m_console;
    ChainSession m_chain;
    std::optional<Arena> m_joined;
};

/// Fails with `UnknownHandle` if there is no such profile.
Result<Profile> findProfile(const Profiles& profiles, const QString& typed, std::stop_token stop);

/// The number of the match between two entrants.
Result<int> matchBetween(const ChallengeState& state, const std::array<Address, 2>& rivals);
Option matchOption();

/// The options that describe a challenge's rules, and the rules that they give.
std::vector<Option> rulesOptions();
Result<ChallengeRules> chosenRules(const Arguments& arguments, Game usualGame = Game::Dilemma);

/// The argument STRATEGY.
Option strategyArgument();
/// The address that STRATEGY is, if it is one.
std::optional<Address> strategyAddress(const Arguments& arguments);
/// The built-in strategy, source or artifact that STRATEGY names. It prints the compiler's messages.
Result<Contender> chosenStrategy(const Arguments& arguments, Console& console);
/// Compiles, and first installs solc if need be.
Result<Compilation> compileOrInstall(const SourceBundle& source, Console& console);

// The subcommands, by file.
std::vector<Command> challengeCommands();
std::vector<Command> strategyCommands();
Command sparCommand();
std::vector<Command> sourceCommands();
std::vector<Command> evolutionCommands();
Command playCommand();
std::vector<Command> resultCommands();
std::vector<Command> socialCommands();

QJsonObject matchJson(const ChallengeState& state, const Match& match);
QString matchText(const ChallengeState& state, const Match& match);
QJsonArray faultsJson(const std::vector<FaultDetail>& faults);
/// Adds a line for each reason, with its turns. `source` is what to call the main file.
void addFaultLines(Report& report, const std::vector<FaultDetail>& faults, const QString& source = {});
/// As keywords for JSON, and as words for people.
QJsonArray flagsJson(const StrategyFlags& flags);
QString flagsText(const StrategyFlags& flags);
/// Adds the comments to the report under the key `comments`.
void addComments(Report& report, const std::vector<ArenaComment>& comments);

} // namespace lifechain::cli
