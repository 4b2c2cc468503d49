"""`homework.html` and `feedback.html`, from a student's phone to the marks and back."""

import base64
import csv
import io
import json
import re
import zlib
from datetime import datetime, timedelta
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from bayesbook.classroom.writing.class_files import receipt as receipt_of
from bayesbook.errors import UserError
from bayesbook.locale import catalogue
from bayesbook.render import javascript

WORDS = catalogue("class_files")


@pytest.fixture
def publish(course, tmp_path):
    def save(name):
        (tmp_path / name).write_bytes(course.files[name])
        return (tmp_path / name).as_uri()

    return save


def enter(page, roll, name="", receipt=""):
    if receipt:
        page.locator("summary").click()
        page.locator("input[name=receipt]").fill(receipt)
    page.locator("input[name=roll]").fill(roll)
    page.locator("input[name=name]").fill(name)
    page.locator("input[name=name]").press("Enter")


def hand_in(page, answers):
    for name, text in answers.items():
        page.locator(f'input[name="{name}"]').fill(text)
    page.locator("button[data-submit]").dblclick()
    return page.locator("[data-code]").inner_text(), page.locator("[data-receipt]").inner_text()


@pytest.fixture
def student(new_page, publish, course):
    """Answers on a phone of their own, and gives the code and the receipt."""

    def answer(roll, name, changes=None, receipt=""):
        page = new_page()
        page.goto(publish("homework.html"))
        enter(page, roll, name, receipt)
        return hand_in(page, course.right(f"{int(roll):03}") | (changes or {}))

    return answer


def key_in(code):
    return base64.b32decode(code[4:36]).hex()[8:]


def press(page, selector):
    """By keyboard: after handing in, a click would wait for the page to stop scrolling."""
    page.press(f"{selector}:visible", "Enter")


def opened(page, address, receipt):
    """With no `address`, it closes the feedback that is showing and stays in that file."""
    page.goto(address) if address else press(page, "[data-leave]")
    page.fill("input[name=receipt]", receipt)
    page.keyboard.press("Enter")
    return " ".join(page.inner_text("main").split())


def test_a_student_sees_their_sheet_and_loses_nothing(page, publish, course):
    page.goto(publish("homework.html"))
    enter(page, "99", "কেউ")
    expect(page.get_by_text(WORDS["unknown_roll"])).to_be_visible()
    enter(page, "২", "নমুনা খ")
    n = course.homework.assignment.sheets[1].questions[1].parameters["n"]
    assert f"{n:g} বার" in page.inner_text("[data-questions]")
    page.fill('input[name="5.mean"]', "২/৩")
    page.fill('input[name="5.map"]', "1 বা 2")
    said = page.locator(".answer [role=status]").all_inner_texts()
    assert "0.6666666667" in said[2]
    assert said[3].startswith(WORDS["unreadable"])
    page.fill('input[name="5.a"]', f"{n:g} বার টসের পর a = 777")
    expect(page.locator(".answer [role=status]").first).to_contain_text("777")
    code, receipt = hand_in(page, {})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    page.reload()
    assert hand_in(page, {}) == (code, receipt)
    page.fill('input[name="5.map"]', "0.5")
    expect(page.locator("[data-code]")).to_be_hidden()
    expect(page.get_by_text(WORDS["changed"])).to_be_visible()
    press(page, "[data-forget]")
    assert page.evaluate("localStorage.length") == 0
    press(page, "[data-undo]")
    expect(page.locator('input[name="5.mean"]')).to_have_value("২/৩")
    assert receipt not in page.content()


def test_without_storage_or_without_script_it_says_so(new_page, publish, course):
    page = new_page()
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw Error() }})")
    page.goto(publish("homework.html"))
    enter(page, "001", "নমুনা ক")
    expect(page.get_by_text(WORDS["unsaved"])).to_be_visible()
    course.grade(hand_in(page, course.right("001"))[0], "pasted.txt")
    assert course.totals == "6 - - -"

    course.assign(site="https://book.example/bayes")
    page = new_page(java_script_enabled=False)
    page.goto(publish("homework.html"))
    assert page.get_attribute("a", "href") == "https://book.example/bayes/chapters/homework.html"


def test_submitting_opens_the_form_once_with_the_code_in_place(
    page, publish, course, serve, tmp_path
):
    (tmp_path / "viewform.html").write_text("<p>form</p>", encoding="utf-8")
    course.assign(form=f"{serve(tmp_path)}viewform.html?usp=pp_url&entry.77=sample")
    page.goto(publish("homework.html"))
    enter(page, "001", "নমুনা ক")
    with page.context.expect_page() as form:
        code, _ = hand_in(page, course.right("001"))
    form.value.wait_for_url("**/viewform.html?*")
    assert parse_qs(urlsplit(form.value.url).query) == {"usp": ["pp_url"], "entry.77": [code]}
    assert len(page.context.pages) == 2


