# What the words on the screen mean in every game, for a player who asks.
#
# `names` lists what a player may call the thing, with spaces between the names. A hyphen
# joins a phrase of two or three words, and names are compared by stem. A word that the story mostly uses
# in its everyday sense is listed only in a phrase, such as `open-mean` for "what does open mean?".
# No name is in both this file and a game's.
#
# An answer has at most three sentences and 45 words, and holds in every state of the game.

terms:
  # Rolls
  - names: odds-mean percent percentage
    answer: >-
      The percentage beside an option is your chance that it works, with your skill and bonuses already
      counted. It leaves out any points that you spend afterwards.
  - names: about-mean approximate
    answer: >-
      A chance marked "about" is a close estimate, because too much is happening at once to work it out
      exactly. The others are exact.
  - names: skill-check check-mean difficulty target-number
    answer: >-
      A check is a roll of one skill against a difficulty, shown to the right of the option. If a name comes
      first, that person rolls. Failing costs you something, and the story goes on.
  - names: d6 1d6 d20 d12 2d6 d4 1d4
    answer: >-
      The number after the d is how many sides the die has, and any number before it is how many you roll.
      So 2d6 is two ordinary dice, added up.
  - names: clock countdown clock-boxes
    answer: >-
      A clock is a row of boxes that counts towards trouble. Your choices fill it, and sometimes empty it,
      and when it is full the trouble arrives. `rules clocks` has the rest.
  - names: complication
    answer: >-
      A complication is a piece of unplanned trouble, drawn at random as you go. You never get the same one
      twice in a mission.
  - names: status-bar status-line bottom-line bottom-bar
    answer: >-
      The line at the bottom of the screen shows how you are, your supplies, the clocks and your goal.
      `sheet` and `squad` give more.
  - names: character-sheet sheet-mean stats
    answer: >-
      Your sheet lists what you are good at, how you are and what you carry. Type `sheet` for yours, or
      `sheet NAME` for a squadmate's or an enemy's.
  - names: seed-mean game-seed random-seed
    answer: >-
      The seed is the text that all of this game's dice come from. The same seed and the same moves always
      give the same game.
  - names: undo redo rewind
    answer: >-
      `undo` takes back a move, `redo` puts it back, and `rewind 12` returns to turn 12. The same move gets
      the same dice, so you can choose again but not reroll.
  - names: story-branch branches-mean
    answer: >-
      When you go back and play on differently, the old line of the story is kept as a branch. `branches`
      lists them, and `branches 2` goes to the second.
  - names: auto autoplay auto-fight
    answer: >-
      `auto` lets me choose one move for you, and `auto fight` plays to the end of a fight. I play
      carefully, and cannot see the dice ahead.
  - names: game-journal my-journal journal-mean
    answer: >-
      The journal is this game written up as a story. `note TEXT` adds your own words, and `solo journal`
      prints it from the command line.
  - names: house-rule ours-mean book-mean
    answer: >-
      When I give you a rule, "Book" is what the game's rulebook says, and "Ours" is what was added to fill
      a gap or to suit one player.
  - names: partial-success partial
    answer: >-
      A partial success is a mission that ended somewhere between won and lost. In a campaign it earns no
      posting's reward, and leaves the place that you were defending as it was.
  - names: interlude
    answer: An interlude is a short, quiet mission between the dangerous ones.

  # Fights
  - names: fight-board enemy-intent
    answer: >-
      The board lists each enemy with what it will do this round. It does just that unless your plan stops
      it.
  - names: plan-mean fight-plan
    answer: >-
      A plan is what your whole side does for one round. Beside it are its aim and its chance, and under it
      are its price and what it leaves open. `rules plans` has the rest.
  - names: risk-mean open-mean left-open open-threat
    answer: >-
      "Risk", under a plan, lists the threats that the plan may not stop. On a posting, it is how hard the
      job will be.
  - names: here-mean ground-mean terrain ground-feature
    answer: >-
      The ground is what lies around you in a fight that a plan can use, such as cover or something that
      explodes. Most of it works once. `rules ground` has the rest.
  - names: held-mean
    answer: >-
      Ground marked "held" is ground that you have taken up and are still getting the good of. You lose it
      if you give it up or an enemy wrecks it.
  - names: turning-point reinforcements
    answer: >-
      Most fights turn once, when more enemies arrive or the ground changes. Whatever comes is on the board
      before it can hurt you.
  - names: boss-mean boss-fight boss-phase phase
    answer: >-
      A boss is an enemy that changes its ways at set shares of its health, and no single round can take it
      past the next one. Its `sheet` gives the marks.
  - names: task-mean headway
    answer: >-
      Some fights are won by finishing a job, such as opening a way out, while the enemy tries to stop you.
      Headway is progress on it, and the board shows how much you need.
  - names: rounds-to-hold hold-more
    answer: >-
      When the board tells you to hold, you win by lasting that many more rounds. You need not kill
      everything.
  - names: rounds-left time-limit
    answer: >-
      That is how long you have to win this fight. If the rounds run out first, you lose it.
  - names: w1 w2 w3 r1 r2 r3 c1 c2 f1 h1 h2 h3 g1 short-name
    answer: >-
      A letter and a number is an enemy's short name on the board. Type it to pick a target, or after
      `sheet` to read about that enemy.
  - names: once-mean once-a-mission
    answer: >-
      "Once" means that you get one use of that plan. What you spend stays spent for the rest of the
      mission, so keep something for the last fight.

  # Campaigns
  - names: campaign
    answer: >-
      A campaign is a story of about ten missions, in which the same people face one named enemy. It ends in
      a finale, and it can be lost.
  - names: posting
    answer: >-
      A posting is a mission on offer, usually in defence of one place on the front. Winning clears that
      place's boxes. Failing, or taking another posting, adds one.
  - names: the-front front-mean campaign-map war-map site-mean
    answer: >-
      The front is the row of places that you are defending, each with three boxes of trouble. At three a
      place is lost, with whatever it gave you. `map` says what each is worth.
  - names: enemy-plan villain-plan
    answer: >-
      The enemy's plan is the first row of boxes between missions. It gains one for each mission and each
      place that you lose, and at the marks shown things get worse for you.
  - names: boxes-mean row-of-boxes
    answer: >-
      A row of boxes is something filling up. In a mission it is a clock, and trouble comes when it is full.
      Between missions the long row is the enemy's plan, and the short ones are the places that you defend.
  - names: if-left
    answer: >-
      "If left" shows the boxes that a place will have if you take some other posting. Each posting that you
      leave adds one box of trouble to its place, and three lose it.
  - names: low-risk usual-risk high-risk risk-low risk-usual risk-high
    answer: >-
      A posting's risk is how hard it will be. Low is shorter and easier than usual, and high is longer and
      harder but tends to offer the better rewards.
  - names: reward-mean posting-reward
    answer: A posting's reward is yours only if the mission is a full success.
  - names: relieved-mean relief-mean
    answer: A place that is relieved has its boxes of trouble cleared.
  - names: enemy-lieutenant henchman at-large
    answer: >-
      The enemy's lieutenants turn up in postings that name them, with extra help. Beat one twice and you
      decide their fate. One who gets away waits for you in the finale.
  - names: finale final-mission
    answer: >-
      The finale is the campaign's last mission, offered when the enemy's plan is one step from done. What
      you saved, won and let go all counts in it.
  - names: epilogue
    answer: >-
      The epilogue follows the finale, and tells what became of everyone. After it you can retire, or sign
      on against a new enemy.
  - names: camp-mean downtime
    answer: >-
      Camp is the pause between a campaign's missions. You collect your rewards, have a scene with the
      others and buy one thing. Prices are in brackets, and what you save keeps.
  - names: tie-mean ties bond-mean
    answer: >-
      A tie is how one person stands with another, such as trusting, owing or hating them. In a campaign a
      friend makes your first roll of a mission easier, and someone who hates you makes it harder. `who
      NAME` shows ties.
  - names: perk special-move move-mean
    answer: >-
      A Move on a sheet is a special ability, earned in a campaign by passing three rolls of its skills, by
      training or through someone's own story. `sheet NAME` says what theirs do.
  - names: lasting-wound scar-mean
    answer: >-
      In a campaign, ending a mission badly hurt can leave a lasting wound, which hinders some skills until
      you pay to treat it in camp. After that it is only a scar.
  - names: nickname
    answer: >-
      In a campaign you earn a nickname by passing a roll at 50% or worse, or by making ten kills. It
      changes no roll, and follows you into the epilogue.
  - names: career
    answer: >-
      A career, on a sheet, is someone's record in this campaign, with their missions, kills, nickname and
      scars.

  # Free play
  - names: free-play freeplay lead-the-story
    answer: >-
      In free play there is no mission. You say what happens, I run the rolls and the fights, and the oracle
      answers what you do not know. `rules free-play` has the rest.
  - names: oracle
    answer: >-
      The oracle answers questions that nothing else settles, by rolling a d20. A yes is 50% unless you say
      `likely` or `unlikely`, and its answer stands. `rules oracle` has the rest.
  - names: yes-but no-but yes-and no-and
    answer: >-
      "But" softens the oracle's answer, with a catch or a consolation. "And" makes it go further.
  - names: thread
    answer: >-
      A thread is a goal or an open question in free play, started with `thread TEXT`. Clues and good ideas
      fill its six boxes, and then it pays off with a thing to keep and a bonus on your next roll.
  - names: progress-mean resolve-mean
    answer: >-
      Progress is how many of a thread's six boxes are full. `resolve` tries to finish early, on a d6 no
      higher than the progress, and a miss loses two boxes.
  - names: tension
    answer: >-
      Tension is how badly free play is going, from 1 to 6. Failures, enemies, deaths and full clocks raise
      it, and successes lower it. The higher it is, the likelier a new scene is to surprise you.
  - names: altered interrupted
    answer: >-
      Each new scene in free play rolls a d12. Up to the tension plus 2, it is altered from what you
      expected, and in the lower half of that a random event interrupts it.
  - names: random-event
    answer: >-
      A random event is free play's surprise, which can bring a stranger, an enemy or a turn in one of your
      threads. Type `event` if you want one now.
  - names: spark-mean prompt-words inspire
    answer: >-
      Those are a few random words for you to make something of. They mean whatever fits your story, and
      `inspire` gives you more.
  - names: tick-mean
    answer: >-
      To tick a clock is to fill one of its boxes. In free play you can do it yourself, with `tick` and the
      clock's name.

