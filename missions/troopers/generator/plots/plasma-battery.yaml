# A plasma bug has stopped missing. Go in with three charges, and come out paying wire behind you.
shape: raid
gives: [on-the-march]

words:
  title: [Lights Out on $planet, The Blue Hour, Two Miles of Wire, Ninety Seconds]
  blurb: A plasma bug on $planet is shooting down the Fleet, and it has stopped missing.
  briefing: >-
    Fleet cannot hold orbit over $planet while $prize is firing. Reach $target, put a charge in it, and
    fire the charge from two miles off before the troopships come over the horizon.
  truth: >-
    The battery is blind. It is aimed by $name, $looks, which means $aim. It will notice the squad,
    turn the gun on them, and follow their wire back to the firing point.
  prize: the plasma battery
  target: [Hill 400, the Cauldron, Blue Ridge]
  clock: Troopships

mission:
  cast:
    gunner: {new: fleet-officer, tied: hates you, about: "Fleet's gunnery officer, who would rather do this from orbit.", seems: Fleet's gunnery officer over $planet., wants: "To shell it.", knows: "Fleet's fire plan.", voice: "Superior."}
    castaway: {new: pod-pilot, tied: owes you, about: A pilot shot down this morning., seems: A pilot shot down over $planet., wants: "A lift.", knows: "How ships are hit.", voice: "Flippant."}
  talk:
    - {who: mate, words: [wire, drum, exploder], asked: yes, say: '"Two miles," says {mate}, "and it only has to break in one place."'}
    - {who: mate, words: [aim, spotter, eyes], asked: yes, when: not proved-who, say: '"They haven''t any eyes," says {mate}. "So who is saying left a bit?"'}

villains:
  lamplighter:
    words:
      name: the Lamplighter
      looks: a pale flyer that hangs above the weather and winks
      trace: flakes of something that glows
      glimpse: a small green light, very high, that blinks twice
      roost: a spire streaked with glowing droppings
      arrival: comes down through the cloud with its lamp lit
    mission: {stats: {bugs: {spotter: {name: Lamplighter, about: It aims the battery. It has never had to fight., crunch: 4, damage: 12, hits: 120, speed: 2, flies: yes, seizes: no}}}}
  tuner:
    words:
      name: the Piano Tuner
      looks: a burrower with forty-foot whiskers that listens to Fleet's radios
      trace: bristles as long as fishing rods
      glimpse: a fan of whiskers that rises from the ground and quivers
      roost: a burrow lined with stolen aerials
      arrival: surfaces on top of your wire with every whisker spread
    mission: {stats: {bugs: {spotter: {name: Piano Tuner, about: It aims the battery. It comes up underneath you., crunch: 4, damage: 14, hits: 150, seizes: no, moves: [{do: burrow}, {do: strike, when: contact}]}}}}
  stilts:
    words:
      name: Old Stilts
      looks: a walker as tall as a radio mast, with one enormous eye
      trace: neat round footprints thirty yards apart
      glimpse: a mast on the skyline that leans over and points
      roost: a hollow worn smooth by six enormous knees
      arrival: steps over the skyline in one stride and bends down to look
    mission: {stats: {bugs: {spotter: {name: Old Stilts, about: It aims the battery. There is very little of it to hit., crunch: 4, damage: 15, hits: 130, shell: 5, seizes: no}}}}

motives:
  harvest:
    words: {aim: to cripple ships and collect the pilots alive as their pods come down}
  sowing:
    words: {aim: to clear a hole in the sky and fire a seed through it at an inhabited world}

twists:
  fire-plan:
    words: {secret: "A clerk has put the squad's way out, and its wire, on Fleet's list of places to bomb."}
  walking-wounded:
    words: {secret: "Eleven of a wrecked cruiser's crew are alive inside the blast, and cannot walk fast."}

truths:
  who:
    clues:
      last-entry: Something signals to the battery before every hit.
      picked-over: Something inspects the wrecks, and leaves $trace.
      high-seat: Something watches the sky from $roost.
      gun-waits: The battery is blind, and waits to be told.
      second-look: Whatever leaves $trace is following you.
    proved: >-
      So the battery is only the gun. The gunner is $looks. By the next halt the squad is calling it
      $name, and looking over its shoulder. If it finds your wire, it will follow it.
    unproved: >-
      "Something is following your wire," says {contact?}. It is $looks, and it has been aiming the
      battery all along. The pilots call it $name.
  why:
    clues:
      pod-tale: {case: {harvest: Ships are hit in the engines. Bugs meet the pods., sowing: Only ships in one patch of sky are shot.}}
      night-watch: {case: {harvest: Pilots are carried to $target alive., sowing: The cleared sky lies towards a settled world.}}
      in-the-queue: {case: {harvest: The bugs come running to any pod beacon., sowing: The bugs drop everything to save a seed.}}
      in-the-drain: {case: {harvest: The bugs are taking pilots and discarding the rest., sowing: The battery has been test-firing seed cases.}}
      in-the-pit: {case: {harvest: Opened escape pods are stacked in the pit., sowing: A giant seed is waiting to be fired.}}
      from-orbit: {case: {harvest: No shot was meant to kill a ship outright., sowing: Every lost ship was in one line of fire.}}
    proved:
      case:
        harvest:
          - when: proved-who
            text: >-
              $Name is not defending anything. It is shaking a tree. It wants pilots, alive, for what is in
              their heads, and it will go to a pod's beacon as a cat goes to a tin.
          - >-
            Whatever aims that gun is not defending anything. It is shaking a tree. It wants pilots, alive, for
            what is in their heads, and it will go to a pod's beacon as a cat goes to a tin.
        sowing:
          - when: proved-who
            text: >-
              The ships are only in the way. $Name is clearing a lane, to fire a seed down it at a world with
              nine million people on it. It will put the seed before anything else.
          - >-
            The ships are only in the way. Whatever aims that gun is clearing a lane, to fire a seed down it at
            a world with nine million people on it. It will put the seed before anything else.
    unproved:
      case:
        harvest: Intelligence calls to say that the bugs want the pilots alive, and that this has been known since Monday.
        sowing: Intelligence calls to say that the bugs are clearing the sky to fire a seed at a settled world, and asks you not to spread alarm.

plan:
  - notes: "$Name downs their supply ship."
    text: >-
      Three shots go up and three ships are hit. One is the cruiser that was to drop your ammunition.
      Afterwards, for a moment, you see $glimpse. It is turned towards you.
    effect: {bursts: -8}
  - notes: "The battery fires on them, unless they are hidden."
    first:
      - when: unseen or gun-colic
        text: The next ball of fire does not go up. It comes along the ground, looking for you, and thanks to your trouble earlier it is half a mile out.
      - text: The next ball of fire does not go up. It comes along the ground, and bursts close enough to melt the buckles on your packs. You have been reported.
        effect: {who: everyone, hurt: 2}
        set: scorched
  - notes: "The troopships arrive. More guards turn out."
    text: High up, a string of lights comes over the horizon, and the first of them bursts. The troopships are here. Every guard in $target is turned out to see that nothing interrupts.
    set: ships-burning

scenes:
  lights:
    slot: opening
    title: Lights in the sky
    notes: "They choose: time its shots for the detonation, carry spare wire, or go unseen."
    goal: Get a charge into $prize
    text: >-
      Every ninety seconds a ball of blue fire goes up from $target, and something in orbit over $planet
      comes down. It used to miss. Intelligence calls this weather. Nine thousand troopers are due to fly
      through it, so you have been given three satchel charges and a drum of wire. The charge must be
      fired from back here, two miles off, in the one second when the beast is full.
    also:
      - {when: known gunner, text: "Fleet's gunnery officer is {gunner?}, who remembers you, and has asked to be told when you fail."}
      - {when: again, text: "You have put out one of these before. Your eyebrows have only just come back."}
      - say: '"I have friends up there," says {contact?} on the radio. "Some of them owe me money. Hurry."'
    options:
      - do: Lie up and time its shots
        command: timing
        hint: Slow, but you will know when to press the handle.
        text: Ninety, ninety, ninety, and then a long breath. You write it on your sleeve.
        set: rhythm
        tick: time
      - do: Carry a second drum of wire
        command: drum
        hint: It can mend a break. You must leave ammunition to lift it.
        text: It goes on a pole between two of you, like a dead pig.
        set: spare-drum
        effect: {bursts: -10}
      - do: Black your faces and go by the low ground
        command: low
        hint: Whatever is doing the aiming will have less to aim at.
        text: Radios off, buckles taped. You go into $weather like a rumour.
        set: unseen
    things:
      charges: {words: [satchel, charge], text: "One for a knee, one for the vent, and one for human error."}
      wire: {words: [drum], text: "Thin, red and made by the lowest bidder. Radio will not work near the plasma."}
      sky: {words: [orbit, fire, ships], text: "It is very pretty, until you start counting."}

  bearing:
    slot: hub
    title: Towards the glow
    visits:
      - All round you is $country, blue one moment and black the next. There are two ways through it.
      - Your shadows swing round you as another shot goes up. The way divides.
      - You can feel each shot in your teeth now. The map offers two routes and recommends neither.

  pod:
    slot: lead
    back: pod-again
    way: Make for the parachute
    hint: Somebody who was shot down may know how it is done.
    title: This morning's pilot
    notes: "Carried back, {castaway?} can talk to Fleet. The pod's beacon is bait."
    text:
      case:
        harvest: >-
          {castaway?} is under $cover with a broken ankle, well away from the pod. "It took our engines
          off like the top of an egg. It could have killed us. Then six pods came down, and there were bugs
          waiting at five. They were being careful with people."
        sowing: >-
          {castaway?} is sitting against a pod with a broken ankle. "We were fine for two days, right over
          it. Then we moved into one little patch of sky and it hit us inside a minute. Everyone who has
          died, died there. It's keeping that patch empty."
    clue: pod-tale
    also: {when: known castaway, text: '"You again," says {castaway?}. "I shall never get straight with you."'}
    options:
      - do: Unbolt the pod's beacon and take it
        command: beacon
        hint: A thing that says "Fleet is here", wherever you choose to put it.
        text: You leave water and a pistol, and say that you will be back this way.
        set: pod-beacon
      - do: Carry the pilot back to your firing point
        command: carry
        hint: Slow. Somebody who can talk to Fleet will be waiting there.
        text: "{castaway?} is left in charge of the exploder and a radio, and starts improving both."
        set: pilot-posted
        tie: castaway owes you
        tick: time
    things:
      pod: {words: [parachute], text: "The heat shield is hardly marked. It was a clean launch."}
      ankle: {words: [pilot], text: Splinted with a copy of the survival manual.}
  pod-again:
    title: The parachute again
    notes: "If left here, {castaway?} must now be carried, risking the wire."
    first:
      - when: pilot-posted
        text: The empty pod has been opened like a tin. If you had left {castaway?} here, that would be that. You run the wire under the parachute, and take the survival kit.
        effect: {bursts: 10}
      - text: "{castaway?} is where you said to wait, with the pistol out. There is $sound, not far off, and every hand you have is needed for the wire."
        options:
          - {do: Drop the wire and carry the pilot, command: carry, hint: It will lie in the open here., text: "You said that you would be back. Behind you, something finds the wire.", set: [pilot-posted, wire-cut], tie: castaway owes you}
          - do: Manage both
            command: both
            hint: A pilot on one shoulder and the drum on the other. A fall loses time.
            check: {score: big-and-dumb, vs: 13}
            success: {text: "{actor does} it, and {actor:is} purple for an hour."}
            failure: {text: "It takes three falls and a great deal of language.", tick: time, effect: {who: actor, hurt: 3}}
            set: pilot-posted
            tie: castaway owes you

  observers:
    slot: lead
    back: observers-again
    way: Try Fleet's observation post
    hint: It stopped answering yesterday. Its kit may still be there.
    title: The observers
    notes: "Dead observers leave codes for Fleet's guns, or a rangefinder for $name."
    text: >-
      Two Fleet observers lie behind $cover with their boots still shining. The log is open between them.
      Forty times it notes the same thing, just before a hit: $glimpse. The last entry says, "It has
      noticed us noticing." You can carry one more thing.
    clue: last-entry
    options:
      - do: Take their card of gunnery codes
        command: card
        hint: With this, Fleet's guns have to listen to you.
        text: It is on a string round the younger one's neck. You lift his head to get it off.
        set: code-card
      - do: Take the big rangefinder
        command: rangefinder
        hint: Whatever they saw, you could put a bullet in it.
        text: It is still focused on the last thing that they looked at, which was very close.
        set: rangefinder
    things:
      log: {words: [entry, book], text: "Good handwriting, right to the end."}
      observers: {words: [bodies, boots], text: "One had been sharing out a bar of chocolate. Both halves are there."}
  observers-again:
    title: The observers' cable
    notes: "Splicing into their cable mends any break, or makes one."
    text: The two observers have been moved, and all round them are $trace. Their own telephone cable runs off towards your firing point, already buried.
    clue: second-look
    options:
      - do: Splice your wire into their cable
        command: splice
        hint: It bypasses any break so far. Botched, it makes one.
        check: {score: uplink, vs: 10}
        success: {text: "{actor bites} the ends bare. The needle jumps.", clear: wire-cut, set: line-clean}
        failure: {text: The needle lies down and stays there., set: wire-cut}
      - {do: "Bury them, and your wire with them", command: bury, hint: "Slow, safe and decent.", text: "It is a shallow grave, with a red wire going in at one end and out at the other.", tick: time, effect: {points: 1}}

  holdouts:
    slot: lead
    back: holdouts-again
    way: Call on the $locals
    hint: They have lived beside it for a month, and they have machinery.
    title: The neighbours
    notes: "Locals can lend a crawler, or a surer detonator."
    text:
      case:
        harvest: >-
          Nine $locals are living under $building, with the crockery tied down. They do not go out at
          night, because of the processions. "Fleet people," says the oldest. "Carried past, up to $target,
          ever so gently. They call out to you."
        sowing: >-
          Nine $locals are living under $building, with the crockery tied down. The oldest has been marking
          the hits on a skylight. They make a ring, and in the middle of it is one yellow star. "That's
          Goshen," she says. "My daughter teaches there."
    clue: night-watch
    options:
      - do: Talk them out of their crawler
        command: crawler
        hint: Fast, and it carries a dozen. They may want an hour's haggling.
        check: {score: good-thing, vs: 10}
        success: {text: "{actor signs} for it in the name of the Sky Marshal. They will have it warmed up."}
        failure: {text: "It costs an hour and every ration you have. They will have it warmed up.", tick: time}
        set: crawler
      - do: Borrow their blasting box
        command: box
        hint: It has twice the kick of your exploder, and does not care about bad wire.
        text: It is mahogany, and has a name. They want her back.
        set: blasting-box
    things:
      crockery: {words: [cups, plates], text: "Every ninety seconds they all put a hand on their cups, without looking."}
      crawler: {words: [machinery], text: "Six wheels and a flat bed, with a hen living in the cab."}
  holdouts-again:
    title: Notice to quit
    notes: "Evacuated, the locals mend wire and fight. Left, they die."
    text: You come by $building unrolling wire, and the oldest of the $locals asks how big the bang will be. You tell her. She looks at the crockery.
    options:
      - {do: Wait while they pack, command: pack, hint: "Slow. They will walk your wire behind you, with guns.", text: "They come out with a clock and nine shotguns, and spread along the wire, mending as they go.", set: shotguns, clear: wire-cut, tick: time}
      - {do: Tell them to get under the table, command: table, hint: Quick. It is a strong table., text: She says that she expects it will be all right. She shuts the door very quietly., set: left-at-home}

  downfall:
    slot: lead
    back: downfall-again
    way: Cross where the ships fall
    hint: Good salvage, and more arriving all the time.
    title: The downfall
    notes: "Wrecks offer a fire suit for the vent, or ammunition."
    text: >-
      Half a frigate stands on end in the $underfoot, ticking. Every wreck here has been visited. Round
      each hole that the plasma made, and nowhere else, you find $trace. Something has been coming out to
      look at its grouping. Overhead, a new piece is getting larger.
    clue: picked-over
    options:
      - do: Go in for a stoker's fire suit
        command: suit
        hint: The battery's hide is hot enough to cook on. The frigate is not steady.
        check: {score: evasion, vs: 10}
        success: {text: "{actor steps} out in silver just as the deck above arrives.", set: fire-suit}
        failure: {text: "{actor is} dug out, still holding it.", effect: {who: actor, hurt: 1D}, set: fire-suit}
      - do: Empty the marines' locker and run
        command: locker
        hint: Grenades and rounds, lying in the open.
        text: The place where you were standing is now a galley.
        effect: {grenades: 2, bursts: 15}
    things:
      frigate: {words: [wreck, wrecks], text: "The Reasonable Doubt. There is a light on in one of the cabins."}
      hole: {words: [holes, plasma], text: "The older wrecks were hit anywhere. The newer ones, all in the same spot."}
  downfall-again:
    title: Sharp edges
    notes: "Sharp wreckage may cut the wire. Clean laying helps the detonation."
    text: The wrecks have cooled, and every edge is a razor. The wire has to get across four hundred yards of them.
    options:
      - do: Throw it from wreck to wreck
        command: sling
        hint: Quick, and out of reach. A short throw will saw through it.
        check: {score: fire-in-the-hole, vs: 15}
        success: {text: "{actor strings} it up like bunting.", set: line-clean}
        failure: {text: "It drops across a fin, and you hear it go ping.", set: wire-cut}
      - {do: Thread it through a fuel pipe, command: pipe, hint: Slow and certain., text: "You push it along with a cleaning rod, a yard at a time.", set: line-clean, tick: time}

  queue:
    slot: lead
    back: queue-again
    way: Follow the feeding column
    hint: Whatever goes into that gun goes this way.
    title: The dinner queue
    notes: "Salting its feed stills the battery. Stolen bait distracts $name later."
    text:
      case:
        harvest: >-
          Hundreds of workers are filing towards $target, each rolling a ball of blue jelly for the gun.
          Far off, a pod's beacon starts to bleat. Every guard on the column turns and runs towards it, all
          together, and leaves the jelly to you.
        sowing: >-
          Hundreds of workers are filing towards $target, each rolling a ball of blue jelly for the gun. One
          has a ribbed brown seed instead. When it slips, every guard on the column throws itself underneath,
          and leaves the jelly to you.
    clue: in-the-queue
    options:
      - do: Knead your salt tablets into the jelly
        command: salt
        hint: It may give the battery colic, and make it stand still.
        check: {score: learned, vs: 12}
        success: {text: "{actor works} out the dose by weight. An hour later there is a groan that you feel in your knees.", set: gun-colic}
        failure: {text: It fizzes up and takes the skin off your hands., effect: {who: actor, hurt: 3}}
      - do: Take what the guards care about
        command: steal
        hint: {case: {harvest: "One was carrying a dead pod's beacon. It would make bait.", sowing: A small seed has rolled aside. It would make a hostage.}}
        text: {case: {harvest: "It is a dead pod's beacon, and only needs a battery. Some of the guards see you go.", sowing: "It is as big as a loaf, and warm. Some of the guards see you go."}}
        set: hue-and-cry
        also: [{when: harvest, set: pod-beacon}, {when: sowing, set: small-seed}]
    things:
      jelly: {words: [ball, balls], text: It smells of thunderstorms and makes your watch run backwards.}
      workers: {words: [column, guards], text: They would walk over you without noticing. It is almost hurtful.}
  queue-again:
    title: Crossing the queue
    notes: "The wire must cross the column. Fire stops pursuit."
    text:
      - {when: hue-and-cry, text: "The column has not forgotten the theft. There is a guard every ten yards now, and your wire must cross their road."}
      - The column is still plodding up to a gun that has sat down. Your wire must cross the road, under ten thousand pointed feet.
    options:
      - do: Light the jelly, and cross behind the fire
        command: light
        hint: It costs a grenade, and clears the road.
        when: grenades >= 1
        text: The flame runs up the column in both directions. Nothing will be coming after you from here.
        effect: {grenades: -1}
        clear: hue-and-cry
        set: road-burning
      - do: Scrape a trench between two workers
        command: scrape
        hint: There are about six seconds between them.
        check: {score: get-out, vs: 13}
        success: {text: "{actor goes} across like a dog with a sausage."}
        failure: {text: A foot comes down on the wire and goes on up the road with it., set: wire-cut}

  perch:
    slot: lead
    back: perch-again
    way: Climb for a view
    hint: If you had to aim that gun, you would do it from up there.
    title: The best seat
    notes: "$Name is out. They can mine its seat, or time the battery."
    text: >-
      At the top you find $roost. From here you can see the whole sky, and straight down into $target.
      Scratched on the rock are the tracks of the ships, dozens of them, with tomorrow's already drawn.
      The owner is out. The place is still warm.
    clue: high-seat
    options:
      - do: Leave a grenade under the seat
        command: mine
        when: grenades >= 1
        hint: It has to be hidden from something that notices everything.
        effect: {grenades: -1}
        check: {score: bug-hole, vs: 12}
        success: {text: "{actor puts} back every pebble as it was.", set: seat-mined}
        failure: {text: It looks exactly like a grenade under some pebbles.}
      - do: Watch the gun from above, and time it
        command: watch
        hint: You would learn its breathing, and where it puts its feet. It takes a while.
        text: It has a hitch on the left hind leg, and fills on the eighty-ninth second. It all goes on your sleeve.
        set: [rhythm, gait-known]
        tick: time
      - {do: Go before the owner comes home, command: go, hint: Nothing will know that you were here., text: "You go down backwards, brushing out your tracks.", set: unseen}
    things:
      scratches: {words: [tracks, rock, orbits], text: "There is a mistake in one, and it has been rubbed out."}
      view: {words: [sky, pit], text: "From here the battery looks like a cow in a bath."}
  perch-again:
    title: The owner has been home
    notes: "$Name is trailing them, lame if they mined its seat."
    first:
      - when: seat-mined
        text: There is a black star on the heights where you left the grenade. A trail of $trace leads away from it, and limps. It goes the same way as you.
        set: spotter-lamed
      - text: Below the heights you cross your own tracks. On top of them, following every turn, are $trace. You double back twice, and run the wire where it has already looked.
    clue: second-look

  drain:
    slot: lead
    back: drain-again
    way: Go up the glass river
    hint: The battery's overflow. It leads right in, between shots.
    title: The glass river
    notes: "The channel leads behind the guards. Its glass makes a heat shield."
    text:
      case:
        harvest: >-
          What the battery spills has melted a channel through $ground. The bugs use it as a tip. There are
          Fleet stewards in it, and Fleet cooks, and a Fleet dentist. You look for a long time, and there is
          nobody with wings on their tunic.
        sowing: >-
          What the battery spills has melted a channel through $ground. It is choked with ribbed husks as
          big as boats, each scorched at one end, and each less scorched than the last. Something has been
          practising firing them without cooking what is inside.
    clue: in-the-drain
    options:
      - do: Sprint up it between two shots
        command: sprint
        hint: It comes out behind the guard. The slow will be splashed.
        also: {when: rhythm, text: You go by the figures on your sleeve., edge: 1}
        check: {score: get-out, vs: 13}
        success: {text: The last heel is over the bank as the blue comes down., set: back-door}
        failure: {text: "{actor is} last, and is put out with a blanket.", effect: {who: actor, hurt: 1D}, set: back-door}
      - do: Chip out a slab of glass for a shield
        command: slab
        hint: It takes time, and would let someone get close to the vent.
        text: It is green, and has a spoon in it. Lashed to a cape, it makes a fire suit of a kind.
        set: fire-suit
        tick: time
    things:
      glass: {words: [channel, river], text: "It rings when you walk on it, a different note for each of you."}
      bank: {words: [tip, husks], text: The high-water mark is well above your head.}
  drain-again:
    title: In spate
    notes: "Molten overflow threatens the wire. Going round is slow."
    text: Since the battery sat down, the glass river has been running full. The wire has to get over it, and the air above it shakes with heat.
    options:
      - {do: Sleeve the wire in the fire suit, command: sleeve, when: fire-suit, hint: You have finished wearing it., text: "It hangs over the river like a silver washing line.", set: line-clean}
      - do: Shoot it across on a cleaning rod
        command: rod
        hint: High enough, and it will not melt.
        check: {score: fire-at-will, vs: 17}
        success: {text: "{actor pins} it to the far cliff."}
        failure: {text: "It sags, and turns into a row of red beads.", set: wire-cut}
      - {do: Walk round by the source, command: round, hint: Slow and certain., text: It is a long way to carry a drum., tick: time}

  rim:
    slot: middle
    title: $Target
    notes: "The blind battery's guards stand between them and the pit."
    goal: Lame $prize, then plug it
    text:
      case:
        harvest: >-
          $Prize stands in a pit of its own digging, as big as a grandstand and lit from inside. Escape
          pods are stacked beside it, opened. It has no eyes. It stands quite idle until it gets a sign
          from far off: $glimpse. Then it shuffles an inch, and $ground jumps. Up the side of the pit comes $enemy.
        sowing: >-
          $Prize stands in a pit of its own digging, as big as a grandstand and lit from inside. A seed the
          size of a bus waits beside it. It has no eyes. It stands idle until it gets a sign from far off: $glimpse.
          Then it shuffles an inch, and $ground jumps. Up the side of the pit comes $enemy.
    say:
      - when: spare-drum
        text: >-
          "That second drum of wire cost us ten bursts, and I could do with them now," says {mate}. "Ask me
          again when the first one breaks."
      - when: rhythm and not spare-drum
        text: >-
          "Eighty-nine, ninety," says {mate}, and it fires. "I'm glad we stopped to time it. We'll know just
          when to press."
      - when: unseen and not rhythm and not spare-drum
        text: >-
          "So that's why we blacked our faces and crawled," says {mate}. "They've nobody waiting for us at the
          top."
    clue: [gun-waits, in-the-pit]
    also: {when: back-door, text: The glass river has brought you out behind them., edge: 2}
    fight:
      aim: Get down into the pit
      bugs: [{spend: light}, {kind: warrior, round: 2, when: not back-door}, {kind: leaper, range: near, when: not unseen}]
      hold: 4
      room: 1
      ground:
        jelly: {name: a heap of blue jelly, use: blast, power: 100, do: put a tracer in the jelly, text: "For a second you can see everyone's bones."}
        spoil: {name: the spoil heap, use: height, do: get up the spoil heap, text: "Each shot lights them for you, from behind."}
    fled: {text: "You go over the edge instead, and arrive at the bottom in a heap.", effect: {who: everyone, hurt: 2}}
    to: legs
    things:
      battery: {words: [gun, beast], text: "It cannot defend itself, and has never needed to."}
      pit: {words: [pods, seed], text: The walls have been fired like the inside of a jug.}
  legs:
    title: Among the legs
    notes: "They must blow a knee. Missing spends the spare charge."
    text: >-
      Underneath, it is raining sparks. The vent you want is forty feet up, so $prize will have to be
      made to kneel. Six legs stamp round you in the $underfoot as it tracks the sky. Miss, and you will
      have to use the spare charge.
    options:
      - {do: Walk up to it while it has the gripes, command: walk, when: gun-colic, hint: Your salt is working., text: It is standing with all six knees together. You take your pick., set: spare-kept}
      - do: Run in between the stamps
        command: dart
        hint: A slip means a kick from something the size of a tram.
        check: {score: get-out, vs: 14}
        success: {text: "{actor hangs} the satchel on a knee like a hat on a peg.", set: spare-kept}
        failure: {text: "{actor is} kicked across the pit, and the charge is trodden flat. The spare goes on with a strap.", effect: {who: actor, hurt: 1D}}
      - do: Mine the place it will step next
        command: mine
        hint: Geometry. Safer, and less sure.
        also: {when: gait-known, text: You saw that hitch in its stride from above., edge: 2}
        check: {score: learned, vs: 15}
        success: {text: "{actor scratches} a cross on the floor. It steps on the cross.", set: spare-kept}
        failure: {text: The charge makes an excellent hole beside it. The spare does better.}
    to: vent
  vent:
    title: The vent
    notes: "A charge placed deep makes the final roll easier."
    goal: Get the wire back to the firing point
    text: >-
      The knee goes, and $prize sits down with a thud they can hear all over $planet. It is still firing.
      The vent is at the height of a bedroom window now, and opens after each shot on a blue too bright
      to look at. The deeper the charge goes, the less exact you need be with the handle.
    options:
      - {do: Climb in wearing the fire suit, command: suit, when: fire-suit, hint: Right down its throat., text: "You go in to the waist and wedge it behind something that flinches.", set: charge-deep}
      - do: Throw the charge in, wire and all
        command: throw
        hint: One arm, one second, and no allowance for the updraught.
        check: {score: fire-in-the-hole, vs: 19}
        success: {text: "{actor puts} it in like posting a letter.", set: charge-deep}
        failure: {text: "It catches on the lip and hangs there. It will have to do."}
      - do: Climb up and place it
        command: climb
        hint: The hide is hot enough to cook on.
        check: {score: big-and-dumb, vs: 12}
        success: {text: "{actor comes} down faster than {actor.they} went up.", set: charge-deep}
        failure: {text: "{actor is} shaken off, and leaves it hanging on the lip."}
        effect: {who: actor, hurt: 1D}

  orange:
    slot: twist
    when: fire-plan
    title: Orange smoke
    notes: "Fleet will shell their wire. They can win {gunner?}'s ear, or steal the marker dye."
    text: >-
      You are out of the pit and unrolling wire when a shell bursts ahead in a puff of orange dye. "I am
      not telling you this," says {contact?}, "because it is secret. Somebody has copied your route into
      the wrong column. In an hour {gunner?} is going to flatten it, wire and all. They are very proud of
      how straight it will be."
    say: {case: {harvest: '"They''re rattled. Thirty ships hit, and every one in the engines, so the pods get off."', sowing: '"They''re rattled. Thirty ships hit, and all in a line, like a hedge being cut."'}}
    clue: from-orbit
    options:
      - do: Get the gunnery officer on the line
        command: gunnery
        hint: It cannot be cancelled, but it might be moved when the time comes.
        also: {when: code-card, text: You open with the dead observer's codes., edge: 2}
        check: {score: uplink, vs: 12}
        success: {text: '{actor is} transferred three times and then believed. "Call when you see it coming," says {gunner?}.', set: gunner-listening}
        failure: {text: "Your call is important to Fleet. {gunner?} has your name taken.", tie: gunner hates you}
      - do: Collect the dye from the shell
        command: dye
        hint: They aim at the orange. It could be somewhere else. Slow work.
        text: You scoop it into two helmets. It will never come out.
        set: dye-kept
        tick: time
      - {do: Call in your favour, command: favour, when: remembered fleet-favour, hint: One word upstairs. It can be used only once., text: "{gunner?} is told to stay by the telephone.", forget: fleet-favour, set: gunner-listening}
    things:
      dye: {words: [smoke, shell, orange], text: "A minute later there is another, exactly a mile further on."}
      wire: {words: [drum], text: It has never looked thinner.}

  tapping:
    slot: twist
    when: walking-wounded
    title: Somebody tapping
    notes: "Eleven survivors are inside the blast. A sledge or ammunition helps them out."
    text: >-
      You are three hundred yards out, unrolling wire, when a piece of cruiser knocks. There are eleven
      of her crew in it, behind a wall of mattresses, and four cannot walk. All this will be glass when you
      press the handle. You cannot carry them and lay the wire. They will have to follow it out by themselves.
    say: {case: {harvest: '"It only took our engines," says a stoker. "Then they came for the pilots. They didn''t want us."', sowing: '"We only drifted across its line," says a stoker. "It shot us like moving a chair."'}}
    clue: from-orbit
    options:
      - do: Stop and build them a sledge
        command: sledge
        hint: It costs you time, and saves them more.
        text: You make it from a door and the mattresses. The stoker gets into the harness.
        set: sledge-built
        tick: time
      - do: Leave them rounds for their two rifles
        command: rounds
        hint: They will not have to hide from every bug on the way.
        text: The stoker asks which end, and then says that it was a joke.
        effect: {bursts: -12}
        set: crew-armed
      - {do: Tell them that there is plenty of time, command: lie, hint: It costs nothing now., text: They thank you. One of them goes back in for her cap., set: crew-unhurried}
    things:
      mattresses: {words: [wall, cruiser], text: "They have marked off the days on one. There are three marks."}
      stoker: {words: [crew], text: "Burnt to the elbows, and in charge because nobody else is."}

  firing-point:
    slot: finale
    title: The firing point
    notes: "$Name arrives with an escort. Bait or a runner draws half away."
    goal: Deal with $name, and fire the charge
    text: >-
      The drum runs out six feet short of the exploder, and you move the exploder. Then $name $arrival.
      It has followed the wire the whole way, and understood it, and brought some of $enemy. You have
      a moment before it is sure which of you matters.
    also:
      - {when: wire-cut and spare-drum, text: "The needle shows a break. Somebody runs out the second drum, and it flickers and stands up.", clear: wire-cut}
      - {when: wire-cut, text: "The needle on the exploder lies flat. That break in the wire will have to be bridged under fire."}
    options:
      - do: Switch on the pod beacon and hurl it
        command: beacon
        when: harvest and pod-beacon and proved-why
        hint: It wants pilots. Offer it one.
        text: The beacon bleats from a gully. $Name cannot help itself, and sends half its escort to fetch.
        set: escort-drawn
      - do: Switch on the pod beacon and throw it among the escort
        command: lure
        when: sowing and pod-beacon
        hint: It shoots whatever says "Fleet" in the wrong place.
        text: $Name signals before it has thought. The battery's next shot comes along the ground, and takes half the escort.
        set: escort-drawn
      - do: Hold a grenade against the stolen seed
        command: seed
        when: sowing and small-seed and proved-why
        hint: It will put the seed before the wire.
        text: Everything stops. You bowl the seed down a gully, and half the escort dives after it.
        set: escort-drawn
      - do: Pick it off with the observers' rangefinder
        command: snipe
        when: rangefinder
        hint: One shot, at a known distance.
        check: {score: fire-at-will, vs: 16}
        success: {text: "{actor finishes} the observers' log for them. $Name folds up, and the next ball of fire goes nowhere near anything.", set: spotter-dead}
        failure: {text: It moves as the trigger breaks. Now it is sure.}
      - do: Send one runner off with the empty drum
        command: decoy
        hint: It may follow the wrong end. The runner will be alone out there.
        check: {score: get-out, vs: 16}
        success: {text: "{actor leads} half the escort round a hill and {actor:comes} back without them.", set: escort-drawn}
        failure: {text: "It is not fooled, and {actor is} lucky to get back.", effect: {who: actor, hurt: 1D}}
      - {do: Lie down round the exploder, command: wait, hint: Meet them all with a steady aim., text: You make a ring with your boots touching., edge: 1}
    to: last-yards
    things:
      exploder: {words: [handle, needle], text: "A box with a handle and a needle. The lid says THINK."}
      wire: {words: [drum], text: "Two miles of it, and you remember every yard."}
  last-yards:
    title: Both ends of the wire
    notes: "They defend the exploder, mending any break under fire."
    also:
      - {when: shotguns, text: "The nine $locals lie down beside you, and put the clock somewhere safe.", edge: 1}
      - {when: spotter-lamed and not spotter-dead, text: "$Name is still dragging the side that your grenade found.", edge: 1}
      - {when: road-burning, text: Nothing more is coming behind these. The road is still on fire.}
    first:
      - when: wire-cut
        text: The break is forty yards out, in plain view. They get there about when you do.
        fight:
          aim: Mend the wire
          bugs: &escort
            - {kind: spotter, when: not spotter-dead}
            - {spend: light}
            - {kind: warrior, count: 2, round: 2, when: not escort-drawn}
            - {kind: leaper, round: 3, when: hue-and-cry}
            - {kind: warrior, round: 3, when: ships-burning and not road-burning}
          task: {do: Splice the wire, score: uplink, vs: 10, need: 3}
          ground: &point
            drum: {name: the wire drum, use: block, do: roll the drum at them, text: It takes the legs from under the whole front rank.}
            crater: {name: a plasma crater, use: cover, do: slide into the crater, text: "It is as smooth as a basin, and still warm."}
        fled: {to: still-firing}
      - text: They come for the box, and not for you. It is the first time that you have been in the way of something.
        fight: {aim: Keep them off the exploder, bugs: *escort, hold: 4, room: 1, ground: *point}
        fled: {to: still-firing}
    to: {case: {fire-plan: barrage, walking-wounded: stragglers}}

  barrage:
    title: The creeping barrage
    notes: "Fleet's shells approach the wire. One of them must move."
    text: >-
      What is left of them breaks off, because it has heard something. It starts at the far end like doors
      slamming down a corridor: Fleet's fire plan, dead on time, walking up beside your wire. The battery
      will not be full for another minute. The wire has about half that.
    options:
      - do: Have Fleet lift its fire
        command: lift
        when: gunner-listening or code-card or pilot-posted
        hint: You have a way to be listened to. Use it.
        check: {score: uplink, vs: $fair, dice: 1}
        success: {text: '"Left two hundred," says {gunner?}, as though it hurt. The doors slam away across empty country.', to: handle}
        failure: {text: The correction is accepted for tomorrow., to: wire-gone}
      - do: Run the orange dye off to one side
        command: dye
        when: dye-kept
        hint: Two helmets full. The guns will follow it.
        check: {score: get-out, vs: $fair}
        success: {text: "{actor paints} a hill, and {actor:leaves} it. Fleet removes the hill.", to: handle}
        failure: {text: The wind brings most of it back., to: wire-gone}
      - do: Tow the wire clear with the borrowed crawler
        command: tow
        when: crawler
        hint: The $locals left it warmed up. Too hard a pull will snap it.
        check: {score: nerves, vs: $fair}
        success: {text: "{actor lets} in the clutch like somebody carrying soup. Two miles of wire slide into a ditch.", to: handle}
        failure: {text: The hen gets under the pedals., to: wire-gone}
      - do: Drag the wire bodily out of the line
        command: drag
        hint: Everybody heaves, and two miles of it must slide.
        check: {score: big-and-dumb, vs: $hard}
        success: {text: It whips sideways into a ditch. The barrage goes by like a train., to: handle}
        failure: {text: It snags on something a long way off., to: wire-gone}
      - {do: "Give Fleet the battery's position, and run", command: fleet, hint: "It cannot dodge now. It will die, but not before more ships do.", to: bombed}
  wire-gone:
    title: Loose ends
    notes: "They can bridge the break with their bodies."
    set: last-chance
    text: When the $underfoot has finished coming down, the wire ends at a crater. You can see the other end on the far lip. There is no slack.
    options:
      - do: Bridge it with a chain of rifles and hands
        command: chain
        hint: The current will go through everyone.
        also: {when: spare-drum, text: The tail of the second drum gets you halfway., edge: 1}
        check: {score: nerves, vs: $hard}
        success: {text: Nobody lets go. The needle stands up., effect: {who: everyone, hurt: 1}, to: handle}
        failure: {text: "The second salvo arrives, and the chain comes apart.", to: still-firing}
      - {do: Let Fleet do it their way, command: fleet, hint: It will cost ships., to: bombed}

  stragglers:
    title: Eleven specks
    notes: "The survivors are not clear, and the troopships cannot wait."
    text:
      - {when: crew-unhurried, text: "The attack falls back. Far down the wire you can see the cruiser's crew, resting. You told them that there was plenty of time. They are four hundred yards inside the blast, and the troopships cannot wait."}
      - The attack falls back. Far down the wire are the cruiser's crew, doing their best. They are two hundred yards inside the blast, with bugs between, and the troopships cannot wait.
    options:
      - do: Fetch them in the borrowed crawler
        command: crawler
        when: crawler
        hint: The $locals said that it would be warmed up.
        check: {score: nerves, vs: $fair}
        success: {text: "{actor brings} it back on four wheels, with eleven people and a hen.", set: crew-safe, to: handle}
        failure: {text: It stalls halfway there., to: not-clear}
      - do: Shoot them a lane, and let them run
        command: lane
        when: sledge-built or crew-armed
        hint: With what you gave them, they can manage the rest.
        check: {score: fire-at-will, vs: $fair, dice: -1}
        success: {text: "They come over the bank in a lump. The stoker counts them twice and then sits down.", set: crew-safe, to: handle}
        failure: {text: They go to ground in the wrong ditch., to: not-clear}
      - do: Have Fleet shell the bugs between
        command: shell
        when: code-card or pilot-posted
        hint: You have a way to be listened to. The figures must be exact.
        check: {score: uplink, vs: $fair, dice: 1}
        success: {text: "{gunner?} lays it down like a carpet, and the crew come in along the edge.", set: crew-safe, to: handle}
        failure: {text: It falls between them and you., to: not-clear}
      - do: Run out and carry them
        command: carry
        hint: There and back, with somebody on your shoulders.
        check: {score: get-out, vs: $hard}
        success: {text: "{actor brings} in the last one by the collar.", set: crew-safe, to: handle}
        failure: {text: You are driven back with nobody., effect: {who: actor, hurt: 1D}, to: not-clear}
  not-clear:
    title: Arithmetic
    notes: "They choose between eleven lives and the first troopships."
    text: Eleven down there, and nine thousand overhead. The stoker has stood up and is waving both arms. You cannot tell whether it means wait or go on.
    options:
      - {do: Take hold of the handle, command: handle, hint: They will die. Your hands will know it., set: [crew-lost, last-chance], edge: -1, to: handle}
      - {do: Wait for them, command: wait, hint: The first troopships will go through the fire., to: waited}

  handle:
    title: Eighty-nine
    notes: "One push, which must catch the one right second."
    text:
      - {when: charge-deep, text: "Two miles off, $prize draws breath. Your charge is well down its throat, which will forgive a little. There is still only one push in the box."}
      - Two miles off, $prize draws breath. Your charge is hanging on its lip, and will do nothing unless the vent is open. There is one second in ninety when it is.
    options:
      - do: Count it off your sleeve
        command: count
        when: rhythm
        hint: You timed it yourself. Trust the figures.
        also: &deep {when: charge-deep, edge: 1}
        check: {score: nerves, vs: $fair}
        success: {text: "On eighty-nine {actor leans} on the handle.", to: silenced}
        failure: {text: "{actor goes} on eighty-seven.", to: misfire}
      - do: Use the mahogany blasting box
        command: box
        when: blasting-box
        hint: The $locals swear that she fires the instant she is asked.
        also: *deep
        check: {score: bug-hole, vs: $fair}
        success: {text: "{actor sees} the blue crack open, and she does.", to: silenced}
        failure: {text: "She is instant. {actor is} not.", to: misfire}
      - do: Feel for its pulse down the wire
        command: pulse
        when: line-clean
        hint: You laid it so well that the needle shows every heartbeat.
        also: *deep
        check: {score: uplink, vs: $fair, dice: 1}
        success: {text: "The needle climbs, and trembles, and {actor pushes}.", to: silenced}
        failure: {text: That was a hiccup., to: misfire}
      - do: Judge it by the glow
        command: glow
        hint: From two miles, through $weather.
        also: *deep
        check: {score: bug-hole, vs: $hard}
        success: {text: "{actor waits} until it hurts to look, and {actor:pushes}.", to: silenced}
        failure: {text: There is a small flat bang on the outside of the beast., to: misfire}
      - {do: Leave it to Fleet's guns, command: fleet, hint: "Certain, and it will cost two cruisers.", to: bombed}
  misfire:
    first: {when: spare-kept and not last-chance, to: human-error}
    to: crooked
  human-error:
    title: Human error
    notes: "If they kept the spare charge, they get one more try."
    text: The blast has cracked it, and it is still firing. That leaves the charge that you saved among the legs, and a flare mortar that was never meant for such a thing.
    options:
      - do: Lob the spare at the crack
        command: lob
        hint: The mortar will burst, whatever else happens.
        check: {score: fire-in-the-hole, vs: $hard, dice: -1}
        success: {text: It is in the air for so long that somebody starts to say bad luck., effect: {who: actor, hurt: 3}, to: silenced}
        failure: {text: It lands somewhere on $planet., effect: {who: actor, hurt: 3}, to: crooked}
      - {do: Call it a day's work, command: enough, hint: It is hurt. Most of the ships will get by., to: crooked}

  silenced:
    also: {when: left-at-home, text: "Where $building stood, with nine people under the table, there is a long shine."}
    first: {when: crew-lost, to: dark-and-quiet}
    to: dark-skies
  dark-skies:
    title: Dark skies
    notes: "The battery dies."
    ending: success
    text: >-
      $Prize swallows its own next shot. You watch from a ditch as $target becomes a lake of glass, and
      then the stars come out, and some of them are troopships. FedNet credits Fleet gunnery. The pilots
      know better.
    also:
      - {when: sowing, text: "Nine million people on another world sleep through the whole thing."}
      - {when: crew-safe, text: The stoker asks if it is always like this in the infantry.}
      - {when: fire-plan, text: [{when: gunner hates you, text: "{gunner?} is decorated for it, owes the medal to you, and will never forgive that either."}, "{gunner?} is decorated for it, and knows that you know."], tie: gunner owes you}
      - say: '"That was pretty," says {contact?}. "Stay there. I''m bringing you the good blankets."'
    remember: pilots-friend
  dark-and-quiet:
    title: Nine thousand, less eleven
    notes: "The battery dies, and the eleven."
    ending: success
    text: >-
      $Target becomes a lake of glass, and the shore of it is well this side of where the stoker stood.
      The troopships come down. Everyone agrees that it was the only thing to do, and they go on telling
      you so, though you have not asked. The exception is {gunner?}, Fleet's gunnery officer, who knew the stoker.
    tie: gunner hates you
  waited:
    title: Eleven
    notes: "The eleven live. Troopships burn."
    ending: partial
    text: >-
      They take twenty minutes, and you get every one. By then $prize has coughed up your charge, and the
      first wave has gone through its fire. The stoker watches the sky all the way to the boat, and never
      does say thank you, and you understand why.
  crooked:
    title: Off its aim
    notes: "One troopship in five is lost."
    ending: partial
    text: >-
      $Prize goes on firing from its knees, low and to the left. Four troopships in five get down on
      $planet. The planners had budgeted for three, so the fourth is entered as a saving.
  bombed:
    title: Fleet's way
    notes: "Fleet kills it, losing two cruisers."
    ending: partial
    text: >-
      To hit $target a cruiser has to stop directly above it. It takes two cruisers. You are well clear
      when $prize goes up, and {gunner?} of Fleet Gunnery makes sure that it is your name on the request.
    tie: gunner hates you
    remember: fleet-trouble
  still-firing:
    title: Still firing
    notes: "The troopships are massacred."
    ending: failure
    text: >-
      You walk back across $ground by the light of the troopships. It is bright enough to read by. That
      evening FedNet reports a meteor shower over $planet, and runs a recruiting advertisement.
