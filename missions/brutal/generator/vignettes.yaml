# Scenes that can go in any plot whose facts meet their `needs`.

contentment-gate:
  needs: advancing
  scene:
    title: How are you feeling?
    notes: "A gate admits only the cheerful. Lie, or force it."
    text:
      - >-
        A contentment gate closes $passage. It opens for any citizen who looks into the lens and
        is happy. The $locals reached it with $enemy behind them, and they are still here, heaped
        against the bottom. The one on top has two fingers hooked in the corners of her mouth.
        "Good morning," says the gate. "How are you feeling?"
      - >-
        "Smile!" says the gate. It is a foot thick, and was installed to keep gloom from spreading
        between one part of $site and another. There are scratches all round the lens. A counter
        shows that it has protected the far side from two hundred and six unhappy $locals, all on
        the same night.
    say:
      - '"Let me," says {believer}, and looks down, and cannot.'
      - '"We could be here some time," says {grumbler}.'
    options:
      - do: Tell it you have never been better
        command: smile
        hint: If it catches the lie, there is a film to watch.
        check: {ability: cr, vs: 2}
        success: {text: "{actor shows} it every tooth. The gate is so glad. You have to climb to get through."}
        failure: {text: "It detects a reservation, and shows a long film about harvests. You watch it standing among the dead.", tick: time}
      - do: Lever it off its runners
        command: lever
        hint: No delay either way, but it is wired against vandals.
        check: {ability: st, vs: 3}
        success: {text: "It comes away still asking. {actor puts} a boot through the lens, and everyone does feel better.", edge: 1}
        failure: {text: "It shifts a foot, and then corrects {actor} with the mains. You go through the gap smelling of hair.", effect: {who: actor, hurt: 2d6, burn: yes}}
    things:
      lens: {words: [gate, door], text: "It is set at the height of an average citizen. Somebody has dragged up a box, for a child."}
      dead: {words: [heap, locals, scratches], text: "They were queueing, to begin with."}

thirty-metres:
  needs: advancing
  scene:
    title: Thirty metres
    notes: "A flood. Swimming risks drowning; pumping risks delay."
    text:
      - >-
        A tank has burst somewhere in $site, and the way slopes down into black water until the
        roof meets it. The plan says that it comes up again in thirty metres. Your helmets are
        proof against vacuum, gas and doubt, but the small print excludes liquids. A boot is
        floating by the edge. It turns slowly, though there is no current.
      - >-
        Steps lead down from $passage into water so still that you take it for $floor, until
        somebody treads on it. It fills the way to the roof, and it shorts a helmet's air pump in
        a second. Your lamp shows a handrail going on beneath the surface, and some of the $locals
        still holding it.
    say:
      - '"I remember learning to swim," says {newborn}. "Will that work?"'
      - '"Bad river," says {dogon}.'
    options:
      - do: Send one through with a line
        command: swim
        hint: One long breath. Whoever runs out of it may not come up.
        check: {ability: lf, vs: 3}
        success: {text: "The line pays out, stops for a very long time, and jerks twice. You follow it with your eyes shut. Things bump against you softly."}
        failure: {text: "The line stops. You all go in after it, and drag {actor} out at the far end, grey, with something's grip printed round one ankle.", effect: {who: actor, hurt: 3d6}}
      - do: Start the pumps
        command: pump
        hint: Nobody drowns. If they will not prime, it is a job for the handle.
        check: {ability: in, vs: 4}
        success: {text: "The water drops in a minute. Something long goes down the drain with it, against its will."}
        failure: {text: "You work the handle in turns, and the water gives up what it has been hiding an inch at a time.", tick: time}
    things:
      water: {words: [surface, boot, handrail], text: "It is as warm as a bath, and you wish that it were not."}
      pumps: {words: [pump, handle], text: "Last inspected, says the label, by somebody who found them inspiring."}

great-fan:
  needs: advancing
  scene:
    title: The fan
    notes: "A lethal fan. The only safe way is slow."
    text:
      - >-
        The only way on to $target is the air main, and the fan fills it from side to side. It has
        three blades, each the size of a door. Something has bent the shaft, so that once in every
        few turns it catches, shudders for about two seconds, and tears itself free. One of the
        $locals has tried it. Half of him succeeded.
      - >-
        The wind drags you along the duct by your straps, carrying $air with it. At the end is the
        great fan that breathes for $site, chopping your lamplight into slices. It stalls, and
        you see the way ahead quite clearly. Then it goes on. You time the next stall, and the
        next, and they are not the same.
    say:
      - '"Two seconds," says {professional}. "Call it one."'
      - '"Anyone want a haircut?" says {gallows}, not very loudly.'
    options:
      - do: Dash through and throw the switch
        command: dash
        hint: The quickest of you should make it. There is no nearly.
        check: {ability: mv, vs: 2}
        success: {text: "{actor goes} on the shudder. There is a clang, a pause, and the long sigh of the motor stopping."}
        failure: {text: "It frees itself early. What it does to {actor} jams it for good.", effect: {who: actor, hurt: 4d6}}
      - do: Shoot out the bearing
        command: bearing
        hint: A small mark. Miss, and the blades come off in your direction.
        check: {ability: cb, vs: 2}
        success: {text: "One round. The fan screams, slows, and stands there ticking. It is good to have hit something.", edge: 1}
        failure: {text: "The fan leaves its shaft and comes down the duct in pieces.", effect: {who: everyone, hurt: 1d3}}
      - do: Trace the cable and cut it
        command: cable
        hint: Safe and slow.
        text: When it has run down you can hear the rest of $site, and wish that you had left it on.
        tick: time
    things:
      blades: {words: [fan, blade], text: "One has a sleeve wrapped round it, which waves each time that it comes by."}
      cable: {words: [switch, shaft], text: "The switch is on the far side, for safety."}

list-of-friends:
  needs: advancing
  scene:
    title: The list of friends
    notes: "A sentry gun shoots everyone. Unplugged, it is theirs."
    text:
      - >-
        An automatic gun has been bolted to $cover. It holds a list of friends, and fires on
        everything else. The list was last brought up to date before any of you was decanted. In
        front of it $floor cannot be seen for what it has stopped, some of it $enemy and most of
        it not. The barrel finds you and waits.
      - >-
        "Halt, valued stranger," says the sentry gun. It has a woman's voice, warm and rather
        tired. It has been alone in $passage for weeks, and has shot the $locals who came to
        reload it, the ones who came to fetch those, and a clock. The counter on its side says
        that it has forty rounds left.
    say:
      - '"It is only doing its job," says {believer}, from behind somebody.'
      - '"First thing here that works," says {grumbler}.'
    options:
      - do: Crawl under its arc and unplug it
        command: unplug
        hint: The gun is yours if it works. If not, it is at point-blank range.
        check: {ability: cn, vs: 2}
        success: {text: "{actor goes} through the dead on both elbows, being one of them whenever it looks. It folds up into quite a small case.", effect: {who: actor, give: apde}}
        failure: {text: "A buckle scrapes. It turns out that the gun can look straight down, and it empties itself doing so.", effect: {who: actor, hurt: 2d6}}
      - do: Add yourselves to the list
        command: list
        hint: From a safe distance. A wrong code locks you out for a while.
        check: {ability: in, vs: 3}
        success: {text: '"Hello, friends," says the gun. "It has been so quiet." It follows you with its barrel until you are out of sight.'}
        failure: {text: "It stops listening. You throw things into its arc until it runs dry, and there is only one kind of thing to throw.", tick: time}
    things:
      gun: {words: [barrel, sentry], text: "A sticker on the shield asks how it is doing."}
      list: {words: [friends, counter], text: "There are four names on it. All four are admirals."}

