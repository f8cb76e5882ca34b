"""The few procedures that the catalogue's entries are instances of."""
