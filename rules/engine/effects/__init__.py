"""The language of effects: `language` is its data, and a game's `Vocabulary` gives it meaning."""
