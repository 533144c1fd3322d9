# Written by bench/calibrate.py from 7200 runs: log-odds of success.
beat amnesty: 0.027
beat appraisal: -0.150
beat arch: -0.050
beat archive: -0.101
beat booking: -0.146
beat canteen: -0.065
beat card: -0.032
beat chalk: 0.046
beat clipboard-found: 0.064
beat clipboard-used: -0.102
beat directions: 0.134
beat drill: 0.032
beat enquiries: 0.002
beat film: 0.104
beat floor-plan: 0.096
beat funeral: 0.120
beat handrail-found: 0.094
beat handrail-used: -0.150
beat heritage: 0.153
beat hotline: 0.089
beat interview: -0.065
beat lesson: 0.107
beat mascot: 0.055
beat meeting: 0.155
beat password-found: 0.022
beat password-used: 0.160
beat pictures: -0.168
beat printer: -0.045
beat range: -0.061
beat samples: -0.011
beat sensors: -0.175
beat sickbay: 0.036
beat signposts: 0.036
beat sponge-found: 0.095
beat sponge-used: -0.037
beat stocktake: 0.010
beat stripes: 0.045
beat surprise: -0.130
beat surrender: 0.143
beat ticket-found: 0.044
beat ticket-used: -0.056
beat tube: 0.004
beat turnstile: 0.027
beat valeting: -0.015
bias: 0.660
difficulty deadly: 0.074
difficulty easy: 0.064
difficulty standard: 0.013
hard bias: -0.369
hard objective fire-drill: 0.018
hard objective handrail: 0.008
hard objective leaving-card: 0.011
hard objective library-book: -0.079
hard objective light-bulb: -0.008
hard objective parking-space: 0.045
hard objective pot-plant: 0.003
length long: -0.008
length short: 0.090
length standard: -0.040
objective fire-drill: -0.098
objective handrail: 0.176
objective leaving-card: -0.138
objective library-book: -0.256
objective light-bulb: 0.218
objective parking-space: 0.146
objective pot-plant: -0.060
opposition droids: -0.018
opposition gangsters: -0.151
opposition rebels: 0.143
opposition rivals: 0.059
place city: 0.002
place destroyer: -0.011
place forest: -0.067
place ice: -0.039
place port: -0.038
place station: 0.138
twist birthday: 0.140
twist infiltrator: -0.129
twist informer: -0.032
twist misprints: -0.133
twist new-species: 0.127
twist no-such-place: -0.077
twist tea-trolley: 0.073
