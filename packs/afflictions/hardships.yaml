- name: Seasickness
  icon: at-sea
  severity: nuisance
  alias: a green face
  tags: [ship, motion sickness, nausea]
  symptoms: At first you are afraid that you will die. Later you are afraid that you will not.
  where: The first days out of port.
  subtype: other
  incubation: 1d4 hours
  duration: 1d3 days
  remedy: mundane
  cure: { name: Candied Ginger, doses: 2 }
  onset: [{ stat: agility, change: -2 }, { stat: fatigue, change: 5 }]

- name: Snow Blindness
  icon: snowing
  severity: nuisance
  alias: a burning in the eyes
  tags: [winter, mountain, photokeratitis, eyes, glare]
  symptoms: Your eyes feel full of hot sand, and you cannot bear to open them.
  where: The evening after a bright day on the ice.
  subtype: other
  save: { attribute: vigor, dc: 13 }
  incubation: 1d6+4 hours
  duration: 3d12+12 hours
  cure: { name: Eyebright Ointment }
  onset: [{ status: blind }]

- name: Mountain Sickness
  icon: summits
  severity: serious
  alias: a splitting head
  tags: [mountain, altitude sickness]
  symptoms: Your head is in a vice, and ten steps cost you twenty breaths.
  worsening: Your chest bubbles, and you cannot walk along a straight line.
  mending: You notice the view.
  where: High passes, climbed in a hurry.
  subtype: other
  incubation: 2d6 hours
  duration: 1d3+1 days
  healingRate: 5
  remedy: mundane
  cure: { name: Go down the mountain }
  onset: [{ status: exhaust }]

- name: Sunstroke
  icon: heat-haze
  severity: grave
  alias: a hot, dry skin
  tags: [desert, jungle, battlefield, heatstroke, heat]
  symptoms: You have stopped sweating. The horizon wobbles, and you cannot finish a thought.
  worsening: You are taking off your boots so as to wade in that lake.
  crisis: You lie twitching, as hot as a loaf.
  mending: Sweat breaks out on your forehead like a blessing.
  where: A noon march in armour.
  subtype: other
  save: { attribute: vigor, dc: 12 }
  duration: 1d4+4 hours
  period: 2 hours
  healingRate: 4
  remedy: mundane
  cure: { name: Lie in the shade under wet cloths }
  onset: [{ status: dehydration }]
  traumas: [convalescence]

- name: Freezing
  icon: person-in-blizzard
  severity: deadly
  kind: staged
  alias: a deep chill
  tags: [winter, mountain, ship, hypothermia, chill]
  symptoms: You shiver so hard that you cannot do up a buckle.
  where: Blizzards, and the far side of thin ice.
  subtype: other
  save: { attribute: vigor, dc: 15 }
  incubation: 3d10 minutes
  redose: worsen
  remedy: mundane
  cure: { name: Get into dry clothes by a fire }
  stages:
    - length: 1 hour
      effects: [{ stat: agility, change: -2 }]
    - length: 1 hour
      symptoms: You stumble and mumble, and have lost a glove without minding.
      effects: [{ stat: agility, change: -4 }, { stat: speed, change: -2 }]
    - length: 1 hour
      symptoms: The shivering has stopped and you feel almost warm. That drift looks very comfortable.
      effects: [{ stat: speed, change: -4 }, { fails: intelligence }]
    - length: 1 hour
      symptoms: You are curled up small, and the snow no longer melts on your face.
      effects: [{ status: unconscious }]
    - dies: true

- name: Scurvy
  icon: cut-lemon
  severity: deadly
  kind: staged
  alias: a bleeding of the gums
  tags: [ship, winter, battlefield, hunger]
  symptoms: Your gums are spongy, you bruise at a touch, and you weep at the thought of a salad.
  where: The third month of biscuit and salt beef.
  subtype: other
  incubation: 1d4 weeks
  cure: { name: Lime Juice, doses: 7 }
  stages:
    - length: 1d3+1 weeks
      effects: [{ stat: fatigue, change: 5 }]
    - length: 1d3+1 weeks
      symptoms: Your teeth are loose, and your legs are black to the knee.
      effects: [{ stat: fatigue, change: 5 }, { stat: strength, change: -2 }, { stat: speed, change: -1 }]
    - length: 1d3+1 weeks
      symptoms: A cut that healed years ago has opened again, and an old break has come unknit.
      effects:
        [
          { stat: fatigue, change: 10 },
          { stat: strength, change: -4 },
          { stat: speed, change: -3 },
          { stat: health, change: -2 },
        ]
    - dies: true

- name: Battle Horrors
  icon: dread
  severity: serious
  alias: a fixed stare
  tags: [battlefield, shell shock, mind]
  symptoms: It is over, but your hands have not been told. A dropped pan puts you under the table.
  where: The quiet days after a rout.
  subtype: other
  incubation: 1d6 days
  duration: 2d4 weeks
  relapse: { after: 2d6 months, chance: 40 }
  cure: { name: Tell all of it to someone who was there, doses: 5 }
  onset: [{ stat: will, change: -2 }, { status: fear, counters: 1 }]
  traumas: [lost-nerve]

