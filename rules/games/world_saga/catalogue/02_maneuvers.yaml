# The combat manoeuvres. A tier's cost also sets the Training Rank that unlocks it.

- id: aim
  procedure: Shot
  name: Aim
  icon: targeting
  group: Maneuvers
  summary: A careful shot, with a bonus, that ignores Cover and never strays.
  tier: trained
  groups: [bows, crossbows, thrown]
  ours: [attack, aim]
  ignores_cover: true
  script:
    cost: {takes: action}
    outcomes:
      - result: fumble
        effects: [{type: condition, condition: exposed, level: "2", who: actor, lasts: to_turn}]

- id: fend_off
  procedure: Attack
  name: Fend Off
  icon: spears
  group: Maneuvers
  summary: A Strike whose hit leaves the foe Distracted 2.
  tier: trained
  groups: [polearms]
  script:
    cost: {takes: action}
    outcomes:
      - result: success
        effects: [{type: condition, condition: distracted, level: "2"}]
      - result: fumble
        effects: [{type: condition, condition: exposed, level: "2", who: actor, lasts: to_turn}]

- id: push
  procedure: Attack
  name: Push
  icon: push
  group: Maneuvers
  summary: A Strike whose hit drives the foe back 1 square.
  tier: trained
  groups: [bludgeons]
  script:
    cost: {takes: action}
    outcomes:
      - result: success
        effects: [{type: push, squares: "1"}]
      - result: fumble
        effects: [{type: condition, condition: exposed, level: "2", who: actor, lasts: to_turn}]

- id: sweep
  procedure: Attack
  name: Sweep
  icon: sideswipe
  group: Maneuvers
  summary: A Strike that carries on into a second foe, at a penalty.
  tier: trained
  tempts: [{type: meets, rule: surrounded}]
  groups: [axes, flails]
  spread: two_foes
  ours: [later, sweep]

- id: thrust
  procedure: Attack
  name: Thrust
  icon: knife-thrust
  group: Maneuvers
  summary: A quick Strike against a defence at -4.
  tier: trained
  groups: [dueling_blades, large_blades, small_blades]
  edge: {defence: -4}

- id: arc_shot
  procedure: Shot
  name: Arc-Shot
  icon: lob-arrow
  group: Maneuvers
  summary: A high shot that carries farther.
  tier: expert
  weight: 1
  groups: [bows, thrown]
  ours: [reach, arc_shot]

- id: chop
  procedure: Attack
  name: Chop
  icon: axe-swing
  group: Maneuvers
  summary: A heavy Strike whose hit breaks a shield, unless its bearer passes Block.
  tier: expert
  groups: [axes]
  ours: [damage, chop]
  script:
    cost: {takes: action}
    outcomes:
      - result: success
        effects:
          - type: if
            need: {type: meets, rule: shield}
            then:
              - type: save
                roll: {type: test, test: block}
                purpose: to save the shield
                failed: [{type: special, rule: break_shield}]
      - result: fumble
        effects: [{type: condition, condition: exposed, level: "2", who: actor, lasts: to_turn}]

- id: crush
  procedure: Attack
  name: Crush
  icon: hammer-drop
  group: Maneuvers
  summary: Test Athletics for up to +5 damage, then Strike.
  tier: expert
  groups: [bludgeons]
  first:
    roll: {type: test, test: athletics}
    outcomes:
      - result: weak
        says: +2 damage.
        effects: [{type: special, rule: sharpen_damage, amount: "2"}]
      - result: success
        says: +3 damage.
        effects: [{type: special, rule: sharpen_damage, amount: "3"}]
      - result: strong
        says: +4 damage.
        effects: [{type: special, rule: sharpen_damage, amount: "4"}]
      - result: great
        says: +5 damage.
        effects: [{type: special, rule: sharpen_damage, amount: "5"}]
      - result: failure
        says: +0 damage.
        effects: [{type: special, rule: sharpen_damage, amount: "0"}]

- id: flurry
  procedure: Attack
  name: Flurry
  icon: crossed-slashes
  group: Maneuvers
  summary: Two Strikes at one foe, the second at a penalty.
  tier: expert
  groups: [small_blades]
  spread: twice
  ours: [later, second_blow]

- id: lunge
  procedure: Attack
  name: Lunge
  icon: fencer
  group: Maneuvers
  summary: Test Investigate for up to -8 to the defence, then Strike.
  tier: expert
  groups: [dueling_blades]
  first:
    roll: {type: test, test: investigate}
    outcomes:
      - result: weak
        says: -2 to the defence.
        effects: [{type: special, rule: sharpen_defence, amount: "-2"}]
      - result: success
        says: -4 to the defence.
        effects: [{type: special, rule: sharpen_defence, amount: "-4"}]
      - result: strong
        says: -6 to the defence.
        effects: [{type: special, rule: sharpen_defence, amount: "-6"}]
      - result: great
        says: -8 to the defence.
        effects: [{type: special, rule: sharpen_defence, amount: "-8"}]
      - result: failure
        says: No opening.

