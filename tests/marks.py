import pytest

from perfectplay.babylon import ranked

needs_kernel = pytest.mark.skipif(not ranked.BUILT, reason="the kernel is not built")
