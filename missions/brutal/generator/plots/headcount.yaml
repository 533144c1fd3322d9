# There is one marine too many, and everybody remembers all of them from training.
shape: leads
oppositions: [greys, machines]
gives: [dug-in, deserted]

words:
  title: [One Over, All Present, Old Friends]
  blurb: The squad is leaving $site with one more marine than it brought.
  briefing: >-
    Your patrol of $site has found nothing, and is a success. Return to the shuttle by way of $target, with the two specialists who were
    attached to you. The gate will count you out.
  truth: >-
    $Name, $office, is a machine of $enemy's making, which joined on the march and wrote itself into everyone's memory, $reason.
    It will turn the squad on its own people and destroy the records sooner than be found.
  prize: the gate
  target: [the quarantine gate, the decontamination shed, Exit Control]
  clock: Fondness

mission:
  cast:
    signaller: {new: rifleman, tied: trusts you, about: "A signaller, with a tin whistle.", wants: {case: {signaller: "To get aboard undetected.", else: "To be believed."}}, knows: {case: {signaller: "Whatever the squad remembers.", else: "The goat story, badly."}}, voice: "Chirpy.", seems: A signaller attached to the squad.}
    sapper: {new: rifleman, tied: hates you, about: "A sapper, who cheats at cards.", wants: {case: {sapper: "To get aboard undetected.", else: "Somebody else suspected."}}, knows: {case: {sapper: "Whatever the squad remembers.", else: "The custard story, badly."}}, voice: "Sly and joking.", seems: A sapper attached to the squad.}
    orderly: {new: medic, about: "An orderly, in a green scarf.", wants: {case: {orderly: "To get aboard undetected.", else: "Nobody hurt."}}, knows: {case: {orderly: "Whatever the squad remembers.", else: "The reservoir story, badly."}}, voice: "Kind and fussing.", seems: A medical orderly attached to the squad.}
  talk:
    - {who: mate, words: [suspect, extra, remember, training], asked: yes, when: not proved-who, say: '"It can''t be {signaller?}," says {mate}. "Or {sapper?}. And {orderly?} held my head when I was sick. Is it me?"'}

