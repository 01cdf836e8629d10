- name: Snake Venom
  icon: snake-bite
  severity: serious
  kind: poison
  alias: a burning bite
  tags: [wilderness, swamp, farm, adder, snake, venom]
  symptoms: Two small holes, and a fire that climbs the limb with every heartbeat.
  where: Warm rocks, woodpiles and boots left outside the tent.
  power: 3

- name: Hooded Serpent Venom
  icon: cobra
  severity: deadly
  kind: staged
  alias: a drooping of the eyelids
  tags: [jungle, temple, desert, cobra, snake, venom]
  symptoms: It hardly hurts. Your eyelids droop, and there seem to be two of the snake.
  where: Temple ruins and rice fields.
  subtype: poison
  transmission: bodyFluid
  save: { attribute: vigor, dc: 15 }
  incubation: 1d10 minutes
  stages:
    - length: 30 minutes
      effects: [{ stat: accuracy, change: -2 }]
    - length: 30 minutes
      symptoms: Your words slur and your chin drops on your chest.
      effects: [{ stat: accuracy, change: -2 }, { stat: agility, change: -4 }, { status: silence }]
    - length: 1 hour
      symptoms: You cannot move at all, and breathing has become a thing to remember.
      effects: [{ status: incapacitated }, { status: silence }]
    - dies: true

- name: Rattler Venom
  icon: rattlesnake
  severity: grave
  kind: staged
  alias: a swelling bite
  tags: [desert, wilderness, rattlesnake, snake, venom]
  symptoms: The limb swells tight and purple. Your lips tingle and you taste metal.
  where: Dry gullies, after one fair warning.
  subtype: poison
  transmission: bodyFluid
  save: { attribute: vigor, dc: 13 }
  incubation: 2d10 minutes
  duration: 1 day
  stages:
    - length: 4 hours
      harm: [{ dice: 1d4, type: poison }]
      effects: [{ stat: speed, change: -1 }]
    - length: 4 hours
      symptoms: The swelling has passed the joint, and the skin is blistered and black.
      harm: [{ dice: 1d6, type: poison }]
      effects: [{ stat: speed, change: -2 }]
    - length: 4 hours
      symptoms: Your gums bleed, and so does every scratch that you have had this week.
      harm: [{ dice: 1d6, type: poison }]
      effects: [{ stat: speed, change: -3 }, { stat: fatigue, change: 5 }]
  traumas: [old-wound]

- name: Wasp Stings
  icon: wasp-sting
  severity: nuisance
  kind: poison
  alias: a mass of hot welts
  tags: [farm, wilderness, hornet, bee, venom]
  symptoms: Welts come up wherever they got under your collar. One eye is closing.
  where: Orchards, eaves and the hollow log that you sat on.
  power: -4
  onWound: [{ status: blind, counters: 1 }]

- name: Giant Spider Venom
  icon: hanging-spider
  severity: serious
  kind: poison
  alias: a leaden weight in the limbs
  tags: [dungeon, underground, jungle, spider, venom]
  symptoms: Cold spreads from the bite. Your legs take orders late, then not at all.
  where: Any ceiling that nobody looked at.
  power: 2
  onWound: [{ status: slow, counters: 3 }, { stat: agility, change: -1 }]

- name: Widow's Nip
  icon: long-legged-spider
  severity: serious
  alias: a belly like a board
  tags: [farm, desert, black widow, spider, venom, spasm]
  symptoms: You never felt the bite. Now your belly is as hard as a board and sweat pours from one leg.
  where: Privies and tool sheds.
  subtype: poison
  incubation: 1d3 hours
  duration: 2d12+12 hours
  period: 8 hours
  healingRate: 5
  onset: [{ stat: strength, change: -3 }]

- name: Scorpion Sting
  icon: scorpion
  severity: serious
  kind: toxify
  alias: a white-hot sting
  tags: [desert, dungeon, venom]
  symptoms: It is like a nail from the forge. Your muscles jump and twitch by themselves.
  where: Desert bedrolls.
  power: 1
  onWound: [{ stat: accuracy, change: -1 }]

- name: Centipede Bite
  icon: centipede
  severity: nuisance
  kind: poison
  alias: a throbbing bite
  tags: [jungle, dungeon, sewer, venom]
  symptoms: The pain is out of all proportion. You say several things that you will have to apologise for.
  where: Leaf litter and rotten chests.
  power: -2
  onWound: [{ status: exhaust, counters: 2 }]

- name: Wyvern Venom
  icon: wyvern
  severity: deadly
  kind: toxify
  alias: a blackening of the veins
  tags: [mountain, dragon, venom]
  symptoms: Black lines race from the wound toward your heart. You can watch them go.
  where: Crags littered with sheep bones.
  power: 9
  remedy: magic

- name: Manticore Quill
  icon: spiked-tail
  severity: grave
  kind: poison
  alias: a barb that burrows
  tags: [mountain, desert, venom]
  symptoms: The barb works deeper whenever you move, and a sick weakness spreads around it.
  where: Hill roads where a friendly voice calls from the rocks.
  power: 6
  onWound: [{ stat: strength, change: -2 }]

