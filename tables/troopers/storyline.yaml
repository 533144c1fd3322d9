# A brain bug is learning the squad, along a front of five worlds: one in order to beat it, and one to keep it.

currency: Requisitions
states: [holding, pressed, falling, lost]
pace: {difficulty: 110, enemies: 16}

enemies:
  cartographer:
    name: the Cartographer
    about: A brain bug that is making a map of one squad, and it is yours.
    arrives:
      text: >-
        A grey major from Intelligence puts a photograph on your bunk. It is a patch of sand, scratched all
        over with lines, and it takes you a moment to know it: the way you walked last week, every halt and
        every wrong turn. "Something drew that afterwards," she says. "We call it {nemesis}. It has five
        worlds to choose from, and for some reason it is studying you."
    plan:
      - name: It learns where you halt
        reached: 2
        text: >-
          At the edge of the landing field, patrols find eight shallow holes, freshly dug, spaced just as
          your squad likes to space itself. One is a little longer. That will be for the tall one.
      - name: It learns your radio
        reached: 4
        text: >-
          The night channel plays your own voice, asking for a pick-up that you never asked for. It has the
          cough right. From now on nobody upstairs quite believes a word you send.
        campaign: {kit: mimicked}
      - name: It learns your names
        reached: 6
        text:
          - {when: losses, text: 'Something outside the wire calls the roll, all night, in order. It leaves a polite gap after "{late?}".'}
          - Something outside the wire calls the roll, all night, in order. {mate} answers once, half asleep, and does not speak at breakfast.
          - Something outside the wire calls your name, all night, trying it different ways.
        campaign: {kit: second-guessed}
      - name: It sends for you
        reached: 8
        text: >-
          A prisoner walks in from the line with a neat hole in his head and a set of co-ordinates. "It says
          that it has nearly finished," he tells the sentry, "and would like to compare the original." Then
          he lies down. You can go whenever you are ready.
      - name: It teaches the others
        reached: 10
        text: >-
          On three worlds at once, swarms stop charging and take cover. They have sergeants. Whatever
          {nemesis} learned from you, it has begun to pass on, and Command will wait no longer.
        remember: plan-complete
    lieutenants:
      - name: Split-Jaw
        about: An old warrior that hangs back from every fight and watches, for the brain.
        meets:
          - text: >-
              From the boat you see one warrior on a skyline, standing quite still while the rest run. Its jaw
              has healed in two halves. The pilots call it {first-lieutenant}, and say that it counts you off the ramp.
          - text:
              - "{first-lieutenant} is on the skyline again, a leg short. It has learned your rifles' range to the yard, and stands one yard beyond it."
              - There are tracks round the landing ground, with one foot missing. {first-lieutenant} has been pacing it out.
              - "{first-lieutenant} has stuck the leg that you shot off upright in the ground, just where the boat puts you down."
        scenes:
          - title: The counting
            text: >-
              A pebble clicks behind you. Split-Jaw has come down off its skyline, and is going along your back trail
              with its head low, touching each bootprint in turn. It has nearly got you all. It is ninety yards off
              and has not looked up. You will not get it this close again by accident.
            things:
              prints: {words: [bootprint, trail], text: "It has scratched a small mark beside each. Yours has two."}
            options:
              - do: Take the shot
                command: shoot
                hint: One round. Miss, and it keeps out of range until the last day.
                check: {score: fire-at-will, vs: 19}
                success:
                  text: >-
                    {actor takes} off a leg at the hip. It stops to look at the leg, then at you, and carries it away.
                  set: bested
                failure:
                  text: >-
                    The round passes through the gap in its jaw. It looks up, finishes counting, and goes to tell the
                    others.
                  edge: -1
              - do: Lay a false trail over a grenade
                command: lure
                hint: Certain, but slow, and it takes two grenades.
                tick: time
                effect: {grenades: -2}
                text: >-
                  You walk round in a ring, backwards. It follows with great care. When the dust clears it is leaving,
                  with one of its legs in its mouth.
                set: bested
              - do: Let it count, and limp
                command: mislead
                hint: It goes home wrong and unhurt. Today's swarm is sent to the wrong place.
                tick: time -1
                text: You all limp for half a mile. It takes this down, and trots off with the news.
          - title: One yard beyond
            text: >-
              Split-Jaw is standing on its bad side at the top of a bank, one yard out of range. Five young warriors
              sit round it. It scratches something on the ground, and they all turn and look at the place where you
              were about to go. It is teaching. The bank is undercut, and it has not noticed that.
            things:
              bank: {words: [scratches, ground], text: "From here the drawing looks like a hand. It is your squad, taking cover."}
            options:
              - do: Crawl that one yard
                command: stalk
                hint: If it hears, the class comes down on you and the teacher goes home.
                check: {score: evasion, vs: 14}
                success:
                  text: >-
                    {actor takes} ten minutes over it, and then the other back leg. The class runs. You leave a beacon
                    on what is left, for the salvage boat.
                  set: bested
                failure:
                  text: >-
                    A buckle clinks. The class gets some practical work, and by the time it is over the teacher is far
                    away.
                  effect: {who: actor, hurt: 2D}
              - do: Shoot the bank from under it
                command: bank
                hint: Certain. It takes 25 bursts, and everything for miles will hear.
                effect: {bursts: -25}
                edge: -1
                text: >-
                  It has allowed for your hitting it, and not for your missing. It goes down under six tons of spoil
                  with its face showing. You mark the spot for the salvage boat.
                set: bested
        beaten:
          - text: >-
              The sentries have heard about the leg. Somebody has chalked a bug on the cookhouse door, and rubbed out
              a corner.
          - text: >-
              They have brought in {first-lieutenant}. It was found at {site} with nobody left to report to,
              and it lies in a cargo net behind the cookhouse, watching you through the mesh.
            options:
              - do: Give it to Intelligence, alive
                command: alive
                hint: It knows the way home. The squad wanted something else.
                text: It takes them nine days. You do not ask. They send down a drawing of a back door.
                remember: back-door
              - do: Let the squad finish it
                command: finish
                hint: The brain loses its eyes, and its plan is set back.
                text: Nobody cheers. Everybody has a turn. For a week afterwards the swarms blunder about like cattle.
                remember: blinded
                campaign: {plan: -1}
        wins:
          text:
            - As the boat lifts from {site}, {first-lieutenant} is walking slowly along your tracks, putting its feet where yours went.
            - The last you see of {site} is {first-lieutenant}, lying down in your foxhole to see what you saw.
      - name: Captain Ferreby
        about: Taken prisoner a year ago. The brain has been using what is left of him as a voice.
        meets:
          - text: >-
              A friendly voice on the approach channel gives you the weather. It is {second-lieutenant}, who taught
              half the regiment to read a map, and who was carried off a year ago. "Do come down," he says.
          - text: >-
              {second-lieutenant} is on the approach channel again. Since you burned him he has had trouble with
              his consonants. Between the words, someone is tapping: S, T, O, P, M, E.
        scenes:
          - title: A word about your map
            text: >-
              A man in a clean shirt steps out ahead of you with his hands behind his back. A grey cord runs from his
              collar into a hole in the ground. "You are holding that upside down," says Captain Ferreby. "There is a
              much quicker way. Shall I?" His voice is perfectly cheerful. His eyes go to the flare on your belt, and
              back to you, and to the flare.
            things:
              cord: {words: [collar, hole], text: "It is as thick as a wrist, and it swallows when he does."}
            options:
              - do: Put a flare into the cord
                command: flare
                hint: It means looking him in the face. Flinch, and he is gone until the last day.
                check: {score: nerves, vs: 13, who: you}
                success:
                  text: >-
                    The cord takes like a fuse. He is hauled off backwards with one sleeve alight, still giving
                    directions. With the burning hand he salutes.
                  set: bested
                failure:
                  text: '"Elbow in," he says kindly, and you correct it, and by then he has been reeled away.'
                  edge: -1
              - do: Keep him talking while the hole is mined
                command: dig
                hint: Certain. He talks for an hour, and it takes a grenade.
                tick: time
                effect: {grenades: -1}
                text: >-
                  He has got as far as contour lines when the ground coughs. He goes down the hole in flames. You
                  think that the last word was "Good".
                set: bested
              - do: Ask him the quicker way
                command: ask
                hint: He never could give a wrong direction. He goes back unhurt.
                tick: time -1
                text: It is an excellent short cut. He looks at the flare once more before he goes.
          - title: S, T, O, P
            text: >-
              Captain Ferreby is sitting on an ammunition box in your path, with a burned arm in his lap. The cord at
              his neck has been doubled. "Go 'ack," he says. "You are surrounded, you 'ow." His good hand is tapping
              on the box, and it says something else: NOW. IT IS LOOKING AWAY.
            things:
              cord: {words: [neck, box], text: "There are two strands. The one that pulses is not the one that holds him."}
            options:
              - do: Find the right strand and cut it
                command: cut
                hint: The wrong one tells the brain, and it will not lend him out again.
                check: {score: learned, vs: 14}
                success:
                  text: >-
                    {actor cuts} the quiet one. The other lets go of its own accord, and he folds up. You leave him in
                    a blanket, with a beacon.
                  set: bested
                failure:
                  text: >-
                    He says, in quite a different voice, "That tickles." The box is still rocking when the hole
                    closes.
                  edge: -1
              - do: Take hold of him, everyone, and pull
                command: haul
                hint: Certain. What is on the other end will hurt all of you.
                effect: {who: everyone, hurt: 3}
                text: >-
                  For a moment you each know what it thinks of you. Then it drops him. You wipe your noses, and leave
                  him in a blanket, with a beacon.
                set: bested
        beaten:
          - text: >-
              Two men whom {second-lieutenant} trained ask whether it is true about the salute. They stand you a
              drink, and do not stay for it.
          - text: >-
              {second-lieutenant} was left behind at {site} like a dropped glove. He is in the sick bay, and for
              minutes at a time he is himself. He can feel it listening, he says. He asks what you would like to do.
            options:
              - do: Ask him to lie to it for you
                command: lie
                hint: It will believe him once, on the day you go down. It means weeks more of this.
                text: '"Yes," he says. "I thought you might. I would have." He asks for a window.'
                remember: false-voice
              - do: Let the surgeon cut him loose
                command: loose
                hint: He will not wake up. The regiment will be grateful.
                text: He dictates a letter first, and corrects your spelling. Parcels come from men he trained, for a month.
                remember: ferreby-rests
                campaign: {stores: 3}
        wins:
          text:
            - '"Better luck next time," says {second-lieutenant} on the radio, as {site} drops away. "You drift left, you know. You always have."'
            - '"Four out of ten," says {second-lieutenant} in your earphones, all the way up from {site}. "See me afterwards."'
    epilogue:
      success:
        text: >-
          {nemesis} is kept in a tank on Luna, where school parties are taken to see it. It still draws, in the
          condensation. The keepers say that it is always the same eight figures, and that it never leaves one out.
      partial:
        text:
          - when: remembered brain-dead
            text: >-
              {nemesis} is dead, and all that it knew about you is a stain on a cave floor. You are surprised to mind.
              Nobody will ever pay you such close attention again.
          - >-
            {nemesis} is never heard from again, and FedNet calls that a victory. Years later, on another front, a
            swarm is seen to halt for ten minutes in every hour, and post a sentry.
      failure:
        text: >-
          {nemesis} finishes its map. The line is drawn back by eleven worlds, and recruits are taught a new way
          to march, as unlike yours as possible. It is the only monument you get.

  landlady:
    name: the Landlady
    about: A brain bug that has stopped killing people and begun keeping them. It is learning what your squad misses.
    arrives:
      text: >-
        A grey major from Intelligence shows you a film of an outpost. The gate is open, the rifles are
        racked, and sixty pairs of footprints go off across the sand at a stroll. "No shots," she says. "They
        took their slippers. There is a brain bug that makes people comfortable, and we call it {nemesis}."
        The last frame is the cookhouse wall. Your squad's number is on it, under EXPECTED.
    plan:
      - name: It leaves presents
        reached: 2
        text: >-
          There is a pie on the wire at dawn, still warm. It is made of wax and chewed paper, by something
          that has only had pies described to it. The crimping is your grandmother's.
      - name: It learns what you miss
        reached: 4
        text: >-
          When the wind is from the line it smells of cut grass, and wet dog, and a particular stair carpet.
          Everybody gets something different. Hard cases are found crying in the boot store.
        campaign: {kit: homesick}
      - name: The sentries start to go
        reached: 6
        text: >-
          Nineteen walk out in one night, and one leaves a tip. The colonel has the rest roped together in
          pairs, and they go in pairs. An order has begun to sound like one of two offers.
        campaign: {kit: better-offer}
      - name: It makes up your beds
        reached: 8
        text:
          - when: losses
            text: >-
              A bunch of door keys comes over the wire, grown from shell, with co-ordinates on the ring. There is
              a name on each. One says {late?}. You can go whenever you are ready.
          - >-
            A bunch of door keys comes over the wire, grown from shell, with co-ordinates on the ring. There is a
            name on each, and yours fits your hand. You can go whenever you are ready.
      - name: A division moves in
        reached: 10
        text: >-
          The Ninth Division parades at six, turns left instead of right, and marches underground with the band
          playing. Some of them have kept their rifles, to defend the place. Command will wait no longer.
        remember: plan-complete
    lieutenants:
      - name: the Milkman
        about: A huge white porter bug that leaves the presents, and carries home whoever comes out for them.
        meets:
          - text: >-
              Something white and the size of a van has been here ahead of you, clinking. The pilots call it
              {first-lieutenant}. It leaves a parcel at every foxhole, and calls back later for the empties.
          - text:
              - "You hear {first-lieutenant} before you land: clink, drag, clink. It has plugged the hole you made with somebody's mattress."
              - "{first-lieutenant} is out on its round, leaking where you shot it. It has brought friends, to see that nothing else gets broken."
              - A trail of white drips leads away from the landing ground. {first-lieutenant} has not missed a morning, hole or no hole.
        scenes:
          - title: Two pints
            text: >-
              You come round a corner and the Milkman is there, white as a bath, setting out one wax bottle for each
              of you. A boot sticks out of the pannier on its left side. The boot is tapping in time to something. The
              right pannier is all bottles. It has seen you, and is looking for somewhere to put yours.
            things:
              boot: {words: [pannier, bottles], text: "Federal issue, with the laces undone. Whoever is in there has made himself at home."}
            options:
              - do: Put a burst through the right-hand pannier
                command: burst
                hint: Pull it wide, and it is off, and not seen again until the last day.
                check: {score: fire-at-will, vs: 19}
                success:
                  text: >-
                    Forty bottles smash, and a private falls out of the other side. It tries to pick up every piece
                    before it runs.
                  set: bested
                failure:
                  text: >-
                    {actor thinks} about the boot, and fires high. It leaves at a canter, and the smell of warm milk
                    stays with you.
                  edge: -1
              - do: Leave a note, and a grenade in an empty
                command: order
                hint: Certain. You must wait for it to call back.
                tick: time
                effect: {grenades: -1}
                text: >-
                  It puts the empty in with the rest. There is a thump and a long tinkle. A private walks past you,
                  dripping, and asks what day it is.
                set: bested
              - do: Follow it on its round
                command: follow
                hint: It knows all the short cuts. It keeps its passenger.
                tick: time -1
                text: Nothing troubles you while you walk behind it. At the turning, the boot waves.
          - title: The order
            text: >-
              The Milkman has knelt down across your way with its lid up. A mattress is stuffed in the hole you made.
              It has a strip of chewed paper with your squad's number on it, and it keeps pushing this towards you.
              Behind it, something larger is waiting to see whether it can still do the job.
            things:
              paper: {words: [strip, mattress], text: "Your number has been gone over several times. Underneath, it says LAST CHANCE, and that is not meant for you."}
            options:
              - do: Sign for it, and give it a new address
                command: sign
                hint: It wants very much to be told. Sound unsure, and it is taken off the round.
                check: {score: do-you-get-me, vs: 12}
                success:
                  text: >-
                    "Back gate, after six," {actor says}. It goes over the words with a feeler. Then it turns its back
                    on the thing behind it.
                  set: bested
                failure:
                  text: >-
                    It looks from you to the paper. The thing behind it makes a noise, and it gets up and is led home.
                  edge: -1
              - do: Drive off whatever is watching it
                command: drive
                hint: Certain. It takes 25 bursts and some time.
                effect: {bursts: -25}
                tick: time
                text: >-
                  You never see what it was. The Milkman stays where it is, with nobody to report to. When you look
                  back, it has started to follow.
                set: bested
        beaten:
          - text: >-
              There is broken wax all along the wire this morning. {first-lieutenant} has been round as usual, with
              what it had left.
          - text: >-
              {first-lieutenant} has followed you back from {site}, and kneels at the gate with its pannier open. There
              is room inside for a squad. It has never gone home without its order, and it does not know what to do.
            options:
              - do: Keep it, for the ride in
                command: keep
                hint: It will carry you past the guards, on the day. Until then it eats a requisition.
                text: It is stabled behind the chapel. Every morning there is a wax bottle outside every tent.
                remember: delivery
                campaign: {stores: -1}
              - do: Send it home full of blasting gel
                command: gel
                hint: The plan is set back. It trusts you completely.
                text: It waits while you do up the strap, and goes off clinking. At dusk the tea shivers in your mug.
                campaign: {plan: -1}
                remember: return-to-sender
        wins:
          text:
            - As you leave {site}, {first-lieutenant} is going the other way, heavily laden. Somebody waves from the pannier.
            - Back from {site}, you find a wax bottle in your pack. {first-lieutenant} was that close.
      - name: Padre Winslow
        about: The regiment's chaplain, who went over of her own free will. There is not a mark on her.
        meets:
          - text: >-
              A woman in a cardigan is on the approach channel. It is {second-lieutenant}, who buried four thousand
              of the regiment and then went for a walk. "Nobody has died here since March," she says. "Can your colonel say that?"
          - text: >-
              {second-lieutenant} is on the air again, hoarse from the smoke. She reads the names of those who are
              doing well. Twice she starts on one, and stops, and goes on to the next.
        scenes:
          - title: Evensong
            text: >-
              A loudspeaker van is parked in your way with its doors open. Padre Winslow sits on the step with a
              register on her knee, reading out the names of people who are alive and well. One was at school with
              you. "Don't stop on my account," she says. There is a can of fuel strapped to the back. Nobody in the
              squad is looking at it.
            things:
              register: {words: [names, van], text: "It is ruled in two columns, Arrived and Comfortable. There is a third, folded under."}
            options:
              - do: Order the van burned
                command: burn
                hint: They must do it with her watching. If they will not, she drives home for good.
                check: {score: do-you-get-me, vs: 12}
                success:
                  text: >-
                    It goes up in the middle of the Ms. She walks straight back into it for the register, and comes
                    out with half.
                  set: bested
                failure:
                  text: >-
                    Nobody has a match. They all smoke, and nobody has a match. She blesses you, and lets in the
                    clutch.
                  edge: -1
              - do: Do it yourself
                command: self
                hint: Certain. She will not let go of the book, and you will be burned too.
                effect: {hurt: 2D}
                text: >-
                  You get her out by the cardigan. The register tears down the spine, and she walks away with her
                  half, holding her hands out from her sides.
                set: bested
              - do: Stay for the names
                command: listen
                hint: A Trooper Point each. She goes on with her work.
                effect: {who: everyone, points: 1}
                text: Everybody hears one that they had given up on. She closes the book and drives away.
          - title: Upstairs
            text: >-
              Padre Winslow has come on foot, with her hands in bandages. Two warriors wait a little way behind her,
              like vergers. "You have the other half of my book," she says. "I cannot remember some of the early ones.
              They were moved upstairs, and I never seem to run into them." She waits. It is the first thing she has
              ever asked you for.
            things:
              bandages: {words: [hands, warriors], text: "The bandages are chewed paper. The warriors are not watching you. They are watching her."}
            options:
              - do: Ask her if she has been upstairs
                command: ask
                hint: Put it badly, and she will never let herself wonder again.
                check: {score: follow-me, vs: 12}
                success:
                  text: >-
                    She starts to answer. "It is a very busy time," she says, and then, "I shall just go and look."
                    She walks back between the warriors like someone carrying a full basin.
                  set: bested
                failure:
                  text: '"That is what your colonel would say," she says, with relief, and takes a warrior''s arm.'
                  edge: -1
              - do: Read her the names, every one
                command: read
                hint: Certain. There are nine hundred.
                tick: time 2
                text: >-
                  She knows each face, and when she last saw it. None is later than March. "Wait for me at your boat,"
                  she says. "I want to see something."
                set: bested
        beaten:
          - text: >-
              You read your half of {second-lieutenant}'s register. Beside the oldest names, in a different ink, she
              has put "moved upstairs".
          - text: >-
              {second-lieutenant} gave herself up at {site}. She has been to look, she says, and there is no upstairs.
              There is a kitchen. She sits in the guardroom with burned hands in her lap, and asks for nothing.
            options:
              - do: Leave the guardroom unlocked
                command: unlock
                hint: She will go back and tell the lodgers. You will be fined.
                text: She folds the blanket before she goes. "When you come," she says, "we shall have our coats on."
                remember: coats-on
                campaign: {stores: -1}
              - do: Hand her over to FedNet
                command: fednet
                hint: There is a reward, and her confession will set the plan back. Then they hang her.
                text: She tells it well, on all channels, and that week nobody walks out. You do not watch the second programme.
                remember: padre-hanged
                campaign: {stores: 2, plan: -1}
        wins:
          text:
            - '"You look so tired," says {second-lieutenant} on the radio, as {site} drops away. "The door is on the latch."'
            - '{second-lieutenant} says a prayer for you as you leave {site}. She was always good at them, and it helps.'
    epilogue:
      success:
        text: >-
          {nemesis} is kept in a tank on Luna. Its keepers are changed every month, because they start coming in
          on their days off. The Mobile Infantry studies its methods for six years, and issues a second blanket.
      partial:
        text:
          - when: remembered brain-dead
            text: >-
              {nemesis} is dead, and nobody ever learns how it was done, or whether it was fond of them. Those who
              lodged there meet once a year. They agree that it was horrible, and stay very late.
          - >-
            {nemesis} moves to a smaller place, a long way out, and takes only a few at a time. FedNet says that it
            was destroyed. Old soldiers who cannot settle are sometimes heard asking about the fare.
      failure:
        text: >-
          {nemesis} builds on. The front is given up without a battle, there being nobody left in it, and the word
          "home" is withdrawn from the songbook. On still nights, ships passing over pick up the sound of cutlery.