- name: Portal Sickness
  icon: magic-portal
  severity: serious
  alias: a sense of arriving late
  tags: [dungeon, temple, nausea]
  symptoms: Most of you is here. The rest is on its way, and you can feel where it is passing through.
  where: The far side of a badly drawn gate.
  subtype: other
  transmission: arcane
  duration: 1d4+1 minutes
  period: 1 minute
  healingRate: 5
  onset: [{ status: stun, counters: 1 }, { status: severMagic }]
  traumas: [scorched-aura]

- name: Thirst
  icon: desert-skull
  severity: deadly
  kind: staged
  alias: a dry mouth
  tags: [desert, ship, dungeon, dehydration, heat]
  symptoms: Your spit is like glue. You have put a pebble in your mouth, and think about it constantly.
  where: The day after the last skin was wrung out.
  gmNotes: A save holds it off, and nothing but water turns it back.
  subtype: other
  save: { attribute: vigor, dc: 15 }
  better: 0
  remedy: none
  cure: { name: Drink deep }
  stages:
    - length: 12 hours
      effects: [{ stat: fatigue, change: 5 }]
    - length: 12 hours
      symptoms: Your tongue is a piece of wood, and you have stopped passing water.
      effects: [{ stat: fatigue, change: 10 }, { status: dehydration }]
    - length: 12 hours
      symptoms: You have left your pack and your clothes in a neat line behind you.
      effects: [{ stat: fatigue, change: 10 }, { status: dehydration }, { stat: speed, change: -4 }]
    - dies: true

- name: Famine
  icon: ribcage
  severity: deadly
  kind: staged
  alias: a hollow belly
  tags: [winter, battlefield, wilderness, ship, starvation, hunger]
  symptoms: You talk about meals that you once had, course by course, and the others beg you to go on.
  where: The second week of the siege, and every week after.
  gmNotes: It takes three days of food to undo, and a feast on the first of them can kill.
  subtype: other
  incubation: 3 days
  remedy: none
  cure: { name: Beef Tea, doses: 3 }
  stages:
    - length: 1 week
      effects: [{ stat: fatigue, change: 5 }]
    - length: 2 weeks
      symptoms: You are no longer hungry, only cold. You have boiled your belt.
      effects: [{ stat: fatigue, change: 5 }, { stat: strength, change: -2 }, { aid: course, change: -10 }]
    - length: 1 week
      symptoms: Your ankles have swollen, and it takes some thought to stand up.
      drain: 1d6+2
      effects: [{ stat: fatigue, change: 10 }, { status: starvation }, { aid: course, change: -20 }]

- name: Sleeplessness
  icon: eyelashes
  severity: nuisance
  kind: staged
  alias: a grit behind the eyes
  tags: [battlefield, ship, dungeon, insomnia, sleep deprivation, mind]
  symptoms: You have read the same line four times, and everyone is being annoying on purpose.
  where: The second night on watch.
  gmNotes: It is fought with Will, and ends of itself when the sleeper drops.
  subtype: other
  save: { attribute: will, dc: 13 }
  duration: 5 days
  better: 0
  cure: { name: Sleep the clock round }
  stages:
    - length: 12 hours
      effects: [{ stat: fatigue, change: 5 }]
    - length: 12 hours
      symptoms: You lose a second here and there, and things scuttle at the edge of your eye.
      effects: [{ stat: fatigue, change: 10 }, { stat: accuracy, change: -2 }]
    - length: 12 hours
      symptoms: You were only resting your eyes.
      effects: [{ stat: fatigue, change: 10 }, { stat: accuracy, change: -2 }, { status: sleep, counters: 600 }]

- name: Diver's Cramp
  icon: diving-helmet
  severity: serious
  kind: staged
  alias: a deep ache in the shoulder
  tags: [ship, underground, the bends, decompression sickness, pain]
  symptoms: Something is boring into your shoulder, and your skin is marbled like a book's endpapers.
  where: Coming up from the wreck much faster than you went down.
  subtype: other
  save: { attribute: vigor, dc: 12 }
  incubation: 3d20 minutes
  duration: 12 hours
  cure: { name: Go down again and come up slowly }
  stages:
    - length: 2 hours
      effects: [{ stat: strength, change: -2 }]
    - length: 2 hours
      symptoms: The deck spins, and your legs are full of needles.
      harm: [{ dice: 1d4, type: air }]
      effects: [{ stat: strength, change: -2 }, { stat: speed, change: -3 }]
    - length: 2 hours
      symptoms: You cannot feel anything below your belt, and there is froth in your breath.
      harm: [{ dice: 1d6, type: air }]
      effects: [{ status: immobilize }, { status: prone }]
  traumas: [stiff-joints]

