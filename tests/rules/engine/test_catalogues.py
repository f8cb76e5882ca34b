"""Actions read from a game's data files."""

import pytest

from rules.engine import catalogues
from rules.engine.actions import Scripted
from rules.engine.effects.language import Harm, Script

ZAP = """
- id: zap
  procedure: Scripted
  name: Zap
  summary: A spark.
  script:
    effects: [{type: harm, amount: 1d6}]
"""


def load(tmp_path, text):
    (path := tmp_path / "spells.yaml").write_text(text)
    return catalogues.actions(path, [Scripted])


def test_a_record_becomes_an_instance_of_its_procedure(tmp_path):
    script = Script(effects=(Harm("1d6"),))
    assert load(tmp_path, ZAP) == [
        Scripted(id="zap", name="Zap", summary="A spark.", script=script)
    ]


@pytest.mark.parametrize(
    ("right", "wrong", "error"),
    [
        ("Scripted", "Spell", "`procedure` is none of Scripted"),
        ("amount", "amont", "Unknown field `amont`"),
        ("1d6", "6", "Expected `str`, got `int`"),
    ],
)
def test_a_mistake_names_its_file_and_record(tmp_path, right, wrong, error):
    with pytest.raises(ValueError, match=f"spells.yaml, zap: {error}"):
        load(tmp_path, ZAP.replace(right, wrong))
