# Twenty-two children, a yellow crawler, and something that wants one thing on board.
shape: journey
places: [badlands, farmland, ice, works, swamp]

words:
  title: [Twenty-Two, "In Twos, Holding Hands", The School Run, Are We Nearly There]
  blurb: The evacuation of $planet was a complete success. It has missed a bus.
  briefing: >-
    A distress lamp has been seen in a sector of $planet that is certified empty. Go and switch it off. The last boat
    leaves $target at dusk.
  truth: >-
    The lamp is on a school crawler with twenty-two children in it. It is being hunted by $name, $nature, for the sake
    of $cargo.
  prize: the children
  target: [Gannet Field, the Long Strip, Pad Eleven]
  clock: Pursuit
  child: [Odile, Minna, Perpetua]

mission:
  cast:
    teacher: {new: civilian, pronoun: she, tied: trusts you, about: "Has kept twenty-two children doing fractions for six days.", seems: A schoolteacher., wants: "Twenty-two answers at register.", knows: {case: {egg: "$Child found something underground.", gifted: "$Child is psychic."}}, voice: "Bright and exhausted."}
    inspector: {new: civilian, tied: hates you, about: "The Evacuation Inspector, who certified the sector empty.", seems: An Evacuation Inspector., wants: {case: {inspector: "To sell what the bus carries.", else: "No correction to the figures."}}, knows: {case: {inspector: "What $child is hiding.", else: "Only the paperwork."}}, voice: "Smoothly official."}
  things:
    crawler: {words: [bus], text: "It is yellow, does nine miles an hour, and has a sign on the back asking you not to overtake."}
  talk:
    - {who: mate, words: [children, kids], asked: yes, say: '"One of them asked if I''ve ever been dead," says {mate}. "I said not to speak of."'}
    - {who: teacher, words: [children, class, frightened], say: '"They think that it''s a trip," says {teacher?}. "At least, they are being kind enough to let me think so."'}

villains:
  truant:
    words:
      name: [the Truant Officer, Mister Longlegs, the Lollipop Man]
      nature: an old tracker bug as tall as a crane
  inspector:
    words:
      nature: the Evacuation Inspector who left it off the list on purpose and drives bugs at it with a siren

motives:
  egg:
    words: {cargo: the royal egg that $child is keeping warm in her satchel}
  gifted:
    words: {cargo: "$child, who is a psychic and does not know it"}

twists:
  old-soldier:
    words: {secret: "The last bridge is held by a trooper who was left behind years ago, and somebody will have to stay on it."}
    mission:
      cast:
        hermit: {new: colonist, pronoun: he, about: "A trooper left behind since the first landings, who smells like a bug.", seems: A trooper who was never relieved., wants: "To be relieved.", knows: "How the bridge is mined.", voice: "Rusty and correct."}
  small-boat:
    words: {secret: "The boat can lift the children or the squad, but not both as it stands."}