- name: Frostbite
  icon: frostfire
  severity: serious
  kind: staged
  alias: a white, wooden finger
  tags: [winter, mountain, chill]
  symptoms: Two of your fingers are white and hard, and click on the buckle.
  where: One minute with a glove off.
  gmNotes: Whoever has not thrown it off in three days keeps the damage.
  subtype: other
  save: { attribute: vigor, dc: 13 }
  duration: 3 days
  stages:
    - length: 12 hours
      effects: [{ stat: accuracy, change: -1 }]
    - length: 1 day
      symptoms: They have thawed into purple blisters, and you would give a lot to have them frozen again.
      effects: [{ stat: accuracy, change: -2 }, { stat: agility, change: -2 }]
    - symptoms: The tips are black and dry. They do not hurt at all.
      harm: [{ dice: 1d4, type: ice }]
      effects: [{ stat: accuracy, change: -2 }, { stat: agility, change: -2 }]
  traumas: [numb-fingers]

- name: The Long Dark
  icon: cave-entrance
  severity: nuisance
  kind: staged
  alias: a dread of the roof
  tags: [underground, dungeon, claustrophobia, cabin fever, mind]
  symptoms: You keep thinking about how much rock there is, and how it is all above you.
  where: The second week without a sky.
  subtype: other
  save: { attribute: will, dc: 11 }
  incubation: 1d4 days
  cure: { name: Spend a day under the open sky }
  stages:
    - length: 2 days
      effects: [{ stat: will, change: -1 }]
    - length: 2 days
      symptoms: You hoard candle ends, and can hear someone walking just behind the last of you.
      effects: [{ stat: fatigue, change: 5 }, { stat: accuracy, change: -1 }, { status: fear, counters: 1 }]
    - length: 3 days
      symptoms: You have put out the lamp, so as to see them better.
      effects:
        [
          { stat: fatigue, change: 5 },
          { fails: intelligence },
          { stat: resistances.shadow, change: 3 },
          { status: fear, counters: 3 },
        ]

- name: Starmetal Sickness
  icon: burning-meteor
  severity: grave
  kind: staged
  alias: a sunburn got in the dark
  tags: [dungeon, desert, underground, radiation, nausea]
  symptoms: You are sunburnt, though you have been underground all day, and there is a taste of coins in your mouth.
  where: A vault with thorns carved all over it, and a warm, heavy, beautiful stone inside.
  gmNotes: The week of health is part of it. Expose again for each hour near the stone, and each day that it is carried.
  subtype: other
  save: { attribute: vigor, dc: 14 }
  incubation: 1d6 hours
  better: all
  redose: worsen
  remedy: powerfulMagic
  stages:
    - length: 1 day
      effects: [{ stat: fatigue, change: 5 }]
    - length: 1d6+4 days
      symptoms: You feel wonderful. It must have been something that you ate.
    - length: 4 days
      symptoms: Your hair is on the pillow, and nothing heals.
      drain: 3d6
      effects:
        [
          { stat: fatigue, change: 10 },
          { aid: course, change: -20, against: [disease] },
          { aid: exposure, change: -20, against: [disease] },
        ]
    - dies: true

- name: Lotus Hunger
  icon: poppy
  severity: nuisance
  kind: staged
  alias: a yawning, sweating need
  tags: [city, ship, addiction, withdrawal, opium, drug]
  symptoms: Your nose runs, your legs kick, and your bones are full of ants. You know exactly what would put it right.
  where: The morning after Dreamlotus, and some mornings years later.
  gmNotes: It is fought with Will, and takes three saves to be through. Another pipe starts it from the beginning.
  subtype: other
  save: { attribute: will, dc: 11 }
  incubation: 2d6 hours
  better: all
  successes: 3
  redose: restart
  relapse: { after: 2d6 months, chance: 40 }
  stages:
    - length: 1 day
      effects: [{ stat: fatigue, change: 5 }]
    - length: 1 day
      symptoms: You have been through your friends' packs, and have a speech ready in case they wake.
      effects: [{ stat: fatigue, change: 5 }, { stat: accuracy, change: -2 }, { stat: agility, change: -2 }]

- name: The Morning After
  icon: broken-bottle
  severity: nuisance
  alias: a tender head
  tags: [city, ship, court, hangover, nausea]
  symptoms: Something has died in your mouth, and a sparrow is stamping about on the roof.
  where: On the floor, in somebody else's hat.
  subtype: other
  save: { attribute: vigor, dc: 13 }
  incubation: 6 hours
  duration: 2d4+2 hours
  remedy: mundane
  cure: { name: Hair of the Dog }
  onset: [{ stat: fatigue, change: 5 }, { stat: accuracy, change: -1 }, { stat: resistances.air, change: -3 }]
