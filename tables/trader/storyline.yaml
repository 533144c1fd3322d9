# Somebody wants the ship, and is closing five ports to get her. Camp spends the ship's own credits.

states: [open, squeezed, closing, closed]
pace: {difficulty: 36, enemies: 3}

enemies:
  lovibond:
    name: Mr Lovibond
    about: The bank's Director of Recoveries. He has insured your loan for three times its worth, against your failing.
    arrives:
      text: >-
        A basket of fruit is waiting at the lock, from {nemesis}, Director of Recoveries, who will be looking
        after you personally. Under the pears is a page that some clerk has risked a job to put there. He has
        insured your loan for three times its value. He collects if you fail. Five ports still give you work,
        and he has written to all of them.
      also: &new-loan
        - when: remembered note-closed and debt < 100
          text: There is a loan to look after, again. What with the lawyers and a new keel, it was that or farming.
          effect: {debt: 280}
        - {forget: [note-closed, signed-over]}
    plan:
      - name: He reviews your account
        reached: 2
        text: >-
          Your statement comes in two envelopes now. There is a charge for the review, a charge for telling you
          about it, and a charge for the second envelope.
        effect: {debt: 25}
      - name: He marks your credit
        reached: 4
        text: >-
          The noodle man runs your card, reads something on his screen, and takes back the egg. {nemesis} has not
          said a word against you. He has only asked every merchant in five ports whether they have had any trouble yet.
        campaign: {kit: marked-credit}
      - name: He seals your toolroom
        reached: 6
        text: >-
          Two polite men come aboard and put a lead seal on everything that the bank regards as security. That
          includes the lathe. You may go on flying the ship, they explain, provided that you do not alter her by mending.
          The seals are extra.
        effect: {debt: 20}
        campaign: {kit: sealed-tools}
      - name: He calls in the loan
        reached: 8
        text: >-
          Clause ninety lets the bank ask for everything at once if it feels uneasy. {nemesis} writes that he
          has not been sleeping. Bring the balance to Head Office, in cash and in person. Whatever you have not
          paid by then, you will have to find on the way.
        effect: {debt: 20}
      - name: He sells tickets for the auction
        reached: 10
        text: >-
          The catalogue is out. Your ship is on the cover, from her good side, and the cost of printing it has been
          added to your account. {nemesis} encloses two seats near the front.
        remember: plan-complete
    lieutenants:
      - name: Bailiff Grice
        about: Master of the tug Gentle Reminder. She has taken two hundred ships, and is behind on the tug.
        meets:
          - text:
              - >-
                A tug leaves port ten minutes after you, with a row of ships' bells welded along her rail. "{first-lieutenant},"
                says the radio, chewing. "Don't mind me. I just like to be near when things go wrong."
              - >-
                {first-lieutenant}, of the bank's tug, is at the fuel dock before you, greasing a clamp. She asks how the old drive is holding up.
          - text:
              - >-
                The tug is behind you again, with her bent boom in a splint. "They docked me for that," says
                {first-lieutenant}. She is not chewing now. She has brought friends.
              - >-
                {first-lieutenant} has had her boom welded, on credit. She follows you out so closely that you can read the warranty.
        scenes:
          - title: A gentle reminder
            text: >-
              Something knocks on the hull, twice, politely. The tug has crept up in your blind spot and has her boom
              out, with the clamp open like a hand. "Only trying it for size," says Bailiff Grice. The bells along her
              rail are all shivering. Just behind you is a navigation buoy of about your tonnage, bolted to a great
              deal of rock.
            things:
              boom: {words: [clamp, bells, buoy], text: "The boom has been welded twice already, and not by a yard."}
            options:
              - do: Hold still, and slip aside as she grabs
                command: dodge
                words: [dodge, evade, buoy, sidestep, swerve, wait, trick, feint]
                hint: Too late, and she has your measure, and can wait for the last day.
                check: {skill: piloting, vs: 13, ship: yes}
                success:
                  text: >-
                    {actor moves} the ship eleven feet. The clamp shuts on the buoy, and she gives it full power
                    before she looks.
                  set: bested
                failure:
                  text: The clamp takes a neat bite out of your stern. "That's all I needed," she says, and goes.
                  effect: {damage: 3}
              - do: Let her take hold, and open the throttle
                command: pull
                words: [accelerate, pull, burn, power, drag, wrench, engines, boom]
                hint: Certain. Something will give at both ends.
                effect: {damage: 4}
                text: >-
                  You lose a plate. She loses the argument, and goes home with her boom bent round like a question
                  mark.
                set: bested
              - do: Ask for a tow, since she is going your way
                command: tow
                words: [lift, ride, hitch, pull, haul, request, help, tug]
                hint: It saves time. She gets a good long look at the ship.
                tick: time -1
                text: She does it beautifully, for nothing. "I like to get the feel of one first," she says.
          - title: Quota day
            text: >-
              The tug is across your bows with her splinted boom out. Bailiff Grice reads you a writ, quickly, and it
              is for one of your lifeboats. "It's not much," she says. "But I need one seizure by noon, or I'm short
              myself." It is twenty to. She has stopped chewing, and there is a bank launch standing off, watching
              her.
            things:
              writ: {words: [launch, boom], text: "The writ has been typed in a hurry. The launch has a clamp about the size of a tug."}
            options:
              - do: Find a mistake in the writ
                command: writ
                words: [error, loophole, read, check, flaw, typo, legal, paperwork]
                hint: If it stands, she makes her quota, and is there on the last day.
                check: {skill: trader, vs: 13}
                success:
                  text: >-
                    {actor asks} her to read the registration again. She does, and noon goes by. The launch starts its
                    engine.
                  set: bested
                failure:
                  text: >-
                    It is in order. You buy the lifeboat back from her on the spot, and she goes off with her quota
                    made.
                  effect: {credits: -8}
              - do: Be unable to find the key until five past
                command: stall
                words: [stall, delay, search, lose, pretend, dawdle, noon, waste]
                hint: It holds you up either way. If she finds it, she makes her quota.
                tick: time
                edge: -1
                check: {skill: deception, vs: 13}
                success:
                  text: >-
                    You look everywhere. She knows, and does not say so. At noon she takes her cap off and puts it on
                    the dashboard.
                  set: bested
                failure:
                  text: >-
                    She finds it herself, on its hook, at two minutes to. The lifeboat goes off on the end of her boom.
        beaten:
          - text: >-
              The story of {first-lieutenant} and her boom has got round the docks. People have started making a noise
              like a bell when she comes in.
          - text: >-
              You find {first-lieutenant} on the dock at {site}, sitting on a suitcase. She missed you twice, so
              she missed a payment, and there is a notice on the tug. "Spelled my name wrong," she says.
              "Nineteen years."
            options:
              - do: Pay her arrears (20)
                command: arrears
                words: [help, debt, money, settle, tug, rescue, cover, generous]
                hint: What you lack goes on your debt. You will have a tug on your side at the end.
                text: She reads the receipt twice, looking for the catch. Then she asks what day you are due at Head Office.
                effect: {credits: -20}
                remember: first-ally
              - do: Buy the bells off her, and send them home
                command: bells
                words: [purchase, return, owners, post, give back, restore, parcel, trophies]
                hint: Two hundred captains will hear of it, and one port will take heart. She is finished.
                text: She takes the price of a bus ticket. For weeks, in one bar after another, somebody opens a parcel and goes quiet.
                campaign: {relieve: yes}
                remember: bells-home
        wins:
          text:
            - At {site}, {first-lieutenant} walks along your hull with a piece of chalk, and marks where the clamp will go.
            - >-
              {first-lieutenant} buys you a drink at {site}, and asks what note your bell is. She has a gap on the rail.
      - name: Young Pym
        about: The bank's valuer. He has measured your ship eleven times, and is troubled by what becomes of his figures.
        meets:
          - text:
              - >-
                {second-lieutenant} from the bank is at the ramp with a tape measure. He is very sorry, but he has to
                send in your flight plan, and he does not know who reads it.
              - >-
                There is a pair of legs sticking out from under your drive. It is {second-lieutenant}, the bank's valuer, who apologises, and asks where you are bound.
          - text:
              - >-
                {second-lieutenant} has been moved to a desk in a corridor, and has a rash. He copies down your
                course without meeting your eye. He has found out who reads it.
              - >-
                {second-lieutenant} asks for your course in a whisper, and seems to hope that you will lie. He sends it in all the same.
        scenes:
          - title: The twelfth measurement
            text: >-
              There is a noise in the hold, and it is Young Pym, who was measuring it when you shut the doors. He is
              so sorry. He has the bank's last valuation with him, and it says that this ship cannot do half of what
              he has just felt her do. He has been sick in his hat. His own notebook is sticking out of the other
              pocket.
            things:
              valuation: {words: [notebook, hat], text: "The valuation is typed, apart from the figures. They are in a beautiful hand, and it is not his."}
            options:
              - do: Have him read the two side by side
                command: compare
                words: [compare, notebook, valuation, figures, forgery, handwriting, check, numbers]
                hint: Push too hard, and he shuts his eyes until the last day.
                check: {skill: command, vs: 12}
                success:
                  text: >-
                    {actor holds} the torch. "That isn't my seven," he says at last. "I cross my sevens." He asks to
                    be put off at the next stop, and forgets the hat.
                  set: bested
                failure:
                  text: >-
                    He says that there is sure to be a reason, and locks himself in the lifeboat with your flight
                    plan.
                  edge: -1
              - do: Show him what she can really do
                command: show
                words: [fly, demonstrate, speed, prove, throttle, stunt, impress, performance]
                hint: Certain. It will shake some things loose.
                effect: {damage: 3}
                text: >-
                  He holds the stopwatch himself, upside down, from the ceiling. "But she's a good ship," he says.
                  "That isn't what it says I said."
                set: bested
              - do: Ask where the bank expects you, and go another way
                command: tip
                words: [question, avoid, route, detour, ambush, course, reroute, pump]
                hint: It saves time. He will be kept away from you after this.
                tick: time -1
                text: He tells you at once, and then realises, and asks you to drop him somewhere with a telephone.
          - title: Carbons
            text: >-
              Young Pym is on the radio from a hired launch, whispering. He has taken a box from the office and does
              not know why. There is a bank cutter ten minutes behind him. "I could still put it back," he says. "I
              could say that I'd taken it home to dust." You can hear the launch's indicator going, left and then
              right.
            things:
              launch: {words: [cutter, box], text: "The launch has L-plates. The cutter is not hurrying."}
            options:
              - do: Tell the cutter that he went the other way
                command: hide
                words: [lie, bluff, misdirect, bearing, deceive, mislead, point, cover]
                hint: If they doubt you, they catch him, and he is theirs on the last day.
                check: {skill: deception, vs: 13}
                success:
                  text: >-
                    {actor complains} of a young maniac in a launch, and gives a bearing. The indicator stops. "I'll
                    find you," he whispers. "After dark."
                  set: bested
                failure:
                  text: They thank you, fine you, and go straight to him. He has the box held out ready.
                  effect: {credits: -5}
              - do: Break down in front of the cutter
                command: block
                words: [block, stall, obstruct, fake, engine trouble, collide, delay, breakdown]
                hint: They will bump you, and there will be forms. Leave a gap, and they have him.
                effect: {damage: 2}
                tick: time
                check: {skill: piloting, vs: 13, ship: yes}
                success:
                  text: By the time you have exchanged insurers he is a speck, signalling right.
                  set: bested
                failure:
                  text: >-
                    They take off your wing mirror in passing. He pulls over for them, and hands the box across.
        beaten:
          - text: >-
              {second-lieutenant} has written to {nemesis}, to point out an error in some figures. He is sure that it
              will be put right.
          - text: >-
              {second-lieutenant} knocks at midnight, in a wet coat. He has kept carbons of every valuation
              that {nemesis} altered. He has also still got the bank's stamp, until Monday. He can only
              be brave once, he says, and would like to be told how.
            options:
              - do: Have him swear to the carbons
                command: swear
                words: [witness, testify, oath, evidence, sign, statement, copies, affidavit]
                hint: A witness at Head Office. He will never work in a bank again.
                text: He is sick, and then he signs. You put him up with somebody's aunt until the day.
                remember: second-witness
              - do: Have him stamp a correction
                command: stamp
                words: [debt, reduce, amend, fix, valuation, adjust, money, discount]
                hint: 30 off the debt now, and nothing ever proved.
                text: He breathes on the stamp and leans on it with both hands. The carbons go in your galley stove.
                effect: {debt: -30}
        wins:
          text:
            - '{second-lieutenant} goes round the ship at {site}, writing down what is new. "I did hope you would manage it," he says.'
            - >-
              At {site}, {second-lieutenant} takes another two thousand off what the ship is worth, and then has to go and stand outside.
    epilogue:
      success:
        text: >-
          The insurers, having nothing to pay, find time to read their files. {nemesis} gets nine years, and is put
          in charge of the prison library, where the fines become a scandal. You send fruit.
      partial:
        text: >-
          The insurers dispute whether what you did was strictly failing. The case outlives {nemesis}, who
          spends his savings on it, and ends his days three payments behind on a bungalow.
      failure:
        text: >-
          {nemesis} collects, and retires to a lake. He keeps your ship's bell by the door, for the grocer to ring.
          Every new year you get a card, with a charge for the postage.

  skerry:
    name: Dame Skerry
    about: Owner of sixty white freighters. Yours was her first ship, and she means to have it for her lobby.
    arrives:
      text: >-
        An old woman in a white coat is standing in your galley. She knows which cupboard sticks. "I was
        twenty-two," says {nemesis}, of the Skerry Line, "and the bank took her off me on a Tuesday. I have sixty
        ships now, and a lobby just her size." You say that she is not for sale. "No," she agrees. "Nor was mine.
        Which five ports is it that you work?"
      also: *new-loan
    plan:
      - name: She carries freight for nothing
        reached: 2
        text: >-
          A white ship is in the next berth, with a sign out: ANY CARGO, ANYWHERE, FREE. Your oldest customer
          goes by with a trolley, studying the ceiling. {nemesis} can keep this up for eleven years. You borrow to get through the month.
        effect: {debt: 25}
      - name: She buys the bars
        reached: 4
        text: >-
          The Bent Spanner has been painted white, and does a salad. So has everywhere else where you used to
          hear things. The staff are friendly, and wear little microphones.
        campaign: {kit: white-bars}
      - name: She buys the beacons
        reached: 6
        text: >-
          The lane beacons now play a short tune, bill you for every time that you ever used them, and go dark. You
          get out the paper charts. Her name is inside the cover, in round young handwriting.
        effect: {debt: 20}
        campaign: {kit: dark-beacons}
      - name: She buys your mortgage
        reached: 8
        text: >-
          The bank is pleased to say that your account has found a home. {nemesis} wants the balance at Head
          Office, in cash and in person. Whatever you have not paid by then, you will have to find on the way.
          There is a transfer fee. She has picked a Tuesday.
        effect: {debt: 20}
      - name: She takes the roof off the lobby
        reached: 10
        text: >-
          It is on the news: a crane, a hole, and a marble cradle with your ship's exact underside, dents and all.
          {nemesis} has billed you for the crane.
        remember: plan-complete
    lieutenants:
      - name: Captain Jory
        about: Dame Skerry's grandson, who flies the Line's fastest ship and has never been allowed to lose.
        meets:
          - text:
              - >-
                Something white goes past close enough to polish you. "{first-lieutenant}, Skerry Express," says a
                boy's voice. "Grandmother says that I'm to get in your way. Is this about right?"
              - >-
                The Skerry Express is parked across your berth. Her master, {first-lieutenant}, aged nineteen, says that he is awfully sorry, and that he will be doing this all week.
          - text:
              - >-
                {first-lieutenant} is waiting off the port, with the scrape still down his side. He has been told
                to leave it there. This time he does not say hello.
              - >-
                A white ship with a long scrape falls in behind you. {first-lieutenant} has been practising, the dockers say, all night, by himself.
        scenes:
          - title: Race you
            text: >-
              The Skerry Express slides up beside you, so white that it shows your dirt. "There's a gap ahead," says
              Captain Jory. "First one through? I ought to say that I've never lost." It is a real gap, with real
              edges. Everyone who has raced him until now has had a pension to think of, and he has never had to
              brake.
            things:
              gap: {words: [edges, express], text: "It is one ship wide. There is no white paint on it yet."}
            options:
              - do: Race him
                command: race
                words: [accept, compete, gap, fly, beat, challenge, speed, win]
                hint: Lose, and he has nothing more to prove until the last day.
                check: {skill: piloting, vs: 14, ship: yes}
                success:
                  text: >-
                    He waits for {actor} to give way, with a friendly smile, for a good deal too long. Forty feet of
                    white paint stay on the edge.
                  set: bested
                failure:
                  text: He is, annoyingly, quite good. You take the edge yourselves, and he thanks you for the game.
                  effect: {damage: 3}
              - do: Simply fail to give way
                command: shove
                words: [chicken, ram, hold course, collide, block, scrape, stubborn, straight]
                hint: Certain. Your paint is cheaper than his, but you will feel it.
                effect: {damage: 4}
                text: The noise goes on for some time. "You didn't move," he says, wondering. "They always move."
                set: bested
              - do: Lose, like everyone else
                command: lose
                words: [throw, let win, yield, concede, bribe, brake, slow, surrender]
                hint: The Line pays 10 for that. He learns nothing.
                effect: {credits: 10}
                text: An envelope comes over before he has finished his lap of honour.
          - title: Again, properly
            text: >-
              Captain Jory has switched off his beacon and his grandmother. "Round that marker and back," he says.
              "Nobody's paid you, have they? Promise." There are rings under his eyes. He has got very much better,
              and he will be faster on the straight. There is a way of taking a marker, with the drive off and the
              cargo swinging, that is not in any book he owns.
            things:
              marker: {words: [beacon], text: "It is scorched all down one side, where he has been practising."}
            options:
              - do: Do the turn
                command: turn
                words: [swing, drift, marker, manoeuvre, spin, trick, corner, cargo]
                hint: Fluff it, and he is the Line's best captain on the last day.
                check: {skill: piloting, vs: 14, ship: yes}
                success:
                  text: >-
                    {actor goes} round it backwards with the lights out, and is having tea when he gets in. It is all
                    in the log. He does not say a word.
                  set: bested
                failure:
                  text: >-
                    The cargo swings the wrong way. He wins, honestly, for the first time, and you hear him grow up.
                  effect: {damage: 2}
              - do: Pour the good fuel in, and beat him on the straight too
                command: burn
                words: [boost, speed, throttle, premium, burn, outrun, overdrive, engine]
                hint: It costs 10, and the drive will complain. If it quits, he is theirs.
                effect: {credits: -10, damage: 2}
                check: {skill: repair, vs: 13}
                success:
                  text: >-
                    You take the marker sideways, trailing sparks, and win by a length. The log has it to three places.
                  set: bested
                failure:
                  text: >-
                    The drive has never tasted anything like it, and faints. He tows you in, and goes home a captain.
        beaten:
          - text: >-
              It has come to {first-lieutenant}, slowly, that everyone he ever raced before was on the payroll. He has
              asked to see the payroll.
          - text: >-
              {first-lieutenant} turns up at {site} without his cap. Your log shows him beaten twice by a ship
              older than his mother, and the newspapers have made you an offer. "I don't mind for me," he says.
              "Only, how did you do that turn?"
            options:
              - do: Burn the log, and teach him the turn
                command: teach
                words: [show, coach, lesson, destroy, befriend, train, kind, mentor]
                hint: Six thousand in fuel. He will be on your side at the end.
                text: It takes him thirty tries. Nobody has ever told him that he was doing it wrong, and he cannot get enough of it.
                effect: {credits: -6}
                remember: first-ally
              - do: Sell the log to the papers
                command: papers
                words: [newspapers, press, publish, expose, shame, story, humiliate, reporters]
                hint: 20 in hand, and her plan set back. He is nineteen.
                text: The Line's shares drop four points. He is given a job in the mail room, under another surname.
                effect: {credits: 20}
                campaign: {plan: -1}
                remember: jory-shamed
        wins:
          text:
            - '{first-lieutenant} sends a card to {site}, thanking you for the game. He has plainly been made to write it.'
            - >-
              The news at {site} has a picture of {first-lieutenant} holding a cup. You are in it too, at the back, being towed.
      - name: Auntie Fen
        about: A ship's chandler who gives everyone credit and soup, and sells what they tell her to the Line.
        meets:
          - text:
              - >-
                {second-lieutenant} brings the stores down herself, with a pot of soup, and asks where you are off to,
                so thin. An hour later it is on the Skerry Line's private band, in your own words.
              - >-
                {second-lieutenant}, the chandler, will not hear of being paid. She only wants to know when to expect you back, and by which lane. She has a new white till.
          - text:
              - >-
                There is no soup this time. "I've a shop to keep," says {second-lieutenant}. You tell her
                nothing, so she counts the meals that you have ordered, and works it out.
              - >-
                You buy your stores elsewhere. Across the dock, in the door of an empty shop, {second-lieutenant} is reading the labels through opera glasses.
        scenes:
          - title: Soup
            text: >-
              Auntie Fen's bumboat has come all this way with a can of soup, because you left without it. She passes
              it through the lock and asks, while she is here, which way you will be going on. Behind her on the
              shelf, between the pickles, a white radio has its light on. Forty captains who owe her money are
              listening to the common band, one notch along the dial.
            things:
              radio: {words: [dial, pickles, shelf], text: "It has a knitted cover. The Line's crest shows through the stitches."}
            options:
              - do: Nudge the dial while she ladles
                command: dial
                words: [radio, channel, frequency, switch, broadcast, tune, expose, wireless]
                hint: If she sees, she will be careful until the last day.
                check: {skill: intrusion, vs: 12}
                success:
                  text: >-
                    {actor admires} the pickles. Ten minutes later she reads your course, and her price for it, to
                    every ship in the sector.
                  set: bested
                failure:
                  text: >-
                    "Mind the wireless, dear," she says, and moves it. Your course is with the Line before the soup is
                    cold.
                  edge: -1
              - do: Tell her a secret, and have witnesses wait for it
                command: bait
                words: [trap, bait, plant, false, sting, catch, rumour, prove]
                hint: Certain. You must go the long way, to make it true.
                tick: time
                effect: {credits: -3}
                text: >-
                  You tell nobody else. When a white ship turns up at the spot, three old captains are sitting there
                  with the lights off.
                set: bested
              - do: Tell her the wrong way, and eat the soup
                command: lie
                words: [lie, mislead, false, course, misdirect, deceive, fib, directions]
                hint: The Line is sent astray today. She keeps her customers.
                tick: time -1
                text: It is leek. She waves until you are out of sight, and reaches for the shelf.
          - title: One last order
            text: >-
              The bumboat is following you, a long way back, with nothing on its shelves. The Line has told Auntie Fen
              that one more wrong course will be the last. She comes on the radio herself. "I won't ask, dear," she
              says. "I'll just watch which way you point." She has been reading ships for fifty years, and she has
              never needed the soup.
            things:
              bumboat: {words: [shelves], text: "She has kept one hook up. The mug on it is yours."}
            options:
              - do: Point one way and go another
                command: feint
                words: [feint, bluff, fake, trick, turn, mislead, double back, deceive]
                hint: If she reads it, the Line keeps her on to the last day.
                check: {skill: deception, vs: 13}
                success:
                  text: >-
                    {actor trims} the ship like someone with a secret. She sends it in. Six white ships go to guard an
                    empty rock, and you hear the Line ring her back.
                  set: bested
                failure:
                  text: '"Left, then," she says sadly. "You always did look right first." They are waiting for you.'
                  edge: -1
              - do: Send a lifeboat off with your beacon in it
                command: decoy
                words: [decoy, transponder, launch, lure, dummy, signal, boat, distraction]
                hint: Lifeboats cost 10. It must sound just like you, or the Line keeps her on.
                effect: {credits: -10}
                check: {skill: science, vs: 13}
                success:
                  text: >-
                    She follows it faithfully, reporting every hour, until it runs out of fuel in front of the Line's
                    commodore.
                  set: bested
                failure:
                  text: >-
                    "That one's not rattling, dear," she says, and stays where she is.
        beaten:
          - text: >-
              Forty captains have paid {second-lieutenant} what they owe her, in silence, and taken their mugs off her
              hooks.
          - text: >-
              The Line has dropped {second-lieutenant}, and her shutters are down. She lets you in at the back. She
              wrote it all in the shop book: every ship that {nemesis} had her ruin, and the price. Beside
              the book is a biscuit tin. "I never spent it," she says.
            options:
              - do: Take her and the book to Head Office
                command: book
                words: [witness, testify, evidence, ledger, bring, proof, confess, bank]
                hint: A witness at the end. She will have to say it in front of them all.
                text: She asks what one wears. Then she goes and puts the soup on.
                remember: second-witness
              - do: Take the tin
                command: tin
                words: [money, cash, biscuit, notes, keep, pocket, savings, grab]
                hint: 30 in hand, and nothing ever proved.
                text: The notes are in bundles, each with a ship's name on it. Yours is not the thickest. You take them all.
                effect: {credits: 30}
        wins:
          text:
            - A pot of soup is waiting at {site}, from {second-lieutenant}, who had heard that it would go badly. It is very good soup.
            - >-
              {second-lieutenant} has a new awning. She is so sorry to hear about {site}, and had been told before you landed.
    epilogue:
      success:
        text: >-
          {nemesis} has the cradle made into a fish pond. Years later a very old woman books a steerage berth with
          you, under another name, and spends the whole trip in the engine room. You charge her full fare.
      partial:
        text:
          - when: remembered signed-over
            text: >-
              {nemesis} dies in the second cabin, between ports, with the drive running. Her will leaves the ship to
              the Line, and the galley cupboard to you.
          - >-
            {nemesis} has a replica built for the lobby, correct to the last rivet. She goes aboard once. None of the
            cupboards sticks, and she never goes again.
      failure:
        text: >-
          The {you.ship} stands in the lobby of the Skerry Line, with her drive taken out to make room for a
          cloakroom. The night porter says that {nemesis} sleeps aboard, and does not seem to sleep well.

