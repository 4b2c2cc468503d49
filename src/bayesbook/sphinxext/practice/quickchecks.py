"""`{quickcheck} ID`: a question, its explained answers, and any text that waits for the answer."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective

from bayesbook.locale import catalogue
from bayesbook.sphinxext.practice.choices import OptionNodes, choice
from bayesbook.sphinxext.practice.typed_checks import FORMULAS, NUMBERS, typed_check
from bayesbook.sphinxext.text.markup import Tag, raw_html, tag

logger = logging.getLogger(__name__)


def _places(env: BuildEnvironment) -> dict[str, list[tuple[str, int]]]:
    """Each page's quick checks as (id, line). Sphinx forgets a page's metadata when it changes."""
    pages = sorted(env.metadata.items())
    return {page: about["quick_checks"] for page, about in pages if "quick_checks" in about}


def quick_checks_by_page(env: BuildEnvironment) -> dict[str, list[str]]:
    return {page: [key for key, _ in found] for page, found in _places(env).items()}


def _read_option(item: nodes.Node) -> OptionNodes:
    first, *explanation = item.children or [nodes.paragraph()]
    mark = re.match(r"\[([ xX])\] +(?=\S)", first.astext())
    if mark is None or not isinstance(first, nodes.paragraph):
        raise ValueError("each option starts with [x] or [ ], then its text")
    if not explanation:
        raise ValueError("each option needs a second paragraph that explains it")
    opening, *rest = first.children
    label = [nodes.Text(opening.astext()[mark.end() :]), *rest]
    return OptionNodes(first.astext()[mark.end() :], label, mark[1] != " ", explanation)


def _read_options(items: Sequence[nodes.Node]) -> list[OptionNodes]:
    options = [_read_option(item) for item in items]
    if sum(option.right for option in options) != 1:
        raise ValueError("exactly one option must be marked [x]")
    if len({option.source for option in options}) < len(options):
        raise ValueError("two options read the same")
    return options


def _general_reason(item: nodes.Node) -> list[nodes.Node]:
    if not re.match(r"\[\?\] +\S", item.astext()):
        raise ValueError("its list must end with [?], and the reason for any other wrong answer")
    opening = next(item.findall(nodes.Text))
    opening.parent.replace(opening, nodes.Text(opening.astext().removeprefix("[?]").lstrip()))
    return list(item.children)


def _hold_to_answer(options: Sequence[OptionNodes], answer: str) -> None:
    whole = re.compile(rf"(?<![-−0-9.]){re.escape(answer.strip('$ '))}(?!\.?[0-9])")
    if any(option.right != bool(whole.search(option.source)) for option in options):
        raise ValueError(f"the ticked option, and no other, must hold the answer {answer}")


class QuickCheck(SphinxDirective):
    has_content = True
    required_arguments = 1
    option_spec: ClassVar = {
        "by": lambda kind: directives.choice(kind, (*NUMBERS, *FORMULAS)),
        "symbols": directives.unchanged_required,
        "unit": directives.unchanged_required,
        "answer": directives.unchanged_required,
    }

    def _as_written(self, pattern: str) -> list[str]:
        """What matches in this check's source, where `<< >>` has not yet been filled in."""
        source = Path(self.env.doc2path(self.env.docname)).read_text(encoding="utf-8")
        start = rf"{{quickcheck}} +{self.arguments[0]} *\n"
        block = re.search(rf"{start}(.*?)^ *(?::::|```)+ *$", source, re.MULTILINE | re.DOTALL)
        return re.findall(pattern, block[1] if block else "", re.MULTILINE)

    def _choice(self, prompt: list[nodes.Node], items: list[nodes.Node]) -> nodes.Element:
        most = len(catalogue("answers")["choices"]["letters"])
        options = _read_options(items)
        if not 2 <= len(options) <= most:
            raise ValueError(f"it needs 2 to {most} options")
        computed = self._as_written(r"^ *- \[[ xX]\](?:.+\n(?! *- \[))*?.*<<")
        if len(computed) > 1 and not self._as_written("^ *:answer:.*<<"):
            raise ValueError("its options are computed, so it needs `:answer: << … >>`")
        if "answer" in self.options:
            _hold_to_answer(options, self.options["answer"])
        node = choice(self.arguments[0], prompt, options)
        node["html"]["data-module"] = "checks"
        return node

    def _typed(self, prompt: list[nodes.Node], items: list[nodes.Node]) -> nodes.Element:
        otherwise = _general_reason(items[-1])
        answers = _read_options(items[:-1])
        if self.options["by"] in NUMBERS and not self._as_written(r"^ *- \[[xX]\] *<<"):
            raise ValueError("its answer must come from a cell: `- [x] << … >>`")
        return typed_check(self.arguments[0], self.options, prompt, answers, otherwise)

    def _read(self) -> nodes.Element:
        if not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,59}", self.arguments[0]):
            raise ValueError("an id is up to 60 of a-z, 0-9 and hyphens")
        content = self.parse_content_to_nodes()
        lists = (n for n, each in enumerate(content) if isinstance(each, nodes.bullet_list))
        place = next((n for n in lists if content[n].astext().startswith("[")), 0)
        if not place:
            raise ValueError("it needs a question, and then the list of options")
        prompt, items, held = content[:place], content[place].children, content[place + 1 :]
        if self.options.get("by") in FORMULAS and not held:
            raise ValueError("a formula's answer must be typeset in the text after the list")
        check = (self._typed if "by" in self.options else self._choice)(prompt, list(items))
        check["classes"].append("quickcheck")
        check["html"]["data-check"] = self.arguments[0]
        return tag("div", check, *held, classes="held")

    def run(self) -> list[nodes.Node]:
        key = self.arguments[0]
        try:
            node = self._read()
        except ValueError as error:
            logger.warning("quick check %s: %s", key, error, location=self.get_location())
            return []
        self.env.metadata[self.env.docname].setdefault("quick_checks", []).append(
            (key, self.lineno)
        )
        return [node]


