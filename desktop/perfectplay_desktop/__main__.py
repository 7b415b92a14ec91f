"""Lets `python -m perfectplay_desktop` and the binaries start the command."""

import sys

from perfectplay_desktop.cli import main

sys.exit(main())
