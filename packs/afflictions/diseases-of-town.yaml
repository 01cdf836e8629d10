- name: Common Cold
  icon: nose-side
  severity: nuisance
  alias: a streaming nose
  tags: [city, winter, ship, catarrh, cough]
  symptoms: Your throat scratches, your nose runs, and you sneeze at the worst possible moments.
  where: Anywhere that people winter indoors.
  transmission: airborne
  contagionIndex: 4
  contagiousWhile: [incubating, symptomatic]
  incubation: 1d3 days
  duration: 1d4+3 days
  immunity: 2 months
  remedy: mundane
  onset: [{ stat: fatigue, change: 5 }]

- name: Grippe
  icon: thermometer-hot
  severity: serious
  alias: an aching fever
  tags: [city, winter, ship, influenza, flu, fever, cough]
  symptoms: It takes you between one hour and the next. Your bones ache, your skin burns, and the blanket weighs like mail.
  worsening: It has gone to your chest, and the stairs are out of the question.
  crisis: Your lips are the colour of slate. The room comes and goes.
  mending: You wake soaked through, cool, and as weak as a kitten.
  where: Market towns, a week after the winter fair.
  transmission: airborne
  contagionIndex: 3
  contagiousWhile: [incubating, symptomatic]
  incubation: 1d3 days
  duration: 1d4+4 days
  period: 2 days
  healingRate: 5
  level: 2
  immunity: 1 year
  traumas: [convalescence]

- name: Measles
  icon: spotted-wound
  severity: serious
  alias: a red rash
  tags: [city, farm, rubeola, fever, pox]
  symptoms: Light hurts your eyes. A flat red rash starts behind your ears and works its way down.
  worsening: The blotches have run together, and a barking cough has joined them.
  mending: The rash turns brown and comes off like bran.
  where: Nurseries, and whole villages that no pedlar has reached in a generation.
  transmission: airborne
  contagionIndex: 1
  contagiousWhile: [incubating, symptomatic]
  incubation: 1d6+7 days
  duration: 1d4+7 days
  period: 3 days
  healingRate: 5
  immunizes: true
  onset: [{ stat: accuracy, change: -1 }]

- name: Mumps
  icon: fat
  severity: nuisance
  alias: a swollen jaw
  tags: [city, ship, parotitis, fever]
  symptoms: Your cheeks swell until your own mother would laugh. Chewing is out of the question.
  where: Schools, barracks and ships' berths.
  transmission: proximity
  contagionIndex: 3
  incubation: 2d4+10 days
  duration: 1d4+6 days
  period: 4 days
  healingRate: 5
  lowestRate: 4
  immunizes: true

- name: Chin Cough
  icon: shouting
  severity: serious
  alias: a crowing cough
  tags: [city, winter, whooping cough, pertussis, cough]
  symptoms: You cough until you have no air left, then drag it back with a crow that carries across the street.
  worsening: You have cracked a rib, and the whites of your eyes are red.
  mending: You get to the end of a sentence, and then of another.
  where: Crowded tenements, where it is said to last a hundred days.
  gmNotes: A sufferer cannot keep quiet for long. Call for an Endurance roll whenever the party hides.
  transmission: airborne
  contagionIndex: 2
  incubation: 2d6 days
  duration: 2d4+4 weeks
  period: 3 weeks
  healingRate: 5
  level: 3
  immunizes: true
  onset: [{ stat: stamina, change: -1 }]

- name: Smallpox
  icon: infested-mass
  severity: grave
  alias: a blistering fever
  tags: [city, ship, court, variola, pox, fever]
  symptoms: Your back aches as if beaten. Then come the blisters, hard as shot under the skin, on your face first.
  worsening: The blisters have run into one another, and your eyes are swollen shut.
  crisis: The sheet has to be soaked off you. They have taken the mirror away.
  mending: The scabs are dropping, and you itch from head to heel.
  where: Ports and capitals, and the bales of old clothes that they send inland.
  transmission: contact
  contagionIndex: 2
  incubation: 1d6+9 days
  duration: 2d4+10 days
  period: 4 days
  healingRate: 4
  immunizes: true
  traumas: [pockmarks]

- name: Dairy Pox
  icon: cow
  severity: nuisance
  alias: a soreness of the hands
  tags: [farm, cowpox, pox]
  symptoms: A few weeping sores come up on your knuckles. You feel a little warm, and mostly annoyed.
  where: Milking sheds.
  gmNotes: Milkmaids are known for their clear faces. Whoever lets it run its course will hardly ever catch Smallpox.
  transmission: contact
  contagionIndex: 4
  incubation: 1d6+2 days
  duration: 2d6 days
  immunizes: true
  onset: [{ stat: agility, change: -1 }]
  traumas: [milkmaids-scars]

