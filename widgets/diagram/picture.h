#pragma once

#include <QPainterPath>
#include <QPolygonF>
#include <QString>

#include <array>
#include <string>
#include <vector>

// A drawing that has been laid out. Lengths are in 96ths of an inch.

namespace corehour {

enum class Ink { None, Paper, Text, Muted, Nodes, Added, Changed, Alert, Topic, TopicLine, TopicGround, Heat, OnHeat };

/// A colour by its purpose, so that one picture serves for light, dark and paper.
struct Tone {
    Ink ink = Ink::None;
    /// The rest is the colour of the paper.
    double strength = 1;
    /// Which topic, or which step of heat.
    std::size_t index = 0;

    Tone at(double otherStrength) const { return {ink, otherStrength, index}; }
    bool operator==(const Tone &) const = default;
};

enum class Lettering { Title, Body, Small };
inline constexpr std::array letterings{Lettering::Title, Lettering::Body, Lettering::Small};

struct Picture {
    struct Stroke {
        Tone tone;
        double width = 1;
        bool isDashed = false;
    };

    struct Shape {
        QPainterPath outline;
        Tone fill;
        Stroke edge;
    };

    /// One line of plain text, which fills its rectangle.
    struct Text {
        QString text;
        QRectF rect;
        Lettering lettering = Lettering::Body;
        Tone tone;
    };

    /// A part that can be pointed at.
    struct Spot {
        /// Of what it shows in the scenario; empty for what the scenario does not hold.
        std::string path;
        QRectF rect;
        /// All that it says, with nothing cut short.
        QString description;
    };

    /// The way along the drawn wires from one spot to another, both by their paths.
    struct Link {
        std::string from;
        std::string to;
        QPolygonF route;
    };

    QSizeF size;
    /// Later ones cover earlier ones, and text covers them all.
    std::vector<Shape> shapes;
    std::vector<Text> texts;
    /// In reading order.
    std::vector<Spot> spots;
    std::vector<Link> links;
    /// The heights at which a page may end, ascending.
    std::vector<double> cuts;

    bool isEmpty() const { return spots.empty(); }
};

/// A strip of a picture's whole width.
struct PictureSlice {
    double top = 0;
    double bottom = 0;

    double height() const { return bottom - top; }
};

/// The whole picture in as few slices as its cuts allow. Only a row that is too high by itself is cut through.
std::vector<PictureSlice> slicesOf(const Picture &picture, double mostHeight);

} // namespace corehour
