"""TeX to HTML with MathML, or to its parse, by KaTeX."""

import json
import re
from functools import lru_cache
from typing import Any

from bayesbook.render import javascript
from bayesbook.render.published_markup import MARK, unmarked

COMMENT = re.compile(r"[ \t]*(?<!\\)%(.*)")
"""A TeX comment, which in this book is a note to the check of algebra."""


@lru_cache(maxsize=20_000)
def typeset(tex: str, *, display: bool = False) -> str:
    """Raises `javascript.ScriptError` for a formula that does not parse."""
    if COMMENT.search(tex.rpartition("\n")[2]):
        tex += "\n"  # KaTeX wants every comment ended.
    if not MARK.search(tex):
        return str(javascript.call("maths", "typeset", tex, display))
    marked = MARK.sub(r"\\htmlData{published=\1}{\2}", tex)
    return str(javascript.call("maths", "typesetMarked", marked, unmarked(tex), display))


def parse(tex: str) -> list[dict[str, Any]]:
    return list(json.loads(javascript.call("maths", "parse", tex)))
