# What a Spellcaster can do beside the spells on their sheet.

- id: cast
  procedure: Cast
  name: Spellcasting
  icon: magic-swirl
  summary: Make up a spell. The GM adds range and strangeness to the task's difficulty.
  automation: ruling

- id: end_spell
  procedure: EndSpell
  name: End a Spell
  icon: cancel
  summary: Stop maintaining a spell, and lose its Drawback.
  cost: free
