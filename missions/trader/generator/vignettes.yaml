# Scenes that can go in any plot whose facts meet their `needs`.

# Under way

toll-chain:
  needs: under-way
  scene:
    title: The chain
    notes: "A child collects a toll. Haggle, slip the chain, or pay in time."
    text: >-
      The $locals keep one lane swept through $hazard, and have hung a chain across it, three miles
      long, with a bucket in the middle. The tariff goes by tonnage, attitude and whether they like
      your face. A child in a patched suit looks the {you.ship} over from end to end and holds up
      nine fingers.
    say:
      - '"Nine thousand?" says {accountant}. "I like that child. Don''t pay."'
      - '"The far end''s only tied on," says {engineer}. "Just as a point of interest."'
    options:
      - do: Beat the child down
        command: bargain
        hint: Cheap if it works. The child has all day.
        check: {skill: trader, vs: 14}
        success:
          text: "{actor gets} it down to two thousand and a comic."
          effect: {credits: -2}
        failure:
          text: An hour later it is still nine, and you have somehow agreed to buy a raffle ticket.
          effect: {credits: -9}
          tick: time
      - do: Untie the far end
        command: untie
        hint: Free, unless three miles of chain comes loose at once.
        check: {skill: intrusion, vs: 13}
        success: {text: "{actor lets} the ship through and {actor:ties} the chain up again, with a better knot."}
        failure:
          text: The chain goes round the ship twice. The bucket arrives last.
          effect: {damage: 3}
      - do: Sweep a stretch in lieu
        command: sweep
        hint: Slow, honest and free.
        text: You push a net about for three hours. The child points out bits that you have missed.
        tick: time
    things:
      child: {words: [suit, fingers], text: "About eight. The suit has been let down twice, and has a pocket just for receipts."}
      chain: {words: [bucket], text: "Every link is from a different ship."}

yellow-flag:
  needs: under-way
  scene:
    title: The yellow flag
    notes: "A needless quarantine. Diagnose it, bluff past, or wait and be healed."
    text: >-
      Somebody at $port has come out in spots, and every ship that called there is being held in a
      row beside $landmark. The medical launch is working its way along at one ship an hour. It is
      a long row. As the launch's camera swings towards your bridge, somebody behind you starts
      trying not to sneeze.
    say:
      - '"I''ve got it," says {fretter}. "What are the symptoms?"'
      - '"It''s a rash from cheap suit liners," says {scientist}. "I could tell them that from here."'
    options:
      - do: Offer a second opinion
        command: diagnose
        hint: There is a fee for being right, and tests for being wrong.
        check: {skill: medicine, vs: 13}
        success:
          text: "{actor names} the brand of suit liner. The whole row is let go, and passes a hat round."
          effect: {credits: 4}
        failure:
          text: They are so interested that they keep {actor} for samples.
          tick: time
          effect: {hurt: yes, who: actor}
      - do: Claim something far worse
        command: plague
        hint: They will want you gone, or want you boiled.
        check: {skill: deception, vs: 12}
        success: {text: You mention that it has spread to the furniture. A lane is cleared for you.}
        failure: {text: They steam-clean the ship with the vents open., effect: {damage: 2}, tick: time}
      - do: Wait your turn, and sleep
        command: wait
        hint: Time lost, but everyone is seen by a nurse.
        text: You are all pronounced tired, and given a lolly.
        tick: time
        effect: {hurt: no, who: everyone}
    things:
      launch: {words: [camera], text: "One doctor, one nurse and a jar of lollies, a third full."}
      row: {words: [ships, queue], text: "The ship at the front has put out window boxes."}

trial-ended:
  needs: under-way and not crippled
  scene:
    title: Your trial has ended
    notes: "The drive's subscription expires. Cut the chip, complain, or add to the debt."
    text: >-
      Halfway between $port and nowhere, the drive plays a little tune and stops. It seems that
      you own the engine but have only been borrowing the right to switch it on. A smiling face
      on the console offers a choice of plans. Out of the window, at walking pace, you are drifting
      towards $hazard.
    say:
      - '"There''s a chip," says {engineer}. "It''s behind the part that kills you."'
      - '"Who clicked Accept?" says {accountant}. "I want a name."'
    options:
      - do: Cut out the chip
        command: cut
        hint: Free for ever, if it does not notice.
        check: {skill: repair, vs: 14, ship: yes}
        success: {text: "The face gets as far as \"Are you sure\". She runs better than she has in years.", effect: {classic: 1}}
        failure: {text: "It notices, and takes the fuel pump with it.", effect: {damage: 2}, tick: time}
      - do: Ring up and threaten to leave
        command: complain
        hint: A refund, or a very long time on hold.
        check: {skill: intimidation, vs: 13}
        success: {text: "{actor reaches} a department that is not supposed to exist. It apologises in cash.", effect: {credits: 4}}
        failure: {text: "Your call is important to them. You get one more month, and a newsletter.", tick: time 2}
      - do: Sign up for five years
        command: sign
        hint: Instant. Twelve thousand goes on the debt.
        text: The drive lights at once. It calls you by your first name now.
        effect: {debt: 12}
    things:
      face: {words: [console, plans], text: "It has been designed by a committee to look like somebody you could not hit."}
      chip: {words: [drive, engine], text: "It is the only part of the engine with no rust on it."}

hull-limpets:
  needs: under-way
  scene:
    title: Passengers
    notes: "Limpets slow the ship. Picking them pays but takes time; quicker ways are risky."
    text: >-
      The ship has been getting slower ever since you brushed $hazard, and a camera on a stick
      shows why. Hull limpets, hundreds of them, each the size of a dustbin lid, have settled
      round the warm end and begun on the paint. The $locals eat them at weddings. From inside
      it sounds like a library full of people with toffees.
    say:
      - '"That paint is structural," says {engineer}.'
      - '"She likes the company," says {mystic}.'
    options:
      - do: Go out and pick them
        command: pick
        hint: Slow, sure, and they fetch a price.
        text: It takes a whole watch with a crowbar. A passing boat buys the lot, and asks if there is more.
        tick: time
        effect: {credits: 4}
      - do: Shave them off with the turret
        command: shave
        hint: Quick. It means shooting at your own ship.
        check: {skill: guns, vs: 14}
        success: {text: "{actor takes} them off in one long curl, like apple peel."}
        failure: {text: "That gets the limpets, and an aerial, and the thing the aerial was on.", effect: {damage: 3}}
      - do: Turn off the heating
        command: chill
        hint: They should lose interest before you lose toes.
        check: {skill: science, vs: 13}
        success: {text: "{actor works} it out to the degree. They let go all together, with a pop."}
        failure: {text: "They huddle closer, for hours. So do you.", tick: time, edge: -1}
    things:
      limpets: {words: [limpet, lid], text: "Grey outside and a wonderful pink within. One has got as far as the primer."}
      camera: {words: [stick], text: "There is one on the stick now."}

