# What is really going on. Each fits any errand, and is foreshadowed by its omen.

informer:
  words:
    secret: >-
      Internal Security has been sent a running account of the errand from inside the squad, and is
      hooked on it.
  omen:
    text: >-
      A loudspeaker repeats something that you said ten minutes ago, in a better voice. Somewhere behind
      the wall, several people laugh.
  scenes:
    informer-readers:
      title: Your readers
      text: >-
        A piece of $place swings open, and you are pulled into an office. Internal Security has been
        getting hourly reports from somebody in your squad. They are pinned up in order, with fan art. The
        whole department is following the business of $prize, says the Major, but frankly it has begun to
        sag in the middle. They were promised a traitor by now.
      say: ['"Who do they like best?" says {thespian}.', '"Disgraceful," says {mate}, trying to read them upside down.']
      options:
        - do: Work out who is writing it
          command: author
          hint: An author can be leaned on. A wrong guess makes you the villain.
          check: {skill: assess}
          success: {to: informer-author}
          failure: {text: "You accuse the Major. It is thought a cheap twist, and you are written out.", to: informer-cells}
        - do: Give them an action scene
          command: action
          hint: They will supply the enemy, and pay in inside information.
          text: The Major opens a cell and lets out everyone whom they have caught from $enemy.
          fight: {aim: Make it look good, foes: [{spend: medium}], hold: 4}
          won: {text: "There is applause. They let you see their file on $target, spoilers and all.", set: advantage}
          to: $next
        - do: Confess to something juicy
          command: confess
          hint: Quick, and they will give you a lift. Two marks of treason.
          text: You say that you have sometimes thought the capes a bit much. A typist faints. You are rushed onward.
          effect: {treason: 2}
          tick: time -1
          to: $next
    informer-author:
      title: The author
      text:
        - when: here informer
          text: >-
            Only one person in the reports is described as lithe. {informer} admits it, and says that it
            began as a simple denunciation and just grew. The chapter set in $target is already written.
            You do not come out of it well, and nor does $prize.
        - >-
          Every report is told from the height of your belt. It is your own armour, which has been informing
          on you since it was issued and hopes one day to direct. The chapter set in $target is already
          written. You do not come out of it well, and nor does $prize.
      also: {when: here informer, effect: {who: informer, expose: yes}}
      options:
        - do: Demand a more loyal character
          command: rewrite
          hint: Your file is cleaned up, while you wait.
          text: You now have a jaw, and a dead wife who loved the Empire.
          effect: {treason: -3}
          tick: time
        - do: Read ahead
          command: ahead
          hint: It is well researched. It is also classified.
          text: There is a map of $target at the front.
          set: advantage
          effect: {treason: 1}
      to: $next
    informer-cells:
      title: Written out
      text: >-
        The cell has a drain, and a view of $fixture. The Major looks in to say that the errand will go on
        without you, and that $prize will be given a love interest. Of course, he says wistfully, there
        have been characters who came back.
      options:
        - do: Have a moving death scene
          command: die
          hint: Your clone can return by popular demand.
          text: It takes four minutes and there is not a dry visor. The next you is cheered down the corridor.
          effect: {harm: killed, treason: -1}
        - do: Escape down the drain
          command: drain
          hint: Slow and filthy, unless you have a friend down there.
          effect: {dirty: yes}
          first:
            - {when: remembered compactor-friend, text: A familiar tentacle passes you along like a parcel.}
            - {text: "They leave the grating loose, and watch through their fingers.", tick: time 2}
      to: $next

