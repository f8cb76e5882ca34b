"""A party that is split between scenes, NPCs, and characters who are on no scene."""

import json

import pytest

from rules.engine import commands as c
from rules.engine.errors import Refused
from rules.engine.grids import Point
from rules.engine.runner import Answer
from rules.engine.state import Side
from vtt.play import cache, loading
from vtt.play.audiences import PUBLIC
from vtt.play.commands.asking import RequestRoll
from vtt.play.commands.characters import CreateCharacter
from vtt.play.commands.scenes import PutOnAir, RemoveScene
from vtt.play.commands.seating import Assign
from vtt.play.commands.talk import Note, Say
from vtt.play.models import OFF_SCENE, Character, TableState


@pytest.fixture
def split(sitting):
    """Ben's Wick is in the cellar, in a fight of its own with the Lurker."""
    sitting.home, sitting.cellar = sitting.scene, sitting.add_scene()
    sitting.send_to(sitting.cellar, sitting.party[1], at=Point(3, 3))
    sitting.post.frames.clear()
    creature = sitting.now.game.bestiary[0].name
    sitting.do(c.AddCreatures(creature=creature, name="Lurker"), scene=sitting.cellar)
    sitting.do(c.StartFight(), scene=sitting.cellar)
    return sitting


def improvise(sitting, name, words="leap"):
    sitting.do(c.Improvise(character=sitting.named(name).id, words=words))


def everything_sent(sitting, who):
    return json.dumps(sitting.frames(who), ensure_ascii=False)


def test_a_prompt_holds_up_its_own_scene_and_no_other(split):
    improvise(split, "Dame Odile")
    with pytest.raises(Refused, match="waiting for the GM"):
        split.do(c.Operate(control="draw"), scene=split.home)
    split.do(c.Operate(control="draw"), scene=split.cellar)
    improvise(split, "Wick")
    split.do(c.SetValue(path="options.prompt_seconds", value="600"))
    activity = split.snapshot(split.gm)["data"]["activity"]
    assert [activity[key]["waiting"] for key in (split.home, split.cellar)] == ["you", "you"]
    for scene in (split.cellar, split.home):
        split.do(Answer(prompt=split.prompts(scene)[0].id, choice="yes"))
    assert split.log(split.gm).count("It works") == 2
    assert split.now.shared.options.prompt_seconds == 600


def test_neither_half_gets_anything_of_the_other_scene(split):
    improvise(split, "Dame Odile", "the tram")
    improvise(split, "Wick", "the barrel")
    split.do(Say(text="Can you hear me?"), by=split.ben)
    of_cellar = (split.cellar, "The cellar", "Lurker", "the barrel", split.named("Lurker").id)
    of_home = (split.home, "Platform", split.foes[0].name, "the tram", split.foes[0].id)
    for who, own, other in [
        (split.ada, "the tram", of_cellar),
        (PUBLIC, "the tram", of_cellar),
        (split.ben, "the barrel", of_home),
    ]:
        sent = everything_sent(split, who)
        assert own in sent
        assert "Can you hear me?" in sent
        assert [secret for secret in other if secret in sent] == []
    asked_for = json.dumps(split.snapshot(split.ada, split.cellar))
    assert [secret for secret in of_cellar if secret in asked_for] == []


def test_a_player_can_neither_fetch_nor_touch_the_other_scene(split):
    explored = split.snapshot(split.ben)["data"]["scene"]["explored"]
    for path in (f"character/{split.named('Wick').id}/", f"art/explored/{explored}/"):
        assert split.get(split.ben, path).status_code == 200
        assert split.get(split.ada, path, on=split.cellar).status_code == 404
    with pytest.raises(Refused, match="no longer there for you"):
        split.do(c.Sketch(points=((1, 1), (4, 4))), by=split.ada, scene=split.cellar)


def test_a_reunion_shows_nobody_what_they_missed_and_hides_nothing_they_saw(split):
    improvise(split, "Wick", "the barrel")
    split.do(Answer(prompt=split.prompts(split.cellar)[0].id, choice="yes"))
    split.send_to(split.home, split.named("Wick"))
    assert "the barrel" in split.log(split.ben)
    assert "the barrel" not in split.log(split.ada)
    assert split.now.scenes[split.cellar].fight is None
    assert split.situation(split.home).state.is_fighting(split.named("Wick").id)


