"""Chat, whispers, free rolls and notes. They go on whatever the rules are waiting for."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from django.conf import settings
from msgspec import Meta
from msgspec.structs import replace

from rules import dice
from rules.engine.errors import Refused
from rules.engine.events import Event, Roll, ToldRoll
from rules.engine.inputs import plain_text
from vtt.markup import chat
from vtt.play import draft as drafts
from vtt.play import voices
from vtt.play.commands.base import (
    Rewrite,
    TableCommand,
    table_command,
)
from vtt.play.draft import Draft
from vtt.play.loaded import LoadedTable
from vtt.play.models import Character
from vtt.play.seen import Manner, Speech
from vtt.tables.models import Seat

ROLL, SECRET_ROLL, WHISPER = ("roll", "r"), ("gmroll", "gr", "secret", "sr"), ("whisper", "w")
AS, AS_MYSELF = ("as",), ("ooc",)
MANNERS = {
    "": Manner.WORDS,
    **dict.fromkeys(("me", "em", "emote"), Manner.DEED),
    **dict.fromkeys(("narrate", "n", "desc"), Manner.NARRATION),
    **dict.fromkeys(ROLL + SECRET_ROLL, Manner.ROLL),
}
NARRATOR = "narrator"
ROW_BYTES = 1000
"""About what an entry, its commit and their indexes take besides the text."""
MAX_LINES = 40
MAX_ROLLS = 10
BLANK = r"[\s\u200b-\u200f\u2060\ufeff]*"
COMMAND = re.compile(
    rf"{BLANK}(?!\\o/)[/／\\＼]+{BLANK}(?:([^\W\d_]+?)(?=d\d|[\W\d_]|$))?\s*",
    re.IGNORECASE,
)
"""The pattern is lenient, because a whisper that is taken for chat goes to everyone."""
COMMENT = re.compile(
    r"(?:#|\s(?!\(?(?:[dk][hl]?|df|r[or]|cs|[wx])\b)(?=[(\[\"'“‘]?[^\W\d_]+\b))(?![^\[\]]{0,40}\])",
    re.IGNORECASE,
)
"""A roll's comment begins at a `#`, or at the first word that is no part of dice notation."""
NAME = re.compile(r"[\"“](.+?)[\"”]:?\s*|(.+?)[:：](?!//)\s*")
BRACKETED_COMMAND = re.compile(r"\[\[\s*/(?!r\s|roll\s)", re.IGNORECASE)
HELP = "Try /roll 2d6+1, /gmroll d20 for a secret roll, /w NAME to whisper, /me, or /help."


@table_command("say")
class Say(TableCommand, frozen=True, kw_only=True):
    text: Annotated[str, Meta(max_length=2000)]
    to: str = ""
    """The id of the seat to whisper to."""
    voice: str = ""
    """The id of the character to speak as, or `NARRATOR`."""

    def open_to(self, player: Seat, table: LoadedTable) -> bool:
        return True

    def apply(self, draft: Draft, seat: Seat) -> None:
        people = [each for each in draft.now.seats if each.role == Seat.Role.GM] + draft.now.players
        addressee = next((each for each in people if each.id.hex == self.to), None)
        if self.to and addressee is None:
            raise Refused("They are no longer at the table, so nothing was sent.")

        message = _Message(self.text, addressee, self.voice)
        message.read_commands(people)
        manner, addressee, voice = message.manner, message.addressee, message.voice(draft, seat)

        text, rolls = _rolled(_paragraphs(message.text), manner)
        event = Event(text=text, rolls=rolls, aside=voice.aside, secret=bool(addressee))
        speech = replace(voice.speech, manner=manner)
        if counts_as_chat(event, speech):
            _charge_for_chat(draft, text)
        party_to_it = [seat, addressee] if addressee else []
        draft.say(
            event,
            speaker=seat.name,
            speech=speech,
            scene=None if addressee else voice.scene,
            addressee=addressee.name if addressee else "",
            readers=[each.id for each in party_to_it if each.role == Seat.Role.PLAYER],
            for_gm=not addressee or any(each.role == Seat.Role.GM for each in party_to_it),
        )


@dataclass
class _Message:
    text: str
    addressee: Seat | None
    character: str
    name: str = ""
    manner: Manner = Manner.WORDS

    def read_commands(self, people: Sequence[Seat]) -> None:
        """Take them off the front of the text. They combine, as in `/w Ada /me winks`."""
        (verb, text), whispered = _split(self.text), False
        while verb not in MANNERS:
            if verb in AS:
                self.name, text = _name(text)
            elif verb in AS_MYSELF:
                self.character = self.name = ""
            elif whispered:
                raise Refused("Nothing was sent. A whisper goes to one person.")
            else:
                (self.addressee, text), whispered = _addressee(text, people), True
            verb, text = _split(text)
        if verb in SECRET_ROLL:
            self.addressee = people[0]
        if not text:
            raise Refused(HELP)
        narrates = self.character == NARRATOR and not (verb or self.name)
        self.text, self.manner = text, Manner.NARRATION if narrates else MANNERS[verb]

    def voice(self, draft: Draft, seat: Seat) -> voices.Voice:
        if self.manner is Manner.NARRATION:
            if seat.role != Seat.Role.GM:
                raise Refused("Nothing was sent. Only the GM narrates; try /me.")
        elif self.name:
            return voices.named(draft, seat, self.name, self.addressee)
        elif self.character not in ("", NARRATOR):
            return voices.of_character(draft, seat, self.character, self.addressee)
        return voices.Voice()


