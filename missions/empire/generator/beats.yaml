# Scenes that can happen anywhere on the way. The generator adds each one's `to`.
# Secret roles appear only in outcomes, since an option that named one would give them away.

beats:

  # Crossroads

  floor-plan:
    kind: crossroads
    scene:
      title: You are here
      text: >-
        The passage divides at a framed plan of $place. For security reasons it shows somewhere else.
        An arrow says YOU ARE HERE, and a smaller arrow, added by Personnel, says WHY. Somebody has
        marked $target in pencil, on the wall, about a yard beyond the frame.
      say: ['"We''re a lot smaller than I thought," says {dimwit}.']

  signposts:
    kind: crossroads
    scene:
      title: Loose signs cost lives
      text: >-
        All the signposts here were taken down to confuse $enemy. It worked so well on the $locals that
        new ones were put up, pointing the wrong way, and these have since been turned round by
        saboteurs. Every one of them now points accurately to $target. Nobody trusts them an inch.
      say: ['"That''s just what they want us to know," says {doomsayer}.']

  enquiries:
    kind: crossroads
    scene:
      title: Enquiries
      text: >-
        Where the ways part there is a desk with two clerks, of whom one always lies and the other is at
        lunch. You ask the way to $target. The one who is there says that he would be delighted to help,
        that he has never heard of $enemy, and that you all look very smart.
      say: ['"What a nice man," says {optimist}.', '"Ask him when the other one''s back," says {dimwit}.']

  stripes:
    kind: crossroads
    scene:
      title: Follow the grey line
      text: >-
        Visitors to $place used to follow coloured lines on the floor. Since the rebranding the colours
        are Granite, Gunmetal, Resolve and Dusk. Here they fan out through $surroundings. The key says
        that for $target you should follow the grey one, and on no account the grey one.
      say: ['"It''s a very strong look," says {toady}.', '"One of these was yellow," says {old-hand}. "We wept."']

  directions:
    kind: crossroads
    scene:
      title: Leading from behind
      text:
        - >-
          At the junction {boss?} calls, eating, to guide you in personally. "You should be looking at a
          big brown ring." You are looking at $fixture. "Go round the ring, and $target is just past the
          crumbs." There is the sound of a mug being lifted off a map. "Ah. They've demolished it."
        - when: remembered officers-grudge
          text: >-
            At the junction, beside $fixture, {boss?} calls. An officer who once wrote down your number
            has been asking which way you will take to $target, and whether anything heavy hangs over
            it. "I said I'd find out," says {boss?}. "Choose naturally. Speak up when you do."

  chalk:
    kind: crossroads
    scene:
      title: Previous experience
      text:
        - >-
          Somebody has been this way before you, with chalk. Beside the first exit they have written NOT
          THIS ONE. Beside the next, more shakily, NOR THIS. The last message is at ankle height, in
          $muck, and says ON REFLECTION THE FIRST ONE. You have never been to $place, but it is your
          handwriting.
        - when: losses
          text: >-
            Somebody has chalked advice beside each of the ways to $target, and you know the spelling.
            It is the work of {late?}, who must have been posted to $place once. Every exit is marked
            PERFICKLY SAFE. You take off your helmets for a moment, and understand a good deal.

  # Obstacles

  turnstile:
    kind: obstacle
    way: Use the staff entrance
    hint: Direct, if your pass works.
    scene:
      title: The turnstile
      text: >-
        The way to $target is through a turnstile. It is the pride of $place, and it has decided that
        you have already gone through. It will not admit the same person twice. A queue of $locals is
        forming behind you, and tutting.
      say: ['"Perhaps we have," says {dimwit}.']
      options:
        - do: Persuade it otherwise
          command: hack
          hint: It has a strong arm and a long memory.
          check: {skill: hacking}
          success: {text: "{actor tells} it that you are leaving, and you all go through backwards."}
          failure: {text: It lets you through at four hundred revolutions a minute., effect: {hit: machinery}}
        - do: Become a different person
          command: different
          when: clones
          hint: Costs a clone. The next you has a new number and a thinner file.
          text: A lady in the queue is glad to help. Your successor is delivered on the far side, ahead of time.
          effect: {harm: killed, treason: -2}
          tick: time -1
        - do: Wait for the attendant
          command: wait
          hint: Slow. He is on the other side of it.
          text: It thinks that he has already gone through as well. In the end he brings a saw.
          tick: time

  pictures:
    kind: obstacle
    way: Try the self-service door
    hint: Unstaffed. It only wants to ask you a few things.
    scene:
      title: Prove that you are not a Rebel
      text: >-
        The door shows you nine small pictures and asks you to select all those that contain hope. One
        is a sunrise. One is $wildlife. One is $target, and a corner of the sunrise has got into it.
        Loyal citizens, says the door, find this easy. A nozzle follows your finger.
      options:
        - do: Select with care
          command: select
          hint: Miss one and you are a droid. Get them all and you are a suspect.
          check: {skill: assess, who: you}
          success: {text: You get one wrong in just the right way. The door calls you a valued subject., effect: {mood: 1}}
          failure: {text: You linger on the sunrise., effect: {harm: killed}}
        - do: Let everybody have a go
          command: everybody
          hint: Slow, but you may learn something about somebody.
          tick: time
          first:
            - when: here rebel
              text: >-
                {rebel} selects all nine, whispers "It's everywhere, if you look," and has to be given a
                tissue. The door opens in order to get help.
              effect: {who: rebel, expose: yes}
            - text: Nobody can find any. The door says that this is the best score it has seen, and opens.
              effect: {treason: -1}
        - do: Shoot the door
          command: blast
          hint: Quick. It is a recognised answer, but it goes on your file.
          text: '"That is what a Rebel would do," says the door, from the floor.'
          effect: {treason: 1}

  card:
    kind: obstacle
    way: Cut through the typing pool
    hint: Somebody is going round with an envelope.
    scene:
      title: The leaving card
      text: >-
        A secretary blocks the aisle with an enormous card. It is for the commandant of $place, who is
        leaving at four, by the neck, and has not been told. Nobody passes without signing. The $locals
        have already used "Sorry to lose you" and "Deep breaths". The commandant is coming this way.
      options:
        - do: Write something suitable
          command: sign
          hint: It must please both the deceased and his replacement.
          check: {skill: bootlicking, who: you}
          success: {text: You put "Onward and upward". It is thought very apt., effect: {treason: -1}}
          failure: {text: You put "You did not deserve this". It is read out at your own ceremony., effect: {harm: killed}}
        - do: Keep the commandant talking
          command: stall
          hint: Slow, and he knows a lot about $target.
          tick: time
          text: He is touched. Nobody has met his eye all day. He asks whether something is going on.
          options:
            - do: Tell him
              command: tell
              hint: Treason, but he will have no more use for his secrets.
              text: He gives you the door codes to $target, and leaves early, in a laundry basket.
              set: advantage
              effect: {treason: 2}
            - do: Ask about his holiday plans
              command: holiday
              hint: The office will be grateful.
              text: He has just paid the deposit. Afterwards the secretary gives you a cut of the collection.
              effect: {credits: 40}
        - do: Offer to carry the envelope
          command: envelope
          hint: It clinks, and it could go round by way of the exit.
          check: {skill: sleight}
          success: {text: "{actor takes} it round the room, and then round the corner.", effect: {credits: 60}}
          failure: {text: You have to make up the difference. He is getting your datapad., effect: {lose: datapad}}

  drill:
    kind: obstacle
    way: Take the fire exit
    hint: Clearly marked, and warm to the touch.
    scene:
      title: This is only a drill
      text: >-
        The corridor to $target is on fire. Unfortunately there is a fire drill on, and the real fire
        cannot be recognised until it is over. A warden in a smouldering tabard is counting $locals. He
        asks you to imagine that there are flames over there, by the lifts, where there are none.
      say: ['"I can almost feel the heat," says {thespian}, alight.']
      options:
        - do: Walk through the unofficial fire
          command: through
          hint: Quick and sooty. On paper it cannot hurt you.
          effect: {dirty: yes}
          check: {skill: survival, who: you}
          success: {text: You come out the far end ticking like an oven., tick: time -1}
          failure: {text: Your death is put down to an overactive imagination., effect: {harm: killed}}
        - do: Put it out on the quiet
          command: douse
          hint: The extinguishers are reserved for the pretend one.
          check: {skill: chemistry}
          success: {text: "{actor smothers} it with $muck while the warden is looking at his watch."}
          failure: {text: "It turns out that $muck can burn. You are written up for spoiling the drill.", effect: {treason: 1}, tick: time}
        - do: Go to the assembly point
          command: assemble
          hint: Slow, and looks well on your file.
          text: You stand in rows until the corridor has burned out. The warden calls it the best time yet.
          effect: {treason: -1}
          tick: time

  meeting:
    kind: obstacle
    way: Slip through the conference suite
    hint: It is probably not booked.
    scene:
      title: Any other business
      text: >-
        You open a door and are in a meeting. It was called three years ago to find out why nothing gets
        done in $place. Some of the $locals have beards down to the agenda. The only other door is
        behind the chair, who says, "Ah, good, you'll be item six."
      options:
        - do: Be item six
          command: present
          hint: Quick, if they like it. You have no slides.
          check: {skill: bluff}
          success: {text: "{actor draws} a triangle and {actor:says} \"going forward\", and you all do.", edge: 1}
          failure:
            text: There are questions. Then there is an action point, and it needs an owner.
            options:
              - do: Take ownership
                command: own
                hint: Costs a clone. The action is to be made an example of.
                text: It is the first action they have ever completed. There is cake, for the survivors.
                effect: {harm: killed, treason: -1}
              - do: Propose a subcommittee
                command: subcommittee
                hint: Very slow. You will be on it.
                text: You escape during the election of a treasurer.
                tick: time 2
        - do: Sit down and read the minutes
          command: minutes
          when: not advantage
          hint: Very slow. They have discussed $target at length.
          text: >-
            Every weakness of $target has been raised, drawn and deferred. You leave with appendix
            four, by following the biscuits out.
          set: advantage
          tick: time 2
        - do: Crawl under the table
          command: crawl
          hint: Three years of sandwiches are down there.
          text: You are recorded under Apologies.
          effect: {dirty: yes}

  mascot:
    kind: obstacle
    way: Go by the officers' corridor
    hint: Carpeted. You will have to salute whatever you meet.
    scene:
      title: A superior officer
      text: >-
        The only doorway to $target is occupied by $wildlife. Owing to a misprint it has been a major
        since spring, and is well thought of, having made no decisions. It may not be moved, stepped
        over or addressed first. An aide stands by to interpret. He has had a number of stitches.
      say: ['"A born leader," breathes {toady}.', '"I''ve served under worse," says {old-hand}.']
      options:
        - do: Lure the Major away
          command: lure
          hint: A ration bar on a string. Officers can turn nasty.
          check: {skill: wildlife}
          success: {text: "{actor trails} it into a cupboard. The aide calls this a fact-finding tour."}
          failure: {text: You are disciplined in the leg., effect: {hit: teeth, dirty: yes}}
        - do: Stand to attention until dismissed
          command: attention
          hint: Slow. The Major notices good manners.
          text: In time the Major leaves something on your boot. The aide says that it is a reference.
          effect: {treason: -1, dirty: yes}
          tick: time
        - do: Recommend it for promotion
          command: promote
          hint: Colonels work upstairs. The form is a long one.
          check: {skill: customs}
          success: {text: It is carried off to run the war in the eastern sector. Things there improve.}
          failure: {text: The form goes through with the names swapped. You are put out for the night., tick: time 2}
        - do: Mention a friend in the drains
          command: friend
          when: remembered compactor-friend
          hint: You still smell faintly of good connections.
          text: The Major takes one sniff and gives up the doorway, and half a biscuit.
          edge: 1

  arch:
    kind: obstacle
    way: Go through Security
    hint: A short queue and a machine that sees everything.
    scene:
      title: Anything sharp
      text: >-
        Since the trouble with $enemy, nobody may go toward $target with a weapon, a helmet or more than
        a cupful of liquid. The guard has read that the body is mostly liquid. He has a scanning arch, a
        stack of grey trays and, for those over the limit, a mangle.
      options:
        - do: Put it all in the trays
          command: trays
          hint: Slow. The arch shows what is under everybody's armour.
          tick: time
          first:
            - when: here alien
              text: >-
                The screen shows that {alien} is four smaller things and a system of pulleys. The guard
                misses it, having found a yoghurt.
              effect: {who: alien, expose: yes}
            - text: The arch finds nothing in any of you, and is especially clear about the heads.
          also:
            - when: contraband
              text: Your own tray goes down a different belt, and a man there photographs it.
              effect: {treason: 1}
        - do: Declare yourselves solid
          command: solid
          hint: Try not to slosh.
          check: {skill: bluff, who: you}
          success: {text: He raps on your chest and waves you on. You pick up somebody else's tray., effect: {give: detonator}}
          failure: {text: Your stomach gurgles. You go through in ninety small clear bags., effect: {harm: killed}}
        - do: Give him something to confiscate
          command: confiscate
          when: datapad
          hint: He has a target to meet. Stores will want to know where it went.
          text: He blows up your datapad in a special bin, and is a different man afterwards.
          effect: {lose: datapad}

  stocktake:
    kind: obstacle
    way: Cut through Stores
    hint: They are counting things today.
    scene:
      title: The stocktake
      text: >-
        Nothing in this part of $place may move until it has been counted. The auditor has got as far as
        $fixture. He looks up, puts a sticker on your forehead and consults his list. According to the
        list there is one trooper too many in the room, and he cannot go home until it balances.
      options:
        - do: Find the mistake in his sums
          command: sums
          hint: Ninety pages. If there is none, he will start again.
          check: {skill: assess}
          success: {text: "{actor points} out the mirror. He has to write off half the warehouse, and gives you some.", effect: {give: frag}}
          failure: {text: "{actor says} \"eleven\" at the wrong moment. He goes back to the first shelf.", tick: time 2}
        - do: Be written off
          command: writeoff
          when: clones
          hint: Costs a clone. Your offences are written off with you.
          text: He has a little hammer for it. Your replacement counts as next year's stock.
          effect: {harm: killed, treason: -3}
        - do: Enter {mate} as a hatstand
          command: hatstand
          hint: He is one hatstand short. It will be resented.
          text: "{mate} catches you up later, wearing several hats and speaking to nobody."
          effect: {teamwork: -2}
          tick: time

  interview:
    kind: obstacle
    way: Go past Personnel
    hint: Walk quickly. There is talk of a reorganisation.
    scene:
      title: An exciting opportunity
      text: >-
        There has been a reorganisation while you were walking. The job of seeing to $prize has been
        abolished and replaced with an identical one, for which you are welcome to apply. The panel has
        set up a table across the way to $target. The other candidate is a bucket.
      say: ['"It''s got a very strong background in mopping," says {doomsayer}.']
      options:
        - do: Attend the interview
          command: attend
          hint: Takes time, and there may be a signing bonus.
          tick: time
          text: The bucket comes out looking confident. The panel asks for your greatest weakness.
          options:
            - do: '"I am too loyal"'
              command: loyal
              hint: They have heard it before, from the bucket.
              check: {skill: bootlicking, who: you, vs: 10}
              success: {text: "You get it, on a split vote.", effect: {credits: 50, treason: -1}}
              failure: {text: The bucket gets it. You are kept on to carry out its duties., effect: {teamwork: -1}}
            - do: '"The gap under the arm"'
              command: gap
              hint: Honest. They may wish to check, and then to fix it.
              text: The chairman checks. The panel is shocked, and has unofficial plates riveted on.
              effect: [{harm: wounded}, {give: home-made-armour}]
        - do: Put the bucket off
          command: bucket
          hint: A quiet word in the waiting area.
          check: {skill: intimidation}
          success: {text: "{actor mentions} how easily a handle comes off. It does not answer when called."}
          failure: {text: You kick it. The panel takes this in its usual sense., effect: {harm: killed}}
        - do: Give an officer as a reference
          command: reference
          when: remembered officers-pet
          hint: You are thought well of upstairs.
          text: The reference reads "Has legs". The bucket withdraws.

  printer:
    kind: obstacle
    way: Print yourselves a day pass
    hint: It should only take a moment.
    scene:
      title: Tray two
      text: >-
        The gate to $target takes paper passes, and there is a printer beside it. The printer says that
        there is a jam in tray two. It has no tray two. It has outlasted five governors of $place, and
        the $locals leave it small gifts. Deep inside, you can see the corner of your pass, and a wristwatch.
      options:
        - do: Reach in
          command: reach
          hint: Up to the shoulder, between the hot rollers.
          check: {skill: maintenance, who: you}
          success: {text: You get the pass and the watch., effect: {credits: 40, dirty: yes}}
          failure: {text: "You come out double-sided, collated and stapled. The gate accepts you.", effect: {harm: killed}}
        - do: All stand back and will it to work
          command: will
          hint: It would take a while, or a miracle.
          first:
            - when: here sensitive
              text: >-
                {sensitive} lifts two fingers and murmurs that there is no jam. "There is no jam," agrees
                the printer. Everybody turns slowly to look.
              effect: {who: sensitive, expose: yes}
            - text: After half an hour it prints, unasked, somebody's divorce. The gate takes that.
              tick: time
        - do: Draw the pass by hand
          command: forge
          hint: The hard part is the streaks.
          check: {skill: sleight}
          success: {text: "{actor makes} it illegible in all the right places."}
          failure: {text: It can be read from top to bottom. The gate knows a forgery when it sees one., effect: {treason: 2}}

  heritage:
    kind: obstacle
    way: Take the historic route
    hint: A hole in a wall, with a gift shop.
    scene:
      title: A hole of special interest
      text: >-
        Last week somebody blew a hole in this wall, giving straight on to the way to $target. It has
        since been listed. There is a rope round it, a plaque crediting $enemy, and a volunteer who
        explains that it is a fine early example and must on no account be gone through.
      options:
        - do: Blow a sympathetic extension
          command: extend
          hint: A second hole is allowed, if it is in keeping.
          check: {skill: demolitions, who: you}
          success: {text: The volunteer finds it derivative but competent., effect: {dirty: yes}}
          failure: {text: The new hole is the shape of you with one finger raised. It is listed at once., effect: {harm: killed}}
        - do: Take the guided tour
          command: tour
          when: not advantage
          hint: Slow. It covers the makers' methods, and ends on the far side.
          text: >-
            You learn how the artists got in, what they carried and where they hoped to exhibit next,
            which is $target. Your purchase of a tea towel is noted as sympathy.
          set: advantage
          effect: {treason: 1}
          tick: time
        - do: Step over the rope
          command: rope
          hint: Quick. It is only a rope, and she is only a volunteer.
          text: She was a commando for thirty years before she took up history.
          effect: {hit: club}

  # Perils

  range:
    kind: peril
    way: Cross the firing range
    hint: Short. The red flag is up, and not all the shooters are ours.
    scene:
      title: The safest place
      text: >-
        The recruits of $place are at target practice. The walls, the ceiling and the tea urn are shot
        to lace. The targets are as new, and there is a strip of clean carpet in front of them. Crouched
        along it, having worked this out, you find $enemy.
      say: ['"Budge up," says {dimwit}.', "{mate.fear}"]
      options:
        - do: Fight them for the carpet
          command: fight
          hint: No cover, but no stray shots.
          fight: {aim: Stay in front of the targets, foes: [{spend: medium}], cover: no, hold: 4}
          won: {text: The instructor credits the bodies to his class. It is their first pass in years., effect: {credits: 30}}
        - do: Go behind the recruits
          command: behind
          hint: No fight. It is where most of the shots end up.
          check: {skill: agility, who: you}
          success: {text: You go through it like a dancer. The urn is hit again.}
          failure: {text: A boy who was cleaning his visor gets you twice., effect: {harm: killed}}
        - do: Order the class to miss them
          command: miss
          hint: It has never been tried.
          check: {skill: intimidation}
          success:
            text: The class aims carefully away. It is a massacre, or most of one.
            fight: {aim: Finish the lesson, foes: [{spend: light}], start: drop, hold: 3}
          failure:
            text: They miss, as ordered, and everybody now knows where you are.
            fight: {aim: Get off the range, foes: [{spend: medium}], start: ambush, hold: 3}

  booking:
    kind: peril
    way: Take the narrow passage
    hint: Quick, and ideal for an ambush.
    scene:
      title: Do you have a reservation
      text: >-
        You hear $sound, and are surrounded by $enemy. There is a pause. Somebody checks a diary. This
        ambush is for a party of twelve at half past, under the name of Krell, and a lot of trouble has
        been gone to. They could perhaps fit you in now, but it would have to be quick, and by the bins.
      options:
        - do: Take the slot by the bins
          command: bins
          hint: A small fight, in a dirty corner.
          fight: {aim: Be out by half past, foes: [{spend: light}], hold: 4}
          won: {text: You are asked whether everything was all right with your ambush., effect: {dirty: yes}}
        - do: Say that you are the Krell party
          command: krell
          hint: The full works, and their diary if you live.
          fight: {aim: Get through all the courses, foes: [{spend: medium}, {spend: light, round: 3}], hold: 5}
          won: {text: "The diary has their whole day in it, including who will be standing where in $target.", set: advantage}
        - do: Ask to come back another day
          command: rebook
          hint: It takes time, and they will want your details.
          tick: time
          check: {skill: customs}
          success: {text: They have nothing until the autumn. You are given a little card.}
          failure: {text: There is a cancellation fee. It is one of you., effect: {harm: killed}}

  surprise:
    kind: peril
    way: Cut through the dark room
    hint: Short. Somebody in there is giggling, and armed.
    scene:
      title: Many happy returns
      text: >-
        The room is pitch dark. Somebody pulls you down behind a sofa, hisses "He's coming," and gives
        you a paper hat. As your visor adjusts you make out a banner, $sign, and a good part of $enemy,
        crouching. It is their leader's fortieth. Nobody has looked at you closely yet.
      options:
        - do: Surprise them
          command: fire
          hint: You will get the first shot.
          fight: {aim: Spoil the party, foes: [{spend: medium}], start: drop, hold: 4}
          won: {text: One of the presents is round and has a pin in it., effect: {give: detonator}}
        - do: Stay for the singing
          command: sing
          hint: It takes time, and you do not know his name.
          tick: time
          check: {skill: disguise}
          success:
            text: The hats do it. You mumble the third line, and are asked to be in the photograph.
            options:
              - do: Smile
                command: smile
                hint: There will be party bags. The picture will get about.
                text: It is the first time anyone has asked you to stand nearer. Your bag ticks.
                effect: {treason: 1, teamwork: 2, give: detonator}
              - do: Offer to take it
                command: camera
                hint: Security pays for group portraits.
                text: You keep backing away to get everyone in, until you are in the next corridor.
                effect: {credits: 50}
          failure:
            text: The candles are lit, and reflect beautifully in your armour.
            fight: {aim: Leave early, foes: [{spend: medium}], hold: 3}
        - do: Say that you are with the band
          command: band
          when: remembered rebel-contact
          hint: You are known in these circles.
          text: Somebody vouches for you, loudly, by your full number. You leave with a slice in a napkin.
          effect: {treason: 1, heal: yes}

  tube:
    kind: peril
    way: Go by internal post
    hint: Very fast. Not designed for anything with a spine.
    scene:
      title: Do not bend
      text: >-
        A pneumatic tube runs from this post room almost to $target. It is very nearly as wide as a
        trooper. The postmaster says that he can send you first class if you fold, and that he would
        decide soon, because those are the feet of $enemy sticking out of the incoming chute.
      options:
        - do: Go first class
          command: first
          hint: Gains time, whatever shape you arrive in.
          tick: time -1
          check: {skill: agility, who: you}
          success: {text: You arrive with a pop and a postmark. The others land on you in order of rank.}
          failure: {text: There is a right angle. You are delivered in a bag with an apology on it., effect: {harm: killed}}
        - do: Return them to sender
          command: return
          hint: A fight, until somebody gets the pump into reverse.
          fight:
            aim: Reverse the pump
            foes: [{spend: medium}]
            task: {do: Reverse the pump, skill: maintenance, vs: 15, need: 2}
          won: {text: They go back up the chute with excess to pay. You take the stairs.}
        - do: Go as a parcel
          command: parcel
          hint: Safe and slow. Things go missing in the post.
          text: You are left with a neighbour. The packaging has been opened.
          effect: {lose: frag}
          tick: time

  surrender:
    kind: peril
    way: Head for the white flag
    hint: Direct. They look armed, and fed up.
    scene:
      title: Unconditional
      text: >-
        A detachment of $enemy has been trying to surrender since Tuesday. They have been sent to every
        window in $place. They have the blue form, but it has expired while they queued for the yellow
        one. Their spokesman says, with a twitch, that you are the last people he is going to ask nicely.
      say: ['"It''s not really our department," says {shirker}.', '"That flag is cream," says {stickler}.', "{mate.fear}"]
      options:
        - do: Process them
          command: process
          hint: It takes time, and one wrong box will set them off.
          tick: time
          check: {skill: customs}
          success:
            text: "{actor finds} that they can be entered as a donation. They pile up their things, sobbing."
            options:
              - do: Hand it all in
                command: hand
                hint: Good for your file.
                text: "{boss?} is mentioned in dispatches. You are mentioned near them."
                effect: {treason: -2}
              - do: Keep the nice helmet
                command: helmet
                hint: You could see out of it. That is illegal.
                text: So this is what everything looks like.
                effect: {give: eye-holes}
          failure:
            text: "{actor asks} whether they have two recent photographs."
            fight: {aim: Deal with a complaint, foes: [{spend: medium}], hold: 4}
        - do: Say that this window is closed
          command: closed
          hint: They will fight, but they are very tired.
          fight: {aim: Decline their surrender, foes: [{spend: light}], cover: no}
          won: {text: '"Thank you," says the last of them, going down. "Was that so hard?"'}
        - do: Surrender to them first
          command: yield
          hint: Then it is their paperwork. It is also treason.
          text: They look at you, and at the forms, and run.
          effect: {treason: 2}

  film:
    kind: peril
    way: Cross the film set
    hint: Short. They are making a safety film, with live ammunition.
    scene:
      title: Trooper Don't
      text: >-
        A crew is shooting a safety film amid $surroundings. Trooper Do is in his caravan. They have
        run out of Trooper Don'ts, and the director has been looking at you through her fingers. For
        realism she has got hold of $enemy, who will be let out of that crate on the word "action".
      say: ['"I would need to see a script," says {thespian}, already in make-up.', "{mate.fear}"]
      options:
        - do: Do the battle scene
          command: battle
          hint: The cover is painted on. You keep the props.
          fight: {aim: Last until she says cut, foes: [{spend: medium}], cover: no, hold: 4}
          won: {text: She has never seen so many mistakes in one take. She kisses you on both vents., effect: {roll: gadget}}
        - do: Do the scene with the airlock
          command: airlock
          when: clones
          hint: Costs a clone. One take, top rates, and a word with Security.
          text: You lean on the big button to tie your lace. It will be shown to recruits for a century.
          effect: {harm: killed, credits: 100, treason: -2}
        - do: Suggest {mate} for the part
          command: suggest
          hint: It takes a while, and stardom changes people.
          text: "{mate} looks down a barrel to see why it is not working. It takes two goes to light it properly."
          effect: {who: mate, harm: killed}
          tick: time

  lesson:
    kind: peril
    way: Borrow the walker
    hint: Fast and well armed. It has learner plates.
    scene:
      title: Mirror, signal, fire
      text: >-
        You climb into a parked walker and find a man with a clipboard already in it. He says that you
        are late, and that he would like you to proceed toward $target in your own time. Ahead,
        behind a barricade, you can see $enemy. "I shall be treating that," he says, "as a roundabout."
      options:
        - do: Give way to nobody
          command: charge
          hint: A fight, from inside a walker.
          fight: {aim: Take the second exit, foes: [{spend: heavy}], ride: walker, hold: 4}
          won: {text: '"Eleven pedestrians," he says, "which is a pass. But you did not indicate."'}
        - do: Reverse round them
          command: reverse
          hint: Gains time if it works. The thing is mostly knees.
          check: {skill: vehicles, who: you}
          success: {text: You finish six inches from the kerb and a long way up the road., tick: time -1}
          failure:
            text: It begins to fall over, which takes some time. He taps the dashboard for an emergency stop.
            options:
              - do: Stay at the controls
                command: stay
                hint: Fatal, but correct.
                text: You apply the handbrake on the way down. The licence is awarded posthumously.
                effect: {harm: killed, treason: -1}
              - do: Leave by the window
                command: window
                hint: You will live, and be billed.
                text: You land in $muck and walk. He calls after you that it is a minor fault.
                effect: {dirty: yes, treason: 1}
                tick: time

  sensors:
    kind: peril
    way: Use the energy-saving wing
    hint: A short cut. Everything in it switches itself off.
    scene:
      title: Every little helps
      text: >-
        To save power, this wing of $place supplies light, gravity and air only while it detects
        movement. You find this out on stopping to listen to $sound. Round the corner, with weapons
        drawn and a haggard look, comes a patrol of $enemy, doing star jumps.
      options:
        - do: Fight, and keep your knees up
          command: fight
          hint: Nobody can stay behind anything for long.
          fight: {aim: Keep moving, foes: [{spend: medium}], cover: no, hold: 4}
          won: {text: The lights go out over the losers. Your armour congratulates you on your step count., effect: {teamwork: 1}}
        - do: Keep perfectly still
          command: still
          hint: They will go past in the dark. So will the air.
          check: {skill: survival, who: you}
          success: {text: They bounce by beneath you. You come down from the ceiling a tasteful blue.}
          failure: {text: You are named Energy Saver of the Month., effect: {harm: killed, treason: -1}}
        - do: Fall in at the back of the class
          command: join
          hint: Safe, but they are going the long way.
          text: Nobody has the breath to ask who you are. You peel off during the lunges.
          tick: time

  # Calms

  canteen:
    kind: calm
    way: Go round by the canteen
    hint: Slow and safe. A hot meal, and people who hear things.
    scene:
      title: Today's special
      text: >-
        The canteen of $place offers a choice of green or large green. The woman with the ladle has been
        here longer than the walls, and has a higher clearance than {boss?}, because nobody stops talking
        for a dinner lady. She does the trolley for $target. She is short-handed today.
      say: ['"Is the green fresh?" asks {optimist}.']
      options:
        - do: Have the large green
          command: eat
          hint: It closes wounds, and it gets people talking again.
          text: It is the same stuff that they grow you in. You feel like one of the family.
          effect: [{who: everyone, heal: yes}, {teamwork: 1}]
        - do: Help with the washing-up
          command: wash
          when: not advantage
          hint: Slow and filthy. She talks while she dries.
          text: By the last vat you know who is in $target, which way they face and when they have their tea.
          set: advantage
          effect: {dirty: yes}
          tick: time
        - do: Try the officers' counter
          command: officers
          hint: They have a brown. It is death to be caught with it.
          check: {skill: disguise, who: you}
          success: {text: It has a texture. You share it out and everybody goes quiet., effect: {teamwork: 3}}
          failure: {text: You use the wrong fork. A colonel shows you what the right one is for., effect: {harm: killed}}

  amnesty:
    kind: calm
    way: Call at the amnesty desk
    hint: Slow and safe. Get things off your chest, or your belt.
    scene:
      title: No questions asked
      text: >-
        It is Amnesty Week in $place. Anything illegal may be dropped in a bin, and anything treasonable
        said into a funnel, with no questions asked. The sergeant is proud of the form, on which all
        the questions have been rewritten as statements. The $locals have filled the bin. It is humming.
      options:
        - do: Turn out your pockets
          command: pockets
          when: contraband
          hint: Lose your illegal gear and the weapon in hand, for a plain blaster.
          text: '"You found these," says the sergeant. "You were on your way to hand them in." You were.'
          effect: [{take: [detonator, lightsaber, eye-holes, home-made-armour]}, {take: weapon}, {give: blaster, treason: -1}]
        - do: Speak into the funnel
          command: confess
          hint: Clears some treason, if you know when to stop.
          check: {skill: bootlicking, who: you, vs: 10}
          success: {text: You confess to loving the Emperor for his looks. The funnel has heard worse., effect: {treason: -2}}
          failure: {text: You are still talking when Amnesty Week ends., effect: {harm: killed, treason: -3}}
        - do: Have a lucky dip
          command: dip
          hint: Wonderful things, all of them chargeable.
          text: '"You are not taking anything out of there," states the sergeant, who cannot ask.'
          random:
            - {text: It looks like a torch. It takes the corner off the desk., effect: {give: lightsaber}}
            - {text: It is a ball with a friendly red light., effect: {give: detonator}}
            - {text: Somebody has cut holes in this helmet just where the eyes go., effect: {give: eye-holes}}

  valeting:
    kind: calm
    way: Go through the vehicle wash
    hint: Slow and safe. You will come out fit for inspection.
    scene:
      title: Bronze, Silver or Gold
      text: >-
        Everything bound for $target is hosed free of $muck by a droid in a booth. Its list has no entry
        for people, so it has put you down as small vans. It walks round you, kicks your ankle and
        sucks air through its grille. It asks who did your last service.
      options:
        - do: Have the Bronze
          command: bronze
          hint: Everyone comes out clean. Fold in your elbows.
          text: You are dragged through the brushes by one foot, and a cardboard tree is hung in your helmet.
          effect: [{who: everyone, dirty: no}, {mood: 1}]
        - do: Let it look under the bonnet
          command: service
          hint: Takes longer. It is sure to find something.
          tick: time
          text: It has you up on the ramp, knocks out your dents, and says there is a lot more it could do.
          effect: {heal: yes, dirty: no}
          options:
            - do: Have the headlamps done
              command: lamps
              hint: A scope for your weapon. Not road legal.
              text: It says that if anyone asks, you were like that when you bought yourself.
              effect: {mod: scope}
            - do: Have new number plates
              command: plates
              hint: Your offences stay with the old ones.
              text: Your treason is now the problem of a fish van on the other side of the galaxy.
              effect: {treason: -2}
        - do: Mention a droid you once helped
          command: droid
          when: remembered droid-friend
          hint: Word gets round. You might get the Gold.
          text: There is hot wax, and music. You had not known that you could be so happy.
          effect: [{who: everyone, dirty: no, heal: yes}, {teamwork: 2}]

  sickbay:
    kind: calm
    way: Look in at the sick bay
    hint: Slow and safe. Wounds seen to, one way or another.
    scene:
      title: Beyond economic repair
      text: >-
        The doctor of $place has the best figures in the sector. No patient of his has ever got worse,
        or stayed more than a minute. He has a couch with a hinge in it, over a chute. Behind a curtain
        an old nurse is treating $locals with bandages, and could be struck off for it.
      say: ['"Does the chute hurt?" asks {doomsayer}, wistfully.']
      options:
        - do: Slip behind the curtain
          command: nurse
          hint: Everyone is healed. It counts as alternative medicine.
          text: She believes that the body can mend by itself. You humour her, and by coincidence it does.
          effect: [{who: everyone, heal: yes}, {teamwork: 1}]
        - do: Lie on the couch
          command: couch
          when: clones
          hint: Costs a clone. The next comes clean, cleared and with a free gift.
          text: '"Say ah," says the doctor, and you do, for quite a long way.'
          effect: [{harm: killed, treason: -3}, {roll: gadget}]
        - do: Forge a sick note
          command: forge
          hint: Excused promptness. The handwriting must be bad enough.
          check: {skill: medical}
          success: {text: "{actor does} it with the wrong hand, running. {boss?} has to move the deadline.", tick: time -1}
          failure: {text: It turns out to be a prescription. You are held down and given it., effect: {roll: defect}}

  appraisal:
    kind: calm
    way: Stop in the quiet booth
    hint: Slow and safe. Your appraisal is overdue, and might do you good.
    scene:
      title: Where do you see yourself
      text: >-
        You have just sat down, next to $fixture, when {boss?} appears on a screen to do your annual
        appraisal. It is plainly a recording, with gaps left for your name. "We all value your work on,"
        it says, and another voice says "$prize". You are asked to rate yourself from one to five.
      options:
        - do: Five
          command: five
          hint: There is a bonus. Fives are checked.
          check: {skill: bluff, who: you}
          success: {text: Nobody can find any record of your failures. Nobody can find any record., effect: {credits: 75, teamwork: 1}}
          failure: {text: Only the Emperor is a five. You have claimed the throne., effect: {treason: 2}}
        - do: Three
          command: three
          hint: Nobody has ever been shot for a three.
          text: '"That is so like you, TROOPER," says {boss?}, warmly.'
          effect: {treason: -1}
        - do: One
          command: one
          hint: Ones are sent on a course, at once.
          tick: time
          text: A hatch opens, and offers you a choice of development.
          options:
            - do: Knowing Your Workplace
              command: workplace
              hint: Two hundred slides. The last one is useful.
              text: The last slide shows which end of a blaster the sights are on. It is a revelation.
              edge: 2
            - do: Trust Falls
              command: trust
              hint: Good for Teamwork, on average.
              effect: {teamwork: 3}
              random:
                - {weight: 2, text: They catch you. Everybody is too surprised to speak.}
                - {text: They were told to stand on the other side. It brings them very close., effect: {harm: killed}}

  funeral:
    kind: calm
    way: Go through the chapel
    hint: Slow and safe. There are sandwiches afterwards.
    scene:
      title: A few words
      text:
        - >-
          A funeral is going on, and it is yours. The chapel of $place has been working ahead to clear a
          backlog. The chaplain is telling two rows of $locals that you fell bravely near $target, later
          today. He sees you at the back and asks if you knew the deceased.
        - when: losses
          text: >-
            The chapel of $place has finally got round to {late?}. The chaplain has the wrong notes, and
            is telling two rows of $locals about a devoted grandmother and champion diver. He sees you at
            the back and asks if anyone who knew the deceased would like to speak.
      options:
        - do: Give the eulogy
          command: eulogy
          hint: It could bring the squad together. It is hard to think of anything.
          check: {skill: bluff, who: you, vs: 10}
          success: {text: You say that they were usually there. Helmets fill up all over the room., effect: {teamwork: 3}}
          failure: {text: You say whose fault it was., effect: {treason: 1, teamwork: 1}}
        - do: Ask to see the accident report
          command: accident
          when: not advantage
          hint: Slow. He has today's casualties typed up in advance.
          text: It says just where in $target you will be standing. You resolve to stand a bit to the left.
          set: advantage
          tick: time
        - do: Claim as next of kin
          command: claim
          hint: Money, and the personal effects. It is slightly fraud.
          text: There is a payout, less the cost of the sandwiches, and a box with a grenade in it.
          effect: {credits: 60, give: frag, treason: 1}

  samples:
    kind: calm
    way: Wander through the trade fair
    hint: Slow and safe. Free samples from R&D.
    scene:
      title: No obligation
      text:
        - >-
          R&D has taken a stand in $place, next to $fixture. The $locals are keeping behind a line of
          sandbags. A rep with new eyebrows asks whether you are happy with your present means of
          survival. Everything on the table is free, provided that you fill in the card afterwards, or
          leave it somewhere that it will be found.
        - when: remembered lab-rat
          text: >-
            R&D has taken a stand in $place, and you are on the banner, as Before. The rep knows you at
            once. He tells the $locals that he has seen parts of you that you never will, and that
            anything on the table is yours, for old times' sake.
      options:
        - do: Take the thing with the trigger
          command: weapon
          hint: A prototype, with one marvellous feature and one other.
          effect: {roll: prototype}
          text: The rep gets into a trench, and asks whether you would like to try it before you go.
          options:
            - do: Fire a test shot
              command: test
              hint: He pays for data, of either kind.
              effect: {credits: 50}
              check: {skill: exotic, who: you, vs: 10, weapon: yes}
              success: {text: '"Out of the front!" he says, writing it down.', edge: 1}
              failure: {text: He ticks a box that was already ticked., effect: {dirty: yes}}
            - do: Save it for somebody else
              command: save
              hint: It can be a surprise for both of you.
              text: He says not to let it get warm, or see a magnet.
        - do: Take the thing with the straps
          command: gadget
          hint: A gadget. It will make you better at something, and worse.
          text: It does itself up. He says that most people stop noticing the voice.
          effect: {roll: gadget}
        - do: Take a mint
          command: mint
          hint: It is probably a mint.
          random:
            - {weight: 2, text: It is a mint. The rep is as pleased as you are., effect: {heal: yes, teamwork: 2}}
            - {text: It was the power supply., effect: {harm: killed, credits: 100}}

  hotline:
    kind: calm
    way: Pass the confidential helpline
    hint: Slow and safe. A chance to tell on somebody.
    scene:
      title: In strictest confidence
      text: >-
        Here is a booth where anyone in $place may report anyone else in total privacy. It is made of
        glass, so that you can see nobody is listening. A card says that your call will be taken by the
        undercover agent nearest to you. There are rewards for news of $enemy.
      options:
        - do: Ring it and see what happens
          command: ring
          hint: The nearest agent may be very near.
          first:
            - when: here informer
              text: >-
                Just outside the booth, {informer's} helmet begins to ring. {informer} turns away, and a
                gruff voice in your ear says that nobody is available. You agree to say no more about it.
              effect: [{who: informer, expose: yes}, {treason: -1}]
            - text: A potted fern answers. It is so glad of the company that it loses a page of your file.
              effect: {treason: -1}
        - do: Sell them a sighting
          command: sell
          hint: Cash, if it sounds better than it is.
          check: {skill: bluff}
          success: {text: "{actor works} $sign up into an invasion. Coins come out of the slot.", effect: {credits: 80}}
          failure: {text: They ask how you come to know so much., effect: {treason: 1}}
        - do: Report {boss?}
          command: boss
          hint: Nobody chases you while they are being questioned. It may get back.
          tick: time -1
          random:
            - {text: "{boss?} goes very quiet for an hour, and comes back with a different accent."}
            - {text: "Complaints about {boss?} are handled by {boss?}.", effect: {treason: 2}}

  archive:
    kind: calm
    way: Go down through Records
    hint: Slow and safe. Your file is in there, and so is a shredder.
    scene:
      title: Permanent record
      text: >-
        Every document in $place is copied three times and shredded, for safety. In the next room a team
        of $locals sticks them together again, for the archive. The two departments have never met, and
        each has just been given more staff. Your own file is going by on the belt between them.
      say: ['"A job for life," says {shirker}, with longing.']
      options:
        - do: Help to reassemble your file
          command: paste
          hint: The strips could go back in a better order.
          check: {skill: sleight}
          success: {text: '"Not to be trusted, ever" comes out as "Trusted to be not Trevor".', effect: {treason: -3}}
          failure: {text: You now have the bottom half of a pirate., effect: {treason: 1}}
        - do: Piece together the floor plans
          command: plans
          when: not advantage
          hint: Slow and gluey. They are the plans of $target.
          text: You have $target complete, with a back way in, apart from a strip of somebody's lunch order.
          set: advantage
          effect: {dirty: yes}
          tick: time
        - do: Shred it again, finer
          command: shred
          hint: Thorough. Mind your cuffs.
          effect: {treason: -5}
          check: {skill: agility, who: you, vs: 10}
          success: {text: It comes out as dust. You have to stay and sweep., tick: time}
          failure: {text: You follow it in. Next door they do their best., effect: {harm: killed}}

keys:
  clipboard:
    way: Follow the man with the clipboard
    hint: Slow and safe. Nobody ever seems to stop him.
    find:
      title: The man with the clipboard
      text: >-
        An old man is strolling through $place with a clipboard, and the $locals flatten themselves
        against the walls. He tells you that he does not work here. He came to read a meter, nineteen
        years ago, and picked it up to be helpful. There is nothing on it. He would like to go home.
      options:
        - do: Take it off his hands
          command: take
          hint: Nobody questions a clipboard. Holding one unlicensed is an offence.
          text: He is arrested within ten feet, beaming. You feel your walk change.
          set: clipboard-held
          effect: {treason: 1}
        - do: Have it signed over properly
          command: sign
          hint: The clipboard, legally. It takes a while.
          text: The transfer needs something to lean on, which holds things up. Then it is yours.
          set: clipboard-held
          tick: time
        - do: Have him frown at your file
          command: frown
          hint: He keeps the clipboard, and your record improves.
          text: He taps it twice in front of a camera. Somewhere a clerk deletes things in a panic.
          effect: {treason: -2}
    lock-way: Try the executive level
    lock-hint: Closed to anybody who does not look like an inspection.
    lock:
      title: Authorised persons
      text: >-
        The short way to $target is marked AUTHORISED PERSONS ONLY. It does not say authorised by whom,
        or to do what, and the guards have never liked to ask. They go by a general feeling. They have
        let in $enemy twice today, and vaporised their own colonel, who had a cold.
      options:
        - do: Look at them, then at the clipboard
          command: clipboard
          when: clipboard-held
          hint: Perhaps make a small mark.
          text: One of them confesses to something. The other fetches a buggy, and tells you all about $target.
          set: advantage
          tick: time -1
        - do: Give off a general feeling
          command: feeling
          hint: Chin up, and no sniffing.
          check: {skill: intimidation, who: you}
          success: {text: You sigh at your wrist. They apologise.}
          failure: {text: You say "excuse me"., effect: {harm: vaporized}}
        - do: Use the unauthorised entrance
          command: round
          hint: A long way round, past the bins.
          text: It is well signposted, and there is a queue.
          tick: time 2

  ticket:
    way: Go through the old waiting room
    hint: Slow and safe. Somebody there has been very patient.
    find:
      title: Number four hundred and six
      text: >-
        On a plastic chair, in a forgotten corner of $place, sits a skeleton with a flask. It is holding
        queue ticket 406 for the Permits Office, which has since moved nearer to $target. The $locals
        dust it on Fridays. It has the look of somebody who does not want to make a fuss.
      options:
        - do: Ease the ticket out
          command: ticket
          hint: It might be called any year now. He has a firm grip.
          set: ticket-held
          check: {skill: medical, vs: 10}
          success: {text: "{actor says} that the doctor will see him now, and the fingers open."}
          failure: {text: You get the ticket. The rest of him gets you., effect: {dirty: yes}, tick: time}
        - do: Take the flask instead
          command: flask
          hint: It is still warm, and it would do everybody good.
          text: It is oxtail. They built things to last, then.
          effect: [{who: everyone, heal: yes}, {teamwork: 1}]
    lock-way: Apply at the Permits Office
    lock-hint: The proper channel. You will need a number.
    lock:
      title: Now serving
      text: >-
        Nobody goes on to $target without a permit. The Permits Office has one window and a settled
        population of $locals, some of whom were born in the queue and have their own word for the
        window. The machine gives you number 90,112. A bell rings, and the sign turns over to 406.
      options:
        - do: Hold up ticket 406
          command: ticket
          when: ticket-held
          hint: It is what he would have wanted.
          text: >-
            You are carried to the window shoulder high. The permit comes with sixty years' compensation
            for the wait, and a form asking how they did.
          effect: {credits: 75}
        - do: Push in
          command: push
          hint: Their religion has only one sin.
          check: {skill: sneaking}
          success: {text: "{actor murmurs} \"just a quick question\" all the way to the front."}
          failure: {text: They form an orderly line to trample you., effect: {harm: killed}}
        - do: Trade your way up
          command: trade
          hint: Slow, and it will cost you your datapad.
          text: The datapad gets you a goat, and the goat gets you 409.
          effect: {lose: datapad}
          tick: time

  password:
    way: Call on Technical Support
    hint: Slow and safe. They know all the passwords.
    find:
      title: Have you tried dying
      text: >-
        Technical Support for $place is one youth in a cupboard. He asks whether you have tried being
        killed and cloned again. Stuck to his screen is a yellow note with the master password for every door
        from here to $target. For security, it has a second yellow note stuck over it.
      options:
        - do: Lift the top note
          command: peek
          hint: You will get the password. He may notice.
          set: password-known
          check: {skill: sleight}
          success: {text: "{actor reads} it. It is the name of his mother's cat, with a 1."}
          failure: {text: It is a cat's name with a 1. He logs you as a sophisticated attack., effect: {treason: 2}}
        - do: Take his advice
          command: restart
          when: clones
          hint: Costs a clone. A reset comes with the password and a clean file.
          text: He counts to ten before ordering the next one. Annoyingly, you do feel better.
          set: password-known
          effect: {harm: killed, treason: -5}
        - do: Have him clear your history
          command: history
          hint: No password, but less treason.
          text: He reads it first, and looks at you with new respect.
          effect: {treason: -2}
    lock-way: Take the secure door
    lock-hint: Straight through, with the password.
    lock:
      title: Three attempts remaining
      text: >-
        The door to the next stretch of $surroundings wants a password. It must contain a capital, a
        numeral, a moment of doubt and a character from opera. A heap of scorched $locals shows what
        happens after the third attempt. The screen says that they have left you one.
      options:
        - do: Type the name of the cat
          command: cat
          when: password-known
          hint: With a 1.
          text: '"Welcome, Administrator," says the door, and offers you the cameras in $target.'
          set: advantage
          effect: {mood: 1}
        - do: Guess
          command: guess
          hint: Whoever types is safe. You are standing on the grille.
          check: {skill: hacking}
          success: {text: "{actor tries} the serial number on the door. It has never been changed."}
          failure: {text: Caps lock was on., effect: {harm: killed}}
        - do: Say that you have forgotten it
          command: forgot
          hint: Very slow. There will be questions about your childhood.
          text: Your mother's maiden name is Vat 9. The new password may not be the same as the old, and is.
          tick: time 2

  sponge:
    way: Stop at the cake sale
    hint: Slow and safe. Cake opens doors.
    find:
      title: In a good cause
      text: >-
        The interrogators of $place are holding a cake sale, in aid of themselves. One cake is left, a
        sponge in the shape of $target. The man behind the table has very clean hands. He says that
        there is no pressure at all, and that everybody buys something in the end.
      options:
        - do: Guess the weight
          command: guess
          hint: Guess right and it is yours. Guess wrong and he will help you to.
          set: sponge-held
          check: {skill: assess}
          success: {text: "{actor gets} it to the ounce. He asks who talked, but hands it over."}
          failure: {text: "You get it in the end, with the lamp in your eyes, and admit to some other things.", effect: {treason: 1}, tick: time}
        - do: Pay thirty credits
          command: pay
          when: credits >= 30
          hint: A cake to carry, and no hard feelings.
          text: He ties the box with a knot that you have seen before, on a person.
          set: sponge-held
          effect: {credits: -30}
        - do: Eat the free samples
          command: samples
          hint: No cake to carry, but good for the squad.
          text: There is something in the icing. You all tell each other what you really think, and it is not too bad.
          effect: {teamwork: 2}
    lock-way: Cross the Accounts department
    lock-hint: Open plan. They stop anyone who has ever claimed expenses.
    lock:
      title: A small query
      text: >-
        Between you and $target lie two hundred accountants, at the low point of the afternoon. Heads
        rise above the partitions, one after another. Somebody has recognised you. There is a query on a
        bus fare that you claimed four bodies ago, and they have had nothing since lunch but $muck.
      options:
        - do: Say there is cake in the kitchen
          command: cake
          when: sponge-held
          hint: Put it down first, and stand well back.
          text: The floor empties like a bath. On the way through you approve all your own expenses.
          effect: {credits: 100, treason: -1}
          tick: time -1
        - do: Justify the bus fare
          command: justify
          hint: They will want to know why you could not have been thrown.
          check: {skill: customs}
          success: {text: "{actor shows} that you died on the bus, which makes it freight."}
          failure: {text: The sum is recovered from your estate. This requires an estate., effect: {harm: killed}}
        - do: Repay it in instalments
          command: repay
          hint: Slow, and an admission.
          text: It comes to two credits. The plan runs for eleven years, and each page must be initialled.
          effect: {treason: 1}
          tick: time

  handrail:
    way: Browse in Lost Property
    hint: Slow and safe. There are things in there nobody has seen for years.
    find:
      title: Some kind of pole
      text: >-
        Lost Property holds eleven thousand right hands and everything else ever dropped in $place. At
        the back, behind $fixture, is a long, smooth tube with brackets. The attendant thinks that it
        may be religious. It comes up to about your waist, and you have a strange urge to hold on to it.
      say: ['"That''s a handrail," whispers {old-hand}. "I never thought I''d see another."', '"Is it for hitting?" asks {dimwit}.']
      options:
        - do: Claim the handrail
          command: rail
          hint: There may be a drop ahead. Safety equipment is defeatist.
          text: Asked to describe it, you say "long". It is yours, and so is the note on your file.
          set: handrail-held
          effect: {treason: 1}
        - do: Claim it as a flagpole
          command: flagpole
          hint: The same, legally, once you have made a flag.
          text: It takes a while to find a towel that is evil enough.
          set: handrail-held
          tick: time
        - do: Claim a grenade instead
          command: grenade
          hint: Somebody has handed one in. Somebody else has handed in the pin.
          text: The attendant has been holding it since Monday, and is glad to see them reunited.
          effect: {give: frag}
    lock-way: Cross the award-winning bridge
    lock-hint: Direct, elegant and nine inches wide.
    lock:
      title: Clean lines
      text: >-
        The bridge to $target has won a prize. It is nine inches wide, curved on top and kept glossy
        with $muck. The architect is here, explaining to some students that it asks questions about
        falling. Along one edge runs a row of little sockets, which he had them leave empty as a statement.
      options:
        - do: Fit the handrail
          command: rail
          when: handrail-held
          hint: It is just the right length.
          text: >-
            You walk across. That is all that happens. The squad goes back and does it again, and the
            architect throws himself off, with difficulty.
          effect: {teamwork: 3}
          tick: time -1
        - do: Engage with the work
          command: walk
          hint: Arms out. Do not look at the reviews.
          check: {skill: agility, who: you}
          success: {text: The architect feels that you have missed the point.}
          failure: {text: '"There," says the architect. "That one understood it."', effect: {harm: killed}}
        - do: Shuffle over astride it
          command: shuffle
          hint: Slow, and hard on the armour.
          text: The students sketch you.
          effect: {dirty: yes}
          tick: time