def test_a_player_keeps_the_lines_of_a_character_who_is_removed(sitting):
    improvise(sitting, "Wick", "the barrel")
    sitting.do(c.Remove(characters=(sitting.named("Wick").id,)))
    assert "the barrel" in sitting.log(sitting.ben)


def test_a_player_with_someone_on_each_scene_gets_both(split):
    split.do(CreateCharacter(name="Mab"), by=split.ada)
    split.send_to(split.cellar, split.named("Mab"))
    snapshot = split.snapshot(split.ada, split.cellar)
    assert set(snapshot["data"]["scenes"]) == {split.home, split.cellar}
    assert split.named("Lurker").id in snapshot["tokens"]


def test_spectators_see_the_scene_on_air(split):
    assert "Lurker" not in everything_sent(split, PUBLIC)
    split.do(PutOnAir(key=split.cellar))
    update = split.frames(PUBLIC)[-1]["update"]
    assert update["parts"]["scene"]["name"] == "The cellar"
    assert {t["name"] for t in update["tokens"].values() if t} == {"Wick", "Lurker"}
    improvise(split, "Dame Odile", "the tram")
    assert "the tram" not in everything_sent(split, PUBLIC)


def test_spectators_follow_the_last_of_the_party(split):
    split.send_to(split.cellar, *split.party)
    assert split.now.on_air == split.cellar
    split.undo(scene=split.cellar)
    assert split.now.on_air == split.cellar


def test_a_scene_with_the_party_or_the_spectators_is_not_removed(split):
    with pytest.raises(Refused, match="party"):
        split.do(RemoveScene(key=split.cellar))
    empty = split.add_scene("Empty")
    split.do(PutOnAir(key=empty))
    with pytest.raises(Refused, match="on air"):
        split.do(RemoveScene(key=empty))


def test_a_requested_roll_holds_up_nobody(split):
    asked = (split.named("Dame Odile").id, split.named("Wick").id)
    split.do(RequestRoll(characters=asked, check="luck"))
    split.do(c.Operate(control="draw"), scene=split.home)
    improvise(split, "Wick")
    owed = next(p for p in split.prompts(split.cellar) if p.question.to == asked[1])
    luck = split.named("Wick").sheet.luck
    split.do(Answer(prompt=owed.id, choice="roll"), by=split.ben)
    split.do(Answer(prompt=split.prompts(split.cellar)[0].id, choice="yes"))
    assert split.named("Wick").sheet.luck == luck - 1
    assert [prompt.question.to for prompt in split.prompts(split.home)] == [asked[0]]


def test_a_requested_skill_is_found_on_each_sheet_by_its_key(sitting):
    sitting.do(RequestRoll(characters=(sitting.party[1].id,), check="advanced:sneak"))
    [prompt] = sitting.prompts()
    assert (prompt.question.text, prompt.question.inputs) == ("The GM asks for Sneak.", ())


def test_someone_who_leaves_owes_no_roll(sitting):
    wick = sitting.party[1]
    sitting.do(RequestRoll(characters=(wick.id,), check="luck"))
    sitting.send_to(OFF_SCENE, wick)
    assert (sitting.prompts(), sitting.named("Wick").sheet.luck) == ([], wick.sheet.luck)


def test_an_npc_is_in_the_roster_and_in_no_fight_until_they_take_a_side(sitting):
    creature = sitting.now.game.bestiary[0].name
    sitting.do(c.AddCreatures(creature=creature, name="Innkeeper", side=Side.NPC))
    keeper = sitting.named("Innkeeper").id
    assert not sitting.situation().state.is_fighting(keeper)
    sitting.do(c.SetSide(characters=(keeper,), side=Side.FOE))
    assert sitting.situation().state.is_fighting(keeper)
    sitting.do(c.SetSide(characters=(keeper,), side=Side.NPC))
    sitting.do(c.EndFight())
    assert "Innkeeper" in sitting.snapshot(sitting.ada)["panels"]["roster"]


