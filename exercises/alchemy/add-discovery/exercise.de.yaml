title: Schreib es auf
task: |
  Schreibe `add_discovery(elements, discoveries, name)`. Die Funktion hängt den Index des Elements hinten an `discoveries` an, falls er nicht schon darin steht. Was bereits in der Liste steht, bleibt genau so, wie es ist.

  Ändere die Liste, die du bekommst. Zurückgeben musst du nichts. `name` ist immer ein echtes Element.
explanation: Der Parameter `discoveries` ist ein [Alias](term:alias) für die Liste des Aufrufers. Deshalb sieht der Aufrufer die Änderung.
hints:
  - Was kommt in `discoveries`, der Name oder seine Nummer?
  - Finde die Nummer mit `index`. Frage dann, ob die Liste sie schon enthält.
  - Setze `number = elements.index(name)`. Wenn dafür `not in discoveries` gilt, rufe `discoveries.append(number)` auf.
mistakes:
  duplicates: Ein Element, das der Spieler schon hat, kommt noch einmal dazu. Prüfe vor dem Anhängen, ob seine Nummer in `discoveries` steht.
  stores-name: Du hast den Namen angehängt. `discoveries` enthält Indizes. Hänge also `elements.index(name)` an.
  new-list: Die Liste des Aufrufers hat sich nicht geändert. Sorge dafür, dass bei einem neuen Element `append` ausgeführt wird. Mit `discoveries + [number]` geht es nicht, denn das baut eine neue Liste.
  through-a-set: Deine Funktion baut die ganze Liste neu auf. Dabei kann Altes verloren gehen oder die Reihenfolge durcheinandergeraten. Lass den alten Inhalt in Ruhe und hänge die Nummer mit `append` an, wenn sie neu ist.
original: 202836d996a7c22c
