title: Runter und rauf
task: Diese Funktion hat ein `print`, bevor sie sich selbst aufruft, und eins danach. Gib alles ein, was das Programm ausgibt.
explanation: Zeilen vor dem Aufruf laufen auf dem Weg nach unten. Zeilen danach laufen auf dem Rückweg nach oben, in umgekehrter Reihenfolge. Jeder Aufruf hat beim Aufwachen noch sein eigenes `depth`.
hints:
  - Ein Aufruf, der wartet, ist noch nicht fertig. Er muss noch eine Zeile ausführen.
  - "`dive(2)` gibt etwas aus und wartet dann, bis `dive(1)` ganz fertig ist. Insgesamt sind es fünf Zeilen."
original: aaad4d34139119f0
