title: Wie viel Raum?
task: |
  Schreibe `room(field, row, column, limit)`. Die Funktion gibt zurück, wie viele freie Zellen von dieser Zelle aus erreichbar sind, sie selbst mitgezählt. Ist die Zelle nicht frei, lautet die Antwort 0.

  Das echte Spielfeld ist groß. Hör deshalb auf, sobald du `limit` Zellen gezählt hast, und gib `limit` zurück.

  Das Spiel braucht sein Spielfeld noch, hinterlasse also keine Punkte darauf. Führe eine Liste der Zellen, die du schon gesehen hast. Du kannst `ahead`, `is_free` und `free_directions` aufrufen.
hints:
  - Gib sofort 0 zurück, wenn die erste Zelle nicht frei ist. Halte dich danach an das Programm auf dieser Seite.
  - Beginne mit `seen = [(row, column)]`. Statt einen Punkt zu schreiben, hängst du die Zelle an `seen` an. Lege einen Nachbarn nur ab, wenn für ihn `not in seen` gilt.
  - Nimm die Schleife `while len(to_visit) > 0 and count < limit:`. Erhöhe `count` bei jedem Pop um eins und gib den Wert am Ende zurück.
mistakes:
  leaves-dots: Deine Punkte bleiben auf dem Spielfeld und würden dort beiden Spielern den Weg versperren. Merke dir die Zellen in einer Liste oder markiere sie in Kopien aller Zeilen.
  no-limit: Du hast über `limit` hinaus gezählt. Beende die Schleife, wenn der Zähler dort ankommt, sonst läuft das Spiel im Schneckentempo.
  blocked-start: Ist die erste Zelle versperrt oder außerhalb des Spielfelds, gibt es gar keinen Raum. Prüfe das, bevor du anfängst.
  counts-twice: Manche Zellen werden doppelt gezählt. Nimm jede Zelle in `seen` auf, wenn du sie ablegst, und die erste Zelle gleich zu Beginn.
  start-unseen: Die erste Zelle wird doppelt gezählt, weil ein Nachbar sie noch einmal findet. Nimm sie gleich zu Beginn in `seen` auf.
original: f7fb8de53fd543c6
