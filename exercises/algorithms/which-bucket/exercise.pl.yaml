title: Który kubełek?
task: Na końcu program szuka słowa „bee”. Jaki numer ma kubełek, który przeszukuje?
explanation: 2 + 5 + 5 to 12, a `12 % 5` to 2. Ten kubełek jest pusty, więc odpowiedź brzmi `False` bez porównania choćby jednego słowa.
hints:
  - Litera b to 2, a litera e to 5. Dodaj wszystkie trzy litery, a potem weź resztę z dzielenia przez 5.
wrong:
  "12": To jest hasz. Kubełków jest tylko pięć, więc weź `12 % 5`.
  "4": Tutaj litera a liczy się jako 1, więc b to 2, a litera e to 5.
original: fcff1a2bed48a257
