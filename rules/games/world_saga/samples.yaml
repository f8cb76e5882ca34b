# The two samples, which are our own.

- id: heron_ford
  title: The Winter Grain
  opening: >-
    A man in a stolen chain of office is carting off the village's winter grain, and the party has
    just walked into the barn. Isaure has already drawn her rapier, and Granny Osk is waiting for
    someone to come close.
  # The tithe barn of Heron Ford: a threshing floor, cart doors, and a counting room.
  floor:
    - {type: slab, ground: grass, box: [0, 0, 20, 14]}
    - {type: ribbon, ground: earth, width: 3.2, course: [[-2, 8], [4, 7.5]]}
    - {type: slab, ground: planks, box: [3, 2, 19, 13]}
    - {type: slab, ground: stone, box: [7, 4, 14, 11]}
    - {type: ribbon, ground: reeds, width: 1.8, course: [[4.5, 3.2], [9, 3]]}
    - {type: ribbon, ground: reeds, width: 1.8, course: [[4.5, 11.8], [11, 12]]}
    - {type: ribbon, ground: trees, width: 2.2, course: [[1.2, 1.4]]}
    - {type: ribbon, ground: trees, width: 2, course: [[1.2, 12.4]]}
  walls:
    - [[3, 6], [3, 2], [19, 2], [19, 13], [3, 13], [3, 9]]
    - [[15, 13], [15, 10], [16, 10]]
    - [[17, 10], [19, 10]]
  doors:
    - {start: [3, 6], end: [3, 9], open: true}
    - {start: [16, 10], end: [17, 10]}
  cast:
    - &isaure {creature: isaure, side: party, at: [8, 6]}
    - &bram {creature: bram, side: party, at: [8, 8]}
    - &osk {creature: granny-osk, side: party, at: [8, 7]}
    - &teasel {creature: teasel, side: party, at: [4, 7]}
    - {creature: false-bailiff, at: [12, 7]}
    - {creature: sack-hauler, at: [11, 5]}
    - {creature: sack-hauler, name: Sack Hauler 2, at: [13, 6]}
    - {creature: yard-gander, at: [12, 9]}
    - {creature: tally-clerk, at: [16, 4]}

- id: long_fen
  title: Across the Long Fen
  opening: >-
    Twelve hexes of fen lie between the party and Eelmarket. Let Granny Osk Guide, Teasel Hunt,
    Isaure Forage and Bram Cook; then the GM presses Next Day.
  cast: [*isaure, *bram, *osk, *teasel]
  fight: false
  world:
    stores: {vegetables: 2, grain: 2, dry_rations: 8, water: 16, wood: 4, alcohol: 2}
  local: {mode: journey, land: {plenty: 2}, journey: {goal: 12}}
