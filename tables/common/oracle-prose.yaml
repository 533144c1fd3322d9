# The oracle's answers, `inspire`, and taking over after a death.

oracle:
  "yes": ["Yes.", "Yes, plainly.", "Yes, as it turns out.", "Yes. No doubt about it."]
  "no": ["No.", "No, plainly not.", "No, as it turns out.", "No. Nothing of the kind."]
  yes-and:
    - Yes, and more so than you guessed.
    - Yes, and there is no mistaking it.
    - Yes, and that is not the half of it.
    - Yes, and it is not about to change.
  yes-but:
    - Yes, but not for long.
    - Yes, but only in part.
    - Yes, but only just.
    - Yes, but it is not as simple as that.
  no-but:
    - No, but that could change.
    - No, but you are not far off.
    - No, but there was reason to wonder.
    - No, but it is a near thing.
  no-and:
    - No, and there is no doubt about it.
    - No, and nothing like it.
    - No, and there is no sign that it will change.
    - No, and rather the opposite.
  twist:
    - While you were wondering, things have moved.
    - And you were asking the wrong question.
    - The answer is hardly in before something else goes wrong.

boon: [a better place to stand, a tool somebody dropped, a way round, a moment's warning,
       a weak point, an unexpected friend, a pattern in what they do]
snag: [a price, a witness, less time than you thought, something in the way, a piece missing,
       a noise you cannot stop, an argument about it]

succession:
  - You are {who.full} now. Nobody has said so, but they are all looking at you.
  - You are {who.full}. You saw it happen, and there is no time to have seen it.
  - Somebody has to go in front. You are {who.full}, and your feet have already started.
  - You are {who.full}, and a minute ago this was somebody else's problem.

inspiration: "{spark-verb} / {spark-quality} / {spark-thing}"
spark-verb: [abandon, bargain, betray, block, borrow, break, bury, chase, confess, copy, delay,
             demand, disguise, divide, drain, escort, expose, forget, guard, hide, inherit, jam,
             lure, mend, mistake, overhear, promise, recall, refuse, return, signal, smuggle, spare,
             steal, surrender, swap, trap, wake, warn, waste]
spark-quality: [ancient, borrowed, burning, buried, cheap, classified, cold, counterfeit, crowded,
                empty, familiar, fragile, hollow, hungry, late, leaking, locked, loud, loyal,
                missing, official, overgrown, patient, scorched, second-hand, silent, stranded,
                tiny, unfinished, wounded]
spark-thing: [alarm, beacon, bridge, cargo, child, code, debt, door, egg, engine, footprint, fuel,
              grave, letter, machine, map, medal, medicine, nest, officer, order, photograph,
              prisoner, rival, rumour, shelter, storm, tunnel, uniform, water]
