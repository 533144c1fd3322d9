# The bank wants a ship taken back. Her captain has been paying all along.
shape: raid
oppositions: [pirates, bailiffs, combine]
gives: [under-way]

words:
  title: [Nothing Personal, Nine Payments Behind, Final Demand]
  blurb: The bank has a job for you. It is a ship just like yours.
  briefing: Find $prize at $target, serve the writ, and tow her back to the bank's pound at $port.
  truth: >-
    Her captain has made every payment. $Name, $office, kept them back from the bank, $reason. The ship is
    to be sold at once to $enemy, and never looked at closely.
  prize: [the Rainy Day, the Fresh Start]
  target: [Debtors' Roads, the Quiet Anchorage]
  clock: Writ

mission:
  cast:
    debtor:
      new: captain
      pronoun: he
      about: "Captain of $prize."
      seems: The captain of $prize.
      wants: "To be believed."
      knows: "He made every payment."
      voice: "Shouts, then apologises."
    arrears:
      new: official
      since: "{arrears?} was moved to Arrears after your last meeting, and has taken to it."
      tied: hates you
      about: "The bank's arrears officer."
      seems: The bank's arrears officer.
      wants: {case: {arrears: "The ship scrapped unexamined.", else: "The file closed."}}
      knows: {case: {arrears: "Where the payments went.", else: "No payments arrived."}}
      voice: "Bored."
    warden:
      new: broker
      about: "Warden of $target."
      seems: The warden of $target.
      wants: {case: {warden: "The ship scrapped unexamined.", else: "No trouble."}}
      knows: {case: {warden: "Where the payments went.", else: "Everyone's mooring."}}
      voice: "Motherly."
    breaker:
      new: passenger
      trait: [shopkeeper]
      since: "{breaker?} went into scrap after you last met. The customers are quieter."
      tied: owes you
      about: "A ship breaker."
      seems: A ship breaker.
      wants: "Kinder work."
      knows: "The order came early."
      voice: "Glum."
  talk:
    - {who: mate, words: [writ, bank, job], asked: yes, say: '"Somebody is going to do this to us one day," says {mate}. "I hope they wipe their feet."'}

villains:
  arrears:
    words: {office: the bank's own arrears officer, stamp: the stamp of desk 4 in Arrears, drop: a private box in the bank's own lobby, boat: a grey launch with a staff parking permit}
  warden:
    words: {office: the warden of $target, stamp: the anchor stamp of the warden's office, drop: a tea caddy in the warden's office, boat: a green launch with geraniums}

motives:
  skim:
    words: {reason: "along with those of thirty other ships, and this captain is the only one who kept his receipts"}
  keel:
    words: {reason: to force a sale and get at the platinum that a dead smuggler cast into her keel}

twists:
  stowaway:
    words: {secret: "The captain's youngest has hidden aboard, and means to jump the ship to safety by herself."}
  same-number:
    words: {secret: "The yard mixed up two hull plates forty years ago. The number on the writ is that of the crew's own ship."}

truths:
  who:
    clues:
      stub: His last payment was received with $stamp.
      redirected: His payments stop at $drop.
      launch: Someone in $boat has been at his ship.
      receipts: All nine receipts bear $stamp.
    proved: >-
      He has been paying. Every month the money got as far as $name, $office, and no further. You are
      carrying a writ against an honest man, and the thief wished you a safe trip.
    unproved: >-
      It comes to you now, with nothing to prove it. He paid, and the money only ever got as far as $name,
      $office.
  why:
    clues:
      work-order: {case: {skim: Her papers are to be burned before anything else., keel: The buyer wants only her keel.}}
      neighbours: {case: {skim: Thirty other ships are behind without knowing why., keel: Her first owner hid a fortune and never spent it.}}
      odd-reading: {case: {skim: Somebody has been hunting for his receipts., keel: She is nine tons too heavy along the bottom.}}
      childs-word: {case: {skim: His receipts are the only ones in the anchorage., keel: Under the paint her keel is platinum.}}
    proved:
      case:
        skim: >-
          It is not one ship. The thief has been living off the whole anchorage, and everyone else threw
          their receipts away. This captain papered a cabin with his. That is why she has to be scrapped.
        keel: >-
          Nobody wanted nine payments. They wanted him to default, so that she would be sold as scrap, with
          nine tons of an old smuggler's platinum in her keel. He has been standing on the price of twenty
          ships.
    unproved:
      case:
        skim: The pound has a furnace lit for her papers. His receipts could have shown that thirty other ships were robbed too.
        keel: An assayer is waiting at the pound with a drill. Her keel is platinum, and that was the whole point.

plan:
  - notes: "The anchorage is warned, unless the crew are disguised."
    first:
      - when: name-covered
        text: Somebody tells the whole of $target to look out for the {you.ship}, bailiff. They look, but that is not the name on your bow.
      - text: Somebody tells the whole of $target to look out for the {you.ship}, bailiff. Your radio fills up with the sound of people spitting.
        set: marked
  - notes: "The ship is sold in advance, unless they bid."
    first:
      - when: bid-lodged
        text: The bank tries to sell $prize in advance, privately, to $enemy. It cannot, with your bid on the file. She will have to go through the pound, in daylight.
      - text: The bank announces that $prize has been sold in advance, privately, to $enemy, who would like to collect early.
        set: presold
  - notes: "The writ runs out, annoying the inspector."
    text: The writ chimes. It has under an hour to run, and the bank has begun drawing up another, for a captain who fails to deliver.

scenes:
  writ:
    slot: opening
    title: The other side of the desk
    notes: "Repossess a ship just like theirs. {arrears?} and {warden?} both handle her payments. Choose one preparation."
    goal: Repossess $prize
    text: >-
      "It's from your own bank," says {broker?.full}, "so I'd smile." The writ comes out of the printer at
      $port, still warm. {debtor?.full} of $prize is nine payments behind, and hiding at $target. Bring her
      in, for forty thousand. There is a picture. She is a Beowulf, the same year as yours, with the same
      dent.
    also:
      - text: >-
          {arrears?}, of Arrears, rings to say that the man will claim to have paid, as they all do. {warden?},
          who keeps the moorings at $target and posts everybody's letters, rings to say that it is very sad,
          and which buoy he is on. Both wish you a safe trip.
      - {when: known arrears, text: "{arrears?} has met you before, and asked for you specially."}
      - {when: again, text: "It is your second. The bank has sent a little badge."}
    options:
      - do: Read his whole file
        command: file
        hint: It is long. You will know how to talk to him.
        text: He has used all your excuses, in the same order. Then nine months ago he stopped making excuses and began saying that he had paid.
        set: file-read
        tick: time
      - do: Paint out your name
        command: paint
        hint: Three thousand. You will look like any other debtor.
        text: It takes one coat. Nothing else needs altering.
        effect: {credits: -3}
        set: name-covered
      - do: Lodge a bid for her yourself
        command: bid
        hint: A deposit of four thousand. Then she cannot be sold behind anyone's back.
        text: You bid one credit. The clerk has to write it down like any other.
        effect: {credits: -4}
        set: bid-lodged
    things:
      picture: {words: [dent, beowulf], text: "There is washing on the aerial. You had thought that was your own idea."}
      writ: {words: [printer], text: "It is the same form that you have nightmares about, with the names the other way round."}

  lanes:
    slot: hub
    title: The back lanes
    visits:
      - Nobody signposts $target. You ask yourself which way you would run, and get two answers.
      - The lane forks at a buoy with its number filed off.
      - There are two ways on, and a final demand blowing down each.

  sorting:
    slot: lead
    back: sorting-again
    way: Call at the sorting office
    hint: If he ever posted a payment, it came through here.
    title: Dead letters
    notes: "His payments were diverted here. Get a sworn statement, or carry the mail for goodwill."
    text: >-
      The mail for $target goes through a drum on the edge of $hazard, where one sorter has been weightless
      for twenty years. She remembers nine envelopes from $prize, because they had drawings of horses on
      them. There is a standing order about those. They go to $drop.
    clue: redirected
    options:
      - do: Get her to swear to it
        command: swear
        hint: A statement would stand up at the pound. She is frightened of forms.
        check: {skill: command, vs: 11}
        success: {text: She signs it upside down. It is just as legal., set: statement, gain: the sorter's sworn statement}
        failure: {text: She retreats up a chute. It takes an hour to be sure that she is not coming back., tick: time}
      - do: Take the anchorage's mail in for her
        command: mail
        hint: Nobody throws things at the post. No statement.
        text: It is four sacks, nearly all red. There is one birthday card, and you put it on top.
        set: mail-carried
    things:
      envelopes: {words: [horses, letters], text: "She has kept one that came unstuck. The horse has five legs and is called Overdraft."}
      sorter: "She files with her feet."
  sorting-again:
    title: Second post
    notes: "The sorter has been threatened. Bringing her provides a witness."
    text:
      - {when: statement, text: "The sorter is waiting outside her drum with a suitcase. Somebody has been round to ask what she signed, and has broken her pigeonholes one by one."}
      - "The sorter flags you down. Somebody has rung to cancel the standing order, and to ask how well her drum would burn."
    options:
      - do: Take her with you
        command: take
        hint: A live witness. She has to be got used to gravity, slowly.
        text: She lies on the galley floor, appalled, and holds on to the table leg.
        set: statement
        tick: time
      - do: Give her the fare to her sister's
        command: fare
        hint: Two thousand, and no delay.
        text: She posts herself, first class.
        effect: {credits: -2}

  yard:
    slot: lead
    back: yard-again
    way: Stop at the breaker's
    hint: You will need a tow line, and she is booked in there already.
    title: Booked for Friday
    notes: "She is already booked for scrapping. Hire a strong line, or get the order as evidence."
    text:
      case:
        skim: >-
          {breaker?} has $prize down for Friday, which is odd, as she has not been caught yet. So is the
          work order. The engines are worth something and the hull is worth something, but the customer
          wants it begun with the cabins, and anything made of paper burned before a witness.
        keel: >-
          {breaker?} has $prize down for Friday, which is odd, as she has not been caught yet. So is the
          work order. The engines may be thrown away, and the hull. The customer wants the keel, in one
          piece, wrapped, and nobody is to scratch it.
    clue: work-order
    also: {when: known breaker, text: '"I shouldn''t be showing you," says {breaker?}. "But I owe you one."', edge: 1}
    options:
      - do: Hire the good tow line
        command: line
        hint: Three thousand. With it you could stop her, whatever she did.
        text: It is as thick as a leg, and has a control wire down the middle.
        effect: {credits: -3}
        set: good-line
      - do: Talk {breaker?} out of the work order
        command: order
        hint: It is signed, and would take some explaining at the pound.
        check: {skill: streetwise, vs: 11}
        success: {text: '"I never like it when there are curtains," says {breaker?}, and looks away while you fold it.', set: order-taken, gain: the breaker's work order}
        failure: {text: "{breaker?} has a mortgage too, and rings the customer as you leave.", tick: time}
    things:
      heap: {words: [yard, ships], text: "Sorted into doors, taps and nameplates. The nameplates are face down."}
      diary: {words: [friday, order], text: "Saturday is blank, with your class of ship pencilled in and a question mark."}
  yard-again:
    title: Early delivery
    notes: "Sell her parts and lose {debtor?}'s trust, or borrow a torch."
    text:
      - {when: presold, text: "{breaker?} has the torches lit. The new owners have rung to say that you need not trouble the pound, and can leave her here. There is five thousand in it."}
      - "{breaker?} watches $prize go by on your line, and calls to say that there is five thousand for her engines, now, and nobody counts engines."
    options:
      - do: Sell her spare injector, and no more
        command: injector
        hint: Five thousand. Her captain will see you do it.
        text: "{debtor?} tells you which way it unscrews. He does not say anything else for an hour."
        effect: {credits: 5}
        clear: on-side
      - do: Borrow a cutting torch and keep going
        command: torch
        hint: No money. It would go through a locked door, or a row of rivets.
        text: '"Bring it back or don''t," says {breaker?}, and turns the others off.'
        set: torch

  pawn:
    slot: lead
    back: pawn-again
    way: Try the pawnshop
    hint: Everybody bound for $target leaves something there.
    title: Three brass moons
    notes: "He pawned everything to pay. His rings win his trust; his key opens her doors."
    text: >-
      {debtor?} has been in every month. The pawnbroker lays it out in order: a watch, a trombone, the good
      chairs, a wedding ring, the other wedding ring. Each fetched one payment exactly. Inside the trombone
      case is the stub of the last, marked RECEIVED with $stamp.
    clue: stub
    options:
      - do: Redeem the rings
        command: rings
        hint: Five thousand. It would be something to knock on his door with.
        text: The smaller one has been worn thin. The pawnbroker says that she died in the spring before last.
        effect: {credits: -5}
        set: rings-bought
        gain: two wedding rings
      - do: Haggle for his spare ignition key
        command: key
        hint: It opens her bridge and stops her drive. Cheap, if you do not look keen.
        set: spare-key
        check: {skill: trader, vs: 11}
        success: {text: "{actor buys} a box of odd spoons, and it is in the box.", effect: {credits: -1}}
        failure: {text: You look keen., effect: {credits: -7}}
    things:
      trombone: {words: [case], text: "It has been polished since it came in. He visits."}
      shelves: {words: [shop, watch, chairs], text: "Your own sextant is here. You had told everyone that it was being cleaned."}
  pawn-again:
    title: Unredeemed
    notes: "His trombone buys his trust. A valuer's hat impresses the inspector."
    text: >-
      The pawnbroker has seen what is on your tow line, and has already put the trombone in the window.
      {debtor?} looks at it as you go by, and then at the floor. In the same window is a licensed valuer's
      hat and seal, left by a licensed valuer.
    options:
      - do: Buy the trombone
        command: trombone
        hint: Three thousand. He may decide that you are people.
        text: He does not play it. He sits with it across his knees, and after a while starts telling you things about his ship.
        effect: {credits: -3}
        set: on-side
      - do: Buy the hat and seal
        command: seal
        hint: Three thousand. A valuer is listened to at a pound.
        text: It is astonishing. You look at your own crew and know what they would fetch.
        effect: {credits: -3}
        set: valuer-hat

  tollgate:
    slot: lead
    back: tollgate-again
    way: Go in past the protection
    hint: The short way. The debtors pay $enemy to watch it.
    title: Neighbourhood watch
    notes: "A guard gossips. Steal his channel or buy protection, to thin the last attack."
    text: >-
      You pass $sign, and a guard boat slides out. For a weekly sum, $enemy keeps callers away from $target.
      The guard is chatty. He has orders to let the bailiff in and count her out again, and he had them from
      somebody in $boat, who goes over $prize with a torch whenever the family is at the baths.
    clue: launch
    options:
      - do: Get his radio while he talks
        command: radio
        hint: With their channel you could send some of them the wrong way later.
        check: {skill: intrusion, vs: 12}
        success: {text: "{actor admires} his dashboard, and {actor:comes} away with part of it.", set: their-channel}
        failure: {text: It is on a curly wire. He fines you., effect: {credits: -4}}
      - do: Pay for a week's protection yourself
        command: protect
        hint: Four thousand. They are sticklers, and he would have to honour it.
        text: He gives you a sticker for the window.
        effect: {credits: -4}
        set: sticker
    things:
      guard: {words: [boat], text: "He has a flask, a rug and six missiles."}
      tariff: {words: [sum, sign], text: "Protection from callers, two hundred. Protection from us, ask."}
  tollgate-again:
    title: Counted out
    notes: "Without protection, the guard demands a bribe or the tow."
    first:
      - when: sticker
        text: The guard comes out with his missiles uncovered, sees the sticker in your window, and swears. Then he escorts you for ten miles, and tells you how many friends are waiting further on, and what channel they use.
        set: their-channel
      - text: The guard is across the lane with his missiles uncovered. He says that he will take her from here, or that he could be looking the other way for five thousand.
        options:
          - do: Pay him
            command: pay
            hint: Five thousand, and no dents.
            text: He looks the other way so hard that he drifts into a buoy.
            effect: {credits: -5}
          - do: Swing the tow at him
            command: swing
            hint: Two hundred tons on a string.
            check: {skill: piloting, vs: 13, ship: yes}
            success: {text: He remembers an appointment.}
            failure: {text: "She comes round, misses him, and keeps coming round.", effect: {damage: 4}}

  supper:
    slot: lead
    back: supper-again
    way: Tie up at the soup boat
    hint: The debtors eat together. Forty ships would be worth having on your side.
    title: Bring a bowl
    notes: "Forty debtors hint at the motive. Won over, they may follow to the pound."
    text:
      case:
        skim: >-
          Everyone at $target eats from one pot, and nobody asks a surname. They all tell the same story.
          They were keeping up, just, and then the bank said that they were not. They blame themselves. None
          of them kept the receipts, except {debtor?}, who is thought a bit of a bore about it.
        keel: >-
          Everyone at $target eats from one pot, and nobody asks a surname. The oldest of them crewed on
          $prize for her first owner, a smuggler, who got away with nine tons of platinum and died poor. He
          would never let her be dry-docked. He used to go down and pat the floor.
    clue: neighbours
    also: {when: marked and not mail-carried, text: "They know what you are. You are given soup anyway, from the top, where it is water.", edge: -1}
    options:
      - do: Stand up and show them the writ, and your own arrears
        command: confess
        hint: They may see one of their own. They may throw the soup.
        also: {when: mail-carried, text: "You brought their post, and the birthday card has been round twice.", edge: 1}
        check: {skill: command, vs: 11}
        success: {text: Your statement goes from hand to hand. Somebody whistles. Somebody else fetches you a dumpling., set: fleet-friendly}
        failure: {text: They throw the soup., set: marked}
      - do: Stay and wash up
        command: wash
        hint: Slow. Nobody can hate a person with a tea towel.
        text: There are two hundred bowls. By the end you have been told everything about everyone, and asked back.
        set: fleet-friendly
        tick: time
    things:
      pot: {words: [soup, bowl], text: "It has not been empty, or washed, for eleven years."}
      hulls: {words: [ships, names], text: "The names are painted out, but each in its own ship's colour, carefully, so that it could be got back."}
  supper-again:
    title: Lamps
    notes: "The debtors watch her go. If friendly, they will escort the tow."
    text:
      - {when: fleet-friendly, text: "They have all come out to see her go, each with one lamp lit. The cook calls. If this is crooked, she says, there are forty ships here with nothing to lose, and they could follow you in."}
      - "They have all come out to see her go, each with one lamp lit. Nobody says a word. They have left you a lane exactly as wide as the ship, and it has a bend in it."
    options:
      - do: Ask them to follow you to the pound
        command: follow
        when: fleet-friendly
        hint: It is the last place that they want to be seen, and they are slow.
        text: One after another, forty engines fail to start, and then start.
        set: fleet-behind
        tick: time
      - do: Go through without stopping
        command: through
        hint: No delay, if you touch nobody.
        check: {skill: piloting, vs: 12, ship: yes}
        success: {text: The lamps go out behind you in ones and twos.}
        failure: {text: Nobody moves an inch to help., effect: {damage: 3}}

  weigh:
    slot: lead
    way: Lie off and scan her
    hint: She is your ship's twin. Any difference will show.
    title: Spot the difference
    notes: "Comparing the ships hints at the motive. Find her weak relay, or survey her for evidence."
    text:
      case:
        skim: >-
          From behind $landmark you lay her picture over your own. Everything matches but the locks. Hers
          have been forced, all of them, more than once: the desk, the safe, the biscuit tin. Nothing is
          missing. Somebody has been looking for papers, and has not thought to look at the wallpaper.
        keel: >-
          From behind $landmark you lay her picture over your own. Everything matches but the way she swings
          at her buoy, slowly, like a cow in calf. She is nine tons heavier than you, and it is all in one
          straight line along the bottom.
    clue: odd-reading
    options:
      - do: Work out which relay fails on hers
        command: relay
        hint: It will be the same as yours. You could stop her drive from outside.
        check: {skill: science, vs: 12}
        success: {text: "It is. {actor finds} the note that makes it drop out, and your own lights go off.", set: relay-known}
        failure: {text: "You find it in the end, by trying all of yours.", set: relay-known, effect: {damage: 3}}
      - do: Make a proper survey, with figures
        command: survey
        hint: Slow. It is the kind of thing that a bank believes.
        text: It runs to thirty pages, and has a graph.
        set: surveyed
        tick: time
    things:
      picture: {words: [scan, twin], text: "Her patch is over your hole, and your patch is over hers."}
      buoy: "He has tied up with a slip knot. You would have too."

  school:
    slot: lead
    back: school-again
    way: Come in behind the school boat
    hint: Nobody watches it, and children notice everything.
    title: Show and tell
    notes: "His daughter Pim saw the snooper. Earn her trust, or trick the key from her."
    text: >-
      The school boat has broken down, and eleven children watch you mend it. One of them is from $prize.
      She is seven, and knows the starting drill for a jump drive, and recites it. She also knows who comes
      poking round when Dad is out. It is somebody in $boat. She has told people, but she is seven.
    clue: launch
    options:
      - do: Write down what she says, and thank her
        command: listen
        hint: It takes a while. She will remember who listened.
        text: She spells the hard words for you. Her name is Pim, and she shakes hands.
        set: pim-friend
        tick: time
      - do: Ask where Dad keeps the spare key
        command: key
        hint: She will tell you. Later she will understand.
        text: It is under the third rivet. You give her a sweet, and feel it all the way down.
        set: [spare-key, pim-tricked]
    things:
      children: {words: [child, class], text: "They are playing Bailiffs. Nobody wants to be the bailiff, so it is a mop."}
      boat: {words: [school], text: "A fuel tank with a number line painted round it."}
  school-again:
    title: Home time
    notes: "Fetching Pim's book costs time, and wins over father and daughter."
    text:
      case:
        stowaway: The school boat goes by the other way, dropping children at their airlocks. It slows at an empty buoy. The teacher calls to say that she has Pim's coat, and Pim's reading book, and asks what she should do with them.
        same-number: The school boat goes by the other way, dropping children at their airlocks. It slows at an empty buoy. The teacher calls to ask where she should send Pim's reading book now.
    options:
      - do: Stop and collect it
        command: collect
        hint: A delay. It is the one about the horse, and her father will notice.
        text: "{debtor?} takes it from you with both hands. They had got to chapter six."
        set: [on-side, pim-friend]
        tick: time
      - do: Say care of the bank
        command: bank
        hint: No delay.
        text: The teacher writes it down without comment, in the way that teachers can.

  bolt:
    slot: middle
    title: She runs
    notes: "{debtor?} flees, shouting that he paid. Losing the chase costs time."
    goal: Take $prize
    text: >-
      There are forty ships at $target, all with their names painted out. You know $prize by the dent. You
      have got as far as "Pursuant to" when she drops her washing line and bolts, exactly as you would have.
      {debtor?} is shouting on the open band that he has paid, he has paid, he has it in writing.
    say:
      - {when: file-read, text: "You sat up over his whole file, so you know that he has been saying it for nine months. You will know how to talk to him, if you can catch him."}
    also:
      - {when: marked and not fleet-friendly, text: "He was warned, and the neighbours have called in their protection."}
      - {when: relay-known, text: "You send the note that drops her relay. Her lights dip, and she loses her start.", edge: 1}
    fight:
      aim: Stay on her until her drive gives out
      ships: [{kind: beowulf, name: $Prize, aim: flee}, {spend: token, round: 2, when: marked and not fleet-friendly}]
      gap: near
      hold: 2
      fates: [board]
      ground:
        moorings: {name: a web of moorings, use: hazard, do: herd her into the moorings, text: "Forty ships are tied to one another here, and for a moment so is she."}
        hulls: {name: the nameless fleet, use: cover, do: lose yourself in the moorings, text: One more shabby freighter makes no difference to the view.}
    won: {text: "The clamps go home. Your airlock fits hers perfectly, of course."}
    lost: {text: "She loses you. You find her next day, by asking where you would hide.", tick: time 2}
    to: keys
    things:
      washing: {words: [line], text: "One large overall and two small ones, going away into the dark."}
      dent: "He must have met the same bollard."
  keys:
    title: The same ship
    notes: "His receipts prove that he paid. Win his help, bully him, or drop the job."
    text: >-
      Inside, she smells like home. The same light flickers in the same corridor. Children's heights are
      pencilled up the frame of the bridge door, which is shut, with {debtor?} behind it. The cabin opposite
      is papered with receipts, nine of them quite new, and each has $stamp. The writ is good whether he
      paid or not.
    clue: receipts
    options:
      - do: Slide the rings under the door
        command: rings
        when: rings-bought
        hint: He pawned them to pay the bank.
        text: There is a long quiet. Then the bolt goes back. "Tow her, then," he says. "But I'm coming, and I want it looked into."
        drop: two-wedding-rings
        set: on-side
      - do: Promise him a hearing at the pound
        command: promise
        hint: If he believes you, he will help. If not, it is a long wait.
        also: {when: file-read, text: "You have read all his letters, and can quote them. Nobody else ever got to the end of one.", edge: 2}
        check: {skill: command, vs: 13}
        success: {text: He comes out with his hands up and a folder in one of them., set: on-side}
        failure: {text: "He has had promises from the bank before. He comes out when the children need their tea.", tick: time}
      - do: Let yourself in with his spare key
        command: key
        when: spare-key
        hint: Quick, and he will not thank you.
        text: He is sitting in your chair, or its twin. He looks at the key, and puts on his coat.
        tick: time -1
      - do: Be the bank
        command: demand
        hint: You know the voice. It adds three thousand in costs, which you keep.
        text: It comes out of you word-perfect. He opens up. Your crew look at the floor.
        effect: {credits: 3}
      - do: Report that you never found her
        command: mercy
        hint: This gives up the job. The other debtors will pass the hat.
        to: thursday
    things:
      heights: {words: [frame, pencil], text: "Two sets, Pim and Otto. There is a third mark, much higher, that stops two years ago."}
      receipts: {words: [cabin, wallpaper], text: "Fourteen years of them, edge to edge, varnished."}

  headcount:
    slot: twist
    when: stowaway
    title: One short
    notes: "Pim is locked in, starting a jump. Keep her talking, or find the relay."
    goal: Bring $prize to the pound
    text:
      case:
        skim: >-
          You have her on the line and the family in your galley when {debtor?} counts his children and gets
          one. The radio clicks. Pim, who is seven, has locked herself in the engine room of $prize. "We've
          got the only receipts in the whole anchorage," she says, "and you're not burning them." She has
          begun the jump drill. It takes about as long as the trip.
        keel: >-
          You have her on the line and the family in your galley when {debtor?} counts his children and gets
          one. The radio clicks. Pim, who is seven, has locked herself in the engine room of $prize. "I
          scratched the floor and it's treasure," she says, "and you're not having it." She has begun the
          jump drill. It takes about as long as the trip.
    clue: childs-word
    options:
      - do: Keep her talking, all the way home
        command: chat
        hint: She might come to trust you by the last step.
        also:
          - {when: pim-friend, text: "She remembers that you wrote it down.", edge: 2}
          - {when: pim-tricked, text: "She has worked out about the sweet.", edge: -2}
        check: {skill: command, vs: 13}
        success: {text: You learn the names of forty imaginary horses., set: pim-listening}
        failure: {text: She says that she is not allowed to talk to bailiffs.}
      - do: Send somebody down the line to find her drive relay
        command: crawl
        hint: A long crawl, outside. Then it can be tripped from here.
        text: It is where yours is, behind the same useless bracket. You leave a string tied to it.
        set: relay-known
        tick: time
    things:
      radio: {words: [pim, drill], text: "She is doing it perfectly. Nobody has told her that you cannot jump on a tow line."}
      galley: {words: [otto, family], text: "Her brother knew, and has been paid in biscuits."}

  plates:
    slot: twist
    when: same-number
    title: Check digit
    notes: "The writ's number is the crew's own. Swap plates, or send for proof."
    goal: Bring $prize to the pound
    text:
      case:
        skim: >-
          {debtor?} takes you round for the inventory, past the only receipts that anyone in the anchorage
          kept, and down to the builder's plate. It does not match the writ. You know the number on the
          writ, though. You go home and lift your own doormat. The yard mixed them up, forty years ago, and
          the pound goes by the plate. You are delivering yourselves.
        keel: >-
          {debtor?} takes you round for the inventory, over a scratch in the keel that shines like platinum
          because it is, and down to the builder's plate. It does not match the writ. You know the number on
          the writ, though. You go home and lift your own doormat. The yard mixed them up, forty years ago,
          and the pound goes by the plate. You are delivering yourselves.
    clue: childs-word
    options:
      - do: Swap the plates back
        command: swap
        hint: Twelve rivets each, and they must look forty years old.
        also: {when: on-side, text: "{debtor?} could have said nothing and kept his ship. He holds the lamp.", edge: 1}
        check: {skill: repair, vs: 14}
        success: {text: "{actor ages} them with tea.", set: plates-swapped}
        failure: {text: "Yours will not come off. It is the only well-made thing aboard.", effect: {damage: 1}}
      - do: Send to the builders for the yard book
        command: builders
        hint: Slow, and three thousand. It would show the mistake.
        text: A very old man finds the page. He says that he has been waiting for this call since he was an apprentice.
        set: yard-book
        effect: {credits: -3}
        tick: time
    things:
      plate: {words: [number, plates], text: "One ends in 17 and the other in 71. It was a Friday."}
      doormat: "It says WELCOME. It came with the ship."

  collectors:
    slot: finale
    title: Buyer collects
    notes: "$Name sends ships to seize the evidence. Losing cripples the crew's ship."
    goal: Get $prize to the pound, and be heard
    text: >-
      The lights of the pound are in sight when the radio gives you $hail. $Name would rather that $prize
      were never looked at, and has told $enemy to take her off your hands out here. You have two hundred
      tons on a string behind you.
    also:
      - {when: their-channel, text: "You know their channel, and send the second wave to the wrong side of $landmark."}
      - {when: fleet-behind, text: "Forty shabby ships close up round you, looking the other way.", edge: 1}
    fight:
      aim: Keep the tow
      ships: [{spend: light, aim: catch}, {spend: token, aim: catch, round: 2, when: presold and not their-channel}]
      hold: 2
      fates: [escape]
      ground:
        tow: {name: the tow, use: hazard, power: 12, do: crack the tow like a whip, text: "She is the bank's property, and so, briefly, is what she hits."}
        lot: {name: rows of seized ships, use: cover, do: duck in among the seized ships, text: You fit in horribly well.}
    won: {text: The pound's gate closes behind both ships. It is the first time that you have been glad to hear it.}
    lost: {text: "They cannot get the knot undone, and settle for wrecking your drive. You drift in through the gate, crippled.", set: [crippled, limping]}
    to: {case: {stowaway: last-step, same-number: gate-reader}}
    things:
      pound: {words: [lights, gate], text: "Nine hundred ships in rows. Some still have a light on in the galley."}
      line: {words: [string, tow], text: "It hums a little, on one note."}

  last-step:
    title: Step nineteen
    notes: "Stop Pim before she finishes the jump drill."
    text: >-
      Behind you the drive of $prize climbs to a scream and stays there. "Eighteen," says Pim on the radio,
      less sure than she was. "Dad, it's gone a funny colour." There are nineteen steps. {debtor?} has
      stopped being angry with anybody, and asks what he can hold.
    also: {when: on-side, text: "He tells you everything that is different about her, quickly and in order.", edge: 1}
    options:
      - do: Ask her to take her hand off the lever
        command: coax
        when: pim-listening
        hint: You have been talking all the way home.
        check: {skill: command, vs: $fair, bonus: 1}
        success: {text: '"Promise you''ll tell them," she says. You promise. The scream comes down the scale.', to: hearing}
        failure: {text: She wants to. It has stuck., to: burning}
      - do: Drop her relay
        command: relay
        when: relay-known or good-line
        hint: From here, down the line, between two beats of the drive.
        check: {skill: science, vs: $fair}
        success: {text: "The drive sighs. A small voice says a word that she got from her father.", to: hearing}
        failure: {text: It welds itself shut., to: burning}
      - do: Get in with the key or the torch
        command: enter
        when: spare-key or torch
        hint: Along the line, and through the engine room door.
        check: {skill: intrusion, vs: $fair, bonus: 2}
        success: {text: "{actor lifts} her off the lever by the dungarees.", to: hearing}
        failure: {text: She has piled the furniture against it., to: burning}
      - do: Break the door down
        command: shoulder
        hint: You know which hinge is the cheap one.
        check: {skill: brawling, vs: $hard}
        success: {text: "{actor goes} through it and {actor:lands} on the off switch.", to: hearing}
        failure: {text: He has replaced that hinge., to: burning}
  burning:
    title: Depreciation
    notes: "Pim is safe, but the drive is running away. Mend it or cut loose."
    text: >-
      Pim comes out through the cable duct, which nobody else could have, and down the line into her
      father's arms. The drive goes on without her. All over the pound, clerks are quietly moving further
      off.
    options:
      - do: Mend her with parts from your own
        command: mend
        hint: They will fit. You will miss them.
        effect: {damage: 4}
        check: {skill: repair, vs: $hard}
        success: {text: The scream comes down the scale and ends in a hiccup., to: hearing}
        failure: {to: gone}
      - do: Cut her loose and let her blow
        command: abandon
        hint: The bank has her insured. Half the fee.
        to: insured

  gate-reader:
    title: By the plate
    notes: "The keeper checks hull plates. Failure clamps the crew's own ship."
    text: >-
      The keeper of the pound has a mirror on a stick, for reading builders' plates, and a clamp already
      swinging overhead. He has one writ and two ships with the same dent. He does not mind which. He wipes
      his feet on your doormat, and notices that it moves.
    also: {when: on-side, text: "{debtor?} is standing on the other end of it, and talks about the weather.", edge: 1}
    options:
      - do: Let him look at the plate you swapped
        command: plate
        when: plates-swapped or torch
        hint: It only has to bear a mirror.
        check: {skill: repair, vs: $fair}
        success: {text: He says that they do not make rivets like that any more., to: hearing}
        failure: {text: It is still warm., to: clamped}
      - do: Show him on paper which ship is which
        command: papers
        when: yard-book or surveyed
        hint: You have it in figures.
        check: {skill: science, vs: $fair}
        success: {text: He has never had a mistake with a pedigree before. He amends the writ in ink., to: hearing}
        failure: {text: He says that he goes by the plate., to: clamped}
      - do: Tell him that this is the other ship
        command: muddle
        hint: They are very alike, and he has been turned round twice.
        check: {skill: deception, vs: $hard, bonus: 2}
        success: {text: "He goes out of your airlock and in at hers, and out again, and ticks something to make it stop.", to: hearing}
        failure: {text: He has left a chalk mark on your kettle., to: clamped}
  clamped:
    title: Lot 114
    notes: "Move the clamp, risking everything, or tear up the writ."
    text: >-
      The clamp comes down on the {you.ship}, and a clerk starts pasting a number over her name. It is not
      final until the keeper gets back to his hut and rings the bell. He is a slow walker.
    options:
      - do: Get the clamp onto the right ship first
        command: clamp
        hint: The crane is unattended, and it will take some hull with it.
        effect: {damage: 4}
        check: {skill: intrusion, vs: $hard, bonus: 2}
        success: {text: "He rings the bell, turns round, and sees a Beowulf in a clamp. It is all that he ever asked.", to: hearing}
        failure: {to: bought-back}
      - do: Tear up the writ
        command: tear
        hint: Nobody is repossessed and the bank does not pay. The debtors will pass the hat.
        text: You eat the half with the number on it. With no writ he has to let both ships go, and writes down neither.
        to: thursday

  hearing:
    title: Sign here
    notes: "Expose $name, ease {debtor?} into bankruptcy, or just sign. Failure pays half."
    text: >-
      The bank's inspector has come down to sign for $prize, and $name has come too, to see it done. The
      form is on a barrel. You need only put your name to it and say that she is as described. {debtor?}
      stands by the wall with a child on each side.
    also:
      - first:
          - {when: late, text: "The inspector has been waiting since the writ ran out, and looks at the clock.", edge: -1}
          - {when: limping, text: "She has seen how you arrived, and thinks little of your judgement.", edge: -1}
      - {when: valuer-hat, text: You put on the valuer's hat., edge: 1}
    options:
      - do: Say where the nine payments went
        command: accuse
        when: [proved-who, statement or order-taken or on-side]
        hint: You have somebody's word or signature to back you. The bank pays for recovered money too.
        check: {skill: intimidation, vs: $fair, bonus: 2}
        success: {to: cleared}
        failure: {text: $Name laughs pleasantly and asks about your own account., to: costs}
      - do: {case: {skim: Have the whole anchorage audited, keel: Take a file to her keel}}
        command: show
        when: [proved-why, fleet-behind or surveyed or torch or valuer-hat]
        hint: You know what this was for, and have the means to show it.
        check: {skill: trader, vs: $fair, bonus: 1}
        success: {to: cleared}
        failure: {text: The inspector says that it is not on the form., to: costs}
      - do: Sign, and show him how to go bankrupt well
        command: advise
        hint: He loses the ship and keeps the rest. You would stand him the filing fee.
        effect: {credits: -4}
        check: {skill: trader, vs: $hard, bonus: 2}
        success: {to: gently}
        failure: {text: "He will not put his name to a debt that he has paid, and the inspector wants to know why not.", to: costs}
      - do: Sign, and say nothing
        command: sign
        hint: You need only keep your face straight, and not look at the wall.
        check: {skill: deception, vs: $hard, bonus: 2}
        success: {to: taken}
        failure: {text: You look at the wall. The inspector puts the cap back on her pen., to: costs}

  cleared:
    title: Paid in full
    notes: "{debtor?} is cleared. Full fee."
    ending: success
    remember: good-name
    tie: [debtor owes you, $villain hates you]
    text:
      case:
        skim: >-
          The inspector goes aboard and reads the wallpaper for two hours. Then she asks $name for a word.
          Thirty ships at $target get a letter beginning "Owing to an error", and start painting their names
          back on. The bank pays you for the recovery, since it cannot think what else to call it. {debtor?}
          hangs out the washing.
        keel: >-
          The inspector goes aboard with a nail file, and comes out and asks $name for a word. {debtor?}
          pays off his whole mortgage with a piece the size of a loaf. The bank is so shaken that it pays
          your fee. That night you take up your own floor, all of it. It is iron.
  gently:
    title: A soft landing
    notes: "Full fee. {debtor?} starts afresh; $name escapes."
    ending: success
    remember: good-name
    tie: debtor trusts you
    text: >-
      The bank gets $prize, and you get paid. It does not get the tools, the bedding or one door frame with
      pencil marks on it, all of which you report lost in $hazard. {debtor?} takes a job on the dock at
      $port and looks ten years younger. He says that you should try it, owing nothing. $Name is never asked
      a single question.
  taken:
    title: Vacant possession
    notes: "Full fee, and a family ruined."
    ending: success
    tie: [debtor hates you, $villain owes you]
    text: >-
      A clerk sticks a lot number over her name, and $name shakes your hand. The bank pays promptly and says
      that there could be regular work in it for somebody with your manner. Nobody speaks at supper. Later
      you go and check the flickering light in your own corridor, and stay there a while.
  costs:
    title: Pending enquiries
    notes: "Nothing is settled. Half the fee."
    ending: partial
    tie: $villain hates you
    text: >-
      The inspector will sign for nothing today. She puts a seal on $prize and refers the matter upstairs,
      where $name has friends. You get half, as towage. {debtor?} rents a room from which he can see the
      pound, and goes on posting a payment every month.
  thursday:
    title: Until Thursday
    notes: "The debtors collect half the fee."
    ending: partial
    remember: good-name
    tie: debtor owes you
    text: >-
      You tell the bank that $prize fell into $hazard, and send a bit of your own hull as proof. That night
      a bucket goes from ship to ship round $target, and comes to your airlock full of small notes. It is
      about half the fee. There is a berth here for you, they say, when the time comes.
  insured:
    title: Written off
    notes: "Ship and evidence burn. Half the fee."
    ending: partial
    text: >-
      Everybody is off $prize when she goes, and the evidence goes with her. The bank had her insured, and
      pays you half with something like warmth. You put up {debtor?} and his children until they find
      somewhere. Pim knows where everything is on your ship, and keeps going to the wrong bunk.
  gone:
    title: No forwarding address
    notes: "She jumps away, empty. No fee."
    ending: failure
    text: >-
      You all tumble back through the lock as the drive catches. With nobody aboard, $prize jumps out of
      $system, owing nothing to anyone, the first of her class to manage it. The insurance does not cover
      absence. The bank says that it was promised one Beowulf, and asks how yours is running.
  bought-back:
    title: Goods as described
    notes: "They repossess themselves. More debt."
    ending: failure
    effect: {debt: 10}
    text: >-
      The bell rings. You have repossessed yourselves, and there is no fee for that. It takes nine days and
      ten thousand on the mortgage to get her out again. By then $prize has slipped her line and gone,
      family and all. On your doormat somebody has left a drawing of a horse.