long-drop:
  needs: advancing
  scene:
    title: The drop
    notes: "A chasm. Climbing risks falling; bridging risks delay."
    text:
      - >-
        The $locals have blown a hole across $passage to keep something on one side of it. You
        cannot tell which. A single pipe is left, as thick as a thigh and slick with damp. You
        drop a flare, and it falls for four seconds, lands, and lies burning. Then it is carried
        a little way off and put out.
      - >-
        Without warning, $floor comes to an end. The far edge is eight metres off, lit by $light,
        and a length of walkway stands upright on your side like a raised drawbridge. Warm air
        comes up out of the hole, pauses, and goes back down. You stand there long enough to be
        sure that it is regular.
    say:
      - '"Don''t look down," says {tender}. "I mean it. It might look back."'
      - "{dogon} is the only one who seems cheered."
    options:
      - do: Climb across with a rope
        command: climb
        hint: Quick and silent. It is a very long way down.
        check: {ability: cn, vs: 2}
        success: {text: "{actor makes} the rope fast. You cross one at a time, and something below turns to follow each of you over and back for the next."}
        failure: {text: "{actor slips}, and the rope swings {actor.them} into the far wall. You haul. For a moment something else is hauling too.", effect: {who: actor, hurt: 2d6}}
      - do: Heave wreckage over for a bridge
        command: heave
        hint: Nobody falls. If it goes down the hole, you start again.
        check: {ability: st, vs: 3}
        success: {text: "It lands with an inch to spare. You are all across before the echo has finished."}
        failure: {text: "The first piece goes end over end into the dark, and you never hear it land. The second takes much longer to find.", tick: time}
    things:
      hole: {words: [drop, edge, flare], text: "The sides have been rubbed smooth, about as far down as you can see."}
      pipe: {words: [walkway], text: "There are handprints on it, going out. They get about halfway."}

hurt-my-leg:
  needs: advancing
  scene:
    title: Is anybody there?
    notes: "The crying is a lure. Whoever looks may die."
    text:
      - >-
        "Is anybody there? I've hurt my leg." It is a young man's voice, from somewhere beyond
        $cover, and your way lies right past it. "Is anybody there? I've hurt my leg." There is a
        little cough after "leg". You wait, with your fist raised. The third time, the cough is in
        exactly the same place.
      - >-
        One of the $locals is crying in a side room off $passage, quietly, like someone who has
        been at it for days. The door is ajar and you have to pass it. On the threshold you find
        $sign. The crying stops when you stop. When you shift your feet it begins again, from the
        beginning.
    say:
      - '"It might be somebody," says {tender}. "It might, though."'
      - '"That is how I would do it," says {professional}.'
    options:
      - do: Keep them walking
        command: walk
        hint: If you cannot hold them, somebody will go to look, and not come back.
        check: {ability: wp, vs: 2}
        success: {text: "{actor counts} the paces aloud. Behind you the voice tries a woman, then a child, and then gives up."}
        failure:
          text: '"I''ll only be a second," says {mate}. There is no shot and no scream. As you run, the voice starts again, and it has a new thing to say. It says that it will only be a second.'
          kill: mate
      - do: Listen for where it really is
        command: listen
        hint: Hard. Get it right and you shoot first; get it wrong and you fight.
        check: {ability: nt, vs: 2}
        success: {text: "{actor points}, a long way above the voice. You all fire. It goes on asking for help for some time after it lands.", edge: 1}
        failure:
          text: You riddle the place where the voice is. It was only the bait. The rest has been waiting further on.
          fight:
            aim: Beat off the ambush
            map: |
              ###############
              #...=...#...N.#
              #A.@......=...#
              #....=..#.....#
              ###############
            hold: 2
            foes: {spend: light}
            ground:
              bed: {name: an iron bedstead, use: block, do: throw the bedstead across, text: It is where the voice was learned.}
            turns: []
      - do: Burn the place out first
        command: burn
        when: flamers
        hint: Safe, once it has cooled. You will never know.
        text: The voice says something that it has not said before. You do not discuss it.
        tick: time
        edge: -1
    things:
      voice: {words: [crying, cough], text: "It never breathes in."}
      door: {words: [threshold, room], text: "The dust in front of it has been smoothed over, to look undisturbed."}

last-marines:
  needs: advancing and not deserted
  scene:
    title: The last marines
    notes: "Frightened survivors bar the way. Honesty earns mines."
    text:
      - >-
        Bed frames have been welded across $passage, and a dozen $locals are behind them with
        rivet guns. You announce that you are Republic Marines and that they are saved. "That's
        what the last ones said," a woman calls. "They took the food and the able-bodied. Then
        some other things came, and they said it too."
      - >-
        A shot rings off $cover. "Helmets off!" somebody screams. "Show us your faces!" You do,
        and it is a mistake. The $locals behind the barricade have never met replicants, and have
        had a very bad week, and now they are looking at three soldiers with the same face. You
        hear several things being cocked.
    say:
      - '"But we are the good news," says {believer}.'
      - '"I would not let us in," says {short-timer}.'
    options:
      - do: Tell them the truth
        command: truth
        hint: Say that no rescue is coming. It takes time, but they have been making mines.
        tick: time
        check: {ability: wp, vs: 2}
        success: {text: "It is the first thing they have believed in years. An old man gives you the two mines that they were keeping for the end, and asks you to shut the barricade after you.", effect: {give: [concussion-mine, concussion-mine]}}
        failure: {text: They let you through in silence. One of them has started explaining it to the children.}
      - do: Promise them seats on the shuttle
        command: promise
        hint: There are no seats. If they see that, somebody will fire.
        check: {ability: cr, vs: 3}
        success: {text: "They drag the beds aside and press their last med-kit on you. When you look back, they are packing.", effect: {who: actor, give: med-kit}}
        failure: {text: '"What colour is it?" asks a boy, and {actor hesitates}. It is only one rivet. They are so appalled that they let you through.', effect: {who: actor, hurt: 2d6}}
      - do: Walk up to them, looking enormous
        command: loom
        hint: Quick. It needs only one of them to lose their head.
        check: {ability: sz, vs: 2}
        success: {text: "{actor keeps} coming until a muzzle is touching armour. They have been obeying that uniform all their lives, and they do it again."}
        failure: {text: "They fire everything they have, and run. It is mostly nails.", effect: {who: actor, hurt: 2d6}}
    things:
      barricade: {words: [beds, frames], text: "One of the beds is a cot."}
      guns: {words: [rivet, locals], text: "They are being held the way that people hold a wet cat."}