- name: Basilisk Spittle
  icon: horned-reptile
  severity: serious
  kind: poison
  alias: a greying of the flesh
  tags: [underground, dungeon, petrification, venom]
  symptoms: Where it touched, your skin is grey and rings when tapped. The edge of the patch is moving.
  where: Caves with a remarkable collection of statues.
  gmNotes: One dose wears off between rolls. With a second bite or the gaze, the Petrify counters can reach Health.
  power: 5
  remedy: magic
  onWound: [{ status: petrify, counters: 3 }]

- name: Sea Nettle Lash
  icon: jellyfish
  severity: grave
  kind: toxify
  alias: a ladder of weals
  tags: [ship, jellyfish, venom]
  symptoms: Red ladders stand out across your skin. The pain is so great that you forget to swim.
  where: Warm, calm, inviting bays.
  power: 6
  onWound: [{ status: stun, counters: 1 }]

- name: Stonefish Spine
  icon: porcupinefish
  severity: serious
  alias: an agonising foot
  tags: [ship, venom, pain]
  symptoms: You trod on a rock and the rock stabbed you. You would gladly trade the foot for an hour's peace.
  where: Reef shallows at low tide.
  subtype: poison
  duration: 1d6+5 hours
  period: 4 hours
  healingRate: 4
  cure: { name: Soak the foot in water as hot as can be borne }
  onset: [{ status: prone }, { status: stun, counters: 2 }]
  traumas: [cold-sweats]

- name: Jewel Frog Slime
  icon: frog
  severity: deadly
  kind: poison
  alias: a stumbling heart
  tags: [jungle, poison dart frog, venom]
  symptoms: Your fingers go numb. Your heart skips, gallops, and skips again.
  where: Cloud forests, on the prettiest thing in them.
  transmission: contact
  power: 8
  onWound: [{ stat: vigor, change: -1 }]

- name: Ghoul's Touch
  icon: grasping-claws
  severity: nuisance
  kind: toxify
  alias: a locking of the muscles
  tags: [dungeon, underground, paralysis, undead]
  symptoms: The scratch is nothing, but your muscles lock like a corpse's. You can still see and hear.
  where: Crypts with tooth marks on the coffins.
  power: -1
  onWound: [{ status: immobilize, counters: 2 }]

- name: Hydra Blood
  icon: hydra
  severity: deadly
  alias: a wound that boils
  tags: [swamp, venom, pain]
  symptoms: The splash will not wash off and will not stop burning. Cloth sticks to it and smokes.
  worsening: It has eaten down to the bone, and is going along it.
  crisis: You have asked them to build the pyre, and not to wait.
  mending: The smoke thins.
  where: On the slayers of hydras, and on their heirlooms.
  subtype: poison
  transmission: contact
  period: 1 hour
  healingRate: 3
  level: 5
  remedy: powerfulMagic
  onset: [{ status: exhaust }]

- name: Tick Palsy
  icon: tick
  severity: deadly
  kind: staged
  alias: a clumsiness of the legs
  tags: [wilderness, farm, jungle, tick paralysis, tick, venom]
  symptoms: You trip over nothing, twice. You feel quite well, and there is no mark on you that you can see.
  where: Long grass. It is behind the ear, under the hair.
  gmNotes: The cure takes a moment and a pair of tweezers. The whole difficulty is in thinking of it.
  subtype: poison
  incubation: 1d4+3 days
  remedy: magic
  cure: { name: Find the tick and pull it out }
  stages:
    - length: 1 day
      effects: [{ stat: speed, change: -2 }, { stat: agility, change: -2 }]
    - length: 1 day
      symptoms: Your legs will not hold you, and your arms are going the same way.
      effects: [{ status: immobilize }, { status: prone }, { stat: accuracy, change: -4 }]
    - length: 1 day
      symptoms: Your tongue is thick and your breath is shallow.
      effects: [{ status: incapacitated }, { status: silence }]
    - dies: true

- name: Fiddler's Kiss
  icon: violin
  severity: serious
  kind: staged
  alias: a sinking blue bite
  tags: [city, desert, dungeon, recluse, spider, venom, wound]
  symptoms: The bite is red, white and blue, in rings, and the middle has begun to sink.
  where: A coat that has hung in the attic since last winter.
  subtype: poison
  save: { attribute: vigor, dc: 13 }
  incubation: 2d4 hours
  duration: 9 days
  worse: 0
  successes: 3
  stages:
    - length: 2 days
      drain: 1d4
  traumas: [old-wound]

- name: Bullet Ant Sting
  icon: ant
  severity: nuisance
  kind: staged
  alias: a pure, brilliant pain
  tags: [jungle, ant, venom, pain]
  symptoms: It is like walking on coals with a nail in your heel. It comes in waves, and you can hear the next one.
  where: The foot of one particular tree, and the gloves at a coming of age.
  subtype: poison
  save: { attribute: will, dc: 15 }
  duration: 12 hours
  worse: 0
  successes: 4
  stages:
    - length: 1 hour
      effects: [{ status: stun, counters: 2 }, { stat: accuracy, change: -3 }]