def _rolled(text: str, manner: Manner) -> tuple[str, tuple[ToldRoll, ...]]:
    """The words to keep, and the dice that they ask for."""
    if manner is Manner.ROLL:
        notation, *comment = COMMENT.split(text, maxsplit=1)
        return "".join(comment).strip(), (_roll(notation),)
    if BRACKETED_COMMAND.search(text):
        raise Refused("Nothing was sent. All who read a message see its dice; use /gmroll alone.")
    notations = chat.dice_in(text)
    if len(notations) > MAX_ROLLS:
        raise Refused(f"A message holds at most {MAX_ROLLS} rolls.")
    return text, tuple(map(_roll, notations))


def counts_as_chat(event: Event, speech: Speech | None) -> bool:
    """Whether a seat's message takes from the table's room for chat, as a `/roll` does not."""
    return speech.manner is not Manner.ROLL if speech else not event.rolls


def _name(text: str) -> tuple[str, str]:
    found = NAME.match(text)
    if not found or not (name := " ".join((found[1] or found[2]).split())):
        raise Refused("Nothing was sent. Put a colon after the name, as in /as Porter: Good day.")
    return name, text[found.end() :]


def _charge_for_chat(draft: Draft, text: str) -> None:
    draft.row.chat_bytes += len(text.encode()) + ROW_BYTES
    if draft.row.chat_bytes > settings.MAX_CHAT_BYTES:
        raise Refused(
            "This table's chat is full. Play and rolls go on; the host can raise INTERJECT_CHAT_MB."
        )


def _split(typed: str) -> tuple[str, str]:
    """The command after a leading slash, if any, and the rest. `/r2d6` and `/rolld20` count."""
    text = plain_text(typed)
    found = COMMAND.match(text)
    if not found:
        return "", text
    verb = unicodedata.normalize("NFKC", found[1] or "").lower()
    if verb == "help":
        raise Refused("The chat has /roll, /gmroll, /w, /me, /as, /ooc, /narrate and [[2d6]].")
    if not verb or verb not in (*MANNERS, *WHISPER, *AS, *AS_MYSELF):
        cause = f"There is no /{verb}." if verb else "A slash begins a command."
        raise Refused(f"{cause} {HELP}")
    return verb, text[found.end() :]


def _paragraphs(text: str) -> str:
    """The text with at most one blank line in a row."""
    lines = re.sub(r"\n\s*\n", "\n\n", text).split("\n")
    if len(lines) > MAX_LINES:
        raise Refused(f"A message holds at most {MAX_LINES} lines.")
    if any(_split(line)[0] in WHISPER + SECRET_ROLL for line in lines):
        raise Refused("Nothing was sent. A whisper or a secret roll needs a message of its own.")
    return "\n".join(lines)


def _addressee(text: str, people: Sequence[Seat]) -> tuple[Seat, str]:
    """The person whose name the text begins with, taking the longest that fits, and the rest."""
    found = [
        (match.end(), person)
        for person in people
        if (match := re.match(rf"[\"@]?{re.escape(person.name)}\"?[:,]?(\s+|$)", text, re.I))
    ]
    if not found:
        names = ", ".join(person.name for person in people)
        raise Refused(f"Nothing was sent. Begin a whisper with one of these names: {names}.")
    end = max(end for end, _ in found)
    person, *namesakes = [person for length, person in found if length == end]
    if namesakes:
        raise Refused(f"Two people are called {person.name}. Pick one from the list instead.")
    return person, text[end:]


def _roll(notation: str) -> ToldRoll:
    try:
        throw = dice.roll(notation, drafts.chance)
    except dice.DiceError as error:
        raise Refused(str(error)) from None
    roll = Roll(label="", by=None, notation=throw.notation, dice=throw.dice, natural=throw.total)
    return ToldRoll(roll, name="", itemised=True)


@table_command("note")
class Note(Rewrite, frozen=True, kw_only=True):
    character: str

    def open_to(self, player: Seat, table: LoadedTable) -> bool:
        return self.character in table.characters_of(player.id)

    def apply(self, draft: Draft, seat: Seat) -> None:
        key = draft.character(self.character).id
        row = Character.objects.get(table=seat.table_id, key=key)
        row.notes = self.replacing(row.notes)
        row.save(update_fields=["notes"])
        player = draft.now.player_of(key)
        draft.mark_changed(key, readers=[player.id] if player else [])
