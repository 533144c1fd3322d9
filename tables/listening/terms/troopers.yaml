# What the words of Starship Troopers mean, for a player who asks. common.yaml describes the format.

terms:
  # Dice and the status bar
  - names: 1d 2d 3d 4d 5d 6d 7d 8d d-mean vs versus dice-notation
    answer: >-
      "4D vs 14" means that you roll four six-sided dice, add them up, and need 14 or more. Each die is
      worth three and a half on average, and +1D is one more die.
  - names: score-mean skills-mean
    answer: >-
      A score is a skill, counted in six-sided dice. You have fourteen, and 2D is untrained. `sheet` shows
      yours.
  - names: nuts-mean very-easy very-difficult moderate
    answer: >-
      Those are the names of difficulties. Very Easy is 5, Easy 10, Moderate 15, Difficult 20, Very
      Difficult 25 and Nuts 30.
  - names: edge setback
    answer: >-
      An edge is one more die on your next check, or on the squad's next round of fire, and a setback is one
      fewer. They cancel out, stack to two, and are already in the odds.
  - names: tp trooper-points points-mean
    answer: >-
      You start with 5 Trooper Points. After a roll you can spend one or two to add a die each, and I ask
      when that might save it. `rules points` has the rest.
  - names: hits-mean hp hit-points health
    answer: >-
      Hits are health, so 28/31 means 28 left of 31. At 10 or less you roll 2D fewer, at 5 or less you are
      dying, and at 0 you are dead. `rules wounds` has the rest.
  - names: squad-mean headcount
    answer: >-
      "Squad 6/8" means that six of the eight who set out are still with you, counting yourself.
  - names: critical crit fumble
    answer: >-
      Criticals are an optional rule, off unless you turned it on. All sixes are rolled again and added, and
      all ones kill the trooper who rolled them.

  # Scores
  - names: bug-hole-there bug-hole-skill bug-hole-mean perception
    answer: >-
      Bug Hole...There is your score for noticing things. A 15 on it spots an ambush, and field binos add
      1D.
  - names: big-and-dumb
    answer: >-
      Big and Dumb is your score for strength and endurance, such as lifting, climbing and forcing things
      open.
  - names: you-get-me
    answer: >-
      Do You Get Me? is your score for commanding those below you. Corporals and sergeants need 3D in it,
      and lieutenants 4D.
  - names: evasion emergency-evasion evade
    answer: >-
      Emergency Evasion is your score for dodging and agility. In a fight, `evade` takes your roll off every
      hit that you suffer that round.
  - names: fire-at-will
    answer: >-
      Fire at Will is your score for any gun. You need 15 to hit, or 20 at far, and the same roll sets the
      damage.
  - names: fire-in-the fire-in-hole
    answer: >-
      Fire in the Hole is your score for grenades and anything else that you throw. It takes 15 to land one.
  - names: follow-me
    answer: >-
      Follow Me is your score for swaying your equals. In a fight, a 10 on it gets the squad to follow an
      order.
  - names: knock-me-down brawl
    answer: >-
      Knock Me Down is your score for brawling with people. You hit on 15 and the roll is the damage, but it
      is no use against bugs. `rules brawling` has the rest.
  - names: lets-get-out get-out-mean get-out-skill
    answer: >-
      Let's Get Out of Here is your score for running. A 10 on it breaks off a fight cleanly, or gets you
      clear of a nuke.
  - names: nerves nerves-of-steel
    answer: >-
      Nerves of Steel is your score for keeping your cool. Whenever you lose Hits, a 15 on it keeps you from
      being stunned.
  - names: uplink
    answer: Get Me an Uplink is your score for radios, computers and small repairs.
  - names: learned-something
    answer: >-
      I Just Hope You Learned Something is your score for schooling, good sense and first aid. A 15 on it
      stops someone's death rolls.
  - names: good-thing never-pass-up
    answer: Never Pass Up a Good Thing is your score for cons, bets, deals and scrounging.
  - names: nice-boots
    answer: Nice Boots is your score for charm, and for looking good in uniform.
  - names: piloting-mean piloting-skill on-the-stick
    answer: >-
      A Little Round on the Stick, or Piloting, is the score for flying and driving. Fleet officers have 5D
      in it.

  # The board
  - names: range-band band-mean range-mean
    answer: >-
      Every enemy is far, near or in contact. Most bugs close one band a round, and can strike only in
      contact, so kill them on the way in. `rules range` has the rest.
  - names: far-mean far-range
    answer: >-
      Far is the most distant band, two moves from you for most bugs. An aimed shot there needs 20, grenades
      do not reach, and a nuke is safe to use.
  - names: near-mean near-range
    answer: >-
      Near is the middle band, one move from contact. It is the best place for grenades, and too close for a
      nuke to be safe.
  - names: contact-mean in-contact reach-the-line
    answer: >-
      A bug in contact has reached one of you, and can strike. Shooting it takes 15, and a grenade catches
      whoever it is on for a quarter of the blast.
  - names: fatal
    answer: >-
      Beside an enemy, "fatal" is the chance that its attack kills outright if nobody evades. Under a plan,
      it is each person's chance of dying from what the plan does not stop.
  - names: crunch
    answer: >-
      Crunch is an enemy's attack dice. It rolls them against 15, and a hit does the roll plus its damage
      bonus, less 10 for your armour.
  - names: sure-shot sure-hit
    answer: >-
      Once a round, each trooper can fire at the nearest ground bug that is not in contact, and cannot miss.
      The roll only sets the damage.
  - names: holds-up
    answer: >-
      A plan that holds up an enemy stops its move for this round. It buys you time, but the enemy is still
      there.
  - names: breaks-mean
    answer: >-
      A plan that breaks a boss hurts it down to its next mark, which stops its attack and changes how it
      fights. No round can take it further.
  - names: give-ground fall-back
    answer: >-
      To give ground is to back away firing. Nothing closes on foot that round, but you all roll 1D less and
      lose any ground that you held. There is not always room.
  - names: split-fire focus-fire
    answer: >-
      `focus w1` puts everyone's fire on one enemy, and `split w1 w2` shares it out. All the shots go at
      once, so any that a kill did not need are wasted.
  - names: drag-clear get-down duck-mean
    answer: >-
      With `duck`, everyone under attack evades, and a squadmate stops firing to drag each one clear. That
      adds 1D, or uses the helper's dice if they are better.
  - names: clean-break break-off
    answer: >-
      A clean break is running from a fight with a 10 on Let's Get Out of Here, so that only bugs already in
      contact get a last attack. `rules running` has the rest.
  - names: pin-mean cripple pinning-shot
    answer: >-
      The marksman can shoot to cripple, which stops one enemy's move on a roll of 20 with the scope. It can
      be done twice a mission, with `pin w1`.
  - names: satchel satchel-charge
    answer: >-
      The grenadier's satchel charge does 150 damage to two enemies at near, on a roll of 15. There is one a
      mission.
  - names: strafe strafing-run
    answer: >-
      The signaller can call Fleet down on everything at far, for 80 damage each, on a roll of 10. It works
      once a mission, and not underground or indoors.
  - names: high-ground
    answer: >-
      Getting up on high ground costs 1D that round, and then adds 1D to your shooting for as long as you
      stay there.
  - names: cover-mean
    answer: >-
      Getting into cover costs 1D that round, and then takes damage off attacks from a distance, usually 15.
      It is no help once a bug is in contact.
  - names: stand-off standoff surprised-mean ambush-mean
    answer: >-
      Troopers fire first, unless you miss an ambush (15 on Bug Hole) or lose a stand-off (Fire at Will
      against their Crunch). Then the enemy gets the start.
  - names: seize-mean taken-mean missing-mean
    answer: >-
      Bugs sometimes take a prisoner, and carry them off one band a round. Kill the bug before it gets past
      far and they are free. Otherwise they are missing.

  # Wounds
  - names: stunned
    answer: >-
      A stunned trooper loses their next round. It happens whenever you lose Hits and fail to roll 15 on
      Nerves of Steel.
  - names: incapacitated
    answer: You are incapacitated at 10 Hits or less, and roll 2D fewer on everything.
  - names: dying-mean death-roll mortally-wounded bleed-out
    answer: >-
      At 5 Hits or less you are dying. Each round, or each scene outside a fight, you die if a d6 comes up
      higher than your Hits, until someone gives you first aid.
  - names: first-aid stabilise stabilize patch-mean
    answer: >-
      First aid is 15 on Learned Something, and stops someone's death rolls. It gives back no Hits. The
      medic's `patch NAME` adds 2D.
  - names: last-action heroic-action
    answer: >-
      A trooper who is being torn apart gets one last action, by rolling 25 on Nerves of Steel.
  - names: rattled fired-up morale
    answer: >-
      Rattled is 1D less on every roll, and fired up is 1D more. Both wear off back at base.
  - names: cybernetic cybernetic-arm
    answer: >-
      A lost arm is replaced with a cybernetic one between missions, and works as well as the old. A lost
      leg means a desk job.

  # Weapons and gear
  - names: morita morita-rifle rifle
    answer: >-
      The Morita is your rifle, and reaches any band. It does your roll +2 with a single shot or +5 with a
      burst, and has a shotgun for bugs in contact.
  - names: burst
    answer: >-
      A burst is automatic rifle fire, for your roll +5 instead of +2. The squad shares a stock of them,
      usually 60 a mission, and single shots never run out.
  - names: single-shot
    answer: A single shot does your roll +2 at any range, and uses none of the squad's bursts.
  - names: shotgun
    answer: >-
      The shotgun is part of your rifle. It does your roll +5 and uses no bursts, but reaches only a bug in
      contact.
  - names: sniper-rifle snipe scope
    answer: >-
      The sniper rifle adds 2D to Fire at Will and does the roll +5, at any range. It is a special weapon,
      so lone bugs pick on whoever carries it.
  - names: twin-50 twin50 twin-fifty fifty-cal sweep-mean
    answer: >-
      The Twin-50 is a heavy machine gun that reaches any band. It does your roll +150 to one target, enough
      to kill a warrior, or sweeps five for +30 each.
  - names: grenade
    answer: >-
      A grenade reaches near or contact, needs 15 on Fire in the Hole, and does the roll +100. Even a miss
      does a quarter. `rules grenades` has the rest.
  - names: nuke nuke-launcher warhead ground-zero
    answer: >-
      The nuke launcher kills everything in one band, on a roll of 5, and each shot uses a warhead. Far is
      safe. At near, each of you must roll 10 to get clear or lose 2D of Hits.
  - names: armour armor
    answer: Your armour and helmet stop 10 damage from each attack, and the rest comes off your Hits.
  - names: binos field-binos binoculars
    answer: >-
      Field binos add 1D to Bug Hole...There, the score for noticing things. The scout usually carries them.
  - names: comm-pack
    answer: >-
      The comm pack is the squad's radio, usually on the signaller's back. It reaches ships in low orbit,
      and can fix where a signal comes from.
  - names: survival-blade hand-weapon
    answer: >-
      A survival blade adds 2 to your damage in a brawl, where a bottle adds 1, a wrench 3 and a chair 5.
      You can throw the blade once, with `knife w1`, for your roll +2.
  - names: pod-transmitter location-finder survival-rations
    answer: >-
      An escape pod holds a transmitter, a location finder and rations. They add no dice, but the story may
      find a use for them.
  - names: special-weapon
    answer: >-
      The sniper rifle, the nuke launcher and the Twin-50 are special weapons. A lone bug picks out a
      lieutenant or someone carrying one 3 times in 6.
  - names: bandolier
    answer: Extra bandoliers, bought in camp, give the squad 20 more bursts on every mission.

  # Ranks and jobs
  - names: rank-mean pvt cpl sgt lt private-mean corporal-mean sergeant-mean lieutenant-mean
    answer: >-
      The ranks run Private (Pvt), Corporal (Cpl), Sergeant (Sgt) and Lieutenant (Lt). Rank lets you give
      orders with Do You Get Me?, but lone bugs and flyers go for it first. `rules rank` has the rest.
  - names: signaller-mean
    answer: The signaller carries the comm pack, and can call one strafing run a mission.
  - names: medic-mean
    answer: The medic is the squad's best at first aid, and adds 2D to it in a fight with `patch NAME`.
  - names: marksman-mean
    answer: >-
      The marksman carries the sniper rifle, and twice a mission can shoot to stop one enemy's move.
  - names: grenadier
    answer: The grenadier is the squad's best thrower, and carries one satchel charge a mission.
  - names: scout-mean
    answer: The scout carries the field binos, and is good at noticing things and at running.
  - names: bruiser
    answer: The bruiser is the squad's muscle, good at lifting things and at brawling.
  - names: specialist
    answer: >-
      The marksman, grenadier, signaller and medic each have a plan that only they can carry out. Lose the
      trooper and you lose the plan. `rules specialists` has the rest.
  - names: on-point take-point point-man
    answer: Whoever has point walks in front and picks the way.

  # Campaign
  - names: requisition
    answer: >-
      Requisitions are what you spend in a campaign's camp, on kit, training or the wounded. You earn 2 a
      mission while Plenty holds, and 1 after that.
  - names: drill-mean extra-drill
    answer: >-
      Extra drill, once a camp, turns Trooper Points into another die in one score. It costs 3 points for
      each die that you already have, so 4D to 5D costs 12.
  - names: pressed holding-mean falling-mean lost-mean
    answer: >-
      A world on the front is holding with no boxes filled, pressed with one, falling with two and lost with
      three. Win a mission there to clear them. A lost world's help is gone for good.
  - names: skadi
    answer: >-
      Skadi is the world with the field hospital. While it holds, treating wounds costs 1 requisition
      instead of 3, and you can buy blood packs.
  - names: plenty-mean planet-plenty
    answer: >-
      Plenty is the farm world on the front. While it holds, you earn 2 requisitions a mission instead of 1.
  - names: foundry
    answer: >-
      Foundry is the world that makes the heavy weapons. While it holds, camp can offer grenade vests, a
      sniper rifle and nukes, and you get a Twin-50 in the finale.
  - names: marrow
    answer: >-
      Marrow is the world with the training depot. While it holds, camp can offer courses, and you get a
      diversion in the finale.
  - names: mire
    answer: >-
      Mire is the swamp world with Fleet's forward pad. While it holds, camp can offer raids that relieve
      another world, and the boats come sooner in the finale.

  # The setting
  - names: federation
    answer: >-
      The Federation governs humanity, and is at war with the bugs. You get the vote by serving it, and it
      assures you that the war is going well.
  - names: mobile-infantry mi
    answer: >-
      The Mobile Infantry are the Federation's foot soldiers, and you are one. Fleet does the flying, and
      you do the rest.
  - names: fleet
    answer: >-
      Fleet is the Federation's navy. It carries you, bombs the place first and, with luck, collects you
      afterwards. Its officers have better food.
  - names: arachnid bugs-mean
    answer: >-
      The Arachnids, or bugs, are the enemy, and come in many breeds, most of them bigger than you. `sheet
      warrior` describes the usual kind.
  - names: brain-bug
    answer: >-
      A brain bug does the thinking for the others. It is seldom seen, and it likes its prisoners alive.
  - names: worker-bug
    answer: >-
      Workers are the small bugs that dig and carry for a nest. They are not built to fight, but their
      relations are.
  - names: sky-marshal
    answer: The Sky Marshal commands all the Federation's forces, from a very long way above you.
  - names: fednet
    answer: FedNet is the Federation's news service. It reports every mission as good news, whatever you saw.
  - names: citizenship citizen-mean federal-service service-oath
    answer: >-
      Only citizens may vote, and you become one by swearing the Oath and serving your term. Everyone else
      is a civilian.
  - names: military-intelligence intelligence-mean
    answer: >-
      Military Intelligence studies the bugs, employs the psychics, and tells you as little as it can.
  - names: psychic-mean
    answer: >-
      Psychics work for Military Intelligence. They can sense minds, sometimes a bug's and sometimes yours.
  - names: provost
    answer: >-
      Provosts are the military police. They arrest troopers, and confiscate whatever the troopers were
      enjoying.
  - names: klendathu
    answer: >-
      Klendathu is the bugs' home world. The Federation invaded it once, and a great many troopers never
      came back.
  - names: quarantine-zone
    answer: >-
      The Quarantine Zone is the part of space that belongs to the bugs. People are not supposed to live in
      it, and some live very near.
  - names: drop-ship dropship retrieval-boat
    answer: >-
      Drop ships, or boats, are Fleet's landing craft. They put you down and take you off again, and they do
      not wait.

