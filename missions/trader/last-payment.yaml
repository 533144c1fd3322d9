title: Last Payment
game: trader
blurb: The whole mortgage, in cash, by noon, and somebody has arranged for you to be late.
briefing: >-
  {nemesis} has called in the loan. The balance is due at the bank's Head Office by noon on Tuesday, or the ship
  is auctioned in the banking hall. There is time for three errands at {port} before you must leave.
truth: >-
  The holder of the loan does not want the money, and has padded the bill, hired a picket and brought a
  flagship to keep it from arriving. The bank's own archive proves the padding. Whatever is still owed at noon
  goes to auction, where the holder may not bid. If nobody else does either, the ship goes for one credit. The
  smaller the debt, the easier it is to shame a room into silence.
timeline:
  - The loan is called, costs are added, and any large sum in the ship's account is frozen.
  - One lieutenant pickets the lane to Head Office.
  - The flagship waits off the bank's dock, to hold the ship for inspection until after noon.
  - The other lieutenant keeps the door, with a form.
  - At noon the counter shuts. Latecomers may pay, but may not argue, and the auction begins.
wipeout: unclaimed

details:
  nemesis: [Mr Lovibond]
  first-lieutenant: [Bailiff Grice]
  second-lieutenant: [Young Pym]
  port: [Tuppence Highport, Gantry Nine, Old Sump]
  load: [live eels, church organs, wet cement, frozen custard]

cast:
  rival: {was: rival, new: captain, seems: "another free trader, who has raced you for every cargo",
    about: "A rival captain, who has been offered a fee to bid for the ship.",
    wants: To be asked nicely, knows: Who is paying for bids, voice: "Airy, and keeps score"}
  friend: {tied: owes you, new: captain, seems: "a captain who drinks at the same table as you",
    about: "Owes the crew a good turn, and starts the collection.",
    wants: To be square with you, knows: How a penny auction works, voice: "Gruff, embarrassed by thanks"}
  enemy: {tied: hates you, new: broker, seems: "somebody who would enjoy seeing you sold up",
    about: "Has come to the auction out of spite, with money.",
    wants: To watch you lose her, knows: What the ship is worth, voice: Sweetly sympathetic}
  teller: {new: official, name: Ida Quill, pronoun: she, seems: the bank's senior teller,
    about: "Forty years at window nine. Applies every rule exactly, whoever it hurts.",
    wants: A till that balances, knows: Which charges are improper, voice: "Level, never looks up"}

clocks:
  noon:
    name: Noon
    size: 6
    about: >-
      The time used up before the bank's counter shuts on Tuesday. Errands and delays fill it. When it is full
      you are late, and may still pay but may not argue about the bill.
    full:
      text:
        - On every channel, a long way off, the bank's great clock starts clearing its throat. You are going to be late.
        - The bridge clock is ten minutes fast, to frighten you. Now even the real time is too late.

stats:
  ships:
    flagship:
      name: Flagship
      about: An office block with engines. She would rather hold you than hurt you, until she is annoyed.
      acceleration: 5
      handling: 4
      frame: 6
      piloting: 12
      guns: 12
      mind: 10
      moves:
        - {do: press, weight: 2}
        - {do: grapple, power: 2, says: "will clamp {target}"}
        - {do: lock, says: "will serve notice: +2 next"}
        - {do: missile, power: 2, when: dodged, says: "will harpoon {target}"}
      phases:
        - health: 50
          text: The recorded music stops. "Never mind the resale value," says {nemesis}, to somebody else.
          brings: drone
          moves:
            - {do: cripple, power: 2}
            - {do: barge, power: 2}
            - {do: missile, power: 2}

things:
  ship:
    words: [beowulf, hull, freighter, our ship, my ship, paint]
    text:
      - {when: stripped, text: "The {you.ship}, without her boat, her doors or her spare anything. She looks as if she had been shaved."}
      - The {you.ship}. You have called her a number of things over the years, and would like to take some of them back.
  demand:
    words: [bill, letter, mortgage, debt, statement, costs, charges]
    text: Eleven pages. The loan is on the first, and the other ten are costs.
    finds:
      text: You have been charged twice for the same bailiff's lunch, on a day that does not exist.
      set: lunch
      learn: {id: lunch, text: The bill charges for a lunch on the thirty-first of February.}
  cashbox:
    words: [cash, money, box, tin, credits]
    text:
      - {when: credits >= 40, text: "It has never been too full to shut before. Somebody is sitting on it."}
      - A shortbread tin. You can see a good deal of the bottom.

talk:
  - who: engineer
    when: not seen counter
    words: [ship, drive, engine]
    say: '"I haven''t told her," says {engineer}. "She thinks that we''re going for a service."'
  - who: pilot
    when: not seen flagship
    words: [route, time, noon, lane]
    say: '"Three errands, and I can get you there with time to comb your hair," says {pilot}. "Provided that nobody minds. Somebody will mind."'
  - who: scientist
    words: [auction, debt, plan, sums]
    say: '"It needn''t be all of it," says {scientist}. "Under fifty, a room will be ashamed to bid. Over a hundred, they''ll think that we had it coming."'
  - who: gunner
    words: [after, future, job, lose]
    say: '"I had an offer from a liner," says {gunner}. "Dental and everything. I only mention it so you know that I''m here on purpose."'
  - who: mate
    when: not seen counter
    words: [late, miss, deadline, happens, default]
    asked: yes
    say: >-
      "After noon they'll take our money but not our arguments," says {mate}. "Whatever's still owing, she's
      auctioned for."
  - who: mate
    when: not seen auction
    words: [run, flee, skip, hide, vanish]
    asked: yes
    say: >-
      "We could run," says {mate}. "We'd never see a port that we know again. Let's keep it for last."
  - who: mate
    words: [nemesis, lovibond, skerry, reason, called, want]
    asked: yes
    say: >-
      "Nobody who wanted the money would ask for it by Tuesday," says {mate}. "It's the ship that they're
      after."
  - who: mate
    when: not seen cast-off
    words: [raise, afford, money, enough, short]
    asked: yes
    say: >-
      "Friends, freight, the furniture, or prove that the bill's a lie," says {mate}. "No one of them will do
      it."

clues:
  - learn: {id: penny, text: "The holder of a loan may not bid at the sale. If nobody else does, one credit buys the ship."}
  - learn: {id: chute, text: "The bank's archive has a laundry chute, which is not alarmed."}
    set: chute
  - learn: {id: lunch, text: The bill charges for a lunch on the thirty-first of February.}
    set: lunch

