# The fort's ammunition is half sand, and the swarm is a day off.
shape: leads
places: [badlands, farmland, ice, works, swamp]
gives: [in-garrison]

words:
  title: [Short Weight, Sixty Per Cent Inert, The Sands of $target]
  blurb: The swarm is a day from $target, and half its ammunition is sand.
  briefing: >-
    A swarm will reach $target on $planet at dawn. The fort has ninety days' ammunition and needs
    only a little stiffening. Report to the colonel and take your place on the wall.
  truth: >-
    $Name, $office, has been emptying the fort's cartridge cases and filling them with sand, $reason.
    $Name means to blame a private, burn the ledgers and fly out as the swarm arrives.
  prize: the fort
  target: [Fort Diligence, Fort Thrift, Fort Candour]
  clock: Night

mission:
  cast:
    stores:
      new: fleet-officer
      tied: hates you
      about: The quartermaster.
      seems: The quartermaster at $target.
      wants: {case: {stores: "To be gone by dawn.", else: "A clean audit."}}
      knows: {case: {stores: "Where a reserve is hidden.", else: "No box is missing."}}
      voice: Counts aloud.
    aide:
      new: fleet-officer
      about: The colonel's aide.
      seems: The colonel's aide at $target.
      wants: {case: {aide: "To be gone by dawn.", else: "No scandal."}}
      knows: {case: {aide: "Where a reserve is hidden.", else: "The colonel drinks."}}
      voice: Thanks everyone.
    surgeon:
      new: civilian
      about: The contract surgeon.
      seems: The surgeon at $target.
      wants: {case: {surgeon: "To be gone by dawn.", else: "Sleep."}}
      knows: {case: {surgeon: "Where a reserve is hidden.", else: "The key is often out."}}
      voice: Tired and rude.
    loader:
      new: colonist
      about: A private of eighteen.
      seems: A loader in the garrison of $target.
      wants: To be of use.
      knows: The cart road.
      voice: Apologetic.
    elder:
      new: colonist
      tied: trusts you
      about: Speaks for the $locals.
      seems: Speaks for the $locals near $target.
      wants: Shelter for the families.
      knows: Where the powder went.
      voice: Slow and exact.
  talk:
    - {who: mate, words: [sand, ammunition, rounds], asked: yes, say: '"Ours are good," says {mate}. "It''s the three hundred on the wall I''m thinking of."'}
    - {who: mate, words: [suspect, thief, culprit, key], asked: yes, when: not proved-who, say: '"Three keys," says {mate}. "{stores?}, {aide?} and {surgeon?}. I wouldn''t lend money to any of them."'}

