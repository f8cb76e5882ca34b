# Actions that change somebody's scores.

- id: aid
  procedure: Aid
  name: Aid
  summary: Give everyone a Benefit to one action.
  difficulty: 3

- id: assist
  procedure: Assist
  name: Assist
  summary: Raise an ally's next Action Score by the Effect, up to your attribute.
  reach: across_the_room

- id: complicate
  procedure: Complicate
  name: Complicate
  summary: Raise a foe's next difficulty by the Effect, up to your attribute.
  reach: across_the_room

- id: defend
  procedure: Defend
  name: Defend
  summary: Raise a Defense for one Check by the Effect, up to your attribute.
  reach: across_the_room

- id: harry
  procedure: Harry
  name: Harry
  summary: Distract a foe, so that attacks on them have a Benefit.
  difficulty: 3
  reach: across_the_room

- id: impede
  procedure: Impede
  name: Impede
  summary: Make moving cost a Major Action, for one foe or in an area.
  against: body_defense
  reach: across_the_room
  span: one_round

- id: obstruct
  procedure: Aid
  name: Obstruct
  summary: Give everyone a Drawback to one action.
  difficulty: 3
  leaves: obstructing
  gives: Drawback

- id: clear
  procedure: Clear
  name: Clear
  summary: Get rid of what an Impede or an Obstruct has left.

- id: remove_drawback
  procedure: RemoveDrawback
  name: Remove Drawback
  summary: Cancel one Drawback to someone's action.
  difficulty: 3
  reach: across_the_room

- id: reduce_escalation
  procedure: ReduceEscalation
  name: Reduce Escalation
  summary: Slow a growing Challenge by the Effect until your next turn.

- id: improve
  procedure: Improve
  name: Improve
  summary: Add to a lasting Effect of yours, and lose it if you fail.
  physical: false
