"""What the board acts out for each audience. It names nobody whom they cannot see."""

from collections.abc import Iterable

from rules.engine.cues import Cue
from vtt.play.perspective import Perspective
from vtt.play.seen import CueSeen, FrozenSeen


def cues_seen(view: Perspective, cues: Iterable[Cue]) -> list[CueSeen]:
    return [
        CueSeen(scene=view.state.scene.id, kind=cue.kind, on=cue.on, by=cue.by, amount=cue.amount)
        for cue in cues
        if (view.is_gm or not cue.secret) and _sees(view, cue.on) and _sees(view, cue.by or cue.on)
    ]


def frozen_seen(view: Perspective) -> tuple[FrozenSeen, ...]:
    return tuple(
        FrozenSeen(each.actor, tuple(key for key in each.targets if _sees(view, key)))
        for each in (view.pause.frozen if view.pause else ())
        if (view.is_gm or not each.secret) and _sees(view, each.actor)
    )


def _sees(view: Perspective, key: str) -> bool:
    character = view.state.characters.get(key)
    return character is not None and view.sees(character) and not view.off_scene
