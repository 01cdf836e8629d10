- name: Basics
  text: |
    <p>A <em>character</em> here is any player character or NPC. Fractions round down. A † marks a ruling of this system's own.</p>
    <h2>Attribute rolls</h2>
    <p>Strength, Agility, Vigor, Endurance, Intelligence and Will are 10 in an average character, and each 2 points above or
    below is a modifier of 1. Roll the check dice (1d20, unless the world says otherwise), add the modifier, take off 1
    for each full 5 fatigue, and meet the target.†</p>
    <h2>d100 tests</h2>
    <p>Roll the target or under. No target is below 5 or above 95. A roll that ends in 0 or 5 is <em>critical</em>, and
    any other is <em>marginal</em>, which makes four levels: critical failure, marginal failure, marginal success and
    critical success.</p>
    <h2>Healing Base</h2>
    <p>The mean of Endurance and Will. A half rounds up only when Endurance is the higher. Every test to recover
    multiplies it by a rate.</p>
    <h2>Fatigue</h2>
    <p>All its sources add up. It lowers attribute rolls, saves among them, and, point for point, a character's own Physician
    target.† It lowers no other d100 test.</p>
    <p>Next: @rules[wounds], @rules[conditions], @rules[statuses], @rules[afflictions], @rules[stages], @rules[treatment],
    @rules[care], @rules[time], @rules[places]
    and @rules[actions].</p>

- name: Wounds and Dying
  key: wounds
  text: |
    <p>Take Armor off sharp and blunt damage, and the matching Resistance off any other type. Each 5 points that are
    left, or part of 5, is a wound. The world can change that number.†</p>
    <ul>
    <li><strong>@statuses[dying]</strong> at as many wounds as Health: unconscious, with another wound at the start of each turn.</li>
    <li><strong>@statuses[stabilized]</strong> stops that wound. It comes from any magical healing, from gear, or from first
    aid: a Physician test, at 30 or the helper's skill if that is more.† A fresh blow undoes it.†</li>
    <li><strong>@statuses[dead]</strong> at twice Health. Only the GM can clear it.</li>
    </ul>
    <h2>Injuries</h2>
    <p>The blow that starts a character dying leaves an injury, which stays until every wound has healed.</p>
    <table>
    <thead><tr><th>Damage</th><th>Injury</th><th>Effect</th></tr></thead>
    <tbody>
    <tr><td>Sharp</td><td>@statuses[bleed]</td><td>Each turn in a fight, a Vigor roll under its wounds adds one.</td></tr>
    <tr><td>Blunt</td><td>@statuses[fracture]</td><td>Its wounds come off the damage that it deals.</td></tr>
    <tr><td>Acid, fire, ice, lightning, shadow</td><td>@statuses[burn]</td><td>Its wounds add to the damage that it takes.</td></tr>
    <tr><td>Air, water, holy, ether</td><td>@statuses[concussion]</td><td>Its wounds come off Mana, and off Strength, Agility, Intelligence and Will rolls.</td></tr>
    </tbody>
    </table>
    <p>When a character is felled, the GM is also offered a <em>lasting injury</em> that fits the blow, such as a
    @traumas[broken-leg]. It is a trauma, and heals in its own time, however soon the wounds close.†</p>
    <h2>Healing</h2>
    <p>A wounded character makes an Injury Healing Test each day, against Healing Base × 5, or × 4 while an injury is
    undressed, plus its @rules[care]{regimen}.† A marginal success heals one wound, and a critical success two.</p>
    <p><strong>Dress every injury.</strong> With one undressed, a critical failure starts an infection: a case at Healing
    Rate 5 with daily Course Tests, during which no wound heals by itself. About two in five die this way. First aid,
    magical healing or @gear[bandages] will prevent it.</p>

