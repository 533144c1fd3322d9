# Eleven thousand settlers are steering for a dead place, and somebody there wants them to land.
shape: siege
places: [colony, mine]
gives: [dug-in]

words:
  title: [Normal Service, The Evening Bulletin, Do Not Adjust Your Set]
  blurb: The relay at $site has gone quiet, and a convoy of settlers is steering by it.
  briefing: >-
    Restore the relay at $site and hold it for the evening bulletin. Six ships of eager settlers are
    inbound, and have had no good news for a week.
  truth: >-
    The operator smashed the relay herself, so that the convoy would turn back. $Name, $office, is calling it in on a second
    transmitter, $reason.
  prize: the relay
  target: [the transmitter hall, the mast house, Studio One]
  clock: Air time

mission:
  cast:
    agent: {new: civilian, tied: hates you, about: "The settlement agent, who sold everyone this place.", wants: {case: {agent: "A landing.", else: "Nothing; absent."}}, knows: {case: {agent: "What awaits them.", else: "The brochure."}}, voice: "Warm.", seems: The settlement agent for $site.}
    rigger: {new: civilian, tied: trusts you, about: "The mast rigger, a friend of the dead operator.", wants: "To stay aloft.", knows: "The second aerial.", voice: "Hoarse.", seems: The rigger who looks after the mast at $site.}
    skipper: {new: diplomat, pronoun: he, about: "The convoy's master, who has never heard bad news.", wants: "Good news.", knows: "Nothing bad.", voice: "Hearty.", seems: The master of the settlers' convoy.}
  talk:
    - {who: mate, words: [convoy, settlers, ships], asked: yes, say: '"They''ll have packed curtains," says {mate}. "They always pack curtains."'}

villains:
  agent:
    words:
      office: the settlement agent
      den: the show home
      sign-off: "\"And remember, there's a plot with your name on it.\""
      trace: a trail of glossy brochures
  sunny:
    words:
      name: Uncle Sunny
      office: the machine that does the children's hour
      den: the puppet theatre
      sign-off: "\"Cheerio, chums, and wash behind your ears.\""
      trace: the tracks of three small castors

motives:
  charter:
    words: {reason: "because the settlement will be struck off at midnight unless ten thousand people have landed, for however long"}
  ransom:
    words: {reason: "because $enemy is holding sixty $locals alive and will exchange them for the convoy"}

twists:
  envoy:
    words: {secret: "The frigate will jam any word of warning. Only a diplomat's channel is safe, and the studio's pot plant is a Moyan."}
  firstship:
    words: {secret: "The leading ship has no fuel to turn, and must be talked down somewhere whatever the others do."}

truths:
  who:
    clues:
      bearing: From the mast, the second signal points to $den.
      tapped: Stolen power is running to $den.
      logged: The operator's log blames $name.
      tracks: Whoever stole the spares left $trace.
      heard-live: You have heard the other station sign off.
    proved: >-
      So there is a second transmitter at $site, telling the convoy that all is well, and it is in $den. The voice is $name,
      $office. Your relay will have to shout that down.
    unproved: >-
      The other station gives its name at last, between two records. It is $name, $office, coming to you from $den and
      calling the convoy in.
  why:
    clues:
      notice: {case: {charter: The charter lapses at midnight without ten thousand people., ransom: Sixty people were taken alive.}}
      pens: {case: {charter: The turnstile only counts people in., ransom: Pens have been built for eleven thousand.}}
      rehearsal: {case: {charter: Somebody is counting down to midnight., ransom: The hostages are shown to somebody every hour.}}
      aside: {case: {charter: The settlers need only land to be counted., ransom: The convoy is the price of sixty lives.}}
      overheard: {case: {charter: The broadcaster cannot bear the place to be struck off., ransom: The broadcaster is bargaining with the enemy.}}
    proved:
      case:
        charter: >-
          Unless $site has ten thousand people by midnight, its charter lapses and it comes off the map, with everything that anyone did here.
          The rule says that they must land. It does not say for how long they must live. That is why they are being called.
        ransom: >-
          Sixty of the $locals are alive, and $enemy has named its price. Whoever is calling the convoy knows all sixty by name, and
          does not know anybody on the ships.
    unproved:
      case:
        charter: It is all for the charter, which lapses at midnight unless ten thousand people have landed, for however long.
        ransom: It is a ransom. Sixty of the $locals are alive, and $enemy will take the convoy instead.

plan:
  - notes: "$Name calls the convoy in, from $den."
    text: >-
      Every radio in the squad picks up dance music, from close by. Then a warm voice says good evening to the six ships, and that the weather at $site is perfect.
      It is not your relay. On the operator's screen the six lights, which had been wandering, draw into line.
    set: rival-on
  - notes: "$Name pulls their fuse."
    first:
      - when: own-power
        text: The lights dip, as somebody pulls the main fuse for $target. Then the generator that you got running clears its throat, and they come up again.
      - text: The lights go out. Somebody has pulled the main fuse for $target, and the relay is down to its batteries. It will be a very small voice.
        set: on-batteries
  - notes: "$Name lights the landing field."
    first:
      - when: field-dark
        text: '"We are lighting the field for you now," says the warm voice. You have seen to those lights, and nothing happens. The convoy slows, puzzled.'
      - text: The landing field lights up from end to end, and a band starts playing on it. The convoy has seen it, and the settlers are getting their coats on.
        set: field-lit

scenes:
  studio:
    slot: opening
    title: Dead air
    notes: "Splicing the relay strengthens its signal, but draws attackers."
    goal: Get $prize working, and hold it
    text: >-
      You have brought the evening bulletin on a red cartridge. It tells six ships of settlers that all is well at $site, where you have not yet met
      anyone alive. In $target the operator is still in her chair, a week dead, with the fire axe across her knees. It was she who did this to $prize. She has written
      on the desk in grease pencil: LET THEM MISS US.
    also:
      - {when: again, text: "You have seen that message before, in other handwriting."}
      - {when: known agent, text: "There is a calendar on the wall, with the compliments of {agent?}. So this is where {agent?.they} went after you last met."}
      - say: '"When it lights up, $enemy will know just where you are," says {control?}. "You go on at nine. I shan''t be checking that you stick to the cartridge."'
    options:
      - do: Splice what she cut
        command: splice
        hint: A strong signal at nine. It hums as it warms, and they will come the sooner.
        text: You reach round her, apologising, and the needles lift.
        set: [strong-signal, humming]
      - do: Patch it, and leave it cold until nine
        command: cold
        hint: Quiet for now. You will have to find your power elsewhere.
        text: Somebody wheels her into a corner, out of what will be the line of fire, and puts a coat over her.
    things:
      operator: {words: [chair, axe, woman], text: She had a week's water beside her and did not open it. The door was locked from inside.}
      screen: {words: [lights, convoy, desk], text: "Six lights, with about eighteen hundred people to a light."}
      plant: {words: [shrub, pot], text: It is the only thing here that looks well. The label says PRESENTED BY THE MOYAN PEOPLE.}

  desk:
    slot: hub
    title: $Target
    visits:
      - The studio clock is still going. You write what needs doing on the back of the bulletin's label.
      - From somewhere under the floor comes $sound. The clock does not mind.
      - The six lights have grown little tails. They have begun to brake.
      - One of the ships is having a sing-song, and has left its microphone on.
      - Somebody has found the operator's biscuits, and after some thought has put them back.
      - The lamps along $passage have started going out, from the far end.

  mast:
    slot: lead
    way: Climb the mast
    hint: Somebody is up there, and the dish needs turning.
    title: Four hundred rungs
    notes: "The rigger can testify, or die aiming the dish."
    text: >-
      {rigger?}, the rigger, has been on the top platform for a week, living on condensation. The operator was {rigger?.their} one friend here. She said to go up and see
      to the dish, and then she locked the door. From here you can see a second aerial, made of bedsprings, on the roof of $den.
    clue: bearing
    also: {when: known rigger, text: "{rigger?} knows you, and lets go of the rail for the first time in days.", edge: 1}
    options:
      - do: Talk {rigger?} down
        command: down
        hint: A living witness for the microphone. It means passing her chair.
        check: {ability: wp, vs: 3}
        success: {text: "{actor goes} first, and {actor:places} each foot. At the bottom {rigger?} stands by her chair for a while, and then asks what needs saying.", set: witness, tie: rigger trusts you}
        failure: {text: "It takes an hour a hundred rungs, but {rigger?} comes.", set: witness, tick: time}
      - do: Have {rigger?} stay, and hold the dish on the convoy
        command: dish
        hint: A strong signal, and eyes on the sky. It is no place to be when they come.
        text: '"She liked it kept just so," says {rigger?}, and takes hold of the wheel.'
        set: [strong-signal, rigger-aloft]
    things:
      aerial: {words: [bedsprings, roof], text: It is home-made and it has been done with love.}
      platform: {words: [rail, dish], text: "Seven scratches on the rail, and a sandwich that she cut, not eaten."}
    talk:
      - {who: rigger, say: '"She knew I''d have stopped her," says {rigger?}. "I keep thinking, would I?"'}

  generator:
    slot: lead
    way: See to the generator
    hint: The relay should not depend on anybody else's fuse.
    title: Standby power
    notes: "Secure their own power, or cut off the rival's."
    text:
      - {when: on-batteries, text: "You find the generator by feel. It has been drained. Where the main fuse was, somebody has clamped on a cable of their own, and it runs off warm and humming towards $den."}
      - The generator has been drained, and the mains are feeble. You soon see why. Somebody has clamped on a cable of their own, and it runs off warm and humming towards $den.
    clue: tapped
    options:
      - do: Fetch fuel, and get it running
        command: fuel
        hint: Slow. The relay will have power whatever anyone does.
        text: It runs on floor polish, as it turns out, and smells like a school.
        set: own-power
        clear: on-batteries
        tick: time
      - do: Put a switch in the other cable
        command: switch
        hint: You could cut off the other station in mid-word. It is live.
        check: {ability: in, vs: 3}
        success: {text: "{actor runs} a string from it back to the studio, and {actor:ties} on a label that says PULL.", set: kill-switch}
        failure: {text: "{actor is} thrown across the room, and can hear dance music for some time afterwards.", effect: {who: actor, hurt: 1d6}}
    things:
      cable: {words: [clamp, mains], text: It has been laid round a flower bed.}
      generator: {words: [tank, fuel], text: The tap was left open on purpose. There is a saucer under it.}

  library:
    slot: lead
    way: Go through the tape library
    hint: The microphones were on, the night it happened.
    title: The last programme
    notes: "A massacre tape or a fanfare could turn the convoy."
    text: >-
      She logged everything. The last reel is a request show, and eleven minutes in you hear $enemy arrive. It goes on for an hour. Under it in the book she has written:
      "Told the convoy to stay off. Was cut off. Told them again. It is $name, $office, who keeps telling them to come. Going for the axe."
    clue: logged
    options:
      - do: Listen to it all, and cut the worst minute
        command: cut
        hint: No settler who hears it will land. Somebody has to choose which minute.
        check: {ability: wp, vs: 2}
        success: {text: "{actor comes} out with a loop of tape, and will not say what is on it.", set: worst-minute}
        failure: {text: "{actor finds} it in the end, and then has to be left alone for a while.", set: worst-minute, tick: time}
      - do: Take the Ministry's lottery fanfare
        command: fanfare
        hint: Nobody doubts what follows it. You could announce anything.
        text: It is eight seconds of trumpets. Even you feel that you may have won something.
        set: fanfare
    things:
      reel: {words: [tape, tapes], text: "The first request was for somebody's ninetieth birthday. She got about half of it."}
      book: {words: [log], text: Her writing is perfectly steady to the end.}

  stores:
    slot: lead
    way: Break open the militia store
    hint: You will have two doors to hold.
    title: In case of celebration
    notes: "Block the duct against attack, or take signal fireworks."
    text: >-
      The militia of $site had one sentry gun, and a great deal of bunting. The shelf for radio spares has been cleared, very lately, by somebody who knew what
      to take and who left $trace all the way to the door. You have time to drag out one heavy thing.
    clue: tracks
    options:
      - do: Set up the sentry gun on the cable duct
        command: sentry
        hint: It will shut one of the two ways in, if it can be woken.
        check: {ability: in, vs: 3}
        success: {text: "It has a wheel that squeaks once a yard. {actor gets} it to agree that you are friends.", set: duct-held}
        failure: {text: "It wakes up facing {actor}, and has to be hit with a chair.", effect: {who: actor, hurt: 1d6}}
      - do: Take the Founders' Day fireworks
        command: fireworks
        hint: They can be seen from orbit, and would mark a spot.
        text: The big one is called the Gratitude of the People. It takes two to lift.
        set: fireworks
      - do: Brick up the duct with tinned cake
        command: cake
        hint: Slow and certain.
        text: It was laid down for the settlers' welcome tea. It makes an excellent wall.
        set: duct-held
        tick: time
    things:
      bunting: {words: [flags], text: "Four miles of it, with WELCOME HOME on every yard."}
      shelf: {words: [spares], text: Enough has gone to build a transmitter. An IOU has been left.}

  field:
    slot: lead
    way: Walk the landing field
    hint: It is where they will come down, and it is outside.
    title: Arrivals
    notes: "Darken the field, or survey a safer one."
    text:
      case:
        charter: >-
          The field has been swept. There is a turnstile at the edge, newly oiled, wired to a counter that reads 00000, and a line has been painted on the dial at ten thousand. Beyond
          the turnstile there is no hut and no road. There is only a hole, with $sign round it.
        ransom: >-
          The field has been swept. Behind the welcome arch, where it will not be seen from the air, $enemy has been building pens. You pace one out and multiply. They will hold
          eleven thousand. At the end is a little one, with blankets in it, that would do for sixty people waiting to go home.
    clue: pens
    options:
      - do: Smash the landing lights
        command: lights
        hint: A dark field is hard to believe in. There are two hundred, and it will be heard.
        check: {ability: mv, vs: 3}
        success: {text: "{actor runs} the length of the field with a pick handle.", set: field-dark, clear: field-lit}
        failure: {text: At the ninetieth something stands up out of the ground., to: field-fight}
      - do: Survey the salt flat beyond it
        command: survey
        hint: Slow. If a ship cannot be turned back, you could talk her down there.
        text: You take bearings from the top of the welcome arch. It is flat and white, and nothing has ever wanted it. You keep the figures, in case a ship will not turn back.
        set: salt-flat
        tick: time
    things:
      arch: {words: [turnstile, pens, welcome], text: The paint is still wet. It has been done since everybody died.}
  field-fight:
    title: The welcoming committee
    notes: "Smashing the landing lamps wakes a waiting ambush."
    text: They have been lying in rows along the edge of the field, waiting for the ships. You will do to be going on with.
    fight:
      aim: Finish the lights, and get off the field
      map: |
        ##################
        #.....=.......=.N#
        #A.@.......=.....#
        #....=.......B...#
        ##################
      foes: {spend: light}
      hold: 2
      ground:
        stand: {name: the bandstand, use: cover, do: get into the bandstand, text: The music is already on the stands.}
      turns: []
    won: {text: The last light goes out with a pop., set: field-dark, clear: field-lit}

  office:
    slot: lead
    way: Search the Governor's office
    hint: The convoy's master will want to hear from somebody official.
    title: The Governor is in
    notes: "They find plague codes, or an offer for $name."
    text:
      case:
        charter: >-
          The Governor is under his desk, and also on it. In his tray is a final notice: unless $site has ten thousand people by midnight tonight, it will be struck off the map and its name given to
          somewhere else. Somebody has been in since he died, and cried on it.
        ransom: >-
          The Governor is under his desk, and also on it. Somebody has been in since, and has gone through his register, crossing out the dead. Sixty names are not crossed out.
          Beside each is a note, such as "needs her drops" or "frightened of the dark".
    clue: notice
    options:
      - do: Force the safe for the plague codes
        command: codes
        hint: No master may land against them. The safe is armed.
        check: {ability: cr, vs: 3}
        success: {text: "{actor tries} the Governor's birthday. Inside is a yellow card, and a bottle.", set: plague-code}
        failure: {text: "It fires a dart into {actor}, and then opens anyway, to gloat.", effect: {who: actor, hurt: 1d6}, set: plague-code, tick: time}
      - do: {case: {charter: Fill in a form to extend the charter, ransom: Work out from the notes where the sixty are}}
        command: paper
        hint: Something to offer whoever is calling the convoy.
        text:
          case:
            charter: There is a box for Act of Enemy. It gives ninety-nine years. Nobody had thought to look, since officially there is no enemy.
            ransom: One note says "damp, under the laundry". You send the bearing to {control?}, who knows a pilot who gets lost easily.
        set: better-offer
    things:
      desk: {words: [tray, register, notice], text: There is a model of $site on it as it will be in fifty years. It has a zoo.}
      safe: {words: [card], text: It says that it is protected by a deterrent.}

  roof:
    slot: lead
    way: Put a listener on the roof
    hint: Learn where they are gathering, and what for.
    title: On the hour
    notes: "Plot mortar fire, or wire a live feed."
    text:
      case:
        charter: >-
          With the big microphone you can hear the whole of $site. Mostly it is $sound. But on the hour, from an open window, someone recites the names of all the streets, tenderly, and then says how long
          they have left. "Five hours, Jubilee Crescent. Five hours, Pump Lane."
        ransom: >-
          With the big microphone you can hear the whole of $site. On the hour a door opens, and sixty people are walked out and made to say their names. Someone ticks them off and thanks $enemy for keeping its side of it.
          Then they are walked back.
    clue: rehearsal
    options:
      - do: Plot their ways in for the frigate's mortars
        command: mortars
        hint: Shells on call when they come, if your ear is good.
        check: {ability: nt, vs: 2, dice: 1}
        success: {text: "{actor marks} three places. The gunnery officer pencils you in.", set: mortars}
        failure: {text: "Something puts its mouth to the microphone. {actor bleeds} from both ears.", effect: {who: actor, hurt: 1d3}}
      - do: Run the microphone down to the studio
        command: microphone
        hint: The convoy could hear $enemy for itself, live.
        text: You leave it pointing at the worst place, and pay the cable down the stairs.
        set: live-feed
    things:
      microphone: {words: [dish, ear], text: It was for hearing what the $locals said about the bulletin.}

  interval:
    slot: middle
    title: A request
    notes: "$Name broadcasts their position. Going dark loses signal."
    text: >-
      The music on your radios fades down. "And this next one is for some marines in $target," says the warm voice, "who are trying to spoil things for everybody. They are
      by the front door, and there are not very many." It signs off: $sign-off The lamps along $passage begin to swing.
    say:
      - {when: humming, text: "Behind you the relay that you spliced is humming as it warms. It will be loud at nine, and it is telling them the way now."}
      - {when: not humming, text: "You left the relay cold, so they have only the voice's word for where you are. It has still to be warmed by nine."}
    clue: heard-live
    options:
      - do: Switch everything off, and wait in the dark
        command: dark
        hint: Fewer will find you. The relay will lose whatever warmth it had.
        text: The needles lie down. You can hear the valves ticking as they cool.
        clear: [humming, strong-signal]
      - do: Answer with a request of your own
        command: request
        hint: It will tune the relay and cheer the squad, and bring them by the duct as well.
        text: You put on the only record that the operator did not break, which is a polka, and turn it all the way up.
        set: [humming, strong-signal]
        edge: 1
    to: lobby
    things:
      radio: {words: [radios, voice, music], text: It is the nicest voice that you have ever heard. It was chosen from thousands.}
  lobby:
    title: The lobby
    notes: "The first assault, larger if the relay hums."
    text:
      - {when: duct-held, text: "Something tries the cable duct, and finds it stopped by what you dragged out of the militia store. That leaves the front door, which is made of glass, and has NO ADMITTANCE DURING BROADCASTS on it in gold."}
      - {when: humming and not duct-held, text: "You have the relay humming, and it draws them up the cable duct as well as to the front door. That is made of glass, and has NO ADMITTANCE DURING BROADCASTS on it in gold."}
      - {when: not humming and not duct-held, text: "With the relay cold, nothing thinks of the cable duct. They come to the front door, which is made of glass, and has NO ADMITTANCE DURING BROADCASTS on it in gold."}
    fight:
      aim: Keep them out of the lobby
      map: |
        ####################
        #...#.....#...=..N.#
        #A..+..=..#........#
        #...#.@...=...=....#
        #...#..=........B..#
        ####################
      indoors: yes
      foes: [{spend: light}, {spend: light, enter: b, round: 2, when: humming and not duct-held}, {kind: {case: {hive: hiveling, horde: grunt-bug, greys: clone, machines: mechoid}}, round: 3}]
      hold: 4
      ground:
        piano: {name: the studio piano, use: block, do: roll the piano at them, text: It goes down the lobby playing everything at once.}
        sign: {name: the APPLAUSE sign, use: light, do: switch on the APPLAUSE sign, text: It lights them up in red. Nobody does.}
      turns: []
    to: phone-in
  phone-in:
    title: Caller, you are through
    notes: "$Name rings. Tape the confession, or barricade the lobby."
    text:
      case:
        charter: >-
          The studio telephone rings. "No hard feelings," says the warm voice. "They only have to touch the ground, you know. One foot each, before midnight, and $site goes on the map for ever.
          It is such a lovely name."
        ransom: >-
          The studio telephone rings. "No hard feelings," says the warm voice. "I have sixty people to think of, and I have been promised them back. I was at most of their christenings.
          Do you know anybody on those ships?"
    clue: aside
    options:
      - do: Keep it talking, with the tape running
        command: tape
        hint: Its own words, to play to the convoy. It may notice the click.
        check: {ability: cr, vs: 3}
        success: {text: "{actor asks} what will happen to the settlers after that. It tells you.", set: confession}
        failure: {text: '"Are we recording?" it asks, and gives $enemy the way to the cable duct.', clear: duct-held}
      - do: Hang up, and barricade the lobby
        command: barricade
        hint: Heavy work. Fewer will get in by the front.
        text: You use the Complete Speeches, in ninety volumes. They have never stopped anything before.
        set: lobby-barred
        tick: time

  shrub:
    slot: twist
    when: envoy
    title: The ornamental shrub
    notes: "A Moyan can get them round the frigate's jamming."
    text: >-
      "Do not be alarmed," says the pot plant. It is a Moyan, and has been observing $site for three years. It thinks you should know that your frigate has a finger on the jamming switch, and will let you say
      about one true sentence. A diplomat's channel cannot be jammed. It has one. But it is not supposed to interfere, and its seedlings are in the canteen, with $enemy.
    also:
      - text:
          case:
            charter: It has heard the other broadcaster, at night, begging the map not to forget the place.
            ransom: It has heard the other broadcaster, at night, haggling with $enemy over sixty lives.
        clue: overheard
    options:
      - do: Creep in after the seedlings
        command: seedlings
        hint: It would be in your debt. They are on a shelf, over something asleep.
        check: {ability: cn, vs: 2}
        success: {text: "They are in six mugs, keeping as still as they can, and one is not quite managing. {actor brings} them out on a tray.", set: seedlings, remember: moyan-friend}
        failure: {text: "{actor gets} five of the six, and a long wound. The shrub counts them, and counts them again.", effect: {who: actor, hurt: 1d6}}
      - do: Get its code book, by threatening to arrest it
        command: arrest
        hint: Certain. You would have to pass for a Moyan yourselves.
        text: '"So brief," it sighs, and drops a leaf with the frequency on it.'
        set: moyan-code
        forget: moyan-friend
    things:
      shrub: {words: [plant, moyan, pot], text: The operator used to give it her cold tea. It has kept a branch over her all week.}

  low-fuel:
    slot: twist
    when: firstship
    title: The Early Bird
    notes: "One ship cannot turn, and needs guiding elsewhere."
    text: >-
      One of the six lights is well ahead of the others. She is the Early Bird, and her captain has burned everything to win the prize for first arrival. Whatever the rest do, she cannot turn. Eighteen hundred people are going to come down
      somewhere near $site tonight, and her pilot is asking, shyly, for directions.
    also:
      - text:
          case:
            charter: The other station answers first. It says that every one of them will count, and that $site will live for ever.
            ransom: The other station answers first, and forgets to close the key. You hear it offer $enemy this ship on account, for ten of the sixty.
        clue: overheard
    options:
      - do: Work out a glide that overshoots the field
        command: glide
        hint: Figures to read to the pilot. They had better be right.
        check: {ability: in, vs: 3}
        success: {text: "{actor covers} the desk with sums, going carefully round the operator's message.", set: glide-path}
        failure: {text: "The answer comes out underground, twice.", tick: time}
      - do: Send two marines to lay a flare path on the far ridge
        command: flares
        hint: Sure, and a long run there and back.
        text: They are gone for most of an hour, and come back with less equipment and no breath.
        set: flare-path
        tick: time
    things:
      light: {words: [ship, screen, bird], text: The prize is a ham.}

  five-to-nine:
    slot: finale
    title: Five to nine
    notes: "$Name can be won over, or shelled, if known."
    goal: Turn the convoy away
    text: >-
      You throw the big switch, and the valves begin to glow. They need five minutes. The telephone rings once more, and it is $name. "I do wish you wouldn't," says the warm voice. "I shall
      have to tell them where you keep the door."
    options:
      - do: {case: {charter: Read out the form that saves the charter, ransom: Say that a boat is on its way to the sixty}}
        command: offer
        when: better-offer
        hint: What you found in the Governor's office. It is what $name wants, without the convoy.
        check: {ability: wp, vs: 2}
        success: {text: 'The line hums. "Oh," says $name, in quite an ordinary voice. "Oh, what have I been saying to them?"', set: rival-turned}
        failure: {text: '"That is just what I would say," says $name.'}
      - do: Say that you know why, and that it will not work
        command: reason
        when: proved-why and not better-offer
        hint: You have nothing to give instead. It may only make an enemy try harder.
        check: {ability: wp, vs: 3}
        success: {text: "{actor asks} who will be left to be grateful. There is a long silence, and for once it is not filled with music.", set: rival-turned}
        failure: {text: '"We seem to have lost that caller," says $name.', edge: -1}
      - do: Give $den to the frigate's mortars
        command: shell
        when: mortars and proved-who
        hint: It silences $name for good, and leaves no shells for you.
        text: The voice is wishing somebody a happy birthday. You feel it through your boots, and then there is only hiss.
        set: rival-dead
        clear: mortars
        also: {when: agent, kill: agent}
      - do: Leave it off the hook, and stand to
        command: stand
        hint: Five minutes to choose your ground.
        text: It goes on talking to the desk. You put everyone where they can see a door.
        edge: 1
    to: listeners
    things:
      valves: {words: [switch, relay], text: They smell of hot dust. You would not think that it could be felt a mile off.}

  listeners:
    title: Calling all listeners
    notes: "The main assault. Lose, and the convoy lands."
    text:
      - {when: duct-held, text: "Everything at $site that can feel a signal has turned to face you. You hear some of it try the cable duct, and find what you left there. The rest comes by the main door."}
      - Everything at $site that can feel a signal has turned to face you. There are two ways into $target, the main door and the cable duct, and $enemy takes both.
    fight:
      aim: Hold until the valves are warm
      map: |
        ####################
        #...#.....#.....=N.#
        #A..+..=...........#
        #...#.@...=...=....#
        #...#..=.......=...#
        #...#.....#.....B..#
        ####################
      marks: {a: the back stairs, n: the main door, b: the cable duct}
      indoors: yes
      foes:
        - {spend: medium}
        - {spend: light, enter: b, round: 2, when: not duct-held}
        - {kind: {case: {hive: hiveling, horde: grunt-bug, greys: clone, machines: mechoid}}, count: 2, round: 3, when: not lobby-barred and not rival-turned}
      support: {kind: plasma-mortar, uses: 2, when: mortars}
      hold: 4
      exit: a
      ground:
        bank: {name: the spare condensers, use: blast, do: short the condensers, text: For an instant every one of them is a picture of its own insides.}
        baffles: {name: the sound baffles, use: cover, do: pull the baffles round, text: It is suddenly very quiet. You can hear your own teeth.}
      turns: []
    fled: {to: all-is-well}
    to: on-air

  on-air:
    title: On air
    notes: "They must turn the convoy, by evidence or lies."
    text: >-
      The red lamp comes on. Eleven thousand people are listening, and somebody has trodden on the cartridge that was to reassure them. The convoy's master, {skipper?}, is
      asking, with children audible behind him, whether it is safe to land at $site.
    also:
      - first:
          - {when: rival-turned, text: "On the other station, $name asks everybody to listen carefully to the marines.", edge: 1}
          - {when: rival-dead, text: There is no other station now.}
          - {when: kill-switch, text: "$Name starts to answer him. You pull the string marked PULL."}
          - {when: strong-signal and not on-batteries, text: "$Name starts to answer him, but your signal is the stronger."}
          - {text: "$Name is answering him too, and is a good deal louder than you.", edge: -1}
      - {when: field-lit, text: He can see the landing lights from where he is. They look so welcoming., edge: -1}
    options:
      - do: Let him hear it for himself
        command: play
        when: worst-minute or live-feed or confession
        hint: You have the sound of what is here. It will go on your record.
        first:
          - {when: confession, text: You thread the tape of the telephone call.}
          - {when: worst-minute, text: You thread the worst minute.}
          - {text: You turn up the microphone on the roof.}
        check: {ability: wp, vs: $fair, dice: 4}
        success: {text: "{actor lets} it run to the end. The children are sent out of the room.", set: told-truth, to: and-finally}
        failure: {text: He says that this is a very poor sort of joke., to: forming-up}
      - do: Put {rigger?} on
        command: witness
        when: witness
        hint: The operator's own family, who has never spoken in public.
        check: {ability: wp, vs: $fair, dice: 4}
        success: {text: "{rigger?} says what she was like, and then what she did, and reads him the desk.", set: told-truth, to: and-finally}
        failure: {text: "{rigger?} gets as far as her name.", to: forming-up}
      - do: Send them elsewhere, officially
        command: official
        when: fanfare or plague-code
        hint: You have the means to sound like the Ministry. Nobody will ever know why.
        first:
          - {when: fanfare, text: "You play the trumpets, and announce that they have won a better place."}
          - {text: You read out the yellow card and declare an outbreak of something with spots.}
        check: {ability: cr, vs: $fair, dice: 4}
        success: {text: "{actor does} the voice. The master asks for the new course.", to: and-finally}
        failure: {text: He says that they have their hearts set on this one., to: forming-up}
      - do: Just tell him
        command: tell
        hint: He has never heard bad news, and you have nothing to show.
        check: {ability: wp, vs: $hard, dice: 4}
        success: {text: "{actor describes} it, in order, without adjectives.", set: told-truth, to: and-finally}
        failure: {text: He asks whether there is somebody more cheerful he could speak to., to: forming-up}
      - do: Burn out every beacon at $site
        command: burn
        hint: They will not land here. They may not land anywhere.
        to: closedown
  forming-up:
    title: Forming up to land
    notes: "Broadcasting the enemy uses their only second chance."
    set: last-chance
    text: >-
      The six lights close into line. There is smoke coming out of $prize, and not much left in it. You could carry the microphone to the door, where $enemy is getting its breath back. Or there
      is the operator's axe, and the cable that feeds every beacon here.
    options:
      - do: Hold the microphone out of the door
        command: microphone
        hint: An arm's length, for ten seconds. Flinch, and they land.
        check: {ability: wp, vs: $hard, dice: 5}
        success: {text: "{actor holds} it there while something comes up and speaks into it.", effect: {who: actor, hurt: 1d3}, set: told-truth, to: and-finally}
        failure: {text: "{actor drops} it. It is picked up from the other side.", to: all-is-well}
      - do: Finish what she started
        command: axe
        hint: They will not land here. They may not land anywhere.
        to: closedown

  and-finally:
    to: {case: {envoy: jammed, firstship: early-bird}}

  jammed:
    title: We apologise for the interruption
    notes: "The frigate jams them before they can give the convoy a course."
    text: >-
      The master believes you. He is asking which way to steer when the anthem comes down on the channel like a lid. That is the frigate. Without a course he will hold the one he has. In the corner the shrub
      rustles, and studies the ceiling.
    options:
      - do: Remind the Moyan who fetched its seedlings
        command: remind
        when: seedlings
        hint: It must speak for itself, and it would be the end of its career.
        check: {ability: wp, vs: $fair, dice: 4}
        success: {text: '"One does not interfere," it says, leaning to the microphone. "One merely observes that the course is two one five."', to: turned}
        failure: {text: It agrees to consider it. A Moyan considers for about a season., to: jam-after}
      - do: Pass for an ambassador
        command: pass
        when: moyan-code or plague-code
        hint: You have a code that the frigate dare not jam. You need the manner.
        check: {ability: cr, vs: $fair, dice: 4}
        success: {text: "{actor gives} the course very slowly, with remarks about the rainfall. The anthem stops in the middle of a bar.", to: turned}
        failure: {text: No diplomat has ever come to the point so fast., to: jam-after}
      - do: Spell it out in the sky
        command: rockets
        when: fireworks or rigger-aloft
        hint: With the fireworks or the mast lamp. Nobody can jam a light.
        check: {ability: in, vs: $fair, dice: 3}
        success: {text: "{actor sends} it in long and short. A child on the third ship, who has just done it in school, reads it out.", to: turned}
        failure: {text: The convoy says ooh., to: jam-after}
      - do: Hunt for a gap in the jamming
        command: gap
        hint: It would have to be between the verses.
        check: {ability: in, vs: $hard, dice: 3}
        success: {text: "{actor gets} it in, three figures, where the choir breathes.", to: turned}
        failure: {text: They have a choir that does not., to: jam-after}
  jam-after:
    first: {when: last-chance, text: The relay has nothing left. You take the axe to the beacons., to: closedown}
    to: control-card
  control-card:
    title: Off the cards
    notes: "Control might spill tea on the jammer, if asked well."
    text: '"I am sitting next to the switch," says {control?}. "I have a pension. I have a mother. I am just saying that I am sitting next to it, with a full cup of tea."'
    options:
      - do: Ask for the tea to be spilled
        command: tea
        hint: You will not get a second answer, and the ships are nearly down.
        check: {ability: wp, vs: $hard, dice: 5}
        success: {text: "{actor says} please. There is a splash and a bang, and you give the course into a beautiful silence.", tie: control trusts you, to: turned}
        failure: {text: You listen to somebody drinking a cup of tea. By the end of it they have started to land., to: all-is-well}
      - do: Take the axe to the beacons
        command: axe
        hint: They will miss $site, with no course for anywhere else.
        to: closedown

  early-bird:
    title: One still coming
    notes: "The fuelless ship must be talked down away from the field."
    text: >-
      Five lights put about. The sixth is a real light now, over the edge of $site, with a noise behind it. The Early Bird has no fuel and one chance, and she is lined up on the field, where $enemy is
      standing in rows. Her pilot says that she is in your hands.
    also: {when: field-dark, text: "With its lights smashed, the field does not tempt her.", edge: 1}
    options:
      - do: Read her the figures for somewhere else
        command: figures
        when: glide-path or salt-flat
        hint: You have the bearings of safer ground. They must be given second by second.
        text: [{when: salt-flat, text: "You unfold your survey of the salt flat, and start on the first column."}, You start on the first column.]
        check: {ability: in, vs: $fair, dice: 3}
        success: {text: "She goes over so low that the mast bends. {actor keeps} talking until, ten miles off, there is a long white plume and a cheer.", to: turned}
        failure: {text: She is heavier than she admitted. They have all brought pianos., to: bird-after}
      - do: Give her something to steer for
        command: lights
        when: flare-path or fireworks or rigger-aloft
        hint: You have lights to show her. They must come at the right moment.
        check: {ability: cb, vs: $fair, dice: 4}
        success: {text: "{actor gives} the word. She lifts one wing and goes after it, over the ridge, and comes down where nothing lives.", to: turned}
        failure: {text: She takes it for the welcome., to: bird-after}
      - do: Talk her over by eye
        command: eye
        hint: From a window, at night.
        check: {ability: nt, vs: $hard, dice: 5}
        success: {text: '"Left," says {actor}. "More. Other left." She clears the field and slides to a stop in the next valley.', to: turned}
        failure: {text: It is very hard to judge the height of a thing that size., to: bird-after}
  bird-after:
    first: {when: last-chance, text: The relay dies in the middle of a word., to: five-ships}
    to: doors
  doors:
    title: Please remain seated
    notes: "It has landed among the enemy. Its passengers must keep the doors shut."
    text: She is down, on the field, and unhurt. Somebody is wheeling steps up to her. Her hull would keep out $enemy until the frigate came, but eighteen hundred people have stood up and are getting down their bags.
    options:
      - do: Make them keep the doors shut
        command: shut
        hint: It needs only one of them to be impatient.
        check: {ability: cr, vs: $hard, dice: 5}
        success: {text: "{actor announces} a customs inspection, with searches. Everyone sits down again, and they are still sitting at dawn.", to: turned}
        failure: {text: A man in row four has a connection to make., to: five-ships}
      - do: Switch off, and do not listen
        command: switch
        hint: You saved five.
        to: five-ships

  turned:
    also:
      - {when: rigger-aloft, text: "When you climb up for {rigger?}, there is nobody on the platform. The dish has been lashed in place, just so.", kill: rigger}
      - {when: ransom and better-offer, text: "A boat that has lost its way comes down by the laundry, and goes up again sixty people heavier."}
      - {when: ransom and not better-offer, text: "At ten, $enemy understands that it will not be paid. You never do find out where the sixty were."}
      - {when: charter and better-offer, text: "Midnight comes, and thanks to one form $site is still on the map. Its population is given as pending."}
      - {when: charter and not better-offer, text: "At midnight $site comes off the map. You are standing in it at the time, and feel nothing."}
      - {when: agent and rival-turned, text: "{agent?} walks out of $den with both hands up, and asks to be put with the luggage.", tie: agent owes you}
      - {when: agent and not rival-turned and not rival-dead, text: "There is nobody in $den when you get there, and the agent's own boat is gone.", tie: agent hates you}
      - {when: sunny and not rival-dead, text: "You find Uncle Sunny in $den, a speaker and a painted smile on three castors. It asks whether anyone is still listening, and you switch it off."}
    tie: skipper owes you
    to: sign-off
  sign-off:
    title: Closing announcement
    notes: "Honour the operator, or blame weather for a bonus."
    text: There is a minute left in the relay, and the Ministry's recorders are running. The log has a line for the cause of the week's silence.
    options:
      - do: Read out the operator's name, and what she did
        command: name
        hint: It is sabotage, and you will be praising it on the air.
        text: You have to look in her pocket for it. Somebody on the fourth ship says that they will call the school after her.
        set: told-truth
        also: {when: witness, tie: rigger owes you}
      - do: Put it down to weather
        command: weather
        hint: Her family keeps its ration, and there is a bonus for restoring service.
        text: You write WEATHER, and do not look at her chair.
        effect: {credits: 200}
    to: last-word
  last-word:
    first: {when: told-truth, to: bad-news}
    to: lucky-winners
  bad-news:
    title: Bad news
    notes: "The convoy turns, knowing the truth."
    ending: success
    text: >-
      Not one settler sets foot in $site. You held $prize for the time required, and that is
      all that the orders say, as {control?} points out at the inquiry. Eleven thousand people now
      know something true. They are settled a long way from anyone else.
    remember: under-review
  lucky-winners:
    title: A change of address
    notes: "The convoy turns, happily deceived."
    ending: success
    text: >-
      The settlers end up on a farming moon. The Ministry cannot admit that an announcement was
      wrong, so it builds them a town there. You rub out LET THEM MISS US before you leave
      $target, and then, on second thoughts, write where it was: THEY DID.
    remember: decorated
  five-ships:
    title: Five out of six
    notes: "Five ships of six are saved."
    ending: partial
    text: >-
      The bulletin says that nine thousand settlers have found an even better home, and that is true. Nobody has ever told you that five out of six is a poor score. The Early Bird's
      door was open for about four minutes, and her microphone was on.
  closedown:
    title: Closedown
    notes: "The convoy drifts. Most are found."
    ending: partial
    text: >-
      With no beacon, the convoy misses $site by a million miles and goes on into the dark, calling.
      Most of the ships are found in the spring, hungry and alive. You sometimes tune a spare radio
      to the channel of the one that was not.
  all-is-well:
    title: All is well
    notes: "Eleven thousand settlers land, and die."
    ending: failure
    text: >-
      You are halfway to the shuttle when $prize comes through on your helmet, strong and clear. Something has got the knack of it. It
      says that all is well at $site, that there is room for everyone, and that they should come down all together.
