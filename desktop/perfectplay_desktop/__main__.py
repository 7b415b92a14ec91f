"""Lets `python -m perfectplay_desktop` and the binaries start the command."""

import sys

if sys.argv[1:] == ["--run-checked-code"]:  # how a binary starts the child that runs a user's code
    from perfectplay.checking import runner

    runner.main()

from perfectplay_desktop.cli import main

sys.exit(main())
