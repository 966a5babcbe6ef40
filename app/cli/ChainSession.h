#pragma once

#include "app/cli/Command.h"
#include "chain/clients/Connection.h"

namespace lifechain::cli {

/// What the commands that use a chain share: the options that choose a node and an account, and the
/// confirmation. For the main thread. It must not outlive the arguments or the console.
class ChainSession
{
    Q_DECLARE_TR_FUNCTIONS(ChainSession)

public:
    /// A command's own options, followed by the shared ones.
    static std::vector<Option> withOptions(std::vector<Option> own);

    static Result<ChainSession> open(const Arguments& arguments, Console& console);

    const Connection& connection() const { return m_connection; }

    /// Finds the key, prepares the call, has it confirmed, sends it and waits until it is mined.
    /// `action` says what it does, for the confirmation.
    Result<Receipt> transact(const Call& call, const QString& action);
    void addReceipt(Report& report, const Receipt& receipt) const;

private:
    ChainSession(const Arguments& arguments, Console& console, Connection connection,
                 std::optional<DevnetAccess> devnet);

    Result<SecretKey> findKey();
    Result<> confirm(const PreparedTransaction& prepared, const QString& action);

    const Arguments& m_arguments;
    Console& m_console;
    Connection m_connection;
    std::optional<DevnetAccess> m_devnet;
};

} // namespace lifechain::cli
