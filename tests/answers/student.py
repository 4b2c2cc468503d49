"""What a student does on the exercises page."""

import json
from pathlib import Path

from playwright.sync_api import expect

from bayesbook.locale import catalogue
from bayesbook.locale.numerals import bengali_digits, fixed

PAGE = "chapters/07-exercises.html"
FIRST_FILE = Path(__file__).with_name("progress-v1.json")
TEXT = catalogue("answers") | catalogue("progress")


def visit(page, site_url, path=PAGE, only=()):
    """`only` names the exercises that a test needs."""
    if only:
        show_only(page, ", ".join(["#progress", *(f"#ex-{number}" for number in only)]))
    page.goto(site_url + path)
    page.keyboard.press("Shift")  # A new reader's first move fetches the panel.
    page.locator("#progress .copies").wait_for(state="attached")
    return page


def show_only(page, selector):
    """Hides the rest of the text, whose layout would take most of a short test's time."""
    others = f"main section > :not({selector}, :has({selector}), :is({selector}) *)"
    page.add_init_script(
        f"""const sheet = new CSSStyleSheet();
        sheet.replaceSync("{others} {{ display: none }}");
        document.adoptedStyleSheets = [sheet];"""
    )


def come_to_rest(page):
    """Until the page is laid out, and has asked for the scripts of whatever is on the screen."""
    page.locator("html:not(.settling, .awaiting-fonts)").wait_for()
    page.evaluate(
        """() => new Promise((seen) => {
          new IntersectionObserver(() => setTimeout(seen)).observe(document.body);
        })"""
    )


def field(page, number, name):
    return page.locator(f"#ex-{number} input[name={name}]")


def enter(page, number, name, text):
    box = field(page, number, name)
    box.fill(text)
    box.press("Enter")
    return box


def type_all(place, answers, enter=False):
    """In one call, and without scrolling. A box that is hidden or read-only takes nothing."""
    place.locator("input").first.wait_for()
    place.evaluate_all(
        """([place], [answers, enter]) => Object.entries(answers).forEach(([name, text]) => {
          const box = place.querySelector(`input[name=${name}]`);
          box.focus({ preventScroll: true });
          box.select();
          document.execCommand("insertText", false, text);
          if (enter) box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
        })""",
        [answers, enter],
    )


def as_typed(field, mistake=None):
    """The right answer, or what the mistake makes of it."""
    if field.kind == "formula":
        return dict(field.mistakes).get(mistake and mistake.key, field.answer)
    return fixed((mistake.values if mistake else {}).get(field.name, field.answer), field.decimals)


def button(page, section, action):
    return page.locator(f"#{section} [data-action={action}]")


def press(page, section, action):
    button(page, section, action).click()


def answer_rightly(page, question):
    fields = page.locator(f"#ex-{question.number} .fields")
    answers = {each.name: bengali_digits(as_typed(each)) for each in question.fields}
    type_all(fields, answers, enter=True)
    expect(fields.locator("input[data-verdict=right]")).to_have_count(len(answers))


def answer_wrongly(page, question, mistake):
    answers = {each.name: as_typed(each, mistake) for each in question.fields}
    type_all(page.locator(f"#ex-{question.number} .fields"), answers, enter=True)


def editor(page, number):
    return page.locator(f"#ex-{number} .cell textarea:visible")


def write_code(page, number, code):
    page.locator(f"#ex-{number} [data-edit]:visible").click()
    editor(page, number).fill(code)


def upload(page, content):
    file = {"name": "progress.json", "mimeType": "application/json", "buffer": content}
    page.set_input_files("#progress input[type=file]", file)


def export(page, section="progress"):
    with page.expect_download() as download:
        press(page, section, "export")
    return download.value.path().read_bytes()


def exported(page, section="progress"):
    return json.loads(export(page, section))


def clear(page):
    """Without the scroll and the frames that a tap waits for."""
    for action in ("clear", "destroy"):
        button(page, "progress", action).locator("visible=true").dispatch_event("click")
