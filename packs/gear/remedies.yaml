- name: Bandages
  icon: bandage-roll
  folder: Remedies
  description: Boiled linen. Dresses every injury with no test, so that none can fester.
  cost: 3
  dresses: true
  uses: 3

- name: Surgeon's Roll
  icon: scalpel
  folder: Remedies
  description: Needle, gut and a strap to bite on. Stabilizes the dying, dresses injuries and stops a @statuses[bleed].
  cost: 4
  stabilizes: true
  dresses: true
  cures: [bleed]
  uses: 5

- name: Antidote
  icon: corked-tube
  folder: Remedies
  description: Forty ingredients, of which one probably works. A mundane remedy for one poison.
  remedy: mundane
  remedyFor: poison
  targets: 1
  uses: 2

- name: Herbal Simples
  icon: herbs-bundle
  folder: Remedies
  description: A mundane remedy for one disease. Only the mildest yield to it.
  remedy: mundane
  remedyFor: disease
  targets: 1
  uses: 3

- name: Camp Comforts
  icon: campfire
  folder: Remedies
  description: Shelter, dry blankets and enough firewood for three nights. A mundane remedy for one hardship of cold, heat, height or sea.
  cost: 6
  remedy: mundane
  remedyFor: other
  targets: 1
  uses: 3

- name: Smelling Salts
  icon: bottle-vapors
  folder: Remedies
  description: Rouses the sleeping, the stunned and the knocked out. It does nothing for the dying.
  cures: [sleep, stun, unconscious]
  uses: 5

- name: Black Tea
  icon: teapot-leaves
  folder: Remedies
  description: Strong enough to tan hides. Ends @statuses[exhaust].
  cures: [exhaust]
  uses: 4

- name: Waterskin
  icon: waterskin
  folder: Remedies
  description: Ends @statuses[dehydration], unless a case is its cause.
  cures: [dehydration]
  uses: 4

- name: Rations
  icon: bread
  folder: Remedies
  description: Ends @statuses[starvation], unless a case is its cause.
  cures: [starvation]
  uses: 7

- name: Healing Draught
  icon: health-potion
  folder: Remedies
  description: Tastes of pennies. Closes 1d3+1 wounds, stabilizes the dying and dresses injuries.
  magical: true
  healing: 1d3+1
  targets: 1
  uses: 1

- name: Bezoar
  icon: stone-sphere
  folder: Remedies
  description: A stone from a most unusual goat. A magic remedy for one poison.
  magical: true
  remedy: magic
  remedyFor: poison
  targets: 1
  uses: 1

- name: Saint's Tears
  icon: holy-water
  folder: Remedies
  description: Three drops in a wax-stopped phial. Powerful magic, for one case of any kind.
  magical: true
  remedy: powerfulMagic
  targets: 1
  uses: 1

- name: Shackle Key
  icon: skeleton-key
  folder: Remedies
  description: Opens @gear[cold-iron-shackles], and so ends their @statuses[antiMagic].
  cures: [antiMagic]
