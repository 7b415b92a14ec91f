import doctest
import re
from pathlib import Path

import perfectplay

ROOT = Path(__file__).parents[1]
API_PAGE = ROOT / "docs" / "python.md"


def test_the_python_examples_run():
    failed, attempted = doctest.testfile(str(API_PAGE), module_relative=False, encoding="utf-8")
    assert attempted > 20
    assert not failed


def test_every_public_name_is_documented():
    words = set(re.findall(r"\w+", API_PAGE.read_text(encoding="utf-8")))
    assert set(perfectplay.__all__) <= words


def test_every_link_leads_somewhere():
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for target in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