scenes:
  begin:
    also:
      - {when: missions = 0, effect: {debt: -230}}
      - {when: remembered against-skerry, set: skerry}
    to: demand

  demand:
    title: The balance, please
    notes: The loan is called and the costs are added. Let the crew see the figure, and decide how to take it.
    goal: Get the debt to nothing by noon on Tuesday
    text:
      - when: skerry
        text: >-
          It reaches you at {port}, on white paper, by hand. {nemesis} will have the balance at Head Office by noon on
          Tuesday, with costs, or the {you.ship} goes under the hammer. She has added a line in ink: "The galley
          cupboard lifts, then pulls."
      - when: not skerry
        text: >-
          It reaches you at {port}, with a pineapple. {nemesis}, of the bank, must trouble you for the whole balance,
          with costs, at Head Office by noon on Tuesday. Otherwise the {you.ship} will be sold in the banking hall.
          There will be sherry.
      - when: missions = 0
        text: >-
          You have paid for more than half of the {you.ship}, and had begun to think of painting her. Then a boy
          on {port} has you sign for an envelope. {nemesis}, of the bank, wants the rest by noon on Tuesday, with
          costs, at Head Office. He hopes that you are keeping well.
    say:
      - '{accountant} reads the figure, turns the page over, and looks for the rest of the joke.'
      - '"Tuesday," says {deadpan}. "I was going to wash my hair."'
      - '"It''s almost a relief," says {fretter}. "No, it isn''t."'
      - '"Well, we''re not giving her back," says {mate}.'
    effect: {debt: 85}
    also:
      - when: missions >= 3 and debt < 100
        text: You had so nearly paid that {nemesis} has had to think of some more.
        effect: {debt: 30}
      - when: missions >= 3
        text: Overleaf, you are charged for every letter that they have ever sent you.
        effect: {debt: 50}
      - when: remembered plan-complete
        text: The celebrations have been paid for in advance, by you.
        effect: {debt: 20}
      - first:
          - {when: credits >= 110, text: "Half of your savings, or near it, have been frozen for your protection.", effect: {credits: -55}}
          - {when: credits >= 65, text: "Some of your savings have been frozen, for your protection.", effect: {credits: -25}}
    options:
      - do: Tell the crew that they are free to go
        command: release
        words: [crew, speech, leave, honest]
        hint: They may put their own savings in. They may think that you have given up.
        check: {skill: command, who: you, vs: 12}
        success:
          text:
            - Nobody moves. Then somebody goes out, and comes back with a sock, and after that it is all socks.
            - They hear you out politely. When you get to your cabin, their back pay is on the pillow.
          effect: {credits: 12}
        failure: {text: "Nobody goes, but you have said it now, and you can hear them thinking about it.", edge: -1}
      - do: Go through the bill line by line
        command: audit
        words: [read, check, study, bill]
        hint: A mistake would be worth having at the counter. It is very small print.
        check: {skill: trader, vs: 12}
        success:
          text: On page eight {actor finds} a bailiff's lunch, eaten on the thirty-first of February.
          set: lunch
          learn: {id: lunch, text: The bill charges for a lunch on the thirty-first of February.}
        failure: {text: "Breaking the seal on page eight, it says on page nine, incurs a charge.", effect: {debt: 5}}
      - do: Put everyone to work on the ship
        command: work
        words: [repair, mend, prepare]
        hint: Nothing towards the debt, but somebody is going to try to stop you.
        text: It is something to do with your hands. By morning even the taps work.
        effect: {damage: -6, classic: 1}
    to: errands
    talk:
      - who: mate
        words: [costs, charges, padded, legal, allowed]
        asked: yes
        say: >-
          "Ten pages of costs," says {mate}. "Nobody makes up that much without a slip somewhere."
      - who: mate
        when: not skerry and missions
        words: [pineapple, fruit, gift]
        asked: yes
        say: >-
          "They send one when they're about to be sorry for your loss," says {mate}. "It'll be on the bill."
      - who: mate
        when: skerry
        words: [cupboard, galley, ink, lifts]
        asked: yes
        say: >-
          "It does, too," says {mate}. "Lifts, then pulls. She knows this ship better than I like."

  errands:
    first:
      - {when: noon < 3, to: dock}
      - when: remembered brandy
        text: The last thing that you do at {port} is cut open the brandy locker. A retired judge buys all twelve bottles, and has to be helped to a bollard.
        effect: {credits: 30}
        forget: brandy
    to: cast-off

  dock:
    title: Raising the wind
    notes: The hub. There is time for three errands out of five. Each yields money, proof or friends.
    text:
      - {when: noon = 0, text: "There is time for three errands before you must leave {port}. Everyone on the dock already knows, and is being terribly nice."}
      - {when: noon = 0, text: "The lane to Head Office takes two days, which leaves time for three errands. A man is already pasting a lot number on your bow."}
      - {when: noon = 1, text: "Time for two more. The chandler has started asking for cash."}
      - {when: noon = 1, text: "Two errands left. A family is being shown round the outside of your ship."}
      - {when: noon >= 2, text: "One more, and then you must go with what you have."}
      - {when: noon >= 2, text: "The drive is warming. There is time for one last call, at a run."}
    options:
      - {do: Pass the hat among the free traders, command: hat, once: yes, words: [friends, bar, collection, borrow], hint: "Money from everyone you have done right by, and perhaps a crowd on the day.", to: hat}
      - {do: Break into the bank's archive, command: archive, once: yes, words: [steal, proof, ledger, burgle], hint: "Proof would strike 35 off the bill, if you reach the counter in time.", to: archive}
      - {do: Take the load that nobody else will, command: haul, once: yes, words: [cargo, job, freight], hint: "It pays 50. There is a reason for that, and it has guns.", to: haul}
      - {do: Sell whatever unbolts, command: sell, once: yes, words: [strip, pawn, scrap], hint: "Sure money, and less ship to get there in.", to: sale}
      - {do: "Call on {rival?}, your rival", command: rival, once: yes, words: [visit, captain], hint: "A second ship beside you, or else a bidder against you.", to: rival}
    things:
      sticker: {words: [lot, number, poster], text: "Lot 1. It is the first time that she has come first in anything."}
    talk:
      - who: mate
        words: [best, first, errand, errands, choose, pays]
        asked: yes
        say: >-
          "The load pays most, and shoots back," says {mate}. "The hat's safe. The archive's only any good if
          we're on time."

  hat:
    title: The hat
    notes: Free traders give what they can, more for past kindness. Persuaded to attend, they will pack the auction.
    tick: noon
    text:
      - >-
        Sixty captains drink behind the fuel dock, and every one of them is behind with something. {friend?} takes off
        a hat, looks into it, and puts in a week's fuel money without a word. It starts along the tables.
      - >-
        You had a speech ready, but {friend?} has already turned off the music and is going round with a
        mixing bowl. People who have undercut you for years are feeling in their boots.
    effect: {credits: 15}
    also:
      - {when: known friend, text: '"That''s us square," says {friend?}, and puts in a watch as well.', effect: {credits: 5}}
      - {when: remembered good-name, text: "An envelope has come from a world where you once did more than you were paid for.", effect: {credits: 8}}
      - {when: remembered friend-spared, text: "The friend whose ship you would not take has borrowed against her, for you.", effect: {credits: 25}}
      - {when: remembered friend-repossessed, text: "One table passes it on untouched. They used to drink with the friend whose ship you took.", effect: {credits: -10}, edge: -1}
      - {when: remembered blood, text: "Somebody puts in a bit of the ship that you finished off.", edge: -1}
      - {when: remembered bells-home, text: "At the back, somebody starts ringing a ship's bell. Then there are several.", edge: 1, effect: {credits: 10}}
    options:
      - do: Ask them to come to the sale, and not bid
        command: come
        words: [crowd, auction, attend, rally]
        hint: A hall full of friends makes an auction much easier. It costs them four days' work.
        check: {skill: command, vs: 13}
        success:
          text:
            - '{actor says} that it will be one of them next. There is a silence, and then somebody asks about parking.'
            - '{actor reads} out the ships that have been taken this year. By the end they are saying the names too.'
          set: crowd
        failure: {text: "They would love to. They all have something on, that Tuesday, and look wretched about it."}
      - do: Put the hat on a game of cards
        command: cards
        words: [gamble, bet, poker]
        hint: Win 30 more, or lose 15.
        check: {skill: streetwise, vs: 13}
        success: {text: "There is a purser off a liner who thinks that he has a system. {actor lets} him explain it.", effect: {credits: 30}}
        failure: {text: "It is a very good hand. It is the second best that anyone there has ever seen.", effect: {credits: -15}}
    to: errands
    talk:
      - who: friend
        words: [auction, sale, bid, help]
        say: '"My gran got her ship back for one credit," says {friend?}. "Whole room sat on its hands. Them that hold the loan can''t bid, see."'
        learn: {id: penny, text: "The holder of a loan may not bid at the sale. If nobody else does, one credit buys the ship."}
      - who: friend
        words: [how much, collected, collection, total, much]
        asked: yes
        say: >-
          "It's not what you need," says {friend?}. "It's what there is. Don't count it in front of them."
      - who: friend
        words: [thank, thanks, repay, owe, generous, fuel]
        asked: yes
        say: >-
          "Don't," says {friend?}. "It'll be me next year, and I'll want it in notes."
      - who: friend
        words: [come, tuesday, attend, crowd]
        asked: yes
        say: >-
          "It's four days' work lost, for people who haven't got four days," says {friend?}. "You'd have to
          ask them properly."
      - who: friend
        words: [cards, game, gamble, purser]
        asked: yes
        say: >-
          "There's a liner's purser in the back, with a system," says {friend?}. "It's not my business what
          you do with my fuel money."
    things:
      wall: {words: [bar, names, plates], text: "Name plates, from ships that were taken. Somebody has tactfully hung a coat over the next space."}

  archive:
    title: Dead files
    notes: The ledger that proves the padded bill is in the bank's local archive. Failure still gets it, for a price.
    tick: noon
    text:
      - >-
        The bank keeps its old paper on {port}, in a drum at the cold end of the station. There is one door, one
        night clerk and nine miles of shelf. Somewhere on it is what {nemesis} has really spent on you, and why.
      - >-
        Every letter that {nemesis} ever sent about you has a copy, and the copies come here, to a warehouse behind the
        laundry. The night clerk is doing a jigsaw of the sky. It is all black, and he has been at it for years.
    options:
      - do: Go in over the shelves
        command: climb
        words: [sneak, roof, break]
        hint: A fall would be heard, and felt.
        check: {skill: intrusion, vs: 12}
        success: {text: "{actor is} back in an hour, grey with dust, walking like somebody with a ledger down their trousers.", to: ledger}
        failure: {text: "Shelf ninety goes over, and takes the nineties with it. {actor is} under most of them.", effect: {who: actor, hurt: yes}, to: alarm}
      - do: Arrive as the auditors
        command: auditors
        words: [bluff, disguise, lie]
        hint: If he rings upstairs, it goes on your bill.
        check: {skill: deception, vs: 12}
        success: {text: "{actor runs} a finger along a shelf, and sighs. The clerk fetches it himself, and offers to confess to other things.", to: ledger}
        failure: {text: "The real auditors are in the next aisle. They are delighted to meet colleagues.", effect: {debt: 10}, to: alarm}
      - do: Send your burglar
        command: burglar
        words: [thief, professional, hire, specialist, expert, cracksman, employee, crook, delegate]
        when: remembered burglar-hired and squad >= 6
        hint: It is what you paid for.
        text: It is on the galley table when you get back. It has been dusted.
        to: ledger
      - do: Go up the laundry chute
        command: chute
        words: [hatch, shaft, washing, linen, duct, slide, crawl, vent, back way]
        when: chute
        hint: Nobody has thought to guard it.
        text: You come out among the files smelling of lavender, and leave the same way, faster.
        to: ledger
    things:
      laundry:
        words: [chute, hatch, wall, door, drum]
        text: The archive shares a wall with the station laundry.
        finds: {text: "They share a chute, too, and there is no wire on it.", set: chute}
      jigsaw: {words: [clerk, puzzle], text: "He has done the edges. He looks up at any noise, hoping that it is company."}
    talk:
      - who: mate
        words: [looking, ledger, proof, need, find, after]
        asked: yes
        say: >-
          "Our ledger," says {mate}. "What they really spent, next to what they charged. It's worth
          thirty-five at the counter."
      - who: mate
        words: [guards, alarm, security, guarded, caught]
        asked: yes
        say: >-
          "One clerk, one bell and a lot of shutters," says {mate}. "Nobody's ever wanted to get in."

  alarm:
    title: Shutters
    notes: The archive is closing itself. The crew can leave with nothing, or stay for the ledger and lose time.
    text: A bell starts, and steel shutters begin coming down along the aisles, in alphabetical order. Yours is a good way along.
    options:
      - do: Stay, and find it
        command: stay
        words: [remain, search, keep looking, ledger, proof, overnight, hide, continue, persist]
        hint: You will have the proof. You will also be locked in until morning, and lose an errand's time.
        text: You spend the night with it, and leave at nine inside a trolley.
        tick: noon
        to: ledger
      - {do: Get out with nothing, command: out, words: [run, leave, escape, flee, exit, abandon, retreat, bolt, scram], hint: No proof and no delay., text: "You get under the last shutter with everything but a shoe.", to: errands}
    things:
      shutters:
        words: [shutter, bell, aisles]
        text: >-
          They have got to F. They are on a time lock, and will not go up again until morning.

  ledger:
    gain: {id: ledger, text: the bank's own ledger}
    set: proof
    text:
      - {when: skerry, text: "It is all there. {nemesis} has been paying the bank to lose your payments, by the month, like a subscription."}
      - {when: not skerry, text: "It is all there. {nemesis} has insured your loan against your failing, and has been charging you the premiums."}
    also: {text: "One of your own payments is in there too, still in its envelope, being used as a bookmark.", effect: {credits: 30}}
    to: errands

  haul:
    title: One last load
    notes: A short haul that pays fifty, past a corsair. The crew can fight through, or creep round for less.
    tick: noon
    text:
      - >-
        Ninety tons of {load}, to the outer moon, tonight. The shipper offers fifty thousand before you have
        opened your mouth. The last three ships to try it are still out there, in a sense, and the corsair that met
        them has had time to reload.
      - >-
        The card has been on the board so long that it has curled: {load}, outer moon, fifty thousand. Underneath,
        different people have written PIRATE, and REALLY, and the name of a good surgeon.
    options:
      - do: Go straight through
        command: straight
        words: [fight, attack, run]
        hint: The whole 50, if you win. You will carry the damage to Head Office.
        fight:
          aim: Get the load to the moon
          ships: [{kind: corsair}]
          fates: [escape]
          ground:
            wrecks: {name: the last three ships, use: hazard, do: cut between the wrecks, text: "They get their own back, a little late."}
            moon: {}
          turns: []
        won: {text: "The moon has given up expecting its {load}, and has to go and find the money.", effect: {credits: 50}}
        lost: {text: "The corsair takes the {load}. You hope that it is a lesson to them.", effect: {damage: -6}}
      - do: Drift round the back, with everything off
        command: drift
        words: [sneak, quiet, hide]
        hint: No shooting. It will be late, and pay 35, or very late, and pay 10.
        check: {skill: piloting, vs: 13, ship: yes}
        success: {text: "For six hours you are a rock that smells of {load}. {actor lands} her on the last of the momentum.", effect: {credits: 35}}
        failure: {text: "You miss the moon, and have to wait for it to come round again.", effect: {credits: 10}}
    to: errands
    things:
      load: {words: [cargo, card, freight], text: "The manifest says {load}. For once in your career, that is what it is."}
    talk:
      - who: mate
        words: [corsair, pirate, guns, danger, catch]
        asked: yes
        say: >-
          "One corsair, who sits by the moon and waits for the desperate," says {mate}. "She'll be expecting
          us about now."
      - who: mate
        words: [three, ships, wrecks, happened, crews]
        asked: yes
        say: >-
          "They all went straight through," says {mate}. "The crews got picked up. The ships are a sort of
          landmark."
      - who: mate
        words: [pay, pays, how much, fifty, fee, worth]
        asked: yes
        say: >-
          "Fifty on time, thirty-five if we creep," says {mate}. "Ten if we creep badly."

  sale:
    title: Everything must go
    notes: A dealer buys fittings. Selling the armour pays most, and brings damage into the chases that follow.
    tick: noon
    text:
      - A dealer walks through the ship with a roll of red stickers. She has a way of tapping things that makes them worth less.
      - You lay it all out on the dock, on blankets. It is surprising how much of a home is, technically, scrap.
    also:
      - {when: not remembered lost-gravel and missions >= 3, text: "The exchange at Gravel wires a bid for your goodwill, which is more than you knew you had.", effect: {credits: 10}}
      - {when: losses, text: "Somebody asks the price of {late?}'s old jacket. You say that it is holding the wall up."}
    options:
      - do: Sell the furniture, and haggle
        command: haggle
        words: [bargain, barter, negotiate, chairs, fittings, dicker, price, bunks, tables]
        hint: 25 if it goes well, or else 12. She will fly as well as ever.
        check: {skill: trader, vs: 13}
        success: {text: "{actor sells} the captain's chair to two different people, and {actor:lets} them settle it.", effect: {credits: 25}}
        failure: {text: "It goes as one lot, described as kindling.", effect: {credits: 12}}
      - do: Sell the boat and the outer plating too
        command: plating
        words: [armour, armor, lifeboat, hull, strip, plates, everything, panels, launch]
        hint: 40 for certain, and 7 damage.
        text: It comes off in an afternoon. You can hear the people on the dock much better now.
        effect: {credits: 40, damage: 7}
        set: stripped
    to: errands
    things:
      stickers: {words: [dealer, blankets], text: "One has been put on the gunner's lunch."}
    talk:
      - who: engineer
        words: [plating, armour, boat, safe, need]
        asked: yes
        say: >-
          "She'll fly without it," says {engineer}. "She'll just feel everything. And somebody's going to be
          throwing things."

  rival:
    title: The other Beowulf
    notes: The rival has been offered a fee to bid. Won over, the rival flies escort and keeps quiet at the sale.
    tick: noon
    text:
      - when: remembered rival-debt
        text: '{rival?} is waiting at the lock, with a coat on. "I was offered ten thousand to bid for your ship," says your rival. "I''ve been hoping that you would come and remind me why I can''t."'
      - when: remembered rival-grudge and not remembered rival-debt
        text: '{rival?} leaves you standing in the lock. "I''m being paid to bid for your ship," says your rival. "I''d have done it for nothing. I have been practising raising my hand."'
      - '{rival?} gives you the chair with the bad leg. "{nemesis} has offered me ten thousand to bid for your ship, and pass her on," says your rival. "I said that I would see how I felt. How do I feel?"'
      - '{rival?} is trying on gloves. "For the auction," says your rival. "{nemesis} can''t bid, so I am to, for a fee. Unless you have thought of something amusing?"'
    learn: {id: penny, text: "The holder of a loan may not bid at the sale. If nobody else does, one credit buys the ship."}
    options:
      - do: Call in what you are owed
        command: owed
        words: [debt, favour, remind, collect, owe, repay, obligation, even, cash in]
        when: remembered rival-debt
        hint: No roll, and after this you are even.
        text: '"Thank heaven," says {rival?}, and gives you the ten thousand as well.'
        effect: {credits: 10}
        set: wingman
        forget: rival-debt
      - do: Point out who will be next
        command: next
        words: [reason, persuade, argue]
        hint: Fail, and you have only shown how worried you are.
        check: {skill: trader, vs: 13}
        success: {text: "{actor does} the sum on the tablecloth. {rival?} looks at it for a while, and asks what time you are leaving.", set: wingman}
        failure: {text: '"Next is such a long way off," says {rival?}.', edge: -1}
      - do: Admit that {rival?} is the better captain
        command: grovel
        words: [beg, flatter, apologise]
        hint: On the open channel. It will work, and cost you 2 Fortune.
        text: You have to do it twice, because the first time was not recorded. It is now the ship's doorbell.
        effect: {who: you, fortune: -2}
        set: wingman
    to: errands
    talk:
      - {who: rival, words: [mortgage, bank, debt], say: '"Mine? Two payments behind," says {rival?}. "I got a pineapple on Friday. I don''t see that it means anything."'}
      - who: rival
        words: [how much, fee, paying, paid, hired, offered]
        asked: yes
        say: >-
          "Ten thousand, from {nemesis}, for lifting one hand," says {rival?}. "I have done far more for far
          less, generally to beat you."
      - who: rival
        words: [want, price, take, convince, instead]
        asked: yes
        say: >-
          "I should like to be told something," says {rival?}. "You know what. I should like other people to
          hear it."
      - who: rival
        words: [escort, help, fly, wingman, beside]
        asked: yes
        say: >-
          "I could draw off an escort, and be looking at my nails during the bidding," says {rival?}. "If I
          felt like it."
      - who: rival
        words: [auction, bid, holder, rules, allowed]
        asked: yes
        say: >-
          "Whoever holds the loan may not bid, so it has to be a friend," says {rival?}. "They had to hire
          one."

  cast-off:
    title: The night before
    notes: A quiet hour under way, with old debts arriving by radio. The enemy calls to offer money for a delay.
    goal: Reach Head Office before noon
    text:
      - {when: losses, text: "On the last night out, nobody goes to bed. Somebody has put {late?}'s mug on the table with the rest, and it is left there. At two, the radio lights up."}
      - On the last night out you count the money again, and it has not bred. At two in the morning the radio lights up.
      - You walk round her on the last night, turning off lights. You have got as far as the bridge when the radio rings.
    also:
      - {when: remembered sleeper-friend, text: "First comes a money order, from a passenger who once came aboard frozen. It says FOR THE BLANKET.", effect: {credits: 25}}
      - {when: remembered ham-captain, text: "The captain who sent the ham is on her way to the sale, with eleven cousins.", set: crowd}
      - text:
          - {when: skerry, text: '"Is the third step still loose?" asks {nemesis}. "I''ll give you twenty thousand to shut down for two hours, and let me listen to her. You could still just do it."'}
          - {when: not skerry, text: '"I do worry about you, hurrying," says {nemesis}. "Suppose that I took twenty thousand off, and you had a nice long breakfast? You might still be in time."'}
    options:
      - do: Take the twenty, and lose the time
        command: take
        words: [accept, agree, wait]
        hint: 20 off the debt, and Noon +2. After noon, the teller hears no arguments.
        text:
          - {when: skerry, text: "You leave the channel open. For two hours there is only the sound of the fans, and an old woman breathing."}
          - It is the longest egg of your life. The money, to your surprise, is real.
        effect: {debt: -20}
        tick: noon 2
      - do: Keep talking, and trace the call
        command: trace
        words: [scan, listen]
        hint: Learn where the flagship is waiting. A slip will tell them where you are.
        check: {skill: science, vs: 13}
        success: {text: "It is coming from just behind the bank's own clock tower, from something very large with its lights off.", set: traced}
        failure: {text: '"There you are," says {nemesis}, and rings off.', edge: -1}
      - {do: "Hang up, and let everyone sleep", command: sleep, words: [refuse, rest], hint: The hurt are fit again., text: "It rings for some time. It is the best night that you have had in years.", effect: {who: everyone, hurt: no}}
    to: lane
    talk:
      - who: mate
        words: [offer, twenty, trick, catch, trust, deal]
        asked: yes
        say: >-
          "The money'll be real," says {mate}. "So will the two hours. Nobody pays for those unless there's
          something else up the road."
      - who: scientist
        words: [trace, call, signal, where, coming]
        asked: yes
        say: >-
          "Keep them talking and I can tell you where they're parked," says {scientist}. "It does work both
          ways."
    things:
      radio:
        words: [call, set]
        text: >-
          The line is very clear. It is being sent by something with a great deal of aerial.

  lane:
    title: Lane closed
    notes: The first lieutenant pickets the lane. The crew can fight, take the channel through Veil, or bluff past.
    text:
      - when: remembered first-gone
        text: >-
          The lane to Head Office has been coned off. With {first-lieutenant} gone, the job has been given to an agency, which
          has sent one patrol boat and somebody on his first day.
      - when: remembered first-marked and not remembered first-gone
        text: >-
          The lane to Head Office has been coned off, and across the gap, still showing the marks of your last meeting,
          lies {first-lieutenant}. "I can't afford to miss you twice," says the radio.
      - >-
        The lane to Head Office has been coned off for nine thousand miles. There is no sign of any work. In the only
        gap sits {first-lieutenant}, who says that it should all be clear by ten past twelve.
      - >-
        DELAYS POSSIBLE, says a sign the size of a county. Under it waits {first-lieutenant}, who is being paid by
        the minute to make them certain.
    options:
      - do: Go through the gap
        command: through
        words: [fight, attack, ram]
        hint: No time lost if you win. There is worse to come, and damage stays.
        fight:
          aim: Force the gap
          ships:
            - {kind: tug, name: Gentle Reminder, when: not skerry and not remembered first-gone}
            - {kind: rival, name: Skerry Express, when: skerry and not remembered first-gone}
            - {kind: patrol, when: remembered first-gone}
            - {kind: drone, when: remembered first-met and not remembered first-marked}
          fates: [escape]
          ground:
            cones: {name: the cones, use: hazard, do: scatter the cones, text: "Each is the size of a church. One of them stays on."}
            queue: {name: the tailback, use: cover, do: push into the tailback, text: "Four hundred ships have been here since Sunday. They make room out of sheer spite."}
          turns: []
        won: {text: ["The lane beyond is perfectly empty, and newly swept.", "You go through with a cone on your bow, like a party hat."]}
        lost: {text: "You are pulled over, and have your lights tested, one at a time, in both positions.", tick: noon 2, effect: {damage: -8}}
      - do: Take the channel through Veil
        command: veil
        when: not remembered lost-veil
        words: [dust, lighthouse, back, round]
        hint: The lighthouse will talk you through. A wrong turn costs time and paint.
        check: {skill: piloting, vs: 14, ship: yes}
        success: {text: ["The keeper counts you through the dust, rock by rock, like somebody teaching a waltz.", "{actor flies} for an hour with the windows brown and one light to steer by. Then there are stars, and the picket is behind you."]}
        failure: {text: "The keeper's left, it turns out, is not your left.", tick: noon, effect: {damage: 5}}
      - do: Switch on the ambulance's transponder
        command: ambulance
        words: [siren, emergency, beacon, medical, hospital, lights, signal, mercy, code]
        when: remembered ambulance
        hint: It works once, and gains you time.
        text: Nine thousand miles of traffic pulls over. The picket salutes.
        forget: ambulance
        tick: noon -1
      - do: Claim to be delivering more cones
        command: cones
        words: [bluff, lie, disguise]
        hint: If they ask for the docket, you will lose a lot of time.
        check: {skill: deception, vs: 15}
        success: {text: "{actor sounds} so bored that you are waved through, and asked to hurry."}
        failure: {text: "They are glad to hear it, and have you wait while they clear a space.", tick: noon 2}
    to: flagship
    things:
      cones: {words: [sign, cone, lane], text: "The hire label is still on them. They were booked a year ago, for today."}
    talk:
      - who: pilot
        when: not remembered lost-veil
        words: [veil, channel, detour, way round, lighthouse]
        asked: yes
        say: >-
          "It's all dust and rocks, with a keeper to call the turns," says {pilot}. "No guns, though."
      - who: gunner
        words: [picket, gap, fight, how many, odds, guns]
        asked: yes
        say: >-
          "We can get through that," says {gunner}. "It's what we'll have left for the next one that bothers
          me."
      - who: mate
        words: [roadworks, closed, works, delay, wait, clear]
        asked: yes
        say: >-
          "There aren't any works," says {mate}. "We're the works. It'll open when we're late."

  flagship:
    title: Head Office
    notes: The enemy's flagship blocks the bank's dock. Allies draw off its escorts. A loss costs cash and time, but not the story.
    text:
      - when: skerry
        text: >-
          Head Office is a marble moon with a clock on it. From behind the clock slides the Majestic, white as a
          wedding. "I know what she does when she's frightened," says {nemesis}. "She pulls left."
      - when: not skerry
        text: >-
          Head Office is a marble moon with a clock on it. You can see the door. Then you cannot, because the bank's
          flagship, the Peace of Mind, has come between. "Just a routine inspection," says {nemesis}.
      - when: not skerry
        text: >-
          You are on final approach when what you took for the east wing casts off. It is the Peace of Mind, nine decks
          of Recoveries. Music comes over the radio. Your arrival, says {nemesis}, is important to them.
    also:
      - {when: wingman, text: '"Do try to keep up," says {rival?}, and goes off with the escort in pursuit.'}
      - {when: remembered first-ally, text: "And here is {first-lieutenant}, on nobody's orders, getting in the flagship's way like a professional.", edge: 2}
      - {when: traced, text: "You knew where to look, and are already turning.", edge: 1}
      - {when: remembered bow-plate, text: "You have the cruiser's plate bolted over the worst of her.", effect: {damage: -10}, forget: bow-plate}
      - {when: remembered wanted, text: "The navy, which still has you on a list, has lent a fighter."}
    fight:
      aim: Get past her to the dock
      ships:
        - {kind: flagship, name: Peace of Mind, when: not skerry}
        - {kind: flagship, name: Majestic, when: skerry}
        - {kind: fighter, aim: catch, when: not wingman}
        - {kind: fighter, when: remembered wanted}
        - {kind: drone, when: remembered plan-complete}
      fates: [escape]
      ground:
        hands: {name: the clock's hands, use: hazard, power: 12, do: fly between the clock's hands, text: "It is getting on for noon, and the gap is closing. You fit."}
        bullion: {name: the bullion barges, use: cover, do: get in among the bullion, text: "Nobody in the history of the bank has fired towards the money."}
        vault: {name: the vault's gravity, use: sling, do: swing round the vault, text: "There is so much gold in there that it bends your course."}
      turns: []
    won: {to: braking}
    lost: {to: pound}

  pound:
    title: A routine inspection
    notes: The ship is caught and held. The crew can wait, pay, or go across the hull on foot with the money.
    text:
      - The clamps come on. Forty inspectors file aboard with one screwdriver between them. From the galley window you can see the bank's front steps, four hundred yards off, across nothing.
      - She is winched into the pound, and a man starts counting her rivets. He loses his place whenever anybody speaks. The cash box, he mentions, will have to be counted afterwards.
    set: impounded
    tick: noon
    effect: {credits: -15}
    options:
      - do: Jump for the steps, in suits
        command: jump
        words: [leap, spacewalk, spacesuit, vacuum, cross, airlock, float, dive, outside]
        hint: No more time lost, if you hit them. A miss could kill somebody.
        check: {skill: intrusion, vs: 14}
        success: {text: "You cross in a string, holding hands, with the tin in the middle. A doorman gathers you in with his umbrella."}
        failure:
          tick: noon
          first:
            - when: here gunner
              text: >-
                The line parts, and the tin goes with the loose end. {gunner} goes after it, gets it, and throws it back.
                That is all the push there was. You can hear the suit radio for a long time, telling you to get on.
              kill: gunner
            - {text: "You hit the portico, and are an hour climbing down.", effect: {who: everyone, hurt: yes}}
      - {do: Sit it out, command: wait, words: [stay, patience, comply, cooperate, inspection, submit, remain, endure, allow], hint: "Nobody is hurt. Noon +2.", text: "There are eleven thousand and six rivets. He had made it eleven thousand and five, and goes back.", tick: noon 2}
    to: steps
    talk:
      - who: mate
        words: [how long, inspection, inspectors, looking, rivets]
        asked: yes
        say: >-
          "They're not looking for anything," says {mate}. "They'll have finished not finding it at about five
          past twelve."
      - who: mate
        words: [far, suits, safe, risk, line, jump]
        asked: yes
        say: >-
          "Four hundred yards, on one old line," says {mate}. "If we miss, somebody may not be coming back."
    things:
      clamps:
        words: [clamp, winch]
        text: >-
          They are padded, so as not to mark the bank's property.

  braking:
    title: No brakes
    notes: The ship is through, but too fast. Someone can hold the drive by hand, at mortal risk, or they can crash or go round.
    text:
      - You are through, and going much too fast. When you call for the brakes, something aft goes off like a dropped tray. The valve can be held open by hand, from inside the shielding.
      - The flagship falls behind, and the dock comes up like a thrown brick. The braking valve has stuck. There is a handle for that, in a part of the ship with a skull on the door.
    options:
      - do: Let {engineer} go in and hold it
        command: valve
        words: [handle, engineer, shielding, brake, brakes, manual, reactor, hand, volunteer]
        hint: It gains time. If it goes wrong, {engineer} will not come out.
        check: {skill: repair, who: engineer, vs: 10}
        success: {text: "She stops with her nose against the buffer. {engineer} comes out backwards, smoking slightly, and asks for a glass of milk.", tick: noon -1}
        failure:
          text: >-
            The handle will not latch. {engineer} says so, quite calmly, and then says that it is all right, it only wants
            holding. She makes the best landing of her life. It is some time before the door is cool enough to open.
          kill: engineer
      - do: Put her down in the ornamental lake
        command: lake
        words: [crash, land, water]
        hint: If it goes wrong, the bank will charge 15 for the garden.
        check: {skill: piloting, vs: 12, ship: yes}
        success: {text: "She skips three times and slides up to the steps, with a lily on her windscreen."}
        failure: {text: "You get the lake, the rose walk and a statue of Thrift.", effect: {debt: 15}}
      - {do: Go round again, command: round, words: [orbit, circle, overshoot, abort, loop, wait, another, lap, slow], hint: "Safe. Noon +1.", text: "You make one whole orbit of the bank, and pass the clock twice.", tick: noon}
    to: steps
    talk:
      - who: engineer
        words: [valve, handle, shielding, safe, risk, survive, skull]
        asked: yes
        say: >-
          "If it latches, I'm out in ten seconds," says {engineer}. "If it doesn't, I'm not out. It generally
          latches."
      - who: pilot
        words: [lake, water, land, crash, deep]
        asked: yes
        say: >-
          "It's four feet deep and pointing the right way," says {pilot}. "Nobody dies. I can't speak for the
          roses."
    things:
      valve:
        words: [handle, shielding, skull]
        text: >-
          The handle has a latch, so that nobody need stay and hold it. The latch has been on your list for
          some time.

  steps:
    first:
      - when: remembered second-gone
        text:
          - {when: remembered second-witness, text: "{second-lieutenant} is waiting on the steps, in borrowed shoes, holding a parcel of papers very tightly. You go in together."}
          - There is a desk across the door, where {second-lieutenant} would have been. Nobody has been found to sit at it.
        to: counter
      - to: door

  door:
    title: A desk across the door
    notes: The second lieutenant has one more form, and a bad conscience. An appeal can win a witness.
    text:
      - when: skerry
        text: >-
          {second-lieutenant} has set up a soup stall across the bank's front door, with a licence. Nobody may pass
          the queue. The queue is forty Skerry Line cadets, all undecided. She will not look at you.
      - when: not skerry
        text: >-
          {second-lieutenant}, the bank's valuer, has been put at a desk across the front door with a form for you. It has
          ninety questions, and he has been told to read them aloud. He looks as if he has not slept.
      - when: not skerry
        text: >-
          Visitors must now be measured. {second-lieutenant}, the bank's valuer, explains this to your boots. The rule was
          made this morning, and he has been issued with a six-inch ruler.
    also: {when: remembered second-marked, text: "You have shaken that conscience once already, and it shows.", edge: 1}
    options:
      - do: Ask if this is what {second-lieutenant} wanted to be
        command: appeal
        words: [persuade, conscience, plead]
        hint: You might gain a witness. You might lose time.
        check: {skill: command, vs: 15}
        success: {text: '"No," says {second-lieutenant}, after a while. "I kept notes, you know. Of all of it." You are shown in.', set: witness}
        failure: {text: "It brings on tears, and then the whole business has to be started again.", tick: noon}
      - do: Pick up the furniture, and walk in
        command: shove
        words: [push, force, lift]
        hint: Quick. If the guards see, it is 10 on the bill.
        check: {skill: brawling, vs: 12}
        success: {text: "{actor moves} the whole arrangement six feet to the left, with {second-lieutenant} still in it."}
        failure: {text: "You get in. So does an invoice for the door.", effect: {debt: 10}}
    to: counter
    things:
      door: {words: [steps, motto, desk, stall], text: "Bronze, and thirty feet high. Over it is carved WE ARE HERE TO HELP, with a small asterisk."}
    talk:
      - who: mate
        words: [form, ruler, queue, soup, past, rule, licence]
        asked: yes
        say: >-
          "It's only there to use up the morning," says {mate}. "And look at that face. That's somebody who'd
          like to be asked to stop."
      - who: mate
        words: [witness, conscience, knows, testify]
        asked: yes
        say: >-
          "Whatever was done to our account, that's who watched it done," says {mate}. "It'd sound well at the
          counter."

  counter:
    title: Window nine
    notes: The cash is counted against the debt. Before noon the crew can use proof, a witness and one argument to reduce the rest.
    goal: Get the debt under 10, or as near as you can
    text:
      - {when: noon >= 6, text: "It is past noon, and they are putting out chairs. {teller?}, at window nine, may still take money. She may not, she says, take remarks."}
      - {when: noon < 6, text: "The hall is a quarter of a mile long, and one window is open. {teller?} wets her thumb. Up in the gallery, {nemesis} takes out a watch."}
      - {when: noon < 6, text: "You put the tin on the marble. {teller?} has been at window nine for forty years, and counts it without remark, including the button. {nemesis} has come down to watch."}
    effect: {repay: yes}
    to: papers

  papers:
    also:
      - when: noon < 6 and debt >= 10 and proof
        text: You slide the ledger under the glass. She reads one page, takes out a red pencil, and sharpens it.
        effect: {debt: -35}
        set: told
      - when: [noon < 6 and debt >= 10, witness or remembered second-witness]
        text: "{second-lieutenant} says what was done to you, and on whose orders, in a very small voice. The hall was built to carry small voices."
        effect: {debt: -35}
        set: told
      - when: noon < 6 and debt >= 10 and remembered page-forty
        text: You produce page forty. "Costs to the lender," she reads. "I wondered where that had got to."
        effect: {debt: -30}
      - when: noon < 6 and debt >= 10 and remembered lawyer-hired and squad >= 6
        text: Your lawyer says four words of Latin, two of them real.
        effect: {debt: -25}
    first:
      - {when: debt < 10, to: settled}
      - {when: noon >= 6, to: auction}
      - {to: argument}

  argument:
    title: One query
    notes: One last argument with the teller, who is fair. Whatever is still owed afterwards sends the ship to auction.
    text:
      - '{teller?} writes what is left on a slip, and turns it to face you. There is a minute of the morning left, which is time for one question. "Was there anything else?" she says, and it is just possible that she is hoping so.'
      - '"That leaves a balance," says {teller?}. She has her hand on the blind, but she has not pulled it. "A customer may raise one query. One. I should choose it carefully."'
    options:
      - do: Ask about the thirty-first of February
        command: february
        words: [lunch, date, calendar, page eight, bailiff, false, mistake, error, impossible]
        when: lunch
        hint: One false charge voids its page. 25 off.
        text: She consults a calendar, for form's sake, and tears out page eight.
        effect: {debt: -25}
      - do: Dispute the costs, all of them
        command: dispute
        words: [argue, haggle, query]
        hint: 35 off, or 5 on for her time.
        check: {skill: trader, vs: 15}
        success: {text: "{actor goes} down the bill like a terrier down a drain. The red pencil can hardly keep up.", effect: {debt: -35}}
        failure: {text: '"That is unfair," she agrees, "but it is not incorrect."', effect: {debt: 5}}
      - do: Wonder aloud whether the bank is sound
        command: rumour
        words: [panic, threaten, scare]
        hint: They will take 50 off to hush you. If nobody panics, the room will be against you.
        check: {skill: intimidation, vs: 16}
        success: {text: "One old lady asks for her savings. Then nine do. A director comes down the stairs three at a time, with a pen.", effect: {debt: -50}}
        failure: {text: "It echoes. Two hundred depositors look at your boots, and draw their own conclusions about who is sound.", edge: -1}
      - do: Speak as a shareholder
        command: share
        words: [stock, stockholder, owner, dividend, meeting, speech, filibuster, board, rights]
        when: remembered one-share
        hint: You cannot be made to stop. 40 off.
        text: You begin with your childhood. You have reached the age of nine when the board makes an offer.
        effect: {debt: -40}
    to: reckoning
    talk:
      - {who: teller, words: [bill, help, charges, advice], say: '"I am not permitted to advise," says {teller?}. "I am not permitted to say that page eight is a disgrace."', set: lunch}
      - who: teller
        words: [how much, owe, left, balance, owing]
        asked: yes
        say: >-
          "It is on the slip," says {teller?}. "Under ten, I am allowed to look in your pockets. Over ten, it
          goes to the auctioneer."
      - who: teller
        words: [postcard, beowulf, picture, photograph]
        asked: yes
        say: >-
          "My father's," says {teller?}. "Lot four. Was that your query? No. I did not think that it was."
      - who: teller
        words: [extension, time, delay, instalments, tomorrow]
        asked: yes
        say: >-
          "Noon is noon," says {teller?}. "I have applied it to better people than you, and to very much
          worse."
      - who: teller
        words: [auction, happens, sale, next, sold]
        asked: yes
        say: >-
          "She is offered to the room. The holder of the loan may not bid," says {teller?}. "There is no
          reserve. I merely recite the rule."
    things:
      slip: {words: [window, blind, pencil, glass], text: "The figures are beautifully made. Behind the glass is a postcard of a Beowulf, very faded."}

  reckoning:
    first:
      - {when: debt < 10, to: settled}
      - {to: auction}

  settled:
    also: {when: debt, text: "The last of it comes out of pockets, hatbands and the lining of the tin.", effect: {debt: -9}}
    first:
      - {when: told, to: exposed}
      - {to: paid}

  auction:
    title: Lot one
    notes: The ship is auctioned. The less is owed, the easier it is to keep every hand down. The crew may instead take wages or run.
    goal: Keep every hand in the room down
    text:
      - {when: debt < 50, text: "The auctioneer reads out what is owing, and there is a mutter: all this, for that? {nemesis} may not bid. If nobody else does, she goes for whatever is in your pocket."}
      - {when: debt >= 50 and debt < 110, text: "The auctioneer reads out what is owing. It is a sum that could happen to anybody. {nemesis} may not bid, and if nobody else does, one credit buys her. But she is a bargain, and they know it."}
      - {when: debt >= 110, text: "The auctioneer reads out what is owing, and somebody whistles. {nemesis} may not bid, and if nobody else does, one credit buys her. But nobody here thinks that you were robbed."}
    also:
      - {when: crowd, text: "The doors open, and free traders come in, and go on coming in. One sits down on each side of every dealer.", edge: 2}
      - {when: not wingman, text: "{rival?} is in the second row, loosening a glove.", edge: -1}
      - {when: known enemy, text: "{enemy?} has come a long way for this, and has brought a cushion.", edge: -1}
      - {when: remembered sleeper-sold, text: "Somebody is handing out a leaflet about a frozen passenger, and what you got for them.", edge: -1}
      - {when: remembered friend-repossessed, text: "By the wall stands the friend whose ship you took. This is where it was sold.", edge: -1}
      - {when: remembered friend-spared, text: "The friend whose ship you spared has taken the seat behind the richest dealer, and is cracking walnuts by hand.", edge: 1}
      - {when: campaign sites >= 4, text: "The ports that you kept open have sent their harbour masters, who are taking names.", edge: 1}
      - {when: debt >= 170, edge: -2}
    options:
      - do: Bid one credit, and turn to face the room
        command: penny
        words: [stare, glare, shame, crowd, silence, dare, offer, stand, dealers]
        when: debt < 50
        hint: Little is owing. If one hand goes up, she is gone.
        check: {skill: command, vs: 12}
        success: {to: penny}
        failure: {to: outbid}
      - do: Bid one credit, and tell them what she is to you
        command: plead
        words: [speech, beg, appeal, home, love, story, heart, pity, offer]
        when: debt >= 50 and debt < 110
        hint: A good deal is owing. If one hand goes up, she is gone.
        check: {skill: command, vs: 16}
        success: {to: penny}
        failure: {to: outbid}
      - do: Bid one credit, and list everything that is wrong with her
        command: faults
        words: [defects, flaws, wreck, junk, leaks, disparage, broken, problems, warn]
        when: debt >= 110
        hint: Far too much is owing for pity. If one hand goes up, she is gone.
        check: {skill: repair, vs: 20}
        success: {text: "It takes {actor} twenty minutes. Two dealers have to be given water.", to: penny}
        failure: {to: outbid}
      - do: Bid one credit, and read the ledger aloud
        command: ledger
        words: [proof, evidence, expose, book, accounts, fraud, reveal, records, names]
        when: proof and debt < 110
        hint: Some of these people bank here. If one hand goes up, she is gone.
        check: {skill: trader, vs: 14}
        success: {text: "Your page is bad enough. Then {actor turns} over, and {actor:starts} on the names of people in the front row.", to: penny}
        failure: {to: outbid}
      - do: Slip out, and steal her
        command: steal
        words: [run, escape, flee]
        hint: You would keep the ship, and never come home.
        check: {skill: intrusion, vs: 13}
        success: {to: outlaws}
        failure: {text: "There is a clamp on her, and a guard on the clamp. You hear the hammer from there.", to: sold}
      - do: Offer to sign her over, in return for the crew's jobs
        command: sign
        words: [surrender, deal, wages]
        hint: Everybody eats, and she is not yours. It is late to be asking.
        check: {skill: trader, vs: 13}
        success: {to: wages}
        failure: {text: '"Yesterday, perhaps," says {nemesis}, and nods to the auctioneer.', to: sold}
    things:
      hammer: {words: [auctioneer, gavel, rostrum], text: "It is worn flat on one side. The auctioneer is paid by the lot, and wants his lunch."}
      dealers: {words: [room, bidders, crowd], text: "None of them wants to be first. All of them would be happy to be second."}
    talk:
      - who: mate
        words: [bid, rules, one credit, reserve, works, win]
        asked: yes
        say: >-
          "We bid one, and nobody says two," says {mate}. "That's the whole plan. The sale wipes out the loan,
          whatever she fetches."
      - who: mate
        words: [steal, guard, clamp, parked, where]
        asked: yes
        say: >-
          "She's just outside, with a clamp on," says {mate}. "We could. We'd never be able to come back."

  outbid:
    title: A hand
    notes: Somebody bids. The crew have a few seconds in which to run for the ship, or can stay and see her sold.
    text:
      - {when: not wingman, text: "It holds for nine seconds. Then {rival?} lifts one glove, not very high, and after that they are all at it."}
      - It very nearly holds. Then a man at the back, who has only come in out of the rain, asks if it is too late to say two.
    options:
      - do: Run for the ship
        command: run
        words: [flee, escape, bolt, steal, dash, charge, ushers, fight, sprint]
        hint: Everybody is looking at you now. Caught, you will not even see her go.
        check: {skill: brawling, vs: 16}
        success: {text: "{actor goes} through the ushers like a dropped safe, and the rest of you follow down the hole.", to: outlaws}
        failure: {text: "The ushers are all former marines. They sit on you until it is over.", to: sold}
      - {do: "Stay, and see it through", command: stay, words: [remain, watch, accept, wait, sit, give up, goodbye, surrender, farewell], hint: She should have somebody there who knows her., set: stayed, to: sold}
    things:
      ushers:
        words: [usher, doors]
        text: >-
          There are six between you and the door, and none of them has a neck.

  # Endings

  paid:
    title: Paid in full
    notes: The debt is cleared in cash and argument. The crew own the ship.
    ending: success
    remember: note-closed
    text:
      - >-
        {teller?} has to send to the basement for the stamp. It comes down with a noise like a hatch closing, and she
        passes you one sheet of paper, with the name of the {you.ship} on it and, under Owner, yours. {nemesis} is
        still looking at the watch. Outside, she is exactly as ugly as before, all over, and all of it is yours.
      - >-
        "That seems to be everything," says {teller?}, and asks whether you would be interested in a loan. You
        carry the deed out in both hands. Nobody can think what to do next. In the end somebody says that there is
        a load of turnips going at {port}, and you realise that you could say no.
    say: &last-words
      - {when: fallen, text: "Before you lift, you paint {fallen?}'s name by the lock, where the bank's plate used to be."}
      - {when: losses and not fallen, text: "You unscrew the bank's plate from the bridge, and put up {late?}'s picture, using the same holes."}
      - '{mate} unscrews the bank''s plate from the bridge. It makes a fairly good frying pan.'

  exposed:
    title: A query on the account
    notes: The proof clears the debt and ruins the enemy, in public.
    ending: success
    remember: note-closed
    text:
      - >-
        {teller?} stamps the deed and hands it over. Then she presses a bell that has not been pressed in forty years,
        and the doors of the hall swing shut. "There is a query," she tells {nemesis}, "on your account." Three hundred
        other loans are looked at that winter. You are never allowed to buy a drink again.
      - >-
        The red pencil reaches the bottom of the page, and there is nothing left. {teller?} gives you the deed to the
        {you.ship}. Two men in quiet suits have come to stand beside {nemesis}, who asks for a little time to put
        things in order. They offer until noon.
    say: *last-words

  penny:
    title: One credit
    notes: Nobody bids against the crew. The sale ends the debt, and the ship is theirs.
    ending: success
    remember: note-closed
    effect: {debt: -500}
    text:
      - >-
        "One credit," says the auctioneer. "Do I hear two?" He hears the clock, and somebody's stomach. {nemesis} is
        looking from face to face, and every face is looking at the ceiling. The hammer comes down. You find that you
        have not got a credit, and {teller?} lends you one, from her own purse, without interest.
      - >-
        A dealer's elbow twitches, and the people on either side of him turn to see if he is ill. He scratches his ear.
        Going, says the auctioneer, as slowly as he dares. Going. The sale wipes out the loan, and the {you.ship} is
        yours for one credit, which several people tell you is about right.
    say: *last-words

  outlaws:
    title: No forwarding address
    notes: The crew steal their own ship, and can never return to these ports.
    ending: partial
    remember: [note-closed, wanted]
    text:
      - >-
        They are still bidding when Lot One goes past the window. You keep going until the charts run out, and paint a
        new name on her by torchlight. There is work out there, of a kind, and nobody has heard of {nemesis}. The
        interest is still mounting up, somewhere behind you. On clear nights you can almost see it.
      - >-
        You leave with the dock still attached, and drop it off at the edge of the system. She is yours in every sense
        but one. There are five ports where you had friends, and you will be sending them unsigned postcards.

  wages:
    title: A steady job
    notes: The captain gives up the ship to save the crew's livings.
    ending: partial
    remember: [note-closed, signed-over]
    effect: {debt: -500}
    text:
      - {when: skerry, text: "{nemesis} signs at once. She has the ship at last, and finds that she cannot bear to see her stand still. So you fly her, in a white cap, round and round the same short route, with one old passenger. The pay is good. You have to ask before you move a cup."}
      - You sign, and the sale is called off. It is not quite a default, which spoils the day for {nemesis}. The bank paints her grey and keeps you all on, carrying its stationery. There is a pension. Sometimes a free trader goes by, trailing smoke, and everybody finds a reason to be at the window.

  sold:
    title: Gone
    notes: The ship is sold, and the crew leave on foot.
    ending: failure
    remember: note-closed
    effect: {debt: -500}
    text:
      - {when: stayed, text: "It takes four minutes, and she ends up just where {nemesis} meant her to. They let you go aboard for your things. You show the new people how to work the hot tap, and which noise to worry about. Then you all walk to the bus, and it turns out that you are going different ways."}
      - She is knocked down to a friend of {nemesis}. Your things are put out on the steps in a box. You are sitting beside it when she lifts, with a stranger at the controls, and you hear her miss on the third cylinder, as she always did for you.

  unclaimed:
    title: Account closed
    notes: Nobody is left to pay.
    ending: failure
    remember: note-closed
    text: At noon {teller?} calls your name three times, and waits somewhat longer than the rules require.
