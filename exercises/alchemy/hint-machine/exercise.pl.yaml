title: Maszyna do podpowiedzi
task: |
  Użyj macierzy w drugą stronę. Zapytaj o jedną nazwę, nie zważając na spacje ani wielkie litery. Wypisz każdą mieszankę, która daje tę substancję, po jednej w linii, w postaci `fire+earth`.

  Każdą mieszankę wypisz raz, zaczynając od substancji, która jest wcześniej w `elements`. Przeglądaj wiersze od góry.

  Jeśli nic jej nie daje albo nie ma takiej substancji, wypisz `No recipe`. W tym świecie są dwa dodatkowe przepisy.
explanation: W jedną stronę wystarczy jeden odczyt, ale w drugą trzeba przeszukiwać. Struktura danych sprawia, że na jedne pytania odpowiada się szybko, a na inne wolno.
hints:
  - Zamień nazwę na jej numer, jeśli go ma. Potem poszukaj w macierzy komórek z tym numerem.
  - Użyj dwóch pętli. Zacznij wewnętrzną od `a`, jak na stronie z podsumowaniem, a pominiesz lustrzane komórki.
  - Gdy `recipes[a][b]` to szukany numer, wypisz `f"{elements[a]}+{elements[b]}"` i dodaj 1 do licznika. Za obiema pętlami wypisz `No recipe`, jeśli licznik wynosi 0.
mistakes:
  both-halves: Każda mieszanka pojawia się dwa razy, bo przeszukujesz obie strony lustra. Zacznij pętlę wewnętrzną od `a`.
  skips-diagonal: Pomijasz mieszankę `steam+steam`, w której ta sama substancja występuje dwa razy. Przejrzyj każdy wiersz. Komórka tej mieszanki leży na przekątnej, więc pętla wewnętrzna musi zaczynać od `a`, a nie od `a + 1`.
  unknown-name: "`index` wywołuje awarię, gdy nazwa nie oznacza żadnej substancji. Najpierw sprawdź to przez `in`."
  untidy-name: Przez spacje albo wielkie litery nie udaje się znaleźć nazwy. Użyj `strip` i `lower` na wpisanym tekście.
original: bdcc68a183c4f298