sites:
  halcyon:
    name: Halcyon
    worth: 6 a run for the mail
    place: rings
    words: {system: Halcyon}
    lost:
      text: Halcyon gives the mail to somebody else. The postmistress comes down herself to unscrew the little brass horn from your hatch.
    epilogue:
      text:
        - {when: remembered lost-halcyon, text: "Halcyon's post comes twice a year now, already opened."}
        - Halcyon puts your ship on the two-credit stamp. She is upside down, and collectors go mad for it.
  gravel:
    name: Gravel
    worth: the cargo exchange
    place: belt
    words: {system: Gravel}
    lost:
      text: The exchange at Gravel goes members-only. You watch through the glass while a man who cannot tell ore from oats buys both.
    epilogue:
      text:
        - {when: remembered lost-gravel, text: "Gravel has one buyer and one price, and the young people leave."}
        - On the floor at Gravel, any hopeless bid that comes off is still called by your name.
  ember:
    name: Ember
    worth: the hiring hall and clinic
    place: flare
    words: {system: Ember}
    lost:
      text: The Spacers' Hall on Ember has its lease bought. The clinic's beds are put out on the dock, one with somebody in it.
    epilogue:
      text:
        - {when: remembered lost-ember, text: The Spacers' Hall on Ember is flats. They are called The Spacers' Hall.}
        - The Hall on Ember keeps a table for your crew, and moves people off it.
  armistice:
    name: Armistice
    worth: the breakers' refits
    place: graveyard
    words: {system: Armistice}
    lost:
      text: The breakers at Armistice are offered a great deal of money to sell you nothing. They hold out until lunch.
    epilogue:
      text:
        - {when: remembered lost-armistice, text: "At Armistice they melt everything now, even the parts that fit."}
        - The breakers at Armistice put Beowulf parts to one side for years, in case you call.
  veil:
    name: Veil
    worth: a back way to Head Office
    place: nebula
    words: {system: Veil}
    lost:
      text: The lighthouse at Veil is switched off as a saving. There was a channel through that dust to the bank's back door, and now there is only dust.
    epilogue:
      text:
        - {when: remembered lost-veil, text: "The keeper at Veil stays on unpaid, at a window, with a torch."}
        - The light at Veil still turns. It dips for free traders, which is against regulations.

