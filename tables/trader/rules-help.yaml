# What `rules` and `why` say. The book is a hack of Feng Shui and leaves its core out, so the core
# counts as ours: we rebuilt it from what is known of that game.

checks:
  title: Checks and the swerve
  ours: >-
    Skill plus the swerve, against a difficulty. The swerve is one d6 less another, and sixes explode.
    Double six is rolled again and makes the result extreme: an edge after a success, a setback after a
    failure. An untrained roll uses Body, Mind or Reflexes.
fortune:
  title: Fortune and Classic
  book: Classic is a pool of Fortune that belongs to an enduring ship. A Beowulf has 2.
  ours: >-
    A point adds one d6, once a roll. Classic serves any roll made for the ship. Both refresh each
    mission. In a chase you are asked once a plan at most: when a roll would stop something, or is one
    short. With no Classic left, the crew spend their own on near misses. Neither is spent on the bridge's
    rolls for +2, and enemies never spend any.
shots:
  title: The shot count
  book: >-
    A ship's initiative comes from its Acceleration, and it acts every 3 shots. Pilot and gunner share
    its count. It can snap a shot for a penalty or go slowly for a bonus.
  ours: >-
    Initiative is d6 plus Acceleration, or Reflexes for the bridge, each sequence; overspent shots carry
    over, and so do any that an enemy had left. `snap` takes 2 shots at -2 and `snap 1` one at -5. `slow 1` to `slow 3` add a shot and +1 each.
    You choose a plan for each of the ship's actions, and always get at least one a sequence. An enemy on
    a higher shot makes plain moves before you. Its declared move is the one in your three shots, and comes
    after yours. Every roll's numbers are fixed when you choose.
moves:
  title: Declared moves
  ours: >-
    A success against a ship stops its declared move, if it is the right kind. Any manoeuvre stops gunfire.
    Gunfire stops a missile, a mark, a call, a mend or a snatch. Pulling away stops a ram, a grapple or a
    snatch, ramming a grapple or a mend, and closing a dash. A capital ship takes an outcome of 6, and a
    fighter must be put out. Taking a boss to its next phase stops it too. Any hit of the right kind gives 4 more
    Chase Points. A ship that dodges gets neither the stop nor the 4. A move may add to its roll, and has
    +3 against a ship on her second action running without a manoeuvre. After that, or after a dodge, many
    ships have worse moves.
systems:
  title: Systems and crew
  ours: >-
    A move that names its target knocks it out if it hits; no other hit does. It has +2 if your plan does not
    even try to stop it, and the board's figure includes that. The drive, turret and sensors
    are each -2 to the ship's rolls of Piloting, Guns or Science, and rule out the move that needs them. `patch` is
    Repair against 12, and the ship still acts. Otherwise they are out until she is repaired or the mission
    ends. Someone hurt has -2 to every skill and loses their own move. Snatched cargo costs 5 thousand.
crew-moves:
  title: The crew's moves
  ours: >-
    Each is once a mission, and needs someone fit at its station. `ghost` (a decoy: Science against Mind + 2) stops one
    ship, and `burn` adds 4 to a manoeuvre for 3 Chase Points; the ship still acts. `sand` (Guns against 10)
    stops all declared gunfire, but no missiles, and `dump` stops two ships that mean to catch you, for 8
    thousand; each takes the ship's action.
terrain:
  title: Rocks, wells and traffic
  ours: >-
    Each takes the ship's action. A hazard is Piloting against 13: it stops one ship and gives it 10 Chase
    Points or so, or else you take half. A well is the same roll and 3 Chase Points: it stops every declared
    move and opens the gap. Either is spent even if it fails. Cover is +3 against guns and missiles until you fire.
dodging:
  title: Dodging
  book: A pilot who dodges delays the gunner. Capital ships cannot dodge.
  ours: >-
    One shot for +3 against one attack, but not a missile. `dodge` meets every attack that could hurt, and
    leaves time for a snap roll, which cannot stop a larger ship's move.
    After `plan run` the pilot does that unasked, and after `plan weather`
    dodges everything. An enemy trader that means to flee dodges all your gunfire.
manoeuvres:
  title: Manoeuvres
  book: Piloting against Piloting. The acting ship counts its Handling plus 2 against the other's Handling.
  ours: >-
    The outcome plus that difference is the Chase Points. Success also sets the gap, which is to the larger
    ships if there are any. The same manoeuvre twice running is expected, and at -2. Against a fighter, any two
    count as the same.
