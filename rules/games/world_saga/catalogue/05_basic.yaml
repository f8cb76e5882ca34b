# Basic actions, which belong to no skill.

- id: crawl
  procedure: SagaAction
  name: Crawl
  icon: half-body-crawling
  group: Basic
  summary: Move 1 square without getting up.
  counts_as: [moving]
  despite: [prone]
  provokes: false
  situational: true
  script:
    needs: [{type: has, condition: prone}]
    cost: {takes: move}
    effects: [{type: move, squares: "1"}]

- id: stand
  procedure: SagaAction
  name: Stand
  icon: person
  group: Basic
  summary: Get up. Each Engaged foe gets a free attack at -2.
  modes: [combat, exploration, journey, sojourn]
  at_once: true
  situational: true
  opens_guard: true
  weight: 40
  script:
    needs: [{type: has, condition: prone}]
    cost: {takes: move}
    effects: [{type: end_condition, condition: prone, who: actor}]

- id: dive_prone
  procedure: SagaAction
  name: Dive Prone
  icon: fall-down
  group: Basic
  summary: Throw yourself flat.
  provokes: false
  script:
    needs: [{type: lacks, condition: prone}]
    cost: {takes: free}
    effects: [{type: condition, condition: prone, who: actor}]

- id: withdraw
  procedure: Tested
  name: Withdraw
  icon: return-arrow
  group: Basic
  summary: Break off from melee, so that you can move away.
  counts_as: [moving]
  despite: [prone, climbing, drowning]
  situational: true
  skills: [block, dodge, parry]
  modifiers: [outnumbered]
  script:
    needs: [{type: meets, rule: engaged}]
    cost: {takes: free, uses: 1, per: turn_start}
    roll: {type: test, test: dodge}
    outcomes:
      - result: success
        says: They are free to move away.
        effects: [{type: special, rule: disengage}]
      - result: failure
        says: They stay Engaged.
      - result: fumble
        says: They stay Engaged.
        effects: [{type: condition, condition: exposed, level: "2", who: actor, lasts: to_turn}]

- id: delay
  procedure: Delay
  name: Delay
  icon: hourglass
  group: Basic
  summary: Put off your turn, into later rounds if you wish.
  provokes: false
  script:
    cost: {takes: free}

- id: step_in
  procedure: StepIn
  name: Step Back In
  icon: entry-door
  group: Basic
  summary: End your Delay, and take the turn after this one.
  provokes: false
  anytime: true
  script:
    cost: {takes: free}

- id: ready
  procedure: Ready
  name: Ready
  icon: stopwatch
  group: Basic
  summary: End your turn with an action held for a trigger that you name.
  provokes: false
  weight: 4
  tempts: [{type: meets, rule: unengaged}]

- id: draw
  procedure: Draw
  name: Draw
  icon: switch-weapon
  group: Basic
  summary: Draw or stow something. It is free once a round, and an action after that.
  provokes: false
  modes: [combat, exploration, journey, sojourn]
  at_once: true
  weight: 30
  tempts:
    - {type: meets, rule: unarmed}
    - {type: meets, rule: owns_weapon}
    - {type: meets, rule: engaged}
  script:
    effects: [{type: special, rule: draw_or_stow}]

- id: drop
  procedure: SagaAction
  name: Drop
  icon: drop-weapon
  group: Basic
  summary: Let something fall at your feet.
  provokes: false
  modes: [combat, exploration]
  at_once: true
  script:
    cost: {takes: free}
    effects: [{type: special, rule: let_fall}]

- id: interact
  procedure: SagaAction
  name: Interact
  icon: hand
  group: Basic
  summary: Pick something up, work a lever, kick a table over.
  automation: ruling
  modes: [combat, exploration]
  at_once: true
  script:
    cost: {takes: action}
    effects: [{type: special, rule: handle}]

- id: call_off
  procedure: CallOff
  name: Call Off
  icon: cancel
  group: Basic
  summary: Take back something that you have declared, or have been asked to join.
  provokes: false
  modes: [exploration, journey, sojourn]
  at_once: true
  situational: true
  script:
    needs: [{type: meets, rule: declared}]
    cost: {takes: free}

- id: drink
  procedure: SagaAction
  name: Drink
  icon: drinking
  group: Basic
  summary: +2 on Resolve for an Activity, and 2 temporary Courage from Fine Alcohol.
  modes: [combat, exploration]
  at_once: true
  situational: true
  script:
    needs: [{type: meets, rule: drink}]
    cost: {takes: action}
    effects:
      - {type: special, rule: quaff}
      - {type: modifier, condition: merry, amount: "2", "on": resolve, who: actor, lasts: activity}
