# What `rules` and `why` say. `book` is the rulebook's rule in our words; `ours` is what we added.

checks:
  title: Skills and checks
  book: >-
    Roll a d20 and add the skill: its attribute, 3 for a specialty, and 1 each from a job and a
    service.
  ours: >-
    Most checks are against 10, 15 or 20, and a tie succeeds.
    The odds shown allow for squadmates' help. They leave out your own Teamwork, and a traitor's.
creation:
  title: Making a stormtrooper
  book: >-
    Share 12 points among Wisdom, Stealth, Blast, Smarts and Gearhead. A race adds to two and takes
    from one. Pick six specialties, one of them in Blast, then a seedy past, a job and a service.
  ours: Attributes start at 1 or more, races move them by 1, and the six specialties are different.
past:
  title: The seedy past
  book: It adds 1 to an attribute and takes 1 from another. Putting it right lifts the penalty.
  ours: An errand may offer the chance. It costs time, and a check against 10.
attacks:
  title: Attacks
  book: Roll a d20 and the weapon's skill against AC, which starts at 10.
  ours: >-
    A tie hits. Cover, running and size are worth 2 each. The Down attack at -5. An area weapon is
    one roll against each target's AC, and catches at most three (a flamethrower, two). A vibroblade
    uses Unarmed Combat, and swords, lightsabers and flamethrowers use Exotic Weapons. In the first round of a distant fight, short weapons cannot
    reach and all but long ones are at -2.
damage:
  title: Damage codes
  book: >-
    W3K does at least Wounded, one step more for each 3 that the roll beat AC by, and at most Killed.
    Armour takes its DR off the least before the boost is added. Lightsabers ignore it.
wounds:
  title: The two tracks
  book: >-
    People go Okay, Snafu, Wounded, Maimed, Down, Killed, Vaporized; things go Okay, Light Damage,
    Impaired, Heavily Damaged, Busted, Junked, Vaporized. Snafu, Wounded and Maimed each cost your
    next attack. The Down cannot move, but can still fire.
  ours: >-
    A worse hit replaces a wound, an equal one adds a step up to Killed, and a lesser does nothing.
    Snafu never stacks. Most enemies give up when Down, and the rest at the next hit.
    Ion weapons hurt only machines, droid
    troopers included.
stun:
  title: Stun
  book: A stun gun stops its target for half the margin in rounds.
  ours: At least one round. Machines are immune.
healing:
  title: Healing
  ours: >-
    Medical, or Droid Ops for a droid, against 10 plus twice the stage heals one step, once a scene.
    Anyone still Down between scenes is written off and replaced. `requisition` asks for that early.
initiative:
  title: Initiative
  ours: >-
    A d20 plus Agility, once a fight; the board gives the Order. Attacks and work wait for their turn.
    Anything else in a plan is done at once. A side that is surprised starts Snafued.
backfires:
  title: Backfires
  book: An attack backfires on a natural 1, or a total 10 or more below AC.
  ours: >-
    The weapon's table says how: it jams, sounds an alarm (-2 AC), hits you or a friend, is lost,
    dirties your armour, or goes off a round late under anyone. In a fight a backfire leaves a
    trooper Down at worst, since the board gave no warning of it.
modifications:
  title: Illegal weapons
  book: >-
    Thermal detonators, lightsabers, unapproved armour and all modifications are illegal. A
    modification adds to the roll, or makes the weapon vorpal so that it can vaporize.
  ours: >-
    `modify scope` rolls Maintenance against 15, or 20 for vorpal, for +2. `modify ion` gives +4,
    but the weapon then hurts only machines. Failing is a mark of
    treason. Each illegal item is two charges at the debrief.
teamwork:
  title: Teamwork
  book: >-
    Ten points each. One adds half a d20 to any roll, or takes it off. The wounded and the dead can
    spend only on others.
  ours: >-
    At least 1; one point from each person on a roll; clones share the ten; the vaporized cannot
    spend. You are asked about your own failed checks and about deaths that matter, or any death while you are Killed. `boost NAME` and
    `hinder NAME` promise a point on anyone's next roll, and `points auto` or `points never` stop the
    asking. Squadmates sometimes help with a near thing. Rebels and the resentful do the opposite.
