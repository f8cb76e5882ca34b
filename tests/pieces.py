import re


def patched(panels, pieces):
    """The panels' HTML with each piece in place of the element of its id, as in `frames.js`."""
    panels = dict(panels)
    for key, piece in pieces.items():
        element = re.compile(rf'<(\w+) id="{re.escape(key)}".*?</\1>', re.DOTALL)
        [(name, old)] = [(k, found[0]) for k in panels if (found := element.search(panels[k]))]
        panels[name] = panels[name].replace(old, piece)
    return panels
