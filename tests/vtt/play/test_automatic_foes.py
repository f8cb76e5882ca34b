"""Foes that play themselves, through the real write path and its timer."""

from datetime import timedelta
from itertools import count

import pytest
from django.utils import timezone

from rules.engine import commands as c
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.runner import Answer
from rules.games import GAMES
from tests.vtt.campaign.keeping import at, download, import_on_host
from tests.vtt.maps.conftest import storage  # noqa: F401
from tests.vtt.sitting import Replica
from vtt.play import cache, draft, loading
from vtt.play.audiences import PUBLIC
from vtt.play.autoplay import Pace, next_to_act
from vtt.play.commands.automatic import PlayTurn, SetAutomatic, SetPace, StopAutomatic
from vtt.play.commands.pacing import Hold, expire
from vtt.play.models import UndoStep


@pytest.fixture(autouse=True)
def same_ids(monkeypatch):
    """Bots draw their choices from the id of the turn."""
    salts = map(str, count())
    monkeypatch.setattr(draft, "token_hex", lambda size: next(salts))


@pytest.fixture
def wait(monkeypatch):
    """Lets time pass at a table, and has its timer wake once."""
    now = timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: now)

    def wait(sitting, seconds=5):
        nonlocal now
        now += timedelta(seconds=seconds)
        expire(sitting.table.id)

    return wait


def is_due(sitting):
    return bool(loading.current(sitting.table.id).bots_due)


def pass_to_a_foe(sitting):
    for _ in range(100):
        chosen = next_to_act(sitting.situation())
        if prompts := sitting.prompts():
            sitting.do(Answer(prompt=prompts[0].id))
        elif chosen and chosen.is_foe:
            return chosen
        else:
            sitting.do(c.EndTurn())
    raise AssertionError("No foe ever has the turn.")


def finish_turn(sitting, wait):
    while (prompts := sitting.prompts()) or is_due(sitting):
        if is_due(sitting):
            wait(sitting)
        else:
            sitting.do(Answer(prompt=prompts[0].id))


@pytest.mark.parametrize("game", GAMES)
def test_a_turn_is_one_click_and_one_undo(sit, wait, game):
    sitting = sit(game)
    for _ in range(3):
        foe = pass_to_a_foe(sitting)
        before, turn, steps = sitting.state, sitting.situation().turn, UndoStep.objects.count()
        sitting.do(PlayTurn(turn=turn))
        finish_turn(sitting, wait)
        after = sitting.state

        assert sitting.situation().active != sitting.named(foe.name)
        assert UndoStep.objects.count() == steps + 1
        assert sitting.undo_buttons().undo.label == f"{foe.name}’s turn"
        with pytest.raises(Refused, match="already moved on"):
            sitting.do(PlayTurn(turn=turn))
        sitting.undo()
        assert sitting.state == before
        sitting.redo()
        assert sitting.state == after


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_on_automatic_play_waits_only_for_the_party_and_for_rulings(sit, wait, game):
    sitting = sit(game)
    screens = [Replica(sitting, seat) for seat in (sitting.gm, sitting.ada)]
    health = [each.sheet for each in sitting.party]
    sitting.do(SetAutomatic(on=True))
    while (table := sitting.situation()).fight.round < 3:
        if is_due(sitting):
            cache.clear()  # Any process can go on.
            wait(sitting)
        elif prompts := sitting.prompts():
            asked = table.find(prompts[0].question.to)
            assert asked is None or asked.in_party
            sitting.do(Answer(prompt=prompts[0].id))
        else:
            assert next_to_act(table).in_party
            sitting.do(c.EndTurn())
    assert [each.sheet for each in sitting.party] != health
    for screen in screens:
        screen.assert_true_to_the_table()


def test_a_players_prompt_stays_theirs(sit, wait):
    sitting = sit("action_points")
    sitting.do(SetAutomatic(on=True))
    while is_due(sitting) or not sitting.prompts():
        wait(sitting) if is_due(sitting) else sitting.do(c.EndTurn())
    [prompt] = sitting.prompts()
    wait(sitting, 600)
    assert sitting.prompts() == [prompt]
    assert sitting.situation().character(prompt.question.to).in_party


