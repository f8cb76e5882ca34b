"""What a procedure works with: dice, the log, and people."""

import copy
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec.structs import replace

from rules import dice
from rules.engine import (
    bosses,
    conditions,
    cues,
    journeys,
    naming,
    poor_light,
    rolling,
    secrecy,
    zones,
)
from rules.engine.effects.language import Trigger
from rules.engine.errors import Refused
from rules.engine.events import Deed, Event, Modifier, Roll, ToldRoll, Tone
from rules.engine.grids import Point
from rules.engine.group_rolls import RollResult
from rules.engine.inputs import AnyInput, Option
from rules.engine.prompts import GO_ON, Question, Reply, Steps
from rules.engine.rows import with_ids
from rules.engine.situation import Situation
from rules.engine.state import MENTION, Character, Colour, H, L, S, Side, State, W
from rules.engine.tape import Tape
from rules.engine.traps import Trips
from rules.engine.vision import Eye

if TYPE_CHECKING:
    from rules.engine.actions import Act
    from rules.engine.game import Game

T = TypeVar("T")

MAX_CHARACTERS = 1000
"""On one scene."""


class Play(Situation[S, W, H, L]):
    """A procedure is replayed after each pause, so it may use no chance but what is here."""

    def __init__(self, game: "Game[S, W, H, L]", state: State[S, W, H, L], tape: Tape) -> None:
        super().__init__(game, state)
        self.tape = tape
        self.events: list[Event] = []
        self.deeds: list[Deed] = []
        self.cues: list[cues.Cue] = []
        self.passed: list[Eye] = []
        """Where the party stood in the course of its moves, and so looked about."""
        self.departed: list[Character[S]] = []
        """The characters who have left for another scene."""
        self.elapsed: list[str] = []
        self.passes_time = False
        self.label = ""
        """Names what was done, for Undo. Without it, the first line of the log does."""
        self.acts: list[Act[S, W, H, L]] = []
        """The act in progress, last, after those that it interrupted."""
        self.in_secret: Character[S] | None = None
        """Whose secret everything told just now is."""
        self._concerned: Sequence[Character[S]] = ()
        self._for_gm_alone = False
        self._shaping: Mapping[str, Sequence[Character[S]]] = {}
        self.private_dice = False
        """Whether every roll from here on is as secret as its roller's sheet."""
        self.result: RollResult | None = None
        """How a requested roll came out, for its group's summary."""
        self.happenings: list[tuple[Trigger, Character[S], Character[S], int]] = []
        """Triggers that wait for the act to finish: whose, who else it concerns, and any harm."""
        self.trips = Trips()
        self.reactions_taken = 0
        self.effects_applied = 0

    def adopt(self, game: "Game[S, W, H, L]") -> None:
        """Play on by the definition of this game. Call it before anything reads `actions`."""
        self.game, self.state.house = game, game.kept_in(self.house)

    def forget_what_was_told(self) -> None:
        """A replay has come to where it paused, and all up to there is already saved."""
        for told in (self.events, self.deeds, self.cues, self.passed, self.departed, self.elapsed):
            told.clear()

    def forget_the_gone(self) -> None:
        """End the conditions that concern someone who has left the scene, or await their turn."""
        gone = {character.id for character in self.state.characters.values() if character.gone}
        for character in self.present if gone else ():
            character.conditions = [each for each in character.conditions if not each.needs & gone]

    def settle(self) -> None:
        """End whatever has lost its cause: a readied ability, a part, a condition, a zone."""
        for owner in self.combatants:
            if owner.readied and not self.action_of(owner, owner.readied.response):
                self.tell_of_readied(owner, f"{owner} stands down.", tone=Tone.MINOR)
                owner.readied = None
        bosses.settle(self)
        conditions.settle(self)
        zones.settle(self)
        journeys.settle(self)
        poor_light.settle(self)

    def happen(
        self,
        trigger: Trigger,
        owner: Character[S],
        other: Character[S] | None = None,
        harm: int = 0,
    ) -> None:
        lasting = trigger is Trigger.TURN_STARTS and (
            any(each.each_turn for each in owner.conditions)
            or any(each.each_turn for each in self.board.zones)
        )
        if lasting or self.triggered_actions_of(owner):
            self.happenings.append((trigger, owner, other or owner, harm))

    def harmed(
        self,
        victim: Character[S],
        amount: int,
        by: Character[S] | None = None,
        *,
        told: bool = True,
    ) -> None:
        """Call it once damage is done. Unless someone is named, it is the current act's doing.

        An amount that the log has not `told` is as secret as the victim's sheet.
        """
        by = by or (self.acts[-1].actor if self.acts else None)
        if amount > 0:
            secret = not (told or victim.sheet_known)
            cues.show(self, cues.Kind.HARM, victim, amount=amount, secret=secret)
            self.happen(Trigger.HARMED, victim, by, amount)
            if self.game.is_down(victim):
                self.happen(Trigger.FELLED, victim, by, amount)

    def pass_time(self, span: str) -> None:
        """Have the party's other scenes follow, through `Game.time_passed`."""
        self.elapsed.append(span)

    def tell(
        self,
        text: str,
        *rolls: Roll,
        tone: Tone = Tone.PLAIN,
        aside: str = "",
        secret: bool = False,
        confidant: Character[S] | None = None,
        sheet_of: Character[S] | None = None,
        finds: tuple[str, ...] = (),
        plural: str = "",
    ) -> None:
        """Add a line to the log. Mention characters as `f"{character}"`, never by `.name`.

        A line that mentions a concealed character, or shows one's roll, goes to the GM alone.
        A secret line goes to the GM and to the confidant's player. One that is all about the
        `sheet_of` someone is as secret as that sheet; for a part of one, see `Character.private`.
        Lines with a `plural`, such as "arrive", fold into one when several foes do the same.
        """
        secret = secret or (sheet_of is not None and not sheet_of.sheet_known)
        if not secret:
            text, rolls, withheld = secrecy.divide(self.state, text, rolls)
            aside = f"{withheld} {aside}".strip()
        rollers = [self.state.characters.get(roll.by or "") for roll in rolls]
        self.meet(filter(None, (*map(self.find, MENTION.findall(text)), *rollers)))
        concealed = self.state.mentions_secret(text + "".join(map(str, filter(None, rollers))))
        concealed = concealed or self.about_the_unseen
        told = confidant if secret else self.in_secret
        self.events.append(
            Event(
                text=self.state.say(text, to_gm=True),
                tone=tone,
                rolls=tuple(map(self._told, rolls, rollers)),
                aside=self.state.say(aside, to_gm=True),
                secret=secret or concealed or self.in_secret is not None,
                confidants=(told.id,) if told and told.in_party and not concealed else (),
                finds=finds,
                plural=self.state.say(plural, to_gm=True),
                about=tuple(dict.fromkeys(MENTION.findall(text))),
                depth=max(len(self.acts) - 1, 0),
            )
        )

    def tell_of_readied(self, owner: Character[S], text: str, *, tone: Tone = Tone.PLAIN) -> None:
        """Add a line that is as secret as the owner's readied action."""
        self.tell(text, tone=tone, secret=not owner.readied_openly, confidant=owner)

    def meet(self, among: Iterable[Character[S]]) -> None:
        """Those seen for the first time take the lowest number that is new to the party."""
        for character in among:
            if not character.unmet or self.state.conceals(character):
                continue
            name, other = naming.on_meeting(self.state, character)
            if name != character.name:
                change = "trades names with" if other else "becomes"
                text = f"{character.name} is seen first, and {change} {name}."
                renamed = Event(text=text, tone=Tone.MINOR, secret=True, about=(character.id,))
                self.events.append(renamed)
                if other:
                    other.name, other.given_number = character.name, character.given_number
                character.name, character.given_number = name, naming.split(name)[1]
            character.unmet = not any(self.state.party)
            if not character.unmet:
                self.game.met(self, character)

    @contextmanager
    def secretly(self, whose: Character[S], *, when: bool) -> Iterator[None]:
        """Keep all that is told meanwhile for the GM and this character's player."""
        before = self.in_secret
        self.in_secret = whose if when else before
        try:
            yield
        finally:
            self.in_secret = before

    @contextmanager
    def concerning(self, characters: Sequence[Character[S]]) -> Iterator[None]:
        """While all of these are concealed, the players are told nothing and asked for no dice."""
        before, self._concerned = self._concerned, characters
        try:
            yield
        finally:
            self._concerned = before

    @contextmanager
    def for_gm_alone(self, *, when: bool) -> Iterator[None]:
        """Meanwhile the players are told nothing and asked for no dice, whoever it concerns."""
        before = self._for_gm_alone
        self._for_gm_alone = before or when
        try:
            yield
        finally:
            self._for_gm_alone = before

    @contextmanager
    def shaping_rolls(self, roller: Character[S], by: Sequence[Character[S]]) -> Iterator[None]:
        """Meanwhile the roller's rolls hold numbers of these others, and are as secret as those."""
        before = self._shaping
        self._shaping = {**before, roller.id: [each for each in by if each is not roller]}
        try:
            yield
        finally:
            self._shaping = before

    def odds_for(self, roller: Character[S], words: str) -> str:
        """Words on the chances of their next roll, as secret as the sheets that shape it."""
        return secrecy.private_to_all(self._shaping.get(roller.id, ()), words)

    @property
    def about_the_unseen(self) -> bool:
        unseen = bool(self._concerned) and all(map(self.state.conceals, self._concerned))
        return unseen or self._for_gm_alone

    def _told(self, roll: Roll, by: Character[S] | None) -> ToldRoll:
        def say(text: str) -> str:
            return self.state.say(text, to_gm=False)

        modifiers = tuple(Modifier(say(each.label), each.value) for each in roll.modifiers)
        spoken = replace(roll, label=say(roll.label), modifiers=modifiers)
        return ToldRoll(spoken, by.name if by else "", itemised=by is None or by.sheet_known)

    def roll(
        self,
        notation: str,
        label: str,
        by: Character[S] | None,
        modifiers: Iterable[Modifier] = (),
        *,
        under: bool = False,
        shaped_by: Sequence[Character[S]] = (),
    ) -> Steps[Roll]:
        """A roll that may wait for real dice or for the GM's review. Show it with `tell`."""
        shaped_by = (*shaped_by, *self._shaping.get(by.id if by else "", ()))
        blank = Roll(
            label=label,
            by=by.id if by else None,
            notation=notation,
            dice=(),
            natural=0,
            modifiers=tuple(modifier for modifier in modifiers if modifier.value),
            under=under,
            private=self.private_dice,
            shaped_by=tuple(each.id for each in shaped_by),
        )
        return rolling.roll(self, blank)

    def throw(self, notation: str) -> int:
        """The total of dice that nobody needs to see or wait for."""
        return dice.roll(notation, self.tape.chance(notation)).total

    def pick(self, among: Sequence[T]) -> T:
        """One at random, by a die with a side for each."""
        return among[self.tape.chance("pick").die(len(among)) - 1]

    def ask(self, question: Question) -> Steps[Reply]:
        (reply,) = yield [question]
        return reply

    def ask_all(self, questions: Sequence[Question]) -> Steps[Sequence[Reply]]:
        """Ask several people at once. The replies come back in the order of the questions."""
        return (yield questions) if questions else ()

    def ruling(
        self,
        text: str,
        *inputs: AnyInput,
        options: tuple[Option, ...] = GO_ON,
        default: str | None = None,
        topic: str = "",
        note: str = "",
    ) -> Steps[Reply]:
        """Ask the GM."""
        asked = Question(to=None, text=text, note=note, inputs=inputs, options=options, topic=topic)
        return self.ask(replace(asked, default=default))

    def reveal(self, character: Character[S]) -> None:
        if character.hidden:
            character.hidden = False
            self.tell(f"{character} appears!", plural="appear")

    def expose(self, attacker: Character[S]) -> None:
        """Whoever strikes is seen, even from under the fog."""
        if not attacker.in_party and not self.state.in_view(attacker):
            attacker.spotted_at = attacker.at
        self.reveal(attacker)

    def step(self, mover: Character[S], to: Point, *, aloft: bool = False) -> bool:
        """Says whether it sets off a trap, which is played by the end of the act."""
        came_from, mover.at, mover.spotted_at = mover.at, to, None
        if mover.in_party:
            self.passed.append(Eye.of(mover))
        self.game.stepped(self, mover, came_from)
        return self.trips.note(self.board, mover, came_from, aloft=aloft)

    def spawn(
        self,
        name: str,
        sheet: S,
        side: Side,
        near: Point,
        *,
        size: int = 1,
        hidden: bool = False,
        given_number: int = 0,
        icon: str = "",
    ) -> Steps[Character[S]]:
        """Put a new character on the scene, and into any fight."""
        self.check_room_for(1)
        in_view = [other for other in self.present if hidden or not other.hidden]
        character = Character(
            id=self.tape.new_id(),
            name=name,
            side=side,
            sheet=with_ids(copy.deepcopy(sheet), self.tape.new_id),
            at=self.board.room_near(near, size, in_view),
            size=size,
            colour=min(Colour, key=[each.colour for each in self.party].count),
            icon=icon,
            hidden=hidden,
            unmet=side is not Side.PARTY,
            given_number=given_number,
        )
        self.state.characters[character.id] = character
        self.game.arrived(self, character)
        yield from self.enlist(character)
        return character

    def check_room_for(self, newcomers: int) -> None:
        if len(self.state.characters) + newcomers > MAX_CHARACTERS:
            raise Refused(f"A scene holds at most {MAX_CHARACTERS} characters.")

    def enlist(self, character: Character[S]) -> Steps[None]:
        """Put them into the fight or its reserves, if there is one and they have a side in it."""
        if not self.in_fight or character.side is Side.NPC or character.gone or character.part_of:
            return
        if self.stays_in_reserve(character):
            self.fight.reserves.append(character.id)
        else:
            yield from self._add_member(character)

    def join_fight(self, character: Character[S]) -> Steps[None]:
        """Have them join now, seen or not."""
        self.tell(f"{character} joins the fight.", plural="join the fight")
        yield from self._add_member(character)

    def call_up_reserves(self, actor: Character[S] | None = None) -> Steps[None]:
        """Have those of the reserves join who are seen now, or who have just acted."""
        reserves = (each for each in self.present if self.state.in_reserve(each.id))
        for foe in reserves:
            if not foe.gone and (foe is actor or not self.stays_in_reserve(foe)):
                yield from self.join_fight(foe)

    def _add_member(self, character: Character[S]) -> Steps[None]:
        self.fight.reserves = [key for key in self.fight.reserves if key != character.id]
        self.fight.members.append(character.id)
        yield from self.game.join_fight(self, character)


AnyPlay = Play[Any, Any, Any]
