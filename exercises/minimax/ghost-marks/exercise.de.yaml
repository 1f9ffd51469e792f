title: Vertreibe die Geister
task: Behebe den Fehler in `quick_value(board)`. Die Funktion soll den Wert des Bretts zurückgeben und das Brett genau so hinterlassen, wie sie es vorgefunden hat.
explanation: "Jeder Aufruf hat seine eigenen Variablen, aber jedes `board` verweist hier auf dieselbe Liste. Einen Zug probieren, vorausschauen, ihn zurücknehmen: Dieses Muster heißt *Backtracking*."
hints:
  - Wie viele Zeichen trägt die Schleife bei drei leeren Zellen ein? Wie viele werden ausradiert?
  - Jedes Zeichen muss weg sein, bevor das nächste probiert wird.
  - Die Zeile, die `None` schreibt, läuft nur einmal, nach der Schleife. Sie gehört in die Schleife, hinter den rekursiven Aufruf.
mistakes:
  never-rubs-out: Jetzt wird gar kein Zeichen mehr ausradiert. Alle Aufrufe teilen sich das eine Brett, also muss jedes Zeichen weg, bevor das nächste probiert wird.
  rubs-out-too-soon: Du radierst das Zeichen aus, bevor du vorausschaust. Der nächste Aufruf sieht genau dasselbe Brett, deshalb endet die Rekursion nie.
original: f7a2349f895014fd
