"""Everything that a seat can ask of its table, and the one door through which it is asked."""

from uuid import UUID

from django.db import transaction

from vtt.play import rows, writing
from vtt.play.broadcast import pass_of, passes
from vtt.play.orders import pacing, seating, talk, undo  # noqa: F401
from vtt.play.orders.base import Forbidden, Order
from vtt.play.throttle import count_order
from vtt.tables.models import Seat


def submit(seat: Seat, order_id: UUID, order: Order) -> None:
    """Carry out an order once, however often it is sent, or raise `Refused` and change nothing."""
    if seat.role == Seat.Role.SPECTATOR:
        raise Forbidden
    count_order(seat)
    with transaction.atomic():
        draft = writing.begin(seat.table_id, order.only_moves())
        if pass_of(seat) not in passes(draft.now.seats):
            raise Forbidden
        if rows.commit_of(seat.table_id, order_id):
            return
        if seat.role != Seat.Role.GM and not order.open_to(seat, draft.now):
            raise Forbidden
        order.apply(draft, seat)
        draft.commit(order_id)
