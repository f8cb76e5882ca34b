"""Folds the lines that say the same of several foes or NPCs into one."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from rules.engine import naming
from rules.engine.events import Event, Tone
from rules.engine.state import AnyState


def fold(state: AnyState, events: Sequence[Event]) -> list[Event]:
    """Public lines are folded without regard to secret ones, so their shape betrays nothing."""
    folded = []
    for run in _runs(events):
        folded += _folded(state, _folded(state, run, secret=False), secret=True)
    return folded


def _runs(events: Sequence[Event]) -> Iterator[list[Event]]:
    """No line is folded past a public one that tells of something else."""
    run: list[Event] = []
    for event in events:
        run.append(event)
        if not (event.plural or event.secret or event.tone is Tone.MINOR):
            yield run
            run = []
    yield run


def _folded(state: AnyState, run: list[Event], *, secret: bool) -> list[Event]:
    places: dict[str, list[int]] = {}
    for n, event in enumerate(run):
        if event.about and not event.confidants:
            places.setdefault(event.about[0], []).append(n)
    groups: dict[tuple[str, ...], list[str]] = {}
    for key, found in places.items():
        alike = (run[n] for n in found if run[n].plural and run[n].secret == secret)
        # A newcomer rolls initiative before it is told of, which would read oddly.
        deeds = [each.plural for each in sorted(alike, key=lambda each: each.tone is Tone.MINOR)]
        if deeds and key in state.characters and not state.characters[key].in_party:
            groups.setdefault(tuple(deeds), []).append(key)

    lines: dict[int, Event] = dict(enumerate(run))
    for plurals, keys in groups.items():
        if len(keys) > 1:
            theirs = (n for key in keys for n in places[key])
            taken = sorted(n for n in theirs if _belongs(run[n], secret=secret))
            first = next(n for n in taken if run[n].plural and run[n].secret == secret)
            text = f"{_named(state, keys)} {naming.listed(plurals)}."
            lines[first] = _joined(text, keys, [lines.pop(n) for n in taken], secret=secret)
    return [lines[n] for n in sorted(lines)]


def _belongs(event: Event, *, secret: bool) -> bool:
    """Secret bookkeeping about them goes along, as an aside for the GM."""
    if not event.secret:
        return bool(event.plural) and not secret
    return bool(event.plural) or event.tone is Tone.MINOR


def _joined(text: str, keys: Sequence[str], events: Sequence[Event], *, secret: bool) -> Event:
    told = [each for each in events if each.plural and each.secret == secret]
    others = [each for each in events if not (each.plural and each.secret == secret)]
    return replace(
        told[0],
        text=text,
        tone=Tone.MINOR if all(each.tone is Tone.MINOR for each in told) else Tone.PLAIN,
        rolls=tuple(roll for each in told for roll in each.rolls),
        aside=" ".join(filter(None, [*_asides(others), *(each.aside for each in events)])),
        about=tuple(keys),
        plural="",
    )


def _asides(events: Iterable[Event]) -> list[str]:
    totals: dict[str, list[str]] = {}
    remarks = []
    for event in events:
        for told in event.rolls:
            totals.setdefault(told.roll.label, []).append(f"{told.name}: {told.roll.total}")
        if not (event.plural and event.rolls):
            remarks.append(event.text)
    return [*(f"{label} for {', '.join(each)}." for label, each in totals.items()), *remarks]


def _named(state: AnyState, keys: Iterable[str]) -> str:
    """Their names with namesakes counted, as in "Goblin × 6, Ogre and Wolf"."""
    kinds: dict[str, list[str]] = {}
    for name in (state.characters[key].name for key in keys):
        kinds.setdefault(naming.split(name)[0], []).append(name)
    return naming.listed(
        [f"{stem} × {len(names)}" if len(names) > 1 else names[0] for stem, names in kinds.items()]
    )
