"""Imports run one way: a part of the package may import only parts on a lower line."""

import ast
import sys

from bayesbook.paths import PACKAGE

LAYERS = [
    {"cli"},
    {"content"},
    {"desk", "sphinxext"},
    {"classroom", "publish"},
    {"questions"},
    {"proof"},
    {"render"},
    {"messages", "stats"},
    {"errors", "locale", "paths"},
]
DEPTH = {part: depth for depth, layer in enumerate(LAYERS) for part in layer}


def imports():
    """Pairs of a part of the package and a dotted name that it imports."""
    for path in PACKAGE.rglob("*.py"):
        part = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from ((part, alias.name.split(".")) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert node.level == 0, f"{path} has a relative import"
                yield from ((part, [*node.module.split("."), a.name]) for a in node.names)


def test_imports_run_one_way():
    inside = {(part, name[1]) for part, name in imports() if name[0] == "bayesbook"}
    assert len(inside) > 20
    assert {(a, b) for a, b in inside if a != b and DEPTH[a] >= DEPTH[b]} == set()


def test_only_the_extension_imports_sphinx():
    assert {part for part, name in imports() if name[0] in ("sphinx", "docutils")} == {"sphinxext"}


def test_the_mathematics_needs_only_numpy_and_scipy():
    used = {name[0] for part, name in imports() if part == "stats"} - sys.stdlib_module_names
    assert used == {"bayesbook", "numpy", "scipy"}


def test_the_classrooms_core_knows_no_terminal_and_needs_nothing_compiled():
    used = {name[0] for part, name in imports() if part == "classroom"}
    assert used - sys.stdlib_module_names == {"bayesbook", "jinja2", "markupsafe", "openpyxl"}
    assert used.isdisjoint({"os", "shutil", "sys", "tempfile"})
