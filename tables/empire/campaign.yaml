title: Other Duties as Assigned
troubles: [hazards, malfunctions, regulations]
start: take-out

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

memories:
  officers-pet: An officer thinks well of you, or of someone with your number.
  officers-grudge: An officer has written your number down.
  compactor-friend: Something in the drains is fond of you.
  droid-friend: A droid owes you its freedom.
  rebel-contact: The Rebellion is under the impression that you are on its side.
  lab-rat: R&D has your measurements.
