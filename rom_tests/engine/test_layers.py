"""The core's includes point one way."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

NATIVE = Path(__file__).parents[2] / "native"
# These hold declarations only, and stand under everything that implements them.
PUBLIC_HEADERS = ("classic/scorch.h", "engine/scorch_engine.h")


def module_of(name):
    """A header and its source are one module, and so are all the files of a subfolder."""
    return name if name in PUBLIC_HEADERS else "/".join(name.split(".")[0].split("/")[:2])


def includes():
    graph = {}
    for path in NATIVE.rglob("*.[ch]"):
        module = module_of(path.relative_to(NATIVE).as_posix())
        names = re.findall(r'#\s*include\s*"(.*)"', path.read_text(encoding="utf-8"))
        graph.setdefault(module, set()).update({module_of(name) for name in names} - {module})
    return graph


def test_every_include_names_its_file_from_the_top():
    graph = includes()
    assert set().union(*graph.values()) <= set(graph)
    assert {module.split("/")[0] for module in graph} == {"engine", "classic", "agents"}


def test_the_engine_includes_nothing_of_the_classic_game():
    used = set().union(*(names for module, names in includes().items() if "engine/" in module))
    assert {module.split("/")[0] for module in used} == {"engine"}


def test_the_rules_include_nothing_that_is_for_agents():
    rules = (names for module, names in includes().items() if "agents/" not in module)
    assert not [name for name in set().union(*rules) if "agents/" in name]


def test_no_modules_include_each_other_in_a_circle():
    order = list(TopologicalSorter(includes()).static_order())
    places = [
        order.index(f"classic/{name}") for name in ("billboard", "aftermath", "turn", "round")
    ]
    assert places == sorted(places)
