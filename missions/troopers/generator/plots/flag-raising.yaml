# A hill must be held until six, so that it can be captured on the news. The bugs know the running order.
shape: siege
gives: [in-garrison]

words:
  title: [Live at Six, The Taking of $target, Once More With Feeling, As Seen on FedNet]
  blurb: FedNet has announced the capture of $target. It would be awkward to lose it first.
  briefing: >-
    The victory at $target on $planet is in tonight's schedule. Keep the film unit alive until six, and be
    seen raising the flag. The war loan depends on you. Look cheerful.
  truth: >-
    The hill is of no military value, and was chosen for the light. The attacks on it are the work of $name,
    $nature. The aim is $reason.
  prize: the flag
  target: [Mount Resolve, Liberty Rock, Hill 88]
  clock: Airtime

mission:
  cast:
    producer: {new: civilian, tied: hates you, about: "FedNet's producer, who has won prizes for other people's wars.", seems: A FedNet producer., wants: {case: {producer and last-stand: "A massacre, live.", producer: "The real dead named.", else: "A prize."}}, knows: {case: {producer: "Where bugs will strike.", else: "A monitor is missing."}}, voice: "Gushing."}
    lens: {new: colonist, tied: owes you, about: "The camera operator, who has seen all of it through one eye.", seems: A FedNet camera operator., wants: "To stop looking away.", knows: "What the film shows.", voice: "Low and flat."}
    censor: {new: fleet-officer, about: "The Morale Officer, who has a red button and seven seconds.", seems: The Morale Officer with the film unit., wants: "Nothing irregular.", knows: "Tonight's running order.", voice: "Embarrassed."}
    star: {new: civilian, pronoun: he, about: "Plays Sergeant Granite in the serial. Has never been outdoors.", seems: The actor who plays Sergeant Granite., wants: "To stay indoors.", knows: {case: {producer: "The producer predicts attacks.", else: "A bug imitates him."}}, voice: "A trembling baritone."}
  talk:
    - {who: mate, words: [camera, film, fednet], asked: yes, say: '"If I get it," says {mate}, "stand in front. My mum watches this."'}
    - {who: mate, words: [bugs, know, leak], asked: yes, when: not proved-who, say: '"Either somebody''s telling them," says {mate}, "or they''ve got a subscription."'}

villains:
  producer:
    words: {nature: who calls them in with loudspeakers}
  critic:
    words:
      name: [the Critic, the Viewer, Square Eyes]
      nature: a bug that has stolen a monitor and watches the rehearsals

motives:
  last-stand:
    words: {reason: to have the squad die on the air in front of ninety billion people}
  airwaves:
    words: {reason: to seize the transmitter at six and send a message across the whole Federation}

twists:
  posthumous:
    words: {secret: "The squad has already been reported killed, and the censor may not let the dead be shown alive."}
  sleeper:
    words: {secret: "The hill is a plasma bug, asleep, and the flagpole will wake it."}

