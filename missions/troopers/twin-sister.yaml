title: Twin Sister
game: troopers
blurb: A meteor has hit a farm colony, and the woman who reports it has a face you know.
briefing: >-
  A meteor has come down on {colony}, a farm world on the edge of the Quarantine Zone, and has taken
  the relay satellite with it. Your squad is to measure the hole and reassure the public. The picket
  ship {ship} will send a boat for you in the morning.
truth: >-
  The meteor was a seed pod. Its brood is moving downwind, and takes a farm at each of 3, 4, 5 and 6 on
  the Spread clock; a trip to one costs 2. Then it comes for the town. Only Fleet's beacon can reach
  orbit, and it heeds only officers. The colony's telephonist is the twin of one, and sat the Fleet
  entrance examination in her twin's place, so the thumbprint on file is hers. Success is two farms
  brought in and Fleet brought down.
timeline:
  - "Before the squad lands, the seed hatches and its brood takes the Hallorans' farm."
  - "At Spread 3, 4, 5 and 6 it takes one more farm, in the order that the wind decides."
  - "At nightfall it rushes the Co-op, with a tanker unless the seed was nuked."
  - "At Spread 10 it breaks into the Co-op, and kills anyone who was left there."
  - "At first light the whole brood climbs {head} to the beacon."
wipeout: no-reply

setup: {squad: 8, bursts: 70}

