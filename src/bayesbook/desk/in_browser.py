"""The desk's edge with Pyodide: JavaScript, fonts and files as a page has them."""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar

from pyodide.code import run_js

from bayesbook.classroom.assigning import LoadBank
from bayesbook.classroom.reading.grids import Upload
from bayesbook.classroom.writing.renderer import Renderer
from bayesbook.desk.desk import Desk
from bayesbook.desk.downloads import Renderers
from bayesbook.desk.messages import Request
from bayesbook.desk.store import Store
from bayesbook.messages import say
from bayesbook.paths import BUILT
from bayesbook.render import javascript

Item = TypeVar("Item")
_PROGRESS_SECONDS = 0.3
# Caught on this side: what KaTeX throws does not reach Python as a `JsException` that it can catch.
_CALL = """(name, values) => {
  try { return JSON.stringify({ result: host[name](...JSON.parse(values)) }) }
  catch (error) { return JSON.stringify({ failure: String(error) }) }
}"""


@cache
def _bundle(name: str) -> Any:
    source = (BUILT / "host" / f"{name}.js").read_text(encoding="utf-8")
    return run_js(f"(() => {{ {source}\n; return {_CALL}; }})()")


def _call_natively(bundle: str, function: str, *arguments: object) -> Any:
    outcome = json.loads(_bundle(bundle)(function, json.dumps(arguments)))
    if "failure" in outcome:
        raise javascript.ScriptError(outcome["failure"].splitlines()[0])
    return outcome.get("result")


@cache
def _font_rules() -> Any:
    return json.loads((BUILT / "standalone.json").read_bytes())


def _styles(html: str, *, with_text: bool) -> str:
    """Fonts cannot be cut here, so a page gets the whole of each one that it uses."""
    return "".join(
        rule["css"]
        for rule in _font_rules()
        if (with_text or not rule["text"]) and any(sign in html for sign in rule["signs"])
    )


def start(
    bank: LoadBank, root: str, tell: Callable[[str], None]
) -> Callable[[str, Any], list[Any]]:
    """Gives the function that answers a request: its JSON and its files' bytes in, likewise out."""
    javascript.call = _call_natively

    def progress(items: Sequence[Item], task: str) -> Iterator[Item]:
        told = time.monotonic()
        for done, item in enumerate(items):
            if time.monotonic() - told > _PROGRESS_SECONDS:
                told = time.monotonic()
                tell(f"{say(task).text('bn')}: {done}/{len(items)}")
            yield item

    renderers = Renderers(
        whole=Renderer(partial(_styles, with_text=True), progress),
        light=Renderer(partial(_styles, with_text=False), progress),
    )
    exercises = json.loads((BUILT / "exercises.json").read_bytes())
    desk = Desk(Store(Path(root), Path("/tmp/trash"), bank), exercises, bank, renderers)

    def answer(text: str, contents: Any) -> list[Any]:
        asked = json.loads(text)
        names = asked.pop("names")
        files = [Upload(name, data.to_bytes()) for name, data in zip(names, contents, strict=True)]
        try:
            reply = desk.handle(Request(**asked, files=files))
        except ModuleNotFoundError as error:
            if error.name not in ("numpy", "scipy"):
                raise
            return [json.dumps({"needsScipy": True}), b""]
        name, content = reply.download or ("", b"")
        return [json.dumps(vars(reply) | {"download": name}, default=vars), content]

    return answer
