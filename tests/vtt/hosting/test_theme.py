import re

import pytest
from django.conf import settings

THEME = (settings.PACKAGE_DIR / "static/css/theme.css").read_text()
COLOURS = {
    theme: dict(re.findall(r"--([\w-]+): #(\w{6});", block))
    for theme, block in re.findall(r"color-scheme: (\w+);([^}]*)", THEME)
}
GROUNDS = ["bg", "surface", "surface-raised", "board"]
INKS = ["ink", "ink-soft", "accent", "interrupt", "party", "foe", "good", "warn", "bad"]
WCAG_AA = [
    *((ink, ground, 4.5) for ink in INKS for ground in GROUNDS),
    *(("line-strong", ground, 3) for ground in GROUNDS),
    ("accent-ink", "accent", 4.5),
    ("interrupt-ink", "interrupt", 4.5),
]


def luminance(colour):
    channels = [byte / 255 for byte in bytes.fromhex(colour)]
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


def contrast(theme, *names):
    darker, lighter = sorted(luminance(COLOURS[theme][name]) for name in names)
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_ink_is_readable_on_every_ground(theme):
    faint = [
        (ink, ground) for ink, ground, least in WCAG_AA if contrast(theme, ink, ground) < least
    ]
    assert faint == []
