title: Nie ma przejścia
task: Załóżmy, że zmieniasz mapę tak, że mur całkiem odcina bohaterkę. Przeczytaj `find_path` i metodę orka `choose`. Co zrobi ork?
options:
  - id: Walk up to the wall, as near to her as it can.
    text: Podejdzie do muru, jak najbliżej bohaterki.
    reason: Warto byłoby to dodać. Ale `find_path` zwraca całą ścieżkę albo żadnej.
  - id: Stand still.
    text: Będzie stał w miejscu.
    reason: Kolejka się wyczerpuje, więc ścieżka to `[]`. Skoro nie ma następnego kroku, `choose` zwraca kafelek, na którym stoi ork.
  - id: Search for ever, so that the game freezes.
    text: Będzie szukał bez końca i gra się zawiesi.
    reason: Każdy kafelek dołącza do kolejki tylko raz, więc kolejka musi się wyczerpać.
  - id: Stop the game with an `IndexError`.
    text: Zatrzyma grę błędem `IndexError`.
    reason: "`self.path[1]` na pustej ścieżce skończyłoby się błędem, ale `choose` najpierw sprawdza długość."
original: e4fb0cb2bcc41a49
