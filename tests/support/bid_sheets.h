#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>
#include <vector>

namespace corehour::test {

/// A filled sheet as CSV, for six nodes of 64 cores at $10,000, InfiniBand at $8,600 or so, and 100 TB at $100.
/// `answers` replace those of the same items. Its first item is in row 2.
inline std::string bidSheet(const std::string &name, const std::map<std::string, std::string> &answers = {})
{
    const std::vector<std::pair<std::string, std::string>> usual{{"Name of the bid", name},
                                                                 {"Currency", "USD"},
                                                                 {"Delivery", "2027-03-01"},
                                                                 {"Support", "2000"},
                                                                 {"Compute nodes: Count", "6"},
                                                                 {"Compute nodes: Cores", "64"},
                                                                 {"Compute nodes: Memory", "256"},
                                                                 {"Compute nodes: Idle power", "150"},
                                                                 {"Compute nodes: Busy power", "600"},
                                                                 {"Compute nodes: Rack units", "1"},
                                                                 {"Compute nodes: Warranty", "5"},
                                                                 {"Compute nodes: Price", "10000"},
                                                                 {"Compute nodes: Speed", "1"},
                                                                 {"Large-memory nodes: Count", ""},
                                                                 {"GPU nodes: Count", ""},
                                                                 {"Interconnect: Kind", "InfiniBand HDR100"},
                                                                 {"Interconnect: Ports per switch", "40"},
                                                                 {"Interconnect: Blocking ratio", "1"},
                                                                 {"Interconnect: Switch power", "200"},
                                                                 {"Interconnect: Switch price", "5000"},
                                                                 {"Interconnect: Adapter price", "500"},
                                                                 {"Interconnect: Cable price", "100"},
                                                                 {"Storage: Capacity", "100"},
                                                                 {"Storage: Bandwidth", "10"},
                                                                 {"Storage: Power", "2"},
                                                                 {"Storage: Density", "100"},
                                                                 {"Storage: Price", "100"}};
    std::string text = "Item,Answer\n";
    for (const auto &[item, answer] : usual)
        text += fmt::format("{},\"{}\"\n", item, answers.contains(item) ? answers.at(item) : answer);
    return text;
}

} // namespace corehour::test
