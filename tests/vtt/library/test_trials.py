from uuid import uuid4

import pytest

from rules.engine.commands import AddCreatures, Remove
from rules.engine.simulation import FightResult
from tests.vtt.jobs.waiting import ended
from tests.vtt.maps.conftest import storage  # noqa: F401
from vtt.jobs.models import Job
from vtt.library import trials
from vtt.library.commands.encounters import SaveEncounter
from vtt.library.models import Encounter
from vtt.play.commands.scenes import RemoveScene
from vtt.play.models import TableState


@pytest.fixture(autouse=True)
def few_fights(monkeypatch):
    monkeypatch.setattr(trials, "FIGHTS", 3)


def press(sitting, seat, key="", on=""):
    url = f"{seat.get_absolute_url()}library/try/{key and key + '/'}"
    return sitting.client(seat).post(url, headers={"Interject-Scene": on})


def test_trying_an_encounter_charts_it_and_leaves_the_table_alone(sitting):
    assert press(sitting, sitting.gm).status_code == 204
    assert ended(Job.objects.get()).result["fights"] == 3
    sitting.do(SaveEncounter(name="The toll", clear=True))
    revision = TableState.objects.get().revision
    assert press(sitting, sitting.gm, Encounter.objects.get().key).status_code == 204
    wins = ended(Job.objects.get()).result["win"]["count"]
    page = sitting.get(sitting.gm, "library/").text
    assert f"The party won {wins} of 3 fights" in page
    assert all(each.name in page for each in sitting.party)
    assert TableState.objects.get().revision == revision


def test_a_trial_plays_the_scene_on_the_gms_screen(sitting):
    sitting.do(SaveEncounter(name="The toll"))
    cellar, wick, toll = sitting.add_scene(), sitting.party[1], Encounter.objects.get().key
    assert "Nobody in the party" in press(sitting, sitting.gm, toll, on=cellar).text
    sitting.send_to(cellar, wick)
    assert "no foe standing" in press(sitting, sitting.gm, on=cellar).text
    sitting.do(AddCreatures(creature=sitting.now.game.bestiary[0].name), scene=cellar)
    before = sitting.state
    for key in ("", toll):
        assert press(sitting, sitting.gm, key, on=cellar).status_code == 204
        report = ended(Job.objects.get()).result
        assert (report["fights"], [bar["label"] for bar in report["fallen"]]) == (3, [wick.name])
    assert sitting.state == before


def test_a_trial_of_a_removed_scene_is_refused_and_plays_no_other(sitting):
    cellar = sitting.add_scene()
    sitting.do(RemoveScene(key=cellar))
    response = press(sitting, sitting.gm, on=cellar)
    assert (response.status_code, "no longer there" in response.text) == (422, True)
    assert not Job.objects.exists()


def test_a_trial_needs_the_gm_and_two_sides(sitting):
    assert press(sitting, sitting.ada).status_code == 403
    assert press(sitting, sitting.gm, uuid4().hex).text == "That has been deleted."
    for side, refusal in (
        (sitting.foes, "no foe standing"),
        (sitting.party, "Nobody in the party"),
    ):
        for each in side:
            sitting.do(Remove(characters=(each.id,)))
        assert refusal in press(sitting, sitting.gm).text
    assert not Job.objects.exists()


def test_the_report_counts_wins_rounds_and_the_fallen():
    def fight(won, rounds, *fallen, finished=True):
        return FightResult(
            finished=finished, party_won=won, rounds=rounds, reactions=0, actions={}, fallen=fallen
        )

    results = [fight(True, 1)] * 7 + [fight(True, 2, "Wick"), fight(False, 10, "Wick", "Bo", "Bo")]
    report = trials.report([*results, fight(False, 31, finished=False)], ["Wick", "Bo", "Bo", "Cy"])
    # Wilson's interval for 8 of 10 is 0.490 to 0.943.
    assert (report.win.percent, report.low, report.high, report.unfinished) == (80, 49, 94, 1)
    assert [(bar.label, bar.count) for bar in report.rounds[::4]] == [("1 to 2", 8), ("9 to 10", 1)]
    assert {bar.label: bar.percent for bar in report.fallen} == {"Wick": 20, "Bo": 10, "Cy": 0}


def test_a_replaced_encounter_shows_no_old_trial(sitting):
    sitting.do(SaveEncounter(name="The toll"))
    press(sitting, sitting.gm, Encounter.objects.get().key)
    ended(Job.objects.get())
    assert "The party won" in sitting.get(sitting.gm, "library/").text
    sitting.do(SaveEncounter(name="The toll", force=True))
    assert "The party won" not in sitting.get(sitting.gm, "library/").text