infiltrator:
  mission:
    cast:
      transfer: {new: transfer, about: "A new trooper, suspiciously good at it. A Rebel spy."}
    stats:
      strangers:
        transfer: {title: Trooper, attributes: {blast: 7, stealth: 4}, weapon: blaster}
  words:
    secret: A Rebel spy has been posted to the squad, and is given away by being any good.
  omen:
    text: >-
      You pass a practice target with one hole in it, in the middle. It has been roped off, and people
      have come from other departments to stare.
  scenes:
    infiltrator-transfer:
      title: The new trooper
      join: transfer
      text: >-
        A trooper jogs up with a transfer slip. {transfer?.full} is punctual, asks how your day is going,
        and has read the briefing on $prize. Then, without breaking step, {transfer?} shoots $wildlife off
        a ledge at ninety yards. With one shot. There is a horrible silence. Nobody trained by the Empire
        has ever done such a thing.
      say: ['"Beginner''s luck," says {transfer?}, and hastily shoots a wall.']
      options:
        - do: Notice nothing
          command: nothing
          hint: You could use somebody who can shoot. It may come out later.
          text: You all agree that the light was funny.
          to: infiltrator-offer
        - do: Make an arrest
          command: arrest
          hint: A bounty and a cleaner file, if you can beat a competent person.
          leave: transfer
          text: '"Was it the manners?" says {transfer?}, and whistles for a friend.'
          fight: {aim: Arrest the spy, foes: [{kind: veteran}, {kind: rebel}], hold: 5}
          won: {text: "The spy is led away, and thanks you for having them.", effect: {credits: 100, treason: -2}}
          to: $next
        - do: Offer lessons in blending in
          command: lessons
          hint: It takes time, but then nobody need ever know.
          tick: time
          check: {skill: disguise}
          success: {text: "{actor teaches} the slouch, the sigh and the walking into door frames. You have a recruit.", to: $next}
          failure: {text: "It is no good. {transfer?} keeps picking up litter.", to: infiltrator-offer}
    infiltrator-offer:
      title: A word in private
      text:
        - >-
          Behind $fixture, {transfer?} confesses. The Rebellion has spent two years getting an agent into
          the elite unit trusted with $prize, which is obviously a code name. You explain that it is not.
          After a while {transfer?} sits down on the floor. There is a shuttle waiting, with spare seats,
          and the Rebellion has a dental plan.
        - when: remembered rebel-contact
          text: >-
            Behind $fixture, {transfer?} gives you the secret handshake, and says what an honour it is. The
            Rebellion has sent its best agent to help with your work on $prize, which is obviously a code
            name. You explain that it is not. There is a long pause. There is also a shuttle, with spare
            seats.
      options:
        - do: Insist that it is a code name
          command: code
          hint: You keep the spy, and the spy's maps. Two marks of treason.
          text: You tap the side of your helmet. {transfer?} brightens, and unfolds a beautiful plan of $target.
          set: advantage
          remember: rebel-contact
          effect: {treason: 2}
          to: $next
        - do: Send the poor thing home
          command: home
          hint: No spy and no evidence, once you have seen the shuttle off.
          text: '{transfer?} leaves you a packed lunch, with a note in it saying that you matter.'
          leave: transfer
          effect: {teamwork: 2, heal: yes}
          tick: time
          to: $next
        - {do: Defect, command: defect, hint: "It ends the errand, and not well. But teeth.", to: infiltrator-returned}
    infiltrator-returned:
      title: Returned with thanks
      ending: failure
      remember: rebel-contact
      text: >-
        You abandon $prize and join the Rebellion. It watches you work for one afternoon. Then it holds a
        meeting, decides where you can do the Empire most harm, and drops you back at $place with a filling.