jobs:
  cargo: {titles: [Best Before, Keep Refrigerated], pitch: A wedding feast that will not keep.}
  convoy: {titles: [It Takes Two, Enough Rope], pitch: "A short cut, roped to your rival."}
  double: {titles: [You Again, The Genuine Article], pitch: Bills from somewhere you have never been.}
  fare: {titles: [One Way Only, Plain and Purl], pitch: "One old lady, due in court."}
  mayday: {titles: [Guess Who, Nine Hours on a Hose], pitch: Somebody you dislike needs help.}
  paper: {titles: [Cooling-Off Period, Under New Management], pitch: An objection to lodge by noon.}
  race: {titles: [By a Nose, Working Vessels Only], pitch: "A freighters' race, with a purse."}
  repo: {titles: [Nothing Personal, Final Demand], pitch: The bank wants a ship fetched.}
  rescue: {titles: [Souls on Board, Nearest Vessel], pitch: A ferry is going down.}
  smuggle: {titles: [Nothing to Declare, Machine Parts], pitch: "A full hold, and a cruiser."}
  sold: {titles: [No Hard Feelings, Sold as Seen], pitch: Somebody knew your course.}
  wreck: {titles: [Finders Keepers, One Careful Owner], pitch: "A dead liner, first come first served."}

rewards:
  bonus: {name: 15 in cash, again: yes, risk: [low, usual], effect: {credits: 15}}
  purse:
    name: 35 in cash
    again: yes
    risk: high
    text: The danger money is paid at {site}, by a clerk who had already filed you under Lost.
    effect: {credits: 35}
  instalment:
    name: 20 off the debt
    again: yes
    risk: [usual, high]
    text: The merchants of {site} know what becomes of cash aboard your ship, and send it straight to the bank.
    effect: {debt: -20}
  breather:
    name: another port eased
    again: yes
    risk: [usual, high]
    text: Word gets down the lane that you delivered. A harbour master who had been about to sign something mislays the pen.
    campaign: {relieve: yes}
  injunction:
    name: an injunction, to buy time
    risk: high
    text: The magistrate at {site} orders {nemesis} to stop it. It will be overturned, but she writes very slowly.
    campaign: {plan: -1}
  original:
    name: your mortgage's missing page
    text: >-
      A retired notary at {site} has been using it to level a table. It is page forty of your mortgage, which the
      bank's copy does without, and it says who pays the costs.
    remember: page-forty
  horn:
    name: an ambulance's transponder
    risk: [low, usual]
    text: The hospital at {site} cannot pay, but it has a spare transponder. Everything gets out of its way. It will work once.
    remember: ambulance
  share:
    name: one share in the bank
    risk: [low, usual]
    text: A widow at {site} pays you with it. It earns nothing, but a shareholder may speak at Head Office, and cannot be made to stop.
    remember: one-share
  brandy:
    name: a case of pre-war brandy
    text: Twelve bottles, from a cellar at {site}. It is worth thirty thousand to the right bore. You weld the locker shut.
    remember: brandy
  plate:
    name: a warship's bow plate
    risk: [usual, high]
    text: The dockers at {site} have a slab off a dead cruiser. It is too heavy for every day, so you stow it for the worst one.
    remember: bow-plate

