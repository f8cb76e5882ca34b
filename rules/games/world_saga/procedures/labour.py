"""Work that has a subject of its own: a project, a keg, a broken thing, a quarry."""

from collections.abc import Iterator, Sequence
from itertools import chain, count
from typing import Annotated

from msgspec import Meta

from rules.engine import transfers
from rules.engine.effects import requirements, running
from rules.engine.effects.language import GameTest, Outcome, Script
from rules.engine.events import Tone
from rules.engine.inputs import AnyInput, Choice, Number, Option, Text, options_of
from rules.engine.prompts import Steps
from rules.games.world_saga import rolls, status
from rules.games.world_saga.context import Context
from rules.games.world_saga.local import AMENITIES, Amenity, Building
from rules.games.world_saga.procedures.tested import Tested
from rules.games.world_saga.rolls import Kind, Mod, Trial
from rules.games.world_saga.sheet import MAX_DAYS, Armour, Belonging, Kit, Weapon, Wear
from rules.games.world_saga.statuses import Use
from rules.games.world_saga.supplies import MATERIALS, Spend
from rules.games.world_saga.terms import RANGED, SHIELDS, Skill, Span, Store, Tool
from rules.games.world_saga.types import Act, Character, Play, Situation
from rules.games.world_saga.world import MAX_PROJECTS, Keg, Project

NEW = "new"
MENDED_WITH = {Tool.ENSNARING: Skill.SNARES, Tool.TENT: Skill.TEXTILES}


def _material(label: str, *, advanced: bool) -> Choice:
    return Choice(name="material", label=label, options=options_of(MATERIALS), advanced=advanced)


def _key(project: Project) -> str:
    """An amenity keeps its key once begun, so that several can declare it in the same step."""
    if isinstance(project, Building) and project.amenity is not Amenity.NONE:
        return project.amenity
    return project.id


def _unused(name: str, projects: Sequence[Project]) -> str:
    """The name, with a number if it is taken, so that the list of projects tells them apart."""
    taken = {project.name for project in projects}
    names = chain([name[:60]], (f"{name[:56]} {number}" for number in count(2)))
    return next(each for each in names if each not in taken)


class Work(Tested, frozen=True, kw_only=True):
    """Begins or continues a building or a crafting project."""

    builds: bool = False
    crafts: tuple[Skill, ...]

    def projects(self, table: Situation) -> Sequence[Project]:
        return table.local.buildings if self.builds else table.world.crafts

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        camp, begun = table.local.camp, self.projects(table)
        offered = {_key(p): Option(_key(p), p.name, f"{p.days} days left") for p in begun}
        for amenity in AMENITIES:
            if self.builds and camp.pitched and not getattr(camp, amenity):
                wood = f"{table.house.travel.amenity_wood} Wood"
                offered.setdefault(amenity, Option(amenity, amenity.label, wood))
        tucked = bool(offered)
        projects = (*offered.values(), Option(NEW, "A new project"))
        best_first = sorted(self.crafts, key=actor.sheet.rank, reverse=True)
        crafts = options_of(best_first)
        return [
            Choice(name="project", label="Project", options=projects),
            Text(name="name", label="Name of a new one", default="New project", advanced=tucked),
            Choice(name="craft", label="Its craft", options=crafts, advanced=tucked),
            Number(name="days", label="Its days", default=5, low=1, high=MAX_DAYS, advanced=tucked),
            _material("Its material", advanced=tucked),
            Number(name="units", label="Units of it", low=0, high=99, advanced=tucked),
            *super().inputs(table, actor),
        ]

    def _plan(self, table: Situation, act: Act) -> tuple[Project, Spend | None] | None:
        """The project and what it costs to begin, or None if another scene has just ended it."""
        chosen, house = act.text("project"), table.house.travel
        if begun := next((p for p in self.projects(table) if _key(p) == chosen), None):
            return begun, None
        if chosen in AMENITIES:
            amenity = Amenity(chosen)
            building = Building(amenity.label, days=house.amenity_days, amenity=amenity)
            return building, Spend(house.amenity_wood, (Store.WOOD,))
        if chosen != NEW:
            return None
        kind = Building if self.builds else Project
        name = _unused(act.text("name"), self.projects(table))
        project = kind(name, Skill(act.text("craft")), act.number("days"))
        return project, Spend(act.number("units"), (Store(act.text("material")),))

    def span_of(self, table: Situation, act: Act) -> Span:
        return Span.PERIOD if act.text("project") in AMENITIES else Span.DAY

    def skill(self, table: Situation, act: Act, test: GameTest) -> Skill:
        plan = self._plan(table, act)
        return plan[0].craft if plan else Skill(test.test)

    def objection(self, table: Situation, act: Act) -> str | None:
        _, outlay = self._plan(table, act) or (None, None)
        if outlay and len(self.projects(table)) >= MAX_PROJECTS:
            return f"At most {MAX_PROJECTS} projects can be under way"
        return outlay.shortfall(table) if outlay else None

    def happen(self, context: Context) -> Steps[None]:
        play = context.play
        if (plan := self._plan(play, context.act)) is None:
            play.tell(f"{context.actor}'s project is no longer under way.", tone=Tone.FAILURE)
            return
        project, outlay = plan
        if outlay:
            outlay.take(play)
            if isinstance(project, Building):
                play.local.buildings.append(project)
            else:
                play.world.crafts.append(project)
        context.project = project
        yield from super().happen(context)
        if project.days == 0 and any(project is each for each in self.projects(play)):
            _finish(play, context.actor, project)


