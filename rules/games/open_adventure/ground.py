"""Painted ground Impedes, and makes no distance longer."""

from msgspec.structs import replace

from rules.engine import terrain

DIFFICULT = replace(terrain.DIFFICULT, hint="Whoever moves on it is Impeded.", cost=1, shunned=True)
WATER = replace(
    terrain.WATER, hint="It Impedes, and keeps out whoever cannot swim.", cost=1, shunned=True
)
TERRAINS = (DIFFICULT, WATER)