perks:
  # What an enemy imposes
  marked-credit: {name: a mark on your credit, about: -2 to Trader., hinders: trader}
  sealed-tools: {name: seals on the toolroom, about: -2 to Repair outside a chase., hinders: repair}
  white-bars: {name: nowhere to gossip, about: -2 to Streetwise., hinders: streetwise}
  dark-beacons: {name: no beacons, about: -2 to Piloting outside a chase., hinders: piloting}

  # Refits
  foam:
    name: self-sealing foam
    about: Once a mission, 3 damage is undone after a chase.
    comes: aftermath
    does: {when: damage, text: ["The foam finds the holes, and one of the bunks.", "Something hisses in the walls, and the draught stops."], effect: {damage: -3}}
  mast:
    name: a picket's sensor mast
    about: Once a mission, you start a chase with an edge.
    comes: fight
    does: {text: ["The new mast saw them a full minute ago.", "The mast rings its little bell."], edge: 1}
  figurehead:
    name: her old figurehead
    about: 1 more Classic on every mission.
    comes: mission
    does: {effect: {classic: 1}}
  cabin:
    name: a paying cabin
    about: 6 in fares after every mission that is not a failure.
  sickbay:
    name: a sick bay
    about: Once a mission, after a chase, everyone hurt is fit again.
    comes: aftermath
    does: {effect: {who: everyone, hurt: no}}
  uniforms: {name: a trunk of uniforms, about: +2 to Deception and Intrusion., helps: [deception, intrusion]}
  big-gun: {name: a very large dummy gun, about: "+2 to Intimidation, and -2 to Deception.", helps: intimidation, hinders: deception}
  coffee:
    name: a proper coffee machine
    about: The captain has 1 more Fortune on every mission.
    comes: mission
    does: {effect: {who: you, fortune: 1}}

  # Moves
  old-hands:
    name: Knows Her Ways
    about: 1 more Classic on every mission.
    learned: [piloting]
    comes: mission
    does: {effect: {classic: 1}}
  string:
    name: String and Language
    about: Once a mission, 2 damage is undone after a chase.
    learned: [repair]
    comes: aftermath
    does: {when: damage, text: ["{actor goes} aft with a ball of string. There is some shouting, and a light goes green.", "{actor hits} something, once, in the right place."], effect: {damage: -2}}
  saw-it:
    name: Saw It Coming
    about: Once a mission, you start a chase with an edge.
    learned: [science, guns]
    comes: fight
    does: {text: ["{actor had} a feeling about this, and {actor:has} the numbers ready.", "{actor is} strapped in before the alarm goes."], edge: 1}
  pep-talk:
    name: We Have Had Worse
    about: Once a mission, everyone gains 1 Fortune after a chase.
    learned: [command]
    comes: aftermath
    does: {text: ["{actor recalls} a time when it was far worse. It is not true, but it helps.", "{actor goes} round with the biscuits."], effect: {who: everyone, fortune: 1}}
  sideline:
    name: A Little on the Side
    about: 4 in cash at the start of every mission.
    learned: [trader]
    comes: mission
    does: {effect: {credits: 4}}
  cousin:
    name: A Cousin in Every Port
    about: Every mission starts with an edge.
    learned: [streetwise]
    comes: mission
    does: {edge: 1}
  nine-lives:
    name: Lands Butter Side Up
    about: 1 more Fortune on every mission.
    learned: [intrusion, deception]
    comes: mission
    does: {effect: {who: actor, fortune: 1}}
  the-look: {name: The Look, about: +2 to Intimidation and Brawling., learned: [brawling, intimidation], helps: [intimidation, brawling]}
  bedside: {name: This Will Sting, about: +2 to Medicine., learned: [medicine], helps: medicine}
  checklist: {name: The Checklist, about: Every mission starts with 2 less damage., comes: mission, does: {when: damage, effect: {damage: -2}}}
  plain-truth: {name: Means Every Word, about: +2 to Command., helps: command}

  # Wounds
  burnt-hands: {name: burnt hands, about: -2 to Repair and Piloting until treated., hinders: [repair, piloting], scar: no fingerprints}
  ribs: {name: cracked ribs, about: -2 to Brawling and Command until treated., hinders: [brawling, command], scar: a careful laugh}
  flash: {name: flash blindness, about: -2 to Guns and Science until treated., hinders: [guns, science], scar: dark glasses indoors}
  ears: {name: burst eardrums, about: -2 to Trader and Streetwise until treated., hinders: [trader, streetwise], scar: a deaf side for creditors}

