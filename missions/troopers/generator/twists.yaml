# What the briefing left out. Each must fit any objective, and none ends in success.

# A short cut to the finale, through an ambush.
lure:
  words:
    secret: >-
      The distress call on the way is bait: a brain bug is speaking through a prisoner, to draw the
      squad underground.
  omen:
    text: Somebody is calling for help on a dead channel, very calmly, with the same cough in the same place each time.
  scenes:
    lure-caller:
      title: The caller
      text: >-
        The voice on the dead channel belongs to a lieutenant, sitting against $cover with his cap
        pulled well down. He is delighted to see you. He knows a tunnel that comes out right by
        $target, and he knows about $prize, which you have not mentioned. He coughs. He has not
        blinked yet.
      say: ['"Officers are often like that," whispers {cynic}.', '"Sir, there''s a fly on your eye," says {rookie}.', '"Who are you talking to?" asks {contact?} on the radio. "That call sign was buried in May."']
      options:
        - do: Follow him, safeties off
          command: follow
          hint: Surely a trap, but it would skip the rest of the march.
          to: lure-parlour
        - do: Ask him to take off his cap
          command: cap
          hint: Something is listening through him. It might be lied to.
          to: lure-cap
        - do: Salute, and go a long way round
          command: salute
          hint: Safe and slow. He will go on calling.
          text: Behind you he starts again from the beginning, for whoever comes next.
          tick: time
          to: $next
    lure-cap:
      title: Under the cap
      text: >-
        The hole is quite neat. Whatever is working him from under $ground goes on smiling with his
        face, and asks how you mean to approach $target. His left hand, which it has forgotten
        about, is tapping on his knee in signal code. It spells PLEASE.
      options:
        - do: Tell it a false plan
          command: lie
          hint: It may move the guard. If it sees through you, they come here.
          check: {score: good-thing, vs: 11}
          success: {text: "{actor draws} it a map. Far off, $enemy starts marching the wrong way, and it lets him drop.", set: advantage}
          failure:
            text: '"No," he says pleasantly, and the ground opens.'
            fight: {aim: Get clear of the bait, bugs: {spend: light, range: near}, hold: 3}
        - do: Do as the hand asks
          command: mercy
          hint: It ends here, and the squad will think better of you.
          text: You take his tags afterwards. The channel is quiet for the first time in months.
          effect: {points: 1}
      to: $next
    lure-parlour:
      title: The parlour
      text: >-
        The tunnel does go to $target. It goes by way of a round room with helmets stacked along one
        wall, in order of size. The lieutenant says "Here they are," and folds up like a dropped
        coat. $Enemy has been told how many to expect.
      fight: {aim: Break through to the far door, bugs: {spend: medium, range: near}, start: wary, hold: 4, prisoners: never}
      won: {text: "You come up into $weather, hours early.", tick: time -1, to: $finale}
      fled: {text: You get out the way you came in., tick: time, to: $next}

# A betrayal by your own side.
tethered-goat:
  words:
    secret: >-
      Military Intelligence has hidden a scent lure in the squad's kit, and a psychic in orbit is
      taking notes on what comes.
  omen:
    text: Everyone has been smelling pear drops since the boat. For a moment you feel read over your shoulder.
  scenes:
    goat-canister:
      title: Pear drops
      text: >-
        That is the third time $enemy has turned to follow you against the wind. You tip out the
        packs behind $cover and find a grey canister sewn into the medical bag, hissing. "Please put
        that back," says a voice, behind your eyes. "Major Quill, Intelligence. Do carry on to
        $target. You are giving us lovely figures."
      say: ['"We''re the cheese," says {cynic}. "I always wondered."', '"I''m sure there''s a good reason," says {zealot}, not very loudly.', '"I didn''t know," says {contact?} on the radio. "I did wonder why they paid in advance."']
      options:
        - do: Name your price
          command: price
          hint: Stand one attack for her, and she reads $target for you.
          text: '"That seems fair," says the Major, who knew you would.'
          to: goat-trial
        - do: Get rid of it without thinking
          command: ditch
          hint: She can hear you plan. Somebody must do it absent-mindedly.
          check: {score: nerves, vs: 13}
          success: {text: "{actor recites} the parts of the rifle and {actor:happens} to drop it down a hole. The pursuit follows it.", tick: time -1, to: $next}
          failure: {text: "{actor finds} that {actor.they has} sewn it back in, very neatly.", edge: -1, to: goat-trial}
        - do: Think hard about that survey
          command: survey
          when: remembered survey
          hint: You know something that she would not like passed on.
          text: There is a pause in your head. The canister stops, and she tells you all about $target.
          set: advantage
          to: $next
        - do: Smash it and scrub everything
          command: scrub
          hint: Certain, and slow.
          text: You scour the kit with $underfoot while she tells you what it cost.
          tick: time 2
          to: $next
    goat-trial:
      title: Trial fourteen
      text: >-
        You set the canister on top of $cover and lie down round it. Soon you hear $sound. "Act
        naturally," says the Major. You ask what happened in the other thirteen trials, and get a
        brief, vivid feeling of somebody changing the subject.
      fight: {aim: Outlast the canister, bugs: {spend: medium}, hold: 4, room: 1}
      won: {to: goat-debrief}
      fled: {text: '"That is also a result," says the Major, and hangs up.', tick: time, to: $next}
    goat-debrief:
      title: Thank you for taking part
      text: >-
        The canister sputters out. The Major keeps her word, and $target arrives in your head all at
        once, like a swallowed ice cube. She has left the door ajar behind her. You can see the edge
        of a file about $planet.
      set: advantage
      options:
        - do: Read the file
          command: peek
          hint: Worth knowing some day. It will hurt.
          text: It is the real count of the bugs here. Your nose bleeds for a mile.
          effect: {hurt: 3}
          remember: survey
          edge: 1
        - do: Think loudly about ammunition
          command: ammo
          hint: She can sign for anything.
          text: A crate comes down on a parachute, marked STATIONERY.
          effect: {bursts: 15}
      to: $next

