# The words by which a typed line is understood. Each value is a list with spaces between its
# words. They are compared by stem, and a hyphen joins a phrase of two or three.

classes:
  # Small words

  filler: >-
    a an the this that these those some any my our your his her its their i me we us you he him she it they them im ill
    id ive well were weve lets let to of in on at by for from with into onto and or but so then just please now here
    there is are am was be been being do does did will would shall should can could may might must have has had want
    wants wanna gonna going like try ok okay right alright fine yeah yes hey oh um very really quite bit little more
    again first next also too as if while all one everyone everybody someone somebody squad guys boys team crew men
    marines troopers people folks think guess maybe myself ourselves about than theyre thats whats theres youre hes shes
    what who which whatever thing things stuff anyway instead
  # Verbs that say only that the player does it.
  light: >-
    go take use head get make do give put move walk proceed continue choose pick-the start begin come bring send set
    pass follow lead press push-on carry-on travel enter have work stick turn opt went taking way route road path up
    down out over off through across along round around back toward towards straight ahead inside past
  going: go head walk move proceed take travel continue enter follow
  negations: >-
    neither dont not never without no nobody nothing wont cant ignore forget rather-than instead-of
    hold-fire hold-your-fire cease-fire
  # A clause of nothing but these says nothing.
  noises: >-
    all ooh oops ok okay right alright fine well so then now please hey oh ah ugh hmm um er look listen go on come quick quickly
    easy hello hi begging your pardon excuse me actually wait hang yes yeah yep no nope nah damn good morning again and
    but just there you
  openers: >-
    ok okay right alright fine well so then now please hey oh ah ugh hmm actually first just and but maybe yes yeah
    instead
  ours: i we our my us me im weve everyone everybody anyone anybody
  anyone: squad everyone everybody anyone anybody someone somebody crew team others men guys marines troopers lads
  asking-round: anyone-know anybody-know anyone-remember anyone-heard anyone-got-an anyone-have-an
  any-of-you: one-of-you any-of-you you-lot you-guys
  pronouns: you your youre youve yourself him her them he she

  # Answers

  "yes": >-
    deal agreed fire-in-the-hole send-it lets-do make-it-so hit-it i-do we-do i-did i-am mm-hm mm-hmm mhm uh-huh close-enough near-enough pretty-much more-or-less thatll-do spot-on bingo precisely sounds-right i-guess i-suppose got-it sort-of kind-of basically just-so that-is-it thats-it thats-right thats-the-one you-bet yes y yeah yep yup yea aye ok okay sure fine right correct exactly indeed absolutely definitely alright affirmative
    please-do do-it do-that go-ahead go-for-it go-on that-right that-it what-i-said what-i-meant why-not sounds-good
    that-one that-the-one roll roll-it try-it lets-go worth-a-shot give-it-a ill-risk-it confirm that-works good
    off-you-go please obviously of-course naturally certainly fire go do-so carry-on proceed it-is
  "no": >-
    no n nope nah cancel never-mind nevermind forget-it forget-that no-thanks not-that leave-it skip-it scratch-that
    neither none
  second-thoughts: second-thoughts changed-my-mind
  no-roll: skip-the-roll skip-the-dice forget-the-roll forget-the-dice lets-say say-i say-we nothing-to-roll just-opens just-do just-works no-stakes for-fun flavour flavor for-colour no-dice dont-roll without-rolling nothing-riding it-happen no-roll just-happens what-happens simply without-a-roll no-need
  misheard: not-what-i not-that-one wrong-one didnt-mean something-else none-of-those none-of-these
  choosing: the ill take pick lets with i want do choose obviously meant said mean we for
  a-choice: one option odds chance choice bet way
  goals: goal aim plan mission objective quest thread
  pointing-back: that thats it
  of-odds: odds chance
  likeliest: best better safe safer safest likeliest likelier easier easiest easy highest higher
  unlikeliest: risky riskier riskiest harder hardest long-shot lowest worst
  handing-over: let sure handle better can should roll job turn best actually no rather talking do-it instead try
  answering: anything obviously after meant said mean clearly something
  own-idea: own-idea my-idea my-own our-own an-edge the-edge my-plan
  own-way: my-way our-way
  learning: learn train practise practice improve better raise study
  of-dice: dice roll
  holding-back: keep save hang-on hold-on
  by-chance: roll-and roll-to dice roll-for-it roll-it roll-the
  declining: >-
    hang-on hold-on stand live-with accept save-it save-them save-my save-the keep leave-it let-it not-worth dont wont pass take-the-fail take-the-failure
    take-the-hit take-the-loss take-the-miss so-be-it oh-well
  spending: was-saving spend burn use point push reroll luck fortune teamwork classic
  paying: buy pay spend purchase
  nothing-to-lose: nothing-left nothing-to no-point no-use why
  cash: money cash credits thousand hundred advance up-front fee pay
  using-points: spend use burn for
  points: tp tw point luck fortune teamwork classic
  undoing: rewind-two rewind-three rewind-that rewind-a rewind-one do-over last-move move-back take-that-back take-it-back undo back-a-turn go-back-one

  # Talk

  talking: >-
    word-with talk speak chat converse greet question interview interrogate consult ask tell say whisper shout call yell
    hail reply answer hello hi check-on check-in check-with
  calling: call hail shout yell
  inquiring: ask find-out question scout stalk scan search investigate see look read
  knowing: you-know you-think you-reckon you-suppose you-heard you-tell you-mean any-idea
  thinking: know think reckon suppose heard mean idea
  weak-topics: know mean think reckon anyone anything see happen want go come get say tell
  wanting: you-want you-need you-after he-wants she-wants they-want help-you it-take the-trouble the-matter the-problem doing-here brings-you
  opinions: think trust like make opinion feel know reckon deal story get-on rate tell guy person
  after-ask: the him her them everyone for about around round to my
  remarking: not i im ive you youre youve that thats it its nice good great well sorry thanks thank
  praising: nice good great well lovely beautiful brilliant excellent fine
  thanking: >-
    congratulations congrats did-great did-well did-good thank thanks praise congratulate compliment commend toast well-done good-work good-job nice-work nice-shot
    nice-shooting good-shot proud
  comforting: >-
    not-his-fault wasnt-your-fault arm-round arm-around hang-in comfort console reassure hug calm encourage soothe cheer-up not-your-fault be-okay be-fine be-alright
    be-all-right shoulder sit-with dont-worry believe-you
  insulting: >-
    insult mock curse taunt ridicule sneer belittle berate scold shut-up idiot coward useless moron stupid fool
  accusing: sold-us betrayed lied liar set-us-up cheated swindled snake rat crook traitor double-crossed
  apologising: hard-feelings apologise apologize sorry forgive
  wellbeing: >-
    feel feeling holding-up hold okay ok alright all-right cope coping hurt wound injury injured arm leg scared afraid
    worried nervous rattled matter wrong how-are-you how hows bad still fine
  injury: bad hurt wound injury injured hit bleeding
  of-a-person: story deal history background past
  life-story: >-
    home past family life story background about-yourself about-himself about-herself enlist join-up sign-up mother
    father childhood dream grew hometown future end-up you-from who-are-you before-the-war before-this
  this-person: this-person this-guy this-one trust-him trust-her trust-them of-him of-her
  advice: >-
    gut should think reckon advice advise suggest opinion recommend vote would-you your-call which-way which-one which-job
    what-now what-next best ideas prefer
  bargaining: >-
    you-owe-me a-favour
    why-dont-we split-the
    tell-you-what in-return in-exchange how-about-we what-if-we as-long-as if-you-tell if-you-let if-you-give
    if-you-help if-you-show make-a-deal cut-a-deal ill-pay well-pay your-while
  consenting: fine all-right deal you-can you-may go-ahead go-on very-well agreed sorry-but cant wont your-way
  recruiting: tag-along recruit hire enlist join come-with come-along sign-on
  reporting: damage-report status-report sound-off sitrep
  visiting: visit sit-with look-in-on check-on find

  # Looking and handling

  looking: >-
    look examine x inspect study check peer observe view read describe see watch stare glance eye size-up shine survey
    peek investigate smell sniff listen scan search squint gaze feel touch once-over
  only-looking: look peek examine x size-up inspect peer observe view describe stare glance gaze squint
  glancing: once-over zoom-in a-look a-peek a-squint a-glance closer-look
  searching: search scan listen investigate
  scouting: scout spy eavesdrop explore track recon reconnoitre
  reading: read
  watching: watch observe
  browsing: flip-through leaf-through nose-through rifle-through flick-through
  seeing-to: look-after see-to take-care-of
  seeking: find search look track hunt rummage go-through dig scout check
  opening: open pry prise unlock crack force lid
  pulling: pull yank rip tear
  surroundings: terrain landscape view country like around about surroundings scene area room place everything
  carrying: nick pinch sling stow take grab pick-up pocket collect carry keep loot steal nab pack snatch fetch swipe salvage retrieve
  taking: take keep
  buying: buy purchase
  keeping: pocket take keep slip pinch grab souvenir proof
  dropping: drop discard ditch abandon put-down throw-away get-rid
  giving: give hand offer lend
  comforts: canteen water flask ration blanket coat jacket cigarette chocolate drink tea coffee handkerchief
  handing: give hand
  promising: promise will ill well if
  petting: pet pat scratch stroke feed
  gestures: >-
    sit sigh smile nod wave salute pray laugh cry weep spit yawn stretch shrug hum whistle sing dance smoke cigarette
    swear kneel bow breathe breath blink grin frown scream bury mourn doodle sip drink eat coffee tea pace scratch
    shiver wink pet pat stroke feed silence joke stand straighten wipe polish
  portable: >-
    boot helmet spoon page paper note letter map key card tag badge photo photograph book log diary tool wrench spanner
    rope cable wire torch lamp flashlight bottle flask cup mug tin can coin ring watch pen pencil clipboard form ticket
    receipt knife blanket coat jacket hat cap glove scarf flag poster stone rock pebble sample shard fragment claw tooth
    chalk doll toy tape battery fuse radio camera disc disk chip stamp envelope napkin towel sock fork plate tray
    sandwich biscuit ration apple datapad manual leaflet menu brush mop bucket bag ampoule vial order magazine notebook
    docket crowbar pipe chain flare medal souvenir tile
  huge: >-
    ship planet moon sun sky building mountain hill ridge river bridge tower station house wall floor ground ceiling
    road tunnel room corridor canyon valley city town boat shuttle truck reactor engine storm sea ocean cliff
  # These are taken, but not picked up.
  intangible: >-
    job offer deal contract case mission advance fee payment money cash credit bet bait blame chance risk lead hint
    initiative opportunity advice shot break rest seat watch command
  # Things that anyone can ask for, but that the squad has only if it is carrying them.
  equipment: >-
    jetpack lightsaber flamer flamethrower bazooka nuke tank helicopter sword chainsaw dynamite c4 rocket missile mech laser
  impossible: >-
    teleport magic-spell cast-a-spell fireball win-the-war end-the-war time-travel resurrect nuke-the-planet become-god
    dragon wizard
  shopping: for-sale in-stock some-gear price-list go-shopping can-i-buy can-we-buy
  ordering-goods: ill-take ill-have give-me i-need we-need get-me get-us purchase id-like wed-like i-want we-want afford

  # Questions

  asking: >-
    shouldnt wouldnt couldnt werent wasnt didnt havent is are was were am do does did can could will would shall should has have had may might
    isnt arent doesnt any anyone anybody anything
  open: what whats where wheres who whos whose why how hows which when
  here: here there anyone anybody anything it they this that nearby around room door way ahead inside now behind
  vague: >-
    many much left else exactly really actually still closer closely carefully know tell kind sort happen happened going
    look like character earth here before ever even yet already
  to-the-game: can-you-see do-you-see can-you-describe remind repeat
  presence: here still back badly else around with-us gone go got just
  just-now: what-just-happened what-happened-there was-that-roll
  having-kit: got left
  headcount: many-of-us many-are-we many-men many-people-do
  condition: left still broken damage damaged working state shape clean dirty status low enough much many how
  other-way: another-way other-way any-way there-a-way
  the-options: my-choices our-choices the-choices my-options our-options the-options do-both have-both
  of-an-option: how-long how-hard how-dangerous how-likely
  pricing: cost pay worth price charge
  ability: best good skill skilled better
  counting: two three four five six seven eight nine ten eleven twelve dozen twenty thirty forty fifty hundred thousand pair
  succeeding: believe convinced fooled impressed buy-it fall-for it-work that-work come-off
  so-far: so-far we-know i-know we-learned we-learnt found-out
  reminding: know-about known-about remind tell-me-about heard-about hear-about
  recalling-words: mean know known remind say said heard hear told tell learn odd character get got ever
  of-the-past: did was were still gone
  doing-something: any-way-to anything-we-can we-do-for we-do-about anything-i-can
  apparent: alive dead awake asleep hurt injured wounded moving armed hot warm cold open breathing bleeding angry look
  contained: inside in-it in-there in-the in-that
  landscape: terrain landscape country ground land
  killing-it: kill-it kill-one kill-them to-kill we-kill you-kill stop-them beat-them
  supposing: if-that if-it happens-if what-if would-happen what-would if-we if-i the-odds our-chances my-chances how-risky
  failing: lose fail dont cant give-up gave-up surrender run-out
  of-rules: mean means stand-for stands-for happens-when happens-at work works rule rules
  wearing: wearing
  getting-about: walk stand move run manage breathe
  of-a-sheet: name rank skill stat score point hp level clearance treason species background story weapon
  commanding: in-charge in-command
  filling: happens fills full runs-out maxes reaches hits mean
  in-view: look-like see here around ahead notice there
  noticing: noticed spotted seen-us heard-us know-about-us on-to-us onto-us following-us listening suspicious
  faring: holding-up doing faring coping
  belongings: sheet wearing on-me on-us inventory gear kit equipment belongings carrying loadout my-pockets my-pack
  health: >-
    hurt wounded injured ok okay alright all-right right dying bleeding holding-up hold doing fine hit health shape
  limbs: leg arm wound bad head
  life: alive dead killed die survive breathing with-us make-it
  company: aboard on-board i-got we-got squad crew team with-me with-us coming-with charge command medic best
  timing: >-
    have-time time-to-spare too-late in-time make-the-boat many-days many-hours how-late how-long for-time much-time time-left what-time running-out deadline clock enough-time
    much-daylight on-schedule on-time we-late
  aims: >-
    mission goal objective job task orders supposed plan next option choice should best way route say reckon pick choose
    rather place see prefer call
  purpose: do does for use work
  unseen: >-
    a-wire wired traitor spy android informer rebel-agent culprit secret secretly really-behind impostor imposter infiltrator mole
    lying lie trap ambush betray

  # Free play

  newcomer: in-charge whoever stranger someone somebody anyone anybody newcomer local person people man woman contact
  meeting: >-
    flag-down meet introduce walks-in walks-into walks-up comes-in comes-up sits arrives appears approaches turns-up shows-up
    enters look-for looking-for look-around find seek
  arriving: walk-in kick charge scuttle scramble rush storm crash smash catch suddenly appear drop come burst arrive emerge jump swoop pour
  ambushing: a-fight jump-us ambush-us attack-us burst-out charge-us
  summoning: shows-up anyone anybody someone somebody whoever see-who knock
  finishing: got-back job-done mission-complete accomplished close cross-off done finished solved found settled ends complete
  travelling: >-
    go head travel walk hike move march fly drive ride return press climb jump push run step wander stroll sneak creep
    sprint hurry rush race crawl descend continue proceed retreat flee sail trek slip duck get come cross make
    follow
  journeying: >-
    lead guide take-us go head travel walk hike march fly drive ride return hitch limp sail trek sneak follow set-off set-out take-off dock land climb
    descend hurry make-our-way board lift
  places: >-
    generator station outpost base camp town village city colony settlement port spaceport dock hangar bay deck bridge hold bar cantina tavern canteen
    market bazaar office archive library lab laboratory hospital infirmary sickbay barracks armoury depot warehouse factory refinery mine
    shaft tunnel cave cavern canyon valley ridge hill mountain crater desert forest jungle swamp river lake coast island farm ranch church
    chapel temple school prison brig block cell tower lighthouse bunker fort fortress palace quarters cabin room hall kitchen cellar roof
    reactor engine-room site wreck ruin ruins ship freighter planet moon belt system sector hotel casino shop store cleaners gate nest hive
    level district street square yard compound facility plant vault centre center headquarters hq glacier
  beaten: dead corpse body pockets
  easy-deeds: let give tip toss hand pay leave put wait rest sleep camp close shut shake thank follow light wave lower holster
  setting-out: head make set-off set-out set-course set-sail take-off leave depart lift-off
  landing: dock land arrive put start begin
  bringing: leg follow take ride drive fly lead escort track chase march
  entering: enter visit reach board
  ending: stop-there stop-here for-tonight cliffhanger wrap the-session story-done story-ends the-end roll-credits credits-roll place-to-stop enough-for-today end-the-adventure end-this-adventure end-here it-a-day it-a-night wrap-up wrap-it-up
  next-scene: cut-to skip-to skip-ahead move-on press-on keep-going new-scene next-scene push-on keep-moving
  waiting-to-see: see-what-happens something-happen wait-and-see wait-to-see surprise-me

  # Fights

  attacking: attack shoot kill punch stab fight hit strike murder execute strangle slap tackle blast fire-on open-fire
  harming: shove push poison drown maim choke behead
  enemies: >-
    enemy enemies bug bugs alien aliens hostile hostiles monster monsters creature foe them threat target bandit bogey
  monsters: bug alien monster creature beast swarm
  # These add nothing to an order in a fight.
  battle-talk: >-
    going middle pack group lot moves put nearest closest near far left right last other both two three lead leader
    front big biggest small hard fast quick quickly rifle gun guns blaster weapon weapons turret burst shot shots
    everything hell damn bastard sucker attacking coming before ground line position distance range away cover covering
    firing shooting keep down action manoeuvre maneuver manoeuvres ship fighter head face eye body chest wounded weakest
    hurt injured damaged second third fourth fifth call order tell
  rounds: round rounds
  repeating: same-again same-as do-it-again once-more same-thing do-that-again
  winning: we-are-through were-through we-through win objective goal we-get-away actually-get-away we-escape we-beat
  numbers: how-many more-coming reinforcements more-of any-more
  outlook: >-
    we-winning we-losing what-now going-on how-it-going we-doing the-situation
  worst-threat: bigger-threat most-dangerous biggest-threat worst threat worry worried most-danger deadliest
  weak-spot: place-to-hit where-to-hit weak weakness vulnerable soft-spot best-way-to where-to-aim to-aim
  distance: far close near range distance where
  intending: about-to going-to-do doing up-to aiming targeting after coming-for going-for
  reach: close-enough how-close reach in-range range-of
  saving: best-chance keep-alive survive save protect rescue help cover
  using-it: can could would will use how if
  weakness: weak weakness spot kill beat fight stop dangerous tough hurt

