# Filling the stores from the land.

- id: hunt
  procedure: Hunt
  name: Hunt
  icon: deer
  group: Gathering
  summary: Find prey with Survival, then shoot or snare it.
  automation: ruling
  modes: [journey, sojourn]
  phase: gathering
  modifiers: [terrain, on_the_move]
  script:
    needs: [{type: meets, rule: hunting_gear}]
    cost: {takes: action}
    roll: {type: test, test: survival}
    outcomes:
      - result: complication
        says: Small prey, and wary.
        effects:
          - {type: special, rule: meat, amount: "1"}
          - {type: special, rule: next_roll, amount: "-1"}
      - result: weak
        says: Small prey.
        effects: [{type: special, rule: meat, amount: "1"}]
      - result: success
        says: Middling prey.
        effects:
          - {type: special, rule: meat, amount: "1"}
          - {type: special, rule: d6, amount: "1"}
          - {type: special, rule: hide, amount: "1"}
      - result: strong
        says: Large prey.
        effects:
          - {type: special, rule: meat, amount: "3"}
          - {type: special, rule: d6, amount: "1"}
          - {type: special, rule: hide, amount: "2"}
      - result: great
        says: Huge prey.
        effects:
          - {type: special, rule: meat, amount: "4"}
          - {type: special, rule: d6, amount: "2"}
          - {type: special, rule: hide, amount: "4"}
      - result: failure
        says: No sign of prey.
      - result: fumble
        says: No sign of prey.
        effects:
          - type: tell
            says: "For the GM: a dangerous creature or hazard is stirred up."
            for_gm: true
  kill:
    - result: complication
      says: It flees, wounded.
      effects:
        - type: save
          who: actor
          roll: {type: test, test: athletics}
          purpose: to run it down
          passed: [{type: special, rule: butcher}]
    - result: success
      effects: [{type: special, rule: butcher}]
    - result: failure
      says: It gets away.
    - result: fumble
      says: It is unhurt.
      effects: [{type: tell, says: "For the GM: the prey may turn and fight.", for_gm: true}]

- id: forage
  procedure: Tested
  name: Forage
  icon: berry-bush
  group: Gathering
  summary: Gather Vegetables.
  automation: ruling
  modes: [journey, sojourn]
  phase: gathering
  modifiers: [terrain, on_the_move]
  script:
    cost: {takes: action}
    roll: {type: test, test: survival}
    outcomes:
      - result: complication
        effects: [{type: special, rule: gain_doubtful_vegetables, amount: "1"}]
      - result: weak
        effects: [{type: special, rule: gain_vegetables, amount: "1"}]
      - result: success
        effects: [{type: special, rule: gain_vegetables, amount: 1d6}]
      - result: strong
        effects: [{type: special, rule: gain_vegetables, amount: 1d6+2}]
      - result: great
        effects: [{type: special, rule: gain_vegetables, amount: 2d6+1}]
      - result: failure
        says: Nothing to eat.
      - result: fumble
        says: Nothing to eat.
        effects:
          - type: tell
            says: "For the GM: a dangerous creature or hazard is stirred up."
            for_gm: true

- id: fish
  procedure: Tested
  name: Fish
  icon: fishing-pole
  group: Gathering
  summary: Take Meat from a river or a lake.
  automation: ruling
  modes: [journey, sojourn]
  tool: fishing
  phase: gathering
  modifiers: [terrain, on_the_move]
  script:
    needs: [{type: meets, rule: waterside}]
    cost: {takes: action}
    roll: {type: test, test: survival}
    outcomes:
      - result: complication
        effects:
          - {type: special, rule: gain_meat, amount: "1"}
          - {type: special, rule: break_fishing}
      - result: weak
        effects: [{type: special, rule: gain_meat, amount: "1"}]
      - result: success
        effects: [{type: special, rule: gain_meat, amount: 1d6}]
      - result: strong
        effects: [{type: special, rule: gain_meat, amount: 1d6+2}]
      - result: great
        effects: [{type: special, rule: gain_meat, amount: 2d6+1}]
      - result: failure
        says: Nothing bites.
      - result: fumble
        says: Nothing bites.
        effects:
          - type: tell
            says: "For the GM: a dangerous creature or hazard is stirred up."
            for_gm: true

