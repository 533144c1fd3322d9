# A witness, three other passengers, and four days in a small ship with whoever means to stop her.
shape: leads
gives: [under-way, with-passenger]

words:
  title: [One Way Only, The Other Set of Books, Plain and Purl]
  blurb: One old lady, one knitting bag, and everybody in $system who wants her to miss court.
  briefing: Carry $prize from $port to $target before the inquiry closes.
  truth: >-
    The witness did the accounts for $enemy for thirty years, and has knitted every bribe into a scarf. $Name,
    $office, has come aboard to stop her, $reason.
  prize: the witness
  target: [the Circuit Court, the Assize Barge]
  clock: Hearing

mission:
  cast:
    witness:
      new: passenger
      pronoun: she
      about: "A retired bookkeeper."
      seems: Your passenger. She is knitting.
      wants: "To be heard."
      knows: "Thirty years of bribes."
      voice: "Mild and exact."
    nurse:
      new: passenger
      about: "Her nurse."
      seems: The witness's nurse.
      wants: {case: {nurse: "The witness silenced.", else: "A living patient."}}
      knows: "She takes cocoa nightly."
      voice: "Gentle, tired."
    marshal:
      new: officer
      since: "{marshal?} needed a fresh start after your last meeting, and the court was hiring."
      tied: hates you
      about: "Her escort."
      seems: The marshal who escorts the witness.
      wants: {case: {marshal: "The witness silenced.", else: "A pension."}}
      knows: "The court's timetable."
      voice: "Clipped."
    traveller:
      new: broker
      trait: [shopkeeper]
      about: "Sells brushes."
      seems: "A traveller in brushes, who had the last berth."
      wants: {case: {traveller: "The witness silenced.", else: "A sale."}}
      knows: "Who walks about at night."
      voice: "Nervous jokes."
    cabbie:
      new: captain
      since: "{cabbie?} has lately given up ships for something that can be parked."
      tied: owes you
      about: "A taxi pilot."
      seems: A taxi pilot at $port.
      wants: "A fare."
      knows: "The back ways."
      voice: "Asks nothing."
  talk:
    - {who: witness, words: [scarf, knitting, bribes], asked: yes, say: '"Plain is paid and purl is promised," says {witness?}. "The stripes are the years."'}
    - {who: mate, words: [suspect, spy, passengers], asked: yes, when: not proved-who, say: '"Nurse, marshal or brushes," says {mate}. "I''ve stopped turning my back on any of them. It makes the ladder difficult."'}

villains:
  nurse:
    words: {office: the nurse, cabin: the cabin by the sick bay, tool: a pair of surgical scissors, scent: liniment}
  marshal:
    words: {office: the marshal, cabin: the cabin by the airlock, tool: a handcuff key, scent: brass polish}
  traveller:
    words: {office: the traveller in brushes, cabin: the cabin over the engine, tool: a sample bottle brush, scent: violet cachous}

motives:
  hostage:
    words: {reason: because $enemy is holding a younger brother}
  named:
    words: {reason: having once taken a bribe to pass a ferry that then sank}

twists:
  own-row:
    words: {secret: "The witness stole from them too, and their counsel knows."}
  bought-judge:
    words: {secret: The judge who is to hear her is in the scarf.}

