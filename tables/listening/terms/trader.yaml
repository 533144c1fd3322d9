# What the words of Free Trader mean, for a player who asks. common.yaml describes the format.

terms:
  # Dice and the status bar
  - names: vs versus dice-notation
    answer: >-
      "Trader 12 vs 14" means that you start from your skill of 12, add one die, take another away, and need
      14 or more. Level numbers are a little better than evens.
  - names: swerve plus-die minus-die
    answer: >-
      The swerve is the two dice in every roll, one added to your skill and one taken away. A six on either
      is rolled again and added to that die, so anything can happen.
  - names: exploding-dice exploding-six double-six boxcars extreme-mean
    answer: >-
      A six is rolled again and added. A double six is rolled afresh and makes the result extreme, which is
      +2 on your next roll after a success, or -2 after a failure.
  - names: outcome-mean margin
    answer: >-
      The outcome is how far a roll beats its difficulty. In a chase, each point of it is another Chase
      Point on the target.
  - names: edge setback
    answer: >-
      An edge is +2 on your next check or the ship's next roll, and a setback is -2. They cancel out, stack
      to two, and are already in the odds.
  - names: fortune luck-points
    answer: >-
      Fortune is a person's luck. After a near miss you can spend a point to add a die, and I ask when it
      might help. The captain starts with 4, and it comes back each mission.
  - names: classic
    answer: >-
      Classic is the ship's own luck, for being old and much loved. A point adds a die to a roll made for
      her. She starts with 2, and they come back each mission.
  - names: credits k-mean 20k in-hand
    answer: >-
      Money is counted in thousands of credits, so 20k is twenty thousand. Whatever you cannot pay is added
      to your debt.
  - names: mortgage debt-mean owing-mean
    answer: >-
      The bank lent you the ship, and you start out owing 300 thousand. In a campaign it takes 20 after each
      mission, and the rest falls due in the finale.
  - names: damage-mean hull-damage
    answer: >-
      Damage is the Chase Points that your ship starts her next chase with, up to 20. A quarter of what you
      take in a chase stays, and the yard mends it for 2 thousand a point.
  - names: hurt-mean
    answer: >-
      Someone who is hurt has -2 to every skill, and cannot use their trick in a chase. Medicine can put
      them right, and so does the end of the mission.

  # Skills
  - names: attribute untrained
    answer: >-
      Body, Mind and Reflexes are your attributes, and run from 3 to 9. You roll one when you lack the
      skill, which is far worse, since skills run from 9 to 15.
  - names: body-mean body-stat
    answer: Body is strength and toughness. You roll it for Brawling if you lack the skill.
  - names: mind-mean mind-stat
    answer: >-
      Mind is wits, and you roll it for most skills that you lack. An enemy captain's Mind is what your
      bridge must reach to give you +2.
  - names: reflexes
    answer: Reflexes is quickness. You roll it for Piloting, Guns or Intrusion if you lack the skill.
  - names: streetwise
    answer: >-
      Streetwise is the skill of knowing people in low places, for rumours, bribes and finding what is not
      for sale.
  - names: piloting-mean piloting-skill
    answer: >-
      Piloting flies the ship. In a chase it is what you roll to manoeuvre, and what the enemy must reach to
      hit or outfly you.
  - names: guns-mean guns-skill gunnery
    answer: >-
      Guns is the skill of shooting. In a chase it is rolled against the target's Piloting, and a hit gives
      the outcome plus 10, less their Frame.
  - names: command-mean command-skill
    answer: >-
      Command is the skill of leading and organising people. In a chase it can give the pilot or the gunner
      +2.
  - names: science
    answer: >-
      Science covers sensors, computers and working things out. In a chase it gives +2 by predicting or
      jamming the enemy, and runs the decoy.
  - names: repair-mean repair-skill
    answer: >-
      Repair is the skill of fixing and rigging things. In a chase it gives +2, patches a system on a 12,
      and once takes Chase Points off your ship.
  - names: deception
    answer: >-
      Deception is the skill of lying, forging and disguise. In a chase, a bluff can give +2 to your
      defence.
  - names: intimidation
    answer: Intimidation is the skill of threats. In a chase, a good one gives your gunner +2.
  - names: trader-mean trader-skill
    answer: >-
      Trader is the skill of haggling, buying and selling. It is also the word for any ship of about your
      size.
  - names: medicine-mean medicine-skill
    answer: >-
      Medicine is the skill of treating people, and can make someone who is hurt fit again.
  - names: intrusion
    answer: Intrusion is the skill of sneaking, picking locks and getting in where you should not.
  - names: brawling
    answer: Brawling is the skill of fist fights and brute force.

  # The ship
  - names: acceleration
    answer: >-
      Acceleration is how soon and how often a ship acts. Each sequence she starts on that plus a d6, in
      shots, and yours is 5.
  - names: handling
    answer: >-
      Handling is how nimble a ship is, and yours is 5. A manoeuvre that works gives its outcome in Chase
      Points, plus your Handling and 2, less theirs.
  - names: frame-mean frame-stat
    answer: >-
      Frame is how solid a ship is, and yours is 5. It comes off the Chase Points from every gun hit, and
      decides who comes off worse in a ram.
  - names: beowulf-class free-trader
    answer: >-
      A free trader is a small independent freighter, and yours is an old Beowulf. She has Acceleration,
      Handling and Frame 5, a weapon of 10, and a mortgage.
  - names: system-mean knocked-out out-mean
    answer: >-
      Your systems are the drive, the turret and the sensors. One that is knocked out costs -2 to its skill
      and the trick that needs it, until you `patch` it. `rules systems` has the rest.
  - names: drive-out drive-mean
    answer: >-
      The drive is your engine. While it is out you have -2 to Piloting, and cannot use a full burn or swing
      round a moon.
  - names: turret-out turret-mean
    answer: >-
      The turret is your ship's gun, a weapon of 10 that reaches near or far. While it is out you have -2 to
      Guns, and cannot throw sand.
  - names: sensors-out sensors-mean
    answer: >-
      The sensors are the ship's eyes. While they are out you have -2 to Science, and cannot use the decoy.
  - names: station-mean bridge-mean
    answer: >-
      There are five stations, which are command, pilot, guns, science and repair. Command, science and
      repair are the bridge, who roll by themselves to help the other two. `station guns` changes your seat.
  - names: crew-give boost-mean
    answer: >-
      "Crew give +2" is help from the bridge, waiting for your next roll of flying, guns or defence. They
      roll for it by themselves, and it is already in the odds.

  # Chases
  - names: chase-mean
    answer: >-
      A chase is a fight between ships. Flying and gunfire both fill the other ship's bar, and whoever fills
      it first chooses whether to escape, board or destroy.
  - names: chase-points cp bar-mean 35-mean
    answer: >-
      Chase Points fill a ship's bar when she is hit or outflown, and a full bar is defeat. Yours holds 35,
      and you fly and shoot at -1 from 25 and -2 from 30. `rules chase-points` has the rest.
  - names: sequence
    answer: >-
      A sequence is one countdown of shots, in which you act about three times. When it reaches 0, everyone
      rolls for a new one.
  - names: shot-mean shot-count initiative
    answer: >-
      Shots are time, not gunfire. They count down through a sequence, an action takes 3, and whoever is on
      the highest goes next. `rules shots` has the rest.
  - names: range-mean near-mean far-mean gap-mean
    answer: >-
      The range is near or far, and a manoeuvre that works sets it. Guns reach both, but ramming, grappling
      and boarding need near. Being far does not end a chase.
  - names: deal-mean take-mean deal-and-take
    answer: >-
      "Deal ~6, take ~9" is the Chase Points that you can expect to give and to suffer with that plan, on
      average, counting the times that it fails.
  - names: risk-mean
    answer: >-
      Under a plan, "Risk" is the chance of something worse than Chase Points, such as losing a system. On a
      posting, it is how hard the job will be.
  - names: manoeuvre maneuver outfly pull-away close-on
    answer: >-
      A manoeuvre is your Piloting against theirs, to pull away or to close. It gives them Chase Points,
      sets the range and spoils their gunfire. The same one twice running is at -2.
  - names: stops-its-move stops-mean
    answer: >-
      The plan cancels what that ship has declared. Manoeuvres stop gunfire, gunfire stops missiles, and
      pulling away stops a ram or a grapple. Such a hit also does 4 more. `rules moves` has the rest.
  - names: beats-it beaten-mean puts-it-out
    answer: >-
      A ship is beaten when its bar is full. A fighter has no bar, and is put out by any roll that beats its
      score by 6.
  - names: ram ramming-speed sideswipe
    answer: >-
      Ramming is a Piloting roll at near, for the outcome plus your Frame and 2, less theirs. If their Frame
      is higher than yours, you take the difference.
  - names: strafe
    answer: >-
      When an enemy will strafe something, a hit also knocks that out. When you type `strafe c1`, you close
      and fire at once, each at -2.
  - names: dodge
    answer: >-
      Dodging gives +3 defence against an attack, for one shot each, and leaves your own roll at -2. It is
      no use against missiles, and a ship that is dodging cannot stop a larger ship's move.
  - names: snap snap-shot slow-mean
    answer: >-
      Add `snap` to an action to take 2 shots instead of 3, at -2. Add `slow 1` to `slow 3` to take that
      many more, for +1 each.
  - names: missile torpedo
    answer: >-
      A missile knocks out a system if it hits, and neither manoeuvring nor dodging helps. Shoot the ship
      that is launching it, decoy it or get into cover.
  - names: grapple
    answer: >-
      A grapple clamps on at near, and knocks out your drive if it hits. Pulling away or ramming stops it.
  - names: marked-mean being-marked
    answer: >-
      A ship that has marked you gives its side +2 on their next attacks. Gunfire stops it before it does.
  - names: salvo broadside batteries-mean
    answer: >-
      A capital ship fires several batteries of guns at once, and that is a salvo. To spoil it you must
      outfly the ship by 6 or more.
  - names: capital-ship
    answer: >-
      A capital ship is a warship, with Frame 15 and a bar of 50. Your guns barely mark it, so outfly it or
      outlast it. Stopping its move takes an outcome of 6.
  - names: drives-are-hot hot-drives
    answer: >-
      When only one larger ship is left, your hits give 4 more Chase Points in the second sequence, and 8
      more after that. So do its own, unless it is a capital ship.
  - names: low-on-fuel
    answer: >-
      Against fighters on their own, you have +2 in the second sequence, and +4 after that.
  - names: easy-target
    answer: >-
      Go two turns running without a manoeuvre, and their declared attacks have +3 in the second. After that
      many have worse moves too. Pull away or close to end it.
  - names: decoy ghost-mean
    answer: >-
      The decoy stops one ship's move, on Science against its captain's Mind + 2, and your ship still acts.
      Type `ghost c1`. It works once a mission.
  - names: full-burn burn-mean
    answer: >-
      A full burn adds 4 to a manoeuvre, and costs you 3 Chase Points. The engineer can do it once a
      mission.
  - names: sand sandcaster throw-sand
    answer: >-
      Sand is a cloud of grit that stops all declared gunfire, but no missiles, on Guns against 10. It takes
      the ship's action, once a mission.
  - names: dump-cargo dump-mean
    answer: >-
      Dumping cargo stops two ships that want to catch you, while they chase it instead. It costs 8 thousand
      and the ship's action, once a mission.
  - names: patch-mean
    answer: >-
      `patch drive` gets a knocked-out system working, on Repair against 12, and the ship still acts. The
      same goes for the turret and the sensors.
  - names: mend-mean
    answer: >-
      Once a chase, `mend` has the engineer take off about their Repair in Chase Points, while the ship
      still acts. They give no more +2s afterwards.
  - names: parley
    answer: >-
      `parley` is one try at talking your way out of a chase, if they will listen and nobody has fired yet.
      It takes the ship's action.
  - names: yield surrender-mean
    answer: >-
      `yield` gives up a chase, where the mission allows it. You lose, but nobody destroys a ship that has
      surrendered.
  - names: boarding-mean board-them
    answer: >-
      Boarding is one of the winner's choices when a chase ends. You must be at near, and fighters cannot be
      boarded.
  - names: hazard
    answer: >-
      A hazard, such as rocks, takes Piloting against 13. It stops one ship and gives it about 10 Chase
      Points, but if you fail you take half. It works once.
  - names: gravity-well slingshot
    answer: >-
      Swinging round a moon or a planet takes Piloting against 13 and costs 3 Chase Points. It stops every
      declared move and puts you at far. It works once.
  - names: cover-mean breaks-cover
    answer: >-
      Cover, such as barges or dust, gives +3 against guns and missiles until you fire. Getting into it
      takes the ship's action.
  - names: loses-time
    answer: That plan includes dodging, and each dodge costs a shot, so your next turn comes later.
  - names: plan-run plan-fight plan-board plan-weather
    answer: >-
      Those tell the bridge whom to help first. `plan fight` favours the gunner, `plan board` the pilot,
      `plan run` the pilot with some dodging, and `plan weather` the defence with nothing but dodging.
  - names: call-shot call-turn
    answer: >-
      Once a turn at the command station, you can roll against the enemy captain's Mind to give +2.
      `call-shot` helps the gunner, `call-turn` the pilot and `bluff` the defence.

  # Campaign
  - names: squeezed closing-mean
    answer: >-
      A port is open with no boxes filled, squeezed with one, closing with two and closed with three. Win a
      job there to clear them. A closed port's help is gone for good.
  - names: refit
    answer: >-
      A refit is a lasting improvement to the ship, bought between a campaign's missions. Most come from
      Armistice, so long as it stays open.
  - names: yard-mean shipyard
    answer: >-
      Between a campaign's missions, the yard mends your ship's damage for 2 thousand a point. What you
      cannot pay is added to the debt.
  - names: good-run bad-run still-flying
    answer: >-
      A good run is a success, and in a campaign pays 40 thousand and raises a skill. "Still flying" is a
      partial success, and pays 20. A bad run pays nothing.
  - names: lieutenant-mean
    answer: >-
      A lieutenant is one of your enemy's agents, who turns up in a posting that names them. Beat one twice
      and you decide their fate.
  - names: halcyon
    answer: >-
      Halcyon is the port with the mail contract. While it is open, you earn 6 thousand more after every
      mission.
  - names: gravel-mean port-gravel
    answer: >-
      Gravel is the port with the cargo exchange. While it is open, you can gamble on hats, crystal and
      unclaimed crates.
  - names: ember
    answer: >-
      Ember is the port with the hiring hall, the night school and the cheap clinic. You have them while it
      is open.
  - names: armistice
    answer: >-
      Armistice is the port where old warships are broken up. While it is open, it sells four of the refits.
  - names: veil-mean port-veil
    answer: >-
      Veil is the port in the nebula. While it is open, you have a back way to Head Office in the finale.

  # The setting
  - names: jump-mean jump-drive jump-point in-jump jumpspace
    answer: >-
      Jump is how a ship gets from one star to another. You fly out to a jump point, and then spend days in
      between with only each other for company.
  - names: head-office
    answer: Head Office is where the bank lives, and where the last payment on your ship must be made.
  - names: recoveries arrears
    answer: >-
      Arrears is the bank's department that writes to you about missed payments. Recoveries is the one that
      comes for the ship.
  - names: bailiff-mean repossession repo
    answer: >-
      Bailiffs take back ships whose owners have stopped paying. They have the law on their side, and
      usually a tug.
  - names: transponder
    answer: >-
      A transponder broadcasts a ship's name and registration to everyone in range. Flying with someone
      else's is illegal, and often useful.
  - names: letter-of-marque marque
    answer: A letter of marque is a licence to seize another ship, which makes it not piracy.
  - names: cold-passage low-berth cold-berth
    answer: >-
      Cold passage is travelling frozen, in a berth like a chest freezer. It is the cheapest ticket there
      is.
  - names: picket
    answer: A picket is a ship posted on guard, to stop and search whoever comes by.
  - names: blockade
    answer: >-
      A blockade is a navy keeping ships away from a world. Running one is dangerous, which is why it pays.
  - names: highport starport
    answer: >-
      A starport is where ships dock and trade, and the highport is the part of it that is in orbit.
  - names: belter
    answer: Belters live and mine among the asteroids, and distrust weather.
  - names: chandler
    answer: A chandler sells ships their supplies, and hears most of a port's gossip.
  - names: ship-breaker breakers-yard
    answer: Breakers cut up dead ships and sell the parts.
  - names: factor-mean broker-mean
    answer: A factor, or broker, finds cargoes for ships and buyers for cargoes, for a cut.
  - names: purser
    answer: A purser keeps a ship's accounts and stores.
  - names: lien writ
    answer: >-
      A lien is a creditor's legal claim on your ship, and a writ is the paper that lets them act on it.
  - names: regina
    answer: >-
      Regina is a big, busy world a long way off, where spacers' best stories are supposed to have happened.