# Short lists that mark the form of a line. Unlike a class, being here does not make a word typed
# alone count as English. `ordinals` and `cardinals` are in order.
markers:
  # Small words
  myself: me myself
  volunteering: i ill
  about-myself: me myself my im
  me-or-us: me us
  mine: i im my our we
  yours: you your youre youve yourself
  particles: off out up along over across under
  after-a-noun: on in at of by near under behind beyond above below with where that which called named for from
  objects: it him her them us me
  after-an-object: off on out up down over away back in into round around loose go live clear aside open busy
  stating: >-
    a an the there theres it its that thats this these those he hes she shes they theyre you youre youve youll your my
    our his her their nobody nothing im ive suddenly
  states-of-mind: am are was were think know believe hope feel love hate like dont cant wish miss owe thought knew
  being: is are was were isnt arent
  narrating: a an the there theres suddenly
  not-an-order: and a an the over out back

  # Answers
  ordinals: first second third fourth fifth sixth seventh eighth ninth
  cardinals: one two three four five six seven eight nine
  tens: ten twenty thirty forty fifty sixty seventy eighty ninety
  referring: it him her them that one does yes yeah mean meant said
  plain-no: no nope nah not
  plain-yes: yes yeah yep yup sure ok okay
  objecting: no wait oops hey hang
  regretting: didnt-want didnt-mean only-wanted-to only-meant-to didnt-mean-to
  before-a-number: option number choice
  after-an-ordinal: one option choice way route path plan approach
  a-pair: two 2 both couple
  belittling: just only simply easy
  whichever: whichever whatever
  ruling-out: doesnt dont wont without nobody no-one not never

  # Talk
  plain-talk: talk speak chat
  questioning: ask question
  honorifics: mr mrs miss ms dr doctor
  polite-address: old-timer old-man grandad pops sonny chum fella folks sirs gentlemen ladies sir maam madam mister mate buddy pal friend lady
  their-own: he she his her they their you your
  about-me: about-me of-me trust-me like-me
  whats-wrong: what-wrong what-is-wrong the-matter what-up
  requesting: will-you would-you could-you can-you let-us let-me

  # Looking and handling
  using: use fire launch call
  having: have got carrying has owe bring brought
  amounts: how-much how-many

  # Questions
  who: who whos
  what: what whats
  how: how hows
  why: why
  where: where wheres
  qualifying: but-i but-let but-have but-first except unless instead-of only-if
  leaving: take-off set-off set-out blast-off lift-off
  musing: hmm hm um er uh oh ugh let me think wait hang on a moment second well
  their-name: her-name his-name is-she-called is-he-called
  third-person: he she his her
  whereabouts: where-are-we where-am-i
  of-circumstance: why when where how-much how-many how-far
  how-or-where: where wheres how hows
  how-or-is: how hows is
  who-or-we: who whos we
  who-is: who-is whos who-are who-was who-the
  who-is-here: here there
  them-or-it: he she they it his her their its
  explaining: why how
  describing: what whats where wheres whose who whos
  recalling: did-we did-i have-we didnt-we
  doubting: werent wasnt didnt havent
  denying: not no nobody nothing
  same-question: not no still really actually
  subjects: i we you they there anyone
  also-orders: have do will
  proposing: can could

  # Fights
  alone: i ill my myself
  determiners: the that those a an my our
  weakest: wounded weakest hurt injured damaged crippled
  near: close closer closest nearest
  the-one: one ones guy fellow
  claiming: having-it having-that
  going-there: go-there head-there us-there get-there fly-there walk-there
  not-taking: take-us take-me take-him take-her take-them by-the
  them-only: those these them they theyre
  pocketing: pocket
  by-myself: myself let-me
  insisting: i-wanted i-was-trying i-asked i-said i-meant i-wanted-to
  of-a-move: move moves roll turn again further
  further-back: go-back-again further-back back-further go-back-two go-back-three
  my-sheet: my-sheet character-sheet my-stats my-inventory
  the-last: other last
  ours-first: if-we if-i
  of-these: of-these of-those which-one which-job
  is-there: is-there are-there
  what-became: where-did happened-to became-of
  giving-in: we-surrender i-surrender we-give-up we-yield
  the-others: while-the rest-of everyone-else everybody-else the-rest the-others
  them: they them their theyre it its these those