no-overtaking:
  needs: under-way and not crippled
  scene:
    title: No overtaking
    notes: "A funeral blocks the lane. Joining may reveal a short cut; dodging risks damage."
    text: >-
      Sixty boats are crossing your bow in single file with their lamps dimmed. The $locals are
      taking somebody's grandmother once round $landmark, as she wished, at the speed she used to
      drive. The line reaches from one side of the lane to the other. Every boat in it carries a
      cutting laser and a bereaved relative.
    say:
      - '"There''s a gap after the aunts," says {pilot}.'
      - {when: losses, text: 'Nobody says anything. You never did this much for {late?.name}.'}
    options:
      - do: Dip your lights and fall in
        command: mourn
        hint: Slow, but there is a tea afterwards, and people talk.
        text: You go once round. At the tea you are taken for the family's rich side.
        tick: time
        options:
          - do: Work the room
            command: mingle
            hint: Somebody here must know a short cut.
            check: {skill: streetwise, vs: 12}
            success: {text: "A nephew delivers to $target, and draws the back way in on a napkin. It saves more than the tea cost.", tick: time -2}
            failure: {text: "{actor asks} the widower, and it takes a large wreath to put right.", effect: {credits: -4}}
          - do: Say a few words
            command: speak
            hint: You never met her. It may do you good anyway.
            text: You say that she died owing nothing. There is an awed hush, and you have to sit down.
            effect: {fortune: 1, who: you}
      - do: Nip through the gap
        command: nip
        hint: No time lost, if you touch nothing.
        check: {skill: piloting, vs: 14, ship: yes}
        success: {text: "{actor slides} her through so softly that one of the aunts nods."}
        failure: {text: You clip the hearse. The family expresses its grief., effect: {damage: 4}}
      - do: Mention your good name
        when: remembered good-name
        command: name
        hint: They may have heard of you.
        text: She had heard of you, it seems, and approved. The line parts.
    things:
      hearse: {words: [boats, grandmother], text: "Her own boat, with her own cushion on the seat. The indicator has been left on, as it always was."}
      laser: {words: [relative, aunts], text: "Each has a black ribbon tied round the trigger."}

old-mine:
  needs: under-way
  scene:
    title: Halt, who goes there
    notes: "A lonely mine wants a password. Dismiss it to gain time, salvage it, or detour."
    text: >-
      Something knocks on the hull and asks for the password. It is a mine, left over from a war
      that nobody in $system remembers winning, and it has been on duty for ninety years without
      a word from anyone. It has several hundred friends between you and $target. It says that it
      is sorry to be a nuisance.
    say:
      - '"Try ''password''," whispers {gunner}.'
      - '"You sound tired," {flirt} tells it. "Who looks after you?"'
    options:
      - do: Relieve it of duty
        command: relieve
        hint: It longs for an officer. Sound like one.
        check: {skill: command, vs: 13}
        success: {text: "{actor thanks} it for its service. One by one, across the whole field, the lights go out. You have the straight road to yourselves.", tick: time -1}
        failure: {text: "It asks which side you are on, and you guess.", effect: {damage: 4}}
      - do: Keep it chatting and unscrew it
        command: unscrew
        hint: Delicate work, at close range. Collectors pay for these.
        check: {skill: intrusion, vs: 14}
        success: {text: "It is halfway through a story when {actor lifts} out the fuse.", effect: {credits: 9}}
        failure: {text: '"Oh," it says, hurt, and goes off a little.', effect: {damage: 2}, tick: time}
      - do: Back out the way you came
        command: reverse
        hint: Safe, and the long way round.
        text: It thanks you for calling, and hopes that you will come again.
        tick: time
    things:
      mine: {words: [fuse], text: "It has kept its spikes polished. Somebody chalked a rude message on it once, for a king."}
      friends: {words: [field, mines], text: "They have all turned to listen."}

served:
  needs: under-way
  scene:
    title: Served
    notes: "Looking at a writ adds debt. Fly blind, befriend the server, or accept it."
    text: >-
      A one-seat scooter has been following you since $port. Now its rider is standing on your
      windscreen in magnetic shoes, holding an envelope against the glass. It is about some $goods
      that a previous owner never paid for. Under the law of $system you are not served until you
      look at it, so the whole bridge is staring at the floor.
    say:
      - '"I can fly like this," says {pilot}. "Roughly."'
      - '"Lovely floor," says {deadpan}.'
    options:
      - do: Fly blind until the air runs low
        command: blind
        hint: The rider has an hour's worth. You have no view.
        check: {skill: piloting, vs: 14, ship: yes}
        success: {text: "There is a sigh on the suit channel, and then footsteps, going away."}
        failure: {text: "You hit a sign, and everybody looks up.", effect: {damage: 1, debt: 10}}
      - do: Ask the rider in for tea
        command: tea
        hint: That job cannot pay much. It could be a long, dear cup.
        check: {skill: streetwise, vs: 12}
        success:
          text: The rider has a mortgage too. The envelope gets lost, behind the bread bin.
        failure: {text: Three cups later you find it under your saucer., effect: {debt: 10}, tick: time}
      - do: Look, and have done
        command: accept
        hint: Ten thousand on the debt, and no delay.
        text: The rider takes a picture of your face, for the file and for the office wall.
        effect: {debt: 10}
    things:
      rider: {words: [shoes, scooter], text: "You can see the shoes without raising your eyes. They have been resoled."}
      floor: "So that is where the other dice went."

catapult:
  needs: under-way and not crippled
  scene:
    title: Not in the manual
    notes: "A cargo catapult saves time at risk of damage. Loading it pays a little."
    text: >-
      The $locals run a cargo catapult off $landmark, for throwing crates of $goods across the
      system. It would put you hours nearer $target. It is rated for things that do not mind, and
      the operator wants you to sign something first. She has a stopwatch, and a dustpan.
    say:
      - '"She''ll hold," says {engineer}. "Most of her. The front."'
      - '"I''ve done this twice," says {braggart}, doing up every strap there is.'
    options:
      - do: Get in the catapult
        command: launch
        hint: Time gained if she flies true. Damage if she tumbles.
        check: {skill: piloting, vs: 14, ship: yes}
        success:
          text: Everything loose in the ship arrives in the engine room. Now there is the matter of stopping.
          tick: time -1
          options:
            - do: Brake on the engines
              command: brake
              hint: Six thousand in fuel.
              text: You watch the gauge go down like a lift.
              effect: {credits: -6}
            - do: Brake on $hazard
              command: skim
              hint: Free, if the shields can be kept up.
              check: {skill: repair, vs: 13, ship: yes}
              success: {text: "{actor holds} the breaker shut with a broom until the noise stops."}
              failure: {text: You stop. Some of the ship goes on., effect: {damage: 3}}
        failure: {text: "You leave sideways, and spend all that you gained on finding out where you are.", effect: {damage: 4}}
      - do: Help her load, and go on as you were
        command: load
        hint: An hour lost, for three thousand and no dents.
        text: You watch somebody else's crockery leave at nine miles a second.
        effect: {credits: 3}
        tick: time
    things:
      catapult: {words: [crates], text: "Two girders and a mile of something that used to be a lift cable."}
      operator: {words: [form], text: "The form has a space for where you would like the pieces sent."}

