#include "app/text/errors/Wording.h"
#include "chain/devnet/DevnetError.h"

namespace lifechain {

std::vector<Wording> devnetWording()
{
    return {
        {DevnetError::NoNode, Wording::tr("The local devnet needs Node.js 18 or later, which is not "
                                          "installed. Everything else works without it.")},
        {DevnetError::NoNpm, Wording::tr("Installing {name} needs npm, which is not installed.")},
        {DevnetError::NoGanache, Wording::tr("The local devnet needs Ganache, which is not installed.")},
        {DevnetError::NoAnvil, Wording::tr("The local devnet is set to use Anvil, which is not installed.")},
        {DevnetError::InstallFailed, Wording::tr("npm could not install {name}: {reason}")},
        {DevnetError::FolderUnwritable, Wording::tr("Cannot write to the folder {path}: {reason}.")},
        {DevnetError::FolderInUse,
         Wording::tr("Another Lifechain is already running the devnet in {path}. Stop that one first.")},
        {DevnetError::FolderTooNew,
         Wording::tr("The devnet in {path} was made by a newer Lifechain. Update Lifechain to use it.")},
        {DevnetError::FolderDamaged, Wording::tr("The devnet's file {path} is damaged or unreadable. Delete "
                                                 "that file to go on with the same chain.")},
        {DevnetError::ChainDamaged, Wording::tr("The devnet's chain in {path} is damaged or unreadable. Move "
                                                "that file away to begin a new chain.")},
        {DevnetError::PortInUse,
         Wording::tr("Cannot listen on port {port}: it is in use, or reserved. Choose another port.")},
        {DevnetError::DidNotStart, Wording::tr("The node ended before the devnet was ready: {reason}")},
        {DevnetError::StartTimedOut, Wording::tr("The node was not ready after {seconds} s.")},
        {DevnetError::Crashed,
         Wording::tr(
             "The devnet ended unexpectedly ({reason}). Its chain is kept, so it can be started again.")},
        {DevnetError::NotRunning,
         Wording::tr(
             "The local devnet is not running. Start it in the window, or with “lifechain-cli devnet”.")},
    };
}

} // namespace lifechain
