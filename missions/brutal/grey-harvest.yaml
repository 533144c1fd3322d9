title: Grey Harvest
game: brutal
blurb: A town has been picked like an orchard, and whoever did it knew that you were coming.
briefing: >-
  A Moyan has come to report that the four hundred people of {town} have been stolen. The Bureau of
  Contentment is confident that they have gone for a walk. Take the complainant back there, find
  them, and keep an eye on her.
truth: >-
  A Grey ship stands in the reservoir, with hired Mechoids to do the picking, and sends its crop to
  orbit when the Harvest clock fills. One marine is an android and does not know it. The Greys hear
  all the squad's plans by one of three means, rolled each run. The android is theirs; or their
  clones dream what the squad's Dogons see; or the Bureau sold the town, and is passing on the signal
  from the marines' welfare tags. The school, the barn and the registry each settle one of these. A
  leak left open hurries the harvest and fills the ship with guards.
timeline:
  - "The Greys have put the town to sleep, and are loading it. Through a leak, they hear every plan."
  - "After the squad's first search, hired Mechoids come to collect the marines too."
  - "If the leak is open when the squad marches, the Greys hurry the loading and post more guards."
  - "When Harvest fills, half the town is sent to orbit, beyond rescue."
  - "Aboard, the Greys lure marines with voices, recall any android of theirs, and prepare to lift."
wipeout: windfall

setup: {android: yes, gear: [med-kit]}

details:
  town: [Plenty, Fair Share, Second Helping, Glad Tidings]
  child: [Pim, Odda, Wick, Tansy]
  boat: "{callsigns}"

cast:
  envoy: {seems: "a Moyan from the town square of {town}, who has come to complain",
    new: moyan, pronoun: she, trait: moyan, about: "The Moyan, who stood in the town square for thirty years.", wants: "Her townspeople back.", knows: "The old drain into the ship.", voice: "Slow, formal and aggrieved."}

clocks:
  harvest:
    name: Harvest
    size: 7
    about: >-
      How far the thieves have got with their loading. Delay adds to it, and when it fills, half of the
      townspeople are sent beyond your reach.
    full:
      set: late
      text:
        - >-
          The ground jumps. A bead of white light climbs away from the reservoir, without a sound,
          and is lost among the stars. That was the first load. Half of {town} is past fetching.
        - >-
          Something leaves for orbit, and for a second every one of you is dreaming two hundred other
          people's dreams. Then they are out of range. The Greys have sent half the crop ahead.
  doubt:
    name: Doubt
    size: 5
    about: >-
      How little the marines trust each other. Suspicion adds to it, and when it fills, somebody's nerve
      goes and one of the squad is shot.
    full:
      text:
        - >-
          {mate} reaches for a water bottle, too quickly, and {other} fires. It is one round. Everybody
          looks to see what colour comes out, and only then does anyone go to help.
        - A shot goes off in the middle of the column. Nobody will say whose it was.
      effect: {who: mate, hurt: 2d6}
      edge: -1
      tick: [doubt -2, harvest]

things:
  tags:
    words: [tag, welfare tag, welfare tags, collar]
    when: not untagged
    text:
      - when: tags-known
        text: >-
          A grey lozenge with a smile moulded into it. Now that you know, you can feel it against your
          neck all the time.
      - when: tags-clear
        text: >-
          A grey lozenge with a smile moulded into it, and no battery. It is the most harmless thing
          that the Bureau ever gave you.
      - >-
        A grey lozenge on your collar, with a smile moulded into it. It has no catch. You cannot
        tell by looking whether it does anything.
  sled:
    words: [swing, lanterns, burn, tub, bark]
    when: here envoy
    text: >-
      She rides in a tub of the town's own soil. The burn is a few days old. The swing has been there
      so long that she has grown round the rope.
  town:
    words: [houses, village, valley]
    when: seen supper and not seen threshold
    text: >-
      {town} is four streets and a granary. It has won a prize for tidiness, and would win it again
      today.

talk:
  - who: envoy
    when: here envoy
    words: [swing, children, child, lanterns]
    say: >-
      "It was put up for a boy who is now the baker," says {envoy}. "It pulls a little. I find that I
      lean without it."
  - who: envoy
    when: here envoy and seen supper
    words: [burn, night, taken, greys]
    say: >-
      "I put a root across the street," says {envoy}. "It took me all night. They stepped over it, and
      then a metal one came back and burned me for the delay."
    learn: "{envoy} tried to stop the people of {town} leaving, and was burned for it."
  - who: envoy
    when: here envoy and heard and seen supper
    words: [statement, thanks, bureau]
    say: >-
      "You did not look at the clock until the second hour," says {envoy}. "I have put that in this
      year's wood."
    tie: envoy trusts you
  - who: envoy
    when: here envoy and seed
    words: [seed, sister, orchard]
    say: >-
      "Keep it dry, and talk near it," says {envoy}. "It will not be her. It will have her way of
      dropping things."
    tie: envoy owes you
  - who: envoy
    when: here envoy and late
    words: [late, load, half, orbit]
    say: >-
      "I felt them go," says {envoy}. "It was like autumn, all in one breath. Please walk faster. I
      have never said that before."
  - who: envoy
    when: here envoy and switched-off
    words: [android, machine, switched off]
    say: >-
      "I said that there was no life in it," says {envoy}. "I am thinking that I may have a narrow
      idea of life."
  - who: unmasked
    when: here unmasked and seen face and not seen recalled
    words: [android, self, memories, machine]
    say: '"I keep going through things," says {unmasked}. "The time I had flu. Who was that for?"'
  - who: unmasked
    when: here unmasked and vouched and not seen recalled
    words: [rifle, trust, thanks]
    say: >-
      "If I start to go wrong, I'll try to go slowly," says {unmasked}. "So that you have time. It's
      all I can think of to give you."
    tie: unmasked trusts you
  - who: unmasked
    when: here unmasked and chose-us
    words: [greys, voice, choice]
    say: '"It''s very quiet in here now," says {unmasked}. "I think this bit is me."'
  - who: mate
    when: wronged
    words: [android, boots, wrong]
    say: '"We all thought it," says {mate}. "You were only the one with the thumb."'
  - who: envoy
    when: here envoy
    words: [moyan, what are you, tree, species, yourself]
    asked: yes
    say: >-
      "I am a Moyan," says {envoy}. "We stand somewhere and grow fond of it. The sled is not
      traditional."
  - who: envoy
    when: here envoy
    words: [name, called, real name, issued]
    asked: yes
    say: >-
      "It was the next on a list," says {envoy}. "My own takes a summer to say, and is mostly a smell."
  - who: envoy
    when: here envoy
    words: [hurt, pain, burnt, heal, help, anything]
    asked: yes
    say: >-
      "It will be a dark line in the wood," says {envoy}. "I shall be able to find this week again,
      whenever I want it."
  - who: envoy
    when: here envoy
    words: [why not, spared, left, take you, escape]
    asked: yes
    say: >-
      "They were only picking the one kind," says {envoy}. "I was in the way, like a gate."
  - who: envoy
    when: here envoy and not seen cradles
    words: [alive, dead, people, townspeople, want them]
    asked: yes
    say: >-
      "They were all alive when they went by me," says {envoy}. "One does not carry a thing so carefully
      to kill it."
  - who: envoy
    when: here envoy
    words: [how long, days, ago]
    asked: yes
    say: >-
      "On the night of the harvest supper," says {envoy}. "I set out at once. By the morning I had
      reached the corner."
  - who: envoy
    when: here envoy and heard or here envoy and seen supper
    words: [greys, look like, describe, thieves, who took]
    asked: yes
    say: >-
      "Small, and grey, and tired," says {envoy}. "They never raised their voices. They used other
      people's."
  - who: envoy
    when: here envoy
    words: [fight, weapon, defend, shoot]
    asked: yes
    say: >-
      "I can fall on somebody," says {envoy}. "Once."
  - who: envoy
    when: here envoy
    words: [bureau, windows, complaint, queue, believe]
    asked: yes
    say: >-
      "I tried eleven windows," says {envoy}. "At one they offered to have me pruned."
  - who: mate
    words: [greys, what are, aliens, enemy]
    asked: yes
    say: >-
      "There's no such thing, officially," says {mate}. "They get in your head, and you think it's you."
  - who: mate
    when: seen gleaners
    words: [mechoids, robots, weak, weakness, emp, mend]
    asked: yes
    say: >-
      "Hired metal," says {mate}. "Knock one down and it gets its spanner out. An EMP makes it stay
      down."
  - who: mate
    when: not untagged and not tags-known and not tags-clear
    words: [tag, tags, welfare, collar, remove]
    asked: yes
    say: >-
      "It's so the Bureau knows we're happy," says {mate}. "I've never found out how it would tell."
  - who: mate
    when: seen supper and not sealed and not seen roads
    words: [leak, traitor, spy, told, how do they know]
    asked: yes
    say: >-
      "Somebody's telling them," says {mate}. "I keep thinking, well, it isn't me. And then I think, how
      would I know?"

