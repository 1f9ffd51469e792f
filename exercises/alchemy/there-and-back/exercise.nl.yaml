title: Heen en terug
task: Lees het programma voordat je gaat stappen. Welke drie regels print het?
explanation: Vierkante haken maken van een nummer een naam. `index` maakt van een naam een nummer. Tussen de accolades van een f-string mag elke expressie staan, zelfs een die iets opzoekt.
hints:
  - Indexen beginnen bij 0, dus water is 0 en vuur is 1.
  - Neem de tekst van elke f-string over, maar vervang de accolades en wat ertussen staat door een waarde.
original: c3a4d958a9d8fe22