def test_codes_are_found_anywhere_and_never_guessed_at(course, new_course):
    one, two = course.code("001"), course.code("002", {"7.variance": "999"})
    altered = two[:60] + ("A" if two[60] != "A" else "B") + two[61:]
    for name, content in {
        "form.csv": f"Timestamp,Code,Remark\n2026/12/01 9:00:00 AM GMT+6,{one},\n,,স্যার {two}\n",
        "chat.txt": f'01/12/2026, 9:00 pm - ক: "স্যার, {one}\n[01/12/2026, 21:05:00] খ: {two} ok\n',
        "mail.xlsx": [[f"{one[:70]}\n{one[70:]} THANKS"], [two.lower()]],
    }.items():
        other = course.copy()
        other.grade(content, name)
        assert other.totals == "6 5 - -"
    rows = [
        ["Time", "Name", "Code"],
        *(["1/12/2026 9:00", "খ", c] for c in (one, two[:-9], altered, two[9:], "done")),
    ]
    course.grade(rows)
    assert course.totals == "6 - - -"
    assert [each.row.row for each in course.homework.results.held if each.row.fault] == [3, 4, 5, 6]

    elsewhere = new_course({"record.json": course.files["record.json"]})
    elsewhere.files["assignment.json"] = course.files["assignment.json"].replace(b'"fixed"', b'"x"')
    with pytest.raises(UserError, match="only another assignment's codes"):
        elsewhere.grade(one, "pasted.txt")


def test_feedback_opens_only_for_its_owner(student, course, publish, page):
    first, receipt = student("1", "নমুনা ক", {"7.variance": "৯৯৯"})
    again, same = student("1", "নমুনা ক", receipt=receipt.lower().replace("O", "0"))
    other = course.code("002", {"7.mean": "12345.6"})
    assert len(again) < 200
    assert same == receipt
    course.adjust("students", id="001", comment="শুধু ক-এর জন্য")
    course.grade(f"{first}\n{other}\n{again}", "chat.txt")
    assert course.totals == "6 5 - -"
    assert not re.search(r"নমুনা|শুধু ক|12345\.6", course.files["feedback.html"].decode())
    listed = csv.DictReader(io.StringIO(course.files["receipts.csv"].decode("utf-8-sig")))
    assert [row["receipt"] for row in listed] == [receipt, receipt_of(key_in(other))]

    text = opened(page, publish("feedback.html"), receipt)
    assert all(part in text for part in ("পেয়েছেন 6", "শুধু ক-এর জন্য"))
    assert "সমাধান" not in text
    assert "শুধু ক" not in opened(page, None, other)
    assert WORDS["bad_receipt"] in opened(page, None, receipt[:-5])

    impostor = course.code("001")
    course.grade(impostor, "later.txt")
    assert course.totals == "- 5 - -"
    assert "শুধু ক" not in opened(page, publish("feedback.html"), impostor)
    for held in course.homework.results.held:
        course.decide(
            "row", held.row.reference, "", "yes" if held.row.key == key_in(first) else "no"
        )
    course.decide("release", "", "", "yes")
    assert course.totals == "6 5 - -"
    assert "শুধু ক" not in opened(page, publish("feedback.html"), impostor)
    assert "বাড়ির কাজের সমাধান" in opened(page, None, receipt)


def test_a_code_under_the_roll_of_one_who_answered_on_paper_opens_nothing(course, publish, page):
    code = course.code("003")
    course.grade(course.responses(course.row("003", {"7.mean": "12345.6"})))
    assert "feedback.html stays shut" in course.grade(code, "pasted.txt")
    assert "পেয়েছেন" not in opened(page, publish("feedback.html"), code)


def test_an_address_is_a_roll_that_the_file_does_not_show(new_course, page, tmp_path):
    course = new_course()
    course.assign("Name,Email\nনমুনা ক,Ka@example.org\n", exercises=[8])
    assert b"example.org" not in course.files["homework.html"]
    (tmp_path / "homework.html").write_bytes(course.files["homework.html"])
    page.goto((tmp_path / "homework.html").as_uri())
    enter(page, "ka@example.org ", "নমুনা ক")
    course.grade(hand_in(page, course.right("Ka@example.org"))[0], "pasted.txt")
    assert course.totals == "1"


