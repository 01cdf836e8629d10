- name: Otyugh's Disease
  icon: carnivorous-plant
  severity: serious
  source: ["5.1", "5.2"]
  kind: staged
  alias: a reeking bite
  tags: [sewer, dungeon, wound]
  symptoms: The bite smells like the place where you got it, and so, by now, do you.
  where: The mouth in the middle of the rubbish heap.
  gmNotes: Under the 2024 rules a hit allows no first save, so give it outright.
  save: { attribute: constitution, dc: 15 }
  better: all
  stages:
    - length: 1 day
      conditions: [{ name: poisoned }]
    - length: 1 day
      symptoms: Something is running out of the bandage, and your strength with it.
      drain: 1d10
      conditions: [{ name: poisoned }]

- name: Assassin's Blood
  icon: vial
  severity: nuisance
  source: ["5.1", "5.2"]
  kind: staged
  alias: a day-long queasiness
  tags: [court, city]
  symptoms: Your stomach clenches like a fist, and stays clenched.
  where: Red wine, which hides the colour.
  gmNotes: Whoever makes the save still takes half of 1d12 poison damage.
  subtype: poison
  transmission: ingested
  save: { attribute: constitution, dc: 10 }
  duration: 24 hours
  redose: restart
  stages:
    - harm: [{ dice: 1d12, type: poison }]
      conditions: [{ name: poisoned }]

- name: Burnt Othur Fumes
  icon: incense
  severity: deadly
  source: ["5.1", "5.2"]
  kind: staged
  alias: a lungful of black smoke
  tags: [dungeon, temple, fumes]
  symptoms: One breath, and your chest is full of hot cinders.
  where: A censer that somebody else has filled.
  subtype: poison
  transmission: airborne
  save: { attribute: constitution, dc: 13 }
  better: all
  successes: 3
  redose: restart
  stages:
    - length: 1 round
      harm: [{ dice: 3d6, type: poison }]
    - length: 1 round
      symptoms: You cough, and it fans them.
      harm: [{ dice: 1d6, type: poison }]

- name: Crawler Mucus
  icon: caterpillar
  severity: nuisance
  source: ["5.1", "5.2"]
  kind: staged
  alias: a sticky rigidity
  tags: [underground, dungeon, paralysis, venom]
  symptoms: There was something wet on the handle. You are still holding it, and will be for some time.
  where: Door handles, and the feelers that it was scraped from.
  subtype: poison
  transmission: contact
  save: { attribute: constitution, dc: 13 }
  duration: 1 minute
  worse: 0
  redose: restart
  stages:
    - length: 1 round
      conditions: [{ name: poisoned }, { name: paralyzed }]

- name: Drow Poison
  icon: crossbow
  severity: nuisance
  source: ["5.1", "5.2"]
  kind: staged
  alias: a swimming faintness
  tags: [underground, spider's sting, spider, venom]
  symptoms: It is a very small bolt. The tunnel tips gently to one side.
  where: Hand crossbows, a long way down. The 2024 rules call it Spider's Sting.
  gmNotes: If the save fails by 5 or more, move it to the second stage. Move it back when the sleeper is hurt or shaken.
  subtype: poison
  save: { attribute: constitution, dc: 13 }
  duration: 1 hour
  redose: restart
  stages:
    - conditions: [{ name: poisoned }]
    - symptoms: The floor comes up to meet you, quite softly.
      conditions: [{ name: poisoned }, { name: unconscious }]

- name: Essence of Ether
  icon: round-bottom-flask
  severity: nuisance
  source: ["5.1", "5.2"]
  kind: staged
  alias: a sweet, cold smell
  tags: [city, dungeon, drug, fumes]
  symptoms: There is a cloth over your face, and it smells of pears.
  where: Closed carriages.
  gmNotes: Move it to the second stage when the sleeper is hurt or shaken awake.
  subtype: poison
  transmission: airborne
  save: { attribute: constitution, dc: 15 }
  duration: 8 hours
  redose: restart
  stages:
    - conditions: [{ name: poisoned }, { name: unconscious }]
    - symptoms: You are awake, and would like to be sick.
      conditions: [{ name: poisoned }]

- name: Malice
  icon: powder
  severity: nuisance
  source: ["5.1", "5.2"]
  kind: staged
  alias: a stinging blackness
  tags: [city, dungeon, eyes, dust]
  symptoms: Somebody blows across an open palm, and the lights go out.
  where: The sleeves of people who do not fight fair.
  subtype: poison
  transmission: airborne
  save: { attribute: constitution, dc: 15 }
  duration: 1 hour
  redose: restart
  stages:
    - conditions: [{ name: poisoned }, { name: blinded }]

- name: Midnight Tears
  icon: moon
  severity: deadly
  source: ["5.1", "5.2"]
  kind: staged
  alias: an agony on the stroke of twelve
  tags: [court, city]
  symptoms: You were perfectly well until the clock began to strike.
  where: Luncheon, with someone who will be far away by evening.
  gmNotes: "It lies dormant: wake it at midnight, unless it has been neutralised. Whoever made the save takes half of 9d6 poison damage then."
  subtype: poison
  transmission: ingested
  save: { attribute: constitution, dc: 17 }
  dormant: true
  duration: 1 round
  redose: ignore
  stages:
    - harm: [{ dice: 9d6, type: poison }]

- name: Oil of Taggit
  icon: covered-jar
  severity: nuisance
  source: ["5.1", "5.2"]
  kind: staged
  alias: a greasy slumber
  tags: [court, city, drug]
  symptoms: The pillow is a little oily. You mean to mention it in the morning.
  where: Bed linen, on the night before something important.
  gmNotes: Shaking does no good. Move it to the second stage when the sleeper is hurt.
  subtype: poison
  transmission: contact
  save: { attribute: constitution, dc: 13 }
  duration: 24 hours
  redose: restart
  stages:
    - conditions: [{ name: poisoned }, { name: unconscious }]
    - symptoms: You are awake, bleeding and badly in need of a basin.
      conditions: [{ name: poisoned }]

- name: Pale Tincture
  icon: eyedropper
  severity: deadly
  source: ["5.1", "5.2"]
  kind: staged
  alias: a daily griping
  tags: [court, city]
  symptoms: It takes a bite out of you at the same hour every day, and nothing grows back.
  where: A drop in the medicine of someone who was getting better.
  subtype: poison
  transmission: ingested
  save: { attribute: constitution, dc: 16 }
  worse: 0
  successes: 7
  redose: ignore
  stages:
    - length: 1 day
      harm: [{ dice: 1d6, type: poison }]
      conditions: [{ name: poisoned }, { name: this damage cannot be healed }]

- name: Truth Serum
  icon: conversation
  severity: nuisance
  source: ["5.1", "5.2"]
  kind: staged
  alias: an awkward frankness
  tags: [court, dungeon, drug]
  symptoms: You have a good story ready, and hear yourself telling the other one.
  where: A glass of water, kindly offered after hours of questions.
  subtype: poison
  transmission: ingested
  save: { attribute: constitution, dc: 11 }
  duration: 1 hour
  redose: restart
  stages:
    - conditions: [{ name: poisoned }, { name: cannot lie }]
