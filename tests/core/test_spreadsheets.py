import csv
import io
import zipfile

import openpyxl
import pytest

from umpire.core.errors import UmpireError
from umpire.core.spreadsheets import MOST_ROWS, Column, csv_bytes, read_table, xlsx_bytes

COLUMNS = Column("player", ("name",), required=True), Column("points", ("score", "total"), doubtful=("#",))
CLEAN = [{"player": "Jörg Müller", "points": "3"}, {"player": "Zoë"}]
FORMULAS = ["=1+1", "+1", "-1+2", "@SUM(A1)", " =1", "{=A1}", "a;=1+1", "http://example.org"]
ODS = """<office:document-content xmlns:office="o" xmlns:table="t" xmlns:text="x"><office:body><office:spreadsheet>
<table:table table:name="Results">{}</table:table></office:spreadsheet></office:body></office:document-content>"""


def cells(content):
    return [row.cells for row in read_table(content, "club", COLUMNS)]


def zipped(members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return content.getvalue()


def ods(rows):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    body = "".join(f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows)
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": ODS.format(body)})


def with_a_cell_at(corner, value="stray"):
    workbook, content = openpyxl.Workbook(), io.BytesIO()
    workbook.active.append(["player", "points"])
    workbook.active[corner] = value
    workbook.save(content)
    return content.getvalue()


SAVED = {
    "windows": "Spieler, Mai\r\n\r\nPLAYER;Score;Notes\r\nJörg Müller;3;a, b\r\n;;\r\nZoë;-\r\n".encode("cp1252"),
    "unicode text": "Names\tPoints (best of 3)\nJörg  Müller\t3\n# away\nZoë\n".encode("utf-16"),
    "markdown": "| Points | Player |\n|---|---|\n| 3 | Jörg Müller |\n| Points | Player |\n| | Zoë |".encode(),
    "a name beside its synonym": "name,player,points\nx,Jörg Müller,3\ny,Zoë,".encode(),
    "xlsx": xlsx_bytes({"Notes": [["Hi"]], "May": [["May"], [], ["player", "points"], ["Jörg Müller", 3.0], ["Zoë"]]}),
    "ods": ods([["player", "points"], ["Jörg Müller", "3"], ["Zoë"]]),
}
REFUSED = {
    "club, row 1: Does 'Poinst' mean 'points'": b"player,Poinst\na,1",
    "row 1: Does '#' mean 'points'": b"player,#\na,1",
    "row 1: 'score' and 'total' both mean 'points'": b"player,score,total",
    "row 3: A quotation mark opens here": b'player,points\na,1\n"b,2\nc,3',
    "row 2: This has more cells than the header": b"player,points\na,1,5",
    "club has no header.*'player'": b"a,1\nb,2",
    "on the sheets 'A' and 'B'": xlsx_bytes(dict.fromkeys("AB", (("player", "points"),))),
    "is damaged": SAVED["xlsx"][:900],
    "larger than the limit of 1 MB": b"a" * 1_000_001,
    "more rows than the limit": b"player,points\n" + b"a,1\n" * MOST_ROWS,
    "unpacks to more than the limit": zipped({"xl/sharedStrings.xml": " " * 10_000_001}),
    "past the limit of 5,000 rows": with_a_cell_at("A5001"),
    "past the limit of 5,000 rows and 200 columns": with_a_cell_at("XFD1048576"),
}


@pytest.mark.parametrize("saved", SAVED)
def test_a_table_reads_alike_however_it_was_saved(saved):
    assert cells(SAVED[saved]) == CLEAN


def test_rows_have_the_numbers_that_a_spreadsheet_shows():
    for content in (b'May\n\nplayer,points\n"a\nb",1\nc,2', SAVED["xlsx"]):
        assert [row.place for row in read_table(content, "club", COLUMNS)] == ["club, row 4", "club, row 5"]


@pytest.mark.parametrize("message", REFUSED)
def test_a_refusal_names_its_cause(message):
    with pytest.raises(UmpireError, match=message):
        cells(REFUSED[message])


def test_a_spreadsheet_error_is_not_a_blank():
    assert cells(with_a_cell_at("A2", "#REF!")) == [{"player": "#REF!"}]


def test_no_csv_cell_is_a_formula_whichever_separator_is_expected():
    content = csv_bytes([["player", "points"], *([text, -2] for text in FORMULAS)])
    for separator in ",;":
        rows = csv.reader(content.decode("utf-8-sig").splitlines(), delimiter=separator)
        read = [cell for row in rows for cell in row]
        assert [cell for cell in read if cell.strip().startswith(tuple("=+-@")) and cell != "-2"] == []
    assert cells(content) == [{"player": text.strip(), "points": "-2"} for text in FORMULAS]


def test_text_stays_text_in_a_workbook():
    workbook = openpyxl.load_workbook(io.BytesIO(xlsx_bytes({"A/B": [[*FORMULAS, 2]], "a:b": [], "": []})))
    assert workbook.sheetnames == ["A B", "a b 2", "Sheet"]
    written = [(cell.value, cell.data_type, cell.hyperlink) for cell in workbook["A B"][1]]
    assert written == [*((text, "s", None) for text in FORMULAS), (2, "n", None)]
