# Free play's material. `foes` are written as they would be typed after `fight`.

free:
  opening:
    - The duty roster has a coffee ring where your orders should be. Regulations are clear that a trooper with no orders is absent, so you had better look as if you had some.
    - Your officer has been promoted, or possibly vaporised. Until the form comes through, Boar Squad reports to itself.
  place:
    - the corridor with no rail
    - Lost Property
    - the officers' dining room
    - a lift that stops at every floor but yours
    - the cloning bay, at feeding time
    - a cantina that goes quiet
    - the queue for the other queue
    - the exhaust port inspection gallery
    - Detention Block 9, visiting hours
    - the motor pool
    - a village that has been pacified twice this week
    - the armour laundry
    - a meeting
    - the shaft
  detail:
    - A sign says that it has been no days since the last accident.
    - A small cleaning droid follows you, tutting.
    - The lights come on only when you have already walked into things.
    - Somebody has left a helmet here. It is not empty.
    - The intercom pages a trooper who died on Tuesday, with rising irritation.
    - There is a suggestion box, with a camera over it.
    - The floor has just been polished, right up to the drop.
    - A motivational poster of the Emperor follows you with its eyes. It has a motor.
    - Everything here is labelled, wrongly.
    - A tour group of cadets is told to take a good look at you.
  hook:
    - Return the Admiral's pet before it is missed
    - Find out who signed for the missing walker, and make it not you
    - Arrest somebody by five o'clock
    - Get form 27-B stamped by an office that was blown up
    - Organise the surprise inspection party
    - Learn why there is one more of you than there should be
    - Deliver the bad news to the man who chokes people
    - Win the inter-squad marksmanship cup, somehow
    - Catch the rebel who keeps fixing things
    - Lose the evidence
  stranger:
    - "{surnames}, an auditor with a stopwatch"
    - "{surnames}, a rebel spy who only wants directions"
    - "{surnames}, a lieutenant, aged nineteen, with a plan"
    - "{surnames}, a cook who hears everything"
    - "{surnames}, a scientist who needs a volunteer"
    - "{surnames}, an old man who says you do not need to see his papers"
    - "{surnames}, a clerk who can make anyone not exist"
    - "{surnames}, a bounty hunter, waiting to be reimbursed"
    - "{surnames}, a trooper who was left on guard here six years ago"
    - "{surnames}, a safety inspector, weeping quietly"
  foes:
    - 2 rebels
    - 3 thugs
    - 4 vermin
    - a beast
    - a sentry and a rebel
    - 3 scavengers
    - a hunter
    - 2 rebels and a veteran
