title: Das letzte Streichholz
task: |
  Zwei Spieler teilen sich einen Haufen Streichhölzer. Wenn du am Zug bist, nimmst du 1, 3 oder 4 davon, aber nie mehr, als da sind. Wer das letzte Streichholz nimmt, gewinnt.

  Schreibe ein Programm, das die Größe des Haufens einliest, von 1 bis 20. Es gibt `win` (gewinnen) aus, wenn der Spieler, der anfängt, den Sieg erzwingen kann, und sonst `lose` (verlieren).

  Ein Haufen mit 2 Streichhölzern ergibt `lose`: Du musst 1 nehmen, und der andere Spieler nimmt das letzte.
explanation: Das war Minimax, mit `True` und `False` als Werten. Und beim ersten Gewinnzug sofort aufzuhören, das war Abschneiden.
hints:
  - "Fang mit dem Basisfall an. Wenn du am Zug bist und der Haufen leer ist: Wer hat das letzte Streichholz genommen?"
  - Du kannst gewinnen, wenn irgendeiner deiner Züge einen Haufen übrig lässt, mit dem der andere Spieler *nicht* gewinnen kann.
  - Lass eine Schleife über `[1, 3, 4]` laufen. Wenn `take <= pile and not can_win(pile - take)` gilt, gib `True` zurück. Gib nach der Schleife `False` zurück.
mistakes:
  same-player: Nach deinem Zug ist der andere Spieler dran. `can_win(pile - take)` sagt, ob *er* gewinnt. Du willst also, dass es `False` ist.
  last-match-loses: Du spielst, als würde verlieren, wer das letzte Streichholz nimmt. Ein Spieler darf alle nehmen, die noch da sind. Ist der Haufen leer, wenn du am Zug bist, hat der andere das letzte genommen, und du hast verloren.
  first-move-only: Du entscheidest dich schon nach dem ersten Zug. Gib `False` erst nach der Schleife zurück, wenn jeder Zug gescheitert ist.
original: 0ae41f97962d8173
