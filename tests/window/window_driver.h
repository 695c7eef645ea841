#pragma once

#include "models/sections/chart.h"
#include "widgets/window/main_window.h"

#include <functional>

namespace corehour::test {

/// Works the real window with mouse and keyboard, and reads what it shows.
class WindowDriver
{
public:
    /// A drop counts as a click, and so does the answer to a file dialog.
    struct Effort {
        int clicks = 0;
        int typedValues = 0;
    };

    WindowDriver();

    MainWindow &window() { return m_window; }
    Effort effort() const { return m_effort; }

    /// A widget that is on screen, by its object name; null if there is none.
    template <typename Widget = QWidget>
    Widget *find(const QString &name = {}) const
    {
        for (Widget *widget : m_window.findChildren<Widget *>()) {
            if (widget->isVisible() && (name.isEmpty() || widget->objectName() == name))
                return widget;
        }
        return nullptr;
    }

    void click(const QString &name) const;
    void press(const QKeySequence &keys);
    void goTo(const QString &page, const QString &tab = {}) const;
    void selectRow(const QString &table, const QString &firstCell) const;
    void clickProblem(int row) const;
    /// Replaces a field's text, and presses Enter unless told not to.
    void type(const QString &field, const QString &text, bool enter = true) const;
    void choose(const QString &comboBox, const QString &entry) const;
    void drop(const QStringList &paths);
    void addOption(int morePercent) const;
    /// For workloads on which they would take minutes.
    void switchReplicasOff() const;

    /// Runs the action, and gives this path to the file dialog that it opens.
    void withFile(const QString &path, const std::function<void()> &action) const;
    /// Runs the action, and presses this button of the question that it asks.
    static void withAnswer(int standardButton, const std::function<void()> &action);
    /// The text of the message on screen, which is then dismissed; empty if there is none.
    QString takeMessage() const;

    /// Waits for the background task to end.
    bool finishes() const;

    QString total(const QString &label) const;
    /// The cells after the first, in the row that starts with this text.
    QStringList row(const QString &table, const QString &firstCell) const;
    /// Goes to the results' overview, and reads a row of its table.
    QStringList summaryRow(const QString &firstCell) const;
    /// Opens every fold of the tab in view.
    void unfold() const;
    /// Of every tab of the results.
    QList<Chart> resultCharts() const;
    bool shows(const QString &text) const;

private:
    template <typename Widget>
    Widget &get(const QString &name = {}) const;

    void activate() const;

    /// Keeps the list of recent projects out of the real settings.
    static bool useScratchSettings();

    bool m_hasScratchSettings = useScratchSettings();
    MainWindow m_window;
    mutable Effort m_effort;
};

} // namespace corehour::test
