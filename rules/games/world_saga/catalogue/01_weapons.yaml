# Attack and move, and the rest of Fighting and Shooting.

- id: strike
  procedure: Attack
  name: Strike
  icon: crossed-swords
  group: Attack and move
  summary: Attack with a melee weapon.
  weight: 12

- id: stride
  procedure: Stride
  name: Stride
  icon: walk
  group: Attack and move
  summary: Move up to your Speed, in parts if you like, with another action in between.
  script: {}  # Its procedure decides what it takes out of the turn.

- id: fire
  procedure: Shot
  name: Fire
  icon: bow-arrow
  group: Attack and move
  summary: Shoot or throw. Each Engaged foe first gets a free attack at -2.
  weight: 12
  groups: [bows, crossbows, thrown]

- id: opportune_strike
  procedure: Attack
  name: Opportune Strike
  icon: quick-slash
  group: Fighting
  summary: A legendary fighter's free Strike at a foe who closes in.
  prompted: Offered when a foe closes in
  tier: special
  legendary: true
  script:
    cost: {takes: free}
    outcomes:
      - result: fumble
        effects: [{type: condition, condition: exposed, level: "2", who: actor, lasts: to_turn}]

- id: fighting_maneuver
  procedure: Maneuver
  name: Maneuver (Fighting)
  icon: sword-spin
  group: Fighting
  summary: Choose a manoeuvre of the melee weapon in hand.
  groups: [axes, bludgeons, dueling_blades, flails, large_blades, polearms, small_blades]

- id: feint
  procedure: Attack
  name: Feint
  icon: misdirection
  group: Deceive
  summary: A false blow, and then a real Strike.
  tier: special
  weight: 2
  flair: deceive
  first:
    roll: {type: test, test: deceive, against: investigate}
    outcomes:
      - result: weak
        effects: [{type: special, rule: sharpen_attack, amount: "2"}]
      - result: success
        effects:
          - {type: special, rule: sharpen_attack, amount: "2"}
          - {type: special, rule: sharpen_defence, amount: "-2"}
      - result: strong
        effects:
          - {type: special, rule: sharpen_attack, amount: "2"}
          - {type: special, rule: sharpen_defence, amount: "-4"}
      - result: great
        effects:
          - {type: special, rule: sharpen_attack, amount: "2"}
          - {type: special, rule: sharpen_defence, amount: "-6"}
          - {type: special, rule: sharpen_exposes, amount: "2"}
      - result: failure
        effects: [{type: special, rule: sharpen_attack, amount: "1"}]
      - result: fumble

- id: shooting_maneuver
  procedure: Maneuver
  name: Maneuver (Shooting)
  icon: arrow-cluster
  group: Shooting
  summary: Choose a manoeuvre of the ranged weapon in hand.
  groups: [bows, crossbows, thrown]

- id: reload
  procedure: SagaAction
  name: Reload
  icon: quiver
  group: Shooting
  summary: Wind a crossbow back.
  modes: [combat, exploration]
  at_once: true
  situational: true
  weight: 40
  script:
    needs: [{type: meets, rule: unloaded}]
    cost: {takes: move}
    effects: [{type: special, rule: reload}]
