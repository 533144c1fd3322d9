surnames: [
  Abara, Achterberg, Adeyemi, Amsel, Banerjee, Baptiste, Brandt, Byrne, Calloway, Castellan, Chen,
  Cruz, Dahl, Demir, Dlamini, Duarte, Eklund, Engel, Espinoza, Farouk, Ferreira, Finch, Fontaine,
  Galvan, Gathoni, Greer, Haddad, Halloran, Hoang, Huxley, Idowu, Imani, Ito, Jarrah, Jokinen,
  Joshi, Kaplan, Keane, Kovac, Kwan, Laurent, Lindqvist, Lozano, Mahlangu, Marsh, Mbeki, Moreau,
  Nakamura, Navarro, Novak, Okafor, Oleander, Ortega, Pak, Petrov, Pruitt, Quill, Quintero, Rahman,
  Reyes, Rourke, Santoro, Sato, Strand, Szabo, Tembo, Thorne, Tran, Ueda, Umarov, Valdez, Varga,
  Voss, Wachira, Webb, Wren, Xiong, Yilmaz, Yoon, Zamora, Zielinski]

given-names:
  he: [Anton, Bashir, Caleb, Dario, Emeka, Felix, Goran, Hiro, Idris, Joaquin, Kofi, Lars, Mateo,
       Nikhil, Omar, Pavel, Rafe, Stellan, Tomas, Viktor, Wen, Yusuf]
  she: [Amara, Beatriz, Cleo, Dagny, Esme, Farah, Greta, Hana, Ines, Juno, Katya, Leila, Mirela,
        Noor, Odile, Priya, Renata, Sunniva, Tamsin, Vera, Yara, Zuri]

callsigns: [Anvil, Biscuit, Comet, Dustpan, Ferryman, Goose Egg, Halo, Jackdaw, Kettle, Lamplighter,
            Milk Run, Nightjar, Old Faithful, Pelican, Rain Check, Sandpiper, Tugboat, Wheelbarrow]
