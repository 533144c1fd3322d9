title: Behind on the Mortgage
troubles: shipboard
start: blockade-run
finale: last-payment

missions:
  blockade-run:
    title: Blockade Run
    pitch: A doubtful cargo, and a navy in the way.
    opens: {success: letter-of-marque, partial: cold-passage, failure: cold-passage}
  cold-passage:
    title: Cold Passage
    pitch: "One passenger, frozen, and no trouble."
    opens: {always: letter-of-marque}
  letter-of-marque:
    title: Letter of Marque
    pitch: The bank has an offer for you.
    opens: {always: cold-passage}
  last-payment:
    title: Last Payment
    pitch: Everything you still owe, in cash, by noon.

memories:
  rival-grudge: Another captain has sworn to get even.
  rival-debt: Another captain owes you their ship.
  wanted: The navy has your transponder code on a list.
  good-name: On one world at least, your credit is good.
  blood: You finished off a beaten ship, and people know.
  sleeper-friend: A passenger who came aboard frozen has reason to thank you.
  sleeper-sold: You handed over a frozen passenger, and were paid for it.
  friend-spared: The bank sent you for a friend's ship, and your friend still has her.
  friend-repossessed: You took a friend's ship for the bank.
  first-ally: A captain who was sent to hound you will fly beside you on the last day.
  second-witness: Somebody who worked against you will say so at Head Office.
  bells-home: Two hundred captains have their ships' bells back, and know who sent them.
  ham-captain: A captain kept her ship because your books were honest.
  page-forty: You have the page of the mortgage that says who pays the costs.
  ambulance: You have an ambulance's transponder, good for one use.
  one-share: You own one share in the bank, and may speak at Head Office.
  brandy: There is a case of pre-war brandy aboard, to sell on the last day.
  bow-plate: A cruiser's bow plate is stowed for the last day.
  cargo-onions: There are onions aboard, to sell after the next job.
  cargo-hats: There are hats aboard, to sell after the next job.
  cargo-glass: There is crystal aboard, to sell after the next job.
  cargo-crate: There is an unclaimed crate aboard, to open after the next job.
  signed-over: You gave up the ship, to keep the crew in work.
  note-closed: The old mortgage is over, one way or another.
