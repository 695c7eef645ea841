#pragma once

#include <QHeaderView>

namespace corehour {

/// Column headings in bold, with long ones on two or three lines, and with room above them for another widget.
class TableHeader : public QHeaderView
{
    Q_OBJECT

public:
    explicit TableHeader(QWidget *parent = nullptr);

    void setRoomAbove(int height);
    QSize sizeHint() const override;

protected:
    QSize sectionSizeFromContents(int section) const override;
    void initStyleOptionForIndex(QStyleOptionHeader *option, int section) const override;

private:
    QString labelOf(int section) const;
};

} // namespace corehour
