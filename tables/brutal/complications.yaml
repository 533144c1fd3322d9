# Decks that any brutal mission can draw from. `main-clock` is the mission's first clock.

shared:
  setbacks:
    - text: It makes a small, clear noise, which goes a very long way.
      tick: main-clock
    - text: "{mate} says that it is only a scratch, and keeps that side turned away."
      effect: {who: mate, hurt: 1d6}
    - text: Everyone saw you do that, and everyone has started to wonder.
      edge: -1

  # For a quiet moment in a campaign. Nothing is drawn in a single mission.
  memories:
    - text: "{mate} is wearing {late?.name}'s armour. The depot has filled the holes and left the name."
    - text: One of the replacements has {late?.name}'s face. It is the same model, after all. It takes some getting used to.
    - when: remembered stowaway
      text: The frigate has lost another cook. They are being posted as deserters, from a sealed ship.
      edge: -1
    - when: remembered decorated
      text: Fan mail has come, all in the same handwriting. It is oddly cheering.
      edge: 1

  patrol:
    - text: >-
        Every helmet stops what it is doing to play the anthem. It is the long version, on the outside
        speakers, and attendance is logged.
      options:
        - do: Cut the speakers
          command: cut
          hint: It is a sealed unit, for your protection.
          check: {ability: in, vs: 3}
          success: {text: "{actor finds} the wire. You stand to attention in blessed silence."}
          failure: {text: It starts again from the beginning., tick: main-clock 2}
        - do: Sing along
          command: sing
          hint: Everything for a mile will hear. It does put heart in them.
          text: There are nine verses. Something joins in on the last.
          tick: main-clock
          edge: 1
