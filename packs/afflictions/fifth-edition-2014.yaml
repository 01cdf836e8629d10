- name: Cackle Fever (2014)
  icon: jester-hat
  severity: nuisance
  source: ["5.1"]
  kind: staged
  alias: a shrieking laugh
  tags: [city, dungeon, fever, mind]
  symptoms: You are hot and muddled, and at the worst moments a laugh climbs out of you like a saw going through tin.
  where: Within earshot of someone who cannot stop. It takes humanoids, but never gnomes.
  gmNotes: "Under great stress, call for a DC 13 Constitution save: a failure is 1d10 psychic damage and a minute incapacitated with laughter. Expose those within 10 feet of a fit with a modifier of +15, which makes it DC 10. The source wears the DC down by 1d6 for each success, and four successes stand for that here. The madness of the last stage outlasts the fever."
  transmission: proximity
  save: { attribute: constitution, dc: 13 }
  incubation: 1d4 hours
  better: all
  successes: 4
  stages:
    - length: 1 day
      conditions: [{ name: exhaustion, value: 1 }]
    - length: 1 day
      symptoms: Your ribs ache with it, and nothing has been funny for days.
      conditions: [{ name: exhaustion, value: 1 }]
    - length: 1 day
      symptoms: You laugh in your sleep now. You are beginning to see the joke.
      conditions: [{ name: exhaustion, value: 1 }]
    - length: 1 day
      symptoms: You have seen the joke.
      conditions: [{ name: exhaustion, value: 1 }, { name: indefinite madness }]

- name: Sewer Plague (2014)
  icon: trash-can
  severity: grave
  source: ["5.1"]
  kind: staged
  alias: a cramping weariness
  tags: [sewer, city, swamp, flux]
  symptoms: You have cramps, and sleep does nothing for you. Your cuts stay just as they were.
  where: Middens, drains and the teeth of what feeds there. It takes humanoids.
  gmNotes: The daily save stands for the one after each long rest.
  transmission: bodyFluid
  save: { attribute: constitution, dc: 11 }
  incubation: 1d4 days
  stages:
    - length: 1 day
      conditions:
        [{ name: exhaustion, value: 1 }, { name: half healing from Hit Dice }, { name: no healing from long rests }]
    - length: 1 day
      symptoms: You drag along at the back, holding your belly.
      conditions:
        [{ name: exhaustion, value: 2 }, { name: half healing from Hit Dice }, { name: no healing from long rests }]
    - length: 1 day
      symptoms: Your weapon is too heavy, and so is your head.
      conditions:
        [{ name: exhaustion, value: 3 }, { name: half healing from Hit Dice }, { name: no healing from long rests }]
    - length: 1 day
      symptoms: There is about half of you left.
      conditions:
        [{ name: exhaustion, value: 4 }, { name: half healing from Hit Dice }, { name: no healing from long rests }]
    - length: 1 day
      symptoms: You cannot get up.
      conditions:
        [{ name: exhaustion, value: 5 }, { name: half healing from Hit Dice }, { name: no healing from long rests }]
    - dies: true

- name: Sight Rot (2014)
  icon: eye-target
  severity: grave
  source: ["5.1"]
  kind: staged
  alias: a blurring of the eyes
  tags: [swamp, eyes, bad water]
  symptoms: Your eyes smart and weep pink, and the edges have gone off things.
  where: A drink of tainted water. It takes beasts and humanoids.
  gmNotes: The penalty to attacks also applies to checks that rely on sight. Ointment stops the disease, but once the patient is blind only magic gives sight back.
  save: { attribute: constitution, dc: 15 }
  incubation: 1 day
  relentless: true
  cure: { name: Eyebright Ointment, doses: 3 }
  stages:
    - length: 1 day
      effects: [{ stat: accuracy, change: -1 }]
    - length: 1 day
      symptoms: Faces are thumbprints.
      effects: [{ stat: accuracy, change: -2 }]
    - length: 1 day
      symptoms: You know your friends by their height.
      effects: [{ stat: accuracy, change: -3 }]
    - length: 1 day
      symptoms: There is a bright side of the room, and a dark one.
      effects: [{ stat: accuracy, change: -4 }]
    - symptoms: There is a dark one.
      conditions: [{ name: blinded }]

