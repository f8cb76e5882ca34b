"""Map tiles are held back with everything else."""

from io import BytesIO

import pytest
from PIL import Image

from rules.engine.commands.building import Brush, PaintFog
from rules.engine.commands.scenes import SetPicture, SetScene
from rules.engine.scenery import Backdrop, Fog
from tests.vtt.audience.watching import end_and_share, let_pass, watch_link
from vtt.audience.commands import SetAudience, StartNight
from vtt.maps import files, tiles
from vtt.play.writing import changing


@pytest.fixture
def fogged(sitting):
    """A red map, all under fog."""
    board = sitting.situation().board
    list(tiles.cut(Image.new("RGB", (64, 64), "red"), files.picture_folder(sitting.table.id, "a1")))
    sitting.do(SetScene(path="fog", value=Fog.BY_HAND))
    with changing(sitting.table.id) as draft:
        size = {"width": 64, "height": 64, "columns": board.columns, "rows": board.rows}
        draft.run(SetPicture(backdrop=Backdrop(picture="a1", **size)))
    return sitting


def reveal(sitting):
    sitting.do(PaintFog(reveal=True, brush=Brush.EVERYTHING))
    return tile_path(sitting.snapshot(sitting.ada))


def tile_path(snapshot):
    return f"art/explored/{snapshot['data']['scene']['explored']}/0-0-0.webp"


def shows_red(link, path):
    response = link.get(path)
    if response.status_code == 404:
        return False
    red, _, _, alpha = Image.open(BytesIO(response.content)).convert("RGBA").getpixel((30, 30))
    return red > 200 and alpha > 200


def test_a_tile_waits_for_the_delay_even_if_a_player_passes_on_its_address(fogged):
    fogged.do(SetAudience(delay=60))
    let_pass(100)
    link, tile = watch_link(fogged), reveal(fogged)
    assert not shows_red(link, tile)
    assert not shows_red(link, tile_path(link.seek()))
    let_pass(61)
    assert shows_red(link, tile)


def test_no_tile_is_served_behind_the_card(fogged):
    link, tile = watch_link(fogged), reveal(fogged)
    assert shows_red(link, tile)
    fogged.do(SetAudience(back_soon=True))
    assert not shows_red(link, tile)


def test_a_replay_keeps_the_fog_of_its_own_night(fogged):
    fogged.do(StartNight())
    link = end_and_share(fogged)
    tile = reveal(fogged)
    assert not shows_red(link, tile)
    assert not shows_red(link, tile_path(link.seek()))
    assert link.get(tile_path(link.seek()).removesuffix("0-0-0.webp")).status_code == 200
