"""Old snapshot plus frames equals new snapshot. `test_random_play.py` checks it for the rules."""

from tests.vtt.play.watcher import Watcher
from vtt.play.commands import pacing, seating, talk
from vtt.play.writing import changing
from vtt.tables.services import knock


def test_talk_and_seating_keep_every_screen_true(sitting):
    watcher, hero = Watcher(sitting, sitting.add_scene()), sitting.party[0].id
    with changing(sitting.table.id):
        cy = knock(sitting.table, "Cy")
    watcher.check()
    for command, seat in [
        (talk.Say(text="Hello"), sitting.ada),
        (talk.Say(text="/w ben ægir psst"), sitting.ada),
        (talk.Say(text="/gmroll 2d6"), sitting.ben),
        (talk.Note(character=hero, text="Mine"), sitting.ada),
        (seating.Admit(seat=cy.id), sitting.gm),
        (seating.Assign(character=hero), sitting.ada),
        (seating.Assign(character=hero, seat=cy.id.hex), sitting.gm),
        (seating.ReissueLink(seat=cy.id), sitting.gm),
        (seating.SwitchOffLink(seat=cy.id), sitting.gm),
        (seating.RemoveSeat(seat=cy.id), sitting.gm),
        (seating.SetJoinLink(on=False), sitting.gm),
        (seating.AddCoGm(), sitting.gm),
        (seating.RenameTable(name="<b>竜</b>"), sitting.gm),
        (pacing.Hold(on=True), sitting.gm),
    ]:
        sitting.do(command, by=seat)
        watcher.check()