def _finish(play: Play, maker: Character, project: Project) -> None:
    if isinstance(project, Building):
        play.local.buildings = [each for each in play.local.buildings if each is not project]
        if project.amenity is not Amenity.NONE:
            setattr(play.local.camp, project.amenity, True)
    elif maker.gone:
        return  # It waits at 0 days for someone who can take it.
    else:
        play.world.crafts = [each for each in play.world.crafts if each is not project]
        maker.sheet.pack.append(Belonging(project.name))
    play.tell(f"{project.name} is finished!", tone=Tone.SUCCESS)


class Brew(Tested, frozen=True, kw_only=True):
    """Fills a keg. The Test waits until it has fermented."""

    def roll_inputs(self, table: Situation, actor: Character) -> Iterator[AnyInput]:
        yield from ()

    def happen(self, context: Context) -> Steps[None]:
        play, actor = context.play, context.actor
        days, shown = yield from rolls.d6s(play, "Fermenting Days", actor, 0, 2)
        play.world.kegs.append(Keg("Keg", days, actor.id, self.id))
        play.tell(f"{actor} fills a keg: {days} Fermenting Days.", *shown)

    def headline(self, context: Context) -> str:
        return f"{context.actor} taps the keg"

    def tap(self, context: Context) -> Steps[None]:
        context.play.world.stores[Store.KEGS] += 1
        yield from super().happen(context)


class Repair(Tested, frozen=True, kw_only=True):
    def _damaged(self, actor: Character) -> dict[str, Weapon | Kit | Armour]:
        sheet = actor.sheet
        items: dict[str, Weapon | Kit | Armour] = {
            **{f"weapons/{weapon.id}": weapon for weapon in sheet.weapons},
            **{f"kits/{kit.id}": kit for kit in sheet.kits},
            "armour": sheet.armour,
        }
        return {
            key: item
            for key, item in items.items()
            if item.wear is Wear.BROKEN
            or (isinstance(item, Armour) and item.dents and item.wear.works and not item.unfixable)
        }

    def _things(
        self, table: Situation, actor: Character
    ) -> dict[str, tuple[Character, Weapon | Kit | Armour]]:
        return {
            f"{owner.id}/{key}": (owner, item)
            for owner in (actor, *table.allies(actor))
            for key, item in self._damaged(owner).items()
        }

    def unmet(self, table: Situation, actor: Character) -> str | None:
        return super().unmet(table, actor) or (
            None if self._things(table, actor) else "Nothing is Broken"
        )

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        things = self._things(table, actor).items()
        offered = tuple(Option(key, f"{owner}'s {item.name}") for key, (owner, item) in things)
        return [
            Choice(name="thing", label="Item", options=offered),
            Number(name="units", label="Units of material needed", low=0, high=1, advanced=True),
            _material("Material", advanced=True),
            *super().inputs(table, actor),
        ]

    def _item(self, table: Situation, act: Act) -> Weapon | Kit | Armour | None:
        found = self._things(table, act.actor).get(act.text("thing"))
        return found[1] if found else None

    def _outlay(self, act: Act) -> Spend:
        return Spend(act.number("units"), (Store(act.text("material")),))

    def objection(self, table: Situation, act: Act) -> str | None:
        return self._outlay(act).shortfall(table)

    def skill(self, table: Situation, act: Act, test: GameTest) -> Skill:
        match self._item(table, act):
            case Weapon(group=group) if group in RANGED:
                return Skill.BOWYER
            case Weapon(group=group) if group in SHIELDS:
                return Skill.CARPENTRY
            case Armour(craft=craft):
                return craft
            case Kit(tool=tool):
                return MENDED_WITH.get(tool, Skill(test.test))
            case _:
                return Skill(test.test)

    def happen(self, context: Context) -> Steps[None]:
        self._outlay(context.act).take(context.play)
        context.item = self._item(context.play, context.act)
        yield from super().happen(context)


class Ensnare(Tested, frozen=True, kw_only=True):
    """Takes a unit of supplies or, failing that, the tools themselves."""

    def happen(self, context: Context) -> Steps[None]:
        play, sheet, supplies = context.play, context.actor.sheet, Spend(1, MATERIALS)
        if supplies.shortfall(play) and (tools := sheet.kit(Tool.ENSNARING)):
            transfers.take_out(play, tools, context.actor, 1)
            play.tell(f"With no supplies, {context.actor} leaves the Ensnaring Tools behind.")
        supplies.take(play)
        yield from super().happen(context)


class Hunt(Tested, frozen=True, kw_only=True):
    """One Test finds the prey, and a second brings it down."""

    kill: Annotated[tuple[Outcome, ...], Meta(title="Outcomes of the kill")]

    def inputs(self, table: Situation, actor: Character) -> Sequence[AnyInput]:
        of_the_kill = requirements.inputs(table, Script(outcomes=self.kill), actor)
        return [*{each.name: each for each in of_the_kill}.values(), *super().inputs(table, actor)]

    def happen(self, context: Context) -> Steps[None]:
        play, actor, sheet = context.play, context.actor, context.actor.sheet
        yield from super().happen(context)
        means: dict[Skill, Weapon | Kit] = {
            w.group.skill: w for w in sheet.weapons if w.group in RANGED and w.wear.works
        }
        if snares := sheet.kit(Tool.ENSNARING):
            means[Skill.SNARES] = snares
        if context.meat is not None and means:
            wary = Mod("Wary prey", context.next_roll, Kind.UNTYPED)
            trial = Trial(actor, max(means, key=sheet.rank), [wary], [Use.ACTION])
            result = yield from rolls.roll(play, trial)
            context.script, text = Script(outcomes=self.kill), f"{actor} goes for the kill"
            kill = self.result(context, result.degree, text, result.roll, die=result.score.die)
            yield from running.conclude(context, kill)
            status.wear_out(play, actor, means[trial.skill])
