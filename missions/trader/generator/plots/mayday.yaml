# Your rival's reactor is running away, your hose is all that holds it, and somebody is coming to sink her.
shape: siege

words:
  title: [Guess Who, Merely Informing Traffic, Nine Hours on a Hose]
  blurb: The captain you like least is adrift and about to explode, and you cannot let go until morning.
  briefing: >-
    A rival's ship has broken down in $hazard. Keep her reactor cool for nine hours and bring her in to
    $port. Her insurers pay forty thousand for a ship saved.
  truth: >-
    It was no accident. $Name, $office, wrecked the reactor and hired $enemy to sink what was left, $reason.
  prize: the newer ship
  target: $port
  clock: Core

mission:
  cast:
    backer:
      new: broker
      since: "{backer?} came out of your last meeting with some money left, and has put it into ships."
      tied: hates you
      about: "Owns most of the rival's ship."
      seems: The money behind your rival's ship.
      wants: {case: {backer: "Her sunk, crew and all.", else: "The investment saved."}}
      knows: "What she is insured for."
      voice: "Warm, solicitous."
    cadet:
      new: passenger
      about: "Her apprentice, sixteen."
      seems: The apprentice on your rival's ship.
      wants: "To be useful."
      knows: "The restart drill."
      voice: "Near tears."
    skipper:
      new: captain
      since: "{skipper?} moved out here after you last met, and is already running the place."
      tied: trusts you
      about: "Speaks for the $locals."
      seems: A skipper among the $locals.
      wants: "Sleep."
      knows: "The local gossip."
      voice: "Slow, dry."
  talk:
    - {who: mate, words: [hose, reactor, leave], asked: yes, say: '"We could just drop the hose," says {mate}. "I''m not suggesting it. I only like saying it."'}

villains:
  rival:
    words: {office: her own captain}
  backer:
    words: {office: who owns three-quarters of her}

