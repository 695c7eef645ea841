#pragma once

#include <QWidget>

namespace corehour {

class PictureView;

/// A picture under its title, with buttons, keys and a menu to zoom, copy and save it.
class PicturePane : public QWidget
{
    Q_OBJECT

public:
    explicit PicturePane(const QString &title, QWidget *parent = nullptr);

    PictureView &view() const { return *m_view; }

private:
    PictureView *m_view;
};

} // namespace corehour