# In no list, but still heard as English when typed alone.
other_words: under course seen heard hear

# What an idea is for.
purposes:
  aid: look-after my-cuts see-to heal bandage patch-up first-aid treat tend stabilise stabilize medkit med-kit revive cpr tourniquet stitch bleeding wound wounded injured splint morphine medic-on
  repair: repair fix mend patch weld
  time: hurry shortcut short-cut faster quicker speed-up double-time save-time buy-time gain-time stall delay tracks quiet quietly silence jog pace hustle lie-low lay-low
  prepare: >-
    rig booby-trap ambush trap barricade fortify dig-in prepare ready brace booby tripwire lay-mines plant perimeter defence defense defensive sandbag position
    overwatch reload weapons foxhole trench cover drill formation guard battle-stations
  learn: >-
    scent sniff smell to-see look search scout spot listen scan investigate find-out study track recon reconnoitre binoculars binos check read hack
    analyse analyze inspect explore survey eavesdrop spy peek radio sensor clue information intel records logs download sweep ask-around rumour know
  thread: progress
  deed: roll risk attempt
  get: go-through his-pockets her-pockets their-pockets frisk scrounge loot salvage steal pickpocket forage rummage supplies ammo grab swipe requisition scavenge
  win: scare frighten credits-to credits-for credits-across coax on-side onside demand good-side offer our-side spill butter win-him win-her win-them open-up promise persuade convince charm bribe flatter befriend make-friends flirt negotiate bargain plead beg sweet-talk win-over impress intimidate threaten bluff seduce reason rally inspire speech lean-on want-him want-her want-them

