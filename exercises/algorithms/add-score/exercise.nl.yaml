title: Een nieuwe highscore
task: |
  `scores` staat op volgorde, met de **grootste** eerst. Zet de regels op volgorde en laat ze inspringen, zodat `add_score(scores, score)` een nieuwe score op zijn plek schuift.

  Voeg je 70 toe aan `[90, 60, 40]`, dan wordt dat `[90, 70, 60, 40]`.
explanation: Dit is één ronde van insertionsort. De lijst staat nooit lang door elkaar, dus je hoeft hem nooit helemaal te sorteren.
hints:
  - Maak de lijst eerst één langer. Laat `j` dan bij de laatste index beginnen.
  - Twee regels horen in de lus. Schuif een score op voordat je `j` verplaatst.
  - De volgorde is `def`, `append`, `j =`, `while`, het opschuiven, `j -= 1`. Zet na de lus de score neer.
mistakes:
  measures-first: Je geeft `j` een waarde voordat de lijst is gegroeid, dus hij begint één plek te vroeg.
  moves-first: "`j` verandert al vóór het opschuiven, dus de verkeerde score wordt gekopieerd. Schuif eerst."
original: f635a337341763d1
