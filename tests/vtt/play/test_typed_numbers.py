from pathlib import Path

import vtt


def test_no_page_has_a_number_input():
    """Chromium drops the comma from `1,5` as it is typed, so that the server would get 15."""
    pages = Path(vtt.__file__).with_name("templates").rglob("*.html")
    assert [page.name for page in pages if 'type="number"' in page.read_text("utf-8")] == []


def test_a_decimal_in_a_whole_number_field_gets_a_message(sitting):
    hero, before = sitting.party[0].id, sitting.state
    for command, fields in (
        ("set_value", {"character": hero, "path": "sheet.pence", "value": "1,5"}),
        ("adjust", {"characters": hero, "change": "-1,5"}),
    ):
        assert "a whole number" in sitting.send(sitting.gm, command, **fields).text
    assert sitting.state == before
