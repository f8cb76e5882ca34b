"""Speaking as someone, and dice in a sentence."""

import json
import re

import pytest
from PIL import Image

from rules.engine import commands as c
from rules.engine.errors import Refused
from rules.engine.grids import Point
from tests.vtt.audience.watching import told, watch_link
from tests.vtt.maps.conftest import rooms, storage  # noqa: F401
from tests.vtt.maps.making import encoded, upload
from vtt.audience.commands import SetAudience
from vtt.play.audiences import PUBLIC
from vtt.play.commands.talk import Say
from vtt.play.models import LogEntry


def last_line(sitting, seat):
    return sitting.snapshot(seat)["lines"][-1]


def painted(sitting, character):
    face = encoded(Image.new("RGB", (9, 9)))
    upload(sitting, "face.png", face, purpose="portrait", target=character.id)
    return f"art/portrait/{sitting.named(character.name).portrait}.webp"


def hidden_stranger(sitting, foe):
    sitting.do(c.Hide(characters=(foe.id,), hidden=True))
    sitting.do(c.SetValue(character=foe.id, path="name", value="Zzyzx"))
    return painted(sitting, sitting.named("Zzyzx"))


def assert_unknown(sitting, portrait):
    link = watch_link(sitting)
    for got in (sitting.frames(sitting.ada), sitting.frames(PUBLIC), link.seek()):
        assert not re.search(rf"Zzyzx|{portrait[13:-5]}", json.dumps(got))
    assert sitting.get(sitting.ada, portrait).status_code == link.get(portrait).status_code == 404


def test_a_player_speaks_as_their_own_character_and_no_other(sitting):
    own, other = sitting.party[:2]
    portrait = painted(sitting, own)
    sitting.do(Say(text="/me bows", voice=own.id), by=sitting.ada)
    line = last_line(sitting, sitting.ben)
    assert all(each in line for each in (f"<b>{own.name}</b>", portrait, "as-deed", "bows"))
    sitting.do(Say(text="/ooc back soon", voice=own.id), by=sitting.ada)
    assert sitting.log(sitting.ben).strip().endswith("Ada back soon")
    for say in (
        Say(text="Hi", voice=other.id),
        Say(text="Hi", voice=sitting.foes[0].id),
        Say(text="/as The King: Hi"),
        Say(text="/narrate Rocks fall"),
        Say(text="Rocks fall", voice="narrator"),
    ):
        with pytest.raises(Refused, match="Nothing was sent"):
            sitting.do(say, by=sitting.ada)


def test_the_gm_narrates_and_makes_someone_up(sitting):
    sitting.do(Say(text="Rain falls.", voice="narrator"))
    assert "<b>" not in last_line(sitting, sitting.ada)
    sitting.do(Say(text="/as The <Porter>: Good day: come in", voice="narrator"))
    assert "The &lt;Porter&gt; Good day: come in" in told(watch_link(sitting).seek())
    sitting.do(Say(text="/as Porter: /w Ada psst"))
    assert "Porter to Ada psst" in sitting.log(sitting.ada)
    assert "psst" not in sitting.log(sitting.ben)


def test_a_hidden_speaker_is_only_a_voice_until_shown(sitting):
    foe = sitting.foes[0]
    portrait = hidden_stranger(sitting, foe)
    sitting.do(Say(text="Boo", voice=foe.id))
    sitting.do(Say(text="/as zzyzx: Hiss"))
    sitting.do(Say(text="/w Ada /me coughs", voice=foe.id))
    assert sitting.log(sitting.ada).count("A voice") == 3
    assert "Boo" in sitting.get(sitting.ada, "journal/", q="voice").text
    assert "Boo" not in sitting.get(sitting.ada, "journal/", q="zzyzx").text
    assert "A voice Boo Zzyzx" in sitting.log(sitting.gm)
    assert_unknown(sitting, portrait)

    sitting.do(c.Hide(characters=(foe.id,), hidden=False))
    sitting.do(Say(text="Here I am", voice=foe.id))
    sitting.do(c.Hide(characters=(foe.id,), hidden=True))
    assert "Zzyzx Here I am" in sitting.log(sitting.ada)
    assert sitting.get(sitting.ada, portrait).status_code == 200


def test_so_is_one_in_the_fog_or_on_a_scene_without_the_party(rooms):  # noqa: F811
    scenes = rooms.now.scenes.values()
    foe = next(each for scene in scenes for each in scene.characters.values() if each.is_foe)
    portrait = hidden_stranger(rooms, foe)
    rooms.send_to(rooms.add_scene(), foe)
    rooms.do(c.Hide(characters=(foe.id,), hidden=False))
    with pytest.raises(Refused, match="None of the party is there"):
        rooms.do(Say(text="Boo", voice=foe.id))
    rooms.do(Say(text="/w Ada Boo", voice=foe.id))
    rooms.send_to(rooms.scene, foe, at=Point(8, 2))
    rooms.do(Say(text="Boo", voice=foe.id))
    assert rooms.log(rooms.ada).count("A voice") == 2
    assert_unknown(rooms, portrait)


def test_an_npc_is_heard_only_on_its_scene(sitting):
    foe, cellar = sitting.foes[0], sitting.add_scene()
    portrait = hidden_stranger(sitting, foe)
    sitting.send_to(cellar, sitting.party[1], foe)
    sitting.do(c.Hide(characters=(foe.id,), hidden=False))
    sitting.do(Say(text="Boo", voice=foe.id))
    assert "Zzyzx Boo" in sitting.log(sitting.ben)
    assert_unknown(sitting, portrait)


def test_dice_in_a_sentence_are_rolled_once_and_outlast_hidden_chat(sitting):
    sitting.do(Say(text="I take [[2d6+100]] coins"), by=sitting.ada)
    line = last_line(sitting, sitting.ben)
    total = 100 + sum(map(int, re.findall(r'class="die d6">(\d)', line)))
    assert f"I take {total} coins" in sitting.log(sitting.ben)
    sitting.do(SetAudience(chat=False))
    shown = told(watch_link(sitting).seek())
    assert f"= {total}" in shown
    assert "coins" not in shown


def test_a_faulty_message_is_refused_with_its_cause(sitting):
    for text, cause in {
        "[[d6]] " * 11: "at most 10 rolls",
        "Ouch [[2d6+]]": ".",
        "[[/gmroll d20]]": "use /gmroll alone",
        "/me /w Ada psst": "message of its own",
        "/as Porter hello": "colon",
        "/me": "Try",
        "/help": "/narrate",
    }.items():
        with pytest.raises(Refused, match=cause):
            sitting.do(Say(text=text))


def test_a_line_from_before_markdown_stays_plain(sitting):
    sitting.do(Say(text="*sigh* <b> https://example.org"))
    LogEntry.objects.update(speech=None)
    assert ">*sigh* &lt;b&gt; https://example.org<" in last_line(sitting, sitting.ada)