- name: Black Plague
  icon: plague-doctor-profile
  severity: deadly
  alias: a swelling fever
  tags: [city, ship, sewer, bubonic plague, black death, plague, fever]
  symptoms: A lump the size of an egg rises under your arm, too tender to touch. Your fingertips are turning dark.
  worsening: There is a second lump, and black spots have come out on your thighs.
  crisis: You rave, and try to get to the window. Someone outside is asking how many.
  mending: The lump bursts. It is disgusting, and you feel better at once.
  where: Granaries and wharves, soon after the rats begin to die in the open.
  gmNotes: If it reaches the lungs of one patient in a crowded house, go on with Winter Plague.
  transmission: vector
  contagionIndex: 2
  incubation: 1d6+1 days
  duration: 2d4+2 days
  healingRate: 4
  immunizes: true
  onset: [{ stat: speed, change: -1 }]
  traumas: [long-weariness]

- name: Winter Plague
  icon: grim-reaper
  severity: deadly
  alias: a bloody cough
  tags: [city, winter, pneumonic plague, plague, cough]
  symptoms: You were well at breakfast. Now each breath is a knife, and what you cough up is bright and frothy.
  worsening: You can only breathe sitting up, in sips.
  crisis: Your face is the colour of a plum, and you are drowning in a dry bed.
  mending: What you cough up is merely brown.
  where: Shut-up houses with a cross on the door.
  transmission: airborne
  contagionIndex: 2
  incubation: 1d3 days
  duration: 1d3+1 days
  period: 12 hours
  healingRate: 3
  immunity: 10 years
  onset: [{ stat: stamina, change: -2 }]
  traumas: [weak-lungs]

- name: Consumption
  icon: lungs
  severity: deadly
  alias: a lingering cough
  tags: [city, court, dungeon, tuberculosis, phthisis, cough]
  symptoms: You sweat at night and your belt needs a new hole. There is a spot of red in your handkerchief.
  worsening: You have a high colour and very bright eyes. People say that you never looked better.
  crisis: It comes by the cupful now. You are full of plans for the spring.
  mending: You have put on a pound, and the handkerchief stays white for a week.
  where: Garrets, mills and damp cloisters.
  gmNotes: It lies quiet for years. Wake it after a hard winter, a prison term or a great grief.
  transmission: airborne
  contagionIndex: 5
  dormant: true
  incubation: 2d6 weeks
  period: 2 months
  healingRate: 4
  relapse: { after: 2d4 years, chance: 30 }
  immunity: 5 years
  onset: [{ stat: strength, change: -2 }]

- name: Scarlet Fever
  icon: tongue
  severity: serious
  alias: a raw, flushed fever
  tags: [city, scarlatina, fever, throat]
  symptoms: Your tongue is as red as a berry, and your skin has the feel of sharkskin.
  worsening: You cannot swallow your own spittle, and your joints have begun to swell.
  mending: The skin comes off your hands like a pair of gloves.
  where: Orphanages and apprentices' lofts.
  transmission: proximity
  contagionIndex: 3
  incubation: 1d4 days
  duration: 1d4+4 days
  period: 3 days
  healingRate: 4
  level: 1
  immunizes: true
  traumas: [convalescence]

- name: Strangling Throat
  icon: slipknot
  severity: grave
  alias: a closing throat
  tags: [city, winter, diphtheria, croup, throat]
  symptoms: Your neck thickens and your voice shrinks to a bark. Something grey and leathery is growing where you swallow.
  worsening: Each breath whistles, and the hollow of your neck sucks in with it.
  crisis: You are breathing through a gap the width of a straw.
  mending: You cough up the grey thing whole, and the air is like cold wine.
  where: Cold lodgings where one cup serves the whole table.
  transmission: proximity
  contagionIndex: 3
  incubation: 1d4+1 days
  duration: 1d4+5 days
  period: 2 days
  healingRate: 4
  level: 2
  immunity: 5 years
  onset: [{ status: silence }]
  traumas: [broken-voice]

- name: The Sweat
  icon: droplets
  severity: grave
  alias: a drenching sweat
  tags: [court, city, sweating sickness, fever]
  symptoms: A sense of doom comes first, then cold, then a reeking sweat that soaks the mattress. You long to sleep.
  worsening: Your heart is running downhill. They keep slapping you to keep you awake.
  crisis: Slapping no longer works.
  mending: You are cold, wet and alive, and there is grey in the window.
  where: Great houses in late summer. It seems to prefer the well fed.
  description: Merry at dinner and dead by supper, they say. Whoever sees the next dawn will live.
  transmission: proximity
  contagionIndex: 4
  incubation: 1d6 days
  duration: 2d6+10 hours
  period: 4 hours
  healingRate: 4
  immunity: 3 months
  traumas: [cold-sweats]

- name: Leper's Mark
  icon: ringing-bell
  severity: serious
  kind: staged
  alias: a pale, numb patch
  tags: [city, temple, desert, leprosy, skin]
  symptoms: There is a pale patch on your arm. You only notice it when you lean on a hot stove and feel nothing.
  where: Lazar houses outside the walls.
  gmNotes: It is far harder to catch than anyone believes. The danger is the neighbours.
  transmission: contact
  contagionIndex: 5
  incubation: 1d4 years
  immunity: 10 years
  cure: { name: Chaulmoogra Oil, doses: 30 }
  stages:
    - length: 1d4 years
      effects: [{ stat: agility, change: -1 }]
    - length: 2d4 years
      symptoms: Your hands feel nothing, and collect cuts and burns that you cannot account for.
      effects: [{ stat: agility, change: -2 }, { stat: accuracy, change: -1 }]
    - symptoms: Your brows have thickened and your fingers have shortened. People put your change in a bowl of vinegar.
      effects: [{ stat: agility, change: -4 }, { stat: accuracy, change: -2 }, { stat: speed, change: -1 }]

