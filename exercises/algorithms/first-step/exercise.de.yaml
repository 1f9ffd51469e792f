title: Der erste Schritt
task: Der Ork steht auf `(2, 1)` und die Heldin auf `(2, 4)`. Auf welche Kachel geht der Ork zuerst? Gib sie als `(row, column)` ein.
explanation: Der Ork läuft zunächst von der Heldin weg. Ein Ork, der immer nur näher herankommen will, würde diesen Pfad nie finden.
hints:
  - Fahr den Weg mit dem Finger nach. Der Ork kann keine 9 überqueren und nicht schräg gehen.
wrong:
  (2, 2): Das scheint näher an der Heldin zu sein, ist aber eine Sackgasse.
  (1, 1): Auf dieser Kachel steht eine 9, sie ist also eine Mauer.
  (0, 2): Nenne zuerst die Zeile und dann die Spalte.
original: 3937fa63c316fcb0
