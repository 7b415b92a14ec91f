import gc
import os

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.register_profile("quick", settings.get_profile("seeded"), max_examples=20)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--no-repaint", action="store_true", help="paint a window only when it opens or is grabbed"
    )


@pytest.hookimpl(tryfirst=True)  # before -m chooses by the marks
def pytest_collection_modifyitems(items):
    for item in items:
        if "launch" in item.fixturenames:
            item.add_marker("window")


def pytest_collection_finish():
    gc.freeze()  # or each collection of garbage goes through every module and test again
