# Words and wits in a fight: rallying friends, unsettling foes, finding an opening.

- id: demand
  procedure: Tested
  name: Demand
  icon: pointing
  group: Command
  summary: Order an Exhausted foe whom you could harm to surrender or flee on their turn.
  situational: true
  weight: 2
  flair: command
  script:
    aim: {at: foe, reach: "6", only: [{type: meets, rule: at_my_mercy}]}
    cost: {takes: action}
    effects: [{type: end_condition, condition: hidden, who: actor}]
    roll: {type: test, test: command, against: resolve}
    outcomes:
      - result: success
        effects: [{type: special, rule: cow}]
      - result: failure
        says: They fight on.
      - result: fumble
        says: The refusal stings.
        effects: [{type: condition, condition: distracted, level: "2", who: actor}]

- id: lead
  procedure: Tested
  name: Lead
  icon: rally-the-troops
  group: Command
  summary: Call out orders that leave up to three allies Motivated 2.
  tier: special
  weight: 1
  flair: command
  script:
    needs: [{type: meets, rule: ally_near}]
    cost: {takes: action}
    effects: [{type: end_condition, condition: hidden, who: actor}]
    roll: {type: test, test: command}
    outcomes:
      - result: weak
        effects: [{type: special, rule: rally, amount: "2"}]
      - result: success
        effects:
          - {type: special, rule: choose_allies, amount: "1"}
          - {type: special, rule: rally, amount: "2"}
      - result: strong
        effects:
          - {type: special, rule: choose_allies, amount: "2"}
          - {type: special, rule: rally, amount: "2"}
      - result: great
        effects:
          - {type: special, rule: choose_allies, amount: "3"}
          - {type: special, rule: rally, amount: "2"}
      - result: failure
        says: It goes unheard.

- id: motivate
  procedure: Tested
  name: Motivate
  icon: flying-flag
  group: Inspire
  summary: Cheer allies on, and leave them Motivated.
  tier: special
  weight: 1
  flair: inspire
  script:
    needs: [{type: meets, rule: ally_near}]
    cost: {takes: action}
    effects: [{type: end_condition, condition: hidden, who: actor}]
    roll: {type: test, test: inspire}
    outcomes: &as_motivate
      - result: weak
        effects: [{type: special, rule: rally, amount: "2"}]
      - result: success
        effects:
          - {type: special, rule: choose_allies, amount: "1"}
          - {type: special, rule: rally, amount: "2"}
      - result: strong
        effects:
          - {type: special, rule: choose_allies, amount: "1"}
          - {type: special, rule: rally, amount: "4"}
      - result: great
        effects:
          - {type: special, rule: choose_allies, amount: "2"}
          - {type: special, rule: rally, amount: "4"}
      - result: failure
        says: It goes unheard.
      - result: fumble
        effects: [{type: condition, condition: distracted, level: "2", who: actor}]

- id: enthuse
  procedure: Tested
  name: Enthuse
  icon: cheerful
  group: Perform
  summary: A song or a jest that leaves allies Motivated.
  tier: special
  script:
    needs: [{type: meets, rule: ally_near}]
    cost: {takes: action}
    effects: [{type: end_condition, condition: hidden, who: actor}]
    roll: {type: test, test: perform}
    outcomes: *as_motivate

- id: divert
  procedure: Tested
  name: Divert
  icon: divert
  group: Deceive
  summary: A trick that leaves a foe Distracted.
  tier: special
  script:
    aim: {at: foe, reach: "6"}
    cost: {takes: action}
    effects: [{type: end_condition, condition: hidden, who: actor}]
    roll: {type: test, test: deceive, against: investigate}
    outcomes: &as_divert
      - result: weak
        effects: [{type: condition, condition: distracted, level: "2"}]
      - result: success
        effects: [{type: condition, condition: distracted, level: "4"}]
      - result: strong
        effects:
          - {type: condition, condition: distracted, level: "4"}
          - {type: harm, amount: 1d6, kind: attention}
      - result: great
        effects:
          - {type: condition, condition: distracted, level: "4"}
          - {type: harm, amount: 1d6, kind: attention}
          - {type: condition, condition: rattled}
      - result: failure

