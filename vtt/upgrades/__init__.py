"""Raises what earlier versions stored. No other package knows an old shape."""
