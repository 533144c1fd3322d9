# The place has been left off the new chart, and a warship is coming to make the chart accurate.
shape: leads
gives: [staffed, in-public]

words:
  title: [You Are Not Here, No Such Place, Errors and Omissions, Correction Slip $reference]
  blurb: The new star charts do not show $place. A ship is on its way to make them accurate.
  briefing: >-
    The new chart does not show $place, and the chart is correct. The warship $ship will remove the
    discrepancy at six. You are to stay at your posts and sort it out, from $target.
  truth: >-
    It was taken off the chart by $name, $office, $reason. $Name has hired $enemy to remove the
    evidence that it was ever there: the signs, the records and at last the aerial.
  prize: the matter of the chart
  target: [the Signals Tower, the Visitor Information Point, the Long-Range Complaints Room]
  ship: [Erratum, Fair Copy, Final Draft]
  clock: Warship

mission:
  cast:
    cartographer:
      new: scientist
      about: "The Chief Cartographer. Left-handed, and mauve to the wrist."
      seems: The Chief Cartographer.
      wants: {case: {cartographer: "Never to be found out.", else: "A correct chart."}}
      knows: "Who visits the Map Room."
      voice: "Wrings both hands."
    governor:
      new: officer
      tied: hates you
      about: "The Governor. Seals everything with a signet ring, even sandwiches."
      seems: The Governor.
      wants: {case: {governor: "Never to be found out.", else: "Somebody else to cope."}}
      knows: "Who approved the chart."
      voice: "Pompous and faint."
    captain:
      new: officer
      pronoun: she
      about: "Captain of the warship. Has never been wrong, having removed whatever disagreed."
      seems: The captain of the approaching warship.
      wants: "Space to match the chart."
      knows: "That she is never wrong."
      voice: "Dry and exact."
    postie:
      new: local
      tied: trusts you
      about: "Delivers the post, and has never failed to find an address."
      seems: Delivers the post.
      wants: "To deliver everything."
      knows: "Who still gets letters."
      voice: "Deeply insulted."
  talk:
    - {who: computer, words: [chart, place, exist, here], say: '"I am afraid that I cannot hear you, citizen," says the Computer, "as there is nowhere for you to be calling from."'}
    - {who: mate, words: [exist, real], asked: yes, say: '"I''ve had my doubts for years," says {mate}. "It''s nice to have it confirmed."'}
  things:
    computer: {words: [the computer], text: "Its little light is on, but it is pretending to be out."}

villains:
  cartographer:
    words: {office: the Chief Cartographer, mark: a left-handed smudge of mauve ink, den: the Map Room}
  governor:
    words: {office: the Governor, mark: the dent of a signet ring, den: the Residence}

motives:
  coffee-ring:
    words: {reason: "who put a cup down on the master chart and would sooner lose the place than own up", scrap: "a bill for getting coffee out of vellum"}
  quiet-life:
    words: {reason: "who hoped that the war would never find it again, and did not think of the ship", scrap: "a list of everybody here who would have been called up this spring"}

twists:
  deleted:
    words: {secret: "The squad is deleted along with the address, and cannot sign the form that calls off the ship."}
  quota:
    words: {secret: "The ship must destroy something today, and its second choice is the inhabited moon next door."}

truths:
  who:
    clues:
      proof-sheet: The last proof of the chart bears $mark.
      sign-order: The order to remove the signs bears $mark.
      forwarding: Only $den still gets its post.
      van: The removal men are sent out from $den.
    proved: >-
      It was no slip at Head Office. It was done from here, by $name, $office, who is standing on the same
      floor as the rest of you and has been tidying away the evidence ever since.
    unproved: >-
      You meet somebody on the stairs with a bottle of correcting fluid and a haunted look. It is $name,
      $office. You would never get it to stand up, but that is who did it.
  why:
    clues:
      nebula:
        case: {coffee-ring: The new nebula is the size of a cup., quiet-life: "The dot was scraped off carefully, on purpose."}
      school-talk:
        case: {coffee-ring: Somebody important was seen dabbing at the chart., quiet-life: No call-up papers have come since the chart changed.}
      tax-talk:
        case: {coffee-ring: Staining the master chart is a capital offence., quiet-life: Somebody asked if an uncharted place could be conscripted.}
      dropped-paper:
        case: {coffee-ring: Somebody paid to get coffee out of vellum., quiet-life: Somebody listed everyone who was due to be called up.}
    proved:
      case:
        coffee-ring:
          - when: proved-who
            text: >-
              So that is all it was. $Name put a cup down on the master chart, and called the ring a nebula,
              and has been too embarrassed ever since to save forty thousand lives.
          - >-
            So that is all it was. Somebody put a cup down on the master chart, and called the ring a nebula,
            and has been too embarrassed ever since to save forty thousand lives.
        quiet-life:
          - when: proved-who
            text: >-
              So it was meant kindly. A place that is not on the chart sends nobody to the war, and there are
              nine hundred here who turn eighteen this spring. $Name simply never thought of the ship.
          - >-
            So it was meant kindly. A place that is not on the chart sends nobody to the war, and there are
            nine hundred here who turn eighteen this spring. Whoever did it simply never thought of the ship.
    unproved:
      case:
        coffee-ring: A cleaner tells you, as a thing that everybody knows, that it was only a coffee ring and that somebody was too ashamed to say.
        quiet-life: A mother in the corridor tells you that it was done to keep the children out of the war, and asks you not to spoil it.

