import pytest
from hypothesis import settings

from perfectplay.babylon import ranked

needs_kernel = pytest.mark.skipif(not ranked.BUILT, reason="the kernel is not built")


def sweep(*values):
    """A case of a parametrized test that is too long for `make test`."""
    return pytest.param(*values, marks=pytest.mark.sweep)


def examples(count):
    """In place of the usual 100 of a property test. The quick profile takes its share of them."""
    return settings(max_examples=count * settings().max_examples // 100)
