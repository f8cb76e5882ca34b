import pytest

from rules.engine.commands import Operate
from rules.engine.errors import Refused
from vtt.play.commands.talk import ROW_BYTES, Say


def test_a_full_table_refuses_chat_but_keeps_its_log_and_plays_on(sit, settings):
    sitting, elsewhere = sit(), sit()
    settings.MAX_CHAT_BYTES = ROW_BYTES + len("First")
    sitting.do(Say(text="First"), by=sitting.ada)
    with pytest.raises(Refused, match="chat is full"):
        sitting.do(Say(text="Second"), by=sitting.ada)

    sitting.do(Say(text="/roll 2d6 # Third"), by=sitting.ada)
    sitting.do(Operate(control="draw"))
    elsewhere.do(Say(text="Other"))
    log = sitting.log(sitting.gm)
    assert [word in log for word in ("First", "Second", "Third")] == [True, False, True]
