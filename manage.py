#!/usr/bin/env python
"""The same as the `interject` command."""

from vtt.cli import main

if __name__ == "__main__":
    main()
