# The nine actions of the rulebook, and those that its other rules need.

- id: hit
  procedure: Hit
  name: Hit
  icon: crossed-swords
  group: Fight
  summary: Step up to a foe and trade blows. Whoever rolls higher deals the damage.

- id: shoot
  procedure: Shoot
  name: Shoot
  icon: bow-arrow
  group: Fight
  summary: Find an arrow and roll against their dodging. In a melee it may hit anyone.

- id: aim
  procedure: Aim
  name: Aim
  icon: targeting
  group: Fight
  summary: Keep this token. Your next shot with that weapon takes the better of two rolls.

- id: cast
  procedure: Cast
  name: Cast
  icon: magic-swirl
  group: Fight
  summary: Pay Stamina and roll for a spell. A Fumble goes to the Oops! table.
  automation: ruling

- id: grapple
  procedure: Grapple
  name: Grapple
  icon: grab
  group: Fight
  summary: Wrestle a foe to the floor, or out cold. Lose, and they may hurt you.

- id: ward
  procedure: Ward
  name: Ward
  icon: shield
  group: Fight
  summary: Cast Ward out of turn to send a shot astray.
  prompted: Offered when a shot is about to hit

- id: move
  procedure: Move
  name: Move
  icon: walk
  group: Move
  summary: A short step is free. Anything longer takes the turn.

- id: delay
  procedure: Delay
  name: Delay
  icon: hourglass
  group: Move
  summary: Pass for now. The token returns to the bag, and may come out again this round.

- id: stand
  procedure: Stand
  name: Stand up
  icon: person
  group: Move
  summary: Spend the turn getting off the floor.

- id: retrieve
  procedure: Retrieve
  name: Retrieve
  icon: knapsack
  group: Gear
  summary: Roll an item's slot or more on 2d6 to get it out and still act.

- id: use
  procedure: Use
  name: Use
  icon: hand
  group: Gear
  summary: Take a remedy, ply a tool, or try anything else with an item for the GM to judge.
  automation: ruling

- id: stow
  procedure: PutAway
  name: Put away
  icon: backpack
  group: Gear
  summary: Free a hand, at no cost.

- id: shed
  procedure: ShedLoad
  name: Shed load
  icon: swap-bag
  group: Gear
  summary: Drop 1d6 slots from the bottom of the pack, or 2d6 if the GM allows.
  automation: ruling

- id: search
  procedure: Blank
  name: Search
  icon: magnifying-glass
  group: Gear
  summary: Roll Under Awareness to find what is hidden nearby.
  script:
    cost: {takes: turn}
    roll: {type: test, test: awareness}
    outcomes:
      - result: success
        effects: [{type: special, rule: search}]

- id: choose
  procedure: ChooseKit
  name: Choose kit
  icon: choice
  group: Gear
  summary: Make your background's choice.

- id: tend
  procedure: Tend
  name: Tend
  icon: bandage-roll
  group: Recover
  summary: Roll Under Healing to revive a dying friend, or to stop bleeding and poison.

- id: eat
  procedure: Eat
  name: Eat
  icon: meal
  group: Recover
  summary: A Provision restores 1d6 Stamina, up to three times a day.

- id: rest
  procedure: Rest
  name: Rest
  icon: night-sleep
  group: Recover
  summary: Sleep for 2d6 Stamina and 2d6 Luck.

- id: improve
  procedure: GetBetter
  name: Get better
  icon: upgrade
  group: Recover
  summary: After a rest, roll above up to three ticked skills to raise them.

- id: train
  procedure: Train
  name: Train
  icon: teacher
  group: Recover
  summary: Study with a teacher, to raise a skill or spell or learn a new one.
  automation: ruling