complimentary-warmth:
  needs: advancing
  scene:
    title: Complimentary warmth
    notes: "A generator leaks. They take radiation, or lose time."
    text:
      - >-
        The pile that powers $site has cracked, and the way ahead is a lovely blue. Your dose
        badges have been designed not to alarm: each shows a little sun, which smiles more widely
        as the figure rises. Fifty metres short of the doorway they are showing teeth. Even $enemy
        has gone round.
      - >-
        You taste coins. Ahead, the shielding has come off the generator, and three $locals are
        sitting beside it with their spanners in their laps, perfectly preserved. {control?}
        advises that the effects take six years to appear, and that as you are built to last five,
        the area is rated safe.
    say:
      - '"Finally, a perk," says {short-timer}.'
      - '"It is the nicest colour I ever saw," says {dreamer}.'
    options:
      - do: Send one in to shut the shield
        command: shield
        hint: One of you takes the dose for all. The toughest may shrug it off.
        check: {ability: lf, vs: 3}
        success: {text: "{actor winds} it shut, forty turns, and {actor:comes} out with a tan on one side."}
        failure: {text: "{actor gets} it shut and {actor:walks} back, saying that it was nothing. Then the nosebleed starts.", effect: {who: actor, hurt: 2d6, burn: yes}}
      - do: Run through together
        command: sprint
        hint: No delay, and a little for everybody.
        text: It is like running past an open oven. Afterwards, with your eyes shut, you can still see sparks.
        effect: {who: everyone, hurt: 1d2}
      - do: Go round, as the enemy did
        command: round
        hint: Safe and slow.
        text: You know its path by $sign. It is the first sensible guidance that you have had.
        tick: time
    things:
      badge: {words: [badges, sun, dose], text: "Yours has started to wink."}
      shield: {words: [pile, generator, shielding], text: "It winds shut by hand. The handle is on the inside."}

routine-enquiry:
  needs: advancing or dug-in
  scene:
    title: A routine enquiry
    notes: "Morale officers want a name. Lie, suffer or inform."
    text:
      - >-
        Every suit in the squad locks at the knees. A pleasant voice from the Office of Morale
        explains that a defeatist remark was recorded in $passage eleven minutes ago, and that you
        may move as soon as you say whose it was. You stand like skittles, lit by $light. Not
        far off you can hear $sound.
      - >-
        Your armour stops walking. Somebody in the squad, says the Office of Morale, has referred
        to $enemy as "winning", when the approved description is $official. It needs only a name.
        The correction is given through the collar and is seldom permanent. "I'm sorry," says
        {control?}, underneath. "They have a key to my desk."
    say:
      - '"Give them me," says {short-timer}. "What can they take?"'
      - "{mate} is looking straight ahead, and has gone the colour of lard."
    options:
      - do: Blame somebody who is dead
        command: blame
        hint: They may check. Then it is an interview for everyone.
        check: {ability: cr, vs: 3}
        success: {text: "{actor gives} a name off a memorial. The voice says that it has had trouble with that one before. Your knees unlock.", edge: 1}
        failure: {text: "That marine has already been blamed twice today. You are interviewed one at a time, where you stand.", tick: time}
      - do: Say that it was you
        command: confess
        hint: It will hurt. The squad will not forget it.
        text: The collar thanks you for your honesty, and then you lose some seconds. When you can see again, two of them are holding you up.
        effect: {hurt: 2d6}
        edge: 1
      - do: Give them a name
        command: name
        hint: Over at once, and there is a reward.
        text: "{mate} does not make much noise. Afterwards {mate.they walks} at the back, and nobody passes you the water."
        effect: [{who: mate, hurt: 1d6}, {credits: 150}]
        edge: -1
    things:
      collar: {words: [suit, armour, knees], text: "You had always taken that part for a coat hook."}
      voice: {words: [office, morale], text: "It is eating something, quietly, between sentences."}

lunch-tin:
  needs: advancing
  scene:
    title: Click
    notes: "Somebody is standing on a mine. Safety is slow."
    text:
      - >-
        It is quite a small sound. Everyone stops, and looks down, and the marine on point says,
        "That was me." The $locals have been making mines out of lunch tins and hiding them
        under $floor, to welcome $enemy. This one has a picture of a rabbit on the lid. It will go off
        when the weight does.
      - >-
        The path past $cover has been swept, and you are just thinking how pleasant that is when
        something sinks half an inch under the leading boot. It is a Republic mine. The label asks
        you to remain where you are and gives a number to call. The leg has already begun to
        shake.
    say: ['"Go on ahead," says {mate}, who is standing on it. "I''ll catch you up."']
    options:
      - do: Disarm it under the boot
        command: disarm
        hint: You keep the mine. A slip catches both of them.
        check: {ability: in, vs: 3}
        success: {text: "{actor lies} cheek to the ground and {actor:slides} a pin home. The boot has to be lifted off by hand.", effect: {who: actor, give: concussion-mine}}
        failure: {text: There is a second trigger under the first., effect: [{who: mate, hurt: 2d6}, {who: actor, hurt: 1d6}]}
      - do: Take a run and tackle them off it
        command: tackle
        hint: There is half a second's delay in the fuse. Only one is at risk.
        check: {ability: mv, vs: 3}
        success: {text: "Two bodies land behind $cover as the roof comes down in flakes. Both of them are laughing, or something like it.", edge: 1}
        failure: {text: "It is a quarter of a second. {mate} is on the side nearer the blast.", effect: {who: mate, hurt: 2d6}}
      - do: Swap the weight, a little at a time
        command: weight
        hint: Safe and slow.
        text: It takes most of the squad's rations and a dead man's toolbox. You had not known that a marine came to so little.
        tick: time
    things:
      mine: {words: [tin, label, lid], text: "You can see one edge of it. It has been polished."}
      leg: {words: [boot], text: "It is doing its best."}

