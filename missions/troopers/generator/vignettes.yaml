# Scenes that can go in any plot whose facts meet their `needs`.

lone-sentry:
  needs: on-the-march
  scene:
    title: The sentry
    notes: "A warrior watches the path. A botched volley starts a fight; creeping costs time."
    text: >-
      One warrior stands on top of $cover, turning slowly like a lighthouse in $weather. It takes
      forty seconds to go round. A strip of somebody's trouser leg has caught on its jaw, and
      flutters. The way to $target goes directly underneath.
    say:
      - '"Do they get bored?" whispers {rookie}.'
      - '"It has friends," says {stoic}.'
      - '"Best sentry I ever saw," whispers {leader}. "Take notes, all of you."'
    options:
      - do: Drop it with one volley
        command: volley
        hint: If it gets out a scream, the rest of $enemy will come.
        check: {score: follow-me, who: you}
        success: {text: "It sounds like one shot, and the sentry sits down.", edge: 1}
        failure:
          text: It sounds like a stick along a fence, and the sentry has time to comment.
          fight:
            aim: Get past
            bugs: {spend: light}
            ground:
              perch: {name: the sentry's perch, use: height, do: take over its post, text: It had picked a good spot.}
          fled: {text: You give up the high ground and go round by the low., tick: time}
      - do: Try for the nerve stem
        command: stem
        hint: One round, at a mark like a biscuit. Miss, and you lie low for ages.
        check: {score: fire-at-will, vs: 21}
        success: {text: "{actor fires} once. It stays standing, facing the wrong way for good."}
        failure:
          text: The round sings off its shell. It searches for an hour, and you spend the hour face down.
          tick: time
          edge: -1
      - do: Move when it looks away
        command: creep
        hint: Safe enough, at ten yards a minute.
        text: It is the old playground game, for higher stakes. Nobody is out.
        tick: time
    things:
      warrior: {words: [sentry, bug], text: "It favours one leg. Somebody has had a go at it before."}
      trouser: {words: [strip, jaw], text: "Federal issue, with a name tape. You can read the first two letters."}

friendly-mines:
  needs: on-the-march
  scene:
    title: Friendly mines
    notes: "Crossing this minefield costs time, ammunition or a risk of wounds."
    text: >-
      The notice says that this minefield is provided for your protection. It runs out of sight
      both ways across $ground, and the plan of it is safe in an office on Earth. Something from
      $enemy got two-thirds of the way over, and is now spread across the other third.
    say:
      - '"They only go off for bugs," says {zealot}. "It was in the leaflet."'
      - '"How heavy is a bug?" asks {worrier}. "How heavy am I?"'
      - '"Lowest bidder," says {cynic}. "Half of them will be duds."'
    options:
      - do: Walk in the dead bug's prints
        command: prints
        hint: Quick, as far as they go. After that somebody has to guess.
        check: {score: bug-hole, vs: 13}
        success: {text: "{actor spots} the dimples where the rest are buried, and you go over like dancers."}
        failure:
          text: ["The prints end. {mate} takes one more step, and there is a small, well-made click.", {when: squad < 3, text: "The prints end. Under the boot behind you there is a small, well-made click."}]
          options:
            - do: Dig under the boot and pin it
              command: pin
              hint: Slow and sure, with your face beside the fuse.
              text: You do it with a spoon and a safety pin. {mate} talks the whole time, about nothing.
              tick: time
            - do: Tackle them clear
              command: tackle
              hint: No time lost. There is about half a second's delay.
              check: {score: knock-me-down, vs: 12, who: you}
              success: {text: It goes off over your heads. You have made a friend for life., effect: {who: mate, morale: 1}}
              failure: {text: The delay turns out to be a selling point only., effect: [{damage: 4D}, {who: mate, damage: 4D}]}
      - do: Probe a lane and lift a few
        command: probe
        hint: Slow, on your knees, and a mine throws nearly as well as a grenade.
        text: You go over with knives, an inch at a time, and come away with two that were hardly used.
        effect: {grenades: 2}
        tick: time
      - do: Shoot a lane through it
        command: lane
        hint: Quick and certain. It eats ammunition.
        when: bursts >= 20
        text: You destroy eleven thousand credits' worth of protection and walk over in the smoke.
        effect: {bursts: -20}
    things:
      notice: {words: [sign, minefield], text: "There is an address for complaints, which must be made in person."}
      prints: {words: [bug, tracks], text: "It had a longer stride than you, and more legs to spare."}

pipe-bridge:
  needs: on-the-march
  scene:
    title: The drop
    notes: "One pipe spans a chasm. They risk a fall or their kit, or go round."
    text: >-
      A bug gallery has fallen in and left a crack across $ground, thirty metres wide. One water
      pipe still spans it, about as thick as a dinner plate and sweating. You drop a cartridge
      over the edge. You do not hear it land, but after a while there comes up $sound.
    say:
      - '"We did this in training," says {rookie}. "There was a net."'
      - '"Don''t look down," says {joker}. "It only encourages them."'
      - "{mate} tightens every strap, and then tightens them again."
    options:
      - do: Walk across with a line
        command: walk
        hint: One goes upright so that the rest can be hauled. A slip will hurt.
        check: {score: evasion, vs: 12}
        success: {text: "{actor strolls} over with both arms out, {actor:ties} off, and {actor:bows}.", edge: 1}
        failure:
          text: "{actor gets} halfway. The line holds, and so does the wall it swings into."
          effect: {who: actor, hurt: 1D}
          tick: time
      - do: Throw the heavy kit over first
        command: throw
        hint: Anyone can cross unloaded. Whatever falls short is gone.
        check: {score: fire-in-the-hole, vs: 18}
        success: {text: "{actor lands} every pack in a heap you could cover with a blanket."}
        failure:
          text: The ammunition bag hits the far lip, thinks about it, and goes down to the enemy.
          effect: {bursts: -15, grenades: -1}
      - do: Go along to where it narrows
        command: narrows
        hint: Safe, and a long way.
        text: Three kilometres on, you step over it without breaking stride. Then you walk back.
        tick: time
    things:
      pipe: {words: [water], text: "It is stamped NOT A FOOTPATH, about halfway across."}
      crack: {words: [edge, gallery, drop], text: "Warm air comes up it, in breaths."}

halt-friend:
  needs: on-the-march
  scene:
    title: Halt, friend
    notes: "A sentry gun wants an old password. Disarmed, it yields ammunition."
    text: >-
      An automatic gun guards the only gap, beside $building. It has killed so much of $enemy
      that it has to stand on tiptoe to see over the heap. It swings round, wishes you good
      morning in a warm recorded voice, and asks for the password of a day last spring.
    say:
      - '"Never sleeps, never complains," says {zealot}, with real envy.'
      - '"It has been here a year and it isn''t a citizen either," says {cynic}.'
      - '"Nobody say anything funny," says {leader}.'
    options:
      - do: Crawl up and open its hatch
        command: hatch
        hint: Its ammunition fits your rifles. It tracks anything above knee height.
        check: {score: uplink, vs: 14}
        success:
          text: "{actor finds} the switch. It thanks you for your service and hangs its head."
          options:
            - do: Empty its hopper
              command: hopper
              hint: More for you, and the gap stands open behind you.
              text: It feels like going through a sentry's pockets.
              effect: {bursts: 20}
            - do: Wake it again once you are past
              command: wake
              hint: Nothing will follow you through here.
              text: Ten minutes on, you hear it wish something good morning, and then a long burst.
              edge: 2
        failure:
          text: It has a second, smaller gun for the hatch. You all lie there until it overheats.
          effect: {who: actor, damage: 4D}
          tick: time
      - do: Pull rank on it
        command: rank
        hint: It is built to know an officer's voice. Fail, and you wait for a reset.
        check: {score: do-you-get-me, vs: 14}
        success: {text: "{actor asks} who it thinks it is talking to. It presents arms."}
        failure: {text: It puts your query in a queue and plays a march. You are ninth., tick: time}
      - do: Have Fleet look up the password
        command: password
        when: remembered pilots-friend or remembered fleet-favour
        hint: You have friends upstairs.
        text: '{contact?} has it in two minutes, from a friend in Signals. It is "Victory". It always is.'
      - do: Put a grenade under it
        command: wreck
        when: grenades >= 2
        hint: Certain. It will take two.
        text: Its last words are that this will be stopped from your pay.
        effect: {grenades: -2}
    things:
      gun: {words: [turret, hatch], text: "The hatch is at the back, held by four screws and a warranty."}
      heap: {words: [bugs, dead], text: "The bottom layer has moss on it. There is also one postman."}

bombing-range:
  needs: on-the-march
  scene:
    title: Fire plan
    notes: "Fleet shells their path every six minutes. They talk, sprint or go round."
    text: >-
      Ahead of you a square mile of $ground jumps into the air and comes down again. Fleet has
      been shelling this spot since the first day on $planet, because nobody has the authority to
      stop. {contact?} says the salvoes come every six minutes. It looks like a seven-minute run.
    say:
      - {when: remembered fleet-trouble, text: '"I would ask nicely for you," says {contact?}, "but Gunnery has heard of you."'}
      - '"That''s my pension going up," says {cynic}.'
      - '"I like those odds," says {gambler}. "I don''t, but I like that there are odds."'
      - '"Magnificent," says {zealot}, through a mouthful of it.'
    options:
      - do: Talk Gunnery into a tea break
        command: gunnery
        hint: It means finding the right desk, and being put on hold.
        check: {score: good-thing, vs: 13}
        success: {text: "{actor mentions} that an auditor is counting the shells. The silence is immediate."}
        failure: {text: You are passed round five departments. The guns stop by themselves for lunch., tick: time}
      - do: Go on the heels of a salvo
        command: heels
        hint: No time lost, and it had better not be seven minutes.
        check: {score: get-out, vs: 11, who: you}
        success: {text: You make it in five and a half. The next salvo pats you on the back., edge: 1}
        failure:
          text: It is seven minutes. You spend the last of them in the air.
          effect: [{damage: 4D}, {who: mate, damage: 4D}]
      - do: Call in what Fleet owes you
        command: favour
        when: remembered fleet-favour
        hint: They could shell somewhere useful instead. Then you are quits.
        text: You give a name. The guns lift, swing, and blast you a level road for the next three miles.
        forget: fleet-favour
        tick: time -1
      - do: Go round the edge
        command: skirt
        hint: Safe, and three sides of a square.
        text: You walk round with your mouths open, as taught, and are rained on by small warm stones.
        tick: time
    things:
      craters: {words: [range, mile, ground], text: "The same ton of dirt has been going up and down since the landings."}
      shells: {words: [salvo, salvoes], text: "You time two salvoes. Six minutes, and then five and a bit."}

own-footprints:
  needs: on-the-march
  scene:
    title: Somebody else's footprints
    notes: "They are lost. Finding the way costs time or ammunition."
    text: >-
      After an hour of $weather you come on the tracks of another squad, and everyone cheers up.
      They are about your number. One of them drags a heel, just as you do. Then you find the
      wrapper you dropped, and notice that the compass has been pointing at your rifle. $Target
      could be anywhere.
    say:
      - '"They seem a nice lot," says {joker}. "Shall we wait for them?"'
      - '"The Mobile Infantry is never lost," says {zealot}. "It is early somewhere else."'
      - '"I did say," says {worrier}, who says it about everything.'
    options:
      - do: Work it out from the sky
        command: reckon
        hint: School geometry, on a strange planet. A wrong answer costs time.
        check: {score: learned, vs: 14}
        success: {text: "{actor does} it with a bootlace and a watch, and {actor:is} unbearable for a mile."}
        failure: {text: The sum is perfect for Earth. You meet the wrapper again., tick: time}
      - do: Fire tracer for the boat to see
        command: tracer
        hint: A sure fix from above. Other things look up too.
        text: '"Got you," says {contact?}. "Good grief. Turn round."'
        effect: {bursts: -6}
        random:
          - {text: Nothing else seems to have been watching.}
          - text: You turn round. Something has come to see the fireworks, and takes a lot of discouraging.
            effect: {bursts: -12}
      - do: Backtrack to the last landmark
        command: backtrack
        hint: Slow and certain, and you can get your breath.
        text: You follow yourselves home and start again. It is agreed that this did not happen.
        tick: time
        edge: 1
    things:
      compass: {words: [needle], text: "It follows your rifle like a dog."}
      wrapper: {words: [tracks, footprints], text: "Mint. You had been saving it."}

newsreel-unit:
  needs: on-the-march
  scene:
    title: Once more, with feeling
    notes: "A film crew blocks the track. Acting costs time and earns grenades."
    text: >-
      A FedNet unit has roped off the track to film the liberation of $planet. They have lamps, a
      dead warrior on wires and a permit that outranks you. Their actors have run away. The
      director, a small woman in a very clean flak jacket, says that nobody passes until she has her charge.
    say:
      - '"I joined because of one of these," says {rookie}. "It had that same bug in it."'
      - '"Which is my good side?" asks {joker}. "I want to keep that one."'
      - '"You don''t look like troopers," the director says. "Can you be less tired?"'
    options:
      - do: Act, for the pick of her props
        command: act
        hint: It will take several takes. Some of those grenades are real.
        text: >-
          You take the same hummock five times. Afterwards you go along the props table,
          dropping things, and keep whatever does not bounce.
        effect: {grenades: 3}
        tick: time
      - do: Give her one perfect take
        command: pose
        hint: Look the part and you are through in minutes, feeling ten feet tall.
        check: {score: nice-boots, vs: 11}
        success: {text: "{actor gazes} at the horizon. The sound man weeps. It will be on mugs.", effect: {who: actor, points: 1}}
        failure: {text: Somebody keeps looking at the camera. She gets it on the fourteenth., tick: time}
      - do: Stage an attack to clear the set
        command: scare
        hint: Quick, and it takes a lot of live ammunition.
        text: You scream and empty a few magazines into the scenery. She films it while running.
        effect: {bursts: -15}
    things:
      warrior: {words: [wires, bug], text: "It has been killed in forty films, and has its own dresser."}
      director: {words: [woman, permit], text: "She is looking at you through a square made of her fingers, and sighing."}

bad-air:
  needs: on-the-march
  scene:
    title: Bad air
    notes: "Gas fills a hollow. Crossing hurts; going round costs time."
    text: >-
      Chemical Corps has been here. The hollow is filled to the brim with something green and
      level, like a pond, and the drums on the bank say HARMLESS TO PERSONNEL. Round the edge you
      find $sign, all turning back. On the far side, four hundred metres off, is the path to
      $target.
    say:
      - '"It says harmless," says {zealot}, not moving.'
      - '"We used that on the rats," says {farmhand}. "Then we had to move house."'
      - '"My filter expired before I was born," says {worrier}.'
    options:
      - do: Doctor the filters first
        command: filters
        hint: Charcoal, socks and chemistry. Get it wrong and everyone coughs.
        check: {score: learned, vs: 13}
        success: {text: "{actor reads} the small print and {actor:calls} for socks. It tastes foul and works."}
        failure: {text: It works for three hundred metres. You lie on the far bank until the sky stops turning., effect: {who: everyone, hurt: 2}, tick: time}
      - do: Mask up and double through
        command: double
        hint: No time lost. It will burn a little, whatever you do.
        text: It takes the paint off your helmets. For the rest of the day everyone speaks in a whisper.
        effect: {who: everyone, hurt: 3}
      - do: Keep to the rim
        command: rim
        hint: Clean air, the long way.
        text: You go round, past a ring of small dead animals that were not personnel.
        tick: time
    things:
      drums: {words: [drum, label], text: "In smaller print, it defines personnel."}
      gas: {words: [hollow, pond, air], text: "You dip a bootlace, and get back a shorter one."}

cargo-crawler:
  needs: on-the-march
  scene:
    title: The crawler
    notes: "An abandoned crawler could win back time, or waste it."
    text: >-
      The $locals left a cargo crawler here, nose down in $underfoot, with the door open and a
      pair of felt dice hanging from the mirror. It is the size of a chapel. The road beyond it
      runs for miles in the direction of $target, and everybody has begun, quietly, to limp.
    say:
      - '"My aunt has one," says {farmhand}. "You have to swear at it in the right order."'
      - '"Infantry walks," says {stoic}, and looks at the seats.'
      - '"It does say Mobile on the badge," says {joker}.'
    options:
      - do: Heave it out and ride
        command: heave
        hint: It could win back time, or waste it.
        check: {score: big-and-dumb, vs: 14}
        success:
          text: >-
            {actor gets} a shoulder under it, and it starts first time. Five miles on, the road
            tips downhill, and you learn why it was left. There are no brakes.
          options:
            - do: Ride it to the bottom
              command: bottom
              hint: It will gain time. It will also stop very suddenly.
              tick: time -1
              check: {score: nerves, vs: 11, who: you}
              success: {text: You steer it into the softest thing on $planet and step down like a bishop.}
              failure: {text: "It finds $cover. You leave by the windscreen.", effect: {who: everyone, hurt: 1D}}
            - do: Jump while you can
              command: jump
              hint: No gain, no bruises, and you have had a rest.
              text: You step off one by one and watch it go on to the war without you.
              edge: 1
        failure: {text: It rises a foot and settles two. You walk after all., tick: time}
      - do: Leave it and force the pace
        command: pace
        hint: It is a long road, and they had their hearts set on riding.
        check: {score: follow-me, vs: 10, who: you}
        success: {text: You start the song about the quartermaster's leg. It lasts exactly as long as the road.}
        failure: {text: "Everyone keeps looking back at it, and the miles drag.", tick: time}
    things:
      crawler: {words: [cab, door, seats], text: "The keys are in it. One of the pedals is much cleaner than the others."}
      dice: {words: [mirror], text: "Both show six on every side."}

bedstead-wall:
  needs: on-the-march
  scene:
    title: No thank you
    notes: "Locals bar the road. Ammunition buys a short cut; work buys passage."
    text: >-
      Some $locals have walled off the only way through with bedsteads, and have held it for
      months without any help from the Federation. Their leader has a shotgun and a baby. She
      says that every time soldiers come by, $enemy comes after, and that there is a quicker road, for those who have something to give.
    say:
      - {when: remembered colony-lost, text: '"We heard what you did for the last lot," she adds.'}
      - '"Madam, we are here to protect you," says {zealot}. Even the baby looks at {zealot.them}.'
      - '"She has a point," says {cynic}.'
      - '"Good wall," says {stoic}.'
    options:
      - do: Pay in ammunition, and listen
        command: pay
        when: bursts >= 25
        hint: A heavy toll, but she knows a quicker road.
        text: She counts every round. Then she draws the way to $target on a nappy, with a short cut that is on no chart.
        effect: {bursts: -25}
        tick: time -1
      - do: Name the colony you saved
        command: colony
        when: remembered colony-saved
        hint: Word gets about.
        text: She had a cousin there, and still has. You are passed through with soup and a guide.
        tick: time -1
      - do: Talk your way through
        command: talk
        hint: Free, if she believes you. If not, it goes to a meeting.
        check: {score: follow-me, vs: 12}
        success: {text: "{actor promises} nothing at all. It is so unlike the Federation that she opens the gate."}
        failure: {text: There is a meeting. It has minutes. You are let through by nine votes to eight., tick: time}
      - do: Help mend their wall
        command: mend
        hint: An hour's work for your passage, and the squad will be the better for it.
        text: It is the first thing {mate} has built since joining up. {mate.they keeps} looking back at it.
        effect: {who: mate, morale: 1}
        tick: time
    things:
      wall: {words: [bedsteads, barricade], text: "Brass at the bottom, iron above, and a cot on top for the lookout."}
      baby: {words: [leader, shotgun], text: "It is wearing ear defenders made out of two egg cosies."}

somebodys-kitchen:
  needs: on-the-march
  scene:
    title: Somebody's kitchen
    notes: "A safe room offers a slow meal for morale, or a search for weapons."
    text: >-
      You come to $building and find one room whole. The $locals left in the middle of a meal, and
      somebody stopped to put a plate over the butter. The stove lights. With the door shut on
      $weather, people take their helmets off, and turn out to have ears and hair.
    say:
      - {when: losses, text: "{mate} lays the table, counts, and puts one fork back. It would have been {late?.name}'s."}
      - "{farmhand} wipes {farmhand.their} boots on the mat, and makes everyone else go back and do it."
      - '"Ten minutes," says {leader}, sitting down like a much older person.'
      - '"We should leave a receipt," says {zealot}.'
    options:
      - do: Cook a proper meal
        command: cook
        hint: It takes time, and puts heart into people.
        text: It is onions, mostly. {mate} tells a story about home with no joke in it. You wash up before you go.
        effect: [{points: 1}, {who: mate, morale: 1}]
        tick: time
      - do: Search the cupboards
        command: cupboards
        hint: Nobody lives out here unarmed. A good hiding place takes finding.
        check: {score: good-thing, vs: 12}
        success: {text: "{actor goes} straight to the flour bin. Everyone's granny is the same.", effect: {grenades: 2, bursts: 10}}
        failure: {text: You have the floor up before anyone looks behind the door., effect: {bursts: 10}, tick: time}
      - do: One hot drink, standing up
        command: tea
        hint: A small comfort, and no delay.
        text: You pass the one clean mug round, and put the plate back over the butter.
        edge: 1
    things:
      table: {words: [meal, plate, butter], text: "Four places and a high chair. The high chair has been wiped."}
      stove: {words: [door, room], text: "Heights are marked up the door frame beside it, with dates. The last is this spring."}

rifles-in-a-row:
  needs: on-the-march
  scene:
    title: Rifles in a row
    notes: "A dead squad offers ammunition or advice. Burying the last costs time."
    text: >-
      Eleven rifles stand muzzle down in $underfoot, each with a helmet on it. A twelfth trooper
      sits against $cover with the spade across his knees. He did the others very neatly. His
      notebook lists their names, their home towns and what each of them got wrong, for the
      benefit of whoever comes next.
    say:
      - {when: losses, text: '"We never got to do this for {late?}," says {mate}.'}
      - '"FedNet said there were no losses in this sector," says {zealot}, slowly.'
      - '"Straight rows," says {farmhand}. "He was brought up right."'
      - '"Who did he think was going to do him?" asks {rookie}.'
    options:
      - do: Dig the twelfth grave
        command: dig
        hint: It takes time. Everyone would like to think somebody would.
        text: You read the names to {contact?}, who spells each one back. The squad walks off in step without being told.
        effect: [{who: mate, morale: 1}, {who: other, morale: 1}]
        tick: time
      - do: Take the notebook
        command: notebook
        hint: Eleven mistakes you need not make.
        text: You read as you walk. Number seven is "Thought it was dead". The twelfth line just says "Stayed".
        effect: {points: 1}
      - do: Unload the rifles
        command: unload
        hint: Plenty of ammunition. It will sit badly with somebody.
        text: You put each helmet back as you found it. {mate} looks the other way throughout.
        effect: [{bursts: 30, grenades: 1}, {who: mate, morale: -1}]
    things:
      trooper: {words: [spade, twelfth], text: "He has taken his own tags off and laid them ready."}
      helmets: {words: [rifles, graves], text: "Each has been wiped, and turned to face the way home."}

missing-presumed:
  needs: on-the-march
  scene:
    title: Missing, presumed
    notes: "A deserter trades a short cut or ammunition for their silence."
    text: >-
      A line of bootprints leads behind $cover, to a burrow with a doormat. Corporal Tench has been dead for
      five months, officially, and has never felt better. He has a beard, a stack of other
      people's ammunition and a close knowledge of the habits of $enemy. His mother has had the
      medal and the pension. He asks what you mean to do.
    say:
      - '"It is a hanging matter," says {zealot}, unhappily.'
      - '"Is there a spare room?" asks {cynic}.'
      - '"I can''t see anybody," says {leader}. "I have something in my eye. You deal with it."'
    options:
      - do: Have him show you his short cut
        command: guide
        hint: Your silence for his knowledge. It will win back time, and he charges in ammunition.
        text: >-
          He takes you through on your stomachs, like a man showing off his allotment: where they
          feed, when they change over, which way he would go to $target if he were stupid.
        effect: {bursts: -15}
        tick: time -1
      - do: Take rent in ammunition
        command: rent
        hint: He stays dead and you go on heavier. He may haggle.
        check: {score: good-thing, vs: 11}
        success: {text: "{actor admires} the doormat, and {actor:wonders} who else would. He is very generous.", effect: {bursts: 20, grenades: 2}}
        failure: {text: He has had nobody to argue with for five months and makes it last., effect: {bursts: 20}, tick: time}
      - do: Report him
        command: report
        hint: The Federation rewards it. Not all of the squad will.
        text: '"You broke up there," says {contact?}, on a perfectly clear channel. "You have found a what?"'
        options:
          - do: Say it again
            command: again
            hint: A commendation for you, and a cold shoulder.
            text: You spell the name. He is already rolling up the doormat.
            effect: [{points: 2}, {who: mate, morale: -1}]
          - do: Say that you have found a grave
            command: grave
            hint: No reward, except from him.
            text: '"Rest in peace," says {contact?}. The deceased shakes your hand and leaves a grenade in it.'
            effect: {grenades: 1}
    things:
      doormat: {words: [burrow, mat], text: "It says GO AWAY, in bottle tops."}
      tench: {words: [corporal, beard], text: "He has put on weight. It is the first fat soldier you have seen."}

deckchair:
  needs: on-the-march
  scene:
    title: The listener
    notes: "A psychic can show a short cut, painfully, or give a small warning."
    text: >-
      A lieutenant from Psychic Branch sits in a deckchair on $ground, with cotton wool up her
      nose. She has been listening to $enemy for nine days and has started to fold her arms the way
      they would. She says yes, it is about $prize, and no, she doesn't mind, and then waits
      politely for you to ask.
    say:
      - {when: remembered survey, text: '"I should stop thinking about that survey," she adds. "I have to write things down."'}
      - '"That is a disgusting thought," she tells {joker}, "and it doesn''t scan."'
      - '"No, it isn''t a symptom," she tells {worrier}.'
      - "{mate} is visibly thinking about a brick wall."
    options:
      - do: Let her show you the road ahead
        command: see
        hint: You would see the quick way, as the bugs do. It hurts, and you may be out a while.
        text: She takes your hand. You see the way to $target from a thousand places at once, all of them low down.
        effect: {hurt: 1D}
        check: {score: nerves, vs: 13, who: you}
        success: {text: You come back with a nosebleed and the right number of legs., tick: time -1}
        failure: {text: It is an hour before you will answer to a name or walk upright., tick: time}
      - do: Have her read the next mile
        command: mile
        hint: A small thing, and painless.
        text: '"Duck when you think of oranges," she says. It is all she will tell you.'
        edge: 1
      - do: Let someone ask if they make it
        command: fortune
        hint: Somebody badly wants to. She does not always say yes.
        random:
          - weight: 3
            text: She tells {mate} about a porch and some grandchildren. Her eyes ask you not to say anything.
            effect: {who: mate, morale: 1}
          - text: She looks at {mate} for a moment, and offers {mate.them} the last biscuit.
            effect: {who: mate, morale: -1}
    things:
      deckchair: {words: [chair], text: "It faces away from the view. She says it makes no difference."}
      lieutenant: {words: [psychic, wool, nose], text: '"Twenty-three," she says. "I know. It is the hours."'}

five-bars:
  needs: on-the-march
  scene:
    title: Five bars
    notes: "One clear call can fetch supplies, or lift somebody's spirits."
    text: >-
      The relay mast stands above $weather, humming, with a view of $country. For the first time
      since the drop, {contact?} sounds like a person and not like frying. The battery has one
      good call left in it. A plate on the door says that private use is theft from the war.
    say:
      - {when: known contact, text: '"So that is what you sound like," says {contact?}. "All this time I had pictured somebody taller."'}
      - '"I have a sandwich here," says {contact?}. "I could describe it."'
      - '"It''s my dad''s birthday," says {rookie}, to nobody.'
    options:
      - do: Put in for more grenades
        command: grenades
        hint: It needs three signatures, and you must wait for them.
        text: They come down on a very small parachute. Everybody watches them all the way.
        effect: {grenades: 4}
        tick: time
      - do: Beg a supply drop
        command: supplies
        hint: Give a good fix, or you will be chasing it downhill.
        effect: {bursts: 15, grenades: 1}
        check: {score: uplink, vs: 12}
        success: {text: "{contact?} puts it down so close that it takes the plate off the door."}
        failure: {text: It lands in the next valley but one., tick: time}
      - do: Let somebody ring home
        command: home
        hint: Against regulations, and worth a week's leave.
        text: '{contact?} logs it as a weather report. "No, it''s quite safe," you hear {mate} say. "Mostly paperwork."'
        effect: {who: mate, morale: 1}
      - do: Patch through to a sweetheart
        command: sweetheart
        when: remembered sweethearts
        hint: One of you has somebody in Fleet, and the rest will listen in.
        text: It is forty seconds long and mostly breathing. The whole squad is soppy for miles.
        edge: 2
    things:
      plate: {words: [door], text: "Under the warning are forty telephone numbers, in forty hands, mostly marked MUM."}
      battery: {words: [mast, relay], text: "The needle is lying on the red like a dog on a step."}

how-i-can-help:
  needs: on-the-march
  scene:
    title: How I Can Help
    notes: "An empty school bus holds a child's map, a parcel and ammunition."
    text: >-
      A school bus stands where the boats met it. The children all got away;
      there is a list, with ticks. Their projects are still on the seats. The subject was How I
      Can Help, and one pupil, aged nine, has mapped every short cut across $ground that she was
      not allowed to take.
    say:
      - '"I had this same textbook," says {zealot}. "I coloured in the same flag."'
      - '"She only got a C," says {scholar}. "For showing initiative."'
      - "{mate} sits down in the back row, knees up, in what is clearly the usual place."
    options:
      - do: Trust the crayon map
        command: crayon
        hint: It could win back time. It was drawn for somebody four feet tall.
        check: {score: evasion, vs: 12}
        success: {text: Past the Dead Thing and under the Bad Fence. It is the best staff work you have seen., tick: time -1}
        failure: {text: "{actor sticks} fast in the Secret Way and {actor:has} to be buttered out.", tick: time}
      - do: Open the parcel for the troops
        command: parcel
        hint: The class collected it. It never got posted.
        text: It holds toffee, and a card that says DEAR TROOPER PLEASE DO NOT GET ET. {mate} keeps the card.
        effect: {who: mate, morale: 1}
      - do: Strip the escort's locker
        command: locker
        hint: Every Federal school bus has one.
        text: It is behind the lost property, with a picture of a squirrel explaining the safety catch.
        effect: {bursts: 15}
    things:
      projects: {words: [seats, map], text: "One boy's whole answer is BY BEING OLDER."}
      list: {words: [ticks], text: "You count the names and then the ticks, and then do it again. They match."}

white-tent:
  needs: on-the-march or in-garrison
  scene:
    title: Know your enemy
    notes: "A stranded scientist offers a slow, useful lecture, or his dead escort's stores."
    text: >-
      In a white tent, Doctor Amadi has a warrior laid out on six trestles, with little flags in it.
      His escort went for water on Tuesday. He has made the most important discovery of the war on
      $planet, he says, and has had nobody to tell, and would one of you mind holding this. It is
      still warm.
    say:
      - "{scholar} has already rolled up {scholar.their} sleeves."
      - '"I only need to know which end," says {hothead}.'
      - '"I''m fine," says {rookie}, from outside the tent.'
    options:
      - do: Hear the whole lecture
        command: lecture
        hint: It is long, and somebody will come out a better soldier.
        text: There is a gap behind the second shoulder that would take a fist. {mate} goes very quiet, and asks to see it again.
        effect: [{who: mate, morale: 1}, {points: 1}]
        tick: time
      - do: Get the gist from his notes
        command: gist
        hint: Quick, if anyone can read them. Ask one question and he is off.
        check: {score: learned, vs: 14}
        success: {text: '{actor boils} ninety pages down to "aim lower". The doctor is hurt, but agrees.', edge: 2}
        failure: {text: "{actor asks} what one word means. There are slides.", tick: time, edge: 1}
      - do: Break it to him, and keep the stores
        command: evacuate
        hint: His escort will not be needing their kit.
        text: You explain about the water. He takes it quietly, and starts to pull out his flags.
        effect: {bursts: 15}
    things:
      flags: {words: [warrior, trestles], text: 'Most have Latin on them. One says "?" and one says "DO NOT PRESS".'}
      notes: {words: [doctor, amadi], text: "Ninety pages, and the handwriting gets happier as it goes."}

mail-call:
  needs: on-the-march or in-garrison
  scene:
    title: Mail call
    notes: "Ammunition and old letters arrive. One trooper's news is bad."
    text: >-
      A supply canister hangs by its parachute from $cover. It is marked URGENT, and holds one box
      of ammunition and your battalion's post for the last four months. It has been to three
      planets before $planet. The censor has been at the letters with scissors, and some of them
      look like doilies.
    say:
      - {when: losses, text: "There is a parcel for {late?}. It is socks. After a while somebody puts them on."}
      - '"Dear blank," reads {joker}, "your blank has had puppies."'
      - '"Nothing for me," says {stoic}, having looked twice.'
    effect: {bursts: 10}
    options:
      - do: Hand the letters out now
        command: letters
        hint: Most news from home does good. Not all.
        text: >-
          For five minutes nobody is here at all, and {other} has a new niece or nephew, the censor
          having removed which. But {mate} has read one short page three times, and folded it very small.
        effect: [{who: other, morale: 1}]
        options:
          - do: Sit down and hear about it
            command: listen
            hint: It takes as long as it takes.
            text: Somebody at home has got tired of waiting. You say very little, and it turns out to be the right thing.
            effect: {who: mate, morale: 1}
            tick: time
          - do: Talk it over on the march
            command: march
            hint: No delay, if you can find the words while walking.
            check: {score: follow-me, vs: 11, who: you}
            success: {text: By the second mile you have agreed that the person always had a stupid laugh.}
            failure: {text: You say that there are plenty more fish. It was about a grandmother., effect: {who: mate, morale: -1}}
      - do: Save them for the ride home
        command: keep
        hint: Something to stay alive for.
        text: You button the bundle inside your armour. The squad takes a new interest in your safety.
        edge: 1
    things:
      canister: {words: [parachute], text: "Under URGENT, three other people have written NOT OURS."}
      letters: {words: [post, mail], text: "One has been cut down to a stamp and a kiss."}

many-happy-returns:
  needs: on-the-march or in-garrison or underground
  scene:
    title: Many happy returns
    notes: "It is Oath Day. The right words lift the squad."
    text: >-
      During a halt, in a corner where nothing on $planet can see you,
      somebody works out the date on
      Earth. It is Oath Day. There were two hundred
      in the hall when you took yours. A ration biscuit is produced, with a match stuck in it, and people look at you
      as though you might say something.
    say:
      - {when: losses, text: '"{late?} was sick on the recruiting sergeant," says {mate}. "Told everybody."'}
      - '"Not long to go," says {cynic}, "unless they need us, or there''s a war."'
      - '"Best day of my life," says {zealot}, and the awful thing is that it was.'
    options:
      - do: Make a speech
        command: speech
        hint: The right words would carry them a long way. The wrong ones run on.
        check: {score: follow-me, vs: 10, who: you}
        success: {text: You say that you would not swap them. It is about as much as they can stand., effect: {who: mate, morale: 1}, edge: 1}
        failure: {text: "You start naming the two hundred, and then nobody can stop.", tick: time}
      - do: Go round saying why you joined
        command: reasons
        hint: It takes a while. You will know each other better.
        text: "{mate} signed up {mate.reason}, and {other} {other.reason}. Nobody laughs. The match burns right down."
        effect: [{who: mate, morale: 1}, {who: other, morale: 1}]
        tick: time
      - do: Eat the biscuit and clean rifles
        command: rifles
        hint: No fuss. Loose rounds turn up when people empty their pockets.
        text: It is divided with a bayonet, very fairly. You would like there to be another one.
        effect: {bursts: 10}
    things:
      biscuit: {words: [ration], text: "It is older than the war, and has stood up to it better."}
      match: {words: [candle, flame], text: "Two people are shielding it with their helmets."}

right-of-way:
  needs: underground
  scene:
    title: Right of way
    notes: "Blind workers block the tunnel. Waiting costs time and may yield ammunition."
    text: >-
      Your tunnel crosses a wider one, and the wider one is full of workers. They go by nose to
      tail, blind as loaves, each carrying something down: a girder, a door, a child's
      bicycle. Every few minutes there is a gap about as long as a bus.
    say:
      - '"What do they want with a bicycle?" whispers {rookie}.'
      - '"They are not supposed to have an economy," says {scholar}, troubled.'
      - '"Market day," says {farmhand}.'
    options:
      - do: Sprint through a gap
        command: sprint
        hint: No time lost, unless you brush against one.
        check: {score: get-out, vs: 10, who: you}
        success: {text: You call it to the second. The last boot is over as the next load arrives.}
        failure:
          text: You bounce off a worker, which squeals. The road stops dead, and you shoot your way over.
          effect: {bursts: -15}
      - do: Cross under a sheet of roofing
        command: roofing
        hint: Look like a load. It has to be held overhead the whole way.
        check: {score: big-and-dumb, vs: 14}
        success: {text: "{actor takes} the weight, and you merge with the traffic. One of them gives way to you."}
        failure: {text: "It sags, and a worker helpfully takes it, with you underneath, a mile up the road.", tick: time}
      - do: Lie up and watch them pass
        command: watch
        hint: Slow and safe, and there may be pickings at the tail.
        text: It takes an hour. Last of all comes a lame one, dragging a crate with Federal stencils.
        tick: time
        options:
          - do: Relieve it of the crate
            command: crate
            hint: It looks like ammunition.
            text: You swap it for a rock of the same weight. The worker goes on, perfectly satisfied.
            effect: {bursts: 15}
          - do: Walk behind it and study it
            command: study
            hint: You would be readier for the next ones.
            text: After a hundred yards you can tell from the feelers which way it is about to turn.
            edge: 2
    things:
      workers: {words: [worker, road, traffic], text: "They keep to the left. Nobody has ever explained this."}
      bicycle: {words: [girder, door], text: "Its bell goes at every bump, a long way into the dark."}

dormitory:
  needs: underground
  scene:
    title: The underpass
    notes: "Bugs sleep in the walls. They sneak, spend grenades or go round."
    text: >-
      Here the tunnel is ribbed like the roof of a mouth, and the going is easy for about a
      minute. Then your lamps find the place where it widens,
      and the legs folded into the walls, and from all round you comes $sound.
    say:
      - '"The manual says never to do this," whispers {scholar}. "It has a whole page to itself."'
      - '"Warm, isn''t it?" whispers {worrier}. "Why is it warm?"'
      - "{mate} takes hold of the back of your belt, and you do not mention it."
    options:
      - do: Lamps off, and feel your way
        command: dark
        hint: They may sleep through it. If not, they will be very close.
        check: {score: nerves, vs: 13}
        success: {text: "{actor leads}, one hand on the wall. Twice the wall moves. {actor.they keeps} that quiet until you are through."}
        failure:
          text: "{actor puts} a hand on something that takes hold of it."
          effect: {who: actor, hurt: 1D, bursts: -8}
      - do: Roll grenades down the middle
        command: clear
        when: grenades >= 2
        hint: Certain. It will take two.
        text: The walls start to get up, and then are spared the trouble.
        effect: {grenades: -2}
      - do: Back out and find another passage
        command: back
        hint: No fight, and a long way round.
        text: You walk backwards for two hundred metres, and then a long way round.
        tick: time
    things:
      walls: {words: [legs, wall], text: "They are stacked like deckchairs. One leg is twitching, as a dog's does."}
      roof: {words: [tunnel, ribs], text: "It drips, and the drips are warm."}

egg-rows:
  needs: underground
  scene:
    title: The nursery
    notes: "A guarded nursery. They burn it, take an egg hostage, or crawl past slowly."
    text: >-
      The eggs stand in rows across a cavern, waist high, steaming a little. When you put a lamp
      behind one, something inside turns over to face it. The nurses of $enemy are working along
      the far rows with their backs to you. Standing orders say that every egg is a future enemy
      and counts as half.
    say:
      - '"It has hiccups," says {rookie}, and wishes {rookie.they} had not noticed.'
      - '"Half each," says {gambler}, counting. "That''s a weekend pass."'
      - '"Never get between anything and its young," says {farmhand}.'
    options:
      - do: Burn the rows
        command: burn
        hint: It takes a lot of ammunition, and it is the sort of thing that gets you noticed.
        text: They go up like paper lanterns. The noise the nurses make is not in the training film.
        effect: {bursts: -20, points: 2}
      - do: Walk out holding an egg
        command: hostage
        hint: They will not risk it, so long as nobody drops it.
        check: {score: big-and-dumb, vs: 13}
        success:
          text: The nurses follow at ten paces, all the way to the last row. There they stop, and wait.
          options:
            - do: Set it down gently
              command: gently
              hint: A bargain is a bargain, even with them.
              text: One of them turns it over, checking. They let you go. It is not in anybody's report.
              edge: 1
            - do: Hand it back with a grenade under it
              command: trick
              when: grenades
              hint: Standing orders. Division will be pleased, and somebody will not.
              text: It counts as four and a half. {mate} does not speak for some time.
              effect: [{grenades: -1, points: 2}, {who: mate, morale: -1}]
        failure:
          text: It is heavier than it looks, and wet. Everybody watches it roll, and then you run, the wrong way.
          effect: {who: actor, hurt: 3}
          tick: time
      - do: Crawl along the drain
        command: drain
        hint: No fight. Slow, and you will not want to talk about it.
        text: It is eight hundred metres long, and it is not water.
        tick: time
    things:
      eggs: {words: [egg, rows], text: "Each has been turned today. You can see the damp side."}
      nurses: {words: [nurse], text: "They have no beaks to speak of, and are humming."}

doorkeepers:
  needs: underground
  scene:
    title: The doorkeepers
    notes: "Guards check everything by smell. A dead bug's gland would pass them through."
    text: >-
      A wall of chewed rubble closes the tunnel, with one gap in it. The keepers there stroke everything
      that goes through with their feelers, like customs officers. On your side something important has
      died, a pale thing like a sofa, and under its tail is a gland the size of a football. Whoever
      wore that would smell like management.
    say: ['"Anything to declare?" whispers {joker}.', '"I washed this morning," whispers {worrier}. "Why did I wash?"', "{mate} has stepped smartly to the back."]
    options:
      - do: Cut out the gland and smear it on
        command: smear
        hint: You would outrank everything there. A slip of the knife wastes it.
        check: {score: learned, vs: 14}
        success: {text: "The keepers flatten themselves. One carries your packs for half a mile, by a private road.", tick: time -1}
        failure: {text: "It all goes over {actor}. The rest of you dig a way round, and are glad to.", tick: time}
      - do: Blow a gap of your own
        command: blow
        when: grenades
        hint: One grenade, some way along. The roof may join in.
        text: The keepers stay at their post. It is not their department.
        effect: {grenades: -1, hurt: 2}
      - do: Climb the wall further along
        command: climb
        hint: Slow, and it has not quite set.
        text: It is like climbing porridge. Somebody's boot is now part of the defences.
        tick: time
    things:
      keepers: {words: [feelers, gap], text: "A worker that smells wrong is taken to one side and dismantled."}
      gland: {words: [sofa, tail], text: "You can smell it with your eyes."}

pudding:
  needs: among-civilians or on-the-march
  scene:
    title: The dog
    notes: "A stray dog knows a short cut, if she can be persuaded."
    text: >-
      A brown dog is sitting in your way. She has outlived her owners by knowing where the ground is
      hollow, and she walks round certain patches of nothing with great care. Her collar says PUDDING.
      Regulations class her as abandoned equipment. She goes a little way off, and looks back.
    say: ['"Who''s a good equipment?" says {farmhand}.', '"No," says {leader}. "Absolutely not. Has she eaten?"', "{stoic} is already kneeling down."]
    options:
      - do: Get her to show you her way round
        command: coax
        hint: She knows every short cut. She may take some persuading.
        check: {score: nice-boots, vs: 10}
        success: {text: "She inspects {actor's} boots, approves, and saves you half an hour. Then she very sensibly goes home.", tick: time -1}
        failure: {text: "It takes most of an hour and all of the sausage, and she shows you a place where there was once a rabbit.", tick: time}
      - do: Feed her, and call it in
        command: feed
        hint: Somebody will feel better for knowing she is on a list.
        text: "{contact?} puts her down for collection as a lieutenant, to be sure."
        effect: {who: mate, morale: 1}
    things:
      dog: {words: [pudding], text: "One ear is up. It swivels to follow something under the ground."}
      collar: The other side says IF FOUND SHE IS NOT LOST.

have-you-seen:
  needs: among-civilians
  scene:
    title: Have you seen him
    notes: "A mother asks after her dead son. The slow truth earns his ammunition."
    text: >-
      A woman has been waiting for anyone in uniform. She has a photograph of a boy with large ears, who
      joined the Mobile Infantry and wrote every week until Klendathu. She knows that it is a big army.
      She has his hunting ammunition in a biscuit tin, and has been keeping it dry.
    say: ["{mate} looks at the photograph for as long as is decent, and a bit longer.", {when: losses, text: '"Somebody is doing this for {late?}," says {mate}, very low.'}]
    options:
      - do: Have Fleet search the lists
        command: search
        hint: It takes time, and she will know. The squad would want it done for them.
        text: >-
          {contact?} reads it out gently: the first morning, and quick. She thanks you, and asks you to
          thank the pilot. Then she gives you the tin.
        effect: {bursts: 15, points: 1}
        tick: time
      - do: Say that you saw him, and he was well
        command: lie
        hint: No delay, if you can keep your face straight.
        check: {score: good-thing, vs: 11}
        success: {text: "She makes you take the tin, to give to him. It is very heavy.", effect: {bursts: 15}}
        failure: {text: '"He never could grow one," she says, about the moustache. She puts the photograph away.', effect: {who: mate, morale: -1}}
      - do: Say that you are sorry, and go on
        command: sorry
        hint: It is the truth.
        text: She nods. She is already looking past you, for the next uniform.
    things:
      photograph: {words: [boy, picture], text: "The helmet is resting on the ears. He is trying not to smile."}
      tin: {words: [ammunition], text: "Every round has been polished."}

nearly-eighteen:
  needs: among-civilians
  scene:
    title: Nearly eighteen
    notes: "A child tries to enlist. Sent home kindly, she hands over her bombs."
    text: >-
      Your squad is one too many. The extra one has a colander painted grey, a moustache done in pencil
      and a sack of home-made bombs, and has been keeping step for some time. She says that she is
      nearly eighteen. She is about twelve.
    say: ['"That''s the spirit," says {zealot}, and then looks ill.', '"Better turned out than some," says {leader}.', '"I was that," says {rookie}. "I was that last year."']
    options:
      - do: Post her to guard her own house
        command: post
        hint: It has to sound like a real order. She would hand in the bombs.
        check: {score: do-you-get-me, vs: 12}
        success: {text: "{actor tells} her that it is the key to the whole position. She salutes, and runs.", effect: {grenades: 2}}
        failure: {text: She knows when she is being got rid of. You find her behind you twice more., tick: time}
      - do: Walk her home, and tell her what it is like
        command: home
        hint: Slow. It may do one of you good to say it.
        text: She listens all the way. At the gate she gives you the sack, and rubs off the moustache.
        effect: [{grenades: 2}, {who: mate, morale: 1}]
        tick: time
    things:
      colander: {words: [helmet, girl], text: "She has given herself one stripe, which shows restraint."}
      sack: {words: [bombs], text: "Jam jars, weedkiller and nails. They are horribly well made."}

a-witness:
  needs: among-civilians
  scene:
    title: A citizen's signature
    notes: "An old couple need a wedding witness. It costs time and lifts spirits."
    text: >-
      Two of the $locals stop you, holding hands. They are both over seventy. A marriage needs a Federal
      witness, the registrar left on the first boat, and they would rather not put it off again, with
      things as they are. Somebody has made a cake out of what there was.
    say: ['"Forty years they''ve been thinking about it," says {farmhand}. "That''s quick, round our way."', '"I always cry," says {bruiser}, starting.']
    options:
      - do: Do it properly, with an arch of rifles
        command: arch
        hint: It takes time, and everyone will be the better for it.
        text: You do not know the words, so you use the oath of enlistment. It fits surprisingly well.
        effect: [{points: 1}, {who: mate, morale: 1}]
        tick: time
      - do: Sign, and look like an officer doing it
        command: sign
        hint: Two minutes, if they believe in you.
        check: {score: nice-boots, vs: 11}
        success: {text: "{actor signs} with a flourish. The fee is a box of shells from under the bed.", effect: {bursts: 10}}
        failure: {text: "They thank you politely, and you hear them agree to ask somebody else as well."}
    things:
      cake: {words: [icing], text: "Turnip, mostly. The two figures on top are cartridges, one with a veil."}
      couple: {words: [hands, bride, groom], text: "He has a tie on. She has the shotgun."}

last-one:
  needs: in-garrison
  scene:
    title: In case somebody needs it
    notes: "A storeman's last grenades can be won by cards, shouting or a slow form."
    text: >-
      Behind a hatch marked ISSUES sits a storeman with one crate of grenades. He cannot let you have it,
      because it is the last, and he has to keep one in case of an attack. You mention $enemy. He says
      that he has had nothing in writing.
    say: ['"Let me hit him," says {hothead}. "Just as a formality."', '"He is only doing his duty," says {zealot}, with an effort.']
    options:
      - do: Bet him the crate on one cut of the cards
        command: cut
        hint: Your stake is ammunition.
        check: {score: good-thing, vs: 11}
        success: {text: "{actor turns} up the ace. There are several more where that came from.", effect: {grenades: 3}}
        failure: {text: They are his cards., effect: {bursts: -10}}
      - do: Shout until the hatch goes up
        command: shout
        hint: It often works. If not, there is a longer form.
        check: {score: do-you-get-me, vs: 13}
        success: {text: "{actor asks} for his name and number, and {actor:starts} writing.", effect: {grenades: 2}}
        failure: {text: He has been shouted at by experts. He fetches the long form., tick: time}
      - do: Fill in the form
        command: form
        hint: Slow and certain.
        text: Under "Purpose" you put "War". He asks you to be more specific.
        effect: {grenades: 3}
        tick: time
    things:
      crate: {words: [grenades], text: "It has a cloth on it, and a small plant."}
      storeman: {words: [hatch], text: "He has been here three years and has never run out of anything."}

asleep-on-watch:
  needs: in-garrison
  scene:
    title: Asleep at her post
    notes: "A sleeping sentry will be shot unless they cover for her."
    text: >-
      You nearly fall over a sentry. She is asleep standing up, with her chin on the muzzle of her rifle,
      and the roster beside her shows three watches running. It is a shooting matter. Round the corner
      come the boots of a provost corporal, trying each post in turn.
    say: ['"She''s about my sister''s age," whispers {mate}.', '"Rules are rules," whispers {zealot}, moving to block the view.']
    options:
      - do: Keep the provost talking
        command: talk
        hint: One of you wakes her meanwhile. He may take your names instead.
        check: {score: good-thing, vs: 11}
        success: {text: "{actor admires} his boots. When he gets there she is glaring at the horizon, and afterwards she makes you take her spare magazines.", effect: {bursts: 10}}
        failure: {text: "She wakes in time. You are the ones found loitering.", tick: time}
      - do: Stand her watch for an hour
        command: watch
        hint: It costs the hour. The squad will like you for it.
        text: You lay her behind the sandbags and answer to her name. She never knows.
        effect: {points: 2}
        tick: time
      - do: Kick her ankle and walk on
        command: kick
        hint: It is all that you have time for.
        text: '"Halt," she says, to the wall. It may have been soon enough.'
    things:
      roster: {words: [watches], text: "The other names on it have all been ruled through."}
      rifle: {words: [sentry, muzzle], text: "You reach over, very gently, and put the safety catch on."}

# People who come back in a campaign. They reach the squad by radio or parcel, so it can be anywhere.

old-score:
  needs: old-enemy
  mission:
    cast:
      grudge: {tied: hates you, new: civilian, about: Someone the squad crossed on an earlier mission., wants: "An apology.", knows: "Their frequency.", voice: "Gloating."}
  scene:
    title: An old score
    notes: "{grudge?} jams their radio. An apology might end the feud."
    text: >-
      The next voice on the squad channel is one you know. {grudge?} has come by a transmitter and your
      frequency, and has been following the business at $target with interest. Whenever one of you
      starts to give an order, there is a burst of dance music. "I can keep this up all day," says
      {grudge?}. "I have had a lot of time to think about you."
    options:
      - do: Say that you are sorry, and mean it
        command: sorry
        hint: It might end here. If not, you have wasted your breath and your time.
        check: {score: follow-me, vs: 10, who: you}
        success: {text: 'There is a long hiss. "That was all I wanted," says {grudge?}, sounding cheated. The music stops.', untie: grudge hates you}
        failure: {text: "{grudge?} asks you to say it again, for the recording.", tick: time}
      - do: Change every frequency
        command: retune
        hint: Certain, and the squad will be half deaf for a while.
        text: You get through the next hour on hand signals.
        edge: -1
    things:
      channel: {words: [voice, radio], text: Somebody at the other end is eating an apple.}
      music: {words: [dance], text: "It is the same eight bars. They have been chosen with care."}

sworn-statement:
  needs: old-enemy
  mission:
    cast:
      accuser: {tied: hates you, new: civilian, about: Someone who has laid a complaint against the player., wants: "An admission.", knows: "One true charge.", voice: "Aggrieved."}
  scene:
    title: A sworn statement
    notes: "{accuser?} has frozen their supplies. Owning up costs ammunition and ends the feud."
    text: >-
      {contact?} patches through a legal officer, who has forty pages about you from {accuser?}. Your
      supplies are frozen until you answer them. The complainant is on the line as well, breathing. The
      worst of it is that page nine is perfectly true.
    say: [{when: accuser owes you, text: "You did {accuser?} a good turn once. Being in your debt has rankled so much that it gets a chapter."}]
    options:
      - do: Own up to page nine
        command: admit
        hint: You are fined in ammunition. It may be all that was wanted.
        text: '"Oh," says {accuser?}, who had prepared for everything else. The other thirty-nine are withdrawn.'
        effect: {bursts: -15}
        untie: accuser hates you
      - do: Pick the statement to pieces
        command: contest
        hint: Win and you get costs. Either way it will not be forgiven.
        check: {score: learned, vs: 14}
        success: {text: "{actor finds} that pages four and thirty have you on different planets. Somebody hangs up.", effect: {points: 1}}
        failure: {text: The officer thinks it best to read the whole thing aloud., tick: time}
    things:
      statement: {words: [pages, page, complaint], text: "It has an index. You are in it under several headings."}
      officer: {words: [line], text: "He asks whether that noise at your end could be turned down."}

a-parcel:
  needs: old-friend
  mission:
    cast:
      wellwisher: {tied: trusts you, new: civilian, about: A friend from an earlier mission., wants: "A good word.", knows: "Who is asking questions.", voice: "Cheerful."}
  scene:
    title: Not to be opened until needed
    notes: "{wellwisher?} sends grenades and needs vouching for, which costs time."
    text: >-
      At the bottom of the ration bag is a parcel that has followed you through three depots. It is from
      {wellwisher?}: a cake, with two grenades baked into it. The note is cheerful for a page. Then it
      says that some people have been round asking about you, and that a word from you on the record
      would make them stop.
    options:
      - do: Stop and dictate a statement
        command: vouch
        hint: It takes time, and puts your name next to your friend's.
        text: "{contact?} takes it down, and improves the grammar. It will be there by morning."
        effect: {grenades: 2}
        tick: time
        tie: wellwisher owes you
      - do: Eat the cake, and keep out of it
        command: cake
        hint: No delay. There will not be another parcel.
        text: It is a very good cake. You fold the note small.
        effect: {grenades: 2}
        untie: wellwisher trusts you
    things:
      cake: {words: [parcel], text: "The pins have been left sticking out, like candles."}
      note: {words: [letter], text: '"Do not worry about it if you are busy," it ends.'}

night-line:
  needs: old-friend
  mission:
    cast:
      confidant: {tied: trusts you, new: civilian, about: A friend who has seen too much., wants: "To help, unnamed.", knows: "The real map.", voice: "Hushed."}
  scene:
    title: A wrong number
    notes: "{confidant?} can save them an hour, but the line is tapped."
    text: >-
      "Don't say my name," says {confidant?}, on a channel meant for weather. Your friend has got a look
      at the staff map of $target, the real one, and can read you what was left off yours. It would save
      you a good hour. There is a click on the line every ten seconds, and you both know what that is.
    options:
      - do: Take it all down
        command: listen
        hint: You gain time. The call will be traced.
        text: It is every bit as useful as promised. Near the end, somebody knocks on a door.
        tick: time -1
        untie: confidant trusts you
      - do: Get it in hints, as gossip
        command: gossip
        hint: It might fool the listener. It might only muddle you.
        check: {score: good-thing, vs: 12}
        success: {text: "{actor asks} after an aunt, and which side of her is mined. The clicking gets bored.", tick: time -1}
        failure: {text: You lose track of which cousin is north., tick: time}
      - do: Say that it is a wrong number
        command: wrong
        hint: You get nothing, and your friend is safe.
        text: '"So it is," says {confidant?}, after a moment. "Thank you."'
        tie: confidant owes you
    things:
      click: {words: [line, channel], text: "Between clicks, very faintly, somebody is sharpening a pencil."}
      map: {words: [staff-map], text: "Your own copy has a large blank part, marked SATISFACTORY."}

paid-in-full:
  needs: old-debtor
  mission:
    cast:
      debtor: {tied: owes you, new: civilian, about: Someone who cannot forget a debt., wants: "To be square.", knows: "A private supplier.", voice: "Anxious."}
  scene:
    title: Something on account
    notes: "{debtor?} has sold everything to send ammunition. Returning it makes a friend."
    text: >-
      A crate catches up with you, marked HYMN BOOKS. It is full of ammunition, bought at a private
      price by {debtor?}, who has not been sleeping for thinking of what you did. The bill has been left
      in by mistake. To meet it, {debtor?} has sold everything but the bed.
    options:
      - do: Keep it all, and call it quits
        command: keep
        hint: Plenty to shoot, and the debt is paid.
        text: You send word that you are square. It is the best ammunition you have ever had.
        effect: {bursts: 30, grenades: 2}
        untie: debtor owes you
      - do: Take a handful, and send the rest back for a refund
        command: refund
        hint: Little for you now, and a friend for good.
        text: You write on the bill that it was never a loan.
        effect: {bursts: 5, points: 1}
        untie: debtor owes you
        tie: debtor trusts you
    things:
      crate: {words: [ammunition], text: "There is one hymn book, on top, for the inspectors."}
      bill: {words: [price], text: "The last item is a wedding ring, on the credit side."}

called-in:
  needs: old-debtor
  mission:
    cast:
      defaulter: {tied: owes you, new: civilian, about: Someone who has been avoiding the player., wants: "Not to be recognised.", knows: "How to jump queues.", voice: "A false accent."}
  scene:
    title: Not at home
    notes: "{defaulter?} can save them time. Demanding it makes an enemy."
    text: >-
      You have been waiting twenty minutes for a routine clearance when you recognise the voice that keeps
      asking you to hold. It is {defaulter?}, who has a seat at the Fleet exchange now, and who once said
      "anything, ever". The voice has recognised you too, and has acquired an accent.
    options:
      - do: Call in the debt, in front of the whole exchange
        command: demand
        hint: You go to the head of every queue today. It will be resented.
        text: Everything that you are waiting for happens at once. {defaulter?} does not say goodbye.
        tick: time -1
        untie: defaulter owes you
        tie: defaulter hates you
      - do: Ask after the family, and wait
        command: chat
        hint: Shame may do it, and leave you friends.
        check: {score: follow-me, vs: 11}
        success: {text: The accent slips. You are put through ahead of an admiral., tick: time -1, untie: defaulter owes you, tie: defaulter trusts you}
        failure: {text: "The voice has no family, and asks you to hold.", tick: time}
      - do: Let it go for now
        command: later
        hint: The debt will keep.
        text: You decide that you are cleared, and ring off.
    things:
      voice: {words: [accent], text: "It is meant to be Martian, and comes and goes."}
      exchange: {words: [radio, clearance], text: "You are ninth. You have been eighth."}

your-turn:
  needs: old-creditor
  mission:
    cast:
      rescuer: {tied: saved you, new: civilian, about: "Once saved the player, and now needs help.", wants: "The boat.", knows: "What they owe.", voice: "Steady."}
  scene:
    title: Your turn
    notes: "{rescuer?} needs their boat, which costs ammunition. Refusing makes an enemy."
    text: >-
      {contact?} relays a call from the far side of $planet. It is {rescuer?}, without whom you would not
      be standing here, speaking from the roof of a stalled truck with something going round and round it.
      Yours is the only boat in range, and it has your reserve ammunition aboard. It would have to be
      thrown out to make room. {rescuer?} does not mention the last time.
    options:
      - do: Send the boat, and share out what you have
        command: send
        hint: You will be short of ammunition.
        text: Forty minutes later there is a cough on the channel. "Evens," says {rescuer?}.
        effect: {bursts: -20}
        tie: rescuer trusts you
      - do: Talk {rescuer?} through starting the truck
        command: truck
        hint: It costs nothing if it works. If not, the boat goes late and so do you.
        check: {score: learned, vs: 14}
        success: {text: "{actor says} where to hit it. You hear an engine, a bump, and a cheer.", tie: rescuer trusts you}
        failure: {text: "It floods. The boat gets there with nothing to spare.", effect: {bursts: -20}, tick: time}
      - do: Say that you cannot spare it
        command: refuse
        hint: It is even true.
        text: '"No, of course," says {rescuer?}. You hear later that it was a long night, and cost a foot.'
        tie: rescuer hates you
    things:
      call: {words: [truck, channel], text: "Every eight seconds, something scrapes past the microphone."}
      boat: {words: [reserve], text: "It is already pointing that way."}

dining-out:
  needs: old-creditor
  mission:
    cast:
      saviour: {tied: saved you, new: civilian, about: "Someone who once saved the player, and tells people.", wants: "A pension.", knows: "What really happened.", voice: "Expansive."}
  scene:
    title: In their own words
    notes: "{saviour?} exaggerates an old rescue on air. Agreeing costs the squad's respect."
    text: >-
      FedNet wants you for two minutes, live. {saviour?} is in the studio, telling how you were saved, and
      it has grown. There are now sixty bugs in it, and you are weeping and calling for your mother. There
      is a pension in it for {saviour?} if you confirm the details. The squad has gathered round.
    say: ['"Do the voice," says {joker}.', "{mate} has turned the volume up."]
    options:
      - do: Confirm every word
        command: confirm
        hint: You owe that much. The squad will be hard to command for a while.
        text: You say that it was nearer seventy. Behind you, somebody whispers "Mother".
        edge: -1
        tie: saviour owes you
      - do: Tell it as it was, and make that sound better
        command: truth
        hint: The truth was brave enough, if you can put it across.
        check: {score: follow-me, vs: 10, who: you}
        success: {text: "The studio goes quiet. {saviour?} had forgotten that it was real, and gets the pension anyway.", effect: {points: 1}, tie: saviour trusts you}
        failure: {text: "It comes out as a correction. The audience laughs, and not at you.", tie: saviour hates you}
    things:
      studio: {words: [fednet, audience], text: "You can hear a sofa creak. It sounds very soft."}
      squad: {words: [faces], text: "You have never seen them so attentive."}
