# Written by bench/calibrate.py from 4000 runs: log-odds of success.
beat amnesty: 0.098
beat appraisal: 0.031
beat arch: -0.093
beat archive: -0.104
beat booking: -0.194
beat canteen: -0.069
beat card: 0.044
beat chalk: 0.128
beat clipboard-found: 0.015
beat clipboard-used: -0.109
beat directions: 0.015
beat drill: -0.089
beat enquiries: 0.112
beat film: 0.026
beat floor-plan: 0.052
beat funeral: 0.108
beat handrail-found: 0.046
beat handrail-used: -0.197
beat heritage: 0.198
beat hotline: 0.006
beat interview: 0.054
beat lesson: 0.113
beat mascot: -0.120
beat meeting: 0.290
beat password-found: 0.199
beat password-used: 0.058
beat pictures: 0.026
beat printer: 0.084
beat range: 0.031
beat samples: 0.006
beat sensors: -0.074
beat sickbay: -0.042
beat signposts: 0.011
beat sponge-found: 0.169
beat sponge-used: -0.025
beat stocktake: -0.035
beat stripes: 0.072
beat surprise: -0.098
beat surrender: 0.059
beat ticket-found: 0.144
beat ticket-used: -0.013
beat tube: -0.115
beat turnstile: -0.168
beat valeting: -0.095
bias: 0.879
difficulty deadly: 0.041
difficulty easy: -0.057
difficulty standard: -0.039
hard bias: -0.454
hard objective fire-drill: 0.016
hard objective handrail: 0.054
hard objective leaving-card: -0.009
hard objective library-book: -0.065
hard objective light-bulb: -0.053
hard objective parking-space: 0.004
hard objective pot-plant: 0.057
length long: -0.075
length short: 0.041
length standard: -0.079
objective fire-drill: -0.232
objective handrail: 0.092
objective leaving-card: -0.188
objective library-book: -0.326
objective light-bulb: 0.073
objective parking-space: 0.382
objective pot-plant: -0.124
opposition droids: -0.110
opposition gangsters: -0.107
opposition rebels: 0.013
opposition rivals: -0.090
place city: 0.067
place destroyer: -0.030
place forest: -0.066
place ice: -0.103
place port: -0.121
place station: -0.067
twist birthday: 0.090
twist infiltrator: -0.231
twist informer: -0.095
twist misprints: -0.012
twist new-species: 0.104
twist no-such-place: -0.252
twist tea-trolley: 0.123
