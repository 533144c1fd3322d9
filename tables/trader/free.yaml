# Free play's material. `foes` are written as they would be typed after `fight`.

free:
  opening:
    - The hold is empty, the tanks are a third full, and the bank thinks that you are somewhere else. For a free trader, this is what freedom looks like.
    - The broker has not called. You have a ship, a crew, most of a tin of coffee and until the end of the month.
  place:
    - the cheap end of the highport
    - a fuel depot run by one family, not speaking
    - the customs shed
    - a wreck with its lights on
    - the galley, at three in the morning
    - an auction of seized goods
    - a belters' wedding
    - the shadow of the gas giant
    - a branch of the bank
    - the jump point
    - a farm world where nobody has seen money
    - the breaker's yard
    - a liner's tradesmen's entrance
    - the quarantine orbit
  detail:
    - Something aboard has started to tick, and stops when anyone looks for it.
    - The berthing fee is by the minute, and is shown on a large clock.
    - Everybody here seems to know your ship, and smiles.
    - A man is selling the same part that went missing from you last night.
    - The gravity is set a little high, to discourage loitering.
    - The news has a picture of a ship very like yours.
    - It smells of frying, and the crew have slowed down.
    - There is a message waiting, with postage to pay.
    - Another Beowulf is here, newer, with curtains.
    - The local time is tomorrow, and everything is shut.
  hook:
    - Find out what the passenger keeps in the third trunk
    - Make this month's payment
    - Deliver forty live geese, all forty
    - Get the pilot's licence back
    - Beat the news of the price crash to market
    - Find the ship's last owner, who has the other key
    - Carry a bride to a wedding that she means to miss
    - Claim the salvage before its crew wakes up
    - Lose the bailiff
    - Work out who is paying you, and what for
  stranger:
    - "{surnames}, a broker with one good suit"
    - "{surnames}, a customs officer two days from a pension"
    - "{surnames}, a passenger who pays in advance and in rubies"
    - "{surnames}, a pirate, between ships"
    - "{surnames}, a mechanic who remembers your hull from the accident"
    - "{surnames}, a duchess travelling as her own maid"
    - "{surnames}, a bank's agent, who is really very sorry"
    - "{surnames}, a stowaway with a doctorate"
    - "{surnames}, a navy lieutenant who wants out"
    - "{surnames}, an old partner, to whom you owe a half of something"
  foes:
    - 3 fighters
    - a patrol
    - a corsair
    - a rival
    - 3 drones and a tug
    - an ace and a fighter
    - a patrol and 2 fighters
