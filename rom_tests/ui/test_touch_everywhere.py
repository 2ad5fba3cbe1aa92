"""A tour of every screen by thumbs alone."""

import re
import string

import pytest
from campaign_desk import Player
from online_desks import OnlineDesk
from phone import Phone
from ui_desk import Desk, duel

from atari_port.net.messages import Opening
from atari_port.ui.host import Stage
from atari_port.ui.input.controls import DIRECTIONS, Control
from atari_port.video.font import Font, inverse
from rom_tests.support.campaign import field, tank
from rom_tests.support.online_wires import Network

OF_A_LIST = {*DIRECTIONS, Control.FIRE}
# What the help and the mouse's buttons offer that no thumb presses as a control, by how it starts.
# Beside each is the thumb that does it, or the line of the list that another thumb opens.
OTHERWISE = {
    "switch ": "Changing wind",
    "Teams for": "Teams for",
    "leave (hold": "Done",
    "end the game": "Menu > End the game|Leave the practice",
    "go on": "Go on",
    "hold to speed up": "↑ Faster",
    "Chat": "Chat",
    "leave the room": "Leave",
    "next kind of troop": "Arch",
    "{1} {2} {3}": "Send at 3",
    "{R} {H}": "Heal",
    "the camp, and more": "Camp",
    "all orders, as a list": "Gun",
    "{1} to {6}": "↑ Next tank",
    "{W} {H} {L}": "Orders",
    "{Q} {F} {D}": "Orders",
    "{V} {E}": "End turn",
    "{A} {D}": "Drive",
    "{E} {Q}": "Orders",
    "{F}  ": "Allies",
    "undo, as does": "Undo",
    "{B}": "More > Scenery",
    "{Y}": "Redo",
    "{T}": "Try",
    "{S}": "Save",
    "next tool": "Tool > Smooth",
    "erase a piece": "Tool > Erase",
    "{C}": "More > Continuous drawing",
    "{N}  ": "More > New hills",
    "{N} {Delete}": "+ New|Delete it",
}
UNFIT = re.compile(
    r"(?i:\b(click|mouse|wheel|hover|press|key|arrow keys)\b)"
    r"|\[(Return|Space|Tab|TAB|Esc|INV|F\d+)\]| \[[A-Z]\] [a-z]"
)
LETTERS = {
    inverse(letter, as_original=plain): letter
    for letter in string.ascii_letters + string.digits
    for plain in (False, True)
}


def title_and_classic(_):
    phone = Phone(Desk(first_start=True))
    yield from visit(phone, "Start", "Settings", "Each aid", "Back", "Back", "Files", "Back")
    yield from visit(phone, "Play", "Go on", "Name", "OK", "Go on")
    stock = {"Spy Hard": 1, "Hovercraft": 1, "White Flag": 1}
    phone = Phone(Desk(duel(stock, cash="8K", rounds=1)))
    yield from visit(phone, "Ready", "Missile", "Buy", "Undo", "Done", "Done", "Ready")
    yield from visit(phone, "Done", "Done", "Defences", "Spy Hard", "Use", "Done")
    yield from visit(phone, "Defences", "Hovercraft", "Use", "Fire", "Land", "Fire")
    yield from visit(phone, "Menu", "Show the last shot", "Done", "Back", "No")
    yield from visit(phone, "Defences", "White Flag", "Use", "Yes", "Fire", "Go on")
    phone.desk.app.flow.show_title()
    yield from visit(phone, "Replays")
    phone.send(pressed=("line 0",))
    yield from visit(phone, "Watch", "Pause", "Leave")


def practice(_):
    phone = Phone(Desk())
    yield from visit(phone, "Learn to play", "Missile", "Buy", "Done", "Done", "← Angle")
    yield from visit(phone, "↑ Force", "Fire", "← Angle", "Weapon", "Menu", "Leave the practice")
    yield from visit(phone, "Practice range", "Fire", "Undo")


def campaign(_):
    phone = Phone(Desk())
    yield from visit(phone, "Campaign", "Start a new squad", "OK", "Back", "Shop", "Back")
    yield from visit(phone, "The map", "Back", "Next mission", "Fight")
    yield from visit(phone, "Orders", "Back", "Pack", "Back", "Drive →", "Orders", "Plan", "Go")
    yield from visit(phone, "↑ Next tank", "End turn", "End turn", "Menu", "Give up", "Yes")
    yield from visit(Phone(Desk()), "Campaign", "A series", "Begin a", "Begin", "Fight")
    both = field({5: tank("popgun", "missile")}, {12: tank()})
    yield from visit(Phone(Player(both)), "Attack", "Weapon", "Cancel", "Attack", "Fire")
    yield from visit(
        Phone(Player(field({5: tank("popgun", experience=99)}, {7: tank()}))), "Attack"
    )


