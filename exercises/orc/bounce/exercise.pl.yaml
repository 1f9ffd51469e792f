title: Głowa w głowę
task: Gdy bohaterka i ork zderzą się głowami, funkcja `bounce(hero, orc)` powinna cofnąć każde z nich o krok, przeciwnie do jego własnego kierunku. Są w niej **dwie** pomyłki. Napraw obie.
explanation: |
  Połowa dotycząca orka powstała jako kopia połowy bohaterki i dwóch słów nikt nie zmienił. Funkcja `step_back_orc` orka widma zepsuła się tak samo. Trzy kierunki z czterech nadal działały, więc przy szybkiej próbie łatwo było to przeoczyć. Gdy dookoła jest około 30 przeszkód, błąd zwykle wychodzi na jaw po minucie gry.

  Trwałe lekarstwo to nie mieć kopii. Gotowa gra ma jedną metodę `step_back`, w klasie `Sprite`. Używa ona `self.direction`, więc nie może zapytać niewłaściwego duszka.
hints:
  - Sprawdź funkcję bez żadnych zmian, a potem prześledź przypadek, który nie przechodzi. Który duszek ląduje w złym miejscu?
  - Przeczytaj drugą połowę na głos. Czyja nazwa powinna być w każdej jej linii?
  - Jedna pomyłka jest w warunku, a druga w linii, która przesuwa duszka.
mistakes:
  test-left: Jedna pomyłka naprawiona. Jeden z warunków orka wciąż pyta, w którą stronę patrzy bohaterka.
  move-left: Jedna pomyłka naprawiona. Ale gdy ork patrzy w lewo, nadal przesuwa się bohaterka.
phrases:
  The {name} should end at ({x}, {y}), still facing {way}.: Na końcu {name} ma stać w ({x}, {y}) i nadal patrzeć {way}.
  hero: bohaterka
  orc: ork
  right: w prawo
  down: w dół
  left: w lewo
  up: w górę
original: 8c2f3e61fc01e452
