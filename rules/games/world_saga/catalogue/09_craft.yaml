# Craft.

- id: cook
  procedure: Tested
  name: Cook
  icon: cooking-pot
  group: Craft
  summary: Feed the party, with 1 Meat, Vegetables or Grain a head.
  modes: [journey, sojourn]
  spends: [{units: 1, stores: [meat, vegetables, grain], per_head: true, eaten: true}]
  aid: culinary
  phase: meal
  modifiers: [no_culinary_tools]
  script:
    cost: {takes: action}
    effects: [{type: special, rule: feed}]
    roll: {type: test, test: culinary}
    outcomes:
      - result: weak
        says: A decent meal.
        effects:
          - type: modifier
            condition: well_fed
            amount: "2"
            "on": rest
            who: allies
            lasts: open
            once: true
      - result: success
        says: A delicious meal.
        effects:
          - type: modifier
            condition: well_fed
            amount: "4"
            "on": rest
            who: allies
            lasts: open
            once: true
      - result: strong
        says: A delicious meal.
        effects:
          - type: modifier
            condition: well_fed
            amount: "4"
            "on": rest
            who: allies
            lasts: open
            once: true
          - {type: heal, amount: "2", pool: courage, who: allies}
      - result: great
        says: A feast.
        effects:
          - type: modifier
            condition: well_fed
            amount: "4"
            "on": rest
            who: allies
            lasts: open
            once: true
          - {type: heal, amount: "4", pool: courage, who: allies}
      - result: failure
        says: A dull meal, but filling.
      - result: fumble
        says: A meal that sits badly.
        effects:
          - type: modifier
            condition: indigestion
            amount: "-2"
            "on": rest
            who: allies
            lasts: open
            once: true

- id: brew
  procedure: Brew
  name: Brew
  icon: cauldron
  group: Craft
  summary: Fill a keg, which is ready after 2d6 Fermenting Days.
  modes: [sojourn]
  spends:
    - {units: 1, stores: [empty_kegs]}
    - {units: 10, stores: [grain, vegetables]}
    - {units: 10, stores: [water]}
  script:
    cost: {takes: action}
    roll: {type: test, test: culinary}
    outcomes:
      - result: weak
        effects: [{type: special, rule: gain_alcohol, amount: "6"}]
      - result: success
        effects: [{type: special, rule: gain_alcohol, amount: "8"}]
      - result: strong
        effects: [{type: special, rule: gain_alcohol, amount: "12"}]
      - result: great
        effects: [{type: special, rule: gain_fine_alcohol, amount: "2"}]
      - result: failure
        effects: [{type: special, rule: gain_alcohol, amount: "4"}]
      - result: fumble
        says: It is undrinkable.

- id: preserve
  procedure: Tested
  name: Preserve
  icon: covered-jar
  group: Craft
  summary: Smoke 10 Meat or Vegetables into Dry Rations.
  modes: [journey, sojourn]
  spends: [{units: 10, stores: [meat, vegetables]}]
  script:
    needs: [{type: meets, rule: smoker}]
    cost: {takes: action}
    roll: {type: test, test: culinary}
    outcomes:
      - result: complication
        effects: [{type: special, rule: gain_dry_rations, amount: "3"}]
      - result: weak
        effects: [{type: special, rule: gain_dry_rations, amount: "4"}]
      - result: success
        effects: [{type: special, rule: gain_dry_rations, amount: "6"}]
      - result: strong
        effects: [{type: special, rule: gain_dry_rations, amount: "8"}]
      - result: great
        effects: [{type: special, rule: gain_dry_rations, amount: "10"}]
      - result: failure
        effects: [{type: special, rule: gain_dry_rations, amount: "2"}]
      - result: fumble
        says: It is all spoiled.

- id: tan
  procedure: Tested
  name: Tan
  icon: animal-hide
  group: Craft
  summary: Turn 2 Hide into Leather.
  modes: [journey, sojourn]
  spends: [{units: 2, stores: [hide]}, {units: 1, stores: [water]}]
  script:
    needs: [{type: meets, rule: tanning_rack}]
    cost: {takes: action}
    roll: {type: test, test: textiles}
    outcomes:
      - result: success
        effects: [{type: special, rule: gain_leather, amount: "2"}]
      - result: failure
        effects: [{type: special, rule: gain_leather, amount: "1"}]
      - result: fumble
        says: The hides are ruined.

