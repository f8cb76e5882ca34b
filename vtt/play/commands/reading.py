"""Turns what a form or a socket sent into a command."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, get_args, get_origin

import msgspec
from django.http import QueryDict
from msgspec import Struct

from rules.engine.errors import Refused
from rules.engine.inputs import Entries, plain_number
from rules.engine.runner import Request
from vtt.play.commands.base import TABLE_COMMANDS, TableCommand
from vtt.play.commands.rules import REQUESTS

INPUT_PREFIX = "in-"


def from_data(name: str, data: Mapping[str, Any]) -> TableCommand | Request:
    try:
        command: TableCommand | Request = msgspec.convert(data, _kind(name), strict=False)
    except msgspec.ValidationError as error:
        raise Refused(_plainly(error)) from None
    return command


def from_form(name: str, form: QueryDict) -> TableCommand | Request:
    data: dict[str, Any] = {}
    for field in msgspec.structs.fields(_kind(name)):
        kind = get_args(field.type)[0] if get_origin(field.type) is Annotated else field.type
        if field.name == "entries":
            data["entries"] = entries_in(form)
        elif get_origin(kind) is tuple:
            data[field.name] = form.getlist(field.name)
        elif field.name in form:
            typed = form.getlist(field.name)[-1]
            is_number = kind is int
            if not is_number or typed.strip():
                data[field.name] = plain_number(typed) if is_number else typed
    return from_data(name, data)


def entries_in(form: QueryDict) -> Entries:
    """What was filled in for an action's or a prompt's own inputs."""
    return {
        name.removeprefix(INPUT_PREFIX): [value.replace("\0", "") for value in values]
        for name, values in form.lists()
        if name.startswith(INPUT_PREFIX) and "\0" not in name
    }


def _kind(name: str) -> Any:
    kind: type[Struct] | None = TABLE_COMMANDS.get(name) or REQUESTS.get(name)
    if kind is None:
        raise Refused("There is no such command.")
    return kind


def _plainly(error: msgspec.ValidationError) -> str:
    problem, _, place = str(error).partition(" - at `$.")
    for code, words in (
        ("`str` of length <= (\\d+)", r"at most \1 characters"),
        ("`int`", "a whole number"),
        (r"`float(?: \| null)?`", "a number"),
        (", got `str`", ""),
        (">=", "of at least"),
        ("<=", "of at most"),
        ("Object missing required field `(.*)`", r"Fill in the \1"),
    ):
        problem = re.sub(code, words, problem)
    return f"{place.rstrip('`').capitalize()}: {problem.lower()}." if place else f"{problem}."
