import datetime
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook

from bayesbook.classroom import grids
from bayesbook.classroom.ids import IdIndex, file_name, id_key
from bayesbook.classroom.roster import MAX_STUDENTS, Student, read_roster
from bayesbook.classroom.tables import Source
from bayesbook.errors import UserError

TWO = [Student("007", "নমুনা এক"), Student("12", "Sample, Two")]


@pytest.mark.parametrize(
    "content",
    [
        'id,name\n007,নমুনা এক\n12,"Sample, Two"',
        "\ufeffROLL;Name\r\n007;নমুনা এক\r\n12;Sample, Two\r\n",
        "sep=;\rরোল নং;শিক্ষার্থীর নাম\r007;নমুনা এক\r12;Sample, Two\r",
        "Student ID\tFull name\n 007 \tনমুনা\u00a0 এক\n'12\tSample, Two\n",
        "পরিসংখ্যান, ২য় বর্ষ\n\nID,STAT-201\nক্রম,নাম (বাংলায়),Email ID,Roll No.,Father's name\n"
        '1,নমুনা এক,a,007,x\n,,,,\n2,"Sample,\nTwo",b,12,y\n',
        'id,name\nSection A,\n007,নমুনা এক\nid,name\n12,"Sample, Two"\nমোট,2\n',
        'ID,101,Name,Statistics\n\nRoll,Name\n007,নমুনা এক\n12,"Sample, Two"\n',
        'Roll,Name\nরোল,নাম\n007,নমুনা এক\n12,"Sample, Two"\n',
        'Roll sheet\nExam Roll,Name,Email ID\n007,নমুনা এক,a\n12,"Sample, Two",b\n',
        'ID number,First name,Last name\n007,নমুনা,এক\n12,"Sample,",Two\n',
        [["Title"], [], [None, "রোল", "নাম"], [None, "007", "নমুনা এক"], [None, 12.0, "Sample, Two"]],
    ],
)
def test_rosters_as_people_save_them_read_alike(write, content):
    assert read_roster(Source(write(content))).students == TWO


def test_a_number_shown_with_leading_zeros_keeps_them(write):
    path = write([["id", "name"], [7, "x"]])
    workbook = load_workbook(path)
    workbook.active["A2"].number_format = "000"
    workbook.save(path)
    assert read_roster(Source(path)).students == [Student("007", "x")]


def test_where_ids_are_words_a_student_without_a_name_is_kept(write):
    students = read_roster(Source(write("id,name\nabc,x\nxyz,\nid,name\npqr,y\n"))).students
    assert [student.id for student in students] == ["abc", "xyz", "pqr"]


def test_a_skipped_row_is_announced(write):
    notes = read_roster(Source(write("id,name\nSection A,\n1,x\n"))).notes
    assert notes == ["Skipped row 2, which names no student: Section A"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("Title\nid,name\n007,x\n\n০০৭,y\n", "row 5: duplicate id ০০৭, also on row 3"),
        ("id,name\nab1,x\nAB1,y\n", "row 3: duplicate id"),
        ("id,name\n1,x\n,y\n", "row 3: the id is missing"),
        ([["id", "name"], [], ["#N/A", "y"]], "row 3: the id is missing"),
        ("id,name\n1,José\n".encode("cp1252"), "not UTF-8.*CSV UTF-8"),
        ("id,name\n1,x\n".encode("utf-16"), "not UTF-8"),
        ("id,name\n1,নমুনা\n".encode("cp1252", "replace"), "row 2: question marks.*CSV UTF-8"),
        ("রোল,নাম\n1,x\n".encode("cp1252", "replace"), "question marks.*CSV UTF-8"),
        ("id,name\n2.02131E+11,x\n", "row 2: .*rounded number"),
        ([["id", "name"], [datetime.date(2026, 3, 2), "x"]], "row 2: .*the date"),
        ('id,name\n1,"x\n2,y\n', "row 2: check its quotation marks"),
        ("id,name\n1,Sample, Two\n", "row 2 has more cells"),
        ("ID,Roll,name\n1,007,x\n", r"several id columns \(ID, Roll\)"),
        ("roll,name,roll,name\n1,x,3,y\n", "one list under the other"),
        ("a,b\n1,x\n", "no column headed id"),
        ("id,name\n", "no students"),
        ("", "is empty"),
        (b"PK\x03\x04 cut short", "damaged"),
        (f"id,name\n1,{'x' * 201}\n", "a name 200"),
    ],
)
def test_a_faulty_roster_is_refused_with_the_cause(write, content, message):
    with pytest.raises(UserError, match=message):
        read_roster(Source(write(content)))


def test_the_user_settles_which_column_and_sheet(write):
    path = write([["ID", "Roll", "name"], [1, "007", "x"]])
    workbook = load_workbook(path)
    workbook.copy_worksheet(workbook.active).title = "B"
    workbook["B"]["B2"] = "008"
    workbook.save(path)
    with pytest.raises(UserError, match=r"several sheets \(Sheet, B\)"):
        read_roster(Source(path))
    assert read_roster(Source(path, "b", "roll")).students == [Student("008", "x")]


def test_limits(write, tmp_path):
    packed = tmp_path / "packed.xlsx"
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("sheet.xml", bytes(grids.MAX_UNPACKED_BYTES + 1))
    for path, limit in [
        (packed, "60 MB"),
        (write(bytes(grids.MAX_BYTES + 1), "bytes.csv"), "10 MB"),
        (write("id\n" + "1\n" * grids.MAX_ROWS, "rows.csv"), "30,000 rows"),
        (write("id" + ",x" * grids.MAX_COLUMNS, "columns.csv"), "500 columns"),
        (write("id\n" + "\n".join(map(str, range(MAX_STUDENTS + 1)))), "10,000 students"),
    ]:
        with pytest.raises(UserError, match=f"limit of {limit}"):
            read_roster(Source(path))


@pytest.mark.parametrize(
    ("typed", "fits"),
    [
        ("০০৭", ["007"]),
        ("7", ["007"]),
        ("7.0", ["007"]),
        ("12", ["012", "0012"]),
        ("012", ["012"]),
        ("b–3", ["B-3"]),
        ("2,021,331", ["2021331"]),
        ("70", []),
        ("", []),
    ],
)
def test_which_ids_fit(typed, fits):
    assert IdIndex(["007", "012", "0012", "B-3", "2021331"]).fits(typed) == fits


@given(st.lists(st.text("aA1১-_./\\: ক", min_size=1, max_size=4), unique_by=id_key, max_size=40))
def test_file_names_are_plain_and_differ_even_without_case(ids):
    names = [file_name(student_id) for student_id in ids]
    assert len({name.lower() for name in names}) == len(ids)
    assert all(name.isascii() and name[0].isalnum() for name in names)
    assert not any(set(name.removesuffix(".html")) & set("./\\: ") for name in names)


def test_file_names_stay_as_earlier_folders_have_them():
    assert file_name("০০৭") == "007.html"
    assert file_name("21/CSE/4") == "21-CSE-4_73f77b7e16.html"
    assert file_name("nul").startswith("nul_")
