title: Te snel tevreden
task: "`quickest_times(roads, start)` moet een dictionary teruggeven met de snelste tijd naar elke bereikbare stad. Sommige tijden zijn te lang. Herstel de functie."
explanation: Als je in de breedte zoekt, kun je de eerste route die je vindt vertrouwen. Het algoritme van Dijkstra kan een tijd pas vertrouwen als die uit de heap komt.
hints:
  - Loop de aanroep onder je functie stap voor stap door, en let op `best["B"]`. Is er een snellere route dan de directe weg?
  - De eerste route die je naar een stad vindt, is misschien niet de beste. Wanneer moet `best` veranderen?
  - Ga de `if` in als de stad nieuw is, **of** als `total < best[other]`.
mistakes:
  no-new-towns: Voor een nieuwe stad staat er nog niets in `best` om mee te vergelijken. Houd `other not in best`, en zet dat vooraan.
  not-passed-on: Je slaat de betere tijd op, maar je pusht hem niet. De steden verderop moeten het ook te horen krijgen.
  one-road: Je vergelijkt de tijd van één weg met de tijd van een hele route. Vergelijk `total`.
original: 7c01f6e2c76d5c3d
