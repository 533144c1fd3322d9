# Decks that any troopers mission can draw from. `main-clock` is the mission's first clock.

shared:
  setbacks:
    - text: It has all taken longer, and been louder, than anyone meant.
      tick: main-clock
    - text: A bandolier goes over an edge, and you listen to it all the way down.
      when: bursts >= 8
      effect: {bursts: -8}
    - text: "{mate} was standing in just the wrong place."
      effect: {who: mate, hurt: 1D}
    - text: You have skinned your knuckles, in front of everybody.
      effect: {hurt: 2}
      edge: -1

  # For a quiet moment in a campaign. Nothing is drawn in a single mission.
  memories:
    - text: Somebody hands out the rations and has one left over. It is the kind {late?} liked.
    - text: "{mate} is carrying {late?.keepsake}. It was {late?.name}'s, and nobody mentions it."
    - text: '"{late?} would have hated this," says {mate}, fondly.'
    - text: "{scarred} is rubbing the place where it went in last time. It aches before bugs."
      edge: 1
    - text: "{replacement} asks who {late?} was, having found the name inside {replacement.their} helmet."
      effect: {who: replacement, morale: -1}
    - text: "{mate} shows {replacement} how to tape a magazine so that it will not rattle."