clones:
  title: Clones
  book: Everyone has six, sent almost at once. The Empire assures you that they are always perfect.
  ours: >-
    They are not. In a fight the next arrives a round later, on its turn. The first has a defect 2 times in 6, and later ones
    more often. A clone takes over a body's gear, but a vaporized trooper's weapon is lost.
vehicles:
  title: Vehicles
  book: >-
    Vehicle against vehicle is as person against person. A vehicle's gun does a step more to people,
    who are harder to hit; a hand weapon does a step less to vehicles, which are easier. Ship
    blasters have a code for each. Aircraft lose AC, and an oversized weapon counts as a vehicle's
    gun. Vehicle Ops in place of an attack sets up the next round.
  ours: >-
    An aircraft loses 2 AC against hand weapons. The set-up is against 10, for +2 to hit and to AC. The gun fires once a round. When your vehicle
    is Busted you are on foot, and if it is Junked the debris attacks everyone.
orders:
  title: Orders
  ours: >-
    One a round, free: Intimidation plus your rank against 10. `order focus r1`, `order cover`,
    `order grenades` and `order free` guide the squad when you type an action in place of a plan.
squad:
  title: What squadmates do
  ours: >-
    They follow the plan. Those with no special part shoot where it helps most, move on if their
    target falls, and get behind something when Snafued. If you type an action instead, the best at
    it drives or works, and the rest shoot whatever is likeliest to drop. `control NAME` lets you
    choose for anyone.
squad-plans:
  title: The squad's plans
  ours: >-
    `split` and `focus r1` are volleys, at +6 to hit. On foot, whoever fires in one stands up, for
    -2 AC that round. `grenades` throws one, `task` puts two to work
    with anyone Snafued, `patch` gives first aid and `steer` drives. Any other plan is a stunt: those
    who still fire are watching it, at -4. `why` counts both numbers as edge.
    `duck` is +10 AC in place of a shot, and no use against a lob; whoever dives is Snafued next round,
    getting up. `move` foils lobs, for the loss of cover and two steps of the Computer's mood; it is
    forbidden while that is livid. `use` works the ground: a blast takes Demolitions and a drop
    Maintenance, against 15, with +3 for reading the warning label.
    Odds marked "about" allow for the Order, backfires and
    squadmates' Teamwork, but treat each shot as independent.
enemies:
  title: Enemies
  ours: >-
    All of them are ours. One that is hit before its turn loses its move; one hit afterwards loses
    its aim and its next. A boss is stopped only by reaching its next phase. Once anyone on
    either side has something big coming, most are upstaged, and start nothing big that round. In the
    last round of a hold they rush you: all who can will attack, at +11 or more. They favour whoever
    is out of cover, and from the third round in one place some start lobbing things. "Fatal" is the
    chance that the attack kills if it is made, as things stand; one roll may kill
    everyone it is aimed at. `sheet r1` says what one can do.
colleagues:
  title: Colleagues
  ours: >-
    In two rounds of three a squadmate has an idea, and does that in place of the plan. Nobody
    has one during a rush or a punishment. A Rebel, or
    someone with a grudge, has twice as many. `stop NAME` is Intimidation plus rank against 10, and
    they then join in. `tackle NAME` is certain, but costs a grudge and two steps of the
    Computer's mood, and both end up on the floor, as if they had ducked. Being hit first stops them too.
opinions:
  title: The Computer's opinions
  ours: >-
    In half of all rounds it wants something. Ignoring it costs two steps of its mood, and shooting
    whom it asks wins one. In any round but the first that it starts livid, it attacks one of you at +10,
    before anyone's turn, and feels better. The charge is in your helmet, so cover, foam and diving are
    no help. Once a scene, `computer` (Bootlicking, plus twice your rank and its mood) calls that off
    on a 10, or stops an enemy's move on a 15 and sours it.
