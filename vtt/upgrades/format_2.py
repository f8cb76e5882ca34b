"""The steps from what Interject 0.1.0 stored to format 2, for the database, archives and files.

They work on plain data and use none of today's structs, which will move on. The engine's part of a
table comes first, and needs no game. The steps that take a game's `ToFormat2` change its result.
"""

import copy
import gzip
import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise

import shapely

from rules.engine import naming, shapes
from rules.engine.changes import Plain, digest
from rules.engine.upgrades import ToFormat2

MENTION = re.compile("\x02(\\w+)\x03")
SHARED = ("world", "house", "options", "standing", "custom_actions")
LAYERED = ("walls", "revealed", "drawings")
PUBLIC_PARTS = ("scene", "tokens", "turn", "panels", "roster")


# The engine's part


def table_state(state: Plain) -> Plain:
    return {"shared": {name: state[name] for name in SHARED}, "on_air": state["scene"]}


def scene(old: Plain, state: Plain) -> Plain:
    """The columns of a scene. The one that was in play gets the fight."""
    board = _without(old, "id", "name", "survey", "covered", *LAYERED)
    return {
        "name": old["name"],
        "board": board | {"exploration": old["survey"]},
        "fight": state["fight"] if old["id"] == state["scene"] else None,
        "local": {},
    }


def off_scene(in_play: Plain) -> Plain:
    """The row for whoever is on no scene, which 0.1.0 did not have."""
    return {"key": "", "name": "No scene", "board": {"scale": in_play["scale"]}, "local": {}}


def layer_items(old: Plain) -> Iterator[Plain]:
    lines = shapely.get_parts(shapely.from_wkt(old["walls"] or "MULTILINESTRING EMPTY"))
    ends = (sorted(pair) for line in lines for pair in pairwise(line.coords))
    for wall in dict.fromkeys((*start, *end) for start, end in ends):
        yield {"layer": "walls", "key": digest(wall)[:12], "data": list(wall)}
    if old["revealed"]:
        stroke = {"number": 1, "shape": old["revealed"], "reveals": True}
        yield {"layer": "fog", "key": "revealed", "data": stroke}
    for key, drawing in old["drawings"].items():
        yield {"layer": "drawings", "key": key, "data": drawing}


def character(old: Plain) -> Plain:
    """The columns of a character, with those of its token under `token`."""
    x, y = old["at"]
    token = {"scene": old["scene"], "x": x, "y": y, "size": old["size"], "hidden": old["hidden"]}
    data = _without(old, "id", "name", "side", "scene", "at", "size", "hidden", "gone")
    return {"name": old["name"], "side": old["side"], "data": data, "token": token}


def pause(old: Plain, names: Mapping[str, str], gone: Sequence[str]) -> Plain:
    """Today's rules cannot replay the old tape, so the action becomes one message to the GM.

    `names` has every character's by id, and `gone` the names of those whom it was removing.
    """
    told = []
    for question in (prompt["question"] for prompt in old["prompts"]):
        text = MENTION.sub(lambda found: names.get(found[1], "someone"), question["text"])
        told.append(f"It was asking {names.get(question['to'], 'you')}: “{text}”")
    told.append("What had happened until then stands. Finish the rest by hand.")
    told += [f"{name} was being removed, and is still on the scene." for name in gone]
    question = {
        "to": None,
        "text": "Interject was upgraded while this action waited, so it cannot go on by itself.",
        "note": " ".join(told),
        "options": [{"value": "ok", "label": "Done"}],
    }
    return {"id": old["salt"], "prompts": [{"id": "upgraded", "question": question}]}