target-practice:
  needs: under-way and not crippled
  scene:
    title: Target of the day
    notes: "Students mistake the ship for a target. Run, bluff, or play dead and scavenge spares."
    text: >-
      You cut a corner, past some red buoys. Beyond them is a row of worn-out freighters, which $enemy bought at $port to
      practise on. You are halfway along it before you notice that they are all the same model as
      yours, and in better condition. The one behind you blows up. A voice on the radio says,
      "Good. Now the scruffy one."
    say:
      - '"Scruffy?" says {engineer}. "Scruffy?"'
      - '"Don''t listen," {mystic} tells the ceiling.'
    options:
      - do: Be a moving target
        command: bolt
        hint: Two sequences under fire, from people who are being marked on it.
        fight:
          aim: Reach the far buoys
          ships: {spend: token}
          hold: 2
          fates: escape
          ground:
            targets:
              name: the row of targets
              use: cover
              do: line up with the targets
              text: '"Which scruffy one?" asks a student.'
            hulks: {}
        won: {text: '"Now that," says the instructor, "is what they do in real life." You are paid as a visiting lecturer.', effect: {credits: 6}}
        lost: {text: They stop when you start swearing. Somebody gets top marks., effect: {damage: 2}, tick: time}
      - do: Call a safety halt
        command: halt
        hint: Sound like the range officer. It had better work first time.
        check: {skill: command, vs: 14}
        success: {text: "{actor demands} to know who is not wearing goggles. You leave during the silence."}
        failure: {text: '"They''ve even given it a voice," says someone, and fires.', effect: {damage: 4}}
      - do: Play dead among the hulks
        command: dead
        hint: One hit and a long wait, but those hulks are full of spares.
        text: You take one on the chin and vent the laundry. When they go to lunch, you go shopping.
        effect: {damage: 1, classic: 1}
        tick: time
    things:
      freighters: {words: [row, hulks, targets], text: "One still has a child's drawing taped up in the bridge window."}
      buoys: "They say DANGER on the side that faces inwards."

toy-radio:
  needs: under-way and not crippled
  scene:
    title: None of your business
    notes: "A family is being robbed. Fighting or paying earns a good name; passing hurts morale."
    text: >-
      A family of $locals has been stopped in mid-lane by $enemy, and their year's stock of $goods
      is being taken off them a crate at a time. Somebody's washing is still pegged along the
      hull. The radio advises you to keep moving. Then a much smaller voice, on a toy
      walkie-talkie, asks whether you are the rescue.
    say:
      - '"We are not the rescue," says {gunner}, switching on the turret.'
      - '"There''s no money in it," says {accountant}. "I''m just saying. Go on, then."'
    options:
      - do: Be the rescue
        command: rescue
        hint: Draw them off for two sequences. People will remember it.
        fight:
          aim: Give the family time to run
          ships: {spend: token, aim: catch}
          hold: 2
          parley: 15
          fates: escape
          ground:
            crates: {name: the floating crates, use: hazard, do: scatter the crates, text: They wanted the stock. They get it all at once.}
        won:
          text: The washing vanishes into $hazard. Later the walkie-talkie sends you a song, with actions.
          effect: {fortune: 1, who: you}
          remember: good-name
        lost: {text: "The family gets away. You are asked to make up the difference.", effect: {credits: -12}, tick: time}
      - do: Pay what the family owes
        command: settle
        hint: Ten thousand that you will never see again.
        text: You get a receipt, and a drawing of your ship with a cape on.
        effect: {credits: -10}
        remember: good-name
      - do: Tell them which ship this is
        when: remembered blood
        command: name
        hint: They will have heard what you did to the last one.
        text: The crates go back rather quickly. The family does not thank you, and leaves even faster.
      - do: Keep moving
        command: pass
        hint: It costs nothing that shows on the books.
        text: The small voice asks twice more. Nobody wants any supper.
        edge: -2
    things:
      washing: {words: [hull, family], text: "Five sizes of the same jumper."}
      crates: {words: [stock, crate], text: "Each has been labelled by somebody just learning capitals."}

raft-market:
  needs: under-way
  scene:
    title: Market day
    notes: "A floating market. Trade for profit, or buy a rare part for Classic."
    text: >-
      Once a month the $locals lash their boats together in the lee of $landmark and sell each
      other the same forty objects. A stranger with money is an event. By the time the lock has
      cycled there is a band. One stall has far too much in the way of $goods, and another has a
      part for your ship that has not been made in sixty years.
    say:
      - '"Don''t look at it," mutters {engineer}. "If they see us look, it doubles."'
      - '"Nobody buy a pet," says {accountant}.'
    options:
      - do: Buy at one end, sell at the other
        command: trade
        hint: Good money, or a wasted afternoon.
        check: {skill: trader, vs: 13}
        success: {text: "{actor sells} the same crate three times, and the band plays you out.", effect: {credits: 12}}
        failure: {text: You now own one of the forty objects., effect: {credits: -3}, tick: time}
      - do: Buy the part
        command: part
        hint: Eight thousand, for a point of Classic.
        text: It goes in with a click. A light comes on that nobody has ever seen before.
        effect: {credits: -8, classic: 1}
      - do: Sell some junk and go
        command: junk
        hint: A little money, and no more time lost.
        text: Your broken toaster becomes the forty-first object.
        effect: {credits: 3}
    things:
      part: {words: [stall], text: "Still in its greased paper. The stallholder is using it to keep the price list from blowing away."}
      band: "Two accordions and an air leak."

tinned-peaches:
  needs: under-way
  scene:
    title: Nothing to do
    notes: "A quiet hour. Audit the debt, talk for Fortune, or patch leaks."
    text: >-
      The drive has to be rested for an hour, and you coast. For the first time since
      $port nothing is flashing. Somebody finds the tinned peaches. The crew drift into the galley
      in their socks, and the light from outside goes slowly across the table, over the shoebox in
      which you keep the unopened post.
    say:
      - '"I could get used to this," says {mate}. "What''s it called?"'
      - {when: losses, text: 'There is one peach over. It was always {late?.name} who had the last one.'}
    options:
      - do: Open the shoebox
        command: books
        hint: A long night. The bank makes mistakes too.
        tick: time
        check: {skill: trader, vs: 11}
        success: {text: "{actor finds} that you have been insuring a second ship for six years.", effect: {debt: -22}}
        failure: {text: It is all correct. That is the horror of it.}
      - do: Let the talk run on
        command: talk
        hint: More time gone, and a point of Fortune for everyone.
        text: It gets round to what each of you would do if she were paid off. Nobody mentions leaving.
        tick: time
        effect: {fortune: 1, who: everyone}
      - do: Hand round the sealant
        command: chores
        hint: No more delay. Mends 2.
        text: With everything quiet you can hear where the leaks are.
        effect: {damage: -2}
    things:
      shoebox: {words: [post, letters], text: "The envelopes go from white through yellow to red, like a sunset."}
      peaches: {words: [tin], text: "They came with the ship."}

