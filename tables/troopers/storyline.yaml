# A brain bug is learning the squad, along a front of five worlds.

currency: Requisitions
states: [holding, pressed, falling, lost]
pace: {difficulty: 40, enemies: 4}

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
          - text: >-
              {first-lieutenant} is on the skyline again, on five legs now. It has learned your rifles' range to the
              yard, and stands one yard beyond it.
        beaten:
          - text: >-
              On the way out you get one long shot at {first-lieutenant}, and take off a leg. It stops to look at
              the leg, then at you, and carries it away.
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
                campaign: {plan: -1}
        wins:
          text: As the boat lifts from {site}, {first-lieutenant} is walking slowly along your tracks, putting its feet where yours went.
      - name: Captain Ferreby
        about: Taken prisoner a year ago. The brain has been using what is left of him as a voice.
        meets:
          - text: >-
              A friendly voice on the approach channel gives you the weather. It is {second-lieutenant}, who taught
              half the regiment to read a map, and who was carried off a year ago. "Do come down," he says.
          - text: >-
              {second-lieutenant} is on the approach channel again. Since you burned him he has had trouble with
              his consonants. Between the words, someone is tapping: S, T, O, P, M, E.
        beaten:
          - text: >-
              You saw {second-lieutenant} at the end, being carried off through the fire with one sleeve alight. He
              was still giving directions. With the burning hand he saluted.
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
                campaign: {stores: 3}
        wins:
          text: '"Better luck next time," says {second-lieutenant} on the radio, as {site} drops away. "You drift left, you know. You always have."'
    epilogue:
      success:
        text: >-
          {nemesis} is kept in a tank on Luna, where school parties are taken to see it. It still draws, in the
          condensation. The keepers say that it is always the same eight figures, and that it never leaves one out.
      partial:
        text: >-
          {nemesis} is never heard from again, and FedNet calls that a victory. Years later, on another front, a
          swarm is seen to halt for ten minutes in every hour, and post a sentry.
      failure:
        text: >-
          {nemesis} finishes its map. The line is drawn back by eleven worlds, and recruits are taught a new way
          to march, as unlike yours as possible. It is the only monument you get.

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
        - The hospital on Skadi names a ward after the squad. It is the one for feet.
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
        - Plenty gets its harvest in. Every year a sack of flour comes, addressed to The Soldiers.
  foundry:
    name: Foundry
    worth: the heavy weapons
    place: works
    words: {planet: Foundry}
    lost:
      text: Foundry's last shift stays at the presses until the doors go. There will be no more heavy weapons than there are now.
  marrow:
    name: Marrow
    worth: the training depot
    place: badlands
    words: {planet: Marrow}
    lost:
      text: The depot on Marrow is overrun in the ninth week of a twelve-week course. The instructors are found in front.
  mire:
    name: Mire
    worth: Fleet's forward pad
    place: swamp
    words: {planet: Mire}
    lost:
      text: The pad on Mire goes under with two boats still on it. Fleet will be a long way off, on the day you need it.

jobs:
  sand: {titles: [Short Weight, Sixty Per Cent Inert], pitch: A fort needs stiffening.}

rewards:
  stores: {name: 2 requisitions, again: yes, risk: [low, usual], campaign: {stores: 2}}
  breather:
    name: another world relieved
    again: yes
    risk: [usual, high]
    text: The swarms that were to go elsewhere are sent to make up the loss.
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
    name: lead-lined caps, against the brain
    text: A grateful plumber at {site} has made you each a present. They are extremely heavy, and your thoughts feel private.
    remember: lead-caps

perks:
  mimicked: {name: a mimic on the radio, about: -1D to Uplink., hinders: uplink}
  bandoliers:
    name: extra bandoliers
    about: 20 more bursts on every mission.
    comes: mission
    does: {effect: {bursts: 20}}
  point-man:
    name: Heard It First
    about: Once a mission, the squad starts a fight with an edge.
    learned: [bug-hole, get-out]
    comes: fight
    does: {text: "{actor has} a fist up before anyone else has heard a thing.", edge: 1}
  stitcher:
    name: Not Today
    about: Once a mission, after a fight, nobody goes on dying.
    learned: [learned, nerves]
    comes: aftermath
    does: {when: wounded, text: "{actor goes} from one to the next with a bootlace and a foul mouth.", effect: {who: everyone, stabilise: yes}}
  bad-knee: {name: a bad knee, about: -1D to running and evading until it is treated., hinders: [get-out, evasion], scar: a limp in wet weather}
  shakes: {name: the shakes, about: -1D to Nerves and throwing until it is treated., hinders: [nerves, fire-in-the-hole], scar: a white streak of hair}

debrief:
  - first:
      - {when: not remembered lost-plenty, campaign: {stores: 2}}
      - campaign: {stores: 1}

deeds:
  wound:
    text: ["{mate} carried {actor} the last half mile, and the surgeon has done what can be done in a tent.", "{actor is} passed fit, by a doctor who does not look up."]
    also: {when: here mate, tie: mate saved actor}
  blame:
    when: fallen and here mate
    text: "{mate} has been going over it, and it always comes out the same: if {actor} had not slipped, {fallen?} would be here."
    tie: mate hates actor
  nickname:
    text: ['By supper somebody has painted "{nickname}" on {actor''s} helmet. It will not come off.']
  move:
    text: ["{actor has} done it often enough now that the others have started to count on it."]
  friendship:
    when: here mate
    text: ["{mate} saw what {actor} did out there, and moves {mate.their} kit to the next bunk."]
    tie: mate trusts actor

nicknames:
  kills: [Exterminator, Mincer]
  nerves: [Icebox, Sunday]
  uplink: [Sparks, Operator]
  follow-me: [Preacher, Senator]

funerals:
  - text: >-
      The regiment allows four minutes a funeral, with the anthem. You use the spare minute to put {fallen?}'s
      boots by the door, where they always were, and where everyone always fell over them.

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
    lives: {text: "{actor sells} insurance, and {actor:is} said to be very funny about it."}
    dies: {text: "People go on telling {actor?.name}'s jokes, badly, and looking round for the correction."}
  anyone:
    lives: {text: ["{actor goes} home, and {actor:votes}, and {actor:sleeps} with the window shut."]}
    dies: {text: ["There is a brass plate for {actor?.name} in a school corridor, at the height of a child's eyes."]}

evenings:
  - text: There is hot water for once. Nobody says anything for an hour.

shop:
  - do: Send the wounded to Skadi
    command: hospital
    when: campaign injured and not remembered lost-skadi
    weight: 3
    hint: Every lasting wound is treated.
    campaign: {stores: -1, treat: yes}
  - do: Draw extra bandoliers
    command: bandoliers
    hint: 20 more bursts on every mission.
    text: The storeman counts them out as if they were his teeth.
    campaign: {stores: -3, kit: bandoliers}
  - do: Send {mate} on the scouts' course
    command: course
    when: not remembered lost-marrow
    hint: Once a mission, the squad starts a fight with an edge.
    campaign: {stores: -4, who: mate, perk: point-man}
  - do: Sign on a colonist who has seen bugs
    command: colonist
    when: squad < 8
    weight: 2
    hint: In place of a raw replacement.
    campaign: {stores: -2, recruit: colonist}
