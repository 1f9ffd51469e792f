title: Eine Schatztruhe
task: Fülle die Lücken. `Chest(3)` erzeugt eine Truhe, deren Attribut `gems` (Edelsteine) den Wert 3 hat. Ihre Methode `add` legt weitere Edelsteine hinein. Ihre Methode `is_empty` gibt `True` zurück, wenn keine darin sind, und sonst `False`.
explanation: Eine Klasse hat zwei Truhen erzeugt, und `self` hat jeder Methode gesagt, mit welcher sie arbeiten soll.
hints:
  - Eine gewöhnliche Variable verschwindet, wenn ihre Methode endet. Ein Attribut bleibt beim Objekt.
  - In einer Methode heißt die Truhe `self`. Ihr Attribut ist `self.gems`.
  - In die erste Lücke kommt `self.gems`. In `add` wächst dasselbe Attribut um `extra`.
mistakes:
  no-self: Deine Truhe hat kein Attribut namens `gems`. Speichere die Zahl in `self.gems`. Eine gewöhnliche Variable verschwindet, wenn `__init__` endet.
  shared: "`Chest.gems` gehört zur Klasse, also teilen sich alle Truhen eine Zahl. Mit `self.gems` bekommt jede ihre eigene."
  doubles: "`add` soll `extra` Edelsteine hineinlegen, also die Anzahl, die übergeben wurde."
phrases:
  other is empty: die andere ist leer
  gems after adding again: Edelsteine nach erneutem Hineinlegen
  gems: Edelsteine
  empty: leer
original: 7ea663db7246fc9c