second-sitting:
  needs: deserted
  scene:
    title: Second sitting
    notes: "An abandoned party offers a slow meal, or money."
    text:
      - >-
        Nobody has told the canteen. Three times a day it has laid sixty places for the $locals,
        and three times a day it has cleared them, and you have arrived for supper. There is
        steam coming off it. You have lived on grey paste since the tank, and remember meals like
        this only because somebody else once ate them.
      - >-
        The $locals were having a party. There are paper hats on $floor, and a banner that thanks
        the Republic for another year. All the chairs have gone over backwards in the same
        direction. In the middle of the table, under a glass cover, stands a whole cake with the
        knife laid ready beside it.
    say: ['"Is that what a potato looks like?" asks {newborn}.', '"Sit down, all of you," says {tender}. "Just once. At a table."']
    options:
      - do: Sit down and eat
        command: eat
        hint: It takes time, and does everybody good.
        text: You post a sentry and take off your helmets. Somebody asks for something to be passed, just to have said it.
        effect: {who: everyone, heal: 1d6}
        edge: 1
        tick: time
      - do: Go through the coats
        command: coats
        hint: No delay. They do not need their wages now.
        check: {ability: cr, vs: 2}
        success: {text: "{actor does} it quickly, leaving the photographs.", effect: {credits: 150}}
        failure: {text: "In the third pocket is a very small mitten. {actor puts} everything back.", edge: -1}
    things:
      table: {words: [places, cake, supper], text: "One place has a cushion on the chair, to bring somebody up to the right height."}
      coats: {words: [pegs, hats], text: "Nobody stopped for them."}

doctor-will-see-you:
  needs: dug-in or advancing
  scene:
    title: The doctor will see you
    notes: "An automatic surgeon offers risky healing, or supplies."
    text:
      - >-
        The clinic of $site is a couch with eleven arms. It is spotless and has been lonely. A
        screen lists its recent patients, all $locals, all discharged as fit for work, including
        one who came in two deliveries. The arms lift a little as you enter, like a dog that has
        heard the word "walk".
      - >-
        The automatic surgeon has been practising. It has had nobody to treat since $enemy came,
        so it has sewn up the pillows, the curtains and the mouth of the man on the poster. The stitches are
        beautiful. It asks who is first, and beside it is a locked cabinet with a green cross.
    say:
      - {when: wounded, text: '"I feel much better," says somebody at the back, dripping.'}
      - '"I am under warranty," says {short-timer}. "Just."'
    options:
      - do: Let it treat the squad
        command: treat
        when: wounded
        hint: Set it for replicants first, or it will improvise.
        check: {ability: in, vs: 3}
        success: {text: "It is quick and gentle, and gives each of you a sticker.", effect: {who: everyone, heal: 2d6}}
        failure: {text: "It mends everyone, and then finds something in {mate} that is not in its book. You are a long time getting it to let go.", effect: [{who: everyone, heal: 1d6}, {who: mate, hurt: 1d6}], tick: time}
      - do: Force the cabinet
        command: cabinet
        hint: A med-kit to carry. The surgeon may object.
        check: {ability: st, vs: 2}
        success: {text: The door comes off. The arms droop as you leave., effect: {who: actor, give: med-kit}}
        failure: {text: "It diagnoses agitation, and has three needles into {actor} before the lock gives.", effect: {who: actor, give: med-kit, hurt: 1d6}}
      - do: Ask for something to keep you sharp
        command: tonic
        hint: It works at once. It is not good for you.
        text: It is what the $locals were given for double shifts. You can hear your own hair growing.
        effect: {hurt: 1d6}
        edge: 1
    things:
      arms: {words: [surgeon, couch, clinic], text: "One of the eleven is only for patting."}
      cabinet: {words: [cross, lock], text: "It is to be opened in an emergency, on a week's notice."}

squad-before:
  needs: deserted
  scene:
    title: The squad before
    notes: "A marine is expiring. Staying, though slow, earns his kit."
    text:
      - >-
        The beacon is on a sergeant, and the sergeant is under $cover from the ribs down. She has
        been there four days. She was given your orders, she says, and was also the first.
        Her squad went on without her. She is not in pain, so long as nobody moves anything, and she would
        like it if you did not go just yet.
      - >-
        A marine is sitting in a cupboard off $passage with his helmet in his lap. There is not a
        mark on him. His five years ran out this morning, in the middle of a patrol, and he has
        got as far as not being able to feel his hands. {control?} says that there is nobody of
        that number, and then, "Tell him hello."
    say: ['"So that is what it looks like," says {short-timer}.', "{tender} has already sat down."]
    options:
      - do: Stay until the end
        command: stay
        hint: It takes time. You will be left everything, and be the better for it.
        text: It comes out in pieces, between other things. You learn where the squad hid its sensor and dressings, and that somebody once had a dog. You are not sure exactly when it is over.
        effect: {give: [motion-sensor, med-kit]}
        tick: time
      - do: Ask for the grenades, and go
        command: grenades
        hint: No delay. It is what you would expect in their place.
        text: '"Of course," says the marine. "Silly of me." You are given two, and asked to leave the third.'
        effect: {give: [plasma-grenade, plasma-grenade]}
    things:
      marine: {words: [sergeant, beacon], text: "The boots are your size. They all are."}
      grenades: {words: [grenade], text: "Three, laid out in a row, with the pins already straightened."}

what-i-did:
  needs: deserted
  scene:
    title: What I did this week
    notes: "A child's notebook may lead to hidden supplies."
    text:
      - >-
        The $locals had a schoolroom, with eight small chairs. The drawings on the wall are dated,
        and go back two months. The same shape is in all of them, first at the edge of the paper,
        then behind the house, then in the bedroom. It is a good likeness of $enemy. The teacher
        has written on each one, in red, "There is no such thing."
      - >-
        Under a bunk you find a den made of blankets, and in it an exercise book. One of the
        children of $site has been keeping watch on $target, with times, in a code of her own
        made of animals. She took it to the grown-ups twice. The last page is not in code. It
        says, "I am going to be very quiet now."
    say: ['"I had that blanket," says {newborn}. "I mean, I remember it."', "{mate} straightens one small shoe beside the other."]
    options:
      - do: Read it as a scout's report
        command: study
        hint: The children saw everything, even where the grown-ups hid things. It may be slow.
        check: {ability: in, vs: 4}
        success: {text: "{actor lays} the pages in order. One shows where Daddy keeps the bangs. It is the best intelligence that you have ever been given.", effect: {give: [plasma-grenade, concussion-mine]}}
        failure: {text: "You stare until the crayon swims. All that you learn is that they were frightened.", tick: time}
      - do: Look in the hiding places
        command: search
        hint: Somebody small might have lasted. You may not like what you find.
        check: {ability: nt, vs: 2}
        success: {text: "{actor finds} a loose vent, fresh crumbs, and two eyes a long way in. They will not come out. You leave all your chocolate, and walk on a good deal taller.", edge: 2}
        failure: {text: "They were good hiding places. Each has been opened from behind.", edge: -1}
      - do: Shut the door quietly
        command: shut
        hint: Nothing gained, and nothing more to carry.
        text: Somebody turns off the night light.
    things:
      drawings: {words: [drawing, book, pages], text: "The sun is in the corner of every one, with a smile, as required."}
      blanket: {words: [den, chairs, bunk], text: "There is a password on it, in crayon. You say it, under your breath."}

