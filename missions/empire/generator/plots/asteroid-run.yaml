# One crate, one van, and a short cut through the asteroids. Something is following, and the crate is warm.
shape: journey
gives: [in-flight]
oppositions: [rebels, gangsters, rivals]

words:
  title: [Avoiding Tolls, Sorry We Missed You, Consignment $reference]
  blurb: The bypass costs four credits, so you are going through the asteroid field.
  briefing: >-
    Fly $prize from $place to $target by six, and get a signature. The toll on the bypass cannot be claimed
    back. Go through the Gravel, and do not open the crate.
  truth: >-
    The crate holds $contents. The ship behind is flown by $name, $office, who $wants, and has hired
    $enemy to help.
  prize: the crate
  target: [Moff Villas, Dunconquerin, Number Nine The Crescent]
  clock: Pursuit

mission:
  cast:
    examiner:
      new: officer
      tied: hates you
      about: "A flying examiner, who has never abandoned a test."
      seems: Somebody with a clipboard.
      wants: {case: {examiner: "To finish the squad's test.", else: "Nothing today; stays offstage."}}
      knows: "Every fault, in order."
      voice: "Calm and toneless."
    tracker:
      new: local
      about: "A bounty hunter, a long way past the best years, with a bad knee."
      seems: A bounty hunter.
      wants: {case: {tracker: "One last catch.", else: "Nothing today; stays offstage."}}
      knows: "What a cargo would fetch."
      voice: "Wheezes between threats."
    packer:
      new: clerk
      about: "The dispatch clerk who packed the crate, and has had second thoughts."
      seems: The dispatch clerk.
      wants: {case: {packer: "The crate kept safe.", else: "Nothing today; stays offstage."}}
      knows: "What is in the crate."
      voice: "Close to tears."
    hermit:
      new: local
      tied: owes you
      about: Keeps the only lighthouse in the Gravel.
      seems: A lighthouse keeper.
      wants: "To keep the light burning."
      knows: "A back way through."
      voice: "Says \"Duck\" too late."
  stats:
    enemies:
      van: {name: Van, attack: 4, agility: 4, weapon: cannon, armour: 2, vehicle: yes}
  clocks:
    dents:
      name: Dents
      size: 4
      full: {text: "Something important comes off the van and overtakes you. From now on it pulls to the left, and down, and round.", set: crippled}
  things:
    crate:
      words: [box, cargo, label]
      text:
        - {when: proved-why, text: "It holds $contents. You have taken to patting it as you go by."}
        - Six feet each way, and slightly warm. The label says ORNAMENTAL BOULDER, THIS WAY UP, with two arrows.
    van: {words: [shuttle, ship], text: A delivery shuttle with three wings. Somebody has written ALSO AVAILABLE IN WHITE in the dirt.}
  talk:
    - {who: mate, words: [odds, chances], asked: yes, say: '"I looked up the odds," says {mate}. "It just gave a number to ring, if you''ve been affected."'}

villains:
  examiner:
    words:
      office: the flying examiner
      wants: means to impound the van and its load until you finish the test that you drove away from
      craft: a small beige ship with dual controls
      asked: asked whether you had signalled
      hail: '"In your own time," says $name, "I should like you to pull over, and be impounded, with your load. You drove away from your test three years ago, and I do not recall saying that you might."'
  tracker:
    words:
      office: the bounty hunter
      wants: needs one last catch to retire on and has been promised a fortune for the crate
      craft: a rusty gunship with a stairlift
      asked: asked what the crate would fetch
      hail: '"Give me the crate," says $name, and has a cough. "I have not caught anything for eleven years. I just want to go out on a win."'
  packer:
    words:
      office: the dispatch clerk
      wants: packed the crate and cannot live with having sent it
      craft: a forklift with the windows taped up
      asked: asked whether the air holes were clear
      hail: '"I should never have nailed it down," says $name. "You do not know what they will do with it there. Give it back, or I shall have to lift you."'

motives:
  egg:
    words: {contents: "the egg of a rock-worm, wanted for a rockery and about to hatch", origin: the boulder was found in a very large nest}
  stowaway:
    words: {contents: "the Moff's old nanny, who has posted herself to him because he never writes", origin: the boulder paid its own postage out of a purse}

twists:
  demolished:
    words: {secret: "The address was blown up on Tuesday. The asteroid field is the address, and one rock has the front door on it."}
  insured:
    words: {secret: "The crate is insured for far more than it is worth, and the guns at the far end have orders to see that it does not arrive."}

