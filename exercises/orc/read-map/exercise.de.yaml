title: Lies jede Karte
task: Bring diese Zeilen in die richtige Reihenfolge und rücke sie ein. `read_map(lines)` bekommt die Textzeilen einer CSV-Datei und gibt eine Liste von Kartenzeilen aus Zahlen zurück. Dateien enthalten oft ein, zwei Leerzeilen. Sie ergeben keine Kartenzeile.
explanation: "`int` ignoriert Leerzeichen und den Zeilenumbruch rund um eine Zahl. Nur auf die Leerzeilen musst du also besonders achten."
hints:
  - Erzeuge das leere `terrain` einmal, vor der Schleife. Gib es einmal zurück, nach der Schleife.
  - Jede Zeile, in der etwas steht, wird zerlegt, in Zahlen umgewandelt und angehängt, in dieser Reihenfolge.
  - Drei Codezeilen gehören in das `if`. Das `return` ist so weit eingerückt wie das `for`.
mistakes:
  returns-early: Nur die erste Zeile kommt zurück. Ein `return` in der Schleife beendet die Funktion sofort.
  appends-always: Auch eine Leerzeile kommt noch bis zum `append`, und das hängt die vorige Zeile noch einmal an. Rücke es unter dem `if` ein.
  appends-once: Nur die letzte Zeile bleibt erhalten. Das `append` muss in der Schleife passieren, einmal pro Zeile.
original: 145ec167e74f277a