def test_they_keep_the_pace_however_much_is_said(sit, wait):
    sitting = sit("break_rpg")
    pass_to_a_foe(sitting)
    sitting.do(SetPace(pace=Pace.SLOW))
    sitting.do(SetAutomatic(on=True))
    before = sitting.state
    wait(sitting, 2)
    assert sitting.state == before
    sitting.send(sitting.ada, "say", text="Here they come.")
    wait(sitting, 1)
    assert sitting.state != before


@pytest.mark.parametrize(
    ("stop", "resume"),
    [
        (StopAutomatic(), StopAutomatic(stopped=False)),
        (Hold(on=True), Hold(on=False)),
        (SetAutomatic(on=False), SetAutomatic(on=True)),
    ],
)
def test_the_gm_can_stop_them_in_mid_turn(sit, wait, stop, resume):
    sitting = sit("break_rpg")
    pass_to_a_foe(sitting)
    sitting.do(SetAutomatic(on=True))
    wait(sitting)
    sitting.do(stop)
    stopped_at = sitting.state
    wait(sitting)
    assert sitting.state == stopped_at
    sitting.do(resume)
    wait(sitting)
    assert sitting.state != stopped_at


def test_undo_stops_them_so_that_the_turn_stays_undone(sit, wait):
    sitting = sit("break_rpg")
    pass_to_a_foe(sitting)
    before = sitting.state
    sitting.do(SetAutomatic(on=True))
    wait(sitting)
    sitting.undo()
    wait(sitting)
    assert sitting.state == before
    assert "Resume foes" in sitting.snapshot(sitting.gm)["panels"]["controls"]


def test_a_foe_that_is_left_out_waits_for_the_gm(sit, wait):
    sitting = sit("break_rpg")
    foe = pass_to_a_foe(sitting)
    sitting.do(SetAutomatic(on=True))
    sitting.do(SetAutomatic(characters=(foe.id,), on=False))
    assert not is_due(sitting)
    assert "Play this turn" in sitting.snapshot(sitting.gm)["panels"]["controls"]
    sitting.do(SetAutomatic(on=False))
    sitting.do(SetAutomatic(characters=(foe.id,), on=True))
    assert is_due(sitting)
    assert sitting.get(sitting.gm, "dashboard/automatic/").text.count('aria-checked="true"') == 1


def test_only_foes_play_themselves(sit):
    sitting = sit("break_rpg")
    hero = sitting.party[0]
    with pytest.raises(Refused, match="is not a foe"):
        sitting.do(SetAutomatic(characters=(hero.id,), on=True))
    with pytest.raises(Refused, match="not a foe whose turn"):
        sitting.do(PlayTurn(character=hero.id))


def test_nobody_else_hears_that_foes_are_automatic(sitting):
    others = (sitting.ada, PUBLIC)
    heard = [len(sitting.frames(each)) for each in others]
    sitting.do(SetAutomatic(on=True))
    sitting.do(StopAutomatic())
    assert [len(sitting.frames(each)) for each in others] == heard


