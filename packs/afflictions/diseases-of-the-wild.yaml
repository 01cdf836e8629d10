- name: Sewer Shakes
  icon: rat
  severity: serious
  alias: a shivering ache
  tags: [sewer, dungeon, city, leptospirosis, rat-bite fever, fever]
  symptoms: Your calves ache and your hands will not keep still. Everything tastes faintly of drain.
  worsening: Your eyes are red, your skin is sallow, and you cannot carry a full cup.
  mending: Bread tastes of bread again.
  where: The bite of anything that lives under a city.
  transmission: bodyFluid
  contagionIndex: 3
  incubation: 1d4 days
  duration: 2d4 days
  period: 36 hours
  healingRate: 5
  level: 2
  immunity: 6 months
  onset: [{ stat: accuracy, change: -1 }]

- name: Goblin Hiccups
  icon: goblin-head
  severity: nuisance
  alias: an endless hiccup
  tags: [dungeon, underground, wilderness]
  symptoms: You hiccup. You hiccup again. Each one ends in a small, nasty giggle that is not yours.
  where: Goblin stew, goblin beer and goblin hospitality in general.
  transmission: ingested
  contagionIndex: 2
  incubation: 1d6 hours
  duration: 2d12 hours
  immunizes: true
  remedy: mundane
  cure: { name: Get a really bad fright }
  onset: [{ ban: cast }]

- name: Sporelung
  icon: mushroom-gills
  severity: grave
  alias: a musty cough
  tags: [underground, dungeon, fungus, cough, dust]
  symptoms: Your breath smells of cellars. When you cough, a little yellow dust hangs in the air.
  worsening: Something soft brushes the back of your throat when you breathe in.
  crisis: You lie with your face to the damp wall, and do not want the shutters opened.
  mending: You cough up something like a wet felt slipper, and feel much better.
  where: Fungus caverns and long-sealed cellars.
  gmNotes: The dead sprout within the week, and the caps look like their faces.
  transmission: airborne
  contagionIndex: 3
  incubation: 1d6+1 days
  duration: 3d6+4 days
  period: 3 days
  healingRate: 5
  level: 4
  immunity: 1 year
  onset: [{ stat: stamina, change: -2 }]
  traumas: [weak-lungs]

- name: Barkskin Blight
  icon: tree-face
  severity: serious
  alias: a roughening of the skin
  tags: [wilderness, skin, fey]
  symptoms: Your elbows have grown ridged and grey. You catch yourself standing in the sun with your boots off.
  worsening: If you stand still for long, it takes a tug to get your feet up.
  crisis: A wren has been looking you over with a view to nesting.
  mending: It peels away in long strips, like a birch.
  where: Logging camps that have cut too deep into the old wood.
  transmission: contact
  contagionIndex: 4
  incubation: 2d6 days
  duration: 1d4+4 weeks
  period: 2 weeks
  healingRate: 5
  immunity: 10 years
  onset: [{ stat: armor, change: 2 }, { stat: speed, change: -2 }, { stat: resistances.fire, change: -5 }]
  traumas: [stiff-joints]

- name: Ember Fever
  icon: burning-embers
  severity: deadly
  alias: a scorching fever
  tags: [mountain, dungeon, desert, fever, dragon]
  symptoms: Your sheets are singed where you lay. In the dark, a dull red glow shows between your ribs.
  worsening: Water hisses when you drink it.
  crisis: They have moved you to the stone floor, and taken away the straw.
  mending: You cough up a little grey ash, and somebody can bear to hold your hand.
  where: Downwind of a sick dragon, and on the coins from its bed.
  transmission: proximity
  contagionIndex: 4
  incubation: 2d12 hours
  duration: 2d4 days
  period: 16 hours
  healingRate: 4
  immunizes: true
  onset: [{ status: dehydration }, { stat: resistances.ice, change: 5 }]
  traumas: [weak-heart]