truths:
  who:
    clues:
      foot-of-hill: {case: {producer: FedNet's loudspeakers are playing bug calls., critic: A monitor cable runs down a bug hole.}}
      in-the-rushes: {case: {producer: The cameras are aimed before each attack., critic: One bug is in every shot with a screen.}}
      the-gap: {case: {producer: The wire was cut from inside and marked with tape., critic: They attack only where the camera has looked.}}
      on-cue: {case: {producer: The producer cued the attack., critic: The attack stopped when the picture did.}}
      stars-story: {case: {producer: The producer told the star where not to stand., critic: A bug has been imitating the star.}}
    proved:
      case:
        producer: >-
          So there is no mystery about how the bugs know where to come. They are being directed. $Name, the producer,
          has been calling them up the hill all day with loudspeakers, like any other extras.
        critic: >-
          So nobody is betraying you. One of the bugs has got hold of a monitor, and has been watching the rehearsals
          all day. The squad names it $name. It knows everything that the camera sees, and believes all of it.
    unproved:
      case:
        producer: With minutes to go, {lens?} mutters that it is $name, the producer, who has been calling the bugs in. There is no time to find the loudspeakers.
        critic: With minutes to go, you see it on the next ridge, hunched over a stolen monitor. Somebody calls it $name. It has watched every preparation that you made.
  why:
    clues:
      merchandise:
        case:
          producer and last-stand: Your memorial mugs have already been made.
          producer: Forty pages of names have been added to the script.
          last-stand: The bugs kill only when the red lamp is on.
          else: The bugs take care never to harm the transmitter.
      at-the-mast:
        case:
          producer and last-stand: The slot after yours is booked for a funeral.
          producer: The censor's button works only while it is held.
          last-stand: The bugs have been mending the camera cables.
          else: A living nerve has been grafted to the mast.
      extras-talk:
        case:
          producer and last-stand: No boat has been booked for the squad.
          producer: The producer's daughter is on no casualty list.
          last-stand: The bugs let a man go because nobody was filming.
          else: The bugs are rehearsing one long call.
      overheard:
        case:
          producer and last-stand: The loan sells twice as well after a massacre.
          producer: The producer means to read out the real dead.
          last-stand: The bugs want the Federation to watch you lose.
          else: The bugs want to call every nest at once.
    proved:
      case:
        producer and last-stand: So that is the real script. Victories sell bonds, but massacres sell twice as many. You are meant to get the flag halfway up, and die round it.
        producer: So that is the real script. The attack is meant to drive the censor from the button at six, so that the true list of this year's dead can be read to ninety billion people.
        last-stand: So they understand what a broadcast is. They could have had this hill at any time. They are waiting until six, so that ninety billion people can watch you lose.
        else: So it is the transmitter that they want. At six it will be joined to every relay in the Federation, and one call sent down it would wake every nest on forty worlds.
    unproved:
      case:
        producer and last-stand: The last page of the script blows past. You are all in it, lying down. It seems that a massacre sells more bonds.
        producer: The last page of the script blows past. It is a list of the real dead, to be read out once the censor has been frightened off.
        last-stand: They are massing where the light is best. They have been waiting for six, so that everybody can watch you lose.
        else: They are massing under the mast. It is the transmitter that they want, to call every nest on forty worlds.

plan:
  - notes: "Bugs take three extras, unless rehearsals were cancelled."
    first:
      - when: closed-set
        text: The bugs rush the west path, where the two o'clock rehearsal was to be. You cancelled it. They mill about on the chalk marks, and go away.
      - text: >-
          You agreed to rehearse, so the cast is out on the west path when the bugs rush it, as if they had been sent a call sheet. They take
          three extras, who are holding rubber rifles. The rest of the extras go and sit in a lorry.
        set: extras-shaken
  - notes: "Bugs seize the ammunition drop, unless misled."
    first:
      - when: false-schedule or drop-moved
        text: Your ammunition comes down by parachute. The bugs are waiting for it, in force, in the place where it was announced. You collect it from the other.
        effect: {bursts: 20}
      - text: Your ammunition comes down by parachute, on a spot chosen for the view. The bugs are there before it is. You watch them carry it off, and the spare flagpole with it.
        set: drop-lost
  - notes: "The broadcast starts early, and flares draw more bugs."
    text: FedNet has run out of sport, and is coming to you early. To help the picture, Fleet lights $target with flares. Everything for ten miles looks up.
    set: floodlit

scenes:
  tonights-victory:
    slot: opening
    title: Tonight's victory
    notes: "Two shots must go well: the charge and the raising. Rehearsing helps the charge; cancelling saves three extras."
    goal: Hold $target until six, and raise the flag on the air
    text: >-
      The fall of $target has been announced for six o'clock, and the commemorative mugs are in the shops. FedNet has been
      camped on it for a week, with a transmitter, forty extras and a small guard. {producer?}, the producer, hands you a
      flag and a twelve-foot pole. If the pictures are good, the war loan will buy armour for ten divisions. Two shots are
      needed: the charge and the raising.
    also:
      - text: >-
          "There's one thing," says {lens?}, from behind the camera. "This hill was picked because there were no bugs. Now
          there's $enemy all round it. And wherever we're about to be, they're there first."
      - {when: known producer, text: "{producer?} remembers you, and has given you the side with the sun in your eyes."}
      - {when: known lens, text: "{lens?} owes you a good turn, and has brought the lens that makes people taller."}
      - {when: again, text: "You have captured a hill for FedNet before. One of the extras asks for your autograph, and then who you are."}
      - say: ['"Which is my good side?" asks {joker}. "The one away from the bugs."', '"My mother will be watching," says {zealot}, shining.', '"They want me to fly past upside down," says {contact?} on the radio.']
    options:
      - do: Rehearse the charge, as asked
        command: rehearse
        hint: Slow and humiliating. You will know your marks at six.
        text: You take the summit eleven times. It is the best-prepared action of the war.
        set: rehearsed
        tick: time
      - do: Cancel all rehearsals, and get everyone inside the wire
        command: cancel
        hint: The extras will be safer. You will have to do it right first time.
        text: '{producer?} says that you are killing the piece. You say that it is that or the cast.'
        set: closed-set
    things:
      flag: {words: [pole], text: "It has been pre-torn, by an expert."}
      mugs: {words: [mug], text: "They show the hill from a side that it does not have."}
    talk:
      - {who: producer, say: '"Don''t act," says {producer?}. "Just be yourselves, but more so, and from the left."'}
      - {who: lens, say: '"Red lamp on, it''s going out to every monitor on the hill," says {lens?}. "We had twelve of those. We''ve got eleven."'}

  call-sheet:
    slot: hub
    title: The tea urn
    visits:
      - You set up headquarters by the urn, and turn the call sheet over to make a list.
      - Somebody comes round with a spray, and makes you all sweatier.
      - From the foot of the hill comes $sound. The sound man asks if it could be done again.
      - The shadows are getting long. {lens?} says that it is going to be a beautiful evening.
      - On the monitors, a choir is warming up on Earth.
      - The plain has changed colour, all the way round, and the colour is coming closer.

  props:
    slot: lead
    way: Go through the props tent
    hint: Some of those weapons may be real.
    title: Not to be used in anger
    notes: "A museum Twin-50 would help hold the summit. Stage explosions would help the charge."
    text:
      case:
        producer and last-stand: >-
          There are racks of rubber rifles, and a Twin-50 that was borrowed from a museum and never told. At the back, under
          a sheet, are two thousand more mugs. These have a black border. They have your faces on them, and today's date,
          twice.
        producer: >-
          There are racks of rubber rifles, and a Twin-50 that was borrowed from a museum and never told. At the back are the
          cue cards for tonight. After HURRAH come forty pages that are not in the censor's copy. They are nothing but names,
          in small print, with ages.
        last-stand: >-
          There are racks of rubber rifles, and a Twin-50 that was borrowed from a museum and never told. The props man has
          been sent outside the wire nine times, he says, and never been touched. His mate went once, with the camera
          following. They waited for the red lamp.
        else: >-
          There are racks of rubber rifles, and a Twin-50 that was borrowed from a museum and never told. The props man shows
          you what the last raid did. Everything in its path is matchwood, except the spare valves for the transmitter, which
          were lifted down and put to one side.
    clue: merchandise
    options:
      - do: Get the museum's Twin-50 working
        command: gun
        hint: It would stand on the summit at six. It may take some time.
        check: {score: learned, vs: 14}
        success: {text: "{actor finds} that the barrels are stopped with corks. That is all.", set: gun-ready}
        failure: {text: "It takes an hour to find the firing pin, which is holding up the label.", set: gun-ready, tick: time}
      - do: Bury the stage explosions up the slope
        command: squibs
        hint: Harmless, and they would make any charge look tremendous.
        text: They are mostly cork and flour. You wire them to a nail board, and give it to {lens?}.
        set: squibs-laid
      - do: Sort the real grenades from the rubber ones
        command: grenades
        hint: There is one quick test.
        text: Three of them turn out not to bounce.
        effect: {grenades: 3}
    things:
      gun: {words: [twin-50, label], text: "The label says that children may touch."}
      rifles: {words: [racks, rubber], text: "They are lighter than yours, and better finished."}

  east-wire:
    slot: lead
    way: Walk the wire
    hint: It was put up by a set designer. It could be made to work.
    title: Barbed wire, effect of
    notes: "Real wire keeps leapers out. A false schedule misleads $name and saves the ammunition drop."
    text:
      case:
        producer: >-
          Half of it is string, painted silver. The real half has a gap in it, where they came through yesterday. The ends have
          been cut with pliers, from inside, and on the ground is a little cross of yellow tape, such as the producer puts down
          to show people where to stand.
        critic: >-
          Half of it is string, painted silver, and the bugs have not touched that half. It looks real on the screen. They have
          come only at the three places where the camera lingered on a gap, and at one where there is no gap at all, just a
          hair that was on the lens.
    clue: the-gap
    options:
      - do: Close the gaps with real wire
        command: mend
        hint: Heavy work. Fewer will get in close at six.
        also: {when: extras-armed, text: The extras you trained turn out with gloves., edge: 1}
        check: {score: big-and-dumb, vs: 12}
        success: {text: "{actor unrolls} it like a carpet. The designer says that it is very literal.", set: wire-real}
        failure: {text: "It is done in the end, and {actor has} to be cut out of it.", set: wire-real, effect: {who: actor, hurt: 3}, tick: time}
      - do: Announce a new schedule, with the wrong places in it
        command: schedule
        hint: Whoever is listening will be misled, now and at six.
        check: {score: good-thing, vs: 10}
        success: {text: "{actor reads} it out in front of the producer and the camera, twice, with a map.", set: false-schedule}
        failure: {text: "The only people deceived are the caterers, who take lunch to the wrong place.", tick: time}
    things:
      string: {words: [wire, barbs], text: "Each barb has been tied by hand. It must have taken far longer than wire."}
      gap: {words: [tape, ground], text: "Through it you can see $sign."}

  extras:
    slot: lead
    way: See what can be made of the extras
    hint: Forty people in uniform. Some of them might learn to shoot.
    title: Crowd, heroic
    notes: "Forty extras can be armed to hold a flank, or taught to join the charge."
    text:
      case:
        producer and last-stand: >-
          They are $locals, hired by the day, and have been taught to fall over. One of them does the unit's bookings. She has
          boats ordered for the crew, the extras and the urn, she says, and she did ask about one for your squad. She was told
          not to waste money.
        producer: >-
          They are $locals, hired by the day, and have been taught to fall over. One of them cleans the caravans. There is a
          photograph in the producer's, she says, of a daughter in your uniform. She has been dead a year and is on no list,
          because that month's figure had already been announced.
        last-stand: >-
          They are $locals, hired by the day, and have been taught to fall over. One was caught outside the wire on Monday. A
          warrior carried him to where the camera was, and held him up, and waited. It was the lunch break. After a while it put
          him down, and he thinks that it sighed.
        else: >-
          They are $locals, hired by the day, and have been taught to fall over. They sleep nearest the wire, and hear the bugs
          at night: one long call, over and over, getting better. It is the one that wakes a nest. But they do it very softly,
          all facing the mast.
    clue: extras-talk
    also: {when: extras-shaken, text: "Since the west path they will only talk through the lorry window.", edge: -1}
    options:
      - do: Give them real rifles and an hour's drill
        command: drill
        when: bursts >= 15
        hint: It takes some of your ammunition. They would hold one side of the hill.
        effect: {bursts: -15}
        check: {score: do-you-get-me, vs: 11}
        success: {text: "{actor tells} them that it is a speaking part. They are shooting tins by three.", set: extras-armed}
        failure: {text: "They keep falling over when they hear a bang. It takes twice as long to cure.", set: extras-armed, tick: time}
      - do: Teach them to charge behind you
        command: crowd
        hint: Forty more in the picture would look like an army.
        check: {score: follow-me, vs: 10}
        success: {text: "{actor gives} each of them a name and a reason. Several weep.", set: crowd-ready}
        failure: {text: They want to know if it is time and a half.}
    things:
      uniforms: {words: [extras, uniform], text: "They have only the fronts."}
      lorry: {words: [caravans], text: "It has a notice in the window: NOT A TARGET."}

  cutting-room:
    slot: lead
    way: Look through the week's film
    hint: Every raid was recorded. The camera operator will show you.
    title: Rushes
    notes: "Old film can make a spare charge, or show the bugs' route and save the drop."
    text:
      case:
        producer: >-
          {lens?} runs the raids for you in a hot little van. They are beautifully framed. That is what is wrong: each time,
          the camera is on the spot and in focus a good ten seconds before the ground opens. "I point it where the producer
          says," says {lens?}. "I've been trying not to notice."
        critic: >-
          {lens?} runs the raids for you in a hot little van. On the third time through you stop watching the middle. Far back,
          in every shot, sits one bug with something square and bright in its claws. When the camera turns towards it, it looks
          at the square, and then straightens its feelers.
    clue: in-the-rushes
    options:
      - do: Cut a spare charge together from old film
        command: splice
        hint: If the real one goes wrong, nobody at home need know.
        check: {score: uplink, vs: 10}
        success: {text: "{actor joins} Tuesday's legs to Thursday's sky. It is the finest thing you never did.", set: spare-reel, gain: a reel of a charge that never happened}
        failure: {text: "In the result you all run backwards down the hill. It takes a while to find that out.", tick: time}
      - do: Study how they come up the hill
        command: study
        hint: You would know where to aim at six, and which ground is safe.
        text: They always take the gully, and never the scree. You mark it on the back of your hand.
        also: {when: not plan-2, text: "You ask {contact?}, quietly, to drop your ammunition on the scree."}
        set: drop-moved
    things:
      film: {words: [rushes, reel, raids], text: "There is a bin marked TOO SAD. It is the fullest."}
      van: {words: [screen], text: "There is a camp bed in it, and a bottle of something for sleep."}

  foot:
    slot: lead
    way: Patrol the foot of the hill
    hint: Outside the wire. Whatever is guiding them is down there.
    title: Noises off
    notes: "A switch in this cable sends the bugs' reserves away at six. The gully can be mined."
    text:
      case:
        producer: >-
          Behind $cover you hear a wounded bug crying for help, and come round it with grenades ready. It is a loudspeaker.
          There is a row of them, stencilled FEDNET, all round the hill, and the cable goes up to the producer's caravan. Real
          bugs are standing about in front of them, looking concerned.
        critic: >-
          Behind $cover you trip on a cable, stencilled FEDNET. It comes down from the camera van, and ought to end at monitor
          twelve. It goes on across $ground and down a hole. From the hole comes a blue flicker, and the theme tune of the
          cookery programme. There are sentries.
    clue: foot-of-hill
    options:
      - do: Creep in and put a switch in the cable
        command: switch
        hint: At six you could send what you like down it. If you are seen, it is a fight.
        check: {score: evasion, vs: 11}
        success: {text: "{actor does} it lying down, between two sets of legs, and {actor:pays} out a lead all the way home.", set: cable-tapped}
        failure: {text: The pliers squeak., to: foot-fight}
      - do: Mine the gully on the way back
        command: mine
        when: grenades >= 2
        hint: Two grenades, where the first wave must come.
        text: You put them under a flat stone, with a bootlace. It is the only thing on this hill that is not for show.
        effect: {grenades: -2}
        set: gully-mined
      - do: Note it, and get back inside
        command: return
        hint: No risk, and no time wasted.
        text: You are back before the urn has boiled.
        tick: time -1
    things:
      cable: {words: [stencil, loudspeaker, hole], text: "It is warm. There is a good deal going through it."}
      bugs: {words: [sentries], text: "None of them is looking your way. There is something better on."}
  foot-fight:
    title: Audience participation
    notes: "They are seen, and must fight back uphill."
    text: Every head comes round. It is three hundred yards to the wire, all of it up.
    fight:
      aim: Get back to the wire
      bugs: {spend: light}
      hold: 3
      room: 2
      ground:
        drum: {name: a cable drum, use: block, do: send the cable drum down at them, text: It goes through them like a cheese at a fair.}
        scree: {name: a bank of scree, use: height, do: get up the scree, text: You slide back one step in two. They slide back all of them.}
    fled: {text: You come in under the wire with your pockets full of hill., tick: time}

  mast:
    slot: lead
    way: Inspect the transmitter
    hint: No mast, no victory. The censor lives under it.
    title: Seven seconds
    notes: "Sandbagging the hut befriends {censor?}. A steel spar makes the raising easier."
    text:
      case:
        producer and last-stand: >-
          {censor?}, the Morale Officer, sits under the mast with a red button, seven seconds ahead of the public. You are shown
          tonight's running order. After you, at ten past six, the producer has booked a cathedral, a gun carriage and a boy
          soprano. "I assumed that it was for somebody else," says {censor?}.
        producer: >-
          {censor?}, the Morale Officer, sits under the mast with a red button, seven seconds ahead of the public. It used to
          lock down. Since the producer had it serviced, it cuts the sound only while it is held. "So I must just not run away,"
          says {censor?}, whose hut has been moved to the very edge of the wire.
        last-stand: >-
          {censor?}, the Morale Officer, sits under the mast with a red button, seven seconds ahead of the public. The camera
          line was cut in last night's raid, and there would have been no programme. This morning it had been mended, with spit.
          "Somebody out there is very keen that we go ahead," says {censor?}.
        else: >-
          {censor?}, the Morale Officer, sits under the mast with a red button, seven seconds ahead of the public, and complains of
          a hum. You trace it to the foot of the mast. A grey root has come up out of the ground and grown into the socket. When you
          touch it, it flinches.
    clue: at-the-mast
    options:
      - do: Sandbag the hut and the mast
        command: sandbag
        hint: Slow. The censor will be safe, and in your debt.
        text: You clear the ground and build a wall to the eaves. {censor?} has never had anything done for a Morale Officer before, and hardly knows how to pass it.
        set: censor-friend
        tie: censor owes you
        tick: time
      - do: Borrow a spar from the mast
        command: spar
        hint: A steel pole with a foot on it would stand up anywhere.
        check: {score: evasion, vs: 11}
        success: {text: "{actor goes} up sixty feet and {actor:comes} down with it. Viewers on Mars lose the colour green.", set: steel-pole}
        failure: {text: "{actor finds} the live one.", effect: {who: actor, hurt: 1D}, set: steel-pole}
    things:
      button: {words: [hut], text: "The red has been worn off the middle."}
      mast: {words: [transmitter, socket], text: "At six it is joined to every relay that there is."}
    talk:
      - {who: censor, say: '"I see all of it, you know," says {censor?}. "Somebody has to, so that nobody does."'}

  caravan:
    slot: lead
    way: Get Sergeant Granite out of his caravan
    hint: The hero of the serial is to lead the charge. He has locked the door.
    title: Sergeant Granite
    notes: "{star?} can be coaxed into leading the charge, or will lend disguises."
    text:
      case:
        producer: >-
          You grew up on Sergeant Granite. His name is {star?}, and he is under the table. He would not mind so much, he says, if
          the producer did not come round each morning and tell him, in confidence, which parts of the hill to keep away from.
          It has been right every time.
        critic: >-
          You grew up on Sergeant Granite. His name is {star?}, and he is under the table. Last night he looked out of the window,
          and there was a bug on the next ridge with something glowing in its lap. It looked at him. Then it did the thing that he
          does with his jaw.
    clue: stars-story
    options:
      - do: Tell him that you joined because of him
        command: flatter
        hint: If he leads the charge, the whole Federation will be behind it.
        check: {score: follow-me, vs: 10}
        success: {text: '"Oh, God," he says. "How many of you?" He comes out, and asks to be shown how the rifle really goes.', set: granite-leads, tie: star trusts you}
        failure: {text: "He says that he is so sorry, and pulls the cloth down."}
      - do: Let him stay there, and borrow the costume
        command: costume
        hint: With the jaw on, any of you could be somebody else.
        text: It comes in a hatbox, with the scar. There are spares for his whole platoon. He is pitifully grateful.
        set: costume
        tie: star owes you
    things:
      table: {words: [granite, caravan], text: "He has a sack of letters under there, from mothers. He answers them all."}
      jaw: {words: [hatbox, scar], text: "It is on a stand, looking resolute."}

  dress-rehearsal:
    slot: middle
    title: Technical run
    notes: "An attack comes on cue. Afterwards, stitching {lens?} helps the charge; stacking carcasses guards the summit."
    text:
      case:
        producer: >-
          They are testing the lights when your earpiece picks up the wrong channel. "And cue bugs," says {producer?}, softly. A
          second later the slope below the canteen bursts open, and $enemy comes up it, perfectly lit.
        critic: >-
          They are testing the camera on the canteen when $enemy comes up the slope at it. Then a fuse blows, and every monitor goes
          black. The whole attack stops with one foot in the air. Some helpful person mends the fuse.
    clue: on-cue
    fight:
      aim: Hold the canteen
      bugs: [{spend: light}, {kind: leaper, round: 2, when: not wire-real}]
      room: 1
      ground:
        arc: {name: an arc lamp, use: block, do: swing the arc lamp into their eyes, text: They stand blinking like people at a surprise party.}
        urn: {name: the canteen boiler, use: blast, power: 90, do: shoot the boiler, text: Forty gallons of stew go to the front.}
    won:
      text: '"Lovely," says {producer?}. "Can we keep the bodies?" {lens?} has been filming with a slashed arm, and has only now noticed.'
      options:
        - do: Stop and see to that arm
          command: arm
          hint: It takes a while. The camera would be on your side at six.
          text: It needs eleven stitches. "I can make anybody look like anything," says {lens?}, watching them go in. "Just so you know."
          set: lens-friend
          tie: lens owes you
          tick: time
        - do: Prop the carcasses round the summit
          command: carcasses
          hint: They will make a wall, and look well in the picture.
          text: The designer goes round after you, adjusting the legs.
          set: set-dressed
    fled: {text: "You give up the canteen, and with it the only cover on that side.", set: canteen-lost}
    things:
      lights: {words: [lamp, monitor, fuse], text: "They make the bugs look wet, and you look well."}
      canteen: {words: [stew], text: "The menu is chalked up: VICTORY PIE, or the other thing."}

  late-edition:
    slot: twist
    when: posthumous
    title: The late edition
    notes: "FedNet reports them dead, so their faces cannot be shown. They need an appeal or disguises."
    text: >-
      The monitors play slow music, and then your names. Somebody on Earth has run the wrong reel. You fell this morning, it seems,
      singing, and a school is being named after you. {censor?}, the censor, comes over, very embarrassed. FedNet is never wrong, so you cannot be
      shown alive. The charge is filmed from far off, but if your faces appear beside that flag, the button will have to be pressed.
    also:
      clue: overheard
      text: &overheard
        case:
          producer and last-stand: Behind you, the producer is on the telephone. "Too early," you hear. "It only doubles the loan if they see it happen."
          producer: Behind you, the producer is on the telephone. "They can read out false ones, then," you hear. "Tonight they will get the real ones."
          last-stand: Down on the plain, the bugs have stopped to listen to the music. They are practising standing over things, facing the camera.
          else: Down on the plain, ten thousand bugs draw breath together and hum one note at the mast, like a choir finding its pitch.
    options:
      - do: Ring Casualty Records, and appeal
        command: appeal
        hint: The clerk will want evidence of activity.
        check: {score: good-thing, vs: 11}
        success: {text: "{actor asks} about the back pay. The clerk says that the dead never do that, and issues a provisional number.", set: appeal-lodged}
        failure: {text: He is sorry for your loss. You are on hold for some time., tick: time}
      - do: Go to make-up, and come out as other people
        command: makeup
        hint: Slow. You could be the squad that avenges you.
        text: It takes an hour and a pound of putty. You catch sight of yourself, and stand up straighter out of respect.
        set: costume
        tick: time
    things:
      monitors: {words: [names, music], text: "They have used your enlistment photograph. You look as if you had been told a joke and were waiting for the end."}
      school: {words: [reel], text: "It is a mixed infants. They have sent a collage."}

  the-hole:
    slot: twist
    when: sleeper
    title: Geology
    notes: "The hill is a sleeping plasma bug. The pole needs a numb spot or a cairn."
    text: >-
      You go up to dig a socket for the pole. Under a foot of $underfoot the spade rings on something blue, with a pattern. You clear a
      yard of it. It rises a little, and a minute later it falls. $Target is on no survey older than five years, because five years ago
      the biggest plasma bug that there has ever been lay down here for a sleep. You are to stick a pole in it.
    also:
      clue: overheard
      text: *overheard
    options:
      - do: Listen for a spot with no feeling in it
        command: listen
        hint: There must be a callus somewhere. Prod the wrong place and it will twitch.
        check: {score: bug-hole, vs: 15}
        success: {text: "{actor goes} over it with a fork, and {actor:chalks} a ring the size of a plate.", set: numb-spot}
        failure: {text: The hill shrugs. Several caravans fall off it., effect: {who: actor, hurt: 3}, tick: time}
      - do: Build a cairn to stand the pole in
        command: cairn
        hint: Slow, on tiptoe. You would not have to break the skin.
        text: You carry up two tons of rock, and put each one down like an egg.
        set: cairn
        tick: time
    things:
      pattern: {words: [shell, blue, hill], text: "Deep down in it, a light comes and goes, like a dream of shooting at ships."}
      spade: {words: [socket], text: "You lay it down, a long way off, on a coat."}

  five-to-six:
    slot: finale
    title: Five to six
    notes: "$Name is about to bring in the reserves. The cable switch, a trick or a bargain prevents it."
    goal: Get two good shots
    text:
      case:
        producer: >-
          The light is wonderful. Ninety billion people are sitting down to their tea. $Name stands at the door of the caravan with a
          stopwatch in one hand, and the other on a switch that has nothing to do with the lamps.
        critic: >-
          The light is wonderful. Ninety billion people are sitting down to their tea. So, on the next ridge, is $name, with its
          monitor in its lap and its reserves drawn up behind it, waiting to see where you go.
    options:
      - do: {case: {producer: Play the all-clear down the loudspeakers, critic: Send the cookery programme down its cable}}
        command: switch
        when: cable-tapped
        hint: The switch that you put in at the foot of the hill.
        text: {case: {producer: "The speakers say, in bug, that it was nothing and everyone can go home. About a third of them do.", critic: "It shakes the monitor. Then it settles down, in spite of itself, to see how the sponge turns out. The reserves get no orders."}}
        set: unplugged
      - do: {case: {producer: Arrest the producer, critic: Act out a retreat for the camera}}
        command: expose
        when: proved-who
        hint: {case: {producer: You know whose hand is on the switch. The crew must be made to stand aside., critic: You know that it believes what it sees. Send its reserves the wrong way.}}
        check: {score: do-you-get-me, vs: 12}
        success:
          text: {case: {producer: "{actor has} $name locked in the make-up van, still giving notes.", critic: "{actor marches} you all off to the north, sobbing, until the red lamp goes out. Its reserves go north."}}
          set: [unplugged, foiled]
        failure: {text: {case: {producer: "The crew close ranks. It is a union matter. The switch goes over.", critic: "It has seen a lot of acting this week, and is not taken in."}}}
      - do:
          case:
            producer and last-stand: Offer the producer a better ending
            producer: Promise to read the names yourself
            last-stand: Lie down and look dead already
            else: Pull the mast's fuse until the stroke of six
        command: offer
        when: proved-why
        hint:
          case:
            producer and last-stand: Left for dead, and then up again. It would outsell a massacre.
            producer: A few of them, under the flag, where nobody dare cut. No bugs needed.
            last-stand: You know that they want a show. Half of them may not stay for the end.
            else: You know what they have come for. With the mast dead, half may give up.
        check: {score: good-thing, vs: 12}
        success:
          text:
            case:
              producer and last-stand: 'Left for dead, you suggest, and then a hand moves. $Name stares into the distance. "They get up," {producer?.they says}. "Oh, that is filthy." The hand comes off the switch.'
              producer: $Name gives you the first page. One name has been underlined so often that it has gone through. The hand comes off the switch.
              last-stand: "{actor does} a death rattle. A groan of disappointment goes round the plain, and the back rows start to leave."
              else: The hum stops. Out on the plain half the choir turns, at a loss, and wanders off to look for another mast.
          set: [unplugged, bargain]
        failure: {text: It does not come off. You have wasted your five minutes., edge: -1}
      - do: Leave it, and check your squad's straps
        command: straps
        hint: You will get everything that is coming, and be ready for it.
        text: Somebody tries to powder your nose, and is shown a bayonet.
        effect: {points: 1}
    to: the-charge
    things:
      light: {words: [sun, evening], text: "It is like honey. You can see why they picked the place."}
      camera: {words: [lamp], text: "It follows you about like a wasp."}

  the-charge:
    title: The charge
    notes: "The first shot. If it fails, the raising must succeed."
    text: >-
      The red lamp comes on. You have walked down $target so as to be seen going up it. What is wanted is something spontaneous, from left
      to right, before $enemy gets into the picture.
    also: {when: lens-friend, text: "{lens?} lies down in the dirt, stitches and all, to make you ten feet tall.", edge: 1}
    options:
      - do: Hit your marks
        command: marks
        when: rehearsed or squibs-laid
        hint: You have laid this slope out like a dance floor.
        check: {score: get-out, vs: $fair, dice: 1}
        success: {text: "{actor goes} up like a poster. Somewhere a school cheers.", set: good-charge}
        failure: {text: "{actor gets} to the mark a second early, and {actor:waits} there."}
      - do: Let the cast lead, and keep them pointed uphill
        command: cast
        when: granite-leads or crowd-ready
        hint: You talked them into it this afternoon.
        first: [{when: granite-leads, text: "{star?} is grey with terror. On the screen it looks exactly like resolve."}, {text: "Forty extras rise up behind you, each with a name and a reason."}]
        check: {score: do-you-get-me, vs: $fair, dice: 1}
        success: {text: "{actor steers} from behind. It is the charge that everybody has always imagined.", set: good-charge}
        failure: {text: "They see a real one, and the charge goes past the camera the other way."}
      - do: Run the spare reel instead
        command: reel
        when: spare-reel
        hint: The one that you cut together. It must go in on the beat.
        check: {score: uplink, vs: $fair, dice: 2}
        success: {text: "You stroll up behind the van, watching yourselves be magnificent.", set: good-charge}
        failure: {text: It is the reel marked TOO SAD.}
      - do: Go up it at a run
        command: charge
        hint: With a twelve-foot pole, uphill.
        check: {score: get-out, vs: $hard, dice: 1}
        success: {text: '"Well, come on, then," {actor says}. It will be on the stamps.', set: good-charge}
        failure: {text: "The pole catches between two rocks, and {actor vaults} out of shot.", effect: {who: actor, hurt: 2}}
    to: unscripted
    things:
      slope: {words: [hill, marks], text: "It was not this steep at lunch."}

  unscripted:
    title: Unscripted
    notes: "The real assault comes during an advertisement. Running loses the hill."
    text: >-
      You reach the top, and so does $enemy. FedNet cuts to a message about dental hygiene. You have until the end of it to make the
      announcement true.
    also:
      - {when: extras-armed, text: "The extras open fire on the left with the rifles that you gave them, and hardly any fall over."}
      - {when: gully-mined, text: "The flat stone in the gully goes up, with the first wave on it.", edge: 1}
      - {when: false-schedule, text: "A good many are storming the place that you announced.", edge: 1}
      - {when: drop-moved and not gully-mined, text: "They come up the gully, just as they did in the film, into your sights.", edge: 1}
      - {when: set-dressed, text: "They have to climb the carcasses that you stacked, and are slow about it."}
      - {when: drop-lost, text: "You could do with that ammunition now.", effect: {bursts: -10}}
    first:
      - when: gun-ready
        text: The museum's Twin-50 is waiting under its dust sheet.
        fight:
          aim: Hold the summit
          bugs: &summit
            - {spend: medium}
            - {kind: warrior, count: 2, round: 2, when: not unplugged}
            - {kind: leaper, range: near, when: not wire-real and not set-dressed}
            - {kind: warrior, round: 3, when: not extras-armed}
            - {kind: warrior, round: 2, when: floodlit or canteen-lost}
          hold: 4
          room: 1
          emplacement: twin-50
          ground: &set
            crane: {name: the camera crane, use: height, do: ride the camera crane, text: "It is the best view of the war that you have had."}
            wind: {name: the wind machine, use: block, do: turn the wind machine on them, text: "They lean into it, streaming, and look heroic."}
        fled: {to: reconstruction}
      - fight: {aim: Hold the summit, bugs: *summit, hold: 4, room: 1, ground: *set}
        fled: {to: reconstruction}
    to: {case: {posthumous: raising-the-dead, sleeper: raising-gently}}

  raising-the-dead:
    title: The raising
    notes: "The second shot. {censor?} cuts it if a dead face shows."
    text: >-
      "And we're back." Everyone is covered in something green. The flag is ready, the pole is ready, and in the hut {censor?} has a thumb
      on the button, waiting for the first sight of a face that is officially dead.
    also: {when: steel-pole, text: The spar from the mast will stand up by itself., edge: 1}
    options:
      - do: Raise it as somebody else
        command: disguise
        when: costume
        hint: The borrowed faces. You must keep them on in this wind.
        check: {score: nice-boots, vs: $fair, dice: 2}
        success: {text: "{actor swears} to avenge you all, by name. There is not a dry eye on forty worlds.", set: good-raising}
        failure: {text: "{actor's} chin blows off. The screen goes to a picture of a kitten."}
      - do: Give the censor a reason not to press it
        command: reason
        when: appeal-lodged or censor-friend
        hint: After this afternoon, an excuse is all that is needed.
        check: {score: learned, vs: $fair}
        success: {text: "{actor points} out that anyone under appeal is only presumed. The thumb comes up, and so does the flag.", set: good-raising}
        failure: {text: "{censor?} is so sorry. The screen goes to a picture of a kitten."}
      - do: Raise it with your backs turned, by numbers
        command: backs
        hint: No faces. Nobody must look round, whatever they hear.
        check: {score: do-you-get-me, vs: $hard, dice: 1}
        success: {text: Every hand is on the pole as the cloth cracks open. It could be anybody. That is what makes it famous., set: good-raising}
        failure: {text: Somebody waves to their mother. The screen goes to a picture of a kitten.}
    to: verdict
    things:
      flag: {words: [pole], text: "It has some real holes in it now. They are less convincing."}

  raising-gently:
    title: The raising
    notes: "The second shot. The pole must not wake the hill."
    text: >-
      "And we're back." The shooting has half woken the hill. It is breathing faster, and blue light is leaking out round the edges. The
      script says that you drive the pole home with a mighty blow.
    options:
      - do: Put it in the chalk ring
        command: ring
        when: numb-spot
        hint: The one place where it will feel nothing. You must hit it first go.
        check: {score: fire-in-the-hole, vs: $fair}
        success: {text: "{actor plants} it like a dart. The cloth cracks open. Far below, something smacks its lips and settles.", set: good-raising}
        failure: {text: "It is an inch out. The hill says something, and everybody falls down."}
      - do: Stand it up without breaking the skin
        command: stand
        when: cairn or steel-pole
        hint: You brought something that will hold it. It only has to look like a blow.
        check: {score: big-and-dumb, vs: $fair, dice: 1}
        success: {text: "{actor brings} it down like thunder, and {actor:stops} it like a feather. It stands.", set: good-raising}
        failure: {text: "It stands, bows to the audience, and lies down."}
      - do: Hold it up by hand, and keep still
        command: hold
        hint: For the whole anthem, in this wind, on something that is stirring.
        check: {score: big-and-dumb, vs: $hard, dice: 1}
        success: {text: "There are five verses. {actor is} still there at the end of them, and so is the hill.", set: good-raising}
        failure: {text: "In the fourth verse the hill scratches itself.", effect: {who: actor, hurt: 3}}
    to: verdict
    things:
      hill: {words: [light, edges], text: "One of the caves on the north side has an eyelash."}

  verdict:
    first:
      - {when: good-charge and good-raising, to: in-the-can}
      - {when: good-charge or good-raising, to: retake}
    to: and-finally
  retake:
    title: Once more, with feeling
    notes: "With only one good shot, they can pose before a live bug, or film the wounded."
    text: >-
      One good shot is not a victory. There are ninety seconds left. Earth wonders whether somebody could hold up the flag on the very edge,
      against the sun, with a live bug coming up behind, and not look round. As it happens there is one on the way.
    options:
      - do: Give them their picture
        command: pose
        hint: It will be on top of you before anyone may fire.
        check: {score: nerves, vs: $hard}
        success: {text: "{actor gazes} at the future while its shadow climbs the cloth. Then everybody fires.", to: in-the-can}
        failure: {text: "{actor looks} round.", effect: {who: actor, hurt: 1D}, to: and-finally}
      - do: Turn the camera on the wounded
        command: wounded
        hint: It is not the programme that they ordered.
        to: eleven-seconds

  in-the-can:
    also:
      - {when: producer and foiled, tie: producer hates you}
      - {when: producer and bargain, tie: producer owes you}
    first: {when: producer and airwaves and bargain, to: the-names}
    to: famous
  famous:
    title: As seen on FedNet
    notes: "The loan is filled, and buys armour."
    ending: success
    text: >-
      The war loan is filled by midnight, and ten divisions get armour that fits. There is to be a statue, with better chins. You leave
      $target twenty minutes after taking it.
    also:
      - {when: sleeper, text: "At seven it gets up and walks away over $ground, with the flag still on."}
      - {when: posthumous, text: "It takes you four months to be alive again, and the school keeps the name."}
      - {when: producer and foiled, text: "$Name accepts the year's top award from a cell, and thanks everyone but you."}
      - {when: producer and not foiled, text: "$Name wins a prize for it, and asks if you are free in the spring."}
      - {when: critic, text: "$Name is last seen going off over the ridge, dragging its monitor, to wait for the next episode."}
    remember: fleet-favour
  the-names:
    title: Page one
    notes: "They read out the real dead. The loan is filled."
    ending: success
    text: >-
      With the flag over you, you take out the page and start to read. {censor?} has both hands in the air, and appears to be looking for a
      contact lens. You get through sixty-one names before Earth pulls the plug. The underlined one is the ninth. The war loan is filled by
      midnight, by people who write on the form what it is for.
    remember: fleet-trouble
  eleven-seconds:
    title: Eleven seconds
    notes: "The truth is shown, briefly."
    ending: partial
    text: >-
      For eleven seconds the Federation sees what $target cost. Then it sees a test card. The loan falls short, but parcels arrive on $planet
      for months, mostly socks, addressed to the trooper on the left.
    tie: lens trusts you
    remember: contraband
  and-finally:
    title: And finally
    notes: "They are a joke, and raise half the money."
    ending: partial
    text: >-
      The taking of $target is moved to the end of the news and given a tuba accompaniment. It raises about half the money. Wherever you go on
      $planet, somebody hums the tune.
    tie: producer hates you
  reconstruction:
    title: A reconstruction
    notes: "The hill is lost. Actors take it."
    ending: failure
    text: >-
      Fleet shells the mast as you go. $Target falls on time, in a studio, to actors. You watch from the aid post with the flag over somebody's
      legs. Viewers notice the sky wobbling, and the ten divisions go in with the armour they have.
