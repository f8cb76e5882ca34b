# Crossing the wilds: the road, the camp and the chase.

- id: guide
  procedure: Tested
  name: Guide
  icon: compass
  group: Travel
  summary: Lead the party on for a Period. A road needs no roll.
  modes: [journey]
  phase: travel
  sure: {type: meets, rule: road}
  script:
    needs: [{type: meets, rule: sole_guide}]
    cost: {takes: action}
    roll: {type: test, test: survival}
    outcomes:
      - result: complication
        says: A few wrong turns.
        effects: [{type: special, rule: travel_guided, amount: "1"}]
      - result: success
        says: The way is clear.
        effects: [{type: special, rule: travel_guided}]
      - result: failure
        says: They cannot find the way.
        effects: [{type: special, rule: travel_guided}, {type: special, rule: travel_halted}]
      - result: fumble
        says: They are lost.
        effects: [{type: special, rule: travel_guided}, {type: special, rule: travel_astray}]

- id: trek
  procedure: SagaAction
  name: Trek
  icon: hiking
  group: Travel
  summary: Follow the Guide, or the road, for a Period.
  modes: [journey]
  phase: travel
  script:
    needs: [{type: meets, rule: fresh_legs}]
    cost: {takes: action}
    effects: [{type: special, rule: travel_moving}]

- id: march
  procedure: Tested
  name: March
  icon: walking-boot
  group: Travel
  summary: Travel a third Period at -2, or a fourth at -4, and risk being Weary.
  modes: [journey]
  phase: travel
  modifiers: [marching]
  script:
    needs: [{type: meets, rule: long_day}]
    cost: {takes: action}
    roll: {type: test, test: athletics}
    outcomes:
      - result: success
        effects: [{type: special, rule: travel_moving}]
      - result: failure
        effects:
          - {type: special, rule: travel_moving}
          - {type: condition, condition: weary, who: actor}
      - result: fumble
        says: They cannot go on.
        effects:
          - {type: special, rule: travel_halted}
          - {type: condition, condition: weary, who: actor}

- id: camp
  procedure: Tested
  name: Camp
  icon: camping-tent
  group: Travel
  summary: Find a site for the night, whose quality bears on Rest.
  modes: [journey]
  phase: camp
  script:
    cost: {takes: action}
    roll: {type: test, test: survival}
    outcomes:
      - result: complication
        says: A decent site, but an open one.
        effects:
          - {type: special, rule: pitch, amount: "1"}
          - {type: special, rule: camp_danger, amount: "2"}
      - result: weak
        says: A decent site.
        effects: [{type: special, rule: pitch, amount: "1"}]
      - result: success
        says: A good site.
        effects: [{type: special, rule: pitch, amount: "2"}]
      - result: strong
        says: A fine site.
        effects: [{type: special, rule: pitch, amount: "3"}]
      - result: great
        says: A wonderful site.
        effects: [{type: special, rule: pitch, amount: "4"}]
      - result: failure
        says: A doubtful site.
        effects:
          - {type: special, rule: pitch, amount: "0"}
          - {type: special, rule: camp_danger, amount: "2"}
      - result: fumble
        says: A dreadful site.
        effects:
          - {type: special, rule: pitch, amount: "-2"}
          - {type: special, rule: camp_danger, amount: "2"}

- id: hide_tracks
  procedure: Tested
  name: Hide Tracks
  icon: broom
  group: Travel
  summary: Throw pursuers off, to widen the Tracking Distance.
  modes: [journey]
  script:
    needs: [{type: meets, rule: chase}]
    cost: {takes: action}
    roll: {type: test, test: survival}
    outcomes:
      - result: complication
        says: It changes nothing.
      - result: weak
        effects: [{type: special, rule: distance, amount: "1"}]
      - result: success
        effects: [{type: special, rule: distance, amount: "2"}]
      - result: strong
        effects: [{type: special, rule: distance, amount: "3"}]
      - result: great
        effects: [{type: special, rule: distance, amount: "4"}]
      - result: failure
        effects: [{type: special, rule: distance, amount: "-1"}]
      - result: fumble
        effects: [{type: special, rule: distance, amount: -1d6}]

- id: track
  procedure: Tested
  name: Track
  icon: footsteps
  group: Travel
  summary: Follow a quarry, to close the Tracking Distance.
  modes: [journey]
  script:
    needs: [{type: meets, rule: chase}, {type: meets, rule: trail}]
    cost: {takes: action}
    roll: {type: test, test: survival}
    outcomes:
      - result: complication
        says: They barely keep up.
      - result: weak
        effects: [{type: special, rule: distance, amount: "-1"}]
      - result: success
        effects: [{type: special, rule: distance, amount: "-2"}]
      - result: strong
        effects: [{type: special, rule: distance, amount: "-3"}]
      - result: great
        effects: [{type: special, rule: distance, amount: "-4"}]
      - result: failure
        effects: [{type: special, rule: distance, amount: "1"}, {type: special, rule: lose_trail}]
      - result: fumble
        effects: [{type: special, rule: distance, amount: 1d6}, {type: special, rule: lose_trail}]
