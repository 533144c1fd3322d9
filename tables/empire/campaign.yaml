title: Other Duties as Assigned
troubles: [hazards, malfunctions, regulations]
start: take-out
finale: demolition-order

missions:
  take-out:
    title: Take-Out
    pitch: An officer is hungry again.
    opens: {always: garbage-compactor, success: [desert-droids, field-test], partial: desert-droids}
  garbage-compactor:
    title: The Garbage Compactor
    pitch: It wants cleaning. The last squad did not say why they stopped.
    opens: {always: field-test, success: desert-droids, partial: desert-droids}
  desert-droids:
    title: Desert Droids
    pitch: Two droids, one desert. Fresh air, and you get a vehicle.
    opens: {always: field-test}
  field-test:
    title: Field Test
    pitch: R&D needs volunteers. You have been volunteered.
    opens: {always: desert-droids}
  demolition-order:
    title: Demolition Order
    pitch: The Empire has cancelled the planet that you are on.

memories:
  officers-pet: An officer thinks well of you, or of someone with your number.
  officers-grudge: An officer has written your number down.
  compactor-friend: Something in the drains is fond of you.
  droid-friend: A droid owes you its freedom.
  rebel-contact: The Rebellion is under the impression that you are on its side.
  lab-rat: R&D has your measurements.
  plan-complete: The Auditor's case is finished, and the demolition ship is early.
  shoebox: You have a shoebox with all your receipts in it.
  moffs-stamp: You have a Moff's rubber stamp, with one go left.
  lanyards: You have contractors' lanyards, and nobody stops a contractor.
  newt: You have a newt whose habitat may not be disturbed.
  gun-manual: You have the handbook for a superlaser.
  stocktaker-friend: The Stocktaker will count in your favour, once.
  gleam-friend: Sergeant Gleam of Stoat Squad has had tea with you.
  bailiff-friend: The Bailiff knows who has her wages.
  clerks-thawed: Nineteen thawed clerks would like a word with the Auditor.
  spare-witness: There is another of you in the locker, ready to testify.
  honest-witness: The squad is known to have told the truth once.
  gerald: Gerald would like to help.
  banner: All Sundry has seen the squad's banner.
  the-hole: You know about the hole that every big gun has.