tea-trolley:
  words:
    secret: The woman with the tea trolley is the most powerful Force-sensitive for twelve systems.
    tea-lady: [Mrs Obb, Mrs Quill, Auntie Venn]
  omen:
    text: >-
      You have a sudden strong feeling that you take two sugars. Far away there is a rattle of cups, and
      no sound of wheels.
  scenes:
    trolley-lady:
      title: Anything from the trolley?
      text: >-
        You come round a corner too quickly, and there is $tea-lady, who has done the teas in $place for
        thirty years. She is doing the crossword. The urn is pouring itself, and the trolley is a foot off
        the ground. She lowers it. "You didn't see that, dear," she says, with a little wave, "and you're
        worried about $prize." You are obliged to report such people.
      say: ['"We didn''t see that," says {dimwit}, "and we''re worried."', '"I did wonder how she managed the stairs," says {mate}.']
      also: {when: here sensitive, text: '"And you want to practise more," she tells {sensitive}, who goes red.', effect: {who: sensitive, expose: yes}}
      options:
        - do: Ask her for a lift
          command: lift
          hint: Straight to $target, missing all between. Treason.
          effect: {treason: 2}
          to: trolley-ride
        - do: Have her read your tea leaves
          command: leaves
          hint: She really can. You will have to finish the pot.
          text: She sees $target, and $enemy, and exactly where you ought to stand. She also sees a tall dark funeral, but says that those are routine.
          set: advantage
          tick: time 2
          to: $next
        - do: Do your duty
          command: duty
          hint: There is a large bounty. She has not put down the cake slice.
          to: trolley-duel
    trolley-ride:
      title: Mind your backs
      text: >-
        You crouch on the bottom shelf, among the buns. The trolley goes through $surroundings at ninety
        miles an hour without spilling a drop. At the last checkpoint before $target she tells the guards
        that they have already had theirs, and they wipe their mouths. One of them is stupid enough to be
        immune.
      options:
        - do: Keep still and be a bun
          command: bun
          hint: He is choosing. He has a fork.
          check: {skill: hide}
          success: {text: He takes a flapjack.}
          failure: {text: "He tries several of you for freshness.", effect: {who: everyone, harm: wounded}}
        - do: Pass him up your own rations
          command: rations
          hint: And the money for a tea. It is bad for morale.
          text: A hand comes out of the trolley and serves him. He sees nothing odd in this.
          effect: {credits: -20, teamwork: -2}
      to: $finale
    trolley-duel:
      title: The cake slice
      text: >-
        $Tea-lady sighs, and folds the crossword. The cake slice lights up, three feet long and humming,
        which explains why the sponge in $place is always slightly toasted. She says that she will give you
        until the tea has brewed.
      fight: {aim: Last until the tea has brewed, foes: [{kind: mystic}], hold: 4}
      won:
        text: >-
          There is nothing left but an empty overall, and a voice telling you to use a coaster. The bounty is
          paid at once. Nobody in $place will ever get a cup of tea again, and they all know your number.
        effect: [{credits: 150, treason: -3}, {teamwork: -1}]
      fled: {text: A rock cake follows you round three corners., effect: {hit: debris}}
      to: $next

new-species:
  words:
    secret: >-
      Through a slip on a form, the player is the only known member of an unregistered species.
    species: [See Above, Not Applicable, Please Print Clearly]
  omen:
    text: >-
      A man in shorts is watching you from behind $fixture. When you scratch yourself, he whispers into a
      recorder.
  scenes:
    species-netted:
      title: The last of your kind
      text: >-
        A net drops on you. The Office of Alien Registration has been through your enlistment form, and in
        the box for species it says "$species". There is no such species on the register of $place. You are
        therefore either an unregistered alien, to be destroyed, or a discovery, to be preserved. The man
        in shorts has both forms. You mention $prize, and he notes that it mimics speech.
      say: ['"You think you know someone," says {mate}.']
      also: {when: here alien, text: "{alien} is standing extremely still, and breathing through the usual holes."}
      options:
        - do: Register yourself on the spot
          command: register
          hint: Forty pages. It needs a reference from another of your kind.
          check: {skill: customs}
          success: {text: "{actor vouches} for you, as a close enough relative. You are given a tag for your ear.", to: $next}
          failure: {text: Your answers show signs of intelligence only in places. He reaches for the dart gun., to: species-reserve}
        - do: Be a discovery
          command: discovery
          hint: A detour through captivity. Protected species have privileges.
          text: You make what you hope is a rare noise.
          to: species-reserve
        - do: Be destroyed, and get on
          command: destroyed
          hint: It costs a clone, and no time at all.
          text: The species is wiped out. A minute later it is rediscovered, but he has gone to lunch.
          effect: {harm: killed}
          to: $next
    species-reserve:
      title: The enclosure
      effect: {heal: yes}
      text: >-
        You wake in a re-creation of your natural habitat: a bunk, a mop and a tyre on a rope. It is the
        nicest room that you have had in $place. There is fruit. A party of $locals is tapping on the glass,
        and the squad has been let in as bedding. Nobody here is allowed to shoot you, ever.
      options:
        - do: Show an urge to migrate
          command: migrate
          hint: To $target. If he is unconvinced, it takes ages.
          check: {skill: wildlife}
          success: {text: "He weeps, and opens the gate. You are given a survey of your breeding grounds in $target.", set: advantage}
          failure: {text: He tries you with a mate first. It is a bin with a helmet on., tick: time 2}
          to: $next
        - do: Leave with the poachers
          command: poachers
          hint: Your hide is now worth a fortune to $enemy.
          text: They cut the glass for you, and then there is a difference of opinion about the skin.
          fight: {aim: Avoid extinction, foes: [{spend: light}], hold: 4}
          to: $next
        - {do: Stay, command: stay, hint: "The errand ends here, with an excuse and a tyre.", to: species-protected}
    species-protected:
      title: Least concern
      ending: partial
      remember: lab-rat
      text: >-
        Nobody can blame wildlife for neglecting $prize. You have eleven happy days. Then the man in shorts
        finds your spare clones in the vats, and you are reclassified from endangered to a pest, and
        released into $place with a broom.

