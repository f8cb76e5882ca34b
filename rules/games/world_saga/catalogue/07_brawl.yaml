# Brawl.

- id: pummel
  procedure: Attack
  name: Pummel
  icon: punch
  group: Brawl
  summary: "Punch and kick: -2 damage and non-lethal, below Training Rank 6."
  weight: 3
  tempts: [{type: meets, rule: unarmed}]
  groups: []
  pulled: true
  defences: [block, dodge]
  script:
    needs: [{type: meets, rule: free_hand}]
    cost: {takes: action}

- id: grapple
  procedure: Tested
  name: Grapple
  icon: grab
  group: Brawl
  summary: Seize a foe, who then cannot move.
  attack: true
  tier: special
  script:
    needs: [{type: meets, rule: free_hand}]
    aim: {at: foe}
    cost: {takes: action}
    roll: {type: test, test: brawl, against: brawl}
    outcomes:
      - result: success
        effects: [{type: condition, condition: grappled}]
      - result: failure
      - result: fumble
        effects: [{type: condition, condition: exposed, level: "2", who: actor, lasts: to_turn}]

- id: restrain
  procedure: Tested
  name: Restrain
  icon: manacles
  group: Brawl
  summary: Pin a foe whom you or an ally has Grappled.
  attack: true
  tier: special
  situational: true
  keeps_hold: true
  script:
    needs: [{type: meets, rule: free_hand}]
    aim: {at: foe, only: [{type: has, condition: grappled}]}
    cost: {takes: action}
    roll: {type: test, test: brawl, against: brawl}
    outcomes:
      - result: success
        effects: [{type: condition, condition: restrained}]
      - result: failure
      - result: fumble
        effects: [{type: special, rule: let_go}]

- id: wrestle
  procedure: Attack
  name: Wrestle
  icon: biceps
  group: Brawl
  summary: Hurt a foe whom you are holding.
  situational: true
  keeps_hold: true
  groups: []
  defences: [brawl]
  script:
    aim: {at: foe, only: [{type: meets, rule: in_my_grip}]}
    cost: {takes: action}

- id: escape
  procedure: Escape
  name: Escape
  icon: breaking-chain
  group: Brawl
  summary: Break free of each foe who holds you. You win a tie.
  situational: true
  weight: 5
  modifiers: [restrained]
  script:
    needs: [{type: meets, rule: held}]
    cost: {takes: action}
    roll: {type: test, test: brawl, against: brawl}
    outcomes:
      - result: success
        effects: [{type: special, rule: break_free}]
      - result: failure
      - result: fumble
        effects: [{type: special, rule: be_restrained}]

- id: shove
  procedure: Tested
  name: Shove
  icon: push
  group: Brawl
  summary: Push a foe away, and follow if you wish.
  attack: true
  tier: special
  script:
    needs: [{type: meets, rule: free_hand}]
    aim: {at: foe}
    cost: {takes: action}
    roll: {type: test, test: brawl, against: brawl}
    outcomes:
      - result: weak
        effects: [{type: special, rule: shove_as_target_chooses, amount: "1"}]
      - result: success
        effects: [{type: special, rule: shove_as_actor_chooses, amount: "1"}]
      - result: strong
        effects: [{type: special, rule: shove_as_actor_chooses, amount: "2"}]
      - result: great
        effects:
          - {type: special, rule: shove_as_actor_chooses, amount: "2"}
          - type: save
            roll: {type: test, test: reflexes}
            purpose: to stay upright
            failed: [{type: condition, condition: prone}]
      - result: failure

- id: trip
  procedure: Tested
  name: Trip
  icon: foot-trip
  group: Brawl
  summary: Kick at a foe's footing.
  attack: true
  tier: special
  weight: 1
  flair: brawl
  script:
    needs: [{type: meets, rule: free_hand}]
    aim: {at: foe}
    cost: {takes: action}
    roll: {type: test, test: brawl, against: reflexes}
    outcomes:
      - result: weak
        effects: [{type: condition, condition: exposed, level: "2"}]
      - result: success
        effects: [{type: condition, condition: exposed, level: "4"}]
      - result: strong
        effects:
          - {type: condition, condition: exposed, level: "4"}
          - {type: harm, amount: 1d6, kind: attention}
      - result: great
        effects:
          - {type: condition, condition: exposed, level: "4"}
          - {type: harm, amount: 1d6, kind: attention}
          - type: save
            roll: {type: test, test: reflexes}
            purpose: to stay upright
            failed: [{type: condition, condition: prone}]
      - result: failure
