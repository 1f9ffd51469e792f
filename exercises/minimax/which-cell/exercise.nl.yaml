title: Waar zet X?
task: Een van de drie zetten dwingt de winst af. Klik, voordat je gaat stappen, op het vakje waarin het programma zijn X zal zetten.
explanation: Met die zet dreigt X in de bovenste rij en de middelste kolom tegelijk. Dat heet een vork. O blokkeert de ene, en X wint met de andere.
hints:
  - O kan één lijn blokkeren, maar geen twee tegelijk.
  - Tel voor elk leeg vakje in hoeveel lijnen X dan twee tekens en een open vakje zou hebben.
original: 3bfb90120d2d18e4