listening-post:
  needs: under-way
  scene:
    title: The listener
    notes: "A lonely eavesdropper. Time spent here cuts the debt or earns cash."
    text: >-
      Bolted to the back of $landmark is a hut with ninety aerials. The man inside was posted here
      to monitor $system by a government that has since been wound up. He has it all in exercise
      books: every call from $port, every word out of $target. He has not had a visitor in six
      years, and has put on a tie.
    say:
      - '"You''re the one who sings on night watch," he tells {gunner}. "Don''t stop."'
      - 'He looks at {flirt} for some time. "Volumes nine to fourteen," he says.'
    options:
      - do: Stay to dinner
        command: dine
        hint: There are slides. He knows what your bank says when you have rung off.
        text: Somewhere after the ninth carousel he reads out a call in which your bank admits to overcharging you. He signs a copy.
        tick: time
        effect: {debt: -10}
      - do: Mend his big aerial
        command: aerial
        hint: An hour or two. He has six years of unspent wages.
        tick: time
        check: {skill: science, vs: 11}
        success: {text: "The cricket comes in from two systems away. He weeps, and overpays.", effect: {credits: 16}}
        failure: {text: Now it gets only your bank. He gives you some jam anyway.}
      - do: Ask for the traffic news and go
        command: news
        hint: A small edge, and no more time lost.
        text: He tells you where $enemy will be for the next hour, and waves until you are out of sight.
        edge: 1
    things:
      books: {words: [exercise, volumes], text: "Your ship has half a shelf. Most of it is the word Thursday."}
      tie: {words: [man], text: "It has the crest of the old government, and has been ironed with a kettle."}

mail-round:
  needs: under-way and not crippled
  scene:
    title: Neither snow nor vacuum
    notes: "The mail needs a carrier. By hand is slow and pays; by turret is risky."
    text: >-
      The mail boat has broken down, and its pilot will swear in anyone with a working engine. There
      are eleven sacks for the $locals, who live a long way apart all along the edge of $hazard. Not
      even $enemy will fire on the post. The job comes with a cap. Near the top of the first sack
      is a red envelope from your own bank, addressed to you.
    say:
      - '"I''ll wear the cap," says {braggart}. "It needs a certain kind of head."'
      - '"The turret could do the far ones," says {gunner}. "Gently."'
    options:
      - do: Deliver every sack by hand
        command: deliver
        hint: Slow. Twelve thousand, guaranteed.
        text: You are given tea at nineteen airlocks, and bitten at one.
        tick: time
        effect: {credits: 12}
      - do: Deliver them by turret
        command: turret
        hint: No stopping. Breakages are deducted.
        check: {skill: guns, vs: 14}
        success: {text: "{actor puts} a birthday card through a porch at four miles.", effect: {credits: 9}}
        failure: {text: One of the parcels was a greenhouse. It hits another., effect: {credits: -6}}
      - do: Take one sack, and lose one letter
        command: lose
        hint: No fee, but a late charge that never arrives.
        text: You mark it Gone Away. It is true, by the time the ink is dry.
        effect: {debt: -4}
    things:
      envelope: {words: [letter, sack, sacks], text: "It is warm to the touch."}
      cap: "It has been worn by eleven people this year, and fits none of them."

# In port

everybody-out:
  needs: in-port
  scene:
    title: Everybody out
    notes: "Strikers hold the fuel pumps. Mediate, wrestle for the hose, or donate."
    text: >-
      Your tanks are nearly dry, and the only pumps at this end of the dock have a bedsheet hung
      over them. The $locals are on strike. They have a brazier, which in a fuel dock shows real
      feeling. The manager is locked in the kiosk, living on mints, and their largest member is
      sitting on your hose.
    say:
      - '"What''s a day off?" asks {mate}, reading the demands.'
      - '"I can shift that one," says {gunner}. "Probably. From a run."'
    options:
      - do: Get both sides round a table
        command: mediate
        hint: It takes time. A grateful manager might tear up your slate.
        tick: time
        check: {skill: command, vs: 13}
        success:
          text: >-
            It was about a chair. The grateful manager fills you up, and refunds last month's
            as well.
          effect: {credits: 8}
        failure: {text: "Both sides agree that it is your fault, and go back to work to overcharge you.", effect: {credits: -4}}
      - do: Wrestle for the hose
        command: wrestle
        hint: A local custom. The winner fills up free.
        check: {skill: brawling, vs: 14}
        success: {text: "{actor wins} by two falls, and {actor.they is} made an honorary member."}
        failure: {text: "{actor is} folded up and handed back. They sell you a can out of pity.", effect: [{hurt: yes, who: actor}, {credits: -3}]}
      - do: Give to the strike fund
        command: donate
        hint: Ten thousand, and they will all look the other way.
        text: Forty people study the ceiling while your tanks fill.
        effect: {credits: -10}
    things:
      brazier: "It is a picture of a brazier. They are angry, but they are trained."
      demands: {words: [bedsheet, sheet], text: "Item one has been crossed out and rewritten so often that it is a hole."}

back-street-yard:
  needs: in-port
  scene:
    title: Who did this to you?
    notes: "A gifted mechanic will overhaul the ship, lend tools, or buy a point of Classic."
    text: >-
      The berth next to yours is one woman, one shed and a sign that says Cheaper Than Them. She walks the length
      of the {you.ship} with a hand on the plates, sucking her teeth. She served her time on this
      class. She talks only to the ship, and what she mostly asks is who has been taking it through
      $hazard.
    say:
      - '"That weld was an emergency," says {engineer}. "So was that one."'
      - '"At last," says {mystic}. "A professional."'
    options:
      - do: Let her do it properly
        command: overhaul
        hint: Six thousand and some hours. Mends 6, and adds a Classic.
        text: When you start up, a noise that you had always taken for the engine has stopped.
        effect: {credits: -6, damage: -6, classic: 1}
        tick: time
      - do: Borrow her tools
        command: borrow
        hint: Quick and free, with her watching.
        check: {skill: repair, vs: 13}
        success: {text: 'She watches {actor} to the end, and says "Hm." It is the best review you have had.', effect: {damage: -3}, edge: 1}
        failure: {text: "She takes the torch away from {actor}, and charges for the torch.", effect: {credits: -4}}
      - do: Sell her an original fitting
        when: classic
        command: sell
        hint: Fifteen thousand, for a point of Classic.
        text: She carries it into the shed like a rescued cat.
        effect: {credits: 15, classic: -1}
    things:
      shed: {words: [tools, sign], text: "Every tool has its outline painted on the wall. One outline is of a cat, and the cat is in it."}
      woman: "She has nine fingers, and can tell you which ship has the other."

