# What every generated drop shares, and the places and enemies it can be about.

mission:
  title: $title
  game: brutal
  blurb: $blurb
  briefing: $briefing
  truth: $truth $secret
  wipeout: no-survivors
  cast:
    control:
      was: control
      new: officer
      wants: "Everyone home."
      knows: "The real orders."
      voice: "Dry."
      about: "The officer on the radio."
  scenes:
    no-survivors:
      title: A complete success
      notes: "The squad dies."
      ending: failure
      text: >-
        The evening bulletin reports that $site has been secured without loss. {control?} is given
        the afternoon off, and ten more of you are ordered from the tanks.

scenery: [cover, sign, sound]
decks: [memories]

time-left:
  - There is time for one more.
  - There is time for two of these.
  - There is time for three of these.
  - There is time for four of these.
  - There is time for five of these.
  - There is time for six of these.

facts:
  advancing: The squad is moving through $site towards $target.
  dug-in: The squad is holding one part of $site.
  inhabited: Some of the $locals are alive.
  deserted: Nobody is known to be alive here.
  old-enemy: In a campaign, someone at large hates the player.
  old-friend: In a campaign, someone elsewhere trusts the player.
  old-debtor: In a campaign, someone elsewhere owes the player.
  old-creditor: In a campaign, someone elsewhere once saved the player.

# Every place sets the same words, so that a scene can happen in any of them. On each map the squad
# starts at @, with A behind it. G is what it has come for, N the enemy's way in and B their other.
places:
  hulk:
    words:
      site: [the freighter Glad Tidings, the liner Jubilee, the ore barge Diligence]
      passage: the keel corridor
      chamber: the number two hold
      floor: the deck
      air: frozen breath
      light: one red lamp in five
      cover: [a burst cargo pod, a torn-off hatch, a frozen forklift]
      locals: deckhands
      tight:
        - |
          ######################
          #A..+....#....=...+.N#
          #...#.=..+....#...#..#
          #.@./....#..=.#.G.####
          #...####/####/#......#
          #.=.....B.......=....#
          ######################
        - |
          ######################
          #....#...B..#....#..N#
          #A...#.=....+..=.+...#
          #..@./...=..#....##/##
          #.=..#......#..G.....#
          #....+..=.../....=...#
          ######################
      open:
        - |
          ######################
          #....=.....##...B....#
          #.......=..##..=.....#
          #A.@.=.........G...N.#
          #.......=..##..=.....#
          #....=.....##........#
          ######################
  colony:
    words:
      site: [New Contentment, Gratitude Township, Willing Acres]
      passage: the covered high street
      chamber: the Hall of Thanks
      floor: the wet concrete
      air: thin rain
      light: a poster that lights up as you pass
      cover: [an overturned tram, a ration kiosk, a toppled statue]
      locals: colonists
      tight:
        - |
          ######################
          #A...#....#..B..#...N#
          #....+..=.+.....+....#
          #.@..###/####/###..=.#
          #..=........=....G...#
          #.....=.#......#.....#
          ######################
      open:
        - |
          ######################
          #..###....=...B..##..#
          #.....=.......=......#
          #A.@.....##....G...N.#
          #...=....##..=.......#
          #..###.........###...#
          ######################
        - |
          ######################
          #.....=..###.......N.#
          #A.......###..=......#
          #..@.=.........=.G...#
          #.......=..###.......#
          #...=......###..B....#
          ######################
  mine:
    words:
      site: [Prosperity Deep, Shaft Nineteen, the Voluntary Quarry]
      passage: the haulage road
      chamber: the great stope
      floor: the black grit
      air: rock dust
      light: a string of failing bulbs
      cover: [an ore wagon, a broken drill rig, a stack of pit props]
      locals: miners
      tight:
        - |
          ######################
          #A..####....####..N..#
          #....##..=...##...=..#
          #.@.......##.+...G...#
          #..=.###..##.##....###
          ##...###..B..####..###
          ######################
      open:
        - |
          ######################
          ###.....=....###..N.##
          #A...=....#.......=..#
          #..@......#..=.G.....#
          #....=..........#....#
          ####.....B...=..#..###
          ######################
  station:
    words:
      site: [Research Station Candour, Listening Post Serenity, Institute Four]
      passage: the white corridor
      chamber: the specimen hall
      floor: the tiles
      air: disinfectant mist
      light: strip lights that never go off
      cover: [a steel bench, an empty specimen tank, a filing cabinet]
      locals: technicians
      tight:
        - |
          ######################
          #A..#..=..#..B..#..N.#
          #...#.....#..=..#....#
          #.@./...../.....+.=..#
          #...###+#####+###....#
          #.=.+......=...G+....#
          ######################
      open:
        - |
          ######################
          #....#..=...=..B.#...#
          #A...............+.N.#
          #..@.=..#...#..G.#...#
          #................/...#
          #....#..=...=....#...#
          ######################
  ruin:
    words:
      site: [the ruin called Site Ordinary, the Hollow Moon, the Unremarkable Pyramid]
      passage: the ribbed gallery
      chamber: the well of faces
      floor: the warm stone
      air: sulphurous haze
      light: a glow with no source
      cover: [a fallen idol, a stone trough, a slab with hinges]
      locals: diggers
      tight:
        - |
          ######################
          #A...##...B...##...N.#
          #.....#..=.=..#......#
          #.@.=./...#...+..G.=.#
          #.....#..=.=..#......#
          #....##.......+....###
          ######################
      open:
        - |
          ######################
          #....#...#.B.#...#...#
          #A.....=.......=.....#
          #..@.=.....=....G..N.#
          #......=.......=.....#
          #....#...#...#...#...#
          ######################

oppositions:
  hive:
    ranks: [hiveling, hiveling, hiveling, hiveling, queen]
    words:
      enemy: the hive
      sign: [holes burnt through solid steel by something that dripped, "ropes of resin, still wet", a shed skin with its mouth open]
      sound: ["a wet tapping, overhead", something long being drawn through a pipe, a hiss that stops when you do]
      official: unlicensed fauna
  horde:
    ranks: [grunt-bug, grunt-bug, grunt-bug, flying-bug, needle-bug, fire-bug, brain-bug, burrowing-bug]
    words:
      enemy: the horde
      sign: ["quills as long as an arm, driven into everything", gouges at the height of your head, boots with the laces still done up]
      sound: [a rustle like a crowd turning a page, a great many knives being sharpened, "a chirping, too deep to be pretty"]
      official: a defeated enemy
  greys:
    ranks: [clone, clone, grey, grey, grey-walker]
    words:
      enemy: the Grey host
      sign: [clothes lying in the shapes of the people who wore them, clocks that have all stopped at ten past four, "small bare footprints, in single file"]
      sound: ["your own name, said kindly, from inside your head", a lullaby that you were never sung, "somebody else thinking, quite near"]
      official: a rumour
  machines:
    ranks: [mechoid, mechoid, mechoid, mechoid, mechoid-heavy]
    words:
      enemy: the Mechoid column
      sign: [every screw taken out of everything and sorted by size, cable stripped and coiled by colour, "teeth, with the fillings removed"]
      sound: ["a ticking, like a stove cooling", a modem clearing its throat, "a lot of small feet, exactly in step"]
      official: faulty equipment
