#pragma once

#include "models/core/schema.h"

namespace corehour {

enum class Paper { Local, A4, Letter };

enum class Chapter {
    Recommendation,
    Backtest,
    Gainers,
    Money,
    Ranges,
    Designs,
    Assumptions,
    Appendix,
    Reasons,
    FollowUp
};

/// The author's own words, printed in one chapter.
struct ReportNote {
    std::string id;
    std::string name;
    Chapter chapter = Chapter::Recommendation;
    std::string text;

    static const Schema &describe();
    bool operator==(const ReportNote &) const = default;
};

/// A field that the report varies, as the page “What if” does.
struct ReportSweep {
    std::string id;
    std::string field;
    std::string values;
    std::string option;

    static const Schema &describe();
    bool operator==(const ReportSweep &) const = default;
};

/// Which chapters follow the recommendation.
struct ReportChapters {
    bool backtest = true;
    bool gainers = true;
    bool money = true;
    bool ranges = true;
    bool designs = true;
    bool assumptions = true;

    static const Schema &describe();
    bool operator==(const ReportChapters &) const = default;
};

/// Which technical sections end the report.
struct ReportAppendix {
    bool search = true;
    bool throughput = false;
    bool waits = false;
    bool runTimes = false;
    bool storage = false;
    bool cost = false;
    bool owners = false;
    bool bids = false;

    static const Schema &describe();
    bool operator==(const ReportAppendix &) const = default;
};

struct ReportSettings {
    std::string institution;
    std::string author;
    Paper paper = Paper::Local;
    bool namesUsers = false;
    ReportChapters chapters;
    ReportAppendix appendix;
    std::vector<ReportNote> notes;
    std::vector<ReportSweep> sweeps;

    static const Schema &describe();
    bool operator==(const ReportSettings &) const = default;
};

} // namespace corehour