- name: Conditions
  text: |
    <p>A condition is a pile of counters. New ones add to the pile, and one of each kind falls off at the end of the
    character's own turn, or every 6 seconds outside a fight.†</p>
    <table>
    <thead><tr><th>Takes away</th><th>Conditions</th></tr></thead>
    <tbody>
    <tr><td>Senses</td><td>@statuses[blind], @statuses[deafen]</td></tr>
    <tr><td>Movement</td><td>@statuses[slow], @statuses[immobilize], @statuses[petrify]</td></tr>
    <tr><td>Actions</td><td>@statuses[exhaust], @statuses[stun], @statuses[sleep]</td></tr>
    <tr><td>Magic</td><td>@statuses[silence], @statuses[severMagic]</td></tr>
    <tr><td>Free will</td><td>@statuses[fear], @statuses[charm], @statuses[dominate]</td></tr>
    </tbody>
    </table>
    <p>Blind and Deafen can also be set for good. Charm and Dominate end when their latest source dies.† Speed and Mana
    never fall below 0, and a rule that sets a number beats any that add to it.†</p>
    <p>A GM can write new conditions, such as @statuses[chilled], @statuses[webbed] and @statuses[hasted].†</p>
    <p>In any journal or chat text, <code>/condition slow 3</code> inside double square brackets makes a button for the
    selected tokens: [[/condition slow 3]]</p>

- name: Lasting Statuses
  key: statuses
  text: |
    <p>These have no counters. Each lasts until its cause is gone, or something lifts it.</p>
    <table>
    <thead><tr><th>Status</th><th>Ends with</th></tr></thead>
    <tbody>
    <tr><td>@statuses[prone]</td><td>A move, to stand up†</td></tr>
    <tr><td>@statuses[grappled]</td><td>An escape, or a holder who cannot act†</td></tr>
    <tr><td>@statuses[unconscious]</td><td>The end of its cause: Sleep, dying, shock or a night's rest</td></tr>
    <tr><td>@statuses[suffocation], @statuses[dehydration], @statuses[starvation]</td><td>Air, water, food</td></tr>
    <tr><td>@statuses[antiMagic]</td><td>Leaving the area</td></tr>
    <tr><td>@statuses[disease], @statuses[curse]</td><td>The end of the case: see @rules[afflictions]</td></tr>
    <tr><td>@statuses[stone], @statuses[dismemberment]</td><td>Powerful magic. A prosthetic lifts a lost part's penalties.</td></tr>
    </tbody>
    </table>
    <h2>Poison and Toxify</h2>
    <p>Roll Vigor against 10 + the poison's power,† at once and then each minute for @statuses[poison], or each turn for
    @statuses[toxify]. A success ends it. A failure is a wound, and brings the poison's other effects again.</p>
    <p>A second dose brings one more roll, whose success avoids only that wound.† A victim who is already dying still
    needs to be stabilized when the poison ends.</p>

- name: Afflictions
  text: |
    <p>Diseases, slow poisons and maladictions run a course, as below, or go by @rules[stages]{stages}. One patient's bout of one affliction is a <em>case</em>.</p>
    <ol>
    <li><strong>Exposure.</strong> To escape a disease, test d100 against its Contagion Index × Endurance, so a low index
    is the more catching. A critical failure also halves the incubation. Some afflictions call for a save instead.†</li>
    <li><strong>Incubation.</strong> Nothing shows. A <em>dormant</em> case waits before even this, until the GM wakes it.†</li>
    <li><strong>Onset.</strong> Symptoms and effects begin.</li>
    <li><strong>Course Tests.</strong> Each period, test against Healing Base × Healing Rate + Course Bonus + @rules[care]{care}. From critical
    failure to critical success, the rate changes by −2, −1, +1 or +2.</li>
    <li><strong>Healing Tests.</strong> If it has a Level,† test against Healing Base × Healing Rate + care each healing period. A
    success takes 1 from the Level, or 2 if critical. At Level 0 the patient has recovered.</li>
    <li><strong>Outcome.</strong> A case that lasts its whole duration ends as Cured or in Death, and leaves its traumas.
    One that ends sooner leaves none.</li>
    </ol>
    <table>
    <thead><tr><th>Healing Rate</th><th>From the first Course Test on</th></tr></thead>
    <tbody>
    <tr><td>6</td><td>Recovered</td></tr>
    <tr><td>5</td><td>5 fatigue</td></tr>
    <tr><td>4</td><td>10 fatigue</td></tr>
    <tr><td>3</td><td>10 fatigue and stunned shock: half Speed</td></tr>
    <tr><td>2</td><td>10 fatigue and incapacitated</td></tr>
    <tr><td>1</td><td>10 fatigue and unconscious</td></tr>
    <tr><td>0</td><td>Dead</td></tr>
    </tbody>
    </table>
    <p>Shock only worsens, until the case ends or the GM eases it.† An affliction with a <em>lowest rate</em> cannot fall
    below it.†</p>
    <h2>Afterward†</h2>
    <p>A survivor may be immune, for a time or for life. Some afflictions <em>relapse</em>: the patient seems to recover,
    and it comes back, until a remedy or its cure ends it for good. A few <em>become</em> something else if they last
    their whole duration.</p>
    <h2>Severity</h2>
    <p>Each affliction's sheet says what it does to average patients with no help. A <em>deadly</em> one kills or fells
    half or more. A <em>grave</em> one kills, fells or disables 15%. A <em>serious</em> one does that to 1%, or lasts a
    month, or leaves lasting harm. Any other is a <em>nuisance</em>. The number of tests
    matters most. At Healing Rate 4, two tests kill 2%, four kill 36%, and tests with no end kill 63%.</p>
    <p>In any journal or chat text, <code>/expose common-cold</code> or <code>/afflict common-cold</code> inside double
    square brackets makes a button for the GM: [[/expose common-cold]] [[/afflict common-cold]]</p>

