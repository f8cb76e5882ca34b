"""Two tables are played alike, and one has secrets. Outsiders cannot tell which."""

import json
import re
from collections import deque
from difflib import unified_diff
from itertools import count, islice

import pytest

from rules.dice import SeededChance
from rules.engine import commands as c
from rules.engine.grids import Point
from rules.engine.runner import Answer
from rules.games import GAMES
from tests.vtt.audience.watching import watch_link
from vtt.play import draft
from vtt.play.audiences import PUBLIC
from vtt.play.commands.asking import RequestRoll, Secrecy
from vtt.play.models import OFF_SCENE

pytestmark = pytest.mark.sweep

RANDOM_ID = re.compile(r"(?:\b|(?<=%3A))[0-9a-f]{8}(?:-?[0-9a-f]{4}){1,}\b")
TIME = re.compile(r"\b1\d{9}\.\d+|\d{4}-\d\d-\d\dT[\d:.+Z]+")

# Each secret is a generator, which takes one step between any two public commands.


def add_villain(sitting, scene=None, **fields):
    creature, name = sitting.now.game.bestiary[0].name, f"Zzyzx {sitting.now.revision}"
    sitting.do(c.AddCreatures(creature=creature, name=name, **fields), scene=scene)
    return sitting.named(name)


def first_check(sitting, character):
    return sitting.now.game.checks(sitting.situation(), character)[0].id


def busy(sitting, villain):
    for round_number in count():
        yield sitting.do(c.Adjust(characters=(villain.id,), change=1 if round_number % 2 else -1))
        yield sitting.do(c.Mark(characters=(villain.id,), name="Soaked"))
        yield sitting.do(c.SetValue(character=villain.id, path="name", value=f"Z{round_number}"))


def hidden_foe(sitting):
    villain = add_villain(sitting, hidden=True)
    yield sitting.do(c.Place(character=villain.id, at=sitting.party[1].at.shifted(0, 1)))
    sitting.do(c.RollCheck(character=villain.id, check=first_check(sitting, villain)))
    yield sitting.undo()
    yield from busy(sitting, villain)


def other_scene(sitting):
    lair = sitting.add_scene("The lair")
    yield (villain := add_villain(sitting, lair))
    sitting.do(c.DrawWall(points=((1, 1), (4, 1))), scene=lair)
    yield sitting.undo(scene=lair)
    yield sitting.do(c.Improvise(character=villain.id, words="plot"))
    yield from busy(sitting, villain)


def off_scene_villain(sitting):
    villain = add_villain(sitting, sitting.add_scene("The lair"))
    yield sitting.send_to(OFF_SCENE, villain)
    sitting.do(c.RollCheck(character=villain.id, check=first_check(sitting, villain)))
    yield sitting.undo()
    yield from busy(sitting, villain)


def secret_requested_roll(sitting):
    hero = sitting.party[0]
    while True:
        check = first_check(sitting, hero)
        yield sitting.do(RequestRoll(characters=(hero.id,), check=check, secrecy=Secrecy.PRIVATE))
        (owed,) = (each for each in sitting.prompts() if "The GM asks" in each.question.text)
        yield sitting.do(Answer(prompt=owed.id, choice="roll"), by=sitting.ada)


def blind_rolls_and_a_secret_clock(sitting):
    villain, own = add_villain(sitting, hidden=True), sitting.party[1].id
    party, skill = tuple(each.id for each in sitting.party), first_check(sitting, sitting.party[1])
    yield sitting.do(c.AddProgress(name="Doom", segments=24, secret=True))
    while True:
        sitting.do(c.TickProgress(progress=sitting.now.shared.progress[0].id))
        yield sitting.do(RequestRoll(characters=party, check=skill, secrecy=Secrecy.BLIND))
        yield sitting.do(c.Oppose(character=own, check=skill, rival=villain.id, rival_check=skill))


