"""The maps and the arsenal that come with Scorch. Each folder of editions/ is one set of them."""

from functools import cached_property
from pathlib import Path

from atari_port.files.memory import read_versioned
from atari_port.files.numbered import numbered_folders
from atari_port.plans.arsenals import ArsenalPlan
from atari_port.plans.maps import MapPlan
from atari_port.plans.text import VERSION


class ShippedPlans:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @cached_property
    def maps(self) -> dict[str, MapPlan]:
        """By name, in the order of the alphabet."""
        paths = (self.folder / "maps").glob("*.json")
        plans = (read_versioned(path, MapPlan, VERSION) for path in paths)
        return {plan.name: plan for plan in sorted(plans, key=lambda plan: plan.name)}

    @property
    def names_sceneries(self) -> bool:
        """If not, a release that has only this set may refuse a map that names one."""
        return any(plan.scenery for plan in self.maps.values())

    @cached_property
    def arsenal(self) -> ArsenalPlan:
        return read_versioned(self.folder / "arsenal.json", ArsenalPlan, VERSION)


SHIPPED = {
    number: ShippedPlans(folder)
    for number, folder in numbered_folders(Path(__file__).with_name("editions")).items()
}


def newest_plans() -> ShippedPlans:
    """Those that the editors and the lists offer. Rules ask their edition for its own."""
    return SHIPPED[max(SHIPPED)]


def built_in_maps() -> dict[str, MapPlan]:
    return newest_plans().maps


def built_in_arsenal() -> ArsenalPlan:
    return newest_plans().arsenal
