# An ace has shot down the whole squadron and is coming back at noon. There is one fighter left, in pieces.
shape: siege
gives: [staffed]
oppositions: [rebels, gangsters, droids]

words:
  title: [The Few, Some Assembly Required, Chocks Away]
  blurb: Every real pilot in $place has been shot down. You have been measured for the helmet.
  briefing: >-
    An ace known as the $ace has challenged $place to single combat at noon. Assemble $prize in $target,
    take off in it, and win two passes out of three.
  truth: >-
    The $ace is $name, $office, flying for $enemy, $reason. The ace always $habit, and means to strafe the
    hangar, spoil the fuel and come early.
  prize: the last fighter
  target: [Hangar Nine, the Heroes' Hangar, the overflow hangar]
  ace: [Scarlet Pimple, Mauve Baron, Grim Sweeper]
  clock: Noon

mission:
  cast:
    poster:
      new: officer
      tied: hates you
      about: "The hero on the recruiting posters, grounded to protect the chin."
      seems: The squadron's famous hero.
      wants: {case: {poster: "To down the last fighter.", else: "To stay handsome and grounded."}}
      knows: {case: {poster: "Every weakness of the fighter.", else: "Nothing about flying."}}
      voice: "Speaks in slogans."
    fitter:
      new: clerk
      about: "The chief fitter, who has put every lost fighter together by hand."
      seems: The chief fitter.
      wants: {case: {fitter: "To down the last fighter.", else: "One fighter brought back whole."}}
      knows: "One bolt holds the wings."
      voice: "Quiet, and sucks teeth."
    cadet:
      new: local
      tied: trusts you
      about: "The last pilot shot down. Nineteen, and in plaster."
      seems: A pilot in plaster.
      wants: "A visitor."
      knows: "A turn that nearly worked."
      voice: "Cheerful, through plaster."
  stats:
    enemies:
      trainer: {name: Trainer, attack: 5, agility: 5, weapon: cannon, armour: 2, vehicle: yes}
  things:
    fighter: {words: [trainer, kit], text: "A four-seat trainer: a ball between two bathroom walls. It has no shields, no air and a cup holder."}
  talk:
    - {who: mate, words: [fly, flying, pilot], asked: yes, say: '"I''ve fallen off things," says {mate}. "It''s that, with a noise."'}

villains:
  poster:
    words: {office: the hero of the recruiting posters, habit: rolls left to show a good profile, scrap: a smear of chin polish, absent: the hero is always at a sitting}
  fitter:
    words: {office: the chief fitter, habit: slows down to listen to the engine, scrap: an oily rag folded in four, absent: the chief fitter is always out getting a part}
  drone:
    words: {name: Target Six, office: the old practice drone, habit: flies a figure of eight and waits to be hit, scrap: a flake of painted bullseye, absent: the practice drone is never on its hook}

motives:
  recall:
    words: {reason: to prove that the fighters are death traps by shooting off the same bolt until somebody reads the report, plea: "Please, just get somebody to read the report"}
  wager:
    words: {reason: "for a share of the betting, having staked everything on a clean sweep", plea: "Kindly crash in the third pass, as I have money on it"}

twists:
  misprints:
    words: {secret: "A vat has jammed on the player's pattern, and sixty bad copies will take off to help."}
  scripted:
    words: {secret: "Propaganda has already filmed the funeral, and has put a bomb in the fighter to make sure of the ending."}

truths:
  who:
    clues:
      in-the-wreck: The ace left behind $scrap.
      never-there: During raids, $absent.
      on-film: The ace always $habit.
      pass-key: The raiders had a key issued to $office.
    proved: >-
      The $ace does not come from anywhere. The $ace goes round the back and comes in again. It is $name,
      $office, who watched you being measured, and who always $habit. You could use that.
    unproved: Somebody has parked the ace's ship in a staff bay, with a permit. The $ace is $name, $office. It is too late to study the form.
  why:
    clues:
      survivors: {case: {recall: The ace waits until each pilot is clear., wager: The ace checks a watch before each kill.}}
      same-bolt: {case: {recall: Every wreck lost the same one bolt., wager: Every wreck fell in the minute that was tipped.}}
      odds-board: {case: {recall: Forty safety reports have gone unread., wager: One punter has staked everything on a clean sweep.}}
      message: {case: {recall: The ace only wants somebody to read the report., wager: The ace needs you down in the third pass.}}
    proved:
      case:
        recall: >-
          The ace is not trying to kill anyone. The wings of these fighters are held on by one bolt, and forty
          reports have said so. This is the forty-first, and it is being delivered a fighter at a time.
        wager: >-
          There is no cause, and no grudge. The ace has bet everything on getting the whole squadron, each at a
          stated minute, and you are the last leg of the accumulator.
    unproved:
      case:
        recall: Leaflets come down, headed Report 41, The Wing Bolt. All this has been to get the fighters recalled.
        wager: The bookmaker has put up his shutters. The ace has bet everything on a clean sweep, and you are the last leg.

plan:
  - notes: "The ace strafes the gunsight, unless there is a decoy."
    first:
      - when: sheeted
        text: The $ace comes over low and strafes the dust sheet that you put over the tea urn. It was a good urn.
      - text: The $ace comes over low, and puts one shot through the roof. You put out no decoy, so it hits your gunsight. Somebody knew just where that would be lying.
        set: sight-broken
  - notes: "The ace sugars the fuel, unless they have their own."
    first:
      - when: own-fuel
        text: Somebody has put sugar in the hangar's fuel. You pat the drum that you filled yourselves.
      - text: There is a smell of toffee. Somebody with a pass to the hangar has put sugar in the fuel, and you have fetched none of your own.
        set: sugared
  - notes: "The ace comes early with extra wingmen."
    text: The siren goes, well before noon. The $ace has come early, with extra friends, and you are still holding a bag of screws.
    set: rushed

scenes:
  scramble:
    slot: opening
    title: The few
    notes: "They must build a flat-pack fighter and duel at noon. Reading the instructions saves the wings once; scarves turn a defeat into a draw."
    goal: Build a fighter by noon, and beat the $ace
    text: >-
      There were forty pilots in $place on Monday. Then the $ace turned up, flying for $enemy, and now
      there are forty mugs on hooks. "A note has been dropped," says {boss?.full}. "Noon, three passes,
      winner keeps the sky. Never have so many expected so little from so few." You are shown $prize. It
      is in eleven flat boxes, with a drawing of a smiling man.
    also:
      - text: >-
          What is left of the squadron looks on. {poster?}, of the recruiting posters, is too handsome to
          risk. {fitter?}, the chief fitter, folds a rag. Target Six, the practice drone, hangs on its hook,
          full of holes.
      - {when: known poster, text: "{poster?} has not forgotten you, and offers to sign your coffin."}
      - {when: again, text: It is your second war in the air. You still have some screws from the first.}
      - say: ['"It says that it takes two people twenty minutes," says {optimist}.', "{mate.gripe}"]
    options:
      - do: Read the instructions first
        command: instructions
        hint: Slow, and unheard of. The wings may stay on.
        text: There is a step eleven. Nobody in the Navy has ever got as far as step eleven. It is a second bolt.
        set: second-bolt
        tick: time 2
      - do: Put a dust sheet over the tea urn, as a decoy
        command: urn
        hint: If the hangar is strafed, it will draw fire. It will not be popular.
        text: With two trays for wings it is, if anything, the more convincing.
        set: sheeted
        effect: {mood: -1}
      - do: Put on the scarves
        command: scarves
        hint: Good for morale, and long enough to tie things on with.
        text: They are white silk, and nine feet long. You all stand looking slightly upwards.
        set: scarves-on
        effect: {teamwork: 1}
    things:
      mugs: {words: [hooks], text: Some are still warm.}
      note: It is polite, and on your own side's notepaper.
    talk:
      - {who: poster, say: '"I only wish that I could be up there," says {poster?}, to a point just beside you.'}
      - {who: fitter, say: '"I built all forty," says {fitter?}. "I used to wave."'}

  hangar:
    slot: hub
    title: The hangar floor
    visits:
      - You lay out all the parts on the floor. It looks like the accident already.
      - The ball is together, and somebody is inside it who should not be. It comes apart again.
      - One wing is on. Outside the doors you hear $sound.
      - Both wings are on, and the same way up. A small crowd has gathered, with a tape measure and some planks.
      - You have found what the long piece is for. It is too late to put it in.
      - The chaplain has come to bless it, and is doing so from a distance.

  scrapheap:
    slot: lead
    way: Go through the forty wrecks
    hint: Spare parts, and how each one was lost.
    title: The rest of the squadron
    notes: "The wrecks point to the ace and the motive. Salvage a rear gun, a gunsight, or bolts that survive one lost pass."
    text:
      case:
        recall: >-
          They have been swept into a heap. Each has exactly one hole in it, in exactly the same place: the
          bolt that holds on the wings. On the later ones the hole has been ringed in chalk, with an arrow.
          In the nearest you find $scrap.
        wager: >-
          They have been swept into a heap. Each dashboard clock stopped on an exact minute, and each minute
          matches a line on a tipster's sheet that is blowing about. In the nearest shot hole you find $scrap.
    clue: [same-bolt, in-the-wreck]
    options:
      - do: Salvage a rear gun
        command: gun
        hint: For when the ace is behind you. Some of them are still loaded.
        check: {skill: maintenance, vs: 14}
        success: {text: "{actor bolts} it on backwards, which for once is right.", set: rear-gun}
        failure: {text: That one was., effect: {who: actor, harm: wounded}}
      - do: Collect enough bolts to do the wings twice
        command: bolts
        when: not second-bolt
        hint: Slow and oily. The wings would stay on.
        text: It adds four ounces, and will never be approved.
        set: second-bolt
        effect: {dirty: yes}
        tick: time
      - do: Find an unbroken gunsight
        command: sight
        hint: Certain. It has a pair of furry dice on it.
        text: It has never been looked through. There was not time.
        set: spare-sight
    things:
      heap: {words: [wrecks, wreck], text: They stack very neatly. It is the only thing that they were tested for.}
      hole: {words: [bolt, clock], text: Lovely shooting. Nobody trained here could have done it by accident.}

  sick-bay:
    slot: lead
    way: Visit the last pilot
    hint: Somebody who has met the ace and can still talk.
    title: Grapes
    notes: "The last pilot describes the ace's odd manners. Oxygen helps in the first pass, or a braking trick in the second."
    text:
      case:
        recall: >-
          {cadet?} is nineteen, and in plaster to the eyebrows. It was very odd, says {cadet?}. The ace flew
          alongside and pointed at the door until it was open, and only then fired. All forty got out. It was
          the ground that did this. "I keep dreaming that I'm still falling, and it's such a relief."
        wager: >-
          {cadet?} is nineteen, and in plaster to the eyebrows. It was very odd, says {cadet?}. The ace sat
          behind for six whole minutes, looking at a watch, and then fired on the dot. "I could see it all in
          the mirror. I didn't know what to do. I tidied the cockpit."
    clue: survivors
    also: {when: known cadet, text: '"I hoped it would be you," says {cadet?}. "I mean, I''m sorry."', effect: {teamwork: 1}}
    options:
      - do: Stay, and be talked through the turn
        command: stay
        hint: Slow. There is one manoeuvre that nearly worked.
        text: It is done with a grape and a bedpan. You stop dead, and the other fellow goes past. Nobody else has been to visit.
        set: brake-trick
        tie: cadet trusts you
        tick: time
      - do: Borrow the oxygen
        command: oxygen
        hint: You could climb into the sun. Matron must not see.
        check: {skill: sneaking, vs: 13}
        success: {text: "{actor walks} it out in a dressing gown.", set: oxygen-held}
        failure: {text: Matron sees. You are given an injection for it., effect: {who: actor, harm: wounded}}
    things:
      plaster: {words: [cast], text: It has been signed by the ace.}
      grapes: {words: [grape], text: They belong to the ward and are counted.}
    talk:
      - {who: cadet, say: '"You''ll be fine," says {cadet?}. It is what they said to {cadet?.them}.'}

  cinema:
    slot: lead
    way: Watch the gun-camera films
    hint: Forty short features, all with the same ending.
    title: Continuous performance
    notes: "The films show the ace's habit. Timing it helps in the third pass; the projector helps in the first."
    text: >-
      Each film is about nine seconds long, and finishes with a view of the pilot's feet. By the twentieth
      you have stopped flinching and begun to notice things. Just before firing, every time, the ace $habit.
      The projectionist says that you are the first to stay past the ice creams.
    clue: on-film
    options:
      - do: Time it, frame by frame
        command: frames
        hint: You would know just when to shoot.
        check: {skill: assess, vs: 14}
        success: {text: "It is a second and a half. {actor practises} on the usherette.", set: habit-timed}
        failure: {text: You watch all forty again. Somebody has to be taken out., tick: time}
      - do: Walk off with the projector
        command: projector
        hint: You could show a fighter on a cloud. It is theft.
        text: It comes with a reel of the squadron flying in formation, from Monday.
        set: projector-held
        effect: {treason: 1}
    things:
      films: {words: [film, feet], text: Number thirty-one had odd socks. It is the one that stays with you.}
      projectionist: He thinks that the early ones were better.

  bookmaker:
    slot: lead
    way: See the bookmaker
    hint: He knows everything, and he pays the ace's wingmen.
    title: Honest Grubb
    notes: {case: {recall: "Forty safety reports prop up his board. They can bet on themselves, or have wingmen paid to stay home.", else: "One customer has bet on every kill. They can back themselves, or have wingmen paid to stay home."}}
    text:
      case:
        recall: >-
          He has set up in the Suggestions Office, where he will not be disturbed. You are a thousand to one.
          His board stands on a pile of forty reports about a wing bolt, all unopened, each in larger capitals
          than the last. The dates stop on the day before the ace first came.
        wager: >-
          He has set up in the Suggestions Office, where he will not be disturbed. You are a thousand to one,
          and he wishes that you were better. One customer, in a false nose, has put everything on the ace to
          get all forty-one, and has been right forty times.
    clue: odds-board
    options:
      - do: Back yourselves, heavily
        command: back
        hint: Fifty credits. It pays if you win, and concentrates the mind.
        text: He offers you a chair and a glass of water.
        set: bet-placed
        effect: {credits: -50, teamwork: 2}
      - do: Get him to offer the wingmen a price on staying home
        command: nobble
        hint: Fewer of them at noon.
        check: {skill: bluff, vs: 14}
        success: {text: "He makes a call. Several people in $enemy come down with something.", set: wingmen-nobbled}
        failure: {text: He is shocked. He reports you for bringing war into disrepute., effect: {treason: 1}}
    things:
      board: {words: [odds], text: You can get evens on Fails To Find The Door.}
      box: {words: [suggestions, reports], text: It has no bottom and stands over a chute.}

  tower:
    slot: lead
    way: Go up to the control tower
    hint: They keep the log, and could talk you through it.
    title: The tower
    notes: "One name is missing from every roll call. The tractor beam helps in the third pass; a lesson helps in the second."
    text: >-
      The controller has had nothing to control since Wednesday, and is pushing a biscuit round the map
      with a rake. She shows you the roll call for each raid. The same name is missing from all forty:
      $absent. She had put it down to luck. Over her head is the switch for the hangar's tractor beam.
    clue: never-there
    options:
      - do: Ask her to leave the tractor beam on
        command: beam
        hint: You could lead the ace through it. It is against the rules of chivalry.
        check: {skill: bootlicking, vs: 14}
        success: {text: She says that she might lean on it. She knew all forty by their first names., set: beam-on}
        failure: {text: She shows you the rule with the rake., effect: {mood: -1}}
      - do: Get a flying lesson with the biscuit
        command: lesson
        hint: Slow. She has watched a great many people do it wrong.
        text: By the end you can put the biscuit into the sun, stop it dead and land it in the tea.
        set: brake-trick
        tick: time
    things:
      log: {words: [roll], text: The column for Landings has been used for a shopping list.}
      biscuit: {words: [rake, map], text: That is you. It has had a bite out of it for realism.}

  research:
    slot: lead
    way: Ask R&D for something
    hint: They have a shelf of things that were never tried twice.
    title: Something for the weekend
    notes: "A model shows the ace's habit. Take a rocket for the first pass, or fuel that cannot be spoiled."
    text: >-
      R&D has been studying the ace with great admiration, and has built a model that flies round the
      light. Like the original, it $habit. For you they have two items. One is a rocket, called the
      Afterthought. The other is a drum of their own fuel, which is kept under water and spoken to softly.
    clue: on-film
    options:
      - do: Take the rocket
        command: rocket
        hint: It cannot miss, they say. They want a tissue sample first.
        text: They take rather more than a sample, and put some back that is not yours.
        set: rocket-held
        remember: lab-rat
        effect: {roll: defect}
      - do: Carry the fuel back
        command: fuel
        hint: Clean, and enough to climb into the sun. Do not jog it.
        check: {skill: chemistry, vs: 13}
        success: {text: "{actor gets} it across the hangar by humming.", set: [own-fuel, oxygen-held], clear: sugared}
        failure: {text: You save about half. The other half saves you the stairs., set: own-fuel, clear: sugared, effect: {who: actor, harm: wounded}}
    things:
      model: It has shot down two moths.
      shelf: {words: [items], text: "An ejector seat that goes down, and a parachute that opens on impact."}

  paint-shop:
    slot: lead
    way: Take the panels to the paint shop
    hint: A fighter can be made to look like something else.
    title: Any colour that is grey
    notes: "The ace borrows paint here, and left a trace. A false front helps in the second pass; enemy colours thin the wingmen."
    text: >-
      The painter has a tin of the ace's own colour, nearly empty. Somebody comes in at night and uses
      it, he says, and never washes the brush. Last time they left $scrap on the lid. He has enough for one
      job, and has always wanted to try something that was not a rectangle.
    clue: in-the-wreck
    options:
      - do: Have the front painted on the back
        command: backwards
        hint: The ace will not know which way you are going.
        check: {skill: disguise, vs: 13}
        success: {text: "{actor adds} four frightened faces. It is like looking in a mirror.", set: two-faced}
        failure: {text: It is now hard to tell which end to get in., effect: {who: everyone, dirty: yes}}
      - do: Have it done in the enemy's colours
        command: colours
        hint: The wingmen will hold their fire. It is treason.
        text: It looks so much better that several people sigh.
        set: wingmen-nobbled
        effect: {treason: 1}
    things:
      tin: {words: [lid, brush], text: The shade is called Sudden Dawn.}
      painter: Grey to the elbows. He dreams in it.

  ground-raid:
    slot: middle
    title: Ground crew
    notes: "Raiders use the ace's staff key, and attack the half-built fighter. Afterwards, overhear the ambush or win back time."
    text: >-
      The side door opens, with a key, and in comes a party from $enemy with screwdrivers. They mean to
      take the fighter apart faster than you can put it together, which would not be hard. The key is still
      in the lock. It has a staff tag on it, issued to $office.
    say:
      - when: sheeted
        text: >-
          "The Computer hasn't forgiven us for making a decoy of the tea urn," says {mate}. "But we've still got
          a gunsight, and they're not having it."
      - when: scarves-on
        text: >-
          "We picked the scarves, so we've no decoy," says {mate}. "But I do feel braver. And if they get the
          wing bolt, we can tie the wings on."
      - when: not sheeted and not scarves-on
        text: >-
          "You spent half the morning on those instructions," says {mate}, "and I'm glad. This lot won't know
          that there's a second bolt."
    clue: pass-key
    fight:
      aim: Finish step nine under fire
      foes: [{spend: medium}]
      task: {do: Fit tab A, skill: maintenance, vs: 13, need: 3}
      ground:
        engine: {name: the engine on its stand, use: blast, do: test the engine, text: "It screams like a wet elephant, and crosses the hangar without you."}
        boxes: {name: eleven flat boxes, use: cover, do: everyone behind the packaging, text: It is a good deal stronger than the contents.}
    won:
      text: They run for it. One has dropped a radio, and another a very good screwdriver.
      options:
        - do: Listen in on the radio
          command: radio
          hint: You will hear where the wingmen are waiting.
          text: They will be behind the second cloud. They go over it several times, for somebody called Dennis.
          set: ambush-known
        - do: Go round tightening things
          command: tighten
          hint: With a real screwdriver. It will get you ahead.
          text: So that is what they are like when they go all the way in.
          tick: time -1
    fled: {text: When you come back they have put it all in the boxes again., tick: time 2}
    things:
      key: {words: [tag, lock], text: "It says IF FOUND, DO NOT THINK ABOUT IT."}
      tab: {words: [slot], text: There is a tab A and a slot 2.}

  copies:
    slot: twist
    when: misprints
    title: Copies, 60
    notes: "Sixty bad copies of the player mean to help. Drilling or naming them makes the landing safer."
    text: >-
      The hangar fills up with you. Somebody has ordered pilots and leaned on the button, and there are
      sixty so far, getting fainter as the toner runs out. One is all elbows. One has come out landscape.
      They have made fighters out of the packaging, and mean to help. The nearest hands you a note from the
      ace, delivered to the wrong you. It says, "$plea."
    say: ['"I prefer that one," says {mate}.', '"Think how much we''ll get done," says {optimist}.']
    clue: message
    options:
      - do: Drill them
        command: drill
        hint: They might keep out of the way. You know how little you listen.
        check: {skill: intimidation, who: you, vs: 11}
        success: {text: You have never obeyed anyone so fast. They will wait for your whistle., set: copies-drilled}
        failure: {text: You know exactly how little you mean it. So do they.}
      - do: Give each of them a name
        command: names
        hint: Slow. They would do anything for you.
        text: You run out at about forty and start on kinds of soup. The landscape one asks you to say it again.
        set: copies-named
        tick: time
    things:
      copies: {words: [misprints, elbows], text: The worst of it is that they stand the way you do.}
      packaging: {words: [fighters], text: They have drawn on the guns. One has drawn on a second bolt.}

  rushes:
    slot: twist
    when: scripted
    title: The rushes
    notes: "Propaganda has put a bomb aboard. Finding it, or pitching a sequel, helps after the duel."
    text: >-
      A director from Propaganda shows you your funeral. It was shot yesterday, with taller people, and has
      tested very well. All that she needs now is the fireball, so a little something has been put in your
      fighter, for just after the last pass. She has even had a line from the ace, which she is cutting.
      It was, "$plea."
    say: '"Who''s playing me?" says {mate}. It is a hatstand.'
    clue: message
    options:
      - do: Search the fighter for it
        command: hunt
        hint: It cannot come out until it is armed, but you would know where to reach.
        check: {skill: demolitions, vs: 14}
        success: {text: It is the cup holder. You did think that it was a luxury., set: bomb-found}
        failure: {text: Every part of it looks like a bomb., tick: time}
      - do: Pitch her a sequel
        command: sequel
        hint: She would need you alive. It means signing away your likeness.
        text: She makes a frame of her fingers and looks at you through it. She promises nothing, but she will keep her radio on.
        set: sequel-pitched
        effect: {treason: 1}
    things:
      funeral: {words: [film, rushes], text: You cry. You had no idea that you were so loved.}
      director: She has a megaphone for talking to people next to her.

  noon:
    slot: finale
    title: Noon
    notes: "The wingmen attack first. Fleeing forfeits the duel."
    goal: Win two passes out of three
    text: >-
      The fighter leaves $target like a cork, with four screws left over. The sky is enormous. High up in
      it, the $ace is waiting, and the radio clicks. "You built it, then," says $name. "I am sorry about
      this." The wingmen from $enemy come first, to see if you are worth the trouble.
    also:
      - {when: sugared, text: "The engine coughs. There is a smell of toffee, from the sugar in the fuel."}
    first:
      - when: ambush-known
        text: They are behind the second cloud, as you heard on their radio. You come round the back of it, on Dennis.
        fight:
          aim: Get through the wingmen
          ride: trainer
          cover: no
          start: drop
          foes: &wingmen [{kind: fighter}, {kind: speeder}, {kind: fighter, round: 2, when: not wingmen-nobbled}, {spend: light, round: 2, when: rushed}]
          hold: 4
          ground: &sky
            cloud: {name: a cloud, use: block, do: hide in the cloud, text: Everybody goes in. There is some apologising.}
            banner: {name: an advertising blimp, use: blast, do: shoot the blimp, text: It said FLY NAVY. It comes down over them in instalments.}
        fled: {to: grounded}
      - fight: {aim: Get through the wingmen, ride: trainer, cover: no, foes: *wingmen, hold: 4, ground: *sky}
        fled: {to: grounded}
    to: parley
    things:
      screws: {words: [screw], text: They look important.}
      sky: There is no rail.

  parley:
    title: Salute
    notes: "Knowing the motive, they may talk $name out of the first pass. Knowing the name, they can claim a bounty."
    text: The wingmen draw off. The $ace comes down and flies beside you, close enough to touch, and waggles. There is a moment before the first pass when things can be said.
    options:
      - do: Read the bolt report aloud, on the open channel
        when: recall and proved-why
        command: read
        hint: It is all that the ace wants, and might be worth a pass. It is two marks of treason.
        effect: {treason: 2}
        check: {skill: customs, vs: $fair}
        success: {text: '{actor does} the appendices too. "Thank you," says $name, and flies the first pass with the safety catch on.', set: [one-up, understood], to: second-pass}
        failure: {text: You are faded out for the weather.}
      - do: Offer half your winnings for a dive
        when: wager and proved-why
        command: fix
        hint: You are a thousand to one. It might buy a pass, and it is fraud.
        effect: {treason: 1}
        check: {skill: bluff, vs: $fair}
        success: {text: "There is a sound of arithmetic. $Name will sell you one pass, and see how it goes.", set: [one-up, understood], to: second-pass}
        failure: {text: $Name has seen you fly and does not think that a dive would be enough.}
      - do: Tell the Computer who the ace is
        when: proved-who
        command: name
        hint: A bounty, and a cleaner file. The ace will have nothing to land for.
        text: The Computer stops $name's pay with immediate effect. It goes very quiet on the radio.
        set: unmasked
        effect: {treason: -2, credits: 100}
      - do: Waggle back
        command: waggle
        hint: It is manners.
        text: You had been doing it anyway.
        effect: {teamwork: 1}
    to: first-pass

  first-pass:
    title: First pass
    notes: "Head on. They need two passes out of three, and preparations ease each roll."
    text: You go to opposite ends of the sky and turn round. The ace is a dot, and then a dot with wings, and then you can read the maker's name.
    also: {when: sugared, edge: -1}
    options:
      - do: Climb, and come out of the sun
        when: oxygen-held
        command: sun
        hint: You have what it takes to get up there.
        check: {skill: traverse, vs: $fair}
        success: &first-won {text: "A piece comes off the ace. All over $place, people put down their sandwiches. One to you.", set: one-up}
        failure: &first-lost {text: There is a bang and a draught. One to the ace., set: one-down}
      - do: Show Monday's squadron on a cloud
        when: projector-held
        command: projector
        hint: With the projector. Forty ghosts, in formation.
        check: {skill: hacking, vs: $fair}
        success: {text: "The ace sees them all coming back, and swerves, and you get in a shot. One to you.", set: one-up}
        failure: {text: It is upside down. One to the ace., set: one-down}
      - do: Fire the Afterthought
        when: rocket-held
        command: rocket
        hint: R&D's rocket.
        check: {skill: exotic, vs: $fair}
        success: {text: "It misses by a mile, stops, slaps its forehead and comes back. One to you.", set: one-up}
        failure: {text: It will hit something on Thursday. One to the ace., set: one-down}
      - do: Aim through the spare gunsight
        when: spare-sight
        command: sight
        hint: The one from the wrecks. Between the furry dice.
        check: {skill: blasters, vs: $fair}
        success: *first-won
        failure: *first-lost
      - do: Fly straight at it, firing
        command: straight
        hint: It is what the other forty did.
        also: {when: sight-broken, text: "You have had no gunsight since the strafing, and use a thumb.", edge: -1}
        check: {skill: blasters, vs: $hard}
        success: *first-won
        failure: *first-lost
      - do: Go underneath, through the chimneys
        command: chimneys
        hint: Nobody has tried it. There is a reason, and it is made of brick.
        check: {skill: vehicles, vs: $hard, bonus: 1}
        success: *first-won
        failure: {text: You miss all the chimneys but one. One to the ace., set: one-down, effect: {who: actor, harm: wounded}}
    to: second-pass
  second-pass:
    title: Second pass
    notes: "The ace is behind them. A second win ends the duel; a second loss takes off the wings."
    text: You start to turn, and find that the ace has finished. It is behind you, filling the mirror, and lining up on the place where the wings join.
    options:
      - do: Stop dead
        when: brake-trick
        command: brake
        hint: As you were taught. It should go past.
        check: {skill: vehicles, vs: $fair}
        success: &second-won
          text: You score a long, bright line down its side.
          first: [{when: one-up, to: beaten}, {to: third-pass}]
        failure: &second-lost
          text: The ace does not miss.
          first: [{when: one-down, to: wings-off}, {to: third-pass}]
      - do: Use the rear gun
        when: rear-gun
        command: rear
        hint: You salvaged it for this.
        check: {skill: exotic, vs: $fair}
        success: *second-won
        failure: *second-lost
      - do: Let it think that this is the front
        when: two-faced
        command: paint
        hint: The paint job. It should break off, and show you its belly.
        check: {skill: bluff, vs: $fair}
        success: *second-won
        failure: *second-lost
      - do: Throw the leftover screws out of the window
        command: screws
        hint: There are four.
        check: {skill: thrown, vs: $hard}
        success: *second-won
        failure: *second-lost
      - do: Open the canopy, stand up and shoot back
        command: stand
        hint: A steadier shot. Whoever takes it will be wounded, hit or miss.
        check: {skill: blasters, vs: $hard, bonus: 2}
        success:
          text: The wind takes an ear off your helmet, and something else takes more. You score a long, bright line down its side.
          effect: {who: actor, harm: wounded}
          first: [{when: one-up, to: beaten}, {to: third-pass}]
        failure:
          text: It turns out that you were the only thing that the ace had been missing.
          effect: {who: actor, harm: wounded}
          first: [{when: one-down, to: wings-off}, {to: third-pass}]
    to: third-pass
  third-pass:
    title: One all
    notes: "The decider. They can exploit the ace's habit or the tractor beam, ram, or offer a draw."
    text: Both of you are trailing smoke. You come round for the last time, low over $target, where the whole of $place is standing with its mouth open.
    options:
      - do: Wait for the habit
        when: habit-timed or proved-who
        command: habit
        hint: The ace always $habit.
        also: {when: habit-timed, text: You count a second and a half., edge: 1}
        check: {skill: assess, vs: $hard, bonus: 2}
        success: {text: There it is. You could hardly miss and very nearly do., to: beaten}
        failure: {text: You are so pleased to see it that you forget to fire., to: wings-off}
      - do: Lead it past the tower
        when: beam-on
        command: beam
        hint: The controller said that she might lean on the tractor beam.
        check: {skill: vehicles, vs: $fair}
        success: {text: The ace stops as if it had come to the end of its lead., to: beaten}
        failure: {text: She gets you., to: wings-off}
      - do: Ram it
        command: ram
        hint: You are sitting at the front.
        effect: {harm: killed}
        check: {skill: vehicles, vs: $hard}
        success: {text: It is the one thing that these fighters were ever good for., to: beaten}
        failure: {text: You ram the place where it has been., to: wings-off}
      - do: Offer a draw
        command: draw
        hint: Everyone lands. Nobody keeps the sky.
        to: honours-even
  wings-off:
    first:
      - {when: second-bolt, text: "The wing bolt goes with a ping. The ace waits. The wings stay on, because you fitted a second, and you are still up, and very close.", to: point-blank}
      - {when: scarves-on, text: "The wing bolt goes with a ping. You tie the wings on with the scarves, and glide home. It counts as a forced landing, not a kill.", to: honours-even}
    text: The wing bolt goes with a ping, and the wings go their separate ways.
    to: forty-one
  point-blank:
    title: The second bolt
    notes: "The extra bolt has held. One last shot wins or loses everything, or they can draw."
    text: The ace has never had to do anything twice, and has pulled alongside to stare. You could reach it with a long spoon.
    options:
      - do: Lean out and shoot
        command: lean
        hint: A stormtrooper, at four feet.
        check: {skill: blasters, vs: $hard}
        success: {text: You were aiming at the other end., to: beaten}
        failure: {text: The ace shoots the second bolt., to: forty-one}
      - {do: Call it a draw, command: draw, hint: While you have wings., to: honours-even}
  beaten:
    text: The $ace goes down in a long curve, and a parachute comes out of it. You have won. It only remains to get down.
    to: {case: {misprints: welcome-party, scripted: the-fireball}}

  welcome-party:
    title: Friendly skies
    notes: "They must land to win, and sixty delighted copies are in the way."
    text: >-
      Here they come: sixty of you, in cardboard, late and overjoyed. They have missed the battle and want
      to hug. They are converging from every side at three hundred miles an hour, and the challenge says
      that the winner has to land.
    options:
      - do: Blow your whistle
        when: copies-drilled
        command: whistle
        hint: You drilled them for this.
        check: {skill: intimidation, vs: $fair, bonus: 4}
        success: {text: They part into two lines and salute with whatever they have., to: ace-of-aces}
        failure: &hugged {text: It is like being hit by a warehouse full of love., to: shared-kill}
      - do: Call them off by name
        when: copies-named
        command: names
        hint: All sixty, including the soups.
        check: {skill: assess, vs: $fair, bonus: 4}
        success: {text: Each peels away as it is called. Minestrone sees you right down to the deck., to: ace-of-aces}
        failure: *hugged
      - do: Do the last thing that you would do
        command: opposite
        hint: They think exactly as you do.
        check: {skill: vehicles, vs: $hard, bonus: 1}
        success: {text: You fly sensibly. None of them sees it coming., to: ace-of-aces}
        failure: *hugged
  the-fireball:
    title: And, action
    notes: "The director sets off her bomb. They have ten seconds to save the victory."
    text: '"Lovely," says the director, on the radio. "Not what I wrote, but we can run it backwards. Stand by for the fireball." Somewhere in the cockpit, something starts counting down from ten.'
    options:
      - do: Throw out the cup holder
        when: bomb-found
        command: cup
        hint: You found it earlier.
        check: {skill: thrown, vs: $fair, bonus: 4}
        success: {text: It goes off behind you. You fly out of the fireball without looking round., to: ace-of-aces}
        failure: &boom {text: It is a wonderful fireball., effect: {harm: killed}, to: posthumous}
      - do: Remind her of the sequel
        when: sequel-pitched
        command: sequel
        hint: She kept her radio on.
        check: {skill: bootlicking, vs: $fair, bonus: 4}
        success: {text: '"A trilogy?" she says, at two. The counting stops.', to: ace-of-aces}
        failure: *boom
      - do: Land in nine seconds
        command: land
        hint: And run in one.
        check: {skill: vehicles, vs: $hard, bonus: 1}
        success: {text: It goes off in the director's parking space. You are behind a bin., to: ace-of-aces}
        failure: *boom

  ace-of-aces:
    title: Ace of aces
    notes: "They win. Nine thousand more such fighters are ordered."
    ending: success
    remember: officers-pet
    text: You are carried round $target shoulder high, and under a low beam. Since the fighter has now won a battle, it is declared perfect, and nine thousand more are ordered.
    also:
      - {when: understood and recall, text: "But somebody was listening when you read the report. Each comes with a second bolt, loose, in a bag. $Name keeps the bag."}
      - {when: understood and wager, text: "$Name limps in by the side door that night, to see about the winnings."}
      - {when: unmasked, text: "$Name is sentenced to be used for target practice, and is expected to live for years."}
      - {when: understood and poster, tie: poster owes you}
      - {when: understood and fitter, tie: fitter owes you}
      - {when: unmasked and poster, tie: poster hates you}
      - {when: unmasked and fitter, tie: fitter hates you}
      - {when: not understood and not unmasked, text: "$Name is back at work on Monday with a limp, and will not meet your eye."}
      - {when: bet-placed, text: "The bookmaker owes you fifty thousand. After tax, war tax and luck tax it is three hundred.", effect: {credits: 300}}
  shared-kill:
    title: One sixty-first
    notes: "The ace is beaten, but nobody knows by whom."
    ending: partial
    text: You come down in a ball of cardboard the size of a house. The ace is beaten, but nobody can say which of you did it, or landed. You are each awarded a crumb of the medal.
  posthumous:
    title: Based on a true story
    notes: "The film says that they lost, so they did."
    ending: partial
    text: The film is a triumph. In it you lose, bravely, and so officially you did, and the sky goes to $enemy on appeal. Your next clone is not let into the premiere, as it would confuse people.
  honours-even:
    title: Honours even
    notes: "A draw. The sky is shared."
    ending: partial
    text: The sky over $place is divided. The Empire has it on weekdays, and $enemy at weekends and for half the holidays. $Name and you exchange a nod in the canteen, and never speak of it.
  forty-one:
    title: Forty-one
    notes: "They are shot down like the rest."
    ending: failure
    text: >-
      The ball, on its own, flies about as well as it did before, but downwards. It goes in at the doors of
      $target and rolls to a stop among its boxes. Somebody has already hung up your mugs. The sky now belongs
      to $enemy, and you are asked not to look at it.
  grounded:
    title: Scratched
    notes: "They give up, and repack the fighter."
    ending: failure
    remember: officers-grudge
    text: You land, and take the fighter apart, and put it back in the boxes. {boss?} tries to return it, but you have lost one of the little bags.
