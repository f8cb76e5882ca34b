# Fooling others, and not being fooled.

- id: deceive
  procedure: Pretence
  name: Deceive
  icon: liar
  summary: Tell a lie. The Effect is the difficulty of seeing through it.
  physical: false
  attributes: [intellect, presence]
  reach: stone_throw
  leaves: lie

- id: disguise
  procedure: Disguise
  name: Disguise
  icon: domino-mask
  summary: Change someone's looks. The Effect is the difficulty of seeing through it.
  attributes: [intellect, presence]
  tool: disguise_kit
  leaves: disguised

- id: impersonate
  procedure: Pretence
  name: Impersonate
  icon: duality-mask
  summary: Pass as someone else. The Effect is the difficulty of seeing through it.
  physical: false
  attributes: [presence]
  reach: stone_throw
  leaves: impersonating

- id: manipulate
  procedure: Manipulate
  name: Manipulate
  icon: puppet
  summary: Talk someone into something that is not against their nature.
  physical: false
  attributes: [deduction, intuition]
  against: mind_defense
  reach: stone_throw

- id: hide
  procedure: Hide
  name: Hide
  icon: hidden
  summary: Hide a person or an object. The Effect is the difficulty of finding them.
  attributes: [intellect, deduction]

- id: sneak
  procedure: Sneak
  name: Sneak
  icon: cloak-dagger
  summary: Move unnoticed, against the Reaction of all who might notice.
  attributes: [coordination]
  against: opposed_reaction
  difficulty: 0
  reach: stone_throw

- id: detect_discrepancy
  procedure: Detect
  name: Detect Discrepancy
  icon: suspicious
  summary: Spot what is out of place, or see through a Disguise.
  physical: false
  attributes: [deduction]
  reach: stone_throw
  pierces: [disguised]

- id: detect_motive
  procedure: Detect
  name: Detect Motive
  icon: think
  summary: Read someone's intent, or see through a lie or an impostor.
  physical: false
  attributes: [intuition]
  reach: stone_throw
  pierces: [lie, impersonating]

- id: search
  procedure: Search
  name: Search
  icon: magnifying-glass
  summary: Find who and what is hidden in an area.
  attributes: [intellect, intuition]
  resist: [intellect, deduction]
