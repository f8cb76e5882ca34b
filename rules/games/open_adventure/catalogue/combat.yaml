# The other attacks, and standing in their way.

- id: attack_area
  procedure: AreaAttack
  name: "Attack: Area of Effect"
  icon: explosion-rays
  summary: Everyone in the area dives clear with a Reaction Check or takes the Effect.
  automation: ruling

- id: attack_special
  procedure: SpecialAttack
  name: "Attack: Special"
  icon: sword-spin
  summary: Wear a foe down with a trick, a threat or the scenery, against any Defense.
  automation: ruling
  against: body_defense
  reach: stone_throw

- id: disarm
  procedure: Disarm
  name: Disarm
  icon: drop-weapon
  summary: Both roll to attack, and the loser drops their weapon.
  against: opposed_attack

- id: shove
  procedure: Shove
  name: Shove
  icon: push
  summary: Drive a foe Across the Room. Hitting something hurts them.
  attributes: [strength]
  against: opposed_check
  resist: [strength]

- id: coup_de_grace
  procedure: CoupDeGrace
  name: Coup de Grâce
  icon: backstab
  summary: Kill a helpless foe, with no roll.

- id: ready
  procedure: Ready
  name: Readied Action
  icon: stopwatch
  summary: Hold your Major Action for a trigger that you name.

- id: intercept
  procedure: Intercept
  name: Intercept
  icon: halt
  summary: Get ready to take a hit in an ally's place, against your own Armor.

- id: trip
  procedure: Trip
  name: Trip
  icon: foot-trip
  summary: Get ready to end a passing foe's move and leave them prone.
  attributes: [coordination]
  against: body_defense
  script:
    outcomes:
      - result: success
        effects: [{type: condition, condition: prone}, {type: cancel}]

- id: sacrifice
  procedure: Sacrifice
  name: Sacrifice
  icon: heart-shield
  summary: Draw every attack on an ally beside you. Those attacks have a Benefit.

- id: withdraw
  procedure: Withdraw
  name: Withdraw
  icon: return-arrow
  summary: Leave the Encounter, past whoever tries to stop you.
  automation: ruling
  against: opposed_attack
