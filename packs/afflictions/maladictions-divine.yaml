- name: Oathbreaker's Brand
  icon: stigmata
  severity: serious
  alias: a mark on the palm
  tags: [temple, court]
  symptoms: The hand that you swore with bears a red mark. It burns through any glove, and weapons twist in it.
  where: A promise made at an altar, and broken.
  subtype: maladiction
  transmission: divine
  cure: { name: "Keep the oath, however late" }
  onset: [{ stat: accuracy, change: -2 }, { stat: resistances.holy, change: -5 }]

- name: The Empty Table
  icon: gluttony
  severity: deadly
  alias: a bottomless hunger
  tags: [temple, court, wilderness, hunger]
  symptoms: You eat for six and rise from the table starving. Your rings have begun to slip off.
  worsening: You have eaten the seed corn, the candles and the cat's dinner.
  crisis: You have begun to look thoughtfully at your own hand.
  mending: You leave a crust.
  where: Felling a sacred grove, or turning a beggar from a feast.
  subtype: maladiction
  transmission: divine
  incubation: 1 day
  period: 5 days
  healingRate: 4
  cure: { name: Feed a beggar before eating, doses: 7 }
  onset: [{ status: starvation }]

- name: Salt Thirst
  icon: salt-shaker
  severity: grave
  alias: a thirst past quenching
  tags: [desert, temple, heat]
  symptoms: Every drink turns to brine as it passes your lips.
  worsening: Your lips have split, and a white crust forms in the creases of your skin.
  crisis: Goats come and lick your hands.
  mending: One mouthful in three is sweet.
  where: Fouling a desert well.
  subtype: maladiction
  transmission: divine
  duration: 7 days
  period: 2 days
  healingRate: 4
  cure: { name: Dig the well clean by hand }
  onset: [{ status: dehydration }]
  traumas: [convalescence]

- name: Seer's Price
  icon: blindfold
  severity: grave
  alias: a white dazzle
  tags: [temple, wilderness, blindness]
  symptoms: You saw something that was not meant for you, and its brightness has not faded. You can see nothing else.
  where: A goddess's bathing place, or the back of the sanctuary curtain.
  subtype: maladiction
  transmission: divine
  duration: 366 days
  cure: { name: Give a true prophecy to someone who will hate it }
  onset: [{ status: blind }, { stat: mana, change: 2 }]

