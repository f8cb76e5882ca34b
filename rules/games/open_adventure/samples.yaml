# The sample fight, which is our own.

- id: weir
  title: The Wreckers' Weir
  opening: >-
    The barge is holed and hard aground on the weir. Out of the reeds come the wreckers, and
    something long is moving in the sluice.
  # A barge aground, and the sluice keeper's hut on the bank.
  floor:
    - {type: slab, ground: water, box: [0, 0, 20, 14]}
    - {type: ribbon, ground: reeds, width: 9, course: [[18, -3], [17.3, 7], [18.5, 17]]}
    - {type: ribbon, ground: grass, width: 6, course: [[18.5, -3], [17.5, 7], [19, 17]]}
    - {type: slab, ground: stone, box: [8, 4, 15, 10]}
    - {type: ribbon, ground: planks, width: 4, course: [[3, 7.4], [7, 7.4]]}
    - {type: slab, ground: stone, box: [16, 0, 20, 3]}
    - {type: ribbon, ground: trees, width: 2.4, course: [[19.3, 13]]}
  walls:
    - [[17, 3], [16, 3], [16, 0], [20, 0], [20, 3], [18, 3]]
  doors:
    - {start: [17, 3], end: [18, 3]}
  cast:
    - {name: Oda Ironside, icon: dwarf-face, side: party, at: [7, 6], hero: {entry: Oda Ironside}}
    - {name: Pip Tallow, icon: rogue, side: party, at: [7, 8], hero: {entry: Pip Tallow}}
    - {name: Brother Ansel, icon: monk-face, side: party, at: [6, 7], hero: {entry: Brother Ansel}}
    - {name: Yeva Quill, icon: wizard-face, side: party, at: [5, 6], hero: {entry: Yeva Quill}}
    - {creature: wrecker, at: [11, 5]}
    - {creature: wrecker, name: Wrecker 2, at: [12, 8]}
    - {creature: false-light-keeper, at: [16, 10]}
    - {creature: sluice-eel, at: [10, 11]}
    - {creature: mother-pitch, at: [15, 6]}
  local:
    challenges:
      - {name: The flooding barge, points: 8, maximum: 8, difficulty: 4, escalation: 2}
      - {name: The sluice gate, points: 6, maximum: 6, difficulty: 5}