- id: reloader
  procedure: Shot
  name: Reloader
  icon: crossbow
  group: Maneuvers
  summary: Reload and Fire as one action.
  tier: expert
  groups: [crossbows]
  reloads: true
  script:
    cost: {takes: action}
    effects: [{type: special, rule: reload}]
    outcomes:
      - result: fumble
        effects:
          - {type: condition, condition: exposed, level: "2", who: actor, lasts: to_turn}
          - {type: special, rule: stray_shot}

- id: swipe
  procedure: Attack
  name: Swipe
  icon: saber-slash
  group: Maneuvers
  summary: A full Strike at each of two foes.
  tier: expert
  tempts: [{type: meets, rule: surrounded}]
  groups: [large_blades]
  spread: two_foes

- id: weapon_trip
  procedure: Attack
  name: Trip (weapon)
  icon: foot-trip
  group: Maneuvers
  summary: A light Strike at the legs. On a hit the foe passes Reflexes or falls Prone.
  tier: expert
  weight: 4
  groups: [flails, polearms]
  ours: [damage, trip]
  script:
    cost: {takes: action}
    outcomes:
      - result: success
        effects:
          - type: save
            roll: {type: test, test: reflexes}
            purpose: to stay upright
            failed: [{type: condition, condition: prone}]
      - result: fumble
        effects: [{type: condition, condition: exposed, level: "2", who: actor, lasts: to_turn}]

- id: cleave
  procedure: Attack
  name: Cleave
  icon: battle-axe
  group: Maneuvers
  summary: Test Athletics for +1 to +5 damage, then Strike.
  tier: master
  groups: [axes]
  first:
    roll: {type: test, test: athletics}
    outcomes: &as_cleave
      - result: weak
        says: +2 damage.
        effects: [{type: special, rule: sharpen_damage, amount: "2"}]
      - result: success
        says: +3 damage.
        effects: [{type: special, rule: sharpen_damage, amount: "3"}]
      - result: strong
        says: +4 damage.
        effects: [{type: special, rule: sharpen_damage, amount: "4"}]
      - result: great
        says: +5 damage.
        effects: [{type: special, rule: sharpen_damage, amount: "5"}]
      - result: failure
        says: +1 damage.
        effects: [{type: special, rule: sharpen_damage, amount: "1"}]

- id: cyclone
  procedure: Attack
  name: Cyclone
  icon: whirlwind
  group: Maneuvers
  summary: A Strike at every adjacent foe.
  tier: master
  tempts: [{type: meets, rule: surrounded}]
  groups: [large_blades]
  spread: all_around
  script:
    needs: [{type: meets, rule: engaged}]
    cost: {takes: action}
    outcomes:
      - result: fumble
        effects: [{type: condition, condition: exposed, level: "2", who: actor, lasts: to_turn}]

- id: deadly_shot
  procedure: Shot
  name: Deadly-Shot
  icon: bullseye
  group: Maneuvers
  summary: Test Investigate for +1 to +5 damage, then Fire.
  tier: master
  groups: [crossbows]
  first:
    roll: {type: test, test: investigate}
    outcomes: *as_cleave

- id: hurl
  procedure: Shot
  name: Hurl
  icon: thrown-spear
  group: Maneuvers
  summary: Test Athletics for +1 to +5 damage, then Fire.
  tier: master
  groups: [thrown]
  first:
    roll: {type: test, test: athletics}
    outcomes: *as_cleave

- id: impale
  procedure: Attack
  name: Impale
  icon: pierced-body
  group: Maneuvers
  summary: Test Athletics for +1 to +5 damage, then Strike.
  tier: master
  groups: [polearms]
  first:
    roll: {type: test, test: athletics}
    outcomes: *as_cleave

- id: knockdown
  procedure: Attack
  name: Knockdown
  icon: falling
  group: Maneuvers
  summary: A Strike whose hit leaves the foe Prone, or Exposed 2 if they pass Reflexes.
  tier: master
  groups: [bludgeons, flails]
  script:
    cost: {takes: action}
    outcomes:
      - result: success
        effects:
          - type: save
            roll: {type: test, test: reflexes}
            purpose: to stay upright
            passed: [{type: condition, condition: exposed, level: "2"}]
            failed: [{type: condition, condition: prone}]
      - result: fumble
        effects: [{type: condition, condition: exposed, level: "2", who: actor, lasts: to_turn}]

- id: press
  procedure: Attack
  name: Press
  icon: sword-slice
  group: Maneuvers
  summary: Test Parry for +1 to +5 damage, then Strike.
  tier: master
  groups: [dueling_blades]
  first:
    roll: {type: test, test: parry}
    outcomes: *as_cleave

- id: rapid_fire
  procedure: Shot
  name: Rapid-Fire
  icon: striking-arrows
  group: Maneuvers
  summary: Two shots at one foe, the second at a penalty.
  tier: master
  groups: [bows]
  spread: twice
  ours: [later, second_blow]

- id: seize
  procedure: Attack
  name: Seize
  icon: snatch
  group: Maneuvers
  summary: Test Deceive for +1 to +5 damage, then Strike.
  tier: master
  groups: [small_blades]
  first:
    roll: {type: test, test: deceive}
    outcomes: *as_cleave
