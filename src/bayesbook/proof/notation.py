"""A formula as a row of numbers, symbols, signs and brackets, in reading order.

This is the one place that depends on the shape of KaTeX's parse, which is private to KaTeX.
"""

import re
import unicodedata
from functools import lru_cache
from typing import Any, NamedTuple

from bayesbook.render.maths import parse

Node = dict[str, Any]

BREAK = "¶"
"""Stands between two statements: a new line, or a wide gap."""
UNKNOWN = "?"
BINOMIAL = "∁"
UNSEEN = "⟨"
"""Opens a bracket that the layout implies, as around a numerator."""
ABSOLUTE = "⌈"
GIVEN = "∣"
OTHER_RELATION = "~"
COMPARISONS = ("<", ">", "≤", "≥", OTHER_RELATION)

_SIGNS = {
    r"\approx": "≈",
    r"\simeq": "≈",
    r"\times": "×",
    r"\cdot": "×",
    ":": ":",
    r"\div": "÷",
    r"\pm": "±",
    r"\%": "%",
    r"\propto": "∝",
    r"\sim": "∼",
    r"\mid": GIVEN,
    r"\le": "≤",
    r"\leq": "≤",
    r"\ge": "≥",
    r"\geq": "≥",
    "<": "<",
    ">": ">",
    "⋅": "×",
    r"\ell": "ℓ",
    r"\infty": "∞",
    r"\partial": "∂",
    r"\prime": "′",
    r"\square": "□",
    r"\@cdots": "⋯",
    r"\lvert": "|",
    r"\rvert": "|",
    r"\{": "{",
    r"\}": "}",
    r"\lbrack": "[",
    r"\rbrack": "]",
}
_ACCENTS = {r"\bar": "\u0304", r"\hat": "\u0302", r"\tilde": "\u0303"}
_OPENINGS = {"(": "(", "[": "[", r"\{": "{", "|": ABSOLUTE, r"\lvert": ABSOLUTE}
_WRAPPERS = ("ordgroup", "styling", "sizing", "font", "color", "html", "tag", "mclass")
_TOKEN = re.compile(r'"[^"]*"|\\[A-Za-z]+|[0-9]+(?:\.[0-9]+)?|\.[0-9]+|\S[\u0302-\u0304]?')
# Inside brackets a bare comma parts the ends of an interval, or two arguments.
_THOUSANDS = re.compile(r"(?<=[0-9]),(?=[0-9]{3}(?![0-9])(?![^(\[]*[)\]]))")
# A colon after words ends a label. Between numbers it gives odds.
_LABELS_END = re.compile(r'(?<=["a-zA-Zα-ω]):(?![ "])|(?<=:")|(?<=: ")')
_BREAK_AT_A_SIGN = re.compile(f"(?<=[-+×÷/±=≈∝∼≤≥~])[{BREAK} ]+|[{BREAK} ]+(?=[+×÷/±=≈∝∼≤≥~])")


class Group(NamedTuple):
    bracket: str
    row: "Row"


Row = tuple[str | Group, ...]


def _unseen(node: Node) -> str:
    return f"⟨{_flat(node)}⟩"


def _symbol(node: Node) -> str:
    text: str = node["text"]
    if text in _SIGNS or text in ("=", *_SIGNS.values()):
        return _SIGNS.get(text, text)
    if node.get("family") == "rel":
        return OTHER_RELATION
    return text if len(text) == 1 else _greek(text[1:].removeprefix("var"))


def _greek(name: str) -> str:
    case = "CAPITAL" if name.istitle() else "SMALL"
    try:
        return unicodedata.lookup(f"GREEK {case} LETTER {name.upper().replace('LAMBDA', 'LAMDA')}")
    except KeyError:
        return UNKNOWN


def _fraction(node: Node) -> str:
    above, below = _unseen(node["numer"]), _unseen(node["denom"])
    return f"⟨{above}/{below}⟩" if node["hasBarLine"] else f"{BINOMIAL}⟨{above},{below}⟩"


def _scripts(node: Node) -> str:
    base = node.get("base") or {"type": "ordgroup", "body": []}
    if base["type"] == "horizBrace":
        return _flat(base["base"])
    below, above = (_flat(node.get(script) or []) for script in ("sub", "sup"))
    # A prime or a star belongs to the name, and is no power.
    power = above.lstrip("′*")
    name = _flat(base) + (below and f"_⟨{below}⟩") + above.removesuffix(power).replace("*", "⋆")
    return name + (power and f"^⟨{power}⟩")


def _lines(node: Node) -> str:
    if node.get("colSeparationType") not in ("align", "alignat", "gather"):
        return "⟨" + ";".join(_flat(cell) for cells in node["body"] for cell in cells) + "⟩?"
    text = ""
    for cells in node["body"]:
        parts = [_flat(cell) for cell in cells]
        pairs = ("".join(parts[at : at + 2]).strip(BREAK) for at in range(0, len(parts), 2))
        line = BREAK.join(pairs)
        # A minus sign carries the line above on, unless it opens a left-hand side.
        text += line if line.startswith("-") and not parts[0] else BREAK + line
    return text


