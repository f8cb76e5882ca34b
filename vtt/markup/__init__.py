"""Markdown as Interject writes it: with links, dice, secrets and random tables. No Django."""
