title: Vespus-6
game: brutal
blurb: One day to fortify a dead colony, and one night to hold it for the cameras.
briefing: >-
  A year ago tomorrow the bugs killed everyone in {town}, on Vespus-6. At dawn the Republic will
  broadcast live from its meeting hall, retaken. Prepare what defences you can by dusk, keep the
  transmitter standing, go on the air, and call the shuttle. The Ministry of Morale needs at least
  five of you back for the photograph.
truth: >-
  There is no second wave. The massacre had one of three causes: the colony was made to steal eggs,
  the Ministry ran a lure from the hall roof, or the town was knowingly built across a migration
  road. The cause decides whether the midnight assault comes from below, from the air or up the
  street, and a squad that has learned it may avoid that fight. There is daylight for three of the
  six preparations, or four if they do not mind being caught out at dusk. Noise fills Horde, which
  adds to every assault.
timeline:
  - "By day the horde gathers in the hills. Every noise adds to Horde, and to each assault."
  - "At sunset a brain bug studies the barricade, and then sends grunts at the gate."
  - "At ten past nine, fire bugs shell the hall from the reservoir until they are silenced."
  - "At midnight the main body comes: from below for eggs, by air for the lure, or up its old road."
  - "After the dawn broadcast, fresh bugs pursue them to the landing pad."
wipeout: minute-of-silence

setup: {squad: 10, gear: [comm, med-kit]}

details:
  town: [New Plenty, Gratitude, Fairmorning, Port Willing]
  frigate: [Cheerful Giver, Common Purpose, Gentle Reminder]
  producer: [Mr Lovibond, Miss Merriman, Mr Fairweather, Mrs Goodhew]

cast:
  survivor: {seems: "a schoolteacher from {town}",
    new: civilian, pronoun: she, about: "The schoolteacher, who has been officially dead for a year.", wants: "Her pupils' names heard.", knows: "The drains, and why bugs came.", voice: "A classroom whisper."}

clocks:
  horde:
    name: Horde
    size: 6
    about: >-
      How many bugs know where you are. Noise adds to it, and the higher it is, the more come in every
      assault. When it fills, one comes up under the squad and bursts.
    full:
      text:
        - >-
          Every hill in sight starts to drum. Something the size of a loaf surfaces between your
          boots, swells, and bursts.
        - >-
          The whole plain knows where you are now. A small, blind thing noses out of the dirt beside
          you, quite gently, and explodes.
      effect: [{who: mate, hurt: 2d6}, {who: other, hurt: 1d6}]
  dusk:
    name: Dusk
    size: 8
    about: >-
      How much of the daylight has gone. Each job adds to it. The day's work ends at 7, and if it fills
      you are caught outside when the first attack comes.

things:
  town:
    words: [colony, houses, streets, vespus, planet]
    when: seen square or seen fields
    text: >-
      {town} was built from a kit, all in one summer. Every house has the same porch, and the same
      number of steps to run down.
  transmitter:
    words: [set, valves, red lamp, microphone]
    when: seen morning and not seen to-the-pad
    text:
      - when: wrecked and not seen on-air
        text: >-
          The case has split and the insides are outside. The little brass plate, thanking the
          taxpayer, is unmarked.
      - when: wrecked and seen on-air
        text: What you are broadcasting with is mostly wire and tape. Nobody is to breathe near it.
      - >-
        It is the size of a wardrobe and has one channel. It came with a quilted cover, which is
        more than you did.
  producer:
    words: [ministry, ministry of morale, studio, radio]
    text:
      - when: not seen square and not seen fields
        text: >-
          {producer} carries a stopwatch, and looks at each of you through a frame made of fingers and
          thumbs.
      - >-
        {producer} is a voice in your helmet now, with cups clinking behind it.

talk:
  - who: producer
    when: seen morning and not seen sunset
    words: [relief, second wave, help, reinforcements]
    say: >-
      "The second wave is a feeling, really," says {producer}. "It's all of us at home, right behind
      you."
    learn:
      id: alone
      text: No second wave was ever meant to land on Vespus-6.
  - who: producer
    when: seen barrage and fallen and not seen on-air
    words: [dead, casualties, fallen]
    say: '"Don''t tell me names, it only upsets me," says {producer}. "Just say if it gets below five."'
  - who: survivor
    when: here survivor
    words: [class, children, register, class two]
    say: >-
      "Twenty-six," says {survivor}. "I sent them down the drain ahead of me, and went back for the
      register. One is supposed to bring the register."
    tie: survivor trusts you
  - who: survivor
    when: here survivor
    words: [bugs, survive, year, mats, ground]
    say: >-
      "They hear with their feet," says {survivor}. "Never walk in step, and never run an engine. I
      have not dropped a spoon since spring."
    learn:
      id: feet
      text: The bugs of Vespus-6 hear through the ground. Engines and marching bring them.
  - who: survivor
    when: here survivor and seen sunset and not knows
    words: [why, cause, massacre, truth]
    say: >-
      "Not now," says {survivor}. "I can tell it or I can keep walking. I found that I couldn't do
      both." She looks at the hall, and away.
  - who: survivor
    when: here survivor and fallen
    words: [dead, fallen, names]
    text: >-
      {survivor} asks how your dead were spelt, and writes them in at the bottom of the register,
      under the line.
  - who: survivor
    when: here survivor and amended
    words: [bugs, midnight, peace]
    say: >-
      "That was all it needed," says {survivor}. "Four thousand people, and it needed ten minutes'
      manners."
  - who: survivor
    when: here survivor and register
    words: [broadcast, register]
    say: '"I had forgotten that I had a loud voice," says {survivor}. "I used to be known for it."'
  - who: mate
    when: told
    words: [file, truth, ministry]
    say: >-
      "I keep wanting to un-hear it," says {mate}. "But I'm glad it was you that read it, and that you
      didn't do a voice."
    tie: mate trusts you
  - who: mate
    when: proof and not told
    words: [file, drainage, records]
    say: '"Drainage," says {mate}. "You were a long time reading it, for drainage."'
  - who: producer
    words: [why us, chosen, picked, marines]
    asked: yes
    say: >-
      "You tested so well," says {producer}. "People thought that you looked as if you'd try."
  - who: producer
    when: not seen on-air
    words: [why tonight, anniversary, date, tomorrow, postpone]
    asked: yes
    say: >-
      "It's a year to the day," says {producer}. "One can't move it. The mugs have been made."
  - who: producer
    when: not wrecked and not seen on-air
    words: [transmitter, breaks, broken, spare, destroyed]
    asked: yes
    say: >-
      "There isn't a spare," says {producer}. "We felt that it would show a lack of confidence."
  - who: producer
    words: [frigate, guns, support, bombard, orbit, artillery]
    asked: yes
    say: >-
      "The guns belong to quite another department," says {producer}. "We don't speak."
  - who: producer
    when: seen morning
    words: [know, knew, ministry, fault, blame, lied]
    asked: yes
    say: >-
      "I only do the pictures, my love," says {producer}. "I find that if one doesn't read things, one
      stays so much fresher."
  - who: producer
    when: seen school and not dead survivor and not register
    words: [teacher, survivor, woman, alive, found]
    asked: yes
    say: >-
      "She can't be, she's on the memorial," says {producer}. "Is she at all presentable?"
  - who: mate
    words: [weak, weakness, grunts, needle, kinds, kill]
    asked: yes
    say: >-
      "Big ones bite, thin ones spit, little ones go off," says {mate}. "And there's a pale one that
      does the thinking. I'd start with that."
  - who: mate
    words: [five, photograph, minimum, why five]
    asked: yes
    say: >-
      "It's how many fit on a stamp," says {mate}. "I've been trying not to work out which five."
  - who: mate
    when: seen morning
    words: [noise, quiet, hear, drumming, drums]
    asked: yes
    say: >-
      "It all goes into the ground," says {mate}. "Every time we drop something, a few more of them put
      us in the diary."
  - who: survivor
    when: here survivor
    words: [your name, yourself, who are you, taught]
    asked: yes
    say: >-
      "{survivor.full}," she says. "Reading, sums and nature study. I have kept up the nature study."
  - who: survivor
    when: here survivor
    words: [family, husband, own, home]
    asked: yes
    say: >-
      "He drove the bus," says {survivor}. "I hear it go by sometimes. It still keeps to the timetable."
  - who: survivor
    when: here survivor
    words: [shoot, shotgun, fight, gun]
    asked: yes
    say: >-
      "I have never fired it," says {survivor}. "It would have been so loud."
  - who: survivor
    when: here survivor
    words: [hurt, well, all right, hungry, thin]
    asked: yes
    say: >-
      "I am quite well, thank you," says {survivor}. "I should like something that is not a prune."
  - who: survivor
    when: here survivor
    words: [governor, boat, militia, garrison, help]
    asked: yes
    say: >-
      "We were told to stay indoors, and that somebody was coming," says {survivor}. "I heard the
      Governor's boat go. I thought that it was them arriving."
  - who: survivor
    when: here survivor
    words: [after, leave, future, go, shuttle]
    asked: yes
    say: >-
      "I had not thought past half term," says {survivor}. "Are there still children, elsewhere?"

