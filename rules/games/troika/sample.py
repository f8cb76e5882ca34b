"""The sample fight."""

from msgspec.structs import replace

from rules.engine.content import Content
from rules.engine.game import Creature, Role, Sample
from rules.engine.grids import Point
from rules.engine.state import Side
from rules.games.troika.backgrounds import BACKGROUND, baseline, grant
from rules.games.troika.kinds import CREATURE, SPELL
from rules.games.troika.local import Local
from rules.games.troika.sample_map import MAP
from rules.games.troika.sheet import Adventurer, Sheet
from rules.games.troika.world import World


def last_tram(content: Content) -> Sample[Sheet, World, Local]:
    def hero(
        name: str, background: str, at: Point, stamina: int, luck: int, *picks: str
    ) -> Role[Sheet]:
        """The picks stand in for the background's choice and its random spells."""
        entry = content.get(BACKGROUND, background)
        sheet = Adventurer(stamina=stamina, max_stamina=stamina, luck=luck, max_luck=luck, pence=7)
        sheet.background = entry.name
        chosen = [each for each in entry.value.choices if each.name in picks]
        for kit in (*chosen, entry.value, baseline(content)):
            grant(sheet, kit)
        for wanted, pick in zip(entry.value.random_spells, picks, strict=False):
            sheet.spells.append(replace(content.get(SPELL, pick).copy(), rank=wanted.rank))
        return Role(Creature(name, sheet), Side.PARTY, at)

    def foe(name: str, at: Point, creature: str = "") -> Role[Sheet]:
        return Role(Creature(name, content.get(CREATURE, creature or name).copy()), Side.FOE, at)

    return Sample(
        id="last-tram",
        title="The Last Tram to the Moon",
        plan=MAP,
        opening=(
            "Midnight on Platform Nought. The last tram to the Moon is about to leave, your "
            "tickets are for yesterday, and the Brass Inspector has noticed."
        ),
        cast=(
            hero("Dame Odile", "Questing Knight", Point(8, 6), 19, 8),
            hero("Wick", "Demon Stalker", Point(5, 4), 16, 10),
            hero(
                "Mr Pluvius", "Sceptical Lamassu", Point(5, 9), 18, 11, "Fire Bolt", "Ward", "Sleep"
            ),
            hero("Big Agnes", "beef-steaks", Point(8, 8), 22, 7, "Maul"),
            foe("Brass Inspector", Point(11, 7)),
            foe("Imp Snip", Point(10, 4), "Ticket Imp"),
            foe("Imp Clip", Point(10, 10), "Ticket Imp"),
            foe("Imp Nip", Point(12, 5), "Ticket Imp"),
            foe("Heron Sharpshooter", Point(14, 11)),
        ),
    )
