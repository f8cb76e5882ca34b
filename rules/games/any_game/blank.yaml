# The rules of a new table, written as a pack's `rules` are.
pools:
  - {id: health, name: Health, usual: 10}
numbers:
  - {id: attack, name: Attack, usual: 2}
  - {id: defence, name: Defence, usual: 12}
  - {id: damage, name: Damage}
  - {id: range, name: Range, usual: 1}
rolls:
  - {id: check, name: Check, dice: d20}
  - {id: attack, name: Attack, dice: d20+@attack, against: "@target.defence"}
allowances:
  - {id: action, name: Action}
  - {id: reaction, name: Reaction}
conditions:
  - {id: prone, name: Prone, icon: falling, modifiers: [{amount: -2, "on": attack}]}
  - {id: held, name: Held, icon: grab, bans: [{doing: moving}]}
  - {id: stunned, name: Stunned, icon: knocked-out-stars, lasts: through_turn, bans: [{doing: anything}]}
usual_attack:
  script:
    aim: {at: foe, reach: "@range"}
    cost: {takes: action}
    roll: {type: test, test: attack}
    outcomes:
      - {result: success, effects: [{type: harm, amount: d6+@damage, kind: health}]}
