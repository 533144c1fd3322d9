# A lame young monster was nursed by a woman who is now dead. It repeats everything that it hears, and it heard her killed.
shape: siege
places: [colony, mine, station, hulk]
oppositions: [hive, horde, machines]
gives: [dug-in, inhabited]

words:
  title: [Alive If Possible, The Runt, This Way Up]
  blurb: The laboratories want a live one, and there is a small one at $site.
  briefing: >-
    A small, damaged member of $enemy has been seen alone in $target at $site. Keep it alive until the
    laboratory shuttle comes. It does not feel pain, and should be ignored if it says otherwise.
  truth: >-
    Mrs Pell found it hurt and looked after it. $Name, $office, killed her, $reason. It heard everything, and
    $name means it to die before it is understood.
  prize: the specimen
  target: [the laundry, the infants' school, the boiler room]
  clock: The search

mission:
  cast:
    warden: {new: civilian, tied: hates you, about: "The shelter warden, with keys and a torch.", wants: {case: {warden: "The specimen dead.", else: "Order in the shelter."}}, knows: {case: {warden: "That it heard the murder.", else: "Who comes and goes."}}, voice: "Barks.", seems: The shelter warden at $site.}
    vet: {new: civilian, about: "The laboratories' collector, in rubber gloves.", wants: {case: {vet: "The specimen dead.", else: "The paperwork finished."}}, knows: {case: {vet: "That it heard the murder.", else: "Three others died in cages."}}, voice: "Clinical.", seems: The laboratories' collector at $site.}
    preacher: {new: civilian, about: "The morale visitor, with a hand bell.", wants: {case: {preacher: "The specimen dead.", else: "Everyone singing."}}, knows: {case: {preacher: "That it heard the murder.", else: "Who is frightened."}}, voice: "Bright and relentless.", seems: The morale visitor at $site.}
    lodger: {new: civilian, tied: trusts you, about: "Mrs Pell's lodger, who knew and never told.", wants: "The creature looked after.", knows: "What Mrs Pell wrote last.", voice: "Timid.", seems: Mrs Pell's lodger at $site.}
  talk:
    - {who: mate, words: [specimen, runt, cardigan], asked: yes, say: '"It said bless you when I sneezed," says {mate}. "I wish it hadn''t."'}

villains:
  warden:
    words: {office: the shelter warden, saying: "\"Rules are rules, dear\"", noise: a great bunch of keys, weapon: a heavy torch}
  vet:
    words: {office: the laboratories' collector, saying: "\"This won't take a moment\"", noise: a rubber glove being snapped, weapon: a catching pole}
  preacher:
    words: {office: the morale visitor, saying: "\"Chin up, now\"", noise: a pitch pipe, weapon: a brass hand bell}

motives:
  door:
    words: {reason: "because she knew who had shut the shelter door on two hundred people, with room to spare"}
  bounty:
    words: {reason: "because she was going to give it back, which would have ended the attacks and lost a reward of a million credits"}

twists:
  changeling:
    words: {secret: "The enemy has been keeping a lost human child in just the same way, and will bring him to exchange."}
  heir:
    words: {secret: "It is not a runt. It is the young of whatever rules them, and it will shed its skin at dawn."}

truths:
  who:
    clues:
      parroted: It heard the killer say $saying.
      night-noise: Before the blow, there was the sound of $noise.
      dent: Mrs Pell was struck with $weapon.
      mended: Somebody has scrubbed and hidden $weapon.
      lullaby: In its nightmare is the sound of $noise.
    proved: >-
      Mrs Pell was not killed by $enemy. The signs fit one person, who met you at the door: $name, $office. The only
      witness is wearing a cardigan, and $name is shut in here with it.
    unproved: >-
      $Name, $office, walks past the cage, and $prize does the whole thing: $saying, and the blow, and Mrs Pell falling.
      Only you are near enough to hear. It is not proof.
  why:
    clues:
      diary: {case: {door: Mrs Pell saw who shut the shelter door., bounty: Mrs Pell meant to give it back.}}
      outside: {case: {door: The shelter was shut early and half empty., bounty: The enemy has only ever been searching.}}
      wired: {case: {door: Mrs Pell had asked to see a magistrate., bounty: Somebody has claimed a million credits for it.}}
      quarrel: {case: {door: She was killed for refusing to keep quiet., bounty: She was killed on her way to return it.}}
    proved:
      case:
        door: >-
          On the first night somebody shut the shelter door on two hundred people, with room for them all. Mrs Pell saw who, and was going to tell.
          She was killed for it, in front of something that forgets nothing.
        bounty: >-
          All that $enemy has ever wanted here is its child. Mrs Pell was going to hand it back, and there would have been peace. But the laboratories pay a million
          credits for one, and they pay for a fresh corpse too.
    unproved:
      case:
        door: '"You shut that door on two hundred people," says $prize, in Mrs Pell''s voice, to nobody. So that is what she died of.'
        bounty: '"It''s going home, and never mind your million," says $prize, in Mrs Pell''s voice, to nobody. So that is what she died of.'

plan:
  - notes: "$Name poisons it, unless its food is watched."
    first:
      - when: hand-fed
        text:
          - {when: nurse, text: "A dish has been left by the cage, smelling of drain cleaner. It is untouched, because you asked {lodger?} to sit there, and {lodger?} smells everything first. Somebody in here wants $prize dead."}
          - {when: not nurse and not seen supper, text: "A dish has been left by the cage, smelling of drain cleaner. The sentry that you posted has put a boot on it. Somebody in here wants $prize dead."}
          - "A dish has been left by the cage, smelling of drain cleaner. It is untouched, because you have seen to it that $prize eats nothing from strangers. Somebody in here wants it dead."
      - text: You posted no sentry, so as to offend nobody. Now somebody has left a dish by the cage, and $prize has said thank you and eaten it. It was drain cleaner. It lies on its side, leaking, and telling itself that it will soon be better.
        set: poisoned
  - notes: "$Name turns the shelter against it."
    first:
      - when: folk-won
        text:
          - {when: not seen laying-out or apron, text: "Somebody has been telling the $locals that they would be safe if $prize were dead. But you brought their children to meet it, and so there is no mob. One of the fathers comes to warn you."}
          - {when: not seen shelter, text: "Somebody has been telling the $locals that they would be safe if $prize were dead. But you showed them Mrs Pell's wound, and so there is no mob. One of them comes to warn you."}
          - "Somebody has been telling the $locals that they would be safe if $prize were dead. But you made them come and look for themselves, and so there is no mob. One of them comes to warn you."
      - text: Somebody has been telling the $locals that they would be safe if $prize were dead. They stop talking when you pass. The fire axe has gone from its bracket.
        set: folk-angry
  - notes: "$Name unbolts the freight door, unless it is welded."
    first:
      - when: hatch-welded
        text: You hear somebody drawing the bolts of the freight door, to let $enemy finish the job. You welded that door. After a while the footsteps go away.
      - text: A cold draught runs through $target. Somebody has drawn the bolts of the freight door, to let $enemy finish the job, and has thrown them away.
        set: hatch-open

scenes:
  den:
    slot: opening
    title: This way up
    notes: "They cage the creature. Gentleness helps it survive; netting alerts its family."
    goal: Keep $prize alive until dawn
    text: >-
      Mrs Pell is lying in a corner of $target, ten days dead. She has been tucked in. Dishes of food stand round her, the newest still warm. Something the size of a
      child shifts behind $cover, on more joints than it needs. It belongs to $enemy and it is wearing a cardigan. "Who's that, then?" it says, in a tired woman's voice.
      "Who's that come to see us?"
    also:
      - text: >-
          Thirty $locals are sheltering next door, and three came to let you in. {warden?}, the warden, has the keys and a heavy torch. {vet?}, from the laboratories, has
          rubber gloves and a catching pole. {preacher?}, the morale visitor, has a pitch pipe and a hand bell. All three say that it killed her.
      - {when: known warden, text: "{warden?} remembers you, and has put you down for the worst blankets."}
      - {when: again, text: "You have carried a cage like this before. Somebody has brought a spoon, and will not say why."}
      - say: '"The shuttle comes at dawn, and its family rather sooner," says {control?}. "Alive is underlined. Its, not yours."'
    to: burial
    options:
      - do: Sit in the cage and call it
        command: coax
        hint: It may come to trust you. If it takes fright, you are in a cage with it.
        check: {ability: wp, vs: 2}
        success: {text: "It comes by inches, and lays something like a head on {actor's} knee.", set: trusting}
        failure: {text: "It gets halfway. Then it smells the gun oil, and goes over {actor} like a saw. Somebody kicks the door shut.", effect: {who: actor, hurt: 1d6}}
      - do: Put her blanket in the cage
        command: blanket
        hint: It will follow, and travel warm. You will have to uncover her.
        text: It goes in after the blanket and tries to carry it back to her. You shut the door. "That's not nice," it says.
        set: padded
      - do: Drive it into a net
        command: net
        hint: It will scream, and they will hear. You will have a good net for later.
        text: '"Mind your fingers," it shrieks. "Mind your fingers." A long way off, something answers.'
        set: [screamed, net-kept]
    things:
      cardigan: {words: [buttons, specimen, runt], text: "Two more sleeves have been knitted on, in a wool that nearly matches."}
      dishes: {words: [dish, food], text: "Porridge, mostly. One has a bolt in it, as a treat."}
      cage: {words: [holes], text: "It is the fourth that has been sent. The air holes have been drilled from the inside."}
    talk:
      - {who: warden, say: '"No pets in the shelter," says {warden?}. "Rules are rules, dear."'}
      - {who: vet, say: '"Mere mimicry," says {vet?}. "Hold it still. This won''t take a moment."'}
      - {who: preacher, say: '"She is in a better posting," says {preacher?}. "Chin up, now."'}
  burial:
    title: A matter of hygiene
    notes: "The suspects want access. A sentry prevents the poisoning, and angers the shelter."
    text: All three of them would like Mrs Pell put in the furnace now, as a matter of hygiene, and the cage kept next door where they can help to watch it.
    options:
      - do: Refuse, and post a sentry on both
        command: sentry
        hint: You will see who is annoyed. The $locals will take it badly.
        text: Three faces fall, one of them further than the others, but the light is poor. Nobody else is to feed it.
        set: [hand-fed, folk-angry]
      - do: Say that it can all wait until morning
        command: morning
        hint: Nobody is offended, and anybody can come and go.
        text: They thank you. Each of them stops by the cage on the way out, and looks at the catch.

  watch:
    slot: hub
    title: Beside the cage
    visits:
      - You chalk a plan of the doors on $floor. A feeler comes through the bars and holds the chalk for you.
      - A call goes through $site, the same three notes from every side. They have noticed who is missing.
      - It has begun to do your voices. It has the one you use for saying that everything is under control.
      - From just beyond the wall comes $sound. In the cage, $prize pretends to be asleep.
      - Next door the $locals have stopped singing.
      - '"Time you were in bed," says $prize, to nobody. "Big day tomorrow."'

  supper:
    slot: lead
    way: Feed it, and listen
    hint: It repeats what it has heard. It also needs somebody to eat from.
    title: Forty words
    notes: "It repeats the killer's words. Hand-feeding wins its trust; training makes it a witness."
    text: >-
      You tap a spoon on a dish, and it goes through its whole stock for you. There now. Mind your fingers. Who's a clever boy. All of it is Mrs Pell, until it draws
      itself up and says, in a whisper that could be anyone's, $saying. Then it makes a noise like a melon being dropped, and hides under its own arms.
    clue: parroted
    options:
      - do: Feed it by hand until it settles
        command: feed
        hint: It will trust you, and take food from nobody else. It is a slow eater.
        text: It takes each spoonful as if defusing it. By the bottom of the dish it has hold of your sleeve.
        set: [hand-fed, trusting]
        tick: time
      - do: Teach it to do that again when asked
        command: teach
        hint: A witness, on cue. It hates that piece, and may lash out.
        check: {ability: in, vs: 3}
        success: {text: "{actor finds} that two taps of the spoon will do it. Afterwards it has to be told that it is a clever boy.", set: on-cue}
        failure: {text: "On the fourth try it takes the spoon, and some of {actor}.", effect: {who: actor, hurt: 1d6}}
    things:
      spoon: {words: [dish], text: "It has been worn flat on one side by something that is not a lip."}
      leg: {words: [splint, specimen, runt], text: "The bad leg has been splinted with a wooden ruler. It has grown two inches since, by the ruler."}

  laying-out:
    slot: lead
    way: Look at Mrs Pell
    hint: Everyone says what killed her, and nobody has looked.
    title: Cause of death
    notes: "A human struck her. Her apron comforts the creature; the wound may persuade the shelter."
    text: >-
      You have seen what $enemy does to people, and it does not leave them in one piece with their glasses on. There is a single wound, behind the ear, in the shape of
      $weapon. Afterwards something tried to mend it with porridge. Her apron still smells of her: carbolic and peppermint.
    clue: dent
    options:
      - do: Take her apron
        command: apron
        hint: To $prize, whoever wears it is home.
        text: It goes over the armour, just. From the cage comes a sound that you have not heard before.
        set: apron
      - do: Show the $locals the wound
        command: show
        hint: They may stop blaming the creature. They will not want to look.
        check: {ability: wp, vs: 2}
        success: {text: They file past. By the end they have stopped looking at the cage and started looking at each other., set: folk-won, clear: folk-angry}
        failure: {text: They say that it is a disgrace to pull her about. It takes an hour to quiet them., tick: time}
    things:
      wound: {words: [head, ear], text: "She had turned her back. It was somebody she was not afraid of."}
      glasses: {words: [body, pell], text: "They have been put on upside down, very gently."}

  lodgings:
    slot: lead
    way: Talk to her lodger
    hint: Somebody must have known what she was keeping, and how.
    title: The back bedroom
    notes: "Her diary gives the motive. The lodger or the book can keep the creature alive."
    text:
      case:
        door: >-
          {lodger?} has Mrs Pell's housekeeping book, and has been sleeping on it. It lists what the creature eats, and what to do when it leaks. The last entry is
          different. "I saw who shut the shelter door that night, and I have said that I shall tell. Also we need oats."
        bounty: >-
          {lodger?} has Mrs Pell's housekeeping book, and has been sleeping on it. It lists what the creature eats, and what to do when it leaks. The last entry is
          different. "They only want him back. Shall take him out tomorrow, whatever a certain person says about the money. Also we need oats."
    clue: diary
    also: {when: known lodger, text: "{lodger?} knows you, and for the first time in ten days is able to cry.", edge: 1}
    options:
      - do: Ask {lodger?} to come and nurse it
        command: nurse
        hint: It knows that voice. It means being seen to take its side.
        check: {ability: wp, vs: 2}
        success: {text: "{lodger?} carries a chair past thirty staring people and sits down by the cage.", set: [nurse, hand-fed], tie: lodger trusts you}
        failure: {text: '"I have to live here after," says {lodger?}, and will not give up the book either.'}
      - do: Requisition the book
        command: book
        hint: It tells how to mend the creature. It is all that {lodger?} has of her.
        text: You have to undo the fingers one at a time.
        set: remedies
        tie: lodger hates you
    things:
      book: {words: [entry, housekeeping], text: "For leaks, soap and a cold key. For nightmares, the song about the duck."}
    talk:
      - {who: lodger, words: [pell, found, creature], say: '"It was in the mangle," says {lodger?}. "She said, well, it''s somebody''s."'}

  shelter:
    slot: lead
    way: Go among the $locals
    hint: They were through the wall that night. They could be a help or a mob.
    title: Through the wall
    notes: "A boy overheard the murder. Win the parents over, or build a barricade."
    text: >-
      The shelter smells of thirty people and one bucket. Nobody saw anything. But a boy in a top bunk has his ear against the wall of $target, out of habit, and he says
      that on the night Mrs Pell stopped singing there was talking first, and the sound of $noise. His mother tells him that he was dreaming.
    clue: night-noise
    options:
      - do: Bring the children to see it
        command: children
        hint: If it behaves, their parents will come round.
        also: {when: trusting, text: It will do anything for you., edge: 1}
        check: {ability: nt, vs: 2, dice: 1}
        success: {text: "It counts them, and tells the smallest to blow her nose. Somebody's father laughs for the first time in a month.", set: folk-won, clear: folk-angry}
        failure: {text: It smiles at them. It has only ever seen that done., set: folk-angry}
      - do: Put them to work on a barricade
        command: barricade
        hint: Fewer of the enemy will get in. The work takes time, and wins no hearts.
        text: They stack their own bunks across $passage, and sit down on $floor.
        set: barricaded
        tick: time
    things:
      bunks: {words: [bunk, shelter], text: "There are two hundred and forty. Thirty have been slept in."}
      boy: He has been told so often that he was dreaming that he has bags under his eyes.

  freight:
    slot: lead
    way: See to the freight door
    hint: It is the weak place, and it has only bolts.
    title: The other side of the door
    notes: "The view suggests the motive. Weld the door, or open dealings with porridge."
    text:
      case:
        door: >-
          Through the slit in the freight door you can see the shelter's outer hatch, and two hundred $locals heaped against it. The time lock says that it was shut
          at four minutes past nine. Their watches went on until nearly ten. Beyond them $enemy is waiting, at the distance one keeps from a child who is sulking.
        bounty: >-
          Through the slit in the freight door you can see what $enemy has done to $site. Every cupboard has been opened and every bed looked under. It has killed only those
          who were in the way. Now it is waiting, at the distance one keeps from a child who is sulking.
    clue: outside
    options:
      - do: Weld the door
        command: weld
        hint: Nobody will open it, from either side. The torch is old.
        check: {ability: in, vs: 3}
        success: {text: "{actor runs} a bead all the way round. Something on the other side follows the spark with its face.", set: hatch-welded, clear: hatch-open}
        failure: {text: "It is done, at the third attempt.", set: hatch-welded, clear: hatch-open, tick: time}
      - do: Push a dish of porridge out to them
        command: dish
        hint: It would tell them that it is being fed. Your arm has to go with it.
        check: {ability: cn, vs: 2}
        success: {text: The dish is taken. Ten minutes later it comes back washed., set: parley}
        failure: {text: "Something takes the dish and tastes {actor} as well.", effect: {who: actor, hurt: 1d6}}
    things:
      bolts: {words: [door, slit], text: "They have been oiled lately, from the inside."}

  wireless:
    slot: lead
    way: Get the wireless room working
    hint: The frigate has mortars, and the laboratories have advice.
    title: Messages out
    notes: "A message gives the motive. Call for mortars, or for medical advice."
    text:
      case:
        door: >-
          The last message on the spike is from Mrs Pell, who paid for it by the word. WISH SEE MAGISTRATE RE SHELTER DOOR. It was never sent. Somebody has been through
          it with a pencil, so hard that it has torn. The set has charge for one call.
        bounty: >-
          The last message on the spike is to the laboratories, unsigned, with an account number. It claims the reward of one million credits, and asks whether that
          still applies if the specimen is only very recently dead. They have answered yes. The set has charge for one call.
    clue: wired
    options:
      - do: Call the frigate's gunners
        command: gunners
        hint: Two mortar barrages, when the family comes.
        text: They ask whether there is anything at $site that they should try to miss. You describe the cardigan.
        set: mortars
      - do: Ask the laboratories how to keep it alive
        command: advice
        hint: They have killed three, and must have learned something.
        text: They tell you everything that they did, with pride. You write it down, and put DO NOT at the top.
        set: remedies
    things:
      spike: {words: [message, messages], text: "Under it is an order for four ounces of wool, any colour."}

  dispensary:
    slot: lead
    way: Search the drying room
    hint: There are drugs there, and something has got in among the sheets.
    title: Clean linen
    notes: "The weapon is hidden here. A sleeping draught lies beyond a lurking enemy."
    text: >-
      Sheets hang in rows, stirring. In the sink at the end, under a heap of pillowcases, somebody has scrubbed $weapon and left it to soak, and has had to borrow
      another since. The medicine chest is on the far wall. Between you and it, one of the sheets has feet.
    clue: mended
    options:
      - do: Creep to the chest
        command: creep
        hint: There is a sleeping draught in it. Touch a sheet, and it is a fight.
        check: {ability: cn, vs: 2}
        success: {text: "{actor comes} back on hands and knees, with a brown bottle and a med-kit.", set: draught, effect: {give: med-kit}}
        failure: {text: A peg drops., to: sheets}
      - do: Lock the room, and nail it up
        command: nail
        hint: One less way in. You go without the drugs.
        text: As the last nail goes home, somebody on the other side tries the handle, politely.
        set: barricaded
    things:
      sink: {words: [pillowcases, water], text: "The water is pink. There is one grey hair in it."}
      sheets: {words: [sheet, feet], text: "It is standing quite still, and believes itself to be hidden."}
  sheets:
    title: Among the sheets
    notes: "A fight among the washing, for the sleeping draught."
    text: They come through the washing with their arms out, like people playing ghosts.
    fight:
      aim: Last until the chest is open
      map: |
        ###############
        #...=..=..=..N#
        #A@...........#
        #...=..=..=...#
        ###############
      foes: {spend: light}
      hold: 2
      indoors: yes
      ground:
        rack: {name: the drying rack, use: block, do: drop the drying rack, text: They go down in forty yards of wet flannel.}
      turns: []
    won: {text: You get out with a brown bottle of sleeping draught., set: draught}

  callers:
    slot: middle
    title: Next of kin
    notes: "Its family knocks, then breaks in. More come if it screamed."
    text: >-
      There is a knock. It is Mrs Pell's knock, which $prize has been doing on the pipes, and they have learned it. When nobody answers, the front of $target is
      taken off. They are not many, and they are being careful where they tread.
    say:
      - {when: net-kept, text: "It screamed when you drove it into the net, and that is how they knew which wall. More of them are coming round the side."}
      - {when: padded, text: "You caged it with her blanket, and it never screamed, so only these few have come. It has pulled the blanket over its head, and is the stronger for it."}
      - {when: not net-kept and not padded and trusting, text: "You sat in that cage and called it, when you might have used the net. It does not scream for them. It gets as near to you as the bars allow."}
      - {when: not net-kept and not padded and not trusting, text: "Sitting in the cage got one of you cut open, and it trusts you no better. But it was never netted, and never screamed, so only these few have come."}
    fight:
      aim: Keep them from the cage
      map: |
        ##################
        #...#...=.....#.N#
        #A.....=.........#
        #..=.@.....=.....#
        #...#.........B..#
        ##################
      marks: {a: the cage}
      indoors: yes
      foes:
        - {spend: light}
        - {kind: {case: {hive: hiveling, horde: grunt-bug, machines: mechoid}}, enter: b, round: 2, when: screamed}
      hold: 4
      ground:
        copper: {name: the wash copper, use: blast, do: hole the wash copper, text: Sixty gallons of boiling suds go down the room.}
        hampers: {name: wicker hampers, use: cover, do: stack the hampers, text: Each has a family's name on it.}
      turns: []
    to: nightmare
    things:
      pipes: {words: [knock, pipe], text: "Shave and a haircut. It has never been taught the last two."}
  nightmare:
    title: A bad dream
    notes: "It relives the murder. Recording that gives proof, and brings more attackers."
    text: >-
      They draw off. The shooting has sent $prize into a kind of fit, and it lies with its legs going, doing the night that she died. It does the door. It does the sound of
      $noise. It is getting louder, and outside they have stopped to listen.
    clue: lullaby
    options:
      - do: Hush it
        command: hush
        hint: It may come to trust you. If it will not be hushed, they will all hear.
        also: {when: apron or nurse, text: It smells home on you., edge: 1}
        check: {ability: wp, vs: 2}
        success: {text: '{actor says} "There now," feeling a fool. "There now," it agrees.', set: trusting, clear: screamed}
        failure: {text: It gets to the end and screams for a full minute., set: screamed}
      - do: Let it run, and record it
        command: record
        hint: You will have evidence. Its family will hear it too, and come in force.
        text: You hold a helmet to the bars and look at the wall until it is over.
        set: [on-cue, screamed]
    to: casualty
  casualty:
    title: One left behind
    notes: "Returning a wounded attacker opens dealings. Dissecting it shows how to mend the specimen."
    text: >-
      One of the callers is not dead. It lies in the wreck of the doorway with its back broken, and has got one limb as far as the cage. From inside, $prize is patting it.
      "Oh dear," it says. "Oh dear. What have you been doing?"
    options:
      - do: Drag it out to its own side
        command: drag
        hint: They may take it as a courtesy. It can still bite.
        check: {ability: st, vs: 3}
        success: {text: "{actor leaves} it at the edge of the light, and {actor:backs} away. Nothing follows.", set: parley}
        failure: {text: "It does not understand, and dies with a piece of {actor} in its mouth.", effect: {who: actor, hurt: 1d6}}
      - do: Finish it, and see how they are put together
        command: dissect
        hint: You would know how to mend the small one. It will be watching.
        text: You learn where everything goes. When you look up, $prize has turned to face the wall.
        set: remedies
        clear: trusting

  mitten:
    slot: twist
    when: changeling
    title: Theirs
    notes: "They have a human boy to swap. His name, or their call, could fetch him."
    text: >-
      Something has been left on the step: a child's mitten, warm. You put a lamp through the slit. Among $enemy stands a boy of five, lost on the first night, in a coat
      that they have made for him out of themselves. He is well fed. He opens his mouth and does their three notes, perfectly. They have had one too, and at dawn they will
      want to swap.
    say:
      - {when: parley, text: "You have done its family one courtesy already, and they may be willing to listen at dawn."}
      - {when: on-cue, text: "You made it go through the murder for you, and can have that heard again in front of everybody."}
      - {when: remedies, text: "You took the trouble to learn how it is mended. By dawn you may need to."}
      - {when: apron, text: "It keeps one feeler on the apron that you took from her. It would let you carry it now."}
    also:
      - text: {case: {door: 'Behind you $prize is muttering. "I will not keep quiet," it says. "Two hundred people." Then the blow.', bounty: 'Behind you $prize is muttering. "He''s going home, so let go of my arm," it says. Then the blow.'}}
        clue: quarrel
    options:
      - do: Find out what he used to be called
        command: name
        hint: He might come to it. Thirty people have to be asked who they have lost.
        text: It is the nineteenth that you ask. She says "Davy," and then has to be held back from the door.
        set: boys-name
        tick: time
      - do: Learn the three notes
        command: notes
        hint: You could call him as they do. Get it wrong and it is an insult.
        check: {ability: nt, vs: 2, dice: 1}
        success: {text: "{actor tries} it through the slit. The boy's head comes round, and so do all the others.", set: three-notes}
        failure: {text: "Whatever {actor has} said, it goes round the whole of $site.", set: screamed}
    things:
      mitten: {words: [step], text: "It has been darned, with something like wire, by somebody who had only the other one to go on."}
      boy: {words: [coat, child], text: "He is leaning on one of their legs, and picking his nose."}

  seam:
    slot: twist
    when: heir
    title: Growing out of it
    notes: "It is royal, and moulting. Ice it, or teach it peace."
    text: >-
      A button pings off the cardigan. Down the back of $prize a seam has opened, and what is underneath is gold. It was never a runt. They are simply this size when
      they are young, the ones that all the rest obey. By dawn it will have shed, and be as big as the room, and whatever it thinks of you then it will think for ever.
    say:
      - {when: parley, text: "You have done its family one courtesy already, and they may be willing to listen at dawn."}
      - {when: on-cue, text: "You made it go through the murder for you, and can have that heard again in front of everybody."}
      - {when: remedies, text: "You took the trouble to learn how it is mended. By dawn you may need to."}
      - {when: apron, text: "It keeps one feeler on the apron that you took from her. It would let you carry it now."}
    also:
      - text: {case: {door: 'It is feverish, and talking. "I will not keep quiet," it says. "Two hundred people." Then the blow.', bounty: 'It is feverish, and talking. "He''s going home, so let go of my arm," it says. Then the blow.'}}
        clue: quarrel
    options:
      - do: Pack the cage with ice
        command: ice
        hint: You might keep it small until the shuttle. It is a lot of buckets.
        text: '"Brr," it says, without reproach. The seam closes a little.'
        set: iced
        tick: time
      - do: Teach it a new word
        command: word
        hint: The word is "enough". It may be giving orders soon.
        check: {ability: in, vs: 3}
        success: {text: "{actor says} it whenever anything stops. At last it says it back, and for a second there is silence all over $site.", set: enough}
        failure: {text: 'It learns "Oh, for pity''s sake", and bites.', effect: {who: actor, hurt: 1d3}}
    things:
      seam: {words: [gold, back], text: "Something is folded up in there, a great many times."}
      button: {words: [cardigan], text: "It holds the button out to you, to be sewn on again."}

  inquest:
    slot: finale
    title: Before they come
    notes: "$Name leads a mob. Unless exposed or blackmailed, $name may stab the creature."
    goal: Get $prize to the shuttle alive
    text: >-
      It is nearly dawn. $Name comes in with the $locals behind, and says in a reasonable voice that the thing has killed once, that it is why they are all about to die,
      and that somebody should have the courage. You are standing between thirty people and a cage.
    also: {when: folk-angry, text: "They have been worked on all night, and one of them has the fire axe.", edge: -1}
    options:
      - do: Let the witness be heard
        command: witness
        when: on-cue
        hint: You can produce the murder, word for word.
        text: They hear Mrs Pell, and the whisper, $saying, and the blow. Nobody moves. Then a gap opens round $name.
        set: exposed
        tie: $villain hates you
      - do: Tell them who killed Mrs Pell
        command: accuse
        when: proved-who and not on-cue
        hint: You know. They have to believe a marine.
        also: {when: folk-won, text: They are half on your side already., edge: 2}
        check: {ability: wp, vs: 3, dice: 1}
        success: {text: "{actor lays} it out, piece by piece. Two of the women take $name by the elbows.", set: exposed, tie: $villain hates you}
        failure: {text: "While they are shouting you down, somebody gets a knife through the bars.", set: stabbed}
      - do: Tell $name quietly that you know why
        command: bargain
        when: proved-why
        hint: Your silence, for help at the doors. Mrs Pell gets no justice.
        text: $Name goes grey, and turns round, and tells everyone to fetch their mattresses and block the doors.
        set: [hushed-up, barricaded]
        tie: $villain owes you
      - do: Clear the room with rifle butts
        command: clear
        hint: It needs no proof. In the crush, somebody may reach the cage.
        check: {ability: st, vs: 3, dice: 1}
        success: {text: "You put out the people that you came to protect, and bolt the door on them."}
        failure: {text: When they have gone there is a knife on $floor., set: stabbed}
    to: stations
    things:
      crowd: {words: [locals, people], text: "They are not bad people. They have not slept for ten days."}

  stations:
    title: Where to put the baby
    notes: "Using the cage as a shield eases the fight, and weakens the creature."
    text: You can hear the shuttle, a long way up. So can $enemy. There is just time to decide where the cage should stand.
    options:
      - do: In front, where they can see it
        command: front
        hint: They will hold back for fear of hitting it. It will see everything.
        text: It holds the bars and calls to them, and to you, to play nicely.
        set: shield
        edge: 2
      - do: At the back, under the mattresses
        command: back
        hint: It will be spared the sight. They will not hold back.
        text: You tell it that it is a game, and that it is to count to a hundred. It only knows up to two.
    to: family
  family:
    title: The whole family
    notes: "The main assault. An open freight door or earlier screams add to it."
    text: The shuttle's lamps show overhead. All round $target, $enemy stops waiting.
    also: {when: hatch-open, text: "The freight door, unbolted, swings in."}
    fight:
      aim: Hold until the shuttle is down
      map: |
        ###################
        #...#....=.....#.N#
        #A.....=..........#
        #..=.@......=.....#
        #...#....=.....B..#
        ###################
      marks: {a: the cage, b: the freight door}
      indoors: yes
      foes:
        - {spend: light}
        - {kind: {case: {hive: hiveling, horde: grunt-bug, machines: mechoid}}, round: 2, when: screamed}
        - {kind: {case: {hive: hiveling, horde: grunt-bug, machines: mechoid}}, round: 2, when: not barricaded}
        - {kind: {case: {hive: hiveling, horde: grunt-bug, machines: mechoid}}, count: 2, enter: b, round: 2, when: hatch-open}
      support: {kind: plasma-mortar, uses: 2, when: mortars}
      hold: 4
      ground:
        mangle: {name: the great mangle, use: block, do: tip the mangle over, text: It takes the legs off the front rank and goes on turning.}
        spirit: {name: cleaning spirit, use: blast, do: light the cleaning spirit, text: It burns blue and leaves no stain.}
      turns: []
    to: failing

  failing:
    title: Failing
    notes: "It is dying. Remedies, affection or the draught may save it."
    goal: Keep $prize alive
    text: >-
      Halfway to the shuttle the cage goes quiet. It has listened to you killing its relations all night, and it is running down like a toy. Something clear is leaking
      through the air holes. "There now," it tells itself. "There now. Soon be better."
    also:
      - {when: poisoned or stabbed, text: "What was done to it while you were not looking has left it very little to fight with.", edge: -1}
      - {when: shield, text: "You stood it in front, and it saw all of it.", edge: -1}
      - {when: padded, text: "It has her blanket, which you put in the cage, and is holding on to that.", edge: 1}
    options:
      - do: Treat it as you were told
        command: remedy
        when: remedies
        hint: You have the instructions in your pocket.
        check: {ability: in, vs: $fair, dice: 3}
        success: {text: "{actor follows} them to the letter. The dripping slows, and stops.", to: dawn}
        failure: {text: The page that you need has been eaten., to: sinking}
      - do: Take it out and carry it
        command: carry
        when: trusting or apron or nurse
        hint: You have given it somebody to belong to.
        check: {ability: wp, vs: $fair, dice: 4}
        success: {text: "{actor lets} it settle against the neck seal. It begins to keep time with the pulse.", set: adopted, to: dawn}
        failure: {text: "{actor shudders}, only once, but it can tell.", to: sinking}
      - do: Give it the sleeping draught
        command: draught
        when: draught
        hint: The brown bottle. You will have to guess the dose.
        check: {ability: nt, vs: $fair, dice: 5}
        success: {text: '"Night night," it says. The leak slows with everything else.', to: dawn}
        failure: {text: It is sick., to: sinking}
      - do: Open it up and find the leak
        command: mend
        hint: What it leaks eats through gloves.
        check: {ability: in, vs: $hard, dice: 2}
        success: {text: "{actor ties} off something with a bootlace.", effect: {who: actor, hurt: 1d3}, to: dawn}
        failure: {text: Nothing in there is like anything., effect: {who: actor, hurt: 1d3}, to: sinking}
      - do: Give it back to its family
        command: release
        hint: They can mend it. The laboratories get nothing.
        to: {case: {changeling: swapped, heir: returned}}
  sinking:
    title: Soon be better
    notes: "A dash to the heat lamp uses their only second chance."
    set: weak
    text: >-
      It has stopped talking. The shuttle's crew have put out a heat lamp, two hundred yards off. Behind you $enemy has halted at the edge of the light. One of them has laid
      a dish on $floor and pushed it a little way towards you.
    options:
      - do: Run for the lamp
        command: lamp
        hint: It may arrive alive. If not, there is only a carcass.
        check: {ability: cn, vs: $hard, dice: 4}
        success: {text: "{actor takes} the cage over the rubble without spilling a drop. Under the lamp, a leg uncurls.", to: dawn}
        failure: {text: Somewhere on the way it gets lighter., to: carcass}
      - do: Open the cage
        command: release
        hint: It will live, and you will have to explain.
        to: {case: {changeling: swapped, heir: returned}}

  dawn:
    to: {case: {changeling: exchange, heir: shedding}}
  exchange:
    title: One each
    notes: "The boy is offered for the specimen. Keeping both takes a trick."
    text: >-
      At the foot of the ramp they are waiting, with the boy in front. One of them straightens his coat. They will give him for $prize, and the laboratories will have your
      hide. To keep both, you would have to get him across twenty yards of open ground before they understand.
    options:
      - do: Call him by his name
        command: davy
        when: boys-name
        hint: His mother told you. He has not heard it for a month.
        check: {ability: wp, vs: $fair, dice: 4}
        success: {text: "He frowns. Then he runs, like any five-year-old, and you go up the ramp with both of them.", to: both}
        failure: {text: He hides behind the nearest leg., to: snatch-failed}
      - do: Call him with the three notes
        command: notes
        when: three-notes or parley
        hint: You have had dealings with them, and know how they ask.
        check: {ability: cr, vs: $fair, dice: 4}
        success: {text: "They send him over first, in good faith. {actor shuts} the ramp. You will think about that.", to: both}
        failure: {text: They hear the lie in it., to: snatch-failed}
      - do: Run out and grab him
        command: grab
        hint: Twenty yards there, and twenty back.
        also: {when: net-kept, text: You still have the net., edge: 1}
        check: {ability: mv, vs: $hard, dice: 3}
        success: {text: "He bites {actor} all the way up the ramp.", to: both}
        failure: {text: "{actor gets} ten.", effect: {who: actor, hurt: 1d6}, to: snatch-failed}
      - do: Make the exchange honestly
        command: swap
        hint: Two children go home. The mission does not succeed.
        to: swapped
  snatch-failed:
    first: {when: weak, to: overrun}
    to: second-offer
  second-offer:
    title: Asking twice
    notes: "The swap is offered once more. They can accept, or abandon the boy."
    text: They draw the boy back, and every one of them rises to its full height. Then, with what must be an effort, one pushes him forward again.
    options:
      - do: Slam the ramp, and leave him
        command: slam
        hint: The laboratories get their specimen, if you can lift in time.
        check: {ability: st, vs: $hard, dice: 4}
        success: {text: "{actor hauls} it shut on a forest of arms. Through the port you see him wave.", set: boy-left, to: delivered}
        failure: {text: It is a foot short of closing., to: overrun}
      - do: Open the cage
        command: swap
        hint: It is more than you deserve.
        to: swapped

  shedding:
    title: Big day
    notes: "It outgrows the cage. Freeze it, order it aboard or ask it for peace."
    text: >-
      At the foot of the ramp the cardigan splits. A gold limb comes out through the bars, and keeps coming. All round the landing stage $enemy lies down on its face.
      In a minute there will be no cage, and something that remembers everything will decide what to do about you.
    options:
      - do: Rush it into the shuttle's freezer
        command: freezer
        when: iced or net-kept
        hint: What you laid by in the night will hold it for a few seconds more.
        check: {ability: st, vs: $fair, dice: 4}
        success: {text: "{actor folds} the limb back in and {actor:sits} on the lid. Slowly, the knocking stops.", to: delivered}
        failure: {text: It is like trying to put back an umbrella., to: grown}
      - do: Ask it to say enough
        command: enough
        when: enough or parley
        hint: You have made a start on talking, and they will do whatever it says.
        check: {ability: wp, vs: $fair, dice: 4}
        success: {text: '"That''s enough, now," it says, in a tired woman''s voice, to the whole of $site. "Home, all of you."', to: crowned}
        failure: {text: It has a new mouth and cannot find the word., to: grown}
      - do: Tell it to get in the shuttle this minute
        command: scold
        hint: In her voice, as near as you can.
        check: {ability: cr, vs: $hard, dice: 4}
        success: {text: It hangs its enormous head and goes up the ramp. It only just fits., to: delivered}
        failure: {text: It knows who she was. It does not care to be reminded by you., to: grown}
  grown:
    first: {when: weak, to: overrun}
    to: looked-at
  looked-at:
    title: Who's that, then
    notes: "Full grown, it studies them. One steady, kind gesture ends the attacks."
    text: It stands up, and goes on standing up. A scrap of wool hangs from one spine. It lowers its face until it is level with yours, and waits to see what you are.
    options:
      - do: Do up its top button
        command: button
        hint: There is one left. Your hands must not shake.
        check: {ability: cn, vs: $hard, dice: 4}
        success: {text: '"There now," it says. It turns to the others. "That''s enough."', to: crowned}
        failure: {text: They shake., to: overrun}
      - do: Back away up the ramp
        command: back
        hint: It will let you. You will have nothing to hand in.
        to: returned

  delivered:
    title: Received in good order
    notes: "The laboratories get their specimen."
    ending: success
    text:
      - when: adopted
        text: >-
          It will not stay alive for anyone else, so the scientists have to let the squad in twice a day, and cannot do half of what they had planned. It has all your
          voices now. Lately it has been asking how doors work.
      - >-
          The laboratories are thrilled with $prize, and expect it to last for months. You each get a voucher. The corridor to the mess runs past their door, and it has
          learned some new words by the weekend, so you take to going round the other way.
    also:
      - {when: boy-left, text: "The boy is not in the report."}
      - &verdict
        first:
          - {when: exposed, text: "$Name is tried for Mrs Pell. The chief witness is entered in the record as $official."}
          - {when: hushed-up, text: "$Name sends you a card every year, with nothing in it but thanks."}
          - {text: "$Name is commended for steadiness, and reads the lesson at Mrs Pell's funeral."}
    remember: stowaway
  both:
    title: Two specimens
    notes: "They keep the specimen and the boy."
    ending: success
    text: >-
      The laboratories have $prize, and the boy's mother has the boy, who will not eat at a table. At night he goes and sits outside the laboratory door, and the two of
      them talk, each in the other's mother's voice. Below, $enemy is still standing on the landing stage.
    also: [*verdict]
    remember: decorated
  crowned:
    title: Home, all of you
    notes: "It leads its kind away."
    ending: success
    text: >-
      By noon there is none of $enemy left at $site. The laboratories have to make do with the shed skin, which is entire, and keeps them happy for years. The Armada claims
      a victory. Somewhere out there is a great power that says "Mind your fingers" before it attacks.
    also: [*verdict]
    remember: decorated
  swapped:
    title: Fair exchange
    notes: "Both children go home."
    ending: partial
    text: >-
      They pass each other halfway, and stop, and each has a good look at the other's coat. Then the boy is in your arms and $prize is gone. You hand in a cage, and are
      marked down for sentiment. His mother has asked for all your names.
    also: [*verdict]
    remember: under-review
  returned:
    title: Say thank you
    notes: "It goes back to its family."
    ending: partial
    text: >-
      It goes away across $floor, and $enemy closes round it. Nothing follows you. You hand in some wool and a great many notes, and are marked down for sentiment.
      As the ramp shuts, some thousands of tired women's voices say, "Mind how you go."
    remember: under-review
  carcass:
    title: Dead on arrival
    notes: "It dies, and its testimony with it."
    ending: failure
    text: >-
      The laboratories take it, and find nothing in $prize that could have produced speech. Your report is corrected accordingly, and with it goes the only witness against
      $name. The cardigan is sent back to you in a bag, as personal effects.
  overrun:
    title: The fifth cage
    notes: "They flee without the cage."
    ending: failure
    text: >-
      You get off the ground with the ramp hanging and no cage. A fifth is ordered. The camera in $target goes on working for some time. It shows something laying out
      dishes on $floor, and practising the last things that you said.
