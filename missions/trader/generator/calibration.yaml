# Written by bench/calibrate.py from 4000 runs: log-odds of success.
beat advice: 0.010
beat cake-found: 0.075
beat cake-used: 0.018
beat cards: 0.091
beat chart: -0.003
beat clerk-found: 0.007
beat clerk-used: 0.055
beat clinic: 0.013
beat coast: -0.113
beat cutlery: 0.015
beat depot: 0.037
beat directions: 0.114
beat double: -0.097
beat funeral: -0.009
beat garage: 0.001
beat hermit: -0.208
beat licence: 0.205
beat limpets: 0.098
beat market: 0.061
beat mayday: -0.024
beat mines: -0.180
beat narrows: -0.035
beat picket: -0.090
beat post: 0.066
beat premium: -0.086
beat range: 0.098
beat rutter-found: 0.012
beat rutter-used: 0.175
beat shadow: -0.047
beat shakedown: -0.107
beat sling: 0.035
beat sold: -0.071
beat spots: 0.119
beat squawk-found: 0.121
beat squawk-used: -0.103
beat strike: -0.066
beat toll: 0.039
beat tow: -0.236
beat wake: 0.068
beat wall: 0.061
beat weighbridge: 0.094
beat widget-found: 0.160
beat widget-used: -0.027
beat writ: -0.067
bias: 1.134
difficulty deadly: -0.045
difficulty easy: 0.125
difficulty standard: 0.002
hard bias: -0.738
hard objective cargo: 0.022
hard objective fare: 0.079
hard objective race: -0.055
hard objective repo: 0.001
hard objective rescue: -0.002
hard objective smuggle: 0.010
hard objective wreck: -0.054
length long: -0.185
length short: 0.106
length standard: 0.134
objective cargo: 0.251
objective fare: -0.221
objective race: -0.015
objective repo: -0.440
objective rescue: 0.331
objective smuggle: 0.765
objective wreck: -0.575
opposition bailiffs: 0.132
opposition combine: -0.039
opposition navy: -0.016
opposition pirates: 0.016
place belt: -0.176
place flare: 0.232
place graveyard: -0.022
place nebula: -0.089
place rings: 0.151
twist auditor: -0.010
twist bounce: 0.136
twist convoy: 0.080
twist double: -0.133
twist mayday: 0.153
twist paper: 0.018
twist sold: -0.150
