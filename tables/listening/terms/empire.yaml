# What the words of Pride of the Empire mean, for a player who asks. common.yaml describes the format.

terms:
  # Dice and the status bar
  vs versus dice-notation plus-mean: >-
    "Bluff +6 vs 15" means that you roll a twenty-sided die, add 6, and need 15 or more.
  natural-1 nat-1 natural-one backfire: >-
    An attack backfires on a natural 1, or a total 10 below the target's AC. The weapon may jam, get lost,
    dirty your armour or hit one of you. `rules backfires` has the rest.
  edge setback: >-
    An edge is +2 on your next check or the squad's next round, and a setback is -2. They cancel out,
    stack to two, and are already in the odds.
  tw teamwork teamwork-points points-mean: >-
    TW is Teamwork, of which you get 10 an errand. A point adds half a d20 to anyone's roll, or takes it
    off, and I ask when it could matter. `rules teamwork` has the rest.
  boost-mean hinder: >-
    `boost NAME` promises a point of Teamwork to help someone's next roll, and `hinder NAME` promises one
    to spoil it. Both work on enemies too.
  clone lives-mean clone-due: >-
    A clone is a spare you, and you start with six. When you die the next takes over, a round later in a
    fight, and each is likelier to have a defect. They are not restocked.
  defect: >-
    A defect is something that came out wrong in a clone, and changes a skill or two until that clone
    dies. `sheet` says what yours does.
  treason treason-mark marks-of-treason: >-
    Treason is marks on your file for doing, saying or knowing the wrong thing. At five you are executed
    on the spot, and each is a charge at the debrief. `rules treason` has the rest.
  the-computer empirical-computer computer-mean: >-
    The Empirical Computer runs everything, talks in your helmet and has moods. `computer` asks it for
    help, on Bootlicking. In a fight it has opinions, and it is unwise to ignore them.
  mood livid sulking indifferent gracious delighted: >-
    The Computer's mood runs delighted, gracious, indifferent, sulking, livid. Ignoring what it wants in a
    fight costs two steps, and once livid it sets off somebody's helmet. `rules opinions` has the rest.
  clearance: >-
    Your clearance is your rank as a number, starting at 1 for a Private. Each step above that is +2 when
    you ask the Computer for anything. Most things are above it.
  credits: >-
    Credits are money. 100 stapled to the debrief form takes off two charges, and in a campaign 250 buys
    back a clone.
  errand: An errand is a mission. Boar Squad is not trusted with missions.
  1-odd 2-odd 3-odd odd-things: >-
    "2 odd" means that you have seen that squadmate do two suspicious things. Everyone does them now and
    then, and the guilty three times as often. `scan NAME` gets proof.

  # Attributes and skills
  attribute: >-
    Your five attributes are Wisdom, Stealth, Blast, Smarts and Gearhead. Every skill starts at its
    attribute, so roll that for any skill that your sheet does not list.
  specialty speciality-mean: A specialty is a skill that you are actually good at, and adds 3. You have six.
  wisdom: >-
    Wisdom is the attribute for judging and handling people. It covers Assess, Bootlicking, Bluff and
    Intimidation.
  stealth: >-
    Stealth is the attribute for being quick and unnoticed. It covers Agility, Hide, Disguise, Sleight of
    Hand and Sneaking.
  blast-mean blast-stat blast-attribute: >-
    Blast is the attribute for violence. It covers Blasters, Demolitions, Exotic Weapons, Thrown Weapons
    and Unarmed Combat.
  smarts: >-
    Smarts is the attribute for knowing things. It covers Customs, Traverse, Medical, Wildlife and
    Survival.
  gearhead: >-
    Gearhead is the attribute for machines. It covers Droid Ops, Chemistry, Hacking, Vehicle Ops and
    Maintenance.
  assess assess-the-situation: >-
    Assess the Situation is the Wisdom skill of looking, listening and working out what is going on.
  bootlicking: >-
    Bootlicking is the Wisdom skill of flattering and grovelling. It works on officers and on the
    Computer.
  bluff: Bluff is the Wisdom skill of lying, and of blaming somebody else.
  intimidation: >-
    Intimidation is the Wisdom skill of shouting and threatening. With your rank added, it also gives
    orders and stops a colleague's bad idea.
  agility: >-
    Agility is the Stealth skill of running, jumping and climbing. It also sets your place in a fight's
    Order, and gets you away from one.
  hide-mean hide-skill: Hide is the Stealth skill of keeping yourself, or something else, out of sight.
  disguise-mean disguise-skill: Disguise is the Stealth skill of passing for somebody else.
  sleight sleight-of-hand: Sleight of Hand is the Stealth skill of stealing, swapping, planting and forging.
  sneaking: Sneaking is the Stealth skill of moving quietly, in that armour.
  demolitions: >-
    Demolitions is the Blast skill of blowing things up, such as red barrels. It also throws thermal
    detonators.
  exotic exotic-weapons: >-
    Exotic Weapons is the Blast skill for flamethrowers, swords, lightsabers and most prototypes.
  thrown-mean thrown-weapons thrown-skill: >-
    Thrown Weapons is the Blast skill for grenades and anything else that you throw.
  unarmed-combat unarmed-mean: >-
    Unarmed Combat is the Blast skill for fists, vibroblades and shoving. In the Order, "unarmed" marks
    someone who has lost their weapon.
  customs planetary-customs: >-
    Planetary Customs and Government is the Smarts skill for regulations, forms and local manners.
  traverse: Traverse and Exploration is the Smarts skill of finding the way.
  medical-mean medical-skill: >-
    Medical is the Smarts skill of first aid. It heals one step, against 14 for the Wounded, 16 for the
    Maimed and 18 for the Down.
  wildlife: Wildlife is the Smarts skill of calming, luring and riding animals.
  survival-mean survival-skill: Survival is the Smarts skill of coping with bad places and worse food.
  droid-ops: >-
    Droid Ops is the Gearhead skill of fixing and reprogramming droids. It is also first aid for a trooper
    who is one.
  chemistry chemical-engineering: Chemistry is the Gearhead skill of mixing, melting and dissolving things.
  hacking: Hacking is the Gearhead skill for computers and locks. A 15 on it scans a squadmate for secrets.
  vehicle-ops: >-
    Vehicle Ops is the Gearhead skill of driving and flying. In a fight, a 10 on it gives your vehicle +2
    AC, and +2 to hit next round.
  maintenance-mean maintenance-skill: >-
    Maintenance is the Gearhead skill of fixing, rigging and polishing. It cleans your armour on a 10, and
    modifies a weapon on a 15 or more.

  # The sheet
  seedy-past asterisk star-mean past-mean: >-
    Your seedy past is what got you sent to Boar Squad. It adds 1 to one attribute, and takes 1 from the
    starred one until an errand lets you put it right.
  ground-pounder cavalry-transporter bridge-crew pathfinder imperial-navy: >-
    That is a trooper's job, which adds 1 to a skill. Ground Pounders train in Blast, Cavalry Transporters
    in Smarts, the Navy in Gearhead, Bridge Crew in Wisdom and Pathfinders in Stealth.
  armed-services central-processing human-resources production-and-logistics power-services technical-services: >-
    That is a service, the branch of the Empire that has a trooper on its books. It adds 1 to a skill, and
    is otherwise no help.
  twilek: >-
    Twileks have two long tails on their heads, which the helmet does not allow for. They get +1 Wisdom
    and Stealth, and -1 Smarts.
  hutt: Hutts are enormous slugs, mostly in crime. They get +1 Blast and Wisdom, and -1 Stealth.
  ewok: Ewoks are small, furry forest people. They get +1 Stealth and Smarts, and -1 Wisdom.
  jawa: Jawas are small, hooded dealers in scrap. They get +1 Smarts and Gearhead, and -1 Wisdom.
  wookee wookiee wookie: Wookees are very tall and very hairy. They get +1 Smarts and Blast, and -1 Stealth.
  duros: The Duros are blue, bald and born spacefarers. They get +1 Gearhead and Wisdom, and -1 Stealth.
  droid-mean: >-
    A droid is a robot. One who is a trooper gets +1 Smarts and Wisdom and -1 Blast, cannot be stunned,
    and is hurt by ion weapons.
  rank-mean private-mean corporal-mean sergeant-mean lieutenant-mean: >-
    There are eleven ranks, from Private through Corporal, Sergeant and Lieutenant up to Lord General.
    Each adds to your pay, your orders and your standing with the Computer.

  # Wounds
  ac armour-class armor-class: >-
    AC is armour class, the number that an attack must reach to hit. It starts at 10, and cover or running
    adds 2.
  dr damage-reduction damage-resistance: >-
    DR is how many steps armour takes off a wound. Stormtrooper armour is DR 1, so a hit that would just
    have Wounded you only Snafus you. Lightsabers ignore it.
  damage-code w3k s3k w2k w2v l3j l2j w5k o5k o4w m2k m5k s2k: >-
    A damage code gives the least harm, a step size and the most harm. W3K does Wounded, one step worse
    for every 3 by which the roll beats AC, and Killed at most. `rules damage` has the rest.
  wound-track okay-mean health hp hit-points: >-
    There are no hit points. You go from Okay through Snafu, Wounded, Maimed and Down to Killed and
    Vaporized. A worse hit replaces your wound, and an equal one adds a step.
  snafu: Snafu is the lightest hit. You lose your next attack, and are otherwise fine.
  wounded-mean: >-
    Wounded costs you your next attack, and you cannot spend Teamwork on yourself until it is healed.
    First aid needs 14.
  maimed: >-
    Maimed is one step worse than Wounded, and involves a limb. You lose your next attack, and cannot
    spend Teamwork on yourself. First aid needs 16.
  down-mean: >-
    Down is one step from Killed. You cannot move, you fire at -5, and if you are still Down after the
    scene a clone replaces you. Most enemies give up when Down.
  vaporized vaporised: >-
    Vaporized is worse than Killed, because your weapon goes with you, and losing it is a charge at the
    debrief.
  light-damage impaired heavily-damaged busted-mean junked-mean: >-
    Those are wounds for droids and vehicles. Light Damage, Impaired, Heavily Damaged, Busted and Junked
    match Snafu, Wounded, Maimed, Down and Killed.
  stunned: Someone stunned does nothing for a round or more, but is not wounded. Machines cannot be stunned.
  discontinued: A trooper who dies with no clones left is discontinued, and stays dead.
  written-off requisition: >-
    Anyone still Down after a scene is written off and replaced by a clone. If you are wounded,
    `requisition` asks for that early, and uses a clone up.

  # Fights
  order-mean turn-order initiative: >-
    The Order is who attacks when, rolled once a fight on a d20 plus Agility. Hit an enemy before its turn
    and it loses its move.
  fatal: >-
    On the board, "fatal" is the chance that an attack kills if it is made. After "Risk", it is the chance
    that is left once the plan has done its best.
  exclamation exclamation-mark colleague-mean: >-
    Rows marked ! are your own side, usually a colleague with an idea or the Computer with an opinion.
    They can be deadlier than the enemy. `rules colleagues` has the rest.
  volley spread-fire: >-
    In a volley everyone fires, at +6 to hit, and has -2 AC for standing up. `focus r1` is a volley at one
    enemy, and `split` spreads it over several.
  stunt: >-
    A stunt is a plan in which one or two of you do something clever. The rest fire at -4, because they
    are watching.
  drops-mean stops-mean saves-mean: >-
    "Drops" is the chance of putting that enemy out of the fight, "stops" of cancelling its move, and
    "saves" of that person living through the round.
  cover-mean: >-
    Cover is +2 AC, and enemies prefer to shoot at someone who has none. Stay put too long, though, and
    they start lobbing things.
  lob: >-
    A lob is something thrown at a squad that has stayed in one place. Diving and foam are no help, but
    `move` makes it miss.
  flank: An enemy that flanks you gets round your cover, so that it stops protecting you.
  off-balance: >-
    An enemy that is off balance has lost its move, usually by being hit, and does nothing this round.
  gets-ready lining-up: >-
    An enemy that is getting ready does no harm now, and hits much harder next round. Hitting it spoils
    its aim.
  rouse: An enemy that rouses the rest gives them all +2 to hit next round.
  rush-mean they-rush: >-
    In the last round of a hold, every enemy who can will attack, at +11 or more. Thin them out first, or
    save the foam for it.
  tackle sit-on-mean floored-mean: >-
    `tackle NAME` stops a colleague's idea for certain. You both lose two rounds' shots, they bear a
    grudge, and the Computer's mood drops two steps.
  grudge: >-
    A squadmate with a grudge has twice as many bad ideas, and may spend Teamwork to spoil one of your
    rolls.
  duck-mean dive-mean: >-
    `duck NAME` gives them +10 AC, except against a lob or the Computer. They lose two rounds' shots, one
    diving and one getting up.
  shop-steward ballot: >-
    Once an errand, the shop steward can ballot a living enemy into going home, on Customs against 15. It
    does not work on a boss. `squad` shows who holds the post.
  technical-contact reboot: >-
    Once an errand, the technical contact can reboot a machine, which stops it for two rounds, on Hacking
    against 15. `squad` shows who holds the post.
  fire-warden foam: >-
    Once an errand, the fire warden's foam gives everyone +10 AC for a round, except against a lob or the
    Computer. Afterwards the enemy uses it as cover.
  incentive-charge helmet-charge make-an-example: >-
    There is a small charge in every helmet, for morale. A livid Computer sets one off, at +10 to hit, and
    cover is no help. `computer` can talk it out of that on a 10.

  # Weapons and gear
  blaster: >-
    The blaster is your issue gun, and Blasters is the skill that fires it. It does W3K, which is Wounded
    on a bare hit and Killed if you beat their AC by 9, before armour.
  vibroblade: >-
    A vibroblade is a buzzing knife that does S3K, with Unarmed Combat. It is short, so it cannot reach in
    the first round of a distant fight.
  ion ion-blaster ion-grenade ionised: >-
    Ion weapons hurt only machines, droid troopers included. The blaster does L3J, and the grenade does
    L2J to as many as three.
  repeater-mean heavy-repeater: >-
    A heavy repeater is a rapid-fire blaster. It does S3K to as many as three targets with one roll.
  grenade frag frag-grenade: >-
    A frag grenade does W3K to as many as three enemies, with one roll of Thrown Weapons. You are issued
    one an errand.
  thermal-detonator detonator: >-
    A thermal detonator is an illegal grenade, thrown with Demolitions. It does W2V to as many as three,
    so it can vaporize them.
  flamethrower flamer: >-
    A flamethrower does S3K to two targets, with Exotic Weapons. It is short, so it cannot reach in the
    first round of a distant fight, or from a vehicle.
  slug-thrower: A slug thrower is an old-fashioned gun that fires bullets. It does W3K, like a blaster.
  sniper-blaster sniper-rifle: >-
    A sniper blaster does W3K, and is long, so it has no penalty in the first round of a distant fight.
  stun-gun: >-
    A stun gun does no wound. It stops its target for a round for every 2 by which it beats their AC, and
    one at least. Machines are immune.
  lightsaber lightsabre: >-
    A lightsaber is a sword of light, used with Exotic Weapons. It does W2K at close quarters and ignores
    armour. It is illegal, so it is two charges at the debrief.
  sword-mean club-mean fist-mean: >-
    A sword does W5K with Exotic Weapons. A club does S3K and a fist O5K, with Unarmed Combat. All three
    are short.
  ship-blaster cannon shoulder-cannon: >-
    Those are long, vehicle-sized guns. A cannon does W3K to vehicles and a step more to people. A ship
    blaster does L3J to vehicles and W2K to people.
  prototype projector-mean discombobulator lance-mean persuader-mean carbine hose-mean: >-
    A prototype is an experimental weapon from R&D, with a useful feature and a flaw. The words in its
    name say which, and you can ask me about either.
  modification mod scope cooled-mean excited-mean: >-
    A modification is an illegal improvement to your weapon. Scoped, cooled or excited is +2 to hit, and
    two charges at the debrief. `rules modifications` has the rest.
  vorpal: A vorpal weapon can vaporize. `modify vorpal` takes Maintenance against 20, and it is illegal.
  homing-mean forked-mean phasing-mean resonant: >-
    Those are a prototype's features. Homing is +4 to hit, forked hits two more targets, phasing ignores
    armour, and resonant is +2 to hit and wounds worse.
  antimatter humane-mean: >-
    Those are a prototype's features. Antimatter wounds worse and can vaporize. Humane is +4 to hit, but
    only stuns.
  unshielded nervous-mean leaking-mean: >-
    Those are a prototype's flaws. Unshielded backfires on 1 to 4, and nervous on 1 to 6. Leaking
    backfires on 1 or 2, and dirties your armour.
  left-handed kicking-mean budget-mean: >-
    Those are a prototype's flaws. Left-handed is -2 to hit, kicking Snafus you with each shot, and budget
    needs a better roll for each step of wound.
  armour armor stormtrooper-armour: >-
    Stormtrooper armour is DR 1, so it takes one step off each wound. Keep it clean, because dirty armour
    is a charge at the debrief.
  guard-armour mandalorian battle-armour unapproved-armour: >-
    Royal Guard, Mandalorian and unapproved armour take two steps off each wound, and battle armour takes
    three. The unapproved kind is illegal.
  dirty-armour dirty-mean polish: >-
    Dirty armour is one charge at the debrief. Outside a fight, `polish` cleans it on Maintenance against
    10.
  datapad download scan-mean: >-
    Your datapad works outside fights. It can `scan NAME` for secrets, `report NAME`, ask the `computer`,
    or `download SKILL` for +2 all errand. `rules datapad` has the rest.
  eye-holes: >-
    A helmet that you can see out of gives +2 to Blasters and Assess. It is illegal, and two charges at
    the debrief.
  spring-boots: Spring boots give +4 to Agility, and -3 to Sneaking.
  cloaking-device partial-cloaking: >-
    The partial cloaking device gives +4 to Hide and +2 AC, and -2 to Bootlicking.
  authority-amplifier: The authority amplifier gives +4 to Intimidation, and -4 to Sneaking.
  thinking-cap: The thinking cap gives +3 to every Smarts skill, and -2 to every Wisdom skill.
  spare-arm: The spare arm gives +3 to every Gearhead skill, and -2 to Agility.
  bolt-attracting attracting-vest: The bolt-attracting vest is DR 2 armour, but gives you -3 AC.
  sincerity-collar: The sincerity collar gives +4 to Bootlicking, and -4 to Bluff.
  aiming-goggles: Aiming goggles give +3 to every Blast skill, and -4 to Assess.
  shoulder-pad insoles adequate-trooper pen-that-works: >-
    Those are rewards, which you keep. The shoulder pad is +2 to Intimidation, the insoles +2 to Agility,
    the pen +2 to Customs and the mug +1 to Bootlicking.

  # The debrief and the campaign
  debrief: >-
    The debrief ends each errand by adding up the charges against you, and then you fill in a form. Three
    charges mean retraining, and six termination. `rules debrief` has the rest.
  charges-mean: >-
    Each mark of treason, lost item and dirty suit is one charge at the debrief. Failing the errand is
    two, and so is each illegal item, or each proven suspect whom you did not report.
  commendation: >-
    A commendation is a successful errand with no charges left standing. In a campaign it is a promotion.
  retraining: >-
    Retraining is what three charges at the debrief get you. You miss any reward, and in a campaign you
    lose a rank.
  termination-mean: >-
    Termination is what six charges at the debrief get you. It costs a clone, and in a campaign a rank
    too.
  skill-points: >-
    In a campaign, a successful errand earns 3 skill points, each worth +1 to a skill. Put them on one, or
    split them, as in `bluff 2 hide 1`.
  favours favors: >-
    Favours are what you spend in a campaign's camp. You earn 2 an errand while Payroll is open, and 1
    after that.
  obliging queried audited closed-mean: >-
    A department is obliging with no boxes filled, queried with one, audited with two and closed with
    three. A successful errand for it clears them. A closed department's help is gone for good.
  payroll: >-
    Payroll is one of the five departments that cover for you in a campaign. While it is open, you earn a
    second Favour each errand.
  vats: >-
    The Vats are where your clones are grown. While that department is open, treating lasting wounds in
    camp costs 1 Favour instead of 3.
  stores-mean stores-department: >-
    Stores issues the Empire's equipment, reluctantly. While that department is open, camp can offer
    grenades, armour and eye holes.
  training-mean training-department: >-
    Training is one of the five departments that cover for you in a campaign. While it is open, camp can
    offer courses.
  motor-pool: >-
    The Motor Pool looks after the vehicles. If that department is still open in the finale, you have a
    van.
  sundry: Sundry is the planet whose five departments cover for Boar Squad.

  # The setting
  empire imperial emperor: >-
    The Empire rules the galaxy in the Emperor's name, mostly by memo. You work for it, and it has not
    noticed.
  stormtrooper: >-
    Stormtroopers are the Empire's soldiers, in white armour that they can hardly see out of. You are one.
  boar-squad: >-
    Boar Squad is your unit, and the worst in the Empire. It gets the errands that nobody else would
    survive or admit to.
  stoat-squad: Stoat Squad is what Boar Squad would be if it did things properly. Nobody likes them.
  rebellion rebel-alliance: >-
    The Rebellion is fighting to overthrow the Empire. Helping it is treason, and so is being one of its
    members, who could be anyone.
  moff grand-moff: >-
    A Moff is an Imperial governor, far above any officer whom you normally disappoint. A Grand Moff is
    worse.
  internal-security informer-mean: >-
    Internal Security watches everyone for treason, through informers. If one is in your squad, their
    notes are a charge at the debrief, and reporting them earns you two marks.
  the-force force-sensitive jedi: >-
    The Force is a mystical power that the Empire has forbidden. Anyone sensitive to it is a traitor, and
    you are meant to report them.
  unregistered unregistered-alien: >-
    An unregistered alien is one without the paperwork, which makes them a traitor. You are meant to
    report them.
  traitor-mean: >-
    A traitor is a Rebel, a Force-sensitive or an unregistered alien, and any squad may have one. A true
    `report` pays 100 credits and takes off two marks, but a false one adds a mark.
  r-d r-and-d rnd: >-
    R&D is Research and Development. It invents weapons, and finds out what they do by giving them to you.
  bantha womp-rat mynock: >-
    A bantha is a huge, shaggy beast of burden, a womp rat is a desert pest, and a mynock chews on
    starships. All three turn up on menus.
  superlaser: A superlaser is a gun for destroying planets.
  outer-rim: The Outer Rim is the far edge of the galaxy, where nobody important is from.
  republic: >-
    The Republic is the government that came before the Empire. Some things have not been cleaned since.
  hyperspace: Hyperspace is how ships travel between the stars.