- name: Stages
  text: |
    <p>All of this page is a ruling of the system's own.</p>
    <p>A <em>staged</em> affliction has a ladder of stages in place of a Healing Rate. Its <strong>save</strong> is an
    attribute roll, most often Vigor, against its DC.</p>
    <ol>
    <li><strong>Exposure.</strong> A failed save catches it. It starts at the first stage once the incubation is over.</li>
    <li><strong>Each stage</strong> deals its harm and drain as it begins, and has its effects for as long as it lasts.</li>
    <li><strong>When its time is up,</strong> save again. A failure goes a stage deeper and a success a stage back. Below
    the first stage is recovery, and the last is sometimes death.</li>
    </ol>
    <table>
    <thead><tr><th>If it says</th><th>Then</th></tr></thead>
    <tbody>
    <tr><td>Degrees</td><td>Ten over or under the DC is critical, and moves it twice as far.</td></tr>
    <tr><td>Virulent</td><td>It takes two successes in a row, or a critical one, to ease it.</td></tr>
    <tr><td>Relentless, or no save</td><td>It goes on to the next stage with no roll.</td></tr>
    <tr><td>Harm</td><td>It is damage. A type that this game lacks, such as poison, is a wound for each 5 points or part.</td></tr>
    <tr><td>Drain</td><td>Each full 5 takes 1 from Health until the case ends. With none left, the patient dies.</td></tr>
    </tbody>
    </table>
    <p>A stage with no length stays. A further dose of a staged poison drives it a stage deeper, unless it says otherwise.
    In a fight, a save that is due comes at the end of the patient's turn.</p>

- name: Treatment
  text: |
    <p>A patient with symptoms asks for treatment, and anyone with the Physician skill may answer with a test of it, once
    for that case in each course period.†</p>
    <ol>
    <li>The <strong>Success Value</strong> is a tenth of the skill. From critical failure to critical success, add −2, −1,
    0 or +1.</li>
    <li>At 3 or more, the physician can name the affliction.†</li>
    <li>Each point over 4 is a <strong>Value Diamond</strong>, up to five.</li>
    <li>The diamonds are proposed as the <strong>Course Bonus</strong>. If the patient accepts, a bonus above 0 replaces
    the standing one.†</li>
    </ol>
    <p>The bonus helps Course Tests, and a fifth of it helps a stage's save.† It never helps Healing Tests. A diagnosis
    can also tell how the affliction spreads, how grave it is and what helps, and its next bout is known at once.†</p>
    <h2>Remedies†</h2>
    <p>A remedy ends a case at once, with no outcome and no trauma. Each affliction names the weakest that works, if any does.</p>
    <table>
    <thead><tr><th>Remedy</th><th>Usually enough for</th><th>Such as</th></tr></thead>
    <tbody>
    <tr><td>Mundane</td><td>Poisons</td><td>@gear[antidote]</td></tr>
    <tr><td>Magic</td><td>Diseases</td><td>@actions[purge]</td></tr>
    <tr><td>Powerful magic</td><td>Maladictions</td><td>@actions[lift-the-curse]</td></tr>
    </tbody>
    </table>
    <p>A trauma, such as @traumas[weak-lungs], is no case and takes no remedy. It stays for the time that it names, or until
    the GM removes it.</p>

