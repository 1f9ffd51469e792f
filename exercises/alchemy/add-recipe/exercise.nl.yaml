title: Voeg een recept toe
task: |
  Schrijf `add_recipe(elements, recipes, first, second, product)`. De laatste drie zijn namen uit `elements`.

  Sla de index van het product op in `recipes`, zo dat het mengsel in beide volgordes werkt. Had dat paar al een recept, dan wordt dat vervangen. Verander de tabel die je meekrijgt; je hoeft niets terug te geven.
explanation: Als beide ingrediënten hetzelfde zijn, ligt het vakje op de diagonaal en is het zijn eigen spiegelbeeld. Er twee keer in schrijven kan geen kwaad.
hints:
  - De tabel weet niets van namen. Van hoeveel namen moet je een nummer maken?
  - Gebruik `elements.index` drie keer. Twee nummers kiezen een vakje, en het derde komt erin.
  - Schrijf het nummer van het product in `recipes[a][b]`, en nog eens in het spiegelbeeld, `recipes[b][a]`.
mistakes:
  one-way: Het recept werkt maar in één volgorde. Vul ook het gespiegelde vakje in, met de rij en de kolom verwisseld.
  stores-name: In de vakjes hoort de index van het product, maar bij jou staat de naam erin. Gebruik `elements.index` ook voor het product.
  names-as-indices: Kijk naar je vierkante haken. In elk paar staat één nummer, zoals in `recipes[a][b]`. Van een naam maak je een nummer met ronde haakjes, zoals in `elements.index(first)`.
original: bceac728226fe02c
