"""The procedures that the catalogue's actions are instances of."""
