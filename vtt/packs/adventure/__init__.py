"""An adventure in a pack: pages, scenes with their maps, pins and cast, and encounters."""