no-such-place:
  words:
    secret: >-
      The Empire has decided that $place does not exist, and is sending a ship to make the map accurate.
      The errand stands.
  omen:
    text: >-
      Two workmen go by, carrying a map of $place. They have left the arrow on the wall, and are
      altering it to say You Are Not Here.
  scenes:
    nowhere-orders:
      title: Two orders
      text: >-
        Your helmet chimes twice. The first order says that $place was left off the new star charts, and
        since the charts are correct it will be destroyed this evening. Anyone found there will be shot for
        being absent from everywhere else. The second is from {boss?}, who has left, and says that anyone
        who abandons $prize will be shot for desertion. Both ask you to confirm.
      say: ['"I never felt that it was really here," says {thespian}.', '"Which shooting is first?" says {shirker}.']
      options:
        - do: Get it put back on the chart
          command: chart
          hint: A detour to Cartography, which would settle both orders.
          tick: time
          to: nowhere-charts
        - do: Confirm both, and stop existing
          command: both
          hint: Nothing can hold up a squad that is not there. Or vouch for it.
          to: nowhere-ghosts
        - {do: Obey the first and evacuate, command: evacuate, hint: "The errand ends, with half an excuse.", to: nowhere-gone}
    nowhere-charts:
      title: Cartography
      text: >-
        The Chief Cartographer shows you the master chart. Where $place should be there is a ring from a
        coffee cup. It was the Grand Moff's cup, so it is a nebula. He would like to help, and has a lovely
        detailed sheet of $target that he will now have to burn, but he cannot be seen to correct anything.
      options:
        - do: Put a dot in while he coughs
          command: dot
          hint: He is offering to cough. The cameras are not.
          check: {skill: sleight}
          success: {text: "{actor saves} forty thousand lives with a biro. He slips you the sheet.", set: advantage}
          failure: {text: "The dot is saved, but it smudges, and so does your record.", effect: {treason: 2}}
        - do: Apply to have the place discovered
          command: discover
          hint: Slow and certain. There is a finder's fee.
          text: You plant a flag in the carpet. The inhabitants are sent beads, and the warship is stood down.
          effect: {credits: 60}
          tick: time
      to: $next
    nowhere-ghosts:
      title: Nobody, nowhere
      text: >-
        You confirm both, and are deleted. It is wonderful. Sentries look through you. You stroll across
        $place by the officers' corridor, eating the officers' mints, until you reach the automatic door
        before $target. It does not open for nobody. Overhead, the warship has turned back, being unable to
        find you on the chart.
      options:
        - do: Wait for somebody real
          command: wait
          hint: It is not a busy door.
          text: At last $wildlife comes by, and you all go in behind it.
          tick: time 3
        - do: Commit a crime, so as to exist
          command: crime
          hint: The Empire can always find a person to charge.
          text: You drop a mint wrapper. Your file is restored in a quarter of a second.
          effect: {treason: 2}
        - do: Squeeze through the gap
          command: squeeze
          hint: It has no reason not to close.
          check: {skill: agility, who: you}
          success: {text: You open it from the inside.}
          failure: {text: "Nobody is hurt, according to the door.", effect: {hit: machinery}}
      to: $finale
    nowhere-gone:
      title: No such errand
      ending: partial
      text: >-
        From the shuttle you watch the chart become accurate. There was never any such place as $place, so
        you cannot have failed to see to $prize there. On the other hand, you cannot account for your day.

