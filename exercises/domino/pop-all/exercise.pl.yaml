title: Zdejmij wszystkie
task: Ułóż linie w dobrej kolejności i zrób wcięcia. Funkcja `pop_all(slots, top)` ma zdejmować elementy, aż stos będzie pusty, i zwracać ich listę w kolejności zdejmowania.
hints:
  - Pustą listę utwórz przed pętlą, a zwróć ją za pętlą.
  - W pętli są dwie linie. Razem zdejmują jeden element.
  - "`top` wskazuje wolne miejsce. Najpierw odejmij jeden, a potem odczytaj."
mistakes:
  read-first: Odczytujesz przed przesunięciem wskaźnika, więc dostajesz wolne miejsce nad stosem. Przy zdejmowaniu najpierw odejmuje się jeden.
  early-return: Twoje `return` jest w pętli, więc funkcja kończy się po zdjęciu jednego elementu. Wyrównaj je z `while`.
  read-once: Twoja pętla przesuwa wskaźnik na sam dół, niczego nie odczytując. Dodaj wcięcie w linii z `append`, żeby wykonywała się za każdym razem.
original: 24f2afbde867dfd6
