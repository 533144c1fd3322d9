# A liner two miles long, sunk from indoors. You fly in through her, and then you have to fly out.
shape: raid

words:
  title: [Finders Keepers, One Careful Owner, No Cure No Pay]
  blurb: A dead liner has drifted back into $system, and the first to file a claim keeps what is in her.
  briefing: Reach the wreck of $target, cut out $prize, and file the claim before anybody else does.
  truth: >-
    She was sunk forty years ago by $name, then her $rank, $reason. $Name has hired $enemy to tow her into
    the sun before $prize can say so.
  prize: [the voyage recorder, the black box]
  target: [the Fair Return, the Lady Prudence]
  clock: Tow

mission:
  cast:
    master:
      new: officer
      since: "You had not known, when you last met, that {master?} once had a ship like this."
      tied: hates you
      about: "Once her captain."
      seems: "Once the captain of $target."
      wants: {case: {master: "The recorder burned.", else: "The wreck left alone."}}
      knows: {case: {master: "Why she sank.", else: "One boat left early."}}
      voice: "Gruff."
    chief:
      new: official
      trait: [old-hand]
      about: "Once her chief engineer."
      seems: Once the chief engineer of $target.
      wants: {case: {chief: "The recorder burned.", else: "The wreck left alone."}}
      knows: {case: {chief: "Why she sank.", else: "The blast was inside."}}
      voice: "Technical."
    purser:
      new: broker
      about: "Once her purser."
      seems: Once the purser of $target.
      wants: {case: {purser: "The recorder burned.", else: "The wreck left alone."}}
      knows: {case: {purser: "Why she sank.", else: "A steward went missing."}}
      voice: "Gracious."
    chandler:
      new: passenger
      trait: [shopkeeper]
      since: "{chandler?} moved here after you last met, and brought everything."
      tied: trusts you
      about: "Keeps a junk shop."
      seems: Keeps a junk shop at $port.
      wants: "News of her."
      knows: "Her deck plans."
      voice: "Wistful."
  talk:
    - {who: mate, words: [wreck, liner, ghosts, dead], asked: yes, say: '"Everybody got off but one steward," says {mate}. "I keep telling myself that. It''s a lot of ship for one ghost."'}

villains:
  master:
    words: {rank: captain}
  chief:
    words: {rank: chief engineer}
  purser:
    words: {rank: purser}

motives:
  bullion:
    words: {reason: to hide the theft of the gold that she was supposed to be carrying}
  rotten:
    words: {reason: because she was falling apart and the owners meant to put three thousand emigrants in her}

twists:
  tenant:
    words: {secret: "The missing steward is alive aboard her, so in law she is not a wreck at all."}
  second-charge:
    words: {secret: "A second bomb, which never went off, is bolted to $prize."}

truths:
  who:
    clues:
      early-boat: The $rank's boat was swung out before the bang.
      empty-chair: The $rank cancelled dinner that night.
      packed: The $rank had already packed.
      key-left: The bomb was armed with the $rank's key.
      on-tape: The recorder heard the $rank go below.
    proved: >-
      You think back over what you have found aboard, and it all points to one person. She was sunk by her own $rank, $name, who lays a wreath
      for her every year, and who is paying $enemy to finish the job with you inside.
    unproved: >-
      The tugs ask their client for instructions, on an open channel, and you know the voice from the
      memorial broadcasts. It is $name, who was her $rank. It would not stand up in court.
  why:
    clues:
      light-ship:
        case: {bullion: She sailed forty tons lighter than her papers., rotten: Her frames were rotten before the bomb.}
      hold-full:
        case: {bullion: The bullion boxes are full of bricks., rotten: She was being fitted to carry three thousand emigrants.}
      pool-note:
        case: {bullion: The gold went ashore the night before., rotten: The owners were warned nine times.}
      last-word:
        case: {bullion: She was sunk so that nobody would count the gold., rotten: She was sunk to stop her next voyage.}
    proved:
      case:
        bullion: So there never was any gold aboard. It was stolen at the dock, and a liner was blown open to save anyone counting it. Somebody has lived very well on that for forty years.
        rotten: So it was done to save lives. She would have come apart on her next voyage, with three thousand emigrants in her, and nobody would listen. Somebody sank her half empty, close to help, and miscounted by one steward.
    unproved:
      case:
        bullion: A bullion box drifts past the window, burst, with a brick in it. The gold was stolen before she sailed, and she was sunk to hide it.
        rotten: A piece of her keel drifts past the window and crumbles like cake. She was sunk to stop her sailing again, with three thousand aboard.

plan:
  - notes: "Tugs start towing the wreck sunward."
    text: >-
      A clang runs through the wreck from end to end, and then another. Tugs from $enemy have taken hold of
      her. Everything that has floated in peace for forty years begins to drift aft. They are towing her into the sun.
  - notes: "They seal the entrance. Plans or a line find another."
    first:
      - when: line-laid or deck-plans
        text: The tugs have welded a plate over the hole that you came in by. You had thought of that, and have another way marked. The walls are getting warm.
      - text: The tugs have welded a plate over the hole that you came in by. You will have to find another, or make one. The walls are getting warm.
        set: shut-in
  - notes: "Her back breaks, damaging the ship."
    text: >-
      Sunlight is coming in through every seam, white and solid. The varnish has begun to bubble. Somewhere
      forward, with a long groan, her back breaks, and a piece of it lands on you.
    effect: {damage: 3}

