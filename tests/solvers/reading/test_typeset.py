"""Tables in HTML or LaTeX, and YAML documents, are read whole or not at all."""

import pytest

from perfectplay import InputError, read, read_all
from tests.solvers.reading.contents import contents, markdown, marked


def html(rows):
    lines = ("".join(f'\n  <td class="c1">{cell}</td>' for cell in row) for row in rows)
    return f"<table border=1><tbody>{''.join(f'<tr>{it}</tr>' for it in lines)}</tbody></table>"


def latex(rows):
    headings, *body = rows
    lines = [[rf"\textbf{{{name}}}" for name in headings], *body]
    table = "".join(" & ".join(map(str, line)) + " \\\\\n\\hline\n" for line in lines)
    table = "\\begin{tabular}{|p{2cm}|r|}\n" + table + "\\end{tabular}"
    return "\\begin{center}\n" + table + "\n\\end{center}"


def documents(rows):
    headings, *body = rows
    fields = (zip(headings, row, strict=True) for row in body)
    return "---\n".join("".join(f"{name}: {value}\n" for name, value in each) for each in fields)


FORMS = [html, latex, documents]
TABLES = [
    [["name", "stones"], ["Ann", 5], ["Ben", 3], ["Cy", 4]],
    [["color", "height"], ["Y", 2], ["W", 3]],
    [["piles", "expected"], ["5 3 4", "true"], ["1 5 2", "false"]],
    [["name", "Y", "W"], ["Ann", 2, 1], ["Ben", 3, 4]],
    [["name", "p1", "p2"], ["Ann", 5, 3], ["Ben", 7, 9]],
]


def outcome(text):
    return [(each.position, each.expected, each.reports) for each in read_all(text)]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("rows", TABLES)
def test_a_table_reads_as_it_does_in_markdown(form, rows):
    assert outcome(form(rows)) == outcome(markdown(rows))


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("rows", TABLES)
def test_a_bad_cell_is_refused_at_its_place(form, rows):
    text = form([*rows[:-1], [*rows[-1][:-1], "ture"]])
    with pytest.raises(InputError, match="“ture”") as refused:
        read_all(text)
    assert text[slice(*refused.value.span)] == "ture"


@pytest.mark.parametrize("form", [*FORMS, markdown])
@pytest.mark.parametrize("rows", TABLES[:2])
def test_words_below_a_table_are_reported(form, rows):
    text = f"{form(rows)}\nCheers,\nAnn"
    assert read(text).position == read(markdown(rows)).position
    assert marked(text) == ["Cheers,\nAnn"]


def test_a_caption_is_reported():
    text = html(TABLES[0]).replace("<tbody>", "<caption>Bob begins</caption>")
    assert contents(read(text).position) == [5, 3, 4]
    assert marked(text) == ["<caption>Bob begins"]


@pytest.mark.parametrize("cell", ["10<sup>2</sup>", "<s>5</s>", "<del>5</del>"])
def test_a_tag_that_changes_a_number_refuses_the_table(cell):
    with pytest.raises(InputError, match="not a number"):
        read(html([*TABLES[0], ["Di", cell]]))


def test_a_preface_is_no_record():
    assert contents(read("title: demo\nby: me\n---\ntitle: mine\npiles: [5, 3]").position) == [5, 3]
