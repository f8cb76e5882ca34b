# The sample fight, which is our own.

- id: last-tram
  title: The Last Tram to the Moon
  opening: >-
    Midnight on Platform Nought. The last tram to the Moon is about to leave, your tickets are for
    yesterday, and the Brass Inspector has noticed.
  # Platform Nought, with the tram at its edge and the ticket office behind.
  floor:
    - {type: slab, ground: stone, box: [0, 4, 20, 14]}
    - {type: slab, ground: rails, box: [0, 0, 20, 4]}
    - {type: slab, ground: planks, box: [6, 2, 16, 4]}
    - {type: slab, ground: planks, box: [0, 11, 4, 14]}
    - {type: ribbon, ground: grass, width: 2.6, course: [[16, 7.5]]}
    - {type: ribbon, ground: water, width: 1.6, course: [[16, 7.5]]}
    - {type: ribbon, ground: trees, width: 1.3, course: [[3, 6.5]]}
    - {type: ribbon, ground: trees, width: 1.3, course: [[7, 12.3], [11, 12.3]]}
  walls:
    - [[7, 4], [6, 4], [6, 2], [16, 2], [16, 4], [9, 4]]
    - [[0, 11], [4, 11], [4, 12]]
    - [[4, 13], [4, 14]]
  doors:
    - {start: [7, 4], end: [9, 4]}
    - {start: [4, 12], end: [4, 13]}
  cast:
    - name: Dame Odile
      side: party
      at: [8, 6]
      hero: {background: Questing Knight, stamina: 19, luck: 8}
    - name: Wick
      side: party
      at: [5, 4]
      hero: {background: Demon Stalker, stamina: 16, luck: 10}
    - name: Mr Pluvius
      side: party
      at: [5, 9]
      hero: {background: Sceptical Lamassu, stamina: 18, luck: 11, picks: [Fire Bolt, Ward, Sleep]}
    - name: Big Agnes
      side: party
      at: [8, 8]
      hero: {background: beef-steaks, stamina: 22, luck: 7, picks: [Maul]}
    - {creature: Brass Inspector, at: [11, 7]}
    - {creature: Ticket Imp, name: Imp Snip, at: [10, 4]}
    - {creature: Ticket Imp, name: Imp Clip, at: [10, 10]}
    - {creature: Ticket Imp, name: Imp Nip, at: [12, 5]}
    - {creature: Heron Sharpshooter, at: [14, 11]}