details:
  colony: [Goodacre, New Canaan, Demeter's Purse, Fallowfield]
  ship: [Due Diligence, Constance Okoro, Fair Warning, Public Spirit]
  boat: "{callsigns}"
  head: [Gannet Head, Parson's Knuckle, Mount Prudent]

cast:
  officer:
    seems: "a Fleet officer whom the squad has met"
    was: [flame, foe]
    new: fleet-officer
    pronoun: she
    even-dead: yes
    about: A Fleet officer whom the squad has met, and who never mentioned a twin.
    wants: "An answer to her letters."
    knows: "Who really sat her examination."
    voice: "Crisp, with a buried accent."
  twin:
    seems: "a colonist, who runs the telephone exchange"
    new: colonist
    twin-of: officer
    pronoun: she
    about: The one who stayed. She runs the colony's telephone exchange.
    wants: "To be asked about herself."
    knows: "The thumbprint on file is hers."
    voice: "Dry and practical."
  # In a campaign `ex` is known only if `officer` went to the foe, which tells us whose twin she is.
  ex:
    seems: "an officer of the Fleet"
    was: flame
    new: fleet-officer
    even-dead: yes
    about: Another Fleet officer, who stays off stage.
    wants: "To be left to fly."
    knows: "The squad, from an earlier rescue."
    voice: "Brief, by letter."
  lover: {was: lover, about: A trooper with a weakness for that face.}
  rival: {was: rival, about: A trooper with no love for Fleet.}

clocks:
  spread:
    name: Spread
    size: 10
    about: >-
      How far the trouble from the crater has got. Delay adds to it. From 3 it takes one outlying farm
      at each step, and when it fills it has the whole plain, town and all.
    full:
      text:
        - There is no edge to them any more. Every field you can see is moving against the wind.
        - The last yard light on the plain goes out. {colony} has changed hands.
  saved: {name: Farms in, size: 4, about: "How many of the four outlying farms you have brought into town. You need at least two, and there is unlikely to be time for all."}

things:
  colony:
    words: [planet, world, plain, landscape, horizon]
    text:
      - when: spread >= 6
        text: The wheat of {colony} is crossed with flattened lanes, and they all bend toward the town.
      - >-
        {colony} is one wheat field with a town in it. Nothing here was built to keep out anything
        bigger than a fox.
  tape:
    words: [tape measure, measure]
    text: Fifty metres, steel, Federal issue. You have signed for it, and will be asked for it back.
  warhead:
    words: [nuke, launcher, nuke launcher, seal]
    text: One warhead, under a lead seal. The label says FOR CIVIL ENGINEERING PURPOSES ONLY.
    when: nuke

talk:
  - who: twin
    when: here twin and not dead officer
    words: [officer, sister, twin, fleet]
    say: >-
      "People here tell me how well I'm doing in the Fleet," says {twin}. "I've stopped correcting
      them. It's nice to be doing well."
  - who: twin
    when: here twin and dead officer and not told and not seen the-roof
    words: [officer, sister, twin, post]
    say: >-
      "I've been saving up things to tell {officer?.given}," says {twin}. "There's a list. Is it
      true they get real eggs?"
  - who: twin
    when: here twin and dead officer and told
    words: [officer, sister, twin, grief]
    say: '"Give me jobs," says {twin}. "One after another, please, and don''t leave any gaps."'
  - who: twin
    when: here twin and trust and not seen the-roof
    words: [exam, school, sums, thumb, secret]
    say: >-
      "I was the one who was good at sums," says {twin}, rubbing her thumb. "Ask me about that when
      there aren't so many people."
    learn: "{twin} was better at sums than the twin who got into Fleet."
    tie: twin trusts you
  - who: twin
    when: here twin and home-lost
    words: [father, dad, home, home farm]
    say: '"I rang him every day at six," says {twin}. "I keep looking at the clock."'
  - who: twin
    when: here twin and letters
    words: [letters, father, dad]
    say: >-
      "Six years I thought I wasn't worth a stamp," says {twin}. "I'll forgive him. I'd like to be
      asked first."
  - who: lover
    when: here twin
    words: [twin, face, officer]
    say: >-
      "She pushes her hair back with her wrist," says {lover}. "I'm only saying. It's a thing I
      noticed."
  - who: lover
    when: here twin and seen supper and not seen beacon and not remembered sweethearts
    words: [twin, guard, beacon]
    say: '"If somebody has to walk in front of her tonight, I''m the right height," says {lover}.'
    tie: lover loves twin
  - who: lover
    when: dead twin
    words: [twin, grief]
    say: >-
      "She was going to show me how the switchboard works," says {lover}. "I wasn't going to listen.
      I was just going to sit there."
  - who: rival
    when: not seen beacon
    words: [fleet, meteor, ship]
    say: >-
      "A whole picket ship up there," says {rival}, "and it watched that thing go by and sent us a
      tape measure."
  - who: rival
    when: here twin and seen exchange
    words: [twin, face, officer]
    say: >-
      "Same face, and it says please," says {rival}. "So it's the collar that does it. I'd always
      wondered."
  - who: rival
    when: seen beacon and not fleet and not seen last-stand
    words: [fleet, ensign, beacon]
    say: >-
      "He's warm, and he's had his supper," says {rival}. "That's all that's wrong with him. It's
      all that's wrong with any of them."
  - who: rival
    when: fleet
    words: [fleet, ship, boats]
    say: '"They''re coming?" says {rival}. "All of them? I shall have to think about this."'
  - who: twin
    when: here twin
    words: [older, eldest, born, identical, tell apart, difference]
    asked: yes
    say: >-
      "Eleven minutes, and the freckles," says {twin}. "I got those from being outdoors."
  - who: twin
    when: here twin
    words: [why stay, stayed, leave, join, jealous, wanted]
    asked: yes
    say: >-
      "There was one place, and one father," says {twin}. "It worked out very neatly."
  - who: twin
    when: here twin
    words: [mother, mum, mam]
    asked: yes
    say: >-
      "When we were nine," says {twin}. "She could tell us apart from behind, in the dark. Nobody's
      bothered since."
  - who: twin
    when: here twin
    words: [shoot, rifle, fight, gun, trained]
    asked: yes
    say: >-
      "Rats, in the barn," says {twin}. "I suppose it's the same, only you can't miss."
  - who: twin
    when: here twin and seen hallorans
    words: [afraid, scared, frightened, all right, cope]
    asked: yes
    say: >-
      "I'm putting it through to later," says {twin}.
  - who: twin
    when: here twin
    words: [married, sweetheart, anyone, single, boyfriend]
    asked: yes
    say: >-
      "I've heard every man here on the telephone to his mother," says {twin}. "So, no."
  - who: twin
    when: here twin
    words: [militia, weapons, defences, police, army]
    asked: yes
    say: >-
      "One constable, some shotguns and Sergeant Pike," says {twin}. "We've always thought that Pike was
      overdoing it."
  - who: twin
    when: here twin and not letters and not home-lost and not seen the-trunk
    words: [write, wrote, letters, heard from, post]
    asked: yes
    say: >-
      "Not a line in six years," says {twin}. "Dad fetches the post. He always says 'Only bills' before
      I can ask."
  - who: mate
    when: nuke
    words: [warhead, nuke, launcher, issued]
    asked: yes
    say: >-
      "In case the rock was blocking a road," says {mate}. "That's what it says on the chit. Fleet has
      big ideas about roads."
  - who: mate
    when: not fleet and not seen last-stand
    words: [boat, tomorrow, morning, pickup, reinforcements]
    asked: yes
    say: >-
      "One boat, in the morning, for us and the tape," says {mate}. "Anything more has to be asked for
      nicely."
  - who: mate
    when: seen exchange and not seen beacon
    words: [beacon, officers only, call, orbit]
    asked: yes
    say: >-
      "It's up on {head}, and it only listens to officers," says {mate}. "We're a bit short of those."

scenes:

  # Only a meteor

  landing:
    title: The same face
    notes: "{twin} has a Fleet officer's face. Asking about her own life, or telling her the truth, wins trust that later uncovers her secret."
    goal: Look into the meteor
    text:
      - >-
        The boat leaves you in a stubble field on {colony}, with a tape measure and orders to
        reassure the public about a meteor. It will be back tomorrow. The public is one woman in
        overalls, sitting on a gate. She has the face of {officer?.full} of the Fleet, down to the
        eyebrow, and half the squad has saluted before noticing the hen under her arm.
      - >-
        {colony} is wheat to the horizon, with one grain elevator stuck in it like a pin. A meteor
        has knocked out its satellite, and you are here until morning to measure the hole. A tractor
        comes to meet you. The driver takes off her hat, and give or take a haircut she is {officer?.full} of the Fleet,
        whom you last saw in a pressed collar, a long way from any tractor.
    say:
      - when: dead officer
        text: >-
          "{twin?.given}," she says. "The twin. You know {officer?.given}? There's been no post for
          months. How is {officer.they}?" Nobody has told her. You were there.
      - >-
        "{twin?.given}," she says. "The twin. No, {officer.they} wouldn't have mentioned it. One of us
        got a warship and one of us got the telephone exchange."
      - >-
        "Wrong one," she says. "I'm {twin?.given}. {officer?.given} is eleven minutes older, and up
        there on the {ship}, and has not been home in six years."
    join: twin
    also:
      - when: not known officer
        text:
          - "{officer?} flew your squad for most of last year, and never once smelled of hay."
          - You spent five months on {officer?.name}'s boat, and had assumed that Fleet made them singly.
      - when: remembered sweethearts and known lover
        effect: {who: lover, morale: 1}
        text: "{lover} has a letter from Fleet inside {lover.their} armour, and keeps checking that it is there."
      - when: known officer and known lover and not known ex
        text: "{lover} once meant to marry that face, and has forgotten how to stand."
      - when: known ex and known rival
        text: "{rival} has hated that face for years, and does not know what to do when it smiles."
      - when: remembered fleet-trouble
        text: One of your ammunition boxes is full of forms. Somebody in Fleet has not forgotten you.
        effect: {bursts: -15}
    options:
      - do: Ask what it was like to stay
        words: [life, home, farm, herself, feelings, behind]
        command: stay
        when: not dead officer
        hint: Nobody ever asks about her. She may open up, or shut like a gate.
        check: {score: nice-boots, who: you, dice: 1}
        success:
          text:
            - '"Dusty," says {twin}, and looks at you properly. "You''re the first to ask about this half."'
            - She thinks about it. "Like being the spare key," she says, and then laughs, and is on your side.
          set: trust
          tie: twin trusts you
          edge: 1
          effect: {points: 2}
        failure:
          text: You call her Lieutenant, twice, in the course of asking. She takes you the long way round.
          edge: -1
      - do: Tell her that {officer?.given} is dead
        words: [truth, killed, died, break-news, condolences, honest]
        command: tell
        when: dead officer
        hint: She will need time, and she will know that you do not lie to her.
        text: >-
          You tell it plainly. {twin} asks what day it was, and nods. "I dropped a jug," she says.
          Then she goes and stands behind a shed, and you wait.
        set: [trust, told]
        tie: twin trusts you
        tick: spread
      - do: Say that the post is very slow
        words: [lie, mail, letters, fib, pretend, conceal]
        command: stall
        when: dead officer
        hint: It keeps her working. It will have to be paid for.
        text: '"Isn''t it?" says {twin}. The squad studies the wheat.'
        edge: 1
      - do: Reassure the public
        words: [leaflet, calm, meteor, soothe, speech, farmers]
        command: reassure
        hint: There is a leaflet. Calm farmers are generous ones.
        check: {score: good-thing, vs: 12}
        success:
          text:
            - "{actor reads} out Meteors: Nature's Fireworks. A farmer is so soothed that he lends you his stump charges."
            - "{actor explains} that space is mostly harmless. The grateful storekeeper finds you some blasting sticks."
          effect: {grenades: 2}
        failure:
          text: The leaflet turns out to be the one about volcanoes. People thank you anyway.
      - do: Get straight down to business
        words: [crater, hole, measure, work, mission]
        command: business
        hint: No friends made. The squad starts sharp.
        text:
          - You ask where the hole is. "That's just how {officer?.given} says hello," says {twin}.
          - You have the squad check rifles, for a meteor. {twin} watches, and stops smiling.
        edge: 1
    to: exchange
    things:
      woman:
        words: [overalls, face, eyebrow, driver, hat, haircut, twin]
        text: >-
          The same jaw and the same eyebrow, with freckles added. She is watching you make the
          comparison, as she has watched everyone.
      hen:
        words: [chicken, bird, gate]
        text: >-
          A brown hen, never far from her. It keeps one eye on the far fields, and will not be put
          down on the ground.
        finds:
          learn: The hens on {colony} knew about the bugs before anybody else did.
      wheat:
        words: [stubble, field, crop, elevator, grain elevator]
        text: >-
          A fine crop, a week overdue for cutting. The grain elevator is the only concrete for fifty
          miles.
      tractor:
        words: [trailer, cab]
        text: >-
          Older than its driver and beautifully tuned. The tracks behind it are as straight as a
          runway.
      leaflet:
        words: [leaflets, orders]
        text: You have two hundred, in a rubber band. The meteor on the front is smiling.
    talk:
      - who: twin
        words: [meteor, hole, crater, satellite]
        say: >-
          "It came down slowly," says {twin}. "I didn't think they could. And it's been ever so
          quiet out that way since."
      - who: twin
        words: [yourself, farm, job, life, who are you]
        asked: yes
        say: >-
          "I do the telephones, and the tractor, and Dad," says {twin}. "Nobody's ever needed it in
          more detail."
      - who: twin
        words: [hurt, missing, casualties, strange, seen]
        asked: yes
        say: >-
          "Nobody's said so," says {twin}. "There's one farm not saying anything. You'd better come
          and see my board."
      - who: twin
        words: [hen, chicken]
        asked: yes
        say: >-
          "She won't go on the ground since it fell," says {twin}. "I thought that she was being
          silly."
      - who: twin
        words: [population, people, town, how many]
        asked: yes
        say: >-
          "One town, and five farms out by the crater," says {twin}. "I could give you all their
          numbers."
      - who: twin
        words: [fell, land, came down, saw]
        asked: yes
        say: >-
          "Three nights back, just after the news," says {twin}. "It took the satellite on its way. We
          all went out and said ooh."
      - who: twin
        words: [far, direction, take us]
        asked: yes
        say: >-
          "Out past the Hallorans'," says {twin}. "Everything's past somebody's."
      - who: twin
        words: [harvest, wheat, cutting, overdue]
        asked: yes
        say: >-
          "We'd have started on Wednesday," says {twin}. "But the far farms lend the machines, and it's
          all gone a bit quiet."
    clues:
      - learn: The meteor on {colony} slowed down before it landed.

  exchange:
    title: The party line
    notes: "One farm has gone silent. As a guide, {twin} helps at every farm and may be killed. Left behind, she readies the town."
    text:
      - >-
        The exchange is a room over the Co-op store, with a lamp on the board for every farm. Five
        lie out by the crater. Four are lit. "That's the Hallorans," says {twin}, tapping the dark
        one. "Mrs Halloran has listened in on every call for thirty years. She stopped on Tuesday."
      - >-
        {twin} runs the colony from a swivel chair, with a fistful of brass plugs. Of the five farms
        out by the crater, four answer. She puts the Hallorans on the speaker for you. Their receiver
        is off the hook. Something is walking about on the lino, and it has too many feet for a family
        of three.
    say:
      - '"Can we call Fleet?" asks {worrier}. Only from the beacon on {head}, it seems, and only officers.'
      - '"No satellite, no Fleet," says {radio}. "There''s a beacon on {head}, but it''s officers only."'
      - '"Nothing reaches orbit now but Fleet''s beacon on {head}," she says, "and that only talks to officers."'
    random:
      - text: The blast has flattened every signpost, and one lane looks much like another.
        set: lost-signs
      - text: The road out there is straight, at least. You can see it from the window.
    options:
      - do: Take {twin} along as guide
        words: [bring, come, join, accompany, escort, coming-with-us, with-us, stay-behind-me]
        command: guide
        hint: She knows every lane and every farmer. She can also be killed.
        text:
          - She hands the plugs to a boy of twelve and takes a rifle out of the umbrella stand. You lend her the spare armour.
          - '"I''ve always wondered what {officer?.given} sees in it," she says, buckling on your spare armour.'
        effect: {who: twin, give: armour}
      - do: Leave {twin} on the board
        words: [stay, switchboard, exchange, safe, phones, map]
        command: board
        hint: She is safe, and readies the town. You must find your own way.
        text:
          - She gives you a map drawn on a seed packet. She also gives you the key to the Co-op's powder store.
          - '"Staying behind," says {twin}. "Yes, I''m good at that." One call, and the store has loaded your truck.'
        set: warned
        leave: twin
        effect: {bursts: 15, grenades: 3}
        first:
          - {when: lost-signs, text: "You take three wrong turnings, each of them beautiful.", tick: spread}
          - edge: 1
    to: hallorans
    things:
      switchboard:
        words: [board, lamps, lamp, plugs, chair, swivel chair]
        text: >-
          Five lamps in a row, with paper labels. School, Dairy, Pike and Dad are lit. Halloran is
          dark.
      speaker:
        words: [receiver, line, phone, telephone, hallorans]
        text: >-
          Under the hiss on the Hallorans' line there is a slow tapping. Once, quite close and
          muffled, somebody sniffs.
        finds:
          learn: Somebody stayed alive in the Hallorans' house after the bugs came.
      window:
        words: [road, lanes, signposts, view]
        text:
          - when: lost-signs
            text: >-
              Lanes go off in all directions between walls of wheat, and every signpost is lying
              flat. A stranger would be lost in a mile.
          - The road runs out straight between the fields. A child could follow it.
      store:
        words: [co-op, coop, shop, room, umbrella stand]
        text: >-
          Downstairs is everything a farm could need, from bootlaces to blasting powder. The walls
          are two feet thick.
    talk:
      - who: twin
        words: [guide, come, stay, board]
        say: >-
          "I can get you there, or I can get the town ready," says {twin}. "I've never been able to
          be in two places. People assume."
      - who: twin
        words: [hallorans, family, dark, farm, who]
        asked: yes
        say: >-
          "Him, her and a grown son," says {twin}. "Nearest to where it came down. She's never
          missed a call, not even for the son."
      - who: twin
        words: [fleet, call, help, orbit, satellite, radio]
        asked: yes
        say: >-
          "Not without the satellite," says {twin}. "There's Fleet's beacon up on {head}, but it
          doesn't care for civilians."
      - who: twin
        words: [alive, noise, feet, listen, hear]
        asked: yes
        say: >-
          "I've had it on since Tuesday," says {twin}. "Mostly it's the feet. Now and then I think
          there's something else."
      - who: mate
        words: [noise, feet, speaker, bugs]
        asked: yes
        say: >-
          "I know that walk," says {mate}. "That's no meteor."
      - who: twin
        words: [gone, looked, checked, visit, constable]
        asked: yes
        say: >-
          "The constable went as far as the gate," says {twin}. "He's been very busy with a movement
          order since."
      - who: twin
        words: [other farms, four, lit, school, dairy, pike]
        asked: yes
        say: >-
          "The school, the Brandts' dairy, Sergeant Pike and Dad," says {twin}. "They all say that
          they're fine. They all ask who else has rung."
      - who: twin
        words: [warn, evacuate, ring, tell them]
        asked: yes
        say: >-
          "I have," says {twin}. "They say they'll come when they've finished what they're doing.
          They're farmers. They've never finished."
      - who: twin
        words: [sniff, sniffing, tapping, somebody]
        asked: yes
        say: >-
          "You heard it too?" says {twin}. "I've known that sniff for years. It's generally in the
          middle of somebody else's call."
    clues:
      - learn: >-
          The farms on {colony} were more than one truck could reach in time, but two would be
          enough to count.
      - learn: >-
          The beacon on {head} will send for a whole ship only at an officer's word, or on very good
          evidence.

  hallorans:
    title: The Hallorans'
    notes: "Warriors are in the barn. A carcass is evidence for Fleet. Mrs Halloran, hiding in the house, knows how to creep past them."
    text:
      - >-
        The washing is still out at the Hallorans'. The front door is shut, and the wall beside it is
        not there. In the yard lies a row of split grey husks, each as long as a canoe, and a wet
        trail leads from them to the barn. The barn door is bulging gently in and out.
      - >-
        A sprinkler is ticking round on the Hallorans' lawn. There are no Hallorans. There is a dog's
        chain, pulled straight, going down into a hole, and a cast skin draped over the tractor,
        perfect to the last claw. Whatever grew out of it is knocking things over in the barn.
    say:
      - '"They don''t need ships," says {scholar}. "They''ve been sown. Oh, that''s elegant."'
      - '"That''s a good germination rate," says {farmhand}, unhappily.'
      - '"I''ll put the tape measure away, shall I?" says {joker}.'
      - '"Bugs," says {leader.full}. "You''re on point, so you pick. Quietly."'
    options:
      - do: Line up and open the barn
        words: [fight, shoot, attack, firing-line, kill]
        command: barn
        hint: A straight fight, and a carcass to show Fleet.
        fight:
          aim: Clear the barn
          bugs: [{kind: warrior, count: 2, range: near}, {kind: warrior, round: 2}]
          room: 1
          prisoners: never
          ground:
            tank:
              name: the fertiliser tank
              use: blast
              do: put a round in the fertiliser
              power: 100
              brings: mole
              text: >-
                The Hallorans had laid in enough for three harvests. It all comes up at once.
            doors:
              name: the barn doors
              use: block
              do: run the barn doors shut
              text: The bar drops. The doors begin to breathe in and out.
          turns: []
        won:
          text:
            - They are still soft at the joints, three days old and nine feet tall. You take pictures.
            - You photograph the biggest with the tape measure along it. Orders are orders.
          set: proof
        fled: {text: They follow you as far as the gate and then turn towards the neighbours., tick: spread}
      - do: Bar the door and burn it
        words: [torch, ignite, barricade, flames, alight]
        command: burn
        hint: No fight if the bar holds, and nothing left to show.
        check: {score: big-and-dumb, vs: 13}
        success:
          text:
            - "{actor drops} a plough across the doors. It is a dry year, and does not take long."
            - "{actor leans} on the doors until the hay catches. The smoke smells of crab."
        failure:
          text: The doors come off with {actor} still holding one.
          fight: {aim: Finish them, bugs: {kind: warrior, count: 2, range: near}, start: standoff, prisoners: never}
      - do: Slip into the house and search
        words: [sneak, survivors, farmhouse, indoors, creep, rescue]
        command: house
        hint: Somebody may be hiding. The barn may hear.
        check: {score: bug-hole, vs: 18}
        success:
          text: >-
            {actor hears} a sniff from the copper. It is Mrs Halloran, three days under the lid, and
            she has heard everything: where they dig, when they feed and which way they face.
          set: gossip
          edge: 1
        failure:
          text: The pantry is occupied, and it calls to the barn.
          fight: {aim: Get out of the house, bugs: [{kind: warrior, range: near}, {kind: warrior, range: near, round: 2}], start: wary, prisoners: never}
    to: crater
    things:
      barn:
        words: [barn door, doors, bar]
        text: >-
          Something is leaning on the doors from inside, and something else is leaning on that. The
          hay in the loft is bone dry.
      husks:
        words: [husk, skin, cast skin, trail, tractor]
        text: >-
          Whatever came out of these has already outgrown one skin. The grey rind is scorched
          outside and wet within.
        finds:
          learn: Bugs can be sown from space in husks, and stand nine feet tall in three days.
      house:
        words: [door, front door, wall, kitchen, washing, copper, lawn, sprinkler]
        text: >-
          Monday's washing is still on the line. In the scullery stands a big copper, with its lid
          on, and a corner of apron shut in the lid.
      chain:
        words: [dog, hole, collar]
        text: The chain is tight as a fence wire. You decide against pulling it.
      copper:
        words: [apron, lid, scullery]
        text: >-
          A wash copper, big enough to boil sheets in. A corner of apron is shut in the lid, and as you
          watch it is drawn inside.
    talk:
      - who: mate
        words: [bugs, barn, meteor]
        say: >-
          "Nobody upstairs is going to believe this," says {mate}, "unless we bring them a picture."
      - who: mate
        words: [husks, how many, skin, hatched]
        asked: yes
        say: >-
          "I stopped counting husks," whispers {mate}. "And they don't come out of those and get
          smaller."
      - who: mate
        words: [survivors, alive, family, bodies, hallorans]
        asked: yes
        say: >-
          "No bodies," whispers {mate}. "If anyone's left, they're in the house, in something with a
          lid."
      - who: twin
        when: here twin
        words: [hallorans, hide, house, alive]
        asked: yes
        say: >-
          "She'd not run," says {twin}. "She'd get somewhere she could hear from."
      - who: mate
        words: [dog, chain, hole, pulled]
        asked: yes
        say: >-
          "Dog went first," whispers {mate}. "Don't pull it. Something's got the other end."
      - who: mate
        words: [barn, inside, bulging, door, noise]
        asked: yes
        say: >-
          "More than one, and growing," whispers {mate}. "They've not heard us over themselves."
      - who: twin
        when: here twin
        words: [dog, name, husband, son, men]
        asked: yes
        say: >-
          "The dog was Major," says {twin}. "The men would have gone out to see what he was barking at."
    clues:
      - learn: Mrs Halloran hid from the bugs in her wash copper, and listened to everything they did.

  crater:
    title: The seed
    notes: "The meteor is a seed. Their one warhead can kill its tankers now, or be kept for tonight. Film of it is evidence."
    set: nuke
    tick: spread
    text:
      - >-
        The meteor lies in the next field but one, opened like a chestnut. It is lined with cells,
        hundreds of them, and about half are empty. Something much larger is turning over at the
        core. You were issued a nuke launcher and one sealed warhead, in case the rock was blocking a
        road.
      - >-
        You crawl to the lip of the crater through wheat baked to biscuit. The thing at the bottom
        is no more a rock than an egg is. Warriors are sliding out of it like pips, and standing in
        rows to dry. The squad has a nuke launcher with one warhead, signed out for landscaping.
    also:
      - random:
          - {text: "The core is split wide open, and you have a clear shot.", set: open-core}
          - {text: "The core lies under a lid of rock, with a gap the size of a cat flap."}
    random:
      - text: "The hatched ones go with the wind. That means the school, then the dairy, Pike's and Home Farm."
        set: north
      - text: "Their tracks run downwind: first Home Farm, where the twins grew up, then Pike's, the dairy and the school."
        set: south
      - text: "They are following the breeze. It blows over the dairy, then Home Farm, the school and Pike's."
        set: west
    options:
      - do: Put the warhead into it now
        words: [nuke, launcher, fire, destroy, blast]
        command: nuke
        when: open-core
        hint: It kills the tankers in the egg. You will not have it tonight.
        clear: nuke
        check: {score: fire-at-will}
        success: &gutted
          text:
            - >-
              {actor breaks} the seal, kneels and posts it down the middle. You lie with your face in
              the dirt and see the bones of your hands. For a mile around, it snows popped wheat.
            - >-
              The rocket strolls down into the crater and {actor remembers} to shout. When the ground
              stops bucking, the hole is twice the size, and will have to be measured again.
          set: gutted
          tick: spread -1
        failure: &clipped
          text: It bursts on the rock. The core is only warmed, and a good deal of crater lands on you.
          effect: {who: mate, damage: 4D}
      - do: Try the warhead through the gap
        words: [nuke, launcher, fire, destroy, blast]
        command: nuke
        when: not open-core
        hint: It would kill the tankers in the egg. Hit or miss, it is gone.
        clear: nuke
        check: {score: fire-at-will, vs: 25}
        success: *gutted
        failure: *clipped
      - do: Creep down and film the core
        words: [camera, record, photograph, evidence, pictures, sneak]
        command: film
        when: not proof
        hint: Fleet will want evidence. You keep the warhead.
        check: {score: evasion, vs: 13}
        success:
          text: "{actor gets} two minutes of it, close enough to fog the lens, and {actor:comes} back grey."
          set: proof
        failure:
          text: The camera beeps when it has finished. You get your film, and lose an hour in a ditch.
          set: proof
          tick: spread
      - do: Back away and run for the farms
        words: [retreat, withdraw, leave, warn, flee]
        command: farms
        hint: No time lost, and you keep the warhead for worse.
        text:
          - You go backwards on your elbows for a hundred yards, and then forwards very fast.
          - The warhead goes back in its box. Behind you, another cell pops like a cork.
      - do: Flood it from the irrigation main
        words: [valve, wheel, soak, pump, hose, fill, open the main, swamp]
        secret: [flood, water, irrigation, drown, sluice, pipe]
        text: The sluice wheel is stiff, and then it is not. The lower cells fill up like an ice tray.
        tick: spread -1
    to: lamps
    things:
      meteor:
        words: [seed, pod, rock, cells, egg, thing]
        text: >-
          Rock outside and honeycomb within. The full cells are all on the low side, well below the
          level of the fields.
      core:
        words: [gap, lid, middle]
        text:
          - when: open-core
            text: >-
              It lies wide open, and there are tankers curled in it like kittens. You could hardly
              miss.
          - >-
            You can see a little of it through the gap, turning over. It would be the shot of a
            lifetime.
      warriors:
        words: [warrior, bugs, rows, tracks, brood]
        text: >-
          They stand with their limbs spread until they darken. Then each one turns its back to the
          wind and walks off.
      main:
        words: [pipe, irrigation, sluice, wheel, water, lip, wheat]
        text: >-
          An irrigation main runs through the baked wheat and stops at the lip. It has a sluice
          wheel, and plenty of water behind it.
        finds:
          learn: Unhatched bugs can be drowned in their cells.
    talk:
      - who: mate
        words: [warhead, nuke, core]
        say: >-
          "One warhead," whispers {mate}. "Whenever we use it, we'll wish we had it for the next
          thing."
      - who: mate
        words: [cells, how many, empty, hatched]
        asked: yes
        say: >-
          "Half of them are empty," whispers {mate}. "So that's a couple of hundred out for a walk."
      - who: mate
        words: [meteor, seed, sown, mean, rock]
        asked: yes
        say: >-
          "It's a seed," whispers {mate}. "They've thrown it at us, from wherever they live, and
          it's come up."
      - who: twin
        when: here twin
        words: [wind, heading, going, farms]
        asked: yes
        say: >-
          "They're all going downwind," says {twin}. "That's the farms, one after another. Then it's
          us."
      - who: mate
        words: [core, turning, bigger, inside, middle]
        asked: yes
        say: >-
          "Whatever's last out of the egg," whispers {mate}. "It's never the small ones that they save
          for last."
      - who: mate
        words: [rows, drying, noticed, seen, standing]
        asked: yes
        say: >-
          "They're still wet," whispers {mate}. "They don't know about us yet. They don't know about
          anything."
      - who: mate
        words: [water, pipe, sluice, drown, irrigation]
        asked: yes
        say: >-
          "The full ones are all at the bottom," whispers {mate}. "I never saw an egg that could swim."
    clues:
      - learn: The core of the seed on {colony} was full of tankers, due to hatch by nightfall.

  # The farms. Each trip comes back through `lamps`, which puts out any that the brood has reached.

  lamps:
    also:
      - when: [not school-done, north and spread >= 3 or west and spread >= 5 or spread >= 6]
        set: [school-done, school-lost]
        text:
          - The school rings in. Miss Adeyemi has them all singing, very loudly. Then the lamp goes out.
          - The school's lamp flickers, steadies and goes dark. Nobody will take the plug out.
      - when: [not dairy-done, west and spread >= 3 or north and spread >= 4 or spread >= 5]
        set: dairy-done
        text:
          - The dairy calls to say that the cows are upset. It is still explaining when its lamp goes out.
          - On the dairy's line there is a roar like a blowlamp, and then a very clean silence.
      - when: [not pike-done, south and spread >= 4 or north and spread >= 5 or spread >= 6]
        set: pike-done
        text:
          - A heavy gun is thudding, out at Pike's. It goes on for eleven minutes. Then his lamp goes out.
          - Old Pike rings to report contact, gives his service number, and does not ring again.
      - when: [not home-done, south and spread >= 3 or west and spread >= 4 or spread >= 6]
        set: [home-done, home-lost]
        text:
          - Home Farm rings. The twins' father wants to say where the deeds are kept. His lamp goes out.
          - The lamp marked DAD goes out. Somebody changes the bulb, in case.
    first:
      - {when: spread >= 6, to: supper}
      - {when: school-done and dairy-done and pike-done and home-done, to: supper}
      - to: board

  board:
    title: The board
    notes: "Four farms, one truck, and 2 Spread a trip. They need two farms. The school gives ammunition, the dairy lorries, Pike a gun, Home Farm a uniform."
    goal: Bring in two farms or more
    text:
      - when: not been-out
        text: >-
          Back at the exchange, the lamps are all flashing and everyone is talking at once. The Co-op
          has one flatbed and concrete walls. Each trip will let the Spread grow by two. The first
          farm goes at three, and another with every step after. You cannot reach them all.
      - when: not been-out
        text: >-
          You do the sum on the exchange wall. Too many farms, one flatbed, and two steps of Spread for
          every trip. At three the bugs reach the first farm, and then one more at each step until
          they are here. However you add it, somebody is left over.
      - >-
        The flatbed ticks in the yard, cooling. Upstairs a crowd has gathered to watch the board, as
        people watch a pot. They make a lane for you, and each of them is careful not to say a name.
      - >-
        Somebody has brought sandwiches to the exchange, and nobody has touched them. The lamps that
        are left seem brighter. From the window you can see how far the wheat has been trodden.
      - >-
        There is fuel for another run, and a claw stuck in the tailgate. The board hums. Every
        minute or so a farm rings up, only to ask whether you have set off yet.
    also:
      - when: north and been-out
        text: ["The wind's order stands: school, dairy, Pike's, Home Farm.", "School, dairy, Pike's, Home Farm, says the chalk on the wall."]
      - when: south and been-out
        text: ["The wind's order stands: Home Farm, Pike's, dairy, school.", "Home Farm, Pike's, dairy, school, says the chalk on the wall."]
      - when: west and been-out
        text: ["The wind's order stands: dairy, Home Farm, school, Pike's.", "Dairy, Home Farm, school, Pike's, says the chalk on the wall."]
    options:
      - do: Drive to the orchard school
        words: [children, kids, bus, teacher, pupils]
        command: school
        when: not school-done
        hint: Nineteen children and a bus. Something is circling it.
        set: [school-done, been-out]
        complication: lanes
        to: school
      - do: Drive to the dairy
        words: [lorries, trucks, cows, milk, brandts]
        command: dairy
        when: not dairy-done
        hint: It has lorries enough to move the town. Its floor is getting warm.
        set: [dairy-done, been-out]
        complication: lanes
        to: dairy
      - do: Drive to Sergeant Pike's
        words: [veteran, trooper, gun, old-soldier, harvester, barley, farmhands, twin-50]
        command: pike
        when: not pike-done
        hint: An old trooper, who is said to have brought his gun home.
        set: [pike-done, been-out]
        complication: lanes
        to: pikes
      - do: Drive to Home Farm
        words: [father, dad, family, parent, old man, tenants, homestead, her people]
        command: home
        when: not home-done
        hint: The twins' father, and whatever {officer?.given} left behind.
        set: [home-done, been-out]
        complication: lanes
        to: home-farm
      - do: Stop, and fortify the Co-op
        words: [barricade, defend, dig-in, stay, walls]
        command: fortify
        when: saved >= 2
        hint: Those still out there are on their own. The walls will be ready.
        text: You have the farms told to get into their cellars. They are very polite about it.
        set: dug-in
        also:
          - {when: not home-done, set: home-lost}
          - {when: not school-done, set: school-lost}
    to: supper
    things:
      lamps:
        words: [lamp, board, switchboard, wall, chalk, sum]
        text:
          - when: south
            text: >-
              Each lit lamp is a kitchen with people in it. By the wind, the order is Home Farm,
              Pike's, the dairy, the school.
          - when: west
            text: >-
              Each lit lamp is a kitchen with people in it. By the wind, the order is the dairy,
              Home Farm, the school, Pike's.
          - >-
            Each lit lamp is a kitchen with people in it. By the wind, the order is the school, the
            dairy, Pike's, Home Farm.
      flatbed:
        words: [truck, lorry, tailgate, claw, fuel]
        text: It does thirty downhill. There is room on the back for the squad and one farm, standing.
      crowd:
        words: [people, townsfolk, colonists, parents]
        text: >-
          They have come in their work clothes. You can tell who belongs to which farm by the lamp
          they are not looking at.
      sandwiches:
        words: [sandwich, plate, food]
        text: Egg, with the crusts cut off. Somebody needed something to do.
        carry: a packet of egg sandwiches
    talk:
      - who: crowd
        words: [farms, choose, who]
        say: >-
          "We shan't tell you where to go," says the grocer. "We had a vote, and that was all we
          could agree."
      - who: crowd
        when: saved >= 1
        words: [thanks, farms, saved]
        say: >-
          A woman takes hold of your sleeve, says "You brought my sister in," and cannot work out
          how to let go.
      - who: twin
        when: here twin and south and not been-out
        words: [first, order, next, hit, which farm]
        asked: yes
        say: >-
          "With this wind, Dad first," says {twin}. "Then Pike's, the dairy and the school. Don't go
          by my face."
      - who: twin
        when: [here twin, not south or been-out]
        words: [first, order, next, hit, which farm]
        asked: yes
        say: >-
          "Go by the wind, and the lamps," says {twin}. "I've chalked it up. I can't say it out loud
          again."
      - who: twin
        when: here twin and not home-done
        words: [dad, father, leave]
        asked: yes
        say: >-
          "Not for asking," says {twin}. "He hasn't been past the gate in six years. He's waiting in
          for somebody."
      - who: crowd
        words: [vehicles, trucks, lorries, cars, another]
        asked: yes
        say: >-
          "The Brandts have six lorries," says the grocer. "But they're at the Brandts'."
      - who: crowd
        when: not school-done
        words: [school, children, teacher, kids]
        asked: yes
        say: >-
          "Nineteen, and Miss Adeyemi," says the grocer. "There's a bus. She says that they can't get to
          it."
      - who: crowd
        when: not pike-done
        words: [pike, sergeant, veteran]
        asked: yes
        say: >-
          "Nine hands, and something under a tarpaulin," says the grocer. "We've never liked to ask."
      - who: crowd
        when: not dairy-done
        words: [dairy, brandts, cows]
        asked: yes
        say: >-
          "Twelve or so, and all Brandts," says the grocer. "They won't leave the cows."
      - who: crowd
        when: not home-done
        words: [home farm, father, old man, tenants]
        asked: yes
        say: >-
          "Just him, and three families down the lane who won't stir till he does," says the grocer.
      - who: crowd
        words: [walk, themselves, come in, on foot, split]
        asked: yes
        say: >-
          "Through that wheat?" says the grocer. "It's over their heads. It's the flatbed or nothing."
    clues:
      - when: not pike-done
        learn: Sergeant Pike of {colony} kept a working Twin-50 on his harvester.
      - when: not home-done
        learn: "{officer} left a spare Fleet uniform at Home Farm on {colony}."

  back:
    tick: spread 2
    complication: aftermath
    to: lamps

  school:
    title: The orchard school
    notes: "A flyer watches nineteen children and their bus. Smoke, the bell or {twin's} voice can get them out without a fight."
    text:
      - >-
        Nineteen children are under their desks, doing the drill from the poster. Their teacher,
        Miss Adeyemi, is at the door with a rounders bat. The bus is eighty yards off through the
        apple trees, and a flyer is sitting on the bell tower, watching it as a cat watches a bowl.
      - >-
        The school has a frieze of paper bugs along its windows, each with a paper trooper standing
        on it. A real one is walking about on the roof, trailing its wings. Miss Adeyemi has the
        class lined up in pairs for the bus. "We are being very sensible," she tells you, shaking.
    say:
      - '"I had that same poster," says {rookie}. "The desk doesn''t help, does it?"'
      - '"Nobody swears," says {leader}, "and nobody misses."'
      - A small boy asks {mate} how many bugs {mate.they} has killed, and is not impressed.
    options:
      - do: Let {twin} call them out by name
        words: [register, roll-call, voice, coax, singly]
        command: names
        hint: They know her voice. One at a time, at a walk, under the trees.
        check: {score: follow-me, who: twin, dice: 2, vs: 13}
        success:
          text: >-
            {twin} uses her telephone voice. "Go ahead, Peter. Hold, please, Anjali." It is like
            watching somebody thread beads. The flyer never sees two things move at once.
          to: school-in
        failure: {text: The smallest one goes back for a lunchbox.}
      - do: Smoke the orchard with frost pots
        words: [smokescreen, smudge, burn, light, fog]
        command: smoke
        hint: Flyers hunt by eye. You will have to find the bus by feel.
        check: {score: learned, vs: 13}
        success:
          text: "{actor reads} the wind and {actor:lights} the right row. The class crosses in a brown fog, holding a rope."
          to: school-in
        failure: {text: The smoke goes straight up like a dinner gong. A second one answers it., set: two-flyers}
      - do: Make yourselves the better target
        words: [distract, decoy, lure, bait, fight, shoot]
        command: target
        hint: A certain fight, on ground that you pick.
        text: You walk the squad out on to the playing field and bang a dustbin lid.
        edge: 1
      - do: Ring the school bell
        words: [pull, toll, chime, peal, tower, porch, noise, deafen]
        secret: [bell, ring, rope, clang]
        text: It has half a ton of bronze just under its feet. It flies into a tree, and stays there.
        to: school-in
    to: playing-field
    things:
      teacher:
        words: [adeyemi, miss adeyemi, bat, rounders bat]
        text: >-
          Miss Adeyemi has chalk on her sleeve and a rounders bat. She has placed herself between
          the class and the door.
      children:
        words: [class, kids, pupils, boy, desks, poster, frieze]
        text: >-
          Nineteen, with their coats done up. They have coloured in a great many bugs, and are
          surprised by the size.
      flyer:
        words: [bug, wings, roof, tower, bell tower, bell]
        text: >-
          It keeps coming back to the bell tower, to perch right over the bell. The rope hangs down
          inside the porch.
        finds:
          learn: A flyer cannot bear a loud ringing close by.
      orchard:
        words: [trees, apple trees, apples, bus, frost pots, pots]
        text: >-
          Eighty yards to the bus, with branches over most of it. Oil pots stand ready between the
          rows, against frost.
    talk:
      - who: teacher
        words: [children, bus, plan]
        say: >-
          "They will do exactly what a voice they know tells them," says Miss Adeyemi. "Mine has
          started to wobble."
      - who: children
        words: [hello, bugs, scared]
        say: >-
          "It can't see you if you keep still," a girl informs you. "It's had three goes at the
          weathercock."
      - who: teacher
        words: [missing, hurt, everyone, how many, count]
        asked: yes
        say: >-
          "Nineteen, and I have counted them eleven times," says Miss Adeyemi. "Nobody is hurt. One
          has been sick."
      - who: teacher
        words: [flyer, roof, how long, others]
        asked: yes
        say: >-
          "Since morning break," says Miss Adeyemi. "Only the one. It does not like the bell, and it
          will not leave it alone."
      - who: teacher
        words: [bus, drive, driver, keys]
        asked: yes
        say: >-
          "I can drive it," says Miss Adeyemi. "It is only the eighty yards."
      - who: teacher
        words: [pots, frost, smoke, orchard]
        asked: yes
        say: >-
          "They are filled and ready," says Miss Adeyemi. "They make a filthy smoke. We have had
          letters."
      - who: teacher
        words: [bell, rope, ring]
        asked: yes
        say: >-
          "The rope is in the porch," says Miss Adeyemi. "It is extremely loud. I have always been glad
          of that."
      - who: children
        words: [poster, drill, desk, paper, frieze]
        asked: yes
        say: >-
          "You get under and count to a hundred," a boy explains. "We've done it nine times."
    clues:
      - learn: Flyers hunt by eye, and lose their prey in smoke.

  playing-field:
    title: Break time
    notes: "They fight to cover the bus. Running loses the children."
    text:
      - It comes down the length of the orchard, and apples fall in a line beneath it.
      - The shadow crosses the hopscotch. Behind you, Miss Adeyemi says that nobody is to look.
    fight:
      aim: Keep them off the bus
      bugs:
        - {kind: flyer}
        - {kind: flyer, round: 2, when: two-flyers or spread >= 4}
        - {kind: warrior, count: 2, round: 2}
      prisoners: never
      ground:
        shed:
          name: the bicycle shed
          use: cover
          do: get into the bicycle shed
          text: Claws go along the tin roof like a stick along railings.
        goal:
          name: the goalposts
          use: block
          do: pull the goal over on them
          text: It is the first thing that net has stopped all season.
      turns:
        - brings: crier
          text: A small one has got onto the school roof, and is calling the register.
    won: {to: school-in}
    fled: {text: The bus is still standing there when you lose sight of it., set: school-lost, to: back}

  school-in:
    text:
      - The bus follows you home with a face at every window. Their parents will do anything for you now.
      - Miss Adeyemi calls the register twice, and gets nineteen both times. In town, the parents ask for rifles.
    set: children
    tick: saved
    to: back

  dairy:
    title: The dairy
    notes: "A tanker is surfacing between the Brandts and their lorries. Cold milk may quench it. The lorries would move the town quickly tonight."
    text:
      - >-
        The Brandts have six milk lorries, eleven relations and no intention of leaving the cows.
        The lorries are parked on the far side of the yard. The concrete in between has risen like a
        loaf, and a dropped churn is simmering on top of it. A tanker bug is on its way up.
      - >-
        All three hundred of the Brandts' cows are standing in one corner of the field, looking at
        the milking parlour. The family is on its roof. Steam is coming out of the drains, and
        between you and the six lorries something the size of a chapel is shouldering up the yard.
    say:
      - '"Always go by the cows," says {farmhand}.'
      - '"Seven tankers," says {joker}, "and we only want six."'
      - '"If it points its face at you," says {leader}, "be somewhere else."'
    options:
      - do: Pump the chiller tank down the crack
        words: [milk, flood, pour, douse, hose, quench]
        command: chiller
        hint: Nine thousand litres of cold milk. It may put the fire out.
        check: {score: uplink, who: anyone, vs: 13}
        success:
          text:
            - "{actor reverses} the pump. There is a long, astonished gargle, and a smell of rice pudding."
            - "{actor finds} the valve. The yard heaves twice, blows one great white bubble and subsides."
          to: dairy-in
        failure: {text: The hose kicks loose and only wakes it., set: woken}
      - do: Have {twin} lead the family out
        words: [evacuate, rescue, guide, brandts, back-way]
        command: lead
        hint: She knows the back way. It saves the people and not the lorries.
        check: {score: follow-me, who: twin, dice: 1}
        success:
          text: >-
            {twin} tells old Mrs Brandt what everyone has said about her on the telephone, and is
            chased all the way to the flatbed. The rest follow. Behind you the lorries go up one by one.
          tick: saved
          to: back
        failure: {text: They are still arguing about the cows when the concrete splits., set: woken}
      - do: Stand off and let it surface
        words: [fight, wait, ambush, shoot, grenades, silage]
        command: stand
        hint: You will have a little distance, and it will have friends.
        text: You get the squad behind the silage and lay the grenades out in a row.
    to: dairy-yard
    things:
      yard:
        words: [concrete, crack, churn, drains, steam, tanker, bug]
        text: The crack is a hand wide and orange at the bottom. It runs right past the chiller tank.
      chiller:
        words: [tank, chiller tank, pump, hose, parlour, milking parlour, milk]
        text: Nine thousand litres, just above freezing, with a pump and a hose. The pump has a reverse.
        finds:
          learn: Enough cold liquid will put out a tanker bug before it surfaces.
      lorries:
        words: [lorry, trucks, milk lorries]
        text: Six, fuelled, with the keys in. Between them they could move the whole town at a sitting.
      brandts:
        words: [family, relations, mrs brandt, brandt, farmers]
        text: >-
          Three generations with the same chin. Old Mrs Brandt is in the middle, and the rest look
          at her before they answer.
      cows:
        words: [cow, herd, cattle]
        text: Three hundred, all facing one way, and not one of them chewing.
    talk:
      - who: brandts
        words: [leave, cows, lorries]
        say: '"They''re due milking at five," says Mrs Brandt. "Is your bug going to do it?"'
      - who: brandts
        words: [keys, fuel, drive, borrow]
        asked: yes
        say: >-
          "Keys are in them," says Mrs Brandt. "You've only to get across the yard."
      - who: brandts
        words: [yard, crack, steam, happened, how long]
        asked: yes
        say: >-
          "It's been rising since dinner," says Mrs Brandt. "It's turned the whole morning's milk."
      - who: mate
        words: [tanker, crack, how long, cold]
        asked: yes
        say: >-
          "It's a furnace on legs," says {mate}. "I wonder how it'd like a cold drink."
      - who: brandts
        words: [chiller, milk, pump, tank, cold]
        asked: yes
        say: >-
          "Nine thousand litres, and you'll not touch it," says Mrs Brandt. "What for?"
      - who: brandts
        words: [hurt, everyone, missing, how many, family]
        asked: yes
        say: >-
          "All here," says Mrs Brandt. "I'd know. There'd be less arguing."
      - who: twin
        when: here twin
        words: [mrs brandt, persuade, stubborn, family]
        asked: yes
        say: >-
          "She'll not move for fear," says {twin}. "She might for temper. I know what people call her."
    clues:
      - learn: If the tanker at the Brandts' dairy were woken early, it would come up close, but alone.

  dairy-yard:
    title: Boiling over
    notes: "The tanker comes up, close and alone if they woke it. Running loses the farm and the lorries."
    text:
      - The yard opens like a pie. Slabs slide off its back, and a spark lights between its horns.
      - First come the feelers, then a great deal of forehead. The weathercock melts.
    fight:
      aim: Kill it before it reaches the lorries
      bugs:
        - {kind: tanker, range: near, when: woken}
        - {kind: tanker, when: not woken}
        - {kind: warrior, count: 2, when: not woken}
        - {kind: warrior, range: near, round: 2, when: not woken and spread >= 3}
      room: 1
      prisoners: never
      ground:
        boiler:
          name: the dairy's boiler
          use: blast
          do: hole the boiler
          power: 100
          brings: leaper
          text: The yard fills with steam, and a smell that will put you off lobster.
        churns:
          name: a wall of churns
          use: cover
          do: get behind the churns
          power: 25
          text: Four hundred gallons, full cream. It is better than armour.
      turns: []
    won: {to: dairy-in}
    fled: {text: You can see the dairy burning all the way back., to: back}

  dairy-in:
    text:
      - The Brandts open every gate for the cows, and drive six lorries into town without speaking.
      - Six lorries follow you in. One of them, you find later, is full of calves.
    set: lorries
    tick: saved
    to: back

  pikes:
    title: Sergeant Pike, retired
    notes: "Pike will leave only for an order, or a town that needs him. His Twin-50 comes too. Ordering him gives {twin} practice as an officer."
    text:
      - >-
        Sergeant Pike has one arm, nine farmhands and a combine harvester called Doris. Bolted above
        the cab is a Twin-50, listed as lost in action twenty years ago. He has been telling people
        that this would happen, and is having the best day of his life. He does not propose to leave.
      - >-
        Pike's fences are laid out in fields of fire. The old sergeant meets you on top of his
        harvester, beside something under a tarpaulin that he says is for crows. It is a Twin-50.
        His farmhands would very much like to go. He says that the barley is not in yet.
    say:
      - '"I want one," breathes {hothead}. "The gun, the tractor, all of it."'
      - '"That is Federal property," says {zealot}, with love.'
      - Out in the barley, a dozen furrows are drawing themselves towards the house.
    options:
      - do: Have {twin} give him an order
        words: [impersonate, rank, lieutenant, command, pretend]
        command: order
        hint: He is short-sighted, and has never disobeyed that face's rank.
        check: {score: good-thing, who: twin, dice: 2, vs: 14}
        success:
          text: >-
            {twin} puts her chin up, and it is {officer?.given} to the life. "Sergeant, you will withdraw."
            He is at attention before he knows it. "That was horribly easy," she whispers.
          set: rehearsed
          to: pike-in
        failure: {text: '"Nice try, {twin.given}," says Pike. "Here they come. Up you get, trooper."', edge: -1}
      - do: Tell him that the town needs a sergeant
        words: [persuade, convince, duty, flatter, recruit]
        command: flatter
        hint: He may come quietly. If not, you have wasted your best range.
        check: {score: follow-me, who: you, vs: 13}
        success:
          text: You mention that the sandbags are being laid by a grocer. Pike goes pale and starts the engine.
          to: pike-in
        failure: {text: He tells you about his war until this one arrives., edge: -1}
      - do: Climb up and take the gun
        words: [harvester, combine, doris, twin-50, shoot, ride]
        command: gun
        hint: Cut a way home through them. What dies here spreads no further.
        text: '"She pulls to the left," says Pike, and lets in the clutch.'
        edge: 1
    to: harvest
    things:
      pike:
        words: [sergeant, sergeant pike, old man, veteran, arm]
        text: >-
          One sleeve is pinned up with a campaign medal. He reads your badges from six inches away,
          and stiffens at anything like a commission.
      doris:
        words: [harvester, combine, combine harvester, cab, blades]
        text: Boiler plate has been riveted round the cab. She would just fill the Co-op's gateway.
      gun:
        words: [twin-50, twin 50, fifty, tarpaulin, belts]
        text: >-
          The number has been filed off, and everything else is perfect. He has painted the range to
          every gatepost on the shield.
        finds:
          edge: 1
      farmhands:
        words: [hands, workers, labourers]
        text: Nine of them, with their bags packed and hidden behind a trough.
      barley:
        words: [furrows, field, crop, fences]
        text: >-
          The fences funnel everything toward one gap. The barley beyond it is parting in several
          places.
    talk:
      - who: pike
        words: [leave, town, bugs, war]
        say: >-
          "Twenty years they called me a crank," says Pike. "Who's doing the town's sandbags? No,
          don't tell me. It'll only upset me."
      - who: farmhands
        words: [pike, leave, go]
        say: >-
          "He'd go if he thought he was wanted," one of them mutters. "Nobody's wanted him since the
          arm."
      - who: pike
        words: [arm, lose, lost, sleeve]
        asked: yes
        say: >-
          "A warrior had it," says Pike. "I had the warrior. I've always felt that I came out
          ahead."
      - who: pike
        words: [gun, twin-50, fifty, crows, stolen]
        asked: yes
        say: >-
          "Lost in action," says Pike. "I was there when it was lost. I lost it into a hay cart."
      - who: pike
        words: [doris, harvester, combine]
        asked: yes
        say: >-
          "Eleven tons, and she'll cut anything up to four feet high," says Pike. "I've often
          thought about their knees."
      - who: pike
        words: [knew, know, predicted, expecting, crank]
        asked: yes
        say: >-
          "They never came for a world that wasn't having a nice time," says Pike. "I put it in the
          parish magazine."
      - who: pike
        words: [order, officer, rank, obey, withdraw]
        asked: yes
        say: >-
          "I'll withdraw when an officer tells me to," says Pike. "I don't see one."
      - who: pike
        words: [furrows, barley, how many, coming, how long]
        asked: yes
        say: >-
          "A dozen, and they'll come through the gap," says Pike. "I built the gap."
      - who: pike
        words: [farmhands, hands, men, let them]
        asked: yes
        say: >-
          "They're keen as mustard," says Pike. Behind him, nine heads are slowly shaken.
      - who: farmhands
        words: [gun, works, fired, sunday]
        asked: yes
        say: >-
          "Every Sunday, after chapel," one of them mutters. "We've not had a crow in years."
    clues:
      - learn: Sergeant Pike will leave his farm for an officer's order, or for a town that needs him.

  harvest:
    title: Bringing in the barley
    notes: "They fight from the harvester. Winning brings Pike in and sets the Spread back by one."
    text:
      - Doris goes into the crop at six miles an hour with her blades turning. The gun is at just the right height.
      - The belts have been oiled every Sunday for twenty years. The first burst mows a lane to the skyline.
    fight:
      aim: Cut through to the road
      bugs:
        - {kind: warrior, count: 4}
        - {kind: warrior, count: 2, range: near, round: 2}
        - {kind: warrior, count: 2, round: 2}
      hold: 3
      emplacement: twin-50
      prisoners: never
      ground:
        stubble:
          name: dry stubble
          use: blast
          do: fire the stubble
          power: 80
          brings: mole
          text: The wind is on your side. It is the only thing here that is.
        rick:
          name: a hayrick
          use: height
          do: climb the rick
          text: You lie in the hay with the sun on your back, and work from left to right.
      turns:
        - after: round
          brings: {kind: leaper, count: 2}
          text: The barley is moving against the wind, in short hops.
    won: {text: Doris leaves a neat row of bales behind her. Some of them have legs., tick: spread -1, to: pike-in}
    fled: {text: You jump. Pike turns Doris round and goes back for another row., to: back}

  pike-in:
    text:
      - Pike parks across the Co-op gate, gun outward, and starts finding fault with the sandbags.
      - The harvester comes into town hung with farmhands. The Twin-50 is yours for the night.
    set: fifty
    tick: saved
    to: back

  home-farm:
    title: Home Farm
    notes: "The twins' father will not leave. {twin} can pose as her sister, or they can carry him, or pack the room and find its secret."
    text:
      - >-
        There are two swings on the tree, and one has been tied up out of the way. The twins' father
        is in the kitchen with his coat off. He has kept {officer?.given}'s room just as it was, and
        he is not leaving it to be walked on. Something is trying the cellar door, one plank at a time.
      - >-
        The door frame at Home Farm has one set of height marks, which did for both. The old man sits
        under a photograph of {officer?.given} in uniform and says that somebody has to be in, in case
        {officer.they} calls. The far hedge is going down in sections, like a deckchair.
    say:
      - when: here twin
        text: '"I call every day, Dad," says {twin}. "I know you do," he says, not seeing the point.'
      - '"There''s one on every farm," says {farmhand}. "Ours was Gran."'
      - '"Five minutes," says {leader}, "and then he is luggage."'
    options:
      - do: Let {twin} be {officer?.given} for him
        words: [impersonate, pretend, pose, uniform, disguise]
        command: pretend
        hint: He will come at once. It will hurt her.
        text: >-
          She goes upstairs and comes down in the spare uniform. "I'm home, Dad. Get your coat." He
          gets it. In the truck he pats her hand and says, "Thank you, {twin.given}."
        set: [uniform, rehearsed]
        effect: {who: twin, morale: -1}
        to: home-in
      - do: Offer to bring the room with him
        words: [pack, belongings, trunk, things, keepsakes]
        command: pack
        hint: Everything {officer?.given} left, if you can pack faster than they dig.
        check: {score: get-out, vs: 13}
        success: {text: "{actor clears} it in four trips, with the stairs shaking on the last.", to: the-trunk}
        failure:
          text: The trunk sticks on the landing, and the kitchen floor gives way.
          fight:
            aim: Hold the stairs
            bugs: [{kind: warrior, count: 2, range: near}, {kind: warrior, range: near, round: 2}]
            prisoners: never
            ground:
              dresser:
                name: the dresser
                use: block
                do: send the dresser down the stairs
                text: It goes down with the good china in it. The old man says nothing at all.
              landing:
                name: the landing
                use: height
                do: get up to the landing
                text: You fire down between the banisters.
            turns: []
          won: {to: the-trunk}
          fled: {text: You leave by the window. He will not., set: home-lost, to: back}
      - do: Pick him up, chair and all
        words: [carry, lift, grab, drag, force, haul]
        command: carry
        hint: Quick and certain. Nothing else gets saved.
        text: He travels to town on the back of the flatbed, facing the way he came, and does not say a word.
        to: home-in
    things:
      father:
        words: [old man, dad, man, farmer, coat]
        text: >-
          He has wound the clock and banked the stove. Whenever the post is mentioned, he looks at
          the ceiling.
      room:
        words: [bedroom, trunk, upstairs, stairs]
        text: >-
          Dusted every week for six years. Everything in it would go into the one Fleet trunk, which
          is heavier than it should be.
      photograph:
        words: [photo, picture, height marks, marks, door frame, swings, swing, tree]
        text: >-
          One swing tied up, one set of height marks, one photograph. There is no picture of the
          twin who stayed. He sees her every day.
      cellar:
        words: [cellar door, planks, hedge, floor]
        text: >-
          Something is working along under the house, and the hedge outside is going the same way.
          You have a few minutes.
    talk:
      - who: father
        words: [leave, come, officer]
        say: '"You go on," he says. "I had two, and I kept one. I''m not proud of how."'
      - who: father
        words: [letters, post, write]
        say: '"The post''s very bad out here," he says, and moves the salt an inch to the left.'
        asked: yes
      - who: father
        words: [daughter, twin, stayed, alive, needs]
        asked: yes
        say: >-
          "She's all right," he says. "She's always been all right. It's how I came to overlook
          her."
      - who: father
        words: [room, bedroom, trunk, upstairs]
        asked: yes
        say: >-
          "It's as she left it," he says. "I'd not go without it, and you can't shift a room."
      - who: father
        words: [cellar, noise, bugs, danger]
        asked: yes
        say: >-
          "That's been going since noon," he says. "I've put the mangle on it."
      - who: father
        words: [swing, swings, tied, tree]
        asked: yes
        say: >-
          "It's out of the weather, like that," he says. "It'll be wanted."
      - who: father
        words: [waiting, calls, visit, expect]
        asked: yes
        say: >-
          "She might get leave," he says. "They don't give notice, in the Fleet. You'd want somebody to
          be in."
      - who: father
        words: [wife, mother, alone]
        asked: yes
        say: >-
          "Under the pear tree," he says. "So that's another reason."
      - who: father
        words: [tenants, neighbours, families, lane]
        asked: yes
        say: >-
          "They can go when they like," he says. "I've told them so. They just stand there."
    clues:
      - learn: >-
          {twin's} father hid six years of letters from {officer}, so that {twin} would not leave
          too.

  the-trunk:
    title: The trunk
    notes: "They find a uniform, and six years of letters that he hid. Given the letters, {twin} can appeal to her sister at the beacon."
    text:
      - >-
        The trunk bursts on the first pothole. Out come a spare Fleet uniform and six years of
        envelopes, addressed to {twin?.given} and never opened. Their father looks at the road. "She'd
        have gone too," he says. "If she'd read those. I'd have had neither."
      - >-
        Under the spare uniform in {officer?.given}'s trunk is a biscuit tin, and in the tin is every
        letter {officer.they} ever sent to {twin?.given}. The old man always did fetch the post. "They
        say come and join me," he says. "All of them. I couldn't work the place alone."
    set: uniform
    options:
      - do: See that {twin?} gets the letters
        words: [deliver, give, envelopes, reveal, truth]
        command: letters
        when: not dead twin
        hint: She will know that she was not forgotten, and what he did.
        text: She reads the top one standing up, and then has to sit down on a sack.
        set: [letters, trust]
        tie: twin trusts you
        learn: "{officer} wrote to {twin} for six years, and their father hid the letters."
        effect: {who: twin, morale: 1}
      - do: Let him keep his secret
        words: [hide, conceal, silent, hush, powder]
        command: keep
        hint: He will be grateful, and he knows where the quarry keeps its powder.
        text: He puts the lid back on. At the quarry turning he coughs, and points out a shed.
        effect: {grenades: 1}
    to: home-in
    things:
      letters:
        words: [envelopes, envelope, tin, biscuit tin, post]
        text: One a month, in order, none opened. The latest are thinner, but they never stop.
        finds:
          learn: "{officer} wrote to {twin} every month for six years."
      uniform:
        words: [spare uniform, trunk, collar]
        text: Fleet dress, in tissue paper, with a lieutenant's collar. It would fit her exactly.
      father:
        words: [old man, dad, man]
        text: He is holding his hat on his knees, and has turned it all the way round twice.
    talk:
      - who: father
        words: [letters, why, secret]
        say: >-
          "I meant to give her the first one after harvest," he says. "Then there were two, and I'd
          have had to explain."
      - who: father
        words: [sorry, tell, forgive, ashamed]
        asked: yes
        say: >-
          "You tell her, or don't," he says. "I've tried. I get as far as the weather."
      - who: mate
        words: [letters, tell, secret]
        asked: yes
        say: >-
          "They're hers," says {mate}. "It's only whether she needs them tonight."
      - who: father
        words: [read, opened, say, inside]
        asked: yes
        say: >-
          "I never opened one," he says. "I held them up to the lamp. You can see 'come' through
          anything."

  home-in:
    text:
      - You collect his three tenant families from the end of the lane, where they have been waiting for him.
      - His neighbours would not go before he did. They fall in behind you with a cart.
    tick: saved
    to: back

  # The siege

  supper:
    title: Harvest supper
    notes: "The farms are all in or lost. The town eats its harvest supper, in the last quiet before the attack."
    goal: Hold the Co-op
    join: twin
    effect: {who: twin, give: armour}
    text:
      - >-
        By dark the board is dark too. Four hundred people are sitting in the grain elevator, and
        since tonight was to be the harvest supper, they are eating it. There is a loaf in the shape
        of a wheatsheaf. Nothing has come down the road yet, and the crickets have stopped.
      - >-
        The whole colony fits inside the Co-op, under the bunting. Somebody's aunt goes along the wall
        giving every trooper a slice of pie, and will not hear that you are on duty. For a quarter of
        an hour there is nothing to do but eat it and watch the sunset go out of the wheat.
    complication: memories
    to: after-supper

  after-supper:
    first:
      - {when: here twin, to: the-roof}
      - to: the-yard

  the-roof:
    title: The one who stayed
    notes: "{twin} offers to pass as her sister. If she trusts them, she tells about the thumbprint. They can instead drill her or guard her."
    text:
      - when: dead officer and not told
        text: >-
          {twin} finds you on the roof. "Your people keep taking their helmets off when I go by," she
          says. "And one of them said 'was'." She is holding the rail with both hands. In this light
          there is no difference at all, and it is like being asked by the body.
      - when: dead officer and told
        text: >-
          {twin} is on the roof, avoiding her reflection in the water tank. "Fleet hasn't told me, so
          Fleet hasn't done the paperwork," she says. "So as far as that beacon knows,
          {officer?.given} could still walk up to it." She waits for you to say that it is a wicked idea.
      - >-
        {twin} is on the elevator roof, picking out the {ship} from among the stars. "Tomorrow's boat
        seats twenty," she says. "To lift this lot you need the whole ship, and that takes an officer
        at the beacon." She turns her face to the light. "Or near enough."
      - >-
        You find {twin} on the roof, doing her hair the Fleet way in the back of a spoon. "We used to
        swap for dentists," she says. "One boat won't hold four hundred, and the beacon won't send more
        for a private. How does {officer?.given} stand, these days?"
    options:
      - do: Tell her the truth at last
        words: [confess, admit, dead, died, honest, apologise]
        command: truth
        when: dead officer and not told
        hint: Late is better than never, if you can find the words.
        set: told
        check: {score: follow-me, who: you}
        success:
          text: >-
            She hears it through. "Then nobody can be cashiered," she says. "I sat the entrance exam
            for {officer.them}. That's my thumb on Fleet's file. Get me to the beacon."
          set: thumb
          learn: &sat-the-exam >-
            {twin} sat the Fleet entrance exam for {officer}, and the thumbprint on Fleet's file is
            {twin's}.
          effect: {who: twin, morale: 1}
        failure:
          text: '"You let me make you tea," she says. She will do her part, but not for you.'
          untie: twin trusts you
          tie: you betrayed twin
          effect: {who: twin, morale: -1}
      - do: Ask what she is not telling you
        words: [thumb, secret, hiding, confide, out-with-it]
        command: secret
        when: [trust, told or not dead officer]
        hint: She trusts you, and she keeps rubbing her thumb.
        text: &exam
          - when: dead officer
            text: >-
              "{officer?.given} never could do long division, so I sat the Fleet exam. It's my thumb on
              the file." She looks at it. "I got {officer.them} in. I keep thinking that."
          - >-
            "{officer?.given} can't do long division," she says. "We were seventeen, with the same
            haircut. I sat the Fleet exam, and came fourth in the sector. It's my thumbprint on the file."
          - >-
            "One place, and {officer.they} wanted it more, and I was better at sums. So I sat the
            exam." She holds up a thumb. "That has held a commission for six years."
        set: thumb
        learn: *sat-the-exam
        effect: {who: twin, morale: 1}
      - do: Ask why she is so sure it will work
        words: [certain, confident, confidence, reason, convinced, know, explain, press]
        command: sure
        when: [not trust, told or not dead officer]
        hint: There is something more. She hardly knows you.
        check: {score: follow-me, who: you, vs: 12}
        success: {text: *exam, set: thumb, learn: *sat-the-exam, effect: {who: twin, morale: 1}}
        failure: {text: '"Family business," says {twin}, and goes down the ladder.'}
      - do: Drill her in being an officer
        words: [train, coach, rehearse, teach, practise]
        command: drill
        when: [not rehearsed, told or not dead officer]
        hint: The walk, the voice, the way of not seeing infantry.
        text:
          - when: known rival and here rival
            text: "{rival} has made a long study of Fleet arrogance, and turns out to be a gifted teacher."
          - You have her ask for the salt until it sounds like a court martial.
          - The trick, you tell her, is to look at people as if they were weather. She gets it alarmingly fast.
        set: rehearsed
      - do: Give her {lover} as a bodyguard
        words: [protect, guard, escort, protector, assign]
        command: guard
        when: told or not dead officer
        hint: That face has to reach the beacon. {lover} will take what comes for it.
        text:
          - when: known lover and known officer and not known ex
            text: '"I''m not {officer?.given}, you know," says {twin}. "I know," says {lover}. "You say thank you."'
          - "{lover} has been finding reasons to stand near her all day, and is glad of an official one."
        effect: {who: lover, guards: twin}
        tie: twin trusts lover
    to: the-yard
    things:
      thumb:
        words: [hand, hands, rail, thumbprint]
        text: She keeps rubbing her right thumb, as if there were ink on it.
      stars:
        words: [ship, sky, picket]
        text: >-
          The {ship} is the one that does not twinkle. It has boats enough for everyone, and no idea
          that they are wanted.
      reflection:
        words: [spoon, tank, water tank, hair, face]
        text: >-
          With the hair scraped back, it would fool anybody. It is the way she stands that is wrong.
          She looks as if she might help you.
      roof:
        words: [elevator, ladder, town, view]
        text: From here you can see {head}, nine kilometres off, with one red light on top.
    talk:
      - who: twin
        when: told or not dead officer
        words: [beacon, plan, officer, afraid]
        say: >-
          "It's five years for impersonating an officer," says {twin}. "I looked it up when I was
          eighteen. Never mind why."
      - who: twin
        when: dead officer and not told
        words: [officer, sister, was]
        say: >-
          "I put calls through all day," says {twin}. "I know what it sounds like when somebody is
          working up to it."
      - who: twin
        words: [beacon, far, distance, get there]
        asked: yes
        say: >-
          "Nine kilometres, and the river," says {twin}. "I've been up there for picnics. It's got a
          doormat."
      - who: twin
        words: [thumb, rubbing, ink, hand]
        asked: yes
        say: >-
          "It's a habit," says {twin}, and puts it in her pocket. "You'd have to ask me properly."
      - who: twin
        words: [caught, prison, risk, trouble, sure]
        asked: yes
        say: >-
          "They'd have to come and fetch me to arrest me," says {twin}. "That's rather the idea."
    clues:
      - learn: *sat-the-exam

  the-yard:
    title: The Co-op yard
    notes: "There is time for one job: rig the grain dust, arm the farmers, or load the warhead if they still have it."
    text:
      - >-
        The yard has one gate, a weighbridge and a wall of seed sacks. Overhead runs the grain chute,
        with a year's dust in it and NO NAKED LIGHTS down the side. Beyond the last street lamp the
        wheat has started to hiss. There is time for one job.
      - >-
        You put the colonists behind the concrete and the squad in front of it. The floodlights make a
        small bright room of the yard, with the dusty grain chute for a ceiling. All round the edge,
        low down, things are catching the light in pairs and fours and sixes.
    say:
      - when: losses
        text: '"{late?} always took the left," says {mate}, and goes and takes the left.'
      - '"We plough the fields and scatter," says {joker}. "I vote scatter."'
      - '"This is what it is all for," says {zealot}. "Pie, and so on."'
      - '"Break the first rush," says {leader}, "and we''ll have a gap to move in."'
    also:
      - when: remembered contraband
        text: The storekeeper has seen your unlisted crate. He takes it, asks nothing, and unlocks the dynamite.
        effect: {grenades: 4}
        forget: contraband
      - when: children
        text: The parents have turned out every cartridge in town.
        effect: {bursts: 20}
    options:
      - do: Rig the grain dust to blow
        words: [explosive, trap, chute, ignite, bomb, detonate]
        command: dust
        hint: It would take the first rush whole. It may not wait for them.
        check: {score: fire-in-the-hole, vs: 17}
        success:
          text: "{actor opens} the chute and {actor:waits} until the gateway is full. Bread has never been so loud."
          set: dusted
        failure:
          text: It goes off early, with a soft, enormous cough, and {mate} comes out of it with no eyebrows.
          effect: {who: mate, damage: 4D}
      - do: Put the farmers on the wall
        words: [militia, colonists, arm, rally, civilians]
        command: farmers
        hint: They can all shoot. Whether they will stand is up to you.
        check: {score: follow-me, who: you, vs: 12}
        success:
          text: You tell them that it is only pests. Sixty shotguns close with a noise like a zip.
          set: militia
          edge: 1
        failure:
          text: They fire everything at a scarecrow, and most of it was yours.
          effect: {bursts: -10}
      - do: Unseal the warhead
        words: [nuke, launcher, load, nuclear, prime]
        command: warhead
        when: nuke
        hint: Use it when they bunch in the fields, or carry it on, loaded.
        text: You sign for it in three places, on the lid. The launcher is heavier with something in it.
        clear: nuke
        effect: {give: nuke-launcher, warheads: 1}
      - do: Stack more sacks and wait
        words: [barricade, sandbags, fortify, reinforce, pile]
        command: sacks
        when: not nuke
        hint: Nothing clever, and nothing to go wrong.
        text: The wall goes up another yard. It is next year's crop, and nobody mentions that.
        edge: 1
    to: siege
    things:
      chute:
        words: [grain chute, dust, sign, lights]
        text: >-
          Flour-fine dust, a foot deep, right over the gateway. It wants one spark, thrown well, and
          not a moment early.
        finds:
          learn: Grain dust in the air explodes like a bomb.
      gate:
        words: [gateway, weighbridge, sacks, seed sacks, wall, concrete]
        text: >-
          One gate, a lorry wide, between walls of seed sacks. Everything on foot will have to cross
          the weighbridge.
      farmers:
        words: [colonists, people, shotguns, storekeeper]
        text: >-
          Sixty of them have brought shotguns, without being asked. They are waiting to be told that
          it is allowed.
      wheat:
        words: [dark, eyes, street lamp, floodlights, bugs]
        text: >-
          Beyond the light the wheat is hissing, and there is no wind. You count eyes until you
          would rather not.
    talk:
      - who: farmers
        words: [wall, shoot, stand]
        say: '"We''ve done rooks, and rabbits," says one. "Is it much different? Say it isn''t."'
      - who: farmers
        words: [ammunition, shells, shotguns, how many]
        asked: yes
        say: >-
          "Sixty guns, and a box each," says one. "It's birdshot, mostly. Will that be all right?"
      - who: mate
        words: [dust, chute, explode, safe]
        asked: yes
        say: >-
          "One spark and it goes up like a shell," says {mate}. "I'd want us on this side of the
          sacks."
      - who: farmers
        words: [children, families, inside, safe, concrete]
        asked: yes
        say: >-
          "They're in with the seed corn," says one. "It's two feet thick. It's kept the mice out."
      - who: mate
        words: [eyes, how many, coming, wheat, hiss]
        asked: yes
        say: >-
          "All that's hatched so far," says {mate}. "It's the so far that I don't like."
    clues:
      - when: not gutted
        learn: A tanker from the seed on {colony} hatched in time for the attack on the Co-op.
      - when: gutted
        learn: The warhead killed the tankers in the seed on {colony} before they could hatch.

  siege:
    title: The first rush
    notes: "The brood attacks the Co-op. Every preparation removes some attackers. Running adds 2 to the Spread."
    first:
      - when: fifty
        text:
          - Pike switches on the harvester's headlamps and gives you the gunner's seat. "Short bursts," he says. "Or long."
          - Doris fills the gateway. You rack the Twin-50, and indoors the harmonium strikes up to cover the noise.
        fight:
          aim: Hold the gate
          bugs: &first-rush
            - {kind: warrior, count: 2, when: not dusted}
            - {kind: warrior, count: 2}
            - {kind: warrior, range: near, round: 2, when: not warned and not dug-in}
            - {kind: warrior, range: near, round: 2, when: not militia}
            - {kind: flyer, round: 2, when: not dug-in}
            - {kind: tanker, round: 2, when: not gutted}
            - {kind: warrior, count: 2, round: 3}
          hold: 4
          room: 1
          emplacement: twin-50
          prisoners: never
          ground: &hold-gate-ground
            silo:
              name: the grain silo
              use: blast
              do: put tracer into the silo
              power: 110
              text: Nobody believes that flour explodes until they have seen it.
            bus:
              name: the school bus
              use: block
              do: roll the bus across the gate
              text: It stops with its sign showing, and for a wonder so do they.
            trench:
              name: the beet trench
              use: cover
              do: get down in the beet trench
              text: You share it with next winter's dinners.
          turns: []
        fled: &gate-lost
          text: You fall back inside and drop the steel shutter. They spend an hour on it before they lose interest.
          tick: spread 2
      - text:
          - The street lamps go out one after another, coming this way, at about the speed of a horse.
          - The weighbridge rings its little bell. Eleven tons, it says, and then thirty.
        fight:
          aim: Hold the gate
          bugs: *first-rush
          hold: 4
          room: 1
          prisoners: never
          ground: *hold-gate-ground
          turns: []
        fled: *gate-lost
    to: lull

  lull:
    complication: night
    to: meeting

  meeting:
    title: Any other business
    notes: "They must reach the beacon. Taking the town is slow without lorries, and draws bugs. Leaving it dooms it if the Spread fills."
    goal: Reach the beacon
    text:
      - >-
        They have drawn off to wait for the rest to hatch. The Co-op committee meets on the loading
        dock, with minutes. Fleet's beacon is on {head}, nine kilometres off, across the river. You can
        take the whole town there by road, or go quietly up the land drain and trust the concrete.
      - >-
        There is a crack in the elevator that you could post a letter through. Somebody has to reach
        the beacon on {head} tonight. The chairman puts it to you: everybody, by the road and the
        river bridge, or just the soldiers, by the drain, while the town sits in the dark and hopes.
    say:
      - '"They''ll think we''re running out on them," says {rookie}. "We aren''t, are we?"'
      - '"Nine kilometres," says {stoic}, and starts lacing.'
      - '"Whichever it is," says {leader}, "it was my idea if it goes wrong."'
    random:
      - text: It has begun to rain, and the drain is filling.
        set: rain
      - text: Both moons are up. From the air, the road will look like a ribbon on a present.
        set: moons
      - text: A mist is coming off the river, thick enough to hide a lorry.
        set: mist
    options:
      - do: Load everyone into the lorries
        words: [trucks, convoy, drive, evacuate, road]
        command: convoy
        when: lorries
        hint: Nobody is left behind a cracked wall. The noise will be followed.
        text: Four hundred people get into, on to and behind six milk lorries, and are asked to breathe in turns.
        set: convoy
        to: the-road
      - do: Take everyone, on tractors and on foot
        words: [evacuate, convoy, trailers, road, column]
        command: convoy
        when: not lorries
        hint: Slow. Nobody is left behind, and the noise will be followed.
        text: It is the harvest parade, in effect. One trailer still has the paper roses on.
        set: convoy
        tick: spread 2
        to: the-road
      - do: Slip out by the land drain
        words: [sneak, pipe, tunnel, culvert, quietly]
        command: drain
        hint: Quiet. If the Spread fills before Fleet comes, the town is lost.
        text:
          - when: here twin
            text: "{twin} comes with you, since you will need her face. The bolts go home behind her."
          - They bolt the hatch after you. Somebody has put a slice of pie in your pack.
        tick: spread
        to: the-drain
    things:
      chairman:
        words: [committee, minutes, secretary]
        text: >-
          The chairman has a gavel and a bandaged ear. The secretary has put the attack down under
          Correspondence.
      crack:
        words: [elevator, concrete, wall]
        text: >-
          It runs from the ground to the second floor. The wall will stand a while longer, but not
          against everything that is going to hatch.
      drain:
        words: [land drain, hatch, pipe]
        text:
          - when: rain
            text: >-
              A concrete pipe, four feet high, with a foot of water in it already. Some of that will
              have to be swum.
          - >-
            A concrete pipe, four feet high, pointing at {head}. It is dry, and something has been
            using it.
      road:
        words: [bridge, river, sky, moons, mist, rain]
        text:
          - when: moons
            text: Under two moons it is as white as a bandage. Anything on it will be seen from the air.
          - when: mist
            text: >-
              It goes into the mist at the first bend. Nothing would see a column until it was
              close.
          - Nine kilometres, wet and black, with a one-lane bridge near the far end.
    talk:
      - who: chairman
        words: [vote, town, road, drain]
        say: >-
          "We'll abide by it either way," says the chairman. "Only, if it's the drain, would you
          mind saying that you'll be back? For the minutes."
      - who: chairman
        words: [wall, crack, hold, how long, concrete]
        asked: yes
        say: >-
          "The builder is here, and says until about three," says the chairman. "He asks me to
          minute that it was meant for grain."
      - who: chairman
        words: [bridge, river, safe]
        asked: yes
        say: '"It has always been adequate," says the chairman. "We have never all been on it."'
      - who: chairman
        words: [drain, pipe, lead, fit]
        asked: yes
        say: >-
          "It comes out under {head}," says the chairman. "It would take soldiers. It would not take my
          mother."
      - who: chairman
        words: [wounded, old, walk, transport, tractors]
        asked: yes
        say: >-
          "We can move everyone, at the speed of the slowest tractor," says the chairman. "I am advised
          that it is mine."
      - who: chairman
        words: [ear, bandage, hurt]
        asked: yes
        say: >-
          "The gavel," says the chairman. "It was dark, and I was calling for order."
    clues:
      - learn: The river bridge on {colony} has one lane, and was never built for a whole town.
      - learn: Warriors had broken into the land drain under the fields of {colony}.

  the-road:
    title: The river bridge
    notes: "A wreck blocks the bridge with half the town across. They shift it, or fight a rearguard and drop the bridge."
    text:
      - >-
        The column gets seven kilometres without lights. Then the leading vehicle stops on the river
        bridge, with a sound like a dropped toolbox, and everything stops behind it. It is a one-lane
        bridge. Back along the road, the telegraph poles are going down in order.
      - >-
        The bridge was built for one hay cart at a time, and has a sign to that effect. Half the town
        is over when a trailer puts a wheel through the deck. People begin handing babies along the
        outside of the rail. On the near bank, the reeds have started to click.
    options:
      - do: Heave the wreck into the river
        words: [push, shove, tip, topple, dump]
        command: heave
        hint: One good shove and you are gone. Fail, and they are on you.
        check: {score: big-and-dumb, vs: moderate}
        success:
          text: "{actor gets} a shoulder under it, and twenty farmers get under {actor}. It goes in like a cow."
          to: beacon
        failure: {text: It tips halfway and wedges tighter., edge: -1}
      - do: Have {twin} drive it out
        words: [steer, wheel, reverse, driver, cab]
        command: drive
        hint: She has the family hands. Nobody has ever let her show it.
        check: {score: piloting, who: twin, vs: 12}
        success:
          text: She takes it off the bridge backwards, on two wheels, with an inch to spare. You have seen {officer?} dock like that.
          effect: {who: twin, morale: 1}
          to: beacon
        failure: {text: The axle snaps. She says a word that you have also heard from Fleet.}
      - do: Form a rearguard on the bank
        words: [fight, defend, hold, cover, shoot]
        command: rearguard
        hint: Fight while they cross on foot, then drop the bridge behind you.
        set: sapped
        edge: 1
    to: rearguard
    things:
      wreck:
        words: [vehicle, trailer, wheel, lorry, axle]
        text: >-
          It is jammed across the only lane. A real heave would put it over the side, and a real
          driver might back it out.
      bridge:
        words: [deck, rail, sign, planks, river]
        text: Timber, on two piers. The pins at the near end could be knocked out by the last one over.
      town:
        words: [people, colonists, column, babies, farmers]
        text: >-
          Nobody is pushing. They are passing the children forward, and then the old people, and
          then the hens.
      reeds:
        words: [bank, poles, telegraph poles, towpath]
        text: >-
          The clicking is spreading along the bank in both directions. The towpath would make a fair
          firing line.
    talk:
      - who: town
        words: [help, push, hurry]
        say: '"Say when," says a farmer, taking off his jacket and folding it. Twenty more do the same.'
      - who: mate
        words: [behind, how long, close, poles]
        asked: yes
        say: '"A pole every ten seconds," says {mate}, "and I can see twelve poles."'
      - who: twin
        when: here twin
        words: [trailer, drive, reverse, wreck]
        asked: yes
        say: >-
          "I've backed worse than that out of a ditch," says {twin}. "Not with people watching."
      - who: town
        words: [ford, swim, another, way round, river]
        asked: yes
        say: >-
          "Not for ten miles," says a farmer. "We did ask for a second bridge. It's in the minutes."
    clues:
      - learn: Dropping the river bridge on {colony} would hold up the whole brood.

  rearguard:
    title: The near bank
    notes: "They hold the bank while the town crosses. Running costs 2 Spread and one of the rescued farms."
    text:
      - You lie down along the towpath. Behind you the town goes over the planks, apologising to each other.
      - The last family is carrying a clock. You turn your back on it and pick a gap in the reeds.
    fight:
      aim: Hold until the town is across
      bugs:
        - {kind: warrior, count: 2, range: near, when: not mist}
        - {kind: warrior, count: 2, when: mist}
        - {kind: flyer, when: moons}
        - {kind: warrior, count: 2, round: 2}
      hold: 3
      prisoners: never
      ground:
        sluice:
          name: the sluice
          use: block
          do: knock out the sluice
          text: The millpond leaves in a body, and takes their legs with it.
        gas:
          name: a raft of marsh gas
          use: blast
          do: light the marsh gas
          power: 80
          brings: leaper
          text: It burns low and blue from bank to bank.
      turns:
        - after: round
          brings: mole
          text: A line of bubbles is crossing the river, straight as a ruler.
    won:
      when: sapped
      text: You cross last, and the bridge goes downstream with a warrior standing on it.
      tick: spread -1
    fled: {text: You go over with the stragglers and the bugs go over with you., tick: [spread 2, saved -1]}
    to: beacon

  the-drain:
    title: The land drain
    notes: "Warriors block the pipe. Sneaking costs nothing if it works; grenades or the open fields add to the Spread."
    text:
      - >-
        The drain is four feet high and runs dead straight under the wheat. Roots hang through the
        joints. About halfway, a newer and larger tunnel has been dug across it, and a warrior is
        lying in the junction with its legs folded, like a dog in a doorway.
      - >-
        You go up the pipe bent double, with feet drumming overhead like rain on a tent. Every
        hundred yards there is a grating and a slice of sky. Under the ninth, two warriors have come
        down for a drink, and they are in no hurry over it.
    say:
      - when: here twin
        text: '"We played submarines down here," whispers {twin}. "Guess who was captain."'
      - '"I can''t turn round," whispers {worrier}. "I only mention it."'
      - "{mate} taps your boot twice, meaning well?"
    options:
      - do: Crawl past, one at a time
        words: [sneak, creep, tiptoe, slip, quietly]
        command: crawl
        when: not rain and not gossip
        hint: No time lost. There is no worse place to be noticed.
        check: {score: nerves, who: you}
        success: &crawled
          text:
            - You pass close enough to see yourself in its shell. You look about nine years old.
            - A feeler travels down your back, decides that you are plumbing, and moves on.
        failure: &noticed
          text: A buckle scrapes. The pipe carries the sound beautifully.
          fight:
            aim: Fight through the pipe
            bugs: {kind: warrior, count: 2, range: near}
            start: standoff
            prisoners: never
            ground:
              grating:
                name: a rusted grating
                use: block
                do: drop the grating
                text: >-
                  It comes down across the pipe, and they push their faces into it like calves.
            turns: []
          fled: {text: You back out and find another way., tick: spread 2}
      - do: Crawl past on the blind side
        words: [sneak, creep, tiptoe, slip, doze]
        command: crawl
        when: gossip and not rain
        hint: Mrs Halloran told you how they doze.
        check: {score: nerves, who: you, dice: 2}
        success: *crawled
        failure: *noticed
      - do: Duck under the flood and swim it
        words: [dive, underwater, submerge, breath, water]
        command: swim
        when: rain
        hint: The water hides everything. It is a long way on one breath.
        check: {score: big-and-dumb, vs: 14}
        success: {text: "{actor takes} a rope through, and the rest of you follow it like beads."}
        failure: *noticed
      - do: Roll grenades down the pipe
        words: [frag, throw, lob, blast, explosives]
        command: grenades
        when: grenades >= 2
        hint: Certain. It will stir up everything between here and town.
        text: It is like being inside a trumpet. The way is clear, and needs wiping.
        effect: {grenades: -2}
        tick: spread
      - do: Climb out and cross the fields
        words: [surface, grating, overland, wheat, above]
        command: fields
        hint: Slower, and open to the sky.
        tick: spread
        first:
          - when: moons
            text: Every one of you has two shadows, and then there is a third.
            fight: {aim: Bring it down, bugs: {kind: flyer}, prisoners: never}
          - text: You go from stook to stook in the murk, being wheat whenever anything passes.
    to: beacon
    things:
      warrior:
        words: [warriors, bug, bugs, legs, feeler]
        text: >-
          Only one feeler is working, sweeping the pipe as slowly as a lighthouse. There is just
          time between sweeps.
        finds:
          edge: 1
      pipe:
        words: [drain, roots, joints, tunnel, junction, water]
        text:
          - when: rain
            text: >-
              The water is up to your chest and rising. Ahead it touches the roof, and would hide
              anything.
          - It carries sound like a trumpet. A grenade in here would be heard in town.
      grating:
        words: [sky, fields, ladder]
        text:
          - when: moons
            text: >-
              It lifts. Above, the fields are as bright as day, and something with wings goes across
              one of the moons.
          - It lifts. Above is a long way round through the stooks, under a dark sky.
    talk:
      - who: mate
        words: [drain, crawl, bugs]
        say: '"If I get stuck," whispers {mate}, "push. Don''t discuss it."'
      - who: mate
        words: [asleep, noticed, seen, awake]
        asked: yes
        say: >-
          "It hasn't had us yet," breathes {mate}. "Watch the feeler."
      - who: twin
        when: here twin
        words: [far, how long, comes out, submarines]
        asked: yes
        say: >-
          "It comes out at the foot of the hill," whispers {twin}. "It used to be bigger."
    clues:
      - when: moons
        learn: A flyer was hunting the moonlit fields of {colony}.
      - when: not moons
        learn: On a murky night the fields of {colony} could be crossed unseen, though slowly.

  # Calling Fleet

  beacon:
    title: Officers only
    notes: "Fleet will send only one boat for infantry. {twin's} thumb, disguise or plea can bring the ship, and so can evidence or a favour."
    goal: Make Fleet listen
    text:
      - >-
        The beacon is a steel hut on top of {head}, with a dish, a camera and a doormat. The screen
        lights up on a duty ensign aboard the {ship}, eating noodles. He says that {colony} is listed
        as having had a meteor, that infantry may book one boat, and that anything larger must be
        requested by an officer.
      - >-
        You reach the top of {head} with the whole plain rustling below. Fleet's beacon wishes you
        good evening, and connects you to a very young man on the {ship}. He has you down for one
        boat. To turn the ship he would have to wake the captain, and he would need an excellent reason.
    say:
      - when: dead twin
        text: Nobody says it. The one face that he would have listened to is under a coat, back down the road.
      - '"Give me five minutes with him," says {rival}. "I know he''s in orbit."'
      - '"Four hundred people," says {cynic}, "against one captain''s nap."'
      - '"Make it good," says {leader}. "They''re on the slope."'
    options:
      - do: Put {twin's} thumb on the plate
        words: [thumbprint, fingerprint, print, scanner, biometric]
        command: thumb
        when: thumb
        hint: The print is truly hers. She must still carry off the rest.
        first:
          - when: uniform or rehearsed
            text: The plate goes green, and she has the manner to go with it.
            check: {score: good-thing, who: twin, dice: 1, vs: 13}
            success: &passed
              text:
                - when: dead officer
                  text: >-
                    "We had a rumour you were dead, Lieutenant." "Do I look it?" says {twin}. Her voice
                    holds until he has run for the captain.
                - '"Ensign," says {twin}, "is that a noodle?" Forty seconds later the {ship} is turning.'
                - >-
                  "But you're asleep on C deck," says the ensign. "Then I shall be very cross if you
                  wake me to check," says {twin}. He sounds general quarters.
              set: [fleet, impostor]
              learn: "{twin} passed as {officer} to bring Fleet down to {colony}."
              to: last-stand
            failure: &rumbled
              text: It goes perfectly until he thanks her, and she says, "Have you finished, caller?"
          - text: The plate goes green. The ensign looks doubtfully at the overalls.
            check: {score: good-thing, who: twin, dice: 1, vs: 15}
            success: *passed
            failure: *rumbled
      - do: Pass {twin} off as the Lieutenant
        words: [impersonate, pretend, pose, bluff, disguise, officer]
        command: pass
        when: [not thumb, uniform or rehearsed]
        hint: She is ready for the part. Keep her hands off the plate.
        check: {score: good-thing, who: twin, dice: 2, vs: 16}
        success: *passed
        failure: *rumbled
      - do: Pass {twin} off as the Lieutenant
        words: [impersonate, pretend, pose, bluff, disguise, officer]
        command: pass
        when: not thumb and not uniform and not rehearsed
        hint: She has the face, and nothing else.
        check: {score: good-thing, who: twin, dice: 1, vs: 14}
        success: *passed
        failure: *rumbled
      - do: Let {twin} ask for her twin
        words: [sister, sibling, herself, family, plead]
        command: herself
        when: letters and not dead officer
        hint: As herself. She has read the letters, and knows what to say.
        check: {score: follow-me, who: twin, dice: 1, vs: 14}
        success: &sisters
          text: >-
            The screen changes, and it is like a mirror with a collar on. "You look awful," they both
            say. Then {officer?.given} sees what is behind her, and leaves at a run to wake the captain.
          set: [fleet, reunited]
          tie: [twin loves officer, officer loves twin]
          to: last-stand
        failure: &quarrel
          text: They get {officer?.given} to the screen, and six years come out in the wrong order. The ensign cuts off the private call.
      - do: Let {twin} ask for her twin
        words: [sister, sibling, herself, family, plead]
        command: herself
        when: not letters and not dead officer
        hint: As herself. It breaks no law, but they have not spoken in years.
        check: {score: follow-me, who: twin, vs: 12}
        success: *sisters
        failure: *quarrel
      - do: Send up the pictures
        words: [transmit, upload, film, photos, evidence, footage]
        command: pictures
        when: proof and not remembered fleet-trouble
        hint: Evidence, if the dish can be made to carry it.
        check: {score: uplink, who: radio, vs: 12}
        success: &believed
          text: "{actor gets} it through. The ensign stops chewing, and you hear his chair fall over."
          set: fleet
          to: last-stand
        failure: {text: The picture arrives as a brown smear. He says that it looks like a meteor.}
      - do: Send up the pictures
        words: [transmit, upload, film, photos, evidence, footage]
        command: pictures
        when: proof and remembered fleet-trouble
        hint: Fleet distrusts this squad, so the evidence must arrive very clear.
        check: {score: uplink, who: radio, vs: 14}
        success: *believed
        failure: {text: "The picture arrives with a flicker. He reads the red note on the squad's file, and says that it is a nice model."}
      - do: Make a formal report
        words: [official, explain, sitrep, facts, brief]
        command: report
        when: not proof
        hint: He has no reason to take this squad's word for anything.
        check: {score: uplink, who: radio, vs: 16}
        success: *believed
        failure:
          text:
            - when: remembered fleet-trouble
              text: He looks you up. There is a note on the squad's file, in red, and he reads it with interest.
            - He takes it all down, and says that it will be looked at on Monday.
      - do: Call in the squad's favour
        words: [debt, owed, friend, pull-strings, favor]
        command: favour
        when: remembered fleet-favour
        hint: Somebody in Fleet owes you. It works once.
        text: You give him a name and tell him to say that it is you. He is back in a minute, standing up.
        forget: fleet-favour
        set: fleet
        to: last-stand
    to: on-hold
    things:
      ensign:
        words: [duty ensign, young man, man, screen, noodles]
        text: >-
          About twenty, with a napkin in his collar. He sits up a little whenever anyone says the
          word lieutenant.
      plate:
        words: [thumb plate, scanner, camera, beacon]
        text: >-
          The camera is a cheap one, and would pass any good likeness. The thumb plate beside it is
          not cheap at all.
        finds:
          learn: A Fleet beacon knows an officer by the thumbprint taken at the entrance exam.
      hut:
        words: [dish, doormat, mat, door]
        text: The mat says OFFICERS WILL WIPE THEIR FEET. The dish could carry pictures, with coaxing.
      slope:
        words: [plain, track, hill, bugs]
        text: The whole plain is rustling. The nearest of it has reached the foot of the sheep track.
    talk:
      - who: ensign
        words: [captain, wake, ship, boats]
        say: >-
          "The last person who woke the captain is on a weather station," says the ensign. "I'm not
          being difficult. I just need it to be somebody else's idea."
      - who: ensign
        words: [bugs, meteor, evidence, pictures]
        say: >-
          "It says meteor here," says the ensign, and turns his screen round so that you can see it
          say so.
      - who: ensign
        words: [rank, sergeant, officer, counts, authority]
        asked: yes
        say: >-
          "Lieutenant or above," says the ensign. "Sergeants are very good, but they don't come up
          on the screen."
      - who: ensign
        words: [children, civilians, people, die, colonists]
        asked: yes
        say: >-
          "I'm sure it's awful," says the ensign, and he has stopped eating. "I just need something
          that I can show him."
      - who: ensign
        words: [seats, how many, one boat, room]
        asked: yes
        say: >-
          "Twenty," says the ensign. "It's quite a nice one."
      - who: ensign
        when: not dead officer
        words: [lieutenant, sister, twin, aboard, fetch, speak]
        asked: yes
        say: >-
          "I can't put through private calls," says the ensign. "Not unless it was family, and they were
          very firm."
      - who: ensign
        words: [look, telescope, see, scan, window]
        asked: yes
        say: >-
          "It's night on your side," says the ensign. "I'd see a big enough flash."
      - who: ensign
        words: [thumb, plate, identify, prove, check]
        asked: yes
        say: >-
          "Thumb on the plate, and it comes up green," says the ensign. "Or I can go by the face, if
          it's a very senior one."
      - who: ensign
        words: [name, noodles, who are you]
        asked: yes
        say: >-
          "I'm only covering," says the ensign. "It's meant to be the quiet watch."
    clues:
      - learn: A Fleet beacon has a distress circuit for ships, and Fleet answers that one at once.

  on-hold:
    title: Please hold
    notes: "Fleet has refused. A false distress call, the warhead's flash or a sweetheart's number can still bring it."
    tick: spread
    text:
      - >-
        The screen shows the Fleet crest, and plays a march. Your one boat is confirmed. Through the
        hut door you can see the first of them starting up the sheep track, in no hurry. The dish is
        still pointing at the {ship}, and there is a panel on it marked DO NOT.
      - >-
        He has put you in a queue. You are the only caller, and you are second. One boat is on its
        way, with twenty seats, and down in the dark are a great many more than twenty people who
        gave you pie. The beacon has a distress circuit, behind a seal, for ships only.
    options:
      - do: Let {lover} use a private number
        words: [phone, call, dial, sweetheart, personal]
        command: sweetheart
        when: remembered sweethearts and known lover
        hint: Somebody in Fleet always picks up for {lover}.
        text: >-
          It is answered on the first ring. The whole squad learns what {lover} is called in private,
          and then a sleepy voice goes hard and says to leave the captain to it.
        set: fleet
      - do: Rewire it to cry shipwreck
        words: [hack, distress, mayday, sos, circuit, panel]
        command: rewire
        hint: Fleet comes at once for its own. A slip will call every bug for miles.
        check: {score: uplink, who: anyone, vs: 17}
        success:
          text: "{actor persuades} the hut that it is a burning cruiser with an admiral aboard. The march stops in mid-bar."
          set: fleet
        failure:
          text: The dish lets out a shriek on the one frequency that bugs find attractive, and dies.
          tick: spread 2
      - do: Fire the warhead where they will see it
        words: [nuke, launcher, detonate, launch, explosion]
        command: flash
        when: nuke or warheads
        hint: No ship can ignore that. You will face the last rush without it.
        text: You put it into the thickest part of the plain. The march stops. "What was THAT?" says an older voice.
        clear: nuke
        effect: {warheads: -1}
        set: fleet
      - do: Settle for the one boat
        words: [accept, hang-up, give-up, wait, resign]
        command: settle
        hint: The report will get out, and so will you. One boat comes sooner.
        text: You hang up, and start piling stones. It is a relief to be doing something that works.
        set: early
    to: last-stand
    things:
      screen:
        words: [crest, queue, march, beacon, ensign]
        text: The crest revolves. Underneath, it says that your estimated wait is Thursday.
      panel:
        words: [seal, circuit, distress circuit, dish, wires]
        text: >-
          Behind the seal are two wires that say SHIP IN DISTRESS, and a third, very like them, that
          feeds the dish directly.
      track:
        words: [sheep track, door, bugs, plain, dark]
        text: >-
          They are coming up in single file, and the plain behind them is packed. A big enough flash
          down there would be seen from orbit.
    talk:
      - who: screen
        words: [hello, help, ensign]
        say: '"Fleet values the infantry," says a recording. "Please continue to hold."'
      - who: mate
        words: [panel, distress, wires, trouble]
        asked: yes
        say: >-
          "It's a court martial if we touch it," says {mate}. "They'd have to come and get us for
          that, though."
    clues:
      - learn: No Fleet ship may ignore a nuclear flash on the world it is watching.

  last-stand:
    title: First light
    notes: "They hold the hilltop until the boats come. Running loses the beacon, and the colony with it."
    goal: Live until the boats come
    text:
      - >-
        The sky goes grey, and shows you what you have been listening to. They cover the plain like a
        second crop. One sheep track leads up {head}, with a dry-stone wall across the top of it, and
        you get down behind that and lay out what you have left.
      - >-
        There is dew on the rifles. A lark has gone up, not having been told. Below it the whole
        harvest of {colony} is walking up the hill towards you, with the big ones at the back, and
        there is nothing in the sky yet but the lark.
    also:
      - when: nuke
        text: You break the seal on the warhead. There will never be more of them in one place.
        effect: {give: nuke-launcher, warheads: 1}
      - when: remembered pilots-friend
        text: '"Heard it was you," says {boat}, on the squad channel. "I left early."'
        set: early
        forget: pilots-friend
    first:
      - when: early
        fight:
          aim: Hold the hilltop
          bugs: &last-rush
            - {kind: warrior, count: 3}
            - {kind: tanker, when: not gutted}
            - {kind: warrior, range: near, round: 2}
            - {kind: flyer, round: 2}
            - {kind: warrior, count: 2, round: 2}
            - {kind: warrior, range: near, round: 3, when: spread >= 8}
            - {kind: warrior, count: 2, range: near, round: 3, when: convoy}
            - {kind: warrior, count: 2, round: 3}
            - {kind: flyer, round: 4}
            - {kind: tanker, round: 3, when: spread >= 10}
          hold: 4
          room: 1
          prisoners: never
          ground: &hold-hilltop-ground
            cart:
              name: a cart of blasting gel
              use: blast
              do: shoot the cart
              power: 120
              text: It was meant for tree stumps. It does not know the difference.
            wall:
              name: a dry-stone wall
              use: block
              do: push the wall down the hill
              text: Two hundred years of patient work goes bounding down among them.
            ring:
              name: the sheepfold
              use: cover
              do: get into the sheepfold
              text: The lark is still going.
          turns: []
        fled: {to: overrun}
      - when: fifty and convoy
        text: Doris has made it up the hill in bottom gear, with one belt left for the Twin-50.
        fight:
          aim: Hold the hilltop
          bugs: *last-rush
          hold: 5
          room: 1
          emplacement: twin-50
          prisoners: never
          ground: *hold-hilltop-ground
          turns: []
        fled: {to: overrun}
      - fight:
          aim: Hold the hilltop
          bugs: *last-rush
          hold: 5
          room: 1
          prisoners: never
          ground: *hold-hilltop-ground
          turns: []
        fled: {to: overrun}
    to: count

  count:
    also:
      - {when: fleet, forget: fleet-trouble}
    first:
      - {when: not fleet, to: twenty-seats}
      - {when: not convoy and spread >= 10, to: too-late}
      - {when: saved < 2, to: town-only}
      - {when: not here twin, to: one-of-them}
      - {when: impostor, to: two-lieutenants}
      - to: harvest-home

  twenty-seats:
    title: Twenty seats
    notes: "Only one boat has come. {twin} will stay with her people unless she is made to board."
    text:
      - when: convoy
        text: >-
          {boat} puts down beside the hut, alone. The colonists look at it, and count the windows, and
          without any fuss begin passing the youngest to the front.
      - >-
        {boat} puts down beside the hut, alone, and the crew chief asks if this is everyone. From the
        ramp you can see the grain elevator, very small, with a tablecloth flying from the top.
    options:
      - do: Make {twin} get aboard
        words: [force, order, drag, insist, carry]
        command: aboard
        hint: Fleet should have to hear this from that face.
        check: {score: follow-me, who: you}
        success: {text: '"Only so I can shout at somebody," she says, and does not look out of the window.'}
        failure: &stays
          text: '"I''m the one who stays," says {twin}. "Somebody has to answer the phone." She steps back off the ramp.'
          leave: twin
      - do: Let {twin} choose
        words: [decide, choice, stay, decision, respect]
        command: choose
        hint: You know what she will say. Leave her what ammunition there is.
        also: [*stays]
        effect: {bursts: -30}
    to: one-boat
    things:
      boat:
        words: [seats, ramp, windows]
        text: >-
          Twenty seats. You count them again, with the floor and the luggage rack, and it is not
          much better.
      chief:
        words: [crew chief, crew]
        text: He has a clipboard with one line on it, and has begun to understand what he is looking at.
      elevator:
        words: [grain elevator, tablecloth, town, colonists]
        text:
          - when: convoy
            text: The town stands about on the hilltop in its coats, leaving a clear path to the ramp.
          - >-
            The grain elevator is very small from here. Somebody has run a tablecloth up the
            lightning rod.
    talk:
      - who: chief
        words: [seats, more, boats]
        say: >-
          "They told me a survey party," says the crew chief. "I'd have brought the big one. I would
          have."
      - who: twin
        when: here twin
        words: [aboard, stay, go]
        say: '"I know everybody''s number," says {twin}. "What would I do with that, up there?"'
      - who: chief
        words: [second trip, come back, again, weight, squeeze]
        asked: yes
        say: >-
          "It's two hours up and back," says the crew chief. He looks at the plain. "I'll put in for
          it."
      - who: chief
        words: [children, choose, first, youngest]
        asked: yes
        say: >-
          "I'm not picking," says the crew chief. "I'll count. Somebody else pick."

  # Endings

  harvest-home:
    title: Harvest home
    notes: "Fleet lifts the town and the farms that they saved."
    ending: success
    remember: colony-saved
    text:
      - >-
        The {ship} comes down through the dawn with every boat she has. They lift the town, the farms
        you brought in and a number of hens, and then Fleet does the ploughing. FedNet calls it a
        planned change of land use.
      - >-
        First the plain turns white, in strips, very neatly. Then the boats come, a dozen of them, and
        everyone you got behind the Co-op's walls goes up a ramp. You hand in the tape measure. The
        crater, you report, is now about forty miles across.
    also:
      - when: dead officer
        text: On the hangar deck, people keep stopping dead in front of {twin}. She lets them look, and asks each for one story.
      - when: not dead officer
        text:
          - when: reunited
            text: "{officer?.given} flies the first boat in person. The twins are still talking when it docks, both at once, six years' worth."
          - "{officer?.given} is waiting on the hangar deck. The two of them stand a yard apart, and then you cannot tell which is crying."
          - On the hangar deck {officer?.given} starts a speech. {twin} hands {officer.them} a hen, and it seems to cover everything.
      - &reckoning
        also:
          - {when: here twin, tie: twin owes you}
          - when: school-lost
            text: There are some parents by the hatch who go on watching it after it has shut.
          - when: home-lost and here twin
            text: She has the bulb from her father's lamp in her pocket.

  two-lieutenants:
    title: One lieutenant too many
    notes: "The colony is saved by {twin's} impersonation."
    ending: success
    remember: colony-saved
    text:
      - when: dead officer
        text: >-
          Fleet lifts the colony and burns the rest, on the order of an officer who turns out to have
          been dead for some time. Rather than explain this, it awards {officer?.full} a medal.
          {twin} collects it. For one night, she says, it was like having {officer.them} in the next room.
      - >-
        Fleet lifts the whole colony, on the authority of {officer?.full}, who is woken to be
        congratulated. There is a short pause. "Yes," {officer.they} says, looking across the hangar at
        a muddy copy. "That was me. It was the best thing I ever did." {twin} is offered a form for
        next year's intake, in her own name.
      - >-
        The boats take everyone. Afterwards an inquiry finds that {officer?.full} was in two places
        at once, and commends {officer.them} for zeal. You last see the twins in the wardroom of the
        {ship}, sharing one dinner ticket, and arguing about which of them has to go back on watch.
    also: [*reckoning]

  one-of-them:
    title: The one who went
    notes: "The colony is saved, and {twin} is dead."
    ending: success
    remember: colony-saved
    text:
      - when: dead officer
        text: >-
          Fleet lifts the colony, and the colony asks for one stone with two names on it. You help to
          carry the switchboard aboard. Nobody knows how to work it, and nobody would leave it behind.
      - >-
        Fleet lifts the colony and burns the fields. On the hangar deck {officer?.full} goes down the
        line of blankets, and farmer after farmer looks up, and lights up, and then remembers. At the
        end of the line is you. "I felt it," {officer.they} says. "Just tell me she was being difficult."

  town-only:
    title: A town with no farms
    notes: "Fleet comes, but fewer than two farms were saved."
    ending: partial
    remember: colony-saved
    text:
      - >-
        Fleet comes, and lifts everyone who was in the Co-op. It is the grocer, the clerks and the
        people who lived near the shops. The purser reads out the outlying farms from the tax roll,
        leaving a polite gap after each, and it takes him a long time to give up.
      - >-
        The boats are sent for five hundred, and go up light. The town is saved, and FedNet says so.
        But you keep seeing that board, and the lamps going out along it while you were somewhere else.

  too-late:
    title: The elevator
    notes: "Fleet comes after the Co-op has fallen."
    ending: partial
    remember: colony-lost
    text:
      - >-
        Fleet comes in strength, and you ride the first boat to the Co-op. The concrete held until
        about an hour ago. The bunting is still up. Your report saves three other colonies, where
        people are now looking very hard at their meteors.
      - >-
        A dozen boats circle the grain elevator, calling it. There is a hole in the side that you
        could drive a harvester through. The warning has got out, and the captain says that is the
        main thing. You find the slice of pie later, in your pack.

  one-boat:
    title: A full report
    notes: "The squad and its warning get out. The colony dies."
    ending: partial
    remember: colony-lost
    text:
      - >-
        Aboard the {ship} you put a claw on the captain's desk, and after that things move quickly.
        Fleet is over {colony} in force by the evening. It rings the exchange for some time before
        it starts bombing.
      - >-
        You get out alive, and are believed by lunchtime. It is about five hours too late. A new
        leaflet is issued, Meteors: Know the Signs, and the squad is thanked in it.

  overrun:
    title: Off the air
    notes: "The beacon falls, and nothing lands."
    ending: failure
    remember: colony-lost
    text:
      - >-
        You go down the back of {head} on your heels, and the dish comes bowling past you. With no
        beacon to land on, nothing lands. A patrol finds what is left of the squad nine days later,
        living in a culvert. It finds nobody else.
      - >-
        The hut goes over, still playing its march, and the pilots lose the hill in the smoke. You are
        picked up a week later, from a tree. By then {colony} has been moved to the other side of the
        line on the map.

  no-reply:
    title: No reply
    notes: "The squad is lost, and Fleet never learns why."
    ending: failure
    remember: colony-lost
    text:
      - >-
        The morning boat waits in the stubble for the regulation twenty minutes. Its pilot notes that
        the crops look well, and seem to be moving. The squad is listed as absent without leave, with
        one tape measure.
      - >-
        In a room over the Co-op store, one lamp lights on the board. It is Fleet, asking whether the
        public has been reassured. It rings for a long time.

complications:

  lanes:
    - text: >-
        A thousand sheep are coming the other way, filling the lane from hedge to hedge, with the look
        of sheep who know something.
      options:
        - do: Drive through the hedge
          words: [swerve, crash, plough, detour, ram]
          command: hedge
          hint: No time lost, if the flatbed stays the right way up.
          check: {score: piloting, who: anyone, vs: 9}
          success: {text: "{actor takes} everyone through a hedge, a pond and a bed of leeks, and back on to the road."}
          failure:
            text: There is a ditch behind the hedge. {mate} finds it first.
            effect: {who: mate, hurt: 2D}
        - do: Turn them towards the bugs
          words: [herd, stampede, bait, sacrifice, shoo]
          command: sheep
          hint: It will hold the brood up. The squad will not like it.
          text: It buys an hour. {mate} had already named one of them.
          tick: spread -1
          effect: {who: mate, morale: -1}
          edge: -1
    - text: >-
        A man in a bowler hat flags you down. He is from the insurers, has seen the bugs, and wants a
        soldier to sign that they are an act of God. He has been taking photographs.
      when: not proof
      options:
        - do: Sign, in return for the film
          words: [signature, photographs, pictures, haggle, trade, camera]
          command: sign
          hint: Evidence for Fleet. He will want to haggle.
          check: {score: good-thing}
          success: {text: "{actor signs} as the Sky Marshal. The pictures are excellent.", set: proof}
          failure: {text: It is a nine-page form. You get the film at the end of it., set: proof, tick: spread}
        - do: Point him towards town
          words: [refuse, decline, dismiss, directions, shoo]
          command: point
          hint: No delay, and no pictures.
          text: He pedals off. Something in the wheat turns to follow, and thinks better of it.
    - text: >-
        The telephone wire is down across the lane, snipped as neatly as string. Until it is joined,
        nobody can tell the farm that you are coming.
      options:
        - do: Send somebody up the pole
          words: [climb, repair, splice, fix, wire, mend]
          command: pole
          hint: They would be packed and ready. It is a very visible place to sit.
          check: {score: uplink}
          success: {text: "{actor twists} the ends together and {actor:gets} an earful of farmer. They will be ready.", edge: 1}
          failure:
            text: Somebody rings the line while {actor is} holding both ends.
            effect: {who: actor, hurt: 2D}
        - do: Arrive unannounced
          words: [ignore, drive-on, skip, continue, surprise]
          command: on
          hint: Farmers are jumpy today.
          text: The first thing that you meet is a barrel of rock salt, from a hedge, with apologies.
          effect: {who: mate, hurt: 2}
    - text: >-
        The wheat on the left is eight feet high, and something in it is keeping pace with the truck.
        When you slow down, so does it.
      options:
        - do: Hose the field
          words: [spray, strafe, rake, mow, full-auto]
          command: hose
          hint: Certain, and expensive.
          text: You harvest about an acre. Somewhere in it, something stops.
          effect: {bursts: -10}
        - do: Wait for one clear shot
          words: [aim, snipe, gateway, patient, marksman]
          command: wait
          hint: There is a gateway coming up.
          check: {score: fire-at-will, vs: 17}
          success: {text: "It crosses the gap in a fifth of a second, which is all {actor needs}.", edge: 1}
          failure:
            text: It uses the gateway too.
            fight: {aim: Get it off the truck, bugs: {kind: warrior, range: near}, start: standoff, prisoners: never}
    - when: here twin
      text: >-
        {twin} has been quiet for a mile, and now asks whether she might ride on the outside, with the
        rifle. "{officer?.given} would," she says.
      options:
        - do: Put her on the running board
          words: [outside, ride, allow, agree, rifle]
          command: outside
          hint: It will do her good, if nothing goes wrong.
          check: {score: bug-hole, who: twin}
          success:
            text: She spots a sunken patch in the road that would have swallowed the truck, and is insufferable.
            effect: {who: twin, morale: 1}
            set: trust
          failure:
            text: She is looking the wrong way when the branch comes.
            effect: {who: twin, hurt: 2D}
        - do: Keep her in the cab
          words: [refuse, inside, safe, forbid, deny]
          command: cab
          hint: Safe. She has heard it all her life.
          text: '"No," she agrees. "Somebody has to be sensible." She winds the window up.'
    - when: not here twin and not dead twin
      text: >-
        A telephone is ringing on a pole in the middle of nowhere. It is {twin?}. She has been listening
        to the dead farms' lines, and thinks that she can draw the bugs off by ringing them.
      options:
        - do: Help her time it
          words: [ring, lure, distract, decoy, coordinate]
          command: ring
          hint: Somebody must stand on the cab and call their moves.
          check: {score: bug-hole, vs: 13}
          success:
            text: Far off, the Hallorans' yard bell starts up. A whole hillside turns round to answer it.
            tick: spread -1
            set: trust
          failure: {text: "They go to the bell, eat it, and come back annoyed.", edge: -1}
        - do: Ask her what is ahead instead
          words: [briefing, intel, information, scout, directions]
          command: ahead
          hint: A smaller help, and a sure one.
          text: She gives you the farm like a briefing, gate by gate. It must run in the family.
          edge: 1
    - text: >-
        A husk has come down by itself in a cabbage field, and has not opened yet. A girl of six is
        sitting on it. She says that it is hers, and that it purrs.
      options:
        - do: Talk her off it
          words: [coax, persuade, convince, cajole, gently]
          command: talk
          hint: Then one quiet bullet. It is purring faster.
          check: {score: follow-me, who: you}
          success: {text: She trades it for a go in your helmet. You turn the sound off while the squad sees to it.}
          failure:
            text: You snatch her as it splits, and it takes its first swing at you.
            effect: {who: you, damage: 4D}
        - do: Grab her and leave a grenade
          words: [snatch, seize, carry, frag, blow]
          command: grab
          when: grenades
          hint: Quick, and she will never forgive you.
          text: It rains coleslaw. She bites {mate} all the way to the next gate.
          effect: {grenades: -1}
    - text: >-
        The county constable has put a trestle across the road. There is a movement order, on account
        of a suspected crop pest, and he will need to see inside the vehicle.
      options:
        - do: Swear him in
          words: [deputise, recruit, enlist, deputy, conscript]
          command: swear
          hint: He has the key to the county gun cupboard.
          check: {score: do-you-get-me}
          success: {text: "{actor makes} him an acting lance corporal. He weeps, and gives you everything.", effect: {bursts: 15}}
          failure: {text: He takes all your names. He is a slow writer., tick: spread}
        - do: Drive through the trestle
          words: [ram, smash, crash, barrier, floor-it]
          command: ram
          hint: It is only a trestle.
          text: A box of magazines bounces off the back. In the mirror, he is writing it a ticket.
          effect: {bursts: -5}

  night:
    - text: >-
        In the quiet, somebody is calling from out in the street. It is the Co-op's delivery boy, under
        an upturned bath, and there is a wounded warrior lying between him and the gate.
      options:
        - do: Go and fetch him
          words: [rescue, carry, grab, dash, save]
          command: fetch
          hint: The whole town is watching.
          check: {score: get-out, who: you}
          success: {text: You bring him in bath and all. The cheer lifts dust off the rafters., edge: 1, effect: {points: 1}}
          failure: {text: You get him in. It was less wounded than it looked., effect: {who: you, damage: 4D+4}}
        - do: Shoot him a path
          words: [fire, covering, kill, warrior, blast]
          command: cover
          hint: It takes a lot of bullets to be sure.
          text: The bath gets up and runs in on two legs, ringing.
          effect: {bursts: -10}
    - when: here twin
      text: >-
        A rumour has gone round that {twin} is really {officer?.given}, and that Fleet has known all
        along. A crowd has backed her against the seed drill, wanting to know where the ships are.
      options:
        - do: Let her play up to it
          words: [pretend, impersonate, act, bluff, pose]
          command: play
          hint: Good practice, in front of a hard audience.
          check: {score: good-thing, who: twin, dice: 1}
          success: {text: She tells them that the matter is in hand. Her own godmother calls her ma'am., set: rehearsed}
          failure: {text: Somebody throws a turnip., effect: {who: twin, hurt: 1D}}
        - do: Tell them who has kept them alive
          words: [truth, defend, praise, speech, credit]
          command: vouch
          hint: It will take a while, and she will hear it.
          text: You list what she has done since breakfast. It is the first speech ever made about the right twin.
          effect: {who: twin, morale: 1}
          tick: spread
    - when: wounded
      text: >-
        The colony's vet has set up on the potato scales. She says that she has never done people, but
        that they cannot be very different, and she has something that she gives to bulls.
      options:
        - do: Let her see to the wounded
          words: [treat, heal, patch, bandage, stitch]
          command: vet
          hint: Nobody will bleed to death. It takes time.
          text: She is quick and rough, and scratches each of them behind the ear afterwards.
          effect: {who: everyone, stabilise: yes}
          tick: spread
        - do: Just take what she gives to bulls
          words: [drug, stimulant, dose, inject, medicine]
          command: bulls
          hint: It will keep the squad on its feet.
          text: It tastes of creosote. For some time you can hear colours.
          edge: 1
    - text: >-
        The grain in number two bin is going down, and nobody has opened the chute. It is making a slow
        dimple in the middle, like bathwater.
      options:
        - do: Start the auger
          words: [motor, screw, machine, grind, switch]
          command: auger
          hint: Twelve feet of steel screw, if the motor will catch.
          check: {score: uplink, who: anyone, vs: 12}
          success: {text: "{actor throws} the switch. That bin will not be fit for bread."}
          failure:
            text: The fuse blows, and the side of the bin with it.
            fight: {aim: Keep it from the colonists, bugs: {kind: warrior, range: near}, prisoners: never}
        - do: Drop a grenade down the dimple
          words: [frag, throw, toss, lob, blast]
          command: grenade
          when: grenades
          hint: Sure, and you are running short.
          text: The bin says "oof". The level stops falling.
          effect: {grenades: -1}

  # Drawn on the way back from each farm.
  aftermath:
    - when: dead twin
      weight: 9
      text: You bring {twin?} back under a tarpaulin. The boy at the switchboard asks who he should put the calls through to.
    - when: fallen
      say: "{mate.mourn}"

  setbacks:
    - text: While you are busy, another strip of wheat goes flat on the skyline.
      tick: spread
    - text: "{mate} steps on a rake. It would be funnier on another day."
      effect: {who: mate, hurt: 1D}
    - text: A bandolier goes into the slurry pit, and there are no volunteers.
      effect: {bursts: -8}