peace-of-mind:
  needs: dug-in or advancing
  scene:
    title: Peace of mind
    notes: "A shop sells equipment. Pay, or risk delay by fraud."
    text:
      - >-
        A vending machine stands in $passage, selling Peace of Mind. It has motion sensors on the
        top row and grenades on the bottom. The price rises with demand, and you can follow the
        last night of $site on the little display, hour by hour. One of the $locals is kneeling
        at the slot with a fistful of coins. He was four short.
      - >-
        The company store is shuttered, but the hatch lights up and wishes you a productive day.
        Behind the glass is everything that the $locals would have needed to hold off $enemy,
        still in its wrapping. The glass is the only thing you have seen here that has not been so
        much as scratched.
    say: ['"It would not be fair to give it away," says {believer}, uncertainly.', '"Does it do soup?" asks {grumbler}.']
    options:
      - do: Pay the 150 credits
        command: pay
        when: credits >= 150
        hint: A motion sensor and a plasma grenade, with no fuss.
        text: It asks whether you would like to round up for the widows.
        effect: {credits: -150, give: [motion-sensor, plasma-grenade]}
      - do: Charge it to a dead man
        command: charge
        hint: Free, unless it holds you for the manager.
        check: {ability: cr, vs: 3}
        success: {text: "{actor borrows} a thumb. The debt will pass to his children.", effect: {give: [motion-sensor, plasma-grenade, concussion-mine]}}
        failure: {text: "A cuff closes on {actor's} wrist until the manager can come. You have seen what is left of the manager. You start sawing.", tick: time}
      - do: Keep your money
        command: pass
        hint: No cost and no delay.
        text: It calls after you, lowering the price, until you are out of hearing.
    things:
      glass: {words: [machine, hatch, store], text: "It is the same stuff that they decided was too dear for your visor."}
      price: {words: [display, coins, slot], text: "It goes up by one while you are looking interested."}

spares:
  needs: dug-in or advancing
  scene:
    title: Spares
    notes: "Their sleeping replacements can be robbed of healing or kit."
    text:
      - >-
        Just past $cover is an Armada crate the size of a bus, humming. It was delivered to $site a
        week before you were briefed. Inside are ten tanks, and in the tanks, with their knees
        drawn up and their hair drifting, is the squad. The name tapes are already sewn. A timer
        on the lid has been set for tomorrow morning.
      - >-
        You wipe the frost from a tank and find one of your own squad asleep in it, unscarred.
        There is a whole row. The docket says that they are to be woken when the present issue has
        been used, and sent to $target, and told that they are the first. "You weren't meant to look
        in there," says {control?}.
    say: ['"I look so well," says {short-timer}.', '"Was I in one of these?" asks {newborn}. "Was it here?"', "{mate} has found the right tank, and laid a palm on it."]
    options:
      - do: Draw off their fluid for your wounds
        command: fluid
        hint: It drains slowly, and heals like nothing else. One will not wake.
        text: It closes cuts while you watch. The level in the end tank drops past the mouth, and the sleeper frowns.
        effect: {who: everyone, heal: 3d6}
        tick: time
      - do: Take the kit laid out for them
        command: kit
        hint: They will have to manage without.
        text: It is better than yours. It has occurred to somebody that the second attempt is the one to spend money on.
        effect: {give: [plasma-grenade, concussion-mine]}
      - do: Leave them a note
        command: write
        hint: It takes a while to agree on the words. It steadies everyone.
        text: In the end you put what is true, and what to watch out for, and "Have the day off." Then you set about making sure that nobody reads it.
        edge: 2
        tick: time
    things:
      tank: {words: [tanks, sleeper, crate], text: "Yours has no scar on the chin. You had been rather proud of that."}
      docket: {words: [timer, tapes], text: "It is a standing order."}

office-plant:
  needs: dug-in
  scene:
    title: The office plant
    notes: "A thirsty Moyan offers information, or healing sap."
    text:
      - >-
        In the manager's office, a large shrub asks if you have any water. It is a Moyan. It came
        to $site as an observer three years ago, was put in a corner, and has been too polite to
        mention the mistake. Its roots have gone through the pot and under $floor, a very long
        way. It has felt everything that walked here since.
      - >-
        "You are standing on me," says a hedge. The $locals took the Moyan's sled away, pending
        a permit, and have been hanging their coats on it. It watched $enemy come through, and was
        not thought worth killing. Most of its leaves are on the carpet. It would be glad to talk,
        though it has never been known to do so quickly.
    say: ['"We are supposed to report shrubs," says {believer}.', "{dogon} bows to it, with all four hands on the floor."]
    options:
      - do: Empty your canteens, and listen
        command: water
        hint: It has felt where things are buried. It speaks very slowly.
        text: It tells you, one word to a breath, which tile the manager hid his mines under. It asks you to open the blind before you go.
        effect: {give: [plasma-mine, concussion-mine]}
        remember: moyan-friend
        tick: time
      - do: Ask for some sap
        command: sap
        hint: It closes wounds, if you cut in the right place.
        check: {ability: nt, vs: 1}
        success: {text: "It shows {actor} where. The sap stings, and smells of a summer that none of you has had.", effect: {who: everyone, heal: 1d6}}
        failure: {text: '"Not there," it says, some time afterwards. It has thorns, and apologises for them.', effect: {who: actor, hurt: 1d6}}
      - do: Report it as a spy
        command: report
        hint: There is a bounty. The squad will think less of you.
        text: '"I expect that you need the money," it says, as you reach the door.'
        effect: {credits: 200}
        edge: -1
    things:
      shrub: {words: [moyan, hedge, leaves], text: "Somebody has been putting out cigarettes in it. It has kept them, in case they are wanted."}
      pot: {words: [roots], text: "It has an inventory number, and is down as furniture."}

passed-by-the-censor:
  needs: deserted
  scene:
    title: Passed by the censor
    notes: "Sending censored pleas lifts spirits. Burning them pays."
    text:
      - >-
        Every letter that the $locals wrote home is here, in sacks, opened. A machine has been
        sending cheerful ones in their place. It is still at it, in all their different
        handwritings, telling sixty mothers that the food is good. You read a real one. It says that there is something in the walls. It is five months old, and has been stamped SEEN.
      - >-
        The censor of $site has died at his desk, of his own pistol, with his tray empty. He read
        every plea that the $locals sent about $enemy, and blacked out each one, and kept copies.
        They are in a box by the transmitter, addressed and in order. He has left the key in the
        switch. He just could not turn it.
    say: ['"There will be a reason," says {believer}, reading another. "There will be."', '"Nobody has ever written to me," says {dreamer}.']
    options:
      - do: Send the real ones
        command: send
        hint: It would put heart in the squad. If it is traced, there is a fine.
        check: {ability: in, vs: 3}
        success: {text: '{actor feeds} them in by the handful. "I am getting some interference," says {control?}. "I expect it will last about two more minutes."', edge: 1}
        failure: {text: "About half have gone when the line is cut. The postage is stopped from your pay, and you are kept to hear why.", effect: {credits: -100}, tick: time}
      - do: Burn them, as regulations require
        command: burn
        hint: There is a bonus for tidiness.
        text: They burn very well. You all stand a little way off, and nobody warms their hands.
        effect: {credits: 100}
      - do: Bar the door and rest
        command: rest
        hint: Time to see to wounds.
        text: Mail sacks make good beds. The rustling keeps you from quite sleeping.
        effect: {who: everyone, heal: 2d6}
        tick: time
    things:
      letters: {words: [sacks, box, letter], text: "Most of them end by telling somebody not to worry."}
      stamp: {words: [censor, machine, desk], text: "It has been used so much that it now says SEE."}

