#pragma once

#include "app/learn/model/Remark.h"

#include <QFrame>
#include <QIcon>

class QLabel;

namespace lifechain {

/// What the course has to say, with an icon for its tone. Hidden while that is nothing.
class RemarkCard : public QFrame
{
    Q_OBJECT

public:
    RemarkCard();

    void setRemark(const Remark& remark);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_text;
    QIcon m_symbol;
};

} // namespace lifechain