debrief:
  - {when: not remembered lost-halcyon, effect: {credits: 6}}
  - {when: campaign cabin and campaign result >= 1, effect: {credits: 6}}
  - when: remembered cargo-onions
    forget: cargo-onions
    random:
      - {weight: 3, text: ["The onions sell. The smell stays on as crew.", "A works canteen takes all the onions, without joy."], effect: {credits: 9}}
      - {text: "The onions have sprouted. You sell them as house plants, to one person.", effect: {credits: 2}}
  - when: remembered cargo-hats
    forget: cargo-hats
    random:
      - {weight: 2, text: ["A duchess has been seen in one of those hats. You are mobbed on the ramp.", "The hats turn out to be just the thing for straining ore. You do not argue."], effect: {credits: 45}}
      - {weight: 3, text: ["The hats are still last year's.", "A murderer has been arrested in one of those hats. You sell them for stuffing."], effect: {credits: 4}}
  - when: remembered cargo-glass
    forget: cargo-glass
    first:
      - {when: campaign result = 2, text: "The buyer flicks every piece of the crystal, and every piece rings.", effect: {credits: 40}}
      - {when: campaign result = 1, text: "About half of the crystal is still the shape that it was.", effect: {credits: 18}}
      - {text: "You open the crystal, and sell it as grit.", effect: {credits: 1}}
  - when: remembered cargo-crate
    forget: cargo-crate
    random:
      - {text: "The unclaimed crate is full of reactor valves, in the size that nobody can get.", effect: {credits: 32}}
      - {text: "The unclaimed crate holds four thousand left gloves. Somewhere there is another crate.", effect: {credits: 3}}
      - {text: "The unclaimed crate holds a bishop's luggage. He pays well, and asks if you looked.", effect: {credits: 20}}
      - {text: "The unclaimed crate hatches. The zoo pays a little, but not for the wiring.", effect: {credits: 8, damage: 2}}

deeds:
  wound:
    text:
      - "{actor says} that it is nothing, and then {actor:tries} to pick up a mug."
      - The first-aid box holds one bandage and an IOU. {actor gets} the bandage.
      - "{mate} got {actor} to a bunk, and has been reading the medical book with a frightened expression."
      - The port doctor looks at {actor}, then at the ship, and asks for the money first.
      - "{actor is} up again sooner than is wise. There is nobody else to stand the watch."
  blame:
    when: fallen and here mate
    text:
      - "{mate} has played the log back nine times. It is always {actor} who slips, and always {fallen?} who pays."
      - '"It could have been anyone," {mate} says, of {fallen?}. "But it was {actor}."'
      - "{mate} has changed watches, so as not to eat with {actor}. The empty chair is {fallen?}'s."
      - "{mate} lays the table for everyone but {actor}, and does not pretend that it was a mistake."
      - "The insurers' form has a box for Cause. Under {fallen?}'s name, {mate} has put down {actor}."
    tie: mate hates actor
  nickname:
    text:
      - 'The story gets to port before you do. Perfect strangers are calling {actor} "{nickname}".'
      - '{actor''s} mug has been relabelled "{nickname}", in hull paint.'
      - 'Traffic control asks whether that is the ship with "{nickname}" aboard. It takes {actor} a moment.'
      - 'A bar bill arrives, made out to "{nickname}". Everybody looks at {actor}.'
      - 'On the watch list, {actor} {actor:has} been crossed out and "{nickname}" written in.'
  move:
    text:
      - Once was luck. {actor has} now done it three times, and would like that reflected in the wages.
      - "{actor has} stopped looking things up."
      - Another captain tries to hire {actor} away, on the strength of one trick.
      - "{actor has} a knack now, and cannot explain it without using the cutlery."
      - Nobody thanks {actor} for it any more. It has become something that the ship does.
  friendship:
    when: here mate
    text:
      - "{mate} shows {actor} where the good biscuits are hidden."
      - "{mate} stands {actor's} watch without being asked, and denies it."
      - A docker makes a remark about {actor}. {mate} is fined five credits, and calls it good value.
      - "{mate} had a form to fill in, and has put {actor} down as next of kin."
      - "{mate} has started saving {actor} the end of the loaf."
      - "{mate} and {actor} spend a night in the same cell, over nothing much, and come out with a private joke."
      - "{mate} lends {actor} money, and does not write it down."
    tie: mate trusts actor

nicknames:
  piloting: [Paintscraper, Sideways, No Brakes]
  guns: [Postage, One Careful Shot]
  command: [Admiral, Mother, Foghorn]
  science: [Decimal, Professor, Small Print]
  repair: [Gaffer, Warranty, Thump]
  deception: [Honest, Your Grace]
  intimidation: [Final Notice, Sunshine]
  trader: [Ten Per Cent, Discount]
  streetwise: [Cousin, Ears]
  medicine: [Stitches, Aspirin]
  intrusion: [Catflap, Latchkey]
  brawling: [Closing Time, Forklift]

funerals:
  - text: The undertaker has three prices. You take the cheapest for {fallen?}, get as far as the door, and go back and take the middle one.
  - text: You put {fallen?} out of the cargo lock, on a course that will reach home in nine thousand years. It is worked out to the minute.
  - text: The bank writes to say that it is sorry about {fallen?}, and that the payment date is unchanged.
  - text: "{fallen?}'s locker holds two shirts and a jar of small coins. The label on the jar says SHIP."
  - text: Every free trader in port dims her lights for {fallen?}. Nobody arranged it. It goes down the row of berths, one by one.
  - text: "{mate} cooks for the old number, and stands there holding the extra plate. Nobody has said {fallen?}'s name all day."
  - text: You write to {fallen?}'s people, and enclose the back pay. It is the first time that it has been paid in full.
  - text: The seat is still set for {fallen?}. Whoever sits there now will have to put up with it.
  - text: At the wake, six people turn up to whom {fallen?} owed money. They have brought food.