@pytest.mark.parametrize("listed", ['"2,021,000"', "2021000.0"])
def test_a_roll_that_a_spreadsheet_wrote_as_a_number_opens(new_course, page, tmp_path, listed):
    course = new_course()
    course.assign(f"Roll\n{listed}\n", exercises=[8])
    (tmp_path / "homework.html").write_bytes(course.files["homework.html"])
    page.goto((tmp_path / "homework.html").as_uri())
    enter(page, "2021000", "নমুনা ক")
    course.grade(hand_in(page, course.right(listed.strip('"')))[0], "pasted.txt")
    assert course.totals == "1"


def test_the_site_opens_a_file_as_data(page, site_url, course, tmp_path):
    hostile = (
        r"\u003cimg src=x onerror='top.ran=1'\u003e\u003cimg src='https://example.org/a'\u003e"
        r"\u003cmeta http-equiv=refresh content='0;url=https://example.org'\u003e"
    )
    html = (
        course.files["homework.html"].decode().replace('"layouts":[["', f'"layouts":[["{hostile}')
    )
    html = html.replace("<style>", "<style>body{background:url(https://example.org/b)}")
    (tmp_path / "homework.html").write_text(f"{html}<script>top.ran=1</script>", encoding="utf-8")
    (tmp_path / "photo.jpg").write_bytes(b"\xff\xd8")
    page.goto(f"{site_url}chapters/homework.html")
    page.set_input_files("[data-homework] input", tmp_path / "photo.jpg")
    expect(page.get_by_text(WORDS["not_a_class_file"])).to_be_visible()
    page.set_input_files("[data-homework] input", tmp_path / "homework.html")
    frame = page.frame_locator("[data-homework] iframe")
    enter(frame, "001", "নমুনা ক")
    code, _ = hand_in(frame, course.right("001"))
    frame.locator("[data-own-phone]").check()
    assert frame.locator("img[src=x]").count() == 1
    assert page.evaluate("window.ran") is None
    course.grade(code, "pasted.txt")
    (tmp_path / "feedback.html").write_bytes(course.files["feedback.html"])
    page.set_input_files("[data-homework] input", tmp_path / "feedback.html")
    frame.get_by_text(WORDS["open_for"].format(roll="001")).click()
    expect(frame.locator("main")).to_contain_text("পেয়েছেন 6")


def test_a_mistyped_roll_on_a_shared_phone(page, publish, course):
    page.goto(publish("homework.html"))
    enter(page, "1", "নমুনা ক")
    first, receipt = hand_in(page, course.right("001"))
    press(page, "[data-leave]")
    enter(page, "1", "নমুনা খ")
    expect(page.get_by_text(WORDS["same_person"])).to_be_visible()
    page.click("[data-same-person]")
    second, their_own = hand_in(page, {"7.variance": "৯৯৯"})
    said = course.grade(f"{first}\n{second}", "chat.txt")
    course.adjust("rows", row=re.search(r"Held (\w+)", said)[1], belongs_to="002")
    said = course.grade()
    assert course.totals == "6 5 - -"
    assert "sheet that they opened, which is 001's: 002" in said

    press(page, "[data-leave]")
    enter(page, "3", "নমুনা গ")
    hand_in(page, course.right("003"))
    page.goto(publish("feedback.html"))
    expect(page.locator("[data-rolls] button")).to_have_count(0)
    assert "রোল: 001" in opened(page, publish("feedback.html"), receipt)
    assert "রোল: 002" in opened(page, None, their_own)


def test_a_shared_phone_keeps_no_key_and_a_correction_still_counts(page, publish, course):
    page.goto(publish("homework.html"))
    expect(page.get_by_text(WORDS["name_bengali"])).to_be_visible()
    enter(page, "1", "Sample Ka")
    expect(page.get_by_text(WORDS["other_than_bengali"])).to_be_visible()
    page.click("[data-change]")
    enter(page, "1", "নমুনা ক")
    page.click("[data-same-person]")
    expect(page.locator("button[data-submit]")).to_contain_text("001")
    first, receipt = hand_in(page, course.right("001") | {"7.variance": "999"})

    later = page.context.new_page()
    later.clock.install(time=datetime.now() + timedelta(minutes=5))
    later.goto(publish("homework.html"))
    later.click("[data-rolls] button")
    expect(later.get_by_text(WORDS["again"])).to_be_visible()
    assert not re.search(f"{key_in(first)}|{first}", later.evaluate("JSON.stringify(localStorage)"))
    second, other = hand_in(later, course.right("001"))
    course.grade(f"{first}\n{second}", "chat.txt")
    assert course.totals == "6 - - -"
    assert "পেয়েছেন" not in opened(later, publish("feedback.html"), other)
    expect(later.locator("[data-rolls] button")).to_have_count(0)
    assert "পেয়েছেন 6" in opened(later, publish("feedback.html"), receipt)


