"""Random play that looks, in every game, for the kinds of fault that arise where two rules meet."""

import ast
import contextlib
import inspect
import re
from itertools import pairwise
from pathlib import Path
from random import Random

import msgspec
import pytest

from rules.dice import SeededChance
from rules.engine import commands as c
from rules.engine import conditions, zones
from rules.engine.actions import Automation, unavailable
from rules.engine.changes import plain
from rules.engine.effects.checking import checked
from rules.engine.effects.language import AskTheGM, GiveModifier, Has, OnlyIf, Special
from rules.engine.errors import Refused
from rules.engine.inputs import Spot, Text
from rules.engine.play import Play
from rules.engine.sandbox import Sandbox
from rules.engine.statuses import FightClock
from rules.games import GAMES
from tests.rules.games.recording import Recording, random_play
from tests.rules.harness import wording
from tests.rules.random_play import fill

HOLDS = {
    "open_adventure": ("grabbed", "restrained", "item_grabbed"),
    "world_saga": ("grappled", "restrained"),
}
"""What each chapter says that one character keeps up on another."""
RULINGS_OF_THE_DICE = {"mishaps"}
"""Topics on which the core rules ask the GM after a certain roll, whatever the action."""


@pytest.fixture(params=list(GAMES), scope="module")
def game(request):
    return GAMES[request.param]


@pytest.fixture(scope="module")
def recording(game):
    return Recording(game)


def sources(game):
    return [
        path.read_text("utf-8") for path in Path(inspect.getfile(type(game))).parent.rglob("*.py")
    ]


def tray(table, actor):
    offered = (each for each in table.actions_of(actor) if each.listed(table, actor))
    return [each for each in offered if not unavailable(table, actor, each)]


def copy_of(sandbox, seed):
    return Sandbox(sandbox.game, SeededChance(seed), sandbox.state)


def named_in_a_reading(game):
    """Rare rules that a short game may not reach: `who.has(Status.X)`, or a script's `Has`."""
    by_name, readers = {each.name: each.value for each in game.conditions}, "has marked level"
    readers = {*readers.split(), "made_by", "covering", "of_kind", "boon"}
    for node in (node for text in sources(game) for node in ast.walk(ast.parse(text))):
        if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] in readers:
            yield from (by_name.get(getattr(each, "attr", "")) for each in node.args)
    for script in (action.script for action in game.actions):
        branches = (each.need for each in script.every_effect() if isinstance(each, OnlyIf))
        needs = (*script.needs, *script.aim.only, *branches)
        yield from (need.condition for need in needs if isinstance(need, Has))
        yield from (e.condition for e in script.every_effect() if isinstance(e, GiveModifier))


@pytest.mark.slow
def test_no_condition_is_set_that_no_rule_reads_unless_it_is_a_reminder(game, recording):
    read = {*named_in_a_reading(game), *recording.read}
    everyone = (who for moment in recording.moments for who in moment.sandbox.situation.present)
    borne = [each for who in everyone for each in who.conditions]
    assert borne
    read |= {each.key for each in borne if each.bonus or each.forbids}
    rules = game.condition_rules
    inert = {k for k, rule in rules.items() if not (rule.forbids or rule.modifies or k in read)}
    assert {key for key in inert if not rules[key].reminder} == set()
    assert {key for key, rule in rules.items() if not rule.summary} == set()


@pytest.mark.slow
def test_no_hold_or_state_outlives_its_cause(game, recording):
    for *_, sandbox in recording.moments:
        table, state = sandbox.situation, sandbox.state
        if sandbox.pauses:
            continue
        assert (list(conditions.stale(table)), zones.stale(table)) == ([], [])
        for bearer in table.present:
            assert not bearer.readied or state.is_fighting(bearer.id)
            for each in bearer.conditions:
                assert all(table.find(other) for other in each.needs), each
                if each.until and each.until.clock in (FightClock.TURN_START, FightClock.TURN_END):
                    assert state.is_fighting(each.until.of or bearer.id), each
                if each.key in HOLDS.get(game.id, ()) and each.source:
                    holder = table.character(each.source)
                    assert not game.is_down(holder), each
                    assert table.board.within(holder, bearer, each.reach or 0), each
        if table.in_fight:
            order = table.fight.order
            assert {*order.scores, *order.delaying, *order.stepping_in} <= {*table.fight.members}


def has_marker(state):
    return bool(state.scene.marker and state.scene.marker.gathered)


@pytest.mark.slow
def test_every_move_is_walked_and_nobody_moves_who_may_not(recording):
    taken = [step for steps in recording.steps for step in steps]
    assert [step for step in taken if step.squares > 1 or step.forbidden] == []
    moves = 0
    for (*_, request, before, sandbox), steps in zip(
        recording.moments, recording.steps, strict=False
    ):
        arrived = {step.mover: step.to for step in steps}
        # The party is put under its marker for a journey, and set apart for a fight.
        regroups = has_marker(before) != has_marker(sandbox.state)
        for key, now in sandbox.state.characters.items():
            if key in before.characters and not now.part_of and now.at != before.characters[key].at:
                moves += 1
                by_hand = isinstance(request, c.Place | c.SetValue)
                assert by_hand or (regroups and now.in_party) or arrived.get(key) == now.at, request
    assert moves > 10


