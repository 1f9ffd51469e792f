title: Da fehlt etwas
task: Angenommen, die letzte Zeile der Schleife wäre nur `result(board, move)`, ohne `board =`. Was würde passieren?
explanation: "Probier es aus: Ändere die Zeile und drücke auf **Ausführen**. Stoppe dann das Programm und geh ein paar Züge schrittweise durch."
options:
  - id: The game would go on just as before.
    text: Das Spiel liefe genauso wie vorher.
    reason: Das wäre so, wenn `result` das Brett ändern würde, das es bekommt. Aber das tut keine der sieben Funktionen.
  - id: X would move for ever on an empty board.
    text: X würde ewig auf einem leeren Brett ziehen.
    reason: "`result` gibt ein neues Brett zurück, und niemand hebt es auf. `board` bleibt leer, also endet das Spiel nie."
  - id: Python would stop with an error.
    text: Python würde mit einem Fehler anhalten.
    reason: Python sagt kein Wort, wenn du einen Rückgabewert ignorierst. Darum ist dieser Fehler so schwer zu entdecken.
  - id: X and O would take turns, but no marks would appear.
    text: X und O würden sich abwechseln, aber es erschienen keine Zeichen.
    reason: Nah dran! Aber `player` bekommt nur das Brett. Wenn sich das Brett nie ändert, kann sich dann die Antwort ändern?
original: af1cb73ca6171b31
