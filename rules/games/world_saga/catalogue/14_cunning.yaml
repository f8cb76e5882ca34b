# Finding things out, staying unseen, and Thievery.

- id: search
  procedure: Tested
  name: Search
  icon: magnifying-glass
  group: Investigate
  summary: Look round for clues, objects, traps or a lost trail.
  automation: ruling
  modes: [exploration, journey]
  graded: true
  script:
    cost: {takes: action}
    roll: {type: test, test: investigate}
    outcomes:
      - result: success
        effects:
          - {type: special, rule: find_trail}
          - {type: special, rule: uncover}
          - {type: ask, question: "What do they find?"}
      - result: failure
        says: Nothing stands out.

- id: seek
  procedure: Seek
  name: Seek
  icon: awareness
  group: Investigate
  summary: Find a foe who is Hidden.
  modes: [combat, exploration]
  situational: true
  weight: 10
  target_modifiers: [hiding_place]
  script:
    cost: {takes: free, uses: 1, per: turn_start}
    roll: {type: test, test: investigate, against: stealth}
    outcomes:
      - result: success
        effects: [{type: end_condition, condition: hidden}]
      - result: failure
      - result: fumble
        effects: [{type: condition, condition: distracted, level: "2", who: actor}]

- id: scout
  procedure: Tested
  name: Scout
  icon: spyglass
  group: Investigate
  summary: Go on in front, to see any danger first.
  automation: ruling
  modes: [journey]
  phase: gathering
  script:
    aim: {at: anyone, reach: "", only: [{type: meets, rule: stranger}], optional: true}
    cost: {takes: action}
    roll: {type: test, test: investigate, against: stealth}
    outcomes:
      - result: complication
        says: They see any danger first, but it sees them too.
        effects:
          - {type: condition, condition: suspicious}
          - {type: ask, question: "What lies ahead?"}
      - result: success
        says: They see any danger first.
        effects: [{type: ask, question: "What lies ahead?"}]
      - result: failure
        says: They bring no warning.
      - result: fumble
        says: They stray too far to help.
        effects: [{type: condition, condition: away, who: actor, lasts: activity}]

- id: recall
  procedure: Tested
  name: Recall
  icon: brain
  group: Lore
  summary: Remember what you know of a subject. The GM rolls in secret.
  automation: ruling
  modes: [exploration, sojourn]
  deceives: [fumble]
  skills: [alchemy, arcana, culture, esoterica, geology, history, nature, philosophy]
  graded: true
  script:
    cost: {takes: action}
    roll: {type: test, test: history}
    outcomes:
      - result: success
        says: Something comes back to them.
        effects: [{type: ask, question: "What do they remember?"}]
      - result: failure
        says: Nothing comes to mind.
      - result: fumble
        says: Get one key fact wrong.
        effects: [{type: ask, question: "What do they remember?"}]

- id: evade
  procedure: Tested
  name: Evade
  icon: evasion
  group: Stealth
  summary: Slip past a known threat in the wilds.
  automation: ruling
  modes: [exploration, journey]
  script:
    aim: {at: anyone, reach: "", only: [{type: meets, rule: stranger}], optional: true}
    cost: {takes: action}
    roll: {type: test, test: stealth, against: investigate}
    outcomes:
      - result: complication
        says: They get past, but are seen from afar.
        effects: [{type: condition, condition: suspicious}]
      - result: success
        says: They get past unseen.
      - result: failure
        says: They are spotted.
        effects: [{type: condition, condition: suspicious}]
      - result: fumble
        says: They are spotted, and on bad ground.
        effects:
          - {type: condition, condition: suspicious}
          - {type: tell, says: "For the GM: give the threat a tactical advantage.", for_gm: true}

- id: hide
  procedure: SagaAction
  name: Hide
  icon: hidden
  group: Stealth
  summary: Become Hidden behind a wall or in Cover, Concealment or gloom, until Sought out.
  modes: [combat, exploration]
  at_once: true
  script:
    needs:
      - {type: meets, rule: out_of_sight}
      - {type: lacks, condition: grappled}
      - {type: lacks, condition: restrained}
    cost: {takes: action}
    effects: [{type: condition, condition: hidden, who: actor}]

- id: sneak
  procedure: Sneak
  name: Sneak
  icon: cloak-dagger
  group: Stealth
  summary: Move at half Speed while Hidden, or at full Speed from Training Rank 6.
  despite: [prone]
  provokes: false
  modes: [combat, exploration]
  at_once: true
  situational: true
  script:
    needs: [{type: has, condition: hidden}]
    cost: {takes: move}

- id: disable
  procedure: Tested
  name: Disable
  icon: cog
  group: Thievery
  summary: Make a trap safe, or work a strange mechanism.
  automation: ruling
  modes: [combat, exploration]
  tool: thievery
  script:
    cost: {takes: action}
    roll: {type: test, test: thievery}
    outcomes:
      - result: complication
        says: It is disabled, for now.
        effects: [{type: special, rule: jam}]
      - result: success
        says: It is disabled.
        effects: [{type: special, rule: defuse}]
      - result: failure
        says: It resists.
      - result: fumble
        says: It goes off!
        effects: [{type: special, rule: set_off}]

- id: steal
  procedure: Steal
  name: Steal
  icon: robber-hand
  group: Thievery
  summary: Take something small unnoticed.
  automation: ruling
  modes: [exploration, sojourn]
  script:
    aim: {at: anyone, reach: "", only: [{type: meets, rule: stranger}], optional: true}
    cost: {takes: action}
    roll: {type: test, test: thievery, against: investigate}
    outcomes:
      - result: complication
        says: It is soon missed.
        effects: [{type: special, rule: pocket}, {type: condition, condition: suspicious}]
      - result: success
        effects: [{type: special, rule: pocket}]
      - result: failure
        says: They come away with nothing.
        effects:
          - type: save
            roll: {type: test, test: investigate}
            purpose: to notice
            passed: [{type: condition, condition: suspicious}]
      - result: fumble
        says: They are caught at it.
        effects: [{type: condition, condition: suspicious}]

- id: pick_lock
  procedure: Tested
  name: Pick Lock
  icon: lockpicks
  group: Thievery
  summary: Open a lock without its key.
  automation: ruling
  modes: [combat, exploration]
  tool: thievery
  graded: true
  script:
    cost: {takes: action}
    roll: {type: test, test: thievery}
    outcomes:
      - result: complication
        says: The lock opens, loudly.
        effects:
          - {type: special, rule: unlock}
          - {type: tell, says: "For the GM: someone may have heard.", for_gm: true}
      - result: success
        says: The lock opens.
        effects: [{type: special, rule: unlock}]
      - result: failure
        says: Not this time.
      - result: fumble
        effects: [{type: special, rule: break_thievery}]