truths:
  who:
    clues:
      glimpsed: You are being followed by $craft.
      asked-after: Whoever is behind you $asked.
      call-sign: The ship behind is registered to $office.
      paymaster: The boarders were hired by $office.
    proved: >-
      You look back, and this time you know what you are looking at. It is $name, $office, in
      $craft, who $wants.
    unproved: The ship behind is now close enough to read. It is $name, $office, who $wants.
  why:
    clues:
      knocking: {case: {egg: The crate taps when it is near warm rock., stowaway: The crate knocks when somebody swears.}}
      weighed: {case: {egg: The boulder has a heartbeat and a tail., stowaway: The boulder has a skeleton and a handbag.}}
      peeped: {case: {egg: Rock-worms follow the crate and croon., stowaway: The crate has darned somebody's glove.}}
      docket: {case: {egg: The boulder was taken from a nest., stowaway: The boulder paid its own postage.}}
    proved:
      case:
        egg: It is not a boulder. It is the egg of a rock-worm, the kind that grows up to eat freighters, and it is due. It seems to like your voice.
        stowaway: >-
          It is not a boulder. You ask it, and it admits to being Nanny Prewitt, ninety-four, who brought up
          the Moff and has not had a letter in thirty years. She has posted herself. She would rather stay in the box.
    unproved:
      case:
        egg: A slat falls off the crate. Behind it is a speckled shell, with something turning over inside. You have been carrying a rock-worm's egg.
        stowaway: '"Are we nearly there?" says the crate. It is the Moff''s old nanny, who has posted herself to him because he never writes.'

plan:
  - notes: "$Name tags the van, unless its beacon is off."
    first:
      - when: beacon-off
        text: A light appears far behind, casts about for your beacon, and goes off the wrong way. It will be back, but not yet.
      - text: You left the beacon on, and a light in the mirror has followed it. You turn, and it turns. Something small clangs on to the roof and begins to beep.
        set: tagged
  - notes: "$Name shoots. Without a screen of rubbish, the van is dented."
    first:
      - when: screened
        text: The ship behind is closer, and tries a shot. It hits the cloud of rubbish that you left for it.
      - text: The ship behind is closer, and tries a shot. It takes off the wing mirror, so at least you need not watch.
        set: mirror-gone
        tick: dents
  - notes: "A grapnel brings an extra skiff."
    text: A grapnel comes through the roof and takes hold of the coat hooks. From here on you are towing your pursuer, and $enemy too.
    set: hooked

scenes:
  loading-bay:
    slot: opening
    title: Four credits
    notes: "One preparation: straps ease the delivery, a dead beacon prevents tracking, and calling cards excuse a failure."
    goal: Deliver the crate to $target
    text: >-
      {boss?.full} shows you a crate, a van and a chart. The crate is an ornamental boulder for the Moff,
      at $target. On the chart a broad, well-lit bypass goes round a region marked with small screaming
      faces. "That is the Gravel," says {boss?}. "The bypass is four credits. I have been over the figures
      twice, and you are going through the middle. Get a signature."
    also:
      - text: As you back out, somebody runs on to the loading bay, waving. In the Empire it never pays to find out why.
      - {when: known examiner, text: You have a feeling that you have left something unfinished with somebody.}
      - {when: again, text: You have been through the Gravel before. Some of it is still in the seats.}
      - say: ['"Why are we taking a rock to an asteroid field?" says {dimwit}. It is never answered.', "{mate.gripe}"]
    options:
      - do: Strap the crate down properly
        command: strap
        hint: Slow. It will matter when you land.
        text: You use every strap, and a belt. The crate seems to settle into them.
        set: strapped
        tick: time
      - do: Pull the fuse on the van's beacon
        command: beacon
        hint: Harder to follow. Flying dark is treason.
        text: The Computer asks where you have gone. You say that you are going into a tunnel.
        set: beacon-off
        effect: {treason: 1}
      - do: Take a pad of Sorry We Missed You cards
        command: cards
        hint: Every courier's last resort. The Computer approves.
        text: They come already filled in.
        set: cards-held
        effect: {mood: 1}
    things:
      chart: {words: [bypass, gravel], text: The bypass has a picture of a family having a picnic.}
      straps: Tested to the weight of a strap.

  junction:
    slot: hub
    title: A fork in the rocks
    visits:
      - The navigation computer says to turn round when possible, and then that it was nice knowing you. There are two gaps.
      - A boulder the size of a county goes by, with somebody's bumper in it. You can go over or under.
      - The rocks are thicker here, and the light behind you is not getting any smaller. Left or right?

  services:
    slot: lead
    way: Pull in at Last Chance Services
    hint: A weighbridge, a shop and no time to spare.
    title: Last Chance Services
    notes: "A scanner shows something alive in the crate. Bull bars or fuel help in the Mill; a rug wins the passenger over."
    text:
      case:
        egg: >-
          It is two pumps and a scanner on a rock. The boy on the weighbridge runs your crate through, and
          turns the screen round, and asks if you want to know the sex. You say that it is a boulder. He
          says that it has a good strong heartbeat, and that there is the tail.
        stowaway: >-
          It is two pumps and a scanner on a rock. The boy on the weighbridge runs your crate through, and
          says that it is the first boulder he has seen with a hip replacement. That there is the handbag.
          As you watch, the boulder unwraps a mint.
    clue: weighed
    options:
      - do: Buy a set of bull bars
        command: bars
        hint: Forty credits. You could shoulder through the last of the rocks.
        text: They are meant for farmers, and have a bit of bantha on them.
        set: bull-bars
        effect: {credits: -40}
      - do: Buy a hot-water bottle and a travel rug for the crate
        command: rug
        hint: Whatever is in there would be grateful. The queue is long.
        text: You post them through a knothole. They are taken.
        set: crate-fond
        tick: time
      - do: Fill up and drive off without paying
        command: fuel
        hint: A full tank for a last sprint. They have a camera.
        text: It comes to a good deal more than four credits.
        set: full-tank
        effect: {treason: 1}
    things:
      scanner: {words: [screen, weighbridge], text: He offers you a print for the fridge.}
      shop: {words: [pumps], text: "It sells wreaths, and pasties, from the same warmer."}

  shallows:
    slot: lead
    way: Go straight into the thick of it
    hint: Quick, and you might get a look at what is behind.
    title: The odds
    notes: "They glimpse the pursuer. Flying well helps in the Mill; dumping rubbish spoils the pursuer's shot."
    text: >-
      The first rock goes by like a cathedral. The second is on the other side, and they are meeting. The
      Computer starts to tell you the odds, and has to go and get more noughts. In the flash as they
      collide, you see something hanging on your tail, a mile back: $craft.
    clue: glimpsed
    options:
      - do: Fly it
        command: fly
        hint: You would gain ground and get the feel of her. Or dents.
        check: {skill: vehicles, vs: 14}
        success: {text: "{actor has} {actor.their} eyes shut, and it turns out that this is the knack.", set: knack, tick: time -1}
        failure: {text: "You miss nearly all of them.", tick: dents 2}
      - do: Throw out everything loose, as a screen
        command: dump
        hint: It will spoil their aim. It is all on the inventory.
        text: Out go the spare wheel, the seats and nine years of sandwich wrappers. They hang behind you like a hedge.
        set: screened
        effect: {treason: 1}
    things:
      rocks: {words: [rock], text: In nature they would be a million miles apart. These were put in by a contractor.}
      dashboard: {words: [odds], text: A nodding Emperor. He has started shaking his head.}

  lighthouse:
    slot: lead
    way: Make for the lighthouse
    hint: The keeper has charts, and sees everyone who passes.
    title: The Gravel Light
    notes: "The keeper has heard from the pursuer. The chart shows a way round the Mill; dousing the light thins the escort."
    text: >-
      {hermit?} has kept the light for twenty years, and has been hit by everything. You are given cocoa
      with grit in it. Somebody has been on the radio about you, says {hermit?}, and $asked. On the wall is
      the only true chart of the Gravel, knitted, and altered daily.
    clue: asked-after
    also: {when: known hermit, text: '"I owe you one," says {hermit?}, and goes out to your van with a mallet.', tick: dents -2}
    options:
      - do: Hold the wool, and learn the chart
        command: chart
        hint: Slow. There is a back way to $target.
        text: It is knit one, purl one, hard left at the bobble.
        set: back-way
        tick: time
      - do: Ask for the light to go out behind you
        command: dark
        hint: It would put a dent in your pursuer. It has never been out.
        check: {skill: bootlicking, vs: 14}
        success: {text: '"I could be cleaning it," says {hermit?}. A little after you leave, there is a distant clang.', set: pursuer-dented, tie: hermit trusts you}
        failure: {text: You are told about every night that it has not been out., tick: time}
      - do: Take the chart off the wall
        command: take
        hint: Quick. The keeper will not forget it.
        text: It catches on a nail, and you fly off unravelling it. You have the half that matters.
        set: back-way
        tie: hermit hates you
    things:
      light: {words: [lamp], text: It warns ships that there is a rock here.}
      cocoa: {words: [grit], text: One of the bits has a crater.}
    talk:
      - {who: hermit, say: '"Duck," says {hermit?}, and a moment later, "Never mind."'}

  cave:
    slot: lead
    way: Hide in a cave
    hint: Time to mend the van, if it is a cave.
    title: Not a cave
    notes: "The cave is a mouth, and the crate knocks. They can mend the van, or be sneezed out and damage the pursuer."
    text:
      case:
        egg: >-
          You put down in a long, damp tunnel with a row of white stalactites at the mouth. The floor is
          warm, and has a pulse. In the back, the crate starts tapping, eagerly, and from a long way down the
          tunnel something taps back. It is not a cave, but it seems to be in a good mood.
        stowaway: >-
          You put down in a long, damp tunnel with a row of white stalactites at the mouth. The floor is
          warm, and has a pulse. Somebody says a word about that. At once there are three sharp raps from
          inside the crate, and everyone finds that they have said sorry.
    clue: knocking
    options:
      - do: Stay long enough to beat out the dents
        command: mend
        hint: Slow, and you can scrape off anything stuck to the roof.
        text: You work in whispers, and leave everything that you scrape off on the tongue.
        tick: [dents -2, time]
        clear: tagged
      - do: Tickle it, and be sneezed out
        command: tickle
        hint: Very fast, and it would sneeze on whoever is behind.
        check: {skill: wildlife, vs: 14}
        success: {text: "{actor finds} the spot. You do forty miles in a second, and your pursuer gets the rest.", set: pursuer-dented, tick: time -1}
        failure: {text: "It chews for a while, and spits.", tick: dents 2, effect: {dirty: yes}}
    things:
      stalactites: {words: [teeth, mouth], text: One of them has a filling.}
      floor: {words: [tunnel, tongue], text: It is tasting the tyres.}

  wrecks:
    slot: lead
    way: Go through the wrecks
    hint: The squads who were sent before. They will not need their spares.
    title: Previous deliveries
    notes: "Thirty-one earlier squads died here. A scanner identifies the pursuer. Take a decoy van, or money to bribe the escort."
    text: >-
      There are thirty-one vans, all like yours, turning slowly in the sun. Each has four credits on the
      dashboard, where somebody had been about to offer to pay it themselves. Nobody says anything for a
      bit. One wreck's scanner is still running, and it reads the plate of the ship behind you: registered
      to $office.
    clue: call-sign
    options:
      - do: Rig one of them as a decoy
        command: decoy
        hint: With a crate painted on. It would draw fire later.
        check: {skill: maintenance, vs: 14}
        success: {text: It follows you on a string. It handles rather better than yours., set: decoy-van}
        failure: {text: Its engine starts while it is pointing at you., tick: dents}
      - do: Collect their name tags, and the money
        command: tags
        hint: Slow. It comes to enough for a toll, or a bribe.
        text: You read each number out, and somebody says "Present." It comes to a hundred and twenty-four credits.
        set: toll-money
        effect: {teamwork: 1, credits: 124}
        tick: time
    things:
      vans: {words: [wreck, wrecks], text: Each has a boulder in the back. The Moff has been wanting one for some time.}
      money: {words: [credits, dashboard], text: Exact change.}

  speed-trap:
    slot: lead
    way: Take the miners' road
    hint: It is swept, and there is a traffic patrol on it.
    title: Is this your van?
    notes: "The pursuer has reported them. They can have the pursuer stopped, learn to fly, or steal a blue light for the Mill."
    text: >-
      A blue light comes out from behind a rock. The patrolman walks round the van, in a spacesuit,
      slowly. You have been reported, he says, by a member of the public in $craft, who $asked. He would
      like to see your licence. None of you has ever got to the end of the test.
    clue: [glimpsed, asked-after]
    options:
      - do: Report the member of the public for tailgating
        command: tailgating
        hint: He might go and hold them up.
        check: {skill: customs, vs: 14}
        success: {text: His eyes light up. A mile back you see the blue light stop somebody and ask them to get out., set: pursuer-dented, tick: time -1}
        failure: {text: He finds eleven things wrong with the van and kicks a twelfth., tick: dents, effect: {treason: 1}}
      - do: Accept a place on the awareness course
        command: course
        hint: It is held here, now, and is slow. You would learn to fly.
        text: It had never been explained to you that the middle pedal does something.
        set: knack
        tick: time
      - do: Steal his blue light
        command: light
        hint: Everything gives way to one. It is two marks of treason.
        text: It is only held on by a magnet. So, it turns out, is he.
        set: blue-light
        effect: {treason: 2}
    things:
      patrolman: {words: [spacesuit], text: The moustache is on the outside of the helmet.}
      notebook: {words: [licence], text: He has put your speed down as "Some".}

  night-watch:
    slot: lead
    way: Switch off and drift
    hint: Pass for a rock, and take a turn sitting with the crate.
    title: Lights out
    notes: "The crate shows signs of life. Befriended, it helps if they stall. A coat of gravel gets them through the Mill."
    text:
      case:
        egg: >-
          You cut the engine and tumble along with the rest. It gets very cold, and you all end up sitting
          against the crate. Outside, long shapes have come out of the rocks and are swimming beside the van,
          nose to the hull, making a low sound. It is unmistakably a lullaby.
        stowaway: >-
          You cut the engine and tumble along with the rest. It gets very cold, and you all end up asleep
          against the crate. When you wake, somebody has been through a knothole and darned your glove.
          Your face has been wiped, with spit.
    clue: peeped
    options:
      - do: Talk to the crate
        command: confide
        hint: It might take to you. It takes a while.
        text: You tell it about the vat, and how nobody came on open day. It leans against you, slightly.
        set: crate-fond
        tick: time
      - do: Go outside and glue gravel to the van
        command: gravel
        hint: You could pass for a rock later, and you can clear the roof.
        check: {skill: disguise, vs: 13}
        success: {text: "{actor does} it so well that {actor.they:has} trouble finding the door.", set: pebble-dashed, clear: tagged}
        failure: {text: A bigger bit glues itself., tick: dents, effect: {who: actor, harm: wounded}}
    things:
      knothole: {words: [hole], text: It is warm. Something on the other side is looking through it too.}
      stars: {words: [window, outside], text: You had not noticed before that they are different colours.}

  boarders:
    slot: middle
    title: A knock at the back
    notes: "Hired boarders come for the crate, carrying the pursuer's contract. Their boarding tube makes a patch, or one shot at the escort."
    text:
      - {when: tagged, text: "The thing on the roof beeps faster, and then the back doors are cut off. It has led a boarding party from $enemy straight to you. One is still holding the contract, signed by $office: the crate, unharmed, and never mind the wrapping. You are the wrapping."}
      - "It has taken them a while to find you, and they are cross. The back doors are cut off by a boarding party from $enemy. One is still holding the contract, signed by $office: the crate, unharmed, and never mind the wrapping. You are the wrapping."
    say:
      - when: strapped
        text: >-
          "They'd not have caught us so soon if we hadn't stopped to do all those straps," says {mate}. "Mind
          you, the crate hasn't budged."
      - when: beacon-off
        text: >-
          "Pulling that fuse was treason," says {mate}, "but at least they had to look for us."
      - when: cards-held
        text: >-
          "We could have pulled the beacon, and we took the Sorry We Missed You cards," says {mate}. "Still, if
          the van gives out we can post one, and it won't be our fault."
    clue: paymaster
    fight:
      aim: Keep the crate in the van
      foes: [{spend: medium}, {kind: scavenger, when: tagged}]
      hold: 3
      ground:
        brakes: {name: the handbrake, use: blast, do: pull the handbrake, text: Everyone who is not holding on goes to see the windscreen.}
        tail-lift: {name: the tail lift, use: drop, do: lower the tail lift, text: "It beeps all the way down, and somebody goes with it."}
    won:
      text: The rest go home. They have left their boarding tube stuck on the back, like a tail.
      options:
        - do: Cut it up to patch the van
          command: patch
          hint: Fewer dents, and a door.
          text: It is not the same colour, but nor is the van.
          tick: dents -2
        - do: Pack it with their grenades and keep it
          command: tube
          hint: One shot, backwards, for when you are caught.
          text: It is not so much a gun as a grudge with a hole in the end.
          set: stern-gun
          tick: dents
    fled: {text: You shut yourselves in the cab and roll the van until they fall out. It takes a lot of rolling., tick: dents 2}
    things:
      contract: You are under Sundries.
      doors: They are a mile back by now. One says HOW IS MY FLYING?

  you-have-arrived:
    slot: twist
    when: demolished
    title: You have reached your destination
    notes: "The asteroids are what remains of the address. Plotting the right rock, or rescuing a neighbour, eases the delivery."
    text: >-
      A rock goes by with a lamp post on it. Then one with half a tennis court. You get out the docket,
      which says that $origin, and check the address. This is the planet. It was blown up on Tuesday, and
      nobody told Dispatch. Somewhere in all this is a piece with $target on it, spinning, and you still
      need a signature.
    say: '"There was a school," says {mate}, looking out. Then, after a while, "It was the holidays, I expect."'
    clue: docket
    options:
      - do: Work it out from the house numbers
        command: numbers
        hint: Odds are going one way and evens the other.
        check: {skill: traverse, vs: 14}
        success: {text: "{actor finds} Number Seven, and a cat, and from there it is simple. You know the rock and how it turns.", set: rock-plotted}
        failure: {text: You are hit by the post office., tick: dents}
      - do: Take off the people on the bus shelter
        command: rescue
        hint: Slow. They have been there since Tuesday, and one is a neighbour.
        text: There are five, holding their breath in turns. The one with the shopping lives next door to the Moff, and often takes things in.
        set: neighbour-aboard
        tick: time
    things:
      docket: {words: [address], text: 'Under Special Instructions it says "If out, leave with planet."'}
      lamp: {words: [post, court], text: It is still on. It is on a timer.}

  our-condolences:
    slot: twist
    when: insured
    title: We are sorry for your loss
    notes: "Their officer has already claimed for their deaths. Calling an assessor, or altering the van's number, helps against the gate guns."
    text: >-
      The van's printer wakes up. It is a copy of an insurance claim, sent to you by mistake. It notes
      that $origin, values it at nine million, and regrets that it was shot down by the gate guns of $target
      at six this evening, with all hands. It is signed by {boss?}. It is now twenty to five. The guns have
      been sent a copy too.
    say: '"All hands," says {mate}. "That''s nice. We''re not usually mentioned."'
    clue: docket
    options:
      - do: Ring the insurers
        command: ring
        hint: They would hate to pay. You will be held in a queue.
        text: Your call is important to them. When you mention the nine million it becomes very important, and they send an assessor to watch.
        set: assessor-coming
        tick: time
      - do: Alter the van's number on the guns' copy
        command: alter
        hint: They would be waiting for somebody else.
        check: {skill: hacking, vs: 14}
        success: {text: "{actor turns} a 3 into an 8. You will still have to look like an 8.", set: number-changed}
        failure: {text: You have added a request for a second volley., effect: {mood: -1}}
    things:
      claim: {words: [copy, insurance], text: The squad is on the second page. You come to less than the straps.}
      printer: It has never worked before.

  caught-up:
    slot: finale
    title: Objects in the mirror
    notes: "$Name draws alongside. Granting what $name wants thins the escort and earns a tow. Surrendering the crate ends the errand."
    goal: Shake off $name, and deliver
    text: >-
      The rocks thin out, and there is nothing left to hide behind. Up alongside comes $craft, with an
      escort from $enemy. The window winds down.
    also:
      - text: $hail
      - {when: pursuer-dented, text: "The whole front of it is stove in, thanks to you, and most of the escort has stopped to exchange details."}
    options:
      - do: {case: {examiner: Finish the test, tracker: Offer to be caught afterwards, packer: Let the clerk come and see it safely in}}
        when: proved-who
        command: deal
        hint: You know what $name wants. It would make a friend, and thin the escort.
        check: {skill: {case: {examiner: vehicles, tracker: bluff, packer: medical}}, vs: 14}
        success:
          text:
            case:
              examiner: '{actor reverses} round an asteroid. "I am pleased to tell you," says $name, and has to stop for a moment.'
              tracker: You have clones, and can spare one for a trophy. $Name asks if you would mind struggling a bit, for the photograph.
              packer: "{actor reads} out its pulse and temperature, and {actor:promises} to go slowly. $Name blows {$villain?.their} nose, and falls in behind."
          set: befriended
          tie: $villain owes you
        failure: {text: The window winds up again.}
      - do: Pay off the escort
        when: toll-money
        command: pay
        hint: With the dead squads' toll money.
        text: You throw it out of the window. Half of them go after it, a coin at a time.
        set: escort-thinned
        effect: {credits: -124}
      - do: Fire the boarding tube
        when: stern-gun
        command: fire
        hint: The one that you packed with grenades. It will not be forgiven.
        text: It goes off like a dropped piano. There is a good deal less escort, and $name has no eyebrows.
        set: escort-thinned
        tie: $villain hates you
      - do: Cut the decoy van loose
        when: decoy-van and demolished
        command: decoy
        hint: The wreck that you have been towing.
        text: It flies off rather well, and half the escort goes after it.
        set: escort-thinned
      - do: Hand over the crate
        command: surrender
        hint: Everyone goes home. It is not a delivery.
        to: handed-over
      - do: Wind up your own window
        command: window
        hint: It is a fight, then.
        text: It takes eleven turns of the handle, and you keep eye contact throughout.
        effect: {teamwork: 1}
    to: running-fight
    things:
      escort: They have been paid by the hour and would like this to last.
      mirror: {text: [{when: mirror-gone, text: There is a bracket.}, It says that objects are angrier than they appear.]}

  running-fight:
    title: Flat out
    notes: "The escort attacks the van. If the squad flees, it loses the crate."
    text:
      - {when: befriended, text: "$Name calls them off, but some are on commission. They come in from both sides, with men on the running boards."}
      - They come in from both sides, with men on the running boards. The van has a gun, for clearing its own windscreen.
    fight:
      aim: Keep going
      ride: van
      cover: no
      foes: [{kind: speeder}, {kind: fighter, when: not befriended and not pursuer-dented}, {spend: light, round: 2, when: not escort-thinned and not befriended}, {kind: skiff, round: 2, when: hooked}]
      hold: 4
      ground:
        slab: {name: a spinning slab, use: block, do: put the slab between you, text: For one turn of it you are all alone.}
        ice: {name: a dirty snowball, use: blast, do: shoot the snowball, text: It was a comet. Now it is weather.}
    fled: {text: You lighten the van in the only way left., to: handed-over}
    to: the-mill

  the-mill:
    title: The Mill
    notes: "Two streams of rock cross. Anything prepared on the way eases the roll; failure stalls the van."
    text: >-
      Between you and $target is the last of the Gravel, where two streams of it cross. It makes a noise
      that you can hear through vacuum. What comes out at the bottom is sold for paths.
    also: {when: crippled, text: "The van, after all those dents, is flying like a dropped tray.", edge: -1}
    options:
      - do: Go hard left at the bobble
        when: back-way
        command: bobble
        hint: The lighthouse keeper's back way.
        check: {skill: traverse, vs: $fair, bonus: 1}
        success: &through {text: "It is suddenly quiet. Somebody is still screaming, and then notices.", to: last-mile}
        failure: &milled {to: stalled}
      - do: Shut your eyes and fly it
        when: knack
        command: fly
        hint: You got the hang of her earlier.
        check: {skill: vehicles, vs: $fair, bonus: 1}
        success: *through
        failure: *milled
      - do: Open her up and shove through
        when: bull-bars or full-tank
        command: shove
        hint: With what you picked up at the Services.
        check: {skill: intimidation, vs: $fair, bonus: 1}
        success: {text: The rocks have never been hooted at before. They give way., to: last-mile}
        failure: *milled
      - do: Put on the blue light
        when: blue-light
        command: light
        hint: The one that you took from the patrolman.
        check: {skill: bluff, vs: $fair, bonus: 1}
        success: {text: "Nine million tons of rock slows down, and tries to look as if it had been going that speed all along.", to: last-mile}
        failure: *milled
      - do: Tumble through as one of them
        when: pebble-dashed
        command: tumble
        hint: In your coat of gravel.
        check: {skill: hide, vs: $fair, bonus: 1}
        success: {text: The others make room. One small one follows you for miles., to: last-mile}
        failure: *milled
      - do: Shoot a hole and follow it
        command: hole
        hint: Every rock that you hit becomes two.
        check: {skill: blasters, vs: $hard}
        success: *through
        failure: *milled
  stalled:
    title: Stalled
    notes: "Two moons close on the van. A friend or a sacrifice may save it, but this uses their only second chance."
    set: shaken
    text: >-
      Something hits the engine, and the engine faints. You are turning end over end in the middle of the
      Mill, with two moons coming together like hands. In the back, the crate has started to creak.
    options:
      - do: Ask the crate for help
        when: crate-fond
        command: crate
        hint: You were kind to it on the way.
        check: {skill: {case: {egg: wildlife, stowaway: bootlicking}}, vs: $fair, bonus: 1}
        success:
          text:
            case:
              egg: It squeaks. Something eleven miles long puts its head out of the nearer moon, takes the van in its lips, and sets you down outside.
              stowaway: '"Give it here," says the crate. A hand comes out with a hatpin and a stocking, and the engine comes round.'
          to: last-mile
        failure: {text: It has gone to sleep., to: gravel-path}
      - do: Take a tow from $name
        when: befriended
        command: tow
        hint: You made a friend back there. Somebody has to throw the rope.
        check: {skill: thrown, vs: $fair, bonus: 1}
        success: {text: You leave the Mill backwards with your hazard lights on., to: last-mile}
        failure: {text: "The rope goes round the crate, and only the crate is saved.", to: handed-over}
      - do: Get out and kick off
        command: kick
        hint: Whoever pushes stays behind, between the moons.
        effect: {harm: killed}
        check: {skill: unarmed-combat, vs: $hard}
        success: {text: The van drifts clear and bump-starts. Behind it there is one clap., to: last-mile}
        failure: {text: You had not allowed for the spin., to: gravel-path}
      - do: Post a card and abandon ship
        when: cards-held
        command: card
        hint: Sorry We Missed You. It is not a delivery, but it is not your fault.
        to: carded
  last-mile:
    to: {case: {demolished: doorstep, insured: gate-guns}}

  doorstep:
    title: What is left of the address
    notes: "The Moff's porch is spinning in space. Landing the crate on it wins the signature."
    text: >-
      There it is: a front door, a porch and nine feet of lawn, going round once every two seconds. The
      light is on. The Moff was in the cupboard under the stairs, and has been telling himself since
      Tuesday that it is subsidence. You only have to get the crate on to the mat.
    also:
      - {when: strapped, text: "The crate, strapped down since the loading bay, has not shifted an inch.", edge: 1}
    options:
      - do: Match the spin, and land
        when: rock-plotted
        command: land
        hint: You worked out how it turns.
        check: {skill: vehicles, vs: $fair, bonus: 1}
        success: &rung {text: The stars whirl and the porch holds still. You ring the bell., to: signed-for}
        failure: &hedge {text: The porch comes round and bats you away., to: second-try}
      - do: Have the neighbour call him out
        when: neighbour-aboard
        command: neighbour
        hint: The one from the bus shelter. She has a carrying voice.
        check: {skill: assess, vs: $fair, bonus: 1}
        success: {text: '"Coo-ee," she says, across four miles of vacuum, and he comes out with a boathook.', to: signed-for}
        failure: {text: He has been pretending to be out to her for years., to: second-try}
      - do: Throw it at the porch
        command: throw
        hint: As any courier would.
        check: {skill: thrown, vs: $hard}
        success: {text: It lands on the mat. He comes out to complain and you put a pen in his hand., to: signed-for}
        failure: *hedge
  gate-guns:
    title: Six o'clock
    notes: "The gate guns expect this van at six. Getting past them wins the signature."
    text: >-
      $Target lies ahead, with a gravel drive. On each gatepost is a stone pineapple, and each pineapple
      opens and puts out a turbolaser. They have your number and the time of your death, and they have never
      been late for anything.
    also:
      - {when: strapped, text: "The crate is strapped down, so you can throw the van about.", edge: 1}
    options:
      - do: Give them the decoy van
        when: decoy-van
        command: decoy
        hint: The wreck that you have been towing.
        check: {skill: sneaking, vs: $fair, bonus: 1}
        success: {text: They blow it to bits on the stroke of six and knock off. You ring the bell., to: signed-for}
        failure: &winged {text: They are not fooled. You go back over the wall with the roof on fire., to: second-try}
      - do: Go in as somebody else
        when: number-changed or blue-light or pebble-dashed
        command: disguise
        hint: With a new number, a blue light or a coat of gravel, you are not the van on the claim.
        check: {skill: bluff, vs: $fair, bonus: 1}
        success: {text: One pineapple asks if you have passed a van. You say that it is just behind., to: signed-for}
        failure: *winged
      - do: Fly in behind the insurance assessor
        when: assessor-coming
        command: assessor
        hint: You rang for one. Nothing has ever been destroyed while an assessor was looking.
        check: {skill: customs, vs: $fair, bonus: 1}
        success: {text: The guns pretend to be admiring the view., to: signed-for}
        failure: {text: He finds that you are not covered., to: second-try}
      - do: Jink up the drive
        command: jink
        hint: It is half a mile, with speed bumps.
        check: {skill: vehicles, vs: $hard}
        success: {text: You arrive in the porch with the steering wheel and the crate., to: signed-for}
        failure: *winged
  second-try:
    first:
      - {when: shaken and cards-held, text: "After the Mill, the van has not another try in it.", to: carded}
      - {when: shaken, text: "After the Mill, the van has not another try in it. It comes apart like a flower.", to: gravel-path}
    to: by-hand
  by-hand:
    title: By hand
    notes: "A last chance, unless they stalled earlier: somebody rides the crate in, and dies."
    text: The van will not go near that again. But somebody could ride the crate in, with a fire extinguisher for an engine and the receipt in their teeth.
    options:
      - do: Ride the crate in
        command: ride
        hint: The crate will have something soft to land on.
        effect: {harm: killed}
        check: {skill: exotic, vs: $hard}
        success: {text: The Moff takes the receipt out of what is left and finds a pen., to: signed-for}
        failure: {text: You go past the door at four hundred miles an hour. You do knock., to: gravel-path}
      - do: Say that nobody was in
        command: out
        hint: It is traditional.
        to: carded

  signed-for:
    title: Signed for
    notes: "The Moff signs, and meets what he was sent."
    ending: success
    remember: officers-pet
    text:
      case:
        egg: >-
          The Moff signs, and has the boulder put in the rockery, and stands back to admire it. You are some
          way off when it hatches. The rockery goes first.
        stowaway: >-
          The Moff signs, and levers off the lid. He has burned eleven worlds. "Look at the state of your
          nails," says the boulder, and he says, "Nanny," in a voice that you were not meant to hear.
    also:
      - {when: crate-fond and egg, text: It follows the van for a while afterwards. It thinks that you are its mother.}
      - {when: crate-fond and stowaway, text: You get a vest every winter for the rest of your lives.}
      - {when: insured, text: "{boss?} has already spent the nine million, and takes your safe return very hard.", tie: boss hates you}
      - {when: befriended, text: "$Name stands you the bypass home. It takes six minutes."}
  carded:
    title: Sorry we missed you
    notes: "They leave a card. The crate goes to a depot."
    ending: partial
    text: >-
      A card is sent drifting towards $target, to say that you called. The crate may be collected from a
      depot on the far side of the galaxy, between ten and five past. It is later reported to have taken over
      the depot.
  handed-over:
    title: Left with a third party
    notes: "$Name flies off with the crate."
    ending: partial
    text:
      case:
        egg: $Name takes the crate aboard, and turns for home. Some way off, the ship grows a tail. You put it down as delivered to a safe place.
        stowaway: $Name takes the crate aboard, and turns for home. As the ship goes by you can see {$villain?.them} sitting up straight, and eating greens.
  gravel-path:
    title: Aggregate
    notes: "Van and crate are lost. Four credits are saved."
    ending: failure
    remember: officers-grudge
    text: >-
      A dredger picks you out of the Gravel on Thursday, graded by size. The crate is not found, though
      the miners tell stories. The van cost eighty thousand credits, and {boss?} is commended
      for saving four.
