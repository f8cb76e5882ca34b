# Athletics.

- id: balance
  procedure: Tested
  name: Balance
  icon: tightrope
  group: Athletics
  summary: Cross narrow or slippery ground.
  counts_as: [moving]
  provokes: false
  modes: [combat, exploration]
  script:
    cost: {takes: move}
    roll: {type: test, test: athletics}
    outcomes:
      - result: weak
        effects: [{type: move, squares: "1"}]
      - result: success
        effects: [{type: move, squares: "2"}]
      - result: strong
        effects:
          - type: if
            who: actor
            need: {type: at_least, value: "@speed/2", least: "2"}
            then: [{type: move, squares: "@speed/2"}]
            otherwise: [{type: move, squares: "2"}]
      - result: great
        effects: [{type: move, squares: "@speed"}]
      - result: failure
        says: No headway, and no fall.
      - result: fumble
        effects:
          - type: save
            who: actor
            roll: {type: test, test: reflexes}
            purpose: to stay upright
            failed: [{type: condition, condition: prone, who: actor}]

- id: break
  procedure: Tested
  name: Break
  icon: broken-wall
  group: Athletics
  summary: Force a door, a chest or the like.
  automation: ruling
  modes: [combat, exploration]
  difficulties:
    - {id: r1, name: Wood or plaster, value: 0}
    - {id: r2, name: Paper or plant, value: 8}
    - {id: r3, name: Cloth, value: 4}
    - {id: r4, name: Stone, value: -4}
    - {id: r5, name: Iron or steel, value: -8}
  script:
    cost: {takes: action}
    roll: {type: test, test: athletics}
    outcomes:
      - result: complication
        says: It breaks, and so does anything inside.
        effects: [{type: special, rule: break_door}]
      - result: success
        says: It breaks.
        effects: [{type: special, rule: break_door}]
      - result: failure
        says: It holds.
        effects: [{type: tell, says: "For the GM: the noise may have been heard.", for_gm: true}]
      - result: fumble
        says: It holds.
        effects:
          - {type: tell, says: "For the GM: anything dangerous nearby has heard.", for_gm: true}

- id: climb
  procedure: Tested
  name: Climb
  icon: mountain-climbing
  group: Athletics
  summary: Go up or down a wall, a tree or a rope.
  automation: ruling
  counts_as: [moving]
  despite: [climbing, hanging]
  modes: [combat, exploration]
  difficulties:
    - {id: r1, value: 0}
    - {id: r2, name: Ladder, value: 4}
    - {id: r3, name: Rock wall, value: -4}
  script:
    cost: {takes: move}
    roll: {type: test, test: athletics}
    outcomes:
      - result: complication
        says: Something bars the way on.
        effects:
          - {type: special, rule: climb, amount: "1"}
          - {type: tell, says: "For the GM: say what is in the way.", for_gm: true}
      - result: weak
        effects: [{type: special, rule: climb, amount: "1"}]
      - result: success
        effects: [{type: special, rule: climb, amount: "2"}]
      - result: strong
        effects: [{type: special, rule: climb, amount: "@speed/2"}]
      - result: great
        effects: [{type: special, rule: climb, amount: "@speed"}]
      - result: failure
        says: No headway.
      - result: fumble
        effects:
          - type: save
            who: actor
            roll: {type: test, test: reflexes}
            purpose: to stay upright
            failed: [{type: condition, condition: prone, who: actor}]

- id: dash
  procedure: Tested
  name: Dash
  icon: run
  group: Athletics
  summary: Run on beyond your Stride, as far as the roll allows.
  counts_as: [moving]
  provokes: false
  script:
    cost: {takes: move}
    roll: {type: test, test: athletics}
    outcomes:
      - result: weak
        effects: [{type: move, squares: "@speed/2"}]
      - result: success
        effects: [{type: move, squares: "@speed"}]
      - result: strong
        effects: [{type: move, squares: "@speed+1"}]
      - result: great
        effects: [{type: move, squares: "@speed+2"}]
      - result: failure
        effects: [{type: move, squares: "1"}]
      - result: fumble
        effects:
          - {type: move, squares: "1"}
          - type: save
            who: actor
            roll: {type: test, test: reflexes}
            purpose: to stay upright
            failed: [{type: condition, condition: prone, who: actor}]

- id: jump
  procedure: Tested
  name: Jump
  icon: jump-across
  group: Athletics
  summary: Leap a gap, or straight up. It is at -4 without 2 squares of run-up.
  counts_as: [moving, leaping]
  provokes: false
  modes: [combat, exploration]
  modifiers: [standing_start]
  script:
    cost: {takes: move}
    roll: {type: test, test: athletics}
    outcomes:
      - result: complication
        effects: [{type: special, rule: leap, amount: "2"}, {type: special, rule: teeter}]
      - result: weak
        effects:
          - {type: special, rule: leap, amount: "2"}
          - {type: special, rule: leap_up, amount: "2"}
      - result: success
        effects:
          - {type: special, rule: leap, amount: "3"}
          - {type: special, rule: leap_up, amount: "3"}
      - result: strong
        effects:
          - {type: special, rule: leap, amount: "4"}
          - {type: special, rule: leap_up, amount: "4"}
      - result: great
        effects:
          - {type: special, rule: leap, amount: "5"}
          - {type: special, rule: leap_up, amount: "5"}
      - result: failure
        effects:
          - {type: special, rule: leap, amount: "2"}
          - {type: special, rule: leap_up, amount: "1"}
      - result: fumble
        effects:
          - {type: special, rule: leap, amount: "1"}
          - type: save
            who: actor
            roll: {type: test, test: reflexes}
            purpose: to stay upright
            failed: [{type: condition, condition: prone, who: actor}]

- id: swim
  procedure: Tested
  name: Swim
  icon: swimfins
  group: Athletics
  summary: Make way through water.
  counts_as: [moving]
  despite: [drowning]
  provokes: false
  modes: [combat, exploration]
  difficulties:
    - {id: r1, value: 0}
    - {id: r2, name: Calm pool, value: 4}
    - {id: r3, name: Stormy sea, value: -4}
  script:
    cost: {takes: move}
    roll: {type: test, test: athletics}
    outcomes:
      - result: weak
        effects:
          - {type: end_condition, condition: drowning, who: actor}
          - {type: move, squares: "1"}
      - result: success
        effects:
          - {type: end_condition, condition: drowning, who: actor}
          - {type: move, squares: "2"}
      - result: strong
        effects:
          - {type: end_condition, condition: drowning, who: actor}
          - type: if
            who: actor
            need: {type: at_least, value: "@speed/2", least: "2"}
            then: [{type: move, squares: "@speed/2"}]
            otherwise: [{type: move, squares: "2"}]
      - result: great
        effects:
          - {type: end_condition, condition: drowning, who: actor}
          - {type: move, squares: "@speed"}
      - result: failure
        says: No headway.
      - result: fumble
        says: They go under.
        effects: [{type: condition, condition: drowning, who: actor}]
