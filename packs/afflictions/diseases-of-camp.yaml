- name: Traveller's Gripes
  icon: stomach
  severity: nuisance
  alias: A turning stomach
  symptoms: Your belly makes a noise like a drain. You find that you are keeping track of every hedge.
  where: The first inn of any foreign country.
  transmission: ingested
  contagionIndex: 3
  incubation: 2d6 hours
  duration: 1d3 days
  remedy: mundane
  onset: [{ stat: speed, change: -1 }, { stat: stamina, change: -1 }]

- name: Bloody Flux
  icon: bowels
  severity: grave
  alias: Cramps and flux
  symptoms: Cramps fold you in half a dozen times a day, and each leaves you lighter and colder.
  where: Siege lines, on both sides of the wall.
  transmission: ingested
  contagionIndex: 3
  incubation: 1d3 days
  duration: 2d6+6 days
  period: 2 days
  healingRate: 5
  level: 3
  onset: [{ stat: strength, change: -2 }]
  traumas: [ruined-gut]

- name: Cholera
  icon: manual-water-pump
  severity: deadly
  alias: A terrible purging
  symptoms: Water runs out of you faster than you can drink it. Your eyes sink, and your skin takes on a blue cast.
  where: Around one particular well.
  gmNotes: Plot the sick on a map, and let the players find the well.
  transmission: ingested
  contagionIndex: 2
  incubation: 1d4 days
  duration: 1d3+2 days
  period: 12 hours
  healingRate: 4
  onset: [{ status: dehydration }]
  traumas: [convalescence]

- name: Gaol Fever
  icon: prisoner
  severity: grave
  alias: Fever and stupor
  symptoms: Your head splits, and dull red spots spread from your ribs. People seem to be talking from another room.
  where: Cells, hulks and winter quarters, wherever nobody changes a shirt.
  transmission: vector
  contagionIndex: 3
  incubation: 2d4+4 days
  duration: 1d6+10 days
  period: 4 days
  healingRate: 4
  level: 3
  immunizes: true
  onset: [{ stat: intelligence, change: -4 }]
  traumas: [long-weariness]

- name: Slow Fever
  icon: cook
  severity: grave
  alias: A climbing fever
  symptoms: Each evening you are a little hotter than the last. You pick at the bedclothes and forget to eat.
  where: Households with an excellent cook, who has never been ill in her life.
  gmNotes: To make a healthy carrier, tick Dormant on a copy. It spreads while dormant.
  transmission: ingested
  contagionIndex: 3
  contagiousWhile: [dormant, incubating, symptomatic]
  incubation: 3d6 days
  duration: 1d4+3 weeks
  period: 1 week
  healingRate: 5
  immunizes: true
  traumas: [convalescence]

- name: Marsh Fever
  icon: amber-mosquito
  severity: grave
  alias: A shaking chill
  symptoms: Your teeth rattle under three blankets. Then you burn, then you sweat, and every third day it begins again.
  where: Fens and river mouths, when the midges rise at dusk.
  transmission: vector
  contagionIndex: 3
  incubation: 2d4 days
  duration: 3d6 days
  period: 3 days
  healingRate: 4
  level: 3
  onset: [{ stat: speed, change: -1 }]
  traumas: [convalescence]

- name: Yellow Jack
  icon: flying-flag
  severity: grave
  alias: Yellowed eyes
  symptoms: The fever breaks and you think that you are spared. Next morning the whites of your eyes are yellow.
  where: Hot harbours, aboard the ship that anchors far from the rest.
  transmission: vector
  contagionIndex: 2
  incubation: 1d4+2 days
  duration: 1d4+6 days
  period: 2 days
  healingRate: 4
  immunizes: true
  onset: [{ stat: vigor, change: -2 }]

- name: Breakbone Fever
  icon: back-pain
  severity: serious
  alias: Racking joint pains
  symptoms: Every joint feels freshly broken. It hurts even to move your eyes.
  where: Jungle towns in the rains.
  transmission: vector
  contagionIndex: 3
  incubation: 1d6+3 days
  duration: 1d4+5 days
  period: 2 days
  healingRate: 5
  onset: [{ stat: speed, change: -2 }, { stat: agility, change: -2 }]
  traumas: [convalescence]