duties:
  title: Duties
  ours: >-
    Three squadmates each hold one, for one use an errand, at +2. It dies with them. The shop steward's
    `ballot` (Customs against 15) sends a living enemy home, unless it is a boss. The technical
    contact's `reboot` (Hacking against 15) stops a machine for two rounds. The fire warden's `foam`
    is +10 AC to everyone for a round, except against a lob. Afterwards it is cover for the enemy.
aims:
  title: Aims and running
  ours: >-
    A fight ends when the enemy is out, time is up or a task is done. Most are lost if the whole
    squad is Down at once. Where there is somewhere to go,
    `run` ends it; on less than 10 the enemy makes the moves that it declared.
datapad:
  title: The datapad and the Computer
  book: >-
    It scans, records, hacks and downloads features. The Empirical Computer helps if your clearance
    and its mood allow.
  ours: >-
    `computer` rolls Bootlicking, plus twice your rank and twice its mood: 15 gives an edge, 20 two,
    and under 8 is treason. Each call sours it. `scan NAME` (Hacking against 15) proves what a
    squadmate is. Each is once a scene. `download SKILL` gives +2 for the errand.
treason:
  title: Treason
  book: Watch for rebels, Force-sensitives and unregistered aliens. Traitors are shot.
  ours: >-
    At five marks you are executed on the spot. One squadmate may be an informer or a rebel, and
    another Force-sensitive or unregistered. The guilty do odd things three times as often. A true
    `report` pays 100 credits and takes off two marks; a false one adds one, or two for an informer.
debrief:
  title: The debrief
  book: Dirty armour, lost equipment and bad paperwork can mean demotion, retraining or termination.
  ours: >-
    Each mark of treason, lost item and dirty suit is a charge; an illegal item or a harboured
    suspect is two; so is failure. Then you fill in the form. Three charges mean retraining and six
    termination. A success with none is a commendation.
promotion:
  title: Promotion and pay
  book: Success earns 3 skill points, credits and a reward. Distinction earns a rank.
  ours: >-
    A commendation is a promotion; retraining or termination is a demotion. Pay is 50 credits a rank,
    doubled for success. Clones are not restocked, except by bribery. Treason halves between errands.
at-the-table:
  title: A crib for a table of players
  ours: >-
    Roll a d20, add the skill, and meet the number. In a fight, say what each enemy will do, then act in order
    of d20 + Agility. Attack against AC, which is 10 for the squad. The steps are Okay, Snafu, Wounded,
    Maimed, Down, Killed and Vaporized. W3K does Wounded, a step more for each 3 of margin, and Killed at
    most; DR lowers the first step. Most enemies give up when Down. A stun lasts half the margin in rounds.
    Ground: blast leaves two Down; drop kills one; block stops a round's attacks; cover gives +2 AC.
on-a-sheet:
  title: A crib for one player
  ours: >-
    Roll a d20, add the skill or else its attribute, and meet the number. Each Teamwork point adds half a d20
    to anyone's roll, or takes it off. Attack against the enemy's AC; yours is 10, and cover and running are 2 AC each. A blaster or frag
    grenade is W3K: Wounded, a step more for each 3 of margin, and Killed at most. A flamethrower or vibroblade is
    S3K, which starts at Snafu. Your armour lowers the first step by one. Snafu or worse costs your next attack, and
    the Wounded cannot spend Teamwork on themselves. A natural 1 backfires. Medical heals a step, once a scene. If you
    die, your next clone arrives a round later.
    Wisdom serves Assess, Bootlicking, Bluff and Intimidation; Stealth serves Agility, Hide, Disguise, Sleight and
    Sneaking; Blast serves every weapon and Demolitions; Smarts serves Customs, Traverse, Medical, Wildlife and
    Survival; and Gearhead serves Droid Ops, Chemistry, Hacking, Vehicle Ops and Maintenance.
