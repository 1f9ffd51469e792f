title: Zähle die Vertauschungen
task: |
  Schreibe `bubble_pass(cards)`. Die Funktion macht **einen** Durchgang von vorn nach hinten durch die Liste und tauscht dabei Nachbarn, die falsch herum liegen. Gleiche Karten bleiben, wo sie sind.

  Sie verändert die Liste, die sie bekommt, und gibt die Zahl der Vertauschungen zurück. Aus `[3, 1, 2]` wird also `[1, 2, 3]`, und das Ergebnis ist 2.
explanation: "Das ganze Sortieren geht jetzt so: Rufe `bubble_pass` auf, bis es 0 zurückgibt. Eine sortierte Liste braucht nur einen Durchgang."
hints:
  - Ein Durchgang braucht nur eine Schleife und einen Zähler, der bei 0 startet.
  - Du vergleichst Index `i` mit `i + 1`. Welches ist das letzte `i`, das einen Nachbarn hat?
  - Lass eine Schleife über `range(len(cards) - 1)` laufen. Wenn `cards[i] > cards[i + 1]` gilt, tausche die beiden und addiere 1. Gib die Anzahl nach der Schleife zurück.
mistakes:
  off-the-end: Hinter der letzten Karte kommt kein Nachbar mehr. Beende die Schleife einen Platz früher.
  overwrites: Dein Tausch überschreibt eine Karte, bevor sie gesichert ist. Tausche beide in einer Zeile oder heb eine in einer Hilfsvariablen auf.
  swaps-equal: Du tauschst auch gleiche Karten. Nimm `>`, sonst würde eine Liste mit einer doppelten Karte nie als sortiert gelten.
  counts-looks: Du zählst jeden Vergleich. Addiere nur dann 1, wenn getauscht wird.
original: 9e2f537f714fe787
