# Written by bench/calibrate.py from 7200 runs: log-odds of success.
beat advice: -0.037
beat cake-found: 0.052
beat cake-used: 0.043
beat cards: -0.068
beat chart: -0.072
beat clerk-found: 0.095
beat clerk-used: 0.119
beat clinic: -0.152
beat coast: -0.005
beat cutlery: -0.098
beat depot: -0.087
beat directions: 0.030
beat double: -0.038
beat funeral: -0.046
beat garage: -0.010
beat hermit: 0.109
beat licence: -0.037
beat limpets: -0.016
beat market: -0.105
beat mayday: 0.026
beat mines: -0.109
beat narrows: -0.013
beat picket: -0.161
beat post: 0.059
beat premium: 0.009
beat range: 0.011
beat rutter-found: -0.005
beat rutter-used: 0.033
beat shadow: -0.068
beat shakedown: 0.104
beat sling: 0.070
beat sold: -0.030
beat spots: 0.022
beat squawk-found: 0.149
beat squawk-used: -0.034
beat strike: -0.075
beat toll: -0.027
beat tow: -0.112
beat wake: 0.034
beat wall: 0.093
beat weighbridge: -0.049
beat widget-found: 0.092
beat widget-used: -0.048
beat writ: -0.044
bias: 0.524
difficulty deadly: 0.094
difficulty easy: 0.228
difficulty standard: 0.160
hard bias: -0.765
hard objective cargo: -0.140
hard objective fare: 0.075
hard objective race: 0.055
hard objective repo: 0.069
hard objective rescue: -0.036
hard objective smuggle: -0.104
hard objective wreck: 0.116
length long: 0.219
length short: 0.151
length standard: 0.167
objective cargo: 0.415
objective fare: -0.197
objective race: 0.089
objective repo: -0.447
objective rescue: 0.637
objective smuggle: 1.100
objective wreck: -0.563
opposition bailiffs: 0.318
opposition combine: 0.130
opposition navy: 0.179
opposition pirates: 0.241
place belt: 0.138
place flare: 0.252
place graveyard: 0.146
place nebula: 0.126
place rings: 0.276
twist auditor: 0.261
twist bounce: 0.116
twist convoy: 0.027
twist double: 0.147
twist mayday: 0.221
twist paper: 0.115
twist sold: 0.098
