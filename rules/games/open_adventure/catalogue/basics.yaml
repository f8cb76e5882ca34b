# The ordinary attack, and what the core rules add to a turn.

- id: attack
  procedure: Attack
  name: "Attack: Melee or Ranged"
  summary: Strike or shoot. The Effect, less Armor, is the damage.
  against: body_defense

- id: move
  procedure: Move
  name: Move
  summary: Go Across the Room, or farther with your Major Action too.
  cost: minor

- id: stand
  procedure: Stand
  name: Stand Up
  summary: Get back on your feet.
  cost: minor

- id: equip
  procedure: Equip
  name: Draw or Stow
  summary: Ready an item, pick up a weapon beside you, or put one away.
  cost: minor

- id: maintain
  procedure: Maintain
  name: Maintain
  summary: Keep a hold, an Aid, a hiding place or the like going, with no roll.

- id: advance
  procedure: Advance
  name: Advance
  summary: Take the benefits of your next Chapter.
  cost: free
