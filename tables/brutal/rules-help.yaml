# What `rules` and `why` say. The book extends the BRUTAL RPG, whose core we could not obtain, so the
# core here is our reconstruction, fitted to the book's examples.

tests:
  title: Tests
  ours: Roll an ability's d6s against a number of dice, usually 2. You must roll higher.
attacks:
  title: Attacks
  book: Weapons and armour have ratings. Short range adds 1d, and cover adds 1d to defence.
  ours: >-
    Attack Adj (CB + CN ranged, CB + ST melee) plus the weapon, against CN plus armour. Damage is the
    margin plus a roll of the weapon's rating, from 5 hit points for each LF.
armour:
  title: Kinetic and burn
  book: >-
    Only starred armour counts against burn; thermal undies stand in where the rest does not. Screens
    add, but not against burn or melee. Powered armour gives +2 ST, +1 SZ and dark vision, and scout
    armour jumps 6 inches.
  ours: Take the better of skin and worn armour, then add shields and screens.
rounds:
  title: Rounds and the map
  ours: >-
    A round counts down ten segments. Each figure acts on its MV and on half that, moving up to its SP
    with each action. The squad goes first on a tie. A square is 3 inches. Running is done before the first segment: twice the
    distance, and no actions.
orders:
  title: Fireteams and jobs
  ours: >-
    The squad is two fireteams, Blue and Green. Each stands, moves two squares firing at 1d less, or runs
    four. When one moves, anyone else on a threatened square steps off it. `sidestep` moves only those,
    and with `pull-back` anyone who is being charged runs too. Marines shoot whom the plan names,
    then the nearest threat, then the nearest enemy. A job takes one marine's round and is done
    first, while the rest stand. If a roll for tech, medicine or psi fails, the second action is a second try. An officer or medic who stands rallies anyone who is running.
    `control NAME` lets anyone leave the plan.
overwatch:
  title: Overwatch
  ours: >-
    A marine who stands can spend both actions early, on an enemy that moves in to strike.
    That is no help against one that is already beside them, or behind their team. An enemy that is
    aiming at a marine fires once as soon as they move. One that is watching fires at the first two moves.
enemy-moves:
  title: What the enemy declares
  ours: >-
    A strike or a shot is for the marine named. A shell burns the squares marked ! as the round ends,
    unless its firer is dead. A burrower cannot be hit, and attacks someone left on its squares. Nor can a
    flanker; if its fireteam has not moved, it attacks first next round. These three go for the team that
    has stood longest. `sheet h1` gives an enemy's moves.
forecasts:
  title: Forecasts
  ours: >-
    A figure marked "about" comes from a thousand imagined rounds, using only what the board shows. They
    leave out knock-downs and routs. "Stops" means that it never gets to attack.
ground:
  title: Ground
  ours: >-
    A fight has up to three features, shown after "Here", and `use` is a job with one roll. A blast is 7d
    or so under the armour of all within two squares of it. A block costs a round to all who are closing or
    charging. Cover is +2d until a team moves, light is +1d to hit, and a seal ends this round's
    flanking and all burrowing. A fight that names none is dealt two.
bosses:
  title: The Queen
  ours: >-
    She changes at two thirds and one third of her hit points, and no round takes her past either.
    Hurting her does not stop the move that she has declared. What she screams for arrives behind you.
doors:
  title: Doors
  ours: Opening one takes an action. USE TECH seals it, and an enemy then needs ST against 4d.
carrying:
  title: Hands and loads
  book: >-
    Weapons, shields and sensors take hands. An assault rifle or a vibro-sword in one hand is 2d, as is a rifle butt in two. A
    bazooka holds one rocket, and the other rocket launchers are thrown away. EMP hardening doubles a price.
  ours: >-
    Blades and pistols hang until needed. A grenade launcher holds six; without one a marine carries four
    grenades, and four mines. A P-staff's guard needs the staff. A squad without a comm is issued one.
    A weapon is traded in with whatever is fixed to it or loaded in it.
ammunition:
  title: The ammo die
  book: >-
    A gun is empty after a 1 on the ammo die, or up to the number of targets sprayed. Reloading is an
    action. E-beams and particle weapons never run out, and rounds for burst weapons are counted. A
    load costs a fifth of the gun.
  ours: >-
    Each marine is issued four reloads a mission, and can carry eight with `buy reload`. After a fight, an
    empty gun takes a load from whoever has most.
jams:
  title: Jams
  book: An option. A 1 on the jam die loses the attack. Clearing it is CR against the lower of two dice.
  ours: Off by default; --rule jams=on. It applies to automatic weapons.
spray:
  title: Spray fire
  book: >-
    An automatic weapon adds 1d for each target and divides the Attack Adj among them. They must be within
    medium range, a right angle and 12 inches of each other.
  ours: It takes two to four targets.
game-over:
  title: Game Over Man
  book: >-
    An automatic weapon attacks every enemy in short range, and anyone at all who enters it that round.
    The firer does nothing else, and the gun cannot be reloaded for the rest of the mission.
