title: De eindscore
task: |
  Schrijf `utility(board)`. De functie geeft `1` terug als X heeft gewonnen, `-1` als O heeft gewonnen, en `0` bij gelijkspel.

  Je krijgt alleen afgelopen spellen. Je mag `winner` gebruiken.
hints:
  - Je hoeft niet naar de vakjes te kijken. Dat doet een andere functie voor je.
  - "`winner(board)` heeft drie mogelijke antwoorden. Bij elk antwoord hoort een eigen getal."
  - Geef `1` terug als de winnaar `"X"` is, en `-1` als het `"O"` is. Geef anders `0` terug.
mistakes:
  forgets-draw: Je functie telt een gelijkspel als winst voor O. “X heeft niet gewonnen” betekent niet altijd dat O wel heeft gewonnen.
  no-zero: Bij gelijkspel geeft je functie `None` terug. Dat moet het getal `0` zijn.
  backwards: Plus en min zijn verwisseld. X trekt de score omhoog, en O trekt die omlaag.
  strings: Je gaf de score terug als string. Laat de aanhalingstekens weg, zodat je ermee kunt optellen en vergelijken.
original: 5bc84ae0d8a7da7d
