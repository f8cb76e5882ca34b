"""Saint Ampersand's Rock, with its lamp out."""

from random import Random

from tools.star_in_arrears.svg import (
    GOLD,
    INK,
    box,
    disc,
    fade,
    glow,
    line,
    path,
    picture,
    polygon,
    ring,
    stars,
    tag,
)

WINDOW = "#ffd37a"


def draw() -> str:
    return picture(
        1600,
        1000,
        1,
        _sky(),
        _clouds(770, "#c9788a", "#7d4a7c", 1, 46),
        tag("g", _barge(), transform="translate(300 330) rotate(5) scale(.95)"),
        _clouds(850, "#94588a", "#453567", 2, 62),
        _rock(),
        _tower(),
        _house(),
        _jetty(),
        _clouds(1010, "#6a4a80", "#2e2550", 3, 80),
    )


def _sky() -> str:
    orbits = (ring(1040, 330, r, "#d9c7ff", 1.2, opacity=0.2) for r in (330, 450, 640, 900))
    craters = ((905, 250, 38), (1180, 215, 26), (1200, 390, 48), (880, 400, 20), (975, 140, 17))
    return "".join(
        (
            fade("sky", "#0e1030", "#1c2253", "#3b3470", "#a85d7d", "#f2a679"),
            fade("moon", "#fbeecb", "#f0c9a0", "#c98a8c"),
            box(0, 0, 1600, 1000, "url(#sky)"),
            stars(1600, 700, 1, 480),
            *orbits,
            glow(1040, 330, 520, 0.55),
            disc(1040, 310, 270, "url(#moon)"),
            *(disc(x, y, r, "#c98f86", opacity=0.25) for x, y, r in craters),
            disc(1440, 125, 34, "#5fb0ad"),
            path("M1440,91a34,34 0 0 1 0,68a48,48 0 0 0 0,-68", "#35748a"),
            line("M1407,124c-58,28 -8,36 42,16s62,-44 20,-33", "#e8dcc0", 3),
            disc(640, 125, 15, "#e58f78"),
            disc(1487, 385, 9, "#c9b5f0"),
        )
    )


def _clouds(top: int, light: str, dark: str, seed: int, size: int) -> str:
    chance, puffs = Random(seed), []
    for x in range(-40, 1680, size):
        y, r = top + chance.uniform(-22, 22) - abs(x - 800) / 22, size * chance.uniform(0.7, 1.3)
        puffs.append((x, y, r))
    return "".join(
        (
            *(tag("ellipse", cx=x, cy=y, rx=r * 1.5, ry=r * 0.7, fill=light) for x, y, r in puffs),
            *(
                tag("ellipse", cx=x - 9, cy=y + 13, rx=r * 1.5, ry=r * 0.7, fill=dark)
                for x, y, r in puffs
            ),
            box(0, top, 1600, 1000 - top, dark),
        )
    )


def _barge() -> str:
    sails = (
        line(f"M{x},0v{-high - 14}", "#a8722f", 3)
        + path(
            f"M{x - 26},{-high}q34,-6 56,0q22,{high / 2 - 8} 2,{high - 20}"
            f"h-58q20,{-high / 2 + 8} 0,{20 - high}",
            "#ffe9b0",
        )
        + path(f"M{x},{-high - 14}l-26,4l26,6", "#e2665a")
        for x, high in ((-62, 92), (6, 128), (72, 84))
    )
    return "".join(
        (
            fade("hull", "#ffe08a", "#b8742c"),
            glow(0, -10, 270, 0.7),
            *(line(f"M-135,{y}q-90,-6 -200,{y - 30}", GOLD, 2, opacity=0.35) for y in (8, 22, 36)),
            *sails,
            *(line(f"M{x},30l-26,42", GOLD, 2.5) for x in range(-80, 90, 20)),
            path(
                "M-142,-38h50v28h200q34,-4 44,-44q20,4 6,34q-18,62 -80,64h-160q-52,-6 -60,-82",
                "url(#hull)",
            ),
            line("M-126,0h256", "#8f5524", 2),
            *(disc(x, 15, 4, "#fffbe6") for x in range(-95, 110, 20)),
        )
    )


def _rock() -> str:
    top = [(660, 668), (760, 640), (1000, 618), (1240, 630), (1390, 664)]
    under = [
        (1350, 735),
        (1290, 760),
        (1250, 845),
        (1190, 815),
        (1090, 950),
        (1020, 860),
        (960, 890),
        (890, 790),
        (820, 820),
        (760, 735),
        (700, 720),
    ]
    facets = (
        [(1390, 664), (1350, 735), (1290, 760), (1250, 845), (1235, 690)],
        [(1130, 690), (1190, 815), (1090, 950), (1095, 780)],
        [(930, 690), (1020, 860), (960, 890)],
        [(780, 685), (890, 790), (820, 820)],
    )
    roots = ((720, 90), (800, 130), (1160, 70), (1310, 140), (1360, 100), (990, 60))
    return "".join(
        (
            fade("rock", "#262045", "#120f26"),
            polygon(top + under, "url(#rock)"),
            *(polygon(each, "#7a5486", opacity=0.3) for each in facets),
            *(line(f"M{x},680q-14,{n / 2} 2,{n}t-4,{n / 2}", "#23505a", 3) for x, n in roots),
            path(
                "M650,668Q760,622 1000,610T1400,662q-30,26 -70,14q-40,26 -100,12q-70,22 -130,4"
                "q-80,22 -150,2q-70,16 -130,-2q-90,12 -170,-24",
                "#2c6468",
            ),
            path("M690,664q130,4 208,-24h30q-70,44 -238,32", "#c7a482", opacity=0.8),
            line("M1128,520Q1230,580 1322,556M1322,548v100", INK, 2.5),
            *(
                path(f"M{x},{y}l26,5l4,36l-27,-3z", fill)
                for x, y, fill in (
                    (1165, 540, "#efe2cf"),
                    (1215, 556, "#c9626a"),
                    (1268, 560, "#9fc3c4"),
                )
            ),
        )
    )