bursts:
  title: Burst weapons
  book: >-
    Aim at a point, against 2d, 4d or 8d by range and 4d more if unseen. A miss scatters. The payload's
    rating attacks everyone in the area. Smoke blocks sight, neural rounds do 1d to the psi-active, and
    EMP is 10d against machines and wrecks unhardened gear.
  ours: >-
    Aim with Attack Adj. Scatter is a die of inches for each 5 missed by, times 1, 2 or 3 by range, and
    stops at walls. Smoke spreads 3 inches wider than its burst, and lasts two more rounds.
impact:
  title: Impact
  book: Someone hurt by a kinetic blast rolls CN against its diameter in dice.
  ours: Failing knocks them down and pushes them an inch for every 3.
mines:
  title: Mines and minefields
  book: >-
    A mine is set off by a passer-by or by USE TECH. In a minefield, each move rolls 2d against its density.
  ours: >-
    A mine goes off beneath the armour, so only CN defends. Marines step round their own. A bought
    minefield costs 200, covers nine squares, and is laid in the first round.
support:
  title: Off-map support
  book: >-
    With a comm, USE TECH raises it; the next action places a marker, and the next moves it or calls it in.
    It lands at the start of the next turn. Barrages are d6 bursts, each 4d6 inches off, and go on until
    spent or cancelled, with one more turn after that. The Greys cannot use it.
  ours: >-
    The marker drifts 4d less the IN roll. A marine will not call it in near friends. `adjust` moves
    a barrage that is already falling. Where the
    enemy's bursts will land is on the map a round ahead.
use-tech:
  title: USE TECH
  book: >-
    IN against 2d for most things: sensors, calling the shuttle, mines. A med-kit takes 4d and heals 2d6.
    An APDE takes 4d, and then attacks with 8d each move that anything makes in front of it, 40 times.
  ours: >-
    A motion sensor shows what is within 36 inches. After a sweep, by sensor or by psi, all the squad's sensors and
    psychics keep track for two more rounds. An APDE's damage roll is 4d, and it stays where it is set up.
spotting:
  title: Spotting
  book: A hiveling spots with 8d, and a life form sensor adds 4d after USE TECH.
  ours: >-
    NT against the hider's CN, as each round opens. A hider shows itself when it declares an attack. In
    the dark you see as far as your dark vision, or 6 inches.
horror:
  title: Gore and horror
  book: Androids and hivers are immune. An android's unmasking tests all its allies. Medics are good at rallying.
  ours: >-
    WP against 2d, once a round, at a mission's first monster or a friend's death within 6 inches. Failing loses an
    action; by 6, you run until rallied (WP against 2d, +2d for a medic) or until you make WP against 3d.
splats:
  title: Splats
  ours: A death leaves one. Crossing it takes CN against 1d, or you fall. Moyans and flyers pass over.
refusing-death:
  title: Refusing death
  book: Officers can refuse death.
  ours: WP against 2d, and 1d more each time. Success leaves 1 hit point.
psi:
  title: Psi
  book: >-
    There are four talents, learned from artifacts with IN. None works within 24 inches of a Queen, and mind
    control fails on androids and hivers.
  ours: >-
    An artifact is IN against 2d. A talent is WP + PS against WP, or 2d.
    Oneness heals d6; dominate costs its victim the round, and one
    attack on their own side; blast does d6 through
    armour. Those two and sense living reach 18 inches, and do nothing to Mechoids or androids. Bugs cannot be dominated.
races:
  title: What everyone is good at
  book: >-
    Medics heal d6 as an action. Dogons have four hands, and swing at 6 inches with two of them free. A
    psi-monk with WP 4 and CN 6 has gun-kata: 6d in place of armour, nothing against blasts, a straight 6 inch move
    (`kata 5c`) and one attack. Mechoids mend d6 a turn. Hivelings get 1d for each other on the same victim, and their
    blood burns.
  ours: >-
    A marine with four hands fires two guns in one action. An android is shown up by its first burn. Hiver blood
    splashes everyone within 3 inches but other hivers.
advancement:
  title: Experience and credits
  ours: >-
    A mission earns 2 to 4 XP and 200 to 900 credits. An ability costs its new rating. The armoury takes
    your old kit in part exchange, and checks that you have the hands.
at-the-table:
  title: A crib for a table of players
  ours: >-
    Roll an ability's d6s against the dice given, and roll higher. Attack with CB + CN (ST in melee) + the
    weapon, against CN + skin or armour, +1d on a cover square. Damage is the margin plus the weapon's dice.
    Say what each enemy will do, then count segments down from 10: act on your MV and half of it. A square is
    3 inches. Ground, once used: blast is 7d within two squares; block delays a round; cover gives +2d; light
    +1d to hit; seal stops flanking.
on-a-sheet:
  title: A crib for one player
  ours: >-
    Roll an ability's d6s against the dice given, and roll higher. WP is willpower, IN intellect, NT nature, CR corruption,
    ST strength, MV movement, CN coordination, CB combat, LF life force and SZ size. Attack with your Attack Adj plus
    the weapon's dice, +1d at short range and -1d if you moved. Defend with CN plus armour, +1d in cover. Damage is the
    margin plus a roll of the weapon's dice. You act on the segment of your MV, and on half of it. If you stand still,
    you fire before a charge lands.
    Segments count down from 10. A marine moves one square of 3 inches with each action, or runs twice as far
    and does nothing else. A star marks burn, which only starred armour stops.
