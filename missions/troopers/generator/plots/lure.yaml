# A brain bug is calling for help in its prisoners' voices. It is a trap, and the prisoners are real.
shape: raid
gives: [underground]

words:
  title: [The Same Cough, Dead Channel, Please Send Help, Come into the Parlour]
  blurb: Somebody under $planet keeps calling for help. Three patrols have gone, and now they are calling too.
  briefing: >-
    Three patrols have answered a distress call from $target and none has returned. It is certainly a trap.
    Go in knowing that, find $prize, and bring out whoever is alive.
  truth: >-
    The calls are made by a brain bug, $name, which $method. It wants $want. It will learn the squad's
    voices, use them, and let the squad get all the way to the daylight before it pulls the string.
  prize: the missing patrols
  target: [the Speaking Tube, Echo Deep, the Confessional]
  clock: It learns

mission:
  cast:
    caller: {new: fleet-officer, pronoun: he, about: "The lieutenant who made the first call. Very little of him is left, and that is in his left hand.", seems: The lieutenant who keeps calling for help., wants: "To be stopped.", knows: "Where it lies.", voice: "Cheerful; coughs."}
    runaway: {new: colonist, tied: owes you, about: A private of the second patrol who got loose., seems: A private of the second patrol., wants: "Never to go back.", knows: "Its weakness.", voice: "Whispers."}
    adjutant: {new: fleet-officer, tied: hates you, about: "The adjutant, who has sent three patrols and cannot stop.", seems: The adjutant who sent the patrols., wants: "Everybody back.", knows: "It is a trap.", voice: "Brittle."}
  talk:
    - {who: mate, words: [trap, bait, lure], asked: yes, say: '"I know it''s a trap," says {mate}. "If it was me down there, I''d know you knew. I''d still listen for boots."'}
    - {who: mate, words: [voice, voices, cough], asked: yes, say: '"If I start being polite," says {mate}, "shoot me."'}

villains:
  auntie:
    words:
      name: Auntie
      method: keeps its prisoners in a warm dream and talks in their sleep
      trace: a smell of baking, and a feeling that you have been good
      sore: cannot bear pain, even at second hand
      manner: fondly
      dears: my dears
  prompter:
    words:
      name: the Prompter
      method: works its prisoners by a thread of nerve, while they stay wide awake
      trace: a wet grey thread, as fine as cotton, that flinches
      sore: can work only one mouth at a time, and loses its place
      manner: a little too distinctly
      dears: everybody

motives:
  passage:
    words: {want: "a pilot and a boat, to carry it up among the Fleet"}
  question:
    words: {want: to understand why people keep coming back for each other}

twists:
  passenger:
    words: {secret: "One of the rescued is still being worked, and has a grenade."}
  fourth-patrol:
    words: {secret: "It has called for help in the squad's own voices, and forty cadets are on their way."}

