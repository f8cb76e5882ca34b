# Getting points back, and healing Wounds.

- id: recovery
  procedure: Recovery
  name: Recovery
  icon: healing
  summary: Give back a point for each of Effect. Wounds of that type set the difficulty.
  automation: ruling
  tool: healers_kit

- id: catch_breath
  procedure: CatchBreath
  name: Catch Your Breath
  icon: lungs
  summary: Recover by sturdiness alone, even while Incapacitated.

- id: stabilize
  procedure: Stabilize
  name: Stabilize
  icon: heart-beats
  summary: Stop someone from Dying, against their total Wounds.
  attributes: [intellect]

- id: treat_wounds
  procedure: TreatWounds
  name: Treat Wounds
  icon: bandage-roll
  summary: Spend an hour to heal one Wound. A critical failure adds one.
  tool: healers_kit
  base_time: hour