def test_a_released_draft_opens_with_its_receipt(page, publish, course):
    draft = {"name": "নমুনা ক", "answers": {"5.a": "৭"}, "key": "00" * 16}
    stored = [
        f"bayesbook:homework:{course.homework.assignment.tag}:001",
        json.dumps({"version": 1, "draft": draft}),
    ]
    page.add_init_script(f"localStorage.setItem(...{json.dumps(stored)})")
    page.goto(publish("homework.html"))
    page.click("[data-rolls] button")
    expect(page.locator('input[name="5.a"]')).to_have_value("৭")
    expect(page.locator("[data-receipt]")).to_contain_text("AAAA-AAAA")
    page.uncheck("[data-own-phone]")
    assert draft["key"] not in page.evaluate("JSON.stringify(localStorage)")


def test_a_preview_of_the_source_begins_with_what_to_do(course):
    first_lines = course.files["homework.html"].decode("utf-8-sig").splitlines()[:4]
    assert "ফাইলটি ফোনে নামান" in " ".join(first_lines)


CLASS_DATA = re.compile('(?<=<script id="class-data" type="application/json">).*?(?=</script>)')


def with_entries(course, change, **others):
    """`feedback.html` with other entries."""
    html = course.files["feedback.html"].decode()
    data = json.loads(CLASS_DATA.search(html)[0])
    data |= {"entries": change(data["entries"]), **others}
    return CLASS_DATA.sub(lambda _: json.dumps(data), html).encode()


def test_shared_text_is_stored_once_and_each_page_comes_back_whole(new_course, page, tmp_path):
    course, rolls = new_course(), [f"{number:03}" for number in range(1, 31)]
    course.assign("id,name\n" + "".join(f"{roll},নমুনা\n" for roll in rolls), exercises=(5, 7))
    codes = {roll: course.code(roll, {"7.mean": f"{int(roll)}.5"}) for roll in rolls}
    course.grade("\n".join(codes.values()), "chat.txt")
    course.decide("release", "", "", "yes")
    results, render = course.homework.results, course.renderer.render
    pages = {
        marks.id: render("feedback.html", results=results, marks=marks)
        + render("solutions.html", assignment=results.assignment, sheet=marks.sheet)
        for marks in results.marks
    }
    stored = CLASS_DATA.search(course.files["feedback.html"].decode())[0]
    assert len(stored) < sum(len(zlib.compress(each.encode())) for each in pages.values()) / 2

    (tmp_path / "feedback.html").write_bytes(course.files["feedback.html"])
    parsed = "html => Object.assign(document.createElement('div'), {innerHTML: html}).innerHTML"
    for roll in rolls[::10]:
        opened(page, (tmp_path / "feedback.html").as_uri(), codes[roll])
        expect(page.locator("[data-entry] section").last).to_be_visible()
        assert page.inner_html("[data-entry]") == page.evaluate(parsed, pages[roll])


def test_a_page_that_lacks_a_part_is_called_damaged(course, publish, page):
    code, tag = course.code("001"), course.homework.assignment.tag
    course.grade(code, "pasted.txt")
    own = javascript.call("sealing", "lookup", tag, key_in(code))
    course.files["feedback.html"] = with_entries(course, lambda entries: {own: entries[own]})
    assert WORDS["damaged"] in opened(page, publish("feedback.html"), code)


def test_the_site_opens_feedback_of_version_1(course, page, site_url):
    code, tag = course.code("001"), course.homework.assignment.tag
    course.grade(code, "pasted.txt")
    plain = base64.b64encode(zlib.compress("<p>পেয়েছেন 6</p>".encode())).decode()
    entry = javascript.call("sealing", "seal", tag, key_in(code), "00" * 24, plain)
    entries = {javascript.call("sealing", "lookup", tag, key_in(code)): entry}
    old = with_entries(course, lambda _: entries, version=1)
    page.goto(f"{site_url}chapters/homework.html")
    file = {"name": "feedback.html", "mimeType": "text/html", "buffer": old}
    page.set_input_files("[data-homework] input", file)
    frame = page.frame_locator("[data-homework] iframe")
    frame.locator("input[name=receipt]").fill(code)
    page.keyboard.press("Enter")
    expect(frame.locator("[data-entry]")).to_have_text("পেয়েছেন 6")
