# A wedding feast that will not keep, and a ship behind you whose job is to warm it up.
shape: journey
gives: [under-way, laden]

words:
  title: [Best Before, Keep Refrigerated, Serves Nine Hundred]
  blurb: A wedding, a cargo that will not keep, and the whole of $system in between.
  briefing: Take $prize from $port to $target before the speeches. Payment is on delivery, if edible.
  truth: >-
    The wedding joins two shipping families, and the contract is void if the feast is not served.
    $Name, $office, has hired $enemy to spoil it, $reason.
  prize: [the wedding oysters, the wedding lobsters, the wedding prawns]
  target: [the Duke's moon, the Grand Orbital Hotel]
  clock: Thaw

mission:
  cast:
    solicitor:
      new: official
      since: "{solicitor?} left public service soon after meeting you, and went into the law."
      tied: hates you
      about: "The families' solicitor."
      seems: The families' solicitor.
      wants: {case: {solicitor: "Dinner never served.", else: "The contract signed."}}
      knows: "No dinner, no marriage."
      voice: "Precise and dry."
    bestman:
      new: officer
      about: "The best man."
      seems: The best man.
      wants: {case: {bestman: "Dinner never served.", else: "To survive the speech."}}
      knows: "What the groom really wants."
      voice: "Hearty, then shrewd."
    bride:
      new: passenger
      pronoun: she
      about: "The bride."
      seems: The bride.
      wants: {case: {bride: "Dinner never served.", else: "To be consulted."}}
      knows: "Grandmother tastes everything first."
      voice: "Quiet and flat."
    florist:
      new: broker
      trait: [shopkeeper]
      since: "{florist?} sold up after you last met, and put it all into flowers."
      tied: trusts you
      about: "A stranded florist."
      seems: A florist with a pass for the wedding.
      wants: "The lilies delivered."
      knows: "Someone cancelled the tanker."
      voice: "Breathless."
  talk:
    - {who: mate, words: [cargo, cold, smell, ice], asked: yes, say: '"I go down every hour and sniff," says {mate}. "I used to have ambitions."'}

villains:
  solicitor:
    words: {office: the families' solicitor, fund: legal expenses, noise: a clerk asking where to file the prenuptials, errand: witness the signatures}
  bestman:
    words: {office: the best man, fund: the stag night kitty, noise: a tailor asking which pocket was for the rings, errand: make the second speech}
  bride:
    words: {office: the bride, fund: the dress allowance, noise: a dressmaker asking the caller to stand still, errand: cut the cake}

motives:
  shares:
    words: {reason: having bet a borrowed fortune that the two fleets will never merge}
  mercy:
    words: {reason: because the groom loves a tug mechanic and has no other way out}

twists:
  doctored:
    words: {secret: "In case the ship gets through, some of the crates were dosed at the dock."}
  moved:
    words: {secret: "The feast has been moved aboard the honeymoon liner, which will not wait."}

truths:
  who:
    clues:
      docket: Your pursuer's bills are charged to $fund.
      phone-call: Behind the client's voice was $noise.
      pay-slip: The Warm Regards is paid out of $fund.
      diary: The client has to $errand.
      lookout: Someone who must $errand is watching for you.
    proved: >-
      You borrow the wedding programme from the top of a crate and run a finger down it. Only one person
      fits. The Warm Regards was hired by $name, $office, who rang to wish you a safe trip.
    unproved: >-
      The Warm Regards makes her report on the wrong channel, and you hear who answers. It is $name,
      $office. You were not recording.
  why:
    clues:
      overheard:
        case: {shares: The client needs the share price to fall tonight., mercy: The client wants the groom let off without blame.}
      clause:
        case: {shares: "No feast, no merger, and someone has bet on it.", mercy: "No feast, no marriage, and the groom pays no forfeit."}
      band-talk:
        case: {shares: One of the wedding party has borrowed millions., mercy: The groom loves a tug mechanic.}
      postscript:
        case: {shares: The client is ruined if the fleets merge., mercy: The client is doing it for the groom's sake.}
    proved:
      case:
        shares: >-
          So it is money. If the feast is not served the marriage is void, and both fleets' shares drop
          through the floor. Your enemy has bet a borrowed fortune on that, and could still get out of the
          bet, if persuaded that you will arrive.
        mercy: >-
          So it is kindness. The groom loves a tug mechanic, and if he says so his family forfeits every
          ship it has. A spoiled feast voids the contract with nobody to blame. Nobody, that is, but the carrier.
    unproved:
      case:
        shares: The market report mentions an enormous bet against the merger, placed from inside $target. So that is what you are being cooked for.
        mercy: The gossip channel has a picture of the groom, crying on a tug mechanic. A spoiled feast would set him free. So that is what it is all for.

plan:
  - notes: "The Warm Regards slanders the crew, unless misled."
    first:
      - when: false-trail
        text: Far astern, the Warm Regards stops at the wrong buoy and asks for you by name. Your false trail has bought you half a day.
      - text: >-
          The Warm Regards has settled into your wake, and run up the colours of $enemy. She
          sends your number ahead to every dock in $system, marked UNHYGIENIC.
        set: slandered
  - notes: "Her mirror warms the cargo, unless it is protected."
    first:
      - when: mirror-bent
        text: The Warm Regards tries her mirror on you again. Since you shot out its pin it will only point at her own bridge, and she soon gives up.
      - when: foil or spare-ice
        text: >-
          The Warm Regards spreads a great mirror astern, and puts the sun on your hold for six hours. You
          spend them packing the cold store with all that you had the sense to lay by. The needle trembles, and stays in the blue.
      - text: >-
          The Warm Regards spreads a great mirror astern, and puts the sun on your hold for six hours. You have
          nothing to keep it off with. By evening the cold store is dripping, and $prize have begun to relax.
        set: cargo-warm
  - notes: "The cargo warms regardless. Another escort joins the ambush."
    text: >-
      One of your pursuer's boats goes by, a long way off and in no hurry, to wait for you at $target. The
      needle on the cold store leans over into the red. A faint smell has reached the bridge.
    set: cargo-warm

scenes:
  sign-here:
    slot: opening
    title: Sign here
    notes: "Three ring to ask the route. The Warm Regards follows. Choose a kitchen friend, spare ice or paying freight."
    goal: Deliver $prize
    text:
      - >-
        "Two shipping fortunes are getting married," says {broker?.full}, from a warm office. "Nine
        hundred guests at $target, and nothing to eat. Forty thousand, if it's cold when it gets there."
        Behind you the dockers of $port are wheeling $prize into a cold store that you have been using
        for boots. "If $enemy should ask, you're carrying gravel."
      - >-
        The contract and $prize reach $port together, and both are dripping. "Wedding at $target," says
        {broker?.full} on the radio. "Forty thousand, on delivery, if edible. {rival?} turned it down,
        something about $enemy wanting the match called off. I said you couldn't afford to be fussy."
        Your cold store starts at the second kick.
    also:
      - text: >-
          Three people ring to wish you a safe trip, and each asks which way you are going: {solicitor?} the
          families' solicitor, {bestman?} the best man, and {bride?}, the bride. As you cast off, so does a
          ship called the Warm Regards, with something large folded on her back.
      - {when: known solicitor, text: "You have crossed {solicitor?} before, who spells your ship's name without being told."}
      - {when: again, text: You swore that you would never do another wedding. The hold still smells of the last.}
    options:
      - do: Ring the kitchens and make a friend
        command: ring
        hint: An hour on hold. Somebody will be listening for your knock.
        text: An under-chef called Tibbs has been awake for three days. You ask how he is. He says that he will leave a hatch on the latch.
        set: kitchen-friend
        tick: time
      - do: Have the cold store overdriven
        command: chill
        hint: Ice to spare against a hot day, if the wiring stands it.
        check: {skill: repair, vs: 14, ship: yes}
        success: {text: "{actor gets} frost to form on the outside of the door, and {actor:fills} the bath with ice.", set: spare-ice}
        failure: {text: The cold store gets no colder. The galley catches fire., effect: {damage: 3}}
      - do: Fill the corners with freight
        command: freight
        hint: Cash now. She will be heavy, and easier to catch.
        text: You wedge six crates of $goods in round the edges, and take the money before anyone counts.
        effect: {credits: 6}
        set: overladen
    things:
      crates: {words: [cargo, oysters, lobsters, prawns], text: "Sixty crates, with two crests on each. One of the dockers has very clean overalls."}
      programme: {words: [contract, wedding], text: "The solicitor witnesses the signatures, the best man makes the second speech and the bride cuts the cake. Nothing is binding until dinner is served."}

  chart:
    slot: hub
    title: The chart table
    visits:
      - There are two ways on from here. You weigh the chart down with a bag of ice, and it leaves a lake.
      - The cold store has developed a cough. Everyone stops talking until it catches again, and then looks at the chart.
      - Somebody has chalked the hours until dinner on the bulkhead, and has been rubbing them out with a wet thumb.

  depot:
    slot: lead
    way: Put in at the coolant depot
    hint: There may be ice, and somebody to mislead.
    title: Sold out
    notes: "The pursuer has bought all the coolant. Steal some, or lay a false trail to thin her escorts."
    text: >-
      The last depot out of $port has nine tanks of coolant, and a RESERVED ticket on every one. They were
      bought this morning, says the attendant, for the Warm Regards, which does not want
      them. She only wants nobody else to have them. He shows you the docket. It is charged to the
      wedding, under $fund.
    clue: docket
    options:
      - do: Siphon a tank while he finds his glasses
        command: siphon
        hint: Ice to spare. If he turns round, you pay the fine.
        check: {skill: intrusion, vs: 12}
        success: {text: "{actor comes} back with blue lips and two hundred gallons.", set: spare-ice}
        failure: {text: They were on his head., effect: {credits: -4}}
      - do: Ask him the way to somewhere else
        command: mislead
        hint: He tells everybody everything. Your pursuer will come on you late, and piecemeal.
        text: You have him draw you a map of the wrong half of $system. He is on the radio before your lock has shut.
        set: false-trail
    things:
      docket:
        words: [ticket, bill]
        text: There is a carbon under it, with the account number. He will not miss the carbon.
        finds: {set: receipt}
      tanks: {words: [coolant, tank], text: Furred with frost. You could cry.}

  comet:
    slot: lead
    way: Go by way of the comet
    hint: Free ice, and a place to listen from.
    title: A dirty snowball
    notes: "The crew overhear their pursuer. Cut ice, or find the pin that disables her mirror."
    text:
      case:
        shares: >-
          You are tucked into the tail of a small comet when a ship goes by outside, talking. It is the
          Warm Regards, and she is looking for you. "Client's been on again," says somebody with his mouth
          full. "Says if those shares aren't in the cellar by midnight, there's no money for anybody."
        mercy: >-
          You are tucked into the tail of a small comet when a ship goes by outside, talking. It is the
          Warm Regards, and she is looking for you. "Client's been on again," says somebody with his mouth
          full. "Nobody's to be hurt, and it mustn't look like the groom's fault. Poor lad's suffered enough."
    clue: overheard
    options:
      - do: Go out with the bread knife and cut ice
        command: cut
        hint: Sure and slow. Enough to see the cargo through a hot day.
        text: It is four billion years old and smells of drains. You stack it to the ceiling.
        set: spare-ice
        tick: time
      - do: Creep after her and study her rig
        command: study
        hint: Find her weak spot. The tail is full of gravel.
        check: {skill: science, vs: 13}
        success: {text: "The thing on her back is a folding mirror. {actor finds} the one pin that it all hangs from.", set: pin-found}
        failure: {text: You get a good close look at a boulder., effect: {damage: 3}}
    things:
      comet: {words: [ice, tail, snowball], text: "Somebody has been here before you, and left a fridge."}
      radio: {words: [voice, ship], text: He is eating crisps. He sounds as if he has a mortgage too.}

  lilies:
    slot: lead
    way: Answer the florist's distress call
    hint: Somebody else bound for the wedding, with a pass.
    title: Nine tons of lilies
    notes: "{florist?} is adrift. Lilies hide the smell of warm cargo; the barge's foil blocks the mirror."
    text: >-
      {florist?} is adrift in a glass barge with nine tons of lilies and no fuel. Somebody rang and
      cancelled the tanker. It was a disguised voice, the tanker people said, but behind it they could
      hear $noise. "It's everything I have," says {florist?}. "They open tomorrow, whether anyone's looking or not."
    clue: phone-call
    also: {when: known florist, text: "Then {florist?} sees who it is, and puts the kettle on, and presses a few notes on you for old times.", effect: {credits: 2}}
    options:
      - do: Take {florist?} and the lilies aboard
        command: aboard
        hint: Slow to load. A florist's pass opens doors, and lilies hide a smell.
        text: There are lilies in the turret. There are lilies in the lavatory. {florist?} sleeps among them with the pass round {florist?.their} neck.
        set: florist-aboard
        tie: florist trusts you
        tick: time
      - do: Swap some fuel for the barge's foil blinds
        command: foil
        hint: Foil would keep any amount of sun off your hold.
        text: You wrap the hold like a baked potato. The barge putters off towards the nearest funeral.
        set: foil
        effect: {credits: -3}
    things:
      lilies: {words: [flowers, barge], text: "Shut tight, in rows, like people in a waiting room."}
      pass: It admits the bearer, with assistants and boxes. It does not say how many boxes.
    talk:
      - {who: florist, words: [wedding, couple, groom], say: '"I asked what flowers the couple liked," says {florist?}. "Nobody had thought to find out."'}

  hygiene:
    slot: lead
    way: Go through the health post
    hint: A certificate would be worth having. They may open the door to look.
    title: Fit for consumption
    notes: "An inspector gossips. Earn a certificate and poison tests, or gain time by reporting the pursuer."
    text:
      case:
        shares: >-
          The health post hails you and sends across an inspector, who has been reading the marriage
          contract in the paper. "Clause forty," she says. "No dinner, no merger. My brother-in-law's a
          stockbroker, and he says somebody at the top table has bet the earth on no dinner. Shall we have this door open?"
        mercy: >-
          The health post hails you and sends across an inspector, who has been reading the marriage
          contract in the paper. "If the groom backs out, his side loses every ship," she says. "But no
          dinner, no marriage, and no forfeit. Somebody put that in specially. Shall we have this door open?"
    clue: clause
    also: {when: slandered, text: She has the message from the Warm Regards about you. She has brought a second pair of gloves., edge: -1}
    options:
      - do: Talk her through it with the door shut
        command: certify
        hint: A certificate, if the figures convince her. If not, the door stands open for an hour.
        check: {skill: medicine, vs: 12}
        success: {text: "{actor shows} her a graph. She stamps it FIT, and leaves you a box of test papers.", set: certified}
        failure: {text: She props the door with her bag and counts every one., set: cargo-warm}
      - do: Report the ship behind you for rats
        command: rats
        hint: No certificate, but you make up an hour while she is searched.
        text: The inspector's eyes shine. She has never had a warship. You are waved through without a glance.
        tick: time -1
    things:
      inspector: She wipes her feet on the way out of your ship.
      paper: {words: [contract, newspaper], text: The contract takes up eleven pages. The photograph of the couple is of their fleets.}

  bus:
    slot: lead
    way: Stop for the wedding band
    hint: Their bus has broken down. Musicians hear everything.
    title: The Swinging Apogees
    notes: "The band is stranded. Its gratitude, or its white jackets, will help in the kitchen."
    text:
      case:
        shares: >-
          The wedding band is sitting on the roof of its bus, in pressure suits and bow ties. They played
          the engagement party. One of the top table spent it in the cloakroom, the drummer says, borrowing
          millions by telephone and promising that there would never be any wedding.
        mercy: >-
          The wedding band is sitting on the roof of its bus, in pressure suits and bow ties. They played
          the engagement party. The groom spent it in the boat dock, the drummer says, holding the spanners
          for a tug mechanic, and it is the only time that anyone has seen him happy.
    clue: band-talk
    options:
      - do: Get their bus going
        command: mend
        hint: A band that owes you can hold up any timetable. It may take a while.
        check: {skill: repair, vs: 12}
        success: {text: "{actor takes} a trombone mute out of the fuel line. They ask if you have any requests."}
        failure: {text: "It starts at last, at four in the morning. They ask if you have any requests.", tick: time}
        set: band-owes
      - do: Call them a tow, and buy their spare jackets
        command: jackets
        hint: In white jackets, anybody is a waiter.
        text: Five white jackets, with a smell of other people's weddings. One nearly fits.
        set: white-jackets
        effect: {credits: -3}
    things:
      bus: {words: [band, roof], text: "The name on the side has been changed four times, and so has the bass player."}
      drummer: He has not eaten since Tuesday. He asks what you are carrying.

  diner:
    slot: lead
    way: Call at the old cook's diner
    hint: She cooked for the bride's grandmother for fifty years.
    title: Mother Okoro's
    notes: "The old cook has a recipe that wins the grandmother. A booth hides proof against $name."
    text: >-
      The only light near $landmark is a diner, kept by a woman who cooked for the bride's grandmother
      until there was a disagreement about salt. The crew of the Warm Regards were in earlier, grumbling.
      Their client cannot be rung between eight and nine tonight, having to $errand. "And you'll never
      get those past the old lady," she says. "Not without help."
    clue: diary
    options:
      - do: Wash up until she gives you the recipe
        command: recipe
        hint: It takes the afternoon. It is the one dish that the grandmother cannot refuse.
        text: It is vinegar, burnt butter and far too much pepper. They ate it on the first ship, when there was only one.
        set: recipe
        tick: time
      - do: Go through the booth where they sat
        command: booth
        hint: People who grumble about expenses leave receipts. So do people who get bitten by the dog.
        check: {skill: streetwise, vs: 11}
        success: {text: "Down the back of the seat {actor finds} their expense claim, with the client's own signature.", set: receipt}
        failure: {text: "{actor finds} the dog.", effect: {who: actor, hurt: yes}}
      - do: Rent her freezer for an hour
        command: freezer
        when: cargo-warm
        hint: It will undo what the warmth has done.
        text: You carry sixty crates in and sixty out. They ring when you tap them.
        clear: cargo-warm
        effect: {credits: -4}
    things:
      photograph: {words: [wall, picture], text: "Two young women on a rusty freighter, sharing a spoon. The ship is a Beowulf."}
      cook: {words: [woman, okoro], text: She salts your tea without asking.}

  lighthouse:
    slot: lead
    way: Take the short cut past the signal tower
    hint: The keeper sees who is watching for you.
    title: The last light
    notes: "The keeper is paid to report them. Supper silences him, thinning the last ambush. Shadow chills the cargo."
    text: >-
      The keeper of the last signal tower before $target has been paid to ring a private number when you
      pass. He is to be quick about it, since whoever paid him has to $errand. He tells you this because he has
      not been invited, and can see the marquee from his bed. Beyond him are two roads, one in sun and one in shadow.
    clue: lookout
    also: {when: crippled, text: He looks at the smoke coming out of you and asks whether you would like to lie down.}
    options:
      - do: Give him a crate, and a seat at your table
        command: supper
        hint: He will forget to ring, and nobody will be ready for you. The crate comes off your fee.
        text: He puts on a tie. Afterwards he takes the telephone off the hook and lays it in a drawer.
        set: unannounced
        effect: {credits: -4}
      - do: Run the sunny road flat out
        command: sunny
        when: not crippled
        hint: You make up time, or you cook.
        check: {skill: piloting, vs: 13, ship: yes}
        success: {text: "{actor keeps} the hold on the shady side the whole way, flying sideways.", tick: time -1}
        failure: {text: The butter in the galley stands up and lies down again., set: cargo-warm}
      - do: Creep round by the shadow, with the hold open
        command: shadow
        hint: Slow, and cold enough to firm up anything.
        text: Frost grows on the inside of the windows. You sit in your blankets, listening to the crates creak.
        clear: cargo-warm
        tick: time
    things:
      keeper: He has ironed a shirt, in case there has been a mistake.
      telephone: {words: [number, phone], text: The number is an extension at $target. It is on the floor where the top table sleeps.}

  mirror:
    slot: middle
    title: Warm Regards
    notes: "Escorts try to hold the ship under a mirror. Losing cripples her and warms the cargo."
    text: >-
      The Warm Regards has tired of following. She hangs back behind half a mile of mirror, and sends her escorts in to
      hold you still for it. You get $hail, and then her captain. "Nothing personal. Two hours in the sun
      and you can go. I'm only paid out of $fund, so let's not break anything."
    say:
      - {when: not kitchen-friend and not overladen and spare-ice, text: "The wiring has smelled of toast since you had the cold store overdriven. But you have ice in hand, and she does not know it."}
      - {when: not kitchen-friend and not overladen and not spare-ice, text: "You tried overdriving the cold store for just such a day, and all that you have to show for it is a burnt galley."}
      - {when: kitchen-friend, text: "Tibbs the under-chef, whom you rang from the dock, rang back an hour ago to say that somebody upstairs has lost patience. That is why you are at your stations."}
    clue: pay-slip
    also:
      - {when: false-trail, text: "Half of her boats are still searching where the depot man sent them."}
      - {when: pin-found, text: "You put one shot through the pin that you found at the comet. The mirror swings round and dazzles her own side.", edge: 1, set: mirror-bent}
      - {when: overladen, text: "With six extra crates of $goods aboard, you cannot shake off even her drone."}
    fight:
      aim: Get out of the light
      ships:
        - {spend: light, when: not false-trail}
        - {spend: token, when: false-trail}
        - {kind: drone, when: overladen}
      hold: 3
      fates: [escape, board]
      ground:
        beam: {name: the mirror's beam, use: hazard, do: lead them through the beam, text: You cross it in a blink. They cross it lengthways.}
        shade: {name: a slab of rock, use: cover, do: get into the rock's shadow, text: "The hull ticks as it cools, and so does everyone."}
    won:
      first:
        - {when: boarded, text: "You go across and take their coolant, all of it, and the ice from the skipper's drink. It takes a while to carry.", set: spare-ice, clear: cargo-warm, tick: time}
        - {text: The light slides off you and goes hunting about in the dark.}
    lost:
      text: They shoot out half your drive and hold you in the beam until they get bored. You go on at a limp, dripping.
      set: [crippled, cargo-warm]
    to: fuse-box
    things:
      mirror: {words: [beam, light], text: It was built to ripen tomatoes on a whole moon.}
      escorts: {words: [boats, ships], text: They have all got their blinds down.}

  fuse-box:
    title: One good fuse
    notes: "One fuse is left. Chill the cargo at a cost in Fortune, or improvise another."
    text: >-
      The heat has got into the wiring. When the smoke clears there is one heavy fuse left in the ship, and
      two sockets for it. One runs the cold store. The other runs the heating, the lights and the kettle.
    options:
      - do: Give it to the cargo
        command: cargo
        hint: It will be properly cold again. The crew will not sleep until you get a spare.
        text: You eat cold beans in the dark, in all your clothes, and listen to the shellfish being comfortable.
        clear: cargo-warm
        set: spare-ice
        effect: {who: everyone, fortune: -1}
      - do: Make another out of a spoon
        command: spoon
        hint: Both, if it holds. If it blows, the cold store stops for hours.
        check: {skill: repair, vs: 12, ship: yes}
        success: {text: "It glows, but it holds. {actor is} given the first cup of tea."}
        failure: {text: It turns out to have been plastic., set: cargo-warm}

  split-crate:
    slot: twist
    when: doctored
    title: The one that got out
    notes: "Eleven crates are poisoned. Mark them or brew an antidote, ready for the dock."
    text:
      case:
        shares: >-
          A crate has split, and what leaks from it is eating the paint. Some of them were dosed at the
          dock. Under the lid is a note to the man who did it: "Only if they get through. I am ruined if this
          merger stands." If you deliver now, you will put nine hundred people in bed for a week.
        mercy: >-
          A crate has split, and what leaks from it is eating the paint. Some of them were dosed at the
          dock. Under the lid is a note to the man who did it: "Nothing fatal. It is for the groom's own
          good." If you deliver now, you will put nine hundred people in bed for a week.
    clue: postscript
    options:
      - do: Use the health inspector's test papers
        command: papers
        when: certified
        hint: Quick and certain.
        text: Eleven papers turn purple. You chalk a cross on eleven crates.
        set: crates-marked
      - do: Test them with what is in the sick bay
        command: test
        hint: Find the bad crates. Some of it has to be done by taste.
        check: {skill: science, vs: 14}
        success: {text: "{actor chalks} a cross on eleven crates, and {actor:washes} for a long time.", set: crates-marked}
        failure: {text: "{actor finds} one for certain, and {actor:is} not seen again until morning.", effect: {who: actor, hurt: yes}}
      - do: Brew up an antidote, and call it a sauce
        command: sauce
        hint: It takes all night, and somebody will have to get it onto every plate.
        text: It is mostly charcoal. With parsley on, it looks expensive.
        set: black-sauce
        tick: time
    things:
      note: {words: [lid, paper], text: It is on the back of a place card. The name has been torn off.}
      crate: {words: [leak, paint], text: There is a needle hole in one corner. You think of the docker with the clean overalls.}

  change-of-venue:
    slot: twist
    when: moved
    title: A change of venue
    notes: "Dinner has moved to a departing liner. Build a crate-thrower, or learn where she pauses."
    text:
      case:
        shares: >-
          A card comes by radio, to every supplier but you, and a baker passes it on. Dinner will now be
          served aboard the honeymoon liner, after she has sailed. Somebody has left the draft attached:
          "If it reaches the table I am ruined." There will be no dock. You will have to deliver to a moving ship.
        mercy: >-
          A card comes by radio, to every supplier but you, and a baker passes it on. Dinner will now be
          served aboard the honeymoon liner, after she has sailed. Somebody has left the draft attached:
          "The groom will thank me one day." There will be no dock. You will have to deliver to a moving ship.
    clue: postscript
    options:
      - do: Build a crate-thrower out of the ramp
        command: thrower
        hint: Then you need only get near her. It uses parts that the ship was using.
        text: It takes the ramp, both bunk springs and the strap that held the reactor steady. The test boot is never seen again.
        set: thrower
        effect: {damage: 3}
      - do: Get her sailing plan out of the baker
        command: baker
        hint: Know where she will slow down. He does like to talk.
        check: {skill: streetwise, vs: 11}
        success: {text: "She will pause at the outer buoy, he says, for the photographs. He has a soufflé timed for it.", set: sailing-plan}
        failure: {text: You learn a very great deal about marzipan., tick: time}
    things:
      card: {words: [draft, message], text: It has gilt edges even by radio.}
      liner: {words: [picture, ship], text: "The Happy Ever After. One galley hatch, low down at the back, about the size of a door."}

  approach:
    slot: finale
    title: The tradesmen's entrance
    notes: "An ambush at the back door. Boarding wins proof; losing warms the cargo."
    goal: Get dinner on the table
    text: >-
      They have hung $target with eleven miles of white ribbon. The guests' yachts go in at the front.
      You are sent round the back, where it is dark, and where $enemy has been waiting with the engines
      warm. Nobody out there needs to steal $prize. They only need to keep you talking.
    also:
      - {when: crippled, text: You come on at the best limp that half a drive can manage.}
      - {when: unannounced, text: "The keeper never rang, and most of them are still at their supper."}
      - {when: mirror-bent, text: "The Warm Regards stays well back, with her mirror in a sling."}
    fight:
      aim: Get in under the ribbon
      ships:
        - {spend: medium, when: not unannounced}
        - {spend: light, when: unannounced}
        - {kind: $escort, when: plan-3}
      hold: 3
      fates: [escape, board, destroy]
      ground:
        ribbon: {name: the ribbon, use: hazard, do: lead them into the ribbon, text: "You go under the bow. They go through it, and are gift-wrapped."}
        yachts: {name: a line of yachts, use: cover, do: join the line of yachts, text: You pull in between a duchess and a bishop. Nobody is insured to miss you.}
      turns:
        - {after: round, text: An usher with a glowing baton clears the approach for the happy couple. That is all of it., wrecks: yes}
    won:
      first:
        - {when: boarded, text: "You stop aboard just long enough to take their orders, with the client's signature at the bottom.", set: receipt}
        - {when: destroyed, text: "The guests take it for fireworks, and applaud. Nobody on your bridge does. The scrap will sell.", effect: {credits: 4}, remember: blood}
        - {text: "You duck under the ribbon, where nobody dares to shoot, and coast in."}
    lost:
      text: They shoot until your lights go out, and leave. So does the cold. A waiter's launch tows you the rest of the way, for a tip.
      set: [crippled, cargo-warm]
      effect: {credits: -4}
    to: private-line
    things:
      ribbon: {words: [bow], text: It was tied by tugs.}
      yachts: {words: [guests], text: Any one of their doormats would clear your arrears.}

  private-line:
    title: A private word
    notes: "$Name offers half the fee to dump it. Knowing why can win an ally; knowing who, a recording."
    text: >-
      The radio rings. It is $name, $office, in a cupboard, with organ music coming through the door. "You
      weren't supposed to get this far," {$villain?.they says}. "I've nothing against you. I'll give you
      half your fee, now, to drop the lot into the sun."
    options:
      - do: Say that there is still time to get out of the bet
        command: hedge
        when: shares and proved-why
        hint: You know about the shares. Turn them round, and you have a friend at the top table.
        check: {skill: trader, vs: 11}
        success: {text: "{actor explains} how to back the other side as well. You hear a second telephone being dialled. \"Now you have got to arrive,\" says $name.", set: inside-help, tie: $villain owes you}
        failure: {text: '"Advice on money," says $name. "From you." The line goes dead.'}
      - do: Promise to speak up for the groom
        command: promise
        when: mercy and proved-why
        hint: You know about the mechanic. It wins you a friend at the top table, if you are believed.
        check: {skill: command, vs: 12}
        success: {text: '"Nobody has ever just told her," says $name slowly. "Get it to the table, and I will stand next to you."', set: inside-help, tie: $villain owes you}
        failure: {text: '"You have not met Grandmother," says $name, and hangs up.'}
      - do: Record the call, and say so
        command: record
        when: proved-who or receipt
        hint: With what you already have, it is proof to lay before the family. It makes an enemy.
        text: There is a silence, with a hymn in it. "I shall remember you," says $name.
        set: taped
        tie: $villain hates you
      - do: Hang up and get the trolley
        command: hang-up
        hint: No friend, no enemy, and a minute to catch your breath.
        text: It rings again for a while. You all sit and let it.
        effect: {who: you, fortune: 1}
      - do: Take the money
        command: take
        hint: Half the fee, for certain. There will be no wedding.
        to: bought-off
    to: {case: {doctored: sorting, moved: liner}}

  sorting:
    title: Goods inward
    notes: "Keep the poisoned crates off the plates. Failure leads to the kitchen."
    text: >-
      The dockmaster of $target has a carnation in her buttonhole and a thermometer as long as a sword.
      Behind her, forty cooks are waiting to rush every crate straight onto plates, the dosed ones with
      the rest. You must get past her, and keep the poison off the table, without saying the word poison.
    also:
      - {when: slandered and not certified, text: "She has the message that calls you unhygienic, and has underlined it.", edge: -1}
      - {when: kitchen-friend, text: "Tibbs the under-chef, whom you rang, tells her that you are expected.", edge: 1}
    options:
      - do: Lose the chalked crates among the lilies
        command: lilies
        when: crates-marked and florist-aboard
        hint: The florist's pass takes you in, and the bad ones go to the compost.
        check: {skill: intrusion, vs: $fair, bonus: 2}
        success: {text: "{florist?} sweeps through, talking. Eleven crates turn left at the bins.", to: tasting}
        failure: {text: A helpful porter brings all eleven back., to: kitchen}
      - do: Pass the chalked crates off as breakages
        command: breakages
        when: crates-marked
        hint: You know which eleven. You need only drop them convincingly.
        check: {skill: brawling, vs: $fair}
        success: {text: "{actor has} eleven separate accidents, all down the same rubbish chute. She waves the rest through out of pity.", to: tasting}
        failure: {text: "The fourth one bounces, and she smells it.", to: kitchen}
      - do: Get your black sauce onto every plate
        command: sauce
        when: black-sauce
        hint: The antidote that you brewed. Call it the latest thing.
        check: {skill: medicine, vs: $fair, bonus: 1}
        success: {text: "{actor goes} down the line with a ladle, one dose to a plate.", to: tasting}
        failure: {text: The chef tastes it and has it carried outside., to: kitchen}
      - do: Pick out the bad ones by nose, on the run
        command: nose
        hint: Sixty crates, going past on a trolley.
        check: {skill: science, vs: $hard}
        success: {text: "{actor tips} eleven off the trolley without breaking step, and {actor:is} right about them all.", to: tasting}
        failure: {text: "You lose count, and have to shout for the whole trolley to be stopped.", to: kitchen}
    things:
      dockmaster: {words: [thermometer, carnation], text: She has already failed an ice sculpture.}

  liner:
    title: The Happy Ever After
    notes: "Get sixty crates through a moving hatch. Failure leads to the kitchen."
    text: >-
      The honeymoon liner is already backing away from $target, with nine hundred people sitting down to
      empty plates. Her galley hatch is low at the stern, between two engines, and getting smaller.
    also:
      - {when: kitchen-friend, text: "It is open. Tibbs the under-chef is leaning out of it, waving a tea towel.", edge: 1}
      - {when: crippled, text: "You could not overtake a pram. Whatever you do must be done from here."}
    options:
      - do: Fire the crates across with the thrower
        command: throw
        when: thrower
        hint: The thing that you built from the ramp. Sixty shots.
        check: {skill: guns, vs: $fair}
        success: {text: "{actor posts} them through the hatch like letters, and then you all go the same way.", to: tasting}
        failure: {text: "They arrive, and so do you, but by way of the wall.", to: kitchen}
      - do: Be waiting where she stops for photographs
        command: wait
        when: sailing-plan and not crippled
        hint: The baker told you which buoy.
        check: {skill: piloting, vs: $fair, ship: yes}
        success: {text: "You are in the back of every wedding picture, unloading.", to: tasting}
        failure: {text: "She moves off with half of it across, and the rest goes in at a run, upside down.", to: kitchen}
      - do: Ask the band for a very long number
        command: request
        when: band-owes
        hint: They owe you, and she cannot light her drive during the first dance.
        check: {skill: command, vs: $fair, bonus: 1}
        success: {text: The drum solo lasts for twenty-six minutes. You walk the crates across on a plank., to: tasting}
        failure: {text: "The drummer faints from hunger. The last crates go across in a heap, with you under them.", to: kitchen}
      - do: Harpoon her, and slide the crates down the line
        command: harpoon
        hint: It will wrench the ship.
        effect: {damage: 3}
        check: {skill: guns, vs: $hard}
        success: {text: "{actor hits} the doorpost. Dinner goes down the rope like washing, with you behind it.", to: tasting}
        failure: {text: "The line runs through her exhaust. Everything arrives, you included, lightly smoked.", to: kitchen}
    things:
      hatch: {words: [galley, stern, liner], text: Somebody has tied a row of old satellites to the back of her.}

  tasting:
    title: The bride's grandmother
    notes: "Her approval wins the fee. She can smell warm cargo. Refusal leads to the kitchen."
    text: >-
      Nothing is served until the bride's grandmother has tried it. She is a hundred and twelve, owns six
      hundred ships, and carries her own spoon. The whole kitchen stands to attention while she looks at
      $prize, and then, for rather longer, at your shoes.
    also:
      - {when: cargo-warm and not florist-aboard, text: "They have been warm on the way, and she breathes in through her nose.", edge: -1}
      - {when: cargo-warm and florist-aboard, text: "They have been warm on the way, but all that anyone can smell is lilies."}
      - {when: remembered good-name, text: She has heard that you pay your bills. She looks at you with interest., edge: 1}
    options:
      - do: Serve them the old cook's way
        command: recipe
        when: recipe
        hint: Vinegar, burnt butter and pepper, as on her first ship.
        check: {skill: science, vs: $fair, bonus: 1}
        success: {text: 'She shuts her eyes. "Too much salt," she says at last, and has to be lent a handkerchief.', to: served}
        failure: {text: "\"That is Okoro's,\" she says, \"done badly,\" and puts down the spoon.", to: kitchen}
      - do: Let $name speak for you
        command: vouch
        when: inside-help
        hint: The one who tried to stop you now needs you to succeed.
        check: {skill: command, vs: $fair, bonus: 1}
        success: {text: "$Name eats one, and then bends and talks in her ear for a long time. She looks at you. She lifts the spoon.", to: served}
        failure: {text: "$Name gets as far as \"Madam\", and dries up. She puts down the spoon.", to: kitchen}
      - do: Play her the recording
        command: play
        when: taped
        hint: She might eat anything, to spite a traitor.
        check: {skill: intimidation, vs: $fair, bonus: 1}
        success: {text: "She hears it through twice. Then she eats six, slowly, looking at $name.", to: served}
        failure: {text: She does not care for telltales. She puts down the spoon., to: kitchen}
      - do: Knock something off the price
        command: discount
        hint: She did not get six hundred ships by refusing a discount.
        effect: {credits: -5}
        check: {skill: trader, vs: $hard, bonus: 2}
        success: {text: She beats you down for ten happy minutes and forgets to taste anything., to: served}
        failure: {text: She takes the discount. Then she puts down the spoon., to: kitchen}
      - do: Eat some in front of her
        command: eat
        hint: It takes a doctor to pick the right one.
        check: {skill: medicine, vs: $hard, bonus: 1}
        success: {text: "{actor chooses} one and {actor:swallows} it. She counts off a full minute, and nods.", to: served}
        failure: {text: "{actor smiles} for as long as possible. She puts down the spoon.", effect: {who: actor, hurt: yes}, to: kitchen}
    things:
      spoon: Tin, and worn nearly flat. It is the only thing in the room that was not bought to be looked at.

  kitchen:
    title: Twenty minutes to the speeches
    notes: "The last chance: gamble everything on soup, or sell to the staff for half."
    text: >-
      The chef will not send out $prize, and has nothing else to send. He has gone to sit in the pantry
      with the door shut. That leaves you with forty cooks, nine hundred plates, and a pot in which an hour's
      boiling would make anything safe. You do not have an hour.
    also:
      - {when: band-owes, text: "Upstairs the band, which owes you, starts again from the beginning.", edge: 1}
      - {when: white-jackets, text: "In the band's white jackets, you look like the people in charge.", edge: 1}
    options:
      - do: Take over the kitchen
        command: cook
        hint: Anything can be soup. You pay for the brandy, and it is all or nothing.
        effect: {credits: -6}
        check: {skill: command, vs: $hard, bonus: 1}
        success: {to: soup}
        failure: {to: spoiled}
      - do: Boil them, and sell them to the staff
        command: staff
        hint: Half the fee, for certain.
        to: staff-supper

  served:
    first: {when: mercy and inside-help, to: other-wedding}
    to: paid
  paid:
    title: Paid on delivery
    notes: "Dinner is served, and the marriage stands."
    ending: success
    remember: good-name
    text: >-
      You watch through the serving hatch as nine hundred of the richest people in $system eat $prize and
      go on living. The marriage stands, and $enemy sends a toast rack. The money reaches your account at
      midnight and stays there for almost a second.
    also:
      first:
        - {when: mercy, text: "The groom eats nothing. Out in the dark a tug has stopped, with its lights off, and $name cannot look at either of you."}
        - {when: inside-help, text: "$Name has come out eleven credits ahead, and saves you a slice of cake."}
        - {text: "$Name watches the share price climb, and quietly starts putting bread rolls in a bag."}
  other-wedding:
    title: A slight change to the programme
    notes: "The fleets merge, and the groom marries his mechanic."
    ending: success
    remember: good-name
    text: >-
      You keep your promise, and tell her about the groom. She had only wanted the ships. She
      merges the fleets on a napkin, and has a tug mechanic fetched, in overalls, since the hall is paid for.
      {bride?} dances with everybody. Nine hundred people eat $prize, and you are paid before the coffee.
  soup:
    title: Captain's soup
    notes: "The soup is a triumph. Full fee."
    ending: success
    text: >-
      It goes out hot, under a French name, and they ask for more. $Name has to be helped from the room. By
      spring every good restaurant in $system is leaving its shellfish beside a reactor, trying to get the
      flavour. You are paid in full. "You didn't keep the rights?" says {broker?}, and has to go and lie down.
  staff-supper:
    title: Musicians will eat anything
    notes: "The marriage is void. Half the fee."
    ending: partial
    text: >-
      The guests dine on bread rolls, and the marriage is void, which is what $name set out to do. The cooks, the
      waiters and the cloakroom buy $prize at half price, off the back of a trolley, and it is much the
      better party. You cover the month's payment exactly.
  bought-off:
    title: Lost in transit
    notes: "$Name wins, and pays half."
    ending: partial
    forget: good-name
    tie: $villain owes you
    text:
      case:
        shares: Sixty crates make a very small spot on the sun. By midnight both fleets are worth half what they were, and $name pays you out of the loose change. Two thousand deckhands are laid off on Monday. You know some of them.
        mercy: Sixty crates make a very small spot on the sun. The families blame the carrier, in every paper. $Name pays as promised, and a year later you get a card with a tug on it, and two signatures, and an oily thumb.
  spoiled:
    title: Return to sender
    notes: "No wedding and no fee."
    ending: failure
    forget: good-name
    text: >-
      Each family blames the other for the caterers, and the marriage is over before the dancing. $Name is
      seen to smile. You are told to remove $prize from the premises. No port in $system will take
      delivery, so that is dinner until about March.
