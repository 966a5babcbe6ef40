#pragma once

#include "app/workspace/Notice.h"

#include <QObject>

#include <optional>

namespace lifechain {

/// The state behind one section of a panel, with the notice that the section shows.
class PanelModel : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    const std::optional<Notice>& notice() const { return m_notice; }

    void setNotice(std::optional<Notice> notice)
    {
        m_notice = std::move(notice);
        emit changed();
    }

signals:
    /// The value of some getter has changed.
    void changed();

private:
    std::optional<Notice> m_notice;
};

} // namespace lifechain
