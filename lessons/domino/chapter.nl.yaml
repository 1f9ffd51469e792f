title: Domino
summary: Leg een spoor van stenen, en laat het omvallen met een stapel.
glossary:
  stack: Een collectie waarbij het element dat er het laatst in ging, er het eerst weer uit komt, zoals bij een stapel borden.
  push: Een element boven op een stapel leggen.
  pop: Het bovenste element van een stapel halen, en het teruggeven.
  pointer: Een variabele met een index erin, om een plek in een lijst aan te wijzen.
  overflow: Iets toevoegen aan een stapel of wachtrij die al vol is.
  underflow: Iets pakken van een stapel of wachtrij die leeg is.
  queue: Een collectie waarbij het element dat er het eerst in ging, er ook het eerst weer uit komt, zoals mensen in de rij bij de kassa.
  lookup table: Een lijst of string met kant-en-klare antwoorden. Je rekent een index uit en leest daar het antwoord.
  flood fill: Alle vakjes vinden die je vanuit een beginvakje kunt bereiken, door van buur naar buur uit te breiden.
phrases:
  stack: stapel
  push: pushen
  pop: poppen
  pointer: wijzer
  overflow: overflow
  underflow: underflow
  queue: wachtrij
  lookup table: opzoektabel
  flood fill: flood fill
  Black's trail: Het spoor van Zwart
  White's trail: Het spoor van Wit
original: 131fd1038a8c64b4
