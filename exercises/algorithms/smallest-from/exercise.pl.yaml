title: Znajdź najmniejszą
task: |
  Uzupełnij luki. Funkcja `smallest_from(cards, start)` zwraca **indeks** najmniejszej karty, licząc od indeksu `start` do końca. Jeśli najmniejszych jest kilka, może to być dowolna z nich. Pod indeksem `start` zawsze jest karta.

  `smallest_from([1, 8, 5, 3, 9], 1)` to 3.
hints:
  - W `best` jest indeks. Który indeks jest najlepszy, zanim sprawdzisz jakikolwiek inny?
  - Porównuj kartę spod `i` z kartą spod `best`, a nie z samym `best`.
  - W lukach są kolejno `start`, `cards[best]` oraz `i`.
mistakes:
  from-zero: "`best` zaczyna od 0, więc może wygrać karta sprzed indeksu `start`. Te karty są już posortowane."
  index-as-card: Porównujesz kartę z `best`, a to jest indeks. Porównuj ją z `cards[best]`.
  beats-first: Porównujesz każdą kartę z tą spod indeksu `start`. A ma ona pokonać najlepszą do tej pory.
original: 0d992a6bcf97c076
