# An Auditor has Boar Squad's file. Five departments on the planet Sundry are still covering for you.

currency: Favours
states: [obliging, queried, audited, closed]
pace: {difficulty: 60, enemies: 3}

enemies:
  skrimp:
    name: Auditor Skrimp
    about: The only honest official in the Empire. Her books are out by one squad.
    arrives:
      text: >-
        A small grey woman is sitting on your bunk, with your file beside her on a trolley. "{nemesis}," she says.
        "The Empire's accounts do not balance, and I have traced it to this room." Five departments on the planet
        Sundry have been losing your paperwork for years, out of pity. She means to visit them all. She has brought
        her own sandwiches.
    plan:
      - name: She counts the spoons
        reached: 2
        text: >-
          {nemesis} spends three days in the barracks with a torch. She finds eleven spoons where there should be
          four, and under the floor a previous you, whom nobody had missed. It all goes in the file.
      - name: She wants receipts
        reached: 4
        text: >-
          From today, anything that Boar Squad says must be supported by a receipt. You say that this is fine.
          {nemesis} waits, with her hand out.
        campaign: {kit: receipts-required}
      - name: She tags the equipment
        reached: 6
        text: >-
          Every tool that you own now has a numbered tag, and a chain running to a ring in your belt. {nemesis}
          tested each one herself. You can be heard two corridors away, like a ghost with a trade.
        campaign: {kit: chained}
      - name: She values the planet
        reached: 8
        text: >-
          {nemesis} has reached a total. Boar Squad has cost slightly more than Sundry is worth, and there is a rule
          about that: the asset is written off, with contents. She checks it twice, and looks ill. Then she orders
          the ship. You may appeal whenever you are ready.
      - name: She closes the books
        reached: 10
        text: >-
          The last column is ruled off in red, and countersigned by somebody who breathes loudly. There is a new
          star over the barracks. It is wedge-shaped, and it has its indicator on.
        remember: plan-complete
    lieutenants:
      - name: the Stocktaker
        about: A tall droid that counts things on its fingers. Whatever it has counted, it takes away.
        meets:
          - text:
            - when: remembered first-met
              text: >-
                There are yellow stickers on everything again. {first-lieutenant} checks the one on your helmet, and adds "Still."
            - when: remembered first-met
              text: >-
                Somewhere ahead, {first-lieutenant} is counting the floor tiles, and its assistants are taking them up.
            - >-
              A tall droid has got here first, and is putting a yellow sticker on everything. This is
              {first-lieutenant}. It puts one on your helmet, and says, "One. Damaged."
          - text: >-
              You can hear {first-lieutenant} counting, somewhere ahead. Since it lost the finger it gets as far as
              nine, makes a small noise, and begins again.
        scenes:
          - title: "Item: one squad"
            text: >-
              The Stocktaker is in the way, counting you. It does this on its fingers, through a hatch, and whatever
              reaches ten goes in the van. It has done the helmets and is on to boots. "Seven," it says. "Eight." The
              hatch has a large red handle and a notice about keeping hands clear.
            things:
              hatch: {words: [handle, notice], text: "The notice has a yellow sticker on it. So has the sticker."}
            options:
              - do: Shut the hatch on "nine"
                command: hatch
                words: [close, slam, handle, pull, finger, snip, trap, chop]
                hint: Mistime it, and it finishes, and has no need to see you until the last day.
                check: {skill: agility}
                success:
                  text: >-
                    There is a snip. It withdraws the hand and counts it, twice. You have the finger, which still
                    points at things.
                  set: bested
                failure:
                  text: '"Ten," it says, and takes the hatch. You go on in somebody else''s boots.'
                  effect: {treason: 1}
              - do: Jam the safety catch with your own body
                command: jam
                words: [block, wedge, myself, sacrifice, lean, squeeze, stuff, obstruct]
                hint: Certain. You will be wounded, and filthy.
                effect: {harm: wounded, dirty: yes}
                text: >-
                  The hatch closes on both of you, but you have more to spare. It leaves with nine fingers, making a
                  small noise.
                set: bested
              - do: Point out that it has missed the obstacles ahead
                command: help
                words: [mention, tell, redirect, distract, clear, suggest, helpful, way]
                hint: It takes them away, which saves time. It keeps its fingers.
                tick: time -1
                text: It thanks you. By the time you get there, there is nothing in your way at all, or under it.
          - title: Carry one
            text: >-
              The Stocktaker has set up a trestle table across the way and laid out everything that you are going to
              need today. It has a new system, which uses an elbow. It is working. In a few minutes it will be as good
              as it ever was. Under the table is an unopened box, marked WIDGETS, TEN.
            things:
              box: {words: [widgets, table], text: "The box is sealed, and guaranteed to contain exactly ten. It has been saving it for when it feels stronger."}
            options:
              - do: Tell it that elbows are not regulation
                command: box
                words: [bluff, lie, rule, paragraph, quote, forbid, cheating, handbook]
                hint: It must believe you. If not, it goes back to the Auditor cured.
                check: {skill: bluff}
                success:
                  text: >-
                    {actor quotes} a paragraph. It puts the elbow away, picks up the box to prove that it can manage,
                    and goes to find somewhere quiet.
                  set: bested
                failure:
                  text: It has the paragraph by heart. It counts the lie, and goes off whistling in tens.
                  effect: {treason: 1}
              - do: Take one widget out, then put it back, and again
                command: steal
                words: [steal, box, swap, confuse, miscount, pinch, trick, remove]
                hint: Certain. It is slow, and it is theft each time.
                tick: time
                effect: {treason: 1}
                text: It gets nine, and nine, and nine, and once eleven. It asks where there is a cupboard.
                set: bested
        beaten:
          - text: >-
              Returns from {first-lieutenant} have started to come in ten per cent short. You keep the finger in a
              mug.
          - text: >-
              They find {first-lieutenant} in a cupboard at {site}, where it has been trying since Tuesday to count
              a box of ten. It holds out its hands to you. "Please advise total," it says.
            options:
              - do: Give it back its finger
                command: finger
                words: [return, restore, mercy, kind, hand, help, ten, mend]
                hint: It will count in your favour, once, on the last day.
                text: '"Ten," it says, and has to sit down. It peels the sticker off your helmet. "One. Fair."'
                remember: stocktaker-friend
              - do: Break it up for spares
                command: spares
                words: [scrap, dismantle, parts, salvage, destroy, sell, strip, smash]
                hint: 4 Favours, now. Everybody wants a piece.
                text: It helps you to list the parts. The head goes last, and confirms that that is everything.
                campaign: {stores: 4}
                remember: stocktaker-scrapped
        wins:
          text: By evening {first-lieutenant} has been through {site} with a van. There are clean oblongs on the carpet where your friends sat.
      - name: Sergeant Gleam
        about: Of Stoat Squad. The Auditor has him repeat your errands properly, for comparison.
        meets:
          - text:
            - when: remembered second-met
              text: >-
                {second-lieutenant} is here for comparison again. He has brought a book, for while he waits.
            - when: remembered second-met
              text: >-
                {second-lieutenant} wishes you better luck this time. The dreadful thing is that he means it.
            - >-
              A trooper in beautiful armour is doing stretches. {second-lieutenant} of Stoat Squad will be doing
              your errand too, for comparison. He is still on his first body. "Just act as you normally do," he says.
          - text: >-
              {second-lieutenant} is here again, in his second body, which has a twitch. He has brought more men, and
              keeps looking up.
        scenes:
          - title: For comparison
            text: >-
              Sergeant Gleam has caught you up without hurrying. He would like to observe your method, if it is no
              trouble, and gets out a clipboard. Overhead, a crate that one of you leaned on earlier is swinging on
              its last strand. You are standing under it. "Is that the best place?" he asks. "May I try?"
            things:
              crate: {words: [strand, clipboard], text: "The crate says ANVILS, ASSORTED. The clipboard says \"Posture?\""}
            options:
              - do: Offer him your place
                command: offer
                words: [swap, crate, anvils, invite, spot, step aside, lure, trade]
                hint: The timing is everything. Get it wrong, and he has seen all he needs until the last day.
                check: {skill: assess, who: you}
                success:
                  text: >-
                    He steps in, and says that he sees what you mean about the view. It is his first death. The
                    clipboard is unharmed.
                  set: bested
                failure:
                  text: You explain for one second too long. He writes down what happens, with a diagram, and leaves.
                  effect: {harm: killed}
              - do: Stand there with him, and point upwards
                command: both
                words: [together, stay, both, sacrifice, look, distract, wait, beside]
                hint: Certain. It costs you a clone.
                when: clones
                effect: {harm: killed}
                text: '"At what?" he says. You are back in four minutes, from practice. It takes him all afternoon.'
                set: bested
              - do: Let him go first, and copy him
                command: after
                words: [follow, imitate, watch, learn, after, lead, mimic, observe]
                hint: It saves time. The comparison will be devastating.
                tick: time -1
                text: >-
                  It turns out that the doors open if you push. He holds one for you, and goes to write his report.
          - title: Best of three
            text: >-
              Sergeant Gleam is waiting with a stopwatch, well clear of anything overhead. "The next hundred yards,"
              he says. "You, and then me. It goes straight to the Auditor." His eyelid jumps. He has never come
              second, and he has been sick in a very tidy way behind a bin.
            things:
              stopwatch: {words: [watch, bin], text: "It was presented to him for punctuality, early."}
            options:
              - do: Run it, and shout "Look out above!" on his turn
                command: race
                words: [race, sprint, yell, scare, startle, trick, duck, compete]
                hint: If he keeps his nerve, he wins, and is his old self on the last day.
                check: {skill: intimidation}
                success:
                  text: >-
                    He does the last sixty yards under a table. He looks at the watch for a long time, and you see him
                    write down a different number.
                  set: bested
                failure:
                  text: He does not even duck. It cures him. Your own time is entered as evidence.
                  effect: {treason: 1}
              - do: Take the rubbish chute
                command: chute
                words: [garbage, trash, jump, slide, shortcut, dive, drop, tube]
                hint: Certain. Nobody could beat it, or survive it.
                when: clones
                effect: {harm: killed, dirty: yes}
                text: >-
                  Four seconds. He stands at the top of the chute, and cannot make himself. You see him write down a
                  different number.
                set: bested
              - do: Dispute the rules until he cracks
                command: ask
                words: [argue, object, quibble, stall, complain, protest, query, delay]
                hint: Certain, and very slow.
                tick: time 2
                text: >-
                  By the ninth objection he has false-started twice. He asks if anyone would mind his putting down a
                  different number.
                set: bested
        beaten:
          - text: "{second-lieutenant} has been decanted. He is said to have asked if it is always like that."
          - text: >-
              {second-lieutenant} comes to the back door after dark, with a smudge on his chest. He has been beaten
              twice by the worst squad on record. He has falsified his report, and cannot sleep, and knows nobody
              else who has ever done anything wrong.
            options:
              - do: Put the kettle on
                command: kettle
                words: [tea, comfort, welcome, befriend, invite, kind, help, forgive]
                hint: Stoat Squad will be guarding the Auditor, on the last day.
                text: You show him how to lose a form down a radiator. He cries a little, and asks if he can do another.
                remember: gleam-friend
              - do: Send the report to the Auditor
                command: expose
                words: [expose, betray, denounce, inform, tell, shop, reveal, post]
                hint: Her comparisons are all worthless. Her plan is set back.
                text: She has to redo nine hundred pages. He is posted to a moon, to guard a smaller moon.
                campaign: {plan: -1, stores: 1}
                remember: gleam-exposed
        wins:
          text: '{second-lieutenant} does the same errand after lunch, in eleven minutes. The staff at {site} are made to watch both recordings.'
    epilogue:
      success:
        text: >-
          {nemesis} carries Boar Squad forward as a rounding error, the first of her career. She retires to Sundry,
          and is seen one spring to leave a shop without checking her change.
        also: &skrimp-staff
          - {when: remembered stocktaker-friend, text: "The Stocktaker works in a nursery, where ten is plenty."}
          - {when: remembered gleam-exposed, text: The smaller moon is never stolen.}
      partial:
        text: >-
          Sundry is still there, and so is the file. {nemesis} calls on the first of every month, with her
          sandwiches. In time she is given her own mug.
        also: *skrimp-staff
      failure:
        text: >-
          The Empire's books balance for one afternoon. {nemesis} sits looking at the place where Sundry was. Then
          she goes through the sum once more, and finds a seven that was a one.
        also: *skrimp-staff

  goodbody:
    name: Auditor Goodbody
    about: A charming thief. He is charging all that he steals to your errands, since anybody would believe it.
    arrives:
      text: >-
        A large pink man arrives with a hamper, and your file on a trolley. "{nemesis}. I am your greatest admirer."
        He shows you your last errand, on which you apparently lost two cruisers. "And nobody even queried it!"
        Only five departments on the planet Sundry know how little you are really trusted with. He is going to pop
        in on each of them.
    plan:
      - name: He pads your expenses
        reached: 2
        text: >-
          According to the file, Boar Squad had lunch on Thursday for four million credits. {nemesis} sends a card
          from his new lake, to say that he hopes you enjoyed it.
      - name: He sells your tools
        reached: 4
        text: >-
          Your tools have been taken away for safe keeping, and replaced with very good paintings of tools.
          {nemesis} is seen in a coat made of something that is still annoyed about it.
        campaign: {kit: replicas}
      - name: He makes you famous
        reached: 6
        text: >-
          The evening news asks who is to blame for the price of everything, and shows your helmets. {nemesis} is
          interviewed, more in sorrow. A child on the bus hits you with a leek.
        campaign: {kit: notorious}
      - name: He insures the planet
        reached: 8
        text: >-
          Head office has asked to see the battle station that you are supposed to have mislaid on Sundry.
          {nemesis} insures the planet heavily, and finds that it is surplus to requirements. A last hamper comes,
          with very short dates on everything. You may appeal whenever you are ready.
      - name: He burns the evidence
        reached: 10
        text: >-
          Every second copy of everything has been shipped to Sundry, and stacked in the streets. {nemesis} has
          moved out, with the light fittings. Overhead, something a mile long is reversing into position.
        remember: plan-complete
    lieutenants:
      - name: the Bailiff
        about: A bounty hunter who collects witnesses. She is paid monthly in arrears, or so she believes.
        meets:
          - text:
            - when: remembered first-met
              text: >-
                The van is parked outside again. {first-lieutenant} has cleared a shelf in it, and labelled it with your number.
            - when: remembered first-met
              text: >-
                There is frost on the door handle. {first-lieutenant} is somewhere about, collecting.
            - >-
              Somebody in dented green armour is loading a filing clerk into a van, frozen, in the act of pointing
              something out. This is {first-lieutenant}. She looks at you, and measures the space that is left.
          - text: >-
              The van is here again. So is {first-lieutenant}, on foot, with a scorch where her jet pack was and some
              friends who work for cash.
        scenes:
          - title: Room for one more
            text: >-
              The Bailiff has a wages clerk by the collar and is adjusting the nozzle. "I only said that the figures
              were interesting," says the clerk. She has her back to you. On it is a jet pack, with a pull-cord, a
              dial that goes up to ORBIT, and a label asking people not to lean on it.
            things:
              pack: {words: [cord, dial, label], text: "It is overdue for a service. So is everything she owns."}
            options:
              - do: Lean on it
                command: lean
                words: [jet pack, dial, elbow, nudge, orbit, launch, press, bump]
                hint: Casually. If she notices, you are frozen, and she is not seen until the last day.
                check: {skill: sleight}
                success:
                  text: >-
                    {actor yawns}, and puts out an elbow. She is last seen going through a sign. The clerk says that
                    the figures really were interesting.
                  set: bested
                failure:
                  text: She freezes the nearest of you without turning round, and drives off with the clerk.
                  effect: {who: actor, harm: wounded}
              - do: Grab her and pull the cord
                command: hug
                words: [tackle, hug, seize, yank, ripcord, hold, wrestle, tug]
                hint: Certain. You go too, part of the way.
                effect: {harm: wounded, dirty: yes}
                text: You drop off at about the third floor. She goes on through a sign, and takes the O out of OBEY.
                set: bested
              - do: Ask for a lift in the van
                command: lift
                words: [ride, hitch, passenger, drive, travel, hitchhike, shortcut, join]
                hint: It saves time. You sit on the clerk.
                tick: time -1
                text: It is cold, but she knows the back ways. She says that she will keep you a space.
          - title: Cash in hand
            text: >-
              The Bailiff is barring the way with three large friends, who keep asking her when they get paid.
              "Friday," she says. A bundle of envelopes is stuck in her belt, two years' worth, all unopened. She is
              saving them up for a boat. Her van is round the corner on a double yellow line.
            things:
              envelopes: {words: [payslips, belt], text: "They are very thin. One has been held up to the light by somebody, who has drawn a sad face on it."}
            options:
              - do: Suggest that she pays them now, out of an envelope
                command: open
                words: [wages, payslips, open, friends, money, cash, trick, persuade]
                hint: If she smells a trick, they set about you, and she stays loyal.
                check: {skill: bluff}
                success:
                  text: >-
                    She opens one, and then another. Her friends drift off. She is still opening them as you edge
                    past.
                  set: bested
                failure:
                  text: '"Nice try," she says, and pats the bundle. The friends do you on account.'
                  effect: {who: actor, harm: wounded}
              - do: Report the van
                command: report
                words: [parking, tow, ticket, yellow line, warden, illegal, call, traffic]
                hint: Certain. There is a form, and you must give your name.
                tick: time
                effect: {treason: 1}
                text: >-
                  The tow truck wants forty credits. She says that that is no problem, and reaches for the first
                  envelope.
                set: bested
        beaten:
          - text: >-
              {first-lieutenant} has put in a claim for one jet pack. It has been passed to the department that pays
              her wages.
          - text: >-
              You find {first-lieutenant} sitting on the kerb outside {site}. Her van has been repossessed. She has
              finally read her payslips, and it seems that for two years her wages have been lost by Boar Squad.
            options:
              - do: Tell her who really has her money
                command: tell
                words: [truth, auditor, thief, reveal, explain, wages, recruit, goodbody]
                hint: She will be on his ship on the last day, and on your side.
                text: She listens without moving. Then she asks how tall he is, and how wide, and writes it down.
                remember: bailiff-friend
              - do: Turn her in, and thaw the witnesses
                command: thaw
                words: [arrest, report, unfreeze, clerks, defrost, free, betray, rescue]
                hint: 4 Favours, from some very cold clerks.
                text: Nineteen people finish nineteen sentences. Each begins "But that can't be right".
                campaign: {stores: 4}
                remember: clerks-thawed
        wins:
          text: Somebody at {site} had been going to speak up for you. There is a puddle by the desk, and a card from {first-lieutenant}.
      - name: the Spare
        about: One of your own clones, bought out of the back of the Vats. It signs for things.
        meets:
          - text:
            - when: remembered second-met
              text: >-
                {second-lieutenant} has signed in ahead of you again. It has started putting a little flourish underneath.
            - when: remembered second-met
              text: >-
                You are thanked for your order of marble. {second-lieutenant} cannot be far away.
            - >-
              You are told that you have already signed in. Across the hall is somebody with your walk and a tan,
              putting your name to a delivery of yachts. This is {second-lieutenant}. It waves your wave.
          - text: >-
              {second-lieutenant} has signed in ahead of you again, left-handed and badly. It has lost weight. It does
              not wave.
        scenes:
          - title: After you
            text: >-
              There is a door ahead, and you are coming through it the other way, with a tan. The Spare has a pen in
              one hand and a bill for a racecourse in the other. You step left. It steps left. You step right. The
              door, which is automatic and has had a long day, begins to hum.
            things:
              door: {words: [pen, bill], text: "The bill is made out to you. The signature is better than yours."}
            options:
              - do: Do something that you would never do
                command: feint
                words: [feint, surprise, unexpected, think, unpredictable, trick, outwit, still]
                hint: It knows you. If it guesses, it signs, and keeps away until the last day.
                check: {skill: bluff, who: you}
                success:
                  text: >-
                    You stand still and think. It has no answer to that, and is halfway through a step when the door
                    loses patience with its signing hand.
                  set: bested
                failure:
                  text: It had thought of that too. You now own a racecourse.
                  effect: {treason: 2}
              - do: Keep it up until the door closes on you both
                command: stay
                words: [mirror, dance, continue, sidestep, block, stall, persist, shuffle]
                hint: Certain. It takes a while, and it hurts.
                tick: time
                effect: {harm: wounded}
                text: >-
                  It takes eleven goes. You get it in the ribs, but the Spare had put out a hand to say "After you".
                set: bested
              - do: Let it by, and borrow its wallet
                command: pocket
                words: [pickpocket, steal, pinch, money, credits, pass, lift, rob]
                hint: 200 credits, yours in a sense. It goes on signing.
                effect: {credits: 200}
                text: It has taken yours, too, and looks back with real pity.
          - title: Specimen signature
            text: >-
              A cashier has put up a little window across the way, and the Spare is at it, trying to draw out your
              pension with its left hand. "There seem to be two of you," says the cashier. "Whichever can do the
              signature is real. The other is stock." The Spare looks at you. It has been practising all night, and
              there is ink on its chin.
            things:
              ink: {words: [window, signature], text: "The specimen on file is the one that you did on your first day, in gloves."}
            options:
              - do: Sign your name
                command: sign
                words: [signature, write, autograph, pen, scribble, cashier, spell, ink]
                hint: You have not had to for some time. Lose, and it is you until the last day.
                check: {skill: customs, who: you}
                success:
                  text: >-
                    You spell it wrong in the usual place. The cashier stamps the Spare on the forehead, and it asks,
                    quietly, where you sleep.
                  set: bested
                failure:
                  text: It is a close thing. You are poured away, and the Spare leaves with your pension.
                  effect: {harm: killed}
              - do: Prove it from your record
                command: record
                words: [confess, history, file, blunders, admit, past, deeds, own up]
                hint: Certain. Nobody would own up to all that unless it were true.
                effect: {treason: 2}
                text: >-
                  You get as far as the business with the reactor. "That will do," says the cashier, and stamps the
                  Spare.
                set: bested
        beaten:
          - text: "{second-lieutenant}'s hand will be in plaster for months. Yours aches, in sympathy."
          - text: >-
              {second-lieutenant} is in your bunk. It can no longer do the signature, so it is to be poured away on
              Friday. It is seven months old and has no clones of its own. "I only ever saw the insides of banks,"
              it says. "Is there much else?"
            options:
              - do: Keep it in the locker, as a witness
                command: witness
                words: [hide, testify, evidence, store, cupboard, shelter, stow, hold]
                hint: Strong evidence on the last day. It will see nothing but the locker.
                text: It says that it would have done the same. You both know that this is true.
                remember: spare-witness
              - do: Give it your bus pass and a head start
                command: release
                words: [free, release, escape, let go, flee, run, mercy, ticket]
                hint: He must find a new forger. His plan is set back.
                text: It asks which way the sea is. You have never had time to find out, so you point.
                campaign: {plan: -1, stores: 1}
                remember: spare-freed
        wins:
          text: While you were busy, {second-lieutenant} called at {site} and signed for the roof. They are hurt that you would do such a thing.
    epilogue:
      success:
        text: >-
          {nemesis} is sentenced to the worst posting that the court can find. He reports on Monday, in armour that
          does not meet at the sides, and is handed the mop.
        also: &goodbody-staff
          - {when: remembered spare-freed, text: "A postcard comes, in your writing. There is a sea."}
          - {when: remembered clerks-thawed, text: "Nineteen clerks hold a reunion every year, somewhere warm."}
      partial:
        text: >-
          Sundry survives, so the insurance does not pay, and {nemesis} has to let one of the lakes go. He bears no
          grudge. You go on losing a cruiser about once a month.
        also: *goodbody-staff
      failure:
        text: >-
          {nemesis} collects on Sundry, and is made Minister for Standards. His book on thrift is dedicated to Boar
          Squad, without whom none of it would have been possible.
        also: *goodbody-staff

