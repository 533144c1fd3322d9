# What the bulletins deny is getting closer, through five systems on the way in to home.

currency: Coupons
states: [quiet, uneasy, besieged, lost]
pace: {difficulty: 20, enemies: 24, postings: 80}

enemies:
  dowager:
    name: the Dowager
    about: The mother of every hive. She is following the evening bulletin to where it comes from.
    arrives:
      text: >-
        The evening bulletin announces that nothing very large is approaching. Nobody had asked. Afterwards a
        signals clerk shows you a chart of every place that the hives have taken, and lays a ruler along it.
        "They go wherever reception is best," she whispers. "Something's sending them up the beam. We call her
        {nemesis}." The ruler crosses five systems. Her thumb is on home.
    plan:
      - name: She sends out her daughters
        reached: 2
        text: >-
          The bulletin recommends this month's meteor showers, which are harmless and should not be approached.
          From the frigate's blister you watch one go by. The meteors are all the same size, and they are
          slowing down.
      - name: She begins to sing
        reached: 4
        text: >-
          There is a new note under the anthem, too low for the speakers. It comes up through the bunks.
          Fillings ache, water stands in rings, and nobody aboard sleeps more than an hour together. The
          bulletin says that citizens are too excited.
        campaign: {kit: sleepless}
      - name: She eats the convoys
        reached: 6
        text: >-
          The supply ship docks on time, on automatic. It is packed to the hatches with something like wet
          paper, and is towed into a sun. That evening the ration is raised from nine hundred grams to five
          hundred.
        campaign: {kit: half-rations}
      - name: She can be seen from home
        reached: 8
        text: >-
          Children in the capital have noticed a new star, and looking up is made an offence. But a thing that
          can be seen can be aimed at. Four hundred warships are ordered to the source of the attacks, which has
          saved them most of the journey. You may join them when you are ready.
      - name: She comes into season
        reached: 10
        text: >-
          The new star has grown a ring. Through the gunnery telescope the ring is made of eggs, each the size
          of a shuttle, and the nearest have begun to turn toward home. The fleet cannot wait for you any
          longer.
        remember: plan-complete
    lieutenants:
      - name: the Midwife
        about: A pale queen who lays nothing. She goes ahead of her mother, and gets places ready.
        meets:
          - text: >-
              The survey pictures show something long and white going from door to door, days ago, measuring.
              Whatever else is down there, she has stirred it up, and will watch from a
              distance. Spoil her work, and she may show herself. The pilots call her {first-lieutenant}.
          - text: >-
              {first-lieutenant} has been here before you, dragging the side that you burned. This time she has
              scraped out ten small hollows by the landing ground, and lined them.
        scenes:
          - title: Turning down the beds
            text: >-
              There is a sound ahead like someone smoothing a sheet. The Midwife is thirty feet long, and most of her
              is round the corner. She is lining a hollow with something soft, and has one egg tucked under her chin.
              She has not troubled to look at you. A fuel line runs along beside her, sweating at a joint.
            things:
              egg: {words: [hollow, line, joint], text: "The lining is hair. She has sorted it by colour."}
            options:
              - do: Creep up and open the joint
                command: joint
                hint: If she hears, she goes home whole, and waits at her mother's door.
                check: {ability: cn, vs: 2}
                success:
                  text: >-
                    {actor gives} it three turns and a match. It takes her all down one side. She does not run until
                    she has moved the egg into the shade.
                  set: bested
                failure:
                  text: >-
                    The spanner rings. She moves {actor} out of the way, quite gently, and it breaks something. Then
                    she pours herself down a crack.
                  effect: {who: actor, hurt: 2d6}
              - do: Shoot the line from here
                command: shoot
                hint: Certain. The fire will reach all of you.
                effect: {who: everyone, hurt: 1d3, burn: yes}
                text: >-
                  The air lights. When you can see again she is dragging herself off with one side black, and the egg
                  held clear.
                set: bested
              - do: Go by while she is busy
                command: pass
                hint: Nothing hunts near her, so it saves time. She finishes the bed.
                tick: time -1
                text: You step over her, one at a time. She lifts a coil to let the last of you through.
          - title: Ten small hollows
            text: >-
              The Midwife has been waiting for you, with her burned side to the wall. She has dug a row of hollows,
              each the length of a marine, and she pats the first. You are very tired. It comes to you that you have
              been tired since you were decanted, and that nobody else has ever noticed. One of the squad has started
              undoing a boot.
            things:
              hollows: {words: [row, wall], text: "They are warm. Yours has a place for the shoulder that you sleep on."}
            options:
              - do: Lie down, with a flare in your fist
                command: refuse
                hint: You must get up again. If you have to be dragged out, she is done with you until the end.
                check: {ability: wp, vs: 3}
                success:
                  text: >-
                    {actor lets} her bend close, and puts it in the old burn. She does not strike back. From then on
                    you can hear her behind you, at a distance, following.
                  set: bested
                failure:
                  text: >-
                    The others get {actor} out by the ankles, with some of the lining attached. She looks at you all,
                    disappointed, and goes.
                  effect: {who: actor, hurt: 2d6}
              - do: Fill them in, in front of her
                command: fill
                hint: Certain. It takes a long time, and she screams throughout.
                tick: time
                edge: -1
                text: >-
                  She digs out the first while you are filling the last, and then stops. She has nothing else to do.
                  When you move off, she follows.
                set: bested
        beaten:
          - text: >-
              The surgeon asks to see the helmet tape of {first-lieutenant} again. He stops it at the part with the
              egg, and goes for a walk.
          - text: >-
              {first-lieutenant} followed you up from {site}, on the outside of the shuttle, and is frozen to
              it. The deck crew have chained her down. One eye has thawed. The surgeon wants her glands, and the
              Ministry wants her for the six o'clock news.
            options:
              - do: Give her to the surgeon
                command: surgeon
                hint: Her scent would pass you through her mother's door. There is no pay in it.
                text: It comes to one jam jar, and smells of warm milk. She watches him label it.
                remember: safe-conduct
              - do: Burn her for the cameras
                command: burn
                hint: Three coupons, and the plan is set back. Her mother will know who did it.
                text: It takes two takes. That night, on every world that she had made ready, the hives stand still and scream.
                campaign: {stores: 3, plan: -1}
                remember: first-burned
        wins:
          text:
            - >-
              The last picture from {site} shows {first-lieutenant} going over the ground where you fought,
              picking things up and tucking them in.
            - >-
              A parcel follows you up from {site}, wrapped in resin. {first-lieutenant} has returned a glove
              that you dropped. It is warm, and you burn it unopened.
      - name: Commissioner Blythe
        about: The Ministry's man for calm. Wherever he has been, the lifeboats are locked.
        meets:
          - text: >-
              {second-lieutenant} of the Ministry of Morale has just left, in a cream suit. He has had the
              sirens taken down and the sentries stood easy, since they were worrying people. He wishes you a
              restful visit.
          - text: >-
              {second-lieutenant} has got here first again, with a tic under one eye and a smaller yacht. He has
              had your landing time announced over every loudspeaker, to show that there is nothing to hide
              from.
        scenes:
          - title: Nothing to see
            text: >-
              A cream suit is standing in the wreckage with a camera crew. Commissioner Blythe has come back for one
              more shot. "Marines!" he says. "Splendid. Stand just there, in front of that, so that it doesn't show,
              and tell the people at home how quiet it is." It is going out live. The thing that you are to stand in
              front of still has its shoes on.
            things:
              camera: {words: [shoes, crew], text: "The cameraman has been crying, and has learned to do it without shaking the picture."}
            options:
              - do: Say your line, and step aside
                command: aside
                hint: It must look like an accident, or he cuts away and keeps clear of you until the end.
                check: {ability: cr, vs: 2}
                success:
                  text: >-
                    "All quiet," {actor says}, and bends to do up a boot. Nine billion people see it for four seconds.
                    Something starts to jump under his eye.
                  set: bested
                failure:
                  text: >-
                    He has the picture on a kitten before {actor has} moved. His guards explain the mistake
                    afterwards.
                  effect: {who: actor, hurt: 1d6}
              - do: Pick it up and show them
                command: tell
                hint: Certain. His guards will club you, and you will be fined 200.
                effect: {hurt: 1d6, credits: -200}
                text: >-
                  You get as far as its name, which is on a label in its coat. He is still smiling when they cut, but
                  only on one side.
                set: bested
              - do: Stand there and smile
                command: smile
                hint: There is a fee of 400. He is promoted.
                effect: {credits: 400}
                text: You are very good. He says that he will not need to trouble you again.
          - title: The keys
            text: >-
              Commissioner Blythe is hurrying the other way with a suitcase, and for once he has no cameras. His yacht
              is on a timer. The keys of every lifeboat in the district are on a ring at his belt, and he is holding
              them so that they will not chink. "Just stretching my legs," he says. Somewhere behind him, people are
              knocking on a hatch.
            things:
              keys: {words: [ring, suitcase], text: "There are sixty keys. The suitcase is too light to hold anything but suits."}
            options:
              - do: Ask him for a few words on calm
                command: interview
                hint: He never could resist. If he does, he is away, and waiting at the end.
                check: {ability: cr, vs: 2}
                success:
                  text: >-
                    {actor holds} out a torch like a microphone. He has reached his third point when the yacht goes up
                    without him. He hands over the keys, and asks where you have parked.
                  set: bested
                failure:
                  text: '"Another time," he says, and shoots {actor} with a very small cream pistol.'
                  effect: {who: actor, hurt: 1d6}
              - do: March him back to unlock every boat
                command: march
                hint: Certain. There are sixty.
                tick: time 2
                text: >-
                  He hears the yacht leave at about the fortieth. He does the rest without being pushed, and when you
                  look round he has gone to find somewhere to hide.
                set: bested
        beaten:
          - text: >-
              {second-lieutenant} has been moved to an office with no window. He sends you a basket of fruit, with a
              thumb pushed into each piece.
          - text: >-
              {second-lieutenant} is found in your shuttle's locker, having missed his yacht at {site}. He has
              known about her for six years. "There are boats for one in nine hundred," he says. "What would you
              have told them?" He has his seal of office in a sock.
            options:
              - do: Have him say it all into a recorder
                command: confess
                hint: People would believe that voice, if you ever had a transmitter.
                text: He talks for three hours, with figures. Afterwards he sleeps like a child, and in the morning they come for him.
                remember: confession
              - do: Keep his secret, and his seal
                command: seal
                hint: It can move a garrison now, and delay a fleet later. He goes free.
                text: You stamp an order, and four thousand troops change course. It is horribly easy. He asks if he may keep the sock.
                campaign: {relieve: yes}
                remember: blythe-seal
        wins:
          text:
            - >-
              {second-lieutenant} is on the evening bulletin, in front of a painting of {site}. He has never
              seen the place looking better.
            - >-
              {second-lieutenant} writes to thank you for your visit to {site}. He has corrected your report,
              and it now fits on a postcard.
    epilogue:
      success:
        text:
          - when: remembered truth-told
            text: >-
              {nemesis} burns for a year, and everybody knows what the light is. People take their children up
              on the roofs to see it. The Ministry issues a denial, and it is read out in bars, for laughs.
          - >-
            {nemesis} burns for a year, and is explained as a festival. The hives wander off, with nobody to
            sing to them. Every evening at six the bulletin goes out as strongly as ever, in all directions, to
            whatever else may be listening.
      partial:
        text: >-
          {nemesis} passes home by the width of a few weeks, and goes on into the dark. Astronomers are asked
          not to work out whether her path is a curve. One does, and takes early retirement, and has no
          children.
      failure:
        text: >-
          {nemesis} arrives in the spring. The bulletin continues for eleven days more, with the weather and the
          output of shoes. On the twelfth there is only a low note, and those who are left find that they can
          sleep to it.

  proofreader:
    name: the Proofreader
    about: The thing that the Greys work for. Whatever the bulletin says, it goes and makes true.
    arrives:
      text: >-
        The bulletin denies the loss of Little Patience, since there was never any such colony. You served
        there. A navigator takes you aside and shows you the place through her telescope: no ruins, no planet,
        and the other orbits closed up neatly. "Something believes the news," she says. "It's correcting the
        rest to match." She calls it {nemesis}. It has five systems to get through before home.
    plan:
      - name: It corrects the charts
        reached: 2
        text: >-
          The bulletin says that the frontier has not moved. By morning there are forty fewer stars beyond it,
          and so it has not. The navigator has started drawing the constellations on her arm, in ink, and
          checking them at meals.
      - name: It corrects your papers
        reached: 4
        text: >-
          The bulletin says that no marines have been needed lately. Your pass goes blank in your pocket.
          Sentries whom you have known for a year ask you politely who you are, and ask again on the way out.
        campaign: {kit: unlisted}
      - name: It corrects the dead
        reached: 6
        text:
          - when: losses
            text: >-
              The bulletin says that there have been no casualties. The squad photograph is narrower than it
              was. You say "{late?}" aloud, and for most of a minute it is only a noise. You all begin writing
              things on your hands.
          - >-
            The bulletin says that there have been no casualties, ever. The memorial wall on C deck is smooth.
            An old cook stands in front of it with some flowers, embarrassed. You all begin writing things on
            your hands.
        campaign: {kit: gaps}
      - name: It reaches the last page
        reached: 8
        text: >-
          The Ministry has drafted its message for the Republic's anniversary, which says that citizens have
          nothing left to want, or fear, or do. Somebody in the Admiralty has understood what that would mean.
          Four hundred warships are ordered to the source. You may join them when you are ready.
      - name: It starts on home
        reached: 10
        text: >-
          The bulletin says that there is no overcrowding in the capital. The next day there are seats on all
          the trams. Nobody there can think why they have so many cups. The fleet cannot wait for you any
          longer.
        remember: plan-complete
    lieutenants:
      - name: the Usher
        about: A tall Grey with a list. It visits each place beforehand, to see what will have to go.
        meets:
          - text: >-
              On the way down you pass a Grey, twice the usual height, standing on nothing with a long strip
              of paper. It looks in at each porthole and makes a small mark. The pilots call it
              {first-lieutenant}. It leaves the fighting to its help.
          - text: >-
              {first-lieutenant} is waiting above the landing ground, with its list in the hand that you
              left it. It has brought more help. "You again," says the inside of your head. "You should have been
              taken out."
        scenes:
          - title: If you would just wait here
            text: >-
              The Usher is standing a foot above the ground, ticking things. It ticks a door, and there has always
              been a wall there. It ticks a crate. It works along towards you without any malice, and turns over the
              page. "Ten," says the inside of your head. "Is that everyone?" To write, it has to bring one hand all
              the way into the world.
            things:
              hand: {words: [pencil, list, page], text: "The hand casts a shadow. The rest of it does not."}
            options:
              - do: Shoot the hand as it writes
                command: hand
                hint: There is one instant. Miss it, and it has no more need of you until the end.
                check: {ability: cb, vs: 2}
                success:
                  text: >-
                    {actor fires} on the downstroke. The hand drops, with the pencil in it, and goes on trying to tick
                    the floor. The rest leaves.
                  set: bested
                failure:
                  text: It ticks the bullet. Then it ticks something of {actor's}, on the inside, and moves on.
                  effect: {who: actor, hurt: 2d6}
              - do: Take hold of the pencil
                command: grab
                hint: Certain. You will not get all of your own hand back.
                effect: {hurt: 2d6}
                text: >-
                  It is like gripping a wire in a frost. Somebody brings down a spade, and the grey hand comes away in
                  yours.
                set: bested
              - do: Tell it that it has missed a bit, up ahead
                command: point
                hint: It removes what is in your way. It keeps its hand.
                tick: time -1
                text: It thanks you. The way on is much shorter now, and you try not to wonder who lived in the rest.
          - title: A discrepancy
            text: >-
              The Usher is waiting with its list clamped under the stump. It has been through this place twice, and
              the total will not come out. "One of you is a mistake," it says, behind your eyes. "It would save time
              if you said which." It is holding the page low enough to read. The columns go down further than the
              paper does.
            things:
              list: {words: [page, columns, stump], text: "You are on it. So is a marine whom you have never heard of, between two that you have."}
            options:
              - do: Check its working
                command: audit
                hint: Find the slip, and it dares not go home. Fail, and it corrects you and is there at the end.
                check: {ability: in, vs: 3}
                success:
                  text: >-
                    {actor shows} it where it has carried one with the hand that it no longer has. Everything since is
                    wrong. It sinks until its feet touch the ground.
                  set: bested
                failure:
                  text: "{actor reads} too far down. It takes back the page, rounds you off, and goes."
                  effect: {who: actor, hurt: 2d6}
              - do: All say "Me"
                command: all
                hint: Certain. It will take a little from each of you, to check.
                effect: {who: everyone, hurt: 1d3}
                text: >-
                  It tries you one by one, and every answer is true. It writes a total, and looks at it, and you feel
                  it become afraid.
                set: bested
        beaten:
          - text: >-
              The hand of {first-lieutenant} is kept in a jar in the sick bay. It has ticked the jar several times,
              but it has no ink.
          - text: >-
              {first-lieutenant} has given itself up. It got {site} wrong, and dares not go back. It sits folded
              in the brig with its list on its knees, and mentions that it has the authority to make one
              amendment.
            options:
              - do: Have it mark the squad as already dealt with
                command: mark
                hint: Its master's doorkeepers will not be able to see you. It helps nobody else.
                text: It draws ten short lines. You feel nothing. For some days the mess doors are slow to open for you.
                remember: safe-conduct
              - do: Have it strike out itself and its list
                command: strike
                hint: A system is relieved, and the plan set back. Its master will notice you.
                text: It thanks you. Then you are standing in an empty brig with a tray, wondering who the tray was for.
                campaign: {relieve: yes, plan: -1}
                remember: first-burned
        wins:
          text:
            - >-
              As you leave {site}, {first-lieutenant} is working its way along the horizon. There is less
              horizon behind it.
            - >-
              There is a small pencil tick on the shuttle's door when you get back from {site}.
              {first-lieutenant} has very neat writing. It does not wash off.
      - name: Private Ames
        about: She says that she was in your squad until she was corrected. She runs its errands, to be remembered by something.
        meets:
          - text: >-
              A woman comes on the squad channel and asks after everyone by name. She is {second-lieutenant},
              she says; she had the bunk over yours. Nobody has heard of her. "No," she says. "Well. I've told
              them where you're landing."
          - text: >-
              {second-lieutenant} is on the channel again. Since she let you go it has taken away her face, and
              her voice is flat with it. "I've had to tell them again," she says. "Do you still sleep with your
              boots on?"
        scenes:
          - title: The bunk above
            text: >-
              A marine in your squad's flashes is kneeling in the way with a rifle, and has had you in her sights for
              some time. "It's Ames," she says. "I'm to hold you up until they come. You used to take the top off my
              egg." Nobody knows her. She has a burn on her thumb, from a stove, and you have the other half of the
              same burn.
            things:
              burn: {words: [thumb, rifle, flashes], text: "The two marks line up. You had always thought that you did yours alone."}
            options:
              - do: Try to remember her
                command: remember
                hint: It is like pressing on a broken bone. Fail, and she stops asking until the end.
                check: {ability: wp, vs: 2, who: you}
                success:
                  text: >-
                    "You snore," you say. You have no idea how you know. She lowers the rifle, and stands there with
                    her mouth open, and lets you by.
                  set: bested
                failure:
                  text: You guess, and she sees that it is a guess. She fires once, low, and is not there.
                  effect: {hurt: 1d6}
              - do: Walk up to her with your thumb out
                command: walk
                hint: Certain. She will shoot you once before she stops.
                effect: {hurt: 2d6}
                text: >-
                  She puts her thumb against yours. "It'll take something off me for this," she says. "Go on, quick."
                set: bested
              - do: Say that of course you remember, and ask the way
                command: pretend
                hint: She tells you a short cut. She will work out that you lied.
                tick: time -1
                text: She is so pleased that she draws you a map. You find it later, and wonder who did it.
          - title: Roll call
            text: >-
              There is one too many in the file. You count again, and it is the one at the back, with a smooth place
              under the helmet. "I'm meant to tell it when you get there," says Private Ames, from somewhere in the
              smoothness. "I just thought I'd walk with you a bit." Already the others are starting to look through
              her, and so are you.
            things:
              helmet: {words: [face, file], text: "Your eyes slide off. The chinstrap is done up the way that your squad does it."}
            options:
              - do: Call the roll, with her in it
                command: call
                hint: The name will not want to be said. Lose it, and she goes back to it for good.
                check: {ability: wp, vs: 3}
                success:
                  text: >-
                    {actor gets} it out, between two others, with a nosebleed. There is a long gap. "Here," she says.
                    She does not make her report.
                  set: bested
                failure:
                  text: >-
                    {actor reaches} the place, and coughs, and goes on to the next. The count comes out right. They
                    know that you are coming.
                  edge: -1
              - do: Cut her name into your arm
                command: cut
                hint: Certain. It has to be deep, or it heals into something else.
                effect: {hurt: 2d6}
                text: >-
                  Four letters. She watches you do each one. "You've done the S backwards," she says, and switches off
                  her radio.
                set: bested
        beaten:
          - text: >-
              Tonight you look at the bunk over yours, where you keep the spare blankets. AMES is scratched on the
              rail, and under it, in your writing, SNORES.
          - text: >-
              {second-lieutenant} walked aboard at {site}, past sentries who forgot her as she went by. She is
              sitting on the spare blankets. "I can't do it any more," she says. "You could give me a name. Any
              old one. Or I could go back, and leave a door open for you."
            options:
              - do: Put her on the roll, under a dead marine's number
                command: enrol
                hint: One more rifle, who can swear to what it does. You will have nobody inside.
                text: It takes a blank tag and a punch. By morning there is a face to go with it, not the old one, and everybody says hello.
                campaign: {recruit: rifleman}
                remember: ames-back
              - do: Send her back to it
                command: back
                hint: She will be beside it on the day. You will forget that you asked.
                text: >-
                  "That's what you said last time," she says, and gets down. Later you find that somebody has
                  folded the blankets.
                remember: ames-inside
        wins:
          text:
            - >-
              "Sorry," says {second-lieutenant}, as {site} falls behind. "It lets me have a birthday, if I do
              well." By supper you have to look up who she is.
            - >-
              Somebody has made your bunk while you were at {site}, the way you like it. The note says that it
              was nothing personal, and is signed by {second-lieutenant}.
    epilogue:
      success:
        text:
          - when: remembered truth-told
            text: >-
              The last thing that {nemesis} ever heard was the truth, and it had time to make a little of it so.
              Little Patience is back, with its washing out. The people there want to know why nobody has
              written.
          - >-
            {nemesis} is gone, and what it took stays taken. The bulletins are merely lies again. You had not
            expected to find that such a comfort.
      partial:
        text: >-
          {nemesis} goes quiet, a long way out, with nothing new to read. Now and then a street is shorter than
          it was. You keep a list of everyone you know, and go through it on Sundays, and it always seems
          complete.
      failure:
        text: >-
          The anniversary message goes out on time, and {nemesis} attends to it. There is no want in the
          Republic now, and no fear. The lights come on in the evening in all the clean, quiet towns. It is a
          golden age.

sites:
  vigil:
    name: Vigil
    worth: the listening posts
    place: station
    lost:
      text: >-
        The listening posts of Vigil report a contact, then its size, then a request that somebody check the
        figure. The bulletin says that they have been closed for lack of anything to hear. The fleet will have
        to go in blind.
    epilogue:
      text:
        - {when: remembered lost-vigil, text: "Vigil's last warning is still travelling outward, and will reach somebody."}
        - The listeners of Vigil are fined for having been right, and frame the receipt.
  bounty:
    name: Bounty
    worth: a coupon each mission
    place: colony
    lost:
      text: >-
        The grain ships from Bounty stop coming. The bulletin has a doctor on to explain the dangers of bread.
        In the galley a girl from there goes on peeling the same potato until somebody takes it away.
    epilogue:
      text:
        - {when: remembered lost-bounty, text: Bounty is still on the cereal packets.}
        - Bounty has a wet summer and a fair crop, and complains of both.
  cradle:
    name: Cradle
    worth: the surgeons and specialists
    place: station
    lost:
      text: >-
        Cradle goes dark with ninety thousand in the tanks, a week from waking. The surgeons stayed to turn up
        the sedative. Most of the squad were born there, and nobody wants the lights out tonight.
    epilogue:
      text:
        - {when: remembered lost-cradle, text: "There are no more batches from Cradle, and no more dogs called Pepper."}
        - A batch wakes on Cradle with no war to go to, and is taught plumbing.
  anvil:
    name: Anvil
    worth: the arms works
    place: mine
    lost:
      text: >-
        Anvil exceeds its quota on the last day, because nobody has been given permission to leave. The final
        crate reaches you a week later. Under the packing, where the rifles should be, they have put their
        children's school reports.
    epilogue:
      text:
        - {when: remembered lost-anvil, text: The furnaces of Anvil take nine years to cool.}
        - Anvil's working week is cut to fifty-nine hours, in gratitude.
  doorstep:
    name: Doorstep
    worth: the fleet's anchorage
    place: hulk
    lost:
      text: >-
        The anchorage at Doorstep is caught with its boilers cold. The bulletin shows last year's review. The
        ships that got away have no fuel to loiter and no shells to spare, and on the day they will not be able
        to wait for you.
    epilogue:
      text:
        - {when: remembered lost-doorstep, text: "The wrecks at Doorstep can be seen from home, and are called a comet."}
        - At Doorstep there is a bar where your money is no good.

jobs:
  auditor: {titles: [One Survivor, Persons of Value], pitch: Somebody important is still behind a door.}
  bulletin: {titles: [Normal Service, Do Not Adjust Your Set], pitch: A relay has stopped spreading good news.}
  headcount: {titles: [All Present, Old Friends], pitch: A routine patrol needs only to come home.}
  psi-monk: {titles: [A Vow of Silence, Do Not Wake Her], pitch: An adept in perfect health needs escorting.}
  salvage-pirates: {titles: [Rights of Salvage, First on the Scene], pitch: Some looters are to be arrested.}
  sunrise: {titles: [Urban Renewal, A Brighter Tomorrow], pitch: A bomb wants carrying downstairs.}
  exhibit: {titles: [Exhibit A, An Object of No Interest], pitch: Something old has been dug up.}
  runt: {titles: [Alive If Possible, The Runt], pitch: The laboratories would like a small one.}
  seventh: {titles: [Absent Without Leave, Until Relieved], pitch: A mislaid squad is still calling in.}
  tidy: {titles: [Nothing Happened Here, A Clean Record], pitch: A recording needs erasing.}
  tithe: {titles: [The Yellow Line, The Short Straw], pitch: Spend a night somewhere remarkably quiet.}
  two-wars: {titles: [Somebody Else's War, The Enemy of My Enemy], pitch: Carry a parcel between two armies.}

rewards:
  coupons: {name: 2 coupons, again: yes, campaign: {stores: 2}}
  relief:
    name: another system relieved
    risk: high
    text:
      - The garrison of {site} can now be spared, and is sent where it was never needed.
      - A cruiser that was waiting to sterilise {site} finds itself with a free week.
      - Volunteers from {site} go next door to help, in their own boats, against advice.
    campaign: {relieve: yes}
  setback:
    name: its plan set back
    risk: high
    text: >-
      You broke a repeater mast at {site}, by accident. For nine days no bulletin goes outward, and for nine
      days nothing comes closer.
    campaign: {plan: -1, stores: 1}
  deck-plans:
    name: plans of the source
    text: >-
      A pensioner at {site} hears where the attacks come from, and goes up to the attic. He helped to build
      something that was sent there. He still has the drawings, with the drains in red.
    remember: deck-plans
  marker:
    name: a target marker that works
    risk: [usual, high]
    text: >-
      A fitter at {site} opens a fleet target marker to show you the sawdust. Then she builds you a real one,
      out of her own radio, and will not give her name.
    remember: true-marker
  reel:
    name: the film that was cut
    text: >-
      A projectionist at {site} was told to burn everything cut from the newsreels. He has spliced it together
      instead. It runs for five hours, and he asks you not to watch it alone.
    remember: uncut-reel
  bell:
    name: a monk's bell, against voices
    text: >-
      An old psi-monk at {site} unties a bell with no clapper from her wrist. When she shakes it, a muttering
      that you had taken for your own thoughts stops.
    remember: quiet-bell
  charge:
    name: a fusion charge, for the end
    risk: [usual, high]
    text: >-
      The engineers at {site} were issued one fusion charge, for themselves, in case. They will not be needing
      it now. It comes in a knitted cover.
    remember: fusion-charge
  pilot:
    name: a pilot who will wait
    risk: [usual, high]
    text: >-
      A shuttle pilot's mother lives at {site}, and goes on doing so. He finds you in the mess. "Wherever it
      is," he says. "However late you are."
    remember: pilot-promise
  back-pay:
    name: 800 credits
    risk: low
    text: The paymaster at {site} had you down as dead, and is so sorry that he pays the death grant anyway.
    effect: {credits: 800}

perks:
  # What the enemy imposes.
  sleepless: {name: no sleep, about: -1d to Coordination and Nature., hinders: [cn, nt]}
  half-rations: {name: improved rations, about: -1d to Strength and Movement., hinders: [st, mv]}
  unlisted: {name: blank papers, about: -1d to Corruption., hinders: cr}
  gaps:
    name: gaps in the memory
    about: Each mission starts at -1d.
    comes: mission
    does:
      text:
        - You read the orders off the back of your hand. Some of it has rubbed away.
        - There is a drill for leaving the shuttle. Whoever taught it to you never existed.
        - Everyone leaves a space in the file, and nobody knows for whom.
        - You call the roll from your wrist, and stumble over a name that you have known for months.
      edge: -1

  # Kit.
  plasma-bags:
    name: real blood
    about: Once a mission, after a fight, the hurt squad heals 1d6 each.
    comes: aftermath
    does:
      when: wounded
      text: [The cold bags go round. They are marked OFFICERS., You hang the blood from a rifle and take turns., Somebody has been keeping the blood warm in an armpit.]
      effect: {who: everyone, heal: 1d6}
  sights:
    name: sights that line up
    about: +1d in the opening round of each mission's first fight.
    comes: fight
    does: {edge: 1}
  intercepts:
    name: the uncensored forecast
    about: Each mission starts at +1d.
    comes: mission
    does: {edge: 1}
  jacks: {name: hydraulic jacks, about: +1d to Strength., helps: st}
  soft-soles: {name: soft-soled boots, about: "+1d to Coordination, and -1d to Strength.", helps: cn, hinders: st}
  tablets: {name: contentment tablets, about: "+1d to Willpower, and -1d to Nature and Movement.", helps: wp, hinders: [nt, mv]}
  manuals: {name: the banned manuals, about: "+1d to Intellect, and -1d to Corruption.", helps: in, hinders: cr}
  sponsor:
    name: a sponsor
    about: 200 credits each mission.
    comes: mission
    does: {effect: {credits: 200}}

  # Moves.
  roll-call:
    name: Everybody Answer
    about: Once a mission, the squad has +1d in a fight's first round.
    learned: wp
    comes: fight
    does:
      text: ["{actor calls} the roll, quite slowly, and the muzzles stop wandering.", "{actor says} each name once, and gets each one back.", "{actor asks} who is here. It helps to say."]
      edge: 1
  walk-it-off:
    name: Not Authorised to Die
    about: Once a mission, after a fight, the hurt squad heals 1d4 each.
    learned: [wp, lf]
    comes: aftermath
    does:
      when: wounded
      text: ["{actor tells} the wounded that their applications have been refused.", "{actor goes} along the wounded, asking to see their permits.", "{actor starts} walking, and the wounded find that they can."]
      effect: {who: everyone, heal: 1d4}
  small-print:
    name: Read the Annexe
    about: Each mission starts at +1d.
    learned: in
    comes: mission
    does:
      text: ["{actor has} read the part of the orders that was stapled shut.", "{actor holds} the briefing to the light, and {actor:reads} what was blacked out.", "{actor has} counted the body bags, and {actor:knows} what to expect.",
             "{actor has} been through the briefing officer's bin.", "{actor notices} which word the briefing keeps avoiding.",
             "{actor has} looked up what happened to the last squad.", "{actor reads} the orders backwards, and they make sense."]
      edge: 1
  field-repair:
    name: Spare Parts
    about: Once a mission, after a fight, salvages 150 credits.
    learned: in
    comes: aftermath
    does:
      text: ["{actor goes} over the ground with a screwdriver and a sack.", "{actor finds} something that still has its copper in.", "{actor stays} behind a minute, unscrewing things."]
      effect: {credits: 150}
  two-sets:
    name: Two Sets of Books
    about: Earns a coupon on each mission with a fight in it.
    learned: cr
    comes: aftermath
    does:
      text: ["{actor reports} the loss of a field kitchen that you never had.", "{actor writes} off the same generator again.", "{actor notes} that the piano was destroyed by enemy action."]
      campaign: {stores: 1}
  duct-rat: {name: Duct Rat, about: +1d to Coordination., learned: cn, helps: cn}
  door-opener: {name: Load-Bearing, about: +1d to Strength., learned: st, helps: st}
  first-out: {name: Already Leaving, about: +1d to Movement and Nature., learned: [mv, nt], helps: [mv, nt]}
  one-round: {name: One Round, about: +1d to Combat rolls outside a fight., learned: cb, helps: cb}
  straight-face: {name: Straight Face, about: +1d to Corruption., helps: cr}
  nothing-left: {name: Seen Worse, about: +1d to Willpower., helps: wp}
  own-mind: {name: Asks Why, about: +1d to Intellect., helps: in}

  # Wounds.
  burned-hands: {name: burned hands, about: -1d to Coordination and Combat rolls until treated., hinders: [cn, cb], scar: no fingerprints}
  bad-lung: {name: a scorched lung, about: -1d to Strength and Movement until treated., hinders: [st, mv], scar: a whistle on the stairs}
  night-terrors: {name: night terrors, about: -1d to Willpower until treated., hinders: wp, scar: a habit of checking ceilings}
  ringing: {name: a cracked skull, about: -1d to Intellect and Nature until treated., hinders: [in, nt], scar: a plate stamped with the Republic's crest}

debrief:
  - first:
      - {when: not remembered lost-bounty, campaign: {stores: 2}}
      - campaign: {stores: 1}

deeds:
  wound:
    text:
      - >-
        The sick bay has a form with two boxes, WELL and VERY WELL. The orderly looks at {actor} for some time,
        and ticks the first.
      - >-
        {mate} kept a thumb in the hole all the way up to orbit, and has to be told twice that {actor} can have
        it back.
      - It is not until the armour comes off that anyone sees how much of {actor} it was holding together.
      - >-
        {actor wakes} on a trolley with a label on one toe. {mate} is standing over it, refusing to let the
        porter by.
      - The surgeon has four minutes for each marine. {actor gets} six, and a lollipop.
      - "{mate} sits up three nights with {actor}, changing the dressings and lying about the smell."
    also: {when: here mate, tie: mate saved actor}
  blame:
    when: fallen and here mate
    text:
      - >-
        The inquiry finds that nobody was at fault, since nobody died. {mate} was there, and looks at {actor}
        across the empty place where {fallen?} sat.
      - "{mate} has drawn it on the table in spilt tea: here was {fallen?}, and here, too late, was {actor}."
      - "{mate} cleans {fallen?}'s rifle, and leaves it on {actor's} pillow."
      - >-
        "It could have happened to anyone," says {mate}. "But it happened to {fallen?}." {actor is} not passed
        the salt.
      - '{mate} asks for a bunk further from {actor}. Under Reason, the form says only "{fallen?}".'
      - >-
        {mate} has the helmet tape of the day that {fallen?} died, and keeps stopping it at the part with
        {actor} in.
    tie: mate hates actor
  nickname:
    text:
      - Names other than those issued are forbidden. {actor is} "{nickname}" by lights out.
      - The laundry comes back with one bundle marked "{nickname}". Everybody points at {actor}.
      - A cook who was not even there calls {actor} "{nickname}", and gives an extra ladle.
      - Somebody has been at {actor's} locker with a hot wire. It says "{nickname}", and it is spelt right.
      - The story has been round the frigate twice, and grown. {actor comes} out of it as "{nickname}".
      - The political officer wants to know who "{nickname}" is. Nobody looks at {actor}, very hard.
      - '"Ask {nickname}," says someone at supper, and {actor looks} up before thinking.'
      - The pilot has chalked "{nickname}" over one seat in the shuttle, and will let only {actor} sit there.
  move:
    text:
      - What {actor} did is not in the manual. The others have written it inside the cover.
      - "{actor has} now lived longer than the training allows for, and {actor:is} having to make things up."
      - Marines from other squads have started coming by to ask {actor} how it is done.
      - The first time was luck, and so was the second. {actor has} stopped saying so.
      - "{actor is} found in the hold at three in the morning, doing it again, slowly."
      - An inspector watches {actor} at drill, says that it is quite wrong, and asks to be shown once more.
  friendship:
    when: here mate
    text:
      - "{mate} has been given a form for reporting on {actor}, and hands it over, folded into a bird."
      - Each marine gets one tinned peach a month. {mate} cuts it in two and looks round for {actor}.
      - "{mate} has nobody to put down as next of kin, and puts down {actor}."
      - "{mate} cannot sleep unless somebody is watching the vent. {actor watches} the vent."
      - '"If I''m ever in a wall," says {mate}, "I''d like it to be you who does it." {actor promises}.'
      - "{mate} checks {actor's} seals without being asked, and then turns round to be checked."
    tie: mate trusts actor

nicknames:
  kills: [Pest Control, Overtime, Mop, Quota, Last Orders, Bad News, Hosepipe, Sweeper, Closing Time, Arithmetic]
  wp: [Doorpost, Nanny, Lighthouse, Vicar]
  in: [Professor, Fuses, Footnote]
  cr: [Honest, Receipts, Minister]
  cn: [Draught, Slippers, Eel]
  st: [Forklift, Tin Opener, Girder]
  mv: [Rumour, Early]
  nt: [Canary, Whiskers]
  cb: [Full Stop, Thrift]

funerals:
  - text: >-
      Officially {fallen?} has been transferred to lighter duties. You all sign the card. Then you take it down
      to the lock, and put it out with the rest.
  - text: >-
      The armour is hosed and back on the rack by evening. It has kept the shape of {fallen?}'s shoulders.
      Somebody hangs a towel over the visor.
  - text: >-
      There is no service, so the squad reports a fault in the number three lock, and stands in front of it for
      ten minutes with its helmets off. The fitter who comes asks what the fault was called. "{fallen?}," you
      say. He takes off his cap.
  - text: >-
      {fallen?} owned a spoon, a comb and half a puzzle book. You lay them out on the blanket. Nobody takes
      anything, but next day one of the puzzles has been finished.
  - text: >-
      A marine from another squad comes into the mess with {fallen?}'s walk, and very nearly the laugh. It goes
      quiet. The stranger has met this before, and takes the tray somewhere else.
  - text: >-
      The Ministry sends its printed sympathy, with a slot for the name. They have put the boot size in it. You
      cross that out, and write {fallen?}, and then do not know who to send it to.
  - text: >-
      Behind the water tank, where inspections do not go, there is a row of scratches. {mate} holds the torch
      while you add {fallen?}. You have started low down, to leave room, and are ashamed of that.
  - text: >-
      At six the bulletin says that the day passed without loss. Somebody says "{fallen?}," not loudly. Somebody
      at another table says another name. It goes on right through the sports results.
  - text: >-
      {fallen?}'s alarm goes off at five, inside a locked locker. It rings for a quarter of an hour. Everybody
      lies and listens, and nobody goes for the bolt cutters.

evenings:
  - text: >-
      Tonight's film is Our Friends the Stars. It has been cut so often that it lasts four minutes. You ask to
      see it again, because there is a shot of a field.
  - text: >-
      A refugee ship asks to come alongside, and is told that there are no refugees. All night the squad finds
      reasons to go past the waste lock, with loaves.
  - text: Happiness is inspected at seven. The squad scores ninety-four, and is kept in until it is a hundred.
  - text: >-
      Something is tapping in the duct. Ten marines lie in the dark with their safeties off until it falls out,
      and is a moth. It is given a name and some sugar.
  - text: >-
      The map in the mess has been replaced by one on a larger scale, so that the Republic is the same size as
      before.
  - text: >-
      {mate} cuts everyone's hair, with a hand on top of each head to keep it still. Several people go round
      twice.
  - text: >-
      The post comes. The censor has left you "Dear", "weather" and "please". You read it more often than you
      would have read the whole thing.
  - text: The frigate's officers have begun sending their pianos home. They say that it is for tuning.
  - text: >-
      The gravity fails for an hour. Nobody reports it. You hang in the dark with your arms out, and for once
      nothing weighs on the places that hurt.
  - text: >-
      {mate} and {other} have made a still out of a flamer. The result takes the paint off a mug. You drink to
      absent friends, and then, there being some left, to present ones.
  - text: >-
      A school has sent drawings for the brave marines. They are mostly of suns and houses. In seven of them, by
      different children, the same thing is standing behind the house.

stories:
  believer:
    scenes:
      - text: >-
          {mate} writes to the First Citizen every week, with suggestions. Today you are sorting the post, and
          find all sixty letters in a sack marked BALLAST. {mate} is at the hatch, asking whether there is
          anything.
        options:
          - do: Forge a reply
            command: forge
            hint: A coupon for the notepaper. You will have to keep it up.
            text: You put that the suggestions are being looked into. {mate} reads it standing at attention.
            campaign: {stores: -1, who: mate, perk: roll-call}
            remember: reply-forged
          - do: Hand over the sack
            command: sack
            hint: "{mate} will start asking questions, and will not thank you."
            text: >-
              {mate} checks every seal. "There'll be a reason," {mate} says, and for the first time sets out to
              find it.
            campaign: {who: mate, perk: own-mind}
            tie: mate hates you
      - text:
          - when: remembered reply-forged
            text: >-
              Encouraged by the First Citizen, {mate} has written again, listing everything disloyal that the
              squad has said, so that it can be cleared up. It is meant kindly. You are on page one. "Would you
              post it?" asks {mate}.
          - >-
            {mate} has found the reason. Letters are only opened if they denounce somebody. So {mate} has
            written one denouncing the whole squad, with the truth about the war on the back. "They'll have to
            read it. Would you post it?"
        options:
          - do: Post it
            command: post
            hint: Informers get two coupons. The squad goes under review.
            text: The coupons come by return. So does a man who measures the bunks and will not say why.
            campaign: {stores: 2, who: mate, nickname: Postman}
            remember: under-review
          - do: Read it aloud in the mess
            command: aloud
            hint: The squad is safe. {mate} has to stand there, and will not sleep after.
            text: Nobody shouts. They only agree, line by line, that they said it, and that it was so. {mate} has no answer.
            campaign: {who: mate, perk: night-terrors}
            untie: mate hates you
      - first:
          - when: remembered reply-forged
            text: >-
              {mate} lays the First Citizen's letter beside the duty roster. They have the same way of crossing
              a t. "I've known for a while," says {mate}. "I thought, well, somebody read them. Somebody sat up
              and answered. That's all I ever meant by the Republic."
            campaign: {who: mate, fate: "{actor runs} a post office, where every letter to the government gets an answer, by hand."}
          - text: >-
              {mate} has been reading the Constitution, which is not banned because nobody thought of it. "It's
              good," says {mate}, white with anger. "It's all in here. They just aren't doing it." There are
              slips of paper in forty places. "I'll need a seconder."
            campaign: {who: mate, fate: "{actor stands} for election, there being no rule against it, and {actor:is} arrested, and {actor:stands} again."}
        untie: mate hates you
        tie: mate trusts you
    lives:
      text:
        - "{actor gets} the room that was promised, and {actor:keeps} the radio in the cupboard."
        - "{actor visits} schools to say that it was all in hand, and sometimes {actor:stops} in the middle."
        - "{actor puts} out the flag every anniversary, a little lower each year."
    dies:
      text:
        - A form letter thanks {actor?.name} for continuing good health. It would have been treasured.
        - "{actor?.name} is on a poster now, with a different chin."
        - "{actor?.name} was sure that help was on its way, and made others sure, which was a kind of help."

  short-timer:
    scenes:
      - text: >-
          {mate} drops a mug, and then drops it again. It goes from the hands inward. There is an orderly who
          sells something in a brown bottle, said to be good for another year. "Or it's gravy," says {mate}.
          "What I'd really like is to see snow."
        options:
          - do: Buy the brown bottle
            command: bottle
            hint: Two coupons, or all that you have. It may be gravy.
            text: It tastes of gravy. {mate} takes it every night, with a ruler, to make it last.
            campaign: {stores: -2}
            remember: brown-bottle
          - do: Break into the meat store with a fire hose
            command: snow
            hint: One winter, tonight. The date stands, and it will frighten {mate} less.
            text: It comes down for six minutes, among the carcasses. {mate} stands with mouth open and eyes shut, getting all of it.
            campaign: {who: mate, perk: nothing-left}
      - text: >-
          A leaflet has come for {mate}, called Finishing Well. Those who sign for early collection get a clean
          bed at the end, and their squad gets a bonus now. They come for you the day the war is over. {mate}
          has filled in everything but the witness.
        options:
          - do: Witness it
            command: witness
            hint: Three coupons. It cannot be unsigned.
            text: '"First thing I ever had to leave anybody," says {mate}, and makes you count them.'
            campaign: {stores: 3, who: mate, nickname: Legacy}
            remember: signed-away
          - do: Tear it up
            command: tear
            hint: No bonus, and no bed. {mate} will have to rely on you.
            text: '"You''ll have to do the spoon, then," says {mate}. "And the rest." You say that you know.'
            tie: mate trusts you
      - first:
          - when: remembered signed-away
            text: >-
              The collectors have sent a label, to be worn on the day. {mate} is using the time to teach the
              others everything: how to sleep in armour, which cook is soft, what to say to the dying. It takes
              one evening. "Five years," says {mate}. "I thought there'd be more of it."
            campaign: {who: mate, perk: walk-it-off, fate: "They come for {actor} on the first morning of the peace. The bed is clean, as promised, and the squad stands round it."}
          - when: remembered brown-bottle
            text: >-
              It is {mate's} date. The squad sits up, pretending to play cards. Midnight goes by, and one
              o'clock. At six {mate} says, in a small voice, "I haven't made any plans," and is sick, and asks
              what people do about teeth.
            campaign: {who: mate, nickname: Overdue, fate: "{actor lives} eleven more years, and {actor:sees} eleven winters. The bottle is analysed, and was gravy."}
          - text: >-
              {mate} can no longer do buttons, so you do them, before the others wake. Neither of you has ever
              mentioned it. This morning {mate} says, "It squeaked. When you walked on it. Nobody tells you
              that," and you do the top one.
            campaign: {who: mate, fate: "{actor lasts} nineteen days into the peace, on a cold world, in a chair by the door. It is just starting to settle."}
    lives:
      text:
        - "{actor has} three weeks left at the end of it, and {actor:wastes} them, gloriously."
        - "{actor draws} one instalment of the pension. The clerk has to look up how it is done."
        - "{actor plants} an acorn, and {actor:leaves} instructions."
    dies:
      text:
        - The Republic calculates that {actor?.name} was ninety-seven per cent used, and is satisfied.
        - "{actor?.name} was owed a few more weeks. The squad takes a day of them each, and does something nice."
        - On the date that {actor?.name} would have stopped anyway, it hurts all over again.

  gallows:
    scenes:
      - text: >-
          {mate} asked at a lecture whether, since we are winning so near to home now, we could go back for
          lunch. The political officer has it written down. He did not see who spoke, and wants a name from you
          by morning.
        options:
          - do: Say that it was you
            command: me
            hint: The squad goes under review, and {mate} is in your debt.
            text: You have to repeat it to three officers, and explain why it is funny. {mate} says that you rushed the ending.
            remember: [under-review, took-the-joke]
            tie: mate owes you
          - do: Give the name
            command: name
            hint: A week in the mortuary will harden {mate}, who will know who told.
            text: '{mate} comes back smelling of carbolic. "Best audience I''ve had," {mate} says, to the others.'
            campaign: {who: mate, perk: nothing-left}
            tie: mate hates you
      - text: >-
          The joke about lunch has got loose. It is chalked on warships. Crews going into action signal BACK FOR
          LUNCH, and the Ministry, unable to stop it, would like to buy it for a slogan. {mate} has the
          contract, and for once has nothing to say.
        options:
          - do: Advise selling
            command: sell
            hint: Three coupons. It will never be funny again.
            text: It appears on a poster, under a smiling marine with a sandwich. The chalk stops within the week.
            campaign: {stores: 3}
            remember: joke-sold
          - do: Advise denying all knowledge
            command: deny
            hint: It costs a coupon to lose the file. {mate} learns to lie.
            text: '"I don''t get it," {mate} tells the Ministry, for two hours. "Is it about lunch?"'
            campaign: {stores: -1, who: mate, perk: straight-face, nickname: Lunch}
      - text: >-
          A boy from another squad is dying in the corridor, the sick bay being full, and has asked for the
          funny one. {mate} kneels down, and you see that nothing is coming. "I'm frightened all the time,"
          {mate} tells him at last. The boy laughs until it finishes him.
        first:
          - when: remembered joke-sold
            campaign: {who: mate, fate: "{actor writes} slogans for the Ministry. Each has a second meaning, and it is years before they notice."}
          - campaign: {who: mate, fate: "{actor works} nights in a hospice, and {actor:is} asked for by name."}
        untie: mate hates you
    lives:
      text:
        - "{actor gets} two years for a remark at the victory parade, and {actor:says} that it was worth three."
        - "{actor becomes} an undertaker, and never {actor:makes} another joke, and {actor:seems} happy."
        - The file on {actor} is passed round the Ministry at New Year, and read aloud.
    dies:
      text:
        - "{actor?.name}'s last words are classified. Those who heard them still have to leave the room sometimes."
        - When something dreadful happens there is still a short pause, where {actor?.name} would have gone.
        - "{actor?.name} left a sealed envelope, to be opened in the event. It says TOLD YOU."

  newborn:
    scenes:
      - text: >-
          {mate} has noticed that in the memory of the seventh birthday, the one they all have, there is an
          envelope on the table. With eyes shut, it can just be read. "It's a real address," says {mate}. "She
          might still live there. Can you write to somebody for being your mother?"
        options:
          - do: Help with the letter
            command: write
            hint: A coupon gets it past the censor. There may be an answer.
            text: It takes nine drafts. The one that goes says, "You do not know me. Thank you for the cake."
            campaign: {stores: -1}
            remember: wrote-home
          - do: Take {mate} to do something that nobody else remembers
            command: new
            hint: A memory of {mate's} own. You will both be caught, and the squad reviewed.
            text: You ride a mess tray down the whole length of the shell hoist. {mate} breaks a tooth, and keeps it.
            tie: mate trusts you
            remember: under-review
      - text:
          - when: remembered wrote-home
            text: >-
              The answer is in pencil. Her son sold his childhood to pay for college, and does not visit, having
              no reason to. She has had four thousand letters like this, and answers them all. She asks if
              {mate} would sell it back. There is a clinic that does it.
          - >-
            {mate} has eleven memories now, and keeps them numbered. The issued ones have started to look
            painted. There is a man on D deck who buys childhoods, for scrap. "I'd have more room," says {mate}.
            "But I'd lose the dog."
        options:
          - do: Tell {mate} to let it go
            command: go
            hint: A clear head, with no mother in it, and bad nights.
            text: It takes twenty minutes. Afterwards somebody mentions Pepper, and {mate} asks politely who that is.
            campaign: {who: mate, perk: [own-mind, night-terrors]}
            remember: childhood-gone
          - do: Tell {mate} that it has been paid for
            command: keep
            hint: Somebody else goes without. {mate} has something to hold on to.
            text: '"I did love that dog," says {mate}. "It was me doing it, whoever it was first."'
            campaign: {who: mate, perk: walk-it-off, nickname: Pepper}
      - first:
          - when: remembered childhood-gone
            text: >-
              The squad works out that {mate} is six months old today, and there is a biscuit with a match in
              it. {mate} has no idea what it is for. You explain about blowing, and wishing. "Who thought of
              that?" says {mate}, astonished. "Does everybody know?"
            campaign: {who: mate, fate: "{actor does} everything for the first time, for years, and {actor:is} exhausting to go on holiday with."}
          - text: >-
              A replacement is crying in the next bay, two days out of the tank. You hear {mate} get up and go
              through. "The yellow kitchen?" says {mate}. "I know. Go out of the back door. Go on, I'm with you.
              Now, who's that coming up the path, wagging?"
            campaign: {who: mate, fate: "{actor gets} a dog. It is the wrong colour and will not fetch, and it is really there."}
    lives:
      text:
        - "{actor turns} one, and {actor:is} thought very advanced."
        - >-
          {actor finds} the street from the memories. It is smaller, and somebody comes out to ask what the
          matter is.
        - "{actor tries} every flavour of everything, in alphabetical order."
    dies:
      text:
        - "{actor?.name} remembered twenty years, and had less than one."
        - "{actor?.name}'s childhood is issued again the same week. Nothing that came after it is kept."
        - The boots that {actor?.name} was decanted for had not yet worn in.

  professional:
    scenes:
      - text: >-
          {mate} keeps a card with a number against each name in the squad. You take it for rounds fired, until
          you see that the dead have been ruled through, lowest first. "It's only habits," says {mate}. "Who
          bunches. Who looks back. Do you want yours?"
        options:
          - do: Ask for yours, and what to do about it
            command: mine
            hint: You learn when to run. The others will see you getting lessons.
            text: It is four. You look back, apparently, to count people. {mate} spends a week breaking you of it.
            campaign: {who: you, perk: first-out}
            also: {when: here other, tie: other hates you}
          - do: Have the lowest numbers drilled, without telling them why
            command: drill
            hint: Everyone gains 1 XP. The ammunition costs a coupon.
            text: They think that {mate} has taken against them. {mate} lets them think it.
            effect: {who: everyone, xp: 1}
            campaign: {stores: -1}
      - text: >-
          The Admiralty has heard about the card. It would like the method, so that it need not waste good
          armour on low numbers. {mate} has checked their reasoning, and can find nothing wrong with it, and has
          been sitting on the same crate since noon.
        options:
          - do: Send them the method
            command: send
            hint: Your squad scores well, and gets the good sights. Others will not.
            text: A case of rifle sights arrives. They have another squad's number on them, painted out.
            campaign: {kit: sights, who: mate, nickname: Actuary}
            remember: card-sent
          - do: Help {mate} to get the sums wrong
            command: fudge
            hint: No reward. It will be the first bad work that {mate} has ever done.
            text: It proves that survival depends on hot dinners. {mate} signs it, shuddering. The dinners improve across the fleet.
            tie: mate trusts you
      - first:
          - when: remembered card-sent
            text: >-
              A draft goes through the frigate in cloth caps, bound for the line. {mate} watches them all the
              way along the corridor, lips moving. That night you find the card on your bunk, brought up to
              date. {mate's} own number has been rubbed out, and a nought put in.
            campaign: {who: mate, fate: "{actor spends} twenty years tracing the families of the low numbers, and {actor:calls} on each, and {actor:is} seldom let in."}
          - text: >-
              On the range, {mate} finishes a run and glances over one shoulder, at the rest of you. It takes
              half a second. "I know," says {mate}. "It's put me down to a five." The card is being used to
              level a table.
            campaign: {who: mate, perk: roll-call, fate: "{actor inspects} fire exits. Nobody in that city dies of a locked door for thirty years."}
    lives:
      text:
        - "{actor hands} in exactly as many rounds as the book says, and {actor:asks} for a receipt."
        - "{actor takes} a flat with two ways out, and in time {actor:uses} only one."
        - "{actor trains} recruits, who hate it, and grow old."
    dies:
      text:
        - "{actor?.name} made no mistake. The squad has been through it many times, hoping to find one."
        - People who served with {actor?.name} still call their reloads, in kitchens, changing a bulb.
        - "{actor?.name}'s rifle is reissued, and its new owner cannot understand why it never jams."

  dreamer:
    scenes:
      - text: >-
          Number twelve on {mate's} list of things that would be nice is a window. Behind the lockers, {mate}
          has found one: a real port, painted over by order. A coin would get the paint off. It faces outward,
          the way that you are told there is nothing to see.
        options:
          - do: Scrape it
            command: scrape
            hint: "{mate} will learn a good deal by looking, and will not sleep."
            text: There are so many stars. {mate} notices almost at once that there is a patch with none, and marks its edge with soap.
            campaign: {who: mate, perk: [small-print, night-terrors]}
            remember: window-scraped
          - do: Buy paints, and put a view on it
            command: paint
            hint: A coupon. It will be a better view.
            text: "{mate} does a lake, and lets you do the boat. People start taking their meals behind the lockers."
            campaign: {stores: -1}
            tie: mate trusts you
      - text:
          - when: remembered window-scraped
            text: >-
              There are five rings of soap on the window now, each outside the last. {mate} has stopped adding
              to the list, and sits there with it, rubbing things out. "There won't be time for the pony,"
              {mate} explains. An officer has offered to buy the observations.
          - >-
            The lake has acquired a jetty, a house, and a small figure for each of you. {mate} puts the dead in
            the boat. Marines come from other decks and stand in line. An officer has offered to buy the whole
            panel for the wardroom.
        options:
          - do: Take the officer's offer
            command: offer
            hint: Three coupons. They will plate over the place.
            text: The welders are done in an hour. {mate} goes on sitting there, facing the same way.
            campaign: {stores: 3}
            remember: window-sold
          - do: Send him away, and ask what is number one on the list
            command: list
            hint: No coupons. {mate} has never told anyone.
            text: It says, "Somebody asks." {mate} borrows your pencil and ticks it.
            campaign: {who: mate, nickname: Windows}
            tie: mate loves you
      - first:
          - when: remembered window-sold
            text: >-
              You find {mate} facing the bare plate, eyes shut, quite content. "It's still there," says {mate}.
              "They've only put something in front." It turns out that {mate} can do this anywhere now, even
              under fire, and go there, and come back rested.
            campaign: {who: mate, perk: nothing-left, fate: "{actor lives} in a basement, and {actor:describes} the view so well that visitors remember seeing it."}
          - text: >-
              {mate} has cut the list into strips, and is going round the bunks, giving them out. You get "a
              bath with feet". "It's too much for one person," says {mate}. "This way, whoever's left, some of
              it gets done."
            campaign: {who: mate, fate: "{actor builds} a house that is nearly all glass. Postcards come there for years, each with one thing ticked."}
    lives:
      text:
        - "{actor sits} down. It is everything that was hoped."
        - "{actor keeps} a lock on a canal where no boats come, and {actor:is} never bored."
        - "{actor gets} to the end of the list, and {actor:turns} the paper over."
    dies:
      text:
        - "{actor?.name}'s list had two hundred things on it. Three were ticked."
        - "{actor?.name} was looking at something, at the end, and seemed about to point it out."
        - Somebody puts {actor?.name}'s tag on a windowsill, where it gets the afternoon.

  grumbler:
    scenes:
      - text: >-
          {mate} has complained about the same left boot for a year, and tonight cuts it open to show you. There
          is a wad of paper in the toe. It says, "I put this in every thousandth boot. They lock us in. Is
          anybody there? Number 61, Stitching." "Typical," says {mate}, but quietly.
        options:
          - do: Send the boot back, with an answer in it
            command: answer
            hint: A coupon for the postage, and {mate} goes about in a sock.
            text: The answer is three pages on the subject of the heel. At the bottom it says, "Yes."
            campaign: {stores: -1}
            remember: boot-answered
          - do: Let the boot company know what you have found
            command: squeeze
            hint: They will pay for silence, in boots. Number 61 may pay as well.
            text: Ten pairs arrive by courier, soft as ears. {mate} can find nothing wrong with them, and looks ill.
            campaign: {kit: soft-soles}
      - text:
          - when: remembered boot-answered
            text: >-
              A right boot has come, with a letter. Number 61 says that the heel is fine and {mate} walks wrong.
              Also that the fire doors are welded. {mate} has found a rule by which a complaint made in person,
              every day, must be heard by the hundredth.
          - >-
            The new boots have a slip in them: "Number 61 has been rested." {mate} has not complained of
            anything for a week, and it is like a stopped engine. Now {mate} has found a rule by which a
            complaint made in person, every day, must be heard by the hundredth.
        options:
          - do: Cover {mate's} duties for as long as it takes
            command: cover
            hint: You will wear yourself out. {mate} will owe you.
            text: You scrub flamer tanks for two, and it gets on your chest. Down the corridor you can hear {mate} beginning again from the top.
            campaign: {who: you, perk: bad-lung}
            tie: mate owes you
            remember: complaint-made
          - do: Point out that the fire doors would yield to a crowbar
            command: crowbar
            hint: "{mate} will train for it. The rest of them stay locked in until then."
            text: >-
              "Oh, I'm to do it myself, am I," says {mate}, and starts lifting shell cases, every night, in a
              fury.
            campaign: {who: mate, perk: door-opener, nickname: Crowbar}
      - first:
          - when: remembered complaint-made
            text: >-
              The complaints officer has cracked, well short of the hundredth day. He signs an order unlocking
              every boot factory in the Republic, and asks only that {mate} go away. The squad cheers. {mate}
              reads the order through. "Look at that paper," says {mate}. "You could spit through it."
            campaign: {stores: 2, who: mate, fate: "{actor is} made Inspector of Factories, and {actor:is} never once satisfied. They put up a statue. The feet are wrong."}
          - text: >-
              {mate} shows you a leave application for the day after the war. Under Destination is the address
              of a boot factory, and under Purpose of Visit, "Ventilation." It has been approved. "Second
              class," says {mate}. "Naturally."
            campaign: {who: mate, fate: "{actor takes} the doors off a boot factory one morning, and {actor:tells} eight hundred people to mind the step."}
    lives:
      text:
        - "{actor finds} peace overrated, and draughty."
        - "{actor comes} to every reunion, to say that it was better last year."
        - "{actor returns} the medal, because of the pin."
    dies:
      text:
        - "{actor?.name} always said that it would end like this, and would have hated to be wrong."
        - A complaint of {actor?.name}'s is upheld, four years later. They send a bootlace.
        - Without {actor?.name} to say that the soup is bad, everybody has to taste it for themselves.

  tender:
    scenes:
      - text: >-
          {mate} faints on parade. You carry the kit back, and hear it sneeze. There is a girl of five living in
          {mate's} locker, picked up on some landing ground where there were officially no survivors. She has
          been getting all of {mate's} dinners.
        options:
          - do: Put her on the ration strength, as a mascot
            command: mascot
            hint: Two coupons, or all that you have. She stays on a warship.
            text: She is entered as a goat. The squad learns to stop swearing, and to walk in front of her in a bunch.
            campaign: {stores: -2}
            tie: mate trusts you
            remember: goat-kept
          - do: Get her onto a transport for home
            command: transport
            hint: She will be safer, and {mate} will eat. You will not be forgiven soon.
            text: She goes in a laundry hamper, with a label. {mate} eats everything that is put down, staring at you, and gets very strong.
            campaign: {who: mate, perk: door-opener}
            tie: mate hates you
      - text:
          - when: remembered goat-kept
            text: >-
              The girl has learned to count the squad off the shuttle, and knows what it means when she finishes
              early. {mate} has started promising her that everybody will come back. Tonight she asks you
              whether that is true.
          - >-
            A card has come from the orphanage, with a drawing of a locker. The matron writes that the girl will
            not sleep in a bed, and asks for a line to say that everybody is coming back for her. {mate} cannot
            write it, and pushes the pen at you.
        options:
          - do: Promise
            command: promise
            hint: "{mate} will try to make it true, whatever that takes out of {mate}."
            text: From then on {mate} is up before everyone, taping, padding and sharpening, with raw hands.
            campaign: {who: mate, perk: [walk-it-off, burned-hands]}
          - do: Tell her that some will, and that they will all try
            command: truth
            hint: It is hard on a child. It lets {mate} off.
            text: She wants to know which ones. But {mate} sleeps for eleven hours, with both hands open.
            campaign: {who: mate, nickname: Mother}
            untie: mate hates you
      - text: >-
          {mate} knows everybody's batch day, and it dawns on the squad that nobody knows {mate's}. The records
          say that it was last week. So there is a cake made of biscuit, and a card in crayon, and {mate} is
          made to sit still and be asked about water.
        untie: mate hates you
        tie: you loves mate
        first:
          - when: remembered goat-kept
            campaign: {who: mate, fate: "{actor is} discharged with one goat, who grows up to be a doctor."}
          - campaign: {who: mate, fate: "{actor goes} to an orphanage, and {actor:knocks} on the door of a cupboard, and {actor:waits}."}
    lives:
      text:
        - "{actor sends} a card on every batch day, including to those who cannot get them."
        - "{actor runs} a canteen by a spaceport, and nobody in uniform has ever seen a bill."
        - "{actor wakes} at night to count heads, and {actor:gets} to one, and {actor:lies} there."
    dies:
      text:
        - For months the squad keeps finding things that {actor?.name} had mended.
        - In {actor?.name}'s locker are nine small parcels, wrapped and dated, up to a year ahead.
        - Nobody asks whether you have had some water. You have some anyway, and think of {actor?.name}.

  dogon:
    scenes:
      - text: >-
          {mate} has a rope with a knot for everyone who volunteered from the village, and unties one when word
          comes. It is nearly smooth. Now {mate} brings you a paper that has been carried all this way unread.
          It is the treaty. "Says we go home after one rain. Yes?" It says ninety-nine years.
        options:
          - do: Read out what it says
            command: read
            hint: "{mate} will want to learn letters, and will never trust an officer again."
            text: >-
              {mate} has you point to the place. "So small," says {mate}. "Teach the others. All the small
              ones."
            campaign: {who: mate, perk: own-mind}
            tie: mate hates you
            remember: treaty-read
          - do: Say that it has not rained yet, in space
            command: rain
            hint: "{mate} will be comforted, and fond of you. It is a lie."
            text: "{mate} thinks this over, finds it fair, and goes through your hair for an hour."
            tie: mate trusts you
      - text:
          - when: remembered treaty-read
            text: >-
              Every Dogon on the frigate is in the cable tier, upside down, while {mate} spells out the treaty.
              They are not angry yet. They would like to know if they should stop fighting, and have sent for
              you, as the nearest Republic.
          - >-
            A pipe has burst in the cable tier, and every Dogon on the frigate is standing under it with a
            packed bag. {mate} is shining with joy. "Rain," says {mate}. A provost is on the way, with a squad.
        options:
          - do: Buy passage home for the youngest
            command: passage
            hint: Three coupons, or all that you have. The rest will stay, for that.
            text: Six go, in a crate marked SPECIMENS. {mate} ties six knots back into the rope, in a different colour.
            campaign: {stores: -3}
            untie: mate hates you
            tie: mate owes you
            remember: six-sent
          - do: Tell them that their own trees are in its path
            command: trees
            hint: It is true, and they will fight the harder. Nobody goes home.
            text: There is a long silence. Then {mate} starts a hum, very low, and they go back to their guns.
            campaign: {who: mate, perk: roll-call, nickname: Thunder}
      - first:
          - when: remembered six-sent
            text: >-
              A leaf has come in the post, with six bites out of it, all different. {mate} smells it for most of
              the evening. Then {mate} takes your wrist, measures it, and ties a new knot in the rope. "Ugly
              cousin," {mate} explains. "Every village has."
            campaign: {who: mate, fate: "{actor goes} home, where there are six, and then nine, and then too many to keep on a rope."}
          - text: >-
              Word has come again, and {mate} unties the last knot but one. It is just a rope now. {mate} sings
              you the village, branch by branch, who slept where, and makes you say it back until you have it.
              "Now two know," says {mate}.
            campaign: {who: mate, fate: "{actor climbs} to an empty village, and {actor:hangs} up a rope, and {actor:sits} out in the rain."}
        untie: mate hates you
    lives:
      text:
        - "{actor gets} four medals, one for each hand, and {actor:trades} them for a melon."
        - "{actor works} on the high steel in the capital, and {actor:sleeps} up there."
        - "{actor goes} back to the forest, and will not say what the stars are like."
    dies:
      text:
        - The Republic lists {actor?.name} under equipment. A long way off, a branch is left empty.
        - Blue hairs turn up in the blankets for years. Nobody who knew {actor?.name} brushes them off.
        - "{actor?.name}'s real name took both lungs and a hollow log. The squad does its best."

  anyone:
    lives:
      text:
        - "{actor signs} a paper agreeing that none of it happened, and {actor:keeps} the pen."
        - "{actor works} sixty hours a week in a cannery, and {actor:likes} the noise."
        - "{actor goes} out for a walk every evening at six, when the bulletin is on."
        - "{actor writes} it all down. It is published as a story for children, with the ending changed."
        - "{actor stays} in the Marines, since somebody has to tell the new ones about ceilings."
        - "{actor ships} out with a salvage tug, and {actor:is} always first to ask about survivors."
        - "{actor keeps} ten mugs, and {actor:washes} them all."
        - "{actor is} asked once, by a child, whether it was true, and {actor:looks} round, and {actor:says} yes."
    dies:
      text:
        - According to the records, {actor?.name} is alive and well, and has twice been promoted.
        - "{actor?.name} is a scratch behind a water tank. Each new crew finds it, and leaves it be."
        - A street is named after {actor?.name}, by a clerk who does not say why.
        - "{actor?.name} still owes the Republic for one suit of armour. Reminders are sent."
        - Somebody who was carried out by {actor?.name} has a child, and knows what to call it.
        - There is one photograph of {actor?.name}, at the edge of a picture of an admiral.
        - "{actor?.name}'s voice is on an old helmet tape, asking if this thing is on."
        - Nothing of {actor?.name} came home. The place has a number, and some people know it by heart.

shop:
  - do: Send the wounded to Cradle
    command: surgeons
    when: campaign injured and not remembered lost-cradle
    weight: 2
    hint: Every lasting wound is treated.
    text: [They come back with the seams hardly showing., They are mended in the tanks that some were born in., "The surgeons have the original drawings, which helps."]
    campaign: {stores: -2, treat: yes}
  - do: Take the wounded to the ship's butcher
    command: butcher
    when: campaign injured and remembered lost-cradle
    weight: 2
    hint: Every lasting wound is treated. With Cradle gone, it is dear.
    text: [He has very good hands and a chart of a pig., He asks you to hold the lamp and look at the wall.]
    campaign: {stores: -3, treat: yes}
  - do: Buy sights from Anvil's export line
    command: sights
    when: not remembered lost-anvil
    hint: +1d in the opening round of each mission's first fight.
    text: It turns out that you have all been aiming a foot to the left.
    campaign: {stores: -4, kit: sights}
  - do: Order jacks from Anvil
    command: jacks
    when: not remembered lost-anvil
    hint: +1d to Strength, for everyone.
    text: They are meant for getting miners out, and have never been used.
    campaign: {stores: -3, kit: jacks}
  - do: Get on Vigil's private mailing list
    command: forecast
    when: not remembered lost-vigil
    hint: Each mission starts at +1d.
    text: It comes inside a knitting magazine, and is the most frightening thing that you have ever read.
    campaign: {stores: -4, kit: intercepts}
  - do: Buy blood from the officers' bank
    command: blood
    hint: Once a mission, after a fight, a hurt squad heals 1d6 each.
    text: What you had before was mostly colouring.
    campaign: {stores: -4, kit: plasma-bags}
  - do: Put the squad on contentment tablets
    command: tablets
    hint: +1d to Willpower, but -1d to Nature and Movement.
    text: Everything is just as bad, a little way off.
    campaign: {stores: -3, kit: tablets}
  - do: Buy the manuals that were withdrawn
    command: manuals
    hint: +1d to Intellect. You will have something to hide, and -1d to Corruption.
    text: They were banned for having a chapter called If It Goes Wrong.
    campaign: {stores: -4, kit: manuals}
  - do: Buy burglars' boots
    command: boots
    hint: +1d to Coordination. They have no grip, and -1d to Strength.
    text: The squad goes to breakfast, and the cook screams.
    campaign: {stores: -2, kit: soft-soles}
  - do: Get the squad onto a cereal packet
    command: sponsor
    when: not remembered lost-bounty
    hint: 200 credits each mission, for the armoury.
    text: Children are to collect all ten of you. The firm asks for notice of any changes.
    campaign: {stores: -2, kit: sponsor}
  - do: Send {mate} on a retreat with the monks
    command: retreat
    hint: +1d to Willpower, for one marine.
    text: ["{mate} is shown something in a box, and is not afraid of much afterwards.", "{mate} comes back after nine days, and blinks less."]
    campaign: {stores: -3, who: mate, perk: nothing-left}
  - do: Take night classes from the signals clerk
    command: classes
    hint: +1d to your own Intellect rolls.
    text: Lesson one is that the red light is not connected to anything.
    campaign: {stores: -4, who: you, perk: own-mind}
  - do: Hire the range, with live rounds
    command: range
    hint: Everyone gains 2 XP.
    text: [The targets are shaped like nothing that officially exists., "You have them hang the targets from the ceiling, for realism.", The range warden has never seen anyone practise running away.]
    effect: {who: everyone, xp: 2}
    campaign: {stores: -3}
  - do: Ask Cradle for a medic
    command: medic
    when: squad < 10 and not here medic and not remembered lost-cradle
    hint: In place of a raw replacement. Heals between scenes, and is clever.
    text: [The medic has brought a bag and a great many labels., The medic looks you all over and asks for a bigger bag.]
    campaign: {stores: -2, recruit: medic}
  - do: Take on an officer who is in disgrace
    command: officer
    when: squad < 10
    hint: In place of a raw replacement. A good liar, and hard to kill.
    text: [The offence was adding up., The offence was a pause before the toast.]
    campaign: {stores: -1, recruit: officer}
  - do: Ask Cradle for a scout
    command: scout
    when: squad < 10 and not remembered lost-cradle
    hint: In place of a raw replacement. Quick and quiet, with a motion sensor.
    text: [The scout turns out to have been here since Tuesday., You sign for an empty crate and hear a cough behind you.]
    campaign: {stores: -1, recruit: scout}
  - do: Leak the casualty lists to an admiral's wife
    command: leak
    when: campaign plan >= 3
    hint: The system that is hardest pressed is relieved.
    text: [She has a nephew there. A squadron sails that night., She reads them at dinner. Ships are found., She says nothing at all to him for two days. He sends the reserve.]
    campaign: {stores: -6, relieve: yes}
  - do: Have the bunks slung on springs
    command: springs
    when: campaign sleepless
    hint: The squad sleeps again, and loses its penalty.
    text: Nobody is seen for fourteen hours.
    campaign: {stores: -3, scrap: sleepless}
  - do: Have the squad tattooed with what matters
    command: tattoos
    when: campaign gaps
    hint: Missions no longer start at -1d.
    text: Names go on the left arm and drills on the right. It does not seem to read skin.
    campaign: {stores: -3, scrap: gaps}
  - do: Have a page taken out of the squad's file
    command: file
    when: remembered under-review
    hint: The squad is no longer under review.
    text: [The clerk eats it in front of you., It is moved to the file of a squad that is past caring.]
    forget: under-review
    campaign: {stores: -1}
  - do: Stand {mate} a dinner with meat in it
    command: dinner
    when: not mate trusts you
    hint: You make a friend, and any grudge is dropped.
    text:
      - Neither of you asks what it was. {mate} saves you the crackling.
      - There is a cloth on the table. {mate} keeps stroking it.
      - You talk about nothing until they put the chairs up.
      - "{mate} has never been asked to choose from a list before, and takes an hour."
    untie: mate hates you
    tie: mate trusts you
    campaign: {stores: -1}
  - do: Change a coupon on D deck
    command: change
    hint: 300 credits, for the armoury.
    text: [The notes are still damp., The man counts it out without looking at you., "The rate is better than last week, which worries you."]
    effect: {credits: 300}
    campaign: {stores: -1}