standing-room:
  needs: advancing and not deserted
  scene:
    title: The congregation
    notes: "Mindless victims grab whoever touches them. Detouring is slow."
    text:
      - >-
        You have found the $locals. About two hundred of them are standing in the dark, an arm's
        length apart, all facing $target. They are breathing, in time. Dust has settled on their
        open eyes. Something has been done to the back of each neck, quite neatly, and the only
        door is on the far side.
      - >-
        The room is full of $locals, upright and barefoot on $floor, swaying like weed. Whatever
        $enemy wanted from them, it has left the rest switched on. A cartridge rolls from
        somebody's pouch and touches a toe. That one's mouth falls open, and so do the mouths of
        the six nearest, and they all draw breath, and hold it.
    say:
      - '"Can they see us?" whispers {newborn}. "Can they see us and not say?"'
      - '"Elbows in," whispers {leader}.'
    options:
      - do: Thread between them
        command: thread
        hint: Touch one, and they will all take hold.
        check: {ability: cn, vs: 2}
        success: {text: "{actor finds} a path. Near the door, one of them is crying, without any expression, and you have to duck under the drip."}
        failure:
          text: A sling brushes a hand. Two hundred people make the same noise, and close their fingers on whatever is nearest. You leave some skin behind.
          effect: {who: everyone, hurt: 1d3}
      - do: Have the adept look inside one
        command: sense
        when: psi
        hint: They are joined to something. It may look back.
        check: {ability: ps, vs: 2}
        success: {text: "For a moment {actor has} four hundred feet, and {actor:moves} them. The crowd parts, and shows you a short cut.", tick: time -1}
        failure: {text: "{actor stands} very straight and {actor:turns} to face the same way. It takes four of you to get {actor.them} out of the door.", effect: {who: actor, hurt: 1d6}, tick: time}
      - do: Edge round by the wall
        command: wall
        hint: Safe and slow.
        text: It takes half an hour. When you look back from the door, they are all facing you.
        tick: time
    things:
      necks: {words: [neck, locals, crowd], text: "The stitches are very small. Somebody took a pride."}
      door: {words: [wall], text: "Forty paces. You count about thirty elbows on the way."}

one-too-many:
  needs: dug-in
  scene:
    title: Numbering off
    notes: "An enemy answers the roll. Shoot, or check slowly."
    text: >-
      You have the sentries number off. The voices come out of the dark one after another, bored and familiar, and the count is one too many.
      You have them do it again. The extra one is over by $cover, and has got the boredom exactly.
    say: ['"Echo," says {professional}, and changes to a full magazine.', '"Is it on the ration strength?" whispers {grumbler}.', Nobody will own to having been last.]
    options:
      - do: Call the roll once more, and fire at the last voice
        command: fire
        hint: You had better have counted right.
        check: {ability: nt, vs: 2, dice: 1}
        success: {text: "It gets half the number out. It was wearing one of our grenade belts, and {actor takes} that back.", effect: {give: plasma-grenade}}
        failure: {text: It has changed places. The scream is one of yours., effect: {who: mate, hurt: 1d6}}
      - do: Lamps on every face
        command: lamps
        hint: Safe, and slow.
        text: This time the count is right. Beside $cover there is a warm patch on $floor, where somebody has been sitting for hours.
        tick: time
    things:
      dark: {words: [voice, sentries], text: "There is a shape there, leaning just as you lean."}

tea-lady:
  needs: inhabited
  scene:
    title: Something hot
    notes: "A woman mothers them. Accepting is slow, and restores them."
    text: >-
      One of the $locals has come out to you with a tray, across forty yards that you would not cross yourself. She has used the good cups. Her son is a marine, she says, or at any rate they
      took a scraping from him, and she looks from one of your faces to the next. Three of you have his chin.
    say: ['"What do I do?" whispers {newborn}.', '"Take your helmet off," says {tender}. "Go on."', The cups are rattling.]
    options:
      - do: Sit with her, and be him for a while
        command: sit
        hint: It takes time, and does everybody good.
        text: You are told that you are too thin, and asked whether you are still seeing that girl. You say that it did not work out.
        effect: {who: everyone, heal: 1d6}
        tick: time
      - do: Get her back under cover, fast
        command: cover
        hint: No delay. Somebody has to cross that ground twice.
        check: {ability: mv, vs: 3}
        success: {text: "{actor comes} back with a clean vest and her own first aid tin.", effect: {give: med-kit}}
        failure: {text: "She gets there. {actor is} noticed on the way back.", effect: {who: actor, hurt: 1d6}}
    things:
      cups: {words: [tray, tea], text: "There are eleven. She has brought one for herself, in hope."}

volunteers:
  needs: inhabited
  scene:
    title: The Junior Defenders
    notes: "Children bring a live mine, which could be kept."
    text: >-
      Five children of $site report for duty, in paper helmets. They have seen the films, and know that $enemy is $official and runs away if you shout. They have brought their own
      mine, which they found, and have been rolling it along $passage with a stick.
    say: ['"That is the spirit," says {believer}, and then, "Oh, no."', '"Nobody sneeze," says {gallows}.', It is ticking.]
    options:
      - do: Make the mine safe
        command: safe
        hint: You could use it. Send them round the corner first.
        check: {ability: in, vs: 3}
        success: {text: "{actor finds} the pin, which the smallest is wearing as a medal.", effect: {give: plasma-mine}}
        failure: {text: "{actor gets} it most of the way down a drain. The children cheer.", effect: {who: actor, hurt: 1d6, burn: yes}}
      - do: Post them to guard the underside of a bed
        command: post
        hint: It takes a proper briefing. They will be as safe as anybody.
        text: You tell them that it is the key to the whole position, and sink the mine in a water butt. They salute. The squad is quiet for a while, and then cleans its guns.
        tick: time
        edge: 1
    things:
      helmets: {words: [children, paper], text: "Folded from the Evening Bulletin. One says ALL WELL across the front."}

