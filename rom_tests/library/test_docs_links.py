"""Every link from one page of the docs to another, or to a file, leads somewhere."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    for path, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", page.read_text(encoding="utf-8")):
        yield (page.parent / path).resolve() if path else page, anchor


def test_every_link_leads_to_its_file_and_heading():
    broken = [
        f"{page.name}: {target.name}#{anchor}"
        for page in PAGES
        for target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_the_readme_lists_every_page():
    assert {target for target, _ in links(PAGES[0])} >= set(PAGES[1:])


def test_every_page_that_the_code_names_is_there():
    folders = ("atari_port", "native", "tools", "rom_tests", "deploy", "web/src", ".github")
    kinds = {".py", ".c", ".h", ".txt", ".ts", ".yml", ".service", ".conf"}
    files = [path for name in folders for path in (ROOT / name).rglob("*") if path.suffix in kinds]
    named = {
        ROOT / page
        for path in (*files, ROOT / "Makefile", ROOT / "pyproject.toml")
        for page in re.findall(r"docs/[\w-]+\.md", path.read_text(encoding="utf-8"))
    }
    assert named
    assert named - set(PAGES) == set()
