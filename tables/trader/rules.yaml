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
    mission. In a chase you are asked once a sequence at most, and the crew spend their own on near misses.
shots:
  title: The shot count
  book: >-
    A ship's initiative comes from its Acceleration, and it acts every 3 shots. Pilot and gunner share
    its count. It can snap a shot for a penalty or go slowly for a bonus.
  ours: >-
    Initiative is d6 plus Acceleration, or Reflexes for the bridge, each sequence; overspent shots carry
    over. `snap` takes 2 shots at -2 and `snap 1` one at -5. `slow 1` to `slow 3` add a shot and +1 each.
dodging:
  title: Dodging
  book: A pilot who dodges delays the gunner. Capital ships cannot dodge.
  ours: >-
    One shot for +3 against one attack. The plan says how readily your pilot does it, and you are asked
    if it would save the ship.
manoeuvres:
  title: Manoeuvres
  book: Piloting against Piloting. The acting ship counts its Handling plus 2 against the other's Handling.
  ours: The outcome plus that difference is the Chase Points. Success also sets the gap, near or far.
guns:
  title: Guns
  book: A ship can roll Piloting, Guns or both.
  ours: >-
    Guns against Piloting, for the outcome plus the weapon less their Frame. Weapons are 8 for a fighter,
    10 for a trader and 14 for a capital ship. Flying and firing at once is two rolls at -2.
ramming:
  title: Ramming and sideswiping
  book: The rammer counts its Frame plus 2 against the other's Frame.
  ours: Only when near. Hitting a higher Frame costs the rammer the difference.
chase-points:
  title: Chase Points
  book: Whoever gives the other too many first chooses whether to escape, destroy or board.
  ours: >-
    A trader is beaten at 35 and rolls at -1 from 25 and -2 from 30. You must be near to board. An enemy
    chooses by their aim. A quarter of your points stay as damage until a yard mends it.
fighters:
  title: Fighters
  book: One score for everything, and no Chase Points. An outcome above 5 puts one out.
  ours: The usual score is 8.
capital-ships:
  title: Capital ships
  book: They are armoured, heavily armed and too big to dodge.
  ours: >-
    Defence 5 against guns, Frame 15, two or more batteries, beaten at 50 and never impaired. Manoeuvres
    face its Piloting and Handling 4, and beating it that way allows only escape.
bridge:
  title: Bridge skills
  book: >-
    Three shots and a roll against the enemy captain's Mind give an ally +2 on their next roll. Command
    coordinates; Science predicts, finds weak spots and jams; Repair supercharges.
  ours: Boosts of one kind do not stack. Jamming is +2 to your next defence.
detection:
  title: Detection
  book: Science can replace Mind to notice a ship.
  ours: It is against their Piloting. If you fail, they start near and your ship loses 3 shots.
repair:
  title: The mend
  book: Once a fight, Repair can spend 6 shots to take off Chase Points. Until then it can boost.
  ours: It removes the skill plus the swerve.
talk:
  title: Talk over comms
  book: Deception, Intimidation, Command or Trader can defuse a fight, but give only +2 once it is hot.
  ours: Where a mission allows it, you get one try to end a chase before the first shot.
crew:
  title: The crew and the enemy
  ours: >-
    You call each of the ship's actions. The bridge works to your plan, and asks you about your own station
    once a sequence. `station guns` takes any seat, and `control NAME` steers anyone. An enemy captain does
    whatever their ship is best at among the things that serve their aim.
port:
  title: In port
  ours: >-
    Between a campaign's runs you earn 40 thousand for a success or 20 for a partial one, and pay 20 on the
    mortgage. What you cannot pay is added to the debt. The yard mends damage at 2 a point, and a success
    raises one skill.
