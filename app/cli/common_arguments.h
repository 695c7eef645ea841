#pragma once

#include "app/cli/command.h"
#include "models/formats/history/history_options.h"

// Arguments that several commands take.

namespace corehour::cli {

struct ProjectArguments {
    std::string project;
    bool json = false;
};

Argument projectFile(std::string &path);
Argument siteFiles(Names &paths);
Argument optionChoice(std::string &option, Names needs = {});
Argument jsonFlag(bool &json);
Argument quickFlag(bool &quick);
Argument dateOrderChoice(std::optional<DateOrder> &order, Names needs = {});

/// The arguments, and after them those that say how to read a job history.
std::vector<Argument> withHistoryOptions(std::vector<Argument> arguments, HistoryOptions &history);

} // namespace corehour::cli
