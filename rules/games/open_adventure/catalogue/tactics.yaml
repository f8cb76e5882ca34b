# Actions that change somebody's scores.

- id: aid
  procedure: Aid
  name: Aid
  icon: shaking-hands
  summary: Give everyone a Benefit to one action.
  difficulty: 3

- id: assist
  procedure: Assist
  name: Assist
  icon: team-idea
  summary: Raise an ally's next Action Score by the Effect, up to your attribute.
  reach: across_the_room

- id: complicate
  procedure: Complicate
  name: Complicate
  icon: knot
  summary: Raise a foe's next difficulty by the Effect, up to your attribute.
  reach: across_the_room

- id: defend
  procedure: Defend
  name: Defend
  icon: shield
  summary: Raise a Defense for one Check by the Effect, up to your attribute.
  reach: across_the_room

- id: harry
  procedure: Harry
  name: Harry
  icon: sword-slice
  summary: Distract a foe, so that attacks on them have a Benefit.
  difficulty: 3
  reach: across_the_room

- id: impede
  procedure: Impede
  name: Impede
  icon: caltrops
  summary: Make moving cost a Major Action, for one foe or in an area.
  against: body_defense
  reach: across_the_room
  span: one_round

- id: obstruct
  procedure: Aid
  name: Obstruct
  icon: barricade
  summary: Give everyone a Drawback to one action.
  difficulty: 3
  leaves: obstructing
  gives: Drawback

- id: clear
  procedure: Clear
  name: Clear
  icon: broom
  summary: Get rid of what an Impede or an Obstruct has left.

- id: remove_drawback
  procedure: RemoveDrawback
  name: Remove Drawback
  icon: cancel
  summary: Cancel one Drawback to someone's action.
  difficulty: 3
  reach: across_the_room

- id: reduce_escalation
  procedure: ReduceEscalation
  name: Reduce Escalation
  icon: peace-dove
  summary: Slow a growing Challenge by the Effect until your next turn.

- id: improve
  procedure: Improve
  name: Improve
  icon: progression
  summary: Add to a lasting Effect of yours, and lose it if you fail.
  physical: false