truths:
  who:
    clues:
      wire: The secret transmitter is wired to $cabin.
      dropped: The spy dropped $tool.
      smelled: Whoever handled her cocoa smelled of $scent.
      blanket: The spy's getaway blanket came from $cabin.
      bearing: The signal came from $cabin.
    proved: >-
      You go and stand in the passage, and look at three doors, and you are in no doubt which. It is $name,
      $office, who passed you the salt. You say nothing yet. There is nowhere for anyone to go.
    unproved: >-
      "It's $name, dear," says {witness?}, counting stitches. "I thought you knew." She cannot prove it. She
      has just met a great many people who were not what they put on the form.
  why:
    clues:
      stitch:
        case: {hostage: "Somebody's brother is being held, to get a job done.", named: A fellow passenger's name is in the scarf.}
      plate:
        case: {hostage: Someone aboard is frightened for a boy., named: Someone aboard cannot bear to hear of the ferry.}
      letter:
        case: {hostage: The spy is sent a boy's picture every week., named: The spy was paid to pass a rotten ferry.}
      draft:
        case: {hostage: The spy begs for a brother's life., named: The spy dreads hearing one row read out.}
    proved:
      case:
        hostage: So the spy is not even being paid. There is a younger brother, locked in a ship belonging to $enemy, and he comes home if she does not reach court. You had been enjoying being angry.
        named: So the spy is in the scarf. Years ago there was one bribe, for one signature, on a ferry that should never have sailed. Nineteen people died. If she speaks, that row is read out with the rest.
    unproved:
      case:
        hostage: In the night you hear somebody begging a dead radio to let a brother go. That is the hold that $enemy has on your spy.
        named: In the night you hear somebody reciting nineteen names. Your spy once took a bribe to pass a ferry, and it is in the scarf.

plan:
  - notes: "$Name threatens the witness's sister. Unless the sister is safe, the witness unpicks part of the scarf."
    first:
      - when: sister-safe
        text: A picture of a front door is left on the witness's pillow. It is her sister's. "She's moved," says {witness?}, and uses it as a bookmark.
      - text: >-
          A picture is left on the witness's pillow, with no threats in it, only her sister's front door. She
          locks herself in the washroom, and says that she has been a silly old woman and remembers nothing.
          By the time she comes out, she has unpicked eleven years of the scarf.
        set: unpicked
  - notes: "$Name drugs her cocoa, unless prevented."
    first:
      - when: galley-locked
        text: There are fresh scratches round your new lock on the galley. {witness?} has her cocoa as usual, and sleeps like a child.
      - when: berth-swapped
        text: Somebody leaves a cup of cocoa by the witness's bunk, in which you are now sleeping. You pour it into the rubber plant, which is dead by breakfast.
      - text: >-
          {witness?} does not come to breakfast. You find her on the floor by her cocoa, and walk her up and
          down the hold for five hours. She lives. But her hands shake now, and twice she calls you by somebody else's name.
        set: drugged
  - notes: "$Name signals the ship's position. Another escort joins the blockade."
    text: >-
      Every light in the ship goes out, and comes back spelling your position to anyone with a telescope. It
      takes an hour to find the relay. The news says that the inquiry has run out of witnesses, and the judge has sent for his coat.

scenes:
  airlock:
    slot: opening
    title: No trouble at all
    notes: "One passenger is a spy: {nurse?} (sick bay cabin), {marshal?} (airlock cabin) or {traveller?} (engine cabin). Choose a decoy, a bomb search or swapped bunks."
    goal: Get the witness to $target
    join: witness
    text: >-
      "One passenger, $port to $target, forty thousand," says {broker?.full} on the radio. You ask what is
      wrong with the passenger. Nothing is. {witness?.full} is seventy, and stands at your airlock with a
      bag of knitting. She did the accounts for $enemy for thirty years, and a judge would like to hear
      about it. Her last two ships blew up at the dock.
    also:
      - text: >-
          Three more follow her in. {nurse?}, her nurse, takes the cabin by the sick bay. {marshal?}, the court's
          marshal, takes the one by the airlock. {traveller?}, who sells brushes, gets the one over the engine.
          "One of those is theirs, you know," murmurs {witness?}. "There's always one."
      - {when: known marshal, text: "{marshal?} has met you before, and asks to see the ship's licence twice."}
      - {when: again, text: You have carried a witness before. You have already counted the knives.}
    options:
      - do: Book her on a liner, as a decoy
        command: decoy
        hint: First class, and you pay. Fewer ships will be waiting at the far end.
        text: An empty cabin leaves in style, and half the watchers at $target are sent to meet it.
        effect: {credits: -8}
        set: decoyed
      - do: Search the ship for a third bomb
        command: search
        hint: Slow, but you will sleep better, and a bomb is evidence.
        text: It is behind the water tank, with a stores label on it from $enemy. You draw its teeth and put it in the bread bin.
        set: bomb-kept
        tick: time
      - do: Give her your own bunk, secretly
        command: bunk
        hint: Whatever is meant for her at night will come to you.
        text: She has already found an error in your log. You lie awake in her cabin, under a crocheted blanket, holding a spanner.
        set: berth-swapped
        effect: {who: you, fortune: -1}
    things:
      scarf: {words: [knitting, bag, wool], text: "Nineteen feet of it, in no pattern that you can see. They searched her house for the second set of books while she sat there making it."}
      passengers: {words: [three, luggage], text: "The nurse smells of liniment, the marshal of brass polish and the traveller of violet cachous. By Thursday the ship will smell of all three."}
    talk:
      - {who: nurse, say: '"She is to have no excitement," says {nurse?}, looking at your ship.'}
      - {who: marshal, say: '"I have never lost a witness," says {marshal?}. "Not a whole one."'}
      - {who: traveller, say: '"Is somebody famous?" asks {traveller?}. "I only booked because it was cheap."'}

  passage:
    slot: hub
    title: The passage
    visits:
      - The ship has one passage, and everything opens off it. You stand there with a mug, being a captain.
      - It is ship's night. There is a line of light under all three doors.
      - Through the bulkhead comes the click of needles. You have started to worry when it stops.
      - Somebody has been sick, somebody has been crying, and somebody has finished the marmalade.
      - You can pick out $target by eye now, if you know which speck.
      - The passengers have begun packing. They are all being very polite about the bathroom.

  aerial:
    slot: lead
    way: Walk the hull
    hint: The radio has been drawing power when nobody is using it.
    title: One aerial too many
    notes: "The spy has a transmitter. Make it lie to thin the attack, or keep it as evidence."
    text: >-
      You own three aerials, and there are four. The new one is a coat hanger, very neatly fitted, and
      every hour it tells somebody where you are. You follow its wire hand over hand across the hull, with
      the stars going round underneath, to where it goes in at the ventilator of $cabin.
    clue: wire
    options:
      - do: Leave it, and teach it to lie
        command: lie
        hint: They will look for you in the wrong place. Slip, and the spy knows that you know.
        check: {skill: science, vs: 13}
        success: {text: "{actor adds} nine thousand miles to everything that it says.", set: false-fix}
        failure: {text: It lets out a squeal that can be heard in every cabin. A ventilator closes softly., set: spy-warned}
      - do: Cut it down and keep it
        command: cut
        hint: It has a maker's plate, which a court would like. The spy will notice.
        text: The little box under it is stamped PROPERTY OF, and then the whole address.
        set: [transmitter, spy-warned]
    things:
      hanger: {words: [aerial, wire], text: It is one of yours. That is what hurts.}
      stars: From out here, the ship looks like something that has been thrown.

  lesson:
    slot: lead
    way: Have her teach you the scarf
    hint: If anything happens to her, nobody else can read it.
    title: Plain is paid
    notes: "The scarf is a ledger. Learn to read it for the jury, or win her trust and repair it."
    text:
      case:
        hostage: >-
          She spreads it along the hold and walks you down it. Here is a senator. Here are two admirals and
          a bishop. Near the end she stops at a small blue row that comes round every week. "Board and lodging,
          one boy," she says. "They keep somebody's brother, when they want a thing done. That one began the week I left."
        named: >-
          She spreads it along the hold and walks you down it. Here is a senator. Here are two admirals and
          a bishop. She stops at one black row. "That was for passing the ferry Marigold as sound. Nineteen
          dead. I only have the initials, but I saw the same ones on a suitcase, coming aboard."
    clue: stitch
    also: {when: unpicked, text: Where the unpicked years should be she goes on from memory. Her voice is not steady.}
    options:
      - do: Learn to read it yourselves
        command: learn
        hint: Then you could take a jury through it. It is mostly arithmetic.
        check: {skill: science, vs: 12}
        success: {text: "{actor reads} off a harbour master's new roof. She says that there might be a job for {actor.them}, in crime."}
        failure: {text: "It comes at last, at three in the morning, like a sneeze.", tick: time}
        set: can-read
      - do: Hold the wool while she talks
        command: wool
        hint: She will come to trust you, and knit back anything that she has lost.
        text: She talks about her sister, and a man who once asked her to go to Regina. The scarf creeps across your knees.
        set: confided
        clear: unpicked
        tie: witness trusts you
    things:
      scarf: {words: [row, rows, wool], text: The wool gets better in the middle years. She says that they gave her a rise.}

  dinner:
    slot: lead
    way: Give a captain's dinner
    hint: Put them all round one table, and see who cannot eat.
    title: The captain's table
    notes: "Her table talk upsets the spy. A toast softens $name later; a party game proves her wits."
    text:
      case:
        hostage: >-
          It is a door, on two crates. Over the tinned peaches {witness?} remarks that $enemy likes to keep
          somebody's little brother in a locker, and seldom remembers to give him back. The lights choose that moment to
          fail. In the dark, one of your three guests makes a noise like a kicked dog.
        named: >-
          It is a door, on two crates. Over the tinned peaches {witness?} remarks that the only bribe she
          dreams about was for the ferry Marigold, because of the school party. The lights choose that moment to
          fail. In the dark, one of your three guests is quietly sick.
    clue: plate
    options:
      - do: Propose a toast to second chances
        command: toast
        hint: The spy will hear it, and may believe you later.
        text: When the lights come on you say a few words about debts, and how anyone can get behind. Three glasses go up. One is chattering against somebody's teeth.
        set: toasted
      - do: Have her do everyone's tax, for a party game
        command: tax
        hint: Practice for the stand, with signed proof of her wits. She will do yours too.
        text: She does four returns in her head, and everyone signs the tablecloth to say so. You owe three thousand.
        set: rehearsed
        effect: {credits: -3}
    things:
      peaches: {words: [table, dinner, plates], text: Nobody has touched them since the witness began making conversation.}
      lights: The fuse is sound. They do this whenever anyone uses the toaster.

  sister:
    slot: lead
    way: See about her sister
    hint: She has one, back at $port, and $enemy will know it.
    title: A long-distance call
    notes: "Her sister is being watched. Moving her defeats the threat and steadies the witness in court."
    text: >-
      The sister lives alone at $port with a parrot, and says that there has been a van outside since
      Monday. While you are on the line there is a click, and breathing. You run for the extension in the
      passage. It is swinging on its cord, and on the deck underneath is $tool.
    clue: dropped
    also: {when: known cabbie, text: "You think of {cabbie?}, who has a taxi at $port and owes you a turn."}
    options:
      - do: Call in what {cabbie?} owes you
        command: cabbie
        when: known cabbie
        hint: Certain, and free.
        text: '"Got her," says {cabbie?}, an hour later. "The parrot''s extra, but never mind."'
        set: sister-safe
        tie: cabbie trusts you
      - do: Call in what {rival?} owes you
        command: favour
        when: remembered rival-debt
        hint: Another captain owes you a ship. This would settle it.
        text: '"I have her," says {rival?}. "And the parrot. We are even."'
        forget: rival-debt
        set: sister-safe
      - do: Hire a taxi to fetch her
        command: hire
        hint: Certain. Short notice is dear.
        text: "{cabbie?} and two $locals move her out inside a wardrobe. She rings to complain."
        effect: {credits: -6}
        set: sister-safe
      - do: Talk her out by the back way
        command: talk
        hint: Free, if she will do as she is told.
        check: {skill: command, vs: 13}
        success: {text: "{actor gets} her over two fences and onto a tram. The parrot stays behind, doing her voice.", set: sister-safe}
        failure: {text: She says that she is not leaving a perfectly good chop. It takes her an hour to say it., tick: time}
    things:
      extension: {words: [cord, phone, telephone], text: The earpiece is still warm.}

  galley:
    slot: lead
    way: Go through the galley
    hint: Everything that she eats passes through one small room.
    title: Her own tin
    notes: "Sleeping drops are hidden here. Lock the galley, warning the spy, or prepare an antidote."
    text: >-
      She has her own cocoa, in a tin with a castle on it. The lid has been levered off and put back. Behind
      the flour is a bottle of sleeping drops, wiped clean and wrapped in a cloth, and the cloth smells of
      $scent. There is enough in the bottle to make sure that she never remembers anything again, and
      it will not be the only bottle.
    clue: smelled
    options:
      - do: Put a lock on the door, and cook for her yourself
        command: lock
        hint: Nobody will get at her food from now on. The spy will see why.
        text: She eats what you eat, off your plate. She says that she had not realised things were so bad.
        set: [galley-locked, spy-warned]
      - do: Work out what it is, and make up the cure
        command: cure
        hint: You could undo a dose, and swear to the court that she is sound.
        check: {skill: medicine, vs: 12}
        success: {text: "{actor makes} up a draught that smells of burnt hair, and {actor:writes} out the case notes.", set: antidote}
        failure: {text: "{actor tastes} a very little, and {actor:wakes} up on Wednesday.", tick: time}
    things:
      tin: {words: [cocoa, castle, lid], text: A leaving present from the office. It was all that she got.}
      bottle: {words: [drops, cloth], text: It could have come from any chemist. The dose has been underlined and multiplied by nine.}

  mail:
    slot: lead
    way: Meet the mail boat
    hint: The passengers' letters will come through your hands first.
    title: By hand, personal
    notes: "A letter shows the hold on the spy. Trace it to turn $name, or alert the press."
    text:
      case:
        hostage: >-
          The mail boat throws you a bag as she passes $landmark. One envelope says only PASSENGER, and the steam
          from the kettle happens to open it. Inside is a picture of a boy of fifteen holding up this week's
          paper. On the back is the name of a ship, and "Your brother is well so far."
        named: >-
          The mail boat throws you a bag as she passes $landmark. One envelope says only PASSENGER, and the steam
          from the kettle happens to open it. Inside is a copy of a safety certificate for the ferry Marigold,
          with the signature snipped out. On the back it says, "We have the rest of this. So has she."
    clue: letter
    options:
      - do: Send a copy of the scarf to the newspapers
        command: papers
        hint: The public gallery will be packed. Postage on nineteen feet of photographs is steep.
        text: It goes off in forty envelopes, marked TO BE EXPLAINED ON FRIDAY.
        set: press-told
        effect: {credits: -4}
      - do: Trace where the envelope was posted
        command: trace
        hint: It would give you something to offer the spy. The postman is in a hurry.
        check: {skill: streetwise, vs: 11}
        success:
          text:
            case:
              hostage: The postman delivers to that ship. He draws you the mooring, and the porthole with the face in it.
              named: The postman knows the office, and the clerk, who has told him that the ferry's owners forged half of that certificate.
          set: postmark
        failure: {text: You chase him for an hour to be told that it is confidential., tick: time}
    things:
      bag: {words: [mail, letters], text: The rest is for you. It is all from the bank.}

  lifeboat:
    slot: lead
    way: Check the lifeboat
    hint: A spy needs a way off. You might need one too.
    title: Packed for one
    notes: "The spy has packed to leave. Launch the boat as a decoy, or make it a trap."
    text: >-
      Somebody has cleared your onions out of the lifeboat and stocked it with one blanket and a week's food.
      The release has been oiled, for the first time ever. You own four blankets, and know them all: this is
      the one from $cabin. It seems that the ship is not expected to be a good place to stay.
    clue: blanket
    options:
      - do: Send it off with a dummy in a shawl
        command: dummy
        hint: Some of their ships will chase it. The deposit is gone for good.
        text: She lends you a hat, and shows you how to make the bolster look disapproving.
        set: decoyed
        effect: {credits: -4}
      - do: Fix the hatch to lock from outside
        command: trap
        hint: Whoever runs for it will have arrested themselves.
        check: {skill: repair, vs: 12}
        success: {text: "{actor turns} one spring round, and {actor:puts} the blanket back as it was.", set: boat-trap}
        failure: {text: "It works perfectly. It is some time before anyone hears {actor} knocking.", set: [boat-trap, spy-warned], tick: time}
    things:
      blanket: {words: [food, stores], text: "There is no book, and no drink. This is not somebody who expects to enjoy it."}

  pounce:
    slot: middle
    title: Somebody has been talking
    notes: "Ships home in on the spy's signal. Boarding wins receipts; losing costs half the scarf."
    text: >-
      The direction finder swings round, and points indoors, at $cabin. A moment later it has better things
      to point at. You get $hail, and a request to stop and hand over one item of lost property, aged seventy.
    say:
      - {when: bomb-kept, text: "They sound surprised to find you in one piece. The bomb that you searched for at the dock was set for an hour ago."}
      - {when: decoyed, text: "\"Aren't you supposed to be somewhere else?\" somebody asks. So your decoy is working, and their main force has gone after it."}
      - {when: berth-swapped, text: "Their boarding tube is lined up on her cabin. Because you gave her your own bunk, there is nothing in it but your socks."}
    clue: bearing
    also:
      - {when: false-fix, text: "Most of them have come out nine thousand miles away, where the coat hanger said you were."}
    fight:
      aim: Keep them away from the airlock
      ships:
        - {spend: light, when: not false-fix}
        - {spend: token, when: false-fix}
      hold: 3
      fates: [escape, board]
      ground:
        shoal: {name: the edge of $hazard, use: hazard, do: brush them off on $hazard, text: She asks you to hold still while she turns the heel.}
        tankers: {name: a line of milk tankers, use: cover, do: get in among the tankers, text: Nobody wants to explain that much milk.}
    won:
      first:
        - {when: boarded, text: "She goes across with you, walks straight to the safe, and remembers the number. It is an hour's work to carry out the receipts.", set: receipts, tick: time}
        - {text: You lose them. All three passengers come out and ask what the noise was.}
    lost:
      text: They wreck your drive and board. She is mopping the galley, and nobody looks at her twice, but one of them takes half the scarf for his mother. You go on at a crawl.
      set: [crippled, unpicked]
    things:
      finder: {words: [needle, direction], text: It has never been so sure of anything.}

  last-foot:
    slot: twist
    when: own-row
    title: The last foot
    notes: "She stole too, and their counsel knows. Persuade her to confess, or repay it."
    text:
      case:
        hostage: >-
          In the waste chute is a torn draft: "I have found what you wanted. Now let my brother go." You
          ask {witness?} what was found. She turns up the end of the scarf, where the wool is pink. "That's me,"
          she says. "Two hundred a month, for my sister's chest. I was going to leave it in the bag."
        named: >-
          In the waste chute is a torn draft: "I have found what you wanted. Now keep my row out of it." You
          ask {witness?} what was found. She turns up the end of the scarf, where the wool is pink. "That's me,"
          she says. "Two hundred a month, for my sister's chest. I was going to leave it in the bag."
    clue: draft
    also: {text: "Their counsel will know by now, and will be saving it for last."}
    options:
      - do: Persuade her to say it first
        command: confess
        hint: It would spike his gun. It may also mean prison, and she knows it.
        check: {skill: command, vs: 12}
        success: {text: '"Well," she says at last. "I suppose they have wool there."', set: will-confess}
        failure: {text: She puts the pink end back in the bag and sits on it.}
      - do: Pay it back for her, and backdate the receipt
        command: repay
        hint: Then it was a loan. It goes on your mortgage.
        text: She checks your forgery and corrects the interest, upwards. Then she has to go and look out of the window.
        effect: {debt: 8}
        set: repaid
        tie: witness owes you
    things:
      draft: {words: [note, chute], text: Block capitals. The pen has gone through the paper.}
      wool: {words: [pink, scarf, end], text: It is the only part with mistakes in it.}

  judge-row:
    slot: twist
    when: bought-judge
    title: Row nine hundred
    notes: "The new judge is in the scarf. Find his yacht, or a rule that bypasses him."
    text:
      case:
        hostage: >-
          In the waste chute is a torn draft: "You have the judge now. You do not need me. Let my brother
          go." The news has it too. The inquiry has a new chairman, Mr Justice Oake. {witness?} pulls the scarf
          through her hands, and stops. "Oake," she says. "A yacht, and his daughter's teeth."
        named: >-
          In the waste chute is a torn draft: "You have the judge now. Swear that my row will never be
          read." The news has it too. The inquiry has a new chairman, Mr Justice Oake. {witness?} pulls the scarf
          through her hands, and stops. "Oake," she says. "A yacht, and his daughter's teeth."
    clue: draft
    options:
      - do: Find a picture of the yacht
        command: yacht
        hint: Something to show him privately, if the registers can be cracked.
        check: {skill: intrusion, vs: 12}
        success: {text: She is called the Reasonable Doubt. He is on deck in a cap., set: yacht-picture}
        failure: {text: There turn out to be a great many judges with yachts., tick: time}
      - do: Sit up with the rules of court
        command: study
        hint: It takes all night. There must be a way round a judge.
        text: It is on page six hundred. A jury may insist on hearing anyone, if the foreman can be got to stand up.
        set: jury-rule
        tick: time
    things:
      draft: {words: [note, chute], text: Block capitals. The pen has gone through the paper.}
      news: {words: [judge, oake], text: The last chairman has been given a sudden embassy.}

  cabin-door:
    slot: finale
    title: An hour out
    notes: "$Name comes for the witness, armed. A turned spy testifies; a caught one is evidence."
    goal: Get her heard
    text: >-
      With $target in sight, you find $name outside the witness's door, with a hand in one pocket and a face
      like wet paper. It has come to this, then. "Go back to the bridge, Captain," {$villain?.they says}. "Please."
    also:
      - {when: spy-warned, text: "{$villain?.they has} known for days that you were close, and is past being surprised.", edge: -1}
      - {when: toasted, text: '"Did you mean it?" $name adds. "The toast?"', edge: 1}
    options:
      - do: Offer what you learned from the postman
        command: postman
        when: postmark
        hint: It is the one thing that would set the spy free. You would have a second witness.
        text:
          case:
            hostage: You hold out the drawing of the mooring. One call to the harbour police, and it is done in twenty minutes. $Name listens to a boy's voice, and slides down the wall.
            named: You say that half the certificate was forged after it was signed. "Only half," says $name. But the hand comes out of the pocket, empty.
        set: turned
        tie: $villain owes you
      - do: Say that you know why, and there is another way
        command: reason
        when: proved-why and not postmark
        hint: A second witness, if you are believed. If not, somebody gets hurt.
        check: {skill: command, vs: 13}
        success:
          text:
            case:
              hostage: You say that once she has spoken, nobody will dare to keep the boy. $Name gives you the gun, handle first.
              named: You say that nineteen families have waited long enough to be told. $Name gives you the gun, handle first.
          set: turned
          tie: $villain owes you
        failure: {text: "It goes off in the pocket. By the time anyone can see, $name is locked in the washroom, and {actor is} bleeding.", effect: {who: actor, hurt: yes}}
      - do: Stand aside, and glance at the lifeboat
        command: lifeboat
        when: boat-trap
        hint: You fixed the hatch. A spy in a tin is an exhibit.
        text: You mention that she has been moved to the lifeboat. There are quick steps, and a click, and then a lot of knocking.
        set: spy-caught
        tie: $villain hates you
      - do: Have the crew jump from behind
        command: jump
        hint: A prisoner to show the court. It is a narrow passage, and there is a gun in it.
        check: {skill: brawling, vs: 14}
        success: {text: "{actor comes} out of the linen cupboard like a wardrobe falling over.", set: spy-caught}
        failure: {text: "The shot goes through the wall and into something that the ship needed. $Name is shut in the washroom, having dropped the gun down it.", effect: {damage: 4}}
        tie: $villain hates you
      - do: Offer to hand in the scarf and let her be
        command: deal
        hint: Half the fee, and nobody gets shot at.
        to: exhibit
    to: buoys
    things:
      pocket: {words: [hand, gun], text: "It is a very small gun, and it is shaking."}

  buoys:
    title: Contempt of court
    notes: "Run the last blockade. Losing burns part of the scarf."
    text: >-
      The law begins at a ring of yellow buoys, ten miles out from $target. Just this side of them, quite
      legally, sits $enemy. {witness?} straps herself into the spare seat and remarks that she signed for
      those guns, and they were overpriced.
    also:
      - {when: decoyed, text: A good many of them are away chasing your decoy.}
      - {when: crippled, text: "With the drive as it is, ten miles looks a very long way."}
    fight:
      aim: Get inside the buoys
      ships:
        - {spend: medium, when: not decoyed}
        - {spend: light, when: decoyed}
        - {kind: $escort, when: plan-3}
      hold: 3
      fates: [escape, board, destroy]
      ground:
        buoys: {name: the buoy chain, use: hazard, do: skim the buoy chain, text: You clear the chain by the thickness of the paint. They are in contempt of it.}
        ferry: {name: the jurors' ferry, use: cover, do: keep the ferry between you, text: Twelve faces turn to the windows. One of them starts taking notes.}
      turns:
        - {after: loss, text: "They can see that you are hurt, and somebody authorises a further expense.", brings: $escort}
    won:
      first:
        - {when: boarded, text: "She tells you where their captain keeps the receipts, and he does.", set: receipts}
        - {when: destroyed, text: It happens in full view of the jury's canteen. The other side's lawyers go very quiet., edge: 1, remember: blood}
        - {text: "The buoys go by, and behind you everyone becomes law-abiding."}
    lost:
      text: They leave you for dead, and you drift over the line on fire. She is unhurt. Six feet of the scarf are ash.
      set: [crippled, unpicked]
    to: stand

  stand:
    title: The stand
    notes: "Counsel disputes her sanity. Drugging and lost rows count against her. Success gets her sworn."
    text: >-
      The courtroom smells of floor polish. Counsel for $enemy rises, all six of him, to submit that this is
      not {witness?.full}, that she is not in her right mind, and that she was brought here by persons with
      a poor credit rating. The judge asks whether the persons have anything to say.
    also:
      - {when: drugged and not antidote, text: She has not been the same since the cocoa. She asks the usher whether this is the dentist's., edge: -1}
      - {when: drugged and antidote, text: "The draught that you made up has cleared the cocoa out of her head."}
      - {when: [unpicked and not can-read, not drugged or antidote], text: "With years missing from the scarf, it is her word against theirs.", edge: -1}
      - {when: sister-safe, text: "Her sister is listening from somewhere safe, and she sits up straight.", edge: 1}
    options:
      - do: Call $name as your second witness
        command: second
        when: turned
        hint: Nobody sends a spy after a woman who knows nothing.
        check: {skill: command, vs: $fair, bonus: 1}
        success: {text: "$Name tells it all, to the floor. She is sworn in before the end.", to: sworn}
        failure: {text: "$Name sees who is in the front row, and cannot get a word out.", to: objection}
      - do: Show what they sent to stop her
        command: exhibits
        when: spy-caught or transmitter or bomb-kept
        hint: You kept the evidence. It has their address on it.
        check: {skill: intimidation, vs: $fair, bonus: 2}
        success: {text: "{actor asks} counsel whether he would like it back. He sits down, one at a time.", to: sworn}
        failure: {text: Counsel has a form to show that it was mislaid last year., to: objection}
      - do: Take the jury through the scarf yourselves
        command: read
        when: can-read or receipts
        hint: You can check it against the figures, row by row.
        check: {skill: science, vs: $fair}
        success: {text: "{actor picks} a row at random, and a man in the gallery makes for the door.", to: sworn}
        failure: {text: "{actor has} it upside down, and {actor:accuses} a lighthouse.", to: objection}
      - do: Give medical evidence
        command: certify
        hint: Your doctor's licence may come up.
        check: {skill: medicine, vs: $hard, bonus: 2}
        success: {text: "{actor finds} her the sanest person present, and {actor:offers} to rank the rest.", to: sworn}
        failure: {text: The licence comes up., to: objection}
    things:
      counsel: {words: [lawyers, six], text: They share one expression and pass it along.}

  objection:
    title: One more minute
    notes: "One more chance to prove her wits, or settle for half."
    text: The judge caps his pen. {witness?} looks very small in the box, and has started to put her things back in her bag. She looks across at you.
    also:
      - {when: confided, text: "You hold up your hands, a foot apart, as you did for the wool. She almost smiles.", edge: 1}
      - {when: rehearsed, text: "You have the tablecloth from the dinner, with everybody's tax on it.", edge: 1}
    options:
      - do: Have her audit you, here and now
        command: audit
        hint: It will prove her wits. It will also find your back taxes.
        effect: {credits: -5}
        check: {skill: command, vs: $hard, bonus: 2}
        success: {text: It takes her ninety seconds. The clerk weeps. She is sworn in., to: sworn}
        failure: {text: Your books make no sense even to her., to: silent}
      - do: Leave a written statement
        command: statement
        hint: Half the fee. Somebody may read it.
        to: exhibit

  sworn:
    to: {case: {own-row: pink, bought-judge: recess}}

  pink:
    title: The pink end
    notes: "Counsel springs her own theft. Unless it is answered, her evidence is struck out."
    text: >-
      She has been speaking for three hours, and the gallery has stopped coughing. Then the smallest of the
      six counsel stands up, smiling. He has only one question. He wonders if the witness would take the rest of
      the scarf out of her bag.
    options:
      - do: Nod to her
        command: nod
        when: will-confess
        hint: She agreed to say it herself. She needs to see that you are still there.
        check: {skill: command, vs: $fair, bonus: 1}
        success: {text: '"I was coming to that," she says, and reads herself out like all the others, to the penny.', to: own-account}
        failure: {text: "She looks at the jury, and says that it is only a border.", to: steps}
      - do: Hand up the receipt
        command: receipt
        when: repaid
        hint: You paid it back. It has only to look ten years old.
        check: {skill: science, vs: $fair}
        success: {text: "{actor did} the ageing with tea. The judge finds that it was a staff loan.", to: heard}
        failure: {text: The judge's thumb comes away blue., to: steps}
      - do: Get at the bag first
        command: snip
        hint: One snip, under the eyes of the court.
        check: {skill: intrusion, vs: $hard, bonus: 2}
        success: {text: "She draws it out to the end, and it is all grey. {actor has} a pink sock that {actor.they} did not have before.", to: heard}
        failure: {text: A pink thread leads across the courtroom to your sleeve., to: steps}

  recess:
    title: Mr Justice Oake
    notes: "The judge tries to stop before his own row. Keep the court sitting."
    text: >-
      She has got as far as row eight hundred and ninety. Mr Justice Oake has been following with his finger,
      and can count. He says that the witness is clearly tired, that the rest may be taken as read, and that
      the scarf will be kept in his own fireplace for safety. He lifts the hammer.
    also: {when: press-told, text: "Forty reporters, who have had your photographs, lean forward together.", edge: 1}
    options:
      - do: Get the foreman on her feet
        command: foreman
        when: jury-rule
        hint: Page six hundred, which you sat up to find.
        check: {skill: command, vs: $fair, bonus: 1}
        success: {text: 'The foreman keeps a wool shop. "We should like to hear the next ten rows," she says.', to: heard}
        failure: {text: "She gets halfway up, and turns it into a cough.", to: steps}
      - do: Pass him the picture of the yacht
        command: yacht
        when: yacht-picture
        hint: He might prefer to be a witness than a defendant.
        check: {skill: intimidation, vs: $fair, bonus: 2}
        success: {text: "He looks at it for a while. He lays down the hammer, then the wig, and asks if anyone knows a lawyer.", to: heard}
        failure: {text: He eats it., to: steps}
      - do: Get the hammer away from him
        command: hammer
        hint: The court is sitting until it falls. There are four ushers.
        check: {skill: brawling, vs: $hard}
        success: {text: "{actor holds} it overhead, under a heap of ushers, for exactly ten rows.", to: heard}
        failure: {text: It falls on your fingers., to: steps}

  steps:
    title: The court steps
    notes: "Her evidence is struck out. Broadcast it illegally, or settle for half."
    text: >-
      Her evidence is struck out. Outside, the people from $enemy are shaking hands and finding their gloves.
      {witness?} stands on the steps, holding her bag in front of her, and looks up. Over the door is the
      loudspeaker that calls the cases. It is wired to the public band.
    also: {when: press-told, text: The reporters that you wrote to make a screen of themselves., edge: 1}
    options:
      - do: Splice her into it
        command: splice
        hint: The whole system would hear. The navy will want your name.
        remember: wanted
        effect: {credits: -5}
        check: {skill: intrusion, vs: $hard, bonus: 2}
        success: {to: broadcast}
        failure: {text: She gets as far as her name before the ushers reach you., to: silent}
      - do: Leave a written statement
        command: statement
        hint: Half the fee. Somebody may read it.
        to: exhibit

  heard:
    title: The whole truth
    notes: "She is heard. Full fee."
    ending: success
    remember: good-name
    tie: witness trusts you
    text: >-
      She speaks for six hours without a note. By the end, $enemy has lost eleven senior people and $target
      has had to send out for handcuffs. The court pays your fee on the spot. A month later a parcel catches
      up with you. It is a jumper, and if you read it from the left cuff it says thank you.
    also:
      case:
        hostage: {text: "A boy of fifteen is home by the weekend. $Name is allowed ten minutes with him."}
        named: {text: "When she comes to the ferry Marigold, $name stands up without being asked."}
  own-account:
    title: To the penny
    notes: "She confesses and is believed. Full fee."
    ending: success
    remember: good-name
    tie: witness trusts you
    text: >-
      Nobody doubts a word after that. Eleven senior people from $enemy get twenty years, and {witness?}
      gets four months. The court pays your fee. You visit once, with wool. She is doing the governor's
      accounts, she says, and has already had to start a sock.
  broadcast:
    title: Public record
    notes: "Everyone hears. The crew are paid, and wanted."
    ending: success
    text: >-
      Every radio in $system gets thirty years of names, dates and sums, in the voice of somebody reading a
      recipe. The $locals stop work to listen. By teatime there are so many ships round $target that the
      court finds it can fit her in after all. You are fined for the wire, and paid for the witness.
  exhibit:
    title: Exhibit F
    notes: "The evidence is shelved. Half the fee."
    ending: partial
    text: >-
      What you hand in at $target is put in a box, and an expert is to look at it in the autumn. One junior
      person resigns from $enemy. You are paid half, as freight. {witness?} gets off at a quiet stop under
      another name, having first put your receipts in order.
  silent:
    title: No case to answer
    notes: "She is never heard. No fee."
    ending: failure
    text: >-
      The inquiry at $target finds that $enemy has done nothing wrong, and apologises. Nobody pays for a
      witness who was not heard. {witness?} leaves the price of an ordinary ticket on her pillow, in coins,
      and you cannot bring yourself to tell the bank about it.