def _mark_what_is_held(app: Sphinx, doctree: nodes.document) -> None:
    """A check that `holds` hides its later siblings: its own text, or the rest of its box."""
    for holder in [each for each in doctree.findall(Tag) if "held" in each["classes"]]:
        check, parent = holder.children[0], holder.parent
        assert isinstance(check, Tag)
        is_in_box = bool({"box-proof", "box-example"} & set(parent["classes"]))
        holds = len(holder) > 1 or (is_in_box and parent[-1] is not holder)
        if is_in_box or not holds:
            holder["classes"].clear()  # Or the check would inherit it.
            holder.replace_self(holder.children)
        if holds:
            check["classes"].append("holds")
        if holds or "data-asked" in check["html"]:
            show = catalogue("checks")["showRest" if holds else "show"]
            check += raw_html(f'<button type="button" class="show-me needs-js">{show}</button>')
    for proof in [each for each in doctree.findall(Tag) if "box-proof" in each["classes"]]:
        if any(isinstance(each, Tag) and "holds" in each["classes"] for each in proof.children):
            proof["classes"].append("unrolls")
            proof += tag("div", classes="box-proof")


def _check_unique(app: Sphinx, env: BuildEnvironment) -> None:
    first_use: dict[str, str] = {}
    for docname, found in _places(env).items():
        for key, line in found:
            if key in first_use:
                message = "quick check %s: this id is already used in %s"
                logger.warning(message, key, first_use[key], location=(docname, line))
            first_use.setdefault(key, docname)


def setup(app: Sphinx) -> None:
    app.add_directive("quickcheck", QuickCheck)
    app.connect("doctree-read", _mark_what_is_held)
    app.connect("env-check-consistency", _check_unique)