sites:
  payroll:
    name: Payroll
    worth: a Favour each errand
    place: city
    words: {place: the Payroll tower}
    lost:
      text: Payroll is closed. For nine years it has put your breakages down as weather. The last envelope has a note in it, signed by the whole floor.
    epilogue:
      text:
        - {when: remembered lost-payroll, text: Payroll is replaced by a recorded laugh.}
        - {when: not remembered lost-payroll and campaign result == 0, text: "Payroll gets out in time, and docks you for the planet."}
        - Payroll goes on putting you down as weather.
  vats:
    name: the Vats
    worth: cheap cures
    place: ice
    words: {place: the cloning depot}
    lost:
      text: The Vats are put out to tender. The night nurse, who always warmed the towel, is replaced by a chute.
    epilogue:
      text:
        - {when: remembered lost-vats, text: Nobody ever warms the towel again.}
        - {when: not remembered lost-vats and campaign result == 0, text: The night nurse leaves with a jar under each arm.}
        - The night nurse at the Vats keeps all your baby pictures. They are identical.
  stores:
    name: Stores
    worth: weapons on the quiet
    place: port
    words: {place: the Stores terminal}
    lost:
      text: Stores is made to count what it has, and does not survive the shock. The hatch where you never had to explain is bricked up.
    epilogue:
      text:
        - {when: remembered lost-stores, text: Knocking is still reported from behind the hatch at Stores.}
        - {when: not remembered lost-stores and campaign result == 0, text: "Stores lists Sundry as out of stock."}
        - Stores names a kind of damage after you.
  training:
    name: Training
    worth: the courses
    place: forest
    words: {place: the Training camp}
    lost:
      text: Training is asked to explain how it ever passed you. The instructors think it over, and walk into the forest in single file.
    epilogue:
      text:
        - {when: remembered lost-training, text: "The instructors go wild, and drill the squirrels."}
        - {when: not remembered lost-training and campaign result == 0, text: Training becomes a correspondence course.}
        - Training makes a film of your career, and shows it backwards as an example.
  motor-pool:
    name: the Motor Pool
    worth: a lift on the last day
    place: station
    words: {place: the Motor Pool dock}
    lost:
      text: The Motor Pool is found to consist of one van and sixty number plates. The van is clamped. If you ever need to leave Sundry in a hurry, you will have to ask around.
    epilogue:
      text:
        - {when: remembered lost-motor-pool, text: "The van is sold, though the buyer only wanted the clamp."}
        - {when: not remembered lost-motor-pool and campaign result == 0, text: "The Motor Pool's van makes forty trips that day, and nobody logs one."}
        - The Motor Pool never does get the smell out of the van.

