title: The Answer
game: $game
blurb: Something has begun to hum back.

scenes:
  reply:
    title: The same note
    text:
      - {when: remembered kept-quiet, text: "Your recording has had an answer. It comes with {omen}."}
      - "The dead relay has had an answer. It comes with {omen}."
    options:
      - do: Hum back
        command: hum
        hint: It may take you for family.
        check: $check
        success: {to: peace}
        failure: {to: battle}
      - {do: Go and meet it, command: meet, hint: It will be a fight., to: battle}

  battle:
    title: The mother
    text: It has come a long way, and it is gargling already.
    fight:
      aim: Drive it off
      $fight
    won: {to: peace}
    fled: {to: beaten}
    lost: {to: beaten}

  peace: {title: Quiet, ending: success, text: Nothing hums for years.}
  beaten: {title: Outsung, ending: failure, text: You can still hear it from orbit.}
