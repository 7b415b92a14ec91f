"""The job that every build and every package must do: solve, export, and read the export back."""

import json
import os
import subprocess
import sys
from functools import partial
from pathlib import Path

# Too many tiles for the Python search, so only the kernel can answer.
KERNEL_POSITION, KERNEL_ANSWER = "7Y 7W 7G 7B", "false"
SIGNATURES = {"png": b"\x89PNG", "svg": b"<?xml", "pdf": b"%PDF", "gif": b"GIF89a"}
ACCENTED_TEXT = "piles = [8, 15, 3, 7]  # the café’s “déjà vu” puzzle\r\n"
TIMEOUT_SECONDS = 120


def output_of(
    program: Path,
    scratch: Path,
    *arguments: str,
    given: str = "",
    status: int = 0,
    remark: str = "",
) -> str:
    done = subprocess.run(
        [program, *arguments],
        input=given,
        capture_output=True,
        text=True,
        cwd=scratch,
        env=empty_environment(scratch),
        timeout=TIMEOUT_SECONDS,
    )
    found = (done.returncode, done.stderr)
    expect(f"{' '.join(arguments)}: status and errors\n{done.stdout}", found, (status, remark))
    return done.stdout.strip()


def check_main_job(program: Path, scratch: Path) -> None:
    output = partial(output_of, program, scratch)
    expect("the Stone Game", output("solve", given="[5,3,4,5]"), "true")
    expect("Babylon", output("solve", "YYYYWWWWGGGB"), "true")
    expect("the kernel", output("solve", KERNEL_POSITION, "--method", "ranked"), KERNEL_ANSWER)
    for encoding in ("cp1252", "utf-16"):
        (scratch / "piles.txt").write_bytes(ACCENTED_TEXT.encode(encoding))
        report = json.loads(output("solve", "--json", "--file", "piles.txt"))
        expect(f"a file in {encoding}", report["position"], [8, 15, 3, 7])
    for extension, signature in SIGNATURES.items():
        picture = scratch / f"solution.{extension}"
        output("export", "8,15,3,7", "-o", picture.name)
        expect(picture.name, picture.read_bytes()[: len(signature)], signature)
        report = json.loads(output("solve", "--json", "--file", picture.name))
        expect(f"{picture.name} read back", report["scores"], [22, 11])
        picture.unlink()


def empty_environment(scratch: Path) -> dict[str, str]:
    if sys.platform == "win32":  # nothing starts or unpacks there without these
        return {"SYSTEMROOT": os.environ["SYSTEMROOT"], "TEMP": str(scratch)}
    return {}


def expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        sys.exit(f"FAILED {what}: expected {wanted!r}, found {found!r}")
