# It is four hundred yards to the cafeteria. Nobody in Boar Squad has ever got there.
shape: journey
gives: [in-corridors, staffed]

words:
  title: [Four Hundred Yards, Last Orders, The Lunch Hour, Meal Voucher $reference]
  blurb: Boar Squad is going to lunch. It is only down the corridor.
  briefing: >-
    Regulations require every squad to eat one hot meal a year, and yours is due today. Walk to $target,
    four hundred yards away, and bring back a receipt. The shutters come down at two.
  truth: >-
    The accidents on the way are the work of $name, $office, $reason. $Name has hired $enemy,
    and will move the signs, release the second sitting and start closing early.
  prize: your lunch
  target: [the Other Ranks' Cafeteria, the Happy Helmet Cafeteria, Refuelling Point (Personnel) Nine]
  tea-lady: [Mrs Obb, Mrs Quill, Auntie Venn]
  species: [See Above, Not Applicable, Please Print Clearly]
  clock: Shutters

mission:
  cast:
    chef:
      new: local
      tied: hates you
      about: "The head chef. Tall hat, short temper."
      seems: The head chef.
      wants: {case: {chef: "The squad stopped or softened.", else: "Nothing today; stays offstage."}}
      knows: "What the larder holds."
      voice: "Shouts in short orders."
    dietician:
      new: scientist
      about: "The catering dietician, who thinks of people as portions."
      seems: The catering dietician.
      wants: {case: {dietician: "The squad stopped or softened.", else: "Nothing today; stays offstage."}}
      knows: "Everybody's weight."
      voice: "Talks of people as portions."
    dispenser:
      new: robot
      about: "A vending machine on castors, promoted to Catering Manager."
      seems: A vending machine.
      wants: {case: {dispenser: "The squad stopped or softened.", else: "Nothing today; stays offstage."}}
      knows: "Where the money goes."
      voice: "Flat, with clunks."
    straggler:
      new: local
      tied: trusts you
      about: "The last of a squad that set out for lunch nine years ago."
      seems: "Nine years on the way to lunch."
      wants: "The sponge pudding."
      knows: "Which signs lie."
      voice: "Hoarse and wistful."
  things:
    voucher: {words: [vouchers, ticket], text: "Good for One Meal. On the back is a space for next of kin."}
  talk:
    - {who: mate, words: [lunch, food, hungry], say: '"I''m going to have the one with the lid," says {mate}. "I''ve always wondered what''s under a lid."'}

villains:
  chef:
    words: {office: the head chef, shadow: a shadow with a very tall hat, spoor: a floury clog print, signature: Chef, post: kitchen}
  dietician:
    words: {office: the catering dietician, shadow: a shadow holding a pair of callipers, spoor: a calorie chart with your number on it, signature: Dietetics, post: diet clinic}
  dispenser:
    words: {office: the vending machine that manages Catering, shadow: "a tall square shadow, lit from inside", spoor: a castor track and some wrong change, signature: Exact Money Only, post: vending alcove}

motives:
  bare-larder:
    words: {reason: "who sold the food years ago and cannot let anybody reach the counter", orders: "Customers to date: nought. Keep it that way, there is nothing to give them", hunch: "nothing has been cooked in that kitchen for years"}
  dish-of-the-day:
    words: {reason: "who has an order for boar, has misread the stores list, and is preparing the squad as it walks", orders: "Do not kill. Tenderise, and send on to the kitchen", hunch: "the kitchen has been measuring you for a dish"}

twists:
  tea-trolley:
    words:
      secret: The woman with the tea trolley is the most powerful Force-sensitive for twelve systems, and an Inquisitor is waiting for her at the till.
  new-species:
    words:
      secret: Through a slip on a form, the player is the only known member of a species, which it is forbidden to feed.

truths:
  who:
    clues:
      silhouette: You are being followed by $shadow.
      tracks: Whoever arranged the accident left $spoor.
      work-order: The accidents are ordered by somebody who signs as $signature.
      tannoy: The hirelings take their orders from the cafeteria's own $post.
    proved: >-
      These are not accidents, or not the usual ones. You are being stalked to lunch by $name, $office, who
      works in the very place that you are trying to reach.
    unproved: >-
      Somebody slips past you through the staff door, out of breath, carrying a spanner and a bag of marbles. It is $name,
      $office. So it was not just one of those days.
  why:
    clues:
      survivor:
        case: {bare-larder: No squad has been allowed to reach the counter for years., dish-of-the-day: "Other squads are turned back, but you are being steered in."}
      deliveries:
        case: {bare-larder: The cafeteria's food goes straight out again to be sold., dish-of-the-day: "The kitchen has ordered apples, one for each of you."}
      treatment:
        case: {bare-larder: The smell of cooking comes out of a can., dish-of-the-day: "You have been oiled, salted and rubbed with herbs."}
      tip-off:
        case: {bare-larder: Nothing has been cooked there for years., dish-of-the-day: The kitchen has been measuring you for a dish.}
      paperwork:
        case: {bare-larder: The hirelings are paid to keep customers at nought., dish-of-the-day: The hirelings were told to tenderise you.}
    proved:
      case:
        bare-larder: >-
          There is no lunch. There has been none for years. It is all sold at the back door, and the books will
          balance for just as long as no customer ever gets to the counter and asks.
        dish-of-the-day: >-
          Nobody is trying to stop you, only to soften you up. The Governor has ordered boar, and the kitchen has looked in the stores list
          and found Boar Squad. You are not going to lunch in the sense that you thought.
    unproved:
      case:
        bare-larder: Through the kitchen door you see shelf after shelf of nothing. It has all been sold. That is why nobody was meant to get here.
        dish-of-the-day: By the door is a blackboard. Today's special, for the Governor's table, is Boar. It gives your service numbers.

plan:
  - notes: "$Name turns the signs. A guide or hanging fork sees through it."
    first:
      - when: has-compass
        text: Somebody has run ahead and turned all the signs round. Your fork swings on its thread, and goes on pointing to lunch.
      - when: has-guide
        text: "Somebody has run ahead and turned all the signs round. {straggler?} has not believed a sign for nine years, and plods straight on."
      - text: Somebody has run ahead and turned all the signs round. It was four hundred yards when you set out, and now it says six hundred.
        set: astray
  - notes: "The second sitting stampedes, unless the corridor is blocked."
    first:
      - when: door-barred
        text: A bell rings, and far behind you the second sitting is let out early. You hear it arrive at the way that you blocked, like surf.
      - text: A bell rings, and far behind you the second sitting is let out early. It is two thousand strong, and has not eaten either. The floor begins to hum.
        set: stampede
  - notes: "The counter starts closing."
    text: From up ahead comes a rattle that turns your stomach over. Somebody has started winding down the shutters.
    set: half-shut

scenes:
  noon:
    slot: opening
    title: One hot meal
    notes: "They must eat one hot meal and bring back the receipt. Trays help in the last fight; a fork on a thread defeats false signs."
    goal: Have lunch, and get a receipt
    text: >-
      {boss?.full} has had a memo. Every squad must eat one hot meal a year, and there is no record that yours ever
      has. You are to go to $target and bring back a receipt. "It is four hundred yards," says {boss?}. "Out of the door
      and turn left." Then {boss?} shakes each of you by the hand, and asks whether anybody would like to leave a letter.
    also:
      - text: >-
          You have lived on tube paste all your lives. You have heard of people setting out for the cafeteria, but it strikes you
          now that you have never met anybody coming back. As you open the door, a safe falls just where you would have been if you were punctual.
      - {when: again, text: "You did this last year. The receipt has been lost, and so, officially, has the meal."}
      - say: ['"I hear there are chairs," says {optimist}.', '"I got as far as the lifts once," says {old-hand}. "We were forty then."']
    options:
      - do: Draw trays from the armoury
        command: trays
        hint: Slow. They stop most things, and can be ridden.
        text: They are brown, and damp, and some have seen action.
        set: has-trays
        tick: time
      - do: Hang a fork on a thread
        command: fork
        hint: An old soldier's trick for finding food. It counts as religion.
        text: It turns twice, shivers and points left.
        set: has-compass
        effect: {treason: 1}
      - do: Go now, before the rush
        command: go
        hint: No time lost, and high hopes.
        text: You step over the safe. Somebody starts a song about gravy.
        effect: {teamwork: 2}
    things:
      safe: It has been greased, and the rope has been cut with a bread knife.
      memo: It is from Welfare, and edged in black.

  signpost:
    slot: hub
    title: To the cafeteria
    visits:
      - The corridor forks. There is a picture of a knife and fork, and somebody has added a skull, small, like a chef's recommendation.
      - You can smell onions. It seems to be coming from both directions.
      - A drinking fountain marks the furthest point reached by the expedition of the year before last. From here there are two routes.

  wet-floor:
    slot: lead
    way: Go straight down the main corridor
    hint: The obvious way. There is a little yellow sign.
    title: Caution
    notes: "The saboteur has greased a slope and left a trace. The sign holds back the stampede; bottled dressing floors the enemy later."
    text: >-
      The little yellow sign shows a man falling over. It does not show the ninety yards of polished slope, or the
      open lift shaft at the bottom, or the man's family. The polish is still wet, and smells like salad dressing. At the
      edge of it, where somebody stood to pour, is $spoor.
    clue: tracks
    options:
      - do: Toboggan down on your trays
        command: toboggan
        when: has-trays
        hint: Gains time. Trays can be steered.
        text: You take the corner at the bottom in line astern, throwing up a fine spray. It is the best thing that has ever happened to you.
        effect: {teamwork: 1}
        tick: time -1
      - do: Skate it, and bring the sign
        command: skate
        hint: Nobody will cross a Wet Floor sign. You could put it behind you.
        check: {skill: agility}
        success: {text: "{actor finishes} with a spin. You stand the sign across the corridor, where it will hold up an army.", set: door-barred, clear: stampede}
        failure: {text: You do it exactly as in the picture., effect: {harm: killed}}
      - do: Wait for it to dry, and bottle the rest
        command: bottle
        hint: Slow. You will have a flask of very slippery dressing.
        text: You sit in a row and watch it go dull. It is a vinaigrette.
        set: has-dressing
        tick: time
    things:
      sign: {words: [man], text: "On a close look, the man is wearing your armour."}
      shaft: {words: [lift, slope], text: "A voice a long way down is still saying \"Whoops\"."}

  lost-patrol:
    slot: lead
    way: Follow the smoke of a camp fire
    hint: Somebody is living in the corridor, and may know the way.
    title: The lost sitting
    notes: "A survivor knows how other squads fared. Gain a guide, trays, or a map to the kitchen hatch."
    text:
      case:
        bare-larder: >-
          In an alcove, in a hut made of trays, lives {straggler?}, who set out for lunch nine years ago with thirty
          others. "Every time we got near, something happened," says {straggler?}. "Nobody's been let through, ever. I saw the
          hatch once. There was a cobweb on the ladle."
        dish-of-the-day: >-
          In an alcove, in a hut made of trays, lives {straggler?}, who set out for lunch nine years ago and has always
          found the doors locked. "But they've been opening them for you," says {straggler?}. "All morning. And shutting them
          behind. My uncle used to do that, with geese."
    clue: survivor
    also: {when: known straggler, text: '"I knew that it would be you who came," says {straggler?}, and offers you the good end of a belt.', effect: {teamwork: 1}}
    options:
      - do: Bring {straggler?} along
        command: bring
        hint: A slow walker, who knows every sign and has nine years of vouchers.
        text: "{straggler?} puts out the fire, takes a last look round, and asks if they still do the sponge."
        set: has-guide
        clear: astray
        tie: straggler trusts you
        tick: time
      - do: Trade for the hut
        command: hut
        when: not has-trays
        hint: You need trays. It is somebody's home.
        check: {skill: bluff, vs: 12}
        success: {text: "{actor promises} to bring back a roll. You leave with the roof.", set: has-trays}
        failure: {text: "You get the trays, but {straggler?} has had nine years to sharpen a spoon.", set: has-trays, effect: {harm: wounded}}
      - do: Copy the map off the wall
        command: copy
        hint: It is drawn in soup, but it shows the way into the kitchen.
        check: {skill: traverse, vs: 12}
        success: {text: "{actor makes} out a service hatch, marked Here Be Bins.", set: knows-hatch, clear: astray}
        failure: {text: Part of it turns out to be just soup., tick: time}
    things:
      hut: {words: [trays, alcove], text: "There are thirty helmets outside it, on sticks, each with a napkin tucked in."}
    talk:
      - {who: straggler, say: '"I wasn''t even hungry," says {straggler?}. "I only came for the walk."'}

  lift:
    slot: lead
    way: Take the lift
    hint: It is only one floor.
    title: Going down
    notes: "The cable is being cut, by signed order. Keep the order as evidence, or befriend the lift for a way into the kitchen."
    text: >-
      The doors shut, and the lift says that it is sorry, it has always liked you. Taped over the buttons is a works
      order: Cable, One, To Be Cut At 12.40, signed "$signature". It is 12.39. From overhead comes the sound of a bread knife.
    clue: work-order
    options:
      - do: Talk the lift into stopping
        command: brakes
        hint: It has brakes, but no confidence. A friendly lift could deliver you to the kitchen.
        check: {skill: droids}
        success: {text: "{actor tells} it that it is more than a box. It stops an inch from the bottom, and whispers where the kitchen hatch is.", set: knows-hatch}
        failure: {text: It tries. It wants you to know that., effect: {who: everyone, hit: debris}}
      - do: Jump just before it lands
        command: jump
        when: clones
        hint: It does not work, but it is the quickest way down, and the wreck will block the shaft.
        text: Your timing is perfect. The others land on you, and are fine.
        effect: {harm: killed}
        set: door-barred
        clear: stampede
        tick: time -1
      - do: Point out that the order is not countersigned
        command: countersign
        hint: Slow. You keep the order, as evidence.
        text: The sawing stops. Somebody goes off to find a second signature, and you climb out and take the stairs.
        set: has-evidence
        tick: time
    things:
      buttons: {words: [button, order], text: "They are marked Up, Down and Down Quickly."}
      mirror: It has been put in so that you can have a last look.

  loading-bay:
    slot: lead
    way: Go round by the delivery bay
    hint: Where the food comes in. Some of it may fall off.
    title: Goods inward
    notes: {case: {bare-larder: "The food goes straight out again. Take a ham or evidence for the counter, or block the stampede.", else: "Everything for a roast has come, except meat. Take a ham or evidence for the counter, or block the stampede."}}
    text:
      case:
        bare-larder: >-
          A freighter is unloading hams, cheeses and crates of real eggs onto a conveyor. You follow it, drooling into your
          chin guards. It goes in at a hatch marked KITCHEN, along six feet of wall, and out again into another freighter,
          where a man is counting money.
        dish-of-the-day: >-
          Today's delivery is waiting on the dock: a sack of onions, a drum of sage and a roasting tin the size of a
          landing craft. There is no meat. On top is a paper bag of apples. You count them, and then, for some reason, you
          count the squad.
    clue: deliveries
    options:
      - do: Hook something off the next pallet
        command: ham
        hint: A whole ham, bound for elsewhere. It might be the only meat in the place.
        check: {skill: sleight}
        success: {text: "{actor walks} away with it in a helmet, talking to it like a wounded friend.", set: has-ham}
        failure: {text: You get the ham. The forklift gets you., set: has-ham, effect: {hit: machinery}}
      - do: Photograph the dockets
        command: dockets
        hint: Certain. It would be something to wave at the management.
        text: You get all of them, and a thumb.
        set: has-evidence
      - do: Back a freighter across the corridor
        command: freighter
        hint: Nobody will be coming up behind you.
        check: {skill: vehicles, vs: 12}
        success: {text: "{actor parks} it so that it touches on all four sides.", set: door-barred, clear: stampede}
        failure: {text: You block the corridor ahead instead., tick: time}
    things:
      dock: {words: [conveyor, pallet, delivery], text: "There is a pea on the floor. Everybody has seen it, and nobody wants to be the first."}
      freighter: Somebody has written ALSO AVAILABLE IN WHITE in the dirt.

  hygiene:
    slot: lead
    way: Go through the hand-washing station
    hint: Compulsory, in theory. You would get a sticker.
    title: Now wash your hands
    notes: {case: {bare-larder: "The smell of onions is an aerosol. Going through the washer earns a sticker that helps at the till.", else: "The washer seasons them. Going through earns a sticker for the till; the drain makes them unfit to eat."}}
    text:
      case:
        bare-larder: >-
          It is a tunnel, with brushes, and has been set to Engine Parts. Beside the entrance you find the source of the
          wonderful smell of onions that you have been following. It is an aerosol, on a timer, aimed at a fan. There are
          crates of empties, going back years.
        dish-of-the-day: >-
          It is a tunnel, with nozzles. The first sprays you with oil. The second is salt. Then a pair of padded arms works
          something green well into your joints, and a little flag is stuck in your shoulder, saying MEDIUM. The rest of the
          tunnel is glowing.
    clue: treatment
    options:
      - do: Find the dial, and turn it to Hands
        command: dial
        hint: Everyone comes out clean, with a sticker that the till will want.
        check: {skill: hacking}
        success: {text: "There is a squirt of soap and a puff of tepid air. You are each given a sticker of a smiling germ.", set: has-sticker, effect: {who: everyone, dirty: no}}
        failure: {text: The dial goes up to Ceramics., effect: {hit: machinery}}
      - do: Go through as it is
        command: through
        hint: It will hurt, and you will get the sticker.
        text: You come out with a crackling finish, and a sticker of a smiling germ.
        set: has-sticker
        effect: {harm: wounded}
      - do: Crawl round by the drain
        command: drain
        hint: No sticker. You will be filthy, and nobody could call you appetising.
        text: You come out plastered in $muck. A fly lands on you, and leaves.
        set: inedible
        effect: {dirty: yes}
    things:
      tunnel: {words: [nozzles, brushes], text: "A notice says that it kills 99 per cent of everything."}
      sticker: It says I'VE BEEN THOROUGH.

  vending:
    slot: lead
    way: Brave the snack machines
    hint: A whole gallery of them. Squads have stopped here and never moved again.
    title: Something to be going on with
    notes: "The saboteur's shadow shows on a wall. Small change helps at the till; toppled machines block the stampede."
    text: >-
      They line both walls, humming, and each has one packet hanging by a corner. The floor is littered with troopers who
      rocked them. You feel your feet slowing. On the far wall, thrown by the light of the machines, is $shadow, and when
      you turn round there is nobody there that you could swear to.
    clue: silhouette
    options:
      - do: Rock one, just a little
        command: rock
        hint: It is full of small change, and the till takes nothing else.
        check: {skill: unarmed-combat}
        success: {text: "{actor finds} the spot. It pays out like a fruit machine, and keeps the crisps.", set: has-change, effect: {credits: 30}}
        failure: {text: The packet drops. So does the machine., effect: {harm: killed}}
      - do: Go through the pockets of the fallen
        command: pockets
        hint: Slow and sure. They all died holding the exact money.
        text: You say a few words over each. The words are "excuse me".
        set: has-change
        tick: time
      - do: Topple the whole row behind you
        command: topple
        hint: It blocks the corridor. It is damage to Imperial crisps.
        text: They go down like dominoes. Not one packet falls.
        set: door-barred
        clear: stampede
        effect: {treason: 1}
    things:
      packet: {words: [crisps, machines, machine], text: "It is Ready Saluted. It has been about to fall since before you were made."}
      troopers: {words: [floor, fallen], text: "Just the boots, mostly, sticking out."}

  officers-dining:
    slot: lead
    way: Slip through the officers' dining room
    hint: A short cut, with tablecloths. It is death to be seen chewing.
    title: Silver service
    notes: "A signed note orders a chandelier dropped on them. A waiter's jacket or a comment card will get them served."
    text: >-
      You go through on your hands and knees, from table to table, among the boots. Overhead, people are leaving things on
      their plates. A waiter drops a note, and it lands by your hand: "They have got as far as the dining room. Try the
      chandelier." It is signed "$signature". There is a tinkle from above.
    clue: work-order
    options:
      - do: Stand up, and be waiters
        command: waiters
        hint: You would leave with a jacket, and the run of the kitchen.
        check: {skill: disguise}
        success: {text: "{actor recommends} the fish. The chandelier gets a colonel, and you keep the jacket.", set: has-jacket}
        failure: {text: You serve from the wrong side. It is the side with the chandelier., effect: {hit: machinery}}
      - do: Take a comment card, and run
        command: card
        hint: Caterers fear nothing else. It is for officers only.
        text: It has five little faces on it, and one is furious. The chandelier lands behind you, in C sharp.
        set: has-card
        effect: {treason: 1}
      - do: Stay under the table, and catch what falls
        command: scraps
        hint: Slow. It is not a meal, but it would do everybody good.
        text: You get a crust, some parsley and most of a potato. So that is what the fuss is about.
        effect: [{who: everyone, heal: yes}, {teamwork: 2}]
        tick: time
    things:
      chandelier: It is swinging slightly, and somebody is sawing in time.
      boots: {words: [table, tables], text: "Two pairs are touching, and belong to opposite sides of a committee."}

  halfway:
    slot: middle
    title: Two hundred yards
    notes: "Hirelings attack, directed by intercom. Afterwards, playing dead thins the last fight, or their written orders serve as evidence."
    text: >-
      The halfway mark is a bench. Behind it, with meat mallets, is a party from $enemy. One has an
      intercom round his neck, and it is squawking from the cafeteria's own $post. "Is that them? Well, get on with it. I have
      things on."
    say:
      - when: has-compass
        text: >-
          "That fork went on our file as a religion," says {mate}, "but it has brought us the right way,
          whatever the signs said."
      - when: has-trays and not has-compass
        text: >-
          "I said that getting trays was a waste of time," says {mate}, looking at the mallets. "I take it back.
          If we reach the counter, I'm going in behind mine."
      - when: not has-trays and not has-compass
        text: >-
          "Go now, before the rush, you said," says {mate}. "Well, it saved time, and I liked the song. But we
          haven't a tray between us."
    clue: tannoy
    also: {when: astray, text: "Thanks to the signs, you arrive from the wrong direction, out of breath.", edge: -1}
    fight:
      aim: Get past the bench
      foes: [{spend: medium}]
      hold: 3
      ground:
        rack: {name: a rack of dirty plates, use: blast, do: send the plate rack at them, text: "It goes on breaking for a full minute. Somewhere, from habit, somebody cheers."}
        bench: {name: the memorial bench, use: cover, do: everyone behind the bench, text: "It is In Memory Of Ferret Squad, Who Loved This Corridor."}
    won:
      text: 'They leave a mallet, the intercom and their instructions. "$orders."'
      clue: paperwork
      options:
        - do: Report on the intercom that you are dead
          command: intercom
          hint: They may stand some of their people down. It needs acting.
          check: {skill: bluff, vs: 12}
          success: {text: '"Was it quick?" says the intercom. {actor says} no, and it rings off, content.', set: presumed-dead}
          failure: {text: You sign off with your own number., tick: time}
        - do: Keep the instructions
          command: instructions
          hint: Evidence, for when you ask to see the manager.
          text: They are on the back of a doily.
          set: has-evidence
    fled: {text: 'You get by, under the bench. One of them is reading the orders out again. "$orders."', clue: paperwork, tick: time}
    things:
      mallets: {words: [mallet], text: "They have a flat side and a knobbly side, and have been turned to the knobbly."}
      intercom: There is gravy in the holes.

  trolley-lady:
    slot: twist
    when: tea-trolley
    title: Anything from the trolley?
    notes: "They catch the tea lady using the Force. Her mint, or a picture that betrays her, helps with the Inquisitor."
    text: >-
      You come round a corner too quickly, and there is $tea-lady, who does the teas, and the till at lunchtime. The urn is
      pouring itself, and the trolley is a foot off the ground. She lowers it. "You didn't see that, dear," she says, with a little
      wave. "There's a man in black waiting by my till, to ask if anybody has. And $hunch."
    clue: tip-off
    say: ['"We didn''t see that," says {dimwit}, "and there''s a man in black."', '"I did wonder how she managed the stairs," says {mate}.']
    also: {when: here sensitive, text: '"And you want to practise more," she tells {sensitive}, who goes red.', effect: {who: sensitive, expose: yes}}
    options:
      - do: Promise to say nothing
        command: promise
        hint: She will help you to say it well. It is a mark of treason.
        text: She gives you a mint to hold in your cheek. It makes your mind go perfectly smooth.
        set: has-mint
        effect: {treason: 1}
      - do: Ask her for a lift
        command: lift
        hint: Gains a lot of time, if you can pass for buns at the checkpoint.
        tick: time -2
        check: {skill: hide}
        success: {text: You crouch on the bottom shelf. The trolley does ninety without spilling a drop.}
        failure: {text: A sentry tries several of you for freshness., effect: {who: everyone, harm: wounded}}
      - do: Get a picture of the trolley in the air
        command: picture
        hint: The man in black would pay for it. She has not put down the cake slice.
        check: {skill: sleight}
        success: {text: "{actor takes} it from the hip. She looks more sorry than cross.", set: has-picture}
        failure: {text: A rock cake follows you round three corners., effect: {hit: debris}}
    things:
      trolley: {words: [urn], text: "The wheels have never touched anything. They still have the little rubber hairs."}
      slice: {words: [cake-slice], text: "It hums. That would be why the sponge is always slightly toasted."}

  netted:
    slot: twist
    when: new-species
    title: The last of your kind
    notes: "A naturalist tags the player as too rare to feed. Editing his notes, or dying, helps at the till."
    text: >-
      A net drops on you. A man in shorts has been through your enlistment form, and in the box for species it says "$species".
      You are the only one ever found. He clips a tag to your ear, and hangs a notice round your neck: DO NOT FEED. He will
      be at the till, to see that nobody does. He has been watching your habitat for days, and remarks that $hunch.
    clue: tip-off
    say: ['"You think you know someone," says {mate}.']
    also: {when: here alien, text: "{alien} is standing extremely still, and breathing through the usual holes."}
    options:
      - do: Help him with his field notes
        command: field-notes
        hint: You could get your natural diet put down as pie and chips.
        check: {skill: wildlife}
        success: {text: "{actor mimes} it for him. He whispers into his recorder, trembling.", set: diet-noted}
        failure: {text: He puts you down as a filter feeder., tick: time}
      - do: Die out
        command: extinct
        when: clones
        hint: Costs a clone. The next you will have no tag, and could deny everything.
        text: The species is wiped out. A minute later it is rediscovered, but he is busy weeping.
        effect: {harm: killed}
        set: untagged
      - do: Make a rare noise, and move on
        command: noise
        hint: You keep the notice. Nobody may harm you for a while, and you get a vet.
        text: The vet has warm hands, and calls you a good boy, whatever you are.
        effect: {heal: yes, treason: -1}
    things:
      notice: {words: [tag], text: "Underneath it says IT WILL TELL YOU THAT IT HASN'T BEEN."}
      man: {words: [shorts, net], text: "He has knees like two frightened faces."}

  swing-doors:
    slot: finale
    title: The swing doors
    notes: "$Name bars the way. The hatch, the dressing or the stampede gives the squad the advantage."
    goal: Get served, and get a receipt
    text: >-
      It is real. There are chairs, and a rail to slide a tray along, and at the far end a row of steel lids. Between you and the
      rail stands $name, $office, with the rest of the party from $enemy in paper hats.
    also:
      - {when: presumed-dead, text: '"You were dead," says $name. "I sent half of them home."'}
      - {when: stampede, text: "Behind you the second sitting rounds the last corner, with its cutlery out."}
    options:
      - do: Go in by the kitchen hatch
        command: hatch
        when: knows-hatch
        hint: The one that you were told about. You will come out behind them.
        text: You come up through the bins, like spring.
        set: from-behind
      - do: Pour your dressing on the floor
        command: dressing
        when: has-dressing
        hint: Let them come to you. They will arrive lying down.
        text: It is a very good vinaigrette. They pass you at some speed.
        set: from-behind
      - do: Let the second sitting go first
        command: after-you
        when: stampede
        hint: Flatten yourselves against the wall. It is all in the timing.
        check: {skill: agility}
        success: {text: "Two thousand people go through the paper hats, and out by the far door, unable to stop.", set: from-behind, clear: stampede}
        failure: {text: You are the doormat., effect: {harm: killed}}
      - do: Advance behind your trays
        command: tortoise
        when: has-trays
        hint: A shield wall, for the first rush.
        text: You lock edges. It smells of old cabbage and of safety.
        edge: 2
      - do: Join the queue
        command: queue
        hint: There is nobody in it but the enemy.
        text: You ask who is last. They show you.
    to: food-fight
    things:
      lids: {words: [counter, rail], text: "There are six. One has a wisp of something coming out, which may be steam or a moth."}
      chairs: They are bolted down, a little too far from the tables.
  food-fight:
    title: Self-service
    notes: "They fight along the counter. Fleeing means no lunch."
    text: The counter is forty feet long, and you will have to take it a yard at a time.
    first:
      - when: from-behind
        fight:
          aim: Slide along to the hot counter
          start: drop
          foes: [{spend: medium}, {kind: scavenger, when: not presumed-dead}]
          task: &slide {do: Slide along the rail, skill: agility, vs: 13, need: 3}
          ground: &servery
            custard: {name: the custard boiler, use: blast, do: hole the custard boiler, text: "The skin comes off in one piece, and takes two of them with it."}
            guard: {name: the sneeze guard, use: cover, do: duck under the sneeze guard, text: It is the best armour in the Empire.}
        fled: {to: tube-paste}
      - fight:
          aim: Slide along to the hot counter
          foes: [{spend: medium}, {kind: scavenger, when: not presumed-dead}, {spend: light, round: 2, when: stampede}]
          task: *slide
          ground: *servery
        fled: {to: tube-paste}
    to: hot-counter

  hot-counter:
    title: What can I get you
    notes: {case: {bare-larder: "There is no food, but anything hot counts. Failing to get served puts them in the kitchen.", else: "$Name means to roast them. They must get served instead, or land in the oven."}}
    text:
      case:
        bare-larder: >-
          $Name gets behind the counter, from sheer habit, and lifts the lids one by one. There is a spider under the fourth. "It's
          all off," says $name. But a meal is anything hot that is served on these premises, and there must be something.
        dish-of-the-day: >-
          $Name lifts the biggest lid. Under it is a bed of watercress, with hollows in it, and you can see which is yours. "The
          Governor sits down in five minutes," says $name. "I must have boar. Be reasonable. You can have something first, if it's stuffing."
    also:
      - {when: half-shut, text: "The shutter is down to chin height, and you have to argue sideways.", edge: -1}
      - {when: proved-why, text: "You saw this coming, and have had a corridor or two to think.", edge: 1}
    options:
      - do: Put your ham on the counter
        command: ham
        when: has-ham
        hint: From the delivery bay. It would solve everybody's problem, if it can be cooked in time.
        check: {skill: chemistry, vs: $fair, bonus: 2}
        success:
          text: {case: {bare-larder: "{actor does} it with a blaster, on low. $Name remembers how to carve, and has to stop for a moment.", dish-of-the-day: "With two bananas for tusks it is a boar. $Name is so relieved that you get the trimmings."}}
          set: cook-saved
          tie: $villain owes you
          to: served
        failure: {text: It is now a small black fist., to: kitchen}
      - do: Show $name the evidence
        command: evidence
        when: has-evidence and proved-who
        hint: You know whose name goes with it. There is bound to be a private supply.
        tie: $villain hates you
        check: {skill: intimidation, vs: $fair, bonus: 2}
        success: &own-lunch {text: "There is a long pause. Then $name reaches under the counter, and brings out the staff pie.", to: served}
        failure: &no-pie {text: "$Name eats it, and asks if there was anything else.", to: kitchen}
      - do: Take out the comment card, and a pencil
        command: card
        when: has-card
        hint: Let it hover over the furious face.
        check: {skill: assess, vs: $fair, bonus: 2}
        success: *own-lunch
        failure: *no-pie
      - do: Walk round in the waiter's jacket, and help yourself
        command: jacket
        when: has-jacket
        hint: Staff always have something put by.
        check: {skill: disguise, vs: $fair, bonus: 2}
        success: {text: "{actor shouts} \"Service!\" and is handed the staff pie, by reflex.", to: served}
        failure: {text: You are handed the washing-up., to: kitchen}
      - do: Have yourselves declared unfit to eat
        command: unfit
        when: dish-of-the-day and inedible
        hint: After that drain, you would close the kitchen.
        check: {skill: medical, vs: $fair, bonus: 2}
        success: {text: "$Name takes one sniff, and gives you the staff pie to go and eat somewhere else. The Governor can have an omelette.", to: served}
        failure: {text: "$Name says that game is meant to be like that.", to: kitchen}
      - do: Have {straggler?} ask for the sponge
        command: sponge
        when: has-guide
        hint: Nine years. It would melt a heart of stone.
        check: {skill: bootlicking, vs: $fair}
        success: *own-lunch
        failure: {text: "$Name says that {straggler?} has just missed it.", to: kitchen}
      - do: Stand on your rights
        command: rights
        hint: You have a voucher, and it says One Meal.
        check: {skill: customs, vs: $hard}
        success: *own-lunch
        failure: {text: It does not say whose., to: kitchen}
      - {do: Settle for a sachet of sauce, command: sachet, hint: "It is not a meal, but you will live.", to: tube-paste}
  kitchen:
    title: Staff only
    notes: "They must improvise something hot. This uses their only second chance."
    set: second-helping
    text:
      case:
        bare-larder: The shutter starts down. You go under it, into a kitchen with nothing in it but a pilot light and a very old mop.
        dish-of-the-day: The floor tips, and you slide under the counter into a warm tin. Somebody is setting a timer. There is an onion in here with you.
    options:
      - do: Make soup out of what there is
        command: soup
        hint: It only has to be hot. You will have to taste it.
        effect: {harm: wounded}
        check: {skill: survival, vs: $hard}
        success: {text: "{actor climbs} out with a helmetful. It is, in law, a consommé.", to: served}
        failure: {text: It gets out of the helmet., to: off-the-menu}
      - do: Blow the door off, and serve whatever lands
        command: flambe
        hint: Everyone will be filthy, and something is sure to be cooked.
        effect: {who: everyone, dirty: yes}
        check: {skill: demolitions, vs: $hard}
        success: {text: "Something comes down on a plate, sizzling. You do not ask.", to: served}
        failure: {text: It is all rather overdone., to: off-the-menu}
      - {do: Get out by the bins, command: bins, hint: "No lunch, and no worse.", to: tube-paste}
  served:
    also:
      - {when: has-change, text: "You have the exact money, from the snack machines. It is like arriving with an army.", edge: 1}
    to: {case: {tea-trolley: inquisitor, new-species: do-not-feed}}

  inquisitor:
    title: The till
    notes: "An Inquisitor has stopped the till until somebody names the tea lady. They must fool him or sell her."
    text: >-
      It is hot, and it is on a plate, and there are six feet to go. $Tea-lady is at the till. Beside her stands an Inquisitor, eleven
      feet of cloak, who has shut off the receipts until somebody tells him who has been bending the teaspoons. He turns his
      mask on you. "You have seen something," he says. Your lunch is going cold.
    options:
      - do: Suck her mint, and think of nothing
        command: mint
        when: has-mint
        hint: She said that it would help. You have had a lot of practice.
        check: {skill: bluff, vs: $fair, bonus: 2}
        success: &nothing {text: "He goes into your mind, and walks about, and his footsteps echo. He apologises, and leaves. The till rings by itself.", to: receipt}
        failure: &seen {text: You think very hard about not thinking of a trolley., to: going-cold}
      - do: Sell him the picture
        command: picture
        when: has-picture
        hint: A bounty, and a clean file. Nobody here will ever get a cup of tea again.
        check: {skill: bootlicking, vs: $fair, bonus: 2}
        success: {text: "She sighs, and is an empty overall, and a voice telling you to use a coaster. He works the till himself.", set: tea-gone, effect: {credits: 150, treason: -3, teamwork: -2}, to: receipt}
        failure: {text: In the picture she is now holding up a card. It says NICE TRY DEAR., to: going-cold}
      - do: Ask if he has washed his hands
        command: sticker
        when: has-sticker
        hint: You have a sticker. He has not, and this is a food area.
        check: {skill: customs, vs: $fair}
        success: {text: "He looks at his gloves. He goes off towards the tunnel, and after a while you hear it start.", to: receipt}
        failure: {text: He says that they will never be clean., to: going-cold}
      - do: Say that you can see nothing in this helmet
        command: helmet
        hint: It is true, which may not help.
        check: {skill: bluff, vs: $hard}
        success: *nothing
        failure: *seen
  do-not-feed:
    title: The till
    notes: "The naturalist forbids the meal. They must get round him for the receipt."
    text: >-
      It is hot, and it is on a plate, and there are six feet to go. The man in shorts is sitting by the till, in a hide made of
      napkins. He is very sorry, but the last $species in the galaxy cannot be given cafeteria food. It might come to depend on it.
      He has brought you some leaves.
    options:
      - do: Refer him to his own field notes
        command: field-notes
        when: diet-noted
        hint: You had this put down as your natural diet.
        check: {skill: wildlife, vs: $fair, bonus: 2}
        success: {text: '"It has made a kill," he breathes, and films you paying.', to: receipt}
        failure: &leaves {text: He offers the leaves again. He has a dart gun in the other hand., to: going-cold}
      - do: Show him your ear
        command: ear
        when: untagged
        hint: No tag. The one that he wants died in the corridor.
        check: {skill: bluff, vs: $fair, bonus: 2}
        success: {text: You are only a common one. He waves you by without looking., to: receipt}
        failure: *leaves
      - do: Show him your sticker
        command: sticker
        when: has-sticker
        hint: Wild animals do not wash their hands.
        check: {skill: customs, vs: $fair}
        success: {text: '"Domesticated," he says, bitterly, and folds up the hide.', to: receipt}
        failure: *leaves
      - do: Point, and say that there is a second one
        command: mate
        hint: A breeding pair would make his name.
        check: {skill: bluff, vs: $hard}
        success: {text: He goes off on tiptoe after a bin with a helmet on., to: receipt}
        failure: *leaves
  going-cold:
    first: {when: second-helping, text: "The shutter comes down on the till, and somebody takes your plate.", to: tube-paste}
    to: last-bite
  last-bite:
    title: One minute to two
    notes: "If their second chance is unused, a death or treason may still get the receipt."
    text: A skin is forming. There is a roll of receipts inside that till, and one would do.
    options:
      - do: Eat it where you stand, all at once
        command: bolt
        hint: Then they must charge you. It will be your last meal.
        effect: {harm: killed}
        check: {skill: survival, vs: $hard, bonus: 1}
        success: {text: You get it down before they get you. The bill is presented to your successor., to: receipt}
        failure: {text: Most of it goes on the visor., to: tube-paste}
      - do: Reach over and ring it up yourself
        command: till
        hint: Touching the till is two marks of treason.
        effect: {treason: 2}
        check: {skill: hacking, vs: $hard}
        success: {text: "The drawer shoots out and winds somebody. You snatch the slip, and get to a table.", to: receipt}
        failure: {text: You ring up nine thousand teas., to: off-the-menu}

  receipt:
    also:
      - {when: has-guide, text: "{straggler?} has a mouthful, and thinks for a while, and says that it was better in the old days.", tie: straggler owes you}
      - {when: tea-gone, text: "There is no tea to go with it. People at other tables know your number."}
    first: {when: cook-saved, to: regulars}
    to: fed
  fed:
    title: Thank you, please call again
    notes: "They have had lunch. It is four hundred yards back."
    ending: success
    remember: officers-pet
    text: >-
      You have had lunch. It was not very nice, and you will remember it all your lives. You sit for a moment among the wreckage,
      with the receipt in the middle of the table, and nobody says anything. Then somebody looks at the door, and you all think of it
      together. It is four hundred yards back.
  regulars:
    title: The usual
    notes: "Their ham saves $name, and they get the receipt."
    ending: success
    text:
      case:
        bare-larder: >-
          $Name watches you eat, all the way to the end, and had forgotten that this was what it was for. The receipt is number 000001.
          Next day a little of the food is kept back from the freighter, and the safe over your door has been taken down.
        dish-of-the-day: >-
          The Governor sends his compliments on the boar, and you have the receipt. $Name comes out to your table, and says that there are
          no hard feelings, and absently pinches your arm. That evening Stoat Squad is asked whether it is free on Friday.
  tube-paste:
    title: A light lunch
    notes: "One sachet of sauce counts as a starter."
    ending: partial
    text: >-
      You come away with one sachet of brown sauce, and warm it in an armpit, and pass it round. Welfare agrees to count it as a
      starter. You are the first squad ever to have seen $target and lived, and young troopers ask you about the chairs.
  off-the-menu:
    title: Closed for refurbishment
    notes: "No receipt. They are put on a drip."
    ending: failure
    remember: officers-grudge
    text: >-
      The shutters come down on what is left of $target, and a notice goes up, naming you. Having no receipt, you are deemed to have
      refused food. You are put on a drip, for discipline, and it is the same paste.
