# What the words of Pride of the Empire mean, for a player who asks. common.yaml describes the format.

terms:
  # Dice and the status bar
  - names: vs versus dice-notation plus-mean
    answer: >-
      "Bluff +6 vs 15" means that you roll a twenty-sided die, add 6, and need 15 or more.
  - names: natural-1 nat-1 natural-one backfire
    answer: >-
      An attack backfires on a natural 1, or a total 10 below the target's AC. The weapon may jam, get lost,
      dirty your armour or hit one of you. `rules backfires` has the rest.
  - names: edge setback
    answer: >-
      An edge is +2 on your next check or the squad's next round, and a setback is -2. They cancel out,
      stack to two, and are already in the odds.
  - names: tw teamwork teamwork-points points-mean
    answer: >-
      TW is Teamwork, of which you get 10 an errand. A point adds half a d20 to anyone's roll, or takes it
      off, and I ask when it could matter. `rules teamwork` has the rest.
  - names: boost-mean hinder
    answer: >-
      `boost NAME` promises a point of Teamwork to help someone's next roll, and `hinder NAME` promises one
      to spoil it. Both work on enemies too.
  - names: clone lives-mean clone-due
    answer: >-
      A clone is a spare you, and you start with six. When you die the next takes over, a round later in a
      fight, and each is likelier to have a defect. They are not restocked.
  - names: defect
    answer: >-
      A defect is something that came out wrong in a clone, and changes a skill or two until that clone
      dies. `sheet` says what yours does.
  - names: treason treason-mark marks-of-treason
    answer: >-
      Treason is marks on your file for doing, saying or knowing the wrong thing. At five you are executed
      on the spot, and each is a charge at the debrief. `rules treason` has the rest.
  - names: the-computer empirical-computer computer-mean
    answer: >-
      The Empirical Computer runs everything, talks in your helmet and has moods. `computer` asks it for
      help, on Bootlicking. In a fight it has opinions, and it is unwise to ignore them.
  - names: mood livid sulking indifferent gracious delighted
    answer: >-
      The Computer's mood runs delighted, gracious, indifferent, sulking, livid. Ignoring what it wants in a
      fight costs two steps, and once livid it sets off somebody's helmet. `rules opinions` has the rest.
  - names: clearance
    answer: >-
      Your clearance is your rank as a number, starting at 1 for a Private. Each step above that is +2 when
      you ask the Computer for anything. Most things are above it.
  - names: credits
    answer: >-
      Credits are money. 100 stapled to the debrief form takes off two charges, and in a campaign 250 buys
      back a clone.
  - names: errand
    answer: An errand is a mission. Boar Squad is not trusted with missions.
  - names: 1-odd 2-odd 3-odd odd-things
    answer: >-
      "2 odd" means that you have seen that squadmate do two suspicious things. Everyone does them now and
      then, and the guilty three times as often. `scan NAME` gets proof.

  # Attributes and skills
  - names: attribute
    answer: >-
      Your five attributes are Wisdom, Stealth, Blast, Smarts and Gearhead. Every skill starts at its
      attribute, so roll that for any skill that your sheet does not list.
  - names: specialty speciality-mean
    answer: A specialty is a skill that you are actually good at, and adds 3. You have six.
  - names: wisdom
    answer: >-
      Wisdom is the attribute for judging and handling people. It covers Assess, Bootlicking, Bluff and
      Intimidation.
  - names: stealth
    answer: >-
      Stealth is the attribute for being quick and unnoticed. It covers Agility, Hide, Disguise, Sleight of
      Hand and Sneaking.
  - names: blast-mean blast-stat blast-attribute
    answer: >-
      Blast is the attribute for violence. It covers Blasters, Demolitions, Exotic Weapons, Thrown Weapons
      and Unarmed Combat.
  - names: smarts
    answer: >-
      Smarts is the attribute for knowing things. It covers Customs, Traverse, Medical, Wildlife and
      Survival.
  - names: gearhead
    answer: >-
      Gearhead is the attribute for machines. It covers Droid Ops, Chemistry, Hacking, Vehicle Ops and
      Maintenance.
  - names: assess assess-the-situation
    answer: >-
      Assess the Situation is the Wisdom skill of looking, listening and working out what is going on.
  - names: bootlicking
    answer: >-
      Bootlicking is the Wisdom skill of flattering and grovelling. It works on officers and on the
      Computer.
  - names: bluff
    answer: Bluff is the Wisdom skill of lying, and of blaming somebody else.
  - names: intimidation
    answer: >-
      Intimidation is the Wisdom skill of shouting and threatening. With your rank added, it also gives
      orders and stops a colleague's bad idea.
  - names: agility
    answer: >-
      Agility is the Stealth skill of running, jumping and climbing. It also sets your place in a fight's
      Order, and gets you away from one.
  - names: hide-mean hide-skill
    answer: Hide is the Stealth skill of keeping yourself, or something else, out of sight.
  - names: disguise-mean disguise-skill
    answer: Disguise is the Stealth skill of passing for somebody else.
  - names: sleight sleight-of-hand
    answer: Sleight of Hand is the Stealth skill of stealing, swapping, planting and forging.
  - names: sneaking
    answer: Sneaking is the Stealth skill of moving quietly, in that armour.
  - names: demolitions
    answer: >-
      Demolitions is the Blast skill of blowing things up, such as red barrels. It also throws thermal
      detonators.
  - names: exotic exotic-weapons
    answer: >-
      Exotic Weapons is the Blast skill for flamethrowers, swords, lightsabers and most prototypes.
  - names: thrown-mean thrown-weapons thrown-skill
    answer: >-
      Thrown Weapons is the Blast skill for grenades and anything else that you throw.
  - names: unarmed-combat unarmed-mean
    answer: >-
      Unarmed Combat is the Blast skill for fists, vibroblades and shoving. In the Order, "unarmed" marks
      someone who has lost their weapon.
  - names: customs planetary-customs
    answer: >-
      Planetary Customs and Government is the Smarts skill for regulations, forms and local manners.
  - names: traverse
    answer: Traverse and Exploration is the Smarts skill of finding the way.
  - names: medical-mean medical-skill
    answer: >-
      Medical is the Smarts skill of first aid. It heals one step, against 14 for the Wounded, 16 for the
      Maimed and 18 for the Down.
  - names: wildlife
    answer: Wildlife is the Smarts skill of calming, luring and riding animals.
  - names: survival-mean survival-skill
    answer: Survival is the Smarts skill of coping with bad places and worse food.
  - names: droid-ops
    answer: >-
      Droid Ops is the Gearhead skill of fixing and reprogramming droids. It is also first aid for a trooper
      who is one.
  - names: chemistry chemical-engineering
    answer: Chemistry is the Gearhead skill of mixing, melting and dissolving things.
  - names: hacking
    answer: Hacking is the Gearhead skill for computers and locks. A 15 on it scans a squadmate for secrets.
  - names: vehicle-ops
    answer: >-
      Vehicle Ops is the Gearhead skill of driving and flying. In a fight, a 10 on it gives your vehicle +2
      AC, and +2 to hit next round.
  - names: maintenance-mean maintenance-skill
    answer: >-
      Maintenance is the Gearhead skill of fixing, rigging and polishing. It cleans your armour on a 10, and
      modifies a weapon on a 15 or more.

  # The sheet
  - names: seedy-past asterisk star-mean past-mean
    answer: >-
      Your seedy past is what got you sent to Boar Squad. It adds 1 to one attribute, and takes 1 from the
      starred one until an errand lets you put it right.
  - names: ground-pounder cavalry-transporter bridge-crew pathfinder imperial-navy
    answer: >-
      That is a trooper's job, which adds 1 to a skill. Ground Pounders train in Blast, Cavalry Transporters
      in Smarts, the Navy in Gearhead, Bridge Crew in Wisdom and Pathfinders in Stealth.
  - names: armed-services central-processing human-resources production-and-logistics power-services technical-services
    answer: >-
      That is a service, the branch of the Empire that has a trooper on its books. It adds 1 to a skill, and
      is otherwise no help.
  - names: twilek
    answer: >-
      Twileks have two long tails on their heads, which the helmet does not allow for. They get +1 Wisdom
      and Stealth, and -1 Smarts.
  - names: hutt
    answer: Hutts are enormous slugs, mostly in crime. They get +1 Blast and Wisdom, and -1 Stealth.
  - names: ewok
    answer: Ewoks are small, furry forest people. They get +1 Stealth and Smarts, and -1 Wisdom.
  - names: jawa
    answer: Jawas are small, hooded dealers in scrap. They get +1 Smarts and Gearhead, and -1 Wisdom.
  - names: wookee wookiee wookie
    answer: Wookees are very tall and very hairy. They get +1 Smarts and Blast, and -1 Stealth.
  - names: duros
    answer: The Duros are blue, bald and born spacefarers. They get +1 Gearhead and Wisdom, and -1 Stealth.
  - names: droid-mean
    answer: >-
      A droid is a robot. One who is a trooper gets +1 Smarts and Wisdom and -1 Blast, cannot be stunned,
      and is hurt by ion weapons.
  - names: rank-mean private-mean corporal-mean sergeant-mean lieutenant-mean
    answer: >-
      There are eleven ranks, from Private through Corporal, Sergeant and Lieutenant up to Lord General.
      Each adds to your pay, your orders and your standing with the Computer.

  # Wounds
  - names: ac armour-class armor-class
    answer: >-
      AC is armour class, the number that an attack must reach to hit. It starts at 10, and cover or running
      adds 2.
  - names: dr damage-reduction damage-resistance
    answer: >-
      DR is how many steps armour takes off a wound. Stormtrooper armour is DR 1, so a hit that would just
      have Wounded you only Snafus you. Lightsabers ignore it.
  - names: damage-code w3k s3k w2k w2v l3j l2j w5k o5k o4w m2k m5k s2k
    answer: >-
      A damage code gives the least harm, a step size and the most harm. W3K does Wounded, one step worse
      for every 3 by which the roll beats AC, and Killed at most. `rules damage` has the rest.
  - names: wound-track okay-mean health hp hit-points
    answer: >-
      There are no hit points. You go from Okay through Snafu, Wounded, Maimed and Down to Killed and
      Vaporized. A worse hit replaces your wound, and an equal one adds a step.
  - names: snafu
    answer: Snafu is the lightest hit. You lose your next attack, and are otherwise fine.
  - names: wounded-mean
    answer: >-
      Wounded costs you your next attack, and you cannot spend Teamwork on yourself until it is healed.
      First aid needs 14.
  - names: maimed
    answer: >-
      Maimed is one step worse than Wounded, and involves a limb. You lose your next attack, and cannot
      spend Teamwork on yourself. First aid needs 16.
  - names: down-mean
    answer: >-
      Down is one step from Killed. You cannot move, you fire at -5, and if you are still Down after the
      scene a clone replaces you. Most enemies give up when Down.
  - names: vaporized vaporised
    answer: >-
      Vaporized is worse than Killed, because your weapon goes with you, and losing it is a charge at the
      debrief.
  - names: light-damage impaired heavily-damaged busted-mean junked-mean
    answer: >-
      Those are wounds for droids and vehicles. Light Damage, Impaired, Heavily Damaged, Busted and Junked
      match Snafu, Wounded, Maimed, Down and Killed.
  - names: stunned
    answer: Someone stunned does nothing for a round or more, but is not wounded. Machines cannot be stunned.
  - names: discontinued
    answer: A trooper who dies with no clones left is discontinued, and stays dead.
  - names: written-off requisition
    answer: >-
      Anyone still Down after a scene is written off and replaced by a clone. If you are wounded,
      `requisition` asks for that early, and uses a clone up.

  # Fights
  - names: order-mean turn-order initiative
    answer: >-
      The Order is who attacks when, rolled once a fight on a d20 plus Agility. Hit an enemy before its turn
      and it loses its move.
  - names: fatal
    answer: >-
      On the board, "fatal" is the chance that an attack kills if it is made. After "Risk", it is the chance
      that is left once the plan has done its best.
  - names: exclamation exclamation-mark colleague-mean
    answer: >-
      Rows marked ! are your own side, usually a colleague with an idea or the Computer with an opinion.
      They can be deadlier than the enemy. `rules colleagues` has the rest.
  - names: volley spread-fire
    answer: >-
      In a volley everyone fires, at +6 to hit, and has -2 AC for standing up. `focus r1` is a volley at one
      enemy, and `split` spreads it over several.
  - names: stunt
    answer: >-
      A stunt is a plan in which one or two of you do something clever. The rest fire at -4, because they
      are watching.
  - names: drops-mean stops-mean saves-mean
    answer: >-
      "Drops" is the chance of putting that enemy out of the fight, "stops" of cancelling its move, and
      "saves" of that person living through the round.
  - names: cover-mean
    answer: >-
      Cover is +2 AC, and enemies prefer to shoot at someone who has none. Stay put too long, though, and
      they start lobbing things.
  - names: lob
    answer: >-
      A lob is something thrown at a squad that has stayed in one place. Diving and foam are no help, but
      `move` makes it miss.
  - names: flank
    answer: An enemy that flanks you gets round your cover, so that it stops protecting you.
  - names: off-balance
    answer: >-
      An enemy that is off balance has lost its move, usually by being hit, and does nothing this round.
  - names: gets-ready lining-up
    answer: >-
      An enemy that is getting ready does no harm now, and hits much harder next round. Hitting it spoils
      its aim.
  - names: rouse
    answer: An enemy that rouses the rest gives them all +2 to hit next round.
  - names: rush-mean they-rush
    answer: >-
      In the last round of a hold, every enemy who can will attack, at +11 or more. Thin them out first, or
      save the foam for it.
  - names: tackle sit-on-mean floored-mean
    answer: >-
      `tackle NAME` stops a colleague's idea for certain. You both lose two rounds' shots, they bear a
      grudge, and the Computer's mood drops two steps.
  - names: grudge
    answer: >-
      A squadmate with a grudge has twice as many bad ideas, and may spend Teamwork to spoil one of your
      rolls.
  - names: duck-mean dive-mean
    answer: >-
      `duck NAME` gives them +10 AC, except against a lob or the Computer. They lose two rounds' shots, one
      diving and one getting up.
  - names: shop-steward ballot
    answer: >-
      Once an errand, the shop steward can ballot a living enemy into going home, on Customs against 15. It
      does not work on a boss. `squad` shows who holds the post.
  - names: technical-contact reboot
    answer: >-
      Once an errand, the technical contact can reboot a machine, which stops it for two rounds, on Hacking
      against 15. `squad` shows who holds the post.
  - names: fire-warden foam
    answer: >-
      Once an errand, the fire warden's foam gives everyone +10 AC for a round, except against a lob or the
      Computer. Afterwards the enemy uses it as cover.
  - names: incentive-charge helmet-charge make-an-example
    answer: >-
      There is a small charge in every helmet, for morale. A livid Computer sets one off, at +10 to hit, and
      cover is no help. `computer` can talk it out of that on a 10.

  # Weapons and gear
  - names: blaster
    answer: >-
      The blaster is your issue gun, and Blasters is the skill that fires it. It does W3K, which is Wounded
      on a bare hit and Killed if you beat their AC by 9, before armour.
  - names: vibroblade
    answer: >-
      A vibroblade is a buzzing knife that does S3K, with Unarmed Combat. It is short, so it cannot reach in
      the first round of a distant fight.
  - names: ion ion-blaster ion-grenade ionised
    answer: >-
      Ion weapons hurt only machines, droid troopers included. The blaster does L3J, and the grenade does
      L2J to as many as three.
  - names: repeater-mean heavy-repeater
    answer: >-
      A heavy repeater is a rapid-fire blaster. It does S3K to as many as three targets with one roll.
  - names: grenade frag frag-grenade
    answer: >-
      A frag grenade does W3K to as many as three enemies, with one roll of Thrown Weapons. You are issued
      one an errand.
  - names: thermal-detonator detonator
    answer: >-
      A thermal detonator is an illegal grenade, thrown with Demolitions. It does W2V to as many as three,
      so it can vaporize them.
  - names: flamethrower flamer
    answer: >-
      A flamethrower does S3K to two targets, with Exotic Weapons. It is short, so it cannot reach in the
      first round of a distant fight, or from a vehicle.
  - names: slug-thrower
    answer: A slug thrower is an old-fashioned gun that fires bullets. It does W3K, like a blaster.
  - names: sniper-blaster sniper-rifle
    answer: >-
      A sniper blaster does W3K, and is long, so it has no penalty in the first round of a distant fight.
  - names: stun-gun
    answer: >-
      A stun gun does no wound. It stops its target for a round for every 2 by which it beats their AC, and
      one at least. Machines are immune.
  - names: lightsaber lightsabre
    answer: >-
      A lightsaber is a sword of light, used with Exotic Weapons. It does W2K at close quarters and ignores
      armour. It is illegal, so it is two charges at the debrief.
  - names: sword-mean club-mean fist-mean
    answer: >-
      A sword does W5K with Exotic Weapons. A club does S3K and a fist O5K, with Unarmed Combat. All three
      are short.
  - names: ship-blaster cannon shoulder-cannon
    answer: >-
      Those are long, vehicle-sized guns. A cannon does W3K to vehicles and a step more to people. A ship
      blaster does L3J to vehicles and W2K to people.
  - names: prototype projector-mean discombobulator lance-mean persuader-mean carbine hose-mean
    answer: >-
      A prototype is an experimental weapon from R&D, with a useful feature and a flaw. The words in its
      name say which, and you can ask me about either.
  - names: modification mod scope cooled-mean excited-mean
    answer: >-
      A modification is an illegal improvement to your weapon. Scoped, cooled or excited is +2 to hit, and
      two charges at the debrief. `rules modifications` has the rest.
  - names: vorpal
    answer: A vorpal weapon can vaporize. `modify vorpal` takes Maintenance against 20, and it is illegal.
  - names: homing-mean forked-mean phasing-mean resonant
    answer: >-
      Those are a prototype's features. Homing is +4 to hit, forked hits two more targets, phasing ignores
      armour, and resonant is +2 to hit and wounds worse.
  - names: antimatter humane-mean
    answer: >-
      Those are a prototype's features. Antimatter wounds worse and can vaporize. Humane is +4 to hit, but
      only stuns.
  - names: unshielded nervous-mean leaking-mean
    answer: >-
      Those are a prototype's flaws. Unshielded backfires on 1 to 4, and nervous on 1 to 6. Leaking
      backfires on 1 or 2, and dirties your armour.
  - names: left-handed kicking-mean budget-mean
    answer: >-
      Those are a prototype's flaws. Left-handed is -2 to hit, kicking Snafus you with each shot, and budget
      needs a better roll for each step of wound.
  - names: armour armor stormtrooper-armour
    answer: >-
      Stormtrooper armour is DR 1, so it takes one step off each wound. Keep it clean, because dirty armour
      is a charge at the debrief.
  - names: guard-armour mandalorian battle-armour unapproved-armour
    answer: >-
      Royal Guard, Mandalorian and unapproved armour take two steps off each wound, and battle armour takes
      three. The unapproved kind is illegal.
  - names: dirty-armour dirty-mean polish
    answer: >-
      Dirty armour is one charge at the debrief. Outside a fight, `polish` cleans it on Maintenance against
      10.
  - names: datapad download scan-mean
    answer: >-
      Your datapad works outside fights. It can `scan NAME` for secrets, `report NAME`, ask the `computer`,
      or `download SKILL` for +2 all errand. `rules datapad` has the rest.
  - names: eye-holes
    answer: >-
      A helmet that you can see out of gives +2 to Blasters and Assess. It is illegal, and two charges at
      the debrief.
  - names: spring-boots
    answer: Spring boots give +4 to Agility, and -3 to Sneaking.
  - names: cloaking-device partial-cloaking
    answer: >-
      The partial cloaking device gives +4 to Hide and +2 AC, and -2 to Bootlicking.
  - names: authority-amplifier
    answer: The authority amplifier gives +4 to Intimidation, and -4 to Sneaking.
  - names: thinking-cap
    answer: The thinking cap gives +3 to every Smarts skill, and -2 to every Wisdom skill.
  - names: spare-arm
    answer: The spare arm gives +3 to every Gearhead skill, and -2 to Agility.
  - names: bolt-attracting attracting-vest
    answer: The bolt-attracting vest is DR 2 armour, but gives you -3 AC.
  - names: sincerity-collar
    answer: The sincerity collar gives +4 to Bootlicking, and -4 to Bluff.
  - names: aiming-goggles
    answer: Aiming goggles give +3 to every Blast skill, and -4 to Assess.
  - names: shoulder-pad insoles adequate-trooper pen-that-works
    answer: >-
      Those are rewards, which you keep. The shoulder pad is +2 to Intimidation, the insoles +2 to Agility,
      the pen +2 to Customs and the mug +1 to Bootlicking.

  # The debrief and the campaign
  - names: debrief
    answer: >-
      The debrief ends each errand by adding up the charges against you, and then you fill in a form. Three
      charges mean retraining, and six termination. `rules debrief` has the rest.
  - names: charges-mean
    answer: >-
      Each mark of treason, lost item and dirty suit is one charge at the debrief. Failing the errand is
      two, and so is each illegal item, or each proven suspect whom you did not report.
  - names: commendation
    answer: >-
      A commendation is a successful errand with no charges left standing. In a campaign it is a promotion.
  - names: retraining
    answer: >-
      Retraining is what three charges at the debrief get you. You miss any reward, and in a campaign you
      lose a rank.
  - names: termination-mean
    answer: >-
      Termination is what six charges at the debrief get you. It costs a clone, and in a campaign a rank
      too.
  - names: skill-points
    answer: >-
      In a campaign, a successful errand earns 3 skill points, each worth +1 to a skill. Put them on one, or
      split them, as in `bluff 2 hide 1`.
  - names: favours favors
    answer: >-
      Favours are what you spend in a campaign's camp. You earn 2 an errand while Payroll is open, and 1
      after that.
  - names: obliging queried audited closed-mean
    answer: >-
      A department is obliging with no boxes filled, queried with one, audited with two and closed with
      three. A successful errand for it clears them. A closed department's help is gone for good.
  - names: payroll
    answer: >-
      Payroll is one of the five departments that cover for you in a campaign. While it is open, you earn a
      second Favour each errand.
  - names: vats
    answer: >-
      The Vats are where your clones are grown. While that department is open, treating lasting wounds in
      camp costs 1 Favour instead of 3.
  - names: stores-mean stores-department
    answer: >-
      Stores issues the Empire's equipment, reluctantly. While that department is open, camp can offer
      grenades, armour and eye holes.
  - names: training-mean training-department
    answer: >-
      Training is one of the five departments that cover for you in a campaign. While it is open, camp can
      offer courses.
  - names: motor-pool
    answer: >-
      The Motor Pool looks after the vehicles. If that department is still open in the finale, you have a
      van.
  - names: sundry
    answer: Sundry is the planet whose five departments cover for Boar Squad.

  # The setting
  - names: empire imperial emperor
    answer: >-
      The Empire rules the galaxy in the Emperor's name, mostly by memo. You work for it, and it has not
      noticed.
  - names: stormtrooper
    answer: >-
      Stormtroopers are the Empire's soldiers, in white armour that they can hardly see out of. You are one.
  - names: boar-squad
    answer: >-
      Boar Squad is your unit, and the worst in the Empire. It gets the errands that nobody else would
      survive or admit to.
  - names: stoat-squad
    answer: Stoat Squad is what Boar Squad would be if it did things properly. Nobody likes them.
  - names: rebellion rebel-alliance
    answer: >-
      The Rebellion is fighting to overthrow the Empire. Helping it is treason, and so is being one of its
      members, who could be anyone.
  - names: moff grand-moff
    answer: >-
      A Moff is an Imperial governor, far above any officer whom you normally disappoint. A Grand Moff is
      worse.
  - names: internal-security informer-mean
    answer: >-
      Internal Security watches everyone for treason, through informers. If one is in your squad, their
      notes are a charge at the debrief, and reporting them earns you two marks.
  - names: the-force force-sensitive jedi
    answer: >-
      The Force is a mystical power that the Empire has forbidden. Anyone sensitive to it is a traitor, and
      you are meant to report them.
  - names: unregistered unregistered-alien
    answer: >-
      An unregistered alien is one without the paperwork, which makes them a traitor. You are meant to
      report them.
  - names: traitor-mean
    answer: >-
      A traitor is a Rebel, a Force-sensitive or an unregistered alien, and any squad may have one. A true
      `report` pays 100 credits and takes off two marks, but a false one adds a mark.
  - names: r-d r-and-d rnd
    answer: >-
      R&D is Research and Development. It invents weapons, and finds out what they do by giving them to you.
  - names: bantha womp-rat mynock
    answer: >-
      A bantha is a huge, shaggy beast of burden, a womp rat is a desert pest, and a mynock chews on
      starships. All three turn up on menus.
  - names: superlaser
    answer: A superlaser is a gun for destroying planets.
  - names: outer-rim
    answer: The Outer Rim is the far edge of the galaxy, where nobody important is from.
  - names: republic
    answer: >-
      The Republic is the government that came before the Empire. Some things have not been cleaned since.
  - names: hyperspace
    answer: Hyperspace is how ships travel between the stars.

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
  - asks: [why is it so hard to hit, why are the odds so low, why did I miss, why can't we hit anything,
           why are our chances so bad, why are stormtroopers such bad shots,
           how come the shots aren't landing, how do I improve the odds]
    answer: >-
      During a stunt the rest of you fire at -4, because you are watching. A volley, such as `focus r1`,
      is at +6. Cover and running each add 2 to a target's AC, and anyone who is Down fires at -5.
  - asks: [why did the odds change, why did the odds drop, why did the percentage go down,
           why is the chance different now, why are the odds worse than last round,
           why did the number go up, it was higher a moment ago, what changed the odds]
    answer: >-
      The odds are worked out afresh each round. A wound costs a trooper their next attack, a colleague
      with an idea leaves the plan, and an enemy in cover has 2 more AC. Volleys are at +6, and stunts at
      -4.
  - asks: [where is its weak spot, where should I aim, does it have a weakness, can I aim for the head,
           can I shoot its legs off, do called shots work, where is it vulnerable, which part do I shoot]
    answer: >-
      There are no called shots: with a blaster, every 3 over their AC is a step worse. Aim at someone who
      is late in the Order, because a hit before their turn stops their move.
  - asks: [what happens if we lose this fight, what if we lose, what if they beat us,
           is it game over if we lose, can we afford to lose, does losing end the errand,
           what if the rebels win, what if we are all down]
    answer: >-
      Most fights are lost if the whole squad is Down at once. The story goes on from the defeat, and
      clones replace the dead while they last. A failed errand is a charge against you at the debrief.
  - asks: [what happens if we run out of time, what if the rounds run out, is there a time limit,
           what if we take too long, what happens in the last round, what if we are too slow,
           does this fight have a deadline, what happens when time is up]
    answer: >-
      If the board says "rounds left", the fight is lost when they run out. If it says "rounds to hold",
      lasting wins it, but in the last round every enemy who can will attack, at +11 or more.
  - asks: [can we surrender, what happens if we surrender, can we give up, do they take prisoners,
           what if we put our hands up, can we wave a white flag, will they show mercy,
           how do I surrender]
    answer: >-
      There is no plan for surrendering. `run` ends the fight if there is somewhere to go, though below 10
      on Agility every enemy makes its move first.
  - asks: [can someone who is down still act, can the wounded still shoot, can I fight while down,
           what can I do while down, can someone incapacitated still act, can he still fire on the floor,
           can I do anything while dead, am I out of the fight]
    answer: >-
      Someone who is Down cannot move, but fires at -5, and is replaced by a clone if still Down after the
      scene. Lesser wounds cost your next attack. Even the dead can spend Teamwork on others.
  - asks: [why didn't he fire, why didn't everyone shoot, why did she do nothing, why is nobody firing,
           why did I lose my turn, why did somebody skip a round, why didn't I get a shot,
           why did I lose my attack]
    answer: >-
      A Snafu or a wound costs the next attack, and ducking or tackling costs two rounds' shots. Whoever
      does a stunt, works at a task or has an idea of their own leaves the volley. `why` shows the whole
      round.
  - asks: [why did he disobey, why did she run off, why did they ignore me, why did he do something else,
           why is he having a tea break, why does nobody listen, do they have to obey,
           why did he shoot the wrong one]
    answer: >-
      In two rounds out of three, a colleague has an idea and follows it instead of the plan. The board
      marks it with `!`. `stop NAME` may talk them out of it, and `tackle NAME` is certain, but costly.
  - asks: [why does the computer care about that one, why does the computer want him left alone,
           why does the computer want that one shot, what is so special about that one,
           why is the computer protecting a rebel, do I have to obey the computer,
           what if I ignore the computer, why does the computer want us standing]
    answer: >-
      It is a whim: in half of all rounds the Computer picks a wish at random. Ignoring it costs two steps
      of mood, and shooting whom it asks earns one. A livid Computer sets off somebody's helmet.
  - asks: [why did I lose a grenade, who threw my grenade, where did my grenade go, who used the grenades,
           why do we have fewer grenades, what happened to my grenade, who throws the grenades,
           why am I out of grenades]
    answer: >-
      A grenade plan has one of the squad throw one, and that may be you. A thrown grenade is gone, hit or
      miss. `why` shows who did what last round.
  - asks: [can I take the hit for someone, can I jump in front of her, can I shield him,
           can I draw their fire, can I make them shoot me instead, can I sacrifice myself,
           how do I protect a squadmate, can I push someone out of the way]
    answer: >-
      You cannot swap places, but `duck NAME` gives them +10 AC, at the cost of two rounds' shots. The
      fire warden's `foam` does that for everyone, once. Neither helps against a lob or the Computer.
  - asks: [why did my blaster jam, why did I shoot myself, why did my gun backfire,
           why did I drop my weapon, what happens on a natural 1, can I fumble,
           why did my shot hit a friend, what causes a backfire]
    answer: >-
      An attack backfires on a natural 1, or on a total 10 below AC. The weapon may jam, sound an alarm,
      hit you or a friend, be lost, dirty your armour or go off late. A volley's +6 makes that rarer.
  - asks: [why did they go first, why did he still get to shoot, who goes first, how does initiative work,
           why couldn't we shoot first, why didn't hitting him stop him, how is the order decided,
           why can't we stop that one]
    answer: >-
      The Order is rolled once a fight, on d20 + Agility. A hit before an enemy's turn stops its move, and
      a later hit stops its next one. A boss is stopped only by enough harm to change its behaviour.
