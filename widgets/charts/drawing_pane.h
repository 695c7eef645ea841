#pragma once

#include "models/sections/chart.h"
#include "widgets/charts/drawing.h"

#include <QWidget>

class QHBoxLayout;
class QMenu;
class QToolButton;

namespace corehour {

/// A chart or a diagram under its title, with the buttons, keys and menu by which it is zoomed, copied and saved.
class DrawingPane : public QWidget
{
    Q_OBJECT

public:
    /// What is copied and saved.
    virtual Drawing drawing() const = 0;

public slots:
    /// As a picture.
    void copy();

protected:
    using UseChart = std::function<void(const Chart &)>;

    /// Takes over the view, and gives it the title as its accessible name.
    DrawingPane(const QString &title, QWidget *view, QWidget *parent = nullptr);

    virtual void zoomBy(int steps) = 0;
    virtual void showAll() = 0;

    /// All are off while there is nothing to see.
    void setCommandsEnabled(bool enabled);
    /// Lets the user copy and save a chart's values, which `supply` hands to its argument at once or later.
    void addDataCommands(const std::function<void(const UseChart &)> &supply);

private:
    void addCommand(const QString &name, const QString &text, const std::function<void()> &command);
    /// Asks for a file of one of these kinds, such as "CSV (*.csv)", has it written, and tells the user of a failure.
    void saveAs(const QStringList &kinds, const std::function<Status(const QString &path)> &write);
    QAction *addZoom(const QString &name, const QString &text, const QList<QKeySequence> &keys,
                     const std::function<void()> &command);
    QToolButton *addButton();

    QWidget *m_view;
    QHBoxLayout *m_titleRow;
    QMenu *m_exports;
};

} // namespace corehour
