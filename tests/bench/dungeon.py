"""A map with a gallery for each hero, in which every step east brings new ground into sight.

Each gallery is a row of bays, with a doorway in the middle of every wall between two of them.
"""

GALLERIES, GALLERY_ROWS, BAY_COLUMNS = 5, 5, 2
COLUMNS, ROWS = 40, GALLERIES * GALLERY_ROWS


def row_of_doorways(gallery):
    return gallery * GALLERY_ROWS + GALLERY_ROWS // 2


def walls():
    for gallery in range(GALLERIES):
        top, doorway = gallery * GALLERY_ROWS, row_of_doorways(gallery)
        yield (0, top), (COLUMNS, top)
        for x in range(BAY_COLUMNS, COLUMNS, BAY_COLUMNS):
            yield (x, top), (x, doorway)
            yield (x, doorway + 1), (x, top + GALLERY_ROWS)
