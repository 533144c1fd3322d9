# Scenes that can go in any plot whose facts meet their `needs`.
# Secret roles appear only in outcomes, since an option that named one would give them away.

turnstile:
  needs: in-corridors and staffed
  scene:
    title: The turnstile
    notes: "A turnstile thinks that they have already passed. Hack it, lose time, or come back as a new clone."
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
    things:
      turnstile: {words: [arm, gate], text: "It has a counter on the side. According to this, you are a coach party."}
      queue: {words: [lady], text: "The lady at the front has a pistol in her handbag, and a bus to catch."}

pictures:
  needs: in-corridors
  scene:
    title: Prove that you are not a Rebel
    notes: "A door sets a loyalty puzzle. Letting everybody try is slow, but exposes a Rebel in the squad."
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
    things:
      pictures: {words: [sunrise, picture, screen], text: "The sunrise is worn pale where people have touched it."}
      nozzle: It has a pilot light.

other-business:
  needs: in-corridors and staffed
  scene:
    title: Any other business
    notes: "They walk into an endless meeting, and must speak, sit through the minutes or crawl out."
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
        hint: Slow. They once voted on a better helmet, and kept the sample.
        text: >-
          Appendix four is a helmet with the eye-holes in front of the eyes. It was raised, admired
          and banned. You leave in it, by following the biscuits out.
        effect: {give: eye-holes}
        tick: time
      - do: Crawl under the table
        command: crawl
        hint: Three years of sandwiches are down there.
        text: You are recorded under Apologies.
        effect: {dirty: yes}
    things:
      agenda: {words: [minutes, paper], text: "Item one is to approve the agenda. They hope to get to it soon."}
      biscuits: {words: [plate, table], text: "One is left. It has been left since the first winter."}

mascot:
  needs: in-corridors and staffed
  scene:
    title: A superior officer
    notes: "An animal with a major's rank blocks the door. Lure it, promote it, or wait to be dismissed."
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
    things:
      major: {words: [officer, animal], text: "It has eaten one of its medals, and been given a bar to it."}
      aide: {words: [stitches], text: "He is writing its memoirs."}

anything-sharp:
  needs: in-corridors
  scene:
    title: Anything sharp
    notes: "A security check bans weapons and liquids. The scanner is slow, and exposes contraband or an alien."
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
    things:
      mangle: A notice on it thanks you for your patience.
      trays: {words: [tray, arch], text: "There is always one fewer than there are people. A man is employed to see to it."}

stocktake:
  needs: staffed
  scene:
    title: The stocktake
    notes: "The count shows one trooper too many. Fix the sum, lose a clone and some treason, or humiliate a squadmate."
    text: >-
      Nothing in this part of $place may move until it has been counted. The stocktaker has got as far as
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
    things:
      sticker: {words: [forehead], text: "It says SUNDRIES."}
      list: {words: [sums, pages], text: "It includes itself, twice."}

interview:
  needs: in-corridors and staffed
  scene:
    title: An exciting opportunity
    notes: "They must reapply for their own errand, against a bucket. Attending costs time."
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
    things:
      bucket: {words: [candidate], text: "Galvanised. It has brought a folder."}
      panel: {words: [table, chairman], text: "Three of them, and one is the uncle of the bucket."}

printer:
  needs: in-corridors
  scene:
    title: Tray two
    notes: "A jammed printer holds their pass. Willing it to work is slow, but exposes a Force-sensitive."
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
    things:
      printer: {words: [tray, rollers], text: "It is also out of yellow. Nothing in the Empire has ever been yellow."}
      gifts: {words: [watch, wristwatch], text: "A candle, some dried flowers and the first tooth of a child."}

heritage:
  needs: in-corridors
  scene:
    title: A hole of special interest
    notes: "Their short cut is a listed bomb hole. Blast another, take the slow tour, or be clubbed."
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
        hint: Slow. It ends on the far side, in a shop that sells working replicas.
        text: >-
          You learn how the artists got in and what they carried, and are given one to take home. It has
          a pin. Your interest in the tea towels is noted as sympathy.
        effect: {treason: 1, give: frag}
        tick: time
      - do: Step over the rope
        command: rope
        hint: Quick. It is only a rope, and she is only a volunteer.
        text: She was a commando for thirty years before she took up history.
        effect: {hit: club}
    things:
      plaque: {words: [hole, wall], text: "It praises the boldness of the scorching."}
      volunteer: {words: [rope], text: "She has a cardigan, and stands with her weight on the balls of her feet."}

