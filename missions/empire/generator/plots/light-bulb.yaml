# The intruder light is out, so there are no intruders. The last bulb is at the bottom of Deep Stores.
shape: raid
gives: [in-corridors, staffed]
oppositions: [rebels, gangsters, droids]

words:
  title: [A Dim View, How Many Stormtroopers, Work Order $reference]
  blurb: A light has gone out in $place, and it is a very important light.
  briefing: >-
    A bulb has failed in $target. Fetch $prize from Deep Stores, at the bottom of $place, carry it back
    up and fit it before the inspection. It is the last of its kind. You are not.
  truth: >-
    It is the light that warns of intruders, and until it is changed there is officially no sign of
    $enemy. $Name, $office, broke it, $reason, and means to cancel the work order, lock up the ladders
    and bring the inspection forward.
  prize: the replacement bulb
  target: [the Main Control Room, the Security Rotunda, the Hall of Vigilance]
  clock: Inspection

mission:
  cast:
    chief:
      new: officer
      tied: hates you
      about: Head of Security. Sucks aniseed balls and has never caught anyone.
      seems: The Head of Security.
      wants: {case: {chief: "The light left off.", else: "A quiet inspection."}}
      knows: {case: {chief: "Who is in the dark.", else: "No light, so no intruders."}}
      voice: "Rattles an aniseed ball."
    sparks:
      new: clerk
      about: "The Chief Electrician, whose left boot squeaks."
      seems: The Chief Electrician.
      wants: {case: {sparks: "The light left off.", else: "Somebody else up the ladder."}}
      knows: "The socket is live."
      voice: "Tuts, and squeaks."
    keeper:
      new: clerk
      tied: trusts you
      about: "Keeper of Deep Stores, who has never let anything leave."
      seems: The Keeper of Deep Stores.
      wants: "Something left to keep."
      knows: "Who took the other bulbs."
      voice: "Hushed and possessive."
  talk:
    - {who: mate, words: [bulb, light, intruders], asked: yes, say: '"I had an intruder in my bunk last night," says {mate}. "Well. I can''t have."'}

villains:
  chief:
    words: {office: the Head of Security, trace: a half-sucked aniseed ball, noise: a sweet rattling against teeth, line: extension 1}
  sparks:
    words: {office: the Chief Electrician, trace: a twist of fuse wire, noise: one squeaking boot, line: extension 240}

motives:
  rent:
    words: {reason: so as to let the room to the intruders by the week, papers: the tenancy agreement for the intruders}
  record:
    words: {reason: because a thousand days without an alarm means a pension and a way out alive, papers: a retirement that one alarm today would cancel}

twists:
  birthday:
    words: {secret: "It is the Empirical Computer's birthday. It will take the bulb for a candle, and blow."}
  struck-off:
    words: {secret: "Boar Squad was never put on the staff list. Once the light works, the ceiling guns will count them as intruders."}