jobs:
  asteroid-run: {titles: [Avoiding Tolls, Sorry We Missed You], pitch: "One crate, by six."}
  cafeteria: {titles: [Four Hundred Yards, Last Orders], pitch: You are going to lunch.}
  dogfight: {titles: [The Few, Chocks Away], pitch: There is a vacancy for a pilot.}
  fire-drill: {titles: [This Is Only a Drill, A Clash of Bookings], pitch: The fire drill needs marshals.}
  handrail: {titles: [Mind the Edge, A Clear and Present Safety], pitch: Somebody has put up a handrail.}
  informer: {titles: [Any Resemblance, A Well-Wisher Writes], pitch: You are being written about.}
  leaving-card: {titles: [All the Best, One More Signature], pitch: A card is going round.}
  library-book: {titles: [Overdue, Quiet Please], pitch: A book has to go back.}
  light-bulb: {titles: [A Dim View, How Many Stormtroopers], pitch: A bulb has gone.}
  no-such-place: {titles: [You Are Not Here, Errors and Omissions], pitch: The new charts have a misprint.}
  parking-space: {titles: [Permit Holders Only, The Next Bay Along], pitch: A walker needs moving.}
  pot-plant: {titles: [Signs of Growth, Keep Moist], pitch: A fern requires an escort.}

rewards:
  favours: {name: 2 Favours, again: yes, risk: [low, usual], campaign: {stores: 2}}
  cover:
    name: another department let off
    again: yes
    risk: [usual, high]
    text:
      - It takes so many of the Auditor's staff to write up what you did that they have to be fetched from elsewhere.
      - Somebody at {site} rings a cousin, and an inspection across town is moved to a day that does not exist.
    campaign: {relieve: yes}
  flood:
    name: the audit set back
    risk: high
    text: By way of thanks, somebody at {site} leaves a tap running on the floor above volumes nine to forty.
    campaign: {plan: -1, stores: 2}
  shoebox:
    name: a shoebox of receipts
    risk: [usual, high]
    text: A cleaner at {site} has been picking up after you for years, and never throws anything away. It is every receipt that you ever dropped.
    remember: shoebox
  stamp:
    name: a Moff's rubber stamp
    risk: [usual, high]
    text: Somebody at {site} shakes your hand, and leaves something in it. It says NOTWITHSTANDING, and has about one go left.
    remember: moffs-stamp
  lanyards:
    name: contractors' lanyards
    text: The lost property box at {site} is left open, meaningly. Nobody in a lanyard has ever been stopped by anyone.
    remember: lanyards
  newt:
    name: a protected newt
    text: The staff of {site} present you with a jar. In it is a Lesser Sundry Newt, whose habitat may not be disturbed by anybody. It looks as if it knows.
    remember: newt
  manual:
    name: a planet-cracker's handbook
    risk: [usual, high]
    text: They have been using it at {site} to prop a door. It is called Your New Superlaser, and there is a page on jams.
    remember: gun-manual
  urn:
    name: a tea urn
    risk: [low, usual]
    text: It has been at {site} longer than the building has, and has never been allowed to go cold.
    first: [{when: campaign urn, campaign: {stores: 2}}, {campaign: {kit: urn}}]