truths:
  who:
    clues:
      under-the-cap: Something else is using the lieutenant's mouth.
      escaped: The thing in charge $sore.
      rehearsed: One mind is practising all the voices.
      on-the-wire: Wherever it listens, there is the same sign.
      in-the-wall: A brain bug lies behind the prisoners' wall.
      same-manner: "Whoever it speaks through, it has one manner."
    proved: >-
      It is a brain bug, and it $method. The prisoners' name for it is $name. You have learned one thing
      more, which may matter: it $sore.
    unproved: >-
      One of the rescued tells you at last, in a whisper, what had them. It is a brain bug, and it $method.
      They called it $name.
  why:
    clues:
      asked-for: {case: {passage: Every call asks for a boat to land., question: Each call offers less reason to come.}}
      sorted: {case: {passage: It has been collecting anything to do with flying., question: It sorts its catch by who came for whom.}}
      model: {case: {passage: It has built a model of a boat's hold., question: It tried the same trap on its own warriors.}}
      interviews: {case: {passage: Every prisoner was asked about pilots., question: Every prisoner was asked why they came.}}
      slip: {case: {passage: It is more interested in your pilot than you., question: It wants an answer more than a meal.}}
    proved:
      case:
        passage: >-
          The patrols were only small change. The thing down here wants a boat on the ground with its ramp
          open, and {contact?} at the controls, to take it up among the Fleet. You are the bait now, and it
          will let you get just far enough.
        question: >-
          The thing down here is not hungry. No bug has ever gone back for another, and it has noticed that
          people always do, even knowing. It thinks that this must be a weapon. It will go on taking patrols
          until somebody explains.
    unproved:
      case:
        passage: '"It wants a boat," the whisper goes on. "That''s why it has let you get this far."'
        question: '"It wants to know why you came," the whisper goes on. "It asked us all. We didn''t know."'

plan:
  - notes: "It steals their voices, unless radios are off."
    first:
      - when: radios-off
        text: Something leafs through the squad's radio channels, looking for your voices, and finds them all switched off. It sighs, in the lieutenant's.
      - text: Your own voice comes on the radio, and says your name and number. It tries them again with more feeling. The third time it is perfect.
        set: voices-stolen
  - notes: "A false alarm wastes ammunition, unless they have a countersign."
    first:
      - when: countersign
        text: A voice from the rear, one of yours, shouts that they are behind you. It does not give the countersign. Nobody turns round.
      - text: A voice from the rear, one of yours, screams that they are behind you. You all turn and fire, and there is nothing there, and somebody's ricochet comes back. After that you walk further apart.
        effect: {bursts: -12, hurt: 2}
        set: rattled
  - notes: "It gets into their heads."
    text: You all think of your own front door at the same moment. It has had long enough to learn you, and it no longer needs the radio.
    set: known-through

scenes:
  channel:
    slot: opening
    title: The same cough
    notes: "They choose one precaution: a countersign, radio silence, or learning the captives' homes."
    goal: Find $prize under $target
    text: >-
      Somebody is calling for help on a dead channel, very calmly, with the same cough in the same place each
      time. It is Lieutenant {caller?}, whose call sign was buried in May. {adjutant?}, the adjutant, has sent
      three patrols down $target after him, and now there are nineteen voices. They take turns. Some of them
      ask for people by name.
    also:
      - {when: known adjutant, text: "{adjutant?} knows you of old, and picked you for the fourth without needing a list."}
      - {when: again, text: You have heard a cough like that before. You had hoped that there was only one of them.}
      - say: '"It''s a trap, you know," says {contact?}. "I''ll be at the top when you call. I expect that''s part of it."'
    options:
      - do: Agree a countersign, in writing
        command: countersign
        hint: You and the pilot will know a true voice from a false one.
        text: It goes round on a cigarette paper, and the last to read it eats it. The word is RHUBARB.
        set: countersign
      - do: Switch off every radio
        command: silence
        hint: It cannot copy what it has not heard. Hand signals are slow.
        text: The nineteen voices stop. You had not known how much you were leaning towards them.
        set: radios-off
        tick: time
      - do: Read the patrols' files on the way down
        command: files
        hint: You would know what each of them has to go home to.
        text: A boat half built, twins, an unfinished quarrel about a fence. You learn them like a drill.
        set: homes-known
    things:
      cough: {words: [voice, voices, channel], text: "It comes after the word \"position\". In May he had a cold."}
      hole: {words: [entrance, steps], text: Steps have been cut in it. They are just the right height.}
    talk:
      - {who: adjutant, say: '"One can''t just leave them calling," says {adjutant?}. "Can one? I keep asking."'}

  fork:
    slot: hub
    title: Further down
    visits:
      - The tunnel divides. Somebody is calling from both branches, and it is the same somebody.
      - An arrow has been chalked on the wall, the way a trooper would do it. So has another, pointing the other way.
      - It is getting warmer. From one side comes $sound, and from the other, somebody humming.

  porter:
    slot: lead
    back: porter-again
    way: Go towards the cough
    hint: The lieutenant himself. Something is listening through him.
    title: The caller
    notes: "It speaks through {caller?}, whose left hand is free. Given a grenade, he kills it later."
    text: >-
      {caller?} is sitting on a rock with his cap pulled well down. He is delighted to see you. He has not
      blinked yet, and about him there is $trace. You lift the cap, and the hole is quite neat. He goes on
      smiling, and asks which way you mean to go. His left hand is tapping on his knee in signal code. It
      spells PLEASE.
    clue: under-the-cap
    options:
      - do: Tell it a false plan
        command: lie
        hint: It may move the guard. If it sees through you, it will add to it.
        check: {score: good-thing, vs: 12}
        success: {text: "{actor draws} it a map. Far off, $enemy starts marching the wrong way.", set: guard-misled}
        failure: {text: '"No," he says pleasantly.', set: guard-doubled}
      - do: Tap back, and put a grenade in that hand
        command: grenade
        when: grenades >= 1
        hint: It has forgotten about the hand. He goes back to it every night.
        text: The hand closes, and slides into a pocket. The face is telling you about a short cut.
        effect: {grenades: -1}
        set: hand-armed
      - do: Do as the hand asks
        command: mercy
        hint: It ends here for him, and the squad will think better of you.
        text: You take his tags afterwards. One voice has gone from the channel.
        effect: {points: 1}
        set: caller-freed
        kill: caller
    things:
      hand: {words: [knee, fingers], text: The trouser has been worn through at that spot.}
      cap: {words: [hole], text: Somebody has brushed it for him.}
  porter-again:
    title: The rock by the way
    notes: "{caller?} is gone from here, unless they ended it for him."
    text:
      - {when: caller-freed, text: "The lieutenant lies as you left him. The rescued stop, and one of them straightens his cap. It was his voice that brought them all here, and each of them touches his shoulder going by."}
      - {when: hand-armed, text: "The lieutenant's rock is empty. He has been sent for. Scratched low down on the left side of it is the word READY."}
      - The lieutenant's rock is empty. He has been sent for. On the left side of it, the stone has been tapped into a little hollow.

  bivouac:
    slot: lead
    back: bivouac-again
    way: Follow the third patrol's rope
    hint: They knew that it was a trap too, and came equipped.
    title: The third patrol
    notes: "Rope can haul captives out later. Charges can close the tunnel behind."
    text:
      case:
        passage: >-
          The rope ends at a tidy camp with nobody in it. Their sergeant had been writing down the calls and
          underlining what they have in common. Water is asked for twice, and a doctor once. Every one of the
          ninety asks for a boat to land as close as possible.
        question: >-
          The rope ends at a tidy camp with nobody in it. Their sergeant had been writing down the calls. The
          first offered secret plans. The next had only wounded. The latest says that they are all dying anyway
          and it is a trap. "It is seeing how little we will come for," she has put.
    clue: asked-for
    options:
      - {do: Take their rope and harnesses, command: rope, hint: People who are tied to you cannot wander back., text: Two hundred feet. You find the end of it tied in a bow., set: rope}
      - {do: Lay their charges in the roof here, command: charges, hint: It takes time. You could shut this tunnel behind you., text: You leave the string hanging where a running hand will find it., set: roof-mined, tick: time}
    things:
      camp: {words: [packs], text: Six mess tins are laid out. They had got as far as the pudding.}
      notes: {words: [calls, notebook], text: "The last line is, \"That's Danny. Going to have a look.\""}
  bivouac-again:
    title: The camp again
    notes: "Bringing down the roof thins the last fight."
    first:
      - when: roof-mined
        text: You come through the third patrol's camp at a trot, with $enemy close behind, and the last of you pulls the string. It is the best noise that you have heard all day.
        set: tunnel-shut
      - text: The third patrol's sergeant, whom you are half carrying, knows her own camp. There are charges under the groundsheet, she says, and $enemy is about a minute behind.
        options:
          - do: Throw them at the roof
            command: throw
            hint: No time to place them. It may come down on the wrong side.
            check: {score: fire-in-the-hole, vs: 17}
            success: {text: The tunnel closes like a fist., set: tunnel-shut}
            failure: {text: A good deal of it lands on you., effect: {who: actor, hurt: 1D}}
          - {do: Keep them for throwing at bugs, command: keep, hint: Two more grenades., text: She signs them over to you., effect: {grenades: 2}}

  crevice:
    slot: lead
    back: crevice-again
    way: Try the crack where nobody is calling
    hint: It is the only quiet place down here.
    title: The one who kept quiet
    notes: "{runaway?} can guide them in, or wait above to spot its tricks."
    text:
      case:
        auntie: >-
          {runaway?} of the second patrol has been in this crack for six days, gagged with a sock, by choice. "It's
          lovely in there. That's what's wrong. You're home, and there's cake. I only woke because I bit my tongue,
          and it dropped me like a hot plate. It can't stand being hurt."
        prompter: >-
          {runaway?} of the second patrol has been in this crack for six days, gagged with a sock, by choice. "You're
          awake the whole time. You hear yourself asking for your friends. But it can only do one at once. We all
          started yelling together, and it lost its place, and I ran."
    clue: escaped
    also: {when: known runaway, text: '"It wanted me to call you," says {runaway?}. "By name. That''s what the sock is for."'}
    options:
      - do: Ask {runaway?} to lead you back in
        command: lead
        hint: A guide who knows the cells. It is a great deal to ask.
        check: {score: follow-me, vs: 11}
        success: {text: "{runaway?} is sick, and then says that it is second on the left.", set: guided, tie: runaway trusts you}
        failure: {text: "{runaway?} goes further into the crack, and it takes a long time to say sorry.", tick: time}
      - do: Send {runaway?} up, to tell the pilot everything
        command: send
        hint: There will be somebody at the top who cannot be fooled.
        text: You hand over a lamp and point at the steps. "I'll know it," says {runaway?}, "whoever it's being."
        set: lookout
        tie: runaway owes you
    things:
      sock: {words: [gag], text: It has been bitten nearly through.}
      crack: {words: [crevice], text: "Six scratches, and a lick of damp that has been somebody's whole water supply."}
  crevice-again:
    title: A voice from the crack
    notes: "A false voice begs. Exposing it loosens its hold."
    text: As you pass the crack, the voice of {runaway?} calls out of it, stuck and frightened, begging you not to go by. It is very well done. The rescued have all stopped.
    options:
      - {do: Ask it for the countersign, command: countersign, when: countersign, hint: You agreed one for this., text: 'There is a pause. "Please?" it tries. One of the rescued actually laughs.', set: spell-cracked}
      - do: March them past
        command: march
        hint: You know that it is not real. They must be made to.
        check: {score: do-you-get-me, vs: 12}
        success: {text: It keeps up for fifty yards and then breaks off in the middle of a word., set: spell-cracked}
        failure: {text: "One goes to look, and {actor has} to pull him out of what is in there.", effect: {who: actor, hurt: 1D}}
      - {do: Let them make sure, command: sure, hint: It costs time and rounds., text: It is a warrior with a radio round its neck. They had to know., effect: {bursts: -6}, tick: time}

  exchange:
    slot: lead
    back: exchange-again
    way: Trace the signal
    hint: The calls must go out through something.
    title: The exchange
    notes: "Tapping its aerial helps at the surface. A howling radio helps against it."
    text: >-
      The patrols' comm packs hang in a row from the roof, wired to an aerial that goes up through forty feet of
      rock. It is good work. Somebody was made to remember how. Round each mouthpiece there is $trace, and when
      you come near, all the needles lean towards you.
    clue: on-the-wire
    options:
      - do: Rewire one so that you can break in
        command: rewire
        hint: You could talk over it, to anyone listening, when it matters.
        check: {score: uplink, vs: 10}
        success: {text: "{actor runs} a lead to your own set and {actor:hides} it under the slime.", set: line-tapped}
        failure: {text: '"Not that one," says the pack.', set: guard-doubled}
      - do: Take the loudest, to make a noise with
        command: take-set
        hint: Held to its own microphone, it would howl like the end of the world.
        text: You try it for a quarter of a second. Far below, something drops what it was holding.
        set: howler
    things:
      packs: {words: [radios, sets, needles], text: Each has its owner's name on it. The batteries have been changed.}
      aerial: {words: [wire], text: It is made of identity chains.}
  exchange-again:
    title: Off the air
    notes: "Smashing the radios loosens its hold, but loses the aerial."
    text: The comm packs are all talking as you come back under them, in the voices of the people walking beside you. A corporal stands listening to himself beg.
    options:
      - {do: Let the rescued smash them, command: smash, hint: "It will do them good, and take a while. Any tap of yours goes too.", text: They do it with rocks. The corporal goes on after there is nothing left to hit., set: spell-cracked, clear: line-tapped, tick: time}
      - {do: "Leave them, and keep moving", command: onward, hint: The aerial may be of use to you yet., text: You note which lead goes up to the aerial. The voices follow you for a long way., set: line-tapped}

  parlour:
    slot: lead
    back: parlour-again
    way: Take the broad, swept tunnel
    hint: It is the way that you are meant to go. It will be quick.
    title: The parlour
    notes: "An ambush waits. Letters in the helmets tell of the captives' homes."
    text:
      case:
        passage: >-
          You come to a round room with helmets stacked along one wall. They are just stock. What has been
          set out on a ledge, and dusted, is a pilot's glove, a boarding card and a child's book about aeroplanes.
          Behind the far wall, something is keeping very still.
        question: >-
          You come to a round room with helmets laid out on the floor. They are in a kind of family tree: the
          lieutenant's, then those who came for him, then those who came for them. There are spaces ready for
          yours. Behind the far wall, something is keeping very still.
    clue: sorted
    options:
      - do: Tiptoe through before it is ready
        command: tiptoe
        hint: You would gain time. If it springs, it is a close fight.
        check: {score: evasion, vs: 10}
        success: {text: You are early. You can hear them still getting into their places., tick: time -1}
        failure: {text: A helmet goes rolling across the floor., to: parlour-sprung}
      - do: Gather the letters from the helmet bands
        command: letters
        hint: Everyone keeps one there. It means going round by the wall, slowly.
        text: Nineteen, soft with reading. You back out, and find another way.
        set: homes-known
        tick: time
    things:
      helmets: {words: [helmet], text: Only one has a hole in it. It has been more careful since.}
      wall: It is breathing through its nose.
  parlour-sprung:
    title: Here they are
    notes: "The ambush is sprung, and they must fight through."
    text: The wall comes down like a curtain. $Enemy has been told how many to expect.
    fight:
      aim: Break through to the far side of the cavern
      bugs: {spend: light}
      hold: 3
      prisoners: never
      ground:
        helmets: {name: the helmets, use: block, do: kick the helmets under their feet, text: Three patrols get a blow in.}
        ledge: {name: a ledge, use: height, do: get up on the ledge, text: You are standing among the exhibits.}
    won: {set: parlour-cleared}
    fled: {text: You get out the way that you came in., tick: time}
  parlour-again:
    title: Hats
    notes: "The rescued can be armed for the last fight, or searched."
    text:
      - {when: parlour-cleared, text: "You bring them back through the parlour, over what you killed there. They go along the helmets and find their own. With them on they look much more like soldiers."}
      - The parlour's ambush has been called away to look for you. The rescued go along the helmets and find their own. With them on they look much more like soldiers.
    options:
      - {do: Give them back their rifles too, command: arm, hint: More guns at the top. It means trusting every one of them., text: You share out the rounds. They check their sights without being told., set: rescued-armed, effect: {bursts: -8}}
      - {do: Have them turn out their pockets, command: pockets, hint: They will be hurt by it. You will know what they carry., text: "String, a tooth, a grenade that nobody remembers picking up. You keep the grenade.", set: searched, effect: {grenades: 1}}

  schoolroom:
    slot: lead
    back: schoolroom-again
    way: Go towards the humming
    hint: It does not know that anyone can hear.
    title: Elocution
    notes: "It rehearses below. Listening teaches its habit; a grenade weakens it but rouses guards."
    text: >-
      Through a hole in the floor you hear somebody practising. "Help me. Oh, help me. For pity's sake, help."
      It goes through a woman, a boy and the lieutenant without taking breath, and gives itself a little
      click when one comes out well. Up through the hole comes $trace.
    clue: [rehearsed, on-the-wire]
    options:
      - do: Listen until you can always tell
        command: listen-in
        hint: It must have some habit. You must lie here and bear it.
        check: {score: nerves, vs: 13}
        success: {text: '{actor has} it at last. It never says "er".', set: tell-known}
        failure: {text: "It starts on somebody's mother, and {actor has} to be led away.", set: rattled}
      - do: Drop a grenade down the hole
        command: drop-one
        when: grenades >= 1
        hint: It will be hurt, and weaker at the end. It will also turn out the guard.
        text: It screams in nineteen voices. You did not kill it, but it had not known that that could happen.
        effect: {grenades: -1}
        set: [brain-hurt, guard-doubled]
      - {do: Creep on, command: creep, hint: It is busy. You gain a little time., text: It is still working on "please" when you lose the sound., tick: time -1}
    things:
      hole: {words: [floor], text: "Far down there is something pale, like a mattress, and it has lips drawn on it."}
      humming: {words: [voice], text: "It is the recruiting song. It has the second verse, which nobody knows."}
  schoolroom-again:
    title: A new piece
    notes: "Stopped ears or a song will blunt its call."
    text:
      - {when: brain-hurt, text: "The voice under the floor has moved further off since you hurt it, and slurs. It is practising something new: \"Come back, $dears. Come back.\""}
      - 'The voice under the floor is practising something new. "Come back, $dears," it says. "About turn. Come back." Some of the rescued have slowed down.'
    options:
      - {do: Stop their ears with field dressings, command: ears, hint: It will help when it calls. It takes time., text: They go on with white tufts sticking out like a row of rabbits., set: ears-stopped, tick: time}
      - {do: Start them singing, command: sing, hint: It keeps them moving. Everything will hear where you are., text: It is a song about a sergeant's wife. It has never been put to better use., set: [spell-cracked, heard-coming]}

  workshop:
    slot: lead
    back: workshop-again
    way: Wade the flooded gallery
    hint: Cold and slow. It leads behind the scenes.
    title: Behind the scenes
    notes: "They can find a back way, or acid for the captives' resin."
    text:
      case:
        passage: >-
          Beyond the water is a thing made of chewed rock, and it takes you a moment, because you have never seen
          one from underneath. It is the hold of a drop ship, full size. Something very large and soft has been
          practising getting in, and has greased the door.
        question: >-
          Beyond the water is a row of pits. In each a warrior has been pinned by the leg, and has called until it
          died. Past each runs a path, worn deep by other warriors going by. At the end is a scratched tally, with
          nothing in it.
    clue: model
    options:
      - do: Look for the service way
        command: service
        hint: The workers must get to the cells somehow.
        check: {score: bug-hole, vs: 13}
        success: {text: "{actor finds} a trail of dropped ration biscuit.", set: guided}
        failure: {text: You find where they put the slops., tick: time}
      - do: Fill your canteens from the acid sump
        command: acid
        hint: The workers use it to cut resin. Prisoners are usually kept in resin.
        text: It takes the paint off at once. You carry them at arm's length.
        set: acid
    things:
      water: {words: [gallery], text: It is the only cold thing down here. You feel more like yourself in it.}
      rock: {words: [pits, model, hold], text: It has been done over several times. It is a patient worker.}
  workshop-again:
    title: Cold water
    notes: "Ducking the rescued loosens its hold. Hurrying hides their trail."
    text: The rescued have to be got through the flooded gallery, and half of them can hardly stand. As the cold reaches their necks their faces change, like people waking on a train.
    options:
      - {do: Duck every one of them, command: duck-them, hint: Slow. It may loosen the thing's hold., text: They come up swearing in their own voices., set: spell-cracked, tick: time}
      - do: Hand them across at a run
        command: across
        hint: Quick, and the water will hide your trail. Somebody may go under.
        check: {score: big-and-dumb, vs: 13}
        success: {text: "{actor stands} in the middle and {actor:passes} them over like buckets.", set: tunnel-shut}
        failure: {text: "{actor goes} down three times after the same private.", effect: {who: actor, hurt: 3}}

  larder:
    slot: middle
    title: The callers
    notes: "Twelve captives must be cut free under attack. Running leaves five."
    goal: Cut out the prisoners
    text:
      case:
        passage: >-
          They are set into the wall in resin, to the chest, each with a mouthpiece. Twelve are alive. The wall
          behind them is warm and has a pulse. "Are you a pilot?" asks the nearest. "It asks everybody. Say no."
          Then the guard comes in, not hurrying.
        question: >-
          They are set into the wall in resin, to the chest, each with a mouthpiece. Twelve are alive. The wall
          behind them is warm and has a pulse. "Why did you come?" asks the nearest. "Sorry. It asks us all day.
          But why did you?" Then the guard comes in, not hurrying.
    say:
      - when: not countersign and not radios-off
        text: >-
          "That's the one with the twins," says {mate}. "Good thing you read their files on the way down. We've
          something to call them home with."
    clue: [in-the-wall, interviews]
    also:
      - {when: guided, text: "You have come in by the back way, and have a moment to choose your ground.", edge: 1}
      - {when: acid, text: The acid in your canteens goes through the resin like tea through sugar., edge: 2}
      - {when: guard-misled, text: Half of them are still off following your false map.}
    fight:
      aim: Cut twelve people out of the cavern wall
      bugs: [{spend: light}, {kind: warrior, round: 2, when: not guard-misled}, {kind: leaper, count: 2, round: 2, when: guard-doubled}]
      task: {do: Cut them out, score: big-and-dumb, vs: 12, need: 3}
      prisoners: never
      ground:
        trough: {name: the feeding trough, use: block, do: overturn the trough, text: The floor is suddenly all porridge.}
        pillar: {name: a pillar of resin, use: blast, do: set light to the pillar, text: It burns like a pine tree and falls the right way.}
    won:
      text: The last one comes away with a noise like a boot from mud. No more guards come. You are being let go, and do not care for it.
      options:
        - {do: Empty a magazine into the warm wall, command: wall, hint: It will be weaker when it matters. Its guard will be angrier., text: Twelve people scream in one voice and then look embarrassed., set: [brain-hurt, heard-coming], effect: {bursts: -6}}
        - {do: Ask each of them about home, command: home, when: not homes-known, hint: Slow. You would have something to call them back with., text: "It takes them a while to find it. Twins, says one. A fence, says another, darkly.", set: homes-known, tick: time}
        - {do: Go while you are let, command: go, hint: You will gain on whatever it is planning., text: You carry those who have forgotten how., tick: time -1}
    fled: {text: "You tear out the ones that you can reach, which is seven, and run. The others tell you that it is quite all right. It may not be them saying it.", set: five-left}
    things:
      wall: {words: [resin, pulse], text: You push a bayonet in to the hilt and do not reach the other side.}
      prisoners: {words: [callers, mouthpiece], text: They have been fed and shaved.}

  headcount:
    slot: twist
    when: passenger
    title: In step
    notes: "It has kept one captive. They can watch for which, or tie thumbs."
    goal: Get them up to the boat
    text:
      case:
        passage: >-
          You are getting them into file when one of them asks, $manner, whether the pilot will be landing or only
          hovering. You turn round. They are all looking at the floor. It seems to have let go of the others, but it has kept
          one, and whoever it is will be on the boat.
        question: >-
          You are getting them into file when one of them says, $manner, "But you have still not said why." You turn
          round. They are all looking at the floor. It seems to have let go of the others, but it has kept one, and whoever
          it is will be on the boat.
    clue: [slip, same-manner]
    options:
      - do: Walk behind them, and watch
        command: watch
        hint: The one who is being worked may give some sign.
        check: {score: bug-hole, vs: 14}
        success: {text: "All of them stumble except one. It is the youngest, with the freckles.", set: spotted}
        failure: {text: After a while they all look wrong. So does your squad.}
      - {do: Tie everybody's thumbs, command: thumbs, hint: Slow. Whoever it is will be clumsy., text: They hold out their hands. They understand better than you do., set: thumbs-tied, tick: time}
    things:
      file: {words: [prisoners, rescued], text: "Each is keeping a little apart from the rest, in case it is them."}
      floor: Your own tracks coming in have been swept up.

  mayday:
    slot: twist
    when: fourth-patrol
    title: You are calling for help
    notes: "It summons forty cadets. They can warn {adjutant?}, or learn the route."
    goal: Get them up to the boat
    text:
      - when: radios-off
        text: >-
          One of the mouthpieces is still live, and the call going out on it is from you. It does not sound like
          you, since it has never heard you, but it has your names. {adjutant?} answers. There is nobody left to
          send but forty cadets, and they are starting now.
      - >-
          One of the mouthpieces is still live, and the call going out on it is from you. You are pinned down, and
          being brave about it. {adjutant?} answers. There is nobody left to send but forty cadets, and they are
          starting now.
    say: {case: {passage: '"And do have the pilot come right down," the voice adds, $manner.', question: '"But why are they?" the voice adds, $manner. "You have told them that it is a trap."'}}
    clue: [slip, same-manner]
    options:
      - do: Shout into it that this is the real you
        command: shout
        hint: It will say the same. You might at least sow a doubt.
        check: {score: do-you-get-me, vs: 14}
        success: {text: "{actor calls} the adjutant something that no bug could have thought of. There is a thoughtful silence.", set: doubt-sown, tie: adjutant hates you}
        failure: {text: It apologises for you. You have been under a strain.}
      - {do: Listen to the route that it gives them, command: route, hint: It takes a while. You would know where to head them off., text: "It sends them by a sunken road, with high banks.", set: route-known, tick: time}
    things:
      mouthpiece: {words: [radio, call], text: It is warm.}
      cadets: {words: [forty], text: "You can hear them in the background, being issued with things."}

  daylight:
    slot: finale
    title: The length of the string
    notes: "$Name calls the rescued back. They must break its hold, or offer what it wants."
    goal: Break its hold on the prisoners
    text: >-
      You can see the sky when the rescued all stop, on the same foot. They turn round. "That is far enough,
      $dears," one of them says, $manner, and they begin to walk back down. It was never going to let them go.
      $Name only wanted you here, with the boat coming, and something to lose.
    also:
      - {when: spell-cracked or ears-stopped, text: "What you did for them on the way up is telling. They go slowly, and some are holding on to the wall.", edge: 1}
      - {when: brain-hurt, text: It still slurs from the hurt that you did it., edge: 1}
      - {when: known-through or rattled, text: Your own feet would rather like to go with them., edge: -1}
    options:
      - do: {case: {passage: Offer it the boat, question: Give it its answer}}
        command: bargain
        when: asked-for or sorted or model
        hint: {case: {passage: It wants that more than them. You need only be believed for a minute., question: It wants that more than them. You will have to mean it.}}
        first:
          - when: passage
            check: {score: good-thing, vs: $fair}
            success: {text: "{actor gives} it a landing ground on the other side of the hill. It drops them like parcels and goes to get ready.", set: brain-fooled, to: stairs}
            failure: {text: '"You are thinking of a different hill," it says.', to: walking-back}
          - check: {score: follow-me, vs: $fair, dice: 1}
            success: {text: '"Because they would," {actor says}. "That is circular," it says, and then, "Oh." It lets go, to think. Its guard has no such doubts.', set: brain-answered, to: stairs}
            failure: {text: It comes out sounding like a poster. It has eaten people who wrote posters., to: walking-back}
      - do: {case: {auntie: Let it into your head and shut your hand in a breech, prompter: Get everybody shouting at once}}
        command: weakness
        when: escaped or proved-who and howler
        hint: You have learned that it $sore.
        also: {when: howler, text: You switch on the howling comm pack for good measure., edge: 1}
        check: {score: nerves, vs: $fair}
        success: {text: {case: {auntie: "{actor does} it twice. Something a long way down shrieks and lets go of everybody.", prompter: It tries to hush you all from one mouth after another and falls over its own strings.}}, to: stairs}
        failure: {text: It was expecting that. It has had the same idea from somebody else., to: walking-back}
      - do: Tell each of them what is waiting at home
        command: homes
        when: homes-known
        hint: You read about the twins and the half-built boat.
        check: {score: learned, vs: $fair}
        success: {text: It is the quarrel about the fence that does it. One stops to argue and the rest walk into him and wake., to: stairs}
        failure: {text: "{actor gives} the twins to the wrong man.", to: walking-back}
      - do: Clip them to the third patrol's rope, and haul
        command: haul
        when: rope
        hint: It cannot reach much beyond the daylight.
        check: {score: big-and-dumb, vs: $fair}
        success: {text: They come up the last steps like a string of fish., to: stairs}
        failure: {text: They undo the clips for each other., to: walking-back}
      - do: Halt them, as on parade
        command: halt
        hint: Your voice against its.
        check: {score: do-you-get-me, vs: $hard}
        success: {text: Boot camp went in deeper than it did., to: stairs}
        failure: {text: It says "carry on" in the same voice., to: walking-back}
    things:
      sky: {words: [daylight], text: "It is the size of a coin, with $weather blowing across it."}
      rescued: {words: [prisoners, faces], text: They are smiling. Their eyes are not.}
  walking-back:
    title: Down the steps
    notes: "Their only second chance. An armed {caller?} can strike now."
    set: slipped
    text: They go by you one at a time, saying excuse me. The first is already out of the light.
    options:
      - do: Tap NOW on the wall, for the lieutenant
        command: tap
        when: hand-armed
        hint: He is with it, and has your grenade.
        check: {score: uplink, vs: $fair, dice: 1}
        success: {text: "There is a small thud, a very long way down. They all sit down where they are and start to cry.", set: brain-dead, kill: caller, to: stairs}
        failure: {text: You tap until your knuckles bleed. The rock is too thick., to: a-few}
      - do: Knock them down and carry them
        command: tackle
        hint: They will fight you, and apologise.
        check: {score: knock-me-down, vs: $hard}
        success: {text: "{actor goes} through them like a bowling ball. In the daylight they come round.", effect: {who: actor, hurt: 3}, to: stairs}
        failure: {text: They are much stronger than they were., to: a-few}
      - {do: Grab the nearest and go, command: nearest, hint: You can be sure of three., to: a-few}
  stairs:
    title: The top step
    notes: "Bugs are coming. They pick their ground, or clear the rescued."
    goal: Hold the mouth of $target
    text: They are their own again, and crawling for the open. Now, for the first time today, $enemy is in a hurry.
    options:
      - {do: Go back down ten steps and meet them, command: down, hint: A better place to shoot from. The rescued must shift for themselves., text: The tunnel is only two bugs wide here., edge: 1}
      - do: Get the rescued out first, at a run
        command: out
        hint: You would have your hands free and their spare rounds. Be quick.
        check: {score: get-out, vs: 13}
        success: {text: "You lay them in a row in the daylight, and are back in time.", effect: {bursts: 10}, edge: 2}
        failure: {text: You are still carrying the last when the first one comes round the bend., edge: -1}
    to: mouth
  mouth:
    title: The mouth
    notes: "The main fight. Running abandons everyone they rescued."
    also:
      - {when: tunnel-shut, text: "$Enemy has to come the long way round, thanks to you, and is strung out."}
      - {when: rescued-armed, text: Those of the rescued who can lift a rifle turn round and lie down., edge: 1}
    fight:
      aim: Hold them in the tunnel
      bugs:
        - {spend: medium}
        - {kind: warrior, round: 3, when: not tunnel-shut and not brain-dead}
        - {kind: leaper, range: near, when: heard-coming}
      hold: 4
      room: 1
      prisoners: never
      ground:
        lintel: {name: the lintel, use: blast, do: shoot out the lintel, text: It had been carved to look welcoming.}
        steps: {name: the head of the steps, use: height, do: line the top step, text: They were cut for your legs and not for theirs.}
    fled: {to: new-voices}
    to: {case: {passenger: boarding, fourth-patrol: sunken-road}}

  boarding:
    title: One of these
    notes: "They must find its puppet before the boat is boarded."
    goal: Find the one that it kept
    text: >-
      {contact?} has the boat a yard off the ground and will not come lower. The rescued stand in a row in the
      wash of the engines. One of them has something of $name left inside, wound up like a toy, and in a minute
      will be sitting behind the pilot.
    also: {when: searched or thumbs-tied, text: Whoever it is cannot do much in a hurry. You saw to that., edge: 1}
    options:
      - do: Take hold of the one with freckles
        command: freckles
        when: spotted
        hint: The one who never stumbled. Get both wrists.
        check: {score: knock-me-down, vs: $fair}
        success: {text: "There is a grenade up the sleeve. {actor holds} on until the eyes change.", to: lifted}
        failure: {text: You get one wrist., to: pin-out}
      - do: Ask each of them a hard sum
        command: sum
        when: tell-known
        hint: It never says "er".
        check: {score: bug-hole, vs: $fair}
        success: {text: '"Three hundred and ninety-one," says the youngest at once, and is sat on until it wears off.', to: lifted}
        failure: {text: One of them used to be a bookmaker. You sit on the wrong one., to: pin-out}
      - do: Have {runaway?} look them in the eye
        command: lookout
        when: lookout
        hint: You sent up somebody who would know it. Stand close.
        check: {score: nerves, vs: $fair}
        success: {text: '"Hello again," says {runaway?} to the youngest, and it is so pleased to be recognised that it lets go.', to: lifted}
        failure: {text: "{runaway?} sees it, and cannot speak.", to: pin-out}
      - do: Play its own call at them, through the tapped aerial
        command: aerial
        when: line-tapped
        hint: One of them will know the words.
        check: {score: uplink, vs: $fair, dice: 1}
        success: {text: "The youngest coughs in the right place, and is held down until it wears off.", to: lifted}
        failure: {text: They all know the words., to: pin-out}
      - do: Go along the row and guess
        command: guess
        hint: They all look dreadful.
        check: {score: bug-hole, vs: $hard}
        success: {text: Only one is not squinting in the light. You hold the youngest down until it wears off., to: lifted}
        failure: {text: You are looking at the wrong end of the row when you hear the pin., to: pin-out}
      - {do: "Send the boat away, and walk", command: walk, hint: The pilot will be safe. Not all of them can walk so far., to: on-foot}
  pin-out:
    title: The pin
    notes: "The puppet has a grenade on the ramp."
    text: The youngest is on the ramp with a grenade, and is weeping, and is telling the pilot $manner to open the cockpit.
    options:
      - do: Get it away and throw it
        command: snatch
        when: not slipped
        hint: There are four seconds in it.
        check: {score: fire-in-the-hole, vs: $hard, dice: -1}
        success: {text: It goes off over the hole. The youngest asks where this is., effect: {who: actor, hurt: 3}, to: lifted}
        failure: {text: "It goes off under the tail. {contact?} gets the boat away, on fire and empty.", effect: {who: actor, hurt: 1D}, to: on-foot}
      - {do: Tell the pilot to climb, command: climb, hint: The youngest will fall off. You will all be walking., to: on-foot}

  sunken-road:
    title: To the rescue
    notes: "The cadets are running into an ambush, and must be turned."
    goal: Turn back the cadets
    text: >-
      From the top you can see them, a mile off: forty cadets in clean armour, doubling towards a sunken road
      because they think that you asked them to. Both banks of it are slightly the wrong colour. On the radio your
      call for help is going round and round, with a cough in it.
    also: {when: doubt-sown, text: "{adjutant?} has at least told them to keep their ears open.", edge: 1}
    options:
      - do: Break in through its own aerial
        command: aerial
        when: line-tapped
        hint: You left yourself a way onto that line.
        check: {score: uplink, vs: $fair, dice: 1}
        success: {text: "{actor cuts} it off in the middle of a sob and {actor:gives} the about turn.", to: lifted}
        failure: {text: There are two of you on the air now. They prefer the other., to: in-the-road}
      - do: Have the pilot vouch for you
        command: vouch
        when: countersign or lookout
        hint: There is one person up there who can tell which is you.
        check: {score: follow-me, vs: $fair, dice: 1}
        success: {text: "{contact?} is satisfied, and lands across the mouth of the road with every light on.", to: lifted}
        failure: {text: "{contact?} believes you, and is told to get off the channel.", to: in-the-road}
      - do: Cut across and head them off
        command: across
        when: route-known
        hint: You heard the route. There is a shorter one.
        check: {score: get-out, vs: $fair}
        success: {text: "{actor falls} out of a bush in front of them, too winded to speak, while the same voice chats on in their ears. They work it out.", to: lifted}
        failure: {text: "They are young, and very fit.", to: in-the-road}
      - do: Tell the adjutant how to tell you apart
        command: tell
        when: tell-known
        hint: It never says "er". You must get a word in.
        check: {score: do-you-get-me, vs: $fair}
        success: {text: '"Er," {actor says}, with all {actor.their} heart. {adjutant?} sounds the recall.', to: lifted}
        failure: {text: For the first time in your life you are perfectly fluent., to: in-the-road}
      - do: Fire on the banks, and spring it early
        command: spring
        hint: It is a very long shot.
        check: {score: fire-at-will, vs: $hard, dice: -1}
        success: {text: A piece of bank jumps up and runs about. Forty cadets stop dead., to: lifted}
        failure: {text: They hear firing and go faster., to: in-the-road}
      - {do: Load the ones you have, command: load, hint: You cannot save everyone., to: fair-exchange}
  in-the-road:
    title: The first ten
    notes: "Only a dash into the ambush will stop them."
    text: The first ten are in the road. The rest are bunched at the mouth of it, waiting their turn.
    options:
      - do: Run down there, screaming
        command: scream
        when: not slipped
        hint: No bug would make such a spectacle. You will be very close.
        check: {score: get-out, vs: $hard}
        success: {text: They back out to see what is the matter. The banks close on nothing., effect: {who: actor, hurt: 1D}, to: lifted}
        failure: {text: You are near enough to see their faces., to: fair-exchange}
      - {do: Turn the rescued away so that they do not see, command: away, hint: It is all that is left to do., to: fair-exchange}

  lifted:
    also:
      - {when: five-left, text: There are five empty places on the bench. Nobody puts a pack on them.}
      - {when: hand-armed and not brain-dead, text: "As the boat lifts there is a small thud, a very long way down. The lieutenant has been waiting until you were clear.", set: brain-dead, kill: caller}
      - {when: fourth-patrol, text: "{adjutant?} counts the cadets back in twice, and then has to sit down.", tie: adjutant owes you}
    first:
      - {when: brain-dead, to: dead-air}
      - {when: brain-answered, to: an-answer}
    to: wrong-number
  dead-air:
    title: Dead air
    notes: "{caller?} kills it."
    ending: success
    text: >-
      The channel hisses. You leave it on all the way up, and so does everybody else on $planet, and nobody
      calls. Lieutenant {caller?} is already listed as killed in May, so there can be no medal. The people you
      brought out have taken to shaking hands with the left.
  an-answer:
    title: Because they would
    notes: "It stops, and bugs learn rescue."
    ending: success
    text: >-
      The calls from $target stop that night. You are thanked. Some weeks later, on another part of $planet, a
      patrol wounds a warrior, and two more come out under fire and drag it away. Intelligence would like to
      know exactly what you said.
    remember: survey
  wrong-number:
    title: Nobody of that name
    notes: "The captives get home."
    ending: success
    text:
      - {when: brain-fooled, text: "From the boat you can see $name on the far side of the hill, out in the open, waiting with its luggage. {contact?} passes the position to Fleet. The rescued do not watch. They are trying out their voices, saying anything, saying nothing much."}
      - The rescued talk all the way up, about nothing, for the pleasure of choosing the words. Below you $name starts again from the beginning. The channel has been given to a dance band, and it cannot make itself heard.
    remember: pilots-friend
  on-foot:
    title: The long way home
    notes: "They walk out, losing three."
    ending: partial
    text: >-
      It is four days across $ground. The youngest walks off on the first night, and two more do not wake on the
      third. You bring in the rest. They are put in a ward with no radio, and are said to be doing well.
  fair-exchange:
    title: Forty new voices
    notes: "It takes the cadets instead."
    ending: partial
    text: >-
      You bring out the people that you were sent for, and are told that it is a success. That night the channel
      is busier than ever. They sound about seventeen. {adjutant?} blames you, having heard you ask, and is
      looking for somebody to send.
    tie: adjutant hates you
  a-few:
    title: Three
    notes: "Only three are saved."
    ending: partial
    text: >-
      You come out with three, held by the collar. The others are back on the air before you reach the boat.
      They say that you did your best, and that you were so close, and that it might be worth one more try.
  new-voices:
    title: Please send help
    notes: "Their voices are the next bait."
    ending: failure
    text: >-
      You get away, and the people who were crawling do not. In the mess that night somebody turns on the radio,
      and there you are, very calm, asking for help. You have a little cough. A fifth patrol is getting its boots on.
