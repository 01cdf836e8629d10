- name: Traveller's Gripes
  icon: stomach
  severity: nuisance
  alias: a turning stomach
  tags: [city, ship, traveller's diarrhoea, flux, bad water]
  symptoms: Your belly makes a noise like a drain. You find that you are keeping track of every hedge.
  where: The first inn of any foreign country.
  transmission: ingested
  contagionIndex: 3
  incubation: 2d6 hours
  duration: 1d3 days
  immunity: 3 months
  remedy: mundane
  cure: { name: Salted Barley Water, doses: 2 }
  onset: [{ stat: speed, change: -1 }, { stat: stamina, change: -1 }]

- name: Bloody Flux
  icon: bowels
  severity: grave
  alias: a griping flux
  tags: [battlefield, ship, sewer, dysentery, flux, bad water]
  symptoms: Cramps fold you in half a dozen times a day, and each leaves you lighter and colder.
  worsening: There is blood in the bucket, and you no longer trouble to go far from it.
  crisis: You are too light to dent the straw. Somebody wets your lips with a rag.
  mending: You sleep for five hours together, and wake thinking about toast.
  where: Siege lines, on both sides of the wall.
  transmission: ingested
  contagionIndex: 3
  incubation: 1d3 days
  duration: 2d6+6 days
  period: 2 days
  healingRate: 5
  level: 3
  immunity: 6 months
  onset: [{ stat: strength, change: -2 }]
  traumas: [ruined-gut]

- name: Cholera
  icon: manual-water-pump
  severity: deadly
  alias: a terrible purging
  tags: [city, sewer, ship, flux, bad water]
  symptoms: Water runs out of you faster than you can drink it. Your eyes sink, and your skin takes on a blue cast.
  worsening: Your calves knot, and your fingers wrinkle like a washerwoman's.
  crisis: Your voice is a husk and your wrist has no pulse. A pinch of your skin stays where it was put.
  mending: A cup of water stays down, and then another.
  where: Around one particular well.
  gmNotes: Plot the sick on a map, and let the players find the well.
  transmission: ingested
  contagionIndex: 2
  incubation: 1d4 days
  duration: 1d3+2 days
  period: 12 hours
  healingRate: 4
  immunity: 3 years
  onset: [{ status: dehydration }]
  traumas: [convalescence]

- name: Gaol Fever
  icon: prisoner
  severity: grave
  alias: a spotted stupor
  tags: [dungeon, ship, battlefield, winter, typhus, fever, lice]
  symptoms: Your head splits, and dull red spots spread from your ribs. People seem to be talking from another room.
  worsening: The spots have darkened, and you answer questions that were asked yesterday.
  crisis: You lie with your eyes open, muttering, and smell of mice.
  mending: You know where you are, and are sorry to hear it.
  where: Cells, hulks and winter quarters, wherever nobody changes a shirt.
  transmission: vector
  contagionIndex: 3
  incubation: 2d4+4 days
  duration: 1d6+10 days
  period: 4 days
  healingRate: 4
  level: 3
  immunizes: true
  onset: [{ stat: intelligence, change: -4 }]
  traumas: [long-weariness]

- name: Slow Fever
  icon: cook
  severity: grave
  alias: a climbing fever
  tags: [city, court, typhoid, enteric, fever, bad water]
  symptoms: Each evening you are a little hotter than the last. You pick at the bedclothes and forget to eat.
  worsening: Rose-coloured spots come out on your belly, which is as tight as a drum.
  crisis: You pluck at things in the air. Your tongue is as brown and dry as a boot.
  mending: For the first time, this evening is no hotter than the last.
  where: Households with an excellent cook, who has never been ill in her life.
  gmNotes: One survivor in ten carries it for years afterward, and spreads it while feeling perfectly well.
  transmission: ingested
  contagionIndex: 3
  contagiousWhile: [dormant, incubating, symptomatic]
  incubation: 3d6 days
  duration: 1d4+3 weeks
  period: 1 week
  healingRate: 5
  relapse: { after: 2d4 years, chance: 10 }
  immunizes: true
  traumas: [convalescence]

- name: Marsh Fever
  icon: amber-mosquito
  severity: grave
  alias: a shaking chill
  tags: [swamp, jungle, malaria, ague, fever]
  symptoms: Your teeth rattle under three blankets. Then you burn, then you sweat, and every third day it begins again.
  worsening: The fit comes early and stays late. There is a hard, sore swelling under your left ribs.
  crisis: Your water is as dark as porter, and between fits you cannot be woken.
  mending: The third day comes and you wait for the chill. It is only a shiver.
  where: Fens and river mouths, when the midges rise at dusk.
  transmission: vector
  contagionIndex: 3
  incubation: 2d4 days
  duration: 3d6 days
  period: 3 days
  healingRate: 4
  level: 3
  relapse: { after: 1d6+3 weeks, chance: 50 }
  immunity: 6 months
  cure: { name: Fever Bark, doses: 5 }
  onset: [{ stat: speed, change: -1 }]
  traumas: [convalescence]

- name: Yellow Jack
  icon: flying-flag
  severity: grave
  kind: staged
  alias: a flushed, aching fever
  tags: [ship, jungle, city, yellow fever, fever]
  symptoms: Your face is scarlet, your back is breaking, and your pulse is oddly slow.
  where: Hot harbours, aboard the ship that anchors far from the rest.
  gmNotes: The lull is the second stage. Let them think that it is over.
  transmission: vector
  save: { attribute: vigor, dc: 11 }
  incubation: 1d4+2 days
  better: all
  immunizes: true
  stages:
    - length: 1d2+2 days
      effects: [{ stat: fatigue, change: 5 }]
    - length: 1d2 days
      symptoms: The fever breaks. You sit up, ask for an egg, and think that you are spared.
    - length: 2 days
      symptoms: The whites of your eyes are yellow, and what you bring up looks like coffee grounds.
      effects: [{ stat: vigor, change: -2 }, { stat: fatigue, change: 10 }, { stat: speed, change: -3 }]
    - dies: true

- name: Breakbone Fever
  icon: back-pain
  severity: serious
  alias: a racking in the joints
  tags: [jungle, city, dengue, fever, pain]
  symptoms: Every joint feels freshly broken. It hurts even to move your eyes.
  worsening: A rash comes up on your shins, and the weight of the sheet makes you shout.
  mending: You turn over in bed without planning it first.
  where: Jungle towns in the rains.
  transmission: vector
  contagionIndex: 3
  incubation: 1d6+3 days
  duration: 1d4+5 days
  period: 2 days
  healingRate: 5
  immunity: 1 year
  onset: [{ stat: speed, change: -2 }, { stat: agility, change: -2 }]
  traumas: [convalescence]

- name: Sleeping Sickness
  icon: fly
  severity: deadly
  alias: a heavy drowsiness
  tags: [jungle, swamp, trypanosomiasis, parasite]
  symptoms: You lie awake all night and nod off at noon with food in your mouth. It gets harder to care.
  worsening: You have to be woken for meals, and again between mouthfuls.
  crisis: You sleep, and go on sleeping.
  mending: You are awake for a whole afternoon, and bored by it.
  where: River thickets where no cattle will thrive.
  transmission: vector
  contagionIndex: 4
  incubation: 1d4 weeks
  duration: 2d4 months
  period: 1 month
  healingRate: 4
  immunity: 1 year
  outcome: death
  onset: [{ stat: fatigue, change: 10 }]

- name: Lockjaw
  icon: jawbone
  severity: grave
  alias: a stiff jaw
  tags: [battlefield, farm, tetanus, wound, spasm]
  symptoms: Your jaw will not open. A slammed door sets off a spasm that bends you like a bow.
  worsening: Your face has set in a grin. They have put straw down in the street to quiet the carts.
  crisis: Only your heels and the back of your head touch the bed.
  mending: You can get a spoon between your teeth, sideways.
  where: A deep, dirty puncture from a harrow, a caltrop or a stable nail.
  incubation: 3d6 days
  duration: 2d6+12 days
  period: 5 days
  healingRate: 4
  onset: [{ status: silence }, { stat: agility, change: -4 }]
  traumas: [stiff-joints]

- name: Water-Dread
  icon: hound
  severity: deadly
  kind: staged
  alias: a tingling old bite
  tags: [wilderness, farm, city, rabies, hydrophobia]
  symptoms: The old bite itches and burns. You are restless, and cannot say what about.
  where: The bite of a dog that was acting strangely, weeks ago.
  gmNotes: There are no saves to make. Only magic will do, and the long incubation is the time to find it.
  transmission: bodyFluid
  contagionIndex: 2
  incubation: 2d6 weeks
  immunity: 1 year
  stages:
    - length: 1d3+1 days
      effects: [{ stat: fatigue, change: 5 }]
    - length: 1d3 days
      symptoms: You are parched, yet the sight of a cup closes your throat with terror.
      effects: [{ status: dehydration }, { status: fear, counters: 3 }]
    - length: 1d2 days
      symptoms: In the clear spells, you ask them to make sure of the knots.
      effects: [{ status: dehydration }, { status: incapacitated }]
    - dies: true

- name: Wound Rot
  icon: ragged-wound
  severity: deadly
  alias: a foul-smelling wound
  tags: [battlefield, dungeon, gangrene, wound]
  symptoms: The wound has stopped hurting, which seems good until you smell it. The skin around it crackles.
  worsening: The black has passed the line that the surgeon inked this morning.
  crisis: You are grey, quiet and perfectly clear in your mind. The others breathe through their mouths.
  mending: The edge of the wound is pink, and hurts like anything.
  where: Field hospitals, on the third day after the battle.
  gmNotes: If a surgeon takes the limb, confirm the cure and apply Dismemberment.
  transmission: contact
  contagionIndex: 5
  incubation: 1d3 days
  duration: 2d4 days
  healingRate: 3
  level: 2
  immunity: 1 month
  cure: { name: Take off the limb }
  traumas: [old-wound]

- name: Trench Foot
  icon: barefoot
  severity: nuisance
  alias: a sodden numbness in the feet
  tags: [battlefield, swamp, sewer, immersion foot]
  symptoms: Your feet are white, wrinkled and dead to the touch, until they warm up and you wish they still were.
  where: A week in wet boots.
  incubation: 1d3 days
  duration: 2d6 days
  redose: restart
  remedy: mundane
  cure: { name: Keep both feet dry for a day, doses: 3 }
  onset: [{ stat: speed, change: -2 }]

- name: Beggar's Itch
  icon: mite
  severity: serious
  alias: a maddening itch
  tags: [city, dungeon, ship, scabies, parasite, skin]
  symptoms: Fine grey lines run between your fingers. They itch by day, and by night they are all that you can think of.
  where: Cheap beds and borrowed cloaks.
  transmission: contact
  contagionIndex: 2
  contagiousWhile: [incubating, symptomatic]
  incubation: 2d6 days
  immunity: 2 weeks
  remedy: mundane
  cure: { name: Brimstone Ointment, doses: 3 }
  onset: [{ stat: fatigue, change: 5 }]

- name: Sand Eye
  icon: eyeball
  severity: serious
  alias: a grit in the eyes
  tags: [desert, trachoma, ophthalmia, eyes]
  symptoms: You wake with your lashes glued shut. Every blink drags grit across your eyes.
  worsening: Your lids have begun to turn inward, lashes and all.
  mending: You open both eyes in the morning without using your fingers.
  where: Caravan halts, carried by flies and shared towels.
  transmission: contact
  contagionIndex: 3
  incubation: 1d6+4 days
  duration: 2d4+3 weeks
  period: 4 weeks
  healingRate: 5
  lowestRate: 4
  level: 1
  immunity: 3 months
  remedy: mundane
  cure: { name: Eyebright Ointment, doses: 3 }
  onset: [{ stat: accuracy, change: -2 }]
  traumas: [dimmed-sight]

- name: Woolsorter's Boil
  icon: sheep
  severity: serious
  alias: a coal-black sore
  tags: [farm, city, anthrax, skin, wound]
  symptoms: A pimple on your wrist becomes a painless black crust, and the whole arm swells around it.
  worsening: The swelling has reached your neck.
  mending: The crust lifts at one edge, and there is new skin under it.
  where: Tanneries and fleece lofts, after a flock has died suddenly.
  transmission: contact
  contagionIndex: 4
  incubation: 1d6 days
  duration: 2d6+6 days
  period: 3 days
  healingRate: 5
  level: 1
  immunity: 5 years
  onset: [{ stat: strength, change: -1 }]

- name: Famine Fever
  icon: empty-wood-bucket
  severity: grave
  alias: a fever that comes and goes
  tags: [battlefield, city, winter, relapsing fever, fever, lice]
  symptoms: You are struck down at noon, burning, with a nosebleed. The old hands say not to cheer when it stops.
  worsening: You are yellow, and tender under both sets of ribs.
  crisis: The heat goes out of you all at once, and nearly takes you with it.
  mending: You sweat through the straw, get up, and eat everything in sight.
  where: On the roads, in the year after the crop failed.
  transmission: vector
  contagionIndex: 3
  incubation: 1d4+4 days
  duration: 1d3+3 days
  period: 36 hours
  healingRate: 5
  relapse: { after: 2 weeks, chance: 70 }
  immunity: 1 year

- name: Five-Day Fever
  icon: trench-spade
  severity: nuisance
  alias: an ache in the shins
  tags: [battlefield, winter, trench fever, fever, lice]
  symptoms: Your shins feel as if they had been kicked all night. Tomorrow you will be fine, and the sergeant knows it.
  where: Dugouts and siege works.
  gmNotes: It never kills. It only keeps a diary, and the day that it picks is the day of the assault.
  transmission: vector
  contagionIndex: 3
  incubation: 2d6 days
  duration: 1 day
  relapse: { after: 5 days, chance: 80 }
  immunity: 6 months
  onset: [{ stat: speed, change: -3 }, { stat: fatigue, change: 10 }]

- name: Greybacks
  icon: maggot
  severity: serious
  alias: a crawling in the seams
  tags: [battlefield, dungeon, ship, city, body lice, parasite]
  symptoms: Something is walking about in your shirt. You run a candle along the seam, and it crackles.
  where: Any blanket that is still warm from someone else.
  gmNotes: They are harmless in themselves, and open the door to every fever that lice carry.
  transmission: proximity
  contagionIndex: 2
  incubation: 1d4 days
  immunity: 1 week
  remedy: mundane
  cure: { name: Boil every stitch of clothing }
  onset: [{ aid: exposure, change: -20, against: [lice] }]

- name: Red Streak
  icon: cut-palm
  severity: deadly
  kind: staged
  alias: a red line from a cut
  tags: [battlefield, dungeon, sewer, sepsis, blood poisoning, wound]
  symptoms: It was only a nick. Now it throbs, and a thin red line has set off from it toward your armpit.
  where: A splinter, a blister or a barber, when nobody thought it worth washing.
  gmNotes: One good save gains nothing. It takes two running, so pile on all the care there is.
  save: { attribute: vigor, dc: 10 }
  incubation: 1d2 days
  virulent: true
  stages:
    - length: 12 hours
      effects: [{ stat: fatigue, change: 5 }]
    - length: 12 hours
      symptoms: The line has arrived. You shake until the bed walks across the floor.
      effects: [{ stat: fatigue, change: 5 }, { stat: speed, change: -2 }]
    - length: 12 hours
      symptoms: You are mottled and cold, and feel sure that you are going to die.
      effects: [{ stat: fatigue, change: 5 }, { status: shock }]
    - length: 12 hours
      symptoms: You are breathing very fast, a long way off.
      effects: [{ stat: fatigue, change: 5 }, { status: unconscious }]
    - dies: true

- name: Barracks Fever
  icon: barracks
  severity: grave
  kind: staged
  alias: a stiff neck
  tags: [battlefield, city, winter, meningitis, fever]
  symptoms: You have the worst headache of your life, and cannot put your chin on your chest.
  where: Among new recruits, in their first month under one roof.
  gmNotes: It is settled within a day, and a very bad save skips a stage.
  transmission: proximity
  save: { attribute: vigor, dc: 9, degrees: true }
  contagiousWhile: [incubating, symptomatic]
  incubation: 1d4+1 days
  better: all
  immunizes: true
  stages:
    - length: 6 hours
      effects: [{ stat: accuracy, change: -2 }, { stat: fatigue, change: 5 }]
    - length: 6 hours
      symptoms: Purple spots come out on your legs, and do not fade under a glass.
      effects: [{ status: incapacitated }, { stat: fatigue, change: 5 }]
    - dies: true

- name: Jungle Sore
  icon: leeching-worm
  severity: serious
  kind: staged
  alias: a sore that will not close
  tags: [jungle, swamp, tropical ulcer, jungle rot, wound, skin]
  symptoms: A scratch on your ankle has become a neat, round, wet hole. It is a little wider every week.
  where: Thorns, leeches and never being dry.
  gmNotes: While it is open, any other wound that festers goes worse.
  save: { attribute: vigor, dc: 12 }
  incubation: 1d6 days
  cure: { name: Mouldy Bread Poultice, doses: 5 }
  onset: [{ aid: course, change: -10, against: [infection] }]
  stages:
    - length: 1 week
    - length: 1 week
      symptoms: It would hold an egg, and the flies know you by sight.
      effects: [{ stat: speed, change: -1 }]
    - length: 2 weeks
      symptoms: You can see something white at the bottom.
      effects: [{ stat: speed, change: -2 }, { stat: health, change: -1 }]

- name: Rotten Tooth
  icon: tooth
  severity: nuisance
  alias: a raging toothache
  tags: [city, ship, farm, abscess, pain]
  symptoms: There is nothing in the world but one back tooth.
  where: Sugar, and putting it off.
  gmNotes: It dies down by itself, and is always back.
  duration: 1d4+1 days
  relapse: { after: 1d4+1 weeks, chance: 90 }
  cure: { name: Have it pulled }
  onset: [{ stat: fatigue, change: 5 }, { stat: intelligence, change: -2 }]