def _words(node: Node) -> str:
    words = "".join(child.get("text", UNKNOWN) for child in node["body"]).replace(r"\%", "%")
    return words if re.fullmatch("[0-9.% ]*", words) else '"{}"'.format(words.replace('"', ""))


def _flat(node: Node | list[Node]) -> str:
    if isinstance(node, list):
        return "".join(map(_flat, node))
    match node["type"]:
        case "textord" | "mathord" | "atom":
            return _symbol(node)
        case "mclass" if node["mclass"] == "mrel":
            return OTHER_RELATION
        case "ordgroup" if [child.get("text") for child in node["body"]] == [","]:
            return ""  # The comma of 20{,}000.
        case "font" if node["font"] == "mathrm" and (word := _flat(node["body"])).isalpha():
            return f"\\{word} "
        case kind if kind in _WRAPPERS:
            return _flat(node["body"])
        case "enclose" if node["label"] == r"\fbox":
            return _flat(node["body"])
        case "htmlmathml":
            return _flat(node["mathml"])
        case "kern":
            gap = node["dimension"]
            return BREAK if gap["unit"] == "em" and gap["number"] >= 1 else ""
        case "spacing" | "phantom" | "vphantom":
            return ""
        case "cr":
            return BREAK
        case "genfrac":
            return _fraction(node)
        case "sqrt" if node.get("index"):
            return f"⟨{_unseen(node['body'])}^⟨1/{_unseen(node['index'])}⟩⟩"
        case "sqrt":
            return f"√{_unseen(node['body'])}"
        case "supsub":
            return _scripts(node)
        case "leftright":
            return f"{_OPENINGS.get(node['left'], '?(')}{_flat(node['body'])})"
        case "delimsizing":
            return _symbol({"type": "atom", "text": node["delim"]})
        case "op" if node.get("name"):
            return f"{node['name']} "
        case "array":
            return _lines(node)
        case "text":
            return _words(node)
        case "accent":
            return _flat(node["base"]) + _ACCENTS.get(node["label"], UNKNOWN)
    return UNKNOWN


def _nest(tokens: list[str]) -> Row:
    """Any closing bracket closes any opening one, as in [0, 1)."""
    brackets: list[str] = []
    rows: list[list[str | Group]] = [[]]
    for token in tokens:
        if token == "|":
            token = ")" if brackets[-1:] == [ABSOLUTE] else ABSOLUTE
        if token in ("(", "[", "{", UNSEEN, ABSOLUTE):
            brackets.append(token)
            rows.append([])
        elif token in (")", "]", "}", "⟩") and brackets:
            inside = tuple(rows.pop())
            rows[-1].append(Group(brackets.pop(), inside))
        else:
            rows[-1].append(token)
    return tuple(item for row in rows for item in (BREAK, *row))[1:]


@lru_cache(maxsize=20_000)
def read(tex: str) -> Row:
    # \not strikes through the relation that follows it.
    text = _flat(parse(tex)).replace("\u0338=", "~").replace("\u0338≈", "~")
    text = _LABELS_END.sub(BREAK, text)
    return _nest(_TOKEN.findall(_THOUSANDS.sub("", _BREAK_AT_A_SIGN.sub("", text))))


def split(row: Row, *signs: str) -> list[Row]:
    """The parts between the signs that stand outside every bracket."""
    cuts = [at for at, item in enumerate(row) if item in signs]
    return [row[a + 1 : b] for a, b in zip([-1, *cuts], [*cuts, len(row)], strict=True)]


def leaves(row: Row) -> list[str]:
    return [leaf for x in row for leaf in (leaves(x.row) if isinstance(x, Group) else [x])]


def replaced(row: Row, old: str | Group, new: str | Group) -> Row:
    def one(item: str | Group) -> str | Group:
        if item == old:
            return new
        return item if isinstance(item, str) else Group(item.bracket, replaced(item.row, old, new))

    return tuple(map(one, row))


@lru_cache(maxsize=20_000)
def written(row: Row) -> str:
    """The row as one would type it, for a message."""

    def one(item: str | Group) -> str:
        if isinstance(item, str):
            return item.strip('"\\').replace(BINOMIAL, "C")
        if item.bracket == UNSEEN and len(item.row) == 1:
            return written(item.row)
        return {"[": "[{}]", ABSOLUTE: "|{}|"}.get(item.bracket, "({})").format(written(item.row))

    if len(row) == 1 and isinstance(row[0], Group) and row[0].bracket == UNSEEN:
        return written(row[0].row)
    return "".join(map(one, row))
