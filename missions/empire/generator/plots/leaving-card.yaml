# The Admiral is leaving and has not been told. Somebody close to him needs him to stay.
shape: leads
gives: [in-corridors, staffed]

words:
  title: [Sorry You're Leaving, All the Best, One More Signature]
  blurb: Nearly everybody in $place has signed the Admiral's leaving card. Nobody has told the Admiral.
  briefing: >-
    Admiral $admiral is leaving, but does not know it. Take $prize round the last departments and then to
    $target, and see that he goes, before the cake is cut.
  truth: >-
    He cannot be dismissed without his own signature, and has never read anything that he signed. $Name,
    $office, has hired $enemy to keep the card from him, $reason.
  prize: the leaving card
  admiral: [Thrupp, Ormolu, Gantry-Voss, Pellow]
  target: [the Admiral's private suite, the executive bunker, the corner office]
  clock: Cake

mission:
  cast:
    flag:
      new: officer
      tied: hates you
      about: The flag lieutenant. Wears white gloves and carries the Admiral's papers.
      seems: The Admiral's flag lieutenant.
      wants: {case: {flag: "The Admiral kept in post.", else: "Tidy papers."}}
      knows: "The order of his pile."
      voice: "Clipped and spotless."
    valet:
      new: robot
      about: "The Admiral's valet droid, which smells of starch."
      seems: The Admiral's valet.
      wants: {case: {valet: "The Admiral kept in post.", else: "Stiff collars."}}
      knows: "The Admiral's habits."
      voice: "Starchy and deferential."
    quack:
      new: scientist
      about: "The Admiral's doctor, who writes everything on a prescription pad."
      seems: The Admiral's doctor.
      wants: {case: {quack: "The Admiral kept in post.", else: "No second opinions."}}
      knows: "The Admiral's true condition."
      voice: "Briskly reassuring."
    temp:
      new: clerk
      tied: owes you
      about: "A temp, in the ninth year of a two-week booking."
      seems: A temp in the typing pool.
      wants: "A permanent job."
      knows: "The secretary's password."
      voice: "Tearfully grateful."
  things:
    card:
      words: [leaving card, bantha, signatures]
      text:
        - {when: card-holed, text: "A yard high, with a sad bantha on it. There is now a hole through the bantha, which explains the expression."}
        - A yard high, with a sad bantha on it. It plays a tune if you let it get open.
  talk:
    - {who: mate, words: [admiral, leaving], asked: yes, say: '"I saw him once," says {mate}. "Or it might have been a coat."'}

villains:
  flag:
    words: {office: the flag lieutenant, tell: a white glove, paper: Flag Office notepaper}
  valet:
    words: {office: the valet droid, tell: a strong smell of starch, paper: the back of a laundry list}
  quack:
    words: {office: the Admiral's doctor, tell: a very cold stethoscope, paper: a prescription pad}

motives:
  moon:
    words: {reason: "having spent years slipping orders under his pen to build a private moon, which lacks only a roof", sight: "Somebody has put an order for one roof, moon-sized, in tomorrow's tray."}
  devotion:
    words: {reason: "out of love, knowing what the Empire does with admirals who retire", sight: "A rug has been tucked round the old knees, as it has every night for eleven years."}

twists:
  departed:
    words: {secret: The Admiral died three years ago. His arm is worked by a windscreen-wiper motor.}
  small-print:
    words: {secret: "Whoever hands over the card succeeds him, just in time to answer for his two defeats."}

truths:
  who:
    clues:
      cancelled: The party was cancelled on $paper.
      at-the-hatch: The minders are paid by somebody with $tell.
      fitted: Somebody with $tell has been asking about shredders.
      contract: The minders' orders are written on $paper.
    proved: >-
      There is one name missing from the card that should have been first, and now you see why. It is
      $name, $office, who hired $enemy, and who means the Admiral never to set eyes on it.
    unproved: You find $name, $office, in the card at last, in very small writing. It says "He is not going, and I have hired $enemy to see to it."
  why:
    clues:
      odd-orders: {case: {moon: The Admiral keeps ordering patio furniture., devotion: Somebody keeps cancelling the Admiral's retirement home.}}
      long-service: {case: {moon: A small moon is being built on expenses., devotion: The retirement home is an airlock.}}
      first-draft: {case: {moon: One more signature would roof somebody's moon., devotion: Somebody tried to write goodbye and could not.}}
      desk-diary: {case: {moon: Tomorrow's pile includes one roof for a moon., devotion: Somebody has tucked him in for eleven years.}}
    proved:
      case:
        moon:
          - when: proved-who
            text: >-
              So it is not the Admiral that is wanted, only the pen. $Name has been slipping one extra page a
              day into his pile, and has built a whole private moon that way. It just needs the roof.
          - >-
            So it is not the Admiral that is wanted, only the pen. Somebody has been slipping one extra page a
            day into his pile, and has built a whole private moon that way. It just needs the roof.
        devotion:
          - when: proved-who
            text: >-
              So nobody is getting rich. Retired admirals are shown out through an airlock, and $name is fond
              of this one. It had not occurred to you that that was possible.
          - >-
            So nobody is getting rich. Retired admirals are shown out through an airlock, and one person in
            $place is fond of this one. It had not occurred to you that that was possible.
    unproved:
      case:
        moon: A builder rings, wanting to know who is signing for the roof of the private moon. So that is what the Admiral has been kept for.
        devotion: Somebody mentions that retired admirals leave by the airlock. So he is being kept out of love, which nobody had thought to check.

plan:
  - notes: "$Name sends a shredder after the card. A decoy saves it."
    first:
      - when: decoy-card
        text: A shredder on wheels comes round the corner, looking for a big card. It eats your decoy, and goes away happy.
      - text: >-
          A shredder on wheels comes round the corner, looking for a big card. You bought no decoy, so it finds
          the real one, and has a bite out of the bantha before you beat it off. Somebody sent that.
        set: card-holed
  - notes: "$Name has every pen recalled."
    first:
      - when: pen-held
        text: An order goes out recalling every pen in $place, so that nothing more can be signed. Yours is down your boot.
      - text: An order goes out recalling every pen in $place but the Admiral's. All round you, people are trying to work in gravy.
        set: pens-gone
  - notes: "The party ends and more minders return."
    text: >-
      From far away comes a thin cheer. $Name, $office, has had the cake cut early. The party is over, and
      the rest of $enemy will be back on duty at the Admiral's door.
    set: cake-cut

scenes:
  going-round:
    slot: opening
    title: It's going round
    notes: "The Admiral must sign his own leaving card. A present gets past his secretary; the collection can bribe minders; a decoy protects the card."
    goal: Get the Admiral to sign his own leaving card
    text: >-
      {boss?.full} shuts the door and shows you $prize. It has a sad bantha on it, and nine thousand
      signatures. "Admiral $admiral is leaving us today. He has not been told. The last three people who
      told him have left us." It needs a few more departments, and then the approval of the senior officer
      in $place, who is Admiral $admiral. With it comes the collection, in an envelope.
    also:
      - text: >-
          Only three people ever see him, and one of them has hired $enemy to keep stationery out. There is
          {flag?}, the flag lieutenant, in white gloves; {valet?}, the valet droid, who does the starching;
          and {quack?}, the doctor.
      - {when: known flag, text: "You have met {flag?} before. The gloves were thrown at you."}
      - {when: again, text: You have seen off an admiral before. It is the same bantha.}
      - say: ['"I put that he was like a father to me," says {toady}. "Twice."', '"I only put my number," says {mate}. "We weren''t close."']
    options:
      - do: Take the envelope round again
        command: collect
        hint: Slow, but a decent present opens doors.
        text: People give generously when they hear that he is really going. You buy a carriage clock.
        set: clock-held
        tick: time 2
      - do: Look after the envelope
        command: pocket
        hint: Eighty credits would bribe somebody. They have been counted.
        text: You leave him the two buttons and the foreign coin.
        set: envelope-kept
        effect: {credits: 80, treason: 1}
      - do: Buy a second card as a decoy
        command: decoy
        hint: Twenty credits. Somebody is sure to go for it.
        text: The only other one that size says Congratulations On Your Hatching.
        set: decoy-card
        effect: {credits: -20}
    things:
      envelope: {words: [collection, money], text: "Eighty credits, two buttons and a foreign coin."}
      messages: {words: [names], text: "Read downwards, the first letters spell something."}

  open-plan:
    slot: hub
    title: The open-plan office
    visits:
      - Four acres of desks. You carry the card between you, like a sheet of glass in a chase.
      - Somebody is blowing up balloons with the air of one handling munitions.
      - A paper plate goes by, under escort. Everyone is pretending to work, slightly harder than usual.
      - The card falls open and plays its tune. Nine hundred people cough until it stops.
      - A trestle table has appeared. People are drifting towards it sideways.
      - Somebody has started to count the forks.

  catering:
    slot: lead
    way: Get Catering to sign
    hint: They have the cake, and the only hatch into the Admiral's rooms.
    title: Serves nine thousand
    notes: "The culprit keeps cancelling the party. The dumb waiter bypasses the secretary; hiding the knife gains time."
    text: >-
      The cake is a scale model of the Admiral's greatest victory, and so is quite plain. The cook signs in
      icing. She has had four notes today cancelling the party, all on $paper, and has used them to line the
      tin. Behind her is the dumb waiter that takes up his lunch.
    clue: cancelled
    options:
      - do: Get her to show you the dumb waiter
        command: hatch
        hint: A way past the secretary. She is proud of her gravy.
        check: {skill: bootlicking, vs: 14}
        success: {text: "{actor asks} for a second slice of the gravy. She shows you which rope to pull.", set: hatch-known}
        failure: {text: It was the custard. You are put out with the peelings., effect: {dirty: yes}}
      - do: Hide the cake knife
        command: knife
        hint: It puts the party back. It is sabotage.
        text: It goes down your back like a second spine. Behind you, a search is being organised.
        tick: time -1
        effect: {treason: 1}
    things:
      cake: {words: [icing, tin], text: 'It says GOOD LUCK, with the quotation marks.'}
      waiter: {words: [dumb-waiter, hatch, lunch], text: {case: {departed: The lunches come down exactly as they went up. She thinks that he is watching his figure., else: It would take four troopers and a card if nobody minded whose knee that was.}}}

  accounts:
    slot: lead
    way: Get Accounts to sign
    hint: They see everything that he signs, and what the minders are paid.
    title: Queries
    notes: "Odd payments show the motive. Stopping the minders' pay thins the last fight; a sticker helps at the desk."
    text:
      case:
        moon: >-
          The Chief Accountant initials the card and asks for a receipt. Since you are going up, could you
          query something? In among the bombardments, the Admiral has ordered nine hundred sun loungers, a
          lake and a crust. On top of her tray is this week's payment to $enemy.
        devotion: >-
          The Chief Accountant initials the card and asks for a receipt. Since you are going up, could you
          query something? Every year she books the Admiral's retirement, and every year somebody pays the
          cancellation fee, out of their own wages. On top of her tray is this week's payment to $enemy.
    clue: odd-orders
    options:
      - do: Find something wrong with the minders' invoice
        command: invoice
        hint: Unpaid minders go home. A false query goes on your file.
        check: {skill: customs, vs: 14}
        success: {text: "{actor points} out that it has no order number. She makes a small, happy noise, and puts it at the bottom.", set: minders-unpaid}
        failure: {text: It is the only correct invoice that she has ever seen., effect: {treason: 1}}
      - do: Ask how a page gets to the top of his pile
        command: pile
        hint: She will tell you, at length.
        text: It is a yellow sticker, saying SIGN HERE. She has one left. First, the history of the sticker.
        set: sticker-held
        gain: a yellow sticker
        tick: time
    things:
      tray: {words: [payment, invoice], text: 'It is for "Minding, 1 Admiral", plus mileage.'}
      accountant: She has a calculator in a holster.

  pensions:
    slot: lead
    way: Get Pensions to sign
    hint: They know where admirals go, and who comes next.
    title: Sunset Lodge
    notes: {case: {moon: "The clerk has watched a private moon being built. Take a form for a safe retirement, or for passing on a command.", else: "Retirement means an airlock. A real cottage would win over the culprit; another form passes on a command."}}
    text:
      case:
        moon: >-
          The man in Pensions has never had a customer, and has spent the time at his telescope. He shows
          you a small new moon, with a drive and no roof. It has been going up a bit at a time, on the
          Admiral's expenses, and the name on the gate is not the Admiral's. On his desk are two blank forms.
        devotion: >-
          The man in Pensions shows you Sunset Lodge, where admirals retire. It has roses round the door.
          It has another door six feet further on, and then stars. "Somebody else came to look round," he
          says. "Had to sit down." On his desk are two blank forms.
    clue: long-service
    options:
      - do: Take the form for a real cottage
        command: cottage
        hint: A retirement that a person could survive. It has never been filled in.
        check: {skill: customs, vs: 13}
        success: {text: "{actor gets} to the end of it. A key drops out of the wall, with a cobweb on.", set: cottage-key, gain: a cottage key}
        failure: {text: Question nine refers you to question nine., tick: time}
      - do: Take the form for passing on a command
        command: transfer
        hint: It makes any named object an admiral. You are not cleared to hold it.
        text: There is a space for the name, and a note that it need not be alive at the time.
        set: transfer-form
        effect: {treason: 1}
    things:
      forms: {words: [desk, form], text: "They have gone the colour of tea."}
      brochure: {words: [lodge, telescope], text: "No resident has ever complained, or been heard."}

  typing-pool:
    slot: lead
    way: Get the typing pool to sign
    hint: A temp there can do anybody's handwriting, and knows the secretary.
    title: The temp
    notes: "A discarded draft shows the motive. The temp can give the secretary's password, or forge a signature if all else fails."
    text:
      case:
        moon: >-
          {temp?} came for two weeks, nine years ago, and has not been asked to sign a card before. There
          are tears. In return you are shown a draft that was left in the copier, unsigned. "Dear Builders,
          I only need him for one more day. Then you can start on the roof of my moon."
        devotion: >-
          {temp?} came for two weeks, nine years ago, and has not been asked to sign a card before. There
          are tears. In return you are shown a draft that was left in the copier, unsigned. It says "Dear
          Admiral, it has been," forty times, and gets no further.
    clue: first-draft
    also: {when: known temp, text: '"And I still owe you for last time," says {temp?}, and slips you the secretary''s password.', set: password-known}
    options:
      - do: Ask for the secretary's password
        command: password
        when: not password-known
        hint: The droid on the Admiral's door. The temp could be sacked for it.
        text: It is "password", but in a tone of voice. {temp?} coaches you until you have it.
        set: password-known
        tick: time
      - do: Put the temp on the permanent staff
        command: permanent
        hint: It takes some hacking. You would have a forger for a friend.
        check: {skill: hacking, vs: 14}
        success: {text: "{temp?} is issued with a mug, and holds it in both hands. Any signature you like, any time.", set: forger-friend, tie: temp owes you}
        failure: {text: "{actor extends} the booking by two weeks. The Computer asks who did that.", effect: {mood: -1}}
    things:
      copier: {words: [draft], text: It has been jammed so long that people leave flowers.}
      desk: {words: [chair], text: It is a box. The box has a pension.}
    talk:
      - {who: temp, say: '"I won''t take my coat off," says {temp?}. "I''m only here till Friday."'}

  stationery:
    slot: lead
    way: Get Stationery to sign
    hint: Tape, pens and whatever the Admiral writes with.
    title: The cupboard
    notes: "The storeman half describes the culprit. A plain cover or the spare pen helps to get the signature."
    text:
      - when: pens-gone
        text: >-
          Every pen in $place has just been handed in, and the storeman is up to his waist. He signs with
          eleven of them. The recall came from the person who collects the Admiral's ink, he says. He
          only has a slot to look through, but there is always $tell.
      - >-
          The storeman signs through a slot. The Admiral gets through a pint of ink a day, he says, and
          lately whoever collects it has been asking about shredders. He cannot see faces from in there, but
          there is always $tell.
    clue: fitted
    options:
      - do: Have the card mended and put in a plain cover
        command: cover
        hint: It will pass for an ordinary death warrant. It takes a while.
        text: He does it in buff, with a black border. It looks like something that anybody would be glad to sign.
        set: plain-cover
        clear: card-holed
        tick: time
      - do: Fish for the Admiral's spare pen
        command: pen
        hint: Whatever it writes is an order. The slot has a spring.
        check: {skill: sleight, vs: 14}
        success: {text: "It is black and gold, and as heavy as a pistol.", set: pen-held, gain: the Admiral's spare pen}
        failure: {text: "{actor is} returned {actor.their} fingers in an envelope, still attached.", effect: {who: actor, harm: wounded}}
    things:
      slot: {words: [storeman], text: Two eyes and a smell of new rubbers.}
      ink: {words: [pens], text: "It comes in Black, and for compassionate leave, Dark Black."}

  break-room:
    slot: lead
    way: Get the minders themselves to sign
    hint: They are on their break. It is cheeky, and they are armed.
    title: Off duty
    notes: "Off-duty minders half describe their client. Bribe them, steal a lanyard for the secretary, or learn the Admiral's rhythm."
    text: >-
      Half a dozen of the minders from $enemy are sitting round a kettle. They are on their break, so they
      cannot see the card, and one of them holds it steady while the others put "All the best". They have
      never met the client. The money comes round the edge of a door on Fridays, along with $tell.
    clue: at-the-hatch
    options:
      - do: Give them the collection to leave early
        command: bribe
        when: envelope-kept
        hint: The eighty credits that you were looking after.
        text: They say that it is a lovely thought, and that he would have wanted them to have it.
        set: minders-unpaid
        effect: {credits: -80}
      - do: Walk off with one of their lanyards
        command: lanyard
        hint: It opens the Admiral's door. If you are seen, the break is over.
        check: {skill: sleight, vs: 13}
        success: {text: "It says VISITOR, ARMED.", set: lanyard-held}
        failure: {to: break-over}
      - do: Wash up their mugs
        command: mugs
        hint: Slow. They will tell you how he signs.
        text: Left to right, one a second, they say, and he breathes in on the capitals. You practise the rhythm with a tea towel.
        set: rhythm-known
        tick: time
    things:
      kettle: {words: [mugs], text: It has a silencer.}
      clock: Four minutes of break left. They are all watching it.
  break-over:
    title: Back to work
    notes: "The theft is noticed, and the minders fight. Fleeing damages the card."
    text: It is still round his neck. He looks at the clock, rinses his mug, and stands it upside down on the rack.
    fight:
      aim: Get the card out of the kitchenette
      foes: [{spend: medium}]
      hold: 2
      ground:
        fridge: {name: the shared fridge, use: block, do: open the shared fridge, text: Both sides fall back until it has been shut.}
        urn: {name: the urn, use: blast, do: shoot the urn, text: It has been on since the Republic.}
    won: {text: The lanyard has come off in your hand., set: lanyard-held}
    fled: {text: You get out with the card smoking., set: card-holed}

  old-comrade:
    slot: lead
    way: Get his oldest comrade to sign
    hint: She is in the brig. She knows him better than anyone.
    title: Forty years
    notes: "A jailed commodore has a note from the culprit. She can teach the Admiral's voice or, freed, get them out of the waiting room."
    text: >-
      Commodore Ansk was at school with the Admiral, and has been in the brig since she told him that he
      looked tired. She writes for some time. She used to get a note from him every birthday, she says,
      but now it just says "No visitors", on $paper. She asks if he still hums.
    clue: cancelled
    options:
      - do: Let her talk about him
        command: talk
        hint: Slow. You will learn his voice, and whom he hates.
        text: She does the voice, and the hum. There is nobody that he ever really hated, she says, except himself in photographs.
        set: voice-known
        tick: time
      - do: Leave her door unlocked
        command: unlock
        hint: A commodore could be useful upstairs. Two marks of treason.
        text: She says that she will just do her hair, and see you there.
        set: commodore-out
        effect: {treason: 2}
    things:
      photograph: {words: [cell, wall], text: "Two cadets on a wall, eating chips. One of them has his eyes shut."}
      note: {words: [notes], text: She has kept them all.}

  corridor:
    slot: middle
    title: Envelope!
    notes: "A patrol attacks the card, on the culprit's written orders. Reporting it destroyed lowers the secretary's guard."
    text: >-
      You are backing the card through a pair of swing doors when it opens, and plays its tune. At the
      far end, a patrol from $enemy looks up. Their leader checks a sheet of orders, written on $paper.
      They are to let in assassins if need be, but no stationery.
    say:
      - when: clock-held
        text: >-
          "Mind the clock!" says {mate}. "It took an age to get the envelope round again, and that's what gets
          us past his secretary."
      - when: envelope-kept
        text: >-
          "You kept the collection, and it's on your file," says {mate}. "Still, this sort can be paid to go
          home. Save it for the ones on his door."
      - when: decoy-card
        text: >-
          "We paid twenty credits for that decoy, and it saved this one from the shredder," says {mate}. "I'm
          not having it shot now."
    clue: contract
    fight:
      aim: Get the card through the doors
      foes: [{spend: medium}]
      hold: 3
      ground:
        doors: {name: the swing doors, use: block, do: let go of the swing doors, text: "They get everybody once, and then again on the way back."}
        cabinet: {name: a top-heavy filing cabinet, use: drop, do: open two drawers at once, text: There is a poster about this.}
    won:
      text: The card has been hit twice, but only in Accounts. They have left behind a radio and a bag of party food.
      options:
        - do: Radio in that the card is destroyed
          command: radio
          hint: The secretary may drop its guard. Or know your voice.
          check: {skill: bluff, vs: 14}
          success: {text: "{actor does} a shredder. There is cheering at the other end.", set: thought-shredded}
          failure: {text: The card plays its tune again., effect: {mood: -1}}
        - do: Stop and eat the sausage rolls
          command: eat
          hint: It does everyone good, and takes a while.
          text: They were confiscated from the party. They taste of victory, and a little of sausage.
          effect: {who: everyone, heal: yes}
          tick: time
    fled: {text: You go down the back stairs on it., set: card-holed}
    things:
      orders: {words: [sheet], text: 'Item four is "No singing telegrams."'}
      doors: Marked PUSH on both sides.

  keyhole:
    slot: twist
    when: departed
    title: Through the keyhole
    notes: "The Admiral is dead, and signs by motor. Finding its dial, or his castors, helps to get him out afterwards."
    text: >-
      A wrong turning brings you to the back door of $target, and you take turns at the keyhole. The
      Admiral is at his desk, signing. $Sight He has a cobweb from his ear to the lamp. From his elbow a
      rod runs down to a windscreen-wiper motor. He has been dead for about three years, and productivity
      is up.
    say: '"Does he still get the cake?" says {mate}.'
    clue: desk-diary
    options:
      - do: Trace the motor's cable
        command: cable
        hint: He will still have to be got out of the chair. A switch would help.
        check: {skill: maintenance, vs: 14}
        success: {text: "It goes to a dial behind the curtain, marked Intermittent, Fast and Stand Up.", set: dial-found}
        failure: {text: "{actor finds} the live end.", effect: {who: actor, harm: wounded}}
      - do: Take off your helmets for a minute
        command: respect
        hint: Nobody else has. It takes a minute, and you notice his chair.
        text: It is very quiet, apart from the wiper. With your head bowed, you see that the chair is on castors, and where the brake is.
        set: castors-seen
        effect: {teamwork: 1}
        tick: time
    things:
      motor: {words: [rod, wiper], text: Every so often it squirts him.}
      admiral: {words: [cobweb], text: He looks like a man about to come to a decision.}

  back-page:
    slot: twist
    when: small-print
    title: On the back
    notes: "The card's bearer inherits two lost fleets. Name their officer as bearer, or find out where the fleets went."
    text: >-
      You stop by the Admiral's back door, and watch him through the keyhole. $Sight Then you turn the card over, to see what it
      cost. Under the price is a paragraph. The bearer succeeds to the command, and to all its outstanding
      business. That is two lost fleets, about which a tall man in a cape is calling at five. Now you know
      why {boss?} did not bring it.
    say: '"Congratulations," says {mate}, letting go of the other end.'
    clue: desk-diary
    options:
      - do: Pencil in {boss?} as the bearer
        command: pencil
        hint: It might hold. It will certainly be remembered.
        check: {skill: sleight, vs: 14}
        success: {text: You are now merely the bearer's hands., set: boss-named}
        failure: {text: The point breaks. It was an Imperial pencil., effect: {treason: 1}}
      - do: Read up on the two lost fleets
        command: fleets
        hint: Slow. If you must explain them, you could know where they went.
        text: They were never lost. He signed them both off on a course, and it has another week to run.
        set: fleets-found
        tick: time
    things:
      paragraph: {words: [print, back, price], text: It is the same size as the bantha's fleas.}
      diary: {words: [door], text: 'Five o''clock says "Lord V., re fleets. Loosen collar."'}

  secretary:
    slot: finale
    title: Is he expecting you?
    notes: "A droid with a shredder guards the door. Failure means the waiting room, and a warning to those inside."
    goal: Get the card under the pen
    text: >-
      Outside $target sits a secretary droid with a shredder where its lap should be. It has kept all news
      from the Admiral for six years, including two defeats and a grandchild. It looks at $prize, which is a
      yard high and which you are holding behind your back.
    also:
      - {when: thought-shredded, text: "It has been told over the radio that the card is destroyed, and does not like to contradict a report.", edge: 1}
      - {when: remembered droid-friend, text: "It has heard of you from a friend, and slows the shredder.", edge: 1}
    options:
      - do: Deliver the carriage clock
        when: clock-held
        command: present
        hint: Presents are always let in. The card is just the label.
        check: {skill: bootlicking, vs: $fair, bonus: 2}
        success: &in {text: The droid presses a buzzer. Unfortunately it presses the other one as well., to: carpet}
        failure: {text: "It hears ticking, and shreds the clock.", to: waiting}
      - do: Give the temp's password
        when: password-known
        command: password
        hint: It is all in the tone of voice.
        check: {skill: droids, vs: $fair, bonus: 2}
        success: *in
        failure: {text: Too sarcastic., to: waiting}
      - do: Go up with the lunch things
        when: hatch-known
        command: hatch
        hint: By the cook's dumb waiter.
        check: {skill: hide, vs: $fair, bonus: 2}
        success: {text: "You arrive under a silver cover, and somebody lifts it.", to: carpet}
        failure: {text: The card sticks out. You are sent back as underdone., effect: {dirty: yes}, to: waiting}
      - do: Hang the minder's lanyard on the card
        when: lanyard-held
        command: lanyard
        hint: Then it is staff, and you are with it.
        check: {skill: bluff, vs: $fair, bonus: 2}
        success: *in
        failure: {text: It is not much like its photograph., to: waiting}
      - do: Dress the card as an officer
        command: dress
        hint: It needs only a cap. Impersonating an officer is treason, if noticed.
        check: {skill: disguise, vs: $hard}
        success: *in
        failure: {text: "It asks the Commander a question, and the Commander plays a tune.", effect: {treason: 1}, to: waiting}
    things:
      shredder: {words: [droid, lap], text: There is a bit of birthday card in its teeth.}
      buzzers: {words: [buzzer], text: 'One is marked "In" and the other "In, But".'}
  waiting:
    title: Take a seat
    notes: "They can follow the Commodore, risk the ledge, or give up and forge the signature."
    set: warned
    text: >-
      You are shown to the waiting area, where a courier is sitting under a cobweb with news of the Clone
      Wars. The droid has rung through to say that something is up.
    options:
      - do: Follow the Commodore in
        when: commodore-out
        command: commodore
        hint: You unlocked her cell. She has done her hair.
        text: She comes through like a tug, says "Sit" to the droid, and holds the door for you.
        clear: warned
        to: carpet
      - do: Edge along the ledge
        command: ledge
        hint: The card will act as a sail. Expect to fall at least once.
        effect: {hit: long-drop}
        check: {skill: sneaking, vs: $hard}
        success: {text: "{actor gets} the card in at the window, and a shout goes up.", to: carpet}
        failure: {text: "The card blows in at the wrong window, into a lap.", to: shredded}
      - do: Sign it for him and back away
        command: forge
        hint: No risk now, and it will not stand up for long.
        to: forged

  carpet:
    title: No cards, no flowers
    notes: "$Name blocks the way. Meeting the motive thins the fight and helps at the desk."
    text: >-
      It is sixty feet from the door to the desk, all carpet. The minders from $enemy are drawn up across
      it, and in front of them stands $name, $office, with both arms out. "He is very busy," says $name.
      "Come back in ten years."
    options:
      - do: Offer to slip the roof in with the card
        when: moon and proved-why
        command: roof
        hint: One last page for the moon, and the pen is yours. It is fraud.
        text: $Name has it ready, with a paper clip. Half the minders are sent to see about the gutters.
        set: [won-over, minders-unpaid]
        effect: {treason: 2}
        tie: $villain owes you
      - do: Show $name the key to the cottage
        when: devotion and cottage-key
        command: key
        hint: He need never go near the airlock.
        text: '"Is there a garden?" says $name. There is. $Name sends half the minders home, and goes to pack his things.'
        set: [won-over, minders-unpaid]
        tie: $villain trusts you
      - do: Promise that he will not go out by the airlock
        when: devotion and proved-why and not cottage-key
        command: promise
        hint: You have nowhere else to put him, yet.
        check: {skill: bluff, vs: 15}
        success: {text: "$Name wants very much to believe it, and stands half the minders down.", set: [won-over, minders-unpaid], tie: $villain trusts you}
        failure: {text: '"That is what they told the last one," says $name.'}
      - do: Denounce $name for hiring private help
        when: proved-who
        command: denounce
        hint: Two marks off your file. The minders have been paid until six.
        text: The Computer is shocked that nobody got three quotes. A section of carpet opens under $name.
        effect: {treason: -2}
        tie: $villain hates you
      - do: Lower the card and charge
        command: charge
        hint: It is nine thousand signatures thick.
        text: It plays its tune. It has never sounded so martial.
        effect: {teamwork: 1}
    to: crossing
  crossing:
    title: The carpet
    notes: "The minders go for the card. If the squad flees, it is shredded."
    text:
      - {when: minders-unpaid, text: "Thanks to you there are gaps in the line, with coats missing from the pegs. Somebody shouts, \"Envelope!\""}
      - Every one of them has turned up. Somebody shouts, "Envelope!"
    fight:
      aim: Get the card across the carpet
      foes: [{spend: medium}, {spend: light, round: 2, when: not minders-unpaid}, {spend: light, round: 3, when: cake-cut}]
      hold: 4
      ground:
        globe: {name: a globe full of drinks, use: blast, do: shoot the drinks globe, text: It is the first planet that you have ever destroyed personally.}
        sofa: {name: the visitors' sofa, use: cover, do: everyone into the sofa, text: It is so low that nobody has ever been seen in it.}
    fled: {to: shredded}
    to: desk

  desk:
    title: Just here, sir
    notes: "They must slip the card under the moving pen. A miss is usually final if the secretary gave warning."
    text: >-
      Admiral $admiral has not looked up. He is signing things, left to right, one a second, and his eyes
      are shut. A moon is condemned. A sandwich is promoted. All you need do is get $prize under the pen
      without breaking the rhythm.
    also:
      - {when: card-holed, text: The hole in the card is just where he signs. You will have to aim for the edge., edge: -1}
      - {when: won-over, text: "$Name counts you in, under {$villain?.their} breath.", edge: 1}
    options:
      - do: Put the yellow sticker on it
        when: sticker-held
        command: sticker
        hint: From Accounts. His pen goes to them like a bee.
        check: {skill: assess, vs: $fair, bonus: 2}
        success: {to: signed}
        failure: &hand {text: He signs your hand. It was on a death warrant., effect: {harm: killed}, to: missed}
      - do: Feed it in with the death warrants
        when: plain-cover or rhythm-known
        command: feed
        hint: You have the plain cover for it, or the rhythm.
        check: {skill: agility, vs: $fair, bonus: 2}
        success: {text: "It goes under the pen between two executions, and comes out signed.", to: signed}
        failure: *hand
      - do: Guide his spare pen into his other hand
        when: pen-held
        command: pen
        hint: The one from Stationery. That hand is not busy.
        check: {skill: medical, vs: $fair, bonus: 2}
        success: {to: signed}
        failure: *hand
      - do: Slide it into the pile
        command: slide
        hint: Between two death warrants. Mind which one you lean on.
        check: {skill: sleight, vs: $hard}
        success: {to: signed}
        failure: *hand
      - do: Sign it for him and back away
        command: forge
        hint: No risk now, and it will not stand up for long.
        to: forged
  missed:
    first: {when: warned and not forger-friend, text: "The secretary, who rang through about you, has come in to see. It sits down on the card.", to: shredded}
    to: last-go
  last-go:
    title: The pen stops
    notes: "The signing has stopped. The temp's forgery or a death may still do it."
    text:
      case:
        departed: The arm has jammed, an inch above the card, and the motor is starting to smoke. Under the desk is the lever that works the floor.
        small-print: For the first time in forty years, the Admiral looks at a document. He studies the bantha. "Who is leaving?" he says, and his other hand moves to the lever that works the floor.
    options:
      - do: Have the temp do the signature
        when: forger-friend
        command: temp
        hint: You made {temp?} permanent. It would be better than his own.
        check: {skill: disguise, vs: $fair, bonus: 2}
        success: {text: "{temp?} comes in with the tea, and it is done between the milk and the sugar.", to: signed}
        failure: {text: It is so good that it is obviously not his., to: forged}
      - do: {case: {departed: Drop through the floor and take his arm with you, small-print: '"I am, sir," and prove it'}}
        command: volunteer
        hint: By way of the floor. Somebody else can hold the card.
        effect: {harm: killed}
        check: {skill: {case: {departed: agility, small-print: bootlicking}}, vs: $hard}
        success: {text: {case: {departed: It comes down with a flourish., small-print: He is touched by the length of the scream.}}, to: signed}
        failure: {text: It makes a blot. The next you turns the blot into something like his name., to: forged}
      - {do: Sign it for him after all, command: forge, hint: It will do for Payroll., to: forged}
  signed:
    to: {case: {departed: walking-out, small-print: the-hat}}

  walking-out:
    title: A few words
    notes: "They must get a dead man to the lift, past nine thousand well-wishers."
    text: >-
      It is signed. The doors open, and all of $place is outside with paper plates, waiting for him to walk
      out. Being dead on duty is desertion, and so is having noticed. You have to get Admiral $admiral down
      the corridor and into the lift, and he will be expected to say something.
    options:
      - do: Turn the dial to Stand Up
        when: dial-found
        command: dial
        hint: You traced the cable to it.
        check: {skill: droids, vs: $fair, bonus: 4}
        success: {text: "He rises, and goes down the corridor waving, left to right, once a second.", to: good-innings}
        failure: &noticed {text: His head comes off by the trestle table. Everybody looks hard at their cake., to: in-state}
      - do: Let off the brake and wheel him
        when: castors-seen
        command: wheel
        hint: You saw the castors.
        check: {skill: vehicles, vs: $fair, bonus: 4}
        success: {text: He takes the salute at about thirty miles an hour., to: good-innings}
        failure: *noticed
      - do: Do his voice from behind
        when: voice-known
        command: voice
        hint: As the Commodore taught you, with the hum.
        check: {skill: bluff, vs: $fair, bonus: 4}
        success: {text: It is thought the warmest speech that he has ever made., to: good-innings}
        failure: *noticed
      - do: Tie his ankles to yours and walk
        command: walk
        hint: Left, right. He is very light.
        check: {skill: disguise, vs: $hard, bonus: 2}
        success: {text: People remark that he is looking better., to: good-innings}
        failure: *noticed
  the-hat:
    title: The hat
    notes: "The player is now the Admiral, and must shed the job or explain the fleets at once."
    text: >-
      He writes, "Good riddance, whoever you are. Should have gone years ago," and signs. That makes it a
      direct order. You turn the card round and hand it to him. He reads it for a long time. "Well, I can't
      argue with $admiral," he says, and fetches his coat, and puts his hat on you. It is one minute to
      five. There is breathing in the lift.
    options:
      - do: Make the sandwich an admiral
        when: transfer-form
        command: sandwich
        hint: With the form from Pensions. It has just been promoted anyway.
        check: {skill: customs, vs: $fair, bonus: 4}
        success: {text: "The tall man has a long talk with it. It comes out of the interview rather squashed.", to: never-liked-him}
        failure: &choked {text: '"You have failed me for the first time," he says, and does not wait for the others.', effect: {harm: killed}, to: briefly}
      - do: Point to the name on the back
        when: boss-named
        command: point
        hint: You pencilled in {boss?}.
        check: {skill: bluff, vs: $fair, bonus: 4}
        success: {text: "He thanks you, and asks the way. {boss?} will be whispering for a month.", remember: officers-grudge, to: never-liked-him}
        failure: *choked
      - do: Tell him where the fleets are
        when: fleets-found
        command: fleets
        hint: You looked them up.
        check: {skill: traverse, vs: $fair, bonus: 4}
        success: {text: He is so disappointed that he abolishes the post., to: never-liked-him}
        failure: *choked
      - do: Throw the hat at the hatstand
        command: hatstand
        hint: Whatever is wearing it at five is in command.
        check: {skill: thrown, vs: $hard, bonus: 2}
        success: {text: The hatstand takes full responsibility., to: never-liked-him}
        failure: *choked

  never-liked-him:
    title: Never liked him
    notes: "The Admiral goes, and the squad escapes the blame."
    ending: success
    first:
      - {when: won-over and moon, text: "The Admiral retires to a small private moon, as the lodger. $Name sends you a picture of the roof."}
      - {when: won-over or cottage-key, text: "The Admiral is got past the airlock and off to a cottage, where he signs the vegetables. $Name visits on Sundays, when allowed."}
      - {text: "The Admiral is shown to his retirement, and can be seen from the canteen on clear nights. $Name will not sit on that side."}
    also: {text: There is a piece of cake left for you. Somebody has had the icing.}
  good-innings:
    title: A good innings
    notes: "The late Admiral retires. The motor stays on."
    ending: success
    remember: officers-pet
    text: >-
      The lift doors close on Admiral $admiral. It is agreed that he was the best commander that $place
      ever had, particularly these last three years. The motor is asked to stay on.
    first:
      - {when: won-over and devotion, text: "$Name goes down with him, and straightens his collar, and at last says goodbye."}
      - {when: won-over, text: "$Name has left already, to choose tiles."}
  in-state:
    title: Nobody noticed
    notes: "He comes apart, and is put back at his desk."
    ending: partial
    text: >-
      Nine thousand people agree that nothing has happened. The Admiral is put back together and returned
      to his desk, retired but in attendance, and the card is stood in front of the join.
  briefly:
    title: A short command
    notes: "The Admiral goes. So does his successor."
    ending: partial
    text: >-
      The Admiral has gone, and so has his successor. Your portrait is hung in $target, with the same
      time under it twice. As there is now a vacancy, somebody has started a card.
  forged:
    title: Gone in principle
    notes: "The signature fools only Payroll."
    ending: partial
    text: >-
      The signature is good enough for Payroll but not for the Admiral. He stays on in $target, unpaid,
      signing a blotter. His replacement works from the corridor. It is agreed that $place has never been
      better run.
  shredded:
    title: Staying on
    notes: "The card is shredded, and he stays."
    ending: failure
    remember: officers-grudge
    text: >-
      The secretary shreds $prize, and then glues it together again for the file. There is now a list of nine
      thousand people who are glad that the Admiral is going, in their own handwriting. He is signed on for
      ten more years in $place, so as to get round everybody.
