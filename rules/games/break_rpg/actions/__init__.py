"""The procedures that the catalogue's actions are made from."""
