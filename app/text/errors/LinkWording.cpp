#include "app/text/errors/Wording.h"
#include "chain/arena/LensNames.h"
#include "chain/arena/Link.h"

namespace lifechain {

QString Wording::of(LinkError code)
{
    switch (code) {
    case LinkError::NotALink:
        return tr("That is not a Lifechain link, which starts with lifechain://.");
    case LinkError::Malformed:
        return tr("That link is cut short, or holds more than a link may. Copy it again.");
    case LinkError::TooNew:
        return tr("That link is of version %1, from a newer Lifechain. Update Lifechain to open it.");
    case LinkError::BadAddress:
        return tr("An address in that link is damaged.");
    case LinkError::OtherChain:
        return tr("That link is for %1, and you are connected to %2. It opens once you connect there.");
    }
    return {};
}

QString Wording::of(LensError code)
{
    switch (code) {
    case LensError::Unreachable:
        return tr("Lens could not be reached at %1.");
    case LensError::Busy:
        return tr("Lens is getting too many requests just now.");
    case LensError::Unavailable:
        return tr("Lens is not available just now (HTTP %1).");
    case LensError::Refused:
        return tr("Lens refused the request: “%1”.");
    case LensError::BadReply:
        return tr("Lens gave an answer that makes no sense.");
    }
    return {};
}

} // namespace lifechain
