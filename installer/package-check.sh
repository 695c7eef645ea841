#!/usr/bin/env bash
# Inspects a package without installing it.
set -euo pipefail

if (($# != 1)); then
    echo "Usage: installer/package-check.sh PACKAGE.deb" >&2
    exit 2
fi
package=$1
checkout=$(cd "$(dirname "$0")/.." && pwd)
files=$(mktemp -d)
trap 'rm -rf "$files"' EXIT
dpkg-deb --extract "$package" "$files"
share=$files/usr/share

fail() {
    echo "$package: $1" >&2
    exit 1
}

# Lintian counts missing hardening as information only.
findings=$(lintian --allow-root --display-info --fail-on error,warning "$package") || fail "lintian says:"$'\n'"$findings"
! grep hardening- <<<"$findings" || fail "a program is not hardened"

[[ -x $share/corehour/corehour-gather.sh ]] || fail "the gathering script is missing"
desktop-file-validate "$share"/applications/*.desktop
appstreamcli validate --no-net "$share"/metainfo/*.xml

version=$(dpkg-deb --field "$package" Version)
zgrep -qF "corehour ($version)" "$share/doc/corehour/changelog.gz" || fail "the changelog lacks $version"
grep -qF "<release version=\"$version\"" "$share"/metainfo/*.xml || fail "the AppStream data lacks $version"

! grep -rlF "$checkout/" "$files" || fail "these files refer to the checkout"
! objdump -p "$files/usr/bin/corehour-cli" | grep 'NEEDED.*Qt6Gui' ||
    fail "corehour-cli loads Qt Gui at every start, which only its plugin should need"
echo "$package passes."
