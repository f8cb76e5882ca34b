"""Removing a GM's account. Other people play at its tables, so the owner takes them over."""

from contextlib import suppress

from vtt.accounts.models import User
from vtt.accounts.sessions import recheck_sockets_of
from vtt.campaign.models import ArchiveUpload
from vtt.campaign.tasks import discard, withdraw_exports
from vtt.library.models import BestiaryEntry
from vtt.play.loading import Unreadable
from vtt.play.writing import changing
from vtt.tables.services import hand_over
from vtt.transactions import atomic_write


def remove_gm(gm: User, owner: User) -> None:
    withdraw_exports(user=gm)
    for upload in ArchiveUpload.objects.filter(user=gm):
        discard(upload)
    with atomic_write():
        for table in gm.tables.all():
            hand_over(table, owner)
            # The commit shuts the co-GMs' sockets. A table that cannot be read has none.
            with suppress(Unreadable), changing(table.id):
                pass
        BestiaryEntry.objects.filter(user=gm).update(user=owner)
        recheck_sockets_of(gm.pk)
        gm.delete()
