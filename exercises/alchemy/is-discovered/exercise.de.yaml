title: Habe ich das schon?
task: |
  Schreibe `is_discovered(elements, discoveries, name)`. Die Funktion gibt `True` zurück, wenn der Spieler das Element mit dem Namen `name` hat, und sonst `False`.

  Vielleicht gehört der Name zu gar keinem Element. Auch das ergibt `False`.
explanation: "Erst prüfen und früh aussteigen: So bekommt `index` keine Namen zu sehen, bei denen es abstürzen würde."
hints:
  - "`discoveries` enthält Nummern, du bekommst aber einen Namen. Welche Methode macht aus dem einen das andere?"
  - Bei einem unbekannten Namen löst `index` eine Ausnahme aus. Kümmere dich zuerst um diesen Fall, mit `not in`.
  - Wenn `name not in elements` gilt, gib `False` zurück. Sonst prüfe mit `in`, ob `elements.index(name)` unter den Entdeckungen ist, und gib das Ergebnis zurück.
mistakes:
  looks-for-name: Deine Funktion sagt nie `True`. `discoveries` enthält Nummern, ein Name steht also nie darin. Mach aus dem Namen zuerst seinen Index.
  unknown-name: "`index` löst einen `ValueError` aus, wenn der Name nicht in der Liste steht. Prüfe das vor dem Aufruf mit `in`."
  any-element: Steht ein Element in `elements`, heißt das nur, dass es existiert. Der Spieler hat es erst, wenn der Index in `discoveries` steht.
original: e0958f6cd08f5dfd