- name: Rimeblood
  icon: frozen-body
  severity: grave
  alias: a cold that will not lift
  tags: [winter, mountain, chill]
  symptoms: No fire warms you. Frost ferns spread over any cup that you hold.
  worsening: Your tears rattle on the floor.
  crisis: Your heart beats a few times a minute, with a sound like a boot on a puddle.
  mending: You drip.
  where: Glacier passes, from the fleas of white wolves.
  transmission: vector
  contagionIndex: 3
  incubation: 1d4 days
  duration: 2d6 days
  period: 2 days
  healingRate: 4
  level: 2
  immunity: 1 year
  onset: [{ stat: speed, change: -1 }, { status: slow, counters: 3 }, { stat: resistances.fire, change: 3 }]
  traumas: [numb-fingers]

- name: Brine Scale
  icon: fish-scales
  severity: serious
  alias: a silvery flaking
  tags: [ship, swamp, skin]
  symptoms: Silver flakes cover your shins, and three slits itch on each side of your neck. You salt your drinking water.
  worsening: You have not blinked since Tuesday, and you sleep best in the horse trough.
  crisis: The slits have opened, and air is no longer quite what you need.
  mending: The flakes come off in your stockings. The sea is only a noise again.
  where: Fishing villages whose nets are always suspiciously full.
  transmission: ingested
  contagionIndex: 3
  incubation: 1d3 weeks
  duration: 2d4 weeks
  period: 10 days
  healingRate: 5
  level: 2
  immunity: 5 years
  onset: [{ stat: resistances.water, change: 5 }, { stat: stamina, change: -1 }]
  traumas: [dread-of-deep-water]

- name: Troll Warts
  icon: troll
  severity: serious
  alias: a crop of green warts
  tags: [wilderness, dungeon, swamp, warts, skin]
  symptoms: Green warts crowd your knuckles. You pare one off, and by morning there are two.
  where: Under bridges, and on any weapon that was not wiped afterward.
  transmission: contact
  contagionIndex: 3
  incubation: 1d6 days
  duration: 1d4 months
  immunity: 1 year
  cure: { name: Sear every wart with a hot iron }
  onset: [{ stat: agility, change: -1 }, { stat: armor, change: 1 }, { stat: resistances.acid, change: -3 }]

- name: Glass Bone
  icon: shattered-glass
  severity: serious
  alias: a ringing in the bones
  tags: [underground, dust]
  symptoms: Your knuckles chime when they knock together. Against a candle, you can see clean through your hand.
  worsening: A high note from across the street cracks one of your fingers.
  crisis: They have packed you in straw, and written on the box which way up you go.
  mending: You rap your shin, and it makes a lovely dull thud.
  where: Crystal mines, in the dust of the deepest gallery.
  transmission: airborne
  contagionIndex: 5
  incubation: 2d4 weeks
  duration: 1d6+6 weeks
  period: 4 weeks
  healingRate: 4
  level: 2
  immunity: 10 years
  onset: [{ stat: armor, change: -3 }]
  traumas: [brittle-bones]

- name: Hivebelly
  icon: honeycomb
  severity: deadly
  alias: a humming in the belly
  tags: [wilderness, jungle, parasite]
  symptoms: You crave sugar and your sweat is sticky. In a quiet room, other people can hear you hum.
  worsening: One of them walked out of your nose this morning, looked about, and went back in.
  crisis: The hum has risen in pitch. A beekeeper would say that they are about to swarm.
  mending: It is quieter in there, and you find small dry bodies on the pillow.
  where: Wild honey from a hive in something's ribs.
  transmission: ingested
  contagionIndex: 2
  incubation: 2d4 days
  duration: 1d6+8 days
  period: 3 days
  healingRate: 4
  level: 3
  immunity: 1 year
  outcome: death
  cure: { name: Wormwood Bitters, doses: 5 }
  onset: [{ status: starvation }]

