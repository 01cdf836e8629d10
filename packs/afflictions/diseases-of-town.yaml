- name: Common Cold
  icon: nose-side
  severity: nuisance
  alias: A streaming nose
  symptoms: Your throat scratches, your nose runs, and you sneeze at the worst possible moments.
  where: Anywhere that people winter indoors.
  transmission: airborne
  contagionIndex: 4
  contagiousWhile: [incubating, symptomatic]
  incubation: 1d3 days
  duration: 1d4+3 days
  remedy: mundane
  onset: [{ stat: fatigue, change: 5 }]

- name: Grippe
  icon: thermometer-hot
  severity: serious
  alias: Aches and fever
  symptoms: It takes you between one hour and the next. Your bones ache, your skin burns, and the blanket weighs like mail.
  where: Market towns, a week after the winter fair.
  transmission: airborne
  contagionIndex: 3
  contagiousWhile: [incubating, symptomatic]
  incubation: 1d3 days
  duration: 1d4+4 days
  period: 2 days
  healingRate: 5
  level: 2
  traumas: [convalescence]

- name: Measles
  icon: spotted-wound
  severity: serious
  alias: A red rash
  symptoms: Light hurts your eyes. A flat red rash starts behind your ears and works its way down.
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
  alias: A swollen jaw
  symptoms: Your cheeks swell until your own mother would laugh. Chewing is out of the question.
  where: Schools, barracks and ships' berths.
  transmission: proximity
  contagionIndex: 3
  incubation: 2d4+10 days
  duration: 1d4+6 days
  period: 4 days
  healingRate: 5
  immunizes: true

- name: Chin Cough
  icon: shouting
  severity: serious
  alias: Fits of coughing
  symptoms: You cough until you have no air left, then drag it back with a crow that carries across the street.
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
  alias: Fever and blisters
  symptoms: Your back aches as if beaten. Then come the blisters, hard as shot under the skin, on your face first.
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
  alias: Sores on the hands
  symptoms: A few weeping sores come up on your knuckles. You feel a little warm, and mostly annoyed.
  where: Milking sheds.
  gmNotes: Milkmaids are known for their clear faces. You may give a survivor immunity to Smallpox too.
  transmission: contact
  contagionIndex: 4
  incubation: 1d6+2 days
  duration: 2d6 days
  immunizes: true
  onset: [{ stat: agility, change: -1 }]

- name: Black Plague
  icon: plague-doctor-profile
  severity: deadly
  alias: Swellings and fever
  symptoms: A lump the size of an egg rises under your arm, too tender to touch. Your fingertips are turning dark.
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
  alias: A bloody cough
  symptoms: You were well at breakfast. Now each breath is a knife, and what you cough up is bright and frothy.
  where: Shut-up houses with a cross on the door.
  transmission: airborne
  contagionIndex: 2
  incubation: 1d3 days
  duration: 1d3+1 days
  period: 12 hours
  healingRate: 3
  onset: [{ stat: stamina, change: -2 }]
  traumas: [weak-lungs]

- name: Consumption
  icon: lungs
  severity: deadly
  alias: A lingering cough
  symptoms: You sweat at night and your belt needs a new hole. There is a spot of red in your handkerchief.
  where: Garrets, mills and damp cloisters.
  gmNotes: It lies quiet for years. Wake it after a hard winter, a prison term or a great grief.
  transmission: airborne
  contagionIndex: 5
  dormant: true
  incubation: 2d6 weeks
  period: 2 months
  healingRate: 4
  onset: [{ stat: strength, change: -2 }]

- name: Scarlet Fever
  icon: tongue
  severity: serious
  alias: A raw throat and a flush
  symptoms: Your tongue is as red as a berry, and your skin has the feel of sharkskin.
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
  alias: A closing throat
  symptoms: Your neck thickens and your voice shrinks to a bark. Something grey and leathery is growing where you swallow.
  where: Cold lodgings where one cup serves the whole table.
  transmission: proximity
  contagionIndex: 3
  incubation: 1d4+1 days
  duration: 1d4+5 days
  period: 2 days
  healingRate: 4
  level: 2
  onset: [{ status: silence }]
  traumas: [broken-voice]

- name: The Sweat
  icon: droplets
  severity: grave
  alias: A drenching sweat
  symptoms: A sense of doom comes first, then cold, then a reeking sweat that soaks the mattress. You long to sleep.
  where: Great houses in late summer. It seems to prefer the well fed.
  description: Merry at dinner and dead by supper, they say. Whoever sees the next dawn will live.
  transmission: proximity
  contagionIndex: 4
  incubation: 1d6 days
  duration: 2d6+10 hours
  period: 4 hours
  healingRate: 4
  traumas: [cold-sweats]

- name: Leper's Mark
  icon: ringing-bell
  severity: serious
  alias: Pale, numb patches
  symptoms: There is a pale patch on your arm. You only notice it when you lean on a hot stove and feel nothing.
  where: Lazar houses outside the walls.
  gmNotes: It is far harder to catch than anyone believes. The danger is the neighbours.
  transmission: contact
  contagionIndex: 5
  incubation: 1d4 years
  onset: [{ stat: agility, change: -2 }, { stat: accuracy, change: -1 }]

- name: The Great Pox
  icon: carnival-mask
  severity: grave
  alias: A coppery rash
  symptoms: A sore that healed long ago has sent its heirs. Copper spots cover your palms, and your shins ache all night.
  where: In the train of every army. Each nation names it after the next.
  transmission: bodyFluid
  contagionIndex: 3
  contagiousWhile: [incubating, symptomatic]
  incubation: 2d4 weeks
  duration: 2d4 years
  period: 1 year
  healingRate: 5
  traumas: [holes-in-memory]
