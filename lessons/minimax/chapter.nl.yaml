title: Een speler die niet kan verliezen
summary: Kijk met recursie vooruit door elk potje boter-kaas-en-eieren, en maak het zoeken daarna snel.
glossary:
  recursion: Een probleem oplossen met een functie die zichzelf aanroept voor een kleiner probleem van dezelfde soort.
  base case: Een probleem dat zo klein is dat een recursieve functie het meteen beantwoordt, zonder zichzelf aan te roepen.
  call stack: De stapel aanroepen die wel begonnen, maar nog niet klaar zijn. De bovenste wordt uitgevoerd, en de rest wacht.
  turtle: Een pen die je met een programma over het scherm stuurt, met commando's als `forward` en `left`. Hij zit standaard bij Python.
  game tree: Alle manieren waarop een spel vanaf één bord verder kan gaan, met een tak voor elke zet.
  node: Eén punt in een boom. In een spelboom bevat elke knoop een bord.
  leaf: Een knoop zonder takken eronder. In een spelboom is een blad een afgelopen potje.
  minimax: Een zet kiezen door tot het einde vooruit te kijken. Je gaat ervan uit dat de ene speler altijd de hoogste waarde neemt en de andere de laagste.
  memo table: Een dictionary met antwoorden die al zijn uitgerekend. Je bewaart ze, zodat je niets twee keer uitrekent.
  pruning: Takken van een boom overslaan die het antwoord niet kunnen veranderen.
phrases:
  recursion: recursie
  base case: basisgeval
  call stack: aanroepstapel
  turtle: schildpad
  game tree: spelboom
  node: knoop
  leaf: blad
  minimax: minimax
  memo table: memotabel
  pruning: snoeien
  Nodes, by marks on the board: Knopen, per aantal tekens op het bord
  Different boards: Verschillende borden
original: 855fe71d62f33bd8
