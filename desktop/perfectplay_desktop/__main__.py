import sys

from perfectplay_desktop.cli import main

sys.exit(main())
