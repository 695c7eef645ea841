#pragma once

#include "widgets/charts/drawing_pane.h"

namespace corehour {

class PictureView;

/// A picture under its title, with buttons, keys and a menu to zoom, copy and save it.
class PicturePane : public DrawingPane
{
    Q_OBJECT

public:
    explicit PicturePane(const QString &title, QWidget *parent = nullptr);

    PictureView &view() const { return *m_view; }
    Drawing drawing() const override;

protected:
    void zoomBy(int steps) override;
    void showAll() override;

private:
    PicturePane(const QString &title, PictureView *view, QWidget *parent);

    PictureView *m_view;
};

} // namespace corehour
