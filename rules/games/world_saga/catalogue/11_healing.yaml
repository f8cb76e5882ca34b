# Care of the body and of the mind.

- id: diagnose
  procedure: Tested
  name: Diagnose
  icon: stethoscope
  group: Healing
  summary: Look for disease or poison in a patient or a thing. The GM rolls in secret.
  automation: ruling
  modes: [exploration, journey, sojourn]
  tool: healer
  deceives: [fumble]
  script:
    aim: {at: ally_or_self, optional: true}
    cost: {takes: action}
    roll: {type: test, test: healing}
    outcomes:
      - result: success
        says: They reach a diagnosis.
        effects: [{type: special, rule: diagnose}]
      - result: failure
        says: The signs are unclear.
      - result: fumble
        says: The diagnosis is wrong.
        effects: [{type: special, rule: diagnose, amount: "1"}]

- id: examine
  procedure: Tested
  name: Examine
  icon: eyeball
  group: Healing
  summary: Read a wound, a stain or a corpse. The GM rolls in secret.
  automation: ruling
  modes: [exploration]
  tool: healer
  deceives: [fumble]
  script:
    cost: {takes: action}
    roll: {type: test, test: healing}
    outcomes:
      - result: success
        says: They reach a conclusion.
        effects: [{type: ask, question: "What does the evidence seem to show?"}]
      - result: failure
        says: It tells them nothing.
      - result: fumble
        says: Give a wrong conclusion.
        effects: [{type: ask, question: "What does the evidence seem to show?"}]

- id: mend
  procedure: Tested
  name: Mend
  icon: sewing-needle
  group: Healing
  summary: Restore as much Stamina as the die shows, once for each hurt and within the hour.
  modes: [exploration, journey, sojourn]
  tool: healer
  situational: true
  script:
    aim:
      at: ally_or_self
      most: "@patients"
      only: [{type: meets, rule: hurt}, {type: meets, rule: unmended}]
    cost: {takes: action}
    roll: {type: test, test: healing}
    outcomes:
      - result: success
        effects: [{type: special, rule: mended}, {type: heal, amount: "@die", pool: stamina}]
      - result: failure
        says: It brings no relief.
        effects: [{type: special, rule: mended}]
      - result: fumble
        effects: [{type: harm, amount: "1", kind: stamina}, {type: special, rule: mended}]

- id: remedy
  procedure: Tested
  name: Remedy
  icon: remedy
  group: Healing
  summary: Dose a known affliction, for a bonus on the next Test against it.
  modes: [journey, sojourn]
  tool: healer
  once: a_day_each
  situational: true
  script:
    aim: {at: ally, only: [{type: meets, rule: known_to_ail}]}
    cost: {takes: action}
    roll: {type: test, test: healing}
    outcomes:
      - result: weak
        effects:
          - type: modifier
            condition: remedy
            amount: "1"
            "on": affliction
            lasts: open
            once: true
      - result: success
        effects:
          - type: modifier
            condition: remedy
            amount: "2"
            "on": affliction
            lasts: open
            once: true
      - result: strong
        effects:
          - type: modifier
            condition: remedy
            amount: "4"
            "on": affliction
            lasts: open
            once: true
      - result: great
        effects:
          - type: modifier
            condition: remedy
            amount: "6"
            "on": affliction
            lasts: open
            once: true
      - result: failure
        says: Nothing helps.
      - result: fumble
        effects:
          - type: modifier
            condition: remedy
            amount: "-1"
            "on": affliction
            lasts: open
            once: true

- id: stabilize
  procedure: Tested
  name: Stabilize
  icon: heart-beats
  group: Healing
  summary: Save an ally who is Bleeding Out.
  modes: [combat, exploration, journey, sojourn]
  situational: true
  weight: 4
  script:
    aim: {at: ally, only: [{type: has, condition: bleeding_out}]}
    cost: {takes: action}
    roll: {type: test, test: healing}
    outcomes:
      - result: weak
        effects: [{type: end_condition, condition: bleeding_out}]
      - result: success
        effects: [{type: end_condition, condition: bleeding_out}]
      - result: strong
        effects:
          - {type: end_condition, condition: bleeding_out}
          - {type: end_condition, condition: unconscious}
      - result: great
        effects:
          - {type: end_condition, condition: bleeding_out}
          - {type: end_condition, condition: unconscious}
          - {type: heal, amount: "1", pool: stamina}
      - result: failure
        says: The bleeding goes on.
      - result: fumble
        effects:
          - type: modifier
            condition: worsened
            amount: "-2"
            "on": survival
            lasts: open
            once: true

