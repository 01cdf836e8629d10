- name: Oathbreaker's Brand
  icon: stigmata
  severity: serious
  alias: A mark on the palm
  symptoms: The hand that you swore with bears a red mark. It burns through any glove, and weapons twist in it.
  where: A promise made at an altar, and broken.
  gmNotes: Keeping the oath, however late, lifts it.
  subtype: maladiction
  transmission: divine
  onset: [{ stat: accuracy, change: -2 }, { stat: resistances.holy, change: -5 }]

- name: The Empty Table
  icon: gluttony
  severity: deadly
  alias: A bottomless hunger
  symptoms: You eat for six and rise from the table starving. Your rings have begun to slip off.
  where: Felling a sacred grove, or turning a beggar from a feast.
  subtype: maladiction
  transmission: divine
  incubation: 1 day
  period: 5 days
  healingRate: 4
  onset: [{ status: starvation }]

- name: Salt Thirst
  icon: salt-shaker
  severity: grave
  alias: A thirst past quenching
  symptoms: Every drink turns to brine as it passes your lips.
  where: Fouling a desert well.
  subtype: maladiction
  transmission: divine
  duration: 7 days
  period: 2 days
  healingRate: 4
  onset: [{ status: dehydration }]
  traumas: [convalescence]

- name: Seer's Price
  icon: blindfold
  severity: grave
  alias: A white dazzle
  symptoms: You saw something that was not meant for you, and its brightness has not faded. You can see nothing else.
  where: A goddess's bathing place, or the back of the sanctuary curtain.
  subtype: maladiction
  transmission: divine
  duration: 366 days
  onset: [{ status: blind }, { stat: mana, change: 2 }]

- name: Tomb King's Due
  icon: mummy-head
  severity: deadly
  alias: Dry, crumbling skin
  symptoms: Your skin is as dry as old linen and smells of resin. You find sand in your bed, and then in your mouth.
  where: Royal tombs, on whoever carries something out.
  gmNotes: Putting back every last piece counts as powerful magic. Some of it has already been sold.
  subtype: maladiction
  transmission: divine
  incubation: 2d6 days
  duration: 40 days
  period: 10 days
  healingRate: 4
  outcome: death
  onset: [{ stat: vigor, change: -2 }, { stat: resistances.fire, change: -5 }]

- name: Anathema
  icon: unlit-candelabra
  severity: serious
  alias: A shut door
  symptoms: Candles go out as you pass. Prayers and charms slide off you like rain off slate.
  where: The sentence of a high priest, read with the doors closed.
  gmNotes: No magic reaches the victim, remedies included. A pardon is the only cure, so it counts as a mundane one.
  subtype: maladiction
  transmission: divine
  remedy: mundane
  onset: [{ status: antiMagic }]

- name: Storm's Grudge
  icon: lightning-storm
  severity: serious
  alias: Hair on end
  symptoms: Your hair stands up and buckles spit at your touch. There is always one small cloud.
  where: Boasting on a mountaintop.
  subtype: maladiction
  transmission: divine
  duration: 1d4 months
  onset: [{ stat: resistances.lightning, change: -10 }, { stat: resistances.air, change: -5 }]

- name: Kinslayer's Hounds
  icon: evil-wings
  severity: grave
  alias: Wingbeats behind you
  symptoms: Three figures stand at the edge of every crowd. Whenever you close your eyes, they say the name.
  where: The spilling of family blood.
  subtype: maladiction
  transmission: divine
  incubation: 3 days
  duration: 2d4 months
  period: 1 month
  healingRate: 5
  onset: [{ status: fear, counters: 5 }, { stat: fatigue, change: 5 }]
  traumas: [night-terrors]

- name: Penitent's Load
  icon: weight-crush
  severity: serious
  alias: An unseen burden
  symptoms: Something heavy has been set on your shoulders. It gets a little lighter whenever you tell the truth.
  where: False witness in a temple court.
  subtype: maladiction
  transmission: divine
  duration: 40 days
  period: 10 days
  healingPeriod: 5 days
  healingRate: 5
  level: 4
  onset: [{ status: exhaust }, { stat: speed, change: -1 }]

- name: The Seventh Heir
  icon: family-tree
  severity: deadly
  alias: The family complaint
  symptoms: A streak of white appears in your hair overnight, just as it does in all the portraits.
  where: In the blood of a house whose founder cheated a god.
  gmNotes: Wake it on the day that the victim inherits.
  subtype: maladiction
  transmission: divine
  dormant: true
  incubation: 1d6 days
  duration: 1 year
  outcome: death