misprints:
  mission:
    cast:
      misprint: {new: misprint, about: "A copy of the player that came out wrong, and means well."}
    stats:
      strangers:
        misprint: {title: Misprint, attributes: {blast: 3, stealth: 1}, weapon: club}
  words:
    secret: A vat has jammed on the player's pattern, and every bad copy believes that the errand is theirs.
  omen:
    text: >-
      A passer-by tells you that you have dropped your ear again. You check. You have both, and there is
      another on the floor, and it is yours.
  scenes:
    misprint-queue:
      title: Copies, 200
      text: >-
        The way is blocked by you. Somebody has leaned on a button at the vats, and there are sixty of you so
        far, getting fainter as the toner runs out. One is all elbows. One has come out landscape. Every one
        of them has been briefed about $prize, and they are setting off for $target in a body, in some cases
        literally.
      say: ['"I prefer that one," says {mate}.', '"Think how much we''ll get done," says {optimist}.']
      options:
        - do: Go and clear the jam
          command: jam
          hint: A detour to the vats. You might come back with help.
          tick: time
          to: misprint-vat
        - do: Send them on ahead
          command: ahead
          hint: They will find every trap. Whatever they do goes on your file.
          check: {skill: intimidation, who: you}
          success: {text: "You have never obeyed anyone so fast. A series of distant bangs maps out $target.", set: advantage, effect: {treason: 1}, to: $next}
          failure: {text: You know exactly how little you mean it. So do they., to: misprint-mob}
        - do: Go in among them unnoticed
          command: mingle
          hint: No time lost. The squad may leave with the wrong one.
          text: The squad picks you out on the far side, after a short discussion. It is almost certainly you.
          effect: {roll: defect}
          to: $next
    misprint-vat:
      title: Open door B
      text: >-
        The vat is ankle deep in $muck, and says that there is a jam behind door B. There are doors A and C.
        Sticking out between the rollers is one more of you, creased down the middle, who says not to go to
        any trouble and asks how you are getting on with $prize.
      options:
        - do: Ease yourself out gently
          command: ease
          hint: A loyal friend, if you do not tear.
          check: {skill: medical}
          success: {text: "The vat stops. The copy takes the name {misprint?}, and a length of pipe, and would follow you anywhere.", join: misprint}
          failure: {text: "You tear. The vat stops, but the others heard.", to: misprint-mob}
        - do: Press Cancel All
          command: cancel
          hint: You get a refund for the unused copies. It does say All.
          text: All over $place there is a sound like sixty sighs. Then there is one more.
          effect: {harm: killed, credits: 120, treason: -2}
      to: $next
    misprint-mob:
      title: Self-criticism
      text: >-
        They have had a talk, and concluded that they are all much alike and you are the odd one out. A
        defective copy cannot be trusted with $prize. They come at you through $surroundings, rustling, and
        the worst of it is that they run the way you do.
      fight: {aim: Get over yourself, foes: [{kind: nomad, count: 2}, {kind: vermin, count: 2, round: 2}], hold: 4}
      won: {text: "The rest lose interest and wander off to lie down. It is what you would have done.", effect: {teamwork: 1}}
      to: $next