def explored_map(
    old: Plain, newest: int | None, last_of: Callable[[int], tuple[Plain, str] | None]
) -> Plain | None:
    """The columns of a map to add, if the GM covered ground after the party had left the scene.

    In 0.1.0 such fog waited in `covered` until the party came back. `newest` is the survey of the
    scene's newest map, and `last_of` gives the drawing and the ground of a survey's last one.
    """
    if newest in (None, old["survey"]):
        return None
    memory, covers = last_of(old["survey"]), []
    for cover in reversed(old["covered"]):
        if memory is None:
            memory = last_of(cover["survey"])
            covers.append(shapely.from_wkt(cover["shape"] or "POLYGON EMPTY"))
    drawn, ground = memory or ({"doors": {}}, "")
    left = shapely.from_wkt(ground or "POLYGON EMPTY") - shapely.union_all(covers)
    # It only carries the party's memory over to the next map that is drawn, so it shows no ground.
    blank: Plain = {name: [] for name in ("clear", "floor", "walls", "ink", "revealed")}
    blank |= {"backdrop": None, "doors": drawn["doors"]}
    key = digest((old["id"], blank))
    return {"key": key, "exploration": old["survey"]} | whole_map(blank, shapes.region(left))


def whole_map(drawn: Plain, ground: str) -> Plain:
    texts = {"drawn": json.dumps(drawn), "ground": ground}
    return {"depth": 0} | {name: gzip.compress(text.encode(), 1) for name, text in texts.items()}


# What spectators saw


def public_update(old: Plain | None) -> Plain | None:
    if old is None:
        return None
    update = _without(old["update"], "sheets")
    update["parts"] = _public_parts(update.get("parts", {}))
    update = {name: value for name, value in update.items() if value}
    return {"version": 2, "update": update} if update else None


def keyframe(old: Plain | None) -> Plain | None:
    return None if old is None else {"version": 2, "table": _public_parts(old["table"])}


def _public_parts(old: Plain) -> Plain:
    parts = {name: part for name, part in old.items() if name in PUBLIC_PARTS}
    if seen := parts.get("scene"):
        seen["explored"], seen["map_version"] = seen.pop("chart"), seen.pop("plan")
    for card in parts.get("roster", ()):
        for mark in card["marks"]:
            mark["id"] = mark.pop("name")
    return parts


# The game's part


def game_character(game: ToFormat2, row: Plain, world: Plain) -> Plain:
    """The `data` of a row from `character`, with its `key` and `removed`. Before `game_state`."""
    token = row["token"]
    columns = {"id": row["key"], "name": row["name"], "side": row["side"]}
    columns |= _without(token, "x", "y") | {"at": [token["x"], token["y"]]}
    whole = row["data"] | columns
    # A game notes things in the world, such as a place in the turn order, that the removed lack.
    game.character(whole, copy.deepcopy(world) if row["removed"] else world)
    game.sheet(whole["sheet"])
    return _without(whole, *columns)


def game_state(
    game: ToFormat2, shared: Plain, fight: Plain | None, scenes: Sequence[str], in_play: str
) -> dict[str, Plain]:
    """Change `shared` and `fight` in place. Returns the `local` of each scene that gets one."""
    if (order := game.order(shared["world"])) and fight:
        scores = {key: score for key, score in order["scores"].items() if key in fight["members"]}
        fight["order"] = order | {"scores": scores}
        fight["members"].sort(key=lambda member: -scores.get(member, 0))
    local = game.world(shared["world"], scenes, in_play)
    game.house(shared["house"])
    game.standing(shared["standing"])
    for action in shared["custom_actions"]:
        game.custom_action(action["base"], action["changes"])
    return local


def game_scene(board: Plain, local: Plain) -> Plain:
    """The columns of a scene, given its part of what `game_state` returned."""
    on_board = {name: local[name] for name in ("zones", "piles", "lighting") if name in local}
    return {"board": board | on_board, "local": _without(local, *on_board)}


def creature(game: ToFormat2, old: Plain) -> None:
    """Change in place one from a bestiary, an encounter or a file, however a person wrote it."""
    if isinstance(old.get("sheet"), dict):
        game.sheet(old["sheet"])


def encounter_foe(game: ToFormat2, old: Plain) -> None:
    """Format 1 does not say who numbered a foe. It is nearly always Interject."""
    creature(game, old)
    if isinstance(old.get("name"), str) and (number := naming.split(old["name"])[1]) > 1:
        old["given_number"] = number


def _without(data: Plain, *names: str) -> Plain:
    return {name: value for name, value in data.items() if name not in names}
