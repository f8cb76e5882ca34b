# The sample fight, which is our own.

- id: lantern_bridge
  title: The Toll at Lantern Bridge
  opening: >-
    Bandits have chained off Lantern Bridge, and today's toll is everything you carry. Their captain
    whistles, and a hound made of glass gets to its feet.
  # Lantern Bridge: a broad stone span, with the toll house on the far bank.
  floor:
    - {type: slab, ground: grass, box: [0, 0, 20, 14]}
    - {type: ribbon, ground: earth, width: 3.4, course: [[-2, 9], [4, 7.5], [15, 7.5], [22, 6]]}
    - {type: ribbon, ground: reeds, width: 5.2, course: [[9, -2], [10, 4], [10, 10], [11.5, 16]]}
    - {type: ribbon, ground: water, width: 3.4, course: [[9, -2], [10, 4], [10, 10], [11.5, 16]]}
    - {type: slab, ground: stone, box: [7, 4, 13, 11]}
    - {type: slab, ground: planks, box: [15, 10, 19, 13]}
    - {type: ribbon, ground: trees, width: 2.6, course: [[1.5, 1.5], [3.5, 1]]}
    - {type: ribbon, ground: trees, width: 2.4, course: [[2, 12.6]]}
    - {type: ribbon, ground: trees, width: 2.4, course: [[17.5, 0.8], [19, 2]]}
  walls:
    - [[7, 4], [13, 4]]
    - [[7, 11], [13, 11]]
    - [[17, 10], [19, 10], [19, 13], [15, 13], [15, 10], [16, 10]]
  doors:
    - {start: [16, 10], end: [17, 10]}
  cast:
    - {name: Brannoch Kettle, side: party, at: [8, 6], hero: {calling: vanguard, talent: strength}}
    - {name: Sable Quill, side: party, at: [8, 8], hero: {calling: duelist, talent: dexterity}}
    - {name: Pim Thistledown, side: party, at: [5, 9], hero: {calling: stalker, talent: dexterity}}
    - {name: Oriel of the Moths, side: party, at: [5, 5], hero: {calling: mystic, talent: insight}}
    - {creature: bandit-captain, name: Captain Marrow, at: [12, 7]}
    - {creature: toll-bandit, at: [11, 5]}
    - {creature: glass-hound, at: [14, 9]}
    - {creature: reed-slinger, at: [15, 4]}
