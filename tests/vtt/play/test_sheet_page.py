"""The page on which a sheet is read, and what the GM makes known of one that is closed."""

import json
import re

import pytest
from msgspec.structs import replace

from rules.engine import commands
from rules.engine.errors import Refused
from rules.engine.page import Page
from rules.engine.reading import DESCRIPTION, Reading
from rules.engine.slots import Slot
from rules.games import GAMES
from vtt.library import copying
from vtt.play.audiences import PUBLIC


def page_of(sitting, seat, character, part=""):
    response = sitting.get(seat, f"character/{character.id}/{part}")
    assert response.status_code == 200
    return response.text


def reading(sitting, character):
    table = sitting.situation()
    return Reading(table, table.character(character.id), to_gm=True)


def give_ability(sitting, foe, name, description):
    sitting.do(commands.AddRow(character=foe.id, path="sheet.abilities"))
    path = f"abilities.{sitting.named(foe.name).sheet.abilities[-1].id}"
    for field, value in {"name": name, "description": description}.items():
        sitting.do(commands.SetValue(character=foe.id, path=f"sheet.{path}.{field}", value=value))
    return path


@pytest.mark.parametrize("game", GAMES)
def test_every_check_rolls_from_the_page_which_has_no_field_of_the_form(sit, game):
    sitting = sit(game)
    table = sitting.situation()
    for character in (sitting.party[0], sitting.foes[0]):
        page = page_of(sitting, sitting.gm, character)
        rolled = re.findall(r'name="check" value="([^"]+)"', page)
        assert set(rolled) == {each.id for each in table.game.checks(table, character)}
        assert 'id="field-' not in page
        assert 'id="field-sheet.' in page_of(sitting, sitting.gm, character, "edit/")


@pytest.mark.parametrize("game", GAMES)
def test_a_page_names_only_actions_that_its_game_has(sit, game):
    sitting = sit(game)
    table = sitting.situation()
    for character in table.present:
        page = table.game.page(table, character)
        uses = [each.action for rows in page.sections for each in getattr(rows, "does", ())]
        assert {*uses, *page.advancement} <= set(table.actions)


def test_a_game_that_declares_nothing_shows_its_numbers_and_rows(sitting, monkeypatch):
    monkeypatch.setattr(type(sitting.now.game), "page", lambda *_: Page())
    hero = sitting.party[0]
    read = reading(sitting, hero)
    assert ("Skill", str(hero.sheet.skill), "skill") in [
        (line.label, line.value, line.check) for line in read.numbers
    ]
    keys = {line.key for block in read.knowable for line in block.lines}
    assert {row.path for row in Slot.at(hero.sheet, "items").children} <= keys
    assert "background" in keys


def test_a_row_opens_its_action_with_itself_chosen_for_its_player_alone(sitting):
    sitting.do(commands.EndFight())
    caster = next(each for each in sitting.party if len(each.sheet.spells) > 1)
    spell = caster.sheet.spells[-1]
    assert f"action/cast/?in-spell={spell.id}" in page_of(sitting, sitting.gm, caster)
    form = sitting.get(sitting.gm, f"character/{caster.id}/action/cast/", **{"in-spell": spell.id})
    assert f'<option value="{spell.id}" selected' in form.text

    stranger = next(
        seat for seat in (sitting.ada, sitting.ben) if seat != sitting.now.player_of(caster.id)
    )
    page = page_of(sitting, stranger, caster)
    assert spell.name in page
    assert not re.search("hx-post|data-form|Private notes", page)


def test_an_item_shows_its_ability_as_text_and_in_the_script_editor(sitting):
    hero = sitting.party[0]
    path = f"sheet.items.{hero.sheet.items[0].id}.abilities"
    sitting.do(commands.AddRow(character=hero.id, path=path))
    path += f".{sitting.party[0].sheet.items[0].abilities[-1].id}"
    sitting.do(commands.SetValue(character=hero.id, path=f"{path}.description", value="<b>Hums"))
    sitting.do(commands.AddRow(character=hero.id, path=f"{path}.script.effects", stock="heal"))
    page = page_of(sitting, sitting.ada, hero)
    assert "&lt;b&gt;Hums" in page
    assert 'aria-label="Use: Ability"' in page
    assert f'id="script-{path}.script"' in page_of(sitting, sitting.ada, hero, "edit/")


