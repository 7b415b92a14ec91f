"""The licenses of what a binary carries, taken from the machine that builds it."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from importlib.metadata import distribution, version
from pathlib import Path
from urllib.request import urlopen

PYPROJECT = Path(__file__).parent.parent / "pyproject.toml"
DEBIAN_TEXTS = Path("/usr/share/common-licenses")
# Qt's wheels come with no license text. The LGPL is a supplement to the GPL, so both are due.
GNU_TEXTS = {
    "LGPL-3": "https://www.gnu.org/licenses/lgpl-3.0.txt",
    "GPL-3": "https://www.gnu.org/licenses/gpl-3.0.txt",
}
NOTICE = """\
This build of Perfect Play includes the following, unmodified.

Qt and PySide6 {qt}, copyright The Qt Company Ltd. and others, under the GNU LGPL 3:
    texts/LGPL-3 and texts/GPL-3. Their source is at https://code.qt.io, and the notices of the
    code that Qt itself includes are at https://doc.qt.io/qt-6/licenses-used-in-qt.html.
    In the folder build they are separate shared libraries, which you may replace.
On Linux, the ICU that comes with Qt, copyright Unicode, Inc.: https://www.unicode.org/license.txt
Python {python}: Python.txt
{packages}
The PyInstaller {pyinstaller} bootloader: PyInstaller.txt
The Inter and JetBrains Mono fonts: Fonts.txt
On Linux, libraries from the system that built it: system/, which refers to texts/
"""


def gather_licenses(libraries: Iterable[Path], font_license: Path, folder: Path) -> list[Path]:
    texts = {
        "NOTICE.txt": _notice(),
        "Python.txt": _python_license(),
        "Fonts.txt": font_license.read_bytes(),
    }
    texts |= {f"{name}.txt": _license_of(name) for name in (*_packages(), "PyInstaller")}
    texts |= {f"texts/{name}": _gnu_text(name) for name in GNU_TEXTS}
    if sys.platform == "linux":
        texts |= _system_licenses(libraries)
    shutil.rmtree(folder, ignore_errors=True)
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text)
    return [folder / name for name in texts]


def _notice() -> bytes:
    return NOTICE.format(
        qt=version("PySide6-Essentials"),
        python=platform.python_version(),
        pyinstaller=version("pyinstaller"),
        packages="\n".join(f"{name} {version(name)}: {name}.txt" for name in _packages()),
    ).encode()


def _packages() -> list[str]:
    """What the project depends on, but for Qt, whose license is named above."""
    project = tomllib.loads(PYPROJECT.read_text(encoding="utf-8"))["project"]
    names = (re.split(r"[^\w.-]", requirement)[0] for requirement in project["dependencies"])
    return [name for name in names if not name.startswith("PySide6")]


def _python_license() -> bytes:
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    return Path(folder, "LICENSE.txt").read_bytes()


def _license_of(package: str) -> bytes:
    files = distribution(package).files or []
    found = [file for file in files if re.search(r"dist-info/.*(LICEN[CS]E|COPYING)", str(file))]
    if not found:
        sys.exit(f"{package} was installed without its license.")
    return b"\n".join(file.read_binary() for file in found)


def _gnu_text(name: str) -> bytes:
    if (DEBIAN_TEXTS / name).exists():
        return (DEBIAN_TEXTS / name).read_bytes()
    with urlopen(GNU_TEXTS[name], timeout=60) as response:
        return bytes(response.read())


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
