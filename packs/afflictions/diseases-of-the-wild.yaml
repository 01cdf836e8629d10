- name: Sewer Shakes
  icon: rat
  severity: serious
  alias: Shivers and sore calves
  symptoms: Your calves ache and your hands will not keep still. Everything tastes faintly of drain.
  where: The bite of anything that lives under a city.
  transmission: bodyFluid
  contagionIndex: 3
  incubation: 1d4 days
  duration: 2d4 days
  period: 36 hours
  healingRate: 5
  level: 2
  onset: [{ stat: accuracy, change: -1 }]

- name: Goblin Hiccups
  icon: goblin-head
  severity: nuisance
  alias: Endless hiccups
  symptoms: You hiccup. You hiccup again. Each one ends in a small, nasty giggle that is not yours.
  where: Goblin stew, goblin beer and goblin hospitality in general.
  transmission: ingested
  contagionIndex: 2
  incubation: 1d6 hours
  duration: 2d12 hours
  immunizes: true
  remedy: mundane
  onset: [{ ban: cast }]

- name: Sporelung
  icon: mushroom-gills
  severity: grave
  alias: A musty cough
  symptoms: Your breath smells of cellars. When you cough, a little yellow dust hangs in the air.
  where: Fungus caverns and long-sealed cellars.
  gmNotes: The dead sprout within the week, and the caps look like their faces.
  transmission: airborne
  contagionIndex: 3
  incubation: 1d6+1 days
  duration: 3d6+4 days
  period: 3 days
  healingRate: 5
  level: 4
  onset: [{ stat: stamina, change: -2 }]
  traumas: [weak-lungs]

- name: Barkskin Blight
  icon: tree-face
  severity: serious
  alias: Rough, ridged skin
  symptoms: Your elbows have grown ridged and grey. You catch yourself standing in the sun with your boots off.
  where: Logging camps that have cut too deep into the old wood.
  transmission: contact
  contagionIndex: 4
  incubation: 2d6 days
  duration: 1d4+4 weeks
  period: 2 weeks
  healingRate: 5
  onset: [{ stat: armor, change: 2 }, { stat: speed, change: -2 }, { stat: resistances.fire, change: -5 }]
  traumas: [stiff-joints]

- name: Ember Fever
  icon: burning-embers
  severity: deadly
  alias: A scorching fever
  symptoms: Your sheets are singed where you lay. In the dark, a dull red glow shows between your ribs.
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
  alias: A cold that will not lift
  symptoms: No fire warms you. Frost ferns spread over any cup that you hold.
  where: Glacier passes, from the fleas of white wolves.
  transmission: vector
  contagionIndex: 3
  incubation: 1d4 days
  duration: 2d6 days
  period: 2 days
  healingRate: 4
  level: 2
  onset: [{ stat: speed, change: -1 }, { status: slow, counters: 3 }, { stat: resistances.fire, change: 3 }]
  traumas: [numb-fingers]

- name: Brine Scale
  icon: fish-scales
  severity: serious
  alias: Silvery, flaking skin
  symptoms: Silver flakes cover your shins, and three slits itch on each side of your neck. You salt your drinking water.
  where: Fishing villages whose nets are always suspiciously full.
  transmission: ingested
  contagionIndex: 3
  incubation: 1d3 weeks
  duration: 2d4 weeks
  period: 10 days
  healingRate: 5
  level: 2
  onset: [{ stat: resistances.water, change: 5 }, { stat: stamina, change: -1 }]
  traumas: [dread-of-deep-water]

- name: Troll Warts
  icon: troll
  severity: serious
  alias: Stubborn green warts
  symptoms: Green warts crowd your knuckles. You pare one off, and by morning there are two.
  where: Under bridges, and on any weapon that was not wiped afterward.
  transmission: contact
  contagionIndex: 3
  incubation: 1d6 days
  duration: 1d4 months
  onset: [{ stat: agility, change: -1 }, { stat: armor, change: 1 }, { stat: resistances.acid, change: -3 }]

- name: Glass Bone
  icon: shattered-glass
  severity: serious
  alias: Ringing bones
  symptoms: Your knuckles chime when they knock together. Against a candle, you can see clean through your hand.
  where: Crystal mines, in the dust of the deepest gallery.
  transmission: airborne
  contagionIndex: 5
  incubation: 2d4 weeks
  duration: 1d6+6 weeks
  period: 4 weeks
  healingRate: 4
  level: 2
  onset: [{ stat: armor, change: -3 }]
  traumas: [brittle-bones]

- name: Hivebelly
  icon: honeycomb
  severity: deadly
  alias: A humming in the belly
  symptoms: You crave sugar and your sweat is sticky. In a quiet room, other people can hear you hum.
  where: Wild honey from a hive in something's ribs.
  transmission: ingested
  contagionIndex: 2
  incubation: 2d4 days
  duration: 1d6+8 days
  period: 3 days
  healingRate: 4
  level: 3
  outcome: death
  onset: [{ status: starvation }]

- name: Moulting Sickness
  icon: feather
  severity: nuisance
  alias: Prickling shoulders
  symptoms: Pinfeathers push through the skin of your shoulders. You have opinions about high places.
  where: Harpy roosts and griffin stables.
  transmission: vector
  contagionIndex: 3
  incubation: 1d8 days
  duration: 2d4+4 days
  period: 5 days
  healingRate: 5
  immunizes: true
  onset: [{ stat: strength, change: -1 }]

- name: Lantern Pox
  icon: lantern-flame
  severity: nuisance
  alias: Glowing spots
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
  alias: A dragging leg
  symptoms: After two days of summer fever you get out of bed, and one leg does not come with you.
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
  alias: A rustling earache
  symptoms: There is a rustle deep in one ear, and the floor keeps tilting toward it.
  where: A night spent on the bare ground of a barrow.
  transmission: vector
  contagionIndex: 4
  incubation: 1d4 days
  duration: 3d4+3 days
  period: 2 days
  healingRate: 5
  level: 1
  remedy: mundane
  onset: [{ status: deafen }, { stat: evasion, change: -1 }]
  traumas: [dead-ears]
