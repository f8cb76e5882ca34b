# The wordings that Interject 0.1.0 stored, each with today's key.

# By the letters of the name. Any other name is looked up among the table's actions in play.
training:
  disarm: disarm
  shove: shove
  coupdegrace: coup_de_grace
  intercept: intercept
  trip: trip
  sacrifice: sacrifice
  withdraw: withdraw
  grab: grab
  drag: drag
  harm: harm
  restrain: restrain
  takedown: takedown
  throwopponent: throw_opponent
  take: take
  escape: escape
  aid: aid
  assist: assist
  complicate: complicate
  defend: defend
  harry: harry
  impede: impede
  obstruct: obstruct
  removedrawback: remove_drawback
  reduceescalation: reduce_escalation
  improve: improve
  recovery: recovery
  stabilize: stabilize
  treatwounds: treat_wounds
  deceive: deceive
  disguise: disguise
  impersonate: impersonate
  manipulate: manipulate
  hide: hide
  sneak: sneak
  detectdiscrepancy: detect_discrepancy
  detectmotive: detect_motive
  search: search
  balance: balance
  breakthrough: break_through
  climb: climb
  disarmtrap: disarm_trap
  jump: jump
  lift: lift
  picklock: pick_lock
  pushpull: push_pull
  ride: ride
  swim: swim
  swing: swing
  track: track
  overcome: overcome
  attackspecial: attack_special
  attack: attacks
  attackmeleeorranged: attack
  attackareaofeffect: attack_area
  catchyourbreath: catch_breath

conditions:
  Prone: prone
  Dying: dying
  Drowning: drowning
  Unconscious: unconscious
  Dead: dead
  Withdrawn: withdrawn
  Grabbed: grabbed
  Restrained: restrained
  Benefit: benefit
  Drawback: drawback
  Aiding: aiding
  Assisted: assisted
  Complicated: complicated
  Defended: defended
  Harried: harried
  Impeded: impeded
  Obstacle: obstacle
  Obstructing: obstructing
  Shielding: shielding
  Stemming: stemming
  Lifting: lifting
  Hiding: hiding
  Sneaking: sneaking
  Stash: stash
  Disguised: disguised
  Lie: lie
  Impersonating: impersonating
  Persuaded: persuaded
  Alerted: alerted
  Item grabbed: item_grabbed
  Drawback offset: offset

tools:
  nothing: none
  thieves’ tools: thieves_tools
  disguise kit: disguise_kit
  healer’s kit: healers_kit
  saddle and bridle: tack

durations:
  while maintained: maintained
  one round: one_round
  several rounds: rounds
  until cleared: permanent

rulings:
  where_the_book_leaves_it_open: open
  before_every_roll: always
  only_on_request: on_request

story_offers:
  after_a_failed_roll: failures
  after_every_roll: always

topics:
  Story Points: story_points
  An ally's roll: ally_roll
  Mishaps: mishaps
  Area attacks: area_attacks
  Letting go: letting_go
  Findings: findings
  "Rulings: Basics": rulings:basics
  "Rulings: Combat": rulings:combat
  "Rulings: Holds": rulings:holds
  "Rulings: Help and hinder": rulings:tactics
  "Rulings: Healing": rulings:healing
  "Rulings: Wits": rulings:wits
  "Rulings: Feats": rulings:feats
