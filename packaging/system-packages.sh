#!/bin/sh
# Installs the Debian packages that are missing for a purpose, and says so first.
# Usage: system-packages.sh [run] [test] [build]
set -eu

run="libgl1 libegl1 libglib2.0-0 libfontconfig1 libdbus-1-3 libxkbcommon0 libxkbcommon-x11-0
     libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0"
test="librsvg2-bin poppler-utils"
build="gcc libc6-dev python3-dev binutils"

# Elsewhere the app itself names a missing library when it starts.
command -v dpkg-query >/dev/null && command -v apt-get >/dev/null || exit 0

wanted=""
for purpose in "$@"; do
    case $purpose in
        run) wanted="$wanted $run" ;;
        test) wanted="$wanted $test" ;;
        build) wanted="$wanted $build" ;;
        *) echo "Unknown purpose: $purpose" >&2; exit 2 ;;
    esac
done
"${PYTHON:-python3}" -c "import ensurepip" 2>/dev/null || wanted="$wanted python3-venv"

is_installed() {
    # Newer releases add "t64" to some library names.
    dpkg-query -W -f '${Status}\n' "$1" "$1t64" 2>/dev/null | grep -q "ok installed"
}

missing=""
for package in $wanted; do
    is_installed "$package" || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Perfect Play needs these system packages:$missing"
as_root=""
if [ "$(id -u)" -ne 0 ]; then
    if ! command -v sudo >/dev/null; then
        echo "There is no sudo here. As root, run: apt-get install$missing" >&2
        exit 1
    fi
    echo "Installing them with apt-get, for which sudo may ask for your password."
    as_root=sudo
fi
$as_root apt-get update -qq
# shellcheck disable=SC2086  # one word a package
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
