"""A musical box's waltz, which loops, and a barge's horn."""

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

RATE = 22050
BEAT = 0.7
# One bar to a line: a chord and three beats of the tune, as MIDI notes. 0 is a rest.
D_MINOR, G_MINOR, A_MAJOR = (50, 57, 65), (43, 58, 62), (45, 55, 61)
B_FLAT, F_MAJOR = (46, 53, 62), (41, 57, 60)
BARS = [
    (D_MINOR, (69, 74, 77)),
    (D_MINOR, (81, 0, 77)),
    (G_MINOR, (79, 0, 74)),
    (A_MAJOR, (76, 0, 0)),
    (D_MINOR, (69, 74, 77)),
    (B_FLAT, (82, 0, 81)),
    (G_MINOR, (79, 77, 74)),
    (A_MAJOR, (73, 0, 0)),
    (F_MAJOR, (72, 77, 81)),
    (B_FLAT, (86, 0, 82)),
    (F_MAJOR, (81, 0, 77)),
    (G_MINOR, (79, 0, 0)),
    (D_MINOR, (77, 76, 74)),
    (A_MAJOR, (76, 69, 73)),
    (D_MINOR, (74, 0, 0)),
    ((0, 0, 0), (0, 0, 0)),
]


def _tine(note: int) -> Samples:
    time, pitch = np.arange(3 * RATE) / RATE, 440 * 2 ** ((note - 69) / 12)
    partials = ((1, 1, 2.2), (2, 0.25, 4), (5.4, 0.06, 12))
    tone = sum(
        level * np.sin(2 * np.pi * pitch * ratio * time) * np.exp(-decay * time)
        for ratio, level, decay in partials
    )
    return tone * np.minimum(time / 0.004, 1)


def _in_a_hall(dry: Samples, peak: float) -> Samples:
    """The echo wraps round, so that the end leads into the start."""
    time = np.arange(len(dry)) / RATE
    echo = np.random.default_rng(1).normal(size=len(dry)) * np.exp(-2.5 * time) * 0.008
    echo[0] = 1
    wet = np.fft.irfft(np.fft.rfft(dry) * np.fft.rfft(echo), len(dry))
    return wet * peak / np.abs(wet).max()


def waltz() -> Samples:
    dry = np.zeros(round(len(BARS) * 3 * BEAT * RATE))
    for bar, (chord, tune) in enumerate(BARS):
        for beat in range(3):
            for note, level in ((chord[beat], 0.45), (tune[beat], 1)):
                if note:
                    tone, start = _tine(note), round((bar * 3 + beat + 0.1) * BEAT * RATE)
                    dry[(start + np.arange(len(tone))) % len(dry)] += level * tone
    return _in_a_hall(dry, 0.5)


def horn() -> Samples:
    time = np.arange(5 * RATE) / RATE
    swell = np.interp(time, (0, 0.3, 2, 2.6), (0, 1, 0.9, 0))
    tone = sum(
        np.sin(2 * np.pi * pitch * n * time) / n**1.3
        for pitch in (73.4, 110.3, 146.5)
        for n in range(1, 12)
    )
    return _in_a_hall(tone * swell, 0.7)
