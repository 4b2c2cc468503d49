"""TeX to HTML with MathML, by KaTeX."""

from functools import lru_cache

from bayesbook.render import javascript


@lru_cache(maxsize=20_000)
def typeset(tex: str, *, display: bool = False) -> str:
    """Raises `javascript.ScriptError` for a formula that does not parse."""
    return str(javascript.call("maths", "typeset", tex, display))