- id: find_water
  procedure: Tested
  name: Find Water
  icon: water-drop
  group: Gathering
  summary: Look for Water that is fit to drink.
  automation: ruling
  modes: [journey, sojourn]
  phase: gathering
  modifiers: [terrain, on_the_move]
  script:
    cost: {takes: action}
    roll: {type: test, test: survival}
    outcomes:
      - result: complication
        effects: [{type: special, rule: gain_doubtful_water, amount: "1"}]
      - result: weak
        effects: [{type: special, rule: gain_water, amount: 1d6}]
      - result: success
        effects: [{type: special, rule: gain_water, amount: 2d6}]
      - result: strong
        says: A good source.
        effects: [{type: special, rule: fill_containers}]
      - result: great
        says: A source to camp by.
        effects: [{type: special, rule: spring}, {type: special, rule: fill_containers}]
      - result: failure
        says: All is dry.
      - result: fumble
        says: All is dry.
        effects:
          - type: tell
            says: "For the GM: a dangerous creature or hazard is stirred up."
            for_gm: true

- id: chop_wood
  procedure: Tested
  name: Chop Wood
  icon: axe-in-stump
  group: Gathering
  summary: Cut Wood.
  modes: [journey, sojourn]
  aid: saw
  phase: gathering
  script:
    needs: [{type: meets, rule: axe_or_saw}]
    cost: {takes: action}
    roll: {type: test, test: athletics}
    outcomes:
      - result: weak
        effects: [{type: special, rule: gain_wood, amount: "4"}]
      - result: success
        effects: [{type: special, rule: gain_wood, amount: "6"}]
      - result: strong
        effects: [{type: special, rule: gain_wood, amount: "8"}]
      - result: great
        effects: [{type: special, rule: gain_wood, amount: "10"}]
      - result: failure
        effects: [{type: special, rule: gain_wood, amount: "2"}]
      - result: fumble
        says: Nothing of use.

- id: quarry
  procedure: Tested
  name: Quarry
  icon: stone-pile
  group: Gathering
  summary: Break Stone, at +2 with Mining Tools.
  modes: [journey, sojourn]
  aid: mining
  phase: gathering
  modifiers: [mining_tools]
  script:
    cost: {takes: action}
    roll: {type: test, test: athletics}
    outcomes:
      - result: weak
        effects: [{type: special, rule: gain_stone, amount: "4"}]
      - result: success
        effects: [{type: special, rule: gain_stone, amount: "6"}]
      - result: strong
        effects: [{type: special, rule: gain_stone, amount: "8"}]
      - result: great
        effects: [{type: special, rule: gain_stone, amount: "10"}]
      - result: failure
        effects: [{type: special, rule: gain_stone, amount: "2"}]
      - result: fumble
        says: Nothing of use.

- id: mine
  procedure: Tested
  name: Mine
  icon: mining
  group: Gathering
  summary: Dig ore from an exposed vein.
  modes: [journey, sojourn]
  tool: mining
  phase: gathering
  script:
    needs: [{type: meets, rule: ore_vein}]
    cost: {takes: action}
    roll: {type: test, test: athletics}
    outcomes:
      - result: weak
        effects: [{type: special, rule: gain_ore, amount: "4"}]
      - result: success
        effects: [{type: special, rule: gain_ore, amount: "6"}]
      - result: strong
        effects: [{type: special, rule: gain_ore, amount: "8"}]
      - result: great
        effects: [{type: special, rule: gain_ore, amount: "10"}]
      - result: failure
        effects: [{type: special, rule: gain_ore, amount: "2"}]
      - result: fumble
        says: Nothing of use.
