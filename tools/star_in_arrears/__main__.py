"""Makes the sample adventure's pictures and tracks: `python -m tools.star_in_arrears`.

It needs `rsvg-convert` and `ffmpeg` on the PATH.
"""

import json
import subprocess
from io import BytesIO
from pathlib import Path

from PIL import Image

from tools.star_in_arrears import landing, maps, music

HERE = Path(__file__).parent
PACK = HERE.parents[1] / "rules/games/troika/adventures/star-in-arrears"


def rendered(svg: str) -> Image.Image:
    png = subprocess.run(["rsvg-convert"], input=svg.encode(), capture_output=True, check=True)
    return Image.open(BytesIO(png.stdout)).convert("RGB")


_, house, gallery = json.loads((PACK / "pack.json").read_bytes())["adventure"]["scenes"]
drawings = {
    "landing": landing.draw(),
    "house": maps.house(house["board"]),
    "gallery": maps.gallery(gallery["board"]),
    **{file.stem: file.read_text() for file in HERE.glob("*.svg")},
}
for name, svg in drawings.items():
    rendered(svg).save(PACK / f"pictures/{name}.webp", quality=84)
Image.open(PACK / "pictures/landing.webp").resize((800, 500)).save(PACK / "cover.webp", quality=80)

for name, samples in (("waltz", music.waltz()), ("horn", music.horn())):
    source = f"-f f32le -ar {music.RATE} -ac 1 -i -".split()
    command = ["ffmpeg", "-v", "error", "-y", *source, "-b:a", "40k", f"{PACK}/tracks/{name}.mp3"]
    subprocess.run(command, input=samples.astype("<f4").tobytes(), check=True)
