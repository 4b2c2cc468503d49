"""Asks the built book's index many questions, under Node and without a browser.

The queries are model-labelled and share an author with the code, so students' own will do worse.
Tune only on the tuning files. `-k first_three -s` prints the scores.
"""

import json
import random
import re
from pathlib import Path
from subprocess import PIPE, Popen, check_output

import pytest

from bayesbook.content.glossary import read_glossary
from bayesbook.publish.search import pack

ASK = """
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { makeSearch } from "./src/search/find";
import { unpack } from "./src/search/unpack";
const search = makeSearch(unpack(JSON.parse(readFileSync(process.argv[2], "utf8"))));
createInterface(process.stdin).on("line", (query) =>
  console.log(JSON.stringify(search(query).hits.map((hit) => hit.section.anchor))),
);
"""
UNPACK = """
import { unpack } from "./src/search/unpack";
console.log(JSON.stringify(unpack(index).sections));
"""


def run(command, given, folder):
    return check_output(command, input=given, cwd=folder, encoding="utf-8")


def unpacked(index, root):
    script = run([root / "web/node_modules/.bin/esbuild", "--bundle"], UNPACK, root / "web")
    return json.loads(run(["node"], f"const index = {json.dumps(index)};{script}", root))


@pytest.fixture(scope="module")
def index(site):
    script = (site / "_static/search-index.js").read_text("utf-8")
    return json.loads(script.partition("=")[2].rstrip(";\n"))


@pytest.fixture(scope="module")
def sections(index, root):
    return {section["anchor"]: section for section in unpacked(index, root)}


