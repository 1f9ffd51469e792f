title: Eerst links, dan rechts
task: De waarden komen in de volgorde 5, 2, 8, 4, 9, 1, 3, 6. Wat is `root.left.right.value` als de boom af is?
explanation: De 4 is kleiner dan 5 en groter dan 2. De 3 neemt later dezelfde weg, en gaat door naar de linkerkant van de 4.
hints:
  - Teken het. Wat is de eerste waarde die bij 5 naar links gaat, en dan bij 2 naar rechts?
wrong:
  "3": De 3 gaat inderdaad naar links en dan naar rechts, maar een andere waarde was er eerder.
  "6": De 6 gaat bij 5 naar rechts, en dan naar links. Dat is `root.right.left`.
  "2": Dat is `root.left`. Volg nu de koppeling `right`.
original: cad12f542d747952
