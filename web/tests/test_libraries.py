"""The page's Python lacks some of the desktop's library, and the site leaves out more."""

import ast

import grimp

from web.tests.support import ROOT

ONLY_WITH_LOCKS = {"filelock.FileLock"}
FIND_MISSING = """
def is_missing(name):
    import pkgutil
    try:
        pkgutil.resolve_name(name)
    except (ImportError, AttributeError):
        return True
    return False
"""


def modules_that_a_page_can_load():
    graph = grimp.build_graph("atari_port", exclude_type_checking_imports=True, cache_dir=None)
    tops = ("atari_port.browser", "atari_port.modes")  # the modes are loaded by name
    found = set()
    for top in tops:
        found |= graph.find_descendants(top) | graph.find_upstream_modules(top, as_package=True)
    return found


def names_used_by(module):
    """Such as `time.process_time`, of all that it imports from outside the package."""
    path = ROOT.joinpath(*module.split("."))
    source = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
    nodes = list(ast.walk(ast.parse(source.read_bytes()))) if source.exists() else []
    imported = {}
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            imported |= {each.asname or each.name: prefix + each.name for each in node.names}
    names = set(imported.values())
    for node in nodes:
        if isinstance(node, ast.arg):  # which hides what is imported under its name
            imported.pop(node.arg, None)
    for node in nodes:
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) in imported:
            names.add(f"{imported[ast.unparse(node.value)]}.{node.attr}")
    return {name for name in names if not name.startswith("atari_port")}


def test_all_that_the_game_names_is_there_even_on_screens_that_no_test_visits(game):
    modules = modules_that_a_page_can_load()
    names = {name for module in modules for name in names_used_by(module)}
    assert {"numpy.zeros", "time.perf_counter", "segno"} <= names
    game.run(FIND_MISSING)
    wanted = sorted(modules | names - ONLY_WITH_LOCKS)
    assert game.ask(f"list(filter(is_missing, {wanted}))") == []