plan:
  - notes: "Hirelings in brown coats remove the signs."
    text: >-
      Men in brown coats are going through $place, unscrewing everything with its name on. They leave the arrow on the
      wall map, and alter it to say You Are Not Here.
    set: signs-gone
  - notes: "They pulp the records, which makes proof harder to get."
    first:
      - when: has-demand or has-letter
        text:
          - when: has-demand
            text: >-
              The brown coats have pulped the records, down to the laundry lists. They have missed the tax
              demand that you asked for, which is inside your breastplate, and proves that this place exists.
          - >-
            The brown coats have pulped the records, down to the laundry lists. They have missed the captain's
            birthday card, because you dug it out of the sacks first. It has this address on it, in her own
            hand.
      - text: The brown coats have pulped the records, down to the laundry lists. You had not saved a tax demand or a letter first, so on paper nothing has ever happened here. It feels about right.
    set: records-gone
  - notes: "The warship arrives early and the aerial is sabotaged."
    text: >-
      The light changes. The $ship has arrived early, and is parked across the sun. At the top of $target, somebody has started
      unscrewing the aerial.
    set: overhead

scenes:
  two-orders:
    slot: opening
    title: Two orders
    notes: "A warship will make the chart correct at six. They can prove that they exist, pose as somewhere else, or hide."
    goal: Stop the $ship making the chart accurate
    text: >-
      Your helmet chimes twice. The first order says that $place was left off the new star charts, and since the charts are
      correct, the warship $ship will destroy it at six. Anyone found there will be shot for being absent from everywhere
      else. The second is from {boss?.full}, who has left, and says that anyone else who does will be shot for desertion.
    also:
      - text: >-
          There is a meeting. {cartographer?}, the Chief Cartographer, wrings two hands, the left one mauve. {governor?}, the
          Governor, taps a signet ring. It is agreed that there are three hopes: to prove that you are here, to pass for somewhere
          else, or to be so dark and quiet that the ship finds nothing. It is agreed that you will see to it.
      - {when: known governor, text: "{governor?} remembers you, and says that there is a bright side to everything."}
      - {when: again, text: "It is the second place that has stopped existing with you in it. People are starting to talk."}
      - say: ['"I never felt that it was really here," says {thespian}.', '"Which shooting is first?" says {shirker}.']
    options:
      - do: Tell everybody
        command: announce
        hint: They will all help, after a slow start for the screaming.
        text: You do it over the loudspeakers, after the lost property. When it has died down, forty thousand people ask what they can do.
        set: all-told
        tick: time
      - do: Query the order
        command: query
        hint: You will get the captain's direct number, and a mark of treason.
        text: It comes back marked NO SUCH SENDER, with a compliments slip. The slip has her extension on it.
        set: has-number
        effect: {treason: 1}
      - do: Confirm both orders
        command: confirm
        hint: No time lost. The Computer admires that kind of mind.
        text: You undertake to be neither here nor anywhere else. It is much like any other day.
        effect: {mood: 1, teamwork: 1}
    things:
      chart: {words: [charts, map], text: "Where you are, there is a small brown nebula. It is rather pretty."}
      orders: {words: [order, helmet], text: "Both end, Have a productive day."}
    talk:
      - {who: cartographer, say: '"A map is not wrong," says {cartographer?}. "It is sometimes early."'}
      - {who: governor, say: '"I shall go down with the place," says {governor?}, "if it turns out that there is one."'}

  nowhere:
    slot: hub
    title: Nowhere in particular
    visits:
      - You stamp on the floor of $target. It seems all right, but you are no expert.
      - There is a new star, low down, and it is wedge-shaped.
      - A philosopher has set up a stall, and is doing very good business.
      - The $locals have begun touching things as they pass. Walls, mostly, and each other.
      - The star has windows now.
      - Somebody is going round watering the plants. She says that she would only fret otherwise.

  map-room:
    slot: lead
    way: Look at the master chart
    hint: See what was done to it, and what else is on it nearby.
    title: Here be nothing
    notes: "The chart bears the culprit's mark. A brochure helps them to pose as a resort; a restored dot proves existence."
    text:
      case:
        coffee-ring: >-
          The master chart covers a ballroom floor, and you cross it in socks. Where you live there is a brown ring, three inches
          across, with a drip. Somebody has lettered it, shakily, The Great Nebula. Close by is a health resort called Balmy
          Prospect, which is on the chart but was never built.
        quiet-life: >-
          The master chart covers a ballroom floor, and you cross it in socks. Your dot has been lifted off with a razor, very
          tenderly, and a nebula painted over the place like a blanket. Close by is a health resort called Balmy Prospect, which is
          on the chart but was never built.
    clue: nebula
    options:
      - do: Learn all about Balmy Prospect
        command: resort
        hint: You could claim to be it. There is a brochure, and it is long.
        check: {skill: traverse, vs: 12}
        success: {text: "{actor gets} it by heart: the pier, the mud, the donkeys.", set: has-brochure}
        failure: {text: "You get it in the end, by singing it.", set: has-brochure, tick: time}
      - do: Put the dot back while the attendant coughs
        command: dot
        hint: It would back up your claim to exist. He is offering to cough. The cameras are not.
        check: {skill: sleight}
        success: {text: "{actor does} it with a biro, and {actor:takes} a picture.", set: dot-restored}
        failure: {text: "The dot smudges, and so does your record.", effect: {treason: 2}}
    things:
      resort: {words: [prospect, balmy], text: "The money for it was voted, and went on a very nice model."}
      attendant: He has a long pole, for moving fleets and waking admirals.

  tax-office:
    slot: lead
    way: Try the tax office
    hint: They have never let anybody stop existing.
    title: The one certainty
    notes: "The collector was asked a revealing question. A tax demand proves existence; she also knows of a spare target."
    text:
      case:
        coffee-ring: >-
          The collector is not worried. She has had money out of two black holes. She was asked a funny thing lately, she
          says, from behind a hat: the penalty for staining the master chart. It is death, of course, and being laughed at. She
          could make you out a demand, and no captain would dare to destroy a place that owes.
        quiet-life: >-
          The collector is not worried. She has had money out of two black holes. She was asked a funny thing lately, she
          says, from behind a hat: whether a place that was not on the chart would have to send recruits. She could make you
          out a demand, and no captain would dare to destroy a place that owes.
    clue: tax-talk
    also: {when: records-gone, text: "With the records pulped, she will have to work from spite.", edge: -1}
    options:
      - do: Help her to find some arrears
        command: arrears
        hint: A tax demand is proof of existence. She may start with you.
        check: {skill: customs}
        success: {text: "{actor mentions} the windows. It comes to eleven million, in red.", set: has-demand}
        failure: {text: "You get your demand. It is for you, personally, and she takes something on account.", set: has-demand, effect: {credits: -50, treason: 1}}
      - do: Ask about places that are written off
        command: written-off
        hint: Slow. She knows of an empty rock that nobody would miss.
        text: It is called Lot 12. It has been a tax loss for so long that it has worn smooth.
        set: knows-rock
        tick: time
    things:
      collector: She has a paperweight made from somebody who appealed.
      demand: {words: [forms], text: "They come in red, darker red and a kind that screams."}

  post-room:
    slot: lead
    way: Find whoever delivers the post
    hint: If a letter can get here, here is a place.
    title: Not known at this address
    notes: "Only the culprit still gets letters. The captain's own card proves existence; warning every household helps a blackout."
    text: >-
      {postie?} is sitting on nine sacks, all stamped NO SUCH PLACE, and has never been so insulted. Only one address here still gets
      its letters, under plain cover, by an arrangement made the day before the chart came out. That is $den. Somewhere
      in the sacks is a birthday card from the captain of the $ship, to her old nanny, on level four.
    clue: forwarding
    also: {when: known postie, text: "{postie?} has kept your own post dry, and gets off the sacks for you.", edge: 2}
    options:
      - do: Go through the sacks
        command: sacks
        hint: The captain has written this address in her own hand.
        check: {skill: assess}
        success: {text: "{actor finds} it by the glitter. It has a kitten on it, in a gun turret.", set: has-letter}
        failure: {text: It is at the bottom of the ninth., set: has-letter, tick: time}
      - do: Send {postie?} round every door
        command: round
        hint: Everybody will know what to do when you give the word.
        text: "{postie?} stands up, and puts on the cap. It will be through every letterbox by five."
        set: all-told
        tie: postie trusts you
    things:
      sacks: {words: [sack, letters], text: "One is ticking and one is cheeping. Both are second class."}
    talk:
      - {who: postie, say: '"I have delivered to a man inside a worm," says {postie?}. "Don''t tell me no such place."'}

  power-house:
    slot: lead
    way: Go down to the power house
    hint: To hide, you would have to turn everything off at once.
    title: The big switch
    notes: "A docket bears the culprit's mark. Free the switch for a blackout, or boost the aerial to help any plea."
    text: >-
      It is six feet long, and has been painted over in the On position. The engineer says that it would put out every light in
      $place, if it moved. He has had a docket about taking his own name off the door, and shows you. In the corner is $mark.
    clue: sign-order
    options:
      - do: Free the switch
        command: switch
        hint: Then you can black the place out. It is live.
        check: {skill: maintenance}
        success: {text: "{actor works} round it with a knife, and {actor:runs} a cord up to $target.", set: switch-freed}
        failure: {text: It comes free. For a moment you can see all your own bones., set: switch-freed, effect: {harm: killed}}
      - do: Have him put everything into the aerial
        command: boost
        hint: Slow. You will be heard on the ship whether they like it or not.
        text: He lays a cable as thick as a leg. He says to keep your remarks short and your feet dry.
        set: aerial-boosted
        tick: time
    things:
      switch: Under the paint it says OFF, in a language that nobody speaks any more.
      engineer: {words: [docket], text: "His hair has not lain down since his apprenticeship."}

  school:
    slot: lead
    way: Visit the school
    hint: They have black paper, paint and nine hundred pairs of hands.
    title: Geography
    notes: "The school has noticed the motive. The children can black out windows, or paint a false seaside."
    text:
      case:
        coffee-ring: >-
          The children have been told to cross out where they live, and are enjoying it. They went to see the master chart last
          month. A small girl has drawn the outing: there is the bus, and there is a grown-up in a very important hat, on all fours,
          dabbing at the floor with a hanky and crying.
        quiet-life: >-
          The top class should have had their call-up papers a month ago, and nothing has come. They do not know what to do with
          themselves. One has started learning the oboe. The teacher says that she has never before had to think of anything for
          them to be when they grow up, and has to go and look in a cupboard.
    clue: school-talk
    options:
      - do: Have them black out every window
        command: windows
        hint: Sugar paper, with stars on. It would help you to hide.
        check: {skill: intimidation, vs: 12}
        success: {text: "From outside it is just like space, apart from one horse.", set: windows-papered}
        failure: {text: "They do the windows, and then they do you.", set: windows-papered, effect: {dirty: yes}, tick: time}
      - do: Have them paint a seaside
        command: seaside
        hint: Slow. With a backdrop you could pass for a resort.
        text: It is ninety feet long. The sea is at the top, but the donkeys are very fine.
        set: has-backdrop
        tick: time
    things:
      drawings: {words: [drawing, wall], text: "My House, My Family, and My Family Helping With Enquiries."}
      teacher: She has a gold star stuck to her cheek, and has not been told.

  printers:
    slot: lead
    way: Call at the printer's
    hint: Somebody passed the proofs. And they can print anything.
    title: Passed for press
    notes: "The culprit approved the false proof. Take an erratum slip, resort signs, or evidence for the arrest."
    text: >-
      The printer keeps everything, for his own protection. Here is the last proof but one, with your dot on it, as large as
      life. Here is the last, without, and in the box marked Approved there is $mark. He has the press warm, and time for one small job before
      he is vaporised.
    clue: proof-sheet
    options:
      - do: Run off an erratum slip
        command: erratum
        hint: For "nebula" read "us". It is forgery, and would look official.
        text: It is two inches long and has more authority than anyone that you have ever met.
        set: has-erratum
        effect: {treason: 1}
      - do: Print new signs, for somewhere else
        command: signs
        hint: WELCOME TO BALMY PROSPECT. It goes best if the old ones are down.
        first:
          - {when: signs-gone, text: "The brown coats have left you all the screw holes. It takes no time at all.", set: has-backdrop}
          - {text: "You have to stick them over the old ones, and it is a long job.", set: has-backdrop, tick: time}
      - do: Take both proofs
        command: proofs
        hint: They would hang whoever did it.
        text: He makes you sign for them, and keeps the signature, for his own protection.
        set: has-proofs
    things:
      press: It has printed the word Infallible so often that the letters have worn out.
      proofs: {words: [proof], text: "You look at the dot for some time. You had not known that you were fond of it."}

  observatory:
    slot: lead
    way: Go up to the observatory
    hint: You could study the ship, and see where those removal vans come from.
    title: The wrong end of the telescope
    notes: "The telescope tracks the hirelings home. Study the captain, find an empty rock, or borrow smoke to hide in."
    text: >-
      The astronomer has been told that there is nowhere for her to be looking from, and has gone to bed. You swing the telescope down
      and follow a van full of brown coats all the way back to $den. Then you swing it up. The $ship fills the glass. On the bridge
      somebody is sharpening a pencil.
    clue: van
    options:
      - do: Watch the captain, and learn her ways
        command: captain
        hint: You will know how to talk to her.
        check: {skill: assess}
        success: {text: "She straightens a pen, and then the desk, and then a lieutenant. It is not cruelty. She just wants things to match. {actor notes} her extension, too.", set: has-number}
        failure: {text: She looks straight back down the telescope and writes something., effect: {treason: 1}}
      - do: Sweep the sky for something empty
        command: sweep
        hint: A ship like that may need something else to shoot.
        check: {skill: traverse, vs: 12}
        success: {text: "{actor finds} a rock called Lot 12, with nothing on it but a sign saying Lot 12.", set: knows-rock}
        failure: {text: You find the sun., effect: {harm: wounded}}
      - do: Borrow the smoke machine from the planetarium
        command: smoke
        hint: It does a lovely brown nebula. It leaks.
        text: It has three settings, which are Mist, Majesty and Evacuate.
        set: has-smoke
        effect: {dirty: yes}
    things:
      telescope: Somebody has put boot polish round the eyepiece. It does not show, on a helmet.
      ship: {words: [warship, bridge], text: "A mile long, and very clean. The gun has a little cover on it, like a teapot."}

  removals:
    slot: middle
    title: Removals
    notes: "The hirelings come to remove witnesses. Their van holds proof of existence, blackout sheets or disguises; there is time for one."
    text: >-
      The brown coats have reached $target. Under the coats they are a party from $enemy, and their van has come from $den. They
      have a list of everything that proves that this place exists, and have done the foundation stone and the souvenir spoons. The next
      item is Witnesses.
    say:
      - when: all-told
        text: >-
          "That's forty thousand witnesses, since we had everybody told," says {mate}. "And every one of them
          will help, if we have to hide the place."
      - when: has-number and not seen observatory
        text: >-
          "Querying that order was a mark of treason," says {mate}, "but it got us the captain's own number, and
          they can't put that in a van."
      - when: has-number and seen observatory
        text: >-
          "Let them take the spoons," says {mate}. "We went and got the captain's own number, and they can't put
          that in a van."
      - when: not all-told and not has-number
        text: >-
          "We confirmed both orders, and the Computer was charmed," says {mate}. "But we've told nobody, and we
          haven't the captain's number, so it's just us."
    clue: van
    fight:
      aim: Avoid being removed
      foes: [{spend: medium}]
      hold: 3
      ground:
        piano: {name: a piano on a rope, use: drop, do: let go the piano, text: It is the only chord that it has ever got right.}
        chests: {name: the tea chests, use: cover, do: everyone into the tea chests, text: They are marked THIS SIDE NOWHERE.}
    won:
      text: They knock off, and leave the van. There is time to get one thing out of it.
      options:
        - do: Take the foundation stone
          command: stone
          hint: Slow and heavy. It says that the Emperor laid it, here.
          text: It takes all of you, and a skateboard.
          set: has-stone
          tick: time
        - do: Take the dust sheets
          command: sheets
          hint: Acres of them, black. They would cover a lot of windows.
          text: You hand them out along the corridor, and people start pinning them up.
          set: windows-papered
        - do: Take the brown coats
          command: coats
          hint: You could get right up to the rest of them.
          text: There is a pencil behind the ear of each.
          set: has-coats
    fled: {text: You get away under a dust sheet. They tick you off anyway., tick: time}
    things:
      list: After Witnesses it says Van, and then List.
      spoons: {words: [van, spoon], text: "Each has a tiny picture of the place. It has been filed off."}

  struck-off:
    slot: twist
    when: deleted
    title: Nobody, nowhere
    notes: "The squad is deleted, and cannot sign the reprieve. They will need a small crime or a proxy."
    text: >-
      Your helmet chimes, and says goodbye. Personnel has noticed that you are posted to nowhere, and has deleted you. It is wonderful.
      People can still see you, but no camera can. You stroll into $den and eat the mints, and read $scrap. Then you try your thumb on
      a drinks machine, and it goes on waiting. Whatever you fix up with the captain, you will not be able to sign for it.
    clue: dropped-paper
    effect: {treason: -2}
    options:
      - do: Plan a crime, so as to exist
        command: crime
        hint: The Empire can always find a person to charge. Keep it for the right moment.
        check: {skill: customs, vs: 12}
        success: {text: "{actor looks} up the smallest that would do. You keep a mint wrapper, ready to drop.", set: has-wrapper}
        failure: {text: Everything that you can think of turns out to be policy., tick: time}
      - do: Find somebody real to sign for you
        command: proxy
        hint: Slow. Nobody sensible will put a name to anything today.
        text: In the end you get $wildlife. It has a service number, owing to a misprint, and will work for mints.
        set: has-proxy
        tick: time
    things:
      mints: {words: [mint], text: "They are the officers' kind, with no hole."}
      machine: {words: [camera, thumb], text: "It has gone back to showing pictures of soup."}

  second-choice:
    slot: twist
    when: quota
    title: Or nearest offer
    notes: "If they are spared, an inhabited moon is shot. Find another target, or a way to waste the shot."
    text: >-
      Somebody has dropped two papers outside $den. One is $scrap. The other is the sailing orders of the $ship, and has a second page. The gun is
      already charged and cannot be put back. If for any reason she does not fire on you, she is to use it up on the nearest alternative.
      That is the little green moon next door, where nine million people make cheese.
    clue: dropped-paper
    options:
      - do: Ring the moon, and ask for ideas
        command: moon
        hint: They may have something that they could spare. It is an awkward call.
        check: {skill: bootlicking}
        success: {text: "They have a cheese that got out of hand, and is in an orbit of its own. They will tow it round, and put lights on it.", set: has-cheese}
        failure: {text: They ring the ship and suggest you., effect: {treason: 1}}
      - do: Work out the gun's small print
        command: small-print
        hint: Slow and sure. There must be a way to waste a shot.
        text: On page 400 you find that it may be discharged in salute, on the birthday of anybody important.
        set: knows-salute
        tick: time
      - do: Decide that it is the moon's problem
        command: shrug
        hint: It is the Imperial way, and will be noted in your favour.
        text: Nobody in the squad looks at anybody else. It is a very pretty moon.
        effect: {treason: -2, teamwork: -2}
    things:
      moon: {words: [cheese], text: "You can just see the cows, in their little helmets."}
      page: {words: [orders, papers], text: "It is headed Waste Not."}

  tower-stairs:
    slot: finale
    title: Ten to six
    notes: "$Name blocks the stairs. A promise thins the fight; an arrest provides an exhibit for the captain."
    goal: Get to the radio, and deal with the $ship
    text: >-
      The radio is at the top of $target. $Name, $office, is sitting on the stairs below it with the last of the brown coats.
      "If you call her, it will all come out," says $name. "I really think that it would be simpler to be blown up."
    options:
      - do: Offer to say that it was your cup
        command: my-cup
        when: coffee-ring and proved-why
        hint: Two marks of treason, and you will have a friend who knows the forms.
        text: '"You would do that?" says $name. "It was a cappuccino." Half the brown coats are sent home.'
        set: culprit-helps
        effect: {treason: 2}
        tie: $villain owes you
      - do: Promise to keep the place off the chart
        command: promise
        when: quiet-life and proved-why
        hint: You will have help. You must then hide, or pass for somewhere else.
        text: '"Nine hundred," says $name. "I go to all the prize days." Half the brown coats are sent home.'
        set: [culprit-helps, promised]
        tie: $villain trusts you
      - do: Arrest $name, as an exhibit
        command: arrest
        when: proved-who
        hint: A culprit would help to prove that there has been a mistake.
        also: {when: has-proofs, text: You hold up the printer's two proofs., edge: 3}
        check: {skill: intimidation}
        success: {text: "You tie a label on $name. The brown coats have been paid until six.", set: culprit-held, effect: {treason: -1}, tie: $villain hates you}
        failure: {text: "$Name asks where, exactly, the offence is supposed to have taken place."}
      - do: Walk up in your brown coats
        command: coats
        when: has-coats
        hint: You will be among them before they know it.
        text: You say "Mind your backs," and they do.
        set: among-them
      - do: Take the stairs
        command: stairs
        hint: No more talk.
        text: There are two hundred and twelve, and somebody on most of them.
    to: stairwell
    things:
      stairs: {words: [coats], text: "The carpet has already been taken up, and so has every other step."}
  stairwell:
    title: Going up
    notes: "They fight up to the radio. Fleeing means evacuation."
    text: They have a wardrobe, and the high ground.
    also: {when: among-them, edge: 2}
    fight:
      aim: Reach the radio
      foes: [{spend: medium}, {kind: scavenger, when: not culprit-helps}, {spend: light, round: 2, when: overhead and not culprit-helps}]
      hold: 3
      ground:
        wardrobe: {name: the wardrobe, use: blast, do: shoot the rope off the wardrobe, text: "It goes down the stairs on its own, collecting people."}
        landing: {name: a door on the landing, use: block, do: hold the landing door, text: "It is no longer attached to a wall, but they respect the gesture."}
    fled: {to: evacuated}
    to: three-hopes

  three-hopes:
    title: This is the $ship
    notes: "One minute to be here, elsewhere or nowhere. The choice decides the ending; failure draws a shot."
    text: >-
      "This is {captain?.full}," says the radio. "I am addressing empty space, as a formality. If there is anything there, it has one
      minute to explain itself." You have a microphone, a window and whatever you have brought.
    also:
      - {when: overhead, text: "With half the aerial gone, she sounds like a wasp in a tin.", edge: -1}
      - {when: has-number or aerial-boosted, text: "You have seen to it that she will get every word, in person.", edge: 1}
    options:
      - do: "Be here: read her the paperwork"
        command: paperwork
        when: has-demand or has-erratum or dot-restored
        hint: You have something official that says that you exist.
        also:
          - {when: has-demand, text: "You start with the tax demand, and ask who will be paying it."}
          - {when: has-erratum, text: You read out the erratum slip.}
          - {when: dot-restored, text: "You invite her to check the master chart, where there is now a dot."}
          - &exhibit {when: culprit-held, text: "You hold $name up to the window.", edge: 2}
        check: {skill: customs, vs: $fair}
        success: &charted {text: There is a long silence. Then you hear a very small dot being made., set: charted, to: reprieve}
        failure: &unmoved {text: '"That is just what a discrepancy would say," says the captain.', to: ranging-shot}
      - do: "Be here: appeal to her feelings"
        command: feelings
        when: has-letter or has-stone
        hint: She would not like to contradict her nanny, or the Emperor.
        also:
          - {when: has-letter, text: "You read her own birthday card to her, with the address, and the kisses."}
          - {when: has-stone, text: You ask whether the Emperor laid this stone on nothing.}
          - *exhibit
        check: {skill: bootlicking, vs: $fair}
        success: *charted
        failure: *unmoved
      - do: "Be elsewhere: welcome her to Balmy Prospect"
        command: resort
        when: has-brochure or has-backdrop
        hint: It is on the chart, and was never built. She must have taken a wrong turning.
        also:
          - {when: has-brochure and has-backdrop, text: "You have the patter, and it says so in big letters outside.", edge: 2}
          - &helper {when: culprit-helps, text: "$Name is at your elbow, passing notes.", edge: 1}
        check: {skill: bluff, vs: $fair}
        success: {text: "{actor asks} whether she has booked. She has her navigator shot, and apologises.", set: renamed, to: reprieve}
        failure: {text: She asks to speak to a donkey., to: ranging-shot}
      - do: "Be nowhere: put out every light"
        command: dark
        when: switch-freed or windows-papered or has-smoke
        hint: If she sees nothing, the chart is right already.
        also:
          - {when: switch-freed, text: You pull the cord from the power house.}
          - {when: windows-papered, text: Every window is already black.}
          - {when: has-smoke, text: "You set the smoke machine to Majesty, and a brown nebula rolls out."}
          - {when: all-told, text: "Forty thousand people, who were told, hold their breath.", edge: 2}
          - *helper
        check: {skill: hide, vs: $fair}
        success: {text: 'A searchlight goes over, slowly, twice. "Well," says the radio, to somebody else. "That is very satisfactory."', set: hidden, to: reprieve}
        failure: {text: Somebody opens a fridge., to: ranging-shot}
      - do: Ask her who she thinks she is talking to
        command: logic
        hint: If she answers, you exist. She has met this one before.
        check: {skill: assess, vs: $hard}
        success: *charted
        failure: *unmoved
      - {do: Get everybody to the shuttles, command: evacuate, hint: "They will live, nowhere in particular.", to: evacuated}
    things:
      radio: {words: [microphone], text: "A label says that calls may be used for targeting purposes."}
  ranging-shot:
    title: A ranging shot
    notes: "They can bill her, play dead or evacuate. This uses their only second chance."
    set: ranged
    text: A green line comes down, and the gift shop agrees with the chart. The big gun takes thirty seconds to swallow.
    options:
      - do: Send her a bill for the gift shop
        command: bill
        hint: If she has damaged it, it was there. It is insolence.
        effect: {treason: 1}
        check: {skill: customs, vs: $hard}
        success: {text: "She disputes the amount, and hears herself do it.", set: charted, to: reprieve}
        failure: {text: She says that she will settle it all together., to: accurate}
      - do: Scream, gurgle and go off the air
        command: die
        hint: She may think that she has done it. It has to be a real death.
        effect: {harm: killed}
        check: {skill: disguise, vs: $hard}
        success: {text: "Somebody has the sense to turn off the lights. She ticks a box.", set: hidden, to: reprieve}
        failure: {text: Your replacement comes in and asks how it went., to: accurate}
      - {do: Run for the shuttles, command: evacuate, hint: There is just time for everybody., to: evacuated}
  reprieve:
    to: {case: {deleted: sign-here, quota: waste-not}}

  sign-here:
    title: Sign here
    notes: "The reprieve needs a signature from somebody who exists."
    text:
      - {when: hidden, text: "The ship's computer sends down a form, for any passer-by to confirm that there is nothing here. Without it she must fire, to be safe. You press your thumb on the pad. The pad goes on waiting. You have been deleted."}
      - "She needs only a signature, and sends down the form. Without it she must fire, to be safe. You press your thumb on the pad. The pad goes on waiting. You have been deleted, and everyone else is in the cellars."
    options:
      - do: Drop the mint wrapper
        command: litter
        when: has-wrapper
        hint: A criminal always exists. It must be in full view of the camera.
        effect: {treason: 1}
        check: {skill: thrown, vs: $fair, bonus: 1}
        success: &restored {text: Your file is restored in a quarter of a second. You sign., to: spared}
        failure: &unsigned {text: "The pad times out. Overhead, the gun clears its throat.", to: last-seconds}
      - do: Have your spokesman sign
        command: proxy
        when: has-proxy
        hint: It has a service number. Put a mint on the pad.
        check: {skill: wildlife, vs: $fair, bonus: 1}
        success: {text: It makes its mark. It is the neatest signature that she has had all year., to: spared}
        failure: *unsigned
      - do: Push the pad at $name
        command: culprit
        when: culprit-helps or culprit-held
        hint: It means putting a name to the whole affair.
        check: {skill: intimidation, vs: $fair}
        success: {text: "$Name reads it twice, looks out of the window for a while, and signs.", to: spared}
        failure: *unsigned
      - do: Enlist again, from the beginning
        command: enlist
        hint: It is eleven screens, and you have forty seconds.
        check: {skill: hacking, vs: $hard}
        success: *restored
        failure: *unsigned
  waste-not:
    title: Waste not
    notes: "The ship turns on the moon. They can divert the shot or keep quiet."
    text: >-
      The $ship begins to turn away, and does not stop turning until she is pointing at the little green moon. "It seems a pity
      to have charged it for nothing," says the radio. Next door, they are just bringing the cows in. They have left a light on for the late milking.
    options:
      - do: Slip her the position of Lot 12
        command: rock
        when: knows-rock
        hint: The empty rock. It must come out as nearer than the moon.
        check: {skill: traverse, vs: $fair, bonus: 1}
        success: {text: "Lot 12 goes up like a struck match. Somewhere, an accountant cries out in his sleep.", to: spared}
        failure: &moonward {text: She makes it the moon by eleven yards., to: last-seconds}
      - do: Report an uncharted cheese
        command: cheese
        when: has-cheese
        hint: The neighbours have towed it round, and lit it up.
        check: {skill: bluff, vs: $fair, bonus: 1}
        success: {text: It is not on the chart. She does not hesitate. It rains fondue for a week., to: spared}
        failure: *moonward
      - do: Mention that it is an admiral's birthday
        command: salute
        when: knows-salute
        hint: Page 400. It always is, somewhere.
        check: {skill: customs, vs: $fair, bonus: 1}
        success: {text: She fires it straight up. It will reach somebody in nine thousand years., to: spared}
        failure: *moonward
      - do: Get into her gunnery computer
        command: gunnery
        hint: One decimal point would do.
        check: {skill: hacking, vs: $hard}
        success: {text: She misses a moon. She will never speak of this place again., to: spared}
        failure: *moonward
      - {do: Keep quiet, command: quiet, hint: "You will live. The moon is not your errand.", to: next-door}
  last-seconds:
    first: {when: ranged, to: too-late}
    to: aerial
  too-late:
    to: {case: {deleted: evacuated, quota: next-door}}
  aerial:
    title: The aerial
    notes: "A last chance: one trooper dies as a fuse, to stop the gun."
    text: >-
      There is one thing that a warship must always stop for, and that is a fault light. The aerial is just outside the window. Pointed down the
      barrel, with somebody for a fuse, it might give her one.
    options:
      - do: Climb out, and be the fuse
        command: fuse
        hint: It will cost a clone, whether or not you exist.
        effect: {harm: killed}
        also: {when: aerial-boosted, text: The engineer's cable is as thick as a leg., edge: 2}
        check: {skill: exotic, vs: $hard}
        success: {text: "On the bridge, a small orange light comes on. The $ship goes home to have it looked at.", to: spared}
        failure: {text: You get the shipping forecast., to: too-late}
      - {do: Leave it, command: leave, hint: It will not be a success., to: too-late}

  spared:
    first:
      - {when: hidden, to: still-nowhere}
      - {when: renamed, to: balmy-prospect}
    to: on-the-map
  on-the-map:
    title: You are here
    notes: "The place is saved, and back on the chart."
    ending: success
    remember: officers-pet
    text:
      case:
        coffee-ring: >-
          The next edition shows $place, spelled wrongly, in the middle of a nebula. Since the chart is correct, a fleet of
          tankers is on its way with the coffee. {boss?} comes back, and is decorated for having stayed.
        quiet-life: >-
          The next edition shows $place, and everybody is alive. The post starts again on Monday, with nine hundred long brown
          envelopes. $Name goes down to the dock to see them off, and shakes every hand, and does not look at you.
    also: {when: promised, untie: $villain trusts you, tie: $villain hates you}
  balmy-prospect:
    title: Wish you were here
    notes: "The place survives as a health resort."
    ending: success
    text: >-
      There is no such place as $place, and never was. You are stationed at Balmy Prospect, which as a health resort is excused
      from the war. The first coach party arrives on Saturday. They say that it is not a bit like the brochure, and you are told off to be a donkey.
  still-nowhere:
    title: No such errand
    notes: "The ship finds nothing, and leaves."
    ending: success
    text: >-
      The captain reports that the chart is accurate. One by one the lights come on again, in a place that is not there. No orders will ever
      reach it, nor any call-up papers, and people are already sleeping better. You alone are sent for. The Empire can
      lose forty thousand people, but not a squad that owes it for a helmet.
  next-door:
    title: The nearest alternative
    notes: "They live. The moon does not."
    ending: partial
    text: >-
      It is very bright, and then it is over, and $place is still here, without its windows. Nobody makes a joke. Some weeks later a crate
      arrives that was already in the post, with the compliments of the moon, and it stays in the corridor, because no one will open it or move it.
  evacuated:
    title: Of no fixed abode
    notes: "Everybody escapes, and the place is destroyed."
    ending: partial
    text: >-
      From the last shuttle you watch the chart become accurate. Everybody got off. There was never any such place as $place, so you cannot
      have failed to save it. On the other hand, you cannot account for your day.
  accurate:
    title: Correct at time of going to press
    notes: "The place is destroyed, with the squad on it."
    ending: failure
    remember: officers-grudge
    text: >-
      The $locals had the sense to leave during your speech. You come to in a vat, a long way off, and are shown a picture of where you were.
      It is a small brown cloud, with a drip. It is exactly like the chart, and $name is given a prize for it.