- name: Giant Rat's Disease (2014)
  icon: seated-mouse
  severity: deadly
  source: ["5.1"]
  kind: staged
  alias: a bite that stays open
  tags: [sewer, dungeon, wound]
  symptoms: The bite is no better and no worse. You, on the other hand, are a little less every day.
  where: The bite of a diseased giant rat.
  save: { attribute: constitution, dc: 10 }
  relentless: true
  stages:
    - length: 1 day
      conditions: [{ name: only magic heals }]
    - length: 1 day
      symptoms: Your clothes hang on you, and the bite is as fresh as ever.
      drain: 1d6
      conditions: [{ name: only magic heals }]

- name: Death Dog's Disease (2014)
  icon: anubis
  severity: deadly
  source: ["5.1"]
  kind: staged
  alias: a pair of festering bites
  tags: [desert, dungeon, wound]
  symptoms: Both bites have turned grey, and you feel as sick as the thing that gave them looked.
  where: The jaws of a death dog, either pair.
  gmNotes: A save spares the patient that day's loss, and no more. It has to be cured.
  save: { attribute: constitution, dc: 12 }
  better: 0
  stages:
    - length: 1 day
      conditions: [{ name: poisoned }]
    - length: 1 day
      symptoms: The grey is spreading, and the flesh under it is soft.
      drain: 1d10
      conditions: [{ name: poisoned }]

- name: Mummy Rot (2014)
  icon: egyptian-urns
  severity: deadly
  source: ["5.1"]
  kind: staged
  alias: a dusty bruise
  tags: [desert, dungeon, undead]
  symptoms: Where the fist landed there is a brown, dry patch, and a little of it blows away.
  where: The fist of a mummy.
  gmNotes: For a mummy lord, expose with a modifier of −20, which makes it DC 16. Remove Curse is magic enough. The dead are dust.
  subtype: maladiction
  transmission: divine
  save: { attribute: constitution, dc: 12 }
  relentless: true
  remedy: magic
  stages:
    - length: 1 day
      conditions: [{ name: no healing }]
    - length: 1 day
      symptoms: You leave a little heap wherever you have been sitting.
      drain: 3d6
      conditions: [{ name: no healing }]

- name: Aboleth's Touch (2014)
  icon: tentacles-skull
  severity: serious
  source: ["5.1"]
  kind: staged
  alias: a clear, slimy skin
  tags: [underground, ship, skin]
  symptoms: Your skin has turned clear and slick, like a frog's egg. The air feels like sandpaper.
  where: The tentacle of an aboleth.
  gmNotes: Move it to the second stage while the patient is dry, and back when wetted. In the minute before onset any magic that cures disease will do, and after that only a spell of 6th level or more.
  save: { attribute: constitution, dc: 14 }
  incubation: 1 minute
  relentless: true
  remedy: powerfulMagic
  stages:
    - conditions: [{ name: heals only under water }]
    - length: 10 minutes
      symptoms: You are drying out, and it burns.
      harm: [{ dice: 1d12, type: acid }]
      conditions: [{ name: heals only under water }]

- name: Torpor (2014)
  icon: sloth
  severity: nuisance
  source: ["5.1"]
  kind: staged
  alias: a vast indifference
  tags: [court, city, drug]
  symptoms: Somebody ought to do something. You watch with interest to see who it will be.
  where: In the wine, before the vote.
  subtype: poison
  transmission: ingested
  save: { attribute: constitution, dc: 15 }
  duration: 4d6 hours
  redose: restart
  stages:
    - conditions: [{ name: poisoned }, { name: incapacitated }]