how-to:
  - asks: [how do the dice work, how do rolls work, how do skill checks work, what do I need to roll,
           how do I read a roll, what dice do we use]
    answer: >-
      Roll as many six-sided dice as your score and add them up. If you reach the number after "vs", you
      succeed, so 4D vs 10 works 90% of the time. `rules scores` has the rest.
  - asks: [how do I heal, how do I get hits back, how do I get my health back, can the medic heal me,
           can we rest to heal, how does healing work]
    answer: >-
      Hits come back only at base, between missions. Until then, first aid can stop someone dying but
      cannot mend them, so keep the wounded away from the bugs.
  - asks: [how do I save someone who is dying, how do I stop the bleeding, how do I give first aid,
           how do I stabilise someone, how do I stop death rolls]
    answer: >-
      In a fight, type `patch NAME` for the medic or `aid NAME` to do it yourself. It takes 15 on Learned
      Something. Outside a fight, your best medic tries once a scene.
  - asks: [what happens if I die, can I die, is death permanent, is it game over if I die,
           what if my character gets killed, do I respawn]
    answer: >-
      Your trooper stays dead, and you carry on as one of the squad. If nobody is left the mission is
      over, though a campaign goes on with a new recruit. `undo` is there if you cannot bear it.
  - asks: [how do I reload, do I need to reload, how do we get more ammo,
           what happens when we run out of ammo, how does ammo work, can we run out of bullets]
    answer: >-
      You never reload. The squad shares a stock of bursts, refilled each mission, and when they are gone
      you fire single shots for 3 less damage. `order save` makes them last.
  - asks: [how do we run away, how do we get away, can we retreat, how do I flee,
           how do we escape a fight, how do we get away from this thing]
    answer: >-
      Type `run`, if there is somewhere to go. On a 10 with Let's Get Out of Here, only bugs in contact
      get a last attack, and otherwise they all close a band first. Prisoners are left behind.
  - asks: [how does range work, what do far and near mean, what are the range bands,
           how close do they have to be, how far can we shoot, when can the bugs attack us]
    answer: >-
      Enemies are far, near or in contact, and most close one band a round and strike only in contact.
      Rifles reach every band, grenades near and contact, and the shotgun only contact.
  - asks: [how do I kill a bug, how do we kill these things, why won't it die, how does damage work,
           how do I do more damage, why is my rifle so weak]
    answer: >-
      A shot does your roll plus 2, or plus 5 for a burst, and a warrior has 150 Hits. So put the whole
      squad's fire on one, or use grenades, which add 100.
  - asks: [how do I throw a grenade, how do grenades work, how close for a grenade,
           why can't I throw a grenade, how do we get more grenades]
    answer: >-
      Type `grenade w1` to throw yours, or `grenades w1` for up to three of you. The target must be near
      or in contact. You are issued more each mission, and camp sometimes sells extra.
  - asks: [how do I use the nuke, how do I fire the nuke, is the nuke safe, will the nuke hurt us,
           when should I use the nuke]
    answer: >-
      With a launcher and a warhead, `nuke far` kills everything at far on a roll of 5. `nuke near` works
      too, but each of you must roll 10 or lose 2D of Hits.
  - asks: [how do I dodge, how do I defend myself, how do I avoid getting hit, how do I protect someone,
           how do we stay alive, how do I take less damage]
    answer: >-
      The best defence is killing a bug before it arrives. Failing that, `evade` takes your Evasion roll
      off each hit that round, and `duck` has everyone under attack do so, with help.
  - asks: [can I do two things at once, can I shoot twice, how many actions do I get,
           can I dodge and shoot, how do multiple actions work]
    answer: >-
      Join actions with a plus, as in `evade + shoot w1`, or type `shoot w1 twice`. Each action after the
      first takes 1D off them all.
  - asks: [how do I give orders, can I order the squad, how do I tell them what to do,
           why won't they obey me, how do orders work]
    answer: >-
      Choosing a plan needs no roll. If you act on your own instead, you can give one free order a round,
      such as `order focus w1`, by rolling 10. `rules orders` lists them.
  - asks: [how do I spend trooper points, how do I use tp, how do I get more trooper points,
           do trooper points come back, what can I spend points on]
    answer: >-
      I offer you Trooper Points when a die or two might save a roll, or you can add `with 2` to an
      attack. In a campaign, surviving a mission earns 3 more, and they can buy drill in camp.
  - asks: [how do I get better gear, how do I buy things, how do we get money, how do I get a bigger gun,
           is there a shop, how do I get requisitions]
    answer: >-
      Troopers carry no money. Some gear turns up on missions, and in a campaign you earn requisitions for
      each one and can buy one thing in camp.
  - asks: [how do I level up, how do I improve my skills, how do I get more dice, is there xp,
           how do I advance, how do I get stronger]
    answer: >-
      In a campaign, each mission that you survive earns 1D for any score, and 3 Trooper Points. Extra
      drill in camp turns spare points into one more die.
  - asks: [how do I get promoted, how do I become sergeant, how do I rank up, can I be an officer,
           how does promotion work]
    answer: >-
      With 3D in Do You Get Me?, you get first refusal when a campaign squad lacks a corporal or a
      sergeant. A sergeant with 4D and four missions can become a lieutenant.
  - asks: [how do we rescue someone, how do I free a prisoner, how do we get them back from the bug,
           what happens if someone is carried off, how do I stop it taking them]
    answer: >-
      Kill the bug that has them before it gets past far. It moves one band a round, and a flyer with a
      prisoner takes 25 to hit.
  - asks: [why do we keep missing, why is it so hard to hit, why are the odds so low, why did I miss,
           why can't we hit anything, why are our chances so bad, how come the shots aren't landing,
           how do I improve the odds]
    answer: >-
      A shot needs 15, or 20 at far. Giving ground costs 1D, each extra action 1D, and being at 10 Hits or
      less 2D. A plan's odds are usually for a kill, which takes many hits: a warrior has 150 Hits.
  - asks: [why did the odds change, why did the odds drop, why did the percentage go down,
           why is the chance different now, why are the odds worse than last round,
           why did the number go up, it was higher a moment ago, what changed the odds]
    answer: >-
      The odds are worked out afresh each round, from the enemy's distance and remaining Hits, and from
      who can fire. Every trooper who is stunned, badly hurt or dead lowers them.
  - asks: [where is its weak spot, where should I aim, does it have a weakness, can I aim for the head,
           can I shoot its legs off, do called shots work, where is it vulnerable, which part do I shoot]
    answer: >-
      There are no called shots: a better roll does more damage. A grenade adds 100. Only the tanker has a
      weak spot, and `mouth t1` or `ride t1` puts a grenade inside it for double damage, on a 30.
  - asks: [what happens if we lose this fight, what if we lose, what if they beat us,
           is it game over if we lose, can we afford to lose, does losing end the mission,
           what if the bugs win, what happens if we are overrun]
    answer: >-
      While somebody lives, the story goes on from the defeat, and the mission says what it costs. The
      dead stay dead. Where there is a way out, `run` ends the fight early, though enemies in contact
      still strike.
  - asks: [what happens if we run out of time, what if the rounds run out, is there a time limit,
           what if we take too long, what happens after the last round, what if we are too slow,
           does this fight have a deadline, what happens when time is up]
    answer: >-
      If the fight has a limit, it is lost when the rounds run out, and the story goes on from there. If
      your job is to hold, lasting that long wins it.
  - asks: [can we surrender, what happens if we surrender, can we give up, do bugs take prisoners,
           what if we put our hands up, can we wave a white flag, will they show mercy,
           how do I surrender]
    answer: >-
      There is no surrender in a fight. Bugs choose their own prisoners, and prefer someone of rank.
      `back` gives ground, and `run` ends the fight if there is a way out.
  - asks: [can someone who is incapacitated still act, can the wounded still shoot,
           can I fight while incapacitated, what can an incapacitated trooper do,
           are the badly hurt out of the fight, can he still fire when he is down,
           do wounds make me roll worse, what happens at 10 hits]
    answer: >-
      Yes. At 10 Hits or less a trooper is incapacitated, and still acts with 2D fewer, but a specialist
      loses their special plan. At 5 or less they also roll against death each round, until `aid NAME`
      stops it.
  - asks: [why didn't he fire, why didn't everyone shoot, why did she do nothing, why is nobody firing,
           why did I lose my turn, why did somebody skip a round, why am I stunned,
           how long does a stun last]
    answer: >-
      Anyone who loses Hits is stunned for a round, unless they roll 15 on Nerves of Steel. Those who work
      at a task or drag a friend clear do not fire either. `why` shows the last round in full.
  - asks: [why did they disobey, why did my order fail, why did they ignore me,
           why did the squad do something else, why didn't they follow my order, why does nobody listen,
           do they have to obey, why did they shoot the wrong one]
    answer: >-
      A plan from the menu needs no order. An `order` takes a roll of 10 on Follow Me, or on Do You Get
      Me? if you outrank everyone. If that fails, the squad does as it thinks best.
  - asks: [why did I lose a grenade, who threw my grenade, where did my grenade go, who used the grenades,
           why do we have fewer grenades, what happened to my grenade, who throws the grenades,
           why am I out of grenades]
    answer: >-
      A grenade plan has up to three of the best throwers each use one of their own, and you may be among
      them. `order grenades` has everyone throw. What is thrown stays spent for the mission.
  - asks: [can I take the hit for someone, can I jump in front of her, can I shield him,
           can I draw its attack, can I make it attack me instead, can I sacrifice myself,
           how do I protect the civilians, can I push someone out of the way]
    answer: >-
      Not for another trooper, but `duck` has a squadmate drag each target clear, which adds 1D to their
      evasion. `order cover` has troopers take the ground attacks that are meant for passengers.
  - asks: [why did it pick me, why is it attacking me, why do they always go for the sergeant,
           how do bugs choose a target, why is it after him, who do bugs attack first,
           why am I always the target, do bugs go for officers]
    answer: >-
      A lone bug, a flyer or an ambusher picks by rank on 1D6: a corporal on 1, a sergeant on 2 or 3, and
      otherwise a lieutenant or whoever has a special weapon. The board names each victim beforehand.
  - asks: [why did they go first, why did the bugs get a free move, who goes first,
           how does initiative work, why couldn't we shoot first, why were we surprised,
           how do ambushes work, why are they already so close]
    answer: >-
      Troopers fire first, unless they miss an ambush, on Bug Hole...There against 15, or lose a
      stand-off. Enemies that win the start close one band at once, and if one can then attack, the first
      round is theirs.
