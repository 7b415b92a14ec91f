"""Several files dropped together, and a doubtful one dropped during a game."""

import pytest


@pytest.fixture
def files(tmp_path):
    def write(**texts):
        for name, text in texts.items():
            (tmp_path / name).write_bytes(text.encode())
        return [tmp_path / name for name in texts]

    return write


def test_every_file_joins_the_list_under_its_name(user, files):
    user.drop(*files(one="5 3 4 5", tests="[1, 5, 2] -> false\n[2, 2] -> true", tiles="3Y 2W"))
    assert [(entry.title, entry.start.size, entry.expected) for entry in user.entries] == [
        ("one", 4, None),
        ("tests, Case 1", 3, False),
        ("tests, Case 2", 2, True),
        ("tiles", 5, None),
    ]
    user.press("Ctrl+Z")
    assert user.entries == ()


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_each_warning_names_its_file_and_its_line(user, files, ending):
    texts = {"a": "[1, 2]\n[3, 4] twice\n", "b": "[5, 6]", "c": "\n\n[7, 8] oops"}
    user.drop(*files(**{name: text.replace("\n", ending) for name, text in texts.items()}))
    for place, word in (("a: Line 2, column 8", "twice"), ("c: Line 3, column 8", "oops")):
        assert user.text.skipped.text() == f"{place}: Skipped “{word}”."
        assert user.text.field.extraSelections()[0].cursor.selectedText() == word
        user.click("Next place")
    assert user.text.field.isReadOnly()


def test_one_bad_file_is_named_and_none_is_taken(user, files):
    user.drop(*files(good="5 3 4 5", bad="[1, 2]\n[3, x]"))
    problem = user.text.problem.text()
    assert problem.startswith("bad: Line 2, column 5: “x”")
    assert problem.endswith("None of the files was taken.")
    assert user.entries == ()


@pytest.mark.parametrize(("text", "is_watching"), [("[5, 3, 4] twice", True), ("[5, 3, 4]", False)])
def test_a_warning_during_play_is_shown_in_watch(user, files, text, is_watching):
    user.press("Ctrl+4")
    user.drop(*files(row=text))
    assert (user.text.field.isVisible(), user.text.skipped.isVisible()) == (is_watching,) * 2


def test_the_warning_on_typed_text_outlasts_a_refused_file(user, files):
    user.click("Stone Game")
    user.enter("4 6 1 9 2")
    user.enter("4 6 1 9 2")
    user.drop(*files(bad="\0\1\2\xff"), *files(good="5 3"))
    user.click("→ Show 1 warning")
    assert user.text.skipped.text() == "Took “4” as a pile, but it may be a count."
