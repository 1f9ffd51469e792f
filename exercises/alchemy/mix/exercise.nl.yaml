title: Mengen maar
task: |
  Schrijf `mix(elements, recipes, discoveries, first, second)`. De functie geeft een van deze vier tuples terug:

  - `("missing", name)` als de speler dat ingrediënt niet heeft. Controleer `first` vóór `second`.
  - `("nothing", None)` als er geen recept is.
  - `("known", product)` als de speler het product al heeft.
  - `("new", product)` in alle andere gevallen. Voeg het dan ook toe aan `discoveries`.

  `name` en `product` zijn namen, geen nummers. Je kunt `is_discovered`, `get_recipe` en `add_discovery` aanroepen zonder ze opnieuw te schrijven.
explanation: Je drie kleine functies deden al het werk met indexen. `mix` leest bijna als de spelregels zelf.
hints:
  - Neem de vier gevallen in de volgorde van het lijstje. Geef het antwoord terug zodra er een past.
  - Roep `is_discovered(elements, discoveries, first)` aan, en doe daarna hetzelfde voor `second`. Pas dan kun je veilig `get_recipe` aanroepen.
  - Schrijf `product = get_recipe(elements, recipes, first, second)`. Test het op `None`, en daarna met `is_discovered`. Komt het langs beide tests, roep dan `add_discovery` aan en geef `("new", product)` terug.
mistakes:
  never-adds: Je meldt een nieuw element, maar de speler krijgt het nooit. Roep `add_discovery` aan voordat je iets teruggeeft.
  adds-too-soon: Er is nooit iets nieuw, want je voegt het product toe voordat je vraagt of het bekend is. Eerst vragen, dan toevoegen.
  first-only: Je controleert het eerste ingrediënt, maar de speler moet het tweede ook hebben.
  looks-up-too-soon: Bij een naam als `"cheese"` crasht het opzoeken. Controleer beide ingrediënten met `is_discovered` voordat je een recept zoekt.
  name-in-numbers: Er is nooit iets bekend. `product` is een naam en in `discoveries` staan nummers, dus vraag het met `is_discovered`.
original: 865283303cf5530a
