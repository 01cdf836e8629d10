- name: Leather Jack
  icon: leather-armor
  folder: Worn
  description: Armor +2.
  effects: [{ stat: armor, change: 2 }]

- name: Mail Shirt
  icon: chain-mail
  folder: Worn
  description: Armor +4, and Speed −1.
  effects: [{ stat: armor, change: 4 }, { stat: speed, change: -1 }]

- name: Serpent-Stone Amulet
  icon: gem-pendant
  folder: Worn
  description: Sweats when venom is near. Vigor +4, except under @statuses[antiMagic].
  magical: true
  effects: [{ stat: vigor, change: 4 }]

- name: Salamander Cloak
  icon: cloak
  folder: Worn
  description: Washed by throwing it on the fire. Fire Resistance +5.
  magical: true
  effects: [{ stat: resistances.fire, change: 5 }]

- name: Peg Leg
  icon: wooden-pegleg
  folder: Prosthetics
  description: Lifts the penalties of one lost leg.
  prosthetic: leg

- name: Iron Hook
  icon: pirate-hook
  folder: Prosthetics
  description: Lifts the penalties of one lost hand.
  prosthetic: hand

- name: Clockwork Arm
  icon: mechanical-arm
  folder: Prosthetics
  description: Lifts the penalties of one lost arm, with Strength +2. It hangs dead under @statuses[antiMagic].
  magical: true
  prosthetic: arm
  effects: [{ stat: strength, change: 2 }]

- name: Cold Iron Shackles
  icon: manacles
  folder: Mischief
  description: The prisoner is under @statuses[antiMagic] until someone uses the @gear[shackle-key].
  cost: 4
  onHit: [{ status: antiMagic }]

- name: Sleeping Draught
  icon: drink-me
  folder: Mischief
  description: For a guard's supper. Use it on whoever drinks it.
  afflictions: [footpads-lullaby]
  uses: 2

- name: Terror Bomb
  icon: smoke-bomb
  folder: Mischief
  description: A clay ball full of yellow smoke.
  reach: ranged
  cost: 2
  afflictions: [cowards-smoke]
  uses: 3

- name: Flask of Vitriol
  icon: acid-tube
  folder: Mischief
  description: Thrown, and best from upwind.
  reach: ranged
  cost: 2
  damage: 2d6
  damageType: acid
  uses: 1

- name: Grave Goods
  icon: gold-scarab
  folder: Mischief
  description: A gold beetle with a king's name on it. Use it on whoever pockets it.
  cost: 0
  magical: true
  afflictions: [tomb-kings-due]