scenes:
  tip:
    slot: opening
    title: A hot tip
    notes: "Three old officers want the wreck left alone. Buy plans, steal cutting gear or hurry."
    goal: Salvage $prize
    text: >-
      "Two miles of liner, lost forty years ago," says {broker?.full}, very low, with a hand round the
      microphone. "And last night some $locals saw $target go by, out past $landmark. The underwriters will
      give forty thousand for $prize. I have told nobody but you." Across the dock at $port,
      {rival?.full} is loading cutting gear, and $enemy has cancelled all leave.
    also:
      - text: >-
          Everybody was saved but one steward. Three of her officers are still alive, and all three are on the news, asking that she be left in
          peace: {master?}, her captain, {chief?}, her chief engineer, and {purser?}, her purser.
      - {when: known master, text: "{master?} mentions vultures, and then your ship, by name. You have met."}
      - {when: known chandler, text: "{chandler?}, at the junk shop, has heard, and slips you a spare torch and something for the journey.", effect: {credits: 3}}
      - {when: again, text: It is your second liner. You bring a bag for the spoons.}
    options:
      - do: Buy her deck plans from the junk shop
        command: plans
        hint: Dear, but you will know every way in and out.
        text: "{chandler?} has been lining a drawer with them. Under the jam, every bulkhead is marked."
        effect: {credits: -6}
        set: deck-plans
        tie: chandler trusts you
      - do: Borrow the other ship's cutting gear
        command: borrow
        hint: It will cut anything, very finely. It will also be remembered.
        remember: rival-grudge
        check: {skill: intrusion, vs: 12}
        success: {text: "{actor signs} for it in a brown coat.", set: cutter}
        failure: {text: "{rival?} has you held at the gate for two hours, and waves on the way out.", tick: time}
      - do: Go now, with a crowbar
        command: crowbar
        hint: First off the dock, and money in your pocket.
        text: It is a good crowbar. It came with the ship, in place of a key.
        effect: {classic: 1}
    to: tumble
    things:
      news: {words: [officers, screen], text: "They show the old film: the boats pulling away, and everyone saved but one steward, who went back for a tray."}
  tumble:
    title: End over end
    notes: "She was blown open from inside. Dive in, or lay a line out."
    text: >-
      You find $target turning slowly end over end, with her curtains still drawn. Somewhere in the middle
      of her is $prize. The hole in her side is big enough to fly through, and very neat, and its edges bend
      outward. Whoever sank her did it from indoors.
    say: ['"I have parked in worse," says {pilot}. "I have not parked well."']
    options:
      - do: Match her spin and dive in
        command: dive
        hint: Quick. A miss will be felt all through the ship.
        check: {skill: piloting, vs: 12, ship: yes}
        success: {text: The stars whirl and the wreck stands still. You go in with your lamps on.}
        failure: {text: "Her side comes round like a door. You are in, anyway.", effect: {damage: 3}}
      - do: Make a line fast, and pay it out as you go
        command: line
        hint: Slow, and you will not lose your way back.
        text: You tie it to a lifeboat davit, well away from the hole, and go in like a spider.
        set: line-laid
        tick: time

  junction:
    slot: hub
    title: You are here
    visits:
      - Your lamps find a brass plan of the ship, with a little arrow. Two ways on are wide enough.
      - The grand staircase goes up to the left and down to the right. You hover over the landing with a yard to spare.
      - A signpost points both ways, in four languages. A slipper has been circling it since before you were born.

  boat-deck:
    slot: lead
    back: boat-deck-again
    way: Fly along the boat deck
    hint: See how they left. Some boats are still there.
    title: Women and children second
    notes: "One boat left early. Ready six decoys, or take its plate as evidence."
    text: >-
      Ninety davits go by, with their ropes chopped through in a hurry. The ninety-first is different. Its
      cover has been folded, and its ropes are coiled. Somebody swung this boat out at leisure, before there
      was any reason to, and the brass plate says that it was the $rank's. Beyond it hang six boats that nobody needed.
    clue: early-boat
    options:
      - do: Wake the six boats, and leave them ticking over
        command: boats
        hint: Six decoys for when you come out, if they will start.
        check: {skill: repair, vs: 12}
        success: {text: They start one after another. They built things properly then., set: boats-ready}
        failure: {text: "One starts, and leaves, by way of your tail.", effect: {damage: 3}}
      - do: Unscrew the brass plate
        command: plate
        hint: Evidence. The screws have had forty years to settle.
        text: You photograph the coiled ropes and take the plate, and one knuckle's worth of skin.
        set: exhibit
    things:
      davits: {words: [ropes, boat, boats], text: A child's glove is frozen to one of the ropes. It is only a glove.}
  boat-deck-again:
    title: The boat deck, going out
    notes: "Readied boats thin the last fight. Otherwise, dodge the davits."
    first:
      - when: boats-ready
        text: The six boats are humming where you left them. You knock out their pins, and they go off in six directions, all calling for help. Outside, engines start after them.
        set: decoys-out
      - text: The davits have come loose in the tow, and are swinging across the deck like scythes.
        check: {skill: piloting, vs: 11, ship: yes}
        success: {text: "{actor counts} them in, like a child with a skipping rope."}
        failure: {text: One opens you like a tin., effect: {damage: 3}}

  promenade:
    slot: lead
    back: promenade-again
    way: Take the promenade
    hint: A mile of shops, and the loading office.
    title: A mile of shops
    notes: "The motive shows here. Wedge the fire door, or loot cash and fine tools."
    text:
      case:
        bullion: >-
          Dummies in forty-year-old hats turn to watch you pass. At the end is the loading office, where the
          ship's weight is still chalked on the board. It is forty tons less than her papers say. She was famous
          for carrying forty tons of gold. Ahead, a fire door is half shut, and trembling.
        rotten: >-
          Dummies in forty-year-old hats turn to watch you pass. Your wingtip brushes a pillar, and it bursts
          like a puffball. Under the gilt, her frames are rust and newspaper, and they were so before any
          bomb. Ahead, a fire door is half shut, and trembling.
    clue: light-ship
    options:
      - do: Wedge the fire door with a shop
        command: wedge
        hint: Heavy work, and it will still be open when you need it.
        check: {skill: brawling, vs: 12}
        success: {text: "{actor walks} a tobacconist's kiosk into the gap.", set: door-wedged}
        failure: {text: "It goes in at the third try, with {actor's} foot.", set: door-wedged, effect: {who: actor, hurt: yes}}
      - do: Stop at the jeweller's
        command: jeweller
        hint: Cash, and a watchmaker's tools. The door can look after itself.
        text: The stones are paste, but the settings are not. In the back room is a roll of the smallest screwdrivers that you have ever seen.
        effect: {credits: 4}
        set: fine-tools
        tick: time
    things:
      dummies: {words: [hats, shops], text: The hats have come back into fashion twice.}
      door: {words: [fire door], text: "It is a foot thick, and held by one tooth of one cog."}
  promenade-again:
    title: The fire door
    notes: "Wedged, the door saves time. Otherwise, shoot or wind it."
    first:
      - when: door-wedged
        text: The kiosk is half the height that it was, and bleeding cigars. You go through over the top of it, and gain a few minutes.
        tick: time -1
      - text: The fire door has shut. You come down the promenade at it, with the hats streaming after you.
        options:
          - {do: Shoot out the cog, command: cog, hint: "Quick, or else you hit it.", check: {skill: guns, vs: 13}, success: {text: It drops into its slot like a guillotine going backwards.}, failure: {text: You open it with the nose., effect: {damage: 4}}}
          - {do: Get out and wind it, command: wind, hint: Sure and slow., text: It is four hundred turns. You take it in verses., tick: time}

  ballroom:
    slot: lead
    back: ballroom-again
    way: Cross the ballroom
    hint: The last dinner is still laid.
    title: The last dinner
    notes: "One officer missed dinner. Rig the chandelier, study the ship or steal noisy cutlery."
    text: >-
      Six hundred places are laid, and the soup is still in the air above them. At the top table one card has
      been turned over, and a waiter has pencilled on it that the $rank would not be dining tonight, and
      wanted the bill. Over everything hangs a chandelier the size of your ship.
    clue: empty-chair
    options:
      - do: Saw halfway through the chandelier's chain
        command: chandelier
        hint: A surprise for anyone who follows you in.
        text: You leave it hanging by one link, with a trip line across the dance floor.
        set: chandelier-rigged
      - do: Learn the seating plan, and the menu
        command: menu
        hint: To talk like somebody who belongs aboard. It is a long menu.
        text: Turbot, then lamb. Lady Ames is not to be put near the bishop. The curtains, you note, are plum.
        set: knows-ship
        tick: time
      - do: Net the first-class cutlery
        command: cutlery
        hint: Cash. It will rattle.
        text: It comes in like a shoal of herring.
        effect: {credits: 5}
        set: rattling
    things:
      piano: {words: [band, stage], text: "The music is open at a waltz. Someone has written in, Keep playing."}
      chandelier: Nine tons of glass. It chimes whenever your engines breathe.
  ballroom-again:
    title: The ballroom, going out
    notes: "A drifting piano can shield them in the last fight."
    text:
      - {when: chandelier-rigged, text: "The chandelier is down, and something is kicking feebly underneath it. You tiptoe past through a fog of diamonds."}
      - The tow has sent six hundred dinners to one end of the room. You go out through the soup, with the wipers on.
    also: {text: "The grand piano has come adrift, and is going the same way as you."}
    options:
      - {do: Push it along in front of you, command: piano, hint: A shield for when you come out. It slows you., text: "You proceed through the second class like a snowplough, in B flat.", set: piano-ahead, tick: time}
      - {do: Overtake it, command: overtake, hint: No time lost. It may pull out., check: {skill: piloting, vs: 11}, success: {text: You get by on the treble side.}, failure: {text: There is a chord., effect: {damage: 2}}}

  gardens:
    slot: lead
    back: gardens-again
    way: Go through the winter garden
    hint: There is a warm spot on the scanner, and a frozen swimming pool.
    title: The winter garden
    notes: "A steward's notebook is frozen in the pool. Take it as evidence, or take ice."
    text:
      case:
        bullion: >-
          The palms are white with frost, and the swimming pool has left its basin in one piece. Frozen inside
          it, with a deckchair, is a steward's notebook. You can read it through the ice. "Up all night carrying
          small heavy boxes ASHORE. Told to forget it. No tip."
        rotten: >-
          The palms are white with frost, and the swimming pool has left its basin in one piece. Frozen inside
          it, with a deckchair, is a steward's notebook. You can read it through the ice. "Posted ninth letter
          to owners re cracks, for an officer. Officer crying. No tip."
    clue: pool-note
    options:
      - do: Cut off a block of the pool
        command: ice
        hint: Enough cold to stop a clock, or shade a ship. It takes a while.
        text: It goes into the hold with a rubber duck in it.
        set: pool-ice
        tick: time
      - do: Melt out the notebook
        command: notebook
        hint: Evidence, in a steward's own hand. Too much heat and it is porridge.
        check: {skill: science, vs: 12}
        success: {text: "{actor dries} it page by page. It belonged to Albert Finch, who was saving up for a tea room.", set: [exhibit, finch-book]}
        failure: {text: It is porridge.}
    things:
      palms: {words: [frost, garden, plants], text: {case: {tenant: "One bed has been dug over lately, and planted with potatoes.", else: They ring like glasses as you pass.}}}
      pool: {words: [ice, deckchair], text: The deep end is now the top.}
  gardens-again:
    title: The thaw
    notes: "Melted water blocks the way. Lose time and mend, or take damage."
    text: The sun has reached the winter garden. The pool is a wobbling ball of water with palm trees in it, and it fills the way out.
    options:
      - {do: Go straight through, command: through, hint: "Quick, and wet in places that should not be.", text: For a moment you are a submarine. Something in the wiring spits., effect: {damage: 2}}
      - {do: Hold still and let it wash over the hull, command: soak, hint: It takes time and cools everything that is overheating., text: The ship hisses like a horseshoe. Several warning lights go out for the first time in years., effect: {damage: -3}, tick: time}

  cabins:
    slot: lead
    back: cabins-again
    way: Look in at the officers' cabins
    hint: People leave things, when they leave in a hurry.
    title: Officers only
    notes: "One officer packed beforehand. Take a uniform, or search for evidence."
    text: >-
      You hang outside a row of portholes with the searchlight on. Every cabin is a snowstorm of socks and
      photographs, just as it was left. One is not. In the $rank's cabin the drawers are empty, the bed is
      stripped, and there are clean squares on the wall where the pictures were taken down.
    clue: packed
    options:
      - do: Take the spare uniform from next door
        command: uniform
        hint: Gold braid of the old line. It might still be obeyed.
        text: It is stiff with cold and stands up by itself. You give it the spare seat.
        set: uniform
      - do: Get behind the empty drawers
        command: drawers
        hint: Something always slips down the back. The lock is a good one.
        check: {skill: intrusion, vs: 12}
        success: {text: "It is the instruction leaflet for a mining charge, with notes in the margin and a wiring diagram.", set: [exhibit, leaflet]}
        failure: {text: It is a collar stud. It has taken you an hour., tick: time}
    things:
      photographs: {words: [socks, portholes], text: "Somebody's baby goes by, over and over. It will be forty-one now."}
  cabins-again:
    title: Officers only, going out
    notes: "The tugs have burned the guilty cabin. Only what was taken survives."
    text:
      - {when: exhibit, text: "One of the tugs has put a torch through the $rank's cabin, and only that one. They are too late. What you need is in your locker."}
      - One of the tugs has put a torch through the $rank's cabin, and only that one. Whatever else it could have told you is smoke.

  strongroom:
    slot: lead
    back: strongroom-again
    way: Drop through the cargo hold
    hint: She was carrying forty tons of gold.
    title: Number Four hold
    notes: "The hold shows the motive. Build a barricade, or take evidence."
    text:
      case:
        bullion: >-
          Nobody speaks while you open the first bullion box. You have all, privately, paid off the ship. It is
          full of bricks. So is the next. They are good bricks, each wrapped in tissue paper, and they were
          packed before she sailed.
        rotten: >-
          The gold was got into the boats, ahead of the third class. What fills the hold is bunks, three thousand of
          them, six deep, waiting to be bolted in for her next voyage. Some are very short. Through the wall
          behind them, where there should be two feet of steel, you can see stars.
    clue: hold-full
    options:
      - do: Stack the cargo into a barricade
        command: barricade
        hint: Slow. Fewer of them will be able to get at you.
        text: You build it across the shaft, with a gap of exactly your own width.
        set: barricade
        tick: time
      - do: Take a sample, and the loading docket
        command: sample
        hint: Evidence. You will have to go in under the stack.
        check: {skill: brawling, vs: 12}
        success: {text: "{actor holds} up the stack with one shoulder while it is fetched.", set: exhibit}
        failure: {text: "You get it. The stack gets {actor}.", set: exhibit, effect: {who: actor, hurt: yes}}
    things:
      hold: {words: [cargo, boxes, bunks], text: "A sign says NO SMOKING, and under it somebody has left a cigar."}
  strongroom-again:
    title: Number Four hold, going out
    notes: "Without a barricade, loose cargo must be dodged."
    first:
      - {when: barricade, text: "Your barricade has a tug's boat stuck in it like a cork. You go through your own gap, and take her fuel cap as you pass.", effect: {classic: 1}}
      - {text: The whole cargo has shifted in the tow and is coming down the shaft to meet you., check: {skill: guns, vs: 12}, success: {text: "{actor makes} a hole in it, about a size too small."}, failure: {text: It goes on for some time., effect: {damage: 3}}}

  engines:
    slot: lead
    back: engines-again
    way: Go down to the engine room
    hint: It is where the bang was. Something down there still has power.
    title: Where it happened
    notes: "The saboteur's key is still here. Take it, or prime an engine against the tugs."
    text: >-
      It is like flying into a cathedral after the war. Everything leans away from one spot. On that spot,
      untouched, as things at the very centre sometimes are, is a small arming box with a key still in it.
      The tag on the key is stamped with the $rank's number. One of her eight great engines shows a green light.
    clue: key-left
    options:
      - do: Prime the last engine
        command: prime
        hint: One good cough would throw the tugs off. It may cough now.
        check: {skill: repair, vs: 13}
        success: {text: "{actor sets} it to go at a word from your radio, and {actor:pats} it.", set: engine-primed}
        failure: {text: It clears its throat over you., effect: {damage: 3}}
      - do: Take the box, key and all
        command: key
        hint: Evidence, and a key that might fit another lock.
        text: It weighs about as much as a loaf. It seems very little.
        set: [exhibit, arming-key]
    things:
      box: {words: [key, tag], text: It has two keyholes. Only one has been used.}
      engine: {words: [light, engines], text: It has been waiting for orders for forty years.}
  engines-again:
    title: The engine room, going out
    notes: "A primed engine throws off the tugs, gaining time and thinning the last fight."
    first:
      - when: engine-primed
        text: You get behind a pillar and say the word. For three seconds $target is a liner again. Tow ropes part like cotton, and the sun stops getting nearer for a while.
        tick: time -2
        set: tugs-thrown
      - text: The green light has gone out. You had not known that you would mind.

  heart:
    slot: middle
    title: The middle of the ship
    notes: "They recover $prize, and enemy boats arrive. Losing cripples the ship."
    text: >-
      $Prize is bolted to the floor of a round room under the bridge, and is the size of a piano. As you
      winch it in, it wakes and plays its last minute: a lift going down, and a sentry wishing the $rank good
      evening. Then lamps come round the corner. The boats of $enemy have come in from the other end.
    say:
      - {when: cutter, text: "The cutting gear that you borrowed has the bolts out in a minute. It will do the same for any plate that they weld over you."}
      - {when: not deck-plans and not cutter and not line-laid, text: "You left the dock with no plans and no cutter, so the bolts had to come out by crowbar. If they shut you in, you will be making a door with the bow."}
      - {when: line-laid, text: "The line that you paid out on the way in gave a twitch a minute ago, when they crossed it. That is why your engines are warm."}
      - {when: deck-plans, text: "You bought the deck plans, so you know that this room has a third door. They do not."}
    clue: on-tape
    goal: Get $prize out
    also:
      - {when: chandelier-rigged, text: "From the direction of the ballroom comes the longest crash that you have ever heard. That is some of them accounted for."}
      - {when: barricade, text: Others are still arguing with your barricade.}
      - {when: rattling, text: They found you by the noise of the cutlery.}
    fight:
      aim: Lose them in the corridors
      ships:
        - {spend: light, when: not chandelier-rigged and not barricade}
        - {spend: token, when: chandelier-rigged or barricade}
        - {kind: drone, when: rattling}
      gap: near
      hold: 3
      fates: [escape]
      ground:
        lift: {name: the lift shaft, use: hazard, do: lead them up the lift shaft, text: You get out at the ninth floor. They meet the lift.}
        laundry: {name: the laundry, use: cover, do: hide in the laundry, text: Four thousand sheets close behind you.}
    won: {text: Their lamps go blundering away through the second class.}
    to: deposit-boxes
    lost:
      text: They drive you into a bulkhead and leave you for part of the wreck. You still have $prize. You no longer have most of a drive.
      set: crippled
    things:
      recorder: {words: [box, prize], text: "It is orange, and says DO NOT OPEN, and has been waiting for somebody to."}

  deposit-boxes:
    title: Safe deposit
    notes: "Returning the passengers' valuables pleases the Receiver. Stealing them offends him."
    text: >-
      You have fetched up outside the passengers' safe deposit. A stray shot has sprung all the little doors, and
      the air is full of wedding rings and christening mugs, each with a luggage label. Most of the names will still be in the directory.
    options:
      - do: Bag them up, labels and all, to send home
        command: labels
        hint: It takes time. The Receiver of Wreck will think well of you.
        text: One label says only Mummy. You bag that too.
        set: honest
        tick: time
      - do: Bag them up without the labels
        command: loot
        hint: Cash. The Receiver of Wreck may ask about it.
        text: It is quicker that way. Nobody looks at anybody.
        effect: {credits: 7}
        set: looted
      - do: Leave them be
        command: leave
        hint: You have what you came for.
        text: They part round the bow, and close again behind you.

  steward:
    slot: twist
    when: tenant
    title: You rang?
    notes: "Finch still lives aboard, which voids the claim. Take tea, or total his back pay."
    text:
      case:
        bullion: >-
          There is a knock at the airlock. It is an old man in a pressure suit and a white jacket, with a tray.
          Finch went back for it forty years ago, and has kept the ship ready ever since. "They sank her so that
          nobody would count the gold," he says. "Will you be wanting tea?"
        rotten: >-
          There is a knock at the airlock. It is an old man in a pressure suit and a white jacket, with a tray.
          Finch went back for it forty years ago, and has kept the ship ready ever since. "She was sunk to stop
          her next voyage, and quite right," he says. "Will you be wanting tea?"
    clue: last-word
    also: {text: "He will ride with you as far as the door. But a ship with crew aboard is no wreck, and he has not been told that he may leave."}
    options:
      - do: Have tea, and let him do it properly
        command: tea
        hint: It takes an hour that you have not got. Nobody has let him for forty years.
        text: He warms the pot. When you say that it is very good, he has to go and see to something in the corridor.
        set: took-tea
        tick: time
      - do: Work out his back pay
        command: wages
        hint: A sum like that might move him. It is forty years of compound interest.
        check: {skill: science, vs: 12}
        success: {text: "{actor runs} out of envelope. He puts on his glasses, and asks whether that is the date.", set: back-pay}
        failure: {text: It comes out that he owes the line for the potatoes.}
    things:
      tray: He has polished it so often that it bends.
      finch: {words: [man, steward, jacket], text: The jacket has been mended with thread drawn from the curtains. It is perfectly clean.}

  ticking:
    slot: twist
    when: second-charge
    title: Something underneath
    notes: "A bomb has woken under $prize. Chill it, or sketch its wiring."
    text:
      case:
        bullion: >-
          $Prize is ticking. Bolted underneath is a second charge, which should have gone off with the first,
          and the warmth of your hold has woken it. A label is tied on, for a partner: "No box, no inquiry,
          and nobody counts the gold." The dial gives you about as long as it will take to get outside.
        rotten: >-
          $Prize is ticking. Bolted underneath is a second charge, which should have gone off with the first,
          and the warmth of your hold has woken it. A label is tied on, to nobody: "Forgive me. She must never
          sail again." The dial gives you about as long as it will take to get outside.
    clue: last-word
    options:
      - do: Pack it in the ice from the pool
        command: freeze
        when: pool-ice
        hint: Cold stopped it once.
        text: The tick slows to a drip. The rubber duck looks on.
        set: chilled
      - do: Open the hold, and all the heating with it
        command: vent
        hint: Cold will slow it. The ship's pipes will burst.
        text: The tick slows. All round you, one after another, the pipes go off like corks.
        set: chilled
        effect: {damage: 4}
      - do: Take the lid off and draw what you see
        command: draw
        hint: A diagram for later. A slip will hurry it.
        check: {skill: science, vs: 13}
        success: {text: "{actor gets} it all on the back of a menu, breathing through the ears.", set: leaflet}
        failure: {text: The hand jumps a quarter of an hour., tick: time}
    things:
      charge: {words: [bomb, dial, label], text: It has a keyhole and eleven very small screws.}

  daylight:
    slot: finale
    title: Claim jumpers
    notes: "Guard the claim beacon. Losing weakens the claim; boarding wins evidence."
    goal: Make the claim stick
    text: >-
      You come out of $target into a glare like an oven door, and drop your beacon. A claim is good once it has
      sung beside the wreck for ten minutes. It has sung for two when $enemy comes round her stern, with $hail on
      every band. They do not want $prize for the money. They want it at the bottom of the sun.
    also:
      - {when: shut-in and cutter, text: The borrowed cutting gear made short work of their plate.}
      - {when: shut-in and not cutter, text: "You had to make your own door, with the bow, and it shows.", effect: {damage: 3}}
      - {when: piano-ahead, text: Their first volley is spent on the piano., edge: 1}
      - {when: decoys-out, text: Half of them are off chasing your six lifeboats.}
      - {when: tugs-thrown, text: Their tugs are still tangled in what the old engine did to them.}
      - {when: crippled, text: "You cannot run, in this state. You can only keep getting in the way."}
    fight:
      aim: Keep the beacon singing
      ships:
        - {spend: medium, when: not decoys-out and not tugs-thrown}
        - {spend: light, when: decoys-out or tugs-thrown}
      hold: 2
      fates: [escape, board, destroy]
      ground:
        ribs: {name: the wreck's ribcage, use: hazard, do: fly through the wreck's ribs, power: 12, text: You have been studying this wreck all day. They have not heard about the funnels.}
        luggage: {name: a cloud of luggage, use: cover, do: hide in the luggage, text: "Trunks patter on the hull. On their plot, you are one more."}
      turns:
        - {after: round, text: The beacon reaches its second verse. They send one more to shut it up., brings: $escort}
    won:
      first:
        - {when: boarded, text: "In their captain's desk are his orders, signed by $name. You have them framed.", set: exhibit}
        - {when: destroyed, text: "Now there are two wrecks. You put a beacon on that one as well, and nobody meets your eye.", effect: {credits: 5}, remember: blood}
        - {text: The beacon plays its last bar and goes ping.}
    lost:
      text: They shoot the beacon, and then you, until you look like part of the wreck. They go home. You are left with one thruster and the radio.
      set: [crippled, silenced]
    to: {case: {tenant: gangway, second-charge: last-tick}}
    things:
      beacon: It sings your registration number to the tune of a hymn.
      sun: {words: [glare], text: It has stopped being a disc and become a direction.}

  gangway:
    title: Permission to go ashore
    notes: "Persuade Finch to leave before the sun takes him."
    text: >-
      Finch has put on his helmet and picked up his tray. He thanks you for calling. He knows about the sun,
      but there are the beds to turn down, and he has had no orders. If he steps back across, you have no
      claim, and in an hour or so there will be no Finch.
    also: {when: took-tea, text: "He lingers, though. You did say that it was very good tea.", edge: 1}
    options:
      - do: Put on the uniform and relieve him
        command: relieve
        when: uniform
        hint: The gold braid from the cabins. He has waited forty years for an officer.
        check: {skill: command, vs: $fair, bonus: 1}
        success: {text: '"That will be all, Finch," {actor says}. He stands very straight. "Thank you," he says. "It has been a long trip."', to: receiver}
        failure: {text: He points out gently that the cap is on backwards., to: finch-goes}
      - do: Tell him what is waiting ashore
        command: ashore
        when: back-pay or finch-book
        hint: What you found out about his affairs. He has a life to collect.
        check: {skill: streetwise, vs: $fair, bonus: 2}
        success: {text: "He says that he had always thought of a small tea room, with a bay window. He puts down the tray, and does not know what to do with his hands.", to: receiver}
        failure: {text: He says that it would not be the same., to: finch-goes}
      - do: Tell him that your own ship needs a steward
        command: hire
        hint: He has only to look round.
        check: {skill: command, vs: $hard, bonus: 2}
        success: {text: "He runs a finger along the top of your door, and looks at it. He says that he can give you until $port.", to: receiver}
        failure: {text: He says that some things are beyond one man., to: finch-goes}
  finch-goes:
    title: A man with a tray
    notes: "Chase Finch, risking his life, or give up the prize to save him."
    text: He steps off. He goes across the gap quite slowly, upright, getting brighter.
    options:
      - do: Go after him on a line
        command: after
        hint: If you miss, he is gone, and the claim with him.
        check: {skill: brawling, vs: $hard, bonus: 1}
        success: {text: "{actor gets} him round the knees. The tray goes on alone. He watches it out of sight, and then says that he supposes that is that.", effect: {who: actor, hurt: yes}, to: receiver}
        failure: {text: "He reaches the door, wipes his feet, and goes in.", set: finch-lost, to: nothing}
      - do: Call out that you are putting $prize back, if he will come
        command: bargain
        hint: He cannot leave with ship's property missing. It saves him, and loses half the money.
        text: He considers it, and takes the line. He says that you may keep the fish knives, which were never liked.
        to: spoons

  last-tick:
    title: Eleven small screws
    notes: "Defuse the bomb. Failure leaves ten seconds."
    text: >-
      The ticking in the hold has changed its note. There are four minutes on the dial. You can throw $prize
      out of the door, bomb and all, or somebody can lie down underneath it with a torch in their teeth.
    also: {when: chilled, text: "It is still sluggish from the cold, and they are long minutes.", edge: 1}
    options:
      - do: Try the key from the engine room
        command: key
        when: arming-key
        hint: It has to be turned the right way.
        check: {skill: intrusion, vs: $fair, bonus: 1}
        success: {text: It goes round like butter. The silence is enormous., to: receiver}
        failure: {text: That was the other way., to: ten-seconds}
      - do: Follow the diagram
        command: diagram
        when: leaflet
        hint: You have the wiring on paper.
        check: {skill: science, vs: $fair}
        success: {text: "{actor cuts} the brown one. After forty years they are all brown.", to: receiver}
        failure: {text: The fold in the paper was hiding a wire., to: ten-seconds}
      - do: Take it off whole, with your fine tools
        command: tools
        when: fine-tools or cutter
        hint: What you picked up will fit those screws.
        check: {skill: repair, vs: $fair}
        success: {text: "{actor carries} it to the door like a full bowl of soup. It goes off a mile astern.", to: receiver}
        failure: {text: The eleventh screw is a dummy., to: ten-seconds}
      - do: Use the crowbar
        command: crowbar
        hint: It is a good crowbar.
        check: {skill: brawling, vs: $hard}
        success: {text: It comes off with a squeal and goes out of the door in the same movement., to: receiver}
        failure: {text: It bends. The ticking becomes a purr., to: ten-seconds}
  ten-seconds:
    title: Ten seconds
    notes: "Shoot the bomb off, risking everything, or settle for half."
    text: The ramp is open. Everybody has a hand on $prize, and everybody is looking at you.
    options:
      - do: Push it out, and shoot the bomb off it
        command: shoot
        hint: One shot, close enough to scorch you. All or nothing.
        effect: {damage: 3}
        check: {skill: guns, vs: $hard, bonus: 1}
        success: {text: "{actor takes} it off like the top of an egg. You go and fetch the rest.", to: receiver}
        failure: {text: It is a lovely orange., to: nothing}
      - do: Let it go, and settle for the cutlery
        command: cutlery
        hint: There is plenty floating about. Half the money.
        to: spoons

  receiver:
    title: The Receiver of Wreck
    notes: "$Name contests the claim. Prove the crime, bargain privately or bribe."
    text: >-
      The Receiver of Wreck takes your call in his bath. He has $name on the other line, saying that $target
      was never abandoned, merely parked, in which case taking $prize is burglary. He has no strong feelings
      either way. He says that the water is getting cold.
    also:
      - {when: silenced, text: "Your beacon, he notes, stopped early.", edge: -1}
      - {when: honest, text: "You show him the sack of rings, with their labels on. He turns off the tap to look.", edge: 1}
      - {when: looted, text: "He asks what that is on your gunner's finger.", edge: -1}
      - {when: remembered good-name, text: He has heard you well spoken of., edge: 1}
    options:
      - do: Prove that $name sank her
        command: prove
        when: exhibit and proved-who
        hint: The evidence that you carried out, with diagrams. It makes an enemy in high places.
        check: {skill: science, vs: $fair}
        success: {to: scandal}
        failure: {text: He drops off during the metallurgy., to: appeal}
      - do: Ask for a private word with $name
        command: private
        when: proved-why
        hint: You know why it was done. The objection might be withdrawn, if the tape is a minute short.
        check: {skill: {case: {bullion: intimidation, rotten: command}}, vs: $fair, bonus: 1}
        success: {to: minute-short}
        failure: {text: '"I have been threatened by experts," says $name, "and pitied by them too."', to: appeal}
      - do: Offer him a finder's share
        command: share
        hint: It is traditional.
        effect: {credits: -4}
        check: {skill: streetwise, vs: $hard, bonus: 3}
        success: {to: awarded}
        failure: {text: "He keeps it, and says that the other side were more traditional.", to: appeal}
  appeal:
    title: Double or quits
    notes: "Swear to a ridiculous tenancy, adding debt, or settle for half."
    text: >-
      The Receiver reaches for the plug. You may hand over $prize and keep the small stuff, he says, or you may
      post a bond and swear that you lived aboard $target for a year and a day, which would make you her
      tenants. Nobody has tried that since his father's time.
    also:
      - {when: knows-ship or deck-plans, text: You have studied her well enough to have been born there., edge: 1}
      - {when: tenant, text: Finch coughs. He is prepared to say that you were very quiet guests., edge: 1}
    options:
      - do: Post the bond and swear
        command: swear
        hint: The bond goes on the mortgage, win or lose.
        effect: {debt: 10}
        check: {skill: streetwise, vs: $hard, bonus: 2}
        success: {text: "{actor describes} the neighbours, the damp and a long dispute about bins.", to: awarded}
        failure: {text: He asks which day the sheets were changed., to: nothing}
      - do: Keep the small stuff
        command: keep
        hint: Half the money, for certain.
        to: spoons

  awarded:
    title: Finders keepers
    notes: "Full fee. $Name escapes."
    ending: success
    text: >-
      A wet hand comes into the picture and stamps something. The underwriters collect $prize at $port and pay
      without a murmur, which makes you wish you had asked for more. They and $name are said to have come to an
      arrangement. You keep the ship's bell. It hangs in the galley, and is rung whenever the bank's letters are opened.
  scandal:
    title: An inside job
    notes: "Full fee. $Name is exposed."
    ending: success
    remember: good-name
    tie: $villain hates you
    text:
      case:
        bullion: >-
          The Receiver sits up so fast that the picture goes under. By morning the underwriters are asking $name
          for forty tons of gold, with interest. They pay your fee, and send a man to shake your hand. He looks round
          your ship, and says that he is sorry but they still cannot insure it.
        rotten: >-
          The Receiver sits up so fast that the picture goes under. You are paid by morning, and $name is
          arrested at breakfast. On the first day of the trial the square outside fills with people in their forties
          and fifties, who had tickets for the next voyage. They do not shout. You go round by another street.
  minute-short:
    title: A minute short
    notes: "Full fee. They keep $name's secret."
    ending: success
    tie: $villain owes you
    text:
      case:
        bullion: >-
          You ask what forty tons of gold fetches these days, and the objection is withdrawn. The underwriters pay for $prize, and put the
          gap at the end down to age. $Name goes on opening hospitals. You keep the missing minute in the tea
          caddy, and some evenings you do not much like knowing that it is there.
        rotten: >-
          You say that three thousand people got old because of it. There is a long quiet on the line. "I counted
          them into the boats twice," says $name. "I have always thought about the steward." The objection is
          withdrawn, and the underwriters pay. The last minute of the tape goes into the sun with her.
    also: {when: tenant and rotten, text: Then you put Finch on the line. He says that there is no need to apologise. He says it several times.}
  spoons:
    title: Service for six hundred
    notes: "Salvaged cutlery makes half the fee."
    ending: partial
    text: >-
      You come home from $target without $prize, and with six hundred fish knives. It takes a week to sell
      them, door to door, to $locals who have never seen a fish. It covers the payment. For years afterwards,
      whenever the gravity hiccups, something tinkles in the ducts.
  nothing:
    title: No cure, no pay
    notes: "No claim and no fee."
    ending: failure
    text:
      - when: finch-lost
        text: >-
          You watch for as long as the filters will stand it. Near the end, all down one side of her, somebody
          opens the curtains. The Receiver rules that she was manned to the last, and there is no claim. Nobody aboard feels like arguing.
      - >-
        It is the oldest rule in salvage, and {broker?} explains it twice. Nobody will hear $prize again, which
        suits $name very well. Your whole profit from $target is one steward's cap, found on the aerial. You
        wear it to the meeting with the bank.