def test_a_card_holds_what_was_made_known_and_nothing_else(sitting):
    foe = sitting.foes[0]
    before = page_of(sitting, sitting.ben, foe)
    told = give_ability(sitting, foe, "Zzyzx", "Spits embers")
    give_ability(sitting, foe, "Qwopp", "Fears bells")
    sitting.do(commands.SetValue(character=foe.id, path="description", value="Tall as a door"))
    sitting.do(commands.SetValue(character=foe.id, path="sheet.skill", value="87"))
    sitting.do(commands.SetValue(character=foe.id, path="sheet.armour", value="93"))
    assert page_of(sitting, sitting.ben, foe) == before

    for key in (told, "skill", DESCRIPTION):
        sitting.send(sitting.gm, "make_known", character=foe.id, key=key)
        assert foe.id in sitting.frames(sitting.ben)[-1]["changed"]
    card = page_of(sitting, sitting.ben, foe)
    for shown in ("Zzyzx", "Spits embers", "Tall as a door", "<b>87</b>"):
        assert shown in card
    got = card + json.dumps([sitting.frames(sitting.ben), sitting.frames(PUBLIC)])
    assert not re.search("Qwopp|Fears bells|>93<|Armour|Stamina</span>", got)

    sitting.undo()
    assert "Tall as a door" not in page_of(sitting, sitting.ben, foe)
    for key in (told, "skill"):
        sitting.send(sitting.gm, "make_known", character=foe.id, key=key, known="false")
    assert page_of(sitting, sitting.ben, foe) == before


def test_a_known_number_follows_the_sheet_and_a_secret_one_sends_nothing(sitting):
    foe = sitting.foes[0]
    sitting.do(commands.MakeKnown(character=foe.id, key="skill"))
    sent = len(sitting.frames(sitting.ben))
    sitting.do(commands.SetValue(character=foe.id, path="sheet.armour", value="3"))
    assert len(sitting.frames(sitting.ben)) == sent
    sitting.do(commands.SetValue(character=foe.id, path="sheet.skill", value="87"))
    assert foe.id in sitting.frames(sitting.ben)[-1]["changed"]


def test_what_is_known_of_a_hidden_foe_waits_until_it_appears(sitting):
    foe = sitting.foes[0]
    sitting.do(commands.EndFight())
    sitting.do(commands.Hide(characters=(foe.id,), hidden=True))
    sent = len(sitting.frames(sitting.ben))
    sitting.do(commands.MakeKnown(character=foe.id, key="skill"))
    assert len(sitting.frames(sitting.ben)) == sent
    assert sitting.get(sitting.ben, f"character/{foe.id}/").status_code == 404


def test_only_the_gm_makes_known_and_only_what_is_on_the_sheet(sitting):
    foe = sitting.foes[0]
    assert sitting.send(sitting.ben, "make_known", character=foe.id, key="skill").status_code == 403
    with pytest.raises(Refused, match="no longer on the sheet"):
        sitting.do(commands.MakeKnown(character=foe.id, key="abilities.gone"))


def test_card_text_goes_with_a_copy_and_starts_secret(sitting):
    foe = sitting.foes[0]
    sitting.do(commands.SetValue(character=foe.id, path="description", value="Tall as a door"))
    sitting.do(commands.MakeKnown(character=foe.id, key=DESCRIPTION))
    placed = copying.copy_of(sitting.now, sitting.named(foe.name)).placed(foe.side)
    sitting.do(commands.Bring(arrivals=(replace(placed.arrival(), name="Twin"),)))
    twin = sitting.named("Twin")
    assert "Tall as a door" in page_of(sitting, sitting.gm, twin)
    assert "Tall as a door" not in page_of(sitting, sitting.ben, twin)


def test_a_bosss_card_shows_the_health_of_a_part_which_follows_its_row(sit):
    sitting = sit("troika")
    boss = sitting.foes[0]
    sitting.do(commands.AddRow(character=boss.id, path="sheet.boss.parts"))
    row, limb = sitting.named(boss.name).sheet.boss.parts[0], sitting.named(f"{boss.name}: Limb")

    def shown_after(character, path, value):
        sitting.do(commands.SetValue(character=character.id, path=path, value=value))
        pages = (page_of(sitting, seat, boss) for seat in (sitting.gm, sitting.ada))
        return [re.search(r"Limb: ([^<]+)", page)[1] for page in pages]

    full = f"sheet.boss.parts.{row.id}.health"
    assert shown_after(boss, full, "12") == ["12/12", "Unhurt"]
    assert shown_after(limb, "sheet.stamina", "7") == ["7/12", "Hurt"]
    assert shown_after(boss, full, "20") == ["7/20", "Badly hurt"]
    assert "Limb: Badly hurt" in json.dumps(sitting.frames(PUBLIC)[-1])