# A closer look at one of these draws from `examine.KIND`.
nouns:
  ground: ground floor sand dust mud rock stone ice snow grass deck crater track path road soil salt gravel footprint
  sky: sky sun moon star cloud horizon orbit space haze smoke planet
  wall: wall ceiling bulkhead cliff roof fence barricade corridor tunnel
  door: door hatch gate airlock lock shutter window vent grate grating
  machine: machine console terminal computer panel screen engine generator pump radio sensor reactor mast beacon lever control camera drive valve
  vehicle: ship boat shuttle truck crawler speeder pod launch cruiser fighter lift hauler walker tractor cart freighter
  writing: sign note page map form letter poster book log label notice stencil message chart manifest order paper envelope
  body: body corpse bone remains dead blood carcass skull
  weapon: gun rifle pistol blaster bomb grenade knife turret cannon missile mine weapon
  container: crate box locker bag tank barrel case trunk tin bottle cabinet drawer pack cargo container
  clothing: helmet boot uniform coat suit armour armor hat glove cap shirt robe
  food: food lunch ration sandwich coffee tea soup meal drink cake
  sound: sound noise alarm voice signal music scream hum clicking smell
  person: >-
    corporal private valet archivist gardener warden bartender nun monk hermit shopkeeper vendor dockworker bouncer barkeep clerk drifter mercenary widow teenager deserter chaplain medic man woman guard clerk officer sergeant captain lieutenant colonel major general admiral farmer child boy girl kid pilot broker
    inspector doctor nurse scientist engineer mechanic trader merchant stranger survivor prisoner soldier sentry driver cook
    bartender barman waiter manager supervisor technician official agent passenger colonist priest preacher ambassador diplomat
    quartermaster commander chief foreman receptionist attendant crowd customs controller droid robot computer
    janitor cleaner miner worker docker smuggler dealer owner boss governor mayor courier hunter thief spy villager refugee
    scout medic operator pirate deckhand lady fellow figure local trooper marine
  creature: bug warrior flyer beast creature animal dog alien hiveling egg monster thing

