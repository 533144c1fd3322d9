# Go into a colony that has left the Federation, arrest its President, and bring her out to be tried.
shape: raid
places: [badlands, farmland, ice, works, swamp]
gives: [among-civilians]

words:
  title: [The Free Republic, No Thank You, A State Occasion, Four Days of Freedom]
  blurb: Some $locals on $planet have left the Federation. You are to fetch their President.
  briefing: >-
    The $locals of $target have declared independence. Cross the frontier, arrest their President and bring her
    out for trial by sunset, or the cruiser will settle the matter from orbit. Try not to start a war.
  truth: >-
    The colony begged for soldiers for a year. $Name, $office, kept back every letter and forged the insulting
    replies, $reason.
  prize: the President
  target: [Much Hoping, Little Concord, Second Chance]
  clock: Ultimatum

mission:
  cast:
    president: {new: civilian, pronoun: she, about: "President of the Free Republic. Seventy, and keeps hens.", seems: The President of the Free Republic., wants: "Her people spared.", knows: "Who heard about her bantams.", voice: "Brisk."}
    marshal: {new: colonist, tied: trusts you, about: The whole regular army of the Free Republic., seems: The army of the Free Republic., wants: "Respect.", knows: "Everybody.", voice: "Solemn."}
    commissioner: {new: fleet-officer, tied: hates you, about: "The Federal Commissioner, who was put over the border with a packed lunch.", seems: The Federal Commissioner for $target., wants: {case: {commissioner: "The rebellion proved.", else: "The Residency back."}}, knows: {case: {commissioner: "Every letter.", else: "No letters arrived."}}, voice: "Pompous."}
    postmaster: {new: colonist, about: "The postmaster, now also Foreign Minister.", seems: Postmaster and Foreign Minister of the Free Republic., wants: {case: {postmaster: "The rebellion proved.", else: "Recognition."}}, knows: {case: {postmaster: "Every letter.", else: "Mail passed through the Residency."}}, voice: "Fussy."}
  talk:
    - {who: mate, words: [republic, treason, independence], asked: yes, say: '"It''s just like home," says {mate}. "That''s what I don''t like about arresting it."'}
    - {who: mate, words: [letters, post, who], asked: yes, when: not proved-who, say: '"A letter goes through the post office and then the Residency," says {mate}. "So it stuck in one or the other."'}

villains:
  commissioner:
    words:
      office: the Federal Commissioner
      den: the Residency
      paper: thick cream paper with the crest cut off
      errand: from the Residency, with the Commissioner's compliments
      lamp: the Commissioner's study
  postmaster:
    words:
      office: the postmaster and Foreign Minister
      den: the post office
      paper: the backs of telegram forms
      errand: from the post office, before the mail boat had even come
      lamp: the sorting room of the post office