SECRETS = (
    hidden_foe,
    other_scene,
    off_scene_villain,
    secret_requested_roll,
    blind_rolls_and_a_secret_clock,
)


def public_play(sitting):
    """Ben and the GM play in the open. Yields after each command."""
    ben, own, foe = sitting.ben, sitting.party[1], sitting.foes[0]
    yield sitting.send(ben, "say", text="/roll 2d6")
    yield sitting.send(sitting.gm, "adjust", characters=[foe.id], change=-1)
    yield sitting.send(sitting.gm, "end_fight")
    yield sitting.do(c.Drag(character=own.id, path=(own.at.shifted(0, 1),)), by=ben)
    yield sitting.send(ben, "roll_check", character=own.id, check=first_check(sitting, own))
    yield sitting.send(ben, "set_value", character=own.id, path="name", value="Ægir")
    sitting.undo(by=ben)
    yield sitting.redo(by=ben)
    yield sitting.do(c.Place(character=foe.id, at=Point(0, 0)))
    # A hidden foe is left out, because its own turn shows as "The GM is deciding".
    seen = [each.id for each in sitting.foes if not each.hidden]
    yield sitting.send(sitting.gm, "start_fight", foes=seen)
    yield sitting.send(ben, "create_character", name="Mab")


def in_one_order(sent):
    """PostgreSQL hands stored tokens back in the order of their random ids."""

    def by_name(part):
        if isinstance(tokens := part.get("tokens"), dict):
            named = sorted(tokens.items(), key=lambda pair: pair[1]["name"] if pair[1] else "")
            part["tokens"] = dict(named)
        return part

    return json.loads(json.dumps(sent), object_hook=by_name)


def outsiders_get(sitting, secrets, monkeypatch):
    """All that Ben and the public are sent, in small pieces, without random ids and times."""
    got, plays, own = [], public_play(sitting), sitting.party[1].id
    kept = deque(secret(sitting) for secret in secrets)
    for seed in count():
        for secret in kept:
            next(secret)
        kept.rotate()  # Each has its turn as the newest step.
        # A secret roll uses up dice, which nobody can know of real ones.
        monkeypatch.setattr(draft, "chance", SeededChance(seed))
        if (response := next(plays, StopIteration)) is StopIteration:
            break
        got += [response and (response.status_code, response.text), sitting.snapshot(sitting.ben)]
    for path in ("tray/", "journal/", f"character/{own}/"):
        page = sitting.get(sitting.ben, path)
        assert page.status_code == 200
        got.append(page.text)
    got.append(sitting.tray(sitting.ben, own))
    link = watch_link(sitting)
    got += [*sitting.frames(sitting.ben), *sitting.frames(PUBLIC), *link.played(), link.seek()]
    got.append(link.get("timeline/").json())
    ids = {}
    text = TIME.sub("TIME", "\n".join(json.dumps(in_one_order(each)) for each in got))
    return RANDOM_ID.sub(lambda found: ids.setdefault(found[0], f"ID{len(ids)}"), text).split(", ")


@pytest.mark.parametrize("game", GAMES)
def test_a_secret_changes_nothing_that_a_player_or_the_public_is_sent(sit, game, monkeypatch):
    def played(*secrets):
        monkeypatch.setattr(draft, "chance", SeededChance(1))
        return outsiders_get(sit(game), secrets, monkeypatch)

    without = played()
    difference = "\n".join(islice(unified_diff(without, played(*SECRETS), n=2), 40))
    assert not difference, (
        f"Leaking alone: {[each.__name__ for each in SECRETS if played(each) != without]}\n"
        + difference
    )


def test_a_secret_step_leaves_a_players_redo_alone(sitting):
    sitting.do(c.SetValue(character=sitting.party[1].id, path="name", value="Ægir"), by=sitting.ben)
    sitting.undo(by=sitting.ben)
    sent = len(sitting.frames(sitting.ben))
    add_villain(sitting, hidden=True)
    assert sitting.frames(sitting.ben)[sent:] == []
