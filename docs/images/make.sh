#!/usr/bin/env bash
# Makes the pictures in this folder by following the tutorial, which takes about a minute.
# Usage: docs/images/make.sh [BUILD FOLDER], after "installer/setup.sh test" has built it. Needs ImageMagick.
set -euo pipefail

images=$(cd "$(dirname "$0")" && pwd)
build=${1:-$images/../../build}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
project=$scratch/puma.corehour
export LC_ALL=C.UTF-8

cli() {
    "$build/bin/corehour-cli" "$@" >/dev/null
}

cli new "$project" --template puma
cli edit "$project" --add "demand.planned=New GPU lab" --split central=60 \
    --set demand.planned.new-gpu-lab.hoursPerYear=50000 \
    --set demand.planned.new-gpu-lab.gpus=1 \
    --set demand.planned.new-gpu-lab.from=2028-01-01 \
    --set groups.central-nodes-split-off.retiresOn=2029-01-01
cli search "$project" --budget 2M --add-option
cli report "$project" --output "$scratch/report.pdf" --paper a4 --language en
"$build/tests/window/screenshots" "$project" "$scratch" --only diagram,needs,results
pdftoppm -png -singlefile -scale-to 1000 "$scratch/report.pdf" "$scratch/recommendation"

# keep PICTURE NAME, with few colours, as the pictures are built into the program's manual.
keep() {
    convert "$scratch/$1.png" -strip +dither -colors 255 "PNG8:$images/$2.png"
}

keep diagram-1 diagram
keep needs-essentials needs
keep results-1 decision
keep recommendation report
