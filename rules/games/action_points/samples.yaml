# The sample fight, which is our own.

- id: toll_bridge
  title: Last night at the Gilded Lark
  opening: >-
    The playhouse has closed owing you a season's wages, and you have come for the cash box. The
    leading man has come too, in his third-act armor, and the painted forest is moving.
  # The Gilded Lark: the pit, the stage with its painted forest, and the manager's room.
  floor:
    - {type: slab, ground: stone, box: [0, 0, 20, 14]}
    - {type: slab, ground: earth, box: [0, 1, 6, 13]}
    - {type: ribbon, ground: planks, width: 5, course: [[7, 5], [7, 9]]}
    - {type: slab, ground: planks, box: [6, 0, 16, 14]}
    - {type: ribbon, ground: trees, width: 2.2, course: [[12.5, 12.4], [14.5, 11]]}
    - {type: ribbon, ground: trees, width: 1.8, course: [[14.6, 1.6]]}
  walls:
    - [[6, 0], [6, 2]]
    - [[6, 12], [6, 14]]
    - [[16, 0], [16, 8]]
    - [[16, 10], [16, 14]]
    - [[16, 4], [18, 4]]
    - [[19, 4], [20, 4]]
  doors:
    - {start: [18, 4], end: [19, 4], locked: true}
  cast:
    - name: Berrin
      side: party
      at: [8, 6]
      hero: {calling: soldier, notes: "Kept the door, and never once saw the ending."}
    - name: Ysolde
      side: party
      at: [7, 8]
      hero: {calling: surgeon, notes: "Hauled scenery by billhook, and set bones."}
    - name: Tamsin
      side: party
      at: [3, 4]
      hero: {calling: hunter, notes: "Shot the apple nightly. Counts her arrows."}
    - name: Corvin
      side: party
      at: [4, 10]
      hero: {calling: burglar, notes: "Sold the same front seat to eleven people."}
    - {creature: rusted-knight, at: [9, 6]}
    - {creature: stage-carpenter, at: [8, 9]}
    - {creature: performing-baboon, at: [5, 11]}
    - {creature: fire-eater, at: [11, 3]}
    - creature: trick-archer
      at: [13, 11]
      hidden: true
      sheet: {hiding: {stealth: 44, cover: foliage}}
  local:
    ground: {old_house: true}
    locks:
      - {name: Manager's door, difficulty: 40, door: true}
      - {name: Cash box, difficulty: 52}