# A revolt across the road, with a detour through its lock-up.
republic:
  words:
    secret: Some $locals on the route have declared independence, and closed their border.
  mission:
    cast:
      marshal: {new: colonist, about: The whole army of the Free Republic.}
  omen:
    text: A Federation poster has been nailed up here, back to front. On the blank side is painted NO THANK YOU.
  scenes:
    republic-border:
      title: The Free Republic
      text: >-
        A pole has been laid across the only way to $target. Behind it stand $building and sixty
        $locals, who left the Federation on Tuesday. Their flag is a tablecloth. They asked for
        soldiers for a year and were sent a tax demand, and now {marshal?}, who is the army, would
        like to see your passports.
      say: ['"This is treason," says {zealot}. "Is that soup?"', '"Can you just do that?" asks {rookie}, with interest.', '"Officially I can''t see anything," says {contact?} on the radio.']
      options:
        - do: Recognise the Republic
          command: treaty
          hint: Allies share what they know. It must sound official.
          check: {score: good-thing, vs: 11}
          success: {text: "{actor signs} for the human race.", to: republic-banquet}
          failure: {text: They ask to see your authority. You are arrested., to: republic-gaol}
        - do: Settle it with the army, bare-handed
          command: fists
          hint: A short war. The loser's side does as it is told.
          join: marshal
          fight: {brawl: {who: you, against: marshal}}
          won: {text: "The army sits up and asks for terms.", leave: marshal, to: republic-banquet}
          lost: {text: It is the Federation's first defeat by a tablecloth., leave: marshal, to: republic-gaol}
          fled: {text: You are interned., leave: marshal, to: republic-gaol}
        - do: Mention the colony you saved
          command: colony
          when: remembered colony-saved
          hint: Word gets round.
          text: The pole is up before you have finished.
          to: republic-banquet
        - do: Go round the whole country
          command: round
          hint: It is not large, but the going is bad.
          text: The army keeps pace with you along the frontier, and waves at the end.
          tick: time 2
          to: $next
    republic-gaol:
      title: Prisoners of war
      text: >-
        Short of shooting them there is nothing to do but be locked in the pantry. You have been there
        an hour when you hear $sound, and then running. The key turns. The President, who is
        seventy, has your rifles in a wheelbarrow, and would like to discuss foreign aid against
        $enemy.
      tick: time
      options:
        - do: Defend the Republic
          command: defend
          hint: A fight, and their gratitude.
          fight: {aim: Hold the frontier, bugs: {spend: medium}, hold: 3, room: 1}
          won: {remember: colony-saved, to: republic-banquet}
          fled: {text: The Republic lasted four days., remember: colony-lost, to: $next}
        - do: Respect their independence
          command: onward
          hint: Take the rifles and go. They will keep the bugs busy.
          text: You can hear shotguns for quite a long time. Nobody in the squad looks at you.
          remember: colony-lost
          edge: -1
          to: $next
    republic-banquet:
      title: A state occasion
      text: >-
        The flag is taken down and laid for lunch. You are the first help the $locals have seen all year,
        and they keep touching your sleeves. Over the soup the President offers whatever the nation
        can do about $prize, within reason, and before dark.
      options:
        - do: Hear what they know of the place
          command: maps
          hint: They know $target well, and tell it at length.
          text: It is all laid out in cutlery. You will not forget the way round the salt.
          set: advantage
          tick: time
        - do: Borrow the national lorry
          command: lorry
          hint: It will win back some time.
          text: It takes you to the far border, and a good way into abroad.
          tick: time -1
      to: $next

# A companion, and what he knows.
old-soldier:
  words:
    secret: A survivor of the Klendathu landings has been living wild on the route, and has not been relieved.
  mission:
    cast:
      hermit: {new: colonist, pronoun: he, about: "A trooper left behind since Klendathu, who smells like a bug."}
  omen:
    text: A dead warrior lies here with its scent glands cut out. Whoever did it has buried his ration tin, as per regulations.
  scenes:
    hermit-post:
      title: Who goes there
      text: >-
        Part of $cover asks you for a password that was changed after Klendathu. It is a man in
        armour patched with shell, smeared to the eyes with something out of a warrior. His name is
        {hermit?}. He was put down in the wrong place on the night of the landings and told to hold until
        relieved. He has been watching $target ever since. He asks if we won.
      say: ['"Don''t," murmurs {stoic}, to whoever is about to.', '"Oh, the smell," says {mate}. "Oh, it has a taste."', '"That unit was wound up," says {contact?} on the radio. "There was nobody to send the letter to."']
      options:
        - do: Tell him we won
          command: won
          hint: He will come along gladly, until he finds out.
          text: He nods for some time. Then he fetches a rifle, which is spotless.
          join: hermit
          effect: {who: hermit, give: armour}
          set: hermit-lied
          to: hermit-herd
        - do: Tell him the truth
          command: truth
          hint: It takes time, and he may not be fit for much after.
          tick: time
          check: {score: follow-me, vs: 11}
          success: {text: '"A hundred thousand," he says. "Then you''ll be short-handed."', join: hermit, effect: {who: hermit, give: armour}, to: hermit-herd}
          failure: {text: "He goes back inside. After a while a box of grenades is pushed out.", effect: {grenades: 2}, to: $next}
        - do: Relieve him, and send him home
          command: relieve
          hint: You lose a guide and inherit his stores.
          text: You do it properly, with a salute. He has you sign for the position, and walks off to meet the boat.
          effect: {bursts: 15, points: 1}
          to: $next
    hermit-herd:
      title: His way
      text: >-
        {hermit?} has a short cut to $target. It runs through the middle of $enemy, asleep in rows.
        He hands round a tin of grey paste and says that they go by smell, so you have only to walk
        slowly and think of nothing. He does it every week, for the exercise.
      also:
        when: hermit-lied
        text: Halfway through the tin he notices how young you all are, and asks why a side that won is sending children.
        edge: -1
      options:
        - do: Put on the paste and walk
          command: paste
          hint: You would see $target from a side that nobody else has.
          check: {score: nerves, vs: 13}
          success: {text: One of them grooms you in passing. From the far ridge he points out every hole and path., set: advantage, to: $next}
          failure: {text: Sweat washes it off. One row wakes and then the next., to: hermit-stand}
        - do: Take him the long way
          command: long
          hint: Slower, and you keep the extra rifle.
          text: He says that the infantry has gone soft, and carries two of your packs.
          tick: time
          to: $next
    hermit-stand:
      title: Until relieved
      text: >-
        You reach $cover with $enemy unfolding behind you. {hermit?} looks the place over and says it
        is a nice position. He could hold it for ten minutes or so, if somebody would give the order.
        He would prefer it to be an order.
      options:
        - do: Give the order
          command: hold
          hint: The squad gets clean away. He does not.
          text: It is nearer twenty.
          kill: hermit
          tick: time -1
        - do: Nobody is left behind twice
          command: stay
          hint: A close fight, with him in the line.
          fight: {aim: Bring him out, bugs: {spend: medium, range: near}, hold: 3}
          won: {text: It is the first time that anyone has come back for him., effect: {points: 1}}
          fled: {tick: time}
      to: $next

# A dilemma with an ending of its own.
school-bus:
  words:
    secret: The evacuation of $planet, officially complete, has missed a crawler full of children.
  omen:
    text: There is a mitten on the ground, with a name tape in it. This sector was certified empty a week ago.
  scenes:
    bus-found:
      title: The last evacuees
      text: >-
        A yellow crawler is sunk to its axles in $underfoot. Inside, twenty-two children off a crashed
        refugee ship are doing fractions, because their teacher could not think what else to do. All round
        it you find $sign. Division replies that the evacuation of $planet was a complete success,
        and asks how you are getting on with $prize.
      say: '"I can lift them from the flat, two miles back," says {contact?} on the radio. "I can''t get them there."'
      options:
        - do: Dig it out and send it off alone
          command: dig
          hint: Quick, if it comes free before the noise is noticed.
          check: {score: big-and-dumb, vs: 14}
          success: {text: It comes out with a belch. Twenty minutes later the radio is full of singing., remember: colony-saved, to: $next}
          failure: {text: The tracks scream and dig deeper. Something answers., to: bus-crocodile}
        - do: Walk them to the boat
          command: escort
          hint: It will cost time and a fight, and the squad will be glad of it.
          tick: time
          edge: 1
          to: bus-crocodile
        - do: Leave them a radio and go on
          command: onward
          hint: The mission comes first. You will hear how it turns out.
          text: The teacher says that she quite understands. The radio stays on for an hour and ten minutes.
          remember: colony-lost
          effect: {points: -1}
          to: $next
    bus-crocodile:
      title: In twos, holding hands
      text: >-
        They cross $ground in a crocodile, with the squad down either side. The teacher tells them to
        look at the back of the person in front, whatever they hear. You are in sight of the boat
        when $enemy comes over $cover, and she starts them on the seven times table.
      fight: {aim: Hold until they are aboard, bugs: {spend: medium}, hold: 3, prisoners: never}
      won: {to: bus-ramp}
      fled: {text: You pick up as many as you can carry and run for the ramp., to: bus-count}
    bus-ramp:
      title: Room for a few more
      text: >-
        Twenty-two, and the teacher. The smallest gives you a drawing of yourself with too many
        arms. {contact?} has to fly them out low across half of $planet with nobody on the door guns,
        and puts the odds at good, probably. $Target is back the way you came.
      remember: colony-saved
      options:
        - do: Wave them off and turn round
          command: wave
          hint: There is still a job to do.
          text: An hour later the radio says that they are all down safe, and that one has been sick.
          effect: {points: 2}
          to: $next
        - do: Go with them and man the guns
          command: aboard
          hint: Ends the mission, with everyone who is left alive.
          to: bus-home
    bus-home:
      title: Twenty-two
      ending: partial
      text: >-
        Somebody else is sent about $prize, later, at greater cost. You cannot be charged with
        leaving $planet to escort children who had already been evacuated, so the matter is dropped.
        Every year you get twenty-two cards.
    bus-count:
      title: The register
      ending: failure
      text: >-
        The boat lifts with the squad aboard and $target forgotten. High over $planet the teacher
        calls the register, and leaves a gap after each name, for as long as it might need.
      remember: colony-lost

# Your own Fleet's barrage: race it to the finale, stop it, or sit under it.
fire-plan:
  words:
    secret: A clerk has put the squad's route on Fleet's list of places to bomb.
  omen:
    text: A single shell bursts far off in a puff of orange dye. A minute later there is another, exactly a mile nearer.
  scenes:
    plan-warning:
      title: Orange smoke
      text: >-
        The next puff of dye lands at your feet. "I am not telling you this," says {contact?} on the
        radio, "because it is secret. Somebody has copied your route into the wrong column. In
        eleven minutes Fleet is going to flatten $ground from where you are to just short of $target.
        They are very proud of how straight it will be."
      say: ['"At last, air support," says {joker}.', '"I said," says {worrier}. "Did I not say?"', "{mate} tries to kick the orange patch somewhere else."]
      options:
        - do: Run ahead of the barrage
          command: race
          hint: Straight to $target, skipping the rest. Stumbling will hurt.
          to: plan-race
        - do: Get the gunnery officer on the line
          command: gunnery
          hint: All those guns might be pointed somewhere useful.
          check: {score: uplink, vs: 12}
          success: {text: "{actor is} transferred three times and then believed. The shells go to strip the approaches to $target.", set: advantage, to: $next}
          failure: {text: Your call is important to Fleet. You are still holding when the sky tears., edge: -1, to: plan-cellar}
        - do: Call in your favour
          command: favour
          when: remembered fleet-favour
          hint: One word upstairs. It can be used only once.
          text: The column is corrected. By way of apology, they shell the approaches to $target.
          forget: fleet-favour
          set: advantage
          to: $next
        - do: Get down the nearest bug hole
          command: shelter
          hint: Deep enough, and probably occupied.
          to: plan-cellar
    plan-race:
      title: The creeping barrage
      text: >-
        It starts behind you like doors slamming down a corridor. You throw away everything that
        rattles. Beside you runs a good part of $enemy, taking no interest in you at all, and the air
        is more $underfoot than air. $Target gets bigger very slowly.
      effect: {bursts: -15}
      check: {score: get-out, who: you, vs: 13}
      success: {text: The last salvo puts you down on your feet at the far end.}
      failure: {text: You cover the last thirty yards without touching the ground., effect: {who: everyone, hurt: 1D}}
      to: $finale
    plan-cellar:
      title: Neutral ground
      text: >-
        Forty feet under $planet, somebody turns on a lamp. The other side of the chamber is taken up
        by some of $enemy, pressed flat, with dust trickling on their backs. At each salvo they
        flinch, and so do you. Nobody moves. Then, overhead, the guns stop.
      tick: time
      options:
        - do: Back out, very politely
          command: back
          hint: The truce may last as far as the door.
          check: {score: nerves, vs: 12}
          success: {text: One of them moves a leg to let you by. It is not going in the report.}
          failure:
            text: Somebody's safety catch sounds like a starting pistol.
            fight: {aim: Reach the daylight, bugs: {spend: light, range: near}, hold: 3}
        - do: Fire first
          command: first
          hint: A certain fight, while they are still dazed.
          edge: 2
          fight: {aim: Clear the chamber, bugs: {spend: light, range: near}}
          won: {text: "Behind them is a dead trooper's bandolier, still full.", effect: {grenades: 2}}
      to: $next

# The squad is declared dead, and may stay so.
posthumous:
  words:
    secret: FedNet has reported the squad gloriously killed, and the system has cancelled its ride home.
  omen:
    text: Your visor thanks you for your service and asks for the helmet to be returned to stores.
  scenes:
    dead-news:
      title: The late edition
      text: >-
        The radio is playing slow music, and then it reads out your names. You fell this morning at
        $target, it seems, to the last trooper, singing. A school is being named after you. One by
        one the rifles lock themselves to single shot, as they do when their owners are dead, and
        your ride off $planet is released for other duties.
      say: '"I''ve been sent a card to sign," says {contact?} on the radio. "There''s a relay at the next rise. Go and be alive at it."'
      options:
        - do: Go to the relay and appeal
          command: appeal
          hint: Out of your way, but the dead have a certain pull.
          tick: time
          to: dead-relay
        - do: Break the locks and carry on dead
          command: locks
          hint: No delay. Botch it and you spoil ammunition.
          check: {score: uplink, vs: 11}
          success: {text: "{actor does} it with a spoon. There is something restful about having already died.", edge: 1}
          failure: {text: "{actor gets} there in the end, by way of several jammed magazines.", effect: {bursts: -20}}
          to: $next
    dead-relay:
      title: Casualty Records
      text: >-
        The relay is bolted to $building. The clerk who answers is sorry for your loss. A correction
        would upset the school, he says, and needs evidence of activity. He could also do nothing:
        nobody comes looking for the dead, and an ore barge leaves $planet tonight. Outside, you hear
        $sound.
      options:
        - do: Hold the handset out of the window
          command: evidence
          hint: A firefight counts as activity. Arrears come by parachute.
          fight: {aim: Be audibly alive, bugs: {spend: light}, room: 1}
          won: {text: '"That does sound like you," he admits. The rifles unlock, and a day''s stores come down.', effect: {bursts: 20, grenades: 2}}
          fled: {text: He accepts the swearing as proof.}
          to: $next
        - do: Claim a hero's last request
          command: request
          hint: Nobody can refuse the fallen, even a look at secret maps.
          check: {score: good-thing, vs: 11}
          success: {text: "Sniffing, he unlocks the rifles and sends everything on file about $target.", set: advantage}
          failure: {text: It has to be made in advance. You are revived by the long form., tick: time}
          to: $next
        - do: Stay dead, and catch the barge
          command: barge
          hint: Ends the mission in failure. Nobody else gets killed.
          to: dead-barge
    dead-barge:
      title: A short afterlife
      ending: failure
      text: >-
        You get nine days of sleeping late before a provost recognises you from the memorial. Nothing
        has been done about $prize. Since heroes cannot be shot, you are posted back to your own
        squad as replacements, and told about the fine people who fell on $planet.
      remember: fleet-trouble
