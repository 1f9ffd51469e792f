title: Auf halbem Weg
task: Nach drei Durchläufen der Schleife ist `previous` der Knoten mit der 3. Was ist `previous.next.value`?
explanation: Von `previous` aus führen die Verweise über 3, 2, 1. Von `node` aus führen sie noch über 4, 5, 6.
hints:
  - Der dritte Durchlauf hat gerade den Verweis dieses Knotens geändert.
wrong:
  "4": Früher führte er zur 4, aber sein Verweis wurde umgedreht.
  "1": Jeder Verweis wird zum Knoten direkt davor gedreht, nicht zum alten Kopf.
original: 34c2b359e67f1243
