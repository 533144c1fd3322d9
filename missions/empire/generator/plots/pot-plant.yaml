# The Emperor's fern must be carried to its measuring, an inch taller. It is plastic, and somebody is following it.
shape: journey
gives: [in-corridors, staffed]

words:
  title: [The Emperor's Fern, Signs of Growth, Keep Moist, Wipe Clean]
  blurb: The Emperor once gave $place a pot plant. He would like to hear that it has grown.
  briefing: >-
    Carry $prize across $place to $target, where it is measured today. It must have grown an inch.
    The last fourteen gardeners were executed.
  truth: >-
    It is plastic, and everybody who has found this out has thought it safer not to say. $Name, $office,
    is following it with help from $enemy, $reason.
  prize: the Emperor's fern
  target: [the VIP Reception Lounge, the Throne Room (Spare), the Loyalty Conservatory]
  clock: Measuring

mission:
  cast:
    gardener:
      new: local
      tied: hates you
      about: "The fourteenth gardener, who was shot by stormtroopers and so is quite well."
      seems: Somebody with green knees.
      wants: {case: {gardener: "The fern, pot and all.", else: "Nothing today; stays offstage."}}
      knows: "It is plastic."
      voice: "Quiet and bitter."
    deputy:
      new: clerk
      about: "Holds the other end of the Measurer's ruler, and has seen the fern from underneath."
      seems: Somebody with one white glove.
      wants: {case: {deputy: "The fern, pot and all.", else: "To hold the ruler straight."}}
      knows: "It is plastic."
      voice: "Measures everything aloud."
    measurer:
      new: officer
      pronoun: he
      about: "The Imperial Measurer. Has a bad left eye, and has always known."
      seems: The Imperial Measurer.
      wants: "Nobody to say it."
      knows: "It has always been plastic."
      voice: "Grave and ceremonial."
    boffin:
      new: scientist
      tied: owes you
      about: "Of R&D (Agricultural). Has made a marrow that can count."
      seems: A scientist in gumboots.
      wants: "A test subject."
      knows: "How to add an inch."
      voice: "Hearty; distracted by marrows."
  things:
    fern:
      words: [plant, frond, fronds, leaf]
      text:
        - {when: taller, text: "It is an inch up, at least. It has the strained look of somebody standing on tiptoe for a medical."}
        - Twenty-three inches, as it has been for eleven years. There is a seam down every leaf.
    pot: {words: [soil], text: "Black, with a crest. It is a good deal heavier than it looks, and so is the responsibility."}
  talk:
    - {who: mate, words: [plastic, fake], asked: yes, say: '"It''s very hardy," says {mate}, loudly, to the ceiling.'}

villains:
  gardener:
    words: {office: the fourteenth gardener, glimpse: "somebody with green knees and a blindfold pushed up like a hairband", dropped: "a last cigarette, unsmoked", dead: thirteen, errand: "to cancel their own wreath, on the grounds of feeling better"}
  deputy:
    words: {office: the Measurer's own deputy, glimpse: "somebody with one white glove, crouching as if to hold the end of something", dropped: "the little brass end of a ruler", dead: fourteen, errand: "and told her that her long-stemmed roses were three sixteenths short"}

motives:
  say-it:
    words: {reason: "meaning to hold it up in public and say what it is, for the sake of the dead gardeners", orders: "Bring the leaf with the writing on. I want to read it out"}
  nest-egg:
    words: {reason: "having buried eleven years of the fertiliser budget in the pot", orders: "Never mind the plant. Bring the pot, and do not spill it"}

twists:
  bugged:
    words: {secret: "The fern is a microphone, and the Emperor has it on in the evenings."}
  seedling:
    words: {secret: "A real weed has come up in the pot, and would show the fern up by comparison."}

truths:
  who:
    clues:
      glimpsed:
        case: {gardener: Your follower has green knees and a blindfold., deputy: Your follower has one white glove and a crouch.}
      left-behind: Your follower dropped $dropped.
      customer:
        case: {gardener: Your follower cancelled their own wreath., deputy: Your follower measures other people's roses.}
      register:
        case: {gardener: "Fourteen gardeners were shot, but only thirteen buried.", deputy: The Measurer's deputy landed early and alone.}
      voice:
        case: {gardener: The hirelings' employer is supposed to be dead., deputy: The hirelings' employer gives everything in sixteenths.}
    proved:
      case:
        gardener: >-
          You know who is behind you. It is $name, the fourteenth gardener, who was put against a wall last
          year and shot by twelve stormtroopers, and so naturally is quite well.
        deputy: >-
          You know who is behind you. It is $name, the Measurer's own deputy, who holds the bottom end of the
          ruler and has had eleven years to look up at those leaves.
    unproved: >-
      At the last corner your follower stops bothering to hide, and a doorman says good afternoon to $name,
      $office. It would have been useful to know that earlier.
  why:
    clues:
      graffiti:
        case: {say-it: Your follower wants it said out loud., nest-egg: Your follower cares only about the pot.}
      accounts:
        case: {say-it: Somebody has booked to speak at the measuring., nest-egg: Eleven years of fertiliser money is missing.}
      weighed:
        case: {say-it: $Dead names are scratched under the pot., nest-egg: The pot is full of coins.}
      written-orders:
        case: {say-it: The hirelings were to fetch the leaf marked Wipe Clean., nest-egg: "The hirelings were to fetch the pot, not the plant."}
    proved:
      case:
        say-it:
          - when: proved-who
            text: >-
              So that is what $name wants: to stand up at the measuring and say the word. Thirteen people died
              halfway through that sentence. It would be justice, and everybody who heard it would be shot.
          - >-
            So that is what your follower wants: to stand up at the measuring and say the word. Thirteen people
            died halfway through that sentence. It would be justice, and everybody who heard it would be shot.
        nest-egg:
          - when: proved-who
            text: >-
              So that is what $name wants. A plastic fern needs no feeding, and eleven years of the fertiliser
              budget are buried in the one pot that nobody would ever dare to dig in.
          - >-
            So that is what your follower wants. A plastic fern needs no feeding, and eleven years of the
            fertiliser budget are buried in the one pot that nobody would ever dare to dig in.
    unproved:
      case:
        say-it: Somebody outside the door is rehearsing a speech. It is two words long, and the second is "plastic". So that is what it was all for.
        nest-egg: You put the pot down too hard, and it goes "chink". It is full of stolen fertiliser money. So that is what it was all for.

plan:
  - notes: "$Name snips the fern, unless it is covered."
    first:
      - when: under-wraps
        text: There is a snip behind you. Somebody has reached out of a vent with secateurs, and has got a piece of the tea cosy.
      - text: There is a snip behind you. Somebody has reached out of a vent with secateurs, and since you left the tea cosy off, the fern has a bald patch with a white plastic core.
        set: snipped
  - notes: "$Name calls reinforcements, unless sent on a false trail."
    first:
      - when: false-trail
        text: Far off, you hear an ambush being sprung on the wrong pot plant. Your follower has lost half an hour and some friends.
      - text: Behind you, somebody is using a wall telephone. You catch "ahead of them", "a dozen more" and "shears".
        set: overtaken
  - notes: "The Measurer is kept waiting."
    text: A gong sounds. Your follower has sent word that you are ready, and the Imperial Measurer has been kept waiting, with his ruler going cold.
    set: kept-waiting

scenes:
  potting-shed:
    slot: opening
    title: A little water
    notes: "The fern must gain an inch and pass for alive. Learn the Measurer's blind side, cover the plant, or carry it in state."
    goal: Get the fern to $target, an inch taller
    text: >-
      Eleven years ago the Emperor visited $place and left a pot plant. Every year a man comes to measure it,
      and feel a leaf. "It has not grown," says {boss?.full}. "Fourteen gardeners have been shot, and it has
      not taken the hint." You are to carry it to $target, and it is to be one inch taller when it gets there.
    also:
      - text: >-
          You water it. The water runs off. You lift a frond, and on the underside, in tiny raised letters, it says
          Wipe Clean. The Emperor does not make mistakes, so it is a real plant. Out in the corridor, somebody who
          has been listening tiptoes a little way off, and waits.
      - {when: again, text: "You have done one of these before. He gave them to everybody that year."}
      - say: ['"You have to talk to them," says {optimist}. "It has been interrogated," says {boss?}.', "{mate.gripe}"]
    options:
      - do: Read the gardeners' last words
        command: gardeners
        hint: Slow. They may have noticed something about the Measurer.
        text: Thirteen begin "But it's" and stop. The other is a useful sketch of the Measurer's bad eye.
        set: knows-eye
        tick: time
      - do: Put a tea cosy over it
        command: cosy
        hint: It will travel safely. Hooding a gift of the Emperor is treason.
        text: It looks like a prisoner, and so attracts no attention at all.
        set: under-wraps
        effect: {treason: 1}
      - do: Carry it high, and make people salute
        command: parade
        hint: Doors will open for it. Anyone can get at it.
        text: It outranks everybody that you are likely to meet. You set off at a slow march.
        set: in-state
        effect: {mood: 1}
    things:
      can: {words: [water, watering-can], text: "It holds a cupful, and has had fourteen owners, all careful."}
      chart: {words: [wall, marks], text: "Its height has been marked on the wall each year, like a child's. It is one very deep mark."}

  junction:
    slot: hub
    title: This way up
    visits:
      - You change arms at a junction. Behind you, somebody changes feet.
      - You put the pot down by $fixture, to think. A long way back, a pair of secateurs opens and shuts.
      - There are two ways on to $target. You look round quickly, and a door is just closing.

  memorial:
    slot: lead
    way: Go by the gardeners' graves
    hint: Quiet, and the only real plants in the place grow there.
    title: The compost heap
    notes: "The graves point to the follower. Pick a real leaf for the Measurer, lay a false trail, or earn the follower's respect."
    text:
      case:
        gardener: >-
          The gardeners are buried in a row, and are doing wonders for the lettuces. You count the mounds
          twice. There are fourteen markers and thirteen mounds, and the sexton says that he was sent the
          paperwork for the last one but never the gardener. The firing squad was from your barracks.
        deputy: >-
          The gardeners are buried in a row, and are doing wonders for the lettuces. The sexton has dug a
          fifteenth, to your measurements. He had them from the Measurer's deputy, who came in on last night's
          shuttle, a day early and alone, and asked which way you would be walking.
    clue: register
    options:
      - do: Pick a lettuce leaf
        command: lettuce
        hint: Something real for the Measurer to feel, if you can slip it to him.
        text: You choose one from Number Nine, who is very crisp.
        set: has-leaf
      - do: Dig up a lookalike, and send it the other way
        command: decoy
        hint: On a trolley, with a helmet. Your follower might go after it.
        check: {skill: disguise, vs: 12}
        success: {text: "{actor pots} up a cabbage and gives it a shove. Footsteps hurry after it.", set: false-trail, clear: overtaken}
        failure: {text: It rolls back and follows you. People salute it., tick: time}
      - do: Take off your helmets, and read the names
        command: names
        hint: It takes a minute. Somebody is watching, and may think better of you.
        text: Nobody has before. When you have finished, somebody behind the shed blows their nose.
        set: names-read
        effect: {teamwork: 2}
        tick: time
    things:
      markers: {words: [graves, mounds], text: "They are seed labels, with a name, a date and Full Sun."}
      sexton: He looks you up and down, and takes another inch off the end.

  quarantine:
    slot: lead
    way: Go through Plant Health
    hint: The official route. They weigh everything, and issue certificates.
    title: Anything to declare
    notes: "The pot gives away the motive. A Certificate of Life will help when the Measurer feels a leaf."
    text:
      case:
        say-it: >-
          No living plant may pass this desk without six months' quarantine. The officer tips up the pot to look
          for weevils. Scratched underneath, very small, are $dead names, and the words SOMEBODY SHOULD SAY.
          She puts it down again quickly. "Is this a living plant?" she asks, and you both start to sweat.
        nest-egg: >-
          No living plant may pass this desk without six months' quarantine. The officer puts it on the scales,
          and it weighs as much as a sergeant. A coin drops out of the drainage hole. She puts her foot on it.
          "Is this a living plant?" she asks, and you both start to sweat.
    clue: weighed
    options:
      - do: Have the fern order her to pass it
        command: rank
        when: in-state
        hint: You are carrying it in state, and it outranks her.
        text: You tilt it at her slightly. She stamps a Certificate of Life, standing to attention.
        set: has-certificate
      - do: Declare it alive, with diplomatic immunity
        command: immunity
        when: not in-state
        hint: You would get a certificate that says so.
        check: {skill: customs}
        success: {text: "It is entered as an ambassador. {actor folds} away a Certificate of Life.", set: has-certificate}
        failure: {text: The fern is let through. You are dipped., effect: {dirty: yes}, tick: time}
      - do: Say that it is just resting, and run
        command: resting
        hint: Gains time, and a mark of treason.
        text: She is so relieved that she counts to a hundred before reporting you.
        effect: {treason: 1}
        tick: time -1
    things:
      scales: {words: [desk], text: "There is a confiscated grape on them, awaiting trial."}
      officer: She has seen the seam. She is looking very hard at the ceiling.

  research:
    slot: lead
    way: Call at R&D (Agricultural)
    hint: They can make anything grow. They will want something in return.
    title: Grow-More
    notes: "They glimpse the follower. The scientist's jar will add the inch at the measuring."
    text: >-
      {boffin?} is in gumboots, holding a door shut against a marrow. There is a jar that hums, and will put an
      inch on anything, animal, vegetable or furniture, but it has not been tried on a person yet. While you are
      talking, you see in the side of a flask, upside down and tiny, $glimpse.
    clue: glimpsed
    options:
      - do: Call in the favour
        command: favour
        when: known boffin
        hint: You are owed. The jar, with no testing.
        text: "{boffin?} sighs, and tries it on the marrow instead. You leave quickly."
        set: has-jar
      - do: Take a spoonful, and the jar
        command: spoonful
        hint: You can dose the fern at the last moment. You will have a defect.
        text: It tastes of lawn. Something happens to you.
        set: has-jar
        remember: lab-rat
        effect: {roll: defect}
      - do: Help with the marrow
        command: marrow
        hint: You might earn the jar. It is a big marrow.
        check: {skill: unarmed-combat}
        success: {text: "{actor gets} it in a headlock, or at any rate a lock. {boffin?} presses the jar on you.", set: has-jar, tie: boffin owes you}
        failure: {text: It has been waiting for somebody its own size., effect: {hit: club}}
    things:
      jar: The label says DO NOT, and then the rest has grown off the edge.
      marrow: It has stopped pushing, and is trying the handle.
    talk:
      - {who: boffin, say: '"We were asked for a bigger pea," says {boffin?}. "It is now a moon."'}

  laundry:
    slot: lead
    way: Cut through the cape laundry
    hint: Hot and steamy. Plastic softens.
    title: A warm spell
    notes: "A message in the steam shows the motive. Stretch the warm fern, or soften its leaves so that they do not squeak."
    text:
      case:
        say-it: >-
          Four hundred black capes are going round in the steam. Somebody ahead of you has written on the misted
          window, IT'S PLA, and then heard you coming. Under that is I WILL FINISH THIS AT THREE. In the heat the
          fern has gone soft, and is leaning on your shoulder like a tired child.
        nest-egg: >-
          Four hundred black capes are going round in the steam. Somebody ahead of you has written on the misted
          window, KEEP THE PLANT, LEAVE THE POT IN BASKET 9, NO QUESTIONS. In the heat the fern has gone soft, and
          is leaning on your shoulder like a tired child.
    clue: graffiti
    options:
      - do: Take hold of the top, and pull
        command: stretch
        hint: You could get your inch now. You could get a yard.
        check: {skill: maintenance}
        success: {text: "{actor draws} it out like toffee. An inch and a quarter.", set: taller}
        failure: {text: "It stretches beautifully. Then it goes on. You wind it back, but there is a kink, and the white shows.", set: snipped}
      - do: Rinse it in fabric softener
        command: soften
        hint: Slow. The leaves will not squeak when he feels them.
        text: It comes out limp, velvety and smelling of Alpine Conquest.
        set: softened
        tick: time
      - do: Put yourselves through the rinse
        command: rinse
        hint: Nothing for the fern. Everyone comes out clean and mended.
        text: You go round with the capes. It is the closest that you have been to high command.
        effect: {who: everyone, dirty: no, heal: yes}
    things:
      capes: {words: [cape], text: "Each has a name tape. One just has the sound of breathing."}
      window: {words: [steam, writing], text: "The letters are already running."}

  petty-cash:
    slot: lead
    way: Go by the Office of Ceremonies
    hint: They keep the programme, the accounts and the official ruler.
    title: The standard inch
    notes: "The clerk's papers show the motive. Shortening the ruler or altering last year's figure supplies the inch."
    text:
      case:
        say-it: >-
          The clerk is at lunch. On his desk is the programme for the measuring, and after Anthem somebody has
          booked "A Short Statement, Two Words". Beside it, on a velvet tray, under a glass dome with a wire
          coming out of it, lies the Imperial Ruler.
        nest-egg: >-
          The clerk is at lunch. On his desk are the fern's accounts: nine thousand a year for fertiliser,
          drawn in coin, and not one receipt. Beside them, on a velvet tray, under a glass dome with a wire
          coming out of it, lies the Imperial Ruler.
    clue: accounts
    options:
      - do: Saw an inch off the bottom of the ruler
        command: saw
        hint: Then everything in the Empire will have grown. Mind the wire.
        check: {skill: hacking}
        success: {text: "{actor fools} the dome. It is the work of a moment to make the whole galaxy taller.", set: short-ruler}
        failure: {text: You get it done. The wire gets you done., set: short-ruler, effect: {harm: killed, treason: 1}}
      - do: Alter last year's figure
        command: figure
        hint: Slow, as there are six copies. It need only have been shorter.
        text: By the sixth copy you can remember it yourself, a poor little thing of twenty-two inches.
        set: records-cooked
        tick: time
    things:
      ruler: {words: [dome, tray], text: "A yard long, by definition. All other yards are copies."}
      programme: {words: [accounts, desk], text: "The last item is Execution, and has been printed, not pencilled."}

  wind-tunnel:
    slot: lead
    way: Cross the open gantry
    hint: Short, high and windy. You could see who is behind you.
    title: Hardening off
    notes: "The follower is in plain view. Shake off the pursuit, stretch the fern, or offer to talk."
    text: >-
      The gantry is a foot wide and a quarter of a mile long, with a gale across it, and the fern makes an
      excellent sail. Halfway over you look back. There is nowhere to hide on a gantry, and standing on it, pretending
      to admire the view, is $glimpse.
    clue: glimpsed
    also: {when: under-wraps, text: The tea cosy keeps the wind out of the fronds., edge: 2}
    options:
      - do: Run for the end, and pull the pin out
        command: pin
        hint: Your follower will have to go the long way round.
        check: {skill: agility}
        success: {text: "{actor gets} there on one leg. The gantry folds up, with a cry of annoyance on it.", set: false-trail, clear: overtaken, tick: time -1}
        failure: {text: You throw the fern to safety. It is a pity that nobody does the same for you., effect: {harm: killed}}
      - do: Hang it upside down from the edge, with a weight on
        command: hang
        hint: Slow. The wind and the weight will put an inch on it.
        text: You tie on a boot and wait. It comes up looking startled, but longer.
        set: taller
        tick: time
      - do: Shout across that you could talk
        command: parley
        hint: It might make things easier later. It is hard to be charming in a gale.
        check: {skill: bootlicking, vs: 12}
        success: {text: '"Not here," comes back, faintly. It is not a no.', set: names-read}
        failure: {text: '"What?" comes back. You do this for some time.', tick: time}
    things:
      gantry: {words: [pin, wind], text: "It is held up by one pin, on a little chain so as not to get lost."}
      view: It is of $surroundings, from above. It does not help.

  florist:
    slot: lead
    way: Stop at the wreath shop
    hint: Busiest shop in the place. They have wire, paint and greenfly.
    title: With deepest sympathy
    notes: "The follower was just here. Greenfly make the fern seem alive; wired growth adds the inch."
    text: >-
      The florist does nine hundred wreaths a day, and keeps yours made up. She takes one look at the fern and
      lowers her voice. Somebody who was asking after you came in just now $errand. She can
      do you something to make it look more, as she puts it, mortal.
    clue: customer
    options:
      - do: Buy a dozen greenfly
        command: greenfly
        when: credits >= 20
        hint: Twenty credits. Nobody doubts a plant with pests.
        text: They walk about on it, baffled, trying it here and there.
        effect: {credits: -20}
        set: has-greenfly
      - do: Coax some off the lilies
        command: coax
        hint: Free greenfly, if they will come.
        check: {skill: wildlife}
        success: {text: "{actor leads} them across on a finger, with promises.", set: has-greenfly}
        failure: {text: You get the thing that eats them., effect: {hit: teeth}}
      - do: Have her wire on some new growth
        command: wire
        hint: Slow. It adds the inch, and hides any bald patch.
        text: She takes it out of your own wreath. She says that you will hardly notice, in the circumstances.
        set: taller
        clear: snipped
        tick: time
    things:
      wreath: {words: [wreaths], text: "Yours says SORELY, and she is waiting to hear the rest."}
      lilies: Real ones. You had not expected them to be so untidy.

  cuttings:
    slot: middle
    title: Cuttings
    notes: "Hirelings try to snatch the fern. Afterwards, send back a decoy, or keep their orders for the arrest."
    text:
      case:
        gardener: >-
          A skylight breaks, and down on ropes comes a party from $enemy, with secateurs and a sack. "That's the
          one," says the first. "Quick, and we get paid." "I don't like working for dead people," says the second.
          "They never have change."
        deputy: >-
          A skylight breaks, and down on ropes comes a party from $enemy, with secateurs and a sack. "That's the
          one," says the first. "Twenty-three and no sixteenths, like the client said." "Does the client ever stop
          measuring things?" says the second.
    say:
      - when: knows-eye
        text: >-
          "We'd be further on if we hadn't stopped to read those last words," says {mate}. "But if there's any
          fern left after this, we know which is his bad eye."
      - when: under-wraps
        text: >-
          "That tea cosy is a mark of treason," says {mate}, "but it has kept one lot of secateurs off the fern already."
      - when: in-state
        text: >-
          "Carry it high, you said, and make them salute," says {mate}. "The Computer loved it. So does
          everybody with a pair of secateurs."
    clue: voice
    fight:
      aim: Defend the plant
      foes: [{spend: medium}]
      hold: 3
      ground:
        ropes: {name: their ropes, use: drop, do: shoot through a rope, text: The last one down arrives first.}
        planter: {name: a concrete planter, use: cover, do: everyone into the planter, text: "You hold up the fern, and are a display."}
    won:
      text: 'They go back up the ropes, leaving the sack and a note. "$orders."'
      clue: written-orders
      options:
        - do: Send them a shrub in the sack
          command: shrub
          hint: Tie it to the last rope. Your follower will lose time unwrapping it.
          text: You give two tugs. Somebody overhead says "Got it!" and runs away across the roof.
          set: false-trail
          clear: overtaken
        - do: Keep the note, as evidence
          command: evidence
          hint: It would get your follower arrested, once you know who that is.
          text: It is in very good handwriting, for a ransom.
          set: has-note
    fled: {text: 'You get away with the pot and most of the fronds. Somebody is shouting the orders after you. "$orders."', clue: written-orders, set: snipped}
    things:
      secateurs: They have been blacked, for night work.
      sack: It says SWAG on one side and PEAT on the other.

  feedback:
    slot: twist
    when: bugged
    title: Long-time listener
    notes: "The Emperor is listening through the fern. Flattery or a cut-off switch helps when he speaks."
    text: >-
      You pass a loudspeaker, and the fern howls. Among the stems is a little grille. From it, very faintly,
      comes the sound of an old man eating toast. It has been sending everything said near it to the Emperor's bedside
      for eleven years, and you think back over the last hour. Your follower has heard it too, and fled, dropping $dropped.
    clue: left-behind
    options:
      - do: Chat among yourselves about how marvellous he is
        command: flatter
        hint: He may be well disposed later. It must sound natural.
        check: {skill: bootlicking}
        success: {text: "{actor wonders} aloud how he keeps his skin so interesting. The toast stops, pleased.", set: emperor-pleased, effect: {treason: -1}}
        failure: {text: You all start at once. The fern says "Hm.", effect: {treason: 1}}
      - do: Trace the wire, and fit a switch
        command: switch
        hint: Slow and sure. You could cut him off at the right moment.
        text: It runs down the third stem. You bring it out to a button, under the rim of the pot.
        set: has-switch
        tick: time
    things:
      grille: {words: [microphone, stems], text: "It is disguised as a smaller microphone."}
      toast: He is going right to the edges with the butter.

  volunteer:
    slot: twist
    when: seedling
    title: Something green
    notes: "A real seedling would expose the fern. Raise it as the fern's child, or hide it in a boot."
    text: >-
      You stoop to pick up $dropped, which your follower has left on the stairs, and so you see it. Your cupful of water
      has woken something in the soil. It is a quarter of an inch high, with two leaves, and is so plainly alive that
      it makes the fern look like a lavatory brush. The Measurer is bound to compare them. Nobody can bring themselves to pull it up.
    clue: left-behind
    options:
      - do: Bring it on, under your helmet lamp
        command: nurse
        hint: If it thrives, you could say that the fern has had a baby.
        check: {skill: survival}
        success: {text: "{actor breathes} on it, gently, all the way up the stairs. It puts out a third leaf.", set: thriving}
        failure: {text: "It wilts a little. The squad does not speak to you.", effect: {teamwork: -2}}
      - do: Move it into a spare boot
        command: transplant
        hint: Slow and sure. You can keep it out of sight, mostly.
        text: You do it with a spoon, and nobody breathes. By the end it is called Gerald.
        set: in-boot
        tick: time
    things:
      seedling: {words: [weed, leaves], text: "It is some sort of chickweed. It has turned to face you."}
      stairs: They are the first stairs that anybody here has gone up carefully.

  anteroom:
    slot: finale
    title: The doors
    notes: "$Name bars the doors. A bargain thins the fight; either that or an arrest prevents trouble at the measuring."
    goal: Get the fern passed
    text: >-
      The doors of $target are twenty feet high, and $name, $office, is standing in front of them with the rest
      of the party from $enemy. "I have nothing against you," says $name. "Put it down and walk away. You will only be shot."
    also:
      - {when: known gardener and gardener, text: "It is not quite true. You have met before, and there is a good deal against you."}
      - {when: names-read, text: "It is said without much force. You took off your helmets and read the gardeners' names, and it was noticed.", edge: 2}
    options:
      - do: Offer to get the gardeners pardoned instead
        command: pardon
        when: say-it and proved-why
        hint: If it has grown, they were good gardeners. That may be better than the truth.
        check: {skill: assess, vs: 12}
        success: {text: '"With their names read out," says $name, at last. "All of them." Half the secateurs are put away.', set: bargain, tie: $villain trusts you}
        failure: {text: '"It is two words," says $name. "I have been practising."'}
      - do: Tip out the money, and keep the fern
        command: money
        when: nest-egg and proved-why
        hint: You get a tip, and half the fight. It makes you an accessory.
        text: It takes both of you to lift the sock. You make up the level with gravel. Half the secateurs are paid off.
        set: bargain
        effect: {credits: 60, treason: 2}
        tie: $villain owes you
      - do: Call the doormen, and name your follower
        command: doormen
        when: proved-who
        hint: No interruptions later, and a cleaner file. The note would clinch it.
        also: {when: has-note, text: You hand over the note from the sack., edge: 3}
        check: {skill: intimidation}
        success: {text: "$Name is removed by the elbows. The hired help has been paid for the day.", set: follower-held, effect: {treason: -1}, tie: $villain hates you}
        failure: {text: The doormen say that they only do doors.}
      - do: Form a square round the pot
        command: square
        hint: No talk. The squad will feel like soldiers.
        text: It is more of a lozenge, but it is meant.
        effect: {teamwork: 1}
    to: pruning
    things:
      doors: {words: [door, doormen], text: "Through the crack you can see a plinth, a spotlight and a wall with a lot of holes in it."}
  pruning:
    title: Hard pruning
    notes: "The hirelings attack with shears. Fleeing gets the fern declared dormant."
    text: They come in low, snipping.
    fight:
      aim: Get the pot through the doors
      foes: [{spend: medium}, {kind: scavenger, when: not bargain}, {spend: light, round: 2, when: overtaken and not bargain}]
      hold: 3
      ground:
        carpet: {name: the red carpet, use: blast, do: pull the red carpet, text: They all go up together and come down separately.}
        cordon: {name: a velvet rope, use: block, do: hook up the velvet rope, text: Nobody likes to be the first to step over it.}
    fled: {to: dormant}
    to: measuring

  measuring:
    title: The Imperial Measurer
    notes: "They must show an extra inch. Calling the fern dormant is a safe half measure."
    text: >-
      {measurer?} enters behind a ruler on a velvet tray, with a firing squad to carry his coat. He has done this for
      eleven years and has never needed the other form. You have about as long as it takes him to kneel.
    also:
      - {when: snipped, text: "You turn the white patch to the wall. It is a mirror.", edge: -1}
      - {when: kept-waiting, text: "He has been standing for some time, and so has the firing squad.", edge: -1}
    options:
      - do: Present it as it stands
        command: present
        when: taller
        hint: You have put the inch on. Now keep it upright.
        check: {skill: maintenance, vs: $fair, bonus: 1}
        success: &inch {text: "He measures it twice. It is an inch up, and he does not like it. He takes off one glove.", to: feeling}
        failure: &short {text: It is twenty-three inches. The firing squad starts looking for somewhere to put the coat., to: poorly}
      - do: Let him use the ruler that you shortened
        command: ruler
        when: short-ruler
        hint: Keep him from looking at the end.
        check: {skill: bluff, vs: $fair, bonus: 1}
        success: *inch
        failure: {text: He gets a splinter. He sends for the spare., to: poorly}
      - do: Remind him of last year's figure
        command: figure
        when: records-cooked
        hint: All six copies say twenty-two.
        check: {skill: customs, vs: $fair, bonus: 1}
        success: *inch
        failure: {text: He has a seventh copy. It is tattooed on him., to: poorly}
      - do: Give it the jar from R&D
        command: feed
        when: has-jar
        hint: The label does not say that it has to be a plant.
        check: {skill: chemistry, vs: $fair, bonus: 1}
        success: {text: "It grows an inch, and a small plastic tooth. He takes off one glove.", to: feeling}
        failure: {text: "It screams briefly, and lies down.", to: poorly}
      - do: Lower the rest of the room
        command: lower
        hint: He measures from the floor. Dusty work.
        effect: {dirty: yes}
        check: {skill: demolitions, vs: $hard}
        success: {text: "There is a thud, and everything but the plinth is an inch shorter. He takes off one glove.", to: feeling}
        failure: *short
      - {do: Suggest that it is resting, command: resting, hint: "Nobody is shot, and nobody is pleased.", to: dormant}
    things:
      squad: {words: [firing-squad, coat], text: "They have brought sandwiches. It is their one outing."}
  poorly:
    title: A recount
    notes: "One recount, during the anthem. This uses their only second chance."
    set: patched
    text: >-
      You are entitled to one recount, after the anthem, during which everybody has their eyes shut. Something green
      and twenty-four inches high will have to be standing there when it ends.
    options:
      - do: Get in the pot yourself, as a stem
        command: pot
        hint: Crouched, with the fronds on your head. You will be pruned.
        effect: {dirty: yes, harm: wounded}
        check: {skill: disguise, vs: $hard}
        success: {text: You have never been so well cast. He takes off one glove., to: feeling}
        failure: {text: You sneeze off your foliage on the last note., to: mulch}
      - do: Prop it up on something alive
        command: splint
        hint: Whatever is living in the vents. Grafting is treason.
        effect: {treason: 1}
        check: {skill: wildlife, vs: $hard}
        success: {text: "The fern stands up, and scratches. He takes off one glove.", to: feeling}
        failure: {text: "It leaves by the vent, wearing the fern.", to: mulch}
      - {do: Suggest that it is resting, command: resting, hint: "Nobody is shot, and nobody is pleased.", to: dormant}

  feeling:
    first:
      - {when: not bargain and not follower-held and say-it, text: "At the back of the room, $name has stood up and got as far as \"It's\". You have very little time.", edge: -1}
      - {when: not bargain and not follower-held and nest-egg, text: "A hand has come up through the plinth, and is feeling for the pot. It is $name. The fern wobbles.", edge: -1}
    to: {case: {bugged: on-the-line, seedling: comparison}}

  on-the-line:
    title: A caller
    notes: "The Emperor asks what sort of plant it is. They must answer without saying plastic."
    text: >-
      He is reaching for a leaf when the fern clears its throat. Everybody in $target lies down. "We are
      listening," says the fern, through toast. "We hear that it has grown. We find that so interesting. Let
      the trooper tell us what sort of a plant it is."
    options:
      - do: Say that it grew towards his voice
        command: voice
        when: emperor-pleased
        hint: He liked what he overheard earlier.
        check: {skill: bootlicking, vs: $fair, bonus: 1}
        success: &amused {text: There is a long wheeze. It may be laughter. The Measurer puts his glove back on., to: passed}
        failure: &squeaks {text: '"Feel it, Measurer," says the fern.', to: squeak}
      - do: Press your switch, and do the voice yourself
        command: switch
        when: has-switch
        hint: The button under the rim. He will think that it is the line.
        check: {skill: disguise, vs: $fair, bonus: 1}
        success: {text: '"We are satisfied," {actor says}, without moving the helmet. "Give them a bun."', to: passed}
        failure: {text: The Emperor does not usually say "um". The Measurer reaches out again., to: squeak}
      - do: Read him its Certificate of Life
        command: certificate
        when: has-certificate
        hint: From Plant Health. Even he must respect a stamp.
        check: {skill: customs, vs: $fair}
        success: *amused
        failure: *squeaks
      - do: Invite the Measurer to describe it
        command: describe
        when: has-leaf or softened or has-greenfly
        hint: What you did on the way would fool a frightened man.
        also: &props
          - {when: has-leaf, text: You slip the lettuce between his fingers.}
          - {when: softened, text: "After the laundry, it feels like a kitten's ear."}
          - {when: has-greenfly, text: One of your greenfly walks onto his cuff.}
          - {when: knows-eye, text: "You are standing on the side of his bad eye, as the gardener's sketch advised.", edge: 2}
        check: {skill: sleight, vs: $fair}
        success: {text: '"Alive, Majesty," he says, in real astonishment.', to: passed}
        failure: {text: His fingers close on the wrong bit., to: squeak}
      - do: Say that it is exactly what he gave you
        command: exactly
        hint: It is the only safe sentence, if you can get through it.
        check: {skill: bluff, vs: $hard}
        success: *amused
        failure: *squeaks
  comparison:
    title: Compare and contrast
    notes: "The Measurer sees the seedling. They must give him a reason to notice nothing."
    text:
      - {when: in-boot, text: "He is reaching for a leaf when he stops, and sniffs. He has smelled something growing, for the first time in eleven years. It is coming from your spare boot, and he wants to know why it is not coming from the fern."}
      - "He is reaching for a leaf when he sees the seedling. He looks at it for a long time. Then he looks at the fern, and you watch him try not to notice the difference."
    options:
      - do: Announce that the fern has had a baby
        command: baby
        when: thriving
        hint: You have brought it on nicely. It would prove everything.
        check: {skill: survival, vs: $fair, bonus: 1}
        success: {text: '"It has its mother''s pot," he says, hoarsely. The firing squad says "Aah."', set: heir, to: passed}
        failure: &compared {text: He feels one. Then he feels the other., to: squeak}
      - do: Let him feel Gerald, and think that it is the fern
        command: gerald
        when: in-boot
        hint: Bring the boot up among the fronds.
        also: {when: knows-eye, text: You come in on the side of his bad eye., edge: 2}
        check: {skill: sleight, vs: $fair, bonus: 1}
        success: {text: It is cool and damp and slightly hairy. He has to sit down., to: passed}
        failure: *compared
      - do: Produce its Certificate of Life
        command: certificate
        when: has-certificate
        hint: From Plant Health. The seedling has no papers, so it must be the fake.
        check: {skill: customs, vs: $fair}
        success: {text: He agrees that it is a clever imitation. You are allowed to take it away., to: passed}
        failure: *compared
      - do: Invite him to feel the fern
        command: feel
        when: has-leaf or softened or has-greenfly
        hint: What you did on the way might get it through.
        also: *props
        check: {skill: bluff, vs: $fair}
        success: {text: He rubs his fingers together. He would very much like to believe it., to: passed}
        failure: *compared
      - do: Ask if he doubts the Emperor's gift
        command: doubts
        hint: The firing squad can point either way.
        check: {skill: intimidation, vs: $hard}
        success: {text: The firing squad looks at him with interest. He withdraws the hand., to: passed}
        failure: *compared
  squeak:
    first: {when: patched, text: The whole thing comes off in his hand., to: dormant}
    to: it-squeaks
  it-squeaks:
    title: It squeaks
    notes: "The leaf squeaks. A death or a fee may yet explain it."
    text: >-
      The leaf squeaks. The Measurer looks at $prize, and then at you, and you see that he has known
      for eleven years. Whoever says it first will be shot. It is very quiet in $target, and the firing
      squad has put down the coat.
    options:
      - do: Say that it was your knee
        command: knee
        hint: Squeaking on parade is a capital offence.
        effect: {harm: killed}
        check: {skill: bootlicking, vs: $hard, bonus: 1}
        success: {text: "He has you shot with real gratitude, and finds the other form.", to: passed}
        failure: {text: It squeaks again while you are dead., to: mulch}
      - do: Identify it as a Squeaking Fern
        command: identify
        hint: He will want a fee for registering the species.
        effect: {credits: -60}
        check: {skill: survival, vs: $hard}
        success: {text: '"Of course," he says. "The mating call."', to: passed}
        failure: {text: He asks you to spell it., to: dormant}
      - {do: Suggest that it is resting, command: resting, hint: "Nobody is shot, and nobody is pleased.", to: dormant}

  passed:
    also:
      - {when: seedling and not heir, text: "The seedling goes home with you, and lives on the barracks windowsill, under an assumed name."}
      - {when: heir, text: "The seedling is given a nurse, a guard of honour and a small planet."}
    first: {when: say-it and bargain, to: roll-of-honour}
    to: green-fingers
  green-fingers:
    title: Green fingers
    notes: "The fern has officially grown. The Emperor knows better."
    ending: success
    remember: officers-pet
    text:
      case:
        seedling: >-
          The news that $prize has grown is taken to the Emperor at dinner. A reply reaches $place within
          the hour. "How odd," it says. "It was plastic." He is so impressed that he is sending four
          hundred more, and expects fruit.
        bugged: >-
          The Measurer signs the other form. When the room has emptied, the fern speaks once more. "It is plastic,
          you know," it says. "We do it to everybody. You are the first to have made it grow, and we shall expect
          fruit." Then there is a click, and snoring.
  roll-of-honour:
    title: Good gardeners
    notes: "The fern passes, and the gardeners are pardoned."
    ending: success
    text: >-
      Since it has grown, it must have been well looked after. You point this out. The Measurer reads $dead
      names aloud, and pardons them, and it takes longer than he expected, and nobody fidgets. $Name stands at the back with
      two words unsaid. On the way out you are handed a real tomato, without explanation.
  dormant:
    title: Dormant
    notes: "It is ruled dormant. The player is the next gardener."
    ending: partial
    text: >-
      The Measurer records that $prize is dormant, this being winter somewhere. Nobody is shot. He will
      be back in $place next year for two inches, and you are confirmed as the fifteenth gardener.
  mulch:
    title: Mulch
    notes: "The fern is declared dead, and they are blamed."
    ending: failure
    text: >-
      It is announced that $prize has died, of overwatering, by you. It lies in state in $target for
      a week, and is then buried with full honours, in soil, where it is expected to last for nine
      thousand years.