def test_a_foe_does_not_hunt_down_those_whom_it_cannot_find(sit, wait):
    sitting = sit("troika")
    for number, hero in enumerate(sitting.party):  # Behind the ticket office's shut door.
        sitting.do(c.Place(character=hero.id, at=Point(number % 2, 12 + number // 2)))
    pass_to_a_foe(sitting)
    places = [each.at for each in sitting.foes]
    sitting.do(PlayTurn(character=sitting.named("Imp Snip").id))
    assert [each.at for each in sitting.foes] == places
    assert "stays put" in sitting.log(sitting.gm)

    sitting.do(c.Place(character=hero.id, at=Point(0, 5)))
    pass_to_a_foe(sitting)
    sitting.do(PlayTurn(character=sitting.named("Imp Snip").id))
    assert sitting.named("Imp Snip").at.x < 10


def test_they_stop_when_nobody_else_ever_gets_to_play(sit, wait):
    sitting = sit("troika")
    for each in sitting.foes[1:] + sitting.party[1:]:
        sitting.do(c.Remove(characters=(each.id,)))
    [hero] = sitting.party
    sitting.do(c.Place(character=hero.id, at=Point(0, 13)))
    sitting.do(c.Mark(characters=(hero.id,), name="Paralysed"))
    sitting.do(SetAutomatic(on=True))
    for _ in range(200):
        if is_due(sitting):
            wait(sitting)
    assert "The foes stop playing themselves" in sitting.log(sitting.gm)
    assert not is_due(sitting)


# Where they meet other features


def in_mid_turn(sitting, wait):
    foe = pass_to_a_foe(sitting)
    sitting.do(SetAutomatic(on=True))
    wait(sitting)
    assert sitting.now.autoplay_of(sitting.scene).playing.character == foe.id
    return foe


def test_a_copy_made_in_mid_turn_leaves_the_originals_undo_alone(sit, wait, tmp_path):
    sitting = sit("break_rpg")
    in_mid_turn(sitting, wait)
    (file := tmp_path / "table.zip").write_bytes(download(sitting)[1].data)
    copy = at(sitting, import_on_host(file))
    steps = UndoStep.objects.filter(table=sitting.table).values()
    before = list(steps.all())

    wait(copy)
    assert copy.state != sitting.state
    assert list(steps.all()) == before


def test_an_undo_between_fights_leaves_them_on_automatic(sit):
    sitting = sit("break_rpg")
    sitting.do(SetAutomatic(on=True))
    sitting.do(c.EndFight())
    sitting.do(c.Mark(characters=(sitting.party[0].id,), name="Muddy"))
    sitting.undo()
    sitting.do(c.StartFight())
    pass_to_a_foe(sitting)
    assert is_due(sitting)


@pytest.mark.parametrize("leaves", ["removed", "sent away", "hidden"])
def test_the_others_play_on_when_one_leaves_in_mid_turn(sit, wait, leaves):
    sitting = sit("break_rpg")
    cellar, foe = sitting.add_scene(), in_mid_turn(sitting, wait)
    if leaves == "removed":
        sitting.do(c.Remove(characters=(foe.id,)))
    elif leaves == "hidden":
        sitting.do(c.Hide(characters=(foe.id,), hidden=True))
    else:
        sitting.send_to(cellar, foe)
    while sitting.situation().fight.round < 3:
        if is_due(sitting):
            wait(sitting)
        elif prompts := sitting.prompts():
            sitting.do(Answer(prompt=prompts[0].id))
        else:
            assert sitting.situation().active.in_party
            sitting.do(c.EndTurn())


def test_they_stop_with_the_fight(sit, wait):
    sitting = sit("break_rpg")
    in_mid_turn(sitting, wait)
    sitting.do(c.EndFight())
    assert not is_due(sitting)
    sitting.undo()
    assert not is_due(sitting)


def test_they_ask_the_gm_for_no_ruling_and_nobody_for_their_real_dice(sit, wait):
    sitting = sit("break_rpg")
    sitting.do(c.SetValue(path="options.real_dice", value="on"))
    sitting.do(SetAutomatic(on=True))
    while sitting.situation().fight.round < 4:
        if is_due(sitting):
            wait(sitting)
        elif prompts := sitting.prompts():
            assert prompts[0].question.to in [hero.id for hero in sitting.party]
            sitting.do(Answer(prompt=prompts[0].id))
        else:
            sitting.do(c.EndTurn())


def test_every_gms_screen_follows_the_switches(sit):
    sitting = sit("break_rpg")
    pass_to_a_foe(sitting)
    screen = Replica(sitting, sitting.gm)
    sitting.do(SetAutomatic(on=True))
    sitting.do(StopAutomatic())
    assert not is_due(sitting)
    screen.assert_true_to_the_table()
    sitting.do(SetPace(pace=Pace.SLOW))
    assert "automatic" in sitting.frames(sitting.gm)[-1]["changed"]


@pytest.mark.parametrize("order", ["chosen", "sides", "bag"])
def test_foes_wait_for_nobody_in_an_order_that_is_not_rolled(sit, wait, order):
    sitting = sit("any_game")
    sitting.do(c.EditRules(verb="set_value", path="order", value=order))
    sitting.do(SetAutomatic(on=True))
    party = {each.id for each in sitting.party}
    for _ in range(150):
        if sitting.situation().fight.round == 3:
            return
        if is_due(sitting):
            wait(sitting)
        elif prompts := sitting.prompts():
            assert prompts[0].question.to in party
            sitting.do(Answer(prompt=prompts[0].id))
        else:
            assert sitting.situation().fight.active in party
            sitting.do(c.EndTurn())
    raise AssertionError("The rounds do not pass.")
