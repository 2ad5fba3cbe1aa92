"""The pictures in the docs, and `python -m tools.pictures`, which makes them."""

import re

import numpy as np
from PIL import Image

from tools.pictures.studio import FOLDER, MAKERS, make


def test_the_docs_link_just_the_pictures_that_are_kept_and_made():
    pages = [FOLDER.parents[1] / "README.md", *FOLDER.parent.rglob("*.md")]
    text = "\n".join(page.read_text(encoding="utf-8") for page in pages)
    linked = set(re.findall(r"images/([\w-]+\.\w+)", text))
    assert linked == {path.name for path in FOLDER.iterdir()} == set(MAKERS)


def test_a_scene_gives_the_picture_that_is_kept_and_leaves_the_data_folder_alone(tmp_path, home):
    make("hand-over.png", tmp_path)
    with Image.open(tmp_path / "hand-over.png") as new, Image.open(FOLDER / "hand-over.png") as old:
        assert (new.mode, new.size) == ("P", (672, 480))
        assert np.array_equal(new.convert("RGB"), old.convert("RGB")), "make the pictures again"
    assert not list(home.iterdir())