take-a-number:
  needs: in-port
  scene:
    title: Take a number
    notes: "A swamped hospital barge heals the crew. A shift pays; visiting a pilot gains Classic."
    text: >-
      The hospital barge has tied up across your bow, with one surgeon, who has been awake since
      Monday. The corridor is lined with $locals holding bits of themselves. At the far end, with
      both legs in plaster and nobody to talk to, is a pilot who until last week did the regular
      run through $hazard.
    say:
      - '"I was nearly a real doctor," says {scientist}, already washing.'
      - '"Is that one catching?" asks {fretter}. "Is that one?"'
    options:
      - do: Lend a hand for a shift
        command: assist
        hint: It takes time. It pays, and the crew get seen for nothing.
        tick: time
        effect: {hurt: no, who: everyone}
        check: {skill: medicine, vs: 11}
        success: {text: "{actor clears} the corridor. The surgeon signs a cheque and falls asleep on it.", effect: {credits: 14}}
        failure: {text: "{actor is} moved to the tea trolley, which also saves lives.", effect: {credits: 3}}
      - do: Take the pilot some grapes
        command: visit
        hint: Grapes are two thousand out here. That pilot flew a ship like yours.
        text: You hear about the accident four times. On the fourth you learn what the unmarked switch by your left knee is for.
        effect: {credits: -2, classic: 1}
      - do: Get patched up and go
        command: patch
        hint: Two thousand, and anyone hurt is well.
        text: A nurse does the whole crew in the airlock, like someone buttering bread.
        effect: [{credits: -2}, {hurt: no, who: everyone}]
    things:
      plaster: {words: [legs, pilot], text: "Nobody has signed it."}
      surgeon: "Asleep for a second or two between stitches, like a swift."

back-booth:
  needs: in-port
  scene:
    title: The back booth
    notes: "A card game on neutral ground. Winning brings cash or spares; the nun cheats."
    text: >-
      The only diner on the dock is a fuel tank with windows. By old custom nobody is anybody's
      enemy until they have paid the bill, so the card game in the back booth includes two
      $locals, a nun, and a quartermaster from $enemy who is losing badly and has started betting
      things that belong to work.
    say:
      - '"Watch the nun," says {pilot}.'
      - '"I can''t go in," says {flirt}. "I''m engaged to the cook."'
    options:
      - do: Sit in for a few hands
        command: play
        hint: It will be a late night, win or lose.
        tick: time
        check: {skill: streetwise, vs: 11}
        success:
          text: By three in the morning the quartermaster owes {actor} a great deal, and asks how you would like it.
          options:
            - do: In cash
              command: cash
              hint: Eighteen thousand.
              text: It comes in an envelope marked Ammunition.
              effect: {credits: 18}
            - do: In spares
              command: spares
              hint: Mends 4, and adds a Classic.
              text: They are delivered before breakfast, by people who salute.
              effect: {damage: -4, classic: 1}
        failure: {text: It was the nun., effect: {credits: -7}}
      - do: Arm-wrestle for the big breakfast
        command: wrestle
        hint: Beat the cook and the whole crew eats free.
        check: {skill: brawling, vs: 14}
        success: {text: "It comes on a hatch cover. There is a picture of {actor} over the till now.", edge: 2}
        failure: {text: "{actor eats} left-handed, and the ship pays.", effect: [{credits: -2}, {hurt: yes, who: actor}]}
      - do: Pie, to take away
        command: pie
        hint: Two thousand. Everyone feels better.
        text: It is described as fruit. Morale improves.
        effect: {credits: -2}
        edge: 1
    things:
      nun: "She has a very large sleeve."
      menu: {words: [pie, breakfast], text: "Everything comes with chips, including the chips."}

paid-in-full:
  needs: in-port
  scene:
    title: Paid in full
    notes: "A chapel of cleared mortgages. Take a blessing, mourn, or pay down debt at a bonus."
    text: >-
      You take a wrong turning on the dock, into a cargo pod that the $locals keep as a chapel. One wall has
      the names of crews who never came out of $hazard. The other has the last page of every
      mortgage that was ever paid off in $system. There are five. People have touched them so often
      that the ink has gone.
    say:
      - '"So it can be done," whispers {accountant}.'
      - '"We''ll be on one wall or the other," says {mate}.'
    options:
      - do: Put up {late?.name}'s name
        when: losses
        command: name
        hint: It is time that somebody did.
        text: You all do a letter. It comes out crooked, and the ship feels lighter afterwards.
        effect: {fortune: 1, who: everyone}
      - do: Have the ship blessed
        command: bless
        hint: A long service. A point of Classic, and one of Fortune.
        text: The chaplain goes round her with a grease gun, and knows exactly where to put it.
        tick: time
        effect: {classic: 1, fortune: 1, who: you}
      - do: Make a payment, here and now
        command: pay
        hint: Ten thousand. The chapel fund adds half as much again.
        when: debt and credits >= 10
        text: The chaplain rings a small bell. Total strangers shake your hand.
        effect: {credits: -10, debt: -15}
      - do: Touch the pages and go
        command: touch
        hint: It costs nothing, and cannot hurt.
        text: The paper is as soft as cloth.
        edge: 1
    things:
      pages: {words: [mortgage, page, ink], text: "The newest is thirty-one years old. There is a drawing pin ready for the next."}
      names: {words: [wall, crews], text: "They go by ship, and then by who was oldest."}

# Laden

four-tons-over:
  needs: laden and under-way
  scene:
    title: Four tons over
    notes: "Customs finds the ship overweight. A slow search turns up forgotten goods to sell."
    text: >-
      The customs post of $system weighs every ship that passes, and makes you four tons heavier
      than you were on paper at $port. Nobody aboard can account for it. The inspector comes across
      with a torch and a flask, and has the look of someone who would rather be here than at home.
    say:
      - '"It''s mostly patches," says {engineer}. "And what''s holding the patches on."'
      - '"I''m going to confess," whispers {fretter}. "What shall I confess to?"'
    options:
      - do: Prove that the scales are wrong
        command: prove
        hint: They may be. Nobody likes to hear it.
        check: {skill: science, vs: 14}
        success: {text: "{actor shows} that the post has been weighing its own gangway for eleven years."}
        failure:
          text: The scales are tested, at length. You are five tons over.
          tick: time
          effect: {credits: -5}
      - do: Let the inspector look
        command: allow
        hint: It takes hours, and who knows what will turn up?
        text: Behind a panel that you took for a wall are four tons of $goods from before the mortgage.
        tick: time
        options:
          - do: Pay the duty and sell the lot
            command: declare
            hint: A small, sure profit.
            text: The inspector knows a buyer, who turns out to be the inspector.
            effect: {credits: 6}
          - do: Swear that it is all ballast
            command: ballast
            hint: No duty at all, or a fine.
            check: {skill: deception, vs: 12}
            success: {text: You sell your ballast to the next ship in the queue., effect: {credits: 14}}
            failure: {text: "Ballast, the inspector observes, is seldom gift-wrapped.", effect: {credits: -5}}
      - do: Leave something in the flask
        command: bribe
        hint: Eight thousand, and away at once.
        text: The inspector recalls that four tons is the allowance for personal effects.
        effect: {credits: -8}
    things:
      flask: {words: [inspector, torch], text: "It is a large flask, and has been packed for a long stay."}
      scales: {words: [post, gangway], text: "The certificate on them was signed by the person who sold them."}

