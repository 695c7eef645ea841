#!/usr/bin/env bash
# Checks formatting and runs clang-tidy: on the files named, or else on all source and tests.
set -euo pipefail
cd "$(dirname "$0")/.."

if (($# > 0)); then
    files=("$@")
else
    mapfile -t files < <(find app models widgets tests -name '*.cpp' -o -name '*.h' | sort)
fi

clang-format-22 --dry-run --Werror "${files[@]}"

# clang-tidy cannot read GCC's precompiled headers, so it gets a tree without them. Only moc runs there.
tree=build/lint
cmake -S . -B "$tree" -G Ninja -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON -DCMAKE_GLOBAL_AUTOGEN_TARGET=ON \
    -DCMAKE_AUTOGEN_ORIGIN_DEPENDS=OFF --log-level=WARNING >/dev/null
cmake --build "$tree" --target autogen >/dev/null

printf '%s\n' "${files[@]}" | grep '\.cpp$' |
    xargs -r -n 1 -P "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" clang-tidy-22 -p "$tree" --quiet \
        --extra-arg=-Wno-unknown-warning-option
echo "Lint found nothing in ${#files[@]} files."