surrender:
  needs: staffed
  scene:
    title: Unconditional
    notes: "Enemies have queued for days to surrender. Processing them takes time; refusing starts a fight."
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
          fight:
            aim: Deal with a complaint
            foes: [{spend: medium}]
            hold: 2
            ground: &window
              shutter: {name: the counter shutter, use: block, do: pull down the shutter, text: "It says POSITION CLOSED. From habit, they wait."}
              leaflets: {name: a rack of leaflets, use: cover, do: everyone behind the leaflets, text: Nothing has ever got to the end of one.}
      - do: Say that this window is closed
        command: closed
        hint: They will fight, but they are very tired.
        fight: {aim: Decline their surrender, foes: [{spend: medium}], cover: no, hold: 2, ground: *window}
        won: {text: '"Thank you," says the last of them, going down. "Was that so hard?"'}
      - do: Surrender to them first
        command: yield
        hint: Then it is their paperwork. It is also treason.
        text: They look at you, and at the forms, and run.
        effect: {treason: 2}
    things:
      flag: {words: [white-flag], text: "It was a tablecloth. It has been stamped by four departments."}
      form: {words: [forms, spokesman], text: "Under Reason For Surrender he has put 'this form'."}

internal-post:
  needs: in-corridors and staffed
  scene:
    title: Do not bend
    notes: "A postal tube offers a risky short cut, with enemies arriving by it. Sending them back wins a grenade."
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
        hint: Reverse the pump before they are out. It may kick.
        check: {skill: maintenance}
        success: {text: "They go back up the chute with excess to pay, leaving a grenade on the mat.", effect: {give: frag}}
        failure: {text: They shoot past you and out by the window. You get what was in the pump., effect: {who: everyone, dirty: yes}}
      - do: Go as a parcel
        command: parcel
        hint: Safe and slow. Things go missing in the post.
        text: You are left with a neighbour. The packaging has been opened.
        effect: {lose: frag}
        tick: time
    things:
      tube: {words: [chute, pipe], text: "There is a dent at the first bend, in the shape of a face."}
      postmaster: He has already weighed you by eye.

film:
  needs: in-public
  scene:
    title: Trooper Don't
    notes: "A safety film needs a bad example. A real fight earns a gadget; a death earns money."
    text: >-
      A crew is shooting a safety film amid $surroundings. Trooper Do is in his caravan. They have
      run out of Trooper Don'ts, and the director has been looking at you through her fingers. For
      realism she has got hold of $enemy, who will be let out of that crate on the word "action".
    say: ['"I would need to see a script," says {thespian}, already in make-up.', "{mate.fear}"]
    options:
      - do: Do the battle scene
        command: battle
        hint: The cover is painted on. You keep the props.
        fight:
          aim: Last until she says cut
          foes: [{spend: medium}]
          cover: no
          hold: 2
          ground:
            lamp: {name: the big lamp, use: drop, do: bring down the big lamp, text: For one moment somebody is beautifully lit.}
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
    things:
      crate: {words: [box], text: "It has air holes, and somebody inside is running lines."}
      director: >-
        She calls everybody darling, to save learning the numbers.

amnesty:
  needs: staffed
  scene:
    title: No questions asked
    notes: "An amnesty lets them shed contraband or treason, or steal from the bin."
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
    things:
      bin: {words: [hum], text: "Something near the bottom is counting down, but in no hurry."}
      funnel: It is joined to a hose. The hose goes into a room marked Next Week.

valeting:
  needs: in-corridors
  scene:
    title: Bronze, Silver or Gold
    notes: "A droid mistakes them for vans. They can get clean, or take longer and be mended too."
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
    things:
      droid: {words: [booth, grille], text: "It has a calendar on the wall, of a gearbox."}
      brushes: {words: [hose], text: "There is a glove in them, waving each time that it comes round."}