stories:
  deadpan:  # has a letter, and will not open it
    scenes:
      - text: >-
          A letter has followed {mate} through eleven ports, and is more forwarding label than envelope. It is being
          used as a coaster. "It's from my father," says {mate}. "He is either dead or sorry. I like not knowing."
        options:
          - do: Sit there until it is opened
            command: open
            words: [insist, letter, read, wait, make, urge, press, envelope]
            hint: You will not be forgiven soon. There may be time to do something.
            text: '"Sorry," {mate} reports. "And ill. So it''s both, nearly. Thank you so much."'
            tie: mate hates you
            remember: letter-opened
          - do: Put your own mug on it
            command: mug
            words: [tea, leave, coaster, ignore, respect, drink, cup, company]
            hint: You will be friends. The letter will keep, or it will not.
            text: You drink your tea. After an hour {mate} says that this has been a good talk.
            tie: mate trusts you
      - first:
          - when: remembered letter-opened
            text: >-
              "There's a liner on Thursday," says {mate}. "There and back before we load. I only mention it
              because I have learned the timetable by heart, for fun."
            options:
              - do: Buy the ticket (10)
                command: ticket
                words: [pay, liner, fare, send, visit, home, father, trip]
                hint: What you lack goes on the debt. It mends things between you.
                text: '{mate} is back in five days, wearing an old man''s watch. "It was fine," says {mate}, and holds on to your sleeve.'
                effect: {credits: -10}
                untie: mate hates you
                tie: mate owes you
                remember: went-home
              - do: Offer the ship's radio
                command: radio
                words: [call, talk, message, phone, transmit, speak, ring, contact]
                hint: Free, with a forty-minute lag. {mate} will learn to say things straight.
                text: With that lag there is no use in being dry. Through the door you hear {mate} try a plain sentence, and then another.
                campaign: {who: mate, perk: plain-truth}
          - text: >-
              A second letter comes for {mate}, with a black edge and a lawyer's cheque. "Well, that's spoiled the
              first one," says {mate}, and holds out the cheque. "I don't want it in my cabin."
            options:
              - do: Put it towards the ship
                command: cheque
                words: [cheque, debt, mortgage, accept, bank, keep, money, cash]
                hint: 15 off the debt. Something in {mate} shuts.
                text: '"He always wanted to be useful," says {mate}. "No, he didn''t."'
                effect: {debt: -15}
                untie: mate trusts you
              - do: Drink it, the two of you, in his memory
                command: wake
                words: [bar, toast, wake, spend, pub, booze, mourn, father]
                hint: No money. {mate} comes out of it hard to frighten.
                text: Towards dawn a bouncer tells {mate} to cheer up, is looked at, and resigns.
                campaign: {who: mate, perk: the-look, nickname: Chuckles}
      - first:
          - when: remembered went-home
            text: >-
              At supper the old watch goes off, playing a polka, as it will apparently do every day for ever. There is
              a noise like a pump sucking air. It is {mate}, laughing. Nobody dares to move.
            campaign: {who: mate, nickname: Polka, fate: "{actor} takes over a dead man's orchard, describes it as adequate, and cannot be got to leave it for a single night."}
          - text: >-
              {mate} hands you an envelope with your name on it. "It says what I think of you all," says {mate}.
              "I've decided that these things should be sent early. Don't open it while I'm in the system."
            campaign: {who: mate, fate: "{actor} writes to every old shipmate once a month. The letters are one line long, and are all kept."}
            tie: mate trusts you
    lives:
      text:
        - "{actor becomes} the voice that announces delays at a large starport, and {actor:is} much loved."
        - Asked years later what it was all like, {actor says} that there was some travel.
        - "{actor wins} a small moon at cards, without apparently noticing."
    dies:
      text:
        - "{actor?.name} had left wording for the stone. It says AS EXPECTED."
        - When things go wrong, there is still a short pause in which {actor?.name} would have said something.
        - "{actor?.name}'s diary turns out to be full of exclamation marks. It is mostly about the crew."

  fretter:  # is right about one thing on the list
    scenes:
      - text: >-
          {mate} wakes you at three with the list of what could go wrong. Item 212 has moved up to first. It is a
          bolt, behind the water tank, which cannot be seen without taking out the tank. "It's never done
          anything," says {mate}. "That's what I don't like."
        options:
          - do: Have the tank out (6)
            command: tank
            words: [check, bolt, inspect, remove, look, believe, repair, investigate]
            hint: Six thousand, to look at a bolt. What you lack goes on the debt.
            text: The bolt comes away in your fingers, like cheese. It was holding the drive on. {mate} has never been right before, and has to sit down.
            effect: {credits: -6}
            remember: bolt-found
          - do: Order {mate} to bed, and take the list away
            command: bed
            words: [sleep, rest, confiscate, calm, ignore, bunk, relax, dismiss]
            hint: A rested {mate}, with more luck. The bolt stays where it is.
            text: "{mate} sleeps for fourteen hours, and comes to breakfast looking like somebody's younger cousin."
            campaign: {who: mate, perk: nine-lives}
      - first:
          - when: remembered bolt-found
            text: >-
              Since the bolt, {mate} has not slept at all. If 212 was true, so might the other nine hundred be. You find
              {mate} in a spacesuit, in the galley, testing the spoons.
            options:
              - do: Make the list official, ten items a day
                command: official
                words: [checklist, clipboard, routine, schedule, inspection, daily, rota, duty]
                hint: A sounder ship on every mission. The worry becomes a job for life.
                text: You buy a clipboard. {mate} receives it like a sword.
                campaign: {who: mate, perk: checklist, nickname: Item One}
              - do: Take half of the list yourself
                command: half
                words: [share, split, help, divide, burden, carry, worry, myself]
                hint: No gain to the ship. {mate} will not forget it.
                text: You lie awake over items 451 to 900. Through the wall comes the sound of snoring.
                tie: mate trusts you
                remember: list-shared
          - text: >-
              There is a bang behind the water tank, and the drive moves four inches aft. By the time you get there,
              {mate} is lying under it with a jack, perfectly calm. "Oh, it's only this," says {mate}. "I've done this
              every night for years."
            effect: {damage: 3}
            campaign: {who: mate, nickname: Two-Twelve}
            tie: mate saved you
      - text: >-
          An insurance company has heard about {mate}, and offers a desk on a planet with no weather, moons or
          history of any kind. It would keep until the mortgage is settled. There is a fee for whoever signs the reference.
        options:
          - do: Sign the reference
            command: reference
            words: [recommend, agree, job, approve, fee, release, insurance, let go]
            hint: 12 in hand. When this is over, {mate} will be safe and gone.
            text: '"Thank you," says {mate}, and then, "You didn''t have to think about it long."'
            effect: {credits: 12}
            campaign: {who: mate, fate: "{actor} becomes the greatest actuary of the age, lives to a hundred and four, and keeps a sheared bolt on the desk."}
          - do: Say that you would worry
            command: worry
            words: [stay, miss, refuse, care, keep, need, remain, decline]
            hint: No fee. {mate} will stay in space, frightened, by choice.
            text: Nobody has ever offered to do it for {mate} before. The letter goes to the back of the list, under Narrow Escapes.
            tie: mate loves you
            campaign: {who: mate, fate: "{actor} flies for thirty more years, in terror. No ship with that name on the crew list ever loses a soul."}
    lives:
      text:
        - "{actor writes} the safety card that is now in every cabin in the sector. It runs to sixty pages."
        - "{actor moves} to a ground floor, and {actor:worries} about damp."
        - Nothing bad ever happens to {actor} again. The suspense is dreadful.
    dies:
      text:
        - It was on {actor?.name}'s list. Somebody checks, and wishes that they had not. It was marked "worth it".
        - For years the crew keep finding spare air bottles that {actor?.name} had hidden, each with one of their names on.
        - "{actor?.name} was afraid every day, and came anyway. That is what is said at the service."

  braggart:  # has been telling somebody else's story
    scenes:
      - text: >-
          {mate} is telling a bar about holding the lock at Regina, single-handed, when a small woman with one arm
          puts down her glass. "I held the lock at Regina," she says. "I don't recall you." It has gone very quiet.
          {mate} looks at you.
        options:
          - do: Swear that {mate} was there
            command: vouch
            words: [lie, vouch, back up, confirm, cover, support, defend, alibi]
            hint: "{mate} will owe you, and the story will grow."
            text: She looks at you both for some time, and says that there was a lot of smoke. Somebody from a newspaper is writing it down.
            tie: mate owes you
            remember: regina-sworn
          - do: Ask her to tell it
            command: listen
            words: [truth, story, listen, hear, woman, real, happened, version]
            hint: "{mate} will hate you for it, and learn how it is really done."
            text: It takes her four sentences, and nobody in it is brave. {mate} listens to every word, scarlet.
            tie: mate hates you
            campaign: {who: mate, perk: saw-it}
      - first:
          - when: remembered regina-sworn
            text: >-
              The Regina Veterans' Fund has read the paper, and sends {mate} a medal and twenty thousand. It is
              meant for the person who held the lock. {mate} has been looking at it since noon, and has not told
              anybody anything.
            options:
              - do: Bank it
                command: bank
                words: [keep, money, cash, deposit, accept, medal, pocket, spend]
                hint: 20 off the debt. {mate} will have to be that person for life.
                text: "{mate} puts the medal on. It seems to weigh a good deal."
                effect: {debt: -20}
                campaign: {who: mate, nickname: Regina}
                remember: medal-kept
              - do: Go with {mate} to find her
                command: return
                words: [return, confess, give back, visit, woman, apologise, honest, owner]
                hint: No money. People will start to believe what {mate} says.
                text: She lives over a laundry. {mate} gets it out in one breath, on the stairs. She keeps the money, and throws the medal back.
                campaign: {who: mate, perk: plain-truth}
          - text: >-
              {mate} has been going out at night, and coming back with nothing to say. You follow. Over a laundry,
              a one-armed woman is having shelves put up, badly, and is saying so. {mate} sees you, and holds
              out the other end of the plank.
            untie: mate hates you
      - text: >-
          A fuel line goes up on the next berth, with a child behind it. It is over before you have your boots on. The child
          is on the dock, and nobody saw who did it. {mate} is in the galley with no eyebrows, saying nothing at all.
        first:
          - when: remembered medal-kept
            text: '"Don''t," says {mate}. "That one''s to pay for the other."'
            campaign: {who: mate, fate: "{actor} opens fêtes as the hero of Regina, and posts every fee, with no note, to an address over a laundry."}
          - text: '"I''d like to keep that one," says {mate}. "It''d only get bigger."'
            campaign: {who: mate, nickname: Eyebrows, fate: "{actor} keeps a bar, and tells enormous lies in it. One customer, who was once a child on a dock, drinks free and is never told why."}
    lives:
      text:
        - "{actor publishes} a memoir, in which the rest of the crew appear as a faithful dog."
        - "{actor tells} the exact truth about these years, and {actor:is} thrown out of bars for it."
        - "{actor goes} to Regina at last, and {actor:finds} it smaller than described."
    dies:
      text:
        - The crew tell how {actor?.name} died, and add a cruiser every year. It is what was wanted.
        - One of {actor?.name}'s stories turns out to have been true. It is the one with the duchess.
        - "{actor?.name} always said that they would name something. It is a loading bay, and you had to pay for the sign."

  accountant:  # has been cooking the books the wrong way
    scenes:
      - text: >-
          The books balance, which is what makes you suspicious. There is an income called Sundries, every month,
          exactly the size of {mate}'s wages. "It's a technical term," says {mate}, whose boots are tied on with wire.
        options:
          - do: Pay it all back (12)
            command: repay
            words: [repay, wages, refund, return, reimburse, boots, owed, salary]
            hint: What you lack goes on the debt. {mate} will put it to work.
            text: "{mate} calls it a grave misuse of funds, buys boots, and lends out the rest at six per cent."
            effect: {credits: -12}
            campaign: {who: mate, perk: sideline}
          - do: Call it a share in the ship
            command: share
            words: [partner, stake, equity, owner, investment, shareholder, stock, part]
            hint: It costs nothing today. Part of her will not be yours.
            text: It comes to one sixty-fourth. {mate} works out which, and is later seen polishing it.
            tie: mate trusts you
            remember: sixty-fourth
      - text: >-
          {mate} shuts the cabin door. The bank has credited you with eighteen thousand that belongs to a ship with
          nearly your number. Nobody will ever notice, except her captain. "I have never made a false entry against
          anyone but myself," says {mate}. "I'd like instructions."
        options:
          - do: Keep it
            command: pocket
            words: [pocket, money, quiet, steal, take, hide, cash, spend]
            hint: 18 off the debt. {mate} will have to write it down.
            text: It goes in under Sundries. The handwriting is not like {mate}'s at all.
            effect: {debt: -18}
            untie: mate trusts you
            remember: false-entry
          - do: Send it on to her
            command: forward
            words: [return, forward, honest, give back, captain, repay, transfer, refund]
            hint: Another captain will turn up for you at the end.
            text: She had already packed. She sends back a ham, which {mate} enters as an asset.
            remember: ham-captain
            campaign: {who: mate, nickname: Receipts}
      - first:
          - when: remembered false-entry
            text: >-
              {mate} has cut a small notice out of the shipping news: a forced sale, a ship with nearly your number. It
              is pasted into the accounts, on the side for what you owe. There is no figure against it.
            campaign: {who: mate, fate: "{actor} spends eleven years tracing a captain who was once sold up, and pays her eighteen thousand, with interest, on her doorstep."}
          - when: remembered sixty-fourth
            text: >-
              {mate} calls a shareholders' meeting, in the sixty-fourth, which is the airing cupboard. The report says
              that the venture is ruinous and should have been wound up years ago. The minority votes to continue.
            campaign: {who: mate, perk: old-hands, fate: "{actor} founds a small bank that lends only to hopeless ships. Its boardroom is an exact copy of an airing cupboard."}
          - text: >-
              {mate} comes back from town with a kite. It was not reduced, it is not deductible, and there is no air
              where you are going. "I just wanted it," says {mate}, shaken. "Is it always like this?"
            campaign: {who: mate, fate: "{actor} gets rich by sixty, and then, with the same care and method, spends every credit."}
    lives:
      text:
        - "{actor closes} the books on the whole affair, and {actor:finds} them four credits out. It is a life's work."
        - "{actor joins} the tax office, where free traders' files have a way of falling behind the radiator."
        - "{actor sends} each of the crew a final account. Under Owing, it says Nothing, underlined twice."
    dies:
      text:
        - "{actor?.name} had prepaid the funeral, off season. There is change."
        - Nobody can follow {actor?.name}'s books, and nobody will hear of starting new ones.
        - The last entry in {actor?.name}'s hand is for birthday candles. It is not known whose.

  mystic:  # hears somebody in the ship
    scenes:
      - text: >-
          {mate} says that the ship is grieving, and that it is behind the third panel in the port corridor. You put
          your ear there to be kind. Something is knocking, very softly, in threes.
        options:
          - do: Cut the panel open
            command: cut
            words: [look, investigate, torch, remove, unscrew, inside, behind, wall]
            hint: 3 damage, and an answer.
            text: >-
              Inside is a child's bunk, walled up in some old refit, with a tin rocket swinging against a pipe. There
              are heights pencilled on the frame, and a name.
            effect: {damage: 3}
            remember: bunk-found
          - do: Knock back
            command: knock
            words: [tap, answer, reply, rap, respond, signal, greet, three]
            hint: You will never know. {mate} and the ship will get on better than ever.
            text: It stops. Then, all over the ship, the fans drop half a tone, like somebody sitting down.
            campaign: {who: mate, perk: old-hands}
      - first:
          - when: remembered bunk-found
            text: >-
              {mate} has traced the name on the bunk. He is eighty, in a home two streets from the dock, and was born
              aboard. The matron says that he has not spoken since spring. A collector has offered fourteen thousand for the rocket.
            options:
              - do: Bring him aboard, and give it back
                command: visit
                words: [return, visit, invite, old man, toy, fetch, home, bunk]
                hint: No money. He may remember things about her.
                text: He goes straight to the bunk. Then he tells {mate}, for three hours, where his mother used to kick the drive.
                campaign: {who: mate, perk: string}
                remember: rocket-home
              - do: Sell the rocket
                command: rocket
                words: [collector, money, cash, toy, offer, accept, auction, profit]
                hint: 14 in hand. {mate} says that she will know.
                text: The knocking has stopped, of course. You had not realised that you went to sleep by it.
                effect: {credits: 14}
                tie: mate hates you
          - text: >-
              {mate} will not let you take the berth that you have paid for. The ship has knocked four times, and she
              never knocks four. The harbour master is waiting, with a queue behind him.
            options:
              - do: Pay for another berth (5)
                command: move
                words: [move, switch, trust, listen, believe, change, different, omen]
                hint: You will look a fool, on {mate}'s word.
                text: Nothing whatever happens to the first berth. "Because we weren't in it," says {mate}, radiant.
                effect: {credits: -5}
                tie: mate loves you
              - do: Dock where you are told
                command: dock
                words: [ignore, refuse, proceed, land, superstition, original, assigned, park]
                hint: It is only a noise. Probably.
                random:
                  - {text: "A crane drops a piano on you. {mate} is very nice about it.", effect: {damage: 3}, campaign: {who: mate, nickname: Four Knocks}}
                  - {text: "It is an excellent berth. {mate} takes the cards out that night, and for once only plays patience.", campaign: {who: mate, nickname: Patience}}
      - text: >-
          {mate} has asked the ship what she wants, if the worst happens at the bank, and has come to pass it on.
          "She says that she's had six owners, and you're not to do anything stupid. She says that she knows you will."
        first:
          - when: remembered rocket-home
            campaign: {who: mate, fate: "{actor} goes round the breakers' yards, finding out who was born in each old hull, and fetching them to say goodbye."}
          - campaign: {who: mate, fate: "{actor} sets up as a listener to ships. Engineers sneer, and send for the listener after dark."}
    lives:
      text:
        - "{actor founds} a small religion, whose only rule is to thank machinery."
        - "{actor claims} to have dreamed the whole thing beforehand, and {actor:produces} a dated napkin."
        - "{actor keeps} a lighthouse, and {actor:says} that it has a lovely sense of humour."
    dies:
      text:
        - The light over {actor?.name}'s bunk never works again. Three electricians find nothing wrong.
        - "{actor?.name} had done the laundry that morning, and returned every borrowed book."
        - Somebody always pats the bulkhead now, in the place that {actor?.name} wore smooth.

  flirt:  # is engaged in several ports, and in love with a voice
    scenes:
      - text: >-
          Three people are waiting at the foot of the ramp, and have got talking. Each is engaged to {mate}, who is
          behind the cargo net. "I hate to leave on a sad note," {mate} whispers. "It just comes out."
        options:
          - do: Say that {mate} died bravely
            command: cover
            words: [lie, dead, cover, pretend, killed, fib, funeral, story]
            hint: "{mate} will owe you, and will be dead in this port."
            text: They take it well, and go off to dinner together. {mate} is a little hurt by how well.
            tie: mate owes you
            campaign: {who: mate, nickname: The Late}
          - do: Lower the cargo net
            command: net
            words: [reveal, expose, truth, drop, face, honest, uncover, hand over]
            hint: Three rings to refund, for 6. They might stay friends, and they know everybody.
            text: It takes four hours, and {mate} has to say true things throughout. Two of them still write.
            effect: {credits: -6}
            campaign: {who: mate, perk: cousin}
      - text: >-
          Every night {mate} calls an ore relay, to ask for the weather. There is no weather. The operator has a
          stammer and is impervious to charm, and they have been discussing moss for a year. Now the operator wants to meet.
          {mate} looks ill. "I've nothing prepared."
        options:
          - do: Make the detour (8)
            command: detour
            words: [visit, meet, go, relay, operator, date, divert, yes]
            hint: What you lack goes on the debt. It may not survive being looked at.
            text: "{mate} is gone for six hours, cannot think of one thing to say, and comes back holding a saucer of moss."
            effect: {credits: -8}
            remember: moss
          - do: Say that the schedule forbids it
            command: schedule
            words: [refuse, excuse, busy, decline, skip, time, cancel, late]
            hint: It is what {mate} is begging you to say. The charm goes back to work.
            text: '"What a shame," says {mate}, breathing again, and that week talks a chandler out of a whole drum of fuel.'
            effect: {credits: 6}
      - first:
          - when: remembered moss
            text: >-
              A customs officer with remarkable eyes asks {mate} if there is anything to declare. The whole crew
              waits for it. "Some moss," says {mate}, and fills in the form.
            tie: mate trusts you
            campaign: {who: mate, fate: "{actor} lives on an ore relay, nine days from anywhere, married to somebody who has never once been impressed. The moss has taken over a room."}
          - text: >-
              The ore relay has been automated. {mate} still calls, and a recording says that there is no weather.
              "It's restful," says {mate}. "I know where I am with it." Then {mate} asks if you would stay for a bit.
            campaign: {who: mate, perk: nine-lives, fate: "{actor} is adored in forty ports, and in each of them asks after a relay operator with a stammer. In the forty-first, somebody knows."}
    lives:
      text:
        - "{actor marries} five times, and all five come to the birthdays."
        - "{actor is} made an ambassador, by mistake, and {actor:ends} a war over dinner."
        - There is a port where {actor knows} nobody at all. {actor settles} there, and it lasts a week.
    dies:
      text:
        - Eleven strangers come to remember {actor?.name}, each expecting the front seat. They still meet.
        - Traffic controllers go on asking for {actor?.name}. You have never found a good way to say it.
        - Among {actor?.name}'s things are hundreds of photographs, and only one is worn. It is of the crew.

  anyone:
    lives:
      text:
        - "{actor tries} living on a planet, but it does not go anywhere."
        - "{actor keeps} every letter that the bank ever sent, and {actor:papers} a lavatory with them."
        - "{actor opens} a noodle stall by the docks, where captains in trouble are undercharged."
        - To the end, {actor wakes} on the first of the month with a pounding heart, and then {actor:remembers}.
        - "{actor swears} never to sign anything again, and {actor:is} seen within the year, looking at a second-hand scout."
        - "{actor teaches} an evening class called Reading the Whole Contract."
        - "{actor grows} old in one port after another, and {actor:is} owed a drink in all of them."
        - "{actor goes} down to the field most evenings, and can tell a Beowulf by the cough."
    dies:
      text:
        - "{actor?.name} is still on the crew list. It costs nine credits a year, and gets paid first."
        - A bar on the docks has never closed {actor?.name}'s tab. People put a drink on it, and then pay.
        - "{actor?.name}'s share goes to a niece, who spends it on flying lessons."
        - There is a rock named after {actor?.name}, on a chart that only free traders use. It marks the safe side.
        - The bank goes on offering {actor?.name} a loan, every spring.
        - "{actor?.name}'s mug has a hook of its own, and new people are warned."
        - Post for {actor?.name} keeps coming for six years. Somebody answers all of it.
        - Nobody had a picture of {actor?.name}, so they use the one from the wanted notice. It is a good likeness.

