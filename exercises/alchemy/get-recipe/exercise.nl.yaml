title: Wat maken ze samen?
task: |
  Schrijf `get_recipe(elements, recipes, first, second)`. De functie geeft de **naam** terug van wat de twee elementen samen maken, of `None` als er geen recept is.

  `first` en `second` zijn namen, en ze staan allebei in `elements`. Je functie moet voor elke tabel werken, niet alleen voor die van ons.
explanation: Met één keer opzoeken heb je het antwoord, hoeveel recepten er ook zijn.
hints:
  - Volg de drie fasen. Van namen naar nummers, het vakje lezen, van nummer naar naam.
  - In het vakje kan `None` staan, en `elements[None]` is een fout. Test daarop vóór de laatste fase.
  - Schrijf `made = recipes[a][b]`. Als `made is None` geldt, geef je `None` terug. Anders geef je `elements[made]` terug.
mistakes:
  returns-index: Dat is het nummer in het vakje. Zoek het op in `elements` om de naam te krijgen.
  empty-cell: In een leeg vakje staat `None`, en dat kun je niet als index gebruiken. Test daarop voordat je de naam opzoekt.
  zero-is-false: Je functie raakt het product met index 0 kwijt. Python telt 0 als onwaar, net als `None`. Test met `is None` om ze uit elkaar te houden.
original: a01d94426731191c