- name: The Great Pox
  icon: carnival-mask
  severity: grave
  kind: staged
  alias: a coppery rash
  tags: [city, court, battlefield, syphilis, pox]
  symptoms: A sore that healed long ago has sent its heirs. Copper spots cover your palms, and your shins ache all night.
  where: In the train of every army. Each nation names it after the next.
  gmNotes: The quiet second stage is no recovery, though most patients take it for one.
  transmission: bodyFluid
  save: { attribute: vigor, dc: 12 }
  contagiousWhile: [incubating, symptomatic]
  incubation: 2d4 weeks
  better: all
  immunity: 1 year
  stages:
    - length: 1d3+1 months
      effects: [{ stat: fatigue, change: 5 }]
    - length: 2d6 years
      symptoms: The spots fade, and you think no more about it.
    - length: 1d4 years
      symptoms: You stamp when you walk, forget names, and have a wonderful scheme for draining the sea.
      effects: [{ stat: intelligence, change: -4 }, { stat: agility, change: -2 }]
    - dies: true

- name: Lung Fever
  icon: internal-organ
  severity: grave
  kind: staged
  alias: a stitch and a rusty cough
  tags: [city, winter, ship, pneumonia, fever, cough]
  symptoms: One great shiver, then a knife in your side at every breath. What you cough up is the colour of rust.
  where: After a soaking, or on the heels of some lesser illness.
  gmNotes: It is slow, and everything hangs on two saves. There is a week in which to find a bed, a nurse and a physician.
  save: { attribute: vigor, dc: 10 }
  incubation: 1d3 days
  better: all
  stages:
    - length: 7 days
      effects: [{ stat: stamina, change: -2 }, { stat: fatigue, change: 5 }]
    - length: 1 day
      symptoms: This is the crisis. Nobody in the house is going to bed tonight.
      effects: [{ status: incapacitated }, { stat: fatigue, change: 5 }]
    - dies: true

- name: Side Sickness
  icon: scalpel-strike
  severity: deadly
  kind: staged
  alias: a pain low in the belly
  tags: [city, ship, farm, appendicitis, pain]
  symptoms: It began at your navel and has moved down to the right. You lie with one knee drawn up, and dread the cart.
  where: Anyone at all, and usually ten days from a surgeon.
  gmNotes: Ask for a Physician test before you confirm the cure, and give a wound or two either way.
  cure: { name: Cut it out }
  stages:
    - length: 1d2 days
      effects: [{ stat: speed, change: -2 }]
    - length: 2d6 hours
      symptoms: Something gives way, and the pain stops. What a relief.
    - length: 1d3+1 days
      symptoms: Your whole belly is rigid, and your face has sharpened.
      effects: [{ status: incapacitated }, { stat: fatigue, change: 10 }]
    - dies: true

- name: Goatherd's Fever
  icon: goat
  severity: serious
  alias: a tide of night sweats
  tags: [farm, mountain, desert, brucellosis, undulant fever, fever]
  symptoms: You are well each morning and wrung out each night, and your sweat smells of wet hay.
  worsening: It has settled in your back and one hip.
  mending: Two dry nights running. You begin to make plans.
  where: Fresh white cheese, pressed on you by kind people.
  transmission: ingested
  contagionIndex: 4
  incubation: 1d3+1 weeks
  duration: 2d6+7 days
  period: 5 days
  healingRate: 4
  lowestRate: 4
  relapse: { after: 1d4+5 weeks, chance: 70 }
  immunity: 2 years
  onset: [{ stat: will, change: -2 }]
  traumas: [long-weariness]

- name: Alderman's Toe
  icon: foot-plaster
  severity: nuisance
  alias: a red-hot toe
  tags: [court, city, gout, pain]
  symptoms: At two in the morning your big toe wakes you. You cannot bear the weight of a moth on it.
  where: Port, venison and success.
  duration: 1d6+3 days
  relapse: { after: 2d4 months, chance: 85 }
  cure: { name: Meadow Saffron, doses: 3 }
  onset: [{ stat: speed, change: -4 }, { ban: dodge }]

- name: The Boarder
  icon: earth-worm
  severity: serious
  alias: an appetite for two
  tags: [city, farm, tapeworm, parasite, hunger]
  symptoms: You eat like a ploughman and look like his rake. Something turns over when you smell dinner.
  where: Pink pork and pickled pike.
  transmission: ingested
  contagionIndex: 3
  incubation: 2d4 weeks
  immunity: 1 month
  cure: { name: Wormwood Bitters, doses: 3 }
  onset: [{ stat: strength, change: -1 }, { aid: course, change: -5 }]
