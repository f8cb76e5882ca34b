# The ordinary attack, and what the core rules add to a turn.

- id: attack
  procedure: Attack
  name: "Attack: Melee or Ranged"
  icon: crossed-swords
  summary: Strike or shoot. The Effect, less Armor, is the damage.
  against: body_defense

- id: move
  procedure: Move
  name: Move
  icon: walk
  summary: Go Across the Room, or farther with your Major Action too.
  cost: minor

- id: stand
  procedure: Stand
  name: Stand Up
  icon: person
  summary: Get back on your feet.
  cost: minor

- id: equip
  procedure: Equip
  name: Draw or Stow
  icon: switch-weapon
  summary: Ready an item, pick up a weapon beside you, or put one away.
  cost: minor

- id: maintain
  procedure: Maintain
  name: Maintain
  icon: concentration-orb
  summary: Keep a hold, an Aid, a hiding place or the like going, with no roll.

- id: advance
  procedure: Advance
  name: Advance
  icon: upgrade
  summary: Take the benefits of your next Chapter.
  cost: free