sites:
  skadi:
    name: Skadi
    worth: the field hospital
    place: ice
    words: {planet: Skadi}
    lost:
      text: Skadi stops answering. The hospital's last signal is a list of patients who could walk, and it is short.
    epilogue:
      text:
        - {when: remembered lost-skadi, text: "The hospital on Skadi is still there, under the ice, with the lights on."}
        - {when: remembered lost-skadi, text: Nurses who served on Skadi wear a white thread in one cuff. You seldom see one.}
        - The hospital on Skadi names a ward after the squad. It is the one for feet.
        - Skadi's hospital runs out of wounded, and has to learn about babies.
  plenty:
    name: Plenty
    worth: a requisition each mission
    place: farmland
    words: {planet: Plenty}
    lost:
      text: Plenty is burned from orbit with the harvest standing. The bread in the mess turns grey, and the posters call it Victory Loaf.
    epilogue:
      text:
        - {when: remembered lost-plenty, text: Nothing is sown on Plenty for sixty years.}
        - {when: remembered lost-plenty, text: Plenty stays on the flour bags. The picture was paid for.}
        - Plenty gets its harvest in. Every year a sack of flour comes, addressed to The Soldiers.
        - On Plenty they plough round your foxholes, out of respect, and grumble.
  foundry:
    name: Foundry
    worth: the heavy weapons
    place: works
    words: {planet: Foundry}
    lost:
      text: Foundry's last shift stays at the presses until the doors go. There will be no more heavy weapons than there are now.
    epilogue:
      text:
        - {when: remembered lost-foundry, text: Foundry's furnaces take eleven years to cool. Things nest in them.}
        - {when: remembered lost-foundry, text: "Foundry's last shift is docked half a day, for not clocking off."}
        - Foundry goes over to prams. They will stop a rifle bullet.
        - Foundry casts the squad in bronze, twice life size and all with the same face.
  marrow:
    name: Marrow
    worth: the training depot
    place: badlands
    words: {planet: Marrow}
    lost:
      text: The depot on Marrow is overrun in the ninth week of a twelve-week course. The instructors are found in front.
    epilogue:
      text:
        - {when: remembered lost-marrow, text: "Marrow's last class is passed out in its absence, with distinction."}
        - {when: remembered marrow-spent, text: "Marrow keeps one barrack hut empty, for the class that drew the swarm off you."}
        - On Marrow, recruits are told that you did it all without complaining.
        - The worst hill on Marrow's assault course is named after you. You are cursed daily.
  mire:
    name: Mire
    worth: Fleet's forward pad
    place: swamp
    words: {planet: Mire}
    lost:
      text: The pad on Mire goes under with two boats still on it. Fleet will be a long way off, on the day you need it.
    epilogue:
      text:
        - {when: remembered lost-mire, text: "Mire's beacon goes on blinking under nine feet of water, and the eels come to look."}
        - {when: remembered lost-mire, text: Fleet takes Mire off the charts and says that it never cared for the place.}
        - The pad on Mire sinks an inch a year. The bar has a stool that only infantry may use.
        - Mire becomes a spaceport, with a gift shop. It smells exactly the same.

jobs:
  sand: {titles: [Short Weight, Sixty Per Cent Inert], pitch: A fort needs stiffening.}
  brain-hunt: {titles: [A Penny for Its Thoughts, Helping with Inquiries], pitch: Intelligence wants a lesser brain to practise on.}
  bug-holes: {titles: [Three Warheads, Warm Air], pitch: "Two holes, three nukes. Simple arithmetic."}
  flag-raising: {titles: [Live at Six, Once More With Feeling], pitch: Take a hill for the evening news.}
  lost-company: {titles: [Absent Friends, Day Nineteen], pitch: A dead ship's beacon has come on.}
  lure: {titles: [Please Send Help, Dead Channel], pitch: Three patrols answered a call. Be the fourth.}
  outpost: {titles: [Nothing to Report, All Is Well], pitch: Deliver one spare part to a quiet post.}
  plasma-battery: {titles: [The Blue Hour, Two Miles of Wire], pitch: Something is shooting down the Fleet.}
  republic: {titles: [The Free Republic, No Thank You], pitch: A colony has resigned. Fetch its President.}
  school-bus: {titles: [Certified Empty, Last Boat at Dusk], pitch: Go and switch off a distress lamp.}
  strike: {titles: [Labour Relations, Any Other Business], pitch: The fuel has stopped. Get it started.}
  tethered-goat: {titles: [Light Duties, Pear Drops], pitch: Walk the mail somewhere. No enemy expected.}

rewards:
  stores:
    name: 2 requisitions
    again: yes
    risk: [low, usual]
    text:
      - The storeman at {site} writes off a shelf as eaten by bugs, and helps you load it.
      - There is a collection for you at {site}. It comes in a sock.
      - The colonel is pleased, and signs two chits without reading them.
    campaign: {stores: 2}
  breather:
    name: another world relieved
    risk: high
    text:
      - The swarms that were to go elsewhere are sent to make up the loss.
      - With {site} quiet, a battalion can be spared for somebody worse off.
    campaign: {relieve: yes}
  setback:
    name: its plan set back
    risk: high
    text: Among the dead is something soft and many-eyed, which was carrying a month of observations.
    campaign: {plan: -1, stores: 2}
  tunnel-map:
    name: a map of its tunnels
    risk: [usual, high]
    text: The seismic crew at {site} has been listening to something very large turn over in its sleep. They give you the tapes.
    remember: tunnel-map
  caps:
    name: lead caps, against the brain
    text: A grateful plumber at {site} has made you each a present. They are extremely heavy, and your thoughts feel private.
    remember: lead-caps
  dose:
    name: a sedative for the brain
    risk: [usual, high]
    text: The vet at {site} asks what it weighs, does a sum, and does it again. The syringe comes in a trombone case.
    remember: big-dose
  crawler:
    name: a crawler to haul it
    text: The miners at {site} give you an ore crawler called Doris. She will pull nine tons up anything, if spoken to nicely.
    remember: doris
  musk:
    name: a drum of bug musk
    risk: [low, usual]
    text: It was drained from a dead nurse bug at {site}, and there is enough to wear once. You are asked to store it downwind.
    remember: musk
  goose:
    name: a sentry goose
    risk: [low, usual]
    text: She has outlived three garrisons at {site} by screaming in good time. She is put on the strength as a lance corporal.
    campaign: {kit: goose}
  warhead:
    name: one nuke, off the books
    risk: high
    text: It was propping a door open at {site}. Nobody there wants to explain it, so it is yours.
    campaign: {kit: spare-nuke}

perks:
  # What the enemy imposes
  mimicked: {name: a mimic on the radio, about: -1D to Uplink., hinders: uplink}
  second-guessed: {name: a voice in the dark, about: -1D to Nerves., hinders: nerves}
  homesick: {name: homesickness, about: -1D to Nerves., hinders: nerves}
  better-offer: {name: a better offer, about: -1D to Follow Me and Do You Get Me?, hinders: [follow-me, do-you-get-me]}

  # Kit
  bandoliers:
    name: extra bandoliers
    about: 20 more bursts on every mission.
    comes: mission
    does: {effect: {bursts: 20}}
  grenade-vests:
    name: grenade vests
    about: 3 more grenades on every mission.
    comes: mission
    does: {effect: {grenades: 3}}
  scope:
    name: a second sniper rifle
    about: You carry it on every mission. Bugs notice a special weapon.
    comes: mission
    does: {effect: {give: sniper-rifle}}
  plasma-bags:
    name: Skadi's blood packs
    about: An extra pint each before the drop gives +1D to running.
    helps: get-out
  frames: {name: loading frames, about: "+1D to Big and Dumb, and -1D to running.", helps: big-and-dumb, hinders: get-out}
  long-aerial: {name: a twelve-foot aerial, about: "+1D to Uplink, and -1D to Evasion.", helps: uplink, hinders: evasion}
  goose:
    name: Lance Corporal Goose
    about: The first fight of each mission starts with an edge.
    comes: fight
    does:
      text: ["The goose screams, in good time.", "The goose has gone rigid, and is pointing.", "The goose gets behind you. You have learned what that means.", "A hiss comes from the goose's basket, and safeties come off."]
      edge: 1
  spare-nuke:
    name: a spare nuke
    about: A launcher and one warhead, for the next mission only.
    comes: mission
    does: {text: The spare nuke comes out from under your bunk., effect: {give: nuke-launcher, warheads: 1}, campaign: {scrap: spare-nuke}}
  sweaty-crate:
    name: a crate of old grenades
    about: 4 more grenades, for the next mission only.
    comes: mission
    does: {text: You share out the old grenades and burn the crate., effect: {grenades: 4}, campaign: {scrap: sweaty-crate}}
  hot-dinner:
    name: a hot dinner
    about: A Trooper Point each, as the next mission starts.
    comes: mission
    does: {text: You can still feel that dinner doing you good., effect: {who: everyone, points: 1}, campaign: {scrap: hot-dinner}}

  # Moves
  point-man:
    name: Heard It First
    about: The first fight of each mission starts with an edge.
    learned: bug-hole
    comes: fight
    does:
      text: ["{actor has} a fist up before anyone else has heard a thing.", "{actor is} already kneeling, so everybody kneels.", '"Left," {actor says}, a full second early.']
      edge: 1
  stitcher:
    name: Not Today
    about: After a mission's first fight, nobody goes on dying.
    learned: learned
    comes: aftermath
    does:
      when: wounded
      text: ["{actor goes} from one to the next with a bootlace and a foul mouth.", "{actor has} a thumb in the wound, and {actor:forbids} anyone to die."]
      effect: {who: everyone, stabilise: yes}
  few-words:
    name: A Few Words
    about: Everyone gains a Trooper Point at a mission's first fight.
    learned: follow-me
    comes: fight
    does:
      text: ["{actor says} something short, and backs straighten.", "{actor calls} each of the squad by first name.", "{actor mentions} what is for supper, as if everyone will be there."]
      effect: {who: everyone, points: 1}
  slow-pulse:
    name: Slow Pulse
    about: Gains 2 Trooper Points at a mission's first fight.
    learned: nerves
    comes: fight
    does:
      text: ["{actor yawns}.", "{actor finishes} a biscuit first.", "{actor wipes} a speck off the foresight, in no hurry."]
      effect: {who: actor, points: 2}
  pack-mule:
    name: Give It Here
    about: Carries 12 more bursts on every mission.
    learned: [big-and-dumb, knock-me-down]
    comes: mission
    does: {effect: {bursts: 12}}
  scrounger:
    name: Fell Off a Lorry
    about: Turns up 2 more grenades for every mission.
    learned: [good-thing, nice-boots]
    comes: mission
    does: {effect: {grenades: 2}}
  eavesdropper:
    name: Crossed Line
    about: Overhears the real briefing, so each mission starts with an edge.
    learned: uplink
    comes: mission
    does: {edge: 1}
  parade-voice: {name: Parade Voice, about: +1D to Do You Get Me?, learned: do-you-get-me, helps: do-you-get-me}
  long-legs: {name: Already Leaving, about: +1D to running and evading., learned: [get-out, evasion], helps: [get-out, evasion]}
  thrifty:
    name: Waste Not
    about: After a mission's first fight, finds 8 bursts and a grenade.
    learned: [fire-at-will, fire-in-the-hole]
    comes: aftermath
    does:
      text: ["{actor goes} over the ground like a hen, picking up what the others dropped.", "{actor shakes} every thrown-away magazine, and {actor:keeps} the ones that rattle."]
      effect: {bursts: 8, grenades: 1}
  pathfinder:
    name: Marrow Scout
    about: The first fight of each mission starts with an edge.
    comes: fight
    does:
      text: ["{actor has} already paced out the ranges.", "{actor puts} each of you somewhere slightly better.", "{actor points} to where they will come from, and they do."]
      edge: 1
  sapper:
    name: Marrow Sapper
    about: Makes 2 grenades for every mission.
    comes: mission
    does: {effect: {grenades: 2}}
  barrel: {name: Officer Material, about: +1D to Follow Me., helps: follow-me}
  shield:
    name: Behind Me
    about: Takes every attack that is meant for you.
    comes: fight
    does: {effect: {who: actor, guards: you}}

  # Wounds
  bad-knee: {name: a bad knee, about: -1D to running and evading until it is treated., hinders: [get-out, evasion], scar: a limp in wet weather}
  shakes: {name: the shakes, about: -1D to Nerves and throwing until it is treated., hinders: [nerves, fire-in-the-hole], scar: a white streak of hair}
  ringing: {name: ringing ears, about: -1D to noticing and Uplink until it is treated., hinders: [bug-hole, uplink], scar: a tin ear}
  ribs: {name: strapped ribs, about: -1D to lifting and shouting orders until it is treated., hinders: [big-and-dumb, do-you-get-me], scar: a seam from collar to hip}

debrief:
  - first:
      - {when: not remembered lost-plenty, campaign: {stores: 2}}
      - campaign: {stores: 1}

deeds:
  wound:
    text:
      - "{mate} carried {actor} the last half mile, and the surgeon has done what can be done in a tent."
      - "{actor is} passed fit, by a doctor who does not look up. It was the squad that stopped the bleeding."
      - "{actor wakes} up to find {mate} asleep on the floor, still holding the drip."
      - "{mate} gave two pints for {actor}, and has been telling people that they are related."
      - "The tag on {actor} said not to bother. {mate} changed it for another."
      - "{mate} sewed {actor} up on the boat, in the only stitch {mate} knows, which is for buttons."
    also: {when: here mate, tie: mate saved actor}
  blame:
    when: fallen and here mate
    text:
      - "{mate} has been going over it, and it always comes out the same: if {actor} had not slipped, {fallen?} would be here."
      - "When {actor sits} down to eat, {mate} gets up. There is plenty of room on that bench now."
      - "{mate} has written to {fallen?}'s family, and leaves the letter where {actor} will see the second paragraph."
      - '"Nobody''s fault," says the report. {mate} reads that part aloud, looking at {actor}.'
      - "{mate} checks everybody's straps before the next drop, and walks straight past {actor}."
    tie: mate hates actor
  nickname:
    text:
      - 'By supper somebody has painted "{nickname}" on {actor''s} helmet. It will not come off.'
      - 'The cook calls {actor} "{nickname}", and so it has got as far as the cook.'
      - '{actor''s} laundry comes back marked "{nickname}". There is no appeal.'
      - 'A stranger from Third Platoon asks which one is "{nickname}". Everybody points at {actor}.'
      - 'The duty roster has "{nickname}" down for Tuesday. It takes {actor} until Wednesday to find out why.'
      - '{mate} tells the story three times, and by the third {actor is} "{nickname}" for life.'
  move:
    text:
      - "{actor has} done it often enough now that the others have started to count on it."
      - "A corporal from another squad comes to watch how {actor does} it, and takes notes."
      - "The manual says that what {actor does} cannot be done. The page is used to light the stove."
      - "{actor has} picked up a knack, and could not tell you when."
      - "{actor has} a trick that nobody else can do. Several have been hurt trying, behind the huts."
      - "Once was luck, and twice was talked about. Now it is simply {actor's} job."
  friendship:
    when: here mate
    text:
      - "{mate} saw what {actor} did out there, and moves {mate.their} kit to the next bunk."
      - "{mate} has one tin of peaches, saved since Earth. {actor is} handed the other fork."
      - "{actor's} rifle has been cleaned in the night. {mate} has oil on one cuff and knows nothing about it."
      - "{mate} shows {actor} the photograph that nobody gets shown."
      - "The form has a line for who gets your things. {mate} asks how {actor spells} it."
      - "Somebody in the canteen passes a remark about {actor}. {mate} comes back with a split lip, content."
    tie: mate trusts actor

nicknames:
  kills: [Exterminator, Mincer, Pest Control, Flypaper, Slipper, Windscreen]
  nerves: [Icebox, Sunday, Teatime]
  uplink: [Sparks, Operator, Hold Please]
  follow-me: [Preacher, Senator, Mother Duck]
  bug-hole: [Ears, Terrier, Nosey]
  big-and-dumb: [Forklift, Tiny, Wardrobe]
  do-you-get-me: [Foghorn, Matron, Sky Marshal]
  evasion: [Soap, Eel, Missed Me]
  fire-at-will: [Thimble, One-Shot, Dentist]
  fire-in-the-hole: [Postman, Eyebrows, Underarm]
  knock-me-down: [Goodnight, Knuckles]
  get-out: [Dust, Whippet, Last Seen]
  learned: [Professor, Footnote, Doc]
  good-thing: [Wholesale, Honest, Receipts]
  nice-boots: [Poster, Dimples]

funerals:
  - text: >-
      The regiment allows four minutes a funeral, with the anthem. You use the spare minute to put {fallen?}'s
      boots by the door, where they always were, and where everyone always fell over them.
  - text: The flag is on a string, so that it can be used again. When {fallen?} has gone down the chute, {mate} cuts the string.
  - text: >-
      You pack {fallen?}'s locker. There is a box on the form for articles of value, and after some thought you
      put down {fallen?.keepsake}.
  - text: The officer who reads the service gets the name wrong. "{fallen?}," says the whole squad, not loudly, and he begins again.
  - text: A parcel comes for {fallen?}, with a cake in it. It sits on the table for three days. Then you eat it, standing up.
  - text: Nobody can find the bugler, so {mate} whistles it. {fallen?} could never stand that whistling.
  - text: The ground is too hard for spades. You use a grenade, and agree that {fallen?} would have wanted to throw it.
  - text: You start the letter to {fallen?}'s people five times. The one you send says that it was quick.
  - text: Stores would like {fallen?}'s blanket back. It cannot be found. It goes on not being found, on a different bunk each night.
  - text: At roll call the clerk reads out {fallen?} from the old list. The silence goes on until he works it out.

stories:
  joker:
    scenes:
      - text: >-
          {mate} is writing in a notebook, and shuts it when you come in. It turns out to be jokes, numbered, with
          a name beside each: whoever laughed. Some of the names are crossed out. "It's for a show," says {mate}.
          "After. It's stupid."
        options:
          - do: Ask to hear number one
            command: hear
            hint: It will take all evening, and you will be friends.
            text: It is terrible. You laugh until you have to lie down, and your name goes in the book.
            tie: mate trusts you
          - do: Say that the other squads would pay for that
            command: sell
            hint: Two requisitions. It was not written for them.
            text: "{mate} does twenty minutes on a table for Third Platoon, and comes back with the takings, not smiling."
            campaign: {stores: 2}
      - text: >-
          {mate} has not made a joke for three days. You find the notebook in the stove, not yet alight. "I did one
          while somebody was dying," says {mate}. "I couldn't stop. I heard it coming out."
        options:
          - do: Take the book out of the stove
            command: rescue
            hint: The squad needs the jokes, whatever they cost {mate}.
            text: You tell {mate} what the dying one did, which was grin. It may even be true.
            campaign: {who: mate, nickname: Encore}
            remember: jokes-kept
          - do: Pass the matches
            command: matches
            hint: A quieter trooper, who listens.
            text: It burns well. In the silence afterwards {mate} remarks that you can hear the sentries change from here.
            campaign: {who: mate, perk: point-man}
      - first:
          - when: remembered jokes-kept
            text: >-
              There is a concert party, and {mate} is on fourth. The whole act is the squad: your walk, the
              sergeant's cough, and then the dead, one at a time, so exactly that the front row calls out to them.
            campaign: {who: mate, fate: "{actor} plays the same forty minutes in veterans' halls for thirty years, and never once does it without the names."}
          - text: >-
              {mate} hands you a page that did not burn. It has one joke on it, with no ending. "You hold that," says
              {mate}. "I'll tell you the rest when we're out."
            campaign: {who: mate, fate: "{actor} keeps a quiet shop. One day a postcard goes out to every survivor, with four words on it. It was worth the wait."}
        tie: mate trusts you
        options:
          - do: Ask for a joke to take down with you
            command: joke
            hint: It will be about you, and it will get round.
            text: It is four words long and perfectly fair. You will never be frightened with any dignity again.
            campaign: {who: you, perk: slow-pulse, nickname: Punchline}
          - do: Stand {mate} a supper, and do the talking
            command: supper
            hint: A requisition. Nobody ever entertains {mate}.
            text: You tell the one about the admiral, and spoil it. {mate} laughs like a drain, and then sleeps for ten hours.
            campaign: {stores: -1, who: mate, perk: few-words}
    lives:
      text:
        - "{actor sells} insurance, and {actor:is} said to be very funny about it."
        - "{actor is} asked to speak at every wedding for forty years, and at one funeral, by mistake."
        - "{actor writes} the mottoes for a cracker factory. Veterans sometimes read one and have to leave the table."
    dies:
      text:
        - "People go on telling {actor?.name}'s jokes, badly, and looking round for the correction."
        - "{actor?.name} had filled in the form for the headstone. The Ministry refuses to carve it."
        - "Months later, a rubber spider turns up in the colonel's safe. It can only have been {actor?.name}."

  zealot:
    scenes:
      - text: >-
          {mate} has a brother, Davy, who is eighteen next month and has written to ask what it is really like.
          The reply has got as far as "glorious". {mate} has been looking at that word since supper. "You were
          there," says {mate}. "What comes next?"
        options:
          - do: Help with the glory
            command: glory
            hint: There is a bounty on recruits. He will come.
            text: Between you it runs to four pages, with a sunset. The bounty arrives by return of post.
            campaign: {stores: 2}
            remember: davy-joined
          - do: Tell him about the smell
            command: smell
            hint: He will stay at home. The censor will read it first.
            text: "{mate} takes it all down, white to the lips, and signs it, because it is true."
            tie: mate trusts you
      - first:
          - when: remembered davy-joined
            text: >-
              Davy has been posted to the first wave at a place that is not yet on the news. He is thrilled. {mate}
              has found out that a clerk can move a name to the laundry corps, and has never broken a rule, and
              stands in front of you unable to ask.
            options:
              - do: Pay the clerk
                command: pay
                when: campaign stores >= 2
                hint: Two requisitions. Somebody else's brother moves up one.
                text: It takes one stroke of a pen. {mate} does not say the Oath that night, or ask who was next on the list.
                campaign: {stores: -2, who: mate, perk: scrounger}
                remember: davy-safe
              - do: Say that everyone takes their turn
                command: turn
                hint: It is what {mate} believes, and will have to go on believing.
                text: '"Yes," says {mate}. "Thank you. I nearly forgot myself."'
                campaign: {who: mate, perk: slow-pulse}
          - text: >-
              The censor has underlined the letter to Davy in three colours. {mate}, of all people, is charged with
              defeatism, and may take it back in writing or take six lashes. "I've never told a lie for the
              Federation," says {mate}. "I didn't think it needed them."
            remember: davy-safe
            options:
              - do: Say that you dictated it
                command: dictated
                hint: The lashes are yours, and so are the strapped ribs.
                text: "{mate} counts them aloud, and afterwards is never more than a pace in front of you."
                campaign: {who: you, perk: ribs}
                also: {campaign: {who: mate, perk: shield}}
              - do: Let {mate} answer for it
                command: answer
                hint: It will hurt, and the whole regiment will be watching.
                text: "{mate} recites the Oath at the post, a clause to a stroke, and for once people listen to the words."
                campaign: {who: mate, perk: [few-words, ribs], nickname: Gospel}
      - first:
          - when: remembered davy-safe
            text: >-
              A postcard comes from Davy. He is bored, he has a rash, and he will never forgive anybody. {mate} reads
              it out twice, pins it up over the portrait of the Sky Marshal, and stands back to see if it is straight.
            campaign: {who: mate, fate: "{actor} is elected to the Federal Council and is a great nuisance there, believing every word of the constitution. Davy does the driving."}
          - text: >-
              The place is on the news now. {mate} has had the telegram, and a packet of Davy's things, with the letter
              worn through at the folds. "He had it on him," says {mate}. "It must have been a help." You are
              required to agree.
            campaign: {who: mate, fate: "{actor} runs a recruiting office with the worst figures on Earth. Applicants are given tea, and shown a photograph, and asked to come back in a year."}
        options:
          - do: Ask if {mate} still believes it all
            command: believe
            hint: You will get the truth, and it will shake you both.
            text: '"In us," says {mate}, after a long time. "I''ve had to move it." Neither of you sleeps.'
            tie: [mate trusts you, you trusts mate]
            campaign: {who: mate, perk: shakes}
          - do: Ask {mate} to lead the Oath tonight
            command: oath
            hint: The squad needs one believer. It is a hard thing to ask now.
            text: It is word perfect. Only you can hear where the joins are.
            untie: mate trusts you
            campaign: {who: mate, perk: parade-voice}
    lives:
      text:
        - "{actor votes} in every election, down to the drains committee, in full uniform."
        - "{actor teaches} civics, and each year {actor:leaves} a longer pause before the part about sacrifice."
        - "{actor raises} the flag outside a post office every morning. There is a post office. That was the point."
    dies:
      text:
        - "They do read {actor?.name}'s name out in schools. It comes just before lunch."
        - "{actor?.name} is made a citizen, after the fact. The polling card comes every year."
        - "A poster is made of {actor?.name}, looking upward. It is the only one that the squad never draws on."

  worrier:
    scenes:
      - text: >-
          {mate} wakes you at three with a buckle. It is off the drop harness, there are nine million in service, and
          {mate} thinks that it comes undone in the cold. {mate} has also thought this about the floor. "Just
          look," whispers {mate}.
        options:
          - do: Spend the night in the meat locker, testing it
            command: test
            hint: You may prove it. You may only catch a chill.
            check: {score: learned, vs: 8, who: you}
            success:
              text: At ten past five, with nobody touching it, it goes click. {mate} looks sick with joy.
              remember: buckle-proved
              tie: mate trusts you
            failure:
              text: It holds all night. You cannot stop shivering, and {mate} gives you both blankets.
              campaign: {who: you, perk: shakes}
              tie: mate trusts you
          - do: Buy everyone a length of rope
            command: rope
            hint: A requisition, to get back to sleep. {mate} will go on listening for things.
            text: The squad drops tied in like parcels. {mate} is free to move on to other noises.
            campaign: {stores: -1, who: mate, perk: point-man}
      - text:
          - when: remembered buckle-proved
            text: >-
              A man from the buckle company has come a long way to see {mate}. He has read the report, and he has a
              hamper with him, and a paper that says there was no report. "What if he's cross?" says {mate}.
          - >-
            A boat of Fourth Platoon's opened its doors over the ice, and eleven harnesses let go. A man from the buckle
            company has heard that {mate} once said something. He has a hamper, and a paper that says nobody did.
        options:
          - do: Take the hamper
            command: hamper
            hint: Three requisitions. {mate} will think about nine million buckles.
            text: "{mate} signs where you point. There is a whole ham. One of you cannot eat it."
            campaign: {stores: 3}
            untie: mate trusts you
            tie: mate hates you
          - do: Stand behind {mate} and say nothing
            command: stand
            hint: No hamper. Somebody has to say no to him.
            text: It takes three tries, and the first two are only breath. The man packs up his ham.
            campaign: {who: mate, nickname: Buckles}
            remember: buckle-recalled
      - first:
          - when: remembered buckle-recalled
            text: >-
              New harnesses have come, for the whole army, with no explanation. You find {mate} lying on a stack of
              them in the sun. "The worst thing happened, and I was right, and I said so," says {mate}. "I keep
              feeling for the next one. Is this what it's like for you?"
            campaign: {who: mate, perk: slow-pulse, fate: "{actor} becomes Inspector General of Fastenings. Some forty thousand people die of old age as a result, and never know."}
          - text: >-
              {mate} has been going round the other squads at night, on all fours, wiring their buckles shut. That is
              six hundred so far. Without looking up, {mate} holds out a second pair of pliers. You do Fifth Platoon.
            untie: mate hates you
            campaign: {who: mate, fate: "{actor} is arrested eleven times at spaceports, with pliers."}
        options:
          - do: Give {mate} a night off from worrying
            command: night
            hint: You will have to do it instead, from a list.
            text: The list has ninety items. By dawn you have found three more, and hear everything.
            campaign: {who: you, perk: [point-man, shakes]}
          - do: Ask what else is wrong with the kit
            command: kit
            hint: A requisition for the repairs.
            text: '"Oh, well," says {mate}, lighting up. "The pouches." They have been dropping one round in five.'
            campaign: {stores: -1, who: mate, perk: thrifty}
    lives:
      text:
        - "{actor lives} to be a hundred and three, and {actor:suspects} every day of it."
        - "{actor buys} a bungalow on solid granite, and {actor:has} the granite looked at."
        - "{actor has} five children, who are the only ones in town who know where the exits are."
    dies:
      text:
        - "{actor?.name} left a list of two hundred ways that it might happen. It was not on the list."
        - "{actor?.name}'s affairs are found to be in perfect order, and to have been so since the age of nine."
        - "Nobody watches the rear as {actor?.name} did. They all keep turning round."

  farmhand:
    scenes:
      - text: >-
          {mate's} spare helmet is ticking. Inside, on a sock, is a warrior the size of a kitten, with one leg on
          crooked. "Runt," says {mate}. "They'd pushed it out. You can't just leave a runt." It is called Buttercup,
          and it is a hanging matter.
        options:
          - do: Find it some condensed milk
            command: milk
            hint: A requisition, and a secret between you.
            text: It takes the milk, and the end of the spoon.
            campaign: {stores: -1}
            tie: mate trusts you
          - do: Register it with Intelligence as a specimen
            command: register
            hint: There is a feed allowance. They will want it back.
            text: A number is painted on Buttercup. {mate} signs for her without reading the last line.
            campaign: {stores: 2}
            remember: buttercup-numbered
      - text: >-
          Buttercup is as big as a calf and lives in the coal bunker. She comes to a two-note whistle. Tonight,
          playing, she has opened {mate's} side to the rib, and is now trying to put it back. "My fault," says {mate}.
          "Came up on her blind side."
        options:
          - do: Make {mate} do the stitching, and learn from it
            command: stitch
            hint: No doctor, so no questions. It will be slow to heal.
            text: It is blanket stitch, done in a shaving mirror. Buttercup holds the lamp, in a sense.
            campaign: {who: mate, perk: [stitcher, ribs]}
          - do: Buy a surgeon's silence
            command: surgeon
            when: campaign stores
            hint: A requisition. Word will get round anyway.
            text: He writes down "agricultural accident". By morning people are mooing at {mate} in the queue.
            campaign: {stores: -1, who: mate, nickname: Bo Peep}
      - text:
          - when: remembered buttercup-numbered
            text: >-
              Intelligence is sending a van for Buttercup in the morning, with a table in it. She is nine feet tall.
              {mate} has walked her out past the wire, with a rifle and a tin of milk, and cannot decide which to use.
          - >-
            Buttercup is nine feet tall, and has begun to watch the sentries as a dog watches sheep. {mate} has walked
            her out past the wire, with a rifle and a tin of milk, and cannot decide which to use.
        options:
          - do: Turn her loose
            command: loose
            hint: One more warrior in the war. She may remember the whistle.
            text: "{mate} has to throw stones. She goes off crookedly, stopping to see if it is a game."
            remember: buttercup
            campaign: {who: mate, fate: "{actor} farms the last plot before the Quarantine Zone, and never loses so much as a hen. Nobody else out there can say that."}
          - do: Say that you do your own stock
            command: stock
            hint: It is the rule on any farm. {mate} will be hard to shake afterwards.
            text: "{mate} lets her finish the milk first."
            campaign: {who: mate, perk: slow-pulse, fate: "{actor} goes home and grows barley, and will not keep an animal on the place."}
    lives:
      text:
        - "{actor gets} home at ten to five, and {actor:does} the milking."
        - "{actor takes} a veteran's forty acres of rock, and in thirty years {actor:has} barley out of it."
        - "{actor breeds} a pig of such bad character that it is named after the sergeant, and wins prizes."
    dies:
      text:
        - "An old dog goes on meeting the bus that {actor?.name} left by."
        - "The neighbours get in the harvest at {actor?.name}'s place, that year and every year, without being asked."
        - "Something green comes up where {actor?.name} is buried. There must have been seed in a pocket."

  scholar:
    scenes:
      - text: >-
          {mate} has forty hours of bugs on tape, and has noticed that they make the same three clicks before every
          charge. "It's a word," says {mate}. "I need more tape, or else a second pair of ears. It is rather a
          horrible noise to go to sleep with."
        options:
          - do: Take the other earphone
            command: listen
            hint: Your ears will ring. You will both learn to hear them coming.
            text: On the fourth night you hear it too, and both say "There!"
            campaign: {who: you, perk: [ringing, point-man]}
          - do: Get some tape out of Signals
            command: tape
            hint: A requisition. {mate} will be left alone with a lot of radios.
            text: "{mate} comes back with the tape, and with the colonel's private frequency."
            campaign: {stores: -1, who: mate, perk: eavesdropper}
      - text: >-
          {mate} has found the three clicks on one other recording. It is a nurse bug, standing over a crushed egg,
          in the first week of the war. "I had assumed that it meant 'kill'," says {mate}, and lines up two pencils.
          "I've checked it nine ways. It means 'stop'."
        options:
          - do: Say that it must not go round the squad
            command: hush
            hint: They have to go on shooting. {mate} will carry it alone.
            text: '"No. Quite," says {mate}, and is afterwards very calm, like somebody carrying a full basin.'
            campaign: {who: mate, perk: slow-pulse}
            untie: mate trusts you
          - do: Play them the tape
            command: play
            hint: They have a right to know. It will cost a requisition in drink.
            text: Nobody says that it changes anything. Somebody asks to hear it again.
            campaign: {stores: -1}
            tie: mate owes you
      - text: >-
          The paper is finished: eleven pages, with references. Intelligence has offered to buy the only copy. {mate}
          has also cut a clicker out of a ration tin, and has been practising. "I should like one person to tell me
          what scholarship is for," says {mate}.
        options:
          - do: Learn the word, and post the paper
            command: publish
            hint: It will ruin {mate}. One day you may want to say it to something.
            text: Your accent is poor, but it can be understood. The envelope goes out with the laundry.
            remember: the-word
            tie: mate trusts you
            campaign: {who: mate, nickname: Clicks, fate: "{actor} is barred from every university, and marks exam papers by post. Ninety years on, the armistice is signed in a hall of that name."}
          - do: Sell it to Intelligence
            command: sell
            hint: Three requisitions, and a safe career.
            text: They take the tapes too, and the pencils. Within a month it is being played from loudspeakers, as bait.
            campaign: {stores: 3, who: mate, fate: "{actor} is given a chair, a medal and a locked filing cabinet, and publishes a good deal about moths."}
    lives:
      text:
        - "{actor finishes} the degree, and {actor:loses} marks for contradicting the textbook about what bugs smell like."
        - "{actor writes} the only accurate history of the campaign. It sells ninety copies."
        - "A new parasite is named after {actor}, who could not be more pleased."
    dies:
      text:
        - "The university library goes on fining {actor?.name} for one book. Somebody goes on paying."
        - "{actor?.name}'s notebook stops halfway through a sentence that begins, \"Curiously\"."
        - "There is a small prize in {actor?.name}'s name, for the best question."

  cynic:
    scenes:
      - text: >-
          Looking for matches in {mate's} pack, you find a discharge. It is signed, stamped and two years old, and
          needs only handing in. {mate}, who has nineteen days to go and has had for as long as anyone remembers,
          is standing behind you.
        options:
          - do: Say that you were looking for matches
            command: matches
            hint: You will not be told why. You will be owed.
            text: '"Side pocket," says {mate}, after a while.'
            tie: mate owes you
          - do: Ask what in God's name {mate} is still doing here
            command: ask
            hint: You will be taught something, and not forgiven soon.
            text: '"Watching amateurs," says {mate}, and drills you until dawn on what to pick up after a fight.'
            tie: mate hates you
            campaign: {who: you, perk: thrifty}
      - text: >-
          "I did go," says {mate}, unasked, on guard. "First time. Got as far as the shuttle. They gave my place to a
          kid called Orrin, and he lasted till Thursday." A match flares. "It's only arithmetic. While I'm in this
          bunk, nobody else is."
        untie: mate hates you
        options:
          - do: Ask about Orrin
            command: orrin
            hint: It will take the rest of the watch, in the cold.
            text: '{mate} never met him, and knows his shoe size, his school and the name of his dog. Your knee has set solid by dawn.'
            tie: mate trusts you
            campaign: {who: you, perk: bad-knee}
          - do: Say that the arithmetic is rubbish
            command: rubbish
            hint: "{mate} will set out to prove it, on the recruits."
            text: '"Is it," says {mate}. From then on no replacement gets past the gate without an hour of being shouted at about cover.'
            campaign: {who: mate, perk: parade-voice}
      - text: >-
          The old discharges expire at midnight, by order. After that it is for the duration. {mate} has put the paper
          on the table between you, next to the candle. "Hand it in and I'm out when this job's done. Go on. You've
          got opinions."
        options:
          - do: Walk it to the orderly room yourself
            command: hand-in
            hint: There is a fee. {mate} will have something to lose.
            text: "{mate} calls you several things, and next day is seen looking at a seed catalogue."
            campaign: {stores: -1, who: mate, perk: long-legs, fate: "{actor} goes home at last, and complains about it for thirty-five years. There is a lodger, rent free, who is always some kid just out of the army."}
          - do: Move the candle an inch
            command: candle
            hint: The squad keeps the best soldier it has, for good.
            text: '"Clumsy," says {mate}, watching it burn, and goes to shout at somebody about dry socks.'
            campaign: {who: mate, perk: shield, nickname: Nineteen Days, fate: "{actor} keeps the same bunk for twenty-six more years. At the usual rate of wastage, that is a hundred and four people who never needed it."}
    lives:
      text:
        - "{actor is} given a medal, and {actor:finds} that it is just right for a short table leg."
        - "{actor keeps} a bar with no screen in it. Troopers drink free, and are told that they are idiots."
        - "{actor refuses} to attend any reunion, and {actor:is} seen across the street from all of them."
    dies:
      text:
        - "{actor?.name}'s family gets a flag. They are billed for the pole."
        - "{actor?.name}, who never learned anyone's name, turns out to have kept a list of their birthdays."
        - "FedNet says that {actor?.name} died gladly. The squad puts a boot through the set, on {actor?.name}'s behalf."

  hothead:
    scenes:
      - text: >-
          {mate} is cutting notches in a tent pole. There were three hundred and twelve people in Port Sorrel, counting
          a sister, and {mate} means to have a bug for each. A lieutenant who called it a minor raid is now in the sick
          bay, and the provosts are coming up the lines.
        options:
          - do: Swear that the lieutenant fell
            command: swear
            hint: If they do not believe you, it is a fine.
            check: {score: good-thing, vs: 9, who: you}
            success: {text: '"Four times?" says the provost, but he writes it down.', tie: mate owes you}
            failure: {text: "You are fined for the lie and {mate} for the jaw. You pay together.", campaign: {stores: -2}, tie: mate owes you}
          - do: Let the provosts have {mate} for a week
            command: provosts
            hint: Breaking rocks builds a back, and a grudge.
            text: "{mate} comes out broader, having given every rock your name."
            tie: mate hates you
            campaign: {who: mate, perk: pack-mule}
      - text: >-
          The sister is alive. She was at the dentist's, in another town, and has been on the wrong list for three
          years. {mate} reads the letter, goes outside, and is found sitting by the tent pole. "What do I do with all
          this?" says {mate}. "I've got it all ready."
        options:
          - do: Pay for a call home
            command: call
            hint: A requisition, for three minutes. It may put the fire out.
            text: They spend two of the minutes arguing about a bicycle. {mate} comes back looking ten years old.
            campaign: {stores: -1}
            untie: mate hates you
            tie: mate trusts you
            remember: sister-called
          - do: Say that it still leaves three hundred and eleven
            command: count
            hint: You need {mate} angry.
            text: "{mate} nods slowly, puts the letter away unanswered, and starts filling magazines."
            campaign: {who: mate, perk: thrifty, nickname: Notches}
      - first:
          - when: remembered sister-called
            text: >-
              A recruit drops a full tray down {mate's} neck, and the mess hall goes under the tables. {mate} stands
              dripping, and breathes, and says that it could happen to anyone. Later you see the tent pole holding up
              a washing line.
            campaign: {who: mate, perk: few-words, fate: "{actor} helps to rebuild Port Sorrel, next door to a sister. They quarrel every day, over the fence, with deep contentment."}
          - text: >-
              {mate} shows you the tent pole. There is no room left on it, and you both know that the count is
              generous. "I thought there'd be a sort of click," says {mate}, and waits a little longer, and goes to
              draw another pole.
            campaign: {who: mate, fate: "{actor} follows the war outward, from front to front. A sister's letters follow too, always about one planet behind."}
        options:
          - do: Write to the sister yourself
            command: write
            hint: It is none of your business, and you will be told so.
            text: You are told so. Three weeks later a fruit cake comes, big enough to feed the squad.
            tie: mate hates you
            untie: mate trusts you
            campaign: {stores: 2}
          - do: Offer to be something to hit
            command: spar
            hint: Your ribs will pay. Nobody else will be allowed to touch you.
            text: It goes six rounds, and does {mate} a world of good.
            untie: mate hates you
            campaign: {who: you, perk: ribs}
            also: {campaign: {who: mate, perk: shield}}
    lives:
      text:
        - "{actor is} barred from every bar in the home town, and then elected mayor."
        - "{actor takes} up gardening. No slug is seen in that county again."
        - "{actor referees} children's football, and {actor:is} twice sent off."
    dies:
      text:
        - "The dent that {actor?.name} made in the mess-hall door is never repaired. New troopers touch it for luck."
        - "Six people had fights arranged with {actor?.name}. They all turn up anyway, and stand about."
        - "It is very peaceful without {actor?.name}. Nobody can bear it."

  gambler:
    scenes:
      - text: >-
          {mate} has got into the quartermasters' card game, and needs a backer. "They cheat," says {mate}, "but they
          all cheat the same way. It's as good as honest."
        options:
          - do: Stake a requisition
            command: stake
            when: campaign stores
            hint: Evens that it comes back as four.
            campaign: {stores: -1}
            random:
              - {text: "{mate} comes home at dawn, pushing a trolley.", campaign: {stores: 4}}
              - {text: "{mate} comes home at dawn, in a blanket, and says that it was very close.", tie: mate owes you}
          - do: Sit behind and watch the hands
            command: watch
            hint: No winnings. You will learn where Stores keeps things.
            text: "{mate} plays for matches, and loses happily. You hear of three crates that do not exist."
            campaign: {who: you, perk: scrounger}
      - text: >-
          You get a look at {mate's} little book. Before every drop there is the same bet, with a Fleet bookmaker: fifty
          credits that {mate} will be killed, winnings to the squad. "I've never won a big one in my life," says
          {mate}. "It's the best armour there is."
        options:
          - do: Make {mate} call it off
            command: cancel
            hint: The stake comes back to the squad. {mate} will feel naked.
            text: The bookmaker is sorry to lose such a steady customer. {mate's} hands will not keep still.
            campaign: {stores: 2, who: mate, perk: shakes}
            remember: bet-off
          - do: Put a bit on yourself, the same way
            command: double
            hint: A requisition. It is nonsense, and you will both feel better.
            text: You get nine to two, which is insulting. You sleep like a baby.
            campaign: {stores: -1, who: you, perk: slow-pulse}
      - first:
          - when: remembered bet-off
            text: >-
              {mate} has placed a new bet, and shows you the slip as if it were a rash. It is on dying in bed, aged
              ninety, at five hundred to one. "I've never had to try for anything before," says {mate}. "How do you
              do it? Vegetables?"
            campaign: {who: mate, perk: long-legs, fate: "{actor} eats vegetables and crosses at the lights for sixty-five years. The bookmaker's granddaughter brings the money to the bedside."}
          - text: >-
              The bookmaker has come down in person to look at {mate}, who is now his best client and ought to have been
              dead in spring. He offers to close the account at a profit. {mate} doubles it. Recruits have started
              touching {mate's} sleeve before a drop.
            campaign: {who: mate, nickname: Evens, fate: "{actor} loses the same bet every week for fifty years, and dies without a penny, miles ahead."}
        options:
          - do: Cut the cards once more, for luck
            command: cut
            hint: High, and you win two requisitions. Low, and you lose two.
            random:
              - {text: "You turn up a king. {mate} has a three, and you are nearly sure that you saw it change.", campaign: {stores: 2}}
              - {text: "You turn up a four. {mate} is sorry, and means it, and takes the money.", campaign: {stores: -2}}
          - do: Say that you would rather have {mate} than the winnings
            command: rather
            hint: No money in it.
            text: '"At those odds?" says {mate}, and has to shuffle for a while.'
            tie: mate trusts you
    lives:
      text:
        - "{actor wins} a hotel, {actor:loses} it, and {actor:stays} on as the doorman."
        - "{actor gives} up betting, having used up all the luck."
        - "{actor works} out the odds against having come home, and {actor:keeps} the figure in a frame."
    dies:
      text:
        - "Everybody owed {actor?.name} money. It is all paid, to a puzzled aunt."
        - "The squad goes on dealing {actor?.name} in. The hand does rather well."
        - "{actor?.name}'s dice are tried afterwards, and turn out to have been honest."

  stoic:
    scenes:
      - text: >-
          Every evening {mate} goes behind the water tower, alone, for an hour. Tonight you are passing. {mate} is
          facing the wall and saying "Margaret", and getting as far as the M. It is not that {mate} has nothing to say.
          It has never been that.
        options:
          - do: Sit down and wait for the rest of the word
            command: wait
            hint: You must not help. It is harder than it sounds.
            check: {score: nerves, vs: 9, who: you}
            success: {text: 'It takes four minutes. "Same time tomorrow," says {mate}.', tie: mate trusts you}
            failure: {text: '"Margaret?" you say, kindly. {mate} looks at you, and goes in.'}
          - do: Go away, and keep others away
            command: guard
            hint: It costs a requisition to have the tower put out of bounds.
            text: A sign goes up about cholera. Nothing is said, but your pack is lighter on the next march.
            campaign: {stores: -1, who: mate, perk: pack-mule}
      - text: >-
          {mate} hands you a card. Margaret runs a ferry. They have sat on it together for six years. There is a
          one-minute call booked for Sunday, and a question to be asked, eleven words long. Underneath is written:
          YOU COULD READ IT FOR ME.
        options:
          - do: Read it for {mate}
            command: read
            hint: It will get asked. {mate} will think it a debt for life.
            text: You do it in six seconds. "Who is this?" says Margaret. "Well, tell {mate} I'll think about it."
            campaign: {who: mate, perk: shield}
          - do: Hand the card back, and buy ten more minutes
            command: minutes
            when: campaign stores >= 2
            hint: Two requisitions, and no promise that it will be enough.
            text: You wait outside. Through the door you hear nine minutes of nothing at all, and then a low voice, going on.
            campaign: {stores: -2}
            remember: asked-her
      - first:
          - when: remembered asked-her
            text: >-
              A ferry ticket comes in the post, with one word on the back. {mate} reads it for most of the afternoon.
              At supper {mate} stands, taps a mug, waits until the whole mess is silent, and says, "Well." There is
              not a dry eye.
            campaign: {who: mate, perk: few-words, nickname: Chatterbox, fate: "{actor} marries Margaret and works the ferry. Passengers complain that the two of them never stop talking."}
          - text: >-
              Margaret has written. She says that it was a nice voice, but not the one she has been waiting to hear,
              and that she is not going anywhere, except across. {mate} folds it small and sets off for the water tower.
            campaign: {who: mate, fate: "{actor} rides a certain ferry every day for two more years. One wet Tuesday, in midstream, it all comes out."}
        options:
          - do: Pay for a photograph to send her
            command: photograph
            hint: A requisition. It will need several tries.
            text: In the ninth, something is happening at one corner of the mouth. {mate} has a copy made for you.
            campaign: {stores: -1}
            tie: mate trusts you
          - do: Take {mate's} watches for a week
            command: watches
            hint: There are letters to write. Your ears will suffer, next to the guns.
            text: It comes to sixty pages. You had no idea that all that was going on in there.
            campaign: {who: you, perk: ringing}
            tie: mate owes you
    lives:
      text:
        - "{actor keeps} a lighthouse, and {actor:finds} it a bit sociable."
        - 'Asked by a grandchild what the war was like, {actor thinks} for a day and {actor:says}, "Long."'
        - "{actor builds} dry stone walls. They are expected to outlast the Federation."
    dies:
      text:
        - "The squad tries to collect everything that {actor?.name} ever said. It fits on a postcard, and all of it was right."
        - "Only afterwards does anyone find out who had been filling the canteens. It was {actor?.name}."
        - "There is a minute's silence for {actor?.name}. It is like having {actor?.name} back."

  rookie:
    scenes:
      - text: >-
          {mate's} mother believes that {mate} works in Stores, and has asked for a photograph. "She's got a heart,"
          says {mate}. "It only has to be me and some shelves. Could you be a man who's come about blankets?"
        options:
          - do: Hire the shelves, and come about blankets
            command: shelves
            hint: A requisition. {mate} will get to know the storeman.
            text: It comes out beautifully. The storeman says that {mate} has a feel for it, and leaves a crate unlocked.
            campaign: {stores: -1, who: mate, perk: scrounger}
          - do: Take one in armour, with the squad
            command: armour
            hint: She will know. {mate} will be one of you.
            text: You put {mate} in the middle. It stays in the envelope for three days, and then it is posted.
            tie: mate trusts you
            remember: mum-knows
      - text:
          - when: remembered mum-knows
            text: >-
              {mate's} mother has written, to you. She has looked at the photograph and picked you as the sensible one.
              She encloses a birth certificate, with the year ringed: {mate} is seventeen. She does not ask for anything.
          - >-
            A card has come for {mate}, care of Stores, with a badge on it that says 17 TODAY. {mate} puts a hand over it,
            too late, and looks at you.
        options:
          - do: Report it
            command: report
            hint: The papers will take all war. Until then {mate} is kept at the back, and will hate it.
            text: The adjutant says six to eighteen months. You put {mate} on running messages, away from the noise.
            tie: mate hates you
            untie: mate trusts you
            campaign: {who: mate, perk: long-legs}
            remember: sent-back
          - do: Keep quiet, and teach {mate} all you know
            command: teach
            hint: Whatever happens now is your doing.
            text: It takes less time than you had hoped. {mate} writes it on one arm.
            campaign: {who: mate, perk: point-man}
      - first:
          - when: remembered sent-back
            text: >-
              The order sending {mate} home as a child arrives on {mate's} eighteenth birthday, and is void. There is a
              cake made of biscuit. {mate} brings you the corner piece. "You were the only one who tried," says
              {mate}. "I'm still cross."
            untie: mate hates you
            tie: mate trusts you
            campaign: {who: mate, nickname: Junior, fate: "{actor} goes home, grows another two inches, and gets a job in a shop, with shelves."}
          - text: >-
              A new draft has come in. You hear somebody telling them, in a flat, tired voice, to tape their tags and
              never stand still. It is your speech. One of them asks how long the old hand has been in, and {mate}
              turns round.
            campaign: {who: mate, nickname: Grandad, fate: "{actor} is the youngest sergeant major in the Mobile Infantry. At home on leave, a woman opens the door and asks what the visitor wants."}
        options:
          - do: Make {mate} write home, properly
            command: home
            hint: A requisition for the fast post.
            text: It begins "Dear Mum, I am all right," and for once it goes on to say how that is managed.
            campaign: {stores: -1, who: mate, perk: slow-pulse}
          - do: Let {mate} walk in front from now on
            command: front
            hint: It has been asked for often enough. Whatever is meant for you will meet {mate} first.
            text: From behind, you notice, the helmet fits.
            campaign: {who: mate, perk: shield}
    lives:
      text:
        - "{actor goes} home a veteran, and {actor:is} asked for proof of age at the victory dance."
        - "{actor sleeps} in the old bedroom, under the model spaceships, on the floor."
        - "{actor lives} to be the last of the squad, and {actor:is} wheeled out every year to get the story wrong."
    dies:
      text:
        - "{actor?.name}'s mother is told that it was an accident in Stores."
        - "{actor?.name} does get the medal. You only had to do the one."
        - "In {actor?.name}'s kit is a school prize, for attendance."

  anyone:
    lives:
      text:
        - "{actor goes} home, and {actor:votes}, and {actor:sleeps} with the window shut."
        - "{actor drives} a school bus, and {actor:counts} heads at every stop."
        - "{actor stays} in, and {actor:becomes} the instructor that recruits do impressions of."
        - "{actor takes} a top-floor flat, a long way from the ground."
        - "{actor visits} the families, one by one. It takes a year and most of the gratuity."
        - "{actor is} played in the film by somebody taller."
        - "{actor opens} a café by a spaceport, and never {actor:charges} anyone with a new haircut."
        - "{actor has} an ordinary life, and {actor:is} astonished by it daily."
    dies:
      text:
        - "There is a brass plate for {actor?.name} in a school corridor, at the height of a child's eyes."
        - "{actor?.name}'s name is on the wall in Geneva, eleven metres up. You can hire binoculars."
        - "Somebody in the squad has a daughter, years later, and calls her {actor?.given}."
        - "{actor?.name}'s bicycle is still chained outside the recruiting office."
        - "A troopship is named after {actor?.name}, with one letter wrong."
        - "Flowers come for {actor?.name} every spring, from someone the family has never heard of."
        - "{actor?.name}'s helmet is issued three more times, and each owner comes home."
        - "At the reunions a glass is poured for {actor?.name}, and the waiters know to leave it."

evenings:
  - text: There is hot water for once. Nobody says anything for an hour.
  - text: The film tonight is about the Mobile Infantry. You cheer the bugs, who are at least played by professionals.
  - text: "{mate} cuts everybody's hair with the same enthusiasm. You now look like one family, and not a lucky one."
  - text: The post comes, five months of it at once. {mate} is engaged, jilted and forgiven in a quarter of an hour.
  - text: A class of six-year-olds has sent drawings of you stamping on bugs. In one you are being eaten, and it says GET WELL SOON.
  - text: It rains, real water, and the whole camp goes and stands in it with its mouth open.
  - text: Somebody asks who remembers how {late?} used to laugh. There are three versions, and it nearly comes to blows.
  - when: campaign result >= 2
    text: FedNet reports your victory, with a different squad in the picture. They do look as if they would have enjoyed it more.
  - when: not campaign result
    text: Nobody has lit the stove. After a time a cook you hardly know comes in, lights it, and goes away again.
  - text: You and {mate} share a watch, and try to pick out the Sun. You settle on one. It does not matter if it is wrong.
    tie: mate trusts you
  - text: A general inspects the camp. The stones are painted white for him, and the wounded are taken for a drive.

shop:
  - do: Send the wounded to Skadi
    command: hospital
    when: campaign injured and not remembered lost-skadi
    weight: 3
    hint: Every lasting wound is treated.
    text: ["They come back pink, mended and full of complaints about the cold.", "Skadi returns them with a note asking you to take more care of its work.", "Three days in clean sheets. They have to be fetched."]
    campaign: {stores: -1, treat: yes}
  - do: Bribe a Fleet surgeon
    command: surgeon
    when: campaign injured and remembered lost-skadi
    weight: 3
    hint: Every lasting wound is treated, at the price that Skadi kept down.
    text: ["He does it in a linen cupboard, between two admirals.", "He counts the chits before he washes his hands, and again after."]
    campaign: {stores: -3, treat: yes}
  - do: Draw extra bandoliers
    command: bandoliers
    hint: 20 more bursts on every mission.
    text: The storeman counts them out as if they were his teeth.
    campaign: {stores: -3, kit: bandoliers}
  - do: Order grenade vests from Foundry
    command: vests
    when: not remembered lost-foundry
    hint: 3 more grenades on every mission.
    text: The label says to keep them away from the body.
    campaign: {stores: -4, kit: grenade-vests}
  - do: Order a sniper rifle from Foundry
    command: rifle
    when: not remembered lost-foundry
    hint: For you, on every mission. Bugs pick on a special weapon.
    text: There is a note in the case from the woman who ground the lens. It says "Don't drop it".
    campaign: {stores: -4, kit: scope}
  - do: Borrow a nuke from Foundry
    command: nuke
    when: not remembered lost-foundry
    hint: A launcher and one warhead, for the next mission only.
    text: ["It is booked out as a sample.", "They would like the box back."]
    campaign: {stores: -3, kit: spare-nuke}
  - do: Lay in blood packs from Skadi
    command: blood
    when: not remembered lost-skadi
    hint: An extra pint each before every drop. +1D to running, for good.
    text: Each has the donor's name on it. Most of them are nurses.
    campaign: {stores: -2, kit: plasma-bags}
  - do: Buy the dockers' loading frames
    command: frames
    hint: +1D to Big and Dumb, and -1D to running, for good.
    text: You can lift a jeep. You sound like a drawer of spoons.
    campaign: {stores: -3, kit: frames}
  - do: Buy a Fleet aerial from Mire
    command: aerial
    when: not remembered lost-mire
    hint: +1D to Uplink, and -1D to Evasion, for good.
    text: It is twelve feet long and has a pennant that does not come off.
    campaign: {stores: -2, kit: long-aerial}
  - do: Send {mate} on the scouts' course
    command: course
    when: not remembered lost-marrow and not remembered scout-trained
    hint: The first fight of each mission starts with an edge.
    text: "{mate} is back from Marrow for two days before anybody notices."
    remember: scout-trained
    campaign: {stores: -4, who: mate, perk: pathfinder}
  - do: Send {mate} on the sappers' course
    command: sappers
    when: not remembered lost-marrow and not remembered sapper-trained
    hint: 2 home-made grenades on every mission.
    text: "{mate} comes back from Marrow without eyebrows, and asks you to save your tins."
    remember: sapper-trained
    campaign: {stores: -3, who: mate, perk: sapper}
  - do: Take Marrow's leadership course
    command: leadership
    when: not remembered lost-marrow
    hint: +1D to your Follow Me, for good.
    text: It is nine days of getting a barrel over a ditch. Annoyingly, it works.
    campaign: {stores: -4, who: you, perk: barrel}
  - do: Sign on a colonist who has seen bugs
    command: colonist
    when: squad < 8
    hint: In place of a raw replacement. Handy with machines, and a middling shot.
    text: ["The oath is taken on a seed catalogue.", "The form asks for a home address. That takes a moment."]
    campaign: {stores: -1, recruit: colonist}
  - do: Get an old sweat out of the stockade
    command: stockade
    when: squad < 8
    weight: 2
    hint: In place of a raw replacement. A dead shot, with steady nerves.
    text: ["The charge sheet comes too, in two volumes.", "The provosts help with the packing."]
    campaign: {stores: -4, recruit: old-sweat}
  - do: Pay for a Fleet raid from Mire
    command: raid
    when: not remembered lost-mire and campaign plan >= 3
    hint: The world that is hardest pressed is relieved.
    text: ["Six boats go out on a navigation exercise, and come back lighter.", "The pilots log it as weather."]
    campaign: {stores: -5, relieve: yes}
  - do: Plant a false diary for the bugs
    command: diary
    when: campaign plan >= 4 and not remembered diary-planted
    hint: The enemy's plan goes back a mark. It works once.
    text: You all contribute. According to the diary, the squad is fond of marching and afraid of soup.
    remember: diary-planted
    campaign: {stores: -5, plan: -1}
  - do: Take a crate of old grenades
    command: crate
    hint: 4 more grenades, for the next mission only.
    text: ["They are sweating a little. So is the man who sells them.", "The date on the lid has been corrected by hand.", "You are advised not to run with them."]
    campaign: {stores: -1, kit: sweaty-crate}
  - do: Stand the squad a hot dinner
    command: dinner
    hint: A Trooper Point each, as the next mission starts.
    text: ["It had four legs, the cook swears, and no more.", "There is an onion. It is passed round first, to be looked at.", "Somebody finds a cloth for the table, and everyone's language improves."]
    campaign: {stores: -1, kit: hot-dinner}
  - do: Take {mate} out for a drink
    command: drink
    when: not mate trusts you
    hint: You will have a friend, whatever you had before.
    text: ["It is made from boot polish. By the third you have heard all about {mate's} father.", "You and {mate} settle how the war should be run, and are helped home."]
    untie: mate hates you
    tie: mate trusts you
    campaign: {stores: -1}
