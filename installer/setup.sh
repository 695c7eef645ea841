#!/usr/bin/env bash
# Installs what is missing on Debian 12, builds Corehour, and runs, tests or lints it.
set -euo pipefail

usage() {
    cat >&2 <<'TEXT'
Usage: installer/setup.sh COMMAND
  run                 open the window
  run ARGUMENT...     run corehour-cli with these arguments
  build               build all that "cmake --install build" installs
  package             build and check a Debian package, and print its path
  package-test [ROOT] try the package, and a build of the last commit, in a clean Debian 12 root
  test                run the tests
  lint [FILE...]      check formatting and translations, and run clang-tidy and shellcheck
  sanitize            run the tests under AddressSanitizer and UndefinedBehaviorSanitizer
  live-slurm          start real Slurm daemons, on loopback, on an exported configuration, a job array and the
                      gathering script
TEXT
    exit 2
}

root=$(cd "$(dirname "$0")/.." && pwd)

build_packages=(
    g++ cmake ninja-build ccache pkg-config libgl-dev qt6-tools-dev qt6-l10n-tools qt6-translations-l10n
    qt6-base-dev libqt6sql6-sqlite qt6-svg-dev libqcustomplot-dev fonts-dejavu-core tzdata
    libarchive-dev libboost-dev libcli11-dev libexpected-dev libfmt-dev libsimdjson-dev nlohmann-json3-dev
    libexpat1-dev libicu-dev libqpdf-dev libxlsxwriter-dev libyaml-cpp-dev
)
test_packages=(librapidcheck-dev poppler-utils locales groff-base unzip libreoffice-calc-nogui)
# Version 22 is in Debian 12's security archive, which a usual installation has among its sources.
lint_packages=(clang-format-22 clang-tidy-22 shellcheck gettext)
deb_packages=(dpkg-dev file lintian appstream desktop-file-utils)
clean_root_packages=(debootstrap git locales poppler-utils)
slurm_packages=(slurmctld slurmd slurmdbd slurm-client munge mariadb-server)

as_root() {
    ((EUID == 0)) || set -- sudo "$@"
    "$@"
}

# All that this script prints goes to standard error, so that corehour-cli's results can be piped.
install_missing() {
    local missing=() package
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian. Make sure that the equivalents of these packages are installed: $*" >&2
        return
    fi
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing ${missing[*]}" >&2
    as_root apt-get update >&2
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}" >&2
}

# build FOLDER TARGETS [CMAKE OPTION...]
build() {
    local folder=$root/$1 targets
    read -ra targets <<<"$2"
    shift 2
    [[ ${CI:-} != true ]] || set -- "$@" -DCOREHOUR_WARNINGS_AS_ERRORS=ON
    # Without this, ccache keeps nothing that uses a precompiled header.
    export CCACHE_SLOPPINESS=${CCACHE_SLOPPINESS:-pch_defines,time_macros}
    cmake -S "$root" -B "$folder" -G Ninja --log-level=WARNING \
        -DCMAKE_CXX_COMPILER_LAUNCHER="${CMAKE_CXX_COMPILER_LAUNCHER:-ccache}" "$@" >&2
    cmake --build "$folder" --parallel "$(nproc)" --target "${targets[@]}" >&2
}

build_programs() {
    local options=()
    install_missing "${build_packages[@]}"
    # The tests are left out only until they are first asked for, as they need more packages.
    [[ -f $root/build/CMakeCache.txt ]] || options=(-DBUILD_TESTING=OFF)
    build build "corehour corehour-cli documents" "${options[@]}"
}

# Leaves one package in build/package.
build_package() {
    install_missing "${deb_packages[@]}"
    build_programs
    rm -rf "$root/build/package"
    (umask 022 && cpack --config "$root/build/CPackConfig.cmake" -B "$root/build/package" >&2)
    "$root/installer/package-check.sh" "$root"/build/package/*.deb >&2
}

# Builds the last commit afresh, installs it in build/installed, and leaves nothing else of it.
install_from_clone() {
    local clone=$root/build/clone
    rm -rf "$clone" "$root/build/installed"
    git clone --quiet "file://$root" "$clone"
    "$clone/installer/setup.sh" build
    cmake --install "$clone/build" --prefix "$root/build/installed" >&2
    rm -rf "$clone"
}

run_tests() {
    ctest --test-dir "$root/$1" --output-on-failure --no-tests=error --parallel "$(nproc)" "${@:2}"
}

(($# > 0)) || usage
command=$1
shift
case $command in
run)
    build_programs
    (($# == 0)) || exec "$root/build/bin/corehour-cli" "$@"
    exec "$root/build/bin/corehour"
    ;;
build)
    build_programs
    ;;
package)
    build_package
    echo "$root"/build/package/*.deb
    ;;
package-test)
    install_missing "${clean_root_packages[@]}"
    build_package
    install_from_clone
    as_root "$root/installer/package-test.sh" "$root"/build/package/*.deb "$root/build/installed" "$@"
    ;;
test)
    install_missing "${build_packages[@]}" "${test_packages[@]}"
    build build all -DBUILD_TESTING=ON
    run_tests build "$@"
    ;;
lint)
    install_missing "${build_packages[@]}" "${test_packages[@]}" "${lint_packages[@]}"
    build build all -DBUILD_TESTING=ON
    exec "$root/installer/lint.sh" "$@"
    ;;
sanitize)
    install_missing "${build_packages[@]}" "${test_packages[@]}"
    build build/sanitize all -DCOREHOUR_SANITIZE=ON -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CXX_FLAGS_DEBUG=-g1
    run_tests build/sanitize "$@"
    ;;
live-slurm)
    install_missing "${build_packages[@]}" "${test_packages[@]}" "${slurm_packages[@]}"
    build build "formats_tests corehour-cli" -DBUILD_TESTING=ON
    run_tests build -C on-request -R live_slurm_test
    ;;
*)
    usage
    ;;
esac
