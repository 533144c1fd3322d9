# Somebody has been going round under the crew's name, and the bills have come home.
shape: leads
gives: [in-port]

words:
  title: [You Again, A Word With Yourself, The Genuine Article]
  blurb: You have never been to $port before. They remember you well.
  briefing: >-
    Another ship has been running up bills under your name. Produce her at $target by Friday and the
    creditors' reward of forty thousand is yours. Otherwise the bills are.
  truth: The other ship is flown by $name, $office, who took the crew's name $reason.
  prize: your good name
  target: [the Small Claims Barge, the Harbour Court]
  clock: Bail

mission:
  cast:
    former:
      new: broker
      about: "The ship's previous owner."
      seems: Your ship's previous owner.
      wants: {case: {former: "Credit, in the crew's name.", else: "A quiet retirement."}}
      knows: "A spare transponder exists."
      voice: "Nostalgic."
    registrar:
      new: official
      since: "{registrar?} was moved to this desk after your last meeting. It was not a promotion."
      tied: hates you
      about: "Clerk of the shipping register."
      seems: The clerk of the shipping register.
      wants: {case: {registrar: "Credit, in the crew's name.", else: "Tidy files."}}
      knows: "Every ship's code."
      voice: "Quotes form numbers."
    betrothed:
      new: passenger
      trait: [shopkeeper]
      about: "A chandler, engaged to the double."
      seems: Somebody who is engaged to you.
      wants: "The truth, gently."
      knows: "The moustache is false."
      voice: "Blunt."
    waiter:
      new: passenger
      trait: [shopkeeper]
      since: "{waiter?} took this job when the last one went under, and has been bowing ever since."
      tied: owes you
      about: "A head waiter."
      seems: A head waiter.
      wants: "The swan back."
      knows: "How the double dines."
      voice: "Lofty."
  talk:
    - {who: mate, words: [double, name, bills], asked: yes, say: '"They stole our name," says {mate}, "and they''re having a nicer time with it."'}

