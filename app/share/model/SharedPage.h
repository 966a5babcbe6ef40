#pragma once

#include "chain/arena/Link.h"
#include "chain/sending/Network.h"

#include <QJsonObject>

namespace lifechain {

/// A self-contained HTML file about one contract. Its script is in `app/share/web`, where `held.ts` describes
/// what it is given. Nothing about the node or the account goes into it.
struct SharedPage {
    /// Whether the name ends in `.html` or `.htm`.
    static bool isNameOfOne(const QString& path);

    /// Both are plain text.
    QString title;
    QString about;
    Link link;
    Network network;
    /// The code of the link's subject.
    Bytes code;
    std::uint64_t block = 0;
    /// Either `world` or `challenge`.
    QJsonObject content;

    /// In the present language. A failure leaves any existing file intact.
    Result<> write(const QString& path) const;
};

} // namespace lifechain