sickbay:
  needs: staffed
  scene:
    title: Beyond economic repair
    notes: "The doctor replaces his patients; a hidden nurse heals them. A forged sick note gains time."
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
    things:
      couch: {words: [hinge, chute], text: "The paper sheet has never needed changing."}
      curtain: {words: [nurse, bandages], text: "Behind it somebody is getting better, as quietly as they can."}

appraisal:
  needs: staffed
  scene:
    title: Where do you see yourself
    notes: "A recording asks them to rate themselves. Boasting may pay, and a middling score trims treason."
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
    things:
      screen: {words: [recording], text: "If you watch the window behind, it is snowing, and then it is not, and then it is."}
      scale: {words: [rating, numbers], text: "Two and four were withdrawn after people used them."}

funeral:
  needs: in-public
  scene:
    title: A few words
    notes: "A dead squadmate gets the wrong eulogy. They can speak up, read the accident report, or claim the effects."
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
        hint: Slow. He has today's typed up in advance, and you could armour the spot.
        text: It says that you were hit in the left side. He lends you the collection plate, and some tape.
        effect: {give: home-made-armour}
        tick: time
      - do: Claim as next of kin
        command: claim
        hint: Money, and the personal effects. It is slightly fraud.
        text: There is a payout, less the cost of the sandwiches, and a box with a grenade in it.
        effect: {credits: 60, give: frag, treason: 1}
    things:
      coffin: {words: [box], text: "It has a hinged bottom, and has done eleven funerals since lunch."}
      sandwiches: {words: [sandwich], text: "Egg. It is not what anyone would have wanted."}

samples:
  needs: in-public
  scene:
    title: No obligation
    notes: "R&D is handing out samples: a prototype, a gadget, or a mint that may cure or kill."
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
    things:
      table: {words: [stand, samples], text: "It is bolted down. One of the samples is chewing the bolt."}
      rep: {words: [eyebrows], text: "The eyebrows are a size too large, and make him look delighted."}

hotline:
  needs: in-public
  scene:
    title: In strictest confidence
    notes: "A booth takes denunciations. Ringing it exposes an informer in the squad; selling a sighting pays."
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
    things:
      booth: {words: [glass], text: "There is a bench outside, for spectators."}
      card: {words: [telephone, phone], text: "Calls may be recorded for training purposes. It does not say what is being trained."}

archive:
  needs: staffed
  scene:
    title: Permanent record
    notes: "Their files lie between shredding and reassembly. Tampering can remove a good deal of treason."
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
      - do: Piece together the strips on the floor
        command: plans
        hint: Slow and gluey. One of them is an unclaimed expenses form.
        text: It comes out as half a general's hotel bill, with your number at the top. It is paid without a murmur.
        effect: {dirty: yes, credits: 90}
        tick: time
      - do: Shred it again, finer
        command: shred
        hint: Thorough. Mind your cuffs.
        effect: {treason: -5}
        check: {skill: agility, who: you, vs: 10}
        success: {text: It comes out as dust. You have to stay and sweep., tick: time}
        failure: {text: You follow it in. Next door they do their best., effect: {harm: killed}}
    things:
      file: {words: [belt, record], text: "It has its own trolley."}
      shredder: A tie is going slowly into it. Nobody is in the tie any more.

# In flight

safety-talk:
  needs: in-flight
  scene:
    title: In the unlikely event
    notes: "The craft stops until somebody watches the safety talk. Lose time and recover, or fool it."
    text: >-
      The engine cuts out. The craft has noticed that nobody watched the safety demonstration, and will
      not go on until somebody has. A recorded steward points out the exits, which are wherever you
      are hit. In the event of a loss of air, he says, masks will drop from the ceiling, and should be
      worn so as not to upset the officers.
    options:
      - do: Watch it right through
        command: watch
        hint: Slow. Nobody ever has, and the craft may be grateful.
        text: At the very end he looks up, astonished, and tells you where the first-aid box is.
        effect: {who: everyone, heal: yes}
        tick: time
      - do: Prop a helmet in front of the screen
        command: helmet
        hint: It only has to look interested.
        check: {skill: disguise}
        success: {text: "{actor tilts} it slightly to one side. It is awarded a certificate."}
        failure: {text: There is a quiz. The helmet does better than you would have but it is still cheating., effect: {treason: 1}}
    things:
      card: {words: [pocket, leaflet], text: "It shows a calm family, burning."}
      steward: {words: [screen, recording], text: "Behind him, as he speaks, the rest of the crew are putting on parachutes."}

