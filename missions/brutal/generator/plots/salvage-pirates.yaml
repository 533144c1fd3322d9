# The pirates reach every disaster before the distress call does. One of them knows why.
shape: leads
places: [hulk, mine, station, colony]
gives: [dug-in]

words:
  title: [Rights of Salvage, First on the Scene, The Articles of the Widow's Mite]
  blurb: Pirates are stripping $site, and they got there before the disaster did.
  briefing: >-
    Salvage pirates are looting $site, where there has been an outbreak of $official. Arrest their tug, the Widow's Mite, and
    everyone aboard. They are cowards, and will give no trouble.
  truth: >-
    The tug does not find wrecks. It makes them. Unknown to the crew, $name, $office, plants a lure that calls $enemy, $reason.
    $Name means to turn the crew against the marines and leave them behind.
  prize: the Widow's Mite
  target: [the tug dock, the loading bay, the scrap wharf]
  clock: The tide

mission:
  cast:
    captain: {new: officer, about: "The elected captain, who sheds gold braid.", wants: {case: {captain: "The marines left behind.", else: "To be re-elected."}}, knows: {case: {captain: "How the wrecks are made.", else: "The Articles."}}, voice: "Grand.", seems: Captain of the Widow's Mite.}
    purser: {new: civilian, tied: hates you, about: "The purser, who sucks cloves.", wants: {case: {purser: "The marines left behind.", else: "Balanced books."}}, knows: {case: {purser: "How the wrecks are made.", else: "The accounts look odd."}}, voice: "Prices everything.", seems: Purser of the Widow's Mite.}
    dowser: {new: civilian, about: "The dowser, blue with chalk.", wants: {case: {dowser: "The marines left behind.", else: "To stay lucky."}}, knows: {case: {dowser: "How the wrecks are made.", else: "The luck is too good."}}, voice: "Dreamy.", seems: The dowser who finds wrecks for the Widow's Mite.}
    bosun: {new: gunner, tied: trusts you, about: "A runaway marine, who leads the lower deck.", wants: "The lower deck kept safe.", knows: "Every wreck they have worked.", voice: "Blunt.", seems: Bosun of the Widow's Mite.}
    stray: {new: civilian, about: "A child of fourteen, hiding in a locker.", wants: "Not to be found.", knows: "Who brought the music box.", voice: "Whispers.", seems: A survivor of $site.}
  talk:
    - {who: mate, words: [pirates, crew, articles], asked: yes, say: '"They vote," says {mate}. "On things. I asked one what happens then, and he said, then we do it."'}

villains:
  captain:
    words:
      office: the captain
      trace: a thread of gold braid
      glimpse: a coat too big for its wearer
      defence: I have brought you home from eleven wrecks, and never lost a hand.
  purser:
    words:
      office: the purser
      trace: a chewed clove
      glimpse: a pair of pocket scales
      defence: You have all had your shares, and I never heard anyone ask where they came from.
  dowser:
    words:
      office: the dowser
      trace: a smear of blue chalk
      glimpse: a pendulum worn round the neck
      defence: You wanted luck. You stood outside my door every night, wanting it.

motives:
  serum:
    words: {reason: to pay for the drug that keeps the crew's runaway replicants alive}
  marque:
    words: {reason: because the Armada pays to have places that go on strike wiped out by somebody else}

twists:
  container:
    words: {secret: "Forty survivors are sealed in a container that the pirates have taken for scrap, and the tug cannot lift both them and the loot."}
  gunnery:
    words: {secret: "The frigate has orders to destroy the tug as it leaves, whoever is aboard."}

truths:
  who:
    clues:
      in-the-lure: In the lure's cradle you found $trace.
      locker-view: The visitor was known by $glimpse.
      gig-log: In the tug's small boat you found $trace.
      your-core: Where your drive core was hidden you found $trace.
      on-your-back: With the second lure you found $trace.
    proved: >-
      The Widow's Mite does not find wrecks. One of her people comes ahead and leaves a lure, and $enemy does the rest. It is $name, $office, and
      the crew have no idea. By their own Articles, that is a matter for a vote.
    unproved: >-
      The cook takes you aside, too late to be much use. Somebody goes ahead of the tug and leaves a lure for $enemy, he says, and it is $name, $office. He
      will not say so in front of the others.
  why:
    clues:
      sickbay: {case: {serum: The runaways live on a drug that nobody could afford., marque: The tug's medicines are fresh Armada issue.}}
      accounts: {case: {serum: Half of every haul goes to a chemist., marque: The tug is paid before each wreck happens.}}
      wall-writing: {case: {serum: This place was chosen for its price., marque: This place had just gone on strike.}}
      bosun-says: {case: {serum: The wrecks come whenever the drug runs low., marque: Every wreck was a place on strike.}}
      paper: {case: {serum: The next doses cost exactly one more wreck., marque: The Armada ordered this wreck.}}
    proved:
      case:
        serum: >-
          Half the crew are runaway marines who should have died at five. A drug keeps them going, and it costs a wreck a month. Somebody
          could not bear to watch them stop, and has been paying for it with other people.
        marque: >-
          These free pirates have been working for the Armada, and only one of them knows it. When a place goes on strike, a fee is paid, and it suffers a tragedy. The loot
          is just to keep the crew from wondering.
    unproved:
      case:
        serum: It was done for the runaways in the crew, he thinks. The drug that keeps them alive costs a wreck a month.
        marque: It was done for the Armada, he thinks. It pays by the wreck, for places that have gone on strike.

plan:
  - notes: "$Name blames the marines. Signing the Articles protects them."
    first:
      - when: signed
        text: A story goes round the pirates that it was marines who brought $enemy here. But you have signed the Articles, and somebody says that you don't talk about shipmates that way.
      - text: A story goes round the pirates that it was marines who brought $enemy here. You arrested them when you might have signed, so nobody speaks up for you. They stop lending you things, and one spits.
        set: slandered
  - notes: "$Name shoots the child witness, unless moved."
    first:
      - when: stray-hidden
        text: Somebody goes along the lockers at $site, putting a bullet through each. The one that mattered is empty, since you moved its tenant.
      - text: There is one shot, a long way off, and the clang of a locker. Somebody has been making sure that nobody at $site saw anything.
        set: stray-shot
        kill: stray
  - notes: "$Name tries to sail early."
    first:
      - when: engine-held
        text: The tug's engines turn over, and cough, and stop. Somebody has tried to leave without you, and has found out what is in your pocket.
      - text: The tug's engines light. Somebody has called the hands aboard early and taken in all the gangways but one. You will have to run for it, and talk afterwards.
        set: casting-off

scenes:
  truce:
    slot: opening
    title: Rights of salvage
    notes: "Signing the Articles pleases the crew; arresting them pleases the Armada."
    goal: Get a passage out, and learn who wrecked $site
    text: >-
      You have been at $site for twenty minutes, looking for pirates, when you hear your own shuttle being winched away in pieces. Everyone who lived here died on Tuesday. The pirates' parking
      ticket is dated Monday. Now $enemy is coming back, and the only thing that flies is their tug, at $target.
    also:
      - text: >-
          Three of them come out under a flag. {captain?}, the captain, sheds gold braid from a huge coat. {purser?}, the purser, smells of cloves and weighs your lamp on pocket scales. {dowser?}, who finds their wrecks
          with a pendulum, is blue with chalk. Passengers, they say, are a matter for a vote, at sailing time.
      - {when: known purser, text: "You have met {purser?} under another flag. You are looked up in a small book."}
      - {when: again, text: It is not the first time that you have met this ship's name. They have had an election since.}
      - say: '"I can''t send another shuttle until you have returned the first," says {control?}.'
    options:
      - do: Sign their Articles
        command: sign
        hint: It makes you shipmates, with a voice. It is also treason.
        text: You sign in a ring, so that nobody is first. Article One says that no hand shall make a wreck.
        set: signed
        remember: under-review
      - do: Tell them that they are under arrest, for later
        command: arrest
        hint: The Armada will still count you as its own. The crew will not.
        text: They take it well. One asks whether he can have that in writing, for his mother.
        set: lawful
    things:
      ticket: {words: [parking, monday], text: They paid for three days.}
      tug: {words: [mite, ship], text: "She is made of eleven other ships, and you can read parts of their names."}
    talk:
      - {who: captain, say: '"We are just lucky," says {captain?}. "It is a great responsibility."'}
      - {who: purser, say: '"Four hundred credits, that armour," says {purser?}. "Three-fifty, with you in it."'}
      - {who: dowser, say: '"It swings, and we go," says {dowser?}. "I don''t ask it why."'}

  wharf:
    slot: hub
    title: $Target
    visits:
      - Forty pirates are carrying $site aboard, a piece at a time. They call what is coming the tide, and have chalked up when it is due.
      - Somebody goes by with a door on his back. From beyond the barricade comes $sound.
      - They have stopped taking the furniture, and are taking only the copper.
      - The cook has put out his fire. The hands keep looking at the chalked figure, and at you.
      - The ship's cat has gone aboard, and will not come out from behind the boiler.
      - They are greasing the mooring clamps. Nobody is singing now.

  cradle:
    slot: lead
    way: Find where the enemy went first
    hint: All its tracks lead to one place.
    title: The bait
    notes: "The lure is here. Keep it as proof, or use it to divert some attackers."
    text: >-
      They came through $site in a straight line, walls and all, to a broom cupboard off $chamber. It has been licked clean. Bolted under the shelf is a thing like a tin music box, run down, which somebody
      wound up on Monday. Caught in the winder is $trace.
    clue: in-the-lure
    options:
      - do: Unbolt it, to show the crew
        command: unbolt
        hint: They could hardly argue with it. One slip and it plays.
        check: {ability: cn, vs: 2}
        success: {text: "{actor wedges} the works with a matchstick, and {actor:carries} it like a full cup.", set: lure-held}
        failure: {text: It plays three notes. They are answered., to: cupboard}
      - do: Wind it up, and send it off down a chute
        command: chute
        hint: It will draw off some of the tide. You will have nothing to show.
        text: You hear it tinkling away into the depths, and then a great many things changing direction.
        set: tide-split
        tick: time -1
    things:
      box: {words: [lure, tin, winder], text: "You cannot hear the tune, exactly. It makes your fillings want to go somewhere."}
      shelf: {words: [cupboard, brooms], text: The bolts are tug bolts. They have been used before.}
  cupboard:
    title: Three notes
    notes: "The lure has played, and they are cornered. Winning keeps it."
    text: There is only the one way out of a broom cupboard, and $enemy is already in it.
    fight:
      aim: Hold the cupboard door
      map: |
        ################
        #...#....=...N.#
        #A@./..........#
        #..=#..=.....B.#
        ################
      foes: {spend: light}
      hold: 2
      ground:
        polish: {name: a drum of floor polish, use: block, do: kick over the polish, text: They arrive much faster than they meant to and go straight past.}
      turns: []
    won: {text: You put a matchstick in the works and take it with you., set: lure-held}

  lockers:
    slot: lead
    way: Search the part they have not looted
    hint: Somebody may have seen who came on Monday.
    title: Locker ninety
    notes: "A child saw the wrecker. Child or diary can sway the vote."
    first:
      - when: stray-shot
        text: >-
          Every locker has a hole in it at the same height. In number ninety is a child of about fourteen, who had lasted since Tuesday on cough sweets. The shot came from a pirate's gun.
          Inside the door is a diary, in pencil. On Monday a visitor came with a music box, and the child noticed $glimpse.
        clue: locker-view
        options:
          - do: Carry the body back to the tug
            command: carry
            hint: Slow. The crew should see what one of them has done.
            text: You lay it on the loot, with the diary open on top. Work stops for some time.
            set: testimony
            clear: slandered
            tick: time
          - do: Take the diary, and shut the door
            command: diary
            hint: Quick. It is only pencil, and they may say that you wrote it.
            check: {ability: in, vs: 3}
            success: {text: "{actor finds} the visitor drawn in the margin. It is a good likeness.", set: testimony}
            failure: {text: The last pages are too shaky to read.}
      - text: >-
          One of the lockers is breathing. {stray?} is fourteen, and has been in it since Tuesday, on cough sweets. On Monday a visitor asked the way to a broom cupboard, carrying a music box. There was a mask, but
          {stray?} remembers $glimpse. "I showed them where it was," says {stray?}. "I held the door."
        clue: locker-view
        options:
          - do: Put {stray?} in a spare helmet, and keep {stray?.them} with you
            command: helmet
            hint: A witness at the vote, if the pirates do not notice a short marine.
            check: {ability: cr, vs: 2}
            success: {text: "{actor says} that they come in all sizes now.", set: [stray-hidden, testimony], tie: stray owes you}
            failure: {text: "It fools nobody, and you lose an hour going round by the drains.", set: [stray-hidden, testimony], tick: time}
          - do: Ask for the back way to the tug's berth
            command: way
            hint: It would get you to the mooring clamps unseen. The locker has been safe so far.
            text: "{stray?} draws it on your glove, and pulls the door shut again."
            set: back-way
    things:
      locker: {words: [lockers, sweets, door], text: The wrappers have been folded into very small boats.}

  forecastle:
    slot: lead
    way: Eat with the lower deck
    hint: They have thirty votes, and some of them have your faces.
    title: Old soldiers
    notes: "The bosun hints at the motive. Friends on the lower deck can carry the vote."
    text:
      case:
        serum: >-
          Half of them are marines who ran. {bosun?}, the bosun, is seven years old, which is two more than you get. It is done with an injection, once a month, and nobody asks the price. "It's funny,"
          says {bosun?}. "Whenever the box is nearly empty, we find a wreck."
        marque: >-
          Half of them are marines who ran. {bosun?}, the bosun, keeps a souvenir from every wreck, and shows you the shelf. There is a strike banner, a strike badge, and a mug that says FIFTY HOURS IS ENOUGH.
          "It's funny," says {bosun?}. "It always happens to the good places."
    clue: bosun-says
    also:
      - {when: known bosun, text: "{bosun?} served beside you once, and moves up to make room.", edge: 1}
      - {when: slandered, text: The others have heard that you brought the enemy. They eat with one hand., edge: -1}
    options:
      - do: Tell them how it is in the Marines now
        command: talk
        hint: Win the bosun, and you win the lower deck.
        check: {ability: wp, vs: 2}
        success: {text: "{actor tells} them who is dead. It takes the whole meal. Afterwards {bosun?} says that you will get a hearing.", set: lower-deck, clear: slandered, tie: bosun trusts you}
        failure: {text: "{actor says} \"deserters\", without meaning anything by it."}
      - do: Buy a round, out of the squad's pay
        command: round
        hint: Certain, and it takes two hundred credits and an hour.
        text: It is made from coolant. By the third cup they are showing you where their numbers were.
        effect: {credits: -200}
        set: lower-deck
        tick: time
    things:
      shelf: {words: [box, souvenirs, table], text: They have been growing a tomato. It has a name.}
    talk:
      - {who: bosun, say: '"I had a grey hair last month," says {bosun?}. "We had a party."'}

  counting-house:
    slot: lead
    way: Get a look at the ship's books
    hint: The Articles say that any hand may. The clerk says otherwise.
    title: Shares
    notes: "Get a page of accounts for the vote, or buy false codes."
    text:
      case:
        serum: >-
          All three officers write in the book, in the same capitals. Each wreck is shared out to the penny, but first, half of it goes to a chemist on a moon that you have never heard of. The amount has been doubling. So has the size of the wrecks.
        marque: >-
          All three officers write in the book, in the same capitals. Each wreck is shared out to the penny. But a week before each there is another entry, always the same round sum, from "Aunt". You know that account number. It is on your pay slip.
    clue: accounts
    options:
      - do: Ask for a certified copy, as a shipmate
        command: copy
        when: signed
        hint: You signed the Articles, so the clerk cannot refuse.
        text: The clerk does it with his tongue between his teeth, hating you.
        set: ledger
      - do: Steal the page
        command: steal
        hint: Figures to read out at the vote. Thieving from the ship is taken badly.
        check: {ability: cr, vs: 3}
        success: {text: "{actor has} a coughing fit, and the book is one leaf thinner.", set: ledger}
        failure: {text: The clerk rings a bell. It is all over the ship in a minute., set: slandered}
      - do: Buy the list of false colours
        command: colours
        hint: The codes of every ship that she is made of. A hundred and fifty credits.
        text: She can be a hospital, a mail boat or a bishop's yacht. He throws in the bishop.
        effect: {credits: -150}
        set: false-colours
    things:
      book: {words: [ledger, page, books], text: The cat has a quarter share.}
      clerk: He is chained to the book. He has the key himself.

  gig:
    slot: lead
    way: Look over the tug's small boat
    hint: If anyone came ahead of the rest, they came in that.
    title: The gig
    notes: "Take the boat's log as proof, or rig it for the escape."
    text: >-
      It is supposed not to have flown for a year, and it has a tarpaulin over it with a year's dust, which lifts off in one piece. The log shows eleven night flights, each to a place that was a wreck a few days later. There is one seat.
      Down the side of it is $trace.
    clue: gig-log
    options:
      - do: Pull the log, to read to the crew
        command: flights
        hint: It is wired to wipe itself.
        check: {ability: in, vs: 3}
        success: {text: "{actor gets} all eleven, with the dates.", set: ledger}
        failure: {text: "It wipes itself, and {actor} with it.", effect: {who: actor, hurt: 1d6}}
      - do: Fuel it, and rig it to fly by itself
        command: rig
        hint: Slow. It could tow something, or be shot at in your place.
        text: You tie the stick back with a sock and leave a string hanging out of the hatch.
        set: gig-rigged
        tick: time
    things:
      tarpaulin: {words: [dust], text: The dust has been glued on.}
      seat: {words: [boat, log], text: Whoever flies it has worn a dent in the panel with their forehead.}

  engine-room:
    slot: lead
    way: Go and find your drive core
    hint: Somebody wanted you stranded, and the tug has an engine too.
    title: Spares
    notes: "Fitting their drive core helps the escape; stealing the pin prevents desertion."
    text: >-
      The engineer says that he never takes a drive from a ship with people still using it. It is in the Articles. He had a note telling him that you were all dead. Your core is under his bench with the note still tied on, and
      in the knot is $trace. Behind him the tug's own engine is knocking like a bailiff.
    clue: your-core
    options:
      - do: Help him fit your core beside his own
        command: fit
        hint: Slow. The tug would have twice the pull, and he would speak up for you.
        text: It takes six of you and a crowbar. The knocking stops, and he stands listening with tears in his eyes.
        set: twin-cores
        clear: slandered
        tick: time
      - do: Pocket his ignition pin
        command: pin
        hint: Nobody sails without you. That is an argument too, of a kind.
        check: {ability: cn, vs: 2}
        success: {text: "{actor admires} the engine, closely. The pin is about as long as a finger.", set: engine-held}
        failure: {text: "It is red hot. {actor has} to stand there smiling, and then put it back.", effect: {who: actor, hurt: 1d3}}
    things:
      core: {words: [drive, bench], text: He has already cleaned it. It never looked like that when the Armada had it.}
      note: {words: [knot], text: "MARINES ALL DEAD, HELP YOURSELF. It was written before you landed."}

  hall:
    slot: lead
    way: Help them clear the last hall
    hint: Honest work, in front of voters. It is close to the barricade.
    title: Heavy lifting
    notes: "The dead suggest the motive. They can earn goodwill, borrow charges or stir consciences."
    text:
      case:
        serum: >-
          The $locals are still in $chamber, and the pirates step round them and say excuse me. Somebody has been here before with a price list. Every machine has a figure on it, written under the dust of Tuesday, and by the door they have been
          added up and divided by the cost of a dose.
        marque: >-
          The $locals are still in $chamber, and the pirates step round them and say excuse me. They died at a meeting. The banner over the platform says NO WORK UNTIL THE AIR IS FIXED, and the minutes record that the Armada had promised
          them an answer by Tuesday.
    clue: wall-writing
    options:
      - do: Carry the big press out for them
        command: press
        hint: They have been trying since morning. It would be talked about.
        check: {ability: st, vs: 3}
        success: {text: "{actor takes} the heavy end. They cheer you all the way to the tug.", set: lower-deck, clear: slandered}
        failure: {text: "It comes down on {actor's} foot, and they are very nice about it.", effect: {who: actor, hurt: 1d6}}
      - do: Borrow their cutting charges
        command: charges
        hint: For the mooring clamps, if you have to leave in a hurry.
        text: You sign for six. The storeman says to bring back the empties.
        set: charges
      - do: Make them stop, and cover the dead
        command: cover
        hint: Slow. It will put them in mind of who paid for their luck.
        text: They use the good curtains, which were already sold. One of them says some words, and then finds that he cannot go on with the copper.
        set: conscience
        tick: time
    things:
      dead: {words: [bodies, locals], text: The pirates have a rule about rings. They leave them.}

  barricade:
    slot: middle
    title: An early tide
    notes: "A lure draws an attack. Calling for help makes them look guilty."
    text: >-
      You are asked to take a turn on the barricade, and as soon as you are alone there, $enemy comes. It comes straight past a party of pirates, like a dog that has seen its own gate. Your own pack is tinkling.
    options:
      - do: Shout for the pirates to help
        command: shout
        hint: They have cutting torches. They will see whom the enemy came for.
        text: A dozen come running. They look at the enemy, and at you, and at the straight line between.
        edge: 2
        set: slandered
      - do: Hold it yourselves, and let them work
        command: alone
        hint: No help. It will be noticed that marines stood in front of pirates.
        text: Behind you the hammering stops, and then, out of respect, goes on.
        clear: slandered
    to: barricade-fight
    things:
      barricade: {words: [furniture], text: It is made of whatever would not sell. There are a great many portraits of the President.}
  barricade-fight:
    title: The barricade
    notes: "They hold the barricade, against fewer if they diverted the tide."
    text: The first of them goes through a wardrobe without opening it.
    fight:
      aim: Hold the barricade
      map: |
        ####################
        #....#...=......=N.#
        #A.....=....#......#
        #..@...=.......=...#
        #....#.=....#...B..#
        ####################
      foes: [{spend: light}, {spend: light, enter: b, round: 3, when: not tide-split}]
      hold: 4
      ground:
        copper: {name: a ton of stolen copper, use: block, do: cut the copper loose, text: Somebody behind you moans at the waste.}
        gas: {name: the cutting gas, use: blast, do: shoot the gas bottles, text: They go off in order of size.}
      turns: []
    to: pack
  pack:
    title: A present
    notes: "They find the planted lure. Keep it as proof, or throw it to divert attackers."
    text:
      case:
        serum: >-
          It is a tin music box, slipped into your pack by somebody at $target, and it calls $enemy. Stuck in the lid is $trace. It came wrapped in a chemist's bill, for twenty doses, marked FINAL DEMAND.
        marque: >-
          It is a tin music box, slipped into your pack by somebody at $target, and it calls $enemy. Stuck in the lid is $trace. It came wrapped in an Armada order form, for one tragedy, at $site.
    clue: [on-your-back, paper]
    options:
      - do: Stop the works, and keep it for the vote
        command: keep
        hint: Proof, if you can stop it without breaking it.
        check: {ability: in, vs: 3}
        success: {text: "{actor gets} a hair round the governor. It goes on trying, very faintly.", set: lure-held}
        failure: {text: "The spring comes out, and goes through {actor's} cheek. Now it is just some tin.", effect: {who: actor, hurt: 1d3}}
      - do: Throw it as far as you can
        command: throw
        hint: Some of the tide will follow it. You keep only the wrapper, which is harder to explain.
        text: It goes down $passage end over end, playing. The noise of feet goes after it.
        set: tide-split

  knocking:
    slot: twist
    when: container
    title: Mixed scrap
    notes: "The tug cannot lift both its loot and forty hidden survivors."
    text: >-
      A container goes over your head on the crane, stencilled MIXED SCRAP, and somebody inside it sneezes. Forty of the $locals welded themselves in on Tuesday. The crane driver goes white, and does a sum on his knee. The tug
      can lift them, or she can lift the loot, and without the loot she cannot buy air for the month.
    also:
      - text:
          case:
            serum: '"Or the injections," he says. "You should see the sick bay. One small box, and it costs more than the ship."'
            marque: '"We''d be all right for bandages," he says. "Somebody keeps sending us them. Armada ones, brand new."'
        clue: sickbay
    options:
      - do: Go through the loot for what is light and dear
        command: sort
        hint: A tenth of the weight might have most of the value.
        check: {ability: cr, vs: 3}
        success: {text: "{actor turns} out to have an eye. It all goes into four sacks.", set: loot-sorted}
        failure: {text: You spend an hour on what proves to be brass., tick: time}
      - do: Cut a hole, and let the crew see them
        command: hole
        hint: Slow. It is harder to vote against a face.
        text: A hand comes out, and the nearest pirate, not knowing what else to do, shakes it. Then he cannot get away.
        set: conscience
        tick: time
    things:
      container: {words: [scrap, crane], text: It has been valued at nine credits.}

  orders:
    slot: twist
    when: gunnery
    title: Arrest, in the wider sense
    notes: "The frigate will fire on the tug. File a prize claim, or prepare a screen."
    text: >-
      "I have been reading ahead," says {control?}. "When the tug leaves, the frigate is going to arrest it, with the main battery. I did say that you would be aboard. They said that that was all right." The pirates
      have been shot at before, but never by somebody who knew which way they would come out.
    also:
      - text:
          case:
            serum: '"It''s the runaways that they mind," {control?} adds. "Somebody aboard is spending a fortune keeping them alive, and it sets an example."'
            marque: '"It''s odd," {control?} adds. "We have been sending that ship our own medical stores for a year. It says here, contract concluded."'
        clue: sickbay
      - {when: lawful, text: "You did arrest them, and have it in writing.", edge: 2}
    options:
      - do: File a claim to her as your prize
        command: prize
        hint: The captain gets an eighth of any prize, and would hate to shoot it.
        check: {ability: in, vs: 4}
        success: {text: "{actor values} her at nine million. It goes into the captain's tray.", set: prize-claim}
        failure: {text: It is returned for want of a witness., tick: time}
      - do: Pack the hold door with scrap, to dump as a screen
        command: chaff
        hint: Slow. It might blind the gunners for a few seconds.
        text: You use every spoon at $site.
        set: chaff
        tick: time
    things:
      frigate: {words: [battery, guns], text: You can see it from here. It is the star that is not twinkling.}

  meeting:
    slot: finale
    title: All hands
    notes: "They can press $name to confess, play stupid or sell their silence."
    goal: Carry the vote, and get away
    text:
      - {when: casting-off, text: "You come up the last gangway at a run, with the engines already turning. The hands are called to the hold, in a bad temper, to vote on whether to put you off again."}
      - The hands sit round the hold on the loot. The question is whether to carry the marines, and there is a bucket for ayes and a bucket for noes.
    also:
      - text: While they are finding the beans to vote with, $name, $office, stops beside you and asks quietly what you are going to say.
    options:
      - do: {case: {serum: Offer the squad's own blood to make the drug from, marque: Explain how the Armada ends its contracts}}
        command: offer
        when: proved-why
        hint: You know what it was all for. There might be a confession in it.
        check: {ability: wp, vs: 3}
        success:
          text:
            case:
              serum: "{actor points} out that the drug is made from young marines, and that here are some. $Name sits down on a crate. Nobody had ever been going to offer."
              marque: "{actor asks} who else knows about the fees, and what the Armada does with the only one who knows a thing. You watch $name work it out."
          set: wavering
        failure: {text: '"So that is all you have," says $name, and goes to get a good seat.', edge: -1}
      - do: Promise to keep quiet, for a passage
        command: deal
        hint: You would get away without a vote. The wrecks would go on.
        text: $Name is delighted, and speaks for you so warmly that it is carried without the beans.
        set: bought
        to: clamps
      - do: Say that you only want a lift
        command: lie
        hint: Believed, you will catch $name unready.
        check: {ability: cr, vs: 3}
        success: {text: "{actor looks} as stupid as a marine can. $Name puts away some notes.", edge: 1}
        failure: {text: $Name smiles and has a word with the front row., set: slandered}
      - do: Say nothing
        command: nothing
        hint: Nothing risked.
        text: You look straight ahead. It is what you are best at.
    to: vote
    things:
      buckets: {words: [bucket, beans], text: The bucket for noes is a little nearer the door.}

  vote:
    title: Article One
    notes: "They accuse $name before the crew. Evidence or friends carry it; slander counts against them."
    text: >-
      You stand on a crate and say that no hand shall make a wreck, and that $name has made eleven. It is very quiet. $Name gets up without hurrying. "$defence" Forty faces turn back to you.
    also:
      - {when: slandered, text: "Word has got round the ship that marines are not to be trusted, and some will not look up."}
      - {when: signed and not slandered, text: "You signed the Articles, and were able to begin with the word Shipmates.", edge: 1}
    options:
      - do: Put the music box on the crate
        command: box
        when: lure-held
        hint: Offer to let it play, and see who runs.
        check: {ability: wp, vs: $fair, dice: 4}
        success: {text: "{actor takes} hold of the winder. Thirty-nine pirates look puzzled, and one screams not to.", to: carried}
        failure: {text: $Name asks how a marine comes to have such a thing., to: lost-vote}
      - do: Read out what you have in writing
        command: read
        when: ledger or testimony
        hint: The figures, or what the child saw. It must be made plain.
        first:
          - {when: testimony and stray-hidden, text: "The short marine takes off the helmet, and points."}
          - {when: testimony, text: You open the child's diary.}
          - {text: You unfold the dates.}
        check: {ability: in, vs: $fair, dice: 3}
        success: {text: "{actor goes} through it a step at a time. You can see it reach the back row.", to: carried}
        failure: {text: It is a long story and they have a tide to catch., to: lost-vote}
      - do: Ask the lower deck to speak
        command: deck
        when: lower-deck and not slandered
        hint: They like you. They have liked $name for longer.
        check: {ability: wp, vs: $fair, dice: 4}
        success: {text: "{bosun?}, the bosun, gets up and asks where $name was on Monday. Then somebody else asks.", to: carried}
        failure: {text: They look at their boots. They were very good boots and came from a wreck., to: lost-vote}
      - do: Wait for $name to go on
        command: wait
        when: wavering
        hint: After what you said just now, there may be more to come.
        check: {ability: wp, vs: $fair, dice: 4}
        success: {text: "{actor lets} the silence run. At the end of it $name starts naming the places, in order, with how many lived in each.", set: confessed, to: carried}
        failure: {text: $Name swallows it and sits down., to: lost-vote}
      - do: Pass round the wrapper from your pack
        command: wrapper
        when: proved-who and proved-why and not ledger and not testimony
        hint: It is one scrap of paper, but you know what it means and whose it is.
        check: {ability: in, vs: $fair, dice: 2}
        success: {text: "{actor explains} it while it goes from hand to hand. It comes back with forty thumbprints, and nobody is looking at you any more.", to: carried}
        failure: {text: Most of them cannot read., to: lost-vote}
      - do: Make a speech
        command: speech
        hint: You have only your word, and a uniform that they hate.
        check: {ability: cr, vs: $hard, dice: 4}
        success: {text: "{actor asks} whether anybody has ever been that lucky. They have all wondered, it turns out, at night.", to: carried}
        failure: {text: Somebody throws a bean., to: lost-vote}
  lost-vote:
    title: Article Nine
    notes: "They can appeal by duel, using their only second chance."
    set: last-chance
    text: The noes have it. But Article Nine lets the loser appeal, with cutting torches, on a girder over the hold. $Name names a champion, who has to duck to come through the door.
    also: {when: engine-held, text: "You mention the ignition pin, and where it will go if you fall. The champion is asked to be careful.", edge: 1}
    options:
      - do: Appeal
        command: appeal
        hint: Win, and they must search the officers' cabins. Lose, and you stay here.
        check: {ability: cb, vs: $hard, dice: 5}
        success: {text: "{actor cuts} the girder. When the dust settles they search the cabins, and under one bunk are nine more music boxes.", effect: {who: actor, hurt: 1d6}, to: carried}
        failure: {text: "The appeal is dismissed, and {actor lands} on the copper.", effect: {who: actor, hurt: 1d6}, to: marooned}
      - do: Withdraw the charge, and beg a passage
        command: withdraw
        hint: You will get away. The wrecks will go on.
        text: You say that you were mistaken. $Name is very gracious.
        set: bought
        to: clamps
  carried:
    title: The ayes have it
    notes: "Marooning $name draws off attackers. Irons keep a witness alive."
    text: The beans go into one bucket, like rain. Then they ask what you want done with $name, since it was your motion. The Articles say the dock, with a music box, wound.
    options:
      - do: Let the Articles stand
        command: stand
        hint: It will draw off a good part of the tide.
        text: $Name walks down the gangway, tinkling, and away along $passage. It is a surprisingly long time before the tune stops.
        set: [tide-split, put-ashore]
        kill: $villain
      - do: Ask for irons instead
        command: irons
        hint: Somebody will live to say what was done. You will face the whole tide.
        text: They think it soft, but they find some.
        set: in-irons
        first:
          - {when: confessed, tie: $villain owes you}
          - {tie: $villain hates you}
    to: clamps

  clamps:
    title: The tide
    notes: "They free the mooring clamps under attack. Borrowed charges help."
    text:
      - {when: tide-split, text: "The mooring clamps have jammed, and must be knocked off from the dock. That is work for passengers. Much of $enemy has gone after a music box, but the rest is exactly on time."}
      - The mooring clamps have jammed, and must be knocked off from the dock. That is work for passengers. You are halfway down the gangway when the barricade bursts, and $enemy comes in, exactly on time.
    also:
      - {when: charges, text: You have the cutting charges that you borrowed., edge: 1}
      - {when: back-way, text: The way drawn on your glove brings you out right beside the clamps., edge: 1}
    fight:
      aim: Knock off the mooring clamps
      map: |
        ####################
        #A...=....#....=.N.#
        #..........=.......#
        #..@..G.=......#...#
        #....=.....#...B...#
        ####################
      marks: {g: the clamps}
      foes:
        - {spend: medium}
        - {spend: light, enter: b, round: 2, when: not tide-split}
      task: {do: Knock off a clamp, place: g, ability: st, vs: 3, need: 6}
      limit: 5
      ground:
        magnet: {name: the crane's magnet, use: blast, do: drop the crane's load, text: It lets go of most of a kitchen.}
        plates: {name: your own shuttle's hull plates, use: cover, do: get behind the hull plates, text: They have already been priced.}
      turns: []
    lost: {text: The tug tears out the last clamp by the roots. You go up the gangway as it falls., edge: -1}
    to: away
  away:
    first: {when: bought, to: working-passage}
    to: {case: {container: overweight, gunnery: battery}}

  overweight:
    title: Forty, or the month's air
    notes: "The tug cannot lift everything. Add power, dump the loot or drop the survivors."
    text: >-
      She comes up six feet and hangs there, screaming, with the loot in her hold and the container on her hook. Things are jumping for the container. The hand at the winch has an axe, and is looking round for somebody to tell him which to lose.
    options:
      - do: Give her everything that you have rigged
        command: power
        when: twin-cores or gig-rigged
        hint: Your drive core, or the gig on a tow line. She might lift both.
        check: {ability: in, vs: $fair, dice: 3}
        success: {text: "{actor brings} it in a hair at a time. Rivets fly about like bees, and $site drops away.", to: clear-away}
        failure: {text: Something melts. She is lower than she was., to: sinking}
      - do: Call on the crew to dump the loot
        command: dump
        when: conscience or loot-sorted
        hint: You have made it easier for them. It is still all that they own.
        check: {ability: wp, vs: $fair, dice: 4}
        success: {text: "{actor throws} the first thing. Then it rains copper, and pirates are weeping, and she goes up like a lark.", set: loot-dumped, to: clear-away}
        failure: {text: They would like to put it to a vote., to: sinking}
      - do: Fight through to the hold doors, and open them
        command: doors
        hint: Against forty people who have just been kind to you.
        check: {ability: st, vs: $hard, dice: 4}
        success: {text: "{actor reaches} the lever with three pirates attached.", set: loot-dumped, to: clear-away}
        failure: {text: They sit on you., to: sinking}
      - do: Tell him to cut the cable
        command: cut
        hint: Everybody aboard will live.
        to: mixed-scrap
  sinking:
    first: {when: last-chance, text: You have used up their patience. The axe comes down., to: mixed-scrap}
    to: hook
  hook:
    title: Down the cable
    notes: "Somebody can climb down and empty the container, risking the tug."
    text: It is the container that weighs, and not the people. Somebody could go down the cable, open the lid, and send them up one at a time, while $enemy climbs the sides.
    options:
      - do: Go down
        command: down
        hint: If it goes wrong, it will pull the tug in after it.
        check: {ability: cn, vs: $hard, dice: 5}
        success: {text: "{actor comes} up forty-first, with a baby inside {actor.their} breastplate, and the axe falls.", effect: {who: actor, hurt: 1d3}, to: clear-away}
        failure: {text: They come up the cable faster than the people do., to: wrecked}
      - do: Let him cut it
        command: cut
        hint: Everybody aboard will live.
        to: mixed-scrap

  battery:
    title: The main battery
    notes: "The frigate takes aim. Claim the prize, fool the gunners or surrender the crew."
    text: >-
      The Widow's Mite comes out of $site like a cork, and there is the frigate, side on, with all its little doors open. "Thirty seconds," says {control?}. "I have asked if I might be excused."
    options:
      - do: Hail the captain as prize crew
        command: prize
        when: prize-claim
        hint: She is under your arrest, and an eighth of her is his.
        check: {ability: cr, vs: $fair, dice: 4}
        success: {text: "{actor reads} out the value of the cargo. One by one, the little doors close.", set: as-prize, to: clear-away}
        failure: {text: He has been promised more than that for sinking her., to: hit}
      - do: Give them something else to shoot
        command: decoy
        when: gig-rigged or chaff
        hint: What you made ready, let go at the last instant.
        check: {ability: cn, vs: $fair, dice: 4}
        success: {text: "{actor pulls} the string. There is a flash, and a cloud of small bright pieces, and the frigate plays the anthem.", to: clear-away}
        failure: {text: Too soon. They have time to see that it is not you., to: hit}
      - do: Be some other ship, very quickly
        command: colours
        when: false-colours or twin-cores
        hint: With the codes that you bought, or a speed that no tug has.
        check: {ability: in, vs: $fair, dice: 3}
        success: {text: "Whatever goes past the frigate is clearly not a salvage tug. It dips its lights.", to: clear-away}
        failure: {text: The gunners are not paid to wonder., to: hit}
      - do: Fly straight at them, under the guns
        command: under
        hint: They cannot aim that low, if you get there.
        check: {ability: wp, vs: $hard, dice: 4}
        success: {text: "{actor keeps} a hand over the helmsman's eyes. You take off some of the frigate's paint.", to: clear-away}
        failure: {text: The helmsman peeps., to: hit}
      - do: Hand over the crew
        command: surrender
        hint: It is what you were sent for. They have just voted to trust you.
        to: as-ordered
  hit:
    first: {when: last-chance, text: The first shell takes off the engines. The boarding party does the rest., to: as-ordered}
    to: holed
  holed:
    title: A hit
    notes: "The tug is hit. They can play dead, or surrender."
    text: The first shell goes in at the galley and out at the chapel. She is tumbling, and trailing copper. If every light and engine were put out at once, she would look very like a wreck.
    options:
      - do: Play dead
        command: dead
        hint: For an hour, in the cold. If anyone moves they will fire again.
        check: {ability: wp, vs: $hard, dice: 5}
        success: {text: "{actor holds} the cat. The searchlight goes over you twice, and then the frigate goes in to dinner.", to: clear-away}
        failure: {text: Somebody lights a pipe., to: wrecked}
      - do: Strike her colours
        command: strike
        hint: You will live, and the crew will be arrested.
        to: as-ordered

  clear-away:
    also:
      - {when: in-irons, text: "$Name is writing it all down, in the chain locker, with the names of the places."}
      - {when: stray-hidden, text: "{stray?} has kept the helmet, and has been voted a half share."}
      - {when: serum, text: "There are doses for five more weeks. Before you go, the whole squad rolls up its sleeves."}
      - {when: lower-deck, tie: bosun trusts you}
    first: {when: as-prize, to: prize-money}
    to: honest-wrecks
  honest-wrecks:
    title: Honest wrecks
    notes: "The lures stop, and the tug goes free."
    ending: success
    text:
      - {when: container, text: "The Widow's Mite puts forty $locals ashore where nobody will count them, and leaves you on a mail buoy with a flask. She will have to wait for her disasters now, like anybody else. You report that the pirates got away in the confusion, which you supplied."}
      - The Widow's Mite leaves you on a mail buoy, with a flask. She will have to wait for her disasters now, like anybody else. You report that she will trouble the Armada no more. The next place on the list never knows that it was on one.
  prize-money:
    title: Prize money
    notes: "They bring her in, and let her escape."
    ending: success
    text: >-
      You bring her alongside under the Republic's flag. In the night, most unfortunately, the whole crew escapes in her, through a door that you were guarding. The captain has already spent his eighth, and has to record her as
      delivered. There are no more lucky wrecks.
    effect: {credits: 300}
    remember: decorated
  working-passage:
    title: A working passage
    notes: "They get away. The wrecks go on."
    ending: partial
    text: >-
      The tug slips away by a channel that only $name knows, and nothing is taken aboard that was not paid for. You are put off at a mail buoy, with a present each. Five weeks later the bulletin regrets a tragedy at a place
      that you have never heard of. Salvagers, it says, were quickly on the scene.
    also: {when: container, text: One container of mixed scrap was left on the dock.}
    tie: $villain owes you
  mixed-scrap:
    title: Mixed scrap
    notes: "The lures stop. Forty survivors are dropped."
    ending: partial
    text: >-
      The tug leaps. It is only a short drop for the container, and it lands the right way up, so they will have had some time to wonder. There will be no more lures. The pirates share out the copper in silence, and
      one share is left on the table for you, and stays there.
  as-ordered:
    title: As ordered
    notes: "The lures stop. The crew is arrested."
    ending: partial
    text: >-
      There will be no more lures. The crew of the Widow's Mite are marched off in a string, and the runaways are returned to the factory. You are commended. As they go by, each of them drops a bean at your feet.
    tie: bosun hates you
  marooned:
    title: The noes have it
    notes: "They are left behind, and $name sails."
    ending: failure
    text: >-
      They leave you a keg of water, as the Articles require. You spend nine days in a sewer at $site, listening to $enemy go over, until the Armada comes to ask about its shuttle. By then $name has been lucky again.
    tie: $villain hates you
  wrecked:
    title: Salvage
    notes: "The tug breaks up."
    ending: failure
    text: >-
      The Widow's Mite comes apart into the eleven ships that she was made of. Some of you are in a piece that holds air. After six days another tug comes by, and a voice asks whether there is anybody alive in there, in the tone of one who hopes not.
