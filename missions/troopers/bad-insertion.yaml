title: Bad Insertion
game: troopers
blurb: Your drop ship is down behind the bugs. The only other survivors outrank you.
briefing: >-
  The division is landing on {planet}. Your squad went with the first wave; you are to follow in the
  drop ship {boat}, with thirty replacements, and meet it at Camp {camp}. The flight takes eleven
  minutes and has been described as routine.
truth: >-
  The landing has failed, and Camp {camp} will be given up at dawn. Its last boat has no crew, so the
  pilots whom the player is dragging home are the rearguard's only way off. Either the pilot left the
  approach lane or Fleet drew the lane over a plasma bug; the flight recorder knows which. Overruling
  the pilots fills Temper, and when it is full Fleet takes charge and rolls the checks. Noise and
  litter fill Trail. Delay fills Hours.
timeline:
  - "A plasma bug shoots down {boat}. It goes on covering the sky over the camp unless it is destroyed."
  - "Toast, a burnt warrior, follows from the wreck all night unless it is killed."
  - "At Trail 6 a warrior catches up. A Trail of 4 at the camp brings more to the last fight."
  - "At Hours 8 dawn comes, and the two hundred wounded are sent off overland and lost."
  - "While the last boat warms up, the bugs rush its ramp and go for the pilots."
wipeout: missing

setup: {alone: yes, bursts: 24}

