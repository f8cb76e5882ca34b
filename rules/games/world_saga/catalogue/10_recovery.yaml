# Recovering Stamina, Attention and Courage.

- id: reflect
  procedure: Tested
  name: Reflect
  icon: think
  group: Recovery
  summary: Take stock on waking, to regain Courage.
  modes: [exploration, journey, sojourn]
  once: a_day
  phase: waking
  situational: true
  script:
    needs: [{type: meets, rule: hopeful}, {type: meets, rule: just_woken}]
    cost: {takes: action}
    roll: {type: test, test: resolve}
    outcomes:
      - result: weak
        effects: [{type: heal, amount: "1", pool: courage, who: actor}]
      - result: success
        effects: [{type: heal, amount: "2", pool: courage, who: actor}]
      - result: strong
        effects: [{type: heal, amount: "3", pool: courage, who: actor}]
      - result: great
        effects: [{type: heal, amount: "4", pool: courage, who: actor}]
      - result: failure
        says: The way ahead is unclear.
      - result: fumble
        effects: [{type: harm, amount: "1", kind: courage, who: actor}]

- id: breathe
  procedure: Tested
  name: Breathe
  icon: lungs
  group: Recovery
  summary: Regain Stamina within an hour of being hurt, as often as you keep at it.
  modes: [exploration, journey, sojourn]
  situational: true
  script:
    needs: [{type: meets, rule: hurt}, {type: meets, rule: unbroken}]
    cost: {takes: action}
    effects: [{type: special, rule: catch_breath}]
    roll: {type: test, test: resilience}
    outcomes:
      - result: weak
        effects: [{type: heal, amount: "2", pool: stamina, who: actor}]
      - result: success
        effects: [{type: heal, amount: "4", pool: stamina, who: actor}]
      - result: strong
        effects: [{type: heal, amount: "6", pool: stamina, who: actor}]
      - result: great
        effects: [{type: heal, amount: "8", pool: stamina, who: actor}]
      - result: failure
        says: The pain does not ease.
      - result: fumble
        effects: [{type: harm, amount: "1", kind: courage, who: actor}]

- id: focus
  procedure: Tested
  name: Focus
  icon: concentration-orb
  group: Recovery
  summary: Regain Attention in the thick of a fight.
  weight: 1
  tempts: [{type: at_least, value: "0", least: "@attention"}]
  script:
    cost: {takes: action}
    roll: {type: test, test: resolve}
    outcomes:
      - result: weak
        effects: [{type: heal, amount: "2", pool: attention, who: actor}]
      - result: success
        effects: [{type: heal, amount: "4", pool: attention, who: actor}]
      - result: strong
        effects: [{type: heal, amount: "6", pool: attention, who: actor}]
      - result: great
        effects: [{type: heal, amount: "8", pool: attention, who: actor}]
      - result: failure
        effects: [{type: heal, amount: "1", pool: attention, who: actor}]
      - result: fumble
        effects: [{type: condition, condition: exposed, level: "2", who: actor, lasts: to_turn}]

- id: meditate
  procedure: Tested
  name: Meditate
  icon: meditation
  group: Recovery
  summary: Sit quietly, to stop being Stressed.
  modes: [journey, sojourn]
  situational: true
  script:
    needs: [{type: has, condition: stressed}]
    cost: {takes: action}
    roll: {type: test, test: resolve}
    outcomes:
      - result: success
        effects: [{type: end_condition, condition: stressed, who: actor}]
      - result: failure
        says: Calm will not come.
      - result: fumble
        effects: [{type: harm, amount: "1", kind: courage, who: actor}]

- id: refocus
  procedure: Tested
  name: Refocus
  icon: inner-self
  group: Recovery
  summary: Take ten minutes to regain Attention.
  modes: [exploration, journey, sojourn]
  script:
    cost: {takes: action}
    roll: {type: test, test: resolve}
    outcomes:
      - result: success
        effects: [{type: heal, amount: "@max_attention", pool: attention, who: actor}]
      - result: failure
        effects: [{type: heal, amount: "@max_attention/2", pool: attention, who: actor}]
      - result: fumble
        effects: [{type: harm, amount: "1", kind: attention, who: actor}]

- id: rest
  procedure: Tested
  name: Rest
  icon: night-sleep
  group: Recovery
  summary: Sleep. Whoever goes a day without it is Weary.
  modes: [journey, sojourn]
  aid: tent
  once: a_day
  phase: sleep
  modifiers: [weather, campsite]
  use: rest
  script:
    cost: {takes: action}
    roll: {type: test, test: resilience}
    outcomes:
      - result: complication
        says: Something breaks the night.
        effects:
          - {type: heal, amount: "@max_stamina/2", pool: stamina, who: actor}
          - {type: end_condition, condition: weary, who: actor}
      - result: success
        says: A sound sleep.
        effects:
          - {type: heal, amount: "@max_stamina", pool: stamina, who: actor}
          - {type: end_condition, condition: weary, who: actor}
          - type: if
            who: actor
            need: {type: meets, rule: hopeful}
            then: [{type: heal, amount: "1", pool: courage, who: actor}]
          - {type: special, rule: sleep_well}
      - result: failure
        says: A thin sleep.
        effects: [{type: heal, amount: "1", pool: stamina, who: actor}]
      - result: fumble
        says: A wretched night.
        effects: [{type: condition, condition: weary, who: actor}]
