title: Federal Service
troubles: patrol
start: search-and-rescue
finale: the-brain

missions:
  search-and-rescue:
    title: Search and Rescue
    pitch: Another pod is down.
    opens:
      always: twin-sister
      success: shore-leave
      partial: shore-leave
      failure: bad-insertion
  shore-leave:
    title: Shore Leave
    pitch: Forty-eight hours on Ticonderoga, among Fleet. Nobody need die.
    rest: yes
    opens: {always: bad-insertion}
  twin-sister:
    title: Twin Sister
    pitch: A meteor has hit a farm colony. It is probably only a meteor.
    opens: {always: bad-insertion, success: shore-leave}
    closes: {failure: shore-leave}
  bad-insertion:
    title: Bad Insertion
    pitch: A big drop. You are to ride down with the replacements and meet the squad.
    opens: {success: shore-leave}
  the-brain:
    title: The Brain
    pitch: Go down and fetch it.

memories:
  sweethearts: One of the squad has somebody in Fleet.
  fleet-favour: Somebody in Fleet owes the squad a favour.
  fleet-trouble: Somebody in Fleet has it in for the squad.
  survey: You have seen a survey that Intelligence would like back.
  contraband: The squad has a crate that is not on any manifest.
  pilots-friend: The drop-ship pilots speak well of you.
  colony-saved: A colony is alive because of the squad.
  colony-lost: The squad left a colony to the bugs.
  plan-complete: The brain has finished its work, and is ready for you.
  back-door: You know a back way into the brain's nest.
  false-voice: The brain's own voice will lie to it for you, once.
  tunnel-map: You have a map of the brain's tunnels.
  lead-caps: The squad has caps that the brain cannot read through.
  big-dose: You have a sedative big enough for the brain.
  doris: You have a crawler that can haul the brain.
  musk: You have enough bug musk to pass for bugs, once.
  blinded: The brain has lost its best pair of eyes.
  delivery: The Milkman will carry you into the nest.
  return-to-sender: Your parcel has blown a hole in the nest.
  coats-on: The Landlady's lodgers will be ready to leave.
  buttercup: Somewhere there is a warrior that comes to a whistle.
  the-word: You can say "stop" in the bugs' own language.
  brain-dead: The brain is dead, and nobody can ask it anything.
  marrow-spent: Marrow's recruits drew the swarm off you, and few came back.