# The kinds of open question that have a table under `made-up`, each by its words as written. The
# first that fits is taken.
made-up:
  name: name called
  looks: he-look-like she-look-like they-look-like is-he-wearing is-she-wearing
  weather: weather
  terrain: terrain landscape country
  doing: you-doing he-doing she-doing they-doing up-to
  writing: it-say written does-it-read
  sound: that-noise that-sound the-noise the-sound i-hear we-hear
  motive: they-want he-want she-want it-want
  price: pay cost price worth charge how-much
  contents: carrying we-find i-find what-in what-is-in what-inside what-is-inside what-on what-is-on
  number: how-many
  distance: how-far
  hour: what-time
  time: how-long when
  where: where wheres which-way
  why: why
  who: who whos whose

# The kinds of question about someone's own affairs that have a table under `talk`, likewise.
own-affairs:
  own-fears: bother your-mind spooked scared afraid worried worrying bothering wrong matter nervous frightened
  own-senses: do-you-hear can-you-see can-you-hear you-smell you-sense
  own-views: you-feel your-view your-opinion you-like
  own-plans: you-going-to what-will-you you-plan you-planning your-plans
  own-reason: why you-doing what-made-you
  own-means: how-did how-do howd how-come
  own-past: where-did when-did whered where-were where-are

