title: Welcher Stein?
task: |
  Schreibe `tile(previous, current)`. Die Funktion gibt das Zeichen zurück, das gelegt wird, wenn ein Spieler eine Zelle in Richtung `previous` betritt und sie in Richtung `current` verlässt.

  `LAYING` steht für dich bereit. Kehrt der Spieler um, darfst du irgendetwas zurückgeben.
hints:
  - Du brauchst gar kein `if`. Mach aus den beiden Richtungen eine Zahl.
  - Zu jedem `previous` gehört eine Zeile mit vier Zeichen, und `current` zählt in dieser Zeile weiter.
  - Berechne `code = previous * 4 + current`. Gib dann das Zeichen zurück, das in `LAYING` bei diesem Index steht.
mistakes:
  added: Wenn du die Richtungen addierst, bekommen verschiedene Fälle denselben Code. 0 + 2 und 1 + 1 ergeben beide 2. Multipliziere `previous` zuerst mit 4.
  code-only: Das ist der Code. Benutze ihn als Index für `LAYING`, um das Zeichen zu bekommen.
  times-three: Die Richtungen gehen bis 3, aber es sind vier. Jede Zeile der Tabelle ist 4 Zeichen lang.
  no-corners: Geradeaus klappt es, aber für Kurven brauchst du Schrägstriche. Auch die stehen in der Tabelle.
original: 0ca2225d41afb50f