scenes:

  # The day

  drop:
    title: The running order
    notes: "They must hold the hall overnight, and broadcast at dawn. Landing in town is loud; walking in costs daylight."
    goal: Be ready by dusk
    text:
      - >-
        A year ago tomorrow, the bugs killed everyone in {town}. At dawn the Republic will broadcast
        from its meeting hall, retaken; the posters are already up. "Just hold it overnight," says
        {producer}, of the Ministry of Morale, "and bring five of you back for the photograph." The
        armoury is open until you drop (`buy`).
      - >-
        Your orders come as a running order. Dawn: anthem. Dawn plus one: marines, live from the
        hall at {town}, where the bugs killed four thousand a year ago. Then shuttle, then group
        photograph, five marines minimum. {producer} of the Ministry of Morale has left the night
        before it blank. The armoury is open (`buy`).
      - >-
        The liberation of Vespus-6 was announced on Tuesday, so somebody had better go. Aboard the
        {frigate}, {producer} of the Ministry of Morale explains: hold the hall at {town} for one
        night, broadcast at dawn on the anniversary of the massacre, and come home five strong or
        better, for the photograph. The armoury is open (`buy`).
    say:
      - '"Five," says {gallows}, and looks round the bay, counting.'
      - '"I gave a week''s pudding to the Vespus fund," says {believer}. "And now I get to go."'
      - '"Who relieves us?" asks {professional}. The question is noted.'
      - '"Dawn," says {short-timer}. "I can probably manage dawn."'
    random:
      - set: eggs   # the colony stole a clutch, and they will come from below
      - set: lure   # the Ministry called them, and they will come by air
      - set: road   # the town is on their road, and they will come up the street
    also:
      - when: remembered under-review
        text: Your helmets have a new red light, which does not go off. A good broadcast would close the file.
      - when: remembered decorated
        text: You were picked because the public knows your faces. A sponsor has sent grenades, with a ribbon.
        effect: {who: you, give: [plasma-grenade, plasma-grenade]}
    options:
      - do: Land in the town square
        command: square
        words: [centre, plaza, middle, fountain, direct, hall]
        hint: The whole day to work in. Everything for miles will hear you arrive.
        tick: horde 2
        to: square
      - do: Land in the fields and walk in
        command: fields
        words: [farmland, outskirts, foot, quietly, countryside, hike]
        hint: Quiet, and you see the ground. It costs some of the day.
        tick: dusk
        to: fields
      - do: Ring the ambassador you saved
        command: ambassador
        words: [call, phone, favour, envoy, contact, diplomat]
        when: remembered diplomat-saved
        stay: yes
        hint: Spend the favour now on the frigate's guns, or keep it for dawn.
        text: The call lasts a minute. Then the gunnery officer comes down in person with a frequency.
        set: link
        forget: diplomat-saved
    things:
      orders:
        words: [running order, schedule, paper, script]
        text: >-
          The dawn is timed to the second. There is a line for the shuttle that takes you off, and
          none for any landing but yours.
        finds:
          learn:
            id: alone
            text: No second wave was ever meant to land on Vespus-6.
      posters:
        words: [poster, photograph, picture]
        text: >-
          Five marines on the steps of a hall, gazing upwards. The faces have been left as ovals, to
          be filled in.
      map:
        words: [square, fields, hall, town, armoury, bay]
        text: >-
          The armoury wall has a map of {town}: one gate, one hall, one landing pad. The square is
          handy, and paved like a drum.
    talk:
      - who: producer
        words: [five, photograph, night, bugs]
        say: '"Five makes a nice pyramid," says {producer}. "More is lovely, of course. We can always crop."'
      - who: producer
        words: [massacre, happened, cause, attack, why]
        asked: yes
        say: >-
          "A bolt from the blue," says {producer}. "That's the title, actually. There's no need to
          go behind it."
      - who: producer
        words: [numbers, how many, still there, enemy]
        asked: yes
        say: >-
          "Hardly any, by day," says {producer}. "We sent a camera last month, and got some lovely
          footage until about six."
      - who: producer
        words: [survivors, alive, colonists]
        asked: yes
        say: >-
          "None," says {producer}. "It's been carved."
      - who: producer
        words: [shuttle, pickup, extraction, leave, rescue]
        asked: yes
        say: >-
          "Straight after the broadcast," says {producer}. "We find that people give more of
          themselves if it isn't before."
      - who: producer
        words: [relief, relieve, second wave, reinforcements, backup]
        asked: yes
        say: >-
          "It's all in hand," says {producer}. "Don't look for it on the running order. It would only
          clutter the page."
      - who: producer
        words: [night, blank, overnight, plan, before]
        asked: yes
        say: >-
          "That's your time," says {producer}. "We don't like to over-direct."
      - who: producer
        words: [square, fields, land]
        asked: yes
        say: >-
          "The square is handier, and the fields are quieter," says {producer}. "I've no camera at
          either, so do as you like."
      - who: producer
        words: [script, say, speech, lines, broadcast]
        asked: yes
        say: >-
          "It comes up on your visor," says {producer}. "You'll find that you agree with it."
    clues:
      - learn:
          id: feet
          text: The bugs of Vespus-6 hear through the ground. Engines and marching bring them.

  square:
    title: Founders' Square
    notes: "The landing has been heard. They can shore up the hall against fire, or lie still to lower Horde."
    text:
      - >-
        The shuttle is gone before its dust is. You had braced for bodies, and there are none. There
        is a bus at the stop with its doors open. There are four thousand pairs of shoes, which the
        Ministry has not mentioned, pushed into a drift against the hall steps along with the
        buckles, the spectacles and everything else that could not be digested.
      - >-
        You come down between the fountain and the hall, and the echo goes out through the town
        street by street. Every front door is lying in its own hallway. On the fountain a solar
        loudspeaker is still asking citizens to remain in their homes, where help will reach them.
        They did. You can see that from here.
    say: ["{mate.aside}"]
    options:
      - do: Shore up the hall first
        command: shore
        words: [prop, reinforce, fortify, roof, brace, beams]
        hint: A roof over the transmitter. Done badly, it eats the morning.
        set: shored
        check: {ability: st, vs: 2}
        success: {text: "{actor walks} the bus shelter indoors and {actor:wedges} it under the main beam."}
        failure: {text: The first prop brings down the gallery. The second one holds., tick: dusk}
      - do: Lie still until the echoes die
        command: still
        words: [wait, freeze, hide, silent, motionless, quiet]
        hint: They may lose interest, if nobody's nerve goes.
        check: {ability: wp, vs: 2}
        success: {text: Something walks the length of the next street and back. Then it goes away., tick: horde -1}
        failure: {text: "A shutter bangs, and {mate} puts forty rounds through it.", tick: horde}
    to: omen
    things:
      shoes:
        words: [drift, buckles, spectacles, steps]
        text: They have drifted against the hall steps, all sizes. Many are still laced.
      loudspeaker:
        words: [speaker, fountain, voice, announcement]
        text: >-
          It stands on the fountain, under a solar panel. The maker's tag says that the message was
          recorded two years before anyone needed it.
      hall:
        words: [meeting hall, roof, beam, gallery]
        text: >-
          Stone porch, wooden roof. The main beam has a crack that you could post a letter in, right
          above the stage.
        finds:
          learn: The roof of the hall at {town} will not stand a bombardment unless it is propped.
      bus:
        words: [stop, bus stop, shelter, bus shelter]
        text: >-
          The bus is still charging itself in the sun. Its shelter is steel, and about the height of
          the hall ceiling.
      doors:
        words: [door, front doors, homes, shutter, street]
        text: >-
          Each door has been pushed in from the street, once, in the middle. One shutter has worked
          loose, and is waiting for a breeze.
    talk:
      - who: loudspeaker
        words: [help, citizens]
        say: '"Help is on its way," says the loudspeaker. "Please have your papers ready for it."'
      - who: mate
        words: [bodies, shoes, happened, dead]
        asked: yes
        say: '"They ate everything that could be eaten," says {mate}. "And then they tidied."'
      - who: mate
        words: [heard, noticed, echo, landing]
        asked: yes
        say: >-
          "If anything's listening, it knows," whispers {mate}. "It's whether we tell it twice."
      - who: mate
        words: [whose, shoe, spectacles, buckles, drift]
        asked: yes
        say: >-
          "Everybody's," says {mate}. "It's what they couldn't swallow."
      - who: mate
        words: [bus, doors, driver, running]
        asked: yes
        say: >-
          "Nobody's told it," says {mate}. "It'll have been round every hour for a year."
      - who: mate
        words: [roof, beam, crack, prop, safe]
        asked: yes
        say: >-
          "It'll stand a speech," says {mate}. "I'd not drop anything on it."
      - who: loudspeaker
        words: [coming, how long, rescue]
        asked: yes
        say: >-
          "Your emergency is important to the Republic," says the loudspeaker. "Please remain in your
          homes."
    clues:
      - learn: Only one bug has come to see about the landing. If it hears nothing more, it will go.

  fields:
    title: Standing corn
    notes: "A scout bug is watching. Killing it helps at the gate; hurrying wins back daylight, and raises Horde."
    text:
      - >-
        Nobody has told the farm machines. They have sown and watered all year, and the corn stands
        over your helmets, hissing. You go through it holding each other's packs. Half way along you
        pass a tractor with its cab peeled open and a flask still standing on the dashboard, and
        after that the corn on your left keeps moving when the wind drops.
      - >-
        The road into {town} is lined with cars, all facing out. The first hit something, and the
        rest queued behind it. Nobody overtook, even then; there is a fine for that. You walk up the
        line past one empty child seat after another. Something is keeping pace with you in the
        ditch, stopping when you stop.
    options:
      - do: Stalk it
        command: stalk
        words: [hunt, track, kill, scout, ambush, follow]
        hint: Kill their scout and you learn its path. Miss, and it reports.
        check: {ability: cn, vs: 2}
        success:
          text: It is a needle bug, long as a canoe. {actor kneels} on its neck. Its track shows where the rest will cross.
          set: ranged
        failure:
          text: A row of quills appears in {mate's} shoulder, and something long pours away downhill.
          effect: {who: mate, hurt: 1d6}
          tick: horde 2
      - do: Double the pace and ignore it
        command: double
        words: [hurry, run, jog, march, faster, continue]
        hint: Win back the lost time. It will see where you go.
        text: You run the last mile. It sees you to the gate, like a dog, and turns back.
        tick: [dusk -1, horde]
    to: omen
    things:
      corn:
        words: [crop, stalks, field, ditch, movement]
        text: >-
          Something long is lying just out of sight, low down. It is alone, and it is more interested
          in where you are going than in you.
      tractor:
        words: [cab, flask, machines, farm machines]
        text: >-
          A tractor stands in the corn with its roof rolled back. The flask on the dashboard has a
          name on it, in nail varnish.
      cars:
        words: [car, road, queue, child seat, seats]
        text: >-
          The queue starts at the gate and never got out of second gear. There are cases on the roof
          racks. They had time to pack.
      track:
        words: [tracks, prints, quill, quills]
        text: >-
          Two rows of pinpricks, and one shed quill as long as your arm. The same path has been used
          every day for months.
    talk:
      - who: mate
        words: [ditch, corn, following, moving, how many]
        asked: yes
        say: >-
          "Just the one," murmurs {mate}. "It stops when we stop. It isn't hunting. It's taking
          notes."
      - who: mate
        words: [cars, queue, people, children, seats, happened]
        asked: yes
        say: >-
          "They got as far as the first bend," murmurs {mate}. "Then they waited their turn."
      - who: mate
        words: [tractor, flask, driver, machines, corn grown]
        asked: yes
        say: >-
          "The machines kept on," murmurs {mate}. "Best crop they ever had."
    clues:
      - learn: The thing following you is a scout, and its path is the one that the swarm will take.

  omen:
    first:
      - when: eggs
        text:
          - The hall is oddly cold underfoot. All round it the paving has been lifted from below, and let drop.
          - One cable in town is still live, and it runs to the hall cellar. The soil along it is riddled with holes.
      - when: lure
        text:
          - Near the hall your fillings ache. Its gutters are choked with shed wings, each as long as a door.
          - There is one aerial too many on the hall. Dead flyers lie round it in a ring, like moths under a lamp.
      - text:
          - Every lamp post in the high street leans south. Under the tarmac is a groove, worn in the bedrock.
          - The north wall of every house is gone, and the south wall too. The side walls still have their pictures.
    complication: memories
    to: morning

  morning:
    title: Six jobs
    notes: "Six jobs, and daylight for three: charges, a minefield, a gun, a comm link, the school and the records."
    text:
      - >-
        You set up the transmitter in the hall and chalk a list on the wall beside it. The town has
        one gate, a landing pad, and a good deal lying about that could be made to kill things. It
        also has a chimney that is smoking. There is daylight for three jobs, or four if you are
        willing to be outdoors when it ends.
      - >-
        The transmitter goes on the stage, under the bunting. From the hall roof you can see all
        that you might do: the quarry, the militia depot, the wreck of a supply lander, the relay
        mast, the Governor's office. Over the school hangs a thread of smoke. Three of them will
        fill the day. A fourth would run into the dark.
      - >-
        "Do make yourselves at home," says {producer} from orbit, and goes to lunch. You spread a
        tourist map on the hall stage, next to the transmitter, and ring six places. One is the
        school, where somebody has hung out washing. You can reach three before sunset, and a
        fourth if you do not mind coming back after it.
    random:
      - text: A herd of grunts is grazing round the school. Nobody can get near it before noon.
        set: school-busy
      - text: The relay mast is black with roosting flyers, who will not go hunting before noon.
        set: mast-busy
      - text: Something is patrolling the road outside the gate. No mines can be dug in there before noon.
        set: road-busy
    options: &jobs
      - do: Fetch mines from the quarry
        command: mines
        words: [charges, fusion, explosives, blasting, dynamite, pit]
        when: not charges
        hint: Fusion charges, for the hall or the landing pad.
        set: charges
        tick: dusk 2
        to: quarry
      - do: Sow a minefield at the gate
        command: minefield
        words: [depot, bury, plant, road, lay, approach]
        when: not field and not road-busy
        hint: It will thin the first assault, or what of it walks.
        set: field
        tick: dusk 2
        to: depot
      - do: Salvage the lander's APDE
        command: apde
        words: [turret, autogun, sentry, wreck, gun, cannon]
        when: not gun
        hint: An automatic gun, for the gate or the landing pad.
        set: gun
        tick: dusk 2
        to: lander
      - do: Rig a comm link on the relay mast
        command: link
        words: [radio, antenna, tower, orbital, frigate, uplink]
        when: not link and not mast-busy
        hint: The frigate's guns, on call all night.
        set: link
        tick: dusk 2
        to: mast
      - do: See who is living in the school
        command: school
        words: [washing, laundry, survivor, teacher, classroom, inhabitant, chimney, knock, smoke]
        when: not sought and not school-busy
        hint: Whoever has lasted a year here knows things. One more to protect.
        set: sought
        tick: dusk 2
        to: school
      - do: Search the Governor's records
        command: records
        words: [files, archive, office, documents, papers, investigate]
        when: not searched
        hint: Learn why they came, and you may know how to stop them.
        set: searched
        tick: dusk 2
        to: records
      - do: Stand down and let them sleep
        command: rest
        words: [rest, nap, bed, relax, break, finish]
        when: dusk >= 5
        hint: No more jobs. They meet the night rested, and behind the wall.
        text:
          - They sleep in a heap on the stage, as they did in the vat hall. You watch the shadows cross the square.
          - Somebody finds a tin of peaches. It goes round twice, and then there is an hour of nobody needing anything.
        effect: {who: everyone, heal: 1d6}
        edge: 1
    to: sunset
    things:
      list:
        words: [map, tourist map, jobs, chalk, wall]
        text: >-
          Mines, a minefield and a gun would kill them. The mast would let somebody else do it. The
          school and the Governor's office might tell you why you have to.
      smoke:
        words: [chimney, school, washing]
        text: >-
          Somebody at the school is burning very dry wood, a little at a time. It is the fire of a
          person who has had practice.
      hall:
        words: [stage, bunting, floor, roof, aerial, cellar]
        text:
          - when: eggs
            text: >-
              Cold comes up between the boards of the stage. Somewhere underneath, in a dead town, a
              refrigerator is running.
          - when: lure
            text: >-
              The hall has two aerials, and the newer has no wire to anything indoors. Stand under it
              and your teeth itch.
          - >-
            The hall stands square across the high street, with big doors at both ends. Old scrapes
            run through the stone under it, north to south.
      gate:
        words: [wall gate, pad, landing pad, barricade]
        text: >-
          The gate faces north, and will be first. The pad is at the other end of town, and will be
          last. Whatever you put at one is no use at the other.
      sites:
        words: [quarry, depot, lander, wreck, mast, office]
        text: From the roof they all look about ten minutes away. Each will be two hours, with the carrying.
      wings:
        when: lure
        words: [flyers, gutters, dead flyers]
        text: >-
          Shed wings, each as long as a door, and the flyers that they came off. They lie thickest
          nearest the hall.
      paving:
        when: eggs
        words: [cable, holes, soil]
        text: >-
          The ground has been lifted from below, all round the hall, and most of all along the one live
          cable.
      groove:
        when: road
        words: [lamp posts, lamp post, high street, bedrock]
        text: >-
          It runs north and south through the whole town, worn into the rock. It is a great deal older
          than the tarmac.
    talk:
      - who: mate
        words: [smoke, chimney, school, survivor]
        asked: yes
        say: >-
          "Bugs don't light fires," says {mate}.
      - who: mate
        words: [daylight, time, how long, jobs]
        asked: yes
        say: >-
          "Three jobs and we're in by dusk," says {mate}. "Four, and we meet them on the way home."
      - who: producer
        words: [smoke, chimney, school, survivor, records, governor]
        asked: yes
        say: >-
          "I shouldn't go poking about," says {producer}. "It's all been dressed as deserted."
      - who: mate
        words: [best, first, priority, important]
        asked: yes
        say: >-
          "Something to kill them with, and somebody to tell us why," says {mate}. "I'd not spend the
          whole day on either."
      - who: mate
        words: [attack, come from, gate]
        asked: yes
        say: >-
          "Gate first, when it's dark," says {mate}. "After that, wherever we are."
      - who: mate
        words: [washing, laundry, living]
        asked: yes
        say: >-
          "Somebody's got pegs," says {mate}. "After a year of this. I'd like to meet them."
    clues:
      - learn: >-
          The bugs will come three times: to the gate at dusk, to the hall at midnight and to the pad
          at dawn.
      - learn: Whoever learns why the bugs came to {town} may be spared the midnight assault.

  day:
    first:
      - {when: dusk >= 7, to: sunset}
      - {when: not seen noon, complication: daytime, to: noon}
      - {when: not seen afternoon, complication: patrol, to: afternoon}
      - to: last-light

  noon:
    title: Noon
    notes: "They choose another job. Each one adds two to Dusk."
    clear: [school-busy, mast-busy, road-busy]
    text:
      - The town clock strikes twelve, and a recorded voice thanks the morning shift. The hills have a shimmer on them that is not heat.
      - You cross off one line. {producer} calls to ask if the bloodstains could be moved somewhere with better light.
      - It is a beautiful day. There are no birds in it, and no flies, and each of you has noticed and decided not to say.
    say: ["{mate.aside}"]
    options: *jobs
    to: sunset
    things:
      clock:
        words: [town clock, voice]
        text: It keeps perfect time. A little tin worker comes out, and bows to the square, and goes in.
      hills:
        words: [shimmer, horizon, sky, birds]
        text: Through the rifle sight the shimmer has legs. It is not coming yet. It is being added to.
      list:
        words: [jobs, chalk, bloodstains, stains]
        text: One line is crossed off. Somebody has drawn a small sun beside the rest, with a sad face.
    talk:
      - who: mate
        words: [hills, shimmer, how many, birds]
        asked: yes
        say: >-
          "That's not heat," says {mate}. "Don't use the sight. It's nicer without."
      - who: mate
        words: [birds, flies, quiet, animals]
        asked: yes
        say: >-
          "Eaten, or left," says {mate}. "I'm hoping left."
    clues:
      - learn: >-
          The gun deck of the {frigate} does not answer to the Ministry, and would fire for anyone who
          could reach it.

  afternoon:
    title: Afternoon
    notes: "The horde is visibly nearer. This is the last job that fits safely into the day."
    text:
      - The shadow of the hall has reached the fountain. The water left in the basin is shivering in rings.
      - You ask when the second wave lands. {producer} says that it has been wonderful for morale, and rings off.
      - There was a brown hill to the north this morning. It is now somewhat to the north-east, and nearer.
    options: *jobs
    to: sunset
    things:
      fountain:
        words: [basin, water, rings, shadow]
        text: >-
          The rings start at the north side of the basin. You time them. They are closer together than
          they were a minute ago.
      hill:
        words: [brown hill, hills, north]
        text: >-
          It has no trees and no rocks. Behind it, some much larger shapes are being herded towards
          the old reservoir, glowing faintly.
        finds:
          learn:
            id: battery
            text: Fire bugs gather at the old reservoir above {town}, in range of the hall.
    talk:
      - who: mate
        words: [hill, rings, water, moving]
        asked: yes
        say: >-
          "Hills don't do that," says {mate}. "I make it three hours off."
    clues:
      - learn:
          id: battery
          text: Fire bugs gather at the old reservoir above {town}, in range of the hall.

  last-light:
    title: Last light
    notes: "One more job means being caught outside at dusk. Resting instead gives an edge at the gate."
    text:
      - The sun is a hand above the hills. You could do one more thing, and the first of them would catch you still outside.
      - The street lamps come on, those that are standing. Go out again now, and you will be racing them back to the gate.
    options: *jobs
    to: sunset
    things:
      sun:
        words: [sunset, hills, light, sky]
        text: You hold up a hand and the sun sits on it. Any job on the list takes two hands.
      lamps:
        words: [street lamps, street, gardens]
        text: They come on in rows. In the gardens beyond the last one, several humps were not there at noon.
      squad:
        words: [marines, faces]
        text: >-
          They are grey with dust and have stopped talking. Two of them are asleep standing up, back
          to back.
    talk:
      - who: mate
        words: [time, another, one more, tired]
        asked: yes
        say: >-
          "We could," says {mate}. "We'd be fighting the first lot with spades in our hands."
    clues:
      - learn: Anyone still outside at dusk will reach the gate with the bugs already in the ditch.

  quarry:
    title: The powder store
    notes: "Explosive bugs nest among the charges. Once fetched, the charges can mine the hall for midnight or the pad for dawn."
    text:
      - >-
        The quarry kept its fusion charges in a tunnel, behind a steel door. Nineteen quarrymen
        thought of that too. The door held; it is the floor that has been opened. The charges are on
        a shelf at the far end, and between you and them, among the hard hats, a dozen burrowing
        bugs lie asleep with their sides going in and out.
      - >-
        The charges are where the inventory says, in a hut under the quarry face. So is a nest of
        burrowing bugs, who like the warmth. They are packed along the shelves between the
        canisters, the same size and very nearly the same colour. Either kind goes off if it is
        dropped.
    say:
      - '"The ones with legs are not ours," whispers {professional}.'
      - '"They look like puppies," breathes {newborn}. "Don''t they? I''m not sure."'
      - "{dogon} has put all four hands behind {dogon.their} back."
    options:
      - do: Lift the charges out from among them
        command: lift
        words: [hand, carefully, gently, pick, sneak, canisters]
        hint: Quick and silent, or somebody loses a hand.
        check: {ability: cn, vs: 2}
        success: {text: "{actor passes} them back one at a time. The last is warm, and has to be put down again very gently."}
        failure:
          text: One of the canisters opens its eyes.
          effect: {who: actor, hurt: 2d6}
          tick: horde
      - do: Set the nest off from a distance
        command: stone
        words: [detonate, shoot, blow, trigger, grenade, explode]
        hint: Safe for you and the charges. The hills will hear.
        text: It takes one thrown bolt. Afterwards you pick the charges out of the rubble, barely scratched.
        tick: horde 2
      - do: Coax them out with something warm
        words: [ration heater, entice, tempt, draw out, stove, fire, attract, hot]
        secret: [heat, heater, warm, warmth, coax, lure, bait, flare]
        text: You light a ration heater outside. They go to it in single file, and you help yourselves, with one over.
        effect: {who: you, give: fusion-mine}
    to: lay-charges
    things:
      bugs:
        words: [bug, burrowers, burrowing bugs, nest]
        text: >-
          They shuffle in their sleep towards whatever is warmest. One has left the charges to lie in
          the patch where your lamp has been shining.
        finds:
          learn: Burrowing bugs will leave anything to follow warmth.
      charges:
        words: [canisters, fusion charges, mines, shelf, shelves]
        text: >-
          Quarry charges, made to be dropped down holes by tired men. They would survive a blast next
          door. You would not.
      hats:
        words: [hard hats, hat, quarrymen, door, tunnel, hut, floor]
        text: >-
          The hard hats have names on. One has a ration heater tucked in the band, unused, where its
          owner kept his lunch warm.
      burrowers:
        words: [burrowing bugs, bugs, nest, puppies]
        text: >-
          Each is the size of a loaf, and as tight as a drum. They have packed themselves against
          whatever is warmest.
    talk:
      - who: mate
        words: [asleep, burrowers, wake, explode]
        asked: yes
        say: >-
          "They go off if they're dropped, same as the charges," whispers {mate}. "Look how they
          snuggle up to anything warm."
      - who: mate
        words: [quarrymen, hats, happened, door, floor]
        asked: yes
        say: >-
          "They shut a good door," whispers {mate}. "Nobody thinks about the floor."
      - who: mate
        words: [enough, how many, charges, use]
        asked: yes
        say: >-
          "A barrowload," whispers {mate}. "Hall or pad. It won't do both."
    clues:
      - learn: >-
          There are charges enough for the hall or the pad, and midnight may be got through without a
          fight.

  lay-charges:
    text:
      - There are enough to do one place properly.
      - It comes to one barrowload, which will not stretch to two places.
    options:
      - do: Mine the ground round the hall
        command: hall
        words: [perimeter, building, night, transmitter, base, square]
        hint: For whatever gets past the gate in the night.
        text: You bury them under the flagstones and chalk a small flower on each.
        set: hall-mined
      - do: Mine the landing pad's approaches
        command: pad
        words: [shuttle, extraction, morning, escape, lz, evacuation]
        hint: For the morning, if you see it.
        text: They go in round the edge of the concrete. It feels like boasting.
        set: pad-mined
    to: day

  depot:
    title: Militia stores
    notes: "They lay a minefield that thins the first assault. Digging is quiet; the tractor is quick, and raises Horde."
    text:
      - >-
        The militia had six hundred mines and never laid one. The crates are still sealed, and on
        top is the form that would have released them, correctly filled in and waiting for a second
        signature. You cart them out to the road. The ground there is baked like brick, and every
        blow of the pick comes back through your boots a moment later, from below.
      - >-
        The depot sergeant is the only colonist you find. He locked himself in the mine cage, where
        they could not reach him, and they waited. His tally on the wall gets to twenty-three days.
        You move him aside and carry his stock out to the gate, where there is a hundred yards of
        hard road to dig up.
    say:
      - '"Grown in a tank for eleven million credits," says {grumbler}, "to dig."'
      - '"It''s like planting," says {dreamer}. "I always wanted to put something in and see it come up."'
    options:
      - do: Dig them in by hand
        command: dig
        words: [shovel, spade, bury, manually, quietly, trowel, picks, shovels, no-engines]
        hint: Quiet. If backs give out, it runs late.
        check: {ability: st, vs: 2}
        success: {text: "{actor sets} the pace, and you finish with time to pace out the ranges.", set: ranged}
        failure: {text: "The last row goes in long after it should, with bleeding hands.", tick: dusk}
      - do: Plough them in with a tractor
        command: plough
        words: [drive, machine, vehicle, plow, furrow, engine]
        hint: Half the time, and it shakes the ground for miles.
        text: It starts first go. Three furrows, and the job is done. When you switch off, the rumble takes a while to stop.
        tick: [dusk -1, horde 2]
    to: day
    things:
      crates:
        words: [mines, stock, cage, mine cage]
        text: >-
          Six hundred, in their grease. They go off under anything that walks, and are no use against
          anything that flies.
      form:
        words: [signature, paper, release form]
        carry: an unsigned form for six hundred mines
        text: >-
          It was sent up to the Governor for signing nine days before the end. It came back with a
          query about the margins.
      sergeant:
        words: [body, tally, colonist]
        text: >-
          The depot sergeant is in the mine cage, with the key. He had enough in there to end it at
          any time, and no authority.
      road:
        words: [ground, tractor, pick, gate]
        text: >-
          It is baked hard, and rings. There is a tractor with a plough in the next yard, and you can
          imagine how that would ring.
    talk:
      - who: mate
        words: [mines, unused, signature, happened]
        asked: yes
        say: >-
          "Six hundred mines and one signature," says {mate}. "I'd have forged it. I'd like to think
          I'd have forged it."
      - who: mate
        words: [tractor, engine, noise, quicker]
        asked: yes
        say: >-
          "The tractor's quicker," says {mate}. "It's also a dinner gong."
      - who: mate
        words: [sergeant, tally, cage, died, twenty-three]
        asked: yes
        say: >-
          "Twenty-three days, with the key in his pocket," says {mate}. "They just sat outside. They're
          good at waiting."
    clues:
      - learn: Digging the road by hand would give you the range of every yard of it.

  lander:
    title: The relief flight
    notes: "An automatic gun shoots whatever moves. Switched off, it can guard the gate or the pad."
    text:
      - >-
        One supply lander did try to reach {town}, against orders, and it is lying across the
        bowling green. The APDE in its nose has been awake ever since. A half circle of dead bugs
        shows you its range exactly. As you reach the edge of them, the barrels swing round and
        settle on your chest.
      - >-
        You hear the APDE before you see it: a whirr, a pause, a whirr. It stands on the wrecked
        lander's ramp, where the crew set it up, and it has shot everything that moved for a year.
        That includes the crew. The off switch is on the back, forty yards away across open grass.
    say:
      - '"It''s one of ours," says {believer}. "It will know us."'
      - '"There''s a soldier," says {short-timer}. "Nobody came for that one either."'
    options:
      - do: Talk it down by radio
        command: codes
        words: [codes, hack, password, transmit, signal, override]
        hint: Last year's codes. Every wrong guess sets it firing.
        check: {ability: in, vs: 3}
        success: {text: "{actor finds} the code. The barrels sink, like the head of a tired horse."}
        failure: {text: "It takes nine guesses, and it answers eight of them at the top of its voice.", tick: horde 2}
      - do: Send the fastest round behind it
        command: sprint
        words: [run, sprint, dash, flank, switch, runner]
        hint: No noise to speak of, and no cover.
        check: {ability: mv, vs: 2}
        success: {text: "The bearing has rusted. {actor stays} a yard ahead of the muzzles all the way round."}
        failure: {text: "{actor reaches} the switch, crawling.", effect: {who: actor, hurt: 2d6}}
      - do: Wait for the shade to reach its panel
        command: shade
        words: [shadow, sun, solar, patience, battery, dark]
        hint: Certain, and slow.
        text: You sit behind a wall until the whirring slows and stops. Then you go and pick it up.
        tick: dusk
    to: site-gun
    things:
      apde:
        words: [gun, barrels, turret, sentry, switch, bearing]
        text: >-
          It tracks left smoothly. Going right, it catches, squeals and has to hurry. A fast runner
          would go right.
        finds:
          text: You show the others where it sticks.
          edge: 1
      panel:
        words: [solar panel, shade, shadow, cable]
        text: >-
          Its battery died long ago, and it lives on a solar panel. The shadow of the pavilion is
          creeping that way.
      lander:
        words: [wreck, ramp, crew, cargo, nose]
        text: >-
          It was loaded with blankets and baby food. Somebody had painted out the ship's number, so
          that nobody else would be blamed.
      bugs:
        words: [dead bugs, circle, grass, bowling green]
        text: >-
          They lie in a neat arc, the old ones under the new. Inside it the grass has grown long and
          is full of daisies.
    talk:
      - who: apde
        words: [code, password, friend, stand down]
        say: '"STATE TODAY''S WORD," says the gun. It means a day last year.'
      - who: apde
        words: [crew, who, ammunition, rounds, friendly]
        asked: yes
        say: >-
          "ALL PERSONS ARE HOSTILE UNTIL TODAY'S WORD," says the gun. "HAVE A SAFE VISIT."
      - who: mate
        words: [range, safe, power, battery]
        asked: yes
        say: >-
          "We're safe while we're standing on dead bugs," says {mate}. "It's the grass that's
          fatal."
      - who: mate
        words: [crew, shot, own, happened]
        asked: yes
        say: >-
          "They set it up and forgot to tell it who they were," says {mate}. "They'd come against
          orders. They wouldn't have had the word."
      - who: mate
        words: [word, password, code, guess]
        asked: yes
        say: >-
          "It's last year's," says {mate}. "Somebody good with a radio might walk it back."
      - who: mate
        words: [cargo, blankets, lander, orders, relief]
        asked: yes
        say: >-
          "Blankets and baby food," says {mate}. "Somebody up there heard the calls, and went."
    clues:
      - learn: The lander's gun has ammunition for one more fight, and cannot be moved twice.

  site-gun:
    text:
      - It has forty rounds left, and once it is bolted down it stays.
      - It takes four to carry, and there is ammunition for one fight.
    options:
      - do: Emplace it at the gate
        command: gate
        words: [entrance, wall, road, front, barricade, assault]
        hint: It will meet the first assault. Keep behind it.
        text: You sandbag it in facing north. It looks left, looks right, and seems content.
        set: gate-gun
      - do: Emplace it on the landing pad
        command: pad
        words: [shuttle, extraction, morning, escape, lz, evacuation]
        hint: It will cover the wait for the shuttle. Keep behind it.
        text: You bolt it to the concrete and leave it there, watching the grass.
        set: pad-gun
    to: day

  mast:
    title: The relay mast
    notes: "Mending the mast puts the frigate's guns on call. The link can also carry the broadcast, if the transmitter is wrecked."
    text:
      - >-
        The Ministry's transmitter talks only to the Ministry. To reach the guns of the {frigate}
        you need the relay mast, and its dish is pointing at the ground, two hundred rungs up. Grey
        bundles have been glued all the way up the ladder. They are about the size of people. At the
        top, something with wings is asleep in the dish.
      - >-
        The operator's chair is still pushed back from the desk. Her log shows sixty-one calls for
        help, each marked RECEIVED. Mend the feed and you can talk straight to the gun deck of the
        {frigate}, who have nothing to do with the Ministry and are bored. The break is at the top
        of the mast, just under a flyer's nest.
    say:
      - '"High," says {dogon} happily, and then sees what is up there.'
      - '"Nobody look in anything," says {tender}. "There''s no need."'
    options:
      - do: Climb up and mend it
        command: climb
        words: [ladder, scale, top, ascend, tower, dish]
        hint: From the top you could range the whole plain. It is a long way down.
        check: {ability: cn, vs: 2}
        success:
          text: "{actor works} with a wing lying across one wrist. The gun deck answers at once, and takes down every landmark."
          set: ranged
        failure:
          text: The splice is just made when it wakes. {actor comes} down the last thirty rungs without using them.
          effect: {who: actor, hurt: 1d6+2}
          tick: horde
      - do: Wire round it from the ground
        command: wire
        words: [bypass, splice, reroute, cable, jury-rig, below]
        hint: Nobody climbs. It could take hours.
        check: {ability: in, vs: 3}
        success: {text: "{actor uses} the whole mast as the aerial. A voice asks what you would like flattened."}
        failure: {text: "It works at the fourth attempt, with a mile of fence wire.", tick: dusk}
    to: day
    things:
      mast:
        words: [ladder, rungs, dish, feed, break]
        text: >-
          The rungs are sound. From the top you would see every ditch on the plain. The steel itself
          would make an aerial, for somebody clever.
      flyer:
        words: [nest, wings, bug, flying bug]
        text: It is asleep with one wing hanging over. The wing twitches whenever the mast hums.
      bundles:
        words: [bundle, cocoons]
        text: They are grey and light, and knock together in the wind. They were all climbing.
      log:
        words: [desk, chair, calls, book, operator]
        text: >-
          Sixty-one calls. Beside each RECEIVED she has put who answered. It is the same extension
          every time, at the Ministry of Morale.
        finds:
          learn: The Ministry of Morale took sixty-one calls for help from {town}, and sent nobody.
    talk:
      - who: mate
        words: [calls, log, received, answered]
        asked: yes
        say: >-
          "Sixty-one, and somebody picked up every time," says {mate}. "I could forgive it if the
          line had been down."
      - who: producer
        words: [calls, log, sixty-one, ignored, help]
        asked: yes
        say: >-
          "Every one of those calls was valued," says {producer}. "We're using some in the
          programme, with music."
      - who: mate
        words: [bundles, cocoons, people, inside, alive]
        asked: yes
        say: >-
          "A year," says {mate}. "No. Don't tap them."
      - who: mate
        words: [flyer, asleep, nest, wake, dish]
        asked: yes
        say: >-
          "It's asleep," says {mate}. "I've known lighter sleepers, but they didn't have the reach."
      - who: mate
        words: [operator, woman, chair]
        asked: yes
        say: >-
          "She went up to mend it," says {mate}, and does not look at the ladder.
    clues:
      - learn: The {frigate} can silence the bugs' artillery for you, but it will use every shell that it has.

  school:
    title: Class Two
    notes: "The teacher has survived a year in silence. She knows the drains and why the bugs came, and could speak at dawn."
    text:
      - >-
        The boiler room door opens the width of a shotgun. Behind it is {survivor?.full}, who
        taught Class Two, and whose name is on the memorial in the capital. She has smeared herself
        with something out of a bug. "You're standing on the ground," she whispers. "They can hear
        you standing. Get on the mats."
      - >-
        Gym mats have been laid along every corridor, three deep. At the end of them a thin woman is
        taking the register in a whisper, leaving a gap after each name. She finishes before she
        looks up. "{survivor?.full}," she says. "We were told to wait here for the marines. You'll
        have to excuse the others."
    say:
      - '"There were no survivors," {believer} tells her, gently. "It was in the bulletin."'
      - "{tender} has already got the top off a canteen."
      - '"I remember this school," says {newborn}. "These exact pegs. Why do I remember it?"'
    options:
      - do: Persuade her to come with you
        command: persuade
        words: [convince, recruit, join, bring, rescue, coax, talk-her-into, come-back, cannot-stay]
        hint: She knows the drains, and how to go unheard. It may take a while.
        join: survivor
        set: drains
        effect: {who: survivor, give: [flak-vest, pistol]}
        tie: survivor trusts you
        check: {ability: wp, vs: 2}
        success:
          text: "{actor promises} nothing, which is what decides her. She brings the register, and shows you how to walk."
          tick: horde -1
        failure:
          text: She comes in the end. First she has to put all the chairs up on the desks.
          tick: dusk
      - do: Ask what she saw, and leave her hidden
        command: listen
        words: [witness, story, happened, massacre, listen, stay]
        hint: You learn why they came, and about the drains. She stays behind.
        set: [drains, knows, left-her]
        text:
          - when: eggs
            text: >-
              "The mine broke into a nursery. We were given a quota, so many eggs a week, and we kept
              them under the hall. They came to the fence and cried for a month before they did anything."
          - when: lure
            text: >-
              "Six years, and we hardly saw one. Then some men came and put an aerial on the hall,
              and left, and took the garrison. That night the sky was solid."
          - >-
            "They weren't even angry. They walk south every year, and we'd been put in the way. It
            was when the militia shut the gates that they began to mind."
    to: day
    things:
      teacher:
        words: [woman, shotgun, face, smear]
        text: >-
          She is all wrists. She stands with her weight on the outsides of her feet, and has not once
          looked at the sky or the door.
      register:
        words: [book, names, class]
        text: >-
          It has been marked every school day for a year. There is one tick on each page, at the top,
          for the teacher.
      mats:
        words: [gym mats, corridor, floor, boiler room]
        text: >-
          Three deep, and sewn together with skipping rope. When you step on, a ticking under the
          floor slows down and wanders off.
        finds:
          learn:
            id: feet
            text: The bugs of Vespus-6 hear through the ground. Engines and marching bring them.
      pegs:
        words: [chairs, desks, coats, classroom]
        text: Each peg has an animal over it. She has been washing the coats.
    talk:
      - who: teacher
        words: [leave, come, rescue, marines]
        say: >-
          "Is it the evacuation?" whispers {survivor?}. You tell her that it is a broadcast. "I see,"
          she says. "Well, it was good of you to look in."
      - who: teacher
        words: [drains, drain, way, tunnels]
        say: >-
          "The storm drain goes everywhere," she whispers. "The reservoir, the landing pad. They don't
          like the echo. I'll show you, whichever you decide."
      - who: teacher
        words: [others, alone, anyone else, survivors]
        asked: yes
        say: '"There was the caretaker, until the spring," she whispers. "He coughed."'
      - who: teacher
        words: [food, eat, live, lived, year]
        asked: yes
        say: >-
          "School dinners," she whispers. "There were enough for two hundred, for a term. I am on
          the last of the prunes."
      - who: teacher
        words: [cause, why, happened, massacre, came]
        asked: yes
        say: >-
          "I know why," she whispers. "I could tell you here, on the mats, if I were staying. I
          can't do that and go outside as well."
      - who: teacher
        words: [smear, smell, shotgun, loaded]
        asked: yes
        say: >-
          "It's from a gland," she whispers. "They think I'm a dead one. The gun is for if they stop
          thinking so."
      - who: teacher
        words: [children, class, pupils, kids]
        asked: yes
        say: >-
          "They have gone on ahead," she whispers. "I keep their places."
      - who: teacher
        words: [mats, ground, whisper, hear]
        asked: yes
        say: >-
          "They hear through the floor," she whispers. "Three mats for walking. Five, if you mean to
          cry."
      - who: teacher
        words: [memorial, dead, name, official, bulletin]
        asked: yes
        say: >-
          "Am I?" she whispers. "Have they spelt it properly?"
      - who: teacher
        words: [smoke, fire, chimney, washing]
        asked: yes
        say: >-
          "They take no notice of smoke," she whispers. "And one has to keep things nice."
      - who: teacher
        words: [hurt, well, help, need, anything]
        asked: yes
        say: >-
          "I should like to hear somebody talk in an ordinary voice," she whispers. "Not here, of
          course."
    clues:
      - learn: >-
          {survivor} knows why the bugs came, but will only tell it if she is left where she feels
          safe.

  records:
    title: The Governor's office
    notes: "The sealed file explains the massacre. Hacking risks the alarm; searching the bins costs daylight."
    text:
      - >-
        The Governor got away on the only boat, and tidied first. The grate is full of burnt paper.
        But the Republic does everything in triplicate, and the third copies are in a safe behind
        his portrait, wired to a siren. Someone has been here before you: there are scratches round
        the dial, fine and patient, made by no kind of hand.
      - >-
        The door has a Ministry seal on it, dated the week before the massacre. Inside, the blinds
        are down and a terminal is still on. It says that there is nothing in the file, that reading
        the file is treason, and that it will sound the alarm after three wrong passwords.
    say:
      - '"We know what happened," says {believer}, staying in the corridor.'
      - '"I can''t read," says {gallows}, loudly, to the ceiling.'
    options:
      - do: Break the lock
        command: crack
        words: [hack, crack, force, safe, smash, password]
        hint: You get the file either way. So may the alarm.
        check: {ability: in, vs: 3}
        success: {text: "{actor tries} the Governor's birthday."}
        failure: {text: You read it with the siren going and the hills listening., tick: horde 2}
      - do: Piece it together from the bins
        command: bins
        words: [rubbish, trash, shreds, scraps, wastepaper, reassemble]
        hint: Silent and slow.
        text: You lay the scraps out on the carpet, and by degrees nobody wants to add the next one.
        tick: dusk
    to: the-file
    things:
      safe:
        words: [portrait, dial, siren, scratches, lock]
        text: >-
          The portrait is of a man cutting a cake, with the date underneath. He seems to have been
          very fond of his birthday.
        finds:
          text: You make a note of the date.
          edge: 1
      terminal:
        words: [screen, password, file, alarm]
        text: It allows three guesses, and is wired to a siren on the roof. The hint is "my special day".
      bins:
        words: [bin, grate, paper, scraps, ashes]
        text: >-
          He tore things in four and thought that enough. It is all here, for anyone with an hour and
          a carpet.
      seal:
        words: [door, blinds, ministry seal]
        text: The Ministry sealed this office a week before the massacre. The wax has a crumb of cake in it.
    talk:
      - who: mate
        words: [governor, escaped, boat, knew]
        asked: yes
        say: >-
          "He had time to burn his papers," says {mate}. "Everybody else had time to put their shoes
          on."
      - who: producer
        words: [file, safe, seal, treason, records]
        asked: yes
        say: >-
          "It's only drainage," says {producer}. "Dreadfully dull. It's treason because it's so
          dull."
      - who: mate
        words: [scratches, dial, before, claws]
        asked: yes
        say: >-
          "Something's been trying the combination," says {mate}. "It wanted to know too."
      - who: mate
        words: [password, birthday, guess, portrait, hint]
        asked: yes
        say: >-
          "Look at him, with his cake," says {mate}. "That's not a man with two passwords."
      - who: mate
        words: [seal, week, date, treason]
        asked: yes
        say: >-
          "Sealed a week before," says {mate}. "That's very prompt."
    clues:
      - learn: The Governor of {town} booked his seat on the only boat a week ahead.

  the-file:
    title: Who began it
    notes: "They learn the cause, and so how to avoid the midnight assault. Sharing it shakes the squad now, and helps then."
    set: [knows, proof]
    gain: the Governor's file on {town}
    text:
      - when: eggs
        text: >-
          We did. The mine broke into a brood chamber, and Weapons Research ordered the eggs brought
          up. For a month the bugs stood at the fence and made a noise; the Governor had the militia
          burn them. The last consignment was never shipped. It is in the cold store under the
          hall, alive, directly beneath your transmitter.
      - when: lure
        text: >-
          The Ministry did. Recruitment was down. There is a receipt for one aerial, tuned to the
          scream of a wounded brain bug, and an order withdrawing the garrison. There is a draft of
          the bulletin, with the number of dead left blank. The aerial is still on the hall roof,
          on a timer. It is set for midnight tonight.
      - >-
        They did, and anyone could have said when. The survey shows a migration road, walked on the
        same night each year for longer than there have been people. The land was cheap. A note
        from the surveyor says that they will pass straight through if nothing is shut against them.
        It is clipped to his death warrant.
    options:
      - do: Read it out to the squad
        command: tell
        words: [tell, share, aloud, truth, reveal, announce]
        hint: Shaken tonight, but of one mind when it comes to midnight.
        text: Nobody says anything. One after another, they reach up and turn their helmet microphones off.
        set: told
        edge: -1
      - do: Keep it inside your armour
        command: keep
        words: [hide, secret, pocket, conceal, withhold, silent]
        hint: They fight the better for not knowing. You carry it alone.
        text: You say that it was mostly drainage. They are glad to hear it.
    to: day
    things:
      file:
        words: [papers, copies, survey, receipt, order, note, warrant, bulletin]
        text:
          - when: eggs
            text: >-
              Nine hundred eggs were shipped, and forty were not. A keeper's note says that the adults
              go quiet when they are shown one, unharmed.
          - when: lure
            text: >-
              The fitting instructions are attached. The aerial has no off switch, but it comes apart
              like anything else, if somebody will go up there at midnight.
          - >-
            The surveyor underlined one sentence three times: leave both doors open and stand still.
            Somebody has initialled it as read.
      squad:
        words: [marines, faces, microphones]
        text: >-
          They are watching you read. One of them has started to take off a helmet, as people do at a
          door with bad news behind it.
    talk:
      - who: mate
        words: [file, truth, read]
        say: '"You''ve stopped turning the pages," says {mate}. "Is it something we''d want?"'

  # The night

  sunset:
    title: Stand to
    notes: "A brain bug is studying their line. Lighting the road helps their aim, and raises Horde; a speech may steady them."
    goal: Hold the gate
    text:
      - when: dusk >= 8
        text: >-
          You are still three streets out when the light goes. You run, with the tools clanking,
          and on both sides of you the gardens are standing up. You get to the gate with no breath
          and no time. Some of them have got there too.
      - when: dusk >= 8
        text: >-
          The sun goes down like a dropped plate, with the squad strung out along the road. Behind
          the last marine there is a sound of knitting needles, thousands of them. You fall in behind
          the barricade, and the quickest are already in the ditch.
      - >-
        You line the barricade at the north gate and watch the colour go out of the plain. Then the
        plain goes on getting darker, from the far edge inward, and you understand that this is not
        the dusk. It makes a noise like rain on a roof. It is four miles wide.
      - >-
        At sunset the drumming stops. In the quiet a single grunt bug walks up the road, tall as a
        bus, and halts just out of range. It looks along the barricade from one end to the other.
        Far behind it something pale is being carried on a litter, and you feel it count you.
    say: ["{mate.fear}"]
    also:
      - when: ranged
        text: You know the range of every stone out there.
        edge: 1
    options:
      - do: Light up the road
        command: lights
        words: [flares, floodlights, illuminate, lamps, searchlight, spotlight]
        hint: Better shooting at the start. It will draw more of them all night.
        text: The floodlights bang on. You had been happier guessing.
        edge: 1
        tick: horde
        to: gate
      - do: Wait for them in the dusk
        command: wait
        words: [dark, hold, still, hidden, unlit, quiet]
        hint: Nothing given away, and nothing gained.
        text: You pass the word to aim low. It comes back along the line as a kind of prayer.
        to: gate
      - do: Walk the line and speak to each
        command: speak
        words: [encourage, rally, speech, inspire, reassure, morale, encouragement, down-the-wall]
        hint: It will steady them, unless they hear your voice shake.
        check: {ability: wp, vs: 2, who: you}
        success: {text: "You use their names, and not their numbers. It is all that you have, and it seems to be enough.", edge: 1}
        failure: {text: You tell them that help is coming. They are kind about it., edge: -1}
        to: gate
    things:
      horde:
        words: [bugs, plain, swarm, grunt, grunts, grunt bug, gardens]
        text: >-
          They are not in a rush. They are dressing their ranks, and the ones at the sides keep
          turning to the same spot for instructions.
      litter:
        words: [brain, brain bug, pale thing, tollhouse]
        text: >-
          Something pale is being set down behind the ruined tollhouse, out of the line of fire. When
          it shifts, the whole plain shifts.
        finds:
          learn: A brain bug directs the attack on the gate at {town}, from behind the tollhouse.
      barricade:
        words: [gate, wall, ditch, toll bar, bar]
        text: >-
          Beds, mostly, and a piano. The toll bar beyond it is a solid girder, and its rope is within
          reach.
      road:
        words: [tanker, milk tanker, floodlights, lights]
        text: >-
          A milk tanker has stalled out there, and it does not smell of milk. The floodlights would
          show you all of it, and show you to the hills.
    talk:
      - who: mate
        words: [speech, afraid, ready]
        say: >-
          "You don't have to say anything," says {mate}. "But if you were going to, now would be the
          time."
      - who: mate
        words: [horde, how many, numbers, hold]
        asked: yes
        say: >-
          "I've got enough rounds for the front row," says {mate}. "I'm hoping that the rest are
          just watching."
      - who: mate
        words: [pale, litter, brain, counting, leader]
        asked: yes
        say: >-
          "That's the one that does the thinking," says {mate}. "It's just done ours."
      - who: mate
        words: [lights, floodlights, dark, see]
        asked: yes
        say: >-
          "We'd see them," says {mate}. "And everything as far as the hills would see us."
    clues:
      - learn: If the gate at {town} is lost, more of them will be inside the walls at midnight.

  gate:
    title: The north gate
    notes: "The first assault. The minefield, gun and link all help. Losing the gate adds attackers at midnight."
    text:
      - The grunts come first, shoulder to shoulder, with the needle bugs rippling along between their feet.
      - There is no signal that you can hear. The front rank simply leans forward, and the road starts to jump.
      - They break into a run all on the same foot. Behind the ruined tollhouse, something is directing them.
    also:
      - when: link
        text: The gun deck tries a ranging shot, and where the leading grunt was there is a glowing hole. You may have two more (`support`).
    first:
      - when: field and gate-gun
        fight:
          aim: Hold the gate
          ground: &gate-ground
            tanker:
              name: the milk tanker
              use: blast
              do: put a round in the tanker
              power: 9
              text: >-
                It has been a long while since it carried milk. The road burns from ditch to ditch.
            gate:
              name: the toll bar
              use: block
              do: drop the toll bar
              text: >-
                The bar is a girder with a stop sign on it. To your surprise, they do.
          turns: &gate-turns
            - after: round
              round: 3
              brings: {kind: burrowing-bug, count: 2}
              text: >-
                The thing behind the tollhouse has finished thinking about your wall. The cobbles start to
                lift.
          map: |
            ######################
            #..#=.....^^^D.=..#.B#
            #..#=.....^^^.....#..#
            #A./@=&...^^^.......N#
            #..#=.....^^^........#
            #..#=.....^^^..=.....#
            ######################
          marks: &gate-marks {a: the town, n: the road}
          foes: &gate-foes
            - {kind: grunt-bug, count: 3}
            - {kind: grunt-bug, when: not link}
            - {kind: needle-bug, count: 2}
            - {kind: brain-bug, enter: b}
            - {kind: grunt-bug, enter: d, when: dusk >= 8}
            - {kind: grunt-bug, count: 2, round: 2}
            - {kind: grunt-bug, count: 3, round: 3}
            - {kind: flying-bug, count: 2, round: 3, when: horde >= 5}
            - {kind: needle-bug, count: 2, round: 4}
            - {kind: grunt-bug, count: 2, round: 4, when: horde >= 3}
          hold: 5
          exit: a
          density: 8
          support: &gate-support {kind: orbital-beam, uses: 2, when: link}
          enemy-support: &gate-enemy-support {kind: fire-bugs, uses: 1}
        fled: &gate-lost
          text: You go back through the gate in a knot. It lasts about as long as it takes to bar it.
          set: gate-lost
          tick: horde
      - when: field
        fight:
          aim: Hold the gate
          ground: *gate-ground
          turns: *gate-turns
          marks: *gate-marks
          foes: *gate-foes
          hold: 5
          exit: a
          density: 8
          support: *gate-support
          enemy-support: *gate-enemy-support
          map: |
            ######################
            #..#=.....^^^D.=..#.B#
            #..#=.....^^^.....#..#
            #A./@=....^^^.......N#
            #..#=.....^^^........#
            #..#=.....^^^..=.....#
            ######################
        fled: *gate-lost
      - when: gate-gun
        fight:
          aim: Hold the gate
          ground: *gate-ground
          turns: *gate-turns
          marks: *gate-marks
          foes: *gate-foes
          hold: 5
          exit: a
          density: 8
          support: *gate-support
          enemy-support: *gate-enemy-support
          map: |
            ######################
            #..#=........D.=..#.B#
            #..#=......=......#..#
            #A./@=&.............N#
            #..#=................#
            #..#=..........=.....#
            ######################
        fled: *gate-lost
      - fight:
          aim: Hold the gate
          ground: *gate-ground
          turns: *gate-turns
          marks: *gate-marks
          foes: *gate-foes
          hold: 5
          exit: a
          density: 8
          support: *gate-support
          enemy-support: *gate-enemy-support
          map: |
            ######################
            #..#=........D.=..#.B#
            #..#=......=......#..#
            #A./@=..............N#
            #..#=................#
            #..#=..........=.....#
            ######################
        fled: *gate-lost
    to: first-lull

  first-lull:
    complication: night
    to: barrage

  barrage:
    title: Fire from the hills
    notes: "Fire bugs shell the hall. They can sortie, spend the frigate's shells, or endure it and risk the transmitter."
    goal: Keep the transmitter standing
    text:
      - >-
        A green star climbs out of the dry reservoir, slows, and gets bigger. It lands on the bakery,
        and the bakery runs down the street. The next is fifty yards nearer. There are fire bugs
        up there, out of rifle shot, and they are walking it toward the hall as carefully as someone
        feeling for a light switch.
      - >-
        They have drawn off, and you soon see why. Behind the reservoir wall the sky pulses like a
        throat. The first gob of fire takes the roof off the library; the second sets the fountain
        alight. "Oh, that's gorgeous," says {producer}. "It won't reach the transmitter, will it?"
        It will, in about twenty minutes.
      - >-
        It starts to rain fire at ten past nine. It comes from the old reservoir, a mile off, in
        slow green arcs, and it sticks to what it hits. Marine armour is not rated for it. You
        watch a drop the size of a coin go through a manhole cover, and then you look at the hall
        roof, which is wood.
    options:
      - do: Sortie over the open ground
        command: sortie
        words: [charge, overland, surface, field, rush, cross]
        hint: Silence them for good. A fight in the dark, on the move.
        to: reservoir
      - do: Sortie through the storm drain
        command: drain
        words: [sewer, tunnel, underground, culvert, sluice, pipe]
        when: drains
        hint: The teacher's way. You come up beside the sluice, unseen.
        to: culvert
      - do: Give the frigate the target
        command: frigate
        words: [orbital, airstrike, bombard, coordinates, strike, spot, gun-deck, flatten]
        when: link
        hint: No sortie, if you can spot for it. It uses all their shells.
        set: shells-spent
        check: {ability: in, vs: 3}
        success:
          text: "{actor reads} off six figures. A white thread joins the sky to the reservoir, and the green stars stop."
          set: silenced
          to: second-lull
        failure:
          text: The {frigate} destroys a hill. It is the wrong one, and the next star is already climbing.
          to: burning
      - do: Stay in the hall and take it
        command: shelter
        words: [shelter, endure, hunker, wait, cover, sit-tight]
        hint: No fight. It will keep falling until dawn, on you and the transmitter.
        to: burning
      - do: Give them a false hall to aim at
        words: [generator, engine, grain store, thump, mislead, divert, trick, diversion]
        secret: [decoy, false, fake, dummy, lamp, lamps, lights, distract]
        text: >-
          You leave a generator thumping in the grain store, and they burn that instead, for hours.
          The hall is spared. They will find you again when the shooting starts.
        to: second-lull
    things:
      fire:
        words: [star, stars, gob, flames, drop, arcs, bakery, library]
        text: >-
          They are firing blind. One falls short, by a pump that is still thudding, and the next three
          go after the pump.
        finds:
          learn: Fire bugs aim at whatever thumps. A running engine would make a decoy.
      reservoir:
        words: [battery, fire bugs, wall, hills, sky]
        text: A mile off, over open cabbages. They are sitting in the dry lower basin. The upper lake is full.
      roof:
        words: [hall, porch, rafters]
        text: >-
          Pine shingles, a year dry. The porch is stone, and would hold the squad, but not the
          transmitter.
      store:
        words: [grain store, generator]
        text: The grain store is about the size of the hall, three streets off, and has its own generator.
    talk:
      - who: producer
        words: [fire, help, transmitter]
        say: '"Could you get one of them to do it again at dawn?" says {producer}. "Farther off, naturally."'
      - who: mate
        words: [barrage, shelling, who, artillery, firing]
        asked: yes
        say: >-
          "Fire bugs, up at the reservoir," says {mate}. "They can't see us. They're lobbing it at
          anything that thumps."
      - who: survivor
        when: here survivor
        words: [reservoir, drain, way, sluice]
        asked: yes
        say: >-
          "The storm drain comes out just under them," whispers {survivor}. "I used to take the
          class, for newts."
      - who: mate
        words: [roof, hold, hall, survive, how long]
        asked: yes
        say: >-
          "It's pine," says {mate}. "It'll hold right up until one lands on it."
      - who: mate
        words: [sluice, lake, water, stop, drown]
        asked: yes
        say: >-
          "There's a full lake above where they're sitting," says {mate}. "It's only a mile of being
          seen."
    clues:
      - learn: >-
          A sluice above the fire bugs would drown them all. Left alone, they will shell you until the
          shuttle comes.

  culvert:
    title: The storm drain
    notes: "The drain brings them up beside the sluice, with surprise. Opening it drowns the fire bugs."
    text:
      - >-
        It is a mile of pipe, four feet high. You go on hands and knees with the fire bugs thudding
        overhead. There are chalk arrows at each turning, low down, and then you come to the place
        where Class Two got to, and go past it. The last grating opens ten yards from the sluice.
      - >-
        The drain is warm, and gets warmer. Near the end you crawl beneath a grating with a fire
        bug standing on it, and see its belly from below, lit from within, with something turning
        over inside. Open the sluice, and the top lake comes down on all of them.
    edge: 1
    fight:
      aim: Open the sluice and drown the battery
      ground:
        bladder:
          name: a fuel bladder
          use: blast
          do: shoot the fuel bladder
          power: 10
          where: f
          text: >-
            They had been keeping it warm for the fire bugs. It goes up among its nurses.
        pipes:
          name: concrete pipes
          use: cover
          do: roll the pipes into a wall
          text: >-
            Spare lengths of the drain. You never wanted to see the inside of one again.
      turns:
        - after: progress
          brings: {kind: needle-bug, count: 2}
          text: >-
            The first water comes over the sill, and every tail in the battery swings round to the
            wheel.
      map: |
        ##################
        #.......=..F.....#
        #....S....=....N.#
        #.......=........#
        #.....##...=.....#
        #A.@..##....G....#
        ##################
      marks: {a: the drain, s: the sluice, f: the battery}
      foes:
        - {kind: fire-bug, count: 2, enter: f}
        - {kind: needle-bug, count: 3, enter: g}
        - {kind: grunt-bug, count: 2, round: 2}
        - {kind: grunt-bug, count: 2, round: 3, when: horde >= 3}
      task: {do: Wind the sluice open, place: s, ability: st, vs: 2, need: 4}
      unaware: yes
      dark: yes
      exit: a
      limit: 8
    won: &drowned
      text:
        - The top lake comes down in one piece. The fire bugs go out one after another, each with a long, surprised sigh.
        - The wheel spins free, and the water does the rest. You go home through warm fog, with the sky dark again.
      set: silenced
      tick: horde -1
      to: second-lull
    fled: &repulsed
      text: You get back to the hall just ahead of the next salvo.
      to: burning

  reservoir:
    title: The battery
    notes: "They cross open ground to the sluice. Success ends the shelling, and lowers Horde."
    text:
      - >-
        You cross a mile of cabbages between flashes, lying down for each. The fire bugs are
        squatting on the dry bed of the reservoir with their tails in the air, each the size of a
        house. Smaller ones are stroking their sides. Above them is the sluice of the top lake, and
        its wheel is on this bank.
      - >-
        Close to, they groan before each shot, like cattle. The heat has glazed the reservoir floor,
        and the pickets stand about on their own reflections. You could empty every gun you have
        into those bodies. Or somebody could get to the sluice wheel, and let in nine million
        gallons.
    fight:
      aim: Open the sluice and drown the battery
      ground:
        bladder:
          name: a fuel bladder
          use: blast
          do: shoot the fuel bladder
          power: 10
          where: f
          text: >-
            They had been keeping it warm for the fire bugs. It goes up among its nurses.
        boats:
          name: the pleasure boats
          use: cover
          do: turn the boats over
          text: >-
            You shelter under a row of swans.
      turns:
        - after: progress
          brings: grunt-bug
          text: >-
            The first water comes over the sill. The pickets stop stroking, and start running.
      map: |
        ####################
        #.....=.S......F...#
        #..=.......=.......#
        #A..@...=.........N#
        #.....=......=.....#
        #.............G....#
        ####################
      marks: {a: the fields, s: the sluice, f: the battery}
      foes:
        - {kind: fire-bug, count: 2, enter: f}
        - {kind: needle-bug, count: 3, enter: g}
        - {kind: grunt-bug, round: 3}
        - {kind: grunt-bug, round: 4, when: horde >= 3}
      task: {do: Wind the sluice open, place: s, ability: st, vs: 2, need: 3}
      dark: yes
      exit: a
      limit: 9
    won: *drowned
    fled: *repulsed

  burning:
    title: Under it
    notes: "Fire rolls towards the transmitter. Saving it means burns; if it is wrecked, it must be rebuilt at dawn."
    text:
      - >-
        The ninth one hits. Fire comes through the ceiling in long strings, like honey, and hangs
        there over the stage. The bunting goes. The paint on the transmitter starts to lift in
        blisters, and the only place in the building that is not alight is the stone porch.
      - >-
        You lie under the seats and learn the sound: a flutter, a slap, and then a crackle that
        does not stop. After an hour one comes in at the rose window. It rolls down the aisle
        toward the transmitter, in no hurry, setting fire to each row as it passes.
    also:
      - when: shored
        text: The props you put in this morning are holding the worst of it off the stage.
        edge: 1
    options:
      - do: Drag the transmitter clear
        command: drag
        words: [save, rescue, pull, haul, radio, grab]
        hint: Somebody will be burned, and it may be for nothing.
        check: {ability: st, vs: 2}
        success:
          text: "{actor brings} it out through the flames, and {actor:has} to be helped to let go."
          effect: {who: actor, hurt: 1d6, burn: yes}
        failure:
          text: It is bolted to the stage. By the time {actor has} it loose, half of it has melted.
          effect: {who: actor, hurt: 2d6, burn: yes}
          set: wrecked
      - do: Get everyone into the porch
        command: porch
        words: [evacuate, flee, shelter, abandon, retreat, doorway]
        hint: Nobody is hurt. The transmitter will need rebuilding.
        text: You count them in, and stand with your backs to the heat, listening to valves pop.
        set: wrecked
    to: second-lull
    things:
      fire:
        words: [flames, strings, gob, aisle, seats]
        text: >-
          It creeps rather than spreads, and water only carries it about. It will be at the stage in a
          minute.
      stage:
        words: [bolts, bunting, paint, ceiling, window]
        text: >-
          The transmitter is held down at four corners, and whoever tightened the bolts was proud of
          the work.
      porch:
        words: [stone porch, door]
        text: Stone above, below and on both sides. It would hold everyone, standing.
    talk:
      - who: producer
        words: [transmitter, fire, help, save]
        asked: yes
        say: >-
          "The marines are insured," says {producer}. "I'm only saying that the transmitter isn't."
    clues:
      - learn: A wrecked transmitter can be rebuilt from helmet radios, but the odds are poor.

  second-lull:
    complication: night
    to: midnight

  midnight:
    title: Midnight
    notes: "The main body arrives. Knowing the cause, they can try to remove it. Otherwise they fight, hide or flee."
    goal: Hold the hall until dawn
    text:
      - when: eggs
        text: >-
          It is the anniversary. Outside, they have all stopped, and are making a sound you have not
          heard before, low and rising at the end, like a question. Something under the hall answers
          it, very small. Then the floorboards begin to tick, and a nail rises slowly out of the
          one beside your foot.
      - when: lure
        text: >-
          On the stroke of twelve something clicks on the roof. You cannot hear it, but your nose
          begins to bleed, and all across the plain they scream as if they had been trodden on. The
          stars go out from the north. It takes a moment to see that they are being covered by wings.
      - >-
        At midnight the ones you have been fighting stand aside. They were only the outriders. Behind
        them comes a column as wide as the high street and as long as the horizon, walking with
        their heads down, and the hall, with your barricades on either side of it, is exactly in
        the way.
    say: ["{mate.fear}"]
    also:
      - {when: knows and told, text: They all know what this is. They are looking at you., edge: 1}
    options:
      - do: Put an end to what brings them
        command: end-it
        words: [amends, cause, peace, appease, eggs, lure, migration]
        when: knows
        hint: You know why they come. Get it right, and there is no assault.
        to: amends
      - do: Stand and meet it
        command: stand
        words: [fight, defend, hold, resist, battle, shoot]
        hint: A hard fight, at close quarters, for the transmitter.
        to: assault
      - do: Break out the last of the ammunition
        command: everything
        words: [ammo, reload, crates, reserves, rounds, everything]
        when: squad >= 3
        hint: Meet it with all guns at once. The din will bring more by morning.
        text: You pass the boxes along the line, and tell them not to bring any back.
        edge: 1
        tick: horde
        to: assault
      - do: Hide, and let them have the hall
        command: hide
        words: [cellar, conceal, cower, lie-low, yield, quiet]
        when: fallen >= 3
        hint: Lose the transmitter and keep your lives, if nobody is heard.
        check: {ability: cn, vs: 3}
        success:
          set: wrecked
          text: You lie in the bank vault across the square for five hours, listening to the hall being taken apart.
          to: small-hours
        failure:
          text: A rifle slides down a wall, and everything outside stops. You run back to the only place you can defend.
          edge: -1
          to: assault
      - do: Call the shuttle now
        command: evacuate
        words: [evacuate, extraction, abort, retreat, dropship, withdraw]
        when: fallen >= 2
        hint: Save who is left. There will be no broadcast, and no forgiveness.
        to: early-boat
    things:
      bugs:
        words: [horde, column, outriders, wings, flyers, sound, stars]
        text:
          - when: eggs
            text: >-
              They have lowered themselves flat, all facing the foot of the hall. It is not how
              anything stands to attack.
          - when: lure
            text: >-
              They are coming from every quarter, straight at the roof, and knocking each other out of
              the air to get there.
          - >-
            They walk with their heads down and their young in the middle. Not one of them is
            looking at you.
      hall:
        words: [floor, floorboards, nail, roof, barricades, aerial]
        text:
          - when: eggs
            text: >-
              The boards are lifting in a line that leads to the cellar door. They are digging towards
              something, and it is not you.
          - when: lure
            text: >-
              Dust is sifting from the ridge of the roof in a steady thread, shaken loose by a note
              that you cannot hear.
          - >-
            It has a wide door at each end, exactly in line with the street. You have blocked both.
      ammunition:
        words: [boxes, ammo, guns]
        text: What is left fits on one pew. It was meant to last until the shuttle.
    talk:
      - who: mate
        words: [sound, noise, want, cellar, roof]
        asked: yes
        say: >-
          "They're not here for us," says {mate}. "We're just standing on it, whatever it is."
      - who: producer
        words: [shuttle, leave, evacuate, early]
        asked: yes
        say: >-
          "You can call it," says {producer}. "But then there's no programme, and I don't know what
          you'll have been for."
      - who: survivor
        when: here survivor
        words: [happening, want, sound, same, last year]
        asked: yes
        say: >-
          "This is how it began," whispers {survivor}. "At just this time. I had the windows open."
    clues:
      - when: eggs
        learn: >-
          The bugs will come up through the floor of the hall at {town}. They want something in its
          cellar.
      - when: lure
        learn: The bugs will come at the roof of the hall at {town}. Something up there is calling them.
      - when: road
        learn: The bugs will come straight up the high street of {town}. The hall is merely in their way.

  amends:
    title: Safety catches
    notes: "They undo what draws the bugs, at arm's length. Steady nerves avoid the assault altogether."
    text:
      - when: eggs
        text: >-
          There are forty eggs in the cold store, each with a stock number. You carry them out into
          the square in your arms. The bugs have left a lane, and at the end of it lies the brain
          bug, like a heap of wet washing. It goes into your head without knocking. It is looking
          for the other nine hundred.
      - when: lure
        text: >-
          The aerial is on the ridge of the roof, in a locked box that says PROPERTY OF THE PEOPLE.
          You crawl out to it with the flyers wheeling so close that they knock slates off. They
          are not hunting. They are searching, frantically, for the one that they can hear being
          hurt, and the noise is coming from between your hands.
      - >-
        You pull down the barricades, wedge open the hall's doors at both ends, and stand back
        against the wall with every gun on the floor. The first one has to duck to come in. Its
        side brushes your visor. There are some two hundred thousand behind it, and nobody must
        move until the last has gone.
    options:
      - do: Hold your nerve and see it through
        command: nerve
        words: [still, steady, calm, endure, wait, freeze]
        hint: If anyone flinches, the fight starts with them among you.
        check: {ability: wp, vs: 2}
        success: &peace
          text:
            - when: eggs
              text: It finds the vats, and the rows of small marines with their stock numbers. It is very still. Then it lets go, and they carry the eggs away.
            - when: lure
              text: The screaming stops. They circle for a while, calling, and then go home in ones and twos.
            - It takes four hours. Near the end come the young ones, and one stops to taste your glove.
          set: amended
          learn: The bugs will leave you alone if you put right what brought them.
          tick: horde -2
          to: small-hours
        failure: &flinch
          text: It is very nearly done when somebody sobs, and a gun goes off.
          effect: {who: mate, hurt: 1d6}
          to: assault
      - do: Let {monk} speak to them
        command: monk
        words: [psi, psychic, telepathy, monk, mind, commune]
        hint: A trained mind, laid wide open. It will do harm even if it works.
        effect: {who: monk, hurt: 1d6}
        check: {ability: wp, vs: 2, who: monk, dice: 1}
        success: *peace
        failure: *flinch
    things:
      bugs:
        words: [bug, brain bug, flyers, column, first one, lane]
        text:
          - when: eggs
            text: >-
              The brain bug's skin runs with small shivers. Those lining the lane have folded their
              blades under them, and it is costing them something.
          - when: lure
            text: >-
              Close to, the flyers are worn ragged. Some are carrying food, for whoever it is that
              they can hear.
          - >-
            It has mud on its legs from a long way north, and a torn feeler. It goes round your
            boot.
      eggs:
        words: [egg, stock number, cold store]
        when: eggs
        text: As it warms in your arms, something inside rolls over and settles against your chest.
      aerial:
        words: [box, lock, timer, slates]
        when: lure
        text: The box is warm and buzzes. It has a service label, and it was serviced last month.
      guns:
        words: [gun, rifles, safety, doors]
        text: Every safety is on. You can see at least two thumbs resting on them.
    talk:
      - who: mate
        words: [nerve, afraid, still]
        say: '"Talk to me," breathes {mate}. "Anything. What did we have for breakfast?"'
      - who: mate
        words: [work, sure, trust, shoot, safe]
        asked: yes
        say: >-
          "I've no idea," breathes {mate}. "It's the first thing we've tried that they haven't."

  assault:
    first:
      - {when: eggs, to: cellar}
      - {when: lure, to: roof}
      - to: high-street

  cellar:
    title: From below
    notes: "The bugs come up through the floor for their eggs. Defeat wrecks the transmitter."
    text:
      - >-
        The middle of the hall drops six feet, seats and all. Out of the hole come the little ones,
        blind and tight as drums, running for the nearest warmth. Behind them something much larger
        is widening the way.
      - >-
        You have barricaded every door and window, and they come up through the floor. The first
        burrower sits in the aisle a moment with a tile on its head. Then the cellar stairs burst,
        and the grunts are indoors.
    first:
      - when: hall-mined
        fight:
          aim: Keep them off the transmitter
          ground: &cellar-ground
            slabs:
              name: the memorial slabs
              use: seal
              do: wire the floor slabs
              text: >-
                You run the mains through the names of the Founders. Underneath, the scratching stops.
            organ:
              name: the organ
              use: block
              do: push the organ over
              text: >-
                It goes down the cellar stairs playing everything it knows.
            boiler:
              name: the boiler
              use: blast
              do: shoot the boiler
              power: 9
              text: >-
                The hall is warm for the first time since it was built.
          turns: &cellar-turns
            - after: round
              round: 3
              wrecks: yes
              text: >-
                The floor tilts, and everything that is not bolted down slides into the hole.
          map: |
            ##################
            ###...=..*=...H..#
            ###.=....*.......#
            #A/.@=...*.=....N#
            ###.=....*.......#
            ###...=..*=..W...#
            ##################
          marks: &cellar-marks {a: the vestry, n: the cellar stairs, h: the hole}
          foes: &cellar-foes
            - {kind: burrowing-bug, count: 2, enter: h}
            - {kind: grunt-bug, count: 3}
            - {kind: brain-bug}
            - {kind: grunt-bug, count: 2, enter: w, when: gate-lost}
            - {kind: burrowing-bug, count: 2, enter: w, round: 2, hidden: yes}
            - {kind: grunt-bug, count: 4, round: 3}
            - {kind: grunt-bug, count: 3, round: 3, when: horde >= 4}
          hold: 5
          exit: a
          indoors: yes
          mines: fusion
          enemy-support: &cellar-enemy-support {kind: fire-bugs, uses: 2, when: not silenced}
        fled: &hall-lost
          text: You get out by the back. Behind you the transmitter goes over with a noise like a dropped piano.
          set: wrecked
      - fight:
          aim: Keep them off the transmitter
          ground: *cellar-ground
          turns: *cellar-turns
          marks: *cellar-marks
          foes: *cellar-foes
          hold: 5
          exit: a
          indoors: yes
          mines: fusion
          enemy-support: *cellar-enemy-support
          map: |
            ##################
            ###...=...=...H..#
            ###.=............#
            #A/.@=.....=....N#
            ###.=............#
            ###...=...=..W...#
            ##################
        fled: *hall-lost
    to: small-hours

  roof:
    title: Wings
    notes: "Fliers fall on the lure, and the squad defends the aerials. Defeat wrecks the transmitter."
    text:
      - >-
        If they bring down the aerials there will be no broadcast, so you go up. The roof is flat
        behind the parapet and slick with dew. They come out of the dark edge on, and you hear each
        one a moment after it has passed.
      - >-
        You come out of the roof hatch into a gale that smells of vinegar. They are dropping on the
        aerials from all sides, and the ones without wings are climbing the walls on each other's
        backs.
    also:
      - when: hall-mined
        text: Down in the square your charges go off in a ring. Nothing heavy will be climbing the walls.
    fight:
      aim: Keep them off the aerials
      ground:
        beacon:
          name: the aircraft beacon
          use: light
          do: swing the beacon round
          brings: {kind: flying-bug, count: 2}
          text: >-
            The beam fills with wings. It also tells the whole valley where you are.
        stays:
          name: the aerial stays
          use: seal
          do: run current through the stays
          text: >-
            The next one to come round behind you lights up like a sign.
      turns:
        - after: round
          round: 2
          brings: {kind: flying-bug, count: 2, where: w}
          text: >-
            One of the aerials changes its note. Every one of them hears it, and hates it.
      map: |
        ####################
        #W.......=.......#B#
        #......=...=.....#.#
        #.....A.@=........N#
        #......=...=.......#
        #........=....C....#
        ####################
      marks: {a: the hatch, n: the north gable, c: the parapet}
      foes:
        - {kind: flying-bug, count: 7}
        - {kind: brain-bug, enter: b}
        - {kind: flying-bug, count: 5, enter: w, round: 2}
        - {kind: grunt-bug, count: 2, enter: c, round: 2, when: not hall-mined}
        - {kind: needle-bug, count: 4, enter: c, when: gate-lost}
        - {kind: flying-bug, count: 7, round: 4}
        - {kind: flying-bug, count: 3, enter: w, round: 4, when: horde >= 4}
      hold: 5
      exit: a
      support: {kind: meson, uses: 2, when: link and not shells-spent}
      enemy-support: {kind: fire-bugs, uses: 2, when: not silenced}
    fled: *hall-lost
    to: small-hours

  high-street:
    title: The high street
    notes: "The migration meets their barricade, and charges. Defeat wrecks the transmitter."
    text:
      - >-
        You meet them on the hall steps. They do not charge. They simply keep coming, and when the
        front one falls the next walks over it at the same pace. A fire bug is wading along among
        them, brushing the upstairs windows.
      - >-
        The column reaches your barricade and stops, and a shudder goes back along it for miles.
        The leader feels the sandbags all over, as if there must be some mistake. Then it lifts its
        head and screams.
    first:
      - when: hall-mined
        fight:
          aim: Turn the column aside
          ground: &high-street-ground
            tram:
              name: the number four tram
              use: block
              do: let off the tram's brake
              text: >-
                The number four leaves on time, and meets the column at the foot of the hill.
            main:
              name: the gas main
              use: blast
              do: shoot the gas main
              power: 9
              text: >-
                Every shop in the high street lights its window at once.
            drains:
              name: the drains
              use: seal
              do: flood the drains
              text: >-
                The manhole covers lift, and settle. Something knocks for a while.
          turns: &high-street-turns
            - after: round
              round: 3
              brings: burrowing-bug
              text: >-
                The column has stopped trying to go through you. It is going under.
          map: |
            ######################
            ####=.....####L###.#B#
            ###.=...*..*.....=...#
            #A/.@=..*..*........N#
            ###.=...*..*..=......#
            ####=....#S###########
            ######################
          marks: &street-marks {a: the hall, n: the column, s: the side street}
          foes: &street-foes
            - {kind: grunt-bug, count: 4}
            - {kind: fire-bug, enter: l}
            - {kind: brain-bug, enter: b}
            - {kind: grunt-bug, count: 2, enter: s, round: 2, when: gate-lost}
            - {kind: grunt-bug, count: 3, round: 3}
            - {kind: needle-bug, count: 3, enter: l, round: 4}
            - {kind: grunt-bug, count: 2, round: 4, when: horde >= 4}
          hold: 5
          exit: a
          mines: fusion
          support: &street-support {kind: orbital-beam, uses: 2, when: link and not shells-spent}
          enemy-support: &street-enemy-support {kind: fire-bugs, uses: 2, when: not silenced}
        fled: *hall-lost
      - fight:
          aim: Turn the column aside
          ground: *high-street-ground
          turns: *high-street-turns
          marks: *street-marks
          foes: *street-foes
          hold: 5
          exit: a
          mines: fusion
          support: *street-support
          enemy-support: *street-enemy-support
          map: |
            ######################
            ####=.....####L###.#B#
            ###.=............=...#
            #A/.@=..............N#
            ###.=.........=......#
            ####=....#S###########
            ######################
        fled: *hall-lost
    to: small-hours

  # The morning

  small-hours:
    effect: {who: everyone, heal: 1d6}
    first:
      - {when: wrecked, to: repairs}
      - to: on-air

  repairs:
    title: Spare parts
    notes: "They can rebuild the transmitter, use the link and lose its guns, or slip away with no broadcast."
    text:
      - >-
        At five you lay out what is left of the transmitter on a door. It might go again, with the
        insides of a few helmets and an hour of hammering. The bugs have drawn back to the edge of
        town and are standing there in the grey, in rows. "Forty minutes, everyone," sings {producer}.
      - >-
        The night ends, a little at a time. The transmitter is in three pieces and one puddle.
        {producer} has stopped being charming, and has begun reading out your batch numbers, slowly,
        to someone else in the room. There is just time to try something.
    options:
      - do: Rebuild it from helmet radios
        command: rebuild
        words: [repair, fix, mend, cannibalise, improvise, parts]
        hint: A long chance, and a noisy one.
        tick: horde
        check: {ability: in, vs: 4}
        success: {text: "{actor twists} the last two wires together, and a small red lamp comes on.", to: on-air}
        failure: {text: "It hums, shows you a second of the studio audience, and dies.", to: to-the-pad}
      - do: Send it through the relay mast
        command: relay
        words: [uplink, antenna, tower, reroute, link, patch]
        when: link
        hint: Your own link might carry a picture. You lose the frigate's guns.
        set: shells-spent
        check: {ability: in, vs: 3}
        success: {text: "It is grainy and green, which the studio thinks very artistic.", to: on-air}
        failure: {text: "The mast carries it for a moment, and then catches fire.", to: to-the-pad}
      - do: Leave it and slip away
        command: slip
        words: [abandon, sneak, forget, pad, withdraw, skip]
        hint: No broadcast. You reach the pad before they stir.
        tick: horde -3
        to: to-the-pad
    things:
      pieces:
        words: [parts, puddle, door, wreckage]
        text: The part that makes the picture has survived. The part that sends it is the puddle.
      helmets:
        words: [helmet, radios, helmet radios, mast]
        text:
          - when: link
            text: >-
              Each has a radio good for a mile. The relay mast is good for orbit, if you can spare it
              from the guns.
          - >-
            Each has a radio good for a mile. You would need them all in a row, and a great deal of
            hammering.
      bugs:
        words: [rows, horde]
        text: >-
          They stand at the edge of town with dew on them, stiff with cold. For a little while yet,
          you could walk past.
    talk:
      - who: producer
        words: [broadcast, time, transmitter]
        say: >-
          "I have ninety billion people and a brass band," says {producer}. "I don't want to hear the
          word 'melted' again."
      - who: mate
        words: [transmitter, fix, chances, parts]
        asked: yes
        say: >-
          "It might go for five minutes," says {mate}. "And we'd be doing the last mile with no
          radios."

  on-air:
    title: Live from Vespus-6
    notes: "What they broadcast decides the ending: the script, the truth past a censor, or the teacher's register. Long speeches raise Horde."
    goal: Make the broadcast
    text:
      - >-
        The sun comes up on cue. A red lamp lights, and ninety billion people are looking at you,
        by law. The script rolls up your visor: the colonists died singing, the attack was
        unprovoked, last night's casualties were nil. There is a seven-second delay, with a censor
        at the end of it. Outside, the drumming has begun again.
      - >-
        "Big smiles," says {producer}. "Could the wounded stand behind the others?" The anthem ends.
        In every canteen and dormitory of the Republic the work has stopped, and your face is on
        the wall, seven seconds late so that the censor can keep up. The script is eleven pages
        long. Every minute of it will carry across the plain.
      - >-
        You stand what is left of the squad in front of what is left of the flag. The Ministry has
        sent up a speech, in which you are not tired and the bugs began it. A censor is listening,
        seven seconds ahead of everybody else alive. Through the doorway you can see the hills
        starting to slide. The lamp goes red.
    options:
      - do: Read the script
        command: script
        words: [speech, propaganda, recite, lie, official, comply]
        hint: Medals all round. It is long, and the horde is listening too.
        set: [aired, scripted]
        text:
          - You say that the colonists died singing. It is easier than you expected, and that stays with you.
          - You read all eleven pages. At "casualties were nil", somebody behind you makes a small noise.
        first:
          - when: remembered decorated
            text: They know your faces, and cheer so long that the last six pages are cut.
            tick: horde
          - tick: horde 2
      - do: Beat the delay and tell the truth
        command: truth
        words: [expose, reveal, honest, hack, whistleblow, accuse]
        when: knows
        hint: It is short. Whether or not it goes out, you are marked.
        check: {ability: in, vs: 3}
        success: &spoken
          text: The delay drops to nothing. You say why {town} died, in five sentences, and nobody can stop it in time.
          set: [aired, spoke]
        failure:
          text: You say all of it, and say it well. The Republic sees a picture of a wheatfield, with music.
          set: censored
      - do: Have the ambassador stop the censor
        command: ambassador
        words: [favour, envoy, diplomat, influence, ring, strings]
        when: knows and remembered diplomat-saved
        hint: The truth goes out for certain. It is the last of that favour.
        forget: diplomat-saved
        also: [*spoken]
      - do: Give {survivor} the microphone
        command: teacher
        words: [teacher, survivor, mic, witness, register, testify]
        hint: Nobody would dare cut her off. She will not be hurried.
        text: >-
          She opens the register and reads out Class Two, leaving a gap after each name. Somewhere
          about the tenth, in a canteen forty light years away, somebody answers for one of them.
        set: [aired, register]
        tick: horde
      - do: Switch it off and go
        command: go
        words: [cancel, silence, unplug, refuse, leave, skip, kill-the-feed, cut-the-feed]
        hint: No broadcast. You reach the pad ahead of them.
        text: It has quite an ordinary switch.
        tick: horde -3
    to: to-the-pad
    things:
      script:
        words: [speech, pages, visor]
        text: Eleven pages. The word "joy" is on all of them. There are pauses marked for you to be overcome.
      censor:
        words: [delay, lamp, camera, box]
        text: >-
          The delay is a grey box, spliced into the lead. It was made by the lowest bidder, and the
          lid is held on with one screw.
      flag:
        words: [doorway, hills, sun]
        text: >-
          The flag has been through the night with you. Beyond it the hills are moving, and they move
          faster whenever the speaker sounds.
    talk:
      - who: producer
        words: [script, smile, truth]
        say: '"Just be yourselves," says {producer}. "It''s all there on the page."'
      - who: censor
        words: [truth, delay, cut]
        say: >-
          There is somebody on the line, breathing, with a finger on a key. "Please don't," says a
          tired voice. "I hear it all, you know. I'm the only one who does."
      - who: producer
        words: [dead, casualties, nil, names, lie]
        asked: yes
        say: >-
          "Nil is a rounding," says {producer}. "They'll be in everyone's hearts, which is roomier."
      - who: survivor
        when: here survivor
        words: [microphone, speak, say, ready]
        asked: yes
        say: >-
          "I have the register with me," says {survivor}. "It takes about a minute, with the gaps."
      - who: producer
        words: [delay, censor, seven, seconds, live]
        asked: yes
        say: >-
          "It's only so that we can take out the coughs," says {producer}. "And any opinions."
      - who: producer
        words: [truth, happen, refuse, punish, what if]
        asked: yes
        say: >-
          "Then there would be a lovely wheatfield," says {producer}, "and afterwards some men."
      - who: producer
        words: [short, long, pages, hurry, bugs coming]
        asked: yes
        say: >-
          "I can't lose a word," says {producer}. "Could they not wait until the end?"
      - who: censor
        words: [name, let, through, help]
        asked: yes
        say: >-
          "I'm nobody," says the tired voice. "If the box were out of the line, I'd have no say in it. I
          didn't tell you that."
    clues:
      - learn: The longer the broadcast runs, the more bugs will be waiting at the pad.

  to-the-pad:
    title: Four hundred yards
    notes: "They withdraw. The drain or a marine's sacrifice lowers Horde; fetching the teacher raises it."
    goal: Call the shuttle and live to board it
    text:
      - >-
        The landing pad is at the bottom of Harmony Street. The shuttle will not leave orbit until
        you call it from there, as it is needed for the parade. Fresh swarms have come in from the
        coast overnight, and know nothing about you except where you are. Roof tiles are sliding
        off on both sides of the road.
      - >-
        That is the end of the programme, and nobody has written anything for afterwards. You must
        get to the pad, call the shuttle down yourselves, and be there when it comes. In daylight
        you can see how far the horde goes: new ones, from over the mountains, pouring down every
        gully like tar.
    options:
      - do: Run for it
        command: run
        words: [sprint, dash, race, hurry, flee, bolt]
        hint: Get there with time to dig in, or arrive with them on your heels.
        check: {ability: mv, vs: 3}
        success: {text: "{actor finds} a way through the back gardens, and you have a whole minute to choose your ground.", edge: 1}
        failure: {text: The short cut is full of them. You arrive backwards., tick: horde}
      - do: Creep down the storm drain
        command: drain
        words: [sewer, tunnel, underground, sneak, culvert, crawl]
        when: drains
        hint: They will lose track of you. You come up cramped and blinking.
        text: You follow the chalk arrows, with the whole army walking over your heads.
        tick: horde -2
        edge: -1
      - do: Fetch the teacher from the school
        command: fetch
        words: [rescue, survivor, collect, save, woman, bring]
        when: left-her
        hint: Nobody else is ever coming. It gives the horde time.
        text: She is sitting on the step with her coat on. "I didn't like to assume," she says.
        tie: survivor owes you
        join: survivor
        tick: horde
      - do: Let {short-timer} hold the street
        command: rearguard
        words: [sacrifice, rearguard, volunteer, last-stand, behind, martyr]
        hint: It is being offered. It would draw off many, and it is certain death.
        text: >-
          "Nine weeks," says {short-timer}. "I'd only have wasted them." You hear the gun all the way
          down the hill, in short, tidy bursts, for much longer than you had thought possible.
        kill: short-timer
        tie: short-timer saved you
        tick: horde -4
      - do: Fall back by sections
        command: sections
        words: [leapfrog, bound, orderly, withdraw, cover, teams]
        hint: By the book. Nothing gained and nothing risked.
        text: Half of you walk while half of you watch. It is the longest street you have ever seen.
    to: pad
    things:
      street:
        words: [harmony street, road, tiles, gardens, roofs]
        text: >-
          Four hundred yards, downhill, with nothing to get behind. The back gardens are shorter, and
          you cannot see into them.
      horde:
        words: [swarms, bugs, gully, mountains]
        text: >-
          These are a different colour, and still wet from the coast. Whatever happened in the night,
          they were not told.
      pad:
        words: [landing pad, concrete]
        text:
          - when: pad-gun
            text: A grey disc with a fence round it. Your gun is still there, looking from side to side.
          - when: pad-mined and not pad-gun
            text: A grey disc with a fence round it. The earth is still smooth where you put the charges.
          - >-
            A grey disc with a fence round it, and nothing on it but a bench.
      school:
        words: [chimney, smoke]
        when: left-her
        text: >-
          The school chimney has stopped smoking, and then starts again. Somebody could not decide
          whether to put the fire out.
    talk:
      - who: producer
        words: [shuttle, pad, help]
        say: '"We''re off the air, my loves," says {producer}, who is eating something. "You want Transport."'
      - who: mate
        words: [distance, how far, pad, shuttle, how long]
        asked: yes
        say: >-
          "Four hundred yards," says {mate}. "Then we ring for the shuttle, and then we find out how
          long a parade is."
      - who: mate
        words: [new, fresh, swarms, again, peace]
        asked: yes
        say: >-
          "Different lot," says {mate}. "Whatever we did last night, it wasn't to them."
      - who: mate
        when: left-her and not here survivor
        words: [teacher, school, left]
        asked: yes
        say: >-
          "She's still up there," says {mate}. "It's not on the way. I'm only saying that it's not far
          off it."
    clues:
      - learn: >-
          The shuttle is slow to come and is wanted for the parade. It must be called the moment you
          reach the pad.

  pad:
    title: The landing pad
    notes: "They call the shuttle, and hold until it lands. Anything sited here yesterday now pays off."
    text:
      - It is a disc of concrete with a bench and a timetable. Call the shuttle (`shuttle`), and then stay alive until it comes.
      - A sign thanks you for visiting {town}. Nothing will come until somebody calls it (`shuttle`), and the fence is already bending.
      - There is nowhere behind you now. Somebody has to call the shuttle (`shuttle`) while the rest face outward.
    also:
      - when: remembered stowaway
        text: >-
          There is a shed skin on the bench, taller than you are, and it is no bug's. Whatever came
          back with you from the alien ship came down with you too, and it has had all night to feed.
    first:
      - when: pad-gun and pad-mined
        fight:
          aim: Call the shuttle by round 4, and hold on
          ground: &pad-ground
            store:
              name: the fuel store
              use: blast
              do: blow the fuel store
              power: 10
              where: s
              text: >-
                The pilot will be able to see you from orbit.
            grid:
              name: the earthing grid
              use: seal
              do: charge the earthing grid
              text: >-
                The concrete hums. Round its edge, small things come up cooked.
            trolleys:
              name: the baggage trolleys
              use: block
              do: send the trolleys at them
              text: >-
                The luggage of everyone who did not get away goes rattling down Harmony Street.
          turns: &pad-turns
            - after: round
              round: 3
              brings: {kind: grunt-bug, where: w}
              text: >-
                The fence goes over along its whole length, quite gently, with the sign still on it.
          map: |
            ######################
            #K......*..*..W...#.B#
            #...=...*.........#..#
            #..=@=&.*..*........N#
            #...=...*............#
            #.......*..*.S.......#
            ######################
          marks: &pad-marks {n: Harmony Street, w: the fence, s: the fuel store}
          foes: &pad-foes
            - {kind: grunt-bug, count: 4}
            - {kind: needle-bug, count: 3, enter: w}
            - {kind: brain-bug, enter: b, when: not silenced}
            - {kind: hiveling, enter: k, round: 2, hidden: yes, when: remembered stowaway}
            - {kind: flying-bug, count: 5, round: 2}
            - {kind: grunt-bug, count: 3, enter: s, round: 2, when: horde >= 3}
            - {kind: burrowing-bug, count: 2, enter: s, round: 3}
            - {kind: grunt-bug, count: 2, enter: w, round: 3, when: horde >= 5}
            - {kind: grunt-bug, count: 5, round: 4}
            - {kind: grunt-bug, count: 5, enter: w, round: 6}
            - {kind: flying-bug, count: 5, round: 8}
          shuttle: 4
          limit: 8
          mines: fusion
          support: &pad-support {kind: napalm, uses: 1, when: link and not shells-spent}
          enemy-support: &pad-enemy-support {kind: fire-bugs, uses: 3, when: not silenced}
        lost: &stranded {to: no-boat}
      - when: pad-gun
        fight:
          aim: Call the shuttle by round 4, and hold on
          ground: *pad-ground
          turns: *pad-turns
          marks: *pad-marks
          foes: *pad-foes
          shuttle: 4
          limit: 8
          mines: fusion
          support: *pad-support
          enemy-support: *pad-enemy-support
          map: |
            ######################
            #K............W...#.B#
            #...=.............#..#
            #..=@=&.............N#
            #...=................#
            #............S.......#
            ######################
        lost: *stranded
      - when: pad-mined
        fight:
          aim: Call the shuttle by round 4, and hold on
          ground: *pad-ground
          turns: *pad-turns
          marks: *pad-marks
          foes: *pad-foes
          shuttle: 4
          limit: 8
          mines: fusion
          support: *pad-support
          enemy-support: *pad-enemy-support
          map: |
            ######################
            #K......*..*..W...#.B#
            #...=...*.........#..#
            #..=@=..*..*........N#
            #...=...*............#
            #.......*..*.S.......#
            ######################
        lost: *stranded
      - fight:
          aim: Call the shuttle by round 4, and hold on
          ground: *pad-ground
          turns: *pad-turns
          marks: *pad-marks
          foes: *pad-foes
          shuttle: 4
          limit: 8
          mines: fusion
          support: *pad-support
          enemy-support: *pad-enemy-support
          map: |
            ######################
            #K............W...#.B#
            #...=.............#..#
            #..=@=..............N#
            #...=................#
            #............S.......#
            ######################
        lost: *stranded
    to: lift-off

  lift-off:
    text:
      - The shuttle does not so much land as pause. You go up the ramp on your hands and knees, and it shuts on a leg as long as an oar.
      - It comes in with its belly guns going. Someone drags you aboard by the collar, and {town} tilts away, black from wall to wall.
    also:
      - when: remembered stowaway
        text: You search the shuttle twice. This time, nothing has come with you.
        forget: stowaway
      - when: here survivor and not register
        text: "{survivor} watches the school until the cloud covers it. You enter her in the log as salvage, which nobody checks."
        tie: you saved survivor
      - when: dead survivor
        text: Somebody has brought the register. {survivor?.name} lasted a year on her own, and one night with the marines.
      - when: left-her and not here survivor and not dead survivor
        text: From the window you can see one chimney, smoking.
    first:
      - {when: censored, to: technical-fault}
      - {when: not aired, to: dead-air}
      - {when: squad < 5 and spoke, to: few-witnesses}
      - {when: squad < 5, to: stand-ins}
      - {when: spoke, to: on-the-record}
      - {when: register, to: the-register}
      - to: anniversary

  # Endings

  anniversary:
    title: A day of national joy
    notes: "They read the script, and get medals."
    ending: success
    remember: decorated
    forget: under-review
    text:
      - >-
        It is the most successful broadcast ever made. Recruitment doubles by lunchtime. You are
        given a medal each, and the photograph goes on a stamp. That evening the Republic announces
        that, Vespus-6 being safe, five thousand eager citizens have been selected to live there.
      - >-
        The medals are waiting in the shuttle bay, already engraved, in a box of ten. {producer}
        kisses the air beside your helmet. Vespus-6 is coloured blue on every map in the Republic,
        and you are asked whether you would be free at the same time next year.
    also:
      - &roll
        first:
          - when: fallen >= 2
            text: The photographer asks you to close up the gaps. You find that you have left one for {fallen?.name}.
          - when: fallen
            text: That night somebody makes up {fallen?.name}'s bunk, properly, with the corners square.
          - text: You count them off the shuttle, and then count again. It is every marine you took. Nobody knows what form to use.
      - when: knows
        text: You know why it happened. It is surprising how little room that takes up, and how it never goes to sleep.
      - when: remembered under-review
        text: The red light in your helmet goes out.

  on-the-record:
    title: Five sentences
    notes: "The truth goes out, and people remember."
    ending: success
    remember: under-review
    forget: decorated
    text:
      - >-
        The Ministry explains that you were suffering from victory. It cannot shoot you, since you
        are on the posters, so it takes the photograph and opens a file. But the colony ship that
        was to resettle Vespus-6 is delayed, and delayed again. Somebody keeps losing its engines.
      - >-
        Nobody meets the shuttle. You held the hall and you made the broadcast, and there is no
        regulation yet against what you put in it; one is being drafted. In the mess, a cook you have
        never spoken to looks straight ahead and gives every one of you a second egg.
    also:
      - when: proof
        text: You left the file on a seat in the laundry. By the end of the week you have been handed two copies.
      - *roll

  the-register:
    title: Present
    notes: "The Republic hears the teacher call her register."
    ending: success
    remember: decorated
    forget: under-review
    text:
      - when: here survivor
        text: >-
          By noon the Ministry has always known that there was a survivor, and you are decorated for
          finding her. {survivor} is too famous to disappear. She is given a flat and a minder, and
          is invited to speak at schools, where she is sometimes asked questions, and answers them.
      - >-
        She was alive in front of ninety billion people, and dead twenty minutes later, and the
        Ministry can hardly believe its luck. You are decorated. But children have started calling
        that register in playgrounds, with the gaps, and nobody can find a law against it.
    also: [*roll]

  stand-ins:
    title: The photograph
    notes: "The broadcast is made, but few come home."
    ending: partial
    remember: decorated
    forget: under-review
    text:
      - >-
        The broadcast was a triumph, but there are not five of you. The Ministry thaws some spares
        of the same models and dirties their faces. You stand with your arm round someone who looks
        just like {fallen?.name}, and who asks you, between flashes, what it was like.
      - >-
        {producer} counts you twice and sighs. The medals are presented anyway, most of them to a
        table. In the published photograph there are ten marines, laughing, and you are told that
        you are the third from the left.

  few-witnesses:
    title: Uncorroborated
    notes: "The truth is heard, and explained away."
    ending: partial
    remember: under-review
    forget: decorated
    text: >-
      Everyone heard you. But so few of you came back that it is easy to explain: a brain bug had
      got into your head, poor thing, and made you say it. There is a collection. {fallen?.name}
      could have told them otherwise, and is quoted at length, agreeing with the Ministry.

  technical-fault:
    title: A technical fault
    notes: "Only the censor hears the truth."
    ending: partial
    remember: under-review
    forget: decorated
    text: >-
      The anniversary is remembered for its lovely wheatfield. One person heard what you said, and
      that was the censor, who has typed it up for your file. Some weeks later you get an unsigned
      card. It says, "My sister was in {town}," and nothing else.
    also: [*roll]

  dead-air:
    title: Dead air
    notes: "They survive. Actors make the broadcast."
    ending: partial
    remember: under-review
    forget: decorated
    text:
      - >-
        For ninety seconds the whole Republic looks at a blank wall and has its own thoughts. Then
        the studio runs the rehearsal, with actors. You lasted the night on Vespus-6, but since that
        was not transmitted, the inquiry would like to know where you were.
      - >-
        The liberation goes out on time, from a gravel pit near the capital. You watch it in the
        sick bay. The marine playing you is taller, and nobody in that squad screams. Two polite men
        are waiting for it to finish, so that they can ask about the transmitter.
    also: [*roll]

  early-boat:
    title: The night boat
    notes: "They flee at midnight, and are arrested."
    ending: failure
    remember: under-review
    forget: decorated
    text: >-
      You tell the pilot that the camera is in danger, and he is over the hall in six minutes. You go
      up the winch with the building coming apart underneath. At dawn the Republic is told that the
      anniversary has been moved. You are under arrest before you have your helmet off, and you
      can hear the others in the next cells, breathing. It is a wonderful sound.

  no-boat:
    title: Held over
    notes: "They miss the shuttle, and hide for nineteen days."
    ending: failure
    remember: under-review
    forget: decorated
    text: >-
      The shuttle's slot closes, and it goes to the parade. You get down a manhole with whoever can
      still move. It is nineteen days before a survey boat hears you tapping, and by then you have
      learned to walk without a sound and do not like to be spoken to. Your deaths have been
      announced, and it is thought disloyal of you to contradict them.

  minute-of-silence:
    title: A minute's silence
    notes: "They all die, and another squad is ordered."
    ending: failure
    text:
      - when: aired
        text: >-
          The shuttle circles the pad once and finds nothing to land for. Your broadcast is repeated
          every year, and children who write to you get a signed reply.
      - >-
        At dawn the Republic is shown a doorway in {town}, with the sun coming through it and something
        moving a helmet about on the floor. The Ministry calls it a minute's silence. It tests so
        well that another squad is ordered for next year.

complications:
  daytime:
    - when: remembered stowaway
      weight: 4
      text: >-
        The packing case that brought the transmitter from the {frigate} has a hole in it, with
        melted edges. Small wet prints lead under the stage. They are not a bug's. You saw prints
        like them on the alien ship.
      options:
        - do: Go in after it
          command: hunt
          words: [hunt, kill, crawl, stage, chase, follow]
          hint: Kill it while it is young, or meet it grown.
          check: {ability: cb, vs: 2}
          success: {text: "{actor fires} once, at something that was nearly a face. It eats a hole in the floor.", forget: stowaway}
          failure: {text: "It goes out through {actor's} guard and the wall.", effect: {who: actor, hurt: 2d6}}
        - do: Drag the case to the pad and leave it
          command: case
          words: [haul, crate, box, dump, carry, remove]
          hint: It may follow its nest. So will you, in the morning.
          text: The case is heavier on the way out. Nobody mentions it.
    - text: >-
        {producer} needs some shots of marines being welcomed. As there is nobody to welcome you,
        would half the squad mind putting on clothes from the houses, and waving?
      options:
        - do: Put on the clothes
          command: wave
          words: [dress, costume, wave, pose, disguise, civilians]
          hint: It wastes daylight. The Ministry pays its extras.
          text: "{mate} gets a cardigan with a sweet in the pocket. It takes six takes."
          tick: dusk
          effect: {credits: 200}
        - do: Say that the camera is broken
          command: lie
          words: [lie, refuse, excuse, fault, malfunction, decline]
          hint: If you are not believed, they will test it, with the anthem.
          check: {ability: cr, vs: 2}
          success: {text: "{actor holds} a thumb over the lens and {actor:sounds} heartbroken."}
          failure: {text: The test is at full volume., tick: horde}
    - text: >-
        A flying bug is circling the town, very high, like a speck in your eye. Each time you carry
        something across the square, it comes a little lower to see what.
      options:
        - do: Bring it down
          command: shoot
          words: [shoot, snipe, kill, fire, rifle, marksman]
          hint: One shot, and they are blind. Several, and they are told.
          check: {ability: cb, vs: 2}
          success: {text: "{actor leads} it by a length. It takes a long time to land.", tick: horde -1}
          failure: {text: "It tilts, unhurt, and flies north in a dead straight line.", tick: horde 2}
        - do: Keep indoors until it goes
          command: indoors
          words: [hide, wait, inside, cover, shelter, stay]
          hint: It is in no hurry.
          text: You stand in somebody's kitchen, reading the notes on the fridge.
          tick: dusk
    - text: >-
        There is a click under {mate's} boot, and the dirt round it rises slightly, and breathes. A
        burrowing bug. It will go off when the weight does.
      options:
        - do: Swap the boot for a paving slab
          command: slab
          words: [stone, weight, replace, switch, slide, substitute]
          hint: Quick, with steady hands.
          check: {ability: cn, vs: 2}
          success: {text: "{actor slides} it across by hairs. You are round the corner before anybody is sick."}
          failure: {text: The slab is a little too light., effect: {who: mate, hurt: 2d6}, tick: horde}
        - do: Dig round and drown it
          command: drown
          words: [water, flood, pour, soak, helmets, trench]
          hint: Safe. It takes a great many helmets of water.
          text: "{mate} stands perfectly still for an hour, and afterwards cannot sit down."
          tick: dusk
    - text: >-
        A supply pod thumps into the square, marked URGENT. It holds four thousand paper flags. Under
        them, some loader on the {frigate} has hidden two plasma grenades and a note: SORRY.
      effect: {who: mate, give: [plasma-grenade, plasma-grenade]}
      tick: horde
    - text: >-
        The town bus, which has been charging in the sun for a year, pulls up beside you and opens
        its doors. It would take you anywhere you are going. It plays a tune at every stop.
      options:
        - do: Load up and ride
          command: ride
          words: [board, bus, drive, aboard, passenger, travel]
          hint: It saves daylight, and announces you all over town.
          text: Nobody takes the seats with shopping on them.
          tick: [dusk -1, horde]
        - do: Tip it over beside the hall
          command: tip
          words: [overturn, topple, push, barricade, flip, wall]
          hint: It would make a fine blast wall, if it falls the right way.
          check: {ability: st, vs: 2}
          success: {text: "It goes over still apologising for the delay.", set: shored}
          failure: {text: "It falls the other way, and {mate} is nearly quick enough.", effect: {who: mate, hurt: 1d6}}

  night:
    - when: fallen and squad >= 5
      weight: 2
      text: >-
        Someone is calling from the dark, asking to be let in. It is {fallen?.name}'s voice. It has
        the words right, but it breathes in the wrong places. {mate} has started to unbar the door.
      options:
        - do: Talk {mate} away from the door
          command: talk
          words: [persuade, calm, reason, stop, restrain, convince]
          hint: The voice is talking too.
          check: {ability: wp, vs: 2}
          success: {text: "{actor asks} it for its batch day. It thinks, and then asks again to be let in. The bar goes back.", edge: 1}
          failure: {text: The door opens six inches. It takes four of you to get the arm back., effect: {who: mate, hurt: 2d6}}
        - do: Fire at the voice until it stops
          command: fire
          words: [shoot, blast, kill, gun, silence, volley]
          hint: Certain, and loud. They will have to hear it die twice.
          text: It says "ow" in a conversational way, for some time.
          tick: horde
    - text: >-
        {mate} has stood up, and is pulling the pin from a grenade with an expression of polite
        interest. Tears are running down behind the visor. Somewhere close by, a brain bug is
        trying on a marine.
      options:
        - do: Call {mate} back by name
          command: name
          words: [shout, appeal, remind, plead, resist, snap-out]
          hint: Win, and it is the brain bug that gets hurt.
          check: {ability: wp, vs: 2}
          success: {text: "The pin goes back in. Out in the dark something squeals, and the drumming loses its place.", tick: horde -1}
          failure: {text: "You get it out of the window, but not far out.", effect: [{who: mate, hurt: 1d6}, {who: other, hurt: 1d6}]}
        - do: Use a rifle butt
          command: butt
          words: [hit, club, knock, punch, tackle, stun]
          hint: It always works, and it always hurts.
          text: '{mate} comes round a minute later and says, "It was so sad," and will not say any more.'
          effect: {who: mate, hurt: 1d6}
    - text: >-
        The colony's street lights come on for the night shift, and with them every loudspeaker in
        town, playing music to work by. The switch is in the pump house, across two hundred yards
        of moving shadows.
      options:
        - do: Send a runner
          command: runner
          words: [switch, pump-house, sprint, dash, silence, turn-off]
          hint: There are needle bugs on the roofs.
          check: {ability: mv, vs: 3}
          success: {text: "The tune stops in mid bar. A minute later {actor falls} in at the door, untouched."}
          failure: {text: "The music stops. {actor comes} back slowly, bristling like a hedgehog.", effect: {who: actor, hurt: 2d6}}
        - do: Let it play
          command: play
          words: [ignore, leave, music, endure, listen, stay]
          hint: It will bring more of them.
          text: It is a medley. By the third time round, they are drumming in time.
          tick: horde
    - when: wounded and squad >= 3
      weight: 2
      text: >-
        The chemist's is just across the square, with its shelves full. One of the dead bugs lying
        in front of it was not there when you last looked.
      options:
        - do: Creep over for dressings
          command: creep
          words: [chemist, pharmacy, medicine, loot, sneak, supplies]
          hint: It would help everyone who is hurt. That one is not dead.
          effect: {who: everyone, heal: 1d6}
          check: {ability: cn, vs: 2}
          success: {text: "{actor steps} over its legs twice, the second time with a full pillowcase."}
          failure: {text: "It waits until {actor is} half way back.", effect: {who: actor, hurt: 2d6}}
        - do: Make do with the bunting
          command: bunting
          words: [flags, rags, improvise, stay, strips, makeshift]
          hint: No risk, and little good.
          text: The wounded sit in a row, bandaged in the national colours.
          effect: {who: everyone, heal: 1}
    - when: here survivor
      weight: 2
      text: >-
        {survivor} goes round with a bucket of something she has scraped out of a dead grunt, and
        does each marine's face and neck, briskly, as if it were sun cream. Outside, the searching
        grows less sure of itself.
      tick: horde -1
    - when: squad >= 4
      text: >-
        An open channel clicks on by mistake. It is the studio, rehearsing two versions of the
        morning's tribute. The one in which you all die is a good deal more polished.
      options:
        - do: Turn it into a joke
          command: joke
          words: [laugh, mock, quip, banter, humour, jest]
          hint: They might live just to spoil it. Or it might fall flat.
          check: {ability: cr, vs: 2}
          success: {text: "{actor does} the announcer's voice. Soon they are arguing over who got the best adjective.", edge: 1}
          failure: {text: "Nobody laughs. The announcer has got to {mate}, and pronounces it wrong.", edge: -1}
        - do: Let them know that you can hear
          command: answer
          words: [interrupt, confront, complain, reply, embarrass, studio]
          hint: Embarrassment is good for a supply drop. It will be seen landing.
          text: There is a silence, and ten minutes later a small parachute.
          effect: {who: you, give: plasma-grenade}
          tick: horde
    - text: >-
        In the lull you hear them collecting their dead, and then a wet, steady sound of building.
        They are making a ramp against the town wall.
      options:
        - do: Slip out and set it alight
          command: burn
          words: [burn, torch, flamer, ramp, ignite, sabotage]
          when: flamers
          hint: It will set them back. Somebody has to get close.
          check: {ability: cn, vs: 2}
          success: {text: "It burns like a tyre. Not all of it had been dead.", tick: horde -1}
          failure: {text: "It catches, and so does {actor's} sleeve.", effect: {who: actor, hurt: 1d6, burn: yes}}
        - do: Use the time to bind wounds
          command: bind
          words: [heal, bandage, patch, treat, medic, rest]
          hint: A little healing. More of them will get over.
          text: You work by touch. The building goes on, a little higher each time you listen.
          effect: {who: everyone, heal: 2}
          tick: horde

  setbacks:
    - text: Something falls over, and the ground passes the news along.
      tick: horde
    - when: not seen sunset
      text: When you next look up, the shadows have moved a long way.
      tick: dusk
    - text: A quill comes out of an upstairs window. By the time you fire back, the room is empty.
      effect: {who: mate, hurt: 1d6}
