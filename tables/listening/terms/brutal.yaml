# What the words of Brutal Stars mean, for a player who asks. common.yaml describes the format.

terms:
  # Dice and the sheet
  - names: 1d 2d 3d 4d 5d 6d 8d 10d d-mean vs versus dice-notation
    answer: >-
      "3d vs 2d" means that you roll three six-sided dice, and the difficulty rolls two. You need the higher
      total, and a draw fails.
  - names: edge setback
    answer: >-
      An edge is one more die on your next check or the squad's next round, and a setback is one fewer. They
      cancel out, stack to two, and are already in the odds.
  - names: hp hit-points health
    answer: >-
      HP is hit points, of which you have 5 for each point of Life Force, and at 0 you die. One good hit can
      take them all.
  - names: squad-mean headcount
    answer: >-
      "Squad 8/10" means that eight of the ten who set out are still with you, counting yourself.
  - names: ability abilities-mean
    answer: >-
      An ability is the number of dice that you roll for something. Your sheet gives them by their initials,
      and you can ask me about any of them.
  - names: wp willpower
    answer: WP is Willpower. You roll it to keep your nerve, to rally others and to use psi.
  - names: intellect in-mean in-stat
    answer: >-
      IN is Intellect. You roll it for anything technical, such as sensors, radios, doors and med-kits.
  - names: nt nature-mean nature-stat
    answer: >-
      NT is Nature, your senses and instincts. You roll it to track things, and to spot what is hiding.
  - names: cr corruption
    answer: >-
      CR is Corruption, which you roll to lie, bribe, steal and threaten. After a price, "cr" is just
      credits.
  - names: st strength
    answer: ST is Strength. You roll it to lift and force things, and add it to attacks hand to hand.
  - names: mv movement
    answer: >-
      MV is Movement, which is how quick you are. A round counts down from 10, and you act on your MV and
      again on half of it.
  - names: cn coordination
    answer: >-
      CN is Coordination. It adds to your shooting and to your defence, and you roll it to sneak, climb and
      keep your feet.
  - names: cb combat-mean combat-stat
    answer: CB is Combat. It adds to every attack that you make, with a gun or without.
  - names: lf life-force
    answer: LF is Life Force. Each point of it is 5 hit points.
  - names: sz size-mean size-stat
    answer: >-
      SZ is Size, and a marine is 3. You roll it only when sheer bulk matters, such as to block the way.
  - names: ps psi psionics psychic talent
    answer: >-
      Psi is power of the mind, and PS adds to Willpower when you use it. Its four talents are oneness,
      sense, dominate and blast, and none works within eight squares of a Queen. `rules psi` has the rest.
  - names: attack-adj adj
    answer: >-
      Attack Adj is your attack dice before the weapon's are added. It is CB + CN for shooting, and CB + ST
      hand to hand.
  - names: melee
    answer: >-
      Melee is fighting hand to hand, with something in the next square. You roll CB + ST + your weapon, and
      most monsters are much better at it.
  - names: xp experience
    answer: >-
      XP is experience, of which a campaign's mission earns 2 to 4. In camp you can raise one ability, for
      XP equal to its new rating.
  - names: credits
    answer: >-
      Credits are the squad's money for the armoury. You start with 600, and a campaign's mission earns 200
      to 900. `help buy` lists what you can afford.
  - names: burn-mean burn-damage asterisk star-mean starred-armour
    answer: >-
      A star marks burn, which is flame, plasma and acid. Only starred armour counts against it, so it goes
      straight through ordinary marine armour.
  - names: kinetic
    answer: >-
      Kinetic damage is bullets, blades and blasts, which is anything but burn. All armour counts against
      it.
  - names: skin-mean
    answer: >-
      Skin is a creature's natural armour, in dice. It uses that or what it wears, whichever is better, and
      often has a different number against burn.
  - names: inch square-mean
    answer: >-
      Distances are in tabletop inches, and one square of the map is 3 of them. So a gun that reaches 36
      inches reaches 12 squares.
  - names: short-range
    answer: >-
      Within a weapon's short range you attack with 1d more. That is the next square for rifles and flamers,
      and two squares for the heavy guns.
  - names: dark-vision
    answer: >-
      Dark vision is how far you see without light. Marine armour gives six squares, and with none you see
      two.

  # The map
  - names: fireteam blue-mean green-mean blue-team green-team
    answer: >-
      The squad fights as two fireteams, Blue and Green. Each round a team can stand and fire, move two
      squares firing at 1d less, or run four without firing.
  - names: map-symbols map-key symbols-mean letters-mean at-sign
    answer: >-
      You are @, other marines are capitals, and enemies are small letters. # is a wall, = is cover, and a
      digit is a named place. `map` gives the whole key.
  - names: exclamation exclamation-mark x-mean marked-square
    answer: >-
      A square marked ! will be hit as the round ends, and X is a marine who is standing on one. `sidestep`
      moves just those marines off.
  - names: question-mark flank flanker get-behind
    answer: >-
      A ? on the map is where an enemy that is going round will come out. It cannot be hit on the way, and
      if that team has not moved, it attacks first next round.
  - names: 5c map-coordinates grid-reference
    answer: >-
      A square is named by its column's number and its row's letter. `blue 5c` sends Blue to that one.
  - names: splat-mean percent-sign
    answer: >-
      A splat, shown as %, is what a death leaves on the floor. Crossing it takes Coordination against 1d,
      or you fall.
  - names: cover-mean equals-sign
    answer: >-
      A cover square, shown as =, adds 1d to your defence against anything but melee. Cover that you build
      from the ground adds about 2d, until a team moves.
  - names: segment initiative
    answer: >-
      A round counts down ten segments. Everyone acts on the one that matches their MV, and again on half of
      it, and the squad wins ties.
  - names: overwatch blue-covers green-covers covering-fire
    answer: >-
      A marine who stands still gets to fire at a charging enemy before it lands. One who moves does not, so
      move one team while the other covers it.
  - names: closing-mean
    answer: An enemy that is closing is coming nearer, and will not attack this round.
  - names: shell-mean will-shell
    answer: >-
      An enemy that shells you hits the squares marked ! as the round ends. Kill it first, or get off them.
  - names: burrow come-up-under drop-on
    answer: >-
      That enemy is in the floor or the ceiling, where you cannot hit it, and will attack someone left on
      the squares marked !. Move off them.
  - names: whoever-moves watching-mean
    answer: >-
      That enemy is waiting for a target, and fires at the first two marines who move. Kill it before you go
      anywhere.
  - names: acid-blood hiver-blood
    answer: >-
      A hiver's blood burns everyone in the next squares when it dies, with 2d that marine armour does not
      stop. Kill them before they arrive.
  - names: may-die likely-to-die some-danger
    answer: >-
      Those warn you who is in danger under that plan. "Likely to die" is 50% or more, "may die" is at least
      15%, and "some danger" is at least one in forty.
  - names: stops-mean holds-up
    answer: >-
      "Stops h3" is the chance that h3 never gets to attack. "Holds up" means that it only loses this round.

  # Plans
  - names: fire-at-will hold-mean
    answer: >-
      `hold` has both teams stand and shoot the nearest threat. Standing lets you fire before a charge
      lands, but after two rounds in one place the enemy finds other ways in.
  - names: sidestep
    answer: >-
      `sidestep` moves only the marines who are on ! squares, so that everyone else keeps their overwatch.
  - names: pull-back
    answer: With `pull-back`, anyone who is being charged runs, and draws the charge across the others' guns.
  - names: bound-mean leapfrog
    answer: >-
      To bound is to have the rear team run for the goal while the other stands and covers it.
  - names: spray spray-fire
    answer: >-
      `spray` has automatic weapons fire at two to four enemies at once. Their skill is shared among the
      targets, and they run empty sooner. `rules spray` has the rest.
  - names: game-over-man game-over-mean
    answer: >-
      Game Over Man empties an automatic weapon at everything in short range, and at anyone who enters it
      that round, friends included. The gun is then useless for the rest of the mission.
  - names: job-mean
    answer: >-
      A job is something that takes one marine's whole round, such as throwing a grenade or sealing a door.
      It goes to whoever is best at it, and the rest hold.
  - names: use-tech
    answer: >-
      USE TECH is an Intellect roll to work a device, usually against 2d. A med-kit or an APDE is against
      4d.
  - names: sealed-mean
    answer: >-
      A sealed door, shown as an upright bar, holds until an enemy breaks it with Strength against 4d. It
      blocks your fire too.
  - names: reload ammo-die dry-mean
    answer: >-
      After each attack a gun runs empty 1 time in 6, and reloading takes an action and one reload. Each
      marine gets four a mission, and uses them without being told.
  - names: jam
    answer: >-
      Jams are an optional rule, off unless you turned it on. An automatic weapon then jams 1 time in 6, and
      clearing it takes a Corruption roll.
  - names: horror nerve shaken
    answer: >-
      At a mission's first monster, or a friend's death within two squares, you roll Willpower against 2d.
      Failing leaves you shaken and costs an action, and failing by 6 sends you running.
  - names: routed-mean running-mean rally
    answer: >-
      A marine who is running has panicked, and is no use until their nerve returns. `rally NAME` brings
      them back on Willpower against 2d, and a medic adds 2d.
  - names: refuse-death
    answer: >-
      An officer who would die can refuse, on Willpower against 2d, and is left with 1 hit point. It is 1d
      harder each time in a mission.
  - names: off-map fire-support support-mean marker-mean
    answer: >-
      Some fights give you big guns off the map. With a comm, `support` puts a marker down and then calls
      them in, and they can miss, so keep well away. `rules support` has the rest.
  - names: barrage artillery mortars air-strike auto-grenades
    answer: >-
      A barrage is off-map fire that lands as up to six bursts, scattered round its marker. Most go on each
      round until spent or cancelled. The enemy's show on the map a round ahead.
  - names: napalm meson meson-array orbital-beam fusion-bomb
    answer: >-
      Those are single strikes from off the map, and they burn. Napalm and the meson array do 8d along a
      strip. A fusion bomb or the orbital beam does 12d, six squares across.
  - names: oneness-talent psi-oneness psi-healing
    answer: >-
      Oneness is the psi talent of healing yourself, for a d6 of hit points.
  - names: sense-living sense-mean
    answer: >-
      Sense is the psi talent that finds living things within six squares, seen or not. It misses machines.
  - names: dominate
    answer: >-
      Dominate is the psi talent that costs an enemy its round and makes it attack its own side. It reaches
      six squares, and fails on machines, bugs and hivers.
  - names: psi-blast blast-mean
    answer: >-
      Blast is the psi talent that does a d6 of damage straight through armour. It reaches six squares, and
      does nothing to machines.
  - names: kata gun-kata
    answer: >-
      Gun-kata is a master psi-monk's dodging, which takes WP 4 and CN 6. It gives 6d in place of armour, a
      move of two squares and one attack, but is no help against blasts.

  # Weapons
  - names: assault-rifle rifle
    answer: >-
      The assault rifle is a 3d automatic that reaches 12 squares, with 1d more against the next square. In
      one hand it is only 2d.
  - names: pistol
    answer: A pistol is 1d and reaches 10 squares. It is better than nothing, narrowly.
  - names: light-mg machine-gun lmg auto-shotgun shotgun
    answer: >-
      The light machine gun and the auto-shotgun are 4d automatics that reach 24 squares, with 1d more
      within two. Each costs 300 credits.
  - names: chaingun heavy-mg heavy-machine-gun hmg
    answer: >-
      The chaingun and the heavy machine gun are 5d automatics that reach 24 squares, with 1d more within
      two. Each costs 500 credits, and no gun hits harder.
  - names: gatling particle-gatling
    answer: >-
      The particle gatling is a 4d automatic that reaches 24 squares and never runs empty. It costs 300
      credits.
  - names: gauss gauss-rifle
    answer: The gauss rifle is 5d and reaches 24 squares, but cannot spray. It costs 500 credits.
  - names: e-beam sniper-rifle
    answer: >-
      The E-beam sniper rifle is 2d of burn, which ignores most armour. It reaches 24 squares, has 1d more
      within eight, and never runs empty.
  - names: flamer flamethrower heavy-flamer
    answer: >-
      A heavy flamer is 4d of burn, and reaches only two squares. Hand flamers and m-303s are 2d, and reach
      one. Burn ignores most armour, though not a hiveling's.
  - names: m-303 m303 hand-flamer
    answer: >-
      The m-303 is a small flamer fixed under an assault rifle, and a hand flamer is the same thing by
      itself. It is 2d of burn, and reaches only the next square.
  - names: m-203 m203 mini-grenade
    answer: >-
      The m-203 is a launcher fixed under an assault rifle. It holds ten mini grenades, and reaches five
      squares.
  - names: grenade burst-weapon
    answer: >-
      A grenade can be thrown five squares, attacks everyone where it lands, and scatters if it misses.
      Concussion is 3d, and plasma is 4d of burn. `rules bursts` has the rest.
  - names: grenade-launcher
    answer: >-
      A grenade launcher holds six grenades and fires them up to 24 squares, where a throw reaches five.
  - names: bazooka rocket rocket-launcher
    answer: >-
      Rockets reach 24 squares, and burst wider than grenades. A bazooka holds one and can be used again,
      while one-shot and four-shot launchers are thrown away.
  - names: concussion concussion-grenade
    answer: >-
      A concussion round is a plain 3d explosion. It can also knock down those whom it hurts.
  - names: plasma plasma-grenade
    answer: >-
      Plasma is burn, so ordinary marine armour does not stop it. A plasma grenade, mine or rocket is 4d.
  - names: plasma-pistol plasma-rifle plasma-repeater
    answer: >-
      Those are the Greys' guns, and they burn through marine armour. The pistol is 1d to five squares, the
      rifle 2d to ten, and the repeater a 3d automatic to ten.
  - names: fusion fusion-mine fusion-rocket
    answer: >-
      A fusion mine or rocket is 8d of burn, the strongest thing that you can carry.
  - names: smoke-grenade smoke-mean
    answer: >-
      Smoke does no harm, and blocks everyone's sight through it for this round and two more. It shows on
      the map as a colon.
  - names: neural neural-grenade
    answer: A neural round does 1d to those with psi powers, and nothing to anyone else.
  - names: emp hardening
    answer: >-
      An EMP round attacks machines with 10d, and wrecks gear that has not been hardened, yours included.
      Hardening an item costs its price again.
  - names: mine-mean landmine minefield
    answer: >-
      A mine goes off under an enemy's armour, when it is stepped on or fired by wire. A minefield covers
      nine squares, and must be laid in the first round. Marines step round their own.
  - names: apde sentry-gun
    answer: >-
      The APDE is an automatic gun on a stand, set up with Intellect against 4d. It attacks anything that
      moves in front of it with 8d, 40 times, and stays where you put it.
  - names: vibro-sword vibro-chainsaw chainsaw
    answer: >-
      Those are for fighting hand to hand. A vibro-sword is 3d, or 2d in one hand, and a vibro-chainsaw is
      4d.
  - names: combat-knife baton axe throwing-dagger
    answer: >-
      A combat knife or a baton is 1d hand to hand, and an axe is 2d, the same as a rifle butt. A throwing
      dagger is 1d, and reaches five squares.
  - names: p-staff staff-guard
    answer: >-
      The P-staff is a psi-monk's fighting staff, 2d hand to hand. With its guard, it also adds 2d to their
      defence.
  - names: particle-rifle thorn-rifle quills
    answer: >-
      Those are alien weapons, all 3d. The Mechoids' particle rifle and the Moyans' thorn rifle reach 12
      squares, and a needle bug's quills reach ten.

  # Armour and equipment
  - names: armour armor marine-armour
    answer: >-
      Marine armour adds 4d to your defence, and lets you see six squares in the dark. It does nothing
      against burn. `rules armour` has the rest.
  - names: powered-armour battle-armour scout-armour assault-armour
    answer: >-
      Powered armour works against burn too, and adds 2 to Strength. Scout armour is 4d and can jump, battle
      armour is 6d, and assault armour is 8d. They cost 1,000, 1,500 and 2,000 credits.
  - names: flak-vest fatigues civvies
    answer: >-
      Those are light armour. Civvies give nothing, padded fatigues 1d, a flak vest 2d and a reinforced one
      3d. None helps against burn.
  - names: thermal-undies undies
    answer: >-
      Thermal undies go under your armour, and give 2d against burn where it gives none. They cost 250
      credits.
  - names: riot-shield blast-shield
    answer: >-
      A riot shield adds 1d to your defence and a blast shield 2d, except against burn. Either takes up a
      hand.
  - names: forcefield force-field
    answer: >-
      A forcefield is an alien screen that adds 4d to defence. It does nothing against burn or melee, so use
      flamers or get close.
  - names: comm comm-device
    answer: >-
      A comm is a radio. You need one to call the shuttle or fire support, which takes Intellect against 2d.
  - names: med-kit medkit
    answer: A med-kit heals 2d6 hit points in a fight, on Intellect against 4d. Type `heal NAME`.
  - names: goggles full-spectrum
    answer: >-
      Full-spectrum goggles let you see six squares in the dark, as marine armour already does.
  - names: motion-sensor motion-tracker
    answer: >-
      A motion sensor shows enemies within 12 squares, seen or not, on Intellect against 2d. It takes a
      hand. Type `sensor` in a fight.
  - names: life-sensor life-form-sensor
    answer: >-
      A life form sensor adds 4d to spotting what is hiding, after Intellect against 2d. It takes a hand.
      Type `scan` in a fight.
  - names: armoury armory loadout trade-in
    answer: >-
      The armoury sells kit for credits, in a mission's first scene and between missions, and takes your old
      kit in part exchange. `help buy` lists what you can afford.

  # Peoples and ranks
  - names: dogon
    answer: >-
      Dogons are four-armed, blue-haired apes who serve in the Marines in return for the Republic's
      protection. They are good shots, can fire two guns at once, and frighten easily.
  - names: moyan
    answer: >-
      Moyans are big, intelligent plants, who travel in beds of soil on floating sleds. They are at peace
      with the Republic, which keeps an eye on them, and are no friends of the Greys.
  - names: replicant nex nex-6 nex-6a nex-6c
    answer: >-
      Replicants are soldiers grown by the thousand, with five years to live and no psi. The Nex-6a is the
      combat model, and the Nex-6c is quicker and frailer.
  - names: psi-monk adept
    answer: >-
      Psi-monks are humans bred and trained from birth to fight with their minds. An Adept is one of the
      ordinary rank. `sheet NAME` lists their talents.
  - names: android
    answer: >-
      An android is a machine built to pass for a person, and feels no fear. The Republic says that there is
      no such thing.
  - names: corpsman medic-mean
    answer: >-
      A medic, ranked Corpsman, heals a d6 of hit points as an action, with no roll to fail. They also add
      2d to rallying.
  - names: rank-mean lieutenant-mean sergeant-mean corporal-mean private-mean
    answer: >-
      The ranks run Private, Corporal, Sergeant and Lieutenant. The officers are born humans, and the rest
      are mostly replicants and Dogons. Only officers can refuse death.
  - names: hiver hive-mean
    answer: >-
      Hivers are fast, armoured things with acid for blood, and live in hives under a Queen. `sheet
      hiveling` describes the usual kind.
  - names: artifact artefact
    answer: >-
      An artifact is an alien relic. Someone capable of psi can learn a talent from it, on Intellect against
      2d.

  # Campaign
  - names: coupon
    answer: >-
      Coupons buy one thing in each of a campaign's camps, such as treatment or lasting kit for the squad.
      You earn 2 a mission while Bounty stands, and 1 after that.
  - names: uneasy besieged quiet-mean lost-mean
    answer: >-
      A system is quiet with no boxes filled, uneasy with one, besieged with two and lost with three. Win a
      mission there to clear them. Each one lost makes the finale harder.
  - names: vigil
    answer: >-
      Vigil is the system with the listening posts. While it stands you can buy an honest forecast, and it
      talks you down in the finale.
  - names: bounty
    answer: >-
      Bounty is one of the five systems that you defend in a campaign. While it stands, you earn 2 coupons a
      mission instead of 1.
  - names: cradle
    answer: >-
      Cradle is the system with the surgeons. While it stands, it treats lasting wounds cheaply, and
      supplies medics and scouts.
  - names: anvil
    answer: Anvil is the system with the arms works. While it stands, you can buy sights and jacks in camp.
  - names: doorstep
    answer: >-
      Doorstep is the system where the fleet anchors. If it still stands in the finale, the fleet can wait
      two hours longer for you.
  - names: objective-achieved objective-revised objective-withdrawn
    answer: >-
      Those are the Republic's words for how a mission went. Achieved is a success, revised is a partial
      one, and withdrawn is a failure.
  - names: expended on-the-strength
    answer: Expended is the Republic's word for dead. Those still on the strength are alive.

  # The setting
  - names: republic golden-age
    answer: >-
      The Republic rules humanity, and says that this is a golden age. Everyone has work, sixty hours a
      week, and the patrols are for their own peace of mind.
  - names: marines-mean republic-marines
    answer: >-
      The Marines are the Republic's soldiers, sent to deal with things that officially do not exist. Most
      of them were grown for it.
  - names: armada star-armada
    answer: >-
      The Armada is the Republic's space fleet. It delivers you, gives orders over the radio, and collects
      whoever is left.
  - names: bulletin evening-bulletin
    answer: >-
      The bulletin is the Republic's evening news. It is always good, and it is not always about what
      happened.
  - names: ministry ministry-of-morale bureau-of-contentment ministry-of-friendship
    answer: >-
      The Republic's ministries and bureaus have cheerful names, such as Morale, Friendship and Contentment.
      Their work is making sure that nothing is wrong, or at least not reported.

