- name: The Evil Eye
  icon: evil-eyes
  severity: nuisance
  alias: A run of bad luck
  symptoms: Straps break, milk turns, and every stone in the road finds your toe.
  where: A long look from someone whom you short-changed.
  subtype: maladiction
  transmission: arcane
  incubation: 1d6 hours
  duration: 7 days
  remedy: magic
  onset: [{ stat: accuracy, change: -1 }, { stat: evasion, change: -1 }]

- name: Toad Tongue
  icon: toad-teeth
  severity: serious
  alias: Something in the throat
  symptoms: You open your mouth to speak, and a small toad climbs out. It looks as surprised as you are.
  where: Rudeness to an old woman at a well.
  gmNotes: It also ends with a sincere apology, which has to be made without words.
  subtype: maladiction
  transmission: arcane
  remedy: magic
  onset: [{ status: silence }]

- name: Leaden Boots
  icon: metal-boot
  severity: nuisance
  alias: Heavy feet
  symptoms: Each step is like pulling your foot out of a bog. You leave prints in flagstones.
  where: The threshold of a wizard who dislikes burglars.
  subtype: maladiction
  transmission: arcane
  duration: 2d12 hours
  remedy: magic
  onset: [{ stat: speed, change: -3 }, { status: immobilize, counters: 2 }]

- name: Spindle Sleep
  icon: spinning-wheel
  severity: grave
  alias: A sleep without waking
  symptoms: A bead of blood stands on your fingertip. You have just time to find somewhere soft.
  where: Christenings with one invitation too few.
  gmNotes: Whoever laid it had to name one thing that breaks it. Count that thing as powerful magic.
  subtype: maladiction
  transmission: arcane
  dormant: true
  incubation: 1d4 rounds
  duration: 100 years
  onset: [{ status: unconscious }]

- name: Creeping Marble
  icon: stoned-skull
  severity: grave
  alias: Cold, white toes
  symptoms: Your toes are white, cold and finely veined. Each morning the line is a hand higher.
  where: A gorgon glimpsed in a mirror that was not quite good enough.
  subtype: maladiction
  transmission: arcane
  incubation: 1d6 hours
  duration: 1d4+5 days
  period: 3 days
  healingRate: 4
  onset: [{ stat: speed, change: -2 }, { stat: armor, change: 3 }, { status: petrify, counters: 2 }]
  traumas: [living-statue]

- name: The Wax Doll
  icon: voodoo-doll
  severity: grave
  alias: Stabbing pains
  symptoms: A pain like a long pin goes through your shoulder, is drawn out, and is tried somewhere else.
  where: An enemy who has a lock of your hair.
  gmNotes: Finding the doll and unpicking it counts as magic.
  subtype: maladiction
  transmission: arcane
  incubation: 1d3 days
  period: 2 days
  healingRate: 5
  remedy: magic
  onset: [{ stat: health, change: -1 }]

- name: The Running Glass
  icon: hourglass
  severity: grave
  alias: Sudden grey hairs
  symptoms: Your nails need cutting twice a day. There are lines on your face that were not there last night.
  where: Bargains with a sorcerer who looks remarkably young.
  subtype: maladiction
  transmission: arcane
  incubation: 1 day
  duration: 2d4+8 days
  period: 4 days
  healingRate: 4
  onset: [{ stat: stamina, change: -1 }]
  traumas: [stolen-years]

- name: Spellburn
  icon: burning-book
  severity: serious
  alias: Light under the skin
  symptoms: Blue light leaks from under your nails. Every spell that you know is trying to cast itself.
  where: Warded grimoires, opened without the word.
  subtype: maladiction
  transmission: arcane
  duration: 2d4+2 hours
  period: 2 hours
  healingRate: 5
  level: 2
  remedy: magic
  onset: [{ stat: mana, change: 2 }, { status: exhaust }]
  traumas: [cracked-aura]

- name: Heart of Ice
  icon: cold-heart
  severity: deadly
  alias: A splinter of cold
  symptoms: Something cold is lodged under your breastbone. Those whom you loved now strike you as rather ugly.
  where: The kiss of a queen in a white sleigh.
  subtype: maladiction
  transmission: arcane
  incubation: 1d4 days
  duration: 2d4+2 weeks
  period: 1 week
  healingRate: 4
  level: 4
  onset: [{ stat: resistances.ice, change: 10 }, { stat: will, change: -2 }]
  traumas: [hollow-heart]

- name: The Unravelling
  icon: yarn
  severity: deadly
  alias: A loose thread
  symptoms: There is a loose thread at your wrist. You pull it, and it is not from your sleeve.
  where: The last word of a dying archmage.
  subtype: maladiction
  transmission: arcane
  incubation: 1d10 minutes
  duration: 2d6+12 hours
  period: 4 hours
  healingRate: 3
  outcome: death
  onset: [{ stat: health, change: -2 }]

- name: Puppet Strings
  icon: puppet
  severity: serious
  alias: Borrowed limbs
  symptoms: Your hand lifts, turns over and flexes, as if someone were trying it on.
  where: A signature in the wrong book.
  gmNotes: You direct the victim for as long as it lasts. Each Course Test is the body fighting the strings.
  subtype: maladiction
  transmission: arcane
  incubation: 1d4 hours
  duration: 1d4+2 hours
  period: 1 hour
  healingRate: 5
  level: 1
  onset: [{ status: dominate }]
  traumas: [lost-nerve]
