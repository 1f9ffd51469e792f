title: Drei Haufen
task: Hier ist Quicksort ohne Tauschen. Es verteilt die Karten auf drei Haufen und gibt eine neue sortierte Liste zurück. Fülle die Lücken. Eine Zahl kann mehrmals vorkommen.
explanation: Das Pivot kommt immer nach `equal`, also sind die beiden anderen Haufen kürzer als `cards`. Deshalb endet die Rekursion.
hints:
  - Die ersten beiden Lücken entscheiden, auf welchen Haufen eine Karte kommt. Karten, die gleich dem Pivot sind, haben einen eigenen Haufen.
  - Die Haufen `smaller` (kleiner) und `larger` (größer) sind noch nicht geordnet. Welche Funktion könnte sie sortieren?
  - Prüfe `card < pivot`, dann `card > pivot`. In die letzten beiden Lücken kommen `quick_sorted(smaller)` und `quick_sorted(larger)`.
mistakes:
  piles-unsorted: Die Haufen haben die richtige Reihenfolge, die Karten darin aber nicht. Rufe `quick_sorted` für jede Seite auf.
  backwards: In deiner Liste steht am Ende die größte Karte vorn. Die kleineren Karten gehören vor das Pivot.
  never-shrinks: Das Pivot selbst kommt auf einen Haufen, der wieder sortiert wird. So wird dieser Haufen vielleicht nie kleiner. Nimm `<` und `>`.
original: 0a45d543a4d337a5
