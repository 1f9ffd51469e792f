title: Aftellen met sprongen van twee
task: |
  `count_in_twos(n)` moet aftellen met sprongen van twee. De functie print alleen getallen boven nul, en daarna één keer `Lift off!` (de lancering).

  Voor 6 werkt het, maar bij 5 komt de lancering nooit. Herstel de functie, zodat ze werkt voor elk geheel getal vanaf 0.
explanation: Dichter bij het basisgeval komen is niet genoeg. De aanroepen moeten er ook op uitkomen. Over een test met `<=` spring je minder makkelijk heen dan over een test met `==`.
hints:
  - Voer het uit, en loop de eerste paar aanroepen stap voor stap door. Welke waarden krijgt `n`?
  - Vanaf 5 wordt `n` achtereenvolgens 5, 3, 1, -1. Het springt zo over het basisgeval heen.
  - Zorg dat het basisgeval geldt voor nul en voor alles onder nul.
mistakes:
  stops-early: Je basisgeval geldt ook voor 1, dus de 1 wordt nooit geprint. Stop pas als `n` nul of minder is.
  prints-zero: Je basisgeval laat 0 door, dus die wordt geprint. Laat het gelden voor nul én voor de getallen daaronder.
  odd-only: Nu stoppen de oneven getallen, maar de even getallen springen over je basisgeval heen. Het moet voor 0 én voor -1 gelden.
original: deeda8ad5b0b80b1
