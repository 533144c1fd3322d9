# The pumps draw bugs, so the hands have stopped them. Somebody starts one again every night.
shape: leads
places: [badlands, farmland, ice, works, swamp]
gives: [among-civilians]

words:
  title: [Labour Relations, The Stoppage at $target, We Told You, Any Other Business]
  blurb: The fuel has stopped on $planet. So have the people who pump it.
  briefing: >-
    The $locals drafted to work $target have downed tools, and Fleet is running dry. End the stoppage
    before the provosts arrive to end it their way. You are not to fire on taxpayers.
  truth: >-
    The hands stopped because Number Four pump draws bugs. They would have settled by now, but $name,
    $office, starts it secretly every night, $reason. Each side blames the other.
  prize: the strike
  target: [Number Two Depot, Endeavour Depot, Tank Farm Six]
  clock: Provosts

mission:
  cast:
    manager: {new: civilian, tied: hates you, about: "The depot manager, who has not left the site in a month.", seems: The manager of $target., wants: {case: {manager: "Number Four running nightly.", else: "The strike over."}}, knows: {case: {manager: "Why it must run.", else: "The padlocks are untouched."}}, voice: "Strained courtesy."}
    firebrand: {new: colonist, about: "The picket captain, who votes against every settlement.", seems: The picket captain at $target., wants: {case: {firebrand: "Number Four running nightly.", else: "Justice for the eleven."}}, knows: {case: {firebrand: "Why it must run.", else: "Six complaints were ignored."}}, voice: "Shouts slogans."}
    steward: {new: colonist, tied: trusts you, about: "Chairs the strike committee, and keeps minutes.", seems: Chairs the strike committee at $target., wants: "A settlement, properly minuted.", knows: "The rule book.", voice: "Procedural."}
    stoker: {new: colonist, about: The largest member of the strike committee., seems: A very large member of the strike committee., wants: "Fair play.", knows: "Who stands each watch.", voice: "Few words."}
  talk:
    - {who: mate, words: [strike, strikers, side], asked: yes, say: '"They get to stop when it''s dangerous," says {mate}. "I didn''t know that was a thing you could ask for."'}
    - {who: mate, words: [pump, night, who, suspect], asked: yes, when: not proved-who, say: '"Office or picket," says {mate}. "Nobody else could get near it."'}

villains:
  manager:
    words:
      office: the manager
      entry: the office stairs, where the dust has been worn off the middle of each step
      alibi: the manager's blind is lit all night, but the shadow on it has not moved since Tuesday, and is a coat
      patient: came by the office passage, and signed the chit without thinking
      seen: goes home up the stairs that have a carpet
      exit: up the office stairs
  firebrand:
    words:
      office: the picket captain
      entry: a loose sheet in the wall, directly behind the picket captain's hut
      alibi: the picket captain takes the two o'clock watch alone, every night, and will not hear of being relieved
      patient: smelled of the brazier, and had to take off a captain's armband
      seen: goes home to the picket captain's hut
      exit: through a loose sheet in the wall

motives:
  watered:
    words: {reason: because the fuel has been sold and the tanks are full of water that must never be pumped to Fleet}
  twelfth:
    words: {reason: because it blows air into the flooded gallery where a son was lost and something down there knocks back}

twists:
  quota:
    words: {secret: "The provosts' warrant is for three hangings, whether or not the strike is over."}
  in-the-main:
    words: {secret: "The bugs have nested in the idle main, and will come up it when all the pumps start."}

