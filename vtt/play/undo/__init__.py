"""Undo, Redo and Rewind."""
