title: Van sword naar worm
task: Wat is het kleinste aantal bewerkingen dat van “sword” (zwaard) “worm” maakt?
explanation: Haal de s weg, en vervang de d door een m. Jij zag dat zo, maar een programma heeft een methode nodig.
hints:
  - Welke letters hebben de twee woorden allebei, in dezelfde volgorde?
wrong:
  "5": Op hun eigen plek kloppen er geen letters, maar haal je er één weg, dan kunnen de andere goed komen te staan.
  "3": Een letter vervangen telt als één bewerking, niet als twee.
  "1": Met één bewerking worden ze even lang, maar “word” is nog geen “worm”.
original: e7b19ef6033ce56b