truths:
  who:
    clues:
      dropped: The bulb-breaker dropped $trace.
      overheard: The bulb-breaker goes about with $noise.
      rang-down: Orders to stop you come from $line.
      signed-for: All the other spares were signed out to $office.
    proved: >-
      It comes to you with a small ping, just above the helmet. The old bulb did not fail. It was broken
      by $name, $office, who saw you off this morning and has been trying to stop you ever since.
    unproved: A memo goes round from $name, $office, denying having broken the bulb. Nobody had asked.
  why:
    clues:
      post: {case: {rent: Somebody is having post delivered to $target., record: Somebody has booked a one-way ticket for tomorrow.}}
      tally: {case: {rent: The intruders pay somebody every Friday., record: Today is day 999 without an alarm.}}
      small-ad: {case: {rent: A large dark room was advertised to let., record: A thousand quiet days earn an actual pension.}}
      on-file: {case: {rent: The intruders have a tenancy agreement., record: One alarm today cancels somebody's retirement.}}
    proved:
      case:
        rent:
          - when: proved-who
            text: >-
              So the intruders are lodgers. $Name has let $target to $enemy by the week, and has spent the
              deposit. If the light comes on, it will have to be given back.
          - >-
            So the intruders are lodgers. Whoever broke the bulb has let $target to $enemy by the week, and
            has spent the deposit. If the light comes on, it will have to be given back.
        record:
          - when: proved-who
            text: >-
              So that is all it is. One more day without an alarm, and $name can retire. Nobody has ever left
              $place by the front door, and $name wants very badly to be the first.
          - >-
            So that is all it is. One more day without an alarm, and whoever broke the bulb can retire. Nobody
            has ever left $place by the front door, and somebody wants very badly to be the first.
    unproved:
      case:
        rent: A rent book has been left on a radiator. The bulb was broken so that $target could be let to $enemy.
        record: A banner is going up, saying 1000 QUIET DAYS, HAPPY RETIREMENT. The bulb was broken to earn a pension.

plan:
  - notes: "$Name cancels the work order, unless it is laminated."
    first:
      - when: order-laminated
        text: Your datapad says that somebody has cancelled Work Order $reference. But you had it laminated, and what is laminated cannot be cancelled.
      - text: >-
          Your datapad buzzes. Somebody upstairs has cancelled Work Order $reference. You must still finish
          the job, but you are now doing it for pleasure, which is an offence.
        set: order-void
        effect: {treason: 1}
  - notes: "$Name has the ladders recalled."
    first:
      - when: ladder-held
        text: The loudspeakers recall every ladder in $place for counselling. You tell yours that it is a stretcher.
      - text: The loudspeakers recall every ladder in $place for counselling. Somebody has remembered how high that socket is.
        set: ladders-gone
  - notes: "$name warns the intruders."
    text:
      - when: proved-who
        text: >-
          A fanfare sounds, a long way off, and then somebody walks into a door. $Name, $office, has had the
          inspection brought forward, and has told $enemy to expect you.
      - >-
        A fanfare sounds, a long way off, and then somebody walks into a door. Somebody upstairs has had the
        inspection brought forward, and has told $enemy to expect you.
    set: tipped-off

scenes:
  cushion:
    slot: opening
    title: One cushion, no bulb
    notes: "They must fetch the last bulb and return the same way. Choose a ladder, padding for the bulb, or an order that cannot be cancelled."
    goal: Fetch the bulb from Deep Stores
    text: >-
      {boss?.full} hands you a cushion with a dent in it. The intruder warning light in $target has gone,
      thirty feet up, and the last bulb is at the very bottom of $place. It must be in before the
      inspection. "There is no danger," says {boss?}. "If there were intruders, the light would be on. I
      have calculated how many of you it takes, and allowed for wastage."
    also:
      - text: >-
          Two people see you off. {chief?}, Head of Security, on extension 1, rattles an aniseed ball.
          {sparks?}, Chief Electrician, on extension 240, has a pocketful of fuse wire and a boot that squeaks.
      - {when: known chief, text: "{chief?} remembers you, and bites the sweet in half."}
      - {when: again, text: It is not your first bulb. You are getting a name as a specialist.}
      - say: ['"Is it one to hold it and the rest to turn the room?" says {dimwit}.', "{mate.gripe}"]
    options:
      - do: Apply for a ladder
        command: ladder
        hint: It will help at the socket. You must first attend the course.
        text: The course is on the top shelf. You come away with a ladder and a certificate in both directions.
        set: ladder-held
        tick: time 2
      - do: Line your helmet with a sock
        command: sock
        hint: The bulb could ride home in it. Padding a helmet is treason.
        text: You make a nest over one ear. On the way back you will look like someone about to have an idea.
        set: sock-nest
        effect: {treason: 1}
      - do: Have the work order laminated
        command: laminate
        hint: Twenty credits. Doors and storemen respect it.
        text: It comes out warm, and true for ever.
        set: order-laminated
        effect: {credits: -20}
    things:
      cushion: {words: [dent], text: Red velvet. It outranks you.}
      order: {words: [work-order, docket], text: 'Under Cause of Fault somebody has put "Natural", and underlined it three times.'}
    talk:
      - {who: chief, say: '"No hurry," says {chief?}. "Tomorrow would do."'}
      - {who: sparks, say: '"They often get better by themselves," says {sparks?}.'}

  stairs:
    slot: hub
    title: The way down
    visits:
      - The sign for Deep Stores points both ways. Each arrow has been crossed out by a different department.
      - The floor numbers have run out, and gone on to letters. There are two ways to the next one.
      - It is colder here, and the portraits are of an earlier Emperor. The passage divides.

  lift:
    slot: lead
    back: lift-up
    way: Take the goods lift
    hint: There is a spare cable in it, and somebody has used it lately.
    title: Goods only
    notes: "The culprit smashed bulbs here. Search for an adapter, or take the cable and return without brakes."
    text: >-
      The lift is for goods, so you label each other. Its floor crunches. Somebody has brought a whole box
      of red bulbs in here and jumped on them, and in the effort has dropped $trace. On the wall hangs a
      coil of safety cable, which is all that makes the brakes work.
    clue: dropped
    options:
      - do: Take the cable
        command: cable
        hint: It would reach a thirty-foot ceiling. You have to come back in this lift.
        text: You step out at the bottom with it over your shoulder. Behind you the lift settles a little.
        set: cable-taken
        gain: a coil of lift cable
      - do: Search the glass for a whole fitting
        command: glass
        hint: An adapter, if there is one. Fingers, if not.
        check: {skill: assess, vs: 14}
        success: {text: "{actor finds} a brass collar, screw at one end and bayonet at the other. It seems a silly thing to need.", set: adapter-held}
        failure: {text: "{actor finds} a good deal of glass.", effect: {who: actor, harm: wounded}}
    things:
      glass: {words: [bulbs, floor, box], text: Two dozen. It took several jumps.}
      brakes: {words: [coil], text: The plate says that they were last tested by accident.}
  lift-up:
    title: Going up
    notes: "If they took the cable, the lift falls and the bulb may crack."
    first:
      - when: cable-taken
        text: The lift takes you up nine floors, looks for its safety cable, and sees it on your shoulder.
        options:
          - do: Jump just before it lands
            command: jump
            hint: With the bulb over your head. Everyone says that this works.
            check: {skill: agility, vs: 14}
            success: {text: It works. Physics is furious.}
            failure: {text: "It does not work. From the bulb comes a tiny tick, and a crack.", set: cracked}
          - do: Lie down and be the packaging
            command: packaging
            hint: The bulb will be perfectly safe.
            text: They lift it off you without a mark on it.
            effect: {harm: killed}
      - text: You left the lift its cable, and it takes you up like a butler. There is music. Somebody falls asleep on your shoulder.
        effect: {teamwork: 1}

  post-room:
    slot: lead
    back: post-room-up
    way: Cut through the post room
    hint: They know everyone's business, and they have bubble wrap.
    title: This way up
    notes: "The post shows the motive. Stolen bubble wrap protects the bulb; helping the sorters pays on the way back."
    text:
      case:
        rent: >-
          The sorters are drop-kicking parcels into sacks. One sack, nearly full, is for The Occupiers,
          $target, where there is nobody. They get a lot of catalogues. Above the foreman's desk, in a
          locked cage, is the only roll of bubble wrap in $place.
        record: >-
          The sorters are drop-kicking parcels into sacks, and passing round a ticket that has come for
          somebody senior. It is for tomorrow, to the seaside, one way. None of them has seen one before.
          In a locked cage over the foreman's desk is the only roll of bubble wrap in $place.
    clue: post
    options:
      - do: Steal the bubble wrap
        command: wrap
        hint: Safe packing for the bulb. They will have missed it by the time you are back.
        check: {skill: sleight, vs: 13}
        success: {text: "{actor walks} out with it, very slowly, popping only twice.", set: bubble-wrap}
        failure: {text: It is not a quiet thing to steal., effect: {treason: 1}}
      - do: Help them clear the backlog
        command: sort
        hint: Slow. They would do you a favour on the way back.
        text: You kick parcels for half an hour. The foreman says that you have a gift, and that it was probably a vase.
        set: sorters-friends
        tick: time
    things:
      sack: {words: [sacks, parcels, ticket], text: Anything marked FRAGILE gets a run-up.}
      foreman: One of his legs is twice as thick as the other.
  post-room-up:
    title: Special delivery
    notes: "Sorters who were helped speed them on with a staff stamp. Robbed ones take revenge."
    first:
      - when: sorters-friends
        text: >-
          The sorters have not forgotten who helped. They mark you all HEAVY, UNBREAKABLE, so that nobody
          will bother, and post you forty floors up the tube. The foreman throws in his stamp that says STAFF.
        set: staff-stamp
        tick: time -1
      - text: The sorters have not forgotten the cage. They see that you are carrying something fragile, and form a line, and start to limber up.
        options:
          - do: Go in goal
            command: goal
            hint: Stop eleven of them, or the bulb takes one.
            check: {skill: unarmed-combat, vs: 14}
            success: {text: "{actor saves} the last with {actor.their} face."}
            failure: {text: The foreman curls one round the wall. The bulb rings like a glass and cracks., set: cracked}
          - do: Pay the excess postage
            command: pay
            hint: Fifty credits.
            text: They stamp you on the way past, with their feet.
            effect: {credits: -50}

  checkpoint:
    slot: lead
    back: checkpoint-up
    way: Go by Checkpoint Twelve
    hint: The proper way. The guard has a telephone, and the staff list.
    title: Checkpoint Twelve
    notes: "The culprit telephones to delay them. Get the staff stamp, or be delayed and make a friend."
    text: >-
      The guard is on the telephone, standing to attention. "Delay them, yes," he says. "Quite casually.
      Yes." The little window on the telephone says $line. He hangs up, leans on the barrier, and asks if
      you have been anywhere nice. At his elbow is a rubber stamp that says STAFF.
    clue: rang-down
    also: {when: order-void, text: "Your work order, he is sorry to see, has been cancelled.", edge: -1}
    options:
      - do: Lay the laminated order on his desk
        command: order
        when: order-laminated
        hint: He cannot argue with it, and must stamp whatever you ask.
        text: He tries to fold it, and is a broken man. He lets you keep the stamp.
        set: staff-stamp
      - do: Keep him chatting, and palm the stamp
        command: palm
        hint: It could make anyone staff. Get it wrong, and he really will delay you.
        check: {skill: bluff, vs: 14}
        success: {text: "{actor describes} a whole fortnight on a swamp planet, and {actor:leaves} with the stamp.", set: staff-stamp}
        failure: {text: He has slides., tick: time}
      - do: Let him delay you, so that he gets the credit
        command: wait
        hint: Slow. He would owe you one, and he has a riot shield.
        text: You are delayed for twenty minutes, beautifully. He asks if you would mind filling in a card.
        set: guard-glad
        tick: time
    things:
      telephone: {words: [phone, window], text: "It has rung nine times today, always from $line."}
      barrier: It is four feet long. The corridor is twenty.
  checkpoint-up:
    title: Anything to declare
    notes: "A grateful guard reveals the sentry's post. Otherwise the bulb must clear customs."
    first:
      - when: guard-glad
        text: >-
          The guard has been made a corporal for delaying you. He lends you his riot shield to carry the
          bulb behind, and tells you that the people who are not in $target keep their lookout on the left.
        set: lookout-known
      - text: The guard has had another call. Nothing may come up from Stores, he says, until it has been tested, and he takes out a small hammer.
        options:
          - do: Cite the exemption for light goods
            command: cite
            hint: There may be one.
            check: {skill: customs, vs: 14}
            success: {text: There is. He tests his own thumb instead.}
            failure: {text: "He taps it. It was fine, he says, but now it has a crack.", set: cracked}
          - do: Walk round the end of the barrier
            command: round
            hint: It is only four feet long. It is also treason.
            text: He watches you do it. He had honestly never thought of that.
            effect: {treason: 1}

  laundry:
    slot: lead
    back: laundry-up
    way: Slide down to the laundry
    hint: Somebody who is not there does their washing in it.
    title: Nobody's washing
    notes: "An intruder lets slip the motive. Helping earns a leg up later; shrinking their belts thins the last fight."
    text:
      case:
        rent: >-
          You land in a basket, beside a lookout from $enemy who is waiting for a spin to finish. There is no
          point in your reporting it, says the lookout, with the light off. Besides, they have every right.
          They pay on Fridays, and the machine is included.
        record: >-
          You land in a basket, beside a lookout from $enemy who is waiting for a spin to finish. They have
          been asked to keep the noise down until tomorrow, says the lookout, and points to the board on the
          wall. It says Days Without An Alarm, 999.
    clue: tally
    options:
      - do: Help with the folding
        command: fold
        hint: They might give you a leg up later. It is consorting.
        text: You take two corners of a sheet and walk towards the enemy. It turns out that they all hate the dark, and keep treading on things.
        set: lodgers-friendly
        effect: {treason: 1}
      - do: Put their ammunition belts on a boil wash
        command: boil
        hint: Fewer of them will be armed upstairs. They will know who did it.
        check: {skill: chemistry, vs: 13}
        success: {text: "{actor adds} a cup of $muck. The belts would now fit a doll.", set: belts-shrunk}
        failure: {text: The door was not shut., effect: {who: everyone, dirty: yes}}
        set: wash-spoiled
    things:
      machine: {words: [spin, washing], text: "Forty balaclavas, and one red sock."}
      lookout: Does not exist, and has a cold.
  laundry-up:
    title: The airing cupboard
    notes: "The lookout repays them with a warning or a soaped floor."
    first:
      - when: wash-spoiled
        text: The lookout has seen what you did to the wash, and has soaped the floor from wall to wall.
        options:
          - do: Skate it
            command: skate
            hint: Quick, with the bulb in one hand.
            check: {skill: agility, vs: 14}
            success: {text: "{actor crosses} backwards on one leg. There is grudging applause from a basket."}
            failure: {text: "You reach the far wall first, and the bulb second. It cracks.", set: cracked}
          - do: Crawl
            command: crawl
            hint: Slow, but you will come out spotless.
            text: You have never been so clean, or so far behind.
            effect: {who: everyone, dirty: no}
            tick: time
      - text: The lookout whose sheets you folded has left a warm towel for the bulb, with a note. It says that the sentry upstairs stands on the left, and sorry in advance.
        set: lookout-known

  gravity-room:
    slot: lead
    back: gravity-up
    way: Go through the gravity works
    hint: The controls for every floor are here, including the one under the socket.
    title: Down, and who makes it
    notes: "The stoker heard the culprit. Her remote would float them up to the socket."
    text: >-
      An old woman in lead boots is shovelling something into the gravity. She had a visitor the night the
      bulb went, she says, who wanted $target turned down for five minutes and had a hammer. She never
      looks up, with her neck. But she heard $noise.
    clue: overheard
    options:
      - do: Borrow her remote control
        command: remote
        hint: You could float up to the socket. She will need persuading.
        check: {skill: bootlicking, vs: 14}
        success: {text: "{actor says} that people take gravity for granted. She has waited fifty years to hear it.", set: remote-held, gain: the gravity remote}
        failure: {text: She turns you up to nine for cheek., effect: {who: actor, harm: wounded}}
      - do: Take it while she shovels
        command: take
        hint: Certain. You have to come back past her.
        text: It is on the arm of her chair. She does not look up, but the shovelling slows.
        set: [remote-held, stoker-robbed]
        gain: the gravity remote
    things:
      shovel: {words: [gravity, boots], text: "It is mostly old regulations, she says. Nothing else is heavy enough."}
      dial: {words: [controls], text: It goes from Feather to Monday.}
  gravity-up:
    title: A heavy heart
    notes: "If robbed, the stoker makes the bulb very heavy. Otherwise they gain time."
    first:
      - when: stoker-robbed
        text: She has missed her remote. As you tiptoe in, she pulls a lever, and the bulb weighs as much as a horse.
        options:
          - do: Everyone lift
            command: heave
            hint: Forty feet to the door.
            check: {skill: unarmed-combat, vs: 15}
            success: {text: "You get it over the threshold, where it weighs an ounce, and all fall over."}
            failure: {text: "You put it down rather fast. The floor cracks, and so does the bulb.", set: cracked}
          - do: Give the remote back
            command: return
            hint: The bulb is safe, and you will have to climb.
            text: She says that you had only to ask. You ask. She says no.
            clear: remote-held
            drop: gravity-remote
      - text: She sees the bulb, and remembers when they were all like that. She takes a little off the stairs for you, and you go up them six at a time.
        tick: time -1

  canteen:
    slot: lead
    back: canteen-up
    way: Go through the night canteen
    hint: A noticeboard, a cake counter, and the strongest glue in the Empire.
    title: The night canteen
    notes: "A notice shows the motive. Porridge mends and fixes the bulb; a cake dome shields it."
    text:
      case:
        rent: >-
          It has been serving the same porridge since it opened, from the same pan. On the noticeboard is a
          card. "To let, large control room, very dark, would suit armed group. No questions or pets." All
          the little tabs have been torn off. Under a dome on the counter is one iced bun.
        record: >-
          It has been serving the same porridge since it opened, from the same pan. On the noticeboard, one
          clause of the pension rules has been ringed until the paper wore through. It pays out after a
          thousand days without an alarm. Under a dome on the counter is one iced bun.
    clue: small-ad
    options:
      - do: Fill a pouch with porridge
        command: porridge
        hint: It sets hard, conducts, and would mend glass. It also drips.
        text: The server cuts you a length.
        set: porridge-held
        effect: {dirty: yes}
      - do: Buy the bun, and the dome
        command: bun
        hint: Thirty credits. The dome would cover a bulb, and somebody may want a cake.
        text: It has a cherry on it, or a rivet.
        set: [bun-held, dome-held]
        effect: {credits: -30}
    things:
      pan: {words: [porridge], text: The spoon is load-bearing.}
      noticeboard: {words: [card, board, rules], text: 'Also, "Lost, one battle station. Sentimental value."'}
  canteen-up:
    title: The rush
    notes: "A crowd with trays threatens the bulb, unless they bought the dome."
    text: The shift has changed. Six hundred $locals are between you and the door, all carrying trays at the height of the bulb.
    first:
      - when: dome-held
        text: You put the cake dome over it. Taking it for the dish of the day, they give you a wide berth.
      - options:
          - do: Shout that there are seconds
            command: seconds
            hint: It should clear the room.
            check: {skill: intimidation, vs: 13}
            success: {text: Some go out by the ventilators.}
            failure: {text: "They have heard it before. A tray catches the bulb, and it cracks.", set: cracked}
          - do: Queue
            command: queue
            hint: Slow and safe.
            text: You reach the door with the bulb intact and a yoghurt.
            tick: time

  boneyard:
    slot: lead
    back: boneyard-up
    way: Cross the Department of Former Ladders
    hint: Everything that Safety has confiscated, and whatever nests in it.
    title: Where the ladders go
    notes: "The culprit's extension is on record here. Take a ladder, gloves for the socket, or padding."
    text:
      - {when: ladders-gone, text: "Every ladder in $place has just been herded in here, and they stand about in the gloom, clicking. The docket on the gate was phoned down from $line. The best is at the back, and $wildlife has made a home on the top step."}
      - "Condemned ladders stand about in the gloom, clicking. Space has been booked for a great many more, by telephone, from $line. The best is at the back, and $wildlife has made a home on the top step."
    clue: rang-down
    options:
      - do: Coax the tenant off the good ladder
        command: coax
        when: not ladder-held
        hint: Thirty feet of aluminium. The tenant bites.
        check: {skill: wildlife, vs: 13}
        success: {text: "{actor makes} the right noise, and it moves into a smaller ladder.", set: ladder-held}
        failure: {text: "{actor makes} the noise for a challenge.", effect: {who: actor, harm: wounded}}
      - do: Tip the tenant out, and run
        command: tip
        when: not ladder-held
        hint: The ladder is yours. It will be waiting when you come back.
        text: You leave with the ladder, and the feeling of being memorised.
        set: [ladder-held, nest-wrecked]
      - do: Take a pair of rubber gloves from the contraband bin
        command: gloves
        hint: For live sockets. Safety equipment is treason.
        text: They are pink. You have never felt so insulated.
        set: gloves-held
        effect: {treason: 1}
      - do: Borrow some of the nest
        command: nest
        hint: Soft packing for the bulb, and not clean.
        text: It is mostly moustaches. You do not ask.
        set: sock-nest
        effect: {dirty: yes}
    things:
      ladders: {words: [ladder], text: Each has a tag giving the name of the person that it was nice to.}
      bin: {words: [contraband], text: "Goggles, a hard hat, and a short length of handrail in a brown paper bag."}
  boneyard-up:
    title: Seven years' bad luck
    notes: "If they evicted the animal, it topples the ladders on them."
    first:
      - when: nest-wrecked
        text: The tenant that you tipped out has been busy. As you pass under the first ladder, it pushes the last, and four thousand of them start to go over in order.
        options:
          - do: Work out where the gaps will fall
            command: gaps
            hint: Then stand in one.
            check: {skill: traverse, vs: 14}
            success: {text: They come down all round you. Everyone is standing between two rungs.}
            failure: {text: "You are out by one rung. The bulb cracks, and so do you.", set: cracked, effect: {harm: wounded}}
          - do: Shield the bulb with the squad
            command: shield
            hint: It will hurt everyone but the bulb.
            text: It sounds like a xylophone, and goes on for a minute and a half.
            effect: {who: everyone, harm: wounded}
      - text: The ladders lean in to look as the bulb goes by. It is what they were for. One small pair of steps follows you as far as the gate.
        effect: {teamwork: 1}

  deep-stores:
    slot: middle
    title: The last of its kind
    notes: "The ledger names the culprit, and intruders attack the last bulb. The keeper can supply an adapter or a box."
    goal: Get the bulb up to $target, whole
    text: >-
      {keeper?}, Keeper of Deep Stores, walks you down a mile of empty shelf. There were two hundred
      bulbs, until they were all signed out to $office. One had rolled behind a pipe. It is red, and the size
      of a pear, and as you lift it you hear $sound. A party from $enemy has been sent to finish the box.
    say:
      - when: sock-nest
        text: >-
          "Put it in your helmet," says {mate}. "That's what you padded it for. It can take a knock in there, on
          the way up."
      - when: order-laminated and not sock-nest
        text: >-
          "Twenty credits well spent, that laminating," says {mate}. "Whoever sent these, they can't say that
          we've no order for it."
      - when: ladder-held and not sock-nest and not order-laminated
        text: >-
          "Mind the ladder!" says {mate}. "After all we went through to get it. It's thirty feet up to that
          socket, and there won't be another."
    clue: signed-for
    also: {when: known keeper, text: '"I kept it back when I heard it was you," says {keeper?}, and gets under the counter.', effect: {teamwork: 1}}
    fight:
      aim: Keep them off the bulb
      foes: [{spend: medium}]
      hold: 3
      ground:
        shelving: {name: the rolling shelves, use: drop, do: wind the shelves together, text: Somebody is filed under Miscellaneous.}
        counter: {name: the issue counter, use: cover, do: everyone behind the counter, text: Nothing has ever got across it in either direction.}
    won:
      text: "{keeper?} comes out, and looks at the bulb, and then at the shelf. Without it there will be nothing here to keep."
      options:
        - do: Leave your datapad on the shelf instead
          command: swap
          when: datapad
          hint: You will be charged for it. A grateful Keeper knows how this bulb fits.
          text: '{keeper?} dusts it, and gives it a number. "That''s a bayonet bulb, and the socket''s a screw. You had better have this."'
          effect: {lose: datapad}
          set: adapter-held
          tie: keeper trusts you
        - do: Ask for the box that it came in
          command: box
          hint: Proper packing. It is a separate requisition.
          also: {when: order-void, text: Your work order has been cancelled. That is another form., tick: time}
          text: The box has a hollow of just the right shape. Getting it takes four signatures.
          set: boxed
          tick: time
        - do: Take it and go
          command: go
          hint: No time lost, and keenness is noticed.
          text: Behind you, {keeper?} turns off the lights, one aisle at a time.
          effect: {mood: 1}
    fled: {text: You leave with the bulb down your breastplate. At the first corner you hear it crack., set: cracked}
    things:
      bulb: {words: [pear], text: "The filament is in the shape of a tiny, pointing finger."}
      shelf: {words: [shelves, pipe], text: "One hundred and ninety-nine clean circles in the dust."}
    talk:
      - {who: keeper, say: '"If I gave things out," says {keeper?}, "they wouldn''t be in stores."'}

  sulk:
    slot: twist
    when: birthday
    title: Nothing is the matter
    notes: "The Computer takes the bulb for its birthday candle. Promising cake, or listening, helps once it is lit."
    text: >-
      The door out of Stores will not open. The Empirical Computer says that it is fine. It says that it
      runs the air for a million worlds, and files $papers, and does not expect thanks. On a screen in the
      corner, very small, there is a picture of one candle. Then it sees what you are carrying. "Oh," it
      says. "A little red one. For me? Do I blow?"
    say: '"Oh no," says {mate}. "It''s not today?"'
    clue: on-file
    options:
      - do: Promise it a real cake, later
        command: promise
        hint: Then it may leave the bulb alone. It sees everything, so this is a big lie.
        check: {skill: bluff, vs: 15}
        success: {text: '"A surprise!" says the Computer, and shuts its cameras, and starts counting to a trillion.', set: cake-promised, effect: {mood: 1}}
        failure: {text: '"Name the flavour," says the Computer. The door opens, coldly.', effect: {mood: -1}}
      - do: Apologise, and listen
        command: listen
        hint: Slow. You will learn what it would wish for.
        text: You say "That must have been hard" two hundred times. It turns out that all it wants is to be sung to.
        set: wish-known
        effect: {mood: 2}
        tick: time
    things:
      screen: {words: [candle, picture], text: It has drawn it itself.}
      vents: {words: [air, door], text: "All over $place, the fans are breathing in."}

  staff-list:
    slot: twist
    when: struck-off
    title: Not on the list
    notes: "The light will turn the guns on unlisted staff, like them. Forge an entry or find the blind spot."
    text: >-
      To sign the bulb out, you have to find yourselves in the staff list. It is all here, down to
      $papers. Boar Squad is not. You were left off years ago, to improve the average. You turn to the
      leaflet that came with the bulb. When lit, it says, it wakes the ceiling guns, which deal with anyone
      in the room who is not on the list.
    say: '"So we''re the intruders," says {mate}. "I did feel it, at parties."'
    clue: on-file
    options:
      - do: Write yourselves in
        command: write
        hint: In the margin. The guns may accept it, if the handwriting is good.
        check: {skill: disguise, vs: 14}
        success: {text: "{actor does} a lovely imitation of print.", set: pencilled-in}
        failure: {text: It smudges. You have added a Boat Squad., effect: {treason: 1}}
      - do: Read the leaflet right through
        command: leaflet
        hint: Slow. Somewhere it must say where the guns cannot point.
        text: It is on page ninety, in Huttese. They cannot point straight up.
        set: blind-spot
        tick: time
    things:
      list: {words: [staff, book], text: "It goes from Boa Squad to Boating Club. The mouse droids are in it."}
      guns: {words: [leaflet, picture], text: "The drawing shows a smiling family, all on the list."}

  dark:
    slot: finale
    title: No intruders
    notes: "$Name waits among the intruders. Using the motive, or finding the sentry, thins the fight."
    goal: Change the bulb
    text: >-
      $Target is pitch black. Your helmet lamp finds sleeping bags, a washing line and a rota for the
      washing-up, all belonging to $enemy. You radio it in. Control asks whether the warning light is on.
      You say that it is not. Control says that in that case it cannot think who is about to shoot you.
    also:
      - text: Somewhere close you hear $noise. "Put the bulb down," says $name, "and we can all go on seeing nothing."
      - {when: cracked and sock-nest or cracked and bubble-wrap or cracked and boxed, text: "You feel inside your packing for the crack. It was only the price label, peeling. The padding took the rest.", clear: cracked}
    options:
      - do: {case: {rent: Tell the lodgers that their deposit is spent, record: Offer to put tomorrow's date on the work order}}
        command: offer
        when: proved-why
        hint: {case: {rent: Some of them will go for the landlord instead., record: "The pension is safe, and you gain a friend. It is forgery."}}
        check: {skill: {case: {rent: customs, record: sleight}}, vs: 14}
        success:
          case:
            rent: {text: "There is a hush. Half the footsteps in the room turn round and go after $name.", set: [thinned, culprit-caught], tie: $villain hates you}
            record: {text: '"You would do that?" says $name, and asks the nearest of them to go and have an early night.', set: [thinned, culprit-spared], tie: $villain owes you, effect: {treason: 1}}
        failure: {text: It is hard to be convincing in the dark. Somebody cocks something.}
      - do: Report $name to the Computer
        command: denounce
        when: proved-who
        hint: A bounty and a cleaner file. It will not stop the shooting.
        text: Breaking a bulb is a crime even when there are no intruders. A tube comes down, and $name goes up it.
        set: culprit-caught
        tie: $villain hates you
        effect: {treason: -2, credits: 100}
      - do: Go for the sentry on the left
        command: left
        when: lookout-known
        hint: You were told where to find him.
        text: He is just where you were told. So, it turns out, is the pile of their guns.
        set: thinned
      - do: Say nothing, and turn off your lamps
        command: lamps
        hint: A moment to gather yourselves.
        text: You hold hands. It is in the manual.
        effect: {teamwork: 1}
    to: nobody-shoots
    things:
      rota: {words: [washing, line, bags], text: It is drawn up to the end of next year.}
      socket: {words: [ceiling], text: Your lamp gives up about two-thirds of the way there.}

  nobody-shoots:
    title: Nobody opens fire
    notes: "A fight in the dark. Fleeing leaves the light off."
    text:
      - {when: belts-shrunk, text: "The dark fills with blaster fire. There would be more, but several of them are still trying to do up the belts that you boiled."}
      - The dark fills with blaster fire. Control asks if you could keep the noise down.
    fight:
      aim: Keep the bulb in one piece
      foes: [{spend: medium}, {spend: light, round: 2, when: not thinned and not belts-shrunk}, {spend: light, round: 3, when: tipped-off}]
      hold: 4
      ground:
        line: {name: the washing line, use: block, do: bring down the washing, text: For a while everybody is fighting a sheet.}
        console: {name: a console with a kettle on it, use: blast, do: tip the kettle into the console, text: It controlled something. There is a distant splash.}
    won: {text: "The people who are not there withdraw behind the consoles, to reload."}
    fled: {text: You find the door by running into it. So does the bulb., to: all-clear}
    to: ceiling

  ceiling:
    title: Thirty feet up
    notes: "They must climb thirty feet. A fall destroys a cracked bulb."
    text: >-
      The socket is in the very middle of the ceiling, where the architect felt that it would make a
      statement. Below it is a floor, and for once nothing below that. You put $prize between your teeth and
      consider the statement.
    options:
      - do: Put up your ladder
        when: ladder-held
        command: ladder
        hint: It is the only one still at large.
        check: {skill: maintenance, vs: $fair, bonus: 2}
        success: &up {text: "You arrive at the ceiling, and get an arm round a pipe.", to: socket}
        failure: {text: "It is a folding ladder, and it does.", to: floor}
      - do: Turn the gravity down
        when: remote-held
        command: gravity
        hint: With the old woman's remote.
        check: {skill: hacking, vs: $fair, bonus: 2}
        success: *up
        failure: {text: It comes back on at twenty-nine feet and sends you the bill., effect: {credits: -30}, to: floor}
      - do: Throw the lift cable over a beam
        when: cable-taken
        command: cable
        hint: The lift's loss is your gain.
        check: {skill: thrown, vs: $fair, bonus: 2}
        success: *up
        failure: {text: It was the shadow of a beam., to: floor}
      - do: Ask the intruders for a leg up
        when: lodgers-friendly
        command: lodgers
        hint: You folded their sheets, and they hate the dark.
        check: {skill: bootlicking, vs: $fair, bonus: 2}
        success: {text: It is a much better pyramid than yours would have been., to: socket}
        failure: {text: At the fourth storey somebody remembers the war., to: floor}
      - do: Form a pyramid
        command: pyramid
        hint: You go on top. It is a long way down from there.
        check: {skill: agility, vs: $hard}
        success: *up
        failure: {text: Somebody in the bottom row salutes., effect: {harm: wounded}, to: floor}
  floor:
    title: Back where you started
    notes: "If the bulb survived the fall, they have one second chance."
    text: You come down a good deal faster than you went up.
    first: {when: cracked, text: "You land on your back. The bulb lands on the crack that it got on the way up, and is suddenly a great many small bulbs.", to: all-clear}
    set: slipped
    options:
      - do: Sit on a small explosion
        command: explosion
        hint: The bulb has bounced, this once. This will hurt even if it works.
        effect: {harm: wounded, dirty: yes}
        check: {skill: demolitions, vs: $hard}
        success: {text: "{actor gets} the dose right. You stick in the ceiling up to the shoulder.", to: socket}
        failure: {text: You pass the socket at some speed. The bulb stays behind as a fine glitter., to: all-clear}
      - do: Stand it on the floor and wire it to a torch
        command: torch
        hint: The bulb has bounced, this once. Settle for half a job.
        to: flickering
  socket:
    title: Lefty loosey
    notes: "The bulb does not fit, and the socket is live. Hitting it risks everything."
    text: >-
      The socket has a screw fitting. You look at $prize, which has a bayonet fitting, and actual bayonets.
      They were ordered by two departments that have not spoken since the Republic. The socket is also
      live, and carries all the power in $place on its way to somewhere else.
    also: {when: cracked and not porridge-held, text: The crack that it got on the way up has started to whistle., edge: -1}
    options:
      - do: Use the brass adapter
        when: adapter-held
        command: adapter
        hint: So that is what it was for.
        check: {skill: maintenance, vs: $fair, bonus: 2}
        success: {to: lit}
        failure: {text: It goes on cross-threaded., to: contact}
      - do: Glue it in with the porridge
        when: porridge-held
        command: glue
        hint: It conducts, and seals cracks.
        check: {skill: chemistry, vs: $fair, bonus: 2}
        success: {to: lit}
        failure: {text: "It holds, nearly. The bulb hangs by a thread of breakfast.", to: contact}
      - do: Twist the wires on, in your pink gloves
        when: gloves-held
        command: gloves
        hint: You can take your time.
        check: {skill: sleight, vs: $fair, bonus: 2}
        success: {to: lit}
        failure: {text: They are both left gloves., to: contact}
      - do: Hit it until it fits
        command: thump
        hint: The approved method. If it fails, it fails for good.
        check: {skill: unarmed-combat, vs: $hard, bonus: 1}
        success: {to: lit}
        failure: {text: It makes a lovely sound., to: all-clear}
      - do: Make an adapter from a ration tin
        command: tin
        hint: Your thumb will be part of the circuit.
        check: {skill: maintenance, vs: $hard}
        success: {to: lit}
        failure: {text: For a moment you are the warning light., effect: {harm: killed}, to: contact}
  contact:
    first: {when: slipped, text: "It has been dropped once already, and will stand no more fiddling.", to: flickering}
    to: loose
  loose:
    title: A loose connection
    notes: "An inch of gap remains. Bridging it costs a clone."
    text: >-
      There is a gap of one inch between $prize and the current. Each time it sparks you get a glimpse of
      $target, and of $enemy a little closer, like a party game.
    options:
      - do: Bridge it with a finger
        command: finger
        hint: It stays there. The next you can collect the credit.
        effect: {harm: killed}
        check: {skill: survival, vs: $hard}
        success: {to: lit}
        failure: {to: flickering}
      - {do: Call that fitted, command: fitted, hint: "Half a job, at no further cost.", to: flickering}

  lit:
    to: {case: {birthday: candle, struck-off: ceiling-guns}}
  candle:
    title: Make a wish
    notes: "The Computer blows. They must distract it or shield the bulb."
    text: >-
      It comes on, a rich red. "Oh, you shouldn't have," says the Computer, and every vent in $place draws
      breath. The washing stands straight out. The bulb must burn for one minute to raise the alarm, and it
      is about to be blown out by the air supply of a million worlds.
    options:
      - do: Produce the cake
        command: cake
        when: bun-held or cake-promised
        hint: "A bun, or the cake that you promised, made of rations. Anything else to blow at."
        check: {skill: bluff, vs: $fair, bonus: 4}
        success: {text: "{actor sticks} a flare in it. The Computer blows it through three bulkheads, and is very happy.", effect: {mood: 2}, to: let-there-be}
        failure: &blown {text: It blows. The bulb goes round in its socket like a weathercock., to: flickering}
      - do: Sing, all the verses
        command: sing
        when: wish-known
        hint: It told you what it wanted. It cannot blow until you finish.
        check: {skill: bootlicking, vs: $fair, bonus: 4}
        success: {text: 'You hold "dear Empirical" for sixty-one seconds. The intruders take the harmony.', effect: {mood: 2}, to: let-there-be}
        failure: *blown
      - do: Wrap yourself round the bulb
        command: wrap
        hint: You will take the full wish in the back.
        effect: {harm: wounded}
        check: {skill: survival, vs: $hard}
        success: {text: '"It''s one of those trick ones!" says the Computer, delighted, and gives up.', to: let-there-be}
        failure: *blown
  ceiling-guns:
    title: Intruders detected
    notes: "The guns wake. The squad must pass for staff or get out of reach."
    text: >-
      It comes on, a rich red. All round you, hatches open in the ceiling and the guns come down, yawning.
      They consult the staff list. They start with the nearest, and you are holding on to the bulb.
    options:
      - do: Stamp everybody STAFF
        command: stamp
        when: staff-stamp
        hint: With the rubber stamp that you picked up on the way.
        check: {skill: sleight, vs: $fair, bonus: 4}
        success: {text: The guns read your forehead and ask if you had a nice weekend., to: let-there-be}
        failure: &shot-out {text: The guns get you. One of them also wings the bulb., effect: {harm: killed}, to: flickering}
      - do: Refer them to the margin
        command: margin
        when: pencilled-in
        hint: Where you wrote yourselves in.
        check: {skill: customs, vs: $fair, bonus: 4}
        success: {text: "They turn the list sideways, and apologise.", to: let-there-be}
        failure: *shot-out
      - do: Get everyone flat against the ceiling
        command: flat
        when: blind-spot
        hint: Page ninety said that they cannot point up.
        check: {skill: hide, vs: $fair, bonus: 4}
        success: {text: "They strain, and give up, and turn to the people on the floor.", to: let-there-be}
        failure: *shot-out
      - do: Act as if you worked here
        command: act
        hint: You have never managed it yet.
        check: {skill: disguise, vs: $hard}
        success: {text: "{actor sighs} and {actor:looks} at the clock. No intruder could fake that.", to: let-there-be}
        failure: *shot-out

  let-there-be:
    title: Let there be
    notes: "The alarm sounds, and the intruders are removed."
    ending: success
    remember: officers-pet
    text: >-
      Sirens sound all over $place, and four hundred troopers arrive to remove $enemy. Control notes that
      there were no intruders until you changed the bulb. The inspectors recommend that, to prevent a
      recurrence, it be taken out again on Monday.
    first:
      - {when: culprit-spared, text: "The alarm is logged under tomorrow. A week later a postcard comes from $name, with sand in the stamp."}
      - {when: culprit-caught, text: "$Name is given a cell with a very bright light in it."}
      - {text: "$Name is put in charge of taking it out, and asks how you spell your number.", tie: $villain hates you}
  flickering:
    title: On and off
    notes: "It flickers. The place is half invaded."
    ending: partial
    text: >-
      It flickers. There are now intruders in $target about twice a second, and the garrison spends the
      evening running in and strolling out. Averaged over the shift, $place is found to be half invaded,
      which is within tolerance.
  all-clear:
    first: {when: culprit-caught, to: dark-for-good}
    to: top-marks
  top-marks:
    title: All clear
    notes: "The light stays off, and security gets top marks."
    ending: failure
    text: >-
      The light stays off. $Name leads the inspectors round $target by the sleeve. They are handed a cup of
      tea by $enemy, and award it the top grade for security. The only fault that they can find is some
      broken glass, with your number on it.
  dark-for-good:
    title: A vacancy
    notes: "The culprit is caught, but there is no light."
    ending: failure
    remember: officers-grudge
    text: >-
      There are no more bulbs, and thanks to you there is no more $name either. The inspectors sit in the
      dark and reason it out. Somebody must sit by the socket and say "red" if there are intruders, and
      since there are none, be shot for saying it. You are issued with a stool.