how-to:
  - asks: [how do the dice work, how do rolls work, how do skill checks work, what do I need to roll,
           how do I read a roll, what dice do we use]
    answer: >-
      Roll a d20, add your skill, and try to reach the number after "vs", usually 10, 15 or 20. An attack
      is the same roll, against the target's AC. `rules checks` has the rest.
  - asks: [how do I heal, how do I get my health back, how does healing work, how do I stop being wounded,
           how do I give first aid, can someone patch me up]
    answer: >-
      First aid heals one step, once a scene, on Medical against 14 to 18. A squadmate tries it on the
      worst case between scenes, and in a fight you can type `aid NAME`. Otherwise, `requisition` trades
      you for a clone.
  - asks: [what happens if I die, can I die, is death permanent, is it game over if I die,
           what happens when I run out of clones, do I respawn]
    answer: >-
      You will die, and a clone will take over, a round later if it is a fight. You start with six. When
      they run out, you carry on as one of your squadmates.
  - asks: [how do I get more clones, do clones come back, can I buy a clone, are clones restocked,
           how do I get extra lives]
    answer: >-
      Clones are not restocked. Between a campaign's errands, 250 credits buys one if you have fewer than
      six, and now and then a reward is a voucher for another.
  - asks: [how do I reload, do I need to reload, can we run out of ammo, how do we get more ammo,
           how does ammo work]
    answer: Nobody counts the shots in a blaster. Grenades do run out, and you get a fresh one each errand.
  - asks: [how do we run away, how do we get away, can we retreat, how do I flee,
           how do we escape a fight, how do we get away from this thing]
    answer: >-
      Type `run`, if there is somewhere to go. It ends the fight, but unless you roll 10 on Agility, every
      enemy makes its move first.
  - asks: [how does range work, how close do they have to be, how far can I shoot,
           why won't my weapon reach, how close for the flamethrower, are they in range]
    answer: >-
      Range matters in the first round of a distant fight, when blades and flamethrowers cannot reach and
      all but long guns are at -2. After that everything reaches, unless you are Down or in a vehicle with
      a short weapon.
  - asks: [how does damage work, how do I kill them, how do wounds work, how do I hit anything,
           why do we keep missing, how do attacks work]
    answer: >-
      Reach their AC to hit, and with a blaster every 3 more is a step worse. A volley gives everyone +6,
      while a stunt leaves the rest at -4. Most enemies give up once they are Down.
  - asks: [how do I stop my squadmate, why is my own squad shooting me, how do I stop friendly fire,
           why won't they follow the plan, how do I stop a colleague]
    answer: >-
      Colleagues have ideas, and follow them instead of the plan. `stop NAME` talks them out of it, on
      Intimidation against 10. `tackle NAME` always works, but earns a grudge.
  - asks: [how do I keep the computer happy, how do I improve its mood, why is the computer angry,
           what happens when the computer is livid, how do I calm the computer down]
    answer: >-
      Do what it wants in a fight, and do not pester it. Shooting whom it asks gains a step, and ignoring
      it loses two. When it is livid it sets off a helmet, unless `computer` talks it round.
  - asks: [how do I use teamwork, how do I spend tw, how do I get teamwork back, does teamwork come back,
           how do I help someone's roll]
    answer: >-
      I offer you a point when you fail a check or a shot would kill you, and `boost NAME` or `hinder
      NAME` promises one in advance. You get 10 afresh each errand.
  - asks: [how do I get rid of treason, how do I lower my treason, how do I clear my record,
           what happens at five treason, does treason go away]
    answer: >-
      A true `report` takes off two marks, and in a campaign your marks halve between errands. At five you
      are executed, and your clone starts with a clean file.
  - asks: [how do I find the traitor, how do I report someone, how do I scan someone,
           how can I tell if someone is a spy, what happens if I report the wrong person]
    answer: >-
      `squad` counts the odd things that each has done. Outside a fight, `scan NAME` gets proof, on
      Hacking against 15, and `report NAME` turns them in. A false report earns you a mark, and there may
      be nobody to find.
  - asks: [how do I survive the debrief, how do I avoid charges, how do I get a commendation,
           how do I clean my armour, how do I get promoted, how do I rank up]
    answer: >-
      Finish the errand, `polish` your armour, lose nothing and carry nothing illegal. The form, or a
      bribe of 100 credits, can take off charges. A success with none left is a commendation, and in a
      campaign a promotion.
  - asks: [how do I get money, how do I get credits, how do we get paid, what can I spend credits on,
           how do I earn favours]
    answer: >-
      In a campaign you are paid 50 credits a rank for each errand, doubled for a success, and earn a
      Favour or two. A true report pays 100. Credits go on bribes and clones.
  - asks: [how do I get better gear, how do I upgrade my blaster, how do I get a better weapon,
           is there a shop, how do I buy things, how do I modify my weapon]
    answer: >-
      Outside a fight, `modify scope` gives your weapon +2 on Maintenance against 15, illegally. Errands
      turn up other gear, and in a campaign's camp you can buy one thing with Favours.
  - asks: [how do I level up, how do I improve my skills, is there xp, how do I advance,
           how do I get better at things]
    answer: >-
      In a campaign, each successful errand earns 3 skill points to put where you like. Meanwhile,
      `download SKILL` gives +2 to one skill for the errand.
