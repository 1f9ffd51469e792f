title: Der Hausaufgabenberg
task: |
  Schreibe ein Programm, das Zeilen einliest, bis eine `stop` lautet.

  - Eine ganze Zahl ist eine neue Hausaufgabe, die in so vielen Tagen fällig ist. Leg sie auf den Berg und gib nichts aus.
  - `next` nimmt die dringendste Hausaufgabe vom Berg und gibt ihre Zahl aus. Ist der Berg leer, wird `Free time` (Freizeit) ausgegeben.

  Tippt man `12`, `3`, `next`, `next`, `next` und `stop`, werden `3`, `12` und `Free time` ausgegeben.
hints:
  - In der Schleife gibt es zwei Fälle. Die Zeile ist `next`, oder sie ist eine Zahl.
  - '`input` liefert Text, und als Text kommt `"12"` vor `"3"`. Benutze `int` vor dem Ablegen.'
  - Gib bei `next` `heappop(jobs)` aus, wenn es Hausaufgaben gibt, und `Free time`, wenn nicht. Sonst rufe `heappush(jobs, int(line))` auf.
mistakes:
  as-text: Deine Hausaufgaben sind Strings, deshalb kommt "12" vor "3". Mach mit `int` aus jeder eine Zahl.
  only-appends: "`heappop` erwartet einen Heap. Füge Hausaufgaben mit `heappush` hinzu, denn `append` lässt sie nicht aufsteigen."
  empty-pile: "`heappop` scheitert an einer leeren Liste. Prüfe das zuerst und gib `Free time` aus."
  only-looks: Du gibst die dringendste Hausaufgabe aus, lässt sie aber auf dem Berg liegen. `heappop` nimmt sie herunter.
original: 1ec172fa338a1033