- name: Sleeping Sickness
  icon: fly
  severity: deadly
  alias: A heavy drowsiness
  symptoms: You lie awake all night and nod off at noon with food in your mouth. It gets harder to care.
  where: River thickets where no cattle will thrive.
  transmission: vector
  contagionIndex: 4
  incubation: 1d4 weeks
  duration: 2d4 months
  period: 1 month
  healingRate: 4
  outcome: death
  onset: [{ stat: fatigue, change: 10 }]

- name: Lockjaw
  icon: jawbone
  severity: grave
  alias: A stiff jaw
  symptoms: Your jaw will not open. A slammed door sets off a spasm that bends you like a bow.
  where: A deep, dirty puncture from a harrow, a caltrop or a stable nail.
  incubation: 3d6 days
  duration: 2d6+12 days
  period: 5 days
  healingRate: 4
  onset: [{ status: silence }, { stat: agility, change: -4 }]
  traumas: [stiff-joints]

- name: Water-Dread
  icon: hound
  severity: deadly
  alias: A tingling old bite
  symptoms: The old bite itches. You are parched, yet the sight of a cup closes your throat with terror.
  where: The bite of a dog that was acting strangely, weeks ago.
  gmNotes: There are no tests to pass. Only magic will do, and the long incubation is the time to find it.
  transmission: bodyFluid
  contagionIndex: 2
  incubation: 2d6 weeks
  duration: 1d6+3 days
  outcome: death
  onset: [{ status: dehydration }, { status: fear, counters: 3 }]

- name: Wound Rot
  icon: ragged-wound
  severity: deadly
  alias: A foul-smelling wound
  symptoms: The wound has stopped hurting, which seems good until you smell it. The skin around it crackles.
  where: Field hospitals, on the third day after the battle.
  gmNotes: A surgeon can end it by taking the limb. Apply Dismemberment, then a mundane remedy.
  transmission: contact
  contagionIndex: 5
  incubation: 1d3 days
  duration: 2d4 days
  healingRate: 3
  level: 2
  remedy: mundane
  traumas: [old-wound]

- name: Trench Foot
  icon: barefoot
  severity: nuisance
  alias: Sodden, swollen feet
  symptoms: Your feet are white, wrinkled and dead to the touch, until they warm up and you wish they still were.
  where: A week in wet boots.
  incubation: 1d3 days
  duration: 2d6 days
  remedy: mundane
  onset: [{ stat: speed, change: -2 }]

- name: Beggar's Itch
  icon: mite
  severity: serious
  alias: A maddening itch
  symptoms: Fine grey lines run between your fingers. They itch by day, and by night they are all that you can think of.
  where: Cheap beds and borrowed cloaks.
  transmission: contact
  contagionIndex: 2
  contagiousWhile: [incubating, symptomatic]
  incubation: 2d6 days
  remedy: mundane
  onset: [{ stat: fatigue, change: 5 }]

- name: Sand Eye
  icon: eyeball
  severity: serious
  alias: Crusted, gritty eyes
  symptoms: You wake with your lashes glued shut. Every blink drags grit across your eyes.
  where: Caravan halts, carried by flies and shared towels.
  transmission: contact
  contagionIndex: 3
  incubation: 1d6+4 days
  duration: 2d4+3 weeks
  period: 4 weeks
  healingRate: 5
  level: 1
  remedy: mundane
  onset: [{ stat: accuracy, change: -2 }]
  traumas: [dimmed-sight]

- name: Woolsorter's Boil
  icon: sheep
  severity: serious
  alias: A coal-black sore
  symptoms: A pimple on your wrist becomes a painless black crust, and the whole arm swells around it.
  where: Tanneries and fleece lofts, after a flock has died suddenly.
  transmission: contact
  contagionIndex: 4
  incubation: 1d6 days
  duration: 2d6+6 days
  period: 3 days
  healingRate: 5
  level: 1
  onset: [{ stat: strength, change: -1 }]
