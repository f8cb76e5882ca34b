# The chapter's templates, then the few actions that they take for granted.
# A variation's `ap` is added to the cost, so that a Called Shot always comes to 8.

- id: melee
  procedure: Melee
  name: Melee Attack
  icon: crossed-swords
  summary: >-
    Strike a foe in reach, against their defence or an all but certain DC. May be a Called Shot or a
    Heavy Blow.
  cost: 4
  encumbrance: 1
  stamina_dc: 30
  variations:
    - {id: called_shot, name: Called Shot, accuracy: -24, damage: 12, ap: 4, weak_point: true}
    - {id: heavy_blow, name: Heavy Blow, accuracy: -12, damage: 6, stamina_dc: 12}
  difficulty: -64

- id: crossbow
  procedure: Shoot
  name: Shoot Crossbow
  icon: crossbow
  summary: Fire a crossbow or firearm, and reload. May be a Called Shot or a Snapshot.
  cost: 2
  stamina_dc: 0
  variations:
    - {id: called_shot, name: Called Shot, accuracy: -24, damage: 12, ap: 6, weak_point: true}
    - {id: snapshot, name: Snapshot, accuracy: -24, ap: -1}
  kinds: [crossbow, firearm]

- id: bow
  procedure: Shoot
  name: Shoot Bow
  icon: bow-arrow
  summary: >-
    Loose an arrow, and nock another. May be a Called Shot, Overdraw, Snapshot or Underdraw, or the
    last two together.
  cost: 3
  stamina_dc: 24
  variations:
    - {id: called_shot, name: Called Shot, accuracy: -24, damage: 12, ap: 5, weak_point: true}
    - {id: overdraw, name: Overdraw, accuracy: -12, damage: 6, stamina_dc: 12}
    - {id: snapshot, name: Snapshot, accuracy: -24, ap: -1}
    - {id: underdraw, name: Underdraw, damage: -24, ap: -1}
    - {id: underdraw_and_snapshot, name: Underdraw and Snapshot, accuracy: -24, damage: -24, ap: -2}
  kinds: [short_bow, longbow]

- id: throw
  procedure: Shoot
  name: Throw
  icon: thrown-knife
  summary: Throw a weapon, and draw another. May be a Called Shot, Overdraw or Snapshot.
  cost: 3
  stamina_dc: 24
  variations:
    - {id: called_shot, name: Called Shot, accuracy: -24, damage: 12, ap: 5, weak_point: true}
    - {id: overdraw, name: Overdraw, accuracy: -12, damage: 6, stamina_dc: 12}
    - {id: snapshot, name: Snapshot, accuracy: -24, ap: -1}
  kinds: [thrown, flask]

- id: disable_armor
  procedure: DisableArmor
  name: Disable Armor
  icon: armor-downgrade
  summary: Take 12 off a foe's Defense Rating, or more or less at a matching difficulty.
  cost: 4
  stamina_dc: 30
  difficulty: 12
  reduction: 12

- id: load
  procedure: Load
  name: Load
  icon: quiver
  summary: Take a ranged weapon in hand and pay its load time now, so that it is ready.

- id: draw
  procedure: Draw
  name: Draw Weapon
  icon: switch-weapon
  summary: Take a melee weapon or a shield in hand, and stow what is in its way.

- id: parry
  procedure: Parry
  name: Parry/Block
  icon: sword-clash
  summary: Set the DC of one attack with a weapon or shield. A heavier weapon is harder to stop.
  cost: 1
  encumbrance: 0.5
  stamina_dc: 18

- id: dodge
  procedure: Dodge
  name: Dodge
  icon: dodge
  summary: Set the DC of one attack by getting clear. Distance and going prone help.
  cost: 2
  encumbrance: 1
  stamina_dc: 24
  leaps:
    - {id: short, metres: 1.5, bonus: 12}
    - {id: medium, metres: 4.5, bonus: 24}
    - {id: long, metres: 10.5, bonus: 36}
  prone_bonus: 24

- id: notice
  procedure: Notice
  name: Notice
  icon: awareness
  group: Interrupt
  summary: >-
    Search by one sense, at any time, for anyone sneaking. A failure leaves a penalty against them.
  provokes: false
  anytime: true
  cost: 2

- id: watch
  procedure: Watch
  name: Watch
  icon: spyglass
  group: Interrupt
  summary: End your turn and name a moment to attack at. The attack is paid for then.
  cost: 0

- id: run
  procedure: Run
  name: Run
  icon: run
  summary: Walk, jog, run or sprint. Five AP in a straight line bring you to full speed.

- id: swim
  procedure: Swim
  name: Swim
  icon: swimfins
  summary: Move through water, slowed by turbulence and carried by the current.

- id: go_prone
  procedure: Stance
  name: Go Prone
  icon: half-body-crawling
  group: Move
  summary: "Lie flat: harder to shoot, but slow and clumsy."
  provokes: false
  cost: 1
  script:
    needs: [{type: lacks, condition: prone}, {type: meets, rule: on_land}]
    effects: [{type: condition, condition: prone, who: actor}]

- id: stand_up
  procedure: Stance
  name: Stand Up
  icon: person
  group: Move
  summary: Get up from prone.
  cost: 2
  script:
    needs: [{type: has, condition: prone}]
    effects: [{type: end_condition, condition: prone, who: actor}]

- id: catch_breath
  procedure: CatchBreath
  name: Catch Breath
  icon: lungs
  group: Move
  summary: Regain 3 wind.
  provokes: false
  cost: 1
  wind: 3

- id: sneak
  procedure: Sneak
  name: Hide and Sneak
  icon: cloak-dagger
  group: Stealth
  summary: Foes must notice you before they can attack you or defend against you.
  cost: 2

- id: step_out
  procedure: Stance
  name: Stop Sneaking
  icon: exit-door
  group: Stealth
  summary: Return to plain view.
  provokes: false
  cost: 0
  script:
    needs: [{type: meets, rule: sneaking}]
    effects: [{type: special, rule: stop_sneaking, who: actor}]

- id: hide_trail
  procedure: HideTrail
  name: Hide Trail
  icon: broom
  group: Stealth
  summary: Make yourself harder to track, by as much as the roll beats 30.
  minutes: 10
  difficulty: 30

- id: track
  procedure: Track
  name: Track
  icon: footsteps
  group: Skill
  summary: Follow a trail at a walk, for a round or for hours.
  cost: 4
  difficulty: 50

- id: pick_lock
  procedure: PickLock
  name: Pick Lock
  icon: lockpicks
  group: Skill
  summary: Open a lock. A bad failure jams it. The GM rates one that is not listed.
  automation: ruling
  cost: 4

- id: tend_wounds
  procedure: TendWounds
  name: Tend Wounds
  icon: bandage-roll
  group: Skill
  summary: Add your margin of success to the patient's next Hardiness roll.
  minutes: 30

- id: repair_armor
  procedure: RepairArmor
  name: Repair Armor
  icon: anvil-impact
  group: Skill
  summary: Restore 1 Defense Rating with each success.
  minutes: 10
  at_station: 0
  difficulty: 12
  restores: 1
