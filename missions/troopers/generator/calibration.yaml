# Written by bench/calibrate.py from 4800 runs: log-odds of success.
beat barrage: -0.014
beat barricade: 0.111
beat birthday: 0.056
beat bulletin: 0.109
beat carcasses: 0.055
beat cell-found: 0.161
beat cell-used: -0.123
beat chalk: 0.194
beat chasm: 0.077
beat circles: 0.176
beat column: 0.040
beat crawler: -0.184
beat deserter: 0.067
beat dog-found: -0.128
beat dog-used: 0.169
beat dump: -0.051
beat flats: 0.002
beat graves: 0.268
beat hole: 0.003
beat hollow: -0.139
beat kitchen: -0.081
beat mast: 0.141
beat mines: -0.054
beat musk-found: 0.185
beat musk-used: -0.124
beat newsreel: 0.359
beat nursery: -0.038
beat outpost: -0.028
beat overflight: -0.066
beat parting: 0.109
beat photograph: -0.002
beat post: 0.162
beat psychic: -0.096
beat rooftop: 0.100
beat school: 0.147
beat sentry: -0.112
beat signpost: -0.014
beat specimen: 0.054
beat thumper-found: 0.229
beat thumper-used: -0.027
beat tunnel: -0.054
beat turret: -0.078
beat warrant-found: 0.098
beat warrant-used: 0.152
bias: 0.700
difficulty deadly: -0.338
difficulty easy: 0.584
difficulty standard: 0.277
hard bias: -0.386
hard objective brain-hunt: 0.052
hard objective bug-holes: 0.023
hard objective flag-raising: -0.113
hard objective lost-company: -0.011
hard objective outpost: 0.033
hard objective plasma-battery: 0.018
hard objective strike: -0.033
length long: 0.016
length short: 0.290
length standard: 0.226
objective brain-hunt: -0.343
objective bug-holes: 0.525
objective flag-raising: 0.744
objective lost-company: 0.108
objective outpost: 0.255
objective plasma-battery: 0.489
objective strike: -0.340
opposition brood: 0.277
opposition guard: 0.220
opposition roost: 0.059
opposition swarm: 0.317
place badlands: 0.233
place farmland: 0.141
place ice: 0.294
place klendathu: 0.055
place swamp: 0.110
place works: 0.194
twist fire-plan: 0.311
twist lure: 0.419
twist old-soldier: 0.191
twist posthumous: -0.282
twist republic: 0.518
twist school-bus: -0.348
twist tethered-goat: 0.188
