# Your broker has sold your course. One night in port to learn who is buying, and to sell them another.
shape: leads
gives: [in-port, laden]

words:
  title: [A Fifth of Everything, No Hard Feelings, Sold as Seen]
  blurb: Your broker has sold you, for a very good price. You have one night to find out why anyone would pay it.
  briefing: >-
    Take $prize from $port to $target by noon tomorrow. Your first try ran into an ambush, and there will be another.
  truth: >-
    The broker sold the crew's course to $name, $office, who has hired $enemy. The cargo is nothing to it.
    $Name wants the crew to miss a payment, and to buy their ship at auction, $reason.
  prize: [the quarter's payroll, the school examination papers, the new harbour clock]
  target: [Outer Tolland, Pennyfarthing Rock]
  clock: Tide

mission:
  cast:
    harbourmaster:
      new: official
      since: "{harbourmaster?} has been given this port since you last met, by somebody who wanted the old desk back."
      tied: hates you
      about: "The harbour master."
      seems: The harbour master of $port.
      wants: {case: {harbourmaster: "The ship, at auction.", else: "Berthing fees."}}
      knows: "Every sailing time."
      voice: "Genial."
    manager:
      new: official
      about: "The crew's bank manager."
      seems: Your bank manager.
      wants: {case: {manager: "The ship, at auction.", else: "The payment."}}
      knows: "One default forfeits her."
      voice: "Sorrowful."
    collector:
      new: passenger
      about: "Collects old ships."
      seems: A rich collector of old ships.
      wants: {case: {collector: "The ship, at auction.", else: "A look aboard."}}
      knows: "Her history."
      voice: "Hushed."
    barkeep:
      new: passenger
      trait: [shopkeeper]
      since: "{barkeep?} bought this place after you last met, and has not been to bed since."
      tied: owes you
      about: "Keeps the Slate."
      seems: Keeps a bar at $port.
      wants: "Tabs paid."
      knows: "Where the pilots were hired."
      voice: "Mutters."
  talk:
    - {who: mate, words: [broker, sold, price], asked: yes, say: '"I''m not hurt that we were sold," says {mate}. "I''d just like to know if it was by weight."'}

villains:
  harbourmaster:
    words: {office: the harbour master, address: the Harbour Office, car: a launch with a harbour pennant}
  manager:
    words: {office: your own bank manager, address: the flat over the bank, car: a launch in the bank's grey}
  collector:
    words: {office: the collector, address: the Museum of Transport, car: a steam launch with a brass funnel}

motives:
  keel:
    words: {reason: believing that a smuggler once cast her keel in platinum}
  charter:
    words: {reason: because her papers carry a forgotten right to trade anywhere free of duty}

twists:
  bounce:
    words: {secret: "The fee is already gone. The broker lost it at cards, to the same buyer."}
  collateral:
    words: {secret: "The broker tries to undo the sale, and is carried off as a hostage."}

truths:
  who:
    clues:
      stub: The broker's money came from $address.
      launch: The buyer goes about in $car.
      lurking: Your berth has been watched from $car.
      bid: A bid for your ship has come from $address.
      watching: Someone watched the raid from $car.
      report: The bug in your ship reports to $address.
    proved: >-
      It is not a large port, and only one person in it fits. You were bought by $name, $office, who asked so
      kindly after the ship when you came in. The guns outside are only hired.
    unproved: >-
      As you single up the lines, $car stops at the end of the dock, and $name, $office, looks your ship over
      like a joint in a window. So that is your buyer. It is late to be finding out.
  why:
    clues:
      old-hand:
        case: {keel: There is a legend that your keel is platinum., charter: Your ship was once made free of all duty.}
      papers:
        case: {keel: The buyer has been asking what your keel weighs., charter: Her old charter passes to whoever owns her.}
      survey:
        case: {keel: Somebody has been trying to drill your keel., charter: Somebody has taken a rubbing of her charter plate.}
      let-slip:
        case: {keel: The buyer wants only the keel., charter: The buyer wants only the charter.}
    proved:
      case:
        keel: >-
          So nobody wants the cargo. You are to miss one payment, so that the ship is auctioned, because the buyer believes
          that her keel is platinum. You go and scrape it, of course, all five of you. It is lead. But the buyer does not know that.
        charter: >-
          So nobody wants the cargo. You are to miss one payment, so that the ship is auctioned, because she carries an old
          charter to trade free of duty. It is void while she is mortgaged, naturally. To a cash buyer it is worth millions.
    unproved:
      case:
        keel: A drunk on the dock asks if it is true that your keel is platinum. It is lead. But that is what the buyer believes, and why you are meant to default.
        charter: A clerk on the dock asks to see the famous charter. It would let a cash buyer trade free of duty, and that is why you are meant to default.

plan:
  - notes: "Credit is stopped, and with it fuel."
    first:
      - when: fuelled
        text: Word goes round $port that your credit is stopped. The fuel dock rings to cancel, and is told that you filled up already.
      - text: Word goes round $port that your credit is stopped. The fuel dock takes back its hose. You will be sailing on what is in the pipes.
        set: dry
  - notes: "An auction notice goes up, making bluffs harder."
    first:
      - when: crews-behind or writ-lost
        text: A man comes to nail an auction notice to your ship. After the trouble that you have taken tonight, he finds that he has neither the paperwork nor the ladder.
      - text: A man nails an auction notice to your ship, dated tomorrow. People start coming to look round her, and telling each other that you are finished.
        set: posted
  - notes: "The last tide. More ships join the ambush."
    text: The harbour lights go from green to amber. It is the last tide that will get you to $target by noon, and outside, more engines are arriving.

scenes:
  sold-out:
    slot: opening
    title: A fifth of everything
    notes: "{broker?} sold their course. {harbourmaster?}, {manager?} and {collector?} all ask after the ship. Turn the broker, take the money or refuel."
    goal: Find out who bought you, and get $prize out
    text: >-
      You are an hour out with $prize, forty thousand on delivery at $target. Exactly where you said you would
      be, there is $sign. Behind it, engines are lighting. The radio rings. "I want you to know that I held out
      for a very good price," says {broker?}, who has been crying. "I owe money too, you know. I never saw a face.
      I'd turn round, if I were you."
    also:
      - text: >-
          You get back into $port with $enemy on your heels. Three people ask kindly whether the ship is hurt:
          {harbourmaster?} the harbour master, {manager?} from your bank, and {collector?}, who keeps the museum.
          Nobody asks about the cargo. You must sail again by morning, or miss the payment.
      - {when: known harbourmaster, text: "Kindness from {harbourmaster?}, after last time, is like a smile from a dog."}
      - {when: again, text: It is not the first time that you have been sold. You ask whether the price has gone up.}
    options:
      - do: Keep the broker on as a double agent
        command: double
        hint: Whoever bought one course from that office may buy another.
        text: You say that you are not angry. It frightens {broker?} so much that you are promised anything.
        set: broker-turned
      - do: Demand the money that they paid for you
        command: money
        hint: Cash, today, and no more help from that quarter.
        text: It arrives within the minute, less a fifth.
        effect: {credits: 8}
      - do: Fill the tanks before the news gets round
        command: fuel
        hint: It costs, but by midnight nobody will sell you a match.
        text: The fuel dock is still calling you Captain. You take every drop that she will hold.
        effect: {credits: -3}
        set: fuelled
    things:
      ship: {words: [hull, beowulf], text: "You try to see her as a buyer would. You try from the other side."}
      cargo: {words: [prize, hold], text: It is worth a good deal less than the ambush must have cost.}

  quay:
    slot: hub
    title: The quay
    visits:
      - You stand at the foot of the ramp with your collar up. Everything at $port is open all night, and most of it is listening.
      - The shift changes. Through the harbour mouth you can see riding lights, waiting in a neat row.
      - A man across the way has been reading the same page of his newspaper since you landed.
      - The noodle stall is putting up its shutters. The owner gives you the last bowl, and will not meet your eye.
      - They have started hosing down the fish market. It must be nearly morning.
      - The day's first tram goes by, empty, with all its lights on.

  office:
    slot: lead
    way: Go through the broker's office
    hint: The broker is lying low, and the lock is on credit.
    title: Back in five minutes
    notes: "Take stationery for a false flight plan, or crack the safe for proof."
    text: >-
      There is nobody in but the fish. You find yourselves in the ledger, between some onions and a
      racehorse. The money came in a plain envelope, but {broker?} wastes nothing, and has turned it inside
      out to use again. It was franked at $address.
    clue: stub
    options:
      - do: Take the headed paper and the stamp
        command: stamp
        hint: A flight plan on this would look like the real thing.
        text: You take the good pen too. You have paid for it several times.
        set: stationery
      - do: Open the safe
        command: safe
        hint: The bill of sale would be proof. There is an alarm.
        check: {skill: intrusion, vs: 12}
        success: {text: "It holds a sandwich, a marked pack of cards and your bill of sale. {actor leaves} the sandwich.", set: [bill-of-sale, marked-pack]}
        failure: {text: You spend an hour under the desk while a watchman feeds the fish., tick: time}
    things:
      ledger: You fetched more than the racehorse. It is hard not to be a little pleased.
      fish: It has a fifth of its tank to itself.

  slate:
    slot: lead
    way: Stand a round at the Slate
    hint: Every crew in port drinks there, and some of the ambush.
    title: The Slate
    notes: "The ambushers drink here. Rally other crews, or get the pilots drunk."
    text: >-
      The pilots who chased you home are at the next table, and raise their glasses. {barkeep?} wipes
      the bar in your direction. They were hired in the alley, it seems, by somebody who stayed in the back of $car.
      "And they're not to hole you. It's in the contract. They're very put out."
    clue: launch
    also: {when: known barkeep, text: "{barkeep?} owes you a turn, and says so to the room.", edge: 1}
    options:
      - do: Get on a table and tell the other crews
        command: crews
        hint: Any of them could be sold next. If they laugh, you pay for the drinks.
        check: {skill: command, vs: 12}
        success: {text: "Nobody cheers. But nine skippers ask, one at a time, when you were thinking of sailing.", set: crews-behind, tie: barkeep trusts you}
        failure: {text: They think that it is a toast., effect: {credits: -4}}
      - do: Buy the pilots drinks until morning
        command: drinks
        hint: Some will not be fit to fly. They have expensive tastes.
        text: By two o'clock they are showing you pictures of their children. By three, one is asleep in the umbrella stand.
        effect: {credits: -5}
        set: hungover
    things:
      slate: {words: [bar, wall], text: It covers three walls. Your own column goes round a corner.}
    talk:
      - {who: barkeep, say: '"I don''t take sides," says {barkeep?}. "I take deposits."'}

  almshouse:
    slot: lead
    way: Visit your ship's first engineer
    hint: She is ninety, and knows what is in the walls.
    title: The Spacers' Rest
    notes: "The old engineer knows the motive. She can solve the fuel shortage, or write bait."
    text:
      case:
        keel: >-
          She is sitting up in bed, taking the radio apart. You are her second visitor this month. The other wanted
          the story about the smuggler who had the keel recast in platinum. "So I told it," she says. "There were
          grapes." Then she asks whether number two pump still sings.
        charter: >-
          She is sitting up in bed, taking the radio apart. You are her second visitor this month. The other wanted
          to hear about the time they carried the old Duke's heir through a war, and he made the ship free of all
          duty for ever. Then she asks whether number two pump still sings.
    clue: old-hand
    options:
      - do: Wheel her down to see the ship
        command: wheel
        hint: Slow. She will know things about that drive that nobody else does.
        text: She lays her cheek against the casing and stays there. Then she tells you about a tank that is not on the plans, and it is full.
        set: fuelled
        clear: dry
        effect: {classic: 1}
        tick: time
      - do: Have her write the story down, improved
        command: story
        hint: Bait, in a shaky hand. The buyer will believe anything from her.
        text: She adds a curse, and a date after which it is all worthless. She has not enjoyed herself so much in years.
        set: tall-story
    things:
      photograph: {words: [picture, wall], text: It is your ship with all her paint on. You would not have known her.}
      grapes: They are the expensive kind. She is using them as bearings.

  registry:
    slot: lead
    way: Look up your own ship at the registry
    hint: Somebody has had her file out.
    title: Six previous owners
    notes: "The ship's file shows the motive. Lose the writ, or file false flight plans."
    text:
      case:
        keel: >-
          The night clerk does not have to look for your file. It is still on the trolley. Somebody has been through
          sixty years of dock weighings with a pencil, working out how heavy the keel is, and has put three
          exclamation marks. Clipped to the front is a writ of sale, waiting for a stamp.
        charter: >-
          The night clerk does not have to look for your file. It is still on the trolley. Somebody has put a slip
          in at a sheet of real parchment, and underlined "free of all duties, to her and her owners for ever".
          Clipped to the front is a writ of sale, waiting for a stamp.
    clue: papers
    options:
      - do: Misfile the writ
        command: misfile
        hint: No auction without it. The clerk is looking.
        check: {skill: intrusion, vs: 12}
        success: {text: "{actor puts} it under Whaling.", set: writ-lost, clear: posted}
        failure: {text: He makes you put the whole trolley back in order., tick: time}
      - do: File three flight plans, all different
        command: plans
        hint: There is a fee for each. A false one will look official.
        text: He stamps them all without a flicker. He says that he has often felt that way himself.
        set: stationery
        effect: {credits: -3}
    things:
      file: {words: [trolley, papers], text: "Two of her owners went bankrupt, two went to prison, and one is described as absent."}
      clerk: He has a cushion. He has been here a long time.

  auction-rooms:
    slot: lead
    way: Call at the auction rooms
    hint: If you are to be sold up, they will know who is bidding.
    title: Lot 114
    notes: "Someone has already bid. Steal the proof, or hire a decoy hulk."
    text: >-
      The catalogue for next week is back from the printer, and you are on the cover. It was set in type before you
      took this job. The porter lets you see the book, in which there is one advance bid, for rather more than
      the ship cost new. It was sent round by hand from $address. Lot 115 is another Beowulf, without engines.
    clue: bid
    options:
      - do: Hire Lot 115 for the morning
        command: hulk
        hint: With your name on her, and a push, she could be you.
        text: You paint your number on her and copy the dents from life.
        set: twin
        effect: {credits: -5}
      - do: Tear the bid out of the book
        command: page
        hint: Proof that it was all arranged. The porter is large.
        check: {skill: brawling, vs: 12}
        success: {text: "{actor leaves} the porter in Lot 90, a wardrobe.", set: bill-of-sale}
        failure: {text: "{actor is} knocked down, and not to the highest bidder.", effect: {who: actor, hurt: yes}}
    things:
      catalogue: {words: [cover, book], text: '"A rare survival, in unrestored condition. Crew not included."'}

  bilges:
    slot: lead
    way: Search your own ship
    hint: Somebody has been aboard while you were out.
    title: Visitors
    notes: "An intruder left a bug. Feed it lies, or listen back."
    text:
      case:
        keel: >-
          There are clean footprints in the bilge. They lead to the keel, where somebody has broken three drill
          bits on sixty years of paint and given up. On the way out they left a bug under the chart table, the size
          of a shirt button. It is listening now.
        charter: >-
          There are clean footprints in the bilge. They lead to a brass plate that you had always taken for part
          of the boiler. It has a duke's crest on it, and crumbs of wax where somebody has made a rubbing. On the way out they
          left a bug under the chart table. It is listening now.
    clue: survey
    options:
      - do: Leave it, and put on a play
        command: play
        hint: They will believe what they overhear. Rehearsals take time.
        text: You hold a long, bitter argument about going round by $landmark. Some of the things that come up are not in the script.
        set: bug-fed
        tick: time
      - do: Trace it, and turn it round
        command: trace
        hint: You could listen to them instead. It may burn out.
        check: {skill: science, vs: 13}
        success: {text: "It reports to $address. {actor reverses} two wires, and you can hear somebody there shuffling cards and giving orders.", clue: report, set: listening}
        failure: {text: It goes pop.}
    things:
      footprints: {words: [prints, bilge], text: Good shoes. They will never be the same.}

  dredger:
    slot: lead
    way: Talk to the dredger's crew
    hint: They know every way out of the harbour, and who goes where at night.
    title: The night dredger
    notes: "Dredgers saw the buyer's launch. Dig a back exit, or borrow a grab."
    text: >-
      They are eating their sandwiches on the edge of the bucket. Three nights running, they say, $car has come
      and sat off your berth with its lamps out, just looking. They also mention that there is an old sludge outfall
      behind the gasworks, which comes out a long way from the harbour mouth, and is nearly as wide as you are.
    clue: lurking
    options:
      - do: Help them dig out the outfall
        command: dig
        hint: Filthy and slow. It lets you come on the ambush from behind.
        text: You will not talk about it afterwards. But it is now exactly as wide as you are.
        set: outfall
        tick: time
      - do: Borrow their grab
        command: grab
        hint: It could lift a person, or a table, out of anywhere. They want a deposit.
        text: They bolt it under your bow, and show you how to pick up an egg with it. It takes a dozen eggs.
        set: grab
        effect: {credits: -3}
    things:
      bucket: {words: [dredger, sludge], text: "Tonight's catch is two bicycles and a safe, open."}

  cutting-out:
    slot: middle
    title: Moved for cleaning
    notes: "Raiders tow the ship off while $name watches. Losing cripples her."
    text: >-
      A shout brings you back at a run. Your ship is leaving without you. Somebody has got tired of waiting, and
      has sent $enemy into the harbour itself, with a rope. You get aboard by the ramp as it scrapes along the quay.
      Across the basin, with its lamps out, $car has stopped to watch.
    say:
      - {when: broker-turned, text: "The shout was {broker?}'s. It is the first return that you have had on keeping a double agent."}
      - {when: fuelled, text: "They were told that your tanks would be dry. You saw to that earlier, and the drive lights at the first touch."}
      - {when: not broker-turned and not fuelled, text: "{broker?} knew about this, and might have rung. But you took the money, and that closed the account."}
    clue: watching
    also:
      - {when: hungover, text: Several of the pilots that you entertained have not turned up.}
      - {when: crews-behind, text: "All round the basin, your friends from the Slate turn their searchlights in the raiders' eyes.", edge: 1}
    fight:
      aim: Get back to your berth
      ships:
        - {spend: light, aim: catch, when: not hungover}
        - {spend: token, aim: catch, when: hungover}
      gap: near
      hold: 3
      fates: [escape, board]
      ground:
        cranes: {name: the dock cranes, use: hazard, do: go under the cranes, text: One of them is left hanging there with a label on.}
        ferries: {name: the moored ferries, use: cover, do: slip in among the ferries, text: You are hooted at by a sleeping ferry.}
    won:
      first:
        - {when: boarded, text: "You tie up alongside and go through their pockets, which takes a while. They have tomorrow's orders on them.", set: listening, tick: time}
        - {text: "The harbour police arrive, now that it is safe, and give you a ticket for the wash."}
    lost:
      text: They drag you along the whole length of the sea wall before the rope parts. You warp back to your berth by hand, with the drive hanging by its pipes.
      set: crippled
    things:
      launch: {words: [lamps, basin], text: A pair of opera glasses catches the light.}

  funny-story:
    slot: twist
    when: bounce
    title: Insufficient funds
    notes: "{broker?} lost the fee at cards. Study the cheating, or raise a stake."
    text:
      case:
        keel: >-
          "Funny story," says {broker?}, from a call box. The forty thousand for $prize was lodged with the office, all
          correct, and there was a card game, and it was a very good hand. Your buyer's man has it now, and there is another game
          tomorrow, at $target. "He kept saying the rest of her could go for scrap, so long as they got the keel. So deliver by all means. I just wouldn't want you to expect anything."
        charter: >-
          "Funny story," says {broker?}, from a call box. The forty thousand for $prize was lodged with the office, all
          correct, and there was a card game, and it was a very good hand. Your buyer's man has it now, and there is another game
          tomorrow, at $target. "He kept saying the ship could rot, so long as they got the charter. So deliver by all means. I just wouldn't want you to expect anything."
    clue: let-slip
    say: ['"I''d like to go round and discuss it," says {gunner}, standing up.']
    options:
      - do: Have the broker go through every hand
        command: hands
        hint: It takes two hours, with the sighs. Nobody loses that fast honestly.
        text: By the ninetieth hand you have it. The house deals from the bottom whenever the lamp is trimmed.
        set: knows-cheat
        tick: time
      - do: Make the broker sell something, for a stake
        command: squeeze
        hint: With real money you could sit in and play it straight.
        check: {skill: intimidation, vs: 11}
        success: {text: It turns out that there is a holiday home. It turns out that there are two., set: staked}
        failure: {text: "The desk raises some of it. You sign for the rest.", set: staked, effect: {debt: 6}}
    things:
      radio: {words: [call, box], text: "The pips go. {broker?} asks if you would mind ringing back."}

  one-shoe:
    slot: twist
    when: collateral
    title: One shoe
    notes: "{broker?} is a hostage. Scout the yacht, or rig a net."
    text:
      case:
        keel: >-
          There is a message on your machine. "I'm going to give the money back," says {broker?}. "All of it. It's
          only your keel they want, and I said, those people are my friends." Then a door, and a scuffle. A boy
          brings round one shoe, with a note. If you reach $target, the rest of {broker?} will be put out of an airlock there.
        charter: >-
          There is a message on your machine. "I'm going to give the money back," says {broker?}. "All of it. It's
          only your charter they want, and I said, those people are my friends." Then a door, and a scuffle. A boy
          brings round one shoe, with a note. If you reach $target, the rest of {broker?} will be put out of an airlock there.
    clue: let-slip
    set: broker-taken
    options:
      - do: Follow the boy
        command: follow
        hint: Learn which boat, and which door. He is quick.
        check: {skill: streetwise, vs: 11}
        success: {text: "He is paid off at a yacht, just casting off. {actor notes} the third porthole, where somebody is trying to sell the guard a watch.", set: porthole}
        failure: {text: He takes you twice round the fish market and goes home to bed., tick: time}
      - do: Rig a catching net across the hold
        command: net
        hint: A person can last for fifteen seconds out there. It takes all your hammocks, and an hour.
        text: You practise with a sack of onions, until most of the onions would have lived.
        set: net-rigged
        tick: time
    things:
      shoe: It has been resoled with cardboard. You had always thought that the fifth went on high living.

  the-sale:
    slot: finale
    title: Caveat emptor
    notes: "Sell $name a false course. Success thins the ambush and rattles the buyer."
    goal: Reach $target, and get paid
    text: >-
      It is an hour to the tide, and $name is waiting to hear which way you will go. There are three roads to
      $target and ships enough to shut one. For the first time in your life, you have something that a rich person wants to buy.
    also:
      - {when: posted, text: "With the auction notice up, everyone expects you to try something desperate.", edge: -1}
      - {when: tall-story, text: "The old engineer's improved story has reached $address, and greed is doing half your work.", edge: 1}
    options:
      - do: Have the broker sell a second course
        command: broker
        when: broker-turned and not broker-taken
        hint: Your double agent, if the nerve holds.
        check: {skill: streetwise, vs: $fair, bonus: 3}
        success: {text: "{broker?} weeps, haggles, and gets more for it than for the true one.", set: fooled, effect: {credits: 4}}
        failure: {text: "{broker?} offers a discount. Nobody is fooled after that."}
      - do: Let them steal a flight plan
        command: plan
        when: stationery or bug-fed
        hint: What you laid ready in the night. It needs one last touch.
        check: {skill: intrusion, vs: $fair, bonus: 2}
        success: {text: "{actor leaves} it in a bin, torn in four. It is gone in a minute.", set: fooled}
        failure: {text: It is handed back to you by a helpful child.}
      - do: Send Lot 115 out first
        command: twin
        when: twin
        hint: The hulk with your number on. She must fly as badly as you do.
        check: {skill: science, vs: $fair}
        success: {text: "She wanders out of the harbour, shedding bits. It is uncanny.", set: fooled}
        failure: {text: She flies dead straight. They know at once.}
      - do: Ring up and sell yourselves
        command: ring
        hint: A disgruntled crew member, with a price. It would not be hard to believe.
        check: {skill: streetwise, vs: $hard, bonus: 4}
        success: {text: "{actor complains} about the ship for ten minutes, without notes.", set: fooled}
        failure: {text: '"Good morning, Captain," says $name.'}
      - do: Hand the job back, for a consideration
        command: settle
        hint: $Name pays half the fee, and waits for you to slip another month.
        to: settled
    to: harbour-mouth
    things:
      chart: {words: [roads, road], text: "The short way, the long way, and the way past $landmark. You have been ambushed on all three in your time."}

  harbour-mouth:
    title: The morning tide
    notes: "Break through the ambush. Losing cripples the ship, but she still arrives."
    text:
      - {when: fooled, text: "The row of lights has gone off to guard an empty road. They have left a few behind, in case, and you can see them waking up."}
      - They are all there, right across the road, and somebody has brought a cover to keep you nice.
    also:
      - {when: outfall, text: "You come out of the sludge outfall, behind them, unspeakable.", edge: 1}
      - {when: crews-behind, text: "Nine other freighters have chosen this moment to sail, and are all in the way."}
      - {when: dry, text: "With no fuel to be had, you are burning the cooking oil.", effect: {damage: 2}}
      - {when: crippled, text: "The drive is tied on with rope, and gives you about a third."}
    fight:
      aim: Break through
      ships:
        - {spend: light, when: fooled}
        - {spend: medium, when: not fooled}
        - {kind: $escort, when: not crews-behind and not hungover}
        - {kind: $escort, round: 2, when: plan-3}
      hold: 3
      fates: [escape, board, destroy]
      ground:
        boom: {name: the harbour boom, use: hazard, do: duck under the boom as it closes, text: It closes on the dot. It is the only thing at $port that does.}
        market: {name: the market boats, use: cover, do: get among the market boats, text: You go out in a cloud of cabbages.}
    won:
      first:
        - {when: boarded, text: You take back the price of yourselves. It is less than you had hoped., effect: {credits: 5}}
        - {when: destroyed, text: They had orders not to hole you. You had no such orders. It is talked about at the Slate., remember: blood, effect: {classic: 1}}
        - {text: They had paid for a surprise. You hope that they ask for a refund.}
    lost:
      text: They stop your drive for good, and go off to claim their bonus. You reach $target behind a rubbish barge, with minutes to spare.
      set: crippled
      effect: {credits: -4}
    to: {case: {bounce: card-table, collateral: yacht}}

  card-table:
    title: Dealer's choice
    notes: "Win the fee back from $name. Failure leaves one more chance."
    text: >-
      You hand over $prize at $target, and are shown the receipt for a fee already paid. The game is in the back of a
      fuel barge, under a lamp. $Name has come in person, and is using your forty thousand as a coaster. A chair is pushed out for you.
    also: &rattled
      - {when: fooled, text: "$Name has spent the morning guarding an empty road, and is rattled.", edge: 1}
      - {when: not fooled, text: "$Name saw through you once today already, and is enjoying it.", edge: -1}
    options:
      - do: Turn the cheating round
        command: cheat
        when: knows-cheat or marked-pack or listening
        hint: You know how this game is really played.
        check: {skill: intrusion, vs: $fair, bonus: 1}
        success: {text: "$Name deals from the bottom, where {actor has} left a two, a five and the card with the rules on.", to: terms}
        failure: {text: There turns out to be a second bottom., to: last-word}
      - do: Play slowly, with the broker's stake
        command: grind
        when: staked
        hint: Two hundred small dull hands. It is only counting.
        check: {skill: science, vs: $fair, bonus: -1}
        success: {text: "{actor wins} it back two hundred at a time. $Name is begging to stop by the end.", to: terms}
        failure: {text: The stake runs out before the law of averages comes in., to: last-word}
      - do: Put out the lamp and grab it
        command: grab
        hint: Quick. Somebody may get hurt.
        check: {skill: brawling, vs: $hard}
        success: {text: "{actor leaves} with the fee, and part of the table.", to: terms}
        failure: {text: "{actor gets} only the table.", effect: {who: actor, hurt: yes}, to: last-word}

  yacht:
    title: The third porthole
    notes: "Get {broker?} out of the airlock. Failure leaves one more chance."
    text: >-
      A yacht is lying across the dock at $target. Her outer door is open, and behind the inner one, in one shoe,
      stands {broker?}. "Turn round, Captain," says $name. "Don't," says {broker?}. "Well, do. No. Oh, dear."
    also: *rattled
    options:
      - do: Go in at the porthole while they talk
        command: porthole
        when: porthole or listening
        hint: You know the layout, and where the guard sits.
        check: {skill: intrusion, vs: $fair, bonus: 1}
        success: {text: "$Name is still making terms when {broker?} brings you a cup of your own tea.", to: terms}
        failure: {text: The guard has changed seats., to: last-word}
      - do: Say no, and catch
        command: catch
        when: net-rigged and not crippled
        hint: The hammocks that you rigged. Fifteen seconds.
        check: {skill: piloting, vs: $fair, bonus: -1, ship: yes}
        success: {text: "It takes nine. {broker?} lies among the onions, blue, saying that it was a bluff, surely.", to: terms}
        failure: {text: "{actor comes} in too early, and $name sees the net and takes a finger off the button.", to: last-word}
      - do: Pull the whole airlock off with the grab
        command: grab
        when: grab
        hint: The dredger's grab. Think of it as an egg.
        check: {skill: guns, vs: $fair}
        success: {text: "It comes out like a tooth, shut at both ends, with {broker?} inside.", to: terms}
        failure: {text: You get the flagpole., to: last-word}
      - do: Shoot the outer door shut
        command: shoot
        hint: One hinge, at four hundred yards.
        check: {skill: guns, vs: $hard}
        success: {text: "It slams and jams. The harbour police of $target have {broker?} cut out by lunchtime.", to: terms}
        failure: {text: It wobbles. Everybody holds very still., to: last-word}

  last-word:
    title: What she is worth
    notes: "$Name demands the ship. Stake everything on one answer, or settle for half."
    text: >-
      "Enough," says $name. "You have one thing that I want, and you are sitting in it by the month. Sign her
      over, or let us see what else you have."
    options:
      - do: Tell the truth about the ship
        command: truth
        when: proved-why
        hint: You know what the buyer is after, and can spoil it. All or nothing.
        check: {skill: command, vs: $hard, bonus: 1}
        success:
          text:
            case:
              keel: You put a curl of the keel on the table, and write your name with it. $Name looks at the grey mark for a long time, and then loses interest in everything.
              charter: You hold the charter over a candle, and ask what she will be worth in a minute. $Name gives way when the corner turns brown.
          to: terms
        failure: {text: '"You would say that," says $name.', to: knocked-down}
      - do: Threaten to publish the paperwork
        command: publish
        when: bill-of-sale
        hint: The page that you took is a conspiracy in writing. All or nothing.
        check: {skill: intimidation, vs: $fair}
        success: {text: "{actor reads} it aloud, as far as the second line. $Name asks what you want.", to: terms}
        failure: {text: $Name owns the newspaper., to: knocked-down}
      - do: Cut the cards for everything
        command: cut
        hint: Ten more on the mortgage, against all that you came for.
        check: {skill: streetwise, vs: $hard, bonus: 2}
        success: {text: It is a four. Theirs is a three., to: terms}
        failure: {text: It is a four. So far so good. Theirs is a nine., effect: {debt: 10}, to: knocked-down}
      - do: Sign a first refusal on the ship
        command: sign
        hint: Half the fee, and everybody goes home.
        to: settled

  terms:
    title: No hard feelings
    notes: "They have won. {broker?} offers amends: cash, a favour or a lasting debt."
    tie: $villain hates you
    text:
      case:
        bounce: >-
          The fee is in your own hands, and you have counted it twice. The radio rings. "You're alive!" says {broker?}.
          "I said you would be. I had a bit on it." There is a pause. "Look. Tell me what makes this right."
        collateral: >-
          You land $prize and are paid. Afterwards {broker?} sits on your ramp in a blanket, with one sock going
          grey. "I wouldn't have come for me," {broker?.they says}. "Look. Tell me what makes this right."
    options:
      - do: No commission, this once
        command: fifth
        hint: Cash, today.
        effect: {credits: 8}
        to: whole-fee
      - do: Your name off the navy's list
        command: list
        when: remembered wanted
        hint: A broker knows which clerk to take to lunch.
        text: By evening your transponder code belongs to a dredger that sank.
        forget: wanted
        to: whole-fee
      - do: Nothing. You know how it is
        command: forgive
        hint: Word gets round, and you will be owed.
        to: let-off

  whole-fee:
    title: Withdrawn from sale
    notes: "Paid. The auction is off."
    ending: success
    text: >-
      The payment reaches the bank with four minutes in hand. The auction rooms have to paste a slip over the
      cover of every catalogue, and send the bill to $name. That night you go round the ship with a rag, wiping
      things. It is something to know that she was wanted, even by mistake.
  let-off:
    title: A clean slate
    notes: "Paid, and {broker?} is forgiven."
    ending: success
    remember: good-name
    tie: broker owes you
    text: >-
      There is a long silence. Nobody has ever let {broker?} off anything. The payment goes in, the auction is
      cancelled, and $name crosses the street when you land. Your next statement from the office shows a
      commission of nineteen per cent. It is never mentioned, and it never happens again.
  settled:
    title: First refusal
    notes: "Half the fee. $Name waits."
    ending: partial
    text: >-
      You sign something that gives $name the ship if you ever slip, and are handed half the fee, which just keeps you
      from slipping. {broker?} turns up next day, none the worse, and says that anybody would have done the same. Now
      and then you look out and see $car, a little way off, waiting.
  knocked-down:
    title: Going, going
    notes: "No fee. Borrowing saves the ship."
    ending: failure
    tie: $villain hates you
    text:
      case:
        bounce: >-
          You have carried $prize to $target for nothing. You save the ship by borrowing from somebody worse, ten minutes
          before the hammer. Then you go round with a trolley and take the broker's desk, the carpet and the fish. A week
          later the radio rings. "No hard feelings," says {broker?}, from the floor. "I've got a job for you."
        collateral: >-
          You turn round, since there is a person in that airlock. Noon goes by, and the fee with it. You save the ship by
          borrowing from somebody worse, ten minutes before the hammer. {broker?} is put ashore at $port that night, and you
          hand over the shoe without either of you saying anything.
