#!/usr/bin/env bash
# Checks formatting and runs clang-tidy: on the files named, or else on all source and tests.
# The tree in build/ must be built, since tests include what moc writes there.
set -euo pipefail
cd "$(dirname "$0")/.."

if (($# > 0)); then
    files=("$@")
else
    mapfile -t files < <(find app models widgets tests -name '*.cpp' -o -name '*.h' | sort)
fi

clang-format-22 --dry-run --Werror "${files[@]}"

# clang-tidy cannot read GCC's precompiled headers, so it gets the same commands without them.
mkdir -p build/lint
sed -E 's/ -Winvalid-pch -include [^ ]*cmake_pch\.hxx//' build/compile_commands.json >build/lint/compile_commands.json

# Clang reports a deprecated call inside GCC 12's own std::stable_sort.
printf '%s\n' "${files[@]}" | sed -n '/\.cpp$/p' |
    xargs -r -n 1 -P "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" clang-tidy-22 -p build/lint --quiet \
        --extra-arg=-Wno-unknown-warning-option --extra-arg=-Wno-deprecated-declarations
echo "Lint found nothing in ${#files[@]} files."
