"""The one way that a table changes: lock it, change it, commit, and only then tell anyone."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from secrets import token_hex
from uuid import UUID, uuid4

import msgspec
from django.db import transaction

from rules import dice
from rules.engine import runner
from rules.engine.changes import Change, Plain, plain
from rules.engine.commands import Remove
from rules.engine.events import Event
from rules.engine.grids import Footprint
from vtt import prepared
from vtt.maps import charts
from vtt.play import broadcast, history, log, rows, tabletop, updates
from vtt.play.audiences import PUBLIC
from vtt.play.models import Commit, Entry, Episode, Ledger
from vtt.play.tabletop import Tabletop
from vtt.tables.models import Table

chance: dice.Chance = dice.SystemChance()


class Draft:
    """A change in progress, which becomes one commit."""

    def __init__(self, ledger: Ledger, before: Tabletop) -> None:
        self.ledger = ledger
        self.revision = ledger.revision + 1
        self.before = self.now = before
        self.episode: Episode | None = None
        self.changes: list[Change] = []
        self.lines: list[log.Addressed] = []
        self.revised: list[log.Addressed] = []
        self.passed: list[Footprint] = []
        self.stale = False
        """Set this after changing seats or owners, which are then read again."""

    def run(self, request: runner.Request, *, undoable: bool = True, attended: bool = True) -> None:
        """Put a request to the rules, and save what follows from it."""
        was = self.now
        outcome = runner.run(
            was.game,
            was.state,
            was.pause,
            request,
            chance=chance,
            salt=token_hex(16),
            attended=attended,
        )
        # The paused action sweeps away whoever is removed meanwhile, so the two are undone as one.
        moved_on = was.prompts != (outcome.pause.prompts if outcome.pause else ())
        if was.pause and (moved_on or isinstance(request, Remove)):
            self.episode = self.ledger.episode
            prepared.update(Episode, {"id": self.ledger.episode_id}, revision=self.revision)
        elif self.episode is None and (
            (undoable and outcome.events) or (outcome.pause and not was.pause)
        ):
            self.episode = Episode.objects.create(
                table=was.table, label=_label(outcome), revision=self.revision
            )
        if outcome.pause is None or was.pause is None:
            self.ledger.episode = self.episode if outcome.pause else None
        self.put(plain(outcome.state), outcome.pause)
        self.passed += outcome.passed
        for event in outcome.events:
            self.tell(event)

    def put(self, data: Plain, pause: runner.Pause | None) -> None:
        self.now, changes = tabletop.save(self.ledger, self.now, data, pause)
        self.changes += changes

    def tell(self, event: Event) -> None:
        owners = self.now.owners
        readers = {owners[each] for each in event.confidants if each in owners}
        self.write(event, readers=readers)

    def write(
        self,
        event: Event,
        *,
        readers: Iterable[UUID] = (),
        for_gm: bool = True,
        speaker: str = "",
        addressee: str = "",
    ) -> None:
        entry = Entry(
            table=self.now.table,
            episode=self.episode,
            event=plain(event),
            speaker=speaker,
            addressee=addressee,
            is_public=not event.secret,
            for_gm=for_gm,
        )
        self.lines.append(log.Addressed(entry, set(readers)))

    def commit(self, order_id: UUID) -> None:
        ledger, after = self.ledger, self._charted(self._after())
        log.write(self.lines)
        to_send = updates.between(self.before, after, self.lines, self.revised)
        public = to_send.pop(PUBLIC, None)  # Spectators are served from the history.
        self._note_portraits(public)
        commit = Commit(
            table=after.table,
            revision=self.revision,
            order_id=order_id,
            episode=self.episode,
            changes=msgspec.to_builtins(self.changes),
            public=history.record(public),
            keyframe=history.keyframe(after) if _is_keyframe(self.revision) else None,
        )
        prepared.insert(commit)
        ledger.revision = self.revision
        ledger.sequences = ledger.sequences | {
            audience.key: ledger.sequences.get(audience.key, 0) + 1 for audience in to_send
        }
        prepared.save(ledger)
        # If the channel layer is down the change still stands, and the heartbeat brings it round.
        transaction.on_commit(
            lambda: broadcast.publish(commit, after, ledger.sequences, to_send), robust=True
        )

    def _charted(self, after: Tabletop) -> Tabletop:
        if not self.before.whole:
            return after
        table_id, was = after.table.id, self.before.state if self.before.chart else None
        key = charts.update(table_id, self.revision, was, after.state, self.passed)
        return replace(after, chart=key) if key else after

    def _note_portraits(self, public: updates.Update | None) -> None:
        tokens = public.tokens.values() if public else ()
        keys = {token.portrait for token in tokens if token and token.portrait}
        charts.note_portraits(self.ledger.table_id, self.revision, keys)

    def _after(self) -> Tabletop:
        if self.stale:
            self.ledger.table = Table.objects.get(id=self.ledger.table_id)
            return tabletop.load(self.ledger)
        if self.episode:
            return replace(self.now, undoable=self.ledger.episode or self.episode)
        return self.now


def _label(outcome: runner.AnyOutcome) -> str:
    if outcome.events:
        return outcome.events[0].text
    assert outcome.pause
    return outcome.state.say(outcome.pause.prompts[0].question.text, to_gm=True)


def _is_keyframe(revision: int) -> bool:
    return history.keyframe_of(revision) == revision


def begin(table_id: UUID, only: str | None = None) -> Draft:
    """Lock a table, inside a transaction. A mere placing may name the `only` token it needs."""
    ledger = rows.ledger(table_id, lock=True)
    if ledger.pause or ledger.state["fight"] or _is_keyframe(ledger.revision + 1):
        only = None
    return Draft(ledger, tabletop.load(ledger, only))


@contextmanager
def changing(table_id: UUID) -> Iterator[Draft]:
    """For a change that no seat ordered, such as someone knocking."""
    with transaction.atomic():
        draft = begin(table_id)
        draft.stale = True
        yield draft
        draft.commit(uuid4())
