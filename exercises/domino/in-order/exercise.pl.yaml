title: Dookoła pierścienia
task: Uzupełnij luki. Funkcja `in_order(slots, front, back)` ma zwracać elementy kolejki cyklicznej, od najstarszego. Pierścień może mieć dowolny rozmiar. Gdy oba wskaźniki są równe, kolejka jest pusta.
hints:
  - Zacznij od najstarszego elementu. Skończ, gdy dojdziesz do następnego wolnego miejsca.
  - Po ostatnim miejscu `index` musi zawinąć się do 0.
  - "Dodaj jeden w nawiasie, a potem weź resztę z dzielenia: `% len(slots)`."
mistakes:
  no-wrap: Twój indeks wybiega poza koniec listy. Zawiń go za pomocą `%` i weź `index + 1` w nawias, bo inaczej Python najpierw obliczy `%`.
  from-zero: Najstarszy element nie zawsze jest w miejscu 0. O tym, gdzie jest, mówi wskaźnik.
  wrong-way: Zbierasz wolne miejsca. Kolejka zaczyna się od `front`, a kończy tuż przed `back`.
  always-six: Nie każdy pierścień ma sześć miejsc. Użyj `len(slots)`.
original: 1ac6a39291c28dd8
