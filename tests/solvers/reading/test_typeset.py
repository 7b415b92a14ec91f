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


@pytest.mark.parametrize(
    ("text", "comment"),
    [
        ("<table><tr><th>Stones<tr><td>5{}<tr><td>3</table>", "<!-- <tr><td>9 -->"),
        ("\\begin{{tabular}}{{cc}}Pile&Stones\\\\ A&5\\\\\n{}\nC&3\\end{{tabular}}", "% B&9\\\\"),
    ],
)
def test_a_row_in_a_comment_is_skipped_and_reported(text, comment):
    text = text.format(comment)
    assert (contents(read(text).position), marked(text)) == ([5, 3], [comment])


@pytest.mark.parametrize(
    "text",
    [
        "<table><tr><td>5<tr><td>3</table><table><tr><td>7<tr><td>2</table>",
        "<table><tr><th>Stones<tr><td>5<tr><td>3<tfoot><tr><td>8</table>",
        "<table><tr><td rowspan=2>5<td>3<td>4<tr><td>7<td>2</table>",
        "<table><tr><th>Stones<tr><td>5<tr><td><s>3</s><tr><td>4</table>",
        "<table><tr><td>3<br>5 1 2</table>",
        r"\begin{tabular}{cc}\multicolumn{2}{c}{Piles}\\ 5&3\end{tabular}",
    ],
)
def test_markup_that_is_not_known_is_never_passed_over_in_silence(text):
    try:
        is_told = bool(marked(text))
    except InputError:
        is_told = True
    assert is_told


@pytest.mark.parametrize(
    "text",
    [
        r"\begin{tabular}{*{2}{c}}Pile&Stones\\[2pt] \cline{1-2} 1&5\\ 2&3\end{tabular}",
        "\\begin{center}Quiz\\end{center}\n" + latex(TABLES[0][:3]),
        "\\vspace{1cm}\n" + r"\begin{tabular}{cc}Pile&Stones\\ 1&5\\ 2&3\end{tabular}",
        "<table><tr><th>Stones<tr><td>5<tr><td>3</table><p>Answer: true</p>",
        "title: demo\nby: me\n---\ntitle: mine\npiles: [5, 3]",
        "---\ntitle: Homework\n---\ntitle: Game\npiles: [5, 3]",
    ],
)
def test_lengths_an_answer_or_a_preface_leave_the_position_whole(text):
    assert contents(read(text).position) == [5, 3]


def test_documents_may_have_their_fields_in_any_order():
    readings = read_all("piles: [5, 3]\nexpected: true\n---\nexpected: false\npiles: [3, 7, 1]")
    assert [each.expected for each in readings] == [True, False]


@pytest.mark.parametrize("form", [html, latex, markdown])
def test_headings_that_count_up_are_reported(form):
    first, second = read_all(form([[1, 2, 3], [5, 3, 4]]))
    assert "index" in first.reports[0].message
    assert contents(second.position) == [5, 3, 4]


@pytest.mark.parametrize("text", ["- stones: ?\n- stones: 50", "stones: ?\n---\nstones: 50"])
def test_one_bad_amount_of_two_is_refused(text):
    with pytest.raises(InputError, match="Record 1"):
        read(text)


def test_an_amount_with_a_comma_is_not_taken_as_a_position_in_silence():
    assert marked("- stones: 5\n- stones: 3,4") == ["stones: 5"]
