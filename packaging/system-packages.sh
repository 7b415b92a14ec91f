#!/bin/sh
# Installs the Debian packages that are missing for a purpose, and says so first.
# Usage: system-packages.sh [run] [kernel] [test] [bundle] [checks]
set -eu
cd "$(dirname "$0")/.."
python=${PYTHON:-python3}

if ! "$python" -c "import sys; sys.exit(sys.version_info < (3, 11))"; then
    echo "Perfect Play needs Python 3.11 or later. Name one: make run PYTHON=python3.11" >&2
    exit 1
fi

# Elsewhere the app itself names a missing library when it starts.
if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then exit 0; fi

packages_for() {
    case $1 in
        run)
            "$python" -c "import ensurepip" 2>/dev/null || echo "$(versioned_python)-venv"
            PYTHONPATH=solvers:desktop "$python" -c \
                "from perfectplay_desktop.cli.qt import DEBIAN_PACKAGES; print(DEBIAN_PACKAGES)"
            ;;
        kernel)
            echo gcc libc6-dev
            headers=$("$python" -c "import sysconfig; print(sysconfig.get_path('include'))")
            [ -f "$headers/Python.h" ] || echo "$(versioned_python)-dev"
            ;;
        test) echo librsvg2-bin poppler-utils ;;
        bundle) echo binutils libwayland-client0 libwayland-cursor0 ;;
        checks) echo desktop-file-utils git libglib2.0-bin xauth xdotool xvfb ;;
        *) echo "Unknown purpose: $1" >&2; exit 2 ;;
    esac
}

versioned_python() {
    "$python" -c "import sys; print('python%d.%d' % sys.version_info[:2])"
}

is_installed() {
    # Newer releases add "t64" to some library names.
    dpkg-query -W -f '${Status}\n' "$1" "$1t64" 2>/dev/null | grep -q "ok installed"
}

missing=""
for purpose in "$@"; do
    wanted=$(packages_for "$purpose")
    for package in $wanted; do
        is_installed "$package" || missing="$missing $package"
    done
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
    sudo true  # a refusal ends here, and is not asked for twice
    as_root=sudo
fi
# One broken source fails the update, though the others may have all that is needed.
$as_root apt-get update -qq || echo "Going on with the package lists as they are."
# shellcheck disable=SC2086  # one word a package
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