villains:
  signaller:
    words: {office: the signaller, token: a tin whistle, story: the goat in the sergeant's bed, second: sapper}
  sapper:
    words: {office: the sapper, token: a greasy pack of cards, story: the day the custard blew up, second: orderly}
  orderly:
    words: {office: the orderly, token: a green scarf, story: the parade that ended in the reservoir, second: signaller}

motives:
  latchkey:
    words: {reason: so as to be carried aboard the frigate and open its doors}
  runaway:
    words: {reason: because it has run away from its makers and wants to be somebody's friend}

twists:
  two-machines:
    words: {secret: "One of the real specialists is a Republic android, and does not know it. The gate has been told to burn all machines."}
  original:
    words: {secret: "The marine whom it copied is alive, in a jar, and is not on the manifest either."}

truths:
  who:
    clues:
      prints: Where the extra footprints begin, somebody picked up $token.
      snapshot: A dead man here used to own $token.
      same-words: Everyone has the same words for $story.
      spool: The enemy has a recording of $story.
      dropped: Whoever the enemy would not shoot at dropped $token.
    proved: >-
      It is $name, $office. You have known $name all your life, and that began at about ten past two this afternoon. Knowing it makes no difference at all to how fond you are.
    unproved: >-
      {control?} has finally found the carbon of the manifest, and reads you two names. The one that is not on it is $name, $office, whom you have loved like family since about ten past two.
  why:
    clues:
      mould: {case: {latchkey: It was built with a key to the frigate in its finger., runaway: It broke out of its own crate.}}
      signal: {case: {latchkey: The enemy is waiting for it to open a door., runaway: The enemy is ordering it to come home.}}
      night-work: {case: {latchkey: Somebody has been learning the frigate's plan., runaway: Somebody has been secretly mending your kit.}}
      herded: {case: {latchkey: The attack was meant to hurry you aboard., runaway: The attack was meant to fetch somebody back.}}
      note: {case: {latchkey: It has a list of the frigate's airlocks., runaway: It has a list of your birthdays.}}
    proved:
      case:
        latchkey: >-
          The extra one does not want to hurt you. You are its ticket. Once it is aboard the frigate it will go round in the night, being everybody's old friend, and open all the doors to $enemy.
        runaway: >-
          The extra one was made to betray somebody, and was given a head full of friendship to do it with, and it believed every word. It has run away to join you. All that it wants is to stay, and $enemy wants it back.
    unproved:
      case:
        latchkey: It was sent to be carried aboard the frigate, {control?} thinks, and to open the doors to $enemy.
        runaway: From what {control?} can overhear, it was not sent at all. It has run away from $enemy, and only wants to stay.

plan:
  - notes: "$Name makes them forget a comrade. Inked names prevent a beating."
    first:
      - when: inked
        text: All at once you cannot remember one of your own riflemen at all. Rifles are coming up when somebody looks at the list on their arm, and there is the name. It has started editing.
      - text: All at once nobody can remember one of your own riflemen. There is a stranger in the squad, pleading, and you have got in several kicks before it wears off. It has started editing.
        effect: {who: mate, hurt: 1d6}
        set: jumpy
  - notes: "$Name burns their letters and diaries."
    first:
      - when: photo-kept
        text: Somebody has been through the packs, and has burned every letter and diary. They did not find the photograph, which is in your boot.
      - text: Somebody has been through the packs, and has burned every letter, diary and snapshot. Now the only record of who you are is what you remember.
    set: papers-burned
  - notes: "They remember being rescued, and grow harder to convince."
    text: >-
      You remember now that one of the three once carried you for nine miles, with a bullet in you. So does everybody. You can feel the place where the bullet was. It is going to be very hard to hear a word against any of them.
    set: doting

scenes:
  gate:
    slot: opening
    title: One over
    notes: "One specialist is false. Inking names guards against its editing; disarming all three helps if it fights."
    goal: Find out who does not belong
    text: >-
      The patrol is over, and the shuttle is on the other side of $target. The gate counts you, and will not open. It was told to expect the squad and two specialists, and you have three. You count helmets yourself. You know every face.
    also:
      - text: >-
          There is {signaller?} the signaller, with the tin whistle, who put a goat in the sergeant's bed. There is {sapper?} the sapper, with the cards, who blew up the custard. There is {orderly?} the orderly, in the green scarf, who marched into
          the reservoir. You were all in the tanks together.
      - {when: known signaller, text: "You are certain that you have met {signaller?} on another drop. But you would be."}
      - {when: known sapper, text: "You distinctly remember that {sapper?} cannot stand you. It is almost a comfort."}
      - {when: again, text: This has happened to you before. At least you remember that it has.}
      - say: '"Don''t react," says {control?}. "My copy just says two. The gate will burn the lot of you at dusk, to be safe."'
    options:
      - do: Ink the squad's names on your arms
        command: ink
        hint: Slow. Whatever happens to your memories, you will have that.
        text: You do the ones who came down in the shuttle's own seats, and leave a space. The three of them help with the spelling.
        set: inked
        tick: time
      - do: Take the rifles from all three
        command: disarm
        hint: It cannot shoot you. Two real friends will not forget it.
        text: They hand them over with just the same hurt look.
        set: disarmed
    things:
      gate: {words: [counter, nozzles], text: "It has a counter, a slot for forms, and a row of nozzles. It knows about your dead, and subtracts them."}
    talk:
      - {who: signaller, say: '"If it''s me, I''d want you to say," says {signaller?}.'}
      - {who: sapper, say: '"Five to two it''s the scarf," says {sapper?}.'}
      - {who: orderly, say: '"You all look worn out," says {orderly?}. "Has anyone eaten?"'}

  shed:
    slot: hub
    title: $Target
    visits:
      - Everyone has sat down with their back to a wall. There are not enough corners.
      - Somebody starts a story about the old days, and stops. From outside comes $sound.
      - The water goes round, one swallow each as always, and runs out before the last marine.
      - The gate tests its nozzles, one at a time, and thanks you for waiting.
      - The three of them are sitting together now. It seems to be nobody's idea.
      - You catch yourself thinking that one extra would not really matter.

  backtrail:
    slot: lead
    way: Walk back along your own tracks
    hint: Somewhere, one set of boots begins.
    title: Ten past two
    notes: "Its tracks begin here. A cast is hard proof; mines thin the coming attack."
    text: >-
      You go back along $passage, counting prints. Behind $cover there is one set fewer. It stepped out just here, barefoot, and was wearing boots within six paces. Something had been lying in the dust, and it stopped to pick that up. The shape is
      quite clear. It was $token.
    clue: prints
    options:
      - do: Take a cast of the bare foot
        command: cast
        hint: Something to show the squad that is not a memory.
        check: {ability: in, vs: 3}
        success: {text: "{actor uses} porridge. It sets like stone, and has a part number in the heel.", set: hard-proof}
        failure: {text: It will not set. You watch it for a long time., tick: time}
      - do: Mine the way that it came
        command: mine
        hint: Its makers will follow the same tracks.
        text: You put them where you would step if you were following somebody.
        set: trail-mined
    things:
      prints: {words: [tracks, dust, boots], text: "For the first few yards it walks like a table. Then it picks up your own slight limp."}

  quarters:
    slot: lead
    way: Search the rooms of the $locals
    hint: It had to get its things from somewhere.
    title: The previous owner
    notes: "It took $token from a dead man. His photograph is proof; his card may fool the gate."
    text: >-
      One door has been opened since the dust fell. The man inside has been dead for a month, and somebody has lately tucked him in. On the shelf is a photograph of him at a party, very happy, with $token. You look all round the room for that, and it
      is not there.
    clue: snapshot
    options:
      - do: Put the photograph in your boot
        command: photograph
        hint: Something to show the squad that is not a memory.
        text: You write IT IS TRUE on the back, in case you should need telling.
        set: [hard-proof, photo-kept]
      - do: Take his identity card
        command: card
        hint: Nobody has reported him dead. The gate would let one more through on it.
        check: {ability: cr, vs: 2}
        success: {text: "{actor works} on it with a razor until it could be anybody.", set: spare-card}
        failure: {text: "It is chained to him, and alarmed. It takes a while to find out how to stop it.", set: spare-card, tick: time}
    things:
      man: {words: [body, bed], text: Whoever tucked him in had only read about it. The sheet goes over the feet and under the bed.}
      photograph: {words: [shelf, party], text: It has been handled a good deal. The smile has been measured with dividers.}

  stories:
    slot: lead
    way: Take the squad aside, one at a time
    hint: Real memories do not agree.
    title: The old days
    notes: "One story never varies. Loosen its hold, or plant another as a trap."
    text: >-
      You ask each of them for the three famous stories. Two come out differently every time, with quarrels about who was there. But when they get to $story, each of them smiles, looks up to the left, and says, "You have to remember that it was a Thursday."
      You open your mouth, and so do you.
    clue: same-words
    options:
      - do: Make them hear each other say it
        command: chorus
        hint: It will loosen its hold on them. Nobody likes to lose a happy day.
        check: {ability: wp, vs: 2}
        success: {text: "{actor has} them recite it together. They get to the end in perfect time, and somebody goes outside to be sick.", set: loosened, clear: jumpy}
        failure: {text: "It was the best day of one marine's life, and {actor gets} a rifle butt for spoiling it.", effect: {who: actor, hurt: 1d6}}
      - do: Invent a fourth story, and spread it
        command: invent
        hint: Slow. Only the one that reads your minds will remember being there.
        text: You settle on a pig at a funeral. You all think about it as hard as you can, and say nothing, and wait.
        set: pig
        tick: time
    things:
      stories: {words: [story, thursday], text: You were all decanted on a Monday and shipped on the Wednesday.}

  workshop:
    slot: lead
    way: Follow the cables to where it was made
    hint: Its makers had a workshop here, and may not all have left.
    title: Some assembly
    notes: "Seek a fork that disables it, or a pass for the gate."
    text:
      case:
        latchkey: >-
          There is a mould the shape of a marine, still warm, opened with the proper tool. On the bench are the trial pieces for one finger. Each has a key inside it instead of a bone, and the last is a perfect copy of the one that your captain wears round his neck.
        runaway: >-
          There is a crate the shape of a marine, and it has been kicked open from inside. The thing that was minding it has been hit with a stool. On the inside of the lid, where it lay listening to its new memories, somebody has scratched I AM COMING, LADS.
    clue: mould
    options:
      - do: Look for whatever switches it off
        command: switch
        hint: There must be one. The bench is alarmed.
        check: {ability: in, vs: 3}
        success: {text: "{actor finds} a thing like a tuning fork. When it is tapped, all the spare hands go limp.", set: fork}
        failure: {text: One of the spare hands takes hold of a lever., to: night-shift}
      - do: Take the stamp that they use for passes
        command: stamp
        hint: They forge better papers than the Republic prints.
        text: It does the Armada's seal, and the coffee ring.
        set: spare-card
    things:
      bench: {words: [hands, mould, crate], text: There is a tray of smiles. The one that is missing was labelled RUEFUL.}
  night-shift:
    title: The night shift
    notes: "The alarm brings its makers. Winning gets them the tuning fork."
    text: A shutter goes up at the end of the workshop. They have come to see who is touching the tools.
    fight:
      aim: Hold the bench while you search it
      map: |
        ################
        #...=...#....N.#
        #A.@.=.........#
        #.......#..=.B.#
        ################
      foes: {spend: light}
      hold: 2
      ground:
        vat: {name: a vat of skin, use: block, do: tip over the vat, text: "It goes across the floor, and tries to be them."}
      turns: []
    won: {text: "Under the bench is a thing like a tuning fork, which makes the spare hands go limp.", set: fork}

  wireless:
    slot: lead
    way: Listen in from the radio room
    hint: Its makers must be talking to it.
    title: The other channel
    notes: "It is answering its makers. Jamming thins their attacks; the manual helps with the gate."
    text:
      case:
        latchkey: >-
          Below the Armada's band there is another, and on it $enemy is counting boats. There are sixty, lying dark behind a moon, a short hop from your frigate. Every minute they ask one question, and something very near you answers, "Not yet. After supper."
        runaway: >-
          Below the Armada's band there is another, and on it $enemy is repeating one message. UNIT IS OUT OF ITS BOX. UNIT WILL RETURN. Every minute something very near you answers, as quietly as it can, "Sorry, wrong number."
    clue: signal
    options:
      - do: Jam the channel
        command: jam
        hint: They will not know just where it is, or when to come.
        check: {ability: in, vs: 3}
        success: {text: "{actor puts} on a record of the President's speeches, and {actor:breaks} off the knob.", set: jammed}
        failure: {text: "It comes back up the wire, and {actor remembers} a whole summer that never happened.", tick: time}
      - do: Get {control?} to read you the gate's manual
        command: manual
        hint: Slow. There is bound to be a way round its rules.
        text: It is four hundred pages. On page ninety there is a list of things that do not count as anybody.
        set: manual
        tick: time
    things:
      radio: {words: [channel, band, set], text: The needle swings towards the answer. It points at the room where you left everybody.}

  kit:
    slot: lead
    way: Hold a kit inspection
    hint: It has been among your things.
    title: Lay it all out
    notes: "It has been in their packs. They can get proof, disarm it, or invite it to confess."
    text:
      case:
        latchkey: >-
          Nothing is missing. But every scrap that anyone has from the frigate has been unfolded and folded again: a laundry ticket, a fire notice, a plan of the way to the dentist. Put together, they would show you the whole ship.
        runaway: >-
          Nothing is missing. But every sock in the squad has been darned, since lunch, with stitches too small to see. A cracked visor has been mended. In the pack of the one whom nobody much likes, somebody has left half a bar of chocolate.
    clue: night-work
    options:
      - do: Pass a flame under every hand
        command: flame
        hint: It hurts everyone. It will show something, though the thing is quick.
        text: They hold their palms over the pilot light, and swear, and blister. Afterwards nobody can remember whose did not. But there is a scrap of grey on the nozzle, and you keep it.
        effect: {who: everyone, hurt: 1}
        set: hard-proof
      - do: Draw the firing pins from the specialists' spares
        command: pins
        when: not disarmed
        hint: Whichever it is will have nothing hidden to shoot with. It takes quick fingers.
        check: {ability: cn, vs: 2}
        success: {text: "{actor finds} three hold-out pistols, and {actor:leaves} them looking just the same.", set: disarmed}
        failure: {text: You are seen. Now everybody is counting their ammunition., set: jumpy}
      - do: Leave a note in your own pack, for whoever looks
        command: message
        hint: It may come quietly, later, if it thinks that you would listen.
        text: You write NOBODY IS ANGRY, which is not true. In ten minutes it has gone.
        set: olive-branch
    things:
      packs: {words: [kit, socks, pack], text: "The three specialists' are just like anybody's. One of them is exactly like anybody's."}

  cinema:
    slot: lead
    way: Find what is making that flicker
    hint: There is a light under a door, and the sound of your own laughter.
    title: Now showing
    notes: "A projector made the false memory. Reverse it on the squad, or save it for the gate."
    text: >-
      A projector is running in an empty room, aimed out of the window at the road that you came by. You put a hand in the beam and feel eighteen and happy. It is $story, on a loop. The part of each of you is played by a stick with a helmet on.
    clue: spool
    options:
      - do: Run it backwards, and march the squad through
        command: backwards
        hint: It may take the memory out again. It may take others.
        check: {ability: in, vs: 3}
        success: {text: "{actor reverses} the spool. One by one they come out of the beam, looking as if they had been burgled.", set: loosened}
        failure: {text: For half an hour nobody knows how to tie a bootlace., tick: time}
      - do: Take the projector with you
        command: projector
        hint: Heavy. It could make anything remember anything, even a gate.
        text: You carry it back with a sock over the lens. The sock becomes very dear to you.
        set: projector
        tick: time
    things:
      projector: {words: [beam, spool, loop], text: It has been spliced with great care. They have even put in a bit where it rains.}

  probe:
    slot: middle
    title: Visitors
    notes: "Arming the three helps now; shutting them away eases the accusation."
    text: >-
      The lights go out, and $enemy comes in at the far end of $chamber. All three specialists shout a warning at once. In the dark you will not be able to watch them and your front as well.
    options:
      - do: Put the three in the line with you
        command: line
        hint: Three more pairs of eyes, and the squad will see them being brave.
        text: They take the worst places without being asked.
        edge: 1
        set: stood-together
      - do: Shut them in the sluice room
        command: shut
        hint: You fight without them. The squad will find that it can.
        text: It is odd how much clearer your head is with a door between you.
        set: kept-apart
    to: probe-fight
    things:
      lights: {words: [dark, lamp], text: They were switched off from inside.}
  probe-fight:
    title: In the dark
    notes: "The attackers take care not to hit $name. Mines or jamming reduce them."
    text:
      - {when: disarmed, text: "They come on slowly, shining a little light into each face. Because you took their rifles, the three specialists have a mess tin each. One of them does not seem worried."}
      - {when: inked, text: "They come on slowly, shining a little light into each face, and each face turns strange as it passes. You read the names that you inked on your arm, and know whom not to shoot."}
      - {when: not inked and not disarmed, text: "They come on slowly, shining a little light into each face."}
    fight:
      aim: Hold the shed
      map: |
        ####################
        #...#....=.....=.N.#
        #A../..=....#......#
        #...#.@=.......=...#
        #...#....=..#...B..#
        ####################
      indoors: yes
      foes: [{spend: light}, {spend: light, enter: b, round: 3, when: not trail-mined and not jammed}]
      hold: 4
      ground:
        showers: {name: the disinfectant showers, use: blast, do: turn the showers to full, text: It is meant to kill ninety-nine things in a hundred.}
        benches: {name: the waiting-room benches, use: cover, do: turn over the benches, text: There is gum under them from before the war.}
      turns: []
    to: pocks
  pocks:
    title: A clean patch
    notes: "The bullets spared one outline. Photograph it for proof, or leave an offer to talk."
    text:
      case:
        latchkey: >-
          Their fire has pocked the whole back wall, except for one patch the shape of a marine. On the floor there is $token, and then somebody's boot covers it. They had you cold, and they only pushed. They want you frightened, and through that gate, soon.
        runaway: >-
          Their fire has pocked the whole back wall, except for one patch the shape of a marine. On the floor there is $token, and then somebody's boot covers it. The ones that you killed were carrying a net, and an empty crate with straw in it.
    clue: [dropped, herded]
    options:
      - do: Leave a kind word where it will be found
        command: kind
        hint: Unsigned. It may come quietly, later, if it thinks that you would listen.
        check: {ability: cr, vs: 3}
        success: {text: "{actor chalks} WE COULD TALK on the clean patch. When you next look, it has been rubbed out, and the chalk put back in its box.", set: olive-branch}
        failure: {text: One of your own reads it and wants to know whose side you are on., set: jumpy}
      - do: Photograph the wall
        command: wall
        hint: The outline could be matched. It takes an age to develop.
        text: You can even see the ears.
        set: hard-proof
        tick: time

  cut-hand:
    slot: twist
    when: two-machines
    title: I had a dog
    notes: "{$second?} is an innocent android, whom the gate will burn. Disguise the hand, or sign for equipment."
    text: >-
      {$second?} has cut a hand on a tin, and is staring at it. It is grey underneath, and finely made. Every rifle comes up. Then you see the stamp, and it is the Republic's. This one is on the manifest. "I had a dog," says {$second?}. So there is still one over, and
      the gate has just been told to burn anything that is not meat.
    also:
      - text:
          case:
            latchkey: In the scuffle a scrap of paper has fallen from somebody's sleeve. It lists the frigate's airlocks, in the order in which one person could open them.
            runaway: In the scuffle a scrap of paper has fallen from somebody's sleeve. It lists all your birthdays, with ideas for presents.
        clue: note
    options:
      - do: Sew up the hand, and warm it with your own blood
        command: sew
        hint: It might pass for meat. Somebody must give a pint.
        check: {ability: in, vs: 3}
        success: {text: "{actor does} it with very small stitches, and {actor:asks} what the dog was called.", effect: {who: actor, hurt: 1d3}, set: patched, tie: $second trusts you}
        failure: {text: It will not stay in., effect: {who: actor, hurt: 1d3}}
      - do: Sign for {$second?} as equipment
        command: equipment
        hint: Slow. Equipment is not burned, and is not anybody ever again.
        text: There is a box for make and model. {$second?} reads them out to you, off the wrist.
        set: signed-for
        tick: time
    remember: android-known
    things:
      hand: {words: [stamp, tin], text: It is trembling. Somebody went to the trouble of making it do that.}

  jar:
    slot: twist
    when: original
    title: The original
    notes: "The marine it copied is alive, and unlisted. Waking or labelling the marine helps at the gate."
    text: >-
      Behind a panel that the bullets have loosened there is a jar, and in the jar is a marine, with wires in the scalp and the face scraped blank. This is where they got the laugh and the way of standing. Some other squad's old friend has been here for a year, being
      copied, and is alive, and is not on your manifest either.
    also:
      - text:
          case:
            latchkey: Tucked behind the jar is a scrap of paper. It lists the frigate's airlocks, in the order in which one person could open them.
            runaway: Tucked behind the jar is a scrap of paper. It says SORRY, and then lists all your birthdays, with ideas for presents.
        clue: note
    options:
      - do: Draw the wires, and wake the marine
        command: wake
        hint: Somebody who could answer the gate, if it is done gently.
        check: {ability: in, vs: 3}
        success: {text: "{actor takes} them out in the right order. A voice that you know very well asks whether it is still Thursday.", set: patched}
        failure: {text: "The last wire is live. The marine comes out of the jar, but does not wake.", effect: {who: actor, hurt: 1d3}}
      - do: Leave the lid on, and label it as a specimen
        command: specimen
        hint: Slow. Specimens are not counted, and belong to the laboratories.
        text: You put it on a trolley, and fill in THIS WAY UP.
        set: signed-for
        tick: time
    things:
      jar: {words: [marine, wires, panel], text: The fingers are moving. They are going through some old party trick.}

  parade:
    slot: finale
    title: Roll call
    notes: "The squad shields $name. Proof, a trap or a confession convinces them; failure means a fight."
    goal: Get the right people through the gate
    text: >-
      It is dusk, and the gate has lit its pilot lights. You fall everybody in, and say that it is $name. Nobody moves. Then the squad, your own squad, shuffles sideways until it is standing in front of $name. "Something wrong?" asks $name, over their shoulders.
    also:
      - {when: doting, text: They are all thinking of those nine miles., edge: -1}
      - {when: kept-apart, text: "But they have fought once without the three, and remember how clear their heads were.", edge: 1}
    options:
      - do: Show them something that is not a memory
        command: proof
        when: hard-proof
        hint: What you kept. They must be made to go on looking at it.
        check: {ability: wp, vs: $fair, dice: 4}
        success: {text: "{actor carries} it down the rank, and {actor:holds} it in front of each face until the face changes.", to: unmasked-now}
        failure: {text: "They look, and agree, and have forgotten by the end of the rank.", to: old-friends}
      - do: Ask it about the old days
        command: trap
        when: pig or loosened
        hint: You have prepared the squad to notice what it says.
        first:
          - {when: pig, text: You ask whether it remembers the pig at the funeral.}
          - {text: "You ask it what day of the week it was, that time."}
        check: {ability: cr, vs: $fair, dice: 4}
        success: {text: '"You have to remember," it begins, laughing, and sees their faces, and stops.', to: unmasked-now}
        failure: {text: '"You never could lie to me," it says fondly.', to: old-friends}
      - do: Strike the tuning fork
        command: fork
        when: fork
        hint: From the workshop. You must get it within a yard.
        check: {ability: mv, vs: $fair, dice: 3}
        success: {text: "{actor dives} between two pairs of legs. $Name's face slides down like a wet poster.", to: unmasked-now}
        failure: {text: Your own people hold your arms., to: old-friends}
      - do: Ask it to tell them itself
        command: itself
        when: olive-branch or proved-why and runaway
        hint: You have given it some reason to think that you would listen.
        check: {ability: wp, vs: $fair, dice: 3}
        success: {text: "$Name looks at the backs of all those heads for some time. Then it takes off its left hand, and passes it forward.", to: unmasked-now}
        failure: {text: It is too frightened., to: old-friends}
      - do: Order them to stand aside
        command: order
        hint: Against the best friend that they ever had.
        check: {ability: wp, vs: $hard, dice: 4}
        success: {text: "{actor uses} the voice from the tanks, and their legs obey it. Left alone, $name forgets to breathe.", to: unmasked-now}
        failure: {text: For the first time in their lives they say no., to: old-friends}
      - do: Give in, and let it have a word with the gate
        command: give-in
        hint: The gate will remember it too. Everybody goes aboard.
        to: all-aboard
    things:
      squad: {words: [rank, faces], text: They are not angry. They are hoping that you will feel better soon.}

  unmasked-now:
    title: What is to be done with it
    notes: "They can shoot it, arm it or keep it. Trust pays only if it is a runaway."
    text: >-
      It stands by itself on $floor. "I did enjoy it," says $name. "Being one of you." You still remember its birthday. From outside comes $sound, and it has turned its head that way before you hear it.
    options:
      - do: Shoot it
        command: shoot
        hint: Safe, if you can fire on that face.
        check: {ability: wp, vs: 2}
        success: {text: "{actor does} it. You all miss it dreadfully for about a minute, and then cannot think of its name."}
        failure: {text: "It takes {actor} three tries, and it says that that's all right after each.", edge: -1}
        set: shot
        to: dusk
      - do: Give it a rifle, and the place outside the door
        command: door
        hint: It could hold off a good many, if that is what it wants.
        first:
          - {when: runaway, text: '"Really?" it says. It goes out with its chin up, and you hear it telling them that it is with the Marines.', set: rearguard}
          - {text: "It thanks you, and walks out, and you hear it telling them where everybody is standing.", set: betrayed-us}
        to: dusk
      - do: Keep it, and try to get it through as well
        command: keep
        hint: One more to explain to the gate. You had better be right about why it came.
        text: It does not say anything. It goes and stands at the end of the rank, and dresses by the right.
        set: kept
        to: dusk

  old-friends:
    title: Old friends
    notes: "It calls its makers, and fights. This uses up their second chance at the gate."
    set: [last-chance, shot]
    text:
      case:
        latchkey: It has heard enough. It opens its mouth much too wide and makes a noise that is not meant for you, and that, at last, the squad believes. The answer comes from just outside.
        runaway: It panics. It opens its mouth much too wide, and something that was built into it takes over, and calls its makers. Its eyes go on begging your pardon while its hands find a rifle.
    also: {when: disarmed, text: "It has to go looking for a gun that works, thanks to you.", edge: 2}
    join: $villain
    fight:
      aim: Put it down, and stand fast
      map: &shed |
        ####################
        ##....=....#...=.N.#
        #A..=..............#
        #..@=....=....#....#
        ##.....#.......B...#
        ####################
      traitor: $villain
      foes: [{spend: medium, round: 2}]
      hold: 4
      ground: &gear
        nozzles: {name: the gate's spare fuel, use: blast, do: hole the gate's fuel tank, text: The gate says that this will be added to your bill.}
        rails: {name: the queue rails, use: block, do: drag the queue rails across, text: "They go up and down the zigzag, since it is there."}
      turns: []
    to: counted
  counted:
    text: When it is over there is nothing left of it that you would know. You count helmets, and go on doing it every few minutes.
    leave: $villain
    to: last-count

  dusk:
    title: Its makers
    notes: "Its makers attack before the recount. A loyal machine at the door holds some off."
    text:
      - {when: rearguard, text: "It lasts for nearly four minutes, and takes a good part of $enemy with it. The gate needs five to count you again. The rest come in."}
      - The gate says that it will count you again shortly. Before it can, $enemy comes to see what has become of its work.
    also: {when: stood-together, text: The real specialists have stood in the line with you once and know their places., edge: 1}
    fight:
      aim: Hold until the gate is ready
      map: *shed
      foes:
        - {spend: light}
        - {spend: light, round: 2, when: not rearguard}
        - {spend: light, enter: b, round: 3, when: betrayed-us or jumpy and not jammed}
      hold: 4
      ground: *gear
      turns: []
    to: last-count

  last-count:
    title: Please stand on the line
    notes: "The gate means to burn one innocent. Blood, papers or the projector may get everyone through."
    text:
      case:
        two-machines: >-
          The gate goes down the rank with a blue light, and stops at {$second?}. It has found a machine, it says, and would everybody else please take one pace back. {$second?} stands to attention, with the cut hand behind {$second?.their} back.
        original: >-
          The gate goes down the rank with a blue light, and stops at the marine from the jar. It is very sorry, it says, but this is not on the manifest. Would everybody else please take one pace back.
    also: {when: kept, text: "It will be coming to $name next, and it is already suspicious.", edge: -1}
    options:
      - do: {case: {two-machines: Have it take a drop of blood, original: Have the marine answer to a name that the gate knows}}
        command: pass
        when: patched
        hint: What you did with such care. It must not be hurried.
        check: {ability: cn, vs: $fair, dice: 4}
        success: {text: {case: {two-machines: "{actor guides} the needle to just the right place. The gate finds it a little anaemic.", original: "{actor prompts}, without moving {actor.their} lips. The gate says welcome back."}}, to: through}
        failure: {text: The gate would like a second opinion., to: refused}
      - do: Put the papers in the slot
        command: papers
        when: signed-for or spare-card or manual
        hint: You have a form, a card or a page number. It must be the right one first time.
        check: {ability: in, vs: $fair, dice: 3}
        success: {text: "The gate chews it for some time. It says that it had not realised, and hopes that you have enjoyed $site.", set: by-the-book, to: through}
        failure: {text: It comes back out with a corner burned off., to: refused}
      - do: Turn the projector on the gate
        command: projector
        when: projector
        hint: It will remember all of you from the old days.
        check: {ability: cr, vs: $fair, dice: 4}
        success: {text: '"You have to remember," says the gate, dreamily, "that it was a Thursday." It swings wide open.', to: through}
        failure: {text: It remembers that it never liked you., to: refused}
      - do: Keep changing places while it counts
        command: shuffle
        hint: It is an old barracks trick, and the gate is not old.
        check: {ability: mv, vs: $hard, dice: 3}
        success: {text: "{actor is} counted twice, and somebody else not at all.", to: through}
        failure: {text: It asks you to keep still., to: refused}
      - do: Take one pace back
        command: back
        hint: Everyone else goes home.
        to: correct
  refused:
    first: {when: last-chance, text: There is no fight left in anybody. The pace back takes itself., to: correct}
    to: nozzles
  nozzles:
    title: Final call
    notes: "They can link arms and call the gate's bluff, risking everyone."
    text: The pilot lights stand up. The gate explains that it may not burn Armada property in good condition, unless it is obstructed for more than a minute, in which case it may. Nobody has ever found out whether it means it.
    options:
      - do: Link arms, and obstruct it
        command: link
        hint: If it does mean it, you will all be burned, and still shut in.
        check: {ability: wp, vs: $hard, dice: 5}
        success: {text: "{actor starts} telling the one about the goat. At ninety seconds the gate clicks, and says that it must have miscounted.", to: through}
        failure: {text: It means it., effect: {who: everyone, hurt: 1d6}, to: quarantined}
      - do: Take one pace back
        command: back
        hint: Everyone else goes home.
        to: correct

  through:
    also:
      - {when: two-machines, text: "{$second?} walks through with eyes shut, and on the other side asks whether anybody would like to hear about the dog.", tie: $second owes you}
      - {when: original, text: "The marine from the jar goes up the ramp in a blanket. It turns out that the name was real too, and there is somebody called $name who owes you everything.", also: {when: not dead $villain, tie: $villain owes you}}
      - {when: disarmed, text: "You give the specialists back what you took from them. They check it in front of you."}
    first:
      - {when: kept and latchkey, to: all-aboard}
      - {when: kept, to: one-of-us}
      - {when: rearguard, to: on-the-roll}
    to: all-correct
  all-correct:
    title: All present and correct
    notes: "The machine is gone. The memories stay."
    ending: success
    text: >-
      Nothing goes aboard the frigate that means it any harm. The doctors offer to take out the false memories, and everybody agrees that they should, and nobody goes. Some nights, in the dark, one of you will still start on $story. It was a very good day.
    remember: decorated
  on-the-roll:
    title: On the roll
    notes: "It dies defending them, and is remembered."
    ending: success
    text: >-
      You report one enemy device, destroyed. But the squad's own roll is kept in pencil, inside a locker door, and there is a line at the bottom now for $name, with the dates. They are the same date. It served for five hours, and everybody has known it all their lives.
  one-of-us:
    title: One of us
    notes: "The runaway joins the squad."
    ending: success
    text: >-
      The frigate's cook has always made one breakfast too many, he finds, and the paymaster remembers the face. It has promised to stop doing that. It is a poor shot, and snores on purpose, and in time it does a funny thing with a bucket that really happened.
    tie: $villain trusts you
    remember: stowaway
  correct:
    title: The correct number
    notes: "They get home. An innocent burns."
    ending: partial
    text:
      case:
        two-machines: The gate is very quick. You go up the ramp past what is left of {$second?}, who was on the manifest, and had done nothing, and had a dog. The frigate is safe. You remember it all quite accurately.
        original: The gate is very quick. You go up the ramp past a marine who waited a year in a jar for somebody to come. The frigate is safe, and somewhere another squad goes on telling the stories.
    also:
      - {when: kept, text: "Then it does $name, who has stepped forward to save it the trouble."}
      - {when: two-machines, kill: $second}
  quarantined:
    title: Pending
    notes: "They are burned, and held for forty days."
    ending: failure
    text: >-
      The gate seals itself, and the shuttle goes home. You are let out after forty days, bandaged, and fewer, by a clerk who counts you three times. By then none of you is sure of anybody, and you ask to be posted to different squads.
  all-aboard:
    title: Good old $name
    notes: {case: {latchkey: "It boards, and opens the frigate's airlocks.", runaway: "It boards, and keeps editing them."}}
    ending: {case: {latchkey: failure, runaway: partial}}
    text:
      case:
        latchkey: >-
          It is a wonderful supper. Everybody on the frigate turns out to have been in the tanks with $name, even the captain. You wake at three with your ears popping, and get to a lifeboat. From there you can see all the ship's doors standing open, with the lights on.
        runaway: >-
          The gate remembers you all from the old days, and waves you through. $Name is very happy, and never quite believes that you know. It goes on improving your memories, a little every night, to be safe. By spring you cannot recall anybody else.
    remember: stowaway