# The number that a d20 must reach for a yes.
odds:
  certain: 2
  sure-thing: 2
  almost-certain: 3
  almost-certainly: 3
  nearly-certain: 3
  near-sure-thing: 3
  very-likely: 4
  highly-likely: 4
  likely: 6
  probably: 6
  somewhat-likely: 9
  even: 11
  even-odds: 11
  50-50: 11
  fifty-fifty: 11
  unlikely: 16
  probably-not: 16
  very-unlikely: 18
  highly-unlikely: 18
  small-chance: 19
  nearly-impossible: 19
  almost-impossible: 19
  no-way: 19
  impossible: 20

# A question about the second of a pair is one about the first, turned round.
opposites:
  - locked unlocked
  - open closed shut
  - alive dead
  - safe dangerous unsafe
  - friendly hostile unfriendly
  - awake asleep
  - armed unarmed
  - working broken
  - full empty
  - guarded unguarded
  - honest lying
  - light dark
  - near far

# The kinds of statement that have a table under `talk.act`, each by its words as written. The first
# that fits is taken.
speech-acts:
  treat: drinks beer buy-you on-me my-round dinner
  wager: bet wager put-me-down youre-on odds-on
  fear: im-scared im-afraid im-frightened bad-feeling dont-like-this creeps im-nervous
  care: be-careful take-care watch-yourself stay-close stay-safe stay-sharp stay-behind keep-close
    your-head-down eyes-open eyes-peeled stick-with stay-with
  agreement: youre-right good-point i-agree fair-enough fair-point good-idea good-thinking well-said
  doubt: youre-wrong dont-believe youre-lying liar i-doubt nonsense rubbish dont-buy
  promise: promise swear my-word get-you-out get-you-home i-wont well-get i-will ill
  greeting: hello hi good-morning good-evening good-day greetings howdy to-meet-you
  farewell: goodbye bye farewell good-luck see-you goodnight good-night
  fondness: love-you like-you my-friend glad-youre missed-you
