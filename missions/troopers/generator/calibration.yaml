# Written by bench/calibrate.py from 7200 runs: log-odds of success.
beat barrage: -0.048
beat barricade: 0.035
beat birthday: 0.324
beat bulletin: 0.115
beat carcasses: 0.051
beat cell-found: -0.044
beat cell-used: -0.030
beat chalk: 0.027
beat chasm: 0.032
beat circles: 0.072
beat column: 0.092
beat crawler: -0.062
beat deserter: -0.191
beat dog-found: 0.072
beat dog-used: 0.007
beat dump: 0.003
beat flats: 0.139
beat graves: 0.269
beat hole: -0.031
beat hollow: 0.051
beat kitchen: -0.166
beat mast: -0.016
beat mines: -0.070
beat musk-found: -0.040
beat musk-used: -0.065
beat newsreel: 0.407
beat nursery: -0.079
beat outpost: 0.072
beat overflight: 0.035
beat parting: 0.083
beat photograph: 0.096
beat post: 0.212
beat psychic: 0.107
beat rooftop: 0.120
beat school: 0.246
beat sentry: 0.011
beat signpost: 0.131
beat specimen: -0.090
beat thumper-found: 0.015
beat thumper-used: 0.125
beat tunnel: 0.116
beat turret: 0.001
beat warrant-found: 0.117
beat warrant-used: 0.027
bias: 0.990
difficulty deadly: 0.248
difficulty easy: 0.273
difficulty standard: 0.317
hard bias: -0.433
hard objective brain-hunt: 0.015
hard objective bug-holes: -0.022
hard objective flag-raising: -0.085
hard objective lost-company: -0.004
hard objective outpost: 0.008
hard objective plasma-battery: -0.003
hard objective strike: -0.126
length long: 0.173
length short: 0.206
length standard: 0.321
objective brain-hunt: 0.292
objective bug-holes: 0.563
objective flag-raising: 0.473
objective lost-company: -0.017
objective outpost: 0.146
objective plasma-battery: 0.587
objective strike: -0.156
opposition brood: 0.251
opposition guard: 0.174
opposition roost: 0.160
opposition swarm: 0.331
place badlands: 0.307
place farmland: 0.124
place ice: 0.138
place klendathu: 0.193
place swamp: 0.259
place works: 0.286
twist fire-plan: 0.202
twist lure: 0.398
twist old-soldier: 0.245
twist posthumous: -0.181
twist republic: 0.406
twist school-bus: -0.073
twist tethered-goat: 0.219
