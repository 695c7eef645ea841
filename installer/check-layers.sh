#!/usr/bin/env bash
# Fails if a folder includes what it may not: a layer that comes after it, the inside of the scheduler, or a later
# folder of the scheduler.
# check-layers.sh [ROOT]
set -euo pipefail
cd "${1:-$(dirname "$0")/..}"

layers=$(for top in models widgets; do sed -En "s|^add_subdirectory\((.*)\)|$top/\1|p" $top/CMakeLists.txt; done)
parts="cluster placement accounting runtime explain queue policies"
mapfile -t sources < <(find app models widgets -name '*.cpp' -o -name '*.h' | sort)

awk -F '"' -v layers="$layers app" -v schedulerParts="$parts" '
    function layerOf(path, parts) {
        split(path, parts, "/")
        return parts[1] == "app" ? "app" : parts[1] "/" parts[2]
    }
    function partOf(path, parts) {
        return split(path, parts, "/") > 3 && parts[2] == "scheduler" ? parts[3] : ""
    }
    function refuse(why) {
        print FILENAME ":" FNR ": " why
        failed = 1
    }
    BEGIN {
        for (place = split(layers, names, /[ \n]/); place > 0; --place)
            rank[names[place]] = place
        for (place = split(schedulerParts, names, " "); place > 0; --place)
            partRank[names[place]] = place
    }
    /^#include </ && /<(app|models|widgets|tests)\// { refuse("include our own headers in quotes") }
    /^#include "/ && $2 !~ /\.moc$/ {
        own = layerOf(FILENAME)
        used = layerOf($2)
        part = partOf(FILENAME)
        usedPart = partOf($2)
        if (!(own in rank) || !(used in rank) || $2 ~ /\.\./ || rank[used] > rank[own])
            refuse(own " may not include " $2)
        else if (own != used && $2 ~ /^models\/scheduler\/.*\//)
            refuse($2 " is for the scheduler alone")
        else if (part && usedPart && (!partRank[usedPart] || partRank[usedPart] > partRank[part]))
            refuse(own "/" part " may not include " $2)
    }
    END { exit failed }' "${sources[@]}" >&2
