title: Wie weit kommst du?
task: |
  Schreibe `reachable(book, start)`. Die Funktion gibt alle Elemente zurück, die ein Spieler am Ende haben könnte, wenn er mit den Namen in der Liste `start` beginnt. Diese Namen gehören auch dazu. Nenne jeden Namen einmal, in beliebiger Reihenfolge.

  `book` enthält jedes Rezept in beiden Reihenfolgen, und `for pair in book:` durchläuft seine Schlüssel. Ein Element lässt sich auch mit sich selbst mischen. Lass `book` und `start` unverändert.
explanation: Wiederholen, bis sich nichts mehr ändert, ist ein nützlicher Trick. Mit derselben Idee findest du jede Stadt, in die du fahren kannst, oder jeden Raum, den du in einem Labyrinth erreichst.
hints:
  - Spiele wie ein geduldiger Mensch. Probiere jedes Rezept, für das du die Zutaten hast, und behalte, was dabei entsteht.
  - Eine neue Entdeckung kann ein Rezept freischalten, an dem du schon vorbei bist. Wann kannst du aufhören, ohne etwas zu verpassen?
  - Kopiere `start`. Geh das ganze Rezeptbuch durch und nimm jedes neue Produkt auf, dessen Zutaten du hast. Wiederhole das, bis ein ganzer Durchgang nichts Neues bringt.
mistakes:
  one-trip: Du gehst das Rezeptbuch nur einmal durch. Eine späte Entdeckung kann ein früheres Rezept freischalten. Wiederhole es also, bis nichts Neues mehr auftaucht.
  one-ingredient: Ein Rezept braucht beide Zutaten. Prüfe jede mit einem eigenen `in` und verbinde die Bedingungen mit `and`.
  changes-start: "`found = start` erzeugt einen Alias. Du erweiterst also die Liste des Aufrufers. Beginne mit einer Kopie."
original: 9540a57865f79e08
