"""A released edition is frozen. To change the rules, see docs/editions.md."""

import hashlib
import json

import pytest

from atari_port.session.modes import mode_named
from rom_tests.support.corpus import editions

RELEASED = {
    ("campaign", 1): "93029df83a53376d485977c3a3e8c88c",
    ("horde", 1): "3cd9020f30584a2aac87429c175a8350",
    ("siege", 1): "3eb1e5444a0456acf22bd73751c9856b",
    ("sums", 1): "9a2b2a784dffdcaeec3b63740c5ce89a",
    ("campaign", 2): "ceb09f745d2d5c009062bc8b02aa3f96",
    ("horde", 2): "25d5f2f45f80882b3329cc026371dab5",
    ("siege", 2): "c61b9da4e2f3b2eecfce03e2557a4709",
    ("sums", 2): "fb5ed6106957f94c22ec0acf6bfc3509",
}


def hash_of(edition):
    """Of the values and their order, so that a checkout's line endings do not count."""
    files = {
        f"{kind}/{path.relative_to(folder).as_posix()}": json.loads(path.read_bytes())
        for kind, folder in (("own", edition.folder), ("plans", edition.plans.folder))
        for path in folder.rglob("*.json")
    }
    return hashlib.sha256(json.dumps(sorted(files.items())).encode()).hexdigest()[:32]


RECORDED = {(path.parent.name, int(path.name)) for path in editions()} - {("classic", 1)}


@pytest.mark.parametrize(("name", "number"), sorted({*RECORDED, *RELEASED}))
def test_a_released_edition_is_as_it_was(name, number):
    found = hash_of(mode_named(name).in_edition(number).rules)
    assert found == RELEASED.get((name, number)), f"its hash is {found}"