- id: distract
  procedure: Tested
  name: Distract
  icon: distraction
  group: Perform
  summary: A bit of theatre that leaves a foe Distracted.
  tier: special
  script:
    aim: {at: foe, reach: "6"}
    cost: {takes: action}
    effects: [{type: end_condition, condition: hidden, who: actor}]
    roll: {type: test, test: perform, against: investigate}
    outcomes: *as_divert

- id: remark
  procedure: Tested
  name: Remark
  icon: chat-bubble
  group: Persuade
  summary: A barb that leaves a foe Distracted.
  tier: special
  script:
    aim: {at: foe, reach: "6"}
    cost: {takes: action}
    effects: [{type: end_condition, condition: hidden, who: actor}]
    roll: {type: test, test: persuade, against: investigate}
    outcomes: *as_divert

- id: frighten
  procedure: Tested
  name: Frighten
  icon: screaming
  group: Intimidate
  summary: A threat that leaves a foe Exposed.
  tier: special
  weight: 1
  flair: intimidate
  script:
    aim: {at: foe, reach: "6"}
    cost: {takes: action}
    effects: [{type: end_condition, condition: hidden, who: actor}]
    roll: {type: test, test: intimidate, against: resolve}
    outcomes:
      - result: weak
        effects: [{type: condition, condition: exposed, level: "2"}]
      - result: success
        effects: [{type: condition, condition: exposed, level: "4"}]
      - result: strong
        effects:
          - {type: condition, condition: exposed, level: "4"}
          - {type: harm, amount: 1d6, kind: courage}
      - result: great
        effects:
          - {type: condition, condition: exposed, level: "4"}
          - {type: harm, amount: 1d6, kind: courage}
          - {type: condition, condition: rattled}
      - result: failure
      - result: fumble
        effects: [{type: condition, condition: distracted, level: "2", who: actor}]

- id: exploit
  procedure: Tested
  name: Exploit
  icon: achilles-heel
  group: Investigate
  summary: "Watch a foe for an opening: +4 on your next attack on them."
  tier: special
  script:
    aim: {at: foe, reach: "6"}
    cost: {takes: action}
    roll: {type: test, test: investigate}
    outcomes:
      - result: weak
        effects:
          - type: modifier
            condition: opening
            amount: "4"
            "on": blow
            who: actor
            lasts: fight
            once: true
            against_target: true
      - result: success
        effects:
          - type: modifier
            condition: opening
            amount: "4"
            "on": attack
            who: actor
            lasts: fight
            once: true
            against_target: true
      - result: strong
        effects:
          - type: modifier
            condition: opening
            amount: "4"
            "on": attack
            who: actor
            lasts: fight
            once: true
            against_target: true
          - {type: condition, condition: exposed, level: "2"}
      - result: great
        effects:
          - type: modifier
            condition: opening
            amount: "4"
            "on": attack
            who: actor
            lasts: fight
            once: true
            against_target: true
          - {type: condition, condition: exposed, level: "4"}
      - result: failure
        says: No opening.
      - result: fumble
        effects: [{type: condition, condition: distracted, level: "2", who: actor}]

- id: devise
  procedure: Devise
  name: Devise
  icon: idea
  group: Lore
  summary: Recall a foe's abilities and Ranks. A failure bars their kind for the fight.
  tier: special
  script:
    aim: {at: foe, reach: "6", only: [{type: meets, rule: not_stumping}]}
    cost: {takes: action}
    roll: {type: test, test: culture}
    outcomes:
      - result: weak
        effects: [{type: special, rule: study}]
      - result: success
        effects: [{type: special, rule: study}, {type: special, rule: study_ranks}]
      - result: strong
        effects:
          - {type: special, rule: study}
          - {type: special, rule: study_ranks}
          - {type: condition, condition: exposed, level: "2"}
      - result: great
        effects:
          - {type: special, rule: study}
          - {type: special, rule: study_ranks}
          - {type: condition, condition: exposed, level: "4"}
      - result: failure
        says: Nothing comes to mind.
        effects: [{type: special, rule: stump}]
      - result: fumble
        effects:
          - {type: special, rule: stump}
          - {type: condition, condition: distracted, level: "2", who: actor}
