"""A World Saga table with a hero who can do anything, and ways to see what changed."""

from msgspec.structs import replace

from rules.engine import conditions
from rules.engine.board import Area, Zone
from rules.engine.commands import Drag, EndTurn, Take
from rules.engine.grids import Point
from rules.engine.state import Side
from rules.engine.statuses import Span
from rules.games.world_saga import GAME, traps
from rules.games.world_saga.sheet import Attributes, Kit, Sheet, Tolerances, Training, Weapon
from rules.games.world_saga.statuses import Is
from rules.games.world_saga.terms import Group, Skill, Store, Tolerance, Tool
from tests.rules.harness import Script, Table, entries


class Loaded(Script):
    """Once the script runs out, a d20 shows 19 and any other die 3."""

    def die(self, sides):
        return super().die(sides) if self.faces else 19 if sides == 20 else min(3, sides)


def arms(*groups):
    """In hand, one-handed, and with no damage bonus."""
    return [Weapon(group.label, group, 0, held=True) for group in groups]


def ordinary(*groups, training=None, **fields):
    """Every Rank is 8, and each Tolerance stands at 20 of 40."""
    return Sheet(
        tolerances=Tolerances(20, 40, 20, 40, 20, 40),
        weapons=arms(*groups),
        training=[Training(skill, rank) for skill, rank in (training or {}).items()],
        **fields,
    )


def paragon(*groups):
    """Every Rank is 18, and Strength adds 1 to melee damage."""
    return ordinary(
        *groups,
        training=dict.fromkeys(Skill, 8),
        attributes=Attributes(**dict.fromkeys(Attributes.__struct_fields__, 10)),
        kits=[Kit(tool=tool) for tool in Tool],
    )


class Saga(Table):
    def __init__(self, *, loaded=False):
        super().__init__(GAME)
        if loaded:
            self.chance = Loaded()

    @property
    def lying(self):
        return [item.name for pile in self.state.scene.piles for item in pile.items]

    @property
    def world(self):
        return self.state.world

    @property
    def local(self):
        return self.state.local

    def fight(self):
        """Initiative runs in the order in which they were added, if their Reflexes allow."""
        self.start_fight(dice=self.in_order())
        return self

    def drag(self, who, *points, dice=()):
        self.do(Drag(character=who, path=tuple(Point(*point) for point in points)), dice=dice)

    def end_round(self):
        """End the last turn of a round."""
        self.do(EndTurn(), dice=self.in_order())

    def in_order(self):
        return [20 - n for n in range(len(self.state.characters))]

    def mark(self, who, key, level=0, **fields):
        source = self.state.characters.get(fields.pop("by", None))
        conditions.add(
            self.situation, self[who], key, source=source, span=Span.OPEN, level=level, **fields
        )

    def trap(self, side, at, damage=2, d6=1):
        place, kept = Area(Point(*at), 0), traps.subject(side, damage, d6)
        trap = Zone(id=str(at), key=Is.TRAP, area=place, subject=kept, secret=side != Side.PARTY)
        self.state.scene.zones += (trap,)

    @property
    def traps(self):
        return list(self.state.scene.zones)

    def at_once(self, who, action, /, dice=(), **values):
        """Outside a fight, without waiting for time to pass."""
        self.do(
            Take(character=who, action=action, entries=entries(values), overrule=True), dice=dice
        )

    def conditions(self, who):
        """Each with its level, or with the modifier that it carries."""
        shown = (replace(c, level=c.bonus.value) if c.bonus else c for c in self[who].conditions)
        return {conditions.title(self.situation, condition) for condition in shown}

    def stamina(self, who):
        return self[who].sheet.tolerances.stamina

    @property
    def active(self):
        return self.state.fight.active

    def rolls(self, label):
        return [t.roll for e in self.events for t in e.rolls if t.roll.label.endswith(label)]

    def target_number(self, label):
        return self.rolls(label)[-1].bonus

    def tray(self, who):
        return {
            a.id for a in self.situation.actions.values() if a.listed(self.situation, self[who])
        }

    def counts(self):
        world, local = self.world, self.local
        damages = [trap.subject.split() for trap in self.traps]
        counts = {store.value: world.stores[store] for store in Store} | {
            "tracking": local.journey.tracking,
            "hexes": local.journey.hexes,
            "comfort": local.camp.comfort,
            "danger": local.camp.danger,
            "days": sum(project.days for project in local.buildings + world.crafts),
            "writing": sum(writing.bonus for writing in world.writings),
            "ground": len(self.lying),
            "trap": sum(int(flat) + 6 * int(d6) for _, flat, d6 in damages),
        }
        for who, character in self.state.characters.items():
            sheet = character.sheet
            counts |= {f"{who}.{each}": sheet.tolerances[each] for each in Tolerance}
            counts[f"{who}.x"] = int(character.at.x)
            counts[f"{who}.height"] = int(character.height)
            counts[f"{who}.wounds"] = sum(wound.left for wound in sheet.injuries + sheet.traumas)
            counts[f"{who}.pack"] = len(sheet.pack)
        return counts

    def marks(self):
        local = self.local
        flags = {
            "fed": all(member.sheet.today.fed for member in self.situation.party),
            "trap dormant": any(trap.key == Is.JAMMED_TRAP for trap in self.traps),
            "spring": local.land.spring,
            "trail lost": local.journey.trail_lost,
            "clear": local.turn.clear_of,
        }
        marks = {name for name, is_set in flags.items() if is_set}
        for who, character in self.state.characters.items():
            marks |= {f"{who} {condition}" for condition in self.conditions(who)}
            gear = character.sheet.weapons + character.sheet.kits
            marks |= {
                f"{item.name} {item.wear.label.lower()}" for item in gear if item.wear != "sound"
            }
        return marks

    def watch(self):
        """A function that lists later changes, as `meat+3`, `foe Prone`, `not foe Prone`."""
        counts, marks = self.counts(), self.marks()

        def changes():
            moved = {f"{k}{n - counts[k]:+}" for k, n in self.counts().items() if n != counts[k]}
            return moved | (self.marks() - marks) | {f"not {mark}" for mark in marks - self.marks()}

        return changes


HIT = [7, 19, 3, 19]
"""A Success, a failed defence, 3 on the damage die, and a failed Hardiness roll."""


def apart(hero=None, foe=None):
    """Hero and Foe with three squares between them, on Hero's turn."""
    saga = duel(hero, foe)
    saga["foe"].at = Point(9, 5)
    return saga


def duel(hero=None, foe=None, *, loaded=False):
    """Hero and Foe side by side, on Hero's turn."""
    saga = Saga(loaded=loaded)
    saga.add("Hero", hero or ordinary(Group.AXES), (5, 5))
    saga.add("Foe", foe or ordinary(), (6, 5), foe=True)
    return saga.fight()
