from rules.engine import commands as c


def paint(table, kind, left, top, right, bottom):
    corners = ((left, top), (right, top), (right, bottom), (left, bottom))
    table.do(c.PaintTerrain(kind=kind, brush="outline", points=corners))
