title: Ein schlauerer Spieler
task: |
  Schreibe `clever(field, row, column, direction)`. Dein Spieler steht in dieser Zelle und war in Richtung `direction` unterwegs. Gib die Richtung zurück, deren nächste Zelle den meisten Raum bietet. Miss ihn mit `room` und nimm als Grenze `ENOUGH`, also 50. Ist kein Weg frei, gib irgendeine Richtung zurück.

  Bei Gleichstand entscheidest du, und genau da werden Matches gewonnen. Du könntest geradeaus laufen, dich an die Wände halten oder deinen Gegner jagen. Auf dem Spielfeld ist der Kopf jedes Spielers ein `"O"`.
explanation: Dieser Spieler wählt nie eine kleine Sackgasse, aber einzäunen kann man ihn trotzdem. Wenn du es schwerer magst, sieh dir auch den Raum deines Gegners an. Wähle bei Gleichstand so, dass dieser Raum kleiner wird.
hints:
  - Probiere alle vier Richtungen. Finde jeweils mit `ahead` die nächste Zelle und miss von dort aus.
  - "Nimm zwei Variablen: eine für die bisher beste Richtung und eine dafür, wie viel Raum dort war."
  - Beginne mit `most = 0`. Wenn `room(field, r, c, ENOUGH)` größer als `most` ist, aktualisiere beide Variablen. Gib nach der Schleife die beste Richtung zurück.
mistakes:
  own-cell: Du hast von der Zelle aus gemessen, in der dein Spieler steht. Die ist nie frei, also ergibt jeder Weg 0. Miss von der Zelle vor ihm aus.
  forgets-most: Die letzte freie Richtung gewinnt immer. Wenn du mehr Raum findest, merke dir außer der Richtung auch, wie viel es ist.
  returns-room: Du hast die Größe des Raums zurückgegeben. Das Spiel braucht die Richtung, die dorthin führt.
  first-free: Du nimmst die erste freie Richtung, selbst wenn sie in eine Sackgasse führt. Vergleiche den Raum in allen vier.
  looks-late: Du läufst geradeaus, wann immer es geht, sogar in eine Sackgasse. Miss den Raum bei jedem Zug.
phrases:
  The room that way is {yours}, but in direction {expected} it is {most}.: In dieser Richtung hat der Raum die Größe {yours}, in Richtung {expected} aber die Größe {most}.
  A direction is 0, 1, 2 or 3.: Eine Richtung ist 0, 1, 2 oder 3.
original: 197e0f00d9c8c1cb