how-to:
  - asks: [how do the dice work, how do rolls work, how do skill checks work, what do I need to roll,
           why is one die subtracted, how do I read a roll]
    answer: >-
      Take your skill, add one die and subtract another, and try to reach the number after "vs". Sixes
      roll again, so nothing is certain. `rules checks` has the rest.
  - asks: [how do we get away, how do I win a chase, how far do we need to get, how do we shake them,
           what does it take to escape, how do we get away from this thing, how do we run away,
           how do chases work]
    answer: >-
      Fill their bar before they fill yours, and then you can leave them behind. Pulling away fills it
      just as gunfire does, but distance alone is not escape. If the board says to survive some turns,
      lasting that long works too.
  - asks: [what happens if we lose a chase, what if our bar fills up, what happens at 35,
           can the ship be destroyed, what if they catch us]
    answer: >-
      At 35 Chase Points you are beaten, and they do what they came for, which is to board you, shoot you
      to pieces or get away. The story says what that costs. Nobody destroys a ship that has surrendered.
  - asks: [what happens if I die, can I die, is death permanent, is it game over if I die,
           can the crew die, do I respawn]
    answer: >-
      A hit in a chase only hurts people, but the story can kill them. If your captain dies, you carry on
      as one of the crew. If nobody is left, the mission is over.
  - asks: [how do I heal, how do I heal the crew, how do I stop being hurt, how does healing work,
           can the doctor fix someone, how long does hurt last]
    answer: >-
      Outside a chase, say that you treat them, and it is a Medicine roll. Everyone is fit again after the
      mission, though in a campaign a lasting wound needs paying for in port.
  - asks: [how do I repair the ship, how do we fix the damage, how do I get rid of chase points,
           how do I fix the drive, how do I fix the turret, how do repairs work]
    answer: >-
      In a chase, `patch drive` restores a system, and `mend` takes off Chase Points, once. Outside
      one, say that you repair her to roll for 2 damage. Between missions the yard charges 2 thousand a
      point.
  - asks: [how does range work, what do far and near mean, how close do we have to be,
           how far can we shoot, how do I get closer, do we need to be near to fire]
    answer: >-
      There are only near and far, and your guns work equally well at both. `close c1` gets you near,
      which you need to ram or board, and `open c1` gets you far, where they cannot ram you.
  - asks: [how do I board them, how do we capture a ship, why can't I board, how do I take their ship,
           how does boarding work]
    answer: >-
      Fill their bar while you are at near, and then choose to board, if the mission allows it. `close c1`
      does both jobs. Fighters cannot be boarded.
  - asks: [how do I stop a missile, how do I stop them shooting, how do we avoid getting hit,
           how do I defend the ship, how do I dodge, how do I stop their move]
    answer: >-
      A manoeuvre that works stops gunfire, a gun hit stops a missile, and pulling away stops a ram or a
      grapple. `dodge` gives +3 against anything but missiles. `sheet c1` says what stops that ship now.
  - asks: [how do I deal with fighters, how do I kill a fighter, why does the fighter have no bar,
           how do we shake the fighters, how do I shoot down a fighter]
    answer: >-
      Beat a fighter's score by 6, with guns or flying, and it is out. You can also ignore them, since
      they break off once every larger ship is beaten.
  - asks: [how do I reload, do we need ammo, can we run out of ammo, do we need fuel, how do we refuel,
           how does ammo work]
    answer: >-
      Nobody counts ammunition, and fuel matters only when the story says so. What runs out is Fortune,
      Classic and the crew's four tricks, and they all come back next mission.
  - asks: [how do I use fortune, how do I spend classic, how do I get fortune back,
           does fortune come back, when can I spend luck, how do I add a die]
    answer: >-
      When a roll just misses, I offer you a point to add a die. Fortune is the roller's own, and Classic
      works on rolls made for the ship. Both come back each mission.
  - asks: [how do we make money, how do I get credits, how do we get paid, how do I trade cargo,
           how do I earn more, how do I buy and sell]
    answer: >-
      In a campaign, a success pays 40 thousand and a partial one 20. Some postings add a bonus, some
      scenes offer a deal, and in port you can gamble on a cargo to sell after the next job.
  - asks: [how do I pay off the mortgage, how do I pay the bank, what happens if I can't pay,
           how do we keep the ship, should I pay the bank early, how does the debt work]
    answer: >-
      In a campaign the bank takes 20 thousand a mission, and you can pay more in port. Get the debt under
      10 in the finale and she is yours. Big savings can be seized, so pay as you go.
  - asks: [how do I upgrade the ship, how do I buy things, how do we get better guns, is there a shop,
           how do I get better gear, how do I hire crew]
    answer: >-
      Between a campaign's missions you can buy one thing from what the port offers, such as a refit, a
      new hand or a cargo. Empty stations are filled before the next job.
  - asks: [how do I level up, how do I improve my skills, is there xp, how do I advance,
           how do I train the crew]
    answer: >-
      In a campaign, each successful mission lets you raise one skill by 1, yours or one of the crew's, up
      to 15.
  - asks: [what does the captain do in a chase, how do I help the pilot, can I fly the ship myself,
           can I man the guns, how do I change stations, what does the crew do in a chase]
    answer: >-
      You choose the ship's plan, the pilot and gunner roll it, and the bridge rolls by itself to give
      them +2. `station pilot` or `station guns` puts you in that seat. `rules crew` has the rest.
  - asks: [why do we keep missing, why is it so hard to hit, why are the odds so low,
           why did the gunner miss, why can't we hit anything, why are our chances so bad,
           how come the shots aren't landing, how do I improve the odds]
    answer: >-
      You roll against their Piloting. Flying and firing together is -2 on each, and so is repeating a
      manoeuvre or a broken drive or turret. A fighter needs an outcome above 5. Adding `slow 2` to a plan
      gives +2.
  - asks: [why did the odds change, why did the odds drop, why did the percentage go down,
           why is the chance different now, why are the odds worse than last turn,
           why did the number go up, why is the same move harder now, what changed the odds]
    answer: >-
      The bridge's +2 lasts for one roll. The same manoeuvre twice running is at -2, as is a broken
      system. Your pilot and gunner also roll at -1 from 25 Chase Points, and -2 from 30.
  - asks: [where is its weak spot, where should I aim, does it have a weakness,
           can I aim for their engines, can we target their guns, do called shots work,
           where is it vulnerable, can we knock out their drive]
    answer: >-
      You cannot pick a part of their ship. `sheet c1` says what will stop that ship's present move, and a
      hit of that kind gives 4 more Chase Points. The bridge looks for weak spots unasked, for +2 to guns.
  - asks: [what happens if we lose this fight, what if we lose, what if they beat us,
           is it game over if we lose, can we afford to lose, does losing end the mission,
           what if the pirates win, do we lose the ship if we are beaten]
    answer: >-
      They do what they came for, which is to board you, shoot you to pieces or get away, and the story
      says what that costs. A quarter of the Chase Points that you took stay as damage.
  - asks: [can we surrender, what happens if we surrender, can we give up, what if we heave to,
           what if we let them board, can we wave a white flag, will they show mercy, how do I surrender]
    answer: >-
      Type `yield`, if the mission allows it. The chase is lost, on their terms, but the ship is not
      destroyed. Before anybody has fired, some missions also give you one try at `parley`.
  - asks: [what happens if we run out of time, what if the sequences run out, is there a time limit,
           what if we take too long, what happens after the last sequence, what if we are too slow,
           does this chase have a deadline, what happens when time is up]
    answer: >-
      If the chase has a limit, it is lost when the sequences run out. If you have only to hold on,
      lasting that long is an escape. Against one larger ship, hits give more Chase Points from the second
      sequence.
  - asks: [how much damage can the ship take, how many hits can we take, how tough is our ship,
           how much more can she stand, how many hit points does the ship have,
           when does the hull give out, does damage carry over, why did we start with chase points]
    answer: >-
      She is beaten at 35 Chase Points, and her pilot and gunner roll at -1 from 25 and -2 from 30. A
      quarter of what she takes stays as damage, and starts her next chase.
  - asks: [can we repair without a yard, can we fix her ourselves, do we need a shipyard,
           can the engineer repair it in space, can we do field repairs, can we patch the hull out here,
           can we repair for free, does damage go away by itself]
    answer: >-
      Yes, a little. Outside a chase, say that you repair her, and a good roll mends 2 damage. In a chase,
      `mend` takes off Chase Points once, and `patch drive` restores a system. The yard charges 2 thousand
      a point.
  - asks: [can someone who is hurt still act, can the wounded still work, can a hurt pilot still fly,
           can an injured gunner shoot, what happens when the crew is hit,
           can someone incapacitated still act, do wounds make me roll worse, is she out of the fight]
    answer: >-
      Yes. Someone who is hurt has -2 to all their skills, and cannot use their once-a-mission trick.
  - asks: [why didn't the gunner fire, why didn't we shoot, why did the crew do nothing,
           why is nobody firing, why didn't we shoot back, why did we only fly, why are the guns silent,
           can we fly and shoot at once]
    answer: >-
      The ship takes one action a turn, and a plain manoeuvre includes no gunfire. `both c1` pulls away
      and fires, and `strafe c1` closes and fires, with each roll at -2.
  - asks: [why did they go first, why did they attack twice, who goes first, how does initiative work,
           why did they get a free shot, why do they get more turns, how do we act sooner,
           why were we hit before our turn]
    answer: >-
      Each sequence, a ship counts down from its Acceleration plus a d6, and an action takes 3 shots. An
      enemy on a higher shot gets plain attacks in before you. Adding `snap` saves a shot, at -2.
  - asks: [can I take the hit for someone, can I shield the crew, can we draw their fire,
           how do I protect the cargo, how do we protect the drive, can I make them shoot me instead,
           why did we lose the turret, why did the drive go out]
    answer: >-
      Attacks are made on the whole ship. A hit knocks out a system, or hurts the crew or cargo, only when
      the board said that it would. Stop that move, or `dodge` for +3 defence against anything but a
      missile.
  - asks: [why did the fighters leave, why did they run off, why did they break off,
           where did the fighters go, do we have to kill every fighter, do we have to beat them all,
           can we ignore the fighters, why did the chase end early]
    answer: >-
      Fighters break off once every larger ship is beaten, so you need not shoot them all down. Until then
      they go on attacking.
