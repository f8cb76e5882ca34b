"""Reads an actor that was exported from Foundry VTT's Troika! system."""

from rules.games.troika.foundry.actors import read_actor

__all__ = ["read_actor"]
