- name: Stay the Soul
  icon: life-in-the-balance
  folder: Healing
  kind: spell
  description: Heals no wounds, but like all magical healing it stabilizes the dying and dresses injuries.
  reach: ranged
  healing: "0"
  targets: 1

- name: Mend
  icon: healing
  folder: Healing
  kind: spell
  description: Closes 1d3 wounds, stabilizes the dying and dresses injuries.
  cost: 3
  healing: 1d3
  targets: 1

- name: Knit Flesh and Bone
  icon: stitched-wound
  folder: Healing
  kind: spell
  description: Closes a wound and takes away every injury. Each casting uses a length of silver wire, and there are five.
  cost: 5
  mana: 3
  healing: "1"
  cures: [bleed, burn, concussion, fracture]
  targets: 1
  uses: 5

- name: Clear the Senses
  icon: third-eye
  folder: Healing
  kind: spell
  description: Ends @statuses[blind], @statuses[deafen] and @statuses[silence], unless a case or a trauma keeps them.
  cost: 2
  silent: true
  cures: [blind, deafen, silence]
  targets: 1

- name: Unbind
  icon: breaking-chain
  folder: Healing
  kind: spell
  description: Frees body and mind from what holds, slows or commands them.
  reach: ranged
  cost: 3
  mana: 2
  cures: [charm, dominate, immobilize, petrify, severMagic, slow]
  targets: 1

- name: Purge
  icon: miracle-medecine
  folder: Healing
  kind: spell
  description: A magic remedy, for the oldest case that yields to one. Each casting burns a candle blessed at midwinter, and there are two.
  cost: 5
  mana: 2
  remedy: magic
  cures: [disease]
  targets: 1
  uses: 2

- name: Lift the Curse
  icon: holy-symbol
  folder: Healing
  kind: spell
  description: Powerful magic, for the oldest maladiction. It takes a relic, which does not survive.
  cost: 6
  mana: 4
  remedy: powerfulMagic
  remedyFor: maladiction
  cures: [curse]
  targets: 1
  uses: 1

- name: Make Whole
  icon: regeneration
  folder: Healing
  kind: spell
  description: Powerful magic. It turns @statuses[stone] to flesh, restores lost appendages and ends the oldest case. It is granted once.
  cost: 6
  mana: 5
  remedy: powerfulMagic
  cures: [stone, petrify, dismemberment]
  targets: 1
  uses: 1
