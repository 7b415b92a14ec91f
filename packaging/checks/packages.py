"""Install the last commit as a wheel, an sdist and a git URL, and try each outside the checkout."""

import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

from checking_job import check_checking
from main_job import check_main_job

ROOT = Path(__file__).resolve().parents[2]


def main() -> None:
    with TemporaryDirectory() as name:
        scratch = Path(name)
        clone, environment = scratch / "clone", scratch / "environment"
        _run("git", "clone", ROOT, clone)
        _run(sys.executable, "-m", "build", "--outdir", scratch, clone)
        packages: dict[str, str | Path] = {
            "wheel": next(scratch.glob("*.whl")),
            "sdist": next(scratch.glob("*.tar.gz")),
            "git URL": f"git+{clone.as_uri()}",
        }
        # One environment serves all three, since installing Qt takes most of the time.
        venv.create(environment, with_pip=True)
        programs = environment / ("Scripts" if sys.platform == "win32" else "bin")
        for kind, package in packages.items():
            _run(programs / "pip", "install", package)
            check_main_job(programs / "perfectplay", scratch)
            check_checking(programs / "perfectplay", scratch)
            _run(programs / "pip", "uninstall", "--yes", "perfectplay")
            print(f"{kind}: it installs, solves, exports and checks code.")


def _run(*command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"FAILED {' '.join(map(str, command))}\n{done.stdout}{done.stderr}")


if __name__ == "__main__":
    main()
