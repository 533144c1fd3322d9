# Written by bench/calibrate.py from 9600 runs: log-odds of success.
beat advice: -0.045
beat cake-found: 0.031
beat cake-used: 0.035
beat cards: -0.018
beat chart: -0.083
beat clerk-found: 0.089
beat clerk-used: 0.134
beat clinic: -0.129
beat coast: 0.017
beat cutlery: -0.072
beat depot: -0.063
beat directions: -0.097
beat double: 0.006
beat funeral: -0.019
beat garage: -0.024
beat hermit: 0.110
beat licence: -0.124
beat limpets: -0.075
beat market: -0.268
beat mayday: -0.041
beat mines: -0.123
beat narrows: -0.050
beat picket: -0.117
beat post: 0.003
beat premium: -0.016
beat range: 0.035
beat rutter-found: 0.074
beat rutter-used: -0.097
beat shadow: -0.095
beat shakedown: 0.068
beat sling: 0.031
beat sold: -0.108
beat spots: 0.097
beat squawk-found: 0.128
beat squawk-used: -0.005
beat strike: -0.070
beat toll: -0.029
beat tow: -0.162
beat wake: -0.003
beat wall: 0.080
beat weighbridge: -0.087
beat widget-found: 0.107
beat widget-used: 0.043
beat writ: 0.024
bias: 0.604
difficulty deadly: 0.160
difficulty easy: 0.221
difficulty standard: 0.162
hard bias: -0.743
hard objective cargo: -0.149
hard objective fare: 0.059
hard objective race: 0.079
hard objective repo: 0.048
hard objective rescue: -0.038
hard objective smuggle: -0.084
hard objective wreck: 0.134
length long: 0.367
length short: 0.100
length standard: 0.256
objective cargo: 0.426
objective fare: -0.118
objective race: 0.106
objective repo: -0.347
objective rescue: 0.720
objective smuggle: 1.054
objective wreck: -0.519
opposition bailiffs: 0.331
opposition combine: 0.163
opposition navy: 0.222
opposition pirates: 0.251
place belt: 0.122
place flare: 0.252
place graveyard: 0.293
place nebula: 0.187
place rings: 0.319
twist auditor: 0.171
twist bounce: 0.148
twist convoy: 0.048
twist double: 0.249
twist mayday: 0.288
twist paper: 0.121
twist sold: 0.147
