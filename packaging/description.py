"""What goes into a binary. The specs say only how it is laid out."""

import pkgutil
import subprocess
import sys
from collections.abc import Iterable
from importlib.machinery import PathFinder
from pathlib import Path

import PIL
from icons import write_icon
from licenses import gather_licenses
from PyInstaller.building.api import EXE, PYZ
from PyInstaller.building.build_main import Analysis

from perfectplay.checking.runner import PRELUDE

ROOT = Path(__file__).parent.parent
SOURCES = [ROOT / folder for folder in ("solvers", "desktop", "resources")]
RESOURCES = ROOT / "resources/perfectplay_resources"
KERNEL = "perfectplay.babylon.kernel"

Entry = tuple[str, str, str]  # PyInstaller's name in the binary, source file and kind

# All of them, since commands and explanations are imported by name.
_APP_MODULES = [
    ".".join(file.relative_to(ROOT / "desktop").with_suffix("").parts)
    for file in sorted((ROOT / "desktop/perfectplay_desktop").rglob("[!_]*.py"))
]
_UNUSED_PILLOW_FORMATS = [
    f"PIL.{module.name}"
    for module in pkgutil.iter_modules(PIL.__path__)
    if module.name.endswith("ImagePlugin") and not module.name.startswith(("Png", "Gif"))
]
_UNUSED_MODULES = [
    *_UNUSED_PILLOW_FORMATS,
    *("PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk", "PIL._avif", "PIL._webp"),
    *("PySide6.QtDBus", "PySide6.QtNetwork"),
    *("_hashlib", "ssl", "readline", "tkinter", "setuptools", "numpy"),
]
# A checked solution runs on the binary's own Python, and can import only what is in there.
_SOLUTIONS_IMPORT = [
    *("__future__", "abc", "array", "cmath", "contextlib", "dataclasses", "datetime", "decimal"),
    *("doctest", "enum", "fractions", "gc", "graphlib", "io", "logging", "numbers", "os"),
    *("pprint", "queue", "struct", "textwrap", "threading", "time", "timeit", "unittest"),
    *(["resource"] if sys.platform != "win32" else []),
]
# The app is in English, and paints without OpenGL.
_UNUSED_FILES = (".qm", "opengl32sw.dll")
# A system that prints has its own CUPS, which suits its printers. These come in only with ours.
_PRINTING_LIBRARIES = (
    *("libcups.", "libavahi", "libgnutls", "libp11-kit", "libidn2", "libunistring", "libtasn1"),
    *("libnettle", "libhogweed", "libgmp"),
)


def analyse(work: Path) -> Analysis:
    """Find every file that the app needs, and put their licenses in `work`/licenses."""
    if PathFinder.find_spec(KERNEL, [str(ROOT / "solvers/perfectplay/babylon")]) is None:
        sys.exit("The kernel is not built. Install a C compiler, then: pip install --editable .")
    analysis = Analysis(
        [str(ROOT / "desktop/perfectplay_desktop/__main__.py")],
        pathex=list(map(str, SOURCES)),
        hiddenimports=[KERNEL, *_APP_MODULES, *PRELUDE, *_SOLUTIONS_IMPORT],
        hookspath=[str(ROOT / "packaging/hooks")],
        excludes=_UNUSED_MODULES,
        datas=[
            (str(file), str(file.parent.relative_to(RESOURCES.parent)))
            for file in RESOURCES.rglob("*.*")
            if file.suffix not in (".py", ".pyc", ".typed")
        ],
    )
    analysis.binaries = _used(analysis.binaries)
    analysis.datas = _used(analysis.datas)
    libraries = [Path(source) for _, source, _ in analysis.binaries]
    modules = [name for name, _, _ in analysis.pure]
    for file in gather_licenses(modules, libraries, RESOURCES / "fonts/OFL.txt", work / "licenses"):
        analysis.datas.append((str(file.relative_to(work)), str(file), "DATA"))
    analysis.binaries = [_without_symbols(entry, work) for entry in analysis.binaries]
    return analysis


def executables(
    analysis: Analysis, work: Path, *, single_file: bool, app_bundle: bool = False
) -> list[EXE]:
    """One program, or on Windows two: there a program has a console always or never."""
    has_console = {"perfectplay": not app_bundle}
    if sys.platform == "win32":
        has_console["Perfect Play"] = False
    modules = PYZ(analysis.pure)
    return [
        EXE(
            modules,
            analysis.scripts,
            *((analysis.binaries, analysis.datas) if single_file else ()),
            exclude_binaries=not single_file,
            name=name,
            console=console,
            icon=icon(work, ".ico") if sys.platform == "win32" else None,
        )
        for name, console in has_console.items()
    ]


def icon(work: Path, suffix: str) -> str:
    path = work / f"perfectplay{suffix}"
    write_icon(RESOURCES / "icon.svg", path)
    return str(path)


def _used(entries: Iterable[Entry]) -> list[Entry]:
    return [
        entry
        for entry in entries
        if not entry[0].endswith(_UNUSED_FILES) and not entry[0].startswith(_PRINTING_LIBRARIES)
    ]


def _without_symbols(entry: Entry, work: Path) -> Entry:
    """Python's may weigh 17 MB. The wheels' libraries are patched in ways that strip can break."""
    name, source, kind = entry
    if not (name.startswith("libpython") and sys.platform == "linux"):
        return entry
    subprocess.run(["strip", "--strip-debug", "-o", work / name, source], check=True)
    return name, str(work / name), kind
