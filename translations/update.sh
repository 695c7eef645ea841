#!/usr/bin/env bash
# Brings the .ts files up to date with the source. With --check it changes nothing, and fails if they are out of date.
set -euo pipefail
cd "$(dirname "$0")/.."

lupdate=$(qmake6 -query QT_HOST_BINS)/lupdate
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
mapfile -t sources < <(find app models widgets -name '*.cpp' -o -name '*.h' | LC_ALL=C sort)

# The words of the templates and the catalogue, marked as if they stood in the source. Slurm's names are in lower case.
LC_ALL=C grep -ohE '"(name|title|summary|note|cpu|baselineName)": *"[^"a-z]([^"\]|\\.)*"' resources/*/*.json |
    sed -E 's/^"[a-zA-Z]+": *(.*)/Phrase(\1);/' >"$scratch/resources.cpp"

# lupdate would file userText() under whichever class calls it, which cannot be known when it runs.
# corehour-cli is always English.
printf '%s\n' "${sources[@]}" "$scratch/resources.cpp" | grep -vE '^app/(cli|drawing|terminal)/' |
    xgettext --files-from=- --language=C++ --from-code=UTF-8 --add-comments=Translators: \
        --keyword= --keyword=userText --keyword=userPlural:1,2 --keyword=Phrase --output=- |
    sed -e 's/charset=CHARSET/charset=UTF-8/' -e '/^#,/d' -e 's/^#\. Translators: /#. /' >"$scratch/marked.pot"

cp translations/*.ts "$scratch"
for file in "$scratch"/*.ts; do
    inputs=("$scratch/marked.pot")
    # English needs only the plural forms of tr().
    [[ $file != *_en.ts ]] || inputs=(-pluralonly)
    "$lupdate" -silent -I . -no-obsolete -locations none -disable-heuristic similartext \
        -disable-heuristic number "${inputs[@]}" "${sources[@]}" -ts "$file"
done

for file in "$scratch"/*.ts; do
    kept=translations/${file##*/}
    if [[ ${1:-} != --check ]]; then
        cp "$file" "$kept"
    elif ! diff -u "$kept" "$file" >&2; then
        echo "$kept is out of date. Run translations/update.sh, and translate what is new." >&2
        exit 1
    fi
done
