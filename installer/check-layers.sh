#!/usr/bin/env bash
# Fails if a folder includes what it may not: a layer that comes after it, or the inside of the scheduler.
# check-layers.sh [ROOT]
set -euo pipefail
cd "${1:-$(dirname "$0")/..}"

layers=$(for top in models widgets; do sed -En "s|^add_subdirectory\((.*)\)|$top/\1|p" $top/CMakeLists.txt; done)

# shellcheck disable=SC2016 # The fields are awk's.
find app models widgets -name '*.cpp' -o -name '*.h' | sort | xargs awk -F '"' -v layers="$layers app" '
    function layerOf(path, parts) {
        split(path, parts, "/")
        return parts[1] == "app" ? "app" : parts[1] "/" parts[2]
    }
    function refuse(why) {
        print FILENAME ":" FNR ": " why
        failed = 1
    }
    BEGIN {
        for (place = split(layers, names, /[ \n]/); place > 0; --place)
            rank[names[place]] = place
    }
    /^#include </ && /<(app|models|widgets|tests)\// { refuse("include our own headers in quotes") }
    /^#include "/ && $2 !~ /\.moc$/ {
        own = layerOf(FILENAME)
        used = layerOf($2)
        if (!(own in rank) || !(used in rank) || $2 ~ /\.\./ || rank[used] > rank[own])
            refuse(own " may not include " $2)
        else if (own != used && $2 ~ /^models\/scheduler\/.*\//)
            refuse($2 " is for the scheduler alone")
    }
    END { exit failed }' >&2