truths:
  who:
    clues:
      way-in: {case: {manager: The pump room is entered from the office stairs., firebrand: The pump room is entered from behind the picket captain's hut.}}
      two-oclock: {case: {manager: The manager is not in the office at two., firebrand: The picket captain is always alone at two.}}
      bad-wrist: {case: {manager: The starting handle hurt somebody from the office., firebrand: The starting handle hurt somebody with an armband.}}
      child-saw: {case: {manager: The night walker goes home to the office., firebrand: The night walker goes home to the picket hut.}}
      dropped-glove: {case: {manager: The night walker dropped an office glove., firebrand: The night walker dropped a picket's mitten.}}
    proved: >-
      It fits together, and you wish that it had been a stranger. The one who starts Number Four every
      night, and brings the bugs, is $name, $office. As long as that goes on, nobody here will ever
      vote to go back.
    unproved: >-
      At the last minute a greaser pulls your sleeve. It is $name, $office, who starts the pump. He saw it
      once, from a long way off, and will deny it if asked.
  why:
    clues:
      dipped: {case: {watered: The tanks hold water under an inch of fuel., twelfth: Number Four also blows air to the lost gallery.}}
      tallies: {case: {watered: The dead shift had been about to test the tanks., twelfth: A twelfth hand was lost under a false name.}}
      night-runs: {case: {watered: Private tankers were filled here all last year., twelfth: Somebody lowers a boy's supper down the shaft.}}
      cable: {case: {watered: Somebody has asked if bug damage cancels an audit., twelfth: Somebody has asked how long a boy can live underground.}}
    proved:
      case:
        watered: >-
          So that is what the strike is for. The fuel was sold long ago, and the first gallon pumped to Fleet
          will be water. Whoever sold it needs the valves kept shut until the bugs have wrecked the evidence.
        twelfth:
          - when: proved-who
            text: >-
              So there is no plot. $Name's son was in the lower gallery when it was sealed, and Number Four is
              the only way to send him air. When it runs, something knocks back. It has been five weeks.
          - >-
            So there is no plot. Somebody's son was in the lower gallery when it was sealed, and Number Four is
            the only way to send him air. When it runs, something knocks back. It has been five weeks.
    unproved:
      case:
        watered: A stray round holes the nearest tank, and what comes out puts out a brazier. The fuel was sold long ago. That is what the strike was hiding.
        twelfth: You hear it from the cook, who thought everybody knew. $Name lost a son in the lower gallery, and runs the pump to send him air.

plan:
  - notes: "$Name spreads word that they bring a hanging list."
    first:
      - when: complaints-read or rifles-slung
        text: >-
          A paper has been pinned up all over $target, saying that you have come with a list of forty names
          for the gallows. The hands have seen how you came in, and most of the copies get used for kindling.
      - text: >-
          A paper has been pinned up all over $target, saying that you have come with a list of forty names
          for the gallows. Doors shut ahead of you. Somebody spits, accurately.
        set: smeared
  - notes: "Number Four draws bugs into the married quarters, unless prevented."
    first:
      - when: handle-taken
        text: >-
          From the pump room comes the clank of somebody hunting for a starting handle. It is in your pack.
          For the first time in three weeks, nothing comes out of the ground.
      - when: families-moved
        text: >-
          Number Four starts to thump. Minutes later something comes up through the floor of the married
          quarters, and goes through forty beds, all of which you have emptied.
      - text: >-
          Number Four starts to thump. Minutes later something comes up through the floor of the married
          quarters. It is gone before you get there, and so are a fitter and his wife.
        set: quarters-hit
  - notes: "$Name calls the provosts early. Inquiries end."
    text: >-
      Somebody has wired the provosts that the strikers are armed and have eaten you. A black boat comes over
      early, reading out the penalties. There is no more time to ask questions.
    set: loudhailer

scenes:
  welded-gate:
    slot: opening
    title: A misunderstanding
    notes: "They must win the five o'clock vote. Reading the complaints or unloading earns trust; coffee buys a union card."
    goal: End the strike at $target before the provosts land
    text: >-
      There are no strikes in the Federation, and this one is in its third week. The $locals drafted to
      pump Fleet's fuel at $target have shut the valves and welded the gate. The provosts land at dawn,
      with a portable gallows. You have until then to clear up the misunderstanding, and may not shoot
      anyone with fewer than four legs.
    also:
      - text: >-
          {steward?}, who chairs the committee, explains through the bars. Number Four pump draws bugs, so
          they stopped it. They would go back and work the other three, but every night somebody starts
          Four again. {firebrand?}, the picket captain, says it is the office. {manager?}, the manager, says
          it is the picket. There will be a vote at five.
      - {when: known steward, text: "{steward?} is glad that it is you, and has it minuted."}
      - {when: known manager, text: "{manager?} remembers you, and asks whether Fleet had nobody else."}
      - {when: again, text: "It is not your first depot. You have brought your own mug."}
      - say: ['"My mother was in a strike," says {farmhand}. "She made sandwiches."', '"I''d stay and help," says {contact?} on the radio, "but guess what I''m short of."']
    options:
      - do: Read their six complaints, there at the gate
        command: complaints
        hint: Slow, but you would be the first who has. You could quote them at the vote.
        text: They are not about pay. Each has been stamped RUMOUR, with a fine. The last lists eleven dead.
        set: complaints-read
        tick: time
      - do: Unload, and go in with rifles slung
        command: sling
        hint: They will trust you more. Some of your ammunition stays at the gate.
        text: You stack the spare magazines on the picket's table. {steward?} writes you a receipt.
        set: rifles-slung
        effect: {bursts: -15}
      - do: Bring in the officers' coffee
        command: coffee
        hint: A gift might open a door. Fleet will miss it.
        text: It is real, and there are twenty pounds of it. {contact?} has seen nothing.
        set: coffee
        remember: fleet-trouble
    things:
      banner: {words: [gate, bars], text: "It says WE TOLD YOU. The weld underneath is beautiful work."}
      pumps: {words: [pump, valves, four], text: "Four tall sheds in a row. The ground round the last one has been dug over, from below."}
    talk:
      - {who: steward, say: '"Three hundred members," says {steward?}. "The pump hands, the drivers and the widows. Bring me one lot and the rest may follow."'}
      - {who: firebrand, say: '"Not one valve," says {firebrand?}, who looks as if sleep were a bosses'' trick.'}
      - {who: manager, say: '"I have done everything by the book," says {manager?}, who looks as if it had been thrown.'}

  brazier:
    slot: hub
    title: The lorry park
    visits:
      - You are let in through a hatch. Three hundred people are carefully not looking at you.
      - Somebody is playing a mouth organ on top of a tank. It is a tune about a foreman.
      - The night shift gets up from habit, and stands about.
      - From under the concrete comes $sound. Conversation stops, and starts again a little louder.
      - They have begun setting out benches in the big shed.
      - A light is moving among the stars, and slowing down.

  pump-room:
    slot: lead
    way: Look over Number Four
    hint: See how the night visitor gets in. You might stop the next visit.
    title: Number Four
    notes: "Taking the handle saves the married quarters. Finding why the pump draws bugs can win the vote."
    text: >-
      The door has two padlocks, one from each side, and neither has been touched. The pump is still warm.
      It is started with an iron handle as long as your leg, and from the handle a line of oily footprints
      leads to $entry. Round the sump the floor has been pushed up from below, like a molehill made of
      paving.
    clue: way-in
    options:
      - do: Take away the starting handle
        command: handle
        hint: Nobody starts it again without you. It is rusted on.
        check: {score: big-and-dumb, vs: 12}
        success: {text: "{actor gets} a foot on the casing, and it comes away.", set: handle-taken, gain: the starting handle of Number Four}
        failure: {text: "It comes off in the end, by way of {actor's} shin.", set: handle-taken, effect: {who: actor, hurt: 3}, tick: time}
      - do: Work out why it draws them
        command: bearing
        hint: If it can be cured, the pump hands will want to hear it at the vote.
        check: {score: learned, vs: 14}
        success: {text: "One bearing is cracked, and sings just the note that a hurt bug does. {actor packs} it with a sock. It is a ten-credit part.", set: cure-known}
        failure: {text: You take the cover off and look at it for an hour. It is certainly a pump., tick: time}
    things:
      handle: {words: [pump, iron], text: "It kicks. There is a dent in the wall at the height of a wrist."}
      sump: {words: [floor, paving, shaft], text: "A shaft goes down to the lower gallery, which was sealed after the accident. Something has been polishing it."}

  picket:
    slot: lead
    way: Stand a turn on the picket
    hint: The pump hands are there, and they watch everybody. So does their largest member.
    title: Round the brazier
    notes: "They can win a union card, to speak at the meeting, or drill the picket for the fight."
    text: >-
      The pump hands make a gap for you, slightly too small. They have a log of who is where at two each
      morning, when Number Four starts, and have never thought to read it as a whole. You do. Everyone is
      accounted for, except that $alibi. {stoker?} takes the log back with a hand like a shovel.
    clue: two-oclock
    also: {when: smeared, text: '"Am I on your list?" asks {stoker?}, holding up that paper about the forty names.', edge: -1}
    options:
      - do: Arm-wrestle {stoker?} for the picket's respect
        command: wrestle
        hint: It wins a friend, and a voice at the vote if you have none. It is hard on the wrist.
        check: {score: big-and-dumb, vs: 13}
        success: {text: [{when: union-card, text: "The oil drum gives way before {actor does}. {stoker?} is delighted, and countersigns your card."}, "The oil drum gives way before {actor does}. {stoker?} is delighted, and makes you out a union card."], set: union-card, tie: stoker trusts you}
        failure: {text: "{actor is} laid flat, kindly.", effect: {who: actor, hurt: 2}}
      - do: Brew the officers' coffee
        command: brew
        when: coffee
        hint: They have been drinking toasted packing for a month.
        text: [{when: union-card, text: "Nobody speaks for some time. Then it is moved that your dues are paid for life."}, "Nobody speaks for some time. Then it is moved that a pound of coffee is a year's dues, and you are handed a card."]
        set: union-card
      - do: Teach them to fight with what they have
        command: drill
        hint: Slow. If the bugs come in force, the picket will hold its end.
        text: Shovels low, steam hoses high, and never go for the head. They ask good questions.
        set: picket-drilled
        tick: time
    things:
      log: {words: [book], text: "It is ruled in red. They are very good at records, for people nobody reads."}
      brazier: {words: [fire], text: "It is the only flame for a mile, and is standing on a notice about that."}
    talk:
      - {who: stoker, say: '"I carried four of the eleven out," says {stoker?}. "It only took the one trip."'}

  sick-bay:
    slot: lead
    way: Call at the sick bay
    hint: The nurse is up all night, and is short of everything.
    title: Light duties
    notes: {case: {quota: "Flying out the wounded wins votes. Blank death certificates would fool the provosts.", in-the-main: "Flying out the wounded wins votes. An oxygen bottle would clear the main."}}
    text:
      - when: quarters-hit
        text: >-
          The children from the married quarters are in a row along the wall, in blankets. The nurse talks as
          she stitches. She strapped up a wrist last week at half past two in the morning, the kind you get from
          a starting handle. She may not say whose. The patient $patient.
      - >-
          There are nine beds and fourteen patients, all entered as clumsiness. The nurse talks as she works. She
          strapped up a wrist last week at half past two in the morning, the kind you get from a starting
          handle. She may not say whose. The patient $patient.
    clue: bad-wrist
    options:
      - do: Have the boat lift out the worst cases
        command: lift
        hint: It will show them what the fuel is for. Your spare ammunition must come off to make room.
        text: "{contact?} takes six stretchers up on fumes. Half the depot comes out to watch the light until it is safely gone."
        set: wounded-flown
        effect: {bursts: -10}
      - do: Talk her out of some death certificates
        command: certificates
        when: quota
        hint: Signed, with the names left blank. Nobody can arrest the dead.
        check: {score: good-thing, vs: 10}
        success: {text: "She looks at {actor} for a while, and then goes to wash her hands, leaving the pad.", set: certificates, gain: three blank death certificates}
        failure: {text: She says that she has enough real ones to write.}
      - do: Talk her out of the oxygen bottles
        command: oxygen
        when: in-the-main
        hint: One of those would go up a pipe like a torpedo.
        check: {score: good-thing, vs: 10}
        success: {text: "She keeps one, for the man in the end bed. {actor carries} off the other.", set: oxygen, gain: an oxygen bottle}
        failure: {text: She asks which of her patients you would like to stop breathing.}
    things:
      beds: {words: [patients, chart], text: '"Tripped," says the chart of a man with a bite out of him.'}
      nurse: She is boiling bandages that have been boiled so often they are nearly lace.

  quarters:
    slot: lead
    way: Visit the married quarters
    hint: They are built right over the galleries. Children see things.
    title: The ghost
    notes: "Moving the families saves lives and wins votes. The children know a way out."
    text:
      - when: quarters-hit
        text: >-
          There is a hole where the fitter's kitchen was, and the neighbours are sitting up round it with pokers.
          A small boy tells you that it was the ghost's fault. He sees it from his bunk. It makes the pump go,
          and cries or swears, and then it $seen.
      - >-
          Forty families live in a row of huts, with their beds standing in buckets so as to hear the water
          shake. A small boy asks if you have come about the ghost. He sees it from his bunk. It makes the pump
          go, and cries or swears, and then it $seen.
    clue: child-saw
    options:
      - do: Move them all onto the tank tops
        command: move
        hint: Steel underfoot, and no more losses here. They will need persuading.
        check: {score: do-you-get-me, vs: 11}
        success: {text: "{actor makes} it a drill, with a prize. They go up the ladders with the mattresses on their heads.", set: families-moved}
        failure: {text: They go in the end. You carry the wardrobes., set: families-moved, tick: time}
      - do: Ask the children how they get out
        command: den
        hint: There is always a hole in the fence. Three hundred people might need it.
        text: You have to swear on a dead beetle. It is behind the wash-house, and comes out at $cover.
        set: fence-gap
    things:
      buckets: {words: [beds, water, huts], text: "There is a ring in every one. Then it is still. Then there is another."}
      boy: {words: [bunk, child], text: "He would like to know how many you have killed, and is disappointed."}

  tank-tops:
    slot: lead
    way: Walk the tanks and the pipework
    hint: See what all this is about. There is a fire main up there too.
    title: Forty thousand tons
    notes: "A rigged foam cannon, or a map of the sinking ground, helps in the last fight."
    text:
      case:
        watered: >-
          From the top of Tank One you can see $country. The gauge says FULL, and on a closer look has been
          painted. You let down the dipping rod. It comes up smelling of fuel for one inch, and for the other
          thirty feet of nothing at all. There is a small fish on it.
        twelfth: >-
          From the top of Tank One the pipes are laid out like a diagram. Three pumps do nothing but move fuel.
          Number Four has a belt on its far side, newly greased, which turns a fan, and the fan's trunk goes
          straight down to the sealed gallery. Somebody has mended it with a child's scarf.
    clue: dipped
    options:
      - do: Rig the foam cannon to throw fuel
        command: cannon
        hint: There is enough in the day tank. It would clear a yard, or a pipe.
        check: {score: uplink, vs: 10}
        success: {text: "{actor swaps} two hoses, and {actor:ties} a flare to the nozzle. It is now the opposite of a fire engine.", set: flame-rigged}
        failure: {text: It works at the third attempt. The first two are foam., set: flame-rigged, tick: time}
      - do: Map where the ground has sunk
        command: sunk
        hint: From up here you can see where they will come out.
        text: The puddles make a line, and it ends under the weighbridge. You pace off the range.
        set: holes-mapped
    things:
      gauge: {words: [rod, tank, pipes], text: {case: {watered: "Whoever painted the needle gave it a little shadow.", twelfth: "The fuel is all there. Whatever this is about, it is not theft."}}}
      cannon: {words: [foam, main], text: "It swivels right round, and has never been used, since it would make a mess."}

  lamp-room:
    slot: lead
    way: Sit with the widows
    hint: They hold a third of the vote, and they know who died and how.
    title: The tally board
    notes: "Pensions or shared grief will bring the widows to speak for them at the vote."
    text:
      case:
        watered: >-
          The widows have taken over the lamp room, where eleven brass tallies hang on the OUT side of the board.
          It was the testing gang, they say. Their men had told the whole canteen that the tanks rang wrong,
          and were going to draw samples on the Monday. On the Sunday night Number Four was run flat out.
        twelfth: >-
          The widows have taken over the lamp room. They buried eleven, but twelve brass tallies hang on the OUT
          side of the board. The last was a lad who signed on as Smith, so as not to be favoured, being the son
          of somebody here. He was never found. Somebody comes in at night and polishes it.
    clue: tallies
    options:
      - do: Get the dead entered as killed in action
        command: pensions
        hint: It means pensions. It means an hour on the radio, lying to Records.
        text: By the end they have all been enlisted, backdated, and mentioned in dispatches. The eldest widow asks what you take in your tea.
        set: widows-won
        tick: time
      - do: Tell them about your own dead
        command: share
        hint: It takes no time, if it comes out right.
        also: {when: smeared or quarters-hit, text: Tonight has not made them fonder of uniforms., edge: -1}
        check: {score: follow-me, vs: 10}
        success: {text: "{actor says} a name, and what that person was like in the mornings. Somebody moves up on the bench.", set: widows-won}
        failure: {text: "It comes out sounding like a poster, and they have seen the poster."}
    things:
      tallies: {words: [board, tally, brass], text: "You take one going down and hang it back coming up. That is the whole safety system."}
      widows: {words: [widow], text: "The youngest is nineteen. She is knitting something that she began before."}

  garage:
    slot: lead
    way: Find the drivers
    hint: They go everywhere at night. They want a gun more than a speech.
    title: Long wheelbase
    notes: "Given weapons, the drivers vote with them. Parked tankers help in the fight instead."
    text:
      case:
        watered: >-
          The drivers live in their cabs and think that the strike is a holiday. They miss the overtime, though.
          All last year it was forty tankers a night, out to a private strip, cash in hand, and back loaded from
          the river. They never saw who paid. Their terms for going back are simple: something big to shoot with.
        twelfth: >-
          The drivers live in their cabs, and park well away from the air shaft. Every night there is a string
          down it, they say, with a can on the end: soup, and a comic. It comes up bitten through, and next night
          there is a new can. Their terms for going back are simple: something big to shoot with.
    clue: night-runs
    options:
      - do: Get them a Twin-50, off the books
        command: gun
        hint: Fleet has plenty, and will notice in the end.
        check: {score: good-thing, vs: 11}
        success: {text: "{actor has} {contact?} report one lost in transit, just here. They have it on a lorry before the parachute is down.", set: drivers-armed, remember: fleet-trouble}
        failure: {text: Stores will be happy to discuss it on Monday., tick: time}
      - do: Give them your own grenades
        command: grenades
        when: grenades >= 3
        hint: Certain. You will miss them.
        text: They hang them from their mirrors. It is not a Twin-50, but it is the first thing anyone has given them.
        effect: {grenades: -3}
        set: drivers-armed
      - do: Have them park across the lorry park
        command: park
        hint: A wall of tankers, for when the bugs come. It wins no votes.
        text: They do it in one movement, backwards, with an inch between bumpers, to show you.
        set: lorries-parked
    things:
      cabs: {words: [lorries, tankers, cab], text: "Each has curtains and a name. The nearest is DOREEN II. You do not ask."}
      drivers: They are playing cards for each other's back pay.

  two-in-the-morning:
    slot: middle
    title: The night shift
    notes: "$Name flees as bugs surface. Afterwards a photograph sways the meeting; capping the sump earns a union card."
    say: [{when: complaints-read, text: "The sump was their third complaint. Because you stopped to read it, you are not standing on the lid."}, {when: rifles-slung, text: "You came in with rifles slung, and so a picket is willing to hold a lamp at the window for you."}, {when: coffee, text: "A greaser is awake on a pinch of the coffee that you brought. It is his shout that gets you clear of the lid."}]
    text:
      - when: handle-taken
        text: >-
          With no handle to start the pump, somebody has gone in and is beating time on the pipe with a spanner.
          You come through the window as the spanner drops. A figure goes off $exit, and the sump lid goes up
          to the ceiling with $enemy underneath it.
      - >-
          You are passing Number Four when it coughs and starts. You go in by the window. A figure is already
          making off $exit, and you would follow, but the sump lid goes up to the ceiling with $enemy
          underneath it.
    fight:
      aim: Keep them in the pump room
      bugs: {spend: light}
      prisoners: never
      room: 1
      turns: [{text: "The drain in the corner starts to rattle.", brings: leaper}]
      ground:
        steam: {name: a steam line, use: blast, power: 90, do: shoot off the steam cock, text: The room smells of boiled crab.}
        gantry: {name: the gantry, use: height, do: get up on the gantry, text: "A notice says that hard hats must be worn. You are in order."}
    won:
      text:
        case:
          manager: On the floor is a glove, of thin grey kid. Nobody ever turned a valve in that. The noise has brought half the depot to the door.
          firebrand: On the floor is a mitten, one of the red ones knitted for the picket. The noise has brought half the depot to the door.
      clue: dropped-glove
      options:
        - do: Drag a carcass out and photograph it
          command: photograph
          hint: Proof that it was never rumour, for the meeting and the provosts.
          text: You pose it beside the notice that says there are no bugs at $target, with today's paper.
          set: photograph
        - do: Cap the sump with the hands helping
          command: cap
          hint: Slow. Fewer will come up next time, and working beside you counts as dues.
          text: [{when: union-card, text: "It takes nine tons of concrete. Somebody writes your name in it, with Member after."}, "It takes nine tons of concrete. Somebody writes your name in it, and somebody else on a union card."]
          set: [sump-capped, union-card]
          tick: time
    fled: {text: "You get out and hold the shutters closed until they lose interest. Everybody sees you do it.", set: seen-running}
    things:
      lid: {words: [sump], text: "It weighs half a ton, and is stuck in the roof."}
      pipe: {words: [pump, spanner], text: "Three beats and a rest. From below, three beats and a rest."}

  warrant:
    slot: twist
    when: quota
    title: Three, to be going on with
    notes: "Three will hang regardless. A flaw in the warrant, or burnt minutes, could prevent it."
    text:
      case:
        watered: >-
          The depot teleprinter wakes up. Still on the roll is a query that somebody sent last week, unsigned:
          is a stock audit cancelled if the site is destroyed by the enemy? Under it comes the provosts' warrant.
          It is for three ringleaders, names to be filled in on arrival. It says nothing about whether the strike
          is over. The rope has been charged for.
        twelfth: >-
          The depot teleprinter wakes up. Still on the roll is a query that somebody sent last week, unsigned:
          how long can a boy of seventeen live underground, given air? Under it comes the provosts' warrant.
          It is for three ringleaders, names to be filled in on arrival. It says nothing about whether the strike
          is over. The rope has been charged for.
    clue: cable
    options:
      - do: Go through the warrant for a flaw
        command: flaw
        hint: There is always a clause. Finding it may take all night.
        check: {score: learned, vs: 15}
        success: {text: "It applies to civilians. Anyone sworn in as a gun crew is a soldier, and {actor knows} the oath.", set: loophole}
        failure: {text: It has been drafted by somebody who enjoyed it., tick: time}
      - do: Get the committee to burn its minutes
        command: minutes
        hint: No minutes, no ringleaders. It will take a long time to agree.
        text: "{steward?} feeds them in a page at a time, and then starts to make a note of having done so."
        set: minutes-burned
        tick: time
    things:
      warrant: {words: [paper, roll], text: "Three dotted lines. They are quite short, so long names will be a nuisance."}
      teleprinter: {words: [query], text: "Head office has replied to the query with a price list."}

  idle-main:
    slot: twist
    when: in-the-main
    title: Something in the pipe
    notes: "Bugs nest in the main. They can mark the place, or load the pipe scraper."
    text:
      case:
        watered: >-
          In the valve house you find the carbon of a cable, unsigned, asking whether a stock audit is cancelled
          if the site is destroyed by the enemy. You lean on the main to read it, and the main is warm. It is six
          feet wide, has stood idle for three weeks, and is breathing. If you win the vote, the pumps will push
          all that out among the people you have persuaded.
        twelfth: >-
          In the valve house you find the carbon of a cable, unsigned, asking how long a boy of seventeen can live
          underground, given air. You lean on the main to read it, and the main is warm. It is six feet wide, has
          stood idle for three weeks, and is breathing. If you win the vote, the pumps will push all that out
          among the people you have persuaded.
    clue: cable
    options:
      - do: Tap along it to find the nest
        command: tap
        hint: You would know which valves to shut. Tap too hard and it taps back.
        check: {score: bug-hole, vs: 15}
        success: {text: "Ring, ring, ring, thud. {actor chalks} a mark on each side of it.", set: nest-marked}
        failure: {text: "A spike comes out through the steel, and a little way through {actor}.", effect: {who: actor, hurt: 1D}}
      - do: Load the pipe scraper with blasting caps
        command: scraper
        hint: Slow. It is a steel plug as big as a bull, and the pumps will drive it.
        text: The hands call it the Pig. It takes eight of you to get it into the breech, and one to paint on the eyes.
        set: pig-loaded
        tick: time
    things:
      main: {words: [pipe], text: "The rivets go in and out, very slightly."}
      carbon: {words: [cable], text: "Head office has replied with a price list."}

  picket-line:
    slot: finale
    title: The picket line
    notes: "Bugs surface among the voters. Running loses the depot."
    goal: Save the picket, and win the vote
    text: >-
      At ten to five, with everybody crossing the yard to vote, $enemy comes up through the lorry park. The
      $locals turn to face it with shovels. It seems a good moment to show what the Federation is for.
    also:
      - {when: picket-drilled, text: "The picket you drilled takes the left, shovels low, and nothing gets by on that side."}
      - {when: lorries-parked, text: "The wall of tankers leaves the bugs one way in, a long way from you.", edge: 1}
      - {when: holes-mapped, text: "They come out under the weighbridge, where your sights are already set.", edge: 1}
      - {when: flame-rigged, text: "Somebody has got to the foam cannon that you rigged, and sets fire to the front rank.", edge: 1}
      - {when: sump-capped, text: "Behind you something butts at nine tons of new concrete, and gives up."}
    fight:
      aim: Save the picket
      bugs:
        - {spend: medium}
        - {kind: warrior, round: 2, when: not picket-drilled}
        - {kind: mole, round: 2, when: not sump-capped}
      hold: 4
      room: 1
      ground:
        bowser: {name: an empty bowser, use: blast, power: 100, do: put a round in the bowser, text: It is the empty ones that go off.}
        benches: {name: a stack of benches, use: block, do: tip the benches over, text: "The meeting will have to stand."}
    fled: {to: overrun}
    to: point-of-order
    things:
      shovels: {words: [picket], text: "They have been sharpened. It has been a long three weeks."}
      yard: {words: [park, concrete], text: "It is coming up in slabs, like toffee."}

  point-of-order:
    title: A point of order
    notes: "Only members may speak. They need a card, a clause or a fist fight."
    text: >-
      They thank you, and go back on strike. The meeting is in the biggest shed, with {steward?} in the chair
      and $name by the door, one wrist tucked out of sight. Only members may speak. The rule is explained by
      {stoker?}, who is holding a valve key like a teaspoon.
    options:
      - do: Show your union card
        command: card
        when: union-card
        hint: You earned it tonight.
        text: It is passed along the front row and held up to the light. The chair recognises you.
        edge: 1
      - do: Find a way round the rule book
        command: rulebook
        hint: There is always a clause. Otherwise you will have to heckle.
        check: {score: learned, vs: 14}
        success: {text: "Anyone who has cleared the yard is staff. {actor points} to the yard."}
        failure: {text: That clause was amended on Tuesday. You will be shouting from the back., edge: -1}
      - do: Take the floor from {stoker?}
        command: floor
        hint: Anyone who has been properly hit is allowed to say a few words afterwards.
        check: {score: knock-me-down, vs: 15}
        success: {text: "{stoker?} gets up beaming, and seconds you.", edge: 1}
        failure: {text: "{actor is} propped on a crate and given a minute.", effect: {who: actor, hurt: 1D}}
    to: the-motion
    things:
      shed: {words: [meeting, faces], text: "Pump hands on the left, drivers on the right, widows in front."}

  the-motion:
    title: The motion
    notes: "The vote. They can expose $name, draw a confession, or call on the night's friends."
    goal: Win the vote
    text: >-
      {steward?} puts it simply. When the pump runs, the bugs come. Somebody keeps running it. They have buried
      eleven people, and the Federation has sent a leaflet. Why should they turn the valves?
    also:
      - {when: loudhailer, text: The provosts' loudhailer has not improved the mood., edge: -1}
      - {when: seen-running, text: Somebody asks if you will be holding the shutters closed again., edge: -1}
      - {when: families-moved, text: "Their children are asleep on the tank tops, where you put them, and they know it.", edge: 1}
      - {when: quarters-hit and not families-moved, text: "Two places on the front bench have been left for the fitter and his wife."}
      - {when: photograph, text: "Your photograph is going along the benches. It is the first time that anyone in uniform has agreed with them.", edge: 1}
    options:
      - do: Name $name to the meeting
        command: name
        when: proved-who
        hint: Have that wrist held up. It ends the night visits, and they will not be gentle.
        check: {score: do-you-get-me, vs: $fair, dice: 1}
        success: {text: "{actor asks} $name to raise both hands. The bandage is black with pump oil. It takes the whole squad to get {$villain?.them} to the lamp room alive, and when you come back the vote is over.", set: exposed, tie: $villain hates you, to: carried}
        failure: {text: Half the shed believes you. It is the half that always said so.}
      - do: {case: {watered: Offer $name a way to own up, twelfth: Tell $name who is knocking}}
        command: appeal
        when: proved-who and proved-why
        hint: {case: {watered: "Tank Nine is still good. Name it, and the rest can be put down to the bugs.", twelfth: "Nobody lives five weeks down there, and bugs can copy a knock. Say it kindly, and let the rest be said for you."}}
        check: {score: follow-me, vs: $fair, dice: 2}
        success:
          text:
            case:
              watered: $Name stands up and says it all, with the figures, and the testing gang, and that there is real fuel in Nine. It is so long since anyone here was told the truth that they vote for it.
              twelfth: '"They copy things," {actor says}. "It was never him." $Name stands up and tries to tell the meeting, and gets as far as the boy''s name. The widows go and stand round. Then, one at a time, the hands go up.'
          set: confessed
          tie: $villain owes you
          to: carried
        failure: {text: $Name looks at you with no expression at all. The moment goes by.}
      - do: Tell the pump hands about the cracked bearing
        command: bearing
        when: cure-known
        hint: Whoever runs it now, it will not sing.
        check: {score: learned, vs: $fair}
        success: {text: "{actor holds} up the other sock. Eleven people, for a ten-credit part. They are so angry that they vote to go and fit it.", to: carried}
        failure: {text: "They dispute the diagnosis, among themselves, with diagrams."}
      - do: Ask your friends in the hall to speak
        command: friends
        when: widows-won or drivers-armed or wounded-flown
        hint: You did something for these people tonight.
        first:
          - {when: widows-won, text: The eldest widow gets to her feet. She says that you came and sat down.}
          - {when: drivers-armed, text: "The drivers stand up in a body, clanking with what you gave them."}
          - {text: "The nurse stands up and says where six of her patients are now, and what got them there."}
        check: {score: follow-me, vs: $fair, dice: 2}
        success: {text: "{actor has} the sense to add nothing. The hands go up.", to: carried}
        failure: {text: "{actor adds} a few words. About half the hands go up."}
      - do: Tell them who the fuel is for
        command: speech
        hint: The boats that fetch the wounded. It happens to be true.
        also: {when: complaints-read, text: "You begin with their six complaints, by heart, with the dates.", edge: 1}
        check: {score: follow-me, vs: $hard, dice: 2}
        success: {text: "{actor has} no gift for speeches, which helps. The hands go up.", to: carried}
        failure: {text: About half the hands go up.}
    to: tied-vote
    things:
      minutes: {words: [chair, table], text: 'The last entry is "Interruption (bugs)".'}

  tied-vote:
    title: A hundred and fifty each
    notes: "Standing a shift alone breaks the tie, and uses their only second chance."
    set: last-chance
    text: It is a tie, and the chair does not vote. Outside, the provosts' boat is putting its wheels down.
    options:
      - do: Stand the first shift at Number Four, alone
        command: shift
        hint: One of you, with the door open, where they can all see.
        check: {score: nerves, vs: $hard}
        success: {text: "Things scrape under the floor. {actor wipes} the gauge and {actor:asks} who is on next. A hand goes up.", to: carried}
        failure: {text: "They see how {actor's} hands are shaking.", to: order-restored}
      - do: Get them away before the provosts are out
        command: evacuate
        hint: No fuel, and no hangings.
        to: nobody-home
      - do: Open the valves yourselves
        command: valves
        hint: Fleet gets some fuel. The provosts get the committee.
        to: blackleg

  carried:
    also: {when: watered, text: "Of the twelve tanks, only Nine turns out to hold fuel. It will be enough for the ambulance boats."}
    to: {case: {quota: gallows, in-the-main: all-pumps}}

  gallows:
    title: Names to be filled in
    notes: "The provost major still wants three names, starting with {steward?}."
    goal: Send the provosts away empty
    text: >-
      The pumps are thumping when the provost major walks in. He is glad to hear that it is all settled. His
      men go on bolting the gallows together. He has a warrant for three, he explains, and he cannot take it
      back blank. He uncaps his pen and looks at {steward?}.
    options:
      - do: Swear in the whole depot as a gun crew
        command: swear
        when: loophole
        hint: The flaw you found. His warrant is for civilians.
        check: {score: do-you-get-me, vs: $fair, dice: 1}
        success: {text: "Three hundred right hands go up for the second time this morning. The major reads his warrant again, moving his lips.", to: settled}
        failure: {text: They want to vote on the wording., to: no-luck}
      - do: Give him three who are dead already
        command: dead
        when: certificates or minutes-burned
        hint: With the papers you arranged, nobody can say who led it.
        check: {score: good-thing, vs: $fair, dice: 1}
        success: {text: "{actor names} three of the eleven. The widows say that they were terrible agitators. The major ticks them off.", to: settled}
        failure: {text: He would like to see them stand on the trap., to: no-luck}
      - do: Show him the photograph
        command: photograph
        when: photograph
        hint: Six reports of bugs were stamped RUMOUR, by his own office.
        check: {score: nerves, vs: $fair}
        success: {text: "{actor mentions} that FedNet has not seen it yet, and {actor:waits}. He caps the pen.", to: settled}
        failure: {text: He says that it is clearly a dog., to: no-luck}
      - do: Fall in the squad in front of the gallows
        command: stand
        hint: He has forty men. It is a bluff, probably.
        check: {score: do-you-get-me, vs: $hard, dice: 1}
        success: {text: "{actor asks} if he has ever been to the front, and whether he would like it brought to him.", to: settled}
        failure: {text: He asks you to move a little to the left., to: no-luck}
    things:
      gallows: {words: [rope], text: "It folds flat, and has a carrying handle."}
  no-luck:
    first: {when: last-chance, to: blackleg}
    to: on-the-steps
  on-the-steps:
    title: On the steps
    notes: "If they have not had their second chance, one can take the noose instead."
    text: "{steward?} is on the second step, asking somebody to see that the cat is fed. The hand on every valve in the depot is waiting to see what you do."
    options:
      - do: Go up and put your own head in it
        command: noose
        hint: Let him explain hanging the Mobile Infantry.
        also: {when: confessed, text: "$Name goes up beside you, unasked.", edge: 1}
        check: {score: nerves, vs: $hard}
        success: {text: "{actor spells} the name for him. The pumps stop, one by one. After a long minute he discovers a misprint.", to: settled}
        failure: {text: "{actor is} lifted down by four men, like a drunk.", to: blackleg}
      - do: Shout to everybody to run
        command: scatter
        hint: They will live, and there will be nobody to work the pumps.
        to: nobody-home

  all-pumps:
    title: Full pressure
    notes: "The pumps are pushing the nest out at the day shift."
    goal: Clear the main
    text: >-
      They go to their places singing, and the pumps take hold. All down the great main the rivets begin
      to squeak. What you felt breathing in there is being pushed towards the open end, where the day shift
      is standing with the hoses.
    options:
      - do: Fire the Pig
        command: pig
        when: pig-loaded
        hint: The scraper you loaded. It must go at the top of the stroke.
        check: {score: nerves, vs: $fair}
        success: {text: "{actor pulls} the pin. It goes down the pipe like a train, and it rains legs on $ground for a minute.", to: settled}
        failure: {text: It goes off in the breech., to: main-bursts}
      - do: Shut the valves at your chalk marks
        command: marks
        when: nest-marked
        hint: Trap the nest between them, and let the pressure do the rest.
        check: {score: big-and-dumb, vs: $fair, dice: 1}
        success: {text: "{actor spins} the second wheel home. The needle climbs, and the knocking stops.", to: settled}
        failure: {text: There is a leg in the valve., to: main-bursts}
      - do: Turn the foam cannon on the outlet
        command: cannon
        when: flame-rigged
        hint: The one you rigged to throw fuel. Mind the tanks.
        check: {score: fire-at-will, vs: $fair}
        success: {text: "{actor lights} the flare. They come out cooked, at forty a minute.", to: settled}
        failure: {text: The flare falls off., to: main-bursts}
      - do: Point the oxygen bottle up the pipe
        command: oxygen
        when: oxygen
        hint: The nurse's spare. Knock the valve off, and duck.
        check: {score: knock-me-down, vs: $fair}
        success: {text: "{actor swings} the hammer. A quarter of a mile away, the main lights up like a vein.", to: settled}
        failure: {text: It goes round the yard twice instead., to: main-bursts}
      - do: Post a charge in at the open end
        command: charge
        hint: Against the wind, with them coming.
        check: {score: fire-in-the-hole, vs: $hard}
        success: {text: "{actor bowls} it up the pipe. The main coughs, and runs clear.", to: settled}
        failure: {text: It is blown straight back out., effect: {who: actor, hurt: 3}, to: main-bursts}
    things:
      rivets: {words: [main, pipe], text: "One has just gone past your ear."}
  main-bursts:
    first: {when: last-chance and fence-gap, to: nobody-home}
    also: {when: last-chance and not fence-gap, to: overrun}
    to: end-cap
  end-cap:
    title: The end cap
    notes: "A four-ton cap could still close the main."
    text: The first heads are out. The steel cap for the main is hanging from its crane, four tons of it, a yard out of line.
    options:
      - do: Swing it home by hand
        command: swing
        hint: If it misses, there will be no time to run.
        also: {when: confessed or union-card, text: "You do not have to ask. There are twenty pairs of hands on the chain.", edge: 1}
        check: {score: big-and-dumb, vs: $hard, dice: 1}
        success: {text: "It shuts like a safe, and {stoker?} does up the bolts with finger and thumb.", to: settled}
        failure: {text: It swings back., to: overrun}
      - do: Get everybody out
        command: out
        hint: The depot is lost, and the people are not.
        to: nobody-home

  settled:
    tie: steward trusts you
    remember: colony-saved
    first: {when: confessed, to: matters-arising}
    to: normal-working
  normal-working:
    title: Normal working
    notes: "The fuel flows, and nobody hangs."
    ending: success
    text: >-
      The provosts' report asks about the strike, and {steward?} asks what strike, and you confirm that there
      are none in the Federation. The gallows is left behind. It makes a very fair gun tower.
    also:
      - {when: exposed, text: "$Name leaves $planet in the back of a mail boat, under some sacks, and does not thank you for them."}
      - {when: not exposed, text: "Nothing is ever proved against $name. But Number Four is bricked up, and at two each morning somebody goes and stands by the wall."}
  matters-arising:
    title: Matters arising
    notes: "The fuel flows, and $name makes amends."
    ending: success
    text:
      case:
        watered: >-
          The ambulance boats fly that afternoon. Eleven tanks of fuel are written off as drunk by the enemy.
          The hands keep $name out of the provosts' report, and deal with it themselves: the bottom rate, on
          the sump, with the pay going to the widows. It will take ninety years.
        twelfth: >-
          The ambulance boats fly that afternoon. On Sunday the whole depot opens the lower gallery, with you
          in front, and finds him quite near the door. It had been quick, five weeks ago. $Name hangs the
          twelfth tally back on the IN side of the board, and sleeps.
  nobody-home:
    title: Nobody home
    notes: "The strikers escape. Fleet gets nothing."
    ending: partial
    text:
      - {when: fence-gap, text: "Three hundred $locals leave by the children's hole behind the wash-house. The provosts surround $target and demand the surrender of a cat. The offensive is put back a month, and a number of people turn up on other worlds with other names."}
      - "They go over the fence and scatter across $ground, and most are not caught. The provosts are left with $target and a cat. The offensive is put back a month."
    remember: fleet-trouble
  blackleg:
    title: Essential services
    notes: "Some fuel flows. The provosts take three."
    ending: partial
    text: >-
      $Target gets up to a third of its flow, in silence. Fleet sends a case of beer. {steward?} is taken away
      by the provosts with two others, and asks you to see that the minutes are kept.
    tie: stoker hates you
    remember: fleet-favour
  order-restored:
    title: Order is restored
    notes: "The provosts end it their way."
    ending: failure
    text: >-
      You are shown out, and the provosts show themselves in. The end of the strike is on every channel at
      six. Afterwards nobody left at $target knows how to work the pumps, except $name.
  overrun:
    title: They told you
    notes: "The bugs take the depot."
    ending: failure
    text: >-
      By noon there is nothing at $target but the banner. An inquiry finds that the $locals should have
      reported the danger.
    remember: colony-lost
