# The prose of chases. {who} may be "you", so verbs go inside the braces.

you-are: You are {who.full} of the {who.ship}, a free trader older than you are and nine-tenths the bank's. You {who.history}.
portrait: "{who} {who.history}."

tips:
  board: A ship is beaten when its bar is full. The shot number is the chase's clock, which counts down as you act and then starts again.
  words:
    - '"Take ~" is the average number of points that will go on your bar.'
    - '"Deal ~" is the average for their bar. Flying fills it, as guns do.'
    - '"Classic" is the ship''s own luck. It comes back next mission too.'
    - '"Crew give" is help from the rest of the bridge. The odds include it.'
  fight:
    - A roll adds one die and takes off another. A 6 rolls again, and adds up.
    - "`sheet $enemy` says what stops that ship. `why` shows the last dice."
    - "`help` lists the actions that are off the menu. You can type them."
    - "`station guns` puts you at the guns. `auto fight` plays the chase."
  bridge: Boosts of one kind do not stack. `release` lets them choose again.
  fortune: Fortune is luck to spend on a bad roll. It comes back next mission.
  fate: The story follows what you choose.

fight:
  quiet:
    - Then they have finished turning round.
    - That was the lull. You hope that everyone enjoyed it.
    - It is too good to last, and does not.
    - Their guns, which were pointing the wrong way, stop doing so.
    - There is just time to get a mug down off the ceiling.
  mopping-up:
    - They never do get their nose round.
    - It ends while they are still reloading.
    - The last of it is over before anyone can ask for orders.
  scattered:
    - The small craft look at what is left of their ride home, and go after it.
    - With nobody left to sign their overtime, the small craft break off.
  surprised:
    - The proximity alarm goes off, and apologises for the delay.
    - The first you know of them is their shadow on the galley table.

works:
  parley: ["{who talks}, and {who:keeps} talking. One by one, their gunports close."]
  ghost:
    - "{who puts} a second ship on their plot, better painted. {foe} goes for that one."
    - "{who moves} the ship a mile to the left, as far as {foe} can tell."
  sand:
    - "{who fires} the only can of sand. Everything aimed at you turns into a sunset."
    - "{who hangs} half a beach across their sights. It was for the cat."
  burn:
    - "{who takes} out the fuse and {who:puts} in a spoon. The stars go stripy."
    - "{who opens} the valve marked NO. Something aft begins to melt."
  dump:
    - Eight thousand in mixed goods goes out of the lock. They brake so hard that you hear it.
    - You give them a crate to think about. It is the one that had the profit in it.
  patch:
    - "{who gets} the {foe} going with a part from the shower."
    - "{who hits} the {foe} in the place marked by earlier engineers. The light goes green."
fails:
  parley: ["They let {who} get all the way to the end, and use the time to aim."]
  ghost: ["{who puts} a second ship on their plot. It is upside down, and {foe} ignores it."]
  sand: ["The sand has got damp, and leaves in one lump."]
  patch: ["{who gets} the {foe} apart, which is half of the job."]
  hazard: ["{who finds} the gap a little narrower than the ship. They go round."]
  sling: ["{who comes} in too shallow. You get all of the weight and none of the speed."]

knocked-out:
  drive:
    - "{foe} gets the drive. The note that you have slept to for years drops by a third."
    - "{foe} takes something off the stern, and the ship starts to pull to the left."
  turret:
    - "{foe} jams the turret ring. From here on it is a crank handle and swearing."
    - "{foe} cuts the turret's power. The gunsight shows the maker's name, and then nothing."
  sensors:
    - "{foe} takes the dish off. The plot is now whatever you can see from the window."
    - "{foe} gets the mast, and every screen says to contact your dealer."
  cargo:
    - "{foe} hooks a crate out of the hold, and has the manners to shut the door."
    - "{foe} peels back the cargo hatch and takes the top layer."
  crew:
    - "{foe} opens the hull beside {who}. There is a good deal of blood, and nobody makes a joke."
    - "{foe} hits, and a console comes off the wall with {who} under it."
    - "{foe} hits. {who says} that it is nothing, and {who:goes} on working with one hand."

plan:
  run:
    - You say run. It is the order that the ship knows best, and she has already started.
    - '"Leaving," you say, and everyone stops pretending that there was another option.'
    - Everything loose on the bridge slides aft, the coffee first.
  fight:
    - You say guns. There is a short silence, in which everyone prices a new hull.
    - The turret grinds round, shedding the washing that was hung on it.
    - '"Make it count," you say. "I mean that. It''s forty credits a shot."'
  board:
    - You say that you want to be close enough to read their mail.
    - Somebody goes to look for the grapples, which have been holding up a shelf.
  weather:
    - You say that nobody is to be brave. It goes down well.
    - The plan is to be where the shots are not, for as long as it takes.

