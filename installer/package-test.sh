#!/usr/bin/env bash
# Tries a package, and what "cmake --install" wrote, as an ordinary user in a clean Debian 12 root. Needs root.
set -euo pipefail

usage() {
    cat >&2 <<'TEXT'
Usage: installer/package-test.sh PACKAGE.deb PREFIX [ROOT]
PREFIX is the folder that "cmake --install --prefix" was given.
ROOT is a bare Debian 12 root, which is copied and never changed. If it does not exist, it is made there and kept.
TEXT
    exit 2
}

(($# == 2 || $# == 3)) || usage
package=$1
prefix=$2
scratch=$(mktemp -d)
trap 'rm -rf --one-file-system "$scratch"' EXIT
bare=${3:-$scratch/bare}
root=$scratch/root

# With namespaces of its own, no mount and no process outlives the command.
in_root() {
    unshare --pid --fork --mount-proc="$root/proc" chroot "$root" \
        env -i PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive "$@"
}

apt_in_root() {
    in_root apt-get -qq -y --no-install-recommends -o Dpkg::Use-Pty=0 -o Dpkg::Options::=--force-unsafe-io "$@" >/dev/null
}

# as_user COMMAND...: in the user's home, with no display.
as_user() {
    in_root runuser -u planner -- env -C /home/planner HOME=/home/planner XDG_RUNTIME_DIR=/home/planner "$@"
}

fail() {
    echo "$1" >&2
    exit 1
}

# report_says PROGRAM LOCALE WORD: the text is read outside, so that the root holds only what the package brings.
report_says() {
    local text
    as_user LANG="$2" "$1" report elgato.corehour --quick --output "$2.pdf"
    text=$(pdftotext "$root/home/planner/$2.pdf" -)
    [[ $text == *"El Gato"* && $text == *"$3"* ]] || fail "The report that $1 wrote for $2 lacks the word $3."
}

# window_stays_open PROGRAM
window_stays_open() {
    local status=0 timed_out=124
    as_user LANG=de_DE.UTF-8 QT_QPA_PLATFORM=offscreen timeout 10 "$1" elgato.corehour 2>"$scratch/warnings" || status=$?
    # Off screen, Qt says this of every window. Anything else may be about a missing plugin.
    ! grep -v propagateSizeHints "$scratch/warnings" >&2 || fail "$1 gave these warnings."
    ((status == timed_out)) || fail "The window of $1 did not stay open: status $status."
}

# try_programs FOLDER
try_programs() {
    rm -f "$root"/home/planner/*
    as_user "$1/corehour-cli" new elgato.corehour --template elgato
    report_says "$1/corehour-cli" en_US.UTF-8 cost
    report_says "$1/corehour-cli" de_DE.UTF-8 Kosten
    window_stays_open "$1/corehour"
    echo "The programs in $1 wrote a report in English and in German, and opened the window."
}

prepare_root() {
    local locale
    if [[ ! -d $bare ]]; then
        # Under another name until it is whole.
        debootstrap --variant=minbase bookworm "$root" >/dev/null
        mv "$root" "$bare"
    fi
    cp -a "$bare/." "$root"
    # No package may start a service.
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$root/usr/sbin/policy-rc.d"
    in_root useradd --create-home --key HOME_MODE=0700 planner
    for locale in en_US de_DE; do
        localedef -i "$locale" -f UTF-8 "$root/usr/lib/locale/$locale.UTF-8"
    done
}

try_package() {
    cp "$package" "$root/tmp/corehour.deb"
    apt_in_root update
    apt_in_root install /tmp/corehour.deb
    try_programs /usr/bin
    in_root dpkg-query --listfiles corehour | sed -n 's|^/usr/||p' | sort >"$scratch/packaged"
    # Its libraries stay, for the programs in the prefix.
    apt_in_root purge corehour
}

try_prefix() {
    find "$prefix" -mindepth 1 -printf '%P\n' | sort | diff "$scratch/packaged" - ||
        fail "The package and cmake --install differ in these files."
    cp -r "$prefix" "$root/opt/corehour"
    try_programs /opt/corehour/bin
}

prepare_root
try_package
try_prefix