complaint:
  needs: inhabited
  scene:
    title: A complaint
    notes: "A man denies the enemy in his back room."
    text: >-
      One of the $locals wishes to speak to whoever is in charge. There is no such thing as $enemy; he has it from the Bulletin. Yet you have broken his door and frightened his wife,
      who has been in the back room since Tuesday and will not answer. From the back room comes a small, wet, busy noise.
    say: ['"Sir," says {tender}, "come and stand over here by me."', '"He does have it from the Bulletin," says {believer}.', He has a pencil ready for your number.]
    options:
      - do: Go and look in the back room
        command: enter
        hint: Somebody should. Be quick on the trigger.
        check: {ability: cb, vs: 2}
        success: {text: "{actor fires} twice and {actor:shuts} the door. He gives you the gun that he never needed, and asks if she said anything. You say yes.", effect: {give: hand-flamer}}
        failure: {text: "It goes out through the wall, by way of {actor}. He says that you will be hearing about the wall.", effect: {who: actor, hurt: 2d6}}
      - do: Pay for the door, and move him next door
        command: pay
        hint: Fifty credits. He need not know until tomorrow.
        text: He counts it, and calls through the keyhole that he will not be long. You nail the room shut behind him.
        effect: {credits: -50}
    things:
      room: {words: [door, noise], text: "He has been leaving trays outside. They have been taken in."}

lottery:
  needs: inhabited
  scene:
    title: The draw
    notes: "Survivors have raffled imaginary seats. Lying earns a med-kit."
    text: >-
      Some of the $locals have decided that there will be six seats on your shuttle, and have held a raffle. They bring you the winners, washed, with labels on. The losers
      have come too, to show that there are no hard feelings, and have clubbed together to buy you something. Nobody has asked you about the seats.
    say: ['"There are no seats," mutters {professional}. "There is barely a floor."', '"Number four is holding a goldfish," says {dreamer}.', They wait for you to say a few words.]
    options:
      - do: Tell them that you can promise nothing
        command: truth
        hint: It has to be done properly, or you will be here for an hour.
        check: {ability: wp, vs: 2}
        success: {text: "They take off the labels. One of the losers looks, if anything, relieved, and they go back to work on their door together.", edge: 1}
        failure: {text: They think that you are objecting to the method. They hold the draw again., tick: time}
      - do: Congratulate the winners
        command: congratulate
        hint: You get the present. The squad will have heard you.
        text: It is a med-kit, with a bow on. They ask what time they should be ready.
        effect: {give: med-kit}
        edge: -1
    things:
      labels: {words: [winners, raffle], text: "One has been altered, from a woman's name to a child's, in the woman's writing."}

# People who come back in a campaign.

poison-pen:
  needs: old-enemy
  mission:
    cast:
      accuser: {tied: hates you, new: civilian, about: "Someone who hates the player, and has written in.", wants: "The squad punished.", knows: "What they did last time.", voice: "Aggrieved."}
  scene:
    title: A concerned citizen
    notes: "An old enemy has informed on them. They can apologise, or inform in return."
    text: >-
      {control?} has to read you a letter. It is from {accuser?}, it runs to nine pages, and it says that you have been heard to sigh during the anthem. The Office of Morale has
      stopped the squad's pay until the matter is settled, and has the writer on the other line.
    options:
      - do: Ask to be put through, and say that you are sorry
        command: sorry
        hint: For the real thing, not the anthem. It may not be enough.
        check: {ability: wp, vs: 2, who: you}
        success: {text: 'There is a long hiss. "It may have been a yawn," says {accuser?}.', untie: accuser hates you}
        failure: {text: '"Page ten," says {accuser?}.', effect: {credits: -100}}
      - do: Denounce {accuser?} back
        command: denounce
        hint: The Office pays for it, and believes whoever spoke last.
        text: You mention a shrug. On the other line, somebody knocks at a door.
        effect: {credits: 100}
        edge: -1
    things:
      letter: {words: [pages], text: "It has your whole number right, from memory."}

short-delivery:
  needs: old-enemy
  mission:
    cast:
      spoiler: {tied: hates you, new: civilian, about: "Someone who hates the player, and knows a packer in Supply.", wants: "Revenge.", knows: "A packer in Supply.", voice: "Sweetly spiteful."}
  scene:
    title: With compliments
    notes: "An old enemy sends booby-trapped grenades. Disarm them, or play dead."
    text: >-
      A supply canister comes through the roof of $chamber, addressed to you by name. It should hold grenades. On top is a card from {spoiler?}, who has a friend in Supply and has been
      thinking of you. Under the card, a thread runs from the lid down into the packing.
    options:
      - do: Follow the thread
        command: thread
        hint: The grenades may really be there.
        check: {ability: in, vs: 3}
        success: {text: "{actor snips} it. They are all there but the one that was meant for you.", effect: {give: [plasma-grenade, concussion-grenade]}}
        failure: {text: There were two threads., effect: {who: actor, hurt: 2d6}}
      - do: Set it off from cover, and be reported dead
        command: dead
        hint: It takes some arranging. {spoiler?} may find that it is no pleasure.
        text: "{control?} passes on the sad news. An hour later a message comes back, asking if it was quick, and then another, asking if it can be undone. You send word that it can."
        tick: time
        untie: spoiler hates you
    things:
      card: {words: [canister, thread], text: "It has a kitten on it. The pen has gone through in two places."}

parcel:
  needs: old-friend
  mission:
    cast:
      wellwisher: {tied: trusts you, new: civilian, about: "Someone who trusts the player, and sends things.", wants: "An honest letter.", knows: "Only the bulletins.", voice: "Fond."}
  scene:
    title: Personal mail
    notes: "A friend sends dressings, and asks for the truth. Answering risks a fine."
    text: >-
      At the bottom of the ration pack is a parcel, which has followed you through three postings. Replicants do not get parcels. It is from {wellwisher?}, and holds dressings, a
      cake, and a note asking you to write back and say truly how things are. The censor has eaten a slice.
    options:
      - do: Write back truly
        command: truly
        hint: It will do you good. If it is opened, there is a fine.
        effect: {give: med-kit}
        check: {ability: cr, vs: 2}
        success: {text: "{actor hides} it inside a form, where nobody will ever look. You had not known that there was so much.", tie: wellwisher loves you, edge: 1}
        failure: {text: It goes off with everything blacked out but "Dear"., effect: {credits: -100}}
      - do: Tick the card marked I AM WELL, and share the cake
        command: cake
        hint: Everybody feels better. There will be no more parcels.
        text: It has real egg in it. {wellwisher?} will know the card for what it is.
        effect: {who: everyone, heal: 1d6}
        untie: wellwisher trusts you
    things:
      parcel: {words: [note, cake], text: "It is addressed to your name, and not your number. That is what held it up."}

