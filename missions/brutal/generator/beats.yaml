# Scenes that can happen anywhere on the way. The generator adds each one's `to`.
# Names and flags begin with `via-`, to keep clear of the objectives' and the twists'.

beats:

  # Crossroads

  via-plan:
    kind: crossroads
    scene:
      title: You are here
      text:
        - >-
          A plan of $site is bolted up where the ways divide, lit by $light. So many fingers have
          touched YOU ARE HERE that it has worn through to the metal. The last of them was wet. It
          has traced each route to $target in turn, stopping at a different place every time, and
          then slid off the bottom of the board.
        - >-
          The emergency plan of $site shows the $locals where to gather in the event of $official.
          It is a green square with a smiling face. You are standing on it. There are some forty
          suitcases here, in a tidy queue, and you step over them to look at the ways on to $target.
      say:
        - '"They did what it said," says {believer}. "They did exactly what it said."'
        - '"I would not gather," says {gallows}.'
        - "{mate.aside}"
  via-cards:
    kind: crossroads
    scene:
      title: Card nineteen
      text:
        - >-
          You report that $passage has divided. {control?} finds the card. "All routes to $target
          are safe and attractive," it says. Then comes the small sound of a card being laid face
          down, and a different voice from the same mouth. "I can see where the last lot's signals
          stopped. I'm not allowed to say. Don't take long choosing."
        - >-
          You halt behind $cover and ask for directions. {control?} reads you a card about
          initiative. Behind the voice you can hear the control room: a spoon in a cup, somebody
          laughing, a door that opens without anyone having to cover it. You keep the channel open a
          little longer than you need, and then look at the ways to $target.
      say:
        - '"Ask what they are having for lunch," says {dreamer}.'
        - '"Tell them we are attractive too," says {gallows}.'
        - "{mate.aside}"
  via-count:
    kind: crossroads
    scene:
      title: Numbering off
      text:
        - >-
          Where the ways part, you have the squad number off. The voices come out of the dark
          one after another, bored and familiar, and the count is one too many. You have them do it
          again, with lamps on faces. This time it is right. Nobody will own to having been last,
          and everyone would like to be moving towards $target now.
        - >-
          You stop to choose a way to $target, and the squad stops, and a moment afterwards so do
          the footsteps. You take three paces across $floor and halt. It happens again. The lamps
          show an empty stretch of $passage, all the way back to the bend. Whichever way you go, you
          will not be going back.
      say:
        - '"Echo," says {professional}, and changes to a full magazine.'
        - '"Hold the belt of the one in front," says {tender}. "Make sure it is a belt."'
        - "{mate} has started walking backwards."
  via-cords:
    kind: crossroads
    scene:
      title: The cords
      text:
        - >-
          The $locals sent out scouts from here, each with a cord round the waist and the other end
          tied to $cover. The cords run off along every way there is to $target. Each has a luggage
          label with a name on it. Nobody has stayed to haul them in. As you watch, one lifts from
          $floor, draws tight, and gives two polite tugs.
        - >-
          Cords fan out from $cover, one for each way to $target. A note explains the system: one
          pull for safe, two for come and help. You reel in the nearest. It comes easily, sixty
          metres of it, and ends in a belt that is still buckled. The $locals had not agreed a
          signal for that.
      say:
        - '"Nobody pull anything," says {leader}.'
        - '"Is that how people usually do it?" asks {newborn}.'
        - "{mate} writes down the names, there being no one else to."
  via-drone:
    kind: crossroads
    scene:
      title: The drone comes back
      text:
        - >-
          You send the pocket drone ahead to look at the ways to $target. It shows you $passage,
          then $sign, then nothing. Ten minutes later you find it behind you, set down squarely on
          $floor with its rotors folded. The last picture on it is of the squad, from above, watching
          the screen.
        - >-
          The squad's drone has been built to spare you distress. It flies each of the ways to
          $target and returns with pictures in which anything upsetting is covered by a yellow
          flower. There are flowers on $floor and flowers up the walls. In the last picture there
          is one very large flower, blurred, because it is moving.
      say:
        - '"I signed for that," says {grumbler}.'
        - '"Leave it switched off," says {professional}.'
        - "{mate} looks up, and goes on looking."
  via-pointer:
    kind: crossroads
    scene:
      title: The same model
      text:
        - >-
          A dead marine sits against $cover at the parting of the ways. You were told that you were
          the first into $site. The armour has been stripped of its numbers, but the face is one
          that half your intake was grown with. One arm has been propped up on a rifle to point
          towards $target. It is hard to say whether as advice.
        - >-
          Someone has scratched a tally on the wall where the ways divide: ten strokes, with nine
          crossed out. Under it is another ten, older, and under that another. Each has an arrow
          towards $target, and no two squads went the same way. The handwriting is the same every
          time. It is the handwriting that they give you in the tank.
      say:
        - {when: fallen, text: '"Put one down for {fallen?}," says {mate}. "Somebody ought to be counting."'}
        - '"I wonder if that one had a dog called Pepper," says {newborn}.'
        - '"Younger than me," says {short-timer}.'
        - "{mate.aside}"

  # Obstacles

  via-gate:
    kind: obstacle
    way: Go through the contentment gate
    hint: Direct, if you can satisfy the door.
    scene:
      title: How are you feeling?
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
  via-flood:
    kind: obstacle
    way: Take the low way
    hint: It dips, and you can hear water.
    scene:
      title: Thirty metres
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
  via-fan:
    kind: obstacle
    way: Follow the draught
    hint: The air main is straight, and has a fan in it.
    scene:
      title: The fan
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
  via-gun:
    kind: obstacle
    way: Pass the guard post
    hint: One of our own guns covers it, and nobody has told it about you.
    scene:
      title: The list of friends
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
          failure: {text: "A buckle scrapes. It turns out that the gun can look straight down, and it empties itself doing so.", effect: {who: actor, hurt: 3d6}}
        - do: Add yourselves to the list
          command: list
          hint: From a safe distance. A wrong code locks you out for a while.
          check: {ability: in, vs: 3}
          success: {text: '"Hello, friends," says the gun. "It has been so quiet." It follows you with its barrel until you are out of sight.'}
          failure: {text: "It stops listening. You throw things into its arc until it runs dry, and there is only one kind of thing to throw.", tick: time}
  via-gap:
    kind: obstacle
    way: Go by the upper walkway
    hint: Short, and some of it is missing.
    scene:
      title: The drop
      text:
        - >-
          The $locals have blown a hole across $passage to keep something on one side of it. You
          cannot tell which. A single pipe is left, as thick as a thigh and slick with damp. You
          drop a flare, and it falls for four seconds, lands, and lies burning. Then it is carried
          a little way off and put out.
        - >-
          Without warning, you run out of $floor. The far edge is eight metres off, lit by $light,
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
          failure: {text: "{actor slips}, and the rope swings {actor.them} into the far wall. You haul. For a moment something else is hauling too.", effect: {who: actor, hurt: 3d6}}
        - do: Heave wreckage over for a bridge
          command: heave
          hint: Nobody falls. If it goes down the hole, you start again.
          check: {ability: st, vs: 3}
          success: {text: "It lands with an inch to spare. You are all across before the echo has finished."}
          failure: {text: "The first piece goes end over end into the dark, and you never hear it land. The second takes much longer to find.", tick: time}
  via-voice:
    kind: obstacle
    way: Head towards the shouting
    hint: Somebody is calling for help, right on your route.
    scene:
      title: Is anybody there?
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
          hint: If you cannot hold them, somebody will go to look.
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
            fight: {aim: Beat off the ambush, map: $open, marks: {a: the way back}, hold: 4, foes: [{spend: light, enter: n, hidden: yes}, {spend: light, round: 2}]}
        - do: Burn the place out first
          command: burn
          when: flamers
          hint: Safe, once it has cooled. You will never know.
          text: The voice says something that it has not said before. You do not discuss it.
          tick: time
          edge: -1
  via-barricade:
    kind: obstacle
    way: Make for the barricade
    hint: There are people alive behind it, armed and badly frightened.
    scene:
      title: The last marines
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
          when: not advantage
          hint: Say that no rescue is coming. It takes time, but they know the ground.
          tick: time
          check: {ability: wp, vs: 2}
          success: {text: "It is the first thing they have believed in years. An old man draws you a back way into $target, and asks you to shut the barricade after you.", set: advantage}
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
  via-warmth:
    kind: obstacle
    way: Cut past the power plant
    hint: Nothing living goes near it, for a good reason.
    scene:
      title: Complimentary warmth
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
          failure: {text: "{actor gets} it shut and {actor:walks} back, saying that it was nothing. Then the nosebleed starts.", effect: {who: actor, hurt: 3d6, burn: yes}}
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
  via-crawl:
    kind: obstacle
    way: Try the cable duct
    hint: It goes straight there, and is as wide as your shoulders.
    scene:
      title: Single file
      text:
        - >-
          The roof of $passage is down, so you take the cable duct, on your stomachs, with your
          rifles pushed ahead of you. There is no room to lift your head. Eighty metres in, the
          marine in front sticks fast. You lie with your visor against a pair of boots. The
          marine at the back asks, very calmly, for quiet. You hear $sound.
        - >-
          The duct to $target narrows so gradually that you are all well inside before you notice
          that you can only breathe out. A grating bars the end. Word is passed up from the rear,
          mouth to boot, that whoever is last would like to know who is behind them, and would they
          please stop touching.
      options:
        - do: Shove, all together
          command: shove
          hint: Quick, if it gives. If it does not, the last in line pays.
          check: {ability: st, vs: 2}
          success: {text: "Something gives, and you spill out on $floor in a heap. The last one out turns and fires up the duct until the magazine is empty."}
          failure: {text: "It takes four heaves. After the second, {mate} says, \"Oh,\" and you hear armour going away down the duct much faster than anyone can crawl.", kill: mate}
        - do: Lamps out, and lie perfectly still
          command: still
          hint: Let it lose interest. That will take time, and nerve.
          tick: time
          check: {ability: wp, vs: 2}
          success: {text: "It goes over the last pair of boots inch by inch, and then it goes away. You work yourselves free without a word."}
          failure: {text: "Somebody sobs. It takes a sample from {mate}, and seems content with that for now.", effect: {who: mate, hurt: 2d6}}
  via-standers:
    kind: obstacle
    way: Cross the assembly room
    hint: The missing people are in there, standing up.
    scene:
      title: The congregation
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
          hint: Touch one, and they will all call out.
          check: {ability: cn, vs: 2}
          success: {text: "{actor finds} a path. Near the door, one of them is crying, without any expression, and you have to duck under the drip."}
          failure:
            text: A sling brushes a hand. Two hundred people make the same noise, and something answers it.
            fight: {aim: Push through to the door, map: $open, marks: {g: the far door}, reach: g, limit: 5, foes: [{spend: light, enter: a, round: 2}, {spend: light, round: 2}]}
        - do: Have the adept look inside one
          command: sense
          when: psi and not advantage
          hint: They are joined to something. It may look back.
          check: {ability: ps, vs: 2}
          success: {text: "For a moment {actor sees} $target from a great many angles, and where everything in it is waiting. The crowd parts by itself.", set: advantage}
          failure: {text: "{actor stands} very straight and {actor:turns} to face the same way. It takes four of you to get {actor.them} out of the door.", effect: {who: actor, hurt: 1d6}, tick: time}
        - do: Edge round by the wall
          command: wall
          hint: Safe and slow.
          text: It takes half an hour. When you look back from the door, they are all facing you.
          tick: time
  via-audit:
    kind: obstacle
    way: Keep to the approved route
    hint: No enemy reported. It is closely supervised.
    scene:
      title: A routine enquiry
      text:
        - >-
          Every suit in the squad locks at the knees. A pleasant voice from the Office of Morale
          explains that a defeatist remark was recorded in $passage eleven minutes ago, and that you
          may proceed as soon as you say whose it was. You stand like skittles, lit by $light. Not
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
  via-click:
    kind: obstacle
    way: Take the swept path
    hint: Somebody has tidied it very carefully, and it looks easy.
    scene:
      title: Click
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
          failure: {text: There is a second trigger under the first., effect: [{who: mate, hurt: 3d6}, {who: actor, hurt: 1d6}]}
        - do: Take a run and tackle them off it
          command: tackle
          hint: There is half a second's delay in the fuse. Only one is at risk.
          check: {ability: mv, vs: 3}
          success: {text: "Two bodies land behind $cover as the roof comes down in flakes. Both of them are laughing, or something like it.", edge: 1}
          failure: {text: "It is a quarter of a second. {mate} is on the side nearer the blast.", effect: {who: mate, hurt: 4d6}}
        - do: Swap the weight, a little at a time
          command: weight
          hint: Safe and slow.
          text: It takes most of the squad's rations and a dead man's toolbox. You had not known that a marine came to so little.
          tick: time

  # Perils

  via-lift:
    kind: peril
    way: Take the goods lift
    hint: Much the quickest. Everything will hear it coming.
    scene:
      title: Your call is important
      text:
        - >-
          The goods lift will take you most of the way to $target. It is nineteen levels off, and a
          notice says that it plays music while you wait. The lobby has two doorways and no doors.
          Down one of them you can see $sign. Your thumb is on the button, and everybody is looking
          at your thumb.
        - >-
          Somebody has already rung for the lift. He is lying under the button with his arm up, and
          the cage has come, waited and gone away again. The winding gear can be heard all over
          $site. Beyond the two dark openings at your back, $enemy has learned what that noise
          means, as a cat learns the tin opener.
      say: ['"Two ways in," says {professional}. "Half each."', '"I hope it is not full," says {gallows}.']
      options:
        - do: Ring, and hold the lobby
          command: ring
          hint: Four rounds with your backs to the gate. The steadier way.
          fight:
            aim: Hold until the lift comes
            map: &lobby |
              ###############
              ######.B.######
              #....#...#....#
              #A.@....=....N#
              #....=...#....#
              ###############
            marks: {a: the lift}
            hold: 4
            foes: [{spend: light, enter: b, round: 2}, {spend: light, round: 2}]
          won: {text: The gate shuts. Something rides on the roof for six levels and then gets off.}
        - do: Short out the brake
          command: brake
          hint: Somebody must work at the panel. Finish, and you gain time.
          fight:
            aim: Bring the lift down fast
            map: *lobby
            marks: {a: the panel}
            task: {do: Short out the brake, place: a, ability: in, vs: 4, need: 3}
            limit: 4
            foes: [{spend: light, enter: b, round: 2}, {spend: light, round: 2}]
          won: {text: "It arrives like a dropped safe, still playing, and leaves the same way with you inside.", tick: time -1}
          lost: {text: "The panel burns out, and the lift with it. You climb the shaft.", tick: time}
  via-dark:
    kind: peril
    way: Go through the unlit section
    hint: Short, and something has put the lights out on purpose.
    scene:
      title: An economy measure
      text:
        - >-
          Until now you have had $light. Here that ends, at a line as sharp as a kerb. Your lamps go
          a few metres in and find $air and nothing else. Every bulb that the $locals put up has
          been taken down and laid on $floor, unbroken, in a row. The row leads inwards.
        - >-
          The dark comes up $passage towards you one section at a time, with a clunk for each. It
          stops just short of your boots. A recorded voice thanks you for helping $site to save
          power. When it has finished you can hear $sound. The way to $target is straight ahead.
      say: ['"If something takes my hand," says {gallows}, "please let it be one of you."', '"Call out if you fall," says {tender}. "Call out anyway."']
      options:
        - do: Go in, shoulder to shoulder
          command: in
          hint: No delay. You will not see them until they are close.
          fight: {aim: Cross the dark, map: $open, marks: {g: the next light}, reach: g, dark: yes, limit: 5, foes: [{spend: light, enter: n}, {spend: light, round: 2}]}
          won: {text: "You come out blinking, and each of you checks whose hand you are holding."}
        - do: Rig flood lamps first
          command: lamps
          hint: It takes time, and they will come to put them out. But you will see.
          tick: time
          check: {ability: in, vs: 3}
          success: {text: "{actor finds} a live cable. The glare shows a wide, bare place, and the edges of it flinch.", edge: 1}
          failure: {text: "It takes every battery that you can find, and the light is brown. They watch you do it."}
          fight: {aim: Keep them off the lamps, map: $open, marks: {a: the lamps}, hold: 4, foes: [{spend: light, enter: n, hidden: yes}, {spend: light, round: 2}]}
  via-bridge:
    kind: peril
    way: Cross the long gantry
    hint: Straight over, with no cover and nowhere to step aside.
    scene:
      title: The gantry
      text:
        - >-
          A gantry runs out over a shaft in the heart of $site, two marines wide, with a mesh floor.
          Halfway across is a platform where the $locals used to eat their sandwiches. Nothing is on
          the gantry, and nothing is on the far side. But it hangs lower than it should, and the
          cables are creaking as though it were full.
        - >-
          The bridge to $target is rated for thirty citizens, and has a dial to show how many are on
          it. You are all still on solid ground. The dial says four. You lie down and look along the
          top, and it is perfectly empty. Nobody wants to be the one to look along the
          underside.
      say: ['"Underneath," says {dogon}, who knows about branches.', '"Don''t bunch," says {leader}. "Don''t straggle either."']
      options:
        - do: Rush it
          command: rush
          hint: No delay. They will come up behind you, where there is no cover.
          fight:
            aim: Get across the gantry
            map: &gantry |
              ######################
              #....#.B.#########...#
              #A.@..............G.N#
              #..=.................#
              #....#############.=.#
              ######################
            marks: {g: the far end}
            reach: g
            limit: 5
            foes: [{spend: light, enter: b, round: 2}, {spend: light, round: 2}]
          won: {text: The last one over cuts the cables. It is a good while before the noise comes back up.}
        - do: Shake them out, and wait for them
          command: shake
          hint: A better fight, on your own ground, but it takes time.
          text: You beat on the cables with rifle butts. For a long while nothing happens, and then the gantry rises six inches.
          tick: time
          fight: {aim: Hold the end of the gantry, map: *gantry, marks: {a: the landing}, hold: 4, foes: [{spend: light, enter: n, hidden: yes}, {spend: light, round: 2}]}
  via-store:
    kind: peril
    way: Go through the cold store
    hint: Short. It is where the enemy keeps what it has not used yet.
    scene:
      title: Kept for later
      text:
        - >-
          This is where $enemy puts things by. The $locals hang along the wall in order of size,
          wrapped to the chin, and you have walked past a dozen before one of them says, "Excuse
          me." Five are alive. She tells you in a whisper that it comes for one every hour, and that
          she has been counting, and that you should not stand there.
        - >-
          Your lamp passes over a row of bundles and some of them shut their eyes. They are $locals,
          stacked against the wall like deckchairs. {control?} reminds you that they have already
          been mourned, at public expense, and that your business is $prize. At the far end a door
          that you had taken for a wall begins to open.
      say: ['"We have knives," says {tender}. "We have all got knives."', '"They will slow us," says {professional}, not moving on.']
      options:
        - do: Cut them down
          command: cut
          hint: Knives out with the keeper coming. They have seen where it goes.
          fight:
            aim: Cut the living free
            map: &store |
              ####################
              #...=..=..=..=..#..#
              #A.@....G......./.B#
              #...=..=..=..=..#..#
              ############.N.#####
              ####################
            marks: {g: the living}
            task: {do: Cut somebody down, place: g, ability: st, vs: 2, need: 4}
            limit: 5
            foes: [{spend: light, enter: b, round: 2}, {spend: light, round: 2}]
          won:
            text: They were all carried here from $target, with their eyes open. They tell you everything while you rub their legs, and then set off the way you came, holding on to each other.
            set: advantage
            tick: time
          lost: {text: "More are coming. You leave a knife in the nearest hand, and close the fingers round it.", edge: -1}
        - do: Leave them, and watch the door
          command: watch
          hint: No delay, and your hands stay on your guns. Nobody is saved.
          text: They do not shout. One of them says that she quite understands.
          fight: {aim: Meet the keeper, map: *store, marks: {a: the way in}, hold: 4, foes: [{spend: light, enter: b, round: 2, hidden: yes}, {spend: light, round: 2}]}
  via-shutter:
    kind: peril
    way: Go by the fire shutters
    hint: A fast way, so long as the shutters stay up.
    scene:
      title: For your safety
      text:
        - >-
          A chime sounds. Something classed as $official has been detected in this section, says the
          ceiling, and for everyone's safety the section will now be closed. At the far end of
          $passage a steel shutter starts down. Another has already dropped behind you. The ceiling
          is quite right about what it has detected, and has shut it in here too.
        - >-
          You are halfway along $passage when the orange lamps begin to turn. The shutter ahead is
          coming down at about the pace of a sunset. Its bottom edge is dented, and at its foot is a
          row of gloves that the $locals were still wearing. Behind you a wall panel bulges, and
          drops a screw.
      say: ['"Run now," says {leader}. "Opinions later."', '"Who is it safe for?" asks {newborn}.']
      options:
        - do: Race the shutter
          command: race
          hint: Three rounds, with your backs to them. Too slow, and you cut through.
          fight:
            aim: Get under the shutter
            map: &shutter |
              ######################
              #B.#.....=.......#..N#
              #...@............/..G#
              #A.#....=....=...#...#
              ######################
            marks: {g: the shutter}
            reach: g
            limit: 3
            foes: [{spend: light, enter: b, round: 2}, {spend: light, round: 2}]
          won: {text: The last of you goes under flat. Something hits the other side and goes on hitting it.}
          lost: {text: "It closes. You burn a hole in it, with everyone else facing the other way.", tick: time}
        - do: Let it close, and turn round
          command: turn
          hint: Meet them standing still. Cutting your way out will take time.
          tick: time
          fight: {aim: Hold while the cutter works, map: *shutter, marks: {g: the shutter}, hold: 4, foes: [{spend: light, enter: b, round: 2}, {spend: light, round: 2}]}
          won: {text: The ceiling announces that the section is now safe. You step out through the hole.}
  via-busy:
    kind: peril
    way: Cut across the open floor
    hint: The enemy is there, and busy with something.
    scene:
      title: At work
      text:
        - >-
          You look round $cover and there is $enemy, or some of it, thirty metres off with its back
          to you. It has one of the $locals laid out on $floor and is going through him,
          unhurriedly, the way you might go through a drawer. It holds something up to the light. It
          has not noticed you, and it is between you and $target.
        - >-
          They are building something in the middle of the open space, out of furniture and $locals.
          You watch from behind $cover as a piece is tried one way, and then the other way, and then
          shortened. Officially this is $official. It seems absorbed in its work, and your route
          passes within ten paces.
      say: ['"I have the left one," breathes {professional}.', '"It is being so careful," whispers {dreamer}.']
      options:
        - do: Open fire from here
          command: fire
          hint: You shoot first. The noise will bring as many again.
          edge: 1
          fight: {aim: Kill them and hold, map: $open, marks: {a: the way back}, unaware: yes, hold: 4, foes: [{spend: light, enter: g}, {spend: light, enter: b, round: 3}]}
          won: {text: Somebody puts a groundsheet over the work. It is not big enough.}
        - do: Creep past behind them
          command: creep
          hint: No fight if it works. Otherwise they come from both sides.
          check: {ability: cn, vs: 3}
          success: {text: "{actor times} each step to the noises that it is making. You will be hearing them for some time."}
          failure:
            text: The man on the floor sees you. He is not dead, and he cannot help it. He says, "Help."
            fight: {aim: Stand them off, map: $open, marks: {a: the way back}, hold: 4, foes: [{spend: light, enter: g}, {spend: light, enter: a, round: 3}]}
  via-tail:
    kind: peril
    way: Take the back passages
    hint: Quick, but you will not have them to yourselves.
    scene:
      title: Keeping pace
      text:
        - >-
          For ten minutes something has been keeping pace with you on the other side of the wall.
          When you hurry, it hurries. When you stop to tie a lace, it waits. You have been glad of
          the wall, and now your lamp shows the place, a little way along $passage, where the wall
          ends.
        - >-
          You keep hearing $sound. Something has been the same distance behind since you passed
          $cover, and it could have closed at any time. It is steering you, you realise, as a dog
          steers sheep. Every turning that you have taken towards $target was the only one that
          seemed quiet.
      say: ['"It likes us to be tired," says {short-timer}.', '"Don''t turn round," says {leader}. "Not until I say."']
      options:
        - do: Break for the next junction
          command: break
          hint: No delay. It will be right behind the slowest of you.
          fight: {aim: Outrun it, map: $tight, marks: {g: the junction}, reach: g, indoors: yes, limit: 5, foes: [{spend: light, enter: a, round: 2}, {spend: light, round: 2}]}
          won: {text: "You get a door between you and the way you came, and lean on it."}
        - do: Work out where it will cross
          command: ambush
          hint: Guess right and it walks into your guns. Guess wrong and it is close.
          check: {ability: nt, vs: 2}
          success:
            text: "{actor lays} an ear to the wall and {actor:points}. You kneel, and for once it is the other side that comes round a corner."
            edge: 1
            fight: {aim: Spring the ambush, map: $open, marks: {a: the way back}, hold: 4, foes: [{spend: light, enter: n}, {spend: light, round: 2}]}
          failure:
            text: You lie a long time with every gun on the wrong opening.
            tick: time
            fight: {aim: Turn and hold, map: $tight, marks: {g: the junction}, indoors: yes, hold: 4, foes: [{spend: light, enter: a, round: 2}, {spend: light, round: 2}]}
        - do: Leave a mine for it
          command: mine
          when: mines
          hint: No fight. It costs a mine, or one of each kind that you carry.
          text: You are two corners on when the floor jumps. After that, nothing keeps pace with you but a ringing in the ears.
          effect: {take: [concussion-mine, plasma-mine, fusion-mine]}
  via-camera:
    kind: peril
    way: Go where the Bulletin wants you
    hint: A cleared route, in exchange for a short battle on camera.
    scene:
      title: Once more, with feeling
      text:
        - >-
          A camera the size of a melon floats down through $air and switches on a floodlight. The
          Evening Bulletin needs forty seconds of marines defeating $official. To save you the
          trouble of looking, it has been playing the sound of a crying baby for some time, at full
          volume. The producer asks if you could stand further from the cover.
        - >-
          There are chalk crosses on $floor, one for each of you. A flying camera explains that this
          is where the liberation of $site will take place, and that $enemy has been sent for. The
          crosses have been drawn over some older ones. It says that the last take was very moving,
          but could not be used.
      say: ['"Will my batch see this?" asks {believer}, straightening up.', '"Get my good side," says {gallows}. "While it is attached."']
      options:
        - do: Stand on your marks
          command: perform
          hint: Two waves. The Bulletin pays, and opens doors.
          fight: {aim: Last until the producer is happy, map: $open, marks: {a: the wings}, hold: 4, foes: [{spend: light, enter: n}, {spend: light, enter: b, round: 3}]}
          won: {text: The producer is thrilled. Anyone who fell over will be painted out. A door marked NO EXIT unlocks itself for you., effect: {credits: 200}, tick: time -1}
        - do: Shoot the camera
          command: camera
          hint: Some are coming already. Miss, and it follows you with the light on.
          check: {ability: cb, vs: 2}
          success: {text: "{actor has} an accident with a rifle, twice. The crying stops."}
          failure: {text: "It dodges, delighted, and comes in for a close-up.", edge: -1}
          fight: {aim: Get off the set, map: $open, marks: {g: the way on}, reach: g, limit: 5, foes: [{spend: light, enter: a, round: 2}, {spend: light, round: 2}]}

  # Calms

  via-supper:
    kind: calm
    way: Go round by the canteen
    hint: Longer. You can smell cooking.
    scene:
      title: Second sitting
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
  via-doctor:
    kind: calm
    way: Follow the signs to the clinic
    hint: Out of your way, but there will be dressings.
    scene:
      title: The doctor will see you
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
  via-sergeant:
    kind: calm
    way: Trace the weak signal
    hint: A long way round, to a marine beacon that should not be here.
    scene:
      title: The squad before
      text:
        - >-
          The beacon is on a sergeant, and the sergeant is under $cover from the ribs down. She has
          been there four days. She was sent for $prize too, she says, and was also the first. She
          got as far as $target. She is not in pain, so long as nobody moves anything, and she would
          like it if you did not go just yet.
        - >-
          A marine is sitting in a cupboard off $passage with his helmet in his lap. There is not a
          mark on him. His five years ran out this morning, halfway back from $target, and he has
          got as far as not being able to feel his hands. {control?} says that there is nobody of
          that number, and then, "Tell him hello."
      say: ['"So that is what it looks like," says {short-timer}.', "{tender} has already sat down."]
      options:
        - do: Stay until the end
          command: stay
          hint: It takes time. You will hear what is waiting for you.
          text: It comes out in pieces, between other things. You learn which door at $target is watched, and that somebody once had a dog. You are not sure exactly when it is over.
          set: advantage
          tick: time
        - do: Ask for the grenades, and go
          command: grenades
          hint: No delay. It is what you would expect in their place.
          text: '"Of course," says the marine. "Silly of me." You are given two, and asked to leave the third.'
          effect: {give: [plasma-grenade, plasma-grenade]}
  via-school:
    kind: calm
    way: Go round by the family quarters
    hint: Longer, and quiet. Somebody there saw it all begin.
    scene:
      title: What I did this week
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
          when: not advantage
          hint: The children saw how it comes and goes. Puzzling it out may be slow.
          check: {ability: in, vs: 4}
          success: {text: "{actor lays} the pages in order. It always comes from the same side. It is the best intelligence that you have ever been given.", set: advantage}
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
  via-vendor:
    kind: calm
    way: Go round by the company store
    hint: Longer. There may be something left to buy.
    scene:
      title: Peace of mind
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
          failure: {text: "A cuff closes on {actor's} wrist until the manager can come. You have seen the manager, some way back. You start sawing.", tick: time}
        - do: Keep your money
          command: pass
          hint: No cost and no delay.
          text: It calls after you, lowering the price, until you are out of hearing.
  via-tanks:
    kind: calm
    way: Follow the fresh cable
    hint: A long way round, to something of ours that still has power.
    scene:
      title: Spares
      text:
        - >-
          Just past $cover is an Armada crate the size of a bus, humming. It was delivered to $site a
          week before you were briefed. Inside are ten tanks, and in the tanks, with their knees
          drawn up and their hair drifting, is the squad. The name tapes are already sewn. A timer
          on the lid has been set for tomorrow morning.
        - >-
          You wipe the frost from a tank and find one of your own squad asleep in it, unscarred.
          There is a whole row. The docket says that they are to be woken when the present issue has
          been used, and sent to $target, and told that they are the first. "You weren't meant to go
          that way," says {control?}.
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
          text: In the end you put what is true, and which way you went, and "Have the day off." Then you set about making sure that nobody reads it.
          edge: 2
          tick: time
  via-stone:
    kind: calm
    way: Find out what is humming
    hint: Off your line. You can feel it in your fillings.
    scene:
      title: Item of no interest
      text:
        - >-
          The $locals found something, and put it in a crate marked OF NO INTEREST, and then put
          their beds round the crate. It is a black stone like a loaf. Your lamp does not shine on
          it. All about it you find $sign, up to a perfect circle on $floor, and inside the circle
          nothing has been touched.
        - >-
          A grey ring as wide as a dinner plate hangs over $cover, with nothing holding it up. When
          you look through it you see the same place, and the same squad, but fewer. {control?} reads
          a card to say that there are no alien artifacts in $site, and that there is a reward for
          handing them in.
      say: ['"It is asleep," says {monk}. "It is dreaming us, a bit."', '"No," says {dogon}, from the ceiling.']
      options:
        - do: Let the adept touch it
          command: touch
          when: psi
          hint: It may teach something. It may take something.
          check: {ability: ps, vs: 1}
          success: {text: "{actor is} gone for one second, and {actor:comes} back thirsty, with a slight accent.", effect: {who: actor, artifact: yes}}
          failure: {text: "{actor says} a long word, backwards, and both ears begin to bleed.", effect: {who: actor, hurt: 2d6}}
        - do: Bag it for the reward
          command: bag
          hint: Good money. It does not want to be moved.
          check: {ability: wp, vs: 3}
          success: {text: "{actor ignores} what it is offering and {actor:does} up the zip.", effect: {credits: 300}}
          failure: {text: "You get it into the bag. You find that you are standing in a ring, holding hands, and that your clocks have moved.", effect: {credits: 300}, tick: time}
        - do: Leave it where it is
          command: leave
          hint: No risk.
          text: For the rest of the day, each of you knows exactly which direction it is in.
  via-shrub:
    kind: calm
    way: Go round by the offices
    hint: Longer, and deserted but for the plants.
    scene:
      title: The office plant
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
          when: not advantage
          hint: It knows what is at $target. It speaks very slowly.
          text: It gives you their numbers, their weights and where they stand, one word to a breath. It asks you to open the blind before you go.
          set: advantage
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
  via-letters:
    kind: calm
    way: Go round by the post room
    hint: Longer, with a good thick door to rest behind.
    scene:
      title: Passed by the censor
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

