title: Finde die kleinste
task: |
  Fülle die Lücken. `smallest_from(cards, start)` gibt den **Index** der kleinsten Karte ab dem Index `start` zurück. Bei Gleichstand ist jede der kleinsten recht. Bei `start` liegt immer eine Karte.

  `smallest_from([1, 8, 5, 3, 9], 1)` ist 3.
hints:
  - "`best` enthält einen Index. Welcher Index ist der beste, solange du noch keinen anderen angesehen hast?"
  - Vergleiche die Karte bei `i` mit der Karte bei `best`, nicht mit `best` selbst.
  - In die Lücken kommen `start`, dann `cards[best]`, dann `i`.
mistakes:
  from-zero: "`best` startet bei 0, deshalb kann eine Karte vor `start` gewinnen. Diese Karten sind schon sortiert."
  index-as-card: Du vergleichst eine Karte mit `best`, und das ist ein Index. Vergleiche sie mit `cards[best]`.
  beats-first: Du vergleichst jede Karte mit der bei `start`. Sie muss aber die bisher beste schlagen.
original: 0d992a6bcf97c076