toll-buoy:
  needs: in-flight
  scene:
    title: Exact change only
    notes: "A tiny toll barrier stands in open sky. Pay, queue, or risk going round."
    text: >-
      Somebody has put a toll barrier across this part of the sky. It is twelve feet long. There is
      any amount of room above it, below it and on both sides, and nine freighters are queuing. The
      man in the booth has a flask, a small heater and a button connected to a very large gun.
    options:
      - do: Pay the twenty credits
        command: pay
        when: credits >= 20
        hint: Quick, and he gives stamps.
        text: You throw it at the basket. It will go on past the basket for ever, but he saw you try.
        effect: {credits: -20, mood: 1}
      - do: Go round it
        command: round
        hint: Gains time, if he is pouring his tea.
        check: {skill: vehicles}
        success: {text: "{actor goes} round. Nine freighter captains watch, and feel their lives fall apart.", tick: time -1}
        failure: {text: "With the whole sky to choose from, {actor hits} the booth.", effect: {treason: 1, hit: debris}}
      - do: Queue for the exemption window
        command: queue
        hint: Slow and free.
        text: It is the same man, in a different hat.
        tick: time
    things:
      barrier: {words: [pole, toll], text: "It is striped, and has a little skirt to stop people going under."}
      booth: {words: [man, heater], text: "He has a postcard of another booth."}

back-seat:
  needs: in-flight
  scene:
    title: Are we nearly there
    notes: "A forgotten old trooper is aboard, and not on the manifest. Account for him, or shut him in again."
    text: >-
      A locker falls open, and there is an elderly trooper in it with a sandwich. He got in to check
      the hinges, two wars ago, and did not like to knock. He asks whether the Chancellor is keeping
      well. He is not on the manifest, and the craft has begun to list everybody aboard, aloud, with
      a pause at the end.
    options:
      - do: Enter him as ballast
        command: ballast
        hint: One form. He has had a long time to think about blasters.
        check: {skill: customs}
        success: {text: "He has never been promoted before. He files something off your weapon, by way of thanks.", effect: {mod: cooler}}
        failure: {text: The craft already has ballast. It is you., effect: {treason: 1}}
      - do: Give him your place on the manifest
        command: swap
        when: clones
        hint: Costs a clone. He takes over your record too.
        text: You step outside to make the numbers right. He is very sorry to learn what he has done.
        effect: {harm: killed, treason: -3}
      - do: Shut the locker
        command: shut
        hint: He would prefer it. The squad will feel bad.
        text: '"Mind the hinge," he says.'
        effect: {teamwork: -1}
    things:
      sandwich: He has been making it last.
      locker: {words: [hinge, hinges], text: "He has put up a shelf."}

warning-light:
  needs: in-flight
  scene:
    title: A small orange light
    notes: "An unexplained warning light comes on. Fixing it gains time; the helpline wastes it."
    text: >-
      A light comes on in the dashboard. It is a picture of a teapot, or a man kneeling. The manual
      is in the glove box, and says that if this light shows you should on no account have opened the
      glove box. Something behind the seats starts to tick, and then, more worryingly, to tock.
    options:
      - do: Climb out and look at the engine
        command: engine
        hint: You could make it go faster. You are still flying.
        check: {skill: maintenance, who: you}
        success: {text: You take out a part that looks unhappy. The craft leaps forward., tick: time -1}
        failure: {text: You find the fan. Your replacement reports that the light has gone off., effect: {harm: killed}}
      - do: Put tape over the light
        command: tape
        hint: The approved repair. Something will leak.
        text: The fault is cleared. It comes out of the air vents, warm, for the next ten minutes.
        effect: {who: everyone, dirty: yes}
      - do: Ring the helpline
        command: ring
        hint: Slow, and the Computer likes to be asked.
        text: After forty minutes of marches, you are told that it means that the light is working.
        effect: {mood: 1}
        tick: time
    things:
      light: {words: [dashboard, teapot], text: "On a second look it is a man kneeling by a teapot."}
      manual: {words: [glove-box, book], text: "The last chapter is called So You Have Opened The Glove Box."}

