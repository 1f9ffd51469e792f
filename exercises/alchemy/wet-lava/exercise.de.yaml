title: Hol die Lava zurück
task: Behebe den Fehler, sodass eine Mischung immer dasselbe ergibt. Der Befehl `all` muss weiterhin alle Elemente von A bis Z ausgeben.
explanation: |
  `names` war ein [Alias](term:alias) für `elements`, und `sort` ändert die Liste selbst. So bekamen die Elemente neue Nummern. Die Matrix benutzte aber noch die alten.

  Python hat dafür eine Abkürzung: `sorted(elements)` gibt eine sortierte Kopie zurück.
hints:
  - Die Matrix ändert sich nie. Was ist zwischen der gelungenen und der misslungenen Mischung passiert?
  - "`names = elements` erzeugt keine zweite Liste. Es gibt derselben Liste einen zweiten Namen."
  - Gib `show_all` eine eigene Liste zum Sortieren, mit `names = elements.copy()`.
mistakes:
  no-sorting: Die Mischungen stimmen jetzt, aber `all` ist nicht mehr von A bis Z geordnet. Sortiere eine Kopie der Liste.
  keeps-none: "`sort` ändert eine Liste und gibt `None` zurück. Es gibt also kein Ergebnis zum Aufheben. Erzeuge die Kopie in einer Zeile und sortiere sie in der nächsten."
  sorts-original: Du hast eine Kopie erzeugt, dann aber das Original sortiert. Sortiere `names` und lass `elements` in Ruhe.
original: 94093f7b024ef35f
