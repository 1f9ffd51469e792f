title: Czyja to robota?
task: "Gra o żabie potrzebuje nowej reguły: żaba, która wyląduje na 5, ześlizguje się na 2. Reguła ma obowiązywać każdego gracza, nawet bota. Gdzie jest jej miejsce?"
explanation: Spróbuj! Wystarczą dwie linie. Potem naciśnij **Uruchom** i wyląduj na 5.
options:
  - id: In `init`
    text: W `init`
    reason: "`init` wykonuje się raz, przed pierwszym skokiem. Nigdy się nie dowie, gdzie żaba ląduje."
  - id: In `process_input`
    text: W `process_input`
    reason: Ta funkcja tylko dowiaduje się, co gracz chce zrobić. Bot ją zastępuje, więc wymknąłby się regule.
  - id: In `render`
    text: W `render`
    reason: "`render` może ogłosić, że żaba się ześlizgnęła, ale tylko pokazuje stan. Żaba dalej siedziałaby na 5."
  - id: In `update`
    text: W `update`
    reason: Reguły zamieniają jeden stan w następny, a od tego jest `update`. Żadnej innej funkcji nie trzeba zmieniać.
original: 899ff26069329646