load-shifts:
  needs: laden and under-way
  scene:
    title: A noise from the hold
    notes: "The cargo slips. Shifting it quickly risks injury or damage; restowing costs time."
    text: >-
      It starts as a creak whenever you turn left. Then there is a long, thoughtful slide, and the whole
      ship leans. The straps that you bought at $port were sold by length and not by strength. Everything in
      the hold is now resting against the outer door, which was meant to keep things out.
    options:
      - do: Get in there and push
        command: push
        hint: Quick, unless it slides back.
        check: {skill: brawling, vs: 12}
        success: {text: "{actor walks} it back an inch at a time, and {actor:ties} it down with the washing line."}
        failure: {text: "It goes back in the end, over {actor's} foot.", effect: {who: actor, hurt: yes}}
      - do: Flick it back with a sharp right turn
        command: flick
        hint: Nobody gets hurt but the ship.
        check: {skill: piloting, vs: 13, ship: yes}
        success: {text: It lands on its own chalk marks. Nobody will ever believe you., effect: {who: pilot, fortune: 1}}
        failure: {text: Now both doors are bent., effect: {damage: 3}}
      - do: Stop, and stow it all again
        command: restow
        hint: Slow and sure.
        text: Underneath it you find the good torch.
        tick: time
    things:
      straps: {words: [strap], text: "The label says For Display Purposes."}
      door: {words: [hold], text: "It has a new curve, rather graceful."}

ships-cat:
  needs: laden
  scene:
    title: Not on the manifest
    notes: "Alien kittens are aboard. Keep them for Fortune, or sell them and risk a fine."
    text: >-
      Something came aboard with the cargo, and has had kittens. They have six legs each and are the colour
      of whatever they are sitting on. The mother has chosen the warm place behind the main fuse box, and
      shows you a great many teeth. The law of $system says that livestock must be declared.
    options:
      - do: Keep them, and go round by the other corridor
        command: keep
        hint: Two thousand in tinned fish. A cat is lucky.
        text: By evening one is asleep on the throttle, being a throttle.
        effect: [{credits: -2}, {who: you, fortune: 1}]
      - do: Advertise them as pedigree
        command: sell
        hint: Good money, or a visit about the declaration.
        check: {skill: trader, vs: 12}
        success: {text: "They all go to good homes. You think they all go. It is hard to be sure.", effect: {credits: 7}}
        failure: {text: The first caller is from the ministry., effect: {credits: -4}}
    things:
      kittens: {words: [kitten, mother, cat], text: "You count five, and then the fuse box yawns."}
      box: {words: [fuse], text: "It is purring."}

spare-corner:
  needs: laden
  scene:
    title: Room for a small one
    notes: "A mother sends on her dead son's trunk. Carrying it earns a good name."
    text: >-
      One of the $locals has heard that you are carrying freight, and calls to ask if there is a corner
      left. It is one trunk. It was her son's, who went to work on the big ships, and the big ships have
      sent it back. She wants it to go on to his wife, on any boat going anywhere near. She has four hundred
      in a jar.
    options:
      - do: Take it for nothing
        command: trunk
        hint: It means moving everything. People will hear of it.
        text: It is very light. It goes on top, where nothing can be put on it.
        tick: time
        remember: good-name
      - do: Tell her what the big ships owe her
        command: claim
        hint: There is a death benefit, if somebody frightens them. She would pay you a tenth.
        check: {skill: intimidation, vs: 11}
        success: {text: "They find that there has been an oversight. She buys a ticket, and takes the trunk herself.", effect: {credits: 5}}
        failure: {text: "They keep you on hold for an hour. You take the trunk, and leave the jar.", tick: time}
      - do: Say that you are full
        command: full
        hint: It is nearly true.
        text: She thanks you for your time, and tries the next ship on her list.
    things:
      trunk: "His name is on it in her handwriting."
      jar: "It has been a holiday fund, and a roof fund, by the labels."

# With a passenger

full-board:
  needs: with-passenger
  scene:
    title: Full board
    notes: "The passenger wants what the brochure promised. A dance costs time and restores Fortune."
    text: >-
      Your passenger has found the brochure. It was printed for an earlier owner, and promises a choice of
      menu, a sun deck and dancing. Under the law of $system a brochure is a contract. Nobody is
      complaining, exactly. It has just been left on your chair, with a ring round the dancing.
    options:
      - do: Clear the galley and hold a dance
        command: dance
        hint: An evening lost, and everyone the better for it.
        text: You have one record, and it is a language course. It turns out that you can waltz to the verbs.
        tick: time
        effect: {who: everyone, fortune: 1}
      - do: Rig a sun deck
        command: deck
        hint: A deckchair and the inspection hatch of the reactor. There may be a tip in it.
        check: {skill: repair, vs: 12}
        success: {text: It is pronounced better than the real thing., effect: {credits: 4}}
        failure: {text: The deckchair burns with a green flame., effect: {damage: 2}}
      - do: Offer a small refund
        command: refund
        hint: Two thousand, and you get the brochure back.
        text: You put it somewhere safer, in the incinerator.
        effect: {credits: -2}
    things:
      brochure: "It is certainly this ship. The people in it are laughing at a salad."
      galley: "Nine feet by six, with the table up."

green-gills:
  needs: with-passenger and under-way
  scene:
    title: The wobble
    notes: "The passenger is spacesick. A cure earns a tip; mending the gravity gains Classic."
    text: >-
      The gravity on the {you.ship} has a slight wobble, about once every four seconds, which the crew
      stopped noticing years ago. Your passenger has not stopped noticing. There is a bucket outside the
      spare cabin, and a weak voice from within, asking whether it is too late to be handed over to
      somebody.
    options:
      - do: Mix something from the medicine chest
        command: dose
        hint: The labels have come off.
        check: {skill: medicine, vs: 11}
        success: {text: "The blue one works. Within the hour there is a request for toast, and a tip under the plate.", effect: {credits: 3}}
        failure: {text: It is not the blue one. You have to stop the ship for a while., tick: time}
      - do: Find the wobble at last
        command: wobble
        hint: It means taking up the floor.
        check: {skill: repair, vs: 13}
        success: {text: "It is a sock, in the flywheel. For days the whole crew walks with a limp.", effect: {classic: 1}}
        failure: {text: It is now once every three seconds., effect: {damage: 2}}
    things:
      bucket: "It is the one from under the reactor. Somebody should put it back."
      cabin: "The picture on the wall is of the sea."

