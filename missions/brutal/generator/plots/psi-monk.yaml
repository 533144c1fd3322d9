# A monk who was sent in alone has something in her head, and is being followed for it.
shape: journey
oppositions: [hive, horde, greys]
gives: [advancing]

words:
  title: [The Walking Wounded, A Vow of Silence, Do Not Wake Her]
  blurb: A psi-monk went into $site alone, and has to be walked out of her own mind.
  briefing: >-
    An adept of the psi-monks was sent to $site a month ago, by herself, as is their custom. Escort her to $target. She is in perfect
    health. Do not remove the bandage, and do not think about anything interesting.
  truth: >-
    The adept is carrying $burden. She can set it down only at $target. She is followed by $name, $nature, who means $wish.
  prize: the adept
  target: [the Quiet Room, the lead vault, the old listening post]
  clock: Footsteps

mission:
  cast:
    adept: {new: psi-monk, pronoun: she, about: "Nineteen, blindfolded, and nine days awake.", wants: "Sleep.", knows: "What she carries.", voice: "Faint.", seems: A psi-monk who has been at $site for a month.}
    master: {new: kata-master, tied: hates you, about: "Her teacher, who never needs a second bullet.", wants: {case: {master: "Her burden destroyed.", else: "Nothing; absent."}}, knows: "Her training.", voice: "Counts breaths.", seems: A master of the psi-monks.}
    bearer: {new: civilian, tied: trusts you, about: "Her servant, who dropped the bags and ran.", wants: "Forgiveness.", knows: "The follower's name.", voice: "Whispers.", seems: A lay servant of the psi-monks.}
  talk:
    - {who: adept, words: [bandage, eyes], asked: yes, say: '"It isn''t to stop me seeing out," says {adept?}.'}
    - {who: mate, words: [monk, adept], asked: yes, say: '"She thanked me for something I was only going to do," says {mate}.'}

villains:
  master:
    words:
      nature: the master who taught her and who gave up being he or she long ago
      wish: to put a bullet through what she carries and so through her
      trace: one pistol cartridge, stood neatly on its end
      glimpse: a small old figure in a robe, walking between the enemy as if they were furniture
      passing: a pair of sandals that made no sound
      waiting: somebody small and robed, with a pistol, standing as if for a photograph
      manner: a dry voice counting breaths, as one does for a novice
      knack: moves only in straight lines, six paces at a time
  truffler:
    words:
      name: the Truffler
      nature: the thing that $enemy keeps for smelling out minds
      wish: to take her head home and leave the rest
      trace: a long smear, at the height of a head
      glimpse: something like a blind white horse, with its face pressed to the floor
      passing: four white legs and a nose as long as a man
      waiting: a tall white beast with no eyes, tasting the handrail where she held it
      manner: a wet snuffling, among your own memories
      knack: stops dead whenever nobody is thinking of it

motives:
  souls:
    words: {burden: "the minds of three hundred $locals, which she caught as they died", load: "three hundred dead people"}
  seed:
    words: {burden: "the mind of something unborn, which $enemy laid in her and which she has not let hatch", load: "the enemy's egg"}

twists:
  kindvoice:
    words: {secret: "The apparatus at $target is a Grey, walled up in a box for eleven years. It will help her if it is allowed to die."}
  borrowed:
    words: {secret: "There were never any orders. She took hold of a passing squad, and has been doing Control's voice herself."}

truths:
  who:
    clues:
      monitor: On the cameras you saw what is following.
      bearer-saw: Her servant has seen the follower, and knows its name.
      touched: The follower has been inside your heads.
      far-side: You have seen the follower across the gap.
      calling-card: After the attack you found $trace.
    proved: >-
      You tell her what you have seen of the follower, and she stops walking. It is $name, she says, $nature. It is not after you at all. It means $wish, and it does not get tired.
    unproved: >-
      She tells you at last what has been behind you all day. It is $name, $nature, and it means $wish.
  why:
    clues:
      her-wall: {case: {souls: She has been writing in three hundred different hands., seed: She has been measuring something inside her head.}}
      sleep-talk: {case: {souls: Dead people speak when she is tired., seed: The enemy bows to her.}}
      scan: {case: {souls: The scanner counts her as three hundred people., seed: The scanner shows a second mind folded in hers.}}
      slipped: {case: {souls: For a moment you were all somebody who died here., seed: For a moment something looked out of her.}}
      told: {case: {souls: She is carrying the dead of this place., seed: She is holding shut an egg made of thought.}}
    proved:
      case:
        souls: >-
          When the $locals died, she was listening, and she could not bear it, and she caught them. There are three hundred people behind that bandage. If she sleeps she will drop them. At $target there is
          somewhere to put them down.
        seed: >-
          She came too close to $enemy, and it laid something in her mind. If she sleeps it will hatch, and be a queen with a monk's training. She has held it shut for nine days. At $target it can be got out.
    unproved:
      case:
        souls: It is after the three hundred $locals whose minds she caught as they died. She has come here to put them down safely.
        seed: It is after the thing that $enemy laid in her mind, which will hatch if she sleeps. She has come here to get it out.