def test_the_gms_notes_on_an_npc_stay_the_gms_when_a_player_takes_them_on(sitting):
    convert = sitting.foes[0].id
    sitting.do(Note(character=convert, text="A traitor"))
    sitting.do(c.SetSide(characters=(convert,), side=Side.PARTY))
    sitting.do(Assign(character=convert, seat=sitting.ada.id.hex), by=sitting.ada)
    sitting.do(Note(character=convert, text="A friend", seen=""), by=sitting.ada)

    def read_by(seat):
        page = sitting.get(seat, f"character/{convert}/").text
        return [text for text in ("A traitor", "A friend") if text in page]

    assert read_by(sitting.ada) == ["A friend"]
    assert read_by(sitting.gm) == ["A traitor", "A friend"]
    sitting.undo(force=True)
    assert Character.objects.get(key=convert).notes == "A traitor"


def test_only_one_scene_at_a_time_moves_the_shared_clock(sit):
    saga = sit("world_saga")
    saga.do(c.EndFight())
    home, cellar = saga.scene, saga.add_scene()
    saga.send_to(cellar, saga.party[1])
    saga.do(c.AddRow(character=saga.party[0].id, path="sheet.injuries"))
    saga.do(c.SetValue(path="options.review", value="true"))
    saga.do(c.Operate(control="next_day"), scene=home)
    with pytest.raises(Refused, match="Time is already passing"):
        saga.do(c.Operate(control="next_day"), scene=cellar)


def test_a_player_with_nobody_on_a_scene_has_their_sheet_and_sees_nothing_else(sitting):
    hero, wick, villain = *sitting.party[:2], sitting.foes[0]
    sitting.send_to(OFF_SCENE, hero, wick, villain)
    snapshot = sitting.snapshot(sitting.ada)
    assert (snapshot["tokens"], snapshot["data"]["away"]) == ({}, {hero.id: hero.name})
    sitting.post.frames.clear()
    sitting.do(c.Adjust(characters=(villain.id, wick.id), change=-1))
    assert sitting.frames(sitting.ada) == sitting.frames(PUBLIC) == []
    pages = [f"character/{each.id}/" for each in (hero, wick, villain)]
    pages.append(f"character/{hero.id}/actions/")
    assert [sitting.get(sitting.ada, page).status_code for page in pages] == [200, 404, 404, 404]
    assert "Who will you play?" in sitting.tray(sitting.ada, hero.id)
    with pytest.raises(Refused, match="on a scene"):
        sitting.do(c.Improvise(character=hero.id, words="listen"), by=sitting.ada)


def test_a_newcomer_is_told_who_a_free_character_is_and_nothing_of_anyone_else(split):
    cy, wick = split.seat("Cy"), split.named("Wick").id

    def introduction(key):
        return split.get(cy, f"introduction/{key}/").text

    assert introduction(wick) == introduction(split.named("Lurker").id) == "<span></span>"
    split.do(Assign(character=wick))
    assert f'hx-get="introduction/{wick}/"' in split.tray(cy, wick)
    assert introduction(wick) == "<span>Demon Stalker</span>"
    split.do(c.SetValue(character=wick, path="sheet.background", value=""))
    split.do(c.SetValue(character=wick, path="description", value="A <b>thief\nand more"))
    assert introduction(wick) == "<span>A &lt;b&gt;thief</span>"


def test_a_newcomers_character_joins_the_party(split):
    cy = split.seat("Cy")
    assert split.snapshot(cy)["scene"] == OFF_SCENE
    split.do(CreateCharacter(name="Mab"), by=cy)
    assert split.snapshot(cy)["scene"] == split.home


def test_a_stored_field_that_this_version_lacks_is_an_error_and_is_kept(sitting):
    row = Character.objects.get(key=sitting.party[0].id)
    row.data["sheet"]["sanity"] = 3
    row.save()
    cache.clear()
    with pytest.raises(loading.Unreadable, match="sanity"):
        sitting.do(c.Adjust(characters=(row.key,), change=-1))
    assert Character.objects.get(pk=row.pk).data == row.data


def test_state_of_a_later_format_is_not_opened(sitting):
    TableState.objects.update(format=3)
    with pytest.raises(loading.Unreadable, match="format 3"):
        sitting.do(Say(text="Hello"))
