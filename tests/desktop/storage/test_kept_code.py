from dataclasses import replace

from perfectplay_desktop.storage.kept_code import CodeFolder, KeptCode


def codes_in(folder):
    return sorted(each.kept.code for each in CodeFolder(folder).others())


def window_on(folder):
    window = CodeFolder(folder)
    window.begin_from(window.others()[0])
    return window


def test_one_window_after_another_leaves_one_file(tmp_path):
    CodeFolder(tmp_path).write(KeptCode(code="first"))
    window_on(tmp_path).write(KeptCode(code="second"))
    assert codes_in(tmp_path) == ["second"]


def test_a_second_window_spares_what_the_first_has_written_since(tmp_path):
    first = CodeFolder(tmp_path)
    first.write(KeptCode(code="begun"))
    second = window_on(tmp_path)
    first.write(KeptCode(code="finished"))
    second.write(KeptCode(code="another"))
    assert codes_in(tmp_path) == ["another", "finished"]


def test_a_damaged_field_does_not_take_the_code_with_it(tmp_path):
    kept = KeptCode(code="def f(a): pass", problem="score", seconds=10.0)
    CodeFolder(tmp_path).write(replace(kept, origin="elsewhere"))
    assert CodeFolder(tmp_path).others()[0].kept == kept
