- name: Wolf Moon
  icon: werewolf
  severity: serious
  alias: A restless, bristling fever
  symptoms: The bite healed too quickly. You can smell what everyone had for dinner, and the moon is terribly loud.
  where: The bite of a wolf that ran off on two legs.
  gmNotes: Wake it at the full moon. If it runs its course the wolf has moved in, and you may give it again, dormant.
  subtype: maladiction
  transmission: spirit
  dormant: true
  duration: 3 days
  healingRate: 5
  onset: [{ stat: strength, change: 4 }, { stat: speed, change: 2 }, { fails: intelligence }, { ban: cast }]
  traumas: [night-terrors]

- name: The Red Thirst
  icon: neck-bite
  severity: deadly
  alias: Pallor and languor
  symptoms: You wake more tired than you lay down, and the window is open again. Daylight gives you a headache.
  where: A charming guest who only calls in the evening.
  gmNotes: Whoever dies of it rises on the third night. Destroying the guest counts as powerful magic.
  subtype: maladiction
  transmission: spirit
  incubation: 1d3 days
  duration: 2d6+8 days
  period: 3 days
  healingRate: 4
  level: 4
  outcome: death
  onset: [{ stat: resistances.holy, change: -5 }, { stat: strength, change: -2 }]

- name: Hag-Ridden
  icon: witch-face
  severity: serious
  alias: A weight on the chest
  symptoms: Each night you wake unable to move, with something squatting on your chest. Your hair is plaited in knots.
  where: The best bed in a house that was going cheap.
  subtype: maladiction
  transmission: spirit
  incubation: 1 day
  duration: 3d6 days
  period: 3 days
  healingRate: 5
  level: 2
  remedy: magic
  onset: [{ stat: fatigue, change: 10 }]
  traumas: [night-terrors]

- name: Barrow Chill
  icon: dolmen
  severity: grave
  alias: A cold handprint
  symptoms: Where it gripped you there is a white handprint. The cold goes inward from it, looking for something.
  where: The grasp of a wight.
  subtype: maladiction
  transmission: spirit
  duration: 2d4+4 hours
  period: 150 minutes
  healingRate: 4
  level: 3
  remedy: magic
  onset: [{ status: slow, counters: 2 }, { stat: stamina, change: -2 }]
  traumas: [grave-chill]

- name: Banshee's Notice
  icon: sonic-screech
  severity: deadly
  alias: A distant keening
  symptoms: Somewhere a woman is wailing for the dead. It takes you a while to make out the name.
  where: A ford at dusk, where someone is washing a shirt like yours.
  subtype: maladiction
  transmission: spirit
  duration: 3 days
  healingRate: 4
  outcome: death
  onset: [{ status: fear, counters: 2 }, { status: deafen, counters: 10 }]

- name: Drowned Man's Breath
  icon: drowning
  severity: grave
  alias: Water in the chest
  symptoms: You cough up seawater, miles from the coast. There is weed in it.
  where: Wearing what was taken from a wreck.
  subtype: maladiction
  transmission: spirit
  incubation: 1d4 days
  duration: 2d4 days
  period: 745 minutes
  healingRate: 5
  level: 3
  description: It rises and falls with the tide.
  onset: [{ stat: stamina, change: -2 }]
  traumas: [dread-of-deep-water]

- name: Fairy Pining
  icon: fairy
  severity: grave
  alias: A faraway look
  symptoms: You have tasted something, and now all other food is straw. You keep listening for the music.
  where: One bite at a feast under the hill.
  subtype: maladiction
  transmission: spirit
  incubation: 1d6 days
  duration: 1d4+4 weeks
  period: 2 weeks
  healingRate: 4
  onset: [{ stat: strength, change: -3 }]
  traumas: [hollow-heart, craving]

- name: Knocking Guest
  icon: haunting
  severity: serious
  alias: Noises in the night
  symptoms: Crockery slides off shelves when you come in. Something raps on your bedhead until dawn.
  where: It followed you home from the ruin.
  gmNotes: One knock is yes and two is no. It wants something small and sad.
  subtype: maladiction
  transmission: spirit
  incubation: 1d4 days
  remedy: magic
  onset: [{ stat: fatigue, change: 5 }, { stat: evasion, change: -1 }]

- name: The Lodger
  icon: inner-self
  severity: grave
  alias: Lost hours
  symptoms: You come to yourself in streets that you do not know. There are notes in your pocket in a stranger's hand.
  where: Séances that were not properly closed.
  subtype: maladiction
  transmission: spirit
  incubation: 2d4 days
  period: 1 week
  healingPeriod: 3 days
  healingRate: 4
  level: 5
  onset: [{ stat: intelligence, change: -2 }, { status: charm, counters: 10 }]

- name: Straying Shadow
  icon: shadow-follower
  severity: serious
  alias: A lagging shadow
  symptoms: Your shadow moves a moment after you do. Yesterday it was late for breakfast.
  where: Crossroads, at noon or at midnight.
  subtype: maladiction
  transmission: spirit
  incubation: 1d3 days
  duration: 1d6+8 days
  period: 3 days
  healingRate: 5
  onset: [{ stat: evasion, change: -2 }]
  traumas: [shadowless]