night-watch:
  needs: with-passenger
  scene:
    title: Three in the morning
    notes: "The passenger is frightened. Sitting up costs time and restores the captain's Fortune."
    text: >-
      You come down for a glass of water and find your passenger in the galley, in the dark, fully dressed.
      Nothing is the matter. It is only that there has not been a quiet minute until now, and now that there
      is one it turns out to be frightening. You are asked whether you think this will come out all right.
    options:
      - do: Say that you do not know, and sit down
        command: sit
        hint: You will lose the rest of the night.
        text: Neither of you says much. Towards morning you find that you have been frightened too, and that it has eased.
        tick: time
        effect: {who: you, fortune: 2}
      - do: Say that you have never lost a passenger
        command: reassure
        hint: It will need saying well.
        check: {skill: command, vs: 11, who: you}
        success: {text: "It is true, if only because you have had so few. You both sleep.", effect: {who: you, fortune: 1}}
        failure: {text: Your voice goes up at the end. You lie awake listening to the footsteps., edge: -1}
    things:
      glass: {words: [water], text: "It trembles a little, with the pumps."}
      galley: "The only light is the one in the fridge, which does not go off."

head-tax:
  needs: with-passenger
  scene:
    title: Crew only
    notes: "An official wants a passenger licence. Bluff, argue or pay."
    text: >-
      A licensing officer calls on the screen. The {you.ship} is registered for freight, and her air bill
      suggests one more pair of lungs than she has crew. He does not want a name. He wants either six
      thousand for a passenger licence, or to see the extra person doing something nautical.
    options:
      - do: Hand your passenger a spanner
        command: spanner
        hint: It has only to look convincing for a minute.
        check: {skill: deception, vs: 11}
        success: {text: "Your passenger hits a pipe and swears. The officer is satisfied, and the pipe has stopped dripping.", effect: {damage: -1}}
        failure: {text: It is held by the wrong end. The licence is eight thousand to those who have lied., effect: {credits: -8}}
      - do: Blame the air on the engine
        command: blame
        hint: He will want figures, and it may take a while.
        check: {skill: science, vs: 13}
        success: {text: "{actor proves} that the engine breathes. He asks you to keep it away from him."}
        failure: {text: He goes through your figures with real enjoyment., tick: time, effect: {credits: -3}}
      - do: Buy the licence
        command: licence
        hint: Six thousand, and done.
        text: You may now also sell drinks.
        effect: {credits: -6}
    things:
      officer: {words: [screen], text: "He has a chart of every breath drawn in $system, and looks as if he grudges them."}

# People who come back. Each is at the far end of a radio, so that it can happen anywhere.

poison-pen:
  needs: old-enemy
  mission:
    cast:
      penpal: {tied: hates you, new: passenger, about: Someone the crew crossed on an earlier job.}
  scene:
    title: A well-wisher
    notes: "{penpal?} is writing to the bank. Paying or listening ends the feud; otherwise debt grows."
    text: >-
      The bank forwards a letter from a well-wisher, who thinks it should know how its ship is being
      treated. There are eleven pages, with dates. It is unsigned, but {penpal?} has put a return address on
      the envelope out of habit, and picks up at the first ring. "I'm on page four of the next one," says
      {penpal?}.
    options:
      - do: Ask what it really cost, and pay it
        command: amends
        hint: Eight thousand, and it ends here.
        text: '{penpal?} has the figure ready. Afterwards there is a silence. "I don''t know what I''ll do with my evenings."'
        effect: {credits: -8}
        untie: penpal hates you
      - do: Hear the whole grievance out
        command: listen
        hint: It may be all that is wanted. Interrupt, and the bank gets page twelve.
        check: {skill: command, vs: 12, who: you}
        success: {text: '"Well," says {penpal?} at last. "Nobody had asked." You hear paper being torn.', untie: penpal hates you}
        failure: {text: You correct one date. The bank raises your rate., effect: {debt: 8}}
      - do: Let the bank think what it likes
        command: ignore
        hint: Four thousand on the debt, and the letters go on.
        text: The bank charges you for reading it.
        effect: {debt: 4}
    things:
      letter: {words: [pages, envelope], text: "It is all true. That is what makes it so unfair."}

open-band:
  needs: old-enemy
  mission:
    cast:
      heckler: {tied: hates you, new: passenger, about: "Someone with a grudge, and now a transmitter."}
  scene:
    title: Dead air
    notes: "{heckler?}'s transmitter catches fire mid-denunciation. Helping turns an enemy into a debtor."
    text: >-
      Every channel you try has {heckler?} on it, reading out what you did, in instalments. It has been
      going on for an hour, and you cannot get a word through to anybody. Then the reading falters. There is
      an alarm going in the background. The transmitter was never meant to run so long, and the room that it
      is in has started to burn.
    options:
      - do: Talk {heckler?} through putting it out
        command: douse
        hint: You know a great deal about electrical fires.
        check: {skill: repair, vs: 11}
        success: {text: '"Not the water," says {actor}, just in time. Some while later a hoarse voice says thank you.', untie: heckler hates you, tie: heckler owes you}
        failure: {text: "It is out in the end, and so is most of the furniture. You are blamed for the furniture.", tick: time}
      - do: Call the fire brigade, and bill for the call
        command: brigade
        hint: Three thousand for reporting a pirate station. It will not be forgiven.
        text: They save {heckler?} and confiscate the rest. The silence is lovely.
        effect: {credits: 3}
    things:
      radio: {words: [channel, transmitter, alarm], text: "You had got as far as part six, The Aftermath."}

food-parcel:
  needs: old-friend
  mission:
    cast:
      wellwisher: {tied: trusts you, new: passenger, about: A friend from an earlier job.}
  scene:
    title: Care of the ship
    notes: "{wellwisher?} entrusts them with savings. Invest, return them, or take them and lose a friend."
    text: >-
      A parcel has been following you from port to port, and a mail drone finally gets it through your lock.
      It is from {wellwisher?}: socks, a pie, and a fat envelope. The note says that these are the savings,
      that banks cannot be trusted, and that you will know what to do with them.
    options:
      - do: Put the savings somewhere sound
        command: invest
        hint: Done well, there is a commission. Done badly, you make it up yourself.
        check: {skill: trader, vs: 11}
        success: {text: "{actor puts} it into bailiffs, who never have a bad year. {wellwisher?} insists on your taking a cut.", effect: {credits: 4}, tie: wellwisher owes you}
        failure: {text: It drops a fifth by teatime. You top it up and say nothing., effect: {credits: -3}}
      - do: Borrow them
        command: borrow
        hint: Twelve thousand now. It will come out.
        text: You mean to put it back. The next parcel has only a note in it, and after that there are no parcels.
        effect: {credits: 12}
        untie: wellwisher trusts you
        tie: wellwisher hates you
      - do: Send them back, and eat the pie
        command: pie
        hint: Nobody should trust you that much.
        text: It is a very good pie. Everybody feels more like themselves.
        effect: {who: everyone, hurt: no}
    things:
      socks: {words: [parcel], text: "A pair each. The sizes are right."}
      envelope: {words: [savings, note], text: "Small notes, ironed."}