guns:
  title: Guns
  book: A ship can roll Piloting, Guns or both.
  ours: >-
    Guns against Piloting, for the outcome plus the weapon less their Frame. Weapons are 8 for a fighter,
    10 for a trader and 14 for a capital ship. Flying and firing at once is two rolls at -2, at one ship or two.
ramming:
  title: Ramming and sideswiping
  book: The rammer counts its Frame plus 2 against the other's Frame.
  ours: Only when near. Hitting a higher Frame costs the rammer the difference, though never the chase if the blow wins it.
chase-points:
  title: Chase Points
  book: Whoever gives the other too many first chooses whether to escape, destroy or board.
  ours: >-
    A trader is beaten at 35, and its pilot and gunner roll at -1 from 25 and -2 from 30. You must be near to board, fighters
    cannot be boarded, and a mission may rule out a fate. An enemy chooses by their aim, but never destroys a ship that
    has surrendered. Outlasting the enemy is always an escape.
    When only one larger ship is left, the drives run hot: your hits on it give 4 more points in the second
    sequence, and 8 more after that. So do its hits on you, unless it is a capital ship.
    A quarter of your points stay as damage until a yard mends it.
fighters:
  title: Fighters
  book: One score for everything, and no Chase Points. An outcome above 5 puts one out.
  ours: >-
    The usual score is 8. Fighters break off once every larger ship is beaten. Those that came alone run low
    on fuel: your rolls against them have +2 in the second sequence, and +4 after that.
capital-ships:
  title: Capital ships
  book: They are armoured, heavily armed and too big to dodge.
  ours: >-
    Defence 5 against guns, Frame 15, two or more batteries, beaten at 50 and never impaired. Manoeuvres
    face its Piloting and Handling 4.
bridge:
  title: Bridge skills
  book: >-
    Three shots and a roll against the enemy captain's Mind give an ally +2 on their next roll. Command
    coordinates; Science predicts, finds weak spots and jams; Repair supercharges.
  ours: Boosts of one kind do not stack. Jamming is +2 against the worst attack of the next round.
detection:
  title: Detection
  book: Science can replace Mind to notice a ship.
  ours: It is against their Piloting. If you fail, they start near and your ship loses 3 shots.
repair:
  title: The mend
  book: Once a fight, Repair can spend 6 shots to take off Chase Points. Until then it can boost.
  ours: It removes the skill plus the swerve. Nobody makes it unasked. Choose `mend`, and the ship still acts.
talk:
  title: Talk over comms
  book: Deception, Intimidation, Command or Trader can defuse a fight, but give only +2 once it is hot.
  ours: Where a mission allows it, you get one try before the first shot, in place of the ship's action.
crew:
  title: The crew and the enemy
  ours: >-
    The bridge works by itself: on defence, then the pilot, then the guns (guns before pilot against fighters), unless `plan run`, `plan fight` or
    `plan board` says otherwise. Once a round you can type your own station's duty, such as `call-shot`.
    `station guns` takes any seat, and `control NAME` steers anyone on the bridge. An enemy draws its move
    from its kind's list; its plain move is whatever it is best at among those that serve its aim.
port:
  title: In port
  ours: >-
    Between a campaign's runs you earn 40 thousand for a success or 20 for a partial one, and pay 20 on the
    mortgage. What you cannot pay is added to the debt. The yard mends damage at 2 a point, and a success
    raises one skill.
at-the-table:
  title: A crib for a table of players
  ours: >-
    Add a skill to one d6 less another, and meet the number. A chase goes in sequences of about three actions
    a ship. Roll Piloting or Guns against the target's Piloting. The margin gives Chase Points, plus Handling
    + 2 less theirs for flying, or the weapon less their Frame: 8 for a fighter, 10 for a trader, 14 for a
    capital ship, and the same for a missile. A manoeuvre sets the gap, and ramming or boarding needs near.
    Ground: hazard gives 10 points; sling opens the gap; cover is +3 against guns.
on-a-sheet:
  title: A crib for one player
  ours: >-
    Add your skill, or else an attribute, to one d6 less another, with sixes exploding, and meet the number. A
    point of your Fortune or the ship's Classic adds a d6. Being hurt is -2. The ship has Acceleration, Handling and
    Frame 5, a weapon of 10 and Classic 2, and is beaten at 35 Chase Points. In a chase the pilot opens, closes or
    rams, the gunner fires, and the rest of the bridge roll against the enemy's Mind to give either of them +2. An
    action takes 3 shots; a dodge takes 1, for +3. Once a chase, Repair takes its roll off her Chase Points.
    Untrained, Piloting, Guns and Intrusion use Reflexes, Brawling uses Body, and the rest use Mind.
