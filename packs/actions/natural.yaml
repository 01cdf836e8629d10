- name: Bite
  icon: fangs
  folder: Tooth and claw
  kind: basic
  description: Plain teeth.
  cost: 2
  damage: 1d8
  damageType: sharp
  appendage: jaw

- name: Filthy Bite
  icon: rat
  folder: Tooth and claw
  kind: basic
  description: It has been eating worse things than you.
  cost: 2
  damage: 1d4
  damageType: sharp
  appendage: jaw
  afflictions: [sewer-shakes]

- name: Venomous Fangs
  icon: snake-bite
  folder: Tooth and claw
  kind: basic
  description: In and out before you see it move.
  cost: 3
  damage: 1d3
  damageType: sharp
  appendage: jaw
  afflictions: [snake-venom]

- name: Hooded Strike
  icon: cobra
  folder: Tooth and claw
  kind: basic
  description: It rears, sways, and then holds on and chews.
  cost: 3
  damage: 1d3
  damageType: sharp
  appendage: jaw
  afflictions: [hooded-serpent-venom]

- name: Spider Bite
  icon: insect-jaws
  folder: Tooth and claw
  kind: basic
  description: Two wet fangs, each as long as a finger.
  cost: 3
  damage: 1d6
  damageType: sharp
  appendage: jaw
  afflictions: [giant-spider-venom]

- name: Web
  icon: web-spit
  folder: Tooth and claw
  description: A wet rope of silk that gives 2 counters of @statuses[immobilize].
  reach: ranged
  cost: 3
  onHit: [{ status: immobilize, counters: 2 }]

- name: Ghoul Claws
  icon: grasping-claws
  folder: Tooth and claw
  kind: basic
  description: Grave dirt under every nail.
  cost: 2
  damage: 1d6
  damageType: sharp
  appendage: hand
  afflictions: [ghouls-touch]

- name: Ghoul Bite
  icon: bone-gnawer
  folder: Tooth and claw
  description: Saved for prey that has stopped moving.
  cost: 5
  damage: 1d8
  damageType: sharp
  appendage: jaw
  afflictions: [ghoul-fever]

- name: Cursed Bite
  icon: bestial-fangs
  folder: Tooth and claw
  description: A deep bite that heals a little too cleanly.
  cost: 4
  damage: 2d6
  damageType: sharp
  appendage: jaw
  afflictions: [wolf-moon]

- name: Howl
  icon: wolf-howl
  folder: Tooth and claw
  kind: ability
  aimed: true
  description: Gives 1 counter of @statuses[fear].
  reach: ranged
  cost: 4
  onHit: [{ status: fear, counters: 1 }]

- name: Tail Sting
  icon: scorpion-tail
  folder: Tooth and claw
  description: Comes over its back like a thrown spear.
  cost: 5
  damage: 1d10
  damageType: sharp
  appendage: tail
  afflictions: [wyvern-venom]

- name: Stony Bite
  icon: horned-reptile
  folder: Tooth and claw
  kind: basic
  description: Grey spittle that dries to a crust.
  cost: 3
  damage: 1d8
  damageType: sharp
  appendage: jaw
  afflictions: [basilisk-spittle]

- name: Petrifying Gaze
  icon: gaze
  folder: Tooth and claw
  kind: ability
  aimed: true
  description: Gives 2 counters of @statuses[petrify]. With as many as its Health, the target is @statuses[stone].
  reach: ranged
  cost: 3
  onHit: [{ status: petrify, counters: 2 }]

- name: Grave Grip
  icon: skeletal-hand
  folder: Tooth and claw
  kind: basic
  description: Cold that goes through mail.
  cost: 3
  damage: 1d8
  damageType: shadow
  appendage: hand
  afflictions: [barrow-chill]

- name: Spore Burst
  icon: pollen-dust
  folder: Tooth and claw
  kind: ability
  aimed: true
  description: Target everyone next to it. The dust hangs in the air for a long while.
  cost: 4
  afflictions: [puffball-cloud, sporelung]