def _tower() -> str:
    shaft = "M975,640L1003,262H1097L1125,640Q1050,660 975,640"
    bands = (path(f"M960,{y}q90,24 180,-22v62q-90,46 -180,22", "#a8434f") for y in (310, 435, 560))
    return "".join(
        (
            fade("shade", "#17132bb0", "#17132b30", "#17132b70", across=True),
            tag("clipPath", path(shaft, INK), id="shaft"),
            path(shaft, "#e6d8c8"),
            tag("g", *bands, clip_path="url(#shaft)"),
            path(shaft, "url(#shade)", stroke=INK, stroke_width=3),
            *(path(f"M1041,{y}v-20a9,9 0 0 1 18,0v20z", INK) for y in (320, 440, 560)),
            path("M975,250h150l-24,26h-102z", INK),
            box(1010, 176, 80, 76, "#2b2a55", stroke=INK, stroke_width=5),
            line("M1036,176v76M1064,176v76M1010,204h80M977,222h146", INK, 3),
            *(line(f"M{x},222v28", INK, 2.5) for x in range(977, 1124, 12)),
            path("M998,178q6,-46 52,-56q46,10 52,56z", INK),
            line("M1050,122v-34", INK, 3),
            tag(
                "text",
                "&amp;",
                x=1036,
                y=92,
                font_size=34,
                font_family="serif",
                font_weight=700,
                fill=INK,
            ),
            line("M1123,226q22,26 44,14", INK, 2),
            path("M1156,222q12,18 30,18h74q18,-2 26,-26q4,52 -42,54h-50q-34,-4 -38,-46", INK),
            line("M1226,240v-100", INK, 3),
            path("M1230,144q50,34 42,84q-10,-10 -20,0q-10,-10 -22,0z", INK),
            glow(1198, 230, 44),
            box(1192, 222, 12, 17, "#fff6cf", rx=3),
        )
    )


def _house() -> str:
    return "".join(
        (
            *(
                disc(x, y, r, "#d8c4dc", opacity=0.22)
                for x, y, r in ((842, 462, 11), (828, 440, 16), (802, 416, 22), (764, 398, 27))
            ),
            box(836, 478, 22, 50, "#3a2c4c"),
            box(812, 560, 190, 84, "#8d7c94", stroke=INK, stroke_width=3),
            path("M794,566l40,-62h150l32,62z", "#2c2a52", stroke=INK, stroke_width=3),
            *(
                line(f"M{830 - n * 10},{520 + n * 15}h{158 + n * 18}", "#4b4778", 2)
                for n in range(3)
            ),
            *(
                glow(x + 13, 600, 75, 0.8)
                + box(x, 584, 26, 30, WINDOW, stroke=INK, stroke_width=3)
                + line(f"M{x + 13},584v30M{x},599h26", INK, 2)
                for x in (836, 954)
            ),
            glow(911, 630, 110, 0.7),
            path("M896,644v-42a15,15 0 0 1 30,0v42z", WINDOW, stroke=INK, stroke_width=3),
        )
    )


def _jetty() -> str:
    return "".join(
        (
            line("M470,676L720,730M570,676L730,712", INK, 6),
            *(line(f"M{x},640v{58 + x % 17}", "#2a1f38", 8) for x in range(420, 700, 62)),
            box(404, 662, 296, 13, "#8a6252", stroke=INK, stroke_width=3),
            line("M420,644q31,16 62,0q31,16 62,0q31,16 62,0q31,16 62,0", "#d9b58a", 2),
            line("M420,660v-100q0,-18 22,-14v10", INK, 5),
            glow(442, 570, 110),
            path("M433,558h18l4,24h-26z", WINDOW, stroke=INK, stroke_width=3),
            tag(
                "g",
                path("M0,-34q34,-34 40,-6q2,16 -18,18q16,14 0,20q-16,0 -22,-22", "#ead9b8"),
                path("M-12,0l5,-36h14l7,36z", "#b5566a"),
                disc(-1, -43, 10, "#f6ecd6"),
                disc(-6, -44, 4, INK),
                line(
                    "M-3,-52q-4,-12 -13,-14M3,-52q3,-13 11,-15M-5,0l-8,10M6,0l8,8", "#f6ecd6", 2.5
                ),
                transform="translate(768 652)",
            ),
        )
    )
