# What `rules` and `why` say. `book` is the rulebook's rule in our words; `ours` is what we added.

scores:
  title: Scores and difficulty
  book: >-
    Roll as many six-sided dice as the score and add them. Meet the difficulty to succeed: Very
    Easy 5, Easy 10, Moderate 15, Difficult 20, Very Difficult 25, Nuts 30. There are fourteen
    scores.
story-checks:
  title: Checks in scenes
  ours: >-
    Most are against 10, because 2D cannot reach 15 and 3D rarely does. Many go to whoever in the
    squad is best at them. A roll at 0D or less fails.
creation:
  title: Making a trooper
  book: >-
    Every score starts at 2D. Spend 10D more, none above 6D. Hits are 1D6 + 25. Pick a motive, a
    name and a rank: corporals and sergeants need 3D in Do You Get Me?, lieutenants 4D. Everyone
    is issued armour, a helmet, a rifle and one grenade.
  ours: The cap of 6D applies only at creation.
points:
  title: Trooper Points
  book: >-
    An option. Each trooper has 5. After a roll, spend one or two to add that many dice.
  ours: >-
    On by default. You are asked only when they could turn a failure or avert a death, with at
    least a one in four chance, and once a round at most. `points auto`, `points never` and
    `points ask` change that. Add "with 2" to an attack to spend them for damage. Squadmates
    spend theirs only when a life hangs on the roll.
    In camp, extra drill adds 1D to one of your scores, for three points a die that it has already.
criticals:
  title: Criticals
  book: >-
    An option. All sixes: roll again and add. All ones: the trooper dies in some absurd accident.
  ours: Off by default. Turn them on with --rule criticals=on.
surprise:
  title: Surprise and stand-offs
  book: >-
    Troopers fire first unless surprised. Bug Hole...There against 15 spots an ambush. In a
    stand-off, Fire at Will against the bug's Crunch decides who goes first.
range:
  title: Range
  ours: >-
    Bugs are far, near or in contact. A ground bug closes one band or attacks. A flyer closes two
    and attacks, then climbs back to near. A tanker sprays from near.
hitting:
  title: Hitting
  book: >-
    Hitting a particular bug takes 15 on Fire at Will, and 25 for a flyer that is carrying someone.
  ours: At far range it takes 20.
sure-shot:
  title: The sure shot
  ours: >-
    Once a round, each trooper may fire on the nearest ground bug that is not in contact and
    cannot miss. The roll only sets the damage.
damage:
  title: Damage and the rifle
  book: >-
    Damage is the roll that hit plus the weapon's bonus: 2 for a single shot, 5 for a burst or the
    shotgun. The sniper rifle adds 2D and does 5. A Twin-50 does 150 to one target or 30 to five.
ammunition:
  title: Ammunition
  ours: >-
    The squad shares a stock of bursts. Single shots are not counted. Nor is the shotgun, which
    reaches only bugs in contact. A Twin-50 sweep is one roll, held against each target.
actions:
  title: Several actions
  book: Each action after the first takes 1D off everything you roll that round.
  ours: Join them with +, as in `evade + shoot w1`, or type `shoot w1 twice`.
evasion:
  title: Emergency Evasion
  book: Your roll comes off the damage you take.
  ours: It is an action, rolled once, and it comes off each hit that round.
grenades:
  title: Grenades
  book: >-
    Fire in the Hole against 15, for the roll plus 100. A miss does a quarter. Going off inside
    something doubles it: a tanker's mouth takes 30, and so does riding one to plant it.
  ours: >-
    They reach near or contact. One more bug at that range takes a quarter, as does anyone the
    target is on or is carrying. Riding rolls Big and Dumb. Type `mouth t1` or `ride t1`.
nuke:
  title: The nuke launcher
  book: >-
    It comes with five warheads and locks on with Fire at Will against 5. Nothing at ground zero
    survives. Anyone too close needs 10 on Let's Get Out of Here.
  ours: >-
    Ground zero is the target's whole range band, never one with a person in it. Far is safe and
    near is too close. A failed escape costs 2D Hits, armour or not.
wounds:
  title: Wounds
  book: >-
    Armour stops 10. At 10 Hits or less you are incapacitated and roll 2D fewer. At 5 or less you
    are mortally wounded, and at 0 dead. Falling from full Hits to 5 or less in one attack takes
    off the part that was hit (1 head, 2 arm, 3-4 torso, 5-6 leg); head or torso is death.
  ours: A lost leg takes 2D more off running and evading.
stun:
  title: Stun
  book: Losing Hits costs you your next round, unless you make 15 on Nerves of Steel.
death-roll:
  title: Death rolls
  book: The mortally wounded roll 1D6, and die if it is more than their Hits.
  ours: They roll once a round in a fight, after the squad has acted, and once a scene outside.
first-aid:
  title: First aid
  ours: >-
    I Just Hope You Learned Something against 15 stops someone's death rolls. Outside a fight the
    best medic tries once a scene. Hits come back only at base.
last-action:
  title: The last heroic action
  book: Someone being torn apart may take one final action on 25 with Nerves of Steel.
  ours: >-
    It is rolled for anyone held, anyone dying and stunned with a bug on them, and anyone about to
    be killed outright in contact, who uses the dice they had before the blow.
