# Every action, in the order and the groups of the rules.

- id: attack
  procedure: Attack
  name: Attack
  icon: crossed-swords
  group: Combat
  summary: Roll d20 + Attack Bonus to reach the target's Defense Rating and take a Heart.

- id: defend
  procedure: Defend
  name: Defend
  icon: shield
  group: Combat
  summary: Guard yourself or a neighbour for a round, for +2 Defense Rating.

- id: attack_stunt
  procedure: AttackStunt
  name: Attack Stunt
  icon: sword-spin
  group: Custom
  summary: "Attack with a wager: an extra effect if you hit, a setback if you miss."

- id: combat_trick
  procedure: CombatTrick
  name: Combat Trick
  icon: magick-trick
  group: Custom
  summary: Trip, blind or otherwise outwit a foe. The GM says what it takes.

- id: attack_assist
  procedure: AttackAssist
  name: Attack Assist
  icon: swords-emblem
  group: Assist
  summary: Distract a foe, so that an ally has +2 against it on their turn, or +4 from two.

- id: tactical_assist
  procedure: TacticalAssist
  name: Tactical Assist
  icon: team-idea
  group: Assist
  summary: Help an ally do what they could not do alone. Several can form a chain.

- id: react
  procedure: React
  name: React
  icon: stopwatch
  group: Tactical
  summary: Name a trigger and a response, and cut into a foe's turn when it happens.

- id: ability
  procedure: UseAbility
  name: Ability or Magic
  icon: magic-swirl
  group: Tactical
  summary: Use an Ability from your sheet, or cast a Spell with an Insight Check.

- id: concentrate
  procedure: Concentrate
  name: Concentrate
  icon: concentration-orb
  group: Tactical
  summary: Spend the turn standing still, so that a Spell succeeds as your next one starts.

- id: release_spell
  procedure: ReleaseSpell
  name: Release Spell
  icon: bolt-spell-cast
  group: Tactical
  summary: Cast the Spell you concentrated on, with no roll, and keep your whole turn.

- id: first_aid
  procedure: FirstAid
  name: First Aid
  icon: bandage-roll
  group: Tactical
  summary: Stop yourself or a neighbour from dying, or wake someone who is Out Cold.

- id: move
  procedure: Move
  name: Move
  icon: walk
  group: Movement
  summary: Go as far as your Speed allows.

- id: extra_move
  procedure: ExtraMove
  name: Extra Move
  icon: run
  group: Movement
  summary: Trade your Action for 15 ft more, whatever your Speed.

- id: stand_up
  procedure: StandUp
  name: Stand Up
  icon: person
  group: Movement
  summary: Stop being Prone, for some of your movement or else your Action.

- id: draw_weapon
  procedure: DrawWeapon
  name: Draw Weapon
  icon: switch-weapon
  group: Gear
  summary: Take a weapon, stowed or lying within reach, into either hand.

- id: stow_weapon
  procedure: StowWeapon
  name: Stow Weapon
  icon: scabbard
  group: Gear
  summary: Put a weapon safely away.

- id: retrieve_item
  procedure: RetrieveItem
  name: Retrieve Item
  icon: knapsack
  group: Gear
  summary: Get something out of your backpack.

- id: check
  procedure: MakeCheck
  name: Check
  icon: dice-twenty-faces-twenty
  group: Rolls
  summary: Roll d20 + an Aptitude. 21 passes, and 31 is a critical success.

- id: contest
  procedure: Contest
  name: Contest
  icon: confrontation
  group: Rolls
  summary: Pass a Check and also beat every rival's roll.

- id: advance
  procedure: Advance
  name: Advance
  icon: upgrade
  group: Rolls
  summary: Gain a Rank, with the numbers and Abilities in your calling's table.