says:
  call-turn: ['"On my mark," says {who}. "Not that mark. This one."', '"Hard over when I cough," says {who}.']
  call-shot: ['"Wait," says {who}. "Wait. Now."', '"Lead them by a length," says {who}.']
  bluff: ['"We surrender," {who} tells them, "at the following coordinates."']
  threaten: ['{who} describes your armament over the radio, from imagination.']
  haggle: ['"What would it take," {who} asks them, "to make this go away?"']
  predict:
    - '"Their port thruster lights first," says {who}. "They''ll go right."'
    - '"They fly by the manual," says {who}. "I''ve got the manual."'
    - '"Turning in three, two," says {who}. "There."'
    - '"I''ve put where they''ll be on your screen," says {who}. "It''s the smudge."'
  weak-spot:
    - '"There''s a patch aft of the airlock," says {who}. "We have the same one."'
    - '"Aim for the part that''s glowing," says {who}.'
    - '"Somebody has skimped on their radiator," says {who}, with fellow feeling.'
    - '"Second plate from the left," says {who}. "It''s only paint."'
  jam:
    - '"They now have six of us," says {who}, "and one is a whale."'
    - '"I''m playing them our hold music," says {who}. "On every sensor."'
    - '"As far as they know we''re over there," says {who}.'
    - '"Their radar is installing an update," says {who}. "I sent it."'
  boost-drive:
    - '"You can have a hundred and ten per cent," says {who}, "but I want it back."'
    - '"I''ve taken the governor off," says {who}. "Don''t ask where I put it."'
    - '"Nobody use the shower," says {who}. "It''s part of the engine now."'
    - '"That noise is normal," says {who}, "as of now."'
  boost-guns:
    - '"I''ve wired the freezer into the laser," says {who}. "Eat the ice cream."'
    - '"I''ve given the turret the galley''s fuse," says {who}. "It''s salad tonight."'
    - '"I''ve cleaned the lens," says {who}. "There was a moth."'
    - '"It was aiming at where we bought it," says {who}. "Try now."'
    - '"One good shot," says {who}, "and then stand well back from it."'
    - '"I hit the sight with a spanner," says {who}. "It''s much better."'

score:
  fly:
    - "{who puts} her through a turn that the makers say is impossible, and the makers had a point."
    - "{who cuts} the drive, {who:flips} her and {who:lights} it again. {foe} sails past, still aiming at the old you."
    - "{foe} comes round after {who}, and something expensive carries straight on."
    - "{who feints} high, and {foe} spends a fortune in fuel believing it."
    - The stars go round twice. When they stop, {who has} {foe} exactly where {who.they wants} it.
    - "{who shaves} a buoy so close that it takes your number. {foe} takes the buoy."
  fire:
    - "{who draws} a bright line down {foe}, and things start coming out of it."
    - Something on {foe} that was meant to stay shut comes open. {who does} it again.
    - "{who hits} {foe} where the money is."
    - The lights dim, the turret coughs, and {who takes} the name off the side of {foe}.
    - "{foe} is trailing a long, glittering cloud, and {who thinks} that it is their water."
    - "{who waits}, and {who:waits}, and {foe} flies into it."
  ram:
    - "{who leans} two hundred tons on {foe}. Every cupboard aboard both ships opens."
    - There is a noise like a cathedral being parked. {who has} some of their paint.
    - "{who clips} {foe} with the cargo door, which needed straightening."
splash:
  fly:
    - "{who brakes}, and {foe} goes by so fast that it is now somebody else's problem."
    - "{foe} tries to copy {who}, and is last seen spinning off with its lights going round."
    - "{who takes} {foe} through your own exhaust, and it comes out blind."
    - "{foe} runs out of fuel on the outside of {who's} turn."
  fire:
    - "{who snips} the engine off {foe}. The pilot leaves by the roof, gesturing."
    - "{foe} crosses the sights on its way somewhere else, and {who changes} its plans."
    - There is a small, tidy flash. {who chalks} it up on the turret door.
    - "{foe} loses a wing that it was not even using, and goes home to complain."
  ram:
    - "{who swats} {foe} with the whole ship."
    - "{foe} comes in close, and {who opens} a door on it."
struck:
  - The deck jumps, and every warning light that still works comes on.
  - Something goes through the galley without stopping. You hear the plates.
  - "{foe} puts a hole in a part that you had just finished paying for."
  - The gravity stutters. For a moment the whole crew is at the same height.
  - There is a bang, then a whistle, then somebody puts a tray over it.
  - A panel falls off the ceiling. Behind it is an older repair, signed.
outflown:
  - "{foe} is suddenly somewhere much better, and you are pointing at the sun."
  - The frame groans as you try to match {foe}, and a rivet goes across the bridge.
  - You come out of the turn to find {foe} there already, waiting, like a creditor.
  - "{foe} crowds you into a burn that you cannot afford."
mend:
  - "{who disappears} into a duct with tape in {who.their} teeth. One by one, the alarms give up."
  - "{who takes} parts out of things that you need tomorrow and {who:puts} them in things that you need now."
  - There is some hammering, a prayer and a smell of solder. {who reports} that she will hold, if nobody sneezes.

epitaph:
  - "{who.full} owned a twentieth of the ship and a tin of good tea. Nobody opens the tea."
  - The bank sends a card about {who.full}. It is a real card, signed in ink, with the balance on the back.

bank:
  paid-off:
    - "FROM YOUR BANK: Our records show that you owe us nothing. We are looking into it."
    - "FROM YOUR BANK: We miss you. Have you thought about a second ship?"
  success:
    - "FROM YOUR BANK: Congratulations! You have been pre-approved for more debt."
    - "FROM YOUR BANK: We always believed in you. Please disregard our last nine letters."
  partial:
    - "FROM YOUR BANK: We note that you are alive, and that payment is due."
    - "FROM YOUR BANK: Thank you for your recent attempt."
  failure:
    - "FROM YOUR BANK: We are sorry to hear of your difficulties, for which there is a charge."
    - "FROM YOUR BANK: Have you considered a career on a planet?"
