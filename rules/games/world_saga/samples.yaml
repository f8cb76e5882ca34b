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
    The Long Fen lies between Heron Ford and Eelmarket, and the party has plotted a way straight
    across. Let Granny Osk Guide, Teasel Hunt, Isaure Forage and Bram Cook; then the GM presses
    Next Day.
  cast: [*isaure, *bram, *osk, *teasel]
  fight: false
  world:
    stores: {vegetables: 2, grain: 2, dry_rations: 8, water: 16, wood: 4, alcohol: 2}
  local: {mode: journey, land: {plenty: 2}}
  region:
    miles: 6
    legend:
      {p: plains, a: farmland, f: forest, h: hills, k: mountains, m: marsh,
       v: river, l: lake, r: road, t: town}
    rows:
      - K K K K H h h k k h h f f f l
      - H V H H F f f h f f m m f L L
      - F V F F F f m m m m m m p A L
      - A V A P p p p m l l m m R T L
      - A T R a p p m m m l m m r A L
      - A V R P p f m m m m m v r p l
      - F V R F f f f m m v v m r h l
      - F V R r f f r r v f r r r h k
      - F V F f r r f v r r r h h k k
      - F V F f f h f v f f h h k k k
    route: [[1, 4], [2, 4], [3, 4], [5, 4], [8, 4], [10, 5], [12, 4], [13, 3]]
    notes:
      - title: Heron Ford
        at: [1, 4]
        text: >-
          The last dry beds before the fen. The carters go round by the south road, and say that
          it is quicker than it looks.
      - title: The Leaning Stone
        at: [5, 4]
        text: >-
          A waymark twice a man's height, sunk to its shoulder. Someone has scratched an arrow on
          it, pointing east, and under that: *not by the mere*.
      - title: The Drowned Chapel
        at: [8, 4]
        text: >-
          Only the belfry stands clear of the reeds. The bell is dry, polished, and still warm.
      - title: The Toll Bridge
        at: [7, 7]
        text: The keeper takes one coin a head, or one piece of news that she has not heard.
      - title: Eelmarket
        at: [13, 3]
        text: A town on stilts, where everything is for sale and all of it smells of smoke.