# People who come back

grudge-window:
  needs: old-enemy
  mission:
    cast:
      grudge:
        tied: hates you
        new: clerk
        about: Someone the squad crossed on an earlier errand.
        wants: "To make them wait."
        knows: "Every rule about permits."
        voice: "Sweetly slow."
  scene:
    title: Your call is important
    notes: "An old enemy now handles their permit. Apologise, lose time, or go on and commit treason."
    text: >-
      Your helmet says that your permission to be here has lapsed, and puts you through to Renewals.
      You know the voice. {grudge?} has taken a cut in pay to get this job, and has been sitting by
      the telephone ever since. "I shall just need you to spell your number," says {grudge?}. "Slowly.
      I want to remember this."
    options:
      - do: Apologise for what you did
        command: sorry
        hint: It could end the feud. You will have to guess which thing.
        check: {skill: bootlicking, who: you}
        success: {text: '"I had a speech," says {grudge?}, at last, and stamps something. "It was nine pages."', untie: grudge hates you}
        failure: {text: "{grudge?} had not known about that one.", effect: {treason: 1}}
      - do: Spell it, and hold
        command: hold
        hint: Slow and certain. Nothing is forgiven.
        text: The music is {grudge?}, humming.
        tick: time
      - do: Carry on without permission
        command: hang-up
        hint: No time lost, and one mark of treason.
        text: As you hang up you hear a small, happy sigh.
        effect: {treason: 1}
    things:
      voice: {words: [helmet, telephone], text: "In the background, darts are going into a photograph."}

anonymous-parcel:
  needs: old-enemy
  mission:
    cast:
      ill-wisher:
        tied: hates you
        new: local
        about: Someone who has not got over meeting the squad.
        wants: "Revenge by post."
        knows: "The squad's address."
        voice: "Angry capitals."
  scene:
    title: From a well-wisher
    notes: "An old enemy has posted them a bomb. Defused, it is a useful detonator."
    text: >-
      A courier droid catches up with you and hands over a parcel. It is from An Anonymous Friend, and
      it ticks. The postal regulations are strict, and so on the back, in angry capitals, is the
      sender's name, which is {ill-wisher?}, with an address and a daytime number.
    options:
      - do: Defuse it, and keep it
        command: defuse
        hint: A free thermal detonator, or the end of a clone.
        check: {skill: demolitions}
        success: {text: "{actor cuts} the wire marked NOT THIS ONE. It is a very good make.", effect: {give: detonator}}
        failure: {text: It is the thought that counts. It counts to three., effect: {harm: killed}}
      - do: Open it, and let that be the end of it
        command: open
        when: clones
        hint: Costs a clone, and settles the score for good.
        text: "The courier takes a photograph, as proof of delivery. {ill-wisher?} has it framed, and sleeps through the night at last."
        effect: {harm: killed}
        untie: ill-wisher hates you
      - do: Mark it Not Known At This Address
        command: return
        hint: Safe, after a form. You will be hated more.
        text: The droid trundles off with it. You expect that you will be hearing again.
        tick: time
    things:
      parcel: {words: [label, string], text: "It is underpaid by two credits. That was deliberate too."}

character-witness:
  needs: old-friend
  mission:
    cast:
      admirer:
        tied: trusts you
        new: clerk
        about: Someone who thinks well of the squad.
        wants: "A promotion."
        knows: "Nobody better to ask."
        voice: "Whispers."
  scene:
    title: A person of good standing
    notes: "An old friend needs a reference. Writing one takes time, but trims their own treason."
    text: >-
      {admirer?} calls, in a whisper. There is a promotion going, and it needs a reference from
      somebody of good character, and {admirer?} thought of you straight away. It is the first time that
      this has happened to anyone in the squad. The form asks how long you have known the applicant,
      and in how many bodies.
    options:
      - do: Write a glowing one
        command: glowing
        hint: It takes a while. A friend upstairs can lose things from your file.
        text: "You use the word 'punctual' four times. Within the hour {admirer?} has a desk, and a shredder."
        effect: {treason: -2}
        tick: time
        tie: admirer owes you
      - do: Denounce {admirer?}, as a favour
        command: denounce
        hint: Quick. Your bad word may be worth more than your good one.
        check: {skill: bluff}
        success: {text: "The board reasons that anyone you dislike must be sound. {admirer?} sends a hamper.", effect: {heal: yes, teamwork: 2}}
        failure: {text: For once you are believed., untie: admirer trusts you, tie: admirer hates you}
    things:
      form: {words: [reference], text: "Under Relationship To Applicant, somebody has pencilled 'hero' and rubbed it out."}

