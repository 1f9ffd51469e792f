title: Hoeveel grotten?
task: |
  Vallende rotsen hebben een paar tunnels geblokkeerd. Schrijf `count_caves(rooms)`. In `rooms` staan de buren van elke kamer. De functie geeft terug hoeveel losse grotten er zijn. Twee kamers horen bij dezelfde grot als je van de ene naar de andere kunt lopen.

  Elke tunnel gaat twee kanten op. Een kamer zonder tunnels is in zijn eentje een grot. Laat `rooms` zoals het is.
explanation: Beide manieren van zoeken werken hier, want de volgorde maakt niet uit. Op een rooster is dit de flood fill uit Domino.
hints:
  - Eén zoektocht vanuit een kamer vindt de hele grot waar die bij hoort, en verder niets.
  - Ga alle kamers langs. Is er een nog niet gezien, dan moet die in een nieuwe grot liggen.
  - Kopieer `explore` van deze pagina, en definieer die binnen je functie. Tel 1 op bij je aantal voor elke kamer die niet in `seen` zit, en ga van daaruit op verkenning.
mistakes:
  one-step: Je markeert de buren van een kamer, maar niet hún buren. Blijf verkennen tot de hele grot is gezien.
  every-room: Je telt elke kamer. Tel alleen de kamers waar geen eerdere zoektocht is geweest.
  skips-lonely: Een kamer zonder tunnels telt ook als grot.
original: d065adca23ed2adf
