"""Strategies that damage a good file, as a bad exporter, an editor or a broken download might."""

import json
from copy import deepcopy

from hypothesis import strategies as st

AWKWARD = [0, -1, 0.5, 10**30, 1e308, -1e308, "", " ", "NaN", "inf", "1e999", "\x00", "\ud800"]
VALUES = st.recursive(
    st.sampled_from([None, True, *AWKWARD]) | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=3,
)


def _slots(node):
    """Every container in a document, with each of its keys."""
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    return [slot for key in keys for slot in [(node, key), *_slots(node[key])]]


@st.composite
def reshaped(draw, document):
    """Valid JSON, with a few values replaced or gone."""
    document = deepcopy(document)
    for _ in range(draw(st.integers(1, 2))):
        slots = _slots(document)
        node, key = slots[draw(st.integers(0, len(slots) - 1))]
        if draw(st.integers(0, 4)):
            node[key] = draw(VALUES)
        else:
            del node[key]
    return json.dumps(document).encode()


@st.composite
def spliced(draw, data):
    """The bytes, with a stretch cut out or written over."""
    start = draw(st.integers(0, len(data)))
    length = draw(st.integers(0, 8) | st.just(len(data)))
    return data[:start] + draw(st.binary(max_size=8)) + data[start + length :]


def mangled(document):
    return reshaped(document) | spliced(json.dumps(document).encode())