details:
  planet: [Gallows Moon, Ansgar's Folly, Low Tantalus, Verity Six]
  camp: [Confidence, Foregone, Permanent, Early Victory]
  boat: "{callsigns}"
  # Not from the surnames table, which could give the dead the name of one of the living.
  kid: [Pettigrew, Osei, Tanaka, Bellamy, Iqbal]
  eater: [Grogan, Mulvey, Dombrowski, Achebe, Stubbs]

cast:
  pilot:
    seems: "the pilot of the drop ship {boat}"
    new: drop-ship-pilot
    was: [pilot, flame, foe]
    about: The boat's commander, who has never lost a passenger or an argument until today.
    wants: "To command, and not be blamed."
    knows: "Whether the boat left its lane."
    voice: "Clipped; quotes regulations."
  copilot:
    seems: "the co-pilot of the drop ship {boat}"
    new: drop-ship-pilot
    about: The co-pilot, who has seen every film about the infantry and longs to have a go.
    wants: "To have a go at soldiering."
    knows: "Every infantry film."
    voice: "Eager and awfully polite."

stats:
  bugs:
    burnt: {name: Burnt warrior, crunch: 4, damage: 8, hits: 100}
    lame: {name: Lame warrior, crunch: 4, damage: 12, hits: 125}
    digger: {name: Digger, crunch: 4, damage: 3, hits: 35, seizes: no}

clocks:
  trail:
    name: Trail
    size: 6
    about: >-
      How easy you are to follow. Noise and litter add to it, and when it fills, something that has been
      tracking you catches up.
    full:
      first:
        - when: home
          text: Everything that has been following you since the wreck now knows where you live.
          set: followed
        - text:
            - >-
              You have left a trail that a child could follow, and what has followed it is not a
              child. It comes over the last rise with a Fleet toffee paper stuck to one foot.
            - >-
              You look back, as you have every fifty paces, and this time there is something to see.
              It has its beak to the ground, in your bootprints. Then it lifts it.
          fight:
            aim: Kill it or lose it
            bugs: {kind: warrior}
            room: 1
            prisoners: never
            ground:
              stump:
                name: a fused stump
                use: height
                do: get up on the stump
                text: It gives you a yard of height, and a clear look down its throat.
          won: {tick: trail -5}
          fled:
            text: You shake it off in a stream, going the wrong way.
            tick: [trail -4, hours 2]
  temper:
    name: Temper
    size: 4
    about: >-
      How much more Fleet will stand. Overruling the pilots adds to it, and when it fills they lose
      patience, and the pilot may take command and make the rolls.
    full:
      first:
        - when: here pilot and not fleet-leads and not home
          text:
            - >-
              "That will do," says {pilot}, and writes the time on one cuff. "I am assuming command.
              You may make suggestions, if they are short."
            - >-
              {pilot} stops dead and recites Article Nine, on who obeys whom, with the subsections.
              It seems that you have been relieved. Fleet will take it from here.
            - >-
              "I have been spoken to," says {pilot}, "like luggage." And {pilot.they} walks round you
              to the front, and stays there.
          set: [fleet-leads, quarrelled]
          tick: [temper -3, hours]
        - when: here copilot and not home
          text: >-
            {copilot} has had enough of being told, and kicks a stone, with one finger on the trigger.
            It is some time before either stops.
          effect: [{bursts: -4}, {who: copilot, morale: -1}]
          tick: [temper -3, trail]
        - when: here pilot
          text: "{pilot} has stopped speaking to you, and is too angry to do anything else well."
          set: quarrelled
          effect: {who: pilot, morale: -1}
          tick: temper -3
        - tick: temper -4
  hours:
    name: Hours
    size: 8
    about: >-
      How much of the time before dawn has gone. Every delay adds to it, and if it fills, the army will
      have left the camp before you get there.
    full:
      text:
        - Your visor chimes. At this pace you will not reach Camp {camp} by dawn, it says, and offers a hymn.
        - You do the sum again, with the distance and the hours. It no longer comes out.

things:
  planet:
    words: [world, landscape, horizon]
    text: >-
      {planet} is rough grass and grey rock. On the briefing map it was all one colour, and the
      colour was ours.
    when: seen wreck and not seen lift and not seen inquiry
  recorder:
    words: [flight recorder, orange box, box]
    text: >-
      An orange box, dented and still bleeping. It holds the last minutes of {boat}, and exactly
      where she was.
    when: recorder
  tags:
    words: [dog tags]
    text: Thirty sets, on one bootlace. You have wrapped them in a sock so that they will not ring.
    when: tags and not seen inquiry
  cuff:
    words: [cuffs, notes, offences]
    text: >-
      {pilot} keeps notes on one cuff, in pencil, with times. Several of them begin with your name.
    when: here pilot and seen lesson

talk:
  - who: pilot
    when: here pilot and seen salvage and not confided
    words: [crash, lane, boat, fault]
    say: >-
      "Four thousand hours, and I never so much as spilled a passenger," says {pilot}. "Is there
      anything else?"
  - who: pilot
    when: here pilot and left-to-burn
    words: [copilot, fire, cockpit]
    say: >-
      "Two years in the next seat," says {pilot}. "Hummed on every approach. I put in a complaint
      about it."
  - who: pilot
    when: here pilot and confided
    words: [crash, inquiry, replacements, names]
    say: '"Tell me their names as we go," says {pilot}. "A few at a time. I''m good at checklists."'
    tie: pilot trusts you
  - who: pilot
    when: here pilot and quarrelled and not confided and not home
    words: [command, rank, quarrel, sorry]
    say: >-
      "I am aware that you know more about it," says {pilot}. "If I stop giving orders I shall start
      thinking. Kindly allow for that."
  - who: pilot
    when: here pilot and plugged
    words: [plasma, bug, revenge]
    say: >-
      "I thought that would feel like more," says {pilot}. "Still. Somebody will get home tonight
      who wouldn't have."
  - who: copilot
    when: here copilot and seen salvage and not home
    words: [films, infantry, combat]
    say: '"When do we get nicknames?" asks {copilot}. "In the films it''s quite early on."'
  - who: copilot
    when: here copilot and seen salvage
    words: [rescue, thanks, watch, leg]
    say: >-
      "I did think that was it, in the cockpit," says {copilot}. "I hadn't any last words. I was
      going to do the fuel state."
  - who: copilot
    when: here copilot and here pilot and strayed and seen lesson
    words: [pilot, crash, lane]
    say: >-
      "We were running two minutes late," says {copilot}, "and then we weren't. I'd rather you
      didn't ask me how."
    learn: "{boat} made up two minutes just before she was hit."
    tie: copilot trusts you
  - who: copilot
    when: here copilot and here pilot and misrouted and seen lesson
    words: [pilot, crash, lane]
    say: >-
      "Dead centre, all the way down," says {copilot}. "I had my finger on the line. Somebody drew
      that line, you know."
    learn: "{copilot} swears that {boat} was in her lane when she was hit."
    tie: copilot trusts you
  - who: copilot
    when: here copilot and dead pilot
    words: [pilot, grief, films]
    say: '"They always get a speech, in the films," says {copilot}. "I kept waiting for the speech."'
  - who: mate
    when: home
    words: [walk, late, socks]
    say: '"We kept your tea," says {mate}. "Then we drank it. But we kept it a good while."'
  - who: pilot
    when: here pilot and not seen battery
    words: [shot down, brought down, hit, blue, plasma, wing]
    asked: yes
    say: >-
      "Plasma," says {pilot}. "From a valley that was marked as empty. I should know it again."
  - who: pilot
    when: here pilot and seen salvage and not seen the-wire
    words: [camp, far, distance, how long]
    asked: yes
    say: >-
      "Camp {camp}, due west, by dawn," says {pilot}. "It is four minutes by air. I cannot think what
      you people do with the time."
  - who: pilot
    when: here pilot and seen salvage and not home
    words: [rescue, radio, call, pickup, beacon, help]
    asked: yes
    say: >-
      "Nobody is sent for a boat that is down," says {pilot}. "It would only make two. I have given that
      answer myself."
  - who: pilot
    when: here pilot
    words: [hurt, injured, all right, hands, walk]
    asked: yes
    say: >-
      "I am perfectly airworthy," says {pilot}, and puts both hands out of sight.
  - who: pilot
    when: here pilot and seen salvage and not taught-rifle
    words: [shoot, rifle, trained, fight, combat]
    asked: yes
    say: >-
      "We had an afternoon on it," says {pilot}. "It rained, so we did it indoors, with diagrams."
  - who: pilot
    when: here pilot and seen lesson
    words: [cuff, writing, notes, report]
    asked: yes
    say: >-
      "It is only an aid to memory," says {pilot}. "For the court martial."
  - who: pilot
    when: here pilot and recorder
    words: [recorder, orange box, box, play, listen]
    asked: yes
    say: >-
      "That is Fleet property," says {pilot}. "It will say what it says. I should prefer not to be
      there."
  - who: pilot
    when: here pilot
    words: [your name, yourself, who are you, rank]
    asked: yes
    say: >-
      "{pilot.full}," says {pilot}. "You may call me whatever you call officers when they can hear."
  - who: copilot
    when: here copilot and seen salvage
    words: [leg, hurt, injured, walk, foot]
    asked: yes
    say: >-
      "It goes where I put it," says {copilot}. "Do you think it'll leave a limp? A small one would be
      rather good."
  - who: copilot
    when: here copilot
    words: [film, favourite, seen, hero]
    asked: yes
    say: >-
      "Hill Nine, eleven times," says {copilot}. "There's a trooper in it just like you. You'd like him,
      up to the river."
  - who: copilot
    when: here copilot
    words: [shot down, brought down, hit, blue, plasma]
    asked: yes
    say: >-
      "A blue thing came up, and I said 'Oh, look'," says {copilot}. "That'll be on the recorder, I'm
      afraid."
  - who: copilot
    when: here copilot
    words: [fly, land, able, alone]
    asked: yes
    say: >-
      "Oh, I can fly," says {copilot}. "It's only everything else that I'm keen on."
  - who: copilot
    when: here copilot
    words: [scared, afraid, frightened, nervous]
    asked: yes
    say: >-
      "I keep waiting for the music to tell me," says {copilot}.
  - who: mate
    when: home
    words: [landing, happened, battle, retreat, wrong]
    asked: yes
    say: >-
      "They were waiting under the landing ground," says {mate}. "We've been advancing backward since
      lunch."

scenes:

  # The crash

  drop:
    title: Seat thirty-one
    notes: "The boat is hit, and there is time for one thing. A flatter crash eases the rescue; lashing the crates saves ammunition."
    goal: Live through the landing
    text:
      - >-
        Your squad dropped on {planet} this morning. You had a dental appointment, so you are
        following in {boat} with thirty replacements. {eater} is eating a sandwich. {kid}, who is
        eighteen, wants to know if it always bumps like this. You are about to say yes when a blue
        light goes through the cabin and takes the port wing with it.
      - >-
        A clerk has put you on the wrong boat. Your squad is already down on {planet}, and you are
        in {boat} with thirty replacements who think you know things. {kid} is copying the way you
        sit. {eater} has been sick, and apologised. Then something blue comes up through the clouds,
        quite slowly, and there is a great deal more window than before.
    say:
      - '"This is your pilot," says the ceiling. "Could somebody strong come to the flight deck?"'
      - '"Slight change of plan," says the intercom. "Is anyone back there good at pulling?"'
    random:
      - set: strayed    # the pilot left the lane to make up time
      - set: misrouted  # Fleet drew the lane over a plasma bug
    options:
      - do: Climb forward and haul on the stick
        words: [cockpit, controls, steer, fly, pull-up, joystick, level]
        command: stick
        hint: A flatter crash is easier to get people out of. You will be unstrapped.
        check: {score: big-and-dumb, dice: 1}
        success:
          text: You put a boot on the dashboard and add your back to two pairs of arms. The nose comes up a yard.
          set: flat
          effect: {points: 1}
          edge: 1
        failure:
          text: You have got as far as the flight deck door when {planet} comes in to meet you.
          effect: {hurt: 1D}
      - do: Lash down the ammunition
        words: [ammo, secure, tie, crates, fasten, stow]
        command: lash
        hint: It is sliding towards the hole. You will want it, if you live.
        check: {score: evasion, dice: 1, vs: 12}
        success:
          text: You get a strap round one box and yourself round the strap. The rest goes out like a dealt hand.
          effect: {bursts: 10, grenades: 1}
        failure:
          text: You catch a box with your ribs, and it is still there when the noise stops.
          effect: {hurt: 1D, bursts: 6}
      - do: Show {kid} how to brace
        words: [reassure, calm, comfort, crash-position, teach, kid]
        command: brace
        hint: Head down, straps tight. You will come out of it with your wits.
        text: '"Like this?" says {kid}. You say that it is exactly like that. It is a perfect brace.'
        set: braced
        edge: 1
    to: wreck
    things:
      kid:
        words: [pettigrew, osei, tanaka, bellamy, iqbal, replacement, recruit, replacements,
                youngster, neighbour]
        text: >-
          {kid} has the price tag still on one boot, and is looking at you to find out how
          frightened to be.
      eater:
        words: [grogan, mulvey, dombrowski, achebe, stubbs, sandwich, passenger, trooper]
        text: >-
          {eater} has a sandwich in one hand and a paper bag in the other, and is holding both very
          level.
      hole:
        words: [window, wing, light, blue light, cabin, clouds]
        text: >-
          You can see a great deal of {planet} through it. The ground is turning slowly, and has
          begun to have details.
      ammunition:
        words: [boxes, box, ammo, strap]
        text: >-
          The boxes are walking toward the hole, an inch at every bump. One strap is flapping within
          reach.
      intercom:
        words: [ceiling, flight deck, door, stick]
        text: >-
          Through the flight deck door you can see two people pulling on one stick. A third might do
          it.
    talk:
      - who: kid
        words: [brace, scared, bumps]
        say: >-
          "This is the part they told us about, isn't it?" says {kid}. "Where it feels wrong but
          it's fine?"
      - who: eater
        words: [sandwich, hello]
        say: >-
          "It's cheese," says {eater}. "Do you want the other half? I don't think I'll get to it."
      - who: intercom
        words: [pilot, crash, help]
        say: '"No cause for alarm," says the intercom. "But now, if possible."'
      - who: intercom
        words: [hit, happened, blue, light, wing, shot]
        asked: yes
        say: >-
          "We have had some plasma," says the intercom. "It has gone now. So has the wing."
      - who: intercom
        words: [land, far, camp, ground]
        asked: yes
        say: >-
          "Short of the camp," says the intercom. "Quite soon."
      - who: kid
        words: [name, from, home, old, first]
        asked: yes
        say: >-
          "{kid}," says {kid}. "It's my first drop. I've written to say that I got here safely, to save
          time."
      - who: eater
        words: [scared, sick, crash, die]
        asked: yes
        say: >-
          "I was all right till I looked out," says {eater}. "There didn't use to be an out."
    clues:
      - learn: The flatter a drop ship crashes, the easier it is to get the crew out.

  wreck:
    title: What is left of {boat}
    notes: "All thirty replacements are dead, and {copilot} is pinned near the fire. Saving the grenades first leaves the rescue to {pilot}, who may fail."
    goal: Get clear of the wreck
    join: pilot
    effect: {who: pilot, give: [armour, rifle]}
    text:
      - when: known pilot
        text: >-
          You wake hanging in a row of thirty people, and nobody else does. Outside, somebody is
          hitting the cockpit with a rock. It is {pilot?.full}. "You again," {pilot.they} says. "Is it
          you that does this?" The co-pilot, {copilot?.name}, is pinned inside, and the wing is alight.
      - >-
        It is very quiet in the cabin. You go along the row, and it does not take long. {kid} has
        not a mark anywhere. Outside you find the pilot, {pilot?.full}, tearing at the cockpit with
        bare hands. The co-pilot, {copilot?.name}, is pinned under the panel, and burning fuel is
        feeling its way along the furrow.
      - >-
        You come to in a field, with {eater}'s helmet in your lap. You call the roll, and hear the
        metal cooling. One figure is upright: {pilot?.full}, who flew you here. "My co-pilot's in
        there," {pilot.they} says. "{copilot?.name}. It's only a leg that's stuck." The fire has
        reached the tail, where the arms locker is.
    options:
      - do: Lever the panel off {copilot?.name}
        words: [pry, prise, free, rescue, co-pilot, heave, crowbar]
        command: lever
        hint: Another rifle, and another officer. The arms locker will burn.
        when: not flat
        check: {score: big-and-dumb, dice: 1}
        success: &prised
          text: The panel comes up with a groan, and out from under it comes {copilot?.full}, thanking everybody.
          join: copilot
          tie: you saved copilot
        failure: {to: fire}
      - do: Lift the panel off {copilot?.name}
        words: [pry, prise, free, rescue, co-pilot, heave, lever]
        command: lever
        hint: Your flat landing left room for a lever. The arms locker will burn.
        when: flat
        check: {score: big-and-dumb, dice: 3}
        success: *prised
        failure: {to: fire}
      - do: Let {pilot} fire the seat bolts
        words: [eject, ejector, explosive, blow, trigger, detonate]
        command: bolts
        hint: Fleet knows its own boat. The bang will be heard for miles.
        check: {score: uplink, who: pilot, vs: 13}
        tick: trail
        success:
          text: >-
            {copilot?.full} leaves the wreck at an angle, seat and all, and lands in a bush. "Was
            that combat?" {copilot.they} asks.
          join: copilot
        failure: {text: One bolt fires. The seat is now wedged as well., to: fire}
      - do: Save the arms locker first
        words: [weapons, grenades, guns, ammo, armoury, salvage]
        command: locker
        hint: Grenades. {pilot} must manage alone, and will remember it.
        effect: {grenades: 3, bursts: 8}
        tick: temper 2
        check: {score: big-and-dumb, who: pilot, vs: 8}
        success:
          text: >-
            When you come back with your arms full, {pilot} has lifted something that cannot be
            lifted, and {copilot?.full} is lying on the grass. Neither thanks you.
          join: copilot
          tie: pilot saved copilot
        failure: &burned
          text: The cockpit goes up with a soft thump. {pilot} has to be sat on until it is over.
          kill: copilot
          set: left-to-burn
          untie: pilot trusts you
          tie: pilot hates you
    to: salvage
    things:
      cockpit:
        words: [panel, seat, bolts, seat bolts, canopy]
        text:
          - when: flat
            text: >-
              The panel has folded over one leg, but the flat landing has left a gap under it, just
              right for a lever.
          - >-
            The panel has folded over one leg. A strut would lever it. There is also a yellow handle
            under the seat, which only Fleet would understand.
      fire:
        words: [fuel, flames, wing, furrow]
        text: >-
          It is working toward the cockpit and the arms locker at about the same speed. You can beat
          it to one of them.
      locker:
        words: [arms locker, tail, grenades]
        text: Three grenades and some magazines, behind a door that is starting to blister.
      replacements:
        words: [bodies, dead, row, cabin, helmet, thirty]
        text:
          - when: braced
            text: Thirty, still strapped in. {kid} is holding the brace.
          - Thirty, still strapped in. You check {kid} twice.
    talk:
      - who: copilot
        words: [leg, stuck, help]
        say: '"No hurry," calls {copilot?}. "Well, some."'
      - who: pilot
        when: here pilot
        words: [copilot, help, locker]
        say: '"I don''t care what you were taught to save first," says {pilot}. "I am asking you."'
      - who: pilot
        when: here pilot
        words: [survivors, alive, others, replacements, anyone]
        asked: yes
        say: >-
          "I called back there twice," says {pilot}. "Don't tell me yet. Help me with this."
      - who: pilot
        when: here pilot
        words: [bolts, handle, eject, seat, yellow]
        asked: yes
        say: >-
          "It would throw the whole seat clear," says {pilot}. "It is very loud, and it has not been
          tried on the ground."
      - who: copilot
        words: [hurt, bleeding, broken, move, pain]
        asked: yes
        say: >-
          "I don't think it's broken," calls {copilot?}. "It's just being kept."
    clues:
      - learn: >-
          The seat bolts in a drop ship will throw a trapped pilot clear, and can be heard for
          miles.

  fire:
    title: Ten seconds
    notes: "The player can save {copilot} and be burned, or drag {pilot} away and be hated for it."
    text:
      - >-
        The paint on the cockpit has begun to bubble. {copilot?.name} has stopped pulling and is
        taking off a wristwatch, to pass out to you. "It's rather a good one," {copilot.they} says.
        "You'd better stand back now, I think."
      - >-
        The fire comes in under the pedals. {copilot?.name} looks at it, and at you, and starts to
        read out the shutdown checklist, so as to have something to do. There is room for one more
        person in there, for a very short time.
    options:
      - do: Go in after {copilot?.name}
        words: [rescue, save, co-pilot, cockpit, brave, flames, dive]
        command: in
        hint: It will work. You will carry the burns all the way home.
        text: You cut the boot off and keep the foot. You both come out smoking.
        join: copilot
        tie: [you saved copilot, pilot owes you]
        effect: {hurt: 2D}
        tick: temper -1
      - do: Drag {pilot} clear
        words: [pull, away, abandon, retreat, restrain, stand-back]
        command: clear
        hint: One pilot is half the trouble, and half the help.
        also: [*burned]
        tick: temper
    to: salvage
    things:
      watch:
        words: [wristwatch, wrist]
        text: Steel, with an inscription from an aunt. It is rather a good one.
      boot:
        words: [leg, foot, pedals, panel]
        text: >-
          It is only the boot that is caught. A knife would do it, if you could stand the heat for a
          count of ten.
      flames:
        words: [fire, paint, cockpit, checklist]
        text: They have reached the pedals. The paint is coming up in blisters the size of eggs.
    talk:
      - who: copilot
        words: [hold on, help, watch]
        say: >-
          "Fuel pumps, off," says {copilot?}. "Lights, off. I shan't think any the less of you.
          Harness, released."
      - who: copilot
        words: [boot, cut, knife, foot, stuck]
        asked: yes
        say: >-
          "It's only the boot, really," says {copilot?}. "But you'd have to come in, and I can't
          recommend it."

  salvage:
    title: Seniority
    notes: "{pilot} claims command. Overruling raises Temper, and tactful advice does not. If Fleet leads, it picks the route and makes the rolls."
    goal: Reach Camp {camp} by dawn
    text:
      - >-
        A helmet radio in the grass is saying that the landing has gone to plan and will be reversed
        at dawn. Camp {camp} is thirty kilometres west. {pilot} has found a rifle, and is holding it
        like somebody else's baby. "As senior officer I shall lead," {pilot.they} says, and sets off
        east.
      - >-
        One message gets through before the radio melts: all units to Camp {camp}, last boats at
        dawn. That is thirty kilometres, all of it bugs. "I did a survival weekend at the Academy,"
        says {pilot}, "and I am a lieutenant. I don't think we need a vote."
    say:
      - when: here copilot
        text: '"I''ve seen all the films," says {copilot}, looking down the barrel to see if it is loaded.'
    also:
      - when: remembered fleet-trouble
        text: '"And I have heard about your squad," {pilot} adds. "It was on the wardroom noticeboard."'
        tick: temper
      - when: remembered pilots-friend
        text: '"Though they do speak well of you in the mess," {pilot} admits.'
        tick: temper -1
    options:
      - do: Explain who is in charge
        words: [command, overrule, authority, pull-rank, insist, boss]
        command: explain
        hint: Win, and you choose the way. Nobody likes to be told.
        check: {score: follow-me, who: you}
        success:
          text: You ask which end of a warrior is the front. After a pause, {pilot} appoints you guide.
          tick: temper
        failure:
          text: '"Noted," says {pilot}. You have lost, and will be walking at the back.'
          set: fleet-leads
      - do: Offer to be a mere adviser
        words: [suggest, flatter, humour, diplomatic, counsel]
        command: advise
        hint: Fleet commands, and does as you advise. It needs a straight face.
        check: {score: good-thing, who: you}
        success:
          text: You advise turning round. {pilot} considers it, and gives the order.
        failure:
          text: '"I have had a batman," says {pilot}, "and I know that voice." Fleet will lead.'
          set: fleet-leads
          tick: temper
      - do: Salute, and fall in behind
        words: [obey, follow, defer, submit, comply, yes-sir]
        command: salute
        hint: It cools tempers. Fleet will choose the way and make the rolls.
        text: '"Oh," says {pilot}, who had more prepared, and grows an inch. You mention where west is.'
        set: fleet-leads
        tick: temper -2
      - do: Toss a coin for it
        words: [heads, tails, gamble, chance, luck, call it, lots, sporting]
        secret: [coin, toss, flip, bet, wager, dice, straws]
        text: You call heads, with a coin that cannot do anything else. {pilot} is a sportsman about it.
    to: toast
    things:
      radio:
        words: [helmet radio, helmet, message]
        text: >-
          It is melting round the edges, but it has said what matters. Camp {camp}, due west, by
          dawn.
      rifle:
        words: [gun, safety, muzzle]
        text: Fleet has the sling on upside down and the safety off. You move a step to the left.
      coin:
        words: [pocket, pockets, grass]
        text: >-
          In the grass is a coin from some recruit's pocket, with a head on each side. Fleet could
          never refuse a sporting toss.
        carry: a two-headed coin
    talk:
      - who: pilot
        when: here pilot
        words: [command, lead, rank, west]
        say: >-
          "I have lost my boat," says {pilot}. "I should like to go on being in charge of
          something."
      - who: radio
        words: [hello, help, mayday]
        say: It only receives. "All is well," it tells you, and begins to drip.
      - who: pilot
        when: here pilot
        words: [east, direction, wrong way, compass, sun]
        asked: yes
        say: >-
          "I was going round," says {pilot}, "to get a run at it."
      - who: pilot
        when: here pilot
        words: [survival, weekend, academy, experience]
        asked: yes
        say: >-
          "We built a shelter and cooked an egg," says {pilot}. "I was commended for the egg."
      - who: pilot
        when: here pilot
        words: [bodies, bury, dead, replacements, thirty]
        asked: yes
        say: >-
          "Is there something that one does?" says {pilot}. "I have only ever delivered them."
    clues:
      - learn: "{pilot} will follow any advice that is offered as advice, and resents every order."

  toast:
    title: Toast
    notes: "A burnt warrior crawls from the wreck, and will follow if it lives. The flight recorder here matters at the inquiry."
    text:
      - >-
        {boat} landed on something. It is dragging itself out from under the tail now: a warrior,
        burnt black, with one side still alight and a seat belt round its neck. It is a long way off
        and in no hurry. Between it and you lie thirty sets of tags, and an orange box with the
        flight recorder in it.
      - >-
        You have not gone ten steps when part of the wreckage stands up. It is a warrior, or the
        crust of one, and it smells like breakfast. It starts down the furrow on three legs. You had
        meant to collect the tags before you left, and the flight recorder, which is bleeping in the
        grass.
    say:
      - '"Can I have first go?" says {copilot}. "Which is the safety? Oh. That was."'
      - '"Shoo," says {pilot}, in a voice used to being obeyed by machinery.'
    options:
      - do: Stand and finish it
        words: [kill, shoot, fight, attack, warrior, tags]
        command: stand
        hint: The easiest fight you will get. Then the tags and the box are yours.
        fight:
          aim: Put it out
          bugs: {kind: burnt}
          room: 1
          prisoners: never
          ground:
            bottle:
              name: an oxygen bottle
              use: blast
              do: shoot the oxygen bottle
              power: 70
              text: It was already burnt. Now it is done.
        won:
          text: You take the orange box, and go down the row for the tags. They weigh as much as an apple.
          set: [toast-dead, tags, recorder]
          tick: trail
        fled: {text: It follows at a limp. Within the hour you are calling it Toast.}
      - do: Have {pilot} blow the fuel tank
        words: [explode, detonate, ignite, explosion, wreck, boat]
        command: tank
        hint: No fight, if Fleet can hit a boat. Nothing will be left to collect.
        check: {score: fire-at-will, who: pilot, vs: 11}
        success:
          text: It takes a magazine, but {boat} gets a proper funeral and the bug attends. {pilot} is unbearable.
          set: toast-dead
          effect: {bursts: -3}
          tick: temper -1
        failure:
          text: >-
            {pilot} misses a drop ship from sixty yards. You leave, and the bug limps after you.
            Within the hour you are calling it Toast.
          effect: {bursts: -5}
          tick: trail
      - do: Snatch the recorder and outwalk it
        words: [grab, box, orange, run, flee, outrun]
        command: outwalk
        hint: Quick and quiet. It is slow, but it has nothing else to do.
        text: >-
          It falls behind, a thread of smoke on the skyline, and stays there. Within the hour you
          are calling it Toast.
        set: recorder
    to: lesson
    things:
      warrior:
        words: [toast, bug, crust, seat belt, belt, legs]
        text: >-
          Three legs, half a shell, and nothing the matter with its nose. It is slow, and it will
          follow you until one of you stops.
      box:
        words: [orange box, recorder, flight recorder]
        text: >-
          It lies in the grass, bleeping. It knows just where {boat} was when she was hit, and
          somebody is going to ask.
        finds:
          learn: The flight recorder of {boat} shows whether she was in her lane.
      wreck:
        words: [wreckage, boat, tail, tank, fuel tank, furrow]
        text: >-
          One fuel tank is still whole, and is as big as a barn door. If that goes, so does
          everything you meant to collect.
      row:
        words: [tags, dog tags, bodies, replacements]
        text: Thirty sets of tags. It would take five minutes, with nothing trying to eat you.
    clues:
      - when: misrouted
        learn: Fleet drew the approach lane for {boat} straight over a plasma bug.
      - when: strayed
        learn: "{boat} had left her approach lane when she was hit."
    talk:
      - who: pilot
        when: here pilot
        words: [recorder, box, orange, leave, need]
        asked: yes
        say: >-
          "It is not worth going back for," says {pilot}, and then, "Or it is. I don't know."
      - who: pilot
        when: here pilot
        words: [tank, fuel, explode, shoot]
        asked: yes
        say: >-
          "The starboard tank is full," says {pilot}. "I could hardly miss it. It would take everything
          else with it."

  # The walk

  lesson:
    title: Basic training
    notes: "There is time for one lesson: shooting, which is loud; walking quietly, which offends; or flying, which helps if both pilots die."
    tick: hours
    text:
      - >-
        In the first kilometre Fleet walks along a skyline, drops a toffee paper and shoots a tree.
        You call a halt behind a rock. It took the Federation twelve weeks and a sergeant to make a
        trooper of you. You have ten minutes and a stick, and can hope to get one idea in.
      - >-
        You have been walking for an hour with a rifle pointed at the small of your back, and it is
        on your side. Its owner jingles. At the first hollow you sit the class down, and think of
        your old drill instructor, who seems in hindsight to have been a patient and gentle man.
    say:
      - '"Will there be a badge?" asks {copilot}.'
      - '"I have four thousand hours," says {pilot}. You ask how many were outdoors.'
    random:
      - text: A barrage has started to the north. Nobody would notice a little target practice.
        set: barrage
      - text: The air is dead still, and the dust takes a bootprint like wax.
        set: still
      - text: The air is dead still. A shot would carry to the horizon.
        set: still
    options:
      - &rifle-lesson
        do: Teach Fleet the rifle
        words: [shooting, marksmanship, aim, gun, target, firing, weapon]
        command: rifle
        when: [not taught-rifle, here pilot or here copilot]
        hint: A die on all Fleet does, and fewer accidents. Loud, and it may be slow.
        text: Safety on, finger out, short bursts. By the end a rock has been frightened, on purpose.
        set: taught-rifle
        effect: [{who: pilot, morale: 1}, {who: copilot, morale: 1}, {bursts: -4}]
        first:
          - {when: barrage, tick: trail}
          - tick: [trail 2, hours]
      - do: Teach Fleet to walk quietly
        words: [stealth, sneak, silent, noise, jingle, creep]
        command: feet
        when: [not taught-feet, here pilot or here copilot]
        hint: Better sneaking and less trail. Officers hate to be told how to walk.
        text: You make the class jump on the spot, and confiscate whatever rings. It includes a medal and an egg cup.
        set: taught-feet
        tick: [trail -1, temper]
        also: {when: still, tick: trail -1}
      - do: Ask for a flying lesson instead
        words: [piloting, learn, aviation, cockpit, pupil]
        command: flying
        when: [not taught-you, here pilot or here copilot]
        hint: It soothes Fleet, and you may learn something. Fleet learns nothing.
        text: You are shown how to fly a boat, with a stick and two stones. It is, annoyingly, very clever.
        set: taught-you
        tick: temper -2
        edge: 1
      - do: Empty their rifles on the quiet
        words: [bullets, rounds, ammunition, remove, inspect, palm, make safe, take away]
        secret: [unload, empty, magazine, confiscate, disarm, safety]
        text: You inspect the rifles, and hand them back with nothing up the spout. They will have to ask first.
        set: taught-rifle
        effect: {bursts: 4}
    to: first-mile
    things:
      class:
        words: [fleet, pockets, uniform, jingle]
        text: Keys, buckles, a medal and something like crockery. Fleet rings like a sleigh.
      rifles:
        words: [rifle, magazine, magazines, safety]
        text: >-
          Loaded, cocked and pointing at you. If you asked to inspect them, nobody would notice
          whether they came back empty.
      paper:
        words: [toffee paper, toffee, litter, bootprints, dust, trail]
        text: Fleet toffees come in gold foil, which can be seen for a mile.
        finds:
          text: There are three papers on the path behind you. You go back and pick them up.
          tick: trail -1
      stick:
        words: [rock, hollow, stones]
        text: A good straight stick. Your drill instructor did the whole syllabus with one like it.
        carry: a drill instructor's stick
    talk:
      - who: pilot
        when: here pilot
        words: [lesson, flying, teach]
        say: '"Nobody ever asks what I do," says {pilot}. "It is quite interesting, as it happens."'
      - who: pilot
        when: here pilot
        words: [toffee, paper, litter, jingle, pockets, egg cup]
        asked: yes
        say: >-
          "They are personal effects," says {pilot}. "I fail to see what a bug would want with them."
    clues:
      - learn: Bugs track people by their noise and their litter, and will follow both all night.

  first-mile:
    complication: fleet
    to: fork

  fork:
    title: The lie of the land
    notes: "The reeds are short but need silence. The mine road has a truck. The knoll has a gun that could clear the Trail."
    text:
      - >-
        From the next rise you can see the war, a flicker along the western sky. Three ways lead
        towards it. There is a marsh of glass reeds, twice your height. There is a mine road, dead
        straight and bare as a ruler. And there is a knoll where the first wave put a gun, which has
        stopped firing.
      - >-
        The only map is an air chart, on which today's walk is the width of a fingernail. You use
        your eyes. Ahead is a bed of glass reeds, chiming. To the left a mine road runs off past a
        quarry. To the right stands a knoll, with sandbags on top and nobody looking over them.
    also:
      - &vacancy {when: not here pilot, clear: fleet-leads}
    random:
      - text: A wind is getting up. The reeds are making enough noise to hide a brass band.
        set: windy
      - text: Something yellow is parked at the near end of the mine road, and its lights are on.
        set: fuelled
      - text: A flag is still flying on the knoll, the wire looks whole, and there is a track to it.
        set: wired
    options:
      - do: Go through the reeds
        words: [marsh, glass, swamp, chiming, ahead]
        command: reeds
        when: not fleet-leads
        hint: The short way, for people who can walk without touching anything.
        tick: [hours, temper]
        to: reeds
      - do: Take the mine road
        words: [quarry, highway, left, track, straight]
        command: road
        when: not fleet-leads
        hint: Long on foot, short on wheels. Fleet likes a straight line.
        first: [{when: fuelled, tick: hours}, {tick: hours 2}]
        to: quarry
      - do: Make for the gun on the knoll
        words: [hill, sandbags, twin-50, emplacement, right]
        command: knoll
        when: not fleet-leads
        hint: Out of your way, but a Twin-50 could clear your trail for good.
        first: [{when: wired, tick: hours}, {tick: hours 2}]
        to: knoll
      - do: Follow {pilot}, who has a plan
        words: [defer, obey, trust, lieutenant, tag-along]
        command: follow
        when: fleet-leads
        hint: You will be told which way when you get there.
        check: {score: learned, who: pilot}
        success: {text: "{pilot} takes a bearing, and holds it like a rail.", tick: hours}
        failure: {text: "{pilot} takes a bearing off a star, which turns out to be a troopship, leaving.", tick: hours 2}
      - do: Argue for the lead
        words: [command, overrule, pull-rank, authority, insist, object]
        command: argue
        when: fleet-leads
        stay: yes
        hint: Win and you choose. Lose, and everything nearby hears you lose.
        check: {score: follow-me, who: you, vs: 12}
        success:
          text: You ask, with respect, to be told the plan. {pilot} decides to delegate.
          clear: fleet-leads
          tick: temper
        failure: {text: "It gets as far as \"jumped-up bus driver\", and echoes.", tick: trail}
    to: fleet-picks
    things:
      reeds:
        words: [marsh, glass reeds, glass]
        text:
          - when: windy
            text: >-
              The shortest way. In this wind the whole marsh is ringing, and a few more notes would
              not be noticed.
          - >-
            The shortest way, and every stem is a bell. Somewhere in the middle, a few of them are
            ringing out of turn.
      road:
        words: [mine road, quarry, truck, lights]
        text:
          - when: fuelled
            text: The yellow thing is an ore truck. If its lights are on, it will start.
          - >-
            Dead straight and very long. Where there is a quarry there may be a truck, and blasting
            charges.
      knoll:
        words: [gun, sandbags, flag, wire, track]
        text:
          - when: wired
            text: >-
              A Twin-50 behind unbroken wire, with a good track up to it. You could hold that
              against a crowd.
          - >-
            The barrels of a Twin-50 stick up over the sandbags. From there you could sweep your
            whole back trail.
      chart:
        words: [map, air chart, sky, war, flicker]
        text: >-
          On the air chart, the flicker in the west and the place where you are standing are the
          same dot.
    talk:
      - who: pilot
        when: here pilot
        words: [way, road, route]
        say: >-
          "A road is a runway that has not been told when to stop," says {pilot}. "I merely mention
          it."
      - who: pilot
        when: here pilot
        words: [plan, bearing, chart, map, star]
        asked: yes
        say: >-
          "I propose to proceed in a straight line," says {pilot}. "It has always worked before."
      - who: copilot
        when: here copilot
        words: [knoll, gun, reeds, road]
        asked: yes
        say: >-
          "The gun, surely," says {copilot}. "They always go to the gun."
    clues:
      - learn: A lame warrior hunts the glass reeds on {planet} by ear, and there is a nursery beyond.
      - learn: >-
          The bridge on the mine road on {planet} will not carry an ore truck at any sensible speed.

  fleet-picks:
    random:
      - {to: reeds}
      - {to: quarry}
      - {to: knoll}

  reeds:
    title: The glass reeds
    notes: "A lame warrior hunts by ear among chiming reeds. A thrown stone fools it; crawling is safe, but costs time and Temper."
    text:
      - >-
        The reeds are hollow glass, and each rings a different note. They grow a shoulder's width
        apart. Somewhere off to the right a warrior is limping through them, and you can follow it by
        the tune. It stops whenever you do.
      - >-
        It is like walking through a chandelier. One sleeve brushes one stem, and the note goes out
        across the marsh and is still going when you have finished wincing. Far off, something large
        plays a short scale, and waits for you to answer.
    say:
      - '"B flat," whispers {copilot}, and reaches out to check.'
      - '"Speed is the answer," says {pilot}. "It generally is."'
    also: [*vacancy]
    options:
      - do: Thread Fleet through, step by step
        words: [sneak, tiptoe, creep, guide, carefully, slowly, weave]
        command: thread
        when: not fleet-leads and not taught-feet and not windy
        hint: Quiet if it works, but Fleet has not been taught to walk.
        check: {score: evasion, who: you, vs: 12}
        success: &threaded
          text: You place every foot yourself, including the ones that are not yours. The tune wanders off.
          tick: trail -1
        failure: &rang
          text: A rifle sling catches, and forty feet of marsh comes down like a dropped tray.
          fight:
            aim: Stop it in the reeds
            bugs: {kind: lame}
            room: 1
            prisoners: never
            ground:
              reeds:
                name: the glass reeds
                use: blast
                do: shoot out the reeds round it
                power: 60
                brings: digger
                text: An acre of glass lets go at once. So much for quiet.
          won: {text: "The marsh rings for a long time afterwards."}
          fled: {text: "You run, in several keys.", tick: [trail 2, hours]}
      - do: Thread Fleet through, step by step
        words: [sneak, tiptoe, creep, guide, carefully, slowly, weave]
        command: thread
        when: [not fleet-leads, taught-feet or windy]
        hint: Quiet if it works, and for once the odds are with you.
        check: {score: evasion, who: you, vs: 12, dice: 2}
        success: *threaded
        failure: *rang
      - do: Crawl along the drain
        words: [ditch, mud, belly, wade, water, culvert]
        command: crawl
        when: not fleet-leads
        hint: Silent, slow, and ruinous to a Fleet uniform.
        text: It is eighteen inches deep, and about six of them are water.
        tick: [hours, temper]
      - do: Let {pilot} try it at a run
        words: [sprint, dash, rush, bolt, race]
        command: fleet
        hint: Fleet's idea, and Fleet's roll. It will be heard either way.
        check: {score: evasion, who: pilot}
        success:
          text: "{pilot} goes through with both arms out, banking. By the time the bug has the tune, you are gone."
          tick: [trail, temper -1]
        failure: {clear: fleet-leads, also: [*rang]}
      - do: Argue for the lead
        words: [command, overrule, pull-rank, authority, insist, object]
        command: argue
        when: fleet-leads
        stay: yes
        hint: Win and you choose. Lose, and everything nearby hears you lose.
        check: {score: follow-me, who: you, vs: 12}
        success: {text: You win it entirely in mime., clear: fleet-leads, tick: temper}
        failure: {text: '"I will not be shushed," says {pilot}, and the reeds take it up.', tick: trail}
      - do: Throw stones to lead it away
        words: [pebble, pebbles, toss, lob, chuck, diversion, misdirect, fling]
        secret: [throw, stone, stones, rock, distract, decoy, lure]
        text: You lob pebbles in a long curve, and something that sounds just like you walks off north.
    to: nursery
    things:
      reeds:
        words: [reed, glass, stem, stems, marsh]
        text: Hollow, and thin as a wine glass. The tall ones ring lowest, and carry farthest.
        finds:
          text: One has snapped off at the length of a whistle. You wrap it in a sock.
          gain: a glass reed that sounds B flat
      warrior:
        words: [bug, tune, note, something]
        text: >-
          You never see it. It drags one leg, and goes straight for the last note it heard, whoever
          made it.
      drain:
        words: [ditch, water, mud]
        text: A drain runs under the stems, just deep enough for a body. It is mostly not water.
      pebbles:
        words: [stones, pebble, stone, ground]
        text: >-
          The ground is all smooth pebbles, of a good size for throwing. Each would ring about like
          a footstep.
    clues:
      - learn: >-
          The warrior in the glass reeds on {planet} follows sound alone, and a thrown stone will
          fool it.
    talk:
      - who: pilot
        when: here pilot
        words: [tune, noise, following, limping, hear]
        asked: yes
        say: >-
          "It goes to the last note played," whispers {pilot}. "I had an aunt like that."

  nursery:
    title: The cushions
    notes: "They blunder into a nursery with three diggers. A grenade left among the eggs draws off whatever is following."
    text:
      - >-
        Beyond the reeds is a warm, dry bank covered in leather cushions. Fleet sits down on one
        with a sigh. You look at the cushions, laid out in rows, and at the three diggers at the far
        end, turning them over one by one. The one being sat on has begun to kick.
      - >-
        The marsh ends in a hollow full of eggs, each as big as a kitbag, with diggers fussing along
        the rows. The way out is straight across. You turn to signal for silence, and find that an
        egg has been picked up, as a souvenir, and is hatching.
    options:
      - do: Shoot your way across
        words: [fight, attack, kill, diggers, open-fire, gun]
        command: shoot
        hint: Diggers are only labourers. It is a fight that Fleet could win.
        tick: trail
        fight:
          aim: Clear the nursery
          bugs: [{kind: digger, range: near}, {kind: digger, count: 2}]
          prisoners: never
          ground:
            eggs:
              name: a stack of eggs
              use: block
              do: kick the eggs down the slope
              text: Every one of them turns to catch the babies.
          turns: []
        won:
          text: It is hardly a battle, but it will be one by the time it reaches the wardroom.
          effect: [{who: pilot, morale: 1}, {who: copilot, morale: 1}]
          tick: temper -1
        fled: {text: You go round by the mud., tick: hours}
      - do: Take the egg hostage
        words: [threaten, muzzle, gunpoint, shield, ransom, bluff]
        command: hostage
        hint: Walk through with a muzzle against it. They may not be sentimental.
        check: {score: nerves, who: you}
        success:
          text: The diggers back away, wringing their forelegs. You leave it at the far side, the right way up.
        failure:
          text: It hatches in your arms, bites you, and screams for its mother.
          effect: {hurt: 1D}
          tick: trail 2
      - do: Leave a grenade among the eggs
        words: [bomb, blow, explode, frag, booby-trap, nest]
        command: grenade
        when: grenades
        hint: Everything on your trail will stop to deal with it.
        text: You are well up the far bank when it goes. Every bug in the marsh hurries the other way.
        effect: {grenades: -1}
        tick: trail -2
    to: dusk
    things:
      eggs:
        words: [egg, cushions, cushion, rows, souvenir]
        text: Warm, leathery and laid out by size. Something inside the nearest follows your hand.
      diggers:
        words: [digger, workers, bugs]
        text: >-
          Three labourers with shovels for hands. They have hardly looked at you. They cannot take
          their eyes off the egg.
        finds:
          learn: Diggers will do anything to keep an egg from harm.
      bank:
        words: [hollow, far side, mud]
        text: >-
          Sixty yards across, and eggs all the way. A bang here would bring every bug in the marsh,
          from wherever it had been going.
      mother:
        words: [queen, parent]
        text: >-
          Nothing here is big enough to have laid them. Whatever did has gone out, and left the diggers
          in charge.
    talk:
      - who: copilot
        when: here copilot
        words: [egg, souvenir]
        say: '"I think it likes me," whispers {copilot}. "Do they imprint?"'
    clues:
      - learn: Bugs will drop any trail to run to a nursery in danger.

  quarry:
    title: The quarry
    notes: "{pilot} may start an ore truck and win back time. Walking past is quiet and resented. The shed holds explosives."
    text:
      - >-
        The road leads past an ore truck with wheels two storeys high. The driver has left a flask
        on the step, and one leg. On the quarry's far lip a warrior is walking up and down like a
        man waiting for a bus. It has not looked this way yet.
      - >-
        The miners left in a hurry, and not all in one direction. Their truck is still here, yellow,
        as big as a chapel, with a ladder up to the cab. The road runs on for twelve bare kilometres.
        A warrior is asleep in the weighbridge.
    say:
      - '"It has a seat," says {pilot}, and has to take a moment.'
      - '"Bags I the horn," says {copilot}.'
    also: [*vacancy]
    options:
      - do: Let {pilot} start the truck
        words: [drive, hotwire, engine, cab, lorry, ignition, vehicle]
        command: fleet
        hint: Fleet's roll. If it only coughs, you hold the ladder.
        first:
          - when: fuelled
            text: The key is in it and the tank is warm. It starts like the end of the world.
            to: haul
          - check: {score: uplink, who: pilot, vs: 14}
            success: {text: "{pilot} bites through two wires and introduces them. The ground shakes.", to: haul}
            failure:
              text: It coughs, once, very loudly. The warrior comes to see.
              fight:
                aim: Get the engine started
                bugs: {kind: warrior}
                room: 1
                task: {do: crank it, score: uplink, vs: 12, need: 2}
                prisoners: never
                ground:
                  skip:
                    name: an ore skip
                    use: block
                    do: knock the chock from the skip
                    text: Nine tons of somebody's wages go off down the rails.
                  caps:
                    name: a box of blasting caps
                    use: blast
                    do: shoot the blasting caps
                    power: 80
                    brings: digger
                    text: The quarry gets a little bigger.
                turns: []
              won: {to: haul}
              fled: {text: You leave by the ditch., clear: fleet-leads, tick: [hours, trail]}
      - do: Slip past and walk the ditch
        words: [sneak, creep, quietly, on-foot, bypass, tiptoe]
        command: ditch
        when: not fleet-leads
        hint: No noise at all. Fleet will look back at that truck for miles.
        text: It is twelve kilometres, and you are told about the truck for eleven of them.
        tick: [hours, temper, trail -2]
      - do: Rob the blasting shed, and walk
        words: [explosives, charges, dynamite, loot, steal, raid, break-in]
        command: shed
        when: not fleet-leads
        hint: Mining charges throw like grenades. The door is tin.
        tick: hours
        check: {score: good-thing, who: you, dice: 1, vs: 13}
        success: {text: The key is under a stone marked KEY., effect: {grenades: 3}}
        failure: {text: The door comes off like stage thunder. You grab one stick and run., effect: {grenades: 1}, tick: trail 2}
      - do: Argue for the lead
        words: [command, overrule, pull-rank, authority, insist, object]
        command: argue
        when: fleet-leads
        stay: yes
        hint: Win and you choose. Lose, and everything nearby hears you lose.
        check: {score: follow-me, who: you, vs: 12}
        success: {text: You point out that engines make a noise. It is news., clear: fleet-leads, tick: temper}
        failure: {text: '"Pedestrian," says {pilot}, and slams a door.', tick: trail}
    to: dusk
    things:
      truck:
        words: [ore truck, wheels, cab, ladder, horn]
        text:
          - when: fuelled
            text: Two hundred tons, with the lamps burning and the key in. It only wants a driver.
          - >-
            Two hundred tons, and stone cold. It would have to be started with bare wires, and it
            will not do that quietly.
      warrior:
        words: [bug, weighbridge, lip]
        text: >-
          One warrior, with nothing to do. It has not seen you, and could not fail to hear an
          engine.
      shed:
        words: [blasting shed, door, stone, charges]
        text: >-
          A tin shed with a red flag and a padlock. Beside the door is one white stone, much
          handled.
      flask:
        words: [step, leg, driver]
        text: >-
          The flask is tartan, and the tea in it is still warm. You do not look at what is next to
          it.
        carry: a miner's tartan flask
      ditch:
        words: [road]
        text: The ditch follows the road for twelve kilometres, and would hide anyone willing to stoop.
      miners:
        words: [miner, workers]
        text: >-
          They dropped their tools where they stood. Some of the tracks lead to the road, and the rest
          just stop.
    clues:
      - learn: The mine road on {planet} ends at a gorge, with a bad bridge and warriors on it.
    talk:
      - who: pilot
        when: here pilot
        words: [drive, start, truck, hotwire]
        asked: yes
        say: >-
          "It has a wheel and a throttle," says {pilot}. "I expect that I shall be rather good."

  haul:
    title: Two hundred tons
    notes: "A weak bridge and two warriors lie ahead. Driving over gains an hour, if it works; jumping out costs one."
    tick: [hours -1, trail, temper -1]
    text:
      - >-
        Behind a wheel, Fleet turns into somebody else: quiet, exact, and worth the pay. You ride in
        the skip and watch the kilometres go by. Then the lamps pick out a bridge, a sign saying MAX
        40 TONS, and two warriors standing in the road in front of it.
      - >-
        For twenty minutes nobody argues. The truck takes the bends like a skater, and you begin to
        see what these people are for. Then you are asked, over the shoulder, for an infantry
        opinion: there is a gorge coming, with half a bridge, and bugs on the half.
    options:
      - do: Tell Fleet to floor it
        words: [ram, accelerate, faster, speed, drive, bridge, throttle]
        command: floor
        hint: Through them and over. It would win back an hour.
        check: {score: piloting, who: anyone, vs: 18}
        success:
          text: There are two crunches, a long silence and a landing. "Thank you for flying with us," says {actor.name}.
          tick: [hours -1, trail -2]
        failure:
          text: Most of the truck gets across. You are in the part that arrives by rolling.
          effect: [{hurt: 2D}, {who: pilot, hurt: 1D}, {who: copilot, hurt: 1D}, {bursts: -5}]
      - do: Jump, and send it on without you
        words: [bail, leap, abandon, ditch, driverless, climb]
        command: jump
        hint: It will take the bugs with it. Then you climb the gorge on foot.
        text: It goes into the gorge with its horn jammed and a warrior on each headlamp. Fleet salutes.
        tick: [hours, trail -2]
    to: dusk
    things:
      bridge:
        words: [gorge, sign, gap]
        text: >-
          What there is of it would not carry this truck standing still. It is a question of not
          being on it for long.
      warriors:
        words: [warrior, bugs, road]
        text: >-
          Two, in the middle of the road, squaring up to the headlamps. They have never met anything
          bigger than themselves.
      truck:
        words: [skip, wheel, lamps, cab, horn]
        text: The needle is at sixty and has more to give. The verge is soft, if you wanted to leave.
    talk:
      - who: pilot
        when: here pilot
        words: [bridge, jump, speed]
        say: '"I make it possible," says {pilot}, quite happily. "I wouldn''t go so far as likely."'
      - who: copilot
        when: here copilot
        words: [bridge, weight, hold, sign, brakes]
        asked: yes
        say: >-
          "Forty tons, and we're two hundred," says {copilot}. "But only very briefly."

  knoll:
    title: Gun number six
    notes: "The pursuers are in view of a Twin-50. Using it clears most of the Trail; letting {pilot} do so also cools Temper."
    text:
      - >-
        The crew of the gun are all present. You move them to one side. The Twin-50 has half a belt
        left and a field of fire like a dream, and down on the plain everything that has been
        following you is coming up in a neat line, to be introduced.
      - >-
        Somebody has chalked 41 on the gun shield, and started on a 2. The Twin-50 still swings.
        There is a crate of magazines, a kettle, and a view back along your own trail, with shapes
        on it. They will be here in about as long as the kettle would take.
    say:
      - '"It''s the one from the film," breathes {copilot}. "Oh, please."'
      - '"At last," says {pilot}. "Something with a proper sight. I shall take it."'
    effect: {bursts: 8}
    also: [*vacancy]
    options:
      - do: Take the gun yourself
        words: [man, twin-50, myself, shoot, fight, mow]
        command: gun
        when: not fleet-leads
        hint: Three rounds behind a Twin-50, and a clean trail after.
        tick: temper
        to: the-gun
      - do: Let {pilot} have the gun
        words: [fleet, lieutenant, gunner, delegate, hand-over]
        command: fleet
        hint: Fleet's roll. It may get them all, or waste the belt.
        check: {score: fire-at-will, who: pilot, vs: 10}
        success:
          text: It is only deflection shooting, it turns out, and Fleet does that in school. Nothing gets within a mile.
          also: {when: not toast-dead, text: The last of them was smoking already. So much for Toast., set: toast-dead}
          effect: {who: pilot, morale: 1}
          tick: [trail -3, temper -1]
        failure:
          text: The gun climbs, and {pilot} climbs with it. By the time you get it back they are at the wire.
          set: crowded
          clear: fleet-leads
          to: the-gun
      - do: Rob the dead and keep moving
        words: [loot, scavenge, bodies, corpses, grenades, magazines, search]
        command: rob
        when: not fleet-leads
        hint: Grenades, and no fight. The trail stays warm.
        text: You say sorry to each of them, and take two grenades and the tea.
        effect: {grenades: 2}
        tick: trail
      - do: Argue for the lead
        words: [command, overrule, pull-rank, authority, insist, object]
        command: argue
        when: fleet-leads
        stay: yes
        hint: Win and you choose. Lose, and everything nearby hears you lose.
        check: {score: follow-me, who: you, vs: 12}
        success: {text: "You ask how one clears a stoppage. {pilot} gets out of the seat.", clear: fleet-leads, tick: temper}
        failure: {text: '"Find me a cushion," says {pilot}, "and stop shouting."', tick: trail}
    to: dusk
    things:
      gun:
        words: [twin-50, twin 50, fifty, belt, shield, chalk, sight]
        text: >-
          Half a belt, and a ring sight like the one in a cockpit. It pulls upward, by the scars on
          the sandbags.
        finds:
          edge: 1
      crew:
        words: [dead, bodies, gunners]
        text: Four of the first wave. They have grenades on their belts, and had put out four mugs.
      kettle:
        words: [tea, crate, magazines, mugs]
        text: Somebody had just filled it. The tea is in a twist of paper under the lid.
      shapes:
        words: [trail, plain, bugs, wire, sandbags]
        text:
          - when: wired
            text: >-
              They are walking in your bootprints, one behind another. The wire is whole, and will
              keep them bunched.
          - They are walking in your bootprints, one behind another. The wire is down in two places.
      score:
        words: [number, tally, forty-one]
        text: >-
          It is the crew's count of bugs. They were in the middle of chalking the next one.
    clues:
      - learn: Everything on the trail from the wreck of {boat} could be stopped at gun number six.
    talk:
      - who: pilot
        when: here pilot
        words: [gun, sight, shoot, aim]
        asked: yes
        say: >-
          "One aims at where it is going to be," says {pilot}. "We do it at school."

  the-gun:
    title: Half a belt
    notes: "They hold the knoll for three rounds. Winning kills Toast and takes 4 off the Trail."
    text:
      - The seat is still warm from the sun, or you decide that it is the sun.
      - You tell Fleet to feed the belt, keep low, and on no account help.
    fight:
      aim: Hold the knoll
      bugs:
        - {kind: warrior, count: 2}
        - {kind: burnt, when: not toast-dead}
        - {kind: warrior, range: near, when: crowded and not wired}
        - {kind: warrior, round: 2, when: not wired}
        - {kind: digger, count: 2, round: 2}
      hold: 3
      emplacement: twin-50
      prisoners: never
      ground:
        ammo:
          name: the spare belts
          use: blast
          do: cook off the spare belts
          power: 70
          text: The box goes down the slope, firing in all directions like a recruit.
        bags:
          name: the sandbags
          use: block
          do: push the sandbags over
          text: The last crew filled them. It is the second time that they have been useful.
      turns: []
    won:
      text: The belt runs out. You find the chalk, correct the score, and help yourself to the crew's grenades.
      set: toast-dead
      effect: {grenades: 2}
      tick: trail -4
    fled: {text: You go down the back of the knoll on a sandbag., tick: trail}
    to: dusk

  dusk:
    tick: hours
    complication: fleet
    to: midnight

  midnight:
    also: &grief
      - when: dead pilot and not mourned-pilot
        set: mourned-pilot
        text:
          - '"I suppose I''m senior now," says {copilot}, holding {pilot?.name}''s wings. "Would you mind awfully being in charge?"'
          - {when: not here copilot, text: "You take {pilot?.name}'s wings. There is a list of your offences on one cuff, and the last has been crossed out."}
      - when: dead copilot and not left-to-burn and not mourned-copilot
        set: mourned-copilot
        gain: "{copilot's} wristwatch"
        text: "{copilot?.name}'s wristwatch is still going, in your pocket. It is rather a good one."
    first:
      - {when: not here pilot and not here copilot, to: by-yourself}
      - to: halt

  halt:
    title: The culvert
    notes: "{pilot} is going over the crash. Listening can end the quarrel. The hour could go instead on sleep, rifle drill or marching."
    text:
      - when: here pilot and not here copilot
        text: >-
          At midnight you stop in a culvert. {pilot} opens a ration, breaks it in two, turns to pass
          half to the right-hand seat, and sits holding it. "Thirty in the back," {pilot.they} says
          at last. "I never look at them, you know. One's told not to."
      - >-
        Night comes down like a lid. You find a culvert, and ration out an hour. {copilot} is asleep
        at once, hugging the rifle. {pilot} sits flying the last minute of {boat} over and over, with
        small movements of the hands. "Who was the one who waved?" {pilot.they} asks. That was {kid}.
      - >-
        You halt in a drain under the road. {copilot} peels off a sock and asks if it should be that
        colour. {pilot} has not given an order for an hour, and you find that you miss it. "It was a
        clear sky," {pilot.they} says, to nobody. "It was perfectly clear."
      - when: not here pilot
        text: >-
          You stop in a culvert, with less of Fleet than you had. Nobody has any jokes left. Out in
          the dark the guns at Camp {camp} are thudding, and there are not so many as at sunset.
    also:
      - when: left-to-burn
        text: '"Was there time?" {pilot} asks. "At the cockpit?" You have been asking the same.'
      - text: "{late?} used to say that the walking was the easy part. You would like to take that up with {late.them}."
      - when: remembered sweethearts
        text: >-
          Your helmet crackles. A certain somebody in Fleet, who is sweet on one of your squad, has
          stayed on after watch to find you, and reads you a short cut.
        tick: hours -1
    options:
      - do: Ask {pilot} what happened up there
        words: [crash, comfort, console, listen, guilt, blame]
        command: talk
        hint: It might end the quarrelling. It might be taken as a charge.
        check: {score: follow-me, who: you, vs: 11}
        success:
          text:
            - when: strayed
              text: >-
                "I left the lane," says {pilot}. "We were two minutes late, and I cut the corner."
                You say that the bug did the shooting. It does not help, but being answered does.
            - when: misrouted
              text: >-
                "I flew the lane to the inch," says {pilot}. "They drew it over that thing, and they
                will say it was me." You say that the infantry knows the feeling.
          set: confided
          untie: pilot hates you
          tie: pilot trusts you
          clear: fleet-leads
          effect: {who: pilot, morale: 1}
          tick: temper -3
        failure:
          text: '"You may ask at the inquiry," says {pilot}, and moves to the other end of the drain.'
          tick: temper
      - *rifle-lesson
      - do: Sleep, and let Fleet stand watch
        words: [rest, nap, doze, sentry, guard, bed]
        command: sleep
        when: here pilot
        hint: A die on all you do, if Fleet keeps its nerve and lets you sleep.
        check: {score: nerves, who: pilot, vs: 8}
        success: {text: "You are woken on the minute, with something meant for tea.", effect: {morale: 1}, tick: temper -1}
        failure:
          text: You are woken by a full magazine going into a bush. The bush had been moving for some time.
          effect: {bursts: -5}
          tick: trail 2
      - do: Cut the halt short
        words: [march, move-on, press-on, wake, hurry, skip]
        command: march
        hint: An hour gained, on blisters. Tired people are cross and careless.
        text: You get Fleet up by taking away what it is leaning on.
        tick: [hours -1, temper 2, trail]
    to: small-hours
    things:
      culvert:
        words: [drain, road, pipe]
        text: >-
          Dry concrete, with two ways out. Somebody from the first wave has chalked an arrow,
          pointing west, and GOOD LUCK.
      ration:
        words: [rations, food, half, sock]
        text: >-
          Stew, it says, and the year. It is the first thing today that has been where it was
          supposed to be.
      guns:
        words: [dark, camp, night, sky]
        text: >-
          You count the guns at Camp {camp} by their voices. A little later you count again, and get
          one fewer.
      hands:
        words: [hand, movements]
        text: >-
          {pilot's} hands keep making the same small turn to the left, stopping, and going back to
          try it again.
        when: here pilot
    talk:
      - who: pilot
        when: here pilot
        words: [sleep, watch, rest]
        say: '"I can stand a watch," says {pilot}. "I shan''t be sleeping in any case."'
      - who: copilot
        when: here copilot
        words: [feet, sleep, film]
        say: >-
          "They leave this part out," mumbles {copilot}. "It goes dark, and then it's morning, and
          they've all shaved."
      - who: pilot
        when: here pilot
        words: [waved, kid, passengers, thirty]
        asked: yes
        say: >-
          "Somebody waved, coming up the ramp," says {pilot}. "One doesn't wave back. I keep thinking
          that I might have."
      - who: copilot
        when: here copilot
        words: [sock, colour, blister, blisters]
        asked: yes
        say: >-
          "It was white this morning," says {copilot}. "So was the foot."
    clues:
      - when: strayed
        learn: "{pilot} took {boat} out of her lane to save two minutes."
      - when: misrouted
        learn: "{pilot} flew {boat} exactly where Fleet said, and expects to be blamed for it."

  by-yourself:
    title: Peace and quiet
    notes: "Both pilots are dead. The player makes good time, and has nobody to fly the last boat."
    text:
      - >-
        Nobody jingles. Nobody asks how far it is, or reminds you of their rank. You make excellent
        time, in perfect silence, just as you always said you could, and twice you stop to let them
        catch up.
      - >-
        You have a pair of Fleet wings in your pocket, and the night to yourself. At the top of each
        rise you turn to say keep off the skyline. It is a beautiful piece of field craft, the rest
        of that walk, and you hate it.
    tick: [hours -1, trail -2, temper -4]
    to: the-wire

  small-hours:
    tick: hours
    complication: night
    to: last-valley

  last-valley:
    first:
      - {when: not here pilot and not here copilot, to: by-yourself}
      - to: battery

  battery:
    title: The one that did it
    notes: "This is the plasma bug that shot them down. Destroying it makes the take-off much safer; creeping past avoids a fight."
    text:
      - >-
        The last valley is lit blue. In the bottom squats a plasma bug, as big as a hangar, with its
        tail to the stars. Every two minutes it swells, and another boat does not get home. This is
        the one: a piece of {boat} is stuck in its back. One lame warrior stands guard.
      - >-
        You feel it in your fillings first. Then you crawl to the edge and there it is, the plasma
        bug that shot you down, heaving like a bellows. It has a clear view of the sky over Camp
        {camp}, where you hope to be at dawn. A lame warrior has been left to mind it.
    say:
      - '"That," says {pilot}, very softly, "is mine." You have not heard this voice before.'
      - '"In the film they just run at it," says {copilot}. "Not all of them come back, mind."'
    also: [*vacancy]
    options:
      - do: Creep by between shots
        words: [sneak, slip, tiptoe, bypass, avoid, crawl]
        command: creep
        when: not fleet-leads
        hint: No fight. It will still be here when you want to take off.
        tick: temper
        first:
          - when: taught-feet
            text: Fleet goes by like a cat, heel and toe. You could weep with pride.
          - check: {score: evasion, who: you, dice: 1}
            success: {text: "You move when it fires and freeze when it fills, like a party game."}
            failure: {text: Somebody stops to shake a fist. You finish the valley at a sprint., tick: trail 2}
      - do: Go down and plug it with a grenade
        words: [frag, throw, lob, destroy, kill, blow]
        command: plug
        when: grenades and not fleet-leads
        hint: A clear sky at dawn. You must get past the guard and land the throw.
        tick: temper -1
        effect: {grenades: -1}
        to: the-vent
      - do: Follow {pilot's} plan of attack
        words: [defer, obey, lieutenant, swell, timing, trust]
        command: fleet
        hint: Fleet's roll, to time a shot as it swells. A miss brings the guard.
        check: {score: fire-at-will, who: pilot, vs: 14}
        success:
          text: >-
            {pilot} counts it up like a launch, and fires one round at the tightest moment. For a
            second it is noon. "Thirty," {pilot.they} says, and puts the safety on unasked.
          set: plugged
          tick: [temper -2, trail]
        failure:
          text: "{pilot} stands up to do it, and shouts the name of the boat."
          clear: fleet-leads
          fight: {aim: Get out of the valley, bugs: {kind: lame}, room: 1, prisoners: never}
          won: {tick: trail}
          fled: {text: You go the long way round the valley., tick: [hours, trail]}
      - do: Call in what Fleet owes you
        words: [airstrike, bomb, favour, debt, radio, strike]
        command: favour
        when: remembered fleet-favour
        hint: One bomb, no questions. Then you are quits.
        text: You give a name and a grid square. Six minutes later the valley is somewhat deeper.
        forget: fleet-favour
        set: plugged
      - do: Argue for the lead
        words: [command, overrule, pull-rank, authority, insist, object]
        command: argue
        when: fleet-leads
        stay: yes
        hint: Win and you choose. Lose, and everything nearby hears you lose.
        check: {score: follow-me, who: you, vs: 12}
        success: {text: "You say that thirty is enough for one day. {pilot} lets out a long breath.", clear: fleet-leads}
        failure: {text: '"You weren''t flying it," says {pilot}, much too loudly.', tick: trail}
    to: last-mile
    things:
      plasma:
        words: [plasma bug, bug, tail, vent, back, glow]
        text: >-
          It takes two minutes to fill. For the last second the skin is so tight that you can see
          the light through it.
        finds:
          learn: A plasma bug can be burst by one round, at the instant before it fires.
      guard:
        words: [warrior, lame warrior, sentry]
        text: >-
          One warrior, dragging a leg. At every shot it hunches down, blind and deaf, for a count of
          five.
      piece:
        words: [wing, wreckage, metal]
        text: A yard of port wing, with part of a name on it. You were sitting next to that.
      valley:
        words: [sky, stars, edge, boats]
        text: >-
          It has the whole sky over Camp {camp}. Anything that lifts from there will have to get
          past it.
    talk:
      - who: pilot
        when: here pilot
        words: [plasma, shot, plan]
        say: >-
          "I can time it," says {pilot}. "I have been listening to it all night. I don't say that I
          can hit it."
      - who: pilot
        when: here pilot
        words: [mine, revenge, same, sure, leave]
        asked: yes
        say: >-
          "That is my wing in its back," says {pilot}. "And anything that lifts at dawn will have to go
          over it."
      - who: copilot
        when: here copilot
        words: [weak, kill, grenade, vent]
        asked: yes
        say: >-
          "In the film they put one up the blue end," says {copilot}. "The one who does it has usually
          just had a letter."
    clues:
      - learn: The plasma bug that shot down {boat} also covered the pad at Camp {camp}.

  the-vent:
    title: The blue end
    notes: "They must work a grenade into the vent while its guard attacks."
    text:
      - Close to, it is as hot as a bakery. The vent opens and shuts, thirty feet up. The guard has seen you.
      - Your hair stands up inside your helmet. There is a soft place under the tail, and one sentry, turning.
    fight:
      aim: Plug the vent
      bugs: [{kind: lame}, {kind: digger, count: 2, round: 2}]
      task: {do: work the grenade in, score: fire-in-the-hole, vs: 9, need: 2}
      room: 1
      prisoners: never
      ground:
        scree:
          name: the heap it stands on
          use: block
          do: start the heap sliding
          text: The sentry goes down on what would be its knees.
      turns: []
    won:
      text: It swells to fire, and goes on swelling. You watch the rest from a ditch, with your eyes shut.
      set: plugged
      tick: trail
    fled: {text: It fires again as you climb out. It has not even noticed., tick: [hours, trail]}
    to: last-mile

  last-mile:
    tick: hours
    also: *grief
    complication: fleet
    to: the-wire

  # The main force

  the-wire:
    title: Halt, who goes there
    notes: "A frightened sentry wants a password that they lack. Delay costs Hours, and lets Toast catch up. The regimental song would do."
    goal: Get through your own lines
    text:
      - >-
        Camp {camp} is a ring of wire with a very frightened army inside. You are two hundred yards
        out, behind a dead bug, when a sentry shoots the top off it and asks for the password. It
        was changed at midnight. The ground between is mined.
      - >-
        After all that, the most dangerous thing on {planet} is a private with a searchlight. He has
        been told that everyone outside the wire is dead, and is prepared to make it so. He wants
        today's word. You have yesterday's, and a minefield in front of you.
    say:
      - '"I shall simply stand up and explain," says {pilot}.'
      - '"Is it ''password''?" calls {copilot}. It is not.'
    also:
      - *vacancy
      - when: not toast-dead
        text: Behind you, faint but getting stronger, there is a smell of breakfast. Toast has walked all night.
    options:
      - do: Shout for {waiting?} to vouch for you
        words: [yell, squad, friends, identify, holler, hail]
        command: shout
        when: not fleet-leads
        hint: You know things about your squad that no bug could. It is loud.
        check: {score: follow-me, who: you, vs: 12}
        success:
          text: You give the whole perimeter the story of {waiting?} and the laundry. "Let that in," says a voice, "and I'll kill it myself."
        failure:
          text: They send to find out, and you lie there, having shouted.
          set: kept-waiting
          tick: [hours, trail]
      - do: Feel a way through the mines
        words: [minefield, probe, crawl, bayonet, prod, sneak]
        command: mines
        when: not fleet-leads
        hint: Slow and quiet, and nothing can follow you through.
        tick: hours
        check: {score: bug-hole, who: anyone, vs: 12}
        success:
          text: "{actor finds} the lane by fingertip. The sentry is still challenging the place where you were when you tap his shoulder."
          set: mined
        failure:
          text: Something clicks. It is one of the small ones, by Federation standards.
          effect: {who: actor, damage: 5D}
          set: mined
      - do: Let {pilot} stand up and explain
        words: [accent, officer, lieutenant, fleet, announce]
        command: fleet
        hint: Fleet's roll. No bug could do that accent, if he lets it finish.
        check: {score: nice-boots, who: pilot, vs: 18}
        success:
          text: '"You there," says {pilot}. "Is that light regulation?" The gate is opened at the run.'
          tick: temper -1
        failure:
          text: "{pilot} gets as far as \"Now look here\". The sentry is a better shot than he seemed."
          effect: {who: pilot, damage: 5D+2}
          set: kept-waiting
      - do: Argue for the lead
        words: [command, overrule, pull-rank, authority, insist, object]
        command: argue
        when: fleet-leads
        stay: yes
        hint: Win and you choose. Lose, and everything nearby hears you lose.
        check: {score: follow-me, who: you, vs: 12}
        success: {text: "You take hold of {pilot's} belt and keep hold.", clear: fleet-leads}
        failure: {text: The sentry asks you both to keep it down., tick: trail}
      - do: Sing the regimental song
        words: [verse, chorus, tune, hum, lyrics, singing, fourth verse, regiment]
        secret: [sing, song, anthem, swear, curse, whistle]
        text: You give them the fourth verse, the one that is not printed. The searchlight dips in respect.
    to: gate
    things:
      sentry:
        words: [private, guard, searchlight, light]
        text: >-
          You can see the top of a helmet, and the searchlight trembling. He is humming the
          regimental song, to keep his courage up.
      mines:
        words: [minefield, ground, lane]
        text: >-
          Federation pattern, laid in a hurry. The people who laid them must have left themselves a
          lane to get back by.
      camp:
        words: [wire, army, gate, perimeter]
        text: There are far fewer tents than tent pegs. Beyond them stands the fin of one boat.
      carcass:
        words: [dead bug, bug, cover]
        text: It has been shot a great many times, nearly all of them since it died.
    talk:
      - who: sentry
        words: [password, friend, word]
        say: >-
          "That's just what a bug would say!" the sentry calls. "Say something a bug wouldn't know!"
      - who: sentry
        words: [boats, camp, dawn]
        say: '"I''m not to tell you we''re leaving!" he shouts. There is a pause. "Password!"'
      - who: sentry
        words: [yesterday, changed, hint, clue, tell]
        asked: yes
        say: >-
          "It's not yesterday's!" he calls. "And I'm not to say what it rhymes with!"
      - who: sentry
        words: [mines, lane, path, way through, safe]
        asked: yes
        say: >-
          "There's a lane!" he calls. "I don't know where! They didn't think I'd need it!"
      - who: sentry
        words: [officer, sergeant, squad, fetch, vouch]
        asked: yes
        say: >-
          "I can't leave the light!" he calls. "If you know anybody, you'll have to shout!"
      - who: sentry
        words: [human, trooper, bugs talk, prove]
        asked: yes
        say: >-
          "They said you'd say that!" he calls. He has gone back to humming.
    clues:
      - learn: >-
          The sentry at Camp {camp} would let in anyone who could sing the fourth verse of the
          regimental song.

  gate:
    first:
      - {when: kept-waiting and not toast-dead, to: burnt-again}
      - when: mined and not toast-dead
        text: Behind you there is a thump, and a patter of crumbs. Toast has found the mines. You feel oddly bereft.
        set: toast-dead
    to: inside

  burnt-again:
    title: Toast, again
    notes: "Toast catches them outside the wire. If it survives, it joins the last fight."
    text:
      - It has come thirty kilometres on three legs to see you, and the searchlight helpfully shows it where you are.
      - The seat belt is still round its neck. The sentry, asked for covering fire, says that he needs the password.
    fight: {aim: Finish it this time, bugs: {kind: burnt, range: near}, prisoners: never}
    won: {text: It goes out at last. The sentry decides that you are probably on his side., set: toast-dead}
    fled: {text: You go over the wire with no password at all., effect: {hurt: 1D}}
    to: inside

  inside:
    join: squad
    set: home
    clear: fleet-leads
    to: reunion

  reunion:
    title: The late arrival
    notes: "The squad is here, with one boat and no crew. They can guard the pilots, mount a gun or lighten the boat."
    goal: Get the rearguard off {planet}
    effect: {bursts: 25}
    text:
      - when: hours >= 8
        text: >-
          The sun is up and the camp is empty. The army left at dawn. In the middle of the litter,
          sitting on their packs, are your own squad, who were ordered aboard and had trouble with
          their radio. One boat remains on the pad, with a hole where its crew sat.
      - >-
        Your squad is in the last trench, and has already shared out your socks. It is the rearguard,
        along with two hundred wounded. All the boats have gone but one, and a flyer has had the crew
        of that. Nobody has liked to tell the wounded.
      - >-
        "You're dead," says {mate}. "We had a whip-round." The army has mostly left. What remains is
        your squad, two hundred stretchers and one sound boat, whose pilots got out to stretch their
        legs at just the wrong moment.
    say:
      - when: here pilot or here copilot
        text: '"What we need," says {leader}, "is a pilot," and then looks at what you have brought.'
      - when: here pilot or here copilot
        text: '"You went for a walk and found Fleet," says {joker}. "Can we keep it?"'
      - when: not here pilot and not here copilot
        text: '"I don''t suppose," says {leader}, "that you passed any pilots."'
    also:
      - {when: trail >= 4, set: followed}
      - when: remembered contraband
        text: The squad has been sitting on its unlisted crate. This seems the time to trade it to the armourer.
        effect: {grenades: 4}
        forget: contraband
    first:
      - {when: not here pilot and not here copilot, to: no-pilot}
    options:
      - do: Put the squad round the pilots
        words: [protect, guard, escort, shield, surround, bodyguard]
        command: guard
        hint: Bugs go for officers. Somebody else will take the blow.
        text: Nobody grumbles. It is the first time the infantry has thought of Fleet as valuable.
        effect: [{who: mate, guards: pilot}, {who: other, guards: copilot}]
      - do: Drag a Twin-50 to the ramp
        words: [gun, machine-gun, haul, mount, emplace, heavy]
        command: fifty
        hint: It takes a strong back, or it takes the time you needed.
        check: {score: big-and-dumb, vs: 13}
        success: {text: "{actor walks} it across the pad like a wardrobe.", set: ramp-gun}
        failure: {text: It sinks to the axle halfway. The bugs have used the time well., set: followed}
      - do: Strip the boat of all it can spare
        words: [lighten, weight, dump, jettison, seats, unload]
        command: strip
        hint: No help in the fight, but it will fly the better.
        text: Out go the seats, the galley and a colonel's piano.
        set: light
    to: pad
    things:
      boat:
        words: [drop ship, pad, cockpit, seats]
        text: >-
          Sound, fuelled and stone cold. It is fitted out for a colonel, and must be carrying a ton
          of furniture.
      wounded:
        words: [stretchers, stretcher, litter]
        text:
          - when: hours >= 8
            text: >-
              There are only rows of flattened grass, each the size of a stretcher, and lorry tracks
              going out by the gate.
          - >-
            Two hundred stretchers, in rows, all pointing at the boat. Somebody has told them that
            it is a short delay.
      gun:
        words: [twin-50, twin 50, fifty]
        text: A Twin-50 on a wheeled mount, on the wrong side of the pad. The ground in between is soft.
      squad:
        words: [trench, packs, socks, rearguard]
        text: >-
          Filthy, and thinner than yesterday. Each of them finds some reason to hit you on the
          shoulder.
    talk:
      - who: wounded
        when: hours < 8
        words: [boat, pilot, wait]
        say: >-
          "Is that the pilot?" asks a corporal with bandaged eyes. "They said there was one coming."
          You say that you came as fast as you could.
      - who: mate
        words: [pilots, boat, bugs]
        say: >-
          "They went straight for the last crew," says {mate}. "Past all of us. They know what a
          pilot is."
      - who: mate
        words: [crew, pilots, killed, flyer, happened]
        asked: yes
        say: >-
          "They got out to look at a tyre," says {mate}. "It was very quick. It had been waiting for
          them."
      - who: mate
        words: [how long, start, minutes, cold, ready]
        asked: yes
        say: >-
          "Four minutes, from when somebody sits in it," says {mate}. "We've been wondering who."
      - who: mate
        when: hours < 8
        words: [wounded, stretchers, room, fit]
        asked: yes
        say: >-
          "They'll all go in, if nobody breathes," says {mate}. "Going up is another matter."
      - who: mate
        when: hours >= 8
        words: [wounded, stretchers, gone, army, lorries]
        asked: yes
        say: >-
          "Went on lorries, at dawn," says {mate}. "There wasn't a pilot. Nobody's saying anything."
    clues:
      - learn: >-
          A cold drop ship takes four minutes to start, and the bugs know enough to go for its
          pilots.

  pad:
    title: Cold start
    notes: "They hold the ramp for four rounds while the engines warm. Running loses the boat."
    text:
      - >-
        A cold boat takes four minutes to wake, and cannot be hurried. The pumps begin to
        whine. All round the camp the wire starts twanging, one strand after another, like somebody
        tuning up.
      - >-
        The last sentry comes in at a run, without his searchlight. You lie down at the foot of the
        ramp among people who know which end the bullets come out, and for a moment it is almost
        restful.
    say:
      - '"Who taught Fleet to hold a rifle?" asks {cynic}. You pretend not to hear.'
      - '"Good walk?" asks {stoic}.'
      - '"You''ve had all the fun," says {hothead}. "These are mine."'
      - '"Nothing gets on that ramp without a ticket," says {leader}.'
    first:
      - when: ramp-gun
        fight:
          aim: Hold the ramp or lose the boat
          bugs: &rush
            - {kind: warrior, count: 2}
            - {kind: warrior, range: near}
            - {kind: burnt, range: near, when: not toast-dead}
            - {kind: warrior, count: 2, range: near, round: 2, when: followed}
            - {kind: warrior, count: 2, round: 2}
            - {kind: warrior, count: 2, range: near, round: 3}
            - {kind: flyer, round: 3, when: hours >= 7}
          hold: 4
          emplacement: twin-50
          prisoners: never
          ground: &hold-ramp-or-lose-ground
            bowser:
              name: a fuel bowser
              use: blast
              do: put a round in the bowser
              power: 100
              brings: leaper
              text: The loadmaster screams something about signing for it.
            jets:
              name: the boat's jets
              use: block
              do: swing the blast shield round
              text: >-
                The exhaust goes out across the pad at knee height, and they stop to reconsider.
          turns: &hold-ramp-or-lose-turns
            - after: round
              brings: plasma-bug
              text: >-
                One of them has worked out what the boat is for, and is squatting to aim at it.
        fled: {to: overrun}
      - fight:
          aim: Hold the ramp or lose the boat
          bugs: *rush
          hold: 4
          room: 1
          prisoners: never
          ground: *hold-ramp-or-lose-ground
          turns: *hold-ramp-or-lose-turns
        fled: {to: overrun}
    to: aboard

  aboard:
    first:
      - {when: not here pilot and not here copilot, to: no-pilot}
      - to: lift

  lift:
    title: Their turn
    notes: "Fleet flies, and the player obeys or navigates. A dead plasma bug, a light boat and a cool Temper all help. Failure is another crash."
    goal: Get to orbit
    text:
      - when: plugged
        text: >-
          The ramp shuts on a foreleg. The boat is far over its weight, but the sky to the east is
          dark and empty, because of you. You have been put in the jump seat and told to touch
          nothing, in just the tone you used yesterday.
      - >-
        The boat comes off the pad like a cow getting up. You are in the jump seat, where every
        switch looks like every other, and it dawns on you how yesterday felt. To the east, a
        familiar blue glow begins to swell.
      - >-
        You are strapped in behind the flight deck and asked not to jingle. The boat staggers into
        the air with bugs dropping off it. Then the whole canopy turns blue: the plasma bug has been
        saving one for you.
    also:
      - {when: plugged, edge: 2}
      - {when: light, edge: 1}
    options:
      - do: Shut up and do as you are told
        words: [obey, quiet, silent, comply, trust, sit]
        command: obey
        hint: Fleet's roll, and the better for a cool temper.
        first:
          - when: temper <= 1
            check: {score: piloting, who: anyone, vs: 22, dice: 1}
            success: &flown
              text:
                - "{actor stands} the boat on one wing and {actor:slides} it up the sky like a letter under a door."
                - "{actor does} something with both feet, and {planet} falls off the bottom of the window."
              to: landed
            failure: &winged
              text: Something lets go in the starboard engine. "Not again," says {actor.name}.
              to: second-crash
          - check: {score: piloting, who: anyone, vs: 22}
            success: *flown
            failure: *winged
      - do: Call the way you walked, down low
        words: [navigate, guide, directions, route, ditch, terrain]
        command: call
        hint: You know every ditch. Call it right and they hardly need to fly.
        check: {score: bug-hole, who: you, vs: 16}
        success:
          text: Left at the culvert, right at the rock. A day's march goes under in ninety seconds, and then you climb.
          to: landed
        failure:
          text: It all looks different from above. That was not the valley you meant.
          check: {score: piloting, who: anyone, vs: 24}
          success: *flown
          failure: *winged
    things:
      switches:
        words: [controls, flight deck, jump seat, seat, switch, panel]
        text: Hundreds, all alike, and Fleet's hands go among them without looking. You sit on yours.
      canopy:
        words: [window, sky, glow, east, blue]
        text:
          - when: plugged
            text: The east is dark, where the blue used to be. There is only the weight to worry about.
          - >-
            The blue is swelling in the east. You have seen it from underneath, and know how long it
            takes.
      ground:
        words: [ditch, valley, route, below]
        text: >-
          There is the wire, and there the way you came. You know every fold of it that would hide a
          boat.
    talk:
      - who: pilot
        when: here pilot
        words: [flying, help, weight]
        say: '"You got me here," says {pilot}, not turning round. "Now sit still and be freight."'
      - who: copilot
        when: here copilot
        words: [flying, help]
        say: >-
          "Pumps on, trim set, rate of climb poor," says {copilot}. It is a voice you have not heard
          before, and it knows its job.
      - who: pilot
        when: here pilot
        words: [make it, chances, heavy, plasma, dodge]
        asked: yes
        say: >-
          "I have been shot down once this week," says {pilot}. "I did not care for it."

  no-pilot:
    title: Any volunteers
    notes: "With no pilot left, the player can try to fly, at best to a crash, or abandon the wounded."
    text:
      - >-
        The boat has four hundred switches and a manual with the last chapter burnt off. Everyone
        agrees that you have spent the most time with pilots. The alternative is the hills, on foot,
        with whoever can walk.
      - >-
        They show you to the left-hand seat, on the grounds that you have been in a crash and know
        what to avoid. Through the windscreen you can see the wire going down, and beyond it a line
        of hills where a few people might hide.
    options:
      - do: Fly it yourself
        words: [pilot, controls, launch, boat, switches]
        command: fly
        hint: You only have to get it over the horizon.
        first:
          - when: taught-you
            check: {score: nerves, who: you, dice: 1}
            success: &hopped {text: You pull what they would have pulled. It goes up., to: second-crash}
            failure: &stalled {text: You find the wipers. Then you find the lever that folds the legs., to: overrun}
          - check: {score: nerves, who: you, vs: 12}
            success: *hopped
            failure: *stalled
      - do: Take to the hills
        words: [flee, run, hide, foot, walk, abandon]
        command: hills
        hint: The squad will live. Anyone who cannot run will not.
        to: overrun
    things:
      switches:
        words: [controls, seat, boat, lever, windscreen, stick]
        text:
          - when: taught-you
            text: >-
              Four hundred. But the stick is where the stick was in your lesson, and those two must
              be the stones.
          - Four hundred, labelled in initials. The stick, at least, is a stick.
      manual:
        words: [book, chapter]
        text: It is clear and helpful as far as Taking Off. The chapter on landing has been burnt away.
      hills:
        words: [wire, hill]
        text: Three kilometres of open ground. Anyone who can run would get there.
    talk:
      - who: mate
        words: [fly, boat, hills]
        say: '"You''ve seen it done," says {mate}. "Well, you''ve seen it tried."'
      - who: mate
        words: [manual, land, landing, anyone, pilot]
        asked: yes
        say: >-
          "Nobody else has even sat near one," says {mate}. "And we needn't worry about landing till
          we're up."

  landed:
    first:
      - {when: hours >= 8, to: too-late}
      - to: inquiry

  inquiry:
    title: A few questions
    notes: "A commander wants pilot error signed for. Signing betrays {pilot}. The recorder clears the crew only if the lane was Fleet's mistake."
    goal: Give your statement
    text:
      - >-
        You have been aboard for nine minutes when a Fleet commander with clean cuffs takes you into
        a cupboard. A boat has been lost, and boats are somebody's fault. He has a statement ready
        typed. It says pilot error, and has a small cross where you sign.
      - >-
        Before the surgeon, before the showers, comes a commander from the Accidents Branch. You are
        the only witness to the loss of {boat} who is not a suspect. He would like you to agree that
        it was pilot error. He has brought a sandwich, and keeps it just out of reach.
    also:
      - when: recorder and strayed
        text: You have listened to the orange box. The boat left its lane, to save two minutes.
      - when: recorder and misrouted
        text: You have listened to the orange box. The boat was dead in its lane, and the lane was his.
    options:
      - do: Put the recorder on the table
        words: [black-box, flight, evidence, proof, play]
        command: recorder
        when: recorder and misrouted
        hint: It clears the crew, and hangs the staff.
        text: You play it twice. The commander remembers that nobody is to blame, and leaves the sandwich.
        to: friends
      - do: Mention a certain survey
        words: [blackmail, batteries, threaten, leverage, hint]
        command: survey
        when: remembered survey
        hint: Fleet has flown over batteries before. You can only use it once.
        text: You wonder aloud who else would like to read it. He trades you the statement for your copy.
        forget: survey
        to: friends
      - do: Swear it was perfect flying
        words: [defend, testify, vouch, refuse, deny, praise]
        command: swear
        hint: The pilots will hear of it. So will the commander, if it does not stick.
        check: {score: good-thing, who: you, dice: 1, vs: 12}
        success: {text: You describe the finest crash you were ever in. He puts the cap back on his pen., to: friends}
        failure: {text: "He writes down your number, and underlines it. But he cannot use you.", to: marked}
      - do: Sign, and take the sandwich
        words: [agree, statement, pilot-error, blame, eat, signature]
        command: sign
        hint: It may even be true. The pilots will hear of that too.
        to: signed
    things:
      commander:
        words: [officer, cuffs, man, accidents branch]
        text:
          - when: misrouted
            text: >-
              His cuffs are spotless, but there is green chart ink on one finger. He has not asked
              how many were aboard.
          - His cuffs are spotless. He has not asked how many were aboard.
      statement:
        words: [paper, form, cross, pen]
        text: One page, with your name spelled correctly. It is dated an hour before you docked.
        finds:
          learn: Fleet had typed its finding on the loss of {boat} before hearing any witness.
      sandwich:
        words: [food, plate, ham]
        text: White bread, cut corner to corner. You can smell the butter from here.
    talk:
      - who: commander
        words: [blame, pilot, error, sign]
        say: >-
          "Nobody is being punished," says the commander. "It is only that if it was not the pilot,
          it would have to be somebody."
      - who: commander
        when: misrouted
        words: [lane, chart, route]
        say: '"The lanes are drawn with great care," he says, and puts one hand under the table.'
        asked: yes
      - who: commander
        when: strayed
        words: [lane, chart, route]
        say: >-
          "The lane was clear," he says. "Nine boats used it after yours." For once he does not look
          at his notes.
        asked: yes
      - who: commander
        words: [refuse, happen, what if, punish]
        asked: yes
        say: >-
          "Nothing would happen to you," says the commander. "I should merely remember your number."
      - who: commander
        words: [replacements, thirty, dead, passengers]
        asked: yes
        say: >-
          "Those are the infantry's," says the commander. "I deal with the boat."
      - who: commander
        words: [pilot, career, grounded, become]
        asked: yes
        say: >-
          "A note on the file, and a desk," says the commander. "If living. Otherwise just the note."
      - who: commander
        words: [recorder, box, evidence, typed, date]
        asked: yes
        say: >-
          "We seldom find the recorder necessary," says the commander. "It only confuses the finding."
      - who: commander
        words: [sandwich, food, hungry, eat]
        asked: yes
        say: >-
          "Afterwards," says the commander, and moves it an inch.
    clues:
      - when: misrouted
        learn: The commander who looked into the loss of {boat} had drawn her lane himself.
      - when: strayed
        learn: >-
          The loss of {boat} really was pilot error, though Fleet could not prove it without a
          witness.

  # Endings

  friends:
    title: Honorary Fleet
    notes: "Everyone is lifted out, and no pilot is blamed."
    ending: success
    remember: pilots-friend
    forget: fleet-trouble
    text:
      - >-
        Two hundred wounded reach the surgeons, and no pilot is blamed for anything. That night
        there is a parcel on your bunk: a pair of wings, cut from a ration tin, and a toffee. From now
        on, whichever boat you ride, it sets you down as if you were eggs.
      - >-
        The finding is that {boat} was struck by the enemy, which surprises everyone. You are asked
        to the pilots' mess, where no trooper has ever been, and hear how Fleet led you thirty
        kilometres to safety. You say that it was just like that.
    first: {when: here pilot, tie: pilot owes you}
    also: &afterwards
      - text:
          - when: here copilot and taught-rifle
            text: "{copilot} has applied for a transfer to the infantry. You have written to have it stopped."
          - when: here pilot and confided
            text: "{pilot} has asked for the passenger list, and is learning it by heart."
          - when: here pilot and quarrelled
            text: "{pilot} still has you down for insubordination, but has mislaid the cuff."
          - when: dead pilot
            text: "{copilot} flies from the left-hand seat now, and has not moved it from where {pilot?} liked it."
          - when: dead copilot
            text: "{pilot} flies with a stranger now, and sometimes calls the stranger {copilot?.given}."
      - text:
          - when: tags
            text: You hand in thirty sets of tags. {kid}'s are on top, with the shine still on.
          - when: not tags and braced
            text: You write to {kid}'s mother that it was a perfect brace.

  marked:
    title: A hostile witness
    notes: "Everyone is lifted out. The commander bears a grudge."
    ending: success
    remember: [pilots-friend, fleet-trouble]
    text:
      - >-
        The rearguard is home and the inquiry is adjourned for want of a signature. Pilots you have
        never met nod to you in corridors. Somewhere above them a commander has opened a file, and
        your squad's leave, post and hot water begin to go astray.
      - >-
        You have saved two hundred wounded and annoyed one commander, and will be hearing about the
        second for longer. Still, the boat crews have chalked your name on a wing, nearly correctly.
    also: *afterwards

  signed:
    title: Pilot error
    notes: "Everyone is lifted out, and {pilot?} takes the blame."
    ending: success
    remember: fleet-trouble
    forget: pilots-friend
    tie: you betrayed pilot
    text:
      - >-
        It is ham. The wounded are in bed, the squad is fed, and you are mentioned in a dispatch. On
        the hangar deck a name is being painted off a locker, and the boat crews stop talking as you
        go by. Your next landing will be a firm one.
      - >-
        The rearguard is saved and the file is closed, both before lunch. {pilot?} goes into the
        manuals as a thing to avoid. Every pilot in the Fleet knows by evening who signed, and they
        are the people who decide where you get off.

  too-late:
    title: Room to spare
    notes: "The squad escapes, too late for the wounded."
    ending: partial
    remember: pilots-friend
    text:
      - >-
        The boat docks with your squad and a great deal of empty floor. There were two hundred
        wounded waiting for a pilot at dawn, you learn, and when none came they were put on lorries
        and sent to look for another camp. Nothing has been heard. Nobody says a word about your pace.
      - >-
        You catch the last cruiser as it is pulling in its ladders. The squad is safe, and on a
        charge for waiting. The stretcher cases, who could not wait, went overland at dawn with the
        chaplain. You go over the night again and again, looking for the hour you could have saved.
    also: *afterwards

  second-crash:
    title: Twice in two days
    notes: "The boat crashes clear of the bugs. Most live."
    ending: partial
    remember: fleet-trouble
    text:
      - >-
        The boat comes down in a salt lake, ninety kilometres from the nearest bug, and floats. Most
        of those aboard are alive when Fleet finds them, six days later. You have now been in two
        drop ships this week and returned neither, and the pilots have a name for you.
      - >-
        It is a better crash than the last; you are getting an eye for them. Those who can walk
        carry those who cannot to a mountain top, and a tug collects what is left on Thursday. Fleet
        sends the squad a bill for two boats.

  overrun:
    title: On foot
    notes: "The camp falls. Only those who can run escape."
    ending: failure
    remember: fleet-trouble
    text:
      - >-
        You leave by the drain, with whoever can run. The boat stands on the pad behind you with its
        lights on and its ramp down, and you do not look back at what goes up the ramp. Nineteen days
        later a survey craft picks you off a hill. Fleet asks what you did with its boat.
      - >-
        Camp {camp} falls at ten past six. You watch from the hills, with the people who had legs.
        It is four hundred kilometres to the next pickup, and somebody asks if anyone here has
        experience of this sort of walk.

  missing:
    title: Did not arrive
    notes: "The player dies, and is listed as missing."
    ending: failure
    remember: fleet-trouble
    text:
      - when: home
        text: >-
          You came thirty kilometres to be with your squad, and you are. The boat's lights burn on
          the pad for eleven days. Fleet lists Camp {camp} as closed for improvements.
      - >-
        At Camp {camp}, {waiting?} keeps a place in the trench and a mug of tea with a lid on it, and
        tells three different officers that you are only late. The record will say that you died in
        the crash with the other thirty. Nobody will ever know how far you got, or with what help.
      - >-
        The list for {boat} is typed that evening, with your name between {kid} and {eater}, killed
        on impact. {waiting?} reads it and says that it does not sound like you. Years later a survey
        team finds a rifle a long way from the wreck, empty, and pointing the right way.
    also:
      - text:
          - when: here pilot and not home
            text: >-
              {pilot} takes your tags, checks the safety as you would have wished, and walks on west,
              keeping off the skyline. It is very nearly good enough.
          - when: here copilot and not here pilot and not home
            text: "{copilot} stands over you until the magazine is empty. It is just like the film."

complications:

  # What Fleet does when you look away.
  fleet:
    - when: not taught-rifle
      weight: 2
      text: >-
        {copilot's} rifle has jammed. {copilot.they} is curing it by banging the butt on a rock, with
        the muzzle travelling between your belt and your chin.
      options:
        - do: Grab it
          words: [snatch, seize, disarm, confiscate, wrest]
          command: grab
          hint: Quick, if you are.
          check: {score: evasion, who: you, dice: 1}
          success: {text: "You take it away, clear it, and give it back with some words from boot camp.", tick: temper}
          failure: {text: That clears it., effect: {damage: 4D+2, bursts: -1}, tick: trail}
        - do: Lie down and talk {copilot.them} through it
          words: [explain, instruct, coach, teach, unjam, cover]
          command: talk
          hint: Slow, but a lesson learned.
          text: It takes forty minutes, from behind a boulder. At the end {copilot} can do it blindfold.
          effect: {who: copilot, morale: 1}
          tick: hours
        - do: Let {copilot.them} carry on
          words: [ignore, allow, continue, shrug, leave]
          command: leave
          hint: It will be the end of that rifle.
          text: The barrel opens like a lily. {copilot} is unhurt, and will be carrying the sandwiches.
          effect: {who: copilot, take: rifle}
    - when: grenades
      text: >-
        "Is this bit important?" asks {copilot}, who has been carrying one of your grenades by the
        ring, and now has only the ring.
      options:
        - do: Find it and throw it
          words: [grenade, grass, search, toss, hurl, chuck]
          command: throw
          hint: It is somewhere in the grass. The lever may have held.
          check: {score: nerves, who: you}
          success: {text: It is wedged under a root with the lever still down. You put the pin back on the third try.}
          failure:
            text: You find it with a second to spare, and use the second.
            effect: {grenades: -1, damage: 4D}
            tick: trail
        - do: Flatten everybody
          words: [duck, dive, cover, tackle, get-down, drop]
          command: flatten
          hint: Nobody is hurt. Everything hears.
          text: You land on top of Fleet. When the turf stops falling, you are asked to get off.
          effect: {grenades: -1}
          tick: trail
    - text: >-
        {pilot} has been navigating by the dashboard compass, which {pilot.they} is carrying next to
        a rifle, and announces a short cut. It is not the way you would have gone.
      options:
        - do: Take the short cut
          words: [shortcut, follow, trust, agree, defer]
          command: take
          hint: Fleet's roll. It is sometimes right.
          tick: temper -1
          check: {score: learned, who: pilot}
          success: {text: "It saves an hour. {pilot} says nothing, at length.", tick: hours -1}
          failure: {text: In time you come upon a toffee paper., tick: hours}
        - do: Move the rifle, and show the needle
          words: [compass, correct, magnet, metal, prove, explain]
          command: needle
          hint: You will be right, which is unforgivable.
          text: The needle swings round like a dog hearing its name. Nobody speaks for a kilometre.
          tick: temper
    - when: not taught-rifle
      text: >-
        A shadow crosses the ground. {pilot} shouts "Bandit, two o'clock!" and holds the trigger
        down. It is a piece of parachute. The rifle is climbing, and {pilot} is turning with it.
      options:
        - do: Tackle {pilot}
          words: [grab, wrestle, disarm, stop, jump, restrain]
          command: tackle
          hint: It saves the ammunition. It is also striking an officer.
          check: {score: knock-me-down, who: you, dice: 1, vs: 12}
          success: {text: "You take {pilot.them} round the knees. It is entered on the cuff.", tick: temper}
          failure: {text: You arrive at the same time as the muzzle., effect: {damage: 4D, bursts: -3}, tick: temper}
        - do: Get down until it is empty
          words: [duck, cover, wait, dive, prone, drop]
          command: duck
          hint: Safe, loud and expensive.
          text: '"Probable," says {pilot}, as the parachute drifts on.'
          effect: {bursts: -7}
          tick: trail
    - when: not taught-feet
      text: >-
        You look back and see a row of little cairns, each with a strip of orange silk. {pilot} has
        been marking the route, as the survival manual advises, so that anyone can find you.
      options:
        - do: Go back and kick them over
          words: [destroy, dismantle, demolish, scatter, remove, knock]
          command: kick
          hint: It takes an hour, and cools the trail.
          text: There are fourteen. Something has already been sniffing at the first.
          tick: [hours, trail -1]
        - do: Build a few more, going north
          words: [false, decoy, fake, mislead, misdirect, lure]
          command: north
          hint: A false trail, if it is convincing.
          check: {score: good-thing, who: you, dice: 1, vs: 12}
          success: {text: You call it a joint operation. Far behind you the dust turns right., tick: [trail -1, temper -1]}
          failure: {text: Yours are not as neat. The bugs can tell., tick: trail 2}
    - text: >-
        {copilot} is walking much more easily, and you see why. The armour was chafing, so
        {copilot.they} left it on a rock some way back, folded.
      options:
        - do: Go back for it
          words: [fetch, retrieve, return, recover, backtrack]
          command: back
          hint: An hour there and back.
          text: You put it on {copilot.them} yourself, and do the straps up to the last hole.
          tick: hours
        - do: Press on without it
          words: [continue, leave, forget, abandon, onward, march]
          command: on
          hint: Faster, and one blow will be the end of {copilot.them}.
          text: '"I shall just be careful," says {copilot}, and walks into a thorn bush.'
          effect: {who: copilot, take: armour}
    - when: temper >= 2
      weight: 2
      text: >-
        {pilot} takes off the wings, lays them on a rock, and says that there are now no officers
        present, if you would care to repeat what you muttered.
      options:
        - do: Oblige {pilot.them}
          words: [fight, punch, hit, brawl, repeat, swing]
          command: fists
          hint: The winner leads. Either way it clears the air.
          fight: {brawl: {who: you, against: pilot}}
          won: {text: '"Fair enough," says {pilot}, thickly. "After you."', clear: fleet-leads, tick: temper -3}
          lost: {text: Fleet boxes at the Academy. You will be walking at the back., set: fleet-leads, tick: temper -3}
          fled: {text: "{pilot} pins the wings back on.", set: fleet-leads}
        - do: Apologise
          words: [sorry, apologize, apology, back-down, retract, placate]
          command: sorry
          hint: No bruises. Fleet takes the lead.
          text: You say that it was your boots you were calling that. {pilot} is gracious, and goes in front.
          set: fleet-leads
          tick: temper -2
        - do: Keep walking
          words: [ignore, leave, continue, march, shrug]
          command: walk
          hint: It will fester.
          text: "{pilot} has to run back for the wings."
          tick: temper
    - text: >-
        A supply pod from the first wave lies split in a gully. A scorched warrior has got its head
        stuck in the other half, and is walking slowly into a cliff.
      options:
        - do: Shoot it and loot the pod
          words: [kill, attack, fight, supplies, grenades, salvage]
          command: shoot
          hint: A fair fight, for once, with grenades in it.
          tick: trail
          fight: {aim: Win the pod, bugs: {kind: burnt}, prisoners: never}
          won: {text: Under the hymn books there is ammunition., effect: {grenades: 2, bursts: 8}}
          fled: {text: It keeps the pod.}
        - do: Leave it to its troubles
          words: [ignore, bypass, sneak, pass, avoid, move-on]
          command: leave
          hint: Nothing gained, nothing heard.
          text: You can hear it for a long way, like a slow bell.

  night:
    - text: >-
        There is a warm yellow glow behind you. {copilot} has lit a flare, to look for a dropped
        glove, and all over the plain things are turning their heads.
      options:
        - do: Throw it as far as you can
          words: [hurl, toss, chuck, fling, lob, away]
          command: throw
          hint: They will go where it lands.
          check: {score: fire-in-the-hole, who: you, dice: 1}
          success: {text: "It sails over a ridge, and the whole night rustles after it.", tick: trail -1}
          failure: {text: It hits a branch and comes back., tick: trail 2}
        - do: Sit on it
          words: [smother, extinguish, douse, snuff, stamp, put-out]
          command: sit
          hint: It will be out at once. So will the seat of your trousers.
          text: You make no sound at all. The glove was in {copilot's} pocket.
          effect: {hurt: 1D}
    - text: >-
        A boat goes over, low, with its lights on. {pilot} knows who is flying it, and has the
        distress beacon out and a thumb on the button.
      options:
        - do: Let {pilot} call
          words: [signal, radio, press, activate, allow, hail]
          command: call
          hint: It cannot land, but it might drop something. Bugs hear beacons.
          tick: [trail, temper -1]
          check: {score: uplink, who: pilot, vs: 13}
          success: {text: "It rocks its wings, and a box comes down with a rude message on it.", effect: {grenades: 2, bursts: 6}}
          failure: {text: 'The lights go on into the west. "Probably busy," says {pilot}.'}
        - do: Take the beacon away
          words: [confiscate, grab, snatch, stop, forbid, silence]
          command: take
          hint: Silence, of two kinds.
          text: You drop it down a hole. {pilot} watches the lights until there are none.
          tick: temper 2
    - text: >-
        You count heads, which does not take long, and are one short. Back in the dark {copilot} is
        calling "Hello?" in a carrying whisper, and something is clicking in reply.
      options:
        - do: Run back, shooting
          words: [rescue, charge, attack, fight, fire, save]
          command: run
          hint: It sounds like a small one, or two.
          fight: {aim: Get the co-pilot back, bugs: {kind: digger, count: 2, range: near}, prisoners: never}
          won: {text: '"I thought it was you," says {copilot}. "It had your walk."', tick: trail}
          fled: {tick: trail 2}
        - do: Hiss at {copilot.them} to freeze
          words: [whisper, still, quiet, hush, shush]
          command: freeze
          hint: Fleet's roll. They may go by.
          check: {score: nerves, who: copilot, dice: 1}
          success: {text: "{copilot} is a rock for ten minutes, and is climbed over. It is the making of {copilot.them}.", effect: {who: copilot, morale: 1}}
          failure: {text: "{copilot} arrives at speed, bitten, and without a rifle.", effect: {who: copilot, hurt: 2D, take: rifle}}
    - text: >-
        A river lies across the way, black and quick. There is a pipe over it, as wide as a boot, and
        Fleet turns out to be afraid of heights. It is different, apparently, with a boat round you.
      options:
        - do: Coax Fleet over the pipe
          words: [encourage, persuade, balance, bridge, reassure, talk-across]
          command: coax
          hint: No time lost, unless somebody falls.
          check: {score: follow-me, who: you}
          success: {text: You put on the voice of a control tower. It works at once.}
          failure: {text: You fish an officer out of the shallows. The spare magazines go on to the sea., effect: {bursts: -8}, tick: temper}
        - do: Wade upstream to a ford
          words: [swim, water, shallows, detour, paddle]
          command: ford
          hint: Slow and cold, and water holds no scent.
          text: It comes up to the chin. For half an hour nobody can talk, and you think of staying.
          tick: [hours, trail -2]

  setbacks:
    - text: "{pilot} watches the whole attempt with folded arms, and makes a note."
      tick: temper
    - text: "{copilot} tries to help, and the rifle joins in."
      effect: {bursts: -3}
      tick: trail
    - text: When you next look at the time, somebody has had an hour of it.
      when: not home
      tick: hours
