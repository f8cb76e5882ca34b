from dataclasses import dataclass
from uuid import UUID

CSRF_TOKEN = "x" * 32


@dataclass(frozen=True)
class Ticket:
    """What a browser at a seat holds."""

    path: str
    cookie: str = ""
    character: str | None = None

    @property
    def headers(self):
        if not self.cookie:
            return {}
        return {"Cookie": f"{self.cookie}; interject_csrf={CSRF_TOKEN}", "X-CSRFToken": CSRF_TOKEN}


@dataclass(frozen=True)
class Tickets:
    table: UUID
    gm: Ticket
    players: list[Ticket]
    spectator: Ticket
    party: list[str]
    foes: list[str]

    @property
    def seats(self):
        return [self.gm, *self.players]
