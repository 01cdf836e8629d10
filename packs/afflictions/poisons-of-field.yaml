- name: Spoiled Meat
  icon: meat
  severity: nuisance
  alias: a violent nausea
  tags: [city, ship, battlefield, food poisoning, flux, nausea]
  symptoms: Your mouth floods, the room swims, and dinner comes back to discuss matters.
  where: Pies sold cheaply at the end of a hot day.
  subtype: poison
  transmission: ingested
  incubation: 1d6 hours
  duration: 2d8+6 hours
  period: 10 hours
  healingRate: 5
  lowestRate: 3
  onset: [{ stat: stamina, change: -2 }]

- name: Strong Drink
  icon: beer-stein
  severity: nuisance
  kind: staged
  alias: a swimming head
  tags: [city, ship, court, alcohol, drunkenness, drug]
  symptoms: You are witty, fearless and a superb singer. The floor is being difficult.
  where: Weddings, wakes and the night before the duel.
  gmNotes: Expose the table once for each round of drinks. Every failure is a stage deeper, and only time brings anyone back.
  subtype: poison
  transmission: ingested
  save: { attribute: vigor, dc: 10 }
  worse: 0
  stages:
    - length: 1 hour
      effects: [{ stat: agility, change: -1 }, { stat: will, change: 2 }]
    - length: 1 hour
      symptoms: You love these people, and will fight any of them who denies it.
      effects: [{ stat: agility, change: -3 }, { stat: intelligence, change: -2 }, { stat: will, change: 2 }]
    - length: 1 hour
      symptoms: There are two of everything, and you have been sick in one of them.
      effects: [{ stat: agility, change: -6 }, { stat: speed, change: -2 }, { fails: intelligence }]
    - length: 2 hours
      symptoms: It is peaceful under the table.
      effects: [{ status: unconscious }]

- name: Blisterleaf
  icon: three-leaves
  severity: nuisance
  alias: an itching rash
  tags: [wilderness, jungle, poison ivy, skin]
  symptoms: Rows of tiny blisters mark every place that the leaves touched, and every place that you touched next.
  where: The soft green bank that looked so good for camping.
  subtype: poison
  transmission: contact
  incubation: 2d12 hours
  duration: 2d4 days
  cure: { name: Oatmeal Plaster, doses: 2 }
  onset: [{ stat: evasion, change: -1 }, { stat: fatigue, change: 5 }]

- name: Pale Bride
  icon: mushroom
  severity: deadly
  kind: staged
  alias: a sickness that seems to pass
  tags: [wilderness, death cap, mushroom]
  symptoms: Cramps wake you, and you spend the night on your knees in the yard.
  where: Oak woods, beside a wholesome mushroom that looks just like it.
  gmNotes: It takes two saves running to gain any ground, and the day of feeling well is no sign of either.
  subtype: poison
  transmission: ingested
  save: { attribute: vigor, dc: 13 }
  incubation: 2d6+4 hours
  better: all
  virulent: true
  remedy: magic
  stages:
    - length: 1 day
      effects: [{ stat: fatigue, change: 5 }, { stat: strength, change: -2 }]
    - length: 1 day
      symptoms: You feel nearly well, and rather foolish for having made a fuss.
    - length: 2 days
      symptoms: Your skin is yellow, and you cannot keep hold of a thought.
      effects: [{ stat: fatigue, change: 10 }, { stat: intelligence, change: -4 }]
    - dies: true

- name: Fool's Cap
  icon: spotted-mushroom
  severity: nuisance
  alias: a brightness in everything
  tags: [wilderness, underground, fly agaric, mushroom, drug]
  symptoms: Your hands are very far away and extremely interesting. The trees are breathing, politely.
  where: Fairy rings, and the stew of a careless cook.
  subtype: poison
  transmission: ingested
  incubation: 3d20 minutes
  duration: 2d4 hours
  onset: [{ fails: intelligence }, { stat: accuracy, change: -3 }, { stat: mana, change: 1 }]