truths:
  who:
    clues:
      drawing: {case: {truant: The children have drawn something on stilts., inspector: The children have drawn a grey half-track.}}
      far-off: {case: {truant: One very tall bug is herding the rest., inspector: A half-track with a siren is herding the bugs.}}
      been-here: {case: {truant: Something tall has been opening school buses., inspector: The Inspector struck this bus off the list.}}
      blocked: {case: {truant: The road was blocked by something forty feet high., inspector: The road was blocked with Evacuation Office charges.}}
      the-call: {case: {truant: The attack was called off by one tall bug., inspector: The attack was called off by the Inspector's siren.}}
    proved:
      case:
        truant: >-
          It is not bad luck, then. One old bug, forty feet tall, has been walking behind this bus for six days and sending the others in.
          The children call it $name. It is very patient, and its knees are no thicker than your arm.
        inspector: >-
          It is not bad luck, then. $Name, the Evacuation Inspector, left this bus behind on purpose, and is following in a half-track, driving
          bugs at it with a siren. Something aboard is worth a great deal of money. It would not do for that to be heard on an open channel.
    unproved:
      case:
        truant: It comes over the skyline at last, one bug, forty feet tall. "That's $name," say the children. It has been behind them all week. Nobody asked.
        inspector: It comes over the skyline at last, a grey half-track, herding bugs with a siren. At the wheel is $name, the Evacuation Inspector, who left this bus behind on purpose.
  why:
    clues:
      odd-child: {case: {egg: $Child will not be parted from her warm satchel., gifted: $Child answers before she is asked.}}
      school-file: {case: {egg: Something is missing from the nature table., gifted: $Child scored full marks on the card test.}}
      one-seat: {case: {egg: The bugs make for the satchel and not the child., gifted: The bugs turn their heads when $child does.}}
      at-night: {case: {egg: The satchel hums and is answered., gifted: $Child's dreams get into other people.}}
      teacher-knows: {case: {egg: $Child found a gold ball in a hole., gifted: The teacher has been hiding $child from Intelligence.}}
    proved:
      case:
        egg: >-
          You ask $child, nicely, to open her satchel. The egg is gold, and the size of a melon, and she has knitted it a hat. A royal egg is a whole nest
          to a bug, and a fortune to a laboratory. That is what is being hunted. She says that its name is Gerald.
        gifted: >-
          You think, as loudly as you can, "Is it you?" Three seats back, $child bursts into tears. She is eight, and the strongest psychic on $planet,
          and she shines for miles. That is what is being hunted. She thought that everybody could hear it.
    unproved:
      case:
        egg: Only now does $child own up about her satchel. There is a royal egg in it, and that is what the whole chase has been for.
        gifted: Only now does {teacher?} tell you. $Child is a psychic, who shines for miles, and she is what the whole chase has been for.

plan:
  - notes: "A scout bites the fuel line, unless the bus is plated."
    first:
      - when: plated
        text: Something small is sent ahead to try the back of the bus. It breaks a tooth on the plate that you hung there. The back row gives it marks out of ten.
      - when: tuned
        text: Something small is sent ahead, and bites through the fuel line. You know this engine by now, and have it mended without stopping.
      - text: Something small is sent ahead to try the back of the bus. You shoot it off, but it has been through the fuel line, and from now on you leave a trail.
        set: leaking
  - notes: "An ambush wounds {teacher?}, unless lookouts were posted."
    first:
      - when: lookouts
        text: '"Please, they''re coming round the side," says one of the lookouts that you posted, with a hand up. You swerve, and the ambush closes on nothing.'
      - text: >-
          They have been sent round ahead of you, and come out of the ditch all together. You beat them off, but a window has gone, and {teacher?} has put
          her arm in the way of what came through. She says that it is a scratch, and turns so that the class cannot see it.
        effect: {bursts: -10}
        set: teacher-hurt
  - notes: "$Name catches up. There will be no second chance."
    text: There is no need for the mirror now. The pursuit is close enough to throw a shadow over the back seats, and the children have stopped asking if you are nearly there.
    set: on-your-heels

scenes:
  last-evacuees:
    slot: opening
    title: The last evacuees
    notes: "Officially this bus does not exist. They can armour it, post lookouts against ambush, or learn the names so that the children obey."
    goal: Get twenty-two children to $target by dusk
    text: >-
      A yellow crawler is sunk to its axles in $underfoot. Inside, twenty-two children are doing fractions, because their teacher, {teacher?}, could not think
      what else to do. It has been six days. All round you find $sign, and yet the bus has not been opened. You report it. {inspector?}, the Evacuation Inspector,
      replies that the evacuation was a complete success, and that there is no bus.
    also:
      - say: '"I can''t land in that," says {contact?} on the radio. "Get them to $target by dusk, and I''ll not have seen them either."'
      - {when: known teacher, text: "{teacher?} tells the class that she knows these soldiers, and that it will be all right now. You wish that she had not."}
      - {when: known inspector, text: "{inspector?} has had trouble with your reports before, and says so."}
      - {when: again, text: "You have done a school run before. You ask who gets sick, and put them by the door."}
      - text: You dig it out. There is time to do one thing more before you start.
    options:
      - do: Hang spare armour over the back
        command: armour
        hint: Slow. Whatever follows will try there first.
        text: The children want to know if it is a tank now. You say yes.
        set: plated
        tick: time
      - do: Make the big ones lookouts
        command: lookouts
        hint: Six more pairs of eyes. They will see things that children should not.
        text: You give each a window and a rank. One asks what to do if she sees something, and you say to put her hand up.
        set: lookouts
      - do: Learn all their names
        command: names
        hint: When it matters, they will do as you say.
        text: There are three Sams. The small one at the back, with both arms round a satchel, is $child.
        set: names-known
    things:
      fractions: {words: [board, sums], text: "If one biscuit is shared among twenty-two. It is not a made-up example."}
      lamp: {words: [roof], text: "They have been taking turns to pedal it."}

  road-map:
    slot: hub
    title: The route card
    visits:
      - The route card is clipped over the driver's seat, with all the stops on it. There are two ways from here.
      - You climb on the roof to look at the road. Behind you there is dust, and $sound.
      - Somebody asks if you are nearly there. It depends on which way you go.

  schoolhouse:
    slot: lead
    way: Go by the school
    hint: There is food there, and their records.
    title: Home time
    notes: "The school holds $child's secret. Art supplies make a decoy for the last mile; a hot dinner helps the children run."
    text:
      case:
        egg: >-
          The school is just as they left it, with the chairs up. You go in for the dinner tins. On the nature table, between a fir cone and a skull, is a nest of
          cotton wool with nothing in it. The label says "Big Egg (?), found by $child. DO NOT TAKE HOME."
        gifted: >-
          The school is just as they left it, with the chairs up. You go in for the dinner tins. Behind them somebody has hidden the results of the Federal card test,
          where you guess the one that is face down. Most got five out of twenty-five. $Child got twenty-six. She named one that had fallen behind the radiator.
    clue: school-file
    options:
      - do: Raid the art cupboard
        command: art
        hint: With paste and gold paint you could make a decoy of almost anything.
        text: You take the lot, and a dummy from the dressing-up box. The class is delighted to have a project.
        set: decoy
      - do: Give them a hot dinner
        command: dinner
        hint: Slow. They would be fit to run, and so would you.
        text: It is mince. Nobody says a word until the plates are clean, and then one of them starts to cry, and it goes round, and they are all the better for it.
        set: fed
        effect: {points: 1}
        tick: time
    to: head-count
    things:
      table: {words: [nature, label, results, test], text: {case: {egg: "The cotton wool is slightly scorched.", gifted: "Somebody has begun altering it to a six, in a teacher's red ink."}}}
      pegs: {words: [chairs, coats], text: "There are thirty pegs. You do not ask about the other eight, who may have had colds."}
  head-count:
    title: Twenty-one
    notes: "One Sam has gone back for the hamster, with a bug near. Knowing his name fetches him at no cost."
    text: You count them back on, and count again. One of the Sams has gone back for the hamster. Something is moving along the far side of the playground wall.
    options:
      - do: Sprint for him
        command: sprint
        hint: There and back, before it finds the gate.
        check: {score: get-out, vs: 12}
        success: {text: "{actor comes} back with a Sam under one arm and a cage under the other."}
        failure: {text: "{actor gets} both of them in at the door, and {actor:is} not quite in time to follow.", effect: {who: actor, hurt: 1D}}
      - do: Call him, by his whole name
        command: call
        when: names-known
        hint: You know which Sam.
        text: He comes out like a cork, with the hamster down his jersey.
      - do: Keep it busy with rifle fire
        command: cover
        hint: Safe, and he is a slow walker.
        text: You take the top off the wall, a yard at a time, while he looks for its little wheel.
        effect: {bursts: -12}

  depot:
    slot: lead
    way: Call at the evacuation depot
    hint: The other buses went there. There may be fuel.
    title: Assembly point
    notes: "They can tune the engine, send off an empty bus to gain time, or load fuel drums to roll at $name."
    text:
      case:
        truant: >-
          Nine yellow crawlers stand in a row, where the other schools left them for the boats. Every one has had its roof peeled back, from above, and its seats gone
          through. Nothing else in the yard has been touched. The footprints are round, like a stool's, and thirty feet apart.
        inspector: >-
          Nine yellow crawlers stand in a row, where the other schools left them for the boats. The list is still on its nail. Yours is tenth, and was ruled out the day
          before it was due, with "Leave to me" and the initials of {inspector?}. The pump log shows one half-track filled since.
    clue: been-here
    also: {when: leaking, text: "Your own tank is nearly dry, from that bitten fuel line."}
    options:
      - do: Mend and tune the engine
        command: engine
        hint: With the governor off, it might do thirty when you need it.
        check: {score: uplink, vs: 10}
        success: {text: "{actor removes} a part marked FOR THE CHILDREN'S SAFETY, and {actor:throws} it over the fence.", set: tuned, clear: leaking}
        failure: {text: "It goes back together at the third try, with advice from the whole class.", set: tuned, clear: leaking, tick: time}
      - do: Send another bus off by itself, with a brick on the pedal
        command: brick
        hint: It would draw the pursuit away for a while.
        check: {score: good-thing, vs: 10}
        success: {text: "{actor puts} coats in the windows. The dust behind you bends away to the north.", tick: time -2}
        failure: {text: It goes round in a large circle and comes back.}
      - do: Load two drums of fuel on the back step
        command: drums
        hint: Something to roll at whatever gets close.
        text: You lash them on with skipping ropes, and move the back row forward.
        set: drums
    things:
      crawlers: {words: [buses, row], text: "On one seat is a shoe. But the list says that they all got away, and you decide to believe it."}
      pump: {words: [fuel, list, yard], text: "It has a notice: HAVE YOU LEFT ANYTHING BEHIND?"}

  comfort-stop:
    slot: lead
    way: Keep to the sheltered road
    hint: Slow and quiet. You will have to stop, and may hear what the children know.
    title: Boys to the left
    notes: "The children have all seen the pursuer. A drill helps the last fight; asking them reveals its habits."
    text:
      case:
        truant: >-
          They cannot wait any longer. You stand guard round $cover with your backs turned. A boy who has finished shows you his drawing of the trip. There is the bus, and
          the sun, and behind the bus a thing like a table with its head in the clouds. "It comes at night," he says. "It looks in." They have all drawn it.
        inspector: >-
          They cannot wait any longer. You stand guard round $cover with your backs turned. A boy who has finished shows you his drawing of the trip. There is the bus, and
          the sun, and a grey half-track with a trumpet on top. "That's the Inspector," he says. "We waved, but it only watched." They have all drawn it.
    clue: drawing
    options:
      - do: Practise getting off the bus, as a game
        command: game
        hint: One day soon they will have to do it in ten seconds.
        also: {when: names-known, text: It helps to know who to shout at., edge: 1}
        check: {score: do-you-get-me, vs: 12}
        success: {text: "{actor calls} it Sardines Backwards. They get it down to nine, and want to go again.", set: drilled}
        failure: {text: "They get it in the end. First there is a nosebleed, and an inquiry into the nosebleed.", set: drilled, tick: time}
      - do: Ask what else they have noticed
        command: noticed
        hint: They have had six days with nothing to do but look.
        text: It always comes up on the left, they say, and it always stops before a bend. They thought that you knew.
        set: habits-known
    things:
      drawing: {words: [picture], text: "You have been added, in a different crayon, with a great many guns and a smile."}
      children: {words: [boy, class], text: "They hold hands without being told now, even the boys."}

  cutting:
    slot: lead
    way: Take the main road through the cutting
    hint: The short way, if it is open.
    title: Road closed
    notes: "$Name has blocked the road. Shifting rocks risks a fight but shuts it behind them. Blasting costs grenades, and going round, time."
    text:
      case:
        truant: >-
          The cutting has been blocked since this morning, with boulders. They have not fallen. They have been picked off the top of the cliff, forty feet up, and set down
          in a row, by something that did not need to climb. It meant you to stop just here.
        inspector: >-
          The cutting has been blocked since this morning. The rock still smells of blasting gel, and the wrappers are lying about, stamped EVACUATION OFFICE. Only one
          member of that office is still on $planet, and it is {inspector?}. You were meant to stop just here.
    clue: blocked
    options:
      - do: Shift enough to squeeze through
        command: shift
        hint: Quick, if backs hold. You could pull it shut behind you.
        check: {score: big-and-dumb, vs: 13}
        success: {text: "{actor heaves}, and twenty-two voices count. You go through with a scream of paint, and roll the stone back.", set: road-shut, tick: time -1}
        failure: {text: It takes much too long. Whatever was meant to happen here starts to., to: cutting-fight}
      - do: Blow a way through
        command: blow
        when: grenades >= 2
        hint: Two grenades, and certain.
        text: You tell them to put their fingers in their ears and open their mouths. They ask if you can do it again.
        effect: {grenades: -2}
      - do: Back out and go over the top
        command: round
        hint: Safe, and slow.
        text: It is a mile in reverse, with the bus saying that it is reversing.
        tick: time
    things:
      boulders: {words: [rock, wrappers], text: "There is a gap at one side that would take a person. It is only the bus that is not to pass."}
      cliff: {words: [cutting], text: "Along the top, something is trickling grit."}
  cutting-fight:
    title: Heads down, everyone
    notes: "Bugs attack while the last boulder is being rolled away."
    text: They come down both sides of the cutting. {teacher?} announces a spelling test, to be done under the seats.
    fight:
      aim: Clear the road
      bugs: {spend: light}
      task: {do: Roll the last boulder, score: big-and-dumb, vs: 11, need: 2}
      prisoners: never
      ground:
        ledge: {name: a loose ledge, use: blast, power: 90, do: bring the ledge down, text: The road is blocked again. This time it is behind you.}
        roof: {name: the roof of the bus, use: height, do: get on the roof, text: Somebody underneath knocks and asks how you spell it.}
    fled: {text: You back out at nine miles an hour and take the hill road., tick: time}

  ford:
    slot: lead
    way: Cross by the old causeway
    hint: It will not take the bus loaded. They will have to be carried.
    title: Piggyback
    notes: "$Child gives herself away. Listening wins her trust for the last mile; sawing the beams delays the pursuit."
    text:
      case:
        egg: >-
          The causeway is rotten, so the bus must go over empty and the children on your backs. You get $child. She will not hand over her satchel, even for a minute, and it
          lies against your neck like a hot-water bottle. Halfway across, it turns over. "It's my sandwiches," she says.
        gifted: >-
          The causeway is rotten, so the bus must go over empty and the children on your backs. You get $child. "Not that plank," she says, before you have picked one, and
          then, "No, I'm not too heavy," and then, "I'm sorry about your friend." You have not opened your mouth.
    clue: odd-child
    options:
      - do: Take your time, and let her talk
        command: talk
        hint: Slow. She is frightened of something, and has told nobody.
        text: She asks whether, if a thing was somebody's fault, they would be left behind. You say that nobody is being left behind. She makes you say it again.
        set: her-friend
        tick: time
      - do: Hurry them over, and saw through the beams
        command: saw
        hint: The pursuit would have to go round.
        check: {score: learned, vs: 13}
        success: {text: "{actor picks} the one that matters. Some time later there is a crash behind you, and the class cheers.", set: road-shut, tick: time -1}
        failure: {text: "{actor picks} the one that {actor.they is} standing on.", effect: {who: actor, hurt: 1D}}
    things:
      satchel: {words: [sandwiches], text: {case: {egg: "It has air holes, made with a compass.", gifted: "It has a hat in it, lined with cooking foil. She says that it helps a bit."}}}
      causeway: {words: [plank, beams], text: "The weight limit has been painted out and lowered, three times."}

  ridge-road:
    slot: lead
    way: Climb the ridge road
    hint: Steep and exposed. You would see what is behind you.
    title: A nice view
    notes: "They see the pursuer. A long shot slows it at the finish; coasting down gains time but risks the fuel line."
    text:
      case:
        truant: >-
          From the top you can see $country, and your own tracks across it. Three miles back is $enemy. Behind that, what you took for a pylon takes a step. It leans down and
          taps the stragglers into line, like somebody with a class of its own.
        inspector: >-
          From the top you can see $country, and your own tracks across it. Three miles back is $enemy, and it does not want to come. A grey half-track goes to and fro behind it
          with a siren, like a sheepdog. It has the Evacuation Inspector's pennant.
    clue: far-off
    options:
      - do: Try a very long shot
        command: shot
        hint: {case: {truant: "At a knee. It would be slower at the finish.", inspector: "At the radiator. It would be slower at the finish."}}
        check: {score: fire-at-will, vs: 19}
        success: {text: "{actor fires}. You have time to say that it has missed. Then the thing lurches, and comes on crookedly.", set: winged}
        failure: {text: "You use a good deal of ammunition, and it does not even notice.", effect: {bursts: -10}}
      - do: Go down the far side with the brakes off
        command: coast
        hint: It would gain time. There are bends.
        check: {score: nerves, vs: 14}
        success: {text: "{actor takes} the wheel. The children put their arms in the air. It is the best thing that has ever happened to them.", tick: time -1}
        failure: {text: "You take the last bend on one track, and part of $cover with you. Everyone is sick.", set: leaking}
    things:
      view: {words: [tracks, dust], text: "You have come a surprisingly short way."}
      bench: {words: [top, ridge], text: "There is a bench, in memory of somebody who loved this spot."}

  barn:
    slot: lead
    way: Lie up for an hour under cover
    hint: The engine needs to cool, and the little ones need to sleep.
    title: Quiet time
    notes: "Something aboard is calling the bugs. Lead muffles it, so that a decoy can work. Sleep restores {teacher?}."
    text:
      case:
        egg: >-
          You back the bus into $building and put out the lamps. They sleep in heaps. In the quiet you notice a hum, two notes, from the rack where $child has put her satchel. It
          stops. Miles away, something very large hums the same two notes back.
        gifted: >-
          You back the bus into $building and put out the lamps. They sleep in heaps. You shut your own eyes for a moment, and dream of a yellow dog called Button, and wake to find
          the whole squad wiping its eyes. $Child is whimpering in her sleep. Button was hers.
    clue: at-night
    options:
      - do: Line the back seat with roofing lead
        command: lead
        hint: Whatever is calling from this bus would be muffled. It is noisy work.
        check: {score: big-and-dumb, vs: 12}
        success: {text: "{actor folds} it like a blanket. The class is told that it is a den.", set: muffled}
        failure: {text: "It is done, but it wakes everybody, and then they all want one.", set: muffled, tick: time}
      - do: Take the watch, and make the teacher sleep
        command: watch
        hint: Slow. She has not shut her eyes for six days, and you will need her.
        text: She argues, and is asleep in the middle of the word "perfectly". You dress what needs dressing. When she wakes, she looks ten years younger, and about twenty-four.
        set: teacher-rested
        clear: teacher-hurt
        tie: teacher trusts you
        tick: time
    things:
      heaps: {words: [children, class], text: "One has gone to sleep holding a trooper's finger. The trooper has not moved for forty minutes."}
      rack: {words: [satchel, seat], text: "She has tied the strap to her wrist."}

  seven-times:
    slot: middle
    title: The seven times table
    notes: "The bus throws a track and is attacked. Running leaves it leaking fuel."
    text: >-
      A track comes off, in the open. {teacher?} tells the class to look at the back of the seat in front, whatever they hear. As $enemy comes over $cover, she starts them on the
      seven times table.
    say: [{when: plated, text: "The armour that you hung over the back is all that lets the last row sit still."}, {when: lookouts, text: "It was one of your lookouts who saw them, and so you are off the bus and kneeling before they arrive."}, {when: names-known, text: "Two of the Sams start for the door. You learned the names, so you can stop them without turning round."}]
    also: {when: leaking, text: They have followed the trail of fuel straight to you., edge: -1}
    fight:
      aim: Keep them off the bus
      bugs: [{spend: light}, {kind: leaper, round: 2, when: not road-shut}]
      prisoners: never
      room: 1
      ground:
        roof: {name: the luggage rack, use: height, do: get up on the luggage rack, text: You fire from among the recorders and gym bags.}
        track: {name: the loose track, use: block, do: drag the loose track across, text: "They try to step over it with all their legs at once."}
    won: {text: Seven twelves are eighty-four. It is the only sound for miles.}
    fled: {text: "You drive off on one track, in a long curve, with things hanging on.", set: leaking, tick: time}
    to: afterwards
    things:
      track: {words: [pin], text: "The pin has been worked out, a little at a time, over several nights."}
      windows: {words: [class, seat], text: "Twenty-one heads are facing the front. One is not."}
  afterwards:
    title: Show and tell
    notes: "$Name wants the bus undamaged. They can befriend $child, find ammunition, or repair the bus for the last mile."
    text:
      case:
        truant: A second wave was coming. It stopped when something far off and very high up gave a hoot, as if the bus were not to be damaged.
        inspector: A second wave was coming. It turned away when a siren sounded, the kind that the Evacuation Inspector has, as if the bus were not to be damaged.
    clue: the-call
    also:
      clue: one-seat
      text:
        case:
          egg: All the claw marks are round one window. When $child put her satchel on the rack, they moved up to the rack. She is looking at her shoes.
          gifted: All the claw marks are round one window. Each time that $child flinched, you saw every bug flinch too. She is looking at her shoes.
    options:
      - do: Sit down by $child
        command: sit
        hint: She may need a friend before the day is out. She does not like soldiers.
        also: {when: names-known, text: You do not have to ask her name., edge: 1}
        when: not her-friend
        check: {score: follow-me, vs: 10}
        success: {text: "{actor says} nothing at all for a mile, and then {actor:asks} for help with a fraction. She moves up.", set: her-friend}
        failure: {text: She says that she is not allowed to talk to strangers.}
      - do: Show the big ones how to fill magazines
        command: magazines
        hint: There is a box of loose rounds in the escort's locker.
        text: It is behind the lost property, with a picture of a squirrel explaining the safety catch. They have very quick fingers.
        effect: {bursts: 20}
      - do: Put the track back on properly
        command: track
        hint: Slow. The bus would be sound for the last run.
        text: You go over the engine and the fuel line too, while you are under there. Somebody passes you the wrong spanner, very promptly, eleven times.
        set: tuned
        clear: leaking
        tick: time
    things:
      marks: {words: [window, claw], text: "They are quite shallow. It is how you would open a parcel that you did not want to break."}

  who-goes-there:
    slot: twist
    when: old-soldier
    title: Who goes there
    notes: "{hermit?}'s mined bridge can be fired only from the middle. Unless they make a longer line, somebody stays on it."
    text: >-
      Part of $cover asks you for a password that was changed years ago. It is a man in armour patched with shell. His name is {hermit?}, and he was told to hold the bridge at $target
      until relieved. He has mined it, but the wire has rotted, so that it can be fired only from the middle. He climbs on the roof to show you the way. He asks if we won.
    also:
      clue: teacher-knows
      text:
        case:
          egg: While he is settling, {teacher?} tells you that on the last nature walk, $child went down a hole and came up with a gold ball.
          gifted: While he is settling, {teacher?} tells you that Intelligence came for $child in the spring, and that she said the girl had mumps.
    options:
      - do: Tell him we won
        command: won
        hint: He will be happy, and steady. He will think that his job is done, and his life with it.
        text: He nods for some time. The children give him a toffee, and he puts it away for later.
        set: hermit-content
      - do: Tell him the truth, and that you need him alive
        command: truth
        hint: He might help you to find another way to fire it.
        check: {score: follow-me, vs: 10}
        success: {text: '"Then you''ll be short-handed," he says. He looks at the skipping ropes, and starts knotting them into a lanyard.', set: lanyard}
        failure: {text: He does not speak for five miles.}
      - do: Stop and strip the bus's lights for wire
        command: wire
        hint: Slow and sure. It could be fired from the far bank.
        text: You get sixty feet, with the indicator still on the end.
        set: lanyard
        tick: time
    to: a-question
    things:
      man: {words: [armour, shell, soldier], text: "His rifle is spotless. The children have asked him what the smell is, and he has told them."}
      toffee: {words: [roof], text: "He has not seen a child since he was nearly one."}

  all-up-weight:
    slot: twist
    when: small-boat
    title: A sum
    notes: "The boat cannot lift everyone. The class can work out what to strip, or the pilot can burn off fuel."
    text: >-
      "Don't put me on the speaker," says {contact?}. "They've taken my boat for an admiral's furniture, and given me the gig. It lifts twelve. I can call twenty-two children and a teacher
      twelve, if nobody breathes. I can't do you as well." It is nine hundred pounds too much, and there will be no second trip.
    also:
      clue: teacher-knows
      text:
        case:
          egg: You ask {teacher?} about luggage. There is only the satchel, she says. $Child has had it since she went down a hole on the nature walk, and came up with a gold ball.
          gifted: '{teacher?} has heard. She says that whoever stays, $child must not be found here. Intelligence came for her in the spring, and was told that she had mumps.'
    options:
      - do: Set it to the class as a problem
        command: problem
        hint: What can be taken off a gig? They have had six days of fractions.
        check: {score: learned, vs: 14}
        success: {text: "{actor reads} out the parts list. Doors, seats, guns, and one of the Sams asks if it needs both its floors. It comes to nine hundred and four.", set: sum-done}
        failure: {text: "You get three different answers, one of them in apples.", tick: time}
      - do: Have the pilot burn off fuel until you come
        command: fuel
        hint: The gig will be light enough, just, if you lose some ammunition too.
        text: '"So I land on fumes and take off on hope," says {contact?}. "All right. And lose that spare ammunition." It goes out of the window.'
        set: running-light
        effect: {bursts: -10}
    to: a-question
    things:
      radio: {words: [speaker, gig], text: "Behind the voice you can hear the engine. It sounds like a sewing machine."}
      class: {words: [children], text: "You catch yourself guessing their weights."}

  a-question:
    title: Please
    notes: "A boy asks if they will die. The truth, told well, steadies the class and earns a second chance at the boat."
    text: >-
      The light is going. A boy of about ten comes up the aisle, holding on to the seats, and waits until you look round. He has been chosen by the others. They know that it is not a
      trip, he says, and they would rather that Miss did not find out that they know. They want to be told if they are going to die.
    options:
      - do: Tell him the truth, and give them all a job
        command: truth
        hint: Put well, it will steady them for the last run. Put badly, it will not.
        check: {score: follow-me, vs: 10}
        success: {text: "{actor says} that they might, and that it is less likely if every big one has a little one by the hand. He nods, and goes to arrange it.", set: paired}
        failure: {text: "He thanks you, and goes back, and you hear it go from seat to seat. It is very quiet afterwards.", set: frightened}
      - do: Promise him that they are not
        command: promise
        hint: They will believe you. So will the squad, which will have to make it true.
        text: He looks at you carefully, and asks you to spit. You spit. Then you check your rifle again.
        set: promised
        effect: {points: 1}
    things:
      boy: {words: [aisle], text: "He has a badge that says MILK MONITOR, and is holding on to it."}

  last-mile:
    slot: finale
    title: The last mile
    notes: "$Name makes its move. Unless it is shaken off here, the last fight is harder and $child is snatched."
    goal: Get them all aboard
    text:
      case:
        truant: >-
          You can see the lamps of $target. So can $name, and it stops being patient. It comes down the road in strides like a pair of compasses, with $enemy boiling round its feet,
          and reaches for the roof.
        inspector: >-
          You can see the lamps of $target. So can $name, and the half-track comes up through $enemy with its siren going. "Stop that vehicle," says the loudhailer. "You have something
          that I have a buyer for."
    also:
      - {when: winged, text: "Your shot from the ridge has told. It cannot keep a straight line.", edge: 1}
      - {when: habits-known, text: "It comes up on the left, as the children said, and you are ready.", edge: 1}
      - {when: leaking, text: "The engine coughs. That bitten fuel line will not get you all the way.", effect: {points: -1}}
      - {when: on-your-heels, text: "You have no start on it at all, and the rest are close behind."}
    options:
      - do: {case: {egg: Ask $child to give Gerald up, gifted: Ask $child to shout at it}}
        command: child
        when: proved-why
        hint: {case: {egg: "Leave the egg on the road, and the chase ends there. It has to be her choice.", gifted: "She has been trying all her life to be quiet. She has to trust you."}}
        also: {when: her-friend, text: She has hold of your sleeve already., edge: 1}
        check: {score: follow-me, vs: $fair, dice: 1}
        success:
          text:
            case:
              egg and truant: She straightens its hat, and you lower it from the step. $Name folds up, all forty feet, and gathers it in. It does not look at the bus again.
              egg: She straightens its hat, and you lower it from the step. $Name stops and gets out for it, in the middle of a great many bugs who know what it is.
              truant: She stands on the seat and shuts her eyes. You hear GO AWAY in your bones. $Name sits down in the road like a dropped tent.
              else: She stands on the seat and shuts her eyes. You hear GO AWAY in your bones. The half-track turns left, and is still going that way at nightfall.
          set: [shaken-off, her-doing]
        failure: {text: She shakes her head and gets under the seat.}
      - do: {case: {egg: Throw out a false egg, gifted: Throw out a false $child}}
        command: decoy
        when: decoy or muffled
        hint: With the things that you picked up on the way, it may not know which is real.
        check: {score: fire-in-the-hole, vs: $fair}
        success: {text: "{actor sends} the bundle bouncing down a side road. There is a moment of doubt, and then $name goes after it.", set: shaken-off}
        failure: {text: It comes undone in the air.}
      - do: Roll the fuel drums off the step
        command: drums
        when: drums
        hint: The ones from the depot. Then hit one.
        check: {score: fire-at-will, vs: $fair, dice: -1}
        success: {text: '"Eyes front," says {teacher?}. The inside of the bus goes orange, and $name is not in the mirror any more.', set: shaken-off}
        failure: {text: They go off well behind it. It is a lovely sight.}
      - do: {case: {truant: Shoot for its knees, inspector: Put that loudhailer on the open channel}}
        command: weakness
        when: proved-who
        hint: {case: {truant: "You know how thin they are. So are your chances from a moving bus.", inspector: "You know who it is. Let the whole Fleet hear."}}
        check: {case: {truant: {score: fire-at-will, vs: $hard}, inspector: {score: uplink, vs: $hard, dice: 2}}}
        success: {text: {case: {truant: "{actor leans} out, held by the belt. It takes a long time to finish falling.", inspector: "{actor holds} the handset out of the window. An admiral asks who that is, and the siren dies away."}}, set: shaken-off}
        failure: {text: "The bus hits a pothole, and so much for that."}
      - do: Trust your repairs, and go flat out
        command: engine
        when: tuned
        hint: Now is when you find out.
        check: {score: nerves, vs: $fair}
        success: {text: "The needle goes past the picture of the tortoise, and {actor keeps} it there. $Name gets smaller and smaller.", set: shaken-off}
        failure: {text: Something goes bang under the floor.}
      - do: Put your foot down
        command: drive
        when: not tuned
        hint: It is a school bus.
        check: {score: nerves, vs: $hard}
        success: {text: "{actor takes} it between two walls with an inch to spare. What is behind you is wider than that.", set: shaken-off}
        failure: {text: It does eleven miles an hour.}
    to: crocodile
    things:
      lamps: {words: [field, road], text: "One of them is {contact?}, waving a torch."}
      mirror: {words: [roof], text: "It says that objects may be closer than they appear."}

  crocodile:
    title: In twos, holding hands
    notes: "The squad guards the children over the last four hundred yards. Running loses many of them."
    text:
      - {when: shaken-off, text: "The bus dies four hundred yards short. They get down and form a crocodile, with the squad along either side. You are rid of $name, but $enemy has come too far to stop."}
      - "The bus is rammed into the ditch four hundred yards short. They climb out and form a crocodile, with the squad along either side. $Name hangs back, and sends in $enemy."
    also:
      - {when: drilled, text: "Somebody shouts Sardines Backwards, and they are out and moving in nine seconds.", edge: 1}
      - {when: teacher-rested and old-soldier and not teacher-hurt, text: "{teacher?} has had that hour's sleep, and moves them along like a sergeant.", edge: 1}
      - {when: paired, text: "Every big one has a little one by the hand, as you asked.", edge: 1}
      - {when: frightened, text: "Three of them will not leave their seats, after what you told them, and have to be unpicked.", edge: -1}
      - {when: teacher-hurt, text: "{teacher?} cannot lift the little ones with that arm, and you have to.", edge: -1}
    fight:
      aim: Hold until the last pair is clear
      bugs:
        - {spend: medium}
        - {kind: warrior, count: 2, round: 2, when: not shaken-off}
        - {kind: leaper, round: 3, when: not fed and not drilled and not paired}
        - {kind: warrior, round: 3, when: leaking or on-your-heels}
      hold: 4
      room: 1
      prisoners: never
      ground:
        bus: {name: the empty bus, use: blast, power: 110, do: blow up the bus, text: "Behind you, in spite of everything, there is a small cheer."}
        shelter: {name: a bus shelter, use: block, do: push the bus shelter over, text: It is the first thing that has ever stopped there.}
    fled: {text: You pick up as many as you can carry and run., to: the-register}
    to: snatch

  snatch:
    first: {when: shaken-off, to: last-thing}
    to: one-short
  one-short:
    title: One short
    notes: "$Name has $child. There is one try at getting her back, and it uses their second chance."
    text:
      case:
        truant: A leg comes down in the middle of the crocodile, quite gently, and goes up again with $child hanging from it by her satchel strap. $Name turns to go.
        inspector: The half-track cuts through the crocodile with its door open, and when it has passed, $child is not there. $Name is changing gear.
    set: last-chance
    options:
      - do: Run, and jump for her
        command: jump
        hint: There will not be another chance.
        also: {when: her-friend, text: "She sees you coming, and holds out her arms.", edge: 1}
        check: {score: get-out, vs: $hard, dice: 1}
        success: {text: "{actor lands} badly, underneath, with $child on top. $Name is left with a satchel, and you do not wait to see how that is taken.", effect: {who: actor, hurt: 3}, to: last-thing}
        failure: {text: "{actor is} left holding a shoe.", to: twenty-one}
      - do: {case: {truant: Shoot through the strap, inspector: Shoot out the driving sprocket}}
        command: shoot
        hint: With her a foot from the mark.
        check: {score: fire-at-will, vs: $hard}
        success: {text: "{actor breathes} out, and {actor:fires}. She drops, rolls, and runs to you. You do not wait to see what becomes of $name.", to: last-thing}
        failure: {text: "{actor's} finger will not do it.", to: twenty-one}
  last-thing:
    to: {case: {old-soldier: the-bridge, small-boat: the-gig}}

  the-bridge:
    title: Until relieved
    notes: "The bridge must be blown: by a line, by racing the fuse, or by ordering {hermit?} to die on it."
    text: >-
      The children are over the bridge, and the boat needs ten minutes to load. More of $enemy is coming than you have rounds for. {hermit?} has stopped in the middle, by the firing box.
      He says that it is a nice position. He would prefer it to be an order.
    options:
      - do: Fire it from the bank, with him beside you
        command: lanyard
        when: lanyard
        hint: The line that you made. It must be paid out without a snag.
        check: {score: nerves, vs: $fair}
        success: {text: "{actor walks} backwards with it, not hurrying, and {actor:hands} him the end. Then you relieve him, properly, with a salute.", set: hermit-home, tie: hermit owes you, to: all-aboard}
        failure: {text: It parts.}
      - do: Give the order
        command: order
        hint: He will not come back. His hands are not what they were.
        also: {when: hermit-content, text: "He unwraps the toffee. It is good to go out on the winning side, he says.", edge: 1}
        kill: hermit
        check: {score: do-you-get-me, vs: $fair, dice: 1}
        success: {text: "{actor gives} it as it should be given. He waits until the bridge is quite full.", to: all-aboard}
        failure: {text: "{actor's} voice cracks, and he looks round. They are on him before he can turn the handle."}
      - do: Send him over, and race the fuse yourself
        command: race
        hint: Nobody is left behind twice. It is four seconds, and forty yards.
        check: {score: get-out, vs: $hard, dice: 1}
        success: {text: "{actor does} the last ten of them through the air. It is the first time that anyone has come back for him.", effect: {who: actor, hurt: 3}, set: hermit-home, tie: hermit owes you, to: all-aboard}
        failure: {text: "{actor gets} clear, but only half the charges go.", effect: {who: actor, hurt: 1D}}
    to: bridge-stands
    things:
      box: {words: [bridge, handle], text: "He has painted it every spring."}
  bridge-stands:
    first: {when: last-chance or on-your-heels or not paired, to: left-behind}
    to: one-span
  one-span:
    title: Still standing
    notes: "One old charge is in range. If they miss, the boat leaves without them."
    text: The bridge is still there, and they are on it. You can see one of the old charges, strapped under the near span.
    options:
      - do: Throw everything that you have at it
        command: throw
        hint: If it fails, you must hold the bank while the boat goes.
        check: {score: fire-in-the-hole, vs: $hard}
        success: {text: "{actor lands} one on the strap. The bridge kneels down.", to: all-aboard}
        failure: {text: They bounce off the girders., to: left-behind}
      - do: Tell the boat to go without you
        command: stay
        hint: The children will be safe. You will be walking.
        to: left-behind

  the-gig:
    title: Nine hundred pounds
    notes: "Nine hundred pounds must go, or the squad stays behind."
    text: >-
      The children go into the gig like socks into a drawer. {teacher?} stands on the step, and says that she is not getting in until you do. {contact?} looks at the squad, and at the end of
      the strip, where there is a wall.
    also: {when: teacher-rested, text: "Thanks to that hour's sleep, she has them stowed by weight in no time.", effect: {points: 1}}
    options:
      - do: Strip the gig, by the class's list
        command: strip
        when: sum-done
        hint: Doors, seats, guns and one floor, in about a minute.
        check: {score: big-and-dumb, vs: $fair, dice: 1}
        success: {text: "{actor tears} it out as they call it. You clear the wall by four pounds.", to: all-aboard}
        failure: {text: The floor is welded.}
      - do: Hang on the skids, and call the moment to lift
        command: skids
        when: running-light
        hint: The tanks are as light as you asked. There is fuel for one try.
        check: {score: nerves, vs: $fair}
        success: {text: '"Not yet," {actor says}. "Not yet. Now." You leave a boot on the wall.', to: all-aboard}
        failure: {text: "It is too soon. The gig hops, and sits down again."}
      - do: Throw away everything that you own, and push
        command: push
        hint: Rifles, armour and boots. Then jump on as it goes.
        check: {score: get-out, vs: $hard, dice: 1}
        success: {text: "The Mobile Infantry leaves $planet in its underwear, to applause.", to: all-aboard}
        failure: {text: It will not unstick.}
    to: still-heavy
    things:
      gig: {words: [boat, wall], text: "It is meant for taking one admiral to lunch."}
  still-heavy:
    first: {when: last-chance or on-your-heels or not paired, to: left-behind}
    to: the-edge
  the-edge:
    title: The other end
    notes: "The gig might fly if it is driven off the cliff. Otherwise the squad walks."
    text: There is a wall at one end of the strip. At the other, says {contact?} slowly, there is a cliff, and a thing that cannot take off can sometimes fall until it is flying.
    options:
      - do: Get everyone singing, and go over
        command: cliff
        hint: They must all keep perfectly still. If it feels wrong, you will have to jump off.
        also: {when: names-known, text: "You go round them by name, all three Sams.", edge: 1}
        check: {score: follow-me, vs: $hard, dice: 2}
        success: {text: It falls for the whole of the first verse. In the chorus it begins to fly., to: all-aboard}
        failure: {text: "It is not going to do it. One after another, at the very edge, you let go.", to: left-behind}
      - do: Lift the teacher in, and shut the door
        command: stay
        hint: The children will be safe. You will be walking.
        to: left-behind

  all-aboard:
    remember: colony-saved
    tie: teacher trusts you
    also: {when: inspector, tie: inspector hates you}
    first: {when: gifted, to: mumps}
    to: twenty-two
  twenty-two:
    title: Twenty-two
    notes: "Every child gets away."
    ending: success
    text: >-
      High over $planet, {teacher?} calls the register, and gets twenty-two answers. You cannot be commended for rescuing children who had already been evacuated, so the matter is dropped.
      The smallest gives you a drawing of yourself with too many arms. Every year you get twenty-two cards.
    also:
      - {when: her-doing, text: "One of them always asks if you think that Gerald is all right."}
      - {when: shaken-off and not her-doing, text: "The egg goes out of the hatch at nine thousand feet, on a parachute, in its hat."}
      - {when: hermit-home, text: "{hermit?} becomes the school caretaker, and nothing ever gets past him."}
      - {when: old-soldier and not hermit-home and dead hermit, text: "They have named their new school after {hermit?}. They insisted."}
  mumps:
    title: Nothing out of the ordinary
    notes: "Every child gets away, and Intelligence never hears of $child."
    ending: success
    text: >-
      High over $planet, {teacher?} calls the register, and gets twenty-two answers. A man in a long coat meets the boat, and asks if you noticed anything unusual about any of the children.
      You think hard about mince. So does the whole squad, and so do twenty-one others, and he goes away feeling hungry. $Child says thank you, later, from another deck.
    also:
      - {when: hermit-home, text: "{hermit?} becomes the school caretaker, and nothing ever gets past him."}
      - {when: old-soldier and not hermit-home and dead hermit, text: "They have named their new school after {hermit?}. They insisted."}
  left-behind:
    title: Walking home
    notes: "The children fly. The squad walks for nineteen days."
    ending: partial
    text: >-
      The boat goes up with every window full of faces. You wave until it is safe to stop. It takes nineteen days to reach a place where Fleet will admit that you are, and you are charged
      with missing the evacuation. In the guardroom there is a parcel for you, with toffee in it, and a card that says PLEASE DO NOT GET ET.
    tie: teacher owes you
    remember: [colony-saved, fleet-trouble]
  twenty-one:
    title: Absent
    notes: "$Child is taken. The rest get away."
    ending: partial
    text: >-
      Nothing troubles you after that, since $name has what it was all for. You get twenty-one children off $planet, and are told that it is a very good percentage. {teacher?} goes on calling
      $child's name with the others, every morning, and marking her late.
    tie: teacher hates you
  the-register:
    title: The register
    notes: "Only some of the children reach the boat."
    ending: failure
    text: >-
      The boat lifts with room to spare. High over $planet the teacher calls the register, and leaves a gap after each name, for as long as it might need.
    also: {when: promised, text: "The boy who asked is sitting opposite you. He does not say anything about your promise."}
    remember: colony-lost