- name: Moulting Sickness
  icon: feather
  severity: nuisance
  alias: a prickling of the shoulders
  tags: [mountain, wilderness, skin]
  symptoms: Pinfeathers push through the skin of your shoulders. You have opinions about high places.
  where: Harpy roosts and griffin stables.
  transmission: vector
  contagionIndex: 3
  incubation: 1d8 days
  duration: 2d4+4 days
  period: 5 days
  healingRate: 5
  lowestRate: 4
  immunizes: true
  onset: [{ stat: strength, change: -1 }]

- name: Lantern Pox
  icon: lantern-flame
  severity: nuisance
  alias: a glowing rash
  tags: [swamp, pox, fey]
  symptoms: You are covered in small green spots that shine in the dark. You can just about read by them.
  where: Bog paths, among those who follow the lights.
  transmission: proximity
  contagionIndex: 2
  incubation: 1d3 days
  duration: 2d4 days
  immunizes: true
  onset: [{ stat: evasion, change: -2 }]

- name: Withering Limb
  icon: dead-wood
  severity: serious
  alias: a dragging leg
  tags: [farm, city, polio, fever, bad water]
  symptoms: After two days of summer fever you get out of bed, and one leg does not come with you.
  worsening: The weakness has climbed to your hip.
  crisis: It has reached your ribs, and somebody has to press on them for you.
  mending: A toe moves. Everyone is called in to see.
  where: Mill ponds and bathing places in a hot year.
  transmission: ingested
  contagionIndex: 5
  contagiousWhile: [incubating, symptomatic]
  incubation: 2d6 days
  duration: 1d6+11 days
  period: 4 days
  healingRate: 5
  immunizes: true
  onset: [{ stat: speed, change: -3 }]
  traumas: [withered-leg]

- name: Earwig Fever
  icon: earwig
  severity: serious
  alias: a rustling earache
  tags: [wilderness, dungeon, ear infection, parasite]
  symptoms: There is a rustle deep in one ear, and the floor keeps tilting toward it.
  worsening: It has gone further in, and you walk in circles unless you are led.
  mending: Something drops on to the pillow and hurries off.
  where: A night spent on the bare ground of a barrow.
  transmission: vector
  contagionIndex: 4
  incubation: 1d4 days
  duration: 3d4+3 days
  period: 2 days
  healingRate: 5
  level: 1
  immunity: 1 month
  remedy: mundane
  onset: [{ status: deafen }, { stat: evasion, change: -1 }]
  traumas: [dead-ears]

- name: Fiery Serpent
  icon: worm-mouth
  severity: serious
  alias: a burning blister
  tags: [desert, swamp, guinea worm, parasite, bad water]
  symptoms: A blister on your ankle burns until you stand it in water. Then something like a white thread looks out.
  where: A step well, about a year ago.
  gmNotes: Whoever hurries and breaks the worm has an infection instead.
  transmission: ingested
  contagionIndex: 3
  incubation: 1d4+9 months
  duration: 2d4+4 weeks
  immunity: 1 month
  cure: { name: Wind a little more of it on to a stick, doses: 14 }
  onset: [{ stat: speed, change: -3 }, { stat: fatigue, change: 5 }]

- name: Snail Fever
  icon: snail
  severity: grave
  kind: staged
  alias: a swimmer's itch
  tags: [swamp, jungle, farm, bilharzia, schistosomiasis, parasite]
  symptoms: Your legs itched for a day after the ford. Now you are always a little tired, like everyone else here.
  where: Slow, warm water with reeds in it.
  gmNotes: It takes years, and what it drains comes back only when it is gone. Each wetting makes it worse.
  transmission: contact
  save: { attribute: vigor, dc: 8 }
  incubation: 1d4+3 weeks
  successes: 2
  redose: worsen
  immunity: 1 month
  cure: { name: Wormwood Bitters, doses: 7 }
  stages:
    - length: 3 months
      effects: [{ stat: stamina, change: -1 }]
    - length: 3 months
      symptoms: There is blood in your water. The locals say that it is part of growing up.
      drain: 1d3
      effects: [{ stat: stamina, change: -1 }]
    - length: 3 months
      symptoms: Your belly is huge, and your arms are like sticks.
      drain: 1d4
      effects: [{ stat: stamina, change: -2 }, { stat: strength, change: -2 }]

