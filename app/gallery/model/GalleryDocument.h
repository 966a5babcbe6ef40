#pragma once

#include "app/workspace/Document.h"

namespace lifechain {

/// The Gallery tab.
class GalleryDocument : public Document
{
    Q_OBJECT

public:
    QString title() const override { return tr("Gallery"); }
    QString icon() const override { return "gallery"; }
    bool hasUnsavedWork() const override { return false; }
};

} // namespace lifechain
