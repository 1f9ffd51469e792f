title: Die verschwundene Zahl
task: |
  `search(numbers, target)` soll den Index von `target` in einer sortierten Liste zurückgeben, oder `None`, wenn die Zahl nicht da ist. Keine Zahl steht zweimal in der Liste.

  Die Funktion findet manche Zahlen, andere aber nicht. Behebe den Fehler. Sie muss weiterhin den Bereich halbieren und darf nicht jedes Element ansehen.
explanation: Auch ein Bereich mit nur einem Element muss durchsucht werden. Wenn du eine Suche testest, probiere immer das erste Element, das letzte und eine Liste mit nur einem.
hints:
  - Geh die Suche nach 9 Schritt für Schritt durch. Welche Werte haben `low` und `high`, wenn die Schleife endet?
  - "Wenn `low` gleich `high` ist: Wie viele Elemente sind dann noch anzusehen?"
  - Die Schleife muss weiterlaufen, solange `low <= high` gilt.
mistakes:
  past-the-end: "`high` startet jetzt hinter dem letzten Index. Ist die gesuchte Zahl größer als alle Elemente, siehst du deshalb außerhalb der Liste nach."
  every-item: So findest du die Zahl, aber du siehst dir die Elemente einzeln an. Bleib beim Halbieren und korrigiere die Bedingung der Schleife.
  unchecked: Nach der Schleife gibst du `low` zurück, ohne dort nachzusehen. Vielleicht steht die gesuchte Zahl gar nicht in der Liste.
phrases:
  a changed list: eine veränderte Liste
  an answer that took too many looks: eine Antwort, die zu viele Blicke gebraucht hat
original: 22b1786ca369554a
