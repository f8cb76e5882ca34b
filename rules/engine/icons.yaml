# The icons that ship, by group: each a name from game-icons.net, with more words to find it by.
# After a change, rebuild the sprite: see docs/adding-a-game.md.

People:
  archer: ranger
  astronaut-helmet:
  bandit: thug outlaw
  barbarian:
  barbute: helmet guard
  black-knight-helm:
  blacksmith:
  bowman: ranger hunter
  brute: thug
  caveman:
  cook:
  cowled: hood
  cultist:
  dwarf-face:
  dwarf-king:
  elf-helmet:
  executioner-hood:
  farmer: peasant villager
  fencer: duellist
  graduate-cap: scholar
  guards:
  hooded-assassin:
  hooded-figure: stranger
  jester-hat: fool bard
  king:
  miner:
  monk-face: cleric priest
  mounted-knight: paladin
  ninja-head:
  nun-face:
  old-king:
  person: stand
  pikeman: soldier
  pirate-captain:
  plague-doctor-profile:
  pointy-hat: wizard mage
  queen-crown:
  robber: thief burglar
  robin-hood-hat:
  rogue: thief
  samurai-helmet:
  spy:
  sun-priest: cleric
  swordman: fighter warrior
  swordwoman: fighter warrior
  teacher:
  viking-head:
  visored-helm: knight
  warlock-hood:
  warlord-helmet:
  witch-face: hag
  wizard-face: mage sorcerer
  woman-elf-face:

Monsters:
  alien-bug:
  alien-stare:
  bad-gnome:
  beast-eye:
  carnivorous-plant:
  centaur:
  cyclops:
  daemon-skull: demon devil
  djinn: genie
  dragon-head:
  evil-minion: gremlin
  evil-tree: treant
  fairy:
  fish-monster:
  floating-tentacles:
  gargoyle:
  ghost: spirit undead
  giant:
  giant-squid: kraken
  goblin-head:
  golem-head:
  greek-sphinx:
  griffin-symbol:
  grim-reaper:
  harpy:
  horned-reptile: kobold
  hydra:
  imp: demon devil
  kenku-head: bird
  lizardman:
  medusa-head:
  mermaid:
  mimic-chest:
  minotaur:
  mummy-head: undead
  ogre:
  orc-head:
  robot-golem:
  rock-golem: elemental
  salamander:
  scarecrow:
  scorpion-tail:
  sea-serpent:
  shadow-follower:
  shambling-zombie: undead
  skeleton: undead
  slime: ooze
  spectre: wraith undead
  split-body:
  troll:
  unicorn:
  vampire-dracula: undead
  vintage-robot:
  werewolf:
  worm-mouth:
  wyvern:

Animals:
  bat:
  bear-head:
  boar:
  cat:
  crab:
  croc-jaws: crocodile
  deer:
  eagle-head:
  eel:
  fox-head:
  frog:
  goat:
  goose:
  heron:
  horse-head:
  hound: dog
  lion:
  mandrill-head: baboon ape
  monkey:
  owl:
  paw-print:
  pig-face:
  rat:
  raven: crow
  rhinoceros-horn:
  scarab-beetle:
  scorpion:
  shark-jaws:
  snake: serpent
  spider-alt:
  tiger-head:
  wasp-sting:
  wolf-head:

Fighting:
  achilles-heel:
  armor-downgrade:
  arrow-cluster:
  arrows-shield:
  axe-swing:
  backstab:
  battle-axe:
  blunderbuss: gun
  bow-arrow:
  breastplate: armour
  broadsword:
  broken-shield:
  bullseye:
  caltrops:
  claw-slashes:
  confrontation:
  crossbow:
  crossed-slashes:
  crossed-swords: attack
  curvy-knife:
  dodge:
  dripping-blade:
  drop-weapon:
  evasion:
  explosion-rays:
  fangs: bite
  fist:
  flanged-mace:
  foot-trip:
  grab:
  hammer-drop:
  heart-shield:
  knife-thrust:
  lob-arrow:
  mailed-fist:
  pierced-body:
  punch:
  quick-slash:
  quiver:
  riposte:
  saber-slash:
  scabbard:
  shield:
  shield-bash:
  shield-reflect:
  sideswipe:
  sling:
  spears:
  striking-arrows:
  surrounded-shield:
  switch-weapon:
  sword-brandish:
  sword-clash:
  sword-slice:
  sword-spin:
  swords-emblem:
  targeting:
  templar-shield:
  thrown-knife:
  thrown-spear:
  whip:
  whirlwind:

Magic:
  bolt-spell-cast:
  concentration-orb:
  crystal-ball:
  crystal-growth:
  eclipse:
  feathered-wing:
  fire-breath:
  fireball:
  healing:
  holy-symbol:
  ice-bolt:
  inner-self:
  lightning-arc:
  linked-rings:
  magic-portal:
  magic-shield:
  magic-swirl: spell
  magick-trick:
  meditation:
  mirror-mirror:
  prayer:
  rune-stone:
  skull-staff:
  sparkles:
  spell-book:
  star-swirl:
  teleport:
  third-eye:
  wizard-staff:

Deeds:
  acrobatic:
  anvil-impact:
  awareness:
  axe-in-stump:
  breaking-chain:
  cancel:
  chat-bubble:
  choice:
  cloak-dagger:
  conversation:
  convince:
  direction-signs:
  divert:
  drinking:
  entry-door:
  exit-door:
  eyeball:
  fall-down:
  footprint:
  footsteps:
  half-body-crawling:
  halt:
  hammer-nails:
  hand:
  hiking:
  idea:
  jump-across:
  laurels:
  liar:
  mining:
  mountain-climbing:
  night-sleep:
  open-palm:
  peace-dove:
  pointing:
  progression:
  pull:
  puppet:
  push:
  rally-the-troops:
  return-arrow:
  robber-hand:
  run:
  shaking-hands:
  shouting:
  snatch:
  stairs-goal:
  swimfins:
  team-idea:
  think:
  tightrope:
  upgrade:
  walk:
  walking-boot:
  water-drop:
  weight-lifting-up:

States:
  angry-eyes:
  arm-sling:
  beard:
  biceps:
  bleeding-wound:
  blindfold:
  brain:
  brain-leak:
  broken-bone:
  bubbles:
  charm:
  cheerful:
  death-skull:
  despair:
  distraction:
  drowning:
  falling: prone
  flame: fire burning
  frozen-body:
  health-decrease:
  heart-beats:
  hidden:
  invisible:
  kneeling:
  knocked-out-stars: stunned
  lungs:
  manacles:
  misdirection:
  paranoia:
  pierced-heart:
  poison-bottle:
  poison-gas:
  screaming: fear
  severed-hand:
  sight-disabled:
  silenced:
  sleepy:
  snail: slow
  snowflake-1: cold
  stomach:
  suspicious:
  thumb-down:
  thumb-up:
  tired-eye:
  tooth:
  truce:
  uncertainty:
  virus: disease
  weight:
  worried-eyes:

Things:
  abacus:
  anchor:
  animal-hide:
  astrolabe:
  backpack:
  bandage-roll:
  beer-stein:
  bindle:
  broom:
  bug-net:
  claw-hammer:
  cloak:
  cog:
  coins: gold
  compass:
  cooking-pot:
  covered-jar:
  crown:
  dice-twenty-faces-twenty:
  diving-helmet:
  domino-mask:
  duality-mask:
  fishing-pole:
  flying-flag:
  gavel:
  gems:
  herbs-bundle:
  hourglass:
  key:
  keyring:
  knapsack:
  knife-fork:
  knot:
  lockpicks:
  lyre: music bard
  magnifying-glass:
  meal:
  old-lantern:
  open-book:
  pin:
  pirate-hook:
  potion-ball:
  quill-ink:
  remedy:
  ring:
  ringing-bell:
  rope-coil:
  scales:
  scalpel:
  scroll-unfurled:
  sewing-needle:
  shiny-purse:
  slipknot:
  spyglass:
  steak:
  stethoscope:
  stopwatch:
  swap-bag:
  treasure-map:

Props:
  anvil:
  armchair:
  barrel:
  barricade:
  bed:
  berry-bush:
  bookshelf:
  brasero: brazier
  brick-wall:
  broken-wall:
  cage:
  campfire:
  camping-tent:
  candles:
  cauldron:
  chest:
  cobweb:
  coffin:
  defensive-wall:
  fireplace:
  floor-hatch: trapdoor
  fountain:
  hole: pit
  ionic-column: pillar
  ladder:
  lever:
  locked-chest:
  log:
  menhir:
  mushrooms:
  oak: tree
  old-wagon: cart
  pine-tree:
  portculis: portcullis gate
  rock:
  round-table:
  sailboat: boat
  sarcophagus:
  spiky-pit: trap
  stairs:
  star-altar:
  stone-bust: statue
  stone-pile: rubble
  stone-throne:
  table:
  tombstone: grave
  torch:
  well:
  wolf-trap:
  wooden-chair:
  wooden-crate:
  wooden-door:
  wooden-sign:

Places:
  ancient-ruins:
  cactus:
  castle:
  cave-entrance:
  church: temple
  crypt-entrance:
  dead-wood:
  desert:
  dungeon-gate:
  fog:
  forest:
  gold-mine:
  grass: plains
  high-grass:
  hills:
  huts-village:
  iceberg:
  island:
  jungle:
  lighthouse:
  mountains:
  oasis:
  peaks:
  river:
  stone-bridge:
  stone-path: road
  stone-tower:
  swamp: marsh
  tavern-sign: inn
  village: town
  volcano:
  waterfall:
  waves: sea water
  wheat: farm field
  windmill:
