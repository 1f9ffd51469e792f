title: Dwie czyste nazwy
task: |
  Napisz funkcję `parse_mix(text)`. Ma zwracać krotkę dwóch nazw, zapisanych małymi literami i bez spacji dookoła. Zatem `" Water + FIRE"` daje `("water", "fire")`.

  W tekście musi być dokładnie jeden `+` i nazwa po każdej jego stronie. Jeśli tak nie jest, zwróć `None`. Spacja w środku nazwy, jak w `hot spring`, zostaje.
explanation: Uporządkuj dane raz, już w progu. Reszta gry nie musi wtedy myśleć o spacjach ani wielkich literach.
hints:
  - Zamień litery na małe i podziel tekst w miejscu znaku `+`. Ile kawałków powinna mieć poprawna mieszanka?
  - Zwróć `None`, jeśli `len(parts)` nie wynosi 2. Potem obetnij spacje z każdego kawałka osobno.
  - Po obcięciu spacji brakująca nazwa to `""`. Zwróć `None`, jeśli którakolwiek jest pusta, a jeśli nie, zwróć `(first, second)`.
mistakes:
  strips-whole-text: Spacje obok `+` wciąż tam są. `strip` czyści tylko dwa końce napisu, więc po podziale oczyść każdy kawałek.
  keeps-capitals: Wielkie litery wciąż tam są. Użyj `lower()` i zachowaj nowy napis, który ta metoda zwraca. Starego ona nie zmienia.
  empty-name: '`+`, obok którego nic nie ma, i tak dzieli tekst na dwa kawałki. Po obcięciu spacji upewnij się, że żaden z nich nie jest równy `""`.'
  extra-pieces: Trzy nazwy to nie mieszanka. Sprawdź, czy kawałki są dokładnie dwa.
  removes-all-spaces: Usuwasz też spacje ze środka nazwy. `strip` zabiera je tylko z końców.
  returns-list: Nazwy się zgadzają, ale są w liście. Zwróć krotkę, `(first, second)`.
original: 54d0977c98187a83
