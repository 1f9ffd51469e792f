title: Bleib im Fenster
task: |
  Schreibe `on_map(x, y)` für ein Sprite, dessen linke obere Ecke bei `(x, y)` liegt. Gib `True` zurück, wenn das **ganze** Sprite im Fenster ist, und `False`, wenn etwas davon herausragt. Einen Rand zu berühren ist erlaubt.

  Das Fenster misst `WIDTH` (640) mal `HEIGHT` (320). Das Sprite ist `SIZE` (32) breit und ebenso hoch.
explanation: "Das größte `x` ist 608 und das größte `y` 288: die Fenstergröße minus ein Sprite."
hints:
  - Es gibt vier Ränder, also sind vier Bedingungen zu prüfen. Alle vier müssen wahr sein.
  - Die rechte Seite des Sprites liegt bei `x + SIZE`. Wo liegt seine Unterseite?
  - "`x` darf jeden Wert von 0 bis `WIDTH - SIZE` haben und `y` jeden von 0 bis `HEIGHT - SIZE`."
mistakes:
  corner-only: Nur die linke obere Ecke bleibt im Fenster. Das Sprite reicht `SIZE` Pixel weiter nach rechts und nach unten.
  no-touching: Ein Sprite darf direkt am Rand stehen. Nimm `<=` und `>=`, damit die Grenzen selbst mitzählen.
  either: Ein Sprite muss waagerecht und auch senkrecht hineinpassen. Verbinde die Bedingungen mit `and`.
original: 85ece2068609d8ac