how-to:
  - asks: [how do the dice work, how do rolls work, how do skill checks work, what do I need to roll,
           why did a tie fail, how do I read a roll]
    answer: >-
      You roll as many six-sided dice as your ability, and the difficulty rolls its own, usually two. You
      need the higher total, so a draw fails.
  - asks: [how do attacks work, how does damage work, how do I hit things, why did my shot do nothing,
           how does armour work, how does defence work]
    answer: >-
      You roll CB + CN + your gun's dice against their CN + armour. If yours is higher, the damage is the
      difference plus another roll of the gun's dice. `rules attacks` has the rest.
  - asks: [how do I heal, how do I get hp back, how do I get my health back, how does healing work,
           how do I use the med-kit, can someone patch me up]
    answer: >-
      In a fight, `heal NAME` has a medic or someone with a med-kit within two squares do it. Outside one,
      say that you tend them, for an Intellect roll and a d6. Everyone recovers between missions.
  - asks: [what happens if I die, can I die, is death permanent, is it game over if I die,
           what if my character gets killed, do I respawn]
    answer: >-
      Your marine stays dead, and you carry on as another of the squad. An officer first gets a roll to
      refuse. If nobody is left the mission is over, though a campaign sends replacements.
  - asks: [how do I reload, do I need to reload, how do we get more ammo,
           what happens when we run out of ammo, how does ammo work, why is my gun empty]
    answer: >-
      A gun runs empty 1 time in 6, and its owner spends an action reloading without being told. Each
      marine has four reloads a mission, and `buy reload` in the armoury takes that up to eight.
  - asks: [how do we run away, how do we get away, can we retreat, how do I flee,
           how do we escape a fight, how do we get away from this thing]
    answer: >-
      If the map has a way out, type `run` and its name, and everyone runs four squares a round without
      firing. Once you are there, `leave` goes without the stragglers, who die. Many things are faster
      than you.
  - asks: [how close do they have to be for the flamers, how far do flamers reach,
           what is the range of the flamer, why aren't the flamers firing,
           when can we use the flamethrower]
    answer: >-
      A heavy flamer reaches two squares, and an m-303 or a hand flamer only the next one. Marines use
      them unasked when something is that close and flame is their best chance.
  - asks: [how does range work, how far can we shoot, how close do they have to be,
           what is the range of my gun, how far is an inch, how big is a square]
    answer: >-
      A square is 3 inches. Rifles reach 12 squares, the heavy guns 24, a thrown grenade five and a heavy
      flamer two. You also need a clear line of sight.
  - asks: [how do I move, how do I move a team, how do I move on the map, how far can we move,
           how do I go to a square, how do I advance on them]
    answer: >-
      Name a team and a square, as in `blue 5c`, to move two squares firing at 1d less. `run blue 5c` goes
      four without firing, and `go` with a place's name moves everyone.
  - asks: [how do I read the map, what do the symbols mean, which one is me,
           what are the letters on the map, where am I on the map, how do I see the whole map]
    answer: >-
      You are @, marines are capitals and enemies are small letters. A square marked ! is about to be hit,
      = is cover and # is a wall. `map` shows the whole field with a key.
  - asks: [should we move or stay, how do we stay alive, how do we stop a charge,
           why do my marines keep dying, how does overwatch work, what are good tactics]
    answer: >-
      Stand still against a charge, because you then fire before it lands. Move when you see a ! or a ?,
      one team at a time, so that the other covers it.
  - asks: [how do I throw a grenade, how do grenades work, how far can I throw,
           why can't I throw a grenade, how do I use smoke]
    answer: >-
      Type `grenade h1` or `grenade 9c`, and whoever is likeliest to land one throws it. A throw reaches
      five squares, a miss scatters, and nobody will aim at your own feet. `smoke 9c` works the same way.
  - asks: [how do I call the shuttle, how do I call for support, how do I call in an air strike,
           how do we get picked up, how do I call artillery]
    answer: >-
      In a fight that offers them, type `shuttle` or `support`. Someone with a comm rolls Intellect
      against 2d. The shuttle then takes some rounds to come, and you must last until it does.
  - asks: [how do I buy things, how do I get better gear, how do I get a bigger gun, is there a shop,
           how do I buy for someone else, when is the armoury open]
    answer: >-
      The armoury is open in a mission's first scene and between missions. `help buy` lists what you can
      afford, and `buy chaingun for NAME` equips someone else. Old kit is taken in part exchange.
  - asks: [how do we get money, how do I get credits, how do we get paid, how do I earn coupons,
           how do I earn more]
    answer: >-
      In a campaign, a success pays 900 credits, a partial one 500 and a failure 200. Every mission also
      earns 2 coupons, or 1 once Bounty is lost.
  - asks: [how do I level up, how do I improve my stats, how do I spend xp, how do I advance,
           how do I get stronger, how do I raise an ability]
    answer: >-
      A campaign's mission earns 2 to 4 XP. In each camp you can raise one ability, for XP equal to its
      new rating, so Combat 2 to 3 costs 3.
  - asks: [how do I use psi, how do psychic powers work, how do I learn psi, can I get psi powers,
           how do I use the monk]
    answer: >-
      In a fight, type `sense`, `oneness`, `blast g1` or `dominate g1`, and whoever has that talent tries
      it. New talents come from alien artifacts, and replicants can never learn them. `rules psi` has the
      rest.
  - asks: [how do I stop them panicking, why is my marine running away, how do I rally someone,
           how does fear work, how do I get them to come back]
    answer: >-
      A marine who fails a horror roll by 6 runs. An officer or a medic who is standing still tries to
      rally them unasked, or you can type `rally NAME`.
  - asks: [why do we keep missing, why is it so hard to hit, why are the odds so low, why did I miss,
           why can't we hit anything, why are our chances so bad, how come the shots aren't landing,
           how do I improve the odds]
    answer: >-
      Your attack dice must beat its Coordination and armour dice, and a hiveling has 10d. Moving costs
      you 1d, and cover gives it 1d. Short range adds 1d, and flame and plasma ignore most armour.
  - asks: [why did the odds change, why did the odds drop, why did the percentage go down,
           why is the chance different now, why are the odds worse than last round,
           why did the number go up, it was higher a moment ago, what changed the odds]
    answer: >-
      The odds are worked out afresh each round, from range, cover, wounds and who has a line of fire. A
      marine who is moving, shaken or reloading adds less. Odds marked "about" come from a thousand
      imagined rounds.
  - asks: [where is its weak spot, where should I aim, does it have a weakness, can I aim for the head,
           can I shoot its legs off, do called shots work, where is it vulnerable, which part do I shoot]
    answer: >-
      There are no called shots: the more you beat its defence by, the more damage you do. Only starred
      armour counts against flame and plasma, and `sheet h1` shows what it has.
  - asks: [what happens if we lose this fight, what if we lose, what if they beat us,
           is it game over if we lose, can we afford to lose, does losing end the mission,
           what if the bugs win, what happens if we are overrun]
    answer: >-
      While a marine lives, the story goes on from the defeat, and the mission says what it costs. The
      dead stay dead. `leave` saves those who have reached the way out, and the rest die.
  - asks: [what happens if we run out of time, what if the rounds run out, is there a time limit,
           what if we take too long, what happens after the last round, what if we are too slow,
           does this fight have a deadline, what happens when time is up]
    answer: >-
      When a fight's limit runs out it ends, usually as a defeat or a retreat, and the story goes on from
      there. If your job is to hold, or to wait for the shuttle, lasting that long wins it.
  - asks: [can we surrender, what happens if we surrender, can we give up, do they take prisoners,
           what if we put our hands up, can we wave a white flag, will they show mercy,
           how do I surrender]
    answer: >-
      There is no surrender in a fight. If the map has a way out, get everyone to it before you `leave`,
      because anyone who is left behind dies.
  - asks: [what happens if we kill one next to us, is it safe to kill it up close, will the acid hit us,
           how far does the acid splash, why did killing it hurt us, how do we avoid the acid blood,
           what if it dies beside me, why did my marine get burned]
    answer: >-
      When something with acid blood dies, it burns everyone beside it, and only starred armour helps.
      Kill it before it arrives, or use `pull-back` to draw it across the others' guns.
  - asks: [why didn't he fire, why didn't everyone shoot, why did she do nothing, why is nobody firing,
           why did I lose my turn, why did somebody skip a round, why did only half of us shoot,
           why didn't green fire]
    answer: >-
      A marine needs range and a line of fire. Running or doing a job takes the whole round, and reloading
      or a failed horror roll costs an action. `why` shows the last round in full.
  - asks: [why did he run off, why did she disobey, why did he break, why did they ignore the plan,
           why did he freeze, why is she shaken, why did he leave his team, why did I have to roll nerve]
    answer: >-
      Marines roll Willpower against 2d at a mission's first monster, or when a friend dies nearby.
      Failing costs an action, and failing by 6 sends them running until someone rallies them with `rally
      NAME`.
  - asks: [what happened to my mine, how does a mine go off, why didn't the mine explode,
           where did my mine go, how do I set off the mine, can we step on our own mine,
           where do mines get laid, what triggers a mine]
    answer: >-
      A mine is laid one square ahead of the squad, and shown as `*`. It goes off once, when an enemy
      steps on that square or you type `detonate`. Marines cannot trip it, but its blast can catch them.
  - asks: [why did I lose a grenade, who threw my grenade, where did my grenade go, who used the grenades,
           why do we have fewer grenades, what happened to my grenade, who throws the grenades,
           why did somebody else throw it]
    answer: >-
      A grenade is thrown by the best shot who has one, and that may be you. It takes their whole round,
      scatters if it misses, and stays spent for the mission. `why` shows who did what last round.
  - asks: [can I take the hit for someone, can I jump in front of her, can I shield him,
           can I draw its attack, can I make it attack me instead, can I sacrifice myself,
           how do I protect a marine, can I push someone out of the way]
    answer: >-
      There is no plan for that. Kill the attacker first, use `pull-back` to get its victim away from a
      charge, or `sidestep` to move marines off the `!` squares.
  - asks: [why did he shoot his friend, why is my marine firing at us, why did we hit our own people,
           is there friendly fire, why did she turn on us, how do I stop mind control,
           can grenades hurt us, who is controlling him]
    answer: >-
      A Grey or a brain bug can turn a marine's gun on a friend, so get a line of fire and kill it. A
      grenade that scatters can also catch marines, and `game-over` fires at anything close.
  - asks: [why did they go first, why did it attack before we fired, who goes first,
           how does initiative work, why couldn't we shoot first, why did it act twice,
           why are they so fast, why did we lose overwatch]
    answer: >-
      A round counts down from 10, and everyone acts on their Movement and again on half of it. A marine
      who stands still fires before a charge lands, but one who moves does not.
