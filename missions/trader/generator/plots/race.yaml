# A race for working freighters, and somebody in the paddock who is seeing to it that a yacht wins.
shape: siege
gives: [in-port]

words:
  title: [By a Nose, Also Ran, Working Vessels Only]
  blurb: A race across $system for working freighters, and one entrant that has never carried a thing.
  briefing: Get the ship ready at $port, qualify in the heat, and race to $target for $prize. The purse is forty thousand.
  truth: >-
    The favourite, the Honest Toil, is a racing yacht with a crate glued on. She secretly belongs to $name,
    $office, who is nobbling the field $reason.
  prize: [the Founders' Cup, the Hauliers' Shield]
  target: [the Last Buoy, the Commodore's Gate]
  clock: Race week

mission:
  cast:
    steward:
      new: official
      since: "Stewarding is how {steward?} spends the holidays, away from the desk where you last met."
      tied: hates you
      about: "The chief steward."
      seems: The chief steward of the race.
      wants: {case: {steward: "The Honest Toil to win.", else: "An orderly race."}}
      knows: "All four hundred rules."
      voice: "Sucks peppermints."
    champion:
      new: captain
      about: "The old champion."
      seems: "The old champion, and the race's guest of honour."
      wants: {case: {champion: "The Honest Toil to win.", else: "To be remembered."}}
      knows: "Every trick on the course."
      voice: "Booming."
    loser:
      new: captain
      since: "You had never known that {loser?} used to race. It is not a thing that comes up sober."
      tied: trusts you
      about: "Last year's runner-up."
      seems: Last year's runner-up.
      wants: "Another chance."
      knows: "The inside line."
      voice: "Mournful."
    jockey:
      new: passenger
      about: "Flies the Honest Toil. Seventeen."
      seems: The pilot of the Honest Toil.
      wants: "To win fairly."
      knows: "Her orders are odd."
      voice: "Eager."
  talk:
    - {who: mate, words: [toil, yacht, owner], asked: yes, when: not proved-who, say: '"Somebody got that thing through scrutineering," says {mate}. "Somebody they don''t say no to."'}

villains:
  steward:
    words: {office: the chief steward, token: a peppermint wrapper folded into a fan, seat: the stewards' box, hold: who can lose anybody's licence}
  champion:
    words: {office: the old champion, token: the cap of a gold pen, seat: the guest of honour's suite, hold: whose poster they all had as children}

motives:
  wager:
    words: {reason: to win one enormous bet and be clear of a debt to $enemy}
  charter:
    words: {reason: "because the winner gets the mail contract, which $enemy will buy and close to small ships"}

twists:
  ringer:
    words: {secret: "There are two Honest Toils. The second waits behind $landmark with cold engines, to run the last leg."}
  runaway:
    words: {secret: "The Toil's governor has been cut out. At full throttle she cannot be shut down, and the grandstand is behind the line."}

truths:
  who:
    clues:
      dropped: The Toil's owner dropped $token.
      extension: The Toil's orders come from $seat.
      deferred: The nobblers work for someone $hold.
      heat-call: The ships in the heat reported to $seat.
    proved: >-
      So the Honest Toil has an owner after all. It is $name, $office, who wished you a clean race and has
      been paying to have the field wrecked ever since.
    unproved: >-
      A waiter lets it out, too late for you to prove it. The Honest Toil belongs to $name, $office, and so
      does every accident this week.
  why:
    clues:
      big-ticket: {case: {wager: "The owner has staked everything, with borrowed money.", charter: The owner has not bet. The prize is something else.}}
      small-print: {case: {wager: The owner's home is pledged to $enemy until race night., charter: This year's winner also gets the mail contract.}}
      trailer: {case: {wager: Collectors have booked seats on either side of the owner., charter: The mail is to be closed to small ships.}}
      told-pilot: {case: {wager: The owner is ruined if the Toil loses., charter: The Toil's win is already sold to $enemy.}}
    proved:
      case:
        wager: >-
          It is fright, then. The Toil's owner owes $enemy more than a lifetime's pay, and has borrowed as
          much again to bet on one race. A person in that state might take any other way out, if offered
          one.
        charter: >-
          The purse is nothing to them. The winner gets the mail contract, and the Toil's owner has agreed
          to sell it to $enemy. Half the ships on this dock live on the mail, and none of them knows.
    unproved:
      case:
        wager: The bookmakers are all talking about it now. It was one huge bet, to clear a debt to $enemy.
        charter: The loudspeaker mentions that the winner gets the mail contract. That is what it was for, and $enemy has the cheque ready.

plan:
  - notes: "Fuel tanks are sugared, unless watched."
    first:
      - when: watch-kept
        text: Somebody goes down the dock with a sack of sugar, and six ships are scratched. At your fuel cap they meet the watch you set, and leave a shoe.
      - text: Somebody goes down the dock with a sack of sugar. Six ships are scratched, and your own engine starts to smell of toffee.
        set: sugared
        effect: {damage: 2}
  - notes: "Old ships get ten tons of handicap. The rulebook prevents it."
    first:
      - when: rulebook
        text: A notice gives every ship over thirty years old ten tons of handicap. You turn up rule 9 in your copy, on notice of notices, and the lead is wheeled away again.
      - text: A notice gives every ship over thirty years old ten tons of handicap. That is everyone but the Honest Toil. They bolt the lead to your keel while you watch.
        set: leaded
  - notes: "The start is moved. The crew begin last."
    text: The start is brought forward six hours, by an announcement made in a cupboard. You hear it from a cleaner, and will be starting from the back.

scenes:
  paddock:
    slot: opening
    title: Under starter's orders
    notes: "The favourite is a disguised yacht. Meet {steward?} (peppermints) and {champion?} (gold pen). Guard the ship, or lighten her."
    goal: Get ready to win $prize
    text: >-
      "I've entered you for $prize," says {broker?.full}. "Don't shout. It's $port to $target, working
      freighters only, forty thousand to the winner." Thirty rust buckets are tied up along the dock. Among
      them, like a swan in a car park, lies the Honest Toil, with racing engines and one crate glued to her
      roof. Nobody knows who owns her.
    also:
      - text: >-
          Two people come round to wish you a clean race: {steward?}, the chief steward, unwrapping a
          peppermint, and {champion?}, who won it nineteen years ago and signs your hull in gold without
          being asked. Behind them, last night's second favourite is being hosed down.
      - {when: known steward, text: "{steward?} remembers you, and has already written something on the clipboard."}
      - {when: again, text: "They said that it could not happen twice. She has not even been repainted."}
    options:
      - do: Set a watch on the ship, day and night
        command: watch
        hint: Nobody gets at your tanks. It leaves fewer hands for everything else.
        text: You draw up a rota, and issue the big spanner.
        set: watch-kept
        tick: time
      - do: Sell the furniture to save weight
        command: lighten
        hint: Cash, and a lighter ship for the last turn. Some of it was holding her together.
        text: Out go the bunks, the table and a beam that nobody could see the point of.
        effect: {credits: 6, damage: 3}
        set: stripped
    things:
      toil: {words: [yacht, swan, crate], text: "The rust has been put on with a stencil. The same patch occurs eleven times."}
      favourite: {words: [hose, buckets], text: "Her galley caught fire at four in the morning. She does not have a galley."}
    talk:
      - {who: steward, say: '"She has a crate," says {steward?}. "The rules ask no more."'}
      - {who: champion, say: '"Nineteen years," says {champion?}. "Do you know what a cup fetches? I asked."'}

  pits:
    slot: hub
    title: The pits
    visits:
      - The list of jobs is chalked on the airlock. It goes round the corner.
      - All down the dock people are sawing things off their ships and looking at what is left.
      - A man is selling models of the Honest Toil. The crate comes off those too.
      - The grandstand is being towed out to $target, with some of the crowd already in it.
      - Nobody has slept. There is a carburettor in the teapot.
      - They are testing the starting gun. Each time, somebody casts off.

  bar:
    slot: lead
    way: Buy last year's loser a drink
    hint: Nobody knows the last turn better.
    title: The beer mat
    notes: "{loser?} was sabotaged last year, and can teach the last turn or ride along as a witness."
    text: >-
      {loser?} led until the last turn, and has been on this stool more or less since. Two mechanics came
      the night before that race, to do a free service. One has since got religion and apologised. He would
      not give a name, but said that you could not refuse a person $hold.
    clue: deferred
    also: {when: known loser, text: '"You, I''ll tell," says {loser?}, and moves a coat off the next stool.', edge: 1}
    options:
      - do: Go through the last turn, yard by yard
        command: turn
        hint: You will know the inside line. It takes until closing time.
        text: "{loser?} draws it on a beer mat, and marks the place to start crying."
        set: beer-mat
        tick: time
      - do: Offer {loser?} the spare seat
        command: seat
        hint: A pilot who has flown it, if you can get them off the stool.
        check: {skill: command, vs: 11}
        success: {text: '{loser?} looks at the glass, and pushes it away. "I''ll want a cushion."', set: [beer-mat, loser-aboard], tie: loser trusts you}
        failure: {text: '"Next year," says {loser?}, and lets you settle the slate.', effect: {credits: -3}}
    things:
      stool: {words: [bar, glass], text: "It has a brass plate on it, saying SECOND."}
      photograph: {words: [wall, finish], text: "The finish, last year. You could cover the gap with a thumb, and somebody often has."}
    talk:
      - {who: loser, say: '"Everyone goes wide," says {loser?}. "Because of the noise the inside makes."'}

  shed:
    slot: lead
    way: Get into the Honest Toil's shed
    hint: A look in her hold would interest the stewards, or ought to.
    title: One crate
    notes: "Break in on the favourite. Photograph her hold for the stewards, or befriend her pilot."
    text: >-
      The skylight is not locked. Below it {jockey?}, who flies her, is asleep in the cockpit with a school
      exercise book. There are two chairs by the workbench, where the owner comes at night to gloat, and
      under the better one is $token. You have until the guard finishes his round.
    clue: dropped
    options:
      - do: Photograph the hold
        command: photograph
        hint: Proof for an enquiry, if the hatch does not squeak.
        check: {skill: intrusion, vs: 11}
        success: {text: "It is a sauna. {actor gets} the bucket and the little ladle in shot.", set: sauna-picture, gain: a picture of the Honest Toil's sauna}
        failure: {text: The hatch plays a chime. You leave by the skylight with a dog attached., effect: {who: actor, hurt: yes}}
      - do: Wake the pilot, and talk shop
        command: wake
        hint: A friend in the other cockpit. No evidence.
        text: >-
          {jockey?} is seventeen, has not been allowed to speak to the other crews, and thinks your ship is
          beautiful. You swap private frequencies.
        set: jockey-friend
    things:
      engines: {words: [engine, toil, yacht], text: "Four, of which three are labelled Refrigeration."}
      book: {words: [exercise, pilot], text: "Long division, and in the margins, over and over, the racing line."}

  bookie:
    slot: lead
    way: See the bookmaker
    hint: Money knows things first. You are two hundred to one.
    title: Two hundred to one
    notes: "The betting shows the motive. Enlist the bookmaker's nephews against attackers, or bet on winning."
    text:
      case:
        wager: >-
          The bookmaker has had to send out for a longer ticket. One client has put more on the Honest Toil
          than the ship is worth, all of it borrowed from $enemy, and came in person to do it, hooded, and
          was sick in the umbrella stand. "Owner," she says. "They always stroke the ticket."
        charter: >-
          The bookmaker is offended. She has taken money on the Honest Toil from every fool in $system, and
          not a penny from the owner. "Who builds a thing like that and doesn't back it?" she says. "There's
          some other prize. I hate it when there's some other prize."
    clue: big-ticket
    options:
      - do: Show her what she loses if the Toil wins
        command: figures
        hint: She has large friends who could keep your heat and your race clear.
        check: {skill: trader, vs: 11}
        success: {text: "She goes over {actor's} sum twice, and picks up the telephone. Her nephews have a tug.", set: nephews}
        failure: {text: "She has laid it all off, and sells you a tip on a greyhound.", effect: {credits: -2}}
      - do: Back yourselves
        command: bet
        hint: Five thousand. She will only go to four to one for the crew.
        text: The ticket goes behind the clock on the bridge, where everybody can feel it.
        effect: {credits: -5}
        set: backed
    things:
      board: {words: [odds], text: "You are between a dredger and Race Abandoned."}
      nephews: {words: [friends], text: "There are three. They are sharing a doorway, in turns."}

  office:
    slot: lead
    way: Read the rules
    hint: There are four hundred, and nobody has ever asked for a copy.
    title: Conditions of entry
    notes: "The rules can cancel the handicap and sway an enquiry. One allows firing the nose cone over the line."
    text:
      case:
        wager: >-
          The race office keeps the rules under a plant. Filed with them is the Toil's entry, with the
          owner's name cut out by a razor. The razor has missed the back, where the fee is secured on a
          house, a pension and a set of teeth, all forfeit to $enemy at midnight on race day.
        charter: >-
          The race office keeps the rules under a plant. The last page is whiter than the rest. It says that
          from this year the winner shall also hold the mail contract for $system, and may sell it. The
          clerk has never seen it before, and he did the stapling.
    clue: small-print
    options:
      - do: Learn all four hundred
        command: learn
        hint: Slow. You could answer any notice, and argue any enquiry.
        text: Rule 212 forbids the use of oxen. Rule 41 says that any part of the vessel may cross the line. You keep the book.
        set: [rulebook, nose-rule]
        tick: time
        also: {when: leaded, text: "Rule 9 voids the handicap. You have the lead unbolted, and sell it.", clear: leaded, effect: {credits: 2}}
      - do: Skim for something to do with guns
        command: skim
        hint: Quick, if you know how such things are indexed.
        check: {skill: streetwise, vs: 10}
        success: {text: "Rule 41 says that any part of the vessel may cross the line. It does not say attached. You loosen the nose cone.", set: nose-rule}
        failure: {text: You learn a great deal about oxen.}
    things:
      plant: "It has put a root through Protests."
      clerk: "He keeps glancing at the book, like a man whose lodger has had a visitor."

  barge:
    slot: lead
    way: Help the ore barge next door
    hint: They have been got at. A barge makes a wide friend.
    title: The Slow and Steady
    notes: "A neighbour has been sabotaged. Helping wins a blocker at the last turn; their fuel gives a final burst."
    text: >-
      The eleven cousins who work the Slow and Steady are standing round their engine with their hats off.
      It has been filled with cement. They caught one of the men who did it and held him over the side, and
      his phone rang. It was somebody at $seat, asking if it was done.
    clue: extension
    options:
      - do: Chip it out with them
        command: chip
        hint: They will race, and remember. It may be a long night.
        set: barge-friend
        check: {skill: brawling, vs: 12}
        success: {text: "{actor finds} the grain, and it comes out in one piece. They sing something with your name in it."}
        failure: {text: It comes out a spoonful at a time. They sing all the way through., tick: time}
      - do: Buy their fuel, since they will not need it
        command: fuel
        hint: Three thousand, for clean tanks and the good stuff. It will serve on the last straight.
        text: They carry it across themselves, and do not sing.
        effect: {credits: -3}
        set: tuned
        clear: sugared
    things:
      cement: {words: [engine], text: "Quick-setting, and a good brand. Somebody has drawn a face in it."}
      cousins: {words: [hats, crew], text: "They have entered for thirty years, and once finished."}

  bench:
    slot: lead
    way: Take the engine to bits
    hint: There is more speed in her somewhere.
    title: Parts left over
    notes: "An intruder dropped something. Rig one burst of speed, or a winch to catch a runaway."
    text:
      - when: sugared
        text: >-
          The injectors come out like toffee apples. Whoever poured the sugar had somebody along to see it
          done, who stood well back and dropped $token into your drip tray. Behind the injectors is the
          safety fuse, which has been holding this engine back for forty years.
      - >-
        You have her spread over the dock on newspapers when you notice that the inspection seal has been
        lifted. Somebody has been in to see whether you are a threat, and has left $token in the drip tray.
        Behind that is the safety fuse, which has been holding this engine back for forty years.
    clue: dropped
    options:
      - do: Fit a switch across the fuse
        command: switch
        hint: One burst on the last straight. Get it wrong, and you have it now.
        clear: sugared
        check: {skill: repair, vs: 12, ship: yes}
        success: {text: "{actor makes} the handle out of a spoon, and {actor:writes} NO beside it.", set: tuned}
        failure: {text: "The dock is scorched for sixty feet. Still, it works.", set: tuned, effect: {damage: 4}}
      - do: Rebuild the winch and the towing gear
        command: winch
        hint: No faster. But you could catch hold of something, or swing round it.
        text: It will now hold four hundred tons. You cannot think when you would want to.
        set: winch-ready
    things:
      fuse: "As thick as a wrist. The maker's note says that it is there for a reason, and does not give it."
      newspapers: {words: [parts], text: "There are three more parts than there were places."}

  press:
    slot: lead
    way: Drop in on the commentator
    hint: The cameras lose the race behind $landmark. That is where things happen.
    title: The blind mile
    notes: "The commentator lets the motive slip. Film the blind mile for evidence, or win the crowd."
    text:
      case:
        wager: >-
          The commentator has a sandwich in each hand and a seating plan. He is puzzled by the best row. Two
          collectors from $enemy have booked the seats on either side of one marked Owner, Honest Toil, and
          have asked whether the arms lift up. He has a spare camera, but nobody to fly it behind $landmark.
        charter: >-
          The commentator has a sandwich in each hand and an advertisement to read after the finish. It says
          that the mail is under new management, and that $enemy thanks the small ships for their years of
          service. He has a spare camera, but nobody to fly it behind $landmark.
    clue: trailer
    options:
      - do: Plant the camera on the blind mile
        command: camera
        hint: Whatever happens there will be on film. It is a fiddly orbit.
        check: {skill: science, vs: 12}
        success: {text: "{actor lobs} it into place from the dock, and it sends back a picture of nothing, beautifully framed.", set: camera-set}
        failure: {text: "You have to go and fetch it twice, but there it stays.", set: camera-set, tick: time}
      - do: Give him your life story
        command: story
        hint: The crowd will be yours, if it ever comes to shouting.
        text: He leaves out the parts that are your fault. By evening children are wearing your dent on their shirts.
        set: crowd-won
    things:
      sandwich: {words: [sandwiches], text: "He has dropped one at every close finish for thirty years. People bet on the filling."}
      monitors: {words: [cameras, camera], text: "Nineteen show the course. The twentieth shows a card saying Back Soon."}

  heat:
    slot: middle
    title: The heat
    notes: "Armed entrants attack. Losing cripples the ship. Complaining afterwards wins allies, but more attackers next time."
    text: >-
      Twice round $landmark, and the first eleven go through. On the second lap some late entries come out
      of $hazard with numbers chalked over their gun ports, and $hail on the radio. They are not trying to
      qualify. One of them leaves his microphone open while he tells $seat that he has found you.
    say:
      - {when: watch-kept, text: "They are expecting a ship with a spoiled engine. You set a watch on yours, and their first pass goes through the place where a slower ship would be."}
      - {when: stripped, text: "With the furniture sold she is quicker than they were told. You only wish that you had kept something to hold on to."}
    clue: heat-call
    also:
      - {when: nephews, text: "The bookmaker's nephews reverse their tug across half of them, and get out to look at the damage."}
      - {when: sugared, text: "Your engine coughs up a little caramel.", edge: -1}
    fight:
      aim: Finish the lap
      ships: [{spend: light, when: not nephews}, {spend: token, when: nephews}]
      hold: 2
      fates: [escape]
      ground:
        pack: {name: the back markers, use: cover, do: get in among the back markers, text: "Nine ships, all flat out, at about the speed of a queue."}
        pylon: {name: the turning pylon, use: hazard, do: shave the pylon, text: "It is padded on the side that the sponsors see."}
    won:
      text: You cross fourth, with a hole through your number. A marshal asks if you have anything to report.
      options:
        - do: Show the other skippers the hole
          command: skippers
          hint: They may give you room on the day. The owner will send more next time.
          text: They put their fingers through it one after another, and look down the dock at the Honest Toil.
          set: field-roused
        - do: Say it was a stone, and patch it
          command: patch
          hint: Mends 3, and you stay a joke that nobody need guard against.
          text: The marshal writes Stone. Your odds go out to three hundred.
          effect: {damage: -3}
    lost:
      text: You cross eleventh, backwards, with one engine on its mountings and the other near them. You are through, but she is crippled.
      set: [crippled, limping]
    things:
      numbers: {words: [entries, chalk], text: "Two of them are number 8."}
      marshal: "He has been facing the other way for so long that he has brought a book."

  two-toils:
    slot: twist
    when: ringer
    title: Seeing double
    notes: "{jockey?} reveals a second Toil, waiting to finish the race. Persuade the pilot to disobey, or chain it up."
    text:
      case:
        wager: >-
          {jockey?}, who flies the Honest Toil, is waiting in your airlock, close to tears. The orders are
          to stop behind $landmark and switch off. A second Toil is parked there, fresh, to run the last
          leg. "I could win it properly. But they say the owner loses everything if I don't, house and all,
          and can't risk it."
        charter: >-
          {jockey?}, who flies the Honest Toil, is waiting in your airlock, close to tears. The orders are
          to stop behind $landmark and switch off. A second Toil is parked there, fresh, to run the last
          leg. "I could win it properly. But they say the win's been sold to $enemy, and has to be
          delivered."
    clue: told-pilot
    options:
      - do: Talk {jockey?} into not stopping
        command: persuade
        hint: Two Honest Toils at the finish would take some explaining.
        also: {when: jockey-friend, text: "You are the only people who have talked to {jockey?} all week.", edge: 1}
        check: {skill: command, vs: 13}
        success: {text: '"I might not hear the order," says {jockey?} slowly. "If somebody reminded me not to."', set: both-run}
        failure: {text: "{jockey?} has a contract, and a mother who signed it."}
      - do: Go out tonight and chain up the spare
        command: chain
        hint: Slow and sure. You will have to lead her over the chain on the day.
        text: You shackle her tail to $landmark with a mile of slack, and kick dust over it.
        set: spare-chained
        tick: time
    things:
      orders: {words: [contract], text: "Typed, with a diagram. The word cheat does not appear. It says relay."}
      airlock: "There is a bicycle leaning in it."

  no-governor:
    slot: twist
    when: runaway
    title: A small brass part
    notes: "The Toil cannot stop, and will hit the grandstand. Teach {jockey?} the valves, or rig a line."
    text:
      case:
        wager: >-
          {jockey?}, who flies the Honest Toil, has found something in the bin and wonders if you know what
          it is. "They took it off to make sure. The owner's ruined if I lose." It is her governor. Once she
          is at full throttle, nothing aboard will shut her down. Half a mile behind the finish is the
          grandstand.
        charter: >-
          {jockey?}, who flies the Honest Toil, has found something in the bin and wonders if you know what
          it is. "They took it off to make sure. The win's already sold to $enemy." It is her governor. Once
          she is at full throttle, nothing aboard will shut her down. Half a mile behind the finish is the
          grandstand.
    also: {text: "You tell the race office, which thanks you for your gamesmanship."}
    clue: told-pilot
    options:
      - do: Teach {jockey?} to starve the engines by hand
        command: teach
        hint: Nine valves, in order. You would have to call them over the radio.
        also: {when: jockey-friend, text: "{jockey?} trusts you since the night in the shed, and listens.", edge: 1}
        check: {skill: repair, vs: 13}
        success: {text: You go through it with nine spoons until it is perfect., set: valves-taught}
        failure: {text: Her valves are nothing like yours. You only manage to frighten a child.}
      - do: Rig a line to catch her with
        command: line
        hint: A night's splicing, and your own ship as the brake.
        text: You use every rope on the dock, and the washing line.
        set: winch-ready
        tick: time
    things:
      governor: {words: [part, brass], text: "It has been taken off with a hacksaw, by somebody in a hurry to be elsewhere."}
      grandstand: "Ten thousand seats, and a glass front."

  start:
    slot: finale
    title: The last turn
    notes: "One roll for the last turn. Failure is a foul, which means an enquiry even if they win."
    goal: Win $prize
    text: >-
      The gun goes, and for nine hours it is all elbows. Then every route comes together at the last turn,
      and so do all the ships. Beyond them is a long clear run to $target, with the Honest Toil already on
      it, not even trying. The inside line shaves $hazard. The outside is full of people as desperate as
      you.
    also:
      - {when: stripped and not leaded, text: "With no furniture, she turns like a fish.", edge: 1}
      - first:
          - {when: leaded, text: "The ten tons of lead would like to go straight on.", edge: -1}
          - {when: limping, text: "She has not been right since the heat, and you are steering with the doors.", edge: -1}
          - {when: late, text: "You come to it last, through everybody's exhaust.", edge: -1}
      - {when: remembered rival-debt, text: '"Going left," says {rival?} on the radio. "Oops." It blocks three of them.', edge: 1}
    options:
      - do: Fly the line that {loser?} showed you
        command: mat
        when: beer-mat
        hint: Inside, and hold it past the place for crying.
        check: {skill: piloting, vs: $fair, ship: yes}
        success: {text: It makes the noise. You hold it. You come out second with all your paint.}
        failure: {text: "You come out second, but on the wrong side of a marker. A steward writes it down.", set: fouled}
      - do: Call on your friends in the field
        command: friends
        when: barge-friend or field-roused
        hint: They cannot win. They can be very much in the way.
        check: {skill: command, vs: $fair, bonus: 1}
        success: {text: "One after another they swing wide, like a gate, and somebody shouts at you to go and get her."}
        failure: {text: "They all try to help at once. You come out second, with a marker buoy on your nose, and a steward writes it down.", set: fouled}
      - do: Tell them all about the mail contract
        command: mail
        when: charter and proved-why
        hint: It is their living. They have only to believe you.
        check: {skill: trader, vs: $fair, bonus: 1}
        success: {text: There is a silence on the band. Then nine ships pull over.}
        failure: {text: "They let you by, doubtfully. A steward books you for canvassing.", set: fouled}
      - do: Take the inside line by eye
        command: inside
        hint: It will cost paint.
        effect: {damage: 2}
        check: {skill: piloting, vs: $hard, ship: yes}
        success: {text: Something takes off the aerial. You come out second.}
        failure: {text: "You come out second, but on the wrong side of a marker. A steward writes it down.", set: fouled}
      - do: Announce a reactor leak
        command: leak
        hint: People will give you room. The stewards are listening.
        check: {skill: deception, vs: $hard, bonus: 2}
        success: {text: "{actor coughs} into the microphone, and nine ships remember other appointments."}
        failure: {text: "They scatter, and you are second. But somebody giggled, and a steward heard.", set: fouled}
    to: duel
    things:
      markers: {words: [marker, turn], text: "Each has a steward sitting on it, with a flask."}
      field: {words: [ships], text: "One is on fire, and gaining."}

  duel:
    title: Two-horse race
    notes: "Stay with the Toil while her escorts attack, unseen. Losing hampers the last roll."
    text: >-
      The Honest Toil notices you. Her crate comes unstuck and sails past your window, empty, and she starts
      to use the other three engines. Here $landmark hides the course from the grandstand, and $name has too
      much riding on this to leave it unattended.
    fight:
      aim: Stay with the Honest Toil
      ships: [{kind: yacht, name: Honest Toil}, {kind: $escort}, {spend: token, round: 2, when: field-roused and not nephews}]
      hold: 2
      fates: [escape]
      ground:
        marker: {name: the turning moon, use: sling, do: take the moon on the inside, text: "There is no inside. You take it anyway, and bring some of it with you."}
        crate: {name: her empty crate, use: hazard, do: nudge her crate back at her, text: "It is marked Fragile, and so is what it hits."}
    won: {text: You are still there. You can see the pilot's head turn to check.}
    lost: {text: "You are knocked off the line, and lose a quarter of a mile finding it again.", edge: -1}
    to: {case: {ringer: changeover, runaway: full-throttle}}

  changeover:
    title: The changeover
    notes: "The fresh Toil takes over. Beat her or come second. Second with a foul is disqualification."
    text: >-
      The Honest Toil begins to slow, and out from the shadow ahead slides the Honest Toil, with cold
      engines and a fresh crate. It is two miles to $target. You can see $prize from here, on a little
      table. Every needle you own is against its pin, and the kettle has boiled without being switched on.
    options:
      - do: Remind {jockey?} not to hear the order
        command: remind
        when: both-run
        hint: Two of them in one lane, and you round the outside.
        check: {skill: command, vs: $fair, bonus: 1}
        success: {text: "{jockey?} opens up again with a whoop. The two Toils come into view locked at the hip, and you go by them both.", set: shown-up}
        failure: {text: "{jockey?} hesitates a second too long. You cross second.", set: second}
      - do: Crowd the spare to the end of her chain
        command: crowd
        when: spare-chained
        hint: She must not notice until she is really moving.
        check: {skill: piloting, vs: $fair, ship: yes}
        success: {text: "She gets exactly a mile. Her back half stays there, in full view of the grandstand, and you cross first.", set: shown-up}
        failure: {text: She feels the drag and slips the shackle. You cross second., set: second}
      - do: Give her everything you prepared
        command: burst
        when: tuned and not limping
        hint: One burst. The yard will want to know why.
        effect: {damage: 2}
        check: {skill: repair, vs: $fair, ship: yes}
        success: {text: "The stars go slightly blue. You cross first, glowing."}
        failure: {text: The engine clears its throat. You cross second., set: second}
      - do: Fire the nose cone over the line
        command: nose
        when: nose-rule
        hint: Rule 41 says any part of the vessel.
        check: {skill: guns, vs: $fair}
        success: {text: It wins by a yard. The rest of you comes third.}
        failure: {text: It hits the tea tent. You cross second., set: second}
      - do: Just fly
        command: fly
        hint: Forty years old, against that.
        check: {skill: piloting, vs: $hard, ship: yes}
        success: {text: "{actor finds} an inch that nobody was using. You cross first, and the commentator drops his sandwich."}
        failure: {text: It is the best she has ever gone. You cross second., set: second}
    to: tally

  full-throttle:
    title: Full throttle
    notes: "The Toil runs away towards the crowd. Stop her and win, or give up the race to save everyone."
    text: >-
      A mile from $target the Honest Toil opens right up, and her exhaust goes a colour that you have only
      read about. "It won't come back," says {jockey?} on the radio. "The lever's just loose." Ten thousand
      $locals are hammering happily on the glass of the grandstand, dead ahead of her.
    options:
      - do: Call the nine valves, in order
        command: valves
        when: valves-taught
        hint: As you did with the spoons. She stops short, and you go by.
        check: {skill: repair, vs: $fair}
        success: {text: "At the ninth she goes dark, and drifts up to the line as you cross it.", set: jockey-saved}
        failure: {text: "It is the tenth try before she dies, a yard from the glass. She has crossed first.", set: [second, jockey-saved]}
      - do: Put your line on her and haul
        command: haul
        when: winch-ready
        hint: It will stop her and fling you forward, and wrench your frame.
        effect: {damage: 3}
        check: {skill: guns, vs: $fair}
        success: {text: "The line sings. She stops, and you go over her head and across the line like a conker.", set: jockey-saved}
        failure: {text: "It holds, but she drags you over the line behind her before she stops.", set: [second, jockey-saved]}
      - do: Get ahead of her on your one burst, and turn her
        command: burst
        when: tuned and not limping
        hint: Over the line first, and then a shoulder into her bow.
        effect: {damage: 4}
        check: {skill: piloting, vs: $fair, ship: yes}
        success: {text: "You cross, and lean, and she goes off over the roof to run dry in the dark.", set: jockey-saved}
        failure: {text: "You turn her clear, but only after she has crossed.", set: [second, jockey-saved]}
      - do: Shoot off her engines
        command: shoot
        hint: Four small targets, with a child in front of them.
        check: {skill: guns, vs: $hard}
        success: {text: "{actor takes} them off like the tops of eggs. You pass her a length from the line.", set: jockey-saved}
        failure: {text: "The last one comes off too late. She tumbles over the line ahead of you and into the tea tent, and {jockey?} is carried out with both legs broken.", set: second}
      - do: Forget the race, and take her pilot off
        command: pluck
        hint: Certain, for the pilot and the crowd. You will not finish.
        to: hero
    to: tally

  tally:
    also:
      - {when: jockey-saved, tie: jockey owes you}
    first:
      - {when: fouled and second, to: nowhere}
      - {when: fouled or second, to: enquiry}
    to: winners

  enquiry:
    title: Stewards' enquiry
    notes: "$Name sits with the stewards. Argue for the whole purse, risking all, or accept half."
    text:
      - when: fouled
        text: >-
          Your hand is on $prize when the hooter goes. There has been an objection about the last turn.
          Three stewards in blazers sit behind a trestle table, with $name at one end of it, and offer you
          second place and no more said. Those who argue and lose get nothing.
      - >-
        They are already engraving $prize. Three stewards in blazers sit behind a trestle table with your
        cheque for second place, and $name is at one end of it, getting some colour back. You may object to
        the winner. Those who object and lose get nothing.
    also: {when: loser-aboard, text: "{loser?} climbs out of your spare seat and stands behind you, as a witness.", edge: 1}
    options:
      - do: Lay your pictures on the table, and name her owner
        command: pictures
        when: [sauna-picture or camera-set, proved-who]
        hint: What you have on film, and whose ship it is.
        check: {skill: intimidation, vs: $fair, bonus: 2}
        success: {text: "The other blazers move their chairs a little away from $name.", to: appeal}
        failure: {text: Pictures are ruled to be hearsay., to: nowhere}
      - do: Offer $name a way out of the debt
        command: offer
        when: wager and proved-why
        hint: A bet on a ship that was never eligible is void, and the stake comes back. It means confessing.
        check: {skill: trader, vs: $fair, bonus: 1}
        success: {text: "$Name works it through, lips moving, and stands up to make a statement.", set: confessed, to: appeal}
        failure: {text: $Name is too frightened to count., to: nowhere}
      - do: Argue it rule by rule
        command: argue
        hint: You pay the deposit. All or nothing.
        effect: {credits: -4}
        also:
          - {when: rulebook, text: You are the only person present who has read them., edge: 2}
        check: {skill: trader, vs: $hard, bonus: 2}
        success: {to: appeal}
        failure: {to: nowhere}
      - do: Open the window and ask the crowd
        command: crowd
        when: crowd-won
        hint: They are wearing your dent on their shirts.
        check: {skill: command, vs: $fair, bonus: 1}
        success: {text: The table walks across the floor with the noise., to: appeal}
        failure: {text: They have gone to find their buses., to: nowhere}
      - do: Take second place
        command: second
        hint: Half the purse, for certain.
        to: placed

  winners:
    title: By a nose
    notes: "A clean win. Full purse."
    ending: success
    remember: good-name
    tie: $villain hates you
    text: >-
      They carry you round $target on a cargo pallet. A real freighter has not won in nineteen years, and
      every one in $system is sounding her horn. It will be a lean winter for $enemy. The purse goes to the
      bank, but you keep $prize, which turns out to be just the size for the drip in the engine room.
    also:
      - {when: shown-up, text: "Ten thousand people saw two Honest Toils. $Name is helping them with their enquiries, from the top of a lamp post."}
      - {when: not shown-up, text: "$Name has to hand you the cheque, and does not let go of it at once."}
      - &winnings {when: backed, text: "The ticket behind the clock is worth twenty thousand.", effect: {credits: 20}}
  appeal:
    title: After an enquiry
    notes: "A win on appeal. Full purse."
    ending: success
    text: >-
      The stewards confer for three hours and come out smelling of sherry. You have won. The crowd has gone
      home, so you are handed $prize in a corridor at $target, by a cleaner, with another ship's name
      crossed out on it. The cheque has no crossings-out at all.
    also:
      - {when: confessed, text: "$Name is warned off for life, and keeps the house. A card comes every year.", tie: $villain owes you}
      - {when: not confessed, text: "$Name leaves by the kitchens, and stops to look at your registration.", tie: $villain hates you}
      - *winnings
  hero:
    title: Did not finish
    notes: "Everyone is saved. The crowd collects half."
    ending: partial
    remember: good-name
    tie: jockey owes you
    text: >-
      You lay your lock against her canopy, {jockey?} comes through it head first, and your shoulder sends
      the empty Toil over the grandstand roof. A dredger wins. The crowd, who have worked out what nearly
      happened, pass round a litter bin and fill it with about half the purse. $Name has left early.
  placed:
    title: Runner-up
    notes: "Second place, half the purse."
    ending: partial
    text: >-
      Second place is half the money and a year's supply of $goods. You stand on the lower box at $target
      and watch somebody else kiss $prize. "Marvellous," says {broker?}, who turns out to have backed you
      each way, and has made more than you have.
  nowhere:
    title: Also ran
    notes: "Disqualified. $Name takes the prize."
    ending: failure
    text: >-
      You are disqualified under four rules, one of them written that afternoon. $Name takes $prize home in
      a shopping bag. The results list you below a ship that exploded. The bank writes to say that it saw
      you on television, and had understood the vessel to be for business use.