how-to:
  - asks: [how do I play, what am I supposed to type, how does this game work, I don't know how to play,
           what are the controls, how do I pick an option]
    answer: >-
      Type an option's number, or just say what you do in your own words. You can also look at things,
      talk to people and ask me questions. `help` lists the commands.
  - asks: [how do I save, how do I save the game, does it autosave, is my game saved,
           will I lose my progress, where is my save]
    answer: >-
      Every move is saved as you make it, unless you started with `--no-save`. Type `quit` whenever you
      like, and `solo resume` picks up where you left off.
  - asks: [how do I quit, how do I stop playing, how do I exit, can I stop and come back later,
           how do I load my game, how do I continue later]
    answer: Type `quit`. To come back to a saved game, run `solo resume`, or run `solo` and choose Continue.
  - asks: [how do I undo, can I take that back, can I go back a turn, how do I change my mind,
           can I redo my last move, how do I rewind]
    answer: >-
      `undo` takes back a move, as often as you like, and `rewind 12` returns to turn 12. `log` shows the
      turns with their numbers.
  - asks: [can I reroll, how do I reroll, can I roll again, does undo change the dice,
           why did I get the same roll, are the dice rigged]
    answer: >-
      The dice are fair, but they all come from the game's seed, so the same move gets the same roll even
      after `undo`. You can choose differently, but you cannot reroll.
  - asks: [how do the odds work, what are the percentages, what is the number on the right,
           are the percentages accurate, how do I know my chances, how are the odds worked out]
    answer: >-
      The percentage is your real chance, worked out from the dice with your bonuses counted, and before
      you spend any points. It is exact unless it says "about". An option with no roll shown needs none.
  - asks: [what happens if I fail, what if I fail a roll, is failing bad, what does failure cost,
           does a failed roll end the game, what if we mess up the roll]
    answer: >-
      A failed roll costs you something, such as time, a wound or a fight, and the story goes on from
      there. The line under an option hints at its price.
  - asks: [can I do something else, do I have to pick from the list, can I try my own idea,
           how do I do something that isn't listed, can I type anything, how do ideas work]
    answer: >-
      Say what you do, and I will tell you the odds and the price before anything is rolled. In a mission,
      each further idea in a scene is harder and costs time. `rules try` has the rest.
  - asks: [how do I talk to people, can I talk to my squad, how do I ask someone a question,
           can I talk to npcs, how do conversations work]
    answer: >-
      Type `talk NAME` to hear what someone thinks, or ask them outright, as in `ask NAME about the plan`.
      `who` lists everyone you have met.
  - asks: [how do I look at things, how do I examine something, how do I search, how do I find clues,
           how do I see the options again]
    answer: >-
      `look` shows the scene again, and what is worth a closer look. `examine THING` tells you more, and
      sometimes finds something. A proper search is a roll, and you see its stakes first.
  - asks: [how do I see my stats, how do I see my character, where is my character sheet,
           how do I check my inventory, how do I see my skills, how do I see the squad]
    answer: >-
      `sheet` shows your skills and gear, `squad` shows everyone at a glance, and `lists` shows what you
      have learned and picked up.
  - asks: [how do fights work, how does combat work, how do I fight, how do I read the board,
           how do I choose a plan, how do rounds work]
    answer: >-
      Each round the board shows what every enemy is about to do. You choose one plan for your whole side,
      and the dice settle it. `help` lists the plans that are not on the menu.
  - asks: [how do squadmates act, do I control the others, can I control my squad,
           how do I control someone else, who controls the squad, do my teammates act on their own]
    answer: >-
      The others play themselves, and follow the plan that you choose. In a fight, `control NAME` lets you
      choose for one of them, and `release NAME` hands them back. `why` gives their reasons.
  - asks: [how do I get someone else to roll, who makes the roll, can someone else do the roll,
           why is somebody else rolling, can I choose who rolls]
    answer: >-
      If a name comes before the skill, that person rolls, and otherwise you do. For an idea of your own
      the best of you rolls, unless you begin with "I" or "have NAME".
  - asks: [can I skip the fight, can you play for me, how do I autoplay, can the game fight for me,
           how do I speed up fights]
    answer: >-
      `auto` has me choose one move for you, and `auto fight` plays out the whole fight. The dice still
      count, so you can still lose.
  - asks: [how do I see the maths, how was that calculated, how do I see the dice, where are the rules,
           how do I look up a rule, how do I see what was rolled]
    answer: >-
      `why` shows the last turn's dice, and the reason for everything that anyone did. `rules` lists the
      topics, and `rules TOPIC` gives one in full.
  - asks: [can I roll my own dice, how do I use real dice, can I use physical dice, can I roll for myself,
           how do I enter my own rolls]
    answer: >-
      Start a game with `--dice mine`, and I will stop at each of your character's rolls. Type each die or
      the total, or press Enter to have me roll.
  - asks: [how do I make my own character, can I create a character, can I change my name,
           how do I rename my character, can I change my stats, how do I cheat]
    answer: >-
      Start a game with `--create` to build a character step by step. In play, `set` overrules the game,
      as in `set name Kim`, and `help set` shows what else it can change.
  - asks: [how do I win the campaign, how does the campaign work, how long is the campaign,
           can I lose the campaign, how do I choose a posting, how does the war work]
    answer: >-
      A campaign runs about ten missions, and is won or lost in its finale. Until then, take the postings
      that defend the places you most need, since each one that you leave slips a box nearer to being
      lost.
  - asks: [how do clocks work, how do I stop the clock, how do I get more time,
           what happens when a clock fills, can I turn a clock back, how do I buy time]
    answer: >-
      A clock fills as you spend time or make trouble, and when it is full the trouble arrives. Some
      options take a box off, and so can an idea of your own for gaining time.
  - asks: [how do I make friends, how do I get someone to trust me, how do relationships work,
           do friendships matter, how do I bond with the squad]
    answer: >-
      People come to trust you when you win them over, comfort them after a fight or spend time with them
      in camp. In a campaign, a friend at hand makes your first roll of each mission easier.
  - asks: [how does free play work, how do I lead the story, how do I start a new scene,
           how do I use the oracle, how do I end free play, how do I start a thread]
    answer: >-
      In free play, set a goal with `thread TEXT`, move on with `scene`, and ask any question for the
      oracle to answer. `event` brings a surprise, and `end` finishes the adventure. `rules free-play` has
      the rest.