plan:
  - notes: "$Name closes to an hour behind."
    text: Behind you, a long way back, a door that you shut is opened, and then carefully shut again. "An hour," says {adept?}. "It was two."
  - notes: "$Name reads their plans, unless their helmets are lined."
    first:
      - when: lined
        text: Something feels its way over the squad from behind, head by head, and slides off the lead in your helmets. {adept?} lets out a breath.
      - text: Something feels its way over the squad from behind, head by head, like a hand in a drawer. It finds out where you are going, and what you mean to do there.
        set: plans-read
  - notes: "$Name overtakes them, and prepares an ambush."
    text: >-
      {adept?} turns her bandage from the way behind you to the way ahead. "It has stopped following," she says. "It has gone round." Whatever you meet at $target will have had time to get ready.
    set: overtaken

scenes:
  meeting:
    slot: opening
    title: In perfect health
    notes: "Carrying her wins trust; pills keep her strong for the end."
    goal: Walk $prize to $target
    text: >-
      She is standing in the middle of $chamber with a bandage over her eyes and a drawing pin in each fist. Her name is {adept?}. She is nineteen, she has been at $site for a month, and she has not slept for nine days.
      "I have to get to $target," she says. "I mustn't drop off. And I'm afraid that I am being followed."
    also:
      - {when: again, text: You have walked a monk before. You had hoped that the Order would have stopped sending them out alone.}
      - {when: known master, text: "Her papers are signed by {master?}, who has not forgotten you."}
      - say: '"Do as she asks," says {control?}. "She can get you past almost anything. But each time she does, it will be heard."'
    options:
      - do: Carry her, and take turns to keep her talking
        command: carry
        hint: Slow. She will save her strength, and come to know you.
        text: She weighs nothing. By the first corner she has everybody's name, and by the second what you would rather be called.
        set: befriended
        tick: time
      - do: Give her the squad's wake-up pills
        command: pills
        hint: She will walk fast, and be wide awake at the end. You will not.
        text: She takes the lot, and for a moment everybody's heart races.
        set: dosed
    things:
      bandage: {words: [eyes], text: It has been wound on from the inside of a sleeve. Something under it is moving about more than eyes do.}
      pins: {words: [pin, fists, hands], text: She has worn out several.}

  turning:
    slot: hub
    title: Which way
    visits:
      - '"Either," says {adept?}. "They both hurt." You look back, and there is nothing there yet.'
      - The way divides. She has started to walk into things, and to apologise to them.
      - You stop to choose, and for a moment after you stop there is one more footstep.

  guardroom:
    slot: lead
    way: Go by the guardroom
    hint: Its cameras look back the way you came.
    title: Camera nine
    notes: "Study the follower's gait for the duel, or drop doors."
    text: >-
      The screens still work. On camera nine is the place where you met her, and in it is $glimpse. It pauses where she stood. Then it goes out of camera nine and into camera eight. Behind it, keeping a respectful distance, comes $enemy.
    clue: monitor
    options:
      - do: Stay and watch how it moves
        command: watch
        hint: You would know where to aim. It gets nearer while you learn.
        text: By camera four you are sure. It $knack. Camera three is the next room but two, and you leave.
        set: gait-known
        tick: time
      - do: Drop every door between you
        command: doors
        hint: It would gain you time, if you can work the board.
        check: {ability: in, vs: 3}
        success: {text: "{actor runs} a thumb down the switches. On camera seven, it stops, and looks up at the lens.", tick: time -1, set: doors-down}
        failure: {text: Those were the doors in front of you., tick: time}
    things:
      screens: {words: [camera, cameras, screen], text: "On camera one is your own squad. Where she is standing, the picture has a hole in it."}

  cell:
    slot: lead
    way: Let her fetch her things
    hint: She lived here for a month, and left in a hurry.
    title: Her room
    notes: "Her bell, or the Order's mine, helps in the duel."
    text:
      case:
        souls: >-
          She slept in a linen cupboard, when she slept. Its walls are covered with pencil, in hundreds of different hands: shopping lists, love letters, a recipe, a child's sums. There is only one pencil. "They get restless,"
          she says. "It helps if they have a turn."
        seed: >-
          She slept in a linen cupboard, when she slept. On the wall she has drawn the outline of her own head, nine times, with the dates. In the first there is a dot. In the ninth there is hardly any head. "It's only a diagram," she says.
    clue: her-wall
    options:
      - do: Bring her practice bell
        command: bell
        hint: It calls a monk's mind home, and any mind that is listening will turn to it.
        text: It is the size of a thimble. You stuff it with lint, and it goes on ringing slightly in your teeth.
        set: bell
      - do: Bring the Order's sealed box
        command: box
        hint: She was to use it on herself, if things went badly. It is trapped.
        check: {ability: cn, vs: 2}
        success: {text: "{actor lifts} the lid. It is a neural mine, with a card that says THANK YOU FOR YOUR VOCATION.", set: mercy-mine}
        failure: {text: "A needle comes out of the hinge. {actor forgets} the whole of last year, and gets the box open.", effect: {who: actor, hurt: 1d6}, set: mercy-mine}
    things:
      wall: {words: [walls, pencil, cupboard], text: "Low down, in her own writing, is a list of things that she has never tried. It begins with cake."}

  sleepers:
    slot: lead
    way: Cross the hall where they are resting
    hint: It is the short way, and the floor is covered with the enemy.
    title: Tiptoe
    notes: "Her power can hide them from sleeping enemies, but costs time."
    text:
      case:
        souls: >-
          The hall is carpeted with $enemy, lying still. At the door her chin drops, only for a second, and an old man's voice comes out of her. "That's where it got me," it says, "just by the pillar." Then a little girl's asks if it is over yet.
          She drives in a pin.
        seed: >-
          The hall is carpeted with $enemy, lying still. At the door her chin drops, only for a second, and every one of them, without waking, turns towards her and lowers its head to the floor. She drives in a pin. "They don't mean me," she says.
    clue: sleep-talk
    options:
      - do: Let her walk you through unseen
        command: unseen
        hint: Certain, and you will learn what it is to be in her hands. It will be heard.
        text: You all become very dull. You stroll across like a draught. Far behind, something lifts its head and begins to hurry.
        set: shared
        tick: time
      - do: Pick your way across
        command: creep
        hint: It costs her nothing, unless somebody treads on one.
        check: {ability: cn, vs: 2}
        success: {text: "{actor goes} first, with her on {actor.their} back. On the far side she says that nobody has ever done a thing the hard way for her.", set: befriended}
        failure: {text: It was not a cable., to: woken}
    things:
      pillar: {words: [hall, floor], text: There is a clear way across. It is about as wide as a boot and it keeps changing.}
  woken:
    title: Light sleepers
    notes: "Somebody trod on a sleeper, and they attack."
    text: She keeps most of them under, with blood running from her nose. The rest get up.
    fight:
      aim: Reach the far door
      map: |
        ##################
        #...=...#....=.N.#
        #.@.......=.G....#
        #....=..#.....B..#
        ##################
      marks: {g: the far door}
      foes: {spend: light}
      reach: g
      limit: 4
      ground:
        lamp: {name: a hanging lamp, use: blast, do: shoot down the lamp, text: It comes down among the ones that were still yawning.}
      turns: []

  servant:
    slot: lead
    way: Go towards the crying
    hint: She says that it is somebody she knows.
    title: The luggage
    notes: "Her servant can help her later, or die as a decoy."
    text: >-
      {bearer?} carried her bags to $site, and on the bad night dropped them and ran, and has been behind $cover ever since with a broken ankle. This morning something went by, looking for her. From the floor it was $passing.
      {bearer?} knows what that is called, and whispers it: $name.
    clue: bearer-saw
    also: {when: known bearer, text: "{bearer?} has been saved by you before, and is ashamed to need it twice.", edge: 1}
    options:
      - do: Splint the ankle, and bring {bearer?} along
        command: bring
        hint: Slow. She would have a friend beside her at the end.
        text: '"I ran," says {bearer?}. "I know," she says. "I was so glad." She holds on to a sleeve for the next mile.'
        set: bearer-along
        tie: bearer owes you
        tick: time
      - do: Ask {bearer?} to stay, in her spare robe
        command: decoy
        hint: It will turn aside for that. You are asking for a life.
        check: {ability: wp, vs: 2}
        success: {text: "{bearer?} puts it on, and starts thinking about her as hard as possible. You are a good way off when that stops.", set: decoyed, clear: befriended, kill: bearer, tick: time -2}
        failure: {text: "{bearer?} cannot, and says so. You leave some water. She does not speak for a while.", clear: befriended}
      - do: Leave a pistol, and take the prayer book
        command: book
        hint: No time lost. It has the words for what she has to do.
        text: The page is marked already. {bearer?} has been reading it for nine days.
        set: rite
    things:
      bags: {words: [luggage, robe], text: "Two robes, a bowl, and a birthday present that she has not been given yet."}
    talk:
      - {who: bearer, say: '"She was sick on the shuttle," says {bearer?}. "They never think of that, when they send them."'}

  clinic:
    slot: lead
    way: Stop at the clinic
    hint: She is in no state to go on, and you might see why.
    title: Please keep still
    notes: "Sharing her burden or taking anaesthetic helps later; lead blocks mind-reading."
    text:
      case:
        souls: >-
          The scanner asks her to keep still, and then asks the others to wait outside. There are no others. It prints a ticket for each patient, and is still printing when the roll runs out at three hundred.
        seed: >-
          The scanner asks her to keep still, and shows you her mind, in blue. It is a thin shell, like the peel of an orange. Inside is another, in a colour that the machine has had to make up, with its knees drawn under its chin.
    clue: scan
    options:
      - do: Give her ten minutes' sleep, and hold it for her
        command: hold
        hint: One of you must bear what she bears. She would be much the stronger.
        check: {ability: wp, vs: 3}
        success: {text: "{actor takes} her hand, and {actor:does} not scream until she has woken. Now you know how it is done.", set: [shared, befriended]}
        failure: {text: "{actor lasts} four seconds, and {actor:bites} through the mouthpiece.", effect: {who: actor, hurt: 1d6}}
      - do: Strip the lead from the walls, for your helmets
        command: lead
        hint: Slow. Nothing will get into your heads.
        text: You look like a row of saucepans. It is wonderfully quiet.
        set: lined
        tick: time
      - do: Take the anaesthetic
        command: ether
        hint: It would let anything slip away without pain.
        text: She asks you to carry it well away from her. She can hear how nice it is.
        set: ether
    things:
      scanner: {words: [machine, ticket, tickets], text: It recommends fresh air and a hobby.}

  foundry:
    slot: lead
    way: Go through the battery room
    hint: There is lead there, and she says that it is very close now.
    title: A visitor
    notes: "$Name invades their minds. Expel it, block it or study it."
    text: >-
      Halfway down the racks you all stop. Somebody else is in your head, and it is not her. It is $manner. It goes through your childhood, which takes no time, and comes to this morning, and finds her. One of the squad has turned round and is
      raising a rifle, with a puzzled look.
    clue: touched
    options:
      - do: Let her throw it out
        command: her
        hint: Certain. It will know just where she is, and you will feel how she does it.
        text: She says one word. It is like a door slamming on a finger, and the finger is a long way off.
        set: shared
        tick: time
      - do: Jam a battery plate in every helmet
        command: plates
        hint: It would keep it out for good. Start with the one who is aiming.
        check: {ability: mv, vs: 3}
        success: {text: "{actor gets} there as the trigger moves. The rest of you are done in a minute.", set: lined}
        failure: {text: "{actor gets} there just after. Then the plates go in.", effect: {who: actor, hurt: 1d6}, set: lined}
      - do: Hold still, and look back at it
        command: stare
        hint: A door opens both ways.
        check: {ability: wp, vs: 3}
        success: {text: "For a moment {actor is} walking along behind you all, and {actor:learns} that it $knack.", set: gait-known}
        failure: {text: "It lets {actor} see what it is going to do.", effect: {who: actor, hurt: 1d3}}
    things:
      racks: {words: [batteries, lead, plates], text: The plates are soft enough to fold by hand.}

  bridge:
    slot: lead
    way: Take the pipe bridge
    hint: It is the only crossing for a mile, and could be made to fall.
    title: The gap
    notes: "Blow the bridge for time, or lame the follower."
    text:
      - {when: overtaken, text: "You get her over on hands and knees. When you look back, there is $waiting. It has its own way round, and has only turned aside to see how she is lasting."}
      - >-
        You get her over on hands and knees. When you look back, there is $waiting. It has stopped at the far end, and does not seem to be in any doubt. {adept?} raises one hand a little way, as if from habit, and puts it down again.
    clue: far-side
    options:
      - do: Blow the bridge
        command: blow
        hint: It must go the long way, and so must some of the enemy.
        check: {ability: in, vs: 3}
        success: {text: "{actor picks} the right bolt. It watches the bridge all the way down, and turns left.", set: doors-down, tick: time -1}
        failure: {text: "The bridge sags, and stays. A piece of it comes back at {actor}.", effect: {who: actor, hurt: 1d6}}
      - do: Take one long shot
        command: shot
        hint: You will not kill it. You might slow it for the rest of the day.
        check: {ability: cb, vs: 3}
        success: {text: "{actor thinks} hard about aiming left, and {actor:fires} right. It is limping when it goes.", set: lamed}
        failure: {text: It had stepped aside before the idea was finished., tick: time}
    things:
      gap: {words: [bridge, pipe], text: You drop a bolt. You are still listening when it is time to go.}

  caught-up:
    slot: middle
    title: Four seconds
    notes: "She nods off, drawing an attack. Her help costs time."
    text:
      case:
        souls: >-
          She falls asleep in the middle of a step. For four seconds you are a cook, a widower, a girl with a loose tooth, and each of you is being killed. Then she has them again. But it has been heard all over $site, and $enemy is sent in ahead.
        seed: >-
          She falls asleep in the middle of a step. For four seconds she stands much straighter, and the bandage turns to each of you, choosing. Then she is back, and sobbing. But it has called out, and $enemy has come to answer.
    clue: slipped
    options:
      - do: Put her behind you, and make a wall
        command: wall
        hint: She can rest, and see what you will do for her. You get no help.
        text: Somebody gives her a helmet to sit on.
        set: befriended
      - do: Ask her to fight beside you
        command: beside
        hint: You will shoot as one. The follower will hear it.
        text: She takes hold of your trigger fingers, very gently.
        set: shared
        edge: 2
        tick: time
    to: stand
    things:
      bandage: {words: [adept, her], text: It is wet through.}
  stand:
    title: Sent ahead
    notes: "The enemy is sent in ahead of the follower."
    text:
      - {when: dosed, text: "You are in a wide part of $passage, with a door at each side. But for the pills that you gave her, she says, she would not have woken at all."}
      - {when: not dosed, text: "You are in a wide part of $passage, with a door at each side. It was your voices that she found her way back by, she says, after being carried and talked to for so long."}
    fight:
      aim: Keep them off her
      map: |
        ####################
        #...#....=....#..N.#
        #A.....=...........#
        #..@...=....=......#
        #...#........#..B..#
        ####################
      foes: [{spend: light}, {spend: light, enter: b, round: 3, when: not doors-down and not decoyed}]
      hold: 4
      ground:
        shrine: {name: a loyalty shrine, use: cover, do: get behind the shrine, text: "The President takes several hits, and goes on smiling."}
        heater: {name: a gas heater, use: blast, do: shoot the heater, text: It is the first time that anyone here has been warm.}
      turns: []
    to: afterwards
  afterwards:
    title: A promise
    notes: "She asks to be shot if she fails. Promise, or give hope."
    text: >-
      When the smoke clears there is $trace, a yard from where she was sitting. It came that close while you were busy, and something put it off. She feels the place with her fingers. "If I can't do it," she says, "at the end. Would one of you?"
    clue: calling-card
    options:
      - do: Promise that you will shoot her
        command: promise
        hint: It will steady her. It is also something to bargain with.
        text: '"Thank you," she says, and walks better for the next mile.'
        set: promised
      - do: Tell her that there will be cake
        command: cake
        hint: She can hear whether you believe it.
        check: {ability: wp, vs: 2}
        success: {text: "{actor finds} that {actor.they does}. She asks what kind.", set: hope}
        failure: {text: '"That was kind," she says.'}

  small-thing:
    slot: twist
    when: kindvoice
    title: Somebody else's thought
    notes: "The Grey in the apparatus offers help, in return for death. Swear to it, or learn the controls."
    text: >-
      "Forgive me," you all think. "I am the apparatus at $target. I am what you call a Grey, and I have been in a box there for eleven years, so that your Republic can listen to the $locals. I called her. I can take $load out of her head. I want one small thing.
      There is a tap."
    clue: told
    say: '"That apparatus is Armada property," says {control?}, "and is to be left switched on."'
    options:
      - do: Give your word to turn off the tap
        command: word
        hint: It has heard that from eleven years of technicians, and will look to see if you mean it.
        check: {ability: wp, vs: 2}
        success: {text: "It goes through {actor} like someone looking for a light switch, and finds it.", set: grey-sworn}
        failure: {text: '"You would like to mean it," you think. "That is something."'}
      - do: Ask how the box is built
        command: built
        hint: Slow. You could work it yourselves, whether it is willing or not.
        text: It tells you, tube by tube. It knows why you are asking.
        set: box-known
        tick: time
    things:
      thought: {words: [grey, voice], text: "It is very old, and it is trying not to shout."}

  no-orders:
    slot: twist
    when: borrowed
    title: Where have you been
    notes: "She faked their orders. A squad that volunteers, or is properly ordered, can share her load later."
    text: >-
      She stumbles, and your radio changes its voice. "Six hours," {control?} is shouting. "You were going to fetch a pump. What adept?" There were never any orders. She felt a squad going by, and took it, and has been doing Control herself. "I have $load in my head,"
      she says. "I was going to ask. I'll need to borrow you again, at the end."
    clue: told
    also: {when: befriended, text: "Still, the squad has come to like her, and that was not all her doing.", edge: 1}
    options:
      - do: Have her let go, and put it to the squad
        command: vote
        hint: If they stay, it will be their own idea. They have every right to be angry.
        check: {ability: wp, vs: 3}
        success: {text: "It is the first time that any of them has been asked anything. {actor counts} the hands twice, for the pleasure of it.", set: volunteers}
        failure: {text: "They stay, since it is as far back as forward. It takes a lot of shouting.", tick: time}
      - do: Get {control?} to make it an order
        command: order
        hint: Slow. Marines will do anything if it is official.
        text: There is a long rustling of cards. "It says here that she is a pump," says {control?}. "Carry on."
        set: made-official
        tick: time
    things:
      orders: {words: [briefing, radio], text: You take out your written orders. It is a laundry list. You remember reading it quite clearly.}

  threshold:
    slot: finale
    title: $Target
    notes: "$Name invites them to leave, and might be stalled."
    goal: Let her set it down
    text:
      - {when: overtaken, text: "It is a small round room with a thick door, and $name is there before you, standing a little to one side. It lets her go in. It can afford to. Then it puts a thought in your heads, quite politely: you need only walk away."}
      - "It is a small round room with a thick door. She goes in, kneels, and begins to unwind the bandage. At the far end of $passage, $name has come into the light. It puts a thought in your heads, quite politely: you need only walk away."
    also: {when: promised and master, text: "You have promised to shoot her if she fails, and $name can see that you meant it.", edge: 2}
    options:
      - do: {case: {master: Ask for ten minutes' grace, truffler: Think very hard about somewhere else}}
        command: grace
        when: proved-who
        hint: You know what you are dealing with. It might hold back some of the enemy.
        check: {ability: wp, vs: 3}
        success: {text: {case: {master: "$Name takes out a watch. Half of what is coming lies down.", truffler: "It swings its head, and half of what is coming goes off to look in the laundry."}}, set: grace}
        failure: {text: The thought comes back with your own name on it., effect: {who: actor, hurt: 1d3}}
      - do: Drag up whatever will stop a bullet
        command: dig
        hint: No more talk. You will start the fight ready.
        text: You answer by thinking about sandbags.
        edge: 1
      - do: Walk away
        command: walk
        hint: Nothing will touch you. It will be quick for her, probably.
        to: walked-away
    to: doorway
    things:
      room: {words: [door, vault], text: There is one cushion. It has been knelt on until it is as thin as a biscuit.}

  doorway:
    title: Ten minutes
    notes: "They hold her door while she begins to unburden herself."
    text:
      - {when: plans-read, text: "It read your plans on the road, and so $enemy comes by the side that you had meant to leave open."}
      - It stands aside, and $enemy comes past it on both hands, like water round a post.
    fight:
      aim: Hold the door while she begins
      map: |
        ####################
        ###....=...#.....N.#
        #A/..=........=....#
        ###.@.=....#.......#
        ###.....=.......B..#
        ####################
      indoors: yes
      foes:
        - {spend: medium}
        - {spend: light, enter: b, round: 2, when: plans-read and not grace or overtaken and not grace}
      hold: 4
      ground:
        baffle: {name: a lead shutter, use: block, do: drop the lead shutter, text: It falls with no sound at all.}
        candles: {name: her candles, use: light, do: kick the candles down the passage, text: "They roll a long way, still burning, between a great many feet."}
      turns: []
    to: both

  both:
    title: Two things at once
    notes: "Helping her before the duel costs wounds, but gains her aid."
    text: >-
      The noise stops, and $name comes on alone through the smoke. At the same moment, behind you, {adept?} cries out. It has stuck. She cannot get it out of herself without help, and you cannot face both ways.
    options:
      - do: Stop $name first
        command: follower
        hint: Nobody is left alone at the door. She will be weaker when you get to her.
        set: she-waited
        to: duel
      - do: Go to her first
        command: her
        hint: Freed, she could help you. Whoever holds the door meanwhile will be badly hurt.
        text: One of you stays in the doorway, and does not look round.
        effect: {who: mate, hurt: 2d6}
        to: labour

  duel:
    title: $Name
    notes: "$Name reads their intentions, and must be outwitted."
    text: >-
      It knows what you are going to do as soon as you do. Three of you fire, and it is not where the bullets are. It has twelve paces to go, and it is not even angry.
    also: {when: lamed, text: It is still limping from the bridge., edge: 1}
    options:
      - do: Fire at where it will have to be
        command: lead
        when: gait-known
        hint: You have seen how it moves. It cannot help that, whatever it knows.
        check: {ability: cb, vs: $fair, dice: 4}
        success: {text: "It $knack. {actor lets} it, and it walks into the bullet with its mind wide open.", to: follower-down}
        failure: {text: It has seen you see., to: last-pace}
      - do: Rush it, in your lead helmets
        command: rush
        when: lined
        hint: It cannot read you. It has never had to guess.
        check: {ability: st, vs: $fair, dice: 4}
        success: {text: "{actor hits} it like a wardrobe. It is the first surprise of its life.", to: follower-down}
        failure: {text: It guesses., to: last-pace}
      - do: Use what you took from her room
        command: room
        when: bell or mercy-mine
        hint: The bell, or the Order's mine. Either will fill a listening mind to the brim.
        check: {ability: cn, vs: $fair, dice: 4}
        success: {text: "{actor rolls} it along $floor. You hear almost nothing. $Name, who was listening with everything, goes down like a dropped coat.", to: follower-down}
        failure: {text: "It was expecting that, since you were.", to: last-pace}
      - do: Stand aside, and let her answer it
        command: answer
        when: set-down
        hint: Her head is her own again. She will need your strength.
        check: {ability: wp, vs: $fair, dice: 4}
        success: {text: "She comes to the door with her eyes bare. They are brown. She says no, and it drops as if it had come to the end of a rope.", to: follower-down}
        failure: {text: She has been awake for nine days., to: last-pace}
      - do: Fire without thinking
        command: blind
        hint: It is what you were bred for.
        check: {ability: cb, vs: $hard, dice: 4}
        success: {text: "{actor is} wondering about supper when the rifle goes off.", to: follower-down}
        failure: {text: You cannot help hoping., to: last-pace}
  last-pace:
    first: {when: last-chance, text: There is nobody left on their feet to stop it., to: collected}
    to: in-the-way
  in-the-way:
    title: In the way
    notes: "Somebody must block the door bodily. This uses their only second chance."
    set: last-chance
    text: It is through the squad and at the door. The door is two feet wide, and so is a marine.
    options:
      - do: Stand in it
        command: stand
        hint: It will know that you are not going to move. It must really be so.
        check: {ability: wp, vs: $hard, dice: 5}
        success: {text: "It has to go through {actor}, and that takes a second, and for that second everybody knows where it is.", effect: {who: actor, hurt: 1d6}, to: follower-down}
        failure: {text: "It finds the part of {actor} that would like to live, and asks it to step to the left.", to: collected}
      - do: Keep your promise to her
        command: promise
        when: promised and not set-down
        hint: It will not have her, or what she carries.
        to: kept-promise
      - do: Let it by
        command: by
        hint: Nobody else need be hurt.
        to: walked-away
  follower-down:
    set: faced
    first: {when: set-down, to: morning}
    to: labour

  labour:
    to: {case: {kindvoice: the-box, borrowed: the-loan}}
  the-box:
    title: The box
    notes: "The Grey stops halfway, and demands to die first. Reassure it, force it or help her push."
    text: >-
      It is the size of a suitcase, and they have made the Grey fit. She has her forehead against the port, and one eye looks out past her. It has taken half of her load, and stopped. There is a tap on the thickest tube, just where it can see it.
      "First," you think. "They always say afterwards."
    also: {when: she-waited and not dosed and not hope, text: She has waited too long for you. Her head keeps sliding down the glass., edge: -1}
    options:
      - do: Put your hand on the tap, and ask it to trust you
        command: trust
        when: grey-sworn or ether
        hint: You gave your word, or you have brought something to make it easy.
        check: {ability: wp, vs: $fair, dice: 4}
        success: {text: "It takes the rest in one long breath, and puts it where it should go. Then {actor turns} the tap. You get a great quiet.", set: tap-turned, to: lightened}
        failure: {text: It has been hopeful before., to: stuck}
      - do: Work the box yourselves
        command: work
        when: box-known or rite
        hint: You know how it is done. The Grey need not agree, and will not be let off.
        check: {ability: in, vs: $fair, dice: 3}
        success: {text: "{actor opens} the right valves. It does not reproach you. It just goes on looking at the tap.", to: lightened}
        failure: {text: It holds its breath., to: stuck}
      - do: Help her push
        command: push
        when: shared or bearer-along
        hint: Somebody here has been close enough to her to know how.
        check: {ability: wp, vs: $fair, dice: 3}
        success: {text: "It goes across all at once, like a calf. Somebody turns off the tap on the way past.", set: tap-turned, to: lightened}
        failure: {text: It is like pushing fog., to: stuck}
      - do: Tell it that it will be afterwards or never
        command: threaten
        hint: It has very little to lose.
        check: {ability: cr, vs: $hard, dice: 4}
        success: {text: "{actor describes} the next eleven years. It takes the rest, and you do turn the tap.", set: tap-turned, to: lightened}
        failure: {text: '"Never, then," you think.', to: stuck}
  the-loan:
    title: A loan
    notes: "She needs other minds to hold the load. Willing ones hold it best."
    text: >-
      The room can take it, but only a little at a time, and it is all coming at once. She needs other heads to hold it while it drains. She could simply take them, as she did this morning. She is kneeling there with her eyes running, not doing that.
    also: {when: she-waited and not dosed and not hope, text: She has waited too long for you. It has begun to spill., edge: -1}
    options:
      - do: Take off your helmets, and kneel in a ring
        command: ring
        when: volunteers or made-official
        hint: The squad has agreed to this, or been properly told to.
        check: {ability: wp, vs: $fair, dice: 4}
        success: {text: "It goes round the ring like a bucket at a fire. Nobody spills a drop.", to: lightened}
        failure: {text: Somebody flinches and the ring breaks., to: stuck}
      - do: Let the one who knows her best take the weight
        command: weight
        when: shared or bearer-along
        hint: It has been done once today, or there is an old friend here.
        check: {ability: wp, vs: $fair, dice: 3}
        success: {text: "Two heads are just enough. You watch it go out of them both, like a bath emptying.", to: lightened}
        failure: {text: It is a great deal more than last time., to: stuck}
      - do: Slow it down, by the book or the bottle
        command: slow
        when: rite or ether
        hint: With the prayer book or the anaesthetic, and very exact timing.
        check: {ability: in, vs: $fair, dice: 3}
        success: {text: "{actor lets} it out of her a breath at a time. It takes an hour.", to: lightened}
        failure: {text: Too slow. It backs up., to: stuck}
      - do: Tell her to take you, ready or not
        command: take
        hint: Heads that are fighting it do not hold much.
        check: {ability: wp, vs: $hard, dice: 4}
        success: {text: You wake in a heap. It has been through all of you and gone., to: lightened}
        failure: {text: Everybody's mind shuts like a fist., to: stuck}
  stuck:
    first: {when: last-chance, text: Nobody has anything left to give her., to: spilled}
    to: going-under
  going-under:
    title: Going under
    notes: "She is falling asleep. Somebody must go in after her, or shoot her."
    set: last-chance
    text: The pins roll out of her hands. "I think I'll just," she says. She has perhaps five breaths before she is asleep, and somebody would have to go in after her.
    also: {when: befriended, text: She knows you. She has left the door ajar., edge: 1}
    options:
      - do: Go in after her
        command: after
        hint: Forehead to forehead. If it fails, it all gets loose.
        check: {ability: wp, vs: $hard, dice: 4}
        success: {text: "{actor finds} a child of four in a linen cupboard, holding up the ceiling, and {actor:takes} the other end. Between you, it goes.", effect: {who: actor, artifact: yes}, to: lightened}
        failure: {text: There are so many rooms., to: spilled}
      - do: Shoot her before she sleeps
        command: shoot
        hint: It ends here, and gets no further.
        to: kept-promise
  lightened:
    set: set-down
    text:
      case:
        souls: One after another, three hundred people say thank you, or ask about their dog, and go into the walls of the room, where they will keep.
        seed: Something that was never born goes into the walls of the room, and scrabbles there, and is a stain.
    first: {when: faced, to: morning}
    to: duel

  morning:
    title: Asleep
    notes: "She is free. They can return her for a reward, or report her dead."
    text:
      case:
        master: She is asleep before her head reaches the cushion. In the passage $name is still breathing, and asks, with eyes shut, whether she did it properly. The Order will want to know where she is.
        truffler: She is asleep before her head reaches the cushion. In the passage the Truffler has stopped twitching. The Order will want to know where she is, and will have another post for her by Monday.
    also: {when: master, tie: master hates you}
    options:
      - do: Take her back to the Order
        command: order
        hint: There will be a reward, and she will be sent out again.
        effect: {credits: 300}
        to: restored
      - do: Report that she died
        command: died
        hint: A lie, so that she can live as somebody else. It will be looked into.
        to: cake
  restored:
    title: Restored to the strength
    notes: "She lives, and the Order sends her out again."
    ending: success
    text: >-
      She sleeps for three days, on a heap of your greatcoats, and the squad goes about in its socks. Then two monks come for her. She is to be made a master, and sent somewhere worse. Now and then, in a bad place, one of you will think "Left,"
      for no reason, and it is always right.
    also: &tap
      - {when: tap-turned, text: "The Armada bills you for one apparatus, found switched off."}
      - {when: kindvoice and not tap-turned, text: "The box is still at $target. It stays at the back of your mind, looking at the tap."}
    tie: adept trusts you
    remember: decorated
  cake:
    title: Cake
    notes: "She lives, under another name."
    ending: success
    text: >-
      You hand in a bandage and two drawing pins, while she slips out by the freight dock. Some months later a parcel comes from a farming moon, with no name on it, from somebody who has got work in a bakery. It is a very bad cake. There is exactly the right number of slices, though you had not told her.
    also: *tap
    tie: adept owes you
    remember: under-review
  kept-promise:
    title: One round
    notes: "They shoot her. Her burden dies too."
    ending: partial
    kill: adept
    text:
      case:
        souls: She hears you decide, and nods. It is one round, and three hundred and one people. Nothing has them, at least, and nothing ever will. The form has room for only the one name.
        seed: She hears you decide, and nods, and holds it still for you. It dies with her, a day short of being born. The Order sends a card to say that this was the correct procedure.
  walked-away:
    title: As you were
    notes: "They leave her to die."
    ending: failure
    kill: adept
    text: >-
      Nothing touches you, all the way to the shuttle. She does not call out. She only stays with you, a small warmth at the back of every head, so that you will not feel bad about it, until about the second corner.
  collected:
    title: Collected
    notes: "$Name gets past them, and kills her."
    ending: failure
    kill: adept
    text: >-
      It is in the room for a very short time. Then $name comes out, and goes back the way that it came, stepping over you. You find the bandage on the cushion. She had folded it.
    also: {when: set-down, text: "What it came for was already gone, and is safe in the walls. It was only being thorough."}
  spilled:
    title: Sleep
    notes: {case: {souls: "She sleeps, and three hundred minds are lost.", seed: "She sleeps, and it hatches."}}
    ending: failure
    text:
      case:
        souls: She sleeps, and her hands open. You feel them go, like a tray of glasses, one after another and then all together. She wakes on the frigate, quite well, and has not spoken since.
        seed: She sleeps. After a moment she gets up, refreshed, and looks at you with interest, and you run. The Armada has since lost two frigates near $site. Both captains opened the doors themselves.
