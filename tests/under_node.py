"""Runs a bundle of `web/src/host` on the browser's engine, which is far quicker than quickjs."""

import json
import subprocess

from bayesbook.paths import BUILT

RUN = """
const { readFileSync } = require("node:fs");
const [, bundle, name] = process.argv;
const host = new Function(readFileSync(bundle, "utf8") + "; return host")();
const calls = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(calls.map((given) => host[name](...given))));
"""


def call_each(bundle, function, calls):
    """The function's result for each list of arguments."""
    done = subprocess.run(
        ["node", "-e", RUN, BUILT / "host" / f"{bundle}.js", function],
        input=json.dumps(list(calls)),
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
