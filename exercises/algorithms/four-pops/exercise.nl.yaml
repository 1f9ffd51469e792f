title: Vier keer poppen
task: Wat print het programma?
explanation: De 2 komt laat, maar dringt voor. De 10 wacht tot alle andere weg zijn.
hints:
  - Elke pop pakt het kleinste getal dat op dat moment in de heap zit.
wrong:
  7 3 9 4: Dat is een gewone wachtrij. Een heap geeft het kleinste eerst.
  2 3 4 6: De 2 is er nog niet als de eerste twee worden gepopt.
  3 4 6 7: Vóór de derde pop wordt er een 2 gepusht, en die gaat meteen naar voren.
  3 4 2 10: De 6, 7, 8 en 9 wachten nog, en die zijn allemaal kleiner dan 10.
original: 5c8058f5817d7e7b
