#!/usr/bin/env bash
# Checks formatting and runs clang-tidy and shellcheck: on the files named, or else on all source, tests and scripts,
# and then it also checks the layers, and that the translators have every string.
# The tree in build/ must be built, since tests include what moc writes there.
set -euo pipefail
cd "$(dirname "$0")/.."

# sources TEST...: every such file, in whatever folder, that is neither built nor Git's.
sources() {
    find . \( -path './build*' -o -path ./.git -o -path ./.cache \) -prune -o \( "$@" \) -printf '%P\n' | sort
}

if (($# > 0)); then
    files=("$@")
else
    installer/check-layers.sh
    translations/update.sh --check
    mapfile -t files < <(sources -name '*.cpp' -o -name '*.h' -o -name '*.sh' -o -path ./.ci/run)
fi

# matching PATTERN: those of the files.
matching() {
    printf '%s\n' "${files[@]}" | sed -En "/$1/p"
}

matching '\.sh$|\.ci\/run$' | xargs -r shellcheck
matching '\.(cpp|h)$' | xargs -r clang-format-22 --dry-run --Werror

# Two types of one name in different layers compile and link, and then share their template code.
# shellcheck disable=SC2016 # The fields are awk's.
twice=$(sources -name '*.h' | xargs awk '
    /^namespace / { space = $2 }
    /^(struct|class|enum class) [A-Za-z]+( [:{].*)?$/ { print space "::" ($1 == "enum" ? $3 : $2) }' | sort | uniq -d)
if [[ -n $twice ]]; then
    echo "These types are defined in more than one header: $twice" >&2
    exit 1
fi

# clang-tidy cannot read GCC's precompiled headers, so it gets the same commands without them.
mkdir -p build/lint
sed -E 's/ -Winvalid-pch -include [^ ]*cmake_pch\.hxx//' build/compile_commands.json >build/lint/compile_commands.json

# The batch in which the build compiles this file, or else the file itself.
unit_of() {
    grep -lF "\"$PWD/$1\"" "${batches[@]}" || echo "$1"
}

mapfile -t batches < <(sed -En 's/^ *"file": "(.*\/Unity\/.*)",?$/\1/p' build/compile_commands.json)
batches+=(/dev/null)

# Compiler warnings are left to the compiler: Clang reports some inside libstdc++ 12 itself.
matching '\.cpp$' | while read -r file; do unit_of "$file"; done | sort -u |
    xargs -r -n 1 -P "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" clang-tidy-22 -p build/lint --quiet \
        --config-file=.clang-tidy --extra-arg=-w
echo "Lint found nothing in ${#files[@]} files."
