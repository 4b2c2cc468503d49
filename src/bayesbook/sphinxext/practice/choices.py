"""The multiple-choice component that quick checks and the exercises' self-checks share.

CSS alone shows the chosen option's explanation; the script only records and announces it.
"""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass

from docutils import nodes

from bayesbook.locale import catalogue
from bayesbook.sphinxext.text.markup import raw_html, tag


@dataclass(frozen=True)
class OptionNodes:
    source: str
    """The option's text. Progress stores its checksum, so options can be reordered."""
    label: Sequence[nodes.Node]
    right: bool
    explanation: Sequence[nodes.Node]


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def anchor(key: str) -> str:
    return f"check-{key.replace('/', '_')}"


def _text(name: str, text: str, classes: str) -> nodes.Element:
    return tag(name, nodes.Text(text), classes=classes)


def _option(group: str, place: int, option: OptionNodes) -> nodes.Element:
    strings = catalogue("answers")["choices"]
    letter = f"({strings['letters'][place]}) "
    verdict = "right" if option.right else "wrong"
    radio = raw_html(
        f'<input type="radio" autocomplete="off" value="{checksum(option.source)}" '
        f'name="{group}" id="{group}--{place}">'
    )
    # Sphinx writes a link only inside a text element.
    label = tag("label", _text("span", letter, "letter"), nodes.inline("", "", *option.label))
    label["html"]["for"] = f"{group}--{place}"
    outcome = tag(
        "p", _text("span", letter, "letter"), nodes.Text(strings[verdict]), classes="outcome"
    )
    why = tag("div", outcome, *option.explanation, classes="why")
    return tag("div", radio, label, why, classes="option", data_outcome=verdict)


def choice(key: str, prompt: Sequence[nodes.Node], options: Sequence[OptionNodes]) -> nodes.Element:
    group = anchor(key)
    question = tag("div", *prompt, classes="prompt")
    question["ids"].append(group)
    listed = (_option(group, place, option) for place, option in enumerate(options))
    radios = tag("div", *listed, classes="options", role="radiogroup", aria_labelledby=group)
    return tag("div", question, radios, classes="choice")
