title: Ruimte maken
task: De lijst is `[4, 7, 9, 5, 2, 8]`, en de 5 wordt opgepakt. Wat is `cards` na het schuiven, vlak **voordat** de 5 wordt neergelegd?
explanation: Het “gat” is eigenlijk een extra kopie van de 7. De 5 staat helemaal niet in de lijst, en daarom hebben we `held` nodig.
hints:
  - Opschuiven kopieert een kaart naar het volgende vakje. Wordt het vakje waar hij vandaan kwam dan leeg?
wrong:
  "[4, 5, 7, 9, 2, 8]": Dat is één stap later. De 5 zit nog alleen in `held`.
  "[4, 7, 9, 9, 2, 8]": Dat is na één keer schuiven. De 7 is ook groter dan 5.
  "[4, None, 7, 9, 2, 8]": Het gat zit op de goede plek, maar niets maakt dat vakje leeg. Het houdt zijn oude waarde.
original: 2445f1d391dedd64