character-witness:
  needs: old-friend
  mission:
    cast:
      suspect: {tied: trusts you, new: civilian, about: "Someone who trusts the player, and has been arrested for saying what happened.", wants: "To be believed.", knows: "What really happened.", voice: "Stubborn."}
  scene:
    title: A reference
    notes: "A friend is on trial for telling the truth. Confirm it, fudge it or take a fee."
    text: >-
      A tribunal is put through to your helmet. {suspect?} has been telling people what really happened when you met, and is charged with describing it. The accused has named you as
      somebody who will not lie. You are asked to confirm that nothing took place. It need not interrupt your duties.
    options:
      - do: Say that it all happened
        command: truth
        hint: Two witnesses are too many to lock up. It goes on your file.
        text: The case is adjourned for ever. You hear {suspect?} say, "I told you," to the guard.
        tie: suspect owes you
        remember: under-review
        tick: time
      - do: Say that it was a dream, and that you had it too
        command: dream
        hint: Dreams are legal. It has to be told well.
        check: {ability: cr, vs: 3}
        success: {text: "{actor adds} a giraffe. The accused is let off with a warning about cheese."}
        failure: {text: "The tribunal gives {suspect?} six months for involving you.", untie: suspect trusts you}
      - do: Confirm that nothing took place
        command: confirm
        hint: There is a witness fee.
        text: There is a small noise from the dock.
        effect: {credits: 150}
        untie: suspect trusts you
        tie: suspect hates you
    things:
      tribunal: {words: [helmet, court], text: "You can hear the verdict being typed."}

paying-up:
  needs: old-debtor
  mission:
    cast:
      debtor: {tied: owes you, new: civilian, about: "Someone who owes the player, and cannot sleep for it.", wants: "To repay them in time.", knows: "How long replicants last.", voice: "Hurried."}
  scene:
    title: What it comes to
    notes: "A debtor wants to settle. They can have grenades, or ask to be remembered."
    text: >-
      {debtor?} has bought one minute on the Armada's channel, having just found out how long replicants last. There was an idea of repaying you some day, and now there is
      rather a hurry. Everything has been sold. What would you like?
    options:
      - do: Ask for a crate of grenades, dropped here
        command: crate
        hint: It takes all of it, and you are quits.
        text: It comes down within the hour, wrapped in what were evidently the curtains.
        effect: {give: [plasma-grenade, plasma-grenade, plasma-mine]}
        untie: debtor owes you
      - do: Ask to be remembered, afterwards
        command: remember
        hint: Nothing that you can carry. The squad is listening.
        text: You give all the names, with spellings. The minute runs out, and {debtor?} buys another.
        edge: 2
        tie: debtor trusts you
    things:
      channel: {words: [minute, radio], text: "The voice echoes, as voices do in a room with no furniture."}

wrong-file:
  needs: old-debtor
  mission:
    cast:
      insider: {tied: owes you, new: civilian, about: "Someone who owes the player, and has been left alone with a file.", wants: "To be quits.", knows: "The real plan of the place.", voice: "Whispers."}
  scene:
    title: Left on a desk
    notes: "A debtor is reading them secret plans. Taking everything gains arms, and spends the debt."
    text: >-
      A whisper comes on the spare channel. It is {insider?}, who has been kept waiting in an Armada office, and has found the plan of $site on the desk: the real one, with the
      stores and the short cuts. There are footsteps in the corridor. {insider?} owes you, and will go on reading until you say stop.
    options:
      - do: Take one short cut, and say stop
        command: stop
        hint: You gain a little time, and nobody is caught.
        text: You hear a folder shut, a door open, and somebody admiring the carpet.
        tick: time -1
        tie: insider trusts you
      - do: Have the whole thing
        command: all
        hint: The short cut and an arms locker. You will not be owed anything after this.
        text: The locker is behind $cover. The last thing that you hear is a polite voice asking what {insider?} has got there.
        tick: time -1
        effect: {give: [plasma-grenade, motion-sensor]}
        untie: insider owes you
        tie: insider hates you
    things:
      plan: {words: [file, folder], text: "Your own position is marked on it already, with a small wreath."}

salvage-claim:
  needs: old-creditor
  mission:
    cast:
      salvor: {tied: saved you, new: civilian, about: "Someone who saved the player, and has been billed for it.", wants: "The fine dropped.", knows: "Which form would do it.", voice: "Embarrassed."}
  scene:
    title: Handling government property
    notes: "Their rescuer has been fined. They can pay, sign a shaming form or refuse."
    text: >-
      {salvor?} is sorry to bother you at work. It seems that in saving your life {salvor?} handled Armada property without a permit, and has been fined two hundred credits.
      It would be dropped if you signed to say that you were not worth saving. The form has been sent to your visor.
    options:
      - do: Pay the fine
        command: pay
        when: credits >= 200
        hint: Two hundred credits, from the squad's tin.
        text: It is the first time that you have known your exact value. It is more than you thought.
        effect: {credits: -200}
        tie: salvor trusts you
      - do: Sign the form
        command: sign
        hint: It is free. It has to be read aloud, in front of the squad.
        text: '"That isn''t so, you know," says {salvor?}, when you have finished.'
        edge: -1
        tie: salvor owes you
      - do: Say that you are busy
        command: busy
        hint: It is true.
        text: '"I was busy," says {salvor?}, and rings off.'
        tie: salvor hates you
    things:
      form: {words: [visor, fine], text: "The box for your worth is already filled in, and is very narrow."}

talk-me-through:
  needs: old-creditor
  mission:
    cast:
      caller: {tied: saved you, new: civilian, about: "Someone who saved the player, and now needs the same.", wants: "To be told what to do.", knows: "Something is in the room.", voice: "Barely breathing."}
  scene:
    title: Your turn
    notes: "Their rescuer is hiding from a monster. Staying on the line is slow; guessing is risky."
    text: >-
      {control?} puts through a call that is not allowed. It is {caller?}, who once saved your life, whispering from inside a locker on some other world. There is something in the
      room. The emergency number says that there is not. You are the only person {caller?} could think of who would know what to do.
    options:
      - do: Halt, and stay on the line until it goes
        command: stay
        hint: Sure, and slow.
        text: You say when to breathe. It takes fifty minutes, and the whole squad breathes with you.
        tick: time
        tie: caller owes you
      - do: Listen to it, and say when to run
        command: run
        hint: Quick. You are judging it by ear.
        check: {ability: nt, vs: 2, dice: 1}
        success: {text: '{actor waits} for it to start feeding, and {actor:says}, "Now." Feet, a door, and somebody laughing and being sick.', tie: caller owes you, edge: 1}
        failure: {text: 'It had not gone far enough. {caller?} gets out, you learn later, but not with both arms.', tie: caller hates you, edge: -1}
    things:
      call: {words: [locker, line], text: "You know that noise. You had hoped that they only had it here."}