keys:
  via-bird:
    way: See who is giving orders
    hint: Out of your way. It sounds like somebody important.
    find:
      title: The Director's bird
      text:
        - >-
          "This is the Director," says a voice in the dark. "Open up, damn you." It is a black bird
          in a brass cage, in the only comfortable room in $site. It does the Director's cough, and
          the Director's ice cubes. Then it does a door breaking, and the Director again, much
          higher, for about twenty seconds. Then it asks for a grape.
        - >-
          The Director of $site kept a talking bird, and it has outlived him by sitting still. It
          has his voice exactly. "Director speaking, let me through," it tells you, and, "There is no
          cause for alarm." It also does $enemy. The first time, you very nearly shoot each other.
      say: ['"Best officer we have had," says {gallows}.', "{tender} is already shelling a ration nut."]
      options:
        - do: Bring the bird
          command: bird
          hint: That voice may open doors. It will be bad for the nerves.
          text: It rides on a pack, and now and then does the twenty seconds.
          set: via-bird-carried
          edge: -1
        - do: Free it, and take his pistol case
          command: case
          hint: Something to sell, and peace and quiet.
          text: It flies off down $passage, telling everyone to remain at their posts.
          effect: {credits: 150}
    lock-way: Try the Director's private way
    lock-hint: Carpeted and direct. The door knows one voice.
    lock:
      title: Directors only
      text:
        - >-
          There is a private way to $target, so that the Director need never meet the $locals. The
          door has no handle, only a little gold grille. "Who is speaking, please?" it says. Above
          it is a nozzle, and below it is a scorch on $floor in the shape of somebody who did a poor
          impression.
        - >-
          Through a foot of glass you can see carpet, running straight towards $target. The $locals
          have been at the glass with a fire axe, and then with the handle of the axe. "This door
          opens to the Director's voice," says the door. "Other voices will be discouraged."
      options:
        - do: Hold up the bird
          command: bird
          when: via-bird-carried
          hint: It has only to say the right piece.
          text: It does the ice cubes. It does the scream. Then it says, "This is the Director," and you run all the way on carpet, past a private armoury.
          effect: {give: [plasma-grenade, plasma-grenade]}
          tick: time -1
        - do: Do your best Director
          command: mimic
          hint: They all sound much alike. The door burns impostors.
          check: {ability: cr, vs: 3}
          success: {text: "{actor asks} whether it knows who it is talking to. It apologises."}
          failure: {text: "{actor says} please. The door knows at once, and you get through only when the fire alarm opens it.", effect: {who: actor, hurt: 3d6, burn: yes}}
        - do: Use the staff stairs
          command: stairs
          hint: Safe and slow.
          text: There are four hundred, and a slogan on each.
          tick: time
  via-timetable:
    way: Look for the crashed spotter
    hint: Off your line. One of the Armada's own came down there.
    find:
      title: The forward observer
      text:
        - >-
          An Armada gunnery observer is lying beside $cover, killed by Armada gunnery. Chained to his
          wrist is a case, and in the case is the timetable for shelling $site, to the second, for
          the rest of the week. It is too secret to be shown to marines. The case has a charge in
          the lid, to keep it so.
        - >-
          You find a spotter's pod stuck through the roof of $passage, with the spotter still in it.
          His screen is counting down to something, over and over, and each time it reaches zero
          there is a thud from the direction of $target. It is the frigate's firing schedule. A red
          seal says that the unit will defend itself.
      say: ['"They never said they would be shelling," says {believer}. "It must be a surprise."']
      options:
        - do: Get the timetable out
          command: timetable
          hint: It says where not to be. The charge may take some fingers.
          set: via-timetable-read
          check: {ability: in, vs: 3}
          success: {text: "{actor copies} it on to a sleeve. Your own route is on it, twice."}
          failure: {text: "There is a flat crack. Most of the timetable can still be read.", effect: {who: actor, hurt: 1d6, burn: yes}}
        - do: Take his sensor instead
          command: sensor
          hint: Safe, and useful in a fight.
          text: It shows the squad, and for a moment one other.
          effect: {give: motion-sensor}
    lock-way: Cross the shelled section
    lock-hint: No enemy there. Our own frigate is seeing to that.
    lock:
      title: Supporting fire
      text:
        - >-
          The next two hundred metres of $site are being shelled by your own frigate. The rounds come
          through the roof as if it were not there, in fours, at no interval that you can make out.
          {control?} has asked them to stop, and been told that the ammunition has already been paid
          for.
        - >-
          Ahead of you $passage turns white, and $cover goes by at head height. The Armada is
          softening up the approach to $target for your benefit. There is a lull, long enough for
          the dust to thin and for you to think that you might have made it. Then the place where
          you would have been turns white.
      options:
        - do: Cross by the timetable
          command: timetable
          when: via-timetable-read
          hint: You know when the gunners change shift, and what they hit next.
          text: You walk across in the tea break. The last line on your sleeve is a salvo on $target itself, and you can arrange to arrive just behind it.
          set: advantage
          edge: 1
        - do: Run on the next lull
          command: lull
          hint: No delay. Misjudge it, and the slowest is caught in the open.
          check: {ability: mv, vs: 3}
          success: {text: "{actor calls} it, and you go. The next four land in your footprints."}
          failure: {text: "It is a short lull. {mate} is three steps from the end of it.", effect: {who: mate, hurt: 4d6}}
        - do: Wait for them to run out
          command: wait
          hint: Safe. They have plenty.
          text: You lie with your mouths open and feel each one in your spine. It is billed to the squad as support.
          tick: time
  via-hide:
    way: Go and see what the locals killed
    hint: A long way round, to the one fight that they won.
    find:
      title: One of them
      text:
        - >-
          The $locals got one. They crushed it under $cover, and have chalked the date alongside. It is
          your first close look at any part of $enemy that is holding still. Something in it is
          still working: a lump the size of a fist, deep inside, that pulses whenever you hear
          $sound. It is how they know their own.
        - >-
          One of the $locals lasted nine days by walking about among $enemy, and here is how. He cut
          something out of a dead one and wore it round his neck. It is in a jar by his bed, still
          twitching, with a page of notes. On the tenth day, say the notes, he is going to take it
          off, just to wash.
      say: ['"I am not carrying that," says {grumbler}, who knows how these things go.']
      options:
        - do: Take the thing and wear it
          command: wear
          hint: They may take you for their own. It burns the skin.
          text: It settles against your breastbone, and after a while your heart falls in with it.
          set: via-hide-worn
          effect: {hurt: 1d3}
        - do: Seal it up for the Institute
          command: seal
          hint: They pay for samples, and it cannot hurt you from a tin.
          text: The receipt describes it as a piece of $official. It goes on knocking in the tin.
          effect: {credits: 100}
    lock-way: Take the main thoroughfare
    lock-hint: The enemy uses it too, in great numbers.
    lock:
      title: The procession
      text:
        - >-
          You have to cross $passage, and $enemy is using it. They go by in file, close enough to
          touch, hundreds of them, each carrying something that belonged to the $locals. A chair. A
          kettle. A leg. You lie behind $cover and wait for the end of the line, until you see the
          same kettle go by again.
        - >-
          You feel it through $floor before you see it. The way to $target is crossed by $enemy on the march,
          all going one way, in silence, in the dark. None of them looks to either side.
          Now and then there is a gap, about as long as it takes to say so.
      options:
        - do: Walk through, wearing the thing
          command: mingle
          when: via-hide-worn
          hint: Keep the squad close, and do not hurry.
          text: They make room. One pauses, and leans down, and tidies your collar. You go with them for a good part of the way, and nothing will ever frighten you so much again.
          edge: 1
          tick: time -1
        - do: Sprint through a gap
          command: gap
          hint: No delay. If you are seen, a few will peel off after you.
          check: {ability: mv, vs: 4}
          success: {text: "{actor goes}, and you all go, and the file closes behind the last heel."}
          failure:
            text: The file does not even slow. It just drops a few off, as you might drop a coin.
            fight: {aim: Shake them off, map: $open, marks: {g: the way on}, reach: g, limit: 5, foes: [{spend: light, enter: a, round: 2}, {spend: light, round: 2}]}
        - do: Find a way underneath
          command: under
          hint: Safe and slow.
          text: You crawl through a drain with their feet going over, an inch above your helmet.
          tick: time
  via-cell:
    way: Go round by the workshop
    hint: Longer. Something in there still has a charge.
    find:
      title: The last battery
      text:
        - >-
          One power cell in $site is still full. It is the size of a suitcase, fits any heavy
          machine, and is running a row of heaters in a store room, where the $locals put their
          seedlings and their hens. The hens are alive. They look at you with one eye, and then the
          other, and go back to walking about on $floor.
        - >-
          Somebody has wired a loader's power cell to a lamp and a record player, and sat down in
          front of them with a blanket. That was some time ago. The record is a woman singing about
          a harbour. Outside you passed $sign, but nothing has come in. Perhaps $enemy
          was listening too.
      say: ['"Five more minutes," says {dreamer}.', '"Twenty kilos," says {grumbler}. "I can tell from here whose."']
      options:
        - do: Pull the cell and carry it
          command: cell
          hint: It would start any machine. It is heavy enough to slow you.
          set: via-cell-carried
          check: {ability: st, vs: 2}
          success: {text: "The room goes dark and begins to cool. {actor shoulders} the cell and {actor:does} not look round."}
          failure: {text: "The room goes dark. You carry the cell in turns, and the turns get shorter.", tick: time}
        - do: Warm your hands, and leave it on
          command: warm
          hint: A minute's comfort, and nothing to carry.
          text: It is good to know of one place that is all right. You shut the door carefully.
          edge: 1
    lock-way: Go by the loading dock
    lock-hint: It is blocked, and the machine that could clear it is flat.
    lock:
      title: The heap
      text:
        - >-
          The $locals piled everything they had across $passage, with $cover on top. It did not
          help, but it is very well made. The walking loader that built it stands alongside, three
          metres tall, with its arms out and an empty socket where the power cell goes. The driver's
          harness is still done up.
        - >-
          Forty tonnes of roof lie between you and $target. A yellow loader had begun to dig from
          this side when its cell ran out, and you can see why it was in a hurry: there is a pipe
          sticking out of the heap, and a spanner tied to it, worn bright with knocking. Nobody is
          knocking now.
      options:
        - do: Put the cell in the loader
          command: loader
          when: via-cell-carried
          hint: It will go through that, and through the next few walls.
          text: It stands up straight and beeps. You follow it towards $target in a dead straight line, through several rooms, until it kneels down and stops.
          tick: time -1
          edge: 1
        - do: Worm through the gaps
          command: worm
          hint: No delay, unless it settles with somebody inside.
          check: {ability: cn, vs: 3}
          success: {text: "{actor finds} a way, and {actor:calls} back which things not to touch, and which not to look at."}
          failure: {text: "The heap sighs and drops a hand's breadth. The others get by through the space that {actor is} holding open.", effect: {who: actor, hurt: 3d6}}
        - do: Shift it by hand
          command: shift
          hint: Safe and slow.
          text: You make a chain and pass it back, piece by piece. Some of the pieces are wearing watches.
          tick: time
  via-deserter:
    way: Follow the bare footprints
    hint: Off your line. Somebody has been living here.
    find:
      title: Six years old
      text:
        - >-
          You catch a thief going through the packs. She is a replicant, in what is left of marine
          fatigues, and her hair is grey. You have never seen that. She walked away from a drop on
          $site, she says, and stopped taking the vitamins, and she is six and a half. {control?}
          asks who you are talking to.
        - >-
          The man behind $cover has a marine's number on his neck, and it is too low. That batch
          expired two years ago. He has been living in the walls of $site with some others, keeping
          out of the way of $enemy, which he says is the easier of the two. "Is someone there?" asks
          {control?}. There is a bounty on deserters.
      say: ['"How?" says {short-timer}. "Please. How?"', '"But we can''t," says {believer}. "It isn''t that we aren''t allowed. We can''t."']
      options:
        - do: Say that it was a rat
          command: rat
          hint: The deserter has friends ahead. The lie will take some explaining.
          set: via-deserter-spared
          check: {ability: cr, vs: 2}
          success: {text: '"A rat," says {control?}, writing it down. The deserter teaches you a knock, three and then one, and is gone.'}
          failure: {text: "You are asked to describe the rat, at length. Meanwhile the deserter taps a signal on your arm, three and then one, and slips away.", tick: time}
        - do: Read out the number
          command: number
          hint: The bounty is 300 credits. The squad will see what happens.
          text: Somebody on the frigate presses a key. It turns out that there is something in the neck, under the number. You all have one.
          effect: {credits: 300}
          edge: -1
    lock-way: Try the hatch with no handle
    lock-hint: Somebody lives behind it, and does not care for marines.
    lock:
      title: The people in the walls
      text:
        - >-
          A hatch in $passage has been painted to look like wall. There is a loophole in it, and in
          the loophole a service rifle, beautifully kept. "Nobody here," says a voice just like one
          of your own. "We all died, it's in the records." Behind it you can hear a stove, and a way
          through to $target that $enemy has never found.
        - >-
          Red dots settle on your chests, one each, with parade-ground neatness. Deserters have made
          a home behind $cover and have tunnels running all through $site. They would like you to
          switch off your radios and go away. They say it kindly, as you might to somebody that you
          used to be.
      options:
        - do: Knock three, and then one
          command: knock
          when: via-deserter-spared
          hint: You are expected.
          text: They have wrinkles, and are vain of them. They dress your wounds and take you through the walls to a spyhole over $target. Nobody asks you to stay, but they show you where the key is kept.
          set: advantage
          effect: {who: everyone, heal: 1d6}
        - do: Ask, as one marine to another
          command: appeal
          hint: They may let you by. If not, it is a warning shot and the long way.
          check: {ability: wp, vs: 3}
          success: {text: "{actor takes} off {actor.their} helmet and {actor:waits}. You are led through blindfold, by somebody humming a song from your own childhood."}
          failure: {text: "They were trained where you were, and their warning shots hit.", effect: {who: actor, hurt: 1d6}, tick: time}
        - do: Leave them in peace
          command: peace
          hint: Safe and slow.
          text: You go round, and report a wall.
          tick: time
