#pragma once

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace corehour {

/// A banner above a page's content, with buttons for what to do about it.
class Notice : public QWidget
{
    Q_OBJECT

public:
    explicit Notice(const QString &text = {}, QWidget *parent = nullptr);

    void setText(const QString &text);
    QPushButton *addButton(const QString &text);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QLabel *m_text;
};

/// Stands in the middle of a page that has nothing to show yet, and says what to do next.
class EmptyState : public QWidget
{
    Q_OBJECT

public:
    explicit EmptyState(const QString &heading = {}, const QString &text = {}, QWidget *parent = nullptr);

    void setText(const QString &heading, const QString &text);
    QPushButton *addButton(const QString &text);

private:
    QLabel *m_heading;
    QLabel *m_text;
    QHBoxLayout *m_buttons;
};

} // namespace corehour
