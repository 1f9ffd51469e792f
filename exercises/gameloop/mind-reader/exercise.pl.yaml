title: Czytanie w myślach
task: |
  Zamiana ról. Ty wymyślasz liczbę od 1 do 100, a twój program ją zgaduje.

  Program zawsze strzela `(low + high) // 2` i wypisuje linię w rodzaju `I guess 50`. Potem wczytuje przez `input` twoją odpowiedź: `lower`, `higher` albo `win`.

  Po `win` wypisuje liczbę swoich strzałów, na przykład `Guesses: 3`, i kończy działanie. Jeśli do twoich wskazówek nie pasuje już żadna liczba, wypisuje `You cheated!` (oszukujesz) i kończy działanie.

  Nie wypisuj nic więcej. Jeśli zadajesz pytanie, umieść je w nawiasach `input`.
explanation: Siedem strzałów zawsze wystarczy. Wypróbuj program na kimś znajomym i zobacz, czy zdoła oszukać tak, żeby nie wpaść.
hints:
  - Zacznij od programu ze strony „Podziel zakres na pół”. Zamiast patrzeć na sekret, wczytaj odpowiedź. Po drodze licz strzały.
  - Gdy `low` równa się `high`, została jeszcze jedna liczba do sprawdzenia. Jak wyglądają te zmienne, gdy nie ma już żadnej?
  - Użyj `while True`. Strzel, dodaj jeden do licznika, wypisz strzał i wczytaj odpowiedź. Po `win` wypisz licznik i zrób `break`. W przeciwnym razie przesuń jeden koniec zakresu za strzał. Jeśli teraz `low > high`, wypisz `You cheated!` i zrób `break`.
mistakes:
  trusting: Twój program strzela dalej, choć nie została już żadna liczba. Po każdej wskazówce sprawdź, czy `low > high`.
  accuses-early: Oskarżasz uczciwego gracza. Gdy `low` równa się `high`, została jeszcze jedna liczba do sprawdzenia.
  one-short: Twój licznik pokazuje o jeden za mało. Zwycięski strzał też się liczy.
  keeps-the-guess: Twój zakres nadal obejmuje chybiony strzał. Przesuń się o jeden dalej, do `guess - 1` albo `guess + 1`.
original: 2b13310399389126