bugs:
  title: Arachnids
  book: >-
    Each rolls Crunch 5D against 15 and adds its bonus: warrior 15 (150 Hits), flyer 20 (100
    Hits), tanker 50 (200 Hits). They fight at full strength until dead.
rank:
  title: Who gets attacked
  book: >-
    In a mass attack, anyone. A lone bug, a flyer or an ambusher rolls 1D6: 1 a corporal, 2-3 a
    sergeant, 4-6 a lieutenant or anyone with a special weapon. If there is none, anyone.
prisoners:
  title: Prisoners
  book: Bugs sometimes hold back their damage to take someone alive.
  ours: >-
    On a blow that would incapacitate someone of rank, 1 in 6; where they are out for captives, 3
    in 6 for anyone. The prisoner is left 10 Hits and carried off a band a round. Kill the bug
    before it passes far, and they are free.
orders:
  title: Orders
  ours: >-
    One a round, and free. Roll Follow Me against 10, or Do You Get Me? if you outrank everyone.
    On a failure they do as they think best. `order grenades` and `order back` last a round;
    `order cover`, `order focus w1`, `order save` and `order bursts` stand; `order free` lifts
    them. Giving ground stops ground bugs closing for a round at 1D off every roll, where there is
    room.
cover:
  title: Covering someone
  ours: >-
    After `order cover`, a fit trooper takes any ground attack meant for a passenger. A trooper who
    is guarding someone does so unasked, and is near enough to stop a flyer too.
squad:
  title: What squadmates do
  ours: >-
    They evade a bug that is on them, tend the dying if they know how, and otherwise shoot where
    it will do most good. They use bursts and grenades only when pressed. `control NAME` lets you
    choose for anyone, and `release NAME` gives them back.
aims:
  title: Aims
  ours: >-
    A fight ends when the bugs are dead, or when you have held for long enough, or when a task is
    done. One squadmate works on a task each round; `work` adds your hands.
running:
  title: Running
  ours: >-
    Where there is somewhere to go, `run` ends a fight. Make 10 on Let's Get Out of Here and only
    bugs in contact get a last attack. Fail and they all close a band first. Prisoners, and the
    gear of the dead, are left behind.
brawling:
  title: Brawling
  book: >-
    Knock Me Down against 15, and the roll is the damage. Hand weapons add 1 to 5. You may deal as
    little of it as you like. It is no use against bugs.
  ours: >-
    A brawl is three exchanges at most. Whoever is stunned has lost; otherwise the higher dice
    overall win. `punch 4` holds back to 4 Hits.
morale:
  title: Morale
  ours: A mission can leave someone rattled or fired up, for 1D less or more on every roll.
gear:
  title: Unit gear
  book: >-
    Field binos add 1D to Bug Hole...There. The comm pack reaches ships in low orbit and fixes the
    position of signals.
  ours: Unit gear and grenades pass from the dead to the living between scenes.
fleet:
  title: Fleet officers
  book: >-
    They pilot at 5D, add 2D to Nice Boots, and have no armour unless it comes from a drop ship. A
    pod holds two rifles, a blade, a transmitter, a location finder and rations.
  ours: Ours are lieutenants, which lone bugs notice.
specialists:
  title: Specialists' moves
  ours: >-
    Each belongs to one job, and is lost with whoever holds it. The marksman's `pin` (20, with the
    scope) stops one enemy's move, twice a mission. The grenadier's `satchel` (15) does 150 to two
    enemies at near, and the signaller's `strafe` (Uplink +1D, 10) does 80 to all at far, once each.
    The medic's `patch` is first aid at +2D. Using the ground takes a roll of 10.
enemies:
  title: Other enemies
  book: Warriors, flyers and tankers, and an invitation to make up more.
  ours: >-
    Leapers, moles, criers, rams, plasma bugs, raiders, sharpshooters and royal guards, and every
    enemy's moves. `sheet KIND` describes one.
at-the-table:
  title: A crib for a table of players
  ours: >-
    Roll a score's six-sided dice and meet the number. A Trooper Point adds a die afterwards, two at most.
    In a fight, say what each bug will do, then troopers fire. Bugs start at far and close a band a round: near,
    contact. Hit on 15, or 20 at far, for the roll +5 with a burst or +100 with a grenade. A bug rolls
    Crunch against 15, for the roll plus its bonus. Armour stops 10. At 10 Hits you lose 2D; at 5, you die
    on a d6 above your Hits. With room, they can back off at -1D, and nothing closes.
    Ground: blast does 80 or more, once; block stops a round's closing; cover
    takes 15 off ranged attacks; height gives +1D.
on-a-sheet:
  title: A crib for one player
  ours: >-
    Roll a score's six-sided dice and meet the number; two Trooper Points can add a die each afterwards. Bug Hole
    is noticing, Big and Dumb is strength, Do You Get Me? is giving orders, Follow Me is persuading, Good Thing is
    conning, Nice Boots is looking the part, Learned Something is schooling and first aid, Uplink is radios and
    repairs, and Fire in the Hole is throwing. Hit on 15, or 20 at far. Damage is your roll +2 for a shot, +5 for a
    burst, +100 for a grenade or +150 for a Twin-50. The squad shares about 60 bursts. Each extra action takes 1D
    off them all. Evading takes your Evasion roll off the round's damage, and armour stops 10. When hurt, make 15 on
    Nerves or lose a round. First aid on 15 stops death rolls.
