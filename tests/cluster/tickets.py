from dataclasses import dataclass, replace
from uuid import UUID

CSRF_TOKEN = "x" * 32


@dataclass(frozen=True)
class Ticket:
    """What a browser at a seat holds."""

    path: str
    cookie: str = ""
    character: str | None = None
    scene: str | None = None
    """The scene that its screen asks for. Without one, the server chooses."""

    @property
    def socket_path(self):
        return f"{self.path}live/" + (f"?scene={self.scene}" if self.scene else "")

    @property
    def headers(self):
        if not self.cookie:
            return {}
        own = {"Cookie": f"{self.cookie}; interject_csrf={CSRF_TOKEN}", "X-CSRFToken": CSRF_TOKEN}
        return own | ({"Interject-Scene": self.scene} if self.scene else {})


@dataclass(frozen=True)
class Tickets:
    table: UUID
    scenes: list[str]
    gm: Ticket
    players: list[Ticket]
    spectator: Ticket
    party: list[str]
    foes: list[str]

    @property
    def seats(self):
        return [self.gm, *self.players]

    def gm_on(self, scene):
        return replace(self.gm, scene=scene)