- name: Care
  text: |
    <p>All of this page is a ruling of the system's own.</p>
    <p>Care is added to the target of Course and Healing Tests, and a fifth of it to the save that ends a stage.</p>
    <h2>Regimen</h2>
    <p>A patient's player chooses how the days are spent. It counts for Injury Healing Tests too.</p>
    <table>
    <thead><tr><th>Regimen</th><th>Such as</th><th>Care</th></tr></thead>
    <tbody>
    <tr><td>Straining</td><td>A forced march</td><td>−10</td></tr>
    <tr><td>Active</td><td>An ordinary day</td><td>0</td></tr>
    <tr><td>Resting</td><td>A day in camp</td><td>+5</td></tr>
    <tr><td>Nursed</td><td>A bed, and someone beside it</td><td>+10</td></tr>
    </tbody>
    </table>
    <h2>Medicines and protections</h2>
    <p>A dose of a medicine, such as @medicines[willow-bark-tea], adds to care for a time, against the ills that it names.
    A second dose replaces the first, and different medicines add up. Gear can be a stock of doses, such as a
    @gear[packet-of-willow-bark].</p>
    <p>Some medicines, and gear such as a @gear[beaked-mask], help against catching a thing in the first place.</p>
    <h2>Cures</h2>
    <p>Many afflictions have a cure of their own, which ends them for good and leaves no trauma. It may be so many doses
    of one medicine, at least a day apart. It may be a deed, such as keeping a broken oath, which the GM confirms on the
    case.</p>

- name: Time
  text: |
    <h2>In a fight</h2>
    <p>A round is 6 seconds. A turn starts with these, in order: Stamina refills, the dying wound, Suffocation, Bleed,
    Poison and Toxify, Fear. It ends with one counter of each kind falling off.†</p>
    <h2>Outside a fight†</h2>
    <p>Everything follows the world's clock. Counters, dying wounds, Suffocation and Toxify come every 6 seconds. Bleed and
    Fear wait for the next fight. A test that is due at the same moment as an outcome is rolled first.</p>
    <table>
    <thead><tr><th>Pace</th><th>When the clock moves</th></tr></thead>
    <tbody>
    <tr><td>Ask</td><td>Each check is held for the patient's owner. Player characters start with this pace.</td></tr>
    <tr><td>Once</td><td>One test of each series is rolled, and the next is held. NPCs start with this pace.</td></tr>
    <tr><td>Every</td><td>Everything is rolled.</td></tr>
    </tbody>
    </table>
    <p>Answer a held check by rolling that one, or all that are due. The GM may instead skip the overdue tests, but never an
    outcome.</p>
    <p>Setting the clock back undoes nothing: use @macros[undo] for that. A character's own clock can be paused. A month is 30
    days, and a year 365.</p>

- name: Places
  key: places
  text: |
    <p>All of this page is a ruling of the system's own.</p>
    <p>A <strong>place</strong> needs no map. It has members, who are actors, and any of the following.</p>
    <p>At each interval of a <strong>hazard</strong>, each member has a secret chance of being exposed to an affliction, or
    of getting it outright where there is no roll. It strikes the townsfolk too.</p>
    <p>The <strong>townsfolk</strong> are a count of people with average scores. A disease spreads, lasts, kills and
    immunizes among them as it would among that many NPCs.</p>
    <p>Each contagious person makes some <strong>contacts</strong> a day, and a <strong>link</strong> sends a share of them
    to another place. A character is only exposed if the party mixes, at most once a day for each disease.</p>
    <p>A <strong>measure</strong> changes the contacts, closes a link, isolates a share of the sick, makes some people
    immune, gives the sick a regimen, or ends a hazard.</p>

- name: Actions and Gear
  key: actions
  text: |
    <p>All of this page is a ruling of the system's own.</p>
    <p>An action is a basic attack, an attack, an ability or a spell. Its Stamina is paid only in a fight. A spell needs the
    Mana that it names, and a voice unless it is silent. Mana is a rating, and is not spent. An action or a piece of gear can have only so
    many uses, or so many targets.</p>
    <p>An attack hits when the check dice + Accuracy meet 10 + the target's Evasion. The target may then pay 1 Stamina to
    <strong>Dodge</strong>, with an Agility roll that meets the attack's total. A character that is grappled, charmed or unable
    to act cannot.</p>
    <p>Gear gives its effects while it is equipped, or is used up to heal, stabilize, dose, remedy or poison. Magical gear does
    nothing under @statuses[antiMagic].</p>
    <p>A forbidden action is refused, with the status that forbids it. The GM can overrule.</p>