evenings:
  - text: You dine on a cargo that was refused in three ports. It is pickled something. By the fourth night there are recipes.
  - text: "{mate} cuts everyone's hair, to save money. For a fortnight you are taken for a religious order, and get a discount."
  - text: The crew play cards for shares of the debt. {mate} ends the night owing all of it, and says that it feels like being captain.
  - text: The port cuts off your power over a bill. You sit in the dark on top of the hull, and somebody knows the names of the stars.
  - text: A child on the dock asks if that is your own ship. You say yes. Nobody in the crew corrects you.
  - {when: campaign result = 0, text: "Nobody mentions the last job. Somebody has left a sandwich outside your cabin, with the good mustard."}
  - {when: campaign result = 2, text: "You have been paid, so there is an orange. It is divided with a micrometer."}
  - {when: debt < 160, text: "{mate} chalks a line across the deck, to show how much of her is paid for. Everybody takes their supper over to that side."}
  - text: The ship in the next berth is taken in the night. In the morning there is a cat on your ramp, with its bowl.
  - text: "{mate} and {other} have a screaming row about a towel. It clears the air wonderfully."
  - {when: losses, text: "Behind a drawer you find a shopping list in {late?}'s writing. You buy what is on it."}

shop:
  - do: Take the wounded to the clinic (8)
    command: clinic
    when: campaign injured and credits >= 8 and not remembered lost-ember
    weight: 3
    hint: Every lasting wound is treated.
    effect: {credits: -8}
    campaign: {treat: yes}
  - do: Take the wounded to a vet (16)
    command: vet
    when: campaign injured and credits >= 16 and remembered lost-ember
    weight: 3
    hint: Every lasting wound is treated. With Ember closed, he can name his price.
    text: Everyone is given a biscuit afterwards.
    effect: {credits: -16}
    campaign: {treat: yes}
  - do: Have the walls filled with foam (22)
    command: foam
    when: credits >= 22 and not remembered lost-armistice
    hint: Once a mission, 3 damage is undone after a chase.
    text: It was made for a liner, and is faintly scented.
    effect: {credits: -22}
    campaign: {kit: foam}
  - do: Fit a picket's sensor mast (18)
    command: mast
    when: credits >= 18 and not remembered lost-armistice
    hint: Once a mission, you start a chase with an edge.
    text: The breaker says that it never missed a thing, apart from the one.
    effect: {credits: -18}
    campaign: {kit: mast}
  - do: Buy back her old figurehead (25)
    command: figurehead
    when: credits >= 25 and not remembered lost-armistice
    hint: 1 more Classic on every mission.
    text: It is either a goddess or a seal. The bolt holes line up.
    effect: {credits: -25}
    campaign: {kit: figurehead}
  - do: Let your own cabin to passengers (15)
    command: cabin
    when: credits >= 15 and campaign plan <= 5
    hint: 6 in fares after every mission that is not a failure.
    text: It needs a carpet and a door that shuts. You will be in a hammock, over the pumps.
    effect: {credits: -15}
    campaign: {kit: cabin}
  - do: Put in a sick bay (16)
    command: sickbay
    when: credits >= 16 and not remembered lost-armistice
    hint: Once a mission, after a chase, everyone hurt is fit again.
    text: It folds down over the bath.
    effect: {credits: -16}
    campaign: {kit: sickbay}
  - do: Buy a bankrupt theatre's uniforms (20)
    command: uniforms
    when: credits >= 20
    hint: +2 to Deception and Intrusion.
    text: Customs, navy, gas board, and both halves of a horse.
    effect: {credits: -20}
    campaign: {kit: uniforms}
  - do: Bolt on a very large dummy gun (6)
    command: gun
    when: credits >= 6
    hint: +2 to Intimidation. -2 to Deception, since nobody will think you harmless.
    text: It is a length of sewer pipe. You keep your boots in it.
    effect: {credits: -6}
    campaign: {kit: big-gun}
  - do: Get a proper coffee machine (14)
    command: coffee
    when: credits >= 14
    hint: You have 1 more Fortune on every mission.
    text: It is now the most reliable thing aboard, and is wired ahead of life support.
    effect: {credits: -14}
    campaign: {kit: coffee}
  - do: Hire a struck-off lawyer (24)
    command: lawyer
    when: credits >= 24 and squad < 7 and not remembered lost-ember and not remembered lawyer-hired
    hint: Deception and Trader near 14, and somebody to read the bank's bill at the end.
    effect: {credits: -24}
    campaign: {recruit: lawyer}
    remember: lawyer-hired
    text: The references are glowing, and all in the same ink.
  - do: Hire a retired burglar (18)
    command: burglar
    when: credits >= 18 and squad < 7 and not remembered lost-ember and not remembered burglar-hired
    hint: Intrusion and Streetwise near 14.
    effect: {credits: -18}
    campaign: {recruit: burglar}
    remember: burglar-hired
    text: You go back to the ship to clear a bunk, and find your new hand already in it.
  - do: Send {mate} to night school (15)
    command: school
    when: credits >= 15 and not remembered lost-ember
    hint: +2 to Command for {mate}.
    text: The course is called Being Listened To. {mate} tells you about it, and you find that you have sat down.
    effect: {credits: -15}
    campaign: {who: mate, perk: plain-truth}
  - do: Stand the harbour masters a dinner (14)
    command: dinner
    when: credits >= 14 and campaign plan >= 4
    hint: The port that is hardest pressed, if any, is open again.
    text:
      - By the cheese, they cannot think why they ever listened to {nemesis}.
      - >-
        It takes five courses and a conjuror, but somebody tears up a letter from {nemesis}.
    effect: {credits: -14}
    campaign: {relieve: yes}
  - do: Pay the bank early (20)
    command: early
    when: credits >= 20 and debt >= 25
    hint: Takes 25 off the debt. What is left on the last day, you must find or talk away.
    text: ["The cashier has to go and ask how it is done.", "You get a receipt, and a look of dislike.", "Somewhere, another rivet becomes yours."]
    effect: [{credits: -20}, {debt: -25}]
  - do: Fill the corners with onions (4)
    command: onions
    when: credits >= 4 and not remembered cargo-onions
    hint: Three times in four they fetch 9 at the next port.
    effect: {credits: -4}
    remember: cargo-onions
  - do: Gamble on last year's hats (14)
    command: hats
    when: credits >= 14 and not remembered lost-gravel and not remembered cargo-hats
    hint: Two times in five they fetch 45 at the next port. Otherwise, 4.
    effect: {credits: -14}
    remember: cargo-hats
  - do: Load fine crystal (20)
    command: crystal
    when: credits >= 20 and not remembered lost-gravel and not remembered cargo-glass
    hint: Fetches 40 if the next job is a success, 18 if it is partly one, or else 1.
    effect: {credits: -20}
    remember: cargo-glass
  - do: Bid for an unclaimed crate (10)
    command: crate
    when: credits >= 10 and not remembered lost-gravel and not remembered cargo-crate
    hint: Worth from 3 to 32 at the next port. It is slightly warm.
    effect: {credits: -10}
    remember: cargo-crate
  - do: Pawn the spare air plant
    command: pawn
    when: credits < 4
    hint: 12 in hand now, and 16 on the debt.
    text: The pawnbroker has a shelf for it, with your name on.
    effect: {credits: 12, debt: 16}
