# Sixty people are sinking in a ferry, and somebody would rather that they went on sinking.
shape: siege

words:
  title: [Souls on Board, Nearest Vessel, Standing Room Only]
  blurb: Sixty people are falling into $hazard, and you are the nearest thing to a lifeboat.
  briefing: Lie alongside $target, make ready, and lift off $prize before she goes into $hazard.
  truth: >-
    She was run down by $vessel. $Name, $office, is holding back every other ship and has called in $enemy
    to clear the wreck, $reason.
  prize: [the night shift, the school outing]
  target: [the stricken ferry, the crippled mail boat]
  clock: Air

mission:
  cast:
    harbour:
      new: official
      since: "{harbour?} was posted here after your last meeting, to be out of the way."
      tied: hates you
      about: "The harbour master."
      seems: The harbour master of $port.
      wants: {case: {harbour: "The wreck gone, witnesses too.", else: "No blame."}}
      knows: {case: {harbour: "Who hit her.", else: "The lifeboat was sold."}}
      voice: "Soothing."
    commodore:
      new: officer
      about: "A commodore, standing by."
      seems: "A commodore, coordinating from a distance."
      wants: {case: {commodore: "The wreck gone, witnesses too.", else: "To look in charge."}}
      knows: {case: {commodore: "Who hit her.", else: "Nothing useful."}}
      voice: "Measured."
    purser:
      new: passenger
      trait: [shopkeeper]
      pronoun: he
      about: "Her last officer."
      seems: The purser of $target.
      wants: "Everyone else off first."
      knows: "All sixty names."
      voice: "Brightly calm."
    dredger:
      new: captain
      since: "{dredger?} has traded down since you last met. There is always mud."
      tied: trusts you
      about: "A dredger's skipper."
      seems: The skipper of a dredger.
      wants: "To help, and stay licensed."
      knows: "Who ordered ships away."
      voice: "Worried."
  talk:
    - {who: mate, words: [sixty, room, weight], asked: yes, say: '"Sixty," says {mate}. "I''ve been round with a tape. It can be done if nobody breathes in."'}
    - {who: purser, words: [list, count], asked: yes, say: '"I have them by age," says {purser?}. "Youngest first. I am at the bottom, it is quite all right."'}