scenes:

  # The complaint

  complaint:
    title: Lost property
    notes: "A Moyan reports her town stolen. Hearing her out costs time, and reveals a way aboard. The Bureau's EMP grenades raise Doubt."
    goal: Find the people of {town}
    join: envoy
    text:
      - >-
        A tree on a sled has been queuing at the frigate's lost property hatch for two days. She is a
        Moyan, issued with the name {envoy?}, and she wishes to report the theft of four hundred people
        from {town}. The Bureau of Contentment thinks they have gone for a walk. You are to take her
        back and check. The armoury is open (`buy`).
      - >-
        "They hung lanterns on me," says the tree. "Now there is nobody to take them down." She is a
        Moyan, entered on the form as {envoy?}, and she has driven her sled a long way to say that the people of {town} have
        been stolen. The Bureau of Contentment has filed it under gardening, and can spare one squad.
        The armoury is open (`buy`).
      - >-
        The complainant is nine feet tall, burnt down one side, and has a child's swing hanging from
        her. The form calls her {envoy?}, Moyan. Under goods missing she has put everybody in {town}.
        The Bureau of Contentment clips a welfare tag to each of your collars and wishes you a pleasant
        outing. The armoury is open (`buy`).
    random:
      - {set: planted, weight: 4}                 # the android is the Greys'
      - {set: dreamt, weight: 2, when: here dogon}  # the clones dream what the Dogons see
      - {set: sold, weight: 3}                    # the Bureau is passing on the tags' signal
    also:
      # An android known from before stays aboard, so that `unmasked` can only mean this mission's.
      - when: here unmasked
        text: "{unmasked} is kept aboard for a dental appointment. Nobody meets anybody's eye."
        leave: unmasked
        also: [{leave: unmasked}, {leave: unmasked}]
      - when: remembered under-review
        text: Since you are under review, each of you is handed a form for reporting the others.
        tick: doubt
      - when: remembered diplomat-saved
        text: The ambassador you saved has sent her collected speeches, hollowed out round two neural grenades.
        effect: {who: you, give: [neural-grenade, neural-grenade]}
    options:
      - do: Hear her whole statement
        command: listen
        words: [listen, testimony, story, complaint, interview, moyan]
        hint: It takes hours. She knows the ground, and will remember the courtesy.
        text:
          - >-
            She begins with the soil. By the third hour you have Greys, Mechoids, a ship standing in
            the reservoir, and a drain under it that her roots once found.
          - >-
            Nobody has let her finish before. Grey ones did the calling, she says, and metal ones the
            carrying. Their ship is in the reservoir. She draws you the old drain, in sap.
        set: heard
        tick: harvest
      - do: Sign for the Bureau's sealed case
        command: case
        words: [emp, grenades, box, requisition, crate, equipment]
        hint: EMP grenades. The squad will wonder who they are meant for.
        text:
          - Inside are two EMP grenades and a card. IN CASE A COLLEAGUE SEEMS UNWELL. Everyone reads it.
          - The case holds two EMP grenades. The receipt says FOR INTERNAL USE, and gets passed round.
        effect: {who: you, give: [emp-grenade, emp-grenade]}
        tick: doubt 2
      - do: Drop at once
        command: drop
        words: [launch, depart, land, leave, immediately, set-off]
        hint: No time lost, and nothing learned.
        text:
          - You lash the sled to the deck of {boat}. She drops leaves all the way down.
          - The sled goes aboard {boat} sideways. She is still on her first sentence when you land.
    to: landing
    things:
      tree:
        words: [moyan, complainant, leaves, branches]
        text: >-
          She has no face, and turns her leaves towards whoever is talking. She has been holding
          ticket number 4 for so long that a twig has grown through it.
      form:
        words: [complaint, paperwork, goods]
        text: >-
          She has attached all four hundred names, with who is whose. The Bureau has stamped it
          GARDENING without unfolding the list.
      case:
        words: [sealed case, box]
        text: >-
          It is small, heavy, and not addressed to any enemy. Everybody has noticed it, and is waiting
          to see whether you sign.
      hatch:
        words: [lost property, window, clerk, bureau, armoury]
        text: >-
          Behind the hatch a clerk from the Bureau sits among the umbrellas, with a bowl of welfare
          tags like mints.
    talk:
      - who: hatch
        words: [people, walk, greys, town]
        say: >-
          "Nobody from {town} has reported being missing," says the clerk. "We do have to go by the
          figures."
      - who: envoy
        words: [statement, ship, ground, way in]
        say: >-
          "I know a way in that they do not," says {envoy}. "But it comes near the end, and I can only
          tell things in order."
      - who: hatch
        words: [tag, tags, welfare, what for, collar]
        asked: yes
        say: >-
          "It is so that we can feel close to you," says the clerk. "It doesn't come off."
      - who: hatch
        words: [case, sealed, inside, box, emp]
        asked: yes
        say: >-
          "It is for internal use," says the clerk. "I am sure that you are all quite well."
      - who: hatch
        words: [walk, believe, gardening, filed]
        asked: yes
        say: >-
          "It is lovely country," says the clerk. "And the complainant is a plant. There was only the
          one drawer."
      - who: hatch
        words: [reinforcements, backup, support, one squad]
        asked: yes
        say: >-
          "One squad is a good deal, for a walk," says the clerk.
      - who: envoy
        words: [happened, stolen, saw, night, taken]
        asked: yes
        say: >-
          "They got out of bed and went," says {envoy}. "That is the middle. If you will sit down, I
          shall begin with the soil."
    clues:
      - learn: "{envoy} knows a back way to the thieves, and will get to it if she is heard out."

  landing:
    first:
      - when: remembered stowaway
        text: >-
          As {boat} settles, something unfolds from the wheel well and goes off through the barley,
          very fast, toward the reservoir. So that is where the cooks went.
        set: loose
        forget: stowaway
      - complication: memories
    to: supper

  supper:
    title: Places laid
    notes: "Cases bearing their names show that they were expected. The school tests the android, the registry the tags, and the barn the Dogons."
    goal: Learn how they knew you were coming
    text:
      - >-
        Every door in {town} is open. The slippers stand in pairs on the steps, toes outward. Down the
        middle of the street runs the table for the harvest supper, under four days of dust, except at
        one end. That has been wiped and freshly laid. There is a card at each place, and the cards
        have your names on. The roster was only drawn up this morning.
      - >-
        Nobody fought. The washing is out, a tap is running, and four hundred sets of bare footprints
        lead off in step. Across the street hangs a banner that used to say WELCOME HARVEST. It has
        been repainted, in a hand like a row of pins, to welcome each of you by name. The paint is
        wet. Somebody told them.
      - >-
        The dogs of {town} are sitting in a row at the end of the street, all facing the hills. Behind
        them, on the weighbridge, stands a line of empty glass cases with the lids up. You count them,
        and then count the squad. Each has a name on it, and is the right length. You had your orders
        only this morning.
    say:
      - '"I have been here before," says {android}, and frowns. "No. I can''t have."'
      - '"They''ve spelt mine right," says {gallows}. "The Republic never has."'
      - '"Dreamed this," says {dogon}. "Dreamed it from the other end of the street."'
      - '"It''s lucky we have the tags," says {believer}. "The Bureau always knows where we are."'
    options:
      - do: Search the school
        command: school
        words: [classroom, singing, song, witness, child, schoolhouse]
        hint: Someone is singing in there. A witness may have seen who came first.
        to: school
      - do: Search the registry
        command: registry
        words: [office, bureau, records, files, terminal, paperwork]
        hint: The Bureau's office. It would show what the Bureau knew.
        to: registry
      - do: Follow the blood to the barn
        command: barn
        words: [trail, fur, tracks, farm, hayloft, stains]
        when: here dogon
        hint: There is blue fur in it, and your Dogons have gone quiet.
        to: barn
    things:
      names:
        words: [cards, card, banner, paint, cases, glass cases, labels]
        text: >-
          Whoever wrote your names had this morning's roster, with the last-minute change. They have
          even put you in marching order.
        finds:
          learn: The Greys at {town} had the squad's roster within hours of its being drawn up.
      footprints:
        words: [slippers, prints, tracks, doors, steps]
        text: >-
          Everyone went barefoot, in step, towards the hills. The smallest prints take the same length
          of stride as the largest.
      table:
        words: [supper, dust, tap, washing]
        text: The harvest supper was on the table when they left. Nothing has touched it, not even the flies.
      dogs:
        words: [dog, weighbridge]
        text: >-
          The town's dogs went as far as they dared and sat down. One thumps its tail at you without
          turning its head.
      buildings:
        words: [school, registry, barn, blood, fur]
        text: >-
          A thin voice is coming from the school. The registry has its blinds down. A line of dark
          drops leads off to a barn, with blue hairs stuck in it.
    clues:
      - learn: >-
          The Greys could be listening through an android, the Dogons or the tags. The school, the
          barn and the registry each settle one.
    talk:
      - who: envoy
        when: here envoy
        words: [dogs, waiting, hills, facing]
        asked: yes
        say: >-
          "They followed as far as the last lamp," says {envoy}. "They are better at refusing than
          people are."
      - who: envoy
        when: here envoy
        words: [slippers, barefoot, shoes]
        asked: yes
        say: >-
          "The voice said to take their shoes off," says {envoy}. "It said so very nicely."
      - who: envoy
        when: here envoy
        words: [anyone, left, survivors, hiding, missed]
        asked: yes
        say: >-
          "I counted them by, and was three short," says {envoy}. "The registrar, a deaf farmer, and
          somebody small."
      - who: mate
        words: [names, cards, banner, cases, roster, who wrote]
        asked: yes
        say: >-
          "That's this morning's roster," says {mate}. "I only saw it myself on the way down."
      - who: mate
        words: [blood, whose, blue, hairs, fur]
        asked: yes
        say: >-
          "Blue hairs," says {mate}. "That's Dogon. And all of ours are here."

  # Three places to look. Each settles one suspicion.

  school:
    title: The register
    notes: "A hidden girl saw who came first, which convicts or clears the android. Taking the voice for grenades scares her off."
    text:
      - >-
        The teacher is calling the register, sweetly, over and over. The voice comes from a grey lump
        stuck to the blackboard, and your legs want to go and line up. Thirty chairs are pushed in.
        From the coat cupboard comes a thin, flat humming: somebody small, who has had her fingers in
        her ears for four days.
      - >-
        "Come out now," says somebody's mother. "Nobody is cross." It is a wet grey thing like an ear,
        growing on the classroom wall, and it tries a different mother every minute. Under the
        floorboards a girl is singing her tables to drown it out. She has very little voice left.
    options:
      - do: Coax the girl out
        command: coax
        words: [child, comfort, reassure, persuade, floorboards, calm]
        hint: She saw who came. She has no reason left to trust a kind voice.
        check: {ability: wp, vs: 2}
        success:
          text:
            - "{actor tries} being rude instead, which the voice never is. Her name is {child}."
            - "{actor says} nothing, and {actor:slides} a ration bar in. In time it is followed out by {child}."
          set: child
          first: &witness
            - when: planted
              text:
                - >-
                  She looks along the squad and goes rigid. "That's the meter reader," she whispers.
                  "Who came the day before, and counted us." She is looking at {android}.
                - The meter reader came the day before, she says, and counted them. He had a marine's face.
              set: face-known
            - text:
                - >-
                  A meter reader came the day before, she says, and never blinked. She studies each of
                  you, {android} longest. "None of you," she says. "You've all got your own faces."
                - A false meter reader came the day before, she says. It was nobody like any of you.
              set: face-clear
        failure:
          text: She screams until you have to pull her out, and will not speak. Her label says {child}.
          set: child
          tick: harvest
      - do: Cut the voice off the wall
        command: cut
        words: [ear, knife, slice, harvest, grenades, carve]
        hint: It would make two neural grenades. She will bolt at the noise.
        check: {ability: in, vs: 2}
        success:
          text: It begs, in several voices, while {actor packs} it into two casings. The girl has gone.
          effect: {who: you, give: [neural-grenade, neural-grenade]}
        failure:
          text: It bursts, and says one private thing about each of you. By then the girl has gone.
          tick: doubt 2
      - do: Answer the register
        words: [here miss, reply, roll call, names, attendance, respond, play along, pretend]
        secret: [answer, register, present, sing, join, hum]
        text: >-
          You say "Here, miss" to every name, in thirty voices. The thing is satisfied, and shuts. In
          the silence a girl called {child} comes out to see who could be so stupid.
        set: child
        first: *witness
    to: searched
    things:
      voice:
        words: [lump, ear, thing, blackboard, wall, teacher, mother]
        text: >-
          It calls, and leaves a gap, and calls. In each gap it opens a little, hopefully. It will go
          on until it is answered.
        finds:
          learn: A Grey caller keeps on until every name is answered, and cannot tell who answers.
      girl:
        words: [child, cupboard, floorboards, humming, singing]
        text: >-
          You can see one eye, through a crack. Whenever anybody says something gentle, it shuts and
          the noise gets louder.
      chairs:
        words: [desks, desk, register, classroom]
        text: Thirty chairs, and twenty-nine of them were pushed in by somebody who was already asleep.
      lump:
        words: [ear, grey thing, blackboard]
        text: >-
          Grey, wet and rooted in the plaster. It has no mouth. The voice starts just behind your own
          ears.
    talk:
      - who: girl
        words: [come out, name, safe, help]
        say: >-
          "That's what it says," says a very small, hoarse voice. "It says that too. Say something it
          wouldn't."
      - who: voice
        words: [children, people, who]
        say: >-
          "There you are," it says, in a voice that you remember from a childhood you never had.
          "We've all been waiting. Shoes off."
      - who: girl
        words: [mother, parents, family, mum]
        asked: yes
        say: >-
          "That's not her," says the small voice. "She never says please twice."
      - who: girl
        words: [hurt, hungry, thirsty, food, all right]
        asked: yes
        say: >-
          "I've had the paste," says the small voice. "And the water out of the tadpoles."
      - who: girl
        words: [saw, happened, others, class, stranger]
        asked: yes
        say: >-
          "They all lined up," says the small voice. "I was in here for talking. I'm not telling you any
          more till you're real."
      - who: mate
        words: [voice, lump, thing, teacher, legs]
        asked: yes
        say: >-
          "It's a lure," says {mate}. "I know that, and I've still got one boot half off."
    clues:
      - learn: A stranger came to {town} the day before it was taken, and the girl in the school saw the face.

  registry:
    title: All correct
    notes: "The terminal shows whether the tags are the leak. Taking the EMP charges wipes it."
    text:
      - >-
        The Bureau's office has the only locked door in town. The registrar is still at his desk. He
        chained his ankle to the safe so that he could not walk when they called, and he has walked
        anyway, for days, on the spot, until his heart stopped. His terminal is on. So is the receiver
        that tracks welfare tags.
      - >-
        CONTENTMENT IS AT 100%, says the board outside the registry, there having been no
        complaints since Tuesday. Inside, somebody has been burning files in a hurry and has been
        called away in the middle. The terminal wants a password. The confiscations cage wants only a
        crowbar.
    options:
      - do: Read the Bureau's traffic
        command: read
        words: [hack, terminal, password, computer, messages, logs]
        hint: It would show where your tags report to. A wrong guess is logged.
        check: {ability: in, vs: 2}
        success:
          text:
            - "{actor is} in before the chair has stopped turning."
            - The password is GRATITUDE. It takes {actor} two guesses.
          first:
            - when: sold
              text: >-
                There is a receipt, dated last month, for four hundred volunteers. A line has been added
                today: "Also one squad, with our compliments." On the map your tags are blinking, and
                each blink is copied to an address in the reservoir.
              set: [tags-known, receipt]
              gain: the Bureau's receipt
              learn: The Bureau of Contentment sold {town} to the Greys, and your squad with it.
            - text: >-
                The town called for help thirty-one times, and was thanked for its feedback. That is
                all the Bureau did. Your tags cannot have told anyone anything: according to the
                invoice, they were bought without batteries.
              set: tags-clear
        failure:
          text: The screen thanks {actor} by name and wipes itself. You lose an hour trying to undo it.
          tick: harvest
          set: logged
      - do: Break into the confiscations cage
        command: cage
        words: [force, loot, emp, charges, padlock, pry]
        hint: The miners' EMP charges. Its alarm will wipe the terminal.
        check: {ability: st, vs: 2}
        success:
          text: "{actor takes} the door off. The town had three EMP charges, until they were taken into care."
          effect: {who: you, give: [emp-grenade, emp-grenade, emp-grenade]}
        failure:
          text: The bars bend just enough for one charge, and the alarm sings to the whole valley.
          effect: {who: you, give: emp-grenade}
          tick: harvest
    to: searched
    things:
      registrar:
        words: [body, man, chain, ankle, safe, desk]
        text: >-
          The registrar is at the back, chained to the safe by one ankle. He has worn through the
          carpet. He threw the key where he could see it.
      terminal:
        words: [screen, password, receiver, computer]
        text: >-
          The password has nine letters, and the Bureau has only so many favourite words. A wire runs
          from the back of it to the cage.
      cage:
        words: [confiscations, charges, alarm, crowbar]
        text: >-
          Three miners' EMP charges, a trumpet and a book of jokes. The alarm on the door is wired to
          wipe the terminal.
      files:
        words: [ashes, papers, board, grate]
        text:
          - when: sold
            text: >-
              Most of it is ash. One corner has survived, with a price per head, and a reduction for
              children.
          - >-
            Most of it is ash. One corner has survived, with the Bureau's motto on it and part of a
            coffee ring.
        finds:
          when: sold
          learn: Somebody at the Bureau of Contentment put a price on the people of {town}.
    clues:
      - learn: The registry's terminal shows where the welfare tags report to. Opening the cage will wipe it.
    talk:
      - who: mate
        words: [registrar, chain, ankle, died, walked]
        asked: yes
        say: >-
          "He knew what was coming in time to find a chain," says {mate}. "It didn't stop him walking.
          Just arriving."
      - who: mate
        words: [password, guess, nine, word]
        asked: yes
        say: >-
          "It's the Bureau," says {mate}. "It'll be something that we ought to be feeling."
      - who: mate
        words: [burning, files, ash, hiding]
        asked: yes
        say: >-
          "Offices always burn something," says {mate}. "It's the terminal I'd want to read."

  barn:
    title: A family likeness
    notes: "A dying clone shows whether the Dogons are the leak. Kindness is slow, and teaches a song that wins over other clones."
    text:
      - >-
        One farmer was deaf, and had a pitchfork. What he pinned to the barn wall is still alive: a
        Dogon, with a number where its clan scars should be. It has {dogon's} face, down to the notch
        in the ear. The Greys took their samples a long time ago, from somebody's grandmother.
      - >-
        The trail ends in the hayloft, where a Dogon clone has crawled to die. It is about a year old,
        and full grown. It has tried to make a nest, without ever having been shown how. When it smells
        your own Dogons it holds out all four arms.
    say:
      - '"That is my aunt," says {dogon}. "That is my aunt, and she is younger than me."'
      - '"Don''t let it see your face," says {professional}. It is a little late for that.'
    options:
      - do: Test what it can see
        command: test
        words: [fingers, experiment, vision, link, sight, eyes]
        hint: Hide a Dogon outside and hold up fingers. Your Dogons will hate it.
        tick: doubt
        check: {ability: in, vs: 2}
        success:
          first: &fingers
            - when: dreamt
              text: >-
                Out in the yard, behind a wall, your Dogon is shown three fingers. In the barn, with its
                eyes shut, the clone holds up three. Then five. Then it hums the tune that was playing
                in the dropship.
              set: kin-known
            - text: >-
                Out in the yard your Dogon is shown fingers, and then a lit match. The clone knows
                nothing about it. Whatever the two have in common stops at the skin.
              set: kin-clear
        failure:
          text: It holds up two fingers, then all twenty, and dies. You could read that either way.
      - do: Let it be groomed, and sit with it
        command: groom
        words: [comfort, comb, soothe, stay, fur, kindness]
        hint: Slow. It may talk, and it may teach you what the clones answer to.
        tick: harvest
        set: cradle-song
        text: >-
          Its fur is combed for the first time in its life. It sings three notes, which the vats play
          at feeding time. Before the end, it is willing to play a game with fingers.
        first: *fingers
      - do: Finish it, and take its harness
        command: finish
        words: [kill, mercy, shoot, misery, grenade, execute]
        hint: Quick. It carries a neural grenade, for putting down its own kind.
        text: It does not understand what the rifle is for until quite late.
        effect: {who: you, give: neural-grenade}
    to: searched
    things:
      clone:
        words: [dogon clone, creature, face, number, arms, fur, ear]
        text: >-
          Its fur has never been combed, and has grown in mats. It watches your Dogons' hands, and its
          own fingers keep starting to copy them.
      harness:
        words: [grenade, straps, kit]
        text: >-
          It has worn the same harness since it was half this size. The grenade is clipped behind,
          where it could not reach.
      straw:
        words: [nest, hay, hayloft, pitchfork, blood, wall]
        text: >-
          There is a pitchfork, and a great deal of blood. It has pulled some straw towards itself and
          not known what comes next.
    talk:
      - who: clone
        words: [greys, ship, name, who]
        say: >-
          "Forty-one," it says, patting its chest. It pats the air towards your Dogons. "Forty-one?
          Forty-one?"
      - who: dogon
        when: here dogon
        words: [clone, aunt, groom]
        say: >-
          "Nobody should die with fur like that," says {dogon}. "It takes an hour. I am only saying
          how long it takes."
      - who: clone
        words: [hurt, pain, help, anything, save, dying]
        asked: yes
        text: >-
          It looks at the hole in itself, and then at you, to see whether that is allowed. No dressing
          would be enough. It has turned its matted side toward the nearest hands.
      - who: clone
        words: [farmer, pitchfork, happened]
        asked: yes
        say: >-
          "Said come," it says. "Said come, said come." It touches its own ear, puzzled. "Didn't come."
      - who: clone
        words: [others, how many, brothers, sisters]
        asked: yes
        say: >-
          "Forty," it says, and points toward the hills. "Forty-two. Forty-three." It goes on for some
          time.
      - who: mate
        words: [save, anything, do for, medic, help]
        asked: yes
        say: >-
          "Not with that through it," says {mate}. "We can be quick, or we can be kind."
      - who: dogon
        when: here dogon
        words: [face, same, copy, sample]
        asked: yes
        say: >-
          "They took a little of somebody, long ago," says {dogon}. "We thought that it was only a story
          to make cubs come in."
    clues:
      - learn: The Greys' clones come to three notes, and a dying one might teach them to somebody kind.

  searched:
    first:
      - {when: gleaned, complication: town, to: dusk}
    to: street

  street:
    complication: town
    to: gleaners

  gleaners:
    title: The gleaners
    notes: "Mechoids come to collect them. They can hold the hall, break out, or exploit the leak with a false order."
    text:
      - >-
        A ticking comes up the street, like a stove cooling. Mechoids are going over the town for
        anything dropped. They have padded tongs, and baskets on their backs. They pass eleven doors
        without a glance and turn, all together, toward the wall you are hiding behind.
      - >-
        You pick a way back by the side lanes, and tell nobody but the squad. The Mechoids are already
        at the end of it. One has laid out a row of stretchers, and is going along it, plumping the
        pillows. The rest unfold their guns.
      - >-
        The weathercock on the granary turns against the wind, and has a lens in it. Then the farm
        machinery parked along the street stands up. "REMAIN STILL," it says. "BRUISED GOODS ARE
        DOCKED FROM OUR FEE."
    say:
      - '"Those did the carrying," says {envoy}. "They were very gentle. It was horrible."'
      - '"Put them down twice," says {professional}. "They mend."'
      - '"How do they always know?" says {grumbler}.'
    set: gleaned
    options:
      - do: Hold the Hall of Thanks
        command: hall
        words: [defend, barricade, siege, fortify, walls, shelter]
        hint: Stone walls and a firing lane. A siege takes time.
        tick: harvest
        to: hall
      - do: Break through to the tram shed
        command: shed
        words: [run, dash, charge, sprint, square, escape]
        hint: No time lost, but you must cross the square under fire.
        to: square
      - do: Ambush them with a false order
        command: trick
        words: [trick, bluff, feint, deceive, trap, fake]
        hint: Say one thing and do another. Fumble it and they have both doors.
        check: {ability: cr, vs: 3}
        success:
          text:
            - "{actor announces} the cellar, loudly, and {actor:points} at the hall. Half of them go to the cellar."
            - '"To the bridge," {actor says}, and at the last moment {actor:dives} for the hall. Half take the bridge.'
          set: split
        failure:
          text: The only people deceived are your own. By the time you are all in the hall, so are they.
          set: flanked
          tick: doubt
        to: hall
    things:
      mechoids:
        words: [mechoid, machinery, machines, tongs, baskets, guns]
        text: >-
          Everything that touches the goods is padded. They move like people on piecework, and they go
          exactly where they have been told you are.
        finds:
          learn: Mechoids act on whatever the Greys overhear, true or not.
      hall:
        words: [hall of thanks, walls]
        text: Thick stone, one long aisle and a bell. There is a vestry door round the side.
      square:
        words: [shed, tram shed, street, lanes]
        text: >-
          Forty paces of cobbles, with a carnival float halfway. The granary doors face it, and are
          not quite shut.
      weathercock:
        words: [lens, granary, stretchers, pillows]
        text: >-
          There is a lens on the granary roof, and a stretcher ready for each of you. The lens is not
          even pointing your way. It has no need to.
    talk:
      - who: mechoids
        words: [surrender, fee, client, people]
        say: >-
          "WE ARE PAID BY THE UNIT," says the nearest. "WE HAVE A BUDGET FOR RESISTANCE. PLEASE DO NOT
          EXCEED IT."
      - who: mechoids
        words: [hired, employer, work for, paid by]
        asked: yes
        say: >-
          "THE CLIENT," says the nearest. "THE CLIENT IS SMALL AND PAYS LATE."
      - who: mechoids
        words: [know, found, told]
        asked: yes
        say: >-
          "WE ARE GIVEN AN ADDRESS," it says. "IT IS UPDATED."
      - who: mechoids
        words: [bribe, pay, money, deal, offer]
        asked: yes
        say: >-
          "WE CANNOT ACCEPT A SECOND CLIENT DURING A JOB," it says. "PLEASE TAKE A CARD."
      - who: mechoids
        words: [stretchers, taking, want, goods]
        asked: yes
        say: >-
          "YOU ARE TO BE DELIVERED FRESH," it says. "WE DO NOT ASK WHAT FOR."
    clues:
      - learn: The Mechoids are hired, and will withdraw once a fight costs more than the fee.

  hall:
    title: The Hall of Thanks
    notes: "A siege down a long aisle, easier if their false order split the attackers."
    text:
      - You turn over the pews under a mural of happy reapers. Something begins unscrewing the hinges.
      - The hall is full of marrows, each with its rosette. Outside, the ticking stops at the door.
      - There is a long aisle, and a door at the end. They knock first.
    fight:
      aim: Hold until they cut their losses
      ground:
        pews:
          name: the pews
          use: cover
          do: stack the pews
          text: >-
            Oak, and built to be uncomfortable for ever. It stops particles quite well.
        bell:
          name: the harvest bell
          use: blast
          do: shoot down the bell
          text: >-
            The bell comes through the ceiling and gives thanks, once.
      turns:
        - after: half
          brings: mechoid-heavy
          text: >-
            The ticking stops, and starts again in a different time. They have sent for something with a
            longer arm.
      map: |
        ####################
        #A..=...=....#.....#
        #...=........./..N.#
        #..@=...=..../.....#
        #...=........#..=..#
        #.......=..V.#.....#
        ####################
      marks: {a: the coal hole, n: the street, v: the vestry}
      indoors: yes
      foes:
        - {kind: mechoid, count: 5}
        - {kind: mechoid-heavy}
        - {kind: mechoid, count: 2, round: 2}
        - {kind: mechoid, count: 3, round: 2, when: not split}
        - {kind: mechoid, count: 2, round: 2, enter: v, when: flanked}
        - {kind: mechoid, count: 4, round: 3, enter: v}
      hold: 4
      exit: a
    fled: {text: You leave by the coal hole and lie in a ditch until they have gone., tick: harvest}
    to: leads

  square:
    title: The square
    notes: "A running fight across the square, to the tram shed."
    text:
      - There is a round hole in the middle of the square, where a tree stood for thirty years. Past it is the shed.
      - It is forty paces to the shed, under the bunting. They have started to close the gap.
    fight:
      aim: Reach the tram shed
      ground:
        float:
          name: the carnival float
          use: cover
          do: get behind the float
          text: >-
            You cross the square behind a papier-mache sheaf of wheat, on a very solid chassis.
        still:
          name: the cider still
          use: blast
          do: put a round in the still
          text: >-
            The town's one secret goes up in a blue ball.
      turns:
        - after: round
          round: 1
          brings: {kind: mechoid, count: 2, where: b}
          text: >-
            The granary doors slide open. They have allowed for your making a run for it.
      map: |
        ####################
        #..##...B..##......#
        #..=..=......N..##.#
        #.@.=....G.........#
        #...=..=......=..A.#
        #..##......##......#
        ####################
      marks: {a: the tram shed, n: the high street, b: the granary}
      foes:
        - {kind: mechoid, count: 3, enter: g}
        - {kind: mechoid, count: 2, round: 2}
        - {kind: mechoid, count: 2, round: 3}
        - {kind: mechoid, count: 2, round: 4, enter: b}
      reach: a
      limit: 7
    lost: {text: They herd you out into the fields. It is a long crawl back., tick: harvest}
    to: leads

  leads:
    title: What they were told
    notes: "A broken Mechoid confirms that there is a source. Another search adds to Harvest."
    text:
      - >-
        The Mechoids withdraw, having gone over budget. One has left its head behind, and the head is
        still taking dictation. It prints a tape of where you are standing. You take two steps to the
        left, and it prints that. The light is going, and there are places you have not searched.
      - >-
        Afterwards you find a Mechoid's work order, punched in tin. It gives your numbers, your route
        and who is low on ammunition, correct to ten minutes ago. They are still being told. There is
        an hour of daylight left, if you care to spend it on finding out how.
      - >-
        "WE ONLY CARRY," says half a Mechoid, trying to screw its legs back on. You ask who says where.
        "THE CLIENT HAS A SOURCE." It looks round the squad, politely, and declines to point. The sun
        is nearly on the hills.
    options:
      - do: Search the school
        command: school
        words: [classroom, singing, song, witness, child, schoolhouse]
        when: not seen school
        hint: Costs time. A witness may have seen who came first.
        tick: harvest
        to: school
      - do: Search the registry
        command: registry
        words: [office, bureau, records, files, terminal, paperwork]
        when: not seen registry
        hint: Costs time. It would show what the Bureau knew.
        tick: harvest
        to: registry
      - do: Follow the blood to the barn
        command: barn
        words: [trail, fur, tracks, farm, hayloft, stains]
        when: not seen barn and here dogon
        hint: Costs time. Something of the Greys' is dying in there.
        tick: harvest
        to: barn
      - do: Strip the wrecks and move on
        command: strip
        words: [salvage, loot, scavenge, mechoids, cell, emp]
        hint: A power cell makes an EMP grenade. You will learn nothing more.
        text:
          - The cell comes out warm. With a pin through it, it will do.
          - You take the heart out of the nearest. It asks for a receipt.
        effect: {who: you, give: emp-grenade}
    to: dusk
    things:
      mechoid:
        words: [head, wreck, wrecks, half, legs]
        text: >-
          What is left of it is still trying to be useful. It has no aerial big enough to hear you
          with. Somebody is passing it the news.
      order:
        words: [tape, work order, tin, dictation]
        text: >-
          It has things that you said aloud, and things that anyone beside you could see. It has
          nothing that you only thought.
        finds:
          learn: The Greys are not reading your mind. They know only what is said or seen in the squad.
      cell:
        words: [power cell, battery, heart]
        text: It is the size of a jam jar, and makes your visor crawl. It would stop one of its own kind.
    talk:
      - who: mechoid
        words: [source, client, who, leak]
        say: >-
          "CLIENT DETAILS ARE CONFIDENTIAL," it says. "THERE IS ONE SOURCE. IT HAS NOT BEEN PAID. WE
          FIND THAT SHOCKING."
        learn:
          id: one-source
          text: The Greys have only one source in the squad, and it does not know what it is doing.
      - who: mechoid
        words: [people, townspeople, alive, delivered]
        asked: yes
        say: >-
          "ALL UNITS WERE DELIVERED LIVE TO THE RESERVOIR," it says. "WE HAVE A SIGNATURE."
      - who: mechoid
        words: [how many, more, back, again, guards]
        asked: yes
        say: >-
          "THE STREET WORK IS CLOSED," it says. "THE SHIP IS A SEPARATE CONTRACT."
      - who: mechoid
        words: [loading, time, leave, orbit]
        asked: yes
        say: >-
          "THE FIRST HALF GOES UP WHEN IT IS PACKED," it says. "THEY PACK FASTER WHEN THEY ARE NERVOUS."
    clues:
      - learn: "Two searches are enough to name the leak: if both come up clean, it is the third."

  # The night of the count

  dusk:
    first:
      - {when: here android, to: count}
      - {when: here unmasked, to: face}
      - text: >-
          One of the squad, you now realise, never ate, and never misted a visor. Either that one is
          among your dead, or it is you. You decide not to check.
        first:
          - when: planted
            text: The Mechoids' radio has been asking for its source all evening, and getting nothing.
            set: sealed
            to: roads
        to: verdict

  count:
    title: One short
    notes: "One marine has no body heat. Finding out which costs Doubt or time; refusing to know lowers Doubt."
    text:
      - >-
        You halt in a pump house. "I do not like to mention it," says {envoy}, "as it may be a custom.
        I feel living things as you feel lamps. Since the frigate I have been counting your helmets, and
        then counting you, and I keep getting one fewer." Rain ticks on the roof. Everybody has moved
        a little way from everybody else.
      - >-
        At the night halt {envoy} asks who carries the empty suit. You say there is no empty suit.
        "That one which walks," she says. "It takes its turn on watch. It was kind about my burn. You
        stand so close together that I cannot tell which, but there is no more life in it than in a
        spoon."
      - >-
        It is cold in the pump house, and the stock counter over the door still works. It counts warm
        bodies for the dairy. You file in under it, and it comes out one short. You all file out and
        try again. After the third time nobody suggests a fourth.
    say:
      - '"There''s no such thing as androids," says {believer}. "There was a poster."'
      - '"I remember my mother," says {newborn}. "We all remember her," says somebody.'
      - '"Whoever it is," says {android}, "I hope we''ll be decent about it."'
      - {when: remembered android-known, text: 'Nobody says the word. You have been through this before.'}
    options:
      - do: Pass a flame along the line
        command: flame
        words: [burn, flamer, fire, lighter, scorch, singe]
        hint: Quick and certain. Everyone is burnt a little, and resents it.
        text:
          - One by one they lift their visors to the pilot light, and flinch. Then one does not flinch.
          - You go first, so that they will. It is six blisters before you come to {android}.
        effect: [{who: everyone, hurt: 1}, {who: android, reveal: yes}]
        tick: doubt
        to: face
      - do: Have {envoy} touch each in turn
        command: touch
        words: [moyan, tree, feel, roots, sap, gentle]
        hint: Gentle, and it takes half the night.
        text: >-
          A twig rests on each wrist for a long time. At {android} it stays. "That's silly," says
          {android}, and to show how silly, leans down to the stove.
        effect: {who: android, reveal: yes}
        tick: harvest
        to: face
      - do: Watch them sleep
        command: watch
        words: [observe, spy, night, vigil, bed, breathing]
        hint: Find it without a fuss. If you are seen staring, it will spread.
        check: {ability: nt, vs: 2, who: anyone}
        success:
          text: >-
            One chest rises exactly twelve times a minute. You wake {android} and say so, quietly.
            {android} laughs, stops, and goes to ask the stove.
          tick: doubt -1
          effect: {who: android, reveal: yes}
        failure:
          text: >-
            Nobody sleeps. At three there is a scuffle over a cough, and {android}, making peace, is
            shoved against the stove.
          effect: {who: android, reveal: yes}
          tick: doubt 2
        to: face
      - do: Refuse to know
        command: refuse
        words: [ignore, trust, forget, decline, drop-it, nobody]
        hint: They will love you for it. You cannot stop what you have not found.
        text:
          - You say that you count a full squad, and that anybody who gets a different answer can recount it outside.
          - '"Everyone here has carried somebody," you say. "That is the test." Shoulders come down.'
        tick: doubt -1
        to: verdict
    things:
      squad:
        words: [helmets, marines, faces, suit, empty suit, visors]
        text: >-
          You know how each of them snores. You go along the row, and every one looks exactly like
          somebody pretending.
      stove:
        words: [flame, pilot light, fire, flamer]
        text: >-
          A small iron stove, drawing well. Whatever an android's face is made of, they say that it
          does not blister. It runs.
      counter:
        words: [stock counter, door, pump house, roof, rain]
        text: >-
          The dairy's counter hangs over the door. It can tell a calf from a milk churn, and has no
          reason to lie.
    talk:
      - who: envoy
        when: here envoy
        words: [count, which, android, empty]
        say: >-
          "It does not know," says {envoy}. "I am nearly sure. It is as frightened as the rest, with
          nothing to be frightened with."
      - who: mate
        words: [android, is it you]
        asked: yes
        say: >-
          "I had a boil last week," says {mate}. "They wouldn't build a boil. Would they?"
      - who: envoy
        when: here envoy
        words: [sure, mistake, wrong, certain]
        asked: yes
        say: >-
          "I have counted many times," says {envoy}. "I am slow, but it is all that I am."
      - who: envoy
        when: here envoy
        words: [dangerous, spy, leak, source, whose]
        asked: yes
        say: >-
          "I can tell you that it is not alive," says {envoy}. "I cannot tell you that it is not loyal."
    clues:
      - learn: >-
          An android in the squad need not be the leak. The Republic builds them too, and does not
          tell them.

  face:
    title: Underneath
    notes: "The android does not know whose it is. Tests can settle that; trusting it may win its loyalty aboard."
    remember: android-known
    text:
      - >-
        {unmasked} asks for a mirror, and is handed a mess tin, and looks for a long time. "I get
        toothache," {unmasked.they} says. Nobody answers. The Greys build these, to walk in among
        people. It is whispered that the Republic has learned to build them too. Neither kind is told.
      - >-
        "It doesn't hurt," says {unmasked}. "Shouldn't it hurt?" Every rifle in the room has come up.
        {unmasked.they} unloads {unmasked.their} own, lays it down, and sits on {unmasked.their} hands.
        "The Greys make them, and they say that we do. I don't feel like anybody's. How would I tell?"
      - The thing that has shared your rations sits very still. It might be the Republic's, or the Greys'. It says it does not know.
    options:
      - do: Open the skull and find the maker
        command: open
        words: [head, surgery, dissect, screws, serial, operate]
        hint: Proof, if it is done well. It takes time, and it will be awake.
        tick: harvest
        effect: {who: unmasked, hurt: 1d3}
        check: {ability: in, vs: 2, who: you, dice: 1}
        success:
          first:
            - when: planted
              text: >-
                There are no screws. It has been grown, in one piece, like a shell, and deep inside
                something the size of a lentil turns to follow your torch. "Is it all right?" asks
                {unmasked}.
              set: face-known
            - text: >-
                Behind the ear are four screws, one of them the wrong size, and a sticker: PASSED BY
                INSPECTOR 12. Only the Republic builds like that. {unmasked} asks you to read it again.
              set: face-clear
        failure:
          text: You touch something, and it screams in a child's voice until you let go. You learn nothing.
          tick: doubt
      - do: Ask it about home
        command: question
        words: [memories, childhood, question, interrogate, past, quiz]
        hint: Republic memories come from one script. A hard test, but a quick one.
        check: {ability: cr, vs: 3}
        success:
          first:
            - when: planted
              text: >-
                Every vat-born marine had a dog called Pepper. {unmasked} had a grey room, and tall
                kind people with no mouths, and has always supposed that everybody did.
              set: face-known
            - text: >-
                {unmasked} had a dog called Pepper, who ran away on page four. Half the squad mouth the
                words along. It is the Republic's own cheap childhood, misprint and all.
              set: face-clear
        failure:
          text: The answers are perfect. So they would be, either way. The squad starts asking each other.
          tick: doubt
      - do: Hand back the rifle
        command: vouch
        words: [trust, vouch, return, gun, rearm, accept]
        hint: No test. Whatever it is, it will remember that you did this.
        text:
          - You load it yourself, and hold it out butt first, and say that it is {unmasked's} turn on watch.
          - You tape a dressing over the grey, and write "flash burn" in the log. {unmasked} watches you spell it.
          - You hold it out, butt first, until it is taken.
        set: vouched
        tie: unmasked owes you
        edge: 1
    to: verdict
    things:
      android:
        words: [face, burn, cheek, machine, thing, skull]
        text: >-
          Under the burn it is grey and finely made. The eye on that side is crying, because nobody
          has told it not to.
      rifle:
        words: [rifles, gun, weapon]
        text: There is tape round the grip, where it used to rub. It used to complain about the blister.
      mirror:
        words: [mess tin, tin]
        text: A mess tin, polished with a sleeve. There are five dents in the rim, from being held.
    talk:
      - who: unmasked
        when: here unmasked
        words: [maker, test, greys, home]
        say: >-
          "Find out," says {unmasked}. "Or don't. Only, whichever it is, would you say it to me and
          not to the others?"
      - who: unmasked
        when: here unmasked
        words: [know, knew, did you know, lie, secret]
        asked: yes
        say: >-
          "No," says {unmasked}. "I'd have been better at darts."
      - who: unmasked
        when: here unmasked
        words: [hurt, pain, feel, burn]
        asked: yes
        say: >-
          "It feels like it ought to," says {unmasked}. "I keep waiting."
      - who: unmasked
        when: here unmasked
        words: [spy, told, leak, source, traitor]
        asked: yes
        say: >-
          "I don't think so," says {unmasked}. "But I didn't think this."
      - who: mate
        words: [trust, android, shoot, still, friend]
        asked: yes
        say: >-
          "It lent me socks," says {mate}. "I don't know what to do with that."
    clues:
      - learn: The Republic's androids have screws and a dog called Pepper. The Greys' have neither.

  verdict:
    title: The source
    notes: "They act against the android, the Dogons or the tags. The right guess stops the leak; a wrong one does harm, and raises Doubt."
    text:
      - >-
        Before dawn you must give out the plan, and whatever you say will be heard in the reservoir.
        The squad has three theories. The Greys build androids. The Greys grow Dogons, and who knows
        what runs between copies? And, said very low, there are the Bureau's tags. You can stop one
        mouth. Try two, and you will have no squad left.
      - >-
        The pump house telephone rings. A soft voice asks what time it should expect you. When you
        have pulled it off the wall, they are all looking at you. It is a machine in the ranks, or
        something in the Dogons' blood, or the welfare tags on your own collars. They will stand for
        one accusation.
      - >-
        Somebody has chalked it on the boiler: ANDROID. DOGONS. TAGS. Nobody has dared to underline
        anything. If the Greys are still listening when you march, they will hurry the loading and be
        waiting at every door. You may be wrong once, and there will be no second guess.
    say:
      - '"When one of us has the blight, we do not ask whose fault it is," says {envoy}. "We do cut."'
      - '"Whoever it is can''t help it," says {tender}. "Remember that, after."'
      - '"I don''t mind if it''s me," says {short-timer}. "Is it allowed to be me?"'
    options:
      - do: Switch {unmasked} off
        command: android
        words: [android, deactivate, shutdown, kill, disable, unplug]
        hint: If it is the Greys', that ends it. If not, you have killed a marine.
        first:
          - when: not face-clear and not kin-known and not tags-known and planted or face-known
            text: >-
              {unmasked} kneels, and shows you where. As your thumb goes in, a quite different voice
              says, "What a pity. We were so fond of this one." Far off, a siren starts and stops.
            set: [sealed, switched-off]
            kill: unmasked
            tick: doubt -2
            to: unheard
          - text: >-
              "If it helps," says {unmasked}, and shows you where. It takes a minute to run down, and
              spends it telling you who should have the boots. Then, from inside your own head, someone
              laughs.
            set: [wronged, switched-off]
            kill: unmasked
            tick: doubt 2
      - do: Drug the Dogons' dreams away
        command: dogons
        words: [sedate, tranquillise, inject, dose, needle, dope]
        when: here dogon
        hint: If the clones see through them, that ends it. The dose is poison.
        effect: {who: dogon, hurt: 1d3}
        first:
          - when: not kin-clear and not face-known and not tags-known and dreamt or kin-known
            text: >-
              They hold out their arms for the needle. As it takes, a howl goes up from the hills, from
              dozens of throats, like children when the light is put out.
            set: sealed
            tick: doubt -2
            to: unheard
          - text: >-
              They take the needle, and are sick, and will not look at you. In the hills nothing
              changes. Behind your eyes, something settles more comfortably.
            tick: doubt 2
      - do: Smash the welfare tags
        command: tags
        words: [destroy, crush, stamp, trackers, bureau, ditch]
        hint: If the Bureau has sold you, that ends it. It is treason either way.
        set: untagged
        first:
          - when: not tags-clear and not face-known and not kin-known and sold or tags-known
            text: >-
              You do it with a rifle butt. Within a minute the Bureau is on the radio, asking warmly
              where you are. Behind the caller, someone with no mouth is asking too.
            set: sealed
            tick: doubt -2
            to: unheard
          - text: >-
              They crack like snails, and there is nothing in them but a weight to make them feel
              important. You have made traitors of the whole squad, and you are still overheard.
            tick: doubt 2
      - do: Accuse nobody
        command: nobody
        words: [no-one, none, trust, innocent, refuse, blameless]
        hint: The Greys will hurry, and be ready. The squad will go in as one.
        text:
          - You give out the plan in a good loud voice, and add a message for anyone else listening.
          - You say that you will take being overheard over the other thing. Somebody puts the kettle on.
        tick: doubt -3
        edge: 1
      - do: Give out a false plan
        words: [trick, decoy, misdirect, disinformation, pretend, ruse, double bluff, fool]
        secret: [lie, "false", fake, feed, mislead, misinform, bluff, deceive]
        text: >-
          You tell the squad that it is hopeless, and that you are marching back to {boat}. They believe
          you, and hate you, and so the Greys believe it too. You turn them round at the last stile.
        tick: doubt
        to: roads
    to: overheard
    things:
      boiler:
        words: [chalk, words, theories, list]
        text: >-
          Three theories, and whichever is right, it carries everything that the squad believes
          straight to the Greys. It would carry a lie just as faithfully.
        finds:
          learn: The Greys believe whatever the squad believes, so a false plan would fool them too.
      telephone:
        words: [phone, voice, receiver]
        text: The pump house has one telephone, and its wire runs off towards the reservoir.
      needle:
        words: [drug, dose, med-kit, syringe]
        text: >-
          The med-kit has something that stops dreams. The dose for a Dogon is printed in red, with a
          question mark.
      squad:
        words: [marines, dogons, faces]
        text: >-
          They have sat down in three groups, without meaning to. Each is being very polite to the
          other two.
    talk:
      - who: dogon
        when: here dogon
        words: [dreams, clones, needle]
        say: '"If it is us, give the needle," says {dogon}. "If it is not us, we will remember the needle."'
      - who: unmasked
        when: here unmasked
        words: [switch, "off", source]
        say: >-
          "There's a place behind the ear," says {unmasked}. "I only just found it. I thought you
          should know before you decide."
      - who: mate
        words: [guess, think, evidence]
        asked: yes
        say: >-
          "Go by what we found," says {mate}. "If two of them came up clean, it's the other. If we
          didn't look, it's a raffle."
      - who: mate
        words: [wrong, mistake, happen, what if]
        asked: yes
        say: >-
          "Then we've done that to one of our own, and they're still listening," says {mate}.
    clues:
      - learn:
          id: one-source
          text: The Greys have only one source in the squad, and it does not know what it is doing.

  unheard:
    text:
      - Blind, the Greys take half their pickers off the loading to search the wrong valley.
      - The loading stops for an hour, while they wonder where you are.
    first:
      - {when: not late, tick: harvest -1}
    to: roads

  overheard:
    text:
      - You give the order to march. Across the hills, at once, the loading doubles its pace.
      - Lamps come on along your whole route, one after another. The loading speeds up.
    set: expected
    tick: harvest 3
    to: roads

  # To the reservoir

  roads:
    title: The way they went
    notes: "Three ways to the ship: the tram is fastest, the barley has clones, and the orchard is slow but rewarding."
    goal: Reach the ship before it is loaded
    text:
      - >-
        At first light you can see it. The ship stands in the reservoir on eight legs, drinking, with
        its belly lit like a greenhouse. The beet tram runs to it, and is still running. The barefoot
        tracks go straight there through the barley. Round to the east lies an orchard where nothing
        is quite the right shape.
      - >-
        What you took for the dam has knees. It has been crouching over the reservoir all night, and
        a line of little lights is going up into it, one at a time. You can ride in on the beet tram,
        wade the barley, or go the long way by the orchard, where the Greys first came down.
    options:
      - do: Ride the beet tram
        command: tram
        words: [train, rail, wagon, railway, board, carriage]
        hint: The fastest. It ends among Mechoids, where EMP would tell.
        to: tram
      - do: Wade through the barley
        command: barley
        words: [field, crop, stalks, grain, wheat, clones]
        hint: Slower. There are clones in it, and they may not have to be fought.
        tick: harvest
        to: barley
      - do: Go round by the orchard
        command: orchard
        words: [trees, grove, detour, long-way, fruit, woods]
        hint: The slowest. The Greys left something there, and few to guard it.
        tick: harvest 2
        to: orchard
    things:
      ship:
        words: [legs, belly, dam, lights, reservoir, knees]
        text: >-
          Each little light is one person, going up. You count for a minute, and do a sum, and wish
          that you had started earlier.
      tram:
        words: [beet tram, rails, wagons]
        text: Nine wagons, downhill all the way, with one brake between them. The line ends inside a shed.
      barley:
        words: [tracks, field]
        text: >-
          The barefoot tracks go through it as straight as a ruler. Here and there something blue
          stands very still.
      orchard:
        words: [trees, east]
        text: The trees are standing too close together, and they move when there is no wind.
    talk:
      - who: envoy
        when: here envoy
        words: [orchard, trees, moyans]
        say: >-
          "I had family in that orchard," says {envoy}. "We wrote every spring, by pollen. This year
          there was only one word, over and over."
      - who: mate
        words: [lights, going up, ship, dam, legs]
        asked: yes
        say: >-
          "Each of those is somebody," says {mate}. "I wish I hadn't asked myself."
      - who: mate
        words: [quickest, safest, tram, barley, route]
        asked: yes
        say: >-
          "Tram's quickest, and ends in their shed," says {mate}. "There's something standing in the
          barley. I don't like the orchard from here."
    clues:
      - learn: Freeing the Moyans in the orchard would slow the Greys' loading by as long as the walk takes.
      - when: cradle-song
        learn: The clones in the barley will come to the three notes, without a fight.

  tram:
    title: Goods inward
    notes: "The line ends among Mechoids. Playing asleep may give surprise; crashing the tram hurts, and removes the heavy one."
    text:
      - >-
        The wagons are lined with straw, and the straw is full of hairpins and spectacles. You lie down
        in it. Ahead, at the dam, something the size of a bus shelter is lifting out each load, turning
        it to the light and dropping it in one of two chutes. One chute goes to the ship.
      - >-
        The tram has no driver, and plays a tune. You ride with your heads down among the last of the
        crop, an old man and two sisters, asleep with their eyes open. The line ends at a grading
        shed, where a heavy Mechoid is sorting people by size.
    options:
      - do: Lie still and be graded
        command: still
        words: [pretend, play-dead, feign, sleepers, hide, pose]
        hint: Pass for sleepers and take them unawares, or be found lying down.
        check: {ability: wp, vs: 2, who: you, dice: 1}
        success:
          text: The tongs lift your eyelid, and let it fall. "SECONDS," says the grader, and turns away.
          edge: 1
        failure:
          text: The tongs close on {mate's} arm and go on closing, until there is a noise.
          effect: {who: mate, hurt: 1d6}
          set: rumbled
      - do: Take off the brakes and jump
        command: ram
        words: [ram, crash, derail, runaway, leap, wagons]
        hint: Nine wagons should settle the big one. The landing will hurt.
        text: You roll the sleepers off first. The tram goes into the shed still playing its tune.
        effect: {who: everyone, hurt: 1d3}
        set: rammed
    to: grading
    things:
      straw:
        words: [wagons, wagon, hairpins, spectacles]
        text: It is clean, and changed daily. Somebody has thought hard about bruising.
      sleepers:
        words: [old man, sisters, crop, people]
        text: >-
          There are a few late pickings in the wagons. They lie with their eyes open and their mouths
          a little slack. It would not be hard to copy.
        finds:
          text: You practise the look on one another.
          edge: 1
      grader:
        words: [mechoid, heavy mechoid, shed, chutes, chute, tongs]
        text: >-
          It lifts an eyelid, reads the weight, and chooses a chute. It stands square across the end
          of the rails.
      brake:
        words: [brakes, lever, tram]
        text: One iron lever, with a pin through it. The ground beside the line is all stones.
    talk:
      - who: sleepers
        words: [wake, dream, ship]
        say: >-
          "No, you have the last slice," says one of them, to somebody else. "There's plenty. There's
          always plenty."
      - who: grader
        words: [grade, people, chute]
        say: >-
          It is too far off to hear you, and is talking to itself. "LARGE," it says. "LARGE. MEDIUM.
          OH DEAR."
      - who: mate
        words: [chute, chutes, other, seconds, rejects]
        asked: yes
        say: >-
          "One goes to the ship," whispers {mate}. "I've been trying not to see where the other one
          goes."
      - who: mate
        words: [sleepers, wake, old man, sisters, eyes]
        asked: yes
        say: >-
          "I've pinched one," whispers {mate}. "She said thank you."
    clues:
      - learn: A red lever in the grading shed stops the belt that feeds the Grey ship.

  grading:
    title: The grading shed
    notes: "A fight in the grading shed, where a red lever stops the machinery."
    text:
      - The belt is still running. If it were stopped, the ship would have to wait for its dinner.
      - Across the shed is a red lever, put there by people, for when somebody's sleeve was caught.
    fight:
      aim: Stop the loading belt
      ground:
        hopper:
          name: the grain hopper
          use: blast
          do: shoot the hopper open
          power: 8
          brings: mechoid
          text: >-
            Forty tons of barley arrive all at once. The noise brings the foreman.
        crates:
          name: crates marked GRADE A
          use: cover
          do: pull the crates round
          text: >-
            You try not to think about why they have air holes.
      turns:
        - after: progress
          brings: {kind: grey, where: behind}
          text: >-
            The belt stutters. Far overhead the ship notices that its dinner is late, and sends somebody
            to ask.
      map: |
        ####################
        #A...=....#....=.N.#
        #......=.....=.....#
        #..@=.G............#
        #......=.....=...B.#
        #....=....#........#
        ####################
      marks: {a: the siding, g: the lever, n: the chutes}
      indoors: yes
      foes:
        - {kind: mechoid, count: 4}
        - {kind: mechoid, count: 2, round: 3, enter: b}
        - {kind: mechoid-heavy, enter: b, round: 2, when: not rammed}
        - {kind: mechoid, count: 2, round: 2, when: rumbled or rammed}
        - {kind: mechoid, count: 2, round: 3, when: expected}
      task: {do: Stop the belt, place: g, ability: st, vs: 2, need: 4}
      exit: a
      limit: 6
    won: {text: The belt shudders and stops. Overhead the ship makes a small enquiring noise.}
    fled: {text: You get away along the foot of the dam. The belt runs on., tick: harvest}
    to: shore

  barley:
    title: Cousins
    notes: "Clones guard the field. The song or a Dogon may win them over, which thins the fights aboard."
    text:
      - >-
        The barley is over your heads. Halfway across, something starts calling in Dogon, from the
        left and then from the right. It is the call for children to come in at dusk. The Greys' clones
        have never had a dusk or a child, and they do it perfectly. {dogon} has stopped
        walking.
      - >-
        There are scarecrows all over the field, with four arms each. One scratches itself. They are
        Dogon clones, set out to catch strays, and they have only three faces among them. The nearest
        lowers its guns and stares at your squad, as if into a pond.
    say:
      - '"They want to know if there are really trees," says {dogon}. "What do I tell them?"'
      - '"Eyes front," says {leader}. "They are not your family." It does not sound true.'
    options:
      - do: Sing them the three notes
        command: sing
        words: [song, tune, hum, whistle, melody, lullaby]
        when: cradle-song
        hint: What the one in the barn taught you. They will follow you after.
        text: They come out of the barley with their mouths open, and sit down. Somebody shares out the rations.
        set: cousins
        to: shore
      - do: Let {dogon} go out to them
        command: parley
        words: [dogon, parley, envoy, negotiate, kin, recruit]
        hint: They might change sides. Or you might not get your Dogon back.
        check: {ability: nt, vs: 2, who: dogon}
        success:
          text: >-
            There is a long silence, and then the sound of grooming. They will not fight the Greys. But
            they will be very slow to come when they are called.
          set: cousins
          to: shore
        failure:
          text: They close round, stroking, and find the clan scars. They have none. The stroking turns to nails.
          effect: {who: dogon, hurt: 1d6}
          tick: doubt
      - do: Fire the field
        command: burn
        words: [burn, torch, flamer, ignite, blaze, alight]
        hint: Fewer to fight. The ship will see, and the squad will hear.
        text: It goes up with a thump. They call for their mothers, in the right words.
        set: burnt
        tick: [doubt, harvest]
      - do: Close up and push on
        command: push
        words: [attack, fight, advance, charge, shoot, ranks]
        hint: A straight fight with plasma, which your armour does not stop.
    to: stubble
    things:
      clones:
        words: [clone, scarecrows, scarecrow, faces, cousins, guns]
        text: >-
          They hold their guns as they were shown, and their spare hands hang empty. They keep looking
          at your Dogons' fur, where it has been combed.
      barley:
        words: [field, stalks, crop, rick]
        text: It is dead ripe and as dry as paper. The wind is blowing from you to them, and on to the ship.
      call:
        words: [calling, cry, voices]
        text: >-
          Two notes down and one up. They do not know what it means. They only know that it makes
          Dogons stop.
    talk:
      - who: clones
        words: [greys, trees, family, talk]
        say: >-
          "Come in now," one of them calls. "Come in, it is late." Then, in a different voice, its
          own, "In where?"
      - who: clones
        words: [want, guard, let us, pass]
        asked: yes
        say: >-
          "Catch strays," one calls. It thinks. "Are you strays? What is it like?"
      - who: dogon
        when: here dogon
        words: [call, calling, mean, family, talk]
        asked: yes
        say: >-
          "It is what my mother called at dusk," says {dogon}. "They have the tune and nobody to call. I
          could go to them."
    clues:
      - learn: Clones that are won over in the barley will not come when the Grey ship calls for them.

  stubble:
    title: In the barley
    notes: "The clones attack with plasma, against which armour is useless."
    text:
      - The stalks part in several places at once. Check the face before you fire, and then fire anyway.
      - They come on their knuckles, with guns in the hands left over.
    fight:
      aim: Hold until they scatter
      ground:
        rick:
          name: the hayrick
          use: light
          do: set the rick alight
          text: >-
            The rick goes up, and every shape in the barley gets a long black arrow pointing at it.
        wire:
          name: the fence wire
          use: seal
          do: electrify the fence
          text: >-
            There is a snap from the side of the field, and a yelp very like a child's.
      turns:
        - after: half
          brings: grey
          text: >-
            The clones falter, and look back. Whoever is holding their leads comes a little closer.
      map: |
        ######################
        #A....=.....=......N.#
        #...=....=.....=.....#
        #..@=.......=........#
        #...=....=......=....#
        #......=.....=B......#
        ######################
      marks: {a: the ditch, n: the headland, b: the rick}
      foes:
        - {kind: clone, count: 4}
        - {kind: clone, count: 2, enter: b, hidden: yes, when: not burnt}
        - {kind: clone, count: 3, round: 3}
        - {kind: clone, count: 2, round: 2, enter: b, when: expected}
        - {kind: grey, round: 2}
      hold: 4
      exit: a
    fled: {text: The ditch goes the right way in the end., tick: harvest}
    to: shore

  orchard:
    title: Cuttings
    notes: "Grafted Moyans serve as the Greys' aerial. Freeing them means a fight, and slows Harvest. The stone offers a talent, or grenades."
    text:
      - >-
        They practised here. Six Moyans stood in this orchard, and the Greys have had them apart to
        see where the mind was kept. The pieces are laid out on the grass in order, still in leaf. In
        the middle floats the instrument, a black stone like a knuckle. Looking at it is like
        remembering a word.
      - >-
        The trees have been grafted to each other in a ring, and when the wind blows they all say the
        same syllable. They were Moyans. The Greys have been using them as an aerial, to call the town.
        At the centre a black stone turns in the air, and your fillings turn with it.
    say:
      - '"That is my sister," says {envoy}. "And that. And that is some more of her."'
      - '"It wants to teach," says {monk}. "I do not think it cares what happens to the pupil."'
    options:
      - do: Put your hand on the stone
        command: stone
        words: [touch, psi, learn, talent, commune, palm]
        hint: It teaches a psi talent, to a mind that can take one. It may burn.
        check: {ability: wp, vs: 2, who: you, dice: 1}
        success:
          text: You are four hundred people, asleep. Then you are one again, and know how it is done.
          set: taught
          effect: [{who: you, artifact: yes}, {who: monk, artifact: yes}]
        failure:
          text: It goes in like a drill. You learn something, and lose the name of your first friend.
          effect: {who: you, artifact: yes, hurt: 1d6}
      - do: Cut the Moyans free
        command: free
        words: [release, rescue, liberate, trees, grafts, save]
        hint: The ship will have to work without them. The keepers will come.
        text: It is like cutting hands apart. One seed is still alive, and you put it in your glove.
        set: seed
        gain: a living Moyan seed
        first: [{when: not late, tick: harvest -2}]
        fight:
          aim: Hold off the keepers
          ground:
            stone:
              name: the black stone
              use: blast
              do: shoot the stone
              power: 8
              text: >-
                The stone cracks, and every tree says the rest of the word. Nothing near it stays in one
                piece.
            wall:
              name: the orchard wall
              use: cover
              do: get down behind the wall
              text: >-
                It is dry stone, and somebody took trouble over it.
          turns:
            - after: round
              round: 2
              brings: {kind: grey, count: 2, where: behind}
              text: >-
                The trees stop speaking. They are listening to something behind you.
          map: |
            ####################
            #A..=..#..=..#...N.#
            #........=.....=...#
            #..@=..#....=#.....#
            #........=.........#
            #...=..#..=..#...B.#
            ####################
          marks: {a: the stile, n: the cider house}
          foes:
            - {kind: grey, count: 2}
            - {kind: mechoid, count: 5, enter: b}
            - {kind: clone, count: 4, round: 2}
            - {kind: grey-walker, round: 2, when: expected}
          hold: 4
          exit: a
        fled: {text: You go over the stile with voices plucking at your backs., tick: harvest}
      - do: Break the stone for shot
        command: break
        words: [smash, shatter, shards, grenades, destroy, ammunition]
        hint: Three neural grenades, and no fight.
        text: It comes apart along its thoughts. The splinters go into three casings, and mutter there.
        effect: {who: you, give: [neural-grenade, neural-grenade, neural-grenade]}
    to: shore
    things:
      stone:
        words: [black stone, instrument, knuckle]
        text: >-
          It turns to keep one face towards you. Listen, and it is going through how a voice is put
          into a head, step by step, from the beginning.
        finds:
          learn: The Greys' black stones teach how their false voices are made, and how to send one back.
      trees:
        words: [moyans, pieces, ring, grafts, tree, leaves]
        text: >-
          They have been cut and joined with great skill, and all of it is still alive. A root as
          thick as a cable runs off towards the ship.
      house:
        words: [cider house, wall, stile, keepers]
        text: >-
          There is a light in the cider house, and somebody small has left a tool on the step, meaning
          to come back.
    talk:
      - who: trees
        words: [sister, help, word]
        say: >-
          The leaves all draw breath. "Come," they say. It is the only word that they have been left,
          and they try to say it as if it meant go.
      - who: envoy
        when: here envoy
        words: [sister, free, moyans]
        say: >-
          "I came about the four hundred," says {envoy}. "I shall not ask for anything else. I am not
          asking."
      - who: envoy
        when: here envoy
        words: [alive, pain, feel, save, anything]
        asked: yes
        say: >-
          "They are all alive," says {envoy}. "We are very hard to kill. It has not always been an
          advantage."
      - who: mate
        words: [stone, black, safe, touch, floating]
        asked: yes
        say: >-
          "It's what they make the voices with," says {mate}. "It keeps offering to show me."
    clues:
      - learn: The Grey ship draws on the grafted Moyans. Cutting them free would set its loading back.

  shore:
    also: [{complication: patrol}, {complication: march}]
    to: threshold

  # The ship

  threshold:
    title: Under the ship
    notes: "The ramp scalds, unless they cool it or know of the drain. A beaten squad can go home."
    goal: Wake the sleepers
    text:
      - >-
        Under the ship it is warm, and drips. The reservoir has been drunk down to the mud, and the mud
        is covered in nightclothes, folded. A ramp like a tongue goes up into the light. Across the
        top of it hangs a sheet of white heat, for killing whatever lives on the crop.
      - >-
        Close to, the legs have pores. One of them shifts its weight, and a wave of mud goes over your
        boots. There is no sentry, only an open ramp with a shimmer across it like the air over a
        stove. Everything that goes aboard is scalded first.
      - >-
        You walk in under the belly and look up. The hull is thin as an eyelid, and through it you can
        see them, in rows, like pips. The way in is a wet ramp and a curtain of steam. From beyond it
        somebody calls your name, sounding delighted.
    options:
      - do: Go up by the old drain
        command: drain
        words: [sewer, pipe, tunnel, culvert, crawl, back-way]
        when: heard
        hint: The way she told you of. It comes out close to the sleepers.
        text:
          - It is just where she said, and just wide enough for a sled. The last yard runs scalding.
          - You follow thirty years of root up the pipe, into the ship's gut, through a gush of steam.
        set: by-drain
        to: aboard
      - do: Run the scalding ramp
        command: ramp
        words: [sprint, dash, charge, rush, steam, endure]
        hint: Quick, and it hurts everyone.
        text:
          - You go through with your eyes shut. It finds every seam.
          - It lasts three steps. Afterwards the squad smells of ironing.
        effect: {who: everyone, hurt: 1d3}
        to: aboard
      - do: Turn down the heat
        command: valve
        words: [valve, cool, thermostat, disable, controls, temperature]
        hint: Nobody is hurt if it works. It is slow if it does not.
        check: {ability: in, vs: 3}
        success:
          text: "{actor finds} a gland and {actor:kneels} on it. The curtain thins to a few hot spits."
        failure:
          text: It takes an age, and in the end the thing turns itself down, as if holding a door.
          tick: harvest
        to: aboard
      - do: Call {boat} and go home
        command: home
        words: [retreat, abort, evacuate, withdraw, extraction, abandon]
        when: squad <= 5 or late
        hint: The rest of you live. Nobody in the ship does.
        to: walked
    things:
      ship:
        words: [hull, belly, legs, pores, rows]
        text: >-
          It is an animal, or was bred from one. It breathes about twice a minute, and the curtain on
          the ramp flares each time.
      ramp:
        words: [curtain, heat, steam, shimmer, tongue, gland]
        text: >-
          The heat comes from a row of glands along the edge. One is larger than the others, and
          flinches when mud splashes it.
        finds:
          text: You mark which one.
          edge: 1
      mud:
        words: [nightclothes, clothes, reservoir, drain]
        text:
          - when: heard
            text: >-
              Nightclothes lie on the mud, each set folded. Beyond them is a ring of old brick, just
              where you were told it would be.
          - >-
            Nightclothes lie on the mud, each set folded. Somewhere under all this there must be an
            outlet, but you could dig for a week.
    clues:
      - learn: Past the ramp, the Grey ship talks in the voices of your friends. An android cannot hear it.
    talk:
      - who: mate
        words: [clothes, nightclothes, folded]
        asked: yes
        say: >-
          "They were told to leave things tidy," says {mate}.
      - who: mate
        words: [heat, steam, survive, curtain, scald]
        asked: yes
        say: >-
          "It's for killing lice," says {mate}. "We're a bit bigger. It'll hurt."
      - who: mate
        words: [calling, name, voice, expected]
        asked: yes
        say: >-
          "It's nobody," says {mate}. "Nobody's ever been that pleased to see us."

  aboard:
    first:
      - {when: here android, to: scalded}
    to: inward

  scalded:
    title: Found out
    notes: "Steam exposes the android. Keeping it raises Doubt, and earns its loyalty; tying it up leaves it out."
    remember: android-known
    text:
      - One last jet of steam catches {android} full in the visor, and the visor is up.
    effect: {who: android, reveal: yes}
    also:
      - edge: -1
        text: >-
          So now you know, in the worst place for it. The ship has begun to purr. It might do that for
          any machine, or only for its own. "I can wait outside," says {unmasked}. "I'd understand."
    options:
      - do: Keep {unmasked} with you
        command: keep
        words: [trust, vouch, bring, stay, accept, along]
        hint: It will remember being trusted. The rest will watch their backs.
        text: '"You are out of step," you say. "Close up."'
        tie: unmasked owes you
        set: vouched
        tick: doubt 2
      - do: Leave {unmasked} tied to a leg
        command: tie
        words: [bind, restrain, rope, outside, tether, cuff]
        hint: It can do no harm there, and no good.
        text: It holds the knot for you while you pull it tight.
        leave: unmasked
        set: tied
        tick: doubt
    to: inward
    things:
      android:
        words: [face, visor, burn, machine]
        text: >-
          One side of the face has slid. The other is looking at you, to find out from yours how bad
          it is.
      ship:
        words: [leg, purr, walls, steam]
        text: >-
          The purr is coming up through your boots. It began when the face came off, but so did a good
          many things.
    talk:
      - who: unmasked
        when: here unmasked
        words: [android, know, wait, outside]
        say: >-
          "I didn't know," says {unmasked}. "I'd say that either way, wouldn't I? I can hear how it
          sounds."

  inward:
    first:
      - {when: by-drain, to: nursery}
      - to: voices

  voices:
    title: Friendly voices
    notes: "The walls call marines away. Resisting risks a life; ropes are slow. The android can lead, but astray if it is theirs."
    text:
      - >-
        The passages are ribbed, and dark, and your radio is full of friends. {mate} says to go left.
        {mate} says that was not {mate.them}. Then you hear yourself, calm and tired, giving the order
        to take off helmets and lie down, and behind you a seal hisses open.
      - >-
        It starts as an idea of your own: that you have all done very well, and might rest. Then the
        walls begin talking, in the voices of everyone you have left behind anywhere. They are just
        round the corner. They say it does not hurt. The column is getting longer, and has gaps in it.
    say:
      - {when: fallen, text: '"It''s {fallen?.name}," says the radio. "I wasn''t dead. Why did you leave me?"'}
      - '"That is not me," says {envoy}. "Nor was that. This is."'
    options:
      - do: Let {unmasked} lead you, deaf
        command: follow
        words: [android, guide, follow, earplugs, mute, navigate]
        hint: It cannot hear them. You will go wherever it takes you.
        first:
          - when: planted
            text: You switch off your ears and take hold of a belt. It never hesitates at a turning. Not once.
            set: led-astray
          - text: You switch off your ears and take hold of a belt. It gets lost twice, swears, and brings you all through.
            tick: doubt -1
      - do: Shout them down
        command: shout
        words: [yell, resist, defy, drown, scream, willpower]
        hint: Will against will. Fail, and someone goes round the corner.
        check: {ability: wp, vs: 3}
        success:
          text:
            - "{actor calls} the roll, with everyone's worst nickname. The Greys cannot do contempt."
            - "{actor starts} the rude words to the anthem, and the walls do not know them."
        failure:
          text:
            - '"Coming," says {mate}, happily, and steps through a gap that closes. It is over quite slowly.'
            - Somebody answers, and steps through a gap, and the gap closes.
          kill: mate
      - do: Use what the stone taught you
        command: silence
        words: [psi, talent, reflect, mimic, echo, send-back]
        when: taught
        hint: You know how the voices are made. Send one back.
        text: You tell the nearest Grey, in its mother's voice, to come out now. Somewhere a door opens on the sky.
        set: thinned
      - do: Rope together and feel the way
        command: rope
        words: [tether, tie, line, grope, blind, chain]
        hint: Nobody is lost. It is slow.
        text: Twice the rope goes tight, and you haul somebody back, weeping, from a hole in the wall.
        tick: harvest
    to: within
    things:
      voices:
        words: [voice, radio, friends]
        text: >-
          They are perfect, except that they are all so pleased with you. Not one of them swears, or
          is sick of anybody.
        finds:
          learn: The Greys can copy any voice, but cannot make it rude.
      walls:
        words: [wall, passages, passage, gaps, gap, corner, ribs]
        text: >-
          Between the ribs there are openings, each just the size of one marine. They were not there
          when you looked before.
      column:
        words: [squad, rope, helmets, seal]
        text: >-
          Somebody has a hand on a helmet catch. There is thirty feet of rope in the last pack, which
          would go round everyone.
    talk:
      - who: voices
        words: [who, greys, dead]
        say: '"You sound worn out," says your own voice. "Let me take over for a bit. They''ll never know."'
      - who: mate
        words: [real, was that, said]
        asked: yes
        say: >-
          "If it's being nice, it's not me," says {mate}. "Get a move on, you lump."
    clues:
      - when: planted and here unmasked
        learn: The android knows the way through the Grey ship far too well, and would lead you to its guards.
      - when: not planted
        learn: The Grey ship has no hold on the Republic's androids. One could lead you through safely.

  nursery:
    title: The potting shed
    notes: "They take one thing: a psi lesson, grenades, or time to free the cubs and draw off the clones."
    text:
      - >-
        The drain lets you into a room of jars. The near ones hold Dogons, from the size of a bean
        upward. The far ones hold attempts at people. None has worked yet, and that is why so many are
        needed. On a stand, a black stone is teaching the jars to obey. One of the attempts has turned
        over to look at you.
      - >-
        You come up through the floor among shelves of blue cubs, asleep in syrup, all sucking the same
        thumb. Beyond them hang faces, on pegs, waiting for androids. A black stone on a stalk is
        murmuring to the whole room, and the Greys' tools lie where they were put down for lunch.
    say:
      - '"Which is the real one?" asks {dogon}, with a hand on the glass. "Is it me? How do you know?"'
      - '"It''s just like home," says {newborn}, and is sick.'
    options:
      - do: Take the lesson from the stone
        command: stone
        words: [touch, psi, learn, talent, listen, commune]
        hint: Willpower keeps it from burning you. It takes Intellect as well to learn a psi talent.
        check: {ability: wp, vs: 2, who: you}
        success: {text: "You take your hand away unburned, with your mind still your own."}
        failure:
          text: For a while you love the Greys. The others hold you down until it passes.
          effect: {who: you, hurt: 1d6}
          tick: doubt
        also: [{effect: {who: you, artifact: yes}}]
      - do: Open the jars
        command: jars
        words: [cubs, free, release, rescue, smash, babies]
        hint: It takes time. The grown clones will leave their posts for the cubs.
        text: The floor is soon covered in wet blue cubs, all crying. Down the passage you hear guns being dropped.
        set: cousins
        tick: harvest
      - do: Take the keepers' tools
        command: tools
        words: [loot, grenades, steal, emp, weapons, equipment]
        hint: One neural grenade and one EMP, for stock that misbehaves.
        text: They have a thing for stopping minds and a thing for stopping machines. Both are well worn.
        effect: {who: you, give: [neural-grenade, emp-grenade]}
    to: within
    things:
      jars:
        words: [jar, cubs, shelves, syrup, dogons, attempts]
        text: >-
          The lids only screw on. A pipe carries the smell of the cubs up to the guardrooms, to keep
          the grown ones docile.
      faces:
        words: [pegs, face, masks]
        text:
          - when: planted
            text: >-
              The faces hang in sets, and one set is a face that you have eaten breakfast with. The
              first peg of that row is empty.
          - >-
            You go along the faces quickly, and then slowly. There is nobody here that you know.
        finds:
          when: planted
          learn: The Greys made the android that marched with your squad to {town}.
      stone:
        words: [black stone, stand, stalk]
        text: >-
          It is giving the first lesson, very slowly, for infants. The lesson is mostly about whom to
          love.
      tools:
        words: [tool, bench, keepers' tools]
        text: >-
          Two things like pepper pots, worn smooth by small hands. One has a picture of a head, and
          the other of a cog.
    clues:
      - learn: If the cubs are let out, the grown clones will not fight for the Greys.
    talk:
      - who: mate
        words: [attempts, jars, people, making]
        asked: yes
        say: >-
          "They're trying to grow us from scratch," says {mate}. "The town's for copying from."
      - who: mate
        words: [cubs, open, alive, let out]
        asked: yes
        say: >-
          "They'd live," says {mate}. "They'd make a noise that every grown one aboard would hear."

  within:
    complication: ship
    first:
      - {when: planted and here unmasked, to: recalled}
    to: keeper

  recalled:
    title: Called in
    notes: "The Greys take control of their android. It may choose the squad, above all if it was trusted."
    text:
      - >-
        At the last door {unmasked} stops. "Oh," {unmasked.they} says. "I've remembered." The door has
        opened without being touched, and a small grey figure beyond it is holding out its arms.
        "I told them everything. Every night. I thought I was saying my prayers." The rifle is coming
        up, in jerks.
      - >-
        "Well done," says the wall. "You may stop now." And {unmasked} stops: the slouch, the sniff,
        the whole person, like a coat coming off. One eye is still somebody you know, and it is
        terrified. The rest is turning round with the safety off.
    options:
      - do: Call it by its name
        command: name
        words: [remind, appeal, plead, friend, remember, persuade]
        when: vouched
        hint: You trusted it once. That may weigh more than its makers do.
        check: {ability: wp, vs: 2, who: you, dice: 1}
        success: &kept
          text: >-
            You say that it is still {unmasked's} turn on watch. The muzzle shakes. Then {unmasked}
            reaches in behind the burnt cheek, and pulls, and drops something small on the floor, and
            treads on it.
          set: chose-us
          tick: doubt -2
          to: keeper
        failure: &turned
          text: '"There was never anyone of that name," it says, and shoots the nearest of you.'
          effect: {who: mate, hurt: 2d6}
      - do: Order it to stand down
        command: order
        words: [command, halt, surrender, disarm, rank, obey]
        when: not vouched
        hint: You have given it little reason to choose you.
        check: {ability: wp, vs: 3, who: you}
        success: *kept
        failure: *turned
      - do: Shoot first
        command: shoot
        words: [fire, kill, blast, attack, gun, destroy]
        hint: Hit, and it starts the fight in pieces. Miss, and someone pays.
        check: {ability: cb, vs: 3}
        success:
          text: "{actor is} quicker. It comes on anyway, with the daylight showing through."
          effect: {who: unmasked, hurt: 1d4+1}
        failure: *turned
    to: betrayed
    things:
      android:
        words: [eye, rifle, face, safety, machine]
        text: The arm is rising a notch at a time, as if somebody were hanging on it. Somebody is.
      grey:
        words: [figure, door, wall, arms]
        text: >-
          A Grey is somewhere just beyond the door. It is not even concentrating. It has never had one
          refuse.
    talk:
      - who: unmasked
        words: [fight, stop, name, greys]
        say: '"I''m still," says {unmasked}. "I''m still in. Say something that I''d. Quickly."'

  betrayed:
    set: betrayed
    tie: unmasked betrayed you
    to: cradles

  keeper:
    title: An offer
    notes: "The keeper offers half the town for peace. Killing it leaves fewer guards for the fight."
    text:
      - >-
        A Grey is waiting at the last door. It is the size of a child of eight, and looks very tired.
        It does not speak; you simply recall that it has. They are not hurt, you recall. They are
        dreaming of a Republic that is true. And your marines have five years each. It could make that
        fifty, if you would only go away.
      - >-
        The keeper of the crop has come out to meet you, alone, wiping its hands. It puts its case
        straight into your head. It has a quota too. It is afraid of something, a long way up, that
        counts. Take half, it suggests, and no shooting. Behind it the cradles go up out of sight.
    say:
      - '"Fifty years," says {short-timer}. "What would anybody do with it all?"'
      - '"I reported four hundred," says {envoy}. "I should like four hundred."'
      - '"It isn''t saying anything," says {unmasked}. "Why are you all nodding?"'
    options:
      - do: Shoot it while it is talking
        command: shoot
        words: [fire, kill, blast, attack, interrupt, gun]
        hint: One Grey fewer, if your arm is still your own.
        check: {ability: wp, vs: 3}
        success:
          text:
            - "{actor fires}, and for a moment you all feel how surprised it is."
            - It is like lifting a piano with one finger, but {actor pulls} the trigger.
          set: thinned
        failure:
          text: The rifle swings round by itself, quite gently, and goes off. The Grey has gone.
          effect: {who: mate, hurt: 2d6}
      - do: Have {unmasked} walk up to it
        command: walk
        words: [android, send, approach, grab, seize, alone]
        hint: Its mind has no handle. It will go alone, under their guns.
        text: >-
          The Grey pushes, and frowns, and pushes again. {unmasked} walks the whole way through the
          plasma and picks it up by the neck.
        effect: {who: unmasked, hurt: 1d6}
        set: thinned
      - do: Stall it while the squad spreads out
        command: stall
        words: [delay, distract, haggle, flank, bluff, surround]
        hint: A better start to the fight. It is stalling too.
        text: You haggle, and think hard about haggling, while your people drift toward cover.
        edge: 1
        tick: harvest
      - do: Take half, and go
        command: bargain
        words: [accept, deal, agree, bargain, compromise, offer]
        hint: No more of you die. You will have to choose which half.
        when: not late
        set: bargained
        to: half
    to: cradles
    things:
      grey:
        words: [keeper, hands, alien, figure]
        text: >-
          Its fingers are stained with milk, and it has not slept. It keeps glancing up. Your trigger
          finger has gone to sleep, and you did not notice when.
      door:
        words: [cradles, last door, hold]
        text: >-
          Beyond it you can see the cradles, and a stem as thick as a barrel. Things are moving into
          position along a gallery.
    talk:
      - who: grey
        words: [quota, afraid, counts, above, why]
        text: >-
          You recall that it has never seen the thing that counts. You recall that the last keeper
          came up short, and what this one's gloves are made of.
        learn: The Greys harvest people to meet a quota, set by something that they are afraid of.
      - who: grey
        words: [fifty, years, offer, lifespan]
        text: >-
          You recall that five years is not a limit, only a setting. You recall that your own makers
          know where the dial is.
        learn: A Grey told you that the marines' five-year lifespan is only a setting.
      - who: grey
        words: [dream, dreaming, hurt, happy, cradles]
        asked: yes
        text: >-
          You recall that they are warm and fed, and that everything they were promised has come true.
          You recall that none of them has asked to wake.
      - who: grey
        words: [half, rest, others, choose]
        asked: yes
        text: >-
          You recall that you may choose the half. You recall that the rest will go up, and that it does
          not know what is done with them.
      - who: grey
        words: [everyone, release, let go, four hundred]
        asked: yes
        text: >-
          You recall that half can be put down to spoilage. You recall, very clearly, that all cannot.
      - who: grey
        words: [trust, lie, promise, trick]
        asked: yes
        text: >-
          You recall that it has never lied to you. You cannot find the place where you learned that.
    clues:
      - learn: A Grey can turn any living arm against its owner, but has no grip on an android.

  cradles:
    title: The cradles
    notes: "They must reach the stem, and wake the town before the ship lifts. An open leak adds guards."
    text:
      - >-
        They hang in rows, in glass, each with a root in the back of the neck. All the roots run to one
        fat stem in the middle of the floor. Cut that properly and they wake. Along the gallery,
        something with eight legs is letting itself down.
      - >-
        Here is {town}, in order of height. Everyone is smiling. The stem that feeds them comes up
        through the deck a few paces off, beating, and has to be pinched out before the ship can seal
        the hold. The lights turn slowly toward you.
      - >-
        The hold is as tall as a church and smells of milk. You can see the baker, still floury. One
        stem keeps them all asleep, and you have about a minute to get to it. A cold finger begins
        going through your mind, looking for the trigger.
    also:
      - when: doubt >= 3
        text: Nobody wants to go in front of anybody else.
        edge: -1
      - when: loose
        text: One of the Greys is already here, and here, and over there. Your stowaway has been aboard an hour.
        set: thinned
    first:
      - when: betrayed
        fight:
          aim: Cut the stem before the hold seals
          ground: &cradles-ground
            cradles:
              name: empty cradles
              use: cover
              do: topple the empty cradles
              text: >-
                The glass is thicker than your armour. It was made to keep things fresh.
            feed:
              name: the feed line
              use: blast
              do: cut the feed line
              power: 8
              brings: grey
              text: >-
                Warm milk comes out at the pressure of a fire hose. Along the rows, some of the smiles go
                out.
          turns: &cradles-turns
            - after: progress
              brings: {kind: clone, count: 2, where: behind}
              text: >-
                The stem flinches. Every sleeper in the hold turns to face you, eyes shut, and points.
          map: &hold |
            ####################
            #A..=...#...=...#.N#
            #.....=.=..=.......#
            #..@...G......=....#
            #.....=.=..=.......#
            #...=...#B..=...#.C#
            ####################
          marks: &hold-marks {a: the way out, g: the stem, n: the gallery}
          indoors: yes
          foes: &keepers
            - {kind: grey, enter: c, when: not thinned}
            - {kind: mechoid, count: 2, enter: b, when: led-astray}
            - {kind: grey, round: 2}
            - {kind: mechoid, count: 2, round: 2, enter: c, when: expected}
            - {kind: clone, count: 2, round: 3, when: not cousins}
            - {kind: grey-walker, round: 3, enter: c}
            - {kind: mechoid, count: 3, round: 4, enter: b}
          task: &stem {do: Cut the stem, place: g, ability: in, vs: 2, need: 4}
          exit: a
          limit: 7
          traitor: unmasked
        won: {to: waking}
        fled: {to: sealed-in}
      - fight:
          aim: Cut the stem before the hold seals
          ground: *cradles-ground
          turns: *cradles-turns
          map: *hold
          marks: *hold-marks
          indoors: yes
          foes: *keepers
          task: *stem
          exit: a
          limit: 7
        won: {to: waking}
        fled: {to: sealed-in}

  sealed-in:
    title: The hold shuts
    notes: "They have failed at the stem. One marine's life will save a few children."
    text:
      - >-
        The hold closes like a throat, with you on the outside. Through the wall you can see the
        nearest row, a hand's breadth away, still smiling. The deck has started to tilt. There might
        be time to cut a few out, if somebody kept the passage.
      - >-
        You are in a passage, and the door behind you has healed. The ship is pulling its feet out of
        the mud. A short row of cradles stands here waiting to be shelved, the smallest sizes.
    options:
      - do: Cut out as many as you can
        command: cut
        words: [rescue, save, free, children, cradles, babies]
        hint: Some is not none. Whoever keeps the passage will not be coming.
        text:
          - '"Go on, then," says {mate}, and sits down facing the other way. You get thirty.'
          - You get thirty, and drop with them into the mud.
        kill: mate
        set: few
        to: half
      - do: Jump while you can
        command: jump
        words: [leap, escape, flee, bail, abandon, leave]
        hint: Everyone still standing gets out.
        to: walked
    things:
      cradles:
        words: [cradle, row, sleepers, children, glass]
        text: >-
          The nearest could be cut out with a knife, a minute for each handful. They are all having a
          lovely dream.
      passage:
        words: [door, wall, deck, hold, mud]
        text: >-
          Metal feet are coming along it. It is narrow enough for one marine to block, and the way
          down is at the other end.

  waking:
    title: Everybody up
    notes: "The crowd needs time to escape. They can fight, spend the Moyan or the android, or take only half."
    goal: Get them off the ship
    text:
      - >-
        The glass runs like water, and they all fall out together and begin to cry. They were having
        such a nice time. They can barely walk, and the ship has felt the cut: it is drawing in the
        ramp, and everything it has left is coming down from the upper decks. They need five minutes.
      - >-
        The stem parts. All over the hold people are sitting up, dripping and furious, asking who is
        minding the shop. Then the floor heaves. The ship means to leave with whatever it can keep,
        and the ramp is one person wide. Somebody has to hold it open.
      - >-
        They wake with one long breath. You point, and they start down the ramp on their hands and
        knees, handing the children over their heads. It is dreadfully slow. Above you a great many
        metal feet have begun to descend.
    options:
      - do: Hold the ramp together
        command: hold
        words: [fight, defend, stand, cover, rearguard, protect]
        hint: One more fight, with whoever is left. If you break, so does the crowd.
        to: ramp
      - do: Let {envoy} root in the hinge
        command: root
        words: [moyan, tree, plant, block, jam, wedge]
        when: heard or seed
        hint: She has offered. Nothing will shut it or pass her. She cannot uproot.
        text: >-
          She tips herself out of the sled. You had not known a tree could grow so fast, or that it
          would make a noise. "Take the swing," she says. "It is somebody's." The wood closes over the
          passage, and you hear them start on it with saws.
        set: rooted
        tie: envoy saved you
        kill: envoy
        tick: harvest
        to: report
      - do: Let {unmasked} take the helm
        command: helm
        words: [android, fly, pilot, steer, controls, commandeer]
        when: vouched
        hint: It has offered. The ship may obey an android. It will not get off.
        check: {ability: in, vs: 3, who: unmasked}
        success:
          text: >-
            {unmasked} puts both arms into the wall, to the shoulder, and every door above you slams.
            "It thinks I'm furniture," says the whole ship, in a voice you know. It waits for the last
            child. Then it goes straight up, much too fast, and keeps going.
          set: flew
          tie: unmasked saved you
          kill: unmasked
          to: report
        failure:
          text: The wall spits it out, smoking. It will have to be the ramp.
          effect: {who: unmasked, hurt: 1d6}
          to: ramp
      - do: Take those who can run
        command: run
        words: [flee, half, abandon, escape, fastest, leave]
        hint: No more fighting. About half can run.
        set: ran
        to: half
    things:
      people:
        words: [crowd, sleepers, townspeople, baker, children]
        text: >-
          They are as weak as calves. The strong ones could run, and have each picked up somebody who
          cannot.
      ramp:
        words: [hinge, muscle, way out]
        text: >-
          It is drawn in by one great muscle at the hinge. Nothing that you carry would jam it. It
          would take something that could grow.
      helm:
        words: [wall, sockets, upper decks, stem, glass]
        text: >-
          There are two sockets in the wall, at the height of a shoulder, made for arms that do not
          mind the current.
    talk:
      - who: people
        words: [dream, move, hurry, ramp]
        say: >-
          "I had a house with stairs," says a woman, accusingly. Then she sees your burns, and takes
          the next child that is handed to her.
      - who: envoy
        when: here envoy
        words: [root, hinge, people]
        say: >-
          "There is the baker," says {envoy}. "There is the one who carves on me. Oh, they are all so
          wet. Whatever it costs, I think it is cheap."
      - who: people
        words: [walk, run, stand, strong, hurt]
        asked: yes
        say: >-
          "My legs have gone to string," says a man. "Give us five minutes. Is there five minutes?"
      - who: envoy
        when: here envoy
        words: [die, survive, cost, come out, sure]
        asked: yes
        say: >-
          "I should not be coming out again," says {envoy}. "We only root the once, at my age."
      - who: unmasked
        when: here unmasked
        words: [helm, fly, sockets, come back, sure]
        asked: yes
        say: >-
          "I think it would let me in," says {unmasked}. "I don't think that there's a way to let go."
    clues:
      - learn: >-
          The ship's last guards are on their way down, with walkers. The ramp need only be held a few
          minutes.

  ramp:
    title: The ramp
    notes: "The last fight, with the crowd behind them. If they break, only half escape."
    text:
      - You make a wall of empty cradles. Behind you the bare feet go by, and go by, and go by.
      - Somebody is counting them off, aloud. At sixty, the far doors open.
      - The crowd is at your backs, so there is nowhere to step but forward. Here they come.
    fight:
      aim: Hold until the last is down
      ground:
        cradles:
          name: the wall of cradles
          use: cover
          do: close up the wall of cradles
          text: >-
            You wedge the last gap with somebody's empty bed.
        ducts:
          name: the duct irises
          use: seal
          do: jam the duct irises
          text: >-
            The irises close on a rifle barrel each, and stay closed.
      turns:
        - after: round
          round: 2
          brings: {kind: mechoid, count: 2}
          text: >-
            The counting behind you stops. A child has gone back for a shoe, and more of them are coming through the far doors.
      map: |
        ####################
        ####..=....#.....N.#
        #....=.....=.......#
        #A.@.=........=....#
        #....=.....=.......#
        ####..=...B#.....C.#
        ####################
      marks: {a: the ramp, n: the upper decks, b: the duct}
      indoors: yes
      foes:
        - {kind: mechoid, count: 4}
        - {kind: grey-walker, enter: c, round: 2}
        - {kind: mechoid, count: 3, round: 2, enter: b}
        - {kind: clone, count: 3, round: 3, when: not cousins}
        - {kind: grey-walker, round: 3}
        - {kind: mechoid, count: 2, round: 3, enter: b, when: expected}
        - {kind: hiveling, round: 3, enter: b, when: loose}
      hold: 4
      exit: a
    won: {to: report}
    fled: {set: ran, to: half}

  report:
    first:
      - {when: harvest >= 7, to: half}
      - to: statement

  statement:
    title: In your own words
    notes: "The Bureau wants a denial, and the android. They can sign, protect their friend or tell the Moyans everything."
    goal: Make your report
    text:
      - >-
        The ship has gone, and the rain it drank is falling on four hundred people in a field. {boat}
        lands with no blankets and a camera crew. A woman from the Bureau takes you aside. She has
        your report ready, and it only needs signing. It says there was a picnic, and asks whether any
        equipment behaved oddly.
      - >-
        By noon they are back in their own doorways, putting on their slippers. A man from the Bureau
        has set up a desk in the street. There are no Greys in this sector, he explains, and no such
        thing as an android, and he would like to collect any that you have. Then there are medals.
    options:
      - do: Sign what the Bureau has written
        command: sign
        words: [agree, comply, official, signature, medals, obey]
        hint: Medals and a bonus. Any android you have goes back in a crate.
        to: picnic
      - do: Swear that {unmasked} is a marine
        command: swear
        words: [vouch, protect, friend, android, human, defend]
        hint: You keep your friend. The Bureau will know that you are lying.
        to: full-strength
      - do: Tell the truth, to the Moyans
        command: truth
        words: [expose, reveal, honest, testify, trees, confess]
        hint: They will remember it for centuries. So will the Bureau.
        to: rings
    things:
      report:
        words: [form, paper, desk, statement]
        text: >-
          It says picnic. There is a box to tick for any equipment that has been having feelings, and
          an address to send it to.
      official:
        words: [bureau, woman, man, clerk, camera crew, camera]
        text: >-
          The Bureau has sent somebody with dry shoes and a kind smile. There is a crate in the
          background, about the height of a marine.
      people:
        words: [crowd, townspeople, slippers, baker, field, doorways]
        text: They are being told what happened, in groups of ten. They nod, and look past the speaker at you.
    talk:
      - who: official
        words: [greys, android, picnic, truth]
        say: >-
          "People do get muddled after a long walk," says the official. "It would be a kindness not to
          confuse them."
      - who: people
        words: [thanks, picnic, remember]
        say: >-
          "Lovely picnic," says the baker, for the camera. He has hold of your hand, and does not let
          go of it for some time.
      - who: official
        words: [crate, equipment, happen, collect, returned]
        asked: yes
        say: >-
          "It would be looked after," says the official. "You would get it back as good as new. Newer."
      - who: official
        words: [refuse, sign, punish, what if, medals]
        asked: yes
        say: >-
          "Nobody has to sign," says the official. "We like to know who hasn't."
      - who: official
        words: [dead, marines, casualties, names]
        asked: yes
        say: >-
          "Some people do wander off at picnics," says the official.
      - who: official
        words: [know, knew, bureau, help, calls]
        asked: yes
        say: >-
          "The Bureau knows that everybody is content," says the official. "It has never needed to know
          anything else."
    clues:
      - learn: The Moyans keep their own records, in wood, and the Bureau cannot correct them.

  # Endings

  picnic:
    title: A pleasant outing
    notes: "The town is saved, and they sign the lie."
    ending: success
    remember: decorated
    forget: under-review
    effect: {who: you, credits: 200}
    text:
      - >-
        MARINES GUIDE RAMBLERS HOME, says the news, and there you are, with the burns painted out. The
        people of {town} are billed for four days' absence. They are all alive to complain of it, and
        none of them does. Some nights they wake on the doorstep, barefoot.
      - >-
        The medal is for Helpfulness. It is pinned on in the square, before four hundred people who
        have been told what they remember. As you march off, the baker pushes a loaf into your pack
        without looking at you. It is still warm at the frigate.
    also:
      - when: here unmasked
        text: "{unmasked} climbs into the crate unaided, and is returned a week later with a new face, asking everyone's name."
      - &aftermath
        also:
          - text:
              - when: rooted
                text: You hang the swing from a lamp post. It is not the same, but it is used.
              - {when: dead envoy and not rooted, text: There is a round hole in the square. Nobody will let it be paved.}
              - {when: here envoy, text: '{envoy} is planted back in the square. By evening there is somebody on the swing.'}
          - text:
              - {when: flew, text: The android is written off as lost stores. The squad keeps its bunk made.}
              - {when: wronged, text: Nobody has taken the android's boots. You pass them every morning.}
              - {when: betrayed, text: You still catch yourself saving a seat for the one who was never there.}
              - {when: switched-off and not wronged, text: You were right about the android. It is less help than you expected.}
              - when: tied
                text: The android is where you left it, in the mud, holding the knot shut.
          - when: child
            text: "{child} makes her mother say something cross, to be sure that it is her."
          - when: untagged or logged
            text: There remains the matter of some Bureau property. A file is opened.
            remember: under-review

  full-strength:
    title: All present
    notes: "The town is saved, and they keep their android."
    ending: success
    remember: [android-known, under-review]
    text:
      - >-
        The clerk looks at {unmasked?}, who has half a face. "Shaving," you say. One after another the
        squad swear to it, and then the baker does, and then the whole town is queuing. It would take
        four hundred forms to disagree. That night {unmasked?} takes the first watch, and everyone
        sleeps.
      - You sign for a squad of marines, all genuine. The Bureau smiles, and underlines your name.
    also:
      - when: chose-us
        text: It was made to betray you, and it has decided otherwise. You are not sure that you could have.
      - *aftermath

  rings:
    title: Written in wood
    notes: "The town is saved, and the Moyans learn the truth."
    ending: success
    remember: [moyan-friend, under-review]
    text:
      - >-
        You leave the form unsigned, and tell it all to a Moyan consul in a tub, which takes nine days.
        It will be laid down in this year's ring by every Moyan living: who was taken, who came for
        them, and the names of your dead. The Republic's records are corrected weekly. These will last
        three thousand years.
      - >-
        You say Greys, on the open channel, and spell it. The Bureau's smile does not move. But a long
        way off a forest is listening, and in spring a parcel reaches the frigate, opened and resealed.
        It is a leaf. The veins spell out the roster, with nobody left off.
    also:
      - when: receipt
        text: They have the Bureau's receipt too. They are in no hurry.
      - when: seed
        text: The seed from the orchard has come up, in a helmet. It has your way of standing.
      - *aftermath

  half:
    title: Short weight
    notes: "Only part of the town comes home."
    ending: partial
    text:
      - when: bargained
        text: >-
          It lets you choose. You take the children and then go by rows, and try not to learn the
          faces. The Grey thanks you. Nobody else is killed, and two hundred people walk home, and not
          one of them will ever speak to you.
      - when: few
        text: >-
          Thirty of them stand in the mud and watch the rest go up. The Bureau announces that {town}
          has been selected for a new colony, and that thirty people missed the boat.
      - when: ran
        text: >-
          The ramp closes on a row of hands. You have about half, and they stand in the mud calling
          out names, and finding out. The Bureau is delighted to report that the housing shortage in
          {town} is over.
      - >-
        You bring out everyone who was still aboard. They go along the crowd looking for the others,
        and then they look up. You were some hours late, and you can remember what you spent each of
        them on. At the harvest supper, every second chair is empty.
    also:
      - when: child
        text: "{child} finds her father. She goes on looking for a while, and then takes his hand."
      - when: here envoy and not bargained
        text: '"You came," says {envoy}. "I asked at eleven windows, and you came." She will have it written in wood.'
        remember: moyan-friend
      - when: bargained or untagged
        remember: under-review

  walked:
    title: Gone for a walk
    notes: "The ship leaves with everyone."
    ending: failure
    remember: under-review
    text:
      - >-
        The ship goes up without a sound, and the reservoir falls back as rain. The Bureau finds that
        the people of {town} have gone for a walk, and are expected shortly. New settlers arrive within
        the month. They are pleased to find slippers provided.
      - >-
        You watch it dwindle from the ramp of {boat}. For a little while you can all feel them
        dreaming, and then you cannot. The complaint is closed, there being nobody missing who has come
        forward to say so.
    also:
      - when: child
        text: "{child} is the population of {town}. She is sent a form asking how content she is."
      - when: here envoy
        text: "{envoy} goes back to her place in the square, and keeps the lanterns on."

  windfall:
    title: Windfall
    notes: "The squad is harvested, and copied."
    ending: failure
    text:
      - >-
        You wake in a room of your own, with a window. The war is over, and everybody lived. They are
        all downstairs, laying the table. There is a slight ache at the back of your neck, and you
        decide not to touch it.
      - >-
        The Mechoids go over the ground twice, and find a use for everything. Next year a squad of
        marines calls at another little town, to read the meters. They have your faces.

complications:
  town:
    - text: >-
        A sleeper has been missed. She is walking on the spot against a garden wall, in a nightdress,
        and has worn through the soles of her feet.
      options:
        - do: Stop and wake her
          command: wake
          words: [rouse, shake, help, rescue, awaken, bandage]
          hint: It takes time, and does the squad good.
          text: She asks if it is her turn yet. You leave her in a bed, with the door tied shut.
          tick: [harvest, doubt -1]
          edge: 1
        - do: Lift her over, and see where she goes
          command: lift
          words: [follow, trail, guide, track, wall, tail]
          hint: She will show you the short way. The squad will not forget it.
          text: She thanks you, and walks off toward the hills. You mark the line on the map.
          tick: [harvest -1, doubt 2]
    - when: planted
      text: "{android} is found in a kitchen, alone, reading the meter, and cannot say why."
      tick: doubt
    - when: not planted
      text: "{android} has been standing in a wasps' nest for a minute without noticing. Somebody else has noticed."
      tick: doubt
    - when: dreamt
      text: '"Cold in here," says {dogon}, in full sun. "Too many of me." Then, "What? I said nothing."'
      tick: doubt
    - when: sold
      text: Your tags all chirp. The Bureau asks you to stand closer together, and to state your blood groups.
      tick: doubt
    - text: A cot is rocking in an upstairs room. What is in it is a Mechoid's hand, and it gets {mate} by the wrist.
      effect: {who: mate, hurt: 1d4}
    - text: The vet kept a neural round for putting down bulls. It is in a drawer marked KINDNESS.
      effect: {who: you, give: neural-grenade}
    - text: The Bureau calls to ask if the tree has said anything disloyal. It is a long questionnaire.
      tick: harvest

  march:
    - text: >-
        {mate} stops, says "Yes, of course," to nobody, and pulls the pin from a grenade. {mate.they}
        stands holding it out like an apple.
      check: {ability: mv, vs: 3}
      success: {text: "{actor gets} there, and it goes off in a pond. The Grey lets go, bored.", tick: doubt}
      failure: {text: It is not knocked far enough., effect: [{who: mate, hurt: 1d6}, {who: other, hurt: 1d6}]}
    - text: >-
        The pilot of {boat} comes on the air, screaming that they are cutting through the hatch, and
        begging you to come back.
      options:
        - do: Stop and check
          command: check
          words: [verify, confirm, answer, reply, authenticate, password]
          hint: It costs time to be sure.
          text: When you finally raise the real pilot, he is having a sandwich. The other goes on screaming.
          tick: harvest
        - do: Switch it off
          command: ignore
          words: [ignore, mute, silence, disconnect, fake, hang-up]
          hint: It is probably the Greys. The squad will not be certain.
          text: It was calling you by your first name when you found the switch.
          tick: doubt 2
    - text: A Mechoid has been left in a ditch with a broken axle. It sells you its own battery, for your spare socks.
      effect: {who: you, give: emp-grenade}
    - when: here envoy and wounded
      text: "{envoy} has been quietly fruiting since the town. It tastes of pencils, and the bleeding stops."
      effect: {who: everyone, heal: 1d6}
    - text: There is one more in the column than there should be. It is blue, and has kept step for a mile. It runs.
      tick: [doubt, harvest]

  ship:
    - weight: 3
      text: >-
        One cradle has been left out in the passage, with a label on it like a returned parcel. The
        old man inside is awake. He asks, through the skin of it, whether it is Thursday, because he
        has the bins to do.
      options:
        - do: Cut him out and ask the way
          command: cut
          words: [free, rescue, release, directions, guide, open]
          hint: It takes time. He has been wheeled all over this ship.
          text: He draws you a map in the wet, and sets off for the hatch in his pyjamas.
          tick: harvest
          edge: 1
        - do: Tell him it is Wednesday
          command: wednesday
          words: [lie, leave, fib, tomorrow, humour, ignore]
          hint: No delay. The squad will hear you say it.
          text: '"Oh, good," he says, and shuts his eyes. Nobody walks next to you for a while.'
          tick: doubt
    - weight: 3
      text: >-
        The floor ahead is a field of fine grey hairs, knee high, all leaning towards you. When
        somebody coughs, a ripple runs away down the passage and round the corner, to tell someone.
      options:
        - do: Wade through, thinking of nothing
          command: wade
          words: [meditate, blank, calm, walk, empty, sneak]
          hint: If one of you has a thought, the ship will have it too.
          check: {ability: wp, vs: 2}
          success: {text: "{actor leads}, counting breaths, and the hairs lie down like a cat's."}
          failure: {text: Somebody thinks of the shuttle. Every hair turns to point at it., edge: -1}
        - do: Burn a path
          command: burn
          words: [flamer, torch, fire, scorch, incinerate, ignite]
          hint: Sure and quick. The smoke is not good for you.
          text: The whole ship flinches. You go through with your heads down, tasting it.
          effect: {who: everyone, hurt: 1d2}
    - text: The passage swallows. When it has finished, you are two decks from where you were.
      tick: harvest
    - text: You pass a cradle with {mate} in it, half finished. {mate} asks to be given a moment, and uses the rifle butt.
      tick: doubt
    - when: child
      text: You find a crayon in your pouch, from {child}, and a picture of who to bring back. It goes round the squad.
      edge: 1
    - text: A wall leans over and tastes {mate}, through the armour.
      effect: {who: mate, hurt: 1d6}
    - text: You wade a trough of the milk they feed the sleepers. Where it gets into a wound, the wound shuts.
      effect: {who: everyone, heal: 1d4}

  setbacks:
    - text: Somebody inside your head says, "Oh, how clever," and goes to tell the others.
      tick: harvest
    - text: '"Whose idea was that?" asks {mate}. "I mean, really whose?"'
      tick: doubt

tables:
  kill:
    mechoid:
      - "{who breaks} {foe} open, and straw spills out of its basket."
      - "{foe} is screwing its head back on when {who hits} it again."
      - "{who takes} the legs off {foe}, which files an invoice and goes dark."
      - "{foe} sets down its tongs, carefully, before {who's} burst tips it over."
      - "{who finds} the battery in {foe}, and the ticking stops."
      - "{foe} mends twice under {who's} fire, and the third time gets it wrong."
      - "{who scatters} {foe} too widely for the parts to find each other."
      - "{who drops} {foe}, and a child's slipper rolls out of it."
      - "{foe} walks on a few steps without the half that {who has} shot away."
      - "{who puts} out the lens of {foe}, and then whatever was behind it."
      - "{foe} folds up flat under {who's} fire, as if for storage."
      - "{who stitches} {foe} from hip to shoulder, and silver runs out of the holes."