- id: treat
  procedure: Tested
  name: Treat
  icon: bandage-roll
  group: Healing
  summary: Tend an Injury, to cut its Recovery Days.
  modes: [journey, sojourn]
  tool: healer
  once: a_day_each
  situational: true
  modifiers: [many_injuries]
  script:
    aim: {at: ally_or_self, only: [{type: meets, rule: injured}]}
    cost: {takes: action}
    roll: {type: test, test: healing}
    outcomes:
      - result: weak
        effects:
          - type: save
            roll: {type: test, test: resilience}
            purpose: to respond
            passed: [{type: special, rule: injury, amount: "-1"}]
      - result: success
        effects: [{type: special, rule: injury, amount: "-1"}]
      - result: strong
        effects: [{type: special, rule: injury, amount: "-2"}]
      - result: great
        effects: [{type: special, rule: injury, amount: "-3"}]
      - result: failure
        says: It does no good.
      - result: fumble
        effects: [{type: special, rule: injury, amount: "1"}]

- id: calm
  procedure: Tested
  name: Calm
  icon: peace-dove
  group: Inspire
  summary: Bring back an ally who is Going Mad.
  modes: [combat, exploration, journey, sojourn]
  situational: true
  weight: 4
  script:
    aim: {at: ally, only: [{type: has, condition: going_mad}]}
    cost: {takes: action}
    roll: {type: test, test: inspire}
    outcomes:
      - result: weak
        effects:
          - type: save
            roll: {type: test, test: resolve}
            purpose: to come back
            passed:
              - {type: end_condition, condition: going_mad}
              - {type: condition, condition: unconscious}
              - {type: condition, condition: prone}
      - result: success
        effects:
          - {type: end_condition, condition: going_mad}
          - {type: condition, condition: unconscious}
          - {type: condition, condition: prone}
      - result: strong
        effects: [{type: end_condition, condition: going_mad}]
      - result: great
        effects:
          - {type: end_condition, condition: going_mad}
          - {type: heal, amount: "1", pool: courage}
      - result: failure
        says: They do not hear.
      - result: fumble
        effects:
          - type: modifier
            condition: worsened
            amount: "-2"
            "on": sanity
            lasts: open
            once: true

- id: counsel
  procedure: Tested
  name: Counsel
  icon: conversation
  group: Inspire
  summary: Talk through a Trauma, to cut its Therapy Score. It takes the time of both.
  modes: [journey, sojourn]
  situational: true
  together: true
  script:
    aim: {at: ally, only: [{type: meets, rule: traumatised}]}
    cost: {takes: action}
    roll: {type: test, test: inspire}
    outcomes:
      - result: weak
        effects:
          - type: save
            roll: {type: test, test: resolve}
            purpose: to respond
            passed: [{type: special, rule: trauma, amount: "-1"}]
      - result: success
        effects: [{type: special, rule: trauma, amount: "-1"}]
      - result: strong
        effects: [{type: special, rule: trauma, amount: "-2"}]
      - result: great
        effects: [{type: special, rule: trauma, amount: "-3"}]
      - result: failure
        says: It does no good.
      - result: fumble
        effects: [{type: special, rule: trauma, amount: "1"}]

- id: encourage
  procedure: Tested
  name: Encourage
  icon: thumb-up
  group: Inspire
  summary: Give Courage to a Hopeless ally, once a day. It takes the time of both.
  modes: [exploration, journey, sojourn]
  once: a_day_each
  situational: true
  together: true
  script:
    aim: {at: ally, only: [{type: meets, rule: hopeless}]}
    cost: {takes: action}
    roll: {type: test, test: inspire}
    outcomes:
      - result: weak
        effects: [{type: heal, amount: "2", pool: courage}]
      - result: success
        effects: [{type: heal, amount: "4", pool: courage}]
      - result: strong
        effects: [{type: heal, amount: "6", pool: courage}]
      - result: great
        effects: [{type: heal, amount: "8", pool: courage}]
      - result: failure
        says: The words do not reach them.
      - result: fumble
        effects: [{type: harm, amount: "1", kind: courage}]
