# A sample fight for each of the two packs. All of it is our own.
- id: barrow
  title: Steel and Sigil
  pack: packs/steel-and-sigil.json
  opening: >-
    The barrow stands open, and a warlock is reading the king's name off the lid. His guards turn
    round without being told.
  floor:
    - {type: slab, ground: grass, box: [0, 0, 20, 14]}
    - {type: ribbon, ground: earth, width: 2.6, course: [[-2, 9], [4, 7.5], [9, 7]]}
    - {type: slab, ground: stone, box: [8, 3, 18, 11]}
    - {type: ribbon, ground: trees, width: 2.6, course: [[1.5, 1.5], [4.5, 1]]}
    - {type: ribbon, ground: trees, width: 2.4, course: [[2, 12.6], [5, 13]]}
  walls:
    - [[8, 4], [8, 3], [18, 3], [18, 11], [8, 11], [8, 10]]
  cast:
    - {creature: knight, name: Dame Hestia, side: party, at: [8, 7]}
    - {creature: sigilist, name: Ilse Quill, side: party, at: [6, 6]}
    - {creature: ranger, name: Corin Ash, side: party, at: [6, 8]}
    - {creature: hedge-warlock, at: [14, 7]}
    - {creature: barrow-guard, at: [11, 6]}
    - {creature: grave-hound, at: [12, 9]}
- id: pier
  title: Tens and Trouble
  pack: packs/tens-and-trouble.json
  opening: >-
    The crate on Pier Nine is ticking, and three people in good coats would like you to leave it
    where it is.
  floor:
    - {type: slab, ground: water, box: [0, 0, 20, 14]}
    - {type: slab, ground: stone, box: [0, 0, 6, 14]}
    - {type: slab, ground: planks, box: [6, 4, 18, 10]}
    - {type: ribbon, ground: rails, width: 1.2, course: [[2, -1], [2, 15]]}
  walls:
    - [[6, 0], [6, 4], [18, 4], [18, 10], [6, 10], [6, 14]]
  cast:
    - {creature: docker, name: Big Marta, side: party, at: [8, 7]}
    - {creature: private-eye, name: Lew Sorrel, side: party, at: [6, 5]}
    - {creature: night-nurse, name: Sister Agnes, side: party, at: [6, 8]}
    - {creature: racketeer, at: [15, 7]}
    - {creature: enforcer, at: [12, 6]}
    - {creature: lookout, at: [14, 9]}
