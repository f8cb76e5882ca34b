"""The actions, which are declared in `catalogue.yaml`."""

from pathlib import Path

from rules.engine import catalogues
from rules.games.troika.procedures.base import Blank
from rules.games.troika.procedures.gear import ChooseKit, PutAway, Retrieve, ShedLoad, Use
from rules.games.troika.procedures.magic import Cast, Ward
from rules.games.troika.procedures.melee import Grapple, Hit
from rules.games.troika.procedures.moving import Delay, Move, Stand
from rules.games.troika.procedures.ranged import Aim, Shoot
from rules.games.troika.procedures.recovering import Eat, GetBetter, Rest, Tend, Train
from rules.games.troika.types import Action

PROCEDURES: list[type[Action]] = [
    *(Blank, ChooseKit, PutAway, Retrieve, ShedLoad, Use, Cast, Ward, Grapple, Hit, Delay, Move),
    *(Stand, Aim, Shoot, Eat, GetBetter, Rest, Tend, Train),
]
ACTIONS = catalogues.actions(Path(__file__).with_suffix(".yaml"), PROCEDURES)
