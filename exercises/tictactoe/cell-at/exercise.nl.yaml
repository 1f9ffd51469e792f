title: Vang de verdwaalde X
task: Gevonden? Herstel het hier ook. Waar je ook op het bord klikt, je moet de zet krijgen voor het aangeklikte vakje. Beide getallen van de klik lopen van 0 tot en met 299.
explanation: "Een punt is `(x, y)`: opzij, dan omlaag. Een vakje is `(row, column)`: omlaag, dan opzij. De bug verstopte zich op de diagonaal, waar de twee getallen gelijk zijn."
hints:
  - Een klik op `(250, 50)` is ver naar rechts, en bijna bovenaan. Welke rij is dat?
  - Als je de muis opzij beweegt, verandert `x`. Kom je dan in een andere rij, of in een andere kolom?
  - De rij `i` volgt uit `y`, en de kolom `j` volgt uit `x`.
mistakes:
  still-swapped: De rij en de kolom zijn nog steeds verwisseld. Als je ze op twee plaatsen hebt omgewisseld, heeft de tweede wissel de eerste ongedaan gemaakt.
  half-mended: Beide getallen komen nu van `y`. De kolom hangt af van hoe ver naar rechts de klik was.
  true-division: "`/` geeft kommagetallen zoals `2.5`, en die kunnen geen index zijn. `//` rondt naar beneden af op een geheel getal."
phrases:
  An index must have no decimal point.: Een index mag geen kommagetal zijn.
original: b44e722498e878b3