- name: Bullseye Fever
  icon: archery-target
  severity: serious
  kind: staged
  alias: a ring-shaped rash
  tags: [wilderness, farm, lyme disease, tick, fever]
  symptoms: A red ring spreads from a bite that you hardly noticed, as neat as if it had been drawn with compasses.
  where: Bracken, wherever there are deer.
  gmNotes: Each stage is longer than the last, and so is the wait for the next chance to be rid of it.
  transmission: vector
  save: { attribute: vigor, dc: 12 }
  incubation: 2d6 days
  better: all
  immunity: 1 year
  stages:
    - length: 2 weeks
      effects: [{ stat: fatigue, change: 5 }]
    - length: 2 months
      symptoms: One side of your face has slipped, and pains wander from joint to joint.
      effects: [{ stat: fatigue, change: 5 }, { stat: agility, change: -2 }]
    - length: 1 year
      symptoms: Your knee is the size of a cabbage, and you lose words in the middle of a sentence.
      effects: [{ stat: speed, change: -2 }, { stat: intelligence, change: -2 }]

- name: Bleeding Fever
  icon: bleeding-eye
  severity: deadly
  kind: staged
  alias: a red-eyed fever
  tags: [jungle, ebola, haemorrhagic fever, fever]
  symptoms: Your throat is raw, your eyes are red, and your face has lost all its expression.
  where: A dead ape, and then everyone who washed the hunter's body.
  gmNotes: It goes to those who nurse and those who bury.
  transmission: bodyFluid
  save: { attribute: vigor, dc: 13 }
  incubation: 2d6 days
  immunizes: true
  stages:
    - length: 2 days
      effects: [{ stat: fatigue, change: 5 }]
    - length: 2 days
      symptoms: You bruise where the sheet lies on you.
      drain: 2d6
      effects: [{ stat: fatigue, change: 5 }]
    - length: 1 day
      symptoms: It comes from your gums, your nose and the corners of your eyes.
      drain: 3d6
      effects: [{ stat: fatigue, change: 10 }, { status: incapacitated }]

- name: Laughing Death
  icon: skull-in-jar
  severity: deadly
  kind: staged
  alias: an unsteady step
  tags: [jungle, mountain, kuru, prion]
  symptoms: You stagger a little, and things strike you as funny that are not.
  where: A funeral feast, many years ago, at which it would have been rude to refuse.
  transmission: ingested
  contagionIndex: 4
  contagiousWhile: []
  incubation: 2d6 years
  immunity: 1 year
  remedy: powerfulMagic
  stages:
    - length: 1d4+2 months
      effects: [{ stat: agility, change: -2 }]
    - length: 1d3+1 months
      symptoms: You cannot stand without a stick, and then not with one. You laugh and laugh.
      effects: [{ stat: agility, change: -6 }, { stat: speed, change: -4 }]
    - length: 1d2 months
      symptoms: You know everyone, and can neither speak nor swallow.
      effects: [{ status: incapacitated }, { status: silence }]
    - dies: true

- name: Bat Cough
  icon: bat
  severity: nuisance
  alias: a dry, dusty cough
  tags: [underground, dungeon, histoplasmosis, cave disease, fungus, cough, dust]
  symptoms: Your chest is tight, and you can still taste that soft grey floor.
  worsening: You have to rest at the top of every ladder.
  mending: You take a breath right down to the bottom, and nothing catches.
  where: Caves where the ceiling rustles.
  gmNotes: Nobody passes it on. Every fresh lungful starts it again.
  save: { attribute: vigor, dc: 12 }
  incubation: 2d6 days
  duration: 2d6+4 days
  period: 3 days
  healingRate: 4
  lowestRate: 4
  redose: restart
  onset: [{ stat: stamina, change: -2 }]