def other_modes(_):
    yield from visit(Phone(Desk()), "Horde", "Play", "Upgrades", "Back", "Ready", "Fire", "Fire")
    yield from visit(Phone(Desk()), "Siege", "Play", "Walk →", *["Send"] * 3, "Gun", "Leave")
    yield from visit(Phone(Desk()), "Siege", "The war", "Camp", "Back", "Attack", "Barb", "March")
    yield from visit(Phone(Desk()), "Sums", "Play", "7", "OK", "Menu", "End the game", "Yes")
    yield from visit(Phone(Desk()), "Sums", "Times", "The 7", "Done", "Record", "Next page")


def editors(_):
    yield from visit(Phone(Desk()), "Editors", "Map", "A new", "Tool", "Erase", "More", "Try it")
    yield from visit(Phone(Desk()), "Editors", "Arsenal", "A new", "Popgun", "Price")


def online(folder):
    network, match = Network(folder), {"players": [{"level": "human"}] * 2}
    ann = Phone(OnlineDesk(network, "Ann", opening=Opening(match, 0, False)))
    bob = Phone(OnlineDesk(network, "Bob"))
    yield from visit(bob, "Chat", "OK", "People", "Back", "I am ready")
    yield from visit(ann, "Ann", "Back", "Start the game", "Done", "Chat")


def visit(phone, *starts):
    """Stop before and after each tap."""
    for start in phone.ways_to(starts):
        phone.await_(start)
        yield phone
        phone.tap(start)
        yield phone
    phone.desk.wait(100)
    yield phone


def stages(kind=Stage):
    for each in kind.__subclasses__():
        if each.__module__.startswith("atari_port"):
            yield from stages(each) if each.__subclasses__() else [each]


def offers(phone):
    """Each action that the help or the mouse has here, and whether a thumb has it now."""
    stage = phone.host.stage
    thumbs = stage.thumbs()
    every = (thumbs.main, *thumbs.lines, *(key for row in thumbs.keys for key in row))
    targets = {*(thumb.target for thumb in every if thumb), *thumbs.arrows, Control.BACK}
    actions = [(controls, text) for controls, text in stage.guide() if controls or "{" in text]
    actions += (((one.target,), one.label) for one in stage.buttons() if one.label.strip())
    for controls, text in actions:
        is_of_a_list = thumbs.lines and OF_A_LIST.intersection(controls)
        ways = (way for start, way in OTHERWISE.items() if text.startswith(start))
        has_thumb = targets.intersection(controls) or is_of_a_list
        yield text, has_thumb or any(has_way(phone, way) for way in ways)


def has_way(phone, way):
    opener, _, starts = way.rpartition(" > ")
    if opener:
        phone.tap(opener)
    labels = [label.strip("← ") for label in phone.labels]
    if opener:
        phone.tap("Back")
    return any(label.startswith(tuple(starts.split("|"))) for label in labels)


@pytest.fixture
def drawn(monkeypatch):
    """All text that is set, with what is in inverse video in brackets."""
    texts, set_text = [], Font.set

    def spy(font, text):
        marked = "".join(f"[{LETTERS[one]}]" if one in LETTERS else one for one in text)
        texts.append(marked.replace("][", ""))
        return set_text(font, text)

    monkeypatch.setattr(Font, "set", spy)
    return texts


def test_every_action_of_every_stage_has_a_thumb_and_no_text_names_a_key(tmp_path, drawn):
    seen, offered, reached = set(), set(), set()
    for tour in (title_and_classic, practice, campaign, other_modes, editors, online):
        for phone in tour(tmp_path):
            phone.desk.app.paint()
            drawn += (f"{one['label']} {one['about']}" for one in phone.buttons)
            assert {"Back", "Help", "Menu"} <= set(phone.labels)
            if phone.host.dialogs:
                continue
            seen.add(phone.desk.stage)
            for text, has_thumb in offers(phone):
                (reached if has_thumb else offered).add((phone.desk.stage, text))
            phone.tap("Help")
            phone.desk.app.paint()
            phone.tap("OK")
    assert offered - reached == set()
    assert {text for text in drawn if UNFIT.search(text)} == set()
    assert set(stages()) - seen == set()
