"""Runs a bundle of `web/src/host` on the browser's engine, which is far quicker than quickjs."""

import json
import subprocess
from functools import cache

from bayesbook.paths import BUILT

SERVE = """
const source = require("node:fs").readFileSync(process.argv[1], "utf8");
const host = new Function(source + "; return host")();
require("node:readline").createInterface(process.stdin).on("line", (line) => {
  const [name, calls] = JSON.parse(line);
  try {
    console.log(JSON.stringify({ results: calls.map((given) => host[name](...given)) }));
  } catch (error) {
    console.log(JSON.stringify({ error: error.stack }));
  }
});
"""


@cache
def _node(bundle):
    """Starting Node costs more than most calls, so one process serves until its input closes."""
    command = ["node", "-e", SERVE, BUILT / "host" / f"{bundle}.js"]
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    )


def call_each(bundle, function, calls):
    """The function's result for each list of arguments."""
    node = _node(bundle)
    print(json.dumps([function, list(calls)]), file=node.stdin, flush=True)
    reply = json.loads(node.stdout.readline())
    assert "error" not in reply, reply["error"]
    return reply["results"]
