"""The maps that come with Scorch."""

from functools import cache
from importlib.resources import files

from atari_port.files.json_input import parse_json
from atari_port.files.records import read_record
from atari_port.plans.maps import MapPlan


@cache
def built_in_maps() -> dict[str, MapPlan]:
    """By name, in the order of the alphabet."""
    plans = (
        read_record(MapPlan, parse_json(file.read_bytes(), file.name), ignored=("version",))
        for file in (files(__package__) / "shipped_maps").iterdir()
    )
    return {plan.name: plan for plan in sorted(plans, key=lambda plan: plan.name)}
