# What `solo new` puts in its examples for each game.
troopers:
  check: "{score: uplink, vs: 10}"
  item: "effect: {give: tuning-fork}"
  fight: "bugs: [{kind: spitter}, {kind: warrior}]"
  stats: |
    bugs:
      spitter:
        name: Spitter
        about: It has to gargle first.
        crunch: 4D
        damage: 12
        hits: 70
        reach: far
        moves:
          - {do: aim, says: is gargling}
          - {do: spray, when: after-aim}
    gear:
      tuning-fork: {name: tuning fork, aids: {bug-hole: 1}}
empire:
  check: "{skill: bluff, vs: 12}"
  item: "effect: {give: tuning-fork}"
  fight: "foes: [{kind: spitter}, {kind: thug}]"
  stats: |
    enemies:
      spitter:
        name: Spitter
        about: It has to gargle first.
        attack: 3
        agility: 1
        weapon: spit
        moves:
          - {do: aim, when: not-after-aim, says: is gargling}
          - {do: attack, power: 4, says: "will spit at {target}"}
    weapons:
      spit: {name: spit, code: S3K}
    gear:
      tuning-fork: {name: tuning fork, aids: {bluff: 2}}
trader:
  check: "{skill: science, vs: 11}"
  item: "gain: a tuning fork"
  fight: "ships: [{kind: spitter}]"
  stats: |
    ships:
      spitter:
        name: Spitter
        about: An ore launcher with a grudge. It has to load first.
        acceleration: 3
        handling: 3
        frame: 6
        piloting: 10
        guns: 10
        mind: 8
        moves:
          - {do: lock, when: not-after-lock, says: is loading}
          - {do: missile, power: 2, when: after-lock, says: "will lob a rock at {target}"}
brutal:
  check: "{ability: in, vs: 2}"
  item: "effect: {give: tuning-fork}"
  fight: |-
    foes: [{kind: spitter, count: 3}]
    map: |
      ################
      #....=.......N.#
      #.@.....=......#
      ################
  stats: |
    blocks:
      spitter:
        name: Spitter
        about: It has to gargle first.
        race: needle-bug
        kit: quills
        menace: 6
        moves:
          - {do: watch, when: in-sight, says: is gargling}
          - {do: shoot, when: [in-sight, after-watch]}
          - {do: close}
    equipment:
      tuning-fork: {name: tuning fork, credits: 5}
