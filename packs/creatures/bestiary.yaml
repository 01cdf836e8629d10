- name: Sewer Rat
  icon: rat
  notes: As big as a terrier, and never alone. It flees at its first wound, but the bite goes on working for days.
  attributes: { strength: 4, agility: 14, intelligence: 2, will: 6 }
  health: 2
  stamina: 4
  accuracy: 1
  evasion: 2
  actions: [filthy-bite]

- name: Marsh Adder
  icon: snake
  notes: It strikes once at whoever steps on it, and then wants only to leave.
  attributes: { strength: 3, agility: 15, intelligence: 1 }
  health: 2
  speed: 4
  stamina: 4
  accuracy: 4
  evasion: 3
  actions: [venomous-fangs]

- name: Temple Cobra
  icon: cobra
  notes: It has been fed milk by six generations of priests, and expects to be walked round. Each bite drives the venom a stage deeper.
  attributes: { strength: 5, agility: 15, intelligence: 2 }
  health: 3
  speed: 5
  stamina: 4
  accuracy: 4
  evasion: 2
  actions: [hooded-strike]

- name: Giant Spider
  icon: hanging-spider
  notes: It webs the last in the line, bites, and waits overhead for the venom to work. It feels its prey through the silk.
  attributes: { strength: 13, agility: 15, intelligence: 3 }
  health: 5
  speed: 7
  accuracy: 3
  evasion: 2
  armor: 1
  resistances: { fire: -2 }
  blindsight: true
  actions: [spider-bite, web]

- name: Ghoul
  icon: shambling-zombie
  notes: It claws until someone stops moving, then settles down to eat. It remembers its name, and can be shamed with it.
  attributes: { strength: 13, agility: 12, vigor: 16, endurance: 16, intelligence: 7, will: 8 }
  accuracy: 2
  resistances: { shadow: 5, holy: -3 }
  actions: [ghoul-claws, ghoul-bite]

- name: Spore Shambler
  icon: shambling-mound
  notes: What is left of a miner, worn by a fungus. It walks toward warmth and bursts. Fight it from a distance, with fire.
  attributes: { strength: 14, agility: 4, vigor: 18, endurance: 18, intelligence: 1 }
  health: 7
  speed: 3
  accuracy: 1
  evasion: -3
  armor: 2
  resistances: { fire: -5, water: 5 }
  blindsight: true
  actions: [punch, grapple, spore-burst]

- name: Barrow Wight
  icon: crowned-skull
  notes: A small, old king who counts his treasure every night. He will not pass the ring of stones around his mound.
  attributes: { strength: 15, agility: 8, vigor: 18, endurance: 18, will: 16 }
  health: 8
  speed: 5
  mana: 3
  accuracy: 3
  armor: 3
  resistances: { shadow: 10, ice: 5, holy: -5 }
  actions: [grave-grip, weariness, wither]
  gear: [grave-goods]

- name: Fen Hag
  icon: witch-face
  notes: She would rather bargain than fight, and sells the cure for every ill that she gives. She keeps her word exactly.
  attributes: { strength: 12, vigor: 14, endurance: 14, intelligence: 15, will: 17 }
  health: 7
  stamina: 8
  mana: 4
  accuracy: 3
  evasion: 1
  physician: 60
  resistances: { water: 5, ether: 3 }
  actions: [cudgel, ill-wish, breath-of-the-fen, beguile, hush, seize-the-will, lift-the-curse]
  gear: [bezoar, pouch-of-fever-bark]

- name: Werewolf
  icon: werewolf
  notes: It howls to scatter a party, then runs down one of them. By day it is someone whom they like.
  attributes: { strength: 18, agility: 15, vigor: 16, endurance: 16, intelligence: 6 }
  health: 9
  speed: 9
  stamina: 8
  accuracy: 4
  evasion: 2
  armor: 3
  actions: [bite, cursed-bite, howl, trip]

- name: Basilisk
  icon: horned-reptile
  notes: Slow, sullen and in no need of speed. It stares until its prey stiffens, then adds a bite to finish the work.
  attributes: { strength: 15, agility: 6, vigor: 17, endurance: 15, intelligence: 2 }
  health: 8
  speed: 4
  accuracy: 3
  evasion: -1
  armor: 5
  resistances: { acid: 5 }
  actions: [stony-bite, petrifying-gaze]

- name: Wyvern
  icon: wyvern
  notes: It stoops, stings and climbs away to wait. Take off its tail and it is only a very large, very angry lizard.
  attributes: { strength: 20, agility: 12, vigor: 18, endurance: 16, intelligence: 4 }
  health: 12
  speed: 10
  stamina: 8
  accuracy: 4
  armor: 4
  resistances: { air: 5 }
  actions: [bite, tail-sting, grapple]
