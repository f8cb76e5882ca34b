# The damage for a Damage Roll of 1 to 6, and 7 or more.

weapons:
  sword: {damage: [4, 6, 6, 6, 6, 8, 10]}
  axe: {damage: [2, 2, 6, 6, 8, 10, 12]}
  knife: {damage: [2, 2, 2, 2, 4, 8, 10]}
  staff: {damage: [2, 4, 4, 4, 4, 6, 8]}
  hammer: {damage: [1, 2, 4, 6, 8, 10, 12], pierces: 1}
  spear: {damage: [4, 4, 6, 6, 8, 8, 10]}
  longsword: {damage: [4, 6, 8, 8, 10, 12, 14]}
  mace: {damage: [2, 4, 4, 6, 6, 8, 10], pierces: 1}
  polearm: {damage: [2, 4, 4, 8, 12, 14, 18], hands: 2, pierces: 1}
  maul: {damage: [1, 2, 3, 6, 12, 13, 14], hands: 2, pierces: 1}
  greatsword: {damage: [2, 4, 8, 10, 12, 14, 18], hands: 2}
  club: {damage: [1, 1, 2, 3, 6, 8, 10]}
  unarmed: {damage: [1, 1, 1, 2, 2, 3, 4], hands: 0}
  shield: {damage: [2, 2, 2, 4, 4, 6, 8]}
  fusil:
    {damage: [2, 4, 4, 6, 12, 18, 24], hands: 2, pierces: 1, ammunition: plasmic_core, shots: 6}
  bow: {damage: [2, 4, 6, 8, 8, 10, 12], hands: 2, ammunition: arrows}
  crossbow: {damage: [4, 4, 6, 8, 8, 8, 10], hands: 2, ammunition: bolts}
  pistolet: {damage: [2, 2, 4, 4, 6, 12, 16], pierces: 1, ammunition: plasmic_core, shots: 8}
  small_beast: {damage: [2, 2, 3, 3, 4, 5, 6], hands: 0}
  modest_beast: {damage: [4, 6, 6, 8, 8, 10, 12], hands: 0}
  large_beast: {damage: [4, 6, 8, 10, 12, 14, 16], hands: 0, pierces: 1}
  gigantic_beast: {damage: [4, 8, 12, 12, 16, 18, 24], hands: 0, pierces: 1}

magic:
  fire_bolt: {damage: [3, 3, 5, 7, 9, 12, 16]}
  jolt: {damage: [2, 2, 3, 3, 5, 7, 9], pierces: 999}
  dragon_fire: {damage: [6, 8, 12, 16, 18, 24, 36]}
