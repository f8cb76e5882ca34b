"""A note of format 1, which was plain text under one picture, as a page of the journal."""

from vtt.markup.escaping import escaped


def markdown(text: str, picture_key: str | None) -> str:
    picture = f"![](picture:{picture_key})" if picture_key else ""
    return "\n\n".join(filter(None, (picture, escaped(text))))