@pytest.fixture(scope="module")
def ask(root, index, tmp_path_factory):
    """Gives each query's results as anchors, best first."""
    web, folder = root / "web", tmp_path_factory.mktemp("search")
    script, packed = folder / "ask.cjs", folder / "index.json"
    esbuild = web / "node_modules/.bin/esbuild"
    run([esbuild, "--bundle", "--platform=node", f"--outfile={script}"], ASK, web)
    packed.write_text(json.dumps(index), encoding="utf-8")

    with Popen(["node", script, packed], stdin=PIPE, stdout=PIPE, encoding="utf-8") as node:

        def answer(query):
            print(query, file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        yield lambda queries: {query: answer(query) for query in queries}


def labelled(name):
    lines = (Path(__file__).parent / "queries" / f"{name}.tsv").read_text("utf-8").splitlines()
    return {query: set(anchors.split()) for query, anchors in (line.split("\t") for line in lines)}


@pytest.mark.parametrize(("script", "share"), [("", 0.95), ("latin-", 0.9)])
def test_the_teaching_section_is_among_the_first_three(ask, sections, script, share):
    asked, missed = 0, []
    for name in (f"{script}tuning", f"{script}held-out"):
        teaching = labelled(name)
        assert set().union(*teaching.values()) <= set(sections)
        misses = [
            query
            for query, found in ask(teaching).items()
            if not any(
                {anchor, sections[anchor]["parent"]} & teaching[query] for anchor in found[:3]
            )
        ]
        print(f"{name}: {len(teaching) - len(misses)} of {len(teaching)}")
        asked, missed = asked + len(teaching), missed + misses
    assert len(missed) <= round((1 - share) * asked), missed


def test_the_best_section_comes_first(ask):
    best = {
        "২.৪": "sec-2-4",
        "২।৪": "sec-2-4",
        "৪।১২ অংশ": "sec-4-12",
        "শর্তাধীন": "pre-bayes",
        "অনুশীলনী": "sec-7",
        "onushiloni": "sec-7",
        "exercises": "sec-7",
        "formula sheet": "formula-sheet",
        "sutrer pata": "formula-sheet",
        "mock test": "mock-paper",
        "মডেল টেস্ট": "mock-paper",
        "download pdf": "downloads",
        "pdf ডাউনলোড করব কীভাবে": "downloads",
        "4.7": "sec-4-7",
        "বিশ্বাসযোগ্য ব্যবধানের": "sec-2-4",
        "CREDIBLE Interval": "sec-2-4",
        "bayes factor": "sec-4-8",
        "অনুবন্ধি": "sec-2-3",
        "MCMC": "sec-3-4",
        "অনুশীলনী ৫": "ex-5",
        "ex5": "ex-5",
        "চিত্র ৩": "fig-3",
        "equation 1": "equation-eq-bayes",
        "ক্যালকুলেটর": "calculator",
        "normal inverse gamma": "sec-4-12-prior",
        "equivalent sample size": "s2-pseudo-counts",
        "prediction interval": "sec-4-13-normal",
        "Laplace approximation": "sec-4-13-laplace",
    }
    assert {query: found[0] for query, found in ask(best).items()} == best


def test_bengali_in_latin_letters_finds_what_bengali_does(ask):
    words = {
        "gor": "গড়",
        "gorer": "গড়",
        "bebodhan": "ব্যবধান",
        "byabadhan": "ব্যবধান",
        "ghonotto": "ঘনত্ব",
        "khoti": "ক্ষতি",
        "tottho": "তথ্য",
        "uttor bonton": "উত্তর-বণ্টন",
        "Uttor bontoner gor ki": "উত্তর বণ্টনের গড় কী",
    }
    found = ask([*words, *set(words.values())])
    assert [w for w in words if not found[w] or found[w][:5] != found[words[w]][:5]] == []


def test_every_named_part_of_the_book_exists(sections, root):
    source = (root / "web/src/search/common-words.ts").read_text("utf-8")
    parts = re.findall(r'^  "?([\w-]+)"?:', source, re.MULTILINE)
    assert len(parts) > 10
    assert set(parts) <= set(sections)


def test_questions_about_using_the_book_are_answered(ask):
    wanted = {
        "how to save progress": "progress",
        "অফলাইনে পড়ব কীভাবে": "downloads",
        "বই download": "downloads",
    }
    assert {q: found[:3] for q, found in ask(wanted).items() if wanted[q] not in found[:3]} == {}


def test_an_idea_that_an_exercise_works_out_finds_that_exercise(ask):
    wanted = {"Pareto": "ex-34", "sample size": "ex-25", "নমুনার আকার": "ex-25"}
    assert {q: found[:5] for q, found in ask(wanted).items() if wanted[q] not in found[:5]} == {}


def test_any_text_is_unpacked_as_it_was_packed(root):
    pieces = [
        *"bcdXYZকখগ",
        "গড়",
        "র\u200d্যা",
        "Prior",
        "a",
        "θ",
        "২.৪",
        "0.5",
        " ",
        " ",
        "-",
        "$&",
        "।",
        "𝜃",
    ]
    draw = random.Random(0)
    texts = ["", *("".join(draw.choices(pieces, k=60)) for _ in range(400))]
    words, packed = pack(texts)
    assert len(words) > 26**2
    pages = {"page": [["", -1]] * len(texts)}
    index = {"pages": pages, "words": " ".join(words), "titles": packed, "texts": packed}
    assert [(each["title"], each["text"]) for each in unpacked(index, root)] == [
        (text, text) for text in texts
    ]


def test_every_form_of_a_word_finds_the_same_sections(ask):
    groups = [
        ("নমুনা", "নমুনাগুলি", "নমুনার", "sample"),
        ("গ\u09a1\u09bc", "গ\u09dc", " গ\u09dcের। "),
        ("prior", "Prior-এর", "পূর্ব-বণ্টন", "পূর্ব বন্টন"),
        ("বেইসীয়", "বেইজীয়", "বেইসিয়", "bayesian"),
        ("ভেদাঙ্ক", "ভেদাংক", "variance"),
    ]
    answers = ask([form for forms in groups for form in forms])
    for forms in groups:
        first, *others = (set(answers[form]) for form in forms)
        assert len(first) > 3
        assert all(found == first for found in others), forms


def test_every_name_in_the_glossary_finds_its_entry_and_its_lesson_before_exercises(
    ask, sections, root
):
    terms = {
        name: term
        for term in read_glossary(root)
        for name in (term.english, term.bengali, *term.spellings)
    }
    for name, found in ask(terms).items():
        term = terms[name]
        assert term.english in [sections[a]["title"] for a in found if a.startswith("term-")], name
        assert term.section in found[:3], name
        exercises = [at for at, anchor in enumerate(found) if anchor.startswith(("ex-", "sol-"))]
        later = found[exercises[0] :] if exercises else []
        assert not [a for a in later if term.section in (a, sections[a]["parent"])], name


def test_a_query_with_no_word_of_the_book_finds_nothing(ask):
    queries = ["জিরাফ", "zebra", "what is a giraffe", "জিরাফ কাকে বলে", "biryani", "asdfgh", "?!"]
    assert ask(queries) == {query: [] for query in queries}
