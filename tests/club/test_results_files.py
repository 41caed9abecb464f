from datetime import date
from pathlib import Path

import pytest

from umpire.club.games import Played
from umpire.club.results_files import MOST_RESULTS, doubts, read_results, read_rows, results_rows
from umpire.core.errors import UmpireError
from umpire.core.spreadsheets import MOST_ROWS, csv_bytes, xlsx_bytes

SAMPLE = Path(__file__).parents[1] / "samples/results-1.csv"
HEADER = "p1,p2,p1_result,p2_result,date,round,rated\n"


def read(*rows):
    return read_results((HEADER + "\n".join(rows)).encode(), "club.csv")


def test_the_sample_reads_the_same_however_it_is_saved():
    games = read_results(SAMPLE.read_bytes(), "")
    assert games[6] == Played("Farah", "Björn", "win", date(2024, 4, 25), 2, "Allies", "Axis", "The Ford", True)
    assert read_results(SAMPLE.with_suffix(".xlsx").read_bytes(), "") == games
    text = "Spring league\n\n" + SAMPLE.read_text("utf-8").replace(",", ";").replace("; ", ", ")
    text = text.replace("p1_result", "Player 1 Result").replace("Ada", " ADA ", 1)
    text = text.replace("Gus O'Neil;Axis", "Gus  O\N{RIGHT SINGLE QUOTATION MARK}Neil;Axis")
    for encoding in "cp1252", "utf-16":
        assert read_results(text.encode(encoding), "") == games


@pytest.mark.parametrize(
    ("typed", "outcome"),
    [
        *((results, "win") for results in ("Win,Lost", "win ,lose", "WIN,LOSS", "win,_", ",loss ", "1,0", "1-0,")),
        *((results, "lost") for results in ("Lost,win", "lost ,win ", "LOSS,")),
        *((results, "draw") for results in ("Draw,Draw", "½,0.5")),
        ("lost,lost", "double-forfeit"),
        ("void,", "void"),
    ],
)
def test_spellings_of_results(typed, outcome):
    assert read(f"A,B,{typed}") == [Played("A", "B", outcome)]


@pytest.mark.parametrize("row", ["A,,win", "A,BYE,win,lost", "A,bye,", "A,-,bye"])
def test_byes(row):
    assert read(row) == [Played("A", "", "bye")]


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("A,B,lost,wn", "'wn' under p2_result is not a result"),
        ("A,B,los,win", "'los'"),
        ("A,B,gain,lost", "'gain'"),
        *((f"A,B,{results}", "contradict") for results in ("win,win", "win,draw", "draw,win", "void,lost")),
        ("A,B,", "no result"),
        ("A,a ,win", "both players"),
        (",B,win", "no player"),
        ("A,#REF!,win", "spreadsheet's error"),
        ("A,,lost", "no opponent"),
        ("A,B,bye", "two players"),
        ("A,B,win,,03/04/2018", "could be 2018-03-04 or 2018-04-03"),
        ("A,B,win,,2018-02-30", "not a date"),
        ("A,B,win,,2018", "not a date"),
        ("A,B,win,,,final", "not a whole number"),
        ("A,B,win,,,.5", "not a whole number"),
        ("A,B,win,,,,perhaps", "yes or no"),
    ],
)
def test_a_bad_row_is_named(row, reason):
    with pytest.raises(UmpireError, match=f"club.csv, row 3: .*{reason}"):
        read("C,D,win", row)


@pytest.mark.parametrize(
    "typed",
    [
        *("2018/4/25", "20180425", "25.04.18", "4/25/2018 7:30 PM", "2018-04-25T23:00:00Z", "43215", "25-Apr-18"),
        *('"Wednesday, April 25th, 2018"', "25 April 2018"),
    ],
)
def test_spellings_of_dates(typed):
    assert read(f"A,B,win,,{typed}")[0].date == date(2018, 4, 25)


def test_one_date_settles_its_column():
    assert read("A,B,win,,03/04/2018", "A,C,win,,25/04/2018")[0].date == date(2018, 4, 3)
    assert read("A,B,win,,03/04/2018", "A,C,win,,04/25/2018")[0].date == date(2018, 3, 4)
    with pytest.raises(UmpireError, match=r"row 3: .* the other way round"):
        read("A,B,win,,25/04/2018", "A,C,win,,04/25/2018")


@pytest.mark.parametrize("save", [csv_bytes, lambda rows: xlsx_bytes({"Results": rows})], ids=["csv", "xlsx"])
def test_what_is_written_reads_back(save):
    games = [*read_results(SAMPLE.read_bytes(), ""), Played("=1+1", "007", "double-forfeit", round=0)]
    games += [Played("#A", "B", "draw")] * MOST_ROWS
    assert read_results(save(results_rows(games)), "") == games


def test_too_many_results_are_refused():
    with pytest.raises(UmpireError, match="limit of 100,000 results"):
        read(*["A,B,w"] * (MOST_RESULTS + 1))


def test_likely_slips_are_pointed_out():
    rows = read_rows(f"{HEADER}A,B,lost,lost\nA,C,win,,,1\nA,C,win,,,2\nA,C,win,,,2".encode(), "club.csv")
    assert [doubt[:31] for doubt in doubts(rows)] == [
        "club.csv, row 2: Both players l",
        "club.csv, row 5: This repeats a",
    ]


def test_captions_between_rounds_and_a_footer_are_left_out():
    clean = b"date,p1,p2,p1_result\n2020-01-02,A,B,win\n2020-01-03,A,C,draw\n"
    captioned = clean.replace(b"win\n", b"win\nRound 2,,,\n") + b"Updated by Dora\n"
    assert read_results(captioned, "a.csv") == read_results(clean, "a.csv")