villains:
  stores:
    words: {office: the quartermaster, mark: a thumbprint in purple stamp ink, habit: counting under the breath, room: the stores office}
  aide:
    words: {office: the colonel's aide, mark: a tick in green fountain pen, habit: saying thank you for every box, room: the orderly room}
  surgeon:
    words: {office: the surgeon, mark: a strip of surgical tape, habit: smelling of ether, room: the dispensary}

motives:
  debts:
    words: {reason: to pay what is owed to a freighter captain who holds the family's farm}
  colony:
    words: {reason: to arm two hundred $locals whom the evacuation list left out}

twists:
  undermined:
    words: {secret: The swarm on the plain is a show. The real attack is a tunnel under the yard.}
  written-off:
    words: {secret: "Fleet has already reported the fort lost, and will shell it at dawn unless it is seen to be alive."}

truths:
  who:
    clues:
      resealed: The thief left $mark.
      night-voice: The thief kept $habit.
      signed-out: The key was taken to $room.
      swept-floor: The sand was carried from $room.
    proved: >-
      You put the two things side by side, and there is only one person they both fit. It is $name,
      $office, who shook your hand at the gate. You could prove it now, to anyone who would listen.
    unproved: >-
      Too late to be useful, a sentry mentions who he has been opening the postern for: $name,
      $office. He will not say it twice, or in front of an officer.
  why:
    clues:
      night-freight:
        case:
          debts: The powder goes to a moneylender.
          colony: The powder goes up the hill road.
      hill-talk:
        case:
          debts: A freighter captain has a hold on the thief.
          colony: The $locals who were left behind have been armed.
      mess-gossip:
        case:
          debts: An officer is buying back a farm lost at cards.
          colony: An officer was refused boats for the hill families.
      letter:
        case:
          debts: The thief writes that one more load will clear the farm.
          colony: The thief writes that one more load will arm the hill families.
    proved:
      case:
        debts:
          - when: proved-who
            text: >-
              So that is where the powder went. It was sold, a crate at a time, to buy back a farm with
              somebody's parents still on it. $Name has been hoping that the bugs would go elsewhere.
          - >-
            So that is where the powder went. It was sold, a crate at a time, to buy back a farm with somebody's
            parents still on it. The thief has been hoping that the bugs would go elsewhere.
        colony:
          - when: proved-who
            text: >-
              So nothing was sold. The powder went up the hill, to two hundred people whom the Federation had
              decided not to count. $Name chose who would be defenceless, and chose the soldiers.
          - >-
            So nothing was sold. The powder went up the hill, to two hundred people whom the Federation had
            decided not to count. The thief chose who would be defenceless, and chose the soldiers.
    unproved:
      case:
        debts: A freighter captain calls on the open channel to ask where this week's payment is. That is all it was for.
        colony: Far up the hill, where the map shows nobody, rifles are being tested. That is where it all went.

plan:
  - text:
      - when: loader-safe
        text: >-
          The loudspeakers announce that the thief has been found. It is {loader?}, a loader, aged eighteen, on
          the evidence of a bag of sand that somebody has put under the right bunk. But you signed for
          {loader?}, and the provost cannot shoot what is on somebody else's books.
      - >-
        The loudspeakers announce that the thief has been found. It is {loader?}, a loader, aged eighteen, on
        the evidence of a bag of sand that somebody has put under the right bunk. The firing party is for first
        light, if there is anything to fire.
    set: boy-blamed
    notes: "$Name frames {loader?}."
  - first:
      - when: ledger-copied
        text: Smoke rolls out of the records hut. Somebody has burned the ledgers, not knowing that the page that matters is in your boot.
      - text: Smoke rolls out of the records hut. By the time the buckets come, every ledger in $target is a grey flake on the wind.
    set: ledgers-burned
    notes: "$Name burns the records hut."
  - first:
      - when: boat-grounded
        text: >-
          On the pad, the mail boat's starter whines and whines. $Name climbs out with a suitcase, and
          walks back into the fort like somebody going to the dentist. The night is gone.
      - text: >-
          The mail boat lifts without lights. $Name, $office, is at the window with a suitcase, and
          does not look down. The night is gone.
        set: flown
        tie: $villain hates you
    notes: $Name flies out, unless the boat is grounded. No time is left.

scenes:
  gate:
    slot: opening
    title: Ninety days' supply
    notes: "The colonel's first box is sand. Three hold keys: {stores?} (purple ink, counts aloud), {aide?} (green pen, thanks everyone), {surgeon?} (ether, tape). Telling the garrison costs time and wins hands."
    goal: Find live rounds for $target by dawn
    text: >-
      The colonel of $target fires the first round of a new box himself, to welcome you. It goes
      "tick". So does the next. {loader?}, who carried the box, pulls a bullet with a pair of pliers and
      pours sand into the colonel's glove.
    also:
      - text: >-
          Three people have a key to the magazine, and each shakes your hand: {stores?} the quartermaster,
          who counts you and leaves purple ink on your glove; {aide?} the aide, who thanks you and ticks
          you off in green; and {surgeon?} the surgeon, who smells of ether.
      - {when: known stores, text: "You have crossed {stores?} before, and from the handshake it has not been forgotten."}
      - {when: again, text: "It is the second fort this year. Somebody in the squad has already started shaking boxes."}
      - say: '"I make it nine hours until $enemy gets there," says {contact?} on the radio. "Is that enough sand?"'
    options:
      - do: Tell the garrison the truth
        command: tell
        hint: They will work all night for you. The thief will hurry too.
        text: You say it from the top of a barrel. Nobody cheers, but three hundred people take off their jackets.
        set: garrison-told
        tick: time
      - do: Call it one bad box, and ask quietly
        command: quiet
        hint: The thief stays easy. The garrison sleeps, and wakes to a surprise.
        text: The colonel laughs, so everyone does. One of the three laughs a moment early, and you did not see which.
        set: kept-quiet
    things:
      box: {words: [crate, ammunition, seal], text: "It is the right weight to the gram. Somebody took trouble."}
      sand: {words: [glove, cartridge, round, bullet], text: "Fine, dry and sieved. It has been baked, so as not to rust the cases."}
      colonel: He is looking at his glove as if it had been insubordinate.
    talk:
      - {who: stores, say: '"Nine thousand and twelve boxes," says {stores?}. "They are all there. That is what I sign for."'}
      - {who: aide, say: '"The colonel has every confidence," says {aide?}, and writes that down.'}
      - {who: surgeon, say: '"I keep the morphine in there," says {surgeon?}. "You will be wanting it about six."'}

  yard:
    slot: hub
    title: The parade square
    visits:
      - You stand under the one lamp with a plan of the fort on the back of a ration card.
      - The moon is up. Along the wall, sentries are shaking their magazines and listening to them.
      - From beyond the wire comes $sound. It is a long way off, and there is a great deal of it.
      - The cookhouse has started on breakfast, in case nobody wants it later.
      - Somebody is writing letters for those who cannot. There is a queue.
      - The stars have started to go out along the horizon, from the bottom up.

  magazine:
    slot: lead
    way: Go through the magazine
    hint: Some of those boxes must be good, if you can tell which.
    title: Nine thousand boxes
    notes: "Bad boxes are marked under the flap. Sorting them arms the wall; a garrison that was told does it unrolled."
    text: >-
      They go back into the dark in perfect rows. You open a dozen, and seven are sand. Each bad one has
      had its seal steamed off and stuck down again, and under the flap, so that the thief would know it
      next time, there is $mark. It would take a week to open them all.
    clue: resealed
    options:
      - do: Pass them down a chain, and look under every flap
        command: chain
        when: garrison-told
        hint: Three hundred pairs of hands, since you told them.
        text: They sing while they do it. By the ninth verse there is a stack of good boxes as high as a bus.
        set: rounds-sorted
      - do: Sort them by the sound
        command: shake
        hint: Powder hisses and sand whispers. Get it wrong, and the hour is wasted.
        check: {score: bug-hole, vs: 14}
        success: {text: "{actor goes} down the rows like a doctor, tapping. The good ones go to the wall.", set: rounds-sorted}
        failure: {text: After two hundred boxes everything sounds like sand., tick: time}
      - do: Fill your own pouches and go
        command: pouches
        hint: The squad will have plenty. The wall will not.
        text: You take the five good boxes. The sentry watches them leave.
        effect: {bursts: 20}
    things:
      flap: {words: [seal, mark, boxes, box], text: "Always the same corner, always $mark. It was done by someone in a hurry who could not help being neat."}
      kettle: {words: [steam], text: "There is a kettle behind the last row, in a room where a spark is a court martial."}

  stockade:
    slot: lead
    way: Talk to the loader
    hint: Whoever carried the boxes saw something.
    title: The one who carried them
    notes: "{loader?} carried the boxes, knows the cart road, and is shot at seven unless freed or cleared."
    text:
      - when: boy-blamed
        text: >-
          {loader?} is in the stockade with no bootlaces, trying to remember how to spell "regret". Yes,
          there were night shifts. The officer wore a gas mask and never gave a name, but kept $habit.
          "I thought it was an honour," says {loader?}. "Being picked."
      - >-
          {loader?} is hiding in the boiler room, having worked out who usually gets blamed. Yes, there
          were night shifts. The officer wore a gas mask and never gave a name, but kept $habit. "I can
          load a Twin-50 in four seconds," says {loader?}. "If that's any use."
    clue: night-voice
    options:
      - do: Take {loader?} into the squad, on your signature
        command: sign
        hint: A fine loader for the gun. If the provost objects, it is an hour of forms.
        check: {score: nice-boots, vs: 11}
        success: {text: "The provost looks at {actor's} boots and decides that it must be in order.", tie: loader owes you}
        failure: {text: "The provost wants it in triplicate, and has only the one pencil.", tick: time, tie: loader owes you}
        set: loader-safe
      - do: Ask where the boxes were taken
        command: where
        hint: You learn where the cart went, and leave {loader?} to the provost.
        text: '"Out the postern, and left at $cover." You thank {loader?}, who asks if you are coming back.'
        set: cart-road
    things:
      hands: {words: [loader, blisters], text: "Blistered right across. Whoever got rich, it was not these."}
    talk:
      - {who: loader, words: [officer, mask, voice], say: '"About so high," says {loader?}, showing the height of all three of them.'}

  pad:
    slot: lead
    way: Look over the landing pad
    hint: Whatever left the fort had to go somehow. So will the thief.
    title: The mail boat
    notes: "The mail boat is fuelled for the thief. Take its relay, or drain it into the ditch to burn later."
    text:
      case:
        debts: >-
          The mail boat is fuelled, which it never is on a weekday, and one seat has a suitcase strapped
          into it. In the dispatcher's tray are eleven dockets for machine parts, all collected by a
          private freighter and all consigned to a moneylender. $Target has no machines.
        colony: >-
          The mail boat is fuelled, which it never is on a weekday, and one seat has a suitcase strapped
          into it. In the dispatcher's tray are eleven dockets for seed, all sent up the hill road to a
          valley where the map shows nobody. It is very heavy seed.
    clue: night-freight
    options:
      - do: Pocket the starter relay
        command: relay
        hint: Nobody flies out tonight. Fumble it and the alarm goes.
        check: {score: uplink, vs: 10}
        success: {text: "It is the size of a sugar lump. {actor closes} the panel.", set: boat-grounded, gain: the mail boat's starter relay}
        failure: {text: "The alarm brings the provost, who takes everyone's name, slowly.", tick: time}
      - do: Drain its tanks into drums for the ditch
        command: drums
        hint: Slow and filthy. It grounds the boat, and gives the wall something that burns.
        text: You roll fourteen drums out of the gate and stand them in the ditch with their caps loose.
        set: [boat-grounded, ditch-fuelled]
        tick: time
    things:
      suitcase: {words: [case, seat, luggage], text: "The name tag has been cut off. It is packed for somewhere warm."}
      dockets:
        words: [tray, docket, papers]
        text: The twelfth is made out, but has not been collected. The last load is still close by.
        finds: {set: cart-road, learn: The last load is waiting on the cart road outside $target.}

  camp:
    slot: lead
    way: Go out to the $locals
    hint: They see what uses the road, and they own guns. It is outside the wire.
    title: Outside the wire
    notes: "{elder?}'s people will fight if promised the gate. Seizing their cartridges arms the wall and dooms them."
    text:
      case:
        debts: >-
          The $locals are camped at $building with everything they own. {elder?} shows you a Federal
          cartridge, bought at six times its price from a freighter captain who likes to say that he has
          somebody in the fort on a string. "We would come in and help," says {elder?}. "We were told
          that the gate is for citizens."
        colony: >-
          The $locals at $building are a picket for two hundred more, up the hill, whom the evacuation
          list left out. Their bandoliers are full and Federal. "A friend," says {elder?}, and no more.
          "We did not ask whose they were. We have children up there."
    clue: hill-talk
    also: {when: known elder, text: "{elder?} remembers you, and has the dogs called off.", edge: 1}
    options:
      - do: Promise them the gate, if they bring their guns
        command: promise
        hint: You have no right to. Refused, you walk back after dark.
        check: {score: follow-me, vs: 13}
        success: {text: "{elder?} makes {actor} say it again in front of witnesses. Then they start loading the carts.", set: militia, tie: elder trusts you}
        failure: {text: They have been promised things before., to: camp-road}
      - do: Take their cartridges, in the Federation's name
        command: seize
        hint: Certain. It leaves them with nothing for the morning.
        text: Nobody resists. A woman empties her apron into your helmet, round by round, looking at you.
        set: [rounds-sorted, locals-stripped]
        tie: elder hates you
    things:
      carts: {words: [cart, camp, belongings], text: "Bedsteads, a clock, a goat. Every cart has a rifle under the seat."}
      cartridge: {words: [bandolier, bandoliers, round], text: "The lot number is the fort's."}
  camp-road:
    title: The walk back
    notes: "Scouts catch the squad outside the wire."
    text: Halfway to the gate, the lamp picks out $sign. The swarm has sent somebody ahead.
    fight:
      aim: Get back to the gate
      bugs: {spend: light}
      hold: 3
      ground:
        cart: {name: an abandoned cart, use: block, do: tip the cart over, text: "Somebody's whole kitchen goes across the road."}
        culvert: {name: a culvert, use: cover, do: get into the culvert, text: "It is dry, and just big enough for people who like each other."}
    fled: {text: You come in through the postern on your hands and knees., tick: time}

  records:
    slot: lead
    way: Read the key register
    hint: Paper remembers, for as long as it lasts.
    title: The records hut
    notes: "The key register is proof. Once burned, only the frightened clerk remembers. The Fleet signal book is here."
    first:
      - when: ledgers-burned
        text: >-
          The hut is a wet black square. The clerk sits in the middle of it on a filing cabinet. He
          knew that register by heart, he says, and he also knows what happens to clerks who recite.
        options:
          - do: Frighten him more than the thief does
            command: frighten
            hint: It will work or he will faint.
            check: {score: do-you-get-me, vs: 14}
            success: {text: "Eleven nights, he says with his eyes shut, and always to $room.", clue: signed-out}
            failure: {text: He faints.}
          - do: Sit with him until he is ready
            command: sit
            hint: Sure, and slow.
            text: He tells you about his pigeons first. Then, eleven nights, and always to $room.
            clue: signed-out
            tick: time
      - text: >-
          The register is kept beautifully. On eleven nights the magazine key went out after lights, and
          the runner took it to $room. On the same shelf, still in its wrapper, is the book of Fleet
          recognition signals. The clerk says that one item may leave the hut, against a receipt.
        clue: signed-out
        options:
          - do: Take the page
            command: page
            hint: Proof that will stand up, whatever happens to the hut.
            text: It goes in your boot.
            set: ledger-copied
          - do: Take the signal book
            command: book
            hint: It tells you how to make Fleet answer.
            text: Nobody has ever asked for it. He is a little moved.
            set: signal-book
            gain: a book of Fleet recognition signals
    things:
      clerk: He has ink on his tongue, from thinking.
      register:
        words: [ledger, ledgers, page, book]
        text: [{when: ledgers-burned, text: You can make out the ruled lines on one flake. Then it blows away.}, "The signature is a squiggle, but the runner always wrote down where he went."]

  mess:
    slot: lead
    way: Get into the officers' mess
    hint: The steward hears everything, and has the keys to the cellar.
    title: Last orders
    notes: "The steward gossips. The drunk colonel will sign anything; the brandy would burn in the ditch."
    text:
      case:
        debts: >-
          The officers are drinking the good bottles so that the bugs will not. The steward, polishing,
          remarks that somebody at the top table once put a family farm on two pairs, with the parents
          still living in it, and has been buying it back by the week. On that pay. He could not say who.
        colony: >-
          The officers are drinking the good bottles so that the bugs will not. The steward, polishing,
          remarks that somebody at the top table asked three times for boats for the hill families, and
          the third time wept. And then, oddly, cheered up. He could not say who.
    clue: mess-gossip
    options:
      - do: Pass as an officer, and get at the colonel
        command: colonel
        hint: He might sign anything tonight. You might be thrown out.
        check: {score: good-thing, vs: 14}
        success: {text: "{actor comes} out with a menu. On the back it says that the bearer speaks for the colonel.", set: colonels-chit, gain: the colonel's signature on a menu}
        failure: {text: "{actor uses} the wrong fork, and {actor:leaves} by the window.", effect: {who: actor, hurt: 2}}
      - do: Commandeer the cellar
        command: cellar
        hint: Two hundred bottles of brandy and some rags. It is a lot of stairs.
        text: The steward insists on carrying the oldest himself. He sets it in the ditch like a baby.
        set: ditch-fuelled
        tick: time
    things:
      table: {words: [top-table, officers], text: "{stores?}, {aide?} and {surgeon?} are all there. None of them is eating."}
      steward: He has been polishing the same glass since you came in, because it is near you.
    talk:
      - {who: steward, words: [who, name], say: '"I never look above the cuffs," says the steward.'}

  tower:
    slot: lead
    way: Climb to the Twin-50
    hint: One gun with good belts would be worth a company.
    title: The gun on the tower
    notes: "The Twin-50's belts leaked a trail. Twenty bursts, or nimble fingers, get it firing."
    text: >-
      The gun is oiled like a racehorse and its belts are full of sand. One has been leaking. From up here,
      with the moon low, you can see the thin bright line that it left when it was carried in: down the
      steps, across the square, and up to the back step of $room.
    clue: swept-floor
    options:
      - do: Make up new belts from your own rounds
        command: belts
        when: bursts >= 20
        hint: The gun will work. The squad will have less to shoot.
        text: It is like knitting, with worse consequences. You finish with bleeding thumbs and forty feet of belt.
        effect: {bursts: -20}
        set: gun-fed
      - do: Pick the good rounds out of the old belts
        command: pick
        hint: It costs nothing if you are quick.
        check: {score: uplink, vs: 13}
        success: {text: "{actor gets} one true belt out of five false ones.", set: gun-fed}
        failure: {text: You try the result on a fence post. The fence post is unharmed., tick: time}
    things:
      gun: {words: [twin-50, belts, belt], text: "Somebody has painted MOTHER on the shield."}
      line: {words: [trail, sand, step], text: "It has been swept at both ends. Nobody thought of the middle."}

  cache:
    slot: lead
    needs: cart-road
    way: Follow the cart road
    hint: The last load is out there, and so is the edge of the swarm.
    title: The twelfth load
    notes: "Forty good boxes wait by the road, enough for the wall. Bugs found them first."
    text: >-
      It is under a tarpaulin behind $cover: forty boxes, all good, waiting to be called for. Something
      has been trying them with its teeth. It has gone to fetch the others, and here they are.
    fight:
      aim: Load the cart
      bugs: {spend: light}
      task: {do: Load boxes, score: big-and-dumb, vs: 12, need: 2}
      ground:
        spare: {name: a box you can spare, use: blast, power: 100, do: shoot the spare box, text: "That one was certainly not sand."}
        bank: {name: the road bank, use: height, do: get up the bank, text: You have the moon behind you and the road below.}
    won: {text: The gate opens before you knock. They have been listening., set: rounds-sorted, effect: {bursts: 25}}
    fled: {text: You leave it to them. They will not know what to do with it either.}
    things:
      tarpaulin: {words: [boxes, load], text: "Tucked in at the corners, like a bed."}

  wire:
    slot: middle
    title: Something on the wire
    notes: "A probe hears a sentry's rifle click. Any that escape bring more at dawn."
    text: >-
      The tins on the east wire start to ring. It is only a probe, a handful sent to see what the fort
      will do, and the sentry does it: he fires, and his rifle goes "tick". If any of them get home with
      that news, $enemy will know exactly where to come.
    say:
      - when: garrison-told
        text: >-
          "You told us it might do that!" the sentry shouts, and fixes his bayonet. That speech from the barrel
          took a piece out of the night, but there is nobody on the wall who does not know.
      - when: kept-quiet
        text: >-
          "You said it was one bad box!" the sentry shouts. Keeping it quiet has saved you time, and left three
          hundred people to find out as he just has.
    fight:
      aim: Let none of them report back
      bugs: [{spend: light}, {kind: crier, round: 2}]
      room: 1
      ground:
        wire: {name: a coil of wire, use: block, do: drag the wire across, text: "It sings, and holds, and gathers them up like wool."}
        searchlight: {name: the searchlight platform, use: height, do: get up by the searchlight, text: Every one of them has a long black shadow pointing at it.}
    won:
      text:
        - when: locals-stripped
          text: >-
            It is quiet again. The sentry is handed a clip of the cartridges that you took from the $locals. The
            wall will have something to fire at dawn, and they will not.
        - when: rounds-sorted and not locals-stripped
          text: >-
            It is quiet again. The sentry is handed a clip from the good boxes that you found. Because of those,
            the wall will have something to fire at dawn.
        - when: militia and not rounds-sorted
          text: >-
            It is quiet again. The sentry asks who is going to do the shooting at dawn. You tell him about the
            $locals, who are bringing their guns because you promised them the gate.
        - when: gun-fed and not rounds-sorted and not militia
          text: >-
            It is quiet again. The sentry keeps looking up at the Twin-50. Since you saw to its belts, it is the
            one gun in the fort that is sure to fire.
        - >-
          It is quiet again. The sentry is still pulling his trigger, and has to be asked to stop.
      options:
        - do: Leave the bodies heaped in the gap
          command: heap
          hint: It may put them off this corner at dawn. It is heavy work.
          text: You build them into a wall, facing outwards. It is an argument that $enemy can follow.
          set: gap-stopped
          tick: time
        - do: Show the sentries how to clear a dud
          command: drill
          hint: Every rifle on the wall will be quicker. They will all know why.
          text: Tap, rack, fire. It goes round the wall in whispers, with the reason attached.
          set: garrison-told
          clear: kept-quiet
    fled: {text: "You get behind the wall. One of them goes back over $ground, quite fast, with something to tell.", set: gap-known}
    things:
      tins: {words: [wire, alarm], text: Peach tins with a cartridge in each. At last a use for them.}
      sentry: Nineteen or so. He keeps looking down the barrel to see what he did wrong.

  teacups:
    slot: twist
    when: undermined
    title: Rings in the tea
    notes: "Ripples in a mug: bugs are tunnelling under the square. Mine the well, or chalk the spot."
    text: >-
      Somebody has left a mug on the lid of the well, on top of a half-written letter that says one more
      load will do it. You are reading when you notice the tea. It has rings in it. They come in time with
      a scratching, straight down. The swarm on the plain is there to be looked at. The real one is
      coming up inside the walls.
    clue: letter
    options:
      - do: Go down the well and mine the tunnel
        command: mine
        hint: Close, dark work, with them a yard away.
        check: {score: nerves, vs: 14}
        success: {text: "{actor comes} up backwards, paying out wire.", set: well-mined}
        failure: {text: "A claw comes through the brickwork. {actor is} hauled up without the charge, or much trouser.", effect: {who: actor, hurt: 1D}}
      - do: Pace out where it will break through
        command: pace
        hint: It takes a while, and you will not be surprised.
        text: You follow the rings round the square with the mug, and chalk a cross by the flagpole.
        set: cross-chalked
        tick: time
    things:
      letter: {words: [paper], text: "No name, top or bottom. It has been started four times."}
      well: {words: [mug, tea, rings], text: "The water level has dropped a yard since supper."}

  obituary:
    slot: twist
    when: written-off
    title: Tomorrow's news
    notes: "Tomorrow's bulletin says that the fort fell. Fleet bombs at six unless it sees life. Arrange a witness or a sign."
    text: >-
      The signals room is empty. In the out tray is an unsigned letter saying that one more load will do
      it. In the in tray is tomorrow's bulletin, sent early for checking: $target fell at dawn, gallantly,
      and Fleet has avenged it from orbit. Fleet does not look before it avenges. Holding the wall will
      not be enough. You must be seen to.
    clue: letter
    options:
      - do: Raise {contact?} and beg for one low pass
        command: beg
        hint: A witness in the air at dawn, if the set will reach.
        check: {score: uplink, vs: 13}
        success: {text: '"I shall be lost," says {contact?}, "at about six, directly overhead. Give me something to look at."', set: witness}
        failure: {text: The channel has been closed out of respect.}
      - do: Lay out bedsheets on the roof
        command: sheets
        hint: Slow. You have enough for NOT DEA.
        text: The surgeon gives up the last letter under protest.
        set: sheets-laid
        tick: time
    things:
      bulletin: {words: [tray, news], text: "You are mentioned. They have spelled it wrong."}
      letter: No name, top or bottom. It has been started four times.

  reckoning:
    slot: finale
    title: Stand-to
    notes: "Dawn. With proof, $name is arrested. Shown understanding, $name gives up a hidden reserve."
    goal: Hold $target
    first:
      - when: flown
        text: The east is grey. There is an empty place at the colonel's elbow, and nobody left to ask where the rest is hidden.
      - text: >-
          The east is grey. $Name is on the wall with everyone else, holding a rifle and knowing exactly
          what is in it. You have about five minutes.
        options:
          - do: Say that you know why, and ask for the rest
            command: offer
            when: proved-why
            hint: There is always a reserve. It means letting it go unpunished.
            check: {score: follow-me, vs: $fair, dice: 1}
            success: {text: '$Name is quiet for a while. "Under the chapel," {$villain?.they says}. "I kept some back. I could not sleep."', set: [rounds-sorted, thief-beside], tie: $villain owes you}
            failure: {text: '"You have no idea," says $name, and moves further down the wall.'}
          - do: Lay the proof before the colonel
            command: arrest
            when: proved-who or ledger-copied
            hint: Irons for the thief, and the loader cleared. The wall will take heart.
            text: The colonel reads it twice and asks $name for {$villain?.their} belt. A growl goes along the wall, and it sounds like soldiers.
            set: thief-ironed
            tie: $villain hates you
            edge: 1
          - do: Accuse $name to {$villain?.their} face
            command: accuse
            when: not proved-who and not ledger-copied
            hint: You have only a sentry's word. It may rattle the wrong people.
            check: {score: do-you-get-me, vs: $hard}
            success: {text: "$Name starts to deny it, and is sick over the parapet instead.", set: thief-ironed, tie: $villain hates you}
            failure: {text: The colonel says that he will have no defeatism. The wall looks at its feet., edge: -1}
          - do: Leave it, and see to your squad
            command: leave
            hint: Five minutes of checking straps.
            text: You go down the line, tugging buckles. It can wait, or it will not matter.
            effect: {points: 1}
    to: wall
    things:
      plain: {words: [swarm, east, horizon], text: "It looks like a ploughed field, until you see that the furrows are walking."}

  wall:
    title: First volley
    notes: "The assault. Without sorted rounds, half the wall's rifles click."
    text:
      - {when: rounds-sorted, text: "Three hundred triggers, and three hundred bangs. The rounds you found knock the front off the swarm like a plane taking a shaving. What is left comes on at your stretch of wall."}
      - {when: not rounds-sorted and kept-quiet, text: "Three hundred triggers, and a sound like a clock shop. You never told them. Half the wall turns to stare at you, and $enemy comes over the other half."}
      - "Three hundred triggers, and about a hundred bangs. They knew it would be so, and have their bayonets ready. The thickest of $enemy makes for you."
    fight:
      aim: Hold your stretch of the wall
      bugs:
        - {spend: medium}
        - {spend: light, round: 2, when: not rounds-sorted}
        - {kind: warrior, range: near, when: gap-known}
        - {kind: leaper, round: 3, when: not gap-stopped}
      hold: 4
      room: 1
      ground:
        boxes: {name: a stack of sand boxes, use: block, do: push the sand boxes over, text: At last the ammunition stops something.}
        step: {name: the firing step, use: height, do: get up on the firing step, text: From here you are shooting down their throats.}
    fled: {to: fort-fallen}
    to: gatehouse

  gatehouse:
    title: The gate
    notes: "The gate is giving. Clear it, or abandon the fort."
    text: >-
      They have given up climbing and started leaning. The gate of $target bows in like a sail, and the
      bolts go off one by one across the square. It needs to be cleared from outside, now.
    options: &gate-ways
      - do: Light the ditch
        command: ditch
        when: ditch-fuelled
        once: yes
        hint: One flare, into what you put there last night.
        check: {score: fire-in-the-hole, vs: $fair, dice: -1}
        success: {text: "The ditch goes up from end to end. The gate sighs and straightens.", to: second-blow}
        failure: {text: The flare lands on a back and is carried off., to: gate-giving}
      - do: Swing the Twin-50 onto them
        command: gun
        when: gun-fed
        once: yes
        hint: Your belts, at the very end of its travel.
        also: {when: loader-safe, text: "{loader?} has the next belt in before you know you want it.", edge: 1}
        check: {score: fire-at-will, vs: $fair, dice: -1}
        success: {text: "{actor walks} it along the foot of the gate like a broom.", to: second-blow}
        failure: {text: It will not point that far down., to: gate-giving}
      - do: Call the $locals out of the postern
        command: militia
        when: militia
        once: yes
        hint: You promised them this gate. Now ask them to save it.
        check: {score: follow-me, vs: $fair, dice: 1}
        success: {text: "{elder?} takes forty shotguns round the corner of the wall, at a walk.", to: second-blow}
        failure: {text: They look at what is out there and stay with their children., to: gate-giving}
      - do: Lead a sally with bayonets
        command: sally
        once: yes
        hint: Whoever leads it will be hurt.
        also: {when: colonels-chit, text: "You hold up the menu, and the colonel's own guard falls in behind.", edge: 1}
        check: {score: knock-me-down, vs: $hard}
        success: {text: "{actor goes} first. It is so stupid that they give ground.", effect: {who: actor, hurt: 3}, to: second-blow}
        failure: {text: "{actor is} carried back in.", effect: {who: actor, hurt: 1D}, to: gate-giving}
      - do: Give up the fort and get the garrison out
        command: abandon
        hint: Most will live. It will not be a victory.
        to: fort-left
    things:
      gate: {words: [bolts, hinges], text: "Built by the lowest bidder, who is not here."}

  gate-giving:
    first: {when: last-chance, to: fort-fallen}
    to: gate-last
  gate-last:
    title: One hinge
    notes: "One hinge is left. This uses up their only second chance."
    set: last-chance
    text: The top hinge goes over your head, humming. There is a gap now, with legs in it. You can try one more thing.
    options:
      - do: Wall it up with the sand boxes
        command: boxes
        hint: Nine thousand of them, and good for nothing else.
        also: {when: garrison-told, text: The chain forms without being asked., edge: 1}
        check: {score: big-and-dumb, vs: $hard}
        success: {text: "{actor rams} the last box home. It is the finest sandbag wall in the Federation.", to: second-blow}
        failure: {text: The wall is four boxes high when the gate comes down on it., to: fort-fallen}
      - do: Get out by the back while you can
        command: out
        hint: Most will live.
        to: fort-left

  second-blow:
    to: {case: {undermined: flagpole, written-off: avengers}}

  flagpole:
    title: From below
    notes: "The tunnel opens behind the garrison."
    text: >-
      The cheering has just begun when the flagpole sinks into the square, upright, flag and all. The
      hole widens. This is what the rings in the tea were, and the whole garrison is facing the other way.
    options:
      - do: Fire the mine in the well
        command: fire
        when: well-mined
        hint: It must be timed for when the tunnel is full.
        check: {score: nerves, vs: $fair}
        success: {text: "{actor waits}, and waits, and {actor:turns} the handle. The square drops a foot and stays there.", to: held}
        failure: {text: Too soon. It only lets the light in., to: hole-open}
      - do: Drop grenades on the chalk cross
        command: cross
        when: cross-chalked
        hint: You know just where the roof is thin.
        check: {score: fire-in-the-hole, vs: $fair, dice: -1}
        success: {text: The cross goes in and takes the tunnel with it., to: held}
        failure: {text: They roll to the wrong side of the hole., to: hole-open}
      - do: Turn the wall about by shouting
        command: shout
        hint: Three hundred deafened people, in about four seconds.
        check: {score: do-you-get-me, vs: $hard}
        success: {text: They turn like one animal and fire into the hole until it is full., to: held}
        failure: {text: About a dozen hear., to: hole-open}
  hole-open:
    first: {when: last-chance, to: fort-left}
    to: hole-last
  hole-last:
    title: The magazine cart
    notes: "A cart of explosive stands uphill of the hole, if they have not had their second chance."
    text: They are coming up three abreast. There is a cart of blasting gel by the magazine, and the square slopes.
    options:
      - do: Ride it to the edge and jump
        command: ride
        hint: The jump is the hard part.
        also: {when: thief-beside, text: "$Name takes the other handle, unasked.", edge: 1}
        check: {score: get-out, vs: $hard}
        success: {text: "{actor lands} on the cookhouse roof, some time after the cart goes off.", effect: {who: actor, hurt: 3}, to: held}
        failure: {text: It tips a yard short and blows down the gate you saved., effect: {who: actor, hurt: 1D}, to: fort-fallen}
      - do: Get everyone over the wall
        command: over
        hint: The plain is nearly empty now.
        to: fort-left

  avengers:
    title: To be avenged at six
    notes: "Fleet opens its bomb doors."
    text: >-
      The swarm is drawing off. It is four minutes to six. Straight overhead, a row of new stars is
      opening its bomb doors in your memory.
    options:
      - do: Flash the day's signal from the book
        command: signal
        when: signal-book
        hint: Fleet ignores people, but it obeys procedure.
        check: {score: uplink, vs: $fair, dice: 1}
        success: {text: "One of the stars blinks back: QUERY.", to: held}
        failure: {text: It is yesterday's page., to: doors-open}
      - do: Give the lookers something to see
        command: parade
        when: witness or sheets-laid
        hint: You arranged to be looked at. Now look alive.
        check: {score: follow-me, vs: $fair, dice: 1}
        success: {text: "{actor gets} three hundred people doing star jumps. Somebody upstairs asks for a second opinion.", to: held}
        failure: {text: They are too tired to stand. From above it is very convincing., to: doors-open}
      - do: Break in on the gunnery channel
        command: channel
        hint: It is in code, and they are busy.
        check: {score: uplink, vs: $hard, dice: 1}
        success: {text: "{actor gets} a gunner, and {actor:describes} the view.", to: held}
        failure: {text: You are asked to keep this channel clear for the avenging., to: doors-open}
  doors-open:
    first: {when: last-chance, to: fort-left}
    to: flag-up
  flag-up:
    title: The flag
    notes: "Fleet will not bomb a flag, if they have not had their second chance."
    text: Ninety seconds. Fleet will not bomb a Federal flag on camera, but the halyard was shot away an hour ago.
    options:
      - do: Climb the pole with it
        command: climb
        hint: If you are slow, nobody gets clear.
        also: {when: thief-beside, text: "$Name makes a stirrup of {$villain?.their} hands.", edge: 1}
        check: {score: big-and-dumb, vs: $hard}
        success: {text: "{actor holds} it out at arm's length. The stars think about it, and close.", to: held}
        failure: {text: "{actor is} halfway up when the first one lands.", effect: {who: actor, hurt: 1D}, to: fort-fallen}
      - do: Run for it, everyone
        command: run
        hint: There is just time.
        to: fort-left

  held:
    also:
      - {when: boy-blamed and not loader-safe and not thief-ironed and not thief-beside, text: "At seven, with live rounds to spare, the provost carries out the sentence on {loader?}. You hear it from the wall.", kill: loader}
      - {when: locals-stripped, text: "Nobody comes in from $building. You have their cartridges in your pouch, unfired.", kill: elder}
    first: {when: thief-ironed, to: held-justice}
    to: held-quietly
  held-justice:
    title: All present and correct
    notes: "The fort stands, and $name leaves in irons."
    ending: success
    text: >-
      $Target stands. $Name goes up to orbit in irons, and asks you on the ramp
      whether you would have done differently. FedNet reports that the fort used only half its
      ammunition, and commends the economy.
    remember: pilots-friend
  held-quietly:
    title: A clerical error
    notes: "The fort stands. Nobody is charged."
    ending: success
    text:
      - {when: thief-beside, text: "$Target stands. $Name tells the colonel that the sand came that way from the factory, and that the loader had no part in it. You are asked if that is so. It is a long second, and you will both remember it."}
      - {when: flown, text: "$Target stands. A month later a card comes from somewhere warm, with nothing written on it. $Name knows who was asking questions."}
      - "$Target stands. The inquiry finds that sand is a naturally occurring substance. $Name is given a medal for the defence, and looks at you all through the speech."
  fort-left:
    title: A planned withdrawal
    notes: "Most of the garrison gets out."
    ending: partial
    text: >-
      You bring two hundred and six people out across $ground, and {contact?} lifts them in five trips.
      Behind you $target is taken apart. The report blames the terrain, of which a good deal was found
      in the ammunition.
  fort-fallen:
    title: Ninety days' supply, unused
    notes: "The fort is overrun."
    ending: failure
    text: >-
      A few of you reach the boat. From the air the square is a single moving thing. You find that you
      are holding one of their cartridges, and that some of it has run out into your hand.
