"""The foes on a scene, in groups of namesakes, for the GM to leave on automatic."""

from typing import NamedTuple

from rules.engine import naming
from rules.engine.state import AnyCharacter
from vtt.play.viewer import Viewer


class Group(NamedTuple):
    name: str
    foes: list[tuple[AnyCharacter, bool]]
    """Each with whether it is automatic."""

    @property
    def ids(self) -> list[str]:
        return [foe.id for foe, _ in self.foes]

    @property
    def automatic(self) -> int:
        return sum(is_on for _, is_on in self.foes)


def groups(viewer: Viewer) -> list[Group]:
    autoplay = viewer.table.autoplay_of(viewer.state.scene.id)
    found: dict[str, Group] = {}
    for foe in viewer.situation.present:
        if foe.is_foe and not foe.part_of:
            stem, _ = naming.split(foe.name)
            found.setdefault(stem, Group(stem, [])).foes.append((foe, autoplay.includes(foe)))
    return list(found.values())
