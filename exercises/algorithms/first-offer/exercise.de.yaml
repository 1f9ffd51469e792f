title: Zu schnell zufrieden
task: "`quickest_times(roads, start)` soll ein Dictionary mit der kürzesten Zeit zu jeder erreichbaren Stadt zurückgeben. Manche der Zeiten sind zu lang. Behebe den Fehler."
explanation: Die Breitensuche kann dem ersten Weg vertrauen, den sie findet. Der Dijkstra-Algorithmus kann einer Zeit erst vertrauen, wenn sie aus dem Heap kommt.
hints:
  - Geh den Aufruf unter deiner Funktion Schritt für Schritt durch und beobachte `best["B"]`. Gibt es einen schnelleren Weg als die direkte Straße?
  - Der erste gefundene Weg zu einer Stadt ist vielleicht nicht der beste. Wann sollte sich `best` ändern?
  - Geh in das `if`, wenn die Stadt neu ist **oder** wenn `total < best[other]` gilt.
mistakes:
  no-new-towns: Eine neue Stadt hat in `best` keinen Eintrag zum Vergleichen. Behalte `other not in best` und setze es an den Anfang.
  not-passed-on: Du speicherst die bessere Zeit, legst sie aber nicht im Heap ab. Die Städte dahinter müssen auch davon erfahren.
  one-road: Du vergleichst die Zeit einer Straße mit der Zeit eines ganzen Wegs. Vergleiche `total`.
original: 7c01f6e2c76d5c3d