def advantages(sandbox, actor_id, squares):
    table = sandbox.situation
    actor = table.character(actor_id)

    def points(among):
        return sum(pool.value for each in among for pool in table.game.pools(table, each))

    borne = [each for who in table.present for each in who.conditions]
    return {
        "points": points([actor, *table.allies(actor)]),
        "harm": -points(each for each in table.present if each.opposes(actor)),
        "ground": squares,
        "conditions": sum(1 + abs(each.level) for each in borne) + len(table.board.zones),
        "things": len(str(plain(actor.sheet))) // 20,
    }


def endless_gains(sandbox, actor_id, random):
    """What still grows, stretch after stretch, once a turn should have nothing left to give."""
    turn, squares, standings = sandbox.state.fight.turn, 0, []
    for attempt in range(1, 71):
        table = sandbox.situation
        if not (table.in_fight and table.fight.turn == turn and (actor := table.find(actor_id))):
            return set()
        if not (offered := tray(table, actor)):
            return set()
        action = random.choice(offered)
        entries = fill(table, actor, action.form(table, actor), random)
        with contextlib.suppress(Refused):
            sandbox.do(
                c.Take(character=actor_id, action=action.id, entries=entries), attended=False
            )
            squares += sandbox.state.characters[actor_id].at != actor.at
        if attempt >= 30 and attempt % 10 == 0:
            standings.append(advantages(sandbox, actor_id, squares))
    return {key for key in standings[0] if all(a[key] < b[key] for a, b in pairwise(standings))}


@pytest.mark.slow
def test_no_loop_of_free_actions_gains_anything(game, recording):
    tried = set()
    for sandbox in recording.openings(games=4):
        table = sandbox.situation
        if table.in_fight and not sandbox.pauses and table.fight.turn not in tried:
            tried.add(table.fight.turn)
            for actor in game.acting(table)[:1]:
                trial = copy_of(sandbox, len(tried))
                assert not endless_gains(trial, actor.id, Random(len(tried))), trial.deeds[-20:]
    assert len(tried) > 5


@pytest.mark.slow
def test_an_automatic_action_never_asks_the_gm(game, recording, monkeypatch):
    asking, tried, ask = set(), set(), Play.ask

    def watched_ask(play, question):
        if question.to is None and play.acts and question.topic not in RULINGS_OF_THE_DICE:
            asking.add(play.acts[-1].action.id)
        return ask(play, question)

    for number, sandbox in enumerate(recording.openings(games=6)):
        table = sandbox.situation
        gm_wants_a_say = sandbox.state.options.review or getattr(table.local, "rule_next", False)
        if number % 6 or sandbox.pauses or gm_wants_a_say:
            continue
        with monkeypatch.context() as patch:
            patch.setattr(Play, "ask", watched_ask)
            for actor in (game.acting(table) if table.in_fight else table.party)[:1]:
                for action in tray(table, actor):
                    form = action.form(table, actor)
                    blank = [f for f in form if isinstance(f, Spot | Text) and not f.optional]
                    entries = fill(table, actor, blank, Random(number))
                    with contextlib.suppress(Refused):
                        take = c.Take(character=actor.id, action=action.id, entries=entries)
                        copy_of(sandbox, number).do(take, attended=False)
                        tried.add(action.id)
    for action in game.actions:
        for effect in action.script.every_effect():
            special = isinstance(effect, Special) and game.vocabulary.special(effect.rule)
            if isinstance(effect, AskTheGM) or (special and special.asks_gm):
                asking.add(action.id)
    assert len(tried) > 5
    assert {a.id for a in game.actions if a.automation is Automation.AUTOMATIC} & asking == set()


def test_no_game_keeps_a_foes_numbers_secret_by_hand(game):
    assert not any("sheet_known" in text for text in sources(game))


@pytest.mark.slow
def test_a_foes_health_is_never_in_what_the_players_read(game):
    def toughen(sandbox):
        """Give every foe a health that nothing else at the table comes near."""
        for foe in (each for each in sandbox.situation.present if each.is_foe):
            played = sandbox.situation.game
            slot = played.slot(foe.sheet, played.pools(sandbox.situation, foe)[0].path)
            most = getattr(slot.field.shape, "le", None) or 999
            for each in (slot, *slot.parent.children):
                if each.key in (slot.key, f"max_{slot.key}", "maximum"):
                    each.set(min(most, 999))

    for *_, sandbox in random_play(game, games=3, prepare=toughen):
        table, state = sandbox.situation, sandbox.state
        if any(each.sheet_known for each in table.present if each.is_foe):
            continue
        texts = [each.text for each in sandbox.events[-6:] if not each.secret]
        asked = [(p.question, table.find(p.question.to)) for p in sandbox.prompts]
        texts += [state.say(wording(q), to_gm=False) for q, who in asked if who and who.in_party]
        for foe in (each for each in table.present if each.is_foe):
            if (health := game.pools(table, foe)[0].value) > 60:
                about = (text for text in texts if foe.name in text)
                assert not any(re.search(rf"\b{health}\b", text) for text in about)


def test_the_scripts_of_its_actions_are_sound_and_hold_no_functions(game):
    for action in game.actions:
        script = checked(game, action.script)
        assert msgspec.json.decode(msgspec.json.encode(script), type=type(script)) == script