motives:
  forfeit:
    words: {reason: because rebels' land is forfeit and a mining company has promised a tenth of what is under it}
  regiment:
    words: {reason: because a swarm is coming and the Federation sends no troops for bugs but a whole regiment for a rebellion}

twists:
  martyr:
    words: {secret: Hired rifles are waiting at the frontier to shoot the President while she is in the squad's hands.}
  guilty:
    words: {secret: "The President means to plead guilty and hang, so that nobody else will."}

truths:
  who:
    clues:
      the-replies: The Federation's replies were typed on $paper.
      the-boy: The replies were handed out at $den.
      the-ashes: The colony's letters were dumped from $den.
      night-typing: Somebody typed all night in $den.
      her-file: The replies quote things said only in $den.
    proved: >-
      So the Federation never refused these people. It never heard from them. Every letter was stopped, and every insulting
      answer made up, by $name, $office. This whole revolution has been arranged by one person with a typewriter, and you can
      show it.
    unproved: >-
      "It'll have been $name," says the President suddenly. "$Office. Stopped our letters, and wrote the answers. I ought to have
      seen it." She is surely right, and you have nothing to show a court.
  why:
    clues:
      pegs: {case: {forfeit: A mining company has already pegged out the Republic., regiment: Somebody has been counting bug holes in secret.}}
      law-book: {case: {forfeit: Somebody looked up what happens to rebels' land., regiment: Somebody looked up how many troops a rebellion gets.}}
      big-order: {case: {forfeit: Ore crushers have been ordered for next month., regiment: Billets for a regiment were ordered months ago.}}
      dropped-note: {case: {forfeit: The forger gets a tenth of the ore., regiment: The forger expects a swarm within the month.}}
    proved:
      case:
        forfeit:
          - when: proved-who
            text: >-
              Now you see what the revolution is for. There is ore under $target, and its people would not sell.
              But rebels' land is forfeit. $Name has goaded them into treason, for ten per cent.
          - >-
            Now you see what the revolution is for. There is ore under $target, and its people would not sell.
            But rebels' land is forfeit. Somebody has goaded them into treason, for ten per cent.
        regiment:
          - when: proved-who
            text: >-
              Now you see what the revolution is for. A swarm is coming, and a colony this size is not entitled
              to be defended. But a rebellion gets a regiment. $Name has made traitors of six hundred people, to
              save their lives.
          - >-
            Now you see what the revolution is for. A swarm is coming, and a colony this size is not entitled to
            be defended. But a rebellion gets a regiment. Somebody has made traitors of six hundred people, to
            save their lives.
    unproved:
      case:
        forfeit: A mining company's boat is already waiting beyond the frontier. Rebels' land is forfeit, and that is all that this was ever for.
        regiment: The horizon is smoking with bugs. A colony gets no troops, but a rebellion gets a regiment, and that is what this was for.

plan:
  - notes: "$Name rouses the militia, unless they have passports."
    first:
      - when: passports
        text: >-
          The Republic's wireless has been told that Federal murderers are over the border, burning farms. It adds, in a puzzled voice,
          that they had their passports stamped and wiped their feet.
      - text: >-
          The Republic's wireless has been told that Federal murderers are over the border, burning farms. A bell starts to ring, and then
          all of them. The militia is being called out.
        set: militia-out
  - notes: "$Name provokes the cruiser, unless the wireless is secured."
    first:
      - when: wire-cut or fleet-briefed
        text: Somebody tries to tell the cruiser that you have all been hanged. Thanks to what you did earlier, the cruiser is not listening.
      - text: >-
          Somebody has told the cruiser that you have all been hanged. It fires one round, as a comment, and the Republic no longer has a
          bandstand. The judge will have heard that story too.
        set: shelled
  - notes: "$Name burns the evidence."
    text: >-
      A thread of smoke goes up from $den, where somebody is burning a year's papers. Overhead the cruiser has started to count down on the
      open channel. The court will be in a hurry.
    set: papers-burned

scenes:
  the-pole:
    slot: opening
    title: The Free Republic
    notes: "{marshal?} guards the frontier. Stamped passports keep the militia home. Beating {marshal?}, or using the ditch, helps the last fight."
    goal: Bring the President out by sunset
    text: >-
      A pole has been laid across the road. Behind it are $target and six hundred $locals, who left the Federation on Tuesday. Their flag is
      a tablecloth. They say that they asked for soldiers for a year, and were sent insults. Fleet says that it never had a letter. You are to
      fetch their President to this pole, where a judge will try her. At sunset the cruiser takes over.
    also:
      - text: >-
          "Be firm," says {commissioner?}, the Federal Commissioner, who was put over the border with a packed lunch. On the other side stand
          {postmaster?}, the postmaster, who is now Foreign Minister, and {marshal?}, who is the army, and would like to see your passports.
      - {when: known marshal, text: "The army knows you, and is trying not to wave."}
      - {when: known commissioner, text: "{commissioner?} has not forgotten you, and hopes aloud that you will be taken hostage."}
      - {when: again, text: It is your second republic. The last one had a better flag.}
      - say: ['"This is treason," says {zealot}. "Is that soup?"', '"Can you just do that?" asks {rookie}, with interest.', '"Officially I can''t see anything," says {contact?} on the radio.']
    options:
      - do: Have your paybooks stamped, and go in as tourists
        command: passports
        hint: It takes a while, and it amounts to recognising them. Nobody will call you invaders.
        text: The stamp has been cut from a potato. Under "Purpose of visit" you put "President".
        set: passports
        tick: time
      - do: Settle it with the army, bare-handed
        command: fists
        hint: A short war. The loser's side does as it is told.
        check: {score: knock-me-down, vs: 14}
        success: {text: "The army sits up and asks for terms. {actor asks} only that it come when called.", set: army-sworn, tie: marshal trusts you}
        failure: {text: It is the Federation's first defeat by a tablecloth. You go in later by the ditch., effect: {who: actor, hurt: 3}}
      - do: Say that you are leaving, and go in by the ditch
        command: ditch
        hint: Quick and unseen, and you keep a way out.
        text: The frontier is forty yards long. You go round the end of it.
        set: ditch-known
    things:
      flag: {words: [tablecloth], text: "Red and white check, with a gravy stain that has been declared a star."}
      pole: {words: [frontier, poster], text: "A Federation poster is nailed to it, back to front. On the blank side is painted NO THANK YOU."}
    talk:
      - {who: commissioner, say: '"Not one letter," says {commissioner?}. "I should have been only too glad."'}
      - {who: postmaster, say: '"Fifty-two letters," says {postmaster?}. "I weighed them myself."'}
      - {who: marshal, say: '"There''s a militia as well," says {marshal?}, "but it has to do the milking."'}

  crossroads:
    slot: hub
    title: Abroad
    visits:
      - The signposts have been turned round to confuse invaders, but there are only two roads.
      - Somebody has renamed both these streets Liberty Avenue. A curtain twitches in each.
      - You can see the President's chimney now. From beyond the fields comes $sound.

  customs:
    slot: lead
    back: customs-again
    way: Go through the customs shed
    hint: The official way. They have the Federation's letters on show there.
    title: Anything to declare
    notes: "Customs displays the forged replies. One can be bought or stolen for the trial."
    text: >-
      The shed is also the national museum. The exhibit is the Federation's replies, in frames. "Your eleven dead are noted," says one. "Kindly
      remit the burial tax." You would have rebelled yourself. But Fleet writes on grey flimsy, in triplicate, and these are all on $paper. The
      customs officer says that there is a duty on grenades.
    clue: the-replies
    options:
      - do: Pay the duty, and ask for a letter as a souvenir
        command: duty
        when: grenades >= 2
        hint: Two grenades. You would have a forgery to show the judge.
        text: She gives you the one about the burial tax, and puts the grenades in a drawer marked NAVY.
        effect: {grenades: -2}
        set: [exhibit, duty-paid]
      - do: Slip one out of its frame
        command: steal
        hint: Free, unless it is missed.
        check: {score: good-thing, vs: 11}
        success: {text: "{actor leaves} a laundry list in its place. It is about as polite.", set: exhibit}
        failure: {text: "The frame falls off the wall. You get away with the letter, and she gets a good look at you.", set: [exhibit, wanted]}
      - do: Declare nothing, and hurry through
        command: nothing
        hint: It saves time.
        text: She looks at the rifles, and writes "Walking sticks".
        tick: time -1
    things:
      frames: {words: [replies, letters, exhibit], text: "They get ruder by careful stages, like somebody turning up a gas."}
      officer: {words: [customs], text: "Her cap is a saucepan lid with a badge on it. One of the eleven was hers."}
  customs-again:
    title: Export licence
    notes: "The customs officer bars the door, or joins them if paid earlier."
    text:
      - {when: duty-paid, text: "The customs officer has been thinking about her drawer. She does not know how they work, and there are things in the fields. She also mentions a crate that came through, addressed to nobody."}
      - "The customs officer has barred the door. Presidents may not be exported, she says, and there has been enough funny business, what with that crate addressed to nobody."
    also:
      clue: big-order
      text: {case: {forfeit: "It held the first parts of an ore crusher, for delivery next month.", regiment: "It held two thousand billeting forms, ordered in the spring."}}
    options:
      - do: Show her how to throw them, and take her along
        command: navy
        when: duty-paid
        hint: The Republic's navy would cover you at the frontier.
        text: She has a bowler's arm. She locks the shed and puts the key under the mat.
        set: volunteers
      - do: Declare the President as personal effects
        command: effects
        hint: There may be a form.
        check: {score: learned, vs: 13}
        success: {text: Anything over seventy is an antique. The President is chalked on the back and passed.}
        failure: {text: There is a form., tick: time}
      - do: Go out through the wall
        command: wall
        hint: It is only tin. The country will hear of it.
        text: The museum now has two entrances.
        set: wanted

  top-field:
    slot: lead
    back: field-again
    way: Cut across the top field
    hint: Out of sight of the town, but near where the bugs have been.
    title: Pegs
    notes: "Mending an old farmer's fence wins an ally. His field's pegs are evidence."
    text:
      case:
        forfeit: >-
          Somebody has been over this field with a mallet. There are numbered pegs every fifty yards, through the hedge, through the graveyard and
          through a pigsty, each with the tag of Consolidated Ores. An old man is pulling them up for kindling. They offered to buy last year, he
          says, and everybody said no. His fence is down, and beyond it you find $sign.
        regiment: >-
          Somebody has been over this field with a mallet. There is a dated peg by every bug hole: two in the spring, nine in the summer, sixty last
          week. The latest has "Oh God" pencilled on it. An old man says that it is done at night, by somebody with a lantern. His fence is down, and
          beyond it you find $sign.
    clue: pegs
    options:
      - do: Help him get the fence up
        command: fence
        hint: Slow. It would keep the bugs off your way home.
        text: He has six sons' worth of wire and no sons. You string it double, and he connects it to the mains.
        set: fence-up
        tick: time
      - do: Take a peg, and keep moving
        command: peg
        hint: It would tell a judge something. The gap stays open behind you.
        text: It goes down your boot. The old man goes on with the fence by himself.
        set: peg-kept
    things:
      pegs: {words: [peg, tag], text: "They are very straight. Whoever did it was not in any doubt."}
      man: {words: [fence, farmer], text: "He is Minister of Agriculture, he says, but only in the mornings."}
  field-again:
    title: The top field again
    notes: "Bugs are at the old farmer's. Saved by fence or fight, he joins them."
    first:
      - when: fence-up
        text: >-
          The fence that you strung is hung with bugs, all lightly done. The old man has got his hat and his gun. Any friend of the fence, he says.
          He adds that he sees a lamp in $lamp every night, and hears typing.
        clue: night-typing
        set: volunteers
      - text: The gap in the fence is much wider, and the old man is on the roof of the pigsty. There are three or four of them round it, and they have not seen you.
        options:
          - do: Get him down
            command: rescue
            hint: A fight, with the President watching.
            fight:
              aim: Clear the pigsty
              bugs: {spend: light}
              room: 1
              ground:
                trough: {name: a stone trough, use: block, do: tip the trough, text: Forty gallons of swill enter the war.}
                roof: {name: the pigsty roof, use: height, do: join him on the roof, text: He moves up.}
            won: {text: "He climbs down and falls in behind, with the pig.", set: [volunteers, her-trust]}
            fled: {text: They follow you instead of him. It comes to the same thing., tick: time}
          - do: Draw them off with a few bursts, and go round
            command: draw
            hint: It costs ammunition and time.
            text: They go to see about the noise. He shouts after you that the pig says thank you.
            effect: {bursts: -10}
            tick: time

  wireless:
    slot: lead
    back: wireless-again
    way: Go by the wireless mast
    hint: Everything that Fleet hears about this place goes through it.
    title: The Voice of Freedom
    notes: "A boy runs the wireless. They can block false signals, or court the public."
    text: >-
      The national broadcaster is fourteen, and is reading out egg prices. He used to be the telegraph boy. He delivered all the Federation's replies,
      he says, and it was funny, because none of them came over the set. He was just handed them, $errand. He is not supposed to let invaders touch
      anything.
    clue: the-boy
    options:
      - do: Give the cruiser a code word, so that it will know your voice
        command: brief
        hint: Nobody could send it false news. The set is home-made.
        check: {score: uplink, vs: 10}
        success: {text: "{actor gets} the captain's steward, and then the captain. The word is Omelette.", set: fleet-briefed}
        failure: {text: "You get a taxi firm on the next planet, at length.", tick: time}
      - do: Pull out the big valve
        command: valve
        hint: Nobody sends anything. The Republic will take it badly.
        text: The egg prices stop. All over the country, people look up.
        set: [wire-cut, wanted]
      - do: Give him an interview
        command: interview
        hint: The whole Republic is listening. You might get it on your side.
        check: {score: follow-me, vs: 10}
        success: {text: "He asks what your favourite colour is, and whether you are going to kill everybody. {actor says} blue, and no.", set: popular, clear: militia-out}
        failure: {text: '{actor uses} the words "routine pacification".', set: militia-out}
    things:
      set: {words: [wireless, valve, mast], text: "It is built in a chest of drawers, and tuned by opening them."}
      boy: {words: [broadcaster], text: "He has a tie on, for the listeners."}
  wireless-again:
    title: A message to the nation
    notes: "A broadcast by the President calms the militia and brings witnesses."
    text:
      - {when: wire-cut, text: "The broadcaster is sitting on the step with his dead microphone. The President looks at him, and then at the valve-shaped bulge in your pocket."}
      - "The broadcaster runs out with the microphone on a long lead. The country has heard that its President is being taken away, and is getting its boots on."
    options:
      - do: Let her speak to them
        command: speak
        hint: She will calm them, and call for witnesses. She will not be brief.
        text: She tells them to put those guns down and come to the frontier in clean collars. Then she goes through who is to feed the hens.
        set: [popular, her-trust]
        clear: [militia-out, wanted]
        tick: time
      - do: Keep her moving
        command: move
        hint: No delay. They can think what they like.
        text: He describes you going away, in a low voice, as at a funeral.

  library:
    slot: lead
    back: library-again
    way: Go through the school
    hint: Parliament meets there. So does the only law book in the country.
    title: The constitution
    notes: "The law book holds a loophole: no Form 90, no rebellion."
    text:
      case:
        forfeit: >-
          Parliament is in recess, because it is needed for sums. On the teacher's desk is the Federal Code, volume nine, which was taken out last
          year by somebody who did not sign. It falls open at Rebellion. One line has been scored with a thumbnail: the lands of rebels shall be sold
          to the first applicant.
        regiment: >-
          Parliament is in recess, because it is needed for sums. On the teacher's desk is the Federal Code, volume nine, which was taken out last
          year by somebody who did not sign. Two lines are scored with a thumbnail. Colonies under a thousand shall not be garrisoned. Any rebellion
          shall be occupied by one regiment, for ten years.
    clue: law-book
    options:
      - do: Read on, for something to tell the judge
        command: law
        hint: There is always a clause. It may take some finding.
        check: {score: learned, vs: 14}
        success: {text: "A declaration of independence must be on Form 90. {actor asks} what theirs was on. It was on a cake.", set: form-ninety}
        failure: {text: "It is in the last footnote of all: independence must be declared on Form 90, and theirs was not. The sun has moved a good way.", set: form-ninety, tick: time}
      - do: Take questions from the class
        command: class
        hint: Whatever you say will be at every dinner table in an hour.
        check: {score: nice-boots, vs: 10}
        success: {text: "{actor lets} them all try on the helmet. Opinion in the country begins to shift.", set: popular, clear: militia-out}
        failure: {text: "The first question is why you never came when her daddy was being eaten. There is not a second."}
    things:
      code: {words: [book, volume], text: "It is also the step for reaching the top shelf."}
      blackboard: {words: [parliament, sums, class], text: "Article One, all are equal. Article Two, seven eights are fifty-six."}
  library-again:
    title: An emergency sitting
    notes: "Parliament bars the way. It can become witnesses, or be offended."
    text: >-
      Parliament is drawn up across the playground, on very small chairs, and has voted not to let you by. The Speaker, who is also the caretaker, says
      that it is a pity about all this, and that he never could sleep anyway for the typing from $lamp.
    clue: night-typing
    options:
      - do: Move that they all come and give evidence
        command: motion
        hint: A crowd of witnesses, if it is carried. If not, a debate.
        also: {when: popular, text: Their children have been speaking well of you., edge: 1}
        check: {score: follow-me, vs: 11}
        success: {text: It is carried. They bring the chairs., set: popular}
        failure: {text: It goes to a second reading., tick: time}
      - do: Step over them
        command: step
        hint: They are very small chairs.
        text: You are named in the minutes as a tyrant.
        set: wanted

  tip:
    slot: lead
    back: tip-again
    way: Go round by the rubbish tip
    hint: Nobody guards it, and everything ends up there.
    title: Dead letters
    notes: "The unsent letters are evidence. The lorry helps going back."
    text: >-
      The national lorry is here, with its bonnet up. Behind it a goat is eating an envelope addressed to the Sky Marshal. There is a whole sack of them,
      stamped and never sent, in pencil and crayon and best ink. "Dear Sir, They came again on Sunday." The sack is stencilled as the property of $den.
    clue: the-ashes
    options:
      - do: Get the sack away from the goat
        command: sack
        hint: Fifty-two letters, to read to a judge. The goat will contest it.
        check: {score: knock-me-down, vs: 13}
        success: {text: "{actor wins} on points.", set: letters-saved}
        failure: {text: "{actor gets} about thirty, and a horn.", set: letters-saved, effect: {who: actor, hurt: 1D}}
      - do: Get the lorry going
        command: lorry
        hint: You could drive the President part of the way out, or armour her.
        check: {score: uplink, vs: 10}
        success: {text: "There was a nest in it. {actor leaves} it pointing at the frontier.", set: lorry}
        failure: {text: "It starts in the end, and so does the afternoon.", set: lorry, tick: time}
    things:
      sack: {words: [envelope, letters], text: "One is only a drawing, of a house with something standing over it."}
      goat: It has got as far as "your obedient servant".
  tip-again:
    title: The state coach
    notes: "A mended lorry gives speed or armour. Otherwise, patience wins her trust."
    first:
      - when: lorry
        text: The lorry is where you left it, ticking over, with the goat in the cab. There is some boiler plate on the tip, if you care to stop.
        options:
          - do: Drive straight on
            command: drive
            hint: It will win back time.
            text: The President rides in front, and acknowledges the hedges. It does a good half mile before the wheel comes off.
            tick: time -1
          - do: Use its tools to cut her a waistcoat of boiler plate
            command: plate
            hint: No time gained, and nothing will get at her.
            text: She looks like a stove going to war. She says that it is the first time she has been out of a draught.
            set: plated
      - text: >-
          The President stops at the place where the sack was. She picks a scrap out of the nettles, and knows the writing. "That's Edie's," she says.
          "She went on hoping right up to the end. I told her that they must be busy."
        options:
          - do: Give her a minute
            command: minute
            hint: It will be more than a minute. She will remember it.
            text: She puts it in her apron. When she comes on again she takes your arm.
            set: her-trust
            tick: time
          - do: Say that the sun is going down
            command: sun
            hint: It is.
            text: '"So it is," she says, and walks ahead of you.'

  inn:
    slot: lead
    back: inn-again
    way: Go through the inn yard
    hint: The militia drinks there. Better to meet it sitting down.
    title: The Federal Arms
    notes: "The militia can be befriended, armed or locked in."
    text:
      case:
        forfeit: >-
          The sign has been altered to the Feral Arms. Thirty militia are inside, with one shotgun between three. The landlady cannot think what the fuss
          is for, when things are looking up: somebody has booked all her rooms from next month, for the men who are coming to put up the ore crushers.
          She had not known that anyone was selling.
        regiment: >-
          The sign has been altered to the Feral Arms. Thirty militia are inside, with one shotgun between three. The landlady has been expecting you,
          though more of you. Somebody told her in the spring to lay in beer for two thousand soldiers by the autumn, and paid in advance. That was long
          before anyone thought of rebelling.
    clue: big-order
    also: {when: militia-out, text: "They have heard about the burning farms, and stand up as you come in.", edge: -1}
    options:
      - do: Stand them a round, and hear their troubles
        command: round
        hint: They might turn out for you later, and not against you.
        check: {score: good-thing, vs: 10}
        success: {text: "{actor puts} it on the cruiser's account. By the second pint you are honorary colonels.", set: militia-friends, clear: militia-out}
        failure: {text: "They do not take Federal money any more. You leave by the scullery.", set: militia-out}
      - do: Give them something to shoot with
        command: arm
        when: bursts >= 20
        hint: Certain. It is arming rebels, and you will be short.
        text: They handle the magazines like new babies. It is the first thing that the Federation has ever sent.
        effect: {bursts: -20}
        set: militia-friends
        clear: militia-out
      - do: Lock them in
        command: lock
        hint: They will not mind for an hour or two.
        text: You put a bench through the door handles. The singing does not falter.
        clear: militia-out
    things:
      sign: {words: [inn], text: "The Sky Marshal's portrait has been given whiskers and a tail."}
      militia: {words: [shotgun], text: "The ones without a shotgun are to say bang, and wait their turn."}
  inn-again:
    title: Closing time
    notes: "A friendly militia escorts them. Otherwise it blocks the road."
    first:
      - when: militia-friends
        text: >-
          The militia is drawn up in the yard, by height, to escort its President and its colonels. The landlady runs after you with sandwiches, and says
          that she hopes it will put a stop to that typing in $lamp, which keeps the guests awake.
        clue: night-typing
        set: volunteers
      - text: The militia has got out, and is lying across the road behind a row of barrels. It calls on you to release the President, or else it does not know what.
        options:
          - do: Walk up to the barrels with your hands in your pockets
            command: walk
            hint: Nobody here has ever shot a person. One might, by accident.
            check: {score: nerves, vs: 14}
            success: {text: "{actor asks} them to mind their backs, and they do."}
            failure: {text: It is only birdshot. The man who fired is sick., effect: {who: actor, hurt: 1D}}
          - do: Let the President deal with them
            command: president
            hint: She taught most of them to read. It will take a while.
            text: She goes down the line by name. They are sent home to wash.
            tick: time

  wash-house:
    slot: lead
    back: washing-again
    way: Go through the back gardens
    hint: There is washing out, and you could look less like an invasion.
    title: National dress
    notes: "The forger's cleaner has a typewriter ribbon as evidence, or frocks as disguise."
    text: >-
      You are halfway under a line of sheets when a woman takes the pegs out of her mouth and says that you are treading on the leeks. She does the
      cleaning at $den, and has not had a thing to say against anybody, except that it is all typing there, all night, before every mail day, and the
      ribbons hidden in the stove.
    clue: night-typing
    options:
      - do: Ask if she kept a ribbon
        command: ribbon
        hint: Every word would still be on it. She has to trust you.
        also: {when: passports, text: You show her your stamp., edge: 1}
        check: {score: follow-me, vs: 10}
        success: {text: "She has been using it to tie up the beans. {actor holds} it to the light, and {actor:reads} KINDLY REMIT.", set: exhibit}
        failure: {text: She does not know what you take her for. It takes some time to be told., tick: time}
      - do: Borrow some frocks and shawls
        command: frocks
        hint: Nobody will know you, and the President could have a double.
        text: They go on over the armour. You look like a chapel outing that lifts weights.
        set: frocks
        clear: [wanted, militia-out]
    things:
      sheets: {words: [washing, line], text: "One is being embroidered with the national anthem. It has got as far as O."}
      leeks: {words: [garden, beans], text: "They are the strategic reserve."}
  washing-again:
    title: Bringing in the washing
    notes: "Letting the President dress for court wins her trust. A sheet calms the militia."
    text:
      case:
        forfeit: The woman is taking in her sheets in case of bombardment. She has found a page of the Federal Code in a pocket, from $den. It says that rebels' land is sold. She asks if that means the leeks.
        regiment: The woman is taking in her sheets in case of bombardment. She has found a page of the Federal Code in a pocket, from $den. It says that a rebellion gets a regiment. She asks if they will want washing done.
    clue: law-book
    options:
      - do: Have the President stop and change into her best
        command: best
        hint: Slow. She will face the court as somebody.
        text: It is black, with a brooch, and was being kept for her funeral. She thanks you for thinking of it.
        set: her-trust
        tick: time
      - do: Ask for a sheet, as a flag of truce
        command: truce
        hint: The militia would let you by.
        text: You may have the one with the patch, and she wants it back.
        clear: [militia-out, wanted]

  the-palace:
    slot: middle
    title: The presidential palace
    notes: "Bugs attack the President's house. Afterwards, courtesy wins her trust; handcuffs please the judge."
    goal: Get the President to the frontier
    text: >-
      It has two rooms and a hen run. The President, {president?}, is seventy, and has her coat on ready. She shows you the last reply, which calls her a silly old
      woman who should stick to her bantams. She has only ever mentioned the bantams in $den. Then the hens go quiet. You hear $sound, and she asks if,
      before being arrested, she might apply for foreign aid.
    clue: her-file
    say: [{when: passports, text: "She would not ask invaders, she says. But you had your paybooks stamped, and that makes you a friendly power."}, {when: army-sworn, text: "She hears that you beat her army fairly, she says, so you had better do its job."}, {when: ditch-known, text: "You came in by the ditch, so nobody knows that you are here, and nobody else is coming to help."}]
    fight:
      aim: Defend the Republic
      bugs: {spend: light}
      room: 1
      prisoners: never
      ground:
        range: {name: a paraffin tank, use: blast, power: 90, do: shoot the paraffin tank, text: That was the winter's heating. It is all delivered at once.}
        dresser: {name: the dresser, use: block, do: put the dresser across the gate, text: She takes the good jug off it as it goes by.}
    won:
      text: It is the first help that $target has had all year. She counts the hens, and holds out her wrists.
      options:
        - do: Put the handcuffs away, and offer your arm
          command: arm
          hint: She will trust you. The judge will think that you have gone native.
          text: She takes it. You can hardly feel her through the sleeve.
          set: her-trust
        - do: Do it by the book
          command: cuffs
          hint: The court will take your word more seriously. The country will not like the look of it.
          text: They are too big, and she has to hold them on.
          set: [by-the-book, wanted]
    fled: {text: "You go out by the scullery, with the President in a wheelbarrow. She does not look back at the hens.", tick: time}
    things:
      reply: {words: [letter], text: "It has been read so often that it has gone soft."}
      hens: {words: [bantams, run], text: "They are named after the Sky Marshals. One is off her lay."}
    talk:
      - {who: president, say: '"I only went to the meeting to do the teas," says the President.'}

  hired-rifles:
    slot: twist
    when: martyr
    title: Strangers in town
    notes: "Assassins await her. They can work out the sniper's post, or armour her."
    text:
      case:
        forfeit: >-
          Across the lane, somebody has been lying in a loft with a view of her door, and left when the shooting started. There are five bedrolls, an
          oily rag and a note. "She must not reach the judge. Do it at the frontier, so that the soldiers get the blame. You will be paid out of my
          tenth of the ore."
        regiment: >-
          Across the lane, somebody has been lying in a loft with a view of her door, and left when the shooting started. There are five bedrolls, an
          oily rag and a note. "If she is tried, it is over, and no regiment comes. The swarm is a month off. Do it at the frontier. God forgive me, it
          is one against six hundred."
    clue: dropped-note
    options:
      - do: Work out where you would shoot from
        command: angles
        hint: You would know where to look at the frontier.
        check: {score: bug-hole, vs: 14}
        success: {text: "{actor draws} it in the dust. It has to be the water tower, with the sun behind.", set: tower-known}
        failure: {text: It could be anywhere. You spend a long time establishing that., tick: time}
      - do: Put your own armour on her, under the coat
        command: armour
        hint: It might stop a bullet. You will get knocked about without the plate.
        text: You take out your back plate and tie it on with apron strings. She says that it will do her posture good.
        set: plated
        effect: {hurt: 3}
    things:
      note: {words: [rag], text: "It is typed, and not signed."}
      bedrolls: {words: [loft], text: "Off-worlders. They have left their litter."}

  her-mind:
    slot: twist
    when: guilty
    title: Putting things in order
    notes: "She means to confess. Her granddaughter, or losing the paper, could stop her."
    text:
      case:
        forfeit: >-
          She stops to leave her key with a neighbour, and you remember that there were labels on all her furniture.
          You ask why. She shows you a typed note that came under the door: if one
          person takes all the blame, the rest will only be moved off the land, and the writer will spare them something from a tenth of the ore. "So I
          shall say that I made them do it," she says. "It's only hanging. You're not to interfere."
        regiment: >-
          She stops to leave her key with a neighbour, and you remember that there were labels on all her furniture.
          You ask why. She shows you a typed note that came under the door: a swarm is
          a month off, and only a proven rebellion will bring troops in time. "So I shall say that I did it, and would again," she says. "It's only
          hanging. You're not to interfere."
    clue: dropped-note
    options:
      - do: Go and fetch her granddaughter
        command: granddaughter
        hint: Slow. There is one person whom she has not been able to tell.
        text: She is six, and is at a friend's. You arrange for her to be brought to the frontier, and feel like a blackmailer.
        set: grandchild
        tick: time
      - do: Offer to carry her confession, and lose it
        command: confession
        hint: She has it written out, and cannot do it without the paper.
        check: {score: good-thing, vs: 11}
        success: {text: "{actor hands} back an envelope of about the same thickness. It is a recipe for chutney.", set: chutney}
        failure: {text: '"I have had five sons," she says, and puts it down her front.'}
    things:
      labels: {words: [furniture, key], text: "The clock is for Edie's boy. The good jug is for you."}
      note: {words: [paper], text: "It is very kindly put. That is the worst of it."}

  frontier:
    slot: finale
    title: The last two hundred yards
    notes: "Friends made on the way join this fight. Running dooms the colony."
    goal: Get the President to the judge, and get her off
    text:
      case:
        martyr: >-
          The sun is on the edge of $ground. The judge has set up a card table by the pole. You are in the open when the strangers stand up along the
          ditch with stolen Moritas, and they are not from round here, and they mean it. The noise will bring bugs.
        guilty: >-
          The sun is on the edge of $ground. The judge has set up a card table by the pole. You are in the open when $enemy comes over the fields, taking no
          notice of the frontier at all.
    also:
      - {when: volunteers, text: "The friends that you made on the way out get down in the road beside you, and take the left."}
      - {when: army-sworn, text: "You call, and the army comes, as agreed, with its boots unlaced.", edge: 1}
      - {when: ditch-known, text: "You came in by that ditch, and know every yard of it.", edge: 1}
      - {when: militia-out, text: "The militia is still hunting you, and picks this moment to let fly from behind.", effect: {hurt: 3}, edge: -1}
    fight:
      aim: Get her to the pole
      bugs:
        case:
          martyr:
            - {kind: raider, count: 4}
            - {kind: raider, round: 2, when: not volunteers}
            - {spend: light, round: 2}
          guilty:
            - {spend: medium}
            - {kind: warrior, round: 2, when: not volunteers}
            - {kind: leaper, round: 3, when: not fence-up}
      hold: 4
      room: 1
      prisoners: never
      ground:
        box: {name: the sentry box, use: cover, do: get behind the sentry box, text: "It used to be a privy, and is built to last."}
        hay: {name: a loaded cart, use: block, do: run the cart across the road, text: The Republic's exports go into action.}
    fled: {to: four-days}
    to: {case: {martyr: sixth-rifle, guilty: how-do-you-plead}}
    things:
      judge: {words: [table], text: "He has brought a black cap, in a little bag, and a sandwich."}
      sun: {words: [sunset, cruiser], text: "Just above it is a bright speck, with its doors open."}

  sixth-rifle:
    title: One more
    notes: "A last sniper has one shot at her."
    text: >-
      The President gets up and brushes her coat. It is ten steps to the table. Five bedrolls, you think; but whoever leads a gang does not sleep in a loft.
      Somewhere, glass winks.
    options:
      - do: Fire at the water tower
        command: tower
        when: tower-known
        hint: You worked out where he would be.
        check: {score: fire-at-will, vs: $fair}
        success: {text: "{actor has} turned and fired before the wink is over. A rifle comes down, and then a hat.", to: the-court}
        failure: {text: You hole the tank. He fires through the spray.}
      - do: Trust to what she is wearing, and keep her walking
        command: walk
        when: plated or frocks
        hint: You saw to that on the way. He will get one shot, and show himself.
        check: {score: nerves, vs: $fair}
        success:
          text: [{when: plated, text: "There is a clang like a dinner gong. She says a word that she has not used since school, and the whole squad fires at the smoke."}, "He has a choice of shawls, and picks one with armour under it. The whole squad fires at the smoke."]
          to: the-court
        failure: {text: Somebody steps the wrong way.}
      - do: Knock her flat
        command: tackle
        hint: Whoever does it will be where she was.
        check: {score: get-out, vs: $hard, dice: 1}
        success: {text: "{actor gets} there first, and the bullet second. The judge's escort deals with the rest.", effect: {who: actor, hurt: 3}, to: the-court}
        failure: {text: "{actor is} a yard short."}
    to: she-is-hit
    things:
      glass: {words: [wink, tower], text: "It could be a window. There are no windows that high."}
  she-is-hit:
    title: A small hole in a good coat
    notes: "She is shot. Saving her uses their only second chance."
    set: last-chance
    text: She sits down in the road, looking annoyed. Along the frontier, six hundred people have made a noise that you never want to hear again.
    options:
      - do: Stop the bleeding
        command: aid
        hint: If she dies in your hands, it is war.
        check: {score: learned, vs: $hard, dice: 1}
        success: {text: "{actor uses} the flag. She is carried to the table in a chair, and says that she has had worse from a goose.", to: the-court}
        failure: {text: She asks who is going to shut the hens up., kill: president, to: four-days}
      - do: Rush her to the boat, and never mind the trial
        command: boat
        hint: She will live. The Republic will be dealt with in her absence.
        to: in-absence

  how-do-you-plead:
    title: How do you plead
    notes: "If she pleads guilty, no evidence is heard."
    text: >-
      The judge wipes something off his papers and reads the charge. The President puts on her glasses and feels for her confession. Once she has said the
      word, nothing that you have found out can be heard.
    options:
      - do: Bring the granddaughter to the front
        command: child
        when: grandchild
        hint: You sent for her. It is not fair, and it may work.
        check: {score: follow-me, vs: $fair, dice: 2}
        success: {text: 'The child asks if this will take long, because of the hens. The President takes her glasses off again. "Not guilty," she says, glaring at you.', to: the-court}
        failure: {text: '"That is who it is for," says the President.'}
      - do: Let her open the envelope
        command: envelope
        when: chutney
        hint: Then enter a plea for her, while she is lost for words.
        check: {score: do-you-get-me, vs: $fair, dice: 1}
        success: {text: '"Take four pounds of green tomatoes," she tells the court. {actor says} that this is clearly a denial.', to: the-court}
        failure: {text: She finds that she knows it by heart after all.}
      - do: Ask her to trust you
        command: trust
        when: her-trust
        hint: You have treated her decently. She might.
        check: {score: nerves, vs: $fair}
        success: {text: "She looks at {actor} for a long time, as she would at an egg. Then she folds the paper up.", to: the-court}
        failure: {text: '"You''re a good child," she says. "No."'}
      - do: Object, loudly, and keep on
        command: object
        hint: You have no standing, only lungs.
        check: {score: do-you-get-me, vs: $hard, dice: 1}
        success: {text: "{actor objects} until the judge agrees to hear the evidence first, for the sake of peace.", to: the-court}
        failure: {text: You are overruled.}
    to: the-word
    things:
      confession: {words: [glasses, paper], text: "Her hands are perfectly steady. It is the paper that shakes."}
  the-word:
    title: Guilty, she says
    notes: "Confessing alongside her uses their only second chance."
    set: last-chance
    text: The judge reaches for the little bag. There is just time to do something foolish.
    options:
      - do: Say that you are guilty too
        command: too
        hint: If everybody joins in, he must hold a trial or hang six hundred. If not, it is only you.
        also: {when: popular, text: The country has taken to you., edge: 1}
        check: {score: follow-me, vs: $hard, dice: 2}
        success: {text: '"So am I," says {marshal?}. It goes along the frontier like a wave along a wall. The judge puts the bag down.', to: the-court}
        failure: {text: It is very quiet. You are fined., to: sentence}
      - do: Pick her up and run for the boat
        command: boat
        hint: She will live, and never forgive you.
        to: in-absence

  the-court:
    title: The Federation against $target
    notes: "The trial. They expose $name, bargain, or cite Form 90. Evidence helps."
    text: >-
      The judge has eleven minutes of daylight, and a telephone to the cruiser. He understands that there was a rebellion, and would like to know of any
      reason why it should not be dealt with as one. Among the officials by the pole, $name is studying the ground.
    also:
      - first:
          - {when: papers-burned, text: "You are late, and whatever else there was in $den is ash by now.", edge: -1}
          - {when: shelled, text: "He was told that you had been hanged, and seems to hold it against you.", edge: -1}
          - {when: wanted and not by-the-book, text: "The witnesses have heard how you behaved in their country, and are sullen.", edge: -1}
      - first:
          - {when: exhibit, text: "You lay on the table the proof of forgery that you have carried all day.", edge: 1}
          - {when: letters-saved, text: "You empty onto the table the letters that you took from the goat.", edge: 1}
          - {when: peg-kept, text: "You take the peg from the top field out of your boot, and lay it on the table.", edge: 1}
          - {when: by-the-book, text: "He notes the handcuffs with approval.", edge: 1}
    options:
      - do: Name $name as the forger
        command: accuse
        when: proved-who
        hint: They rebelled against letters that the Federation never wrote.
        check: {score: learned, vs: $fair}
        success: {text: "{actor takes} him through it, date by date. Forging Federal stationery is a far graver matter than treason.", set: forger-taken, to: dismissed}
        failure: {text: "$Name says that anybody might have a typewriter."}
      - do: {case: {forfeit: Tell the judge who gets the ore, regiment: Offer the judge a rebellion with nobody in it}}
        command: reason
        when: proved-why
        hint: {case: {forfeit: "A foreign country could sell it to Fleet direct, at half the price.", regiment: "Find the place guilty and the people innocent. Then the regiment still comes."}}
        check: {score: good-thing, vs: $fair, dice: 1}
        success: {text: "{actor does} the sum for him. He picks up the telephone, and says that he has had rather a good idea.", to: a-treaty}
        failure: {text: He says that this is a court and not a market.}
      - do: Point out that it was not on Form 90
        command: form
        when: form-ninety
        hint: The clause from the school. In law, nothing has happened.
        check: {score: learned, vs: $fair}
        success: {text: "The judge asks to see the declaration, and is told that it has been eaten. He closes his eyes in something like bliss.", to: dismissed}
        failure: {text: He has a Form 90 with him. He offers to backdate it.}
      - do: Tell him what you have seen here
        command: plead
        hint: No law, only the facts.
        also: {when: popular or letters-saved, text: "Behind you, people begin saying the names of the eleven.", edge: 1}
        check: {score: follow-me, vs: $hard, dice: 2}
        success: {text: "{actor says} that they only wanted somebody to come. The judge had a mother on a farm.", to: dismissed}
        failure: {text: He thanks you for your feelings.}
    to: summing-up
    things:
      telephone: {words: [cruiser], text: "It is off the hook. You can hear somebody breathing, and a clock."}

  summing-up:
    first: {when: last-chance, to: sentence}
    to: human-shield
  human-shield:
    title: Sunset
    notes: "They can dare the cruiser to shell them too."
    text: The judge finds against the Republic, and lifts the telephone. The pole is just behind you.
    options:
      - do: Step back over the frontier, and sit down
        command: sit
        hint: He would have to shell the Mobile Infantry. He might.
        check: {score: nerves, vs: $hard}
        success: {text: "{actor takes} off a boot, and {actor:accepts} some soup. The sun goes down. After a while the judge says that he may have misdirected himself.", to: dismissed}
        failure: {text: "He starts reading out the map reference, and the President tells you not to be silly, and gives herself up.", to: sentence}
      - do: Get her onto the boat
        command: boat
        hint: She will live. The Republic will not.
        to: in-absence

  dismissed:
    title: No such country
    notes: "The colony is cleared."
    ending: success
    text: >-
      The court finds that $target has been in the Federation all along, and is owed a year's soldiers. The flag is taken down and laid for supper. You are
      given the chair with arms, and people keep touching your sleeves.
    also:
      - {when: forger-taken and forfeit, text: "$Name goes up to the cruiser in the handcuffs, and they fit.", tie: $villain hates you}
      - {when: forger-taken and regiment, text: "$Name goes up to the cruiser under guard, and stops on the ramp to ask how many soldiers, and how soon.", tie: $villain hates you}
      - {when: not forger-taken, text: "Nothing is done about $name, except that nobody passes the salt, then or ever."}
    tie: president trusts you
    remember: colony-saved
  a-treaty:
    title: A friendly power
    notes: "The colony gets its defence."
    ending: success
    text:
      case:
        forfeit: >-
          The Federation recognises the Free Republic at two minutes to sunset, and signs for its ore at three. The price includes a battery of guns. A tenth
          of nothing goes to $name. You are made ambassador, until the boat leaves, and are sent an egg every year.
        regiment: >-
          The parish of $target is found guilty, and its inhabitants are discharged. The regiment lands on the ninth, to oppress them, and the swarm arrives
          on the twelfth and does not get a hen. $Name goes round afterwards to every house in turn, to explain, and is let in at about half.
    also:
      - {when: forfeit, tie: $villain hates you}
      - {when: regiment, tie: $villain owes you}
    remember: colony-saved
  in-absence:
    title: Government in exile
    notes: "She lives; the colony is deported."
    ending: partial
    text: >-
      {contact?} lifts her out, and loses the paperwork. The Republic surrenders at sunset, to a loudspeaker, and is put on transports. She lives in two rooms
      on another world, under another name, where hens are not allowed.
    tie: president hates you
    remember: fleet-trouble
  sentence:
    title: An example
    notes: "She hangs; the rest are pardoned."
    ending: partial
    text: >-
      The cruiser shuts its doors. The rest are pardoned, and she is taken up in the judge's boat, sitting very straight. It is on FedNet a week later, between
      the sport and the weather. Some time afterwards a parcel reaches you, with a jug in it.
    tie: marshal hates you
  four-days:
    title: Four days
    notes: "The cruiser fires."
    ending: failure
    text: >-
      There is no trial. The judge's boat leaves in a hurry, and at sunset the cruiser does what it came for. Most of the $locals have got into the fields by
      then. In the morning you find a square of red and white check, on a hedge, a mile outside the country.
    remember: colony-lost