villains:
  harbour:
    words: {office: the harbour master, vessel: the harbour's own barge, paint: harbour orange, desk: the harbour office}
  commodore:
    words: {office: the commodore, vessel: the commodore's tender, paint: flagship grey with a gold line, desk: the commodore's bridge}

motives:
  dumping:
    words: {reason: "because the passengers saw it tipping reactor waste, unlit, upstream of the $locals"}
  own-child:
    words: {reason: "because the one at the helm was {$villain?.their} own child, nineteen and unlicensed"}

twists:
  sixty-one:
    words: {secret: "There is a sixty-first: a deckhand from the other ship, caught in the gash, who saw everything."}
  dead-hand:
    words: {secret: "The wreck's keel thrusters are all that holds her up, and they work only while somebody holds the lever."}

truths:
  who:
    clues:
      scrape: The ship that hit her was painted $paint.
      stand-off: The order to keep away came from $desk.
      last-call: Her captain's last call was answered by $desk.
      vectored: The attackers were given your position by $desk.
    proved: >-
      It was $vessel that ran her down. $Name, $office, has known it from the first minute, and all that
      calm advice on the radio has been to keep you busy until she sinks.
    unproved: >-
      {purser?} says it quietly, so that the others will not hear. It was $vessel that hit them, and $name,
      $office, has been keeping help away.
  why:
    clues:
      window: {case: {dumping: "The other ship was unlit, and dropping drums.", own-child: "Someone very young was steering, and crying."}}
      burns: {case: {dumping: The injured have burns from reactor waste., own-child: "A young voice called, saying sorry and asking for a parent."}}
      debris: {case: {dumping: Drums of reactor waste are caught in the wreckage., own-child: "A learner's logbook was in the wreckage, signed by a parent."}}
      witness: {case: {dumping: The other ship tips waste here every week., own-child: The officer responsible let their own child steer.}}
    proved:
      case:
        dumping: >-
          The other ship had her lights off because she was tipping reactor waste, where the $locals will be
          breathing it for a century. Sixty people saw. Somebody has decided that sixty is fewer than a
          scandal.
        own-child: >-
          There was a child of nineteen at the other helm, with no licence, being given a treat. Everything
          since has been a parent trying to make that not have happened, and each step has been worse than
          the last.
    unproved:
      case:
        dumping: A drum bumps along the hull, glowing. That is what the other ship was tipping, and what nobody was meant to see.
        own-child: A young voice breaks in on the band, says "It was me steering," and is cut off by its parent. So that is what all this was for.

plan:
  - notes: "A bulletin calls the wreck empty. Helpers turn back."
    first:
      - when: mayday-sent
        text: A bulletin says that $target has been found empty and the search is over. Too many people heard your relay to believe it, and the switchboard at $port catches fire.
      - text: A bulletin says that $target has been found empty and the search is over. One by one, the distant lights that were coming your way turn round.
        set: called-off
  - notes: "A tug pushes her lower, unless she is moored."
    first:
      - when: moored
        text: An unmanned tug arrives to assist, and leans on the wreck from above. Your moorings take the strain until its battery dies.
      - text: An unmanned tug arrives to assist, and leans on the wreck from above. By the time you have kicked it off, she is two miles lower.
        set: pushed-down
  - notes: "Her air fails, making the climb harder."
    text: The fans in $target stop. {purser?} says that they are all going to lie down now, to save air. Whatever is not ready will have to stay so.

scenes:
  call:
    slot: opening
    title: Nearest vessel
    notes: "Sixty people are sinking. {harbour?} and {commodore?} both advise delay. Moor to the wreck, or broadcast the names."
    goal: Get ready to lift sixty people
    text: >-
      The call comes in over breakfast. Something has hit $target and not stopped, and she is sliding
      towards $hazard with $prize aboard, sixty in all. The lifeboat at $port was sold last year. "The
      $locals have raised forty thousand," says {broker?.full}. "I'm only taking my usual fifth, in the
      circumstances."
    also:
      - text: >-
          You find her bent in the middle, with a face at every window. Somebody has written HELLO in the
          frost, backwards, and then crossed it out and done it the right way round for you. The plate by
          your airlock says that you are licensed for eight. {harbour?}, the harbour master, and
          {commodore?}, a commodore who is standing by, both radio to advise against haste.
      - {when: known harbour, text: '"Oh," adds {harbour?}. "It would be you."'}
      - {when: again, text: "They did not buy another lifeboat after the last time. They put up a plaque."}
    options:
      - do: Moor to her, bow and stern
        command: moor
        hint: It will slow her fall, and strain your frame.
        text: The lines come taut. Everything aboard your ship that can creak does.
        set: moored
        effect: {damage: 2}
      - do: Relay her mayday on every band, with names
        command: relay
        hint: It takes time. Nobody will be able to say that she was empty.
        text: "{purser?}, her purser, reads you his list. You read it out again, all sixty, and ask anyone listening to pass it on."
        set: mayday-sent
        tick: time
    things:
      windows: {words: [faces, face, frost], text: "One of them is holding up a smaller one, to see."}
      plate: {words: [airlock], text: "Eight persons or four cattle."}
    talk:
      - {who: harbour, say: '"Everything possible is being considered," says {harbour?}.'}
      - {who: commodore, say: '"Do nothing until I have the full picture," says {commodore?}.'}

  alongside:
    slot: hub
    title: Alongside
    visits:
      - You could take them all aboard now, and then you would all sink together. There is work to do first.
      - The wreck ticks and groans. {purser?} has started them on a song with a great many verses.
      - Below you, $hazard has stopped being a view and begun to have details.
      - The frost on her windows is on the inside now, and thick.
      - They have stopped singing. It uses air.
      - Something small rattles along the hull, and then something else.

  gash:
    slot: lead
    way: Go over the damage
    hint: Some of them are shut in aft, behind the place where she was hit.
    title: Twelve aft
    notes: "Twelve are trapped aft. Free them now, or lose height doing it later."
    text: >-
      The gash is forty feet long, and its lips are smeared with $paint. Behind it a safety door has come
      down, with twelve people on the wrong side. They are tapping. It has a tune. When the time comes to
      go, there will be no time for this door.
    clue: scrape
    options:
      - do: Cut them a new door
        command: cut
        hint: Slow and sure.
        text: You cut a neat oval, and knock before pushing it in.
        set: aft-open
        tick: time
      - do: Lift the old one
        command: lift
        hint: Quick. It weighs as much as a car, and may come down again.
        check: {skill: brawling, vs: 13}
        success: {text: "{actor holds} it at knee height while twelve people go under, each saying thank you.", set: aft-open}
        failure: {text: "It comes down on {actor's} hand. The tapping starts again, more slowly.", effect: {who: actor, hurt: yes}}
    things:
      paint: {words: [gash, smear], text: "Three coats. Whoever it was is proud of their ship."}
      door: {words: [tapping], text: "It is Happy Birthday. It must be somebody's."}

  saloon:
    slot: lead
    way: Go in among the passengers
    hint: Sixty people in a rush would jam your lock for good.
    title: The saloon
    notes: "The passengers saw the collision. Drill them for boarding, or take statements to use against $name."
    text:
      case:
        dumping: >-
          They are sitting in rows in their coats, being good. Everyone on the left side saw it. It had no
          lights at all, and its bottom doors were open, and it was laying drums like a hen. Several took
          pictures. They ask whether there will be room for bags.
        own-child: >-
          They are sitting in rows in their coats, being good. Everyone on the left side saw it, so close
          that they could see into the bridge. The one at the wheel had a cap much too big, and was crying,
          and somebody older was running towards the wheel with both arms out.
    clue: window
    options:
      - do: Drill them until they can board in four minutes
        command: drill
        hint: If they will take it from you. Otherwise it takes a good deal longer.
        set: drilled
        check: {skill: command, vs: 11}
        success: {text: "{actor makes} it a game, with teams. The losers demand another go."}
        failure: {text: You get there on the ninth try., tick: time}
      - do: Take down what each of them saw
        command: statements
        hint: Sixty statements, ready to send. Sinking her would no longer help anyone.
        text: They are glad of something to do. Most add a line at the bottom for somebody at home.
        set: statements
        gain: sixty signed statements
    things:
      coats: {words: [passengers, rows, bags], text: "The big ones have given theirs to the small ones, so that nobody's fits."}
      urn: {words: [tea], text: "The price list has been turned to the wall."}

  sickbay:
    slot: lead
    way: See to the injured
    hint: Her engineer is among them, and knows what she can still do.
    title: On the card tables
    notes: "Seven are hurt. Revived, the engineer can rig a blast that helps the climb."
    text:
      case:
        dumping: >-
          There are seven, laid out on the card tables. The broken bones you expected. But those who were
          nearest the hole have burns as well, of a kind that comes from old reactor sludge and nothing
          else, and her own reactor is sound. The worst hurt is her engineer, who keeps trying to say
          something about the tanks.
        own-child: >-
          There are seven, laid out on the card tables. The worst hurt is her engineer, who keeps trying to
          say something about the tanks. She was on the radio just after. Somebody young was on it, from the
          other ship, saying sorry, sorry, and then, away from the microphone, "What do I do? You said I
          could steer."
    clue: burns
    options:
      - do: Operate on the engineer
        command: operate
        hint: Awake, she could tell you how to use the wreck's fuel.
        check: {skill: medicine, vs: 11}
        success: {text: "It takes a fish knife and the tube from the urn. She opens her eyes, and tells {actor} where to shoot the tanks so that they push.", set: tanks-rigged}
        failure: {text: "She will live, but she will not wake today.", tick: time}
      - do: Carry all seven across now
        command: carry
        hint: No stretchers in the way when the rush comes.
        text: They get your bunks. One of them asks, politely, if this is the rescue or another accident.
        set: drilled
        tick: time
    things:
      tables: {words: [injured, cards], text: "Somebody's hand is still laid out at one end. It was a good one."}
      engineer: {words: [tanks], text: "She has a valve key in her fist, and nobody has been able to get it out."}

  bridge:
    slot: lead
    way: Get up to her bridge
    hint: Her log is there, and her charts of the currents.
    title: The captain's chair
    notes: "The dead captain left charts for the climb, and a log that incriminates $name."
    text: >-
      Her captain is still in his seat. He turned her so that the blow fell on the bridge and not the
      saloon, and then he had about a minute, and used it to call for help. It is on the log. A voice from
      $desk tells him that there is no other vessel in his area, and to stay off the air.
    clue: last-call
    options:
      - do: Work out a way up from his charts
        command: charts
        hint: There is a current that goes down, round and out, if you can find it.
        check: {skill: science, vs: 12}
        success: {text: "He had pencilled half of it already. {actor finishes} the line.", set: course-plotted}
        failure: {text: "It takes three tries, in gloves, with him beside you.", set: course-plotted, tick: time}
      - do: Take the log, and cover his face
        command: recorder
        hint: That voice could be played back to its owner, or to everyone.
        text: You use his own jacket. The log is the size of a brick, and still warm.
        set: statements
        gain: the ferry's log
    things:
      captain: {words: [seat, chair], text: "About sixty. There is a packed lunch under the seat, with a note in it."}
      log: {words: [charts], text: "Thirty years of On Time, and one other entry."}

  radio:
    slot: lead
    way: Find out why nobody else has come
    hint: A second ship on the rope would halve the work.
    title: All stations
    notes: "{dredger?} has been ordered away. Persuaded or paid, the dredger lowers a rope for the climb."
    text:
      - when: called-off
        text: >-
          You raise {dredger?}, whose dredger was halfway here and has turned for home. Empty, the bulletin
          said. And before that there was an order from $desk, that any ship going within ten miles would
          lose her licence. "So who's that singing?" says {dredger?}.
      - >-
        You raise {dredger?}, whose dredger has been sitting ten miles off with the engine running. There is
        an order from $desk that any ship going closer will lose her licence. "I've got four kids," says
        {dredger?}. "Tell me it isn't as bad as it looks."
    clue: stand-off
    also: {when: known dredger, text: '"If it was anyone but you asking," says {dredger?}.', edge: 1}
    options:
      - do: Hold the microphone up to the wreck
        command: microphone
        hint: Let them ask for themselves.
        also: {when: called-off, edge: -1}
        check: {skill: command, vs: 11}
        success: {text: '"Oh, hell," says {dredger?}. "I''ll be overhead with a rope. I can''t come lower."', set: rope-coming, tie: dredger trusts you}
        failure: {text: "There is a long pause, and then a click. You do not altogether blame them."}
      - do: Offer to pay for the licence
        command: licence
        hint: Eight thousand, and certain.
        text: '"I''d have come anyway," says {dredger?}, and takes it, and comes.'
        effect: {credits: -8}
        set: rope-coming
    things:
      plot: {words: [screen, lights, ships], text: "Nine ships, in a perfect ring, ten miles across."}
      order: "It is headed For Your Safety."

  hold:
    slot: lead
    way: Lighten your own ship
    hint: Sixty people weigh four tons. Something has to go.
    title: Everything must go
    notes: "Debris hints at the motive. Lightening the ship opens a way to climb out."
    text:
      case:
        dumping: >-
          You open the hold to throw things out, and something floats in. It is a yellow drum, one of dozens
          tangled in the wreck's aerials, and the label has been ground off. Your counter starts to purr.
          You push it out again with a broom, throw the broom after it, and look round at everything you
          own.
        own-child: >-
          You open the hold to throw things out, and something floats in from the other ship. It is a
          learner's logbook, with one hour in it, dated today. The space for the instructor is signed with a
          rank, and then, crossed out as unofficial, "Well done, love." You put it down, and look round at
          everything you own.
    clue: debris
    options:
      - do: Throw out all of it
        command: jettison
        hint: Six thousand to buy again. She will climb.
        text: The spares, the freezer, the good chair. The kettle is put to a vote, and stays.
        effect: {credits: -6}
        set: lightened
      - do: Cut away what she does not need
        command: trim
        hint: Free, if you know which parts those are.
        check: {skill: repair, vs: 13}
        success: {text: "{actor finds} a whole second staircase.", set: lightened}
        failure: {text: She needed that., effect: {damage: 4}}
    things:
      chair: {words: [spares, freezer], text: "You had not known that you were fond of it."}
      aerials: {words: [wreckage], text: "They have combed a good deal out of the other ship."}

  raft:
    slot: lead
    way: Look at her life raft
    hint: It holds twelve. That is twelve fewer in your hold.
    title: Inspected annually
    notes: "Patched, the raft carries twelve. Set adrift, it draws off attackers."
    text: >-
      The raft was on the side that was hit. It has been pushed halfway through its locker by somebody's
      bow, which has left a perfect print of itself in $paint. The bottle is good and the skin is holed in
      nine places. In the ration tin is a card, saying that it was inspected and found delicious.
    clue: scrape
    options:
      - do: Patch it, and rig it for towing
        command: patch
        hint: It must hold air with twelve inside.
        check: {skill: repair, vs: 12}
        success: {text: "{actor uses} the raincoats from Lost Property. It swells up tartan.", set: raft-ready}
        failure: {text: "There turn out to be nineteen holes. You get them all in the end.", set: raft-ready, tick: time}
      - do: Blow it up with a beacon in it, and let it drift
        command: decoy
        hint: Anyone coming to finish the job will waste ships on it.
        text: It wobbles off towards $landmark, calling for help in your voice.
        set: decoy-out
    things:
      raft: {words: [skin, locker], text: "The instructions begin, First, remain on the ship."}
      tin: {words: [card, ration], text: "One boiled sweet, sucked."}

  tidying:
    slot: middle
    title: Tidying up
    notes: "Hired ships think that the wreck is empty. Showing them the faces thins the next attack."
    text: >-
      The radio gives you $hail. It is $enemy, hired to clear away a hazard to shipping, and told that there
      is nobody in it. They read your position back to $desk, to be sure that they have it right. You leave
      a crate of air in the doorway, tell the queue not to lose its place, and cast off to draw the fire.
    clue: vectored
    also: {when: decoy-out, text: Half of them go after the raft.}
    fight:
      aim: Keep them off the wreck
      ships: [{spend: light, when: not decoy-out}, {spend: token, when: decoy-out}]
      hold: 2
      fates: [escape]
      ground:
        panels: {name: a cloud of hull panels, use: hazard, do: draw them through the panels, text: "The panels are edge on, and hard to see until they arrive."}
        well: {name: the planet's well, use: sling, do: drag the chase down the well, text: "You fall away from the wreck with every light on, and all their aim falls after you."}
    won:
      text: They draw off to reload. One lingers, near enough to see the windows, if it cared to look.
      options:
        - do: Shine your lamp along the windows
          command: lamp
          hint: That pilot may not come back. You will be a sitting target.
          text: It fires once, from habit. Then it stops dead, and you hear somebody say, "They told us empty."
          effect: {damage: 3}
          set: faces-seen
        - do: Get back to work
          command: work
          hint: You gain a little time.
          text: The queue has kept its place.
          tick: time -1
    lost: {text: "They hole your tanks and go to reload. You crawl back alongside, crippled, and tell everyone that it is fine.", set: [crippled, limping]}
    things:
      queue: {words: [doorway, crate], text: "Somebody has started giving out numbers."}
      windows: "They have all been told to keep away from the glass, and are all at the glass."

  extra:
    slot: twist
    when: sixty-one
    title: Sixty-one
    notes: "A deckhand from the other ship is pinned by a girder. Prepare to free him last."
    text:
      case:
        dumping: >-
          {purser?} has counted the air, and somebody is using it who is not on his list. You find him
          outside, deep in the gash, pinned by a girder with his suit line plugged into the wreck. He is a
          deckhand off the other ship. They saw him go, and did not stop. "We tip here every week," he says.
          "I only open the doors."
        own-child: >-
          {purser?} has counted the air, and somebody is using it who is not on his list. You find him
          outside, deep in the gash, pinned by a girder with his suit line plugged into the wreck. He is a
          deckhand off the other ship. They saw him go, and did not stop. "The boss let the kid steer," he
          says. "It was a birthday."
    also: {text: "The girder is all that holds the wreck in one piece. It can only be moved at the very last."}
    clue: witness
    options:
      - do: Set a charge on the girder, ready
        command: charge
        hint: Fine work, a foot from his leg.
        check: {skill: science, vs: 13}
        success: {text: "{actor packs} it with a mattress, and {actor:tells} him not to fidget.", set: girder-ready}
        failure: {text: The detonator drifts away into the dark. He says that it was a kind thought.}
      - do: Saw it nearly through
        command: saw
        hint: Slow and sure. Somebody can talk to him meanwhile.
        text: His name is Wen, and he has a room over a chip shop. You leave half an inch.
        set: girder-ready
        tick: time
    things:
      girder: "It hums. Both halves of the ship are hanging from it."
      deckhand: {words: [suit, wen], text: "He has been keeping quiet because he thought that they would be angry."}

  lever:
    slot: twist
    when: dead-hand
    title: The purser's right hand
    notes: "{purser?} is holding up the wreck, and means to stay. Rig a substitute or a lifeline."
    text:
      case:
        dumping: >-
          It strikes you that {purser?} has done everything today left-handed, and from one spot. His right
          is inside a panel, holding over the lever of the keel thrusters. If he lets go she drops like a
          safe. "I've seen that ship tipping here every week," he says. "I ought to have reported it. So
          it's only fair." He has put himself last on the list.
        own-child: >-
          It strikes you that {purser?} has done everything today left-handed, and from one spot. His right
          is inside a panel, holding over the lever of the keel thrusters. If he lets go she drops like a
          safe. "I know that youngster who was steering," he says. "The parent should never have allowed
          it." He has put himself last on the list.
    clue: witness
    options:
      - do: Build something to hold the lever
        command: build
        hint: It can tell a hand from a wedge. It wants warmth, and a pulse.
        check: {skill: repair, vs: 13}
        success: {text: "{actor makes} it from a rubber glove, the urn and a metronome. It might last a minute.", set: false-hand}
        failure: {text: The lever is not fooled. Everybody's stomach goes up six feet and comes back., set: pushed-down}
      - do: Run a line from his belt to your winch
        command: belt
        hint: Slow. Every corner between here and the lock has to be padded.
        text: You tell him that it is for the luggage. He says that it is very thoughtful.
        set: purser-roped
        tick: time
    things:
      hand: {words: [lever, panel], text: "It has gone white to the wrist. He has been there for five hours."}
      list: "Fifty-nine names have a little box beside them, to be ticked."

  loading:
    slot: finale
    title: Youngest first
    notes: "$Name orders demolition. Evidence, or knowing the motive, sends most attackers home."
    goal: Lift them out
    text: >-
      It is now or not at all. They start coming through the lock, and you have counted nine when $name
      comes on the radio, no longer calm, and orders you to stand clear for demolition. Behind the voice,
      $enemy is coming back.
    also:
      - {when: drilled, text: "The rest come through as you arranged, like peas down a pipe.", edge: 1}
      - {when: not aft-open, text: "Twelve of them are still shut in aft, behind a jammed door. It has to be wrenched off with your own winch, and it costs you height.", set: pushed-down}
    options:
      - do: Tell $name that the evidence has already gone out
        command: evidence
        when: statements and proved-who
        hint: You have it in your hand, and can read some aloud. There would be nothing left to sink.
        check: {skill: intimidation, vs: $fair, bonus: 2}
        success: {text: "You have been reading for ten seconds when a pencil snaps at the other end. Most of the ships are told to go home.", set: thinned}
        failure: {text: $Name says that papers can be lost too.}
      - do: Ask $name what the child will have to live with
        command: parent
        when: own-child and proved-why
        hint: One death by accident, or sixty more on purpose.
        check: {skill: command, vs: $fair, bonus: 1}
        success: {text: 'There is a sound that you wish you had not heard. "Break off," says $name. Not all of them do.', set: [thinned, relented]}
        failure: {text: '"Nobody will ever tell them," says $name.'}
      - do: Tell their pilots what they are flying through
        command: drums
        when: dumping and proved-why
        hint: Nobody mentioned the drums to them either.
        check: {skill: science, vs: $fair}
        success: {text: "{actor reads} out the counter. Several of them remember that they want children.", set: thinned}
        failure: {text: They are paid extra for it.}
      - do: Switch off the radio and count heads
        command: count
        hint: No talk. You will be ready for them.
        text: They go in the hold, the galley and the shower.
        edge: 1
    to: demolition
    things:
      lock: {words: [queue], text: "Each of them wipes their feet."}
      radio: "You can hear a pencil being tapped, very fast."

  demolition:
    title: Stand clear
    notes: "Draw their fire with a full ship. Losing makes the climb harder."
    text:
      - {when: faces-seen, text: "They come in out of the glare, one fewer than they should be. The pilot who saw the windows has reported engine trouble. You have a full ship on a short rope, and must be a better target than the wreck."}
      - They come in out of the glare. You have a full ship on a short rope, and must be a better target than the wreck.
    fight:
      aim: Outlast their ammunition
      ships: [{spend: token}, {spend: token, when: not thinned}, {kind: $escort, round: 2, when: not faces-seen}]
      hold: 2
      fates: [escape]
      ground:
        rope: {name: the mooring rope, use: sling, do: swing round the wreck on the rope, text: "Everybody in the hold says whee, or something like it."}
        luggage: {name: sixty people's luggage, use: hazard, do: let go the luggage, text: A pilot who has trained for everything meets a pram.}
    won: {text: They have fired all that they were paid for. You close with the wreck for the last time.}
    lost: {text: "They leave $hazard to finish you. You are crippled, and one engine is only pretending.", set: [crippled, limping]}
    to: {case: {sixty-one: girder, dead-hand: letting-go}}

  girder:
    title: The last one
    notes: "Any attempt saves the deckhand, but failure costs height. Leaving him ends the story."
    text: >-
      Sixty are aboard. Out in the gash the deckhand has unplugged his own line, so as not to be a trouble,
      and is holding the end of it. When the girder goes, both halves of the wreck will close on the place
      like a book.
    options:
      - do: Part the girder where you prepared it, and snatch him
        command: snatch
        when: girder-ready
        hint: There will be about two seconds.
        check: {skill: piloting, vs: $fair, ship: yes}
        success: {text: "{actor takes} him out of it with the open airlock, like a frog taking a fly.", set: last-saved}
        failure: {text: "You get him, and the wreck gets your tail and drags it down.", set: [last-saved, dragged], effect: {damage: 3}}
      - do: Shoot the girder
        command: shoot
        hint: A foot from his leg, from a moving ship.
        check: {skill: guns, vs: $hard}
        success: {text: "He comes cartwheeling out, and somebody gets him by the boot.", set: last-saved}
        failure: {text: "It takes five shots. You have him, but you have followed the wreck a long way down.", set: [last-saved, dragged]}
      - do: Leave him
        command: leave
        hint: Nobody is paying for him, and you keep your height. Your passengers are watching.
        text: He nods. He gives a small wave, and turns his lamp off to make it easier.
        to: without
    to: climb

  letting-go:
    title: The last one
    notes: "Any attempt saves {purser?}, but failure costs height. Left behind, he dies."
    text: >-
      Fifty-nine are aboard. {purser?} asks over the intercom whether somebody would tick them for him. He
      says that he will give you a count of a hundred to get clear, and that he has always wondered what it
      is like down there.
    options:
      - do: Put the false hand on the lever, and run
        command: glove
        when: false-hand
        hint: It might last a minute. It is fifty seconds to the lock.
        check: {skill: repair, vs: $fair}
        success: {text: "The metronome is still going as you shut the door. He cannot open his fingers, and is given tea in the other hand.", set: last-saved}
        failure: {text: "It lasts forty. You have him, but she takes you down with her until the lines part.", set: [last-saved, dragged], effect: {damage: 3}}
      - do: Start the winch
        command: winch
        when: purser-roped
        hint: You must pull away exactly as fast as he comes.
        check: {skill: piloting, vs: $fair, ship: yes}
        success: {text: '"I really must insist," he says, and arrives backwards at thirty miles an hour.', set: last-saved}
        failure: {text: "He sticks at the last corner, and you have to follow her down until he comes free.", set: [last-saved, dragged]}
      - do: Go in and carry him out
        command: carry
        hint: Uphill, through a falling ship.
        check: {skill: brawling, vs: $hard}
        success: {text: "{actor comes} up the corridor like a salmon, with a purser.", set: last-saved}
        failure: {text: "You get them both back, a long way further down.", set: [last-saved, dragged], effect: {who: actor, hurt: yes}}
      - do: Let him count
        command: leave
        hint: You keep your height, and fifty-nine are safe for certain.
        text: He gets to a hundred and twelve.
        kill: purser
        to: without
    to: climb

  climb:
    title: Licensed for eight
    notes: "One roll to climb out overloaded. Lost height, damage and delay count against it."
    goal: Climb out
    text: >-
      The wreck goes down without you. All this while you have been falling too, and now $hazard is rattling
      on the hull and the engines are holding you exactly still. Somebody small asks if you are nearly
      there.
    also:
      - first:
          - {when: dragged, text: "Fetching the last one has put you very deep.", edge: -2}
          - {when: pushed-down, text: "You could do with the height that you lost earlier.", edge: -1}
          - {when: limping, text: "She is in no state for this.", edge: -1}
          - {when: late, text: "They were too long without air, and nobody has the strength to help.", edge: -1}
      - {when: remembered rival-debt, text: "{rival?} comes on the radio unasked, and reads you the currents.", edge: 1}
    options:
      - do: Fly the dead captain's line
        command: line
        when: course-plotted
        hint: Down, round and out. It means going deeper first.
        check: {skill: science, vs: $fair, ship: yes}
        success: {text: It is just where he pencilled it. It takes you by the keel like a hand., to: all}
        failure: {text: A one was not carried., to: too-heavy}
      - do: Catch the dredger's rope
        command: rope
        when: rope-coming
        hint: It is ten miles long, and the end is somewhere above you.
        check: {skill: guns, vs: $fair}
        success: {text: '{actor puts} the anchor through the loop. "Got you," says {dredger?}.', to: all}
        failure: {text: It goes by a yard out of reach., to: too-heavy}
      - do: Shoot the wreck's tanks, and ride the blast
        command: blast
        when: tanks-rigged
        hint: Where her engineer told you.
        effect: {damage: 2}
        check: {skill: guns, vs: $fair}
        success: {text: The old boat does one last thing for her passengers., to: all}
        failure: {text: It pushes you sideways., to: too-heavy}
      - do: Open her up, light as she is
        command: light
        when: lightened and not limping
        hint: This is what you emptied the hold for.
        check: {skill: piloting, vs: $fair, ship: yes}
        success: {text: The ship lifts her head., to: all}
        failure: {text: It is very nearly enough., to: too-heavy}
      - do: Ask the engines for more than they have
        command: engines
        hint: They will not be the same afterwards.
        effect: {damage: 3}
        check: {skill: repair, vs: $hard, ship: yes}
        success: {text: "{actor holds} the breaker shut with a broom, and the stars begin to move.", to: all}
        failure: {text: They have not got it., to: too-heavy}

  too-heavy:
    title: Twelve too many
    notes: "Tow twelve behind, risking everything, or leave them in a pod for half the fee."
    text: >-
      You are twelve people too heavy. {purser?} has worked it out, and eleven others have put their hands
      up. Your cargo pod would keep them going in $hazard until somebody better comes, in a week or so. They
      are already giving their sandwiches to the rest.
    options:
      - do: Put them in the raft you patched, and tow it
        command: raft
        when: raft-ready
        hint: It weighs nothing, and rides above your wake.
        check: {skill: piloting, vs: $fair, bonus: -1, ship: yes}
        success: {to: towed}
        failure: {to: two-wrecks}
      - do: Tow the pod on your mooring line
        command: tow
        hint: It will wrench her frame, and may drag you all down.
        effect: {damage: 5}
        check: {skill: piloting, vs: $hard, bonus: -1, ship: yes}
        success: {to: towed}
        failure: {to: two-wrecks}
      - do: Go with those you have
        command: go
        hint: The rest for certain, and half the fee.
        to: most

  all:
    title: All of them
    notes: "Everyone is saved. Full fee."
    ending: success
    remember: good-name
    text:
      case:
        sixty-one: >-
          You count them off at $port, and it comes to sixty-one both times. The last goes straight to the
          magistrate, on a stretcher. The $locals pay you out of a biscuit tin. A constable shakes your hand
          for a long time, and then gives you a ticket for overloading.
        dead-hand: >-
          You count them off at $port, and it comes to sixty both times. {purser?} draws a box beside his
          own name, left-handed, and ticks it. The $locals pay you out of a biscuit tin. A constable shakes
          your hand for a long time, and then gives you a ticket for overloading.
    also: &reckoning
      - {when: relented, text: "$Name is waiting on the dock, out of uniform, with somebody young. They go in to the magistrate together.", tie: $villain owes you}
      - {when: not relented, text: "They all saw whose paint it was. $Name is going to have a bad year, and knows whom to thank.", tie: $villain hates you}
      - {tie: purser owes you}
  towed:
    title: And twelve behind
    notes: "Everyone is saved, twelve on a rope."
    ending: success
    remember: good-name
    text: >-
      You come out of $hazard backwards, on fire in a small way, with twelve people bobbing after you on a
      string. They have all been sick, but there are twelve of them. Nobody on $port will let you pay for a
      drink again. The bank sees the pictures and asks about the condition of its asset.
    also: *reckoning
  without:
    title: All but one
    notes: "One is left to die. Half the fee."
    ending: partial
    tie: $villain hates you
    text: >-
      With that much height in hand, the climb is almost easy. Nobody in the hold says anything, all the way
      to $port. The $locals bring out the biscuit tin, and you take half and cannot say why. At the inquiry
      $name keeps asking for the one witness who could swear to it, and looking round.
  most:
    title: Nine days
    notes: "Twelve wait nine days, and live. Half the fee."
    ending: partial
    text: >-
      You land all but twelve at $port. The $locals try to give you the whole fee, and you hear yourself ask
      for half. For nine days the radio in the galley stays on the pod's frequency, and nobody touches it.
      On the tenth a dredger finds them, thin and furious and alive. They do not write.
  two-wrecks:
    title: Two wrecks
    notes: "{rival?} rescues everyone, and takes the fee."
    ending: failure
    remember: rival-grudge
    text: >-
      The engines quit, and now it is you who are calling from $hazard. It is {rival?.full} who comes, with
      a newer ship and a longer rope, and lifts off every soul. So it is {rival?} who gets the fee and the
      statue at $port. You get a bill for the tow, and say something about it that is not forgiven.
