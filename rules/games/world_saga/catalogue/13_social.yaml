# Swaying people, and seeing through them.

- id: bluff
  procedure: Tested
  name: Bluff
  icon: liar
  group: Deceive
  summary: Tell a lie. The GM rolls in secret.
  automation: ruling
  modes: [exploration, sojourn]
  deceives: [complication]
  piece: story
  script:
    aim: {at: anyone, reach: "", only: [{type: meets, rule: stranger}], optional: true}
    cost: {takes: action}
    roll: {type: test, test: deceive, against: investigate}
    outcomes:
      - result: complication
        says: They see through it, and play along for now.
        effects:
          - {type: condition, condition: swayed}
          - {type: condition, condition: pretending, secret: true}
      - result: success
        says: The lie seems to be believed.
        effects: [{type: condition, condition: swayed}]
      - result: failure
        says: The lie is not believed.
      - result: fumble
        says: The lie is not believed. It may have given offence.
        effects: [{type: condition, condition: offended}]

- id: impersonate
  procedure: Tested
  name: Impersonate
  icon: duality-mask
  group: Deceive
  summary: Pass as someone else. The GM rolls in secret.
  automation: ruling
  modes: [exploration, sojourn]
  deceives: [complication]
  script:
    aim: {at: anyone, reach: "", only: [{type: meets, rule: stranger}], optional: true}
    cost: {takes: action}
    roll: {type: test, test: deceive, against: investigate}
    outcomes:
      - result: complication
        says: They see through it, and play along for now.
        effects:
          - {type: condition, condition: swayed}
          - {type: condition, condition: pretending, secret: true}
      - result: success
        says: The disguise seems to hold.
        effects: [{type: condition, condition: swayed}]
      - result: failure
        says: The disguise fools nobody.
      - result: fumble
        says: The disguise fools nobody. It may have given offence.
        effects: [{type: condition, condition: offended}]

- id: impress
  procedure: Tested
  name: Impress
  icon: laurels
  group: Inspire
  summary: Appeal to the heart, or calm an animal. The GM rolls in secret.
  automation: ruling
  modes: [exploration, sojourn]
  deceives: [complication]
  piece: speech
  script:
    aim: {at: anyone, reach: "", only: [{type: meets, rule: stranger}], optional: true}
    cost: {takes: action}
    roll: {type: test, test: inspire, against: resolve}
    outcomes:
      - result: complication
        says: They think it insincere, and hide that.
        effects:
          - {type: condition, condition: swayed}
          - {type: condition, condition: pretending, secret: true}
      - result: success
        says: The appeal seems to move them.
        effects: [{type: condition, condition: swayed}]
      - result: failure
        says: The appeal falls flat.
      - result: fumble
        says: The appeal falls flat. It may have given offence.
        effects: [{type: condition, condition: offended}]

- id: coerce
  procedure: Tested
  name: Coerce
  icon: fist
  group: Intimidate
  summary: Get your way by threats. The GM rolls in secret.
  automation: ruling
  modes: [exploration, sojourn]
  deceives: [complication]
  script:
    aim: {at: anyone, reach: "", only: [{type: meets, rule: stranger}], optional: true}
    cost: {takes: action}
    roll: {type: test, test: intimidate, against: resolve}
    outcomes:
      - result: complication
        says: They comply, but will mislead or stall.
        effects:
          - {type: condition, condition: swayed}
          - {type: condition, condition: pretending, secret: true}
      - result: success
        says: They seem to give in.
        effects: [{type: condition, condition: swayed}]
      - result: failure
        says: They will not be bullied.
      - result: fumble
        says: They will not be bullied. It may have given offence.
        effects: [{type: condition, condition: offended}]

- id: reason
  procedure: Tested
  name: Reason
  icon: convince
  group: Persuade
  summary: Win someone over by argument. The GM rolls in secret.
  automation: ruling
  modes: [exploration, sojourn]
  deceives: [complication]
  piece: argument
  script:
    aim: {at: anyone, reach: "", only: [{type: meets, rule: stranger}], optional: true}
    cost: {takes: action}
    roll: {type: test, test: persuade, against: resolve}
    outcomes:
      - result: complication
        says: They only pretend to agree.
        effects:
          - {type: condition, condition: swayed}
          - {type: condition, condition: pretending, secret: true}
      - result: success
        says: They seem to agree.
        effects: [{type: condition, condition: swayed}]
      - result: failure
        says: They are not persuaded.
      - result: fumble
        says: They are not persuaded. It may have given offence.
        effects: [{type: condition, condition: offended}]

- id: entertain
  procedure: Tested
  name: Entertain
  icon: lyre
  group: Perform
  summary: Win favour, or hold a crowd's eyes, with a performance.
  automation: ruling
  modes: [exploration, sojourn]
  piece: performance
  script:
    aim: {at: anyone, reach: "", only: [{type: meets, rule: stranger}], optional: true}
    cost: {takes: action}
    roll: {type: test, test: perform, against: resolve}
    outcomes:
      - result: success
        says: It goes down well.
        effects: [{type: condition, condition: swayed}]
      - result: failure
        says: It falls flat.
      - result: fumble
        says: It will be remembered, and not kindly.
        effects: [{type: condition, condition: offended}]

- id: direct
  procedure: Tested
  name: Direct
  icon: direction-signs
  group: Command
  summary: Give a simple order to a bystander or a crowd.
  automation: ruling
  modes: [combat, exploration]
  script:
    aim: {at: anyone, reach: "6", only: [{type: meets, rule: stranger}], optional: true}
    cost: {takes: action}
    effects: [{type: end_condition, condition: hidden, who: actor}]
    roll: {type: test, test: command, against: resolve}
    outcomes:
      - result: success
        says: They do their best to obey.
        effects: [{type: condition, condition: obeying}]
      - result: failure
        says: They will not, or dare not.
      - result: fumble
        says: They refuse, and may turn against it.
        effects: [{type: condition, condition: offended}]

- id: read
  procedure: Tested
  name: Read
  icon: open-book
  group: Investigate
  summary: Look for lies or ill will in someone.
  automation: ruling
  modes: [exploration, sojourn]
  script:
    aim: {at: anyone, reach: "", only: [{type: meets, rule: stranger}], optional: true}
    cost: {takes: action}
    roll: {type: test, test: investigate, against: deceive}
    outcomes:
      - result: success
        effects: [{type: ask, question: "What do they intend, and are they lying?"}]
      - result: failure
        says: They give nothing away.
      - result: fumble
        says: They give nothing away, and notice the stare.
        effects: [{type: condition, condition: offended}]
