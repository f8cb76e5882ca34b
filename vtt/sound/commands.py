"""The GM plays, names and deletes tracks. Only a scene's own track is a step for Undo."""

import time
from functools import partial
from typing import Annotated

from django.db import transaction
from msgspec import Meta
from msgspec.structs import replace

from rules.engine.commands import SetTrack
from vtt.library.commands.base import Key, Title, find, titled
from vtt.maps import files
from vtt.play.commands.base import OnScene, TableCommand, replacing, table_command
from vtt.play.draft import Draft
from vtt.play.models import Scene
from vtt.play.seen import PlayedOnce, SoundSeen
from vtt.sound import tracks
from vtt.sound.models import Track
from vtt.tables.models import Seat

UNKNOWN_SECONDS = 3600
"""How long a track that does not state its length counts as playing."""


def _track(seat: Seat, key: str) -> Track:
    return find(Track.objects.filter(table=seat.table_id), key)


def _play_for_all(draft: Draft, sound: SoundSeen) -> None:
    draft.play_for_all(sound)
    draft.mark_changed(tracks.LIST)


def _stop(draft: Draft, key: str) -> None:
    sound = draft.now.sound
    loop = "" if sound.loop == key else sound.loop
    once = None if sound.once and sound.once.track == key else sound.once
    _play_for_all(draft, SoundSeen(loop=loop, once=once))


@table_command("set_scene_track")
class SetSceneTrack(OnScene, frozen=True, kw_only=True):
    value: Annotated[str, Meta(pattern="^[0-9a-f]{0,32}$")] = ""
    """The key of a track, or empty for none."""

    def apply(self, draft: Draft, seat: Seat) -> None:
        draft.run(SetTrack(track=self.value and _track(seat, self.value).key))


@table_command("play_track")
class PlayTrack(TableCommand, frozen=True, kw_only=True):
    """For the whole table: once over any loop, or looped in place of every scene's own."""

    key: Key
    loop: bool = False

    def apply(self, draft: Draft, seat: Seat) -> None:
        track, sound, now = _track(seat, self.key), draft.now.sound, time.time()
        once = PlayedOnce(
            track=track.key, since=now, until=now + (track.seconds or UNKNOWN_SECONDS)
        )
        played = replace(sound, loop=track.key) if self.loop else replace(sound, once=once)
        _play_for_all(draft, played)


@table_command("stop_track")
class StopTrack(TableCommand, frozen=True, kw_only=True):
    key: Key

    def apply(self, draft: Draft, seat: Seat) -> None:
        _stop(draft, self.key)


@table_command("rename_track")
class RenameTrack(TableCommand, frozen=True, kw_only=True):
    key: Key
    value: Title = ""
    seen: str | None = None

    def apply(self, draft: Draft, seat: Seat) -> None:
        track = _track(seat, self.key)
        track.name = replacing(track.name, titled(self.value), self.seen, "this name")
        track.save()
        draft.mark_changed(tracks.LIST)


@table_command("delete_track")
class DeleteTrack(TableCommand, frozen=True, kw_only=True):
    key: Key

    def apply(self, draft: Draft, seat: Seat) -> None:
        _track(seat, self.key).delete()
        _stop(draft, self.key)
        looping = Scene.objects.filter(table=seat.table_id, removed=False, board__track=self.key)
        for scene in looping.values_list("key", flat=True):
            draft.run(SetTrack(track=""), scene)
        draft.forget_step()
        transaction.on_commit(partial(files.remove, tracks.folder(seat.table_id, self.key)))
