"""A student's day with the book, in the two engines that are not Chromium."""

import csv

from click.testing import CliRunner
from formula_layout import comparison

from bayesbook.cli import main
from bayesbook.locale import catalogue

EXERCISES = "chapters/07-exercises.html"
TOP = "document.querySelector(arguments[0]).getBoundingClientRect().top"


def test_any_other_name_ends_at_the_proxy(student, host, proxy):
    elsewhere = f"http://localhost:{host.server_port}/index.html"
    student.driver.get(elsewhere)
    assert elsewhere in proxy.refused
    assert host.sent == []


def test_formulas_look_as_katex_sets_them_and_the_one_text_font_has_a_bold(student, host):
    student.open(host.url + "licences.html")
    derivation = (
        r"\begin{aligned} x &= \frac{a_i^2}{\sqrt{n}} \\ &= \bar{x}^{\frac12} \end{aligned}"
    )
    assert student.driver.execute_script(comparison([(derivation, True)])) == []
    regular, bold = student.evaluate(
        """[400, 700].map(weight => {
          const word = document.body.appendChild(document.createElement('span'));
          word.textContent = 'প্রমাণ posterior';
          word.style.fontWeight = weight;
          return word.getBoundingClientRect().width;
        })"""
    )
    assert bold > 1.03 * regular


def test_reading_and_coming_back_to_an_open_fold(student, host):
    student.open(host.url + "chapters/01-introduction.html")
    assert student.evaluate("document.documentElement.classList.contains('js')")
    assert student.evaluate("document.documentElement.scrollWidth <= innerWidth")
    fonts = student.evaluate(
        "[...document.fonts].filter(f => f.status == 'loaded').map(f => f.family)"
    )
    assert {"Book Serif", "KaTeX_Math"} <= {family.strip('"') for family in fonts}

    fold = "main details.fold"
    student.click(f"{fold} > summary")
    top = student.evaluate(TOP, fold)
    student.open(host.url + "licences.html")
    for come_back in (student.driver.back, student.driver.refresh):
        come_back()
        student.find(f"html:not(.awaiting-fonts) {fold}[open]")
        student.wait_for(f"Math.abs({TOP} - arguments[1]) < 3", fold, top)

    student.click(".menu summary")
    student.click(".menu a[href='glossary.html']")
    student.find("dl.glossary")


def test_back_the_menu_the_top_bar_and_the_bookmark_all_keep_the_line(student, host):
    shown = "html:not(.settling):not(.awaiting-fonts)"
    link = "#sec-4-3-weights p a[href^='#equation']"
    student.open(host.url + "index.html")
    student.click("#front-how p a[href$='#sec-4']")
    student.find(f"{shown} {link}")
    student.reach(link)
    top = student.evaluate(TOP, link)

    def wait_for_the_line():
        student.wait_for(f"Math.abs({TOP} - arguments[1]) < 3", link, top)

    student.find(link).click()
    student.find("div.math:target")
    student.driver.back()
    student.find("#sec-4:target")
    wait_for_the_line()

    student.find(".menu summary").click()
    student.wait_for("history.state.menu")
    student.driver.back()
    student.find(".menu:not([open])")
    wait_for_the_line()

    for control in (".menu summary", ".bar > a"):
        student.evaluate("arguments[0].focus()", student.find(control))
        assert abs(student.evaluate(TOP, link) - top) < 3

    student.find(".book-name").click()
    student.click(".resume a")
    student.find(f"{shown} {link}")
    wait_for_the_line()


def test_search(student, host):
    student.open(host.url + "search.html")
    student.enter("input[name=q]", "posterior")
    student.click("#search-results a")
    student.find("main :target")


def test_an_explorer(student, host):
    student.open(host.url + "chapters/03-examples.html")
    student.reach("[data-explorer=update]")
    explorer = "[data-explorer=update][data-ready]"
    for name, value in {"a": "3", "b": "5", "n": "12", "k": "2"}.items():
        student.enter(f"{explorer} input[name={name}]", value)
    mean = student.find(f"{explorer} output[name=mean]")
    student.wait_for("Number(arguments[0].textContent) == 5 / 20", mean)


def test_an_answer_is_judged_and_kept(student, host):
    field = "#ex-5 input[name=mean]"
    student.open(host.url + EXERCISES)
    student.reach(field)
    student.wait_for("performance.getEntriesByType('resource').some(e => /answers/.test(e.name))")
    for typed, verdict in (("0.1", "wrong"), ("0.667", "right")):
        student.enter(field, typed)
        student.find(f"{field}[data-verdict={verdict}]")
    student.driver.refresh()
    student.reach(field)
    student.find(f"{field}[data-verdict=right]")


def test_the_saved_book_opens_offline(student, host):
    student.open(host.url + "index.html")
    student.click("[data-save-book]")
    status = student.find(".save-book [role=status]")
    done = catalogue("theme")["save"]["done"]
    student.wait_for("arguments[0].textContent == arguments[1]", status, done)
    host.reachable = False
    student.open(host.url + "chapters/06-figures.html")
    student.reach("[data-explorer]")
    student.find("[data-explorer][data-ready]")
    student.open(host.url + "search.html?q=posterior")
    assert student.find("#search-results a").text


def run(*arguments):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output


def test_handing_in_and_opening_feedback(student, host, tmp_path):
    roster, folder, pasted = tmp_path / "roster.csv", tmp_path / "hw", tmp_path / "pasted.txt"
    roster.write_text("id,name\n007,Sample\n", encoding="utf-8")
    run("assign", roster, "--exercises", 8, "--out", folder)
    with (folder / "key.csv").open(encoding="utf-8-sig") as file:
        (key,) = csv.DictReader(file)

    student.driver.get((folder / "homework.html").as_uri())
    student.enter("input[name=roll]", "7")
    student.enter("input[name=name]", "Sample")
    student.enter('input[name="8.probability"]', key["answer"])
    student.driver.refresh()
    student.click("button[data-submit]")
    receipt = student.find("[data-receipt]").text
    pasted.write_text(student.find("[data-code]").text, encoding="utf-8")
    run("grade", folder, pasted)

    student.driver.get((folder / "feedback.html").as_uri())
    student.enter("input[name=receipt]", receipt)
    assert "1/1" in student.find("[data-entry] table").text

    student.open(host.url + "chapters/homework.html")
    student.wait_for("document.querySelector('[data-homework] input')")
    student.evaluate(
        """((files, input) => {
            files.items.add(new File([arguments[0]], "feedback.html"));
            input.files = files.files;
            input.dispatchEvent(new Event("change"));
        })(new DataTransfer(), document.querySelector("[data-homework] input"))""",
        (folder / "feedback.html").read_text(encoding="utf-8"),
    )
    student.driver.switch_to.frame(student.find("[data-homework] iframe"))
    try:
        student.enter("input[name=receipt]", receipt)
        assert "1/1" in student.find("[data-entry] table").text
    finally:
        student.driver.switch_to.default_content()
