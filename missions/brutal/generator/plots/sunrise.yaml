# The bomb has no timer, and somebody in orbit has arranged it so.
shape: raid
places: [colony, mine, station, ruin]
gives: [advancing, deserted]

words:
  title: [Operation Sunrise, Urban Renewal, A Brighter Tomorrow]
  blurb: The Republic is going to improve $site with a fusion bomb.
  briefing: >-
    Something has made its home deep in $site. Carry a fusion bomb to $target, bolt it down and set the
    timer, which allows a generous thirty minutes.
  truth: >-
    The timer is a fake. $Name, $office, had it made so, $reason.
    $Name is in orbit.
  prize: the heart of the nest
  target: [the main sump, the heat exchanger, the bottom level]
  clock: Stirring

mission:
  cast:
    armourer: {new: officer, about: "The armourer, who chews liquorice.", wants: {case: {armourer: "No survivors.", else: "No complaints."}}, knows: {case: {armourer: "The false dial.", else: "The wiring."}}, voice: "Mumbles.", seems: The frigate's armourer.}
    padre: {new: officer, tied: hates you, about: "The morale officer, who draws suns on everything.", wants: {case: {padre: "No survivors.", else: "Applause."}}, knows: {case: {padre: "The false dial.", else: "The script."}}, voice: "Sunny.", seems: The frigate's morale officer.}
    pilot: {new: officer, tied: owes you, about: "The shuttle pilot, who has a family.", wants: "Home.", knows: "The shuttle's orders.", voice: "Clipped.", seems: The pilot of your shuttle.}
  talk:
    - {who: mate, words: [bomb, timer, dial], asked: yes, say: '"I keep listening for it to tick," says {mate}. "I''d feel better if it ticked."'}

villains:
  armourer:
    words:
      office: the armourer
      mark: a twist of liquorice paper
      saying: that it is a lovely bit of kit
      plea: I built nine good ones, and they were sent back as over budget.
  padre:
    words:
      office: the morale officer
      mark: a sun drawn in crayon
      saying: that you will never be forgotten
      plea: You were going to die of something. I have seen to it that there is music.

motives:
  witnesses:
    words: {reason: because the Armada planted the nest and the squad is bound to see the crates}
  martyrs:
    words: {reason: because the film of the squad's sacrifice is finished and opens tonight}

twists:
  recalled:
    words: {secret: "The squad was written off on landing, to close the quarter's accounts, and its shuttle has been recalled."}
  awake:
    words: {secret: "The people in the wall are awake, and have kept twelve of their children from being taken into it."}

truths:
  who:
    clues:
      first-bomb: The earlier bomb held $mark.
      dud-charge: The lift's saboteur left $mark.
      last-words: The last squad was told $saying.
      bug: The eavesdropper left $mark.
      under-dial: The false dial hid $mark.
    proved: >-
      You are not meant to come back, and it is not the Armada in general that means it. It is $name, $office, who saw you
      off at the ramp and has been listening to you ever since.
    unproved: >-
      "I have been looking at who signed for that dial," says {control?}, very low. "It was $name, $office. And
      {$villain?.they has} been listening to you all day."
  why:
    clues:
      freight: {case: {witnesses: The nest came here in Armada crates., martyrs: Your memorial has already been delivered.}}
      cameras: {case: {witnesses: The Armada has been measuring the nest since it was small., martyrs: Your route has been lit for filming.}}
      cold-papers: {case: {witnesses: The manager complained about an Armada delivery., martyrs: A film of your deaths opens tonight.}}
      wall-sign: {case: {witnesses: The heart of the nest has an Armada serial number., martyrs: There are marks showing you where to die.}}
      let-slip: {case: {witnesses: Nobody who has seen the nest may come home., martyrs: You are wanted dead in time for the premiere.}}
    proved:
      case:
        witnesses: >-
          The Armada put the nest here, to see how fast one grows. The bomb is to get rid of the evidence, and since you have walked
          through it with your eyes open, that now includes you.
        martyrs: >-
          Recruiting is down. So a film has been made about a squad that stayed with its bomb, and it opens tonight on four
          hundred worlds, with your names in it. All that it needs now is to be true.
    unproved:
      case:
        witnesses: It seems that the Armada planted the nest itself, and that nobody who has seen it is to come home.
        martyrs: It seems that a film of your sacrifice opens tonight, and that it would be spoiled if you attended.

plan:
  - notes: "Their bunks are reassigned."
    text: >-
      A cheerful voice on the stores channel asks whether anybody wants your bunks. It has been told that they will be free. Then,
      one by one, the little lights that show your ammunition being counted go out.
    set: bunks-stripped
  - notes: "The bomb sings, unless silenced."
    first:
      - when: gagged
        text: The bomb clicks, and tries to play something through the wire that you cut. Somebody in orbit has just pressed a button, and is wondering why it is so quiet.
      - text: >-
          Somebody in orbit presses a button, and the bomb begins to sing. It is the school choir that signed it. You get a sock into the speaker by the second
          verse, but all over $site, $enemy has turned to listen.
        set: sung
  - notes: "The shuttle is moved."
    first:
      - when: pilot-sworn
        text: '"I have been ordered to the far pad," says {pilot?}. "I am having trouble with the handbrake. It may last all day."'
      - text: A tremor comes through $floor. On orders from orbit the shuttle has been moved to the far pad, for its own safety, which is another half mile.
        set: far-pad

scenes:
  ramp:
    slot: opening
    title: Handle with pride
    notes: "They study the bomb, befriend the pilot or shed weight."
    goal: Take the bomb to $target
    text:
      - >-
        The bomb is the size of a bathtub and has a sunrise painted on it. It is to go to $target, at
        the far end of $site, where $enemy has built something that shows up warm from orbit.
        Command calls this $prize. The dial on top promises thirty minutes, and does not quite click.
      - >-
        Schoolchildren have signed the bomb. You read their names on the way down to $site, since it is
        strapped across your knees. It is wanted at $target, beside $prize, and the dial on top
        promises thirty minutes in which to walk away. The dial does not quite click when you turn it.
    also:
      - text: >-
          Two people came to see you off. {armourer?} the armourer, chewing liquorice, said that it was a lovely bit of kit. {padre?} the
          morale officer said that you would never be forgotten, and drew a sun on your orders.
      - {when: known padre, text: "{padre?} has reason to dislike you, and was especially warm."}
      - {when: again, text: You have carried one of these before. Nobody has asked you how it went.}
      - {when: known pilot, text: "Your pilot is {pilot?}, who is in your debt and knows it.", edge: 1}
    options:
      - do: Have the lid off and look
        command: lid
        hint: Slow, and forbidden. You will know its wiring when it matters.
        text: The dial's housing is sealed. The rest has much less in it than it should, and a loudspeaker. You snip that, and draw what is left on your sleeve.
        set: [drawn, gagged]
        tick: time
      - do: Have a word with {pilot?}, the pilot
        command: pilot
        hint: A promise to wait for you, whatever the orders, if you can get it.
        check: {ability: wp, vs: 2}
        success: {text: "{actor makes} {pilot?} learn all your first names. It is much harder to leave people after that.", set: pilot-sworn}
        failure: {text: "{pilot?} says that of course, naturally, and looks at the fuel gauge."}
      - do: Leave the shielding behind
        command: strip
        hint: Half the weight, and you can run afterwards. Everyone takes a dose.
        text: It comes off in four lead petals. Your teeth begin to taste of coins.
        effect: {who: everyone, hurt: 1}
        set: unshielded
    things:
      dial: {words: [timer], text: It goes from nought to thirty. The numbers have been done with a very fine brush.}
      bomb: {words: [names, sunrise, signatures], text: "One child has written SORRY, and been corrected."}

  landing:
    slot: hub
    title: Down
    visits:
      - You set the bomb down and change hands. There are two ways lower, and you will have to come back up whichever you choose.
      - It is warmer here. From one of the two ways down comes $sound.
      - The walls have begun to give a little when you lean on them. The way divides again.

  dock:
    slot: lead
    way: Go through goods inward
    hint: There may be something with wheels.
    back: dock-again
    title: Goods inward
    notes: "They find a buggy for later, or evidence."
    text:
      case:
        witnesses: >-
          The last delivery to $site is still on the dock: six Armada crates marked AGRICULTURAL, with air holes. They were opened from
          the inside. The trail that leads away from them is no wider than your hand, and you can see it getting broader all down $passage.
        martyrs: >-
          The last delivery to $site came by drone, this morning. It is a slab of blast-proof granite, meant to be found afterwards. You
          pull off the wrapping and read your own names, in gold, under the words THEY CHOSE TO STAY.
    clue: freight
    options:
      - do: Get the freight buggy going, and leave it facing home
        command: buggy
        hint: A fast last stretch, if it will start.
        check: {ability: in, vs: 3}
        success: {text: "{actor leaves} it ticking over, with a brick by the pedal.", set: buggy}
        failure: {text: "It starts, in gear, and goes over {actor's} foot and into a wall.", effect: {who: actor, hurt: 1d6}}
      - do: Photograph everything, and the waybill
        command: photograph
        hint: Slow. It is the sort of thing that somebody would pay to keep quiet.
        text: You put a marine in each picture, for scale.
        set: evidence
        tick: time
    things:
      waybill: {words: [delivery, label, crates, slab], text: Carriage has been paid one way.}
      buggy: {words: [wheels, truck], text: "Seats two, or ten who are frightened."}
  dock-again:
    title: Goods outward
    notes: "They can bar the door, or grab evidence."
    text:
      - {when: buggy, text: "The buggy is still ticking over where you left it, and something has been sick on the seat. Behind you the dock door is wide open."}
      - You come out on the dock with your lungs tearing. Behind you its big door is wide open, and there is a noise on the ramp.
    options:
      - do: Wind the door down
        command: door
        hint: It will keep some of them off you, if it is done fast.
        check: {ability: st, vs: 2}
        success: {text: "{actor spins} the wheel. Something hits the other side, and then a good many things hit that.", set: way-barred}
        failure: {text: It sticks at head height. That was a minute., clear: minute-spare}
      - do: Snatch the waybill as you pass
        command: waybill
        when: not evidence
        hint: Proof of what was sent here. The door stays open.
        text: You get most of it, including the signature.
        set: evidence
      - do: Do not stop for anything
        command: run
        hint: You keep your breath for what is ahead.
        text: You take the dock in eleven strides.
        edge: 1

  forerunners:
    slot: lead
    way: Follow the old bootprints
    hint: Marines have been this way, carrying something heavy.
    back: forerunners-again
    title: Operation Daybreak
    notes: "Study an earlier bomb, or lay a tripwire."
    text: >-
      They are lying round a bomb just like yours, with a rainbow on it. They never got it to the bottom. Their sergeant had the casing
      half off when $enemy came, and was evidently in a rage about something. Inside, where a careless hand dropped it at the workbench, is $mark.
    clue: first-bomb
    options:
      - do: Finish taking it apart
        command: apart
        hint: You would learn the wiring on a bomb that you can spare. It is still live.
        check: {ability: in, vs: 3}
        success: {text: "There is a hole where a clock should go. {actor draws} it on a sleeve, and then {actor:finds} the loudspeaker wire on yours, and {actor:cuts} it.", set: [drawn, gagged]}
        failure: {text: "Something small and blue goes off in {actor's} face.", effect: {who: actor, hurt: 1d6}}
      - do: String their grenades across the way
        command: string
        hint: Slow. It will be behind you when you are running.
        text: You use their bootlaces. You think that they would have liked that.
        set: tripwire
        tick: time
    things:
      sergeant: {words: [bodies, marines], text: "She has scratched two words on the casing. The second is TIMER."}
      casing: {words: [bomb, rainbow], text: "The same children signed it. Their writing has improved since."}
  forerunners-again:
    title: The other squad
    notes: "The dead offer a radio link, or evidence."
    text:
      - {when: tripwire, text: "You hurdle your own bootlaces, one after another, calling it out. Ten seconds later the grenades go off behind you, and the dead squad has its say."}
      - The other squad is where you left it. Their sergeant's radio is still lit, and it is on a channel that the frigate has forgotten to close.
    also: {when: tripwire, set: way-barred}
    options:
      - do: Take the sergeant's radio
        command: radio
        hint: A voice that orbit cannot switch off. She has a firm grip.
        check: {ability: st, vs: 2}
        success: {text: "{actor says} sorry, and {actor:breaks} two fingers.", set: open-channel}
        failure: {text: She will not give it up. It takes you too long to accept that., clear: minute-spare}
      - do: Scoop up their name tags
        command: tags
        hint: Proof that this has been done before.
        text: You get seven of the ten without breaking step.
        set: evidence

  lift:
    slot: lead
    way: Try the freight lift
    hint: It would be the quickest way back up.
    back: lift-again
    title: Out of order
    notes: "Rig a fast ride up, or take clockwork."
    text: >-
      The lift will take you down. It will not bring you up, because a small Armada demolition drone has been here first, and has sat
      on the motor and burst. Somebody packed that drone by hand. In what is left of it you find $mark.
    clue: dud-charge
    options:
      - do: Rig the counterweight to haul you up
        command: rig
        hint: One ride, very fast, if the sums are right.
        check: {ability: in, vs: 3}
        success: {text: "{actor hangs} nine tons on one pin, and {actor:ties} a string to the pin.", set: counterweight}
        failure: {text: The weight goes down the shaft by itself. It is heard everywhere., tick: time}
      - do: Take the clockwork out of the door closer
        command: clockwork
        hint: It counts to six hundred and lets go. That might be handy.
        text: It is brass, and older than the Republic, and it ticks.
        set: clockwork
    things:
      drone: {words: [motor], text: "It was sent an hour before you were. Somebody has thought about your day in detail."}
      shaft: {words: [lift, counterweight], text: Warm air comes up it in slow puffs.}
  lift-again:
    title: Going up
    notes: "A rigged counterweight saves a minute climbing up."
    text:
      - {when: counterweight, text: "The string is where you left it. You all get into the lift and lie down, and somebody pulls. Eleven levels go by like a pack of cards."}
      - The lift sits at the bottom of its shaft with its doors open. It is eleven levels, by the ladder or the cable.
    first:
      - {when: counterweight, set: minute-spare}
      - options:
          - do: Haul everyone up the cable
            command: cable
            hint: It would gain a minute, and will take the skin off somebody.
            check: {ability: st, vs: 3}
            success: {text: "{actor lands} the last of you like a fish.", effect: {who: actor, hurt: 1d3}, set: minute-spare}
            failure: {text: "The cable parts, one level short.", effect: {who: actor, hurt: 1d6}}
          - do: Take the ladder, and kick it away after
            command: ladder
            hint: No quicker, but they will have to find their own way.
            text: It goes down the shaft in sections, collecting things.
            set: way-barred

  gallery:
    slot: lead
    way: Take the stairs with the lights on
    hint: Somebody has been keeping an eye on this way.
    back: gallery-again
    title: Smile
    notes: "Chalk the route, or open a radio link."
    text:
      case:
        witnesses: >-
          There is an Armada camera on every landing, and beside each a painted scale, like the marks on a nursery wall. The growth has been
          ticked off against it week by week. The lowest tick is dated three days before anyone at $site reported anything wrong.
        martyrs: >-
          There is a new camera on every landing, with a lamp to flatter you. As you pass each one it plays a line for you to mouth. "Go on without
          me," says the first, in an actor's voice. "No," says the second. "We all stay."
    clue: cameras
    options:
      - do: Chalk every turning for the run home
        command: chalk
        hint: A halt at each landing, and no wrong turns later.
        text: You make the arrows big enough to read while screaming.
        set: chalked
        tick: time
      - do: Patch your radio into the cameras' line
        command: patch
        hint: It goes straight to orbit, and past whoever is listening.
        check: {ability: in, vs: 3}
        success: {text: "For a moment {actor gets} the frigate's wardroom, and somebody asking for the salt.", set: open-channel}
        failure: {text: "Every lamp turns to {actor}, and a siren thanks you for your interest.", tick: time}
    things:
      camera: {words: [cameras, lamp], text: "It follows you, and when you stop it moves in a little closer."}
  gallery-again:
    title: The stairs
    notes: "They can snatch evidence, or gain a minute."
    text:
      - {when: chalked, text: "Your own arrows jump out of the dark, and you do not take one wrong turn. The cameras swing to follow. You are going the wrong way for them."}
      - The cameras swing to follow you. At the fourth landing there are three doors, and nobody can remember which.
    also: {when: chalked, edge: 1}
    options:
      - do: Pull the spool from a camera
        command: spool
        hint: Proof, if you can get it out on the run.
        check: {ability: cn, vs: 2}
        success: {text: "{actor takes} the whole camera, and some wall.", set: evidence}
        failure: {text: It is screwed down. You all wait while that is established., clear: minute-spare}
      - do: Follow the draught, flat out
        command: draught
        hint: It might gain you a minute.
        check: {ability: nt, vs: 3, dice: 1}
        success: {text: "{actor smells} shuttle fuel, and {actor:goes} up three stairs at a time.", set: minute-spare}
        failure: {text: It is a cupboard., effect: {who: actor, hurt: 1d3}}

  coldstore:
    slot: lead
    way: Cut through the cold store
    hint: Nothing has grown there, and the door is a foot thick.
    back: coldstore-again
    title: Keep frozen
    notes: "They can take evidence, or a real timer."
    text:
      case:
        witnesses: >-
          The manager of $site shut himself in here with his correspondence, and has kept very well. The top letter is to the Armada. It
          says that he did not order any agricultural samples, that one of them has got out, and would somebody please collect the rest.
        martyrs: >-
          The frigate has been dumping its rubbish down the supply chute. Among the peelings are spoiled proofs of a poster: ten marines, hand in hand, against a
          sunrise. The faces are yours, but taller. It says A TRUE STORY, and IN ALL HALLS TONIGHT.
    clue: cold-papers
    options:
      - do: Take the timer off the freezer
        command: timer
        hint: A good plain clock. This room will be no shelter afterwards.
        text: The compressor stops. By the time you leave, the walls have started to run.
        set: [clockwork, thawed]
      - do: Put the papers inside your armour
        command: papers
        hint: Proof, for when you have somebody to show it to.
        text: They are so cold that it is like being stabbed by a filing clerk.
        set: evidence
    things:
      door: {words: [walls, store], text: "It might still be here after the bomb, under a good deal of $site."}
      freezer: {words: [timer, compressor], text: It defrosts itself every nine minutes.}
  coldstore-again:
    title: A foot of steel
    notes: "They can block the pursuit, or drop packs."
    text:
      - {when: thawed, text: "The cold store is ankle deep and stinking, and its door has swollen in the frame. The coolant tank is still full."}
      - The cold store stands open, white and quiet. You could all be inside it in five seconds. Several of you have slowed down.
    options:
      - do: Open the coolant tank behind you
        command: coolant
        hint: It will ice the way for whatever follows, and scald whoever does it.
        text: The fog goes down the stairs like a spilled ghost. You hear things falling over in it.
        set: way-barred
        effect: {who: mate, hurt: 1d3}
      - do: Drop your packs here, and run light
        command: packs
        hint: The grenades stay behind. You will be quicker at the end.
        text: You leave them in a neat row, out of habit.
        effect: {take: [plasma-grenade, plasma-grenade]}
        set: unshielded

  lastpost:
    slot: lead
    way: Make for the distress beacon
    hint: It is an Armada one, and it has been going for a month.
    back: lastpost-again
    title: Please hold
    notes: "A beacon offers a radio link, or decoy."
    text: >-
      One marine of some earlier squad got this far back up, and sat down under the beacon, and recorded a message. There is something
      wrong with the bombs, he says. He rang the frigate about it. He was put through to somebody very nice, who kept telling him $saying.
      Then there is $sound, and he says, "Oh, hello."
    clue: last-words
    options:
      - do: Take the beacon with you
        command: beacon
        hint: Heavy. It can be heard in orbit by everyone, not only by the right people.
        text: You move his hand off it. It goes on top of the bomb.
        set: open-channel
        tick: time
      - do: Turn it up, and leave it as a decoy
        command: decoy
        hint: It may draw some of them out of the nest. They may be quick.
        check: {ability: mv, vs: 3}
        success: {text: "{actor turns} the knob and {actor:runs}. For ten minutes things go past your hiding place, upwards.", set: decoyed}
        failure: {text: They were nearer than you thought., to: ambush}
    things:
      marine: {words: [body, message], text: "He has the same face as one of your squad, who has not noticed, and whom nobody tells."}
  ambush:
    title: Hello
    notes: "The decoy works too quickly, and they fight."
    text: You put the bomb down as gently as there is time for.
    fight:
      aim: Keep them off the bomb
      support: {kind: auto-grenade, uses: 3}
      map: |
        ################
        ##...=...#...N.#
        #A.@...........#
        #...=..#...=.B.#
        ################
      foes: {spend: light}
      hold: 2
      ground:
        tub: {name: the bomb, use: cover, do: get behind the bomb, text: It is the best-armoured thing here. Nobody enjoys it.}
      turns: []
    won: {text: Those are some that will not be at home when you call., set: decoyed}
  lastpost-again:
    title: Oh, hello
    notes: "A corpse can delay pursuit, or supply grenades."
    text: The dead marine is still sitting by the wall. This is as far as he got. His rifle is across his knees, and he has laid out his grenades by size.
    options:
      - do: Prop him up with his finger on the trigger
        command: prop
        hint: A string and a moment's work. He may hold them for you.
        check: {ability: cn, vs: 2}
        success: {text: "{actor ties} the knot. You are two levels up when he opens fire.", set: way-barred}
        failure: {text: "He opens fire while {actor is} still in front of him.", effect: {who: actor, hurt: 1d6}}
      - do: Take his grenades
        command: grenades
        hint: You will want them at the top.
        text: You are now further than he got.
        effect: {give: plasma-grenade}

  throat:
    slot: lead
    way: Go down the inside of the growth
    hint: It is the straight way, and it is alive.
    back: throat-again
    title: The throat
    notes: "The bomb is bugged. Silence it, or bluff."
    text: >-
      It is ribbed, and wet, and it helps you along. Every time the bomb chirps, the walls clench. You had not known that it chirped. Under one
      carrying handle somebody has taped a transmitter, so as to hear every word you say, and stuck to the tape is $mark.
    clue: bug
    options:
      - do: Crush it, and the speaker next to it
        command: crush
        hint: Orbit will not hear you, or be able to make the bomb heard.
        text: The walls relax. It is the first privacy that most of you have ever had.
        set: gagged
      - do: Leave it on, and talk about how willing you are
        command: act
        hint: Whoever is listening may stop taking precautions.
        check: {ability: cr, vs: 2}
        success: {text: "{actor says} that it would be an honour not to come back. Somewhere overhead, somebody goes to lunch.", set: lulled, tick: time -1}
        failure: {text: Somebody laughs., tick: time}
    things:
      walls: {words: [ribs, growth], text: "There is a light switch in it, and it still works."}
      transmitter: {words: [handle, tape], text: It has enough battery for one way.}
  throat-again:
    title: The wrong way up
    notes: "They can gain a minute, or block pursuit."
    text: It helped you down, and it does not want to help you up. The ribs all point the other way. You climb a yard and are swallowed a foot, and below you the watches are ticking.
    options:
      - do: Tickle it with a flamer
        command: tickle
        hint: It might bring you up all at once. It might only clench.
        check: {ability: cb, vs: 3}
        success: {text: "{actor finds} the spot. You arrive three levels higher, in a heap, with a minute in hand.", set: minute-spare}
        failure: {text: You hear your armour creak., effect: {who: everyone, hurt: 1}}
      - do: Cut steps, and pin it shut behind you
        command: pin
        hint: It costs any time that you had in hand. Nothing will follow this way.
        text: You use every bayonet that you have. It tries to say something round them.
        set: way-barred
        clear: minute-spare

  heart:
    slot: middle
    title: $Target
    notes: "Stapling the nest shut slowly thins the fight."
    goal: Bolt the bomb down
    text: >-
      It fills $target from wall to wall, and it has a pulse. You can tell what $prize is made of,
      because here and there it is still wearing a wristwatch. The bomb must be bolted down, or it will simply be carried out again.
    say:
      - {when: unshielded, text: "You left the shielding behind, and your gums are bleeding for it. But you have got here with the legs to run back."}
      - {when: pilot-sworn, text: "It is a long way back to the shuttle. You are glad that you made {pilot?} learn your names, and promise to wait."}
      - {when: drawn, text: "You have had the lid off one of these, and the wiring is on your sleeve. You keep looking from that to the dial."}
      - {when: not unshielded and not pilot-sworn and not drawn, text: "It is a long way back to the shuttle, and your word with {pilot?} got you no promise that it will be there."}
    also:
      - text:
          case:
            witnesses: Low down, where it began, an Armada serial number has stretched as wide as a door.
            martyrs: Round the one bare patch of $floor, somebody has put crosses of tape, with your names on them.
        clue: wall-sign
      - {when: sung, text: "It heard the choir, and has called everything home."}
      - {when: decoyed, text: Half the folds are empty. They went to answer your beacon.}
    options:
      - do: Creep round first, and staple the folds shut
        command: staple
        hint: Slow. Fewer of them will get out.
        text: You use the whole box. Something on the other side of one fold holds the edges together for you.
        set: decoyed
        tick: time
      - do: Start drilling at once
        command: drill
        hint: You will have the first shot, and all of them to use it on.
        text: You put the bit against $floor, and everybody takes a breath.
        edge: 1
    to: bolts
    things:
      watches: {words: [wristwatch, watch, wall], text: They all tell the right time. It has been winding them.}
  bolts:
    title: Four bolts
    notes: "They bolt the bomb down while under attack."
    text: At the first scream of the drill, $enemy comes out of the folds.
    fight:
      aim: Drive the bolts home
      map: |
        ####################
        ##...##....=..##.N.#
        #A.....=..#.....=..#
        #..@.G.......=.....#
        ###....###..B...####
        ####################
      marks: {g: the bare patch}
      foes:
        - {spend: light}
        - {spend: light, round: 2, when: not decoyed}
        - {spend: light, enter: b, round: 3, when: sung and not decoyed}
      task: {do: Bolt the bomb down, place: g, ability: st, vs: 3, need: 7}
      limit: 5
      ground:
        artery: {name: an artery, use: blast, do: shoot the artery, text: "It is as thick as a drain, and what comes out is boiling."}
        fold: {name: a loose fold, use: cover, do: get in under the fold, text: It is warm. Somebody's watch ticks in your ear.}
      turns: []
    lost: {text: Three bolts out of four will have to do., tick: time}
    to: dial
  dial:
    title: Thirty minutes
    notes: "The timer is false. Good substitutes save a minute."
    goal: Give the bomb a timer
    text: >-
      You turn the dial to thirty and it comes off in your hand. It was glued on, and caught in the glue is $mark. Underneath, the
      arming key is wired straight to the charge. Nobody speaks. Anything that you can rig will give nine minutes at best, or ten if it is well made.
    clue: under-dial
    say: '"I didn''t know," says {control?}. "My next card just says THANK YOU."'
    also: {when: drawn, text: The drawing on your sleeve shows where a delay could go., edge: 2}
    options:
      - do: Fit the clockwork that you brought
        command: clockwork
        when: clockwork
        hint: A real timer. It should leave you a minute to spare.
        check: {ability: in, vs: 2}
        success: {text: "{actor winds} it up. It is the loveliest sound that you have ever heard.", set: minute-spare}
        failure: {text: "It fits, with a hammer. It runs fast."}
      - do: Wire in one of the watches
        command: watch
        hint: It must be fetched out of the wall, and the wall will object.
        check: {ability: in, vs: 4}
        success: {text: "{actor works} it off the wrist. The fingers close, gently, too late. You will have a minute to spare.", effect: {who: actor, hurt: 1d3}, set: minute-spare}
        failure: {text: "The wall takes {actor's} arm to the elbow before it gives up a very cheap one.", effect: {who: actor, hurt: 1d6}}
      - do: Hang a leaking canteen on the key
        command: canteen
        hint: Nobody gets hurt, but there will be no time to spare.
        text: You let go a finger at a time. It drips. It might be nine minutes.
      - do: Let {mate} stay and count
        command: stay
        hint: A thousand, slowly. There will be time to spare, for the rest of you.
        text: '"Leave me the good lamp," says {mate}.'
        kill: mate
        set: [minute-spare, one-stayed]

  regret:
    slot: twist
    when: recalled
    title: With regret
    notes: "Declared dead, they can register themselves as salvage."
    goal: Get out of $site
    text: >-
      You have not reached the door when your helmet plays a few bars of slow music and informs you of your death. It was instantaneous.
      The shuttle, having nobody to wait for, has been told to lift. "I can't talk to you," says {control?}. "I am thinking aloud. It would turn back for a live signal, or for valuable property."
    also:
      - text:
          case:
            witnesses: The notice adds that you died before seeing anything.
            martyrs: The notice adds that you can see how it happened, tonight, in any hall.
        clue: let-slip
    options:
      - do: Report yourselves as salvage, as you run
        command: salvage
        hint: Your armour is worth a trip, if the form is right.
        check: {ability: in, vs: 3}
        success: {text: "{actor lists} the armour as lightly soiled. You are given a claim number.", set: claim-filed}
        failure: {text: You stop to spell something., clear: minute-spare}
      - do: Enjoy being dead
        command: dead
        hint: No door is locked against the dead. It will not bring the shuttle back.
        text: The little green light in your visor has gone out. You had thought that it was part of your eye. A door marked NO MARINES lets you through, and saves a flight of stairs.
        set: minute-spare
    things:
      helmet: {words: [music, notice], text: It has gone on to your virtues. They are the same for everybody.}

  voices:
    slot: twist
    when: awake
    title: Excuse me
    notes: "The wall hands over twelve children to save."
    goal: Get out of $site
    text: >-
      "Excuse me," says the wall. It is a woman's face, about level with your knee. They do not mind about the bomb, she says. They
      have been hoping for one. But they have been keeping something from it, all of them, by clenching. A fold rolls back. Twelve
      children are asleep in there, untouched. The shuttle is rated for you and no more.
    also:
      - text:
          case:
            witnesses: '"They saw your Armada bring it," she says. "So did you, now. You won''t be wanted either."'
            martyrs: '"A man came to measure us for the film," she says. "He said that there were no children in the script."'
        clue: let-slip
    options:
      - do: Shed your plates, and carry them asleep
        command: plates
        hint: It makes the weight. You will be cut to pieces on the stairs.
        text: You leave your shin guards and shoulder plates in a heap. She tells you each child's name as you pick it up, and which ones get sick in shuttles.
        effect: {who: everyone, hurt: 1d3}
        set: weight-shed
      - do: Wake them, and make it a race
        command: race
        hint: They would do as they are told at the top. They must not look at the wall.
        check: {ability: cr, vs: 2}
        success: {text: "{actor offers} a prize. The whole wall smiles and says run along, and not one of them looks back.", set: children-game}
        failure: {text: One looks back. It takes a long time to get her fingers out of her mother's hair., clear: minute-spare}
    things:
      children: {words: [fold], text: Somebody has been growing a hand beside each one.}
      face: {words: [woman, wall], text: She has been holding her breath for five weeks.}

  call:
    slot: finale
    title: A call from orbit
    notes: "$Name locks the exit. Evidence or bargaining opens it."
    goal: Reach the shuttle
    text: >-
      The last door before the landing place is shut, and its lamp says that it has been shut from orbit. "You are going the wrong way," says
      $name, $office, in your ear. "Please don't take it personally. $plea"
    also:
      - {when: one-stayed, text: "Behind that voice, on the squad channel, somebody has got to seven hundred."}
      - {when: lulled, text: "{$villain?.they has} only just come back from lunch, thanks to your performance, and is flustered.", edge: 1}
    options:
      - do: Describe what you are carrying, and who will get it
        command: threaten
        when: evidence
        hint: The proof that you picked up, against the door. It need not survive if you do.
        check: {ability: cr, vs: 2}
        success: {text: "{actor claims} to have posted a copy. You listen to $name breathing. The lamp goes green.", set: [door-open, villain-cowed]}
        failure: {text: '"That will all be vapour shortly," says $name. You light the cutting torch.'}
      - do: {case: {witnesses: Swear that you saw nothing, martyrs: Offer to stay dead under other names}}
        command: bargain
        when: proved-why
        hint: It gives $name what was wanted. You will have to keep your side of it.
        check: {ability: wp, vs: 3}
        success: {text: 'There is a pause, and the sound of a pencil. "That would be acceptable," says $name. The lamp goes green.', set: [door-open, hushed]}
        failure: {text: '"One of you would talk in your sleep," says $name. You light the cutting torch.'}
      - do: Put the call through to the whole frigate
        command: broadcast
        when: open-channel and proved-who
        hint: On the line that orbit cannot close. It will finish $name, and not open the door.
        text: You ask $name to say that again, a little louder. Two thousand people stop eating. The door has to be cut.
        set: exposed
      - do: Hang up, and cut the door
        command: cut
        hint: They will catch up while you work, and you will be ready for them.
        text: One of you lights the torch, and the rest lie down facing the other way. It is a very good door.
        edge: 1
    to: apron
    things:
      door: {words: [lamp], text: Through the port you can see the landing lights.}

  apron:
    title: Two minutes
    notes: "The pursuit catches up at the landing place."
    text:
      - {when: way-barred, text: "What you did on the way up has held most of them. The rest of $enemy knows another way, and comes out on the landing place beside you."}
      - All this while $enemy has been running too. It does not know what the bomb is, but it has seen that you do. It comes out on the landing place beside you.
    fight:
      aim: Hold them off until the pad gate opens
      map: |
        ####################
        ###......#....=...N#
        #.....=.....=......#
        #..=@...........=..#
        ###.......#...B....#
        ####################
      foes:
        - {spend: light}
        - {spend: light, round: 3}
        - {spend: light, enter: b, round: 2, when: not way-barred and not door-open}
      hold: 4
      ground:
        bowser: {name: the fuel bowser, use: blast, do: put a round in the bowser, text: It seems a small explosion. You are thinking of another.}
        steps: {name: the boarding steps, use: block, do: roll the boarding steps at them, text: "They go across the apron with WELCOME on the side, and fall over."}
      turns: []
    to: sprint

  sprint:
    title: Ninety seconds
    notes: "They race the bomb across the open taxiway."
    text: >-
      That leaves the taxiway, which is straight and empty and very long. It took you two hours to get to the bottom of $site, and
      you have come up in eight minutes. Somebody has started being sick without slowing down.
    also:
      - {when: far-pad, text: And the shuttle has been moved to the far pad., edge: -1}
    options:
      - do: Pile on to the buggy
        command: buggy
        when: buggy
        hint: The one you left running. It was not built for corners.
        check: {ability: cn, vs: $fair, dice: 4}
        success: {text: "{actor drives}, with somebody's knee in one ear.", to: pad}
        failure: {text: There is a corner., to: stumble}
      - do: Have {pilot?} come to meet you
        command: meet
        when: pilot-sworn or open-channel
        hint: You have the pilot's promise, or a line to the cockpit. It means leaving the pad without orders.
        check: {ability: wp, vs: $fair, dice: 4}
        success: {text: "{actor goes} through your first names. The shuttle sends its baggage cart tearing down the taxiway, with nobody on it.", to: pad}
        failure: {text: "{pilot?} is looking at a watch, and does not seem to hear.", to: stumble}
      - do: Run, since you have the legs for it
        command: light
        when: unshielded or chalked
        hint: You spared yourselves weight or wrong turns, and have something left.
        check: {ability: mv, vs: $fair, dice: 3}
        success: {text: "{actor sets} the pace, and it turns out that you can all keep it.", to: pad}
        failure: {text: You had less left than you thought., to: stumble}
      - do: Drag each other along
        command: drag
        hint: With nothing left but manners.
        check: {ability: st, vs: $hard, dice: 4}
        success: {text: "{actor arrives} with a marine in each hand.", to: pad}
        failure: {text: "Somebody goes down, and then everybody does.", to: stumble}
      - do: Get down the fuel bunker instead
        command: bunker
        hint: You will live, and be dug out when somebody has the budget.
        to: buried
  stumble:
    first:
      - {when: minute-spare, to: spare}
      - {text: "A better timer would have given you one more minute. You reach a drain with the light already behind you.", effect: {who: everyone, hurt: 1d6}, to: buried}
  spare:
    title: The minute that you saved
    notes: "A saved minute gives them one more try."
    clear: minute-spare
    text: By rights that was the end. You lie on the taxiway and wait for it, and it does not come. This is the minute that you had in hand, and you are spending it lying down.
    options:
      - do: Get up
        command: up
        hint: There will not be another.
        check: {ability: wp, vs: $hard, dice: 5}
        success: {text: "{actor gets} up, and it is catching.", to: pad}
        failure: {text: You get as far as a drain., effect: {who: everyone, hurt: 1d6}, to: buried}
      - do: Roll into the fuel bunker
        command: bunker
        hint: You will live, under a good deal of $site.
        to: buried

  pad:
    to: {case: {recalled: lifting, awake: overweight}}

  lifting:
    title: Nobody to wait for
    notes: "The autopilot will not land for dead marines."
    text: >-
      The shuttle is thirty feet up and rising. Its instruments can see you perfectly well, and have been told that you are dead. The automatic
      pilot has taken over, and will come down for a living citizen or for something that is worth money. {pilot?} is hammering on it with a shoe.
    options:
      - do: Quote your claim number
        command: claim
        when: claim-filed
        hint: You are registered salvage. It must be read without a slip.
        check: {ability: in, vs: $fair, dice: 3}
        success: {text: "The shuttle stops as if it had seen a coin. It lowers a net.", to: away}
        failure: {text: That number belongs to a consignment of lard., to: missed}
      - do: Get the frigate to say that you are alive
        command: alive
        when: open-channel or exposed or villain-cowed or hushed
        hint: Somebody up there is listening to you now, and can unsign a form.
        check: {ability: cr, vs: $fair, dice: 4}
        success: {text: You are congratulated on your recovery. The ramp comes down., to: away}
        failure: {text: The person who does that is at tea., to: missed}
      - do: Shoot out a lamp, so that it must land for repairs
        command: lamp
        hint: One lamp, and nothing behind it.
        check: {ability: cb, vs: $hard, dice: 4}
        success: {text: "{actor takes} the left one. The shuttle sighs, and settles.", set: lamp-shot, to: away}
        failure: {text: It notes some hail., to: missed}
      - do: Get down the fuel bunker
        command: bunker
        hint: You will live, and be dug out some day.
        to: buried

  overweight:
    title: Twelve over
    notes: "The shuttle will not lift with the children."
    text: >-
      Everyone is aboard, with a child or two on each lap, and the shuttle will not rise. A polite notice says that it is carrying
      unlisted persons, and asks that they be put outside. {pilot?} has both hands on the stick and is not turning round.
    options:
      - do: Throw out everything but the people
        command: throw
        when: weight-shed or unshielded
        hint: You have already left so much behind that it might just do.
        check: {ability: st, vs: $fair, dice: 4}
        success: {text: "The seats go, and the door of the lavatory. {actor throws} out the notice, and that does it.", to: away}
        failure: {text: You are four pounds over., to: missed}
      - do: Have the children answer to dead marines' names
        command: names
        when: children-game or villain-cowed or hushed
        hint: It only counts the unlisted. They would play along, or orbit would look away.
        check: {ability: cr, vs: $fair, dice: 4}
        success: {text: "{actor calls} the roll. A corporal aged four says that she is present, and needs a wee.", to: away}
        failure: {text: The smallest insists that he is not a sergeant., to: missed}
      - do: Tear out the governor
        command: governor
        hint: It is somewhere under the floor, among things that you need.
        check: {ability: in, vs: $hard, dice: 3}
        success: {text: "{actor holds} up a small grey box. The shuttle leaps like a salmon.", to: away}
        failure: {text: That was the heating., to: missed}
      - do: Give the children your places
        command: places
        hint: They go home. You go down the fuel bunker, and wait to be dug out.
        set: children-flown
        to: buried

  missed:
    first:
      - {when: minute-spare, to: last-minute}
      - {text: There is no time left in hand. You go down the fuel bunker in a heap., set: children-flown, to: buried}
  last-minute:
    title: Sixty seconds in hand
    notes: "One last try, or Control disables the bomb."
    text: >-
      It should have gone off by now. This is the minute that you saved. It is enough for one try by main force. "Or I can burn out its
      circuits from here," says {control?}. "I have just found the card. It would never go off at all."
    options:
      - do: {case: {recalled: Make a pyramid and catch the skid, awake: Get out and push it off the edge of the pad}}
        command: force
        hint: If it fails, the flash will catch you in the open.
        check: {ability: st, vs: $hard, dice: 5}
        success: {text: {case: {recalled: "{actor gets} a hand on it, and the rest of you climb {actor.them} like a rope.", awake: "It drops, and catches the air, and {actor is} hauled in by the collar."}}, to: away}
        failure: {text: You reach the bunker with the light already behind you., effect: {who: everyone, hurt: 1d6}, set: children-flown, to: buried}
      - do: Have {control?} burn out the bomb
        command: abort
        hint: Everyone leaves at leisure. The nest lives, and keeps the bomb.
        to: gift

  away:
    also:
      - {when: pilot-sworn, tie: pilot trusts you}
    first:
      - {when: hushed, to: other-names}
      - {when: exposed or villain-cowed, to: inquiry}
    to: dawn
  dawn:
    title: Sunrise
    notes: "$Name goes unpunished."
    ending: success
    text: >-
      For a moment you can see the bones of your hands through your gloves. Then $site is a bright
      ring, widening, and $prize is part of it. On the frigate your bunks have been stripped and
      your supper has not been cooked. $Name sees you come in, and has to sit down.
    also: &afterwards
      - {when: one-stayed, text: "The counting came over the radio all the way up, quite steady. It got to a thousand, and then it did a few more, to be safe."}
      - {when: awake, text: "The children slept through it, or say that they did."}
      - {when: lamp-shot, text: You are charged for the lamp.}
    tie: $villain hates you
    remember: decorated
  inquiry:
    title: A manufacturing fault
    notes: "$Name is disgraced."
    ending: success
    text: >-
      The blast throws the shuttle end over end, and when it steadies there is a clean round hole where $prize used to be. Too many people
      know too much. The Armada is shocked to learn what $name has been doing on its instructions, and the next bomb has a clock in it.
    also: *afterwards
    tie: $villain hates you
    remember: under-review
  other-names:
    title: As agreed
    notes: "They keep quiet."
    ending: success
    text:
      case:
        witnesses: >-
          The light comes up behind you, and $prize goes into it with every crate and serial number. You sign to say that you kept your eyes shut
          throughout. $Name blots the signatures, and says that it is nice when people are sensible.
        martyrs: >-
          The light comes up behind you, and $prize goes into it. That night you sit at the back of the hall, with one letter changed in each of your
          names, and watch yourselves die. It is very well done. $Name passes you a handkerchief.
    also: *afterwards
    tie: $villain owes you
  buried:
    title: Struck off
    notes: "They are buried alive."
    ending: partial
    text:
      - when: exposed
        text: >-
          It is twenty-six days before a salvage crew cuts into what is left of $site. Two thousand people heard that call,
          and $name has been under arrest ever since. The salvagers own you, legally, and are decent enough to sell you back.
      - >-
        It is twenty-six days before a salvage crew cuts into what is left of $site. By then the victory
        has been announced, with music, and $name has been promoted. The salvagers own you, legally, and are decent enough to sell you back.
    also:
      - {when: awake and children-flown, text: "The shuttle rose without your weight. There are twelve drawings waiting for you, mostly of stairs."}
      - {when: awake and not children-flown, text: The children were down there with you. They had your rations and they all lived.}
  gift:
    title: A gift from the children
    notes: "The nest survives."
    ending: failure
    text: >-
      The bomb stays at $target, with its sunrise and its signatures. The last picture from its
      camera shows $enemy gathered round it, not touching, paying close attention. A month later
      something warm shows up from orbit, in the shape of a bathtub. There are forty of them.
    remember: under-review
