# Checks against the world.

- id: balance
  procedure: Task
  name: Balance
  icon: tightrope
  summary: Cross or stand on something narrow without falling.
  despite: [climbing]
  attributes: [coordination]
  done: keeps their footing.
  moves: true
  fall: on_a_failure

- id: break_through
  procedure: Task
  name: Break Through
  icon: broken-wall
  summary: Smash a barrier, at once or as a Challenge.
  attributes: [strength]
  done: breaks through.
  moves: true
  unlocks: true
  passes_walls: true
  breaks_doors: true

- id: climb
  procedure: Climb
  name: Climb
  icon: mountain-climbing
  summary: Get up or over something. Only a critical failure is a fall.
  despite: [climbing]
  attributes: [strength, coordination]
  done: makes the climb.
  moves: true
  fall: on_a_critical_failure
  passes_walls: true
  changes_height: true

- id: disarm_trap
  procedure: Task
  name: Disarm Trap
  icon: wolf-trap
  summary: Make a trap that has been found harmless.
  attributes: [coordination, intellect]
  tool: thieves_tools
  done: makes the trap safe.
  outright: true

- id: jump
  procedure: Jump
  name: Jump
  icon: jump-across
  summary: Leap up, over or across.
  despite: [climbing]
  attributes: [strength, coordination]
  done: makes the jump.
  moves: true
  fall: on_a_failure
  passes_walls: true
  changes_height: true

- id: lift
  procedure: Task
  name: Lift
  icon: weight-lifting-up
  summary: Raise something heavy, and hold it up for as long as you maintain it.
  attributes: [strength]
  done: lifts it.
  condition: Lifting

- id: pick_lock
  procedure: Task
  name: Pick Lock
  icon: lockpicks
  summary: Open a lock with no key.
  attributes: [coordination, intellect]
  tool: thieves_tools
  done: opens the lock.
  unlocks: true
  outright: true

- id: push_pull
  procedure: Task
  name: Push/Pull
  icon: push
  summary: Shift something too heavy to carry, at once or as a Challenge.
  attributes: [strength]
  done: gets it where they want it.

- id: ride
  procedure: Task
  name: Ride
  icon: horse-head
  summary: Keep your seat and make a mount obey.
  attributes: [coordination, intuition]
  tool: tack
  done: keeps the mount in hand.
  moves: true
  fall: on_a_failure

- id: swim
  procedure: Swim
  name: Swim
  icon: swimfins
  summary: Get through dangerous water, or rescue someone. Failing costs Body Points.
  attributes: [strength]
  difficulty: 2
  done: gets through the water.
  moves: true

- id: swing
  procedure: Swing
  name: Swing
  icon: rope-coil
  summary: Cross a gap on a rope or the like. Only a daring swing is rolled.
  despite: [climbing]
  attributes: [coordination]
  tool: rope
  done: swings across.
  moves: true
  fall: on_a_critical_failure
  changes_height: true

- id: track
  procedure: Task
  name: Track
  icon: footsteps
  summary: Follow a known trail, usually as a Challenge.
  attributes: [deduction, intuition]
  done: follows the trail to its end.

- id: overcome
  procedure: Overcome
  name: Overcome
  icon: stairs-goal
  summary: Work on a Challenge in any other way.
  done: sees it through.
