# The Grab, and all that follows from it.

- id: grab
  procedure: Grab
  name: Grab
  icon: grab
  summary: Take hold of a foe, or of something in their hand.
  attributes: [coordination]
  against: body_defense

- id: drag
  procedure: Drag
  name: Drag
  icon: pull
  summary: Move someone whom you hold, or who holds you.
  attributes: [strength]
  against: opposed_check
  resist: [strength]

- id: harm
  procedure: Harm
  name: Harm
  icon: punch
  summary: Hurt someone you hold. It ignores Armor and is non-lethal.
  attributes: [strength, coordination]
  against: opposed_check
  resist: [strength]

- id: restrain
  procedure: Restrain
  name: Restrain
  icon: manacles
  summary: Pin someone you hold, so that they can only Escape.
  attributes: [strength, coordination]
  against: opposed_check
  resist: [strength, coordination]

- id: takedown
  procedure: Takedown
  name: Takedown
  icon: falling
  summary: Slam someone you hold to the ground, for damage.
  attributes: [strength, coordination]
  against: opposed_check
  resist: [strength, coordination]

- id: throw_opponent
  procedure: Throw
  name: Throw Opponent
  icon: whirlwind
  summary: Hurl someone you hold Across the Room, to land hurt and prone.
  attributes: [strength, coordination]
  against: opposed_check
  resist: [strength, coordination]

- id: take
  procedure: Take
  name: Take
  icon: snatch
  summary: Win the tug over a Grabbed item, which may damage it.
  attributes: [strength]
  against: opposed_check
  resist: [strength]

- id: escape
  procedure: Escape
  name: Escape
  icon: breaking-chain
  summary: Break a Grab, or work a Restrain down to a Grab.
  physical: false
  attributes: [strength, coordination]
  against: opposed_check
  resist: [strength, coordination]

- id: loosen
  procedure: Loosen
  name: Loosen
  icon: slipknot
  summary: Ease your Restrain to a Grab.
  cost: minor

- id: release
  procedure: Release
  name: Release
  icon: open-palm
  summary: Let go of a foe, or of an item that someone is pulling at.
  cost: free
  physical: false