- id: build
  procedure: Work
  name: Build
  icon: hammer-nails
  group: Craft
  summary: Work on a camp amenity or a building, to cut its Building Days.
  automation: ruling
  modes: [journey, sojourn]
  builds: true
  crafts: [carpentry, masonry, metalwork, snares]
  script:
    cost: {takes: action}
    roll: {type: test, test: carpentry}
    outcomes: &as_build
      - result: complication
        effects:
          - {type: special, rule: days, amount: "-1"}
          - type: tell
            says: "For the GM: something unforeseen happens at the work site."
            for_gm: true
      - result: weak
        effects: [{type: special, rule: days, amount: "-1"}]
      - result: success
        effects: [{type: special, rule: days, amount: "-2"}]
      - result: strong
        effects: [{type: special, rule: days, amount: "-3"}]
      - result: great
        effects: [{type: special, rule: days, amount: "-4"}]
      - result: failure
        says: No progress.
      - result: fumble
        says: A costly mistake.
        effects: [{type: special, rule: days, amount: 1d6}]

- id: create
  procedure: Work
  name: Create
  icon: anvil
  group: Craft
  summary: Work on an item, to cut its Crafting Days.
  automation: ruling
  modes: [sojourn]
  crafts: [baubles, bowyer, carpentry, literary, masonry, metalwork, snares, textiles]
  script:
    cost: {takes: action}
    roll: {type: test, test: metalwork}
    outcomes: *as_build

- id: repair
  procedure: Repair
  name: Repair
  icon: anvil-impact
  group: Craft
  summary: Fix something Broken, or take a Dent out of armour.
  modes: [exploration, journey, sojourn]
  tool: repair
  script:
    cost: {takes: action}
    roll: {type: test, test: metalwork}
    outcomes:
      - result: complication
        says: It will do for one use.
        effects: [{type: special, rule: refit_patched}]
      - result: success
        effects: [{type: special, rule: refit_sound}]
      - result: failure
        says: It is no better.
      - result: fumble
        effects: [{type: special, rule: refit_ruined}]

- id: ensnare
  procedure: Ensnare
  name: Ensnare
  icon: slipknot
  group: Craft
  summary: Leave snares for pursuers, with 1 unit of supplies or else your tools.
  automation: ruling
  modes: [journey]
  tool: ensnaring
  script:
    needs: [{type: meets, rule: chase}]
    cost: {takes: action}
    roll: {type: test, test: snares}
    outcomes:
      - result: weak
        effects: [{type: special, rule: snare, amount: "4"}]
      - result: success
        effects: [{type: special, rule: snare, amount: "6"}]
      - result: strong
        effects:
          - {type: special, rule: snare, amount: 1d6+6}
          - {type: tell, says: "For the GM: a snared pursuer may be injured.", for_gm: true}
      - result: great
        effects:
          - {type: special, rule: snare, amount: 2d6+6}
          - type: tell
            says: "For the GM: a snared pursuer may be injured or killed."
            for_gm: true
      - result: failure
        effects:
          - {type: special, rule: next_roll, amount: "2"}
          - {type: special, rule: snare, amount: "2"}
      - result: fumble
        says: Time wasted.
        effects: [{type: special, rule: distance, amount: -1d6}]

- id: trap
  procedure: Tested
  name: Trap
  icon: wolf-trap
  group: Craft
  summary: Rig a square. The first foe on it passes Reflexes, or is hurt and stopped.
  modes: [exploration, journey]
  spends: [{units: 1, stores: [wood, stone, iron_ore, leather]}]
  tool: ensnaring
  script:
    cost: {takes: action}
    roll: {type: test, test: snares}
    outcomes:
      - result: weak
        effects:
          - {type: special, rule: d6, amount: "1"}
          - {type: special, rule: set_trap, amount: "0"}
      - result: success
        effects:
          - {type: special, rule: d6, amount: "1"}
          - {type: special, rule: set_trap, amount: "2"}
      - result: strong
        effects:
          - {type: special, rule: d6, amount: "2"}
          - {type: special, rule: set_trap, amount: "0"}
      - result: great
        effects:
          - {type: special, rule: d6, amount: "2"}
          - {type: special, rule: set_trap, amount: "2"}
      - result: failure
        says: It will not hold together.
      - result: fumble
        says: It springs early.
        effects: [{type: harm, amount: 1d6, kind: stamina, who: actor}]

- id: write
  procedure: Tested
  name: Write
  icon: quill-ink
  group: Craft
  summary: Compose a piece that helps one Entertain, Reason, Bluff or Impress.
  modes: [journey, sojourn]
  tool: writing
  script:
    cost: {takes: action}
    roll: {type: test, test: literary}
    outcomes:
      - result: weak
        effects: [{type: special, rule: pen, amount: "1"}]
      - result: success
        effects: [{type: special, rule: pen, amount: "2"}]
      - result: strong
        effects: [{type: special, rule: pen, amount: "3"}]
      - result: great
        effects: [{type: special, rule: pen, amount: "4"}]
      - result: failure
        says: The words will not come.
      - result: fumble
        effects: [{type: harm, amount: "1", kind: courage, who: actor}]
