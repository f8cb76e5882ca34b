# Block, Dodge and Parry: the three defences, and what else those skills can do.

- id: block
  procedure: Defence
  name: Block
  icon: shield
  group: Block
  summary: Take a blow on your shield.
  made_with: [shield, buckler]
  script:
    needs: [{type: meets, rule: shield}]
    roll: {type: test, test: block}
    outcomes:
      - result: fumble
        effects: [{type: special, rule: break_shield, who: actor}]

- id: brace
  procedure: SagaAction
  name: Brace
  icon: surrounded-shield
  group: Block
  summary: +2 to Block until your next turn, and you can Block shots.
  tier: special
  situational: true
  weight: 1
  script:
    needs: [{type: meets, rule: shield}]
    cost: {takes: action}
    effects:
      - {type: modifier, condition: braced, amount: "2", "on": block, who: actor, lasts: to_turn}

- id: shield_bash
  procedure: Attack
  name: Shield Bash
  icon: shield-bash
  group: Block
  summary: Attack with your shield, using Block. A hit leaves the foe Distracted 2.
  tier: special
  weight: 1
  groups: [shield, buckler]
  script:
    cost: {takes: action}
    outcomes:
      - result: success
        effects: [{type: condition, condition: distracted, level: "2"}]
      - result: fumble
        effects: [{type: condition, condition: exposed, level: "2", who: actor, lasts: to_turn}]

- id: dodge
  procedure: Defence
  name: Dodge
  icon: dodge
  group: Dodge
  summary: Get out of the way of a blow, or of a shot at -2.
  script:
    roll: {type: test, test: dodge}
    outcomes:
      - result: fumble
        effects: [{type: condition, condition: exposed, level: "2", who: actor, lasts: to_turn}]

- id: shelter
  procedure: SagaAction
  name: Shelter
  icon: arrows-shield
  group: Dodge
  summary: "Turn Cover into Greater Cover until your next turn: shots at you are at -6."
  situational: true
  script:
    needs: [{type: meets, rule: in_cover}]
    cost: {takes: action}
    effects: [{type: condition, condition: greater_cover, who: actor}]

- id: shuffle
  procedure: SagaAction
  name: Shuffle
  icon: footprint
  group: Dodge
  summary: +2 to Dodge until your next turn.
  tier: special
  script:
    cost: {takes: action}
    effects:
      - {type: modifier, condition: shuffling, amount: "2", "on": dodge, who: actor, lasts: to_turn}

- id: tumble
  procedure: Tumble
  name: Tumble
  icon: acrobatic
  group: Dodge
  summary: Move up to your Speed through the squares of foes, with a Test for each.
  script:
    cost: {takes: move}
    roll: {type: test, test: dodge}
    outcomes:
      - result: complication
        says: A tight squeeze.
        effects: [{type: special, rule: squeeze, amount: "2"}]
      - result: success
        effects: [{type: special, rule: squeeze, amount: "1"}]
      - result: failure
        says: The way is barred.
        effects: [{type: special, rule: balk}]
      - result: fumble
        says: The move ends there.
        effects: [{type: special, rule: balk}, {type: special, rule: stop}]

- id: parry
  procedure: Defence
  name: Parry
  icon: sword-clash
  group: Parry
  summary: Turn a blow aside with your weapon or buckler.
  made_with:
    - axes
    - bludgeons
    - dueling_blades
    - flails
    - large_blades
    - polearms
    - small_blades
    - buckler
  script:
    needs: [{type: meets, rule: parrying_weapon}]
    roll: {type: test, test: parry}
    outcomes:
      - result: complication
        says: Their grip comes loose.
        effects: [{type: condition, condition: distracted, level: "2", who: actor}]

- id: deflect
  procedure: SagaAction
  name: Deflect
  icon: shield-reflect
  group: Parry
  summary: +2 to Parry until your next turn.
  tier: special
  script:
    needs: [{type: meets, rule: melee_weapon}]
    cost: {takes: action}
    effects:
      - type: modifier
        condition: deflecting
        amount: "2"
        "on": parry
        who: actor
        lasts: to_turn

- id: disarm
  procedure: Tested
  name: Disarm
  icon: drop-weapon
  group: Parry
  summary: Strike at a foe's weapon.
  attack: true
  tier: special
  target_modifiers: [two_handed_grip]
  script:
    needs: [{type: meets, rule: melee_weapon}]
    aim: {at: foe, only: [{type: meets, rule: armed}]}
    cost: {takes: action}
    roll: {type: test, test: parry, against: parry}
    outcomes:
      - result: weak
        effects: [{type: condition, condition: distracted, level: "4"}]
      - result: success
        effects: [{type: condition, condition: distracted, level: "6"}]
      - result: strong
        effects:
          - {type: condition, condition: distracted, level: "6"}
          - {type: harm, amount: 1d6, kind: attention}
      - result: great
        effects:
          - {type: condition, condition: distracted, level: "6"}
          - {type: harm, amount: 1d6, kind: attention}
          - {type: special, rule: wrest}
      - result: failure

- id: riposte
  procedure: SagaAction
  name: Riposte
  icon: riposte
  group: Parry
  summary: Until your next turn, strike back whenever you choose Parry and the attack fails.
  weight: 2
  tempts: [{type: meets, rule: engaged}]
  flair: parry
  script:
    needs: [{type: meets, rule: melee_weapon}]
    cost: {takes: action}
    effects: [{type: condition, condition: riposte, who: actor}]