- name: Witch Cherry
  icon: elderberry
  severity: grave
  alias: a wide-eyed raving
  tags: [wilderness, farm, belladonna, deadly nightshade, herb]
  symptoms: You are hot, dry and red, and your pupils swallow your eyes. You argue with people who are not there.
  worsening: You are picking invisible threads off everybody, and your heart can be heard across the room.
  crisis: The raving has stopped, which is worse.
  mending: You can spit.
  where: Ruined gardens, at just the height of a child.
  subtype: poison
  transmission: ingested
  incubation: 1d2 hours
  duration: 2d8+12 hours
  period: 6 hours
  healingRate: 4
  cure: { name: Ordeal Bean }
  onset: [{ status: dehydration }, { stat: accuracy, change: -3 }]

- name: Black Rye
  icon: wheat
  severity: grave
  alias: a burning in the hands and feet
  tags: [farm, city, ergotism, saint anthony's fire, fungus, spasm]
  symptoms: Your hands and feet burn though they are cold to the touch. Ants that nobody else can see march under your skin.
  worsening: Your toes have turned black, and the walls are running with flowers.
  mending: Your fingers throb, and are warm.
  where: A whole parish at once, after a wet harvest.
  gmNotes: It looks like a plague or a curse, and someone will be blamed. Only those who buy from one mill are ill.
  subtype: poison
  transmission: ingested
  incubation: 1d4 days
  duration: 2d4+6 days
  period: 2 days
  healingRate: 5
  level: 3
  redose: restart
  cure: { name: Eat no bread from that mill, doses: 5 }
  onset: [{ stat: agility, change: -2 }]
  traumas: [numb-fingers]

- name: Red Tide Mussels
  icon: mussel
  severity: serious
  alias: a tingling of the lips
  tags: [ship, shellfish poisoning, seafood]
  symptoms: Your lips buzz, then your arms. You feel as though you were floating an inch above the bench.
  worsening: You cannot hold up your head, or say so.
  mending: You come down on to the bench with a bump.
  where: Shores where the surf glowed last night.
  subtype: poison
  transmission: ingested
  incubation: 4d10 minutes
  duration: 2d4+6 hours
  period: 3 hours
  healingRate: 5
  onset: [{ stat: speed, change: -2 }, { ban: dodge }]

- name: Dreamlotus
  icon: lotus-flower
  severity: serious
  alias: a blissful torpor
  tags: [city, ship, opium, drug]
  symptoms: Everything is all right. It has always been all right. You cannot think why you were going anywhere.
  where: Curtained rooms by the docks, and one island that sailors do not leave.
  gmNotes: Whoever sleeps it out to the end wakes with Lotus Hunger on the way.
  subtype: poison
  transmission: ingested
  incubation: 1d6 minutes
  duration: 1d6+4 hours
  period: 150 minutes
  healingRate: 5
  lowestRate: 3
  becomes: lotus-hunger
  onset: [{ status: sleep, counters: 100 }, { stat: intelligence, change: -3 }]

- name: Puffball Cloud
  icon: pollen-dust
  severity: nuisance
  kind: toxify
  alias: a choking dust
  tags: [underground, wilderness, fungus, dust]
  symptoms: Brown dust fills your eyes and throat. You sneeze until you see stars.
  where: Underfoot, in caves and old pasture.
  transmission: airborne
  power: -3
  onset: [{ status: blind, counters: 2 }]

- name: Strangler Sap
  icon: curling-vines
  severity: grave
  kind: poison
  alias: a swelling tongue
  tags: [jungle, manchineel, herb]
  symptoms: The milky sap stings, and then your tongue is too big for your mouth.
  where: Jungle trails, on the blade of whoever cuts the way.
  transmission: contact
  power: 7
  onWound: [{ status: silence, counters: 10 }]

- name: Chokedamp
  icon: mining-helmet
  severity: serious
  kind: toxify
  alias: a pounding head
  tags: [underground, sewer, dungeon, blackdamp, fumes]
  symptoms: The lamp burns low. Your head pounds, and sitting down seems a very good idea.
  where: The bottom of wells, vats and old workings.
  transmission: airborne
  power: 4
  onWound: [{ status: exhaust, counters: 2 }]

- name: Brimstone Fumes
  icon: smoking-volcano
  severity: grave
  kind: toxify
  alias: a scalding in the lungs
  tags: [mountain, underground, sulphur, fumes]
  symptoms: It stinks of bad eggs, and then you cannot smell anything. Each breath scalds.
  where: Crater rims and freshly used summoning circles.
  transmission: airborne
  power: 7
  onWound: [{ stat: stamina, change: -1 }]

- name: Gilder's Tremble
  icon: melting-metal
  severity: serious
  alias: a peevish tremor
  tags: [city, mercury, quicksilver, metal]
  symptoms: Your handwriting has gone to pieces. You blush, weep and rage at nothing, and your teeth feel loose.
  worsening: You cannot get a cup to your mouth, and hide when anyone knocks.
  mending: You sign your name, and the bank accepts it.
  where: Years in a gilder's shop, or one bad month in an alchemist's.
  subtype: poison
  transmission: airborne
  incubation: 2d4 weeks
  duration: 1d4+2 months
  period: 6 weeks
  healingRate: 5
  lowestRate: 2
  remedy: magic
  onset: [{ stat: accuracy, change: -2 }]
  traumas: [palsy]

- name: Cellar Spirit
  icon: booze
  severity: grave
  alias: a snowstorm in the eyes
  tags: [city, methanol, wood alcohol, drug]
  symptoms: It is the worst morning after of your life, and it seems to be snowing indoors.
  worsening: The snow has thickened, and you pant like a dog.
  mending: You can make out the window.
  where: Unmarked jugs, in a town where drink is taxed.
  subtype: poison
  transmission: ingested
  incubation: 2d6+6 hours
  duration: 2d6+18 hours
  period: 6 hours
  healingRate: 4
  level: 2
  onset: [{ status: blind }]
  traumas: [dimmed-sight]

- name: Philosopher's Cup
  icon: philosopher-bust
  severity: deadly
  kind: staged
  alias: a coldness of the feet
  tags: [court, swamp, dungeon, hemlock, herb]
  symptoms: Your feet are cold and rather far away. Your mind has never been clearer.
  where: Ditches, where it passes for parsley, and the cells of those who asked too many questions.
  gmNotes: One save, at the drinking. After that there is an hour or so for an antidote, or for conversation.
  subtype: poison
  transmission: ingested
  save: { attribute: vigor, dc: 16 }
  incubation: 15 minutes
  relentless: true
  stages:
    - length: 2d10+10 minutes
      effects: [{ stat: speed, change: -2 }]
    - length: 2d10+10 minutes
      symptoms: Someone pinches your thigh, and asks if you can feel it.
      effects: [{ status: immobilize }, { status: prone }]
    - length: 2d10 minutes
      symptoms: It has reached your ribs. You remember that you owe somebody a chicken.
      effects: [{ status: incapacitated }]
    - dies: true

- name: Grinning Nut
  icon: acorn
  severity: deadly
  kind: staged
  alias: a twitch at every sound
  tags: [jungle, city, strychnine, herb, spasm]
  symptoms: Everything is very bright and sharp, and your neck jerks when a spoon is put down.
  where: Rat-catchers' bags, and the bitter end of a tonic.
  gmNotes: Whoever lasts two hours will live. Count a dark, silent room as being nursed.
  subtype: poison
  transmission: ingested
  save: { attribute: vigor, dc: 14 }
  incubation: 2d10 minutes
  duration: 2 hours
  virulent: true
  stages:
    - length: 15 minutes
      effects: [{ stat: evasion, change: 1 }, { stat: accuracy, change: -2 }]
    - length: 15 minutes
      symptoms: A spasm lifts you off the floor, grinning, and you are awake for all of it.
      harm: [{ dice: 1d4, type: poison }]
      effects: [{ status: stun, counters: 5 }, { status: prone }]
    - length: 15 minutes
      symptoms: There is hardly time between them to breathe.
      harm: [{ dice: 1d8, type: poison }]
      effects: [{ status: incapacitated }]

- name: Monkshood
  icon: cowled
  severity: grave
  kind: staged
  alias: a crawling numbness of the mouth
  tags: [mountain, temple, court, aconite, herb]
  symptoms: Your mouth burns and then goes dead. Ants are running over your face.
  where: Herb gardens, one row along from the horseradish.
  subtype: poison
  transmission: ingested
  save: { attribute: vigor, dc: 12, degrees: true }
  incubation: 2d10 minutes
  better: all
  stages:
    - length: 1 hour
      effects: [{ stat: fatigue, change: 5 }]
    - length: 1 hour
      symptoms: There is iced water in your veins, and everything has turned yellowish green.
      harm: [{ dice: 2d6, type: poison }]
      effects: [{ stat: speed, change: -3 }]
    - length: 1 hour
      symptoms: Your heart flutters like a bird in a chimney.
      harm: [{ dice: 3d6, type: poison }]
      effects: [{ status: incapacitated }]

- name: Painter's Colic
  icon: paint-bucket
  severity: serious
  kind: staged
  alias: a dry gripe
  tags: [city, court, ship, lead poisoning, plumbism, metal]
  symptoms: Your belly is knotted and nothing will shift it. There is a thin blue line along your gums.
  where: White faces, sweet wine and the new water pipes.
  gmNotes: It builds up. Expose once a month for as long as the source is used. Away from it, it can only get better.
  subtype: poison
  transmission: ingested
  save: { attribute: vigor, dc: 13 }
  incubation: 1d4 weeks
  worse: 0
  remedy: magic
  stages:
    - length: 1 month
      effects: [{ stat: fatigue, change: 5 }]
    - length: 1 month
      symptoms: Your hands hang from your wrists like a begging dog's.
      effects: [{ stat: fatigue, change: 5 }, { stat: accuracy, change: -2 }, { stat: strength, change: -2 }]
    - length: 2 months
      symptoms: You have fits, and have made your horse a magistrate.
      effects:
        [
          { stat: fatigue, change: 5 },
          { stat: accuracy, change: -2 },
          { stat: intelligence, change: -4 },
          { stat: will, change: -4 },
        ]

- name: Sausage Sickness
  icon: sausage
  severity: grave
  kind: staged
  alias: a doubling of the sight
  tags: [farm, ship, winter, botulism, food poisoning]
  symptoms: You see two of everything, and your mouth is too dry to complain. There is no fever at all.
  where: The jar with the bulging lid.
  gmNotes: "It goes down faster than it comes back up: every stage regained takes two saves."
  subtype: poison
  transmission: ingested
  save: { attribute: vigor, dc: 7 }
  incubation: 2d12+6 hours
  successes: 2
  remedy: magic
  stages:
    - length: 2 days
      effects: [{ stat: accuracy, change: -3 }]
    - length: 3 days
      symptoms: Your face hangs, and drink comes back through your nose.
      effects: [{ stat: accuracy, change: -3 }, { status: silence }, { stat: strength, change: -4 }]
    - length: 4 days
      symptoms: You can move one finger. They ask you questions, and you tap.
      effects: [{ status: incapacitated }, { status: silence }]
    - dies: true

- name: Gourmet's Wager
  icon: sushis
  severity: grave
  kind: staged
  alias: a pleasant tingle on the tongue
  tags: [ship, court, pufferfish, fugu, seafood]
  symptoms: Your tongue tingles, just as the cook promised. So do your hands, which he did not mention.
  where: The best table in port, on the apprentice's first night.
  gmNotes: Nothing eases it, and whoever is breathing after eight hours gets up unharmed. Some have been buried by then.
  subtype: poison
  transmission: ingested
  save: { attribute: vigor, dc: 9 }
  incubation: 2d10 minutes
  duration: 8 hours
  better: 0
  remedy: magic
  stages:
    - length: 1 hour
      effects: [{ stat: agility, change: -2 }]
    - length: 2 hours
      symptoms: You slide off your cushion, and cannot explain.
      effects: [{ status: incapacitated }, { status: silence }]
    - length: 2 hours
      symptoms: Somebody closes your eyes for you. You can hear them dividing the bill.
      effects: [{ status: incapacitated }, { status: silence }, { status: blind }]
    - dies: true

- name: Backward Fish
  icon: tropical-fish
  severity: nuisance
  alias: a muddling of hot and cold
  tags: [ship, jungle, ciguatera, seafood]
  symptoms: Cold water scalds you and the stove feels like ice. Your teeth seem to be loose, and are not.
  where: The biggest fish on the reef.
  subtype: poison
  transmission: ingested
  incubation: 2d6 hours
  duration: 2d4 days
  relapse: { after: 1d4+1 weeks, chance: 60 }
  remedy: magic
  onset: [{ stat: resistances.ice, change: -5 }, { stat: resistances.fire, change: 2 }, { stat: fatigue, change: 5 }]
