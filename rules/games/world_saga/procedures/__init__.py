"""The few procedures that run the catalogue."""
