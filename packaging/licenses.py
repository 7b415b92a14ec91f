"""The licenses of what a binary carries."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution, packages_distributions, version
from pathlib import Path

# Qt's wheels come with no license text. These are copies of the GNU licenses as Debian has them,
# of ICU 73.2's LICENSE and of HarfBuzz's COPYING.
QT_TEXTS = Path(__file__).parent / "notices"
DEBIAN_TEXTS = Path("/usr/share/common-licenses")
NOTICE = """\
This build of Perfect Play includes the following, unmodified.

Qt and PySide6 {qt}, copyright The Qt Company Ltd. and others, under the GNU LGPL 3:
    texts/LGPL-3 and texts/GPL-3. Their source is at https://code.qt.io.
    Only the folder build lets you replace them: there they are separate shared libraries.
HarfBuzz, which is inside Qt: texts/HarfBuzz
On Linux, the ICU that comes with Qt: texts/ICU
Other code inside Qt: https://doc.qt.io/qt-6/licenses-used-in-qt.html
Python {python}: Python.txt
{packages}
The PyInstaller {pyinstaller} bootloader: PyInstaller.txt
The Inter and JetBrains Mono fonts: Fonts.txt
On Linux, libraries from the system that built it: system/, which refers to texts/
"""
_NOT_LISTED = ("perfectplay", "pyside6", "shiboken6", "pyinstaller")  # ours, or named above


def gather_licenses(
    modules: Iterable[str], libraries: Iterable[Path], font_license: Path, folder: Path
) -> list[Path]:
    packages = _packages_of(modules)
    texts = {
        "NOTICE.txt": _notice(packages),
        "Python.txt": _python_license(),
        "Fonts.txt": font_license.read_bytes(),
    }
    texts |= {f"{name}.txt": _license_of(name) for name in (*packages, "PyInstaller")}
    texts |= {f"texts/{text.name}": text.read_bytes() for text in QT_TEXTS.iterdir()}
    if sys.platform == "linux":
        texts |= _system_licenses(libraries)
    shutil.rmtree(folder, ignore_errors=True)
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text)
    return [folder / name for name in texts]


def _notice(packages: Iterable[str]) -> bytes:
    return NOTICE.format(
        qt=version("PySide6-Essentials"),
        python=platform.python_version(),
        pyinstaller=version("pyinstaller"),
        packages="\n".join(f"{name} {version(name)}: {name}.txt" for name in packages),
    ).encode()


def _packages_of(modules: Iterable[str]) -> list[str]:
    """Our own list of dependencies would not do: on Windows, tqdm brings colorama."""
    owners = packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    return sorted(name for name in names if not name.lower().startswith(_NOT_LISTED))


def _python_license() -> bytes:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"):  # the second is conda's, on Windows
            if Path(folder, name).exists():
                return Path(folder, name).read_bytes()
    sys.exit("Python was installed without its license.")


def _license_of(package: str) -> bytes:
    files = distribution(package).files or []
    found = [file for file in files if re.search(r"dist-info/.*(LICEN[CS]E|COPYING)", str(file))]
    if not found:
        sys.exit(f"{package} was installed without its license.")
    return b"\n".join(file.read_binary() for file in found)


def _system_licenses(libraries: Iterable[Path]) -> dict[str, bytes]:
    if not shutil.which("dpkg-query"):
        sys.exit("The system libraries' licenses come from dpkg. Build on Debian or Ubuntu.")
    texts = {}
    for package in _debian_packages(libraries):
        notice = Path("/usr/share/doc", package, "copyright").read_bytes()
        texts[f"system/{package}.txt"] = notice
        for text in DEBIAN_TEXTS.iterdir():
            if re.search(re.escape(bytes(text)) + rb"(?![-.]?\d)", notice):
                texts[f"texts/{text.name}"] = text.read_bytes()
    return texts


def _debian_packages(libraries: Iterable[Path]) -> set[str]:
    paths = (library.resolve() for library in libraries)
    # dpkg may know a file in /usr/lib by its older name in /lib.
    patterns = [
        f"*{str(path).removeprefix('/usr')}" for path in paths if path.is_relative_to("/usr/lib")
    ]
    owners = subprocess.check_output(["dpkg-query", "--search", *patterns], text=True)
    return set(re.findall(r"^([^\s:]+):", owners, re.MULTILINE))