motives:
  over-insured:
    words: {reason: because she is eleven payments behind and insured for three times her worth}
  empty-hold:
    words: {reason: to hide that a year's savings of the $locals have gone from her hold}

twists:
  false-tug:
    words: {secret: The rescue tug that is coming at dawn is theirs.}
  stowaways:
    words: {secret: "A family of stowaways is trapped behind the reactor, so it cannot be thrown out."}

truths:
  who:
    clues:
      valve:
        case: {rival: The valve was shut with the captain's own key., backer: The valve was shut from ashore with the owner's code.}
      boat:
        case: {rival: The captain had packed the lifeboat in advance., backer: The owner's yard welded the lifeboat in.}
      calls:
        case: {rival: The captain has been begging them not to come., backer: The owner has been passing on your position.}
      orders:
        case: {rival: The attackers were promised an empty ship by her captain., backer: The attackers take their orders from her owner.}
    proved:
      case:
        rival: >-
          You look across at the lit window where {rival?} is pacing. It was {rival?}. The plan was to wreck the reactor,
          row away with the crew, and have $enemy sink an empty ship. Then the boat stuck, and $enemy was paid not to take calls.
        backer: >-
          It was {backer?}, the owner, who has rung every hour to ask if you are all keeping warm. {backer?} wrecked the
          reactor and hired $enemy to finish her, with the crew aboard. For once in your life, {rival?} is innocent.
    unproved:
      case:
        rival: '"Oh, it was me," says {rival?} suddenly, on the radio. "I hired them. We were meant to be in the boat. I shall deny it."'
        backer: An attacker calls "{backer?}, are you there?" on the wrong channel. So it is her own owner who wants her sunk. You were not recording.
  why:
    clues:
      hold-look:
        case: {over-insured: Her cargo is gravel and is insured as gems., empty-hold: The savings boxes in her hold are empty.}
      drawer:
        case: {over-insured: She is eleven payments behind., empty-hold: Her payments were cleared with somebody else's money.}
      night-band:
        case: {over-insured: Her insurance was tripled last week., empty-hold: The savings are to be counted when she docks.}
      crew-talk:
        case: {over-insured: Even her crew know that she is worth more sunk., empty-hold: Somebody goes to prison if her hold is opened.}
      overheard:
        case: {over-insured: She is worth three times more sunk., empty-hold: She must sink before her hold is opened.}
    proved:
      case:
        over-insured: So the beautiful ship is further behind than you are. She is insured for three times her worth, and sinking her is the only profitable voyage that she could ever make.
        empty-hold: So the savings of the $locals, which she is supposed to be carrying to the bank, were spent months ago on keeping her shiny. If she docks, the boxes are opened. If she sinks, it is nobody's fault.
    unproved:
      case:
        over-insured: The insurers ring, in tears, to mention that her cover was tripled last week. That is why somebody wants her sunk.
        empty-hold: A savings box floats out through a shot hole, open and empty. The money was spent long ago, and she is being sunk to hide it.

plan:
  - notes: "A false plague notice turns helpers away."
    first:
      - when: locals-coming
        text: A notice goes out, declaring a plague aboard and closing $hazard to all shipping. The $locals, who have already heard from you, reply with a noise.
      - text: A notice goes out, declaring a plague aboard and closing $hazard to all shipping. One by one, the lights that had been turning towards you turn away.
        set: quarantined
  - notes: "The hose is attacked. Unless protected, the core heats."
    first:
      - when: hose-sheathed or spare-hose
        text: Something small comes out of the dark and bites the hose. Thanks to the work that you put in, you lose a bucketful.
      - text: Something small comes out of the dark and bites the hose. It takes twenty minutes to splice, and by then her engine room has gone from blue to violet.
        set: core-hot
  - notes: "The crew's pump falters, and the core heats."
    text: >-
      Your own pump, which has been doing the work of two all night, begins to knock. There is no more time for
      jobs. Out in $hazard, a row of engines lights up, left to right.
    set: core-hot

scenes:
  guess-who:
    slot: opening
    title: Guess who
    notes: "{rival?}'s reactor needs nine hours on a hose. {backer?} asks where they are. Tact now helps at dawn."
    goal: Keep the newer ship alive until morning
    text: >-
      The distress call is so stiffly worded that you know who it is. {rival?.full} has been taking a short cut
      through $hazard, and the newer ship is now going slowly round and round with her reactor hanging out.
      "I don't need help," says {rival?}. "I am merely informing traffic. We have about an hour."
    say:
      - {when: remembered rival-grudge, text: '"And I meant what I said last time," the radio adds, less firmly.'}
      - {when: remembered rival-debt, text: '"Yes," says the radio. "Again. I know."'}
      - '"I''d like a minute to enjoy this," says {mate}.'
    also:
      - text: >-
          You run a mile of hose from your cooling plant to hers. It must stay on for nine hours, and her insurers
          will pay forty thousand. Her owner, {backer?}, rings to thank you, and to ask just where you are. On the
          edge of the scope, $enemy has stopped to watch.
      - {when: known backer, text: "You have crossed {backer?} before, and have never been thanked so warmly."}
      - {when: again, text: You kept the hose from last time. It still has the label on.}
    options:
      - do: Agree a price first
        command: price
        hint: Cash in place of gratitude.
        text: You have never seen anybody sign so fast.
        effect: {credits: 8}
        set: haggled
      - do: Say nothing clever at all
        command: gracious
        hint: It will be the hardest thing that you do tonight. It will be noticed.
        text: You ask whether anybody is hurt. There is a suspicious pause. "No," says {rival?}. "Thank you."
        set: gracious
        effect: {who: you, fortune: -1}
      - do: Run a second hose while it is quiet
        command: hose
        hint: Slow. One hose is a great deal to hang two ships on.
        text: It is the one from the shower, and eleven others, joined with tape.
        set: spare-hose
        tick: time
    things:
      reactor: {words: [glow], text: It is turning her engine room a lovely shade of blue.}
      hose: A mile of it. You can fly on the end like a dog on a lead.
    talk:
      - {who: rival, say: '"It is a very advanced reactor," says {rival?}. "You wouldn''t have heard of what is wrong with it."'}

  hose-watch:
    slot: hub
    title: On the hose
    visits:
      - The hose gulps, and the two ships swing round each other. You make a list on the back of your hand.
      - The lights on the edge of the scope have moved a little closer, like cows.
      - Somebody has sent across a plate of very small sandwiches. Nobody admits to it.
      - It is three in the morning. Both crews have stopped being rude, which frightens you.
      - The pump has been going so long that you only hear it when it misses.
      - The edge of $landmark is turning pink. The needle has nearly come down to the top of the dial.

  engine-room:
    slot: lead
    way: Look at her reactor
    hint: In the morning somebody will have to restart it.
    title: How the other half lives
    notes: "The valve was shut deliberately. Learn the restart with {cadet?}, or cool the core."
    text:
      case:
        rival: >-
          She has carpets. She has a machine just for ice. In the engine room {cadet?}, the apprentice, is
          holding the manual and trying not to cry. Nothing broke. The main valve was shut by hand, and locked, and
          that lock takes only the captain's key.
        backer: >-
          She has carpets. She has a machine just for ice. In the engine room {cadet?}, the apprentice, is
          holding the manual and trying not to cry. Nothing broke. The main valve was shut by radio, from ashore,
          with a code that only the owner has.
    clue: valve
    options:
      - do: Go through the manual with {cadet?}
        command: manual
        hint: Slow. Then two of you will know the restart.
        text: It has forty steps. {cadet?} knew them all along, and had never been asked.
        set: drilled
        tie: cadet trusts you
        tick: time
      - do: Plumb in the ice machine
        command: ice
        hint: It would take the edge off the core. It is very near the blue part.
        check: {skill: repair, vs: 13}
        success: {text: "{actor hits} it where yours likes to be hit. Cubes rattle into the reactor, with a slice of lemon.", set: iced, clear: core-hot}
        failure: {text: "{actor comes} out with no eyebrows and a headache.", effect: {who: actor, hurt: yes}}
    things:
      valve: {words: [lock], text: There is not a scratch on it. Nothing on this ship has ever been hit with anything.}
      manual: The only thumb marks in it are small ones.
    talk:
      - {who: cadet, say: '"I did the checks," says {cadet?}. "I did. Will you tell them I did?"'}

  her-boat:
    slot: lead
    way: See why they did not take to the boat
    hint: She has a launch with a bar in it. It might be useful.
    title: The launch
    notes: "The launch points to the culprit. Free it for later, or armour the hose."
    text:
      case:
        rival: >-
          The launch is stuck in its cradle, because nobody ever took off the packing. Inside are six suitcases,
          one for each of the crew, and the captain's pictures, and a hamper. The receipt for the hamper is
          made out to {rival?}, and dated two days before the accident.
        backer: >-
          The launch is stuck in its cradle, and the crew have broken their nails on it. It has been welded there,
          underneath, where it would not show. The work ticket is still wired on. It was done last week, at the
          owner's own yard, as a free service.
    clue: boat
    options:
      - do: Cut it free, and keep it ready
        command: free
        hint: A small fast boat could go where a ship cannot.
        check: {skill: repair, vs: 12}
        success: {text: It drops into your hands like a ripe pear.}
        failure: {text: "It comes away at last, with some of the ship.", tick: time}
        set: launch-ready
      - do: Strip its armour to sheathe the hose
        command: sheathe
        hint: The hose is the obvious thing to shoot.
        text: You wrap a mile of hose in walnut veneer and steel. It is the best-dressed thing that you own.
        set: hose-sheathed
    things:
      launch: {words: [boat, bar, cradle], text: The seats still have plastic on them.}

  her-hold:
    slot: lead
    way: Open her hold
    hint: Whatever is in there could be thrown at somebody.
    title: Valuable cargo
    notes: "The cargo is a fraud. Scatter it against the dawn attack, or photograph it."
    text:
      case:
        over-insured: >-
          The manifest says uncut gems, and so does the insurance. {rival?} says that there is really no need
          to look. You look. It is two hundred tons of gravel, of the kind that goes on drives.
        empty-hold: >-
          The hold is lined with tin boxes, each with a family's name on it in paint. It is a year's savings of
          the $locals, going to the bank. You lift one, and nearly throw it through the roof. They are all like that.
    clue: hold-look
    options:
      - do: Scatter it across the way they must come
        command: scatter
        hint: At their speed it will be like hitting a wall. It is a lot of shovelling.
        text: It goes out in a long glittering fan, and hangs there looking like nothing at all.
        set: shoal-laid
        tick: time
      - do: Photograph it, with today's paper
        command: photograph
        hint: Something to hold over whoever did this.
        text: You take thirty, from all sides. {rival?} is in one of them, looking at the floor.
        set: pictures
    things:
      manifest: {words: [cargo, boxes, gravel], text: It is signed by the captain and the owner. One of them did not read it.}

  her-bridge:
    slot: lead
    way: Go through her chart table
    hint: The best charts that money can buy, and a locked drawer.
    title: A real lemon
    notes: "A drawer reveals her debts. Find shelter that thins both attacks, or befriend {rival?}."
    text:
      case:
        over-insured: >-
          On the chart table, held down by a real lemon, is everything that money can find out about $hazard.
          The drawer underneath is jammed with envelopes. You know those envelopes. You have never seen the purple
          ones, because they start at ten payments behind.
        empty-hold: >-
          On the chart table, held down by a real lemon, is everything that money can find out about $hazard.
          The drawer underneath is jammed with final demands, and on top is a receipt for the lot. It was paid all
          at once, in small, worn notes, of the kind that people keep in tins.
    clue: drawer
    options:
      - do: Find a better hole to sit in
        command: shift
        when: not crippled
        hint: Tow her somewhere with one way in. It is a delicate tow.
        check: {skill: piloting, vs: 13, ship: yes}
        success: {text: "{actor backs} both ships into a crevice like a man parking a caravan.", set: dug-in}
        failure: {text: The two ships meet in the middle., effect: {damage: 3}}
      - do: Sit down with {rival?} and compare envelopes
        command: envelopes
        hint: It takes an hour and a bottle. You might end as something like friends.
        text: You explain which ones can be ignored. {rival?} had not known that any could, and has not slept since the spring.
        set: thawed
        tick: time
    things:
      lemon: You had thought that they were smaller.
      charts: {words: [chart, table], text: They show rocks that you had believed to be personal secrets.}

  night-radio:
    slot: lead
    way: Raise the $locals
    hint: They have boats, and no love for $enemy.
    title: The night band
    notes: "{skipper?} can bring thirty boats of witnesses at dawn, if persuaded or paid."
    text:
      case:
        over-insured: >-
          {skipper?} answers for the $locals, from bed. They know the newer ship. She goes through their nets. "Funny
          she should break down now," says {skipper?}. "My niece types for the insurance. They tripled her cover on Friday."
        empty-hold: >-
          {skipper?} answers for the $locals, from bed, and is wide awake at once. "That ship has all our savings
          in her. We asked for them to be counted this time, when she docks. There was ever such a fuss about it."
    clue: night-band
    also:
      - {when: known skipper, text: '"Oh, it''s you," says {skipper?}. "That''s different."', edge: 1}
      - {when: quarantined, text: They have all heard that you have the plague., edge: -1}
      - {when: remembered good-name, text: Somebody in the background says that you are all right., edge: 1}
    options:
      - do: Ask them to come out at dawn
        command: muster
        hint: Thirty small boats would be thirty witnesses. They may just talk.
        check: {skill: command, vs: 12}
        success: {text: '"We''ll be fishing that way," says {skipper?}. "All of us. By chance."', set: locals-coming, tie: skipper trusts you}
        failure: {text: They call a meeting. You can hear it going on for an hour., tick: time}
      - do: Pay for their fuel
        command: fuel
        hint: Certain, and dear.
        text: It is remarkable how much fuel a small boat can need.
        set: locals-coming
        effect: {credits: -7}
    things:
      radio: {words: [band], text: Behind the voice is a baby and somebody frying something.}

  her-turret:
    slot: lead
    way: Wake up her turret
    hint: She has better guns than you, and no power for them.
    title: Never fired
    notes: "Her radio log points to $name. Power her guns, or take proof and call signs."
    text:
      case:
        rival: >-
          Her turret has a heated seat. It also has its own radio, which somebody has been creeping up here to
          use. The log shows fourteen calls to $enemy tonight, all unanswered, all in the captain's code.
          The last was left as a message. "It's off. Do you hear? We are still aboard."
        backer: >-
          Her turret has a heated seat, and a scanner that hears everything. It has logged each of the owner's
          kind calls to ask where you have drifted to. One minute after each, the same figures have gone out
          from the same desk to $enemy.
    clue: calls
    options:
      - do: Run a cable across from your own plant
        command: cable
        hint: A second gun in every fight. Your ship will feel the strain.
        text: Your lights go brown. Her guns come up, and say good evening.
        set: guns-live
        effect: {damage: 2}
      - do: Take the log, and learn their call signs
        command: cipher
        hint: Proof, and a way to pass for one of them. It is in cipher.
        check: {skill: science, vs: 12}
        success: {text: The password is the name of the ship. You copy out everything., set: [pictures, call-signs]}
        failure: {text: It locks you out and offers you a survey., tick: time}
    things:
      guns: {words: [turret, seat], text: There is a paper band round the trigger to show that it is hygienic.}

  crawl:
    slot: lead
    way: Crawl her service ducts
    hint: Know the back ways of her before you need them.
    title: Behind the panelling
    notes: "Her crew whisper the motive. Mark a cool route to the core, or hire them."
    text:
      case:
        over-insured: >-
          Behind the walnut she is all string. The spare pumps have been sold, and cardboard ones put in. Through
          a grating you hear two of her crew, whispering. They have not been paid since spring, and one has seen
          the policy. "Three times what she's worth. I'd sink her myself."
        empty-hold: >-
          Behind the walnut she is all string. Through a grating you hear two of her crew, whispering. One of
          them carried the savings aboard, six boxes to a finger. "If that hold's opened at $port, somebody goes
          to prison. Handy, this, isn't it?"
    clue: crew-talk
    options:
      - do: Chalk a way through to the reactor
        command: chalk
        hint: A cool road to the core, for whoever has to go in. It is a tight fit.
        check: {skill: intrusion, vs: 12}
        success: {text: "{actor comes} out behind the core, and {actor:leaves} arrows all the way back.", set: back-way}
        failure: {text: "{actor has} to be pulled out by the feet, with butter.", tick: time}
      - do: Come out and pay her crew something
        command: wages
        hint: Five more pairs of hands in the morning.
        text: They look at the money, and then at your ship, and one of them takes off his cap.
        set: her-crew
        effect: {credits: -5}
    things:
      panelling: {words: [walnut, ducts, string], text: "It is a photograph of walnut, stuck on."}

  first-pass:
    slot: middle
    title: Clearing a hazard
    notes: "Hired ships come to sink her. Losing cripples the crew's ship and heats the core."
    text:
      case:
        rival: >-
          At midnight they stop watching. You get $hail, and a request to stand clear of a derelict. You say that
          there are six people in her. "Not according to her captain," says the voice. "Empty by ten, we were told, and
          take no calls." You have a mile of hose to fight on.
        backer: >-
          At midnight they stop watching. You get $hail, and a request to stand clear of a derelict. You say that
          there are six people in her. "Her owner says not," says the voice, "and it's the owner who's paying." You
          have a mile of hose to fight on.
    say:
      - {when: gracious, text: "\"You might have gloated, earlier,\" says {rival?} on the private channel. \"So I shall call out their positions for you.\""}
      - {when: haggled, text: "\"You named your price,\" says {rival?} on the private channel. \"Now earn it.\""}
      - {when: spare-hose, text: "They go for the hose first, and then cannot decide which. It was worth running the second."}
    clue: orders
    also:
      - {when: guns-live, text: "Her turret, on your cable, swings round beside you and picks off the first of them.", edge: 1}
      - {when: dug-in, text: They can only come into your crevice by ones and twos.}
    fight:
      aim: Keep them off her
      ships:
        - {spend: light, when: not dug-in}
        - {spend: token, when: dug-in}
      gap: near
      hold: 3
      fates: [escape, board]
      ground:
        hose: {name: the hose, use: hazard, do: pull the hose tight across their path, text: It twangs. Both crews feel it in their fillings.}
        steam: {name: her plume of steam, use: cover, do: duck into the steam, text: It is slightly radioactive and smells of lemon.}
    won:
      first:
        - {when: boarded, text: "You take their code book and their coolant, which is an hour's work on the end of a hose.", set: call-signs, clear: core-hot, tick: time}
        - {text: "They draw off to wait for daylight, and friends."}
    lost:
      text: They shoot your drive to lace, and go for more ammunition. The hose holds. Now there are two ships here that cannot leave.
      set: [crippled, core-hot]
    things:
      scope: {words: [ships, attackers], text: They have brought a net for the pieces.}

  good-news:
    slot: twist
    when: false-tug
    title: Help is on its way
    notes: "The rescue tug is theirs. Build a dummy ship, or expose her papers."
    text:
      case:
        over-insured: >-
          The rescue tug Samaritan calls to say that she will be with you at dawn. Both crews cheer. But she
          leaves her microphone on. "Hook on, take her round the back and lose her," says somebody. "She's worth triple
          sunk." When she comes, she will have the law on her side, and you will be ordered to hand over the tow.
        empty-hold: >-
          The rescue tug Samaritan calls to say that she will be with you at dawn. Both crews cheer. But she
          leaves her microphone on. "Hook on, take her round the back and lose her," says somebody. "Before anyone
          opens that hold." When she comes, she will have the law on her side, and you will be ordered to hand over the tow.
    clue: overheard
    options:
      - do: Build a dummy ship for her to tow
        command: dummy
        hint: Carpets, panelling and a blue lamp. It takes half of what is left of the night.
        text: From the front, in a bad light, it is rather better than the real one.
        set: dummy-built
        tick: time
      - do: Look her up in the register
        command: register
        hint: If her papers are false, you can say so.
        check: {skill: science, vs: 13}
        success: {text: The real Samaritan was broken up nine years ago. You print the picture., set: tug-papers}
        failure: {text: The register is closed for improvements.}
    things:
      microphone: {words: [radio, tug], text: They have gone on to talk about lunch.}

  tapping:
    slot: twist
    when: stowaways
    title: Tapping
    notes: "Five stowaways are trapped behind the reactor. Start cutting, or rehearse their escape."
    text:
      case:
        over-insured: >-
          If all else failed, you were going to throw the reactor overboard. Then somebody taps on the pipe. There
          is a family in the space behind it, two women and three children, who thought that a new ship would be
          safe. They have heard a good deal through the wall. "Worth three times more sunk," one of them taps. The only hatch is past the core.
        empty-hold: >-
          If all else failed, you were going to throw the reactor overboard. Then somebody taps on the pipe. There
          is a family in the space behind it, two women and three children, who thought that a new ship would be
          safe. They have heard a good deal through the wall. "Must sink before hold is opened," one of them taps. The only hatch is past the core.
    clue: overheard
    options:
      - do: Start cutting in from outside
        command: cut
        hint: It cannot be finished until the core is off. It can be nearly finished.
        text: You cut three sides of a door, and leave the fourth for the morning.
        set: door-cut
        tick: time
      - do: Pass a line in, and talk them through the night
        command: talk
        hint: They will need to move fast, and do as they are told.
        check: {skill: medicine, vs: 12}
        success: {text: "{actor gets} them wrapped in wet lagging, and {actor:learns} the names. The smallest is called Bo, and has a plan involving a rocket.", set: family-ready}
        failure: {text: The line melts. After a while the tapping starts again. It is slower.}
    things:
      pipe: {words: [tapping, wall], text: "You put your hand on it, and take it off. They are sitting next to that."}

  before-dawn:
    slot: finale
    title: Ten minutes to dawn
    notes: "$Name urges them to quit. Proof thins the attack; knowing why can enlist {rival?}."
    goal: Get her under way
    text:
      case:
        rival: >-
          {rival?} comes across in person, and stands in your galley, not touching anything. "I never meant anyone to
          be in her," {rival?.they says}. "You could cast off, you know. Take my people and go. I would."
        backer: >-
          {backer?} rings for the last time, and the warmth has gone. "You are a sensible person with a mortgage.
          Take the crew off if you must. Drop the hose, and there is half the award in it, today."
    options:
      - do: Show the proof, and demand that they be called off
        command: proof
        when: pictures and proved-who
        hint: What you copied tonight. It will thin them out, and make an enemy.
        text:
          case:
            rival: "{rival?} looks at it, and gives you the password for the final payment. You cancel it. Some of the lights out there go home."
            backer: "{backer?} says a word that you had not expected {backer?.them} to know, and stops a cheque. Some of the lights out there go home."
        set: thinned
        tie: $villain hates you
      - do: Tell {rival?} what you know, and ask for help
        command: together
        when: proved-why
        hint: Nobody knows that ship better. It means swallowing a good deal.
        check: {skill: command, vs: 13}
        success:
          text:
            case:
              rival: You say that you have thought of it yourself, most Mondays. {rival?} takes off the good jacket and asks where you keep the spanners.
              backer: "{rival?} hears it through without a word. Then {rival?.they takes} off the good jacket and asks where you keep the spanners."
          set: rival-helps
        failure: {text: '"I will not be pitied," says {rival?}, "from that."'}
      - do: Spend the time on your own ship
        command: patch
        hint: Ten minutes with the tape.
        text: You go round tightening things. It is very calming.
        effect: {damage: -3}
      - do: Get everybody off, and drop the hose
        command: drop
        when: not stowaways
        hint: Half the money. She will be sunk, as planned.
        to: let-go
      - do: Bargain for time to get the children out, and give her up
        command: give-up
        when: stowaways
        hint: Everyone lives, for half the money. She will be sunk, as planned.
        to: let-go
    also:
      - {when: gracious or thawed, text: "{rival?} has not forgotten that you were decent, earlier, when you need not have been.", edge: 1}
      - {when: haggled and not thawed, text: "{rival?} has not forgotten being made to sign.", edge: -1}
    to: dawn
    things:
      needle: {words: [dial, core], text: It is just inside the dial. It will never be cooler than this.}

  dawn:
    title: All of them
    notes: "The main attack. Losing cripples the ship and makes the restart harder."
    text: They come out of the sunrise in line abreast. There is nothing to say, and for once nobody on either ship says it.
    also:
      - {when: shoal-laid, text: "The leaders meet the cargo that you scattered. It sounds, over the radio, like hail on a greenhouse."}
      - {when: guns-live, text: Her turret opens up beside you., edge: 1}
      - {when: crippled, text: "With your drive shot, you can only swing on the hose like a conker."}
    fight:
      aim: Hold them off until the core is cool
      ships:
        - {spend: heavy, when: not shoal-laid and not thinned and not dug-in}
        - {spend: light, when: shoal-laid or thinned or dug-in}
        - {kind: $escort, round: 2, when: not locals-coming}
      hold: 3
      fates: [escape, destroy]
      ground:
        vent: {name: her reactor vent, use: hazard, power: 12, do: lead them past the vent, text: It sneezes. They come out the other side a different colour.}
        swing: {name: her own weight, use: sling, do: swing round her on the hose, text: You go round her like a stone on a string. All her glasses fall over.}
    won:
      first:
        - {when: destroyed, text: You go on firing after they have stopped. Her apprentice sees it., remember: blood, effect: {classic: 1}}
        - {text: "They break off. Across the gap, a bell rings: nine hours."}
    lost:
      text: They rake you until the drive falls out, and then back off to let the reactor do the rest. The hose is leaking in nine places.
      set: [crippled, core-hot]
    to: restart

  restart:
    title: Forty steps
    notes: "Someone must enter the reactor room. Unprepared, they are burned. Failure seizes her pump."
    text: >-
      The core is as cool as it is going to get. It must be restarted now, so that she can run her own pumps,
      and the lever is inside the blue room. Whoever goes in will have about a minute.
    also:
      - {when: core-hot and not iced, text: "After the night that it has had, it is more like half a minute.", edge: -1}
      - {when: her-crew, text: "Her crew, whom you paid, make a chain with wet blankets.", edge: 1}
    options:
      - do: Have {cadet?} call the steps
        command: steps
        when: drilled
        hint: You went through the manual together.
        check: {skill: repair, vs: $fair}
        success: {text: "{cadet?} does not drop one. At forty, the blue goes out like a gas ring.", to: second-job}
        failure: {text: Step thirty-one has been left out of this edition., to: own-pump}
      - do: Go in by the way that you chalked
        command: ducts
        when: back-way
        hint: It comes out behind the lever, in the shade.
        check: {skill: intrusion, vs: $fair, bonus: 2}
        success: {text: An arm comes out of the wall and pulls the lever. She hums., to: second-job}
        failure: {text: The arm is three inches short., to: own-pump}
      - do: Go in with {rival?}
        command: both
        when: rival-helps
        hint: Two levers, two captains, and a count of three.
        check: {skill: command, vs: $fair, bonus: 1}
        success: {text: It is the first thing that you have ever done at the same time. She hums., to: second-job}
        failure: {text: "One of you goes on three, and the other after it.", to: own-pump}
      - do: Run in and hit it
        command: hit
        hint: It works on yours. Whoever goes will be burned.
        check: {skill: repair, vs: $hard, bonus: 1}
        success: {text: "{actor hits} it. It is, after all, a reactor.", effect: {who: actor, hurt: yes}, to: second-job}
        failure: {text: "It asks {actor} for a password.", effect: {who: actor, hurt: yes}, to: own-pump}

  own-pump:
    title: The same thread
    notes: "Cripple their own ship for a last chance, or evacuate for half."
    text: >-
      Her pump has seized, and the needle is climbing. There is one other pump within a day's flight that would
      fit. It is yours, and without it no yard short of $port will ever get your drive to turn.
    options:
      - do: Tear it out of your own ship
        command: pump
        hint: It cripples you, and may not be in time.
        set: [crippled, gave-pump]
        effect: {damage: 6}
        check: {skill: repair, vs: $hard, bonus: 1, ship: yes}
        success: {text: "It goes in with a rag round it, the only dirty thing in the room. She hums.", to: second-job}
        failure: {text: The thread is left-handed., to: blue-flash}
      - do: Get everyone off, and let her go
        command: abandon
        hint: There is just time for that. Half the money.
        to: let-go

  second-job:
    to: {case: {false-tug: samaritan, stowaways: hatch}}

  samaritan:
    title: The Samaritan
    notes: "The false tug claims the tow. Fool him or expose him."
    text: >-
      She is alive, but she will not steer for an hour, and here is the tug, all white, with a hook the size of a
      church door. Her skipper reads you the regulation that says a rescue vessel takes over any tow. He asks you to stand clear.
    options:
      - do: Let him have the dummy
        command: dummy
        when: dummy-built
        hint: The one that you made from her carpets. The real one must play dead.
        check: {skill: science, vs: $fair}
        success: {text: "{actor moves} her transponder across. He tows away four hundred yards of carpet, with great care, and murders it behind $landmark.", to: home}
        failure: {text: A corner comes unpinned., to: hooked}
      - do: Denounce him in front of witnesses
        command: denounce
        when: tug-papers or locals-coming
        hint: You have the means to make this public.
        check: {skill: command, vs: $fair, bonus: 1}
        success: {text: "{actor asks} him on the open band for his lifeboat number. The white paint is still wet. He remembers another call.", to: home}
        failure: {text: He has better forgeries than you have facts., to: hooked}
      - do: Order him home, in his own code
        command: code
        when: call-signs
        hint: You have their call signs.
        check: {skill: intimidation, vs: $fair, bonus: 2}
        success: {text: '"Job''s off," {actor growls}. "Client''s bounced." He does not even say goodbye.', to: home}
        failure: {text: That was yesterday's code., to: hooked}
      - do: Shoot the hook off
        command: shoot
        hint: Firing on a lifeboat will get you listed.
        remember: wanted
        check: {skill: guns, vs: $hard}
        success: {text: A tug without a hook is just a man shouting., to: home}
        failure: {text: You take off his flag., to: hooked}
  hooked:
    title: Hooked
    notes: "Knock out the tow pin, risking everything, or evacuate for half."
    text: The hook goes home, and she starts to slide away towards $hazard, with faces at her windows. The shackle is held by one pin.
    also: {when: launch-ready, text: "Her launch is ready where you left it, and could get you right alongside.", edge: 1}
    options:
      - do: Go down the cable and knock out the pin
        command: pin
        hint: If it sticks, there will be time to save the people and nothing else.
        check: {skill: brawling, vs: $hard, bonus: 1}
        success: {text: "{actor hits} it with the lemon squeezer. The tug goes off like a cork, and does not come back.", to: home}
        failure: {text: "It sticks. The tug drags her into $hazard, reactor first.", to: blue-flash}
      - do: Take her people off while you can
        command: off
        hint: Half the money, for certain.
        to: let-go

  hatch:
    title: Five more
    notes: "The stowaways have six minutes before they cook. Get them out."
    text: >-
      With the core running, the space behind it will be an oven in six minutes. You knew that when you
      pulled the lever. The tapping has started again, fast, with several hands.
    also: {when: launch-ready, text: "Her launch is standing by outside, with its door open.", edge: 1}
    options:
      - do: Cut the fourth side of the door
        command: door
        when: door-cut
        hint: You did the other three in the night.
        check: {skill: repair, vs: $fair}
        success: {text: They come out into a rescue bag like kittens. You count five. You count again., to: home}
        failure: {text: There is a girder behind it that is not on the plans., to: oven}
      - do: Call them out past the core
        command: call
        when: family-ready or back-way
        hint: You have made ready for this. It is eleven yards.
        check: {skill: command, vs: $fair, bonus: 1}
        success: {text: "They come in a row, holding each other's belts, with their eyes shut. The smallest is last, and is running.", to: home}
        failure: {text: "The smallest will not move, and so none of them will.", to: oven}
      - do: Go in and carry them
        command: carry
        hint: Three trips. Whoever goes will be burned.
        check: {skill: brawling, vs: $hard}
        success: {text: "{actor does} it in two.", effect: {who: actor, hurt: yes}, to: home}
        failure: {text: "The hatch has swollen shut, and {actor leaves} some skin on it.", effect: {who: actor, hurt: yes}, to: oven}
  oven:
    title: Two minutes
    notes: "Shoot the wall open, risking the ship, or kill the core for half."
    text: You can kill the core for good, and they will live, and she will be scrap. Or you can open the wall with your own gun, a yard from their heads.
    options:
      - do: Open the wall
        command: wall
        hint: It must be aimed wide. Too wide, and you hit the core, and lose her altogether.
        check: {skill: guns, vs: $hard, bonus: 1}
        success: {text: "{actor takes} a long time over it, and then a very short one. Five heads look out.", to: home}
        failure: {text: "The wall opens, and you snatch all five. But the shot has gone on into the core.", to: blue-flash}
      - do: Kill the core
        command: kill
        hint: Everyone lives, for half the money.
        to: let-go

  home:
    first:
      - {when: rival and thinned, to: handed-in}
      - {when: crippled, to: towed-home}
    to: brought-in
  brought-in:
    title: Take the lemon
    notes: "Full award. {rival?} owes them."
    ending: success
    remember: rival-debt
    forget: rival-grudge
    tie: rival owes you
    text: >-
      You bring her into $port at walking pace, past everyone you both know. The insurers pay. {rival?} stands
      about on the dock for some time, and finally puts something in your hand and walks off fast. It is a real lemon.
    also: &afterwards
      first:
        - {when: rival and over-insured, text: "Your report says that valves do stick. {rival?} has read it several times."}
        - {when: rival, text: "{rival?} goes to tell the $locals about their savings, in person, and will be hauling for them free for nine years."}
        - {when: over-insured, text: "The insurers have some questions for {backer?}, who has gone abroad to think about them.", tie: backer hates you}
        - {text: "The $locals are told about their savings, and go in a body to call on {backer?}.", tie: backer hates you}
  towed-home:
    title: The other end of the rope
    notes: "Full award. {rival?} tows them home, and admits why."
    ending: success
    remember: rival-debt
    forget: rival-grudge
    tie: rival owes you
    text: >-
      Your drive is finished, so it is the ship that you saved that tows you into $port. Everyone you know is
      watching, and draws the wrong conclusion. {rival?} could leave it at that. But {rival?.they gets} on the harbour
      loudspeaker and says, in a voice like a tooth coming out, who rescued whom. The insurers pay.
    also: *afterwards
  handed-in:
    title: A bird in the hand
    notes: "Full award. {rival?} is arrested."
    ending: success
    remember: rival-grudge
    forget: rival-debt
    text: >-
      Both ships reach $port, one way or another, and the insurers get your proof along with your bill. They
      pay it the same day. {rival?} is out on bail by evening, with a tag on one ankle and a long memory. Somebody
      took a picture of the arrest. It was on the galley wall for a week, and then you took it down.
  let-go:
    title: Lives only
    notes: "Everyone lives. She sinks. Half the award."
    ending: partial
    text: >-
      You get every soul off her, and by noon there is nothing left that is worth towing. The award for lives is
      half the award for ships, which tells you something. It is all that $name wanted. The other captain sits in your
      galley all the way to $port, in a borrowed jumper, and does not make one remark about the furniture.
    also: {when: stowaways, text: "The five from behind the reactor have your cabin. They were cut out last, when it no longer mattered what was cut."}
  blue-flash:
    title: Total loss
    notes: "She explodes, empty. No award."
    ending: failure
    remember: rival-grudge
    text: >-
      Everyone is dragged into your hold with seconds to spare. There is a blue flash, and it rains walnut. The
      insurers find that she was doing quite well until you interfered, and pay you nothing. {rival?}, who has to say
      something at the inquiry, agrees with them.