villains:
  rival:
    words: {office: your oldest competitor, slip: keeps a fern on the bridge, source: copied from alongside by a newer ship, home: the berth for leased ships}
  former:
    words: {office: your ship's previous owner, slip: ducks for a beam that only your ship has, source: your own ship's missing spare, home: the retired captains' almshouse}
  registrar:
    words: {office: the clerk of the register, slip: knows every form by number and cannot park, source: issued after hours by the register itself, home: the registry's staff mooring}

motives:
  broke:
    words: {reason: "to borrow on, being a month from ruin and too proud to say so"}
  alms:
    words: {reason: "to get supplies on credit for an outer camp that $enemy has cut off"}

twists:
  wedding:
    words: {secret: "The double's engagement is real, and the wedding is on Friday. Whoever is married under that name owns half the ship."}
  funeral:
    words: {secret: "The double means to close the account by blowing up the false ship, which will leave the crew legally dead."}

truths:
  who:
    clues:
      manner: Your double $slip.
      code: The false transponder was $source.
      mooring: The false ship goes home to $home.
      glimpse: Your double fled towards $home.
    proved: >-
      Take away the moustache, and you know that face. It is $name, $office, who has been you since the
      autumn, and by all accounts has been better at it.
    unproved: >-
      The moustache is found in a bin, with a name tape in it. It is $name, $office, though no court would
      take a moustache's word.
  why:
    clues:
      shopping: {case: {broke: Everything bought was pawned the same day., alms: Everything bought was flour and air filters.}}
      leftovers: {case: {broke: Your double eats like someone with nothing at home., alms: Your double takes every leftover away in boxes.}}
      fan-mail: {case: {broke: Your double is paying off another ship's mortgage., alms: A cut-off camp thanks you for its life.}}
      own-words: {case: {broke: Your double is a month from ruin., alms: Your double is feeding three hundred people.}}
    proved:
      case:
        broke: >-
          The dinners were for show. Your double is broke, worse than you, and has been borrowing in your
          name to pay a debt in their own. It is exactly what you would have done, if you had thought of it.
        alms: >-
          The dinners were for show, to get the credit. Everything else went to Camp Nine, which $enemy cut
          off in the autumn. Three hundred people are alive on your bad name, and think the world of you.
    unproved:
      case:
        broke: The bank, of all people, tells you why. Every credit went to pay another debt. Your double is simply broke.
        alms: A card comes from Camp Nine, thanking you for a winter's flour. So that is where it all went.

plan:
  - notes: "The double buys fuel on the crew's credit, unless stopped."
    first:
      - when: credit-stopped
        text: You are seen at the fuel dock, trying to put nine tons on the slate. Your own notice is up behind the till, and you are thrown out.
      - text:
          - {when: papers-safe, text: "You locked up your papers, but left your credit open. You are seen at the fuel dock, putting nine tons on the slate. By the time you get there you have left, and tipped."}
          - "You showed people round the ship when you might have been stopping your credit. Now you are seen at the fuel dock, putting nine tons on the slate. By the time you get there you have left, and tipped."
        effect: {debt: 5}
        set: tanked-up
  - notes: "The double steals the ship's papers, unless they are lodged."
    first:
      - when: papers-safe
        text: Somebody lets themselves into your ship and goes through the desk. Your papers are in the court's safe, where you lodged them.
      - text: You never lodged the ship's papers with the court, and somebody lets themselves in and takes them from the desk. They have left a set of forgeries, rather cleaner.
        set: papers-gone
  - notes: "Bail expires, and the court distrusts the crew."
    text: Your bail runs out. A notice goes up to say that you are not to be believed, with a picture, and it is the only one in which you look like yourself.

scenes:
  welcome:
    slot: opening
    title: You again
    notes: "Creditors mob the dock. {rival?}, {former?} and {registrar?} know the ship's code. Stop the credit, lodge the papers or win witnesses."
    goal: Find who has been using your name
    text: >-
      Nine boatloads of $locals are waiting on the dock at $port, and they know your ship by name. It seems
      that you were here on Tuesday. You bought $goods on credit, ate for six, left with a swan and got
      engaged. They have a picture of a much nicer ship with your number on it, and at the window somebody
      in a false moustache.
    also:
      - text: >-
          "They've put up forty thousand for the culprit," says {broker?.full}, "and you're on bail until
          Friday. Who has your code?" Well, there is {rival?}, who has parked beside you often enough, with
          that fern. There is {former?}, who sold you the ship. And there is {registrar?} at the register,
          who has everybody's.
      - {when: known registrar, text: "{registrar?} has disliked you for some time, and has your file out already."}
      - {when: remembered good-name, text: One or two at the back say that it did not seem like you.}
      - {when: again, text: "You had the code changed after last time. You had it changed to 1235."}
    options:
      - do: Put up notices stopping your own credit
        command: notices
        hint: Your double gets no more fuel. It takes all morning.
        text: It is humbling how few shops need to be told.
        set: credit-stopped
        tick: time
      - do: Lodge the ship's papers with the court
        command: lodge
        hint: Three thousand. Nobody can take them, or say that they are not yours.
        text: The usher puts them in a safe, using tongs.
        effect: {credits: -3}
        set: papers-safe
      - do: Invite them to look at your ship
        command: tour
        hint: Nobody could mistake her for that one. You might win a few witnesses.
        check: {skill: command, vs: 12}
        success: {text: They get as far as the bucket under the reactor. Somebody takes off his hat., set: creditors-won}
        failure: {text: '"Cunning," they say, and take the kettle on account.', effect: {credits: -2}}
    things:
      picture: {words: [moustache, ship], text: "The number is in wet paint. All her lights work, which ought to have told them."}
      bills: {words: [credit, creditors], text: "You had the lobster. You have always wondered what it was like."}

  dockside:
    slot: hub
    title: Out on bail
    visits:
      - You have a list of the places where you have been. It looks like a good week.
      - A stranger slaps your back and says that it was a night to remember.
      - A child asks you to do the trick with the egg again.
      - Your tailor would like a word. You had not known that you had a tailor.
      - You catch sight of yourself in a shop window, and for a moment give chase.
      - They are putting out the chairs at $target.

  restaurant:
    slot: lead
    way: Go back to the restaurant
    hint: You ate for six. Somebody must have watched you do it.
    title: Your usual table
    notes: "{waiter?} served the double. Win a witness, or learn to call the stolen swan."
    text:
      case:
        broke: >-
          {waiter?} of the Gilded Airlock has never seen you before, and says so with relief. The other one
          orders grandly, for the room to hear, and then eats the bread, the butter, the parsley and the
          candle ends, fast, with an arm round the plate. The swan was the centrepiece. It was alive, and
          followed them out.
        alms: >-
          {waiter?} of the Gilded Airlock has never seen you before, and says so with relief. The other one
          orders grandly, for the room to hear, eats nothing, and has it all put in boxes, with the other
          tables' leavings too. The swan was the centrepiece. It was alive, and followed them out.
    clue: leftovers
    also: {when: known waiter, text: '"I knew that it was not you," says {waiter?}. "I do not forget a kindness, or a jacket like that."', edge: 1}
    options:
      - do: Ask {waiter?} to say so in court
        command: witness
        hint: It means admitting to having been fooled.
        check: {skill: command, vs: 12}
        success: {text: '"For the swan," says {waiter?}.', set: creditors-won}
        failure: {text: "{waiter?} could not possibly, and brings you the bill for the bread.", effect: {credits: -2}}
      - do: Learn how they call the swan
        command: swan
        hint: It is still aboard the other ship, and it comes when called.
        text: It is a sort of honk, with a question in it. You practise until you are asked to leave.
        set: swan-call
    things:
      table: {words: [menu, candle], text: "The best in the house. Your name is on it, in brass, spelled correctly."}
      pond: {words: [swan], text: "One feather, going round."}

  chandlery:
    slot: lead
    way: Call on the person you are engaged to
    hint: It seems only polite.
    title: The intended
    notes: "{betrothed?} loves the double. Win an ally for Friday, or steal letters as handwriting evidence."
    text: >-
      {betrothed?} looks you up and down across the counter of the chandlery, and says, "Nothing like." It had been
      obvious for weeks that something was false, besides the moustache. But it is hard to mind, in a person
      who listens, and blushes, and $slip. There is a bundle of letters under the till.
    clue: manner
    options:
      - do: Promise that you mean no harm to them
        command: promise
        hint: Your double would listen to this one voice. You must be believed.
        check: {skill: command, vs: 11}
        success: {text: '"Then I''ll come when you call," says {betrothed?}. "I have some things to say myself."', set: intended-with, tie: betrothed trusts you}
        failure: {text: '"That''s what the other one would say," says {betrothed?}, "only nicer."'}
      - do: Get hold of the letters
        command: letters
        hint: They are in your double's own writing. It would be a mean thing to do.
        text:
          - {when: intended-with, text: "You ask to see something on the top shelf, and are seen in the mirror. \"I'll still do it on Friday,\" says {betrothed?}, \"but it won't be for you.\" They are rather good letters."}
          - "You ask to see something on the top shelf. They are rather good letters, and you wish that you had not read the third."
        set: handwriting
        gain: your double's love letters
        tie: betrothed hates you
    things:
      ring: "It is a washer, but a very good one."
      letters: {words: [bundle, till], text: "Signed with your name, and each time a little more reluctantly."}

  beacon:
    slot: lead
    way: Go through the traffic records
    hint: Two ships with one code must differ somewhere.
    title: Already here
    notes: "The two transponders differ. Either proof of that will serve in court."
    text: >-
      Traffic control regrets that you cannot be the {you.ship}, because she is out. You are allowed to look
      at the traces while they send for somebody. Side by side, yours has a wheeze in it, and the other is
      clean. The serial number underneath tells you how it was got. It was $source.
    clue: code
    options:
      - do: Find the tone that makes hers say its real name
        command: tone
        hint: Every transponder has one. Then she could not hide, or lie.
        check: {skill: science, vs: 13}
        success: {text: "{actor whistles} it, and every door in the office opens.", set: true-tone}
        failure: {text: "You find it at four in the morning, having tried all the others.", set: true-tone, tick: time}
      - do: Have your wheeze certified
        command: certify
        hint: Three thousand, for a paper that says which of you is the old one.
        text: The controller listens with her eyes shut. She says that you could not fake that, and that you should get it looked at.
        effect: {credits: -3}
        set: wheeze-paper
    things:
      traces: {words: [trace, screen], text: "You have been to some lovely places."}
      controller: "She has a mug with your ship's name on it. You gave it to her."

  warehouse:
    slot: lead
    way: Find out what you bought
    hint: The wholesaler is your largest creditor, and has a fast boat.
    title: Itemised
    notes: "The bill shows the motive. Agree terms to offer the double, or plant a tracker."
    text:
      case:
        broke: >-
          The wholesaler unrolls it along the floor. Under the $goods there are clocks, carpets, a harp:
          anything that holds its price. He has since seen every item in the pawnshop next door. They were
          carried out of his front entrance and in at theirs, and the harp was still sounding.
        alms: >-
          The wholesaler unrolls it along the floor. Under the $goods it is all flour, air filters, and
          shoes in small sizes. He did think it odd, for a crew of five. He thought that you must have a
          very large family, and threw in some liquorice.
    clue: shopping
    options:
      - do: Work out terms that he could live with
        command: terms
        hint: If the biggest creditor will wait, you have something to offer your double.
        check: {skill: trader, vs: 12}
        success: {text: "{actor spreads} it over nine years. He has never been offered anything so dull, and trusts it at once.", set: terms-ready}
        failure: {text: He would need something down. He takes it out of your hand., effect: {credits: -4}, set: terms-ready}
      - do: Place an order, and hide a beacon in it
        command: bait
        hint: Your double will collect. You could lie in wait, next time she runs.
        text: You put it inside a cheese. By evening the cheese is doing four hundred miles an hour.
        set: cheese-aboard
        tick: time
    things:
      bill: {words: [list, roll], text: "It is initialled all the way down. The initials get more like yours as they go."}
      wholesaler: "He keeps starting to like you, from habit."

  painter:
    slot: lead
    way: Track down the signwriter
    hint: Somebody painted your name on that ship.
    title: Distressed finish
    notes: "The disguise is magnetic. Learn where to bump it off, or get the signed order."
    text: >-
      She is proud of it. It is all on magnets: your name, your rust, the scorch by the galley vent. It goes
      on in ten minutes, and comes off again every night at $home. She worked from photographs, and had to
      tone them down. She is still owed for the dent.
    clue: mooring
    options:
      - do: Pay for the dent, and ask about the magnets
        command: magnets
        hint: Four thousand. One good jolt in the right place would drop the lot.
        text: She marks the spot on a photograph. "It'll be a shame," she says.
        effect: {credits: -4}
        set: magnet-spot
      - do: Mention the penalty for forging a hull
        command: penalty
        hint: She might hand over the signed order. She has a full pot of red.
        check: {skill: intimidation, vs: 11}
        success: {text: "It is on the back of a seed packet, in your double's own writing.", set: handwriting}
        failure: {text: "{actor is} red for some days.", edge: -1}
    things:
      photographs: {words: [rust, dent], text: "You have never seen her from underneath. You wish that you still had not."}
      magnets: "Several thousand, from fridges."

  poste:
    slot: lead
    way: Collect your post
    hint: There is a sack of it, and it is not all bills.
    title: To be called for
    notes: "The mail shows the motive. Invite its writers to court, or contact the double."
    text:
      case:
        broke: >-
          Most of it is from a finance house, which thanks you for your kind payments towards somebody
          else's mortgage. The name is blacked out, but the figures are not, and you have to sit down on the
          sack. You had not known that it was possible to owe that much and still walk about.
        alms: >-
          Most of it is drawings. They are from Camp Nine, out beyond $hazard, where $enemy stopped the
          supply boat in the autumn. They show your ship with wings. One says, Thank you for the air. There
          is a knitted thing, which may be a hat or a model of you.
    clue: fan-mail
    options:
      - do: Write back, and ask them to come on Friday
        command: write
        hint: Slow. Your double could hardly lie with them in the room.
        text: It is a hard letter to begin. In the end you put, "You do not know me."
        set: gallery
        tick: time
      - do: Leave a note for your double in the box
        command: message
        hint: If you find the right words, you will have a line open.
        check: {skill: streetwise, vs: 10}
        success: {text: 'An hour later your note has gone, and there is a frequency in its place, with "Sorry about the swan."', set: line-open}
        failure: {text: It comes back with the spelling corrected.}
    things:
      sack: {words: [post, letters], text: "Your own post for the year is in there too. It is the thin red layer."}
      box: "Number 114. The key has a little moustache on the fob."

  pound:
    slot: lead
    way: Talk to the parking warden
    hint: You have eleven tickets, and each has a time and a place.
    title: Eleven tickets
    notes: "Parking tickets point to the double's home. Borrow a clamp, or prove an alibi."
    text: >-
      The warden has been after you for months, and is almost shy to meet you. He has a map with pins. You
      are always gone by midnight, and the pins make an arrow, pointing at $home. He has a clamp that he has
      been saving. He takes off its cover to show you.
    clue: mooring
    options:
      - do: Pay the tickets, and borrow the clamp
        command: clamp
        hint: Five thousand. It can be fired from a turret.
        text: He asks you to bring it back with something in it.
        effect: {credits: -5}
        set: clamp-loaded
      - do: Prove that you were elsewhere for all eleven
        command: alibi
        hint: It would make a fine exhibit. It means reading your own log.
        check: {skill: science, vs: 12}
        success: {text: "For nine of them you were broken down, with witnesses. He stamps it sadly.", set: wheeze-paper}
        failure: {text: Two of them really were you., effect: {credits: -3}}
    things:
      map: {words: [pins], text: "He has used wool. His wife has left."}
      clamp: "Yellow, and lined with felt."

  collectors:
    slot: middle
    title: Mistaken identity
    notes: "The double's creditors attack. Afterwards, betray the double for cash, or take the debt and earn a hearing."
    text: >-
      You are moving the ship to a cheaper berth when the radio gives you $hail. It seems that you also owe
      $enemy, who do not use the courts. Beyond them, for one second, you see yourself: your own ship,
      shining, with a swan at the porthole. She takes one look and bolts for $home.
    say:
      - {when: credit-stopped, text: "Since you stopped your own credit she has had no fuel but what she could beg, and you hear her cough as she goes."}
      - {when: papers-safe, text: "They ask for the ship's papers as security. You lodged those with the court, so they will have to take it out of the ship."}
      - {when: not credit-stopped and not papers-safe and not creditors-won, text: "Your tour of the ship convinced nobody. The creditors have come out in their boats, but only to watch."}
    clue: glimpse
    also:
      when: creditors-won
      text:
        - {when: not seen restaurant or swan-call, text: "The $locals whom you showed round your ship have not forgotten the bucket. They know that it was not you, and get in the way on purpose."}
        - {when: [seen restaurant, credit-stopped or papers-safe], text: "Since you asked {waiter?} to speak for you, every table has been told that it was not you. Some of the diners get in the way on purpose."}
        - "Between showing off your ship and calling at the restaurant, you have got some of the $locals to believe you. They get in the way on purpose."
      edge: 1
    fight:
      aim: Survive being yourself
      ships: [{spend: light, aim: catch}]
      hold: 2
      fates: [escape]
      ground:
        creditors: {name: nine boats of creditors, use: cover, do: get in among your creditors, text: They close round you. Nobody is going to blow up an asset.}
        gantry: {name: a low gantry, use: hazard, do: go under the gantry, text: They have the other ship's measurements. You sag more.}
    won:
      text: They break off, and call to ask, just for the file, whether you are the one with the moustache.
      options:
        - do: Tell them where the other one went
          command: point
          hint: Four thousand for the tip. They will be there on Friday, and in the way.
          text: They pay at once, and ask how to spell it.
          effect: {credits: 4}
          set: wolves-told
        - do: Say that it is you, and you will pay on Saturday
          command: stall
          hint: It goes on the mortgage. Your double will hear what you did.
          text: A little later the radio clicks, and somebody breathes, and does not quite say anything.
          effect: {debt: 5}
          set: line-open
    lost: {text: "They take it out of your hull, and leave a receipt. The ship is crippled.", set: [crippled, limping]}
    things:
      swan: {words: [porthole], text: "It looked well. It looked as if it had the captain's cabin."}
      berth: "Behind the fish dock, and partly in it."

  banns:
    slot: twist
    when: wedding
    title: You are cordially invited
    notes: "The wedding would cost half the ship. Enlist the chaplain or {betrothed?}."
    text:
      case:
        broke: >-
          An invitation comes to your own wedding, on Friday, at the chapel on $landmark. On the back is
          written, "I never meant it to get this far, but I am a month from ruin, and I do love
          {betrothed?}." You ring {broker?}, who stops eating. Whoever is married under your name, half your
          ship goes to the happy couple.
        alms: >-
          An invitation comes to your own wedding, on Friday, at the chapel on $landmark. On the back is
          written, "I never meant it to get this far, but I have three hundred to feed, and I do love
          {betrothed?}." You ring {broker?}, who stops eating. Whoever is married under your name, half your
          ship goes to the happy couple.
    say:
      - {when: betrothed hates you, text: "The letters that you stole from under the till give you a sample of your double's hand, for the court. They have cost you the good opinion of {betrothed?}."}
      - {when: intended-with, text: "Because you promised to do no harm, {betrothed?} has rung to say that Friday is being kept free."}
      - {when: wolves-told, text: "You sold your double's address to $enemy, so they will be coming on Friday too."}
      - {when: true-tone, text: "You still have the tone that you found at traffic control. Get her in front of a magistrate, and that ship will give her real name."}
      - {when: line-open, text: "Your double has heard from you kindly once, and the frequency is still open. It may be worth a call on Friday."}
    clue: own-words
    options:
      - do: Get to the chaplain first
        command: chaplain
        hint: He could leave a good long pause after "any just cause".
        check: {skill: streetwise, vs: 11}
        success: {text: He has been leaving that pause for forty years and nobody has ever used it. He will wear his best., set: long-pause}
        failure: {text: "He has met you, he says, and you are taller."}
      - do: Take the card round to {betrothed?}
        command: card
        hint: A long evening. Somebody should be told whom they are marrying.
        text:
          - {when: betrothed hates you, text: "{betrothed?} has missed the letters, and reads the card with you kept out on the step. \"I will stop it, for that idiot's sake,\" {betrothed?.they says}. \"Not for a thief's. Leave the vows to me, and don't ever come in this shop.\""}
          - "{betrothed?} reads the back several times. \"The idiot,\" {betrothed?.they says}, and puts it away carefully. \"Leave the vows to me.\""
        set: intended-with
        tick: time
    things:
      invitation: {words: [card], text: "Gilt edges. You will be getting the bill for it."}
      list: {words: [presents], text: "You have asked for a toast rack and a good lawyer."}

  obituary:
    slot: twist
    when: funeral
    title: Suddenly, on Friday
    notes: "The double will fake the crew's deaths on Friday. Learn about the fuse."
    text:
      case:
        broke: >-
          The newspaper rings to check the spelling in your obituary. It was handed in this morning. You are
          to be lost with all hands on Friday, off $landmark, "a month from ruin, and sorry for the
          trouble". Your double is going to blow the false ship up and close the account. The dead cannot
          own a vessel, and it takes eleven years to appeal.
        alms: >-
          The newspaper rings to check the spelling in your obituary. It was handed in this morning. You are
          to be lost with all hands on Friday, off $landmark, "leaving three hundred dependants". Your
          double is going to blow the false ship up and close the account. The dead cannot own a vessel, and
          it takes eleven years to appeal.
    say:
      - {when: betrothed hates you, text: "The letters that you stole from under the till give you a sample of your double's hand, for the court. They have cost you the good opinion of {betrothed?}."}
      - {when: intended-with, text: "Because you promised to do no harm, {betrothed?} has rung to say that Friday is being kept free."}
      - {when: wolves-told, text: "You sold your double's address to $enemy, so they will be coming on Friday too."}
      - {when: true-tone, text: "You still have the tone that you found at traffic control. Get her in front of a magistrate, and that ship will give her real name."}
      - {when: line-open, text: "Your double has heard from you kindly once, and the frequency is still open. It may be worth a call on Friday."}
    clue: own-words
    options:
      - do: Find who sold you the explosives
        command: explosives
        hint: You will have put them on the slate. The seller would know the fuse.
        check: {skill: streetwise, vs: 11}
        success: {text: "He is worried about you. He sold you the ten-second fuse, and thinks you may have read it as minutes. He shows you where to cut.", set: fuse-known}
        failure: {text: Nobody will sell you any more until you have paid for the last lot.}
      - do: Sit up with the catalogue, and work it out
        command: catalogue
        hint: Slow and sure.
        text: There is only one kind that you could have got on credit. It has a ten-second fuse, and the label looks very like ten minutes.
        set: fuse-known
        tick: time
    things:
      obituary: {words: [newspaper], text: "It says that you were much loved. You read that part again."}
      wreath: "One has come already, from the bank, with an invoice."

  friday:
    slot: finale
    title: Follow that ship
    notes: "Chase $name in the false ship. Losing hampers the next roll."
    goal: Bring your double to $target
    text: >-
      On Friday morning the {you.ship} goes past your window, on her way to $landmark, with $name at the
      helm in a moustache. You cast off after her. Traffic control says that one of you has right of way,
      and then goes to lie down.
    also:
      - {when: cheese-aboard, text: "The cheese told you when she would leave, and you are on her tail from the start.", edge: 1}
      - {when: tanked-up, text: "She has nine tons of fuel that you are paying for.", edge: -1}
      - {when: wolves-told, text: "You told $enemy where to look, and they are not fussy about which one they hit."}
    fight:
      aim: Keep yourself in sight
      ships: [{kind: rival, name: Your Double, aim: flee}, {spend: token, round: 2, when: wolves-told}]
      hold: 2
      fates: [escape]
      ground:
        mirrors: {name: a solar mirror, use: hazard, do: drive her at the mirror, text: "Now there are four of you, and she swerves to miss the wrong one."}
        moon: {name: a small moon, use: sling, do: cut her off round the moon, text: "You go the way that you would never go, and there she is."}
    won: {text: You reach $landmark a length behind yourself.}
    lost: {text: "She shows you what your ship could do if she were looked after. You get there late, and blown.", edge: -1}
    to: {case: {wedding: altar, funeral: pyre}}
    things:
      double: {words: [ship, moustache], text: "She is signalling before she turns. It is a wonder that anyone was fooled."}
      swan: "It is looking out of the back window, at you."

  altar:
    title: Any just cause
    notes: "Stop the wedding and seize $name, who otherwise bolts."
    text: >-
      You come through the chapel lock in your overalls, and the chaplain has got as far as your name. $Name
      stands at the front with {betrothed?}, looking happier and more wretched than you have ever seen
      anyone. Forty large relatives turn round. The false ship is at the side door with her engine running.
    say:
      - {when: intended-with and betrothed hates you, text: "{betrothed?} gives you the look that is kept for people who steal letters. But there is somebody here to be saved from marrying under a false name, and the plan stands."}
    options:
      - do: Catch the eye of {betrothed?}
        command: nod
        when: intended-with
        hint: It was agreed. You need only keep the relatives off for a moment.
        check: {skill: brawling, vs: $fair}
        success: {text: '"I take you, $name," says {betrothed?}, very clearly, and peels off the moustache.', set: [in-hand, wed-truly], to: court}
        failure: {text: You are under an uncle at the crucial moment. The side door bangs., to: bolted}
      - do: Use the chaplain's pause
        command: object
        when: long-pause
        hint: He will hold it for as long as you need.
        check: {skill: command, vs: $fair, bonus: 1}
        success: {text: '"I am already me," {actor says}. It is the best just cause that he has ever heard.', set: in-hand, to: court}
        failure: {text: The organist comes in early. In the muddle the side door bangs., to: bolted}
      - do: Call the swan
        command: honk
        when: swan-call
        hint: It is between your double and the door.
        check: {skill: streetwise, vs: $fair, bonus: 3}
        success: {text: It comes up the aisle with its wings out. There is no getting past it., set: in-hand, to: court}
        failure: {text: It goes for you instead. The side door bangs., to: bolted}
      - do: Go up the aisle at a run
        command: tackle
        hint: Through the relatives.
        check: {skill: brawling, vs: $hard}
        success: {text: "{actor arrives} with most of a pew, and {actor:sits} on $name.", set: in-hand, to: court}
        failure: {text: You stop the wedding. You do not stop the side door., to: bolted}

  pyre:
    title: Ten minutes
    notes: "Stop $name lighting the fuse. Failure starts a getaway."
    text: >-
      The false ship stops in full view of the port. Through her window you can see $name, in a spacesuit,
      with the swan under one arm, reading the label on a fuse. A small getaway skiff is tied up at the far
      end of the hull, about nine minutes' walk away.
    options:
      - do: Shoot the fuse wire
        command: wire
        when: fuse-known
        hint: You know where it runs, and that it is seconds.
        check: {skill: guns, vs: $fair}
        success: {text: "$Name lights it, strolls three steps, and watches it burn to the cut. Then $name sits down and waits to be collected.", set: in-hand, to: court}
        failure: {text: "You hit the match instead. $Name takes fright, and starts the engine.", to: bolted}
      - do: Get your double on the radio, and talk
        command: call
        when: line-open or intended-with
        hint: You have won a hearing, or brought somebody who has one.
        check: {skill: command, vs: $fair, bonus: 1}
        success: {text: '"I''m so tired of being you," says $name at last. "How do you stand it?" The match goes back in the box.', set: in-hand, to: court}
        failure: {text: "$Name drops the match, at least, and starts the engine.", to: bolted}
      - do: Call the swan
        command: honk
        when: swan-call
        hint: It is under the arm with the matches.
        check: {skill: streetwise, vs: $fair, bonus: 3}
        success: {text: For a minute the window is all feathers. Then a hand comes up and waves a handkerchief., set: in-hand, to: court}
        failure: {text: It eats the matches. $Name starts the engine., to: bolted}
      - do: Jump across and get in
        command: jump
        hint: You know the lock. It is a copy of yours.
        check: {skill: intrusion, vs: $hard, bonus: 2}
        success: {text: "{actor leans} over {$villain?.their} shoulder and {actor:blows} out the match.", set: in-hand, to: court}
        failure: {text: Hers works. $Name hears you rattling it and starts the engine., to: bolted}

  bolted:
    title: Going, going
    notes: "One chance to stop the false ship, or settle for half."
    text: >-
      The false ship is moving. In a minute she will be behind $hazard, and ten minutes after that she will
      be somebody else. There is time for one shot at her.
    options:
      - do: Fire the warden's clamp
        command: clamp
        when: clamp-loaded
        hint: He asked you to bring it back with something in it.
        check: {skill: guns, vs: $fair}
        success: {text: It shuts with a noise that is heard in the parking office., set: in-hand, to: court}
        failure: {text: You have clamped $landmark., to: empty-handed}
      - do: Bump her where the signwriter said
        command: bump
        when: magnet-spot and not limping
        hint: All the magnets at once, in front of everybody.
        check: {skill: piloting, vs: $fair, ship: yes}
        success: {text: "Your name, your rust and your dent slide off her like a towel. She stops, from shame.", set: in-hand, to: court}
        failure: {text: You knock off one rivet., to: empty-handed}
      - do: Shoot out her drive
        command: shoot
        hint: It is where yours is, but smaller and newer.
        check: {skill: guns, vs: $hard}
        success: {text: She coasts to a halt., set: in-hand, to: court}
        failure: {to: empty-handed}
      - do: Let her go, and settle with the creditors
        command: settle
        hint: They have seen two ships now. Half the reward, for certain.
        to: not-proven
  empty-handed:
    first: {when: creditors-won or wheeze-paper, to: not-proven}
    to: liable

  court:
    title: Will the real captain
    notes: "$Name calls the crew the impostors. Prove otherwise, or offer mercy."
    text: >-
      Both ships are tied up outside $target, and $name has had time to think. {$villain?.They says} now
      that there is indeed an impostor, and points at you. The magistrate looks from the nice ship to the
      other one. She says that she knows which she would rather believe in.
    also:
      - {when: papers-gone, text: "$Name has your real papers. You have some forgeries.", edge: -1}
      - {when: late and not papers-gone, text: "You have also jumped bail.", edge: -1}
      - {when: creditors-won or papers-safe, text: "But the court has already heard something in your favour.", edge: 1}
      - {when: wed-truly, text: "It is a weak effort, from somebody who has just been married under another name.", edge: 1}
    options:
      - do: Have both transponders sounded
        command: sound
        when: true-tone or wheeze-paper
        hint: You can show which one is the old one.
        check: {skill: science, vs: $fair}
        success: {text: Yours coughs. The court has never heard anything so sincere., to: vindicated}
        failure: {text: "Yours picks this moment to work perfectly.", to: in-doubt}
      - do: Name $name, and put in the handwriting
        command: writing
        when: handwriting and proved-who
        hint: You have a sample, and know whose it is.
        check: {skill: intimidation, vs: $fair, bonus: 2}
        success: {text: "{actor begins} to read it aloud, and $name confesses to make it stop.", to: vindicated}
        failure: {text: It is more like your signature than yours is., to: in-doubt}
      - do: Say that you know why, and offer a way to pay
        command: mercy
        when: [proved-why, terms-ready or gallery or line-open]
        hint: Own up, and nobody need go to prison.
        check: {skill: trader, vs: $fair, bonus: 1}
        success: {text: "$Name looks round the room, and gives the clerk a different name.", to: forgiven}
        failure: {text: $Name has been you for too long to believe in a fair offer., to: in-doubt}
      - do: Ring the bank, and ask which of you it wants
        command: bank
        hint: It would know you anywhere, if you can get through. It charges for references.
        effect: {debt: 5}
        check: {skill: trader, vs: $hard, bonus: 1}
        success: {text: "It describes your dents from memory, one by one, with something like love.", to: vindicated}
        failure: {text: It says that it will take either., to: in-doubt}
      - do: Settle out of court
        command: settle
        hint: Half the reward, and no risk of being found to be somebody else.
        to: not-proven
  in-doubt:
    first: {when: seen bolted, to: liable}
    to: solomon
  solomon:
    title: Cut it in half
    notes: "The magistrate is bluffing. Offering to give up the ship can win."
    text: >-
      The magistrate has read about a case like this. She proposes to have the older ship sawn in two, and a
      half given to each of you. A man comes in with a saw. $Name says that it seems fair.
    options:
      - do: Say that the other one can have her, only not that
        command: plead
        hint: You will have to mean it. If it is not a test, you lose.
        check: {skill: command, vs: $hard, bonus: 2}
        success: {text: "It comes out as a sort of howl. Nobody, the magistrate says, could pretend to love that ship.", to: vindicated}
        failure: {text: It sounds a little too much like relief., to: liable}
      - do: Withdraw, and split the bills
        command: withdraw
        hint: Half the reward, and no saw.
        to: not-proven

  vindicated:
    title: The genuine article
    notes: "Cleared and paid. $Name gets the bills."
    ending: success
    remember: good-name
    forget: wanted
    tie: $villain hates you
    text: >-
      You are found to be yourself, with costs. $Name gets the bills, and by an oversight all your old
      offences too. The $locals pay up, and are civil, but you can tell that they miss the other one. The
      swan is returned to the restaurant, and is never the same.
    also: {when: rival, remember: rival-grudge}
  forgiven:
    title: No further action
    notes: "Paid. $Name confesses and is spared."
    ending: success
    remember: good-name
    tie: $villain owes you
    text:
      case:
        broke: >-
          $Name is to pay it off over nine years, under {$villain?.their} own name, like everybody else. You
          get the reward. Afterwards you find yourselves on the same bench, and you pass on what you know
          about which letters need not be opened. You keep the moustache. It may come in.
        alms: >-
          When the $locals hear where the flour went, they get very gruff and start losing their invoices.
          You get the reward. $Name gets a month, suspended, and a proper supply contract. At Camp Nine
          there are four babies named after you, and it is felt to be too late to change them.
    also: {when: rival, remember: rival-debt, forget: rival-grudge}
  not-proven:
    title: Not proven
    notes: "No verdict, and half the reward."
    ending: partial
    text: >-
      The court finds that there are probably two of you, and does not care to go into it. You get half the
      reward and a letter to show to shopkeepers. For years afterwards, in ports where you have never been,
      somebody will hurry out of a doorway and either kiss you or fetch a constable.
  liable:
    title: As charged
    notes: "The bills go on the mortgage."
    ending: failure
    forget: good-name
    tie: $villain hates you
    effect: {debt: 10}
    text: >-
      The court finds that whoever you are, you owe the money. It goes on the mortgage. $Name is next heard
      of two systems away, doing well. The restaurant writes to thank you for your custom, and to ask when
      you will be bringing back the swan.