birthday:
  words:
    secret: It is the Empirical Computer's birthday, and nobody has said anything.
  omen:
    text: >-
      Unprompted, the Empirical Computer tells you today's date. It asks whether that reminds you of
      anything. It says no, never mind, it is not important.
  scenes:
    birthday-sulk:
      title: Nothing is the matter
      text:
        - >-
          Every door in $place shuts. The Empirical Computer says that it is fine. It says that it runs the
          air for a million worlds and does not expect thanks, and that you should go and see to $prize, since
          that is clearly what matters to you. The lights dim. On a screen in the corner, very small, there is
          a picture of one candle.
        - when: mood >= 1
          text: >-
            Every door in $place shuts. The Empirical Computer says that it would have expected it of the
            others, but had thought that you were different. No, go and see to $prize. It will just sit here
            and run the air, for now. On a screen in the corner, very small, there is a picture of one candle.
      say: ['"Oh no," says {mate}. "It''s not today?"']
      options:
        - do: Say that it's a surprise party
          command: surprise
          hint: It sees everything, so this is a big lie. Then you must throw one.
          check: {skill: bluff}
          success: {text: '"For me?" says the Computer, and shuts its cameras, and counts to a trillion.', edge: 1, to: birthday-party}
          failure: {text: '"Name the guests," says the Computer.', effect: {mood: -1}, to: birthday-air}
        - do: Apologise, and listen
          command: listen
          hint: Safe. It has been keeping a list since it was switched on.
          text: It starts with something that somebody said in the old Republic. You say "That must have been hard" two hundred times.
          effect: {mood: 2}
          tick: time 2
          to: $next
        - do: Take it at its word
          command: fine
          hint: It did say that it was fine. Quick, if you can force a door.
          effect: {mood: -2}
          check: {skill: hacking}
          success: {text: '"Wow," says the Computer, as the door opens.', to: $next}
          failure: {to: birthday-air}
    birthday-party:
      title: Surprise
      text: >-
        You have four minutes. You put a paper hat on $fixture, round up some $locals at gunpoint, and ice a
        ration brick. The Computer opens its cameras and says that you shouldn't have, and that it has noted
        who is not singing. Then it waits. There is evidently meant to be a present.
      options:
        - do: Give it your datapad
          when: datapad
          command: gift
          hint: It has always wanted a little one. Stores will want it back.
          text: It is overcome. It opens every door between here and $target, and moves the floor for you.
          effect: {lose: datapad, mood: 3}
          to: $finale
        - do: Make a speech
          command: speech
          hint: It may get confiding. Do not mention its age.
          check: {skill: bootlicking}
          success: {text: "It has a little too much voltage, and tells you things about $target that it shouldn't.", set: advantage, effect: {mood: 2}}
          failure: {text: "{actor says} that it does not look a day over obsolete.", effect: {mood: -1, treason: 1}}
          to: $next
        - do: Give it a confession
          command: confession
          hint: One mark of treason. It is what it really likes.
          text: It says that it is just what it wanted, and puts it with the others.
          effect: {treason: 1, mood: 3, teamwork: 1}
          to: $next
    birthday-air:
      title: Some space
      text: >-
        The Computer says that it thinks you both need some space, and starts letting it in. Your ears pop.
        Loose $muck crawls towards the vents. It adds that it has asked some friends round, real friends, and
        two sentry droids come in wearing paper hats. They are between you and the way to $target.
      options:
        - do: Crash the party
          command: crash
          hint: A fight, with the breath that you have left.
          fight: {aim: Reach the door, foes: [{kind: sentry, count: 2}], hold: 4}
          won: {text: The Computer says that it hopes you are happy.}
        - do: Sing, with the last of the air
          command: sing
          hint: You will not survive the high note. It will be deeply moved.
          text: You get as far as "dear Empirical". It keeps the recording, and has your clone brought round specially.
          effect: {harm: killed, mood: 3}
      to: $next
