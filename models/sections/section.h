#pragma once

#include "models/core/table.h"
#include "models/sections/chart.h"
#include "models/sections/section_id.h"

namespace corehour {

/// Plain text, which is never taken for markup.
struct Text {
    enum class Role {
        /// The advice, in one line.
        Headline,
        /// A second line under the headline.
        Subtitle,
        /// These two belong to what follows them, and a page does not end with one.
        Heading,
        Introduction,
        Body,
        /// A reason to doubt the results.
        Warning,
        Bullets,
        /// Small print.
        Note,
    };

    static Text heading(std::string words) { return {Role::Heading, {std::move(words)}}; }
    static Text introduction(std::string words) { return {Role::Introduction, {std::move(words)}}; }
    static Text body(std::string words) { return {Role::Body, {std::move(words)}}; }
    static Text warning(std::string words) { return {Role::Warning, {std::move(words)}}; }
    static Text bullets(Names items) { return {Role::Bullets, std::move(items)}; }
    static Text note(std::string words) { return {Role::Note, {std::move(words)}}; }

    Role role = Role::Body;
    Names lines;
};

/// Stands for a picture of a design, which only the report draws.
struct Illustration {
    enum class Kind { Cluster, Racks };

    Kind kind = Kind::Cluster;
    std::size_t design = 0;
    std::string title;
};

/// A few figures to be shown large, side by side.
struct KeyFigures {
    struct Item {
        std::string label;
        std::string figure;
        /// What to hold it against, or what changes its meaning.
        std::string note;
    };

    std::vector<Item> items;
};

using Block = std::variant<Text, Chart, Table, Illustration, KeyFigures>;

/// A part of the results, in words, tables and charts, and ready to be laid out.
struct Section {
    /// The report numbers it. A section without one carries on from the one before.
    std::string title;
    /// No text is empty, and no table. A chart may be, and then says why.
    std::vector<Block> blocks;

    // sectionsOf() sets these.
    SectionId id{};
    /// Its place, for a section that is of one design.
    std::optional<std::size_t> design;

    template <typename Kind>
    std::vector<Kind> all() const
    {
        std::vector<Kind> found;
        for (const Block &block : blocks) {
            if (const Kind *one = std::get_if<Kind>(&block))
                found.push_back(*one);
        }
        return found;
    }
};

} // namespace corehour