perks:
  # What the Auditors impose.
  receipts-required: {name: receipts required, about: -2 to Bluff., hinders: bluff}
  chained: {name: chained equipment, about: "-2 to Sneaking, Sleight and Agility.", hinders: [sneaking, sleight, agility]}
  replicas: {name: painted tools, about: "-2 to Maintenance, Hacking and Demolitions.", hinders: [maintenance, hacking, demolitions]}
  notorious: {name: a public image, about: -2 to Bootlicking and Disguise., hinders: [bootlicking, disguise]}

  # Kit.
  urn:
    name: a tea urn
    about: You have 2 more Teamwork on every errand.
    comes: mission
    does: {effect: {teamwork: 2}}
  grenades:
    name: a box marked PEARS
    about: You have a second grenade on every errand.
    comes: mission
    does: {effect: {give: frag}}
  eye-holes:
    name: a helmet with eye holes
    about: You have +2 to Blasters and Assess. It is two charges at the debrief.
    comes: mission
    does: {effect: {give: eye-holes}}
  red-armour:
    name: Royal Guard seconds
    about: You wear better armour, and the Computer starts each errand in a worse mood.
    comes: mission
    does: {effect: {give: royal-armour, mood: -1}}
  samples:
    name: R&D's mailing list
    about: You start each errand with a prototype, flaw and all.
    comes: mission
    does: {effect: {roll: prototype}}
  clipboards: {name: clipboards, about: "+2 to Customs, and -2 to Agility.", helps: customs, hinders: agility}
  big-boots: {name: officers' boots, about: "+2 to Intimidation, and -2 to Sneaking and Hide.", helps: intimidation, hinders: [sneaking, hide]}
  wipes:
    name: wet wipes
    about: After an errand's first fight, everybody's armour is clean.
    comes: aftermath
    does: {effect: {who: everyone, dirty: no}}
  birthday:
    name: the Computer's birthday
    about: The Computer starts each errand in a better mood.
    comes: mission
    does: {effect: {mood: 1}}

  # Moves.
  straight-face:
    name: We Were Never Here
    about: After an errand's first fight, you lose a mark of treason.
    learned: [bluff, disguise]
    comes: aftermath
    does:
      when: treason
      text: ["{actor explains} to the nearest camera that this was some other squad.", "{actor leaves} a Stoat Squad badge where it will be found."]
      effect: {treason: -1}
  small-print:
    name: Prior Approval
    about: The squad starts each errand with an edge.
    learned: [customs, traverse]
    comes: mission
    does: {edge: 1}
  parade-voice:
    name: You There
    about: The squad starts an errand's first fight with an edge.
    learned: [intimidation, unarmed-combat]
    comes: fight
    does:
      text: ["{actor asks} the enemy who said that they could stand there. Several move.", "{actor bellows} for hands out of pockets, and both sides obey."]
      edge: 1
  perks-of-the-job:
    name: Fell Off a Shuttle
    about: After an errand's first fight, you are 50 credits better off.
    learned: [sleight, sneaking]
    comes: aftermath
    does:
      text: ["{actor tidies} the battlefield, starting with its pockets.", "{actor finds} some money that was about to be lost."]
      effect: {credits: 50}
  favourite:
    name: Friend of the Computer
    about: When an errand's first fight starts, the Computer's mood improves.
    learned: [bootlicking, hacking]
    comes: fight
    does:
      text: ["{actor dedicates} the coming battle to the Computer.", "{actor asks} if the Computer has done something new with its lights."]
      effect: {mood: 1}
  seen-it:
    name: Here It Comes
    about: When an errand's first fight starts, you gain 2 Teamwork.
    learned: [assess, wildlife]
    comes: fight
    does:
      text: ["{actor has} already pointed out where everybody will be killed, so that you can stand elsewhere.", "{actor sighs}, and the squad has learned to duck at that."]
      effect: {teamwork: 2}
  walk-it-off:
    name: Walk It Off
    about: After an errand's first fight, they are back to Okay.
    learned: [agility, survival]
    comes: aftermath
    does: {when: hurt actor, text: "{actor gets} up, and {actor:clicks} something back in.", effect: {who: actor, heal: yes}}
  tape:
    name: Tape
    about: After an errand's first fight, everybody is back to Okay.
    learned: [medical, maintenance, droids]
    comes: aftermath
    does: {text: "{actor goes} down the line with a roll of tape, whether people need it or not.", effect: {who: everyone, heal: yes}}
  pool-driver: {name: Mirror Signal Ram, about: +2 to Vehicle Ops., learned: vehicles, helps: vehicles}
  packed-lunch:
    name: Brought One From Home
    about: They have a grenade of their own on every errand.
    learned: [thrown, demolitions, chemistry]
    comes: mission
    does: {effect: {who: actor, give: frag}}
  in-character: {name: In Character, about: +2 to Disguise and Bluff., helps: [disguise, bluff]}
  backbone: {name: A Backbone, about: "+2 to Intimidation, and -2 to Bootlicking.", helps: intimidation, hinders: bootlicking}

  # Wounds.
  wrong-leg: {name: somebody else's leg, about: -2 to Agility and Sneaking until it is treated., hinders: [agility, sneaking], scar: one foot that wants to go home}
  dent: {name: a dent that goes right through, about: -2 to Assess and Customs until it is treated., hinders: [assess, customs], scar: a flat place on the head}
  whistle: {name: a whistling lung, about: -2 to Intimidation and Bluff until it is treated., hinders: [intimidation, bluff], scar: a faint B flat on stairs}
  mitten: {name: fused fingers, about: "-2 to Sleight, Hacking and Maintenance until it is treated.", hinders: [sleight, hacking, maintenance], scar: fingerprints in the wrong order}

debrief:
  - first:
      - {when: not remembered lost-payroll, campaign: {stores: 2}}
      - campaign: {stores: 1}

deeds:
  wound:
    text:
      - "{actor is} not quite dead enough to be replaced, and so {actor:is} mended, by a trainee."
      - The sick bay offers to finish {actor} off and start again. Failing that, there is glue.
      - "{mate} brings {actor} home in a mail cart, and goes back for the rest."
      - The medical droid does what it can for {actor}, and has only two pieces left over.
      - "{actor is} told that there is a nine-month wait for the operation, and none for the morgue."
      - A doctor looks at {actor} from the doorway, and prescribes a larger size of armour.
  blame:
    first:
      - when: fallen and here mate
        text:
          - '{mate} has read the incident report on {fallen?}, and has underlined one number in it. It belongs to {actor}.'
          - '"There wasn''t another {fallen?}," says {mate} to {actor}. "You knew that. We all knew the count."'
          - "{mate} moves to the far end of the table from {actor}, and does not say why."
        tie: mate hates actor
      - random:
          - when: here mate
            text:
              - "{mate} has been made to mop up after the mistake that {actor} made, and recognised some of it."
              - '"People were killed," {mate} tells {actor}. "I know they''re better now. That isn''t the point."'
              - "{mate} has drawn a diagram of who died and why. All the arrows lead to {actor}."
              - "{mate} makes tea for everybody except {actor}, and is keen that this should be noticed."
            tie: mate hates actor
          - weight: 2
            text:
              - The day's deaths are charged to {actor}, at cost. It is a new page in the file.
              - "{actor is} sent a leaflet called Was It Something I Did?"
              - The Vats ring up to ask if {actor} could give them some warning next time.
              - "{actor puts} a coin in the jar that the squad keeps for getting people killed. It is a large jar."
              - An inquiry finds that nobody was to blame, and that it was {actor}.
  nickname:
    text:
      - 'The canteen has started writing "{nickname}" on {actor''s} cup.'
      - 'The file now lists {actor} as "alias {nickname}", which is the nearest thing to a medal.'
      - 'Somebody calls {actor} "{nickname}". It is so much shorter than the number that it sticks.'
      - 'There is a new line about {actor} on the washroom wall. It says "{nickname}", and for once that is all.'
      - 'The laundry sends back {actor''s} things marked "{nickname}". There is no appeal from the laundry.'
      - '"{nickname}," says a total stranger in the lift, and nods to {actor}.'
  move:
    text:
      - "{actor has} got something right three times, and must now declare it as a skill."
      - It is beginning to look as if {actor} might be doing it on purpose.
      - "{actor has} developed a knack. The sick bay says to leave it alone."
      - Another squad is caught copying {actor}. Nobody knows which form that goes on.
      - "{actor is} asked to write down how it is done, and wisely {actor:loses} the pen."
      - The Computer has detected competence in {actor}, and is prepared to overlook it.
  friendship:
    when: here mate
    text:
      - "{mate} had a report on {actor} all filled in, and uses it to level the table."
      - "{mate} names {actor} as next of kin, in place of the usual clone."
      - "{mate} saves {actor} the pudding with the least armour in it."
      - '"If I have to be shot by one of us," {mate} tells {actor}, "I''d like it to be you."'
      - "{mate} has learned to tell {actor} from the others with the helmet on."
      - "{mate} shows {actor} the one spot in the barracks that the camera cannot see. There is just room for two."
    tie: mate trusts actor

nicknames:
  kills: [Statistic, Hazard, Overtime]
  assess: [Eyeholes, Hindsight]
  bootlicking: [Polish, Doormat, Treacle]
  bluff: [Honest, Alibi, Gospel]
  intimidation: [Tannoy, Matron, Final Demand]
  agility: [Bounce, Handrail]
  hide: [Absent, Coat Stand]
  disguise: [Whoever, Moustache]
  sleight: [Shrinkage, Pockets]
  sneaking: [Slippers, Draught]
  demolitions: [Open Plan, Eyebrows]
  blasters: [Fluke, Barn Door]
  exotic: [Warranty, Wrong End]
  thrown: [Airmail, Underarm]
  unarmed-combat: [Stapler, Elbows]
  customs: [Subsection, Triplicate, Footnote]
  traverse: [Short Cut, This Way]
  medical: [Plasters, Say Ah]
  wildlife: [Bait, Biscuits]
  survival: [Leftovers, Best Before]
  droids: [Beep, Oilcan]
  chemistry: [Fumes, Gravy]
  hacking: [Password, Off-and-On]
  vehicles: [No Claims, Kerb]
  maintenance: [Thump, Spare Screw]

# Only for somebody who has run out of clones.
funerals:
  - text: >-
      Out of habit you all go down to the Vats to meet {fallen?}, with a towel. The light over the hatch stays off.
      After an hour somebody folds the towel.
  - text: >-
      There is no form for a trooper who stays dead. The clerk looks through every drawer, and in the end puts
      {fallen?} down as a change of address.
  - text: >-
      Stores wants the helmet back. You hand in a bucket with {fallen?}'s number on it. The storeman looks at it for
      some time, and writes "helmet".
  - text: >-
      The Computer says a few words about {fallen?}. They are "seven" and "units". Later, unasked, it turns the
      barracks heating up by one degree.
  - text: >-
      You have seen {fallen?} die so often that nobody thought to look, the last time. You go round the table
      trying to agree on what the last words were. It was probably "Is it on?"
  - text: >-
      In {fallen?}'s locker is a note. "To the next me: we owe the canteen three credits, and these people are all
      right." You pay the canteen.
  - text: >-
      The file sends down its page on {fallen?}, stamped NO FURTHER ACTION. It lists every blunder, with the date
      and cost. Read aloud, it is the best eulogy that you ever heard.
  - text: >-
      By custom the squad fires one volley for {fallen?}, at the sky. You miss. It is what {fallen?} would have done,
      and that is when people start crying.

stories:
  toady:
    scenes:
      - text: >-
          {mate} has written to the Emperor every week for six years, and today there is a reply. It is a printed
          slip. It says that the sender's remarks have been destroyed. "He's underlined destroyed," says {mate},
          shining. "Do you think he wants me to keep in touch?"
        options:
          - do: Forge a warmer second page
            command: forge
            words: [fake, write, letter, emperor, lie, reply, kind, pretend]
            hint: A mark of treason, and a very happy colleague.
            text: You put "Keep it up, love, the Emperor". {mate} has to go and lie down.
            effect: {treason: 1}
            tie: mate trusts you
            remember: forged-letter
          - do: Explain that it is a machine
            command: explain
            words: [truth, automatic, honest, printed, tell, disillusion, robot, form]
            hint: "{mate} will not forgive you, and may learn something."
            text: '"Then it is a very fine machine," says {mate}, and starts a letter to it.'
            tie: mate hates you
            campaign: {who: mate, perk: favourite}
      - text:
          - when: remembered forged-letter
            text: >-
              {mate} has been showing your forgery around, and has been offered a desk by {nemesis} on the strength of
              it. All that is wanted is a few pages about the squad. "It has a drawer," {mate} says wretchedly.
          - >-
            {mate} has been offered a desk by {nemesis}. It is the first time that anyone important has got the name
            right. All that is wanted is a few pages about the squad. "It has a drawer," {mate} says wretchedly.
        options:
          - do: Say yes, and dictate the pages yourself
            command: dictate
            words: [accept, agree, desk, invent, mislead, spy, feed, write]
            hint: 2 Favours to make them stand up. The audit is set back.
            when: campaign stores >= 2
            text: You invent a sixth department. The Auditor spends a week looking for its door.
            campaign: {stores: -2, plan: -1}
            remember: toady-desk
          - do: Teach {mate} to say no
            command: refuse
            words: [refuse, decline, backbone, reject, coach, practise, resist, train]
            hint: It will spoil a fine bootlicker.
            text: It takes until three in the morning. The first one comes out as "Nes".
            campaign: {who: mate, perk: backbone, nickname: Nes}
      - first:
          - when: remembered toady-desk
            text: >-
              {mate} is back from the desk, carrying the drawer. "They were rude about you all," says {mate}, "and I
              agreed, of course. And then I found I'd stopped nodding." It is full of other people's petty cash.
            campaign: {stores: 3, who: mate, fate: "{actor.name} rises to Deputy Under-Moff by agreeing with everybody, and for thirty years loses every complaint about Boar Squad."}
          - text: >-
              A general stops the squad to tell a joke. At the end he waits. You all turn to {mate}, who has never
              failed, and who says, "I don't get it, sir." Afterwards {mate} is sick in a planter, and then wants to go
              and find another general.
            campaign: {who: mate, fate: "{actor.name} becomes a restaurant critic, and is feared on nine worlds."}
        tie: mate trusts you
    lives:
      text:
        - "{actor gets} a job walking behind an admiral, and {actor:outlasts} eleven of them."
        - "{actor is} the first to congratulate the next government, by about a week."
        - "{actor marries} a supervisor, and {actor:describes} it as a wonderful opportunity."
    dies:
      text:
        - The officer whom {actor?.name} admired most sends a wreath, to the wrong funeral.
        - A letter from {actor?.name} is found, thanking management for the circumstances.
        - For months afterwards, officers pause after their jokes and wonder what is missing. It is {actor?.name}.

  stickler:
    scenes:
      - text: >-
          {mate} is sitting on the floor with the handbook, quite white. Rule 88 says that troopers must report all
          breaches of the rules. Rule 412 says that troopers may not read as far as Rule 412. "I've read it eleven
          times," whispers {mate}. "I've got it by heart."
        options:
          - do: Tear out the page
            command: tear
            words: [rip, remove, destroy, handbook, rule, burn, cut, shred]
            hint: A mark of treason for you. Then it never existed.
            text: '"That was a crime," says {mate}, breathing again. "Thank you. I shall have to report it."'
            effect: {treason: 1}
            tie: mate owes you
          - do: Ask what comes after 412
            command: onward
            words: [read, further, next, beyond, continue, explore, curious, rest]
            hint: A Favour gets the key to the appendices.
            when: campaign stores
            text: Nobody has ever been there. {mate} comes back at dawn with dusty knees and a strange smile.
            campaign: {stores: -1, who: mate, perk: small-print}
          - do: Say that rules are rules
            command: handbook
            words: [report, enforce, strict, punish, law, obey, firm, guilty]
            hint: There is a bounty. {mate} will remember who claimed it.
            text: '{mate} agrees that you were perfectly correct, and goes on agreeing, coldly, for weeks.'
            effect: {credits: 100}
            tie: mate hates you
      - text: >-
          {mate} has been checking the Auditor's arithmetic, for pleasure, and has found a mistake. It is in your
          favour, by one walker. {mate} has written a correction and put a stamp on it, and has now been standing at
          the postbox for two hours.
        options:
          - do: Let it be posted
            command: post
            words: [send, mail, honest, postbox, allow, truth, correction, drop]
            hint: The audit moves on a step. One honest witness will count at the end.
            text: It drops. {mate} stands up straight for the first time since Tuesday.
            campaign: {plan: 1}
            remember: honest-witness
          - do: Take it, and say that you will post it
            command: pocket
            words: [intercept, lie, destroy, eat, keep, pocket, hide, confiscate]
            hint: A spare walker is worth 3 Favours.
            text: '"First class," says {mate}, looking hard at the wall while you eat it.'
            campaign: {stores: 3}
      - first:
          - when: remembered honest-witness
            text: >-
              A certificate has come for {mate}, from the Institute of Auditors. It is for the only true statement
              ever received from the armed forces. They have had to invent the award. {mate} reads it through with wet
              eyes, and sends it back to have a comma moved.
            campaign: {who: mate, nickname: Sic, fate: "{actor.name} edits the next handbook. It has a new Rule 1, which says that the others may be waived for friends."}
          - text: >-
              You come upon {mate} at night, walking on the grass. There is a sign. "I know that you never posted
              it," says {mate}, "and nothing happened. Nothing happens. Did everybody know?" You walk up and down on
              it together until the sprinklers start.
            campaign: {who: mate, perk: perks-of-the-job, fate: "{actor.name} takes to crime, and is never caught, because the paperwork is perfect."}
    lives:
      text:
        - "{actor claims} every allowance in the handbook, backdated, and {actor:buys} a small moon."
        - "{actor becomes} a car park attendant, and {actor:is} completely happy."
        - "{actor goes} on reporting for duty for years after the Empire falls, as it has not given notice in writing."
    dies:
      text:
        - The death certificate of {actor?.name} is found already filled in, correctly, but for the date.
        - Nobody can bear to move {actor?.name}'s handbook. It falls open at Bereavement, which is one line long.
        - An erratum slip in the next handbook credits {actor?.name}, and spells the name wrong.

  dimwit:
    scenes:
      - text: >-
          {mate} has a pet. It is called Gerald, it lives in a sock, and it is a thermal detonator. "He blinks when
          he's happy," says {mate}, and shows you where he likes to be pressed.
        options:
          - do: Have Gerald quietly made safe
            command: defuse
            words: [defuse, disarm, deactivate, bomb, detonator, vet, neutralise, dud]
            hint: A Favour, to a man with long tongs.
            when: campaign stores
            text: You say that he has been to the vet. {mate} thinks that he seems calmer.
            campaign: {stores: -1}
            tie: mate trusts you
            remember: gerald-safe
          - do: Show {mate} how to play fetch
            command: fetch
            words: [throw, grenades, teach, game, toss, practise, train, catch]
            hint: Useful on errands. Gerald stays live.
            text: You start on ordinary grenades. {mate} is sorry that they never come back, but has a marvellous arm.
            campaign: {who: mate, perk: packed-lunch}
      - text: >-
          {nemesis} has interviewed {mate} for nine hours, and has had to be helped to a car. A second session is
          booked. "I just said what happened," says {mate}. "In the order I thought of it. Am I in trouble? They
          gave me a biscuit, and I gave it to Gerald."
        options:
          - do: Send {mate} back in
            command: again
            words: [interview, again, second, session, return, auditor, use, order]
            hint: The audit is set back. They are not kind in there.
            text: The transcript has to be destroyed. {mate} comes home very quiet, and asks you what "specimen" means.
            campaign: {plan: -1}
            untie: mate trusts you
            tie: mate hates you
          - do: Go in {mate's} place
            command: instead
            words: [swap, instead, replace, myself, protect, volunteer, cover, substitute]
            hint: You make sense, so it is two marks of treason.
            text: One helmet is much like another. When you come out, {mate} has been waiting on the step all day.
            effect: {treason: 2}
            tie: mate loves you
            campaign: {who: mate, nickname: Exhibit A}
      - text: >-
          "I know he's a bomb," says {mate}, in the dark. "I'm not stupid. I worked it out last week. But everybody
          said he'd go off and hurt somebody, and they say that about me." The sock rustles. "If you ever need him for
          something important, he'd like to help."
        options:
          - do: Say that you may need him
            command: need
            words: [accept, use, bomb, yes, weapon, thanks, keep, someday]
            hint: Gerald will be there on the last day, and will not come back.
            text:
              - {when: remembered gerald-safe, text: "{mate} nods, and puts back the part that the vet took out."}
              - "{mate} nods, and starts knitting him a little helmet."
            remember: gerald
            campaign: {who: mate, fate: "{actor.name} keeps an empty sock on the mantelpiece, and tells visitors that he was in the forces."}
          - do: Say that Gerald has done enough
            command: enough
            words: [decline, retire, refuse, spare, rest, safe, pet, peace]
            hint: You lose a bomb. {mate} will look out for you.
            text: There is a long pause. "We both say thank you," says {mate}.
            campaign: {who: mate, perk: seen-it, fate: "{actor.name} opens a sanctuary for unwanted ordnance. It has never had an accident, and nobody can explain why."}
    lives:
      text:
        - "{actor goes} through a wrong door, and {actor:governs} a province for twelve years, rather well."
        - "{actor finds} out which way round the helmet goes, and {actor:does} not care for the view."
        - "{actor joins} the Rebellion by mistake, and {actor:sets} it back a decade."
    dies:
      text:
        - Nobody had managed to explain to {actor?.name} that the clones could run out. It is thought to have been a happy life.
        - The L and the R from {actor?.name}'s boots are kept in the barracks, on the wrong sides of the door.
        - A question that {actor?.name} once asked reaches a university, where it is still causing trouble.

  doomsayer:
    scenes:
      - text: >-
          {mate} has a chart of every death in the squad, and has extended the line. "The ninth of next month, about
          teatime. All my remaining selves at once, in some sort of lift." {mate} is giving things away, and has put
          you down for the savings.
        options:
          - do: Accept the savings
            command: accept
            words: [money, take, credits, cash, inherit, keep, thanks, pocket]
            hint: 150 credits. It will be awkward on the tenth.
            text: '"Spend it on something pointless," says {mate}. "You will anyway."'
            effect: {credits: 150}
            remember: took-savings
          - do: Ask to be shown the chart
            command: chart
            words: [graph, look, see, listen, explain, study, interest, prediction]
            hint: No money, but it is horribly accurate.
            text: Nobody has ever asked. There are overlays. By midnight you have agreed on a signal for "duck".
            campaign: {who: mate, perk: seen-it}
      - text: >-
          It is the ninth. {mate} has put on clean armour and is sitting in the goods lift, with the doors open, to
          save everybody trouble. It is ten to four. People keep coming up with trolleys, and going away again.
        options:
          - do: Get in and sit down
            command: sit
            words: [join, company, stay, wait, together, beside, enter, share]
            hint: If the chart is right, it will hurt.
            text: At four the cable parts, and you both fall eleven inches. It was on the ground floor. You land badly.
            tie: mate loves you
            campaign: {who: you, perk: wrong-leg}
          - do: Have the lift serviced
            command: service
            words: [repair, fix, cable, mechanic, fitter, maintenance, mend, inspect]
            hint: A Favour. {mate} will have been cheated of it.
            when: campaign stores
            text: The fitter shows you the cable, which is down to one thread. "So I was right," says {mate}, and glows.
            campaign: {stores: -1, who: mate, nickname: Teatime}
          - do: Leave {mate} to it
            command: leave
            words: [ignore, abandon, walk away, alone, nothing, go, shrug, skip]
            hint: It costs nothing, except that nobody came.
            text: The cable parts on the stroke of four. The lift is on the ground floor. {mate} stays in it until dark.
            tie: mate hates you
      - text: >-
          {mate} has no plans for being alive, and is finding the days long. This morning there was a feeling, in
          the chest, on seeing a bun. The sick bay thinks that it may have been looking forward to something.
          {mate} has seen an allotment advertised.
        options:
          - do: Put up the deposit
            command: deposit
            words: [pay, allotment, garden, fund, buy, rent, money, plot]
            hint: 100 credits, on somebody's future.
            when: credits >= 100
            text:
              - {when: remembered took-savings, text: "It was {mate's} money to begin with, and neither of you mentions it. The first thing planted is an oak."}
              - "{mate} plants asparagus, which takes three years, and dares you to comment."
            effect: {credits: -100}
            campaign: {who: mate, perk: walk-it-off, fate: "{actor.name} grows vegetables to the age of a hundred and six, and says every autumn that this is the last lot."}
          - do: Point out that the Auditor is still coming
            command: remind
            words: [doom, remind, gloom, reassure, warn, worse, audit, disaster]
            hint: A professional pessimist is worth 2 Favours to the insurers.
            text: '"So that''s all right," says {mate}, with enormous relief, and gives you the bun.'
            campaign: {stores: 2, who: mate, fate: "{actor.name} reads the weather forecast, and is loved for never once raising anybody's hopes."}
    lives:
      text:
        - "{actor lives} to a great age, and {actor:takes} it personally."
        - "{actor writes} verses for sympathy cards, and {actor:is} asked to tone them down."
        - "{actor buys} a grave with a view, and {actor:spends} weekends there."
    dies:
      text:
        - The stone that {actor?.name} ordered years ago says THERE. It needs no alteration.
        - It turns out that {actor?.name} had booked a holiday for next year, and told nobody.
        - Things go on going wrong without {actor?.name}, but nobody gets any satisfaction from it.

  shirker:
    scenes:
      - text: >-
          You lean on a wall, and it opens. Behind it is a room that is on no plan, with a hammock, a lamp and
          {mate}. It took four years to build, at night, by hand. "I'll do anything to get out of work," says {mate}.
          "What's it going to cost me?"
        options:
          - do: Let it by the hour
            command: let
            words: [rent, hire, charge, profit, sell, money, lease, business]
            hint: 3 Favours. It will never be quiet again.
            text: By Friday there is a colonel in the hammock, and a waiting list.
            campaign: {stores: 3}
            tie: mate hates you
          - do: Shut the wall behind you
            command: shut
            words: [join, hide, rest, hammock, nap, secret, stay, relax]
            hint: You are marked absent, which is treason.
            text: Nobody wants anything for two hours. You had not known that there was such a thing.
            effect: {treason: 1}
            tie: mate trusts you
      - text: >-
          {mate} has avoided every duty for so long that the file has no record of any such person. A memo asks the
          squad to confirm that the bunk is empty. "No more errands," says {mate}. "No pay, no clones, no birthday.
          It's everything I've worked for." It does not sound like it.
        options:
          - do: Write back that {mate} exists
            command: exists
            words: [reply, confirm, real, answer, vouch, register, alive, correct]
            hint: There are six years of fines. It takes 2 Favours.
            when: campaign stores >= 2
            text: Under Distinguishing Marks you put "would be missed". {mate} reads it, and has something in one eye.
            campaign: {stores: -2, who: mate, nickname: Present}
            tie: mate owes you
            remember: shirker-exists
          - do: Lose the memo, and keep a ghost
            command: ghost
            words: [destroy, ignore, vanish, invisible, shred, erase, hide, bin]
            hint: Nobody can blame a person who is not there.
            text: "{mate} comes on errands anyway, having nowhere to avoid. The doors have stopped opening."
            campaign: {who: mate, perk: straight-face, nickname: Nobody}
      - first:
          - when: remembered shirker-exists
            text: >-
              You wake at four. Every helmet has been polished, every form is done, and across town a department's
              books have been put straight. {mate} is asleep on the mop, with blisters. In the morning {mate} says that
              it must have been burglars.
            campaign: {relieve: yes, who: mate, fate: "{actor.name} is never known to do another day's work, but is spoken of for that one night as people speak of a comet."}
          - text: >-
              {mate} has been walking in and out of the Auditor's office all week, since the scanners see nobody there.
              "I only went for the sofa," says {mate}, and drops a volume of the file on your bunk. "That was under
              the cushion. It was hurting my back."
            campaign: {plan: -1, who: mate, fate: "{actor.name} does not officially exist, and lives very comfortably in the walls of the Imperial Palace."}
    lives:
      text:
        - "{actor steps} out to see about something, and {actor:is} still drawing full pay forty years later."
        - "{actor retires}. It is some time before anybody can tell."
        - "{actor becomes} a consultant."
    dies:
      text:
        - Nobody quite believes it of {actor?.name}. People still look behind the crates.
        - The clipboard that {actor?.name} carried everywhere is turned over at last. It has a drawing of the squad on it.
        - The register marks {actor?.name} absent, with a good reason.

  optimist:
    scenes:
      - text: >-
          {mate} has entered you for Squad of the Year. There are nine million squads, and last time you came below
          one that had been eaten. There is a fee. There is also a banner, on which {mate} has sewn a boar, or
          possibly a sofa.
        options:
          - do: Pay the entry fee
            command: enter
            words: [enter, fund, support, competition, contest, cover, back, money]
            hint: A Favour, thrown away.
            when: campaign stores
            text: '"They won''t know what''s hit them," says {mate}. That has often been true.'
            campaign: {stores: -1}
            tie: mate trusts you
          - do: Let {mate} pay, and bet against yourselves
            command: bet
            words: [wager, gamble, bookmaker, odds, lose, flutter, stake, profit]
            hint: 100 credits, if you can live with it.
            text: The bookmaker pays out in advance.
            effect: {credits: 100}
            remember: bet-against
      - text:
          - when: remembered bet-against
            text: >-
              The results are up, and you are last. {mate} took that well, and then found your betting slip. The
              banner is in the bin. "I do know, you know," says {mate}, in a voice that you have not heard before. "I
              just thought that somebody should say the other thing."
          - >-
            The results are up. You are last, below a misprint. The banner is in the bin, and {mate} is looking at
            the wall. "I do know, you know," says {mate}, in a voice that you have not heard before. "I just thought
            that somebody should say the other thing."
        options:
          - do: Run the banner up the Auditor's flagpole
            command: banner
            words: [flag, hoist, fly, raise, sofa, display, hang, wave]
            hint: Two marks of treason. It will fly again on the last day.
            text: It is up for six minutes. All over Sundry, people in offices stop and ask why there is a sofa.
            effect: {treason: 2}
            remember: banner
          - do: Say that {mate} can have a day off from it
            command: rest
            words: [rest, vent, complain, honest, grumble, moan, break, listen]
            hint: The cheering stops. What is underneath is quite frightening.
            text: "{mate} says what {mate.they} really {mate:thinks}, for an hour. Paint comes off the lockers."
            campaign: {who: mate, perk: parade-voice, nickname: Sunshine}
      - first:
          - when: remembered banner
            text: >-
              A recruit of about twelve is waiting at the gate, with a sofa drawn on her helmet. She is bottom of her
              class in everything, and has heard that there is a squad for that. {mate} tries to say "Go, Boars", and
              for once cannot. Everybody else has to.
            campaign: {stores: 1, who: mate, nickname: Mascot, fate: "{actor.name} coaches a children's team that has never scored. There is a waiting list."}
          - text: >-
              "We'll probably all be killed," says {mate} at breakfast, "and it won't have mattered." It is like
              hearing a clock stop. {mate} butters some toast. "I'd still sooner it was with you lot. That's not
              looking on the bright side. I checked."
            campaign: {who: mate, fate: "{actor.name} answers a night helpline for clones, and never tells anybody that it will be fine. It helps."}
        tie: mate trusts you
    lives:
      text:
        - "{actor puts} everything into a guest house on a volcano, and it never erupts."
        - "{actor organises} the reunion every year, and every year {actor:books} the big room."
        - "{actor volunteers} for the next battle station, having heard that they have fixed the problem."
    dies:
      text:
        - It was not {actor?.name}'s year.
        - Now and then, in a bad spot, somebody says "Go, Boars", quietly, because {actor?.name} is not there to.
        - A raffle ticket bought by {actor?.name} wins first prize.

  old-hand:
    scenes:
      - text: >-
          {mate} has three keys on a string, to three lockers, on three battle stations. "Left a sandwich in that
          one." Tonight is the anniversary of one of them, and there is nobody else left to go to the dinner. The
          table is booked for a million and a half.
        options:
          - do: Go to the dinner
            command: dinner
            words: [attend, join, eat, anniversary, company, reunion, meal, accompany]
            hint: Your half comes to 100 credits, or all you have.
            text: It is very quiet. {mate} tells you who would have sat where, and gets as far as the second table.
            effect: {credits: -100}
            tie: mate trusts you
          - do: Ring up and get the deposit back
            command: cancel
            words: [cancel, refund, phone, call, money, restaurant, booking, reclaim]
            hint: 2 Favours. {mate} will eat in the barracks.
            text: '"Quite right," says {mate}. "Silly, really." The keys go back inside the armour.'
            campaign: {stores: 2}
      - text: >-
          "It's always the same hole," says {mate}, drawing in spilt tea. "Every big gun they build. I put it in the
          suggestion box three times, and three times I got out, because I was down by the pods, posting the
          suggestion." {mate} has written it out a fourth time.
        options:
          - do: Keep it for yourselves
            command: keep
            words: [secret, hole, pocket, weakness, remember, use, save, take]
            hint: A mark of treason. You may meet a big gun one day.
            text: '"Two metres wide," says {mate}. "They put a little light over it."'
            effect: {treason: 1}
            remember: the-hole
          - do: Help to get it read at last
            command: submit
            words: [submit, send, suggestion, engineer, deliver, report, forward, post]
            hint: It will be ignored with thanks, and {mate} will walk taller.
            text: An engineer sends a signed photograph of the hole. It is more than {mate} ever hoped for.
            campaign: {who: mate, perk: parade-voice, nickname: Suggestions}
      - text: >-
          {mate}'s discharge has come through, nineteen years late, with a cottage. It has to be signed by Friday.
          {mate} has packed, and unpacked, and is now showing you how to work the boiler. "I've always been the one
          who got off in time," says {mate}. "It's not all it's cracked up to be."
        options:
          - do: Ask {mate} to see this one through
            command: stay
            words: [stay, remain, need, finish, last, persuade, keep, please]
            hint: The cottage goes to somebody else.
            text: '"If you insist," says {mate}, who has already lit the boiler with it.'
            tie: mate loves you
            campaign: {who: mate, perk: tape, fate: "{actor.name} never leaves. There is a fourth key on the string, and it still opens something."}
          - do: Get the date moved to after the audit
            command: defer
            words: [postpone, delay, extend, cottage, discharge, defer, reschedule, later]
            hint: 2 Favours, and {mate} gets the cottage.
            when: campaign stores >= 2
            text: "{mate} keeps the picture inside the helmet, and walks into things, looking at it."
            tie: mate owes you
            campaign: {stores: -2, who: mate, fate: "{actor.name} gets the cottage, and puts a handrail on everything, including the pond."}
    lives:
      text:
        - "{actor serves} on two more battle stations. People learn to follow {actor.them} about."
        - "{actor takes} a stool in a spaceport bar, and {actor:is} not believed about anything."
        - "{actor retires} to a bungalow, with an escape pod in the garden."
    dies:
      text:
        - They find that {actor?.name} had chalked the way to the pods on every corridor, for the young ones.
        - Three battle stations could not do it. The report on {actor?.name} is embarrassed to say what did.
        - The pension due to {actor?.name} comes through on the following day.

  thespian:
    scenes:
      - text: >-
          {mate} is writing a play. It is called The File, it lasts five hours, and everybody in it is an idiot except
          for one trooper with cheekbones. You have a part. You come on in the second act and fall down a shaft.
          "It's drawn from life," says {mate}. "I need a backer."
        options:
          - do: Back it
            command: back
            words: [fund, pay, invest, support, finance, sponsor, play, produce]
            hint: 2 Favours. You will not see them again.
            when: campaign stores >= 2
            text: You are given a second line. It is "Aargh", again, but fainter.
            campaign: {stores: -2, who: mate, perk: in-character}
          - do: Give your honest opinion
            command: opinion
            words: [truth, criticise, review, awful, bad, frank, critique, refuse]
            hint: It will be a better play, and you will not be spoken to.
            text: '{mate} throws a boot at you, and then, some hours later, can be heard cutting Act Four.'
            tie: mate hates you
            remember: play-cut
      - text:
          - when: remembered play-cut
            text: >-
              It is opening night, the play is down to fifty minutes, and the canteen is full. {nemesis} is in the
              front row. In the wings {mate} has hold of a pipe, and will not let go. "I've never actually been on,"
              says {mate}. "I only ever trained."
          - >-
            It is opening night, and there are six in the audience. One is {nemesis}. In the wings {mate} has hold of
            a pipe, and will not let go. "I've never actually been on," says {mate}. "I only ever trained."
        options:
          - do: Push
            command: push
            words: [shove, stage, force, nudge, encourage, kick, propel, send]
            hint: The play is all true, so the audit moves on a step.
            text: "{mate} lands centre stage, with the pipe, and is magnificent. The Auditor takes down every word."
            untie: mate hates you
            tie: mate owes you
            campaign: {plan: 1, stores: 2, who: mate, nickname: Darling}
            remember: star-turn
          - do: Put on the helmet and go on instead
            command: understudy
            words: [understudy, replace, act, perform, myself, substitute, cover, swap]
            hint: Nobody will know, or learn anything. You do your own falls.
            text: You forget it all, and find the shaft early. {mate} takes the bow.
            untie: mate hates you
            tie: mate trusts you
            campaign: {who: you, perk: dent}
      - first:
          - when: remembered star-turn
            text: >-
              An agent has offered {mate} a part, far from here, as Second Stormtrooper. It starts at once. You hear
              the end of the call. "No, I'm afraid I'm in something," {mate} is saying. "An ensemble piece. I want to
              see how it comes out."
            campaign: {who: mate, fate: "{actor.name} records a scream, falling off something, that is used in every film for the next seventy years."}
          - text: >-
              The notice is out. It says that {mate} was wooden, confused and apparently concussed, and that it was
              the truest picture of a soldier ever staged. {mate} reads it twice. "You must tell me how you did it,"
              says {mate}, humbly, and gets out a pencil.
            campaign: {who: mate, perk: walk-it-off, fate: "{actor.name} founds a school of acting, based on being hit on the head. It dominates the century."}
    lives:
      text:
        - "{actor tours} the outer worlds as the back half of a bantha, and {actor:brings} a great deal to it."
        - "{actor auditions} for the film of all this, and {actor:is} told that {actor.they is} not the type."
        - "{actor does} the announcements at a spaceport. People miss flights to hear the end."
    dies:
      text:
        - After so many rehearsals, {actor?.name} did it quickly and without a word. Everyone agrees that it was the best.
        - A light is left on in the canteen at night, for {actor?.name}, who would have stood in it.
        - The casualty list has {actor?.name} at the top, in larger type. Somebody paid for that.

  anyone:
    lives:
      text:
        - "{actor gets} a desk near a window, and {actor:dies} only twice more, both times of cake."
        - "{actor opens} a shop that sells handrails. It is slow at first."
        - "{actor stays} on, and {actor:becomes} the person who tells recruits which end is the front."
        - "{actor takes} the helmet off for good, and {actor:is} astonished by how much there is at the sides."
        - "{actor asks} to see the file, years later, and {actor:sits} up all night with it, laughing, and then not."
        - "{actor is} promoted by a clerical error, and {actor:sends} nobody for take-out, ever."
        - "{actor keeps} bees, and {actor:does} not number them."
        - "{actor has} one birthday a year from now on, and {actor:finds} it enough."
    dies:
      text:
        - Payslips go on coming for {actor?.name}. The deductions have finally overtaken the pay.
        - There is a dent in a low doorway that fits {actor?.name} exactly. The painters go round it.
        - The number that was {actor?.name}'s is reissued to a drinks machine. People find themselves telling it things.
        - The jar marked {actor?.name} is washed, and used for flowers.
        - A step is painted yellow because of {actor?.name}. It saves about four lives a week.
        - The file on {actor?.name} ends in the middle of a page. Somebody has ruled the rest off very neatly.
        - A mouse droid waits outside {actor?.name}'s locker every morning. Nobody knew that they were friends.
        - The Computer still reads out {actor?.name} at roll call, and says that it is a fault.

evenings:
  - text: >-
      The file has been moved to a larger room. You go and look at it through the glass, like new parents. A
      technician says that it put on four pounds this week.
  - text: >-
      It is Compulsory Fun. There is a bowl of something, and a hat between four. At nine a whistle goes, and you
      are surprised to find that you would have stayed.
  - text: >-
      A collection is going round for somebody in Accounts, who has been strangled and is having a few days off.
    options:
      - {do: Put in 100 credits, command: give, words: [donate, contribute, pay, chip in, generous, money, add, give], when: credits >= 100, hint: Accounts will owe you a Favour., text: You are thanked in a whisper., effect: {credits: -100}, campaign: {stores: 1}}
      - {do: Take out 50, command: take, words: [steal, pinch, pocket, help myself, rob, nick, remove, filch], hint: The envelope has a camera in it., text: You sign the card as well., effect: {credits: 50, treason: 1}}
      - {do: Pass it on, command: pass, words: [decline, nothing, skip, ignore, refuse, hand, next, along], hint: No harm done., text: It comes round twice more.}
  - text: >-
      The laundry has sent back the wrong bodysuits. Yours belongs to somebody who has never been shot. You lie
      awake in it, feeling the places where the darns should be.
  - text: >-
      The Computer cannot sleep, and asks whether you would still like it if it were not in charge of the air.
    options:
      - {do: Say that of course you would, command: flatter, words: [yes, flatter, reassure, lie, love, agree, comfort, praise], hint: It may take a mark off your file., text: '"Correct," it says, a little sadly.', effect: {treason: -1}}
      - {do: Say that you might like it more, command: truth, words: [honest, truth, frank, admit, prefer, better, confess, candid], hint: A mark of treason. It will think about it., text: The fans stop for a count of five. In the morning a department finds that its worst page has been deleted., effect: {treason: 1}, campaign: {relieve: yes}}
  - text: >-
      You climb onto the barracks roof with {mate}. Sundry is nothing much: offices, a gasworks, some low brown
      hills. One by one the windows go out. "I wouldn't have picked it," says {mate}, and does not go in.
  - text: >-
      There is a staff survey, which is anonymous. Yours comes back the next day, with the spelling corrected and a
      note from your mother.
  - when: campaign result == 0
    text: >-
      Nobody mentions the errand. Somebody has left a pie on the step, with no note, in a dish marked PROPERTY OF
      THE EMPIRE. It is still warm. You had not thought that anybody was following your results.
  - when: campaign result == 2
    text: >-
      Nobody is sure what one does after a success. {mate} looks it up, and it says "see Other Squads". In the end
      you all stand in the yard for a bit.
  - text: >-
      One of the Auditor's juniors is crying on the stairs. He has been given your second year to index, and has got
      as far as Fires, Other.
    options:
      - {do: Sit down and help him, command: index, words: [assist, index, comfort, join, kind, sort, file, work], hint: The audit moves on a step. He has 3 Favours to give., text: You had forgotten half of these. It is a lovely evening., campaign: {plan: 1, stores: 3}}
      - {do: Tell him about the third year, command: warn, words: [warn, worse, frighten, scare, truth, discourage, reveal, next], hint: It is kinder that he should know., text: He leaves his pencil on the stair and goes to sea.}
  - when: losses
    text: >-
      A parcel comes for {late?}, ordered long ago. It is a set of mugs, one for each of the squad as it was then.
      You put them all out.

shop:
  - do: Have the wounded topped up at the Vats
    command: vats
    when: campaign injured and not remembered lost-vats
    weight: 3
    hint: Every lasting wound is treated.
    text: [The night nurse has some offcuts., "It is done after hours, with a ladle.", You are told not to get it wet.]
    campaign: {stores: -1, treat: yes}
  - do: Take the wounded to a vet
    command: vet
    when: campaign injured and remembered lost-vats
    weight: 3
    hint: Every lasting wound is treated.
    text: Everybody gets a biscuit and a cone.
    campaign: {stores: -3, treat: yes}
  - do: Have a page of your record mislaid
    command: mislay
    when: treason >= 2
    hint: Clears your marks of treason.
    text: [It goes behind a radiator., It is filed under Soup., A pigeon is blamed.]
    effect: {treason: -4}
    campaign: {stores: -1}
  - do: Put in a claim for expenses
    command: expenses
    hint: 125 credits, towards a bribe or a clone.
    text: [You claim for wear and tear on the soul., You claim mileage for a fall., You claim for three of your own wreaths.]
    effect: {credits: 125}
    campaign: {stores: -1}
  - do: Stand {mate} a drink
    command: drink
    when: campaign stores < 5 and not mate trusts you and not mate loves you
    hint: A friend, and any grudge forgotten.
    text: ["It is blue, and you both have to use a straw.", "By the third, {mate} has told you {mate.their} real number."]
    untie: mate hates you
    tie: mate trusts you
    campaign: {stores: -1}
  - do: Lay in wet wipes
    command: wipes
    hint: Clean armour after each errand's first fight.
    text: They are lemon-scented, and dissolve most evidence.
    campaign: {stores: -2, kit: wipes}
  - do: Collect a box marked PEARS from Stores
    command: pears
    when: not remembered lost-stores
    hint: A second grenade on every errand.
    text: You are advised not to let them ripen.
    campaign: {stores: -3, kit: grenades}
  - do: Have Stores drill eye holes in your helmet
    command: holes
    when: not remembered lost-stores
    hint: +2 to Blasters and Assess. Two charges at every debrief.
    text: So that is what everybody looks like.
    campaign: {stores: -2, kit: eye-holes}
  - do: Buy Royal Guard seconds from Stores
    command: armour
    when: not remembered lost-stores
    hint: Better armour for you. The Computer will disapprove.
    text: It came out pink. It stops things just the same.
    campaign: {stores: -4, kit: red-armour}
  - do: Get on R&D's mailing list
    command: samples
    hint: A prototype on every errand, flaw and all.
    text: There is no way to get off it.
    campaign: {stores: -2, kit: samples}
  - do: Issue clipboards
    command: clipboards
    hint: +2 to Customs for everyone, and -2 to Agility.
    text: People start getting out of your way, and then following you to complain about drains.
    campaign: {stores: -3, kit: clipboards}
  - do: Buy officers' boots, one previous owner
    command: boots
    hint: +2 to Intimidation for everyone, and -2 to Sneaking and Hide.
    text: The heels are like new. He spent his last moments off the ground.
    campaign: {stores: -3, kit: big-boots}
  - do: Find out the Computer's birthday
    command: birthday
    hint: It starts every errand in a better mood.
    text: It was switched on over several weeks, so you can mention it most days.
    campaign: {stores: -3, kit: birthday}
  - do: Send {mate} on the first aid course
    command: first-aid
    when: not remembered lost-training
    hint: Everyone is healed after each errand's first fight.
    text: "{mate} passes, and so, eventually, does the dummy."
    campaign: {stores: -4, who: mate, perk: tape}
  - do: Go on the shouting course
    command: shouting
    when: not remembered lost-training
    hint: An edge in each errand's first fight.
    text: It is held in a field, from the next field.
    campaign: {stores: -3, who: you, perk: parade-voice}
  - do: Go on Forms for Beginners
    command: forms
    when: not remembered lost-training
    hint: An edge at the start of every errand.
    text: Anybody who manages to enrol has passed.
    campaign: {stores: -3, who: you, perk: small-print}
  - do: Take on a clerk who knows too much
    command: clerk
    when: squad < 5
    hint: A fifth trooper, good with forms and no shot.
    text: The clerk has been looking for somewhere that nobody would think to look.
    campaign: {stores: -4, recruit: clerk}
  - do: Rescue a droid from the skip
    command: droid
    when: squad < 5
    hint: A fifth trooper, good with machines. One more to go wrong.
    text: With the helmet on, it passes the medical.
    campaign: {stores: -4, recruit: robot}
  - do: Have the inspectors sent to the wrong address
    command: misdirect
    when: campaign plan >= 3
    hint: Clears the department that is hardest pressed.
    text: [They audit a swimming pool., "They spend the week at a bakery, and close it."]
    campaign: {stores: -4, relieve: yes}