food-parcel:
  needs: old-friend
  mission:
    cast:
      pen-friend:
        tied: trusts you
        new: local
        about: A pen friend from an earlier errand.
        wants: "A reply."
        knows: "More than is safe."
        voice: "Warm, and heavily censored."
  scene:
    title: Something to keep you going
    notes: "An old friend sends cake and an unwise letter. Eat both, warn the friend, or inform for money."
    text: >-
      The post finds you, which it never does with pay. {pen-friend?} has sent a cake and a letter. The
      censor has been at both, and the cake is mostly holes. What is left of the letter says that
      {pen-friend?} often thinks of you, and has a few things to say about the Emperor that can only
      be told to a real friend. They are overleaf.
    options:
      - do: Eat the cake, and the letter
        command: eat
        hint: Good for everybody. Destroying evidence is a mark of treason.
        text: The letter has more fruit in it.
        effect: [{who: everyone, heal: yes}, {teamwork: 2, treason: 1}]
      - do: Hand the letter in
        command: report
        hint: A reward and a cleaner file. It ends the friendship.
        text: It pays sixty credits. You find that you do not want the cake.
        effect: {credits: 60, treason: -2}
        untie: pen-friend trusts you
        tie: pen-friend hates you
      - do: Write back with a warning
        command: reply
        hint: Slow. It may save a life.
        text: You put that the weather is lovely and that everybody should shut up about it.
        tie: pen-friend owes you
        tick: time
    things:
      cake: {words: [holes], text: "The censor has taken out all the cherries, as likely to give comfort."}
      letter: Overleaf there is a drawing. It is very like him.

paid-in-full:
  needs: old-debtor
  mission:
    cast:
      debtor:
        tied: owes you
        new: clerk
        about: Someone the squad once did a good turn.
        wants: "To be out of debt."
        knows: "Where files get lost."
        voice: "Ill with worry."
  scene:
    title: A taxable benefit
    notes: "A debtor begs to repay them. They can ask for less treason or more time."
    text: >-
      {debtor?} calls, sounding ill. The Revenue has found out about the good turn that you once did, and
      has ruled that gratitude is a benefit in kind. {debtor?} is being taxed on it monthly. "Please,"
      says {debtor?}. "Ask me for something. Anything. I've had to sell the bed."
    options:
      - do: Ask for your file to be dropped behind a radiator
        command: file
        hint: Three marks of treason go, and so does the debt.
        text: There is a slither, a thud and a sob of relief.
        effect: {treason: -3}
        untie: debtor owes you
      - do: Ask for the clocks to be put back
        command: clocks
        hint: Gains time, and settles the debt.
        text: "{debtor?} knows somebody in Time. Everyone in $place has elevenses again."
        tick: time -2
        untie: debtor owes you
      - do: Say that it was nothing
        command: nothing
        hint: Then there is nothing to tax. You lose a debt and gain a friend.
        text: You put it in writing. The squad looks at you as if you had grown a cape.
        effect: {teamwork: 2}
        untie: debtor owes you
        tie: debtor trusts you
    things:
      demand: {words: [tax, revenue, bill], text: "It values your kindness at more than it values you."}