- name: Tomb King's Due
  icon: mummy-head
  severity: deadly
  alias: a dry crumbling of the skin
  tags: [desert, dungeon, mummy's curse, undead]
  symptoms: Your skin is as dry as old linen and smells of resin. You find sand in your bed, and then in your mouth.
  worsening: You weigh no more than a basket, and rustle when you turn.
  crisis: You have crossed your arms on your chest, and they will not uncross.
  mending: You cut yourself, and it is blood that comes out.
  where: Royal tombs, on whoever carries something out.
  gmNotes: Some of it has already been sold.
  subtype: maladiction
  transmission: divine
  incubation: 2d6 days
  duration: 40 days
  period: 10 days
  healingRate: 4
  outcome: death
  cure: { name: Put back every last piece }
  onset: [{ stat: vigor, change: -2 }, { stat: resistances.fire, change: -5 }]

- name: Anathema
  icon: unlit-candelabra
  severity: serious
  alias: a shut door
  tags: [temple, court, excommunication]
  symptoms: Candles go out as you pass. Prayers and charms slide off you like rain off slate.
  where: The sentence of a high priest, read with the doors closed.
  gmNotes: No magic reaches the victim, remedies included.
  subtype: maladiction
  transmission: divine
  remedy: none
  cure: { name: Win a pardon from the same altar }
  onset: [{ status: antiMagic }]

- name: Storm's Grudge
  icon: lightning-storm
  severity: serious
  alias: a crackle in the hair
  tags: [mountain, ship]
  symptoms: Your hair stands up and buckles spit at your touch. There is always one small cloud.
  where: Boasting on a mountaintop.
  subtype: maladiction
  transmission: divine
  duration: 1d4 months
  cure: { name: Climb back up and take it back }
  onset: [{ stat: resistances.lightning, change: -10 }, { stat: resistances.air, change: -5 }]

- name: Kinslayer's Hounds
  icon: evil-wings
  severity: grave
  alias: a beating of wings
  tags: [court, temple, furies, mind]
  symptoms: Three figures stand at the edge of every crowd. Whenever you close your eyes, they say the name.
  worsening: They have come in from the edge of the crowd, and one has taken the next chair.
  crisis: They are all that you can see or hear.
  mending: Today there are only two.
  where: The spilling of family blood.
  subtype: maladiction
  transmission: divine
  incubation: 3 days
  duration: 2d4 months
  period: 1 month
  healingRate: 5
  cure: { name: Stand trial for the killing }
  onset: [{ status: fear, counters: 5 }, { stat: fatigue, change: 5 }]
  traumas: [night-terrors]

- name: Penitent's Load
  icon: weight-crush
  severity: serious
  alias: an unseen burden
  tags: [temple, city]
  symptoms: Something heavy has been set on your shoulders. It gets a little lighter whenever you tell the truth.
  worsening: You go about bent double, and floorboards complain of you.
  mending: You catch yourself standing up straight.
  where: False witness in a temple court.
  subtype: maladiction
  transmission: divine
  duration: 40 days
  period: 10 days
  healingPeriod: 5 days
  healingRate: 5
  level: 4
  cure: { name: Tell a truth that costs something, doses: 7 }
  onset: [{ status: exhaust }, { stat: speed, change: -1 }]

- name: The Seventh Heir
  icon: family-tree
  severity: deadly
  alias: the family complaint
  tags: [court]
  symptoms: A streak of white appears in your hair overnight, just as it does in all the portraits.
  where: In the blood of a house whose founder cheated a god.
  gmNotes: Wake it on the day that the victim inherits.
  subtype: maladiction
  transmission: divine
  dormant: true
  incubation: 1d6 days
  duration: 1 year
  outcome: death
  cure: { name: Give back what the founder won }

- name: Miser's Touch
  icon: gold-nuggets
  severity: deadly
  kind: staged
  alias: a gleam on the fingertips
  tags: [court, temple, midas, hunger]
  symptoms: The cup turns yellow and heavy in your hand. It is the happiest moment of your life.
  where: A wish, granted by a god who was hoping that you would ask.
  gmNotes: The gold is real, and turns back when the curse ends. So does anyone who was hugged.
  subtype: maladiction
  transmission: divine
  cure: { name: Wash in the source of the river }
  stages:
    - length: 1 day
      effects: [{ stat: will, change: 2 }]
    - length: 2d4 days
      symptoms: It has spread to your lips. Bread clinks, and you are fed through a reed.
      effects: [{ status: starvation }, { stat: armor, change: 1 }]
    - length: 1d3+1 days
      symptoms: The reed has turned too.
      effects:
        [{ status: starvation }, { status: dehydration }, { stat: armor, change: 2 }, { stat: speed, change: -3 }]
    - dies: true

- name: The Errand
  icon: direction-signs
  severity: deadly
  kind: staged
  alias: a tug toward one horizon
  tags: [temple, court, wilderness, geas, quest]
  symptoms: You know which way you ought to be going, as you know which way is down.
  where: A favour accepted from a god, before asking the price.
  gmNotes: Give it again for each day's honest progress, and it starts afresh.
  subtype: maladiction
  transmission: divine
  redose: restart
  remedy: none
  cure: { name: Do what was asked }
  stages:
    - length: 3 days
    - length: 3 days
      symptoms: You wake each morning at the door, with your boots on.
      effects: [{ stat: fatigue, change: 5 }]
    - length: 1 day
      symptoms: It has stopped asking.
      harm: [{ dice: 2d6, type: holy }]
      drain: 1d6
      effects: [{ stat: fatigue, change: 10 }]

- name: The Albatross
  icon: seagull
  severity: serious
  alias: a weight about the neck
  tags: [ship, jonah, bad luck]
  symptoms: Something soft and heavy hangs at your throat, and the crew will not sit next to you.
  where: One idle shot, on a fine day.
  gmNotes: It does nothing by itself. Every other ill finds the bearer sooner, and stays longer.
  subtype: maladiction
  transmission: divine
  cure: { name: "Bless some ugly living thing, and mean it" }
  onset: [{ aid: exposure, change: -20 }, { aid: course, change: -10 }]

- name: Six Seeds
  icon: grapes
  severity: serious
  alias: a pull from below
  tags: [underground, temple, winter, persephone]
  symptoms: The leaves are turning, and so are you. Daylight is thin stuff, and someone downstairs is expecting you.
  where: A very small snack in the land of the dead.
  gmNotes: Half of every year belongs below. Above ground in those months, the patient is hardly there.
  subtype: maladiction
  transmission: divine
  duration: 6 months
  relapse: { after: 1 year }
  remedy: none
  cure: { name: Find someone willing to go instead }
  onset:
    [{ stat: fatigue, change: 10 }, { stat: resistances.shadow, change: 10 }, { stat: resistances.holy, change: -5 }]
