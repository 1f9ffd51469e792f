title: Wähle das Bild
task: |
  Das Spiel hat 16 Laufbilder und braucht keine Tabelle, um sie zu finden. Ein Dateiname besteht aus dem Namen des Sprites, dann der Richtung, dann der Pose und dann `.png`.

  Schreibe `picture_name(name, direction, frame)`. Berechne die Pose aus `frame`, so wie diese Seite es mit `frameCount` macht. `picture_name("orc", 2, 5)` gibt also `"orc21.png"` zurück.
explanation: Jetzt kann jede neue Figur laufen. Sie braucht nur acht Bilder, die nach demselben Muster benannt sind.
hints:
  - Mach es in zwei Teilen. Bestimme zuerst die Pose, 0 oder 1. Baue dann den String.
  - Die Pose ist 1, wenn `frame % 8` mindestens 4 ist.
  - Ein f-String fügt die Teile zusammen und macht aus den Zahlen Text. Beginne mit `f"{name}{direction}`.
mistakes:
  limps: "Dein Sprite hinkt: fünf Frames auf dem einen Fuß und drei auf dem anderen. Ist der Takt genau 4, gilt Pose 1."
  true-or-false: Ein Vergleich ergibt `True` oder `False`, und dieses Wort ist im Namen gelandet. Du brauchst 1 oder 0.
  every-frame: Deine Pose wechselt in jedem Frame, und das flimmert. Halte jede vier Frames lang, mithilfe von `frame % 8`.
original: 6a685464d3f06b27