only-trying-to-help:
  needs: old-debtor
  mission:
    cast:
      helper:
        tied: owes you
        new: local
        about: Someone determined to repay the squad.
        wants: "To repay them."
        knows: "A man at R&D."
        voice: "Alarmingly keen."
  scene:
    title: The least I could do
    notes: "A debtor has fired a gift at them. Catching it gains a gadget."
    text: >-
      {helper?} has never forgotten what you did, and rings to say that it is all arranged. What is?
      "You'll see," says {helper?}. "I got it from a man at R&D. Stay just where you are. It homes in on
      your helmet." A long way off, something starts to whistle, on a falling note.
    options:
      - do: Catch it
        command: catch
        hint: A gadget, and the debt is paid, however it lands.
        untie: helper owes you
        effect: {roll: gadget}
        check: {skill: agility, who: you, vs: 10}
        success: {text: It has a bow on it.}
        failure: {text: You stop it with your head. It has a bow on it., effect: {harm: wounded}}
      - do: Have it sent back, and keep the favour
        command: decline
        hint: It takes some explaining. You are still owed.
        text: The whistle rises again and dwindles. {helper?} says that there is plenty more where that came from.
        tick: time
    things:
      whistle: {words: [noise, parcel], text: "It is getting no further left or right, only louder."}

small-invoice:
  needs: old-creditor
  mission:
    cast:
      rescuer:
        tied: saved you
        new: local
        about: Someone who once saved the player's life.
        wants: "Forty credits."
        knows: "What the squad owes."
        voice: "Hates to ask."
  scene:
    title: To saving one life
    notes: "A past rescuer sends a bill. They can pay, appeal, or disown the debt."
    text: >-
      An invoice comes up on your visor. It is from {rescuer?}, To Saving Life, One, with a call-out
      charge. A note says that {rescuer?} hates to ask, but has been fined for interfering with natural
      wastage, and the bailiffs have got as far as the kitchen.
    options:
      - do: Pay the forty credits
        command: pay
        when: credits >= 40
        hint: You will be square, and friends.
        text: It is the first time that you have seen a figure put on it. You had hoped for three digits.
        effect: {credits: -40, teamwork: 1}
        untie: rescuer saved you
        tie: rescuer trusts you
      - do: Appeal against the fine
        command: appeal
        hint: You must show that you were not worth saving. It takes time.
        tick: time
        check: {skill: customs, vs: 10}
        success: {text: The tribunal reads your file and rules that nothing of value was rescued., tie: rescuer owes you}
        failure: {text: The fine is transferred to the wastage., effect: {treason: 1}}
      - do: Point out that it was a different clone
        command: dispute
        hint: Free, and unforgivable.
        text: The reply is a receipt, for nothing, with the pen gone through it.
        untie: rescuer saved you
        tie: rescuer hates you
    things:
      invoice: {words: [note, bill], text: "Parts are listed separately. They were your parts."}

alibi-wanted:
  needs: old-creditor
  mission:
    cast:
      saviour:
        tied: saved you
        new: clerk
        about: "Someone who once saved the player."
        wants: "An alibi."
        knows: "The picture on the jigsaw."
        voice: "Muffled."
  scene:
    title: Last Tuesday
    notes: "A past rescuer has named them as an alibi. Guess the story, take the blame, or deny it."
    text: >-
      Internal Security rings, with its mouth full. It has {saviour?} in a chair, who claims to have
      spent all last Tuesday with you, doing a jigsaw. You have not seen {saviour?} since the day that
      you were not killed. "Just routine," says Security. "What was it a jigsaw of?"
    options:
      - do: Guess
        command: guess
        hint: It would repay the debt. A wrong answer goes on your file.
        check: {skill: assess}
        success: {text: '"The Emperor," {actor says}. They all are. There is a noise of straps being undone.', untie: saviour saved you, tie: saviour trusts you}
        failure: {text: "You say kittens. {saviour?} is let go, since you are now much more interesting.", effect: {treason: 2}, untie: saviour saved you}
      - do: Say that whatever it was, you did it
        command: confess
        when: clones
        hint: Costs a clone. The debt will be the other way round.
        text: Your helmet carries out the sentence. You never do learn what happened on Tuesday.
        effect: {harm: killed}
        untie: saviour saved you
        tie: saviour owes you
      - do: Say that you do not do jigsaws
        command: deny
        hint: Security will be pleased with you.
        text: '"I see," says somebody, quietly, a little way from the telephone.'
        effect: {treason: -1}
        untie: saviour saved you
        tie: saviour hates you
    things:
      call: {words: [security, telephone], text: "You can hear a lamp buzzing, and a bag of crisps."}