character-witness:
  needs: old-friend
  mission:
    cast:
      referee: {tied: trusts you, new: passenger, about: "A friend from an earlier job, who has been asked about you."}
  scene:
    title: In confidence
    notes: "The bank is questioning {referee?}. A good lie cuts the debt, but risks the friendship."
    text: >-
      {referee?} rings, whispering. There are two people from your bank in the front room, asking whether
      you are of sober habits and where you might be found. "I've given them the bad biscuits," says
      {referee?}. "What shall I say? I'll swear to anything, only I go red."
    options:
      - do: Dictate something magnificent
        command: dictate
        hint: It could lower your rate. If it is seen through, your friend pays for it.
        check: {skill: deception, vs: 11}
        success: {text: "They leave believing that you have an aunt in shipping. {referee?} has never had such an afternoon.", effect: {debt: -10}, tie: referee saved you}
        failure: {text: "They open a file on {referee?} as well. The goodbye is rather short.", untie: referee trusts you}
      - do: Say to tell the truth
        command: truth
        hint: A small charge for the visit, and you will hear what a friend thinks of you.
        text: The receiver is left off. The truth takes ten minutes, and you had no idea. You have to look out of the window.
        effect: [{debt: 3}, {who: you, fortune: 1}]
    things:
      radio: {words: [biscuits, receiver], text: "In the distance somebody is trying to bite something."}

instalments:
  needs: old-debtor
  mission:
    cast:
      ower: {tied: owes you, new: passenger, about: "Owes the crew a good turn, and cannot sleep for it."}
  scene:
    title: Something on account
    notes: "{ower?} has sold everything to repay them. Take cash or help, or forgive it."
    text: >-
      {ower?} calls, having tracked you through four harbour offices. It is about what you did. It has been
      preying on {ower?.their} mind, and {ower?.they has} sold some things, and there is nine thousand ready
      to send. Behind the voice you can hear the echo of a room with no furniture in it.
    options:
      - do: Take the money
        command: take
        hint: Nine thousand, and you are quits.
        text: It arrives at once. You know just how {ower?} feels, and wish that you did not.
        effect: {credits: 9}
        untie: ower owes you
      - do: Ask for an afternoon on the telephone instead
        command: errands
        hint: Somebody to ring ahead and sit on hold for you. It saves time, and settles it.
        text: "{ower?} turns out to have a gift for it. Three offices that were going to delay you have already given in."
        tick: time -1
        untie: ower owes you
      - do: Say to buy the furniture back
        command: forgive
        hint: You lose a debtor and gain a friend.
        text: It is the first debt you have ever seen cancelled. You had wondered what it looked like.
        untie: ower owes you
        tie: ower trusts you
        effect: {who: you, fortune: 1}
    things:
      echo: {words: [room, voice], text: "Even the curtains, by the sound."}

inside-job:
  needs: old-debtor
  mission:
    cast:
      temp: {tied: owes you, new: passenger, about: "Owes the crew a good turn, and is filling in at their bank."}
  scene:
    title: Your call may be recorded
    notes: "{temp?} is temping at the bank, and could erase some debt, risking the sack."
    text: >-
      The daily call from Arrears begins as usual, and then stops. "Oh, no," says {temp?}. "It's you." It is
      only a fortnight's work, covering for somebody with nerves. Your account is open on the screen. The
      supervisor has gone to lunch, and {temp?} has not forgotten what {temp?.they owes} you.
    options:
      - do: Ask for a slip of the finger
        command: slip
        hint: Twenty thousand off the debt, if you can say which key. If not, it is the sack.
        untie: temp owes you
        check: {skill: science, vs: 13}
        success: {text: '"Oops," says {temp?}, very quietly.', effect: {debt: -20}}
        failure: {text: "A bell rings at the other end. You hear {temp?} being asked to bring {temp?.their} coat.", tie: temp hates you}
      - do: Make a payment, and let {temp?} take the credit
        command: pay
        hint: Five thousand, off the debt. Nobody has ever got a penny out of you by phone.
        text: There is a silence, and then the whole office is applauding. {temp?} is to be kept on.
        effect: {credits: -5, debt: -7}
        tie: temp trusts you
    things:
      call: {words: [account, screen], text: "Your file has its own ring tone."}

bail-money:
  needs: old-creditor
  mission:
    cast:
      saviour: {tied: saved you, new: passenger, about: "Once got the crew out of trouble, and is now in some."}
  scene:
    title: One call
    notes: "{saviour?} needs bail. Paying or arguing settles an old debt; refusing makes an enemy."
    text: >-
      "I wouldn't ask," says {saviour?}, who once got you out of worse, and has never mentioned it. It is a
      misunderstanding about a mooring. The fine is seven thousand or ninety days, and they allow one call.
      You can hear somebody in the background jingling keys and counting down from sixty.
    options:
      - do: Pay it
        command: pay
        hint: Seven thousand, and you are square.
        text: '"I knew which number to ring," says {saviour?}, to the person with the keys.'
        effect: {credits: -7}
        untie: saviour saved you
        tie: saviour trusts you
      - do: Ask for the sergeant, and be a lawyer
        command: lawyer
        hint: Free if it works. Otherwise the fine goes up, and you pay that.
        untie: saviour saved you
        tie: saviour trusts you
        check: {skill: intimidation, vs: 11}
        success: {text: "{actor cites} a case involving a duck. {saviour?} is given a lift home."}
        failure: {text: The sergeant is studying law in the evenings., effect: {credits: -10}}
      - do: Say that it is a bad month
        command: refuse
        hint: It costs nothing but the friend.
        text: '"Of course," says {saviour?}. "It was a bad month for me, that time." The line goes dead.'
        tie: saviour hates you
    things:
      keys: {words: [call, line], text: "Forty-one. Forty."}

second-time:
  needs: old-creditor
  mission:
    cast:
      guardian: {tied: saved you, new: passenger, about: "Saved the crew once, and has felt responsible ever since."}
  scene:
    title: Just checking
    notes: "{guardian?} offers to pay for a repair. Accept and owe more, or pay and be equals."
    text: >-
      {guardian?} saved your skin once, and has followed your ship in the traffic reports ever since, as one
      might a cat that crosses roads. Now there is a call. Your port coolant light is showing in a picture
      on the news, and it is the wrong colour. {guardian?} has already found the part, and has a card out to
      pay.
    options:
      - do: Be looked after
        command: accept
        hint: Mends 4. You will be deeper in that debt than ever.
        text: It comes by the next drone, with a note about vests.
        effect: {damage: -4}
        tie: you owes guardian
      - do: Pay for it yourself, and send flowers
        command: flowers
        hint: Five thousand. Mends 4, and you can be friends on level terms.
        text: '"You''re eating, though?" says {guardian?}. You promise that you are.'
        effect: {credits: -5, damage: -4}
        untie: guardian saved you
        tie: guardian trusts you
    things:
      light: {words: [coolant, picture], text: "You had thought that it was meant to be purple."}
