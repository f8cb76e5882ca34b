from pathlib import Path
from typing import Any

import msgspec

from rules.engine import shapes
from vtt.maps import pictures, reading
from vtt.maps.management.inspecting import InspectCommand


class Command(InspectCommand):
    help = "Read a map file as an upload would, and say what is in it."

    def handle(self, file: Path, as_json: bool, **options: Any) -> str:
        with self.opened(file) as opened:
            found = reading.read(opened, file.name)
            pixels = pictures.decode(found.picture).size if found.picture else None
        columns, rows = map(reading.whole_squares, found.grid(file.name, pixels))
        walls = len(shapes.segments(shapes.read(found.walls)))
        if not as_json:
            windows = sum(door.window for door in found.doors)
            picture = f"a picture of {pixels[0]} by {pixels[1]} pixels" if pixels else "no picture"
            counts = f"{walls} walls, {len(found.doors) - windows} doors"
            counts += f", {windows} windows" if windows else ""
            counts += f", {len(found.lights)} lights" if found.lights else ""
            return f"{columns} by {rows} squares, {picture}, {counts}."
        doors = [
            {"x": round(door.middle.x, 3), "y": round(door.middle.y, 3), "open": door.open}
            | ({"window": True} if door.window else {})
            for door in found.doors
        ]
        facts = {"columns": columns, "rows": rows, "picture": bool(pixels), "walls": walls}
        facts["lights"] = len(found.lights)
        return msgspec.json.format(msgspec.json.encode(facts | {"doors": doors}).decode())
